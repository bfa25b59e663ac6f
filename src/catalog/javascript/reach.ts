import { joinPath, relativePath } from '../../model/paths.js';
import type { Call } from '../program.js';
import type { Survey } from '../survey.js';
import { stringsOf } from './tool-config.js';

const INCLUDING = 'projects|workspace|roots|rootDir|root|dir|testMatch|include';
const EXCLUDING = 'testPathIgnorePatterns|modulePathIgnorePatterns|exclude';

/** The part of a pattern before its first wildcard, as a path. */
function fixedPart(pattern: string): string {
  const names = pattern.replace(/<rootDir>\/?/, '').split('/');
  const wild = names.findIndex((name) => /[*{(?[]|\.\w+$/.test(name));
  return joinPath('.', ...(wild < 0 ? names : names.slice(0, wild)));
}

/** A regular expression is matched against whole paths, so its first folder may follow a slash. */
function folderOfRegex(regex: string): string {
  return fixedPart(regex.replace(/^\//, '').replace(/[^/]*[\\|^$+].*/, ''));
}

/**
 * Where a runner that searches the whole tree finds the tests of nested packages too: beneath what its operands or
 * its config include, and outside what the config excludes.
 */
export function reachOf(
  call: Call,
  { config, operands }: { config: string; operands: readonly string[] },
  survey: Survey,
): string[] {
  // What coverage includes says nothing of which tests run.
  const settings = config.replace(/\bcoverage["']?\s*:\s*\{(?:[^{}]|\{[^{}]*\})*\}/g, '');
  const included =
    operands.length > 0
      ? operands
      : [
          ...stringsOf(settings, INCLUDING).filter((pattern) => !pattern.startsWith('!')),
          ...stringsOf(settings, 'testRegex').map(folderOfRegex),
        ];
  // The settings that would tell may be in a file that the config loads.
  if (included.length === 0 && /(from |require\()['"]\./.test(settings) && !/\bprojects\b/.test(settings))
    return [];
  const folders = (included.length > 0 ? included.map(fixedPart) : ['.']).map((folder) =>
    joinPath(call.directory, folder),
  );
  const excluded = stringsOf(settings, EXCLUDING)
    .map((pattern) => fixedPart(pattern.replace(/^(\*\*)?\//, '')))
    .filter((folder) => folder !== '.' && folder !== 'node_modules');
  if (excluded.length === 0) return [...new Set(folders)];
  const isExcluded = (directory: string): boolean =>
    excluded.some((folder) => `/${relativePath(call.directory, directory)}/`.includes(`/${folder}/`));
  return survey
    .directoriesWith(
      'package.json',
      folders.map((folder) => `${folder}/**`),
      '.',
    )
    .filter((directory) => directory !== call.directory && !isExcluded(directory));
}
