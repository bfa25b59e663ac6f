import type { PastBaseline } from '../model/history.js';
import { lazy } from '../model/memo.js';
import type { Planned } from '../model/plan.js';
import type { RunRecord } from '../model/record/record.js';
import type { RunContext } from '../step/context.js';
import type { EarlierRuns } from './earlier-runs.js';
import type { Selection } from './selection.js';

const STEPS_BEGUN_MS = 300;

/** A run's way to earlier ones. It loads nothing until it is asked, since reading a report needs none of it. */
export class History {
  /** Whether this run is told in the light of the history, and added to it. */
  readonly isOn: boolean;
  /** Set once a plan's steps are fingerprinted. */
  selection: Selection | undefined;
  private mergeBase: string | undefined;

  constructor(
    private readonly context: RunContext,
    private readonly baseline: RunRecord | null,
    private readonly outer?: History,
  ) {
    const { config, inputs } = context.settings;
    this.mergeBase = context.change?.mergeBase;
    this.isOn = config.history ?? ['run', 'merge', 'observe'].includes(inputs.mode);
  }

  readonly earlierRuns = lazy(
    async (): Promise<EarlierRuns> =>
      this.outer?.earlierRuns() ??
      (await import('./earlier-runs.js')).openEarlierRuns(
        { ...this.context, mergeBase: this.mergeBase },
        this.baseline,
      ),
  );

  /** A merge learns the merge base only from the records of its jobs. */
  async baselineAt(mergeBase: string): Promise<PastBaseline | null> {
    this.mergeBase = mergeBase;
    return (await this.earlierRuns()).baselineAt(mergeBase, this.context.settings);
  }

  /** How long the steps usually take, by id. */
  async times(): Promise<ReadonlyMap<string, number>> {
    const given = (this.baseline?.steps ?? []).flatMap(({ id, duration_ms: ms }) =>
      ms === null ? [] : [[id, ms] as const],
    );
    const usual = this.isOn ? (await import('./trends.js')).usualTimes((await this.earlierRuns()).runs) : [];
    return new Map([...usual, ...given]);
  }

  /** Null if nothing has a use for fingerprints. */
  async select(planned: Planned): Promise<Selection | null> {
    if (!this.isOn && !this.context.settings.config.affected) return null;
    const selection = await (
      await import('./selection.js')
    ).Selection.forPlan(planned, this.earlierRuns, this.context);
    this.selection = selection;
    // What the end of the run needs is fetched and loaded while the steps run.
    if (this.isOn)
      setTimeout(
        () => void Promise.allSettled([this.earlierRuns(), import('./save.js')]),
        STEPS_BEGUN_MS,
      ).unref();
    return selection;
  }
}
