import { describe, expect, test } from '@jest/globals';
import type { Coverage } from '../../src/model/record/coverage.js';
import type { Remark } from '../../src/model/record/remarks.js';
import { renderReport } from '../../src/render/report.js';
import { BLOB, counts, failure, finding, many, record, step } from './records.js';

const failedUnit = step({ status: 'failed', counts: counts(2, 1) });

/** What a reader sees before opening any fold. */
function inView(markdown: string) {
  let depth = 0;
  return markdown.split('\n').filter((line) => {
    const isShown = depth === 0;
    depth += Number(line.includes('<details>')) - Number(line.includes('</details>'));
    return isShown && line !== '';
  });
}

function expectInOrder(markdown: string, parts: string[]) {
  const found = parts.filter((part) => markdown.includes(part));
  expect(found.sort((a, b) => markdown.indexOf(a) - markdown.indexOf(b))).toEqual(parts);
}

const coverage: Coverage = {
  metric: 'lines',
  covered: 7999,
  total: 10_000,
  percent: 79.999,
  target: 80,
  changed_lines: { covered: 1, total: 4, percent: 25 },
  projects: [
    { directory: 'api', metric: 'lines', covered: 30, total: 100, percent: 30, target: 80 },
    { directory: 'web', metric: 'lines', covered: 100, total: 100, percent: 100, target: 80 },
  ],
  files: [
    { file: 'api/bare.js', project: 'api', covered: 0, total: 9, percent: 0 },
    { file: 'web/full.js', project: 'web', covered: 9, total: 9, percent: 100 },
  ],
};

