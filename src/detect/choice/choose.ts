import type { Task } from '../../model/repo.js';
import { isTestTier, type Tier, TIERS } from '../../model/tiers.js';
import { uniqueBy } from '../collections.js';
import type { Context } from '../context.js';
import { missingPrograms } from '../profile/programs.js';
import type { Layout } from '../projects/layout.js';
import type { Site } from '../projects/sites.js';
import { workKey } from '../script/action.js';
import { type Choice, workOf } from './choice.js';
import { findSightings, type Proposed, proposalsFor } from './from-catalog.js';
import { chooseFromTasks, type TaskAnswer } from './from-tasks.js';
import { type Offer, offersOf } from './offers.js';

export interface Chosen {
  readonly choices: readonly Choice[];
  /** Tasks of which some part may now run nowhere. */
  readonly passedOver: readonly Offer[];
}

function fromCatalog(proposals: readonly Proposed[], tier: Tier): Proposed[] {
  // Linters and type checkers add to one another; two runners would run one suite twice.
  if (tier === 'lint' || tier === 'typecheck') return [...proposals];
  const first = proposals.find(({ additional }) => !additional);
  return proposals.filter((proposal) => proposal === first || proposal.additional);
}

/** The project's own tasks, unless the catalog's command does the work and they would not. */
function settle(tasks: TaskAnswer, catalog: readonly Proposed[], context: Context): readonly Choice[] {
  const { choices, lastResort } = tasks;
  if (catalog.length === 0) return lastResort ? [lastResort] : choices;
  const lacksProgram = (choice: Choice): boolean =>
    missingPrograms(choice, context).some(({ provided }) => !provided);
  const isPartial = (choice: Choice): boolean =>
    workOf(choice).every(({ reading }) => reading.leavesOut) && workOf(choice).length === 1;
  // What an unknown program does cannot be replaced where it might be the tests themselves.
  const isReplaceable = (choice: Choice): boolean =>
    lacksProgram(choice) && !catalog.some(lacksProgram) && workOf(choice).some(({ tool }) => tool);
  if (choices.every((choice) => isPartial(choice) || isReplaceable(choice))) return catalog;
  const work = choices.flatMap(workOf);
  const isNew = (proposal: Proposed): boolean =>
    work.every(({ tool }) => tool !== null && tool.id !== proposal.proposedBy);
  const isInCi = ({ evidence }: Proposed): boolean => evidence.some(({ what }) => what.startsWith('CI '));
  const isStatic = ({ tier }: Proposed): boolean => tier === 'lint' || tier === 'typecheck';
  return [
    ...choices,
    ...catalog.filter((each) => isNew(each) && (each.additional || (isStatic(each) && isInCi(each)))),
  ];
}

/** A command for each tier that each project configures. Two projects may still claim one suite. */
export function choose(context: Context, layout: Layout): Chosen {
  const offers = new Map(layout.projects.map((site) => [site, offersOf(site, context)]));
  const sightings = findSightings(context, layout, [...offers.values()].flat());
  const calledByCi = new Set<Task>(
    context.ci().flatMap(({ actions }) => actions.flatMap(({ trail }) => trail.map(({ task }) => task))),
  );
  const passedOver: Offer[] = [];

  function chooseFor(site: Site): Choice[] {
    const proposals = proposalsFor(site, sightings.get(site) ?? [], context);
    const chosen: Choice[] = [];
    for (const tier of TIERS) {
      const measuring = chosen.filter(
        (choice) => choice.tier === 'unit' && workOf(choice).some(({ measured }) => measured),
      );
      if (tier === 'coverage' && measuring.length > 0) {
        chosen.push(...measuring.map((choice) => ({ ...choice, tier })));
        continue;
      }
      const tasks = chooseFromTasks({ context, site, tier, offers: offers.get(site) ?? [] }, calledByCi);
      // A script that runs whole for one test tier has run its part of the others too.
      const taken = new Set(
        chosen.filter((choice) => isTestTier(choice.tier)).flatMap(({ actions }) => actions.map(workKey)),
      );
      const isFresh = (choice: Choice): boolean =>
        !isTestTier(tier) ||
        workOf(choice).length === 0 ||
        workOf(choice).some((action) => !taken.has(workKey(action)));
      const catalog = fromCatalog(
        proposals.filter((proposal) => proposal.tier === tier),
        tier,
      );
      chosen.push(...settle(tasks, catalog, context).filter(isFresh));
      passedOver.push(...tasks.passedOver);
    }
    return chosen;
  }

  return { choices: layout.projects.flatMap(chooseFor), passedOver: uniqueBy(passedOver) };
}
