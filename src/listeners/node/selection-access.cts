// Notices what the code in this process reads, looks for and starts.
import { syncBuiltinESMExports } from 'module';
import { Server, Socket } from 'net';
import { resolve } from 'path';
import { fileURLToPath } from 'url';
import { quietly, watchMethod } from './patch.cjs';

// An import would give copies of these modules.
const childProcess = module.require('child_process') as typeof import('child_process');
const fs = module.require('fs') as typeof import('fs');

export type AccessKind = 'reads' | 'listings' | 'probes';

export interface Observer {
  access(kind: AccessKind, path: string): void;
  /** Completes "It …". */
  uncertain(what: string): void;
}

const KINDS: Record<AccessKind, readonly string[]> = {
  reads: ['readFile', 'open', 'createReadStream', 'copyFile', 'cp', 'openAsBlob', 'readlink'],
  listings: ['readdir', 'opendir'],
  probes: ['exists', 'access', 'stat', 'lstat', 'realpath'],
};

/** A proxy keeps the function's name, its length and properties such as `realpath.native`. */
export function beforeCalls(owner: object, name: string, before: (args: unknown[]) => void): void {
  const original: unknown = Reflect.get(owner, name);
  if (typeof original !== 'function') return;
  const { apply, construct } = Reflect;
  const watched = new Proxy(original, {
    apply: (target, self, args): unknown => (quietly(() => before(args)), apply(target, self, args)),
    construct: (target, args, made): object => (
      quietly(() => before(args)),
      construct(target, args, made) as object
    ),
  });
  Reflect.defineProperty(owner, name, { value: watched });
}

/** The file of the code that called into Node, or '' if Node itself did. */
export function caller(): string {
  const { prepareStackTrace, stackTraceLimit } = Error as {
    prepareStackTrace?: unknown;
    stackTraceLimit: number;
  };
  const holder: { stack?: NodeJS.CallSite[] } = {};
  Object.assign(Error, { prepareStackTrace: (_: Error, sites: unknown) => sites, stackTraceLimit: 24 });
  try {
    Error.captureStackTrace(holder);
    const files = (holder.stack ?? []).map((site) => site.getFileName() ?? 'node:');
    return files.find((file) => !/^node:|graceful-fs/.test(file) && !file.startsWith(__dirname)) ?? '';
  } finally {
    Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  }
}

function watchFiles(owner: object, observer: Observer): void {
  for (const [kind, names] of Object.entries(KINDS) as [AccessKind, string[]][])
    for (const name of names.flatMap((each) => [each, `${each}Sync`]))
      beforeCalls(owner, name, ([target, options]) => {
        if (typeof target === 'number' || (typeof options === 'string' && /^[wa]x?\+?$/.test(options)))
          return;
        const written = String(target);
        const path = written.startsWith('file:') ? fileURLToPath(written) : resolve(written);
        const isDeep = (options as { recursive?: boolean } | undefined)?.recursive;
        observer.access(isDeep ? 'reads' : kind, path);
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
  beforeCalls(Socket.prototype, 'connect', (args) => {
    const [target] = args.flat() as [string | number | { port?: string | number; path?: string }];
    const wanted = String(typeof target === 'object' ? (target.path ?? target.port) : target);
    const own = [...servers].map((server) => server.address());
    if (!own.some((address) => wanted === String(typeof address === 'object' ? address?.port : address)))
      observer.uncertain('connects to a server');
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
