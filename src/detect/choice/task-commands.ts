import { commonTaskCommand } from '../../catalog/common/task-runners.js';
import type { Evidence } from '../../model/harness.js';
import type { Task } from '../../model/repo.js';
import type { Tier } from '../../model/tiers.js';
import type { Context } from '../context.js';
import type { Site } from '../projects/sites.js';
import { type Invocation, callText, isSetUp, runsTests, serves } from '../script/invocation.js';
import type { Candidate, Choice } from './choice.js';

/** A task of a project, as a command that could be chosen. */
export interface TaskCommand extends Candidate {
  readonly task: Task;
  /** Its invocations that are this project's business: a Makefile may serve a neighbour of another language too. */
  readonly own: readonly Invocation[];
}

export function taskEvidence({ file, line, name }: Task, invocations: readonly Invocation[]): Evidence {
  const work = invocations.find(({ tool }) => tool) ?? invocations.find(({ role }) => role !== 'idle');
  return { file, line, what: `${name} runs ${work ? callText(work.call) : 'nothing'}` };
}

export function taskCommandsOf(site: Site, { survey, read, siteOf }: Context): TaskCommand[] {
  const isOwn = (invocation: Invocation): boolean => {
    const home = siteOf(invocation);
    return home === null || home.directory !== site.directory || home === site;
  };
  return survey.repo.tasksIn(site.directory).flatMap((task) => {
    const native = site.project.taskCommand?.(task);
    const command = native ?? commonTaskCommand(task);
    if (!command) return [];
    const invocations = read(command, site.directory);
    const own = native ? invocations : invocations.filter(isOwn);
    return [{ task, command, invocations, own, evidence: [taskEvidence(task, own)] }];
  });
}

/** The invocation may stay in a command for the tier. */
export function belongsTo(invocation: Invocation, tier: Tier): boolean {
  if (invocation.unfit) return false;
  return (
    serves(invocation, tier) ||
    isSetUp(invocation) ||
    invocation.role === 'idle' ||
    (tier === 'coverage' && runsTests(invocation))
  );
}

/** It can be run as it is: nothing in it is unfit, or the work of another tier or project. */
export function isPure(script: TaskCommand, tier: Tier): boolean {
  const isNeighbours = (invocation: Invocation): boolean =>
    script.own.length < script.invocations.length &&
    serves(invocation, tier) &&
    !script.own.includes(invocation);
  return script.invocations.every((invocation) => belongsTo(invocation, tier) && !isNeighbours(invocation));
}

/** What choosing for one tier of one project works from. */
export interface Question {
  readonly context: Context;
  readonly site: Site;
  readonly tier: Tier;
  readonly scripts: readonly TaskCommand[];
  readonly isCalledByCi: (script: TaskCommand) => boolean;
  /** CI calls it, or does all that it does. */
  readonly isRunByCi: (script: TaskCommand) => boolean;
}

export function asItIs({ command, invocations, task, own }: TaskCommand, { site, tier }: Question): Choice {
  const work = own.filter((invocation) => serves(invocation, tier));
  return { site, tier, command, invocations, evidence: [taskEvidence(task, work)], label: task.name };
}
