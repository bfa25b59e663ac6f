import { hookFor } from '../../catalog/python/pre-commit.js';
import type { Tool, Usage } from '../../catalog/tool.js';
import { groupBy } from '../../model/collections.js';
import type { Evidence } from '../../model/harness.js';
import { toolsOfAction } from '../ci.js';
import type { Context } from '../context.js';
import type { Layout } from '../projects/layout.js';
import type { Site } from '../projects/sites.js';
import { callText, runsTests, type Invocation } from '../script/invocation.js';
import type { Choice } from './choice.js';
import { owningSite } from './ci-work.js';
import type { TaskCommand } from './task-commands.js';

const HOOK_ACTION = /pre-commit|prek/;

interface Seen extends Usage {
  readonly site: Site | null;
  readonly tool: Tool;
}

export interface Proposed extends Choice {
  readonly additional: boolean;
  /** Gating CI runs its tool. */
  readonly inCi: boolean;
  /** It is modelled on a step of gating CI. */
  readonly isFromCi: boolean;
}

/** Every use of a tool in CI and in the tasks, by the project in which it works. */
export function findUsages(
  context: Context,
  layout: Layout,
  scripts: readonly TaskCommand[],
): Map<Site | null, Seen[]> {
  const homeOf = (site: Site | null): Site | null => owningSite(site, layout);
  const seenIn = (invocation: Invocation, place: Omit<Evidence, 'what'>, source: string | null): Seen[] =>
    invocation.chain.flatMap((link) => {
      const { tool, call, reading } = link;
      const evidence = {
        file: place.file,
        line: place.line,
        what: `${source ?? 'CI'} runs ${callText(call)}`,
      };
      const site = tool && homeOf(context.siteOf(link));
      return tool
        ? [{ site, tool, call, reading, inCi: source === null, measured: invocation.measured, evidence }]
        : [];
    });
  const inCi = context.ci().flatMap(({ job, step, gates, invocations }) => {
    const place = { file: job.file, line: step.line };
    const byAction = invocations.length > 0 ? [] : toolsOfAction(step.uses);
    const directory = step.inputs['working-directory'] ?? step.directory;
    const sites =
      context.sites.at(directory).length > 0 ? context.sites.at(directory) : context.sites.at(step.directory);
    const used = byAction.map((tool) => {
      const site = homeOf(sites.find(({ ecosystem }) => ecosystem.tools.includes(tool)) ?? null);
      const evidence = { ...place, what: `CI uses ${step.uses}` };
      return { site, tool, call: null, reading: null, inCi: true, measured: false, evidence };
    });
    const called = invocations.flatMap((invocation) => seenIn(invocation, place, null));
    return [...used, ...called].map((seen) => ({
      ...seen,
      inCi: gates,
      job: gates && job.steps.filter(({ line }) => line === step.line).length === 1 ? job : undefined,
      hasServices: job.services.length > 0,
    }));
  });
  const inTasks = scripts.flatMap(({ task, own }) =>
    own.flatMap((invocation) => seenIn(invocation, task, task.name)),
  );
  return groupBy(
    [...inCi.filter((seen) => seen.inCi), ...inTasks, ...inCi.filter((seen) => !seen.inCi)],
    ({ site }) => site,
  );
}

/** Gating CI has pre-commit, or the project's build tool, run the checker that it is configured for. */
function isRunByItsHost({ directory, ecosystem }: Site, tool: Tool, { ci, survey }: Context): boolean {
  const isHook = hookFor(tool.id, survey, directory) !== null;
  return ci().some(({ gates, step, invocations }) => {
    const hosts = invocations.filter(
      ({ reading, call }) => reading.runsCheckers && call.directory === directory,
    );
    const runsHooks = HOOK_ACTION.test(step.uses ?? '') || hosts.some(({ tool }) => !tool);
    return (
      gates && ((isHook && runsHooks) || hosts.some((host) => host.tool && host.ecosystem === ecosystem))
    );
  });
}

/** The catalog's commands for a project, in the order of its ecosystem's tools. */
export function proposalsFor(site: Site, seen: readonly Seen[], context: Context): Proposed[] {
  const { survey, read } = context;
  return site.ecosystem.tools.flatMap((tool) => {
    const usages = seen.filter((usage) => usage.tool === tool);
    return (tool.propose?.(site.project, survey, usages) ?? []).flatMap((proposal) => {
      const { tier, additional = false } = proposal;
      const invocations = read(proposal.command, site.directory).map((invocation): Invocation => {
        if (!runsTests(invocation)) return invocation;
        return tier === 'coverage' ? { ...invocation, measured: true } : { ...invocation, role: tier };
      });
      if (invocations.some(({ unfit }) => unfit)) return [];
      const gating = usages.filter((usage) => usage.inCi);
      const isChecker = tier === 'lint' || tier === 'typecheck';
      const inCi = gating.length > 0 || (isChecker && isRunByItsHost(site, tool, context));
      const isFromCi = gating.some(({ evidence }) => proposal.evidence.includes(evidence));
      const isInferred = isChecker && !inCi && usages.length === 0;
      return {
        ...proposal,
        site,
        invocations,
        additional,
        inCi,
        isFromCi,
        isInferred,
        label: tool.id,
        proposedBy: tool.id,
      };
    });
  });
}
