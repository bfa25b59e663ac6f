import { ALL_TOOLS } from '../../catalog/catalog.js';
import type { Sighting, Tool } from '../../catalog/tool.js';
import { groupBy } from '../../model/collections.js';
import type { Evidence } from '../../model/harness.js';
import type { Context } from '../context.js';
import type { Layout } from '../projects/layout.js';
import type { Site } from '../projects/sites.js';
import { type Action, callText, runsTests } from '../script/action.js';
import type { Choice } from './choice.js';
import type { Offer } from './offers.js';

interface Seen extends Sighting {
  readonly site: Site | null;
  readonly tool: Tool;
}

export interface Proposed extends Choice {
  readonly additional: boolean;
  readonly inCi: boolean;
}

/** Every use of a tool in CI and in the tasks, by the project in which it works. */
export function findSightings(
  context: Context,
  layout: Layout,
  offers: readonly Offer[],
): Map<Site | null, Seen[]> {
  const homeOf = (site: Site | null): Site | null => {
    const root = site && layout.rootOf.get(site);
    return root?.project.absorbsMembers ? root : site;
  };
  const seenIn = (action: Action, place: Omit<Evidence, 'what'>, source: string | null): Seen[] =>
    action.chain.flatMap((link) => {
      const { tool, call, reading } = link;
      const evidence = {
        file: place.file,
        line: place.line,
        what: `${source ?? 'CI'} runs ${callText(call)}`,
      };
      const site = tool && homeOf(context.siteOf(link));
      return tool
        ? [{ site, tool, call, reading, inCi: source === null, measured: action.measured, evidence }]
        : [];
    });
  const inCi = context.ci().flatMap(({ job, step, actions }) => {
    const place = { file: job.file, line: step.line };
    const uses = step.uses?.toLowerCase();
    const byAction = ALL_TOOLS.filter((tool) =>
      tool.actions?.some((action) => action.toLowerCase() === uses),
    );
    const directory = step.inputs['working-directory'] ?? step.directory;
    const sites =
      context.sites.at(directory).length > 0 ? context.sites.at(directory) : context.sites.at(step.directory);
    const used = byAction.map((tool) => {
      const site = homeOf(sites.find(({ ecosystem }) => ecosystem.tools.includes(tool)) ?? null);
      const evidence = { ...place, what: `CI uses ${step.uses}` };
      return { site, tool, call: null, reading: null, inCi: true, measured: false, evidence };
    });
    return [...used, ...actions.flatMap((action) => seenIn(action, place, null))];
  });
  const inTasks = offers.flatMap(({ task, own }) => own.flatMap((action) => seenIn(action, task, task.name)));
  return groupBy([...inCi, ...inTasks], ({ site }) => site);
}

/** The catalog's commands for a project, in the order of its ecosystem's tools. */
export function proposalsFor(site: Site, seen: readonly Seen[], { survey, read }: Context): Proposed[] {
  return site.ecosystem.tools.flatMap((tool) => {
    const sightings = seen.filter((sighting) => sighting.tool === tool);
    return (tool.propose?.(site.project, survey, sightings) ?? []).flatMap((proposal) => {
      const { tier, additional = false } = proposal;
      const actions = read(proposal.command, site.directory).map((action): Action => {
        if (!runsTests(action)) return action;
        return tier === 'coverage' ? { ...action, measured: true } : { ...action, role: tier };
      });
      if (actions.some(({ unfit }) => unfit)) return [];
      const inCi = sightings.some((sighting) => sighting.inCi);
      return { ...proposal, site, actions, additional, inCi, label: tool.id, proposedBy: tool.id };
    });
  });
}
