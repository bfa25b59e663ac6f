// Sorts what a process uses by the test file that it is running. The rest counts for every file.
import { extname, sep } from 'path';
import { fileURLToPath } from 'url';
import { caller } from './calls.cjs';
import { quietly } from './patch.cjs';
import { watchAccess, type AccessKind } from './selection-access.cjs';
import { writeEvent, type Place } from './selection.cjs';

const SOURCE = /\.[cm]?[jt]sx?$/;
/** A plugin may load one with a compiler of its own, which leaves no module behind. */
const CONFIG = /\.config\.\w+$/;
const TYPES = /\.d\.[cm]?ts$/;
const RUNNER =
  /node_modules[\\/](@jest|jest-[\w-]+|@vitest|vitest|vite-node|(@cspotcode.)?source-map-support)[\\/]/;
/**
 * These read a component or a JSON file to serve it to a worker, which reports it as a module:
 * https://github.com/vitejs/vite/blob/v7.0.0/packages/vite/src/node/server/transformRequest.ts
 * https://github.com/vitejs/vite-plugin-vue/blob/main/packages/plugin-vue/src/utils/descriptorCache.ts
 */
const SERVES_MODULE = /vite[\\/]dist.* loadAndTransform$|plugin-vue[\\/]dist.* getDescriptor$/;
/** A folder such as `.vite` or `.prisma` holds generated code, and is no package. */
const PACKAGE = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/.@][^\\/]*(?=[\\/])/;

type Loaded = { readonly kind: 'modules' | 'packages'; readonly path: string } | null;

function findInput(name: string): Loaded {
  const path = pathOfModule(name);
  if (!path || path.startsWith(__dirname)) return null;
  const folder = PACKAGE.exec(path)?.[0];
  return folder ? { kind: 'packages', path: `${folder}${sep}package.json` } : { kind: 'modules', path };
}

/** Each test file loads thousands of the same modules. */
const inputs = new Map<string, Loaded>();

function inputOf(name: string): Loaded {
  let input = inputs.get(name);
  if (input === undefined) inputs.set(name, (input = findInput(name)));
  return input;
}

export class Uses {
  readonly paths = {
    modules: new Set<string>(),
    packages: new Set<string>(),
    reads: new Set<string>(),
    listings: new Set<string>(),
    probes: new Set<string>(),
  };
  /** The runner reads a source file to load it, or to compare it as a snapshot. */
  readonly readByRunner = new Set<string>();
  uncertain: string | undefined;

  /** Takes a path, a URL or the id of a Vite module. */
  loaded(name: string): void {
    const input = inputOf(name);
    if (input) this.paths[input.kind].add(input.path);
  }

  write(place: Place, more: object): void {
    for (const path of this.readByRunner) if (!this.paths.modules.has(path)) this.paths.reads.add(path);
    const lists = Object.entries(this.paths).map(([kind, paths]) => [kind, [...paths]] as const);
    writeEvent(place, { ...Object.fromEntries(lists), uncertain: this.uncertain, ...more });
  }
}

export function pathOfModule(name: string): string | undefined {
  if (name.startsWith('file:')) return quietly(() => fileURLToPath(name));
  return /^(\/|[a-z]:[\\/])/i.test(name) ? name.replace(/\?.*/, '').replace(/\//g, sep) : undefined;
}

export function isInstalled(path: string): boolean {
  return inputOf(path)?.kind === 'packages';
}

export class Watcher {
  readonly shared = new Uses();
  /** A test file's, or `shared` during a global set-up. Null while only the runner is at work. */
  current: Uses | null = null;
  private sharedSize = 0;

  constructor(private readonly root: string) {
    watchAccess({
      access: (kind, path) => this.access(kind, path),
      uncertain: (what) => this.current && (this.current.uncertain ??= what),
    });
  }

  private access(access: AccessKind, path: string): void {
    const { current } = this;
    const uses = current ?? this.shared;
    if (path.includes('node_modules')) {
      // A type checker reads these once, for all the files of its process.
      if (access === 'reads' && isInstalled(path)) (TYPES.test(path) ? this.shared : uses).loaded(path);
      return;
    }
    const kind = access === 'stats' ? 'probes' : access;
    if (!`${path}${sep}`.startsWith(this.root + sep) || (access !== 'stats' && uses.paths[kind].has(path)))
      return;
    const [isSource, isManifest] = [SOURCE.test(path) && !CONFIG.test(path), path.endsWith('package.json')];
    const { file: from, name } = caller();
    if (from && !isInstalled(from)) {
      uses.paths[access === 'stats' && extname(path) ? 'reads' : kind].add(path);
      return;
    }
    // A runner lists every folder to find the tests, and reads the sources to transform them.
    if (!current && (kind !== 'reads' || isSource || isManifest || SERVES_MODULE.test(`${from} ${name}`)))
      return;
    const isForTest = current !== null && !isSource && (!isManifest || from.includes('jest-runtime'));
    if (isForTest || !RUNNER.test(from)) uses.paths[kind].add(path);
    else if (isSource && kind === 'reads') current?.readByRunner.add(path);
  }

  /** Only if it has grown, since a worker does this after each of its files. */
  writeShared(place: Place): void {
    const size = Object.values(this.shared.paths).reduce((sum, paths) => sum + paths.size, 0);
    if (size !== this.sharedSize) this.shared.write(place, {});
    this.sharedSize = size;
  }

  /** A module that Node itself loaded is loaded once, and serves every later file. */
  addRequired(uses = this.shared): void {
    for (const path of Object.keys(require.cache)) uses.loaded(path);
  }
}

let watcher: Watcher | undefined;

/** A process has one. */
export function watcherOf(root: string): Watcher {
  return (watcher ??= new Watcher(root));
}
