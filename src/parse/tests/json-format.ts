import type { TestObservation } from '../../model/observation.js';
import type { JsonFormat } from '../format.js';
import { hasFailed, unexplainedFailure } from './failure.js';
import { fieldsOf, type Fields } from './fields.js';

interface JsonTestFormat {
  readonly id: string;
  recognises(report: Fields): boolean;
  testsOf(report: Fields): Iterable<TestObservation>;
  /** What its summary says. */
  saysFailed(report: Fields): boolean;
}

/** A format whose summary is never counted, and never overruled where it tells of a failure. */
export function jsonTestFormat(format: JsonTestFormat): JsonFormat {
  return {
    id: format.id,
    kind: 'tests',
    recognises: (document) => format.recognises(fieldsOf(document)),
    read(document, emit) {
      const report = fieldsOf(document);
      let anyFailed = false;
      for (const test of format.testsOf(report)) {
        anyFailed ||= hasFailed(test);
        emit(test);
      }
      if (!anyFailed && format.saysFailed(report)) emit(unexplainedFailure('The test run'));
    },
  };
}