describe('a run', () => {
  test('that is red shows its parts in order', () => {
    const wrongTotal = failure('cart > totals', {
      error_message: 'totals differ\nand more',
      stack_trace: '    at cart.test.js:7:3',
      expected_result: '90',
      actual_result: '100',
      reproduce: 'npx jest -t totals',
    });
    const steps = [
      failedUnit,
      step({ tier: 'lint', status: 'failed', output_tail: 'cannot read the config' }),
    ];
    const markdown = renderReport(
      record({ steps, test_results: [wrongTotal], risks: ['No e2e.'], notes: ['Old API.'] }),
    );

    expectInOrder(markdown, [
      '## ❌ Red: 1 test failed, lint failed',
      '- unit failed.',
      '**`cart > totals`**',
      `(${BLOB}/cart.test.js#L7)`,
      'totals differ',
      '- expected: 90',
      '+ received: 100',
      '`npx jest -t totals`',
      'at cart.test.js:7:3',
      'cannot read the config',
      '| Tier |',
      'UNAVAILABLE',
      'No e2e.',
      'Old API.',
      '`npm run unit`',
      'the script "unit"',
      '2026-01-02T03:04:05.000Z',
    ]);
    expect(inView(markdown).join('\n')).not.toContain('at cart.test.js:7:3');
  });

  test('that is green fits one screen, however many projects and warnings it has', () => {
    const steps = many(40, (n) => step({ project: `packages/p${n}`, counts: counts(5) }));
    const findings = many(200, (n) => finding(`warning ${n}`, { level: 'warning' }));
    const shown = inView(
      renderReport(record({ steps: [...steps, step({ tier: 'lint' })], findings, coverage })),
    );

    expect(shown[0]).toBe('## ✅ Green: 200 tests passed, 79.99% covered');
    expect(shown.length).toBeLessThan(13);
  });

  const withReasons = (...reasons: Remark[]) => ({ remarks: { reasons, risks: [], notes: [] } });
  const oneFailed = { code: 'tests-failed', step: 'unit', text: '1 test failed.', summary_only: true };

  test('goes from the headline to the failure, and does not blame coverage for the tests that it shares', () => {
    const steps = [failedUnit, step({ tier: 'coverage', status: 'failed', served_by: 'unit' })];
    const knockOn = { code: 'shared-run-failed', step: 'coverage', text: 'It shares the run of unit.' };
    const shown = inView(
      renderReport(
        record({ steps, coverage, ...withReasons(oneFailed, knockOn), test_results: [failure('a')] }),
      ),
    );

    expect(shown.slice(0, 2)).toEqual([
      '## ❌ Red: 1 test failed',
      `❌ **\`a\`** · [\`cart.test.js:7\`](${BLOB}/cart.test.js#L7)`,
    ]);
    expect(shown.join('\n')).not.toMatch(/Least covered|shares the run/);
  });

  test('keeps a reason that says more than the failures do, or whose failures have no names', () => {
    const hidden = {
      code: 'tests-failed',
      step: 'unit',
      text: '1 test failed. The command still exited with 0.',
    };

    expect(
      renderReport(record({ steps: [failedUnit], ...withReasons(hidden), test_results: [failure('a')] })),
    ).toContain(hidden.text);
    expect(renderReport(record({ steps: [failedUnit], ...withReasons(oneFailed) }))).toContain(
      'unit: 1 test failed.',
    );
  });

  test("puts the repository's frames first, and counts the others", () => {
    const frames = [
      '/a/node_modules/db/query.js:1:1',
      '/a/cart.test.js:7:1',
      '/a/node_modules/runner/run.js:1:1',
      'node:internal/timers:1:1',
    ];
    const stack = frames.map((frame) => `    at ${frame}`).join('\n');

    expect(renderReport(record({ test_results: [failure('a', { stack_trace: stack })] }))).toContain(
      `\n\n    at ${frames[1]}\n    … 3 frames of dependencies and the runner\n`,
    );
  });

  test("that was merged names a failure's leg, and does not repeat the leg's reason", () => {
    const steps = [step({ id: 'unit [macos]', planned_id: 'unit', leg: 'macos', status: 'failed' })];
    const merged = record({
      steps,
      remarks: {
        reasons: [
          { code: 'tests-failed', leg: 'macos', step: 'unit', text: '1 test failed.', summary_only: true },
        ],
        risks: [],
        notes: [],
      },
      test_results: [failure('a', { step: 'unit [macos]' })],
    });

    expect(inView(renderReport(merged))[1]).toMatch(/`a`.*cart.test.js:7.* · macos$/);
  });

  test('shows no zero for what was not measured', () => {
    const rows = renderReport(record({ steps: [step()] })).split('\n');

    expect(rows.find((row) => row.startsWith('| unit'))).toContain('counts unmeasured');
    expect(rows.filter((row) => row.includes('UNAVAILABLE'))).toEqual([
      '| typecheck, integration, e2e, coverage, lint, mutation | ➖&nbsp;UNAVAILABLE | not configured, which is a residual risk |  |',
    ]);
  });

  test('that halted gives the cause and the remedy once', () => {
    const { completion } = record();
    const halted = record({
      verdict: 'red',
      reasons: ['The key "tier" is unknown. Write `tiers`.'],
      completion: {
        ...completion,
        status: 'FAILED',
        error: 'The key "tier" is unknown.',
        recovery_hint: 'Write `tiers`.',
        error_category: 'VALIDATION_ERROR',
      },
    });
    const markdown = renderReport(halted);

    expect(markdown.match(/is unknown/g)).toHaveLength(1);
    expect(markdown.match(/Write `tiers`\./g)).toHaveLength(1);
  });

  test('links to a line with the path encoded, and to nothing outside the repository', () => {
    const tests = [
      failure('a', { file: 'app/(shop)/a b#.js' }),
      failure('b', { file: '../other.js' }),
      failure('c', { file: 'README.md' }),
    ];
    const links = renderReport(record({ test_results: tests })).match(/(?<=\]\()[^)]+/g);

    expect(links).toEqual([`${BLOB}/app/%28shop%29/a%20b%23.js#L7`, `${BLOB}/README.md?plain=1#L7`]);
  });
});

