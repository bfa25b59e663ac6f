import { DEFAULT_CONFIG, DEFAULT_STEP_OPTIONS } from '../model/defaults.js';
import type { Evidence } from '../model/harness.js';
import { UsageProblem } from '../model/problem.js';
import type { CheckConfig, Config, TierConfig } from '../model/settings.js';
import { TIERS, type Tier } from '../model/tiers.js';
import { readYamlDocument, validate, type SourceDocument } from './document.js';
import { configSchema, type ChecksDocument, type TiersDocument } from './schema.js';

type TierDocument = NonNullable<TiersDocument[Tier]>;
type TierOptions = Exclude<TierDocument, boolean | string | string[]>;

export function sourceOf(document: SourceDocument, path: readonly string[]): Evidence {
  return { file: document.file, line: document.lineOf(path), what: `declared as ${path.join('.')}` };
}

function optionsOf(tier: TierDocument): TierOptions {
  if (typeof tier === 'boolean') return {};
  return typeof tier === 'string' || Array.isArray(tier) ? { run: tier } : tier;
}

export function tierConfig(tier: TierDocument, source: Evidence): TierConfig {
  const given = optionsOf(tier);
  const defaults = DEFAULT_STEP_OPTIONS;
  return {
    enabled: tier !== false,
    run: given.run ?? null,
    directory: given.directory ?? null,
    timeoutMs: given.timeout ?? null,
    source,
    options: {
      env: given.env ?? defaults.env,
      reports: given.reports ?? defaults.reports,
      evidence: given.evidence ?? defaults.evidence,
      paths: given.paths ?? defaults.paths,
      requires: { ...defaults.requires, ...given.requires },
      setup: given.setup ?? null,
      onFailure: given['on-failure'] ?? null,
      teardown: given.teardown ?? null,
      verifyTeardown: given['verify-teardown'] ?? null,
      shards: given.shards ?? defaults.shards,
      allowEmpty: given['allow-empty'] ?? defaults.allowEmpty,
      listen: given.listen ?? defaults.listen,
      scope: given.scope ?? defaults.scope,
    },
  };
}

export function readTiergateFile(file: string, text: string): Config {
  const document = readYamlDocument(file, text);
  // Another version's keys would be misleading errors.
  validate(document, configSchema.pick({ version: true }).loose());
  const given = validate(document, configSchema);
  const stepAt = (path: readonly string[], tier: Tier, step: TierDocument): TierConfig => {
    const config = tierConfig(step, sourceOf(document, path));
    if (config.options.scope === 'all' || tier === 'mutation') return config;
    const line = document.lineOf([...path, 'scope']) ?? 1;
    throw new UsageProblem(`${file}:${line}: scope is only for the mutation tier.`, 'Remove it.', {
      file,
      line,
    });
  };
  const tiersAt = (path: readonly string[], tiers: TiersDocument | null | undefined): Config['tiers'] =>
    Object.fromEntries(
      TIERS.flatMap((name) => {
        const tier = tiers?.[name];
        return tier === undefined ? [] : [[name, stepAt([...path, name], name, tier)]];
      }),
    );
  const checksAt = (path: readonly string[], checks: ChecksDocument | undefined): CheckConfig[] =>
    Object.entries(checks ?? {}).map(([name, check]) => ({
      ...stepAt([...path, name], check.tier, check),
      name,
      tier: check.tier,
      run: check.run,
    }));
  return {
    file,
    detect: given.detect ?? DEFAULT_CONFIG.detect,
    tiers: tiersAt(['tiers'], given.tiers),
    checks: checksAt(['checks'], given.checks),
    projects: Object.entries(given.projects ?? {}).map(([pattern, project]) => ({
      pattern,
      tiers: tiersAt(['projects', pattern, 'tiers'], project?.tiers),
      checks: checksAt(['projects', pattern, 'checks'], project?.checks),
      build: project?.build ?? null,
      source: sourceOf(document, ['projects', pattern]),
    })),
    build: given.build ?? null,
    ignore: given.ignore ?? [],
    coverage: {
      target: given.coverage?.target ?? null,
      changedLines: given.coverage?.['changed-lines'] ?? null,
    },
    concurrency: given.concurrency ?? DEFAULT_CONFIG.concurrency,
    retries: given.retries ?? DEFAULT_CONFIG.retries,
    failFast: given['fail-fast'] ?? DEFAULT_CONFIG.failFast,
    failOnFlaky: given['fail-on-flaky'] ?? DEFAULT_CONFIG.failOnFlaky,
    history: given.history ?? DEFAULT_CONFIG.history,
    affected:
      typeof given.affected === 'object' ? !given.affected.tests || 'tests' : (given.affected ?? false),
    affectedIgnore: (typeof given.affected === 'object' && given.affected.ignore) || [],
    guard: given.guard ?? DEFAULT_CONFIG.guard,
    prove: given.prove ?? DEFAULT_CONFIG.prove,
    burnIn: given['burn-in'] ?? DEFAULT_CONFIG.burnIn,
    redact: given.redact ?? [],
    export: given.export ?? [],
    lineOf: document.lineOf,
  };
}
