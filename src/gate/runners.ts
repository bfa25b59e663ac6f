import { uniqueBy } from '../model/collections.js';
import type { RunnerCall } from '../model/execution.js';
import { allOf, PASS, red, risk, type Judgement } from './judgement.js';

/** One runner process of a command. */
export interface RunnerExit {
  readonly runner: string;
  readonly directory: string;
  /** Null if it was killed, or outlived the command. */
  readonly exitCode: number | null;
  /** Null if it reported no run. */
  readonly tests: number | null;
  readonly failures: number;
  /** How many test files it skipped, because they had passed on the same inputs. */
  readonly unaffected?: number;
  readonly call?: RunnerCall;
  readonly pid?: number;
  /** It only starts a runner, and hands on its exit code. */
  readonly wraps: boolean;
  /** It ran no test, in a folder that has no test files. */
  readonly hadNothingToFind: boolean;
}

interface Terms {
  readonly mayBeEmpty: boolean;
  /** It runs a part of the suite, which may well be empty. */
  readonly isPart: boolean;
  /** A missed coverage threshold is judged elsewhere, and explains the exit of a runner whose tests ran. */
  readonly thresholdMissed: boolean;
}

function judgeRunner(exit: RunnerExit, { mayBeEmpty, isPart, thresholdMissed }: Terms): Judgement {
  const { runner, directory, exitCode, tests } = exit;
  const subject = `A run of ${runner}${directory === '.' ? '' : ` in ${directory}`}`;
  const hidden = 'The exit code of the whole command hides this.';
  if (exitCode === null) return red('runner-died', `${subject} started and never finished. ${hidden}`);
  if (tests === 0 && !exit.unaffected) {
    if (exitCode === 0 && (isPart || exit.hadNothingToFind)) return PASS;
    return mayBeEmpty
      ? risk('runner-empty', `${subject} found no test.`)
      : red('runner-empty', `${subject} found no test. Correct its paths, or set allow-empty.`);
  }
  if (exitCode === 0 || (thresholdMissed && tests !== null)) return PASS;
  return red('runner-exit', `${subject} exited with code ${exitCode}. ${hidden}`);
}

/** Each runner answers for itself, whatever follows it in the script. */
export function judgeRunners(exits: readonly RunnerExit[], terms: Terms): Judgement {
  const { reasons, risks } = allOf(exits.filter(({ wraps }) => !wraps).map((one) => judgeRunner(one, terms)));
  return { reasons: uniqueBy(reasons, ({ text }) => text), risks: uniqueBy(risks, ({ text }) => text) };
}

/** Whether the command or any of its runners exited with an error. */
export function anyFailed(exitCode: number | null, exits: readonly RunnerExit[] = []): boolean {
  return exitCode !== 0 || exits.some((exit) => exit.exitCode !== 0);
}
