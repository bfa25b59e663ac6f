import type { Command } from '../../model/command.js';
import { directoryOf } from '../../model/paths.js';
import { isTestTier } from '../../model/tiers.js';
import {
  type Invocation,
  isOrchestrated,
  isSetUp,
  runsTests,
  serves,
  workKey,
} from '../script/invocation.js';
import { isNotForCi, namesSetUp, tierNamed } from '../script/task-names.js';
import type { Choice } from './choice.js';
import { asItIs, belongsTo, isPure, type Question, type TaskCommand, taskEvidence } from './task-commands.js';
import { certainFrames, splitOut, variantsOf } from './splitting.js';

/** The largest task that does the invocation's work and no more than the entry's. */
function narrowerTask(
  invocation: Invocation,
  entry: TaskCommand,
  { tier, scripts }: Question,
): TaskCommand | undefined {
  const workIn = (script: TaskCommand): Invocation[] => script.own.filter((each) => serves(each, tier));
  const wanted = new Set(workIn(entry).map(workKey));
  const frames = certainFrames(invocation);
  const isOnTheWay = (script: TaskCommand): boolean => frames.some(({ task }) => task === script.task);
  const isAlike = (script: TaskCommand): boolean =>
    (tierNamed(script.task.name) === tier || (invocation.unfit !== undefined && tier !== 'unit')) &&
    !isNotForCi(script.task.name) &&
    !frames.some(({ statement }) => statement.inBranch);
  // What cannot be read has no other way to run, so its task may install what it needs.
  const mayServe = (script: TaskCommand): boolean =>
    isPure(
      invocation.understood
        ? script
        : { ...script, invocations: script.invocations.filter(({ role }) => role !== 'install') },
      tier,
    );
  const score = (script: TaskCommand): number => 2 * workIn(script).length + Number(isOnTheWay(script));
  return scripts
    .filter(
      (script) =>
        (isOnTheWay(script) || isAlike(script)) && !namesSetUp(script.task.name) && mayServe(script),
    )
    .filter((script) => {
      const keys = workIn(script).map(workKey);
      return keys.includes(workKey(invocation)) && keys.every((key) => wanted.has(key));
    })
    .sort((a, b) => score(b) - score(a))[0];
}

function pieceFor(invocation: Invocation, entry: TaskCommand, question: Question): Choice | null {
  const { context, site, tier } = question;
  const task = narrowerTask(invocation, entry, question);
  if (task) return asItIs(task, question);
  if (!invocation.understood) return null;
  const fits = (other: Invocation): boolean => belongsTo(other, tier);
  const split = splitOut(invocation, { entry, site }, fits);
  for (const command of split === null ? variantsOf(invocation, site) : [split]) {
    // Outside its script, a tool no longer has the script's name to tell its tier.
    const invocations = context
      .read(command, site.directory)
      .map((each) => (workKey(each) === workKey(invocation) ? { ...each, role: invocation.role } : each));
    if (!invocations.every(fits) || !invocations.some((each) => workKey(each) === workKey(invocation)))
      continue;
    const { what, ...place } = taskEvidence(entry.task, [invocation]);
    const evidence = [
      { ...place, what: what + (invocation.unfit ? `, but it ${invocation.unfit}` : ' among other things') },
    ];
    return {
      site,
      tier,
      command,
      invocations,
      evidence,
      label: invocation.tool?.id ?? invocation.call.program,
    };
  }
  return null;
}

/** The commands for the entry's set-up that the piece leaves out; null for one that cannot run alone. */
function setUpBefore(
  invocation: Invocation,
  { entry, piece }: { entry: TaskCommand; piece: Choice },
  { scripts, site }: Question,
): (Command | null)[] {
  if (isOrchestrated(invocation)) return [];
  const done = new Set(piece.invocations.map(workKey));
  return entry.invocations.slice(0, entry.invocations.indexOf(invocation)).flatMap((earlier) => {
    if (!isSetUp(earlier) || done.has(workKey(earlier))) return [];
    const task = certainFrames(earlier)
      .map((frame) => scripts.find((script) => script.task === frame.task))
      .find((script) =>
        script?.invocations.every((each) => !each.unfit && (isSetUp(each) || each.role === 'idle')),
      );
    task?.invocations.forEach((each) => done.add(workKey(each)));
    return [task?.command ?? splitOut(earlier, { entry, site }, isSetUp)];
  });
}

/** It is the work of another project's task, which that project runs itself. */
function isDelegated(invocation: Invocation, { site }: Question): boolean {
  const { trail, call } = invocation;
  const isElsewhere = trail.some(({ task }) => directoryOf(task.file) !== site.directory);
  return isElsewhere && call.directory !== site.directory && !isOrchestrated(invocation);
}

interface Narrowed {
  readonly pieces: readonly Choice[];
  /** The pieces do all of the entry's work for the tier, with its set-up and whatever may judge the tests afterwards. */
  readonly complete: boolean;
}

/** Takes the tier's work out of a task that also does other things. */
export function narrow(entry: TaskCommand, question: Question): Narrowed {
  const { site, tier } = question;
  const pieces: Choice[] = [];
  const done = new Set<string>();
  let complete = true;
  for (const invocation of entry.own.filter((each) => serves(each, tier))) {
    if (done.has(workKey(invocation))) continue;
    const piece = pieceFor(invocation, entry, question);
    if (!piece) {
      complete &&= isDelegated(invocation, question);
      continue;
    }
    piece.invocations.forEach((each) => done.add(workKey(each)));
    const setUp = setUpBefore(invocation, { entry, piece }, question);
    const prerequisites = setUp.flatMap((command) =>
      command ? [{ directory: site.directory, command }] : [],
    );
    pieces.push({ ...piece, prerequisites });
    if (isTestTier(tier) && setUp.includes(null)) complete = false;
  }
  const afterwards = entry.invocations.slice(entry.invocations.findLastIndex(runsTests) + 1);
  const mayJudge = (invocation: Invocation): boolean =>
    (invocation.role === null || invocation.reading.judges === true) && !done.has(workKey(invocation));
  return { pieces, complete: complete && !afterwards.some(mayJudge) };
}
