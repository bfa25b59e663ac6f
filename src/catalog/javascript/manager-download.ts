import type { Download } from '../../model/download.js';
import { joinPath } from '../../model/paths.js';
import { textAt } from '../../system/manifest/data.js';
import { actionInputs, toolVersion } from '../pinned-versions.js';
import { ancestorsOf, fileAtOrAbove, type Survey } from '../survey.js';
import { usesModernYarn } from './package-manager.js';
import { packageAt, workspaceRootOf } from './workspace.js';

type Fetched = 'pnpm' | 'yarn' | 'bun';

const MANAGER_OF = new Map<string, Fetched>([
  ['pnpm', 'pnpm'],
  ['pnpx', 'pnpm'],
  ['yarn', 'yarn'],
  ['bun', 'bun'],
  ['bunx', 'bun'],
]);
/** A version or a range. Never an address, a path or an alias, all of which npm would take too. */
const VERSION = /^[\^~<>=v ]*\d[\w.*^~<>=| -]*$/;
/** The major that writes each format: https://github.com/pnpm/spec/tree/master/lockfile */
const PNPM_BY_LOCKFILE: Readonly<Record<string, string>> = { 5.3: '6', 5.4: '7', '6.0': '8', 6.1: '8' };
const YARN = '@yarnpkg/cli-dist';
const YARN_BY_LOCKFILE: Readonly<Record<string, string>> = { 4: '2', 5: '3', 6: '3' };

function versionsAskedFor(manager: Fetched, root: string, survey: Survey): (string | null | undefined)[] {
  const manifests = ancestorsOf(root).map((directory) => packageAt(directory, survey));
  const versionFile = fileAtOrAbove(survey, root, new RegExp(`^\\.${manager}-version$`));
  return [
    ...manifests.flatMap((manifest) => [
      new RegExp(`^${manager}@([^+]+)`).exec(textAt(manifest, 'packageManager') ?? '')?.[1],
      textAt(manifest, 'devEngines', 'packageManager', 'name') === manager
        ? textAt(manifest, 'devEngines', 'packageManager', 'version')?.split('+')[0]
        : null,
      textAt(manifest, 'volta', manager),
    ]),
    versionFile && survey.repo.read(versionFile)?.trim(),
    toolVersion(manager, root, survey),
    ...(manager === 'pnpm'
      ? ['pnpm/action-setup', 'pnpm/setup'].flatMap((action) => actionInputs(survey, action, 'version'))
      : []),
    ...(manager === 'bun' ? actionInputs(survey, 'oven-sh/setup-bun', 'bun-version') : []),
  ];
}

function majorOfLockfile(manager: Fetched, root: string, survey: Survey): string {
  const formatOf = (name: string, line: RegExp): string =>
    line.exec(survey.repo.read(joinPath(root, name))?.slice(0, 500) ?? '')?.[1] ?? '';
  if (manager === 'pnpm')
    return PNPM_BY_LOCKFILE[formatOf('pnpm-lock.yaml', /^lockfileVersion: '?([\d.]+)/m)] ?? '10';
  if (manager === 'bun' || !usesModernYarn(root, survey)) return '1';
  return YARN_BY_LOCKFILE[formatOf('yarn.lock', /^ +version: (\d+)$/m)] ?? '4';
}

function versionOf(manager: Fetched, root: string, survey: Survey): string {
  const asked = versionsAskedFor(manager, root, survey).find((version) => VERSION.test(version ?? ''));
  if (asked) return asked;
  // `engines` is mostly a minimum, and the newest release may refuse the lockfile. So only its major counts.
  const least = /\d+/.exec(textAt(packageAt(root, survey), 'engines', manager) ?? '')?.[0];
  return String(Math.max(Number(least ?? 0), Number(majorOfLockfile(manager, root, survey))));
}

/** https://github.com/nodejs/corepack#when-authoring-packages */
function pinnedHash(release: string, root: string, survey: Survey): string | undefined {
  return ancestorsOf(root)
    .map((directory) => packageAt(directory, survey))
    .flatMap((manifest) => {
      const [name, version] = ['name', 'version'].map((key) =>
        textAt(manifest, 'devEngines', 'packageManager', key),
      );
      return [textAt(manifest, 'packageManager') ?? '', `${name}@${version}`];
    })
    .find((pin) => pin.startsWith(`${release}+`) && /\+sha(1|224|256|384|512)\.[\da-f]+$/.test(pin))
    ?.split('+')[1];
}

/** pnpm, Yarn or bun, at the version that the project asks for or else the one that wrote its lockfile. */
export function managerDownload(program: string, directory: string, survey: Survey): Download | null {
  const manager = MANAGER_OF.get(program);
  if (!manager) return null;
  const root = workspaceRootOf(directory, survey);
  const version = versionOf(manager, root, survey);
  const hash = pinnedHash(`${manager}@${version}`, root, survey);
  const download = { program: manager, registry: 'npm', kind: 'manager', ...(hash && { hash }) } as const;
  // Hosted runners have Yarn 1, which refuses a project that asks for a later one.
  if (manager === 'yarn' && !/^\D*[01]\b/.test(version)) {
    // Some releases were never published to npm, so another patch of the same minor version stands in.
    const minor = /^\d+\.\d+(?=\.)/.exec(version)?.[0];
    const extras = hash ? { hashedFile: `${YARN}/bin/yarn.js` } : minor && { fallback: `${YARN}@${minor}` };
    return { ...download, packages: [`${YARN}@${version}`], accepts: '>=2', ...extras };
  }
  // From pnpm 12 on, the program is a placeholder until its script has run: https://github.com/pnpm/pnpm/issues/14346
  const needsScripts =
    manager === 'bun' || (manager === 'pnpm' && /(?<![\d.])(1[2-9]|[2-9]\d)\b|>/.test(version));
  return { ...download, packages: [`${manager}@${version}`], ...(needsScripts && { needsScripts }) };
}
