import type { RunRecord } from '../model/record/record.js';
import { endingText, joined, stepLabel } from './wording.js';

/** A command that failed with no parsed failure, so that its output is all there is to show. */
interface FailedCommand {
  readonly label: string;
  readonly directory: string;
  readonly command: string;
  readonly ending: string;
  readonly output: string;
  readonly log: string | null;
}

export function failedCommandsOf({ preparations, steps }: RunRecord): FailedCommand[] {
  const failedPreparations = preparations
    .filter((preparation) => !preparation.passed)
    .map(({ kind, directory, command, exit_code: exit, output_tail: output, log }) => ({
      label: joined([kind, directory !== '.' && directory]),
      directory,
      command,
      ending: exit === null ? 'did not finish' : `exit ${exit}`,
      output: output ?? '',
      log,
    }));
  const failedSteps = steps.map((step) => ({
    label: stepLabel(step),
    directory: step.directory,
    command: step.command,
    ending: endingText(step),
    output: step.output_tail ?? '',
    log: step.log,
  }));
  return [...failedPreparations, ...failedSteps].filter(({ output }) => output.trim() !== '');
}
