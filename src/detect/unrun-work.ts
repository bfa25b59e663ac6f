import { groupBy, uniqueBy } from '../model/collections.js';
import { type Choice, workOf } from './choice/choice.js';
import type { TaskCommand } from './choice/task-commands.js';
import type { Context } from './context.js';
import { type Invocation, callText, workKey } from './script/invocation.js';

function callList(invocations: readonly Invocation[]): string {
  const calls = invocations.map(({ call, unfit }) => `\`${callText(call)}\`${unfit ? ` (it ${unfit})` : ''}`);
  return uniqueBy(calls).join(', ');
}

/** A sentence for each part of a passed-over task that runs nowhere, and for what a chosen command omits. */
export function partsLeftOut(
  choices: readonly Choice[],
  passedOver: readonly TaskCommand[],
  context: Context,
): string[] {
  const others = [...choices.flatMap((choice) => choice.prerequisites ?? []), ...context.checks].flatMap(
    ({ command, directory }) => context.read(command, directory),
  );
  const done = new Set([...choices.flatMap(({ invocations }) => invocations), ...others].map(workKey));
  const toolAt = ({ tool, call, role }: Invocation): string => `${tool?.id} ${role} ${call.directory}`;
  const replaced = new Set(
    choices
      .filter(({ proposedBy }) => proposedBy)
      .flatMap(workOf)
      .map(toolAt),
  );
  const isLeftOut = (invocation: Invocation): boolean =>
    !['idle', 'install', 'build'].includes(invocation.role ?? '') &&
    !done.has(workKey(invocation)) &&
    !replaced.has(toolAt(invocation));
  const parts = passedOver.flatMap(({ task, own }) =>
    own.filter(isLeftOut).map((invocation) => ({ task, invocation })),
  );
  const byTask = groupBy(
    uniqueBy(parts, ({ invocation }) => workKey(invocation)),
    ({ task }) => task,
  );
  const filters = choices.flatMap(workOf).flatMap(({ reading }) => reading.filter ?? []);
  const omitted = choices.flatMap(workOf).filter(({ reading }) => reading.leavesOut);
  return [
    ...[...byTask].map(
      ([{ name, file }, list]) =>
        `\`${name}\` in ${file} also runs ${callList(list.map(({ invocation }) => invocation))}. Tiergate does not run ${list.length === 1 ? 'it' : 'them'}.`,
    ),
    ...uniqueBy(omitted.map(({ call, reading }) => `\`${callText(call)}\` leaves out ${reading.leavesOut}.`)),
    ...uniqueBy(filters.map((filter) => `A step leaves out the tests that \`${filter}\` deselects.`)),
  ];
}
