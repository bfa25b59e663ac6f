import { languageOf } from '../catalog/languages/languages.js';
import { isSource } from '../catalog/languages/test-files.js';
import type { FileChange } from '../model/change.js';
import { groupsOf } from '../model/collections.js';
import { commandText } from '../model/command.js';
import type { PastBaseline } from '../model/history.js';
import { lazy } from '../model/memo.js';
import { fileNameOf } from '../model/paths.js';
import { runsTests } from '../model/plan.js';
import type { FindingDraft } from '../model/record/findings.js';
import { filesRunBy } from '../model/test-files.js';
import { isTestTier } from '../model/tiers.js';
import { choosesTests, newExclusions } from './exclusions.js';
import { weakening } from './finding.js';
import { changedPlace } from './moves.js';
import type { Comparison, Side } from './weakenings.js';

/** The part of the ledger that the guard reads. */
export interface RanFiles {
  readonly reported: readonly string[];
  readonly unrun: readonly string[];

  isUnrun(file: string): boolean;
}

const MOST_NAMES = 10;

const RUNS_A_SHARE = /--(?:shard|splits?|partition|changed|only-?changed|affected|testmon)|\baffected\b/i;

const filesOf = ({ testFiles }: Side, which: 'files' | 'unreached'): Set<string> =>
  new Set(testFiles.flatMap((group) => group[which]));

/** Keys and hooks by which runners choose their files. */
const CHOOSES_FILES =
  /\b(?:testpaths|python_\w+|addopts|norecursedirs|collect_ignore\w*|pytest_(?:ignore_collect|collect\w+)|test(?:Match|Regex|Path\w+|Dir|Ignore)|roots|spec|(?:in|ex)cludes?|ignore|projects|autotests)["']?\s*[:=(>.]/;

/** What each test step calls, without regard to its name. */
function callsOf({ plan }: Side): string {
  const calls = plan.steps
    .filter(runsTests)
    .flatMap(({ command, profile }) => profile.suiteKey ?? commandText(command));
  return [...new Set(calls)].sort().join();
}

/** Whether the change could be why a file no longer runs. Otherwise the cause is outside it, such as a missing secret. */
function mayHaveStopped({ base, head, change }: Comparison): (file: string) => boolean {
  const code = change.files.filter(({ path }) => path !== null && (isSource(path) || choosesTests(path)));
  const linesOf = ({ hunks }: FileChange): string[] =>
    hunks.flatMap(({ added, removed }) => [...added, ...removed]);
  const editsSettings =
    callsOf(base) !== callsOf(head) ||
    code.some(
      (file) => choosesTests(file.path ?? '') && linesOf(file).some((line) => CHOOSES_FILES.test(line)),
    );
  const words = lazy(() => new Set(code.flatMap(linesOf).flatMap((line) => line.match(/[\w-]+/g) ?? [])));
  return (file) =>
    editsSettings ||
    code.some(({ path }) => path === file) ||
    words().has(fileNameOf(file).replace(/\..*/, ''));
}

/** In a job that runs a share of the tests, which ones run differs from one commit to the next. */
export function runsAShare({ base, head }: Comparison): boolean {
  const tests = base.plan.steps.filter(({ tier }) => isTestTier(tier));
  return (
    head.settings.inputs.leg !== null ||
    tests.some(({ command, profile }) => RUNS_A_SHARE.test(`${commandText(command)} ${profile.suiteKey}`))
  );
}

/**
 * The test files that ran on the base, still exist, and did not run now because of the change. The diff alone may
 * show that. A baseline adds the files that it saw run.
 */
export function stoppedFiles(
  comparison: Comparison,
): (ran: RanFiles, baseline: PastBaseline['steps'] | null) => FindingDraft[] {
  const { base, head, change } = comparison;
  const tests = base.plan.steps.filter(({ tier }) => isTestTier(tier));
  if (runsAShare(comparison)) return () => [];
  const renames = new Map(change.files.map(({ oldPath, path }) => [oldPath, path]));
  const nameNow = (file: string): string => renames.get(file) ?? file;
  const [unreached, wasUnreached] = [filesOf(head, 'unreached'), filesOf(base, 'unreached')];
  const reached = [...filesOf(base, 'files')].filter((file) => !wasUnreached.has(file)).map(nameNow);

  const oldNames = new Map(change.files.map(({ oldPath, path }) => [path, oldPath]));
  const isNewOrphan = (file: string): boolean => {
    const [language, oldName] = [languageOf(file), oldNames.has(file) ? oldNames.get(file) : file];
    if (!oldName || !language?.isOrphan?.(file, change.head)) return false;
    return change.base.has(oldName) && !language.isOrphan(oldName, change.base);
  };

  return (ran, baseline) => {
    const exclusionOf = newExclusions(change, ran.reported);
    const hasStopped = (file: string): boolean => change.head.has(file) && ran.isUnrun(file);
    const isExcluded = (file: string): boolean => unreached.has(file) || exclusionOf(file) !== undefined;
    const isCaused = mayHaveStopped(comparison);
    const seen = (baseline ?? []).flatMap(filesRunBy).map(nameNow).filter(hasStopped);
    const told = [
      ...reached.filter((file) => hasStopped(file) && isExcluded(file)),
      ...seen.filter((file) => isExcluded(file) || isCaused(file)),
      ...ran.unrun.filter(isNewOrphan),
    ];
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
