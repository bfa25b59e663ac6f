import type { RunnerExit } from '../../gate/runners.js';
import type { RunnerCall } from '../../model/execution.js';
import type { Environment } from '../../system/environment.js';
import { pathWithin } from '../../system/native-path.js';

/** Each run of a step sets these anew. With the last two, a rerun would add to the first run's coverage. */
const OF_ONE_RUN = /^(?:TIERGATE_\w+|GITHUB_(?:OUTPUT|ENV|PATH|STEP_SUMMARY)|NODE_V8_COVERAGE|NYC_\w+)$/;

/**
 * The one runner that ran these files, so that a rerun can leave out the rest of the script, such as a linter or a
 * coverage threshold. The paths are absolute.
 */
export function callThatRan(
  files: readonly string[],
  runners: readonly RunnerExit[] = [],
): RunnerCall | undefined {
  const calls = runners.flatMap(({ call, wraps, tests }) => (call && !wraps && tests ? call : []));
  const holding = calls.filter(({ directory }) => files.some((file) => pathWithin(directory, file) !== null));
  const [call, another] = holding;
  const ranAll = call && files.every((file) => pathWithin(call.directory, file) !== null);
  // A runner without a listener may have run some of them.
  const isEachKnown = runners.every(({ call: known, wraps }) => known || wraps);
  return ranAll && !another && isEachKnown && call.env ? call : undefined;
}

/** The command and the variables with which the call starts again, in the scratch folder of the new run. */
export function repeatedCall(
  { command, env = {} }: RunnerCall,
  scratch: string,
): { command: string[]; env: Environment } {
  const renew = (text: string): string =>
    env.TIERGATE_SCRATCH ? text.replaceAll(env.TIERGATE_SCRATCH, scratch) : text;
  const variables = Object.entries(env).filter(([name]) => !OF_ONE_RUN.test(name));
  return {
    command: command.map(renew),
    env: Object.fromEntries(variables.map(([name, value]) => [name, renew(value)])),
  };
}
