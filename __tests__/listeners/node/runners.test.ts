// Runs: jest, vitest, mocha, node-test
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { action } from '../../support/bundle.js';
import { FAILING_LINE, MIXED_COUNTS, problemsIn, run, RUNNERS, suite, type Variation } from './suites.js';

const { jest, vitest, mocha, 'node-test': nodeTest } = RUNNERS;
const SAID = 'OWN REPORTER SPOKE';

const OWN_REPORTERS: Record<string, Variation> = {
  jest: {
    files: {
      'jest.config.js': "module.exports = { reporters: ['./own.js'] };",
      'own.js': `module.exports = class { onRunComplete() { console.log('${SAID}'); } };`,
    },
  },
  vitest: {
    files: {
      'vitest.config.mjs': `export default { test: { reporters: [{ onTestRunEnd() { console.log('${SAID}'); } }] } };`,
    },
  },
  mocha: {
    files: {
      '.mocharc.json': { reporter: './own.js' },
      'own.js': `module.exports = function (runner) { runner.on('end', () => console.log('${SAID}')); };`,
    },
  },
  'node-test': {
    script: 'node --test --test-reporter=./own.mjs',
    files: {
      'own.mjs': `export default async function* (events) { for await (const event of events); yield '${SAID}\\n'; }`,
    },
  },
};

describe.each([jest, vitest, mocha, nodeTest])('$id', (runner) => {
  async function expectMixedResults(root: string) {
    const result = await action(root);
    expect(result.code).toBe(1);
    expect(result.outputs).toMatchObject({ total: '4', passed: '2', failed: '1', errors: '0', skipped: '1' });
    const errors = result.annotations.filter(({ level }) => level === 'error');
    expect(errors.filter(({ file }) => file)).toMatchObject([{ file: runner.file, line: FAILING_LINE }]);
    return result;
  }

  test('gives the totals and annotates the failing line, with no config', async () => {
    const { record, summary } = await expectMixedResults(suite(runner));
    expect(record.steps).toMatchObject([{ framework: runner.id, results_from: 'listener' }]);
    expect(record.test_results.find(({ status }) => status === 'FAIL')).toMatchObject({
      test_name: 'divides',
      expected_result: '2',
      actual_result: '1',
      duration_ms: expect.any(Number),
    });
    expect(summary).not.toContain('Vitest Test Report');
  });

  test("is heard through another script, and the project's reporter prints what it did", async () => {
    const { script = runner.script, files } = OWN_REPORTERS[runner.id];
    const root = suite(runner, { script: 'npm run -s check', scripts: { check: script }, files });
    const { record, outputs } = await expectMixedResults(root);
    const log = readFileSync(join(outputs['output-directory'], record.steps[0].log!), 'utf8');
    expect(log.split('\n').filter((line) => line && !line.startsWith('> '))).toEqual([SAID]);
  });

  test('is red after process.exit(0) in a test', async () => {
    const body =
      "test('first', () => {});\ntest('leaves', () => { process.exit(0); });\ntest('never', () => {});";
    const { code, record } = await run(runner, { body });
    expect(code).toBe(1);
    expect(problemsIn(record)).toEqual([expect.stringContaining(`${runner.file}:3`)]);
  });

  test('is green when a passing test prints FAIL and starts a runner that fails', async () => {
    const load = runner.file.endsWith('.mjs') ? 'await import' : 'require';
    const body = `test('starts another', async () => {
      console.log('FAIL\\nnot ok 1');
      const { spawnSync } = ${load}('child_process');
      const env = { PATH: process.env.PATH, NODE_OPTIONS: process.env.NODE_OPTIONS };
      assert.equal(spawnSync('node', ['inner.cjs'], { env, stdio: 'inherit' }).status, 1);
    });`;
    const files = { 'inner.cjs': "require('node:test').test('inner', () => { throw new Error('no'); });" };
    const { code, record } = await run(runner, { body, files });
    expect(record.execution_summary).toMatchObject({ total_tests: 1, passed: 1 });
    expect(code).toBe(0);
  });
});

describe('an exit code of 0 is not enough', () => {
  test.each(['jest || true', 'jest 2>&1 | tee out.log'])('%s', async (script) => {
    const { code, record } = await run(jest, { script });
    expect(record.steps).toMatchObject([{ exit_code: 0, counts: MIXED_COUNTS }]);
    expect(code).toBe(1);
  });

  test.each([
    ['jest finds no file', jest, { script: 'jest --passWithNoTests nothing' }, 0],
    ['all are skipped', mocha, { body: "test.skip('later', () => {});" }, 1],
    ['a file of node:test declares none', nodeTest, { body: '', files: { 'blank.test.js': '// Later.' } }, 0],
  ])('%s', async (_title, runner, variation, total) => {
    const { code, record } = await run(runner, variation);
    expect(record.steps).toMatchObject([{ exit_code: 0, counts: { total_tests: total, passed: 0 } }]);
    expect(code).toBe(1);
  });

  test('a hook of node:test hides a failure', async () => {
    const body = `${nodeTest.mixed}\n(await import('node:test')).after(() => process.exit(0));`;
    expect((await run(nodeTest, { body })).code).toBe(1);
  });
});

test.each([
  ['-i', null],
  ['-w 2 --no-cache', null],
  ['-w 2 --no-cache --testLocationInResults', 1],
])(
  '`jest %s` finds the lines of the tests in a file that fails, and others only if asked',
  async (flags, line) => {
    const body = `test('passes first', () => {});
test(['has no', 'frame'].join(' '), () => Promise.reject(Object.assign(new Error('no'), { stack: 'Error: no' })));`;
    const files = {
      'other.test.js': "test('passes', () => expect(global.started).toBe('passes'));",
      'jest.config.js': "module.exports = { testEnvironment: './own.js' };",
      'own.js': `module.exports = class extends require('jest-environment-node').default {
      async handleTestEvent({ name, test }) {
        await new Promise(setImmediate);
        if (name === 'test_start') this.global.started = test.name;
      }
    };`,
    };
    const { root, record } = await run(jest, {
      body,
      files,
      script: `jest ${flags} --json --outputFile=own.json`,
    });
    expect(problemsIn(record)).toEqual([`FAIL has no frame ${jest.file}:3`]);
    const { testResults } = JSON.parse(readFileSync(join(root, 'own.json'), 'utf8'));
    const [passed] = testResults.find(({ name }) => name.endsWith('other.test.js')).assertionResults;
    expect(passed.location?.line ?? null).toBe(line);
  },
);
