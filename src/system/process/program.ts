import { accessSync, constants, statSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import { pathFolders, variable, type Environment } from '../environment.js';

type FileKind = 'executable' | 'not-executable' | 'missing';

/** Where a program is looked for. The last two are for asking about another platform than this one. */
export interface Lookup {
  readonly env: Environment;
  readonly directory: string;
  readonly platform?: NodeJS.Platform;
  readonly kindOf?: (file: string) => FileKind;
}

function kindOnDisk(file: string): FileKind {
  try {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return 'missing';
  } catch {
    return 'missing';
  }
  try {
    accessSync(file, constants.X_OK);
    return 'executable';
  } catch {
    return 'not-executable';
  }
}

function isPath(name: string, platform: NodeJS.Platform): boolean {
  return name.includes('/') || (platform === 'win32' && name.includes('\\'));
}

function candidatesFor(name: string, { env, directory, platform = process.platform }: Lookup): string[] {
  const folders = isPath(name, platform) ? ['.'] : pathFolders(env, platform);
  if (platform !== 'win32') return folders.map((folder) => posix.resolve(directory, folder, name));
  const endings = (variable(env, 'PATHEXT', platform) ?? '.COM;.EXE;.BAT;.CMD').toLowerCase().split(';');
  const launchers = endings.filter(Boolean).map((ending) => name + ending);
  // Beside `npm.cmd` lies `npm`, a script for other systems: a name without an ending comes last.
  const names = win32.extname(name) ? [name, ...launchers] : launchers;
  return [names, [name]].flatMap((some) =>
    folders.flatMap((folder) => some.map((one) => win32.resolve(directory, folder, one))),
  );
}

/** The absolute path of a program, by the PATH of the command and not by ours. */
export function findProgram(name: string, lookup: Lookup): string | null {
  const { kindOf = kindOnDisk, platform = process.platform } = lookup;
  if (platform === 'win32' && /^(ba)?sh(\.exe)?$/i.test(name)) return findBash(lookup);
  return candidatesFor(name, lookup).find((file) => kindOf(file) === 'executable') ?? null;
}

/** A sentence on why `findProgram` found nothing. */
export function whyNotFound(name: string, lookup: Lookup): string {
  const { kindOf = kindOnDisk, platform = process.platform } = lookup;
  if (candidatesFor(name, lookup).some((file) => kindOf(file) === 'not-executable')) {
    return `\`${name}\` is not executable: give it the permission with \`chmod +x\`.`;
  }
  if (/\s/.test(name)) return `\`${name}\` was not found: in a list, each argument is an item of its own.`;
  return isPath(name, platform) ? `\`${name}\` does not exist.` : `\`${name}\` was not found on PATH.`;
}

export function findBash(lookup: Lookup): string | null {
  const { env, platform = process.platform } = lookup;
  const firstOf = (names: readonly string[]): string | null =>
    names.reduce<string | null>((found, name) => found ?? findProgram(name, lookup), null);
  // Alpine has no bash, but its sh knows pipefail.
  if (platform !== 'win32') return firstOf(['bash', '/bin/bash', 'sh']);
  const git = findProgram('git', lookup);
  const programs = variable(env, 'ProgramFiles', platform) ?? 'C:\\Program Files';
  // The bash of System32 and WindowsApps starts WSL, which is another machine.
  const onPath = pathFolders(env, platform).filter(
    (folder) => !/\\(?:system32|windowsapps)\\?$/i.test(folder),
  );
  const folders = [
    ...(git ? [win32.join(git, '..', '..', 'bin')] : []),
    win32.join(programs, 'Git', 'bin'),
    ...onPath,
  ];
  return firstOf(folders.map((folder) => win32.join(folder, 'bash.exe')));
}
