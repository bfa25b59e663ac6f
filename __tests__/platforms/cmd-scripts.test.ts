import { expect, test } from '@jest/globals';
import { posixOfCmd } from '../../src/detect/script/cmd-script.js';
import { detected, linesOf, manifest } from '../detect/detected.js';
import type { Files } from '../support/project.js';

test.each([
  [String.raw`call scripts\test.cmd`, 'scripts/test.cmd'],
  [
    String.raw`.\node_modules\.bin\mocha "my tests\*.js" test\**\*.js`,
    './node_modules/.bin/mocha "my tests/*.js" test/**/*.js',
  ],
  [String.raw`jest unit\.test\.js "\d+"`, String.raw`jest unit\\.test\\.js "\\d+"`],
  ['set NODE_ENV=test&& jest %FLAGS%', "export NODE_ENV='test'&& jest ${FLAGS}"],
  ['set "A=b c" && jest', "export A='b c' && jest"],
  ['jest 2>&1 & echo "a & b" ^& exit /b 0', 'jest 2>&1 ; echo "a & b" \\& exit 0'],
  ['if exist out rd /s /q out', 'if true; then rd /s /q out; fi'],
  ['set -e && if [ -f a ]; then jest; fi', 'set -e && if [ -f a ]; then jest; fi'],
])('cmd.exe runs `%s` like `%s`', (line, posix) => {
  expect(posixOfCmd(line)).toBe(posix);
});

function onWindows(test: string, files: Files = {}) {
  const all = { 'package.json': manifest({ test }), 'test/a.test.js': '', 'scripts/test.cmd': '', ...files };
  const which = (program: string) => (/^(node|npm)$/.test(program) ? `C:\\node\\${program}` : null);
  const exists = (path: string) => path in all;
  return detected(all, { machine: { platform: 'win32', which, exists } });
}

test.each([
  String.raw`scripts\test.cmd`,
  String.raw`scripts\test`,
  String.raw`call scripts\test.cmd`,
  'copy a.txt b.txt && node --test',
  String.raw`set A=1&& node --test test\a.test.js`,
])('the script `%s` runs whole, and lacks nothing', (script) => {
  const detection = onWindows(script);
  expect(linesOf(detection)).toEqual(['unit$ npm test']);
  expect(detection.harnesses[0].blockers).toEqual([]);
});

test('a project that chooses bash for its scripts is read as bash', () => {
  const { harnesses } = onWindows('call scripts/test.cmd', { '.npmrc': 'script-shell=bash' });
  expect(JSON.stringify(harnesses[0].blockers)).toContain('Install call');
});
