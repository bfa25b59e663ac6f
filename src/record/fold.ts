import { joinProofs } from '../gate/proof.js';
import { CoverageTally } from '../measure/coverage.js';
import { MutationTally } from '../measure/mutation.js';
import { bestOfEach } from '../model/ci.js';
import { countTest, isFailure, noTests, sumCounts } from '../model/counts.js';
import type { Coverage } from '../model/record/coverage.js';
import type { TestResult } from '../model/record/tests.js';
import type { Part, Results } from './part.js';
import { TestRows } from './rows.js';
import { TestIds } from './test-ids.js';

const NOTHING: Results = {
  reasons: [],
  risks: [],
  notes: [],
  run: {},
  tiers: [],
  steps: [],
  left_out: [],
  preparations: [],
  reports: [],
  findings: [],
  coverage: null,
  mutation: null,
  change: null,
  comparison: null,
  matrix: null,
  tests: null,
  counts: null,
  versions: {},
  runtime: null,
  files: [],
};

export function poolCoverage(all: readonly Coverage[], target: number | null = null): Coverage | null {
  const tally = new CoverageTally();
  all.forEach((coverage) => tally.addRecord(coverage));
  const projects = all.flatMap((coverage) => coverage.projects);
  return tally.summarise(
    (project) => target ?? projects.find(({ directory }) => directory === project)?.target ?? null,
  );
}

type Rules = { [Field in keyof Results]?: (values: NonNullable<Results[Field]>[]) => Results[Field] };

/** The fields that opt out of `join`. */
const RULES: Rules = {
  run: (all) => all.reduce((run, more) => ({ ...run, ...more })),
  counts: sumCounts,
  ci: bestOfEach,
  proof: joinProofs,
  coverage: poolCoverage,
  mutation(all) {
    const tally = new MutationTally();
    all.forEach((mutation) => tally.addRecord(mutation));
    return tally.summarise();
  },
  versions: (all) => Object.fromEntries(all.flatMap((versions) => Object.entries(versions))),
};

/** Lists are joined, without the entries that an earlier part has given. Of other values the first stands. */
function join(values: readonly unknown[]): unknown {
  if (!values.every((value) => Array.isArray(value))) return values[0];
  const given = new Set<string>();
  return values.flatMap((list: unknown[]) => {
    const keys = list.map((entry) => JSON.stringify(entry));
    const fresh = list.filter((_, index) => !given.has(keys[index] ?? ''));
    keys.forEach((key) => given.add(key));
    return fresh;
  });
}

/** Moves every part's tests into one list, in which ids are unique and a failure that ran twice stands once. */
function withJoinedTests(parts: readonly Part[]): readonly Part[] {
  if (parts.filter(({ tests }) => tests).length < 2) return parts;
  const tests = new TestRows();
  const ids = new TestIds();
  const nameOf = (row: TestResult): string => `${row.file} ${row.test_name}`;
  return parts.map((part) => {
    if (!part.tests) return part;
    const known = new Set(part.repeatsTests ? tests.notable.filter(isFailure).map(nameOf) : []);
    const renumber = ids.nextPart();
    const failureIds = new Map<string | undefined, string>();
    const kept = noTests();
    for (const row of part.tests) {
      if (part.repeatsTests && known.has(nameOf(row))) continue;
      const id = renumber(row.tc_id);
      if (isFailure(row)) failureIds.set(row.tc_id, id);
      countTest(kept, row);
      tests.add({ ...row, tc_id: id });
    }
    const findings = part.findings?.flatMap((finding) => {
      if (finding.tc_id === undefined) return finding;
      return failureIds.has(finding.tc_id) ? { ...finding, tc_id: failureIds.get(finding.tc_id) } : [];
    });
    const counts = part.repeatsTests ? (kept.total_tests > 0 ? kept : null) : part.counts;
    return { ...part, tests, findings, counts };
  });
}

/** Joins parts, which come in the order of the plan. What it gives may be folded again with later parts. */
export function fold(parts: readonly Part[]): Results {
  const byField = new Map<string, unknown[]>();
  for (const part of withJoinedTests(parts)) {
    for (const [field, value] of Object.entries<unknown>({ ...part, repeatsTests: null, runners: null })) {
      const values = byField.get(field) ?? [];
      if (value === null || value === undefined) continue;
      if (!(Array.isArray(value) && value.length === 0 && field in NOTHING)) values.push(value);
      if (values.length > 0) byField.set(field, values);
    }
  }
  const folded = [...byField].map(([field, values]) => {
    const rule = (RULES[field as keyof Results] ?? join) as typeof join;
    return [field, values.length === 1 ? values[0] : rule(values)] as const;
  });
  return { ...NOTHING, ...Object.fromEntries(folded) };
}
