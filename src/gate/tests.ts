import { commandText } from '../model/command.js';
import { counted } from '../model/plain-text.js';
import type { TestCounts } from '../model/record/tests.js';
import { limitOf, narrowedBy, type Scope } from '../model/scope.js';
import { allOf, PASS, red, redInSummary, risk, type Judgement } from './judgement.js';

/** What one command reported about its tests. */
export interface ReportedTests {
  /** Null if nothing gave any counts. */
  readonly counts: TestCounts | null;
  /** Runners that the command is known to start and that can be read, yet gave no counts. */
  readonly silentRunners: readonly string[];
  /** Its build tool said that it skipped work. */
  readonly cacheHit: boolean;
  /** The tasks that it skipped, where it names them. */
  readonly cachedTasks?: readonly string[];
  /** Packages whose results came from their runner's cache. */
  readonly cached?: readonly string[];
}

export function failuresIn(counts: TestCounts | null): number {
  return counts ? counts.failed + counts.errors : 0;
}

export function judgeFailures({ failed, errors }: TestCounts): Judgement {
  const parts = [
    ...(failed ? [`${counted(failed, 'test')} failed`] : []),
    ...(errors ? [counted(errors, 'error')] : []),
  ];
  return parts.length > 0 ? redInSummary('tests-failed', `${parts.join(', with ')}.`) : PASS;
}

export function judgeExecuted({ total_tests: total, skipped }: TestCounts): Judgement {
  if (total > skipped) return PASS;
  return red(
    'no-tests',
    total === 0 ? 'No test was executed.' : `No test was executed: ${counted(total, 'test')}, all skipped.`,
  );
}

export function judgeFlaky({ flaky }: TestCounts, failOnFlaky: boolean, burnsIn = false): Judgement {
  if (flaky === 0) return PASS;
  const what = `${counted(flaky, 'test')} ${burnsIn ? 'both passed and failed' : 'passed only on a retry'}`;
  return failOnFlaky ? red('flaky', `${what}, and fail-on-flaky is set.`) : risk('flaky', `${what}.`);
}

/** Completes "It ran only …". */
function scopeText(scope: Scope): string {
  const [tests, members, given] = [
    limitOf(scope, 'tests'),
    limitOf(scope, 'members'),
    limitOf(scope, 'arguments'),
  ];
  const parts = [
    tests && `the ${tests.count === 1 ? 'test' : counted(tests.count, 'test')} that failed last`,
    members?.members.join(', '),
    given && `with the arguments \`${commandText(given.args)}\``,
  ];
  return parts.filter(Boolean).join(', ');
}

/** `counts` are those of a run that is otherwise green. A renamed test must not pass for a fixed one. */
export function judgeNarrowed(scope: Scope, counts: TestCounts | null): Judgement {
  if (!narrowedBy(scope)) return PASS;
  const rest = scope.kind === 'arguments' ? 'What they leave out' : 'The rest';
  return allOf([
    risk('narrowed', `It ran only ${scopeText(scope)}. ${rest} did not run.`),
    counts && scope.kind === 'tests' && counts.passed < scope.count
      ? red(
          'rerun-incomplete',
          'A test that failed in the last run did not run. Use --failed again to run the whole step.',
        )
      : PASS,
  ]);
}

export function judgeCached(packages: readonly string[]): Judgement {
  if (packages.length === 0) return PASS;
  return risk(
    'cached',
    `The results of ${packages.join(', ')} are cached: those tests did not run again. Add -count=1 to run them.`,
  );
}

function judgeSilence(tests: ReportedTests, understood: boolean): Judgement {
  const { counts, silentRunners, cacheHit, cachedTasks = [] } = tests;
  const runners = silentRunners.join(' and ');
  if (cacheHit) {
    return risk(
      'cached',
      `${counts ? 'Some counts' : 'counts'} unmeasured: the build tool reused a cached result${cachedTasks.length > 0 ? ` for ${cachedTasks.join(', ')}` : ''}.`,
    );
  }
  if (silentRunners.length === 0) {
    return counts
      ? PASS
      : risk(
          'counts-unmeasured',
          'counts unmeasured: the command exited with 0, but no test results could be read.',
        );
  }
  // A script that cannot be read in full may well choose between its runners.
  if (counts && !understood)
    return risk('counts-unmeasured', `counts unmeasured for ${runners}, which gave no results.`);
  return red(
    'runner-silent',
    `The command exited with 0, but ${runners} gave no results, so its tests may not have run.`,
  );
}

/** For a command that exited with 0: whether that is enough. */
export function judgeCleanExit(
  tests: ReportedTests,
  step: { understood: boolean; mayBeEmpty: boolean },
): Judgement {
  const { counts, cacheHit } = tests;
  const silence = judgeSilence(tests, step.understood);
  const empty = counts && !cacheHit ? judgeExecuted(counts) : PASS;
  if (!step.mayBeEmpty) return allOf([silence, empty]);
  return { ...PASS, risks: [...silence.risks, ...silence.reasons, ...empty.reasons] };
}
