import { spawnSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removeIfPossible } from '../folders.js';

interface OutputPipes {
  /** For the child's stdout and stderr. */
  readonly writers: readonly number[];
  readonly readers: readonly Socket[];
  /** Once the child has its own copies; otherwise the readers would never see an end. */
  closeWriters(): void;
}

/**
 * Node's own "pipes" are sockets, and Linux cannot reopen a socket: `echo x > /dev/stderr` would fail,
 * though it works in a `run:` step. Null where that is no problem, or real pipes cannot be had.
 */
export function realPipes(outlivesUs: boolean): OutputPipes | null {
  if (process.platform !== 'linux') return null;
  const folder = mkdtempSync(join(tmpdir(), 'tiergate-pipes-'));
  try {
    const paths = ['stdout', 'stderr'].map((name) => join(folder, name));
    if (spawnSync('mkfifo', paths, { env: { PATH: '/usr/bin:/bin' }, stdio: 'ignore' }).status !== 0)
      return null;
    const readers = paths.map(
      (path) =>
        new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false }),
    );
    // A writer that may also read gets no SIGPIPE when we have gone.
    const writers = paths.map((path) => openSync(path, outlivesUs ? constants.O_RDWR : constants.O_WRONLY));
    return { readers, writers, closeWriters: () => writers.forEach((writer) => closeSync(writer)) };
  } finally {
    removeIfPossible(folder);
  }
}
