import { declaresTests } from '../catalog/test-declarations.js';
import { groupsOf } from '../model/collections.js';
import { commandText } from '../model/command.js';
import type { PastBaseline } from '../model/history.js';
import type { FindingDraft } from '../model/record/findings.js';
import type { RunRecord } from '../model/record/record.js';
import { filesRunBy } from '../model/test-files.js';
import { isTestTier } from '../model/tiers.js';
import { newExclusions } from './exclusions.js';
import { weakening } from './finding.js';
import { changedPlace } from './moves.js';
import type { Comparison, Side } from './weakenings.js';

export type Ran = Pick<RunRecord, 'steps' | 'left_out' | 'unrun_files'>;

const MOST_NAMES = 10;
/** With these, which files run differs from one commit to the next. */
const RUNS_A_SHARE = /--(?:shard|splits?|partition|changed|only-?changed|affected|testmon)|\baffected\b/i;

const filesOf = ({ testFiles }: Side, which: 'files' | 'unreached'): Set<string> =>
  new Set(testFiles.flatMap((group) => group[which]));

/**
 * The test files that ran on the base, still exist and did not run now. A baseline says what ran. Without one, a
 * file is taken to have run if the change itself is seen to exclude it.
 */
export function stoppedFiles(
  comparison: Comparison,
): (ran: Ran, baseline: PastBaseline['steps'] | null) => FindingDraft[] {
  const { base, head, change } = comparison;
  const tests = base.plan.steps.filter(({ tier }) => isTestTier(tier));
  if (
    head.settings.inputs.leg !== null ||
    tests.some(({ command, profile }) => RUNS_A_SHARE.test(`${commandText(command)} ${profile.suiteKey}`))
  )
    return () => [];
  const renames = new Map(change.files.map(({ oldPath, path }) => [oldPath, path]));
  const nameNow = (file: string): string => renames.get(file) ?? file;
  const [known, unreached, wasUnreached] = [
    filesOf(head, 'files'),
    filesOf(head, 'unreached'),
    filesOf(base, 'unreached'),
  ];

  function byBaseline(
    { steps, left_out: leftOut, unrun_files: unrun = [] }: Ran,
    baseline: PastBaseline['steps'],
  ): string[] {
    const heard = new Set(steps.flatMap(filesRunBy));
    const named = new Set(unrun);
    return baseline.flatMap((old) => {
      const now = steps.find(({ id }) => id === old.id);
      // The run names only the files that detection knows, and none under the config's `ignore`.
      const isWhole =
        now?.all_files_heard && now.reasons.length === 0 && !leftOut.some(({ tier }) => isTestTier(tier));
      return filesRunBy(old)
        .map(nameNow)
        .filter(
          (file) =>
            named.has(file) ||
            (isWhole &&
              !heard.has(file) &&
              !known.has(file) &&
              change.head.has(file) &&
              declaresTests(file, change.head.read(file) ?? '')),
        );
    });
  }

  function byChange(
    { steps, left_out: leftOut, unrun_files: unrun = [] }: Ran,
    isExcluded: (file: string) => unknown,
  ): string[] {
    const reached = [...filesOf(base, 'files')].filter((file) => !wasUnreached.has(file)).map(nameNow);
    const heard = new Set(steps.flatMap(filesRunBy));
    const named = new Set(unrun);
    const isWhole =
      !leftOut.some(({ tier }) => isTestTier(tier)) &&
      steps.every((step) => !isTestTier(step.tier) || (step.all_files_heard && step.reasons.length === 0));
    // The run does not name a file that the change also lists under `ignore`.
    const isHidden = (file: string): boolean =>
      isWhole &&
      !known.has(file) &&
      !heard.has(file) &&
      change.head.has(file) &&
      declaresTests(file, change.head.read(file) ?? '');
    return reached.filter((file) =>
      named.has(file) ? unreached.has(file) || isExcluded(file) : isHidden(file) && isExcluded(file),
    );
  }

  return (ran, baseline) => {
    const exclusionOf = newExclusions(change, ran.steps.flatMap(filesRunBy));
    const told = baseline?.some((step) => step.test_files)
      ? byBaseline(ran, baseline)
      : byChange(ran, exclusionOf);
    const edited = changedPlace(
      tests.flatMap(({ source }) => source),
      change,
    );
    const placed = [...new Set(told)].map((file) => ({
      file,
      place: exclusionOf(file) ?? (edited.line === null ? { file, line: null } : edited),
    }));
    return groupsOf(placed, ({ place }) => (place.line === null ? '' : `${place.file} ${place.line}`)).map(
      (group) => {
        const files =
          group
            .slice(0, MOST_NAMES)
            .map(({ file }) => file)
            .join(', ') + (group.length > MOST_NAMES ? ' and more' : '');
        const title =
          group.length === 1
            ? `The test file ${files} no longer runs`
            : `${group.length} test files no longer run`;
        return weakening(
          {
            rule: 'test-file-unrun',
            title,
            message: `The base runs ${files}, and no step of this change does.`,
          },
          group[0].place,
        );
      },
    );
  };
}
