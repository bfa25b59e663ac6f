import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { project } from '../support/project.js';
import { countsOf, expectShopResults, rowsOf, runShards, shop } from './runs.js';

const at = 'cart/cart_test.go:18';
const MODULE = { 'go.mod': 'module shop\n\ngo 1.21\n' };

const testsOf = (name: string, ...tests: string[]) =>
  `package ${name}\nimport "testing"\n${tests.map((each) => `func ${each}(t *testing.T) {}\n`).join('')}`;

const FAILS_ONCE = `package a
import ("os"; "testing")
func note(name string) bool {
	before, _ := os.ReadFile(name)
	os.WriteFile(name, append(before, 'x'), 0o644)
	return len(before) == 0
}
func TestApart(t *testing.T) { note("apart.log") }
func TestParts(t *testing.T) {
	t.Run("steady", func(t *testing.T) { note("steady.log"); One() })
	t.Run("shaky (1+1)", func(t *testing.T) { if note("shaky.log") { t.Fail() } })
}
`;

function failingOnce() {
  return project({
    ...MODULE,
    'a/a.go': 'package a\nfunc One() int { return 1 }\n',
    'a/a_test.go': FAILS_ONCE,
    'b/b_test.go': testsOf('b', 'TestParts'),
    'tiergate.yml': 'version: 1\nretries: 1\n',
  });
}

describeWith(['go', 'gotestsum'], 'go test', () => {
  test('through gotestsum', () =>
    expectShopResults(shop('go-test'), { at, inputs: { command: 'gotestsum' } }));

  test('-cover alone gives coverage by statement', async () => {
    const { record } = await cliRecord(
      shop('go-test', { 'tiergate.yml': 'version: 1\ntiers: { coverage: go test -cover ./... }' }),
      ['--tiers', 'coverage'],
    );
    expect(record.coverage).toMatchObject({ covered: 1, total: 1 });
  });

  test('a retry runs the failed subtest with its siblings and no other test, and leaves the profile as it was', async () => {
    const root = failingOnce();
    const { code, record } = await cliRecord(root, ['--command', 'go test -coverprofile cover.out ./...']);
    expect([code, countsOf(record), record.execution_summary.flaky]).toEqual([0, [4, 0, 0, 0], 1]);
    const runsOf = (name: string) => readFileSync(join(root, `a/${name}.log`), 'utf8');
    expect([runsOf('steady'), runsOf('apart')]).toEqual(['xx', 'x']);
    expect(readFileSync(join(root, 'cover.out'), 'utf8')).toMatch(/^shop\/a\/a\.go:\S+ 1 1$/m);
  });

  test('a retry does not count if the failure kept a later go test from running', async () => {
    const { code } = await cliRecord(failingOnce(), [
      '--command',
      'go test -cover ./a && go test -cover ./b',
    ]);
    expect(code).toBe(1);
  });

  test.each([
    ['by package', 2],
    ['by test, some of them empty', 4],
  ])('shards run every test once: %s', async (_, shards) => {
    const root = project({
      ...MODULE,
      'a/a_test.go': testsOf('a', 'TestOne', 'TestOneMore', 'TestLeftOut'),
      'b/b_test.go': testsOf('b', 'TestOne'),
      'tiergate.yml': { version: 1, tiers: { unit: { run: 'go test -run One ./...', shards } } },
    });
    const records = await runShards(root);
    expect(records.flatMap(rowsOf).sort()).toEqual([
      'PASS shop/a > TestOne',
      'PASS shop/a > TestOneMore',
      'PASS shop/b > TestOne',
    ]);
    expect(records.map(({ verdict }) => verdict)).toEqual(Array(shards).fill('green'));
    expect(Math.max(...records.map((record) => rowsOf(record).length))).toBe(2);
  });
});
