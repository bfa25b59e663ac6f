import type { Task } from '../../model/repo.js';
import { isTestTier } from '../../model/tiers.js';
import { type Action, runsTests, serves } from '../script/action.js';
import { isNotForCi, namesEveryCheck, namesOnly, tierNamed } from '../script/task-names.js';
import { isPure, type Offer } from './offers.js';
import type { Question } from './question.js';

/** A script that its runner starts before or after another. */
function isHook({ name }: Task, offers: readonly Offer[]): boolean {
  return offers.some(({ task }) => name === `pre${task.name}` || name === `post${task.name}`);
}

/** Plain `test` would run the suites of the other test tiers a second time. */
function takesInOtherTiers({ task, own }: Offer, { offers, tier }: Question): boolean {
  const isShared = (other: Action): boolean =>
    runsTests(other) &&
    other.role !== tier &&
    own.every((action) => !runsTests(action) || (action.role === tier && action.tool === other.tool));
  return tier === 'unit' && !/unit/i.test(task.name) && offers.some((offer) => offer.own.some(isShared));
}

/** The tasks that a tier's command could come from, best first. */
export function entriesFor(question: Question): Offer[] {
  const { offers, tier, isRunByCi } = question;
  const isEntry = ({ task, own }: Offer): boolean =>
    own.some((action) => serves(action, tier) && (action.tool !== null || namesOnly(task.name, tier))) &&
    !isNotForCi(task.name) &&
    !isHook(task, offers);
  const merits = (offer: Offer): number[] => [
    +namesOnly(offer.task.name, tier),
    +(tierNamed(offer.task.name) === tier),
    +(tierNamed(offer.task.name) !== tier && namesEveryCheck(offer.task.name)),
    +(tier === 'coverage' && offer.own.some((action) => action.measured && action.role === 'unit')),
    +!takesInOtherTiers(offer, question),
    +(isTestTier(tier) ? /^tests?$/.test(offer.task.name) : offer.task.name === tier),
    +isPure(offer, tier),
    +isRunByCi(offer),
    // An ecosystem's own scripts come before a Makefile that calls them.
    -Math.min(...offer.own.map(({ chain }) => chain.length)),
    -offer.task.name.length,
  ];
  return offers
    .filter(isEntry)
    .map((offer) => ({ offer, merits: merits(offer) }))
    .sort((a, b) => b.merits.map((merit, index) => merit - (a.merits[index] ?? 0)).find(Boolean) ?? 0)
    .map(({ offer }) => offer);
}
