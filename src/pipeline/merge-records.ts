import { blocked } from '../gate/judgement.js';
import type { LegRecord } from '../gate/legs.js';
import type { RunRecord, StoredRecord } from '../model/record/record.js';
import type { Remark } from '../model/record/remarks.js';
import { unaffectedSteps } from '../model/test-files.js';
import type { Part } from '../record/part.js';
import { readStoredRecord } from '../record/stored-record.js';
import { shownPath } from '../system/native-path.js';
import type { ModeContext } from './context.js';
import { givenFiles } from './report.js';

/** Only this much of a record is kept, so that memory holds one job's tests at a time. */
export interface Head extends LegRecord, Pick<RunRecord, 'verdict' | 'tiers' | 'unrun_files' | 'matrix'> {
  readonly reasons: Remark[];
  /** For a plan: how many steps it gave to no job. */
  readonly unaffected: number;
  readonly load: () => StoredRecord;
}

interface FoundRecords {
  readonly heads: Head[];
  /** One for each file, which is red if the file is no record. */
  readonly parts: Part[];
  /** Red: a glob matches no file, or no job uploaded a record. */
  readonly unmatched: Part[];
}

export function headOf(record: StoredRecord, file: string, load: Head['load']): Head {
  const { run, verdict, tiers, unrun_files, matrix } = record;
  const { reasons } = record.remarks;
  const unaffected = unaffectedSteps(record).length;
  return { file, run, verdict, reasons, tiers, unrun_files, matrix, unaffected, load };
}

function reread(path: string, file: string): StoredRecord {
  const { record, error } = readStoredRecord(path);
  if (!record) throw new Error(`${file} changed while Tiergate was reading it: it ${error}`);
  return record;
}

function readHeads(
  files: readonly { name: string; path: string }[],
  remedy: string,
): Omit<FoundRecords, 'unmatched'> {
  const heads: Head[] = [];
  const parts = files.map(({ name: file, path }): Part => {
    const { record, error = 'is the record of a merge, not of a job' } = readStoredRecord(path);
    if (!record || record.run.mode === 'merge') {
      const refusal = blocked({ cause: `${file} ${error}.`, remedy, category: 'VALIDATION_ERROR' });
      return { ...refusal, reports: [{ file, format: null, error }] };
    }
    heads.push(headOf(record, file, () => reread(path, file)));
    return { reports: [{ file, format: 'tiergate', error: null }] };
  });
  return { heads, parts };
}

const NO_RECORD = blocked({
  cause: 'No job of this workflow run has uploaded a record.',
  remedy: "Set `upload: true` on their Tiergate steps, and list those jobs under this job's `needs`.",
  category: 'BLOCKED',
});

function outage(fault: string): Part {
  return blocked({
    cause: `Tiergate could not download the records of this workflow run: ${fault}.`,
    remedy: 'Run this job again. Where there is no artifact service, pass the records in `reports`.',
    category: 'RUNTIME_ERROR',
  });
}

/** The records that `reports` names. Without it, those that the jobs of this workflow run uploaded. */
export async function findRecords({ settings, host, root }: ModeContext): Promise<FoundRecords> {
  const { reports, needs } = settings.inputs;
  if (reports.length > 0 || !host.workflowRun) {
    const { paths, unmatched } = await givenFiles(settings);
    const files = paths.map((path) => ({ name: shownPath(root, path), path }));
    return { ...readHeads(files, "Name only the jobs' results.json."), unmatched };
  }
  const { files, fault } = await host.workflowRun.downloadRecords();
  if (fault !== null) return { heads: [], parts: [outage(fault)], unmatched: [] };
  // With `needs`, a workflow may well have no other Tiergate step.
  return {
    ...readHeads(files, 'Run all jobs again.'),
    unmatched: files.length > 0 || needs ? [] : [NO_RECORD],
  };
}
