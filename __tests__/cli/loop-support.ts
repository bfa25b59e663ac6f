import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, cliRecord } from '../support/bundle.js';
import { project, scratchFolder, type Files } from '../support/project.js';

/** A project whose tests note their names in the file `$RAN`, and whose failures are remembered by themselves. */
export function checkout(files: Files, options?: Parameters<typeof project>[1]) {
  const root = project(files, options);
  const cache = scratchFolder();
  const log = join(cache, 'ran');
  // Go would otherwise build its standard library again, in the new cache folder.
  const GOCACHE = process.env.GOCACHE ?? join(process.env.HOME ?? cache, '.cache', 'go-build');
  const env = { XDG_CACHE_HOME: cache, GOCACHE, RAN: log, CI: 'true' };
  return {
    root,
    cache,
    print: (...args: string[]) => cli(root, args, { env }),
    async run(flags: string[] = [], more: Record<string, string> = {}) {
      writeFileSync(log, '');
      const result = await cliRecord(root, flags, { env: { ...env, ...more } });
      return { ...result, ran: readFileSync(log, 'utf8').split(' ').filter(Boolean).sort() };
    },
  };
}

/** JavaScript in which each test fails whose name begins with `bad`, until `$MENDED` names it. */
export function jsTests(names: string[], head = '') {
  const body = (name: string) =>
    `require('fs').appendFileSync(process.env.RAN, '${name} ');` +
    (name.startsWith('bad')
      ? ` if (!process.env.MENDED?.includes('${name}')) throw new Error('broken');`
      : '');
  return `${head}\ndescribe('shop', () => {\n${names.map((name) => `  it('${name} (1)', () => { ${body(name)} });`).join('\n')}\n});\n`;
}

export const NODE_TEST = "const { describe, it } = require('node:test');";

export function pyTests(names: string[]) {
  const test = (name: string) =>
    `    def test_${name}(self):\n        open(os.environ['RAN'], 'a').write('${name} ')\n        assert ${name.startsWith('bad') ? 'False' : 'True'}\n`;
  return `import os, unittest\nclass TestShop(unittest.TestCase):\n${names.map(test).join('')}`;
}
