import { commandText, quoteWord } from '../../model/command.js';
import { relativePath } from '../../model/paths.js';
import { isTestTier, type Tier } from '../../model/tiers.js';
import { uniqueBy } from '../collections.js';
import type { Context } from '../context.js';
import type { Site } from '../projects/sites.js';
import { type Action, callText, isSetUp, type Link, serves, workKey } from '../script/action.js';
import { isNotForCi } from '../script/task-names.js';
import type { Choice } from './choice.js';
import { belongsTo, isPure, type Offer, taskEvidence } from './offers.js';

/** What choosing for one tier of one project works from. */
export interface Question {
  readonly context: Context;
  readonly site: Site;
  readonly tier: Tier;
  readonly offers: readonly Offer[];
}

export function asItIs({ command, actions, task, own }: Offer, { site, tier }: Question): Choice {
  const evidence = [
    taskEvidence(
      task,
      own.filter((action) => serves(action, tier)),
    ),
  ];
  return { site, tier, command, actions, evidence, label: task.name };
}

/** A call of a script as a command of its own, or null where the project has no way to run one alone. */
function standalone({ call }: Link, text: string, { site }: Question): string | null {
  const prefix = site.project.execPrefix?.(call.path);
  const variables = Object.entries(call.env).map(([name, value]) => `${name}=${quoteWord(value)}`);
  // A variable may be one that only the task runner sets.
  if (!prefix || /[$`]/.test(text + variables.join())) return null;
  const move =
    call.directory === site.directory
      ? []
      : ['cd', quoteWord(relativePath(site.directory, call.directory)), '&&'];
  return [...move, ...variables, ...prefix, text].join(' ');
}

/** The outermost statement on the way to the action that holds nothing but what is wanted. */
function splitOut(
  action: Action,
  entry: Offer,
  ask: Question & { wants: (action: Action) => boolean },
): string | null {
  const hop = action.trail.find(({ statement }) =>
    entry.actions.every(
      (other) => ask.wants(other) || !other.trail.some((each) => each.statement === statement),
    ),
  );
  const link =
    hop &&
    action.chain.findLast(
      ({ call }) => commandText([call.path, ...call.args]) === commandText(hop.statement.words),
    );
  return hop && link ? standalone(link, hop.statement.text, ask) : null;
}

/** The largest task that does the action's work and no more than the entry's. */
function narrowerTask(action: Action, entry: Offer, question: Question): Offer | undefined {
  const { tier, offers } = question;
  const keysOf = (offer: Offer): string[] => offer.own.filter((each) => serves(each, tier)).map(workKey);
  const wanted = new Set(keysOf(entry));
  const score = (offer: Offer): number =>
    keysOf(offer).length + (action.trail.some(({ task }) => task === offer.task) ? 0.5 : 0);
  return offers
    .filter((offer) => isPure(offer, tier) && !isNotForCi(offer.task.name))
    .filter(
      (offer) => keysOf(offer).includes(workKey(action)) && keysOf(offer).every((key) => wanted.has(key)),
    )
    .sort((a, b) => score(b) - score(a))[0];
}

function pieceFor(action: Action, entry: Offer, question: Question): Choice | null {
  const { context, site, tier } = question;
  const task = narrowerTask(action, entry, question);
  if (task) return asItIs(task, question);
  if (!action.understood) return null;
  const { instead } = action.reading;
  const command =
    action.unfit && instead
      ? standalone(action, callText({ ...action.call, args: instead }), question)
      : splitOut(action, entry, { ...question, wants: (other) => belongsTo(other, tier) });
  if (command === null) return null;
  // Outside its script, a runner no longer has the script's name to tell its tier.
  const actions = context
    .read(command, site.directory)
    .map((each) => (each.tool === action.tool ? { ...each, role: action.role } : each));
  if (!actions.some((each) => serves(each, tier)) || actions.some(({ unfit }) => unfit)) return null;
  const why = action.unfit ? `, which ${action.unfit}` : ' among other things';
  const evidence = taskEvidence(entry.task, [action]);
  const label = action.tool?.id ?? action.call.program;
  return { site, tier, command, actions, label, evidence: [{ ...evidence, what: evidence.what + why }] };
}

/** The command that does a set-up action of the entry. */
function setUpFor(action: Action, entry: Offer, question: Question): Choice['command'] | null {
  const task = action.trail
    .map((hop) => question.offers.find((offer) => offer.task === hop.task))
    .find((offer) => offer?.actions.every((each) => !each.unfit && (isSetUp(each) || each.role === 'idle')));
  return task?.command ?? splitOut(action, entry, { ...question, wants: isSetUp });
}

export interface Narrowed {
  readonly pieces: readonly Choice[];
  /** The pieces do all of the entry's work for the tier, with all of its set-up. */
  readonly complete: boolean;
}

/** Takes the tier's work out of a task that also does other things. */
export function narrow(entry: Offer, question: Question): Narrowed {
  const { site, tier } = question;
  const pieces: Choice[] = [];
  const done = new Set<string>();
  let complete = true;
  for (const action of entry.own.filter((each) => serves(each, tier))) {
    if (done.has(workKey(action))) continue;
    const piece = pieceFor(action, entry, question);
    piece?.actions.forEach((each) => done.add(workKey(each)));
    const before = entry.actions.slice(0, entry.actions.indexOf(action));
    const setUp = before
      .filter((each) => isSetUp(each) && !piece?.actions.some((other) => workKey(other) === workKey(each)))
      .map((each) => setUpFor(each, entry, question));
    const commands = uniqueBy(
      setUp.filter((command) => command !== null),
      commandText,
    );
    if (piece)
      pieces.push({
        ...piece,
        prerequisites: commands.map((command) => ({ directory: site.directory, command })),
      });
    if (!piece || (isTestTier(tier) && setUp.includes(null))) complete = false;
  }
  return { pieces, complete };
}
