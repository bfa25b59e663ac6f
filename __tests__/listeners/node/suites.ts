import { execFileSync } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import type { RunRecord } from '../../../src/model/record/record.js';
import { cliRecord } from '../../support/bundle.js';
import { project, type Files } from '../../support/project.js';

export interface Runner {
  readonly id: string;
  readonly dependency?: string;
  readonly script: string;
  readonly file: string;
  /** One line that brings in `test` and `assert`. */
  readonly header: string;
  /** Two passes, a failure on the file's fourth line, and a skip. */
  readonly mixed: string;
}

const REQUIRE_ASSERT = "const assert = require('assert');";
const IMPORT_ASSERT = "import assert from 'node:assert';";

function mixed(pass: string, failure: string, skip = "test.skip('later', () => {});") {
  return `test('adds', ${pass});\ntest('divides', ${failure});\ntest('subtracts', ${pass});\n${skip}`;
}

const WITH_ASSERT = mixed('() => {}', '() => {\n  assert.strictEqual(1, 2);\n}');
const WITH_EXPECT = mixed('() => {}', '() => {\n  expect(1).toBe(2);\n}');
const WITH_TAP = mixed(
  '(t) => { t.ok(true); t.end(); }',
  "(t) => {\n  t.equal(1, 2, 'divides'); t.end();\n}",
  "test('later', (t) => { t.ok(true, 'later', { skip: true }); t.end(); });",
);

export const RUNNERS = {
  jest: {
    id: 'jest',
    dependency: 'jest',
    script: 'jest',
    file: 'sum.test.js',
    header: REQUIRE_ASSERT,
    mixed: WITH_EXPECT,
  },
  vitest: {
    id: 'vitest',
    dependency: 'vitest',
    script: 'vitest run',
    file: 'sum.test.mjs',
    header: `${IMPORT_ASSERT} import { describe, expect, test } from 'vitest';`,
    mixed: WITH_EXPECT,
  },
  mocha: {
    id: 'mocha',
    dependency: 'mocha',
    script: 'mocha',
    file: 'test/sum.js',
    header: `${REQUIRE_ASSERT} const test = it;`,
    mixed: WITH_ASSERT,
  },
  'node-test': {
    id: 'node-test',
    script: 'node --test',
    file: 'sum.test.mjs',
    header: `${IMPORT_ASSERT} import { describe, test } from 'node:test';`,
    mixed: WITH_ASSERT,
  },
  ava: {
    id: 'ava',
    dependency: 'ava',
    script: 'ava',
    file: 'sum.test.mjs',
    header: "import test from 'ava';",
    mixed: mixed('(t) => t.pass()', '(t) => {\n  t.is(1, 2);\n}'),
  },
  jasmine: {
    id: 'jasmine',
    dependency: 'jasmine',
    script: 'jasmine sum.spec.js',
    file: 'sum.spec.js',
    header: 'const test = (...all) => it(...all); test.skip = xit;',
    mixed: WITH_EXPECT,
  },
  tape: {
    id: 'tape',
    dependency: 'tape',
    script: 'tape test/sum.js',
    file: 'test/sum.js',
    header: "const test = require('tape');",
    mixed: WITH_TAP,
  },
  tap: {
    id: 'tap',
    dependency: 'tap',
    script: 'tap',
    file: 'test/sum.js',
    header: "const { test } = require('tap');",
    mixed: WITH_TAP,
  },
  uvu: {
    id: 'uvu',
    dependency: 'uvu',
    script: 'uvu test',
    file: 'test/sum.js',
    header: "const { test } = require('uvu'); const assert = require('uvu/assert');",
    mixed: `${mixed('() => {}', '() => {\n  assert.is(1, 2);\n}')}\ntest.run();`,
  },
  qunit: {
    id: 'qunit',
    dependency: 'qunit',
    script: 'qunit',
    file: 'test/sum.js',
    header: 'const { test } = QUnit;',
    mixed: mixed('(assert) => assert.ok(true)', '(assert) => {\n  assert.strictEqual(1, 2);\n}'),
  },
  playwright: {
    id: 'playwright',
    dependency: '@playwright/test',
    script: 'playwright test',
    file: 'sum.spec.js',
    header: `${REQUIRE_ASSERT} const { expect, test } = require('@playwright/test');`,
    mixed: WITH_EXPECT,
  },
  'bun-test': {
    id: 'bun-test',
    script: 'bun test',
    file: 'sum.test.ts',
    header: "import { expect, test } from 'bun:test';",
    mixed: WITH_EXPECT,
  },
  'deno-test': {
    id: 'deno-test',
    script: 'deno test --no-check',
    file: 'sum_test.ts',
    header: `${IMPORT_ASSERT} const { test } = Deno;`,
    mixed: WITH_ASSERT.replace('.skip', '.ignore'),
  },
} satisfies Record<string, Runner>;

export const FAILING_LINE = 4;
export const MIXED_COUNTS = { total_tests: 4, passed: 2, failed: 1, errors: 0, skipped: 1 };

export interface Variation {
  /** The tests, after the runner's header. */
  readonly body?: string;
  readonly script?: string;
  readonly scripts?: Record<string, string>;
  readonly files?: Files;
  /** A toolbox, in place of this repository's packages. */
  readonly modules?: string;
  /** Settings of the unit tier, which is then declared, and of the whole config. */
  readonly tier?: object;
  readonly config?: object;
  readonly env?: Record<string, string>;
}

export function suite(runner: Runner, variation: Variation = {}) {
  const {
    body = runner.mixed,
    script = runner.script,
    scripts,
    files,
    modules = true,
    tier,
    config,
  } = variation;
  const devDependencies = runner.dependency ? { [runner.dependency]: '*' } : {};
  const tiers = { unit: { run: ['npm', 'test'], ...tier } };
  return project(
    {
      'package.json': { name: 'sums', scripts: { test: script, ...scripts }, devDependencies },
      [runner.file]: `${runner.header}\n${body}\n`,
      ...((tier ?? config) && { 'tiergate.yml': { version: 1, detect: false, tiers, ...config } }),
      ...files,
    },
    { modules },
  );
}

export async function run(runner: Runner, variation: Variation = {}) {
  const root = suite(runner, variation);
  return { root, ...(await cliRecord(root, [], { env: { CI: 'true', ...variation.env } })) };
}

/** `FAIL suite > name file:line`, for every test that did not pass and was not skipped. */
export function problemsIn({ test_results: results }: RunRecord) {
  return results
    .filter(({ status }) => status === 'FAIL' || status === 'ERROR')
    .map(({ status, test_name: name, file, line }) => `${status} ${name} ${file}:${line}`)
    .sort();
}

/** The newest runners need Node 24, which has to be on PATH as `node24`. */
export function onNode24() {
  const node = execFileSync('node24', ['-p', 'process.execPath'], { encoding: 'utf8' }).trim();
  return { PATH: `${dirname(node)}${delimiter}${process.env.PATH}` };
}
