import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { action, cliRecord } from '../support/bundle.js';
import { commit, git, project, scratchFolder, writeFiles } from '../support/project.js';
import { BASE, NO_LINT, SCRIPTS, TEST, changed, guardOf, manifest, planned } from './changes.js';

const API = {
  'api/go.mod': 'module api\n',
  'api/a.go': 'package api\n',
  'api/a_test.go': 'package api\nfunc TestA(t *testing.T) {}\n',
};
const covered = (yml: string) => ({ 'tiergate.yml': `tiers:\n  coverage: ./cover\n${yml}` });
const jestAt = (lines: number) => ({
  'package.json': manifest({ test: 'jest', coverage: 'jest --coverage' }, { jest: '30' }),
  'jest.config.js': `module.exports = {\n  coverageThreshold: {\n    global: { lines: ${lines} },\n  },\n};\n`,
});

describe('red', () => {
  test.each([
    ['a script is deleted', {}, NO_LINT, 'tier-removed package.json:3'],
    [
      'a tier is switched off',
      {},
      { 'tiergate.yml': 'version: 1\ntiers:\n  lint: false\n' },
      'tier-switched-off tiergate.yml:3',
    ],
    [
      'a declared tier is dropped',
      { 'tiergate.yml': 'tiers:\n  unit: a\n  e2e: b\n' },
      { 'tiergate.yml': 'tiers:\n  unit: a\n' },
      'tier-removed tiergate.yml:2',
    ],
    [
      'detection is switched off',
      {},
      { 'tiergate.yml': 'tiers: { unit: npm test }\ndetect: false\n' },
      'tier-removed tiergate.yml:2',
    ],
    [
      'a suite is ignored',
      API,
      { 'tiergate.yml': 'ignore:\n  - docs/**\n  - api/**\n' },
      'suite-ignored tiergate.yml:3',
    ],
    [
      'a suite may be empty',
      {},
      { 'tiergate.yml': 'tiers:\n  unit:\n    allow-empty: true\n' },
      'allow-empty tiergate.yml:3',
    ],
    [
      'the target is lowered',
      covered('coverage:\n  target: 90\n'),
      covered('coverage:\n  target: 85\n'),
      'target-lowered tiergate.yml:4',
    ],
    [
      'the default target is lowered',
      covered(''),
      covered('coverage: { target: 0 }\n'),
      'target-lowered tiergate.yml:3',
    ],
    [
      'the target for changed lines is dropped',
      covered('coverage: { changed-lines: 90 }\n'),
      covered(''),
      'target-lowered tiergate.yml:2',
    ],
    ["the project's own threshold is lowered", jestAt(90), jestAt(50), 'target-lowered jest.config.js:3'],
    [
      'a test is focused',
      {},
      { 'a.test.js': `${TEST}test.only('b', () => {});\n` },
      'focused-test a.test.js:3',
    ],
  ])('%s', async (_, before, after, finding) => {
    expect(await planned(before, after)).toEqual(['red', `error ${finding}`]);
  });

  test('the guard is switched off by the same change', async () => {
    expect(await planned({}, { ...NO_LINT, 'tiergate.yml': 'guard: off\n' })).toEqual([
      'red',
      'error setting-loosened tiergate.yml:1',
      'error tier-removed package.json:3',
    ]);
  });

  test('a known runner gives way to a command with no counts', async () => {
    const root = changed({}, { 'tiergate.yml': 'version: 1\ntiers:\n  unit: echo fine\n' });
    const { code, record } = await cliRecord(root, ['--base', 'HEAD~1', '--tiers', 'unit']);
    expect([code, ...guardOf(record)]).toEqual([1, 'error counts-lost tiergate.yml:3']);
  });

  test('a focused test that is not committed yet', async () => {
    const root = changed({}, {});
    writeFiles(root, { 'b.test.js': "it.only('b', () => {});" });
    expect(guardOf((await cliRecord(root, ['plan', '--base', 'main'])).record)).toEqual([
      'error focused-test b.test.js:1',
    ]);
  });
});

