import type { FindingDraft } from '../model/record/findings.js';

export interface Place {
  readonly file: string | null;
  readonly line: number | null;
}

export const NOWHERE: Place = { file: null, line: null };

interface Said {
  readonly rule: string;
  readonly title: string;
  readonly message: string;
}

export function caution(said: Said, { file, line }: Place): FindingDraft {
  return { kind: 'guard', level: 'warning', severity: 'Low', ...said, file, line, step: null };
}

/** Red, unless the gate has a reason to let it pass. */
export function weakening(said: Said, place: Place): FindingDraft {
  return { ...caution(said, place), level: 'error', severity: 'High' };
}
