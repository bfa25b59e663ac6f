import { DEFAULT_COVERAGE_TARGET } from '../model/defaults.js';
import { percentText } from '../model/plain-text.js';
import type { Coverage } from '../model/record/coverage.js';
import { PASS, allOf, red, risk, type Judgement } from './judgement.js';

export type CoverageFigure = Pick<Coverage, 'metric' | 'covered' | 'total' | 'percent' | 'at_least'>;

function isUnder(
  { covered, total, percent }: Pick<Coverage, 'covered' | 'total' | 'percent'>,
  target: number,
): boolean {
  // Counts are compared without dividing, so that 29 of 100 is not under 29.
  return covered === null || total === null ? percent < target : covered * 100 < target * total - 1e-7;
}

export function judgeCoverage(figure: CoverageFigure | null, target: number | null): Judgement {
  if (!figure || figure.total === 0) {
    return red(
      'coverage-unmeasured',
      'The command reported no coverage. Make it write a coverage report, or list that file under reports.',
    );
  }
  const subject = figure.at_least ? 'The tool printed only percentages, so this is the lowest one: ' : '';
  const measured = `${subject}${percentText(figure.percent)} of ${figure.metric} are covered`;
  if (target !== null)
    return isUnder(figure, target)
      ? red('coverage-under-target', `${measured}, under the target of ${target}%.`)
      : PASS;
  if (!isUnder(figure, DEFAULT_COVERAGE_TARGET)) return PASS;
  return risk(
    'coverage-low',
    `${measured}, under ${DEFAULT_COVERAGE_TARGET}%. No target is set, so this does not fail the run.`,
  );
}

interface ChangedLineFacts {
  readonly figure: Coverage['changed_lines'];
  /** Changed files whose coverage is not known by line. */
  readonly unmeasurable: readonly string[];
  /** Changed files that no report lists. */
  readonly unlisted: readonly string[];
  /** Changed files that no test loads. */
  readonly unloaded?: readonly string[];
  /** This job was not asked for coverage, or its coverage is red already. */
  readonly isExcused: boolean;
}

function judgeMeasurable({ figure, unmeasurable, isExcused }: ChangedLineFacts, target: number): Judgement {
  if (figure && unmeasurable.length === 0) return PASS;
  const where = figure ? ` in ${unmeasurable.join(', ')}` : '';
  const text = `coverage.changed-lines is ${target}, but the coverage of changed lines was not measured${where}.`;
  const remedy =
    "Declare a coverage tier whose report lists lines, as LCOV does, with paths from the repository's root.";
  return isExcused
    ? risk('changed-lines-unmeasured', text)
    : red('changed-lines-unmeasured', `${text} ${remedy}`);
}

function judgeFigure({ figure, unloaded = [] }: ChangedLineFacts, target: number): Judgement {
  const percent = figure?.percent ?? null;
  if (!figure || percent === null || !isUnder({ ...figure, percent }, target)) return PASS;
  const cause = unloaded.length > 0 ? ` No test loads ${unloaded.join(', ')}.` : '';
  return red(
    'changed-lines-under-target',
    `${percentText(percent)} of the changed lines are covered, under the target of ${target}%.${cause}`,
  );
}

export function judgeChangedLines(facts: ChangedLineFacts, target: number | null): Judgement {
  if (!target) return PASS;
  const unlisted = facts.unlisted.join(', ');
  const text = `No coverage report lists ${unlisted}, so the changed lines there were not counted. Configure the tool to include files that no test loads.`;
  return allOf([
    judgeMeasurable(facts, target),
    judgeFigure(facts, target),
    unlisted ? risk('changed-files-unlisted', text) : PASS,
  ]);
}
