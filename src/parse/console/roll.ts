import type { Emit, TestObservation } from '../../model/observation.js';
import { appended } from '../limits.js';
import { errorOutsideTests, neverFinished } from '../tests/failure.js';
import type { Counts } from './transcript.js';

type Result = Omit<TestObservation, 'kind'>;

/** The results of a runner that names every test as it ends. A later word on a test replaces an earlier one. */
export class Roll {
  private readonly entries = new Map<string, { result: Result; output: string }>();
  private latest: { result: Result; output: string } | undefined;
  private hasBegun = false;
  private summary: Partial<Counts> | null = null;

  constructor(
    private readonly runner: string,
    private readonly emit: Emit,
    private readonly detailsIn: (output: string) => Partial<Result>,
  ) {}

  begin(): void {
    this.end();
    this.hasBegun = true;
  }

  add(result: Result, key = [...result.suite, result.name].join('\n')): void {
    if (!this.hasBegun) return;
    this.latest = { result, output: this.entries.get(key)?.output ?? '' };
    this.entries.set(key, this.latest);
  }

  /** What the latest test printed. */
  text(line: string): void {
    if (this.latest) this.latest.output = appended(this.latest.output, `${line}\n`);
  }

  /** Whatever the counts hold beyond the named tests is reported without names. */
  summarise(counts: Partial<Counts> = {}): void {
    this.summary = counts;
    this.latest = undefined;
  }

  end(): void {
    if (this.hasBegun) this.report();
    this.entries.clear();
    this.latest = undefined;
    this.hasBegun = false;
    this.summary = null;
  }

  private report(): void {
    this.emit({ kind: 'runner', id: this.runner });
    const unnamed = { passed: 0, failed: 0, skipped: 0, ...this.summary };
    for (const { result, output } of this.entries.values()) {
      const tally = result.status === 'PASS' ? 'passed' : result.status === 'SKIP' ? 'skipped' : 'failed';
      const details = tally === 'failed' || result.flaky ? this.detailsIn(output) : {};
      unnamed[tally] = Math.max(unnamed[tally] - 1, 0);
      this.emit({ kind: 'test', ...result, ...details, message: details.message ?? result.message });
    }
    if (Object.values(unnamed).some(Boolean)) this.emit({ kind: 'unnamed-tests', ...unnamed });
    if (!this.summary) this.emit(errorOutsideTests(this.runner, { message: neverFinished(this.runner) }));
  }
}
