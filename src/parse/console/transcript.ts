import type { Emit, TestObservation, UnnamedTests } from '../../model/observation.js';
import type { ConsoleReader } from '../format.js';
import { byTask } from '../task-labels.js';

export type Counts = Omit<UnnamedTests, 'kind'>;
export type Heading = Pick<
  TestObservation,
  'name' | 'suite' | 'file' | 'declaredLine' | 'container' | 'outsideTest' | 'output'
> &
  Partial<Pick<TestObservation, 'status'>>;

interface Entry {
  readonly heading: Heading;
  readonly lines: string[];
}

type Details = Pick<TestObservation, 'message' | 'expected' | 'actual' | 'failedLine' | 'file'>;

/** How one runner prints its results. */
export interface Dialect {
  readonly id: string;
  /** Gives a listener for the lines of one process. It returns true for a line that is no failure's text. */
  start(transcript: Transcript): (line: string) => boolean;
  /** What the text under a failure's heading says beyond its message. */
  detailsIn?(text: string): Details;
}

const MOST_LINES = 200;
/** Where a message gives way to a code frame or a stack. */
const END_OF_MESSAGE = /\n\s*(?:at |❯ |>? *\d+ ?\|)/;
export function countOf(word: string, summary: string): number {
  return Number(new RegExp(`(\\d+) (?:${word})`).exec(summary)?.[1] ?? 0);
}

/** `a > b > name`. */
export function titled(path: readonly string[]): Pick<Heading, 'name' | 'suite'> {
  return { name: path.at(-1) ?? '', suite: path.slice(0, -1) };
}

function unindented(lines: readonly string[]): string {
  const depth = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const shifted = lines.map((line) => line.slice(depth));
  return shifted.join('\n').trim();
}

/** Holds failures back until the runner's summary bears them out: a test can print anything. */
export class Transcript {
  private entries: Entry[] = [];
  private others: TestObservation[] = [];
  private open: Entry | null = null;
  private unfinished = false;
  private mayStop = false;
  private conclusion: (() => void) | null = null;

  constructor(
    private readonly dialect: Dialect,
    private readonly emit: Emit,
  ) {}

  /** The errors outside tests so far, which some runners count among their failed tests. */
  get faultCount(): number {
    return this.entries.filter(({ heading }) => heading.outsideTest).length;
  }

  /** The runner is certainly at work, so a summary has to follow. */
  began({ mayStop = false } = {}): void {
    // With `mayStop`, the error that follows explains why no summary comes.
    this.mayStop = mayStop;
    this.unfinished = true;
  }

  /** The lines that follow are this failure's text. */
  failure(heading: Heading): void {
    this.open = { heading, lines: [] };
    this.entries.push(this.open);
  }

  /** A test that passed or was skipped, for a runner that names them all. */
  result(test: Omit<TestObservation, 'kind'>): void {
    this.others.push({ kind: 'test', ...test });
    this.open = null;
  }

  text(line: string): void {
    if (this.open && this.open.lines.length < MOST_LINES) this.open.lines.push(line);
  }

  closeFailure(): void {
    this.open = null;
  }

  /** The runner is about to list its failures again. */
  forgetFailures(): void {
    this.entries = [];
    this.open = null;
  }

  /** For a summary that has no last line, or comes before the failures: it stands at the next one, or at the end. */
  provisionalSummary(counts: () => Counts): void {
    this.conclude();
    this.conclusion = () => this.summary(counts());
  }

  conclude(): void {
    this.conclusion?.();
  }

  /** `dropped` is for a runner that counts the tests that a filter left out. */
  summary(counts: Counts, dropped?: number): void {
    this.conclusion = null;
    const faults = this.entries.filter(({ heading }) => heading.outsideTest);
    const failures = this.entries.filter(({ heading }) => !heading.outsideTest).slice(0, counts.failed);
    this.emit({ kind: 'runner', id: this.dialect.id });
    for (const entry of [...faults, ...failures]) this.emit(this.observationOf(entry));
    const passes = this.others.filter(({ status }) => status === 'PASS').slice(0, counts.passed);
    const skips = this.others.filter(({ status }) => status === 'SKIP').slice(0, counts.skipped);
    for (const test of [...passes, ...skips]) this.emit(test);
    this.emit({
      kind: 'unnamed-tests',
      passed: counts.passed - passes.length,
      failed: counts.failed - failures.length,
      skipped: counts.skipped - skips.length,
    });
    const selected = counts.passed + counts.failed + counts.skipped;
    if (dropped !== undefined) this.emit({ kind: 'selection', scope: this.dialect.id, selected, dropped });
    this.others = [];
    this.forgetFailures();
    this.unfinished = false;
  }

  end(): void {
    this.conclude();
    if (!this.unfinished) return;
    const { id } = this.dialect;
    if (!this.mayStop) {
      this.failure({ name: `${id} did not finish`, suite: [], outsideTest: true });
      this.text(`The output ends before ${id}'s summary.`);
    }
    const failed = this.entries.filter(({ heading }) => !heading.outsideTest).length;
    const passed = this.others.filter(({ status }) => status === 'PASS').length;
    this.summary({ passed, failed, skipped: this.others.length - passed });
  }

  private observationOf({ heading, lines }: Entry): TestObservation {
    const text = unindented(lines);
    return {
      kind: 'test',
      ...heading,
      status: heading.status ?? (heading.outsideTest ? 'ERROR' : 'FAIL'),
      message: text.split(END_OF_MESSAGE, 1)[0]?.trim() || undefined,
      stack: text || undefined,
      ...this.dialect.detailsIn?.(text),
    };
  }
}

export function readerOf(dialect: Dialect): ConsoleReader {
  return {
    tools: [dialect.id],
    start: (emit) =>
      byTask(() => {
        const transcript = new Transcript(dialect, emit);
        const read = dialect.start(transcript);
        return {
          line(text) {
            if (!read(text)) transcript.text(text);
          },
          end: () => transcript.end(),
        };
      }),
  };
}
