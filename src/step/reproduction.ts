import { isAbsolute, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { toolById } from '../catalog/catalog.js';
import type { RunnerExit } from '../gate/runners.js';
import { assignmentText, commandText, quoteWord, type Command } from '../model/command.js';
import type { RunnerCall } from '../model/execution.js';
import { isWithin, relativePath } from '../model/paths.js';
import type { Step } from '../model/plan.js';
import { pathWithin } from '../system/native-path.js';
import { findProgram } from '../system/process/program.js';
import { additionsOf } from './child-environment.js';
import type { RunContext } from './context.js';
import type { HeldTest } from './results/test-sheet.js';

/** The reader's shell lacks the folders that the step had first on PATH, such as a virtual environment's. */
function withOwnProgram(command: Command, { profile }: Step, directory: string, root: string): Command {
  if (typeof command === 'string') return command;
  const [program = '', ...args] = command;
  if (program.includes('/')) return command;
  const folder = profile.path.find((each) =>
    findProgram(program, { env: { PATH: resolve(root, each) }, directory: root }),
  );
  if (folder === undefined) return command;
  return [`${isAbsolute(folder) ? folder : relativePath(directory, folder)}/${program}`, ...args];
}

function afterVariables(command: Command, variables: readonly (readonly [string, string])[]): string {
  if (variables.length === 0) return commandText(command);
  const assignments = variables.map(assignmentText).join(' ');
  // A line of shell may hold several commands, and each needs them.
  return typeof command === 'string'
    ? `export ${assignments} && ${command}`
    : `${assignments} ${commandText(command)}`;
}

/** The call that ran this test. Without a process id, it is the only one of the runner that failed around the test's file. */
function callOf({ test, testFile }: HeldTest, exits: readonly RunnerExit[]): RunnerCall | undefined {
  const [own, another] = exits.filter(({ pid, exitCode, directory }) =>
    test.runnerPid === undefined
      ? exitCode !== 0 && isWithin(directory, testFile ?? directory)
      : pid === test.runnerPid,
  );
  return another ? undefined : own?.call;
}

/** With paths that hold in any checkout. */
function portable({ command, directory }: RunnerCall, root: string): string[] {
  const up = relative(directory, root).replaceAll(sep, '/') || '.';
  const prefixes = [
    [directory, '.'],
    [root, up],
  ] as const;
  return command.map((word) =>
    prefixes.reduce(
      (text, [folder, shown]) =>
        text.replace(`${pathToFileURL(folder).href}/`, `${shown}/`).replace(folder + sep, `${shown}/`),
      word,
    ),
  );
}

/** A command that runs this failure again, from the repository's root: the one test if possible, else the step. */
export function reproduction(
  { step, runners = [] }: { step: Step; runners?: readonly RunnerExit[] },
  held: HeldTest,
  { redactor, root }: RunContext,
): string {
  const { test, testFile, runner } = held;
  const tool = toolById(runner ?? step.profile.framework ?? '');
  const call = callOf(
    held,
    runners.filter((exit) => exit.runner === tool?.id),
  );
  // Once it is escaped for a pattern or a shell, a secret could no longer be found.
  const isSecret = (text: string): boolean => redactor.text(text) !== text;
  const calledIn = call && pathWithin(root, call.directory);
  const started = call && calledIn && !call.command.some(isSecret) ? portable(call, root) : undefined;
  const startedIn = calledIn ?? held.directory;
  const file = testFile && relativePath(startedIn, testFile);
  const narrow =
    test.outsideTest || isSecret([...test.suite, test.name, test.selector].join(' '))
      ? null
      : tool?.reproduce?.({ ...test, file }, step.profile.packageManager, commandText(step.command), started);
  const directory = narrow ? startedIn : step.directory;
  const variables = Object.entries(additionsOf(step, root).variables).filter(([, value]) => !isSecret(value));
  const command = afterVariables(withOwnProgram(narrow ?? step.command, step, directory, root), variables);
  return directory === '.' ? command : `cd ${quoteWord(directory)} && ${command}`;
}
