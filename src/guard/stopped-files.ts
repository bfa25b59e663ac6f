import picomatch from 'picomatch';
import { declaresTests } from '../catalog/test-declarations.js';
import { holdsSettings } from '../catalog/thresholds/thresholds.js';
import type { Change } from '../model/change.js';
import { groupsOf } from '../model/collections.js';
import { commandText } from '../model/command.js';
import type { PastBaseline } from '../model/history.js';
import { directoryOf, joinPath } from '../model/paths.js';
import type { FindingDraft } from '../model/record/findings.js';
import type { RunRecord } from '../model/record/record.js';
import type { FileTree } from '../model/repo.js';
import { lineAt } from '../model/source-text.js';
import { filesRunBy } from '../model/test-files.js';
import { isTestTier } from '../model/tiers.js';
import { weakening, type Place } from './finding.js';
import { changedPlace } from './moves.js';
import type { Comparison, Side } from './weakenings.js';

export type Ran = Pick<RunRecord, 'steps' | 'left_out' | 'unrun_files'>;

interface Exclusion extends Place {
  readonly pattern: string;
  matches(file: string): boolean;
}

const MOST_NAMES = 10;
/** With these, which files run differs from one commit to the next. */
const RUNS_A_SHARE = /--(?:shard|splits?|partition|changed|only-?changed|affected|testmon)|\baffected\b/i;
const RUNNER_SETTINGS = /(?:^|\/)(?:conftest\.py|\.mocharc\.\w+|\.rspec|playwright\.config\.\w+)$/;
const EXCLUDES =
  /(?:\b(?:testPathIgnorePatterns|modulePathIgnorePatterns|testIgnore|exclude|ignore|norecursedirs|collect_ignore(?:_glob)?)["']?\s*[:=]\s*|--(?:ignore(?:-glob)?|exclude(?:-pattern)?|deselect|testPathIgnorePatterns)[= ])(\[[^\]]*\]|\S+)/g;

function exclusionsIn(file: string | null, tree: FileTree): Exclusion[] {
  if (file === null || !(holdsSettings(file) || RUNNER_SETTINGS.test(file))) return [];
  const text = tree.read(file) ?? '';
  return [...text.matchAll(EXCLUDES)].flatMap(({ 0: whole, 1: list = '', index }) =>
    [...list.matchAll(/[^\s"'`,[\]]{3,}/g)].map(({ 0: word, index: offset }) => {
      const pattern = word.replace(/\\|<rootDir>\/|\$$/g, '').replace(/^\.\//, '');
      const matches = (path: string): boolean =>
        pattern !== '' &&
        (`/${path}`.includes(pattern) ||
          picomatch.isMatch(path, joinPath(directoryOf(file), pattern), { dot: true }));
      return { pattern, matches, file, line: lineAt(text, index + whole.length - list.length + offset) };
    }),
  );
}

/** For a test file: the pattern that this change adds to a runner's settings, and that is the first to exclude it. */
function newExclusions({ base, head, files }: Change): (file: string) => Exclusion | undefined {
  const before = files.flatMap(({ oldPath }) => exclusionsIn(oldPath, base));
  const now = files.flatMap(({ path }) => exclusionsIn(path, head));
  return (file) =>
    before.some((old) => old.matches(file)) ? undefined : now.find((each) => each.matches(file));
}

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
  const exclusionOf = newExclusions(change);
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

  function byChange({ unrun_files: unrun = [] }: Ran): string[] {
    const reached = new Set(
      [...filesOf(base, 'files')].filter((file) => !wasUnreached.has(file)).map(nameNow),
    );
    return unrun.filter((file) => reached.has(file) && (unreached.has(file) || exclusionOf(file)));
  }

  return (ran, baseline) => {
    const told = baseline?.some((step) => step.test_files) ? byBaseline(ran, baseline) : byChange(ran);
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
