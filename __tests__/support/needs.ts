import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, test } from '@jest/globals';
import { REPOSITORY } from './project.js';

function isPresent(need: string) {
  if (need.startsWith('toolbox/')) return existsSync(join(REPOSITORY, '__tests__', need, 'node_modules'));
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.some((folder) => ['', '.exe', '.cmd'].some((end) => existsSync(join(folder, need + end))));
}

/**
 * Tests that need programs on PATH, or a `toolbox/NAME` installed. They are skipped where one is missing,
 * except under `.ci/run`, which installs everything: there they fail.
 */
export function describeWith(needs: string[], title: string, body: () => void) {
  const missing = needs.filter((need) => !isPresent(need)).join(', ');
  if (!missing) describe(title, body);
  else if (!process.env.REQUIRE_TOOLCHAINS) describe.skip(`${title} (needs ${missing})`, body);
  else {
    test(title, () => {
      throw new Error(`Not installed: ${missing}. Add it to .ci/install.`);
    });
  }
}
