import { annotatedTestsIn, goTestsIn, testsByBlock } from '../catalog/languages/declarations.js';
import { languageOf } from '../catalog/languages/languages.js';
import { groupBy, sumOf } from '../model/collections.js';
import { lazy, memoise } from '../model/memo.js';
import type { Selection, TestObservation } from '../model/observation.js';
import type { StepResult } from '../model/record/steps.js';
import type { FileTree } from '../model/repo.js';
import { byFolder } from '../model/test-files.js';

type Named = Pick<TestObservation, 'name' | 'suite'>;

const GO_TEST = /^(?:Test|Example|Fuzz|Benchmark)/;
const NO_FILE = '';

export function fullName({ suite, name }: Named): string {
  return suite.length > 0 ? `${suite.join(' > ')} > ${name}` : name;
}

/** The functions that a test may come from: `test_sum[1]` and `test_sum_1_big` are cases of `test_sum`. */
function stemsOf(name: string): string[] {
  return (name.match(/\btest\w+/g) ?? []).flatMap((word) => [
    word,
    ...[...word.matchAll(/_(?=\d)/g)].map(({ index }) => word.slice(0, index)),
  ]);
}

/** Which files and tests one step ran, and which tests it dropped. */
export class StepFiles {
  /** From a file to the full names of its tests. */
  private readonly reported = new Map<string, Set<string>>();
  private readonly dropped: { file: string; name: string }[] = [];
  /** Top-level tests of Go, which names no file. Under `NO_FILE` are those that several files declare. */
  private readonly goTests = new Map<string, Set<string>>();
  private readonly selections: Selection[] = [];
  private hasStrays = false;

  constructor(private readonly tree: FileTree) {}

  add(test: TestObservation, file: string | null): void {
    const isGo = !test.file && test.container !== undefined && GO_TEST.test(test.name);
    if (isGo) setIn(this.goTests, file ?? NO_FILE).add(test.name.split('/', 1)[0] ?? '');
    else if (file === null && !test.outsideTest) this.hasStrays = true;
    const names = setIn(this.reported, file ?? NO_FILE);
    if (test.filtered) this.drop(test, file);
    else names.add(fullName(test));
  }

  has(test: Named, file: string | null): boolean {
    return this.reported.get(file ?? NO_FILE)?.has(fullName(test)) ?? false;
  }

  drop(test: Named, file: string | null): void {
    if (file === null) return;
    setIn(this.reported, file);
    this.dropped.push({ file, name: fullName(test) });
  }

  select(selection: Selection): void {
    this.selections.push(selection);
  }

  loaded(file: string): void {
    setIn(this.reported, file);
  }

  /** Some tests ran whose files are not known. */
  missedSome(): void {
    this.hasStrays = true;
  }

  summarise(): Pick<
    StepResult,
    'test_files' | 'all_files_heard' | 'dropped_tests' | 'unnamed_dropped_tests'
  > {
    const count = this.neverSelected();
    const unnamed = count > 0 ? { unnamed_dropped_tests: count } : {};
    const files = [...this.reported.keys(), ...this.filesOfUnplacedGoTests()].filter(
      (file) => file !== NO_FILE,
    );
    if (files.length === 0) return unnamed;
    const dropped = [
      ...this.dropped.filter(({ file, name }) => !this.reported.get(file)?.has(name)),
      ...this.droppedGoTests(),
      ...this.unreportedSiblings(),
      ...this.unreportedMethods(),
      ...this.redefinedTests(),
    ];
    const names = [...groupBy(dropped, ({ file }) => file)].map(([file, tests]): [string, string[]] => [
      file,
      [...new Set(tests.map(({ name }) => name))],
    ]);
    return {
      test_files: byFolder(new Set(files)),
      all_files_heard: !this.hasStrays,
      ...(names.length > 0 && { dropped_tests: Object.fromEntries(names) }),
      ...unnamed,
    };
  }

  /** At least so many, since two runs may have selected the same test. */
  private neverSelected(): number {
    return sumOf([...groupBy(this.selections, ({ scope }) => scope).values()], (runs) => {
      const size = Math.max(...runs.map(({ selected, dropped }) => selected + dropped));
      return Math.max(0, size - sumOf(runs, ({ selected }) => selected));
    });
  }

  private readonly blocksOf = memoise((file: string) => testsByBlock(file, this.tree.read(file) ?? ''));

  private declaredIn(file: string): string[] {
    return file.endsWith('_test.go') ? goTestsIn(file, this.tree.read(file) ?? '') : [];
  }

  private filesOfUnplacedGoTests(): string[] {
    const names = this.goTests.get(NO_FILE);
    return names
      ? this.tree.files.filter((file) => this.declaredIn(file).some((name) => names.has(name)))
      : [];
  }

  /**
   * Many runners say nothing of what a filter leaves out. A block of which no test was reported may be a mixin, or
   * depend on a condition, so only the siblings of a test that ran count.
   */
  private unreportedSiblings(): { file: string; name: string }[] {
    const told = new Set(this.dropped.map(({ file }) => file));
    const stems = lazy(
      () => new Set([...this.reported.values()].flatMap((names) => [...names].flatMap(stemsOf))),
    );
    return [...this.reported].flatMap(([file, names]) => {
      if (told.has(file) || !languageOf(file)?.namedTest) return [];
      const own = new Set([...names].flatMap(stemsOf));
      return this.blocksOf(file)
        .filter((block) => block.some((name) => own.has(name)))
        .flatMap((block) =>
          block.filter((name) => !own.has(name) && !stems().has(name)).map((name) => ({ file, name })),
        );
    });
  }

  /** Maven, Gradle and `dotnet test` say nothing of the methods that they leave out. */
  private unreportedMethods(): { file: string; name: string }[] {
    return [...this.reported].flatMap(([file, names]) => {
      if (!languageOf(file)?.annotatedTest) return [];
      const all = [...names].join('\n');
      const words = new Set(all.match(/\w+/g));
      const declared = annotatedTestsIn(file, this.tree.read(file) ?? '');
      const missing = declared.filter((name) => !(/^\w+$/.test(name) ? words.has(name) : all.includes(name)));
      // If none is found, the runner reports them under other names.
      return missing.length < declared.length ? missing.map((name) => ({ file, name })) : [];
    });
  }

  private redefinedTests(): { file: string; name: string }[] {
    return [...this.reported.keys()]
      .filter((file) => languageOf(file)?.allowsRedefinition)
      .flatMap((file) =>
        this.blocksOf(file)
          .flatMap((block) => block.filter((name, index) => block.lastIndexOf(name) > index))
          .map((name) => ({ file, name: `${name} (replaced by a later test of that name)` })),
      );
  }

  /** go says nothing of the tests that `-run` or `-skip` leaves out. */
  private droppedGoTests(): { file: string; name: string }[] {
    return [...this.goTests].flatMap(([file, names]) =>
      this.declaredIn(file)
        .filter((name) => !names.has(name) && !this.goTests.get(NO_FILE)?.has(name))
        .map((name) => ({ file, name })),
    );
  }
}

function setIn(sets: Map<string, Set<string>>, key: string): Set<string> {
  const set = sets.get(key) ?? new Set();
  sets.set(key, set);
  return set;
}
