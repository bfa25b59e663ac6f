import type { DiagnosticObservation, MutantObservation } from '../model/observation.js';
import type { FindingDraft } from '../model/record/findings.js';
import type { Severity } from '../model/record/tests.js';

type Hints = Pick<DiagnosticObservation, 'file' | 'line' | 'endLine' | 'column'>;
type FindingLocation = Pick<FindingDraft, 'file' | 'line' | 'end_line' | 'column'>;

const TITLES = { type: 'Type check', lint: 'Lint', format: 'Formatting' } as const;

/** `file` is the observation's path as found in the repository, or null if it is not there. */
export function diagnosticFinding(
  diagnostic: DiagnosticObservation,
  file: string | null,
  step: string | null,
): FindingDraft {
  const { level, category, rule, tool } = diagnostic;
  return {
    kind: 'diagnostic',
    severity: severityOf(diagnostic),
    level,
    title: [tool ?? TITLES[category], rule].filter(Boolean).join(': '),
    message: withLostPlace(diagnostic.message, diagnostic, file),
    ...placeOf(diagnostic, file),
    step,
    category,
    ...(rule && { rule }),
  };
}

/** Null for a mutant that the tests noticed, or that its tool only counted. */
export function mutantFinding(
  mutant: MutantObservation,
  file: string | null,
  step: string | null,
): FindingDraft | null {
  if (mutant.status === 'killed' || mutant.status === 'timeout' || !mutant.file) return null;
  const survived = mutant.status === 'survived';
  return {
    kind: 'mutant',
    severity: survived ? 'Medium' : 'Low',
    level: survived ? 'warning' : 'notice',
    title: survived ? 'A mutant survived' : 'No test reaches a mutant',
    message: withLostPlace(mutant.description, mutant, file),
    ...placeOf(mutant, file),
    step,
    rule: mutant.status,
  };
}

function severityOf({ level, category }: DiagnosticObservation): Severity {
  if (level !== 'error') return 'Low';
  return category === 'type' ? 'High' : 'Medium';
}

/** Tools write line 0 for a finding about a whole file. */
function placeOf({ line, endLine, column }: Hints, file: string | null): FindingLocation {
  if (file === null || !line || line < 0) return { file, line: null };
  return {
    file,
    line,
    ...(endLine && endLine > line ? { end_line: endLine } : {}),
    ...(column ? { column } : {}),
  };
}

/** A place outside the repository cannot be annotated, but the reader still needs it. */
function withLostPlace(message: string, hints: Hints, file: string | null): string {
  if (file !== null || !hints.file) return message;
  return `${message} (${hints.file}${hints.line ? `:${hints.line}` : ''})`;
}
