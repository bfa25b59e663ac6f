import { literalPattern } from '../../model/literal-pattern.js';
import { hasFlag, operandsOf, withoutFlags } from '../arguments.js';
import type { Reading } from '../program.js';
import type { FailedTest, Members, Tool } from '../tool.js';
import type { NodeProject } from './project.js';

export interface NodeRunner extends Tool<NodeProject> {
  /** The real path of its main script. Each process that runs it answers for its own exit code. */
  readonly main?: RegExp;
  /** It has a hook in `listeners/node`. Without one, its reports or its console are read. */
  readonly hooked?: boolean;
  /** A test file that imports it can be run by `node` alone. */
  readonly runsOnImport?: boolean;
}

export const NODE_PROGRAMS = ['node', 'tsx', 'ts-node', 'babel-node'];
export const NODE_VALUED =
  '-r --require --import --loader --experimental-loader -C --conditions --env-file'.split(' ');

export const NODE_RUNNER = {
  countsTests: true,
  tiers: ['unit'],
  runtimeVersion: ['node', '--version'],
} as const;

/** The flags of a test runner. */
export interface RunnerFlags {
  /** Those whose value may be the next argument. */
  readonly valued: readonly string[];
  /** Those that do not change which tests run. */
  readonly incidental: RegExp;
  readonly watching?: readonly string[];
  readonly updating?: readonly string[];
  readonly byHistory?: readonly string[];
}

/** A file that probably loads the others. */
const ENTRY_FILE = /(^|\/)(index|all|run\w*|main|tests?)\.\w+$/;

/** What every runner's call says. The first `skip` arguments are a subcommand. */
export function readRunner(args: readonly string[], flags: RunnerFlags, skip = 0): Reading {
  const { valued, incidental, watching = ['--watch'], updating = [], byHistory = [] } = flags;
  const unwanted = new RegExp(`^(${[...watching, ...updating, ...byHistory].join('|')})$`);
  const instead = withoutFlags(args, unwanted, valued);
  const suite = withoutFlags(instead.slice(skip), incidental, valued);
  const operands = operandsOf(suite, valued);
  // Compiled tests run from another place than their sources.
  const isTraceable = operands.every(
    (path) => !ENTRY_FILE.test(path) && !/\$|^(\.\/)?\.?(dist|build|lib|out|tmp)/.test(path),
  );
  const reading = { role: 'unit', suite, selects: isTraceable ? operands : [] } as const;
  if (hasFlag(args, ...watching)) return { ...reading, unfit: 'watches', instead };
  if (hasFlag(args, ...updating)) return { ...reading, unfit: 'rewrites files', instead };
  return hasFlag(args, ...byHistory)
    ? { ...reading, unfit: 'selects files by git history', instead }
    : reading;
}

/** For a runner whose operands are parts of a path rather than paths. */
export function asFilters({ selects = [] }: Reading): string[] {
  const isLiteral = selects.every((filter) => /^[\w./-]+$/.test(filter));
  return isLiteral
    ? selects
        .map((filter) => filter.replace(/^\.\/|\/$/g, ''))
        .flatMap((part) => [`**/*${part}*`, `**/*${part}*/**`])
    : [];
}

/** For a runner whose operands are parts of a path. It would run those that it has besides. */
export function filterByMembers({ valued }: RunnerFlags, verbs: readonly string[] = []) {
  return ({ directories }: Members, args: readonly string[]): string[] | null =>
    operandsOf(args, valued).every((word) => verbs.includes(word))
      ? [...args, ...directories.map((directory) => `${directory}/`)]
      : null;
}

/** A pattern for the test's title with its suites, as most runners match it. */
export function titlePattern({ suite, name, selector = '' }: FailedTest): string {
  // The first of the suites may be a project's name, which is no part of a title.
  const hasProject = selector.includes(`"project":${JSON.stringify(suite[0])}`);
  return `^${literalPattern([...suite.slice(hasProject ? 1 : 0), name].join(' '))}$`;
}
