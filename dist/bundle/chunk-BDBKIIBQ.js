import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  DURATION_HINT,
  PERCENT_HINT,
  parseDuration,
  parsePercent
} from "./chunk-WJYO6WMY.js";
import {
  require_range
} from "./chunk-FT4FDLNJ.js";
import {
  external_exports
} from "./chunk-DZUJO5NK.js";
import {
  EXPORT_FORMATS
} from "./chunk-27JIAYMG.js";
import {
  require_dist
} from "./chunk-VDHO5HOC.js";
import {
  nearestName
} from "./chunk-46ZAOL7Z.js";
import {
  DEFAULT_CONFIG,
  DEFAULT_STEP_OPTIONS
} from "./chunk-3MCHBEG7.js";
import {
  TIERS
} from "./chunk-CLFCMXFP.js";
import {
  firstLine
} from "./chunk-MSPLEYIW.js";
import {
  UsageProblem,
  messageOf
} from "./chunk-DYBNH22Y.js";
import {
  __commonJS,
  __toESM
} from "./chunk-OBL6MVIO.js";

// ../../../work/main/node_modules/semver/ranges/valid.js
var require_valid = __commonJS({
  "../../../work/main/node_modules/semver/ranges/valid.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var validRange2 = (range, options) => {
      try {
        return new Range(range, options).range || "*";
      } catch (er) {
        return null;
      }
    };
    module.exports = validRange2;
  }
});

