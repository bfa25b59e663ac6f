import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/system/git-sync.ts
import { spawnSync } from "node:child_process";
var GIT_SETTINGS = ["-c", "core.quotePath=false", "-c", "core.fsmonitor=false"];
var REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;
function gitEnvironment() {
  const env = { GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0" };
  for (const [name, value] of Object.entries(process.env)) {
    if (value !== void 0 && !REPOSITORY_VARIABLES.test(name)) env[name] = value;
  }
  return env;
}
function gitBytes(root, args, options = {}) {
  const { status, stdout } = spawnSync("git", [...GIT_SETTINGS, ...args], {
    cwd: root,
    env: { ...gitEnvironment(), ...options.env },
    input: options.input ?? "",
    maxBuffer: Infinity,
    windowsHide: true
  });
  return status === 0 ? stdout : null;
}

export {
  GIT_SETTINGS,
  gitEnvironment,
  gitBytes
};
