import { TEST_STATUSES, type Emit, type TestObservation } from '../../model/observation.js';
import type { LineFormat, LineHandler } from '../format.js';
import { errorOutsideTests, neverFinished } from './failure.js';
import { textOf, type Table } from '../../system/manifest/data.js';
import { amountOf, lineOf, textsOf } from './fields.js';
import { readEvents } from './json-format.js';

const EVENT = /"tiergate": ?"(?:start|test|dropped|loaded|end)"/;

function testOf(event: Table, runnerPid?: number): TestObservation {
  return {
    kind: 'test',
    name: textOf(event.name) ?? '',
    suite: textsOf(event.suite),
    status: TEST_STATUSES.find((status) => status === event.status) ?? 'ERROR',
    flaky: event.flaky === true || undefined,
    outsideTest: event.outsideTest === true || undefined,
    durationMs: amountOf(event.durationMs),
    message: textOf(event.message),
    stack: textOf(event.stack),
    laterErrors: event.laterErrors ? textsOf(event.laterErrors) : undefined,
    output: textOf(event.output),
    expected: textOf(event.expected),
    actual: textOf(event.actual),
    file: textOf(event.file),
    declaredLine: lineOf(event.declaredLine),
    failedLine: lineOf(event.failedLine),
    container: textOf(event.container),
    selector: textOf(event.selector),
    filtered: event.filtered === true || undefined,
    rerunWith: textOf(event.rerunWith),
    runnerPid,
  };
}

function start(emit: Emit): LineHandler {
  let running: string | undefined;
  let pid: number | undefined;

  function reportUnfinished(): void {
    if (running !== undefined) emit(errorOutsideTests(running, { message: neverFinished(running) }));
  }

  return readEvents(EVENT, {
    event(event) {
      if (event.tiergate === 'test') emit(testOf(event, pid));
      else if (event.tiergate === 'dropped') {
        const { name, suite, file } = testOf(event);
        emit({ kind: 'dropped-test', name, suite, file });
      } else if (event.tiergate === 'loaded') emit({ kind: 'loaded-files', files: textsOf(event.files) });
      else if (event.tiergate === 'end') running = undefined;
      else if (event.tiergate === 'start') {
        reportUnfinished();
        running = textOf(event.runner) ?? 'The runner';
        pid = amountOf(event.pid);
        emit({
          kind: 'runner',
          id: running,
          version: textOf(event.version),
          runtime: textOf(event.runtime),
          runtimeVersion: textOf(event.runtimeVersion),
          directory: textOf(event.directory),
          liftedThresholds: event.liftedThresholds === true || undefined,
        });
      }
    },
    end: reportUnfinished,
  });
}

/** What Tiergate's listeners write: see `listeners/node/events.cts`. */
export const listenerEvents: LineFormat = {
  id: 'listener',
  kind: 'tests',
  recognises: ([first = '']) => first.startsWith('{') && EVENT.test(first),
  start,
};
