import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  write
} from "./chunk-FDKTTU7E.js";
import {
  MissingDirectory,
  loadSettings
} from "./chunk-TPL2NKHW.js";
import "./chunk-WJYO6WMY.js";
import "./chunk-LWPMATRW.js";
import "./chunk-27JIAYMG.js";
import "./chunk-63HPGF4Y.js";
import {
  EQUIPPED_MACHINE,
  createContext,
  createDetector,
  groupBy,
  ignoreGlobs,
  repoOf,
  uniqueBy
} from "./chunk-4LIJP6FX.js";
import "./chunk-QUHOZLKU.js";
import {
  require_dist
} from "./chunk-VDHO5HOC.js";
import "./chunk-46ZAOL7Z.js";
import "./chunk-WNPIH7H4.js";
import "./chunk-EX2UFJKY.js";
import "./chunk-MNVEII3L.js";
import {
  joinPath,
  relativePath
} from "./chunk-CVW7XOEA.js";
import "./chunk-3MCHBEG7.js";
import "./chunk-TLIWDB3F.js";
import {
  TIERS
} from "./chunk-CLFCMXFP.js";
import "./chunk-YJJXV74R.js";
import {
  commandText
} from "./chunk-HWOE756H.js";
import "./chunk-MSPLEYIW.js";
import "./chunk-RKJNNV37.js";
import {
  Problem,
  messageOf
} from "./chunk-DYBNH22Y.js";
import "./chunk-WGYG45EJ.js";
import {
  __toESM
} from "./chunk-OBL6MVIO.js";

// src/cli/init.ts
import { statSync } from "node:fs";

// src/pipeline/init.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

// src/detect/setup-steps.ts
function setupStepsFor(harnesses, options) {
  const { sites, survey } = createContext(options);
  const steps = [...groupBy(harnesses, ({ directory }) => directory)].flatMap(
    ([directory, own]) => sites.at(directory).filter(({ project }) => own.some(({ packageManager }) => packageManager === project.packageManager)).flatMap(
      ({ ecosystem, project }) => ecosystem.setup(
        project,
        own.flatMap(({ tools }) => tools),
        survey
      )
    )
  );
  return uniqueBy(steps, ({ uses, run }) => uses ?? run);
}

// src/render/starter-files.ts
var import_yaml = __toESM(require_dist(), 1);
var ACTION = "OWNER/tiergate@v1";
function yamlOf(document) {
  return (0, import_yaml.stringify)(document, { lineWidth: 0, aliasDuplicateObjects: false, nullStr: "" });
}
function tiersOf(harnesses) {
  return TIERS.filter((tier) => harnesses.some((harness) => harness.tier === tier));
}
function waitingNotes({ waiting }) {
  return tiersOf(waiting).map((tier) => {
    const lacks = waiting.find((harness) => harness.tier === tier && harness.lacks)?.lacks?.replace(/\s+/g, " ");
    return `# ${tier} was found too. Add it to "tiers" ${lacks ? `once this job has ${lacks}` : "where it may take long"}.
`;
  }).join("");
}
function workflowText(starter, setup) {
  const { base, harnesses } = starter;
  const hasNoTarget = harnesses.some(
    ({ tier, coverageThreshold }) => tier === "coverage" && coverageThreshold === null
  );
  const inputs = {
    ...base === "." ? {} : { "working-directory": base },
    install: true,
    tiers: tiersOf(harnesses).join(", "),
    ...hasNoTarget ? { "coverage-target": 0 } : {}
  };
  const steps = [{ uses: "actions/checkout@v5" }, ...setup, { uses: ACTION, with: inputs }];
  const workflow = {
    name: "Tiergate",
    on: { push: { branches: ["main", "master"] }, pull_request: null, merge_group: null },
    permissions: { contents: "read", checks: "write" },
    jobs: { test: { "runs-on": "ubuntu-latest", steps } }
  };
  return waitingNotes(starter) + yamlOf(workflow);
}
function pinnedTier(harnesses) {
  const parts = harnesses.flatMap(({ prerequisites, command, directory }) => [
    ...prerequisites.map(
      (first) => first.directory === directory ? commandText(first.command) : `(cd ${commandText([relativePath(directory, first.directory)])} && ${commandText(first.command)})`
    ),
    commandText(command).startsWith("cd ") ? `(${commandText(command)})` : commandText(command)
  ]);
  const run = [...new Set(parts)].join(" && ");
  const env = Object.fromEntries(harnesses.flatMap((harness) => Object.entries(harness.env)));
  return Object.keys(env).length > 0 ? { run, env } : run;
}
function pinnedConfigText({ base, harnesses, waiting }) {
  const tiersIn = (directory) => {
    const own = harnesses.filter((harness) => harness.directory === directory);
    return Object.fromEntries(
      tiersOf(own).map((tier) => [tier, pinnedTier(own.filter((harness) => harness.tier === tier))])
    );
  };
  const directories = new Set(harnesses.map(({ directory }) => directory));
  const projects = [...directories].filter((directory) => directory !== base).map((directory) => [relativePath(base, directory), { tiers: tiersIn(directory) }]);
  const notes = waiting.map(
    ({ tier, directory, command }) => `# Not pinned: ${tier} in ${directory}, ${JSON.stringify(commandText(command))}
`
  );
  const config = {
    version: 1,
    detect: false,
    ...directories.has(base) ? { tiers: tiersIn(base) } : {},
    ...projects.length > 0 ? { projects: Object.fromEntries(projects) } : {}
  };
  return notes.join("") + yamlOf(config);
}

