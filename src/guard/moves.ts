import { isProse } from '../catalog/languages/test-files.js';
import type { Change, FileChange } from '../model/change.js';
import type { Evidence } from '../model/harness.js';
import { isWithin, relativePath } from '../model/paths.js';
import type { SourceLocation } from '../model/source-text.js';
import { NOWHERE } from './finding.js';

/** Where a directory of the base is now: where most of its files are. Null if most are gone. */
export function directoryNow(directory: string, { base, head, files }: Change): string | null {
  const renames = new Map(files.map(({ oldPath, path }) => [oldPath, path]));
  // A note that is left behind does not keep a deleted project alive.
  const isCode = (file: string): boolean => isWithin(directory, file) && !isProse(file);
  const own = base.files.filter(isCode);
  const votes = new Map<string, number>();
  for (const file of own) {
    const now = renames.has(file) ? renames.get(file) : head.has(file) ? file : null;
    const tail = `/${relativePath(directory, file)}`;
    const home =
      now &&
      (isWithin(directory, now)
        ? directory
        : `/${now}`.endsWith(tail)
          ? now.slice(0, -tail.length) || '.'
          : null);
    if (home) votes.set(home, (votes.get(home) ?? 0) + 1);
  }
  const [home, count = 0] = [...votes].sort(([, a], [, b]) => b - a)[0] ?? [];
  // A project that was rewritten in place has few of its old files, and is still there.
  const isRewritten = files.some(({ oldPath, path }) => oldPath === null && path !== null && isCode(path));
  if (home !== undefined && count * 2 >= own.length) return home;
  return isRewritten || directory === '.' ? directory : null;
}

function lineNow({ hunks }: FileChange, oldLine: number): number | null {
  const hunk = hunks.find(
    ({ oldLine: first, removed }) => oldLine >= first && oldLine < first + removed.length,
  );
  if (!hunk) return null;
  return Math.max(1, hunk.newLine + Math.min(oldLine - hunk.oldLine, Math.max(0, hunk.added.length - 1)));
}

/** The line of the checkout at which some of the base's evidence was changed or removed. */
export function changedPlace(
  evidence: readonly Pick<Evidence, 'file' | 'line'>[],
  { files }: Change,
): SourceLocation {
  const changes = evidence.flatMap(({ file, line }) => {
    const change = files.find(({ oldPath, path }) => oldPath !== null && oldPath === file && path !== null);
    return change ? [{ file: change.path, line: line === null ? null : lineNow(change, line), change }] : [];
  });
  const exact = changes.find(({ line }) => line !== null);
  if (exact) return { file: exact.file, line: exact.line };
  const [first] = changes;
  const [only, another] = first?.change.hunks ?? [];
  return first ? { file: first.file, line: only && !another ? Math.max(1, only.newLine) : null } : NOWHERE;
}

/** The changed line that had the number `from`, and now has `to` or is gone. */
export function changedNumber(
  { from, to }: { from: number; to: number | null },
  { files }: Change,
): SourceLocation {
  const holds = (number: number) => (text: string) =>
    (text.match(/\d+(?:\.\d+)?/g) ?? []).some(
      (digits) => Number(digits) === number || Number(digits) === number / 100,
    );
  const places = files.flatMap(({ path, hunks }) =>
    hunks.flatMap(({ newLine, removed, added }) => {
      const isThreshold = (text: string): boolean =>
        holds(from)(text) && /cover|under|line|statement|threshold|minimum/i.test(text);
      const position = to === null ? 0 : added.findIndex(holds(to));
      return path !== null && position >= 0 && removed.some(isThreshold)
        ? [{ file: path, line: Math.max(1, newLine + position) }]
        : [];
    }),
  );
  return places[0] ?? NOWHERE;
}
