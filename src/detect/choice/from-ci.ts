import type { Tool } from '../../catalog/tool.js';
import { isLiteral } from '../../catalog/usages.js';
import { groupBy } from '../../model/collections.js';
import { quoteWord } from '../../model/command.js';
import { isTestTier } from '../../model/tiers.js';
import { missingPrograms } from '../profile/programs.js';
import { isCommon } from '../projects/sites.js';
import { callText, type Invocation, isSetUp, overlap, serves, workKey } from '../script/invocation.js';
import { type Choice, workOf } from './choice.js';
import type { CiWork } from './ci-work.js';
import type { Proposed } from './from-catalog.js';
import { standalone } from './splitting.js';
import { belongsTo, type Question } from './task-commands.js';

/** Flags that change how a result is shown, and not the result. */
const ONLY_SHOWS =
  /^(-v+|-q|--(ci|verbose|quiet|silent|(no-)?colou?rs?|no-progress|reporters?|format|cov[\w.-]*))(=|$)/;
/** It runs one share of the work, cannot fail, or needs a path that only CI's machine has. */
const TIED_TO_CI = /^--(shard|partitions?|splits?|group|record|parallel|merge-reports|exit-zero)\b|(^|=)[/~]/;

function decidingArgs({ call: { args } }: Invocation): string[] {
  return args.filter(
    (word, index) => !ONLY_SHOWS.test(word) && !/^--(reporters?|format)$/.test(args[index - 1] ?? ''),
  );
}

/** Ours runs the same tests or files, with every flag of CI's that could change the result. */
function does(ours: Invocation, theirs: Invocation): boolean {
  return (
    workKey(ours) === workKey(theirs) && decidingArgs(theirs).every((word) => ours.call.args.includes(word))
  );
}

/** CI starts the tool itself, or through a task that cannot be chosen, such as one of Make's patterns. */
function isDirect({ trail }: Invocation): boolean {
  return trail.every(({ task }) => task.runner === 'make' && task.internal);
}

/** CI hands arguments to a task: `npm test -- --runInBand`, `make test RACE=1`. */
function passesArguments({ trail, chain: [outermost] }: Invocation): boolean {
  return trail.length > 0 && (outermost?.call.args.some((word) => /^(--$|\w+=)/.test(word)) ?? false);
}

