import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { CLI, REPOSITORY, mediansOf, commitAll, folderWith, print, withSpread } from './measure.js';

const passed = ({ code }) => code === 0;

export const TALKATIVE =
  'yes "a line of a talkative test, of the usual length or so, 0123456789" | head -c 300000000 || true';

export async function benchOutput() {
  const cwd = folderWith();
  const command = [...CLI, '--command', TALKATIVE];
  const runs = await mediansOf(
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
export function suites() {
  const jest = folderWith({
    'package.json': '{ "scripts": { "test": "jest" }, "devDependencies": { "jest": "30" } }',
    '.gitignore': 'node_modules\n',
    'a.test.js':
      'for (let n = 0; n < 200; n++) test(`case ${n}`, () => new Promise((done) => setTimeout(done, 45)));',
  });
  symlinkSync(join(REPOSITORY, 'node_modules'), join(jest, 'node_modules'));
  const pytest = folderWith({
    '.gitignore': '__pycache__\n',
    'pytest.ini': '[pytest]\n',
    'test_a.py':
      'import time, pytest\n@pytest.mark.parametrize("n", range(200))\ndef test_case(n):\n    time.sleep(0.045)\n',
  });
  return [
    { name: 'jest', cwd: commitAll(jest), bare: ['npm', 'test'] },
    { name: 'pytest', cwd: commitAll(pytest), bare: ['pytest'] },
  ];
}

export async function benchOverhead() {
  const env = { ...process.env, CI: 'true' };
  for (const { name, cwd, bare } of suites()) {
    const [alone, gated] = await mediansOf(
      5,
      [bare, CLI].map((command) => ({ command, cwd, env, check: passed })),
    );
    const more = ((gated.wall / alone.wall - 1) * 100).toFixed(1);
    print(
      `run, ${name}`,
      `${withSpread(gated, 'wall')} against ${withSpread(alone, 'wall')} bare: ${more}% more`,
    );
  }
}
