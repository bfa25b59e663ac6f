import type { ChildProcess } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  linkSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { action, cli, cliRecord } from '../support/bundle.js';
import { describePosix, until } from '../support/processes.js';
import { commit, git, project, scratchFolder, writeFiles } from '../support/project.js';
import { FLOOR, ROUND, SHOP, changed, nodeTests, prove, rounds, runChange, stateOf } from './changes.js';

/** On the base it says so, and waits for as long as that file is there. */
const WAITS = nodeTests({
  up: `if (require('./price').round(1.6) === 2) return;
    const sign = process.env.OUT + '/on-base';
    fs.writeFileSync(sign, '');
    while (fs.existsSync(sign)) await new Promise((done) => setTimeout(done, 20));
    throw new Error('floor');`,
});
const TELLING = { 'price.js': ROUND, 'new.test.js': nodeTests({ up: rounds(1.6, 2) }) };
const read = (root: string, file: string) => readFileSync(join(root, file), 'utf8');

/** Starts a proof, and comes back while the base's source is in place. */
async function midProof(root = changed(SHOP, { 'price.js': ROUND, 'new.test.js': WAITS })) {
  const sign = join(scratchFolder(), 'on-base');
  let child: ChildProcess;
  const running = prove(root, { env: { OUT: join(sign, '..') }, started: (started) => (child = started) });
  await until(() => existsSync(sign));
  const release = () => rmSync(sign, { force: true });
  async function end(signal: NodeJS.Signals) {
    child.kill(signal);
    await until(() => child.exitCode ?? child.signalCode);
    release();
    return running.catch(() => null);
  }
  return { root, running, release, end };
}

