import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunRecord } from '../model/record/record.js';
import { renderReport } from '../render/report.js';
import type { TestLedger } from './ledger.js';

export async function writeChunks(file: string, chunks: AsyncIterable<string>): Promise<void> {
  const descriptor = openSync(file, 'w');
  try {
    for await (const chunk of chunks) writeFileSync(descriptor, chunk);
  } finally {
    closeSync(descriptor);
  }
}

/** The record, with every row spliced in from the ledger. */
async function* recordText(record: RunRecord, ledger: TestLedger): AsyncGenerator<string> {
  const head = JSON.stringify({ ...record, test_results: undefined }, null, 2);
  yield `${head.slice(0, -'\n}'.length)},\n  "test_results": [`;
  yield* ledger.rows.spool.read();
  yield '],\n  "deviations": [';
  yield* ledger.deviations.spool.read();
  yield ']\n}\n';
}

/** Gives the path of `results.json`. */
export async function writeRunFiles(record: RunRecord, ledger: TestLedger, folder: string): Promise<string> {
  // A step may have emptied the temporary directory, or cleaned the checkout.
  mkdirSync(folder, { recursive: true });
  const resultsFile = join(folder, 'results.json');
  await writeChunks(resultsFile, recordText(record, ledger));
  writeFileSync(join(folder, 'test-report.md'), renderReport(record, {}));
  ledger.discard();
  return resultsFile;
}
