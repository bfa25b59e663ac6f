import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Executor } from '../../src/step/executor.js';
import { runPreparation } from '../../src/step/prepare/preparations.js';
import { finishTeardowns } from '../../src/step/teardown-journal.js';
import { bystander, describePosix, isAlive, pidIn, STUBBORN, until } from '../support/processes.js';
import { project, writeFiles } from '../support/project.js';
import { contextIn, stepOf } from './fixtures.js';

const note = (word: string) => `echo ${word} >> order`;
const orderIn = (root: string) => readFileSync(join(root, 'order'), 'utf8').trim().split('\n');
const PHASES = {
  setup: note('setup'),
  onFailure: note('on-failure'),
  teardown: note('teardown'),
  verifyTeardown: note('verify'),
};
const PRINT_ENV = [process.execPath, '-e', 'fs.writeFileSync("env.json", JSON.stringify(process.env))'];
const envIn = (root: string) => JSON.parse(readFileSync(join(root, 'env.json'), 'utf8'));

describe('the lifecycle', () => {
  test.each([
    ['passes', note('run'), {}, ['setup', 'run', 'teardown', 'verify']],
    ['fails', `${note('run')}; exit 1`, {}, ['setup', 'run', 'on-failure', 'teardown', 'verify']],
    ['cannot be set up', note('run'), { setup: 'exit 1' }, ['on-failure', 'teardown', 'verify']],
  ])('of a step that %s', async (_title, command, more, order) => {
    const root = project();
    const { run, seen } = contextIn(root);
    expect(await run(stepOf(command, { ...PHASES, ...more }))).toMatchObject({ keptFolder: null });
    expect(orderIn(root)).toEqual(order);
    expect(existsSync(seen.journal)).toBe(false);
  });

  test('tears down even after a fault of our own', async () => {
    const root = project();
    const broken = stepOf('true', { ...PHASES, reports: null as never });
    await expect(contextIn(root).run(broken)).rejects.toThrow('not iterable');
    expect(orderIn(root)).toEqual(['setup', 'teardown', 'verify']);
  });

  test.each(['teardown', 'verifyTeardown'] as const)(
    'a failed %s keeps the folder, and is not repeated',
    async (phase) => {
      const root = project();
      const { run, seen, context, output } = contextIn(root);
      const failing = `${note('failing')}; echo db-1 remains; exit 1`;
      const lifecycle = await run(stepOf('touch "$TIERGATE_SCRATCH/state"', { [phase]: failing }));
      expect(lifecycle[phase]).toMatchObject({ exitCode: 1, tail: 'db-1 remains' });
      expect(readdirSync(lifecycle.keptFolder!)).toEqual(['state']);
      expect(await finishTeardowns(seen.journal, { env: context.host.env, output })).toEqual([]);
      expect(orderIn(root)).toEqual(['failing']);
      rmSync(dirname(lifecycle.keptFolder!), { recursive: true });
    },
  );

  test('each command and each attempt has a log of its own', async () => {
    const directory = project();
    const { context, output, kept } = contextIn(directory);
    const { cancel } = context.host;
    const work = { id: 'e2e:apps/web', directory, additions: { variables: {}, path: [] }, timeoutMs: 60_000 };
    const executor = Executor.open({ ...work, owed: { teardown: 'true' } }, context, output);
    await executor.run('setup', 'true', { cancel });
    for (const N of ['1', '2']) await executor.run('run', 'echo "attempt $N"', { cancel, extraEnv: { N } });
    await executor.cleanUp(cancel);
    expect(readdirSync(join(context.outputDirectory, 'logs')).sort()).toEqual(
      ['log', 'retry-1.log', 'setup.log', 'teardown.log'].map((ending) => `e2e-apps--web.${ending}`),
    );
    expect(String(kept('logs/e2e-apps--web.retry-1.log'))).toBe('attempt 2\n');
  });
});

describe("a child's environment", () => {
  const withheld = [
    'ACTIONS_RESULTS_URL',
    'ACTIONS_RUNTIME_TOKEN',
    'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
    'GITHUB_STATE',
  ];
  const host = { ...Object.fromEntries(withheld.map((name) => [name, 'x'])), RUNNER_TRACKING_ID: 'kept' };

  test("has the step's variables and ours, and none of the runner's tokens", async () => {
    const root = project();
    const step = stepOf(
      PRINT_ENV,
      { env: { A: 'step' } },
      { env: { A: 'profile', B: 'profile' }, path: ['bin'] },
    );
    const { runId } = await contextIn(root, host).run(step);
    const env = envIn(root);
    expect(env).toMatchObject({
      A: 'step',
      B: 'profile',
      CI: 'true',
      RUNNER_TRACKING_ID: 'kept',
      TIERGATE_RUN_ID: runId,
    });
    expect(env.PATH.startsWith(join(root, 'bin'))).toBe(true);
    expect(withheld.filter((name) => name in env)).toEqual([]);
    expect(runId).toMatch(/^[a-z][a-z0-9]{13}$/);
    expect(existsSync(env.TIERGATE_SCRATCH)).toBe(false);
  });

  test('is scrubbed for an install too, and a CI that is set stays', async () => {
    const root = project({ 'web/package.json': '{}' });
    const { context, output } = contextIn(root, { ...host, CI: 'false' });
    const preparation = { directory: 'web', command: PRINT_ENV, env: { A: '1' } };
    await runPreparation({ id: 'install', preparation, timeoutMs: 60_000, output }, context);
    expect(envIn(join(root, 'web'))).toMatchObject({ A: '1', CI: 'false' });
    expect(envIn(join(root, 'web'))).not.toHaveProperty('ACTIONS_RUNTIME_TOKEN');
  });

  test('lets a script write to the command files, but not to the real ones', async () => {
    const root = project({ output: '', summary: '' });
    const { run } = contextIn(root, {
      GITHUB_OUTPUT: join(root, 'output'),
      GITHUB_STEP_SUMMARY: join(root, 'summary'),
    });
    const { result } = await run(
      stepOf('echo verdict=green >> "$GITHUB_OUTPUT"; echo x >> "$GITHUB_STEP_SUMMARY"'),
    );
    expect(result?.exitCode).toBe(0);
    expect(['output', 'summary'].map((file) => readFileSync(join(root, file), 'utf8'))).toEqual(['', '']);
  });
});

