import { literalPattern } from '../../model/literal-pattern.js';
import { memoise } from '../../model/memo.js';
import { directoryOf, fileNameOf, isWithin, joinPath, relativePath } from '../../model/paths.js';
import type { FileTree } from '../../model/repo.js';
import { ancestorsOf } from '../survey.js';

// Which Rust files a crate compiles: https://doc.rust-lang.org/reference/items/modules.html#module-source-filenames
const TEST = /^\s*#\[(?:\w+::)*(?:test|rstest)\b/m;
/** Cargo builds these without being told: https://doc.rust-lang.org/cargo/guide/project-layout.html */
const USUAL_TARGET =
  /^(?:build|src\/(?:lib|main)|(?:src\/bin|examples|benches|tests)\/[^/]+(?:\/main)?)\.rs$/;
/** Macros declare its modules, so their names cannot be read. */
const MAKES_MODULES = /\bmod \$|\bautomod\b/;

interface Crate {
  readonly manifest: string;
  readonly files: readonly string[];
  /** The strings of the manifest and of all sources, which may name a file by its path. */
  readonly strings: string;
  readonly makesModules: boolean;
}

const cratesOf = memoise((tree: FileTree) =>
  memoise((directory: string): Crate => {
    const manifest = tree.read(joinPath(directory, 'Cargo.toml')) ?? '';
    const files = tree.files.filter((file) => file.endsWith('.rs') && isWithin(directory, file));
    const texts = [manifest, ...files.map((file) => tree.read(file) ?? '')];
    return {
      manifest,
      files,
      strings: texts.flatMap((text) => text.match(/"[\w./*-]+"/g) ?? []).join(''),
      makesModules: texts.some((text) => MAKES_MODULES.test(text)),
    };
  }),
);

function isTarget(path: string, { manifest, strings }: Crate): boolean {
  if (strings.includes(`${path}"`)) return true;
  if (!USUAL_TARGET.test(path)) return false;
  const name = /^tests\/([^/.]+)/.exec(path)?.[1];
  return !name || !/^autotests *= *false/m.test(manifest) || manifest.includes(`"${name}"`);
}

/** It has tests, is no target of its crate, and no `mod` line, `#[path]` or glob leads to it. */
export function isOrphanModule(path: string, tree: FileTree): boolean {
  if (!TEST.test(tree.read(path) ?? '')) return false;
  const directory = ancestorsOf(directoryOf(path)).find((folder) => tree.has(joinPath(folder, 'Cargo.toml')));
  if (directory === undefined) return false;
  const crate = cratesOf(tree)(directory);
  const isRoot = (file: string): boolean => isTarget(relativePath(directory, file), crate);
  if (crate.makesModules || isRoot(path)) return false;

  const modulePath = path.replace(/(?:\/mod)?\.rs$/, '');
  const [folder, name] = [directoryOf(modulePath), fileNameOf(modulePath)];
  // Tests of macros and of compile errors take such files as input.
  const asInput = [`${fileNameOf(path)}"`, `${fileNameOf(folder)}/*`, `/${fileNameOf(folder)}"`];
  if (asInput.some((text) => crate.strings.includes(text))) return false;

  const parentsOf = (within: string): string[] =>
    crate.files.filter(
      (file) =>
        file === `${within}.rs` ||
        (directoryOf(file) === within && (file.endsWith('/mod.rs') || isRoot(file))),
    );
  const has = (pattern: string) => (file: string) => new RegExp(pattern, 'm').test(tree.read(file) ?? '');
  const declaration = (module: string): string => `^[^/\\n]*\\bmod (?:r#)?${literalPattern(module)}\\s*`;
  const isDeclared = has(`${declaration(name)};`);
  if (parentsOf(folder).some(isDeclared)) return false;
  return !crate.files.filter(has(`${declaration(fileNameOf(folder))}\\{`)).some(isDeclared);
}
