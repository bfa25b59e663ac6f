import { isFailure } from '../../model/counts.js';
import type { TestObservation } from '../../model/observation.js';
import type { JsonFormat } from '../format.js';
import { unexplainedFailure } from './failure.js';
import { objectOf, type JsonObject } from '../loose-json.js';

interface JsonTestFormat {
  readonly id: string;
  recognises(report: JsonObject): boolean;
  testsOf(report: JsonObject): Iterable<TestObservation>;
  /** What its summary says. */
  saysFailed(report: JsonObject): boolean;
}

/** A format whose summary is never counted, and never overruled where it tells of a failure. */
export function jsonTestFormat(format: JsonTestFormat): JsonFormat {
  return {
    id: format.id,
    kind: 'tests',
    recognises: (document) => format.recognises(objectOf(document)),
    read(document, emit) {
      const report = objectOf(document);
      let anyFailed = false;
      for (const test of format.testsOf(report)) {
        anyFailed ||= isFailure(test);
        emit(test);
      }
      if (!anyFailed && format.saysFailed(report)) emit(unexplainedFailure('The test run'));
    },
  };
}
