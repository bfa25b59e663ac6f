import { isAbsolute, resolve } from 'node:path';
import { toolById } from '../catalog/catalog.js';
import { assignmentText, type Command, commandText, quoteWord } from '../model/command.js';
import { relativePath } from '../model/paths.js';
import type { Step } from '../model/plan.js';
import { additionsOf } from './child-environment.js';
import { findProgram } from '../system/process/program.js';
import type { RunContext } from './context.js';
import type { HeldTest } from './results/test-sheet.js';

/** The reader's shell lacks the folders that the step had first on PATH, such as a virtual environment's. */
function withOwnProgram(command: Command, { profile, directory }: Step, root: string): Command {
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

/** A command that runs this failure again, from the repository's root: the one test if possible, else the step. */
export function reproduction(
  step: Step,
  { test, testFile, runner }: HeldTest,
  { redactor, root }: RunContext,
): string {
  const tool = toolById(runner ?? step.profile.framework ?? '');
  const file = testFile && relativePath(step.directory, testFile);
  // Once it is escaped for a pattern or a shell, a secret could no longer be found.
  const isSecret = (text: string): boolean => redactor.text(text) !== text;
  const name = [...test.suite, test.name, test.selector].join(' ');
  const narrow =
    test.outsideTest || isSecret(name)
      ? null
      : tool?.reproduce?.({ ...test, file }, step.profile.packageManager, commandText(step.command));
  const variables = Object.entries(additionsOf(step, root).variables).filter(([, value]) => !isSecret(value));
  const command = afterVariables(withOwnProgram(narrow ?? step.command, step, root), variables);
  return step.directory === '.' ? command : `cd ${quoteWord(step.directory)} && ${command}`;
}
