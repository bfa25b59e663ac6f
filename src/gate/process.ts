import type { ProcessResult } from '../model/execution.js';
import { durationText } from '../model/plain-text.js';
import { PASS, blocked, red, type Judgement } from './judgement.js';

/** Why a process did not reach its own end, if it did not. `what` begins the sentence. */
export function judgeEnding(result: ProcessResult, what: string, timeoutMs: number): Judgement {
  const broke = (cause: string, remedy: string): Judgement =>
    blocked({ cause, remedy, category: 'RUNTIME_ERROR' });
  if (result.startError !== null) {
    return blocked({
      cause: `${what} could not start. ${result.startError}`,
      remedy: 'Install the program in an earlier step, or correct the command.',
      category: 'DEPENDENCY_MISSING',
    });
  }
  // What is missing from a log may be a failure.
  if (result.logFault) return blocked(result.logFault);
  if (result.cancelled) return broke(`${what} was cancelled before it finished.`, 'Run it again.');
  if (result.timedOut) {
    return broke(
      `${what} timed out after ${durationText(timeoutMs)}.`,
      'Check its log for what hangs, or raise timeout.',
    );
  }
  if (result.signal !== null) {
    const hint = result.signal === 'SIGKILL' ? ' That often means too little memory.' : '';
    return broke(`${what} was ended by ${result.signal}.${hint}`, 'See the end of its log.');
  }
  return PASS;
}

export function judgeProcess(result: ProcessResult, what: string, timeoutMs: number): Judgement {
  const ending = judgeEnding(result, what, timeoutMs);
  return ending !== PASS || result.exitCode === 0
    ? ending
    : red('exit-code', `${what} exited with code ${result.exitCode}.`);
}
