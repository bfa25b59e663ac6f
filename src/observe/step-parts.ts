import { about, risk } from '../gate/judgement.js';
import { judgeCommand } from '../gate/step.js';
import { failuresIn } from '../gate/tests.js';
import { countTest } from '../model/counts.js';
import type { Lifecycle } from '../model/execution.js';
import type { Remark } from '../model/record/remarks.js';
import { firstFew } from '../render/shorten.js';
import type { RunContext } from '../step/context.js';
import { ownPart, servedPart, softened, unrunPart, type StepPart } from '../step/outcome.js';
import type { RunFacts } from '../step/run-scoped.js';
import type { StepReading, TierWork } from './reading.js';
import { expectsFailure } from './started.js';

const NO_LIFECYCLE: Lifecycle = {
  runId: '',
  setup: null,
  onFailure: null,
  teardown: null,
  verifyTeardown: null,
  evidence: { kept: [], missing: [] },
  keptFolder: null,
};
const MOST_NAMES = 10;
const OPT_OUT = 'If that is intended, give the step `shell: bash`, so that Tiergate does not observe it.';
const ALLOWED = 'It failed, which `continue-on-error` allows.';
const UNCERTAIN =
  'It passed, but printed test failures. Tiergate saw no test runner start, so they do not count.';

export interface Terms {
  /** Several steps measure coverage, so the target applies to their sum. */
  readonly pooled: boolean;
  /** The runner has let the job pass, so every step that failed was allowed to. */
  readonly jobPassed: boolean;
}

function showsFailure({ facts }: TierWork): boolean {
  return (
    facts.diagnostics > 0 ||
    facts.thresholdMissed ||
    failuresIn(facts.tests?.counts ?? null) > 0 ||
    (facts.runners ?? []).some(({ exitCode }) => exitCode !== 0)
  );
}

function namesOf({ collector }: TierWork): string {
  return firstFew(collector.tests.failures, MOST_NAMES, ({ row }) => row.test_name).join(', ');
}

/** The failures that a script tests for are no results of the suite. */
function withoutExpectedFailures(work: TierWork): RunFacts {
  const { collector, facts, step } = work;
  const { tests } = collector;
  if (tests.failures.length > 0) {
    const text = `The script tests for a failure, so these failed tests are not counted: ${namesOf(work)}.`;
    collector.notes.push({ code: 'expected-failure', step: step.id, text });
  }
  for (const { row } of tests.failures.splice(0)) countTest(tests.measured(), row, -1);
  const counts = facts.tests?.counts;
  if (counts) Object.assign(counts, { total_tests: counts.passed + counts.skipped, failed: 0, errors: 0 });
  // The counts may now be zero, which is no empty run.
  return { ...facts, runners: [], thresholdFailed: false, tests: counts?.passed ? facts.tests : null };
}

/** Keeps a failure on the record as a risk. */
function tolerated(part: StepPart, why: string, names: string): StepPart {
  const { reasons = [], risks = [], findings = [], steps } = part;
  if (reasons.length === 0) return part;
  const text = [why, ...reasons.map((reason) => reason.text), ...(names ? [`Failed: ${names}.`] : [])].join(
    ' ',
  );
  return {
    ...part,
    steps: [{ ...steps[0], status: 'partial', reasons: [], output_tail: null }],
    reasons: [],
    risks: [...risks, ...about(steps[0].id, risk('allowed-failure', text)).risks],
    findings: findings.map(softened),
  };
}

function withOptOut(reason: Remark): Remark {
  return /^(tests-failed|runner-|threshold-missed)/.test(reason.code)
    ? { ...reason, remedy: OPT_OUT }
    : reason;
}

function partsOf(work: TierWork, facts: RunFacts, pooled: boolean, context: RunContext): StepPart[] {
  const { step, collector } = work;
  const coverage = work.serves.find(({ tier }) => tier === 'coverage');
  const judgement = judgeCommand(facts, {
    step,
    pooled,
    coverage: facts.coverage,
    servesCoverage: coverage !== undefined,
    failOnFlaky: context.settings.config.failOnFlaky,
  });
  const command = { ...facts, judgement };
  const job = { step, serves: coverage, repeatsTests: false, pooled, blockers: [] };
  const own = ownPart(job, { command, collector, lifecycle: NO_LIFECYCLE }, context);
  const [result] = own.steps;
  const served = work.serves.map((each): StepPart => {
    if (each === coverage) return servedPart(each, result, { command, pooled });
    const [other] = unrunPart(each, { status: result.status, reasons: [], risks: [] }).steps;
    return { steps: [{ ...other, exit_code: result.exit_code, log: result.log }] };
  });
  return [own, ...served];
}

/** One part for each tier in which the step worked. */
export function stepParts(
  reading: StepReading,
  { pooled, jobPassed }: Terms,
  context: RunContext,
): StepPart[] {
  const { written, recorded, tools } = reading;
  const passed = recorded.end?.exitCode === 0;
  const isAllowed = written.mayFail || (jobPassed && !passed);
  const atFault = reading.work.filter(showsFailure);
  const times = {
    started_at: new Date(recorded.startedMs).toISOString(),
    finished_at: new Date(recorded.endedMs).toISOString(),
  };
  return reading.work.flatMap((work) => {
    const isExpected =
      passed && work.facts.tests && showsFailure(work) && expectsFailure(tools, recorded.script, jobPassed);
    let facts = isExpected ? withoutExpectedFailures(work) : work.facts;
    // The script's exit code belongs to the tiers that show a failure, if any does.
    if (facts.process.exitCode && atFault.length > 0 && !atFault.includes(work))
      facts = { ...facts, process: { ...facts.process, exitCode: 0 } };
    const isGuessed = tools.runners.length === 0 && !tools.started.some(({ tool }) => tool?.countsTests);
    const why = isAllowed
      ? ALLOWED
      : passed && isGuessed && showsFailure(work) && facts.tests
        ? UNCERTAIN
        : null;
    const names = namesOf(work);
    return partsOf(work, facts, pooled, context).map((part) => {
      Object.assign(part.steps[0], { allow_empty: false }, part.steps[0].served_by === null && times);
      if (why) return tolerated(part, why, part.steps[0].served_by === null ? names : '');
      return passed ? { ...part, reasons: part.reasons?.map(withOptOut) } : part;
    });
  });
}
