import { memoise } from '../model/memo.js';
import { isWithin } from '../model/paths.js';
import type { RunRecord } from '../model/record/record.js';
import { filesRunBy, unaffectedFiles, unaffectedSteps } from '../model/test-files.js';
import type { Results } from '../record/part.js';

/**
 * `passed-earlier`: it or its step is unaffected. `out-of-scope`: a step that may run it was left out or narrowed.
 * `unknown`: a step may have run it without saying so, or it has no tests of its own.
 */
export type FileState = 'ran' | 'passed-earlier' | 'out-of-scope' | 'unknown' | 'not-run';

/** The one answer to whether a test file ran. */
export class Ledger {
  private readonly reported = new Map<string, FileState>();

  /** `onDisk` are the test files that detection found. `stateOfUnreported` answers for a file that no step reported. */
  constructor(
    run: Pick<RunRecord, 'steps' | 'left_out'>,
    private readonly onDisk: readonly string[],
    private readonly stateOfUnreported: (file: string) => FileState,
  ) {
    for (const file of unaffectedSteps(run).flatMap(filesRunBy)) this.reported.set(file, 'passed-earlier');
    for (const step of run.steps) {
      const skipped = new Set(unaffectedFiles(step));
      for (const file of filesRunBy(step))
        this.reported.set(file, skipped.has(file) ? (this.reported.get(file) ?? 'passed-earlier') : 'ran');
    }
  }

  readonly stateOf = memoise(
    (file: string): FileState => this.reported.get(file) ?? this.stateOfUnreported(file),
  );

  /** Those that ran, in this run or in the one that an unaffected step stands on. */
  reportedFiles(): string[] {
    return [...this.reported.keys()];
  }

  unrunFiles(): string[] {
    return this.onDisk.filter((file) => this.stateOf(file) === 'not-run').sort();
  }
}

/** For a merge: a file did not run if every job that could see it says so. */
export function mergedLedger(
  results: Results,
  jobs: readonly Pick<RunRecord, 'run' | 'unrun_files'>[],
): Ledger {
  const lists = jobs.flatMap(({ run, unrun_files: files }) =>
    files ? { base: run.working_directory, files: new Set(files), mode: run.mode } : [],
  );
  const named = new Set(lists.flatMap(({ files }) => [...files]));
  // Records of given reports, and those of earlier releases, show their files only through their tests.
  if (named.size > 0 && lists.length < jobs.length)
    for (const { file } of results.tests ?? []) named.delete(file ?? '');
  // An observed job lists only the files that its own runners could have run.
  const whole = lists.filter(({ mode }) => mode !== 'observe');
  const isUnrun = (file: string): boolean =>
    named.has(file) && whole.every(({ base, files }) => files.has(file) || !isWithin(base, file));
  return new Ledger(results, [...named], (file) => (isUnrun(file) ? 'not-run' : 'unknown'));
}
