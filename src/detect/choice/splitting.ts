import { assignmentText, commandText, quoteWord } from '../../model/command.js';
import { directoryOf, relativePath } from '../../model/paths.js';
import type { Site } from '../projects/sites.js';
import { type Invocation, callText, type TaskFrame, type Link } from '../script/invocation.js';
import type { TaskCommand } from './task-commands.js';

/** A call of a script as a command of its own, or null where the project has no way to run one alone. */
export function standalone({ call }: Link, text: string, { project, directory }: Site): string | null {
  const prefix = project.execPrefix?.(call.path);
  const variables = Object.entries(call.env).map(assignmentText);
  // A variable may be one that only the task runner sets.
  if (!prefix || /[$`]/.test(text + variables.join())) return null;
  const move =
    call.directory === directory ? [] : ['cd', quoteWord(relativePath(directory, call.directory)), '&&'];
  return [...move, ...variables, ...prefix, text].join(' ');
}

/** The frames down to the first branch: what is in a branch may not be meant to run, so it cannot be taken out. */
export function certainFrames({ trail }: Invocation): readonly TaskFrame[] {
  const branch = trail.findIndex(({ statement }) => statement.inBranch);
  return branch < 0 ? trail : trail.slice(0, branch + 1);
}

/** The outermost statement of the project's own tasks that leads to the invocation and to nothing unwanted. */
export function splitOut(
  invocation: Invocation,
  from: { entry: TaskCommand; site: Site },
  wants: (invocation: Invocation) => boolean,
): string | null {
  const { entry, site } = from;
  const unwanted = new Set(
    entry.invocations
      .filter((other) => !wants(other))
      .flatMap(({ trail }) => trail.map(({ statement }) => statement)),
  );
  const statement = certainFrames(invocation)
    .filter(({ task }) => directoryOf(task.file) === site.directory)
    .map((frame) => frame.statement)
    .find((each) => !each.inBranch && !unwanted.has(each));
  const words = commandText(statement?.words ?? []);
  const link = invocation.chain.findLast(({ call }) => commandText([call.path, ...call.args]) === words);
  return statement && link ? standalone(link, statement.text, site) : null;
}

/** Other ways to call what leads to the invocation: for one of its tasks alone, or without what makes it unfit. */
export function variantsOf(invocation: Invocation, site: Site): string[] {
  return invocation.chain
    .filter(
      ({ call }) =>
        call.directory === site.directory ||
        invocation.trail.every(({ task }) => directoryOf(task.file) === site.directory),
    )
    .flatMap((link) => {
      const { parts = [], instead, unfit } = link.reading;
      const variants = [...parts, ...(unfit && instead ? [instead] : [])];
      return variants.flatMap((args) => standalone(link, callText({ ...link.call, args }), site) ?? []);
    });
}
