import type { Call, Launch } from '../../catalog/program.js';
import type { Survey } from '../../catalog/survey.js';
import { groupBy } from '../../model/collections.js';
import { commandText, type Command } from '../../model/command.js';
import { memoise } from '../../model/memo.js';
import { joinPath } from '../../model/paths.js';
import type { Task } from '../../model/repo.js';
import type { Sites } from '../projects/sites.js';
import { allowances, posixOfCmd, scriptsRunInCmd, type Spend } from './cmd-script.js';
import { runsTests, type Invocation, type Link, type TaskFrame } from './invocation.js';
import { programOf, recognise } from './recognise.js';
import { statementsOf, type Statement } from './statements.js';
import { isStrict } from './swallowed.js';
import { namesCoverage, roleNamed, testTierNamed } from './task-names.js';

/** Follows a command through wrappers, tasks and shell scripts to the calls that do the work, in order. */
export type ScriptReader = (command: Command, directory: string) => readonly Invocation[];

/** The state of reading one command. */
interface Progress {
  readonly spend: Spend;
  /** How often each task or file has been read, with the same arguments and in the same place. */
  readonly visits: Map<string, number>;
  isCut: boolean;
}

interface Position extends Pick<
  Statement,
  'directory' | 'env' | 'conditional' | 'isCondition' | 'optional' | 'tested' | 'background'
> {
  readonly chain: readonly Link[];
  readonly trail: readonly TaskFrame[];
  /** The tasks and files that are being read, so that one that calls itself ends. */
  readonly open: readonly (Task | string)[];
  readonly swallowed: boolean;
  /** Programs may come from somewhere that we cannot see. */
  readonly supplied: boolean;
  /** The statement that leads here makes it unfit, whatever its program. */
  readonly unfit?: Invocation['unfit'];
  readonly progress: Progress;
}

const START = {
  env: {},
  conditional: false,
  optional: false,
  tested: false,
  background: false,
  chain: [],
  trail: [],
  open: [],
  supplied: false,
  swallowed: false,
};
/** They give a script to a shell that goes on after a failure. */
const LAX_RUNNERS: readonly Task['runner'][] = ['package.json', 'composer', 'deno', 'make'];
/** After one of these, no one can tell which programs are on PATH. */
const CHANGES_PATH = /^(\.|source|eval|conda|mamba|micromamba|nvm|rvm|sdk|module)$/;
const MAX_DEPTH = 30;
const MAX_OPEN = 100;
/** A script that is called again is read again, to know which statements lead to it, but not without end. */
const MAX_VISITS = 3;

function invocationOf(link: Link, at: Position): Invocation {
  const chain = at.chain.includes(link) ? at.chain : [...at.chain, link];
  const names = at.open.flatMap((each) => (typeof each === 'string' ? [] : [each.name])).reverse();
  const own = link.reading.role;
  const understood = own !== undefined;
  const named = names.map(understood ? testTierNamed : roleNamed).find(Boolean);
  // A compiler that also writes files is a type check in a task of that name.
  const checks =
    own === 'build' &&
    link.tool?.tiers.includes('typecheck') &&
    names.length > 0 &&
    names.every((name) => roleNamed(name) === 'typecheck');
  const role = checks ? 'typecheck' : understood && !runsTests({ role: own }) ? own : (named ?? own ?? null);
  const measures =
    chain.some(({ reading }) => reading.measures) || (!understood && names.some(namesCoverage));
  const unfit = chain.find(({ reading }) => reading.unfit)?.reading.unfit ?? at.unfit;
  const invocation = {
    ...link,
    chain,
    trail: at.trail,
    understood,
    background: at.background,
    swallowed: at.swallowed,
    isCondition: at.isCondition,
    optional: at.optional,
    tested: at.tested,
  };
  if (at.unfit && !link.tool) return { ...invocation, role: 'other', measured: false, unfit };
  // A server beside the tests is meant to run on, and is no tier's work.
  if (at.background && !link.tool) return { ...invocation, role: 'idle', measured: false, unfit: undefined };
  return { ...invocation, role, measured: measures && runsTests({ role }), unfit };
}

function unreadable(text: string, at: Position): Invocation[] {
  const [path = ''] = text.split('\n');
  const call = { program: '', path, args: [], directory: at.directory, env: at.env };
  return [invocationOf({ call, reading: {}, tool: null, ecosystem: null, required: false }, at)];
}

/** What stands for the rest of a command that is too large to read; null while there is allowance. */
function refusal(text: string, at: Position): Invocation[] | null {
  const { progress } = at;
  if (progress.isCut) return [];
  progress.isCut = !progress.spend();
  const isRefused = progress.isCut || at.open.length > MAX_OPEN;
  return isRefused ? unreadable(`${text} (beyond the limit of what Tiergate reads)`, at) : null;
}

function isSpent(what: readonly unknown[], most: number, { progress, directory, env }: Position): boolean {
  const key = JSON.stringify([what, directory, env]);
  const visits = (progress.visits.get(key) ?? 0) + 1;
  progress.visits.set(key, visits);
  return visits > most;
}

