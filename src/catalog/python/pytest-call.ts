import { isWithin, joinPath } from '../../model/paths.js';
import { flagValue, flagValues, hasFlag } from '../arguments.js';
import type { Call, Reading } from '../program.js';
import { selecting } from '../selection.js';
import { isLiteral } from '../usages.js';
import type { Survey } from '../survey.js';
import type { PythonProject } from './project.js';
import { coverageThreshold, settingsOf, wordsAt } from './settings.js';

export const VALUED =
  `-m -k -c -p -o -W -n -r --ignore --ignore-glob --deselect --rootdir --ds --import-mode --doctest-glob --numprocesses
  --dist --cov --cov-report --cov-config --cov-fail-under --junitxml --junit-xml --basetemp --tb --maxfail --durations --color --timeout`.split(
    /\s+/,
  );
/** The flags that decide which tests run. */
const SELECTING = /^(-[mkcW]|--(ignore(-glob)?|deselect|ds|doctest-.*|pyargs))$/;
const READABLE_REPORT = /^(term|xml|lcov|json)/;

/** The operands that are files or folders of the repository. A plugin's flag may have any other as its value. */
export function pathsIn({ args, directory }: Call, survey: Survey): string[] {
  const exists = (path: string): boolean => survey.repo.has(path) || survey.filesUnder(path).length > 0;
  return args
    .filter((word, index) => word !== '' && !word.startsWith('-') && !VALUED.includes(args[index - 1] ?? ''))
    .map((word) => joinPath(word.replace(/::.*/, '')))
    .filter((path) => isLiteral(path) && exists(joinPath(directory, path)));
}

/** These flags of a call, with their values. */
export function flagsAmong(args: readonly string[], flags: RegExp): string[] {
  return args.flatMap((word, index) => {
    const words =
      VALUED.includes(word) && !args[index + 1]?.startsWith('-') ? args.slice(index, index + 2) : [word];
    return word.startsWith('-') && flags.test(word.replace(/=.*/, '')) && words.every(isLiteral) ? words : [];
  });
}

/** All of a call's options but these. A word that is no path of the repository is the value of the flag before it. */
export function optionsOf(call: Call, survey: Survey, except: RegExp): string[] {
  const paths = pathsIn(call, survey);
  return call.args.flatMap((word, index) => {
    if (!word.startsWith('-') || word === '--' || except.test(word.replace(/=.*/, ''))) return [];
    const next = call.args[index + 1] ?? '-';
    const mayBeValue =
      !word.includes('=') &&
      word.startsWith('--') &&
      isLiteral(next) &&
      !paths.includes(joinPath(next.replace(/::.*/, '')));
    const words = !next.startsWith('-') && (VALUED.includes(word) || mayBeValue) ? [word, next] : [word];
    const mayLackValue = words.length === 1 && /^--[^=]*$/.test(word) && !isLiteral(next);
    return words.every(isLiteral) && !mayLackValue ? words : [];
  });
}

/** `-k name` and `-m slow` pick a few tests; `-m "not slow"` only leaves some out. */
export function picksFew(args: readonly string[]): boolean {
  return flagValues(args, '-m', '-k').some(
    (expression) => expression !== '' && !/^\(?not\b/.test(expression),
  );
}

/** pytest-playwright's flag, and pytest-selenium's. */
export function drivesBrowser(args: readonly string[]): boolean {
  return hasFlag(args, '--browser', '--driver');
}

function tierOf(args: readonly string[], paths: readonly string[]): 'unit' | 'integration' | 'e2e' {
  if (drivesBrowser(args)) return 'e2e';
  const names = picksFew(args) ? flagValues(args, '-m') : paths.map((path) => path.replace(/[^/]*\.py$/, ''));
  const all = (pattern: RegExp): boolean => names.length > 0 && names.every((name) => pattern.test(name));
  if (all(/(\b|_)(e2e|end.to.end)(\b|_)/)) return 'e2e';
  return all(/(\b|_)(integration|functional|acceptance)(\b|_)/) ? 'integration' : 'unit';
}

/** Whether pytest, so called, looks at a file or into a folder. */
export function collector(call: Call, survey: Survey): (path: string) => boolean {
  const { args, directory } = call;
  const settings = settingsOf('pytest', survey, directory);
  const located = (paths: readonly string[]): string[] => paths.map((path) => joinPath(directory, path));
  const given = pathsIn(call, survey);
  // What a glob picks is not worked out: the folder before it stands for all.
  const roots = located(
    given.length > 0 ? given : wordsAt(settings, 'testpaths').map((path) => path.replace(/[^/]*\*.*/, '')),
  );
  const ignored = located([
    ...flagValues([...wordsAt(settings, 'addopts'), ...args], '--ignore'),
    ...(given.length > 0 ? [] : wordsAt(settings, 'norecursedirs')),
  ]);
  return (path) =>
    !ignored.some((folder) => isWithin(folder, path)) &&
    (roots.length === 0 || roots.some((root) => isWithin(root, path) || isWithin(path, root)));
}

function coverageOf({ args, directory }: Call, survey: Survey): Reading {
  const options = [...wordsAt(settingsOf('pytest', survey, directory), 'addopts'), ...args];
  if (!hasFlag(options, '--cov')) return {};
  const reports = flagValues(options, '--cov-report');
  return {
    // With `--cov` only in the settings, the catalog's command is the better one: it asks for a report by line.
    measures:
      hasFlag(args, '--cov') &&
      (reports.length === 0 || reports.some((report) => READABLE_REPORT.test(report))),
    alongWith: ['coverage-py'],
    threshold: coverageThreshold(flagValue(options, '--cov-fail-under'), survey, directory),
  };
}

/** The last `-m` holds, and the call's own come after those of the settings. */
function markerFilter({ args, directory }: Call, survey: Survey): Reading {
  const options = wordsAt(settingsOf('pytest', survey, directory), 'addopts').join(' ');
  const configured = /(?:^| )-m ?(["'])(.*?)\1/.exec(options)?.[2];
  const expression = flagValues(args, '-m').at(-1) ?? configured ?? '';
  return /^\(?not\b/.test(expression) ? { filter: `-m "${expression}"` } : {};
}

export function readPytest(call: Call, survey: Survey, project: PythonProject | null): Reading {
  const { args, directory } = call;
  if (hasFlag(args, '--version', '--collect-only', '--co')) return { role: 'idle' };
  if (hasFlag(args, '--looponfail', '-f')) return { role: 'unit', unfit: 'watches' };
  if (hasFlag(args, '--snapshot-update')) return { role: 'unit', unfit: 'rewrites files' };
  if (hasFlag(args, '--benchmark-only', '--codspeed')) return { role: 'other' };

  const { testFiles = [], nested = [] } = project ?? {};
  const paths = pathsIn(call, survey);
  const role = tierOf(args, paths);
  const collects = collector(call, survey);
  const usual = testFiles.filter(collector({ ...call, args: [] }, survey));
  const ordinary = usual.filter((file) => tierOf([], [file]) === 'unit');
  const isSmallPart = !/unit/.test(paths.join()) && ordinary.filter(collects).length < ordinary.length / 2;
  const isUsual = usual.join() === testFiles.filter(collects).join();
  return {
    role,
    ...coverageOf(call, survey),
    ...markerFilter(call, survey),
    suite: [...(isUsual ? [] : paths), ...flagsAmong(args, SELECTING)],
    selects: selecting(directory, testFiles, collects),
    reaches: nested.filter(collects),
    ...(role === 'unit' && (picksFew(args) || isSmallPart)
      ? { leavesOut: 'the tests that it does not select' }
      : {}),
  };
}
