import { isLiteral } from '../../catalog/usages.js';
import { uniqueBy } from '../../model/collections.js';
import { commandText, quoteWord } from '../../model/command.js';
import { isTestTier } from '../../model/tiers.js';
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
/** It runs one share of the work, or needs a path that only CI's machine has. */
const TIED_TO_CI = /^--(shard|partitions?|splits?|group|record|parallel|merge-reports)\b|(^|=)[/~]/;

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
    wrappers.every(({ ecosystem }) => ecosystem !== null && !isCommon(ecosystem)) &&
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

/** Puts the commands of gating CI in the place of those that run the same tool in another way. */
export function followCi({ chosen, catalog, gating }: Options, question: Question): readonly Choice[] {
  const { tier } = question;
  const theirs = gating.filter(({ invocation }) => invocation.tool && !invocation.unfit);
  const isCalledByCi = (ours: Invocation): boolean =>
    theirs.some(({ invocation }) => does(ours, invocation) && ours.tool === invocation.tool);

  let choices = chosen;
  function put(winners: readonly Choice[], rivals: readonly Choice[]): void {
    const at = choices.findIndex((choice) => rivals.includes(choice));
    const rest = choices.filter((choice) => !rivals.includes(choice));
    choices = rest.toSpliced(at < 0 ? rest.length : at, 0, ...winners);
  }

  for (const tool of uniqueBy(theirs.map(({ invocation }) => invocation.tool))) {
    const calls = theirs.filter(({ invocation }) => invocation.tool === tool);
    const workBy = (choice: Choice): Invocation[] => workOf(choice).filter((each) => each.tool === tool);
    const users = choices.filter((choice) => workBy(choice).length > 0);
    const isStale = (choice: Choice): boolean =>
      !workBy(choice).some(isCalledByCi) &&
      !standsInForJob(choice, gating) &&
      // Tests of another runner would go with it.
      (!isTestTier(tier) || workBy(choice).length === workOf(choice).length);
    const modelled = catalog.filter((proposal) => proposal.isFromCi && workBy(proposal).length > 0);
    if (tool?.followsCi || tier === 'coverage' || (modelled.length > 0 && !isTestTier(tier))) {
      const isOpen = users.length > 0 && users.every((choice) => !choice.proposedBy && isStale(choice));
      if (isOpen && modelled.length > 0 && calls.some(({ invocation }) => isDirect(invocation)))
        put(modelled, users);
      if (tool?.followsCi && !calls.some(({ invocation }) => passesArguments(invocation))) continue;
      if (tier === 'coverage') continue;
    }
    for (const work of calls.filter(({ invocation }) => serves(invocation, tier))) {
      const { invocation } = work;
      const isOffered = passesArguments(invocation) || (invocation.trail.length === 0 && !tool?.followsCi);
      const winner = isOffered ? verbatim(work, gating, question) : null;
      if (!winner) continue;
      const task = invocation.trail[0]?.task;
      const current = choices.filter((choice) => workBy(choice).length > 0);
      const isDone =
        task?.runner !== 'make' && current.flatMap(workBy).some((ours) => does(ours, invocation));
      // What cannot be read may be this very call.
      if (isDone || choices.some((choice) => workOf(choice).some((each) => !each.tool))) continue;
      const rivals = current.filter(
        (choice) =>
          chosen.includes(choice) &&
          !(modelled.some((proposal) => proposal === choice) && !isTestTier(tier)) &&
          (task ? choice.invocations[0]?.trail[0]?.task === task : isStale(choice)),
      );
      const isRepeat = current
        .filter((choice) => !rivals.includes(choice))
        .some(
          (choice) =>
            commandText(choice.command) === winner.command ||
            workBy(choice).some((ours) => overlap(ours, invocation)),
        );
      if (!isRepeat) put([{ ...winner, label: rivals[0]?.label ?? winner.label }], rivals);
    }
  }
  return choices;
}
