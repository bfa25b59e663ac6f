// Runs: cargo-test
import { expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { countsOf, expectShopResults, shop } from './runs.js';

const expectation = { at: 'src/lib.rs:19', from: 'console' } as const;

function run(source: string, command = 'cargo test --lib') {
  const inner = '#[test] fn inner() { panic!() }';
  return cliRecord(shop('cargo-test', { 'src/lib.rs': source, 'inner.rs': inner }), ['--command', command]);
}

describeWith(['cargo', 'make'], 'cargo test', () => {
  test('with no config', () => expectShopResults(shop('cargo-test'), expectation));

  test("through a target that calls another, in the project's own format", async () => {
    const Makefile = 'test: unit\n\nunit:\n\tcargo test -- --format terse\n';
    const { record, stdout } = await expectShopResults(shop('cargo-test', { Makefile }), expectation);
    expect(record.steps[0].command).toBe('make test');
    expect(stdout).not.toContain('test tests::adds ... ok');
  });

  test.each([
    ['no tests', '', 'cargo test --lib', [0, 0, 0, 0]],
    ['a failure behind exit 0', '#[test] fn a() { panic!() }', 'cargo test --lib || true', [0, 1, 0, 0]],
    [
      'an exit with 0 midway',
      '#[test] fn a() {}\n#[test] fn b() { std::process::exit(0) }',
      'cargo test --lib -- --test-threads=1',
      [1, 0, 1, 0],
    ],
    ['a compile error', '#[test] fn a() { nope() }', 'cargo test --lib', [0, 0, 1, 0]],
  ])('%s is red', async (_, source, command, counts) => {
    const { code, record } = await run(source, command);
    expect([code, countsOf(record)]).toEqual([1, counts]);
  });

  test('a test binary that a passing test starts is not part of the suite', async () => {
    const { code, record } = await run(`#[test] fn outer() {
      use std::process::Command;
      assert!(Command::new("rustc").args(["--test", "inner.rs"]).status().unwrap().success());
      assert!(!Command::new("./inner").status().unwrap().success());
    }`);
    expect([code, countsOf(record)]).toEqual([0, [1, 0, 0, 0]]);
  });
});
