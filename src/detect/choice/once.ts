import { ancestorsOf } from '../../catalog/survey.js';
import { commandText } from '../../model/command.js';
import { isTestTier } from '../../model/tiers.js';
import { groupBy, uniqueBy } from '../collections.js';
import type { Context } from '../context.js';
import type { Layout } from '../projects/layout.js';
import type { Site } from '../projects/sites.js';
import type { Action } from '../script/action.js';
import { type Choice, workOf } from './choice.js';

/** The project whose work an action of a choice does. An unknown program in the choice's directory does its own. */
export function homeOf(action: Action, { site }: Choice, context: Context): Site {
  const home = context.siteOf(action);
  return !home || (!action.tool && home.directory === site.directory) ? site : home;
}

function oncePerTier(choices: readonly Choice[], context: Context, layout: Layout): Choice[] {
  const real = new Set(layout.projects);
  const bySite = groupBy(choices, ({ site }) => site);
  const homesOf = (choice: Choice): Site[] => workOf(choice).map((action) => homeOf(action, choice, context));
  const orchestrates = (choice: Choice): boolean =>
    workOf(choice).some(({ chain }) => chain.some(({ reading }) => reading.orchestrates));

  // A script that only visits other projects gives way to their own, so that each is a step and none stops the rest.
  const onlyVisits = (choice: Choice): boolean =>
    !choice.proposedBy &&
    !orchestrates(choice) &&
    homesOf(choice).every((home) => home !== choice.site && (bySite.has(home) || !real.has(home))) &&
    homesOf(choice).some((home) => real.has(home));
  // Between a workspace's root and its members, a script outranks what a config file suggests.
  const scripted = choices.filter(({ proposedBy }) => !proposedBy).map(({ site }) => site);
  const scriptedRoots = new Set(scripted.map((site) => layout.rootOf.get(site)));
  const kept = choices.filter((choice) => !onlyVisits(choice));
  const keptSites = new Set(kept.filter(({ proposedBy }) => !proposedBy).map(({ site }) => site));
  const isOutranked = ({ site, tier, proposedBy }: Choice): boolean => {
    const root = layout.rootOf.get(site);
    if (!proposedBy || isTestTier(tier)) return false;
    return scriptedRoots.has(site) || (root !== undefined && keptSites.has(root));
  };
  const standing = kept.filter((choice) => !isOutranked(choice));

  const visits = standing.flatMap((choice) => workOf(choice).map((action) => ({ choice, action })));
  const visitsBySite = groupBy(visits, ({ choice, action }) => homeOf(action, choice, context));
  const reachesByDirectory = groupBy(
    visits.flatMap((visit) =>
      (visit.action.reading.reaches ?? []).map((directory) => ({ ...visit, directory })),
    ),
    ({ directory }) => directory,
  );
  const isDoneByAnother = (choice: Choice): boolean => {
    const { site } = choice;
    const reaching = ancestorsOf(site.directory).flatMap(
      (directory) => reachesByDirectory.get(directory) ?? [],
    );
    const others = [
      ...(visitsBySite.get(site) ?? []),
      ...reaching.filter((visit) => visit.choice.site.directory !== site.directory),
    ].filter((visit) => visit.choice.site !== site);
    const work = workOf(choice);
    return work.length > 0 && work.every(({ tool }) => others.some(({ action }) => action.tool === tool));
  };
  const distinct = uniqueBy(standing, ({ site, command }) => `${site.directory} ${commandText(command)}`);
  const survivors = new Set(distinct);
  for (const [site, list] of visitsBySite)
    visitsBySite.set(
      site,
      list.filter(({ choice }) => survivors.has(choice)),
    );
  return distinct.filter((choice) => !isDoneByAnother(choice));
}

/** Where the commands of several projects would do the same work, keeps one. */
export function eachOnce(choices: readonly Choice[], context: Context, layout: Layout): Choice[] {
  const byTier = [...groupBy(choices, ({ tier }) => tier).values()];
  const kept = new Set(byTier.flatMap((group) => oncePerTier(group, context, layout)));
  return choices.filter((choice) => kept.has(choice));
}
