import { describe, expect, test } from '@jest/globals';
import { commandText } from '../../../src/model/command.js';
import { detected, linesOf, manifest, withScripts, workflow } from '../../detect/detected.js';
import type { Files } from '../../support/project.js';

const NPX = 'npx --no-install';

test.each<[string, string, Files?]>([
  ['react-scripts test', 'jest'],
  ['node scripts/test.js', 'jest', { 'scripts/test.js': "const jest = require('jest');\njest.run([]);" }],
  ['vitest', 'vitest'],
  ['nyc --reporter text _mocha', 'mocha'],
  ['tsx --test src/*.spec.ts', 'node-test'],
  ['borp', 'node-test'],
  ['node test.js', 'node-test', { 'test.js': "import test from 'node:test';" }],
  ['node test.js', 'tape', { 'test.js': "const test = require('tape');" }],
  ['tape test/*.js | tap-spec', 'tape'],
  ['ava', 'ava'],
  ['tap run', 'tap'],
  ['uvu test', 'uvu'],
  ['node ./bin/jasmine.js', 'jasmine'],
  ['ng test --watch=false --browsers=ChromeHeadless', 'karma'],
  [
    'ng test',
    'jest',
    {
      'angular.json': { projects: { a: { architect: { test: { builder: '@angular-builders/jest:run' } } } } },
    },
  ],
  ['bun test', 'bun-test'],
  ['deno test -A', 'deno-test'],
  ['playwright test', 'playwright'],
  ['start-server-and-test start 3000 "cypress run"', 'cypress'],
])('%s runs %s', (...[script, framework, files]) => {
  expect(withScripts({ test: script, start: 'vite' }, files).harnesses[0]).toMatchObject({
    framework,
    understood: true,
  });
});

test.each<[Files, string | undefined, string, string]>([
  [{}, undefined, 'npm test', 'npm install'],
  [{ 'package-lock.json': {}, '.yarnrc': '' }, undefined, 'npm test', 'npm ci'],
  [
    { 'package-lock.json': {}, ...workflow(['npm ci --legacy-peer-deps']) },
    undefined,
    'npm test',
    'npm ci --legacy-peer-deps',
  ],
  [{ 'package-lock.json': {}, 'yarn.lock': '', ...workflow(['npm ci']) }, undefined, 'npm test', 'npm ci'],
  [
    { 'package-lock.json': {}, 'pnpm-lock.yaml': '' },
    'pnpm@9.0.0',
    'pnpm test',
    'pnpm install --frozen-lockfile',
  ],
  [{ 'yarn.lock': '', '.yarnrc.yml': '' }, undefined, 'yarn test', 'yarn install --frozen-lockfile'],
  [{ 'yarn.lock': '' }, 'yarn@4.1.0', 'yarn test', 'yarn install --immutable'],
  [{ 'bun.lock': '' }, undefined, 'bun run test', 'bun install --frozen-lockfile'],
])('with %j and packageManager %s it runs %s after %s', (files, packageManager, command, install) => {
  const [harness] = detected({
    'package.json': manifest({ test: 'jest' }, 'jest', { packageManager }),
    ...files,
  }).harnesses;
  expect([harness.command, harness.install[0].command].map(commandText)).toEqual([command, install]);
});

