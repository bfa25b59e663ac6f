import { resolve } from 'node:path';
import type { Pass, PastBaseline, PastRun } from '../model/history.js';
import type { Host, OpenHistory } from '../model/host.js';
import type { Step } from '../model/plan.js';
import type { RunRecord } from '../model/record/record.js';
import type { Inputs, Settings } from '../model/settings.js';
import { coverageOfProject, reportedBy } from './entries.js';
import { hashOf } from './fingerprints.js';
import { HistoryFolder } from './folder.js';

interface Job {
  readonly host: Host;
  readonly settings: Settings;
  readonly mergeBase?: string;
}

/** What earlier runs left: the history, and the record that the `baseline` input names. */
export class EarlierRuns {
  /** The newest first. */
  readonly runs: readonly PastRun[];
  readonly folder: HistoryFolder | null;

  constructor(
    readonly store: OpenHistory | null,
    private readonly given: RunRecord | null,
  ) {
    this.folder = store && new HistoryFolder(store.folder);
    this.runs = this.folder?.runs() ?? [];
  }

  /** The history outranks the baseline, since it knows of later failures. */
  passOf({ tier, project }: Step, fingerprint: string): Pass | null {
    const known = this.folder?.read('step', fingerprint);
    if (known || !this.given) return known?.pass ?? null;
    const { steps, run, remarks, coverage } = this.given;
    const same = steps.filter((step) => step.fingerprint === fingerprint);
    const [step] = same;
    const isBlamed = remarks.reasons.some((reason) => (reason.step ?? step?.id) === step?.id);
    if (!step || isBlamed || same.some(({ status, shard }) => status !== 'passed' || shard)) return null;

    return {
      origin: { commit: run.commit?.sha ?? null, uncommitted: false },
      heard: reportedBy([step]),
      risks: remarks.risks.filter((risk) => risk.step === (step.planned_id ?? step.id)),
      coverage: tier === 'coverage' ? coverageOfProject(coverage, project) : null,
    };
  }

  /** That of a run with the same selection, else that of a whole run. */
  baselineAt(commit: string, settings: Settings): PastBaseline | null {
    const keys = [baselineKey(commit, settings), baselineKey(commit, { ...settings, inputs: WHOLE })];
    return keys.reduce<PastBaseline | null>(
      (found, key) => found ?? this.folder?.read('baseline', key) ?? null,
      null,
    );
  }
}

const WHOLE = { tiers: null, skip: [], projects: null, checks: null, command: null };

type Selecting = Pick<Settings, 'workspace'> & { inputs: Pick<Inputs, keyof typeof WHOLE> };

export function baselineKey(commit: string, { workspace, inputs }: Selecting): string {
  const { tiers, skip, projects, checks, command } = inputs;
  return hashOf([commit, workspace.base, tiers, skip, projects, checks, command]);
}

async function openStore({
  host,
  settings: { workspace, inputs },
  mergeBase,
}: Job): Promise<OpenHistory | null> {
  const folder = host.env.TIERGATE_HISTORY && resolve(host.directory, host.env.TIERGATE_HISTORY);
  if (folder) return { folder, fault: null, save: () => Promise.resolve(null) };
  const scope = {
    directory: resolve(workspace.root, workspace.base),
    name: inputs.name ?? host.defaultName,
    mergeBase,
    isSpread: inputs.leg !== null || inputs.mode === 'plan' || inputs.mode === 'merge',
  };
  return (await host.history?.open(scope)) ?? null;
}

export async function openEarlierRuns(job: Job, given: RunRecord | null): Promise<EarlierRuns> {
  return new EarlierRuns(job.settings.config.history === false ? null : await openStore(job), given);
}
