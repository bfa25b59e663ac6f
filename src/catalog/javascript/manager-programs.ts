import { joinPath } from '../../model/paths.js';
import { afterFlags, flagValue, flagValues, hasFlag } from '../arguments.js';
import type { Call, Launch, Program, Reading } from '../program.js';
import type { Survey } from '../survey.js';
import { usesModernYarn } from './package-manager.js';
import type { NodeProject } from './project.js';
import { scriptLaunches, selectMembers, selectsByHistory } from './scripts.js';
import { scriptNamesAt } from './workspace.js';

const DIRECTORY_FLAGS = ['--prefix', '-C', '--dir', '--cwd'];
const FILTER_FLAGS = ['--filter', '-F', '--workspace', '--include', '--from'];
const OTHER_VALUED = ['--exclude', '--workspace-concurrency', '--loglevel', '--reporter', '-j', '--jobs'];
const BUILT_IN: readonly (readonly [RegExp, Reading])[] = [
  [
    /^(install|i|ci|clean-install|add|update|upgrade|dedupe|prune|link|remove|uninstall)$/,
    { role: 'install' },
  ],
  [/^(publish|version|dist-tag)$/, { role: 'other', unfit: 'publishes' }],
  [/^(audit|outdated|npm|licenses)$/, { role: 'other' }],
  [/^(pack|rebuild|build)$/, { role: 'build' }],
  [/^(ls|list|config|cache|view|info|why|bin|set|store)$/, { role: 'idle' }],
  [/^(dlx|create)$/, { role: 'other', unfit: 'downloads a program' }],
];

const NO_FETCH = ['--no-install', '--no', '--offline'];

/** A package's program as `npx` is given it: `@scope/name@1` is `name`. */
function launchOfPackage([name = '', ...args]: readonly string[]): Launch {
  return { words: [name.replace(/^@[^/]+\//, '').replace(/@.*/, ''), ...args] };
}

function namedDirectory(call: Call, flags: readonly string[], project: NodeProject | null): string | null {
  if (call.program === 'pnpm' && hasFlag(flags, '-w', '--workspace-root')) return project?.root ?? null;
  const named = flagValue(flags, ...DIRECTORY_FLAGS);
  return named === null ? null : joinPath(call.directory, named);
}

/** Where the call works: in the members that it selects, or in one directory. */
function placesOf(
  call: Call,
  flags: readonly string[],
  { survey, project }: Surroundings,
): { directories: string[]; many: boolean; moves: boolean } {
  const filters = [
    ...flagValues(flags, ...FILTER_FLAGS, ...(call.program === 'npm' ? ['-w'] : [])),
    ...flagValues(flags, '--exclude').map((filter) => `!${filter}`),
  ];
  const many = filters.length > 0 || hasFlag(flags, '-r', '--recursive', '--workspaces', '-ws', '--ws');
  if (!many) {
    const named = namedDirectory(call, flags, project);
    // npm's `--prefix` finds the package, and leaves `exec` where it is.
    const moves = named !== null && call.program !== 'npm';
    return { many, moves, directories: [named ?? project?.directory ?? call.directory] };
  }
  const root = hasFlag(flags, '--include-workspace-root') && project ? [project.root] : [];
  return { many, moves: true, directories: [...root, ...selectMembers(project, filters, survey)] };
}

interface Surroundings {
  readonly survey: Survey;
  readonly project: NodeProject | null;
}

/** Yarn's words for workspaces, as the flags that the other managers use. */
function withWorkspaceFlags({ args, program }: Call): readonly string[] {
  const [first, second = '', ...rest] = args;
  if (program !== 'yarn') return args;
  if (first === 'workspace') return ['--filter', second, ...rest];
  return first === 'workspaces' ? ['--recursive', ...(second === 'foreach' ? [] : [second]), ...rest] : args;
}

function namesFor(word: string, names: readonly string[]): string[] {
  const pattern = /^\/(.+)\/$/.exec(word)?.[1];
  try {
    return pattern ? names.filter((name) => new RegExp(pattern).test(name)) : [word];
  } catch {
    return [word];
  }
}

function readManager(call: Call, survey: Survey, project: NodeProject | null): Reading {
  const isNpm = call.program === 'npm';
  const args = withWorkspaceFlags(call);
  const valued = [...DIRECTORY_FLAGS, ...FILTER_FLAGS, ...OTHER_VALUED, ...(isNpm ? ['-w'] : [])];
  const [verb, ...afterVerb] = afterFlags(args, valued);
  if (verb === undefined)
    return { role: args.some((flag) => /^(-v|--version)$/.test(flag)) ? 'idle' : 'install' };
  const isExplicit = /^(run|run-script|exec|x)$/.test(verb);
  const words = isExplicit
    ? afterFlags(afterVerb, valued)
    : [/^(t|tst)$/.test(verb) ? 'test' : verb, ...afterVerb];
  const [name = '', ...rest] = words;
  // npm takes every flag before `--` for itself; the others stop at the script's name.
  const dashes = args.includes('--') ? args.indexOf('--') : args.length;
  const flags = args.slice(0, isNpm ? dashes : args.length - words.length);
  const forwarded = isNpm ? args.slice(dashes + 1) : rest.filter((word) => word !== '--');
  const { directories, many, moves } = placesOf(call, flags, { survey, project });
  const unfit =
    selectsByHistory(flagValues(flags, '--filter', '-F')) || hasFlag(flags, '--since')
      ? 'selects files by git history'
      : undefined;
  if (verb === 'exec' || verb === 'x') {
    const launch = launchOfPackage(words.filter((word) => word !== '--'));
    return {
      unfit,
      fetches: (isNpm || call.program === 'bun') && !hasFlag(args, ...NO_FETCH),
      launches: directories.map((directory) => ({
        ...launch,
        directory: moves ? directory : call.directory,
      })),
    };
  }
  const isScript = (directory: string): boolean =>
    name.startsWith('/') || scriptNamesAt(directory, survey).includes(name);
  const builtIn = BUILT_IN.find(([verbs]) => !isExplicit && verbs.test(verb))?.[1];
  if (builtIn && (builtIn.role === 'install' || isNpm || !directories.some(isScript))) return builtIn;
  if (call.program === 'bun' && /\.[cm]?[jt]sx?$/.test(name)) return {};
  const hooks =
    !hasFlag(flags, '--ignore-scripts') &&
    !(call.program === 'yarn' && usesModernYarn(project?.root ?? '.', survey));
  const optional = many || hasFlag(flags, '--if-present');
  const launches = directories.flatMap((directory): Launch[] => {
    if (isNpm || optional || isScript(directory) || name === 'test') {
      const run = { directory, args: forwarded, optional, hooks };
      return namesFor(name, scriptNamesAt(directory, survey)).flatMap((task) => scriptLaunches(task, run));
    }
    return [{ directory, words }];
  });
  return { launches, unfit };
}

const npx: Program<NodeProject> = {
  programs: ['npx', 'bunx', 'pnpx'],
  read: ({ args }) => ({
    fetches: !hasFlag(args, ...NO_FETCH),
    launches: [
      args[0] === '-c' ? { shell: args[1] ?? '' } : launchOfPackage(afterFlags(args, ['-p', '--package'])),
    ],
  }),
};

export const managerPrograms: readonly Program<NodeProject>[] = [
  { programs: ['npm', 'pnpm', 'yarn', 'bun'], read: readManager },
  npx,
];
