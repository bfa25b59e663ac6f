import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { DIST } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { commit, git, project, REPOSITORY, scratchFolder } from '../support/project.js';
import { pullRequest } from './scenes.js';

const WORKFLOW = `on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        flavour: [plain]
    steps:
      - uses: actions/checkout@v5
      - uses: acme/tiergate@v1
        id: tiergate
      - if: always()
        run: echo "seen \${{ steps.tiergate.outputs.verdict }} \${{ steps.tiergate.outputs.passed }}/\${{ steps.tiergate.outputs.total }}"
`;

function testFile(expected: number) {
  return `const { test } = require('node:test');
const assert = require('node:assert');
test('passes', () => {});
test('adds', () => {
  assert.strictEqual(1 + 1, ${expected});
});
`;
}

interface Entry {
  msg: string;
  command?: string;
  content?: string;
  raw?: string;
  stage?: string;
  stepResult?: string;
  jobResult?: string;
}

/**
 * act looks up its own address and a Docker socket at every start, so it runs in a network namespace that
 * has only loopback, with an empty home and a dummy token. Nothing listens at the API's address there.
 */
function act(expected: number) {
  const home = scratchFolder();
  const ours = scratchFolder();
  cpSync(DIST, join(ours, 'dist'), { recursive: true });
  cpSync(join(REPOSITORY, 'action.yml'), join(ours, 'action.yml'));
  const root = project({
    '.github/workflows/ci.yml': WORKFLOW,
    'package.json': { scripts: { test: 'node --test' } },
  });
  const base = commit(root, { 'sum.test.js': testFile(2) });
  const head = commit(root, { 'sum.test.js': testFile(expected) });
  git(root, 'remote', 'add', 'origin', 'https://github.example/acme/shop.git');
  const event = join(project({ 'event.json': pullRequest({ base, head }) }), 'event.json');

  const namespace = [
    process.getuid?.() === 0 ? '-n' : '-rn',
    'sh',
    '-c',
    'ip link set lo up && exec "$@"',
    'sh',
  ];
  const env = [
    'env',
    '-i',
    `PATH=${process.env.PATH}`,
    `HOME=${home}`,
    'ACT_DISABLE_VERSION_CHECK=1',
    `DOCKER_HOST=unix://${home}/none.sock`,
  ];
  const flags = [
    ['pull_request', '-e', event, '-P', 'ubuntu-latest=-self-hosted', '--json'],
    ['--action-offline-mode', '--no-cache-server'],
    ['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ['--container-daemon-socket', '-', '-s', 'GITHUB_TOKEN=dummy-token'],
    ['--env', 'GITHUB_API_URL=http://127.0.0.1:8765', '--local-repository', `acme/tiergate@v1=${ours}`],
  ].flat();
  const { status, stdout, stderr } = spawnSync('unshare', [...namespace, ...env, 'act', ...flags], {
    cwd: root,
    encoding: 'utf8',
  });
  const entries = stdout
    .split('\n')
    .flatMap((line): Entry[] => (line.startsWith('{') ? [JSON.parse(line)] : []));
  return {
    status,
    log: entries.map(({ msg }) => msg).join('\n') + stderr,
    job: entries.find(({ jobResult }) => jobResult)?.jobResult,
    post: entries.find(({ stage, stepResult }) => stage === 'Post' && stepResult)?.stepResult,
    summary: entries.find(({ command }) => command === 'summary')?.content,
    errors: entries.filter(({ command }) => command === 'error').map(({ raw }) => raw),
  };
}

describeWith(['act', 'unshare', 'ip'], 'in a real workflow under act', () => {
  test('passing tests make the job green', () => {
    const run = act(2);

    expect(run.log).toContain('seen green 2/2');
    expect(run).toMatchObject({ status: 0, job: 'success', post: 'success', errors: [] });
    expect(run.summary).toMatch(/Green: 2 tests passed[\s\S]*test \(plain\)/);
  });

  test('a failing test makes it red, with an annotation on its line', () => {
    const run = act(3);

    expect(run.log).toContain('seen red 1/2');
    expect(run).toMatchObject({ status: 1, job: 'failure', post: 'success' });
    expect(run.summary).toContain('Red: 1 test failed');
    expect(run.errors).toEqual([expect.stringContaining('file=sum.test.js,line=5')]);
  });
});
