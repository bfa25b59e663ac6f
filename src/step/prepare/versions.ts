import { devNull } from 'node:os';
import { succeeded } from '../../model/execution.js';
import { plainText } from '../../model/plain-text.js';
import type { Step } from '../../model/plan.js';
import { isTestTier } from '../../model/tiers.js';
import type { Part } from '../../record/part.js';
import { runProcess } from '../../system/process/run.js';
import type { Launch } from '../../system/process/spawn.js';
import { launchSiteOf } from '../child-environment.js';
import type { RunContext } from '../context.js';
import { toolsOf } from '../../catalog/step-tools.js';

const PROBE_TIMEOUT_MS = 30_000;

/** As semver has it: `go1.22` gives 1.22.0, and `Docker version 24.0.7, build afdd53b` gives 24.0.7. */
export function versionIn(output: string): string | null {
  // Launchers put notices, which may hold other numbers, before the version.
  const text = plainText(output).replace(/^(?:picked up |warn|note\b|npm warn).*$/gim, '');
  const found =
    /(?<![\d.])(\d{1,9})\.(\d{1,9})(?:\.(\d{1,9}))?/.exec(text) ??
    /(?<![\w.])v?(\d{1,9})(?![\w.])/.exec(text);
  return found && [1, 2, 3].map((part) => Number(found[part] ?? 0)).join('.');
}

export type Prober = Pick<RunContext, 'redactor' | 'host'>;

/** The version that a command prints. Null if it fails or prints none. */
export async function probeVersion(launch: Launch, { redactor, host }: Prober): Promise<string | null> {
  let printed = '';
  const finished = await runProcess({
    ...launch,
    log: devNull,
    redactor,
    mask: () => undefined,
    output: (text) => void (printed = (printed + text).slice(0, 4096)),
    cancel: host.cancel,
    timeoutMs: PROBE_TIMEOUT_MS,
    patienceOnCancelMs: 0,
  });
  await finished.release('group');
  return succeeded(finished.result) ? versionIn(printed) : null;
}

function versionCommands(step: Step): (readonly string[])[] {
  return toolsOf(step).flatMap(({ runtimeVersion }) => (runtimeVersion ? [runtimeVersion] : []));
}

/** A listener tells which runtime really ran, so only those that are not yet `known` are started to be asked. */
export async function runtimesPart(
  steps: readonly Step[],
  known: Part['versions'],
  context: RunContext,
): Promise<Part> {
  const versions = { ...known };
  const asked = new Set(Object.keys(versions));
  for (const step of steps) {
    for (const command of versionCommands(step)) {
      const [program = ''] = command;
      if (asked.has(program)) continue;
      asked.add(program);
      const version = await probeVersion({ command, ...launchSiteOf(step, context) }, context);
      if (version !== null) versions[program] = version;
    }
  }
  const main = steps.filter(({ tier }) => isTestTier(tier)).flatMap(versionCommands)[0]?.[0];
  return { versions, runtime: main && versions[main] ? `${main} ${versions[main]}` : null };
}
