import { appendFileSync } from 'node:fs';
import { setOutput } from '@actions/core';
import { percentText } from '../model/plain-text.js';
import { messageOf } from '../model/problem.js';
import type { RunRecord } from '../model/record/record.js';
import { annotationsOf } from '../render/annotations.js';
import { renderReport } from '../render/report.js';
import { renderTerminal } from '../render/terminal.js';
import type { ArtifactService } from './artifacts/request.js';
import { publish, type Publication } from './github/publish.js';
import type { JobLog } from './job-log.js';
import { annotateInLog, remark } from './log-annotations.js';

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

/** Past this, the runner drops the whole summary. */
const SUMMARY_BYTES = 1024 * 1024;

interface Delivery extends Omit<Publication, 'annotations'> {
  readonly files: RunFiles;
  readonly log: JobLog;
  readonly artifacts: ArtifactService;
  /** Those of the step that are already known. */
  readonly warnings: readonly string[];
}

/** Shows the record everywhere, the quickest outlets first in case the job is being cancelled. */
export async function deliver({
  files,
  log,
  artifacts,
  warnings: known,
  ...publication
}: Delivery): Promise<void> {
  const { record } = publication;
  const warnings = [...known];
  async function outlet(name: string, write: () => unknown): Promise<void> {
    try {
      await write();
    } catch (error) {
      warnings.push(`The ${name} could not be written: ${messageOf(error)}`);
    }
  }

  await outlet('outputs', () =>
    Object.entries(outputsOf(record, files)).forEach(([name, value]) => setOutput(name, value)),
  );
  let pageUrl: string | undefined;
  // Before the summary, which links the page. A cancellation ends the upload at once.
  if (publication.inputs.upload && !artifacts.cancel.aborted)
    await outlet('artifacts', async () => {
      const { uploadRun } = await import('./artifacts/transfer.js');
      const uploaded = await uploadRun(record, files.outputDirectory, artifacts);
      pageUrl = uploaded.pageUrl;
      if (uploaded.warning) warnings.push(uploaded.warning);
    });
  await outlet('job summary', () =>
    appendFileSync(
      process.env.GITHUB_STEP_SUMMARY ?? '',
      renderReport(record, { maxBytes: SUMMARY_BYTES, pageUrl }),
    ),
  );
  if (record.findings.length > 0) log.removeMatchers();
  await outlet('closing text', () => log.print(`\n${renderTerminal(record, { colour: log.colour })}`));

  const published = await publish({ ...publication, annotations: annotationsOf(record) });
  const isUnexplained =
    record.verdict === 'red' && !published.remaining.some(({ level }) => level === 'error');
  annotateInLog([
    // So that a red job always says why on its own page.
    ...(isUnexplained ? [remark('error', record.reasons.join('\n'))] : []),
    ...[...warnings, ...published.warnings].map((warning) => remark('warning', warning)),
    ...published.remaining,
  ]);
}
