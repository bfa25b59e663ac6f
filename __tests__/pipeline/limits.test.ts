import { existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { cli, cliRecord } from '../support/bundle.js';
import { project, scratchFolder } from '../support/project.js';

test.each([
  ['mocha --color a.test.js', "it('a', () => assert.deepStrictEqual({ p: secret }, {}));"],
  ['node a.test.js', 'console.log([secret]); assert.fail();'],
  ['jest --colors', "it('a', () => expect(secret).toBe('Zq9x test'));"],
])('what %s escapes or colours stays secret', async (command, body) => {
  const source = `const assert = require('assert'), secret = process.env.DB_PASSWORD;\n${body}`;
  const root = project(
    { 'package.json': { scripts: { test: command } }, 'a.test.js': source },
    { modules: true },
  );
  const env = { DB_PASSWORD: String.raw`Zq9x "a'b\8Lm2Vb7K`, NO_COLOR: undefined };
  const { folder, stdout, stderr } = await cliRecord(root, ['--command', 'npm test'], { env });
  const logs = readdirSync(join(folder, 'logs')).map((log) =>
    readFileSync(join(folder, 'logs', log), 'utf8'),
  );
  expect(logs[0]).toContain('***');
  expect([stdout, stderr, ...logs].join()).not.toContain('8Lm2Vb7K');
});

// Every write to this device fails as on a full disk.
(existsSync('/dev/full') ? describe : describe.skip)('a full disk', () => {
  test('the record goes elsewhere, and says why', async () => {
    const folder = scratchFolder();
    const command = `ln -s /dev/full ${join(folder, 'results.json')}`;
    const { code, stdout } = await cli(project(), [
      '--command',
      command,
      '--output-directory',
      folder,
      '--json',
    ]);
    const [reason] = JSON.parse(stdout).reasons;
    expect([code, reason]).toEqual([1, expect.stringContaining(`The disk is full: ${folder} has no room`)]);
    const spare = /it was written to (\S+)\./.exec(reason)![1];
    expect(JSON.parse(readFileSync(join(spare, 'results.json'), 'utf8')).verdict).toBe('red');
  });

  test('a step whose log is lost is red', async () => {
    const folder = scratchFolder();
    const log = join(folder, 'logs', 'unit.log');
    mkdirSync(join(folder, 'logs'));
    symlinkSync('/dev/full', log);
    // The device also reads without end, so the command puts a file in its place.
    const command = `echo hi; rm ${log}; touch ${log}`;
    const { stdout } = await cli(project(), ['--command', command, '--output-directory', folder, '--json']);
    expect(JSON.parse(stdout).reasons).toEqual([expect.stringContaining('unit: The disk is full: the log')]);
  });
});
