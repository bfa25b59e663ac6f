import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { action, cliRecord } from '../support/bundle.js';
import { git, project, scratchFolder, writeFiles } from '../support/project.js';
import { FLOOR, ROUND, SHOP, changed, nodeTests, prove, rounds, runChange } from './changes.js';

const OLD = {
  ...SHOP,
  'old.test.js': nodeTests({ old: "fs.appendFileSync(process.env.OUT + '/old', 'x')" }),
};
const TELLING = { 'price.js': ROUND, 'new.test.js': nodeTests({ up: rounds(1.6, 2), down: rounds(1.2, 1) }) };
const IDLE = { 'price.js': ROUND, 'new.test.js': nodeTests({ down: rounds(1.2, 1) }) };

test('one failure proves a change; other files do not run again, and the totals stay', async () => {
  const { record, proof, onBase, written, folder } = await prove(changed(OLD, TELLING));
  expect(record).toMatchObject({ verdict: 'green', execution_summary: { total_tests: 3, failed: 0 } });
  expect([proof?.status, onBase, written('old')]).toEqual(['proven', { up: 'FAIL', down: 'PASS' }, 'x']);
  expect(proof?.tests[0].tc_id).toBe(record.test_results.find((row) => row.test_name === 'up')?.tc_id);
  expect(readFileSync(join(folder, 'test-report.md'), 'utf8')).toContain(
    '1 of 2 new tests fails without this change',
  );
});

test('of an edited file, only the new test counts and is annotated', async () => {
  const first = { whole: rounds(1, 1) };
  const root = changed(
    { ...SHOP, 'a.test.js': nodeTests(first) },
    { 'price.js': ROUND, 'a.test.js': nodeTests({ ...first, down: rounds(1.2, 1) }) },
  );
  const { code, record, onBase, stderr } = await prove(root);
  expect([code, onBase]).toEqual([1, { down: 'PASS' }]);
  expect(record.findings).toMatchObject([{ kind: 'proof', level: 'error', file: 'a.test.js', line: 3 }]);
  expect(stderr).toContain('Red: the change is unproven');
  const warned = await runChange(root, ['--prove', 'warn']);
  expect([warned.code, warned.record.findings[0].level]).toEqual([0, 'warning']);
});

test('the label accepts an unproven change', async () => {
  const root = changed({ ...SHOP, 'tiergate.yml': 'prove: fail\n' }, IDLE);
  const [base, head] = ['HEAD~1', 'HEAD'].map((ref) => ({ sha: git(root, 'rev-parse', ref) }));
  const verdictWith = async (labels: object[]) => {
    const event = join(scratchFolder(), 'event.json');
    writeFileSync(event, JSON.stringify({ pull_request: { number: 1, base, head, labels } }));
    const env = { GITHUB_EVENT_NAME: 'pull_request', GITHUB_EVENT_PATH: event };
    const { record } = await action(root, { check: 'false' }, { env });
    return `${record.verdict} ${record.proof?.status}`;
  };
  expect([await verdictWith([]), await verdictWith([{ name: 'tiergate:accept' }])]).toEqual([
    'red unproven',
    'green unproven',
  ]);
});

test('a second run does not skip the proof as unaffected', async () => {
  const root = changed({ ...SHOP, 'tiergate.yml': 'affected: true\n' }, IDLE);
  const env = { TIERGATE_HISTORY: scratchFolder(), OUT: scratchFolder() };
  await runChange(root, [], { env });
  expect((await runChange(root, [], { env })).record.left_out).toMatchObject([{ status: 'unaffected' }]);
  expect((await prove(root, { env })).proof?.status).toBe('unproven');
});

test('a change cannot switch the proof off for itself', async () => {
  const root = changed(
    { ...OLD, 'tiergate.yml': 'prove: fail\n' },
    { ...IDLE, 'tiergate.yml': 'prove: warn\n' },
  );
  expect((await runChange(root, [])).record.reasons).toEqual([
    expect.stringContaining('prove is set to warn'),
  ]);
});

test('tests that only fail to load are weak evidence', async () => {
  const loads = `require('./tax');\n${nodeTests({ taxes: '' })}`;
  const { code, proof, onBase } = await prove(changed(OLD, { 'tax.js': '', 'new.test.js': loads }));
  expect([code, proof?.status, onBase]).toEqual([0, 'weak', { taxes: 'ERROR' }]);
});

test('a test that also fails on its own with the change proves nothing', async () => {
  const once = nodeTests({ once: "fs.writeFileSync(process.env.OUT + '/lock', '', { flag: 'wx' })" });
  const { record, proof } = await prove(changed(OLD, { 'price.js': ROUND, 'new.test.js': once }));
  expect(proof).toMatchObject({ status: 'not-applicable', reason: 'the new tests do not pass on their own' });
  expect(record.reasons).toEqual([expect.stringContaining('logs/unit.prove-head.log')]);
});

