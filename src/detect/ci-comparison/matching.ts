import { groupBy, uniqueBy } from '../../model/collections.js';
import { assignmentText, commandText } from '../../model/command.js';
import { areNested } from '../../model/paths.js';
import type { Step } from '../../model/plan.js';
import type { Context } from '../context.js';
import { type Invocation, workKey } from '../script/invocation.js';

/** How the steps do one call of CI. */
export interface Match {
  readonly steps: readonly Step[];
  /** The arguments and variables that only CI has, and those that only the steps have. */
  readonly lacking: readonly string[];
  readonly added: readonly string[];
}

/** What changes only how results are shown. */
const COSMETIC =
  /^(-v+|-q|-B|-failfast|--(basetemp|cov-report|tb|verbose|quiet|silent|(no-)?colou?r|reporters?|output-format|format|junit[\w-]*|batch-mode|no-transfer-progress|stacktrace|continue|no-daemon|scan|durations|ci|no-fail-fast|(no-)?fix)(=.*)?|\.|\w*COLOR\w*=.*|CI=.*|.*TIERGATE_SCRATCH.*)$/;
const COSMETIC_WITH_VALUE = /^--(basetemp|cov-report|tb|durations|reporter|output-format)$/;

/** Options that only repeat the tool's default. */
const NAMES_DEFAULT =
  /^(-f|--file|--manifest-path|-p|--project)=(\.\/)?(pom\.xml|Cargo\.toml|tsconfig\.json)$|^-run=\.\*?$/;

function wordsOf({ call }: Invocation): string[] {
  const args = call.args.filter((word, index, all) =>
    [word, `${word}=${all[index + 1]}`, `${all[index - 1]}=${word}`].every(
      (text) => !NAMES_DEFAULT.test(text),
    ),
  );
  return [...Object.entries(call.env).map(assignmentText), ...args].filter(
    (word, index, words) => !COSMETIC.test(word) && !COSMETIC_WITH_VALUE.test(words[index - 1] ?? ''),
  );
}

function programOf({ tool, call }: Invocation): string {
  return tool?.id ?? call.path;
}

function callKey(invocation: Invocation): string {
  return JSON.stringify([programOf(invocation), invocation.call.directory, wordsOf(invocation).sort()]);
}

/** A command of Nx or Turborepo is taken target by target, since one that leads to no known task leaves no call. */
export function byTarget(invocations: readonly Invocation[], { read }: Context): Invocation[] {
  const links = uniqueBy(invocations.flatMap(({ chain }) => chain)).filter(
    ({ reading }) => reading.orchestrates,
  );
  const unknown = links.flatMap(({ call, reading }) =>
    (reading.parts ?? []).flatMap((args) =>
      read(commandText([call.path, ...args]), call.directory).filter(({ chain }) => chain.length === 1),
    ),
  );
  return uniqueBy([...invocations, ...unknown], callKey);
}

/** `ofCi` is every call of CI. A call of ours that is just one of them cannot stand for another as well. */
export function matcher(
  steps: readonly Step[],
  ofCi: readonly Invocation[],
  context: Context,
): (call: Invocation) => Match | null {
  const claimed = new Set(ofCi.map(callKey));
  const ours = steps.flatMap((step) =>
    [...step.profile.prerequisites, step]
      .flatMap(({ command, directory }) => byTarget(context.read(command, directory), context))
      .map((invocation) => ({ step, invocation, key: callKey(invocation) })),
  );
  const byKey = groupBy(ours, ({ key }) => key);
  const byProgram = groupBy(ours, ({ invocation }) => programOf(invocation));
  return (call) => {
    const same = byKey.get(callKey(call));
    if (same) return { steps: same.map(({ step }) => step), lacking: [], added: [] };
    const kin = call.tool ? (byProgram.get(programOf(call)) ?? []) : [];
    const free = kin.filter(({ invocation, key }) => !claimed.has(key) && invocation.role === call.role);
    const near = [
      kin.filter(({ invocation }) => workKey(invocation) === workKey(call)),
      free.filter(({ invocation }) => invocation.call.directory === call.call.directory),
      free.filter(({ invocation }) => areNested(invocation.call.directory, call.call.directory)),
    ].find((found) => found.length > 0);
    if (!near) return null;
    const [theirs, own] = [wordsOf(call), near.flatMap(({ invocation }) => wordsOf(invocation))];
    return {
      steps: near.map(({ step }) => step),
      lacking: theirs.filter((word) => !own.includes(word)),
      added: own.filter((word) => !theirs.includes(word)),
    };
  };
}
