import { type Command, commandText } from '../../model/command.js';
import type { CommandProfile, Inspect, ReachedCall } from '../../model/harness.js';
import type { Step } from '../../model/plan.js';

/** npm and others hand on only what follows `--`, and each script that calls them takes one off. */
const DASHES = [[], ['--'], ['--', '--'], ['--', '--', '--']];

type Receivers = (profile: CommandProfile) => readonly ReachedCall[];

export const RUNNERS: Receivers = ({ calls = [] }) => calls;

function endsWith(words: readonly string[], end: readonly string[]): boolean {
  return end.every((word, index) => words[words.length - end.length + index] === word);
}

/** The step's command with more arguments, or null if its scripts would not hand them to every receiver. */
export function withArguments(
  { command, directory, tier }: Step,
  args: readonly string[],
  inspect: Inspect,
  receiversOf = RUNNERS,
): Command | null {
  const commands = DASHES.map((dashes) =>
    typeof command === 'string'
      ? `${command.trimEnd()} ${commandText([...dashes, ...args])}`
      : [...command, ...dashes, ...args],
  );
  const delivers = (longer: Command): boolean => {
    const receivers = receiversOf(inspect(longer, directory, tier));
    const receives = (call: ReachedCall): boolean =>
      [call.args, ...call.handedOn].some((words) => endsWith(words, args));
    return receivers.length > 0 && receivers.every(receives);
  };
  return commands.find(delivers) ?? null;
}

/** The step's command with other arguments for its one receiver. A script's own arguments can only be added to. */
export function withArgumentsChanged(
  step: Step,
  change: (call: ReachedCall) => readonly string[] | null | undefined,
  inspect: Inspect,
  receiversOf = RUNNERS,
): Command | null {
  const [call, another] = receiversOf(step.profile);
  const args = call && !another && change(call);
  if (!args) return null;
  if (call.args.every((word, index) => word === args[index]))
    return withArguments(step, args.slice(call.args.length), inspect, receiversOf);
  const { command } = step;
  const words = typeof command === 'string' ? command.trim().split(' ') : command;
  const isOwnCall = commandText(words) === commandText(command).trim() && endsWith(words, call.args);
  return isOwnCall ? [...words.slice(0, -call.args.length), ...args] : null;
}
