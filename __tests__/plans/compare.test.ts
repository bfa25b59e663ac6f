import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { commit, project, REPOSITORY, writeFiles } from '../support/project.js';

test('a plan is compared at its pinned commit, and can be updated', () => {
  const folder = project({
    'acme/shop/package.json': { scripts: { test: 'node --test' } },
    'acme/shop/a.test.js': '',
  });
  const pinned = commit(join(folder, 'acme/shop'));
  commit(join(folder, 'acme/shop'), { 'package.json': {} });
  writeFiles(folder, { 'plans.json': { 'acme/shop': { commit: pinned, plan: ['unit .$ make test'] } } });
  const script = join(REPOSITORY, '__tests__/plans/compare.js');
  const compare = (...flags: string[]) =>
    spawnSync(process.execPath, [script, folder, '--plans', join(folder, 'plans.json'), ...flags], {
      encoding: 'utf8',
      env: process.env,
    });

  expect(compare()).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('  - unit .$ make test\n  + unit .$ npm test\n'),
  });
  compare('--update');
  expect(compare()).toMatchObject({ status: 0, stdout: '1 same, 0 changed, 0 absent\n' });
});
