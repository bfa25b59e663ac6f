import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { delimiter, extname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { nodeListener } from '../../../src/catalog/javascript/listener.js';
import { DIST } from '../../support/bundle.js';
import { project, scratchFolder } from '../../support/project.js';
import { MIXED_COUNTS, run, RUNNERS } from './suites.js';

const { mocha, 'node-test': nodeTest } = RUNNERS;

function attach(env: NodeJS.ProcessEnv) {
  const [scratch, results] = [scratchFolder(), scratchFolder()];
  const assets = join(DIST, 'listeners');
  const added = nodeListener.attach({
    assets,
    scratch,
    results,
    directory: scratch,
    env,
    scope: { kind: 'all' },
  });
  return { env: { ...env, ...added }, results };
}

function node(cwd: string, env: NodeJS.ProcessEnv, ...args: string[]) {
  return spawnSync('node', args, { cwd, env, encoding: 'utf8' });
}

const kindsIn = (folder: string) => readdirSync(folder).map(extname).sort();

describe('the runner is still heard', () => {
  test.each([
    ['when a script sets NODE_OPTIONS', mocha, { script: 'NODE_OPTIONS=--no-warnings mocha' }],
    ['when .npmrc does', mocha, { files: { '.npmrc': 'node-options=--no-warnings' } }],
    ['when its file is run by plain node', nodeTest, { script: 'node sum.test.mjs' }],
  ])('%s', async (_title, runner, variation) => {
    const { record } = await run(runner, variation);
    expect(record.steps).toMatchObject([{ results_from: 'listener', counts: MIXED_COUNTS }]);
  });

  test('from a folder with spaces and quotes in its name', async () => {
    const name = `it's a "temp" dir`;
    const env = { TMPDIR: join(project({ [`${name}/.keep`]: '' }), name) };
    const { record } = await run(mocha, { script: 'NODE_OPTIONS= mocha', env });
    expect(record.steps).toMatchObject([{ results_from: 'listener', counts: MIXED_COUNTS }]);
  });

  test('when a wrapper script calls one through its API and then starts another', async () => {
    const wrapper = `const { Mocha } = require('mocha');
      new Mocha().addFile('test/sum.js').run(() => require('child_process').spawnSync('mocha', { shell: true }));`;
    const { code, record } = await run(mocha, {
      script: 'node all.js',
      files: { 'all.js': wrapper },
      tier: {},
    });
    expect(record.execution_summary).toMatchObject({ total_tests: 8, failed: 2 });
    expect(code).toBe(1);
  });
});

describe('the preload', () => {
  const plain = { PATH: process.env.PATH, NODE_OPTIONS: '--no-warnings' };

  test("replaces an outer Tiergate's", () => {
    const outer = attach(plain);
    const inner = attach(outer.env);
    expect(inner.env.PATH?.split(delimiter).slice(1).join(delimiter)).toBe(plain.PATH);
    node(project({ 'a.js': "require('node:test').test('a', () => {});" }), inner.env, 'a.js');
    expect([kindsIn(outer.results), kindsIn(inner.results)]).toEqual([[], ['.jsonl', '.process']]);
  });

  test('leaves tests the environment that they would have had', () => {
    const check = `require('node:test').test('env', () => require('assert').deepEqual(
      [process.env.NODE_OPTIONS, process.env.PATH], ${JSON.stringify([plain.NODE_OPTIONS, plain.PATH])}));`;
    const { env, results } = attach(plain);
    expect(node(project({ 'a.test.js': check }), env, '--test').status).toBe(0);
    expect(kindsIn(results)).toEqual(['.jsonl', '.process']);
  });

  test("is not in node's coverage", () => {
    const root = project({ 'a.test.js': "require('node:test').test('a', () => {});" });
    const { stdout } = node(root, attach(plain).env, '--test', '--experimental-test-coverage');
    expect(stdout).toContain('all files');
    expect(stdout).not.toContain('preload');
  });

  test('does not take an exit event that a test emits for the end', async () => {
    const { code, record } = await run(mocha, { body: "test('a', () => { process.emit('exit', 0); });" });
    expect(record.execution_summary).toMatchObject({ total_tests: 1, passed: 1 });
    expect(code).toBe(0);
  });

  test('loads one file of ours into a process that is no runner', () => {
    const { stdout } = node(
      '.',
      attach(plain).env,
      '-p',
      'Object.keys(require.cache).map((f) => path.basename(f)).join()',
    );
    expect(stdout.trim()).toBe('tiergate-preload.cjs,preload.cjs');
  });

  test('stays out of a process that may not read it', () => {
    const flag = process.allowedNodeEnvironmentFlags.has('--permission')
      ? '--permission'
      : '--experimental-permission';
    expect(node('.', attach(plain).env, flag, '-p', '6 * 7')).toMatchObject({ status: 0, stdout: '42\n' });
  });

  test('leaves a runner alone whose hook is gone, and its console is read', async () => {
    const files = {
      'future/lib/mocha.js':
        'module.exports = Object.freeze({ run: () => console.log("  3 passing (1ms)") });',
      'future/mocha': "#!/usr/bin/env node\nrequire('./lib/mocha.js').run();",
    };
    const { code, record } = await run(mocha, { script: 'future/mocha', files, tier: {} });
    expect(record.steps).toMatchObject([{ results_from: 'console', counts: { passed: 3 } }]);
    expect(code).toBe(0);
  });
});
