import { commonTaskCommand } from '../../catalog/common/task-runners.js';
import type { Lack } from '../../catalog/tool.js';
import { groupBy, uniqueBy } from '../../model/collections.js';
import type { Preparation } from '../../model/harness.js';
import { lazy, memoise } from '../../model/memo.js';
import { directoryOf } from '../../model/paths.js';
import type { CiJob } from '../../model/repo.js';
import type { CiRun } from '../ci.js';
import type { Context } from '../context.js';
import type { Site } from '../projects/sites.js';
import { type Invocation, runsTests } from '../script/invocation.js';
import { isNotForCi, namesSetUp } from '../script/task-names.js';

/** What a CI job has in place when it does some work. */
export interface CiSetup {
  readonly job: CiJob;
  readonly invocation: Invocation;
  readonly builds: readonly Preparation[];
  readonly envNames: readonly string[];
  readonly secretNames: readonly string[];
}

/** The setups of the jobs that do a project's work, whether in its directory or from above it. */
export type SetupsOf = (site: Site) => readonly CiSetup[];

const UNRELATED_BUILD = /^(pre|clean|setup)|doc|site|storybook|example/;

/** The project's own build task, if that is what CI called to get to this invocation. */
function buildOf({ trail, chain: [outermost], unfit }: Invocation, { sites }: Context): Preparation[] {
  const task = trail[0]?.task;
  if (!task || !outermost || unfit || sites.at(outermost.call.directory).length === 0) return [];
  if (!namesSetUp(task.name) || isNotForCi(task.name) || UNRELATED_BUILD.test(task.name)) return [];
  const directory = directoryOf(task.file);
  // Tools that fetch their own dependencies build by themselves too.
  const [command] = sites.at(directory).flatMap(({ project }) => {
    const words =
      project.taskCommand?.(task) ?? (project.install.length > 0 ? commonTaskCommand(task) : null);
    return words ? [words] : [];
  });
  if (!command) return [];
  // A call that builds every member knows their order, which their own commands do not.
  const words = [outermost.call.path, ...outermost.call.args];
  const buildsMembers = directory !== outermost.call.directory && !words.join().includes('$');
  return [buildsMembers ? { directory: outermost.call.directory, command: words } : { directory, command }];
}

/** The least that any of these jobs builds. One that builds nothing may have been handed a build. */
export function leastBuild(setups: readonly CiSetup[]): readonly Preparation[] {
  const lists = setups.map(({ builds }) => builds).filter((builds) => builds.length > 0);
  return lists.sort((a, b) => a.length - b.length)[0] ?? [];
}

function setupsOfJob(runs: readonly CiRun[], context: Context): CiSetup[] {
  let builds: readonly Preparation[] = [];
  return runs.flatMap(({ job, step, invocations }) =>
    invocations.flatMap((invocation) => {
      const found = buildOf(invocation, context);
      if (found.length > 0) builds = uniqueBy([...builds, ...found], (build) => JSON.stringify(build));
      if (found.length > 0 || !(invocation.tool || runsTests(invocation))) return [];
      const secretNames = [...job.secretNames, ...step.secretNames].filter(
        (name) => !INCIDENTAL_SECRET.test(name),
      );
      return [{ job, invocation, builds, envNames: [...job.envNames, ...step.envNames], secretNames }];
    }),
  );
}

export function ciSetups(context: Context): SetupsOf {
  const bySite = lazy(() => {
    const jobs = [...groupBy(context.ci(), ({ job }) => job).values()];
    return groupBy(
      jobs.flatMap((runs) => setupsOfJob(runs, context)),
      ({ invocation }) => context.siteOf(invocation),
    );
  });
  return memoise((site: Site) => bySite().get(site) ?? []);
}

/** What every CI job that does this work has, and this job has not: its services or its secrets. */
export function lackOfJob(setups: readonly CiSetup[], { survey }: Context): Lack | null {
  const thisJob = survey.machine.variable('GITHUB_JOB') ?? survey.machine.variable('CI_JOB_NAME');
  const present = survey.repo.ciJobs().flatMap(({ name, services }) => (name === thisJob ? services : []));
  const lacks = setups.map(({ job, secretNames }): Lack | null => {
    const services = job.services.filter((service) => !present.includes(service));
    const secrets = uniqueBy(secretNames).filter((name) => !survey.machine.variable(name));
    const source = `the job ${job.name} of ${job.file}`;
    if (services.length > 0)
      return {
        what: `the services of ${source}: ${services.join(', ')}`,
        remedy: 'Give this job the same services.',
      };
    return secrets.length > 0
      ? { what: `the secrets of ${source}: ${secrets.join(', ')}`, remedy: 'Set them for this job.' }
      : null;
  });
  return lacks.includes(null) ? null : (lacks[0] ?? null);
}

/** Secrets for uploading results and for caches, without which tests pass all the same. */
const INCIDENTAL_SECRET =
  /^(GITHUB|GH|CODECOV|COVERALLS|CODACY|SONAR|TURBO|NX|NPM|NODE_AUTH|DEVELOCITY|GRADLE|CC_TEST)_|RECORD_KEY|PROJECT_ID$/;
