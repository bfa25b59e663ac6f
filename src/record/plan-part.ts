import { blocked, PASS, risk, type Judgement } from '../gate/judgement.js';
import { everyTier } from '../gate/run.js';
import type { Plan, Planned } from '../model/plan.js';
import type { Inputs } from '../model/settings.js';
import { unreachedRisks } from '../model/test-files.js';
import type { Part } from './part.js';

/** A manifest that does not parse may hide a suite, unless the inputs say exactly what is to run. */
function judgeDetection({ detection: { failure }, plan }: Planned, inputs: Inputs): Judgement {
  if (failure?.whatFailed !== 'parse_error') return PASS;
  const isAllDeclared =
    inputs.checks !== null ||
    (inputs.tiers !== null && plan.steps.every((step) => inputs.command === step.command));
  if (isAllDeclared) return risk('manifest-broken', failure.detail);
  const remedy = `Fix ${failure.offendingPath}, or list it under ignore in tiergate.yml.`;
  return blocked({ cause: failure.detail, remedy, category: 'VALIDATION_ERROR' });
}

/** What detection and the plan say before anything runs. */
export function planPart(planned: Planned, inputs: Inputs): Part {
  const { detection, plan } = planned;
  const { reasons, risks } = judgeDetection(planned, inputs);
  const unplanned = [...plan.risks, ...detection.scriptRisks].map((text) => ({ code: 'not-planned', text }));
  // A run sees which files ran, so it needs no guess.
  const guesses = inputs.mode === 'run' ? [] : unreachedRisks(detection.testFiles);
  return {
    ci: [...planned.ci],
    reasons,
    risks: [...unplanned, ...guesses.map((text) => ({ code: 'unrun-files', text })), ...risks],
    notes: detection.warnings.map((text) => ({ code: 'detection', text })),
  };
}

/** What the tiers without a step are. Only once the steps are in, since a halt leaves them unknown. */
export function tiersPart({ switchedOff }: Pick<Plan, 'switchedOff'>): Part {
  return {
    tiers: [
      ...everyTier('unavailable'),
      ...switchedOff.map((name) => ({ name, status: 'not-selected' as const })),
    ],
  };
}
