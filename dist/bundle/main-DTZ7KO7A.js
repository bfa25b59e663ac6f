import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  terminalProgress,
  wantsColour,
  write
} from "./chunk-FDKTTU7E.js";
import {
  REPORT_FILE,
  VERSION,
  blockerOf,
  execute
} from "./chunk-5EBPBBFM.js";
import {
  renderTerminal
} from "./chunk-7RTUMUYR.js";
import "./chunk-BBEBDVEA.js";
import "./chunk-TPL2NKHW.js";
import "./chunk-WJYO6WMY.js";
import "./chunk-LWPMATRW.js";
import {
  INPUT_NAMES,
  MODES
} from "./chunk-27JIAYMG.js";
import "./chunk-VQEEXSJT.js";
import "./chunk-63HPGF4Y.js";
import "./chunk-O5MLJHUB.js";
import {
  nearestName
} from "./chunk-46ZAOL7Z.js";
import "./chunk-WNPIH7H4.js";
import "./chunk-T3PGVIDV.js";
import "./chunk-ITJZSOCV.js";
import "./chunk-4S5QCSRX.js";
import "./chunk-MNVEII3L.js";
import {
  readTextChunks
} from "./chunk-CVW7XOEA.js";
import "./chunk-3MCHBEG7.js";
import "./chunk-TLIWDB3F.js";
import "./chunk-CLFCMXFP.js";
import "./chunk-YJJXV74R.js";
import "./chunk-OFDJI62T.js";
import "./chunk-KZDQGFJB.js";
import "./chunk-IOZ3C4DM.js";
import "./chunk-MSPLEYIW.js";
import "./chunk-RKJNNV37.js";
import {
  UsageProblem
} from "./chunk-DYBNH22Y.js";
import "./chunk-OBL6MVIO.js";

// src/cli/main.ts
import { basename, join, resolve } from "node:path";

// src/cli/arguments.ts
import { parseArgs } from "node:util";
var COMMANDS = [...MODES, "detect", "init"];
var SWITCHES = ["json", "help", "version", "pin", "install"];
var VALUE_FLAGS = INPUT_NAMES.filter((name) => name !== "install");
var LIST_FLAGS = ["tiers", "skip", "projects", "reports"];
function tokensOf(args) {
  const joined = args.join("\0").replace(/(^|\0)--install\0(true|false)(?=\0|$)/i, "$1--install=$2");
  return parseArgs({
    args: args.length > 0 ? joined.split("\0") : [],
    strict: false,
    tokens: true,
    options: {
      ...Object.fromEntries(VALUE_FLAGS.map((name) => [name, { type: "string" }])),
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" }
    }
  }).tokens;
}
function isOneOf(name, names) {
  return names.includes(name);
}
function parseArguments(args) {
  const inputs = {};
  const switches = /* @__PURE__ */ new Set();
  const words = [];
  const problems = [];
  for (const token of tokensOf(args)) {
    if (token.kind === "positional") words.push(token.value);
    if (token.kind !== "option") continue;
    const { name, rawName, value } = token;
    if (name === "install") inputs.install = value ?? "true";
    else if (isOneOf(name, SWITCHES)) switches.add(name);
    else if (!isOneOf(name, VALUE_FLAGS)) {
      const known = [...VALUE_FLAGS, ...SWITCHES].map((flag) => `--${flag}`);
      problems.push(new UsageProblem(`${rawName} is not a known flag.`, nearestName(rawName, known)));
    } else if (value === void 0 || !token.inlineValue && value.startsWith("--")) {
      if (value === "--json") switches.add("json");
      problems.push(new UsageProblem(`${rawName} needs a value.`, "See tiergate --help."));
    } else inputs[name] = LIST_FLAGS.includes(name) ? `${String(inputs[name] ?? "")}
${value}` : value;
  }
  const [word = "run", ...files] = words;
  const command = COMMANDS.find((name) => name === word.toLowerCase());
  if (!command) problems.push(new UsageProblem(`"${word}" is not a command.`, nearestName(word, COMMANDS)));
  if (words.length > 0 && isOneOf(command ?? "", MODES)) inputs.mode = command;
  if (files.length > 0 && (command === "report" || command === "merge")) {
    inputs.reports = [...files, ...String(inputs.reports ?? "").split("\n")];
  } else if (files.length > 0) {
    const remedy = 'Name a folder with --working-directory, and quote a command: --command "npm test".';
    problems.push(new UsageProblem(`${word} takes no argument such as "${files[0]}".`, remedy));
  }
  return { command: command ?? "run", inputs, switches, problem: problems[0] };
}

