// Relies on `TestsStream`:
// https://github.com/nodejs/node/blob/v22.18.0/lib/internal/test_runner/tests_stream.js
import { Readable } from 'stream';
import type { Thrown } from './failure.cjs';
import { quietly } from './patch.cjs';

export interface TestData {
  readonly name: string;
  readonly nesting: number;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  readonly skip?: string | boolean;
  readonly todo?: string | boolean;
  /** Of `stderr` and `diagnostic`. */
  readonly message?: string;
  readonly details?: {
    readonly type?: string;
    readonly duration_ms?: number;
    readonly error?: Thrown & { readonly failureType?: string; readonly cause?: unknown };
  };
}

const EVENTS = ['enqueue', 'start', 'pass', 'fail', 'stderr', 'diagnostic'] as const;

export type Listener = (event: (typeof EVENTS)[number], data: TestData) => void;

/** Listens to the next stream of test events, which node:test keeps to itself. Its reporters get what they got. */
export function tapNextRun(listener: Listener): void {
  const prototype: { emit?: (this: Readable, event: string | symbol, ...args: unknown[]) => boolean } =
    Readable.prototype;
  const inherited = Object.getPrototypeOf(prototype) as Readable;
  const own = Object.getOwnPropertyDescriptor(prototype, 'emit');
  prototype.emit = function (event, ...args) {
    if (typeof event === 'string' && event.startsWith('test:')) {
      if (own) Object.defineProperty(prototype, 'emit', own);
      else delete prototype.emit;
      for (const name of EVENTS)
        this.on(`test:${name}`, (data: TestData) => quietly(() => listener(name, data)));
    }
    return ((own?.value as Readable['emit'] | undefined) ?? inherited.emit).call(this, event, ...args);
  };
}

/** How far the tests that run in this process have come. */
export interface Progress {
  readonly onEvent: Listener;
  isOver(): boolean;
  hasFailure(): boolean;
  hasPass(): boolean;
}

export function trackProgress(): Progress {
  let outstanding = 0;
  /** From Node 22 the first test is announced a moment after it is declared. */
  let hasBegun = false;
  let failed = false;
  let passed = false;
  return {
    onEvent(event, { nesting, todo, skip, details }) {
      hasBegun = true;
      if (event === 'pass' && !todo && !skip && details?.type !== 'suite') passed = true;
      if (nesting > 0) return;
      if (event === 'fail' && todo === undefined) failed = true;
      if (event === 'enqueue') outstanding += 1;
      if (event === 'pass' || event === 'fail') outstanding -= 1;
    },
    isOver: () => hasBegun && outstanding <= 0,
    hasFailure: () => failed,
    hasPass: () => passed,
  };
}
