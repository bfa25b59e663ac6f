import { setTimeout as sleep } from 'node:timers/promises';
import { LONGEST_TIMER_MS, type ProcessResult } from '../../model/execution.js';
import { LogFile } from './log-file.js';
import { Relay, type LiveOutput } from './relay.js';
import { startChild, type Child, type Exit, type Launch } from './spawn.js';
import { type Ending, endTree, interruptTree, startStopwatch } from './tree.js';

const PATIENCE_MS = 3000;
const NO_EXIT: Exit = { exitCode: null, signal: null };

export interface ProcessRequest extends Launch, LiveOutput {
  /** Absolute. */
  readonly log: string;
  readonly mostLogBytes?: number;
  readonly timeoutMs: number;
  readonly cancel: AbortSignal;
  /** How long a process has between SIGTERM and SIGKILL once `cancel` is aborted. */
  readonly patienceOnCancelMs: number;
}

export interface FinishedProcess {
  readonly result: ProcessResult;
  /** Ends what the command left running, whose output goes to its log until then. */
  release(reach: Ending['reach']): Promise<void>;
  /** Instead of `release`: it runs on, and no longer keeps our own process alive. */
  leave(): void;
}

function neverStarted(request: ProcessRequest, log: LogFile, error: string | null): FinishedProcess {
  const startError = error && request.redactor.text(error);
  if (startError) {
    log.write(`${startError}\n`);
    void request.output(`${startError}\n`);
  }
  log.close();
  const outcome = { ...NO_EXIT, timedOut: false, cancelled: error === null, startError, durationMs: 0 };
  return {
    result: { ...outcome, log: log.readablePath, tail: log.tail() },
    release: () => Promise.resolve(),
    leave: () => undefined,
  };
}

type Event = 'exit' | 'timeout' | 'cancel' | 'overflow';

function firstEvent(child: Child, log: LogFile, { timeoutMs, cancel }: ProcessRequest): Promise<Event> {
  return new Promise((resolve) => {
    const finish = (event: Event): void => {
      clearTimeout(timer);
      cancel.removeEventListener('abort', onCancel);
      resolve(event);
    };
    const onCancel = (): void => finish('cancel');
    const timer = setTimeout(finish, Math.min(timeoutMs, LONGEST_TIMER_MS), 'timeout');
    cancel.addEventListener('abort', onCancel);
    if (cancel.aborted) onCancel();
    log.overflowed.addEventListener('abort', () => finish('overflow'));
    void child.exited.then(() => finish('exit'));
  });
}

/** Runs a command to its end. A timeout or a cancellation ends its whole tree and keeps what it printed. */
export async function runProcess(request: ProcessRequest): Promise<FinishedProcess> {
  // Before the command starts, since it may remove the log's folder at once.
  const log = new LogFile(request.log, request.mostLogBytes);
  if (request.cancel.aborted) return neverStarted(request, log, null);
  const elapsedMs = startStopwatch();
  const child = await startChild(request);
  if ('error' in child) return neverStarted(request, log, child.error);
  const relay = new Relay(child.readers, log, request);
  const isOverdue: Ending['isOverdue'] = (waitedMs) =>
    waitedMs >= (request.cancel.aborted ? request.patienceOnCancelMs : PATIENCE_MS);

  const event = await firstEvent(child, log, request);
  if (event !== 'exit') await interruptTree(child.tree, isOverdue);
  // A command that has become another user's, as under sudo, may be beyond our signals.
  const exit = await Promise.race([child.exited, sleep(500, NO_EXIT, { ref: false })]);
  const durationMs = Math.round(elapsedMs());
  const outcome = { ...exit, timedOut: event === 'timeout', cancelled: event === 'cancel', startError: null };
  const tail = await relay.settle();
  return {
    result: { ...outcome, durationMs, log: log.readablePath, logFault: log.fault, tail },
    async release(reach) {
      await endTree(child.tree, { isOverdue, reach });
      relay.close();
      child.abandon();
    },
    leave: () => child.abandon(),
  };
}
