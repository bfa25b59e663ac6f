import { mayBeTestCode } from '../catalog/languages/test-files.js';
import { nearest, type FileIndex } from './file-index.js';
import { sharedEnding } from './written-path.js';

const SOURCE_FILE = /\.(?:java|kt|scala|groovy|clj|py|rb|php|cs|fs|vb|swift|exs|[cm]?[jt]sx?)$/;
const NAMESPACE = /^[ \t]*(?:package|namespace)[ \t]+([\w.\\]+)/m;
/** A module's name may be followed by those of its classes. */
const MAX_INNER_NAMES = 3;

function snakeCase(name: string): string {
  return name.replace(/([a-z\d])([A-Z])/g, '$1_$2').toLowerCase();
}

/** Kotlin, Scala, C# and PHP need not keep a file in the folders of its package. */
export function declaresPackage(index: FileIndex, file: string, name: string): boolean {
  return NAMESPACE.exec(index.read(file) ?? '')?.[1]?.replaceAll('\\', '.') === name;
}

function filesOf(index: FileIndex, names: readonly string[]): readonly string[] {
  const stem = names.at(-1) ?? '';
  const candidates = [...new Set([stem, snakeCase(stem)])]
    .flatMap((spelling) => index.withStem(spelling))
    .filter((file) => SOURCE_FILE.test(file) && mayBeTestCode(file));
  const byFolders = candidates.filter(
    (file) => sharedEnding(names, file.replace(SOURCE_FILE, '').split('/')) === names.length,
  );
  if (byFolders.length > 0) return byFolders;
  const outer = names.slice(0, -1);
  const moduleName = names.filter((name) => name !== 'Elixir');
  return candidates.filter((file) => {
    if (declaresPackage(index, file, outer.join('.'))) return true;
    const words = new Set(index.read(file)?.match(/(?<=\b(?:class|module|defmodule) )[\w.:]*\w/g));
    return (
      words.has(moduleName.join('.')) ||
      words.has(moduleName.join('::')) ||
      (file.endsWith('.rb') && words.has(stem))
    );
  });
}

/** The test file of a class or module: `shop.mail.SenderTest$Inner`, `tests.test_cart.TestTotals`, `Shop::CartTest`. */
export function fileOfContainer(index: FileIndex, container: string, directory: string): string | null {
  const names = container.replace(/[$+([].*/, '').split(/::|[.\\/]/);
  for (let length = names.length; length > 0 && length >= names.length - MAX_INNER_NAMES; length--) {
    // What is left of a dotted name must still say more than one common word.
    if (length === 1 && !mayBeTestCode(`${names[0]}.class`)) break;
    const files = filesOf(index, names.slice(0, length));
    if (files.length > 0) return nearest(files, directory);
  }
  return null;
}
