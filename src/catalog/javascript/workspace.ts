import { joinPath } from '../../model/paths.js';
import { type Table, tableAt, textAt, textsAt, valueAt } from '../../system/manifest/data.js';
import { readJson, readJsonc } from '../../system/manifest/json.js';
import { readYaml } from '../../system/manifest/yaml.js';
import { ancestorsOf, fileIn, perDirectory, type Survey } from '../survey.js';

export const DENO_MANIFEST = /^deno\.jsonc?$/;

interface Member {
  readonly directory: string;
  readonly name: string;
}

export const packageAt = perDirectory((directory, survey): Table => {
  if (!survey.namesIn(directory).includes('package.json')) return {};
  return readJson(survey.repo, joinPath(directory, 'package.json'))?.data ?? {};
});

export const scriptNamesAt = perDirectory((directory, survey): readonly string[] =>
  Object.keys(tableAt(packageAt(directory, survey), 'scripts')),
);

export function dependenciesOf(manifest: Table): string[] {
  return ['dependencies', 'devDependencies'].flatMap((key) => Object.keys(tableAt(manifest, key)));
}

function memberDirectories(directory: string, survey: Survey): readonly string[] {
  const manifest = packageAt(directory, survey);
  const fileOf = (name: RegExp): string => fileIn(survey, directory, name) ?? '';
  const [pnpm, lerna, deno] = [/^pnpm-workspace\.yaml$/, /^lerna\.json$/, DENO_MANIFEST].map(fileOf);
  const globs = [
    ...textsAt(valueAt(manifest, 'workspaces', 'packages') ?? manifest.workspaces),
    ...(pnpm ? textsAt(readYaml(survey.repo, pnpm)?.data, 'packages') : []),
    ...(lerna ? textsAt(readJson(survey.repo, lerna)?.data, 'packages') : []),
    ...(deno ? textsAt(readJsonc(survey.repo, deno)?.data, 'workspace') : []),
  ];
  if (globs.length === 0) return [];
  const names = deno ? ['package.json', 'deno.json', 'deno.jsonc'] : ['package.json'];
  return names.flatMap((name) => survey.directoriesWith(name, globs, directory));
}

/** The members that a directory declares, by their directories. */
export const membersAt = perDirectory((root, survey): ReadonlyMap<string, Member> => {
  const directories = memberDirectories(root, survey).filter((directory) => directory !== root);
  const nameAt = (directory: string): string => textAt(packageAt(directory, survey), 'name') ?? directory;
  return new Map(directories.map((directory) => [directory, { directory, name: nameAt(directory) }]));
});

/** The workspace that has the directory as a member, or else the directory itself. */
export function workspaceRootOf(directory: string, survey: Survey): string {
  return ancestorsOf(directory).find((above) => membersAt(above, survey).has(directory)) ?? directory;
}
