import {
  OBSERVED_STATE,
  OWNER_STATE,
  PROOF_STATE,
  TEARDOWNS_STATE,
  withoutOwnVariables,
} from './own-variables.js';

const PATIENCE_MS = 10_000;

/** In a container job the runner's signals do not reach the main step, which runs on after a cancellation. */
async function endMainStep(): Promise<void> {
  const [pid, started] = (process.env[`STATE_${OWNER_STATE}`] ?? '').split(' ').map(Number);
  if (!pid || !started) return;
  const { endProcess } = await import('../system/process/tree.js');
  await endProcess(pid, started, PATIENCE_MS);
}

async function tearDown(journalFile: string): Promise<void> {
  const { JobLog } = await import('./job-log.js');
  const { annotateInLog, remark } = await import('./log-annotations.js');
  const { finishTeardowns } = await import('../step/teardown-journal.js');

  const log = new JobLog();
  log.begin('Unfinished teardowns');
  const failures = await finishTeardowns(journalFile, {
    env: withoutOwnVariables(process.env),
    output: (text) => log.output(text),
  });
  log.end(
    failures.length > 0 ? 'A teardown failed.' : 'All teardowns have already run.',
    failures.length === 0,
  );
  annotateInLog(failures.map((failure) => remark('error', failure)));
  if (failures.length > 0) process.exitCode = 1;
}

async function undoProof(root: string): Promise<void> {
  const { annotateInLog, remark } = await import('./log-annotations.js');
  const { undoInterruptedProof } = await import('../checkout/restore.js');
  const { Problem, messageOf } = await import('../model/problem.js');
  try {
    const undone = undoInterruptedProof(root);
    if (undone) annotateInLog([remark('warning', undone)]);
  } catch (error) {
    const text =
      error instanceof Problem ? `${error.blocker.cause} ${error.blocker.remedy}` : messageOf(error);
    annotateInLog([remark('error', text)]);
    process.exitCode = 1;
  }
}

/** Runs at the end of every job, so it loads nothing unless the main step has left it something to do. */
export async function runPost(listeners: string): Promise<void> {
  const observed = process.env[`STATE_${OBSERVED_STATE}`];
  if (observed) return (await import('./observe.js')).finishObserving(listeners, observed);
  const { [`STATE_${TEARDOWNS_STATE}`]: journalFile, [`STATE_${PROOF_STATE}`]: root } = process.env;
  await endMainStep();
  if (journalFile) await tearDown(journalFile);
  if (root) await undoProof(root);
}
