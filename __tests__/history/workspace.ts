import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cliRecord } from '../support/bundle.js';
import { commit, project, scratchFolder, type Files } from '../support/project.js';

export const testFile = (name: string, body = '') => `const { it } = require('node:test');
const assert = require('node:assert');
const fs = require('node:fs');
it('${name}', () => {
  if (process.env.RAN) fs.appendFileSync(process.env.RAN, '${name} ');
  ${body}
});
`;

const member = (name: string, more = {}) => ({
  name,
  version: '1.0.0',
  scripts: { test: 'node --test' },
  ...more,
});

/** Three packages, of which `cart` reads `money`. */
export const PACKAGES: Files = {
  'package.json': { private: true, workspaces: ['packages/*'] },
  'README.md': '# Shop\n',
  'tiergate.yml': 'affected: true\n',
  'packages/money/package.json': member('money'),
  'packages/money/index.js': 'exports.rate = 2;\n',
  'packages/money/a.test.js': testFile('money', "require('./index.js');"),
  'packages/cart/package.json': member('cart'),
  'packages/cart/a.test.js': testFile('cart', "assert.equal(require('../money').rate, 2);"),
  'packages/mail/package.json': member('mail'),
  'packages/mail/a.test.js': testFile('mail'),
};

/** A repository with one history, and a way to run Tiergate there that tells which tests really ran. */
export function workspace(files: Files = {}, base = PACKAGES, options = {}) {
  const root = project({ ...base, ...files }, options);
  const sha = commit(root);
  const history = scratchFolder();
  const log = join(scratchFolder(), 'ran');
  const env = { TIERGATE_HISTORY: history, RAN: log };
  const ran = () => readFileSync(log, 'utf8').split(' ').filter(Boolean).sort();
  async function run(args: string[] = [], more = {}) {
    writeFileSync(log, '');
    const result = await cliRecord(root, args, { env: { ...env, ...more } });
    return { ...result, ran: ran(), file: join(result.folder, 'results.json') };
  }
  return { root, sha, history, env, run, ran };
}

export const unaffectedIn = ({ left_out }) =>
  left_out.filter(({ status }) => status === 'unaffected').map(({ id }) => id);
