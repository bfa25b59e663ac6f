import { fileNameOf, joinPath } from '../../model/paths.js';
import { listAt, textAt, valueAt } from '../../system/manifest/data.js';
import { readJsonc } from '../../system/manifest/json.js';
import { flagValues } from '../arguments.js';
import type { Launch } from '../program.js';
import { fileIn, type Survey } from '../survey.js';
import type { Tool } from '../tool.js';
import type { NodeProject } from './project.js';
import { scriptLaunches } from './scripts.js';
import { packageAt, scriptNamesAt } from './workspace.js';

/** What an executor runs; a plugin infers the same target from the tool's config file. */
const TARGETS = [
  { target: 'test', executor: /jest/, file: /^jest\.config\./, words: ['jest'] },
  { target: 'test', executor: /vitest|vite:test/, file: /^vitest\.config\./, words: ['vitest', 'run'] },
  { target: 'e2e', executor: /playwright/, file: /^playwright\.config\./, words: ['playwright', 'test'] },
  { target: 'e2e', executor: /cypress/, file: /^cypress\.config\./, words: ['cypress', 'run'] },
  { target: 'lint', executor: /lint/, file: /^(eslint\.config\.|\.eslintrc)/, words: ['eslint', '.'] },
];
const TIERS_BY_TARGET = { test: 'unit', e2e: 'e2e', lint: 'lint' } as const;

function launchesAt(directory: string, target: string, survey: Survey): Launch[] {
  const declared = valueAt(
    readJsonc(survey.repo, joinPath(directory, 'project.json'))?.data,
    'targets',
    target,
  );
  const executor = textAt(declared, 'executor');
  const commands = [
    valueAt(declared, 'command'),
    valueAt(declared, 'options', 'command'),
    ...listAt(declared, 'options', 'commands'),
  ];
  const shells = commands.flatMap((command) => textAt(command) ?? textAt(command, 'command') ?? []);
  if (shells.length > 0) return shells.map((shell) => ({ shell, directory }));
  if (!executor && scriptNamesAt(directory, survey).includes(target))
    return scriptLaunches(target, { directory });
  const known = TARGETS.find((each) =>
    executor ? each.executor.test(executor) : each.target === target && fileIn(survey, directory, each.file),
  );
  return known ? [{ words: known.words, directory }] : executor ? [{ words: [executor], directory }] : [];
}

function projectsOf(project: NodeProject, survey: Survey): string[] {
  return [
    ...new Set([
      ...(project.members ?? []),
      ...survey.directoriesWith('project.json', ['**'], project.directory),
    ]),
  ];
}

/** The words after a flag that takes several, which may also be joined by commas. */
function listOf(args: readonly string[], ...flags: string[]): string[] {
  const start = args.findIndex((word) => flags.includes(word));
  const following =
    start < 0
      ? []
      : args
          .slice(start + 1)
          .join(' ')
          .split(/(^| )-/)[0]
          ?.split(' ');
  return [
    ...new Set([...flagValues(args, ...flags), ...(following ?? [])].flatMap((word) => word.split(','))),
  ];
}

export const nx: Tool<NodeProject> = {
  id: 'nx',
  name: 'Nx',
  tiers: ['unit', 'e2e', 'lint'],
  programs: ['nx'],
  cacheHit:
    /\[(local|remote) cache\]|existing outputs match the cache|from the cache .* (\d+) out of \2 tasks/,
  cachedTask: /\bnx run [^\s:]+:(\S+)/,
  read({ args }, survey, project) {
    if (!project) return {};
    const [verb = '', operand = ''] = args;
    const isMany = verb === 'run-many' || verb.startsWith('affected');
    const [name = '', ...parts] = verb === 'run' ? operand.split(':') : [operand, verb];
    const targets = isMany ? listOf(args, '-t', '--target', '--targets') : [parts.join(':')];
    const names = (isMany ? listOf(args, '-p', '--projects') : [name]).filter((each) =>
      /^[\w@][\w@/.-]*$/.test(each),
    );
    const isNamed = (directory: string): boolean =>
      [
        fileNameOf(directory),
        packageAt(directory, survey).name,
        textAt(readJsonc(survey.repo, joinPath(directory, 'project.json'))?.data, 'name'),
      ].some((label) => names.some((each) => each === label));
    const directories = projectsOf(project, survey).filter(
      (directory) => names.length === 0 || isNamed(directory),
    );
    const launches = targets.flatMap((target) =>
      directories.flatMap((directory) => launchesAt(directory, target, survey)),
    );
    return {
      launches,
      parts: isMany
        ? targets.map((target) => [
            'run-many',
            '-t',
            target,
            ...args.filter((flag) => /^--(exclude|projects)=/.test(flag)),
          ])
        : [],
      orchestrates: true,
      supplies: true,
      unfit: verb.startsWith('affected') ? 'selects files by git history' : undefined,
    };
  },
  propose(project, survey) {
    const file = project.declares('nx') ? fileIn(survey, project.directory, /^nx\.json$/) : null;
    if (!file) return [];
    const directories = projectsOf(project, survey);
    return Object.entries(TIERS_BY_TARGET)
      .filter(([target]) => directories.some((directory) => launchesAt(directory, target, survey).length > 0))
      .map(([target, tier]) => ({
        tier,
        command: [...project.execPrefix('nx'), 'nx', 'run-many', '-t', target],
        evidence: [{ file, line: null, what: `its projects have the target ${target}` }],
      }));
  },
};
