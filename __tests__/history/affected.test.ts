import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { eventEnv, pullRequest } from '../action/scenes.js';
import { action, cli } from '../support/bundle.js';
import { commit, project, scratchFolder, writeFiles } from '../support/project.js';
import { testFile, unaffectedIn, workspace } from './workspace.js';

const ALL = ['cart', 'mail', 'money'];

test('a change runs its package and those that read it, and the others are named with their commit', async () => {
  const { root, sha, run, env } = workspace();
  expect((await run()).ran).toEqual(ALL);
  commit(root, { 'packages/money/index.js': 'exports.rate = 1 + 1;\n' });

  const { stdout } = await cli(root, ['detect'], { env });
  expect(stdout).toContain(
    `packages/money/index.js has changed since it was green on ${sha.slice(0, 7)}: packages/cart/a.test.js names packages/money.`,
  );
  const { ran, record, folder } = await run(['--base', sha]);
  expect(ran).toEqual(['cart', 'money']);
  expect(record).toMatchObject({
    verdict: 'green',
    execution_summary: { total_tests: 2 },
    left_out: [{ id: 'unit:packages/mail', status: 'unaffected', passed_on: { commit: sha } }],
    comparison: { removed: { count: 0 }, added: { count: 0 } },
    unrun_files: [],
  });
  expect(readFileSync(join(folder, 'test-report.md'), 'utf8')).toContain(`passed on ${sha.slice(0, 7)}`);

  commit(root, { 'README.md': 'More.\n' });
  const prose = await run();
  expect([prose.ran, prose.record.verdict, prose.record.tiers[1]]).toEqual([
    [],
    'green',
    { name: 'unit', status: 'unaffected' },
  ]);
});

test('a step runs again after a failure on the same inputs, and after damage to the history', async () => {
  const { run, history } = workspace({
    'packages/mail/a.test.js': testFile('mail', 'assert.ok(!process.env.BREAK);'),
  });
  await run();
  expect((await run(['--affected', 'false'], { BREAK: '1' })).record.verdict).toBe('red');
  expect((await run()).ran).toEqual(['mail']);

  for (const name of readdirSync(history)) writeFileSync(join(history, name), '{');
  const { ran, record } = await run();
  expect([ran, record.verdict, record.notes]).toEqual([
    ALL,
    'green',
    [expect.stringContaining('damaged files')],
  ]);
  expect((await run()).record.notes).toEqual([]);
});

test('a pass on files that were edited meanwhile counts for nothing', async () => {
  const edits =
    "if (process.env.EDIT) fs.writeFileSync('flag.txt', 'good'); assert.equal(fs.readFileSync('flag.txt', 'utf8'), 'good');";
  const { root, run } = workspace({
    'packages/mail/a.test.js': testFile('mail', edits),
    'packages/mail/flag.txt': 'bad',
  });
  expect((await run([], { EDIT: '1' })).record.verdict).toBe('green');
  writeFiles(root, { 'packages/mail/flag.txt': 'bad' });

  expect(await run()).toMatchObject({ ran: ['mail'], record: { verdict: 'red' } });
});

test('paths, declared variables and tool versions count, and secrets only by name', async () => {
  const outside = project({ 'data.txt': '1', 'bin/linter': '#!/bin/sh\necho 1.0.0\n' });
  const options = `{ paths: [${outside}/data.txt], requires: { env: [REGION, API_TOKEN], tools: [linter] } }`;
  const { run, history } = workspace({
    'tiergate.yml': `affected: true\nprojects: { packages/mail: { tiers: { unit: ${options} } } }\n`,
  });
  const env = { REGION: 'eu', API_TOKEN: 'first-secret-value', PATH: `${outside}/bin:${process.env.PATH}` };
  await run([], env);

  expect((await run([], { ...env, API_TOKEN: 'second-secret-value' })).ran).toEqual([]);
  expect((await run([], { ...env, REGION: 'us' })).ran).toEqual(['mail']);
  writeFiles(outside, { 'data.txt': '2' });
  expect((await run([], env)).ran).toEqual(['mail']);
  writeFiles(outside, { 'bin/linter': '#!/bin/sh\necho 1.1.0\n' });
  expect((await run([], env)).ran).toEqual(['mail']);
  expect(
    readdirSync(history)
      .map((name) => readFileSync(join(history, name), 'utf8'))
      .join(),
  ).not.toContain('secret-value');
});

