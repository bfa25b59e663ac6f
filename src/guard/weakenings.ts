import picomatch from 'picomatch';
import type { Change } from '../model/change.js';
import { commandText } from '../model/command.js';
import type { Inspect } from '../model/harness.js';
import { areNested, directoryOf, joinPath, relativePath } from '../model/paths.js';
import type { Plan } from '../model/plan.js';
import type { FindingDraft } from '../model/record/findings.js';
import type { StepResult } from '../model/record/steps.js';
import type { Config, Settings } from '../model/settings.js';
import type { SourceLocation } from '../model/source-text.js';
import type { ProjectTestFiles } from '../model/test-files.js';
import { isTestTier } from '../model/tiers.js';
import { weakening } from './finding.js';
import { changedNumber, changedPlace } from './moves.js';
import { mutedChecker, removedChecker } from './muted.js';
import { hasKnownRunner, named, successions, type Succession } from './successors.js';
import { compareThresholds, thresholdFindings, type ThresholdChanges } from './thresholds.js';

/** One side of the change, planned on a machine that lacks nothing. */
export interface Side {
  readonly settings: Settings;
  readonly plan: Plan;
  readonly inspect: Inspect;
  readonly testFiles: readonly ProjectTestFiles[];
}

export interface Comparison {
  readonly base: Side;
  readonly head: Side;
  readonly change: Change;
  /** False for a path outside the working directory, or one that the base ignores. */
  readonly isInScope: (path: string) => boolean;
}

type KeyPath = Parameters<Config['lineOf']>[0];

function keyPlace(config: Config, path: KeyPath): SourceLocation {
  return { file: config.file, line: config.lineOf(path) };
}

/** The position of a new `ignore` glob that covers the project or its evidence. */
function newIgnoreOf({ before, project }: Succession, { base, head }: Comparison): number {
  const { config, workspace } = head.settings;
  const paths = [project, joinPath(project, 'file'), ...before.source.flatMap(({ file }) => file ?? [])];
  return config.ignore.findIndex(
    (glob) =>
      !base.settings.config.ignore.includes(glob) &&
      paths.some((path) =>
        picomatch.isMatch(relativePath(workspace.base, path), joinPath(glob), { dot: true }),
      ),
  );
}

function lostStep(succession: Succession, comparison: Comparison): FindingDraft {
  const { before, project } = succession;
  const { base, head, change } = comparison;
  const { config } = head.settings;
  const had = `The base runs \`${commandText(before.command)}\``;
  const lost = (rule: string, how: string, place: SourceLocation): FindingDraft =>
    weakening(
      { rule, title: `${named(before, project)} ${how}`, message: `${had}, and this change does not.` },
      place,
    );
  if (before.check !== null) return lost('check-removed', 'is gone', changedPlace(before.source, change));
  const off = head.plan.leftOut.find(
    ({ by, step }) => by === 'config' && step.tier === before.tier && step.project === project,
  );
  if (off)
    return lost(
      'tier-switched-off',
      'is switched off',
      off.step.source.at(-1) ?? keyPlace(config, ['tiers']),
    );
  if (head.plan.switchedOff.includes(before.tier))
    return lost('tier-switched-off', 'is switched off', keyPlace(config, ['tiers', before.tier]));
  const ignore = newIgnoreOf(succession, comparison);
  if (ignore >= 0)
    return lost('suite-ignored', 'is hidden by a new ignore', keyPlace(config, ['ignore', ignore]));
  if (base.settings.config.detect && !config.detect)
    return lost('tier-removed', 'is no longer detected', keyPlace(config, ['detect']));
  return lost('tier-removed', 'is gone', changedPlace(before.source, change));
}

