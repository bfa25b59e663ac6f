import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ACCOUNT, INSIDE_RUNNER, SPARE_REPORT, type Listener } from '../catalog/listener.js';
import { LISTENERS } from '../catalog/listeners.js';
import type { ProcessResult } from '../model/execution.js';
import type { Host } from '../model/host.js';
import { runsTests, type Step } from '../model/plan.js';
import { temporaryFolder } from '../record/output-directory.js';
import { removeIfPossible } from '../system/folders.js';
import type { Executor } from './executor.js';

export function listenersFor(step: Step): readonly Listener[] {
  if (!runsTests(step) || !step.options.listen) return [];
  const { tools, understood } = step.profile;
  return LISTENERS.filter(
    (listener) => listener.hears.some((id) => tools.includes(id)) || !(understood || listener.onlyWhenKnown),
  );
}

/** Whether a listener can make this runner run a part of its tests. */
export function canNarrow(step: Step, runner: string): boolean {
  return listenersFor(step).some((listener) => listener.narrows.includes(runner));
}

/** One run of a step's command, with the files that its listeners wrote, oldest first. */
export interface Listened {
  readonly process: ProcessResult;
  readonly files: readonly { readonly runner: string; readonly path: string }[];
  /** Runners that left an empty file: they began, and have only their console to read. */
  readonly silent: readonly string[];
  /** Reports for the case that the console of such a runner tells nothing. */
  readonly spares: Listened['files'];
  /** One for each runner process, with how it ended. */
  readonly accounts: Listened['files'];
}

/** Other files, such as a coverage profile, bear no runner's name. */
export function runnerProcesses({ files }: Listened): number {
  return files.filter(({ runner }) => LISTENERS.some(({ hears }) => hears.includes(runner))).length;
}

function filesIn(folder: string): Omit<Listened, 'process'> {
  mkdirSync(folder, { recursive: true });
  const found = readdirSync(folder)
    .map((name) => ({
      runner: name.split('.', 1)[0] ?? '',
      path: join(folder, name),
      stat: statSync(join(folder, name)),
    }))
    .filter(({ stat }) => stat.isFile())
    .sort((a, b) => a.stat.mtimeMs - b.stat.mtimeMs);
  const accounts = found.filter(({ path }) => path.endsWith(ACCOUNT));
  const all = found.filter(({ path }) => !path.endsWith(ACCOUNT));
  const silent = all.filter(({ stat }) => stat.size === 0).map(({ runner }) => runner);
  const written = all.filter(({ stat }) => stat.size > 0);
  const spares = written.filter(({ path }) => path.endsWith(SPARE_REPORT));
  return { files: written.filter((file) => !spares.includes(file)), silent, spares, accounts };
}

interface Launch {
  readonly step: Step;
  readonly executor: Executor;
  readonly host: Host;
  /** Run only the tests with these selectors. */
  readonly only?: readonly string[];
  /** Absolute: run only these test files, where a listener can see to that. */
  readonly files?: readonly string[];
  /** Attached like a listener, to narrow a mutation tool. */
  readonly scope?: Listener['attach'];
}

/** The listeners' files are not redacted, so they last only as long as `read` takes. */
export async function launchListening<Heard>(
  { step, executor, host, only, files, scope }: Launch,
  read: (listened: Listened) => Promise<Heard>,
): Promise<Heard> {
  const folder = temporaryFolder(host, 'listeners');
  try {
    const results = join(folder, 'results');
    mkdirSync(results);
    const env: NodeJS.ProcessEnv = { [INSIDE_RUNNER]: undefined };
    for (const [index, listener] of [
      ...listenersFor(step),
      ...(scope ? [{ attach: scope }] : []),
    ].entries()) {
      const scratch = join(folder, String(index));
      mkdirSync(scratch);
      const { directory } = executor;
      const attachment = {
        assets: host.listeners,
        scratch,
        results,
        directory,
        shard: step.shard,
        only: only ?? step.narrowed?.only ?? null,
        files,
      };
      Object.assign(env, listener.attach({ ...attachment, env: { ...executor.env, ...env } }));
    }
    const process = await executor.run('run', step.command, { cancel: host.cancel, extraEnv: env });
    return await read({ process, ...filesIn(results) });
  } finally {
    removeIfPossible(folder);
  }
}
