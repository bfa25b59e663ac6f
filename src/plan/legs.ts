import { createHash } from 'node:crypto';
import type { Plan, Step } from '../model/plan.js';
import { UsageProblem } from '../model/problem.js';
import type { Shard } from '../model/scope.js';
import { serverOf } from './shared-runs.js';

/** GitHub's limit for one matrix. */
const MOST_LEGS = 256;

/** One job's share of a plan. */
export interface Leg {
  /** Safe in the name of an artifact. */
  readonly id: string;
  readonly name: string;
  readonly directory: string;
  readonly stepIds: readonly string[];
  readonly shard: Shard | null;
}

export function fingerprintOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 8);
}

function slugOf(text: string): string {
  const slug = text
    .replace(/[^\w-]+/g, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 60);
  return slug === text ? slug : `${slug || 'root'}-${fingerprintOf(text).slice(0, 4)}`;
}

/** With those that lack something here, since the job that runs the matrix job may have it. */
export function stepsToSpread({ steps, leftOut }: Plan): Step[] {
  const waiting = leftOut.filter(
    ({ by, step }) => by === 'undeclared' && step.tier !== 'mutation' && !step.profile.waits,
  );
  return [...steps, ...waiting.map(({ step }) => step)];
}

function shardLegs(step: Step, all: readonly Step[]): Leg[] {
  const served = all.filter((other) => other.tier === 'coverage' && serverOf(other, all) === step);
  const total = step.options.shards;
  return Array.from({ length: total }, (_, position) => ({
    id: `${slugOf(step.id)}-shard${position + 1}`,
    name: `${step.id} ${position + 1}/${total}`,
    directory: step.directory,
    stepIds: [step, ...served].map(({ id }) => id),
    shard: { index: position + 1, total },
  }));
}

function projectLegs(steps: readonly Step[]): Leg[] {
  return [...new Set(steps.map(({ project }) => project))].sort().map((project) => ({
    id: slugOf(project),
    name: project === '.' ? 'root' : project,
    directory: project,
    stepIds: steps.filter((step) => step.project === project).map(({ id }) => id),
    shard: null,
  }));
}

/** Where there are more projects than room, neighbours share a matrix job. */
function packed(legs: readonly Leg[], room: number): readonly Leg[] {
  if (legs.length <= room) return legs;
  return Array.from({ length: room }, (_, position) => {
    const edge = (at: number): number => Math.floor((at * legs.length) / room);
    const group = legs.slice(edge(position), edge(position + 1));
    const names = group.map(({ name }) => name);
    return {
      id: `group-${fingerprintOf(names)}`,
      name: names.length > 1 ? `${names[0]} and ${names.length - 1} more` : names.join(),
      directory: group[0]?.directory ?? '.',
      stepIds: group.flatMap(({ stepIds }) => stepIds),
      shard: null,
    };
  });
}

/** One matrix job for each project, and one for each shard. */
export function legsOf(plan: Plan): Leg[] {
  const steps = stepsToSpread(plan);
  const sharded = steps.filter(
    (step) => step.options.shards > 1 && !(step.tier === 'coverage' && serverOf(step, steps)),
  );
  const shards = sharded.flatMap((step) => shardLegs(step, steps));
  const taken = new Set(shards.flatMap(({ stepIds }) => stepIds));
  const projects = projectLegs(steps.filter(({ id }) => !taken.has(id)));
  const room = MOST_LEGS - shards.length;
  if (room < Math.min(projects.length, 1)) {
    throw new UsageProblem(
      `The shards need ${shards.length} jobs, which is too many for a matrix of ${MOST_LEGS}.`,
      'Lower shards.',
    );
  }
  return [...packed(projects, room), ...shards];
}

/** The part of a plan that one matrix job runs. The other matrix jobs' tiers are not selected here. */
export function narrowToLeg(plan: Plan, { stepIds, shard }: Pick<Leg, 'stepIds' | 'shard'>): Plan {
  const elsewhere = new Set(stepsToSpread(plan).filter(({ id }) => !stepIds.includes(id)));
  return {
    ...plan,
    steps: plan.steps
      .filter((step) => !elsewhere.has(step))
      .map((step) => (shard ? { ...step, scope: { kind: 'shard', ...shard, within: step.scope } } : step)),
    leftOut: plan.leftOut.filter(({ step }) => !elsewhere.has(step)),
    switchedOff: [...plan.switchedOff, ...[...elsewhere].map(({ tier }) => tier)],
  };
}
