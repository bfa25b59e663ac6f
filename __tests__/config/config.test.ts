import { describe, expect, test } from '@jest/globals';
import { findConfig } from '../../src/config/config.js';
import { DEFAULT_CONFIG } from '../../src/model/defaults.js';

const read = (files: Record<string, string>) => findConfig({ read: (path) => files[path] ?? null }, '.');
const yml = (text: string) => read({ 'tiergate.yml': text });

describe('tiergate.yml', () => {
  test('every key is read', async () => {
    const config = await yml(`version: 1
detect: false
tiers:
  unit: [npm, test]
  lint: npm run lint
  mutation: false
  e2e:
    run: [npx, playwright, test]
    directory: web
    timeout: 20m
    env: { BASE_URL: "http://localhost:3000" }
    reports: [results/*.xml]
    evidence: test-results/**/*.png
    requires: { tools: { docker: ">=24", node: 20.10 }, env: [DATABASE_URL] }
    setup: [docker, compose, up]
    teardown: docker compose down
    on-failure: [docker, compose, logs]
    verify-teardown: [./nothing-left.sh]
    shards: 4
    allow-empty: true
    listen: false
    paths: ../fixtures/**
projects:
  "journeys/*":
    tiers: { e2e: ./verify.sh }
    build: make
build: [npm, run, build]
ignore: [examples/**]
coverage: { target: 80, changed-lines: 90% }
concurrency: 2
retries: 1
fail-on-flaky: true
guard: off
redact: [DATABASE_URL]
export: [junit, ctrf]
`);
    expect(config).toMatchObject({
      detect: false,
      tiers: { unit: { run: ['npm', 'test'] }, lint: { run: 'npm run lint' }, mutation: { enabled: false } },
      projects: [
        {
          pattern: 'journeys/*',
          build: 'make',
          tiers: { e2e: { run: './verify.sh', source: { line: 25 } } },
        },
      ],
      build: ['npm', 'run', 'build'],
      ignore: ['examples/**'],
      coverage: { target: 80, changedLines: 90 },
      concurrency: 2,
      retries: 1,
      failOnFlaky: true,
      guard: 'off',
      redact: ['DATABASE_URL'],
      export: ['junit', 'ctrf'],
    });
    expect(config.tiers.e2e).toEqual({
      enabled: true,
      run: ['npx', 'playwright', 'test'],
      directory: 'web',
      timeoutMs: 1_200_000,
      source: { file: 'tiergate.yml', line: 7, what: 'declared as tiers.e2e' },
      options: {
        env: { BASE_URL: 'http://localhost:3000' },
        reports: ['results/*.xml'],
        paths: ['../fixtures/**'],
        evidence: ['test-results/**/*.png'],
        requires: { tools: { docker: '>=24', node: '>=20.10' }, env: ['DATABASE_URL'] },
        setup: ['docker', 'compose', 'up'],
        teardown: 'docker compose down',
        onFailure: ['docker', 'compose', 'logs'],
        verifyTeardown: ['./nothing-left.sh'],
        shards: 4,
        allowEmpty: true,
        listen: false,
        scope: 'all',
      },
    });
  });

  test('words of a command and values of variables stay as they were typed', async () => {
    const { tiers } = await yml(
      'tiers:\n  unit:\n    run: [tox, -e, 3.10, true, 007]\n    env: { V: 1.10, ON: True }',
    );
    expect(tiers.unit).toMatchObject({
      run: ['tox', '-e', '3.10', 'true', '007'],
      options: { env: { V: '1.10', ON: 'True' } },
    });
  });

  test.each(['', '# nothing yet\n', 'version: 1\ntiers:\n  # unit: make test\n'])(
    '%j sets nothing',
    async (text) => {
      expect({ ...(await yml(text)), lineOf: null }).toEqual({
        ...DEFAULT_CONFIG,
        file: 'tiergate.yml',
        lineOf: null,
      });
    },
  );

  test.each([
    ['version: 1\nteirs: {}', /^tiergate.yml:2: teirs is not a known key. Did you mean "tiers"\?/],
    ['tiers:\n  unit: a\n  lnit: b', /:3: tiers.lnit is not a known key. Did you mean "lint"/],
    [
      'tiers:\n  e2e:\n    run: a\n    timout: 1m',
      /:4: tiers.e2e.timout is not a known key. Did you mean "timeout"/,
    ],
    [
      'tiers:\n  e2e:\n    run: a\n    timeout: 20',
      /:4: tiers.e2e.timeout cannot be 20. Give a time with its unit/,
    ],
    ['tiers:\n  unit: []', /:2: tiers.unit cannot be \[\]. Give a list of words/],
    ['tiers:\n  unit:', /:2: tiers.unit cannot be empty. Give a command/],
    [
      'projects:\n  a:\n    tiers:\n      unit: { shards: 0 }',
      /:4: projects.a.tiers.unit.shards cannot be 0/,
    ],
    [
      'tiers:\n  unit: { requires: { tools: { go: newest } } }',
      /tools.go cannot be "newest". Give a version range/,
    ],
    ['guard: warning', /:1: guard cannot be "warning". Did you mean "warn"/],
    ['coverage:\n  target: 120', /:2: coverage.target cannot be 120/],
    ['future-key: 1\nversion: 2', /:2: version cannot be 2. This release reads version 1/],
    ['- unit', /:1: the file cannot be \["unit"\]/],
    ['retries: 1\nretries: 2', /:2: this is not valid YAML/],
    ['version: 1\nignore: [*.md]', /:2: this is not valid YAML.*quote a value that begins with \*/],
  ])('%j is refused', async (text, message) => {
    await expect(yml(text)).rejects.toThrow(message);
  });
});

