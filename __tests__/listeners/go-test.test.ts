// Runs: go-test
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { countsOf, expectShopResults, shop } from './runs.js';

const at = 'cart/cart_test.go:18';
const withoutTimes = (text: string) => text.replace(/[\d.]+s\b|\(cached\)/g, '');

function run(body: string, command = 'go test ./...') {
  const source = `package cart\nimport ("os"; "os/exec"; "syscall"; "testing")\nvar _, _, _, _ = os.Exit, exec.Command, syscall.Exit, testing.Short\n${body}`;
  const inner = 'package inner\nimport "testing"\nfunc TestInner(t *testing.T) { t.Fail() }';
  return cliRecord(shop('go-test', { 'cart/cart_test.go': source, 'cart/testdata/inner_test.go': inner }), [
    '--command',
    command,
  ]);
}

describeWith(['go', 'make'], 'go test', () => {
  test('with no config', () => expectShopResults(shop('go-test'), { at }));

  test('through a target that calls a script', async () => {
    const files = { Makefile: 'test:\n\t./check.sh\n', 'check.sh': '#!/bin/sh\ngo test $(go list ./...)\n' };
    const { record } = await expectShopResults(shop('go-test', files), { at });
    expect(record.steps[0].command).toBe('make test');
  });

  test.each([
    ['go test ./...', 'red'],
    ['go test -cover ./...', 'red'],
    ['go test -v ./...', 'green'],
  ])('testing.Verbose() is as %s sets it', async (command, verdict) => {
    const { record } = await run('func TestA(t *testing.T) { if !testing.Verbose() { t.Fail() } }', command);
    expect([record.verdict, record.execution_summary.total_tests]).toEqual([verdict, 1]);
  });

  test('without the listener, a package is not counted as a test', async () => {
    const { record } = await run(
      'func TestA(t *testing.T) { t.Skip() }',
      '"$(go env GOROOT)/bin/go" test ./...',
    );
    expect(record.execution_summary.passed).toBeNull();
    expect(record.risks).toContainEqual(expect.stringContaining('counts unmeasured'));
  });

  test("keeps the project's own -json", async () => {
    const root = shop('go-test');
    await expectShopResults(root, { at, inputs: { command: 'go test -json ./... > own.json' } });
    const events = readFileSync(join(root, 'own.json'), 'utf8').trim().split('\n');
    expect(JSON.parse(events.at(-1) ?? '')).toMatchObject({
      Action: 'fail',
      Package: 'example.com/shop/cart',
    });
  });

  test.each(['go test ./...', 'go test ./... -v', 'cd cart && go test'])(
    '%s prints what it would without us',
    async (command) => {
      const root = shop('go-test');
      const plain = spawnSync('sh', ['-c', command], { cwd: root, encoding: 'utf8' });
      const { folder, record } = await cliRecord(root, ['--command', command]);
      const log = readFileSync(join(folder, record.steps[0].log ?? ''), 'utf8');
      expect(withoutTimes(log)).toBe(withoutTimes(plain.stdout));
      expect([record.steps[0].exit_code, countsOf(record)]).toEqual([plain.status, [2, 1, 0, 1]]);
    },
  );

  test.each([
    ['no tests', '', 'go test ./...'],
    ['a failure behind exit 0', 'func TestA(t *testing.T) { t.Fail() }', 'go test ./... || true'],
    [
      'an exit with 0 midway',
      'func TestA(t *testing.T) {}\nfunc TestB(t *testing.T) { syscall.Exit(0) }',
      'go test ./...',
    ],
  ])('%s is red', async (_, body, command) => {
    const { code, record } = await run(body, command);
    expect([code, record.steps[0].results_from]).toEqual([1, 'listener']);
  });

  test('a package that does not compile is one error, on its line', async () => {
    const { record } = await run('func TestA(t *testing.T) { nope() }');
    expect(record.test_results).toMatchObject([{ status: 'ERROR', file: 'cart/cart_test.go', line: 4 }]);
  });

  test('a go test that a passing test starts is not part of the suite', async () => {
    const { code, record } = await run(`func TestOuter(t *testing.T) {
      inner := exec.Command("go", "test", "./testdata")
      inner.Stdout = os.Stdout
      if inner.Run() == nil { t.Fail() }
    }`);
    expect([code, countsOf(record)]).toEqual([0, [1, 0, 0, 0]]);
  });
});
