import { spawnSync } from 'node:child_process';
import { win32 } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { variable, type Environment } from '../environment.js';
import { runningProcesses, startOf, type RunningProcess } from './table.js';

/** Holds the marks of the commands that a process descends from: more than one if Tiergate runs under itself. */
export const MARKS = 'TIERGATE_PROCESS_MARKS';

const POLL_MS = 40;
const AFTER_KILL_MS = 500;

/** A command and all that it started, as plain data from which another process can end them. */
export interface ProcessTree {
  /** The command's pid, which is also its group's id. Null while it is being started. */
  readonly leader: number | null;
  readonly started: number | null;
  readonly mark: string;
}

export type StartedTree = ProcessTree & { readonly leader: number };

export interface Ending {
  /** True when patience has run out: what has not heeded SIGTERM by then is killed. */
  readonly isOverdue: (waitedMs: number) => boolean;
  /**
   * `group`: only the command's process group, which spares daemons that left it on purpose.
   * `tree`: also every other descendant.
   * `proven`: like `tree`, but for an old record, whose group id alone proves nothing any more.
   */
  readonly reach: 'group' | 'tree' | 'proven';
}

/** Those of `table` that belong to the tree. `known` are members from an earlier look, perhaps orphaned since. */
export function membersOf(
  tree: ProcessTree,
  table: readonly RunningProcess[],
  { reach, known }: { reach: Ending['reach']; known: readonly RunningProcess[] },
): RunningProcess[] {
  const leader = table.find(({ pid }) => pid === tree.leader);
  const isMarkedMember = (one: RunningProcess): boolean =>
    one.group === tree.leader && one.carries(tree.mark);
  const ownsGroup = leader
    ? leader.started === tree.started
    : reach !== 'proven' || table.some(isMarkedMember);
  const inGroup = (one: RunningProcess): boolean => ownsGroup && one.group === tree.leader;
  if (reach === 'group') return table.filter(inGroup);
  const younger = table.filter(({ pid, started }) => pid !== process.pid && started >= (tree.started ?? 0));
  const wasKnown = (one: RunningProcess): boolean =>
    known.some(({ pid, started }) => pid === one.pid && started === one.started);
  const members = new Set(younger.filter((one) => inGroup(one) || wasKnown(one) || one.carries(tree.mark)));
  // A set's iteration reaches what is added on the way.
  for (const { pid } of members) {
    for (const other of younger) if (other.parent === pid || other.group === pid) members.add(other);
  }
  return [...members];
}

/** False if there is no such process or group, or it is not ours to signal. */
function send(target: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(target, signal);
  } catch {
    return false;
  }
}

/** SIGTERM, then SIGKILL. On Windows nothing can be found once the leader has gone: see `taskkillCommand`. */
export async function endTree(tree: ProcessTree, { isOverdue, reach }: Ending): Promise<void> {
  const isGroupEmpty = tree.leader === null || !send(-tree.leader, 0);
  if (process.platform === 'win32' || (reach === 'group' && isGroupEmpty)) return;
  let members: RunningProcess[] = [];
  const signalUntil = async (signal: NodeJS.Signals, givesUp: Ending['isOverdue']): Promise<void> => {
    const elapsedMs = startStopwatch();
    let isFirstLook = true;
    do {
      members = membersOf(tree, runningProcesses(), { reach, known: members });
      if (members.length === 0) return;
      // Any other group may be a stranger's, such as that of a daemon which has started a worker for us.
      const targets = new Set(members.map(({ pid, group }) => (group === tree.leader ? -group : pid)));
      // What a SIGTERM handler starts in order to clean up is left to finish.
      if (isFirstLook || signal === 'SIGKILL') for (const target of targets) send(target, signal);
      isFirstLook = false;
      await sleep(POLL_MS);
    } while (!givesUp(elapsedMs()));
  };
  await signalUntil('SIGTERM', isOverdue);
  if (members.length > 0) await signalUntil('SIGKILL', (waitedMs) => waitedMs > AFTER_KILL_MS);
}

/** Windows has no process groups and no polite signal, but can end a tree whose leader still runs. */
export function taskkillCommand(leader: number, env: Environment): [string, string[]] {
  const system = variable(env, 'SystemRoot', 'win32') ?? 'C:\\Windows';
  return [win32.join(system, 'System32', 'taskkill.exe'), ['/pid', String(leader), '/T', '/F']];
}

/** Ends a command that is still running, with all that it started. */
export async function interruptTree(tree: StartedTree, isOverdue: Ending['isOverdue']): Promise<void> {
  if (process.platform === 'win32') {
    const { status } = spawnSync(...taskkillCommand(tree.leader, process.env), { windowsHide: true });
    // taskkill may be missing, or refuse.
    if (status !== 0) send(tree.leader, 'SIGKILL');
    return;
  }
  await endTree(tree, { isOverdue, reach: 'tree' });
  // Where processes cannot be listed, the group is still known.
  send(-tree.leader, 'SIGKILL');
}

/** Asks one process to end, and kills it if it has not within the time. */
export async function endProcess(pid: number, started: number, patienceMs: number): Promise<void> {
  if (startOf(pid) !== started) return;
  send(pid, 'SIGTERM');
  const elapsedMs = startStopwatch();
  while (startOf(pid) === started) {
    if (elapsedMs() > patienceMs && (!send(pid, 'SIGKILL') || elapsedMs() > patienceMs + AFTER_KILL_MS))
      return;
    await sleep(POLL_MS);
  }
}

/** Call the result for the milliseconds since. Not `performance`, which takes a dozen modules to load. */
export function startStopwatch(): () => number {
  const began = process.uptime();
  return () => (process.uptime() - began) * 1000;
}
