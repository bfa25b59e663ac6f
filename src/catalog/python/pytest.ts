import { fileNameOf, isWithin, joinPath, relativePath } from '../../model/paths.js';
import { flagsWithValues, hasFlag, operandsOf } from '../arguments.js';
import type { Call } from '../program.js';
import type { Survey } from '../survey.js';
import type { Proposal, Tool, Usage } from '../tool.js';
import { callsIn, firstEvidence, type CallUsage } from '../usages.js';
import { pytestCovProposal } from './coverage-command.js';
import type { PythonProject } from './project.js';
import {
  collector,
  drivesBrowser,
  flagsAmong,
  optionsOf,
  pathsIn,
  picksFew,
  readPytest,
  VALUED,
} from './pytest-call.js';
import { settingsOf, wordsAt } from './settings.js';
import { pythonUnder, unitProposal, variablesOf, type TestRun } from './test-proposal.js';
import { isSample } from './test-runner.js';

/** The flags of the project's own run that its tests may depend on. */
const CARRIED_OVER = /^(-[mkcp]|--(ignore(-glob)?|deselect|ds|doctest-.*|import-mode))$/;
/** Of gating CI's flags, all are kept but those for output, coverage, workers, shares of the tests and stopping early. */
const LEFT_TO_CI =
  /^(-[vqsxlr]+[a-zA-Z]?|-n\w*|--((no-)?cov.*|junit.*|(self-contained-)?html|(json-)?report.*|alluredir|color|verbose|quiet|tb|durations.*|showlocals|numprocesses|dist|maxprocesses|splits|group|splitting-.*|shard.*|num-shards|maxfail|exitfirst|basetemp))$/;
const PYTEST_PROGRAM = /(^|[\\/])py\.?test(\.exe|[\\/]__main__\.py)?$/;
const SWITCHES = /^--(strict.*|doctest-modules|pyargs|disable-.*|(reuse|create)-db|no-.*|cache-clear)$/;
const WORKERS = /^(-n|--numprocesses|--dist)$/;

/** Keeps pytest out of other projects and of samples, whose tests need other things installed. */
function fences(project: PythonProject, survey: Survey): string[] {
  const { directory, nested, testFiles } = project;
  const settings = settingsOf('pytest', survey, directory);
  if (wordsAt(settings, 'testpaths').length > 0 || wordsAt(settings, 'norecursedirs').length > 0) return [];
  const foreign = survey
    .filesUnder(directory)
    .filter((file) => /(^|\/)(test_[^/]*|[^/]*_test|conftest)\.py$/.test(file));
  const folders = foreign.flatMap((file) => {
    const [top = ''] = relativePath(directory, file).split('/');
    const isApart =
      isSample(directory, file) &&
      !top.startsWith('.') &&
      !testFiles.some((own) => isWithin(joinPath(directory, top), own));
    const folder = nested.find((each) => isWithin(each, file));
    return isApart ? top : folder ? relativePath(directory, folder) : [];
  });
  return [...new Set(folders)].map((folder) => `--ignore=${folder}`);
}

/** One run that covers the paths of all of these. */
function runLike(
  project: PythonProject,
  survey: Survey,
  seen: readonly CallUsage[],
): Omit<TestRun, 'evidence'> {
  const call = seen[0]?.call;
  const lists = seen.map((usage) => pathsIn(usage.call, survey));
  const all = lists[0]?.length === 0 ? [] : [...new Set(lists.flat())];
  const paths = all.filter((path) => !all.some((other) => other !== path && isWithin(other, path)));
  const args = call?.args ?? [];
  const flags = [
    ...(call && seen[0]?.inCi ? optionsOf(call, survey, LEFT_TO_CI) : flagsAmong(args, CARRIED_OVER)),
    ...(project.installed.has('pytest-xdist') ? flagsAmong(args, WORKERS) : []),
  ];
  return {
    words: ['-m', 'pytest', ...flags, ...(call ? paths : fences(project, survey))],
    env: variablesOf(call),
  };
}

