import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { CLI, mediansOf, commitAll, folderWith, print } from './measure.js';

const passed = ({ code }) => code === 0;

/** Ten packages, each with one test that computes. */
function workspace(rounds) {
  const test = `require('node:test').it('sums', () => { let sum = 0; for (let n = 0; n < ${rounds}; n++) sum += n % 7; });`;
  const packages = Array.from({ length: 10 }, (_, index) => [
    [
      `packages/p${index}/package.json`,
      JSON.stringify({ name: `p${index}`, scripts: { test: 'node --test' } }),
    ],
    [`packages/p${index}/a.test.js`, test],
  ]);
  return folderWith({
    'README.md': '# Ten packages\n',
    'package.json': '{ "private": true, "workspaces": ["packages/*"] }',
    ...Object.fromEntries(packages.flat()),
  });
}

/** How many rounds make `node --test` take this long, since machines differ. */
async function roundsFor(seconds) {
  const trial = 5e8;
  const suiteOf = (rounds) => ({
    command: ['node', '--test'],
    cwd: join(workspace(rounds), 'packages/p0'),
    check: passed,
  });
  const [idle, busy] = await mediansOf(5, [suiteOf(0), suiteOf(trial)]);
  return Math.round((trial * (seconds - idle.wall)) / (busy.wall - idle.wall));
}

export async function benchWorkspace() {
  for (const seconds of [2, 0.5])
    await benchPackages(`ten packages of ${seconds} s`, await roundsFor(seconds));
}

async function benchPackages(name, rounds) {
  const [cwd, env] = [commitAll(workspace(rounds)), { ...process.env, CI: 'true' }];
  const editing = (file) => ({
    command: [...CLI, '--affected'],
    prepare: () => appendFileSync(join(cwd, file), '\n'),
  });
  const contenders = {
    npm: { command: ['npm', 'test', '--workspaces'] },
    'concurrency auto': { command: [...CLI, '--concurrency', 'auto'] },
    'one changed': editing('packages/p3/a.test.js'),
    'prose changed': editing('README.md'),
  };
  const [npm, ...ours] = await mediansOf(
    3,
    Object.values(contenders).map((contender) => ({ ...contender, cwd, env, check: passed })),
  );
  for (const [index, { wall }] of ours.entries()) {
    const figures = `${wall.toFixed(2)} s against ${npm.wall.toFixed(1)} s: ${(wall / npm.wall).toFixed(3)}`;
    print(`${name}, ${Object.keys(contenders)[index + 1]}`, figures);
  }
}
