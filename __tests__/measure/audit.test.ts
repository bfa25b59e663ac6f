import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { auditFindingSchema } from '../../src/model/record/audit.js';
import { action, cli, cliRecord } from '../support/bundle.js';
import { commit, project, writeFiles, type Files } from '../support/project.js';
import { CART, scripts, statusOf } from '../support/shop.js';

const SECTIONS = ['Coverage', 'Mutation', 'Findings by severity', 'Clean dimensions', 'Recommended buckets'];

const headingsOf = (text: string) =>
  [...text.matchAll(/^(?:### )?(.+)$/gm)]
    .map(([, title]) => title)
    .filter((title) => SECTIONS.includes(title));
const reportOf = (folder: string) => readFileSync(join(folder, 'test-report.md'), 'utf8');

function shardsOf(folder: string) {
  const names = readdirSync(join(folder, 'findings')).sort(
    (a, b) => a.length - b.length || a.localeCompare(b),
  );
  return names.map((name) => ({ name, text: readFileSync(join(folder, 'findings', name), 'utf8') }));
}

const findingsIn = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => auditFindingSchema.parse(JSON.parse(line)));

/** A tool that writes one report and exits. */
const writing = (file: string, report: string | object, code = 0) => {
  const text = typeof report === 'string' ? report : JSON.stringify(report);
  return `require('fs').writeFileSync('${file}', ${JSON.stringify(text)}); process.exit(${code});`;
};
const COVERED = writing('lcov.info', 'SF:cart.js\nFN:1,total\nFNDA:1,total\nDA:1,1\nDA:2,1\nend_of_record\n');

function mutants(status: string, count = 1, replacement = 'a - b') {
  const location = { start: { line: 2, column: 10 }, end: { line: 2, column: 15 } };
  const list = Array.from({ length: count }, () => ({
    status,
    location,
    mutatorName: 'Arithmetic',
    replacement,
  }));
  return { schemaVersion: '1', files: { 'cart.js': { source: CART, mutants: list } } };
}

const declared = (files: Files) =>
  project({
    'tiergate.yml': 'tiers: { coverage: [node, cover.cjs], mutation: [node, mutate.cjs] }',
    'cart.js': CART,
    'cover.cjs': COVERED,
    ...files,
  });

test('an audit of a jest project is green whatever it finds, even under its own threshold', async () => {
  const root = project(
    {
      'package.json': scripts({ test: 'jest', coverage: 'jest --coverage', lint: 'exit 1' }, 'jest'),
      'jest.config.json': { coverageThreshold: { global: { lines: 90 } } },
      'cart.js': `${CART}exports.sign = (a) => (a < 0 ? -1 : 1);\n`,
      'cart.test.js': `const { total, sign } = require('./cart');
        test('adds', () => expect(total(1, sign(2))).toBe(2));
        test.skip('refunds', () => {});`,
    },
    { modules: true },
  );
  const { record, folder, code } = await cliRecord(root, ['audit']);
  expect([code, record.verdict, statusOf(record, 'mutation')]).toEqual([0, 'green', 'unavailable']);

  const findings = findingsIn(shardsOf(folder)[0].text);
  expect(findings).toMatchObject([
    { severity: 'High', dimension: 'coverage', locus: 'suite', evidence: expect.stringMatching(/50%.*90%/) },
    {
      severity: 'Medium',
      dimension: 'functions',
      file: 'cart.js',
      line: 4,
      title: expect.stringContaining('refund'),
    },
    { severity: 'Low', dimension: 'branches', file: 'cart.js', line: 9 },
    { severity: 'Low', dimension: 'skipped-tests', title: expect.stringContaining('refunds') },
  ]);
  expect(findings.map(({ id }) => /^TAU-\d{8}T\d{6}Z-(\d+)$/.exec(id)?.[1])).toEqual([
    '001',
    '002',
    '003',
    '004',
  ]);
  expect(record.audit?.findings).toEqual(findings);
  expect(record.audit?.buckets).toContainEqual(
    expect.objectContaining({ file: 'cart.js', dimensions: ['functions', 'branches'] }),
  );
  expect(headingsOf(reportOf(folder))).toEqual(SECTIONS);
  expect(reportOf(folder)).toContain('UNAVAILABLE: no mutation command');
});

test('what is clean is told from what was not measured', async () => {
  const root = declared({ 'mutate.cjs': writing('mutation.json', mutants('Killed')) });
  const { record, summary } = await action(root, { mode: 'audit' });
  expect(record.audit).toEqual({
    findings: [],
    buckets: [],
    dimensions: [
      { name: 'coverage', status: 'clean' },
      { name: 'mutation', status: 'clean' },
      { name: 'functions', status: 'clean' },
      { name: 'branches', status: 'not-measured' },
      { name: 'skipped-tests', status: 'not-measured' },
    ],
  });
  expect(headingsOf(summary)).toEqual(SECTIONS);
  expect(headingsOf((await cli(root, ['audit'])).stdout)).toEqual(SECTIONS);
});

test('many survivors go to shards of at most 100 KB, without secrets, though the tool exits with an error', async () => {
  const root = declared({
    'mutate.cjs': writing('mutation.json', mutants('Survived', 400, 'hunter2-hunter2'), 1),
  });
  const { record, folder } = await cliRecord(root, ['audit'], { env: { SHOP_TOKEN: 'hunter2-hunter2' } });
  expect(record.verdict).toBe('green');
  const shards = shardsOf(folder);
  expect(shards.map(({ name }) => name)).toEqual(['findings-confirmed.jsonl', 'findings-confirmed-2.jsonl']);
  expect(shards.filter(({ text }) => Buffer.byteLength(text) > 100_000 || text.includes('hunter2'))).toEqual(
    [],
  );
  expect(shards.flatMap(({ text }) => findingsIn(text))).toHaveLength(400);
});

test('a tool that breaks is red, and nothing is called clean', async () => {
  const { record } = await cliRecord(declared({ 'mutate.cjs': 'process.exit(1)' }), ['audit']);
  expect(record.verdict).toBe('red');
  expect(record.audit?.dimensions.map(({ status }) => status)).not.toContain('clean');
});

test.each([
  [{ 'tiergate.yml': 'tiers: { unit: [node, -v] }' }, 'tiers.coverage'],
  [{ 'skills.config.json': { configVersion: 1, commands: { test: ['node', '-v'] } } }, 'commands.coverage'],
])('without coverage it halts, naming the setting', async (files, setting) => {
  const { record, folder } = await cliRecord(project(files), ['audit']);
  expect(record).toMatchObject({
    verdict: 'red',
    steps: [],
    completion: { recovery_hint: expect.stringContaining(setting) },
  });
  expect(headingsOf(reportOf(folder))).toEqual(SECTIONS);
});

describe('projects', () => {
  function monorepo() {
    const root = project();
    const base = commit(root, {
      'tiergate.yml': 'projects: { "apps/*": { tiers: { coverage: [node, cover.cjs] } } }',
      '.gitignore': 'lcov.info',
      ...Object.fromEntries(
        ['apps/a', 'apps/b'].flatMap((app) => [
          [`${app}/cart.js`, CART],
          [`${app}/cover.cjs`, COVERED],
        ]),
      ),
    });
    return { root, base };
  }
  const audited = async (root: string, ...args: string[]) => {
    const { record } = await cliRecord(root, ['audit', ...args]);
    return [record.verdict, ...record.steps.map(({ project }) => project)];
  };

  test('all, or those named', async () => {
    const { root } = monorepo();
    expect(await audited(root)).toEqual(['green', 'apps/a', 'apps/b']);
    expect(await audited(root, '--projects', 'apps/b')).toEqual(['green', 'apps/b']);
  });

  test('those changed since the base, committed or not', async () => {
    const { root, base } = monorepo();
    const changed = ['--projects', 'changed', '--base', base];
    commit(root, { 'README.md': 'Shop' });
    expect(await audited(root, ...changed)).toEqual(['green']);
    commit(root, { 'apps/b/cart.js': `${CART}\n` });
    expect(await audited(root, ...changed)).toEqual(['green', 'apps/b']);
    writeFiles(root, { 'apps/a/new.js': '' });
    expect(await audited(root, ...changed)).toEqual(['green', 'apps/a', 'apps/b']);
  });

  test('a changed project without coverage is not passed over', async () => {
    const { root, base } = monorepo();
    const config =
      'projects: { "apps/*": { tiers: { coverage: [node, cover.cjs] } }, api: { tiers: { unit: [node, -v] } } }';
    commit(root, { 'tiergate.yml': config, 'api/cart.js': CART });
    expect(await audited(root, '--projects', 'changed', '--base', base)).toEqual(['red']);
  });

  test('changed needs a base', async () => {
    const { record } = await cliRecord(monorepo().root, ['audit', '--projects', 'changed']);
    expect(record).toMatchObject({ verdict: 'red', reasons: [expect.stringContaining('base')] });
  });
});
