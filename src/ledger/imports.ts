import { directoryOf, fileNameOf, joinPath } from '../model/paths.js';
import type { FileTree } from '../model/repo.js';

const RELATIVE_IMPORT = /\b(?:require(?:_relative)?|import|from)\b\s*\(?\s*['"]([^'"]+)['"]/g;
const PYTHON_IMPORT = /^\s*(?:from|import) .*/gm;

const stemOf = (path: string): string => path.replace(/\.(?:[cm]?[jt]sx?|rb|py)$/, '');

/** Runners credit the tests of an imported file to the file that imports it. */
export function importedBy(files: Iterable<string>, tree: FileTree): (file: string) => boolean {
  const paths = new Set<string>();
  const modules = new Set<string>();
  for (const file of files) {
    const source = tree.read(file) ?? '';
    for (const [, path = ''] of source.matchAll(RELATIVE_IMPORT))
      paths.add(stemOf(joinPath(directoryOf(file), path)));
    const imports = file.endsWith('.py') ? source.match(PYTHON_IMPORT) : null;
    for (const name of imports?.join(' ').match(/\w+/g) ?? []) modules.add(`${name}.py`);
  }
  return (file) => paths.has(stemOf(file)) || modules.has(fileNameOf(file));
}
