import { isAbsolute, join } from 'node:path';
import { toolsOf } from '../../catalog/step-tools.js';
import { isFailure } from '../../model/counts.js';
import { lazy } from '../../model/memo.js';
import type { ReportKind } from '../../model/observation.js';
import { runsTests, type Step } from '../../model/plan.js';
import type { Blocker } from '../../model/problem.js';
import { shownPath } from '../../system/native-path.js';
import type { RunContext } from '../context.js';
import type { Executor } from '../executor.js';
import { compare, snapshot } from '../freshness.js';
import { loneCompanions, readReportFile, unreadable, withoutTwins, type ReadOutcome } from './collector.js';

const COVERAGE_NAMES = [
  '**/{lcov*.info,*.lcov,.resultset.json}',
  '**/*{overage,obertura,lover,acoco,pencover}*.{xml,json,info}',
  '**/{*cover*,cov,c,profile}.{out,txt,cov}',
  '**/*.{coverprofile,cov}',
];
const LINT_NAMES = [
  '{,*/}*.sarif',
  '{,*/}*{lint,checkstyle}*.{xml,json}',
  'build/reports/{checkstyle,detekt}/*.xml',
];
const MUTATION_NAMES = ['**/mutation*.{json,xml}', '**/mutants.out/outcomes.json'];
// A command that is understood needs this only as a last resort, which is not worth a walk of a large tree.
const NEARBY_XML = ['*.xml', '*/*.xml', '*/*/*.xml'];
const ANY_XML = ['**/*.{xml,trx}'];

/** A report that the step wrote, and what a first reading showed. */
export type FreshReport = ReadOutcome & {
  readonly path: string;
  readonly tests: number;
  readonly failures: number;
};

export interface StepReports {
  readonly declared: readonly FreshReport[];
  /** Files that a declared glob matches beside fresh ones, and that this run did not write. */
  readonly unread: readonly string[];
  /** Written by the step's tools where they usually do. */
  readonly usual: () => Promise<readonly FreshReport[]>;
  /** Found by their names. */
  readonly discovered: () => Promise<readonly FreshReport[]>;
  /** Declared reports that are missing, stale or unreadable. */
  readonly faults: readonly Blocker[];
}

/** Reads files without keeping anything, so that each source can be weighed before one is chosen. */
export async function preview(paths: readonly string[], expectsLint = false): Promise<FreshReport[]> {
  const reports: FreshReport[] = [];
  for (const path of withoutTwins(paths)) {
    const seen = { tests: 0, failures: 0 };
    const outcome = await readReportFile(
      path,
      (observation) => {
        if (observation.kind !== 'test') return;
        seen.tests++;
        if (isFailure(observation)) seen.failures++;
      },
      expectsLint,
    );
    reports.push({ ...outcome, ...seen, path });
  }
  return reports;
}

export function ofKind(kind: ReportKind, reports: readonly FreshReport[]): FreshReport[] {
  return reports.filter((report) => report.kind === kind);
}

export function namesToDiscover(step: Step, measuresCoverage: boolean): string[] {
  return [
    ...(runsTests(step) ? (step.profile.understood ? NEARBY_XML : ANY_XML) : []),
    ...(measuresCoverage ? COVERAGE_NAMES : []),
    ...(step.tier === 'lint' ? LINT_NAMES : []),
    ...(step.tier === 'mutation' ? MUTATION_NAMES : []),
  ];
}

/** All that the step may write as reports. */
export function reportGlobs(step: Step): string[] {
  const usual = toolsOf(step).flatMap((tool) => tool.reports ?? []);
  return [...step.options.reports, ...usual, ...namesToDiscover(step, true)];
}

function notWritten(cause: string): Blocker {
  return {
    cause,
    remedy: 'Make the command write it, or correct its path under reports.',
    category: 'VALIDATION_ERROR',
  };
}

interface Watch {
  readonly step: Step;
  readonly executor: Executor;
  /** The coverage step that this run measures for, which may be the step itself. */
  readonly coverage?: Step;
}

/** Notes the state of the reports before a step. Call the result after it, for those that it wrote. */
export async function watchReports(
  { step, executor, coverage }: Watch,
  context: RunContext,
): Promise<() => Promise<StepReports>> {
  const shown = (path: string): string => shownPath(context.root, path);
  const scratch = executor.env.TIERGATE_SCRATCH;
  const names = namesToDiscover(step, coverage !== undefined);
  const [declared, usual, discovered] = await Promise.all([
    snapshot(
      [...new Set([...step.options.reports, ...(coverage?.options.reports ?? [])])],
      executor.directory,
    ),
    snapshot(
      toolsOf(step).flatMap((tool) => tool.reports ?? []),
      executor.directory,
    ),
    snapshot(
      [...names, ...(scratch && isAbsolute(scratch) ? [join(scratch, '**')] : [])],
      executor.directory,
    ),
  ]);
  return async () => {
    const { fresh, stale, unmatched, outdated } = await compare(declared);
    const reports = await preview(fresh, step.tier === 'lint');
    const others = async (before: typeof usual): Promise<FreshReport[]> =>
      preview((await compare(before)).fresh.filter((path) => !fresh.includes(path)));
    return {
      declared: reports,
      unread: outdated.length === 0 ? stale.map(shown) : [],
      usual: lazy(() => others(usual)),
      discovered: lazy(() => others(discovered)),
      faults: [
        ...unmatched.map((glob) => notWritten(`The declared report ${glob} is missing.`)),
        ...outdated.map((glob) =>
          notWritten(`The declared report ${glob} is stale: this run did not write it.`),
        ),
        ...loneCompanions(reports.map(({ path, kind }) => ({ file: shown(path), kind }))),
        ...reports.flatMap(({ path, error }) => (error === undefined ? [] : unreadable(shown(path), error))),
      ],
    };
  };
}
