import type { Judgement } from '../gate/judgement.js';
import type { Locator } from '../locate/locator.js';
import { CoverageTally } from '../measure/coverage.js';
import { MutationTally } from '../measure/mutation.js';
import type { Host } from '../model/host.js';
import type { Blocker } from '../model/problem.js';
import type { FindingDraft } from '../model/record/findings.js';
import type { RunRecord } from '../model/record/record.js';
import type { FileTree } from '../model/repo.js';
import type { Settings } from '../model/settings.js';
import type { Redactor } from '../system/redaction.js';
import { TestLedger } from './record/ledger.js';

/** What a mode gathers. The record is assembled from it, however far the mode got. */
export class Results {
  readonly ledger: TestLedger;
  readonly coverageTally = new CoverageTally();
  readonly mutationTally = new MutationTally();
  readonly reasons: string[] = [];
  readonly risks: string[] = [];
  readonly notes: string[] = [];
  readonly blockers: Blocker[] = [];
  findings: FindingDraft[] = [];
  /** Versions of runners and tools, by name. */
  readonly versions: Record<string, string> = {};
  runtimeVersion: string | null = null;
  /** Further files in the run's folder. */
  readonly files: string[] = [];
  readonly steps: RunRecord['steps'] = [];
  readonly leftOut: RunRecord['left_out'] = [];
  readonly preparations: RunRecord['preparations'] = [];
  readonly reports: RunRecord['reports'] = [];
  /** Null while unknown. */
  tiers: RunRecord['tiers'] | null = null;
  coverage: RunRecord['coverage'] = null;
  audit: RunRecord['audit'];
  change: RunRecord['change'] = null;
  comparison: RunRecord['comparison'] = null;
  matrix: RunRecord['matrix'] = null;
  leg: RunRecord['run']['leg'] = null;
  /** Where a leg's value, and not the inputs, chose the tiers. */
  selection: Partial<RunRecord['run']['selection']> = {};

  constructor(folder: string) {
    this.ledger = new TestLedger(folder);
  }

  accept({ reasons, risks, blockers }: Judgement): void {
    this.reasons.push(...reasons);
    this.risks.push(...risks);
    this.blockers.push(...blockers);
  }

  addFindings(findings: readonly FindingDraft[]): void {
    // Not push(...findings), which overflows the stack on a very long list.
    for (const finding of findings) this.findings.push(finding);
  }
}

export interface RunContext {
  readonly host: Host;
  readonly settings: Settings;
  /** Absolute. */
  readonly outputDirectory: string;
  readonly redactor: Redactor;
  readonly tree: FileTree;
  readonly locator: Locator;
  readonly results: Results;
}

/** The base that the inputs or the event name, if any. */
export function baseRef({ settings, host }: RunContext): string | null {
  return settings.inputs.base ?? host.change?.baseSha ?? null;
}
