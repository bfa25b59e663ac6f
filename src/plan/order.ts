import { ECOSYSTEMS } from '../catalog/catalog.js';
import { memoise } from '../model/memo.js';
import { areNested } from '../model/paths.js';
import { runsTests, type Plan, type Step } from '../model/plan.js';
import type { Config } from '../model/settings.js';

/** When the steps of a plan may start. A coverage step that another step serves has no run of its own. */
export interface Order {
  /** The earlier ones are started first. */
  readonly queue: readonly Step[];
  /** The steps that must have ended before this one starts. */
  readonly after: (step: Step) => readonly Step[];
  readonly mayOverlap: (a: Step, b: Step) => boolean;
}

interface OrderTerms {
  readonly concurrency: Config['concurrency'];
  /** The `checks` input, whose order is kept. */
  readonly checks?: readonly string[] | null;
  /** How long steps took before, by id. */
  readonly times: ReadonlyMap<string, number>;
}

const SHARING_A_BUILD = new Set(
  ECOSYSTEMS.flatMap(({ sharesBuild, tools }) => (sharesBuild ? tools.map(({ id }) => id) : [])),
);

function needsTheMachine({ tier, options }: Step): boolean {
  return tier === 'e2e' || tier === 'mutation' || options.setup !== null;
}

/** A step's reports are told by the time at which they were written, so steps in nested folders are as one project. */
function areNeighbours(a: Step, b: Step): boolean {
  return a.project === b.project || areNested(a.directory, b.directory);
}

function isSafeOverlap(a: Step, b: Step): boolean {
  if (needsTheMachine(a) || needsTheMachine(b)) return false;
  const usesBuild = ({ profile }: Step): boolean => profile.tools.some((id) => SHARING_A_BUILD.has(id));
  if (!areNeighbours(a, b)) return true;
  // Turborepo and Nx may build any package before a task, which empties a folder that the other step reads.
  if (a.profile.orchestrator || b.profile.orchestrator) return false;
  return !((runsTests(a) && runsTests(b)) || (usesBuild(a) && usesBuild(b)));
}

/** The projects that one depends on, all the way down. */
export function dependenciesOf(project: string, { dependencies }: Pick<Plan, 'dependencies'>): Set<string> {
  const found = new Set(dependencies.get(project));
  for (const each of found) for (const next of dependencies.get(each) ?? []) found.add(next);
  return found;
}

export function orderOf(plan: Plan, { concurrency, times, checks }: OrderTerms): Order {
  const place = ({ check }: Step): number => checks?.indexOf(check ?? '') ?? 0;
  const own = plan.steps.filter(({ servedBy }) => servedBy === null).sort((a, b) => place(a) - place(b));
  const servers = new Set(plan.steps.map(({ servedBy }) => servedBy));
  // A linter would take the files of a coverage report for source.
  const lintersBefore = memoise((step: Step) =>
    !checks && (step.tier === 'coverage' || servers.has(step.id))
      ? own.filter((other) => other.tier === 'lint' && areNeighbours(other, step))
      : [],
  );
  const serial = [...new Set(own.flatMap((step) => [...lintersBefore(step), step]))];
  const after = memoise((step: Step) => {
    const earlier = serial.slice(0, serial.indexOf(step));
    if (step.tier === 'mutation' || checks) return earlier;
    if (concurrency !== 'auto') return lintersBefore(step);
    const needed = dependenciesOf(step.project, plan).add(step.project);
    // What one step builds, a later one may read, and an earlier one must not see half made.
    // Any named check may be such a step.
    const isTied = (other: Step): boolean =>
      (other.profile.builds && needed.has(other.project)) ||
      ((step.profile.builds || (step.check !== null && other.check !== null)) && areNeighbours(step, other));
    return [...lintersBefore(step), ...earlier.filter(isTied)];
  });
  const timeOf = ({ id }: Step): number => (concurrency === 1 ? 0 : (times.get(id) ?? Number.MAX_VALUE));
  return {
    queue: serial.toSorted((a, b) => timeOf(b) - timeOf(a)),
    after,
    // A number is the user's own judgement of what may overlap.
    mayOverlap: concurrency === 'auto' ? isSafeOverlap : () => true,
  };
}
