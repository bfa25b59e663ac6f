import { expect, test } from '@jest/globals';
import { toolById } from '../../../src/catalog/catalog.js';
import { detectWith, type Texts, workflowRunning } from '../../support/in-memory.js';

const detect = (mix: string, files: Texts = {}, present: string[] = []) =>
  detectWith({ 'mix.exs': mix, 'test/cart_test.exs': '', ...files }, { programs: ['mix'], present });
const aliases = (list: string) => `  defp aliases do\n    [\n      ${list}\n    ]\n  end\n`;

test('a new project has only its tests', () => {
  expect(detect('# {:plug, "~> 1.0"}', { '.formatter.exs': '' }).harnesses).toMatchObject([
    { command: ['mix', 'test'], install: [], runnability: 'runnable' },
  ]);
});

test('dependencies must have been fetched', () => {
  expect(detect('{:plug, "~> 1.0"}').first('unit')).toMatchObject({
    installRequired: true,
    install: [{ command: ['mix', 'deps.get'] }],
  });
  expect(detect('{:plug, "~> 1.0"}', {}, ['deps/plug/mix.exs']).first('unit')?.installRequired).toBe(false);
});

test('an umbrella runs once, from its root', () => {
  const files = {
    'mix.exs': 'apps_path: "apps"',
    'apps/web/mix.exs': '{:plug, "~> 1.0"}',
    'apps/web/test/web_test.exs': '',
  };
  const { commands, installs, risks } = detectWith(files, { programs: ['mix'] });
  expect([commands('unit'), installs, risks]).toEqual([['mix test'], ['mix deps.get'], []]);
});

test('aliases are tasks, and one that formats is passed over', () => {
  const { commands } = detect(
    aliases('"test.integration": ["ecto.create", "test --only db"], lint: ["format", "credo --strict"]'),
  );
  expect(['unit', 'integration', 'lint'].map(commands)).toEqual([
    ['mix test'],
    ['mix test.integration'],
    ['mix credo --strict'],
  ]);
});

test('the database is set up as in CI, unless the test alias does it', () => {
  const ci = workflowRunning('mix do ecto.create + ecto.migrate', 'mix test');
  const ecto = '{:ecto_sql, "~> 3.0"}\n';
  expect(detect(ecto, ci).first('unit')?.prerequisites).toMatchObject([
    { command: ['mix', 'ecto.create'], env: { MIX_ENV: 'test' } },
    { command: ['mix', 'ecto.migrate'] },
  ]);
  expect(detect(ecto + aliases('test: ["ecto.create", "test"]'), ci).first('unit')?.prerequisites).toEqual(
    [],
  );
});

test('coverage is measured without the upload', () => {
  const mix = 'test_coverage: [tool: ExCoveralls]\n{:excoveralls, "~> 0.18", only: :test}';
  const files = {
    'coveralls.json': '{"coverage_options": {"minimum_coverage": 85}}',
    ...workflowRunning('mix coveralls.github'),
  };
  expect(detect(mix, files).first('coverage')).toMatchObject({
    command: ['mix', 'coveralls'],
    env: { MIX_ENV: 'test' },
    coverageThreshold: 85,
  });
  expect(detect('', workflowRunning('mix test --cover')).first('coverage')?.coverageThreshold).toBe(90);
});

test('a checker runs in an environment that has its package', () => {
  const { first } = detect(
    'dialyzer: []\n{:dialyxir, "~> 1.0", only: [:dev, :test]}\n{:credo, "~> 1.7", only: :test}',
    { '.credo.exs': '' },
  );
  expect([first('typecheck')?.env, first('lint')?.env]).toEqual([{}, { MIX_ENV: 'test' }]);
});

test('one test is picked by its describe and name', () => {
  const failed = { name: 'rounds', suite: ['CartTest', 'total'], file: 'test/cart_test.exs' };
  expect(toolById('exunit')?.reproduce?.(failed, 'mix')).toEqual([
    'mix',
    'test',
    'test/cart_test.exs',
    '--only',
    'test:test total rounds',
  ]);
});
