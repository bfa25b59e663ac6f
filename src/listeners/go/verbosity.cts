// `go test -json` makes testing.Verbose() true. An overlay keeps it false for the module's own code:
// https://pkg.go.dev/cmd/go#hdr-Compile_packages_and_dependencies

import { existsSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { textOf } from '../shims/launch.cjs';
import { type GoTest, hasFlag, withFlag } from './arguments.cjs';

const CALL = 'testing.Verbose()';
/** Strings and comments are matched too, so that they stay as they are. */
const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|`[^`]*`|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?<![\w.])testing\.Verbose\(\)/g;
const NO_PACKAGES = /^[._]|^(testdata|node_modules|vendor)$/;

function moduleRoot(directory: string): string | null {
  if (['go.mod', 'go.work'].some((name) => existsSync(join(directory, name)))) return directory;
  return dirname(directory) === directory ? null : moduleRoot(dirname(directory));
}

function goFiles(directory: string): string[] {
  try {
    return readdirSync(directory, { withFileTypes: true }).flatMap((entry) => {
      if (NO_PACKAGES.test(entry.name)) return [];
      const path = join(directory, entry.name);
      return entry.isDirectory() ? goFiles(path) : path.endsWith('.go') ? path : [];
    });
  } catch {
    return [];
  }
}

/** `scratch` is a folder for the copies. */
export function withoutVerbosity(test: GoTest, scratch: string): GoTest {
  if (hasFlag(test, 'v', 'json', 'overlay')) return test;
  const root = moduleRoot(resolve(test.directory.at(-1)?.replace(/^--?C=/, '') ?? '.'));
  const files = root ? goFiles(root).filter((file) => textOf(file).includes(CALL)) : [];
  if (files.length === 0) return test;
  const folder = mkdtempSync(join(scratch, 'overlay-'));
  const copies = files.map((file, index) => {
    const copy = join(folder, `${index}.go`);
    writeFileSync(
      copy,
      textOf(file).replace(TOKEN, (token) => (token === CALL ? `(${CALL} && false)` : token)),
    );
    return [file, copy] as const;
  });
  const overlay = join(folder, 'overlay.json');
  writeFileSync(overlay, JSON.stringify({ Replace: Object.fromEntries(copies) }));
  return withFlag(test, 'overlay', overlay);
}
