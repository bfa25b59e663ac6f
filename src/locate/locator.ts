import { resolve } from 'node:path';
import { mayBeTestCode } from '../catalog/languages/test-files.js';
import { uniqueBy } from '../model/collections.js';
import { isFailure } from '../model/counts.js';
import { memoiseRecent } from '../model/memo.js';
import type { FileCoverageObservation, TestObservation } from '../model/observation.js';
import { directoryOf, fileNameOf } from '../model/paths.js';
import type { FileTree } from '../model/repo.js';
import { readSmallFile } from '../system/files.js';
import { declaresPackage, fileOfContainer } from './containers.js';
import { CoveredFiles, type CoveredFile, type ReportPlace } from './covered-files.js';
import { declaredLine } from './declared-line.js';
import { failingFrame, type OwnFrame } from './failing-frame.js';
import { FileIndex, nearest } from './file-index.js';
import { errorsIn, framesIn, type Frame } from './frames.js';
import { GoPackages, type Declaration } from './go-packages.js';
import { PathResolver } from './path-resolver.js';
import { SourceMaps } from './source-maps.js';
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
  /** Where the error and its causes were raised, if that is elsewhere in the repository. */
  readonly raisedAt?: readonly Declaration[];
  /** The stack, if source maps have changed it. */
  readonly stack?: string;
}

interface Search {
  readonly test: TestObservation;
  readonly testFile: string | null;
  readonly directory: string;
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
  private readonly maps: SourceMaps;

  constructor(
    private readonly index: FileIndex,
    root: string,
    private readonly unmask: (path: string) => string,
  ) {
    this.go = new GoPackages(index);
    this.paths = new PathResolver(index, this.go, root);
    this.maps = new SourceMaps(index, this.paths, root);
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

    const stack = test.stack && this.maps.stack(test.stack, this.from(directory).fileOfFrame);
    const source = (testFile && this.maps.sourceOf(testFile)) ?? testFile;
    const search = { test, testFile: source, directory };
    const inText = (text = ''): OwnFrame | undefined => failingFrame(this.ownFrames(text, search), source);
    const inSource = (line: number | undefined): Declaration | undefined => {
      const place = this.checked(stated, line);
      return place && (this.maps.original(place) ?? place);
    };
    const place =
      // A runner that follows source maps itself gives a line of the source for the compiled file.
      (source === testFile ? undefined : inText(stack)) ??
      inSource(test.failedLine) ??
      inText(stack) ??
      inText(test.message) ??
      inSource(test.declaredLine) ??
      goTest ??
      this.checked(source, source ? declaredLine(test, source, this.index.read(source) ?? '') : undefined);
    if (!place) return { file: source, line: null, testFile };
    const raisedAt = this.raisedAt(stack ?? '', search).filter(
      ({ file, line }) => file !== place.file || line !== place.line,
    );
    return {
      file: place.file,
      line: place.line,
      testFile: testFile ?? (mayBeTestCode(place.file) ? place.file : null),
      ...(raisedAt.length > 0 && { raisedAt }),
      ...(stack !== test.stack && { stack }),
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

  private ownFrames(text: string, search: Search): OwnFrame[] {
    return framesIn(text).flatMap((frame) => {
      const place = this.checked(this.fileOf(frame, search), frame.line);
      return place
        ? [{ ...place, kind: frame.kind, source: this.index.linesOf(place.file)?.[place.line - 1] ?? '' }]
        : [];
    });
  }

  /** The repository's innermost call in each error of the chain. */
  private raisedAt(stack: string, search: Search): Declaration[] {
    const innermost = errorsIn(stack).flatMap(
      (text) => this.ownFrames(text, search).find(({ kind }) => kind === 'call') ?? [],
    );
    return uniqueBy(innermost, ({ file, line }) => `${file}:${line}`).map(({ file, line }) => ({
      file,
      line,
    }));
  }

  private fileOf(frame: Frame, { test, testFile, directory }: Search): string | null {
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
