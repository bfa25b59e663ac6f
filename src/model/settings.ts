import type { Command } from './command.js';
import type { Evidence } from './harness.js';
import type { RunRequest } from './cli-request.js';
import type { Workspace } from './repo.js';
import type { Tier } from './tiers.js';

export const MODES = ['run', 'report', 'plan', 'merge', 'audit', 'observe'] as const;
export type Mode = (typeof MODES)[number];

/** The names that the action's inputs and the CLI's flags share. */
export const INPUT_NAMES = [
  'mode',
  'working-directory',
  'config',
  'command',
  'tiers',
  'skip',
  'projects',
  'checks',
  'leg',
  'install',
  'concurrency',
  'retries',
  'fail-fast',
  'history',
  'affected',
  'timeout',
  'coverage-target',
  'reports',
  'needs',
  'allowed-skips',
  'baseline',
  'prove',
  'burn-in',
  'base',
  'name',
  'output-directory',
] as const;
export type InputName = (typeof INPUT_NAMES)[number];

/** As the user typed them. A list stands for values that are already split, such as the CLI's files. */
export type RawInputs = Readonly<Partial<Record<InputName, string | readonly string[]>>>;

export interface Inputs {
  readonly mode: Mode;
  readonly config: string | null;
  readonly command: Command | null;
  readonly tiers: readonly Tier[] | null;
  readonly skip: readonly Tier[];
  /** Directories or globs, relative to the working directory. */
  readonly projects: readonly string[] | null;
  readonly checks: readonly string[] | null;
  readonly leg: string | null;
  readonly install: boolean;
  /** The keys of the config that inputs of the same names replace. */
  readonly overrides: Partial<
    Pick<Config, 'concurrency' | 'retries' | 'failFast' | 'history' | 'affected' | 'prove' | 'burnIn'>
  >;
  readonly timeoutMs: number | null;
  readonly coverageTarget: number | null;
  readonly reports: readonly string[];
  /** For a merge: the result of each job that it waits for, such as `success`. */
  readonly needs: ReadonlyMap<string, string> | null;
  readonly allowedSkips: readonly string[];
  readonly baseline: string | null;
  /** The git ref to compare with. */
  readonly base: string | null;
  readonly name: string | null;
}

export const MUTATION_SCOPES = ['all', 'changed'] as const;
export const PROVE_LEVELS = ['off', 'warn', 'fail'] as const;

/** How a step runs, besides its command. Globs are relative to the step's directory. */
export interface StepOptions {
  readonly env: Readonly<Record<string, string>>;
  readonly reports: readonly string[];
  readonly evidence: readonly string[];
  /** Files outside its project that it depends on. */
  readonly paths: readonly string[];
  /** Tools map to a semver range. */
  readonly requires: { readonly tools: Readonly<Record<string, string>>; readonly env: readonly string[] };
  readonly setup: Command | null;
  readonly onFailure: Command | null;
  readonly teardown: Command | null;
  readonly verifyTeardown: Command | null;
  readonly shards: number;
  readonly allowEmpty: boolean;
  readonly listen: boolean;
  /** For a mutation step: which lines it mutates. */
  readonly scope: (typeof MUTATION_SCOPES)[number];
}

export interface TierConfig {
  /** False: found, but not to be run. */
  readonly enabled: boolean;
  /** Null: the options apply to the detected steps. */
  readonly run: Command | null;
  /** Relative to its project. */
  readonly directory: string | null;
  readonly timeoutMs: number | null;
  readonly options: StepOptions;
  readonly source: Evidence;
}

/** A named step, beside those of its tier. */
export interface CheckConfig extends TierConfig {
  readonly name: string;
  readonly tier: Tier;
  readonly run: Command;
}

export interface ProjectConfig {
  /** A directory or a glob, relative to the working directory. */
  readonly pattern: string;
  readonly tiers: Readonly<Partial<Record<Tier, TierConfig>>>;
  readonly checks: readonly CheckConfig[];
  readonly build: Command | null;
  readonly source: Evidence;
}

export const EXPORT_FORMATS = ['junit', 'ctrf', 'html'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface Config {
  readonly file: string | null;
  readonly detect: boolean;
  readonly tiers: Readonly<Partial<Record<Tier, TierConfig>>>;
  readonly checks: readonly CheckConfig[];
  readonly projects: readonly ProjectConfig[];
  readonly build: Command | null;
  /** Globs, relative to the working directory. */
  readonly ignore: readonly string[];
  readonly coverage: { readonly target: number | null; readonly changedLines: number | null };
  readonly concurrency: number | 'auto';
  readonly retries: number;
  readonly failFast: boolean;
  readonly failOnFlaky: boolean;
  /** Null: the mode decides. */
  readonly history: boolean | null;
  readonly affected: boolean | 'tests';
  /** Globs of the files that no fingerprint holds, relative to the working directory. */
  readonly affectedIgnore: readonly string[];
  readonly guard: 'fail' | 'warn' | 'off';
  readonly prove: (typeof PROVE_LEVELS)[number];
  /** How often the tests of changed test files run in all. */
  readonly burnIn: number;
  readonly redact: readonly string[];
  readonly export: readonly ExportFormat[];
  /** The line of a key, given as in the file: `['coverage', 'target']`, `['ignore', 2]`. */
  lineOf(path: readonly (string | number)[]): number | null;
}

export interface Settings {
  readonly workspace: Workspace;
  readonly inputs: Inputs;
  readonly config: Config;
  readonly request?: RunRequest;
}
