import { isWithin, joinPath, relativePath } from '../../model/paths.js';
import { flagValue, flagValues, hasFlag, withoutFlags } from '../arguments.js';
import type { Call, Reading } from '../program.js';
import { isLiteral } from '../sightings.js';
import type { Survey } from '../survey.js';
import type { PythonProject } from './project.js';
import { coverageThreshold, settingsOf, wordsAt } from './settings.js';

export const VALUED =
  `-m -k -c -p -o -W -n -r --ignore --ignore-glob --deselect --rootdir --ds --import-mode --doctest-glob --numprocesses
  --dist --cov --cov-report --cov-config --cov-fail-under --junitxml --junit-xml --basetemp --tb --maxfail --durations --color --timeout`.split(
    /\s+/,
  );
/** The flags that decide which tests run. */
const SELECTING = /^(-[mkc]|--(ignore(-glob)?|deselect|ds|doctest-.*|pyargs))$/;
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

/** `-k name` and `-m slow` pick a few tests; `-m "not slow"` only leaves some out. */
export function picksFew(args: readonly string[]): boolean {
  return flagValues(args, '-m', '-k').some(
    (expression) => expression !== '' && !/^\(?not\b/.test(expression),
  );
}

function tierOf(args: readonly string[], paths: readonly string[]): 'unit' | 'integration' | 'e2e' {
  const names = picksFew(args) ? flagValues(args, '-m') : paths;
  const all = (pattern: RegExp): boolean => names.length > 0 && names.every((name) => pattern.test(name));
  if (all(/(\b|_)(e2e|end.to.end)(\b|_)/)) return 'e2e';
  return all(/(\b|_)(integration|functional|acceptance)(\b|_)/) ? 'integration' : 'unit';
}

export function readPytest(call: Call, survey: Survey, project: PythonProject | null): Reading {
  const { args, directory } = call;
  if (hasFlag(args, '--version', '--collect-only', '--co')) return { role: 'idle' };
  if (hasFlag(args, '--looponfail', '-f')) return { role: 'unit', unfit: 'watches' };
  if (hasFlag(args, '--snapshot-update')) return { role: 'unit', unfit: 'rewrites files' };
  if (hasFlag(args, '--benchmark-only', '--codspeed')) return { role: 'other' };

  const settings = settingsOf('pytest', survey, directory);
  const configured = wordsAt(settings, 'testpaths').map((path) => joinPath(path));
  const paths = pathsIn(call, survey);
  const selects = paths.length > 0 ? paths : configured;
  const options = [...wordsAt(settings, 'addopts'), ...args];
  const ignored = flagValues(options, '--ignore').map((path) => joinPath(directory, path));
  const isCollected = (path: string): boolean =>
    !ignored.some((folder) => isWithin(folder, path)) &&
    (selects.length === 0 ||
      selects
        .map((each) => joinPath(directory, each))
        .some((each) => isWithin(each, path) || isWithin(path, each)));
  const reports = flagValues(args, '--cov-report');
  const isWhole =
    paths.join() === configured.join() ||
    (configured.length === 0 && project?.testFiles.every(isCollected) === true);
  const ignoresOwn = project?.testFiles.some((file) => ignored.some((folder) => isWithin(folder, file)));
  const role = tierOf(args, paths);
  const ordinary = (project?.testFiles ?? []).filter((file) => tierOf([], [file]) === 'unit');
  const isPartial =
    picksFew(args) ||
    (!isWhole && !/unit/.test(paths.join()) && ordinary.filter(isCollected).length < ordinary.length / 2);
  return {
    role,
    measures:
      hasFlag(args, '--cov') &&
      (reports.length === 0 || reports.some((report) => READABLE_REPORT.test(report))),
    ...(hasFlag(options, '--cov')
      ? {
          alongWith: ['coverage-py'],
          threshold: coverageThreshold(flagValue(options, '--cov-fail-under'), survey, directory),
        }
      : {}),
    suite: [...(isWhole ? [] : paths), ...flagsAmong(withoutFlags(args, /^--cov/, VALUED), SELECTING)],
    selects: ignoresOwn
      ? (project?.testFiles ?? []).filter(isCollected).map((file) => relativePath(directory, file))
      : selects,
    reaches: project?.nested.filter(isCollected) ?? [],
    ...(role === 'unit' && isPartial ? { leavesOut: 'the tests that it does not pick' } : {}),
  };
}
