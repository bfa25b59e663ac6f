import { createLocator } from '../../src/locate/locator.js';
import type { Observation, TestObservation } from '../../src/model/observation.js';
import { UnreadableReport } from '../../src/parse/format.js';
import { readReport } from '../../src/parse/report.js';
import { scanFolder } from '../../src/scan/folder.js';
import { readTextChunks } from '../../src/system/text.js';

async function* inTurn(chunks: Iterable<string> | AsyncIterable<string>) {
  yield* chunks;
}

/** Everything that reading gives. `refusal` is why the report is unreadable; any other error is thrown. */
export async function reading(source: string | Iterable<string> | AsyncIterable<string>) {
  const observations: Observation[] = [];
  let format: string | undefined;
  let refusal: string | undefined;
  try {
    const chunks = inTurn(typeof source === 'string' ? [source] : source);
    ({ format } = await readReport(chunks, (observation) => observations.push(observation)));
  } catch (error) {
    if (!(error instanceof UnreadableReport)) throw error;
    refusal = error.message;
  }
  const tests = observations.filter((observation) => observation.kind === 'test');
  return { format, refusal, observations, tests, rows: tests.map(rowOf) };
}

/** `FAIL cart > adds tax`, with FLAKY for a flaky pass and OUTSIDE for an error outside any test. */
export function rowOf({ status, flaky, outsideTest, suite, name }: TestObservation) {
  return `${flaky ? 'FLAKY' : outsideTest ? 'OUTSIDE' : status} ${[...suite, name].join(' > ')}`;
}

/** Reads a file, and places its tests in the project at `root`. */
export async function placedReading(report: string, root: string) {
  const result = await reading(readTextChunks(report));
  const locator = createLocator(() => scanFolder(root), root);
  return { ...result, tests: result.tests.map((test) => ({ ...test, ...locator.placeOf(test, '.') })) };
}

export function jsonLines(...events: (object | string)[]) {
  return events.map((event) => `${typeof event === 'string' ? event : JSON.stringify(event)}\n`).join('');
}
