import picomatch from 'picomatch';
import { uniqueBy } from '../../model/collections.js';
import { directoryOf, fileNameOf, isWithin, joinPath, relativePath } from '../../model/paths.js';
import { flagValue, operandsOf, withoutFlags } from '../arguments.js';
import type { Call } from '../program.js';
import { selecting } from '../selection.js';
import { callsIn, isLiteral } from '../usages.js';
import { ancestorsOf, type Survey } from '../survey.js';
import type { Usage, Tool } from '../tool.js';
import type { PythonProject } from './project.js';
import { dottedName, pythonUnder, type TestRun, unitProposal, variablesOf } from './test-proposal.js';

const VALUED = ['-s', '--start-directory', '-p', '--pattern', '-t', '--top-level-directory', '-k'];
const SAME_TESTS = /^(-[vqbfc]+|--(verbose|quiet|buffer|failfast|catch|locals))$/;

/** Discovery goes down only through packages, so it starts anew at each folder that is none. */
function discoveryStart(file: string, top: string, { repo }: Survey): string {
  return (
    ancestorsOf(directoryOf(file)).find(
      (folder) => folder === top || !repo.has(joinPath(folder, '__init__.py')),
    ) ?? top
  );
}

function filesRun({ args, directory }: Call, project: PythonProject, survey: Survey): string[] {
  const [first = 'discover', ...rest] = operandsOf(args, VALUED).filter(isLiteral);
  if (first !== 'discover')
    return [first, ...rest].map((name) =>
      name.includes('/') ? name : `${name.replace(/\.py$/, '').replaceAll('.', '/')}{.py,/**}`,
    );
  const start = joinPath(directory, flagValue(args, '-s', '--start-directory') ?? rest[0] ?? '.');
  const matches = picomatch(flagValue(args, '-p', '--pattern') ?? rest[1] ?? 'test*.py');
  const isFound = (file: string): boolean =>
    isWithin(start, file) && matches(fileNameOf(file)) && discoveryStart(file, start, survey) === start;
  return selecting(directory, project.testFiles, isFound);
}

/** The project's own command, else one discovery for each folder and style of name that its tests need. */
export function unittestRuns(project: PythonProject, survey: Survey, usages: readonly Usage[]): TestRun[] {
  const { directory, runner, testFiles } = project;
  const [seen] = callsIn(project, usages);
  if (seen)
    return [
      {
        words: ['-m', 'unittest', ...seen.call.args.filter(isLiteral)],
        env: variablesOf(seen.call),
        evidence: [seen.evidence],
      },
    ];
  if (runner?.id !== 'unittest') return [];
  const discoveries = testFiles
    .filter((file) => /TestCase|unittest/.test(survey.repo.read(file) ?? '') || testFiles.length === 1)
    .map((file) => {
      const start = relativePath(directory, discoveryStart(file, directory, survey));
      const ending = /^(?!test).*?(_?tests?\.py)$/.exec(fileNameOf(file))?.[1];
      return [...(start === '.' ? [] : ['-s', start]), ...(ending ? ['-p', `*${ending}`] : [])];
    });
  return uniqueBy(discoveries, (flags) => flags.join()).map((flags) => ({
    words: ['-m', 'unittest', 'discover', ...flags],
    env: {},
    evidence: [runner.evidence],
  }));
}

export const unittest: Tool<PythonProject> = {
  id: 'unittest',
  name: 'unittest',
  tiers: ['unit'],
  countsTests: true,
  runtimeVersion: ['python', '--version'],
  followsCi: true,
  programs: ['unittest'],
  read: (call, survey, project) => ({
    role: 'unit',
    suite: withoutFlags(call.args, SAME_TESTS).filter((word) => word !== 'discover' && isLiteral(word)),
    selects: project ? filesRun(call, project, survey) : [],
  }),
  propose: (project, survey, usages) =>
    unittestRuns(project, survey, usages).map((run, index) => ({
      ...unitProposal(project, run),
      additional: index > 0 && project.runner?.id === 'unittest',
    })),
  reproduce(test, manager) {
    const name = dottedName(test);
    return name ? [...pythonUnder(manager), '-m', 'unittest', name] : null;
  },
  onlyTests(tests, args) {
    const names = tests.map((test) => dottedName(test)?.split('.').slice(-2).join('.'));
    // `-k` does not apply to a test that the command names by its method, which then runs too.
    return names.includes(undefined) ? null : [...args, ...new Set(names.map((name) => `-k*.${name}`))];
  },
};