function allowedEmpty({ before, project, after }: Succession, { head, change }: Comparison): FindingDraft[] {
  const excused = after.find(({ options }) => options.allowEmpty);
  if (!excused || before.options.allowEmpty) return [];
  const { file } = head.settings.config;
  const hunks = change.files.find(({ path }) => path === file)?.hunks ?? [];
  const lines = hunks.flatMap(({ newLine, added }) =>
    added.flatMap((text, offset) => (text.includes('allow-empty') ? newLine + offset : [])),
  );
  const line = lines.find((candidate) => candidate >= (excused.source.at(-1)?.line ?? 0)) ?? lines[0] ?? null;
  const title = `${named(before, project)} may now have no tests`;
  return [
    weakening(
      { rule: 'allow-empty', title, message: 'allow-empty keeps it green when its suite stops running.' },
      { file, line },
    ),
  ];
}

function lowered(
  what: string,
  values: { from: number | null; to: number | null },
  place: (from: number) => SourceLocation,
): FindingDraft[] {
  const { from, to } = values;
  if (from === null || (to ?? 0) >= from) return [];
  const message = to ? `It was ${from}%, and is now ${to}%.` : `It was ${from}%, and there is none now.`;
  return [weakening({ rule: 'target-lowered', title: `${what} is lowered`, message }, place(from))];
}

function loweredSetting(
  key: 'target' | 'changed-lines',
  { base, head, change }: Comparison,
): (from: number) => SourceLocation {
  const path = ['coverage', key];
  const { config } = head.settings;
  const isSet = (key === 'target' ? config.coverage.target : config.coverage.changedLines) !== null;
  return () =>
    isSet ? keyPlace(config, path) : changedPlace([keyPlace(base.settings.config, path)], change);
}

function loweredTarget(
  { before, project, after: [now] }: Succession,
  comparison: Comparison,
  thresholds: ThresholdChanges,
): FindingDraft[] {
  if (before.tier !== 'coverage' || !now) return [];
  const { base, head, change } = comparison;
  const own = { from: before.profile.coverageThreshold, to: now.profile.coverageThreshold };
  const isConfigured = base.settings.config.coverage.target !== head.settings.config.coverage.target;
  const isNear = ({ owner, metric, scope }: ThresholdChanges['now'][number]): boolean =>
    (metric ?? 'lines') === 'lines' && scope === '' && areNested(directoryOf(owner), project);
  const isTold = thresholds.lowered.some(({ from }) => isNear(from));
  // Detection reads only figures that are written in place, and not a constant.
  const isUnread =
    own.from !== null && own.to === null && thresholds.now.some((each) => isNear(each) && each.isIndirect);
  if (!isConfigured && (isTold || isUnread)) return [];
  const elsewhere = (from: number, to: number | null): SourceLocation => {
    const place = changedNumber({ from, to }, change);
    return place.file ? place : changedPlace(before.source, change);
  };
  const target = lowered(
    'The coverage target',
    { from: before.coverageTarget, to: now.coverageTarget },
    (from) => (isConfigured ? loweredSetting('target', comparison)(from) : elsewhere(from, own.to)),
  );
  // The tool's own threshold gates too, unless our target has taken its place.
  const isReplaced = own.to === null && (now.coverageTarget ?? 0) >= (own.from ?? 0);
  return target.length > 0 || isReplaced || isTold || isUnread
    ? target
    : lowered("The project's coverage threshold", own, (from) => elsewhere(from, own.to));
}

function lostCounts(
  { before, project, after }: Succession,
  ran: readonly StepResult[],
  change: Change,
): FindingDraft[] {
  if (!isTestTier(before.tier) || !hasKnownRunner(before) || after.some(hasKnownRunner)) return [];
  const results = ran.filter(
    ({ id, exit_code: exitCode }) => exitCode === 0 && after.some((step) => step.id === id),
  );
  const [now] = after;
  if (!now || results.length === 0 || results.some(({ counts }) => counts !== null)) return [];
  const declaration = now.declared ? now.source.at(-1) : undefined;
  const isInNewFile = change.files.some(
    ({ oldPath, path }) => path === declaration?.file && oldPath === null,
  );
  const edited = changedPlace(before.source, change);
  const message = `The base runs ${before.profile.framework}. Now \`${commandText(now.command)}\` exits with 0 and gives no test results.`;
  const place = declaration && (isInNewFile || edited.line === null) ? declaration : edited;
  return [
    weakening(
      { rule: 'counts-lost', title: `${named(before, project)} no longer reports test results`, message },
      place,
    ),
  ];
}

