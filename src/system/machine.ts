import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Machine } from '../model/repo.js';
import { namesIn, readSmallFile } from './files.js';
import { variable, type Environment } from './environment.js';
import { findProgram } from './process/program.js';

export function localMachine(root: string, env: Environment): Machine {
  return {
    platform: process.platform,
    which: (program) => findProgram(program, { env, directory: root }),
    exists: (path) => existsSync(resolve(root, path)),
    list: (directory) => namesIn(resolve(root, directory)).sort(),
    read: (path) => readSmallFile(resolve(root, path)),
    variable: (name) => variable(env, name),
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
