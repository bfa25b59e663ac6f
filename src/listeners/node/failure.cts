import { fileURLToPath } from 'url';
import { inspect } from 'util';
import type { TestEvent } from './events.cjs';
import { quietly } from './patch.cjs';

export type Failure = Pick<TestEvent, 'message' | 'stack' | 'expected' | 'actual'>;

export interface Thrown {
  readonly message?: unknown;
  readonly stack?: unknown;
  readonly expected?: unknown;
  readonly actual?: unknown;
}

/** Unlike JSON, this copes with BigInt and with cycles. */
function printed(value: unknown): string {
  return quietly(() => inspect(value, { depth: 6, breakLength: 80 })) ?? '(a value that cannot be printed)';
}

/** Two strings are shown bare. Beside another type a string keeps its quotes, or '1' would look like 1. */
export function comparisonOf({ expected, actual }: Thrown): Failure {
  if (expected === undefined && actual === undefined) return {};
  if (typeof expected === 'string' && typeof actual === 'string') return { expected, actual };
  return { expected: printed(expected), actual: printed(actual) };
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
