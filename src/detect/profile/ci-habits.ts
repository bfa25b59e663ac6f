import { commonTaskCommand } from '../../catalog/common/task-runners.js';
import { INCIDENTAL_SECRET } from '../../catalog/incidental-secrets.js';
import type { Lack } from '../../catalog/tool.js';
import { groupBy, uniqueBy } from '../../model/collections.js';
import type { Preparation } from '../../model/harness.js';
import { lazy, memoise } from '../../model/memo.js';
import { directoryOf } from '../../model/paths.js';
import type { CiJob } from '../../model/repo.js';
import type { CiRun } from '../ci.js';
import type { Context } from '../context.js';
import type { Site } from '../projects/sites.js';
import { type Action, runsTests } from '../script/action.js';
import { isNotForCi, namesSetUp } from '../script/task-names.js';

/** What a CI job has in place when it does some work. */
export interface Habit {
  readonly job: CiJob;
  readonly action: Action;
  readonly builds: readonly Preparation[];
  readonly envNames: readonly string[];
  readonly secretNames: readonly string[];
}

/** The habits of the jobs that do a project's work, whether in its directory or from above it. */
export type HabitsOf = (site: Site) => readonly Habit[];

const UNRELATED_BUILD = /^(pre|clean|setup)|doc|site|storybook|example/;

/** The project's own build task, if that is what CI called to get to this action. */
function buildOf({ trail, chain: [outermost], unfit }: Action, { sites }: Context): Preparation[] {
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
export function leastBuild(habits: readonly Habit[]): readonly Preparation[] {
  const lists = habits.map(({ builds }) => builds).filter((builds) => builds.length > 0);
  return lists.sort((a, b) => a.length - b.length)[0] ?? [];
}

function habitsOfJob(runs: readonly CiRun[], context: Context): Habit[] {
  let builds: readonly Preparation[] = [];
  return runs.flatMap(({ job, step, actions }) =>
    actions.flatMap((action) => {
      const found = buildOf(action, context);
      if (found.length > 0) builds = uniqueBy([...builds, ...found], (build) => JSON.stringify(build));
      if (found.length > 0 || !(action.tool || runsTests(action))) return [];
      const secretNames = [...job.secretNames, ...step.secretNames].filter(
        (name) => !INCIDENTAL_SECRET.test(name),
      );
      return [{ job, action, builds, envNames: [...job.envNames, ...step.envNames], secretNames }];
    }),
  );
}

export function ciHabits(context: Context): HabitsOf {
  const bySite = lazy(() => {
    const jobs = [...groupBy(context.ci(), ({ job }) => job).values()];
    return groupBy(
      jobs.flatMap((runs) => habitsOfJob(runs, context)),
      ({ action }) => context.siteOf(action),
    );
  });
  return memoise((site: Site) => bySite().get(site) ?? []);
}

/** What every CI job that does this work has, and this job has not: its services or its secrets. */
export function lackOfJob(habits: readonly Habit[], { survey }: Context): Lack | null {
  const thisJob = survey.machine.variable('GITHUB_JOB') ?? survey.machine.variable('CI_JOB_NAME');
  const present = survey.repo.ciJobs().flatMap(({ name, services }) => (name === thisJob ? services : []));
  const lacks = habits.map(({ job, secretNames }): Lack | null => {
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