// src/cli/help.ts
var HELP = `Tiergate detects how a repository is tested, runs every configured tier and gives one verdict.

Usage
  tiergate [run]            run the tiers: typecheck, unit, integration, e2e, coverage, lint, mutation
  tiergate detect           show what would run, and why; runs nothing
  tiergate report FILE\u2026     judge existing test, coverage, lint and mutation reports
  tiergate plan             split the run into the legs of a matrix
  tiergate merge FILE\u2026      join the results.json of each leg into one verdict
  tiergate audit            ask whether the tests would fail if the code were wrong
  tiergate init [--pin]     write a workflow, and with --pin a tiergate.yml that fixes the plan

Flags
  --working-directory DIR   the root to test (default: .)
  --config FILE             default: tiergate.yml, .github/tiergate.yml or skills.config.json
  --command COMMAND         replaces the unit tier's steps
  --tiers LIST              run exactly these tiers; each must exist
  --skip LIST               leave these tiers out
  --projects LIST           run only these project directories
  --leg LEG                 run one leg of the plan
  --install                 install the project's dependencies first
  --timeout TIME            for each step: 90s, 20m, 1h
  --coverage-target PERCENT 0 sets no target
  --reports GLOBS           the files that --command writes
  --base REF                guard against a weaker gate than REF has, and measure changed lines
  --baseline FILE           an earlier results.json to compare with
  --name NAME               names the record
  --output-directory DIR    default: a new folder under the temporary directory
  --json                    print the record alone on stdout
  -h, --help   -v, --version

Exit codes: 0 green, 1 red, 2 wrong usage or config. NO_COLOR turns colour off.
`;

// src/cli/main.ts
var { stdout, stderr, env } = process;
function hostOf(invocation, listeners, journals) {
  const cancellation = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => cancellation.abort());
  const live = invocation.switches.has("json") ? stderr : stdout;
  return {
    directory: process.cwd(),
    env,
    listeners,
    progress: terminalProgress(live, wantsColour(live, env)),
    cancel: cancellation.signal,
    defaultName: basename(process.cwd()),
    secrets: [],
    job: null,
    change: null,
    commit: null,
    rememberTeardowns: (journal) => void journals.push(journal)
  };
}
async function detect({ inputs, switches, problem }, host) {
  const { performDetect } = await import("./detect-F5SSAD5I.js");
  const { explainDetection } = await import("./detection-GVCCPNIT.js");
  const { detection, document, exitCode } = await performDetect(inputs, host, problem);
  const explained = () => explainDetection(detection, { colour: wantsColour(stdout, env) }).trimEnd();
  await write(stdout, `${switches.has("json") ? JSON.stringify(document, null, 2) : explained()}
`);
  return exitCode;
}
async function init({ inputs, switches, problem }, host) {
  if (problem) throw problem;
  const { runInit } = await import("./init-3QL6OR35.js");
  const directory = resolve(host.directory, String(inputs["working-directory"] ?? "."));
  return runInit({ directory, pin: switches.has("pin") });
}
async function judge({ inputs, switches, problem }, host) {
  const { record, outputDirectory, resultsFile, exitCode } = await execute(inputs, host, problem);
  const json = switches.has("json");
  const stream = json || exitCode === 2 ? stderr : stdout;
  if (json) for await (const chunk of readTextChunks(resultsFile)) await write(stdout, chunk);
  const text = renderTerminal(record, { colour: wantsColour(stream, env) }).trimEnd();
  await write(stream, `${text}

Full report: ${join(outputDirectory, REPORT_FILE)}
`);
  return exitCode;
}
async function finishTeardowns(journals, { progress }) {
  if (journals.length === 0) return;
  const journal = await import("./teardown-journal-6NOO6HJJ.js");
  for (const file of journals) {
    const failures = await journal.finishTeardowns(file, { env, output: (text) => progress.output(text) });
    for (const failure of failures) await write(stderr, `${failure}
`);
  }
}
async function runCli(args, listeners) {
  for (const stream of [stdout, stderr]) stream.on("error", () => void 0);
  const invocation = parseArguments(args);
  if (invocation.switches.has("help") || invocation.switches.has("version")) {
    await write(stdout, invocation.switches.has("help") ? HELP : `${VERSION}
`);
    return 0;
  }
  const journals = [];
  const host = hostOf(invocation, listeners, journals);
  try {
    if (invocation.command === "detect") return await detect(invocation, host);
    return await (invocation.command === "init" ? init : judge)(invocation, host);
  } catch (error) {
    const { cause, remedy, category } = blockerOf(error);
    await write(stderr, `${cause} ${remedy}
`);
    return category === "VALIDATION_ERROR" ? 2 : 1;
  } finally {
    await finishTeardowns(journals, host);
  }
}
export {
  runCli
};
