import { expect, test } from '@jest/globals';
import { reading } from '../../support/reports.js';

const failure = (message: string) =>
  `<failure><message>${message}</message><stack-trace>at Shop.Cart.Add()</stack-trace></failure>`;

test('TRX outcomes, durations and classes', async () => {
  const results = ['Passed', 'Failed', 'Timeout', 'NotExecuted'].map(
    (outcome) =>
      `<UnitTestResult testId="1" testName="Shop.Cart.${outcome}" outcome="${outcome}" duration="01:02:03.5"/>`,
  );
  const { rows, tests } = await reading(`<TestRun><Results>${results.join('')}</Results>
    <TestDefinitions><UnitTest id="1"><TestMethod className="Shop.Cart, Shop, Version=1.0"/></UnitTest></TestDefinitions>
    <ResultSummary outcome="Failed"><RunInfos>
      <RunInfo outcome="Error"><Text>Shop.Cart.Aborted [FAIL]</Text></RunInfo>
      <RunInfo outcome="Error"><Text>The active test run was aborted.</Text></RunInfo>
    </RunInfos></ResultSummary></TestRun>`);
  expect(rows).toEqual([
    'PASS Shop.Cart > Passed',
    'FAIL Shop.Cart > Failed',
    'ERROR Shop.Cart > Timeout',
    'SKIP Shop.Cart > NotExecuted',
    'OUTSIDE The test run',
  ]);
  expect(tests[0].durationMs).toBe(3_723_500);
  expect(tests[4].message).toBe('The active test run was aborted.');
});

test('NUnit 3 keeps a failed teardown, and not the failures that suites inherit', async () => {
  const { rows, tests } = await reading(`<test-run result="Failed">
    <test-suite name="Cart" result="Failed" site="TearDown">${failure('could not close')}
      <test-case name="Adds" classname="Shop.Cart" result="Failed">${failure('Expected: 3\n  But was:  4')}</test-case>
      <test-case name="Throws" result="Failed" label="Error"/>
      <test-case name="Waits" result="Inconclusive"/>
    </test-suite>
    <test-suite name="broken.dll" result="Failed" label="Invalid">${failure('could not load')}</test-suite>
  </test-run>`);
  expect(rows).toEqual([
    'FAIL Shop.Cart > Adds',
    'ERROR Throws',
    'SKIP Waits',
    'OUTSIDE Cart',
    'OUTSIDE broken.dll',
  ]);
  expect(tests[0]).toMatchObject({ expected: '3', actual: '4', stack: 'at Shop.Cart.Add()' });
});

test('NUnit 2, with and without results', async () => {
  const { format, rows } =
    await reading(`<test-results><test-suite result="Inconclusive" success="False"><results>
    <test-case name="a" executed="True" success="True"/><test-case name="b" executed="True" success="False"/>
    <test-case name="c" executed="False"/><test-case name="d" executed="False" result="NotRunnable"/>
  </results></test-suite></test-results>`);
  expect([format, rows]).toEqual(['nunit2', ['PASS a', 'FAIL b', 'SKIP c', 'ERROR d']]);
});

test('xUnit.net lists errors apart from tests', async () => {
  const { rows, tests } = await reading(`<assemblies><assembly errors="1">
    <errors><error type="fixture-cleanup" name="Shop.Database">${failure('still open')}</error></errors>
    <collection><test name="Shop.Cart.Adds" type="Shop.Cart" result="Skip"><reason>slow</reason></test></collection>
  </assembly></assemblies>`);
  expect(rows).toEqual(['OUTSIDE Shop.Database', 'SKIP Shop.Cart > Adds']);
  expect(tests.map(({ message }) => message)).toEqual(['still open', 'slow']);
});

test('xUnit.net totals that tell of a failure are never green', async () => {
  const { rows } = await reading(
    '<assembly name="a.dll" total="2" failed="1"><test name="a" result="Pass"/></assembly>',
  );
  expect(rows).toEqual(['PASS a', 'OUTSIDE a.dll']);
});
