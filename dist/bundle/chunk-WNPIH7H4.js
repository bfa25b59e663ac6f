import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  decodeText
} from "./chunk-CVW7XOEA.js";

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
  MAX_FILE_BYTES,
  readSmallFile
};
