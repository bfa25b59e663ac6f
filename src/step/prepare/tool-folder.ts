import { copyFileSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Download } from '../../model/download.js';

const IS_WINDOWS = process.platform === 'win32';
const SCRIPTS = IS_WINDOWS ? 'Scripts' : 'bin';

/** Newer versions of npm run only the install scripts that the manifest approves. */
export function prepareFolder({ program, needsScripts }: Download, folder: string): void {
  mkdirSync(folder, { recursive: true });
  if (needsScripts)
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ allowScripts: { [program]: true } }));
}

/** The commands that install a download into a folder of its own. */
export function fetchCommands(download: Download, folder: string, python: string): string[][] {
  const { registry, packages, needsScripts } = download;
  if (registry === 'npm') {
    const scripts = `--ignore-scripts=${String(!needsScripts)}`;
    return [
      ['npm', 'install', '--prefix', folder, '--no-save', '--no-audit', '--no-fund', scripts, ...packages],
    ];
  }
  const environment = join(folder, 'venv');
  // With -I, no module of the checkout can stand in for one of Python's.
  const pip = [join(environment, SCRIPTS, 'python'), '-I', '-m', 'pip'];
  return [
    [python, '-I', '-m', 'venv', environment],
    [...pip, 'install', '--disable-pip-version-check', ...packages],
  ];
}

/** Gives the folder to put on PATH. A virtual environment's own would also hide the project's Python. */
export function exposePrograms({ registry, program }: Download, folder: string): string {
  if (registry === 'npm') return join(folder, 'node_modules', '.bin');
  const programs = join(folder, 'bin');
  mkdirSync(programs, { recursive: true });
  // uv comes with uvx.
  for (const name of [program, `${program}x`].map((each) => (IS_WINDOWS ? `${each}.exe` : each))) {
    const file = join(folder, 'venv', SCRIPTS, name);
    if (existsSync(file)) (IS_WINDOWS ? copyFileSync : symlinkSync)(file, join(programs, name));
  }
  return programs;
}
