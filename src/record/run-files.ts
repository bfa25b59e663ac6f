import { closeSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunRecord } from '../model/record/record.js';
import type { ExportFormat } from '../model/settings.js';
import { ctrfExport } from '../render/export/ctrf.js';
import { exportedRun } from '../render/export/exported-run.js';
import { junitExport } from '../render/export/junit.js';
import { renderReport } from '../render/report.js';
import type { TestRows } from './rows.js';

const EXPORTS = {
  junit: { file: 'junit.xml', render: junitExport },
  ctrf: { file: 'ctrf.json', render: ctrfExport },
} as const;

export const RESULTS_FILE = 'results.json';
export const REPORT_FILE = 'test-report.md';

export function runFileNames(exports: readonly ExportFormat[]): string[] {
  return [RESULTS_FILE, REPORT_FILE, ...exports.map((format) => EXPORTS[format].file)];
}

/** A run that is killed must not leave the verdict of the run before it. */
export function removeRunFiles(folder: string, exports: readonly ExportFormat[]): void {
  for (const name of runFileNames(exports)) rmSync(join(folder, name), { force: true });
}

function writeChunks(file: string, chunks: Iterable<string | Buffer>): void {
  const descriptor = openSync(file, 'w');
  try {
    for (const chunk of chunks) writeFileSync(descriptor, chunk);
  } finally {
    closeSync(descriptor);
  }
}

/** The record, with every row spliced in from disk. */
function* recordText(record: RunRecord, tests: TestRows): Generator<string | Buffer> {
  const head = JSON.stringify({ ...record, test_results: undefined }, null, 2);
  yield `${head.slice(0, -'\n}'.length)},\n  "test_results": [`;
  yield* tests.rows.spool.bytes();
  yield '],\n  "deviations": [';
  yield* tests.deviations.spool.bytes();
  yield ']\n}\n';
}

interface RunFiles {
  readonly record: RunRecord;
  readonly tests: TestRows;
  readonly exports: readonly ExportFormat[];
}

export function writeRunFiles(folder: string, { record, tests, exports }: RunFiles): void {
  // A step may have emptied the temporary directory, or cleaned the checkout.
  mkdirSync(folder, { recursive: true });
  writeChunks(join(folder, RESULTS_FILE), recordText(record, tests));
  writeFileSync(join(folder, REPORT_FILE), renderReport(record, {}));
  for (const { file, render } of exports.map((format) => EXPORTS[format])) {
    writeChunks(join(folder, file), render(exportedRun(record, () => tests.batches())));
  }
}
