import { lstatSync, readFileSync, readdirSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cliRecord, type StartOptions } from '../support/bundle.js';
import { commit, project, scratchFolder, type Files } from '../support/project.js';

export const FLOOR = 'exports.round = (n) => Math.floor(n);\n';
export const ROUND = 'exports.round = (n) => Math.round(n);\n';
export const SHOP = { 'package.json': { scripts: { test: 'node --test' } }, 'price.js': FLOOR };

/** A node:test file, with each test on a line of its own from line 2. */
export function nodeTests(tests: Record<string, string>) {
  const lines = Object.entries(tests).map(([name, body]) => `it('${name}', async () => { ${body} });\n`);
  return `const { it } = require('node:test'), assert = require('node:assert'), fs = require('node:fs');\n${lines.join('')}`;
}

export const rounds = (from: number, to: number) => `assert.equal(require('./price').round(${from}), ${to});`;

/** A repository whose last commit is the change. */
export function changed(base: Files, change: Files, modules?: true | string) {
  const root = project({}, { modules });
  commit(root, base);
  commit(root, change);
  return root;
}

/** Tests may write to `$OUT`, which is outside the checkout. */
export async function runChange(root: string, flags: string[], options: StartOptions = {}) {
  const out = options.env?.OUT ?? scratchFolder();
  const result = await cliRecord(root, ['--base', 'HEAD~1', ...flags], {
    ...options,
    env: { ...options.env, OUT: out },
  });
  const { proof } = result.record;
  const onBase = Object.fromEntries(proof?.tests.map((test) => [test.test_name, test.on_base]) ?? []);
  return { ...result, proof, onBase, written: (name: string) => readFileSync(join(out, name), 'utf8') };
}

export const prove = (root: string, options?: StartOptions) => runChange(root, ['--prove', 'fail'], options);

/** Every file, link and folder, with its mode and bytes. */
export function stateOf(root: string) {
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter(
    (path) => !/^\.git(\/|$)/.test(path),
  );
  return paths.sort().map((path) => {
    const file = join(root, path);
    const stats = lstatSync(file);
    const content = stats.isSymbolicLink()
      ? readlinkSync(file)
      : stats.isFile()
        ? readFileSync(file, 'hex')
        : '';
    return `${path} ${stats.mode.toString(8)} ${content}`;
  });
}
