import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { action, cliRecord } from '../support/bundle.js';
import { project } from '../support/project.js';

const junit = (cases: string) => `<testsuite name="s">${cases}</testsuite>`;
const PASSING = junit('<testcase name="a"/>');
const FAILING = junit('<testcase name="a"/><testcase name="b"><failure message="no"/></testcase>');
const NODE_TEST = { 'a.test.js': "require('node:test')('passes', () => {});" };
const statuses = (record) => Object.fromEntries(record.tiers.map(({ name, status }) => [name, status]));
const withTest = (script: string) => project({ 'package.json': { scripts: { test: script } }, ...NODE_TEST });

describe('red', () => {
  test.each([
    [
      'a script that fails after its tests pass',
      'node --test && exit 3',
      /No test failed, but the command exited with code 3/,
    ],
    ['death by signal', 'kill -SEGV $$', /ended by SIGSEGV/],
    ['a program that is missing', 'no-such-runner --all', /no-such-runner/],
    ['a failure in the middle of a pipe', 'exit 4 | cat', /exited with code 4/],
    [
      'a known runner that never starts',
      'node --test --version',
      /node-test gave no results|No test was executed/,
    ],
  ])('%s', async (_, command, reason) => {
    const { code, record } = await cliRecord(project(NODE_TEST), ['--command', command]);
    expect([code, record.verdict]).toEqual([1, 'red']);
    expect(record.reasons.join()).toMatch(reason);
    expect(record.findings).toEqual([expect.objectContaining({ kind: 'run', level: 'error', step: 'unit' })]);
  });

  test('a timeout keeps the partial output', async () => {
    const { record, folder } = await cliRecord(project(), [
      '--command',
      'echo begun; sleep 600',
      '--timeout',
      '3s',
    ]);
    expect(record.steps[0]).toMatchObject({
      status: 'failed',
      timed_out: true,
      output_tail: expect.stringContaining('begun'),
    });
    expect(readFileSync(join(folder, record.steps[0].log), 'utf8')).toContain('begun');
  });

  test('an empty repository asks for a command, and still sets the outputs', async () => {
    const { code, record, outputs } = await action(project());
    expect([code, outputs.verdict, outputs.total]).toEqual([1, 'red', '']);
    expect(outputs.unavailable).toBe('typecheck,unit,integration,e2e,coverage,lint,mutation');
    expect(record.completion).toMatchObject({
      status: 'FAILED',
      recovery_hint: expect.stringContaining('command'),
    });
  });

  test('a lint tier alone, unless tiers asks for just that', async () => {
    const root = project({ 'tiergate.yml': 'tiers: { lint: echo clean }' });
    const { code, record } = await cliRecord(root);
    expect([code, statuses(record).lint]).toEqual([1, 'passed']);
    expect((await cliRecord(root, ['--tiers', 'lint'])).code).toBe(0);
  });

  test('a tier that tiers names and nothing configures', async () => {
    const { code, record } = await cliRecord(withTest('node --test'), ['--tiers', 'unit,e2e']);
    expect([code, statuses(record).unit, statuses(record).e2e]).toEqual([1, 'passed', 'unavailable']);
  });

  test('a failing step does not stop the later ones, and a missing tool is blocked', async () => {
    const yml =
      'tiers: { lint: echo ok, typecheck: exit 2, unit: echo ok, e2e: [no-such-tool], mutation: false }';
    const { record } = await cliRecord(project({ 'tiergate.yml': yml }));
    expect(Object.values(statuses(record))).toEqual([
      'failed',
      'passed',
      'unavailable',
      'blocked',
      'unavailable',
      'passed',
      'not-selected',
    ]);
    expect(record.completion).toMatchObject({ status: 'FAILED', error_category: 'DEPENDENCY_MISSING' });
  });

  test('dependencies that are not installed give the install command', async () => {
    const root = project({
      'package.json': { scripts: { test: 'jest' }, devDependencies: { jest: '30' } },
      'package-lock.json': {},
    });
    const { record } = await cliRecord(root, [], {
      env: { PATH: process.env.PATH.replace(/[^:]*node_modules[^:]*:/g, '') },
    });
    expect(record.steps[0].status).toBe('blocked');
    expect(record.completion.recovery_hint).toContain('npm ci');
  });

  test('a failed build blocks the steps, and runs once', async () => {
    const { record } = await cliRecord(
      project({ 'tiergate.yml': 'build: echo broken; exit 1\ntiers: { unit: echo a, lint: echo b }' }),
    );
    expect(record.steps.map(({ status }) => status)).toEqual(['blocked', 'blocked']);
    expect(record.preparations).toEqual([
      expect.objectContaining({ kind: 'build', output_tail: expect.stringContaining('broken') }),
    ]);
    expect(record.completion.error_category).toBe('BUILD_FAILURE');
  });
});

