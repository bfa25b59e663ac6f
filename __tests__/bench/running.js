import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { CLI, REPOSITORY, bestOf, folderWith, print } from './measure.js';

const passed = ({ code }) => code === 0;

export async function benchOutput() {
  const cwd = folderWith();
  const command = [
    ...CLI,
    '--command',
    'yes "a line of a talkative test, of the usual length or so, 0123456789" | head -c 300000000 || true',
  ];
  const runs = await bestOf(
    1,
    [false, true].map((slowReader) => ({ command, cwd, slowReader, check: passed })),
  );
  runs.forEach(({ cpu, mb }, slow) =>
    print(
      `300 MB of output, ${slow ? 'slow' : 'fast'} reader`,
      `${cpu.toFixed(1)} s CPU, ${mb.toFixed(0)} MB`,
    ),
  );
}

/** 200 tests of 45 ms each, which with the runner's start make about ten seconds. */
function suites() {
  const jest = folderWith({
    'package.json': '{ "scripts": { "test": "jest" }, "devDependencies": { "jest": "30" } }',
    'a.test.js':
      'for (let n = 0; n < 200; n++) test(`case ${n}`, () => new Promise((done) => setTimeout(done, 45)));',
  });
  symlinkSync(join(REPOSITORY, 'node_modules'), join(jest, 'node_modules'));
  const pytest = folderWith({
    'pytest.ini': '[pytest]\n',
    'test_a.py':
      'import time, pytest\n@pytest.mark.parametrize("n", range(200))\ndef test_case(n):\n    time.sleep(0.045)\n',
  });
  return [
    { name: 'jest', cwd: jest, bare: ['npm', 'test'] },
    { name: 'pytest', cwd: pytest, bare: ['pytest'] },
  ];
}

export async function benchOverhead() {
  const env = { ...process.env, CI: 'true' };
  for (const { name, cwd, bare } of suites()) {
    const [alone, gated] = await bestOf(
      5,
      [bare, CLI].map((command) => ({ command, cwd, env, check: passed })),
    );
    const more = ((gated.wall / alone.wall - 1) * 100).toFixed(1);
    print(
      `run, ${name}`,
      `${gated.wall.toFixed(2)} s against ${alone.wall.toFixed(2)} s bare: ${more}% more`,
    );
  }
}
