import { directoryOf, fileNameOf, joinPath } from '../model/paths.js';
import type { FileTree } from '../model/repo.js';

const RELATIVE_IMPORT = /\b(?:require(?:_relative)?|import|from)\b\s*\(?\s*['"]([^'"]+)['"]/g;
const SUPERCLASS = /\bclass \w+(?:<[^{]*?>|\(\))?\s*(?:extends|:)\s*(\w+)/g;
const PYTHON_IMPORT = /^\s*(?:from|import) .*/gm;

const stemOf = (path: string): string => path.replace(/\.(?:[cm]?[jt]sx?|rb|py)$/, '');

/** Runners credit the tests of an imported file, or of a base class, to the file that uses it. */
export function importedBy(files: Iterable<string>, tree: FileTree): (file: string) => boolean {
  const paths = new Set<string>();
  const modules = new Set<string>();
  const superclasses = new Set<string | undefined>();
  for (const file of files) {
    const source = tree.read(file) ?? '';
    for (const [, path = ''] of source.matchAll(RELATIVE_IMPORT))
      paths.add(stemOf(joinPath(directoryOf(file), path)));
    for (const [, name] of source.matchAll(SUPERCLASS)) superclasses.add(name);
    const imports = file.endsWith('.py') ? source.match(PYTHON_IMPORT) : null;
    for (const name of imports?.join(' ').match(/\w+\b(?!\.)/g) ?? []) modules.add(`${name}.py`);
  }
  return (file) =>
    paths.has(stemOf(file)) ||
    modules.has(fileNameOf(file)) ||
    superclasses.has(fileNameOf(file).replace(/\.\w+$/, ''));
}
