import { textInput } from '../config/inputs.js';
import { asItRan, judgeCi } from '../gate/ci.js';
import type { Host } from '../model/host.js';
import type { Planned } from '../model/plan.js';
import { UsageProblem } from '../model/problem.js';
import type { RawInputs } from '../model/settings.js';
import { isTestTier } from '../model/tiers.js';
import { openOutputDirectory } from '../record/output-directory.js';
import { harnessFile } from '../render/harness-file.js';
import { localMachine } from '../system/machine.js';
import { NOTHING_DETECTED, detectorIn, planIn, writeHarnessFile } from '../checkout/planning.js';
import { MissingDirectory, loadSettings } from '../checkout/settings.js';

interface Detected {
  readonly planned: Planned;
  /** What `test-harness.yaml` holds. */
  readonly document: object;
  readonly exitCode: 0 | 1 | 2;
}

function failedPlan(problem: UsageProblem): Planned {
  const missing = problem instanceof MissingDirectory;
  const offendingPath = missing ? problem.path : (problem.blocker.file ?? null);
  const whatFailed = missing ? 'root_missing' : 'parse_error';
  return {
    detection: { ...NOTHING_DETECTED, failure: { whatFailed, detail: problem.message, offendingPath } },
    plan: { ...NOTHING_DETECTED, steps: [], leftOut: [], switchedOff: [] },
    ci: [],
  };
}

/** `tiergate detect`. It writes `test-harness.yaml` only where a folder is named for it. */
export async function performDetect(raw: RawInputs, host: Host, halt?: UsageProblem): Promise<Detected> {
  const now = new Date();
  try {
    if (halt) throw halt;
    const { settings, tree } = await loadSettings(raw, host);
    const detector = detectorIn(tree, settings, localMachine(settings.workspace.root, host.env));
    const whole = planIn(tree, settings, detector);
    const { plan } = whole;
    const ci = asItRan(whole.ci, new Set(plan.steps.map(({ id }) => id)));
    // The harnesses are listed even where the config switches detection off.
    const found = detector.detect();
    const isDeclared =
      found.failure?.whatFailed === 'no_harness_detectable' &&
      plan.steps.some(({ tier }) => isTestTier(tier));
    const risks = [...plan.risks, ...found.risks, ...judgeCi(ci).risks.map(({ text }) => text)];
    const detection = { ...found, risks, failure: isDeclared ? null : found.failure };
    const selected = settings.config.affected
      ? await (await import('../history/preview.js')).preview(whole, { host, settings, tree })
      : plan;
    const document = harnessFile({ detection, plan: selected, ci }, settings.workspace, now.toISOString());
    const given = textInput(raw, 'output-directory');
    if (given !== null) {
      const { path, problem } = openOutputDirectory(given, host, now);
      if (problem) throw problem;
      writeHarnessFile(path, document);
    }
    // The table of CI says what its risks do.
    const shown = { ...detection, risks: [...plan.risks, ...found.risks] };
    return {
      planned: { detection: shown, plan: selected, ci },
      document,
      exitCode: detection.failure ? 1 : 0,
    };
  } catch (error) {
    if (!(error instanceof UsageProblem)) throw error;
    const planned = failedPlan(error);
    return {
      planned,
      document: harnessFile(planned, { root: host.directory, base: '.' }, now.toISOString()),
      exitCode: 2,
    };
  }
}
