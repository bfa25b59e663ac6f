import type { Change } from '../model/change.js';
import { commandText } from '../model/command.js';
import type { Step } from '../model/plan.js';
import type { FindingDraft } from '../model/record/findings.js';
import { weakening, type Place } from './finding.js';
import { changedPlace } from './moves.js';
import { hasKnownRunner, named, type Succession } from './successors.js';
import { isTestTier } from '../model/tiers.js';

/** The changed line that calls the checker, or else the one that gave the step its command. */
function placeOf({ before, after }: Succession, program: string | undefined, change: Change): Place {
  const declared = changedPlace(before.source, change);
  const calls = change.files.flatMap(({ path, hunks }) =>
    hunks.flatMap(({ newLine, added, removed }) => {
      const offset = added.findIndex((text) => program && text.includes(program) && !removed.includes(text));
      const isSource = after.some(({ source }) => source.some(({ file }) => file === path));
      return isSource && offset >= 0 ? [{ file: path, line: newLine + offset }] : [];
    }),
  );
  return declared.line !== null
    ? declared
    : (calls[0] ?? after.find((step) => step.declared)?.source.at(-1) ?? declared);
}

/** A step that is still there, and whose checker can no longer turn it red. */
export function mutedChecker(succession: Succession, all: readonly Step[], change: Change): FindingDraft[] {
  const { before, project, after } = succession;
  const [now] = after;
  const judges = (steps: readonly Step[]): NonNullable<Step['profile']['judges']> =>
    steps.flatMap(({ profile }) => profile.judges ?? []);
  const had = judges([before]).filter(({ canFail }) => canFail);
  if (!now || had.length === 0) return [];
  // Another step may run the same checker in earnest.
  const kept = judges(all).filter(({ canFail }) => canFail);
  const muted = judges(after).find(
    ({ checker, directory, canFail }) =>
      checker !== null &&
      !canFail &&
      had.some((old) => old.checker === checker && old.directory === directory) &&
      !kept.some((other) => other.checker === checker && other.directory === directory),
  );
  // A known runner's failures are read whatever its exit code, and `counts-lost` sees it go.
  const isRead =
    (isTestTier(before.tier) || before.tier === 'coverage') && [before, ...after].some(hasKnownRunner);
  if (!muted && (isRead || judges(after).some(({ canFail }) => canFail))) return [];
  const title = `${named(before, project)} can no longer fail`;
  const message = muted
    ? `The base fails when ${muted.checker} finds something. Now \`${commandText(now.command)}\` ignores that.`
    : `\`${commandText(now.command)}\` now exits with 0 whatever the code is like.`;
  const checker = muted?.checker ?? undefined;
  return [
    weakening(
      {
        rule: 'cannot-fail',
        title: muted && judges(after).some(({ canFail }) => canFail) ? `${title} on ${checker}` : title,
        message,
      },
      placeOf(succession, checker, change),
    ),
  ];
}
