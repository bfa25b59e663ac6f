import { commonTaskCommand } from '../../catalog/common/task-runners.js';
import type { Evidence } from '../../model/harness.js';
import type { Task } from '../../model/repo.js';
import type { Tier } from '../../model/tiers.js';
import type { Context } from '../context.js';
import type { Site } from '../projects/sites.js';
import { type Action, callText, isSetUp, runsTests, serves } from '../script/action.js';
import type { Candidate } from './choice.js';

/** A task of a project, as a command that could be chosen. */
export interface Offer extends Candidate {
  readonly task: Task;
  /** Its actions that are this project's business: a Makefile may serve a neighbour of another language too. */
  readonly own: readonly Action[];
}

export function taskEvidence({ file, line, name }: Task, actions: readonly Action[]): Evidence {
  const work = actions.find(({ tool }) => tool) ?? actions.find(({ role }) => role !== 'idle');
  return { file, line, what: `${name} runs ${work ? callText(work.call) : 'nothing'}` };
}

export function offersOf(site: Site, { survey, read, siteOf }: Context): Offer[] {
  const isOwn = (action: Action): boolean => {
    const home = siteOf(action);
    return home === null || home.directory !== site.directory || home === site;
  };
  return survey.repo.tasksIn(site.directory).flatMap((task) => {
    const native = site.project.taskCommand?.(task);
    const command = native ?? commonTaskCommand(task);
    if (!command) return [];
    const actions = read(command, site.directory);
    const own = native ? actions : actions.filter(isOwn);
    return [{ task, command, actions, own, evidence: [taskEvidence(task, own)] }];
  });
}

/** The action may stay in a command for the tier. */
export function belongsTo(action: Action, tier: Tier): boolean {
  if (action.unfit) return false;
  return (
    serves(action, tier) ||
    isSetUp(action) ||
    action.role === 'idle' ||
    (tier === 'coverage' && runsTests(action))
  );
}

/** It can be run as it is: nothing in it is unfit, or the work of another tier or project. */
export function isPure(offer: Offer, tier: Tier): boolean {
  const isNeighbours = (action: Action): boolean =>
    offer.own.length < offer.actions.length && serves(action, tier) && !offer.own.includes(action);
  return offer.actions.every((action) => belongsTo(action, tier) && !isNeighbours(action));
}
