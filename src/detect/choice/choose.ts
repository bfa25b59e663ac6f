import { uniqueBy } from '../../model/collections.js';
import { isTestTier, type Tier, TIERS } from '../../model/tiers.js';
import type { Context } from '../context.js';
import { lacksOutsideProgram } from '../profile/programs.js';
import type { Layout } from '../projects/layout.js';
import type { Site } from '../projects/sites.js';
import { workKey } from '../script/invocation.js';
import { type Choice, workOf } from './choice.js';
import { ciWorkBySite } from './ci-work.js';
import { findUsages, type Proposed, proposalsFor } from './from-catalog.js';
import { followCi } from './from-ci.js';
import { chooseFromTasks, type TaskAnswer } from './from-tasks.js';
import { type Question, type TaskCommand, taskCommandsOf } from './task-commands.js';
import { withWaits } from './waiting.js';

interface Chosen {
  readonly choices: readonly Choice[];
  /** Tasks of which some part may now run nowhere. */
  readonly passedOver: readonly TaskCommand[];
}

/** Linters and type checkers add to one another, where two runners would run one suite twice. */
function toolsAddUp(tier: Tier): boolean {
  return tier === 'lint' || tier === 'typecheck';
}

function fromCatalog(all: readonly Proposed[], tier: Tier): Proposed[] {
  const proposals = all.filter((proposal) => proposal.tier === tier);
  const first = proposals.find(({ additional }) => !additional);
  return proposals.filter((proposal) => toolsAddUp(tier) || proposal === first || proposal.additional);
}

/** Its coverage tool writes nothing readable, and is not called again to make a report. */
function givesNoFigure({ invocations }: Choice): boolean {
  const links = invocations.flatMap(({ chain }) => chain);
  const silent = links.find(({ reading }) => reading.unreadable);
  return (
    silent !== undefined && links.every(({ tool, reading }) => tool !== silent.tool || reading.unreadable)
  );
}

/** The project's own tasks, unless the catalog's command does the work and they would not. */
function settle(
  { choices, lastResort }: TaskAnswer,
  catalog: readonly Proposed[],
  context: Context,
): readonly Choice[] {
  if (catalog.length === 0) return lastResort ? [lastResort] : choices;
  const cannotRun = (choice: Choice): boolean => lacksOutsideProgram(choice, context);
  const fallsShort = (choice: Choice): boolean => {
    if (choice.tier === 'coverage' && givesNoFigure(choice)) return true;
    const work = workOf(choice);
    // An unknown program might be the tests themselves, which nothing replaces.
    const isReplaceable = work.some(({ tool }) => tool) && cannotRun(choice) && !catalog.some(cannotRun);
    return isReplaceable || (work.length === 1 && work.every(({ reading }) => reading.leavesOut));
  };
  if (choices.every(fallsShort)) return catalog;
  const tools = new Set(choices.flatMap(workOf).map(({ tool }) => tool?.id));
  const adds = ({ proposedBy, additional, tier, inCi }: Proposed): boolean =>
    !tools.has(proposedBy) && !tools.has(undefined) && (additional || (toolsAddUp(tier) && inCi));
  return [...choices, ...catalog.filter(adds)];
}

/** A script that runs whole for one test tier has run its part of the later ones too. */
function isRunAlready(choice: Choice, chosen: readonly Choice[]): boolean {
  const done = new Set(
    chosen.filter(({ tier }) => isTestTier(tier)).flatMap(({ invocations }) => invocations.map(workKey)),
  );
  const work = workOf(choice);
  return (
    isTestTier(choice.tier) && work.length > 0 && work.every((invocation) => done.has(workKey(invocation)))
  );
}

/** Without those whose work a script that runs whole does too. */
function withoutParts(choices: readonly Choice[]): Choice[] {
  const keys = choices.map((choice) => new Set(workOf(choice).map(workKey)));
  return choices.filter((_, index) => {
    const own = [...(keys[index] ?? [])];
    return (
      own.length === 0 || !keys.some((other) => other.size > own.length && own.every((key) => other.has(key)))
    );
  });
}

/** Whether gating CI calls a task, or does all of its work in another way. */
function ciRuns({ ci }: Context): Pick<Question, 'isRunByCi' | 'isCalledByCi'> {
  const invocations = ci().flatMap((run) => (run.gates ? run.invocations : []));
  const tasks = new Set(invocations.flatMap(({ trail }) => trail.map(({ task }) => task)));
  const work = new Set(invocations.map(workKey));
  return {
    isCalledByCi: ({ task }) => tasks.has(task),
    isRunByCi: ({ task, own }) =>
      tasks.has(task) ||
      own.every((invocation) => invocation.role === 'idle' || work.has(workKey(invocation))),
  };
}

/** A command for each tier that each project configures. Two projects may still claim one suite. */
export function choose(context: Context, layout: Layout): Chosen {
  const allScripts = new Map(layout.projects.map((site) => [site, taskCommandsOf(site, context)]));
  const usages = findUsages(context, layout, [...allScripts.values()].flat());
  const ofCi = ciRuns(context);
  const bySite = ciWorkBySite(context, layout);
  const passedOver: TaskCommand[] = [];

  function chooseFor(site: Site): Choice[] {
    const scripts = (allScripts.get(site) ?? []).filter(({ task }) => !site.project.onlyEvidence?.(task));
    const proposals = proposalsFor(site, usages.get(site) ?? [], context);
    const gating = (bySite.get(site) ?? []).filter(({ run }) => run.gates);
    // Where CI measures through tox or the like, a coverage task that CI never calls may long be broken.
    const measuresApart = gating.some(
      ({ invocation: { measured, trail } }) =>
        measured && trail.some(({ task }) => site.project.onlyEvidence?.(task)),
    );
    const chosen: Choice[] = [];
    for (const tier of TIERS) {
      const measuring = chosen.filter(
        (choice) => choice.tier === 'unit' && workOf(choice).some(({ measured }) => measured),
      );
      if (tier === 'coverage' && measuring.length > 0 && !measuring.every(givesNoFigure)) {
        chosen.push(...measuring.map((choice) => ({ ...choice, tier })));
        continue;
      }
      const question = {
        context,
        site,
        tier,
        scripts: tier === 'coverage' && measuresApart ? scripts.filter(ofCi.isCalledByCi) : scripts,
        ...ofCi,
      };
      const tasks = chooseFromTasks(question);
      const catalog = fromCatalog(proposals, tier);
      const settled = followCi({ chosen: settle(tasks, catalog, context), catalog, gating }, question);
      chosen.push(...withoutParts(settled).filter((choice) => !isRunAlready(choice, chosen)));
      passedOver.push(...tasks.passedOver);
    }
    return chosen;
  }

  const choices = withWaits(layout.projects.flatMap(chooseFor), { context, bySite });
  return { choices, passedOver: uniqueBy(passedOver) };
}
