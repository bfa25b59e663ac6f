import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  createDetector,
  declaredProjects,
  ignoreGlobs,
  localMachine,
  repoOf,
  selectProjects
} from "./chunk-4LIJP6FX.js";
import {
  require_dist
} from "./chunk-VDHO5HOC.js";
import {
  isWithin,
  joinPath,
  relativePath
} from "./chunk-CVW7XOEA.js";
import {
  DEFAULT_COVERAGE_TARGET,
  DEFAULT_STEP_OPTIONS
} from "./chunk-3MCHBEG7.js";
import {
  TIERS,
  isTestTier
} from "./chunk-CLFCMXFP.js";
import {
  commandText
} from "./chunk-HWOE756H.js";
import {
  UsageProblem
} from "./chunk-DYBNH22Y.js";
import {
  __toESM
} from "./chunk-OBL6MVIO.js";

// src/render/harness-file.ts
function harnessEntry(harness) {
  const installs = harness.install.map(({ command }) => commandText(command));
  return {
    id: harness.id,
    role: harness.tier,
    framework: harness.framework,
    package_manager: harness.packageManager,
    working_dir: harness.directory,
    runner_command: commandText(harness.command),
    install_command: installs.join(" && ") || null,
    install_required: harness.installRequired,
    env_vars: harness.envHints,
    stdout_parse_format: harness.framework ?? "unknown",
    runnability: harness.runnability,
    evidence: harness.evidence.map(({ file, line, what }) => ({ file, line, what })),
    missing: harness.blockers.map(({ cause, remedy }) => `${cause} ${remedy}`)
  };
}
function summaryOf({ harnesses, primary }) {
  const main = harnesses.find(({ id }) => id === primary) ?? harnesses.find(({ tier }) => isTestTier(tier));
  if (!main) return "not-detectable";
  const needed = harnesses.filter(({ tier }) => tier === main.tier);
  return needed.some(({ runnability }) => runnability === "prereq-missing") ? "prereq-missing" : "runnable";
}
function harnessFile(detection, workspace, detectedAt) {
  const { harnesses, failure } = detection;
  const configured = new Set(harnesses.map(({ tier }) => tier));
  return {
    detected_at: detectedAt,
    codebase_root: workspace.root,
    working_dir: workspace.base,
    harnesses: harnesses.map(harnessEntry),
    primary_runner: detection.primary,
    tiers: Object.fromEntries(
      TIERS.map((tier) => [tier, configured.has(tier) ? "configured" : "unavailable"])
    ),
    runnability_summary: summaryOf(detection),
    risks: detection.risks,
    warnings: detection.warnings,
    ...failure && {
      failure: {
        what_failed: failure.whatFailed,
        detail: failure.detail,
        offending_path: failure.offendingPath
      }
    }
  };
}

// src/pipeline/detection.ts
var import_yaml = __toESM(require_dist(), 1);
import { writeFileSync } from "node:fs";
import { join } from "node:path";

// src/plan/shared-runs.ts
import { isDeepStrictEqual } from "node:util";
function runsSameTests(test, coverage) {
  const sameCommand = commandText(test.command) === commandText(coverage.command);
  const { suiteKey } = coverage.profile;
  return test.directory === coverage.directory && (sameCommand || suiteKey !== null && suiteKey === test.profile.suiteKey);
}
function asksNothingMore({ options }, test) {
  const own = { ...options, reports: [] };
  return [DEFAULT_STEP_OPTIONS, test.options].some(
    (other) => isDeepStrictEqual(own, { ...other, reports: [] })
  );
}
function serverOf(coverage, steps) {
  return steps.find(
    (test) => isTestTier(test.tier) && runsSameTests(test, coverage) && asksNothingMore(coverage, test)
  );
}
function shareRuns(steps) {
  const replaced = /* @__PURE__ */ new Map();
  for (const coverage of steps.filter(
    (step) => step.tier === "coverage" && step.profile.blockers.length === 0
  )) {
    const test = serverOf(coverage, steps);
    if (!test || replaced.has(test)) continue;
    replaced.set(test, { ...test, command: coverage.command, profile: coverage.profile });
    replaced.set(coverage, { ...coverage, servedBy: test.id });
  }
  return steps.map((step) => replaced.get(step) ?? step);
}