// src/pipeline/init.ts
var WORKFLOW = ".github/workflows/tiergate.yml";
var FUTURE_JOB = { ...EQUIPPED_MACHINE, variable: () => void 0 };
function writeUnlessThere(root, path, text) {
  try {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { flag: "wx" });
    return { path, written: true };
  } catch (error) {
    const { code, syscall } = error;
    if (code === "EEXIST" && syscall === "open") return { path, written: false };
    throw new Problem({
      cause: `${path} could not be written: ${messageOf(error)}.`,
      remedy: "Make its folder writable.",
      category: "RUNTIME_ERROR"
    });
  }
}
function withOwnVariables(harness, inspect) {
  const given = inspect(harness.command, harness.directory, harness.tier).env;
  return {
    ...harness,
    env: Object.fromEntries(Object.entries(harness.env).filter(([name]) => !(name in given)))
  };
}
async function performInit(host, pin) {
  const { settings, tree } = await loadSettings({}, host);
  const { root, base } = settings.workspace;
  const options = { repo: repoOf(tree), machine: FUTURE_JOB, base, ignore: ignoreGlobs(settings) };
  const { detect, inspect } = createDetector(options);
  const { harnesses: found, failure } = detect();
  if (failure) {
    const remedy = failure.whatFailed === "parse_error" ? "Correct the file." : "Add a test script, then try again.";
    throw new Problem({ cause: failure.detail, remedy, category: "BLOCKED" });
  }
  const waits = ({ tier, lacks }) => tier === "mutation" || tier !== "unit" && lacks !== null || settings.config.tiers[tier]?.enabled === false;
  const waitingTiers = new Set(found.filter(waits).map(({ tier }) => tier));
  const harnesses = found.filter(({ tier }) => !waitingTiers.has(tier)).map((harness) => withOwnVariables(harness, inspect));
  const starter = { base, harnesses, waiting: found.filter(({ tier }) => waitingTiers.has(tier)) };
  const workflow = writeUnlessThere(root, WORKFLOW, workflowText(starter, setupStepsFor(harnesses, options)));
  if (!pin) return [workflow];
  const { file } = settings.config;
  return [
    workflow,
    file ? { path: file, written: false } : writeUnlessThere(root, joinPath(base, "tiergate.yml"), pinnedConfigText(starter))
  ];
}

// src/cli/init.ts
async function runInit({ directory, pin }) {
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) throw new MissingDirectory(directory);
  const files = await performInit({ directory }, pin);
  const lines = files.map(
    ({ path, written }) => written ? `Wrote ${path}.` : `Left ${path} as it is: it is already there.`
  );
  await write(process.stdout, `${lines.join("\n")}
`);
  return 0;
}
export {
  runInit
};