describe('with no script', () => {
  test.each<[string, Files, string[]]>([
    ['jest eslint typescript @stryker-mutator/core', {}, []],
    ['', { 'jest.config.js': '', 'eslint.config.js': '', 'tsconfig.json': {} }, []],
    ['jest', { 'jest.config.js': '' }, [`unit$ ${NPX} jest`]],
    ['vitest', { 'a.test.ts': '' }, [`unit$ ${NPX} vitest run`]],
    ['', { 'a.test.js': "require('node:test')" }, ['unit$ node --test']],
    ['typescript', { 'tsconfig.json': {} }, [`typecheck$ ${NPX} tsc --noEmit`]],
    ['typescript', { 'tsconfig.json': { files: [], references: [{ path: 'a' }] } }, []],
    ['eslint', { 'eslint.config.js': '' }, [`lint$ ${NPX} eslint .`]],
    ['@playwright/test', { 'playwright.config.ts': '' }, [`e2e$ ${NPX} playwright test`]],
    ['@stryker-mutator/core', { 'stryker.conf.json': {} }, [`mutation$ ${NPX} stryker run`]],
    ['mocha', workflow(['npx mocha spec --reporter dot']), [`unit$ ${NPX} mocha spec`]],
  ])('"%s" and %j give %j', (dependencies, files, lines) => {
    expect(linesOf(detected({ 'package.json': manifest({}, dependencies), ...files }))).toEqual(lines);
  });

  test('a Deno project needs no package.json', () => {
    expect(linesOf(detected({ 'deno.json': { tasks: { test: 'deno test -A' } } }))).toEqual([
      'unit$ deno task test',
    ]);
    expect(linesOf(detected({ 'deno.json': {}, 'a_test.ts': 'Deno.test("a", () => {})' }))).toEqual([
      'unit$ deno test',
    ]);
  });
});

test.each<[string, Files, number | null]>([
  [
    'jest',
    {
      'jest.config.js':
        'module.exports = { collectCoverage: true, coverageThreshold: { global: { lines: 91 } } }',
    },
    91,
  ],
  ['jest --coverage', { 'jest.config.js': '// coverageThreshold: { global: { lines: 91 } }' }, null],
  [
    'vitest run --coverage',
    { 'vite.config.ts': 'test: { coverage: { thresholds: { lines: 72.5 } } }' },
    72.5,
  ],
  ['c8 --check-coverage --lines 60 mocha', {}, 60],
  ['c8 --100 mocha', {}, 100],
  ['nyc mocha', { '.nycrc': { 'check-coverage': true, lines: 85 } }, 85],
  ['nyc mocha', { '.nycrc': { lines: 85 } }, null],
  ['node --test --experimental-test-coverage --test-coverage-lines=70', {}, 70],
  ['bun test --coverage', { 'bunfig.toml': '[test]\ncoverageThreshold = 0.9' }, 90],
])('%s with %j measures, with the threshold %s', (script, files, threshold) => {
  const coverage = withScripts({ test: script }, files).harnesses.find(({ tier }) => tier === 'coverage');
  expect(coverage?.coverageThreshold).toBe(threshold);
});

const READABLY = `${NPX} c8 --reporter=lcov --reporter=text`;

test.each<[Record<string, string>, string, Files]>([
  [{ test: 'mocha', cover: 'c8 --reporter html --all mocha' }, `${READABLY} --reporter html --all mocha`, {}],
  [{ test: 'c8 mocha' }, `${READABLY} mocha`, { '.c8rc.json': { reporter: ['html'] } }],
  [{ test: 'c8 -r html -r text mocha' }, 'npm test', {}],
  [{ test: 'c8 -r none mocha && c8 report -r lcov' }, 'npm test', {}],
])('the coverage of %j comes from a command that gives a figure', (scripts, command, files) => {
  const detection = detected({ 'package.json': manifest(scripts, 'c8 mocha'), ...files });
  expect(linesOf(detection)).toEqual(['unit$ npm test', `coverage$ ${command}`]);
});

test('a flag that turns coverage off configures none', () => {
  expect(
    linesOf(withScripts({ test: 'jest --no-coverage' }, { 'jest.config.json': { collectCoverage: true } })),
  ).toEqual(['unit$ npm test']);
});

test('HTMLHint is found by its config file', () => {
  const files = { 'package.json': manifest({}, 'htmlhint'), '.htmlhintrc': '{}' };
  expect(linesOf(detected(files))).toEqual(['lint$ npx --no-install htmlhint']);
});
