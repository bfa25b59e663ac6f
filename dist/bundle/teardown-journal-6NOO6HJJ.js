import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  Redactor
} from "./chunk-IOZ3C4DM.js";
import {
  Journal,
  Worksite,
  endTree,
  redactorOf,
  succeeded
} from "./chunk-KMKHLWXA.js";
import "./chunk-HWOE756H.js";
import "./chunk-MSPLEYIW.js";
import {
  messageOf
} from "./chunk-DYBNH22Y.js";
import "./chunk-OBL6MVIO.js";

// src/run/teardown-journal.ts
var PATIENCE_MS = 2e3;
async function endRecorded(trees) {
  const isOverdue = (waitedMs) => waitedMs >= PATIENCE_MS;
  await Promise.all(trees.map((tree) => endTree(tree, { isOverdue, reach: "proven" })));
}
function faultOf(result) {
  if (result.startError) return `could not start (${result.startError.replace(/\.$/, "")})`;
  if (result.timedOut) return "timed out";
  return result.signal ? `was ended by ${result.signal}` : `exited with code ${result.exitCode}`;
}
async function finishEntry(entry, journal, { env, output }) {
  const redactor = redactorOf(journal.file) ?? Redactor.fromEnvironment(env, entry.secretNames, []);
  await endRecorded(entry.trees.filter(({ phase }) => phase !== "setup" || !entry.owed.teardown));
  const site = new Worksite(entry, {
    env,
    redactor,
    mask: () => void 0,
    journal,
    logs: entry.folder,
    output
  });
  const { teardown, verifyTeardown, keptFolder } = await site.cleanUp(new AbortController().signal);
  await endRecorded(entry.trees);
  return Object.entries({ teardown, "verify-teardown": verifyTeardown }).flatMap(
    ([name, result]) => result && !succeeded(result) ? [
      `The ${name} of ${entry.id} ${faultOf(result)}, so something may remain. Its folder is kept: ${keptFolder}.`
    ] : []
  );
}
async function finishTeardowns(journalFile, finisher) {
  const journal = new Journal(journalFile);
  const failures = [];
  for (const entry of journal.list().reverse()) {
    const unexpected = (error) => [
      `The teardown of ${entry.id} could not run: ${messageOf(error)}.`
    ];
    failures.push(...await finishEntry(entry, journal, finisher).catch(unexpected));
  }
  return failures;
}
export {
  finishTeardowns
};
