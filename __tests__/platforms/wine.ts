import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, cpSync, mkdirSync, openSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DIST, type StartOptions } from '../support/bundle.js';
import { scratchFolder } from '../support/project.js';

/** Wine shows the host's files as drive Z. */
export const windowsPath = (path: string) => `Z:${path.replaceAll('/', '\\')}`;
export const hostPath = (path: string) => path.slice(2).replaceAll('\\', '/');

/** Where `.ci/install` has put it. */
export function windowsProgram(name: string) {
  const starter = realpathSync(execFileSync('which', ['on-windows'], { encoding: 'utf8' }).trim());
  return join(dirname(starter), 'prefix/drive_c/tools', name);
}

/** A new folder whose path has a space and an accent. */
export function awkwardFolder() {
  const folder = join(scratchFolder(), 'José at work');
  mkdirSync(folder);
  return folder;
}

/** Runs a Windows program to its end. */
export async function onWindows(words: string[], cwd: string, variables: object = {}) {
  const home = scratchFolder();
  // Windows' Node cannot write to a pipe of the host.
  const logs = ['stdout', 'stderr'].map((name) => join(home, name));
  const descriptors = logs.map((log) => openSync(log, 'w'));
  const env = { PATH: process.env.PATH, HOME: home, ...variables };
  const child = spawn('on-windows', words, { cwd, env, stdio: ['ignore', ...descriptors] });
  const [code] = await once(child, 'exit');
  descriptors.forEach((descriptor) => closeSync(descriptor));
  const [stdout, stderr] = logs.map((log) => readFileSync(log, 'utf8'));
  return { code, stdout, stderr };
}

/** Starts the bundle with Windows' Node. It and its temporary folder lie in an awkward folder too. The project's `bin` is on PATH. */
export const underWine: NonNullable<StartOptions['start']> = async ({ launcher, args, cwd, env }) => {
  const home = awkwardFolder();
  cpSync(DIST, join(home, 'tiergate'), { recursive: true });
  // Wine's start-up script drops names with a dash, so the variables are set from within.
  const variables = Object.entries({ ...env, TEMP: home, TMP: home })
    .filter(([name]) => /^(GITHUB_|INPUT_|STATE_|RUNNER_|TIERGATE_|CI$|TE?MP$)/.test(name))
    .map(([name, value]) => [name, value?.startsWith('/') ? windowsPath(value) : value]);
  const preload = join(home, 'variables.cjs');
  writeFileSync(
    preload,
    `Object.assign(process.env, ${JSON.stringify(Object.fromEntries(variables))});
    process.env.PATH += ';' + ${JSON.stringify(windowsPath(join(cwd, 'bin')))};`,
  );
  const words = ['--require', preload, join(home, 'tiergate', launcher), ...args];
  return onWindows(
    ['node.exe', ...words.map((word) => (word.startsWith('/') ? windowsPath(word) : word))],
    cwd,
  );
};
