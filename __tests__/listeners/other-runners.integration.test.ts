// Runs: nextest, maven, gradle, ctest, rspec, minitest, phpunit, exunit
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { project, type Files } from '../support/project.js';
import { countsOf, expectShopResults, shop, toolchain } from './runs.js';

const inJava = { at: 'src/test/java/shop/CartTest.java:21', from: 'report' } as const;

async function outcomeOf(runner: string, files: Files) {
  const { code, record } = await cliRecord(shop(runner, files), ['--tiers', 'unit']);
  return [code, countsOf(record)];
}

/** The first command fails before any test, and the second passes. */
async function expectHiddenFailure(runner: string, failing: string, passing: string) {
  const command = `${failing} || true; ${passing}`;
  const { code, record } = await cliRecord(shop(runner), ['--tiers', 'unit', '--command', command]);
  expect([code, countsOf(record)]).toEqual([1, [1, 0, 1, 0]]);
}

describeWith(['cargo-nextest'], 'nextest', () => {
  test('with no config', async () => {
    const root = shop('cargo-test', { '.config/nextest.toml': '[profile.default]\nfail-fast = false\n' });
    const { record } = await expectShopResults(root, { at: 'src/lib.rs:19', from: 'console' });
    expect(record.steps[0].framework).toBe('nextest');
  });
});

describeWith(['mvn'], 'Maven', () => {
  test('with no config', () => expectShopResults(shop('maven'), inJava));
  test('a failed build behind || true is red', () =>
    expectHiddenFailure('maven', 'mvn -B test -pl missing', 'mvn -B test -Dtest=CartTest#adds'));
});

describeWith(['gradle'], 'Gradle', () => {
  test('with no config', () => expectShopResults(shop('gradle'), inJava));
  test('a failed build behind || true is red', () =>
    expectHiddenFailure('gradle', 'gradle :missing:test', 'gradle test --tests shop.CartTest.adds'));
});

describeWith(['cmake', 'ctest'], 'ctest', () => {
  test('with no config', () => expectShopResults(shop('ctest'), { at: 'cart_test.c:6' }));
});

describeWith(['rspec'], 'RSpec', () => {
  const at = 'spec/cart_spec.rb:7';

  test("with no config, keeping the project's own formatters", async () => {
    const root = shop('rspec', { '.rspec': '--format documentation --format json --out own.json' });
    const { stdout } = await expectShopResults(root, { at });
    expect(stdout).toContain('rounds (FAILED - 1)');
    expect(JSON.parse(readFileSync(join(root, 'own.json'), 'utf8')).examples).toHaveLength(4);
  });

  test('falls back to the console where a script replaces SPEC_OPTS', () =>
    expectShopResults(shop('rspec'), {
      at,
      from: 'console',
      inputs: { command: 'SPEC_OPTS=--no-color rspec' },
    }));

  test.each([
    ['an exit with 0 midway', "RSpec.describe('A') { it('a') {}; it('b') { exit 0 } }", [1, 0, 1, 0]],
    ['a file that cannot load', "require 'not_installed'\nRSpec.describe('A') { it('a') {} }", [0, 0, 1, 0]],
  ])('%s is red', async (_, source, counts) => {
    expect(await outcomeOf('rspec', { 'spec/cart_spec.rb': source })).toEqual([1, counts]);
  });
});

describeWith(['rake', 'ruby-newest'], 'minitest', () => {
  const at = 'test/cart_test.rb:13';

  test('5, with no config', () => expectShopResults(shop('minitest'), { at }));
  test('6, with no config', () => expectShopResults(shop('minitest'), { at, ...toolchain('ruby-newest') }));

  test('falls back to the console where a script replaces RUBYOPT', () =>
    expectShopResults(shop('minitest'), {
      at,
      from: 'console',
      inputs: { command: 'RUBYOPT=-W0 rake test' },
    }));

  test('leaves alone a reporter that lacks the hooks', async () => {
    const script =
      'module Minitest; class CompositeReporter; end; end; exit Minitest::CompositeReporter.new.respond_to?(:record) ? 3 : 0';
    const { record } = await cliRecord(project({ 'check.sh': `#!/bin/sh\nruby -e '${script}'` }), [
      '--command',
      './check.sh',
    ]);
    expect(record.steps[0].exit_code).toBe(0);
  });
});

describeWith(['phpunit'], 'PHPUnit', () => {
  const at = 'tests/CartTest.php:17';

  test('with no config', () => expectShopResults(shop('phpunit'), { at }));

  test("keeps the project's own report", async () => {
    const suites = '<testsuites><testsuite name="unit"><directory>tests</directory></testsuite></testsuites>';
    const root = shop('phpunit', {
      'phpunit.xml': `<phpunit>${suites}<logging><junit outputFile="out/own.xml"/></logging></phpunit>`,
    });
    await expectShopResults(root, { at });
    expect(readFileSync(join(root, 'out/own.xml'), 'utf8').match(/<testcase /g)).toHaveLength(4);
  });

  test('an exit with 0 midway is red', async () => {
    const source =
      '<?php class CartTest extends PHPUnit\\Framework\\TestCase { function testA() { $this->assertTrue(true); } function testB() { exit(0); } }';
    expect(await outcomeOf('phpunit', { 'tests/CartTest.php': source })).toEqual([1, [0, 0, 1, 0]]);
  });
});

describeWith(['mix', 'mix-newest'], 'ExUnit', () => {
  const at = 'test/cart_test.exs:9';

  test('oldest, with no config', () => expectShopResults(shop('exunit'), { at }));
  test('newest, with no config', () => expectShopResults(shop('exunit'), { at, ...toolchain('mix-newest') }));

  test('a file that does not compile is an error on its line', async () => {
    const root = shop('exunit', {
      'test/broken_test.exs': 'defmodule BrokenTest do\n  def a, do: nope()\nend',
    });
    const { record } = await cliRecord(root, ['--tiers', 'unit']);
    expect(record.test_results).toContainEqual(
      expect.objectContaining({ status: 'ERROR', file: 'test/broken_test.exs', line: 2 }),
    );
  });

  test('falls back to the console where the project sets its formatters', () => {
    const root = shop('exunit', {
      'test/test_helper.exs': 'ExUnit.start(formatters: [ExUnit.CLIFormatter])',
    });
    return expectShopResults(root, { at, from: 'console' });
  });
});
