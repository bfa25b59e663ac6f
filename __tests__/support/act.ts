import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pullRequest } from '../action/scenes.js';
import { DIST } from './bundle.js';
import { git, project, REPOSITORY, scratchFolder } from './project.js';

export const ACT_NEEDS = ['act', 'unshare', 'ip'];

interface Entry {
  msg: string;
  command?: string;
  content?: string;
  raw?: string;
  stage?: string;
  stepResult?: string;
  jobResult?: string;
}

interface Occasion {
  base: string;
  head: string;
  on?: 'pull_request' | 'push';
  /** The folder of act's own cache server. Without it there is no cache. */
  cache?: string;
}

/**
 * act looks up its own address and a Docker socket at every start, so it runs in a network namespace that
 * has only loopback, with an empty home and a dummy token. Nothing listens at the API's address there.
 */
export function act(root: string, { base, head, on = 'pull_request', cache }: Occasion) {
  const home = scratchFolder();
  const ours = scratchFolder();
  cpSync(DIST, join(ours, 'dist'), { recursive: true });
  cpSync(join(REPOSITORY, 'action.yml'), join(ours, 'action.yml'));
  git(root, 'config', 'remote.origin.url', 'https://github.example/acme/shop.git');
  const event = join(
    project({
      'event.json': on === 'push' ? { ref: 'refs/heads/main', after: head } : pullRequest({ base, head }),
    }),
    'event.json',
  );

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
    [on, '-e', event, '-P', 'ubuntu-latest=-self-hosted', '--json'],
    ['--action-offline-mode', ...(cache ? ['--cache-server-path', cache] : ['--no-cache-server'])],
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
    summary: entries.findLast(({ command }) => command === 'summary')?.content,
    errors: entries.filter(({ command }) => command === 'error').map(({ raw }) => raw),
  };
}
