import type { ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import spawn from 'cross-spawn';
import type { Command } from '../../model/command.js';
import { messageOf } from '../../model/problem.js';
import { withVariables, type Environment } from '../environment.js';
import { invocationOf } from './invocation.js';
import { realPipes } from './pipes.js';
import { startOf } from './table.js';
import { MARKS, type ProcessTree, type StartedTree } from './tree.js';

export interface Launch {
  readonly command: Command;
  /** Absolute. */
  readonly directory: string;
  readonly env: Environment;
  /** What it leaves running may still be needed after our own process has been killed. */
  readonly outlivesUs?: boolean;
  /** Called before the start, since we may be killed at any moment, and again once the pid is known. */
  readonly record?: (tree: ProcessTree) => void;
}

export interface Exit {
  readonly exitCode: number | null;
  readonly signal: string | null;
}

export interface Child {
  readonly tree: StartedTree;
  readonly readers: readonly Readable[];
  readonly exited: Promise<Exit>;
  /** Lets our own process end while this one, or something that holds its pipes, runs on. */
  abandon(): void;
}

function startFault(file: string, error: unknown): string {
  return messageOf(error).includes('ENOENT')
    ? `\`${file}\` could not be started: the interpreter on its first line is missing, or that line ends in CRLF.`
    : `\`${file}\` could not be started: ${messageOf(error)}.`;
}

function exitOf(child: ChildProcess): Promise<Exit> {
  return new Promise((done) => child.once('exit', (exitCode, signal) => done({ exitCode, signal })));
}

/** Starts a command in a process group of its own, with nothing to read on stdin. */
export async function startChild(launch: Launch): Promise<Child | { error: string }> {
  const { command, directory, env, outlivesUs = false, record } = launch;
  if (!existsSync(directory)) return { error: `The directory ${directory} does not exist.` };
  const invocation = invocationOf(command, { env, directory });
  if ('error' in invocation) return invocation;
  const mark = randomUUID();
  record?.({ leader: null, started: null, mark });
  const pipes = realPipes(outlivesUs);
  try {
    const child = spawn(invocation.file, invocation.args, {
      cwd: directory,
      env: withVariables(env, { [MARKS]: [env[MARKS], mark].filter(Boolean).join(',') }),
      stdio: ['ignore', ...(pipes?.writers ?? (['pipe', 'pipe'] as const))],
      // On Windows it would open a console instead.
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    if (child.pid === undefined) throw (await once(child, 'error'))[0];
    const readers = pipes?.readers ?? ([child.stdout, child.stderr] as Socket[]);
    const tree = { leader: child.pid, started: startOf(child.pid), mark };
    record?.(tree);
    return {
      tree,
      readers,
      exited: exitOf(child),
      abandon: () => [child, ...readers].forEach((handle) => handle.unref()),
    };
  } catch (error) {
    for (const reader of pipes?.readers ?? []) reader.destroy();
    return { error: startFault(invocation.file, error) };
  } finally {
    pipes?.closeWriters();
  }
}
