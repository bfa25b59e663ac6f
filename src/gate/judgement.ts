import type { Blocker } from '../model/problem.js';
import type { Remark } from '../model/record/remarks.js';

/** What one rule has to say. Nothing at all is a pass. */
export interface Judgement {
  /** Why it is red. */
  readonly reasons: readonly Remark[];
  /** What was not verified. */
  readonly risks: readonly Remark[];
}

export const PASS: Judgement = { reasons: [], risks: [] };

export function red(code: string, text: string): Judgement {
  return { ...PASS, reasons: [{ code, text }] };
}

/** Red for failures that the report lists anyway, so that it need not repeat this sentence. */
export function redInSummary(code: string, text: string): Judgement {
  return { ...PASS, reasons: [{ code, text, summary_only: true }] };
}

export function risk(code: string, text: string): Judgement {
  return { ...PASS, risks: [{ code, text }] };
}

/** Work that could not be carried out. */
export function blocked({ cause, remedy, category }: Blocker): Judgement {
  return { ...PASS, reasons: [{ code: 'blocked', text: cause, remedy, category }] };
}

export function allOf(judgements: readonly Judgement[]): Judgement {
  return {
    reasons: judgements.flatMap(({ reasons }) => reasons),
    risks: judgements.flatMap(({ risks }) => risks),
  };
}

export function about(step: string, { reasons, risks }: Judgement): Judgement {
  const named = (remark: Remark): Remark => ({ ...remark, step });
  return { reasons: reasons.map(named), risks: risks.map(named) };
}
