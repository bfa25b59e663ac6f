import { CLI, mediansOf, commitAll, folderWith, print } from './measure.js';

const FILES_IN_A_PROJECT = 200;

/** About a kilobyte, since fingerprints read the files for edges. */
function sourceOf(file) {
  const body = `export function total${file}(items: number[]): number {\n  return items.reduce((sum, item) => sum + item, 0);\n}\n`;
  return `import { join } from 'node:path';\nimport { next } from '../part1/file1.js';\n${body.repeat(9)}`;
}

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
      files[`packages/p${index}/src/part${file % 10}/file${file}${file % 4 === 0 ? '.test' : ''}.ts`] =
        sourceOf(file);
    }
  }
  return commitAll(folderWith(files));
}

/** One project, in which each file imports two others through `../`. */
function singleProject(size) {
  const manifest = { scripts: { test: 'jest' }, devDependencies: { jest: '30' } };
  const files = { 'package.json': JSON.stringify(manifest) };
  const pathOf = (file) => `part${file % 100}/file${file}${file % 4 === 0 ? '.test' : ''}`;
  for (let file = 1; file < size; file++)
    files[`src/${pathOf(file)}.ts`] =
      `import '../${pathOf(file + 1)}.js';\nimport '../${pathOf(file + 2)}';\n${sourceOf(file)}`;
  return commitAll(folderWith(files));
}

const REPOSITORIES = {
  '10,000 files in 50 projects': () => monorepo(50),
  '100,000 files in 500 projects': () => monorepo(500),
  '20,000 files in one project': () => singleProject(20_000),
};

export async function benchDetection() {
  for (const [size, make] of Object.entries(REPOSITORIES)) {
    const cwd = make();
    const [plain, affected] = await mediansOf(
      3,
      [[], ['--affected']].map((flags) => ({
        command: [...CLI, 'detect', '--json', ...flags],
        cwd,
        check: ({ code }) => code === 0,
      })),
    );
    print(`detect, ${size}`, `${plain.wall.toFixed(2)} s, ${plain.mb.toFixed(0)} MB`);
    print(`fingerprints, ${size}`, `${(affected.wall - plain.wall).toFixed(2)} s more`);
  }
}
