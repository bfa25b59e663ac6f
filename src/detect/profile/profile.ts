import { neverFails } from '../../catalog/never-fails.js';
import { ancestorsOf } from '../../catalog/survey.js';
import type { Lack } from '../../catalog/tool.js';
import { uniqueBy } from '../../model/collections.js';
import { assignmentText, commandText } from '../../model/command.js';
import type { CommandProfile, Preparation } from '../../model/harness.js';
import { joinPath } from '../../model/paths.js';
import type { Blocker } from '../../model/problem.js';
import { frameworkOf, workOf, type Choice } from '../choice/choice.js';
import type { Context } from '../context.js';
import { isCommon, type Site } from '../projects/sites.js';
import { isSetUp, runsTests, workKey, workKeys, type Invocation } from '../script/invocation.js';
import { callsOf, gitUseOf } from './calls.js';
import { lackOfJob, leastBuild, type CiSetup, type SetupsOf } from './ci-setup.js';
import { downloadsOf, installsOf, managerInstalls, mayArrive, missingPrograms } from './programs.js';

/** A detected or a declared command. */
interface Subject extends Pick<
  Choice,
  'tier' | 'invocations' | 'proposedBy' | 'env' | 'prerequisites' | 'lacks' | 'waits'
> {
  /** The projects that it is run for, the main one first. */
  readonly sites: readonly Site[];
  /** Those of them whose dependencies it is certain to need. */
  readonly needs: readonly Site[];
  readonly isDeclared?: boolean;
}

interface Profiled extends CommandProfile {
  /** From outside the project. Its CI job's services and secrets are no blocker, as they may be here unseen. */
  readonly lacks: string | null;
}

const ONLY_ASKS = /^--(version|help)$/;
const ENV_FILES = ['.env.test', '.env.example'];
const ENV_NAME = /^\s*(?:export\s+)?([A-Za-z_]\w*)\s*=/gm;

function distinct(preparations: readonly Preparation[]): Preparation[] {
  return uniqueBy(preparations, ({ directory, command }) => `${directory} ${commandText(command)}`);
}

function notInstalled({ project }: Site, context: Context): Blocker {
  const steps = [...managerInstalls(project.install, context), ...project.install].map(
    ({ directory, command }) => `\`${commandText(command)}\`${directory === '.' ? '' : ` in ${directory}`}`,
  );
  return {
    cause: `The dependencies of ${project.manifest} are not installed.`,
    remedy:
      steps.length > 0
        ? `Run ${steps.join(', then ')} first, or set \`install: true\` (--install on the command line).`
        : 'Install them first.',
    category: 'DEPENDENCY_MISSING',
    file: project.manifest,
  };
}

function toolLacks(invocations: readonly Invocation[], context: Context): Lack[] {
  const alone = invocations.every(
    ({ tool, role, understood, background }) =>
      understood && !background && (tool !== null || role === 'build' || role === 'idle'),
  );
  return uniqueBy(
    invocations.filter(({ tool }) => tool?.lacks !== undefined),
    workKey,
  ).flatMap((invocation) => {
    const use = { call: invocation.call, project: context.siteOf(invocation)?.project ?? null, alone };
    return invocation.tool?.lacks?.(use, context.survey) ?? [];
  });
}

function envHints(sites: readonly Site[], setups: readonly CiSetup[], { survey }: Context): string[] {
  const directories = uniqueBy(sites.flatMap(({ directory }) => ancestorsOf(directory)));
  const inFiles = directories
    .flatMap((directory) =>
      ENV_FILES.filter((name) => survey.namesIn(directory).includes(name)).map((name) =>
        joinPath(directory, name),
      ),
    )
    .flatMap((file) =>
      [...(survey.repo.read(file) ?? '').matchAll(ENV_NAME)].flatMap(([, name]) => name ?? []),
    );
  return uniqueBy([...setups.flatMap(({ envNames }) => envNames), ...inFiles]).sort();
}

const isSuccess = ({ program, args }: Invocation['call']): boolean => program === 'exit' && args[0] === '0';

function judgesOf(invocations: readonly Invocation[]): CommandProfile['judges'] {
  return invocations
    .filter(
      ({ role, reading, ecosystem, call }) =>
        (reading.judges && !isSuccess(call)) ||
        (role !== 'idle' && !(role === 'build' && isCommon(ecosystem))),
    )
    .map((invocation) => {
      const { tool, call, chain, swallowed } = invocation;
      return {
        checker: tool && !runsTests(invocation) && !isSetUp(invocation) ? tool.id : null,
        directory: call.directory,
        canFail: !swallowed && !chain.some((link) => neverFails(link.call)),
      };
    });
}

/** Work keys leave these out, so that a suite is recognised under any of their values. */
const CHANGES_A_RUN = /^NODE_(ENV=(?!test$)|OPTIONS=)/;

function besidesTests(invocations: readonly Invocation[]): string[] {
  return invocations.flatMap((invocation) => {
    const { role, reading, call } = invocation;
    if (runsTests(invocation))
      return Object.entries(call.env)
        .map(assignmentText)
        .filter((text) => CHANGES_A_RUN.test(text));
    return role !== 'idle' || reading.judges ? workKey(invocation) : [];
  });
}

