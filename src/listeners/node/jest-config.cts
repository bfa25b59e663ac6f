// Wraps `readConfigs`:
// https://github.com/jestjs/jest/blob/v30.0.0/packages/jest-config/src/index.ts
import { isInsideRunner } from './environment.cjs';
import { examinesChangedTests } from './exit-record.cjs';
import type { Sighting } from './hook.cjs';
import type { SelectionConfig } from './jest-selection.cjs';
import { narrowingOf, titlesPattern, type Narrowing } from './narrowing.cjs';
import { watchMethod } from './patch.cjs';

interface GlobalConfig extends SelectionConfig {
  readonly coverageThreshold?: Readonly<Record<string, object>>;
}

interface Configs {
  globalConfig: GlobalConfig;
  configs: { readonly testLocationInResults?: boolean }[];
}

function checksMoreThanLines({ collectCoverage, coverageThreshold }: GlobalConfig): boolean {
  const { global: overall, ...byPath } = coverageThreshold ?? {};
  const others = Object.entries({ ...overall, ...byPath }).filter(
    ([name, limit]) => name !== 'lines' && limit,
  );
  return Boolean(collectCoverage) && others.length > 0;
}

function overridesFor({ isWhole, rerun, files }: Narrowing, config: GlobalConfig): object {
  if (isWhole) return {};
  // A part of the suite may be empty, and cannot be held to the coverage of the whole.
  const part = { passWithNoTests: true, coverageThreshold: undefined };
  if (files) return { ...part, collectCoverage: false, shard: undefined, bail: 0 };
  if (!rerun) return { ...part, tiergateLiftedThresholds: checksMoreThanLines(config) };
  const names = rerun.map((test) => test.titles);
  return {
    ...part,
    collectCoverage: false,
    shard: undefined,
    testNamePattern: `^${titlesPattern(names, ' ')}$`,
  };
}

export function listen({ settings, exported }: Sighting): void {
  const selecting = settings.selection
    ? (module.require('./jest-selection.cjs') as typeof import('./jest-selection.cjs'))
    : null;
  selecting?.watchConfig(settings);
  watchMethod(exported as { readConfigs(): Promise<Configs> }, 'readConfigs', {
    after(_module, read) {
      if (isInsideRunner()) return;
      const overrides = overridesFor(narrowingOf(settings, 'jest'), read.globalConfig);
      const mayBeEmpty = selecting?.configureSelection(settings, read.globalConfig) && {
        passWithNoTests: true,
      };
      read.globalConfig = Object.freeze({ ...read.globalConfig, ...overrides, ...mayBeEmpty });
      read.configs = read.configs.map((config) =>
        Object.freeze({
          ...config,
          testLocationInResults: true,
          tiergateLocatesOnlyFailures: !config.testLocationInResults && !examinesChangedTests(settings),
        }),
      );
    },
  });
}
