import { DEFAULT_COVERAGE_TARGET } from '../model/defaults.js';
import { percentText } from '../model/plain-text.js';
import type { Coverage } from '../model/record/coverage.js';
import { PASS, red, risk, type Judgement } from './judgement.js';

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
      'No coverage figure was produced. Have the command write a coverage report, or name its file in reports.',
    );
  }
  const subject = figure.at_least ? 'The tool printed only percentages. In the lowest, ' : '';
  const measured = `${subject}${percentText(figure.percent)} of ${figure.metric} are covered`;
  if (target !== null)
    return isUnder(figure, target)
      ? red('coverage-under-target', `${measured}, under the target of ${target}%.`)
      : PASS;
  if (!isUnder(figure, DEFAULT_COVERAGE_TARGET)) return PASS;
  return risk(
    'coverage-low',
    `${measured}, under ${DEFAULT_COVERAGE_TARGET}%. No target is set, so this does not gate.`,
  );
}

export function judgeChangedLines(changed: Coverage['changed_lines'], target: number | null): Judgement {
  if (target === null) return PASS;
  if (!changed)
    return risk(
      'changed-lines-unmeasured',
      `coverage.changed-lines is ${target}, but the coverage of changed lines was not measured.`,
    );
  const { percent } = changed;
  if (percent === null || !isUnder({ ...changed, percent }, target)) return PASS;
  return red(
    'changed-lines-under-target',
    `${percentText(percent)} of the changed lines are covered, under the target of ${target}%.`,
  );
}
