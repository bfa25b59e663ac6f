import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  directoryOf
} from "./chunk-3MA5HHRG.js";

// src/scan/own-files.ts
import { posix } from "node:path";
var FOREIGN_FOLDERS = [".git", "node_modules", "site-packages", "__pycache__", ".tox", ".nox"];
var IN_FOREIGN_FOLDER = new RegExp(`(^|/)(${FOREIGN_FOLDERS.join("|").replaceAll(".", "\\.")})/`);
var ENVIRONMENT_MARKER = /\/(pyvenv\.cfg|conda-meta\/history)$/;
function ownPath(path) {
  const plain = posix.normalize(path);
  const outside = plain.startsWith("/") || plain.startsWith("../") || plain.includes("\0");
  return outside || IN_FOREIGN_FOLDER.test(plain) ? null : plain;
}
function ownFiles(paths) {
  const environments = new Set(
    paths.filter((path) => ENVIRONMENT_MARKER.test(path)).map((path) => path.replace(ENVIRONMENT_MARKER, ""))
  );
  const inEnvironment = (path) => path !== "." && (environments.has(path) || inEnvironment(directoryOf(path)));
  return [...new Set(paths)].filter((path) => !IN_FOREIGN_FOLDER.test(path) && !(environments.size > 0 && inEnvironment(path))).sort();
}

export {
  FOREIGN_FOLDERS,
  ownPath,
  ownFiles
};
