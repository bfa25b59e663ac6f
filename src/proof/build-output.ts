import { lstatSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isSource } from '../catalog/languages/test-files.js';
import { gitFolderOf } from '../checkout/restore-note.js';
import { directoryOf, isWithin } from '../model/paths.js';
import type { RunContext } from '../step/context.js';
import { gitBytes } from '../system/git-sync.js';
import { pathWithin } from '../system/native-path.js';
const OUTPUT_FOLDER = /(?:^|\/)(?:dist|build|lib|out|esm|cjs)(?:[-_.]\w+)?\/$/;
/** Without it, an incremental `tsc` writes its output again. */
const BUILD_STATE = /\.tsbuildinfo$/;

const withoutEnding = (path: string): string => path.replace(/\.[^/.]+$/, '');

/** What git ignores and an earlier build may have made from these source files. A folder has no closing slash. */
export function buildOutputOf(source: readonly string[], { root, outputDirectory }: RunContext): string[] {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  const stems = new Set(source.filter(isSource).map(withoutEnding));
  const isNearSource = (path: string): boolean =>
    source.some((file) => isWithin(directoryOf(path.replace(/\/$/, '')), file));
  const isOutput = (path: string): boolean =>
    ((OUTPUT_FOLDER.test(path) || BUILD_STATE.test(path)) && isNearSource(path)) ||
    (isSource(path) && stems.has(withoutEnding(path)));
  // The output is moved into the git folder, which a linked work tree may have on another disk.
  const isMovable = (path: string): boolean =>
    lstatSync(join(root, path)).dev === statSync(gitFolderOf(root)).dev &&
    pathWithin(join(root, path), outputDirectory) === null;
  return String(gitBytes(root, args) ?? '')
    .split('\0')
    .filter(isOutput)
    .map((path) => path.replace(/\/$/, ''))
    .filter(isMovable);
}
