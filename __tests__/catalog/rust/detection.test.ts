import { expect, test } from '@jest/globals';
import { detectWith, type Texts, workflowRunning } from '../../support/in-memory.js';

const TESTED = '#[test]\nfn works() {}';
const CRATE = { 'Cargo.toml': '[package]\nname = "app"', 'src/lib.rs': TESTED };
const WORKSPACE = {
  'Cargo.toml':
    '[package]\nname = "app"\n[workspace]\nmembers = ["crates/*"]\n[dependencies]\nmacros = { path = "macros" }',
  'crates/core/Cargo.toml': '[package]\nname = "core"',
  'crates/core/tests/api.rs': TESTED,
  'macros/Cargo.toml': '[package]\nname = "macros"',
  'macros/src/lib.rs': TESTED,
};
const detect = (files: Texts) =>
  detectWith({ ...CRATE, ...files }, { programs: ['cargo', 'cargo-clippy', 'make'] });

test('a crate with tests has a unit tier, and one without has none', () => {
  expect(detect({}).harnesses).toMatchObject([
    { command: ['cargo', 'test', '--no-fail-fast'], framework: 'cargo-test', runnability: 'runnable' },
  ]);
  expect(detect({ 'src/lib.rs': '/// ```text\n/// no test\n/// ```' }).failure?.whatFailed).toBe(
    'no_harness_detectable',
  );
});

test('a workspace runs once and whole, also where its task would test only the root', () => {
  const examples = {
    'examples/Cargo.toml': '[workspace]\n[workspace.dependencies]\ncore = { path = "../crates/core" }',
  };
  const { commands, risks } = detect({ ...WORKSPACE, ...examples, Makefile: 'test:\n\tcargo test' });
  expect([commands('unit'), risks]).toEqual([['cargo test --workspace --no-fail-fast'], []]);
});

test.each([
  [['cargo test', 'cargo test --features "a b"', 'cargo test -F a'], "--features 'a b' "],
  [['cargo test --manifest-path ./Cargo.toml --all-features --all-targets'], '--all-features --all-targets '],
  [['cargo test --all --exclude macros'], '--all --exclude macros '],
  [['cargo +nightly test --all-features', 'cargo test --features unstable'], '--features unstable '],
  [['rustup default nightly', 'cargo test --all-features'], '--workspace '],
  [['cargo test -p core --features a'], '--workspace '],
  [['cargo test --lib', 'cargo test --tests', 'cargo test -p core'], '--workspace '],
])('CI with %j adds "%s"', (runs, flags) => {
  expect(detect({ ...WORKSPACE, ...workflowRunning(...runs) }).commands('unit')).toEqual([
    `cargo test ${flags}--no-fail-fast`,
  ]);
});

test('a test file behind a feature that is off is a risk', () => {
  const files = {
    'Cargo.toml':
      '[package]\nname = "app"\n[features]\ndefault = ["std"]\nstd = ["alloc"]\nalloc = []\nserde = []\n[[test]]\nname = "json"\nrequired-features = ["serde"]',
    'tests/alloc.rs': '#![cfg(feature = "alloc")]',
    'tests/json.rs': TESTED,
    'tests/serde.rs': '#![cfg(feature = "serde")]',
  };
  expect(detect(files).risks).toEqual([
    expect.stringMatching(/files tests\/json.rs(,| and) tests\/serde.rs\.$/),
  ]);
  expect(detect({ ...files, ...workflowRunning('cargo test -F serde') }).risks).toEqual([]);
});

test('nextest comes with a run of the doctests, and with a remedy where it is missing', () => {
  const files = {
    '.config/nextest.toml': '',
    'src/lib.rs': `/// \`\`\`\n/// app::f();\n/// \`\`\`\n${TESTED}`,
  };
  expect(detect(files).harnesses).toMatchObject([
    {
      framework: 'nextest',
      blockers: [{ remedy: expect.stringContaining('cargo install --locked cargo-nextest') }],
    },
    { framework: 'cargo-test', command: ['cargo', 'test', '--doc', '--no-fail-fast'] },
  ]);
  expect(detect({ ...files, ...workflowRunning('cargo test') }).commands('unit')).toEqual([
    'cargo test --no-fail-fast',
  ]);
});

test('an alias is followed, and a watcher passed over', () => {
  const alias = { '.cargo/config.toml': '[alias]\nlint = "clippy -- -D warnings"' };
  const { commands } = detect({ ...alias, Makefile: 'test:\n\tcargo watch -x test\nlint:\n\tcargo lint' });
  expect([commands('unit'), commands('lint')]).toEqual([['cargo test --no-fail-fast'], ['make lint']]);
});

test('coverage and mutation write outside the checkout, and wait for their tools', () => {
  const { first } = detect({
    '.cargo/mutants.toml': '',
    ...workflowRunning('cargo llvm-cov --html --fail-under-lines 70'),
  });
  expect(first('coverage')).toMatchObject({
    command: 'cargo llvm-cov --fail-under-lines 70 --lcov --output-path "$TIERGATE_SCRATCH/lcov.info"',
    coverageThreshold: 70,
    lacks: 'cargo-llvm-cov, which is not installed',
  });
  expect(first('mutation')?.command).toBe('cargo mutants --output "$TIERGATE_SCRATCH"');
});

test('a workspace with more tests than its bindings is the primary suite', () => {
  const bindings = {
    'pyproject.toml': '[tool.pytest]',
    'python/test_a.py': '',
    'crates/core/tests/more.rs': TESTED,
  };
  const { primary, harnesses } = detect({ ...WORKSPACE, ...bindings });
  expect(harnesses.map(({ id, framework }) => [framework, id === primary])).toEqual([
    ['pytest', false],
    ['cargo-test', true],
  ]);
});

test('a manifest that does not parse is named', () => {
  expect(detect({ 'Cargo.toml': '[package' }).failure).toMatchObject({
    whatFailed: 'parse_error',
    offendingPath: 'Cargo.toml',
  });
});
