import { operandsOf } from '../../catalog/arguments.js';
import { shortCommand } from '../../model/ci.js';
import { uniqueBy } from '../../model/collections.js';
import { commandText } from '../../model/command.js';
import { joinPath } from '../../model/paths.js';
import type { Step } from '../../model/plan.js';
import type { CiEntry } from '../../model/record/ci.js';
import type { Context } from '../context.js';
import { isCommon } from '../projects/sites.js';
import { type Invocation, workKey } from '../script/invocation.js';
import type { PurposedRun } from './purpose.js';

export interface Preparing {
  /** The steps of Tiergate that do the check's work. */
  readonly steps: readonly Step[];
  /** The gating steps of its job. */
  readonly ofJob: readonly PurposedRun[];
  /** `install: true`. */
  readonly installs: boolean;
}

const EXTRAS = /(?<=\[)[\w,-]+(?=\])|(?<=--(?:extras?|group|with)[= ])[\w,-]+|--all-(?:extras|groups)/g;

function extrasIn(command: string): string[] {
  return (command.match(EXTRAS) ?? []).flatMap((list) => list.split(','));
}

/** What a check's job has in place for it, and this run has not. */
export function preparationLacking(
  { job, step }: PurposedRun,
  { steps, ofJob, installs }: Preparing,
  { read, survey: { machine, repo } }: Context,
): Pick<CiEntry, 'first' | 'services' | 'variables'> {
  const thisJob = machine.variable('GITHUB_JOB') ?? machine.variable('CI_JOB_NAME');
  const here = repo.ciJobs().filter(({ name }) => name === thisJob);
  const own = steps.flatMap(({ profile, build, options, directory, command }) => [
    ...(installs ? profile.build : []),
    ...profile.prerequisites,
    ...build,
    ...[options.setup ?? [], command].map((each) => ({ directory, command: each })),
  ]);
  const done = new Set([...own.flatMap(({ command, directory }) => read(command, directory)).map(workKey)]);
  const doneHere = new Set(here.flatMap((each) => each.steps.map(({ run }) => run)));
  const installed = steps.flatMap(({ profile }) =>
    profile.install.flatMap(({ command, brings = [] }) => [...extrasIn(commandText(command)), ...brings]),
  );
  const isLacking = (invocation: Invocation): boolean => {
    const { role, call, ecosystem, understood } = invocation;
    if (
      role === 'idle' ||
      done.has(workKey(invocation)) ||
      call.args.some((word) => /^--?version$/.test(word))
    )
      return false;
    if (role === 'install')
      return installs && extrasIn(call.args.join(' ')).some((extra) => !installed.includes(extra));
    // Go, Cargo and the JVM's tools build what they test.
    if (understood && !isCommon(ecosystem) && steps.every(({ profile }) => profile.install.length === 0))
      return false;
    const made = /^(mkdir|touch|cp|ln)$/.test(call.program) ? operandsOf(call.args).at(-1) : undefined;
    return (
      !(made && machine.exists(joinPath(call.directory, made))) &&
      !/^(rm|chmod|corepack|rustup|df|printenv)$/.test(call.program)
    );
  };
  const first = ofJob
    .filter(
      (earlier) =>
        earlier.kind === 'set-up' && earlier.step.line < step.line && !doneHere.has(earlier.step.run),
    )
    .filter(({ invocations }) => invocations.some(isLacking))
    // A step that differs between the jobs of a matrix is named once.
    .filter((earlier, index, all) => all[index + 1]?.step.line !== earlier.step.line)
    .map((earlier) => shortCommand(earlier.step.run ?? ''));
  const isSet = (name: string): boolean =>
    machine.variable(name) !== undefined ||
    steps.every(({ options, profile }) => name in options.env || name in profile.env);
  const lists = {
    first,
    services: job.services.filter((service) => !here.some(({ services }) => services.includes(service))),
    variables: [...job.envNames, ...step.envNames].filter((name) => !isSet(name)),
  };
  return Object.fromEntries(
    Object.entries(lists).flatMap(([key, list]) => (list.length > 0 ? [[key, uniqueBy(list)]] : [])),
  );
}
