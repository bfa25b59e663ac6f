import { resolve } from 'node:path';
import { mayBeTestCode } from '../catalog/languages/test-files.js';
import { isFailure } from '../model/counts.js';
import { memoiseRecent } from '../model/memo.js';
import type { FileCoverageObservation, TestObservation } from '../model/observation.js';
import { directoryOf, fileNameOf } from '../model/paths.js';
import type { FileTree } from '../model/repo.js';
import { readSmallFile } from '../system/files.js';
import { declaresPackage, fileOfContainer } from './containers.js';
import { CoveredFiles, type CoveredFile, type ReportPlace } from './covered-files.js';
import { failingFrame, type OwnFrame } from './failing-frame.js';
import { FileIndex, nearest } from './file-index.js';
import { framesIn, type Frame } from './frames.js';
import { GoPackages, type Declaration } from './go-packages.js';
import { PathResolver } from './path-resolver.js';
import { normalisePath } from './written-path.js';

/** Hides the secrets in a text, as was done to every log. */
export type Redact = (text: string) => string;

/**
 * A secret can be a word that also names a folder or a file, and a log then holds the path with a mask in it.
 * The function that this gives puts back each name that only one of the real paths' names can have been.
 */
export function unmasker(realPaths: () => readonly string[], redact: Redact): (path: string) => string {
  let names: readonly string[] | undefined;
  const realName = memoiseRecent((masked) => {
    names ??= [...new Set(realPaths().flatMap((path) => path.split('/')))];
    const [only = masked, ...others] = names.filter((name) => redact(name) === masked);
    return others.length === 0 ? only : masked;
  });
  return (path) =>
    path.includes('*')
      ? path.replace(/[^/\\]+/g, (name) => (name.includes('*') ? realName(name) : name))
      : path;
}

export interface TestLocation {
  readonly file: string | null;
  readonly line: number | null;
  /** The file that declares the test, which need not be where it failed. */
  readonly testFile: string | null;
}

/** `directory` is where relative paths start, itself relative to the repository. */
export interface Locator {
  /** A test that passed or was skipped gets its file only. */
  placeOf(test: TestObservation, directory: string): TestLocation;
  resolve(path: string, directory: string): string | null;
  coveredFile(observation: FileCoverageObservation, place: ReportPlace): CoveredFile;
}

const GO_TEST = /^(?:Test|Example|Fuzz|Benchmark)/;

class TreeLocator implements Locator {
  private readonly go: GoPackages;
  private readonly paths: PathResolver;
  private readonly covered: CoveredFiles;

  constructor(
    private readonly index: FileIndex,
    root: string,
    private readonly unmask: (path: string) => string,
  ) {
    this.go = new GoPackages(index);
    this.paths = new PathResolver(index, this.go, root);
    this.covered = new CoveredFiles(index, this.paths, (path) => readSmallFile(resolve(root, path)));
  }

  private readonly from = memoiseRecent((directory) => ({
    fileOfPath: memoiseRecent((path) => this.paths.resolve(this.unmask(path), directory)),
    fileOfFrame: memoiseRecent((path) =>
      this.paths.isDependency(path) ? null : this.paths.resolve(this.unmask(path), directory),
    ),
    fileOfContainer: memoiseRecent((container) => fileOfContainer(this.index, container, directory)),
  }));

  resolve(path: string, directory: string): string | null {
    return this.from(directory).fileOfPath(path);
  }

  coveredFile(observation: FileCoverageObservation, place: ReportPlace): CoveredFile {
    return this.covered.find({ ...observation, file: this.unmask(observation.file) }, place);
  }

  placeOf(test: TestObservation, directory: string): TestLocation {
    const { container } = test;
    const stated = test.file ? this.from(directory).fileOfFrame(test.file) : null;
    const goTest =
      !stated && container && GO_TEST.test(test.name)
        ? this.go.declarationOf(container, test.name)
        : undefined;
    const testFile = stated ?? goTest?.file ?? this.containerFile(container, directory);
    if (!isFailure(test) && !test.flaky) return { file: testFile, line: null, testFile };

    const place =
      this.checked(stated, test.failedLine) ??
      this.frameOf(test, testFile, directory) ??
      this.checked(stated, test.declaredLine) ??
      goTest;
    if (!place) return { file: testFile, line: null, testFile };
    return {
      file: place.file,
      line: place.line,
      testFile: testFile ?? (mayBeTestCode(place.file) ? place.file : null),
    };
  }

  private containerFile(container: string | undefined, directory: string): string | null {
    // With a space it is a title, and names no file.
    return container && !container.includes(' ') ? this.from(directory).fileOfContainer(container) : null;
  }

  /** A line beyond the file's end belongs to other code: compiled, or of another commit. */
  private checked(file: string | null, line: number | undefined): Declaration | undefined {
    if (file === null || !line) return undefined;
    return line <= (this.index.linesOf(file)?.length ?? Infinity) ? { file, line } : undefined;
  }

  private frameOf(test: TestObservation, testFile: string | null, directory: string): OwnFrame | undefined {
    const inText = (text: string | undefined): OwnFrame | undefined => {
      const frames = framesIn(text ?? '').flatMap((frame) => {
        const place = this.checked(this.fileOf(frame, { test, testFile, directory }), frame.line);
        return place
          ? [{ ...place, kind: frame.kind, source: this.index.linesOf(place.file)?.[place.line - 1] ?? '' }]
          : [];
      });
      return failingFrame(frames, testFile);
    };
    return inText(test.stack) ?? inText(test.message);
  }

  private fileOf(
    frame: Frame,
    { test, testFile, directory }: { test: TestObservation; testFile: string | null; directory: string },
  ): string | null {
    for (const path of frame.paths.map(this.unmask)) {
      // The test's own file settles which of several files a short path means.
      if (testFile && `/${testFile}`.endsWith(`/${normalisePath(path)}`)) return testFile;
      if (frame.kind === 'go-log' && !path.includes('/')) {
        const folder = this.go.pathOf(test.container ?? '') ?? (testFile && directoryOf(testFile));
        // Go prints bare names, also for the files of other packages.
        if (folder) return this.index.directlyIn(folder).find((file) => fileNameOf(file) === path) ?? null;
      }
      const file =
        this.from(directory).fileOfFrame(path) ?? this.fileInPackage(path, frame.packageName, directory);
      if (file) return file;
    }
    return null;
  }

  private fileInPackage(path: string, packageName: string | undefined, directory: string): string | null {
    if (!packageName) return null;
    const named = this.index.named(fileNameOf(path));
    return nearest(
      named.filter((file) => declaresPackage(this.index, file, packageName)),
      directory,
    );
  }
}

/** The tree is asked for only when needed. `root` is the repository's absolute path. */
export function createLocator(tree: () => FileTree, root: string, redact: Redact = (text) => text): Locator {
  const unmask = unmasker(() => [normalisePath(root), ...tree().files], redact);
  return new TreeLocator(new FileIndex(tree), root, unmask);
}
