import { execFileSync } from 'node:child_process';
import { CLI, bestOf, folderWith, print } from './measure.js';

const FILES_IN_A_PROJECT = 200;

/** An npm workspace in which each package depends on the one before. */
function monorepo(projects) {
  const files = { 'package.json': '{ "workspaces": ["packages/*"] }', 'package-lock.json': '{}' };
  for (let index = 0; index < projects; index++) {
    const scripts = { test: 'jest', lint: 'eslint .', typecheck: 'tsc --noEmit' };
    const devDependencies = {
      jest: '30',
      eslint: '9',
      typescript: '5',
      ...(index > 0 && { [`p${index - 1}`]: '*' }),
    };
    files[`packages/p${index}/package.json`] = JSON.stringify({
      name: `p${index}`,
      scripts,
      devDependencies,
    });
    for (let file = 1; file < FILES_IN_A_PROJECT; file++) {
      files[`packages/p${index}/src/part${file % 10}/file${file}${file % 4 === 0 ? '.test' : ''}.ts`] = '';
    }
  }
  const root = folderWith(files);
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
  ])
    execFileSync('git', args, { cwd: root });
  return root;
}

export async function benchDetection() {
  for (const projects of [50, 500]) {
    const [{ wall, mb }] = await bestOf(3, [
      { command: [...CLI, 'detect', '--json'], cwd: monorepo(projects), check: ({ code }) => code === 0 },
    ]);
    print(
      `detect, ${(projects * FILES_IN_A_PROJECT).toLocaleString('en')} files in ${projects} projects`,
      `${wall.toFixed(2)} s, ${mb.toFixed(0)} MB`,
    );
  }
}