const GUARD_LEVELS: readonly Config['guard' | 'prove'][] = ['off', 'warn', 'fail'];

/** The keys of the config that would let later changes through. */
function loosenedSettings({ base, head, change }: Comparison): FindingDraft[] {
  const [before, now] = [base.settings.config, head.settings.config];
  const loosened = (key: string, title: string, message: string): FindingDraft => {
    const removed = changedPlace([keyPlace(before, [key])], change);
    const isSet = key === 'guard' || (key === 'prove' && now.lineOf([key]) !== null) || removed.file === null;
    return weakening({ rule: 'setting-loosened', title, message }, isSet ? keyPlace(now, [key]) : removed);
  };
  const ignores = now.affectedIgnore.flatMap((glob, index) => {
    if (before.affectedIgnore.includes(glob)) return [];
    const message = 'A later change to those files alone would run no step.';
    const place = {
      file: now.file,
      line: now.lineOf(['affected', 'ignore', index]) ?? now.lineOf(['affected']),
    };
    return weakening({ rule: 'setting-loosened', title: `affected now ignores ${glob}`, message }, place);
  });
  return [
    ...ignores,
    ...(GUARD_LEVELS.indexOf(now.guard) < GUARD_LEVELS.indexOf(before.guard)
      ? [
          loosened(
            'guard',
            `The guard is set to ${now.guard}`,
            'Later changes could weaken the gate and stay green.',
          ),
        ]
      : []),
    ...(!head.settings.inputs.overrides.prove &&
    GUARD_LEVELS.indexOf(now.prove) < GUARD_LEVELS.indexOf(before.prove)
      ? [
          loosened(
            'prove',
            `prove is set to ${now.prove}`,
            'New tests that pass without their change would be green.',
          ),
        ]
      : []),
    ...(before.failOnFlaky && !now.failOnFlaky
      ? [
          loosened(
            'fail-on-flaky',
            'fail-on-flaky is switched off',
            'A test that passes only when it is retried would be green.',
          ),
        ]
      : []),
  ];
}

/** What the change does to the gate. Call the result with the steps that ran, for all of it. */
export function findWeakenings(comparison: Comparison): (ran: readonly StepResult[]) => FindingDraft[] {
  const { base, head, change } = comparison;
  const all = successions(base.plan, head.plan, change);
  const changedLines = {
    from: base.settings.config.coverage.changedLines,
    to: head.settings.config.coverage.changedLines,
  };
  const thresholds = compareThresholds(change, comparison.isInScope);
  // Our target may take the place of the tool's own for lines.
  const ownLowered = thresholds.lowered.filter(
    ({ from, to }) =>
      to !== null ||
      from.metric !== 'lines' ||
      from.scope !== '' ||
      !head.plan.steps.some(
        (step) =>
          (step.coverageTarget ?? 0) >= from.value && areNested(directoryOf(from.owner), step.project),
      ),
  );
  const planned = [
    ...loosenedSettings(comparison),
    ...thresholdFindings(ownLowered, change),
    ...all.filter(({ after }) => after.length === 0).map((succession) => lostStep(succession, comparison)),
    ...all.flatMap((succession) => [
      ...allowedEmpty(succession, comparison),
      ...mutedChecker(succession, comparison),
      ...removedChecker(succession, comparison),
      ...loweredTarget(succession, comparison, { ...thresholds, lowered: ownLowered }),
    ]),
    ...lowered('The target for changed lines', changedLines, loweredSetting('changed-lines', comparison)),
  ];
  return (ran) => {
    const findings = [...planned, ...all.flatMap((succession) => lostCounts(succession, ran, change))];
    return [
      ...new Map(
        findings.map((finding) => [`${finding.title} ${finding.file} ${finding.line}`, finding]),
      ).values(),
    ];
  };
}
