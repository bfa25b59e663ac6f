// Runs: bats
import { expect, test } from '@jest/globals';
import { cliRecord } from '../../support/bundle.js';
import { describeWith } from '../../support/needs.js';
import { project } from '../../support/project.js';

const TESTS = `@test "adds" {
  true
}
@test "rounds" {
  [ 1 -eq 2 ]
}
@test "later" {
  skip "not yet"
}
`;

describeWith(['bats'], 'Bats', () => {
  test.each([
    ['with no script', {}],
    ['in its pretty form', { Makefile: '.PHONY: test\ntest:\n\tTERM=xterm bats --pretty test || true\n' }],
  ])('is found and read %s', async (_, files) => {
    const { record } = await cliRecord(project({ 'test/cart.bats': TESTS, ...files }));
    expect(record.verdict).toBe('red');
    expect(record.execution_summary).toMatchObject({ passed: 1, failed: 1, skipped: 1 });
    expect(record.findings).toMatchObject([{ file: 'test/cart.bats', line: 5 }]);
  });
});
