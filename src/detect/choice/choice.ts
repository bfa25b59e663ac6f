import type { Lack } from '../../catalog/tool.js';
import type { Command } from '../../model/command.js';
import type { Evidence, Preparation } from '../../model/harness.js';
import type { Tier } from '../../model/tiers.js';
import type { Site } from '../projects/sites.js';
import { type Invocation, isOrchestrated, serves } from '../script/invocation.js';

/** A command with what it does. */
export interface Candidate {
  readonly command: Command;
  readonly invocations: readonly Invocation[];
  readonly evidence: readonly Evidence[];
}

/** The command that is chosen for a tier of a project, before the machine is asked whether it can run. */
export interface Choice extends Candidate {
  readonly site: Site;
  readonly tier: Tier;
  /** Tells it from the tier's other commands: a task's name or a tool's id. */
  readonly label: string;
  /** The id of the catalog's tool that proposed it. */
  readonly proposedBy?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly prerequisites?: readonly Preparation[];
  readonly lacks?: Lack;
  /** A checker that no task and no CI job runs: only a config file shows it. */
  readonly isInferred?: boolean;
  /** Why CI is no reason to gate on it. */
  readonly waits?: string;
}

/** The invocations that do its tier's work. */
export function workOf({ invocations, tier }: Pick<Choice, 'invocations' | 'tier'>): Invocation[] {
  return invocations.filter((invocation) => serves(invocation, tier));
}

export function frameworkOf(choice: Pick<Choice, 'invocations' | 'tier' | 'proposedBy'>): string | null {
  const work = workOf(choice);
  const measuring = work.flatMap(({ chain }) => chain).find(({ tool, reading }) => tool && reading.measures);
  const doing = (choice.tier === 'coverage' ? measuring : null) ?? work.find(({ tool }) => tool);

  return (work.some(isOrchestrated) ? null : choice.proposedBy) ?? doing?.tool?.id ?? null;
}
