import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  isTable,
  listAt,
  tableAt,
  textAt,
  textTableAt,
  textsAt,
  valueAt
} from "./chunk-EX2UFJKY.js";
import {
  readSmallFile
} from "./chunk-IC2GDDBL.js";
import {
  stripJsonComments
} from "./chunk-QUHOZLKU.js";
import {
  require_picomatch
} from "./chunk-WGYG45EJ.js";
import {
  directoryOf,
  fileNameOf,
  isWithin,
  joinPath,
  relativePath
} from "./chunk-DSA7SIUU.js";
import {
  commandText
} from "./chunk-HWOE756H.js";
import {
  require_dist
} from "./chunk-VDHO5HOC.js";
import {
  nearestName
} from "./chunk-46ZAOL7Z.js";
import {
  DEFAULT_COVERAGE_TARGET,
  DEFAULT_STEP_OPTIONS
} from "./chunk-3MCHBEG7.js";
import {
  TIERS,
  isTestTier
} from "./chunk-7A32D7DR.js";
import {
  UsageProblem,
  messageOf
} from "./chunk-DYBNH22Y.js";
import {
  __toESM
} from "./chunk-OBL6MVIO.js";

// src/system/machine.ts
import { accessSync, constants, existsSync, readdirSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
function listDirectory(directory) {
  try {
    return readdirSync(directory).sort();
  } catch {
    return [];
  }
}
function localMachine(root, env) {
  const windows = process.platform === "win32";
  const variable2 = (name) => env[windows ? Object.keys(env).find((key) => key.toUpperCase() === name.toUpperCase()) ?? name : name];
  const folders = (variable2("PATH") ?? "").split(delimiter).filter(Boolean);
  const endings = windows ? [...(variable2("PATHEXT") ?? ".COM;.EXE;.BAT;.CMD").split(";"), ""] : [""];
  return {
    platform: process.platform,
    which: (program) => folders.flatMap((folder) => endings.map((ending) => resolve(root, folder, program + ending))).find(isExecutable) ?? null,
    exists: (path) => existsSync(resolve(root, path)),
    list: (directory) => listDirectory(resolve(root, directory)),
    read: (path) => readSmallFile(resolve(root, path)),
    variable: variable2
  };
}
var EQUIPPED_MACHINE = {
  platform: process.platform,
  which: (program) => `/usr/bin/${program}`,
  exists: () => true,
  list: () => [],
  read: () => null,
  variable: () => "set"
};

// src/pipeline/detection.ts
var import_yaml7 = __toESM(require_dist(), 1);
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createDetector } from "../detect/detector.js";

// src/plan/projects.ts
var import_picomatch = __toESM(require_picomatch(), 1);
function normalised(pattern) {
  return joinPath(pattern.replaceAll("\\", "/"));
}
function matching(pattern, base, directories) {
  const written = normalised(pattern);
  if (directories.includes(joinPath(base, written))) return [joinPath(base, written)];
  const matches = (0, import_picomatch.default)(written, { nocase: true });
  return directories.filter((directory) => directory !== base && matches(relativePath(base, directory)));
}
function directoriesOf(tree, base) {
  const found = /* @__PURE__ */ new Set([base]);
  for (const file of tree.files) {
    if (!isWithin(base, file)) continue;
    for (let directory = directoryOf(file); !found.has(directory); directory = directoryOf(directory)) {
      found.add(directory);
    }
  }
  return [...found].sort();
}
function ignoreGlobs({ workspace, config }) {
  return config.ignore.map((glob) => joinPath(workspace.base, normalised(glob)));
}
function declaredProjects(settings, tree) {
  const { workspace, config } = settings;
  const projects = /* @__PURE__ */ new Map();
  if (config.projects.length === 0) return projects;
  const directories = directoriesOf(tree, workspace.base);
  const isIgnored = (0, import_picomatch.default)(ignoreGlobs(settings), { dot: true });
  const isGlob = ({ pattern }) => import_picomatch.default.scan(pattern).isGlob;
  for (const entry of config.projects.toSorted((a, b) => Number(isGlob(b)) - Number(isGlob(a)))) {
    const matches = matching(entry.pattern, workspace.base, directories);
    if (matches.length === 0) {
      const { file, line } = entry.source;
      const known = directories.map((directory) => relativePath(workspace.base, directory));
      throw new UsageProblem(
        `${file}:${line}: projects."${entry.pattern}" matches no directory.`,
        nearestName(entry.pattern, known),
        { file: file ?? void 0, line: line ?? void 0 }
      );
    }
    for (const directory of matches.filter((match) => !(isGlob(entry) && isIgnored(match)))) {
      projects.set(directory, [...projects.get(directory) ?? [], entry]);
    }
  }
  return projects;
}
function selectProjects(patterns, base, known) {
  return new Set(
    patterns.flatMap((pattern) => {
      const matches = matching(pattern, base, known);
      if (matches.length > 0) return matches;
      const names = known.map((directory) => relativePath(base, directory));
      throw new UsageProblem(`"${pattern}" in projects is not a known project.`, nearestName(pattern, names));
    })
  );
}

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
import { harnessFile } from "../render/harness-file.js";

// src/system/manifest/yaml.ts
var import_yaml = __toESM(require_dist(), 1);

// src/system/manifest/manifest.ts
function lineAt(text, offset) {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}
function manifestOf(path, parse2) {
  try {
    const { data, lineOf } = parse2();
    if (data !== null && !isTable(data)) throw new Error("Its top level is not a table of keys and values");
    return { path, data: data ?? {}, error: null, lineOf: (...keys) => lineOf(keys) };
  } catch (error) {
    const [firstLine = ""] = messageOf(error).split("\n");
    return { path, data: {}, error: firstLine.replace(/[.:]$/, ""), lineOf: () => 1 };
  }
}
function manifestReader(parse2) {
  const byTree = /* @__PURE__ */ new WeakMap();
  return (tree, path) => {
    const known = byTree.get(tree) ?? /* @__PURE__ */ new Map();
    byTree.set(tree, known);
    if (!known.has(path)) {
      const text = tree.read(path);
      known.set(path, text === null ? null : manifestOf(path, () => parse2(text)));
    }
    return known.get(path) ?? null;
  };
}

// src/system/manifest/yaml.ts
var MAX_ALIASES = 1e4;
function offsetOfKey(document, keys) {
  let node = document.contents;
  let offset = 0;
  for (const key of keys) {
    if ((0, import_yaml.isAlias)(node)) node = node.resolve(document);
    const pair = (0, import_yaml.isMap)(node) ? node.items.find((item) => (0, import_yaml.isScalar)(item.key) && String(item.key.value) === key) : null;
    node = (0, import_yaml.isSeq)(node) ? node.get(key, true) : pair?.value;
    const marker = pair?.key ?? node;
    if (!(0, import_yaml.isNode)(marker)) break;
    offset = marker.range?.[0] ?? offset;
  }
  return offset;
}
var readYaml = manifestReader((text) => {
  const documents = (0, import_yaml.parseAllDocuments)(text, { merge: true, uniqueKeys: false, logLevel: "silent" });
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) throw error;
  const document = documents.findLast(({ contents }) => !(0, import_yaml.isScalar)(contents) || contents.value !== null);
  return {
    data: document?.toJS({ maxAliasCount: MAX_ALIASES }) ?? null,
    lineOf: (keys) => document ? lineAt(text, offsetOfKey(document, keys)) : 1
  };
});

// src/scan/placeholder.ts
function placeholder(name = "COMPUTED") {
  return `\${${name.replace(/\W+/g, "_").replace(/^_|_$/g, "").replace(/^(?=\d|$)/, "_")}}`;
}
function hasPlaceholder(text) {
  return /\$\{\w+\}/.test(text);
}
function literalVariables(variables) {
  return Object.fromEntries([...variables].filter(([, value]) => !hasPlaceholder(value)));
}
function ignoringFailure(script) {
  return `${script} || true`;
}
function shellWord(word) {
  return /^([\w@%+=:,./-]|\$\{\w+\})+$/.test(word) ? word : `"${word.replace(/["\\`]|\$(?!\{\w+\})/g, "\\$&")}"`;
}

// src/scan/source.ts
function readable(source, manifest) {
  if (manifest?.error) source.warn(`${manifest.path} could not be read: ${manifest.error}.`);
  return manifest?.error ? null : manifest;
}
function firstFile(source, directory, names) {
  return names.map((name) => joinPath(directory, name)).find((path) => source.tree.has(path)) ?? null;
}
function logicalLines(text) {
  const lines = [];
  let start = "";
  let number = 1;
  for (const [index, part] of text.split("\n").entries()) {
    const joined = start ? start + part.trimStart() : part;
    start = /(?<!\\)(\\\\)*\\$/.test(part) ? `${joined.slice(0, -1).replace(/ +$/, "")} ` : "";
    if (start) continue;
    lines.push({ text: joined, number });
    number = index + 2;
  }
  return lines;
}

// src/scan/ci/step.ts
var PLAIN = {
  line: 1,
  directory: ".",
  run: null,
  uses: null,
  inputs: {},
  envNames: [],
  secretNames: []
};
function ciStep(step) {
  return { ...PLAIN, ...step };
}
function serviceName(image) {
  return image.replace(/^.*\//, "").replace(/[:@].*/, "");
}

// src/scan/ci/circleci.ts
function nameOf(entry) {
  return textAt(entry) ?? Object.keys(tableAt(entry))[0] ?? "";
}
function parametersOf(definition, given) {
  const declared = Object.keys(tableAt(definition, "parameters"));
  return Object.fromEntries(
    declared.map((name) => [
      name,
      valueAt(given, name) ?? valueAt(definition, "parameters", name, "default")
    ])
  );
}
function fillIn(text, parameters) {
  return text.replace(
    /<<\s*([#^])\s*parameters\.([\w-]+)\s*>>(.*?)<<\s*\/.*?>>/gs,
    (_, sign, name, inner) => Boolean(parameters[name]) === (sign === "#") ? inner : ""
  ).replace(
    /<<\s*(?:pipeline|parameters)\.([\w.-]+)\s*>>/g,
    (_, name) => textAt(parameters, name) ?? placeholder(name)
  );
}
function stepsAt(config, keys, { parameters, commands }) {
  return listAt(config.data, ...keys).flatMap((entry, index) => {
    const name = nameOf(entry);
    const settings = valueAt(entry, name);
    const line = config.lineOf(...keys, index);
    const { [name]: command, ...others } = commands;
    if (command) {
      return stepsAt(config, ["commands", name, "steps"], {
        parameters: parametersOf(command, settings),
        commands: others
      });
    }
    if (name === "when" || name === "unless")
      return stepsAt(config, [...keys, index, name, "steps"], { parameters, commands });
    if (name !== "run")
      return name.includes("/") ? [ciStep({ line, uses: name, inputs: textTableAt(settings) })] : [];
    const folder = textAt(settings, "working_directory") ?? ".";
    return ciStep({
      line,
      // An absolute path is within the checkout, whose place only CircleCI knows.
      directory: /^[~/$<]/.test(folder) ? "." : joinPath(folder),
      run: fillIn(textAt(settings) ?? textAt(settings, "command") ?? "", parameters),
      envNames: Object.keys(tableAt(settings, "environment"))
    });
  });
}
function definedJob(config, name) {
  const job = tableAt(config.data, "jobs", name);
  const executor = tableAt(
    config.data,
    "executors",
    textAt(job, "executor") ?? textAt(job, "executor", "name") ?? ""
  );
  const [primary, ...services] = listAt(job.docker ?? executor.docker);
  const scope = { parameters: parametersOf(job, {}), commands: tableAt(config.data, "commands") };
  return {
    file: config.path,
    name,
    services: services.map((service) => serviceName(textAt(service, "image") ?? "")),
    envNames: [executor, primary, job].flatMap((owner) => Object.keys(tableAt(owner, "environment"))),
    secretNames: [],
    steps: stepsAt(config, ["jobs", name, "steps"], scope)
  };
}
function orbJobs(config) {
  return Object.keys(tableAt(config.data, "workflows")).flatMap(
    (workflow) => listAt(config.data, "workflows", workflow, "jobs").flatMap((entry, index) => {
      const name = nameOf(entry);
      const line = config.lineOf("workflows", workflow, "jobs", index);
      const steps = [ciStep({ line, uses: name, inputs: textTableAt(entry, name) })];
      return name.includes("/") ? { file: config.path, name, services: [], envNames: [], secretNames: [], steps } : [];
    })
  );
}
function circleciJobs(source) {
  const config = readable(source, readYaml(source.tree, ".circleci/config.yml"));
  if (!config) return [];
  return [
    ...Object.keys(tableAt(config.data, "jobs")).map((name) => definedJob(config, name)),
    ...orbJobs(config)
  ];
}

// src/scan/ci/github-expressions.ts
var EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/gs;
var FIXED = { github: { workspace: "." } };
var MAX_LEGS = 256;
var OTHER_SYSTEM = /"(windows|macos)(-[\w.-]+)?"/i;
function fillIn2(text, contexts) {
  return text.replace(EXPRESSION, (_, expression) => {
    const [, path, fallback] = /^([\w.-]+)(?:\s*\|\|\s*'([^']*)')?$/.exec(expression) ?? [];
    if (!path) return placeholder();
    const [context = "", ...keys] = path.split(".");
    const value = textAt({ ...FIXED, ...contexts }, context, ...keys);
    if (value !== null) return value.replace(EXPRESSION, () => placeholder()) || (fallback ?? "");
    const isUnset = context === "matrix" && Object.keys(tableAt(contexts, "matrix")).length > 0;
    return fallback ?? (isUnset ? "" : placeholder(keys.at(-1)));
  });
}
function isRuledOut(condition, contexts) {
  if (/[|(]/.test(condition)) return false;
  return [...condition.matchAll(/(\w+\.[\w.-]+)\s*([=!])=\s*'([^']*)'/g)].some(
    ([, path, sign, literal = ""]) => {
      const value = fillIn2(`\${{ ${path} }}`, contexts);
      return !hasPlaceholder(value) && value.toLowerCase() === literal.toLowerCase() !== (sign === "=");
    }
  );
}
function programVariables(env) {
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => value === name.toLowerCase()));
}
function matrixLegs(job) {
  const { include, exclude, ...axes } = tableAt(job, "strategy", "matrix");
  const covers = (leg, part) => Object.entries(tableAt(part)).every(([key, value]) => !(key in axes) || leg[key] === value);
  const product = Object.entries(axes).reduce(
    (legs2, [key, values]) => legs2.flatMap((leg) => listAt(values).map((value) => ({ ...leg, [key]: value }))).slice(0, MAX_LEGS),
    [{}]
  );
  const kept = Object.keys(axes).length > 0 ? product.filter((leg) => !listAt(exclude).some((part) => covers(leg, part))) : [];
  const additions = listAt(include).map((part) => tableAt(part));
  const legs = [
    ...kept.map(
      (leg) => additions.reduce((sum, part) => covers(leg, part) ? { ...sum, ...part } : sum, leg)
    ),
    ...additions.filter((part) => !kept.some((leg) => covers(leg, part)))
  ];
  const onLinux = legs.filter((leg) => !OTHER_SYSTEM.test(JSON.stringify(leg)));
  return [onLinux, legs].find((some) => some.length > 0) ?? [{}];
}
function inputValues(declared, given) {
  const defaults = Object.entries(tableAt(declared)).map(([name, input]) => [
    name,
    valueAt(input, "default") ?? ""
  ]);
  return { ...Object.fromEntries(defaults), ...given };
}

