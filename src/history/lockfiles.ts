import { fileNameOf } from '../model/paths.js';

const ECOSYSTEM_OF_LOCKFILE: ReadonlyMap<string, string> = new Map(
  Object.entries({
    javascript: 'package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lock bun.lockb deno.lock',
    python: 'uv.lock poetry.lock pdm.lock Pipfile.lock pylock.toml',
    rust: 'Cargo.lock',
    go: 'go.sum go.work.sum',
    ruby: 'Gemfile.lock',
    php: 'composer.lock',
    elixir: 'mix.lock',
    dart: 'pubspec.lock',
  }).flatMap(([ecosystem, names]) => names.split(' ').map((name) => [name, ecosystem])),
);

/** Undefined for any other file. */
export function ecosystemOfLockfile(file: string): string | undefined {
  return ECOSYSTEM_OF_LOCKFILE.get(fileNameOf(file));
}
