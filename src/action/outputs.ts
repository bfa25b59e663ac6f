import { percentText } from '../model/plain-text.js';
import type { RunRecord } from '../model/record/record.js';

export interface RunFiles {
  readonly outputDirectory: string;
  readonly resultsFile: string;
}

/** What was not measured is empty, never 0. */
export function outputsOf(record: RunRecord, files: RunFiles): Record<string, string> {
  const counts = record.execution_summary;
  const unavailable = record.tiers.filter((tier) => tier.status === 'unavailable');
  return {
    verdict: record.verdict,
    total: String(counts.total_tests ?? ''),
    passed: String(counts.passed ?? ''),
    failed: String(counts.failed ?? ''),
    errors: String(counts.errors ?? ''),
    skipped: String(counts.skipped ?? ''),
    flaky: String(counts.flaky ?? ''),
    coverage: record.coverage ? percentText(record.coverage.percent).replace('%', '') : '',
    unavailable: unavailable.map((tier) => tier.name).join(','),
    'results-file': files.resultsFile,
    'output-directory': files.outputDirectory,
    matrix: record.matrix ? JSON.stringify(record.matrix) : '',
  };
}
