import { groupsOf } from '../model/collections.js';
import { commandText } from '../model/command.js';
import type { PastBaseline } from '../model/history.js';
import type { FindingDraft } from '../model/record/findings.js';
import { filesRunBy } from '../model/test-files.js';
import { isTestTier } from '../model/tiers.js';
import { newExclusions } from './exclusions.js';
import { weakening } from './finding.js';
import { changedPlace } from './moves.js';
import type { Comparison, Side } from './weakenings.js';

/** The part of the ledger that the guard reads. */
export interface RanFiles {
  readonly reported: readonly string[];
  isUnrun(file: string): boolean;
}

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
): (ran: RanFiles, baseline: PastBaseline['steps'] | null) => FindingDraft[] {
  const { base, head, change } = comparison;
  const tests = base.plan.steps.filter(({ tier }) => isTestTier(tier));
  if (
    head.settings.inputs.leg !== null ||
    tests.some(({ command, profile }) => RUNS_A_SHARE.test(`${commandText(command)} ${profile.suiteKey}`))
  )
    return () => [];
  const renames = new Map(change.files.map(({ oldPath, path }) => [oldPath, path]));
  const nameNow = (file: string): string => renames.get(file) ?? file;
  const [unreached, wasUnreached] = [filesOf(head, 'unreached'), filesOf(base, 'unreached')];
  const reached = [...filesOf(base, 'files')].filter((file) => !wasUnreached.has(file)).map(nameNow);

  return (ran, baseline) => {
    const exclusionOf = newExclusions(change, ran.reported);
    const hasStopped = (file: string): boolean => change.head.has(file) && ran.isUnrun(file);
    const told = baseline?.some((step) => step.test_files)
      ? baseline.flatMap(filesRunBy).map(nameNow).filter(hasStopped)
      : reached.filter((file) => hasStopped(file) && (unreached.has(file) || exclusionOf(file)));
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
