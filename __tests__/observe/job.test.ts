import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { action, cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { commit, project } from '../support/project.js';
import { CI, FAILING, nodeTests, observe, PASSING, startJob, startScript, workflowOf } from './runner.js';

type Job = Awaited<ReturnType<typeof observe>>;

const stepsOf = ({ record }: Job) => record.steps.map(({ id, tier, status }) => `${id}: ${tier} ${status}`);
const placesOf = ({ annotations }: Job) =>
  annotations.flatMap(({ level, file, line }) => (file ? `${level} ${file}:${line}` : []));
const files = { 'package.json': { scripts: { test: 'node --test' } }, 'a.test.js': PASSING };
/** A stand-in for ESLint, where npm looks for it. */
const eslint = (finding: string) => ({
  'node_modules/.bin/eslint': `#!/usr/bin/env node\nif (${JSON.stringify(finding)}) { console.log(${JSON.stringify(finding)}); process.exit(1); }`,
});

describeWith(['bash'], 'an observed job', () => {
  test("has the workflow's names, a tier for what started, and keeps no other output", async () => {
    const job = await observe(['echo private', { name: 'Lint', run: 'npm test' }, 'echo private'], { files });

    expect([job.main.code, job.main.summary, job.code]).toEqual([0, '', 0]);
    expect(stepsOf(job)).toEqual(['Lint: unit passed']);
    expect(job.record.run.started_at).toBe(job.record.steps[0].started_at);
    expect(job.record.job_steps?.map(({ name, tiers, exit_code: code }) => [name, tiers, code])).toEqual([
      ['echo private', [], 0],
      ['Lint', ['unit'], 0],
      ['echo private (2)', [], 0],
    ]);
    expect(job.summary).toMatch(/Green: 1 test passed[^]*UNAVAILABLE/);
    expect(readdirSync(join(job.outputs['output-directory'], 'logs'))).toEqual(['Lint.log']);
    expect(existsSync(job.main.addedPaths[0])).toBe(false);
  });

  test('annotates a failure in a checkout with a path, and names the steps that were skipped', async () => {
    const steps = [{ run: 'node --test', 'working-directory': 'src/shop/api' }, 'npx eslint .'];
    const job = await observe(steps, { files: { 'api/b.test.js': FAILING }, path: 'src/shop' });

    expect([job.code, ...placesOf(job)]).toEqual([1, 'error api/b.test.js:3']);
    expect(job.record.risks).toContain('The job skipped these steps: `npx eslint .`.');
    expect(job.record.tiers).toContainEqual({ name: 'lint', status: 'not-selected' });
  });

  test.each([
    'npm test | tee log',
    'npm test || echo "code $?"',
    'npm test | tee log\nif grep -q x log; then :; fi',
  ])('is red for the failure that `%s` hides', async (run) => {
    const job = await observe([run], { files: { ...files, 'b.test.js': FAILING } });

    expect([job.code, ...placesOf(job)]).toEqual([1, 'error b.test.js:3']);
    expect(job.record.reasons.join()).toContain('`shell: bash`');
  });

  test.each([
    'if node --test bad.js; then exit 1; fi',
    '! node --test bad.js',
    'node --test bad.js || [ $? = 1 ]',
    './expect-failure.sh',
  ])('expects the failure that `%s` tests for', async (run) => {
    const script = '#!/bin/sh\nnode --test bad.js && exit 1\nexit 0';
    const job = await observe(['npm test', run], {
      files: { ...files, 'bad.js': FAILING, 'expect-failure.sh': script },
    });

    expect([job.code, job.outputs.passed, job.outputs.failed]).toEqual([0, '1', '0']);
    expect(job.record.notes.join()).toContain('rounds cents');
  });

  test('names a failure that continue-on-error allows', async () => {
    const allowed = ['node --test bad.js', 'exit 3'].map((run) => ({ run, 'continue-on-error': true }));
    const job = await observe(['npm test', ...allowed], { files: { ...files, 'bad.js': FAILING } });

    expect([job.code, ...placesOf(job)]).toEqual([0, 'warning bad.js:3']);
    expect(job.record.risks.join('\n')).toMatch(
      /continue-on-error.*rounds cents[^]*exit 3: It exited with code 3/,
    );
  });

  test('counts each test once when the script runs them again, and calls one flaky', async () => {
    const flaky =
      "it('connects', () => require('fs').mkdirSync('tried', { recursive: true }) && assert.fail());";
    const job = await observe(['npm test || npm test'], {
      files: { ...files, 'b.test.js': nodeTests(flaky) },
    });

    expect(job.outputs).toMatchObject({ verdict: 'green', total: '2', passed: '2', flaky: '1' });
  });

  test('is red if no test at all was executed, and only warns of one empty runner', async () => {
    const skipped = { ...files, 'skipped.js': nodeTests("it.skip('adds', () => {});") };
    const alone = await observe(['node --test skipped.js'], { files: skipped });
    const beside = await observe(['node --test skipped.js', 'npm test'], { files: skipped });

    expect(alone.record.reasons).toEqual(['No test was executed: 1 test, all skipped.']);
    expect([beside.code, beside.record.risks.join()]).toEqual([0, expect.stringContaining('all skipped')]);
  });

  test('is red for a runner that never finished', async () => {
    const dies = nodeTests("it('dies', () => process.kill(process.pid, 'SIGKILL'));");
    const job = await observe(['npm test', 'node dies.js || true'], { files: { ...files, 'dies.js': dies } });

    expect(stepsOf(job)).toEqual(['npm test: unit passed', 'node dies.js || true: unit failed']);
  });

  test('gives each tier of one step its own result', async () => {
    const scripts = { test: 'node --test && eslint .' };
    const finding = 'a.test.js:2:7: Unused variable. [Error/no-unused-vars]';
    const job = await observe(['npm test'], {
      files: { ...files, 'package.json': { scripts }, ...eslint(finding) },
    });

    expect(stepsOf(job)).toEqual(['npm test: unit passed', 'npm test (lint): lint failed']);
    expect(placesOf(job)).toEqual(['error a.test.js:2']);
  });

  test('`tiers` needs a tool that really started, however it was reached', async () => {
    const lint = {
      'check.js': "require('child_process').execSync('node_modules/.bin/eslint .')",
      ...eslint(''),
    };
    const job = { files: { ...files, ...lint }, inputs: { tiers: 'lint' } };
    const skipped = await observe(
      ['if [ -n "$LINT" ]; then npx eslint .; fi\n[ -n "$LINT" ] && npx eslint .\n:'],
      job,
    );
    const reached = await observe(['node check.js'], job);

    expect(skipped.record.reasons).toEqual([expect.stringContaining('names lint, but no observed step')]);
    expect([reached.code, ...stepsOf(reached)]).toEqual([0, 'node check.js: lint passed']);
  });

  test('holds coverage to the target of tiergate.yml, and a job that measures none to nothing', async () => {
    const measured = {
      'tiergate.yml': 'coverage: { target: 95 }',
      'sum.js': 'exports.sum = () => 1;\nexports.other = () => {\n  return 2;\n};\n',
      'a.test.js': nodeTests("it('adds', () => require('./sum.js').sum());"),
    };
    const job = await observe(['node --test --experimental-test-coverage'], { files: measured });
    const other = await observe(['node --test'], { files: measured });

    expect(job.record.reasons).toEqual([expect.stringContaining('under the target of 95%')]);
    expect(other.code).toBe(0);
  });

  test('reads a report in a folder that git ignores', async () => {
    const { record } = await observe(['node --test && sh measure.sh'], {
      files: {
        '.gitignore': 'coverage/\n',
        'a.test.js': PASSING,
        'sum.js': '1;\n2;\n',
        'measure.sh': 'mkdir coverage\nnode write.js > coverage/lcov.info\n',
        'write.js': "console.log('SF:sum.js\\nDA:1,1\\nDA:2,0\\nend_of_record');",
      },
    });

    expect(record.coverage?.percent).toBe(50);
  });

  test('what another job checks is no risk, and a test file that no job runs is', async () => {
    const otherJobs = { rest: { steps: [{ run: 'node --test b.test.js' }, { run: 'npx eslint .' }] } };
    const all = { ...files, 'b.test.js': PASSING, 'c.test.js': PASSING };
    const { record } = await observe(['node --test a.test.js'], { files: all, otherJobs });

    expect(record.unrun_files).toEqual(['c.test.js']);
    expect(record.risks.join()).not.toMatch(/lint|b\.test/);
  });

  test.each([
    ['a step in no tier', ['exit 3'], undefined, /exit 3: It exited with code 3/],
    ['an action', ['npm test'], 'failure', /a step that Tiergate does not observe/],
    ['a cancellation', ['npm test'], 'cancelled', /The job was cancelled/],
  ])('is red when it fails through %s', async (_, steps, status, reason) => {
    const { record, code } = await observe(steps, { files, status });

    expect([code, record.run.cancelled]).toEqual([1, status === 'cancelled']);
    expect(record.reasons).toEqual([expect.stringMatching(reason)]);
  });

  test('says so when no step was observed', async () => {
    const job = await observe([{ run: 'npm test', shell: 'bash {0}' }], { files });

    expect(job.record.risks.join('\n')).toMatch(
      /No step of this job was observed[^]*not observed.*`npm test`/,
    );
    expect(job.annotations).toEqual([expect.objectContaining({ level: 'warning' })]);
  });

  test.each([
    ['with its workflow', {}],
    ['without it', { [CI]: 'on: push' }],
  ])('shows no secret of any step, %s', async (_, workflow) => {
    const expressions = { 'secrets.A': 'Zq8xLm3vTn7Kp2Rw', 'secrets.B': 'Hy5cVb9nMk4Jd6Fs' };
    const prints = nodeTests(
      "it('calls', () => assert.fail(`gave 500: ${require('fs').readFileSync('kept')}`));",
    );
    const steps = [
      { run: 'echo "$HOOK" >kept', env: { HOOK: '${{ secrets.A }}' } },
      'm=made-in-the-job; echo "::add-mask::$m"; echo $m >>kept',
      'echo ${{ secrets.B }} >>kept; npm test',
    ];
    const job = await observe(steps, { files: { ...files, 'a.test.js': prints, ...workflow }, expressions });
    const folder = job.outputs['output-directory'];
    const written = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.includes('.'))
      .map((name) => readFileSync(join(folder, name), 'utf8'));

    expect(job.record.test_results[0].error_message).toBe('gave 500: ***\n***\n***');
    expect([job.stdout, job.summary, ...written].join()).not.toMatch(/Zq8xLm3v|Hy5cVb9n/);
  });

  test('keeps apart the steps that run at once', async () => {
    const steps = [{ run: 'node --test a.test.js' }, { run: 'node --test b.test.js' }];
    const workflow = workflowOf([{ parallel: steps } as never]);
    const root = project({ [CI]: workflow, 'a.test.js': PASSING, 'b.test.js': FAILING });
    commit(root);
    const { main, PATH } = await startJob(root);
    const started = steps
      .toReversed()
      .map(({ run }) => startScript('tiergate observe {0}', run, root, { PATH }));
    await Promise.all(started.map(({ ended }) => ended));
    const { record } = await main.post({ 'INPUT_JOB-STATUS': 'failure' });

    expect(record.steps.map(({ id, status, counts }) => [id, status, counts?.total_tests])).toEqual([
      ['node --test a.test.js', 'passed', 1],
      ['node --test b.test.js', 'failed', 1],
    ]);
  });
});

test.each([
  ['install', 'true'],
  ['retries', '2'],
  ['prove', 'warn'],
])('the main step refuses %s, and still gives later steps their shell', async (name, value) => {
  const run = await action(project(), { mode: 'observe', [name]: value });

  expect([run.code, run.addedPaths.length]).toEqual([1, 1]);
  expect(run.record.reasons).toEqual([
    expect.stringMatching(`^${name} cannot be used with mode observe.*mode run`),
  ]);
});

test('the CLI has no job to observe', async () => {
  const { code, record } = await cliRecord(project(), ['--mode', 'observe']);

  expect([code, record.reasons]).toEqual([2, [expect.stringContaining('tiergate migrate')]]);
});
