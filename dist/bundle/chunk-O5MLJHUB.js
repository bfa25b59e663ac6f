import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  UsageProblem,
  messageOf
} from "./chunk-DYBNH22Y.js";

// src/pipeline/output-directory.ts
import { accessSync, constants, mkdirSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
function utcStamp(time) {
  return time.toISOString().replace(/[-:]|\.\d+/g, "");
}
function temporaryFolder({ env }, prefix) {
  const parent = env.RUNNER_TEMP || tmpdir();
  mkdirSync(parent, { recursive: true });
  return mkdtempSync(join(parent, `tiergate-${prefix}-`));
}
function openOutputDirectory(given, host, start) {
  if (given === null) return { path: temporaryFolder(host, utcStamp(start)) };
  const path = resolve(host.directory, given);
  try {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
    return { path };
  } catch (error) {
    const cause = `output-directory ${given} cannot be written (${messageOf(error)}).`;
    return {
      ...openOutputDirectory(null, host, start),
      problem: new UsageProblem(cause, "Name another folder.")
    };
  }
}

export {
  utcStamp,
  temporaryFolder,
  openOutputDirectory
};