describe('the inventory', () => {
  test('groups by kind and project, in the order in which to mend them', () => {
    const steps = [
      step({ tier: 'typecheck', project: 'web', status: 'failed' }),
      ...['core', 'web'].map((project) => step({ project, status: 'failed' })),
      step({ tier: 'lint', status: 'failed' }),
    ];
    const findings = [
      finding('not a number', { category: 'type', step: 'typecheck:web' }),
      finding('reformat', { category: 'format' }),
      finding('unused', { category: 'lint' }),
    ];
    const tests = [
      failure('a', { step: 'unit:core' }),
      failure('b', { step: 'unit:web' }),
      failure('c', { step: 'unit:core' }),
    ];

    expect(renderReport(record({ steps, findings, test_results: tests })).match(/^### .*/gm)).toEqual([
      '### Type error · `web`',
      '### 2 test failures · unit · `core`',
      '### 1 test failure · unit · `web`',
      '### Lint problem',
      '### Format problem',
      '### Tiers',
      '### 3 projects',
    ]);
  });

  test('puts the failures in changed files first, across steps and within one', () => {
    const steps = ['core', 'web'].map((project) => step({ project, status: 'failed' }));
    const tests = [
      failure('far', { step: 'unit:core' }),
      failure('beside', { step: 'unit:web' }),
      failure('touched', { step: 'unit:web', file: 'tax.test.js' }),
    ];
    const change = { base: 'abc', lines: { 'tax.test.js': '1' }, coverage_target: null };

    expectInOrder(renderReport(record({ steps, test_results: tests, change })), [
      '`touched`',
      '`beside`',
      '`far`',
    ]);
  });

  test('shows many failures with one cause once, and still names each', () => {
    const tests = many(30, (n) =>
      failure(`query ${n}`, { error_message: `connect ECONNREFUSED\n    at db.js:${n}` }),
    );
    const markdown = renderReport(record({ steps: [failedUnit], test_results: tests }));

    expect(markdown).toContain('30 tests with the same error');
    expect(markdown.match(/query \d+/g)).toHaveLength(30);
    expect(markdown.match(/ECONNREFUSED/g)?.length).toBeLessThan(3);
  });

  test('keeps apart failures that share only their first line', () => {
    const tests = many(3, (n) =>
      failure(`sum ${n}`, { error_message: `expect(received).toBe(expected)\n\nExpected: ${n}` }),
    );

    expect(renderReport(record({ test_results: tests }))).not.toContain('same error');
  });

  test('takes warnings for the failures only of a step that failed without an error', () => {
    const headline = (status: 'passed' | 'failed', ...levels: ('error' | 'warning')[]) => {
      const findings = levels.map((level, index) => finding(`problem ${index}`, { level }));
      return renderReport(record({ steps: [step({ tier: 'lint', status })], findings })).split('\n')[0];
    };

    expect(headline('failed', 'warning', 'warning')).toContain('2 lint problems');
    expect(headline('failed', 'warning', 'warning', 'error')).toContain('1 lint problem');
    expect(headline('passed', 'warning', 'error')).toContain('Green');
  });
});

