import type { IncomingMessage } from 'node:http';
import type { getOctokit } from '@actions/github';

export type Client = Pick<ReturnType<typeof getOctokit>, 'request' | 'graphql'>;

interface Outgoing {
  readonly method: string;
  readonly headers: Record<string, string>;
  readonly body?: string;
  readonly signal?: AbortSignal;
}

/** As much of a `Response` as Octokit reads. */
type Answer = Pick<Response, 'url' | 'status' | 'text'> & {
  readonly headers: Iterable<[string, string]> & { get(name: string): string | null | undefined };
  arrayBuffer(): Promise<ArrayBufferLike>;
};

const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'];

async function plainFetch(url: string, outgoing: Outgoing): Promise<Answer> {
  const { request } = await (url.startsWith('https:') ? import('node:https') : import('node:http'));
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, outgoing, resolve).on('error', reject).end(outgoing.body);
  });
  const bytes = Buffer.concat((await response.toArray()) as Buffer[]);
  // A redirect is rare, and `fetch` knows which ones may carry the token.
  if (response.headers.location && response.statusCode?.toString().startsWith('3'))
    return fetch(url, outgoing);
  return {
    url,
    status: response.statusCode ?? 500,
    headers: new Map(Object.entries(response.headers).map(([name, value]) => [name, String(value)])),
    text: () => Promise.resolve(bytes.toString()),
    arrayBuffer: () => Promise.resolve(new Uint8Array(bytes).buffer),
  };
}

/**
 * `@actions/github` is Octokit on undici, which it needs for proxies. Loading undici and compiling its parser cost more
 * than all the rest of a short run, so without a proxy the same Octokit goes over `node:https`.
 */
export async function createClient(token: string, baseUrl: string): Promise<Client> {
  if (PROXY_VARIABLES.some((name) => process.env[name]))
    return (await import('@actions/github')).getOctokit(token, { baseUrl });
  const { Octokit } = await import('@octokit/core');
  return new Octokit({ auth: token, baseUrl, request: { fetch: plainFetch } });
}
