import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  ownFiles,
  ownPath
} from "./chunk-32GZG24H.js";
import {
  MAX_FILE_BYTES,
  directoryOf,
  joinPath
} from "./chunk-3MA5HHRG.js";
import {
  decodeText
} from "./chunk-RGBFYQ54.js";
import {
  gitBytes
} from "./chunk-RKJNNV37.js";
import {
  Problem
} from "./chunk-DYBNH22Y.js";

// src/scan/commit.ts
import { posix } from "node:path";
var BATCH_BYTES = 4 * 1024 * 1024;
var MAX_COMPANION_BYTES = 128 * 1024;
var MAX_LINK_HOPS = 8;
function listBlobs(root, commit) {
  const args = ["ls-tree", "-r", "-z", "--long", "--end-of-options", commit];
  const output = gitBytes(root, args, { env: { GIT_NO_LAZY_FETCH: "1" } });
  if (!output) {
    throw new Problem({
      cause: `The commit ${commit} cannot be read from this checkout.`,
      remedy: "Fetch it first, for example with `fetch-depth: 0` on actions/checkout.",
      category: "BLOCKED"
    });
  }
  const blobs = /* @__PURE__ */ new Map();
  for (const entry of output.toString().split("\0")) {
    const [, mode, id, size, path] = /^(\d+) blob (\w+) +(\S+)\t(.*)$/s.exec(entry) ?? [];
    if (id && path) blobs.set(path, { path, id, size: Number(size), isLink: mode === "120000" });
  }
  return blobs;
}
function readObjects(root, ids) {
  const output = gitBytes(root, ["cat-file", "--batch"], { input: `${ids.join("\n")}
` }) ?? Buffer.alloc(0);
  const objects = /* @__PURE__ */ new Map();
  for (let start = 0; start < output.length; ) {
    const body = output.indexOf("\n", start) + 1;
    const [id = "", , size] = output.toString("latin1", start, body - 1).split(" ");
    if (size !== void 0) objects.set(id, output.subarray(body, body + Number(size)));
    start = size === void 0 ? body : body + Number(size) + 1;
  }
  return objects;
}
function likelyNext(wanted, unread) {
  const name = `/${posix.basename(wanted.path)}`;
  const ending = posix.extname(name) || name;
  const small = unread.filter(({ size }) => size <= MAX_COMPANION_BYTES);
  const candidates = /* @__PURE__ */ new Set([
    ...small.filter(({ path, isLink }) => isLink || path.endsWith(name)),
    ...small.filter(({ path }) => directoryOf(path) === directoryOf(wanted.path)),
    ...small.filter(({ path }) => path.endsWith(ending))
  ]);
  let bytes = 0;
  return [...candidates].filter(({ size }) => (bytes += size) <= BATCH_BYTES);
}
function scanCommit(root, commit) {
  const blobs = listBlobs(root, commit);
  const contents = /* @__PURE__ */ new Map();
  function bytesOf(blob) {
    if (!contents.has(blob.id)) {
      const unread = [...blobs.values()].filter(({ id }) => !contents.has(id));
      const ids = [...new Set([blob, ...likelyNext(blob, unread)].map(({ id }) => id))];
      const objects = readObjects(root, ids);
      for (const id of ids) contents.set(id, objects.get(id) ?? null);
    }
    return contents.get(blob.id) ?? null;
  }
  function find(path, hops = 0) {
    const blob = blobs.get(ownPath(path) ?? "");
    if (!blob?.isLink) return blob ?? null;
    const target = bytesOf(blob)?.toString();
    if (!target || target.startsWith("/") || hops === MAX_LINK_HOPS) return null;
    return find(joinPath(directoryOf(blob.path), target), hops + 1);
  }
  return {
    files: ownFiles(
      [...blobs.values()].filter((blob) => !blob.isLink || find(blob.path)).map(({ path }) => path)
    ),
    has: (path) => find(path) !== null,
    read(path) {
      const blob = find(path);
      const bytes = !blob || blob.size > MAX_FILE_BYTES ? null : bytesOf(blob);
      return bytes && decodeText(bytes);
    }
  };
}

export {
  scanCommit
};
