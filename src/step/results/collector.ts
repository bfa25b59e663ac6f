import { basename, dirname, isAbsolute } from 'node:path';
import { mayBeTestCode } from '../../catalog/languages/test-files.js';
import type { ReportPlace } from '../../locate/covered-files.js';
import type { CoverageTally } from '../../measure/coverage.js';
import { diagnosticFinding, mutantFinding } from '../../measure/findings.js';
import { MutationTally } from '../../measure/mutation.js';
import type {
  Emit,
  Observation,
  ReportKind,
  RunnerObservation,
  TestObservation,
} from '../../model/observation.js';
import { messageOf, type Blocker } from '../../model/problem.js';
import type { FindingDraft } from '../../model/record/findings.js';
import type { Remark } from '../../model/record/remarks.js';
import { EmptyList, UnreadableReport } from '../../parse/format.js';
import { readReport } from '../../parse/report.js';
import { unexplainedFailure } from '../../parse/tests/failure.js';
import { failedAttempts } from '../../parse/tests/junit/attempts.js';
import type { Part } from '../../record/part.js';
import { pathWithin, shownPath } from '../../system/native-path.js';
import { readTextChunks } from '../../system/text.js';
import type { RunContext } from '../context.js';
import { CoveredFileSheet } from './covered.js';
import { TestSheet } from './test-sheet.js';

export type ReadOutcome =
  | { readonly format: string; readonly kind: ReportKind; readonly error?: undefined }
  | { readonly format?: undefined; readonly kind?: undefined; readonly error: string };

/** What was emitted before an error stands. */
export async function readReportFile(path: string, emit: Emit, expectsLint = false): Promise<ReadOutcome> {
  try {
    return await readReport(readTextChunks(path), emit);
  } catch (error) {
    if (error instanceof EmptyList && expectsLint) return { format: 'empty-list', kind: 'lint' };
    if (error instanceof UnreadableReport) return { error: error.message.replace(/\.$/, '') };
    if (typeof (error as NodeJS.ErrnoException).syscall !== 'string') throw error;
    return { error: `cannot be read (${messageOf(error)})` };
  }
}

export function unreadable(file: string, error: string): Blocker {
  return {
    cause: `The report ${file} ${error}.`,
    remedy: 'Check that the tool finished writing it. If the file is not a report, narrow the glob.',
    category: 'VALIDATION_ERROR',
  };
}

/** Companions are passed over only beside a report. */
export function loneCompanions(
  files: readonly { readonly file: string; readonly kind?: ReportKind }[],
): Blocker[] {
  const alone = files.every(({ kind }) => kind === 'companion') ? files : [];
  return alone.map(({ file }) => ({
    ...unreadable(file, 'contains no results'),
    remedy: 'Also list the reports that are in the same folder.',
  }));
}

interface Subject {
  readonly step: string | null;
  /** Whose coverage it measures. */
  readonly project: string;
  readonly directory: string;
  readonly repeatsTests?: boolean;
  readonly expectsLint?: boolean;
}

/** Gathers the observations of one step, or of the given reports, into a part. */
export class Collector {
  readonly tests: TestSheet;
  readonly findings: FindingDraft[] = [];
  /** The id of each runner process, as it began. */
  readonly runners: string[] = [];
  readonly seen = new Set<Observation['kind']>();
  readonly notes: Remark[] = [];
  /** The packages whose results come from a cache. */
  readonly cached = new Set<string>();
  readonly coverage: CoverageTally;
  liftedThresholds = false;
  private readonly covered: CoveredFileSheet;
  private failedRun: TestObservation | undefined;
  private readonly mutants = new MutationTally();
  private readonly versions: Record<string, string> = {};

  constructor(
    private readonly context: RunContext,
    private readonly subject: Subject,
  ) {
    this.tests = new TestSheet(context, subject.step, subject.repeatsTests);
    this.covered = new CoveredFileSheet(context, subject.project);
    this.coverage = this.covered.tally;
  }

