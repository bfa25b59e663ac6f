import type { SetupStep } from '../catalog/ecosystem.js';
import { groupBy, uniqueBy } from '../model/collections.js';
import type { Harness } from '../model/harness.js';
import { createContext, type DetectorOptions } from './context.js';

/** What a workflow must do before these harnesses can run. An action is used once. */
export function setupStepsFor(harnesses: readonly Harness[], options: DetectorOptions): SetupStep[] {
  const { sites, survey } = createContext(options);
  const steps = [...groupBy(harnesses, ({ directory }) => directory)].flatMap(([directory, own]) =>
    sites
      .at(directory)
      .filter(({ project }) => own.some(({ packageManager }) => packageManager === project.packageManager))
      .flatMap(({ ecosystem, project }) =>
        ecosystem.setup(
          project,
          own.flatMap(({ tools }) => tools),
          survey,
        ),
      ),
  );
  return uniqueBy(steps, ({ uses, run }) => uses ?? run);
}
