import type { ChildProcess } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { action, cliRecord } from '../support/bundle.js';
import {
  bystander,
  describePosix,
  endAfterwards,
  isAlive,
  pidIn,
  STUBBORN,
  until,
} from '../support/processes.js';
import { project, scratchFolder, writeFiles, type Files } from '../support/project.js';

// The lifecycle as a workflow meets it: through the bundle.

const configured = (tiers: object, files: Files = {}, more: object = {}) =>
  project({
    'tiergate.yml': { version: 1, detect: false, tiers, ...more },
    'stubborn.sh': STUBBORN,
    ...files,
  });
const read = (root: string, file: string) => readFileSync(join(root, file), 'utf8');
const stubbornPids = async (root: string) =>
  [await pidIn(root, 'child.pid'), await pidIn(root, 'grandchild.pid')].map(endAfterwards);

/** Starts a run, and signals it once its stubborn step is under way. */
async function interrupted<Result>(
  root: string,
  signal: NodeJS.Signals,
  start: (started: (child: ChildProcess) => void) => Promise<Result>,
) {
  let main: ChildProcess | undefined;
  const running = start((child) => (main = child));
  const pids = await stubbornPids(root);
  main!.kill(signal);
  return { pids, result: await running };
}

test('nothing is set up while any requirement is missing, and the other steps still run', async () => {
  const root = configured({
    unit: 'touch unit-ran',
    integration: { run: 'true', setup: 'touch set-up', teardown: 'touch torn-down' },
    e2e: {
      run: 'true',
      setup: 'touch set-up',
      requires: { tools: { 'no-such-tool': '>=1' }, env: ['NO_SUCH_VARIABLE'] },
    },
  });
  const { code, record } = await cliRecord(root);
  expect([code, ...record.steps.map(({ status }) => status)]).toEqual([1, 'passed', 'blocked', 'blocked']);
  expect(record.steps[2].reasons.join(' ')).toMatch(/no-such-tool.*NO_SUCH_VARIABLE/);
  expect(readdirSync(root).sort()).toEqual(['stubborn.sh', 'tiergate.yml', 'unit-ran']);
});

test('missing evidence is partial and green; a failed verification is red and shows what remains', async () => {
  const partial = await cliRecord(
    configured({ e2e: { run: 'true', evidence: ['*.png'], teardown: 'true' } }),
  );
  expect(partial.code).toBe(0);
  expect(partial.record.steps[0]).toMatchObject({
    status: 'partial',
    lifecycle: { teardown: 'not-verified' },
  });

  const verify = 'echo "container db-$((6 * 7)) remains"; exit 1';
  const root = configured({ e2e: { run: 'true', teardown: 'true', 'verify-teardown': verify } });
  const { code, summary, record } = await action(root, {}, { env: { TMPDIR: scratchFolder() } });
  expect([code, record.steps[0].lifecycle?.teardown]).toEqual([1, 'failed']);
  expect(summary).toContain('container db-42 remains');
  expect(existsSync(record.steps[0].lifecycle!.kept_folder!)).toBe(true);
});

