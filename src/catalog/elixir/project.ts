import { joinPath } from '../../model/paths.js';
import type { Project } from '../ecosystem.js';
import type { Survey } from '../survey.js';

export interface MixProject extends Project {
  /** mix.exs without its comments. */
  readonly source: string;
  /** The options of each dependency as they are written, those of an umbrella's apps too. */
  readonly dependencies: ReadonlyMap<string, string>;
}

const DEPENDENCY = /\{:(\w+),\s*((?:"[~>=<\d]|(?:git|github|path|in_umbrella|only):)[^{}]*)\}/g;

export function mixProject(directory: string, survey: Survey): MixProject {
  const sourceIn = (folder: string): string =>
    (survey.repo.read(joinPath(folder, 'mix.exs')) ?? '').replace(/^\s*#.*/gm, '');
  const source = sourceIn(directory);
  const setting = (name: string): string | undefined =>
    new RegExp(`\\b${name}: *"([^"]+)"`).exec(source)?.[1];
  const apps = setting('apps_path');
  const members = apps ? survey.directoriesWith('mix.exs', [`${apps}/*`], directory) : [];
  const declarations = [...members.map(sourceIn), source].flatMap((text) => [...text.matchAll(DEPENDENCY)]);
  const dependencies = new Map(declarations.map(([, name = '', options = '']) => [name, options]));
  const fetched = [...dependencies.values()].filter((options) => !/\b(path|in_umbrella):/.test(options));
  // `mix deps.get --only test` leaves the others out.
  const isNeeded = fetched.some((options) => !/\bonly:/.test(options) || /:test\b/.test(options));
  const folder =
    survey.machine.variable('MIX_DEPS_PATH') ?? joinPath(directory, setting('deps_path') ?? 'deps');
  return {
    directory,
    manifest: joinPath(directory, 'mix.exs'),
    packageManager: 'mix',
    name: /\bapp: *:(\w+)/.exec(source)?.[1],
    dependsOn: [...dependencies.keys()],
    members,
    absorbsMembers: members.length > 0,
    install: fetched.length > 0 ? [{ directory, command: ['mix', 'deps.get'] }] : [],
    installRequired: isNeeded && !survey.machine.exists(folder),
    taskCommand: ({ runner, name }) => (runner === 'mix' ? ['mix', name] : null),
    source,
    dependencies,
  };
}
