import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { describeWith } from '../support/needs.js';
import { commit, writeFiles } from '../support/project.js';
import { FLOOR, ROUND, SHOP, changed, nodeTests, prove, rounds, runChange } from './changes.js';

const annotated = ({ findings }) =>
  findings.filter(({ kind }) => kind === 'proof').map(({ level, file, line }) => `${level} ${file}:${line}`);
const TELLING = { 'price.js': ROUND, 'new.test.js': nodeTests({ up: rounds(1.6, 2) }) };

test('each added test that passes on the base is annotated, whatever the others do', async () => {
  const root = changed(SHOP, {
    'price.js': ROUND,
    'tax.js': 'exports.rate = 2;',
    'price.test.js': nodeTests({ up: rounds(1.6, 2), down: rounds(1.2, 1) }),
    'tax.test.js': `require('./tax');${nodeTests({ loads: '' })}`,
  });
  const { record, stderr } = await prove(root);
  expect([record.verdict, annotated(record)]).toEqual(['green', ['warning price.test.js:3']]);
  expect(stderr).toContain('1 of 3 new tests fails without this change, 1 passes and 1 cannot load');
});

test('only the runner runs again, and not the rest of its script', async () => {
  const test = 'grep -q Math.round price.js && echo x >>$OUT/script && GREETING=hello node --test';
  const greeted = nodeTests({ up: `assert.ok(process.env.GREETING); ${rounds(1.6, 2)}` });
  const root = changed(
    { ...SHOP, 'package.json': { scripts: { test } } },
    { ...TELLING, 'new.test.js': greeted },
  );
  const { onBase, written } = await runChange(root, [
    '--prove',
    'fail',
    '--burn-in',
    '2',
    '--command',
    'npm test',
  ]);
  expect([onBase, written('script')]).toEqual([{ up: 'FAIL' }, 'x\n']);
});

test('passing tests accuse nobody when the change also edits a manifest', async () => {
  const manifest = { name: 'shop', ...SHOP['package.json'], exports: { './price': './price.js' } };
  const tests = nodeTests({ exported: "assert.ok(require('shop/price').round);" });
  const root = changed(SHOP, {
    'package.json': manifest,
    'price.js': `// Now public.\n${FLOOR}`,
    'new.test.js': tests,
  });
  const { record, proof } = await prove(root);
  expect([record.verdict, proof.status, annotated(record)]).toEqual([
    'green',
    'weak',
    ['notice new.test.js:2'],
  ]);
});

test('a generated file that is no longer tracked stays in place', async () => {
  const root = changed(SHOP, { 'version.js': 'exports.version = 1;' });
  rmSync(join(root, 'version.js'));
  commit(root, { ...TELLING, '.gitignore': 'version.js\n' });
  writeFiles(root, { 'version.js': 'exports.version = 2;' });
  expect((await prove(root)).proof.status).toBe('proven');
  expect(readFileSync(join(root, 'version.js'), 'utf8')).toContain('2');
});

test.each([
  ['that nothing rebuilds', {}],
  ['that the build does not clear', { 'tiergate.yml': 'build: mkdir -p dist && cp src/* dist\n' }],
])('output %s does not answer for the base', async (_, config) => {
  const tax = 'exports.rate = 2;';
  const tests = nodeTests({ rate: "assert.equal(require('./dist/tax').rate, 2);" });
  const root = changed(
    { ...SHOP, ...config, '.gitignore': 'dist\n', 'src/a.js': '' },
    { 'src/tax.js': tax, 'new.test.js': tests },
  );
  writeFiles(root, { 'dist/tax.js': tax });
  const { record, onBase } = await prove(root);
  expect([record.verdict, onBase.rate === 'PASS', annotated(record)]).toEqual(['green', false, []]);
  expect(readFileSync(join(root, 'dist/tax.js'), 'utf8')).toBe(tax);
});

test('a vacuous test is still unproven beside build output that it does not use', async () => {
  const root = changed(
    { ...SHOP, '.gitignore': 'dist\n' },
    { 'price.js': ROUND, 'new.test.js': nodeTests({ down: rounds(1.2, 1) }) },
  );
  writeFiles(root, { 'dist/price.js': ROUND });
  expect((await prove(root)).proof.status).toBe('unproven');
});

describeWith(['pytest', 'coverage'], 'pytest', () => {
  test('a threshold does not apply to the changed files alone, and a failed import hides no other file', async () => {
    const base = {
      '.gitignore': '__pycache__\n.pytest_cache\n.coverage\n',
      'mail.py': 'def greet(name):\n    first = name.title()\n    return "Dear " + first\n',
      'test_mail.py': 'from mail import greet\ndef test_greet(): assert greet("ada")\n',
    };
    const root = changed(base, {
      'tax.py': 'RATE = 2\n',
      'test_tax.py': 'from tax import RATE\ndef test_rate(): assert RATE == 2\n',
      'test_void.py': 'def test_nothing(): pass\n',
    });
    const command = 'coverage run --source=. -m pytest && coverage report --fail-under=100';
    const { record, onBase } = await runChange(root, ['--prove', 'fail', '--command', command]);
    expect([record.verdict, onBase]).toEqual(['green', { test_rate: 'ERROR', test_nothing: 'PASS' }]);
    expect(annotated(record)).toEqual(['warning test_void.py:1']);
  });
});

describeWith(['go'], 'go test', () => {
  test('a file that does not compile on the base hides no other file of its package', async () => {
    const file = (body: string) => `package shop\nimport "testing"\n${body}\n`;
    const root = changed(
      { 'go.mod': 'module example.com/shop\n\ngo 1.21\n', 'shop.go': 'package shop\n' },
      {
        'tax.go': 'package shop\nfunc Rate() int { return 2 }\n',
        'tax_test.go': file('func TestRate(t *testing.T) { Rate() }'),
        'void_test.go': file('func TestNothing(t *testing.T) {}'),
      },
    );
    const { record, proof } = await prove(root);
    expect([proof.status, annotated(record)]).toEqual(['weak', ['warning void_test.go:3']]);
  });
});

test('a test that hangs on the base hides no other file', async () => {
  const waits =
    "if (require('./price').round(1.6) !== 2) return new Promise(() => setInterval(() => {}, 1000));";
  const root = changed(SHOP, {
    'price.js': ROUND,
    'a.test.js': nodeTests({ starts: '', waits }),
    'b.test.js': nodeTests({ nothing: '' }),
  });
  const { record } = await runChange(root, [
    '--prove',
    'fail',
    '--timeout',
    '10s',
    '--command',
    'node --test --test-concurrency=1',
  ]);
  expect(annotated(record)).toContain('warning b.test.js:2');
});