describePosix('a run that is interrupted', () => {
  const tiers = {
    unit: 'true',
    e2e: { run: './stubborn.sh', teardown: 'echo down >> torn-down' },
    lint: 'touch linted',
  };

  test.each(['SIGINT', 'SIGTERM'] as const)(
    'by %s is red, reports what finished and tears down',
    async (signal) => {
      const [root, stranger] = [configured(tiers), bystander()];
      const { pids, result } = await interrupted(root, signal, (started) => action(root, {}, { started }));
      expect([result.code, result.outputs.verdict, result.record.steps[0].status]).toEqual([
        1,
        'red',
        'passed',
      ]);
      expect(result.summary).toMatch(/cancelled/);
      expect([...pids, stranger].map(isAlive)).toEqual([false, false, true]);
      expect((await result.post()).code).toBe(0);
      expect([read(root, 'torn-down'), existsSync(join(root, 'linted'))]).toEqual(['down\n', false]);
    },
  );

  test('on the command line finishes a slow teardown itself', async () => {
    const teardown = '[ -e began ] || { touch began; sleep 600; }; echo down >> torn-down';
    const root = configured({ e2e: { run: './stubborn.sh', teardown } });
    const { result } = await interrupted(root, 'SIGINT', (started) => cliRecord(root, [], { started }));
    expect([result.code, result.record.verdict, read(root, 'torn-down')]).toEqual([1, 'red', 'down\n']);
  });

  test('by SIGKILL is cleaned up by post, with its server up and its secrets kept', async () => {
    const e2e = {
      setup: '(while :; do echo serving; touch beat; sleep 0.05; done) & echo $! > server.pid',
      run: 'echo "$TIERGATE_RUN_ID" > "$TIERGATE_SCRATCH/id"; ./stubborn.sh',
      teardown:
        'kill -0 $(cat server.pid); grep "$TIERGATE_RUN_ID" "$TIERGATE_SCRATCH/id" >> torn-down; echo "dsn=$DATABASE"',
      'verify-teardown': 'exit 3',
    };
    const [root, stranger] = [configured({ e2e }, {}, { redact: ['DATABASE'] }), bystander()];
    const env = { DATABASE: 'listed-secret', TMPDIR: scratchFolder() };
    const { pids, result } = await interrupted(root, 'SIGKILL', (started) =>
      action(root, {}, { started, env }),
    );
    const server = endAfterwards(await pidIn(root, 'server.pid'));
    writeFiles(root, { beat: 'old' });
    const lastBeat = statSync(join(root, 'beat')).mtimeMs;
    await until(() => statSync(join(root, 'beat')).mtimeMs > lastBeat || !isAlive(server));
    expect(pids.map(isAlive)).toEqual([true, true]);

    const post = await result.post();
    expect([...pids, server, stranger].map(isAlive)).toEqual([false, false, false, true]);
    expect(post.stdout).toContain('dsn=***\n');
    expect(post.stdout).toMatch(/^::error.*verify-teardown of e2e\S* exited with code 3/m);
    expect([post.code, (await result.post()).code]).toEqual([1, 0]);
    expect(read(root, 'torn-down')).toMatch(/^tg\w+\n$/);
  });
});

test('no secret reaches the log, the summary, an annotation or a kept file', async () => {
  const env = {
    DEPLOY_TOKEN: 'named*secret_<1>',
    DATABASE: 'listed-secret-2',
    PRIVATE_KEY: 'first-line-secret\nsecond-line-secret',
  };
  const suite = `
    const { test } = require('node:test');
    const { writeFileSync } = require('node:fs');
    const asked = ['asked', 'secret', 3].join('-');
    console.log('::add-mask::' + asked);
    const { DEPLOY_TOKEN, DATABASE, PRIVATE_KEY } = process.env;
    const all = [DEPLOY_TOKEN, DATABASE, PRIVATE_KEY, 'redis://u:url-' + 'secret-4@db', 'Cookie: s=cookie-' + 'secret-5'].join(' ');
    writeFileSync('page.html', all + '\\n' + asked);
    test('logs in with ' + DEPLOY_TOKEN, () => require('node:assert').strictEqual(all, DATABASE));
    test('is cut', () => { throw new Error('x'.repeat(990) + DATABASE.repeat(1000)); });`;
  const unit = {
    run: 'echo "::add-mask::asked-$(echo secret)-3"; node --test',
    evidence: ['*.html'],
    teardown: 'echo "$PRIVATE_KEY $DATABASE"; exit 1',
  };
  const root = configured(
    { unit },
    { 'login.test.js': suite },
    { redact: ['DATABASE'], export: ['junit', 'ctrf'] },
  );
  const result = await action(root, {}, { env: { ...env, TMPDIR: scratchFolder() } });
  expect([result.outputs.failed, result.annotations.length > 0]).toEqual(['2', true]);

  const folder = result.outputs['output-directory'];
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    statSync(join(folder, file)).isFile(),
  );
  expect(files.filter((file) => /page\.html|results\.json|teardown\.log/.test(file))).toHaveLength(3);
  const outlets = {
    // The runner takes these lines as commands and does not show them.
    log: result.stdout.replace(/^::add-mask::.*$/gm, '') + result.stderr,
    summary: result.summary,
    ...Object.fromEntries(files.map((file) => [file, read(folder, file)])),
  };
  const leaks = Object.entries(outlets).flatMap(([name, text]) =>
    (text.match(/named\\?[*-]|listed-|(?:line|asked|url|cookie)-secret/g) ?? []).map(
      (leak) => `${name}: ${leak}`,
    ),
  );
  expect([...new Set(leaks)]).toEqual([]);
});
