import type { Observation, TestObservation } from '../../../model/observation.js';
import { appended } from '../../limits.js';
import { errorOutsideTests } from '../../tests/failure.js';
import type { Counts } from '../transcript.js';
import { failureIn } from './panic.js';

export interface Binary {
  readonly name: string;
  readonly source?: string;
}

const STARTED = /^test (.+?)(?: - (?:should panic|compile|compile fail))? \.\.\. (.*)$/;
const TERSE_FAILURE = /^(\S.*) --- FAILED$/;
const OUTCOME = /^(ok|FAILED|ignored|bench:)(?:, (.*)| .*)?$/;
const SECTION = /^---- (.+) stdout ----$/;
const DOCTEST = /^(.+\.\w+) - .*\(line (\d+)\)$/;

/** What one test binary prints, from `running 3 tests` to its totals. */
export class LibtestRun {
  /** Runs that began within this one. They are its tests' own, unless this one never finishes. */
  readonly inner: LibtestRun[] = [];
  totals: (Counts & { readonly dropped: number }) | null = null;
  private readonly outcomes = new Map<string, { word: string; reason?: string }>();
  private readonly captured = new Map<string, string>();
  private listedFailures: string[] | null = null;
  private section: string | null = null;
  /** With one thread and no capture, a test's output comes between its name and its outcome. */
  private running: string | null = null;

  constructor(readonly planned: number) {}

  get isQuoting(): boolean {
    return this.section !== null;
  }

  line(text: string): void {
    const section = SECTION.exec(text)?.[1];
    if (text === 'failures:' || text === 'successes:') {
      this.listedFailures = [];
      this.section = null;
    } else if (section) this.section = section;
    else if (this.section) this.quote(text);
    else if (this.listedFailures && text.startsWith('    ')) this.listedFailures.push(text.slice(4));
    else this.progress(text);
  }

  quote(text: string): void {
    if (this.section)
      this.captured.set(this.section, appended(this.captured.get(this.section) ?? '', `${text}\n`));
  }

  /** `uncaptured` gives what a test's thread printed as it panicked. */
  results(binary: Binary | undefined, uncaptured: (test: string) => string): Observation[] {
    const named = (word: string): string[] =>
      [...this.outcomes].filter(([, outcome]) => outcome.word === word).map(([name]) => name);
    // Tests can print anything, so the totals and the closing list have the last word.
    const listed = this.totals && this.listedFailures?.length ? this.listedFailures : named('FAILED');
    const failed = listed.slice(0, this.totals?.failed);
    const passed = named('ok')
      .filter((name) => !failed.includes(name))
      .slice(0, this.totals?.passed);
    const skipped = named('ignored').slice(0, this.totals?.skipped);
    const tests = [
      ...passed.map((name) => observed(name, 'PASS', binary)),
      ...failed.map((name) =>
        failure(observed(name, 'FAIL', binary), this.captured.get(name) ?? uncaptured(name)),
      ),
      ...skipped.map((name) => ({
        ...observed(name, 'SKIP', binary),
        message: this.outcomes.get(name)?.reason,
      })),
    ];
    if (!this.totals) {
      const message = `The test binary ended before its ${this.planned} tests had all reported${this.running ? `, during ${this.running}` : ''}.`;
      return [...tests, errorOutsideTests(binary?.source ?? binary?.name ?? 'cargo test', { message })];
    }
    const unnamed = {
      passed: this.totals.passed - passed.length,
      failed: this.totals.failed - failed.length,
      skipped: this.totals.skipped - skipped.length,
    };
    const { dropped } = this.totals;
    // With `--quiet`, only their sizes tell the binaries apart.
    const scope = binary ? `${binary.name} ${binary.source}` : `${this.planned + dropped}`;
    const seen: Observation[] = [...tests, { kind: 'selection', scope, selected: this.planned, dropped }];
    return Object.values(unnamed).some(Boolean) ? [...seen, { kind: 'unnamed-tests', ...unnamed }] : seen;
  }

  private progress(text: string): void {
    const terse = TERSE_FAILURE.exec(text)?.[1];
    const [, name = terse ?? this.running, rest = terse ? 'FAILED' : text] = STARTED.exec(text) ?? [];
    const [, word, reason] = OUTCOME.exec(rest) ?? [];
    if (name && word) this.outcomes.set(name, { word: word === 'bench:' ? 'ok' : word, reason });
    this.running = word ? null : name;
  }
}

function observed(
  name: string,
  status: TestObservation['status'],
  binary: Binary | undefined,
): TestObservation {
  const [, documented, line] = DOCTEST.exec(name) ?? [];
  if (documented)
    return { kind: 'test', name, suite: [], status, file: documented, declaredLine: Number(line) };
  // A test within a module may be in any file of its crate.
  const file = name.includes('::') ? undefined : binary?.source;
  return { kind: 'test', name, suite: binary ? [binary.name] : [], status, file };
}

function failure(test: TestObservation, output: string): TestObservation {
  const { file = test.file, ...details } = failureIn(output);
  // A doctest's panic counts the lines of generated code.
  if (test.declaredLine) return { ...test, ...details, failedLine: test.declaredLine };
  return { ...test, ...details, file };
}
