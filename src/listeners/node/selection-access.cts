// Notices what the code in this process reads, looks for and starts.
import { syncBuiltinESMExports } from 'module';
import { Server, Socket } from 'net';
import { resolve } from 'path';
import { fileURLToPath } from 'url';
import { beforeCalls } from './calls.cjs';
import { watchMethod } from './patch.cjs';

// An import would give copies of these modules.
const childProcess = module.require('child_process') as typeof import('child_process');
const fs = module.require('fs') as typeof import('fs');

/** `stats` also tell the size of a file. */
export type AccessKind = 'reads' | 'listings' | 'probes' | 'stats';

export interface Observer {
  access(kind: AccessKind, path: string): void;
  /** Completes "It …". */
  uncertain(what: string): void;
}

const KINDS: Record<AccessKind, readonly string[]> = {
  reads: [
    'readFile',
    'open',
    'createReadStream',
    'copyFile',
    'cp',
    'openAsBlob',
    'readlink',
    'link',
    'symlink',
  ],
  listings: ['readdir', 'opendir'],
  probes: ['exists', 'access', 'realpath'],
  stats: ['stat', 'lstat'],
};

/** Each test file loads thousands of the same modules. */
const resolved = new Map<string, string>();

function absolute(written: string): string {
  const path =
    resolved.get(written) ?? (written.startsWith('file:') ? fileURLToPath(written) : resolve(written));
  if (path === written) resolved.set(written, path);
  return path;
}

function watchFiles(owner: object, observer: Observer): void {
  for (const [kind, names] of Object.entries(KINDS) as [AccessKind, string[]][])
    for (const name of names.flatMap((each) => [each, `${each}Sync`]))
      beforeCalls(owner, name, ([target, options]) => {
        if (typeof target === 'number' || (typeof options === 'string' && /^[wa]x?\+?$/.test(options)))
          return;
        const written = String(target);
        const isDeep = (options as { recursive?: boolean } | undefined)?.recursive;
        const isProbe = kind === 'probes' || kind === 'stats';
        // Resolving imports makes most of the calls. A package counts only once it is read.
        if (isProbe && written.includes('node_modules') && !written.includes('..')) return;
        observer.access(isDeep ? 'reads' : kind, absolute(written));
      });
  for (const name of ['glob', 'globSync'])
    beforeCalls(owner, name, () => observer.uncertain('searches for files'));
}

/** A server of this process runs code that is recorded. Any other may run code that is not. */
function watchConnections(observer: Observer): void {
  const servers = new Set<Server>();
  watchMethod(Server.prototype, 'listen', {
    before: (server) => servers.add(server.once('close', () => servers.delete(server))),
  });
  const connected = (): void => observer.uncertain('connects to a server');
  watchMethod(Socket.prototype, 'connect', {
    after(socket, _, args: unknown[]) {
      const [target] = args.flat() as [string | number | { port?: string | number; path?: string }];
      const wanted = String(typeof target === 'object' ? (target.path ?? target.port) : target);
      const own = [...servers].map((server) => server.address());
      if (own.some((address) => wanted === String(typeof address === 'object' ? address?.port : address)))
        return;
      connected();
      // `fetch` keeps a connection alive for the next test file.
      beforeCalls(socket, 'write', connected);
    },
  });
}

export function watchAccess(observer: Observer): void {
  // graceful-fs copies the functions of fs as it loads.
  const copies = Object.values(require.cache).filter((each) => each?.id.endsWith('graceful-fs.js'));
  for (const owner of [fs, fs.promises, ...copies.map((each) => each?.exports as object)])
    watchFiles(owner, observer);
  const started = (): void => observer.uncertain('starts a process');
  for (const name of ['spawnSync', 'execSync', 'execFileSync']) beforeCalls(childProcess, name, started);
  beforeCalls(childProcess.ChildProcess.prototype, 'spawn', started);
  process.on('worker', () => observer.uncertain('starts a thread'));
  watchConnections(observer);
  syncBuiltinESMExports();
}
