import { realpathSync } from 'node:fs';
import { listenersFor, runnersSupporting } from '../../catalog/listeners.js';
import { workflowsOfJob } from '../../checkout/workflows.js';
import { runsTests, type Step } from '../../model/plan.js';
import type { Origin } from '../../model/record/trends.js';
import { temporaryFolder } from '../../record/output-directory.js';
import { ChangedTests } from '../../step/change/changed-tests.js';
import type { RunContext } from '../../step/context.js';
import type { StepPart } from '../../step/outcome.js';
import { removeIfPossible } from '../../system/folders.js';
import type { Fingerprints } from '../fingerprints.js';
import type { HistoryFolder } from '../folder.js';
import type { Recording } from './recording.js';
import { Snapshot } from './snapshot.js';
import { StepTests, type StepTerms, type Surroundings } from './step-tests.js';
import { whyRunWhole } from './whole-run.js';

type Context = Pick<RunContext, 'host' | 'settings' | 'root' | 'redactor' | 'change'>;
type Run = (step: Step) => Promise<StepPart[]>;

interface Attempt {
  readonly tests: StepTests;
  readonly own: StepPart | undefined;
  readonly served: readonly StepPart[];
  readonly recording: Recording;
}

function canSelect(step: Step): boolean {
  const hasRecorder = runnersSupporting('affected', listenersFor(step)).length > 0;
  return (
    hasRecorder && runsTests(step) && step.scope.kind === 'all' && !step.servedBy && !step.profile.usesGit
  );
}

/** `affected: tests` for the steps of one run. */
export class TestSelection {
  private readonly steps = new Map<string, StepTests>();
  private readonly around: Surroundings;
  private readonly common: Pick<StepTerms, 'required' | 'workflows'>;

  constructor(
    private readonly fingerprints: Fingerprints,
    { history, origin }: { history: HistoryFolder; origin: Origin },
    private readonly context: Context,
  ) {
    const { root, change, settings, host } = context;
    const snapshot = new Snapshot(realpathSync.native(root), fingerprints.ids, fingerprints.takenAt);
    this.around = { snapshot, history, origin };
    // The proof and the burn-in need the changed tests to run.
    const needsChanged = change && (settings.config.prove !== 'off' || settings.config.burnIn > 1);
    const required = new Set(needsChanged ? new ChangedTests(change).files().map(({ path }) => path) : []);
    this.common = { required, workflows: workflowsOfJob(root, host.env) };
  }

  /** `key` is the step's fingerprint without its files. */
  add(step: Step, key: string): void {
    if (!canSelect(step)) return;
    const { id, tier, profile, options } = step;
    const runsOtherCode =
      !profile.understood || options.setup !== null || tier === 'integration' || tier === 'e2e';
    const files = (): string[] => this.fingerprints.filesOf(step);
    this.steps.set(id, StepTests.open({ key, files, runsOtherCode, ...this.common }, this.around));
  }

  /** What its tests were seen to use outranks what its fingerprint takes from the text. */
  hasAffectedFile(id: string): boolean {
    const choice = this.steps.get(id)?.choose(true);
    return Boolean(choice && (choice.everything !== null || choice.reasons.size > 0));
  }

  /** For `detect`: why each of a step's test files would run, or null for one that would not. */
  explain(id: string, found: readonly string[]): Record<string, string | null> | undefined {
    const choice = this.steps.get(id)?.choice();
    if (!choice) return undefined;
    const unaffected = [...choice.unaffected.values()].flat();
    return Object.fromEntries([
      ...found.map((file) => [file, 'No passing run of it is recorded.'] as const),
      ...unaffected.map((file) => [file, null] as const),
      ...choice.reasons,
    ]);
  }

  private async attempt(tests: StepTests, step: Step, measuresCoverage: boolean, run: Run): Promise<Attempt> {
    const { host } = this.context;
    const folder = temporaryFolder(host, 'selection');
    try {
      const maySkip = tests.writeChoice(folder, { isDryRun: Boolean(host.runsEverything), measuresCoverage });
      const [own, ...served] = await run({ ...step, scope: { kind: 'all', selection: { folder, maySkip } } });
      return { tests, own, served, recording: await tests.readRecording(folder) };
    } finally {
      removeIfPossible(folder);
    }
  }

  private finish(
    { tests, own, served, recording }: Attempt,
    notes: NonNullable<StepPart['notes']> = [],
  ): StepPart[] {
    if (!own) return [];
    const { host, redactor } = this.context;
    const saving = { history: this.around.history, redactor, isTrusted: !host.cancel.aborted };
    return [tests.finish({ ...own, notes: [...(own.notes ?? []), ...notes] }, recording, saving), ...served];
  }

  /** Runs a step without its unaffected test files, and again with them if its verdict needs them. Its own part comes first. */
  async run(step: Step, measuresCoverage: boolean, run: Run): Promise<StepPart[]> {
    const tests = this.steps.get(step.id);
    if (!tests || !canSelect(step)) return run(step);
    const first = await this.attempt(tests, step, measuresCoverage, run);
    const why = first.own && whyRunWhole(first.own, first.recording, tests.record);
    if (!why || this.context.host.cancel.aborted) return this.finish(first);
    const whole = await this.attempt(tests.withoutRecord(), step, measuresCoverage, run);
    const text = `The step ran again with every test file, because ${why}.`;
    return this.finish(whole, [{ code: 'history', step: step.id, text }]);
  }
}
