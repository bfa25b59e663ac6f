import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Emit, Observation } from '../../src/model/observation.js';
import type { LineHandler } from '../../src/parse/format.js';
import { splitLines } from '../../src/parse/lines.js';
import { readReport } from '../../src/parse/report.js';
import { FIXTURES } from './project.js';

/** What a real tool printed. */
export function printed(name: string) {
  return readFileSync(join(FIXTURES, 'printed', `${name}.txt`), 'utf8');
}

export function readConsole<T extends Observation>(start: (emit: Emit) => LineHandler, text: string) {
  const seen: T[] = [];
  const sink = splitLines(start((observation) => seen.push(observation as T)));
  sink.write(text);
  sink.end();
  return seen;
}

/** Reads text, or an object as JSON, as a report file. */
export async function readAsReport<T extends Observation>(report: string | object) {
  const seen: T[] = [];
  async function* chunks() {
    yield typeof report === 'string' ? report : JSON.stringify(report);
  }
  const { format } = await readReport(chunks(), (observation) => seen.push(observation as T));
  return { format, seen };
}
