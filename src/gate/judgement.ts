import type { Blocker } from '../model/problem.js';

/** What one rule has to say. Nothing at all is a pass. */
export interface Judgement {
  /** Why it is red, a sentence each. */
  readonly reasons: readonly string[];
  /** What was not verified. */
  readonly risks: readonly string[];
  /** Work that could not be carried out. Each is among the reasons too. */
  readonly blockers: readonly Blocker[];
}

export const PASS: Judgement = { reasons: [], risks: [], blockers: [] };

export function red(reason: string): Judgement {
  return { ...PASS, reasons: [reason] };
}

export function risk(what: string): Judgement {
  return { ...PASS, risks: [what] };
}

export function blocked(blocker: Blocker): Judgement {
  return { ...red(`${blocker.cause} ${blocker.remedy}`), blockers: [blocker] };
}

export function allOf(judgements: readonly Judgement[]): Judgement {
  return {
    reasons: judgements.flatMap(({ reasons }) => reasons),
    risks: judgements.flatMap(({ risks }) => risks),
    blockers: judgements.flatMap(({ blockers }) => blockers),
  };
}

/** The same, with each sentence saying whom it is about. */
export function about(subject: string, { reasons, risks, blockers }: Judgement): Judgement {
  const named = (sentence: string): string => `${subject}: ${sentence}`;
  return {
    reasons: reasons.map(named),
    risks: risks.map(named),
    blockers: blockers.map((blocker) => ({ ...blocker, cause: named(blocker.cause) })),
  };
}
