import { commonTaskCommand } from '../../catalog/common/task-runners.js';
import { isTestTier } from '../../model/tiers.js';
import { type Action, isSetUp, serves, suiteOf } from '../script/action.js';
import { namesOnly, namesSetUp, tierNamed } from '../script/task-names.js';
import { type Choice, workOf } from './choice.js';
import { narrow } from './narrowing.js';
import { isPure, type Offer } from './offers.js';
import { asItIs, type Question } from './question.js';
import { entriesFor } from './ranking.js';

export interface TaskAnswer {
  readonly choices: readonly Choice[];
  /** A task that runs whole, with its other tiers, unless the catalog has a command. */
  readonly lastResort: Choice | null;
  /** Tasks of which some part may now run nowhere. */
  readonly passedOver: readonly Offer[];
}

function resolve(entry: Offer, question: Question): Omit<TaskAnswer, 'passedOver'> {
  const { tier } = question;
  const whole = asItIs(entry, question);
  if (isPure(entry, tier) && !namesSetUp(entry.task.name)) return { choices: [whole], lastResort: null };
  const { pieces, complete } = narrow(entry, question);
  const mayRunWhole = isTestTier(tier) && !entry.actions.some(({ unfit }) => unfit);
  if (complete || !mayRunWhole) return { choices: pieces, lastResort: null };
  const isPlain = ({ understood, call }: Action): boolean =>
    understood && (commonTaskCommand(entry.task) !== null || !call.args.join().includes('$'));
  // The catalog's command would lose the set-up, or the part that cannot be read.
  const isIrreplaceable = entry.own.some(
    (action) => isSetUp(action) || action.reading.judges || (serves(action, tier) && !isPlain(action)),
  );
  return isIrreplaceable ? { choices: [whole], lastResort: null } : { choices: [], lastResort: whole };
}

/** One is the other with more arguments, so they run the same tests or one a part of the other's. */
function overlap(a: Action, b: Action): boolean {
  const holds = (outer: Action, inner: Action): boolean =>
    suiteOf(inner).every((word) => suiteOf(outer).includes(word));
  const isSameProgram = a.tool === b.tool && (a.tool !== null || a.call.path === b.call.path);
  return isSameProgram && a.call.directory === b.call.directory && (holds(a, b) || holds(b, a));
}

/** The best task for the tier, and those beside it that do other work which the project expects to pass. */
export function chooseFromTasks(question: Question): TaskAnswer {
  const { tier, isRunByCi } = question;
  const entries = entriesFor(question);
  const passedOver: Offer[] = [];
  let first: Omit<TaskAnswer, 'passedOver'> = { choices: [], lastResort: null };
  let main: Offer | undefined;
  while (first.choices.length === 0 && !first.lastResort && (main = entries.shift())) {
    first = resolve(main, question);
    if (tierNamed(main.task.name) === tier) passedOver.push(main);
  }
  if (!main || first.lastResort || tier === 'coverage') return { ...first, passedOver };

  const choices = [...first.choices];
  const isNew = (action: Action): boolean =>
    action.tool !== null &&
    serves(action, tier) &&
    !choices.some((choice) => workOf(choice).some((other) => overlap(other, action)));
  for (const entry of entries) {
    if (!entry.own.some(isNew)) continue;
    const isNamed = tierNamed(entry.task.name) === tier;
    // Without a task for the whole tier, those for its parts make it up: `test:client` and `test:server`.
    if (isRunByCi(entry) || entry.task.name === 'test' || (isNamed && !namesOnly(main.task.name, tier))) {
      choices.push(...resolve(entry, question).choices.filter((choice) => workOf(choice).every(isNew)));
    }
    if (isNamed) passedOver.push(entry);
  }
  return { choices, lastResort: null, passedOver };
}
