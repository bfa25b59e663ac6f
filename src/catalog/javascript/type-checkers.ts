import { directoryOf, joinPath } from '../../model/paths.js';
import { listAt, textAt, textsAt, valueAt } from '../../system/manifest/data.js';
import { readJsonc } from '../../system/manifest/json.js';
import { flagValue, hasFlag, operandsOf, withoutFlags } from '../arguments.js';
import { checker } from '../checker.js';
import type { Call, Reading } from '../program.js';
import { fileIn, type Survey } from '../survey.js';
import type { Tool } from '../tool.js';
import type { NodeProject } from './project.js';
import { inPackage } from './proposals.js';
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

/** With no folder for its output, it writes each file beside its source, where the repository already has one. */
function overwritesSources(file: string, args: readonly string[], survey: Survey): boolean {
  const config = readJsonc(survey.repo, file)?.data;
  const elsewhere = ['outDir', 'outFile', 'emitDeclarationOnly'];
  const mayGoElsewhere =
    ['extends', 'references'].some((key) => valueAt(config, key) !== undefined) ||
    elsewhere.some((key) => hasFlag(args, `--${key}`) || valueAt(config, 'compilerOptions', key));
  if (!config || mayGoElsewhere) return false;
  const listed = textsAt(config, 'files').map((path) => joinPath(directoryOf(file), path));
  return (listed.length > 0 ? listed : survey.filesUnder(directoryOf(file))).some(
    (path) => /(?<!\.d)\.ts$/.test(path) && survey.repo.has(path.replace(/ts$/, 'js')),
  );
}

/** Without `--build`, tsc does not follow references: https://www.typescriptlang.org/docs/handbook/project-references.html */
function onlyRefers(file: string, survey: Survey): boolean {
  const config = readJsonc(survey.repo, file)?.data;
  const lists = ['files', 'include'].map((key) => valueAt(config, key));
  const inherited = textsAt(config, 'extends').some((path) =>
    /"include"/.test(
      survey.repo.read(joinPath(directoryOf(file), path.replace(/(\.json)?$/, '.json'))) ?? '',
    ),
  );
  return (
    listAt(config, 'references').length > 0 &&
    lists.some(Array.isArray) &&
    lists.every((list) => listAt(list).length === 0) &&
    !(inherited && lists[1] === undefined)
  );
}

function readCompiler({ args, directory }: Call, survey: Survey): Reading {
  if (hasFlag(args, '-v', '--version', '--init')) return { role: 'idle' };
  const named =
    flagValue(args, '-p', '--project') ?? (hasFlag(args, '-b', '--build') ? operandsOf(args)[0] : null);
  const config = configPath(directory, named ?? '.');
  const checks = hasFlag(args, '--noEmit') || emitsNothing(config, survey);
  const instead = withoutFlags(args, /^(-w|--watch|--preserveWatchOutput)$/);
  const checksNothing =
    !hasFlag(args, '-b', '--build') &&
    !args.some((word) => /\.[cm]?[jt]sx?$/.test(word)) &&
    onlyRefers(config, survey);
  const reading = {
    role: checks ? 'typecheck' : 'build',
    suite: instead.filter((flag) => flag !== '--noEmit'),
    ...(checksNothing && {
      checksNothing: `It checked no file, because ${config} only refers to other configs. Add --build to the command.`,
    }),
  } as const;
  if (!checks && overwritesSources(config, args, survey))
    return { ...reading, unfit: 'rewrites files', instead: [...instead, '--noEmit'] };
  return hasFlag(args, '-w', '--watch') ? { ...reading, unfit: 'watches', instead } : reading;
}

const inProject = inPackage(['tsc'], { files: /^tsconfig\.json$/ });

const tsc = checker<NodeProject>({
  ...inProject,
  id: 'tsc',
  name: 'TypeScript',
  tier: 'typecheck',
  read: readCompiler,
  configuration(project, survey) {
    const file = fileIn(survey, project.directory, /^tsconfig\.json$/);
    const data = file && readJsonc(survey.repo, file)?.data;
    // Plain tsc checks nothing of a config that only refers to others, and cannot read a framework's components.
    const needsMore =
      valueAt(data, 'references') !== undefined ||
      ['vue', 'svelte', 'astro', 'nuxt', '@angular/core'].some((name) => project.declares(name));
    const isOwn = !project.members?.length && dependenciesOf(project.data).includes('typescript');
    return (isOwn && !needsMore && inProject.configuration?.(project, survey)) || null;
  },
  defaults: () => [],
  amend: (args) => (hasFlag(args, '-b', '--build') ? args : ['--noEmit', ...args]),
});

/** These run only through the project's scripts. Some check only under a subcommand. */
const OTHERS = {
  'vue-tsc': readCompiler,
  tsgo: readCompiler,
  'svelte-check': checksUnder(/^/),
  tsd: checksUnder(/^/),
  tstyche: checksUnder(/^/),
  dtslint: checksUnder(/^/),
  flow: checksUnder(/^(check|full-check|status|)$/),
  astro: checksUnder(/^check$/),
};

function checksUnder(verb: RegExp): Tool['read'] {
  return ({ args }) =>
    verb.test(args[0] ?? '')
      ? { role: 'typecheck', unfit: hasFlag(args, '--watch') ? 'watches' : undefined }
      : null;
}

export const typeCheckers: readonly Tool<NodeProject>[] = [
  tsc,
  ...Object.entries(OTHERS).map(([id, read]) =>
    checker<NodeProject>({ id, tier: 'typecheck', read, argsOf: () => null }),
  ),
];
