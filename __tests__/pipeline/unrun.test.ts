import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import type { StoredRecord } from '../../src/model/record/record.js';
import { action, cli, cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { commit, project, scratchFolder, type Files } from '../support/project.js';

const PASSES = "it('passes', () => {});";
const NODE_PASSES = "require('node:test').it('passes', () => {});";

function said({ remarks }: Partial<StoredRecord>, code: string) {
  return remarks!.risks
    .filter((risk) => risk.code === code)
    .map(({ text }) => text)
    .join('\n');
}

function withScripts(scripts: Record<string, string>, files: Files) {
  return project({ 'package.json': { scripts }, ...files }, { modules: true });
}

describe('test files on disk', () => {
  test('those that an unquoted ** misses are named, and helpers, fixtures and imported files are not', async () => {
    const root = withScripts(
      { test: 'mocha test/**/*.test.js' },
      {
        'test/a.test.js': PASSES,
        'test/api/b.test.js': `${PASSES} require('../' + 'part.test.js');`,
        'test/api/v1/c.test.js': PASSES,
        'test/part.test.js': PASSES,
        'test/server.js': "// it('is no test', …)\nglobal.port = 1;",
        'test/behaviour.js': `module.exports = () => { ${PASSES} };`,
        'test/fixtures/d.test.js': PASSES,
      },
    );
    const { record } = await cliRecord(root);
    expect(record.unrun_files).toEqual(['test/a.test.js', 'test/api/v1/c.test.js']);
    expect(said(record, 'unrun-files')).toContain('test/a.test.js, test/api/v1/c.test.js');
    expect(record.steps[0]).toMatchObject({
      test_files: { test: ['part.test.js'], 'test/api': ['b.test.js'] },
      all_files_heard: true,
    });
  });

  test('an ignore pattern is named, unless the config ignores the file too', async () => {
    const files = { 'a.test.js': PASSES, 'b.test.js': PASSES };
    const scripts = { test: 'jest --testPathIgnorePatterns b.test' };
    const named = await cliRecord(withScripts(scripts, files));
    const meant = await cliRecord(withScripts(scripts, { ...files, 'tiergate.yml': 'ignore: [b.test.js]' }));
    expect([named.record.unrun_files, meant.record.unrun_files]).toEqual([['b.test.js'], []]);
  });

  test('a file that ran is never named, and one that exits as it loads is', async () => {
    const root = project({
      'test/a.test.js': NODE_PASSES,
      'test/b.test.js': `process.exit(0); ${NODE_PASSES}`,
      'tiergate.yml': 'detect: false\ntiers: { unit: node --test }',
    });
    const { record } = await cliRecord(root);
    expect(record.unrun_files).toEqual(['test/b.test.js']);
    expect(record.risks.join()).not.toContain('a.test.js');
  });

  test('a step that was not selected may run the others', async () => {
    const root = project({
      'a.test.js': NODE_PASSES,
      'b.test.js': NODE_PASSES,
      'tiergate.yml': 'tiers: { unit: node --test a.test.js, integration: node --test b.test.js }',
    });
    expect((await cliRecord(root, ['--tiers', 'unit'])).record.unrun_files).toEqual([]);
  });

  test('the packages that a failure kept a task runner from are named', async () => {
    const member = { scripts: { test: 'node --test' } };
    const root = project({
      'package.json': { workspaces: ['packages/*'] },
      'packages/a/package.json': { name: 'a', ...member },
      'packages/a/a.test.js': "require('node:test').it('fails', () => { throw 1; });",
      'packages/b/package.json': { name: 'b', ...member },
      'packages/b/b.test.js': NODE_PASSES,
    });
    const { record } = await cliRecord(root, ['--command', 'npm test -w a && npm test -w b']);
    expect(record.unrun_files).toEqual(['packages/b/b.test.js']);
  });
});

describe('legs', () => {
  async function legsOf(root: string): Promise<string[]> {
    const { outputs } = await action(root, { mode: 'plan' });
    return JSON.parse(outputs.matrix).include.map(({ leg }) => leg);
  }
  async function runLeg(root: string, leg: string) {
    const { record, folder } = await cliRecord(root, ['--leg', leg]);
    expect(said(record, 'unrun-files')).toBe('');
    return join(folder, 'results.json');
  }

  test('the merge names what no shard ran, and refuses a leg of another commit', async () => {
    const root = withScripts(
      { test: 'jest --testPathIgnorePatterns c.test' },
      {
        'a.test.js': PASSES,
        'b.test.js': PASSES,
        'c.test.js': PASSES,
        'tiergate.yml': 'tiers: { unit: { shards: 2 } }',
      },
    );
    commit(root);
    const legs = await legsOf(root);
    const files = [await runLeg(root, legs[0]), await runLeg(root, legs[1])];
    const merged = await cliRecord(project(), ['merge', ...files]);
    expect([merged.code, merged.record.unrun_files]).toEqual([0, ['c.test.js']]);
    expect(said(merged.record, 'unrun-files')).toContain('c.test.js');

    commit(root, { 'b.test.js': "it('differs', () => {});" });
    const mixed = await cliRecord(project(), ['merge', files[0], await runLeg(root, legs[1])]);
    expect(mixed.record.reasons.join()).toContain('another commit');
  });
});

describe('dropped tests', () => {
  const TWO = "it('quick', () => {}); it('slow', () => {});";

  test.each(['mocha -g quick a.test.js', 'jest -t quick', 'vitest run --globals -t quick'])(
    '%s',
    async (command) => {
      const { record } = await cliRecord(withScripts({ test: command }, { 'a.test.js': TWO }));
      expect(said(record, 'dropped-tests')).toBe(
        'A filter, a focus or a rule of the runner dropped 1 test: `slow` (a.test.js).',
      );
    },
  );

  test('a focus is named with what it dropped', async () => {
    const root = withScripts(
      { test: 'mocha' },
      { 'test/a.js': "it.only('a', () => {});", 'test/b.js': PASSES },
    );
    const { record } = await cliRecord(root);
    expect(said(record, 'focus')).toContain('test/a.js:1');
    expect(said(record, 'dropped-tests')).toContain('passes` (test/b.js)');
  });

  test.each([
    'tiers: { unit: npx mocha -g quick, integration: npx mocha -g slow }',
    'tiers: { unit: npx mocha -g quick && npx mocha -g slow }',
  ])('nothing is dropped by %s', async (config) => {
    const { code, record } = await cliRecord(withScripts({}, { 'test/a.js': TWO, 'tiergate.yml': config }));
    expect([code, said(record, 'dropped-tests')]).toEqual([0, '']);
  });
});

describeWith(['pytest'], 'pytest', () => {
  test('an ignored file and a deselected test are named', async () => {
    const root = project({
      'pytest.ini': '[pytest]\naddopts = --deselect test_a.py::test_slow --ignore test_b.py',
      'test_a.py': 'def test_quick(): pass\ndef test_slow(): pass\n',
      'test_b.py': 'def test_b(): pass\n',
      'test_helpers.py': 'PORT = 1\n',
    });
    const { record } = await cliRecord(root, ['--command', 'pytest']);
    expect(record.unrun_files).toEqual(['test_b.py']);
    expect(said(record, 'dropped-tests')).toContain('1 test: `test_slow` (test_a.py)');
  });
});

describeWith(['go'], 'go test', () => {
  test('a build tag, TestMain, -skip and the cache are named, and another platform is not', async () => {
    const file = (name: string, rest = '') =>
      `package ${name[0].toLowerCase()}\nimport "testing"\nfunc Test${name}(t *testing.T) {}\n${rest}`;
    const root = project({
      'go.mod': 'module example.com/shop\n\ngo 1.21\n',
      'a/a_test.go': file('A', 'func TestSlow(t *testing.T) {}\n'),
      'a/a_plan9_test.go': file('A9'),
      'b/b_test.go': `//go:build ignore\n\n${file('B')}`,
      'c/c_test.go': file('C', 'func TestMain(m *testing.M) {}\n'),
    });
    const run = async () =>
      (await cliRecord(root, ['--tiers', 'unit', '--command', 'go test -skip Slow ./...'])).record;
    const record = await run();
    expect(record.unrun_files).toEqual(['b/b_test.go', 'c/c_test.go']);
    expect(said(record, 'dropped-tests')).toContain('1 test: `TestSlow` (a/a_test.go)');
    expect(said(await run(), 'cached')).toContain('example.com/shop/a');
  });
});

describeWith(['cargo'], 'cargo, which only counts the tests that it drops', () => {
  const CRATE = {
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
    'src/lib.rs': ['quick', 'slow_a', 'slow_b'].map((name) => `#[test]\nfn ${name}() {}\n`).join(''),
    'tests/all.rs': '#[test]\nfn a() {}\n#[test]\nfn b() {}\n',
  };
  const SKIPPING = 'cargo test -- --skip slow';
  const crate = (tiers: object) => project({ ...CRATE, 'tiergate.yml': { detect: false, tiers } });

  test.each([
    [{ unit: SKIPPING }, 'at least 2 tests of `cargo test -- --skip slow`'],
    [{ unit: 'cargo test -q -- --skip slow' }, 'at least 2 tests'],
    [{ unit: `${SKIPPING} && cargo test slow_a` }, 'at least 1 test of'],
    [{ unit: SKIPPING, integration: 'cargo test slow_a' }, 'at least 1 test of'],
  ])('%j names how many', async (tiers, text) => {
    const { code, record } = await cliRecord(crate(tiers));
    expect([code, said(record, 'dropped-tests')]).toEqual([0, expect.stringContaining(text)]);
  });

  test.each([
    { unit: 'cargo test' },
    { unit: 'cargo test && cargo test -- --ignored' },
    { unit: `${SKIPPING} && cargo test slow` },
    { unit: SKIPPING, integration: 'cargo test slow' },
  ])('%j drops nothing', async (tiers) => {
    const { code, record } = await cliRecord(crate(tiers));
    expect([code, said(record, 'dropped-tests')]).toEqual([0, '']);
  });

  test('an unaffected step still names them', async () => {
    const root = crate({ unit: SKIPPING });
    commit(root);
    const env = { TIERGATE_HISTORY: scratchFolder() };
    await cliRecord(root, ['--affected'], { env });
    const { record } = await cliRecord(root, ['--affected'], { env });
    expect(record.left_out).toMatchObject([{ status: 'unaffected' }]);
    expect(said(record, 'dropped-tests')).toContain('at least 2 tests');
  });
});

describeWith(['bun', 'deno'], 'Bun and Deno, which only count them too', () => {
  test.each([
    ['bun test -t quick', "import { test } from 'bun:test';"],
    ['deno test --no-check --filter quick', 'const { test } = Deno;'],
  ])('%s', async (unit, header) => {
    const root = project({
      'a.test.ts': `${header} test('quick', () => {}); test('slow', () => {});`,
      'tiergate.yml': { detect: false, tiers: { unit } },
    });
    expect(said((await cliRecord(root)).record, 'dropped-tests')).toContain(`at least 1 test of \`${unit}\``);
  });
});

test('a coverage target that nothing measures is named', async () => {
  const root = project({
    'a.test.js': NODE_PASSES,
    'tiergate.yml': 'tiers: { unit: node --test }\ncoverage: { target: 90 }',
  });
  expect(said((await cliRecord(root)).record, 'target-unmeasured')).toContain('90%');
});

test.each(['run', 'audit'])('a killed %s leaves no record of the one before', async (mode) => {
  const folder = scratchFolder();
  const run = (command: string) =>
    cli(project({ 'tiergate.yml': { tiers: { unit: command, coverage: command } } }), [
      mode,
      '--output-directory',
      folder,
    ]);
  await run('true');
  expect(existsSync(join(folder, 'results.json'))).toBe(true);
  await run('kill -KILL $PPID');
  expect(existsSync(join(folder, 'results.json'))).toBe(false);
});