/** A pattern stays the shell's to expand unless CI quotes it. */
function asWritten(words: readonly string[], script: string): string {
  const isBare = (word: string): boolean =>
    /^[\w./*-]*\*[\w./*-]*$/.test(word) && script.includes(` ${word}`);
  return words.map((word) => (isBare(word) ? word : quoteWord(word))).join(' ');
}

/** CI's own command, where it means the same outside its job. */
function verbatim({ run, invocation }: CiWork, all: readonly CiWork[], question: Question): Choice | null {
  const { context, site, tier, scripts } = question;
  const { job, step } = run;
  const { chain, tool, trail } = invocation;
  const link = trail.length > 0 ? chain[0] : invocation;
  const wrappers = trail.length > 0 ? [] : chain.slice(0, -1);
  const legs = all.filter((other) => other.run.job === job && other.run.step.line === step.line);
  const isPortable =
    chain[0]?.required &&
    job.services.length === 0 &&
    legs.every((other) => other.run.step.run === step.run) &&
    wrappers.every(
      ({ ecosystem, call }) => call.program === 'env' || (ecosystem !== null && !isCommon(ecosystem)),
    ) &&
    link?.call.directory === site.directory &&
    link.call.args.every((word) => isLiteral(word) && !TIED_TO_CI.test(word));
  const script = scripts.find(({ task }) => task === trail[0]?.task);
  if (!isPortable || !tool || (trail.length > 0 && !script)) return null;
  const text = asWritten([link.call.path, ...link.call.args], step.run ?? '');
  const command = script ? text : standalone(link, text, site);
  const invocations = command === null ? [] : context.read(command, site.directory);
  const isFit = invocations.length > 0 && invocations.every((each) => belongsTo(each, tier));
  if (command === null || !isFit) return null;
  const evidence = [{ file: job.file, line: step.line, what: `CI runs ${callText(link.call)}` }];
  return { site, tier, command, invocations, evidence, label: script?.task.name ?? tool.id };
}

/** It brings what CI provides in another way and we would lose: a preparation, or a variable's value. */
function standsInForJob({ invocations }: Choice, all: readonly CiWork[]): boolean {
  const keys = new Set(all.map(({ invocation }) => workKey(invocation)));
  const names = new Set(all.flatMap(({ run }) => [...run.job.envNames, ...run.step.envNames]));
  return invocations.some(
    (invocation) =>
      (isSetUp(invocation) && keys.has(workKey(invocation))) ||
      Object.keys(invocation.call.env).some((name) => names.has(name)),
  );
}

interface Options {
  /** What the tasks and the catalog would give. */
  readonly chosen: readonly Choice[];
  readonly catalog: readonly Proposed[];
  /** What gating CI does in the project. */
  readonly gating: readonly CiWork[];
}

/** One tool of gating CI, in one tier of a project. */
interface Contest extends Options {
  readonly tool: Tool;
  /** CI's calls of it. */
  readonly calls: readonly CiWork[];
  /** The catalog's commands that are modelled on them. */
  readonly modelled: readonly Choice[];
}

function workBy({ tool }: Contest, choice: Choice): Invocation[] {
  return workOf(choice).filter((invocation) => invocation.tool === tool);
}

/** It runs the tool as CI never does, and nothing would be lost with it. */
function isStale(choice: Choice, contest: Contest): boolean {
  const work = workBy(contest, choice);
  return (
    !work.some((ours) => contest.calls.some(({ invocation }) => does(ours, invocation))) &&
    !standsInForJob(choice, contest.gating) &&
    (!isTestTier(choice.tier) || work.length === workOf(choice).length)
  );
}

/** In the place of the first rival, so that the other steps keep their ids. */
function replacing(
  choices: readonly Choice[],
  rivals: readonly Choice[],
  winners: readonly Choice[],
): Choice[] {
  const at = choices.findIndex((choice) => rivals.includes(choice));
  const rest = choices.filter((choice) => !rivals.includes(choice));
  return rest.toSpliced(at < 0 ? rest.length : at, 0, ...winners);
}

function withModelled(choices: readonly Choice[], contest: Contest): readonly Choice[] {
  const { modelled, calls } = contest;
  const rivals = choices.filter((choice) => workBy(contest, choice).length > 0);
  const wins =
    modelled.length > 0 &&
    rivals.length > 0 &&
    rivals.every((choice) => !choice.proposedBy && isStale(choice, contest)) &&
    calls.some(({ invocation }) => isDirect(invocation));
  return wins ? replacing(choices, rivals, modelled) : choices;
}

/** A further suite may need a runtime that only its own CI job sets up. */
function asAddition(winner: Choice, { context }: Question): Choice {
  const absent = missingPrograms(winner, context).find(({ provided }) => !provided);
  return absent && winner.tier === 'unit' ? { ...winner, waits: `it needs ${absent.what}` } : winner;
}

function withCall(
  choices: readonly Choice[],
  work: CiWork,
  contest: Contest,
  question: Question,
): readonly Choice[] {
  const { invocation } = work;
  const task = invocation.trail[0]?.task;
  // The catalog's command for a checker is CI's own, with what it needs outside CI's job.
  const isModelled = contest.tool.followsCi || (contest.modelled.length > 0 && !isTestTier(question.tier));
  const isOffered = task ? passesArguments(invocation) : !isModelled;
  const winner = isOffered && serves(invocation, question.tier) && verbatim(work, contest.gating, question);
  const users = choices.filter((choice) => workBy(contest, choice).length > 0);
  const anyOf = (some: readonly Choice[], relation: typeof does): boolean =>
    some.some((choice) => workBy(contest, choice).some((ours) => relation(ours, invocation)));
  // The variables that make is given are not followed, so its recipe only seems the same.
  const isDone = task?.runner !== 'make' && anyOf(users, does);
  // What cannot be read may be this very call.
  if (!winner || isDone || choices.some((choice) => workOf(choice).some(({ tool }) => !tool))) return choices;
  const isRival = (choice: Choice): boolean =>
    contest.chosen.includes(choice) &&
    (task ? choice.invocations[0]?.trail[0]?.task === task : isStale(choice, contest));
  const rivals = users.filter(isRival);
  if (
    anyOf(
      users.filter((choice) => !isRival(choice)),
      overlap,
    )
  )
    return choices;
  const isAddition = rivals.length === 0 && choices.length > 0;
  return replacing(choices, rivals, [
    isAddition ? asAddition(winner, question) : { ...winner, label: rivals[0]?.label ?? winner.label },
  ]);
}

/** Puts the commands of gating CI in the place of those that run the same tool in another way. */
export function followCi(options: Options, question: Question): readonly Choice[] {
  const { tier } = question;
  const fit = options.gating.filter(({ invocation }) => !invocation.unfit);
  let choices = options.chosen;
  for (const [tool, calls] of groupBy(fit, ({ invocation }) => invocation.tool)) {
    if (!tool) continue;
    const modelled = options.catalog.filter(
      (proposal) => proposal.isFromCi && workOf(proposal).some((invocation) => invocation.tool === tool),
    );
    const contest = { ...options, tool, calls, modelled };
    if (tool.followsCi || !isTestTier(tier)) choices = withModelled(choices, contest);
    // The catalog's coverage commands are made to write a report that can be read.
    if (tier !== 'coverage') for (const work of calls) choices = withCall(choices, work, contest, question);
  }
  return choices;
}
