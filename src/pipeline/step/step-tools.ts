import { toolById } from '../../catalog/catalog.js';
import type { Tool } from '../../catalog/tool.js';
import { commandText, quoteWord } from '../../model/command.js';
import { relativePath } from '../../model/paths.js';
import type { Step } from '../../model/plan.js';
import type { Redactor } from '../../system/redaction.js';
import type { Failure } from '../record/test-sheet.js';

export function toolsOf(step: Step): Tool[] {
  return step.profile.tools.flatMap((id) => toolById(id) ?? []);
}

/** The runners that its command is known to start, and whose results can be read. */
export function runnersOf(step: Step): Tool[] {
  return toolsOf(step).filter((tool) => tool.countsTests);
}

export function startsChecker(step: Step): boolean {
  return toolsOf(step).some(({ tiers }) => tiers.includes('lint') || tiers.includes('typecheck'));
}

/** A command that runs this failure again, from the repository's root: the one test if possible, else the step. */
export function reproduction(step: Step, { test, testFile, runner }: Failure, redactor: Redactor): string {
  const tool = toolById(runner ?? step.profile.framework ?? '');
  const file = testFile && relativePath(step.directory, testFile);
  // Once it is escaped for a pattern or a shell, a secret in the test's name could no longer be found.
  const name = [...test.suite, test.name, test.selector].join(' ');
  const narrow =
    test.outsideTest || redactor.text(name) !== name
      ? null
      : tool?.reproduce?.({ ...test, file }, step.profile.packageManager, commandText(step.command));
  const command = commandText(narrow ?? step.command);
  return step.directory === '.' ? command : `cd ${quoteWord(step.directory)} && ${command}`;
}
