import { parse as parseToml } from 'smol-toml';
import { directoryOf, fileNameOf } from '../../model/paths.js';
import { tableAt } from '../../system/manifest/data.js';
import { ecosystemOfLockfile } from '../lockfiles.js';

export const JAVASCRIPT = /\.[cm]?[jt]sx?$/;
export const TYPESCRIPT = /\.[cm]?tsx?$/;
export const COMPONENT = /\.(vue|svelte)$/;
export const PYTHON = /\.pyi?$/;

/** A snapshot is read only for its own test file, which looks for it. */
const READ_ONLY_BY_NAME =
  /\.(md|markdown|rst|adoc|snap)$|(^|\/)(LICEN[CS]E|CHANGELOG|README|AUTHORS)(\.txt)?$/;
/** Tools read these once, outside any test, or before the runner starts. */
const SETTINGS =
  /(^|\/)(\.[^/]*rc(\.\w+)?|\.env[^/]*|[tj]sconfig[^/]*\.json|[^/]*\.config\.(json|ya?ml)|(setup|noxfile|sitecustomize)\.py|(pytest|tox|setup)\.(ini|cfg|toml))$|(^|\/)(migrations|seeds)\//;
/** A runner finds these by their name, so a new one changes what it does. */
const FOUND_BY_NAME = /(^|\/)(conftest\.py|[^/]*\.(config|workspace|projects)\.\w+)$|(^|\/)__mocks__\//;
const FOR_GITHUB =
  /^\.github\/(\w+_TEMPLATE\/.+|(workflows\/[^/]+|dependabot|FUNDING|release)\.ya?ml|CODEOWNERS)$/;
/** The listeners take what lies here for a package, whose manifest stands for all of its files. */
const INSTALLED = /(^|\/)(node_modules|(site|dist)-packages)\//;
const REQUIREMENTS = /(^|\/)requirements([^/]*|\/[^/]+)\.(txt|in)$/;

export const isReadOnlyByName = (path: string): boolean =>
  READ_ONLY_BY_NAME.test(path) || FOR_GITHUB.test(path);
export const isSettings = (path: string): boolean => SETTINGS.test(path);
export const isInstalled = (path: string): boolean => INSTALLED.test(path);
export const isFoundByName = (path: string): boolean => FOUND_BY_NAME.test(path);

/** The name by which a module is imported. `a.js`, `a.ios.ts` and `a/index.js` compete for the same one. */
export function importName(path: string): string {
  const stem = fileNameOf(path).replace(/(\.(ios|android|native|web|d))?\.\w+$/, '');
  return /^(index|__init__)$/.test(stem) ? fileNameOf(directoryOf(path)) : stem;
}

export function isManifest(path: string): boolean {
  return (
    /(^|\/)(package\.json|pnpm-workspace\.yaml|pyproject\.toml)$/.test(path) ||
    REQUIREMENTS.test(path) ||
    !!ecosystemOfLockfile(path)
  );
}

const withoutRange = (requirement: string): string =>
  requirement.replace(/\s*[<>=~!]=?\s*\d[\w.*+-]*,?/g, '');

/** What is left says where a package comes from, as `workspace:` or `npm:other` does. */
const sourceOf = (range: unknown): string => JSON.stringify(range).replace(/[~^<>=]*\d[\w.+-]*/g, '');

/** npm and Poetry both keep dependencies in tables, by name. */
function withNamesOnly(manifest: unknown): string {
  return JSON.stringify({ ...tableAt(manifest), version: undefined }, (key, value: unknown) =>
    /^(\w+D|(dev-)?d)ependencies$/.test(key)
      ? Object.entries(tableAt(value)).map(([name, range]) => name + sourceOf(range))
      : value,
  );
}

/** What a manifest says besides versions, for which the installed packages stand. Throws if it is malformed. */
export function withoutVersions(path: string, text: string): string {
  if (REQUIREMENTS.test(path)) return withoutRange(text).replace(/--hash=\S+|#.*|[\s\\]+/g, '');
  // A package from git or with a patch changes under the same version.
  if (ecosystemOfLockfile(path))
    return (text.match(/^.*(\bgit\b|codeload|github:|patch_?hash).*/gim) ?? []).join();
  // https://pnpm.io/catalogs
  if (path.endsWith('.yaml')) return text.replace(/: *(["']?)[~^]?\d+\.\d[\w.+-]*\1(?=\s)/g, ':');
  if (path.endsWith('.json')) return withNamesOnly(JSON.parse(text));
  const { project, 'dependency-groups': groups, tool, ...rest } = parseToml(text);
  const { poetry, ...otherTools } = tableAt(tool);
  const standard = JSON.stringify([{ ...tableAt(project), version: undefined }, groups]);
  return withoutRange(standard) + withNamesOnly(poetry) + JSON.stringify([otherTools, rest]);
}
