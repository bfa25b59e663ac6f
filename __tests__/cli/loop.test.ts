import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { writeFiles } from '../support/project.js';
import { checkout, jsTests, NODE_TEST } from './loop-support.js';

const LINT = "node -e \"require('fs').appendFileSync(process.env.RAN, 'lint ')\"";

function shop(scripts: object = {}, files: object = {}) {
  return checkout({
    'package.json': { scripts: { test: 'node --test a.test.js b.test.js', lint: LINT, ...scripts } },
    'a.test.js': jsTests(['bad1', 'bad2', 'good1'], NODE_TEST),
    'b.test.js': jsTests(['good2'], NODE_TEST),
    ...files,
  });
}

describe('--failed', () => {
  test('reruns more tests than a command line could name', async () => {
    const { run } = checkout({
      'package.json': { scripts: { test: 'node --test' } },
      'a.test.js': `${NODE_TEST} for (let n = 0; n < 4000; n++) it('a rather long name of the case number ' + n, () => { if (!process.env.MENDED) throw 'broken'; });`,
    });
    expect((await run(['--quiet'])).code).toBe(1);
    const { code, record } = await run(['--failed', '--quiet'], { MENDED: 'all' });
    expect([code, record.execution_summary.passed]).toEqual([0, 4000]);
  });

  test('runs fewer tests as they are mended, until there is nothing to rerun', async () => {
    const { run, root } = shop();
    const files = readdirSync(root);
    expect((await run()).ran).toEqual(['bad1', 'bad2', 'good1', 'good2', 'lint']);

    const first = await run(['--failed'], { MENDED: 'bad1' });
    expect(first).toMatchObject({ code: 1, ran: ['bad1', 'bad2'] });
    expect(first.record.execution_summary).toMatchObject({ passed: 1, failed: 1, skipped: 0 });
    expect(first.record.steps).toMatchObject([{ id: 'unit', narrowed: 'failed' }]);
    expect(first.record.risks).toEqual([
      expect.stringMatching(/^lint .* did not run: `--failed` runs only the failures of the last run/),
      'unit: It ran only the 2 tests that failed last. The rest did not run.',
      expect.stringMatching(/^UNAVAILABLE/),
    ]);

    const second = await run(['unit', 'lint', '--failed'], { MENDED: 'bad1 bad2' });
    expect(second).toMatchObject({ code: 0, ran: ['bad2'] });
    expect(second.stderr).toContain('Green: 1 test passed. Only the earlier failures ran');

    const third = await run(['--failed']);
    expect(third).toMatchObject({ code: 0, ran: [] });
    expect(third.stderr).toContain('Green: nothing to rerun, so nothing ran');
    expect(readdirSync(root)).toEqual(files);
  });

  test('is no pass before the first run, or with a damaged file', async () => {
    const { run, cache } = shop();
    const refusal = { code: 2, ran: [], stderr: expect.stringContaining('Nothing to rerun: no earlier run') };
    expect(await run(['--failed'])).toMatchObject(refusal);
    await run(['lint']);
    const folder = join(cache, 'tiergate', 'failed');
    writeFileSync(join(folder, readdirSync(folder)[0]), '[{"step": 1');
    expect(await run(['--failed'])).toMatchObject(refusal);
  });

  test('keeps the failures of what a later run left out', async () => {
    const { run } = shop({ test: 'node --test' });
    await run();
    await run(['lint']);
    expect(await run(['unit', '--', 'b.test.js'])).toMatchObject({ code: 0, ran: ['good2'] });
    await run(['unit', '--', '--test-name-pattern=bad1'], { MENDED: 'bad1' });
    expect((await run(['lint', '--failed'])).stderr).toContain('What failed last is unit.');
    expect((await run(['--failed'])).ran).toEqual(['bad2']);
  });

  test('does not take a renamed test for a fixed one', async () => {
    const { run, root } = shop();
    await run();
    writeFiles(root, { 'a.test.js': jsTests(['bad1', 'bad3'], NODE_TEST) });
    const { code, record } = await run(['--failed'], { MENDED: 'bad1' });
    expect([code, record.reasons]).toEqual([
      1,
      [expect.stringContaining('failed in the last run did not run')],
    ]);
    expect((await run(['--failed'])).ran).toEqual(['bad1', 'bad3', 'good2']);
  });

  test('runs whole a checker, and a step with a file that does not load', async () => {
    const { run } = shop({ lint: `${LINT} && exit 1` }, { 'b.test.js': 'syntax error' });
    await run();
    const { ran, record } = await run(['--failed']);
    expect(ran).toEqual(['bad1', 'bad2', 'good1', 'lint']);
    expect(record.steps.map(({ narrowed }) => narrowed)).toEqual([undefined, undefined]);
  });

  test('runs a subtest with its parent', async () => {
    const { run } = shop(
      {},
      {
        'a.test.js': `const { test } = require('node:test');
          const note = (name) => require('fs').appendFileSync(process.env.RAN, name + ' ');
          test('parent', (t) => t.test('child', () => { note('child'); throw new Error('broken'); }));
          test('other', () => note('other'));`,
      },
    );
    await run();
    expect(await run(['--failed'])).toMatchObject({ code: 1, ran: ['child'] });
  });

  test('leaves coverage and its threshold out', async () => {
    const { run } = checkout(
      {
        'package.json': {
          scripts: { test: 'jest --coverage' },
          jest: { coverageThreshold: { global: { lines: 100 } } },
        },
        'price.js': 'exports.price = () => {\n  return 1;\n};\n',
        'a.test.js': `${jsTests(['bad1', 'good1'], "const { price } = require('./price');")}it('prices', () => { price(); });`,
      },
      { modules: true },
    );
    await run();
    const { code, ran, record } = await run(['--failed'], { MENDED: 'bad1' });
    expect([code, ran, record.left_out.map(({ id }) => id)]).toEqual([0, ['bad1'], ['coverage']]);
  });

  test('writes no secret to disk', async () => {
    const secret = 'bad0123456789abcdef';
    const { run, cache } = shop({}, { 'a.test.js': jsTests([secret], NODE_TEST) });
    await run(['unit'], { API_TOKEN: secret });
    const folder = join(cache, 'tiergate', 'failed');
    expect(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8')).toBe('[{"step":"unit"}]');
  });
});

describe('arguments after --', () => {
  test.each([
    ['a script', { test: 'node --test' }, 'npm test -- b.test.js'],
    ['nested scripts', { test: 'npm run inner', inner: 'node --test' }, 'npm test -- -- b.test.js'],
    ['"$@"', { test: 'sh test.sh' }, 'npm test -- b.test.js'],
  ])('go through %s', async (_, scripts, command) => {
    const { run } = shop(scripts, { 'test.sh': 'node --test "$@"\n' });
    const { code, ran, record } = await run(['unit', '--command', 'npm test', '--', 'b.test.js']);
    expect([code, ran]).toEqual([0, ['good2']]);
    expect(record.steps).toMatchObject([{ command, narrowed: 'arguments' }]);
    expect(record.risks.join()).toContain('It ran only with the arguments `b.test.js`');
    expect(record.unrun_files).toEqual([]);
  });

  test('ask which step they are for', async () => {
    expect(await shop().run(['--', '-t', 'a b'])).toMatchObject({
      code: 2,
      ran: [],
      stderr: expect.stringContaining("unit, lint. Which one? For example: tiergate unit -- -t 'a b'"),
    });
  });

  test('are refused where they would reach another program', async () => {
    const { run } = shop({ test: 'node --test && echo done' });
    expect(await run(['unit', '--command', 'npm test', '--', 'b.test.js'])).toMatchObject({
      code: 2,
      ran: [],
      stderr: expect.stringContaining('`npm test` does not pass the arguments after -- to node-test'),
    });
  });
});

describe('--projects on a member of a root-level runner', () => {
  const workspace = (script: string) =>
    checkout(
      {
        'package.json': { workspaces: ['packages/*'], scripts: { test: script } },
        'packages/a/package.json': { name: 'a' },
        'packages/a/a.test.js': jsTests(['a']),
        'packages/ab/package.json': { name: 'ab' },
        'packages/ab/ab.test.js': jsTests(['bad']),
      },
      { modules: true },
    );

  test('runs that member', async () => {
    const { code, ran, record, stderr } = await workspace('jest').run(['--projects', 'packages/a']);
    expect([code, ran]).toEqual([0, ['a']]);
    expect(record.steps).toMatchObject([{ narrowed: 'projects' }]);
    expect(record.risks).toContain('unit: It ran only packages/a. The rest did not run.');
    expect(stderr).toContain('Green: 1 test passed. Only some of the tests ran');
  });

  test('says what to pass where the runner cannot be narrowed', async () => {
    const { code, stderr } = await workspace("mocha 'packages/*/*.test.js'").run([
      '--projects',
      'packages/a',
    ]);
    expect([code, stderr]).toEqual([2, expect.stringContaining('Pass `--projects .` to run all of it.')]);
  });
});

describe('little output', () => {
  const many = (message: string) =>
    checkout({
      'package.json': { scripts: { test: 'node --test' } },
      'a.test.js': `const { it } = require('node:test');
        for (let n = 0; n < 60; n++) it('reads ' + n, () => { console.log('noise'); throw new Error(${message}); });
        it('adds', () => require('assert').strictEqual(1, 2));`,
    });

  test('--quiet prints progress, the causes and the verdict', async () => {
    const { code, stdout } = await many("'refused'").print('--quiet');
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /^▶ unit.*\n✗ unit failed[^]*60 tests with the same error[^]*Red: 61 tests failed/,
    );
    expect(stdout).not.toMatch(/^(# )?noise|UNAVAILABLE/m);
    expect(stdout.split('\n').length).toBeLessThan(40);
  });

  test('a line that many tests fail on is shown once', async () => {
    const { stdout } = await many("'refused ' + n").print('--quiet');
    expect(stdout.match(/^ +> 2 \|/gm)).toHaveLength(1);
    expect(stdout).toContain('refused 9');
  });

  test('--brief groups failures by cause', async () => {
    const { code, stdout } = await many("'refused'").print('--brief');
    const brief = JSON.parse(stdout);
    expect(code).toBe(1);
    expect(brief).toMatchObject({ verdict: 'red', totals: { failed: 61 }, more_causes: 0 });
    expect(brief.causes).toEqual([
      {
        count: 60,
        message: expect.stringContaining('refused'),
        file: 'a.test.js',
        line: 2,
        tests: ['reads 0', 'reads 1', 'reads 2'],
        reproduce: "node --test '--test-name-pattern=^reads 0$' a.test.js",
      },
      expect.objectContaining({ count: 1, message: expect.stringContaining('- expected: 2\n+ received: 1') }),
    ]);
    expect(JSON.parse(readFileSync(brief.results_file, 'utf8')).test_results).toHaveLength(61);
  });

  test('--brief stays small with many causes', async () => {
    const { stdout } = await many("n + ' long'.repeat(1000)").print('--brief');
    const { causes, more_causes: more } = JSON.parse(stdout);
    expect(causes.length + more).toBe(61);
    expect(stdout.length).toBeLessThan(7000);
  });

  test('--brief gives the output of a command that failed with no test', async () => {
    const { stdout } = await checkout({}).print('--brief', '--command', 'echo no database; exit 3');
    expect(JSON.parse(stdout).causes).toMatchObject([{ message: 'unit (exit 3):\nno database' }]);
  });
});
