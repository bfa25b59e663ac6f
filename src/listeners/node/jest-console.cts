// Jest keeps console output by file, with the stack of each call. With `verbose` it prints it at once instead:
// https://github.com/jestjs/jest/blob/v30.0.0/packages/jest-runner/src/runTest.ts
import { readFileSync } from 'fs';
import { createRequire } from 'module';
import { currentStack, lineIn } from './failure.cjs';
import { watchMethod } from './patch.cjs';

export interface LogEntry {
  readonly message: string;
  readonly origin: string;
}

type VerboseConsole = Record<'_log' | '_logError', (type: string, message: string) => void>;

const MOST_ENTRIES = 1000;
const FRAMES = 30;
const DECLARATION = /^\s*[fx]?(?:test|it|describe|(?:before|after)(?:Each|All))\b[.(]/;

const unbuffered: LogEntry[] = [];
const watched = new WeakSet<object>();

/** Jest is verbose by itself when it runs one file, which it does in this process. */
export function watchVerboseConsole(coreFile: string): void {
  const { CustomConsole } = createRequire(coreFile)('@jest/console') as {
    CustomConsole: { prototype: VerboseConsole };
  };
  if (watched.has(CustomConsole)) return;
  watched.add(CustomConsole);
  for (const method of ['_log', '_logError'] as const) {
    watchMethod(CustomConsole.prototype, method, {
      before(_console, [, message]) {
        if (unbuffered.push({ message, origin: currentStack(FRAMES) }) > MOST_ENTRIES) unbuffered.shift();
      },
    });
  }
}

/** Call it once for each file. Gives a function that finds what the test with a given failure's stack logged. */
export function outputFinder(
  file: string,
  buffered?: readonly LogEntry[],
): (stack?: string) => string | undefined {
  const printed = unbuffered.splice(0);
  const entries = buffered?.length ? buffered : printed;
  let source: string[] | undefined;

  /** The index of the line that declares the test or hook in which a stack begins, or -1. */
  function declarationOf(stack: string): number {
    source ??= readFileSync(file, 'utf8').split('\n');
    let index = (lineIn(stack.split('\n').reverse().join('\n'), file) ?? 0) - 1;
    while (index >= 0 && !DECLARATION.test(source[index] ?? '')) index--;
    // The cases of a table cannot be told apart.
    return source[index]?.includes('.each') ? -1 : index;
  }

  let owners: number[] | undefined;
  return (stack = '') => {
    const own = entries.length > 0 ? declarationOf(stack) : -1;
    if (own < 0) return undefined;
    owners ??= entries.map(({ origin }) => declarationOf(origin));
    return entries.flatMap(({ message }, index) => (owners?.[index] === own ? message : [])).join('\n');
  };
}
