import { commandText, type Command } from './command.js';
import type { CommandProfile, Evidence } from './harness.js';
import type { StepOptions } from './settings.js';
import type { Tier } from './tiers.js';

/** `index` counts from 1. */
export interface Shard {
  readonly index: number;
  readonly total: number;
}

export interface Step {
  readonly id: string;
  readonly tier: Tier;
  /** The project that it belongs to; `directory` is where it runs. */
  readonly project: string;
  readonly directory: string;
  readonly command: Command;
  readonly declared: boolean;
  readonly source: readonly Evidence[];
  readonly profile: CommandProfile;
  readonly options: StepOptions;
  readonly timeoutMs: number;
  /** The declared builds that come first. */
  readonly build: readonly { readonly directory: string; readonly command: Command }[];
  readonly shard: Shard | null;
  /** For a coverage step: the percentage under which it is red. */
  readonly coverageTarget: number | null;
  /** For a coverage step: the test step whose one run serves both. */
  readonly servedBy: string | null;
}

/** A configured step that this run leaves out. */
export interface LeftOutStep {
  readonly step: Step;
  /** `selection`: by an input. `config`: switched off in the file. `undeclared`: it waits to be declared. */
  readonly by: 'selection' | 'config' | 'undeclared';
  /** A sentence for the residual risks. */
  readonly reason: string;
}

export function leftOutStep(step: Step, by: LeftOutStep['by'], why: string): LeftOutStep {
  return { step, by, reason: `${step.id} (\`${commandText(step.command)}\`) did not run: ${why}` };
}

export interface Plan {
  /** In the order in which they run. */
  readonly steps: readonly Step[];
  readonly leftOut: readonly LeftOutStep[];
  /** Set to false in the config, whether or not anything was found for them. */
  readonly switchedOff: readonly Tier[];
  readonly projects: readonly string[];
  readonly risks: readonly string[];
}