// src/scan/ci/github.ts
var WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
var USES_SECRET = /\bsecrets[.[](?!GITHUB_TOKEN\b)/i;
function variableNames(...owners) {
  const entries = Object.entries(
    Object.assign({}, ...owners.map((owner) => tableAt(owner, "env")))
  );
  return {
    envNames: entries.map(([name]) => name),
    secretNames: entries.filter(([, value]) => USES_SECRET.test(textAt(value) ?? "")).map(([name]) => name)
  };
}
function inputsOf(caller, contexts) {
  const inputs = Object.entries(textTableAt(caller, "with"));
  return Object.fromEntries(inputs.map(([name, value]) => [name, fillIn2(value, contexts)]));
}
function compositeSteps(caller, scope) {
  const { source, callers } = scope;
  const file = caller.uses?.startsWith("./") ? firstFile(source, caller.uses, ["action.yml", "action.yaml"]) : null;
  const action = file && !callers.includes(file) ? readable(source, readYaml(source.tree, file)) : null;
  if (!action) return [];
  const contexts = { runner: scope.contexts.runner, inputs: inputValues(action.data.inputs, caller.inputs) };
  const inner = { source, contexts, directory: ".", callers: [...callers, action.path] };
  return stepsAt2(action, ["runs", "steps"], inner).map((step) => ({ ...step, line: caller.line }));
}
function stepsAt2(manifest, keys, scope) {
  return listAt(manifest.data, ...keys).flatMap((written, index) => {
    if (isRuledOut(textAt(written, "if") ?? "", scope.contexts)) return [];
    const run = textAt(written, "run");
    const isShell = !/^(python|node|perl|ruby|Rscript)/.test(textAt(written, "shell") ?? "");
    const directory = fillIn2(textAt(written, "working-directory") ?? scope.directory, scope.contexts);
    const step = ciStep({
      line: manifest.lineOf(...keys, index, run === null ? "uses" : "run"),
      directory: hasPlaceholder(directory) ? "." : joinPath(directory),
      run: run !== null && isShell ? fillIn2(run, scope.contexts) : null,
      uses: textAt(written, "uses")?.replace(/@.*/, "") ?? null,
      inputs: inputsOf(written, scope.contexts),
      ...variableNames(written)
    });
    return [step, ...compositeSteps(step, scope)];
  });
}
function jobOf(source, workflow, name) {
  const job = valueAt(workflow.data, "jobs", name);
  const directoryKeys = ["defaults", "run", "working-directory"];
  const directory = textAt(job, ...directoryKeys) ?? textAt(workflow.data, ...directoryKeys) ?? ".";
  const inputs = inputValues(valueAt(workflow.data, "on", "workflow_call", "inputs"), {});
  const env = programVariables({ ...tableAt(workflow.data, "env"), ...tableAt(job, "env") });
  const called = textAt(job, "uses")?.replace(/@.*/, "");
  const steps = matrixLegs(job).flatMap((matrix) => {
    const system = fillIn2(textAt(job, "runs-on") ?? "", { matrix });
    const contexts = { matrix, inputs, env, runner: system.startsWith("ubuntu") ? { os: "Linux" } : {} };
    if (!called)
      return stepsAt2(workflow, ["jobs", name, "steps"], { source, contexts, directory, callers: [] });
    return ciStep({
      line: workflow.lineOf("jobs", name, "uses"),
      uses: called,
      inputs: inputsOf(job, contexts)
    });
  });
  const distinct = new Map(steps.map((step) => [JSON.stringify(step), step]));
  return {
    file: workflow.path,
    name,
    services: Object.keys(tableAt(job, "services")).map((key) => {
      const image = textAt(job, "services", key, "image") ?? textAt(job, "services", key);
      return image && !image.includes("${{") ? serviceName(image) : key;
    }),
    ...variableNames(workflow.data, job),
    steps: [...distinct.values()].sort((a, b) => a.line - b.line)
  };
}
function githubJobs(source) {
  return source.tree.files.filter((file) => WORKFLOW.test(file)).flatMap((file) => readable(source, readYaml(source.tree, file)) ?? []).flatMap(
    (workflow) => Object.keys(tableAt(workflow.data, "jobs")).map((name) => jobOf(source, workflow, name))
  );
}

// src/scan/ci/gitlab.ts
var KEYWORDS = /^(\.|(default|include|stages|variables|workflow|image|services|cache|(before|after)_script)$)/;
var MAX_NESTING = 10;
function readWithIncludes(source, file, read) {
  const manifest = read.has(file) ? null : readable(source, readYaml(source.tree, file));
  if (!manifest) return;
  read.set(file, manifest);
  for (const include of listAt(manifest.data, "include")) {
    const path = joinPath(".", textAt(include) ?? textAt(include, "local") ?? "");
    if (source.tree.has(path)) readWithIncludes(source, path, read);
    else source.warn(`${file} includes configuration from elsewhere, which was not read.`);
  }
}
function extended(name, definitions) {
  const { [name]: own, ...others } = definitions;
  const layers = [...textsAt(own, "extends").map((parent) => extended(parent, others)), tableAt(own)];
  return layers.reduce((sum, layer) => ({
    ...sum,
    ...layer,
    variables: { ...tableAt(sum, "variables"), ...tableAt(layer, "variables") }
  }));
}
function scriptLines(script, definitions, depth = 0) {
  if (!Array.isArray(script)) return textsAt(script);
  if (depth > MAX_NESTING) return [];
  const referenced = script.length > 1 ? valueAt(definitions, ...textsAt(script)) : void 0;
  const items = referenced === void 0 || referenced === definitions ? script : listAt(referenced);
  return items.flatMap((item) => scriptLines(item, definitions, depth + 1));
}
function gitlabJobs(source) {
  const manifests = /* @__PURE__ */ new Map();
  readWithIncludes(source, ".gitlab-ci.yml", manifests);
  const definitions = [...manifests.values()].reduce((sum, { data }) => ({ ...data, ...sum }), {});
  const { services, before_script } = definitions;
  return [...manifests.values()].flatMap(
    (manifest) => Object.keys(manifest.data).filter((name) => !KEYWORDS.test(name) && isTable(manifest.data[name])).map((name) => {
      const job = {
        services,
        before_script,
        ...tableAt(definitions, "default"),
        ...extended(name, definitions)
      };
      const secretNames = Object.keys(tableAt(job, "secrets"));
      const variables = { ...tableAt(definitions, "variables"), ...tableAt(job, "variables") };
      const run = [job.before_script, job.script].flatMap((script) => scriptLines(script, definitions)).join("\n");
      return {
        file: manifest.path,
        name,
        services: listAt(job, "services").map(
          (service) => serviceName(textAt(service) ?? textAt(service, "name") ?? "")
        ),
        envNames: [...Object.keys(variables), ...secretNames],
        secretNames,
        steps: run ? [ciStep({ line: manifest.lineOf(name, "script"), run })] : []
      };
    })
  );
}

// src/scan/ci/travis.ts
var PHASES = ["before_install", "install", "before_script", "script", "after_success", "after_script"];
function jobAt(config, keys) {
  const placeOf = (key) => valueAt(config.data, ...keys, key) === void 0 ? [key] : [...keys, key];
  const variables = [...textsAt(config.data, ...placeOf("env")), ...textsAt(config.data, "env", "global")];
  return {
    file: config.path,
    name: textAt(config.data, ...keys, "name") ?? textAt(config.data, ...keys, "stage") ?? "build",
    services: textsAt(config.data, ...placeOf("services")),
    envNames: variables.flatMap((text) => text.match(/(?<=^|\s)\w+(?==)/g) ?? []),
    secretNames: [],
    steps: PHASES.map(placeOf).flatMap((place) => {
      const run = textsAt(config.data, ...place).join("\n");
      return run ? ciStep({ line: config.lineOf(...place), run }) : [];
    })
  };
}
function travisJobs(source) {
  const config = readable(source, readYaml(source.tree, ".travis.yml"));
  if (!config) return [];
  const included = ["jobs", "matrix"].flatMap(
    (key) => listAt(config.data, key, "include").flatMap(
      (job, index) => valueAt(job, "script") ? [[key, "include", index]] : []
    )
  );
  return [[], ...included].map((keys) => jobAt(config, keys));
}

// src/system/manifest/json.ts
var TOKEN = /("(?:[^"\\]|\\.)*")(\s*:)?|[[\]{}]/g;
function lineOfKey(json, keys) {
  let depth = 0;
  let found = 0;
  let offset = 0;
  for (const { 0: token, 1: name, 2: colon, index } of json.matchAll(TOKEN)) {
    if (name === void 0) depth += "[{".includes(token) ? 1 : -1;
    if (found === keys.length || colon && depth <= found) break;
    if (name && colon && depth === found + 1 && JSON.parse(name) === keys[found]) {
      found++;
      offset = index;
    }
  }
  return lineAt(json, offset);
}
function parseJson(json) {
  return { data: JSON.parse(json), lineOf: (keys) => lineOfKey(json, keys) };
}
var readJson = manifestReader(parseJson);
var readJsonc = manifestReader(
  (text) => parseJson(stripJsonComments(text, { trailingCommas: true }))
);

// src/scan/tasks/composer.ts
var PHP_CALLBACK = /^[\w\\]+::\w+$/;
var HARMLESS_CALLBACK = "Composer\\Config::disableProcessTimeout";
var SET_VARIABLE = /^@putenv\s+(\w+)=(.*)$/;
function shellText(entry) {
  return entry.replace(/\s*@(additional_args|no_additional_args)\b/g, "").replace(/^@(php|composer)(?=\s|$)/, "$1").replace(/^@/, "composer run-script ");
}
function composerTasks(source, directory) {
  const manifest = readable(source, readJson(source.tree, joinPath(directory, "composer.json")));
  if (!manifest) return [];
  return Object.entries(tableAt(manifest.data, "scripts")).map(([name, value]) => {
    const entries = textsAt(value).filter((entry) => entry !== HARMLESS_CALLBACK);
    const variables = entries.map((entry) => SET_VARIABLE.exec(entry)).filter((match) => match !== null);
    return {
      runner: "composer",
      name,
      file: manifest.path,
      line: manifest.lineOf("scripts", name),
      needs: [],
      script: entries.filter((entry) => !PHP_CALLBACK.test(entry) && !SET_VARIABLE.test(entry)).map(shellText),
      env: Object.fromEntries(variables.map(([, key = "", text = ""]) => [key, text])),
      opaque: entries.some((entry) => PHP_CALLBACK.test(entry))
    };
  });
}

