import { posix } from 'node:path';
import { directoryOf, joinPath } from '../model/paths.js';
import { Problem } from '../model/problem.js';
import type { FileTree } from '../model/repo.js';
import { gitBytes } from '../system/git-sync.js';
import { MAX_FILE_BYTES } from '../system/files.js';
import { decodeText } from '../system/text.js';
import { ownFiles, ownPath } from './own-files.js';

interface Blob {
  readonly path: string;
  readonly id: string;
  /** NaN where a partial clone has yet to fetch it. */
  readonly size: number;
  readonly isLink: boolean;
}

const BATCH_BYTES = 4 * 1024 * 1024;
const MAX_COMPANION_BYTES = 128 * 1024;
const MAX_LINK_HOPS = 8;

function listBlobs(root: string, commit: string): Map<string, Blob> {
  const args = ['ls-tree', '-r', '-z', '--long', '--end-of-options', commit];
  const output = gitBytes(root, args, { env: { GIT_NO_LAZY_FETCH: '1' } });
  if (!output) {
    throw new Problem({
      cause: `The commit ${commit} cannot be read from this checkout.`,
      remedy: 'Fetch it first, for example with `fetch-depth: 0` on actions/checkout.',
      category: 'BLOCKED',
    });
  }
  const blobs = new Map<string, Blob>();
  for (const entry of output.toString().split('\0')) {
    const [, mode, id, size, path] = /^(\d+) blob (\w+) +(\S+)\t(.*)$/s.exec(entry) ?? [];
    if (id && path) blobs.set(path, { path, id, size: Number(size), isLink: mode === '120000' });
  }
  return blobs;
}

/** One process for all of them. Its output is `id type size\n`, the bytes and `\n`, or `id missing\n`. */
function readObjects(root: string, ids: readonly string[]): Map<string, Buffer> {
  const output = gitBytes(root, ['cat-file', '--batch'], { input: `${ids.join('\n')}\n` }) ?? Buffer.alloc(0);
  const objects = new Map<string, Buffer>();
  for (let start = 0; start < output.length;) {
    const body = output.indexOf('\n', start) + 1;
    const [id = '', , size] = output.toString('latin1', start, body - 1).split(' ');
    if (size !== undefined) objects.set(id, output.subarray(body, body + Number(size)));
    start = size === undefined ? body : body + Number(size) + 1;
  }
  return objects;
}

/** Whoever reads one file goes on to its namesakes, its neighbours and others of its kind, in that order. */
function likelyNext(wanted: Blob, unread: readonly Blob[]): Blob[] {
  const name = `/${posix.basename(wanted.path)}`;
  const ending = posix.extname(name) || name;
  const small = unread.filter(({ size }) => size <= MAX_COMPANION_BYTES);
  const candidates = new Set([
    ...small.filter(({ path, isLink }) => isLink || path.endsWith(name)),
    ...small.filter(({ path }) => directoryOf(path) === directoryOf(wanted.path)),
    ...small.filter(({ path }) => path.endsWith(ending)),
  ]);
  let bytes = 0;
  return [...candidates].filter(({ size }) => (bytes += size) <= BATCH_BYTES);
}

/** A commit as its git objects have it, without checking it out. */
export function scanCommit(root: string, commit: string): FileTree {
  const blobs = listBlobs(root, commit);
  const contents = new Map<string, Buffer | null>();

  function bytesOf(blob: Blob): Buffer | null {
    if (!contents.has(blob.id)) {
      const unread = [...blobs.values()].filter(({ id }) => !contents.has(id));
      const ids = [...new Set([blob, ...likelyNext(blob, unread)].map(({ id }) => id))];
      const objects = readObjects(root, ids);
      for (const id of ids) contents.set(id, objects.get(id) ?? null);
    }
    return contents.get(blob.id) ?? null;
  }

  function find(path: string, hops = 0): Blob | null {
    const blob = blobs.get(ownPath(path) ?? '');
    if (!blob?.isLink) return blob ?? null;
    const target = bytesOf(blob)?.toString();
    if (!target || target.startsWith('/') || hops === MAX_LINK_HOPS) return null;
    return find(joinPath(directoryOf(blob.path), target), hops + 1);
  }

  return {
    files: ownFiles(
      [...blobs.values()].filter((blob) => !blob.isLink || find(blob.path)).map(({ path }) => path),
    ),
    has: (path) => find(path) !== null,
    read(path) {
      const blob = find(path);
      const bytes = !blob || blob.size > MAX_FILE_BYTES ? null : bytesOf(blob);
      return bytes && decodeText(bytes);
    },
  };
}
