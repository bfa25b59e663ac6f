import type { Lack } from '../../catalog/tool.js';
import { ancestorsOf } from '../../catalog/survey.js';
import { commonTaskCommand } from '../../catalog/common/task-runners.js';
import type { Preparation } from '../../model/harness.js';
import type { CiJob } from '../../model/repo.js';
import type { CiRun } from '../ci.js';
import { groupBy, lazy, memoise, uniqueBy } from '../collections.js';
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

/** Secrets for uploading results and for caches, without which tests pass all the same. */
const INCIDENTAL_SECRET =
  /^(GITHUB|GH|CODECOV|COVERALLS|CODACY|SONAR|TURBO|NX|NPM|NODE_AUTH|DEVELOCITY|GRADLE|CC_TEST)_|RECORD_KEY|PROJECT_ID$/;

/** The project's own build task, if that is what CI called to get to this action. */
function buildOf({ trail, chain, unfit }: Action, { sites }: Context): Preparation[] {
  const task = trail[0]?.task;
  if (
    !task ||
    unfit ||
    !namesSetUp(task.name) ||
    isNotForCi(task.name) ||
    /^(pre|clean|setup)|doc|site|storybook|docker/.test(task.name)
  )
    return [];
  const outermost = chain[0]?.call;
  const directory = outermost?.directory ?? '.';
  const isCalledThere = ancestorsOf(task.file)[1] === directory;
  const site = sites
    .at(ancestorsOf(task.file)[1] ?? '.')
    .find(
      ({ project }) => project.taskCommand?.(task) ?? (project.install.length > 0 && commonTaskCommand(task)),
    );
  const command = site && (site.project.taskCommand?.(task) ?? commonTaskCommand(task));
  if (!site || !command) return [];
  // `pnpm -r build` knows the order of the members' builds; their own commands do not.
  const words = outermost && [outermost.path, ...outermost.args];
  if (!isCalledThere && words && !words.join().includes('$')) return [{ directory, command: words }];
  return [{ directory: site.directory, command }];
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
