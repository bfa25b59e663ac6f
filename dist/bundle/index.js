import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import "./chunk-OBL6MVIO.js";

// src/index.ts
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
function listenersBeside(launcherUrl) {
  return join(dirname(fileURLToPath(launcherUrl)), "listeners");
}
async function action(launcherUrl) {
  const { runAction } = await import("./main-PTY2AWQJ.js");
  await runAction(listenersBeside(launcherUrl));
}
async function post() {
  const { runPost } = await import("./post-7T3BXUKP.js");
  await runPost();
}
async function cli(launcherUrl) {
  const { runCli } = await import("./main-DTZ7KO7A.js");
  process.exitCode = await runCli(process.argv.slice(2), listenersBeside(launcherUrl));
}
export {
  action,
  cli,
  post
};
