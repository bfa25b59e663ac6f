import { codeOf, languageOf } from '../catalog/languages/languages.js';
import { isNamedAsTest, mayBeTestCode, roleOf } from '../catalog/languages/test-files.js';
import type { Change, FileChange } from '../model/change.js';
import type { FindingDraft } from '../model/record/findings.js';
import type { FileTree } from '../model/repo.js';
import { lineAt } from '../model/source-text.js';
import { caution, NOWHERE, weakening } from './finding.js';

// Files here are inputs of tests, and may be focused or skipped on purpose.
const NOT_A_SUITE =
  /(?:^|\/)_*(?:fixtures?|testdata|test[-_]?data|snapshots?|templates?|vendor|third[-_]party)_*\//i;
const LONGEST_QUOTE = 120;

type Kind = 'focus' | 'skip';

interface Marker {
  readonly line: number;
  /** Its line, without regard to indentation. */
  readonly text: string;
}

export function isSample(path: string): boolean {
  return NOT_A_SUITE.test(path);
}

/** A file that ran is a test file, whatever its name and folder. */
function mayHoldTests(path: string | null, hasRun = false): path is string {
  if (path === null) return false;
  return hasRun || (!isSample(path) && (mayBeTestCode(path) || languageOf(path)?.hasInlineTests === true));
}

export function markersIn(path: string | null, source: string | null, kind: Kind, hasRun = false): Marker[] {
  if (!source || !mayHoldTests(path, hasRun)) return [];
  const language = languageOf(path);
  if (!language?.[kind] || (kind === 'focus' && language.hintOfFocus?.test(source) === false)) return [];
  const blanked = codeOf(path, source);
  const code = language.withoutLookalikes?.(blanked) ?? blanked;
  const sourceLines = source.split('\n');
  const ends = language[kind].flatMap((pattern) =>
    [...code.matchAll(new RegExp(pattern, `${pattern.flags}g`))].map(
      (match) => match.index + telltaleIn(match[0]),
    ),
  );
  const lines = new Set(ends.map((offset) => lineAt(code, offset)));
  return [...lines]
    .sort((a, b) => a - b)
    .map((line) => ({ line, text: (sourceLines[line - 1] ?? '').trim() }));
}

/** Where a match that spans lines has the word that makes it a marker. */
function telltaleIn(match: string): number {
  return Math.max(0, match.search(/only|solo|skip|ignore|todo|fixme|enabled|disabled/i));
}

/** Takes one use of `text` from a list. False if it has none. */
function take(texts: string[], text: string): boolean {
  const position = texts.indexOf(text);
  if (position >= 0) texts.splice(position, 1);
  return position >= 0;
}

/** The markers that the change adds: not those that it moves, also between files, or whose line it edits. */
function addedMarkers(
  { base, head }: Change,
  files: readonly FileChange[],
  kind: Kind,
  hasRun = false,
): (Marker & { file: string })[] {
  const compared = files.map(({ oldPath, path, hunks }) => {
    const markersAt = (file: string | null, tree: FileTree): Marker[] =>
      mayHoldTests(file, hasRun) ? markersIn(file, tree.read(file), kind, hasRun) : [];
    const before = markersAt(oldPath, base);
    const after = markersAt(path, head);
    const texts = before.map(({ text }) => text);
    const isAdded = ({ line }: Marker): boolean =>
      hunks.some(({ newLine, added }) => line >= newLine && line < newLine + added.length);
    const onOldLinesFirst = after.toSorted((a, b) => Number(isAdded(a)) - Number(isAdded(b)));
    const fresh = onOldLinesFirst.filter(({ text }) => !take(texts, text));
    const editsOne = ({ line }: Marker): boolean =>
      hunks.some(
        ({ newLine, added, removed }) =>
          line >= newLine && line < newLine + added.length && removed.some((old) => take(texts, old.trim())),
      );
    return { file: path ?? '', fresh: fresh.filter((marker) => !editsOne(marker)), gone: texts };
  });
  const gone = compared.flatMap((file) => file.gone);
  return compared.flatMap(({ file, fresh }) =>
    fresh.filter(({ text }) => !take(gone, text)).map((marker) => ({ ...marker, file })),
  );
}

const quoted = ({ text }: Marker): string => `\`${text.slice(0, LONGEST_QUOTE)}\``;

function focusFinding(marker: Marker & { file: string }): FindingDraft {
  const message = `${quoted(marker)} keeps the other tests from running. Remove the focus.`;
  return weakening({ rule: 'focused-test', title: 'A focused test was added', message }, marker);
}

/** The focus that is added to files which ran, though `markerFindings` did not take them for test files. */
export function focusInFilesRun(
  change: Change,
  ran: ReadonlySet<string>,
  isInScope: (path: string) => boolean,
): FindingDraft[] {
  const files = change.files.filter(
    ({ path }) => path !== null && ran.has(path) && !(isInScope(path) && mayHoldTests(path)),
  );
  return addedMarkers(change, files, 'focus', true).map(focusFinding);
}

/** Focused tests are weakenings; skips and deleted test files are cautions. `isInScope` takes a path. */
export function markerFindings(change: Change, isInScope: (path: string) => boolean): FindingDraft[] {
  const files = change.files.filter(({ path, oldPath }) => isInScope(path ?? oldPath ?? ''));
  const focused = addedMarkers(change, files, 'focus').map(focusFinding);
  const skipped = addedMarkers(change, files, 'skip').map((marker) =>
    caution({ rule: 'added-skip', title: 'A skip was added', message: quoted(marker) }, marker),
  );
  const wasTestFile = (path: string | null): boolean =>
    mayHoldTests(path) && (isNamedAsTest(path) || roleOf(path, change.base.read(path), false) === 'test');
  const deleted = files
    .filter(({ oldPath, path }) => !mayHoldTests(path) && wasTestFile(oldPath))
    .map(({ oldPath, path }) => {
      const message =
        path === null
          ? `${oldPath} is gone.`
          : `${oldPath} is now ${path}, which is not named like a test file.`;
      return caution(
        { rule: 'deleted-test-file', title: 'A test file was deleted', message },
        { ...NOWHERE, file: path ?? oldPath },
      );
    });
  return [...focused, ...skipped, ...deleted];
}
