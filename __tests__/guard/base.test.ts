import { execFile, execFileSync } from 'node:child_process';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { action, cliRecord } from '../support/bundle.js';
import { commit, git, project, scratchFolder, writeFiles } from '../support/project.js';
import { BASE, NO_LINT, changed, guardOf } from './changes.js';

function pullRequestOn(base: string, head = 'e'.repeat(40)) {
  const pull = { number: 1, base: { sha: base }, head: { sha: head } };
  const folder = project({ 'event.json': { pull_request: pull } });
  return { GITHUB_EVENT_NAME: 'pull_request', GITHUB_EVENT_PATH: join(folder, 'event.json') };
}

test("a file that the job made is no part of GitHub's test merge, but is part of a local change", async () => {
  const root = changed({}, { 'NOTES.md': '' });
  const [base, head] = [git(root, 'rev-parse', 'HEAD~1'), git(root, 'rev-parse', 'HEAD')];
  git(root, 'checkout', '-q', git(root, 'commit-tree', '-p', base, '-p', head, '-m', 'merge', 'HEAD^{tree}'));
  writeFiles(root, { 'made.test.js': "test.only('a', () => {});\n" });
  const merged = await action(root, { mode: 'plan' }, { env: pullRequestOn(base, head) });
  expect(guardOf(merged.record)).toEqual([]);
  const local = await cliRecord(root, ['plan', '--base', base]);
  expect(guardOf(local.record)).toEqual([expect.stringContaining('made.test.js:1')]);
});

describe('a checkout that another user owns', () => {
  function foreign() {
    const root = changed({}, NO_LINT);
    const event = pullRequestOn(git(root, 'rev-parse', 'HEAD~1'));
    // Only root can give files away. git has a switch for its own tests of this.
    if (process.getuid?.() !== 0) return { root, env: { ...event, GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' } };
    execFileSync('chown', ['-R', '1001', root]);
    return { root, env: event };
  }

  test("is guarded where it is the job's own", async () => {
    const { root, env } = foreign();
    const { code, record } = await action(root, { mode: 'plan' }, { env });
    expect([code, ...guardOf(record)]).toEqual([1, 'error tier-removed package.json:3']);
  });

  test("is not trusted elsewhere, and git's refusal is quoted", async () => {
    const { root, env } = foreign();
    const job = { ...env, GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: scratchFolder() };
    const { record } = await cliRecord(root, ['plan', '--base', 'HEAD~1'], { env: job });
    expect(record.risks.join()).toContain('dubious ownership');
  });
});

describe('a private repository whose checkout kept no credentials', () => {
  const TOKEN = 'token-of-this-test';
  const origin = project();
  const server = createServer((request, response) => {
    if (request.headers.authorization !== `Basic ${btoa(`x-access-token:${TOKEN}`)}`)
      return void response.writeHead(401).end();
    const isListing = request.method === 'GET';
    const args = ['upload-pack', '--stateless-rpc', ...(isListing ? ['--advertise-refs'] : []), origin];
    const env = { ...process.env, GIT_PROTOCOL: 'version=2' };
    const child = execFile('git', args, { env, encoding: 'buffer' }, (_, stdout) => {
      const type = `application/x-git-upload-pack-${isListing ? 'advertisement' : 'result'}`;
      response.writeHead(200, { 'content-type': type }).end(stdout);
    });
    request.pipe(child.stdin!);
  });
  beforeAll(async () => {
    commit(origin, BASE);
    commit(origin, NO_LINT);
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  });
  afterAll(() => void server.close());

  function run(token: string) {
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const clone = scratchFolder();
    git(clone, 'clone', '-q', '--depth=1', pathToFileURL(origin).href, '.');
    git(clone, 'remote', 'set-url', 'origin', `${url}/acme/shop`);
    const inputs = { mode: 'plan', token, check: 'false', comment: 'false' };
    const env = {
      ...pullRequestOn(git(origin, 'rev-parse', 'HEAD~1')),
      GITHUB_SERVER_URL: url,
      GITHUB_API_URL: url,
      no_proxy: '127.0.0.1',
    };
    return action(clone, inputs, { env }).then((result) => ({ result, clone }));
  }

  test('is fetched with the token, which is not left behind', async () => {
    const { result, clone } = await run(TOKEN);
    expect([result.code, ...guardOf(result.record)]).toEqual([1, 'error tier-removed package.json:3']);
    expect(git(clone, 'config', '--file', join('.git', 'config'), '--list')).not.toMatch(/extraheader/);
  });

  test('gets a warning annotation if the token is refused', async () => {
    const { result } = await run('another-token');
    expect([result.code, result.annotations]).toEqual([
      0,
      [
        expect.objectContaining({
          level: 'warning',
          message: expect.stringMatching(/not fetch the base commit.*git says/),
        }),
      ],
    ]);
  });
});

test('without the base, a target for changed lines is red', async () => {
  const root = changed({}, { 'tiergate.yml': 'coverage: { changed-lines: 90 }\n' });
  const { code, record } = await cliRecord(root, ['--tiers', 'unit', '--base', 'nowhere']);
  expect([code, record.reasons]).toEqual([1, [expect.stringContaining('without the base nowhere')]]);
});