describe('declared reports', () => {
  const run = (files: object, command: string) =>
    cliRecord(project({ ...files }), ['--command', command, '--reports', 'out.xml']);

  test.each([
    ['missing', {}, 'echo ok', /out.xml is missing/],
    ['stale', { 'out.xml': PASSING }, 'echo ok', /out.xml is stale/],
    ['cut', { 'in.txt': PASSING.slice(0, -5) }, 'cp in.txt out.xml', /The report out.xml/],
    ['empty of tests', { 'in.txt': junit('') }, 'cp in.txt out.xml', /No test was executed/],
    [
      'failing behind exit 0',
      { 'in.txt': FAILING },
      'cp in.txt out.xml',
      /1 test failed. The command still exited with 0/,
    ],
    [
      'failing where the listener heard more and no failure',
      { ...NODE_TEST, 'in.txt': junit('<testcase name="b"><failure/></testcase>') },
      'node --test; cp in.txt out.xml',
      /1 test failed/,
    ],
  ])('one that is %s is red', async (_, files, command, reason) => {
    const { code, record } = await run(files, command);
    expect(code).toBe(1);
    expect(record.reasons.join()).toMatch(reason);
  });

  test('one that is written again with the same content is fresh', async () => {
    const { code, record } = await run({ 'out.xml': PASSING, 'in.txt': PASSING }, 'cp in.txt out.xml');
    expect([code, record.execution_summary.total_tests, record.steps[0].results_from]).toEqual([
      0,
      1,
      'report',
    ]);
  });

  test('tests that a listener heard too count once', async () => {
    const { record } = await run(
      NODE_TEST,
      'node --test --test-reporter=junit --test-reporter-destination=out.xml',
    );
    expect([record.verdict, record.execution_summary.total_tests]).toEqual(['green', 1]);
  });
});

describe('an unknown command', () => {
  test('that exits with 0 is green, with its risk and no counts', async () => {
    const { code, record } = await cliRecord(project(), ['--command', 'echo ok']);
    expect([code, record.execution_summary.total_tests, record.execution_summary.pass_rate]).toEqual([
      0,
      null,
      null,
    ]);
    expect(record.risks.join()).toContain('counts unmeasured');
  });

  test('is judged by a report that it writes, and not by one that lay there', async () => {
    const root = project({
      'old/junit.xml': FAILING,
      'deep/a/b/c/keep': '',
      'run.py.txt': FAILING,
      tool: '#!/usr/bin/env node\nif (process.argv[2]) require("fs").copyFileSync("run.py.txt", "deep/a/b/c/r.xml");',
    });
    expect((await cliRecord(root, ['--command', './tool'])).code).toBe(0);
    expect((await cliRecord(root, ['--command', './tool write'])).record.execution_summary).toMatchObject({
      total_tests: 2,
      failed: 1,
    });
  });

  test('given as a list never sees a shell', async () => {
    const { stderr } = await cliRecord(
      project({ 'tiergate.yml': 'tiers: { unit: [echo, "$HOME", "&&", "*"] }' }),
    );
    expect(stderr).toContain('\n$HOME && *\n');
  });
});

test('a program that the build or the setup makes is not missing', async () => {
  const yml = 'build: cp tool a\ntiers: { unit: ./a, e2e: { setup: cp tool b, run: ./b } }';
  const { record } = await cliRecord(project({ 'tiergate.yml': yml, tool: '#!/bin/sh\n' }));
  expect(record.steps.map(({ status }) => status)).toEqual(['passed', 'passed']);
});

