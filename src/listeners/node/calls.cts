// Watches the calls of functions and classes that tests may inspect, and tells who made them.
import { quietly } from './patch.cjs';

/** The trap that is at work. A stack that begins below it has none of our frames. */
let trap: ((...args: never[]) => unknown) | undefined;

let isWatching = true;

/** For our own reads. Even a function that was taken early calls the watched `openSync`. */
export function unwatched<Result>(work: () => Result): Result | undefined {
  isWatching = false;
  const result = quietly(work);
  isWatching = true;
  return result;
}

/** A proxy keeps the function's name, its length and properties such as `realpath.native`. */
export function beforeCalls(owner: object, name: string, before: (args: unknown[]) => void): void {
  const original: unknown = Reflect.get(owner, name);
  if (typeof original !== 'function') return;
  const { apply, construct } = Reflect;
  function onCall(target: CallableFunction, self: unknown, args: unknown[]): unknown {
    trap = onCall;
    if (isWatching) quietly(() => before(args));
    return apply(target, self, args);
  }
  function onNew(target: CallableFunction, args: unknown[], made: NewableFunction): object {
    trap = onNew;
    quietly(() => before(args));
    return construct(target, args, made) as object;
  }
  Reflect.defineProperty(owner, name, {
    configurable: true,
    writable: true,
    value: new Proxy(original, { apply: onCall, construct: onNew }),
  });
}

function framesOnStack(depth: number): NodeJS.CallSite[] {
  const { prepareStackTrace, stackTraceLimit } = Error as {
    prepareStackTrace?: unknown;
    stackTraceLimit: number;
  };
  const holder: { stack?: NodeJS.CallSite[] } = {};
  Object.assign(Error, { prepareStackTrace: (_: Error, sites: unknown) => sites, stackTraceLimit: depth });
  try {
    Error.captureStackTrace(holder, trap);
    return holder.stack ?? [];
  } finally {
    Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  }
}

/** It reads an ES module, which `require.cache` does not list, long after the `import` that asked for it. */
const MODULE_READER = 'node:internal/modules/esm/load';

function isCaller(frame: NodeJS.CallSite): boolean {
  const file = frame.getFileName() ?? 'node:';
  return file === MODULE_READER || (!/^node:|graceful-fs/.test(file) && !file.startsWith(__dirname));
}

/** The file and the function that made the watched call, or '' if another part of Node did. Each frame of a stack takes time. */
export function caller(): { file: string; name: string } {
  const frame = framesOnStack(3).find(isCaller) ?? framesOnStack(16).find(isCaller);
  return { file: frame?.getFileName() ?? '', name: frame?.getFunctionName() ?? '' };
}
