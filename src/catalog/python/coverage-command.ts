import { commandText } from '../../model/command.js';
import { flagValue, hasFlag } from '../arguments.js';
import { callsIn, firstEvidence, isLiteral } from '../usages.js';
import type { Survey } from '../survey.js';
import type { Proposal, Usage } from '../tool.js';
import type { PythonProject } from './project.js';
import { flagsAmong } from './pytest-call.js';
import { naming } from './recipes.js';
import { settingsOf, wordsAt } from './settings.js';
import type { TestRun } from './test-proposal.js';

// The data and the report both go to the step's scratch folder, so that nothing is left in the checkout.
export const DATA_FILE = 'COVERAGE_FILE="$TIERGATE_SCRATCH/.coverage"';

export function reportFile(format: 'json' | 'xml'): string {
  return `"$TIERGATE_SCRATCH/coverage.${format}"`;
}

/** JSON names functions too, but pytest-cov writes it only since 4.1. */
function reportFlags({ installed }: PythonProject, options: readonly string[]): string {
  const format = /cov-([0-3]|4\.0)\./.test(installed.get('pytest-cov') ?? '') ? 'xml' : 'json';
  // Asking for any report switches the default one off.
  const table = hasFlag(options, '--cov-report') ? '' : '--cov-report=term ';
  return `${table}--cov-report=${format}:${reportFile(format)}`;
}

interface Measuring {
  readonly project: PythonProject;
  readonly run: TestRun;
  readonly usages: readonly Usage[];
}

/** CI adds up the runs of a matrix before it applies its threshold, which one run alone need not reach. */
export function isThresholdForMatrix({ repo }: Survey): boolean {
  return repo
    .ciJobs()
    .some(
      ({ steps }) =>
        steps.some(({ uses }) => uses === 'actions/download-artifact') &&
        steps.some(({ run }) => /\bcoverage\b/.test(run ?? '')),
    );
}

export function coverageSettings(survey: Survey, directory: string): ReturnType<typeof settingsOf> {
  return settingsOf('coverage run', survey, directory) ?? settingsOf('coverage report', survey, directory);
}

/** With pytest-cov: where a run or `addopts` has `--cov`, or where it is declared and configured. */
export function pytestCovProposal({ project, run, usages }: Measuring, survey: Survey): Proposal[] {
  const { directory, declared, prefix, python, recipes } = project;
  const settings = settingsOf('pytest', survey, directory);
  const options = wordsAt(settings, 'addopts');
  const isAlwaysOn = hasFlag(options, '--cov');
  const seen = callsIn(project, usages).find(({ call }) => hasFlag(call.args, '--cov'));
  const isConfigured =
    declared.has('pytest-cov') && !recipes.some(({ text }) => naming('coverage run').test(text));
  const evidence = firstEvidence(
    seen?.evidence,
    isAlwaysOn && settings?.evidence,
    isConfigured && coverageSettings(survey, directory)?.evidence,
  );
  if (evidence.length === 0) return [];
  // tox measures the copy that it installs, which is the package of that name.
  const args = (seen?.call.args ?? []).map((word) => word.replace(/\$\{env_?site_?packages_?dir\}\//, ''));
  const own = flagsAmong(args, /^--cov(-config|-branch)?$/);
  const limit = isThresholdForMatrix(survey) ? '0' : flagValue(args, '--cov-fail-under');
  const flags = [
    ...(isAlwaysOn || hasFlag(own, '--cov') ? own : [...own, '--cov']),
    ...(limit && isLiteral(limit) ? [`--cov-fail-under=${limit}`] : []),
  ];
  const command = `${DATA_FILE} ${commandText([...prefix, python, ...run.words, ...flags])} ${reportFlags(project, options)}`;
  return [{ tier: 'coverage', command, env: run.env, evidence }];
}
