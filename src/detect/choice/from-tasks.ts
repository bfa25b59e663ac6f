import { commonTaskCommand } from '../../catalog/common/task-runners.js';
import { isTestTier } from '../../model/tiers.js';
import { type Invocation, isSetUp, overlap, serves } from '../script/invocation.js';
import { namesOnly, namesSetUp, tierNamed } from '../script/task-names.js';
import { type Choice, workOf } from './choice.js';
import { narrow } from './narrowing.js';
import { asItIs, isPure, type Question, type TaskCommand } from './task-commands.js';
import { entriesFor } from './ranking.js';

export interface TaskAnswer {
  readonly choices: readonly Choice[];
  /** A task that runs whole, with its other tiers, unless the catalog has a command. */
  readonly lastResort: Choice | null;
  /** Tasks of which some part may now run nowhere. */
  readonly passedOver: readonly TaskCommand[];
}

function resolve(entry: TaskCommand, question: Question): Omit<TaskAnswer, 'passedOver'> {
  const { tier } = question;
  const whole = asItIs(entry, question);
  if (isPure(entry, tier) && !namesSetUp(entry.task.name)) return { choices: [whole], lastResort: null };
  const { pieces, complete } = narrow(entry, question);
  const mayRunWhole = isTestTier(tier) && !entry.invocations.some(({ unfit }) => unfit);
  if (complete || !mayRunWhole) return { choices: pieces, lastResort: null };
  const isPlain = ({ understood, call }: Invocation): boolean =>
    understood && (commonTaskCommand(entry.task) !== null || !call.args.join().includes('$'));
  // The catalog's command would lose the set-up, or the part that cannot be read.
  const isIrreplaceable = entry.own.some(
    (invocation) =>
      isSetUp(invocation) || invocation.reading.judges || (serves(invocation, tier) && !isPlain(invocation)),
  );
  return isIrreplaceable ? { choices: [whole], lastResort: null } : { choices: [], lastResort: whole };
}

/** The best task for the tier, and those beside it that do other work which the project expects to pass. */
export function chooseFromTasks(question: Question): TaskAnswer {
  const { tier, isRunByCi } = question;
  const entries = entriesFor(question);
  const passedOver: TaskCommand[] = [];
  let first: Omit<TaskAnswer, 'passedOver'> = { choices: [], lastResort: null };
  let main: TaskCommand | undefined;
  while (first.choices.length === 0 && !first.lastResort && (main = entries.shift())) {
    first = resolve(main, question);
    if (tierNamed(main.task.name) === tier) passedOver.push(main);
  }
  if (!main || first.lastResort || tier === 'coverage') return { ...first, passedOver };

  const choices = [...first.choices];
  const isNew = (invocation: Invocation): boolean =>
    invocation.tool !== null &&
    serves(invocation, tier) &&
    !choices.some((choice) => workOf(choice).some((other) => overlap(other, invocation)));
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
