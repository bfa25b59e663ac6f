import { spawn } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import type { HistoryScope, HistoryStore } from '../model/host.js';
import { firstLine } from '../model/plain-text.js';
import type { WorkflowEvent } from './event.js';
import { isOneOfSeveralCalls } from './job.js';

// `@actions/cache` cannot be cancelled, and prints its faults instead of throwing. So it runs in a process of its own.

/** Relative, since its text is part of an entry's version, and temporary folders differ between jobs. */
export const HISTORY_PATH = 'tiergate-history';

/** Begins the key of a run that could not read the history. Its entry serves only where no other does. */
export const PARTIAL = 'partial-';

/** For restoring and saving together. */
const BUDGET_MS = 9000;
const RESTORE_MS = 6000;
const COMPLAINT =
  /^(?:::(?:warning|error)::|\[warning\])?((?:Failed to|Cache (?:save|restore) (?:failed|skipped)|Cache (?:is|service)).*)/m;

interface Job {
  readonly env: NodeJS.ProcessEnv;
  readonly event: WorkflowEvent;
  /** Absolute: `dist/cache.js`. */
  readonly launcher: string;
}

interface Outcome {
  readonly fault: string | null;
  readonly timedOut: boolean;
}

function callCache(
  args: readonly string[],
  { env, launcher }: Job,
  { folder, limitMs }: { folder: string; limitMs: number },
): Promise<Outcome> {
  return new Promise((resolve) => {
    const child = spawn(process.execPath, [launcher, ...args], {
      cwd: folder,
      env: { ...env, GITHUB_WORKSPACE: folder, RUNNER_TEMP: folder },
      stdio: ['ignore', 'pipe', 'ignore'],
      timeout: Math.max(1, limitMs),
      killSignal: 'SIGKILL',
    });
    let printed = '';
    child.stdout.setEncoding('utf8').on('data', (text: string) => (printed += text));
    child.on('error', ({ message }) => resolve({ fault: message, timedOut: false }));
    child.on('close', (code) => {
      // The library blames another job for any refusal, but no other job has our key.
      const said = printed.includes('another job may be creating')
        ? 'the cache refused a new entry. It may be read-only, or over its limit of 200 entries a minute'
        : (COMPLAINT.exec(printed)?.[1] ?? (code === 0 ? null : 'the cache refused it'));
      resolve({
        fault: child.killed
          ? 'the cache did not answer in time'
          : said && firstLine(said).replace(/\?\S*|\.$/g, ''),
        timedOut: child.killed,
      });
    });
  });
}

function prefixOf({ directory, name, isSpread }: HistoryScope, env: NodeJS.ProcessEnv): string {
  const scope = [
    env.GITHUB_WORKFLOW,
    isSpread ? null : name,
    relative(env.GITHUB_WORKSPACE ?? '.', directory),
  ];
  return `tiergate-history-${createHash('sha256').update(JSON.stringify(scope)).digest('hex').slice(0, 16)}-`;
}

/** An entry cannot be replaced, so each run saves under a new key, and a later one restores by prefix. */
export function historyCache(job: Job): HistoryStore {
  const { env, event } = job;
  return {
    async open(scope) {
      const folder = mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), 'tiergate-cache-'));
      const history = { folder: join(folder, HISTORY_PATH), save: () => Promise.resolve(null) };
      if (!(env.ACTIONS_CACHE_SERVICE_V2 ? env.ACTIONS_RESULTS_URL : env.ACTIONS_CACHE_URL))
        return {
          ...history,
          fault:
            'This job has no Actions cache, so no history is kept. Set TIERGATE_HISTORY to a folder that is kept between runs, or set `history: false`.',
        };
      if (isOneOfSeveralCalls(scope.name, env))
        return {
          ...history,
          fault:
            'This workflow is called several times, and Tiergate cannot tell the calls apart, so no history is kept. Give each call its own `name` input.',
        };
      const prefix = prefixOf(scope, env);
      const started = Date.now();
      // The base's entry has the baseline, and the newest has this pull request's earlier runs.
      const prefixes = [
        ...(event.change ? [`${prefix}${scope.mergeBase ?? event.change.baseSha}-`] : []),
        prefix,
      ];
      const { fault, timedOut } = await callCache(['restore', ...prefixes], job, {
        folder,
        limitMs: RESTORE_MS,
      });
      const limitMs = BUDGET_MS - (Date.now() - started);
      return {
        ...history,
        fault: fault && `The history could not be read: ${fault}.`,
        async save() {
          // An entry of a merge queue is out of reach afterwards: https://github.com/actions/cache/issues/1798
          if (event.change?.event === 'merge-queue') return null;
          const key = `${timedOut ? PARTIAL : ''}${prefix}${env.GITHUB_SHA}-${randomUUID()}`;
          const saved = await callCache(['save', key], job, {
            folder,
            limitMs,
          });
          return saved.fault && `Tiergate could not save this run to the history: ${saved.fault}.`;
        },
      };
    },
  };
}
