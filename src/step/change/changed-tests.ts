import { roleOf } from '../../catalog/change-roles.js';
import { addedLines, type Change, type FileChange } from '../../model/change.js';
import { literalPattern } from '../../model/literal-pattern.js';
import { lazy, memoise } from '../../model/memo.js';
import type { TestObservation } from '../../model/observation.js';
import { fileNameOf } from '../../model/paths.js';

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
  readonly runAs = memoise((heard: string): ChangedFile | undefined => {
    const same = this.present.find(({ path }) => path === heard);
    if (same) return roleOf(heard, this.textOf(heard), true) === 'test' ? same : undefined;
    return this.listed().has(heard)
      ? undefined
      : this.files().find(({ path }) => stemOf(path) === stemOf(heard));
  });

  /** Where its runner names no file, a test is found by its name. */
  fileOf(test: TestObservation, heard: string | null): ChangedFile | undefined {
    if (test.outsideTest) return undefined;
    if (heard !== null) return this.runAs(heard);
    return this.files().find((file) => this.lineByName(test, file) !== null);
  }

  lineOf(test: TestObservation, heard: string | null, file: ChangedFile): number | null {
    return (heard === file.path ? test.declaredLine : undefined) ?? this.lineByName(test, file);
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
