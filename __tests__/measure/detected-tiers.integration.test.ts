// Runs: eslint, tsc
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { action, cliRecord } from '../support/bundle.js';
import { project, type Files } from '../support/project.js';
import { CART, scripts, statusOf } from '../support/shop.js';

describe('jest at 40%', () => {
  async function run(args: string[], files: Files = {}) {
    const root = project(
      {
        'package.json': scripts({ test: 'jest', coverage: 'jest --coverage' }, 'jest'),
        'cart.js': CART,
        'cart.test.js': `test('adds', () => {
          require('fs').appendFileSync('runs.txt', 'x');
          expect(require('./cart').total(1, 2)).toBe(3);
        });`,
        ...files,
      },
      { modules: true },
    );
    const { record, stderr } = await cliRecord(root, args);
    expect(readFileSync(join(root, 'runs.txt'), 'utf8')).toBe('x');
    expect(statusOf(record, 'unit')).toBe('passed');
    expect(stderr).toMatch(/All files( +\| +[\d.]+){3} +\| +40 \|/);
    expect(record.coverage).toMatchObject({ metric: 'lines', covered: 2, total: 5, percent: 40 });
    return record;
  }

  test('with no settings it is green, with the figure and a risk', async () => {
    const record = await run([]);
    expect(record.verdict).toBe('green');
    expect(record.risks).toContainEqual(expect.stringContaining('40%'));
    expect(record.coverage?.files).toMatchObject([{ file: 'cart.js', lines: { missed: '5-7' } }]);
  });

  test('once the tier is declared, coverage is red', async () => {
    const record = await run(['--tiers', 'unit, coverage']);
    expect([record.verdict, statusOf(record, 'coverage')]).toEqual(['red', 'failed']);
  });

  test('with a target of 40 it is green', async () => {
    expect((await run(['--tiers', 'unit, coverage', '--coverage-target', '40'])).verdict).toBe('green');
  });

  test("jest's own threshold fails coverage, and not unit", async () => {
    const record = await run([], { 'jest.config.json': { coverageThreshold: { global: { lines: 50 } } } });
    expect(statusOf(record, 'coverage')).toBe('failed');
  });
});

test('ESLint and tsc are annotated on their lines, type errors first', async () => {
  const root = project(
    {
      'package.json': scripts({ lint: 'eslint .', typecheck: 'tsc --noEmit' }, 'eslint', 'typescript'),
      'eslint.config.js': 'module.exports = [{ rules: { "no-debugger": "error", eqeqeq: "warn" } }];',
      'tsconfig.json': { compilerOptions: { types: [], lib: ['es5'], skipLibCheck: true } },
      'src/cart.js': '\ndebugger;\nexports.same = (a, b) => a == b;\n',
      'src/price.ts': '\n\n\nexport const price: number = "free";\n',
    },
    { modules: true },
  );
  const { annotations, record, code } = await action(root, { tiers: 'typecheck, lint' });
  expect(code).toBe(1);
  expect(annotations.filter(({ file }) => file)).toMatchObject([
    { level: 'error', file: 'src/price.ts', line: 4, title: expect.stringContaining('TS2322') },
    { level: 'error', file: 'src/cart.js', line: 2, title: expect.stringContaining('no-debugger') },
    { level: 'warning', file: 'src/cart.js', line: 3 },
  ]);
  expect(record.findings.map(({ category }) => category)).toEqual(['type', 'lint', 'lint']);
});
