import { commandText, type Command } from './command.js';
import type { CommandProfile, Detection, Evidence } from './harness.js';
import type { Pass } from './history.js';
import type { CiEntry } from './record/ci.js';
import type { Scope } from './scope.js';
import type { StepOptions } from './settings.js';
import type { SurveyedDetection } from './test-files.js';
import { isTestTier, type Tier } from './tiers.js';

export interface Step {
  readonly id: string;
  readonly tier: Tier;
  /** Its name under `checks`. */
  readonly check: string | null;
  /** The project that it belongs to; `directory` is where it runs. */
  readonly project: string;
  readonly directory: string;
  readonly command: Command;
  readonly declared: boolean;
  /** The user wrote its command, in an input or the config. */
  readonly isUsersCommand?: boolean;
  readonly source: readonly Evidence[];
  readonly profile: CommandProfile;
  /** Absolute: the folders of the programs that were fetched for it. They last for one run. */
  readonly toolPath?: readonly string[];
  readonly options: StepOptions;
  readonly timeoutMs: number;
  /** The declared builds that come first. */
  readonly build: readonly { readonly directory: string; readonly command: Command }[];
  /** A pass in any other scope than `all` never stands for the whole step. */
  readonly scope: Scope;
  /** For `detect` with `affected`. */
  readonly whyItRuns?: string;
  /** The same for each test file, with `affected: tests`. Null for one that would be skipped. */
  readonly whyFilesRun?: Readonly<Record<string, string | null>>;
  /** For a coverage step: the percentage under which it is red. */
  readonly coverageTarget: number | null;
  /** For a coverage step: the test step whose one run serves both. */
  readonly servedBy: string | null;
}

/** A configured step that this run leaves out. */
export interface LeftOutStep {
  readonly step: Step;
  /** `selection`: by an input. `config`: switched off in the file. `undeclared`: it runs only when it is declared. */
  readonly by: 'selection' | 'config' | 'undeclared' | 'unaffected';

  /** Completes "It did not run: …". */
  readonly why: string;
  /** A sentence for the residual risks. */
  readonly reason: string;
  /** The end of that sentence, for several steps that are left out for the same reason. */
  readonly sharedReason?: string;
  /** For an unaffected step. */
  readonly pass?: Pass & { readonly fingerprint: string };
}

/** Completes "It did not run: …". A function gets the pronoun for one step or for several. */
export type LeftOutCause = string | ((it: 'it' | 'them') => string);

export function leftOutStep(step: Step, by: LeftOutStep['by'], cause: LeftOutCause): LeftOutStep {
  const [one, several] = typeof cause === 'string' ? [cause, cause] : [cause('it'), cause('them')];
  const reason = `${step.id} (\`${commandText(step.command)}\`) did not run: ${one}`;
  return { step, by, why: one, reason, sharedReason: several };
}

export interface Plan {
  /** In the order of the tiers, which is that of the record. */
  readonly steps: readonly Step[];
  readonly leftOut: readonly LeftOutStep[];
  /** Set to false in the config, whether or not anything was found for them. */
  readonly switchedOff: readonly Tier[];
  readonly projects: readonly string[];
  readonly dependencies: Detection['dependencies'];
  readonly risks: readonly string[];
}

export interface Planned {
  readonly detection: SurveyedDetection;
  readonly plan: Plan;
  /** What the whole plan does of the repository's CI. */
  readonly ci: readonly CiEntry[];
}

export function runsTests({ tier }: Pick<Step, 'tier'>): boolean {
  return isTestTier(tier) || tier === 'coverage';
}

/** Whether these steps do all that another does. Running tests and measuring them are different work. */
export function doWorkOf(steps: readonly Step[], other: Step): boolean {
  const able = steps.filter(({ tier }) => (tier === 'coverage') === (other.tier === 'coverage'));
  const isSame = ({ directory, command }: Step): boolean =>
    directory === other.directory && commandText(command) === commandText(other.command);
  const { work } = other.profile;
  const done = new Set(able.flatMap(({ profile }) => profile.work));
  return able.some(isSame) || (work.length > 0 && work.every((key) => done.has(key)));
}