  /** For one source, whose relative paths start at `start` until a runner says otherwise. */
  emitter(start = this.subject.directory, report?: string): Emit {
    let directory = start;
    return (observation) => {
      this.seen.add(observation.kind);
      if (observation.kind === 'test') this.tests.add(observation, directory, this.runners.at(-1));
      else if (observation.kind === 'runner') directory = this.addRunner(observation) ?? start;
      else this.addOther(observation, { directory, report });
    };
  }

  /** `isRetried`: a test that fails and then passes under the same name is one flaky test. */
  async read(path: string, directory?: string, isRetried = false): Promise<ReadOutcome> {
    const report = pathWithin(this.context.root, path) ?? undefined;
    const emit = this.emitter(directory, report);
    const attempts: TestObservation[] = [];
    const hold: Emit = (seen) => (seen.kind === 'test' ? void attempts.push(seen) : emit(seen));
    const outcome = await readReportFile(path, isRetried ? hold : emit, this.subject.expectsLint);
    for (const test of failedAttempts(attempts)) emit(test);
    if (outcome.kind === 'tests') this.tests.measured();
    return outcome;
  }

  /** Call it after all tests are read. */
  addFailedRun(): void {
    if (this.failedRun && this.tests.failures.length === 0) this.emitter()(this.failedRun);
  }

  /** Call it once, at the end. */
  close(coverageTarget: number | null): Part {
    const { findings, ...tests } = this.tests.close();
    const { step } = this.subject;
    const isPartlyCounted = this.seen.has('uncounted') && this.tests.counts !== null;
    const text = 'Some counts unmeasured: a runner did not name the tests that passed.';
    return {
      ...tests,
      findings: [...findings, ...this.findings],
      coverage: this.coverage.summarise(() => coverageTarget),
      mutation: this.mutants.summarise(),
      risks: [
        ...this.covered.risks(step),
        ...(isPartlyCounted ? [{ code: 'counts-unmeasured', step: step ?? undefined, text }] : []),
      ],
      notes: this.notes,
      versions: this.versions,
    };
  }

  private addRunner(runner: RunnerObservation): string | undefined {
    const { id, version, runtime, runtimeVersion, directory } = runner;
    const { versions } = this;
    this.runners.push(id);
    if (runner.liftedThresholds) this.liftedThresholds = true;
    this.tests.measured();
    if (version) versions[id] = version;
    if (runtime && runtimeVersion) versions[runtime] = runtimeVersion;
    const shown = directory && shownPath(this.context.root, directory);
    return shown && !isAbsolute(shown) ? shown : undefined;
  }

  private addOther(observation: Exclude<Observation, { kind: 'test' | 'runner' }>, place: ReportPlace): void {
    const { locator } = this.context;
    const { step, project } = this.subject;
    const resolved = (file: string | undefined): string | null =>
      file ? locator.resolve(file, place.directory) : null;
    switch (observation.kind) {
      case 'uncounted':
        return;
      case 'unnamed-tests':
        return this.tests.addUnnamed(observation);
      case 'dropped-test':
        return this.tests.files?.drop(observation, resolved(observation.file));
      case 'selection':
        return this.tests.files?.select(observation);
      case 'loaded-files':
        for (const file of observation.files.map(resolved))
          if (file && mayBeTestCode(file)) this.tests.files?.loaded(file);
        return;
      case 'failed-run':
        this.failedRun ??= unexplainedFailure(observation.name, { message: observation.message });
        return;
      case 'cached':
        return void this.cached.add(observation.name);
      case 'diagnostic':
        return void this.findings.push(diagnosticFinding(observation, resolved(observation.file), step));
      case 'file-coverage':
        return this.covered.add(observation, place);
      case 'coverage-total':
        return this.coverage.addTotal(project, observation);
      case 'mutant': {
        this.mutants.add(observation);
        const finding =
          observation.status === 'killed'
            ? null
            : mutantFinding(observation, resolved(observation.file), step);
        if (finding) this.findings.push(finding);
      }
    }
  }
}

/** Under Maven, TestNG tells of the same tests again beside Surefire's own reports. */
export function withoutTwins(paths: readonly string[]): string[] {
  const ofSurefire = new Set(paths.filter((path) => basename(path).startsWith('TEST-')).map(dirname));
  return paths.filter((path) => basename(path) !== 'testng-results.xml' || !ofSurefire.has(dirname(path)));
}