export function createScriptReader(survey: Survey, sites: Sites): ScriptReader {
  const parsed = memoise(statementsOf);
  const allowance = allowances();
  const tasksByName = memoise((directory: string) =>
    groupBy(survey.repo.tasksIn(directory), ({ runner, name }) => `${runner} ${name}`),
  );
  const patternsIn = memoise((directory: string) =>
    survey.repo.tasksIn(directory).filter(({ instance }) => instance),
  );

  function taskNamed(runner: Task['runner'], name: string, directory: string): Task | undefined {
    return (
      tasksByName(directory).get(`${runner} ${name}`)?.[0] ??
      patternsIn(directory).flatMap((task) => (task.runner === runner && task.instance?.(name)) || [])[0]
    );
  }

  function unfitnessOf({ writes, runsDownload }: Statement, directory: string): Invocation['unfit'] {
    if (runsDownload) return 'downloads a program';
    return writes.some((path) => survey.repo.has(joinPath(directory, path))) ? 'rewrites files' : undefined;
  }

  function readWords([path, ...args]: readonly string[], at: Position): Invocation[] {
    if (path === undefined) return [];
    const refused = refusal(path, at);
    if (refused) return refused;
    if (at.chain.length > MAX_DEPTH) return unreadable(path, at);
    const call: Call = { program: programOf(path), path, args, directory: at.directory, env: at.env };
    const required =
      !at.conditional && !at.background && !at.supplied && !('PATH' in at.env) && !/^~|[$`]/.test(path);
    const link = { ...recognise(call, survey, sites), required };
    const { launches = [], role, supplies = false, opaque = false } = link.reading;
    const inner = { ...at, chain: [...at.chain, link], supplied: at.supplied || supplies };
    const launched = launches.flatMap((launch) => readLaunch(launch, inner));
    return role || opaque || launches.length === 0 ? [...launched, invocationOf(link, at)] : launched;
  }

  function readShell(text: string, at: Position, task?: Task): Invocation[] {
    // A step's own command runs under `bash -eo pipefail`.
    const isLax = (task ? LAX_RUNNERS.includes(task.runner) : at.chain.length > 0) && !isStrict(text);
    const newPath = parsed(text).findIndex(({ words: [first = ''] }) => CHANGES_PATH.test(first));
    return parsed(text).flatMap((statement, index) => {
      if (at.progress.isCut) return [];
      const directory =
        statement.directory === '.' ? at.directory : joinPath(at.directory, statement.directory);
      const here = {
        ...at,
        directory,
        unfit: at.unfit ?? unfitnessOf(statement, directory),
        env: { ...at.env, ...statement.env },
        supplied: at.supplied || (newPath >= 0 && index > newPath),
        conditional: at.conditional || statement.conditional,
        isCondition: at.isCondition ?? statement.isCondition,
        optional: at.optional || statement.optional,
        tested: at.tested || statement.tested,
        background: at.background || statement.background,
        swallowed:
          at.swallowed || statement.failure === 'swallowed' || (isLax && statement.failure === 'if-strict'),
        trail: task ? [...at.trail, { task, statement }] : at.trail,
      };
      return statement.words.length > 0 ? readWords(statement.words, here) : unreadable(statement.text, here);
    });
  }

  function readTask(
    launch: Extract<Launch, { task: string }>,
    at: Position,
    most = MAX_VISITS,
  ): Invocation[] {
    const { runner, task: name, args = [] } = launch;
    const task = taskNamed(runner, name, at.directory);
    if (!task) return launch.optional ? [] : unreadable(`${runner} ${name}`, at);
    if (at.open.includes(task) || isSpent([runner, name, args], most, at)) return [];
    const refused = refusal(`${runner} ${name}`, at);
    if (refused) return refused;
    const opened = { ...at, open: [...at.open, task] };
    const inner = { ...opened, directory: task.directory ?? at.directory, env: { ...at.env, ...task.env } };
    const isCmd = runner === 'package.json' && scriptsRunInCmd(at.directory, survey);
    const scripts =
      task.parameters?.given(args).script ??
      (isCmd ? task.script.map(posixOfCmd) : task.script).map((text, index) =>
        args.length > 0 && index === task.script.length - 1 ? `${text} ${commandText(args)}` : text,
      );
    return [
      // A runner makes a prerequisite once, however many tasks need it.
      ...task.needs.flatMap((needed) => readTask({ runner, task: needed, optional: true }, opened, 1)),
      ...scripts.flatMap((text) => readShell(text, inner, task)),
      ...(task.opaque ? unreadable(`${runner} ${name}`, inner) : []),
    ];
  }

  function readLaunch(launch: Launch, from: Position): Invocation[] {
    const at = {
      ...from,
      directory: launch.directory ?? from.directory,
      env: { ...from.env, ...launch.env },
      background: launch.background ?? from.background,
    };
    if ('words' in launch) return readWords(launch.words, at);
    if ('shell' in launch) return readShell(launch.shell, at);
    if ('task' in launch) return readTask(launch, at);
    const isRead = at.open.includes(launch.file) || isSpent([launch.file], MAX_VISITS, at);
    const text = isRead ? '' : survey.repo.read(launch.file);
    if (text === null) return unreadable(launch.file, at);
    return readShell(text, { ...at, open: [...at.open, launch.file], supplied: true });
  }

  return (command, directory) =>
    readLaunch(typeof command === 'string' ? { shell: command } : { words: command }, {
      ...START,
      progress: { spend: allowance(), visits: new Map(), isCut: false },
      directory,
    });
}
