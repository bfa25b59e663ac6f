import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import type { Machine } from '../model/repo.js';
import { readSmallFile } from './small-file.js';

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function listDirectory(directory: string): string[] {
  try {
    return readdirSync(directory).sort();
  } catch {
    return [];
  }
}

export function localMachine(root: string, env: Readonly<NodeJS.ProcessEnv>): Machine {
  const windows = process.platform === 'win32';
  const variable = (name: string): string | undefined =>
    env[windows ? (Object.keys(env).find((key) => key.toUpperCase() === name.toUpperCase()) ?? name) : name];
  const folders = (variable('PATH') ?? '').split(delimiter).filter(Boolean);
  const endings = windows ? [...(variable('PATHEXT') ?? '.COM;.EXE;.BAT;.CMD').split(';'), ''] : [''];
  return {
    platform: process.platform,
    which: (program) =>
      folders
        .flatMap((folder) => endings.map((ending) => resolve(root, folder, program + ending)))
        .find(isExecutable) ?? null,
    exists: (path) => existsSync(resolve(root, path)),
    list: (directory) => listDirectory(resolve(root, directory)),
    read: (path) => readSmallFile(resolve(root, path)),
    variable,
  };
}

/** For judging a commit that is not checked out: every program, installation and variable is there. */
export const EQUIPPED_MACHINE: Machine = {
  platform: process.platform,
  which: (program) => `/usr/bin/${program}`,
  exists: () => true,
  list: () => [],
  read: () => null,
  variable: () => 'set',
};
