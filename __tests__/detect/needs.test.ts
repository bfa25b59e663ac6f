import { describe, expect, test } from '@jest/globals';
import { createDetector } from '../../src/detect/detector.js';
import { scanFolder } from '../../src/scan/folder.js';
import { repoOf } from '../../src/scan/repo.js';
import { localMachine } from '../../src/system/machine.js';
import { type Files, project } from '../support/project.js';
import { detected, manifest, workflow } from './detected.js';

const PROGRAM = '#!/bin/sh\n';

/** On a real folder, with only node, npm and npx on PATH. */
function onDisk(files: Files, env: NodeJS.ProcessEnv = {}) {
  const bin = project({ node: PROGRAM, npm: PROGRAM, npx: PROGRAM });
  const root = project(files);
  const machine = localMachine(root, { PATH: bin, HOME: bin, ...env });
  return createDetector({ repo: repoOf(scanFolder(root)), machine, base: '.', ignore: [] });
}

function harness(files: Files, tier: string, env?: NodeJS.ProcessEnv) {
  return onDisk(files, env)
    .detect()
    .harnesses.find((found) => found.tier === tier);
}

describe('runnability', () => {
  const jest = {
    'package.json': manifest({ test: 'jest', lint: 'eslint .' }, 'jest eslint'),
    'package-lock.json': {},
  };

  test('dependencies that are not installed block, with the exact command', () => {
    for (const tier of ['unit', 'lint']) {
      expect(harness(jest, tier)).toMatchObject({
        runnability: 'prereq-missing',
        installRequired: true,
        lacks: null,
        blockers: [
          {
            category: 'DEPENDENCY_MISSING',
            remedy: 'Run `npm ci` first, or set `install: true` (--install on the command line).',
          },
        ],
      });
    }
  });

  test('a declared tool that an old install lacks blocks too', () => {
    const files = { ...jest, 'node_modules/.bin/jest': PROGRAM };
    expect(harness(files, 'unit')).toMatchObject({ runnability: 'runnable', blockers: [] });
    expect(harness(files, 'lint')).toMatchObject({ installRequired: true, lacks: null });
  });

  test('a project with no dependencies needs no install', () => {
    expect(harness({ 'package.json': manifest({ test: 'node --test' }) }, 'unit')).toMatchObject({
      runnability: 'runnable',
      install: [],
      installRequired: false,
    });
  });

  test('a missing package manager is named with the command that installs it', () => {
    const found = harness(
      { 'package.json': manifest({ test: 'node run.js' }), 'pnpm-lock.yaml': '' },
      'unit',
    );
    expect(found?.blockers).toMatchObject([
      { remedy: expect.stringContaining('npm install --global pnpm@10') },
    ]);
  });

  test('a linter from outside the project is lacking, and npx is not left to download it', () => {
    expect(harness({ 'package.json': manifest({ lint: 'npx -y oxlint@1' }) }, 'lint')?.lacks).toBe(
      'oxlint, which is not on PATH',
    );
  });
});

describe('browsers', () => {
  const installed = (name: string, scripts: Record<string, string>) => ({
    'package.json': manifest(scripts, name),
    [`node_modules/.bin/${name}`]: PROGRAM,
  });

  test('Playwright lacks them only if its tests use one', () => {
    const files = (body: string) => ({
      ...installed('playwright', { e2e: 'playwright test' }),
      'a.spec.js': body,
    });
    expect(harness(files('({ page }) => {}'), 'e2e')?.lacks).toContain('browsers');
    expect(harness(files('({ request }) => {}'), 'e2e')?.lacks).toBeNull();
    expect(
      harness(files('({ page }) => {}'), 'e2e', { PLAYWRIGHT_BROWSERS_PATH: project() })?.lacks,
    ).toBeNull();
  });

  test('Cypress lacks its binary, or a server that the command does not start', () => {
    const files = installed('cypress', { e2e: 'cypress run' });
    expect(harness(files, 'e2e')?.lacks).toContain('binary');
    const served = { ...files, 'cypress.json': { baseUrl: 'http://localhost:3000' } };
    expect(harness(served, 'e2e', { CYPRESS_RUN_BINARY: 'x' })).toMatchObject({
      lacks: expect.stringContaining('a server'),
      blockers: [],
    });
  });

  test('a server that the command starts is not lacking', () => {
    const scripts = { e2e: 'start-server-and-test 3000 "cypress run"', start: 'vite' };
    const files = { 'package.json': manifest(scripts), 'cypress.json': { baseUrl: 'http://localhost:3000' } };
    expect(detected(files).harnesses).toMatchObject([{ tier: 'e2e', lacks: null, blockers: [] }]);
  });

  test('Karma lacks a browser that is not installed', () => {
    const files = {
      'package.json': manifest({ test: 'karma start --single-run --browsers FirefoxHeadless' }),
    };
    const machine = {
      variable: () => undefined,
      exists: (path: string) => !path.includes('Firefox'),
      which: (name: string) => (name === 'firefox' ? null : name),
    };
    expect(detected(files, { machine }).harnesses[0]?.blockers).toMatchObject([
      { cause: 'It needs Firefox, which is not installed.' },
    ]);
  });
});

