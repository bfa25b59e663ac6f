import { expect, test } from '@jest/globals';
import { jsonLines, reading } from '../../support/reports.js';

// Written by hand, after each format's documentation. What real tools wrote is in fixtures/reports/cases.

const testng = (methods: string, header = '') =>
  `<testng-results ${header}><class name="C">${methods}</class></testng-results>`;
const robot = (body: string) =>
  `<robot><suite name="S"><test name="a"><kw><status status="FAIL"/></kw><status status="PASS"/></test>${body}</suite></robot>`;
const OPEN_TEST = 'xmlns="https://schemas.opentest4j.org/reporting/core/0.2.0"';
const events = (body: string) =>
  `<e:events ${OPEN_TEST}><e:started id="1" name="Jupiter"/><e:started id="2" name="C" parentId="1"><type>CONTAINER</type></e:started>${body}</e:events>`;
const finished = (id: number, status: string) =>
  `<e:finished id="${id}"><result status="${status}"/></e:finished>`;
const playwright = (tests: object[], errors: object[] = []) =>
  JSON.stringify({
    config: {},
    suites: [{ title: 'a.spec.js', suites: [{ title: 'cart', specs: [{ title: 'a', tests }] }] }],
    errors,
  });
const step = (status: string) => ({ result: { status } });
const cucumber = (...elements: object[]) => JSON.stringify([{ uri: 'a.feature', name: 'F', elements }]);
const libtest = (...tests: object[]) =>
  jsonLines({ type: 'suite', event: 'started' }, ...tests.map((event) => ({ type: 'test', ...event })));

test.each<[string, string, string[]]>([
  [
    'TestNG: a failed set-up, and one that passed',
    testng(
      '<test-method name="up" is-config="true" status="FAIL"/><test-method name="down" is-config="true" status="PASS"/>',
    ),
    ['OUTSIDE C > up'],
  ],
  [
    'TestNG: an attempt that nothing follows',
    testng('<test-method name="a" retried="true" status="SKIP"><value>1</value></test-method>'),
    ['FAIL C > a[1]'],
  ],
  ['TestNG: a failure only in the totals', testng('', 'failed="1"'), ['OUTSIDE The test run']],
  ['Robot: a failed keyword that the test caught', robot('<status status="PASS"/>'), ['PASS S > a']],
  [
    'Robot: a failed teardown of a suite',
    robot('<kw type="TEARDOWN"><status status="FAIL"/></kw><status status="FAIL"/>'),
    ['FAIL S > a'],
  ],
  [
    'Robot: a failure only in the run',
    robot('<status status="FAIL"/>'),
    ['PASS S > a', 'OUTSIDE The test run'],
  ],
  ['Open Test: a failed class', events(finished(2, 'FAILED') + finished(1, 'SUCCESSFUL')), ['OUTSIDE C']],
  ['Open Test: a disabled class', events(finished(2, 'SKIPPED') + finished(1, 'SUCCESSFUL')), ['SKIP C']],
  ['Open Test: a run that never ends', events(''), ['OUTSIDE C']],
  [
    'Open Test: the tree form',
    `<h:execution ${OPEN_TEST}><h:root name="Jupiter"><result status="SUCCESSFUL"/><h:child name="C"><result status="SUCCESSFUL"/><h:child name="a"><result status="FAILED"/></h:child></h:child></h:root></h:execution>`,
    ['FAIL C > a'],
  ],
  [
    'Playwright: a project that was interrupted',
    playwright([
      { projectName: 'firefox', status: 'expected', results: [{ status: 'failed' }] },
      { projectName: 'webkit', status: 'skipped', results: [{ status: 'interrupted' }] },
    ]),
    ['PASS firefox > cart > a', 'ERROR webkit > cart > a'],
  ],
  [
    'Playwright: a file that did not load',
    playwright([], [{ message: 'SyntaxError' }]),
    ['OUTSIDE The test run'],
  ],
  [
    'Cucumber: a failed background belongs to the next scenario only',
    cucumber(
      { type: 'background', steps: [step('failed')] },
      { name: 'a', steps: [step('skipped')] },
      { name: 'b', steps: [step('passed')] },
      { name: 'c', steps: [step('passed'), step('skipped')] },
    ),
    ['FAIL F > a', 'PASS F > b', 'SKIP F > c'],
  ],
  [
    'Cucumber: failed hooks',
    cucumber(
      { name: 'a', steps: [step('passed')], after: [step('failed')] },
      { name: 'b', steps: [{ ...step('passed'), after: [step('failed')] }] },
    ),
    ['FAIL F > a', 'FAIL F > b'],
  ],
  ['libtest: a binary that died', libtest({ event: 'started', name: 'a' }), ['OUTSIDE a']],
  [
    'libtest: a slow test that nextest retried',
    libtest(
      { event: 'timeout', name: 'shop$a' },
      { event: 'ok', name: 'shop$a#2' },
      { type: 'suite', event: 'ok' },
    ),
    ['FLAKY shop > a'],
  ],
  [
    'libtest: a failure only in the totals',
    libtest({ type: 'suite', event: 'failed' }),
    ['OUTSIDE The test run'],
  ],
])('%s', async (_, report, expected) => {
  const { rows, refusal } = await reading(report);
  expect([rows, refusal]).toEqual([expected, undefined]);
});
