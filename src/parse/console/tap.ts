import type { Emit, TestObservation } from '../../model/observation.js';
import { messageOf } from '../../model/problem.js';
import { UnreadableReport, type ConsoleReader, type LineHandler } from '../format.js';
import { byTask } from '../task-labels.js';
import { errorOutsideTests } from '../tests/failure.js';
import { tap } from '../tests/tap/tap.js';
import { namesFile } from './node-test.js';

const VERSION = /^TAP version \d+$/;

/** The last of these lines tells who wrote the TAP. */
const SIGNATURES = [
  ['tape', /^# tests \d+$/],
  ['node-test', /^# duration_ms [\d.]+$/],
] as const;

function asNodeTest(test: TestObservation): TestObservation[] {
  if (test.suite.length > 0 || !namesFile(test.name)) return [test];
  return test.status === 'PASS' ? [] : [{ ...test, status: 'ERROR', outsideTest: true }];
}

function readDocument(emit: Emit): LineHandler {
  const tests: TestObservation[] = [];
  const reader = tap.start((observation) => observation.kind === 'test' && tests.push(observation));
  let id = 'tap';
  function guarded(read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof UnreadableReport)) throw error;
      tests.push(errorOutsideTests('The TAP output', { message: `The output ${messageOf(error)}.` }));
    }
  }
  return {
    line(text) {
      id = SIGNATURES.find(([, signature]) => signature.test(text))?.[0] ?? id;
      guarded(() => reader.line(text));
    },
    end() {
      guarded(() => reader.end());
      emit({ kind: 'runner', id });
      for (const test of id === 'node-test' ? tests.flatMap(asNodeTest) : tests) emit(test);
    },
  };
}

export const tapReader: ConsoleReader = {
  tools: ['tap', 'tape', 'node-test', 'ava', 'qunit', 'bats'],
  start: (emit) =>
    byTask(() => {
      let document: LineHandler | undefined;
      return {
        line(text) {
          if (VERSION.test(text)) {
            document?.end();
            document = readDocument(emit);
          }
          document?.line(text);
        },
        end: () => document?.end(),
      };
    }),
};
