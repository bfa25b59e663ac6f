import picomatch from 'picomatch';
import { holdsSettings } from '../catalog/thresholds/thresholds.js';
import type { Change } from '../model/change.js';
import { lazy, memoise } from '../model/memo.js';
import { directoryOf, fileNameOf, isWithin, joinPath } from '../model/paths.js';
import type { FileTree } from '../model/repo.js';
import { lineAt, type SourceLocation } from '../model/source-text.js';

/** A part of a file that keeps test files from running. */
interface Exclusion extends SourceLocation {
  readonly matches: (file: string) => boolean;
}

const RUNNER_SETTINGS =
  /(?:^|\/)(?:conftest\.py|\.mocharc\.\w+|\.rspec|pytest\.ini|(?:playwright|jest|vitest)\.config\.\w+|phpunit[\w.]*\.xml(?:\.dist)?)$/;
/** Its `ignore` does not stop a runner. */
const OUR_CONFIG = /(?:^|\/)\.?tiergate\.ya?ml$/;
const EXCLUDES =
  /(?:\b(?:testPathIgnorePatterns|modulePathIgnorePatterns|testIgnore|exclude|ignore|norecursedirs|collect_ignore(?:_glob)?)["']?\s*[:=]\s*|<exclude>)(\[[^\]]*\]|[^\s<]+)/g;
const EXCLUDING_FLAGS =
  /--(?:ignore(?:-glob)?|exclude(?:-pattern)?|deselect|testPathIgnorePatterns)[= ](\S+)/g;
const INCLUDES =
  /\b(?:testMatch|testDir|roots|include|spec|testpaths|python_files)["']?\s*[:=]\s*(\[[^\]]*\]|.+)/g;
/** Names that runners look for without being told. */
const USUAL_NAME = /[._](?:test|spec)\.\w+$|(?:^|\/)test_[^/]*$/;
const GO_CONSTRAINT = /^\/\/go:build /m;
const GO_MAIN = /^func TestMain\(/m;

/** The patterns in the list that a match has captured last. */
function patternsIn(
  { 0: whole, 1: list = '', index }: RegExpExecArray,
  file: string,
  text: string,
): Exclusion[] {
  return [...list.matchAll(/(?:\{[^{}]*\}|[^\s"'`,[\]]){3,}/g)].map(({ 0: word, index: offset }) => {
    const pattern = word.replace(/\\|<rootDir>\/|\$$/g, '').replace(/^\.\//, '');
    const matches = (path: string): boolean =>
      pattern !== '' &&
      (`/${path}`.includes(pattern) ||
        picomatch.isMatch(fileNameOf(path), pattern) ||
        picomatch.isMatch(path, joinPath(directoryOf(file), pattern), { dot: true }));
    return { matches, file, line: lineAt(text, index + whole.length - list.length + offset) };
  });
}

/** `include` also lists sources, so a list selects tests only if it has a test file that ran. */
function settingsExclusions(file: string, text: string, ran: readonly string[]): Exclusion[] {
  const listsOf = (key: RegExp): Exclusion[][] =>
    [...text.matchAll(key)].map((match) => patternsIn(match, file, text));
  if (OUR_CONFIG.test(file)) return listsOf(EXCLUDING_FLAGS).flat();
  const selecting = listsOf(INCLUDES).filter((list) => list.some((each) => ran.some(each.matches)));
  const included = selecting.flat();
  const isLeftOut = (path: string): boolean =>
    isWithin(directoryOf(file), path) &&
    USUAL_NAME.test(path) &&
    !included.some((each) => each.matches(path));
  return [
    ...listsOf(EXCLUDES).flat(),
    ...listsOf(EXCLUDING_FLAGS).flat(),
    ...included.slice(0, 1).map((first) => ({ ...first, matches: isLeftOut })),
  ];
}

/** A build constraint can drop its file, and `TestMain` its package. */
function goExclusions(file: string, text: string): Exclusion[] {
  const at = (marker: RegExp, matches: Exclusion['matches']): Exclusion[] =>
    marker.test(text) ? [{ matches, file, line: lineAt(text, text.search(marker)) }] : [];
  return [
    ...at(GO_CONSTRAINT, (path) => path === file),
    ...at(GO_MAIN, (path) => directoryOf(path) === directoryOf(file)),
  ];
}

/** Whether a file of this name may say which tests run. */
export function choosesTests(file: string): boolean {
  return holdsSettings(file) || RUNNER_SETTINGS.test(file);
}

function exclusionsIn(file: string, tree: FileTree, ran: readonly string[]): Exclusion[] {
  if (file.endsWith('_test.go')) return goExclusions(file, tree.read(file) ?? '');
  return choosesTests(file) ? settingsExclusions(file, tree.read(file) ?? '', ran) : [];
}

/** Where this change excludes a test file that nothing excluded on the base. `ran` are the files that ran. */
export function newExclusions(
  { base, head, files }: Change,
  ran: readonly string[],
): (file: string) => SourceLocation | undefined {
  const now = lazy(() => files.flatMap(({ path }) => (path === null ? [] : exclusionsIn(path, head, ran))));
  const changed = new Map(files.map(({ oldPath, path }) => [path, oldPath]));
  const onBase = memoise((file: string) => exclusionsIn(file, base, ran));
  const edited = new Set(changed.values());
  // The settings of a compiler or a linter exclude tests too, so of unchanged files only a runner's count.
  const mayHaveExcluded = lazy(() =>
    base.files.filter((file) => edited.has(file) || RUNNER_SETTINGS.test(file)),
  );
  return (file) => {
    const exclusion = now().find((each) => each.matches(file));
    const oldName = changed.get(file) ?? file;
    const wasExcluded = (source: string): boolean => onBase(source).some((old) => old.matches(oldName));
    return exclusion && ![oldName, ...mayHaveExcluded()].some(wasExcluded)
      ? { file: exclusion.file, line: exclusion.line }
      : undefined;
  };
}
