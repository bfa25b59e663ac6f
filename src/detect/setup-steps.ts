import { downloadOf, linterPackage } from '../catalog/downloads.js';
import type { SetupStep } from '../catalog/ecosystem.js';
import { cacheSteps, installerOf, isOnHostedRunner } from '../catalog/hosted-runner.js';
import { groupBy, uniqueBy } from '../model/collections.js';
import { commandText } from '../model/command.js';
import { globalInstallText } from '../model/download.js';
import type { Step } from '../model/plan.js';
import type { CiJob } from '../model/repo.js';
import { type Context, createContext, type DetectorOptions } from './context.js';
import { missingPrograms } from './profile/programs.js';
import { type Link, runsTests } from './script/invocation.js';

/** What a new workflow must do before Tiergate, on a hosted runner. */
export interface JobSetup {
  /** A program that the step needs and that the workflow cannot install. */
  lackOf(step: Step): string | null;
  /** From the checkout on. */
  stepsFor(steps: readonly Step[]): SetupStep[];
  /** The jobs of the old CI that run tests beside services. */
  readonly servedJobs: readonly CiJob[];
}

const CHECKOUT_INPUTS = ['submodules', 'lfs', 'fetch-depth', 'fetch-tags'];
const APT_INSTALL = /^(?:sudo apt[\w -]+(?:&&|;) )?sudo apt(?:-get)?(?: -\S+)* install ([\w .+-]+)$/gm;
/** `clang-11` and `libtinfo5` serve one matrix job of a matrix, and the newest Ubuntu may not have them. */
const FOR_ONE_RELEASE = /-\d+-dev$|\d$/;

function toolchainSteps(steps: readonly Step[], { sites, survey }: Context): SetupStep[] {
  return [...groupBy(steps, ({ project }) => project)].flatMap(([directory, own]) => {
    const managers = own.map(({ profile }) => profile.packageManager);
    const ownTools = uniqueBy(own.flatMap(({ profile }) => profile.tools));
    return sites
      .at(directory)
      .filter(
        ({ project, ecosystem }) =>
          managers.includes(project.packageManager) ||
          ecosystem.tools.some(({ id }) => ownTools.includes(id)),
      )
      .flatMap(({ ecosystem, project }) => ecosystem.setup(project, ownTools, survey));
  });
}

/** The programs that neither the runner, the toolchain's steps nor `install: true` brings. */
function outsidePrograms(step: Step, context: Context): string[] {
  const { install, build, prerequisites } = step.profile;
  const installing = [
    ...toolchainSteps([step], context).map(
      ({ run, with: inputs }) => `${run ?? ''} ${String(inputs?.tool ?? '')}`,
    ),
    ...install.map(({ command }) => commandText(command)),
  ].flatMap((text) => text.split(/[^\w.-]+/));
  // A dependency may bring a program of any name, and npm's bring those of their own dependencies too.
  const mayBeInstalled = ({ ecosystem, call }: Link): boolean =>
    install.length > 0 && (ecosystem?.id ?? 'javascript') === 'javascript' && !linterPackage(call.program);
  return [...build, ...prerequisites, step]
    .flatMap(({ command, directory }) => {
      const site = context.sites.at(directory)[0] ?? null;
      return missingPrograms({ site, invocations: context.read(command, directory) }, context);
    })
    .filter(({ provided, buildable, link }) => !provided && !buildable && !mayBeInstalled(link))
    .filter(({ link: { call } }) => !downloadOf(call.program, call.directory, context.survey))
    .map(({ link }) => link.call.program)
    .filter((program) => !isOnHostedRunner(program) && !installing.includes(program));
}

function installerFor(program: string): SetupStep | null {
  const linter = linterPackage(program);
  if (!linter) return installerOf(program);
  return {
    run: globalInstallText({ program, kind: 'linter', registry: linter.registry, packages: [linter.name] }),
  };
}

function checkoutStep(jobs: readonly CiJob[], { survey }: Context): SetupStep {
  const given = jobs
    .flatMap(({ steps }) => steps.filter(({ uses }) => uses === 'actions/checkout'))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([name, value]) => CHECKOUT_INPUTS.includes(name) && /^(true|recursive|0)$/.test(value));
  const guessed =
    jobs.length === 0 && survey.repo.has('.gitmodules') ? [['submodules', 'recursive'] as const] : [];
  const inputs = Object.fromEntries([...guessed, ...given]);
  return { uses: 'actions/checkout@v7', ...(Object.keys(inputs).length > 0 && { with: inputs }) };
}

/** The system packages that the old CI installs for its tests. */
function systemSteps(jobs: readonly CiJob[]): SetupStep[] {
  const packages = jobs
    .flatMap(({ steps }) =>
      steps.flatMap(({ run, gates }) => (gates && run ? run.replaceAll('\\\n', ' ') : [])),
    )
    .flatMap((script) =>
      [...script.matchAll(APT_INSTALL)].flatMap(([, words = '']) => words.trim().split(/\s+/)),
    )
    .filter((word) => !word.startsWith('-') && !FOR_ONE_RELEASE.test(word));
  return packages.length > 0
    ? [{ run: `sudo apt-get update && sudo apt-get install -y ${uniqueBy(packages).join(' ')}` }]
    : [];
}

/** `options.machine` is to have no program and no dependency. */
export function jobSetup(options: DetectorOptions): JobSetup {
  const context = createContext(options);
  const testJobs = uniqueBy(
    context
      .ci()
      .filter(({ job, invocations }) => job.gates && !job.otherSystem && invocations.some(runsTests))
      .map(({ job }) => job),
  );
  const system = systemSteps(testJobs);
  const lacking = (step: Step): string[] =>
    outsidePrograms(step, context).filter((program) => !system[0]?.run?.split(' ').includes(program));
  return {
    servedJobs: testJobs.filter(({ services }) => services.length > 0),
    lackOf: (step) => lacking(step).find((program) => !installerFor(program)) ?? null,
    stepsFor(steps) {
      const toolchains = toolchainSteps(steps, context);
      const all = [
        checkoutStep(testJobs, context),
        ...system,
        ...toolchains.filter(({ uses }) => uses),
        ...cacheSteps(steps.flatMap(({ profile }) => profile.packageManager ?? [])),
        ...toolchains.filter(({ uses }) => !uses),
        ...steps.flatMap(lacking).flatMap((program) => installerFor(program) ?? []),
      ];
      // A language is set up once, but an installer once for each tool.
      return uniqueBy(all, ({ uses, run, with: inputs }) => `${uses ?? run} ${String(inputs?.tool)}`);
    },
  };
}
