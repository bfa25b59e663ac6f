import { joinPath, relativePath } from '../../../model/paths.js';
import {
  listAt,
  type Table,
  tableAt,
  textAt,
  textsAt,
  textTableAt,
  valueAt,
} from '../../../system/manifest/data.js';
import { readIni } from '../../../system/manifest/ini.js';
import { readToml } from '../../../system/manifest/toml.js';
import type { Survey } from '../../survey.js';
import { hatchEnvironments, pyprojectOf } from '../settings.js';
import { extrasOf, linesOf, nameOf, normalName, readRequirements } from './requirements.js';

/** Requirements that are installed together. */
export interface Bundle {
  /** `main`: what the project needs to run. `list`: loose names, as in a hatch environment. */
  readonly kind: 'main' | 'extra' | 'group' | 'file' | 'list';
  /** For a file, its path from the project's directory. */
  readonly name: string;
  readonly requirements: readonly string[];
}

const REQUIREMENTS_FILE =
  /^((tests?|testing)\/)?[^/]*requirements[^/]*\.(txt|pip)$|^requirements\/[^/]+\.txt$/;
const QUOTED = /"([^"]*)"|'([^']*)'/g;
/** A Python list, whose strings may hold brackets. */
const LIST = String.raw`\[((?:"[^"]*"|'[^']*'|[^\]"'])*)\]`;

function bundlesFrom(
  kind: Bundle['kind'],
  table: Table,
  read: (name: string) => readonly string[],
): Bundle[] {
  return Object.keys(table).map((name) => ({ kind, name, requirements: read(name) }));
}

function dependencyGroup(name: string, groups: Table): string[] {
  const { [name]: entries, ...others } = groups;
  return listAt(entries).flatMap(
    (entry) => textAt(entry) ?? dependencyGroup(textAt(entry, 'include-group') ?? '', others),
  );
}

/** An extra may ask for others, through the project's own name. */
function extra(name: string, extras: Table, self: string): string[] {
  const { [name]: entries, ...others } = extras;
  return textsAt(entries).flatMap((entry) =>
    nameOf(entry) === self ? extrasOf(entry).flatMap((inner) => extra(inner, others, self)) : entry,
  );
}

/** Poetry and Pipenv map names to versions. Those that are not always installed get a marker. */
function keysOf(table: Table): string[] {
  const isConditional = (name: string): boolean =>
    ['optional', 'markers', 'python', 'platform', 'sys_platform'].some((key) => valueAt(table, name, key));
  return Object.keys(table)
    .filter((name) => name !== 'python')
    .map((name) => (isConditional(name) ? `${name};` : name));
}

function pyprojectBundles(data: Table): Bundle[] {
  const extras = tableAt(data, 'project', 'optional-dependencies');
  const self = normalName(textAt(data, 'project', 'name') ?? '');
  const groups = {
    ...tableAt(data, 'tool', 'pdm', 'dev-dependencies'),
    ...tableAt(data, 'dependency-groups'),
  };
  const poetry = tableAt(data, 'tool', 'poetry');
  const development = [
    ...textsAt(data, 'tool', 'uv', 'dev-dependencies'),
    ...keysOf(tableAt(poetry, 'dev-dependencies')),
  ];
  return [
    {
      kind: 'main',
      name: '',
      requirements: [...textsAt(data, 'project', 'dependencies'), ...keysOf(tableAt(poetry, 'dependencies'))],
    },
    ...bundlesFrom('extra', extras, (name) => extra(name, extras, self)),
    ...bundlesFrom('extra', tableAt(poetry, 'extras'), (name) => textsAt(poetry, 'extras', name)),
    ...bundlesFrom('group', groups, (name) => dependencyGroup(name, groups)),
    ...bundlesFrom('group', tableAt(poetry, 'group'), (name) =>
      keysOf(tableAt(poetry, 'group', name, 'dependencies')),
    ),
    { kind: 'group', name: 'dev', requirements: development },
  ];
}

/** Only what setup.py writes as plain lists. */
function setupScriptBundles(script: string): Bundle[] {
  const code = script.replace(/(^|\s)#.*/g, '');
  const stringsIn = (list = ''): string[] =>
    [...list.matchAll(QUOTED)].map(([, double, single]) => double ?? single ?? '');
  const listNamed = (name: string): string[] =>
    stringsIn(new RegExp(`\\b${name}\\s*=\\s*${LIST}`, 'i').exec(code)?.[1]);
  const extras = /extras(?:_require)?\s*=\s*(?:\{|dict\()([^]*?)(?:\}|\n\s*\))/i.exec(code)?.[1] ?? '';
  return [
    { kind: 'main', name: '', requirements: listNamed('install_requires') },
    { kind: 'list', name: 'tests', requirements: listNamed('tests_require') },
    ...[...extras.matchAll(new RegExp(`([\\w-]+)["']?\\s*[:=]\\s*(?:${LIST}|(\\w+))`, 'g'))].map(
      ([, name = '', list, variable]): Bundle => ({
        kind: 'extra',
        name,
        requirements: variable ? listNamed(variable) : stringsIn(list),
      }),
    ),
  ];
}

/** Everything that the manifests of a directory declare. */
export function bundlesIn(survey: Survey, directory: string): Bundle[] {
  const { repo } = survey;
  const setup = readIni(repo, joinPath(directory, 'setup.cfg'))?.data;
  const setupExtras = textTableAt(setup, 'options.extras_require');
  const pipfile = readToml(repo, joinPath(directory, 'Pipfile'))?.data;
  const environments = hatchEnvironments(survey, directory);
  const files = ['.', 'requirements', 'tests', 'test', 'testing']
    .flatMap((folder) =>
      survey.namesIn(joinPath(directory, folder)).map((name) => joinPath(directory, folder, name)),
    )
    .filter((file) => REQUIREMENTS_FILE.test(relativePath(directory, file)));
  const bundles: Bundle[] = [
    ...pyprojectBundles(pyprojectOf(survey, directory)),
    { kind: 'main', name: '', requirements: linesOf(textAt(setup, 'options', 'install_requires') ?? '') },
    ...bundlesFrom('extra', setupExtras, (name) => linesOf(setupExtras[name] ?? '')),
    ...setupScriptBundles(repo.read(joinPath(directory, 'setup.py')) ?? ''),
    { kind: 'main', name: '', requirements: keysOf(tableAt(pipfile, 'packages')) },
    { kind: 'group', name: 'dev', requirements: keysOf(tableAt(pipfile, 'dev-packages')) },
    ...bundlesFrom('list', environments, (name) => [
      ...textsAt(environments, name, 'dependencies'),
      ...textsAt(environments, name, 'extra-dependencies'),
    ]),
    ...files.map((file): Bundle => ({
      kind: 'file',
      name: relativePath(directory, file),
      requirements: readRequirements(repo, file),
    })),
  ];
  return bundles.filter(({ kind, requirements }) => kind === 'extra' || requirements.length > 0);
}
