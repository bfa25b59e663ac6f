import type { Fingerprints } from '../../history/fingerprints.js';
import { lazy } from '../../model/memo.js';
import type { Planned } from '../../model/plan.js';
import type { Origin } from '../../model/record/origin.js';
import type { RunRecord } from '../../model/record/record.js';
import type { RunContext } from '../../step/context.js';
import type { Past } from './past.js';
import type { Selection } from './selection.js';

const STEPS_BEGUN_MS = 300;

/** A run's way to earlier ones. It loads nothing until it is asked, since reading a report needs none of it. */
export class Memory {
  /** Whether this run is told in the light of the history, and added to it. */
  readonly isOn: boolean;
  /** Set once a plan's steps are fingerprinted. */
  fingerprints: Fingerprints | undefined;
  origin: Origin | undefined;

  constructor(
    private readonly context: RunContext,
    private readonly baseline: RunRecord | null,
    private readonly outer?: Memory,
  ) {
    const { config, inputs } = context.settings;
    this.isOn = config.history ?? (inputs.mode === 'run' || inputs.mode === 'merge');
  }

  readonly past = lazy(
    async (): Promise<Past> =>
      this.outer?.past() ?? (await import('./past.js')).openPast(this.context, this.baseline),
  );

  /** How long the steps usually take, by id. */
  async times(): Promise<ReadonlyMap<string, number>> {
    const given = (this.baseline?.steps ?? []).flatMap(({ id, duration_ms: ms }) =>
      ms === null ? [] : [[id, ms] as const],
    );
    const usual = this.isOn
      ? (await import('../../history/trends.js')).usualTimes((await this.past()).runs)
      : [];
    return new Map([...usual, ...given]);
  }

  /** Null if nothing has a use for fingerprints. */
  async select(planned: Planned): Promise<Selection | null> {
    if (!this.isOn && !this.context.settings.config.affected) return null;
    const selection = await (await import('./selection.js')).Selection.of(planned, this.past, this.context);
    this.fingerprints = selection.fingerprints;
    this.origin = selection.fingerprints.origin();
    // What the end of the run needs is fetched and loaded while the steps run.
    if (this.isOn)
      setTimeout(
        () => void Promise.allSettled([this.past(), import('./remember.js')]),
        STEPS_BEGUN_MS,
      ).unref();
    return selection;
  }
}
