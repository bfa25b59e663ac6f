import { commandText } from '../model/command.js';
import type { Detection, Harness } from '../model/harness.js';
import type { Planned, Step } from '../model/plan.js';
import type { Workspace } from '../model/repo.js';
import { isTestTier, TIERS } from '../model/tiers.js';

function harnessEntry(harness: Harness): object {
  const installs = harness.install.map(({ command }) => commandText(command));
  return {
    id: harness.id,
    role: harness.tier,
    framework: harness.framework,
    package_manager: harness.packageManager,
    working_dir: harness.directory,
    runner_command: commandText(harness.command),
    install_command: installs.join(' && ') || null,
    install_required: harness.installRequired,
    env_vars: harness.envHints,
    stdout_parse_format: harness.framework ?? 'unknown',
    runnability: harness.runnability,
    evidence: harness.evidence.map(({ file, line, what }) => ({ file, line, what })),
    missing: harness.blockers.map(({ cause, remedy }) => `${cause} ${remedy}`),
  };
}

function stepEntry({
  id,
  tier,
  check,
  directory,
  command,
  profile,
  servedBy,
  whyItRuns,
  whyFilesRun,
}: Step): object {
  return {
    id,
    tier,
    check,
    directory,
    command: commandText(command),
    tools: profile.tools,
    served_by: servedBy,
    ...(whyItRuns && { runs_because: whyItRuns }),
    ...(whyFilesRun && { files_run_because: whyFilesRun }),
  };
}

function summaryOf({ harnesses, primary }: Detection): string {
  const main = harnesses.find(({ id }) => id === primary) ?? harnesses.find(({ tier }) => isTestTier(tier));
  if (!main) return 'not-detectable';
  const needed = harnesses.filter(({ tier }) => tier === main.tier);
  return needed.some(({ runnability }) => runnability === 'prereq-missing') ? 'prereq-missing' : 'runnable';
}

/** The document of test-harness.yaml. */
export function harnessFile(
  { detection, plan, ci }: Planned,
  workspace: Workspace,
  detectedAt: string,
): object {
  const { harnesses, failure } = detection;
  const configured = new Set(
    [...harnesses, ...plan.steps, ...plan.leftOut.flatMap(({ step, pass }) => (pass ? step : []))].map(
      ({ tier }) => tier,
    ),
  );
  return {
    detected_at: detectedAt,
    codebase_root: workspace.root,
    working_dir: workspace.base,
    harnesses: harnesses.map(harnessEntry),
    steps: plan.steps.map(stepEntry),
    left_out: plan.leftOut.map(({ step, reason, by }) => ({
      ...stepEntry(step),
      status: by === 'unaffected' ? by : 'not-selected',
      reason,
    })),
    ci,
    primary_runner: detection.primary,
    tiers: Object.fromEntries(
      TIERS.map((tier) => [tier, configured.has(tier) ? 'configured' : 'unavailable']),
    ),
    runnability_summary: summaryOf(detection),
    risks: detection.risks,
    warnings: detection.warnings,
    ...(failure && {
      failure: {
        what_failed: failure.whatFailed,
        detail: failure.detail,
        offending_path: failure.offendingPath,
      },
    }),
  };
}
