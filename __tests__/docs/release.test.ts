import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { describeWith } from '../support/needs.js';
import { commit, git, project, REPOSITORY, scratchFolder } from '../support/project.js';

describeWith(['bash'], 'a release', () => {
  test('moves the major tag, only forward, and only to a bundle of its version on main', () => {
    const [root, origin] = [project(), scratchFolder()];
    git(origin, 'init', '-q', '--bare');
    const release = (tag: string) =>
      spawnSync('bash', [join(REPOSITORY, '.ci/release'), tag], { cwd: root, encoding: 'utf8' }).stderr;
    const tagged = (tag: string, version: string) => {
      const sha = commit(root, { 'dist/cli.js': `console.log('${version}')` });
      git(root, 'tag', tag);
      return sha;
    };
    const good = tagged('v1.10.0', '1.10.0');
    git(root, 'remote', 'add', 'origin', origin);
    git(root, 'push', '-q', 'origin', 'main');
    release('v1.10.0');

    tagged('v1.9.0', '1.9.0');
    expect(release('v1.9.0')).toContain('is not on main');
    git(root, 'push', '-q', 'origin', 'main');
    expect(release('v1.9.0')).toContain('v1.10.0 is newer');
    tagged('v1.11.0', '1.10.0');
    expect(release('v1.11.0')).toContain("the bundle's version is 1.10.0");
    expect(git(origin, 'rev-parse', 'v1')).toBe(good);
  });
});
