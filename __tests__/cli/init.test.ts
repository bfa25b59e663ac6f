import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { manifest } from '../detect/detected.js';
import { cli, cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { project } from '../support/project.js';

const WORKFLOW = '.github/workflows/tiergate.yml';
const PASSING = "require('node:test')('adds', () => {});";
const POLYGLOT = {
  'package.json': manifest(
    { test: 'vitest run --coverage', e2e: 'playwright test', mutation: 'stryker run' },
    'vitest @vitest/coverage-v8',
  ),
  'pnpm-lock.yaml': '',
  'api/go.mod': 'module example.test/api\n\ngo 1.22\n',
  'api/a_test.go': 'package api',
};

describe('init', () => {
  test('writes the set-up steps and the found tiers, and sets no coverage target unasked', async () => {
    const root = project(POLYGLOT);
    expect(await cli(root, ['init'])).toMatchObject({
      code: 0,
      stdout: `Wrote ${WORKFLOW}.\nIn the workflow, replace OWNER with the account that hosts Tiergate.\n`,
    });
    const text = readFileSync(join(root, WORKFLOW), 'utf8');
    const { steps } = parse(text).jobs.test;
    expect(steps.map(({ uses, run }: Record<string, string>) => uses?.split('@')[0] ?? run)).toEqual([
      'actions/checkout',
      'pnpm/action-setup',
      'actions/setup-node',
      'pnpm install --frozen-lockfile',
      'pnpm exec playwright install --with-deps',
      'actions/setup-go',
      'OWNER/tiergate',
    ]);
    expect(steps.at(-1).with).toEqual({ install: true, tiers: 'unit, e2e, coverage', 'coverage-target': 0 });
    expect(text).toContain('# mutation was found too.');
  });

  test.each([
    ['1.6', '8'],
    ['1.8', '8'],
    ['11', '11'],
    ['14', '17'],
    ['21.0.2', '21.0.2'],
  ])('sets Java %s up as a version that its distribution has: %s', async (version, expected) => {
    const steps = [{ uses: 'actions/setup-java@v1', with: { 'java-version': version } }, { run: 'mvn test' }];
    const root = project({
      'pom.xml': '<project><artifactId>shop</artifactId></project>',
      'src/test/java/CartTest.java': '',
      '.github/workflows/ci.yml': JSON.stringify({ on: 'push', jobs: { test: { steps } } }),
    });
    await cli(root, ['init']);
    const written = parse(readFileSync(join(root, WORKFLOW), 'utf8')).jobs.test.steps[1];
    expect(written.with).toEqual({ distribution: 'temurin', 'java-version': expected });
  });

  test('pins a plan that runs as the detected one did', async () => {
    const scripts = manifest({ test: 'node --test a.test.js' });
    const root = project({
      'package.json': scripts,
      'a.test.js': PASSING,
      'web/package.json': scripts,
      'web/a.test.js': PASSING,
    });
    await cli(root, ['init', '--pin']);
    expect(parse(readFileSync(join(root, 'tiergate.yml'), 'utf8'))).toMatchObject({
      detect: false,
      projects: { web: {} },
    });
    const { record } = await cliRecord(root);
    expect([record.verdict, record.execution_summary.passed]).toEqual(['green', 2]);
  });

  test('overwrites nothing, and hides no config that is kept elsewhere', async () => {
    const root = project({ ...POLYGLOT, [WORKFLOW]: '# mine\n', '.github/tiergate.yml': 'version: 1\n' });
    const { stdout } = await cli(root, ['init', '--pin']);
    expect(stdout.match(/^Left /gm)).toHaveLength(2);
    expect(readFileSync(join(root, WORKFLOW), 'utf8')).toBe('# mine\n');
    expect(existsSync(join(root, 'tiergate.yml'))).toBe(false);
  });

  test('writes nothing where it finds no tests', async () => {
    const root = project({ 'README.md': '' });
    expect(await cli(root, ['init'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('how to run tests'),
    });
    expect(existsSync(join(root, '.github'))).toBe(false);
  });
});

describeWith(['actionlint'], 'the workflow of init', () => {
  test('passes actionlint', async () => {
    const root = project({
      ...POLYGLOT,
      'cli/Cargo.toml': '[package]\nname = "a"\n',
      'cli/tests/a.rs': '#[test]',
      'ml/pytest.ini': '',
      'ml/test_a.py': '',
    });
    await cli(root, ['init']);
    expect(execFileSync('actionlint', [WORKFLOW], { cwd: root, encoding: 'utf8' })).toBe('');
  });
});
