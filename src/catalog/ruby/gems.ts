import { directoryOf, joinPath } from '../../model/paths.js';
import type { Machine, Repo } from '../../model/repo.js';

const DECLARATION =
  /^[^#\n]*?\b(?:gem|add_(?:development_|runtime_)?dependency)[\s(]+(?:["']|%q[<{(])([\w.-]+)/gm;
/** At the top level, and with no platform, source or condition. */
const UNCONDITIONAL = /^gem[ (]["']([\w.-]+)["'](?:, *["'][^"']*["'])*(?:, *require: *\S+)?\)? *(?:#.*)?$/gm;
const TEST_GEMS = ['rspec', 'rspec-rails', 'minitest', 'rake'];

function namesIn(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].flatMap(([, name]) => name ?? []);
}

export function lockfileOf(gemfile: string): string {
  return gemfile.endsWith('gems.rb') ? gemfile.replace(/rb$/, 'locked') : `${gemfile}.lock`;
}

/** The gems that these Gemfiles, gemspecs and lockfiles ask for by name, not those that come along. */
export function declaredGems(repo: Repo, files: readonly string[]): Set<string> {
  return new Set(
    files.flatMap((file) => {
      const text = repo.read(file) ?? '';
      const [, locked = ''] = /^DEPENDENCIES\n((?: .*\n?)*)/m.exec(text) ?? [];
      return [...namesIn(text, DECLARATION), ...namesIn(locked, /^ +([\w.-]+)/gm)];
    }),
  );
}

/** The folders that may hold a `specifications` folder, for the Ruby on PATH. */
function gemHomes(machine: Machine, directory: string, ruby: string): string[] {
  const home = machine.variable('HOME') ?? '';
  const prefix = directoryOf(directoryOf(ruby));
  const within = (folder: string): string[] => machine.list(folder).map((name) => `${folder}/${name}`);
  const configs = [
    joinPath(directory, '.bundle'),
    `${home}/.bundle`,
    machine.variable('BUNDLE_APP_CONFIG') ?? [],
  ];
  const bundlePaths = [
    'vendor/bundle',
    '.bundle',
    machine.variable('BUNDLE_PATH') ?? [],
    ...configs
      .flat()
      .map((folder) => namesIn(machine.read(`${folder}/config`) ?? '', /^BUNDLE_PATH: *["']?([^"'\n]+)/gm)),
  ].flat();
  const system = [
    '/var/lib/gems',
    '/usr/share/rubygems-integration',
    '/usr/local/lib/ruby/gems',
    '/Library/Ruby/Gems',
  ];
  return [
    ...['GEM_HOME', 'GEM_PATH'].flatMap((name) => machine.variable(name)?.split(':') ?? []),
    ...[`${prefix}/share/gems`, `${prefix}/local/share/gems`, `${prefix}/share/rubygems`],
    ...[
      ...bundlePaths.map((path) => joinPath(path.startsWith('/') ? '/' : directory, path, 'ruby')),
      ...[`${prefix}/lib/ruby/gems`, `${home}/.gem/ruby`, `${home}/.local/share/gem/ruby`],
      ...(prefix === '/usr' ? system : []),
    ].flatMap(within),
  ];
}

/** True only if it is certain: behind a version manager's shim, the installed gems cannot be seen. */
export function lacksGems(machine: Machine, gemfile: string, declared: ReadonlySet<string>): boolean {
  const ruby = machine.which('ruby');
  if (!ruby) return false;
  const installed = gemHomes(machine, directoryOf(gemfile), ruby)
    .flatMap((home) => [`${home}/specifications`, `${home}/specifications/default`])
    .flatMap((folder) => machine.list(folder));
  const names = new Set(installed.map((file) => file.replace(/-\d+\..*/, '')));
  const needed = [
    ...namesIn(machine.read(gemfile) ?? '', UNCONDITIONAL),
    ...TEST_GEMS.filter((gem) => declared.has(gem)),
  ];
  // Every Ruby comes with Bundler, so its absence means that we look in the wrong place.
  return names.has('bundler') && needed.some((gem) => !names.has(gem));
}
