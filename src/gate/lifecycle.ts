import { cleanUpTimeoutMs, succeeded, type Lifecycle, type ProcessResult } from '../model/execution.js';
import type { Step } from '../model/plan.js';
import type { StepResult } from '../model/record/steps.js';
import { PASS, allOf, red, risk, type Judgement } from './judgement.js';
import { judgeProcess } from './process.js';

type TeardownStatus = NonNullable<StepResult['lifecycle']>['teardown'];

const QUOTED_LINES = 5;

export function teardownStatus({ options }: Step, { teardown, verifyTeardown }: Lifecycle): TeardownStatus {
  const expected = [
    ...(options.teardown ? [teardown] : []),
    ...(options.verifyTeardown ? [verifyTeardown] : []),
  ];
  if (expected.length === 0) return 'none';
  if (expected.some((result) => result && !result.cancelled && !succeeded(result))) return 'failed';
  if (expected.some((result) => !result || result.cancelled)) return 'unfinished';
  return options.verifyTeardown ? 'verified' : 'not-verified';
}

/** A failure, with the command's last words: for a teardown, they say what remains. */
function judgeQuoting(result: ProcessResult | null, what: string, timeoutMs: number): Judgement {
  if (!result || succeeded(result)) return PASS;
  const judgement = judgeProcess(result, what, timeoutMs);
  const said = result.tail.trim().split('\n').slice(-QUOTED_LINES).join('; ');
  return said
    ? {
        ...judgement,
        reasons: judgement.reasons.map((reason) => ({ ...reason, text: `${reason.text} It said: ${said}` })),
      }
    : judgement;
}

export function judgeLifecycle(step: Step, lifecycle: Lifecycle): Judgement {
  const teardown = teardownStatus(step, lifecycle);
  return allOf([
    judgeQuoting(lifecycle.setup, 'The setup', step.timeoutMs),
    judgeQuoting(lifecycle.teardown, 'The teardown', cleanUpTimeoutMs(step.timeoutMs)),
    judgeQuoting(lifecycle.verifyTeardown, 'verify-teardown', cleanUpTimeoutMs(step.timeoutMs)),
    teardown === 'unfinished'
      ? red('teardown-unfinished', 'The teardown did not finish, so resources may remain.')
      : PASS,
    teardown === 'not-verified'
      ? risk(
          'teardown-unverified',
          'The teardown ran, but is not verified. Add verify-teardown to check that nothing remains.',
        )
      : PASS,
    ...lifecycle.evidence.missing.map((text) => risk('evidence-missing', text)),
  ]);
}