export function pytestRun(project: PythonProject, survey: Survey, usages: readonly Usage[]): TestRun | null {
  const calls = callsIn(project, usages);
  const whole = calls.filter(
    ({ reading, call }) => reading.role === 'unit' && !reading.leavesOut && !hasFlag(call.args, '--pyargs'),
  );
  const trusted = whole.some(({ inCi }) => inCi) ? whole.filter(({ inCi }) => inCi) : whole.slice(0, 1);
  const evidence = firstEvidence(
    trusted[0]?.evidence,
    project.runner?.id === 'pytest' && project.runner.evidence,
  );
  return evidence.length > 0 ? { ...runLike(project, survey, trusted), evidence } : null;
}

/** The unit run has the call's tests in it already: it collects their paths, and leaves out no marker. */
function isPartOf({ words }: TestRun, call: Call, survey: Survey): boolean {
  const args = words.slice(['-m', 'pytest'].length);
  const options = [...wordsAt(settingsOf('pytest', survey, call.directory), 'addopts'), ...args];
  if (drivesBrowser(call.args)) return false;
  if (hasFlag(options, '-m') && hasFlag(call.args, '-m')) return false;
  const collects = collector({ ...call, args }, survey);
  return pathsIn(call, survey).every((path) => collects(joinPath(call.directory, path)));
}

function propose(project: PythonProject, survey: Survey, usages: readonly Usage[]): Proposal[] {
  const run = pytestRun(project, survey, usages);
  if (!run) return [];
  const others = (['integration', 'e2e'] as const).flatMap((tier) => {
    const seen = callsIn(project, usages).filter(
      ({ reading, call }) => reading.role === tier && !isPartOf(run, call, survey),
    );
    return seen[0]
      ? {
          ...unitProposal(project, { ...runLike(project, survey, seen), evidence: [seen[0].evidence] }),
          tier,
        }
      : [];
  });
  // CI may run apart the tests that its main run deselects.
  const rest = callsIn(project, usages)
    .filter(
      ({ inCi, hasServices, reading, call }) =>
        inCi &&
        !hasServices &&
        reading.role === 'unit' &&
        picksFew(call.args) &&
        !isPartOf(run, call, survey),
    )
    .slice(0, 1)
    .map((seen) => ({
      ...unitProposal(project, { ...runLike(project, survey, [seen]), evidence: [seen.evidence] }),
      additional: true,
    }));
  return [
    unitProposal(project, run),
    ...rest,
    ...others,
    ...pytestCovProposal({ project, run, usages }, survey),
  ];
}

export const pytest: Tool<PythonProject> = {
  id: 'pytest',
  name: 'pytest',
  tiers: ['unit', 'integration', 'e2e', 'coverage'],
  countsTests: true,
  runtimeVersion: ['python', '--version'],
  programs: ['pytest', 'py.test'],
  followsCi: true,
  read: readPytest,
  lacks: ({ call }) =>
    drivesBrowser(call.args)
      ? { what: 'the browser that CI installs', remedy: 'Install it in an earlier step.', unseen: true }
      : null,
  propose,
  reproduce({ selector, file, suite, name }, manager, _command, [python = '', ...words] = []) {
    const titles = selector?.split('::').slice(1) ?? [
      ...suite.filter((part) => /^Test\w*$/.test(part)),
      name,
    ];
    // A selector starts at pytest's root folder, which need not be the one in which it ran.
    const path = selector?.split('::', 1)[0];
    const id =
      file && (!path || fileNameOf(path) === fileNameOf(file)) ? [file, ...titles].join('::') : selector;
    const args = words.slice(words.findIndex((word) => PYTEST_PROGRAM.test(word)) + 1 || words.length);
    const flags = flagsWithValues(args, { unwanted: LEFT_TO_CI, switches: SWITCHES });
    const interpreter = /^[./]*\/\.[tn]ox[\\/]/.test(python) ? [python] : pythonUnder(manager);
    return id ? [...interpreter, '-m', 'pytest', id, ...flags] : null;
  },
  onlyMembers: ({ directories }, args) =>
    operandsOf(args, VALUED).length === 0 ? [...args, ...directories] : null,
};
