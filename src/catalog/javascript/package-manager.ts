import { joinPath } from '../../model/paths.js';
import { textAt, textTableAt } from '../../system/manifest/data.js';
import { fileIn, type Survey } from '../survey.js';
import { DENO_MANIFEST, packageAt } from './workspace.js';

export const MANAGERS = ['pnpm', 'yarn', 'bun', 'npm', 'deno'] as const;
export type Manager = (typeof MANAGERS)[number];

const LOCKFILES: Readonly<Record<Manager, RegExp>> = {
  pnpm: /^pnpm-lock\.yaml$/,
  yarn: /^yarn\.lock$/,
  bun: /^bun\.lockb?$/,
  npm: /^(package-lock|npm-shrinkwrap)\.json$/,
  deno: /^deno\.lock$/,
};

function ciScripts({ repo }: Survey): string {
  return repo
    .ciJobs()
    .flatMap(({ steps }) => steps.map(({ run }) => run ?? ''))
    .join('\n');
}

/** The manager that a workspace's root names; else the one of its lockfile; else the one that it shows signs of. */
export function managerAt(root: string, survey: Survey): Manager {
  const manifest = packageAt(root, survey);
  const has = (name: RegExp): boolean => fileIn(survey, root, name) !== null;
  if (!has(/^package\.json$/)) return has(DENO_MANIFEST) ? 'deno' : 'pnpm';
  const named =
    textAt(manifest, 'packageManager') ?? textAt(manifest, 'devEngines', 'packageManager', 'name');
  const declared = MANAGERS.find((manager) => manager === named?.split('@')[0]);
  if (declared) return declared;
  const locked = MANAGERS.filter((manager) => has(LOCKFILES[manager]));
  const isUsedByCi = (manager: Manager): boolean =>
    new RegExp(`\\b${manager} (install|ci|i|run|test)\\b`).test(ciScripts(survey));
  const chosen = locked.length > 1 ? (locked.find(isUsedByCi) ?? locked[0]) : locked[0];
  if (chosen) return chosen;
  if (has(/^pnpm-workspace\.yaml$/)) return 'pnpm';
  return has(/^bunfig\.toml$/) || /^bun /.test(textTableAt(manifest, 'scripts').test ?? '') ? 'bun' : 'npm';
}

/** Yarn 2 and later. An rc file alone is no proof. */
export function usesModernYarn(root: string, survey: Survey): boolean {
  const version = /^yarn@(\d+)/.exec(textAt(packageAt(root, survey), 'packageManager') ?? '')?.[1];
  if (version) return version !== '1';
  const read = (name: string): string => survey.repo.read(joinPath(root, name)) ?? '';
  return (
    /^yarnPath:(?!.*yarn-1\.)/m.test(read('.yarnrc.yml')) ||
    read('yarn.lock').slice(0, 500).includes('__metadata:')
  );
}

/** Frozen where there is a lockfile. */
export function installCommand(manager: Manager, root: string, survey: Survey): string[] {
  const locked = fileIn(survey, root, LOCKFILES[manager]) !== null;
  if (manager === 'npm') {
    const leniency = /\bnpm (?:ci|i|install)\b.*(--legacy-peer-deps|--force)/
      .exec(ciScripts(survey))
      ?.slice(1);
    return ['npm', locked ? 'ci' : 'install', ...(leniency ?? [])];
  }
  if (manager === 'yarn' && usesModernYarn(root, survey))
    return ['yarn', 'install', locked ? '--immutable' : '--no-immutable'];
  return [manager, 'install', ...(locked ? [manager === 'deno' ? '--frozen' : '--frozen-lockfile'] : [])];
}

export function scriptCommand(manager: Manager, name: string): string[] {
  if (manager === 'deno') return ['deno', 'task', name];
  // `bun test` is bun's own runner, not the script.
  return name === 'test' && manager !== 'bun' ? [manager, 'test'] : [manager, 'run', name];
}

/** What runs an installed program and never downloads one. */
export function execPrefix(manager: string | null): string[] {
  if (manager === 'pnpm') return ['pnpm', 'exec'];
  return manager === 'yarn' || manager === 'bun' ? [manager, 'run'] : ['npx', '--no-install'];
}
