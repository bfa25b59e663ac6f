import { groupBy, uniqueBy } from '../model/collections.js';
import { isWithin, relativePath } from '../model/paths.js';
import { shortList } from '../model/plain-text.js';
import { type Choice, workOf } from './choice/choice.js';
import type { TaskCommand } from './choice/task-commands.js';
import type { Context } from './context.js';
import { decoyKind } from './projects/decoys.js';
import { type Invocation, callText, workKey } from './script/invocation.js';

function callList(invocations: readonly Invocation[]): string {
  const calls = invocations.map(({ call, unfit }) => `\`${callText(call)}\`${unfit ? ` (it ${unfit})` : ''}`);
  return shortList(uniqueBy(calls));
}

/** A sentence for the linters and type checkers that CI runs, and no step does. */
export function checksLeftToCi(
  choices: readonly Choice[],
  passedOver: readonly TaskCommand[],
  { ci, base, isIgnored }: Context,
): string[] {
  const programOf = ({ tool, call }: Invocation): string => tool?.id ?? call.program;
  // What a passed-over task runs is named with that task.
  const accounted = new Set(
    [...choices.flatMap(({ invocations }) => invocations), ...passedOver.flatMap(({ own }) => own)].map(
      programOf,
    ),
  );
  const isOurs = ({ call: { directory } }: Invocation): boolean =>
    isWithin(base, directory) &&
    !isIgnored(directory) &&
    !decoyKind(relativePath(base, directory), { testFolders: true });
  const left = ci()
    .flatMap(({ invocations }) => invocations)
    .filter(({ role, understood }) => understood && (role === 'lint' || role === 'typecheck'))
    .filter((invocation) => !accounted.has(programOf(invocation)) && isOurs(invocation));
  return left.length > 0 ? [`Of the checks in CI, no step runs ${callList(uniqueBy(left, programOf))}.`] : [];
}

/** A sentence for each part of a passed-over task that runs nowhere, and for what a chosen command omits. */
export function partsLeftOut(
  choices: readonly Choice[],
  passedOver: readonly TaskCommand[],
  context: Context,
): string[] {
  const prerequisites = choices
    .flatMap((choice) => choice.prerequisites ?? [])
    .flatMap(({ command, directory }) => context.read(command, directory));
  const done = new Set([...choices.flatMap(({ invocations }) => invocations), ...prerequisites].map(workKey));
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
        `Of ${name} in ${file}, no step runs ${callList(list.map(({ invocation }) => invocation))}.`,
    ),
    ...uniqueBy(omitted.map(({ call, reading }) => `\`${callText(call)}\` leaves out ${reading.leavesOut}.`)),
    ...uniqueBy(filters.map((filter) => `A step leaves out the tests that \`${filter}\` deselects.`)),
  ];
}