describePosix('the checkout', () => {
  test('is byte for byte what it was, with modes, links and line ends', async () => {
    const root = project({
      ...SHOP,
      '.gitattributes': '*.bat text eol=crlf\n',
      'gone/deep/old.js': '1',
      'moved.js': 'm\n'.repeat(9),
    });
    writeFiles(root, {
      'run.bat': 'a\r\n',
      'tool.sh': 'plain',
      'was-file.js': '',
      'logo.png': Buffer.from([0, 1]),
    });
    symlinkSync('price.js', join(root, 'link.js'));
    commit(root);
    for (const path of ['gone', 'moved.js', 'link.js', 'was-file.js', 'tool.sh'])
      rmSync(join(root, path), { recursive: true });
    symlinkSync('tool.sh', join(root, 'link.js'));
    symlinkSync('price.js', join(root, 'was-file.js'));
    const seesBase = `assert.equal(['gone/deep/old.js', 'moved.js', 'new/é [1].js'].map(fs.existsSync).join() + fs.readlinkSync('link.js') + fs.readFileSync('run.bat'), 'true,true,falseprice.jsa\\r\\n')`;
    commit(root, {
      'price.js': ROUND,
      'new.test.js': nodeTests({ 'is not the base': `assert.throws(() => ${seesBase})` }),
      'new/é [1].js': '',
      'renamed.js': 'm\n'.repeat(9),
      'run.bat': 'b\r\n',
      'tool.sh': '#!/bin/sh\n',
      'logo.png': Buffer.from([0, 2]),
    });
    chmodSync(join(root, 'price.js'), 0o440);
    const twin = join(scratchFolder(), 'price.js');
    linkSync(join(root, 'price.js'), twin);
    writeFiles(root, { 'scratch.txt': 'mine' });
    const before = [stateOf(root), git(root, 'ls-files', '--stage'), readdirSync(join(root, '.git'))];
    expect((await prove(root)).proof?.status).toBe('proven');
    expect([stateOf(root), git(root, 'ls-files', '--stage'), readdirSync(join(root, '.git'))]).toEqual(
      before,
    );
    expect(statSync(twin).nlink).toBe(2);
  });

  test.each([
    ['price.js', `${ROUND}// More to come.\n`],
    ['draft.js', ''],
  ])('is not touched while %s has uncommitted edits', async (file, text) => {
    const root = changed(SHOP, TELLING);
    writeFiles(root, { [file]: text });
    const before = stateOf(root);
    const { record } = await prove(root);
    expect(record.reasons).toEqual([
      expect.stringMatching(`${file} has uncommitted edits.* Commit or stash`),
    ]);
    expect(stateOf(root)).toEqual(before);
  });

  test('is restored when the run is cancelled', async () => {
    const { root, end } = await midProof();
    expect((await end('SIGTERM'))?.record).toMatchObject({
      verdict: 'red',
      proof: { status: 'not-applicable' },
    });
    expect(git(root, 'status', '--porcelain')).toBe('');
  });

  test('is restored by the next start after a kill, also in a linked work tree', async () => {
    const linked = join(scratchFolder(), 'linked');
    git(
      changed(SHOP, { 'price.js': ROUND, 'tax.js': '', 'new.test.js': WAITS }),
      'worktree',
      'add',
      '--detach',
      linked,
    );
    const before = stateOf(linked);
    await (await midProof(linked)).end('SIGKILL');
    expect(read(linked, 'price.js')).toBe(FLOOR);
    expect((await cliRecord(linked)).record).toMatchObject({
      verdict: 'green',
      notes: ['Tiergate restored the checkout after an interrupted proof.'],
    });
    expect(stateOf(linked)).toEqual(before);
  });

  test('is restored by the post step', async () => {
    const root = changed(SHOP, { 'price.js': ROUND, 'new.test.js': WAITS });
    const out = scratchFolder();
    const started = (child: ChildProcess) =>
      void until(() => existsSync(join(out, 'on-base'))).then(() => child.kill('SIGKILL'));
    const run = await action(root, { prove: 'fail' }, { env: { OUT: out, INPUT_BASE: 'HEAD~1' }, started });
    expect(read(root, 'price.js')).toBe(FLOOR);
    expect([(await run.post()).code, git(root, 'status', '--porcelain')]).toEqual([0, '']);
  });

  test('keeps an edit that was made after a kill', async () => {
    const { root, end } = await midProof();
    await end('SIGKILL');
    writeFiles(root, { 'price.js': `${FLOOR}// Mine.\n` });
    expect((await cliRecord(root)).record.reasons).toEqual([
      expect.stringContaining('price.js, which was then edited'),
    ]);
    expect(read(root, 'price.js')).toContain('Mine');
  });

  test('is left alone on another branch', async () => {
    const { root, end } = await midProof();
    await end('SIGKILL');
    await until(() => !existsSync(join(root, '.git', 'index.lock')));
    git(root, 'checkout', '--force', 'HEAD~1');
    await cli(root, ['detect']);
    expect(git(root, 'status', '--porcelain')).toBe('');
  });

  test("refuses a commit while the base's source is in place", async () => {
    const { root, running, release } = await midProof();
    const head = git(root, 'rev-parse', 'HEAD');
    expect(() => git(root, 'commit', '-qam', 'More tests')).toThrow(/index\.lock/);
    release();
    expect([(await running).proof.status, git(root, 'rev-parse', 'HEAD')]).toEqual(['proven', head]);
  });

  test('is red if HEAD moves all the same', async () => {
    const { root, running, release } = await midProof();
    rmSync(join(root, '.git', 'index.lock'));
    git(root, 'commit', '-qam', 'More tests');
    release();
    expect((await running).record.reasons).toEqual([expect.stringMatching(/HEAD moved.* commit them again/)]);
    expect(read(root, 'price.js')).toBe(ROUND);
  });

  test('is not replaced under a run that began earlier', async () => {
    const lint =
      'touch $OUT/linting; until [ -e $OUT/tested ]; do sleep 0.05; done; sleep 1; grep -q Math.round price.js';
    const config = { 'tiergate.yml': JSON.stringify({ tiers: { lint } }) };
    const tests = nodeTests({
      up: `fs.writeFileSync(process.env.OUT + '/tested', ''); await new Promise((done) => setTimeout(done, require('./price').round(1.6) === 2 ? 0 : 2000)); ${rounds(1.6, 2)}`,
    });
    const root = changed({ ...SHOP, ...config }, { 'price.js': ROUND, 'new.test.js': tests });
    const env = { OUT: scratchFolder() };
    const earlier = cliRecord(root, ['lint'], { env });
    await until(() => existsSync(join(env.OUT, 'linting')));
    const { proof } = await runChange(root, ['unit', '--prove', 'fail'], { env });
    expect([(await earlier).record.verdict, proof.status]).toEqual(['green', 'proven']);
  });

  test('has no work folder left after a kill and the next start', async () => {
    const root = changed(SHOP, { 'price.js': ROUND, 'new.test.js': WAITS });
    const [out, temporary] = [scratchFolder(), scratchFolder()];
    const env = { OUT: out, TMPDIR: temporary, RUNNER_TEMP: temporary };
    const workFolders = () =>
      readdirSync(temporary).filter((name) => /^tiergate-(reports|listeners|step)-/.test(name));
    const started = (child: ChildProcess) =>
      void until(() => existsSync(join(out, 'on-base'))).then(() => child.kill('SIGKILL'));
    await cli(root, ['--base', 'HEAD~1', '--prove', 'fail'], { env, started });
    rmSync(join(out, 'on-base'));
    expect(workFolders()).not.toEqual([]);
    await cliRecord(root, [], { env });
    expect(workFolders()).toEqual([]);
  });

  test('turns a second run away, and keeps a copy of an edit that is made meanwhile', async () => {
    const { root, running, release } = await midProof();
    expect((await cliRecord(root)).record.reasons).toEqual([
      expect.stringContaining('Another run of Tiergate'),
    ]);
    writeFiles(root, { 'price.js': 'Mine.' });
    release();
    const [, kept] = /saved that version in (\S+)\./.exec((await running).record.risks.join(' ')) ?? [];
    expect([read(root, 'price.js'), read(kept, 'price.js')]).toEqual([ROUND, 'Mine.']);
  });
});
