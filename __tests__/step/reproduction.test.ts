import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { describePosix } from '../support/processes.js';
import { project } from '../support/project.js';

describePosix('the command that reproduces a failure', () => {
  test.each([
    ['one test', "test('adds', () => { if (process.env.MODE) throw new Error(process.env.MODE); });"],
    ['a whole step', 'if (process.env.MODE) throw new Error(process.env.MODE);'],
  ])("gives %s the step's variables, but for secrets", async (_what, body) => {
    const env = { MODE: "it's strict", API_TOKEN: "hunter2'hunter2" };
    const root = project({
      'tiergate.yml': JSON.stringify({ version: 1, tiers: { unit: { run: 'true && node --test', env } } }),
      'a.test.js': `const { test } = require('node:test');\n${body}`,
    });
    const { record } = await cliRecord(root);
    const [{ reproduce }] = record.test_results;
    expect(reproduce).not.toContain('hunter2');
    expect(spawnSync('bash', ['-c', reproduce], { cwd: root, encoding: 'utf8' })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("it's strict"),
    });
  });
});
