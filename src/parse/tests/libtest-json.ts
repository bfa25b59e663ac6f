import type { Emit, TestObservation, TestStatus } from '../../model/observation.js';
import { failureIn } from '../console/rust/panic.js';
import type { LineFormat } from '../format.js';
import { numberOf, textOf, type Table } from '../../system/manifest/data.js';
import { secondsToMs } from './fields.js';
import { errorOutsideTests, neverFinished, unexplainedFailure } from './failure.js';
import { readEvents, type EventHandler } from './json-format.js';

const EVENT = /^\{ ?"type": ?"(?:suite|test|bench)", ?"(?:event|name)"/;
const STATUSES: Readonly<Record<string, TestStatus>> = { ok: 'PASS', failed: 'FAIL', ignored: 'SKIP' };
/** nextest writes `crate::binary$test`, and `#2` after a second attempt. */
const NEXTEST_NAME = /^([^$ ]+)\$(.+?)(#\d+)?$/;

function observed(event: Table, written: string): TestObservation {
  const [, binary, name = written, attempt] = NEXTEST_NAME.exec(written) ?? [];
  const status = event.type === 'bench' ? 'PASS' : (STATUSES[textOf(event.event) ?? ''] ?? 'ERROR');
  const failure = status === 'FAIL' ? failureIn(textOf(event.stdout) ?? '') : undefined;
  return {
    kind: 'test',
    name,
    suite: binary ? [binary] : [],
    status,
    flaky: (status === 'PASS' && attempt !== undefined) || undefined,
    durationMs: secondsToMs(numberOf(event.exec_time)),
    ...failure,
    message: textOf(event.message) ?? textOf(event.reason) ?? failure?.message,
  };
}

function eventHandler(emit: Emit): EventHandler {
  const running = new Set<string>();
  let openSuites = 0;
  let saysFailed = false;
  let anyFailed = false;
  return {
    event(event) {
      const name = textOf(event.name);
      if (event.type === 'suite') {
        openSuites += event.event === 'started' ? 1 : -1;
        saysFailed ||= event.event === 'failed';
      }
      // `timeout` only warns of a slow test.
      if (!name || (event.type !== 'test' && event.type !== 'bench') || event.event === 'timeout') return;
      if (event.event === 'started') return void running.add(name);
      running.delete(name.replace(/#\d+$/, ''));
      anyFailed ||= event.event === 'failed';
      emit(observed(event, name));
    },
    end() {
      if (openSuites > 0) {
        const name = [...running].at(-1) ?? 'A test binary';
        emit(errorOutsideTests(name, { message: neverFinished(name) }));
      } else if (saysFailed && !anyFailed) emit(unexplainedFailure('The test run'));
    },
  };
}

/** https://doc.rust-lang.org/rustc/tests/index.html#--format-format */
export const libtestJson: LineFormat = {
  id: 'libtest-json',
  kind: 'tests',
  recognises: (head) => head.some((line) => EVENT.test(line)),
  start: (emit) => readEvents(EVENT, eventHandler(emit)),
};
