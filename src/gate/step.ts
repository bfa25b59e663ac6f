import type { Lifecycle, ProcessResult } from '../model/execution.js';
import { counted } from '../model/plain-text.js';
import type { Step } from '../model/plan.js';
import type { Blocker } from '../model/problem.js';
import type { FindingDraft } from '../model/record/findings.js';
import type { Status, StepResult } from '../model/record/steps.js';
import { isBlocker } from '../model/remarks.js';
import { isShard } from '../model/scope.js';
import { judgeCoverage, type CoverageFigure } from './coverage.js';
import { allOf, blocked, PASS, red, redInSummary, risk, type Judgement } from './judgement.js';
import { judgeLifecycle } from './lifecycle.js';
import { judgeEnding } from './process.js';
import { anyFailed, judgeRunners, type RunnerExit } from './runners.js';
import {
  failuresIn,
  judgeCached,
  judgeCleanExit,
  judgeFailures,
  judgeFlaky,
  judgeNarrowed,
  type ReportedTests,
} from './tests.js';

/** What one run of a step's own command showed. */
export interface CommandFacts {
  readonly process: ProcessResult;
  /** Null for a tier that runs no tests. */
  readonly tests: ReportedTests | null;
  readonly runners?: readonly RunnerExit[];
  /** Reports that are missing, stale or unreadable. */
  readonly reportFaults: readonly Blocker[];
  /** Stale files beside its fresh reports. */
  readonly unreadReports: readonly string[];
  /** The tool said that coverage is under the project's own threshold. */
  readonly thresholdMissed: boolean;
  /** The tool fails for that, whatever the command's exit code is. */
  readonly thresholdFailed?: boolean;
  /** The shard ran without coverage thresholds that the merge cannot apply either. */
  readonly liftedThresholds: boolean;
  readonly mutantsRead: boolean;
  /** How many diagnostics of level error it gave. */
  readonly diagnostics: number;
  /** Tracked files that it left changed, where that is watched. */
  readonly changedFiles: readonly string[];
}

export interface CommandTerms {
  readonly step: Step;
  /** Its run also serves a coverage step, which takes the blame for a missed threshold. */
  readonly servesCoverage: boolean;
  readonly coverage: CoverageFigure | null;
  readonly failOnFlaky: boolean;
  /** Other steps measure its project too, so the target is applied to their sum. */
  readonly pooled?: boolean;
  /** In an audit a low figure is a finding, and no failure. */
  readonly audits?: boolean;
  /** Some of its tests ran several times, because of `burn-in`. */
  readonly burnsIn?: boolean;
  /** It mutates only changed lines, which may have no mutants. */
  readonly mutatesChange?: boolean;
}

export interface StepJudgement extends Judgement {
  readonly status: Status;
}

const THRESHOLD_MISSED = red('threshold-missed', "Coverage is under the project's own threshold.");
const THRESHOLDS_UNCHECKED =
  "A shard runs only some tests, so the project's coverage thresholds do not apply to it. The merge checks total line coverage, and no other threshold.";

function withStatus(judgement: Judgement, whenGreen: Status = 'passed'): StepJudgement {
  return { ...judgement, status: judgement.reasons.length > 0 ? 'failed' : whenGreen };
}

export function blockedStep(blockers: readonly Blocker[]): StepJudgement {
  return { ...allOf(blockers.map(blocked)), status: 'blocked' };
}

function unexplainedExit({ process, tests, diagnostics }: CommandFacts): Judgement {
  const found = diagnostics > 0 ? `reported ${counted(diagnostics, 'problem')}, and ` : '';
  const ending = `${found}exited with code ${process.exitCode}.`;
  return tests?.counts?.passed
    ? red('exit-code', `No test failed, but the command ${ending}`)
    : redInSummary('exit-code', `The command ${ending}`);
}

function judgeExit(command: CommandFacts, { step, servesCoverage, audits }: CommandTerms): Judgement {
  const { process, tests, thresholdMissed, runners = [] } = command;
  const ending = judgeEnding(process, 'The command', step.timeoutMs);
  const failures = tests?.counts ? judgeFailures(tests.counts) : PASS;
  if (ending !== PASS) return allOf([ending, failures]);
  if (failures !== PASS) {
    if (process.exitCode !== 0) return failures;
    return allOf(
      failures.reasons.map(({ code, text }) => red(code, `${text} The command still exited with 0.`)),
    );
  }
  // A shard covers only its share, so its threshold is judged where the shards are merged.
  const isPart = isShard(step.scope) || (step.scope.kind !== 'all' && step.tier !== 'coverage');
  const excused = thresholdMissed && (servesCoverage || isPart) && Boolean(tests?.counts);
  // Mutation tools exit with an error for a low score, or for any survivor.
  const onlyFound = audits && (thresholdMissed || command.mutantsRead);
  if ((command.thresholdFailed || anyFailed(process.exitCode, runners)) && !excused && !onlyFound) {
    if (thresholdMissed) return THRESHOLD_MISSED;
    if (process.exitCode !== 0) return unexplainedExit(command);
  }
  if (!tests) return PASS;
  // A runner's exit code says more than its silence does.
  const died = runners.filter(({ wraps, exitCode }) => !wraps && exitCode !== 0).map(({ runner }) => runner);
  const silentRunners = tests.silentRunners.filter((runner) => !died.includes(runner));
  const judgement = judgeCleanExit(
    { ...tests, silentRunners },
    {
      understood: step.profile.understood,
      mayBeEmpty: step.options.allowEmpty,
    },
  );
  // A shard may have been dealt no tests, so emptiness is judged where the shards are merged.
  const needsNoTest = isShard(step.scope) || runners.some(({ unaffected }) => unaffected);
  const whole = needsNoTest && tests.counts && tests.silentRunners.length === 0 ? PASS : judgement;
  const each = judgeRunners(runners, {
    mayBeEmpty: step.options.allowEmpty,
    isPart,
    thresholdMissed,
  });
  // Where no test ran at all, that has been said.
  const isSaid = whole.reasons.length > 0 || (tests.counts?.total_tests === 0 && each.reasons.length === 0);
  return isSaid ? whole : allOf([whole, each]);
}