// src/scan/tasks/deno.ts
function denoTasks(source, directory) {
  const file = firstFile(source, directory, ["deno.json", "deno.jsonc"]);
  const manifest = file && readable(source, readJsonc(source.tree, file));
  if (!manifest) return [];
  return Object.entries(tableAt(manifest.data, "tasks")).map(([name, task]) => ({
    runner: "deno",
    name,
    file: manifest.path,
    line: manifest.lineOf("tasks", name),
    needs: textsAt(task, "dependencies"),
    script: typeof task === "string" ? [task] : textsAt(task, "command"),
    opaque: false
  }));
}

// ../../../work/main/node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string, ptr) {
  let lines = string.slice(0, ptr).split(/\r?\n/);
  return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string, line, column) {
  let lines = string.split(/\r?\n/);
  let codeblock = "";
  let numberLen = (Math.log10(line + 1) | 0) + 1;
  for (let i = line - 1; i <= line + 1; i++) {
    let l = lines[i - 1];
    if (!l)
      continue;
    codeblock += i.toString().padEnd(numberLen, " ");
    codeblock += ":  ";
    codeblock += l;
    codeblock += "\n";
    if (i === line) {
      codeblock += " ".repeat(numberLen + column + 2);
      codeblock += "^\n";
    }
  }
  return codeblock;
}
var TomlError = class _TomlError extends Error {
  line;
  column;
  codeblock;
  constructor(message, options) {
    const [line, column] = getLineColFromPtr(options.toml, options.ptr);
    const codeblock = makeCodeBlock(options.toml, line, column);
    super(`Invalid TOML document: ${message}

${codeblock}`, options);
    this.line = line;
    this.column = column;
    this.codeblock = codeblock;
  }
  /** @internal */
  static x(message, ctx, ptr) {
    throw new _TomlError(message, { toml: ctx.s, ptr: ptr ?? ctx.p });
  }
};

// ../../../work/main/node_modules/smol-toml/dist/primitive.js
function parseString(ctx) {
  let startPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p++);
  let first = c;
  let isLiteral = c === 39;
  let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
  if (isMultiline) {
    if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10)
      ctx.p++;
    else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)
      ctx.p += 2;
  }
  let parsed = "";
  let sliceStart = ctx.p;
  let state = 0;
  for (; ctx.p < ctx.s.length; ctx.p++) {
    c = ctx.s.charCodeAt(ctx.p);
    if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) {
      state = state && 3;
    } else if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in strings", ctx);
    } else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
      if (isMultiline) {
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
      }
      if (!state) {
        let s = ctx.s.slice(sliceStart, ctx.p);
        parsed = parsed ? parsed + s : s;
      }
      ctx.p += isMultiline ? 3 : 1;
      return parsed;
    } else if (!state) {
      if (!isLiteral && c === 92) {
        parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
        state = 1;
      }
    } else if (state === 1) {
      if (c === 120 || c === 117 || c === 85) {
        let errPtr = ctx.p++ - 1;
        let value = 0;
        let len = c === 120 ? 2 : c === 117 ? 4 : 8;
        for (let j = 0; j < len; j++, ctx.p++) {
          let hex = ctx.s.charCodeAt(ctx.p);
          let digit = (
            /* 0-9 */
            hex >= 48 && hex <= 57 ? hex - 48 : (
              /* A-F */
              hex >= 65 && hex <= 70 ? hex - 65 + 10 : (
                /* a-f */
                hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1
              )
            )
          );
          if (digit < 0)
            TomlError.x("invalid non-hex character in unicode escape", ctx);
          value = value << 4 | digit;
        }
        if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) {
          TomlError.x("invalid unicode escape", ctx, errPtr);
        }
        parsed += String.fromCodePoint(value);
        sliceStart = ctx.p--;
        state = 0;
      } else if (isMultiline && (c === 32 || c === 9)) {
        state = 2;
      } else {
        if (c === 98)
          parsed += "\b";
        else if (c === 116)
          parsed += "	";
        else if (c === 110)
          parsed += "\n";
        else if (c === 102)
          parsed += "\f";
        else if (c === 114)
          parsed += "\r";
        else if (c === 101)
          parsed += "\x1B";
        else if (c === 34)
          parsed += '"';
        else if (c === 92)
          parsed += "\\";
        else
          TomlError.x("unrecognised escape sequence", ctx);
        sliceStart = ctx.p + 1;
        state = 0;
      }
    } else if (c !== 32 && c !== 9) {
      if (state === 2)
        TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
      state = !isLiteral && c === 92 ? 1 : 0;
      sliceStart = ctx.p;
    }
  }
  TomlError.x("unfinished string", ctx, startPtr);
}

// ../../../work/main/node_modules/smol-toml/dist/date.js
var DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class _TomlDate extends Date {
  #hasDate = false;
  #hasTime = false;
  #offset = null;
  constructor(date, fasttype, unsafeDelim) {
    let hasDate = true;
    let hasTime = true;
    let offset = "Z";
    let c;
    if (typeof date === "string") {
      if (fasttype)
        prep: {
          if (fasttype < 3) {
            if (+date.slice(11, 13) > 23) {
              date = "";
              break prep;
            }
            if (fasttype === 2) {
              offset = null;
              date += "Z";
            } else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) {
              offset = date.slice(date.length - 6);
            }
            if (unsafeDelim)
              date = date.slice(0, 10) + "T" + date.slice(11);
          } else if (fasttype === 4) {
            date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
          }
          hasDate = fasttype !== 4;
          hasTime = fasttype !== 3;
        }
      else {
        let match = date.match(DATE_TIME_RE);
        if (match) {
          if (!match[1]) {
            hasDate = false;
            date = `0000-01-01T${date}`;
          }
          hasTime = !!match[2];
          hasTime && date[10] === " " && (date = date.replace(" ", "T"));
          if (match[2] && +match[2] > 23) {
            date = "";
          } else {
            offset = match[3] || null;
            if (!offset && hasTime)
              date += "Z";
          }
        } else {
          date = "";
        }
      }
    }
    super(date);
    if (!isNaN(this.getTime())) {
      this.#hasDate = hasDate;
      this.#hasTime = hasTime;
      this.#offset = offset;
    }
  }
  isDateTime() {
    return this.#hasDate && this.#hasTime;
  }
  isLocal() {
    return !this.#hasDate || !this.#hasTime || !this.#offset;
  }
  isDate() {
    return this.#hasDate && !this.#hasTime;
  }
  isTime() {
    return this.#hasTime && !this.#hasDate;
  }
  isValid() {
    return this.#hasDate || this.#hasTime;
  }
  toISOString() {
    let iso = super.toISOString();
    if (this.isDate())
      return iso.slice(0, 10);
    if (this.isTime())
      return iso.slice(11, 23);
    if (this.#offset === null)
      return iso.slice(0, -1);
    if (this.#offset === "Z" || this.#offset === "z")
      return iso;
    let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
    offset = this.#offset[0] === "-" ? offset : -offset;
    let offsetDate = new Date(this.getTime() - offset * 6e4);
    return offsetDate.toISOString().slice(0, -1) + this.#offset;
  }
  static wrapAsOffsetDateTime(jsDate, offset = "Z") {
    let date = new _TomlDate(jsDate);
    date.#offset = offset;
    return date;
  }
  static wrapAsLocalDateTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#offset = null;
    return date;
  }
  static wrapAsLocalDate(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasTime = false;
    date.#offset = null;
    return date;
  }
  static wrapAsLocalTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasDate = false;
    date.#offset = null;
    return date;
  }
};

// ../../../work/main/node_modules/smol-toml/dist/extract.js
function isDigit(char, base = 10) {
  return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
  return char === 32 || char === 9 || char === 10 || char === 13 || // Structure end or next value delimiter
  delim && (char === delim || char === 44) || // Comment
  char === 35;
}
function extractValue(ctx, end) {
  let errPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p);
  if (c === 91 || c === 123) {
    ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
    let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
    ctx.d++;
    return value;
  }
  if (c === 34 || c === 39) {
    return parseString(ctx);
  }
  if (c === 116) {
    if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, true;
  }
  if (c === 102) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, false;
  }
  if (c === 43 || c === 45) {
    return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) {
    return parseDate(ctx, c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 2) === 58) {
    return parseTime(ctx, c, end);
  }
  return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
  let c = startChr;
  let state = 0;
  let hasUnderscores = false;
  if (c === 105) {
    if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, (sign || 1) / 0;
  }
  if (c === 110) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, NaN;
  }
  if (c === 48) {
    if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr))
      return ctx.bi === true ? 0n : 0;
    if (!sign) {
      if (c === 120)
        return parseIntegerBaseN(ctx, startPtr, 16, endChr);
      else if (c === 98)
        return parseIntegerBaseN(ctx, startPtr, 2, endChr);
      else if (c === 111)
        return parseIntegerBaseN(ctx, startPtr, 8, endChr);
    }
    if (c === 46)
      state = 2;
    else if (c === 101 || c === 69)
      state = 4;
    else
      TomlError.x("illegal leading zero", ctx, startPtr);
  } else if (!isDigit(c))
    TomlError.x("invalid value", ctx, startPtr);
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (!state)
      state = 1;
    if (c === 95) {
      if (!(state & 1))
        TomlError.x("illegal underscore", ctx);
      state += 11;
      hasUnderscores = true;
    } else if (state === 1 && c === 46)
      state = 2;
    else if ((state === 1 || state === 3) && (c === 101 || c === 69))
      state = 4;
    else if (state === 4 && (c === 43 || c === 45)) {
      state = 6;
    } else if (!isDigit(c))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (state > 9)
      state -= 11;
    else if (!(state & 1))
      state++;
  }
  if (!state) {
    let val = (startChr - 48) * (sign || 1);
    return ctx.bi === true ? BigInt(val) : val;
  }
  if (!(state & 1))
    TomlError.x("unfinished numeric value", ctx, startPtr);
  let str = ctx.s.slice(startPtr, ctx.p);
  if (hasUnderscores)
    str = str.replaceAll("_", "");
  return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
  let c, underscore = 1;
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (c === 95) {
      if (underscore & 1)
        TomlError.x("illegal underscore", ctx);
      underscore = 3;
    } else if (!isDigit(c, base))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (underscore & 1)
      underscore--;
  }
  if (underscore & 1)
    TomlError.x("unfinished numeric value", ctx);
  let str = ctx.s.slice(startPtr + 2, ctx.p);
  if (underscore)
    str = str.replaceAll("_", "");
  return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
  if (ctx.bi !== true)
    int: {
      let val = parseInt(str, base);
      if (!Number.isSafeInteger(val)) {
        if (ctx.bi)
          break int;
        TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
      }
      return val;
    }
  return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
  let startPtr = ctx.p++, unsafeSeparator;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++))) {
    return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
  }
  ctx.p += 5;
  if (!isDigit(ctx.s.charCodeAt(ctx.p++)))
    TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
  if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) {
    let t2 = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t2, 3, false, startPtr);
  }
  if (ctx.s.charCodeAt(ctx.p += 3) !== 58)
    TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
  if (ctx.s.charCodeAt(ctx.p += 3) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  if (c = ctx.s.charCodeAt(ctx.p)) {
    if (c === 90 || c === 122) {
      let t2 = ctx.s.slice(startPtr, ++ctx.p);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, "[+00:00]");
    }
    if (c === 43 || c === 45) {
      let t2 = ctx.s.slice(startPtr, ctx.p += 6);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
    }
  }
  let t = ctx.s.slice(startPtr, ctx.p);
  return readDate(ctx, t, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
  let start = ctx.p;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) {
    return parseNumber(ctx, --ctx.p, c, 0, endChr);
  }
  if (ctx.s.charCodeAt(ctx.p += 4) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  let t = ctx.s.slice(start, ctx.p);
  return readDate(ctx, t, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
  if (ctx.ld) {
    let date = new TomlDate(str, type, unsafeDelim);
    if (!date.isValid())
      TomlError.x("invalid date", ctx, errPtr);
    return date;
  }
  try {
    if (temporalSuffix)
      str += temporalSuffix;
    switch (type) {
      case 1:
        return Temporal.ZonedDateTime.from(str);
      case 2:
        return Temporal.PlainDateTime.from(str);
      case 3:
        return Temporal.PlainDate.from(str);
      case 4:
        return Temporal.PlainTime.from(str);
    }
  } catch (e) {
    TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
  }
}

// ../../../work/main/node_modules/smol-toml/dist/util.js
function skipComment(ctx) {
  for (; ctx.p < ctx.s.length; ctx.p++) {
    let c = ctx.s.charCodeAt(ctx.p);
    if (c === 10)
      break;
    if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
      ctx.p++;
      break;
    }
    if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in comments", ctx);
    }
  }
}
function skipVoid(ctx, banNewLines, banComments) {
  let c;
  while (ctx.p < ctx.s.length) {
    while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)))
      ctx.p++;
    if (banComments || c !== 35)
      break;
    skipComment(ctx);
  }
}

