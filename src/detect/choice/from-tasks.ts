import type { Task } from '../../model/repo.js';
import { isTestTier } from '../../model/tiers.js';
import { type Action, isSetUp, serves, suiteOf, workKey } from '../script/action.js';
import { namesOnly, tierNamed } from '../script/task-names.js';
import { type Choice, workOf } from './choice.js';
import { asItIs, narrow, type Question } from './narrowing.js';
import { isPure, type Offer } from './offers.js';
import { entriesFor } from './ranking.js';

export interface TaskAnswer {
  readonly choices: readonly Choice[];
  /** A task that runs whole, with its other tiers, unless the catalog has a command. */
  readonly lastResort: Choice | null;
  /** Tasks of which some part may now run nowhere. */
  readonly passedOver: readonly Offer[];
}

function resolve(entry: Offer, question: Question): Omit<TaskAnswer, 'passedOver'> {
  const whole = asItIs(entry, question);
  if (isPure(entry, question.tier)) return { choices: [whole], lastResort: null };
  const { pieces, complete } = narrow(entry, question);
  const mayRunWhole = isTestTier(question.tier) && !entry.actions.some(({ unfit }) => unfit);
  if (complete || !mayRunWhole) return { choices: pieces, lastResort: null };
  // The catalog's command would lose the set-up, or the part that cannot be read.
  const isIrreplaceable = entry.own.some(
    (action) => isSetUp(action) || (serves(action, question.tier) && !action.understood),
  );
  return isIrreplaceable ? { choices: [whole], lastResort: null } : { choices: [], lastResort: whole };
}

/** It does work that the chosen commands do not: with another tool, or on another part of the project. */
function addsTo(chosen: readonly Action[], action: Action): boolean {
  const alike = chosen.filter(({ tool }) => tool === action.tool);
  return alike.every(
    (other) => workKey(other) !== workKey(action) && suiteOf(other).length > 0 && suiteOf(action).length > 0,
  );
}

/** The best task for the tier, and those beside it that do other work which the project expects to pass. */
export function chooseFromTasks(question: Question, calledByCi: ReadonlySet<Task>): TaskAnswer {
  const { tier } = question;
  const choices: Choice[] = [];
  const passedOver: Offer[] = [];
  let lastResort: Choice | null = null;
  let hasMainTask = false;
  for (const entry of entriesFor(question, calledByCi)) {
    const { name } = entry.task;
    const isFirst = choices.length === 0 && lastResort === null;
    const adds = (action: Action): boolean => serves(action, tier) && addsTo(choices.flatMap(workOf), action);
    if (!isFirst && (tier === 'coverage' || lastResort || !entry.own.some(adds))) continue;
    const isExpected =
      calledByCi.has(entry.task) || name === 'test' || (!hasMainTask && tierNamed(name) === tier);
    if (!isFirst && !isExpected) {
      if (tierNamed(name) === tier) passedOver.push(entry);
      continue;
    }
    const answer = resolve(entry, question);
    choices.push(...answer.choices.filter((choice) => isFirst || workOf(choice).every(adds)));
    if (isFirst) lastResort = answer.lastResort;
    hasMainTask ||= namesOnly(name, tier) && answer.choices.length > 0;
    if (isFirst && tierNamed(name) === tier) passedOver.push(entry);
  }
  return { choices, lastResort, passedOver };
}
