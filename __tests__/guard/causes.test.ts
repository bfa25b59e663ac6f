import { describe, expect, test } from '@jest/globals';
import { eventEnv, pullRequest } from '../action/scenes.js';
import { action, cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { git, scratchFolder, writeFiles } from '../support/project.js';
import { NO_LINT, SCRIPTS, TEST, changed, guardOf, manifest, planned } from './changes.js';

const lint = (script: string) => ({ 'package.json': manifest({ ...SCRIPTS, lint: script }) });
const checks = (entries: string) => ({ 'tiergate.yml': `checks:\n${entries}` });
const BOTH = 'npx eslint . && npx prettier --check .';

describe('checkers', () => {
  test('removing one of two is red', async () => {
    expect(await planned(lint('eslint . && prettier --check .'), lint('prettier --check .'))).toEqual([
      'red',
      expect.stringMatching(/^error checker-removed package.json:\d/),
    ]);
  });

  test('a check that loses a linter as it is renamed is red', async () => {
    const [before, after] = [
      checks(`  style: { tier: lint, run: ${BOTH} }`),
      checks('  format: { tier: lint, run: npx prettier --check . }'),
    ];
    expect((await planned({ ...NO_LINT, ...before }, after))[1]).toContain('checker-removed');
  });

  test.each([
    ['both are replaced', lint('eslint . && prettier --check .'), lint('biome check .')],
    [
      'a check is split',
      checks(`  style: { tier: lint, run: ${BOTH} }`),
      checks('  a: { tier: lint, run: npx eslint . }\n  b: { tier: lint, run: npx prettier --check . }'),
    ],
    [
      'a check is renamed and edited',
      checks('  style: { tier: lint, run: npx stylelint a.css }'),
      checks('  css: { tier: lint, run: npx stylelint a.css b.css }'),
    ],
  ])('it is green when %s', async (_, before, after) =>
    expect(await planned(before, after)).toEqual(['green']),
  );
});

test('a deleted package that leaves a note behind is green', async () => {
  const mail = { 'mail/package.json': manifest({ test: 'node --test' }), 'mail/b.test.js': TEST };
  const after = { 'mail/package.json': null, 'mail/b.test.js': null, 'mail/README.md': 'It has moved.' };
  expect(await planned(mail, after)).toEqual(['green', 'warning deleted-test-file mail/b.test.js:null']);
});

test('an edit by an earlier step of the job is not blamed on the pull request', async () => {
  const root = changed({}, { 'README.md': '# Shop' });
  writeFiles(root, NO_LINT);
  const [base, head] = ['HEAD~1', 'HEAD'].map((ref) => git(root, 'rev-parse', ref).trim());
  const { record } = await action(root, {}, { env: eventEnv('pull_request', pullRequest({ base, head })) });
  expect([record.verdict, guardOf(record)]).toEqual(['green', []]);
});

test('removing the mod line of a Rust test file is red', async () => {
  const crate = {
    'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\n',
    'src/lib.rs': 'mod store;\n#[cfg(test)]\nmod tests;\n',
    'src/tests.rs': '#[test]\nfn opens() {}\n',
    'src/store.rs': '#[cfg(test)]\nmod tests;\n',
    'src/store/tests.rs': '#[test]\nfn has_two() {}\n',
  };
  expect(await planned(crate, { 'src/store.rs': '' })).toEqual([
    'red',
    'error test-file-unrun src/store/tests.rs:null',
  ]);
});

describeWith(['pytest'], 'with pytest', () => {
  const PASSES = 'def test_it(): pass\n';
  const SUITE = {
    '.gitignore': '__pycache__\n.pytest_cache\n',
    'tiergate.yml': 'detect: false\ntiers: { unit: pytest }\n',
    'pytest.ini': '[pytest]\n',
    'tests/test_a.py': `${PASSES}def test_slow(): pass\n`,
    'tests/test_b.py': PASSES,
  };

  /** Runs the base first, so that the history has a baseline. */
  async function afterBase(before: object, after: object, baseEnv = {}) {
    const root = changed({ ...SUITE, ...before }, after);
    const env = { TIERGATE_HISTORY: scratchFolder() };
    git(root, 'checkout', '-q', 'HEAD~1');
    await cliRecord(root, [], { env: { ...env, ...baseEnv } });
    git(root, 'checkout', '-q', '-');
    return (await cliRecord(root, ['--base', 'HEAD~1'], { env })).record;
  }

  test('a baseline of a broken run excuses no file, and calls no test added', async () => {
    const after = {
      'tests/test_a.py': PASSES,
      'pytest.ini': '[pytest]\naddopts = --ignore=tests/test_b.py\n',
    };
    const record = await afterBase({ 'tests/test_a.py': `import gone\n${PASSES}` }, after);
    expect([guardOf(record), record.comparison.added.count]).toEqual([
      ['error test-file-unrun pytest.ini:2'],
      0,
    ]);
  });

  test('a file that only runs with a secret is a risk of a change that did not touch it', async () => {
    const conftest = 'import os\ncollect_ignore = [] if os.environ.get("LIVE") else ["test_b.py"]\n';
    const record = await afterBase(
      { 'tests/conftest.py': conftest },
      { 'README.md': 'See test_b.' },
      { LIVE: '1' },
    );
    expect([record.verdict, record.unrun_files]).toEqual(['green', ['a.test.js', 'tests/test_b.py']]);
  });

  test('tests keep their identity when their step is renamed', async () => {
    const { comparison } = await afterBase(
      {},
      { 'tiergate.yml': 'detect: false\nchecks:\n  py: { tier: unit, run: pytest }\n' },
    );
    expect([comparison.added.count, comparison.removed.count]).toEqual([0, 0]);
  });

  test.each([
    [
      'a new filter',
      {},
      { 'pytest.ini': '[pytest]\naddopts = -k "not slow"\n' },
      ['error tests-filtered pytest.ini:2'],
    ],
    [
      'an old filter',
      { 'pytest.ini': '[pytest]\naddopts = -k "not slow"\n' },
      { 'pytest.ini': '[pytest]\naddopts = -q -k "not slow"\n' },
      [],
    ],
    [
      'a filter whose tests another step runs',
      {},
      {
        'tiergate.yml':
          'detect: false\ntiers:\n  unit: pytest -k "not slow"\n  integration: pytest -k slow\n',
      },
      [],
    ],
  ])('%s', async (_, before, after, findings) => {
    const { record } = await cliRecord(changed({ ...SUITE, ...before }, after), ['--base', 'HEAD~1']);
    expect(guardOf(record)).toEqual(findings);
  });

  test("another job's step excuses only the files that it selects", async () => {
    const jobs =
      'checks:\n  fast: { tier: unit, run: pytest tests }\n  slow: { tier: integration, run: pytest slow }\n';
    const before = { ...SUITE, 'tiergate.yml': jobs, 'slow/test_c.py': PASSES };
    const root = changed(before, { 'tests/conftest.py': 'collect_ignore = ["test_b.py"]\n' });
    const { record } = await cliRecord(root, ['--base', 'HEAD~1', '--checks', 'fast']);
    expect(guardOf(record)).toEqual(['error test-file-unrun tests/conftest.py:1']);
    expect(record.unrun_files.filter((file) => file.endsWith('.py'))).toEqual(['tests/test_b.py']);
  });
});
