import picomatch from 'picomatch';
import type { Threshold } from '../catalog/thresholds/settings.js';
import { holdsSettings, thresholdsIn } from '../catalog/thresholds/thresholds.js';
import type { Change } from '../model/change.js';
import { groupsOf } from '../model/collections.js';
import { directoryOf, isWithin, joinPath } from '../model/paths.js';
import type { FileTree } from '../model/repo.js';
import type { FindingDraft } from '../model/record/findings.js';
import { weakening } from './finding.js';
import { isSample } from './markers.js';
import { changedPlace, directoryNow } from './moves.js';

/** A threshold with the file that applies it. On the base's side, that is the file's present name. */
interface Applied extends Threshold {
  readonly owner: string;
}

export interface Lowering {
  readonly from: Applied;
  /** Null if it is gone. */
  readonly to: Applied | null;
}

export interface ThresholdChanges {
  readonly lowered: readonly Lowering[];
  /** All that the checkout has. */
  readonly now: readonly Applied[];
}

function appliedIn(tree: FileTree, isInScope: (path: string) => boolean): Applied[] {
  return tree.files
    .filter((file) => holdsSettings(file) && !isSample(file) && isInScope(file))
    .flatMap((owner) => thresholdsIn(owner, tree).map((threshold) => ({ ...threshold, owner })));
}

function mayStandFor(now: Threshold, before: Threshold): boolean {
  if (now.metric === null) return now.scope === '' || now.scope === before.scope;
  return now.metric === before.metric && now.scope === before.scope;
}

/** False if what it held for is gone: its project, or the files of its path. */
function stillMatters({ owner, scope, metric }: Applied, change: Change): boolean {
  const directory = directoryNow(directoryOf(owner), change);
  if (directory === null) return false;
  // The option goes with its linter, which another may replace.
  if (metric === 'warnings') return /\b(?:es|style)lint /.test(change.head.read(owner) ?? '');
  if (!/[/.*]/.test(scope)) return true;
  const path = joinPath(directory, scope);
  const matches = picomatch(path, { dot: true });
  return change.head.files.some((file) => isWithin(path, file) || matches(file));
}

/** Pairs each threshold of the base with what stands for it now, in its own file or in another. */
export function compareThresholds(change: Change, isInScope: (path: string) => boolean): ThresholdChanges {
  const renames = new Map(change.files.map(({ oldPath, path }) => [oldPath, path]));
  const now = appliedIn(change.head, isInScope);
  const fresh = new Set(now);
  const gone = appliedIn(change.base, isInScope)
    .map((before) => ({ ...before, owner: renames.get(before.owner) ?? before.owner }))
    .filter((before) => {
      const same = [...fresh].find(
        (each) =>
          each.owner === before.owner &&
          each.metric === before.metric &&
          each.scope === before.scope &&
          Object.is(each.value, before.value),
      );
      return (
        !(same && fresh.delete(same)) &&
        !Number.isNaN(before.value) &&
        (before.value !== 0 || before.metric === 'warnings')
      );
    });
  const lowered = gone.flatMap((from): Lowering[] => {
    const holds = ({ value }: Threshold): boolean => Number.isNaN(value) || value >= from.value;
    const heirs = [...fresh].filter((each) => mayStandFor(each, from));
    const own = heirs.filter(({ owner }) => owner === from.owner);
    // Of several in one file, the highest stands for the highest.
    const rank = gone.filter(
      (other) => other.owner === from.owner && mayStandFor(other, from) && other.value > from.value,
    ).length;
    const inPlace = own.toSorted((a, b) => b.value - a.value)[rank];
    if (inPlace) return holds(inPlace) ? [] : [{ from, to: inPlace }];
    const shared = now.filter(
      (each) =>
        mayStandFor(each, from) && each.metric !== null && isWithin(directoryOf(each.owner), from.owner),
    );
    if ([...heirs, ...shared].some(holds) || !stillMatters(from, change)) return [];
    return [{ from, to: heirs[0] ?? null }];
  });
  return { lowered, now };
}

function figureText({ metric, value }: Threshold): string {
  return value < 0 || metric === 'warnings' ? `at most ${Math.abs(value)}` : `${value}%`;
}

/** One finding for the thresholds that share a line, or a hunk that removes them. */
export function thresholdFindings(lowered: readonly Lowering[], change: Change): FindingDraft[] {
  const placed = lowered.map((lowering) => ({
    ...lowering,
    place: lowering.to ?? changedPlace([lowering.from], change),
  }));
  return groupsOf(placed, ({ from, place }) => `${from.owner} ${place.file} ${place.line}`).map((group) => {
    const [{ from: first, to: kept, place }] = group;
    const sentences = group.map(({ from, to }) => {
      const subject = `The threshold for ${from.metric}${from.scope && ` (${from.scope})`}`;
      return `${subject} was ${figureText(from)}, and ${to ? `is now ${figureText(to)}` : 'there is none now'}.`;
    });
    const title = `A threshold of ${first.owner} is ${kept ? 'lowered' : 'removed'}`;
    return weakening({ rule: 'target-lowered', title, message: sentences.join(' ') }, place);
  });
}
