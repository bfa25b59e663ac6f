import type { ChildProcess } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { action, post } from '../support/bundle.js';
import { until } from '../support/processes.js';
import { project } from '../support/project.js';
import { eventEnv, junitFiles, MERGE_SHA, ofLevel, pullRequest } from './scenes.js';

const report = { mode: 'report', reports: 'junit.xml' };

function script(source: string) {
  return [project({ 'script.cjs': source }), { command: 'node script.cjs' }] as const;
}

/** The lines that the runner would read for commands. */
function obeyedLines(stdout: string) {
  return stdout.replace(/^::stop-commands::(.+)\n[\s\S]*?^::\1::\n/gm, '').split(/[\r\n]/);
}

/** Once: the words come again when the action quotes the step's last lines. */
function signalOn(words: string, signal: NodeJS.Signals) {
  return (child: ChildProcess) =>
    child.stdout?.on('data', (text: string) => text.includes(words) && !child.killed && child.kill(signal));
}

describe('the outlets', () => {
  test('of a red run are all written', async () => {
    const run = await action(project(junitFiles(2)), report);

    expect(run.code).toBe(1);
    expect(run.outputs).toMatchObject({
      verdict: 'red',
      total: '3',
      passed: '1',
      failed: '2',
      errors: '0',
      coverage: '',
      matrix: '',
    });
    expect(run.summary).toContain(`https://github.example/acme/shop/blob/${MERGE_SHA}/cart.test.js#L2`);
    expect(run.summary).toBe(readFileSync(join(run.outputs['output-directory'], 'test-report.md'), 'utf8'));
    expect(run.annotations).toMatchObject(
      [1, 2].map((line) => ({ level: 'error', file: 'cart.test.js', line })),
    );
  });

  test('give no count that was not measured', async () => {
    const run = await action(...script(''));

    expect(run.code).toBe(0);
    expect(run.outputs).toMatchObject({ verdict: 'green', total: '', passed: '', failed: '', flaky: '' });
    expect(run.outputs.unavailable).toBe('typecheck,integration,e2e,coverage,lint,mutation');
  });

  test('that cannot be written are a warning', async () => {
    const run = await action(project(junitFiles(0)), report, {
      env: { GITHUB_STEP_SUMMARY: 'missing/summary.md' },
    });

    expect(run).toMatchObject({
      code: 0,
      annotations: [{ level: 'warning', message: expect.stringContaining('job summary') }],
    });
  });

  test.each(['check', 'comment'])('give the cause and the remedy of a wrong `%s`', async (name) => {
    const run = await action(project(junitFiles(0)), { ...report, [name]: 'yes' });

    expect(run.code).toBe(1);
    expect(run.record.completion).toMatchObject({
      error_category: 'VALIDATION_ERROR',
      error: expect.stringContaining('"yes"'),
    });
    expect(run.summary).toContain(`\`${name}: true\``);
    expect(run.annotations).toMatchObject([
      { level: 'error', message: expect.stringContaining(`${name}: true`) },
    ]);
  });
});

describe('the job', () => {
  test('gives the record its name and its place in the matrix', async () => {
    const matrix = {
      'INPUT_JOB-MATRIX': '{"os":"macos","with":{"node":24}}',
      'INPUT_JOB-INDEX': '0',
      'INPUT_JOB-TOTAL': '3',
    };
    const env = {
      ...matrix,
      GITHUB_RUN_ID: '55',
      GITHUB_RUN_ATTEMPT: '2',
      GITHUB_ACTION: '__acme_tiergate_2',
    };
    const { record } = await action(project(junitFiles(0)), report, { env });

    expect(record.run.name).toBe('test (macos, 24, step 2)');
    expect(record.run.job).toEqual({ run_id: '55', attempt: 2, job: 'test', index: 0, total: 3 });
  });

  test("is named after a plan's leg, and not after its id", async () => {
    const env = { 'INPUT_JOB-MATRIX': '{"leg":"web-1a2b.1of2","name":"web","directory":"web"}' };

    expect((await action(project(junitFiles(0)), report, { env })).record.run.name).toBe('test (web)');
  });

  test("is warned if it runs a fork's code under pull_request_target", async () => {
    const run = await action(...script(''), {
      env: eventEnv('pull_request_target', pullRequest({ from: 'someone/shop' })),
    });

    expect(ofLevel('warning', run)[0].message).toContain('pull_request_target');
  });
});

