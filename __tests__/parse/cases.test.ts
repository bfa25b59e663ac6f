import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { FIXTURES } from '../support/project.js';
import { placedReading } from '../support/reports.js';

const CASES = join(FIXTURES, 'reports', 'cases');

test.each(readdirSync(CASES))('%s', async (name) => {
  const folder = join(CASES, name);
  const wanted = JSON.parse(readFileSync(join(folder, 'expect.json'), 'utf8'));
  const report = readdirSync(folder).find((file) => file.startsWith('report.')) ?? '';
  const { format, tests } = await placedReading(join(folder, report), join(folder, 'tree'));
  const failed = tests.filter(({ status }) => status === 'FAIL' || status === 'ERROR');

  expect(format).toBe(wanted.format);
  expect({
    passed: tests.filter(({ status, flaky }) => status === 'PASS' && !flaky).length,
    failed: failed.length,
    skipped: tests.filter(({ status }) => status === 'SKIP').length,
    flaky: tests.filter(({ flaky }) => flaky).length,
  }).toEqual(wanted.totals);
  for (const { nameContains, messageContains, ...place } of wanted.failures) {
    const failure = failed.find((each) => `${each.suite} ${each.name} ${each.file}`.includes(nameContains));
    expect(failure).toMatchObject(place);
    expect(`${failure?.message}\n${failure?.stack}`).toContain(messageContains);
  }
});
