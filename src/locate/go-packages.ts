import { memoiseRecent } from '../model/memo.js';
import { directoryOf, joinPath } from '../model/paths.js';
import type { FileIndex } from './file-index.js';

export interface Declaration {
  readonly file: string;
  readonly line: number;
}

interface GoModule {
  readonly path: string;
  readonly directory: string;
}

const MODULE = /^module[ \t]+"?([^\s"]+)/m;
const TEST_FUNCTION = /^func ((?:Test|Example|Fuzz|Benchmark)[^\s(]*)\(/;

/** Go names files by import path, and tests by package and function. */
export class GoPackages {
  private modules: readonly GoModule[] | undefined;

  constructor(private readonly index: FileIndex) {}

  /** Where a package, or a file of one, lies in the repository. */
  pathOf(importPath: string): string | null {
    this.modules ??= this.findModules();
    const owner = this.modules.find(({ path }) => importPath === path || importPath.startsWith(`${path}/`));
    return owner ? joinPath(owner.directory, `.${importPath.slice(owner.path.length)}`) : null;
  }

  /** For a subtest, that of its top-level test. */
  declarationOf(importPath: string, testName: string): Declaration | undefined {
    const directory = this.pathOf(importPath);
    return directory === null
      ? undefined
      : (this.testsIn(directory).get(testName.split('/', 1)[0] ?? '') ?? undefined);
  }

  private findModules(): GoModule[] {
    return this.index
      .named('go.mod')
      .flatMap((file) => {
        const path = MODULE.exec(this.index.read(file) ?? '')?.[1];
        return path ? [{ path, directory: directoryOf(file) }] : [];
      })
      .sort(
        (one, other) => other.path.length - one.path.length || one.directory.length - other.directory.length,
      );
  }

  /** Null for a name that files with different build tags both declare. */
  private readonly testsIn = memoiseRecent((directory) => {
    const tests = new Map<string, Declaration | null>();
    for (const file of this.index.directlyIn(directory).filter((path) => path.endsWith('_test.go'))) {
      this.index.linesOf(file)?.forEach((text, at) => {
        const name = TEST_FUNCTION.exec(text)?.[1];
        if (name) tests.set(name, tests.has(name) ? null : { file, line: at + 1 });
      });
    }
    return tests;
  });
}
