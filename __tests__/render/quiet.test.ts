import { describe, expect, test } from '@jest/globals';
import { timeSpread } from '../../src/history/trends.js';
import { renderComment } from '../../src/render/comment.js';
import { renderReport } from '../../src/render/report.js';
import { counts, failure, finding, many, record, step } from './records.js';

const FRAME = {
  marker: '<!-- tiergate 0123456789abcdef -->',
  summaryUrl: 'https://github.example/acme/shop/actions/runs/1',
};
const NONE = { count: 0, names: [] };
const COMPARISON = {
  new_failures: 0,
  already_failing: 0,
  added: { count: 2, names: ['a', 'b'] },
  removed: NONE,
  newly_skipped: NONE,
  coverage_change: null,
  duration_change_ms: 4000,
};
const FIGURE = { metric: 'lines', covered: 4, total: 10, percent: 40, target: 80 };
const COVERAGE = { ...FIGURE, changed_lines: null, projects: [{ ...FIGURE, directory: '.' }], files: [] };

describe('the comment', () => {
  test('of a green run says what changed and what did not run, in under 800 characters', () => {
    const risks = many(13, (index) => `Risk ${index} ${'is long '.repeat(50)}`);
    const green = record({
      steps: [step({ counts: counts(12) })],
      comparison: COMPARISON,
      risks,
      run: { name: '_*'.repeat(500) },
    });
    const comment = renderComment(green, FRAME);

    expect(comment.length).toBeLessThan(800);
    expect(comment).toMatch(
      /12 tests passed[^]*2 tests added[^]*UNAVAILABLE: typecheck, integration.*13 residual risks/,
    );
    expect(comment).toContain(`(${FRAME.summaryUrl})`);
  });

  test('of a red run gives the first causes of each tier, in under 4,000 characters', () => {
    const tests = many(300, (index) =>
      failure(`test ${index} ${'<'.repeat(400)}`, { error_message: `${index} ${'<'.repeat(4000)}` }),
    );
    const steps = [
      step({ status: 'failed', counts: counts(0, 300) }),
      step({ tier: 'lint', status: 'failed' }),
    ];
    const comment = renderComment(
      record({ steps, test_results: tests, findings: [finding('x is unused')] }),
      FRAME,
    );

    expect(comment.length).toBeLessThan(4000);
    expect(comment).toMatch(/300 tests failed[^]*test 1 [^]*x is unused[^]*and 29\d more causes/);
  });

  test.each([
    ['a_test.go:7: too big', ') · too big'],
    ['a_test.go:70: too big', 'a_test.go:70'],
  ])('does not repeat the place of %j', (error_message, shown) => {
    const sums = failure('TestSums', { error_message, file: 'sums/a_test.go', line: 7 });

    expect(renderComment(record({ test_results: [sums] }), FRAME)).toContain(shown);
  });

  test('shows the values that a test compared', () => {
    const totals = failure('totals', {
      error_message: 'Values differ:',
      expected_result: '90',
      actual_result: '100',
    });

    expect(renderComment(record({ test_results: [totals] }), FRAME)).toContain(
      'Values differ: expected 90, received 100',
    );
  });
});

describe('the summary', () => {
  test('shows at most 300 characters of a risk, and folds the rest', () => {
    const files = many(60, (index) => `\`tests/a, b/${index}.py\``);
    const report = renderReport(record({ risks: [`These files did not run: ${files.join(', ')}.`] }));
    const [, inView, folded] = /- (These files.*)\n([^]*?<\/details>)/.exec(report);

    expect(inView.length).toBeLessThanOrEqual(300);
    expect(inView).toMatch(/\.py`, …$/);
    expect(files.filter((file) => (inView + folded).includes(file))).toEqual(files);
  });

  test.each([
    [undefined, false],
    [5000, false],
    [3000, true],
  ])('with a usual spread of %s ms, shows a change of 4 s: %s', (spread, isShown) => {
    const trends = { runs: 3, flakiest: [], slowest: [], slower: [], spread_ms: spread };

    expect(renderReport(record({ comparison: COMPARISON, trends })).includes('4 s slower')).toBe(isShown);
  });

  test.each([
    [null, true],
    [{ index: 1, total: 2 }, false],
  ])('of the shard %j shows the coverage target: %s', (shard, isShown) => {
    const steps = [step({ tier: 'coverage', shard })];

    expect(renderReport(record({ steps, coverage: COVERAGE })).includes('target 80%')).toBe(isShown);
  });
});

test('the usual spread is known from three passing runs', () => {
  const runs = [1000, 4000, 2000].map((ms) => ({
    steps: [{ id: 'unit', outcome: 'passed', duration_ms: ms }],
  }));
  const now = [{ id: 'unit', duration_ms: 9000 }];

  expect([timeSpread(now, runs.slice(1)), timeSpread(now, runs)]).toEqual([undefined, 3000]);
});