// ../../../work/main/node_modules/smol-toml/dist/struct.js
function parseKey(ctx, end = 61) {
  let startPtr;
  let state = 0;
  let parsed = [];
  let sliceStart;
  let c = ctx.s.charCodeAt(startPtr = ctx.p);
  do {
    if (c === end) {
      if (!state)
        TomlError.x("unexpected end of key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      return ctx.p++, parsed;
    } else if (c === 46) {
      if (!state)
        TomlError.x("illegal empty bare key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      state = 0;
    } else if (!state && (c === 34 || c === 39)) {
      if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2))
        TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
      parsed.push(parseString(ctx));
      state = 2;
      ctx.p--;
    } else if (c === 32 || c === 9) {
      if (state === 1) {
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
        state = 2;
      }
    } else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) {
      TomlError.x("illegal character in key", ctx);
    } else if (!state) {
      state = 1;
      sliceStart = ctx.p;
    }
  } while (c = ctx.s.charCodeAt(++ctx.p));
  TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
  let startPtr = ctx.p++;
  let res = /* @__PURE__ */ Object.create(null);
  let seen = /* @__PURE__ */ new Set();
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
      ctx.p++;
      return res;
    }
    let k;
    let t = res;
    let hasOwn = false;
    let errPtr = ctx.p;
    let key = parseKey(ctx);
    for (let i = 0; i < key.length; i++) {
      if (i)
        t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      k = key[i];
      if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) {
        TomlError.x("trying to redefine an already defined value", ctx, errPtr);
      }
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor")) {
        t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
        break;
      }
      if (!hasOwn && unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
      }
    }
    if (hasOwn) {
      TomlError.x("trying to redefine an already defined value", ctx, errPtr);
    }
    skipVoid(ctx, true, true);
    let value = extractValue(
      ctx,
      125
      /* } */
    );
    if (t && typeof (t[k] = value) === "object")
      seen.add(value);
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
  let startPtr = ctx.p++;
  let res = [];
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
      ctx.p++;
      return res;
    }
    res.push(extractValue(
      ctx,
      93
      /* ] */
    ));
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished array", ctx, startPtr);
}

// ../../../work/main/node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table, meta, type) {
  let t = table;
  let m = meta;
  let k;
  let hasOwn = false;
  let state;
  for (let i = 0; i < key.length; i++) {
    if (i) {
      t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      m = (state = m[k]).c;
      if (type === 0 && (state.t === 1 || state.t === 2)) {
        return null;
      }
      if (state.t === 2) {
        let l = t.length - 1;
        t = t[l];
        m = m[l].c;
      }
    }
    k = key[i];
    if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) {
      return null;
    }
    if (!hasOwn) {
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor"))
        return false;
      if (unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
        Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
      }
      m[k] = {
        t: i < key.length - 1 && type === 2 ? 3 : type,
        d: false,
        i: 0,
        c: /* @__PURE__ */ Object.create(null)
      };
    }
  }
  state = m[k];
  if (state.t !== type && !(type === 1 && state.t === 3)) {
    return null;
  }
  if (type === 2) {
    if (!state.d) {
      state.d = true;
      t[k] = [];
    }
    t[k].push(t = /* @__PURE__ */ Object.create(null));
    state.c[state.i++] = state = { t: 1, d: false, i: 0, c: /* @__PURE__ */ Object.create(null) };
  }
  if (state.d) {
    return null;
  }
  state.d = true;
  if (type === 1) {
    t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
  } else if (type === 0 && hasOwn) {
    return null;
  }
  return [k, t, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
  if (peek === null || ctx.uk === 2)
    TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse(toml, options = {}) {
  let ctx = {
    s: toml,
    p: 0,
    d: options.maxDepth ?? 1e3,
    bi: options.integersAsBigInt ?? false,
    ld: options.useLegacyDate ?? true,
    uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
  };
  let res = /* @__PURE__ */ Object.create(null);
  let meta = /* @__PURE__ */ Object.create(null);
  let tmp;
  let skipping = false;
  let tbl = res;
  let m = meta;
  if (toml.charCodeAt(0) === 65279)
    ctx.p++;
  skipVoid(ctx);
  while (ctx.p < toml.length) {
    if (toml.charCodeAt(ctx.p) === 91) {
      let isTableArray = toml.charCodeAt(++ctx.p) === 91;
      tmp = ctx.p += +isTableArray;
      skipping = false;
      let k = parseKey(
        ctx,
        93
        /* ] */
      );
      if (isTableArray) {
        if (toml.charCodeAt(ctx.p) !== 93) {
          TomlError.x("expected end of table array declaration", ctx);
        }
        ctx.p++;
      }
      let p = peekTable(
        ctx,
        k,
        res,
        meta,
        isTableArray ? 2 : 1
        /* Type.EXPLICIT */
      );
      if (!p) {
        validateTablePeek(ctx, p, tmp);
        skipping = true;
      } else {
        m = p[2];
        tbl = p[1];
      }
    } else {
      tmp = ctx.p;
      let k = parseKey(ctx);
      let p = peekTable(
        ctx,
        k,
        tbl,
        m,
        0
        /* Type.DOTTED */
      );
      if (!p && !skipping)
        validateTablePeek(ctx, p, tmp);
      skipVoid(ctx, true, true);
      let v = extractValue(ctx, void 0);
      if (p && !skipping)
        p[1][p[0]] = v;
    }
    skipVoid(ctx, true);
    if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) {
      TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
    }
    skipVoid(ctx);
  }
  return res;
}

// ../../../work/main/node_modules/smol-toml/dist/stringify.js
var HAS_WELLFORMED = !!"".isWellFormed;

