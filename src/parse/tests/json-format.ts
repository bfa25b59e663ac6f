import { isFailure } from '../../model/counts.js';
import type { TestObservation } from '../../model/observation.js';
import { tableAt, type Table } from '../../system/manifest/data.js';
import { UnreadableReport, type JsonFormat, type LineHandler } from '../format.js';
import { parseJson } from '../json.js';
import { unexplainedFailure } from './failure.js';

interface JsonTestFormat {
  readonly id: string;
  recognises(report: Table): boolean;
  testsOf(report: Table): Iterable<TestObservation>;
  /** What its summary says. */
  saysFailed(report: Table): boolean;
}

/** A format whose summary is never counted, and never overruled where it tells of a failure. */
export function jsonTestFormat(format: JsonTestFormat): JsonFormat {
  return {
    id: format.id,
    kind: 'tests',
    recognises: (document) => format.recognises(tableAt(document)),
    read(document, emit) {
      const report = tableAt(document);
      let anyFailed = false;
      for (const test of format.testsOf(report)) {
        anyFailed ||= isFailure(test);
        emit(test);
      }
      if (!anyFailed && format.saysFailed(report)) emit(unexplainedFailure('The test run'));
    },
  };
}

export interface EventHandler {
  event(event: Table): void;
  /** A line that is no event: other output of the same console. */
  stray?(text: string): void;
  end(): void;
}

/** Reads one JSON object a line. A broken line that matches `mark` was an event, so a result may be lost. */
export function readEvents(mark: RegExp, handler: EventHandler): LineHandler {
  let number = 0;
  let brokenLine: number | undefined;
  return {
    line(text) {
      number++;
      // Output that lacks a line end runs into the next event.
      const start = text.startsWith('{ "type"') ? 0 : text.indexOf('{"');
      const event = start < 0 ? undefined : parseJson(text.slice(start));
      if (event !== undefined) handler.event(tableAt(event));
      else if (mark.test(text)) brokenLine ??= number;
      else handler.stray?.(text);
    },
    end() {
      handler.end();
      if (brokenLine === number) throw new UnreadableReport('is cut short: its last line is half an event');
      if (brokenLine) throw new UnreadableReport(`has a broken event on line ${brokenLine}`);
    },
  };
}
