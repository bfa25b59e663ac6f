import process from 'node:process';
import { CLI, bestOf, folderWith, print } from './measure.js';

const passed = ({ code }) => code === 0;

/** Ten packages, each with one test that computes for about two seconds. */
function workspace() {
  const test = `require('node:test').it('sums', () => { let sum = 0; for (let n = 0; n < 1e9; n++) sum += n % 7; });`;
  const packages = Array.from({ length: 10 }, (_, index) => [
    [
      `packages/p${index}/package.json`,
      JSON.stringify({ name: `p${index}`, scripts: { test: 'node --test' } }),
    ],
    [`packages/p${index}/a.test.js`, test],
  ]);
  return folderWith({
    'package.json': '{ "private": true, "workspaces": ["packages/*"] }',
    ...Object.fromEntries(packages.flat()),
  });
}

export async function benchWorkspace() {
  const [cwd, env] = [workspace(), { ...process.env, CI: 'true' }];
  const commands = [
    ['npm', 'test', '--workspaces'],
    [...CLI, '--concurrency', 'auto'],
  ];
  const [npm, ours] = await bestOf(
    3,
    commands.map((command) => ({ command, cwd, env, check: passed })),
  );
  print(
    'ten packages, concurrency auto',
    `${ours.wall.toFixed(1)} s against ${npm.wall.toFixed(1)} s: ${(ours.wall / npm.wall).toFixed(2)}`,
  );
}
