import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { REPOSITORY, commit, project, scratchFolder } from '../support/project.js';

const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

function tarball() {
  const folder = scratchFolder();
  return join(folder, npm(REPOSITORY, 'pack', '--silent', '--pack-destination', folder));
}

/** A repository of the tracked files as they are now, so that the test needs no commit. */
function gitUrl() {
  const copy = scratchFolder();
  const tracked = execFileSync('git', ['ls-files', '-z', ':(exclude)__tests__', ':(exclude)dist'], {
    cwd: REPOSITORY,
    encoding: 'utf8',
  });
  for (const path of [...tracked.split('\0').filter(Boolean), 'dist'])
    cpSync(join(REPOSITORY, path), join(copy, path), { recursive: true });
  commit(copy);
  return `git+${pathToFileURL(copy).href}`;
}

test.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('installed from %s, it runs a suite through its listener', (_, source) => {
  const home = project({ 'package.json': {} });
  npm(home, 'install', '--no-audit', source());
  expect(readdirSync(join(home, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'tiergate',
  ]);
  expect(existsSync(join(home, 'node_modules/tiergate/docs/schemas/tiergate.schema.json'))).toBe(true);

  const args = ['--json', '--output-directory', scratchFolder()];
  const { status, stdout } = spawnSync(join(home, 'node_modules/.bin/tiergate'), args, {
    cwd: project({}, { fixture: 'demo' }),
    encoding: 'utf8',
  });
  expect([status, JSON.parse(stdout).steps]).toEqual([
    1,
    [
      expect.objectContaining({
        results_from: 'listener',
        counts: expect.objectContaining({ passed: 1, failed: 1, skipped: 1 }),
      }),
    ],
  ]);
});
