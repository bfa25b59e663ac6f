import { expect, test } from '@jest/globals';
import { reading } from '../../support/reports.js';

const inSuite = (cases: string, attributes = '') => reading(`<testsuite ${attributes}>${cases}</testsuite>`);

test.each([
  ['<testcase name="a"><error/></testcase>', 'ERROR a'],
  ['<testcase name="a"><error/><failure/></testcase>', 'FAIL a'],
  ['<testcase name="a"><skipped/><failure/></testcase>', 'FAIL a'],
  ['<testcase name="a" status="notrun"/>', 'SKIP a'],
  ['<testcase name="a" status="run" result="skipped"/>', 'SKIP a'],
  ['<testcase name="a" status="failed"/>', 'FAIL a'],
  ['<testcase name="a" status="notrun"><skipped message="Unable to find executable"/></testcase>', 'ERROR a'],
  ['<testcase name="a"><system-out><![CDATA[<failure/>]]></system-out></testcase>', 'PASS a'],
  ['<testcase name="" classname="shop.CartTest"><failure/></testcase>', 'OUTSIDE shop.CartTest'],
  [`<testcase name="a">${'<flakyFailure/>'.repeat(200)}<failure/></testcase>`, 'FAIL a'],
  ['<error message="no database"/>', 'OUTSIDE The test suite'],
])('%#: %s', async (cases, row) => {
  expect((await inSuite(cases)).rows).toEqual([row]);
});

test.each([
  ['1,234.5', 1_234_500],
  ['1.234,5', 1_234_500],
  ['0,5', 500],
  ['1.5e-3', 1.5],
  ['0.25s', 250],
  ['', undefined],
  ['-1', undefined],
  ['NaN', undefined],
])('time="%s"', async (time, ms) => {
  expect((await inSuite(`<testcase name="a" time="${time}"/>`)).tests[0].durationMs).toBe(ms);
});

test('totals count only against a report that would otherwise pass', async () => {
  const stale = '<testsuite name="s" failures="1"><testcase name="a"/></testsuite>';
  const failing = '<testsuite><testcase name="b"><failure/></testcase></testsuite>';
  expect((await reading(stale)).rows).toEqual(['PASS s > a', 'OUTSIDE s']);
  expect((await reading(`<testsuites>${stale}${failing}</testsuites>`)).rows).toEqual([
    'PASS s > a',
    'FAIL b',
  ]);
  expect((await inSuite('<testcase name="a"><flakyFailure/></testcase>', 'failures="1"')).rows).toEqual([
    'FLAKY a',
  ]);
});

test('an empty failure is explained by the output of its test', async () => {
  const { tests } = await inSuite(
    '<testcase name="a"><failure message=""/><system-out>sum is off</system-out></testcase>',
  );
  expect(tests[0].message).toBe('sum is off');
});

test('Playwright projects tell equal names apart', async () => {
  const suite = (browser: string) =>
    `<testsuite name="a.spec.ts" hostname="${browser}"><testcase name="opens" classname="a.spec.ts"/></testsuite>`;
  const { rows, tests } = await reading(
    `<testsuites id="">${suite('chromium')}${suite('webkit')}</testsuites>`,
  );
  expect(rows).toEqual(['PASS chromium > opens', 'PASS webkit > opens']);
  expect(tests[0].file).toBe('a.spec.ts');
});

test('the stated place comes in several spellings', async () => {
  const { tests } = await reading(`<testsuites>
    <testsuite><testcase name="exunit" file="test/a_test.exs:7"/></testsuite>
    <testsuite name="pytest"><testcase name="counts from zero" file="test_a.py" line="0"/></testsuite>
    <testsuite name="Root Suite" file="e2e/a.cy.js"/><testsuite><testcase name="cypress"/></testsuite>
  </testsuites>`);
  expect(tests.map(({ file, declaredLine }) => [file, declaredLine])).toEqual([
    ['test/a_test.exs', 7],
    ['test_a.py', 1],
    ['e2e/a.cy.js', undefined],
  ]);
});

test('a Go test that failed once under -count is not flaky', async () => {
  const runs = '<testcase name="TestA"><failure/></testcase><testcase name="TestA"/>';
  const { rows } = await inSuite(`<properties><property name="go.version"/></properties>${runs}`, 'id="0"');
  expect(rows).toEqual(['FAIL TestA', 'PASS TestA']);
});
