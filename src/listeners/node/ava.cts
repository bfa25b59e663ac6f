// Wraps `RunStatus.emitStateChange`:
// https://github.com/avajs/ava/blob/v6.4.1/lib/run-status.js
import { dirname, join } from 'path';
import { pathToFileURL } from 'url';
import { failureOf, uncoloured, withCauses, type Thrown } from './failure.cjs';
import type { Sighting } from './hook.cjs';
import { watchMethod } from './patch.cjs';
import { beginRun, versionOf, type Fault, type Recorder } from './recorder.cjs';

interface Detail {
  readonly label: string;
  readonly formatted: string;
}

interface AvaError extends Thrown {
  readonly source?: { readonly file: string; readonly line: number } | null;
  /** `values` before ava 6. */
  readonly formattedDetails?: readonly Detail[];
  readonly values?: readonly Detail[];
  readonly formattedError?: string;
  readonly originalError?: Thrown;
}

interface StateChange {
  readonly type: string;
  readonly testFile?: string;
  readonly title?: string;
  readonly duration?: number;
  readonly skip?: boolean;
  readonly todo?: boolean;
  readonly err?: AvaError;
  /** From `t.log`. */
  readonly logs?: readonly string[];
  readonly stack?: string;
}

interface RunStatus {
  readonly stats: { readonly byFile: Map<unknown, { declaredTests: number; remainingTests: number }> };
  emitStateChange(event: StateChange): void;
}

const FAULTS: Record<string, string | undefined> = {
  'hook-failed': 'A hook failed.',
  'uncaught-exception': 'An exception was not caught.',
  'unhandled-rejection': 'A rejection was not handled.',
  'internal-error': 'ava failed.',
  'shared-worker-error': 'A shared worker failed.',
  'missing-ava-import': 'The file does not import ava.',
  'process-exit': 'process.exit was called before ava had finished its tests.',
  'worker-failed': 'The worker of this file ended before its tests had.',
  timeout: 'ava timed out while tests were running.',
};

/** ava sends only a diff, whose `-` lines are the actual value's and whose `+` lines the expected one's. */
function valuesIn(details: readonly Detail[]): Fault {
  const diff = details.find(({ label }) => label.startsWith('Difference'));
  if (!diff) return {};
  const lines = uncoloured(diff.formatted).split('\n');
  const without = (sign: string): string =>
    lines.flatMap((line) => (line.startsWith(sign) ? [] : line.slice('- '.length))).join('\n');
  return { expected: without('-'), actual: without('+') };
}

function failureIn(error: AvaError | undefined): Fault {
  if (!error) return {};
  const details = error.formattedDetails ?? error.values ?? [];
  const parts = details.flatMap(({ label, formatted }) => [label, formatted]);
  const message = [error.message, error.formattedError, ...parts].filter(Boolean).join('\n');
  return {
    message,
    stack: withCauses(failureOf(error).stack ?? '', error.originalError) || undefined,
    failedLine: error.source?.line,
    ...valuesIn(details),
  };
}

/** Before ava 5, a worker that calls `process.exit(0)` shows only by its silence, or by tests that remain. */
function wasCutShort({ type, testFile }: StateChange, status: RunStatus, version: number): boolean {
  const stats = type === 'worker-finished' && version < 5 && status.stats.byFile.get(testFile);
  return stats ? stats.declaredTests === 0 || stats.remainingTests > 0 : false;
}

function changeRecorder(recorder: Recorder): (change: StateChange) => void {
  const broken = new Set<string | undefined>();
  return ({ type, testFile: file, title, duration: durationMs, ...change }) => {
    const test = { name: title ?? '', suite: [], file, durationMs };
    const message = FAULTS[type];
    if (type === 'test-passed') recorder.test({ ...test, status: 'PASS' });
    else if (type === 'test-failed')
      recorder.test({ ...test, status: 'FAIL', ...failureIn(change.err), output: change.logs?.join('\n') });
    else if (type === 'selected-test' && (change.skip || change.todo)) {
      recorder.test({ ...test, status: 'SKIP', message: change.todo ? 'todo' : undefined });
    } else if (message && !(type === 'worker-failed' && broken.has(file))) {
      broken.add(file);
      recorder.error({ name: title, file, message, stack: change.stack, ...failureIn(change.err) });
    }
  };
}

function attach(sighting: Sighting, prototype: RunStatus): void {
  const version = parseInt(versionOf(sighting.file) ?? '');
  let record: ReturnType<typeof changeRecorder> | undefined;
  watchMethod(prototype, 'emitStateChange', {
    before(status, [change]) {
      record?.(wasCutShort(change, status, version) ? { ...change, type: 'worker-failed' } : change);
    },
  });
  // Tests run in workers, whose early end ava reports itself.
  const recorder = beginRun(sighting, { runner: 'ava', wasOver: () => true });
  if (recorder) record = changeRecorder(recorder);
}

export function listen(sighting: Sighting): void {
  const root = dirname(sighting.file).replace(/entrypoints$/, '');
  import(pathToFileURL(join(root, 'lib', 'run-status.js')).href)
    .then((loaded: { default: { prototype: RunStatus } }) => attach(sighting, loaded.default.prototype))
    .catch(() => undefined);
}
