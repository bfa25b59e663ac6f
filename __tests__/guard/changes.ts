import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { cliRecord } from '../support/bundle.js';
import { commit, project } from '../support/project.js';

export const manifest = (scripts: object, devDependencies: object = {}) => ({ scripts, devDependencies });
export const SCRIPTS = { test: 'node --test', lint: 'eslint .' };
export const TEST = "const { test } = require('node:test');\ntest('a', () => {});\n";
export const BASE = { 'tiergate.yml': 'version: 1\n', 'package.json': manifest(SCRIPTS), 'a.test.js': TEST };
export const NO_LINT = { 'package.json': manifest({ test: 'node --test' }) };

/** A repository whose last commit writes these files; null deletes one. */
export function changed(before: object, after: object) {
  const root = project();
  commit(root, { ...BASE, ...before });
  for (const [path, content] of Object.entries(after))
    if (content === null) rmSync(join(root, path), { recursive: true });
  commit(root, Object.fromEntries(Object.entries(after).filter(([, content]) => content !== null)));
  return root;
}

export const guardOf = ({ findings }) =>
  findings
    .filter(({ kind }) => kind === 'guard')
    .map(({ level, rule, file, line }) => `${level} ${rule} ${file}:${line}`);

export async function planned(before: object, after: object) {
  const { record } = await cliRecord(changed(before, after), ['plan', '--base', 'HEAD~1']);
  return [record.verdict, ...guardOf(record)];
}
