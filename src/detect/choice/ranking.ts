import type { Task } from '../../model/repo.js';
import { isTestTier } from '../../model/tiers.js';
import { type Invocation, runsTests, serves } from '../script/invocation.js';
import { isNotForCi, namesEveryCheck, namesOnly, tierNamed } from '../script/task-names.js';
import { isPure, type Question, type TaskCommand } from './task-commands.js';

/** A script that its runner starts before or after another. */
function isHook({ name }: Task, scripts: readonly TaskCommand[]): boolean {
  return scripts.some(({ task }) => name === `pre${task.name}` || name === `post${task.name}`);
}

/** Plain `test` would run the suites of the other test tiers a second time. */
function takesInOtherTiers({ task, own }: TaskCommand, { scripts, tier }: Question): boolean {
  const isShared = (other: Invocation): boolean =>
    runsTests(other) &&
    other.role !== tier &&
    own.every(
      (invocation) => !runsTests(invocation) || (invocation.role === tier && invocation.tool === other.tool),
    );
  return tier === 'unit' && !/unit/i.test(task.name) && scripts.some((script) => script.own.some(isShared));
}

/** The tasks that a tier's command could come from, best first. */
export function entriesFor(question: Question): TaskCommand[] {
  const { scripts, tier, isRunByCi, isCalledByCi } = question;
  const isEntry = ({ task, own }: TaskCommand): boolean =>
    own.some(
      (invocation) => serves(invocation, tier) && (invocation.tool !== null || namesOnly(task.name, tier)),
    ) &&
    !isNotForCi(task.name) &&
    !isHook(task, scripts);
  const toolsOf = ({ own }: TaskCommand): unknown[] =>
    own.filter((each) => serves(each, tier)).map(({ tool }) => tool);
  const entries = scripts.filter(isEntry);
  const toolsOfCi = new Set(
    entries.filter((script) => tierNamed(script.task.name) === tier && isRunByCi(script)).flatMap(toolsOf),
  );
  const ciMeasures = tier === 'coverage' && entries.some(isCalledByCi);
  // CI runs the same tools, or measures coverage, through other tasks.
  const isBypassed = (script: TaskCommand): boolean =>
    ciMeasures
      ? !isCalledByCi(script)
      : !isRunByCi(script) && toolsOf(script).every((tool) => tool && toolsOfCi.has(tool));
  const merits = (script: TaskCommand): number[] => [
    +!isBypassed(script),
    +namesOnly(script.task.name, tier),
    +(tierNamed(script.task.name) === tier),
    +(tierNamed(script.task.name) !== tier && namesEveryCheck(script.task.name)),
    +(
      tier === 'coverage' &&
      script.own.some((invocation) => invocation.measured && invocation.role === 'unit')
    ),
    +!takesInOtherTiers(script, question),
    +(isTestTier(tier) ? /^tests?$/.test(script.task.name) : script.task.name === tier),
    +isPure(script, tier),
    +isRunByCi(script),
    // An ecosystem's own scripts come before a Makefile that calls them.
    -Math.min(...script.own.map(({ chain }) => chain.length)),
    -script.task.name.length,
  ];
  return entries
    .map((script) => ({ script, merits: merits(script) }))
    .sort((a, b) => b.merits.map((merit, index) => merit - (a.merits[index] ?? 0)).find(Boolean) ?? 0)
    .map(({ script }) => script);
}
