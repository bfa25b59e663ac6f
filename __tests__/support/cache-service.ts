import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { afterAll } from '@jest/globals';

export type CacheFault = 'none' | 'silent' | 'broken' | 'read-only' | 'damaged' | 'rate-limited';

const servers: ReturnType<typeof createServer>[] = [];
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

const MAIN = 'refs/heads/main';

/**
 * The Actions cache in its second protocol, on loopback. As on GitHub, an entry belongs to the ref that saved it. A run
 * tries all of its keys on its own ref, and only then on main. `env` is for a run on main, and `envOn` for another ref.
 */
export async function cacheService() {
  const state = {
    fault: 'none' as CacheFault,
    entries: [] as { key: string; version: string; ref: string; data?: Buffer }[],
  };
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    if (state.fault === 'silent') return;
    const [, call, blob] = /^\/twirp\/.*\/(\w+)$|^\/account\/container\/(\d+)/.exec(request.url) ?? [];
    const answer = (json: object, status = 200) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json));
    const urlOf = (index: number) => `${origin}/account/container/${index}?sig=signed-secret`;
    if (state.fault === 'broken') return answer({ code: 'invalid_argument', msg: 'out of order' }, 400);
    if (blob) {
      const entry = state.entries[Number(blob)];
      if (request.method === 'PUT') entry.data = body;
      const data = state.fault === 'damaged' ? Buffer.from('not an archive') : entry.data;
      return request.method === 'PUT' ? response.writeHead(201).end() : response.end(data);
    }
    const { key, version, restore_keys: prefixes = [] } = JSON.parse(body.toString());
    const ref = /refs\/.*/.exec(request.headers.authorization)[0];
    if (call === 'FinalizeCacheEntryUpload') return answer({ ok: true, entry_id: '1' });
    if (call === 'CreateCacheEntry') {
      if (state.fault === 'read-only') return answer({ code: 'permission_denied', msg: 'read only' }, 403);
      if (state.fault === 'rate-limited')
        return answer({ code: 'resource_exhausted', msg: 'slow down' }, 429);
      return answer({ ok: true, signed_upload_url: urlOf(state.entries.push({ key, version, ref }) - 1) });
    }
    const newest = (scope: string, prefix: string) =>
      state.entries.findLastIndex(
        (entry) => entry.ref === scope && entry.version === version && entry.key.startsWith(prefix),
      );
    const found =
      [ref, MAIN]
        .flatMap((scope) => [key, ...prefixes].map((prefix) => newest(scope, prefix)))
        .find((index) => index >= 0) ?? -1;
    answer(
      found < 0
        ? { ok: false }
        : { ok: true, signed_download_url: urlOf(found), matched_key: state.entries[found].key },
    );
  });
  servers.push(server);
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const envOn = (ref: string) => ({
    TIERGATE_HISTORY: undefined,
    // The library takes any other host for GitHub Enterprise Server, which has only the first protocol.
    GITHUB_SERVER_URL: 'http://github.localhost',
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ACTIONS_RESULTS_URL: `${origin}/`,
    ACTIONS_RUNTIME_TOKEN: `dummy-runtime-token-${ref}`,
  });
  return Object.assign(state, { env: envOn(MAIN), envOn });
}
