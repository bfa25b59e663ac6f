import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Host } from '../model/host.js';
import { messageOf, UsageProblem } from '../model/problem.js';
import { hasNoSpace, isDiskFull } from '../system/folders.js';
import { removeAfterKill } from '../system/run-marker.js';

/** `20261225T051400Z`. */
export function utcStamp(time: Date): string {
  return time.toISOString().replace(/[-:]|\.\d+/g, '');
}

/** A new folder outside the checkout, whose name begins with `prefix`. */
export function temporaryFolder({ env }: Host, prefix: string): string {
  const parent = env.RUNNER_TEMP || tmpdir();
  mkdirSync(parent, { recursive: true });
  return mkdtempSync(join(parent, `tiergate-${prefix}-`));
}

/** A temporary folder that only this process needs. */
export function workFolder(host: Host, prefix: string): string {
  const folder = temporaryFolder(host, prefix);
  removeAfterKill(folder);
  return folder;
}

/** A new folder on a disk that has room, if there is one. `/dev/shm` is Linux's folder in memory. */
export function spareFolder({ env }: Host, start: Date): string {
  const parents = [env.RUNNER_TEMP, tmpdir(), '/dev/shm', homedir()];
  const parent = parents.find((folder) => folder && existsSync(folder) && !hasNoSpace(folder));
  return mkdtempSync(join(parent ?? tmpdir(), `tiergate-${utcStamp(start)}-`));
}

/** Where the given folder cannot be written, a temporary one takes the record that says so. */
export function openOutputDirectory(
  given: string | null,
  host: Host,
  start: Date,
): { path: string; problem?: UsageProblem } {
  if (given === null) {
    const isFull = hasNoSpace(host.env.RUNNER_TEMP || tmpdir());
    return { path: isFull ? spareFolder(host, start) : temporaryFolder(host, utcStamp(start)) };
  }
  const path = resolve(host.directory, given);
  try {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
    return { path };
  } catch (error) {
    const why = isDiskFull(error) ? 'its disk is full' : messageOf(error);
    const cause = `output-directory ${given} cannot be written (${why}).`;
    return {
      ...openOutputDirectory(null, host, start),
      problem: new UsageProblem(cause, 'Name another folder.'),
    };
  }
}

const LONGEST = 100;

/** An id as a name that every file system and the artifact store accept, and that other ids do not share. */
export function fileNameFor(id: string): string {
  const readable = id.replaceAll('/', '--').replaceAll(':', '-');
  const safe = readable.replace(/[^\w.@-]+|^\.|\.$/g, '_').slice(0, LONGEST);
  return safe === readable ? safe : `${safe}-${createHash('sha256').update(id).digest('hex').slice(0, 8)}`;
}
