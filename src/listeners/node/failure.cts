import { fileURLToPath } from 'url';
import { inspect, type InspectOptions } from 'util';
import type { TestEvent } from './events.cjs';
import { quietly } from './patch.cjs';

export type Failure = Pick<TestEvent, 'message' | 'stack' | 'expected' | 'actual'>;

export interface Thrown {
  readonly message?: unknown;
  readonly stack?: unknown;
  readonly expected?: unknown;
  readonly actual?: unknown;
}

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

/** Anything can be thrown. */
export function failureOf(thrown: unknown): Failure {
  if (typeof thrown === 'string') return { message: thrown };
  if (typeof thrown !== 'object' || thrown === null) return { message: printed(thrown) };
  const { message, stack }: Thrown = thrown;
  return {
    message: typeof message === 'string' && message ? message : printed(thrown).split(/\n\s+at /)[0],
    stack: typeof stack === 'string' ? withoutOurFrames(stack) : undefined,
    ...comparisonOf(thrown),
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
