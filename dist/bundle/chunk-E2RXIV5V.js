import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  GIT_SETTINGS,
  gitEnvironment
} from "./chunk-RKJNNV37.js";
import {
  getExecOutput
} from "./chunk-YGCYTDRO.js";
import {
  messageOf
} from "./chunk-DYBNH22Y.js";

// src/system/git.ts
async function git(root, args) {
  try {
    const { exitCode, stdout, stderr } = await getExecOutput("git", [...GIT_SETTINGS, ...args], {
      cwd: root,
      env: gitEnvironment(),
      silent: true,
      ignoreReturnCode: true
    });
    return { ok: exitCode === 0, stdout, stderr };
  } catch (error) {
    return { ok: false, stdout: "", stderr: messageOf(error) };
  }
}

export {
  git
};