// src/plan/steps.ts
var MINUTES_ALLOWED = {
  typecheck: 5,
  unit: 5,
  integration: 10,
  e2e: 10,
  coverage: 10,
  lint: 5,
  mutation: 60
};
function buildsFor(project, { settings, projects }) {
  const whole = settings.config.build;
  const own = projects.get(project)?.findLast((entry) => entry.build)?.build;
  return [
    ...whole ? [{ directory: settings.workspace.base, command: whole }] : [],
    ...own ? [{ directory: project, command: own }] : []
  ];
}
function coverageTarget({ inputs, config }, own, declared) {
  const target = inputs.coverageTarget ?? config.coverage.target ?? own ?? (declared ? DEFAULT_COVERAGE_TARGET : 0);
  return target === 0 ? null : target;
}
function stepOf(origin, config, sources) {
  const { settings } = sources;
  const { tier, project, profile } = origin;
  const declared = Boolean(config?.enabled || settings.inputs.tiers?.includes(tier));
  return {
    ...origin,
    id: project === settings.workspace.base ? tier : `${tier}:${project}`,
    declared,
    options: config?.options ?? DEFAULT_STEP_OPTIONS,
    timeoutMs: settings.inputs.timeoutMs ?? config?.timeoutMs ?? MINUTES_ALLOWED[tier] * 6e4,
    build: buildsFor(project, sources),
    shard: null,
    coverageTarget: tier === "coverage" ? coverageTarget(settings, profile.coverageThreshold, declared) : null,
    servedBy: null
  };
}
function declarationsOf(tier, { settings, projects }) {
  const { workspace, inputs, config } = settings;
  const declarations = /* @__PURE__ */ new Map();
  const whole = config.tiers[tier];
  if (tier === "unit" && inputs.command) {
    const source = { file: null, line: null, what: "given as the command input" };
    const { timeoutMs = null, options = DEFAULT_STEP_OPTIONS } = whole ?? {};
    const run = inputs.command;
    return declarations.set(workspace.base, {
      enabled: true,
      run,
      directory: null,
      timeoutMs,
      options,
      source
    });
  }
  if (whole && (whole.enabled || !inputs.tiers?.includes(tier))) declarations.set(workspace.base, whole);
  for (const [project, entries] of projects) {
    const own = entries.findLast((entry) => entry.tiers[tier])?.tiers[tier];
    if (own) declarations.set(project, own);
  }
  return declarations;
}
function scopeOf(project, { directory }) {
  return joinPath(project, directory?.replaceAll("\\", "/") ?? ".");
}
function governing(directory, declarations) {
  return [...declarations].filter(([project, config]) => isWithin(config.run ? project : scopeOf(project, config), directory)).sort(([a], [b]) => a.split("/").length - b.split("/").length || Number(b === ".") - Number(a === ".")).at(-1)?.[1];
}
function refuseEmpty(tier, { source }) {
  throw new UsageProblem(
    `${source.file}:${source.line}: ${tier} is declared with no command, and none was detected.`,
    'Give it one with "run:".',
    { file: source.file ?? void 0, line: source.line ?? void 0 }
  );
}
function configuredSteps(tier, sources) {
  const declarations = declarationsOf(tier, sources);
  const declared = [...declarations].flatMap(([project, config]) => {
    if (!config.run) return [];
    const directory = scopeOf(project, config);
    const profile = sources.inspect(config.run, directory, tier);
    const origin = { tier, project, directory, command: config.run, profile, source: [config.source] };
    return [{ step: { ...stepOf(origin, config, sources), declared: true }, config, lacks: null }];
  });
  const detected = [];
  const risks = [];
  for (const harness of sources.harnesses.filter((found) => found.tier === tier)) {
    const { directory, command } = harness;
    const config = governing(directory, declarations);
    const replacement = declared.find((candidate) => candidate.config === config)?.step;
    if (!replacement) {
      const source = [...harness.evidence, ...config ? [config.source] : []];
      const origin = { tier, project: directory, directory, command, profile: harness, source };
      detected.push({ step: stepOf(origin, config, sources), config, lacks: harness.lacks });
    } else if (directory !== replacement.directory) {
      risks.push(
        `The declared ${tier} command replaces \`${commandText(command)}\` in ${directory}, which it may not cover.`
      );
    }
  }
  const candidates = [...detected, ...declared];
  for (const config of declarations.values()) {
    if (config.enabled && !candidates.some((candidate) => candidate.config === config))
      refuseEmpty(tier, config);
  }
  return { candidates, risks };
}

