import { directoryOf, joinPath } from '../../model/paths.js';
import { listAt, textAt, textsAt, valueAt } from '../../system/manifest/data.js';
import { readJsonc } from '../../system/manifest/json.js';
import { flagValue, hasFlag, operandsOf, withoutFlags } from '../arguments.js';
import type { Call, Reading } from '../program.js';
import { fileIn, type Survey } from '../survey.js';
import type { Tool } from '../tool.js';
import type { NodeProject } from './project.js';
import { proposeBy } from './proposals.js';
import { dependenciesOf } from './workspace.js';

const MAX_CONFIG_DEPTH = 5;

function configPath(from: string, path: string): string {
  return joinPath(from, path.endsWith('.json') ? path : `${path}/tsconfig.json`);
}

/** The config, one that it extends, or all that it refers to, says `noEmit`. */
function emitsNothing(file: string, survey: Survey, depth = 0): boolean {
  const config = depth < MAX_CONFIG_DEPTH ? readJsonc(survey.repo, file)?.data : null;
  const own = valueAt(config, 'compilerOptions', 'noEmit');
  if (!config) return false;
  const holds = (path: string): boolean =>
    emitsNothing(configPath(directoryOf(file), path), survey, depth + 1);
  const references = listAt(config, 'references').flatMap((reference) => textAt(reference, 'path') ?? []);
  const bases = textsAt(config, 'extends').map((path) => path.replace(/(\.json)?$/, '.json'));
  const isSolution =
    references.length > 0 && listAt(config, 'files').length === 0 && valueAt(config, 'files') !== undefined;
  return isSolution ? references.every(holds) : own === undefined ? bases.some(holds) : own === true;
}

function readCompiler({ args, directory }: Call, survey: Survey): Reading {
  if (hasFlag(args, '-v', '--version', '--init')) return { role: 'idle' };
  const named =
    flagValue(args, '-p', '--project') ?? (hasFlag(args, '-b', '--build') ? operandsOf(args)[0] : null);
  const checks = hasFlag(args, '--noEmit') || emitsNothing(configPath(directory, named ?? '.'), survey);
  const instead = withoutFlags(args, /^(-w|--watch|--preserveWatchOutput)$/);
  const reading = {
    role: checks ? 'typecheck' : 'build',
    suite: instead.filter((flag) => flag !== '--noEmit'),
  } as const;
  return hasFlag(args, '-w', '--watch') ? { ...reading, unfit: 'watches', instead } : reading;
}

function compiler(id: string, name: string): Tool<NodeProject> {
  return { id, name, tiers: ['typecheck'], tested: 'output', programs: [id], read: readCompiler };
}

const tsc: Tool<NodeProject> = {
  ...compiler('tsc', 'TypeScript'),
  tested: 'run',
  propose(project, survey, sightings) {
    const file = fileIn(survey, project.directory, /^tsconfig\.json$/);
    const data = file && readJsonc(survey.repo, file)?.data;
    // Plain tsc checks nothing of a config that only refers to others, and cannot read a framework's components.
    const needsMore =
      valueAt(data, 'references') !== undefined ||
      ['vue', 'svelte', 'astro', 'nuxt', '@angular/core'].some((name) => project.declares(name));
    const config =
      needsMore || project.members?.length || !dependenciesOf(project.data).includes('typescript')
        ? undefined
        : { files: /^tsconfig\.json$/ };
    const builds = sightings.some(
      ({ call, reading }) => reading?.role === 'typecheck' && call && hasFlag(call.args, '-b', '--build'),
    );
    return proposeBy({ command: builds ? ['tsc'] : ['tsc', '--noEmit'], tier: 'typecheck', config })(
      project,
      survey,
      sightings,
    );
  },
};

/** One that does nothing else, given the subcommand that it needs, if any. */
function checker(id: string, verb?: RegExp): Tool<NodeProject> {
  return {
    ...compiler(id, id),
    read: ({ args }) =>
      verb && !verb.test(args[0] ?? '')
        ? null
        : { role: 'typecheck', unfit: hasFlag(args, '--watch') ? 'watches' : undefined },
  };
}

export const typeCheckers: readonly Tool<NodeProject>[] = [
  tsc,
  compiler('vue-tsc', 'vue-tsc'),
  compiler('tsgo', 'tsgo'),
  checker('svelte-check'),
  checker('tsd'),
  checker('tstyche'),
  checker('dtslint'),
  checker('flow', /^(check|status|)$/),
  checker('astro', /^check$/),
];
