import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export interface RunningProcess {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  /** Grows with the time of its start, in the system's own unit: with the pid, it tells one process from all others. */
  readonly started: number;
  /** Whether its environment, as it was at its start, holds this text. */
  carries(mark: string): boolean;
}

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    // It has just ended, or is another user's.
    return '';
  }
}

function fromProc(pid: number): RunningProcess[] {
  const stat = readProc(pid, 'stat');
  // Fields as in proc(5), counted from after the name, which may itself hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  if (!stat || fields[0] === 'Z') return [];
  const carries = (mark: string): boolean => readProc(pid, 'environ').includes(mark);
  return [{ pid, parent: Number(fields[1]), group: Number(fields[2]), started: Number(fields[19]), carries }];
}

export function parsePs(listing: string): RunningProcess[] {
  const rows = listing.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm);
  return [...rows].map(([, pid, parent, group, start = '', rest = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    started: Date.parse(start),
    carries: (mark) => rest.includes(mark),
  }));
}

function fromPs(selection: readonly string[]): RunningProcess[] {
  const withEnvironment = process.platform === 'darwin' ? '-E' : '-e';
  const args = [...selection, withEnvironment, '-ww', '-o', 'pid=,ppid=,pgid=,stat=,lstart=,command='];
  const { stdout } = spawnSync('/bin/ps', args, {
    encoding: 'utf8',
    env: { LC_ALL: 'C' },
    maxBuffer: 2 ** 26,
  });
  return parsePs(stdout ?? '');
}

/** The processes of a POSIX system, without those that have ended and only wait to be collected. */
export function runningProcesses(): RunningProcess[] {
  if (process.platform !== 'linux') return fromPs(['-A']);
  return readdirSync('/proc').map(Number).filter(Number.isInteger).flatMap(fromProc);
}

export function startOf(pid: number): number | null {
  if (process.platform === 'win32') return null;
  const [found] = process.platform === 'linux' ? fromProc(pid) : fromPs(['-p', String(pid)]);
  return found?.started ?? null;
}
