import { commandText } from '../../model/command.js';
import { afterFlags, flagValue, hasFlag } from '../arguments.js';
import type { Call, Reading } from '../program.js';
import { callsIn, firstEvidence, isLiteral } from '../usages.js';
import type { Survey } from '../survey.js';
import type { Proposal, Usage, Tool } from '../tool.js';
import { coverageSettings, DATA_FILE, isThresholdForMatrix, reportFile } from './coverage-command.js';
import { djangoRun } from './django.js';
import { interpreted } from './programs.js';
import type { PythonProject } from './project.js';
import { pytestRun } from './pytest.js';
import { coverageThreshold, isSwitchedOn, settingsOf, wordsAt } from './settings.js';
import { variablesOf } from './test-proposal.js';
import { unittestRuns } from './unittest.js';

const VALUED = ['--source', '--include', '--omit', '--rcfile', '--concurrency', '--context', '--data-file'];

/**
 * `coverage run` only leaves data behind. A task gives a figure if it reports too, and if it does nothing else,
 * for which it would be split.
 */
function isReported({ directory }: Call, { repo }: Survey): boolean {
  return repo
    .tasksIn(directory)
    .filter(({ script }) => script.some((line) => /\bcoverage run\b/.test(line)))
    .every(
      ({ script }) =>
        script.every((line) => line.includes('coverage')) &&
        /\bcoverage (report|xml|lcov|json)\b/.test(script.join()),
    );
}

function read(call: Call, survey: Survey): Reading {
  const [action, ...args] = call.args;
  if (/^(report|html|xml|json|lcov)$/.test(action ?? '')) {
    return {
      role: 'idle',
      threshold: coverageThreshold(flagValue(args, '--fail-under'), survey, call.directory),
    };
  }
  if (action !== 'run') return { role: 'idle' };
  const commandLine =
    afterFlags(args, VALUED).length > 0
      ? []
      : wordsAt(settingsOf('coverage run', survey, call.directory), 'command_line');
  return { ...interpreted([...args, ...commandLine], VALUED), measures: isReported(call, survey) };
}

function writesSeveralFiles(args: readonly string[], survey: Survey, directory: string): boolean {
  const settings = settingsOf('coverage run', survey, directory);
  const modes = [...args, ...wordsAt(settings, 'concurrency'), ...wordsAt(settings, 'patch')].join();
  const own = args.slice(0, args.length - afterFlags(args, VALUED).length);
  return (
    hasFlag(own, '-p', '--parallel', '--parallel-mode') ||
    isSwitchedOn(settings, 'parallel') ||
    /multiprocessing|subprocess/.test(modes)
  );
}

function propose(project: PythonProject, survey: Survey, usages: readonly Usage[]): Proposal[] {
  const { directory, declared, prefix } = project;
  const calls = callsIn(project, usages);
  const seen = calls.find(({ call }) => call.args[0] === 'run');
  const evidence = firstEvidence(
    seen?.evidence,
    declared.has('coverage') && coverageSettings(survey, directory)?.evidence,
  );
  const usual =
    pytestRun(project, survey, []) ?? djangoRun(project, []) ?? unittestRuns(project, survey, [])[0];
  const args = seen?.call.args.slice(1).filter(isLiteral) ?? usual?.words;
  if (evidence.length === 0 || !args) return [];
  const limit = isThresholdForMatrix(survey)
    ? '0'
    : flagValue(
        calls.flatMap(({ call }) => call.args),
        '--fail-under',
      );
  const coverage = (...words: string[]): string => commandText([...prefix, 'coverage', ...words]);
  const steps = [
    `export ${DATA_FILE}`,
    coverage('run', ...args),
    ...(writesSeveralFiles(args, survey, directory) ? [coverage('combine')] : []),
    `${coverage('json', ...(limit && isLiteral(limit) ? [`--fail-under=${limit}`] : []))} -o ${reportFile('json')}`,
  ];
  return [
    {
      tier: 'coverage',
      command: steps.join(' && '),
      env: seen ? variablesOf(seen.call) : (usual?.env ?? {}),
      evidence,
    },
  ];
}

export const coveragePy: Tool<PythonProject> = {
  id: 'coverage-py',
  name: 'Coverage.py',
  tiers: ['coverage'],
  reports: ['coverage.xml', 'coverage.lcov', 'coverage.json'],
  thresholdMissed: /Coverage failure: total of|Required test coverage of .* not reached/,
  // pytest-cov prints it for the exact figure, and exits by the rounded one.
  thresholdWarning: /Required test coverage of/,
  programs: ['coverage', 'coverage3'],
  read,
  propose,
};
