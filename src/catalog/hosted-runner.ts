import type { SetupStep } from './ecosystem.js';

/** On `ubuntu-latest`, or brought by the action that sets up their language: https://github.com/actions/runner-images */
const PROGRAMS = new Set(
  `node npm npx corepack deno python python3 pip pip3 pipx go gofmt cargo rustc rustup rustfmt java mvn gradle ant sbt
  dotnet ruby gem bundle bundler rake php composer mix elixir dart flutter swift cmake ctest ninja make gcc g++ cc clang
  clang-format clang-tidy git gh docker curl wget jq yq perl sh bash pwsh sudo env timeout xargs xvfb-run tar zip unzip
  diff find grep sed awk shellcheck yamllint`.split(/\s+/),
);

const INSTALLERS: Readonly<Record<string, SetupStep>> = {
  just: { uses: 'taiki-e/install-action@v2', with: { tool: 'just' } },
  task: { run: 'npm install --global @go-task/cli' },
  tox: { run: 'pipx install tox' },
  nox: { run: 'pipx install nox' },
};

/** Where each package manager keeps its downloads, and the files that say what it downloads. */
const CACHES: Readonly<Record<string, { readonly folders: string; readonly files: string }>> = {
  npm: { folders: '~/.npm', files: 'package.json package-lock.json' },
  pnpm: { folders: '~/.local/share/pnpm/store', files: 'package.json pnpm-lock.yaml' },
  yarn: { folders: '~/.cache/yarn ~/.yarn/berry/cache', files: 'package.json yarn.lock' },
  bun: { folders: '~/.bun/install/cache', files: 'package.json bun.lock*' },
  deno: { folders: '~/.cache/deno', files: 'deno.json* deno.lock' },
  pip: { folders: '~/.cache/pip', files: 'pyproject.toml setup.* *requirements*.txt' },
  hatch: { folders: '~/.cache/pip', files: 'pyproject.toml hatch.toml' },
  uv: { folders: '~/.cache/uv', files: 'pyproject.toml uv.lock' },
  poetry: { folders: '~/.cache/pypoetry', files: 'pyproject.toml poetry.lock' },
  pdm: { folders: '~/.cache/pdm', files: 'pyproject.toml pdm.lock' },
  pipenv: { folders: '~/.cache/pipenv', files: 'Pipfile*' },
  cargo: { folders: '~/.cargo/registry ~/.cargo/git', files: 'Cargo.toml Cargo.lock' },
  maven: { folders: '~/.m2/repository', files: 'pom.xml' },
  gradle: { folders: '~/.gradle/caches/modules-2 ~/.gradle/wrapper', files: '*.gradle* *.versions.toml' },
  dotnet: { folders: '~/.nuget/packages', files: '*.*proj *.props' },
  composer: { folders: '~/.cache/composer', files: 'composer.json composer.lock' },
  mix: { folders: '~/.hex/packages', files: 'mix.exs mix.lock' },
  pub: { folders: '~/.pub-cache', files: 'pubspec.yaml pubspec.lock' },
};

export function isOnHostedRunner(program: string): boolean {
  return PROGRAMS.has(program);
}

/** The step that installs a task runner. */
export function installerOf(program: string): SetupStep | null {
  return Object.hasOwn(INSTALLERS, program) ? (INSTALLERS[program] ?? null) : null;
}

/** One step for all managers. The set-up actions cannot cache for a manager that Tiergate fetches later. */
export function cacheSteps(managers: readonly string[]): SetupStep[] {
  const all = (key: 'folders' | 'files'): string[] => [
    ...new Set(managers.flatMap((manager) => CACHES[manager]?.[key].split(' ') ?? [])),
  ];
  if (all('folders').length === 0) return [];
  const prefix = 'dependencies-${{ runner.os }}-';
  const globs = all('files').map((name) => `'**/${name}'`);
  const key = `${prefix}\${{ hashFiles(${globs.join(', ')}) }}`;
  return [
    { uses: 'actions/cache@v6', with: { path: all('folders').join('\n'), key, 'restore-keys': prefix } },
  ];
}