test.each([
  ['no source changed', { 'README.md': 'More.', 'test/data.json': '1', 'new.test.js': IDLE['new.test.js'] }],
  ['no test changed', { 'price.js': ROUND }],
  ['the run is red', { 'price.js': ROUND, 'new.test.js': nodeTests({ wrong: rounds(1, 2) }) }],
])('not applicable: %s', async (reason, change) => {
  expect((await prove(changed(OLD, change))).proof).toMatchObject({ status: 'not-applicable', reason });
});

test('no base is no fault, but one that cannot be had is', async () => {
  const root = changed(OLD, TELLING);
  const env = { OUT: scratchFolder() };
  const without = await cliRecord(root, ['--prove', 'fail'], { env });
  expect([without.code, without.record.proof?.reason]).toEqual([0, 'there is no base to compare with']);
  expect((await cliRecord(root, ['--prove', 'fail', '--base', 'nowhere'], { env })).code).toBe(1);
});

test('each side is built, and the build and the report of the head stay', async () => {
  const config = `build: mkdir -p out && cp src/*.js out/
tiers: { unit: { run: node --test --test-reporter=junit --test-reporter-destination=junit.xml out/*.test.js } }\n`;
  const root = changed(
    {
      'tiergate.yml': config,
      '.gitignore': 'out\njunit.xml\n',
      'src/price.js': FLOOR,
      'src/old.test.js': OLD['old.test.js'],
    },
    { 'src/price.js': ROUND, 'src/new.test.js': TELLING['new.test.js'] },
  );
  expect((await prove(root)).proof).toMatchObject({
    status: 'proven',
    tests: [{ file: 'src/new.test.js' }, {}],
  });
  expect(readFileSync(join(root, 'out/price.js'), 'utf8')).toBe(ROUND);
  expect(readFileSync(join(root, 'junit.xml'), 'utf8')).toContain('name="old"');
});

test.each([
  ['cannot run here is done without', 'exit 1', TELLING, 'proven', ['not-rebuilt']],
  ['fails on the base alone is weak', 'grep -q Math.round price.js', IDLE, 'weak', []],
])("a build of CI's that %s", async (_, build, change, status, risks) => {
  const base = {
    ...SHOP,
    'package.json': { scripts: { build, test: 'node --test' } },
    '.github/workflows/ci.yml': {
      on: 'pull_request',
      jobs: { test: { 'runs-on': 'ubuntu-latest', steps: [{ run: 'npm run build' }, { run: 'npm test' }] } },
    },
  };
  const { record, proof } = await prove(changed(base, change));
  const said = record.remarks?.risks.filter(({ text }) => text.startsWith('prove:')).map(({ code }) => code);
  expect([record.verdict, proof?.status, said]).toEqual(['green', status, risks]);
});

test('each side has its own set-up and teardown', async () => {
  const unit = { run: 'node --test', setup: 'printf up, >> $OUT/log', teardown: 'printf down, >> $OUT/log' };
  const { proof, written } = await prove(changed({ ...SHOP, 'tiergate.yml': { tiers: { unit } } }, TELLING));
  expect([proof?.status, written('log')]).toEqual(['proven', 'up,down,'.repeat(3)]);
});

test('a command that names no tests is judged by its exit code', async () => {
  const base = {
    'tiergate.yml': 'tiers: { unit: sh run.sh }\n',
    'run.sh': 'node price.test.js',
    'price.js': FLOOR,
  };
  const script = (check: string) =>
    `const assert = require('assert'), it = (_, body) => body();\nit('a', () => { ${check} });`;
  const statusWith = async (check: string) =>
    (await prove(changed(base, { 'price.js': ROUND, 'price.test.js': script(check) }))).proof?.status;
  expect([await statusWith(rounds(1.6, 2)), await statusWith(rounds(1, 1))]).toEqual(['weak', 'unproven']);
});

test('the merge judges the legs together', async () => {
  const config = {
    prove: 'fail',
    detect: false,
    projects: { a: { tiers: { unit: 'node --test' } }, b: { tiers: { unit: 'node --test' } } },
  };
  const inFolder = (tests: string) => tests.replaceAll('./price', '../price');
  const root = changed(
    { ...SHOP, 'tiergate.yml': config },
    {
      'price.js': ROUND,
      'a/a.test.js': inFolder(IDLE['new.test.js']),
      'b/b.test.js': inFolder(TELLING['new.test.js']),
    },
  );
  const { record: plan } = await cliRecord(root, ['plan']);
  const legs = [];
  for (const { leg } of plan.matrix!.include) legs.push(await runChange(root, ['--leg', leg]));
  expect(legs.map(({ code, proof }) => `${code} ${proof?.status}`)).toEqual(['0 unproven', '0 proven']);
  const files = legs.map(({ folder }) => join(folder, 'results.json'));
  expect((await cliRecord(project(), ['merge', ...files])).record).toMatchObject({
    verdict: 'green',
    proof: { status: 'proven' },
  });

  const idle = JSON.parse(readFileSync(files[1], 'utf8'));
  writeFiles(legs[1].folder, { 'results.json': { ...idle, proof: legs[0].proof } });
  expect((await cliRecord(project(), ['merge', ...files])).record).toMatchObject({
    verdict: 'red',
    proof: { status: 'unproven' },
  });
});
