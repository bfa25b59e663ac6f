import { mkdirSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Lifecycle } from '../model/execution.js';
import type { Step } from '../model/plan.js';
import { messageOf } from '../model/problem.js';
import { pathWithin } from '../system/native-path.js';
import { copyRedacted } from '../system/redacted-copy.js';
import { fileNameFor } from '../record/output-directory.js';
import { compare, snapshot } from './freshness.js';
import type { RunContext } from './context.js';

const SCRATCH_VARIABLE = /(?<=^!?)\$(?:TIERGATE_SCRATCH\b|\{TIERGATE_SCRATCH\})/;

interface Watch {
  readonly step: Step;
  /** Unlike the step's own globs, these need not match anything. */
  readonly toolGlobs: readonly string[];
  readonly scratch: string;
}

/** Gives the copy's path within the run's folder, or throws the reason why there is none. */
async function keep(
  file: string,
  { step, scratch }: Watch,
  context: RunContext & { deadline: AbortSignal },
): Promise<string> {
  const real = realpathSync(file);
  const inScratch = pathWithin(scratch, real);
  const inCheckout = pathWithin(realpathSync(context.root), real);
  const name =
    inScratch === null
      ? inCheckout && (pathWithin(context.root, file) ?? inCheckout)
      : `scratch/${inScratch}`;
  if (name === null) throw new Error('it points outside the checkout');
  // A name that holds a secret, or a character that the artifact store refuses, is changed.
  const safeName = context.redactor.text(name).replace(/["*:<>?|\r\n]/g, '_');
  const kept = `evidence/${fileNameFor(step.id)}/${safeName}`;
  const copy = join(context.outputDirectory, kept);
  mkdirSync(dirname(copy), { recursive: true });
  await copyRedacted(real, copy, { redactor: context.redactor, cancel: context.deadline });
  return kept;
}

/** Notes which files exist already. The function that it gives copies those that the step has written since. */
export async function watchEvidence(
  watch: Watch,
  context: RunContext,
): Promise<(deadline: AbortSignal) => Promise<Lifecycle['evidence']>> {
  const { step, toolGlobs, scratch } = watch;
  const directory = resolve(context.root, step.directory);
  const asWritten = new Map(
    step.options.evidence.map((glob) => [glob.replace(SCRATCH_VARIABLE, () => scratch), glob]),
  );
  const exclusions = [...asWritten.keys()].filter((glob) => glob.startsWith('!'));
  const ourFiles = ['evidence', 'logs'].map((folder) => `!${join(context.outputDirectory, folder)}/**`);
  const watchOver = (globs: readonly string[]): ReturnType<typeof snapshot> =>
    snapshot(globs.length > 0 ? [...globs, ...exclusions, ...ourFiles] : [], directory);
  const before = await Promise.all([watchOver([...asWritten.keys()]), watchOver(toolGlobs)]);

  return async (deadline) => {
    const [declared, ofTools] = await Promise.all([compare(before[0]), compare(before[1])]);
    const kept = new Set<string>();
    const missing = [
      ...declared.unmatched.map((glob) => `No file matches the evidence \`${asWritten.get(glob)}\`.`),
      ...declared.outdated.map(
        (glob) => `The evidence \`${asWritten.get(glob)}\` matches only files from before the step.`,
      ),
    ];
    for (const file of new Set([...declared.fresh, ...ofTools.fresh])) {
      try {
        kept.add(await keep(file, watch, { ...context, deadline }));
      } catch (error) {
        const reason = deadline.aborted ? 'the run was cancelled' : messageOf(error);
        const name = pathWithin(context.root, file) ?? file;
        if (declared.fresh.includes(file)) missing.push(`The evidence \`${name}\` was not kept: ${reason}.`);
      }
    }
    return { kept: [...kept].sort(), missing };
  };
}
