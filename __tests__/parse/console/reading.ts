import type { Observation, TestObservation } from '../../../src/model/observation.js';
import { consoleReaders } from '../../../src/parse/console/index.js';
import { readConsole } from '../../support/printed.js';

/** What all readers together make of a log, as for an unknown command. Counts are passed, failed, skipped. */
export function readLog(text: string) {
  const seen = consoleReaders.flatMap((reader) =>
    readConsole<Observation>((emit) => reader.start(emit), text),
  );
  const tests = seen.filter((each): each is TestObservation => each.kind === 'test');
  const failures = tests.filter(({ status }) => status === 'FAIL' || status === 'ERROR');
  const unnamed = seen.filter((each) => each.kind === 'unnamed-tests');
  const count = (named: number, key: 'passed' | 'failed' | 'skipped') =>
    unnamed.reduce((sum, each) => sum + each[key], named);
  const having = (wanted: string) => tests.filter(({ status }) => status === wanted).length;
  return {
    runners: [...new Set(seen.flatMap((each) => (each.kind === 'runner' ? each.id : [])))],
    counts: [
      count(having('PASS'), 'passed'),
      count(failures.length, 'failed'),
      count(having('SKIP'), 'skipped'),
    ],
    tests,
    failures,
  };
}
