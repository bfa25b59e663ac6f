// Each run that starts commands leaves a marker in the checkout's git folder. Its first line identifies the process,
// and the others name its temporary folders.
import { appendFileSync, existsSync, renameSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, join } from 'node:path';
import { namesIn, readSmallFile } from './files.js';
import { removeIfPossible } from './folders.js';
import { startOf } from './process/table.js';

const MARKER = /^tiergate-run-(\d+)(\.waiting)?$/;

let own: string | undefined;

/** `started` tells the process from a later one with the same id, where the system says when it began. */
export function isAlive(pid: number, started: number | null): boolean {
  if (started !== null) return startOf(pid) === started;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The markers of other processes on this machine. */
function markersIn(
  gitFolder: string,
): { file: string; isLive: boolean; isWaiting: boolean; folders: string[] }[] {
  return namesIn(gitFolder).flatMap((name) => {
    const [, pid, waiting] = MARKER.exec(name) ?? [];
    if (!pid || Number(pid) === process.pid) return [];
    const file = join(gitFolder, name);
    const [identity = '', ...folders] = (readSmallFile(file) ?? '').split('\n');
    const [host, started] = identity.split(' ');
    const isLive = isAlive(Number(pid), started ? Number(started) : null);
    return host === hostname() ? { file, isLive, isWaiting: waiting !== undefined, folders } : [];
  });
}

/** Announces this run, and clears away what killed runs left. A git folder that cannot be written gets no marker. */
export function markRun(gitFolder: string): void {
  for (const { file, folders } of markersIn(gitFolder).filter(({ isLive }) => !isLive)) {
    for (const folder of folders) if (basename(folder).startsWith('tiergate-')) removeIfPossible(folder);
    removeIfPossible(file);
  }
  const file = join(gitFolder, `tiergate-run-${process.pid}`);
  try {
    writeFileSync(file, `${hostname()} ${startOf(process.pid) ?? ''}\n`);
  } catch {
    return;
  }
  if (own === undefined) process.once('exit', () => own && removeIfPossible(own));
  own = file;
}

/** If this process is killed, the next run in its checkout removes the folder. */
export function removeAfterKill(folder: string): void {
  if (own && existsSync(own)) appendFileSync(own, `${folder}\n`);
}

/** Those that only wait for their turn read no files meanwhile. */
export function hasOtherRun(gitFolder: string): boolean {
  return markersIn(gitFolder).some(({ isLive, isWaiting }) => isLive && !isWaiting);
}

export function setWaiting(isWaiting: boolean): void {
  if (!own || !existsSync(own)) return;
  const next = own.replace(/(\.waiting)?$/, isWaiting ? '.waiting' : '');
  renameSync(own, next);
  own = next;
}
