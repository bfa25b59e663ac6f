import type { CoverageTotalObservation } from '../../../model/observation.js';

export interface PrintedTotal extends Omit<CoverageTotalObservation, 'kind'> {
  /** It is of one package, so a total for the whole replaces it. */
  readonly ofPart?: boolean;
}

const PERCENT = String.raw`(?<percent>\d+(?:\.\d+)?) ?%`;
const COUNTS = String.raw`(?<covered>\d+) ?(?:/|of|out of) ?(?<total>\d+)`;

const TOTALS: readonly { source: string; metric?: 'statements'; ofPart?: true }[] = [
  // Istanbul's text-summary, PHPUnit, lcov, gcovr and SimpleCov.
  { source: String.raw`^\s*(?:[Ll]ines[ .]*|Line [Cc]overage): +${PERCENT} +\( *${COUNTS}` },
  // Other versions of SimpleCov.
  { source: String.raw`(?:^Line coverage:|\.) ${COUNTS} (?:LOC )?\(${PERCENT}\)(?: covered|$)` },
  // Tarpaulin.
  { source: String.raw`^${PERCENT} coverage, ${COUNTS} lines covered` },
  // Mix, ExCoveralls, Pest and Kover.
  { source: String.raw`^[\s|]*${PERCENT} \| Total\b` },
  { source: String.raw`^(?:\[TOTAL\]|\s+Total:|application line coverage:) +${PERCENT}\s*$` },
  // `go tool cover -func`, and `go test -cover`.
  { source: String.raw`^total:\s+\(statements\)\s+${PERCENT}`, metric: 'statements' },
  { source: String.raw`(?:^|\t)coverage: ${PERCENT} of statements`, metric: 'statements', ofPart: true },
];
const PATTERNS = TOTALS.map(({ source, ...facts }) => ({ pattern: new RegExp(source), ...facts }));

/** The total that this one line gives, if any. */
export function totalIn(line: string): PrintedTotal | null {
  if (!line.includes('%')) return null;
  for (const { pattern, metric = 'lines', ofPart } of PATTERNS) {
    const { percent, covered, total } = pattern.exec(line)?.groups ?? {};
    if (!percent) continue;
    const counts = total ? { covered: Number(covered), total: Number(total) } : {};
    return { metric, percent: Number(percent), ofPart, ...counts };
  }
  return null;
}
