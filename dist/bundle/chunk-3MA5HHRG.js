import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  decodeText
} from "./chunk-RGBFYQ54.js";

// src/model/paths.ts
import { posix } from "node:path";
function joinPath(...parts) {
  return posix.join(...parts).replace(/(.)\/$/, "$1");
}
function directoryOf(path) {
  const slash = path.lastIndexOf("/");
  return slash < 0 ? "." : path.slice(0, slash);
}
function fileNameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
function isWithin(directory, path) {
  return directory === "." || path === directory || path.startsWith(`${directory}/`);
}
function relativePath(from, to) {
  return posix.relative(`/${from}`, `/${to}`) || ".";
}

// src/system/small-file.ts
import { readFileSync, statSync } from "node:fs";
var MAX_FILE_BYTES = 8 * 1024 * 1024;
function readSmallFile(path) {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= MAX_FILE_BYTES ? decodeText(readFileSync(path)) : null;
  } catch {
    return null;
  }
}

export {
  joinPath,
  directoryOf,
  fileNameOf,
  isWithin,
  relativePath,
  MAX_FILE_BYTES,
  readSmallFile
};