test('allow-empty excuses a step from having tests, with a risk', async () => {
  const files = {
    'a.test.js': "require('node:test').skip('later');",
    'package.json': { scripts: { test: 'node --test' } },
  };
  expect((await cliRecord(project(files))).record.reasons.join()).toContain('all skipped');
  const { code, record } = await cliRecord(
    project({ ...files, 'tiergate.yml': 'tiers: { unit: { allow-empty: true } }' }),
  );
  expect([code, record.risks.join()]).toEqual([0, expect.stringContaining('No test was executed')]);
});

describe('bad input halts before anything runs, and is still recorded', () => {
  test.each([
    ['config', { 'tiergate.yml': 'tiers:\n  unit: touch ran\n  lnt: x' }, [], 2, /tiergate.yml:3: tiers.lnt/],
    ['input', {}, ['--timeout', 'soon'], 2, /"soon" is not a valid value for timeout/],
    ['flag', {}, ['--tier', 'unit'], 2, /--tier is not a known flag. Did you mean "--tiers"/],
    ['directory', {}, ['--working-directory', 'nowhere'], 2, /nowhere is not a directory/],
    ['config path', {}, ['--config', 'other.yml'], 2, /other.yml does not exist/],
    ['manifest', { 'package.json': '{ "scripts": ' }, [], 1, /package.json/],
  ])('a bad %s', async (_, files, args, exitCode, reason) => {
    const root = project(files);
    const { code, record, stderr } = await cliRecord(root, args);
    expect([code, record.completion.status]).toEqual([exitCode, 'FAILED']);
    expect(record.reasons[0]).toMatch(reason);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(readdirSync(root)).not.toContain('ran');
  });
});

test('the record of a run is whole, and its files are outside the checkout', async () => {
  const tests = `const { test, describe } = require('node:test');
describe('cart', () => {
  test('TC-CART-7 adds', () => {});
  test('twin', () => {});
  test('twin', () => { require('node:assert').strictEqual(1, 2); });
  test.skip('later');
});`;
  const root = project({ 'web/package.json': { scripts: { test: 'node --test' } }, 'web/a.test.js': tests });
  const [{ record, folder }, again] = [
    await cliRecord(root, ['--working-directory', 'web']),
    await cliRecord(root, ['--working-directory', 'web']),
  ];
  expect(record.execution_summary).toMatchObject({
    framework: 'node-test',
    total_tests: 4,
    passed: 2,
    failed: 1,
    skipped: 1,
    pass_rate: 200 / 3,
  });
  expect(record.completion).toMatchObject({ status: 'SUCCESS', error: null });
  const ids = record.test_results.map((row) => row.tc_id);
  expect([new Set(ids).size, ids[0]]).toEqual([4, 'TC-CART-7']);
  expect(again.record.test_results.map((row) => row.tc_id)).toEqual(ids);
  const failure = record.test_results.find((row) => row.status === 'FAIL');
  expect(failure).toMatchObject({
    test_name: 'cart > twin',
    file: 'web/a.test.js',
    line: 5,
    expected_result: '2',
    actual_result: '1',
  });
  expect(failure.reproduce).toMatch(/^cd web && node --test/);
  expect(record.deviations.map(({ type, severity }) => `${type} ${severity}`).sort()).toEqual([
    'FAIL High',
    'SKIP Low',
  ]);
  expect(parse(readFileSync(join(folder, 'test-harness.yaml'), 'utf8')).harnesses[0]).toMatchObject({
    role: 'unit',
    working_dir: 'web',
  });
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual(
    [...record.completion.output_files, 'logs'].sort(),
  );
  expect(readdirSync(root, { recursive: true })).toHaveLength(3);
});

test('concurrent steps overlap in time, and their output does not', async () => {
  const meet = (own: string, other: string) =>
    `echo ${own}1; touch ${own}; until [ -e ${other} ]; do sleep 0.1; done; echo ${own}2`;
  const config = { concurrency: 2, tiers: { unit: meet('a', 'b'), lint: meet('b', 'a') } };
  const { code, stderr } = await cliRecord(project({ 'tiergate.yml': config }));
  expect([code, stderr.match(/^[ab]\d$/gm)]).toEqual([0, ['a1', 'a2', 'b1', 'b2']]);
});
