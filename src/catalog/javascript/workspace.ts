import { joinPath } from '../../model/paths.js';
import { type Table, tableAt, textAt, textsAt, valueAt } from '../../system/manifest/data.js';
import { readJson, readJsonc } from '../../system/manifest/json.js';
import { readYaml } from '../../system/manifest/yaml.js';
import { ancestorsOf, fileIn, type Survey } from '../survey.js';

export const DENO_MANIFEST = /^deno\.jsonc?$/;

export interface Member {
  readonly directory: string;
  readonly name: string;
}

const knownMembers = new WeakMap<Survey, Map<string, ReadonlyMap<string, Member>>>();

export function packageAt(directory: string, survey: Survey): Table {
  if (!survey.namesIn(directory).includes('package.json')) return {};
  return readJson(survey.repo, joinPath(directory, 'package.json'))?.data ?? {};
}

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
export function membersAt(directory: string, survey: Survey): ReadonlyMap<string, Member> {
  const known = knownMembers.get(survey) ?? new Map<string, ReadonlyMap<string, Member>>();
  knownMembers.set(survey, known);
  const members =
    known.get(directory) ??
    new Map(
      memberDirectories(directory, survey)
        .filter((member) => member !== directory)
        .map((member) => [
          member,
          { directory: member, name: textAt(packageAt(member, survey), 'name') ?? member },
        ]),
    );
  known.set(directory, members);
  return members;
}

/** The workspace that has the directory as a member, or else the directory itself. */
export function workspaceRootOf(directory: string, survey: Survey): string {
  return ancestorsOf(directory).find((above) => membersAt(above, survey).has(directory)) ?? directory;
}
