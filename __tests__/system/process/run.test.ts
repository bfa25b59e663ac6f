import { chmodSync, existsSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import type { Command } from '../../../src/model/command.js';
import { runProcess, type ProcessRequest } from '../../../src/system/process/run.js';
import { Redactor } from '../../../src/system/redaction.js';
import { describeWith } from '../../support/needs.js';
import {
  bystander,
  describePosix,
  endAfterwards,
  isAlive,
  pidIn,
  STUBBORN,
  until,
} from '../../support/processes.js';
import { project, scratchFolder } from '../../support/project.js';

const node = (script: string) => [process.execPath, '-e', script];
const waitFor = (file: string) => `until [ -e ${file} ]; do sleep 0.02; done`;

function start(command: Command, more: Partial<ProcessRequest> = {}) {
  const controller = new AbortController();
  const seen = { live: '', masks: [] as string[] };
  const log = join(scratchFolder(), 'logs', 'step.log');
  const finished = runProcess({
    command,
    log,
    directory: scratchFolder(),
    env: { PATH: process.env.PATH },
    redactor: Redactor.fromEnvironment({}, [], ['s3cr3t-value']),
    mask: (secret) => seen.masks.push(secret),
    output: (text) => void (seen.live += text),
    timeoutMs: 120_000,
    cancel: controller.signal,
    patienceOnCancelMs: 100,
    ...more,
  }).then(async (process) => {
    await process.release('group');
    return { ...process.result, ...seen, logged: readFileSync(log, 'utf8') };
  });
  return Object.assign(finished, { seen, cancel: () => controller.abort() });
}

describe('starting', () => {
  test('a list never sees a shell', async () => {
    const { logged } = await start([...node('console.log(process.argv[1])'), '$HOME * && `a`']);
    expect(logged).toBe('$HOME * && `a`\n');
  });

  test.each([
    ['exit 3', 3],
    ['false | cat', 1],
    ['false\necho went on', 1],
    ['A=4 bash -c "exit \\$A"', 4],
    ['cat', 0],
  ])('%j exits with %d', async (command, exitCode) => {
    expect(await start(command)).toMatchObject({ exitCode, logged: '', startError: null });
  });

  test.each([
    ['no-such-tool --all', '`no-such-tool` was not found on PATH.'],
    ['./gone.sh', '`./gone.sh` does not exist.'],
    [['npm test'], '`npm test` was not found: in a list, each argument is an item of its own.'],
    [[], 'The command is empty.'],
  ])('%j cannot start', async (command, startError) => {
    expect(await start(command)).toMatchObject({
      exitCode: null,
      startError,
      tail: startError,
      cancelled: false,
    });
  });

  test('nor can a command in a directory that is missing', async () => {
    const { startError } = await start('ls', { directory: join(scratchFolder(), 'gone') });
    expect(startError).toMatch(/gone does not exist/);
  });
});

describePosix('starting a script', () => {
  const directory = project({
    'bin/tool': '#!/bin/sh\necho mine',
    'crlf.sh': '#!/bin/sh\r\n',
    'plain.sh': '',
  });

  test("looks on the command's own PATH", async () => {
    const env = { PATH: `${join(directory, 'bin')}${delimiter}/bin` };
    expect(await start('tool', { env })).toMatchObject({ exitCode: 0, logged: 'mine\n' });
  });

  test('names a missing permission and a broken first line', async () => {
    chmodSync(join(directory, 'plain.sh'), 0o644);
    expect((await start('./plain.sh', { directory })).startError).toContain('chmod +x');
    expect((await start('./crlf.sh', { directory })).startError).toContain('CRLF');
  });

  test('it may write to /dev/stdout and /dev/stderr', async () => {
    const result = await start('echo out > /dev/stdout; echo err > /dev/stderr');
    expect([result.exitCode, result.logged.split('\n').sort()]).toEqual([0, ['', 'err', 'out']]);
  });
});

describe('output', () => {
  test('an unfinished line shows live, and stays whole in the log', async () => {
    const directory = scratchFolder();
    const running = start(
      `printf 'dots ...'; ${waitFor('seen')}; echo warning >&2; ${waitFor('more')}; echo ' done'`,
      { directory },
    );
    await until(() => running.seen.live === 'dots ...');
    await start('touch seen', { directory });
    await until(() => running.seen.live.includes('warning'));
    await start('touch more', { directory });
    expect(await running).toMatchObject({
      live: 'dots ...\nwarning\n done\n',
      logged: 'warning\ndots ... done\n',
    });
  });

  test('characters and secrets survive being written byte by byte', async () => {
    const script = `(async () => { for (const byte of Buffer.from('é😀 s3cr3t-value s3c')) {
      fs.writeSync(1, Buffer.of(byte)); await new Promise((go) => setTimeout(go, 3)); } })()`;
    expect(await start(node(script))).toMatchObject({ logged: 'é😀 *** s3c', live: 'é😀 *** s3c\n' });
  });

  test('a request to mask is honoured on both streams and never printed', async () => {
    const result = await start('echo ::add-mask::made-up-now; echo "got made-up-now" >&2');
    expect(result).toMatchObject({ masks: ['made-up-now'], logged: 'got ***\n', live: 'got ***\n' });
  });

  test('the tail is the last lines, without colours or a secret that they had split', async () => {
    const { tail } = await start(String.raw`seq 1 5000; printf 's3cr3t\033[7m-value\033[0m\n'`);
    expect(tail.split('\n')).toHaveLength(40);
    expect(tail).toMatch(/5000\n\*\*\*$/);
  });

  test.each(['x'.repeat(63) + '\\n', 'x'.repeat(64)])(
    'a slow reader holds the child back (%#)',
    async (line) => {
      const directory = scratchFolder();
      let catchUp = () => {};
      const stuck = new Promise<void>((done) => (catchUp = done));
      let given = 0;
      const output = (text: string) => ((given += text.length), stuck);
      const script = `process.stdout.write('${line}'.repeat(2 ** 19), () => fs.writeFileSync('written', ''))`;
      const running = start(node(script), { directory, output });
      await until(() => given > 0);
      await sleep(300);
      expect([given < 2 ** 23, existsSync(join(directory, 'written'))]).toEqual([true, false]);
      catchUp();
      expect(statSync((await running).log).size).toBe(2 ** 25);
      expect(given).toBeGreaterThanOrEqual(2 ** 25);
    },
  );
});

describePosix('ending', () => {
  test('death by signal is named', async () => {
    expect(await start('kill -KILL $$')).toMatchObject({
      exitCode: null,
      signal: 'SIGKILL',
      timedOut: false,
    });
  });

  test('a grandchild that holds the pipes does not hold us, and is ended', async () => {
    const directory = scratchFolder();
    const result = await start('sleep 600 & echo $! > pid; printf done', { directory });
    expect(result).toMatchObject({ exitCode: 0, logged: 'done' });
    expect(isAlive(await pidIn(directory, 'pid'))).toBe(false);
  });

  test('a timeout stays one even if the command then exits with 0', async () => {
    const result = await start(`trap 'echo bye; exit 0' TERM; sleep 600 & wait`, { timeoutMs: 1000 });
    expect(result).toMatchObject({ exitCode: 0, timedOut: true, logged: 'bye\n' });
  });

  test('a cancellation kills what ignores SIGTERM, though the reader is stuck, and nothing else', async () => {
    const [directory, stranger] = [project({ 'stubborn.sh': STUBBORN }), bystander()];
    const running = start('./stubborn.sh', { directory, output: () => new Promise(() => {}) });
    const pids = [await pidIn(directory, 'child.pid'), await pidIn(directory, 'grandchild.pid')];
    running.cancel();
    expect(await running).toMatchObject({ cancelled: true, signal: 'SIGKILL', logged: 'partial output\n' });
    expect([...pids, stranger].map(isAlive)).toEqual([false, false, true]);
  });

  test('nothing starts once the run is cancelled', async () => {
    expect(await start('echo ran', { cancel: AbortSignal.abort() })).toMatchObject({
      cancelled: true,
      logged: '',
    });
  });
});

describeWith(['setsid'], 'descendants that left the group', () => {
  const daemon = (name: string, prefix = '') =>
    `${prefix} setsid bash -c 'echo $$ > ${name}; exec sleep 600'`;

  test('are ended on a cancellation, whether orphaned or without our variables', async () => {
    const directory = scratchFolder();
    const running = start(`(${daemon('orphan')} &); ${daemon('bare', 'env -i')} & wait`, { directory });
    const pids = [await pidIn(directory, 'orphan'), await pidIn(directory, 'bare')].map(endAfterwards);
    running.cancel();
    await running;
    expect(pids.map(isAlive)).toEqual([false, false]);
  });

  test('are spared after an ordinary end', async () => {
    const directory = scratchFolder();
    await start(`${daemon('pid')} > /dev/null 2>&1 & ${waitFor('pid')}`, { directory });
    expect(isAlive(endAfterwards(await pidIn(directory, 'pid')))).toBe(true);
  });
});

test('a command that prints more than the limit is ended, and its log stays within it', async () => {
  const endless = node('(function print() { process.stdout.write("y\\n".repeat(999), print); })()');
  const { logFault, logged, timedOut } = await start(endless, { mostLogBytes: 200_000 });
  expect([logFault?.cause, timedOut]).toEqual([expect.stringContaining('the limit for a log'), false]);
  expect(logged.length).toBeLessThanOrEqual(200_000);
});