describe('what CI has in place', () => {
  const scripts = { 'package.json': manifest({ test: 'jest', 'test:integration': 'jest db', build: 'tsc' }) };
  const steps = ['npm test', 'npm run test:integration'];
  const lacks = (files: Files, env: Record<string, string> = {}) =>
    detected({ ...scripts, ...files }, { machine: { variable: (name) => env[name] } }).harnesses.map(
      (found) => found.lacks,
    );

  test('services hold back a tier other than unit, except in their own job', () => {
    const files = workflow(steps, { services: { postgres: { image: 'postgres' } } });
    expect(lacks(files)).toEqual([null, expect.stringContaining('postgres')]);
    expect(lacks(files, { GITHUB_JOB: 'build' })).toEqual([null, null]);
  });

  test('so do secrets that are not set', () => {
    const files = workflow(steps, {
      env: { API_KEY: '${{ secrets.KEY }}', CODECOV_TOKEN: '${{ secrets.COV }}' },
    });
    expect(lacks(files)).toEqual([null, expect.stringMatching(/: API_KEY$/)]);
    expect(lacks(files, { API_KEY: 'x' })).toEqual([null, null]);
  });

  test('a build counts only before the tests', () => {
    const build = (order: string[]) => detected({ ...scripts, ...workflow(order) }).harnesses[0]?.build;
    expect(build(['npm run build', 'npm test'])).toEqual([
      { directory: '.', command: ['npm', 'run', 'build'] },
    ]);
    expect(build(['npm test', 'npm run build'])).toEqual([]);
  });

  test('variables are hinted by name, never by value', () => {
    const detection = detected({
      ...scripts,
      ...workflow(steps, { env: { DB_URL: 'hidden-a' } }),
      '.env.example': '# NOT=1\nexport PORT=hidden-b\n',
    });
    expect(detection.harnesses[0]?.envHints).toEqual(['DB_URL', 'PORT']);
    expect(JSON.stringify(detection)).not.toContain('hidden-');
  });
});

describe('inspecting a declared command', () => {
  const files = { 'package.json': manifest({ test: 'c8 mocha' }, 'c8 mocha') };

  test('follows it as detection would', () => {
    expect(onDisk(files).inspect(['npm', 'test'], '.', 'unit')).toMatchObject({
      tools: ['c8', 'mocha'],
      framework: 'mocha',
      installRequired: true,
    });
  });

  test.each(['echo ok', 'node -e 1', 'command -v tool || echo none', 'tool || true', 'cd sub && exit 0'])(
    '%s is not blocked',
    (command) => {
      expect(onDisk(files).inspect(command, '.', 'unit').blockers).toEqual([]);
    },
  );

  test.each([
    ['no-such-tool --all', 'It needs no-such-tool, which is not on PATH.'],
    ['./missing.sh', 'It needs ./missing.sh, which does not exist.'],
    ['npx --no-install vitest run', 'It needs vitest, which is not on PATH.'],
  ])('%s is blocked', (command, cause) => {
    expect(onDisk({ 'package.json': {} }).inspect(command, '.', 'unit').blockers).toMatchObject([{ cause }]);
  });
});
