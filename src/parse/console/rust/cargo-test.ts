import type { Emit } from '../../../model/observation.js';
import type { ConsoleReader, LineHandler } from '../../format.js';
import { appended } from '../../limits.js';
import { countOf } from '../transcript.js';
import { LibtestRun, type Binary } from './libtest-run.js';
import { NEXTEST_BEGINS, NEXTEST_SUMMARY } from './nextest.js';
import { panickingThread } from './panic.js';

export const LIBTEST_BEGINS = /^running (\d+) tests?$/;
export const LIBTEST_TOTALS = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored; (\d+) measured/;
const BINARY =
  /^ +Running (?:(?:unittests )?(\S.*\.rs) \(|`)?\S.*?[\\/]deps[\\/]([\w-]+)-[\da-f]{16}(?:\.exe)?(?:\)?$|[ `])/;
const DOCTESTS = /^ +Doc-tests (\S+)$/;
const END_OF_PANIC = /^(?:note: run with|test |failures:$|FAILED$)/;

/** Holds everything to the end: cargo's own lines are on stderr, and may arrive before or after their turn. */
class CargoTestOutput implements LineHandler {
  private readonly runs: LibtestRun[] = [];
  private readonly open: LibtestRun[] = [];
  private readonly binaries: Binary[] = [];
  private readonly namedJustBefore = new Map<LibtestRun, Binary | undefined>();
  private unclaimed: Binary | undefined;
  private readonly uncaptured: { thread: string; text: string }[] = [];
  private isInPanic = false;
  private isInNextest = false;

  constructor(private readonly emit: Emit) {}

  line(text: string): void {
    if (NEXTEST_BEGINS.test(text) && this.open.length === 0) this.isInNextest = true;
    if (NEXTEST_SUMMARY.test(text)) this.isInNextest = false;
    if (this.isInNextest) return;
    if (!this.open.some((run) => run.isQuoting)) this.readStderr(text);
    const planned = LIBTEST_BEGINS.exec(text)?.[1];
    const totals = LIBTEST_TOTALS.exec(text);
    if (planned) this.begin(new LibtestRun(Number(planned)));
    else if (totals) this.finish(totals.slice(1).map(Number), countOf('filtered out', text));
    else this.open.at(-1)?.line(text);
    for (const outer of this.open.slice(0, -1)) outer.quote(text);
  }

  end(): void {
    const own = (run: LibtestRun): LibtestRun[] => [run, ...(run.totals ? [] : run.inner.flatMap(own))];
    const runs = this.runs.flatMap(own);
    if (runs.length > 0) this.emit({ kind: 'runner', id: 'cargo-test' });
    runs.forEach((run, index) => {
      // The counts differ where a binary has a harness of its own, or doctests run in two batches.
      const binary =
        runs.length === this.binaries.length ? this.binaries[index] : this.namedJustBefore.get(run);
      for (const result of run.results(binary, (test) => this.takePanicOf(test))) this.emit(result);
    });
  }

  private readStderr(text: string): void {
    const [, source, name = DOCTESTS.exec(text)?.[1]] = BINARY.exec(text) ?? [];
    if (name && !text.includes('--crate-name')) this.binaries.push((this.unclaimed = { name, source }));
    const thread = panickingThread(text);
    if (thread) this.uncaptured.push({ thread, text: '' });
    this.isInPanic = Boolean(thread) || (this.isInPanic && !END_OF_PANIC.test(text));
    const panic = this.uncaptured.at(-1);
    if (panic && this.isInPanic) panic.text = appended(panic.text, `${text}\n`);
  }

  private begin(run: LibtestRun): void {
    (this.open.at(-1)?.inner ?? this.runs).push(run);
    this.open.push(run);
    this.namedJustBefore.set(run, this.unclaimed);
    this.unclaimed = undefined;
  }

  /** Totals that fit no open run were printed by a test. */
  private finish([passed = 0, failed = 0, skipped = 0, measured = 0]: number[], dropped: number): void {
    const depth = this.open.findLastIndex((run) => run.planned === passed + failed + skipped + measured);
    const [run] = depth < 0 ? [] : this.open.splice(depth);
    if (run) run.totals = { passed: passed + measured, failed, skipped, dropped };
  }

  private takePanicOf(test: string): string {
    const index = this.uncaptured.findIndex(({ thread }) => thread === test);
    return index < 0 ? '' : (this.uncaptured.splice(index, 1)[0]?.text ?? '');
  }
}

export const cargoTestReader: ConsoleReader = {
  tools: ['cargo-test'],
  start: (emit) => new CargoTestOutput(emit),
};
