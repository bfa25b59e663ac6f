import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { validate } from 'ctrf';
import { cliRecord } from '../support/bundle.js';
import { project } from '../support/project.js';

// Enough rows to pass through the spool on disk.
const MANY = Array.from(
  { length: 600 },
  (_, index) => `<testcase name="größe ${index}" time="0.0015"/>`,
).join('');
const REPORT = `<testsuite name="cart">${MANY}
  <testcase name="a &lt;b&gt; &amp; &quot;c&quot;" file="a.js" line="2"><failure message="one,&#10;two &#27;[31m]]&gt;"/></testcase>
  <testcase name="breaks"><error message="boom"/></testcase>
  <testcase name="later"><skipped/></testcase>
  <testcase name="wobbles"><flakyFailure message="once"/></testcase>
</testsuite>`;

describe.each(['junit.xml', 'ctrf.json'])('%s', (file) => {
  test('reads back as the same results', async () => {
    const root = project({ 'tiergate.yml': 'export: [junit, ctrf]', 'in.xml': REPORT, 'a.js': '1\n2\n3\n' });
    const { folder, record } = await cliRecord(root, ['report', 'in.xml']);
    expect(record.completion.output_files).toContain(file);
    const again = (await cliRecord(root, ['report', join(folder, file)])).record;
    expect(again.execution_summary).toMatchObject({ total_tests: 604, passed: 601, skipped: 1, flaky: 1 });
    expect(again.test_results.find(({ file }) => file)).toMatchObject({
      test_name: expect.stringContaining('a <b> & "c"'),
      error_message: 'one,\ntwo ]]>',
      line: 2,
    });
    if (file === 'ctrf.json')
      expect(validate(JSON.parse(readFileSync(join(folder, file), 'utf8')))).toMatchObject({ valid: true });
  });

  test('is not green for a run that is red with no failing test', async () => {
    const root = project({ 'tiergate.yml': 'export: [junit, ctrf]\ntiers: { unit: exit 3 }' });
    const { record } = await cliRecord(root, ['report', join((await cliRecord(root)).folder, file)]);
    expect(record.test_results).toEqual([
      expect.objectContaining({ error_message: expect.stringContaining('code 3') }),
    ]);
  });
});