// src/config/document.ts
var import_yaml = __toESM(require_dist(), 1);
function keepWordsAsTyped(document) {
  (0, import_yaml.visit)(document, {
    Scalar(position, node, ancestors) {
      const owner = ancestors.at(-3);
      const isWord = (0, import_yaml.isSeq)(ancestors.at(-1)) || (0, import_yaml.isPair)(owner) && /^(env|tools)$/.test(String(owner.key));
      if (isWord && position !== "key" && typeof node.value !== "string" && node.source)
        node.value = node.source;
    }
  });
}
function offsetOf(node, [key, ...rest]) {
  if (key === void 0) return void 0;
  if ((0, import_yaml.isSeq)(node)) {
    const item = node.items[Number(key)];
    return offsetOf(item, rest) ?? ((0, import_yaml.isScalar)(item) || (0, import_yaml.isMap)(item) ? item.range?.[0] : void 0);
  }
  const pair = (0, import_yaml.isMap)(node) ? node.items.find((item) => String(item.key) === String(key)) : void 0;
  return pair && (offsetOf(pair.value, rest) ?? ((0, import_yaml.isScalar)(pair.key) ? pair.key.range?.[0] : void 0));
}
function lineFinder(document, lines) {
  return (path) => {
    const offset = offsetOf(document.contents, path);
    return offset === void 0 ? null : lines.linePos(offset).line;
  };
}
function readYamlDocument(file, text2) {
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(text2, { lineCounter, merge: true, prettyErrors: false });
  const invalid = (why, line) => new UsageProblem(`${file}:${line}: this is not valid YAML: ${firstLine(why)}.`, "Correct that line.", {
    file,
    line
  });
  const [error] = document.errors;
  if (error) throw invalid(error.message, lineCounter.linePos(error.pos[0]).line);
  keepWordsAsTyped(document);
  try {
    return { file, value: document.toJS() ?? {}, lineOf: lineFinder(document, lineCounter) };
  } catch (aliasError) {
    const line = text2.split("\n").findIndex((source) => /[\s[,]\*/.test(source)) + 1;
    throw invalid(`${messageOf(aliasError)} (quote a value that begins with *)`, line || 1);
  }
}
function jsonDocument(file, text2, value) {
  const lineCounter = new import_yaml.LineCounter();
  return { file, value, lineOf: lineFinder((0, import_yaml.parseDocument)(text2, { lineCounter }), lineCounter) };
}
function mostPrecise(issue) {
  if (issue.code !== "invalid_union") return issue;
  const inner = issue.errors.map(([first]) => first).find((first) => first && (first.path.length > 0 || first.code !== "invalid_type"));
  return inner ? mostPrecise({ ...inner, path: [...issue.path, ...inner.path] }) : issue;
}
function valueAt(value, path) {
  return path.reduce((parent, key) => parent?.[key], value);
}
function validate({ file, value, lineOf }, schema) {
  const result = schema.safeParse(value);
  const [first] = result.error?.issues ?? [];
  if (!first) return result.data;
  const issue = mostPrecise(first);
  const isUnknownKey = issue.code === "unrecognized_keys";
  const path = [...issue.path, ...isUnknownKey ? issue.keys.slice(0, 1) : []];
  const line = lineOf(path) ?? 1;
  const field = path.join(".") || "the file";
  const given = JSON.stringify(valueAt(value, path) ?? null).slice(0, 60);
  const fault = isUnknownKey ? `${field} is not a known key` : `${field} cannot be ${given === "null" ? "empty" : given}`;
  throw new UsageProblem(`${file}:${line}: ${fault}.`, issue.message, { file, line });
}

// src/config/values.ts
var import_valid = __toESM(require_valid(), 1);
function section(shape) {
  const keys = Object.keys(shape);
  return external_exports.strictObject(shape, {
    error: (issue) => issue.code === "unrecognized_keys" ? nearestName(issue.keys[0] ?? "", keys) : `Give a mapping with any of these keys: ${keys.join(", ")}.`
  });
}
function choice(names) {
  return external_exports.enum(names, { error: (issue) => nearestName(String(issue.input), names) });
}
function wholeNumber(least, most) {
  const error = `Give a whole number from ${least} to ${most}.`;
  return external_exports.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}
var flag = external_exports.boolean({ error: "Give true or false." });
var text = external_exports.string({ error: "Give a text." }).regex(/\S/, { error: "Give a text that is not empty." });
var textList = external_exports.union([text, external_exports.array(text)], { error: "Give a text or a list of texts." }).transform((value) => [value].flat());
var ARGV_HINT = "Give a list of words that begins with a program, such as [npm, test].";
var argv = external_exports.array(external_exports.string({ error: 'Give a word; quote it if it holds ": " or brackets.' }), { error: ARGV_HINT }).refine((words) => Boolean(words[0]?.trim()), { error: ARGV_HINT });
var command = external_exports.union([text, argv], {
  error: 'Give a command: a text such as "npm test", or a list such as [npm, test].'
});
function quantity(parse, error) {
  return external_exports.union([external_exports.string(), external_exports.number()], { error }).transform((given, context) => {
    const parsed = parse(String(given));
    if (parsed === null) context.addIssue({ code: "custom", message: error });
    return parsed ?? external_exports.NEVER;
  });
}
var duration = quantity(parseDuration, DURATION_HINT);
var percent = quantity(parsePercent, PERCENT_HINT);
var variables = external_exports.record(
  external_exports.string(),
  external_exports.union([external_exports.string(), external_exports.number(), external_exports.boolean()], { error: 'Give a text; "" for an empty value.' }).transform(String),
  { error: "Give a mapping from names to values." }
);
var RANGE_HINT = 'Give a version range, such as ">=24", or "*" for any.';
var versionRange = external_exports.union([external_exports.string(), external_exports.number()], { error: RANGE_HINT }).transform((range) => String(range).replace(/^v?(\d+(\.\d+)*)$/, ">=$1")).refine((range) => (0, import_valid.default)(range) !== null, { error: RANGE_HINT });
var toolVersions = external_exports.union(
  [
    external_exports.record(external_exports.string(), versionRange),
    external_exports.array(text).transform((tools) => Object.fromEntries(tools.map((tool) => [tool, "*"])))
  ],
  { error: 'Give a mapping from tools to versions, such as { docker: ">=24" }.' }
);

// src/config/schema.ts
var tierOptions = section({
  run: command.describe("The command. Without it, the options apply to the detected one."),
  directory: text.describe("Where it runs, relative to its project."),
  timeout: duration.describe("Such as 90s, 20m or 1h."),
  env: variables.describe("Variables for all of its commands."),
  reports: textList.describe("Globs of the report files that it must write."),
  evidence: textList.describe("Globs of files to keep in the run's folder."),
  requires: section({ tools: toolVersions, env: textList }).partial().describe("Checked before anything runs."),
  setup: command.describe("Runs first."),
  "on-failure": command.describe("Diagnostics after a failure, before the teardown."),
  teardown: command.describe("Always runs once the step has begun."),
  "verify-teardown": command.describe("Fails if anything is left."),
  shards: wholeNumber(1, 256).describe("How many legs `mode: plan` spreads it over."),
  "allow-empty": flag.describe("Excuses it from having tests."),
  listen: flag.describe("false: no listener is loaded into the runner.")
}).partial();
var tier = external_exports.union([external_exports.boolean(), text, argv, tierOptions], {
  error: "Give a command, a mapping with run, true for the detected command, or false to leave the tier out."
});
var tiers = section(
  Object.fromEntries(TIERS.map((name) => [name, tier]))
).partial();
var project = section({ tiers: tiers.nullable(), build: command }).partial();
var configSchema = section({
  $schema: external_exports.string(),
  version: external_exports.literal([1, "1"], {
    error: 'This release reads version 1. Write "version: 1", or update Tiergate.'
  }),
  detect: flag.describe("false: run only what is written here."),
  tiers: tiers.nullable(),
  projects: external_exports.record(external_exports.string(), project.nullable(), {
    error: "Give a mapping from directories or globs to their tiers."
  }).nullable().describe("Each directory, or each match of a glob, is a project with these tiers."),
  build: command.describe("Runs before the tiers."),
  ignore: textList.nullable().describe("Globs that detection leaves alone."),
  coverage: section({ target: percent, "changed-lines": percent }).partial().nullable(),
  concurrency: wholeNumber(1, 64).describe("How many steps run at once."),
  retries: wholeNumber(0, 10).describe("How often failed tests are run again."),
  "fail-on-flaky": flag,
  guard: choice(["fail", "warn", "off"]).describe("What a change that weakens the gate gets."),
  redact: textList.nullable().describe("More variable names whose values are secret."),
  export: external_exports.preprocess((value) => [value].flat(), external_exports.array(choice(EXPORT_FORMATS))).describe("Further formats to write the test results in.")
}).partial();
var skillsSchema = external_exports.object({
  configVersion: external_exports.literal(1, { error: "This release reads configVersion 1." }),
  commands: external_exports.object(
    {
      test: argv.nullish(),
      testUnit: argv.nullish(),
      testAll: argv.nullish(),
      lint: argv.nullish(),
      coverage: argv.nullish(),
      mutation: argv.nullish()
    },
    { error: "Give an object whose values are lists of words." }
  ).nullish(),
  coverage: external_exports.object({ target: percent.nullish() }, { error: "Give an object with a target." }).nullish()
});

// src/config/tiergate-file.ts
function sourceOf(document, path) {
  return { file: document.file, line: document.lineOf(path), what: `declared as ${path.join(".")}` };
}
function optionsOf(tier2) {
  if (typeof tier2 === "boolean") return {};
  return typeof tier2 === "string" || Array.isArray(tier2) ? { run: tier2 } : tier2;
}
function tierConfig(tier2, source) {
  const given = optionsOf(tier2);
  const defaults = DEFAULT_STEP_OPTIONS;
  return {
    enabled: tier2 !== false,
    run: given.run ?? null,
    directory: given.directory ?? null,
    timeoutMs: given.timeout ?? null,
    source,
    options: {
      env: given.env ?? defaults.env,
      reports: given.reports ?? defaults.reports,
      evidence: given.evidence ?? defaults.evidence,
      requires: { ...defaults.requires, ...given.requires },
      setup: given.setup ?? null,
      onFailure: given["on-failure"] ?? null,
      teardown: given.teardown ?? null,
      verifyTeardown: given["verify-teardown"] ?? null,
      shards: given.shards ?? defaults.shards,
      allowEmpty: given["allow-empty"] ?? defaults.allowEmpty,
      listen: given.listen ?? defaults.listen
    }
  };
}
function readTiergateFile(file, text2) {
  const document = readYamlDocument(file, text2);
  validate(document, configSchema.pick({ version: true }).loose());
  const given = validate(document, configSchema);
  const tiersAt = (path, tiers2) => Object.fromEntries(
    TIERS.flatMap((name) => {
      const tier2 = tiers2?.[name];
      return tier2 === void 0 ? [] : [[name, tierConfig(tier2, sourceOf(document, [...path, name]))]];
    })
  );
  return {
    file,
    detect: given.detect ?? DEFAULT_CONFIG.detect,
    tiers: tiersAt(["tiers"], given.tiers),
    projects: Object.entries(given.projects ?? {}).map(([pattern, project2]) => ({
      pattern,
      tiers: tiersAt(["projects", pattern, "tiers"], project2?.tiers),
      build: project2?.build ?? null,
      source: sourceOf(document, ["projects", pattern])
    })),
    build: given.build ?? null,
    ignore: given.ignore ?? [],
    coverage: {
      target: given.coverage?.target ?? null,
      changedLines: given.coverage?.["changed-lines"] ?? null
    },
    concurrency: given.concurrency ?? DEFAULT_CONFIG.concurrency,
    retries: given.retries ?? DEFAULT_CONFIG.retries,
    failOnFlaky: given["fail-on-flaky"] ?? DEFAULT_CONFIG.failOnFlaky,
    guard: given.guard ?? DEFAULT_CONFIG.guard,
    redact: given.redact ?? [],
    export: given.export ?? [],
    lineOf: document.lineOf
  };
}

export {
  jsonDocument,
  validate,
  skillsSchema,
  sourceOf,
  tierConfig,
  readTiergateFile
};
