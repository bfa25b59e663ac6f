import { setTimeout as sleep } from 'node:timers/promises';
import type { getOctokit } from '@actions/github';
import { messageOf } from '../../model/problem.js';
import { valueAt } from '../../system/manifest/data.js';

const ATTEMPTS = 4;
const REQUEST_MS = 10_000;
const FIRST_BACKOFF_MS = 500;
/** What GitHub asks for when a rate limit names no time. */
const RATE_LIMIT_MS = 60_000;

export interface Credentials {
  readonly token: string;
  readonly apiUrl: string;
  readonly owner: string;
  readonly repo: string;
}

/** The parameters that every request takes. */
export interface Scope {
  readonly owner: string;
  readonly repo: string;
  readonly request: { readonly signal: AbortSignal };
}

export interface Api {
  readonly client: ReturnType<typeof getOctokit>;
  /** Repeats a request after a rate limit, a 5xx or silence, while there is time. */
  readonly call: <T>(request: (scope: Scope) => Promise<T>) => Promise<T>;
  /** For a write that must not happen twice: one that seemed to fail may have landed, so `find` looks before a repeat. */
  readonly write: <T>(
    request: (scope: Scope) => Promise<T>,
    find: (scope: Scope) => Promise<T | undefined>,
  ) => Promise<T>;
}

export function credentialsOf(token: string, env: NodeJS.ProcessEnv): Credentials | null {
  const [owner, repo] = (env.GITHUB_REPOSITORY ?? '').split('/');
  const apiUrl = env.GITHUB_API_URL?.replace(/\/$/, '');
  return token && apiUrl && owner && repo ? { token, apiUrl, owner, repo } : null;
}

function statusOf(error: unknown): number | null {
  const status = valueAt(error, 'response', 'status');
  return typeof status === 'number' ? status : null;
}

/** How long a rate limit asks us to wait; null for any other fault. A 403 can be either. */
function rateLimitWait(error: unknown): number | null {
  const status = statusOf(error);
  if (status !== 403 && status !== 429) return null;
  const header = (name: string): number => Number(valueAt(error, 'response', 'headers', name));
  if (header('retry-after') >= 0) return header('retry-after') * 1000;
  if (header('x-ratelimit-remaining') === 0)
    return Math.max(1000, header('x-ratelimit-reset') * 1000 - Date.now()) || RATE_LIMIT_MS;
  return status === 429 || /rate limit|abuse/i.test(messageOf(error)) ? RATE_LIMIT_MS : null;
}

function isTransient(error: unknown): boolean {
  return (statusOf(error) ?? 500) >= 500;
}

export function isForbidden(error: unknown): boolean {
  return statusOf(error) === 403 && rateLimitWait(error) === null;
}

export function faultText(error: unknown): string {
  const status = statusOf(error);
  if (status === null)
    return /abort|timeout/i.test(messageOf(error)) ? 'GitHub did not answer in time' : messageOf(error);
  if (rateLimitWait(error) !== null) return "GitHub's rate limit was reached";
  // A gateway's answer is a whole HTML page.
  return `GitHub answered ${status}${status < 500 ? ` (${messageOf(error)})` : ''}`;
}

/** All requests share `budgetMs`, and end when the run is cancelled. */
export async function connect(
  credentials: Credentials,
  limits: { budgetMs: number; cancel: AbortSignal },
): Promise<Api> {
  const { token, apiUrl, owner, repo } = credentials;
  const deadline = Date.now() + limits.budgetMs;
  const { getOctokit } = await import('@actions/github');

  async function attempt<T>(request: (scope: Scope) => Promise<T>): Promise<T> {
    limits.cancel.throwIfAborted();
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    const timer = setTimeout(abort, Math.max(0, Math.min(REQUEST_MS, deadline - Date.now())));
    limits.cancel.addEventListener('abort', abort);
    try {
      return await request({ owner, repo, request: { signal: controller.signal } });
    } finally {
      clearTimeout(timer);
      limits.cancel.removeEventListener('abort', abort);
    }
  }

  async function persist<T>(request: (scope: Scope, mayHaveLanded: boolean) => Promise<T>): Promise<T> {
    let mayHaveLanded = false;
    for (let tries = 1; ; tries++) {
      try {
        return await attempt((scope) => request(scope, mayHaveLanded));
      } catch (error) {
        const wait = isTransient(error) ? FIRST_BACKOFF_MS * 2 ** (tries - 1) : rateLimitWait(error);
        if (wait === null || tries === ATTEMPTS || Date.now() + wait >= deadline) throw error;
        mayHaveLanded ||= isTransient(error);
        await sleep(wait, undefined, { signal: limits.cancel });
      }
    }
  }

  const unlessTransient = (error: unknown): undefined => {
    if (isTransient(error) || rateLimitWait(error) !== null) throw error;
  };
  return {
    client: getOctokit(token, { baseUrl: apiUrl }),
    call: persist,
    write: (request, find) =>
      persist(
        async (scope, mayHaveLanded) =>
          (mayHaveLanded ? await find(scope).catch(unlessTransient) : undefined) ?? request(scope),
      ),
  };
}