// src/system/manifest/toml.ts
var HEADER_OR_KEY = /^\s*(?:\[\[?([^\]=,]+)\]\]?\s*(?:#.*)?$|((?:"[^"]*"|'[^']*'|[\w.\- ])+)=)/;
function keysOf(dotted) {
  return (dotted.match(/"[^"]*"|'[^']*'|[\w-]+/g) ?? []).map((key) => key.replace(/^["']|["']$/g, ""));
}
function lineOfKey2(text, wanted) {
  const names = wanted.filter((key) => typeof key === "string");
  let table = [];
  let best = { shared: 0, line: 1 };
  for (const [index, line] of text.split("\n").entries()) {
    const [, header, key] = HEADER_OR_KEY.exec(line) ?? [];
    if (header) table = keysOf(header);
    else if (!key) continue;
    const keys = [...table, ...keysOf(key ?? "")];
    const differs = names.findIndex((name, position) => keys[position] !== name);
    if (differs < 0) return index + 1;
    if (differs > best.shared) best = { shared: differs, line: index + 1 };
  }
  return best.line;
}
var readToml = manifestReader((text) => {
  try {
    return { data: parse(text, { integersAsBigInt: "asNeeded" }), lineOf: (keys) => lineOfKey2(text, keys) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new Error(`${error.message.split("\n")[0]} at line ${error.line}`, { cause: error });
  }
});

// src/scan/tasks/hatch.ts
function fillIn3(text) {
  const next = text.replace(
    /(?<!\$)\{(\w[\w.]*)(?::((?:\$\{\w+\}|[^{}])*))?\}/g,
    (_, field, rest) => {
      if (field === "args") return rest ?? "";
      if (field === "root") return ".";
      return (field === "env" ? /:(.*)/.exec(rest ?? "")?.[1] : void 0) ?? placeholder(field);
    }
  );
  return next === text ? text.trim() : fillIn3(next);
}
function inherited(name, environments) {
  const { [name]: written, ...others } = environments;
  const own = tableAt(written);
  const template = textAt(own, "template") ?? (own.detached || name.startsWith("hatch-") ? name : "default");
  const base = template in others ? inherited(template, others) : {};
  return { ...base, ...own, scripts: { ...tableAt(base, "scripts"), ...tableAt(own, "scripts") } };
}
function commandsOf(name, scripts) {
  const { [name]: commands, ...others } = scripts;
  return textsAt(commands).flatMap((entry) => {
    const [, ignored, first = "", args = ""] = /^(- )?\s*(\S*)(.*)$/s.exec(entry) ?? [];
    const expanded = Object.hasOwn(others, first) ? commandsOf(first, others) : [first];
    return expanded.map(
      (command) => ignored ? ignoringFailure(fillIn3(command + args)) : fillIn3(command + args)
    );
  });
}
function hatchTasks(source, directory) {
  const own = readable(source, readToml(source.tree, joinPath(directory, "hatch.toml")));
  const manifest = own?.data.envs ? own : readable(source, readToml(source.tree, joinPath(directory, "pyproject.toml")));
  if (!manifest) return [];
  const root = manifest === own ? ["envs"] : ["tool", "hatch", "envs"];
  const environments = tableAt(manifest.data, ...root);
  return Object.keys(environments).flatMap((environment) => {
    const settings = inherited(environment, environments);
    const features = textsAt(settings, "features");
    const variables = Object.entries(textTableAt(settings, "env-vars"));
    return Object.keys(tableAt(settings, "scripts")).map((script) => ({
      runner: "hatch",
      name: `${environment}:${script}`,
      file: manifest.path,
      line: manifest.lineOf(...root, environment, "scripts", script),
      needs: [],
      script: commandsOf(script, tableAt(settings, "scripts")),
      env: literalVariables(variables.map(([name, value]) => [name, fillIn3(value)])),
      installs: [
        ...textsAt(settings, "dependencies"),
        ...textsAt(settings, "extra-dependencies"),
        ...textsAt(settings, "dependency-groups").map((group) => `--group ${group}`),
        ...features.length > 0 ? [`.[${features.join(",")}]`] : []
      ],
      opaque: false
    }));
  });
}

// src/scan/tasks/just.ts
var STRING = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'`;
var RECIPE = new RegExp(String.raw`^@?([\w-]+)((?:${STRING}|[^:"'])*):(?!=)([^#]*)`);
var PARAMETER = new RegExp(String.raw`([*+]?)\$?([\w-]+)(?:\s*=\s*(${STRING}|\(.*?\)|\S+))?`, "g");
var TERM = new RegExp(String.raw`${STRING}|[\w-]+(?:\([^()]*\))?|\S`, "g");
var SHELL_SHEBANG = /^#!.*\b(ba|z|da)?sh\b/;
function readJustfile(source, file, justfile) {
  if (justfile.files.has(file)) return;
  justfile.files.add(file);
  let attributes = "";
  let body = null;
  for (const { text, number } of logicalLines(source.tree.read(file) ?? "")) {
    if (!/^\S/.test(text)) {
      if (text.trim()) body?.push(text.trim());
      continue;
    }
    body = null;
    const [, optional, imported] = /^import(\??)\s+["'](.+?)["']/.exec(text) ?? [];
    const [, keyword, variable2, value = ""] = /^(?:(export|alias|set)\s+)?([\w-]+)\s*:=\s*(.*)/.exec(text) ?? [];
    const [, name, parameters = "", dependencies = ""] = RECIPE.exec(text) ?? [];
    const place = { file, line: number, attributes };
    if (text.startsWith("[")) attributes += text;
    else if (imported) {
      const path = joinPath(directoryOf(file), imported);
      if (source.tree.has(path)) readJustfile(source, path, justfile);
      else if (!optional) source.warn(`${file} imports ${imported}, which could not be read.`);
    } else if (variable2 && keyword === "alias") {
      justfile.recipes.push({ ...place, name: variable2, parameters: "", dependencies: value, body: [] });
    } else if (variable2) {
      justfile.variables.set(keyword === "set" ? `set ${variable2}` : variable2, value);
      if (keyword === "export") justfile.exported.add(variable2);
    } else if (name) justfile.recipes.push({ ...place, name, parameters, dependencies, body: body = [] });
    if (!/^[[#]/.test(text)) attributes = "";
  }
}
function evaluate(expression, variables) {
  let value = "";
  for (const term of expression.match(TERM) ?? []) {
    if (term === "#") break;
    const fallback = /^(?:env|env_var_or_default)\(.*?,(.*)\)$/.exec(term)?.[1];
    const inner = fallback ?? variables.get(term);
    if (/^["']./s.test(term)) value += term.slice(1, -1);
    else if (/^(justfile|source|invocation)_dir(ectory)?\(\)$/.test(term)) value += ".";
    else if (term === "just_executable()") value += "just";
    else if (term === "/") value += "/";
    else if (inner !== void 0) {
      value += evaluate(inner, new Map([...variables].filter(([name]) => name !== term))) ?? placeholder(term);
    } else if (!"+()".includes(term)) return null;
  }
  return value;
}
function isForOtherSystem({ attributes }) {
  return /[[,]\s*(windows|macos|openbsd)\b/.test(attributes) && !/[[,]\s*(linux|unix)\b/.test(attributes);
}
function taskOf(recipe, justfile, directory) {
  const variables = new Map(justfile.variables);
  for (const [, variadic, name = "", fallback] of recipe.parameters.matchAll(PARAMETER)) {
    variables.set(name, fallback ?? (variadic === "*" ? '""' : `"${placeholder(name)}"`));
  }
  const valueOf2 = (expression) => evaluate(expression, variables) ?? placeholder();
  const lines = recipe.body.map(
    (line) => line.replace(/\{\{(.*?)\}\}/g, (_, inner) => valueOf2(inner))
  );
  const [first = ""] = lines;
  const isScript = first.startsWith("#!") || /\bscript\b/.test(recipe.attributes);
  const opaque = isScript && !SHELL_SHEBANG.test(first) && !/\bscript(\]|\(["'](ba)?sh)/.test(recipe.attributes);
  const commands = lines.filter((line) => !/^@?#/.test(line)).map((line) => (/^@?-/.test(line) ? ignoringFailure(line) : line).replace(/^[@-]+\s*/, ""));
  const [before = "", after = ""] = recipe.dependencies.replace(/\(\s*([\w:-]+)[^)]*\)/g, "$1").split("&&");
  const subsequents = (after.match(/\S+/g) ?? []).map((name) => `just ${name}`);
  const folder = /working-directory[:(]\s*("[^"]*"|'[^']*')/.exec(recipe.attributes)?.[1];
  const workingDirectory = valueOf2(folder ?? variables.get("set working-directory") ?? "");
  return {
    runner: "just",
    name: recipe.name,
    file: recipe.file,
    line: recipe.line,
    needs: before.match(/\S+/g) ?? [],
    script: [...opaque ? [] : isScript ? [lines.join("\n")] : commands, ...subsequents],
    directory: joinPath(directory, hasPlaceholder(workingDirectory) ? "." : workingDirectory),
    env: literalVariables([...justfile.exported].map((name) => [name, valueOf2(name)])),
    opaque
  };
}
function justTasks(source, directory) {
  const file = firstFile(source, directory, ["justfile", "Justfile", ".justfile", "JUSTFILE"]);
  if (!file) return [];
  const justfile = { recipes: [], variables: /* @__PURE__ */ new Map(), exported: /* @__PURE__ */ new Set(), files: /* @__PURE__ */ new Set() };
  readJustfile(source, file, justfile);
  return justfile.recipes.filter((recipe) => !isForOtherSystem(recipe)).map((recipe) => taskOf(recipe, justfile, directory));
}

// src/scan/tasks/make/functions.ts
import { posix } from "node:path";
function wordsOf(text) {
  return text.split(/\s+/).filter(Boolean);
}
function stemOf(pattern, word) {
  const [prefix = "", suffix] = pattern.split("%");
  if (suffix === void 0) return pattern === word ? "" : null;
  const fits = word.length >= pattern.length - 1 && word.startsWith(prefix) && word.endsWith(suffix);
  return fits ? word.slice(prefix.length, word.length - suffix.length) : null;
}
function mapWords(text, change) {
  return wordsOf(text).map(change).filter(Boolean).join(" ");
}
function fitsAny(patterns, word) {
  return wordsOf(patterns).some((pattern) => stemOf(pattern, word) !== null);
}
function substitutePattern(pattern, replacement, text) {
  return mapWords(text, (word) => {
    const stem = stemOf(pattern.trim(), word);
    return stem === null ? word : replacement.trim().replace("%", () => stem);
  });
}
function shellOutput(command) {
  if (/^(pwd|git rev-parse --show-toplevel)$/.test(command.trim())) return ".";
  return /^\s*(?:which|command -v)\s+([\w./-]+)/.exec(command)?.[1] ?? placeholder();
}
var nothing = () => "";
var plainPaths = (text = "") => mapWords(text, (word) => posix.normalize(word).replace(/(.)\/$/, "$1"));
var TEXT_FUNCTIONS = new Map(
  Object.entries({
    subst: (from = "", to = "", text = "") => text.split(from).join(to),
    patsubst: (pattern = "", replacement = "", text = "") => substitutePattern(pattern, replacement, text),
    strip: (text = "") => wordsOf(text).join(" "),
    findstring: (part = "", text = "") => text.includes(part) ? part : "",
    filter: (patterns = "", text = "") => mapWords(text, (word) => hasPlaceholder(word) || fitsAny(patterns, word) ? word : ""),
    "filter-out": (patterns = "", text = "") => mapWords(text, (word) => !hasPlaceholder(word) && fitsAny(patterns, word) ? "" : word),
    sort: (text = "") => [...new Set(wordsOf(text))].sort().join(" "),
    word: (position = "", text = "") => wordsOf(text)[Number(position) - 1] ?? "",
    firstword: (text = "") => wordsOf(text)[0] ?? "",
    lastword: (text = "") => wordsOf(text).at(-1) ?? "",
    dir: (text = "") => mapWords(text, (word) => `${posix.dirname(word)}/`),
    notdir: (text = "") => mapWords(text, (word) => posix.basename(word)),
    addprefix: (prefix = "", text = "") => mapWords(text, (word) => prefix.trim() + word),
    addsuffix: (suffix = "", text = "") => mapWords(text, (word) => word + suffix.trim()),
    abspath: plainPaths,
    realpath: plainPaths,
    if: (condition = "", then = "", otherwise = "") => condition.trim() ? then : otherwise,
    or: (...values) => values.find((value) => value.trim()) ?? "",
    and: (...values) => values.every((value) => value.trim()) ? values.at(-1) ?? "" : "",
    shell: (...parts) => shellOutput(parts.join(",")),
    info: nothing,
    warning: nothing,
    error: nothing,
    eval: nothing
  })
);

// src/scan/tasks/make/expand.ts
var MAX_DEPTH = 12;
var MAX_LENGTH = 2e4;
var FROM_ENVIRONMENT = /^(HOME|PATH|USER|TMPDIR|GOPATH|GOBIN|GOROOT)$/;
function indexOutsideBrackets(text, characters, from = 0) {
  let depth = 0;
  for (let index = from; index < text.length; index++) {
    const character = text.charAt(index);
    if (depth === 0 && characters.includes(character)) return index;
    if ("({".includes(character)) depth++;
    else if (")}".includes(character) && depth > 0) depth--;
  }
  return -1;
}
function splitArguments(text) {
  const comma = indexOutsideBrackets(text, ",");
  return comma < 0 ? [text] : [text.slice(0, comma), ...splitArguments(text.slice(comma + 1))];
}
function escaped(text) {
  return text.replaceAll("$", () => "$$");
}
function withValues(scope, values) {
  return { ...scope, valueOf: (name) => values.get(name) ?? scope.valueOf(name) };
}
function variable(name, scope) {
  const value = scope.valueOf(name);
  if (value === void 0) return FROM_ENVIRONMENT.test(name) ? placeholder(name) : "";
  if (scope.open.includes(name) || scope.open.length > MAX_DEPTH) return placeholder(name);
  return expand(value, { ...scope, open: [...scope.open, name] });
}
function callFunction(name, args, scope) {
  const expanded = (position) => expand(args[position] ?? "", scope);
  if (name === "foreach") {
    const each = (word) => withValues(scope, /* @__PURE__ */ new Map([[expanded(0).trim(), escaped(word)]]));
    return wordsOf(expanded(1)).map((word) => expand(args[2] ?? "", each(word))).join(" ");
  }
  const values = args.map((_, position) => expanded(position));
  const [first = ""] = values;
  if (name === "call") {
    const parameters = new Map(values.map((value, position) => [String(position), escaped(value)]));
    return variable(first.trim(), withValues(scope, parameters));
  }
  if (name === "wildcard") {
    return wordsOf(first).filter((path) => path.includes("*") || scope.hasFile(path)).join(" ");
  }
  return TEXT_FUNCTIONS.get(name)?.(...values) ?? placeholder();
}
function reference(inner, scope) {
  const [, name, args] = /^([a-z-]+)\s+(.*)$/s.exec(inner) ?? [];
  if (name && args !== void 0) return callFunction(name, splitArguments(args), scope);
  const text = expand(inner, scope);
  const [, subject, from, to] = /^([^:]+):([^=]*)=(.*)$/s.exec(text) ?? [];
  if (!subject || from === void 0) return variable(text, scope);
  const stem = from.includes("%") ? "" : "%";
  return substitutePattern(stem + from, stem + to, variable(subject, scope));
}
function expand(text, scope) {
  let result = "";
  let position = 0;
  for (let dollar; (dollar = text.indexOf("$", position)) >= 0; ) {
    const next = text.charAt(dollar + 1);
    const end = /[({]/.test(next) ? indexOutsideBrackets(text, ")}", dollar + 2) : dollar + 1;
    if (end < 0) break;
    result += text.slice(position, dollar);
    if (end > dollar + 1) result += reference(text.slice(dollar + 2, end), scope);
    else result += next === "$" ? "$" : variable(next, scope);
    if (result.length > MAX_LENGTH) return placeholder();
    position = end + 1;
  }
  return result + text.slice(position);
}

// src/scan/tasks/make/conditionals.ts
var DIRECTIVE = /^(?:(endif)|(else)\b\s*)?(?:(ifn?eq|ifn?def)\b\s*(.*))?$/;
var USUAL_HOST = /^(linux|amd64|x86_64)$/i;
function areEqual(operands, scope) {
  const quoted = /^["'](.*?)["']\s+["'](.*)["']$/.exec(operands)?.slice(1);
  const sides = (quoted ?? splitArguments(operands.slice(1, -1))).map((side) => expand(side, scope).trim());
  return sides[0] === sides[1] || sides.some(hasPlaceholder) && sides.some((side) => USUAL_HOST.test(side));
}
function holds(test, operands, scope) {
  const outcome = test.endsWith("eq") ? areEqual(operands, scope) : Boolean(scope.valueOf(expand(operands, scope)));
  return outcome !== test.startsWith("ifn");
}
var Conditionals = class {
  branches = [];
  get active() {
    return this.branches.every((branch) => branch === "taken");
  }
  /** False if the line is no conditional directive. */
  follow(line, scope) {
    const [whole, endif, otherwise, test, operands = ""] = DIRECTIVE.exec(line) ?? [];
    if (!whole) return false;
    const before = endif || otherwise ? this.branches.pop() : "waiting";
    if (endif) return true;
    if (before !== "waiting") this.branches.push("over");
    else this.branches.push(!test || holds(test, operands, scope) ? "taken" : "waiting");
    return true;
  }
};

// src/scan/tasks/make/makefile.ts
var ASSIGNMENT = /^((?:(?:export|override|private)\s+)*)([^\s:=#]+?)\s*(:{1,3}=|[?+!]?=)\s*(.*)$/s;
var BUILT_IN = { MAKE: "make", CURDIR: ".", PWD: ".", CI: "true", RM: "rm -f", CC: "cc", CXX: "c++" };
function assignmentIn(text) {
  const [, modifiers = "", name, operator, value = ""] = ASSIGNMENT.exec(text) ?? [];
  return name && operator ? { name, operator, value, exported: modifiers.includes("export") } : null;
}
function assigned({ name, operator, value }, scope) {
  const before = scope.valueOf(name);
  if (operator === "?=") return before ?? value;
  if (operator === "+=") return before ? `${before} ${value}` : value;
  if (operator === "!=") return escaped(placeholder(name));
  return operator === "=" ? value : escaped(expand(value, scope));
}
var Makefile = class {
  constructor(source, directory) {
    this.source = source;
    this.directory = directory;
    this.scope = {
      valueOf: (name) => this.variables.get(name),
      hasFile: (path) => source.tree.has(joinPath(directory, path)),
      open: []
    };
  }
  source;
  directory;
  rules = [];
  targetVariables = [];
  exported = /* @__PURE__ */ new Set();
  scope;
  variables = new Map(Object.entries(BUILT_IN));
  files = [];
  /** Where lines that start with a tab go. */
  recipe = null;
  read(file) {
    if (this.files.includes(file)) return;
    this.files.push(file);
    this.variables.set(
      "MAKEFILE_LIST",
      this.files.map((path) => relativePath(this.directory, path)).join(" ")
    );
    const conditionals = new Conditionals();
    let definition = null;
    for (const { text, number } of logicalLines(this.source.tree.read(file) ?? "")) {
      const statement = text.replace(/(?<!\\)#.*/, "").trim();
      const defines = /^(?:(?:export|override)\s+)*define\s+([^\s:=]+)/.exec(statement)?.[1];
      if (definition && statement === "endef") {
        if (conditionals.active) this.variables.set(definition.name, definition.lines.join("\n"));
        definition = null;
      } else if (definition) definition.lines.push(text);
      else if (this.recipe && text.startsWith(this.variables.get(".RECIPEPREFIX") || "	")) {
        if (conditionals.active) this.recipe.push(text.slice(1));
      } else if (defines) definition = { name: defines, lines: [] };
      else if (statement && !conditionals.follow(statement, this.scope) && conditionals.active) {
        this.readStatement(statement, file, number);
      }
    }
  }
  readStatement(statement, file, line) {
    this.recipe = null;
    const assignment = assignmentIn(statement);
    const [, directive, operands = ""] = /^([-s]?include|export)\s+(.*)/.exec(statement) ?? [];
    if (assignment) {
      const name = expand(assignment.name, this.scope);
      this.variables.set(name, assigned({ ...assignment, name }, this.scope));
      if (assignment.exported) this.exported.add(name);
    } else if (directive) {
      for (const word of wordsOf(expand(operands, this.scope))) {
        if (directive === "export") this.exported.add(word);
        else this.include(word, directive === "include" ? file : null);
      }
    } else this.readRule(statement, file, line);
  }
  include(pattern, requiredBy) {
    const path = joinPath(this.directory, pattern);
    const { tree, warn } = this.source;
    const fits = (file) => stemOf(path.replace("*", "%"), file)?.includes("/") === false;
    const files = path.includes("*") ? tree.files.filter(fits) : [path].filter((file) => tree.has(file));
    if (files.length === 0 && requiredBy) warn(`${requiredBy} includes ${pattern}, which could not be read.`);
    for (const file of files) this.read(file);
  }
  readRule(statement, file, line) {
    const colon = indexOutsideBrackets(statement, ":");
    if (colon < 0) return;
    const targets = wordsOf(expand(statement.slice(0, colon).replace(/&$/, ""), this.scope));
    const rest = statement.slice(colon).replace(/^:+\s*/, "");
    const assignment = assignmentIn(rest);
    if (assignment) {
      this.targetVariables.push(...targets.map((target) => ({ ...assignment, target })));
      return;
    }
    const semicolon = indexOutsideBrackets(rest, ";");
    const recipe = semicolon < 0 ? [] : [rest.slice(semicolon + 1)];
    const head = expand(semicolon < 0 ? rest : rest.slice(0, semicolon), this.scope);
    const [, pattern, names = head] = /^(\S*%\S*?)\s*:(.*)$/s.exec(head) ?? [];
    for (const target of targets) {
      const stem = pattern ? stemOf(pattern, target) ?? "" : "";
      const prerequisites = wordsOf(names.replace("|", " ")).map(
        (name) => pattern ? name.replace("%", stem) : name
      );
      this.rules.push({ target, file, line, prerequisites, recipe, stem });
    }
    this.recipe = recipe;
  }
};

// src/scan/tasks/make.ts
var SPECIAL_TARGET = /^\.[A-Z_]+$/;
var MAX_TARGETS = 2e3;
var isPattern = (rule) => rule.target.includes("%");
function rulesFor(name, makefile) {
  const own = makefile.rules.filter(({ target }) => target === name);
  if (own.some(({ recipe }) => recipe.length > 0)) return own;
  const canBeMade = (prerequisite) => makefile.rules.some(({ target }) => target === prerequisite);
  const fitting = makefile.rules.filter(isPattern).flatMap((rule) => {
    const stem = stemOf(rule.target, name);
    if (!stem || rule.recipe.length === 0) return [];
    const prerequisites = rule.prerequisites.map((pattern) => pattern.replace("%", () => stem));
    const applies = rule.target !== "%" || prerequisites.length > 0 && prerequisites.every(canBeMade);
    return applies ? [{ ...rule, stem, prerequisites }] : [];
  });
  return [...own, ...fitting.sort((a, b) => a.stem.length - b.stem.length).slice(0, 1)];
}
function namesOffered({ rules }) {
  const explicit = rules.filter((rule) => !isPattern(rule) && !SPECIAL_TARGET.test(rule.target));
  const forwarded = rules.flatMap(
    ({ target, prerequisites }) => target === "%" ? prerequisites.filter((name) => name.includes("%")) : []
  ).flatMap((pattern) => explicit.map(({ target }) => stemOf(pattern, target) ?? ""));
  return [...explicit.map(({ target }) => target), ...forwarded.filter(Boolean)];
}
function scopeFor(name, rules, makefile) {
  const prerequisites = rules.flatMap((rule) => rule.prerequisites);
  const automatic = {
    "@": name,
    "<": prerequisites[0],
    "^": prerequisites.join(" "),
    "*": rules.at(-1)?.stem
  };
  const values = /* @__PURE__ */ new Map();
  for (const [key, value = ""] of Object.entries(automatic)) {
    values.set(key, escaped(value)).set(`${key}D`, escaped(directoryOf(value)));
    values.set(`${key}F`, escaped(fileNameOf(value)));
  }
  const scope = withValues(makefile.scope, values);
  for (const assignment of makefile.targetVariables) {
    if (stemOf(assignment.target, name) !== null) values.set(assignment.name, assigned(assignment, scope));
  }
  return scope;
}
function shellLines(recipe, scope) {
  return recipe.flatMap((line) => expand(line, scope).split("\n")).flatMap((line) => {
    const [, prefix = "", command = ""] = /^([\s@+-]*)(.*)$/.exec(line) ?? [];
    if (!command || command.startsWith("#")) return [];
    return prefix.includes("-") ? ignoringFailure(command.trimEnd()) : command.trimEnd();
  });
}
function taskFor(name, makefile) {
  const rules = rulesFor(name, makefile);
  const main = rules.findLast(({ recipe }) => recipe.length > 0) ?? rules[0];
  if (!main) return null;
  const scope = scopeFor(name, rules, makefile);
  const lines = shellLines(main.recipe, scope);
  const oneShell = lines.length > 0 && makefile.rules.some(({ target }) => target === ".ONESHELL");
  const ownExports = makefile.targetVariables.filter(({ exported: exported2, target }) => exported2 && target === name);
  const exported = [...makefile.exported, ...ownExports.map((assignment) => assignment.name)];
  return {
    runner: "make",
    name,
    file: main.file,
    line: main.line,
    needs: [...new Set(rules.flatMap(({ prerequisites }) => prerequisites))],
    script: oneShell ? [lines.join("\n")] : lines,
    env: literalVariables(exported.map((variable2) => [variable2, expand(`$(${variable2})`, scope)])),
    opaque: false
  };
}
function makeTasks(source, directory) {
  const file = firstFile(source, directory, ["Makefile", "GNUmakefile", "makefile"]);
  if (!file) return [];
  const makefile = new Makefile(source, directory);
  makefile.read(file);
  const names = /* @__PURE__ */ new Set([expand("$(.DEFAULT_GOAL)", makefile.scope).trim(), ...namesOffered(makefile)]);
  const tasks = /* @__PURE__ */ new Map();
  for (const name of names) {
    const task = taskFor(name, makefile);
    if (task) tasks.set(name, task);
    if (names.size < MAX_TARGETS) task?.needs.forEach((need) => names.add(need));
  }
  return [...tasks.values()].map((task) => ({
    ...task,
    needs: task.needs.filter((need) => tasks.has(need))
  }));
}

// src/scan/tasks/nox/python-source.ts
var STRING2 = String.raw`"""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
var TOKEN2 = new RegExp(String.raw`${STRING2}|#.*|\\\n|\w+| +|[^]`, "g");
var STRING_LITERAL = new RegExp(String.raw`^([rfbu]*)(${STRING2})$`, "i");
function depthChange(token) {
  return /^[([{]$/.test(token) ? 1 : /^[)\]}]$/.test(token) ? -1 : 0;
}
function statementsOf(code) {
  const statements = [];
  let text = "";
  let depth = 0;
  let line = 1;
  let start = 1;
  for (const token of `${code}
`.match(TOKEN2) ?? []) {
    depth += depthChange(token);
    line += token.split("\n").length - 1;
    if (token === "\n" && depth <= 0) {
      if (text.trim()) statements.push({ text: text.trim(), line: start, indent: text.search(/\S/) });
      [text, start] = ["", line];
    } else if (!token.startsWith("#")) text += token.replace(/\\?\n/g, " ");
  }
  return statements;
}
function itemsOf(text) {
  const items = [""];
  let depth = 0;
  for (const token of text.match(TOKEN2) ?? []) {
    depth += depthChange(token);
    if (depth < 0) break;
    items.push(token === "," && depth === 0 ? "" : `${items.pop()}${token}`);
  }
  return items.map((item) => item.trim()).filter(Boolean);
}
function stringsOf(expression, names) {
  const text = expression.replace(/^\*/, "").trim();
  const [, prefix = "", literal] = STRING_LITERAL.exec(text) ?? [];
  if (literal) {
    const content = literal.slice(1, -1);
    return [/f/i.test(prefix) ? content.replace(/\{[^}]*\}/g, () => placeholder()) : content];
  }
  const fallback = /^(?:\w+\.)?posargs\b(?:.*?\b(?:or|else)\b(.*))?/.exec(text);
  if (fallback) return fallback[1] ? stringsOf(fallback[1], names) : [];
  if (/^[[(]/.test(text)) return itemsOf(text.slice(1)).flatMap((item) => stringsOf(item, names));
  if (text === "sys.executable") return ["python"];
  const groups = /^nox\.project\.dependency_groups\((.*)/.exec(text)?.[1];
  if (groups)
    return stringsOf(`[${itemsOf(groups).slice(1).join()}]`, names).map((name) => `--group=${name}`);
  const assigned2 = names.get(text);
  if (assigned2 === void 0) return [placeholder()];
  return stringsOf(assigned2, new Map([...names].filter(([name]) => name !== text)));
}

// src/scan/tasks/nox.ts
var KEYWORD_ARGUMENT = /^(\w+\s*=|\*\*)/;
function noteAssignment({ text }, names) {
  const [, name, value] = /^(\w+)\s*(?::[^=]+)?=\s*(.+)$/.exec(text) ?? [];
  if (name && value) names.set(name, value);
}
function functionsOf(code, globals) {
  const functions = [];
  let decorators = [];
  let body = [];
  for (const statement of statementsOf(code)) {
    const name = /^def (\w+)/.exec(statement.text)?.[1];
    if (statement.indent > 0) body.push(statement);
    else if (statement.text.startsWith("@")) decorators.push(statement.text);
    else {
      body = [];
      if (name) functions.push({ name, line: statement.line, decorators, body });
      else noteAssignment(statement, globals);
      decorators = [];
    }
  }
  return functions;
}
function inlined(caller, others) {
  const rest = others.filter((other) => other !== caller);
  return caller.body.flatMap((statement) => {
    const callee = rest.find(({ name }) => statement.text.startsWith(`${name}(`));
    return callee ? inlined(callee, rest) : statement;
  });
}
function requirementsOf(words) {
  const joined = words.join("\n").replace(/^(-[rce]|--(?:group|only-binary|no-binary|\S*index-url))[\n=]?/gm, "$1 ");
  return joined.split("\n").filter((requirement) => requirement && !hasPlaceholder(requirement));
}
function variablesOf(args, names) {
  const written = args.find((argument) => /^env\s*=/.test(argument))?.replace(/^env\s*=\s*/, "") ?? "";
  return itemsOf((names.get(written) ?? written).slice(1)).flatMap((entry) => {
    const [, key, value] = /^["'](\w+)["']\s*:(.*)$/.exec(entry) ?? [];
    return key && value ? [[key, stringsOf(value, names).join(" ")]] : [];
  });
}
function readSession(statements, names) {
  const script = [];
  const installs = [];
  const variables = [];
  let changeDirectory = "";
  let opaque = false;
  for (const statement of statements) {
    noteAssignment(statement, names);
    const [, method, rest = ""] = /\b(?:session|s)\.(run\w*|install|notify|chdir|cd)\((.*)/.exec(statement.text) ?? [];
    opaque ||= /\b(subprocess\.\w+|os\.system)\(|^[\w.]+\(session\b/.test(statement.text);
    if (!method) continue;
    const args = itemsOf(rest);
    const words = args.filter((item) => !KEYWORD_ARGUMENT.test(item)).flatMap((item) => stringsOf(item, names));
    const command = words.map(shellWord).join(" ");
    variables.push(...variablesOf(args, names));
    if (method === "install") installs.push(...requirementsOf(words));
    else if (method === "notify") script.push(`nox -s ${words[0]}`);
    else if (method.startsWith("run")) script.push(changeDirectory + command);
    else changeDirectory = `cd ${command} && `;
  }
  return { script, installs, env: literalVariables(variables), opaque };
}
function noxTasks(source, directory) {
  const file = joinPath(directory, "noxfile.py");
  const globals = /* @__PURE__ */ new Map();
  const functions = functionsOf(source.tree.read(file) ?? "", globals);
  return functions.flatMap((definition) => {
    const decorator = definition.decorators.find((text) => /^@(\w+\.)?session\b/.test(text));
    if (!decorator) return [];
    const name = /\bname\s*=\s*["']([^"']+)/.exec(decorator)?.[1] ?? definition.name;
    const required = /\brequires\s*=\s*(\[.*?\])/.exec(decorator)?.[1] ?? "[]";
    const session = readSession(inlined(definition, functions), new Map(globals));
    return [
      { runner: "nox", name, file, line: definition.line, needs: stringsOf(required, globals), ...session }
    ];
  });
}

// src/scan/tasks/package-json.ts
function packageJsonTasks(source, directory) {
  const manifest = readable(source, readJson(source.tree, joinPath(directory, "package.json")));
  if (!manifest) return [];
  return Object.entries(textTableAt(manifest.data, "scripts")).map(([name, script]) => ({
    runner: "package.json",
    name,
    file: manifest.path,
    line: manifest.lineOf("scripts", name),
    needs: [],
    script: [script],
    opaque: false
  }));
}

// src/scan/tasks/pdm.ts
function fillIn4(text) {
  return text.replace(/\{args(?::([^}]*))?\}/g, "$1").replaceAll("{pdm}", "pdm").trim();
}
function commandsOf2(script, scripts) {
  const command = textAt(script) ?? valueAt(script, "cmd") ?? valueAt(script, "shell");
  if (Array.isArray(command)) return [textsAt(command).map(fillIn4).filter(Boolean).map(shellWord).join(" ")];
  const parts = textsAt(script, "composite").map(
    (part) => Object.hasOwn(scripts, part.split(" ")[0] ?? "") ? `pdm run ${part}` : part
  );
  return [...textsAt(command), ...parts].map(fillIn4);
}
function pdmTasks(source, directory) {
  const manifest = readable(source, readToml(source.tree, joinPath(directory, "pyproject.toml")));
  if (!manifest) return [];
  const { _: shared, ...scripts } = tableAt(manifest.data, "tool", "pdm", "scripts");
  return Object.entries(scripts).map(([name, script]) => ({
    runner: "pdm",
    name,
    file: manifest.path,
    line: manifest.lineOf("tool", "pdm", "scripts", name),
    needs: [],
    script: commandsOf2(script, scripts),
    directory: joinPath(directory, textAt(script, "working_dir") ?? "."),
    env: { ...textTableAt(shared, "env"), ...textTableAt(script, "env") },
    opaque: valueAt(script, "call") !== void 0
  }));
}

// src/scan/tasks/rake/ruby-source.ts
var LITERAL = /%[wi][[({]([^\])}]*)[\])}]|"((?:#\{[^}]*\}|[^"\\]|\\.)*)"|'([^']*)'|(?<![\w:]):(\w+)/g;
function literalsIn(code) {
  return [...code.matchAll(LITERAL)].flatMap(([, words, double, single, symbol]) => words?.match(/\S+/g) ?? double ?? single ?? symbol ?? []).map((text) => text.replace(/#\{[^}]*\}/g, () => placeholder()).replaceAll('\\"', '"'));
}
function blocksOf(code) {
  const top = [];
  const open = [];
  const lines = code.split("\n");
  for (let index = 0; index < lines.length; index++) {
    const number = index + 1;
    let text = lines[index] ?? "";
    const indent = text.search(/\S/);
    if (indent < 0 || /^\s*(#|(end|\})\s*$)/.test(text)) continue;
    while (/[,\\]$|[[(][^\])"'#]*$/.test(text) && index + 1 < lines.length) {
      text = `${text.replace(/\\$/, "")} ${lines[++index]?.trim()}`;
    }
    const block = { text: text.trim().replace(/\s+#\s[^"']*$/, ""), number, children: [] };
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    (open.at(-1)?.block.children ?? top).push(block);
    open.push({ indent, block });
  }
  return top;
}
function statementsWithin({ text, children }) {
  const inline = /\s\{\s*(?:\|[^|]*\|)?(.*)\}$/.exec(text)?.[1]?.trim();
  const nested = (block) => [block.text, ...block.children.flatMap(nested)];
  return [...inline ? [inline] : [], ...children.flatMap(nested)];
}

// src/scan/tasks/rake/task-libraries.ts
function testLoader(defaultPattern) {
  return (attribute) => {
    const patterns = ["pattern", "test_files", "test_globs"].flatMap(attribute);
    return ["ruby -Itest -rminitest/autorun", ...patterns.length > 0 ? patterns : [defaultPattern]];
  };
}
var TASK_LIBRARIES = new Map(
  Object.entries({
    "RSpec::Core::RakeTask": {
      defaultName: "spec",
      command: (attribute) => [
        "rspec",
        ...attribute("pattern").map((pattern) => `--pattern ${shellWord(pattern)}`),
        ...attribute("rspec_opts")
      ]
    },
    "Rake::TestTask": { defaultName: "test", command: testLoader("test/test*.rb") },
    "Minitest::TestTask": { defaultName: "test", command: testLoader("test/**/*_test.rb") },
    "RuboCop::RakeTask": {
      defaultName: "rubocop",
      command: (attribute) => ["rubocop", ...attribute("options")]
    },
    "Cucumber::Rake::Task": {
      defaultName: "cucumber",
      command: (attribute) => ["cucumber", ...attribute("cucumber_opts")]
    },
    "Reek::Rake::Task": { defaultName: "reek", command: () => ["reek"] },
    "Steep::RakeTask": { defaultName: "steep", command: () => ["steep check"] },
    "YARD::Rake::YardocTask": { defaultName: "yard", command: () => ["yard"] }
  })
);
function libraryTask(head, body) {
  if (/^require\s*\(?["']standard\/rake["']/.test(head))
    return { args: "", defaultName: "standard", command: "standardrb" };
  const [, className = "", args = ""] = /^(?:::)?([\w:]+)\.(?:new|create)\b(.*)/.exec(head) ?? [];
  const library = TASK_LIBRARIES.get(className);
  if (!library) return null;
  const attribute = (name) => body.flatMap(
    (statement) => literalsIn(new RegExp(`^\\w+\\.${name}\\s*(?:\\+?=|<<)(.*)`).exec(statement)?.[1] ?? "")
  );
  return { args, defaultName: library.defaultName, command: library.command(attribute).join(" ") };
}

// src/scan/tasks/rake.ts
var TASK_FOLDERS = ["rakelib", "lib/tasks", "tasks"];
var SET_VARIABLE2 = /^ENV\[["'](\w+)["']\]\s*(?:\|\|)?=\s*["']([^"'#]*)["']$/;
var HARMLESS = /^(puts|print|warn|require|require_relative|else|begin|ensure)\b/;
function signatureOf(written) {
  const args = written.replace(/\s(do|\{)(\s.*)?$/, "").replace(/^[\s(]*(?:(\w+)|["']([^"']+)["']):\s/, '"$1$2" => ');
  const [before = "", after = ""] = args.split("=>");
  return { name: literalsIn(before)[0], needs: literalsIn(after) };
}
function commandOf(statement) {
  const invoked = /^Rake::Task\[(.*?)\]\.(invoke|execute)/.exec(statement)?.[1];
  if (invoked) return `rake ${literalsIn(invoked).join(" ")}`;
  const [, method, args = ""] = /^(?:exit\s*\(?)?(sh|system|exec|ruby)[\s(]+(["'%].*)/.exec(statement) ?? [];
  const words = literalsIn(args.replace(/\s(if|unless|or|\|\|)\s[^"']*(\(.*\))?$/, ""));
  if (words.length === 0) return null;
  return (method === "ruby" ? "ruby " : "") + (words.length === 1 ? words : words.map(shellWord)).join(" ");
}
function tasksOf(block, place) {
  const { file, directory, namespace } = place;
  const body = statementsWithin(block);
  const library = libraryTask(block.text, body);
  const args = library?.args ?? /^(?:multi)?task([\s(].*)/.exec(block.text)?.[1];
  if (args === void 0) {
    const [inner] = /^namespace\b/.test(block.text) ? literalsIn(block.text) : [];
    return block.children.flatMap(
      (child) => tasksOf(child, inner ? { ...place, namespace: `${namespace}${inner}:` } : place)
    );
  }
  const { name = library?.defaultName, needs } = signatureOf(args);
  if (!name || hasPlaceholder(name)) return [];
  const variables = body.map((statement) => SET_VARIABLE2.exec(statement)).filter((match) => match !== null);
  const work = body.filter((statement) => !HARMLESS.test(statement) && !SET_VARIABLE2.test(statement));
  const commands = library ? [library.command] : work.map(commandOf);
  return [
    {
      runner: "rake",
      name: namespace + name,
      file,
      line: block.number,
      needs,
      script: commands.filter((command) => command !== null),
      directory,
      env: literalVariables(variables.map(([, key = "", value = ""]) => [key, value])),
      opaque: commands.includes(null) || needs.some(hasPlaceholder)
    }
  ];
}
function resolveNeed(need, from, names) {
  const scope = from.split(":").slice(0, -1);
  const candidates = scope.map((_, outward) => [...scope.slice(0, scope.length - outward), need].join(":"));
  return candidates.find((name) => name !== from && names.has(name)) ?? need;
}
function rakeTasks(source, directory) {
  const rakefile = firstFile(source, directory, ["Rakefile", "rakefile", "Rakefile.rb", "rakefile.rb"]);
  if (!rakefile) return [];
  const folders = TASK_FOLDERS.map((folder) => joinPath(directory, folder));
  const others = source.tree.files.filter(
    (file) => file.endsWith(".rake") && folders.some((folder) => isWithin(folder, file))
  );
  const tasks = /* @__PURE__ */ new Map();
  for (const file of [rakefile, ...others]) {
    const blocks = blocksOf(source.tree.read(file) ?? "");
    for (const task of blocks.flatMap((block) => tasksOf(block, { file, directory, namespace: "" }))) {
      const earlier = tasks.get(task.name);
      tasks.set(task.name, {
        ...earlier ?? task,
        needs: [...earlier?.needs ?? [], ...task.needs],
        script: [...earlier?.script ?? [], ...task.script],
        opaque: task.opaque || (earlier?.opaque ?? false)
      });
    }
  }
  return [...tasks.values()].map((task) => ({
    ...task,
    needs: task.needs.map((need) => resolveNeed(need, task.name, tasks))
  }));
}

// src/scan/tasks/taskfile.ts
var FILE_NAMES = ["", ".dist"].flatMap(
  (kind) => ["yml", "yaml"].flatMap((ending) => [`Taskfile${kind}.${ending}`, `taskfile${kind}.${ending}`])
);
var SPECIAL = { CLI_ARGS: "", ROOT_DIR: ".", TASKFILE_DIR: ".", USER_WORKING_DIR: ".", TASK_EXE: "task" };
function render(template, variables) {
  return template.replace(/\{\{-?\s*if\b.*?\bend\s*-?\}\}/gs, () => placeholder()).replace(/\{\{-?\s*(.*?)\s*-?\}\}/gs, (_, action) => {
    const [, name, fallback] = /^\.(\w+)(?:\s*\|\s*default\s+["`](.*)["`])?$/.exec(action) ?? [];
    if (name) return variables.get(name) ?? fallback ?? "";
    return action === "exeExt" ? "" : placeholder();
  });
}
function withVariables(outer, definitions) {
  const variables = new Map(outer);
  for (const [name, value] of Object.entries(tableAt(definitions))) {
    variables.set(name, render(textAt(value) ?? placeholder(name), variables));
  }
  return variables;
}
function isForOtherSystem2(entry) {
  const platforms = textsAt(entry, "platforms");
  return platforms.length > 0 && !platforms.some((platform) => /^(linux|amd64)/.test(platform));
}
function tasksOf2(source, file, inclusion) {
  const manifest = inclusion.includedBy.includes(file) ? null : readable(source, readYaml(source.tree, file));
  if (!manifest) return [];
  const { data } = manifest;
  const globals = withVariables(withVariables(inclusion.variables, data.env), data.vars);
  const fullName = (name) => name.startsWith(":") ? name.slice(1) : inclusion.prefix + name;
  const own = Object.entries(tableAt(data, "tasks")).flatMap(([name, task]) => {
    const variables = withVariables(globals, valueAt(task, "vars"));
    const commands = isTable(task) ? [...listAt(task, "cmds"), ...listAt(task, "cmd")] : listAt(task);
    const shellText2 = (command) => {
      const callee = textAt(command, "task");
      const text = callee ? `task ${fullName(callee)}` : textAt(command) ?? textAt(command, "cmd");
      if (text === null || isForOtherSystem2(command)) return [];
      const loop = valueAt(command, "for") ? { [textAt(command, "for", "as") ?? "ITEM"]: placeholder("ITEM") } : {};
      const script = render(text, withVariables(variables, loop)).trim();
      return [valueAt(command, "ignore_error") ? ignoringFailure(script) : script];
    };
    const folder = render(textAt(task, "dir") ?? ".", variables);
    const env = Object.entries({ ...tableAt(data, "env"), ...tableAt(task, "env") });
    const main = {
      runner: "task",
      name: fullName(name),
      file,
      line: manifest.lineOf("tasks", name),
      needs: listAt(task, "deps").flatMap(
        (need) => textsAt(need, ...isTable(need) ? ["task"] : []).map(fullName)
      ),
      script: isForOtherSystem2(task) ? [] : commands.flatMap(shellText2),
      directory: joinPath(inclusion.directory, hasPlaceholder(folder) ? "." : folder),
      env: literalVariables(
        env.map(([key, value]) => [key, render(textAt(value) ?? placeholder(), variables)])
      ),
      opaque: hasPlaceholder(folder)
    };
    const aliases = textsAt(task, "aliases");
    return [
      main,
      ...aliases.map((alias) => ({ ...main, name: fullName(alias), needs: [main.name], script: [] }))
    ];
  });
  const included = Object.entries(tableAt(data, "includes")).flatMap(([namespace, include]) => {
    const written = render(textAt(include) ?? textAt(include, "taskfile") ?? "", globals);
    const path = joinPath(directoryOf(file), written);
    const found = source.tree.has(path) ? path : firstFile(source, path, FILE_NAMES);
    if (!found && !valueAt(include, "optional"))
      source.warn(`${file} includes ${written}, which could not be read.`);
    if (!found) return [];
    return tasksOf2(source, found, {
      prefix: valueAt(include, "flatten") ? inclusion.prefix : `${inclusion.prefix}${namespace}:`,
      directory: joinPath(inclusion.directory, render(textAt(include, "dir") ?? ".", globals)),
      variables: withVariables(globals, valueAt(include, "vars")),
      includedBy: [...inclusion.includedBy, file]
    });
  });
  return [...own, ...included];
}
function taskfileTasks(source, directory) {
  const file = firstFile(source, directory, FILE_NAMES);
  const variables = new Map(Object.entries(SPECIAL));
  return file ? tasksOf2(source, file, { prefix: "", directory, variables, includedBy: [] }) : [];
}

// src/system/manifest/ini.ts
var readIni = manifestReader((text) => {
  const sections = /* @__PURE__ */ new Map();
  const lines = /* @__PURE__ */ new Map();
  let section = { name: "", values: /* @__PURE__ */ new Map() };
  let open = null;
  for (const [index, raw] of text.split("\n").entries()) {
    const line = raw.trim();
    if (!line || /^[#;]/.test(line)) continue;
    const indent = raw.search(/\S/);
    const header = /^\[(.+)\]/.exec(line)?.[1];
    const [, key, value = ""] = /^([^=:]+?)\s*[=:]\s*(.*)$/.exec(line) ?? [];
    if (open && indent > open.indent) {
      section.values.set(open.key, `${section.values.get(open.key)}
${line}`.trimStart());
    } else if (header) {
      section = { name: header, values: sections.get(header) ?? /* @__PURE__ */ new Map() };
      sections.set(header, section.values);
      lines.set(header, index + 1);
      open = null;
    } else if (key) {
      section.values.set(key, value);
      lines.set(`${section.name}
${key}`, index + 1);
      open = { key, indent };
    }
  }
  return {
    data: Object.fromEntries([...sections].map(([name, values]) => [name, Object.fromEntries(values)])),
    lineOf: (keys) => lines.get(keys.join("\n")) ?? lines.get(String(keys[0])) ?? 1
  };
});

// src/scan/tasks/tox/factors.ts
var MAX_NAMES = 500;
function alternativesIn(group) {
  return group.split(",").flatMap((item) => {
    const [, from, to] = /^\s*(\d+)-(\d+)\s*$/.exec(item) ?? [];
    const length = Math.min(Number(to) - Number(from) + 1, MAX_NAMES);
    return length > 0 ? Array.from({ length }, (_, step) => String(Number(from) + step)) : item.trim();
  });
}
function expandBraces(pattern) {
  const [, before, group = "", after = ""] = /^([^{]*)\{([^}]*)\}(.*)$/s.exec(pattern) ?? [];
  if (before === void 0) return [pattern];
  const endings = expandBraces(after);
  return alternativesIn(group).flatMap((item) => endings.map((ending) => before + item + ending)).slice(0, MAX_NAMES);
}
function environmentNames(list) {
  const patterns = list.replace(/#.*/g, "").match(/(?:\{[^}]*\}|[^\s,{])+/g) ?? [];
  return patterns.flatMap(expandBraces);
}
function linesFor(environment, value) {
  const factors = environment.split("-");
  const holds2 = (condition) => condition.split("-").every((factor) => factors.includes(factor.replace("!", "")) !== factor.startsWith("!"));
  return value.replace(/\s*\\\n\s*/g, " ").split("\n").flatMap((line) => {
    const [, conditions, rest = ""] = /^((?:[\w.!{}-]|,\s*)+)\s*:(?:\s+(.*))?$/.exec(line) ?? [];
    return conditions === void 0 ? line : environmentNames(conditions).some(holds2) ? rest : "";
  }).map((line) => line.replace(/\s+#.*/, "")).filter(Boolean);
}

// src/scan/tasks/tox/substitute.ts
var KNOWN = /* @__PURE__ */ new Map([
  ["toxinidir", "."],
  ["toxroot", "."],
  ["envpython", "python"],
  ["basepython", "python"],
  ["toxworkdir", ".tox"],
  ["workdir", ".tox"],
  ["/", "/"],
  [":", ":"]
]);
var SUBSTITUTION = /(?<![$\\])\{((?:\$\{\w+\}|[^{}])*)\}/g;
function valueOf(inner, environment) {
  const [kind = "", ...rest] = inner.split(":");
  const key = kind.replaceAll("_", "");
  if (kind === "posargs") return rest.join(":").trim();
  if (kind === "env") return rest.length > 1 ? rest.slice(1).join(":") : placeholder(rest[0]);
  if (kind === "tty") return rest[1] ?? "";
  return key === "envname" ? environment : KNOWN.get(inner) ?? KNOWN.get(key) ?? placeholder(kind);
}
function substitute(text, environment) {
  const next = text.replace(/\{env_?bin_?dir\}(\/|\{\/\})/g, "").replace(SUBSTITUTION, (_, inner) => valueOf(inner, environment));
  return next === text ? text.replace(/\\([{}])/g, "$1").trim() : substitute(next, environment);
}

// src/scan/tasks/tox/config.ts
var MAX_REFERENCE_DEPTH = 5;
function eitherSpelling(table, key) {
  return valueAt(table, key) ?? valueAt(table, key.replaceAll("_", ""));
}
function iniConfig({ path, data, lineOf }) {
  const sections = /* @__PURE__ */ new Map();
  for (const section of Object.keys(data).filter((name) => name.startsWith("testenv:"))) {
    for (const name of environmentNames(section.slice("testenv:".length))) {
      sections.set(name, [...sections.get(name) ?? [], section]);
    }
  }
  const withReferences = (value, depth = 0) => value.replace(
    /\{\[([^\]]+)\]([\w-]+)\}/g,
    (_, section, key) => depth < MAX_REFERENCE_DEPTH ? withReferences(textAt(data, section, key) ?? "", depth + 1) : ""
  );
  const firstValue = (names, key) => withReferences(names.flatMap((name) => textsAt(eitherSpelling(data[name], key)))[0] ?? "");
  return {
    file: path,
    listed: environmentNames(firstValue(["tox", "tox:tox"], "env_list")),
    defined: [...sections.keys()],
    lineOf: (environment) => lineOf(sections.get(environment)?.[0] ?? "testenv"),
    setting: (environment, key) => linesFor(environment, firstValue([...sections.get(environment) ?? [], "testenv"], key)).map((line) => substitute(line.replace(/(?<=\s)\[\](?=\s|$)/, ""), environment)).filter(Boolean)
  };
}
function tomlConfig({ path, data, lineOf }, root) {
  const tox = tableAt(data, ...root);
  const settingOf = (environment, key) => eitherSpelling(valueAt(tox, "env", environment), key) ?? eitherSpelling(tox.env_run_base, key);
  const replacement = (item) => {
    if (item.replace !== "ref") return item.default;
    return item.of ? valueAt(data, ...textsAt(item.of)) : settingOf(textAt(item.env) ?? "", textAt(item.key) ?? "");
  };
  const itemsOf2 = (value, depth = 0) => listAt(value).flatMap((item) => {
    if (!isTable(item) || !item.replace) return [item];
    return depth < MAX_REFERENCE_DEPTH ? itemsOf2(replacement(item), depth + 1) : [];
  });
  return {
    file: path,
    listed: textsAt(eitherSpelling(tox, "env_list")),
    defined: Object.keys(tableAt(tox, "env")),
    lineOf: (name) => lineOf(...root, ...valueAt(tox, "env", name) ? ["env", name] : ["env_run_base"]),
    setting(environment, key) {
      const filled = (value) => textsAt(itemsOf2(value)).map((text) => substitute(text, environment));
      return itemsOf2(settingOf(environment, key)).flatMap((item) => {
        if (Array.isArray(item)) return filled(item).filter(Boolean).map(shellWord).join(" ");
        if (!isTable(item)) return filled(item);
        return Object.entries(item).flatMap(
          ([name, value]) => filled(value).map((text) => `${name}=${text}`)
        );
      });
    }
  };
}

// src/scan/tasks/tox.ts
function findConfig(source, directory) {
  const ini = readIni(source.tree, joinPath(directory, "tox.ini"));
  if (ini && Object.keys(ini.data).some((section) => /^(tox$|testenv)/.test(section))) return iniConfig(ini);
  const setup = readIni(source.tree, joinPath(directory, "setup.cfg"));
  if (setup?.data["tox:tox"]) return iniConfig(setup);
  const pyproject = readable(source, readToml(source.tree, joinPath(directory, "pyproject.toml")));
  const keys = ["tool", "tox", "legacy_tox_ini"];
  const embedded = pyproject && readIni({ read: () => textAt(pyproject.data, ...keys) }, pyproject.path);
  if (embedded) return iniConfig({ ...embedded, lineOf: () => pyproject.lineOf(...keys) });
  if (pyproject && valueAt(pyproject.data, "tool", "tox")) return tomlConfig(pyproject, ["tool", "tox"]);
  const toml = readable(source, readToml(source.tree, joinPath(directory, "tox.toml")));
  return toml && tomlConfig(toml, []);
}
function taskOf2(name, config, directory) {
  const setting = (key) => config.setting(name, key);
  const names = (key) => setting(key).flatMap((line) => line.split(/[\s,]+/).filter(Boolean));
  const [folder = "."] = setting("change_dir");
  const extras = names("extras");
  const variables = setting("set_env").flatMap((line) => {
    const [, key, value = ""] = /^(\w+)\s*=\s*(.*)$/.exec(line) ?? [];
    return key ? [[key, value]] : [];
  });
  return {
    runner: "tox",
    name,
    file: config.file,
    line: config.lineOf(name),
    needs: [],
    script: ["commands_pre", "commands", "commands_post"].flatMap(setting).map((command) => command.startsWith("-") ? ignoringFailure(command.slice(1).trim()) : command),
    directory: joinPath(directory, hasPlaceholder(folder) ? "." : folder),
    env: literalVariables(variables),
    installs: [
      ...setting("deps").map((requirement) => requirement.replace(/^(-[rce])\s*/, "$1 ")),
      ...names("dependency_groups").map((group) => `--group ${group}`),
      ...extras.length > 0 ? [`.[${extras.join(",")}]`] : []
    ],
    opaque: false
  };
}
function toxTasks(source, directory) {
  const config = findConfig(source, directory);
  if (!config) return [];
  return [.../* @__PURE__ */ new Set(["py", ...config.listed, ...config.defined])].map((name) => taskOf2(name, config, directory)).filter(({ script }) => script.length > 0);
}

// src/scan/repo.ts
var TASK_READERS = [
  packageJsonTasks,
  composerTasks,
  denoTasks,
  makeTasks,
  justTasks,
  taskfileTasks,
  toxTasks,
  noxTasks,
  hatchTasks,
  pdmTasks,
  rakeTasks
];
var CI_READERS = [githubJobs, gitlabJobs, circleciJobs, travisJobs];
function repoOf(tree) {
  const warnings = /* @__PURE__ */ new Set();
  const tasks = /* @__PURE__ */ new Map();
  let jobs;
  const repo = {
    get files() {
      return tree.files;
    },
    has: (path) => tree.has(path),
    read: (path) => tree.read(path),
    tasksIn(directory) {
      const found = tasks.get(directory) ?? TASK_READERS.flatMap((read) => read(source, directory));
      tasks.set(directory, found);
      return found;
    },
    ciJobs: () => jobs ??= CI_READERS.flatMap((read) => read(source)),
    warnings: () => [...warnings]
  };
  const source = { tree: repo, warn: (sentence) => warnings.add(sentence) };
  return repo;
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
    (0, import_yaml7.stringify)(document, { aliasDuplicateObjects: false, lineWidth: 0 })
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
  localMachine,
  NOTHING_DETECTED,
  detectIn,
  writeHarnessFile,
  planCheckout
};
/*! Bundled license information:

smol-toml/dist/error.js:
smol-toml/dist/primitive.js:
smol-toml/dist/date.js:
smol-toml/dist/extract.js:
smol-toml/dist/util.js:
smol-toml/dist/struct.js:
smol-toml/dist/parse.js:
smol-toml/dist/stringify.js:
smol-toml/dist/index.js:
  (*!
   * Copyright (c) Squirrel Chat et al., All rights reserved.
   * SPDX-License-Identifier: BSD-3-Clause
   *
   * Redistribution and use in source and binary forms, with or without
   * modification, are permitted provided that the following conditions are met:
   *
   * 1. Redistributions of source code must retain the above copyright notice, this
   *    list of conditions and the following disclaimer.
   * 2. Redistributions in binary form must reproduce the above copyright notice,
   *    this list of conditions and the following disclaimer in the
   *    documentation and/or other materials provided with the distribution.
   * 3. Neither the name of the copyright holder nor the names of its contributors
   *    may be used to endorse or promote products derived from this software without
   *    specific prior written permission.
   *
   * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
   * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
   * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
   * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
   * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
   * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
   * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
   * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
   * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
   * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
   *)
*/
