import type { Step } from '../model/plan.js';
import type { Part } from '../record/part.js';
import type { RunContext } from './context.js';
import type { StepPart } from './outcome.js';
import { TrackedFiles } from './tracked-files.js';

const MOST_NAMED = 10;

type Run = () => Promise<StepPart[]>;

function runsOnlyCheckers({ profile: { judges = [], usesGit } }: Step): boolean {
  return judges.length > 0 && judges.every(({ checker }) => checker !== null) && !usesGit;
}

/** A build or a test may repair what a checker would reject. So checkers get the files as the run was given them. */
export class GivenFiles {
  private readonly tracked: TrackedFiles;
  private readonly running = new Set<Promise<unknown>>();
  /** A step that has the earlier files in place, which no other step may see. */
  private alone: Promise<unknown> | null = null;

  /** `isByProduct` tells the files that an install wrote and that the steps need, such as a lockfile. */
  constructor(
    private readonly context: RunContext,
    private readonly isByProduct: (file: string) => boolean,
  ) {
    this.tracked = new TrackedFiles(context.root);
  }

  async run(step: Step, run: Run): Promise<StepPart[]> {
    while (this.alone) await this.alone;
    const files = this.needsGivenFiles(step) ? this.rewritten() : [];
    const others = [...this.running];
    const result =
      files.length === 0 ? run() : Promise.all(others).then(() => this.runOnGiven(step, files, run));
    const ended: Promise<unknown> = Promise.allSettled([result]).then(() => this.running.delete(ended));
    this.running.add(ended);
    if (files.length > 0) this.alone = ended.then(() => (this.alone = null));
    return result;
  }

  /** Steps may overlap, so the files are named for the whole run. */
  part(): Part {
    const files = this.rewritten();
    if (files.length === 0) return {};
    const rest = files.length > MOST_NAMED ? ` and ${files.length - MOST_NAMED} more` : '';
    const text = `The run changed tracked files: ${files.slice(0, MOST_NAMED).join(', ')}${rest}. Tests may have run on content that is not committed. Commit the changes, or stop the command from making them.`;
    return { risks: [{ code: 'files-rewritten', text }] };
  }

  private rewritten(): string[] {
    return this.tracked.rewritten().filter((file) => !this.isByProduct(file));
  }

  private needsGivenFiles(step: Step): boolean {
    if (step.tier !== 'lint' && step.tier !== 'typecheck') return false;
    // Checks that are given an order are meant to see each other's work, and a setup is too costly to repeat.
    return runsOnlyCheckers(step) || (!this.context.settings.inputs.checks && step.options.setup === null);
  }

  /** Any other command may look for the rewrite itself, as `git diff --exit-code` does, so it must pass on both. */
  private async runOnGiven(step: Step, files: readonly string[], run: Run): Promise<StepPart[]> {
    const onRewritten = runsOnlyCheckers(step) ? [] : await run();
    if (onRewritten.some(({ reasons }) => reasons?.length)) return onRewritten;
    return this.tracked.whileRestored(files, run);
  }
}
