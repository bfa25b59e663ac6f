import { ancestorsOf } from '../../catalog/survey.js';
import { groupBy, uniqueBy } from '../../model/collections.js';
import { commandText } from '../../model/command.js';
import { isTestTier } from '../../model/tiers.js';
import type { Context } from '../context.js';
import { missingPrograms } from '../profile/programs.js';
import type { Layout } from '../projects/layout.js';
import type { Site } from '../projects/sites.js';
import { type Invocation, isOrchestrated, isSetUp, workKey } from '../script/invocation.js';
import { type Choice, workOf } from './choice.js';

/** The project whose work an invocation of a choice does. An unknown program in the choice's directory does its own. */
export function homeOf(invocation: Invocation, { site }: Choice, context: Context): Site {
  const home = context.siteOf(invocation);
  return !home || (!invocation.tool && home.directory === site.directory) ? site : home;
}

/** It builds or prepares something that the projects' own commands would not. */
function hasSetUpOfItsOwn(
  { site, invocations, prerequisites = [] }: Choice,
  doneAtHome: ReadonlySet<string>,
): boolean {
  const isExtra = (invocation: Invocation): boolean =>
    invocation.call.directory === site.directory ||
    !doneAtHome.has(`${invocation.call.directory} ${workKey(invocation)}`);
  return prerequisites.length > 0 || invocations.filter(isSetUp).some(isExtra);
}

/** A script that only visits other projects gives way to their own, so that each is a step and none stops the rest. */
function withoutVisitors(choices: readonly Choice[], context: Context, layout: Layout): Choice[] {
  const served = new Set(choices.map(({ site }) => site));
  const decoys = new Set(layout.decoys);
  const doneAtHome = new Set(
    choices.flatMap(({ site, invocations }) =>
      invocations
        .filter(({ call }) => call.directory === site.directory)
        .map((invocation) => `${site.directory} ${workKey(invocation)}`),
    ),
  );
  return choices.filter((choice) => {
    const work = workOf(choice);
    const homes = work
      .map((invocation) => homeOf(invocation, choice, context))
      .filter((home) => !decoys.has(home));
    const orchestrates = work.some(isOrchestrated);
    if (choice.proposedBy || homes.some((home) => home === choice.site || !served.has(home))) return true;
    // The only tests that there are may well lie in a folder that looks like a decoy.
    return homes.length > 0
      ? orchestrates || hasSetUpOfItsOwn(choice, doneAtHome)
      : isTestTier(choice.tier) && served.size === 1;
  });
}

/** Between a workspace's root and its members, a script outranks what a config file suggests. */
function withoutOutranked(choices: readonly Choice[], { rootOf }: Layout): Choice[] {
  const scripted = new Set(choices.filter(({ proposedBy }) => !proposedBy).map(({ site }) => site));
  const aboveScripted = new Set([...scripted].map((site) => rootOf.get(site)));
  return choices.filter(({ site, tier, proposedBy }) => {
    const root = rootOf.get(site);
    return !proposedBy || isTestTier(tier) || !(aboveScripted.has(site) || (root && scripted.has(root)));
  });
}

/** Without those whose work another project's command does, by visiting them or by reaching into them. */
function withoutRepeats(choices: readonly Choice[], context: Context): Choice[] {
  const runs = choices.flatMap((choice) => workOf(choice).map((invocation) => ({ choice, invocation })));
  const visits = groupBy(runs, ({ choice, invocation }) => homeOf(invocation, choice, context));
  const reaches = groupBy(
    runs.flatMap((run) => (run.invocation.reading.reaches ?? []).map((directory) => ({ ...run, directory }))),
    ({ directory }) => directory,
  );
  return choices.filter((choice) => {
    const { site } = choice;
    const reaching = ancestorsOf(site.directory)
      .flatMap((directory) => reaches.get(directory) ?? [])
      .filter(
        (run) => run.choice.site.directory !== site.directory && run.choice.site.ecosystem === site.ecosystem,
      );
    const others = [...(visits.get(site) ?? []).filter((run) => run.choice.site !== site), ...reaching];
    const work = workOf(choice);
    const isRepeat =
      work.length > 0 && work.every(({ tool }) => others.some(({ invocation }) => invocation.tool === tool));
    // Where the root's runner has taken over, a member's script for a tool that is gone is a leftover.
    const isLeftover = (): boolean =>
      missingPrograms(choice, context).some(
        ({ link, provided }) =>
          !provided && link.tool !== null && link.tool.runtimeVersion?.[0] !== link.call.program,
      );
    return !isRepeat && !(reaching.length > 0 && isLeftover());
  });
}

/** Where the commands of several projects would do the same work, keeps one. */
export function eachOnce(choices: readonly Choice[], context: Context, layout: Layout): Choice[] {
  const kept = [...groupBy(choices, ({ tier }) => tier).values()].flatMap((group) => {
    const standing = withoutOutranked(withoutVisitors(group, context, layout), layout);
    const distinct = uniqueBy(standing, ({ site, command }) => `${site.directory} ${commandText(command)}`);
    return withoutRepeats(distinct, context);
  });
  const isKept = new Set(kept);
  return choices.filter((choice) => isKept.has(choice));
}

/** A workspace member whose test script, copied from its siblings, has not one file to run. */
export function hasNothingToRun(choice: Choice, context: Context, { rootOf, testFiles }: Layout): boolean {
  const { site, tier } = choice;
  const isMine = (invocation: Invocation): boolean =>
    invocation.understood && invocation.call.directory === site.directory;
  if (!(isTestTier(tier) || tier === 'coverage') || !rootOf.has(site) || testFiles.has(site)) return false;
  const files = context.survey.filesUnder(site.directory);
  return (
    workOf(choice).every(isMine) &&
    !files.some((file) => /test|spec/i.test(file.slice(site.directory.length)) && !/config|setup/i.test(file))
  );
}