describe('warnings', () => {
  test.each([
    ['a skip is added', {}, { 'a.test.js': `${TEST}test.skip('b');\n` }, 'added-skip a.test.js:3'],
    [
      'a test file is deleted',
      { 'b.test.js': '// b\n' },
      { 'b.test.js': null },
      'deleted-test-file b.test.js:null',
    ],
    ['the base only warns', { 'tiergate.yml': 'guard: warn\n' }, NO_LINT, 'tier-removed package.json:3'],
  ])('%s', async (_, before, after, finding) => {
    expect(await planned(before, after)).toEqual(['green', `warning ${finding}`]);
  });

  test('the change that adopts Tiergate, but not one after a workflow has its step', async () => {
    const root = changed({}, { 'tiergate.yml': null });
    const workflow = {
      '.github/workflows/ci.yml': 'jobs:\n  a:\n    steps:\n      - uses: acme/tiergate@v1\n',
    };
    const verdictOf = async (files: object) => {
      commit(root, { ...files });
      return (await cliRecord(root, ['plan', '--base', 'HEAD~1'])).record.verdict;
    };
    expect(await verdictOf({ ...workflow, 'b.test.js': "it.only('b', f);" })).toBe('green');
    expect(await verdictOf(NO_LINT)).toBe('red');
  });

  test('behind a reusable workflow, only the change that adds the config adopts Tiergate', async () => {
    const root = changed({}, { 'tiergate.yml': null });
    commit(root, {
      '.github/workflows/ci.yml': 'jobs:\n  a:\n    uses: acme/ci/.github/workflows/ci.yml@v1\n',
    });
    const verdictOf = async (files: object) => {
      commit(root, { ...files });
      return (await cliRecord(root, ['plan', '--base', 'HEAD~1'])).record.verdict;
    };
    expect(await verdictOf({ 'b.test.js': "it.only('b', f);" })).toBe('red');
    expect(await verdictOf({ ...NO_LINT, 'tiergate.yml': 'version: 1\n' })).toBe('green');
  });
});

describe('innocent', () => {
  const moved = Object.fromEntries(Object.entries(API).map(([path, text]) => [`services/${path}`, text]));
  const focused = `${TEST}test.only('b', () => {});\n`;
  test.each([
    [
      'a renamed script',
      {},
      { 'package.json': manifest({ 'test:unit': 'node --test', 'check:style': 'eslint .' }) },
    ],
    [
      'another framework',
      {},
      { 'package.json': manifest({ test: 'vitest run', lint: 'biome lint' }, { vitest: '4' }) },
    ],
    ['a moved project', API, { api: null, ...moved }],
    ['a raised target', covered('coverage: { target: 85 }\n'), covered('coverage: { target: 90 }\n')],
    ['an ignore that hides no suite', {}, { 'tiergate.yml': 'ignore: [docs/**]\n' }],
    [
      'a marker in a comment or a string',
      {},
      { 'a.test.js': `${TEST}// test.only('b', f)\nconst s = "it.skip('c', f)";\n` },
    ],
    [
      'a renamed file with an old focus',
      { 'a.test.js': focused },
      { 'a.test.js': null, 'z.test.js': focused },
    ],
    ['a new title on an old focus', { 'a.test.js': focused }, { 'a.test.js': focused.replace("'b'", "'c'") }],
    [
      'mutation that never ran is dropped',
      { 'package.json': manifest({ ...SCRIPTS, mutation: 'stryker run' }) },
      { 'package.json': manifest(SCRIPTS) },
    ],
    ['a base whose guard is off', { 'tiergate.yml': 'guard: off\n' }, NO_LINT],
    [
      'mending a broken config',
      { 'tiergate.yml': 'teirs: [\n' },
      { 'tiergate.yml': 'tiers: { lint: false }\n' },
    ],
  ])('%s', async (_, before, after) => {
    expect(await planned(before, after)).toEqual(['green']);
  });

  test('a deleted project', async () => {
    expect(await planned(API, { api: null })).toEqual([
      'green',
      'warning deleted-test-file api/a_test.go:null',
    ]);
  });

  test('a base that cannot be had is a named risk', async () => {
    const { code, record } = await cliRecord(changed({}, NO_LINT), ['plan', '--base', 'nowhere']);
    expect([code, record.risks.join()]).toEqual([
      0,
      expect.stringContaining('could not fetch the base commit nowhere'),
    ]);
  });
});

