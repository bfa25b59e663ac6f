import { describe, expect, test } from '@jest/globals';
import { reading } from '../../support/reports.js';

const rowsOf = async (text: string) => (await reading(text)).rows;
const testcase = (name: string, body = '') => `<testcase classname="m" name="${name}">${body}</testcase>`;

describe('pytest', () => {
  const suite = (tests: number, ...cases: string[]) =>
    `<testsuite name="pytest" tests="${tests}">${cases.join('')}</testsuite>`;

  test('attempts that xdist has interleaved are joined', async () => {
    const cases = [testcase('a'), testcase('b'), testcase('a'), testcase('b', '<failure/>')];
    expect(await rowsOf(suite(2, ...cases))).toEqual(['FLAKY m > a', 'FAIL m > b']);
  });

  test('a test that was collected twice is not flaky', async () => {
    expect(await rowsOf(suite(2, testcase('a'), testcase('a')))).toEqual(['PASS m > a', 'PASS m > a']);
  });

  test('a later pass never clears a failure', async () => {
    const cases = [testcase('a', '<failure/>'), testcase('a')];
    expect(await rowsOf(suite(1, ...cases))).toEqual(['FAIL m > a', 'PASS m > a']);
  });

  test('attempts are joined throughout a long run', async () => {
    const cases = Array.from({ length: 4000 }, (_, index) => testcase(`t${index}`).repeat(3));
    const { tests } = await reading(suite(4000, ...cases));
    expect([tests.length, tests.every(({ flaky }) => flaky)]).toEqual([4000, true]);
  });

  test('a report that is cut short keeps its failures', async () => {
    const { rows, refusal } = await reading(suite(2, testcase('a', '<failure/>')).slice(0, -5));
    expect([rows, refusal]).toEqual([['FAIL m > a'], expect.stringContaining('cut short')]);
  });
});

describe('a skip and then a result of one name', () => {
  const skip = testcase('a', '<skipped message="slow"/>');
  const suite = (header: string, cases: string) =>
    `<testsuite name="m" skipped="2" ${header}>${cases}</testsuite>`;
  const MAVEN = 'xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/report.xsd"';

  test.each([
    [MAVEN, skip + skip + testcase('a'), ['FLAKY m > a']],
    [MAVEN, skip + testcase('a', '<failure/>'), ['FAIL m > a']],
    [MAVEN, skip + skip, ['SKIP m > a', 'SKIP m > a']],
    ['', skip + testcase('a'), ['SKIP m > a', 'PASS m > a']],
  ])('%s %s', async (header, cases, rows) => {
    expect(await rowsOf(suite(header, cases))).toEqual(rows);
  });
});

test("Gradle's retry plugin repeats a method, and only a method's name is unique", async () => {
  const cases = ['pays()', '[1] true'].flatMap((name) => [testcase(name, '<failure/>'), testcase(name)]);
  const header = 'name="m" tests="4" skipped="0" failures="2" errors="0" timestamp="" hostname="h" time="1"';
  expect(await rowsOf(`<testsuite ${header}>${cases.join('')}</testsuite>`)).toEqual([
    'FLAKY m > pays()',
    'FAIL m > [1] true',
    'PASS m > [1] true',
  ]);
});

test("Ginkgo's suite hooks are no passed tests", async () => {
  const cases = [testcase('[BeforeSuite]'), testcase('[It] adds', '<skipped/>')];
  expect(await rowsOf(`<testsuite name="m">${cases.join('')}</testsuite>`)).toEqual(['SKIP m > [It] adds']);
});
