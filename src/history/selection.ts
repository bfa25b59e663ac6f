import { resolve } from 'node:path';
import { memoise } from '../model/memo.js';
import type { Planned, Step } from '../model/plan.js';
import type { Origin } from '../model/record/trends.js';
import { narrowedBy } from '../model/scope.js';
import { stepsToSpread } from '../plan/legs.js';
import { shareRuns } from '../plan/shared-runs.js';
import type { Amendment, Results } from '../record/part.js';
import { stepsWithChangedTests } from '../step/change/changed-tests.js';
import type { RunContext } from '../step/context.js';
import { shownPath } from '../system/native-path.js';
import { unaffectedAmong, withoutUnaffected, type Passes } from './affected.js';
import type { EarlierRuns } from './earlier-runs.js';
import { whyItRuns } from './explanation.js';
import { Fingerprints } from './fingerprints.js';
import type { TestSelection } from './tests/test-selection.js';
import { versionProbe } from './versions.js';
import { filesChangedSince, originIn } from './working-files.js';

type Context = Pick<RunContext, 'host' | 'settings' | 'tree' | 'root' | 'redactor' | 'change'> & {
  readonly outputDirectory?: string;
};

/** As they are once their dependencies are installed, so that a job that installs and one that does not agree. */
function asIfInstalled(steps: readonly Step[]): Step[] {
  return shareRuns(steps.map((step) => ({ ...step, profile: { ...step.profile, blockers: [] } })));
}

/** The fingerprints of a plan's steps, taken before anything is installed or run, and which steps they spare. */
export class Selection {
  readonly fingerprints: Fingerprints;
  /** As the checkout was before any step ran. */
  readonly origin: Origin;
  /** Set for `affected: tests`. */
  tests: TestSelection | undefined;
  private readonly steps: ReadonlyMap<string, Step>;
  private readonly hashes = new Map<string, (withFiles?: boolean) => Promise<string>>();
  private skipped: Passes = new Map();

  private constructor(
    planned: Planned,
    private readonly context: Context,
  ) {
    const { host, settings, tree, root, outputDirectory } = context;
    const ownFolders = [outputDirectory, host.env.TIERGATE_HISTORY].flatMap((folder) =>
      folder ? shownPath(root, resolve(host.directory, folder)) : [],
    );
    this.fingerprints = new Fingerprints(planned, {
      settings,
      tree,
      env: host.env,
      variant: host.variant ?? [],
      ownFolders: ownFolders.filter((folder) => folder !== '.'),
    });
    this.origin = originIn(host, this.fingerprints.origin());
    const willInstall = settings.inputs.install || settings.inputs.mode === 'plan';
    const steps = willInstall ? stepsToSpread(planned.plan) : planned.plan.steps;
    const isReady = ({ profile }: Step): boolean => profile.blockers.length === 0;
    const whole = steps.filter(({ scope }) => !narrowedBy(scope));
    this.steps = new Map(
      (whole.every(isReady) ? whole : asIfInstalled(whole)).map((step) => [step.id, step]),
    );
  }

  static async forPlan(
    planned: Planned,
    past: () => Promise<EarlierRuns>,
    context: Context,
  ): Promise<Selection> {
    const selection = new Selection(planned, context);
    const versionsOf = versionProbe(context);
    for (const [id, step] of selection.steps)
      selection.hashes.set(id, await selection.fingerprints.of(step, versionsOf(step)));
    if (context.settings.config.affected === 'tests') await selection.openTests(await past());
    if (context.settings.config.affected && !context.host.runsEverything)
      await selection.findUnaffected(planned, await past());
    return selection;
  }

  /** A matrix job of a plan saves no history, so it would never have a record. */
  private async openTests({ folder: history }: EarlierRuns): Promise<void> {
    const { inputs } = this.context.settings;
    if (!history || inputs.leg !== null || inputs.mode === 'plan') return;
    const { TestSelection } = await import('./tests/test-selection.js');
    this.tests = new TestSelection(this.fingerprints, { history, origin: this.origin }, this.context);
    for (const [id, step] of this.steps) this.tests.add(step, (await this.hashes.get(id)?.(false)) ?? '');
  }

  private async findUnaffected({ plan }: Planned, past: EarlierRuns): Promise<void> {
    const passes = new Map<string, NonNullable<ReturnType<Passes['get']>>>();
    const mustRun = stepsWithChangedTests([...this.steps.values()], this.context);
    for (const [id, step] of this.steps) {
      if (mustRun.has(id)) continue;
      const fingerprint = (await this.hashes.get(id)?.()) ?? '';
      const pass = past.passOf(step, fingerprint);
      if (pass && !this.tests?.hasAffectedFile(id)) passes.set(id, { ...pass, fingerprint });
    }
    const steps = [...this.steps.values(), ...plan.steps.filter(({ id }) => !this.steps.has(id))];
    this.skipped = unaffectedAmong({ ...plan, steps }, passes);
  }

  isUnaffected(id: string): boolean {
    return this.skipped.has(id);
  }

  /** `among` holds the only steps that may be left out. */
  withoutUnaffected(planned: Planned, among?: ReadonlySet<string>): Planned {
    const skipped = new Map([...this.skipped].filter(([id]) => among?.has(id) ?? true));
    if (skipped.size === 0) return planned;
    return { detection: planned.detection, ci: planned.ci, plan: withoutUnaffected(planned.plan, skipped) };
  }

  /** Why each step that runs is not unaffected, by id. */
  async explain({ runs }: EarlierRuns): Promise<Map<string, string>> {
    const changedSince = memoise((commit: string | null) => filesChangedSince(this.context.root, commit));
    const reasons = new Map<string, string>();
    for (const [id, step] of this.steps) {
      const fingerprint = (await this.hashes.get(id)?.()) ?? '';
      if (!this.skipped.has(id))
        reasons.set(
          id,
          whyItRuns(step, fingerprint, { runs, fingerprints: this.fingerprints, changedSince }),
        );
    }
    return reasons;
  }

  /** A step whose files were edited meanwhile did not run on what its fingerprint says. */
  async fingerprintSteps(results: Results): Promise<Amendment> {
    const edited = results.steps.length > 0 ? this.fingerprints.editedSince() : [];
    const steps = await Promise.all(
      results.steps.map(async (result) => {
        const step = this.steps.get(result.id);
        const isSure =
          step && !this.context.host.cancel.aborted && !this.fingerprints.firstInputAmong(step, edited);
        return { ...result, fingerprint: (isSure && (await this.hashes.get(result.id)?.())) || null };
      }),
    );
    return { replace: { steps } };
  }
}
