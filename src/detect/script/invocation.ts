import type { Ecosystem } from '../../catalog/ecosystem.js';
import type { Call, Reading, Role } from '../../catalog/program.js';
import type { Tool } from '../../catalog/tool.js';
import { commandText } from '../../model/command.js';
import type { Task } from '../../model/repo.js';
import { TEST_TIERS, type Tier } from '../../model/tiers.js';
import type { Statement } from './statements.js';

/** A call with what the catalog makes of it. */
export interface Link {
  readonly call: Call;
  readonly reading: Reading;
  readonly tool: Tool | null;
  /** Null for a program that the catalog does not know. */
  readonly ecosystem: Ecosystem | null;
  /** The command cannot succeed unless this program is installed. */
  readonly required: boolean;
}

/** A statement of a task. */
export interface TaskFrame {
  readonly task: Task;
  readonly statement: Statement;
}

/** A call that does work itself, at the end of a chain of wrappers and scripts. */
export interface Invocation extends Link {
  /** The calls that lead to it, outermost first and itself last. */
  readonly chain: readonly Link[];
  /** The tasks that lead to it, outermost first. */
  readonly trail: readonly TaskFrame[];
  /** Null if neither the catalog nor a task's name tells. */
  readonly role: Role | null;
  readonly understood: boolean;
  readonly background: boolean;
  /** A script goes on as if it had succeeded, as after `|| true`. */
  readonly swallowed: boolean;
  readonly isCondition?: boolean;
  /** A script that passes may have skipped it. */
  readonly optional: boolean;
  /** A script asks whether it fails, as with `if` or `!`. */
  readonly tested: boolean;
  readonly measured: boolean;
  readonly unfit: Reading['unfit'];
}

/** Variables that do not change which tests run. */
const INCIDENTAL_VARIABLE = /COV|COLOR|REPORT|JUNIT|^(CI|NODE_ENV|NODE_OPTIONS)$/;

const WORK_KEYS = new WeakMap<Call, string>();

export function runsTests({ role }: Pick<Invocation, 'role'>): boolean {
  return TEST_TIERS.some((tier) => tier === role);
}

export function serves(invocation: Invocation, tier: Tier): boolean {
  return tier === 'coverage' ? invocation.measured : invocation.role === tier;
}

export function isSetUp({ role }: Invocation): boolean {
  return role === 'build' || role === null;
}

export function isOrchestrated({ chain }: Invocation): boolean {
  return chain.some(({ reading }) => reading.orchestrates);
}

export function suiteOf({ reading, call }: Invocation): readonly string[] {
  return reading.suite ?? call.args;
}

/** Equal for two invocations that do the same work. */
export function workKey(invocation: Invocation): string {
  const key = WORK_KEYS.get(invocation.call) ?? describeWork(invocation);
  WORK_KEYS.set(invocation.call, key);
  return key;
}

/** Its own key, and that of a laxer call whose work it does too. */
export function workKeys(invocation: Invocation): string[] {
  const { subsumes } = invocation.reading;
  return [workKey(invocation), ...(subsumes ? [describeWork(invocation, subsumes)] : [])];
}

function describeWork(invocation: Invocation, suite = suiteOf(invocation)): string {
  const { tool, call } = invocation;
  const variables = Object.entries(call.env).filter(([name]) => !INCIDENTAL_VARIABLE.test(name));
  return JSON.stringify([tool?.id ?? call.path, call.directory, suite, variables]);
}

/** One is the other with more arguments, so they run the same tests or one a part of the other's. */
export function overlap(a: Invocation, b: Invocation): boolean {
  const holds = (outer: Invocation, inner: Invocation): boolean =>
    suiteOf(inner).every((word) => suiteOf(outer).includes(word));
  const isSameProgram = a.tool === b.tool && (a.tool !== null || a.call.path === b.call.path);
  return isSameProgram && a.call.directory === b.call.directory && (holds(a, b) || holds(b, a));
}

export function callText({ path, args }: Call): string {
  return args.length === 0 ? path : commandText([path, ...args]);
}
