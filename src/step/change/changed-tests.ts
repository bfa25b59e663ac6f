import { isNamedAsTest, roleOf } from '../../catalog/languages/test-files.js';
import { canRun } from '../../ledger/planned-ledger.js';
import { addedLines, type Change, type FileChange } from '../../model/change.js';
import { literalPattern } from '../../model/literal-pattern.js';
import { lazy, memoise } from '../../model/memo.js';
import type { TestObservation } from '../../model/observation.js';
import { fileNameOf, isWithin } from '../../model/paths.js';
import { runsTests, type Step } from '../../model/plan.js';
import type { RunContext } from '../context.js';

export type ChangedFile = FileChange & { readonly path: string };

const stemOf = (path: string): string => fileNameOf(path).replace(/\.\w+$/, '');

/** As it is written in the source: without modules, subtests and parameters. */
function writtenName({ name }: TestObservation): string {
  const isTitle = /^[^[(]*\s/.test(name);
  return isTitle ? name : (/^[^/[(]*/.exec(name)?.[0].split(/::|\./).at(-1) ?? name);
}

/** The test files that a change added or edited. */
export class ChangedTests {
  private readonly present: readonly ChangedFile[];
  private readonly listed = lazy(() => new Set(this.change.head.files));
  private readonly textOf = memoise((path: string) => this.change.head.read(path) ?? '');

  constructor(private readonly change: Change) {
    this.present = change.files.filter((file): file is ChangedFile => file.path !== null);
  }

  /** Those that can be told by their place and their text. */
  readonly files = lazy(() =>
    this.present.filter(({ path }) => roleOf(path, this.textOf(path), false) === 'test'),
  );

  /** The changed test file that a runner ran under this name: itself, or what it was compiled from. */
  readonly runAs = memoise((reported: string): ChangedFile | undefined => {
    const same = this.present.find(({ path }) => path === reported);
    if (same) return roleOf(reported, this.textOf(reported), true) === 'test' ? same : undefined;
    return this.listed().has(reported)
      ? undefined
      : this.files().find(({ path }) => stemOf(path) === stemOf(reported));
  });

  /** Where its runner names no file, a test is found by its name. */
  fileOf(test: TestObservation, reported: string | null): ChangedFile | undefined {
    if (test.outsideTest) return undefined;
    if (reported !== null) return this.runAs(reported);
    return this.files().find((file) => this.lineByName(test, file) !== null);
  }

  lineOf(test: TestObservation, reported: string | null, file: ChangedFile): number | null {
    return (reported === file.path ? test.declaredLine : undefined) ?? this.lineByName(test, file);
  }

  private lineByName(test: TestObservation, { path }: ChangedFile): number | null {
    const name = literalPattern(writtenName(test));
    const text = this.textOf(path);
    const declaration = new RegExp(
      String.raw`(["'\x60])${name}\1|\b(?:def|fn|func|function|fun|void|Task) ${name}\b`,
    );
    const index = name === '' ? -1 : text.search(declaration);
    return index < 0 ? null : text.slice(0, index).split('\n').length;
  }
}

/** Of the lines on which a file's tests begin, those whose test the change added or edited. */
export function touchedTests(file: FileChange, starts: readonly number[]): Set<number> {
  const sorted = starts.toSorted((a, b) => a - b);
  return new Set(
    file.hunks.flatMap((hunk) => {
      const lines = addedLines({ ...file, hunks: [hunk] });
      const added = lines.filter((line) => sorted.includes(line));
      return added.length > 0 ? added : (sorted.findLast((start) => start <= hunk.newLine) ?? []);
    }),
  );
}

/** A file whose name no ecosystem claims, such as a module of a Rust test program, may be any runner's. */
export function mayRun(step: Step, file: string): boolean {
  if (!isWithin(step.directory, file) && !isWithin(step.project, file)) return false;
  return canRun(step, file, step.project) || !isNamedAsTest(file);
}

/** An earlier pass of these steps says nothing of their proof or their burn-in, so they are never unaffected. */
export function stepsWithChangedTests(
  steps: readonly Step[],
  { change, settings }: Pick<RunContext, 'change' | 'settings'>,
): Set<string> {
  const { prove, burnIn } = settings.config;
  const files = change && (prove !== 'off' || burnIn > 1) ? new ChangedTests(change).files() : [];
  return new Set(
    steps
      .filter((step) => runsTests(step) && files.some(({ path }) => mayRun(step, path)))
      .map(({ id }) => id),
  );
}
