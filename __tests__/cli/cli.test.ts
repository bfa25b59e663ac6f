import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parseArguments } from '../../src/cli/arguments.js';
import { HELP } from '../../src/cli/help.js';
import { wantsColour } from '../../src/cli/terminal.js';
import { INPUT_NAMES } from '../../src/model/settings.js';
import { cli } from '../support/bundle.js';
import { REPOSITORY, project } from '../support/project.js';

test("--version is the package's", async () => {
  const { version } = JSON.parse(readFileSync(join(REPOSITORY, 'package.json'), 'utf8'));
  expect(await cli(project(), ['--version'])).toMatchObject({ code: 0, stdout: `${version}\n` });
});

test('--help names every flag', async () => {
  expect(await cli(project(), ['report', '-h'])).toMatchObject({ code: 0, stdout: HELP });
  expect(INPUT_NAMES.filter((name) => name !== 'mode' && !HELP.includes(`--${name} `))).toEqual([]);
});

test('the demo of the README shows a failure on its line, without colour in a pipe', async () => {
  const [, args] = /^node dist\/cli\.js (.+?)(?: +#.*)?$/m.exec(
    readFileSync(join(REPOSITORY, 'README.md'), 'utf8'),
  );
  const { code, stdout } = await cli(REPOSITORY, args.split(' '));
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /takes off a discount.*cart\.test\.js:12[^]*1 failed, 1 passed, 1 skipped[^]*UNAVAILABLE/,
  );
  expect(stdout).not.toContain('Residual risks');
  expect(stdout).not.toContain('\x1b');
});

test('colour is for a terminal, unless NO_COLOR is set', () => {
  const terminal = { isTTY: true } as NodeJS.WriteStream;
  expect([wantsColour(terminal, {}), wantsColour(terminal, { NO_COLOR: '1' })]).toEqual([true, false]);
});

test('detect --json prints a document on failure too', async () => {
  const { code, stdout } = await cli(project(), ['detect', '--json', '--working-directory', 'gone']);
  expect([code, JSON.parse(stdout).failure]).toEqual([
    2,
    expect.objectContaining({ what_failed: 'root_missing', offending_path: 'gone' }),
  ]);
});

test.each([
  ['--install --tiers unit --tiers=lint', { install: 'true', tiers: '\nunit\nlint' }],
  ['unit lint', { tiers: 'unit\nlint' }],
  ['run unit,e2e --tiers lint', { mode: 'run', tiers: '\nlint\nunit,e2e' }],
  ['run --install false', { mode: 'run', install: 'false' }],
  ['--mode report --reports a.xml', { mode: 'report', reports: '\na.xml' }],
  ['report a,b.xml -- --odd.xml', { mode: 'report', reports: ['a,b.xml', '--odd.xml', ''] }],
])('%s', (line, inputs) => {
  expect(parseArguments(line.split(' '))).toMatchObject({ inputs, problem: undefined });
});

test.each([
  ['detcet', /Did you mean "detect"/],
  ['unti', /Did you mean "unit"/],
  ['report a.xml --failed', /--failed cannot be used with report/],
  ['plan -- -x', /Arguments after -- cannot be used with plan/],
  ['--json --brief', /Choose one/],
  ['run npm test', /takes no argument/],
  ['--timeout --json', /--timeout needs a value/],
])('%s is refused', (line, message) => {
  expect(parseArguments(line.split(' ')).problem?.message).toMatch(message);
});
