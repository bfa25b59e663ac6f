import type { Step } from '../../model/plan.js';
import { isTestTier } from '../../model/tiers.js';
import { placeOf } from '../../run/child-environment.js';
import type { Session } from '../../run/session.js';
import { probeVersion } from '../../run/tool-version.js';
import type { Results } from '../context.js';
import { toolsOf } from '../step/step-tools.js';

function versionCommands(step: Step): (readonly string[])[] {
  return toolsOf(step).flatMap(({ runtimeVersion }) => (runtimeVersion ? [runtimeVersion] : []));
}

/** Call it after the steps: a listener tells which runtime really ran, so only the others are started to be asked. */
export async function recordRuntimes(
  steps: readonly Step[],
  session: Session,
  results: Results,
): Promise<void> {
  const { versions } = results;
  const asked = new Set(Object.keys(versions));
  for (const step of steps) {
    for (const command of versionCommands(step)) {
      const [program = ''] = command;
      if (asked.has(program)) continue;
      asked.add(program);
      const version = await probeVersion({ command, ...placeOf(step, session) }, session);
      if (version !== null) versions[program] = version;
    }
  }
  const main = steps.filter(({ tier }) => isTestTier(tier)).flatMap(versionCommands)[0]?.[0];
  results.runtimeVersion = main && versions[main] ? `${main} ${versions[main]}` : null;
}