export function judgeCommand(command: CommandFacts, terms: CommandTerms): Judgement {
  const { step } = terms;
  const counts = command.tests?.counts ?? null;
  const exit = judgeExit(command, terms);
  const ranWell = exit.reasons.length === 0;
  const hasNoMutants = Boolean(terms.mutatesChange) && ranWell && !command.mutantsRead;
  const unread = command.unreadReports.join(', ');
  const changed = command.changedFiles.join(', ');
  const remedy =
    step.tier === 'lint' ? 'Run the command yourself, and commit its fixes.' : 'Restore them with git.';
  return allOf([
    exit,
    // A run that broke explains its missing reports.
    ...(exit.reasons.some(isBlocker) || failuresIn(counts) > 0 || hasNoMutants
      ? []
      : command.reportFaults.map(blocked)),
    unread
      ? risk('stale-reports', `These reports are from an earlier run, and were not read: ${unread}.`)
      : PASS,
    judgeNarrowed(step.scope, ranWell ? counts : null),
    judgeCached(command.tests?.cached ?? []),
    counts ? judgeFlaky(counts, terms.failOnFlaky, terms.burnsIn) : PASS,
    step.tier === 'coverage' && ranWell && !isShard(step.scope)
      ? judgeCoverage(terms.coverage, terms.audits || terms.pooled ? 0 : step.coverageTarget)
      : PASS,
    isShard(step.scope) && (command.liftedThresholds || command.thresholdMissed)
      ? risk('thresholds-unchecked', THRESHOLDS_UNCHECKED)
      : PASS,
    step.tier === 'mutation' && ranWell && !command.mutantsRead
      ? risk(
          'mutants-unmeasured',
          hasNoMutants
            ? 'unmeasured: the changed lines produced no mutants.'
            : 'counts unmeasured: no mutants could be read.',
        )
      : PASS,
    changed ? red('files-changed', `It changed tracked files: ${changed}. ${remedy}`) : PASS,
    ranWell && step.profile.checksNothing ? risk('checks-nothing', step.profile.checksNothing) : PASS,
  ]);
}

interface StepFacts {
  readonly step: Step;
  /** Absent if the setup kept it from running. */
  readonly command: (Judgement & { readonly process: ProcessResult }) | undefined;
  readonly lifecycle: Lifecycle;
}

export function judgeStep({ step, command, lifecycle }: StepFacts): StepJudgement {
  const judgement = allOf([command ?? PASS, judgeLifecycle(step, lifecycle)]);
  if (!command)
    return withStatus(judgement.reasons.length > 0 ? judgement : red('not-run', 'The command did not run.'));
  if (command.process.startError !== null) return { ...judgement, status: 'blocked' };
  const isUnmeasured =
    step.profile.checksNothing !== undefined ||
    (step.options.scope === 'changed' && command.risks.some(({ code }) => code === 'mutants-unmeasured'));
  return withStatus(judgement, isUnmeasured || lifecycle.evidence.missing.length > 0 ? 'partial' : 'passed');
}

interface ServedCoverageFacts {
  readonly step: Step;
  readonly server: { readonly id: string; readonly status: Status };
  readonly thresholdMissed: boolean;
  readonly coverage: CoverageFigure | null;
  readonly pooled?: boolean;
}

/** A coverage step that another step's run served. */
export function judgeServedCoverage({
  step,
  server,
  thresholdMissed,
  coverage,
  pooled,
}: ServedCoverageFacts): StepJudgement {
  if (server.status === 'blocked' || server.status === 'failed') {
    return {
      ...red('shared-run-failed', `Its result comes from the run of ${server.id}, which did not pass.`),
      status: server.status,
    };
  }
  if (isShard(step.scope)) return withStatus(PASS);
  const figure = judgeCoverage(coverage, pooled ? 0 : step.coverageTarget);
  const figureExplainsIt = coverage !== null && figure.reasons.length > 0;
  return withStatus(thresholdMissed && !figureExplainsIt ? THRESHOLD_MISSED : figure);
}

/** For a step that is red with no failure or diagnostic to show for it. */
export function stepFinding({ id, tier, status, reasons }: StepResult): FindingDraft {
  return {
    kind: tier === 'coverage' && status === 'failed' ? 'coverage' : 'run',
    severity: status === 'blocked' ? 'Critical' : 'High',
    level: 'error',
    title: `${id} ${status === 'blocked' ? 'is blocked' : 'failed'}`,
    message: reasons.join(' '),
    file: null,
    line: null,
    step: id,
  };
}
