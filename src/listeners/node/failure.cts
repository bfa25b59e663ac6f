import { fileURLToPath } from 'url';
import { inspect, type InspectOptions } from 'util';
import type { TestEvent } from './events.cjs';
import { quietly } from './patch.cjs';

export type Failure = Pick<TestEvent, 'message' | 'stack' | 'laterErrors' | 'output' | 'expected' | 'actual'>;

export interface Thrown {
  readonly message?: unknown;
  readonly stack?: unknown;
  readonly expected?: unknown;
  readonly actual?: unknown;
  readonly cause?: unknown;
  /** Of an AggregateError. */
  readonly errors?: unknown;
}

const MOST_CAUSES = 10;
const DEPTH = 6;
const DEEPEST = 48;
const LONGEST_TO_DEEPEN = 100_000;

/** Unlike JSON, this copes with BigInt and with cycles. */
function printed(value: unknown, options: InspectOptions = {}): string {
  return (
    quietly(() => inspect(value, { depth: DEPTH, breakLength: 80, ...options })) ??
    '(a value that cannot be printed)'
  );
}

/** Printed for a diff: whole, with sorted keys, a field a line unless both are short, and down to what differs. */
function printedPair(expected: unknown, actual: unknown, depth = DEPTH): Failure {
  const whole = { depth, sorted: true, maxArrayLength: null, maxStringLength: null };
  const [first, second] = [printed(expected, whole), printed(actual, whole)];
  if (first === second && expected !== actual && depth < DEEPEST && first.length < LONGEST_TO_DEEPEN)
    return printedPair(expected, actual, depth + DEPTH);
  if (!`${first}${second}`.includes('\n')) return { expected: first, actual: second };
  const spread = { ...whole, compact: false };
  return { expected: printed(expected, spread), actual: printed(actual, spread) };
}

/** Two strings are shown bare. Beside another type a string keeps its quotes, or '1' would look like 1. */
export function comparisonOf({ expected, actual }: Thrown): Failure {
  if (expected === undefined && actual === undefined) return {};
  if (typeof expected === 'string' && typeof actual === 'string') return { expected, actual };
  return printedPair(expected, actual);
}

export function withoutOurFrames(stack: string): string {
  const lines = stack.split('\n');
  return lines.filter((line) => !line.includes(__dirname)).join('\n');
}

/** What led to an error, the nearest first. A chain may be a cycle. */
function causesOf(error: unknown): unknown[] {
  const chain = new Set([error]);
  for (const link of chain) {
    const { cause, errors } = Object(link) as Thrown;
    for (const next of [cause, ...(Array.isArray(errors) ? (errors as unknown[]) : [])])
      if (next !== undefined && next !== null && chain.size <= MOST_CAUSES) chain.add(next);
  }
  return [...chain].slice(1);
}

function causeText(cause: unknown): string {
  const { message, stack } = Object(cause) as Thrown;
  const words = typeof message === 'string' ? message : '';
  if (typeof stack !== 'string') return words || (typeof cause === 'string' ? cause : printed(cause));
  return stack.includes(words) ? stack : `${words}\n${stack}`;
}

/** The stack of an error, followed by the causes that it does not show yet. */
export function withCauses(stack: string, error: unknown): string {
  if (/^\s*(?:\[cause\]|Caused by):/m.test(stack)) return withoutOurFrames(stack);
  const causes = quietly(() => causesOf(error).map((cause) => `Caused by: ${causeText(cause)}`)) ?? [];
  return withoutOurFrames([stack, ...causes].filter(Boolean).join('\n'));
}

/** Anything can be thrown. */
export function failureOf(thrown: unknown): Failure {
  if (typeof thrown === 'string') return { message: thrown };
  if (typeof thrown !== 'object' || thrown === null) return { message: printed(thrown) };
  const { message, stack }: Thrown = thrown;
  return {
    message: typeof message === 'string' && message ? message : printed(thrown).split(/\n\s+at /)[0],
    stack: withCauses(typeof stack === 'string' ? stack : '', thrown) || undefined,
    ...comparisonOf(thrown),
  };
}

/** One failure for a test that failed several times, as with soft assertions. */
export function allOf(failures: readonly Failure[]): Failure {
  const [first = {}, ...later] = failures;
  if (later.length === 0) return first;
  const stacks = new Set(failures.map(({ stack }) => stack));
  return {
    ...first,
    stack: [...stacks].filter(Boolean).join('\n\n') || undefined,
    laterErrors: later.map(({ message = '' }) => message),
  };
}

/** The frames that led here, whatever limit the project has set. */
export function currentStack(depth: number): string {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = depth;
  const { stack } = new Error();
  Error.stackTraceLimit = limit;
  return withoutOurFrames(String(stack).replace(/^.*\n/, ''));
}

/** The line of the innermost frame that lies in this file. */
export function lineIn(stack: string | undefined, file: string | undefined): number | undefined {
  if (!stack || !file) return undefined;
  for (const frame of stack.split('\n')) {
    const [, path = '', line] = /^\s+at (?:.*? \()?(.+?)(?:\?.*)?:(\d+):\d+\)?$/.exec(frame) ?? [];
    if (pathOf(path) === file) return Number(line);
  }
  return undefined;
}

export function pathOf(pathOrUrl: string): string {
  return pathOrUrl.startsWith('file:') ? fileURLToPath(pathOrUrl) : pathOrUrl;
}

export function uncoloured(text: string): string {
  // eslint-disable-next-line no-control-regex -- colour codes begin with a control byte
  return text.replace(/\x1b\[[\d;]*m/g, '');
}
