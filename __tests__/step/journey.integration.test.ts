import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { project } from '../support/project.js';

describeWith(['chromium', 'toolbox/newest-runners'], 'a journey in a real browser', () => {
  const journey = (env = {}) =>
    cliRecord(project({}, { fixture: 'browser-journey', modules: 'newest-runners' }), [], { env });

  test('starts a server, keeps a screenshot and verifies that the port is closed', async () => {
    const { code, record, folder } = await journey();
    const kept = (file: string) => readFileSync(join(folder, file), 'latin1');
    expect([code, record.reasons, record.execution_summary.passed]).toEqual([0, [], 1]);
    expect(record.steps[0].lifecycle).toMatchObject({
      setup: 'passed',
      teardown: 'verified',
      evidence_files: ['evidence/e2e/shots/home.png'],
    });
    expect(kept('evidence/e2e/shots/home.png').slice(1, 4)).toBe('PNG');
    expect(kept('logs/e2e.setup.log')).toContain('served /');
    expect(kept('logs/e2e.verify-teardown.log')).toBe('The port is closed.\n');
  });

  test("keeps Playwright's own screenshot of a failure unasked", async () => {
    const { code, record } = await journey({ HEADING: 'Another shop' });
    expect([code, record.execution_summary.failed, record.steps[0].lifecycle?.teardown]).toEqual([
      1,
      1,
      'verified',
    ]);
    expect(record.steps[0].lifecycle?.evidence_files).toContainEqual(
      expect.stringMatching(/test-failed-1\.png$/),
    );
  });
});
