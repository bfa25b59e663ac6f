import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  EXIT_RECORD,
  INSIDE_RUNNER,
  SPARE_REPORT,
  type Attachment,
  type Listener,
} from '../catalog/listener.js';
import { LISTENERS } from '../catalog/listeners.js';
import type { ProcessResult } from '../model/execution.js';

/** One run of a step's command, with the files that its listeners wrote, oldest first. */
export interface Listened {
  readonly process: ProcessResult;
  readonly files: readonly { readonly runner: string; readonly path: string }[];
  /** Runners that left an empty file: they began, and have only their console to read. */
  readonly silent: readonly string[];
  /** Reports for the case that the console of such a runner tells nothing. */
  readonly spares: Listened['files'];
  /** One for each runner process, with how it ended. */
  readonly exitRecords: Listened['files'];
}

/** Other files, such as a coverage profile, bear no runner's name. */
export function runnerProcesses({ files }: Listened): number {
  return files.filter(({ runner }) => LISTENERS.some(({ runners }) => runners.includes(runner))).length;
}

export function listenerFilesIn(folder: string): Omit<Listened, 'process'> {
  mkdirSync(folder, { recursive: true });
  const found = readdirSync(folder)
    .map((name) => ({
      runner: name.split('.', 1)[0] ?? '',
      path: join(folder, name),
      stat: statSync(join(folder, name)),
    }))
    .filter(({ stat }) => stat.isFile())
    .sort((a, b) => a.stat.mtimeMs - b.stat.mtimeMs);
  const exitRecords = found.filter(({ path }) => path.endsWith(EXIT_RECORD));
  const all = found.filter(({ path }) => !path.endsWith(EXIT_RECORD));
  const silent = all.filter(({ stat }) => stat.size === 0).map(({ runner }) => runner);
  const written = all.filter(({ stat }) => stat.size > 0);
  const spares = written.filter(({ path }) => path.endsWith(SPARE_REPORT));
  return { files: written.filter((file) => !spares.includes(file)), silent, spares, exitRecords };
}

/** Gives the variables that switch the listeners on. They write their results into `results`. */
export function attachListeners(
  listeners: readonly Pick<Listener, 'attach'>[],
  attachment: Attachment,
): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = { [INSIDE_RUNNER]: undefined };
  mkdirSync(attachment.results, { recursive: true });
  for (const [index, listener] of listeners.entries()) {
    const scratch = join(attachment.scratch, String(index));
    mkdirSync(scratch);
    Object.assign(env, listener.attach({ ...attachment, scratch, env: { ...attachment.env, ...env } }));
  }
  return env;
}
