import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunRecord } from '../model/record/record.js';
import type { ExportFormat } from '../model/settings.js';
import { ctrfExport } from '../render/export/ctrf.js';
import { exportedRun } from '../render/export/exported-run.js';
import { junitExport } from '../render/export/junit.js';
import { renderReport } from '../render/report.js';
import { readPart } from '../system/files.js';
import { removeFile } from '../system/folders.js';
import type { PageSources } from './html-page.js';
import type { TestRows } from './rows.js';

export const RESULTS_FILE = 'results.json';
export const REPORT_FILE = 'test-report.md';
export const EXPORT_FILES = { junit: 'junit.xml', ctrf: 'ctrf.json', html: 'report.html' } as const;

export function runFileNames(exports: readonly ExportFormat[]): string[] {
  return [RESULTS_FILE, REPORT_FILE, ...exports.map((format) => EXPORT_FILES[format])];
}

/** How each export begins. The folder may also hold a tool's own file of the same name. */
const EXPORT_MARKS: Readonly<Record<string, RegExp>> = {
  [EXPORT_FILES.junit]: /<!-- Written by Tiergate -->/,
  [EXPORT_FILES.ctrf]: /"tool":\s*\{\s*"name":\s*"tiergate"/,
  [EXPORT_FILES.html]: /<title>Tiergate<\/title>/,
};

/** Those of an earlier run, whose config may have asked for others. `kept` are files that this run was given. */
function removeEarlierExports(folder: string, kept: readonly string[] = []): void {
  for (const [name, mark] of Object.entries(EXPORT_MARKS)) {
    const file = join(folder, name);
    if (!kept.some((path) => path.endsWith(name)) && mark.test(readPart(file, 2048, 'start')))
      removeFile(file);
  }
}

/** A run that is killed must not leave the verdict of the run before it. */
export function removeRunFiles(folder: string, exports: readonly ExportFormat[]): void {
  for (const name of runFileNames(exports)) removeFile(join(folder, name));
  removeEarlierExports(folder);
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

type Exporter = (record: RunRecord, tests: TestRows, folder: string) => Iterable<string>;

async function exporterOf(format: ExportFormat, sources: PageSources): Promise<Exporter> {
  if (format === 'html') {
    const { htmlPage } = await import('./html-page.js');
    return (record, tests, folder) => htmlPage(folder, { record, tests, ...sources });
  }
  const render = format === 'junit' ? junitExport : ctrfExport;
  return (record, tests) => render(exportedRun(record, () => tests.batches()));
}

export async function loadExports(
  formats: readonly ExportFormat[],
  sources: PageSources,
): Promise<RunFiles['exports']> {
  return new Map(
    await Promise.all(formats.map(async (format) => [format, await exporterOf(format, sources)] as const)),
  );
}

interface RunFiles {
  readonly record: RunRecord;
  readonly tests: TestRows;
  readonly exports: ReadonlyMap<ExportFormat, Exporter>;
}

export function writeRunFiles(folder: string, { record, tests, exports }: RunFiles): void {
  // A step may have emptied the temporary directory, or cleaned the checkout.
  mkdirSync(folder, { recursive: true });
  removeEarlierExports(
    folder,
    record.reports.map(({ file }) => file),
  );
  writeChunks(join(folder, RESULTS_FILE), recordText(record, tests));
  writeFileSync(join(folder, REPORT_FILE), renderReport(record, {}));
  for (const [format, render] of exports)
    writeChunks(join(folder, EXPORT_FILES[format]), render(record, tests, folder));
}