// src/plan/plan.ts
function withUniqueIds(candidates) {
  const uses = /* @__PURE__ */ new Map();
  return candidates.map((candidate) => {
    const { step } = candidate;
    const use = (uses.get(step.id) ?? 0) + 1;
    uses.set(step.id, use);
    return use === 1 ? candidate : { ...candidate, step: { ...step, id: `${step.id}#${use}` } };
  });
}
function whyLeftOut({ step, config, lacks }, { inputs }, projects) {
  const leftOut = (by, why) => ({
    step,
    by,
    reason: `${step.id} (\`${commandText(step.command)}\`) did not run: ${why}`
  });
  if (config?.enabled === false) return leftOut("config", `${config.source.file} switches it off.`);
  if (inputs.skip.includes(step.tier)) return leftOut("selection", "skip names it.");
  if (inputs.tiers && !inputs.tiers.includes(step.tier))
    return leftOut("selection", "tiers does not name it.");
  if (projects && !projects.has(step.project)) return leftOut("selection", "projects does not name it.");
  if (step.declared || step.tier === "unit") return null;
  const declare = `To run it, add \`tiers: { ${step.tier}: true }\` to tiergate.yml.`;
  if (step.tier === "mutation")
    return leftOut("undeclared", `it is slow, so it waits to be declared. ${declare}`);
  return lacks === null ? null : leftOut("undeclared", `it needs ${lacks}. ${declare}`);
}
function withInputReports(steps, { inputs, workspace }) {
  if (inputs.reports.length === 0) return steps;
  const [unit, another] = steps.filter((step) => step.tier === "unit");
  if (!unit || another) {
    throw new UsageProblem(
      `reports names the files of one unit command, and this run has ${another ? "several" : "none"}.`,
      "Give that command as command, put reports under its tier in tiergate.yml, or use mode report."
    );
  }
  const toBase = relativePath(unit.directory, workspace.base);
  const globs = inputs.reports.map(
    (glob) => toBase === "." || /^(\/|\w:)/.test(glob) ? glob : joinPath(toBase, glob)
  );
  const options = { ...unit.options, reports: [...unit.options.reports, ...globs] };
  return steps.map((step) => step === unit ? { ...unit, options } : step);
}
function planRun({ settings, tree, detection, inspect }) {
  const { inputs, config, workspace } = settings;
  const declared = declaredProjects(settings, tree);
  const sources = { settings, harnesses: detection.harnesses, projects: declared, inspect };
  const tiers = TIERS.map((tier) => configuredSteps(tier, sources));
  const candidates = withUniqueIds(tiers.flatMap((tier) => tier.candidates));
  const projects = [
    .../* @__PURE__ */ new Set([...candidates.map(({ step }) => step.project), ...detection.projects, ...declared.keys()])
  ];
  const selected = inputs.projects && selectProjects(inputs.projects, workspace.base, projects);
  const reasons = candidates.map((candidate) => whyLeftOut(candidate, settings, selected));
  const steps = candidates.filter((_, index) => reasons[index] === null).map(({ step }) => step);
  return {
    steps: shareRuns(withInputReports(steps, settings)),
    leftOut: reasons.filter((reason) => reason !== null),
    switchedOff: TIERS.filter((tier) => config.tiers[tier]?.enabled === false),
    projects,
    risks: tiers.flatMap((tier) => tier.risks)
  };
}

// src/pipeline/detection.ts
var HARNESS_FILE = "test-harness.yaml";
var NOTHING_DETECTED = {
  harnesses: [],
  primary: null,
  projects: [],
  warnings: [],
  risks: [],
  failure: null
};
function detectIn(tree, settings, machine) {
  const { base } = settings.workspace;
  const { detect, inspect } = createDetector({
    repo: repoOf(tree),
    machine,
    base,
    ignore: ignoreGlobs(settings)
  });
  return { detection: settings.config.detect ? detect() : NOTHING_DETECTED, inspect };
}
function planIn(tree, settings, machine) {
  const { detection, inspect } = detectIn(tree, settings, machine);
  return { detection, plan: planRun({ settings, tree, detection, inspect }) };
}
function writeHarnessFile(folder, document) {
  writeFileSync(
    join(folder, HARNESS_FILE),
    (0, import_yaml.stringify)(document, { aliasDuplicateObjects: false, lineWidth: 0 })
  );
}
function planCheckout(context, settings = context.settings) {
  const { host, tree, outputDirectory, results } = context;
  const planned = planIn(tree, settings, localMachine(settings.workspace.root, host.env));
  writeHarnessFile(
    outputDirectory,
    harnessFile(planned.detection, settings.workspace, (/* @__PURE__ */ new Date()).toISOString())
  );
  results.files.push(HARNESS_FILE);
  return planned;
}

export {
  serverOf,
  harnessFile,
  NOTHING_DETECTED,
  detectIn,
  planIn,
  writeHarnessFile,
  planCheckout
};