describePosix('processes', () => {
  test('a log that its own command removes is kept whole', async () => {
    const { run, context, kept } = contextIn(project());
    await run(stepOf(`echo before; rm -r '${context.outputDirectory}'; echo after`));
    expect(String(kept('logs/e2e.log'))).toBe('before\nafter\n');
  });

  const SERVER = '(while :; do seq 1 20000; echo beat >> beats; sleep 0.05; done) & echo $! > server.pid';
  const SERVER_WORKS =
    'rm -f beats; until [ -s beats ] && [ $(wc -l < beats) -ge 3 ]; do kill -0 $(cat server.pid); sleep 0.05; done';

  test('a talkative server from the set-up lives until the teardown is over', async () => {
    const root = project();
    const { run, kept } = contextIn(root);
    const lifecycle = await run(stepOf(SERVER_WORKS, { setup: SERVER, teardown: SERVER_WORKS }));
    expect(lifecycle).toMatchObject({ result: { exitCode: 0, tail: '' }, teardown: { exitCode: 0 } });
    expect(isAlive(await pidIn(root, 'server.pid'))).toBe(false);
    expect(String(kept('logs/e2e.setup.log')).match(/^20000$/gm)!.length).toBeGreaterThanOrEqual(6);
  });

  test('a teardown that leaves the server running does not pass its verification', async () => {
    const options = {
      setup: 'sleep 600 >&- 2>&- & echo $! > pid',
      teardown: 'true',
      verifyTeardown: '! kill -0 $(cat pid)',
    };
    const { verifyTeardown, keptFolder } = await contextIn(project()).run(stepOf('true', options));
    expect(verifyTeardown?.exitCode).toBe(1);
    rmSync(dirname(keptFolder!), { recursive: true });
  });

  test.each(['timedOut', 'cancelled'])(
    '%s: the tree is gone, the teardown ran, strangers are untouched',
    async (how) => {
      const root = project({ 'stubborn.sh': STUBBORN });
      const [stranger, strangeFolder] = [bystander(), project({ file: '' })];
      const { run, cancel } = contextIn(root);
      const step = stepOf(`echo ${strangeFolder} ${stranger}; ./stubborn.sh`, { teardown: note('teardown') });
      const running = run(how === 'timedOut' ? { ...step, timeoutMs: 1000 } : step);
      const pids = [await pidIn(root, 'child.pid'), await pidIn(root, 'grandchild.pid')];
      if (how === 'cancelled') cancel();
      expect(await running).toMatchObject({
        result: { [how]: true, tail: expect.stringContaining('partial output') },
        keptFolder: null,
      });
      expect([...pids, stranger].map(isAlive)).toEqual([false, false, true]);
      expect([orderIn(root), readdirSync(strangeFolder)]).toEqual([['teardown'], ['file']]);
    },
  );

  test('a teardown that does not fit a cancellation is finished later, once, with its server still up', async () => {
    const root = project();
    const { run, cancel, seen, context, output } = contextIn(root, { API_TOKEN: 'host-secret-1' });
    const running = run(
      stepOf('echo ::add-mask::asked-secret-2; echo $$ > run.pid; sleep 600', {
        setup: 'sleep 600 >&- 2>&- & echo $! > server.pid',
        teardown: `[ -e quick ] || sleep 600; kill -0 $(cat server.pid); echo "$API_TOKEN" asked-secret-$((1 + 1)); ${note('$TIERGATE_RUN_ID')}`,
        verifyTeardown: note('verify'),
      }),
    );
    await until(() => seen.masks.length);
    cancel();
    const { runId, teardown, verifyTeardown, keptFolder } = await running;
    expect([teardown?.cancelled, verifyTeardown, existsSync(keptFolder!)]).toEqual([true, null, true]);
    expect(readFileSync(seen.journal, 'utf8')).not.toMatch(/host-secret-1|asked-secret-2/);

    writeFiles(root, { quick: '' });
    for (let time = 0; time < 2; time++)
      expect(await finishTeardowns(seen.journal, { env: context.host.env, output })).toEqual([]);
    expect(orderIn(root)).toEqual([runId, 'verify']);
    expect(seen.live).toContain('\n*** ***\n');
    expect([isAlive(await pidIn(root, 'server.pid')), existsSync(keptFolder!)]).toEqual([false, false]);
  });

  test('a step that is cancelled before it begins is neither set up nor torn down', async () => {
    const root = project();
    const { run, cancel } = contextIn(root);
    cancel();
    expect(await run(stepOf('true', PHASES))).toMatchObject({
      setup: { cancelled: true },
      teardown: null,
      keptFolder: null,
    });
    expect(readdirSync(root)).toEqual([]);
  });
});
