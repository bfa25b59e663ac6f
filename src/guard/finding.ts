import type { FindingDraft } from '../model/record/findings.js';
import type { SourceLocation } from '../model/source-text.js';

export const NOWHERE: SourceLocation = { file: null, line: null };

interface Said {
  readonly rule: string;
  readonly title: string;
  readonly message: string;
}

export function caution(said: Said, { file, line }: SourceLocation): FindingDraft {
  return { kind: 'guard', level: 'warning', severity: 'Low', ...said, file, line, step: null };
}

/** Red, unless the gate has a reason to let it pass. */
export function weakening(said: Said, place: SourceLocation): FindingDraft {
  return { ...caution(said, place), level: 'error', severity: 'High' };
}
