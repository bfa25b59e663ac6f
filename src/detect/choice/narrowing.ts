import type { Command } from '../../model/command.js';
import { directoryOf } from '../../model/paths.js';
import { isTestTier } from '../../model/tiers.js';
import { type Action, isOrchestrated, isSetUp, runsTests, serves, workKey } from '../script/action.js';
import { isNotForCi, namesSetUp, tierNamed } from '../script/task-names.js';
import type { Choice } from './choice.js';
import { belongsTo, isPure, type Offer, taskEvidence } from './offers.js';
import { asItIs, type Question } from './question.js';
import { certainHops, splitOut, variantsOf } from './splitting.js';

/** The largest task that does the action's work and no more than the entry's. */
function narrowerTask(action: Action, entry: Offer, { tier, offers }: Question): Offer | undefined {
  const workIn = (offer: Offer): Action[] => offer.own.filter((each) => serves(each, tier));
  const wanted = new Set(workIn(entry).map(workKey));
  const hops = certainHops(action);
  const isOnTheWay = (offer: Offer): boolean => hops.some(({ task }) => task === offer.task);
  const isAlike = (offer: Offer): boolean =>
    (tierNamed(offer.task.name) === tier || (action.unfit !== undefined && tier !== 'unit')) &&
    !isNotForCi(offer.task.name) &&
    !hops.some(({ statement }) => statement.inBranch);
  // What cannot be read has no other way to run, so its task may install what it needs.
  const mayServe = (offer: Offer): boolean =>
    isPure(
      action.understood
        ? offer
        : { ...offer, actions: offer.actions.filter(({ role }) => role !== 'install') },
      tier,
    );
  const score = (offer: Offer): number => 2 * workIn(offer).length + Number(isOnTheWay(offer));
  return offers
    .filter(
      (offer) => (isOnTheWay(offer) || isAlike(offer)) && !namesSetUp(offer.task.name) && mayServe(offer),
    )
    .filter((offer) => {
      const keys = workIn(offer).map(workKey);
      return keys.includes(workKey(action)) && keys.every((key) => wanted.has(key));
    })
    .sort((a, b) => score(b) - score(a))[0];
}

function pieceFor(action: Action, entry: Offer, question: Question): Choice | null {
  const { context, site, tier } = question;
  const task = narrowerTask(action, entry, question);
  if (task) return asItIs(task, question);
  if (!action.understood) return null;
  const fits = (other: Action): boolean => belongsTo(other, tier);
  const split = splitOut(action, { entry, site }, fits);
  for (const command of split === null ? variantsOf(action, site) : [split]) {
    // Outside its script, a tool no longer has the script's name to tell its tier.
    const actions = context
      .read(command, site.directory)
      .map((each) => (workKey(each) === workKey(action) ? { ...each, role: action.role } : each));
    if (!actions.every(fits) || !actions.some((each) => workKey(each) === workKey(action))) continue;
    const { what, ...place } = taskEvidence(entry.task, [action]);
    const evidence = [
      { ...place, what: what + (action.unfit ? `, but it ${action.unfit}` : ' among other things') },
    ];
    return { site, tier, command, actions, evidence, label: action.tool?.id ?? action.call.program };
  }
  return null;
}

/** The commands for the entry's set-up that the piece leaves out; null for one that cannot run alone. */
function setUpBefore(
  action: Action,
  { entry, piece }: { entry: Offer; piece: Choice },
  { offers, site }: Question,
): (Command | null)[] {
  if (isOrchestrated(action)) return [];
  const done = new Set(piece.actions.map(workKey));
  return entry.actions.slice(0, entry.actions.indexOf(action)).flatMap((earlier) => {
    if (!isSetUp(earlier) || done.has(workKey(earlier))) return [];
    const task = certainHops(earlier)
      .map((hop) => offers.find((offer) => offer.task === hop.task))
      .find((offer) =>
        offer?.actions.every((each) => !each.unfit && (isSetUp(each) || each.role === 'idle')),
      );
    task?.actions.forEach((each) => done.add(workKey(each)));
    return [task?.command ?? splitOut(earlier, { entry, site }, isSetUp)];
  });
}

/** It is the work of another project's task, which that project offers itself. */
function isDelegated(action: Action, { site }: Question): boolean {
  const { trail, call } = action;
  const isElsewhere = trail.some(({ task }) => directoryOf(task.file) !== site.directory);
  return isElsewhere && call.directory !== site.directory && !isOrchestrated(action);
}

interface Narrowed {
  readonly pieces: readonly Choice[];
  /** The pieces do all of the entry's work for the tier, with its set-up and whatever may judge the tests afterwards. */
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
    if (!piece) {
      complete &&= isDelegated(action, question);
      continue;
    }
    piece.actions.forEach((each) => done.add(workKey(each)));
    const setUp = setUpBefore(action, { entry, piece }, question);
    const prerequisites = setUp.flatMap((command) =>
      command ? [{ directory: site.directory, command }] : [],
    );
    pieces.push({ ...piece, prerequisites });
    if (isTestTier(tier) && setUp.includes(null)) complete = false;
  }
  const afterwards = entry.actions.slice(entry.actions.findLastIndex(runsTests) + 1);
  const mayJudge = (action: Action): boolean =>
    (action.role === null || action.reading.judges === true) && !done.has(workKey(action));
  return { pieces, complete: complete && !afterwards.some(mayJudge) };
}