describe('skills.config.json', () => {
  const skills = (value: object) => read({ 'skills.config.json': JSON.stringify(value, null, 2) });

  test('its commands are tiers, detection is off, and its other sections are left alone', async () => {
    const commands = {
      test: ['a'],
      testUnit: ['b'],
      testAll: ['c'],
      lint: ['d'],
      coverage: ['e'],
      mutation: null,
      build: ['f'],
    };
    const config = await skills({
      configVersion: 1,
      commands,
      coverage: { target: 70, other: 1 },
      paths: {},
    });
    const runs = Object.entries(config.tiers).map(([tier, { run }]) => [tier, run]);
    expect(Object.fromEntries(runs)).toEqual({
      unit: ['b'],
      integration: ['c'],
      lint: ['d'],
      coverage: ['e'],
    });
    expect(config).toMatchObject({ detect: false, build: null, coverage: { target: 70 } });
    expect((await skills({ configVersion: 1, commands: { test: ['a'] } })).tiers.unit?.run).toEqual(['a']);
  });

  test("without configVersion it is another tool's", async () => {
    expect(await skills({ commands: { test: ['a'] } })).toBe(DEFAULT_CONFIG);
  });

  test('wrong values are refused with their line', async () => {
    await expect(skills({ configVersion: 2 })).rejects.toThrow(/json:2: configVersion cannot be 2/);
    await expect(skills({ configVersion: 1, commands: { test: 'npm test' } })).rejects.toThrow(
      /json:4: commands.test .*list of words/,
    );
    await expect(read({ 'skills.config.json': '{\n"configVersion": 1\n"commands": {}}' })).rejects.toThrow(
      /json:3: this is not valid JSON/,
    );
  });
});

test('the first of the usual files counts', async () => {
  const files = { '.github/tiergate.yml': 'retries: 2', 'skills.config.json': '{"configVersion":1}' };
  expect((await read(files)).file).toBe('.github/tiergate.yml');
  expect((await read({ ...files, 'tiergate.yml': '' })).file).toBe('tiergate.yml');
});

test("yes, no, on and off are a tier's switches, and stay words elsewhere", async () => {
  const { tiers, projects, guard } = await yml(`guard: off
tiers: { mutation: yes, lint: No, e2e: "on", unit: { run: [echo, yes], env: { lint: on } } }
projects: { web: { tiers: { unit: OFF } } }`);
  expect(tiers).toMatchObject({
    mutation: { enabled: true, run: null },
    lint: { enabled: false },
    e2e: { enabled: true, run: null },
    unit: { run: ['echo', 'yes'], options: { env: { lint: 'on' } } },
  });
  expect([projects[0].tiers.unit?.enabled, guard]).toEqual([false, 'off']);
});