describe('the log', () => {
  test('lets no output issue a command, on either stream or in the closing text', async () => {
    const lines = '::error::forged\\n  ::warning::forged\\rtext ##[error]forged\\n::endgroup::forged';
    const run = await action(
      ...script(`console.error('${lines}'); process.stdout.write('${lines}'); process.exitCode = 1;`),
    );
    const forged = obeyedLines(run.stdout).filter((line) => line.includes('forged'));

    expect(run.stdout).toContain('text ##[error]forged');
    expect(run.stderr).toBe('');
    expect(forged.filter((line) => !line.startsWith('::error title='))).toEqual([]);
    expect(obeyedLines(run.stdout).filter((line) => /^::(end)?group::/.test(line))).toHaveLength(2);
  });

  test('has the problem matchers removed before any output', async () => {
    const { stdout } = await action(...script("console.log('a.go:1:2: wrong')"));

    expect(stdout).toMatch(/^::remove-matcher owner=go::$[\s\S]*^a\.go:1:2: wrong$/m);
  });

  test('passes on a mask that a child asks for, and then stops commands again', async () => {
    const run = await action(
      ...script("console.log('before\\n::add-mask::hidden-value-123\\n::error::forged hidden-value-123')"),
    );

    expect(run.stdout.split('\n').filter((line) => line.includes('hidden-value-123'))).toEqual([
      '::add-mask::hidden-value-123',
    ]);
    expect(obeyedLines(run.stdout)).toContain('::add-mask::hidden-value-123');
    expect(run.annotations).toEqual([]);
  });

  test('loses nothing to a slow reader', async () => {
    const started = (child: ChildProcess) =>
      child.stdout?.on('data', () => {
        child.stdout?.pause();
        setTimeout(() => child.stdout?.resume(), 5);
      });
    const run = await action(
      ...script("for (let n = 0; n < 20000; n++) console.log('row', n, 'x'.repeat(100))"),
      { started },
    );

    expect(run.stdout.match(/^row \d+ x{100}$/gm)).toHaveLength(20_000);
    expect(run.stdout).toContain('Green');
  });
});

test("a command gets the user's variables and those that it requires, and none of the action's", async () => {
  const required = ['ACTIONS_ID_TOKEN_REQUEST_TOKEN', 'ACTIONS_RESULTS_URL'];
  const users = ['INPUT_DIR', 'STATE_BUCKET'];
  const root = project({
    'names.cjs': `const names = Object.keys(process.env).filter((name) => /^(INPUT|STATE|ACTIONS)_/.test(name));
      require('fs').appendFileSync('names', names.sort() + '\\n');`,
    'tiergate.yml': {
      version: 1,
      build: 'node names.cjs',
      tiers: { e2e: { run: 'node names.cjs', teardown: 'node names.cjs', requires: { env: required } } },
    },
  });
  const names = [...required, ...users, 'ACTIONS_RUNTIME_TOKEN', 'STATE_teardowns'];
  await action(root, {}, { env: Object.fromEntries(names.map((name) => [name, 'x'])) });

  expect(readFileSync(join(root, 'names'), 'utf8')).toBe(`${[...required, ...users]}\n`.repeat(3));
});

describe('a job that is ended', () => {
  const suite = () =>
    project({
      'wait.cjs': "console.log('now', 'waiting'); setInterval(() => console.log('.'), 100);",
      'down.cjs': "require('fs').appendFileSync('torn-down', 'once');",
      'tiergate.yml': 'version: 1\ntiers:\n  e2e: { run: node wait.cjs, teardown: node down.cjs }\n',
    });

  test.each(['SIGINT', 'SIGTERM'] as const)(
    'by %s is red in every outlet, and is torn down once',
    async (signal) => {
      const root = suite();
      const run = await action(root, {}, { started: signalOn('now waiting', signal) });

      expect(run).toMatchObject({
        code: 1,
        outputs: { verdict: 'red' },
        summary: expect.stringContaining('cancelled'),
      });
      expect((await run.post()).code).toBe(0);
      expect(readFileSync(join(root, 'torn-down'), 'utf8')).toBe('once');
    },
  );

  // As in a container job.
  if (process.platform !== 'win32')
    test('by no signal is ended by the post step, and torn down once', async () => {
      const root = suite();
      const GITHUB_STATE = join(project({ state: '' }), 'state');
      let log = '';
      const started = (child: ChildProcess) => child.stdout?.on('data', (text) => (log += text));
      const running = action(root, {}, { started, env: { GITHUB_STATE } });
      await until(() => log.includes('now waiting'));

      expect((await post(root, GITHUB_STATE)).code).toBe(0);
      expect((await running).summary).toContain('cancelled');
      expect(readFileSync(join(root, 'torn-down'), 'utf8')).toBe('once');
    });

  test('by SIGKILL is torn down by the post step', async () => {
    const root = suite();
    const run = await action(root, {}, { started: signalOn('now waiting', 'SIGKILL') });

    expect(existsSync(join(root, 'torn-down'))).toBe(false);
    expect((await run.post()).code).toBe(0);
    expect(readFileSync(join(root, 'torn-down'), 'utf8')).toBe('once');
  });
});