test('the coverage of an unaffected step is carried into the whole figure, also from a baseline', async () => {
  const scripts = { test: 'jest', coverage: 'jest --coverage' };
  const files = Object.fromEntries(
    ['a', 'b'].flatMap((name) => [
      [`${name}/package.json`, { scripts, devDependencies: { jest: '30' } }],
      [`${name}/x.js`, 'exports.f = () => {\n  return 1;\n};\nexports.g = () => {\n  return 2;\n};\n'],
      [`${name}/x.test.js`, "test('f', () => void require('./x').f());\n"],
    ]),
  );
  const { root, run } = workspace({ 'tiergate.yml': 'affected: true\n', '.gitignore': 'coverage\n' }, files, {
    modules: true,
  });
  const first = await run();
  commit(root, { 'a/note.txt': 'x' });

  for (const { record } of [
    await run(['--baseline', first.file], { TIERGATE_HISTORY: scratchFolder() }),
    await run(),
  ]) {
    expect(unaffectedIn(record)).toEqual(['unit:b', 'coverage:b']);
    expect(record.coverage).toMatchObject({ covered: 6, total: 8 });
  }
});

test('nothing is installed for an unaffected step', async () => {
  const manifest = { scripts: { test: 'node --test' }, dependencies: { local: 'file:./local' } };
  const files = {
    'a/package.json': manifest,
    'a/local/package.json': { name: 'local' },
    'a/a.test.js': testFile('a'),
  };
  const { root, run } = workspace(
    { 'tiergate.yml': 'affected: true\n', '.gitignore': 'node_modules\npackage-lock.json\n' },
    files,
  );
  expect((await run(['--install'])).record.preparations).toHaveLength(1);

  rmSync(join(root, 'a/node_modules'), { recursive: true });
  const { record } = await run(['--install']);
  expect([record.preparations, unaffectedIn(record)]).toEqual([[], ['unit:a']]);
});

test('the action skips on a pull request, and runs everything on a push and in a merge queue', async () => {
  const { root, sha, env } = workspace();
  const skipped = async (event: object) =>
    unaffectedIn((await action(root, {}, { env: { ...env, ...event } })).record).length;
  const queue = eventEnv('merge_group', { merge_group: { base_sha: sha, head_sha: sha } });
  const pull = eventEnv('pull_request', pullRequest({ base: sha, head: sha }));

  expect([await skipped({}), await skipped({}), await skipped(queue), await skipped(pull)]).toEqual([
    0, 0, 0, 3,
  ]);
});

test('a new affected.ignore weakens the gate, and an old one spares the steps', async () => {
  const { root, sha, run } = workspace({ 'docs/logo.svg': '<svg/>' });
  commit(root, { 'tiergate.yml': 'affected:\n  ignore:\n    - docs\n' });
  const { record } = await run(['--base', sha]);
  expect(record.findings).toMatchObject([{ kind: 'guard', level: 'error', file: 'tiergate.yml', line: 3 }]);
  expect((await run(['--base', sha])).record.verdict).toBe('red');

  await run();
  commit(root, { 'docs/logo.svg': '<svg></svg>' });
  expect((await run()).ran).toEqual([]);
});

describe("a command's own selection", () => {
  const files = (script: string) => ({
    'package.json': { scripts: { test: script }, devDependencies: { jest: '30' } },
    'a.test.js': "test('a', () => {});\n",
  });

  test('is unaffected if it chooses nothing, and is never skipped by us', async () => {
    const { root, run } = workspace(
      { 'tiergate.yml': 'affected: true\ntiers: { unit: npm test }\n' },
      files('jest --changedSince=main'),
      { modules: true },
    );
    const { record } = await run();
    expect([record.verdict, unaffectedIn(record), record.steps]).toEqual(['green', ['unit'], []]);

    writeFiles(root, { 'a.test.js': "test('b', () => {});\n" });
    await run();
    expect((await run()).record.execution_summary.passed).toBe(1);
  });

  test('does not excuse a runner that finds no test at all', async () => {
    const { run } = workspace({}, files('jest --passWithNoTests nothing'), { modules: true });
    expect((await run()).record.verdict).toBe('red');
  });
});
