import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/action/post.ts
var TEARDOWNS_STATE = "teardowns";
async function runPost() {
  const journalFile = process.env[`STATE_${TEARDOWNS_STATE}`];
  if (!journalFile) return;
  const { JobLog } = await import("./job-log-NWOW7ZUR.js");
  const { annotateInLog, remark } = await import("./log-annotations-PYXYQOI5.js");
  const { finishTeardowns } = await import("./teardown-journal-6NOO6HJJ.js");
  const log = new JobLog();
  log.begin("Unfinished teardowns");
  const failures = await finishTeardowns(journalFile, {
    env: process.env,
    output: (text) => log.output(text)
  });
  log.end(failures.length > 0 ? "A teardown failed." : "No teardown is left to do.", failures.length === 0);
  annotateInLog(failures.map((failure) => remark("error", failure)));
  if (failures.length > 0) process.exitCode = 1;
}

export {
  TEARDOWNS_STATE,
  runPost
};
