import type { ReadReports } from '../gate/reports.js';
import type { History } from '../history/history.js';
import type { Ledger } from '../ledger/ledger.js';
import type { FailedStep } from '../model/cli-request.js';
import type { RunRecord } from '../model/record/record.js';
import type { Tier } from '../model/tiers.js';
import type { Part, Results } from '../record/part.js';
import type { RunContext } from '../step/context.js';
import { gitBytes } from '../system/git-sync.js';

export interface ModeContext extends RunContext {
  readonly history: History;
}

/** What a mode knows besides its parts, for the rules. */
export interface ModeFacts {
  readonly ledgerOf?: (results: Results) => Ledger;
  /** The tiers of the steps that were to run, here or in the matrix jobs of a plan. */
  readonly selectedTiers?: readonly Tier[];
  /** For the CLI: what had failed before this run. */
  readonly lastFailures?: readonly FailedStep[];
  readonly reports?: ReadReports;
  /** For a merge: the records that count. */
  readonly jobs?: readonly Pick<RunRecord, 'run' | 'tiers'>[];
  /** For a merge: a record is missing or was refused. */
  readonly isIncomplete?: boolean;
}

/** A mode yields its parts in the order of the plan, so that a run that halts still records those that it has. */
export type ModeRun<Facts = ModeFacts> = AsyncGenerator<Part, Facts>;

/** For a host that knows no commit, so that `merge` can refuse a matrix job of another. */
export function commitPart({ host, root }: RunContext): Part {
  const sha = host.commit ? null : gitBytes(root, ['rev-parse', '--verify', 'HEAD'])?.toString().trim();
  return sha ? { run: { commit: { sha, blob_url: '' } } } : {};
}

/** Runs a mode to its end. `parts` keeps what it has yielded, even if it throws. */
export async function collect<Facts>(mode: ModeRun<Facts>, parts: Part[]): Promise<Facts> {
  let next = await mode.next();
  for (; !next.done; next = await mode.next()) parts.push(next.value);
  return next.value;
}