describe('the other sections', () => {
  test('coverage has a bar for each project and the files that lack some, in view when it is red', () => {
    const shown = inView(
      renderReport(record({ steps: [step({ tier: 'coverage', status: 'failed' })], coverage })),
    ).join('\n');

    expect(shown).toContain('79.99% of lines (target 80%)');
    expect(shown).toContain('25% of changed lines (1 of 4)');
    expect(shown).toContain('| `api` | `███░░░░░░░` 30% | 30 of 100 | lines | ❌ 80% |');
    expect(shown).toContain('api/bare.js');
    expect(shown).not.toContain('web/full.js');
  });

  test('mutation gives its counts and its survivors', () => {
    const mutation = { killed: 6, survived: 1, no_coverage: 2, timeout: 1, score: 70 };
    const markdown = renderReport(
      record({ mutation, findings: [finding('a + b became a - b', { kind: 'mutant', level: 'warning' })] }),
    );

    expectInOrder(markdown, [
      'score 70%: 6 killed, 1 survived, 2 uncovered, 1 timed out',
      'a + b became a - b',
    ]);
  });

  test('a weakening and an added skip are both in view', () => {
    const findings = [
      finding('A skip is added.', { kind: 'guard', level: 'warning' }),
      finding('The lint tier is gone.', { kind: 'guard' }),
    ];
    const shown = inView(renderReport(record({ verdict: 'red', findings }))).join('\n');

    expectInOrder(shown, [
      'Red: the change weakens the gate',
      'The lint tier is gone.',
      'for review',
      'A skip is added.',
    ]);
  });

  test('a baseline marks each failure and sums up the change', () => {
    const none = { count: 0, names: [] };
    const comparison = {
      new_failures: 1,
      already_failing: 1,
      added: none,
      removed: { count: 3, names: ['gone test'] },
      newly_skipped: none,
      coverage_change: -1.256,
      duration_change_ms: 2000,
    };
    const trends = { runs: 3, flakiest: [], slowest: [], slower: [], spread_ms: 500 };
    const tests = [failure('fresh', { baseline: 'new' }), failure('old', { baseline: 'already-failing' })];

    expectInOrder(renderReport(record({ comparison, trends, test_results: tests })), [
      '**new**',
      '_already failing on the base_',
      '1 new failure · 1 already failing · 3 tests removed · coverage -1.26 points · 2 s slower',
      '- `gone test`\n- … and 2 more',
    ]);
  });

  test('a flaky test is in view on a green run', () => {
    const flaky = failure('sometimes', { status: 'PASS', flaky: true });

    expect(inView(renderReport(record({ steps: [step()], test_results: [flaky] }))).join('\n')).toMatch(
      /1 flaky test.*\n- `sometimes`/,
    );
  });

  test('a suite shows each phase, its evidence and the folder that was kept', () => {
    const lifecycle = {
      run_id: 'tg-1',
      setup: 'passed',
      test: 'passed',
      evidence: 'kept',
      teardown: 'failed',
      evidence_files: ['evidence/e2e/home.png'],
      kept_folder: '/scratch/tg-1',
    } as const;
    const suite = step({
      tier: 'e2e',
      status: 'failed',
      lifecycle: { ...lifecycle, evidence_files: [...lifecycle.evidence_files] },
    });

    expectInOrder(renderReport(record({ steps: [suite] })), [
      '| passed | passed | kept | **failed** | `tg-1` |',
      '/scratch/tg-1',
      'home.png',
    ]);
  });

  test('`report` shows its files and `plan` its legs, in place of the tiers', () => {
    const reports = [
      { file: 'a.xml', format: 'junit', error: null },
      { file: 'b.xml', format: null, error: 'It is cut short.' },
    ];
    const report = renderReport(record({ run: { mode: 'report' }, reports }));
    const plan = renderReport(
      record({ run: { mode: 'plan' }, matrix: { include: [{ leg: 'web', name: 'web', directory: 'web' }] } }),
    );

    expectInOrder(report, ['| `b.xml` | ❌ It is cut short. |', '| `a.xml` | junit |']);
    expectInOrder(plan, ['1 matrix job planned, nothing run yet', '| `web` |']);
    expect(report + plan).not.toContain('| Tier |');
  });
});

describe('a size limit', () => {
  const long = (n: number) => `${n} ${'長い名前😀'.repeat(40)}`;
  const large = record({
    steps: many(20, (n) => step({ project: `p${n}`, status: 'failed', output_tail: 'line\n'.repeat(50) })),
    test_results: many(1000, (n) =>
      failure(long(n), { step: `unit:p${(n % 20) + 1}`, stack_trace: `${long(n)}\n`.repeat(4) }),
    ),
  });

  test.each([1024 * 1024, 65_535, 10_000, 400])(
    'of %d bytes is met, with whole blocks and a word on the cut',
    (maxBytes) => {
      const markdown = renderReport(large, { maxBytes });

      expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
      expect(markdown).toMatch(/^## ❌ Red: 1,000 tests failed\n[\s\S]*Cut to fit .* `test-report.md`/);
      expect(markdown.split('<details>').length).toBe(markdown.split('</details>').length);
      expect((markdown.match(/^```/gm) ?? []).length % 2).toBe(0);
      expect(Buffer.from(markdown).toString()).toBe(markdown);
    },
  );

  test('costs stacks before it costs names', () => {
    const tests = many(300, (n) => failure(`case ${n};`, { stack_trace: '    at frame\n'.repeat(400) }));
    const markdown = renderReport(record({ test_results: tests }), { maxBytes: 65_535 });

    expect(new Set(markdown.match(/case \d+;/g)).size).toBe(300);
  });
});