describe('on a pull request with a clone of depth 1', () => {
  /** The base gains a typecheck tier after the branch left it. */
  function pullRequest(files: object, checkedOut: 'merge' | 'topic') {
    const origin = project();
    commit(origin, BASE);
    git(origin, 'checkout', '-q', '-b', 'topic');
    commit(origin, { 'note.txt': '1' });
    const head = commit(origin, { ...files });
    git(origin, 'checkout', '-q', 'main');
    const base = commit(origin, { 'tiergate.yml': 'tiers: { typecheck: echo typed }\n' });
    git(origin, 'checkout', '-q', '-b', 'merge');
    git(origin, 'merge', '-q', '--no-ff', '-m', 'merge', 'topic');
    const clone = scratchFolder();
    git(clone, 'clone', '-q', '--depth=1', '--branch', checkedOut, pathToFileURL(origin).href, '.');
    return { clone, base, head };
  }

  async function run(clone: string, name: string, payload: object) {
    const event = join(project({ 'event.json': payload }), 'event.json');
    const result = await action(
      clone,
      { tiers: 'unit' },
      { env: { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: event } },
    );
    return { ...result, said: [result.code, ...guardOf(result.record)] };
  }

  const pull = ({ base, head }, labels: object[] = []) => ({
    pull_request: { number: 1, base: { sha: base }, head: { sha: head }, labels },
  });

  test.each(['merge', 'topic'] as const)(
    'the %s commit is blamed only for its own change',
    async (checkedOut) => {
      const request = pullRequest(NO_LINT, checkedOut);
      const { said, annotations } = await run(request.clone, 'pull_request', pull(request));
      expect(said).toEqual([1, 'error tier-removed package.json:3']);
      expect(annotations).toContainEqual(
        expect.objectContaining({ level: 'error', file: 'package.json', line: 3 }),
      );
    },
  );

  test('the label, and a merge queue, leave warnings', async () => {
    const request = pullRequest(NO_LINT, 'merge');
    const warned = [0, 'warning tier-removed package.json:3'];
    expect(
      (await run(request.clone, 'pull_request', pull(request, [{ name: 'tiergate:accept' }]))).said,
    ).toEqual(warned);
    const queued = {
      merge_group: { base_sha: request.base, head_sha: git(request.clone, 'rev-parse', 'HEAD') },
    };
    expect((await run(request.clone, 'merge_group', queued)).said).toEqual(warned);
  });
});

describe('coverage of changed lines', () => {
  const setUp = (source: string) =>
    changed(
      {
        'tiergate.yml':
          'detect: false\ntiers: { unit: echo ok, coverage: cp lcov.txt lcov.info }\ncoverage: { target: 10, changed-lines: 60 }\n',
        'lcov.txt': 'SF:lib.js\nDA:1,1\nDA:2,1\nDA:3,0\nDA:4,0\nend_of_record\n',
        'lib.js': 'a\nb\nc\nd\n// e\n',
      },
      { 'lib.js': source },
    );

  test('is gated, and the uncovered range is annotated', async () => {
    const { code, record } = await cliRecord(setUp('a\nB\nC\nD\n// e\n'), ['--base', 'HEAD~1']);
    expect([code, record.coverage.changed_lines]).toEqual([
      1,
      expect.objectContaining({ covered: 1, total: 3 }),
    ]);
    expect(record.tiers).toContainEqual({ name: 'coverage', status: 'failed' });
    expect(record.findings).toEqual([expect.objectContaining({ file: 'lib.js', line: 3, end_line: 4 })]);
  });

  test('passes where no executable line changed', async () => {
    const { code, record } = await cliRecord(setUp('a\nb\nc\nd\n// f\n'), ['--base', 'HEAD~1']);
    expect([code, record.coverage.changed_lines]).toEqual([0, { covered: 0, total: 0, percent: null }]);
  });
});

describe('baseline', () => {
  const report = (cases: Record<string, string>) =>
    `<testsuite>${Object.entries(cases)
      .map(([name, child]) => `<testcase name="${name}">${child && `<${child}/>`}</testcase>`)
      .join('')}</testsuite>`;

  test('tells new failures from old ones, which are still red', async () => {
    const root = project({
      'before.xml': report({ old: 'failure', breaks: '', dozes: '', goes: '' }),
      'after.xml': report({ old: 'failure', breaks: 'failure', dozes: 'skipped', comes: '' }),
    });
    const { folder } = await cliRecord(root, ['report', 'before.xml']);
    const { code, record } = await cliRecord(root, [
      'report',
      'after.xml',
      '--baseline',
      join(folder, 'results.json'),
    ]);
    expect(code).toBe(1);
    expect(
      record.test_results.flatMap((row) => (row.baseline ? `${row.test_name} ${row.baseline}` : [])),
    ).toEqual(['old already-failing', 'breaks new']);
    expect(record.comparison).toMatchObject({
      added: { names: ['comes'] },
      removed: { names: ['goes'] },
      newly_skipped: { names: ['dozes'] },
    });
  });

  test.each(['missing.json', 'a.xml'])('%s is only a note', async (baseline) => {
    const { code, record } = await cliRecord(project({ 'a.xml': report({ a: '' }) }), [
      'report',
      'a.xml',
      '--baseline',
      baseline,
    ]);
    expect([code, record.comparison, record.notes]).toEqual([0, null, [expect.stringContaining(baseline)]]);
  });
});