export function profileOf(subject: Subject, context: Context, setupsOf: SetupsOf): Profiled {
  const { tier, invocations, sites, prerequisites = [] } = subject;
  const [site = null] = sites;
  const links = uniqueBy(invocations.flatMap(({ chain }) => chain));
  const work = workOf(subject);
  const allSetups = sites.flatMap(setupsOf);
  const setups = allSetups.filter(({ invocation }) =>
    work.some(({ role, tool }) => role === invocation.role && tool === invocation.tool),
  );
  const building =
    setups.length > 0 || tier === 'lint'
      ? setups
      : allSetups.filter(({ invocation }) => invocation.role === 'unit');

  const before = prerequisites.flatMap(({ command, directory }) => context.read(command, directory));
  const missing = missingPrograms({ site, invocations: [...before, ...invocations] }, context);
  const uninstalled = uniqueBy([
    ...subject.needs.filter(({ project }) => project.installRequired),
    ...missing.flatMap((program) => (program.provided && program.site ? [program.site] : [])),
  ]);
  // Until the dependencies are there, only the command's first program is known not to be one of them.
  const first = invocations[0]?.chain[0];
  const absent = missing.filter(
    ({ provided, link }) =>
      !provided &&
      (uninstalled.length === 0 || link.call.path === first?.call.path) &&
      !(subject.isDeclared && mayArrive(link, invocations)),
  );
  const lacks = uniqueBy<Lack & Pick<Blocker, 'buildable'>>(
    [...absent, ...(subject.lacks ? [subject.lacks] : []), ...toolLacks(invocations, context)],
    ({ what }) => what,
  );
  const blockers = [
    ...lacks
      .filter(({ unseen }) => !unseen)
      .map(({ what, remedy, buildable }): Blocker => ({
        cause: `It needs ${what}.`,
        remedy,
        category: 'DEPENDENCY_MISSING',
        ...(buildable && { buildable }),
      })),
    ...uniqueBy(
      uninstalled.map((each) => notInstalled(each, context)),
      ({ remedy }) => remedy,
    ),
  ];
  const understood = invocations.every((invocation) => invocation.understood);
  const tests = invocations.filter(runsTests);
  const install = distinct(sites.flatMap((each) => installsOf(each, context)));
  const build = distinct([...sites.flatMap(({ project }) => project.build ?? []), ...leastBuild(building)]);
  const isServed = tier === 'integration' || tier === 'e2e';

  return {
    tools: uniqueBy([
      ...links
        .filter(({ call }) => !ONLY_ASKS.test(call.args.join(' ')))
        .flatMap(({ tool, reading }) => [...(tool ? [tool.id] : []), ...(reading.alongWith ?? [])]),
      ...(subject.proposedBy ? [subject.proposedBy] : []),
    ]),
    framework: frameworkOf(subject),
    understood,
    packageManager: site?.project.packageManager ?? null,
    install,
    downloads: downloadsOf(
      { site, invocations: [...before, ...invocations] },
      [...install, ...build],
      context,
    ),
    installRequired: uninstalled.length > 0,
    build,
    prerequisites,
    runnability: blockers.length > 0 ? 'prereq-missing' : understood ? 'runnable' : 'unknown',
    blockers,
    env: Object.fromEntries(
      [
        ...sites.map(({ project }) => project.env),
        ...links.map(({ reading }) => reading.env),
        subject.env,
      ].flatMap((env) => Object.entries(env ?? {})),
    ),
    path: site?.project.path ?? [],
    envHints: envHints(sites, setups, context),
    suiteKey: tests.length > 0 ? uniqueBy(tests.map(workKey)).sort().join() : null,
    work: uniqueBy(
      invocations
        .filter(
          (invocation) => invocation.role !== 'idle' && (work.includes(invocation) || !isSetUp(invocation)),
        )
        .flatMap(workKeys),
    ),
    besides: besidesTests([...before, ...invocations]),
    judges: judgesOf(invocations),
    ...(tests.some(({ reading, swallowed }) => reading.retries && !swallowed) && { retries: true }),
    ...(invocations.some(({ tool, unfit }) => tool?.tiers.includes('lint') && unfit === 'rewrites files') && {
      fixes: true,
    }),
    ...(work.every(({ reading }) => reading.checksNothing) && {
      checksNothing: work[0]?.reading.checksNothing,
    }),
    ...callsOf(work.length > 0 ? work : invocations.slice(-1), context.survey.repo),
    builds: invocations.some(
      ({ role, ecosystem }) => (role === 'build' || role === 'install') && !isCommon(ecosystem),
    ),
    coverageThreshold:
      links.map(({ reading }) => reading.threshold).find((value) => typeof value === 'number') ?? null,
    lacks: (lacks[0] ?? (isServed ? lackOfJob(setups, context) : null))?.what ?? null,
    ...gitUseOf(links),
    ...(subject.waits && { waits: subject.waits }),
  };
}
