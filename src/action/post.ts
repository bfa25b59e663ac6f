export const TEARDOWNS_STATE = 'teardowns';

/** Runs at the end of every job, so it loads nothing unless a step had something to tear down. */
export async function runPost(): Promise<void> {
  const journalFile = process.env[`STATE_${TEARDOWNS_STATE}`];
  if (!journalFile) return;
  const { JobLog } = await import('./job-log.js');
  const { annotateInLog, remark } = await import('./log-annotations.js');
  const { finishTeardowns } = await import('../step/teardown-journal.js');

  const log = new JobLog();
  log.begin('Unfinished teardowns');
  const failures = await finishTeardowns(journalFile, {
    env: process.env,
    output: (text) => log.output(text),
  });
  log.end(failures.length > 0 ? 'A teardown failed.' : 'No teardown is left to do.', failures.length === 0);
  annotateInLog(failures.map((failure) => remark('error', failure)));
  if (failures.length > 0) process.exitCode = 1;
}
