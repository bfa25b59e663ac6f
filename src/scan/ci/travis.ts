import type { CiJob } from '../../model/repo.js';
import { type Key, listAt, textAt, textsAt, valueAt } from '../../system/manifest/data.js';
import type { Manifest } from '../../system/manifest/manifest.js';
import { readYaml } from '../../system/manifest/yaml.js';
import { readable, type Source } from '../source.js';
import { ciStep } from './step.js';

const PHASES = ['before_install', 'install', 'before_script', 'script', 'after_success', 'after_script'];

/** `keys` leads to an included job, whose settings replace those at the top. */
function jobAt(config: Manifest, keys: readonly Key[]): CiJob {
  const placeOf = (key: string): Key[] =>
    valueAt(config.data, ...keys, key) === undefined ? [key] : [...keys, key];
  const variables = [...textsAt(config.data, ...placeOf('env')), ...textsAt(config.data, 'env', 'global')];
  return {
    file: config.path,
    name: textAt(config.data, ...keys, 'name') ?? textAt(config.data, ...keys, 'stage') ?? 'build',
    gates: textAt(config.data, ...keys, 'stage') !== 'deploy',
    services: textsAt(config.data, ...placeOf('services')),
    envNames: variables.flatMap((text) => text.match(/(?<=^|\s)\w+(?==)/g) ?? []),
    secretNames: [],
    steps: PHASES.map(placeOf).flatMap((place) => {
      const run = textsAt(config.data, ...place).join('\n');
      return run
        ? ciStep({
            line: config.lineOf(...place),
            run,
            name: String(place.at(-1)),
            gates: !String(place.at(-1)).startsWith('after_'),
          })
        : [];
    }),
  };
}

export function travisJobs(source: Source): CiJob[] {
  const config = readable(source, readYaml(source.tree, '.travis.yml'));
  if (!config) return [];
  const included = ['jobs', 'matrix'].flatMap((key) =>
    listAt(config.data, key, 'include').flatMap((job, index) =>
      valueAt(job, 'script') ? [[key, 'include', index]] : [],
    ),
  );
  return [[], ...included].map((keys) => jobAt(config, keys));
}
