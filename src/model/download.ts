import { commandText } from './command.js';

/** A program that `install: true` fetches into a private folder where the machine lacks it. */
export interface Download {
  readonly program: string;
  readonly registry: 'npm' | 'pypi';
  /** As the registry's client takes them. The first holds the program, and the rest are its plugins. */
  readonly packages: readonly string[];
  /** A linter is fetched only for a declared step, and only if the project's dependencies do not bring it. */
  readonly kind: 'manager' | 'linter';
  /** A copy on PATH serves only if its version is in this range. */
  readonly accepts?: string;
  /** As Corepack writes it: `sha512.<hex>`. It is of the package's archive, unless `hashedFile` names an installed file. */
  readonly hash?: string;
  readonly hashedFile?: string;
  /** The package to take if the registry lacks the first. */
  readonly fallback?: string;
  /** Its package has no program until its install script has run. */
  readonly needsScripts?: boolean;
}

/** The command with which a user installs the same thing. */
export function globalInstallText({ registry, packages }: Download): string {
  if (registry === 'npm') return commandText(['npm', 'install', '--global', ...packages]);
  const [main = '', ...plugins] = packages;
  return commandText(['pipx', 'install', main, ...plugins.flatMap((plugin) => ['--preinstall', plugin])]);
}
