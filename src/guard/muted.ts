import { holdsSettings } from '../catalog/thresholds/thresholds.js';
import type { Change } from '../model/change.js';
import { commandText } from '../model/command.js';
import type { CommandProfile, Evidence } from '../model/harness.js';
import { areNested } from '../model/paths.js';
import { runsTests, type Plan, type Step } from '../model/plan.js';
import type { FindingDraft } from '../model/record/findings.js';
import type { SourceLocation } from '../model/source-text.js';
import { weakening } from './finding.js';
import { changedPlace } from './moves.js';
import { hasKnownRunner, named, type Succession } from './successors.js';
import type { Comparison } from './weakenings.js';

type Judges = NonNullable<CommandProfile['judges']>;

const judgesOf = (steps: readonly Pick<Step, 'profile'>[]): Judges =>
  steps.flatMap(({ profile }) => profile.judges ?? []);
const canFail = (judges: Judges): boolean => judges.some((judge) => judge.canFail);

function isNew({ file, line }: Evidence, { files }: Change): boolean {
  return files.some(
    ({ path, hunks }) =>
      path === file &&
      hunks.some(({ newLine, added }) => line !== null && line >= newLine && line < newLine + added.length),
  );
}

/** The line that gave the step its command, or else the changed script that calls the checker. */
function placeOf({ before, after }: Succession, checker: string | null, change: Change): SourceLocation {
  const edited = changedPlace(before.source, change);
  if (edited.line !== null) return edited;
  const calls = change.files.flatMap(({ path, hunks }): SourceLocation[] => {
    if (checker === null || path === null || !holdsSettings(path)) return [];
    const own = hunks.find(({ removed }) => removed.some((text) => text.includes(`${checker} `)));
    if (own) return [{ file: path, line: Math.max(1, own.newLine) }];
    return path.endsWith('.sh') && change.head.read(path)?.includes(checker)
      ? [{ file: path, line: null }]
      : [];
  });
  return calls[0] ?? after.find(({ declared }) => declared)?.source.at(-1) ?? edited;
}

/** Detection passes over a script that only says `echo`, and may find the checker by its config file instead. */
function isHollowed({ before, project, after }: Succession, { head, change }: Comparison): boolean {
  const hasMoved = after.some(
    ({ declared, source }) => declared || source.some((each) => isNew(each, change)),
  );
  if (hasMoved || project !== before.project) return false;
  return !canFail(judgesOf([{ profile: head.inspect(before.command, before.directory, before.tier) }]));
}

/** A step that is still there, and whose checker can no longer turn it red. */
export function mutedChecker(succession: Succession, comparison: Comparison): FindingDraft[] {
  const { before, project, after } = succession;
  const [had, has] = [judgesOf([before]), judgesOf(after)];
  if (after.length === 0 || !canFail(had)) return [];
  const found = (title: string, message: string, checker: string | null): FindingDraft[] => [
    weakening({ rule: 'cannot-fail', title, message }, placeOf(succession, checker, comparison.change)),
  ];
  const name = named(before, project);
  const muted = has.find(({ checker, directory, canFail: judges }) => {
    const alike = (others: Judges): Judges =>
      others.filter((other) => other.checker === checker && other.directory === directory);
    // Another step may run the same checker in earnest.
    return (
      checker !== null &&
      !judges &&
      canFail(alike(had)) &&
      !canFail(alike(judgesOf(comparison.head.plan.steps)))
    );
  });
  if (muted)
    return found(
      `${name} ignores what ${muted.checker} finds`,
      `On the base commit, ${muted.checker} can make it fail.`,
      muted.checker,
    );
  // A known runner's failures are read whatever its exit code, and `counts-lost` sees it go.
  if (runsTests(before) && [before, ...after].some(hasKnownRunner)) return [];
  const idle = canFail(has) ? (isHollowed(succession, comparison) ? before : undefined) : after[0];
  return idle
    ? found(
        `${name} can no longer fail`,
        `\`${commandText(idle.command)}\` now always exits with 0.`,
        before.profile.framework,
      )
    : [];
}

/** A step that is still there, but has lost one of its checkers and gained no other in its place. */
export function removedChecker(succession: Succession, { base, head, change }: Comparison): FindingDraft[] {
  const { before, project, after } = succession;
  const checkersOf = (steps: readonly Step[]): Set<string | null> =>
    new Set(judgesOf(steps).map(({ checker }) => checker));
  const near = ({ steps }: Plan, directory: string): Step[] =>
    steps.filter((step) => areNested(step.project, directory));
  const has = checkersOf([...after, ...near(head.plan, project)]);
  const lost = judgesOf([before]).find(
    ({ checker, canFail: judges }) => checker !== null && judges && !has.has(checker),
  );
  // An unknown program, such as a new script, may run the same checker.
  const had = checkersOf(near(base.plan, before.project));
  const isReplaced =
    [...has].some((checker) => checker !== null && !had.has(checker)) ||
    (checkersOf(after).has(null) && !checkersOf([before]).has(null));
  if (!lost || isReplaced || !canFail(judgesOf(after))) return [];
  const title = `${named(before, project)} no longer runs ${lost.checker}`;
  const message = `The base runs ${lost.checker}, and no step of this change does.`;
  return [weakening({ rule: 'checker-removed', title, message }, placeOf(succession, lost.checker, change))];
}
