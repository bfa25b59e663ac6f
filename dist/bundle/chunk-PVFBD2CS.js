import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  localMachine,
  toolById
} from "./chunk-4LIJP6FX.js";
import {
  temporaryFolder
} from "./chunk-O5MLJHUB.js";
import {
  failuresIn,
  findFiles,
  findFilesByGlob,
  judgeCleanExit,
  judgeFailures,
  judgeFlaky
} from "./chunk-JK4HSUAM.js";
import {
  judgeCoverage
} from "./chunk-PZQHQGAW.js";
import {
  tierResults
} from "./chunk-ITJZSOCV.js";
import {
  PASS,
  about,
  allOf,
  blocked,
  red,
  risk
} from "./chunk-4S5QCSRX.js";
import {
  Collector,
  Spool,
  byTask,
  comparisonIn,
  consoleReaders,
  consoleReaders2,
  errorOutsideTests,
  goJson,
  levelOf,
  neverFinished,
  readReportFile,
  secondsToMs,
  shownPath,
  splitLines,
  tap,
  tidying,
  unreadable
} from "./chunk-MNVEII3L.js";
import {
  isWithin,
  joinPath,
  readTextChunks,
  relativePath
} from "./chunk-CVW7XOEA.js";
import {
  isFailure
} from "./chunk-TLIWDB3F.js";
import {
  isTestTier
} from "./chunk-CLFCMXFP.js";
import {
  UnreadableReport,
  appended
} from "./chunk-YJJXV74R.js";
import {
  Worksite,
  additionsOf,
  childEnvironment,
  cleanUpTimeoutMs,
  fileNameFor,
  findProgram,
  runProcess,
  succeeded,
  variable,
  whyNotFound
} from "./chunk-KMKHLWXA.js";
import {
  commandText,
  quoteWord
} from "./chunk-HWOE756H.js";
import {
  counted,
  durationText,
  plainText
} from "./chunk-MSPLEYIW.js";
import {
  git
} from "./chunk-E2RXIV5V.js";
import {
  messageOf
} from "./chunk-DYBNH22Y.js";

// src/gate/process.ts
function judgeEnding(result, what, timeoutMs) {
  const broke = (cause, remedy) => blocked({ cause, remedy, category: "RUNTIME_ERROR" });
  if (result.startError !== null) {
    return blocked({
      cause: `${what} could not start. ${result.startError}`,
      remedy: "Install the program in an earlier step, or correct the command.",
      category: "DEPENDENCY_MISSING"
    });
  }
  if (result.cancelled) return broke(`${what} was cancelled before it finished.`, "Run it again.");
  if (result.timedOut) {
    return broke(
      `${what} timed out after ${durationText(timeoutMs)}.`,
      "Find what hangs in its log, or raise timeout."
    );
  }
  if (result.signal !== null) {
    const hint = result.signal === "SIGKILL" ? " That often means too little memory." : "";
    return broke(`${what} was ended by ${result.signal}.${hint}`, "See the end of its log.");
  }
  return PASS;
}
function judgeProcess(result, what, timeoutMs) {
  const ending = judgeEnding(result, what, timeoutMs);
  return ending !== PASS || result.exitCode === 0 ? ending : red(`${what} exited with code ${result.exitCode}.`);
}

// src/run/preparation.ts
import { resolve } from "node:path";
async function runPreparation({ id, preparation, timeoutMs, output }, session) {
  const directory = resolve(session.root, preparation.directory);
  const additions = { variables: preparation.env ?? {}, path: [] };
  const site = Worksite.open({ id, directory, additions, timeoutMs, owed: {} }, session, output);
  try {
    return await site.run("run", preparation.command, { cancel: session.cancel });
  } finally {
    await site.cleanUp(session.cancel);
  }
}

// src/pipeline/preparations.ts
var LEAST_TIMEOUT_MS = 30 * 6e4;
var Preparations = class {
  constructor(context, session, sections) {
    this.context = context;
    this.session = session;
    this.sections = sections;
  }
  context;
  session;
  sections;
  done = /* @__PURE__ */ new Map();
  /** Gives why the step cannot run, if its install failed. */
  install(step) {
    return this.runAll("install", this.context.settings.inputs.install ? step.profile.install : []);
  }
  /** A declared build takes the place of a detected one. */
  build({ build, profile }) {
    const detected = this.context.settings.inputs.install ? profile.build : [];
    return this.runAll("build", [...build.length > 0 ? build : detected, ...profile.prerequisites]);
  }
  async runAll(kind, preparations) {
    for (const preparation of preparations) {
      const key = `${preparation.directory}
${commandText(preparation.command)}`;
      if (!this.done.has(key) && !this.session.cancel.aborted)
        this.done.set(key, await this.run(kind, preparation));
      const blocker = this.done.get(key);
      if (blocker) return blocker;
    }
    return null;
  }
  async run(kind, preparation) {
    const { settings, results, outputDirectory, redactor } = this.context;
    const { directory } = preparation;
    const command = commandText(preparation.command);
    const id = `${kind}-${results.preparations.length + 1}`;
    const timeoutMs = Math.max(settings.inputs.timeoutMs ?? 0, LEAST_TIMEOUT_MS);
    const where = directory === "." ? "" : ` in ${directory}`;
    const process2 = await this.sections.show({
      title: redactor.text(`${kind}${where}: ${command}`),
      work: (output) => runPreparation({ id, preparation, timeoutMs, output }, this.session),
      outcome: (result) => ({
        line: `${kind}${where} ${succeeded(result) ? "passed" : "failed"} in ${durationText(result.durationMs)}`,
        passed: succeeded(result)
      })
    });
    await this.sections.finish();
    const passed = succeeded(process2);
    const log = shownPath(outputDirectory, process2.log);
    const timing = { exit_code: process2.exitCode, duration_ms: Math.round(process2.durationMs) };
    results.preparations.push({
      kind,
      directory,
      command,
      passed,
      ...timing,
      log,
      output_tail: passed ? null : process2.tail
    });
    if (passed) return null;
    const { reasons, blockers } = judgeProcess(process2, `The ${kind} \`${command}\`${where}`, timeoutMs);
    const category = kind === "install" ? "DEPENDENCY_MISSING" : "BUILD_FAILURE";
    return blockers[0] ?? { cause: reasons.join(" "), remedy: `Mend what ${log} shows.`, category };
  }
};

// src/pipeline/readiness.ts
import { statSync } from "node:fs";
import { resolve as resolve3 } from "node:path";

// src/run/preflight.ts
import { resolve as resolve2 } from "node:path";

// src/run/tool-version.ts
import { devNull } from "node:os";
var PROBE_TIMEOUT_MS = 3e4;
function versionIn(output) {
  const text = plainText(output).replace(/^(?:picked up |warn|note\b|npm warn).*$/gim, "");
  const found = /(?<![\d.])(\d{1,9})\.(\d{1,9})(?:\.(\d{1,9}))?/.exec(text) ?? /(?<![\w.])v?(\d{1,9})(?![\w.])/.exec(text);
  return found && [1, 2, 3].map((part) => Number(found[part] ?? 0)).join(".");
}
async function probeVersion(launch, { redactor, cancel }) {
  let printed = "";
  const finished = await runProcess({
    ...launch,
    log: devNull,
    redactor,
    mask: () => void 0,
    output: (text) => void (printed = (printed + text).slice(0, 4096)),
    cancel,
    timeoutMs: PROBE_TIMEOUT_MS,
    patienceOnCancelMs: 0
  });
  await finished.release("group");
  return succeeded(finished.result) ? versionIn(printed) : null;
}

// src/run/preflight.ts
var VERSION_ARGUMENTS = [["--version"], ["-version"], ["version", "--client"], ["version"]];
function createProbe(session, versions, keyOf) {
  const asked = /* @__PURE__ */ new Map();
  return async ([program = "", ...args], place) => {
    const file = findProgram(program, place);
    if (file === null) return null;
    const key = JSON.stringify([file, args, keyOf(place)]);
    const answer = asked.get(key) ?? probeVersion({ command: [file, ...args], ...place }, session);
    asked.set(key, answer);
    const version = await answer;
    if (version !== null) versions[program] ??= version;
    return version;
  };
}
async function toolBlocker([tool, range], place, probe) {
  const anyVersion = ["", "*"].includes(range.trim());
  const wanted = anyVersion ? tool : `${tool} ${range}`;
  const remedy = `Install ${wanted} before Tiergate runs, or change \`requires.tools\`.`;
  const blocked2 = (cause) => ({ cause, remedy, category: "DEPENDENCY_MISSING" });
  if (!findProgram(tool, place)) return blocked2(`The required tool ${whyNotFound(tool, place)}`);
  let version = null;
  for (const args of VERSION_ARGUMENTS.slice(0, anyVersion ? 1 : void 0)) {
    version ??= await probe([tool, ...args], place);
  }
  if (anyVersion) return null;
  if (version === null) {
    return {
      ...blocked2(`${wanted} is required, but \`${tool} --version\` fails or prints no version.`),
      remedy: 'Repair it, or accept any version with "*" under `requires.tools`.'
    };
  }
  const { default: satisfies } = await import("./satisfies-I7NLK5QG.js");
  return satisfies(version, range) ? null : blocked2(`${wanted} is required, but version ${version} is installed.`);
}
function variableBlockers(names, env) {
  return names.filter((name) => !variable(env, name)?.trim()).map((name) => ({
    cause: `The required variable ${name} is ${variable(env, name) === void 0 ? "not set" : "empty"}.`,
    remedy: `Set ${name} in the environment, in a workflow under \`env:\`.`,
    category: "BLOCKED"
  }));
}
async function preflight(steps, session) {
  const blockers = /* @__PURE__ */ new Map();
  const versions = {};
  const probeRequired = createProbe(session, versions, ({ directory }) => directory);
  const probeRuntime = createProbe(session, versions, () => "");
  for (const step of steps) {
    const { requires } = step.options;
    const env = childEnvironment(session.env, additionsOf(step, session.root));
    const place = { env, directory: resolve2(session.root, step.directory) };
    const runtimes = step.profile.tools.map((id) => toolById(id)?.runtimeVersion).filter((argv) => argv !== void 0);
    const [ofTools] = await Promise.all([
      Promise.all(
        Object.entries(requires.tools).map((requirement) => toolBlocker(requirement, place, probeRequired))
      ),
      Promise.all(runtimes.map((argv) => probeRuntime(argv, place)))
    ]);
    const found = [...ofTools.filter((blocker) => blocker !== null), ...variableBlockers(requires.env, env)];
    if (found.length > 0) blockers.set(step.id, found);
  }
  return { blockers, versions };
}

// src/pipeline/readiness.ts
function missingDirectory({ directory }, root) {
  if (statSync(resolve3(root, directory), { throwIfNoEntry: false })?.isDirectory()) return null;
  const remedy = "Correct directory in the config.";
  return { cause: `The directory ${directory} does not exist.`, remedy, category: "VALIDATION_ERROR" };
}
function holdBackSetups(steps, blockers) {
  const [culprit] = blockers.keys();
  if (culprit === void 0) return;
  const cause = `It has a setup, which does not start while ${culprit} is blocked.`;
  for (const step of steps.filter(({ id, options }) => options.setup && !blockers.has(id))) {
    blockers.set(step.id, [{ cause, remedy: `Unblock ${culprit}.`, category: "BLOCKED" }]);
  }
}
async function prepareSteps({ steps, session, preparations }, { results }) {
  const checked = await preflight(steps, session);
  Object.assign(results.versions, checked.versions);
  const blockers = /* @__PURE__ */ new Map();
  const own = steps.filter(({ servedBy }) => servedBy === null);
  for (const step of own) {
    const fundamental = missingDirectory(step, session.root) ?? await preparations.install(step);
    const lacking = [
      ...fundamental ? [fundamental] : step.profile.blockers,
      ...checked.blockers.get(step.id) ?? []
    ];
    if (lacking.length > 0) blockers.set(step.id, lacking);
  }
  for (const step of own.filter(({ id }) => !blockers.has(id))) {
    const failedBuild = await preparations.build(step);
    if (failedBuild) blockers.set(step.id, [failedBuild]);
  }
  holdBackSetups(own, blockers);
  return blockers;
}

// src/gate/lifecycle.ts
var QUOTED_LINES = 5;
function teardownStatus({ options }, { teardown, verifyTeardown }) {
  const expected = [
    ...options.teardown ? [teardown] : [],
    ...options.verifyTeardown ? [verifyTeardown] : []
  ];
  if (expected.length === 0) return "none";
  if (expected.some((result) => result && !result.cancelled && !succeeded(result))) return "failed";
  if (expected.some((result) => !result || result.cancelled)) return "unfinished";
  return options.verifyTeardown ? "verified" : "not-verified";
}
function judgeQuoting(result, what, timeoutMs) {
  if (!result || succeeded(result)) return PASS;
  const judgement = judgeProcess(result, what, timeoutMs);
  const said = result.tail.trim().split("\n").slice(-QUOTED_LINES).join("; ");
  return said ? { ...judgement, reasons: judgement.reasons.map((reason) => `${reason} It said: ${said}`) } : judgement;
}
function judgeLifecycle(step, lifecycle) {
  const teardown = teardownStatus(step, lifecycle);
  return allOf([
    judgeQuoting(lifecycle.setup, "The setup", step.timeoutMs),
    judgeQuoting(lifecycle.teardown, "The teardown", cleanUpTimeoutMs(step.timeoutMs)),
    judgeQuoting(lifecycle.verifyTeardown, "verify-teardown", cleanUpTimeoutMs(step.timeoutMs)),
    teardown === "unfinished" ? red("The teardown did not finish, so resources may remain.") : PASS,
    teardown === "not-verified" ? risk("The teardown ran, but is not verified: there is no verify-teardown.") : PASS,
    ...lifecycle.evidence.missing.map(risk)
  ]);
}

// src/gate/step.ts
var THRESHOLD_MISSED = "Coverage is under the project's own threshold.";
function withStatus(judgement, whenGreen = "passed") {
  return { ...judgement, status: judgement.reasons.length > 0 ? "failed" : whenGreen };
}
function blockedStep(blockers) {
  return { ...allOf(blockers.map(blocked)), status: "blocked" };
}
function judgeExit(command, { step, servesCoverage, audits }) {
  const { process: process2, tests, thresholdMissed } = command;
  const ending = judgeEnding(process2, "The command", step.timeoutMs);
  const failures = tests?.counts ? judgeFailures(tests.counts) : PASS;
  if (ending !== PASS) return allOf([ending, failures]);
  if (failures !== PASS) {
    const hidden = process2.exitCode === 0 ? " The command still exited with 0." : "";
    return red(`${failures.reasons.join(" ")}${hidden}`);
  }
  const excused = thresholdMissed && (servesCoverage || step.shard !== null) && Boolean(tests?.counts);
  const onlyFound = audits && (thresholdMissed || command.mutantsRead);
  if (process2.exitCode !== 0 && !excused && !onlyFound) {
    if (thresholdMissed) return red(THRESHOLD_MISSED);
    const after = tests?.counts?.passed ? "No test failed, but the command" : "The command";
    return judgeProcess(process2, after, step.timeoutMs);
  }
  if (!tests) return PASS;
  const judgement = judgeCleanExit(tests, {
    understood: step.profile.understood,
    mayBeEmpty: step.options.allowEmpty
  });
  return step.shard && tests.counts && tests.silentRunners.length === 0 ? PASS : judgement;
}
function judgeCommand(command, terms) {
  const { step } = terms;
  const counts = command.tests?.counts ?? null;
  const exit = judgeExit(command, terms);
  const ranWell = exit.reasons.length === 0;
  const changed = command.changedFiles.join(", ");
  return allOf([
    exit,
    // A run that broke explains its missing reports.
    ...exit.blockers.length > 0 || failuresIn(counts) > 0 ? [] : command.reportFaults.map(blocked),
    counts ? judgeFlaky(counts, terms.failOnFlaky) : PASS,
    step.tier === "coverage" && ranWell && !step.shard ? judgeCoverage(terms.coverage, terms.audits ? 0 : step.coverageTarget) : PASS,
    step.tier === "mutation" && ranWell && !command.mutantsRead ? risk("counts unmeasured: no mutants could be read.") : PASS,
    changed ? red(`It left tracked files changed: ${changed}. Restore them with git.`) : PASS
  ]);
}
function judgeStep({ step, command, lifecycle }) {
  const judgement = allOf([command ?? PASS, judgeLifecycle(step, lifecycle)]);
  if (!command) return withStatus(judgement.reasons.length > 0 ? judgement : red("The command did not run."));
  if (command.process.startError !== null) return { ...judgement, status: "blocked" };
  return withStatus(judgement, lifecycle.evidence.missing.length > 0 ? "partial" : "passed");
}
function judgeServedCoverage({
  step,
  server,
  thresholdMissed,
  coverage
}) {
  if (server.status === "blocked" || server.status === "failed") {
    return { ...red(`It shares the run of ${server.id}, which did not pass.`), status: server.status };
  }
  if (step.shard) return withStatus(PASS);
  const figure = judgeCoverage(coverage, step.coverageTarget);
  const figureExplainsIt = coverage !== null && figure.reasons.length > 0;
  return withStatus(thresholdMissed && !figureExplainsIt ? red(THRESHOLD_MISSED) : figure);
}

// src/run/step.ts
import { randomBytes } from "node:crypto";
import { resolve as resolve5 } from "node:path";

// src/run/evidence.ts
import { mkdirSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve as resolve4, sep } from "node:path";

// src/system/redacted-copy.ts
import { createReadStream, createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { StringDecoder } from "node:string_decoder";
var MOST_CONTROL_BYTES = 0.03;
var SAMPLE_BYTES = 8192;
var BYTEWISE = {
  decode: (bytes) => bytes.toString("latin1"),
  encode: (text) => Buffer.from(text, "latin1")
};
function utf16(bigEndian) {
  const decoder = new StringDecoder("utf16le");
  const ordered = (bytes) => bigEndian && bytes.length % 2 === 0 ? bytes.swap16() : bytes;
  return {
    decode: (bytes) => decoder.write(ordered(bytes)),
    encode: (text) => ordered(Buffer.from(text, "utf16le"))
  };
}
function codecFor(head) {
  if (head[0] === 255 && head[1] === 254) return utf16(false);
  if (head[0] === 254 && head[1] === 255) return utf16(true);
  const sample = head.subarray(0, SAMPLE_BYTES);
  const controls = sample.filter((byte) => byte < 7 || byte > 13 && byte < 32 && byte !== 27);
  return controls.length > Math.max(2, sample.length * MOST_CONTROL_BYTES) ? null : BYTEWISE;
}
async function* redactedBytes(chunks, redactor) {
  const redaction = redactor.stream();
  let codec;
  for await (const chunk of chunks) {
    if (codec === void 0) codec = codecFor(chunk);
    yield codec ? codec.encode(redaction.write(codec.decode(chunk))) : chunk;
  }
  if (codec) yield codec.encode(redaction.end());
}
async function copyRedacted(source, target, { redactor, cancel }) {
  cancel.throwIfAborted();
  try {
    await pipeline(redactedBytes(createReadStream(source), redactor), createWriteStream(target), {
      signal: cancel
    });
  } catch (error) {
    await rm(target, { force: true });
    throw error;
  }
}

// src/run/freshness.ts
import { statSync as statSync2 } from "node:fs";
function stampOf(file) {
  const stats = statSync2(file, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.mtimeNs} ${stats.size} ${stats.ino}` : null;
}
async function snapshot(globs, directory) {
  const files = await findFiles(globs, directory);
  return { globs, directory, stamps: new Map(files.map((file) => [file, stampOf(file)])) };
}
async function compare(before) {
  const byGlob = [...await findFilesByGlob(before.globs, before.directory)];
  const files = [...new Set(byGlob.flatMap(([, matches]) => matches))].sort();
  const fresh = new Set(files.filter((file) => before.stamps.get(file) !== stampOf(file)));
  return {
    fresh: [...fresh],
    stale: files.filter((file) => !fresh.has(file)),
    unmatched: byGlob.filter(([, matches]) => matches.length === 0).map(([glob]) => glob),
    outdated: byGlob.filter(([, matches]) => matches.length > 0 && !matches.some((file) => fresh.has(file))).map(([glob]) => glob)
  };
}

// src/run/evidence.ts
var SCRATCH_VARIABLE = /(?<=^!?)\$(?:TIERGATE_SCRATCH\b|\{TIERGATE_SCRATCH\})/;
function pathWithin(folder, file) {
  const path = relative(folder, file).replaceAll(sep, "/");
  return path === ".." || path.startsWith("../") || isAbsolute(path) ? null : path;
}
async function keep(file, { step, scratch }, session) {
  const real = realpathSync(file);
  const inScratch = pathWithin(scratch, real);
  const inCheckout = pathWithin(realpathSync(session.root), real);
  const name = inScratch === null ? inCheckout && (pathWithin(session.root, file) ?? inCheckout) : `scratch/${inScratch}`;
  if (name === null) throw new Error("it leads out of the checkout");
  const safeName = session.redactor.text(name).replace(/["*:<>?|\r\n]/g, "_");
  const kept = `evidence/${fileNameFor(step.id)}/${safeName}`;
  const copy = join(session.outputDirectory, kept);
  mkdirSync(dirname(copy), { recursive: true });
  await copyRedacted(real, copy, { redactor: session.redactor, cancel: session.deadline });
  return kept;
}
async function watchEvidence(watch, session) {
  const { step, toolGlobs, scratch } = watch;
  const directory = resolve4(session.root, step.directory);
  const asWritten = new Map(
    step.options.evidence.map((glob) => [glob.replace(SCRATCH_VARIABLE, () => scratch), glob])
  );
  const exclusions = [...asWritten.keys()].filter((glob) => glob.startsWith("!"));
  const ourFiles = ["evidence", "logs"].map((folder) => `!${join(session.outputDirectory, folder)}/**`);
  const watchOver = (globs) => snapshot(globs.length > 0 ? [...globs, ...exclusions, ...ourFiles] : [], directory);
  const before = await Promise.all([watchOver([...asWritten.keys()]), watchOver(toolGlobs)]);
  return async (deadline) => {
    const [declared, ofTools] = await Promise.all([compare(before[0]), compare(before[1])]);
    const kept = /* @__PURE__ */ new Set();
    const missing = [
      ...declared.unmatched.map((glob) => `No file matches the evidence \`${asWritten.get(glob)}\`.`),
      ...declared.outdated.map(
        (glob) => `The evidence \`${asWritten.get(glob)}\` matches only files from before the step.`
      )
    ];
    for (const file of /* @__PURE__ */ new Set([...declared.fresh, ...ofTools.fresh])) {
      try {
        kept.add(await keep(file, watch, { ...session, deadline }));
      } catch (error) {
        const reason = deadline.aborted ? "the run was cancelled" : messageOf(error);
        const name = pathWithin(session.root, file) ?? file;
        if (declared.fresh.includes(file)) missing.push(`The evidence \`${name}\` was not kept: ${reason}.`);
      }
    }
    return { kept: [...kept].sort(), missing };
  };
}

// src/run/step.ts
var EVIDENCE_DEADLINE_MS = 1800;
var TEARDOWN_DEADLINE_MS = 3500;
function newRunId() {
  return `tg${randomBytes(6).toString("hex")}`;
}
function delayed(cancel, delayMs) {
  const follower = new AbortController();
  const follow = () => void setTimeout(() => follower.abort(), delayMs).unref();
  cancel.addEventListener("abort", follow);
  return { signal: follower.signal, dispose: () => cancel.removeEventListener("abort", follow) };
}
function openWorksite({ step, output }, runId, session) {
  const { id, tier, timeoutMs, options } = step;
  const { variables, path } = additionsOf(step, session.root);
  const ours = {
    TIERGATE_RUN_ID: runId,
    TIERGATE_STEP: id,
    TIERGATE_TIER: tier,
    TIERGATE_PROJECT: step.project
  };
  const directory = resolve5(session.root, step.directory);
  const additions = { variables: { ...variables, ...ours }, path };
  const owed = session.cancel.aborted ? {} : { teardown: options.teardown, "verify-teardown": options.verifyTeardown };
  return Worksite.open({ id, directory, additions, timeoutMs, owed }, session, output);
}
async function setUpAndExercise({ step, exercise }, site, { root, cancel }) {
  const { options } = step;
  const launch = async (extraEnv) => {
    await site.release("run");
    return site.run("run", step.command, { cancel, extraEnv });
  };
  const setup = options.setup === null ? null : await site.run("setup", options.setup, { cancel });
  const stage = { env: site.env, directory: resolve5(root, step.directory), launch };
  const failed = setup !== null && !succeeded(setup) || (await exercise(stage)).failed;
  const diagnose = failed && !cancel.aborted ? options.onFailure : null;
  return { setup, onFailure: diagnose === null ? null : await site.run("on-failure", diagnose, { cancel }) };
}
async function runStep(request, session) {
  const runId = newRunId();
  const site = openWorksite(request, runId, session);
  const evidenceDeadline = delayed(session.cancel, EVIDENCE_DEADLINE_MS);
  const teardownDeadline = delayed(session.cancel, TEARDOWN_DEADLINE_MS);
  const work = async () => {
    const { step, evidenceGlobs: toolGlobs = [] } = request;
    const keepEvidence = await watchEvidence({ step, toolGlobs, scratch: site.scratch }, session);
    const results = await setUpAndExercise(request, site, session);
    return { ...results, evidence: await keepEvidence(evidenceDeadline.signal) };
  };
  const [worked] = await Promise.allSettled([work()]);
  const cleanUp = await site.cleanUp(teardownDeadline.signal);
  evidenceDeadline.dispose();
  teardownDeadline.dispose();
  if (worked.status === "rejected") throw worked.reason;
  return { runId, ...worked.value, ...cleanUp };
}

// src/pipeline/listening.ts
import { mkdirSync as mkdirSync3, readdirSync, rmSync, statSync as statSync3 } from "node:fs";
import { join as join9 } from "node:path";

// src/catalog/listener.ts
var INSIDE_RUNNER = "TIERGATE_INSIDE_RUNNER";
var SPARE_REPORT = ".spare.xml";

// src/catalog/javascript/listener-runtimes.ts
import { join as join4 } from "node:path";

// src/catalog/listener-shim.ts
import { existsSync, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join3 } from "node:path";

// src/catalog/listener-settings.ts
import { cpSync, mkdirSync as mkdirSync2, writeFileSync } from "node:fs";
import { basename, delimiter, join as join2 } from "node:path";
var RUNNERS_OWN_MARKERS = [
  "PYTEST_CURRENT_TEST",
  "JEST_WORKER_ID",
  "VITEST",
  "NODE_TEST_CONTEXT",
  "NEXTEST"
];
function nestingMarkers({ env }) {
  return [INSIDE_RUNNER, ...RUNNERS_OWN_MARKERS.filter((name) => !env[name])];
}
function listenerFolder(name, attachment) {
  const { scratch, results, shard, only } = attachment;
  const folder = join2(scratch, `tiergate-${name}`);
  mkdirSync2(folder, { recursive: true });
  const settings = { results, markers: nestingMarkers(attachment), shard, only };
  writeFileSync(join2(folder, "settings.json"), JSON.stringify(settings));
  return folder;
}
function installListeners(language, attachment) {
  const folder = listenerFolder(language, attachment);
  cpSync(join2(attachment.assets, language), folder, { recursive: true });
  return folder;
}
function firstInPath(variable2, folder, { env }) {
  const spelling = Object.keys(env).find(
    (key) => process.platform === "win32" && key.toUpperCase() === variable2
  );
  const name = spelling ?? variable2;
  const entries = env[name] ? env[name].split(delimiter) : [];
  return {
    [name]: [folder, ...entries.filter((entry) => basename(entry) !== basename(folder))].join(delimiter)
  };
}
function writePlainSettings(folder, attachment) {
  writeFileSync(join2(folder, "settings.txt"), [attachment.results, ...nestingMarkers(attachment)].join("\n"));
}

// src/catalog/listener-shim.ts
function shellScript(name, body2) {
  return `#!${existsSync("/bin/bash") ? "/bin/bash -p" : "/bin/sh"}
tiergate_unread=$PATH: tiergate_kept=
while [ -n "$tiergate_unread" ]; do
  tiergate_entry=\${tiergate_unread%%:*} tiergate_unread=\${tiergate_unread#*:}
  case $tiergate_entry in */tiergate-${name}) ;; *) tiergate_kept=$tiergate_kept:$tiergate_entry ;; esac
done
PATH=\${tiergate_kept#:}
${body2}
exec "\${0##*/}" "$@"
`;
}
function batchScript(folder, command) {
  const escape = (text) => text.replaceAll("%", "%%");
  const call = command.map((word) => `"${escape(word)}"`).join(" ");
  return ["@echo off", "setlocal", `set "PATH=%PATH:${folder};=%"`, `${call} %*`, ""].join("\r\n");
}
function locate(program, { directory, env }) {
  return localMachine(directory, env).which(program);
}
function shellShim({ name, programs, body: body2 }, attachment) {
  const installed = programs.filter((program) => locate(program, attachment));
  if (process.platform === "win32" || installed.length === 0) return {};
  const folder = listenerFolder(name, attachment);
  for (const program of installed) {
    writeFileSync2(join3(folder, program), shellScript(name, body2), { mode: 493 });
  }
  return firstInPath("PATH", folder, attachment);
}
function scriptShim({ program, script, word }, attachment) {
  const real = locate(program, attachment);
  const isWindows = process.platform === "win32";
  if (!real || isWindows && !/\.exe$/i.test(real)) return {};
  const name = `shim-${program}`;
  const folder = listenerFolder(name, attachment);
  const command = [process.execPath, join3(attachment.assets, script), join3(folder, "settings.json"), program];
  const pattern = word ? `*${quoteWord(word)}*` : "*";
  const body2 = `case $* in ${pattern}) exec ${commandText(command)} "$@" ;; esac`;
  writeFileSync2(join3(folder, program), shellScript(name, body2), { mode: 493 });
  if (isWindows) writeFileSync2(join3(folder, `${program}.cmd`), batchScript(folder, command));
  return firstInPath("PATH", folder, attachment);
}

// src/catalog/javascript/listener-runtimes.ts
function runtimeListener({ id, program, flags, ownFlag, ownSetting }) {
  return {
    hears: [id],
    narrows: [],
    attach(attachment) {
      const stem = `${quoteWord(join4(attachment.results, id))}.$$`;
      const body2 = `if [ "$1" = test ] && [ -z "$${INSIDE_RUNNER}" ]; then
  export ${INSIDE_RUNNER}=1
  : >${stem}.log
  tiergate_report=${stem}${SPARE_REPORT}
  case " $* " in ${ownFlag}) ;; *) ${ownSetting} || { shift; set -- test ${flags} "$@"; } ;; esac
fi`;
      return shellShim({ name: program, programs: [program], body: body2 }, attachment);
    }
  };
}
var runtimeListeners = [
  runtimeListener({
    id: "bun-test",
    program: "bun",
    flags: '--reporter=junit --reporter-outfile="$tiergate_report"',
    ownFlag: '*" --reporter"*',
    ownSetting: "grep -qs junit bunfig.toml"
  }),
  runtimeListener({
    id: "deno-test",
    program: "deno",
    flags: '--junit-path="$tiergate_report"',
    ownFlag: '*" --junit-path"*',
    ownSetting: "false"
  })
];

// src/catalog/javascript/listener.ts
import { writeFileSync as writeFileSync3 } from "node:fs";
import { join as join5 } from "node:path";
var NAME = "node";
var OUTER_PRELOAD = /--require "(?:[^"\\]|\\.)*tiergate-preload\.cjs"/g;
var WITHOUT_TASK_CACHES = { TURBO_CACHE: "local:,remote:", NX_SKIP_NX_CACHE: "true" };
function keepingPreload(option) {
  return `tiergate_option=${quoteWord(option)}
case $NODE_OPTIONS in
  *"$tiergate_option"*) ;;
  *) export NODE_OPTIONS="\${NODE_OPTIONS:+$NODE_OPTIONS }$tiergate_option" ;;
esac
case " $NODE_OPTIONS $* " in *" --permission "* | *" --experimental-permission "*)
  NODE_OPTIONS=\${NODE_OPTIONS%%"$tiergate_option"*}\${NODE_OPTIONS#*"$tiergate_option"} ;;
esac`;
}
var nodeListener = {
  hears: ["jest", "vitest", "mocha", "node-test", "ava", "playwright", "jasmine", "tape", "tap"],
  narrows: ["jest", "vitest", "playwright"],
  attach(attachment) {
    const { assets, results, shard, only, env } = attachment;
    const folder = listenerFolder(NAME, attachment);
    const preload = join5(folder, "tiergate-preload.cjs");
    const option = `--require "${preload.replace(/["\\]/g, "\\$&")}"`;
    const shim = shellShim({ name: NAME, programs: ["node"], body: keepingPreload(option) }, attachment);
    const settings = JSON.stringify({ results, folder, option, hasShim: "PATH" in shim });
    const listener = JSON.stringify(join5(assets, "node", "preload.cjs"));
    writeFileSync3(preload, `try {
  require(${listener}).listen(${settings});
} catch {}
`);
    const inherited = (env.NODE_OPTIONS ?? "").replace(OUTER_PRELOAD, "").trim();
    return {
      NODE_OPTIONS: `${inherited} ${option}`.trim(),
      // A daemon started now would outlive the preload, and no node that it starts later would run.
      NX_DAEMON: env.NX_DAEMON ?? "false",
      ...shim,
      ...(shard ?? only) && WITHOUT_TASK_CACHES
    };
  }
};

// src/catalog/cmake/listener.ts
var ctestListener = {
  hears: ["ctest"],
  narrows: [],
  attach: (attachment) => scriptShim({ program: "ctest", script: "shims/ctest.cjs" }, attachment)
};

// src/catalog/dart/listener.ts
var dartListeners = ["dart", "flutter"].map((program) => ({
  hears: ["dart-test"],
  narrows: [],
  // Tools look for the SDK beside the program on PATH.
  onlyWhenKnown: true,
  attach: (attachment) => scriptShim({ program, script: "shims/dart.cjs", word: "test" }, attachment)
}));

// src/catalog/dotnet/listener.ts
var dotnetListener = {
  hears: ["dotnet-test"],
  narrows: [],
  // Tools look for the SDK beside the `dotnet` on PATH.
  onlyWhenKnown: true,
  attach: (attachment) => scriptShim({ program: "dotnet", script: "shims/dotnet.cjs", word: "test" }, attachment)
};

// src/catalog/elixir/listener.ts
import { spawnSync } from "node:child_process";
import { join as join6 } from "node:path";
var COMPILE_TIMEOUT_MS = 6e4;
var OUTER_FLAGS = /-eval "catch\(begin .*?'Elixir\.TiergateListener':install\(\) end\)"/g;
function bootFlags(module) {
  const path = [...module].map((character) => character.codePointAt(0)).join(",");
  return `-eval "catch(begin code:load_abs([${path}]), 'Elixir.TiergateListener':install() end)"`;
}
var exunitListener = {
  hears: ["exunit"],
  narrows: [],
  onlyWhenKnown: true,
  attach(attachment) {
    const inherited = (attachment.env.ERL_AFLAGS ?? "").replace(OUTER_FLAGS, "").trim();
    const folder = installListeners("elixir", attachment);
    writePlainSettings(folder, attachment);
    const { status } = spawnSync("elixirc", ["-o", folder, join6(folder, "formatter.ex")], {
      cwd: attachment.directory,
      env: { ...attachment.env, ERL_AFLAGS: inherited },
      stdio: "ignore",
      timeout: COMPILE_TIMEOUT_MS
    });
    if (status !== 0) return {};
    return { ERL_AFLAGS: `${bootFlags(join6(folder, "Elixir.TiergateListener"))} ${inherited}`.trim() };
  }
};

// src/catalog/go/listener.ts
var goListener = {
  hears: ["go-test"],
  narrows: ["go-test"],
  attach: (attachment) => scriptShim({ program: "go", script: "go/shim.cjs", word: "test" }, attachment)
};

// src/catalog/php/listener.ts
import { writeFileSync as writeFileSync4 } from "node:fs";
import { basename as basename2, delimiter as delimiter2, join as join7 } from "node:path";
var phpListener = {
  hears: ["phpunit", "pest"],
  narrows: [],
  attach(attachment) {
    const folder = installListeners("php", attachment);
    const prepend = join7(folder, "prepend.php").replace(/[\\"$]/g, "\\$&");
    writeFileSync4(join7(folder, "tiergate.ini"), `auto_prepend_file="${prepend}"
`);
    const inherited = attachment.env.PHP_INI_SCAN_DIR;
    const folders = inherited === "" ? [] : (inherited ?? "").split(delimiter2);
    const others = folders.filter((other) => basename2(other) !== basename2(folder));
    return { PHP_INI_SCAN_DIR: [...others, folder].join(delimiter2) };
  }
};

// src/catalog/python/listener.ts
import { delimiter as delimiter3 } from "node:path";
var RUNNERS = ["pytest", "unittest", "django"];
var LAUNCHERS = "pytest py.test python python3 coverage django-admin uv poetry pdm pipenv hatch".split(" ");
var pythonListener = {
  hears: RUNNERS,
  narrows: ["pytest"],
  attach: (attachment) => firstInPath("PYTHONPATH", installListeners("python", attachment), attachment)
};
var pythonPathKeeper = {
  hears: RUNNERS,
  narrows: [],
  onlyWhenKnown: true,
  attach(attachment) {
    const folder = quoteWord(attachment.env.PYTHONPATH?.split(delimiter3)[0] ?? "");
    const body2 = `case :$PYTHONPATH: in *:${folder}:*) ;; *)
  [ -n "$TIERGATE_INSIDE_RUNNER" ] || export PYTHONPATH=${folder}\${PYTHONPATH:+:$PYTHONPATH} ;;
esac`;
    return shellShim({ name: "shim-python", programs: LAUNCHERS, body: body2 }, attachment);
  }
};

// src/catalog/ruby/listener.ts
import { join as join8 } from "node:path";
var OUTER_MINITEST = /-r\S*tiergate_minitest(?:\.rb)?/g;
var OUTER_RSPEC = /--require (?:'(?:[^']|'\\'')*tiergate_rspec\.rb'|\S*tiergate_rspec\.rb)/g;
function withOption(options, outer, option) {
  return `${(options ?? "").replace(outer, "").trim()} ${option}`.trim();
}
var rubyListener = {
  hears: ["rspec", "minitest"],
  narrows: [],
  attach(attachment) {
    const { RUBYOPT: rubyOptions, SPEC_OPTS: specOptions } = attachment.env;
    const folder = installListeners("ruby", attachment);
    writePlainSettings(folder, attachment);
    const hasSpace = /\s/.test(folder);
    const preload = hasSpace ? "tiergate_minitest" : join8(folder, "tiergate_minitest.rb");
    return {
      ...hasSpace && firstInPath("RUBYLIB", folder, attachment),
      RUBYOPT: withOption(rubyOptions, OUTER_MINITEST, `-r${preload}`),
      SPEC_OPTS: withOption(
        specOptions,
        OUTER_RSPEC,
        `--require ${quoteWord(join8(folder, "tiergate_rspec.rb"))}`
      )
    };
  }
};

// src/catalog/rust/listener.ts
var cargoListener = {
  hears: ["cargo-test", "nextest"],
  narrows: [],
  attach(attachment) {
    const body2 = `case $1 in +*) tiergate_call="$2 $3" ;; *) tiergate_call="$1 $2" ;; esac
case " $* " in *" --no-run "* | *" --list "* | *" --help "*) tiergate_call= ;; esac
case $tiergate_call in "test "* | "t "*) tiergate_runner=cargo-test ;; "nextest r"*) tiergate_runner=nextest ;; esac
if [ -n "$tiergate_runner" ] && [ -z "$${INSIDE_RUNNER}" ]; then
  export ${INSIDE_RUNNER}=$tiergate_runner
  touch ${quoteWord(attachment.results)}/"$tiergate_runner.$$.txt" 2>/dev/null
fi`;
    return shellShim({ name: "shim-cargo", programs: ["cargo"], body: body2 }, attachment);
  }
};

// src/catalog/other-listeners.ts
var otherListeners = [
  pythonListener,
  pythonPathKeeper,
  goListener,
  cargoListener,
  rubyListener,
  phpListener,
  ctestListener,
  exunitListener,
  dotnetListener,
  ...dartListeners
];

// src/catalog/listeners.ts
var LISTENERS = [nodeListener, ...runtimeListeners, ...otherListeners];

// src/pipeline/listening.ts
function runsTests({ tier }) {
  return isTestTier(tier) || tier === "coverage";
}
function listenersFor(step) {
  if (!runsTests(step) || !step.options.listen) return [];
  const { tools, understood } = step.profile;
  return LISTENERS.filter(
    (listener) => listener.hears.some((id) => tools.includes(id)) || !(understood || listener.onlyWhenKnown)
  );
}
function canNarrow(step, runner) {
  return listenersFor(step).some((listener) => listener.narrows.includes(runner));
}
function runnerProcesses({ files }) {
  return files.filter(({ runner }) => LISTENERS.some(({ hears }) => hears.includes(runner))).length;
}
function filesIn(folder) {
  mkdirSync3(folder, { recursive: true });
  const all = readdirSync(folder).map((name) => ({
    runner: name.split(".", 1)[0] ?? "",
    path: join9(folder, name),
    stat: statSync3(join9(folder, name))
  })).filter(({ stat }) => stat.isFile()).sort((a, b) => a.stat.mtimeMs - b.stat.mtimeMs);
  const silent = all.filter(({ stat }) => stat.size === 0).map(({ runner }) => runner);
  const written = all.filter(({ stat }) => stat.size > 0);
  const spares = written.filter(({ path }) => path.endsWith(SPARE_REPORT));
  return { files: written.filter((file) => !spares.includes(file)), silent, spares };
}
async function launchListening({ step, stage, host, only }, read) {
  const folder = temporaryFolder(host, "listeners");
  try {
    const results = join9(folder, "results");
    mkdirSync3(results);
    const env = { [INSIDE_RUNNER]: void 0 };
    for (const [index, listener] of listenersFor(step).entries()) {
      const scratch = join9(folder, String(index));
      mkdirSync3(scratch);
      const { directory } = stage;
      const attachment = {
        assets: host.listeners,
        scratch,
        results,
        directory,
        shard: step.shard,
        only: only ?? null
      };
      Object.assign(env, listener.attach({ ...attachment, env: { ...stage.env, ...env } }));
    }
    const process2 = await stage.launch(env);
    return await read({ process: process2, ...filesIn(results) });
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

// src/pipeline/log-reading.ts
async function readLog(log, handlers) {
  if (handlers.length === 0) return;
  const lines = splitLines({
    line: (text) => handlers.forEach((handler) => handler.line(text)),
    end: () => handlers.forEach((handler) => handler.end())
  });
  for await (const chunk of readTextChunks(log)) lines.write(chunk);
  lines.end();
}
var NOTEWORTHY = /Deprecat(?:ion|ed)Warning|\bis deprecated\b|EBADENGINE|[Vv]ersion mismatch|[Uu]nsupported engine|Cannot find (?:module|package) |No module named |cannot load such file/;
var MOST_NOTES = 3;
var LONGEST_NOTE = 240;
var LogSignals = class {
  cacheHit = false;
  thresholdMissed = false;
  /** Deprecations, version mismatches and missing modules. */
  notes = /* @__PURE__ */ new Set();
  cacheHits;
  thresholds;
  constructor(tools) {
    this.cacheHits = tools.flatMap((tool) => tool.cacheHit ?? []);
    this.thresholds = tools.flatMap((tool) => tool.thresholdMissed ?? []);
  }
  line(text) {
    this.cacheHit ||= this.cacheHits.some((pattern) => pattern.test(text));
    this.thresholdMissed ||= this.thresholds.some((pattern) => pattern.test(text));
    if (this.notes.size < MOST_NOTES && NOTEWORTHY.test(text)) {
      this.notes.add(
        text.trim().replace(/^\(node:\d+\) /, "").slice(0, LONGEST_NOTE)
      );
    }
  }
  end() {
  }
};

// src/parse/lint/console/dialect.ts
function groupsOf(pattern, line) {
  return pattern.exec(line)?.groups;
}
function placeOf({ file, line, column }) {
  return { file, line: Number(line) || void 0, column: Number(column) || void 0 };
}

// src/parse/lint/console/line-pattern.ts
function linePatterns(patterns2) {
  return (reading) => {
    const active = patterns2.filter(({ tools, onlyWhenKnown }) => !onlyWhenKnown || reading.ran(...tools));
    return (line) => active.some(({ pattern, tools, fixed: fixed2, continues }) => {
      const groups = groupsOf(pattern, line);
      if (!groups) return false;
      const draft = {
        tool: reading.ran(...tools) ?? (tools.length === 1 ? tools[0] : void 0),
        level: levelOf(groups.level ?? "error"),
        message: groups.message?.trim() ?? "",
        rule: groups.rule,
        ...placeOf(groups),
        ...fixed2
      };
      reading.report(draft, continues?.(draft));
      return true;
    });
  };
}

// src/parse/lint/console/formatters.ts
var UNFORMATTED = {
  category: "format",
  level: "error",
  message: "The file is not formatted."
};
var formatters = linePatterns([
  {
    tools: ["prettier"],
    pattern: /^\[error\] (?<file>[^>|]+?\.\w+): (?<message>.*) \((?<line>\d+):(?<column>\d+)\)$/,
    fixed: { category: "format" }
  },
  { tools: ["prettier"], pattern: /^\[warn\] (?!Code style|Ignored )(?<file>.*\.\w+)$/, fixed: UNFORMATTED },
  { tools: ["black"], pattern: /^would reformat (?<file>.+)/, fixed: UNFORMATTED },
  {
    tools: ["black"],
    pattern: /^error: cannot format (?<file>.+?): (?<message>Cannot parse.*?: (?<line>\d+):\d+.*)/,
    fixed: { category: "format" }
  },
  { tools: ["ruff"], pattern: /^Would reformat: (?<file>.+)/, fixed: UNFORMATTED },
  { tools: ["ruff"], pattern: /^(?<file>\S.*?):(?<line>\d+):\d+: unformatted: /, fixed: UNFORMATTED },
  {
    tools: ["isort"],
    pattern: /^ERROR: (?<file>.+?) (?<message>Imports are incorrectly sorted.*)/,
    fixed: { category: "format" }
  },
  {
    tools: ["rustfmt"],
    pattern: /^Diff in (?:\\\\\?\\)?(?<file>.+?)(?::| at line )(?<line>\d+):$/,
    fixed: UNFORMATTED,
    continues: toFirstChange
  }
]);
var fileLists = (reading) => {
  let listed;
  return (line) => {
    if (listed && !/^\s*\d+:\d+ /.test(line)) reading.report(listed);
    const tool = line.endsWith(".go") ? reading.ran("gofmt", "gofumpt", "goimports") : reading.ran("prettier");
    listed = tool && /^[\w.][^\s:]*\.[a-z]+$/.test(line) ? { ...UNFORMATTED, tool, file: line } : void 0;
    return false;
  };
};
var unifiedDiff = (reading) => {
  let file;
  return (text) => {
    const line = groupsOf(/^@@ -(?<line>\d+)/, text)?.line;
    if (file && line) {
      const tool = reading.ran("black", "gofmt", "gofumpt", "isort", "ruff");
      const draft = { ...UNFORMATTED, tool, file, line: Number(line) };
      reading.report(draft, toFirstChange(draft));
    }
    file = groupsOf(/^\+\+\+ (?<file>[^\t]+?)(?::after)?(?:\t|$)/, text)?.file;
    return false;
  };
};
function toFirstChange(draft) {
  let unchanged = 0;
  let found = false;
  return (line) => {
    if (!/^(?!--- )[ +-]/.test(line)) return false;
    if (line.startsWith(" ")) unchanged += 1;
    else if (!found) {
      found = true;
      draft.line = (draft.line ?? 1) + Math.max(0, line.startsWith("+") ? unchanged - 1 : unchanged);
    }
    return true;
  };
}

// src/parse/lint/console/arrow-frames.ts
var ARROW = /^\s*--> (?<file>.+?):(?:cell \d+:\d+:\d+|(?<line>\d+):(?<column>\d+))$/;
var LEVEL_FIRST = /^(?<level>error|warning)(?:\[(?<rule>[\w:/-]+)\])?(?:\[\*\])?: (?<message>.*)/;
var RULE_FIRST = /^(?!note:|help:|info:)(?<rule>[A-Z]+\d+|[a-z-]+(?=:)):? (?:\[\*\] )?(?<message>.*)/;
var arrowFrames = (reading) => {
  let heading;
  return (line) => {
    const place = heading && groupsOf(ARROW, line);
    if (!heading || !place) {
      if (!/^ {2,}[^\s|]/.test(line)) heading = groupsOf(LEVEL_FIRST, line) ?? groupsOf(RULE_FIRST, line);
      return false;
    }
    const draft = draftOf({ ...heading, ...place }, reading);
    reading.report(draft, restOfFrame(draft));
    heading = void 0;
    return true;
  };
};
function draftOf(groups, reading) {
  const { level, rule, message = "", file = "" } = groups;
  if (rule === "unformatted") return { ...placeOf(groups), ...UNFORMATTED, tool: "ruff" };
  const draft = { ...placeOf(groups), level: levelOf(level ?? "error"), message, rule };
  if (!file.endsWith(".rs")) return { ...draft, tool: level ? reading.ran("ty", "ruff", "deno") : "ruff" };
  return { ...draft, tool: "rustc", category: /^E\d{4}$/.test(rule ?? "") ? "type" : void 0 };
}
function restOfFrame(draft) {
  return (line) => {
    const ofClippy = /rust-clippy\/\S+#(\w+)/.exec(line)?.[1];
    const ofRustc = /= note: `(?:#\[(?:warn|deny|forbid)\(|-[DWF] )([\w:-]+)/.exec(line)?.[1];
    if (ofClippy) Object.assign(draft, { tool: "clippy", rule: `clippy::${ofClippy}` });
    else if (ofRustc) draft.rule ??= ofRustc.replaceAll("-", "_");
    return line !== "" && !LEVEL_FIRST.test(line);
  };
}

// src/parse/lint/console/biome.ts
var HEADING = /^(?<file>\S.*?\.\w+)(?::(?<line>\d+):(?<column>\d+))? (?<rule>[\w/]+) +(?:[A-Z]+ +)*━{3}/;
var MESSAGE = /^ {2}(?<sign>[×✖!⚠iℹ]) (?<message>.*)/;
var biome = (reading) => (line) => {
  const heading = groupsOf(HEADING, line);
  if (!heading) return false;
  const draft = {
    ...placeOf(heading),
    tool: "biome",
    level: "error",
    message: "",
    rule: heading.rule
  };
  if (heading.rule === "format") Object.assign(draft, UNFORMATTED, { rule: void 0 });
  reading.report(draft, body(draft));
  return true;
};
function body(draft) {
  return (line) => {
    const { sign, message } = groupsOf(MESSAGE, line) ?? {};
    if (sign && draft.message === "") Object.assign(draft, { level: levelOf(sign), message });
    return line === "" || line.startsWith("  ");
  };
}

// src/parse/lint/console/general.ts
var FILE = String.raw`(?<file>(?:[A-Za-z]:)?(?:[^\s:|"'(]*[/\\](?:[^:|"']*[^\s:|"'])|[^\s:|"'(]*\.[A-Za-z]\w*|Dockerfile))`;
var LEVEL = String.raw`(?:fatal )?(?<level>[Ee]rror|[Ww]arning|info|style)`;
var MESSAGE2 = String.raw`(?<message>\S.*?)(?: +\[(?<rule>[\w:./-]+)\])?$`;
var ASIDE = String.raw`(?!\s*(?:note|help|\w+Warning):)`;
var patterns = [
  // GNU: `file:line:column: level: message [rule]`, of which only the file, line and message are a must.
  String.raw`^${FILE}:(?<line>\d+)(?::(?<column>\d+))?(?::| -)? ${ASIDE}\s*(?:\[?${LEVEL}(?:\[\w+\])?[:\]] )?${MESSAGE2}`,
  // MSBuild.
  String.raw`^\s*${FILE}\((?<line>\d+),(?<column>\d+)\): ${LEVEL} (?<rule>\w+): (?<message>.*?)(?: \[[^\]]+proj[^\]]*\])?$`,
  // Maven and its plugins.
  String.raw`^\[(?<level>ERROR|WARN|WARNING)\] ${FILE}:\[?(?<line>\d+)(?:[:,](?<column>\d+))?[:\]] ${MESSAGE2}`
];
var general = linePatterns(
  patterns.map((source) => ({ tools: [], pattern: new RegExp(source) }))
);

// src/parse/lint/console/grouped.ts
var HEADING2 = /^(?<file>(?:(?!: )\S)(?:(?!: ).)*\.\w+):?$/;
var PLACE = String.raw`^\s*(?<line>\d+):(?<column>\d+) +`;
var ROWS = [
  {
    tools: ["eslint", "xo", "next"],
    pattern: new RegExp(`${PLACE}(?<level>[Ee]rror|[Ww]arning):? +(?<rest>.*)`)
  },
  { tools: ["stylelint"], pattern: new RegExp(`${PLACE}(?<level>[\u2716\xD7\u26A0\u203C]) +(?<rest>.*)`) },
  { tools: ["ruff"], pattern: new RegExp(String.raw`${PLACE}(?<rule>[A-Z]+\d+) (?:\[\*\] )?(?<rest>.*)`) }
];
var grouped = (reading) => {
  let file;
  let previous = "";
  return (line) => {
    const heading = previous;
    previous = line;
    for (const { tools, pattern } of ROWS) {
      const row = groupsOf(pattern, line);
      if (!row) continue;
      file = groupsOf(HEADING2, heading)?.file ?? file;
      const text = row.rest?.trimEnd() ?? "";
      const lastColumn = / {2}([\w@/-]+)$/.exec(text);
      const rule = row.rule ?? lastColumn?.[1];
      reading.report({
        ...placeOf({ ...row, file }),
        tool: reading.ran(...tools) ?? tools[0],
        level: levelOf(row.level ?? "error"),
        category: rule === "prettier/prettier" ? "format" : "lint",
        message: text.slice(0, lastColumn?.index).trimEnd(),
        rule
      });
      return true;
    }
    return false;
  };
};

// src/parse/lint/console/linters.ts
var PLACE2 = String.raw`(?<file>\S.*?):(?<line>\d+):(?<column>\d+)`;
function afterPlace(rest) {
  return new RegExp(`^${PLACE2}${rest.source}`);
}
var linters = linePatterns([
  {
    tools: ["eslint", "oxlint"],
    pattern: afterPlace(/: (?<message>.*) \[(?<level>Error|Warning)(?:\/(?<rule>\S+))?\]$/)
  },
  {
    tools: ["eslint"],
    pattern: /^(?<file>\S.*?): line (?<line>\d+), col (?<column>\d+), (?<level>Error|Warning) - (?<message>.*?)(?: \((?<rule>\S+)\))?$/
  },
  {
    tools: ["ruff", "flake8"],
    pattern: afterPlace(/: (?<rule>[A-Z]+\d+|invalid-syntax(?=:)):? (?:\[\*\] )?(?<message>.*)/)
  },
  {
    tools: ["rubocop", "standardrb"],
    pattern: afterPlace(/: [EF]: (?:\[Correct\w+\] )?(?:(?<rule>\w+(?:\/\w+)+): )?(?<message>.*)/)
  },
  {
    tools: ["rubocop", "standardrb"],
    pattern: afterPlace(/: [IRCW]: (?:\[Correct\w+\] )?(?:(?<rule>\w+(?:\/\w+)+): )?(?<message>.*)/),
    fixed: { level: "warning" }
  },
  {
    tools: ["standardrb"],
    pattern: /^ {2}(?<file>\S.*?):(?<line>\d+):(?<column>\d+): (?<rule>\w+\/\w+): (?<message>.*)/
  },
  {
    tools: ["golangci-lint", "staticcheck"],
    onlyWhenKnown: true,
    pattern: /^(?<file>\S.*?\.go):(?<line>\d+)(?::(?<column>\d+))?: (?<message>.*) \((?<rule>[\w-]+)\)$/
  },
  {
    tools: ["go-vet"],
    onlyWhenKnown: true,
    pattern: /^(?<file>\S.*?\.go):(?<line>\d+):(?<column>\d+): (?<message>.*)/
  },
  {
    tools: ["dart"],
    pattern: /^\s*(?<level>error|warning|info) - (?<file>.+?\.dart):(?<line>\d+):(?<column>\d+) - (?<message>.*) - (?<rule>\w+)$/
  },
  {
    tools: ["dart", "flutter"],
    pattern: /^\s*(?<level>error|warning|info) • (?<message>.*) • (?<file>.+?\.dart):(?<line>\d+):(?<column>\d+) • (?<rule>\w+)$/
  }
]);

// src/parse/lint/console/oxlint.ts
var HEADING3 = /^ {2}(?<sign>[x×!⚠>☞]) (?:(?<rule>[\w@/-]+\([\w/-]+\)): )?(?<message>.*)/;
var FRAME = /^ +(?:,-|╭─)\[(?<file>.+):(?<line>\d+):(?<column>\d+)\]$/;
var oxlint = (reading) => {
  let heading;
  return (line) => {
    heading = groupsOf(HEADING3, line) ?? (line === "" ? void 0 : heading);
    const place = heading && groupsOf(FRAME, line);
    if (!heading || !place) return false;
    const { sign = "", rule, message = "" } = heading;
    reading.report({ ...placeOf(place), tool: "oxlint", level: levelOf(sign), rule, message });
    heading = void 0;
    return true;
  };
};

// src/parse/lint/console/phpstan.ts
var HEADING4 = /^ {2}Line +(?<file>\S.*?\.\w+)(?: \(in context of .*)?\s*$/;
var ROW = /^ {2}:?(?<line>\d+) +(?<message>\S.*)/;
var phpstan = (reading) => {
  let file;
  return (text) => {
    file = groupsOf(HEADING4, text)?.file ?? (text.trim() === "" ? void 0 : file);
    const { line, message } = file && groupsOf(ROW, text) || {};
    if (!message) return false;
    const draft = {
      tool: "phpstan",
      category: "type",
      level: "error",
      message: message.trim(),
      file,
      line: Number(line)
    };
    reading.report(draft, restOfCell(draft));
    return true;
  };
};
function restOfCell(draft) {
  let inMessage = true;
  return (line) => {
    if (!/^ {5,}\S/.test(line)) return false;
    const text = line.trim();
    inMessage &&= !/^(🪪|💡|✏|at \S+:\d+$)/u.test(text);
    if (inMessage) draft.message += ` ${text}`;
    draft.rule ??= /^🪪\s+(\S+)/u.exec(text)?.[1];
    return true;
  };
}

// src/parse/lint/console/type-checkers.ts
var TYPESCRIPT = ["tsc", "vue-tsc", "tsgo"];
var fixed = { category: "type" };
var typeCheckers = linePatterns([
  {
    tools: TYPESCRIPT,
    pattern: /^(?<file>\S.*?)\((?<line>\d+),(?<column>\d+)\): (?<level>error|warning) (?<rule>TS\d+): (?<message>.*)/,
    fixed,
    continues: indentedDetail
  },
  {
    tools: TYPESCRIPT,
    pattern: /^(?:(?<file>\S.*?):(?<line>\d+):(?<column>\d+) - )?(?<level>error|warning) (?<rule>TS\d+): (?<message>.*)/,
    fixed,
    continues: indentedDetail
  },
  {
    tools: ["deno"],
    pattern: /^(?:error: )?(?<rule>TS\d+) \[(?<level>ERROR|WARN)\]: (?<message>.*)/,
    fixed,
    continues: placeBelow
  },
  {
    tools: ["pyright", "basedpyright"],
    pattern: /^ {2}(?<file>\S.*?\.pyi?):(?<line>\d+):(?<column>\d+) - (?<level>error|warning|information): (?<message>.*)/,
    fixed,
    continues: pyrightDetail
  },
  {
    tools: ["mypy"],
    pattern: /^(?<file>\S.*?\.pyi?)(?::(?<line>\d+))?(?::(?<column>\d+))?(?::\d+:\d+)?: (?<level>error|warning):(?<message>.*)/,
    fixed,
    continues: mypyDetail
  },
  {
    tools: ["go-vet"],
    pattern: /^vet(?:\.exe)?: (?<file>\S.*?\.go):(?<line>\d+):(?<column>\d+): (?<message>.*)/,
    fixed
  },
  {
    tools: ["phpstan"],
    onlyWhenKnown: true,
    pattern: /^(?<file>\S.*?\.php):(?<line>\d+):(?<message>\D.*?)(?: \[identifier[:=](?<rule>[\w.]+)\])?$/,
    fixed
  }
]);
function indentedDetail(draft) {
  return (line) => {
    if (!/^ {2,}\S/.test(line)) return false;
    draft.message += `
${line}`;
    return true;
  };
}
function placeBelow(draft) {
  return (text) => {
    const [, file, line, column] = /^\s+at (file:\/\/.+):(\d+):(\d+)$/.exec(text) ?? [];
    if (file && !draft.file) Object.assign(draft, { file, line: Number(line), column: Number(column) });
    return text !== "";
  };
}
function takeRuleFromEnd(draft, ending) {
  const match = ending.exec(draft.message);
  if (match) Object.assign(draft, { rule: match[1], message: draft.message.slice(0, match.index).trimEnd() });
}
function pyrightDetail(draft) {
  const rule = /\((report\w+)\)$/;
  takeRuleFromEnd(draft, rule);
  return (line) => {
    if (!/^\s{4}/.test(line)) return false;
    draft.message += `
${line.trim()}`;
    takeRuleFromEnd(draft, rule);
    return true;
  };
}
function mypyDetail(draft) {
  const code = /(?<=\s)\[([a-z][a-z-]+)\]$/;
  takeRuleFromEnd(draft, code);
  return (line) => {
    const note = line.startsWith(`${draft.file}:${draft.line}:`) ? /: note: (.*)/.exec(line)?.[1] : void 0;
    if (note !== void 0) draft.message += `
${note}`;
    else if (draft.rule || /^($|\s|Found \d)|\.pyi?[:\d]*: /.test(line)) return line.startsWith("    ");
    else {
      draft.message = `${draft.message} ${line}`.trim();
      takeRuleFromEnd(draft, code);
    }
    return true;
  };
}

// src/parse/lint/console/workflow-commands.ts
var COMMAND = /^::(?<level>error|warning|notice) (?<properties>.*?)::(?<message>.*)/;
function annotationIn(text) {
  const { level, properties, message = "" } = groupsOf(COMMAND, text) ?? {};
  if (!level || !properties) return null;
  const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)];
  const { file, line, col, title } = Object.fromEntries(
    pairs.map(([, name = "", value = ""]) => [name, unescaped(value)])
  );
  if (!file) return null;
  if (title === "format") return { ...UNFORMATTED, file };
  return {
    ...placeOf({ file, line, column: col }),
    level: levelOf(level),
    rule: title,
    message: unescaped(message).replace(/^\S+:\d+:\d+: /, "")
  };
}
function unescaped(text) {
  return text.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent);
}

// src/parse/lint/console/reader.ts
var DIALECTS = [
  fileLists,
  grouped,
  arrowFrames,
  oxlint,
  phpstan,
  unifiedDiff,
  biome,
  typeCheckers,
  formatters,
  linters,
  general
];
var MAX_LINE_LENGTH = 2e3;
function diagnosticReader(tools, emit, category = "lint") {
  return byTask(
    (directory) => readTask(tools, (draft) => {
      const file = directory && draft.file && isRelative(draft.file) ? joinPath(directory, draft.file) : draft.file;
      emit({ ...draft, kind: "diagnostic", category: draft.category ?? category, file });
    })
  );
}
function readTask(tools, finish) {
  const drafts = [];
  const annotations = [];
  let continuation;
  const reading = {
    ran: (...wanted) => wanted.find((tool) => tools.includes(tool)),
    report(draft, continues) {
      drafts.push(draft);
      continuation = continues;
    }
  };
  const claims = DIALECTS.map((dialect) => dialect(reading));
  function read(line) {
    if (continuation?.(line)) return;
    continuation = void 0;
    const annotation = annotationIn(line);
    if (annotation) annotations.push(annotation);
    else claims.some((claim) => claim(line));
  }
  return {
    line: (text) => read(text.slice(0, MAX_LINE_LENGTH)),
    end() {
      read("");
      const printed = new Set(drafts.map(roughPlace));
      distinct([...drafts, ...annotations.filter((draft) => !printed.has(roughPlace(draft)))]).forEach(
        finish
      );
    }
  };
}
function isRelative(path) {
  return !/^([/\\]|\w+:)/.test(path);
}
function roughPlace({ file = "", line = 1 }) {
  return `${file.split(/[/\\]/).at(-1)}:${line}`;
}
function distinct(drafts) {
  const seen = /* @__PURE__ */ new Set();
  return drafts.filter(({ file, line, column, message }) => {
    const key = JSON.stringify(message === UNFORMATTED.message ? [file] : [file, line, column, message]);
    return !seen.has(key) && seen.add(key);
  });
}

// src/pipeline/step-reports.ts
import { isAbsolute as isAbsolute2, join as join10 } from "node:path";

// src/pipeline/step-tools.ts
function toolsOf(step) {
  return step.profile.tools.flatMap((id) => toolById(id) ?? []);
}
function runnersOf(step) {
  return toolsOf(step).filter((tool) => tool.countsTests);
}
function startsChecker(step) {
  return toolsOf(step).some(({ tiers }) => tiers.includes("lint") || tiers.includes("typecheck"));
}
function reproduction(step, { test, testFile, runner }, redactor) {
  const tool = toolById(runner ?? step.profile.framework ?? "");
  const file = testFile && relativePath(step.directory, testFile);
  const name = [...test.suite, test.name, test.selector].join(" ");
  const narrow = test.outsideTest || redactor.text(name) !== name ? null : tool?.reproduce?.({ ...test, file }, step.profile.packageManager);
  const command = commandText(narrow ?? step.command);
  return step.directory === "." ? command : `cd ${quoteWord(step.directory)} && ${command}`;
}

// src/pipeline/step-reports.ts
var COVERAGE_NAMES = [
  "**/{lcov*.info,*.lcov,.resultset.json}",
  "**/*{overage,obertura,lover,acoco}*.{xml,json,info}",
  "**/{*cover*,cov,c,profile}.{out,txt,cov}",
  "**/*.{coverprofile,cov}"
];
var LINT_NAMES = [
  "{,*/}*.sarif",
  "{,*/}*{lint,checkstyle}*.{xml,json}",
  "build/reports/{checkstyle,detekt}/*.xml"
];
var MUTATION_NAMES = ["**/mutation*.{json,xml}", "**/mutants.out/outcomes.json"];
var NEARBY_XML = ["*.xml", "*/*.xml", "*/*/*.xml"];
var ANY_XML = ["**/*.{xml,trx}"];
async function preview(paths) {
  const reports = [];
  for (const path of paths) {
    const seen = { tests: 0, failures: 0 };
    const outcome = await readReportFile(path, (observation) => {
      if (observation.kind !== "test") return;
      seen.tests++;
      if (observation.status === "FAIL" || observation.status === "ERROR") seen.failures++;
    });
    reports.push({ ...outcome, ...seen, path });
  }
  return reports;
}
function ofKind(kind, reports) {
  return reports.filter((report) => report.kind === kind);
}
function namesToDiscover(step, measuresCoverage) {
  return [
    ...runsTests(step) ? step.profile.understood ? NEARBY_XML : ANY_XML : [],
    ...measuresCoverage ? COVERAGE_NAMES : [],
    ...step.tier === "lint" ? LINT_NAMES : [],
    ...step.tier === "mutation" ? MUTATION_NAMES : []
  ];
}
function notWritten(cause) {
  return { cause, remedy: "Have the command write it, or correct reports.", category: "VALIDATION_ERROR" };
}
function once(compute) {
  let value;
  return () => value ??= compute();
}
async function watchReports({ step, stage, coverage }, context) {
  const shown = (path) => shownPath(context.settings.workspace.root, path);
  const scratch = stage.env.TIERGATE_SCRATCH;
  const names = namesToDiscover(step, coverage !== void 0);
  const [declared, usual, discovered] = await Promise.all([
    snapshot([.../* @__PURE__ */ new Set([...step.options.reports, ...coverage?.options.reports ?? []])], stage.directory),
    snapshot(
      toolsOf(step).flatMap((tool) => tool.reports ?? []),
      stage.directory
    ),
    snapshot([...names, ...scratch && isAbsolute2(scratch) ? [join10(scratch, "**")] : []], stage.directory)
  ]);
  return async () => {
    const { fresh, stale, unmatched, outdated } = await compare(declared);
    if (stale.length > 0 && outdated.length === 0) {
      context.results.risks.push(
        `${step.id}: reports that this run did not write were not read: ${stale.map(shown).join(", ")}.`
      );
    }
    const reports = await preview(fresh);
    const others = async (before) => preview((await compare(before)).fresh.filter((path) => !fresh.includes(path)));
    return {
      declared: reports,
      usual: once(() => others(usual)),
      discovered: once(() => others(discovered)),
      faults: [
        ...unmatched.map((glob) => notWritten(`The declared report ${glob} is missing.`)),
        ...outdated.map(
          (glob) => notWritten(`The declared report ${glob} is stale: this run did not write it.`)
        ),
        ...reports.flatMap(({ path, error }) => error === void 0 ? [] : unreadable(shown(path), error))
      ]
    };
  };
}

// src/pipeline/measurements.ts
var COVERAGE = {
  kind: "coverage",
  observations: ["file-coverage", "coverage-total"],
  readers: consoleReaders
};
var MUTATION = { kind: "mutation", observations: ["mutant"], readers: consoleReaders2 };
async function readMeasurement(sources, { kind, observations, readers }) {
  const { reports, collector, log } = sources;
  const isRead = () => observations.some((observation) => collector.seen.has(observation));
  for (const files of [() => Promise.resolve(reports.declared), reports.usual, reports.discovered]) {
    if (isRead()) return true;
    for (const { path } of ofKind(kind, await files())) await collector.read(path);
  }
  if (!isRead())
    await readLog(
      log,
      readers.map((reader3) => reader3.start(collector.emitter()))
    );
  return isRead();
}
async function readDiagnostics({ step, log, reports, collector }, fromConsole) {
  const declared = ofKind("lint", reports.declared);
  for (const { path } of declared) await collector.read(path);
  if (declared.length > 0 || !fromConsole) return;
  const emit = collector.emitter();
  await readLog(log, [
    diagnosticReader(step.profile.tools, emit, step.tier === "typecheck" ? "type" : "lint")
  ]);
  if (collector.seen.has("diagnostic")) return;
  await readReportFile(log, (observation) => void (observation.kind === "diagnostic" && emit(observation)));
  if (collector.seen.has("diagnostic")) return;
  for (const { path } of ofKind("lint", [...await reports.usual(), ...await reports.discovered()])) {
    await collector.read(path);
  }
}

// src/pipeline/retries.ts
function endedByItself({ exitCode, timedOut, cancelled }) {
  return exitCode !== null && !timedOut && !cancelled;
}
function whyNotRetried({ step, collector, first }) {
  const { failures, counts } = collector.tests;
  const runners = runnersOf(step);
  if (!endedByItself(first.process)) return "it did not finish";
  if (failures.some(({ test }) => test.outsideTest)) return "an error occurred outside any test";
  if (first.process.exitCode === 0) return "its command hides the failure";
  if (first.thresholdMissed) return "it also missed its coverage threshold";
  const [runner] = runners;
  if (!step.profile.understood || runners.length > 1 || startsChecker(step))
    return "its command does more than run one test runner";
  if (!runner || !canNarrow(step, runner.id)) return "single tests of this runner cannot be run again";
  const allNamed = failures.length === (counts?.failed ?? 0) + (counts?.errors ?? 0);
  return allNamed && failures.every(({ test }) => test.selector) ? null : "its failed tests cannot be run again on their own";
}
async function readRerun(listened) {
  const tests = [];
  let readable = true;
  for (const { path } of listened.files) {
    const { error } = await readReportFile(path, (seen) => {
      if (seen.kind === "test") tests.push(seen);
    });
    readable &&= error === void 0;
  }
  return { process: listened.process, tests, processes: runnerProcesses(listened), readable };
}
function isTrustworthy(rerun, { first }, asked) {
  const failures = rerun.tests.filter(isFailure);
  const startedNoMore = rerun.processes <= first.runnerProcesses;
  const explainsExit = rerun.process.exitCode === 0 === (failures.length === 0);
  const onlyKnownFailures = failures.every((test) => !test.outsideTest && asked.has(test.selector));
  return endedByItself(rerun.process) && rerun.readable && startedNoMore && explainsExit && onlyKnownFailures;
}
async function retryFailures(retry, { settings, host, results }) {
  const { step, stage, collector } = retry;
  const sheet = collector.tests;
  if (settings.config.retries === 0 || sheet.failures.length === 0) return null;
  const obstacle = whyNotRetried(retry);
  if (obstacle) results.notes.push(`${step.id} was not retried: ${obstacle}.`);
  for (let left = obstacle ? 0 : settings.config.retries; left > 0; left--) {
    const only = [...new Set(sheet.failures.flatMap(({ test }) => test.selector ?? []))];
    const rerun = await launchListening({ step, stage, host, only }, readRerun);
    if (!isTrustworthy(rerun, retry, new Set(only))) {
      results.notes.push(
        `${step.id}: the retry ended in another way than the first run, so it does not count.`
      );
      return null;
    }
    const passed = new Set(
      rerun.tests.filter(({ status }) => status === "PASS").map(({ selector }) => selector)
    );
    rerun.tests.filter(isFailure).forEach(({ selector }) => passed.delete(selector));
    sheet.passedOnRetry(sheet.failures.filter(({ test }) => passed.has(test.selector)));
    if (sheet.failures.length === 0) return rerun.process;
  }
  return null;
}

// src/parse/console/transcript.ts
var MOST_LINES = 200;
var END_OF_MESSAGE = /\n\s*(?:at |❯ |>? *\d+ ?\|)/;
var TASK_PREFIX = /^(?:[\w@./-]+[: ](?:test|e2e|coverage)[\w:-]*:|\[[\w@./:-]+\]:?)(?: |$)/;
function countOf(word, summary) {
  return Number(new RegExp(`(\\d+) (?:${word})`).exec(summary)?.[1] ?? 0);
}
function titled(path) {
  return { name: path.at(-1) ?? "", suite: path.slice(0, -1) };
}
function unindented(lines) {
  const depth = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const shifted = lines.map((line) => line.slice(depth));
  return shifted.join("\n").trim();
}
var Transcript = class {
  constructor(dialect, emit) {
    this.dialect = dialect;
    this.emit = emit;
  }
  dialect;
  emit;
  entries = [];
  others = [];
  open = null;
  unfinished = false;
  conclusion = null;
  /** The errors outside tests so far, which some runners count among their failed tests. */
  get faultCount() {
    return this.entries.filter(({ heading }) => heading.outsideTest).length;
  }
  /** The runner is certainly at work, so a summary has to follow. */
  began() {
    this.unfinished = true;
  }
  /** The lines that follow are this failure's text. */
  failure(heading) {
    this.open = { heading, lines: [] };
    this.entries.push(this.open);
  }
  /** A test that passed or was skipped, for a runner that names them all. */
  result(test) {
    this.others.push({ kind: "test", ...test });
    this.open = null;
  }
  text(line) {
    if (this.open && this.open.lines.length < MOST_LINES) this.open.lines.push(line);
  }
  closeFailure() {
    this.open = null;
  }
  /** The runner is about to list its failures again. */
  forgetFailures() {
    this.entries = [];
    this.open = null;
  }
  /** For a summary that has no last line, or comes before the failures: it stands at the next one, or at the end. */
  provisionalSummary(counts) {
    this.conclude();
    this.conclusion = () => this.summary(counts());
  }
  conclude() {
    this.conclusion?.();
  }
  summary(counts) {
    this.conclusion = null;
    const faults = this.entries.filter(({ heading }) => heading.outsideTest);
    const failures = this.entries.filter(({ heading }) => !heading.outsideTest).slice(0, counts.failed);
    this.emit({ kind: "runner", id: this.dialect.id });
    for (const entry of [...faults, ...failures]) this.emit(this.observationOf(entry));
    const passes = this.others.filter(({ status }) => status === "PASS").slice(0, counts.passed);
    const skips = this.others.filter(({ status }) => status === "SKIP").slice(0, counts.skipped);
    for (const test of [...passes, ...skips]) this.emit(test);
    this.emit({
      kind: "unnamed-tests",
      passed: counts.passed - passes.length,
      failed: counts.failed - failures.length,
      skipped: counts.skipped - skips.length
    });
    this.others = [];
    this.forgetFailures();
    this.unfinished = false;
  }
  end() {
    this.conclude();
    if (!this.unfinished) return;
    const { id } = this.dialect;
    this.failure({ name: `${id} did not finish`, suite: [], outsideTest: true });
    this.text(`The output ends before ${id}'s summary.`);
    const failed = this.entries.filter(({ heading }) => !heading.outsideTest).length;
    const passed = this.others.filter(({ status }) => status === "PASS").length;
    this.summary({ passed, failed, skipped: this.others.length - passed });
  }
  observationOf({ heading, lines }) {
    const text = unindented(lines);
    return {
      kind: "test",
      ...heading,
      status: heading.status ?? (heading.outsideTest ? "ERROR" : "FAIL"),
      message: text.split(END_OF_MESSAGE, 1)[0]?.trim() || void 0,
      stack: text || void 0,
      ...this.dialect.detailsIn?.(text)
    };
  }
};
function perTask(start2) {
  const tasks = /* @__PURE__ */ new Map();
  return {
    line(text) {
      const prefix = TASK_PREFIX.exec(text)?.[0] ?? "";
      const task = tasks.get(prefix.trim()) ?? start2();
      tasks.set(prefix.trim(), task);
      task.line(text.slice(prefix.length));
    },
    end: () => tasks.forEach((task) => task.end())
  };
}
function readerOf(dialect) {
  return {
    tools: [dialect.id],
    start: (emit) => perTask(() => {
      const transcript = new Transcript(dialect, emit);
      const hear = dialect.start(transcript);
      return {
        line(text) {
          if (!hear(text)) transcript.text(text);
        },
        end: () => transcript.end()
      };
    })
  };
}

// src/parse/console/ava.ts
var FAILED = /^ {2}[✖✘] (?:\[fail\]: )?(.+)$/;
var FAULT = /^ {2}(?:(?:Uncaught exception|Unhandled rejection) in|[✖✘] Exiting due to process\.exit\(\) when running) (.+)$/;
var FIGURE = /^ {2}(\d+) (?:tests? (passed|failed|skipped|todo)|(known) failures?|uncaught exceptions?|unhandled rejections?|hooks? failed)$/;
var avaReader = readerOf({
  id: "ava",
  detailsIn(text) {
    const [place, file, line] = /^(\S+):(\d+)\n\n(?: *\d+:.*\n)+/m.exec(text) ?? [];
    const message = (place ? text.replace(place, "") : text).split(/\n\s*(?:›|at) /, 1)[0]?.trim();
    return { message, ...file && { file, failedLine: Number(line) } };
  },
  start(transcript) {
    let failed = [];
    let ticks = 0;
    let isAfterRule = false;
    let figures = null;
    function count(kind, value) {
      if (!figures) {
        const own = figures = /* @__PURE__ */ new Map();
        const sum = (...kinds) => kinds.reduce((total, name) => total + (own.get(name) ?? 0), 0);
        transcript.provisionalSummary(() => ({
          passed: (own.get("passed") ?? ticks) + sum("known"),
          failed: sum("failed"),
          skipped: sum("skipped", "todo")
        }));
      }
      figures.set(kind, value);
    }
    return (line) => {
      const [, value, kind, known] = (isAfterRule ? FIGURE.exec(line) : null) ?? [];
      const title = /^ {2}(\S.*)/.exec(line)?.[1];
      const file = FAULT.exec(line)?.[1];
      const failure2 = FAILED.exec(line)?.[1];
      if (figures && !value) {
        transcript.conclude();
        [figures, failed, ticks, isAfterRule] = [null, [], 0, false];
      }
      if (value) count(kind ?? known ?? "other", Number(value));
      else if (file) transcript.failure({ name: file, suite: [], file, outsideTest: true });
      else if (failure2 ?? /^ {2}(?:─$|✔ |- \[)/.test(line)) {
        if (failure2) failed.push(failure2);
        if (title?.startsWith("\u2714")) ticks += 1;
        isAfterRule ||= title === "\u2500";
        transcript.closeFailure();
      } else if (isAfterRule && title && failed.some((text) => `${text} `.startsWith(`${title} `))) {
        const outsideTest = /\b(?:before|after)(?:Each)?(?:\.always)? hook\b/.test(title);
        transcript.failure({ ...titled(title.split(" \u203A ")), outsideTest });
      } else return false;
      return true;
    };
  }
});

// src/parse/console/bun-test.ts
var BANNER = /^bun test v\d/;
var FILE2 = /^(?:::group::)?(\S.*\.[cm]?[jt]sx?):$/;
var RESULT = /^\((pass|fail|skip|todo)\) (.*?)( \(attempt \d+\))?(?: \[([\d.]+)ms\])?$/;
var FIGURE2 = /^ +(\d+) (pass|fail|skip|todo)$/;
var RULE = /^-{20,}$/;
var CODE_FRAME = /^ *\d+ \| |^ *\^$|^::error /;
var MOST_LINES2 = 200;
function errorIn(lines) {
  const start2 = lines.findLastIndex((line) => /^ *\^$/.test(line));
  const own = lines.slice(start2 + 1).filter((line) => !CODE_FRAME.test(line));
  return own.map((line) => line.replace(/^error: /, ""));
}
var bunTestReader = readerOf({
  id: "bun-test",
  start(transcript) {
    let phase = "idle";
    let file;
    let recent = [];
    let rules = 0;
    let failed = 0;
    const figures = /* @__PURE__ */ new Map();
    const figure = (name) => figures.get(name) ?? 0;
    function fail(heading) {
      transcript.failure(heading);
      for (const line of errorIn(recent)) transcript.text(line);
      if (!heading.outsideTest) failed += 1;
    }
    function readResult([, outcome, titles = "", attempt, duration]) {
      const test = { ...titled(titles.split(" > ")), file };
      const durationMs = duration ? Number(duration) : void 0;
      if (outcome === "fail") fail({ ...test, outsideTest: test.name === "(unnamed)" });
      else if (outcome === "pass")
        transcript.result({ ...test, status: "PASS", flaky: Boolean(attempt), durationMs });
      else transcript.result({ ...test, status: "SKIP", message: outcome === "todo" ? "todo" : void 0 });
      recent = [];
    }
    function readTesting(line) {
      const result = RESULT.exec(line);
      const nextFile = FILE2.exec(line)?.[1];
      if (result) readResult(result);
      else if (nextFile) [file, recent] = [nextFile, []];
      else if (/^\d+ tests? (?:failed|skipped|todo):$/.test(line)) phase = "recapping";
      else if (line === "# Unhandled error between tests") [rules, recent] = [2, []];
      else if (rules > 0 && RULE.test(line)) {
        rules -= 1;
        if (rules === 0) fail({ name: file ?? "Between tests", suite: [], file, outsideTest: true });
        recent = [];
      } else if (line.startsWith("  ^ ")) transcript.text(line.slice("  ^ ".length));
      else if (recent.push(line) > MOST_LINES2) recent.shift();
    }
    return (line) => {
      const [, value, name] = FIGURE2.exec(line) ?? [];
      if (BANNER.test(line)) {
        [phase, failed] = ["testing", 0];
        figures.clear();
        transcript.began();
      } else if (phase === "idle") return true;
      else if (name) figures.set(name, Number(value));
      else if (/^Ran \d+ tests? across \d+ files?|^No tests found|^error: 0 test files matching/.test(line)) {
        failed = Math.max(Math.min(failed, figure("fail")), figure("fail") - transcript.faultCount);
        transcript.summary({ passed: figure("pass"), failed, skipped: figure("skip") + figure("todo") });
        phase = "idle";
      } else if (phase === "testing") readTesting(line);
      return true;
    };
  }
});

// src/parse/console/mocha-epilogue.ts
var PASSING = /^ {2}(\d+) passing \(\d+\w+\)$/;
var COUNT = /^ {2}(\d+) (pending|failing)$/;
var FIRST_TITLE = /^ {2}(\d+)\) (.*)$/;
var HOOK = /^"(?:before|after) (?:all|each)" hook|^Uncaught error outside test suite/;
function mochaEpilogue(transcript, fileOf) {
  let counts = { passed: 0, failed: 0, skipped: 0 };
  let [listed, failing] = [0, 0];
  let titles = null;
  function readTitle(text, before) {
    titles = [...before, text.trim().replace(/:$/, "")];
    if (!text.endsWith(":")) return;
    const title = titled(titles);
    transcript.failure({ ...title, file: fileOf(), outsideTest: HOOK.test(title.name) });
    titles = null;
  }
  return (line) => {
    const passing = PASSING.exec(line)?.[1];
    const [, count, kind] = COUNT.exec(line) ?? [];
    const [, number, title = ""] = FIRST_TITLE.exec(line) ?? [];
    if (passing) {
      const own = { passed: Number(passing), failed: 0, skipped: 0 };
      transcript.provisionalSummary(() => ({
        ...own,
        failed: Math.max(own.failed - transcript.faultCount, 0)
      }));
      [counts, listed, failing, titles] = [own, 0, 0, null];
    } else if (kind === "pending") counts.skipped = Number(count);
    else if (kind === "failing") counts.failed = failing = Number(count);
    else if (titles) readTitle(line, titles);
    else if (listed < failing && Number(number) === listed + 1) {
      listed += 1;
      readTitle(title, []);
    } else if (/^(?:-+\|-+|={8,}|npm |> \S+@| {2}\(Results\))/.test(line)) transcript.closeFailure();
    else return false;
    return true;
  };
}

// src/parse/console/cypress.ts
var SPEC = /^ {2}Running: +(\S+)/;
var FIGURE3 = /^ {2}│ (Passing|Failing|Pending|Skipped): +(\d+) +│$/;
var cypressReader = readerOf({
  id: "cypress",
  start(transcript) {
    let spec;
    const figures = /* @__PURE__ */ new Map();
    const figure = (name) => figures.get(name) ?? 0;
    const epilogue = mochaEpilogue(transcript, () => spec);
    let isRunning = false;
    return (line) => {
      const [, name, count] = FIGURE3.exec(line) ?? [];
      const nextSpec = SPEC.exec(line)?.[1];
      isRunning ||= line.trim() === "(Run Starting)";
      if (isRunning && nextSpec) {
        spec = nextSpec;
        transcript.began();
      } else if (spec && name) figures.set(name, Number(count));
      else if (spec && line.startsWith("  \u2502 Spec Ran:")) {
        const skipped = figure("Pending") + figure("Skipped");
        const failed = Math.max(figure("Failing") - transcript.faultCount, 0);
        transcript.summary({ passed: figure("Passing"), failed, skipped });
        spec = void 0;
      } else return spec === void 0 || epilogue(line);
      return true;
    };
  }
});

// src/parse/console/deno-test.ts
var FILE3 = /^running \d+ tests? from (.+)$/;
var RESULT2 = /^(?:(\S+) => )?( *)(.+?) \.\.\. (ok|ignored)(?: \((\d+)(ms|s)\))?$/;
var FAILURE = /^(.+) => (\S+):(\d+):\d+$/;
var UNCAUGHT = /^(\S+) \(uncaught error\)$/;
var SUMMARY = /^(?:ok|FAILED) \| (\d+ passed.*)/;
var denoTestReader = readerOf({
  id: "deno-test",
  start(transcript) {
    let file;
    let section = "";
    let failed = 0;
    function readResult(line) {
      const [, ownFile = file, indent, name, outcome, time, unit] = RESULT2.exec(line) ?? [];
      if (!name || indent || name.includes(" ... ")) return;
      const test = {
        name,
        suite: [],
        file: ownFile,
        durationMs: time ? Number(time) * (unit === "s" ? 1e3 : 1) : void 0
      };
      transcript.result({ ...test, status: outcome === "ok" ? "PASS" : "SKIP" });
    }
    function readError(line) {
      const [, titles, own, declaredLine] = FAILURE.exec(line) ?? [];
      const broken = UNCAUGHT.exec(line)?.[1];
      if (titles) {
        failed += 1;
        transcript.failure({
          ...titled(titles.split(" ... ")),
          file: own,
          declaredLine: Number(declaredLine)
        });
      } else if (broken) transcript.failure({ name: broken, suite: [], file: broken, outsideTest: true });
      else transcript.text(line.replace(/^error: /, ""));
    }
    return (line) => {
      const nextFile = FILE3.exec(line)?.[1];
      const counts = SUMMARY.exec(line)?.[1];
      if (nextFile) {
        file = nextFile;
        transcript.began();
      } else if (counts) {
        const own = countOf("failed", counts) - transcript.faultCount;
        const skipped = countOf("ignored", counts);
        transcript.summary({
          passed: countOf("passed", counts),
          failed: own > 0 ? Math.max(own, failed) : 0,
          skipped
        });
        [section, failed] = ["", 0];
      } else if (/^ (?:ERRORS|FAILURES) ?$/.test(line)) section = line.trim();
      else if (section === "ERRORS") readError(line);
      else if (!section) readResult(line);
      return true;
    };
  }
});

// src/parse/console/jasmine.ts
var SUMMARY2 = /^(\d+) specs?, \d+ failures?(?:, \d+ pending specs?)?$/;
var jasmineReader = readerOf({
  id: "jasmine",
  detailsIn: (text) => ({ message: /Message:\n\s*([^]*?)\n\s*Stack:/.exec(text)?.[1] }),
  start(transcript) {
    let isListingFailures = false;
    let failed = 0;
    return (line) => {
      const name = isListingFailures ? /^\d+\) (.+)/.exec(line)?.[1] : void 0;
      const suite = /^Suite error: (.+)/.exec(line)?.[1];
      const specs = SUMMARY2.exec(line)?.[1];
      if (line === "Failures:" || line === "Pending:") {
        isListingFailures = line === "Failures:";
        transcript.closeFailure();
      } else if (name) {
        failed += 1;
        transcript.failure({ name, suite: [] });
      } else if (suite) transcript.failure({ name: suite, suite: [], outsideTest: true });
      else if (specs) {
        failed = Math.min(failed, countOf("failure", line));
        const skipped = countOf("pending", line);
        transcript.summary({ passed: Number(specs) - failed - skipped, failed, skipped });
        [isListingFailures, failed] = [false, 0];
      } else return false;
      return true;
    };
  }
});

// src/parse/console/jest.ts
var FILE4 = /^ ?(?:PASS|FAIL) +(?:.+ )??(\S+\.[cm]?[jt]sx?)(?: \(.*\))?$/;
var HEADING5 = /^ {2}● (.+)$/;
var SUMMARY3 = /^Tests: +((?:\d+ \w+, )*\d+ total)$/;
var jestReader = readerOf({
  id: "jest",
  start(transcript) {
    let file;
    return (line) => {
      const nextFile = FILE4.exec(line)?.[1];
      const title = HEADING5.exec(line)?.[1];
      const counts = SUMMARY3.exec(line)?.[1];
      if (nextFile ?? /^(Test Suites: |-+\|-+)/.test(line)) {
        file = nextFile;
        transcript.closeFailure();
      } else if (line === "Summary of all failing tests") transcript.forgetFailures();
      else if (title === "Console") transcript.closeFailure();
      else if (title === "Test suite failed to run") {
        transcript.failure({ name: file ?? title, suite: [], file, outsideTest: true });
      } else if (title?.trim().startsWith("process.exit called with")) transcript.began();
      else if (title) transcript.failure({ ...titled(title.split(" \u203A ")), file });
      else if (counts) {
        const skipped = countOf("skipped", counts) + countOf("todo", counts);
        transcript.summary({ passed: countOf("passed", counts), failed: countOf("failed", counts), skipped });
      } else return false;
      return true;
    };
  }
});

// src/parse/console/karma.ts
var BROWSER = String.raw`[A-Z][\w .]+ \([^()]+\)`;
var PROGRESS = new RegExp(String.raw`^(${BROWSER}): Executed (\d+) of (\d+)(.*)`);
var FAILURE2 = new RegExp(`^${BROWSER} (?:(.+) FAILED|ERROR)$`);
var STARTED = /\[karma(?:-server)?\]: Karma v[\d.]+ server started/;
var karmaReader = readerOf({
  id: "karma",
  start(transcript) {
    let browsers = null;
    const listed = /* @__PURE__ */ new Set();
    function note(browser, counts) {
      if (!browsers) {
        const own = browsers = /* @__PURE__ */ new Map();
        const sum = (kind) => [...own.values()].reduce((total, each) => total + each[kind], 0);
        transcript.provisionalSummary(() => ({
          passed: sum("passed"),
          failed: sum("failed"),
          skipped: sum("skipped")
        }));
      }
      browsers.set(browser, counts);
    }
    return (line) => {
      const [, browser, executed, total, rest = ""] = PROGRESS.exec(line) ?? [];
      const failure2 = FAILURE2.exec(line);
      if (STARTED.test(line)) {
        transcript.conclude();
        transcript.began();
        browsers = null;
        listed.clear();
      } else if (browser) {
        const failed = countOf("FAILED", rest);
        note(browser, {
          passed: Number(executed) - failed,
          failed,
          skipped: Number(total) - Number(executed)
        });
        transcript.closeFailure();
      } else if (failure2 && !listed.has(line)) {
        listed.add(line);
        transcript.failure({ name: failure2[1] ?? "The browser", suite: [], outsideTest: !failure2[1] });
      } else if (/^\S/.test(line)) transcript.closeFailure();
      else return false;
      return true;
    };
  }
});

// src/parse/console/mocha.ts
var mochaReader = readerOf({
  id: "mocha",
  start(transcript) {
    const epilogue = mochaEpilogue(transcript, () => void 0);
    let isCypress = false;
    return (line) => {
      isCypress = line.trim() === "(Run Starting)" || isCypress && line.trim() !== "(Run Finished)";
      if (isCypress) return true;
      const loadError = /^ Exception during run: (.*)/.exec(line)?.[1];
      if (!loadError) return epilogue(line);
      transcript.provisionalSummary(() => ({ passed: 0, failed: 0, skipped: 0 }));
      transcript.failure({ name: "Loading the test files", suite: [], outsideTest: true });
      transcript.text(loadError);
      return true;
    };
  }
});

// src/parse/console/node-test.ts
var FIGURE4 = /^ℹ (tests|pass|fail|cancelled|skipped|todo|duration_ms) ([\d.]+)$/;
var PLACE3 = /^test at (.+):(\d+):\d+$/;
var RESULT3 = /^( *)([✔✖⚠]) (.+?)(?: \([\d.]+ms\))?( # .*)?$/;
var SCRIPT = /^\S+\.[cm]?[jt]sx?$/;
function namesFile(name) {
  return SCRIPT.test(name);
}
var nodeTestReader = readerOf({
  id: "node-test",
  start(transcript) {
    let figures = /* @__PURE__ */ new Map();
    let emptyFiles = 0;
    let place = null;
    function summarise() {
      const [own, empty] = [figures, emptyFiles];
      const figure = (name) => own.get(name) ?? 0;
      transcript.provisionalSummary(() => ({
        passed: Math.max(figure("pass") - empty, 0),
        failed: Math.max(figure("fail") + figure("cancelled") - transcript.faultCount, 0),
        skipped: figure("skipped") + figure("todo")
      }));
      [figures, emptyFiles] = [/* @__PURE__ */ new Map(), 0];
    }
    return (line) => {
      const [, figure, value] = FIGURE4.exec(line) ?? [];
      const [, file, declaredLine] = PLACE3.exec(line) ?? [];
      const [, indent, mark, name = "", excuse] = RESULT3.exec(line) ?? [];
      if (figure === "duration_ms") summarise();
      else if (figure) figures.set(figure, Number(value));
      else if (file) place = { file, declaredLine: Number(declaredLine) };
      else if (mark && place) {
        if (excuse) transcript.closeFailure();
        else transcript.failure({ name, suite: [], ...place, outsideTest: namesFile(name) });
        place = null;
      } else if (mark === "\u2714" && !indent && namesFile(name)) emptyFiles += 1;
      else if (/^\S/.test(line)) transcript.closeFailure();
      else return false;
      return true;
    };
  }
});

// src/parse/console/rust/panic.ts
var PANIC = /thread '[^'\n]*'(?: \(\d+\))? panicked at (?:'([^]*?)', )?([^\n]+?):(\d+):\d+:?$/gm;
var END_OF_PANIC = /\n\s*(?:note: run with `RUST_BACKTRACE|stack backtrace:|thread '|-{3,} STD)/;
var OPERANDS = /^ *left: `?(.*?)(?:`,)?\n *right: `?(.*?)(?:`(?::.*)?)?$/m;
var DID_NOT_PANIC = /^note: test did not panic as expected at (.+):(\d+):\d+$/m;
function panickingThread(line) {
  return /thread '([^']*)'(?: \(\d+\))? panicked at /.exec(line)?.[1];
}
function failureIn(output) {
  const stack = output.trim() || void 0;
  const panic = [...output.matchAll(PANIC)].at(-1);
  const returnedError = output.lastIndexOf("\nError: ") + 1;
  if (!panic || returnedError > panic.index) {
    const [, file2, line2] = DID_NOT_PANIC.exec(output) ?? [];
    const message2 = output.slice(returnedError).trim() || void 0;
    return { message: message2, stack, file: file2, failedLine: line2 ? Number(line2) : void 0 };
  }
  const [heading, quoted, file, line] = panic;
  const message = (quoted ?? output.slice(panic.index + heading.length).split(END_OF_PANIC, 1)[0] ?? "").trim();
  const [, actual, expected] = /left == right/.test(message) && OPERANDS.exec(message) || [];
  return { message, stack, expected, actual, file, failedLine: Number(line) };
}

// src/parse/console/rust/libtest-run.ts
var STARTED2 = /^test (.+?)(?: - (?:should panic|compile|compile fail))? \.\.\. (.*)$/;
var TERSE_FAILURE = /^(\S.*) --- FAILED$/;
var OUTCOME = /^(ok|FAILED|ignored|bench:)(?:, (.*)| .*)?$/;
var SECTION = /^---- (.+) stdout ----$/;
var DOCTEST = /^(.+\.\w+) - .*\(line (\d+)\)$/;
var LibtestRun = class {
  constructor(planned) {
    this.planned = planned;
  }
  planned;
  /** Runs that began within this one. They are its tests' own, unless this one never finishes. */
  inner = [];
  totals = null;
  outcomes = /* @__PURE__ */ new Map();
  captured = /* @__PURE__ */ new Map();
  listedFailures = null;
  section = null;
  /** With one thread and no capture, a test's output comes between its name and its outcome. */
  running = null;
  get isQuoting() {
    return this.section !== null;
  }
  line(text) {
    const section = SECTION.exec(text)?.[1];
    if (text === "failures:" || text === "successes:") {
      this.listedFailures = [];
      this.section = null;
    } else if (section) this.section = section;
    else if (this.section) this.quote(text);
    else if (this.listedFailures && text.startsWith("    ")) this.listedFailures.push(text.slice(4));
    else this.progress(text);
  }
  quote(text) {
    if (this.section)
      this.captured.set(this.section, appended(this.captured.get(this.section) ?? "", `${text}
`));
  }
  /** `uncaptured` gives what a test's thread printed as it panicked. */
  results(binary, uncaptured) {
    const named = (word) => [...this.outcomes].filter(([, outcome]) => outcome.word === word).map(([name]) => name);
    const listed = this.totals && this.listedFailures?.length ? this.listedFailures : named("FAILED");
    const failed = listed.slice(0, this.totals?.failed);
    const passed = named("ok").filter((name) => !failed.includes(name)).slice(0, this.totals?.passed);
    const skipped = named("ignored").slice(0, this.totals?.skipped);
    const tests = [
      ...passed.map((name) => observed(name, "PASS", binary)),
      ...failed.map(
        (name) => failure(observed(name, "FAIL", binary), this.captured.get(name) ?? uncaptured(name))
      ),
      ...skipped.map((name) => ({
        ...observed(name, "SKIP", binary),
        message: this.outcomes.get(name)?.reason
      }))
    ];
    if (!this.totals) {
      const message = `The test binary ended before its ${this.planned} tests had all reported${this.running ? `, during ${this.running}` : ""}.`;
      return [...tests, errorOutsideTests(binary?.source ?? binary?.name ?? "cargo test", { message })];
    }
    const unnamed = {
      passed: this.totals.passed - passed.length,
      failed: this.totals.failed - failed.length,
      skipped: this.totals.skipped - skipped.length
    };
    return Object.values(unnamed).some(Boolean) ? [...tests, { kind: "unnamed-tests", ...unnamed }] : tests;
  }
  progress(text) {
    const terse = TERSE_FAILURE.exec(text)?.[1];
    const [, name = terse ?? this.running, rest = terse ? "FAILED" : text] = STARTED2.exec(text) ?? [];
    const [, word, reason] = OUTCOME.exec(rest) ?? [];
    if (name && word) this.outcomes.set(name, { word: word === "bench:" ? "ok" : word, reason });
    this.running = word ? null : name;
  }
};
function observed(name, status, binary) {
  const [, documented, line] = DOCTEST.exec(name) ?? [];
  if (documented)
    return { kind: "test", name, suite: [], status, file: documented, declaredLine: Number(line) };
  const file = name.includes("::") ? void 0 : binary?.source;
  return { kind: "test", name, suite: binary ? [binary.name] : [], status, file };
}
function failure(test, output) {
  const { file = test.file, ...details } = failureIn(output);
  if (test.declaredLine) return { ...test, ...details, failedLine: test.declaredLine };
  return { ...test, ...details, file };
}

// src/parse/console/roll.ts
var Roll = class {
  constructor(runner, emit, detailsIn) {
    this.runner = runner;
    this.emit = emit;
    this.detailsIn = detailsIn;
  }
  runner;
  emit;
  detailsIn;
  entries = /* @__PURE__ */ new Map();
  latest;
  hasBegun = false;
  summary = null;
  begin() {
    this.end();
    this.hasBegun = true;
  }
  add(result, key = [...result.suite, result.name].join("\n")) {
    if (!this.hasBegun) return;
    this.latest = { result, output: this.entries.get(key)?.output ?? "" };
    this.entries.set(key, this.latest);
  }
  /** What the latest test printed. */
  text(line) {
    if (this.latest) this.latest.output = appended(this.latest.output, `${line}
`);
  }
  /** Whatever the counts hold beyond the named tests is reported without names. */
  summarise(counts = {}) {
    this.summary = counts;
    this.latest = void 0;
  }
  end() {
    if (this.hasBegun) this.report();
    this.entries.clear();
    this.latest = void 0;
    this.hasBegun = false;
    this.summary = null;
  }
  report() {
    this.emit({ kind: "runner", id: this.runner });
    const unnamed = { passed: 0, failed: 0, skipped: 0, ...this.summary };
    for (const { result, output } of this.entries.values()) {
      const tally = result.status === "PASS" ? "passed" : result.status === "SKIP" ? "skipped" : "failed";
      const details = tally === "failed" || result.flaky ? this.detailsIn(output) : {};
      unnamed[tally] = Math.max(unnamed[tally] - 1, 0);
      this.emit({ kind: "test", ...result, ...details, message: details.message ?? result.message });
    }
    if (Object.values(unnamed).some(Boolean)) this.emit({ kind: "unnamed-tests", ...unnamed });
    if (!this.summary) this.emit(errorOutsideTests(this.runner, { message: neverFinished(this.runner) }));
  }
};

// src/parse/console/rust/nextest.ts
var NEXTEST_BEGINS = /^ {4}Starting \d+ tests? across /;
var NEXTEST_SUMMARY = /^ {5}Summary \[.*?\] [\d/]+ tests? run: (.*)/;
var STATUS = /^(?=.{12} \[) *(?:TRY (\d+) )?([A-Z][A-Z\d /+-]*) \[ *(?:([\d.]+)s)?\] (?:\(.*?\) )?(\S+) (.+)$/;
var NOT_A_RESULT = /^(?:START|SLOW|TERMINATING|TRMNTG|RETRY|DELAY|SETUP)/;
var PASSED = /^(?:PASS|LEAK|FLAKY .*|TIMEOUT-PASS|TMPASS)$/;
var FRAMING = /^(?: {2}std\w+ ─|[-─]{3,}|running 1 test$|test result: |failures:$| {2}Cancell?ing |error: test run failed)/;
function statusOf(label) {
  if (label === "SKIP") return "SKIP";
  if (PASSED.test(label)) return "PASS";
  return label.includes("FAIL") ? "FAIL" : "ERROR";
}
var nextestReader = {
  tools: ["nextest"],
  start(emit) {
    const roll = new Roll("nextest", emit, failureIn);
    return {
      line(text) {
        const summary = NEXTEST_SUMMARY.exec(text)?.[1];
        const [, attempt = "1", label, seconds, binary = "", name = ""] = STATUS.exec(text) ?? [];
        if (NEXTEST_BEGINS.test(text)) roll.begin();
        else if (summary) {
          const failed = ["failed", "exec failed", "timed out"].map(
            (word) => countOf(word, summary.replace(/\(.*?\)/g, ""))
          );
          roll.summarise({
            passed: countOf("passed", summary),
            failed: failed.reduce((a, b) => a + b),
            skipped: countOf("skipped", summary)
          });
        } else if (label && !NOT_A_RESULT.test(label)) {
          const status = statusOf(label);
          const flaky = status === "PASS" && (attempt !== "1" || label.startsWith("FLAKY")) || void 0;
          const message = status === "ERROR" ? `nextest reports ${label}.` : void 0;
          roll.add({ name, suite: [binary], status, flaky, message, durationMs: secondsToMs(seconds) });
        } else if (!label && !FRAMING.test(text.replace(/^ {4}/, ""))) roll.text(text.replace(/^ {4}/, ""));
      },
      end: () => roll.end()
    };
  }
};

// src/parse/console/rust/cargo-test.ts
var LIBTEST_BEGINS = /^running (\d+) tests?$/;
var LIBTEST_TOTALS = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored; (\d+) measured/;
var BINARY = /^ +Running (?:(?:unittests )?(\S.*\.rs) \(|`)?\S.*?[\\/]deps[\\/]([\w-]+)-[\da-f]{16}(?:\.exe)?(?:\)?$|[ `])/;
var DOCTESTS = /^ +Doc-tests (\S+)$/;
var END_OF_PANIC2 = /^(?:note: run with|test |failures:$|FAILED$)/;
var CargoTestOutput = class {
  constructor(emit) {
    this.emit = emit;
  }
  emit;
  runs = [];
  open = [];
  binaries = [];
  namedJustBefore = /* @__PURE__ */ new Map();
  unclaimed;
  uncaptured = [];
  isInPanic = false;
  isInNextest = false;
  line(text) {
    if (NEXTEST_BEGINS.test(text) && this.open.length === 0) this.isInNextest = true;
    if (NEXTEST_SUMMARY.test(text)) this.isInNextest = false;
    if (this.isInNextest) return;
    if (!this.open.some((run) => run.isQuoting)) this.readStderr(text);
    const planned = LIBTEST_BEGINS.exec(text)?.[1];
    const totals = LIBTEST_TOTALS.exec(text);
    if (planned) this.begin(new LibtestRun(Number(planned)));
    else if (totals) this.finish(totals.slice(1).map(Number));
    else this.open.at(-1)?.line(text);
    for (const outer of this.open.slice(0, -1)) outer.quote(text);
  }
  end() {
    const own = (run) => [run, ...run.totals ? [] : run.inner.flatMap(own)];
    const runs = this.runs.flatMap(own);
    if (runs.length > 0) this.emit({ kind: "runner", id: "cargo-test" });
    runs.forEach((run, index) => {
      const binary = runs.length === this.binaries.length ? this.binaries[index] : this.namedJustBefore.get(run);
      for (const result of run.results(binary, (test) => this.takePanicOf(test))) this.emit(result);
    });
  }
  readStderr(text) {
    const [, source, name = DOCTESTS.exec(text)?.[1]] = BINARY.exec(text) ?? [];
    if (name && !text.includes("--crate-name")) this.binaries.push(this.unclaimed = { name, source });
    const thread = panickingThread(text);
    if (thread) this.uncaptured.push({ thread, text: "" });
    this.isInPanic = Boolean(thread) || this.isInPanic && !END_OF_PANIC2.test(text);
    const panic = this.uncaptured.at(-1);
    if (panic && this.isInPanic) panic.text = appended(panic.text, `${text}
`);
  }
  begin(run) {
    (this.open.at(-1)?.inner ?? this.runs).push(run);
    this.open.push(run);
    this.namedJustBefore.set(run, this.unclaimed);
    this.unclaimed = void 0;
  }
  /** Totals that fit no open run were printed by a test. */
  finish([passed = 0, failed = 0, skipped = 0, measured = 0]) {
    const depth = this.open.findLastIndex((run2) => run2.planned === passed + failed + skipped + measured);
    const [run] = depth < 0 ? [] : this.open.splice(depth);
    if (run) run.totals = { passed: passed + measured, failed, skipped };
  }
  takePanicOf(test) {
    const index = this.uncaptured.findIndex(({ thread }) => thread === test);
    return index < 0 ? "" : this.uncaptured.splice(index, 1)[0]?.text ?? "";
  }
};
var cargoTestReader = {
  tools: ["cargo-test"],
  start: (emit) => new CargoTestOutput(emit)
};

// src/parse/console/build-errors.ts
var LONGEST_ERROR = 2e3;
var LINES_OF_AN_ERROR = 8;
var NAMES_A_PLACE = /\.[a-z]+(?:[:(] ?[[(]?| on line )\d/;
var COMPILERS = [
  {
    tools: ["cargo-test", "nextest"],
    errors: [/\n(?<message>error(?:\[E\d+\])?: .*)\n +--> (?<file>.+?):(?<line>\d+):\d+$/],
    verdict: /^error: could not compile /,
    tests: { begin: LIBTEST_BEGINS, end: LIBTEST_TOTALS }
  },
  {
    tools: ["maven"],
    errors: [/\n\[ERROR\] (?<file>\S.*\.(?:java|kt)): ?[[(](?<line>\d+), ?\d+[\])] (?<message>.*)$/],
    verdict: /^\[ERROR\] Failed to execute goal .*Compilation failure/
  },
  {
    tools: ["gradle"],
    errors: [
      /\n(?<file>\S.*\.java):(?<line>\d+): error: (?<message>.*)$/,
      /\ne: (?<file>\S.*\.kt):(?<line>\d+):\d+ (?<message>.*)$/
    ],
    verdict: /^Execution failed for task '.*:compile\w+'/
  },
  {
    tools: ["dotnet-test"],
    errors: [
      /\n *(?<file>\S.*\.(?:cs|fs|vb))\((?<line>\d+)[\d,]*\): error (?<message>\w+: .*?)(?: \[.*\])?$/
    ],
    verdict: /\): error (?:CS|FS|BC)\d+: /
  },
  {
    tools: ["swift-test"],
    errors: [/\n(?<file>\S.*\.swift):(?<line>\d+):\d+: error: (?<message>.*)$/],
    verdict: /^error: (?:fatalError|.*[Bb]uild failed)/
  },
  {
    tools: ["exunit"],
    errors: [
      /\n +error: (?<message>.*)(?:\n.*│.*)*\n +└─ (?<file>\S+\.exs?):(?<line>\d+).*$/,
      /\n\*\* \(\w+Error\) (?:.* on )?(?<file>\S+\.exs?):(?<line>\d+):(?:\d+:)? ?(?<message>.*)$/
    ],
    verdict: /^== Compilation error in file /
  },
  {
    tools: ["phpunit", "pest"],
    errors: [
      /\n(?:PHP )?(?<message>(?:Parse|Fatal) error: .*) in (?<file>.+\.php)(?::| on line )(?<line>\d+)$/
    ],
    verdict: /^#\d+ .*PHPUnit\\/
  }
];
function readerOf2({ tools, errors, verdict, tests }) {
  return {
    tools,
    start(emit) {
      const files = /* @__PURE__ */ new Map();
      const latest = [];
      let depth = 0;
      let hasFailed = false;
      return {
        line(text) {
          if (tests?.begin.test(text)) depth++;
          else if (tests?.end.test(text)) depth = Math.max(depth - 1, 0);
          if (depth > 0 || text.length > LONGEST_ERROR) return;
          hasFailed ||= verdict.test(text);
          if (latest.push(`
${text}`) > LINES_OF_AN_ERROR) latest.shift();
          if (!NAMES_A_PLACE.test(text)) return;
          const {
            file,
            line,
            message = ""
          } = errors.map((error) => error.exec(latest.join(""))).find(Boolean)?.groups ?? {};
          if (!file) return;
          const known = files.get(file) ?? { line: Number(line), message: "" };
          if (!known.message.includes(message)) known.message = appended(known.message, `${message}
`);
          files.set(file, known);
        },
        end() {
          if (!hasFailed || files.size === 0) return;
          emit({ kind: "runner", id: tools[0] });
          for (const [file, { line, message }] of files) {
            const name = file.split(/[\\/]/).at(-1) ?? file;
            emit(errorOutsideTests(name, { file, failedLine: line, message: message.trim() || void 0 }));
          }
        }
      };
    }
  };
}
var buildErrorReaders = COMPILERS.map(readerOf2);

// src/parse/console/ctest.ts
var RESULT4 = /^ *(?:\d+\/\d+)? +Test +#(\d+): (.+?) \.* *((?:Passed|[\w ]*\*{3}).*?) +([\d.]+) sec$/;
var SUMMARY4 = /^\d+% tests passed|^No tests were found/;
function statusOf2(verdict) {
  if (verdict === "Passed") return "PASS";
  if (/Skipped|Disabled/.test(verdict)) return "SKIP";
  return verdict.includes("Not Run") ? "ERROR" : "FAIL";
}
var ctestReader = {
  tools: ["ctest"],
  start(emit) {
    const roll = new Roll("ctest", emit, (output) => ({ message: output.trim() || void 0 }));
    let depth = 0;
    return {
      line(text) {
        const [, number, name, verdict, seconds] = depth === 1 && RESULT4.exec(text) || [];
        if (text.startsWith("Test project ") && ++depth === 1) roll.begin();
        else if (depth > 0 && SUMMARY4.test(text) && --depth === 0) roll.summarise();
        else if (name && verdict) {
          const status = statusOf2(verdict);
          const message = status === "PASS" ? void 0 : verdict.replace(/\*{3}|:$/g, " ").trim();
          roll.add({ name, suite: [], status, message, durationMs: secondsToMs(seconds) }, number);
        } else if (!/^ +Start +\d+: /.test(text)) roll.text(text);
      },
      end: () => roll.end()
    };
  }
};

// src/parse/console/dart-test.ts
var PROGRESS2 = /^\d+:\d\d \+(\d+)(?: ~(\d+))?(?: -(\d+))?: (.*?) *$/;
var LAST_WORD = /^(?:All (?:other )?tests (?:passed!|skipped\.)|Some tests failed\.|No tests ran\.)$/;
var GITHUB_FAILURE = /^::group::❌ (.+?) \(failed.*\)$/;
var GITHUB_SUMMARY = /^(?:🎉 |::error::)\d+ tests? passed(?:, \d+ \w+)*\.$/;
var dartTestReader = readerOf({
  id: "dart-test",
  start: (transcript) => (line) => {
    const [, passed, skipped = 0, failed = 0, text = ""] = PROGRESS2.exec(line) ?? [];
    const title = /^(.+) \[E\]$/.exec(text)?.[1] ?? GITHUB_FAILURE.exec(line)?.[1];
    if (title) {
      const [, file, name = title] = /^(\S+\.dart): (.+)/.exec(title) ?? [];
      const unloaded = /^loading (\S+\.dart)$/.exec(name)?.[1];
      transcript.failure({ name, suite: [], file: file ?? unloaded, status: unloaded ? "ERROR" : "FAIL" });
    } else if (LAST_WORD.test(text)) {
      transcript.summary({ passed: Number(passed), failed: Number(failed), skipped: Number(skipped) });
    } else if (GITHUB_SUMMARY.test(line)) {
      transcript.summary({
        passed: countOf("test", line),
        failed: countOf("failed", line),
        skipped: countOf("skipped", line)
      });
    } else if (passed || line === "::endgroup::") {
      if (passed) transcript.began();
      transcript.closeFailure();
    } else return false;
    return true;
  },
  detailsIn: (text) => ({
    message: text.split(/\n+\S+(?:\.dart \d+:\d+)? {2,}\S/, 1)[0],
    ...comparisonIn(text)
  })
});

// src/parse/console/dotnet-test.ts
var HEADING6 = /^(?: {2}Failed (.+?) \[[^\]]+\]|failed (.+?) \(\d[^)]*s\))$/;
var OTHER_RESULT = /^(?: {2}(?:Passed|Skipped)|passed|skipped) /;
var ONE_LINE_TOTALS = /^(?:Passed|Failed|Skipped)! +- Failed: +\d+, /;
var TOTALS_BEGIN = /^(?:Total tests: \d+$|Test run summary: )/;
var TOTALS_END = /^ +(?:Total time|duration): /;
var dotnetTestReader = readerOf({
  id: "dotnet-test",
  start(transcript) {
    let totals = null;
    const summarise = (text) => {
      const count = (label) => Number(new RegExp(`(?:${label}): +(\\d+)`, "i").exec(text)?.[1] ?? 0);
      transcript.summary({
        passed: count("passed|succeeded"),
        failed: count("failed"),
        skipped: count("skipped")
      });
      totals = null;
    };
    return (line) => {
      const [, vstest, title = vstest] = HEADING6.exec(line) ?? [];
      if (title) {
        const [, container, name = title] = /^([\w.+]+)\.(.+)$/.exec(title) ?? [];
        transcript.failure({ name, suite: container ? [container] : [], container });
      } else if (ONE_LINE_TOTALS.test(line)) summarise(line);
      else if (TOTALS_BEGIN.test(line)) totals = "";
      else if (totals !== null && TOTALS_END.test(line)) summarise(totals);
      else if (totals !== null) totals += `${line}
`;
      else if (line.startsWith("The active test run was aborted")) {
        transcript.failure({ name: "dotnet test", suite: [], outsideTest: true });
        transcript.text(line);
        transcript.began();
      } else if (OTHER_RESULT.test(line)) transcript.closeFailure();
      else return /^ {2}(?:Error Message|Stack Trace):$/.test(line);
      return true;
    };
  },
  detailsIn: (text) => comparisonIn(text) ?? {}
});

// src/parse/console/exunit.ts
var HEADING7 = /^ +\d+\) (?:test |(?=doctest |property ))(.+) \(([\w.]+)\)$/;
var FINISHED = /^Finished in [\d.]+ seconds(?: \([\d.]+s .*)?$/;
var SUMMARY5 = /^((?:\d+ [a-z]+, )*)(\d+ failures?(?:, \d+ [a-z]+)*)(?: \((\d+) excluded\))?$/;
var exunitReader = readerOf({
  id: "exunit",
  start(transcript) {
    let hasFinished = false;
    return (line) => {
      const [, name, container] = HEADING7.exec(line) ?? [];
      const [, kinds = "", outcomes, excluded = 0] = hasFinished && SUMMARY5.exec(line) || [];
      if (name && container) transcript.failure({ name, suite: [container], container });
      else if (outcomes) {
        const total = [...kinds.matchAll(/\d+/g)].reduce((sum, [count]) => sum + Number(count), 0);
        const failed = countOf("failure", outcomes) + countOf("invalid", outcomes);
        const skipped = countOf("skipped", outcomes) + countOf("excluded", outcomes);
        transcript.summary({ passed: total - failed - skipped, failed, skipped: skipped + Number(excluded) });
        hasFinished = false;
      } else if (/^\S/.test(line)) {
        hasFinished ||= FINISHED.test(line);
        transcript.closeFailure();
      } else return false;
      return true;
    };
  },
  detailsIn(text) {
    const [, file, declared, message = text] = /^(\S+\.exs):(\d+)\n([^]*?)(?:\nstacktrace:|$)/.exec(text) ?? [];
    const frame = text.split("stacktrace:")[1]?.split(`${file}:`)[1];
    return {
      file,
      message,
      failedLine: parseInt(frame ?? declared ?? "") || void 0,
      ...comparisonIn(text)
    };
  }
});

// src/parse/console/gotestsum.ts
var FAILURE3 = /^=== FAIL: (\S+) (\S+) \(/;
var SUMMARY6 = /^DONE (?:\d+ runs, )?(\d+ tests?.*) in [\d.]+s$/;
var gotestsumReader = readerOf({
  id: "go-test",
  start: (transcript) => (line) => {
    const [, container, name] = FAILURE3.exec(line) ?? [];
    const summary = SUMMARY6.exec(line)?.[1];
    if (container && name) transcript.failure({ name, suite: [container], container });
    else if (line.startsWith("=== ")) transcript.closeFailure();
    else if (summary) {
      const [failed, skipped] = [countOf("failure", summary), countOf("skipped", summary)];
      transcript.summary({ passed: countOf("test", summary) - failed - skipped, failed, skipped });
    } else return false;
    return true;
  }
});

// src/parse/console/go-test.ts
var PACKAGE = /^(ok|FAIL) *\t(\S+)[\t ](.*)$/;
var PROGRESS3 = /^=== (RUN|PAUSE|CONT|NAME) +(\S*)/;
var VERDICT = /^( *)--- (PASS|FAIL|SKIP): (\S+) \(([\d.]+)s\)$/;
var BUILD_OUTPUT = /^# \S+|^(?:vet: )?\S+\.go:\d+:\d+: /;
var MOST_LINES3 = 5e5;
function eventsOf(lines) {
  const events = [];
  const running = /* @__PURE__ */ new Set();
  let verdicts = [];
  let current;
  const settle = () => {
    for (const verdict of verdicts.reverse()) {
      events.push(verdict);
      running.delete(verdict.Test ?? "");
    }
    verdicts = [];
  };
  for (const line of lines) {
    const [, progress, announced] = PROGRESS3.exec(line) ?? [];
    const [, indent, verdict, name = "", seconds] = VERDICT.exec(line) ?? [];
    const isOwn = verdict && (!indent || verdicts.some(({ Test: parent }) => name.startsWith(`${parent}/`)));
    if (progress || isOwn && !indent) settle();
    if (progress) {
      current = announced;
      if (progress === "RUN" && current) running.add(current);
      if (progress !== "NAME") events.push({ Action: progress.toLowerCase(), Test: current });
    } else if (isOwn) {
      current = name;
      if (!running.has(name)) events.push({ Action: "run", Test: name });
      verdicts.push({ Action: verdict.toLowerCase(), Test: name, Elapsed: Number(seconds) });
    } else {
      const isTests = verdicts.length === 0 || line.startsWith(" ");
      events.push({ Action: "output", Test: isTests ? current : void 0, Output: `${line}
` });
    }
  }
  settle();
  return events;
}
var GoTestOutput = class {
  constructor(emit) {
    this.emit = emit;
    this.events = goJson.start(
      (seen) => emit(seen.kind === "test" ? { ...seen, selector: void 0 } : seen)
    );
    this.gotestsum = gotestsumReader.start(emit);
  }
  emit;
  events;
  gotestsum;
  lines = [];
  isSure = false;
  line(text) {
    const [, verdict, name = "", remark = ""] = PACKAGE.exec(text) ?? [];
    const isJson = /^\{"(?:Time|Action|ImportPath)":.*"Action":/.test(text);
    const isBuild = remark.endsWith("failed]");
    if (verdict || isJson) this.announce();
    if (isJson || isBuild || BUILD_OUTPUT.test(text)) this.events.line(text);
    else if (verdict) this.finishPackage(name, verdict === "ok", remark);
    else if (this.lines.length < MOST_LINES3) this.lines.push(text);
    if (!this.isSure) this.gotestsum.line(text);
  }
  end() {
    if (this.isSure) this.events.end();
    else this.gotestsum.end();
  }
  announce() {
    if (!this.isSure) this.emit({ kind: "runner", id: "go-test" });
    this.isSure = true;
  }
  finishPackage(name, passed, remark) {
    const events = eventsOf(this.lines.filter((line) => !passed || !line.includes("--- FAIL: ")));
    this.lines = [];
    for (const event of [...events, { Action: passed ? "pass" : "fail" }]) {
      this.events.line(JSON.stringify({ ...event, Package: name }));
    }
    if (passed && !remark.includes("[no tests to run]") && !events.some(({ Action }) => Action === "run")) {
      this.emit({ kind: "test", name: "all tests", suite: [name], status: "PASS" });
    }
  }
};
var goTestReader = {
  tools: ["go-test"],
  start: (emit) => new GoTestOutput(emit)
};

// src/parse/console/gradle.ts
var HEADING8 = /^(?!> Task)(\S.* > .+) FAILED$/;
var SUMMARY7 = /^\d+ tests? completed, \d+ failed/;
var gradleReader = readerOf({
  id: "gradle",
  start: (transcript) => (line) => {
    const path = HEADING8.exec(line)?.[1]?.split(" > ");
    if (path) transcript.failure({ ...titled(path), container: path[0] });
    else if (SUMMARY7.test(line)) {
      const [failed, skipped] = [countOf("failed", line), countOf("skipped", line)];
      transcript.summary({ passed: countOf("test", line) - failed - skipped, failed, skipped });
    } else if (/^\S/.test(line)) transcript.closeFailure();
    else return false;
    return true;
  },
  detailsIn: (text) => comparisonIn(text) ?? {}
});

// src/parse/console/maven.ts
var LEVEL2 = /^\[(?:INFO|WARNING|ERROR)\] ?/;
var HEADING9 = /^(?:([\w.$]+)\.(\S.*?)|(\S.*?)\(([\w.$]+)\))(?: --| ) Time elapsed: .*<<< (FAILURE|ERROR)!$/;
var TOTALS = /^Tests run: (\d+), Failures: (\d+), Errors: (\d+), Skipped: (\d+)(?:, Flakes: \d+)?$/;
var surefire = {
  id: "maven",
  start: (transcript) => (text) => {
    const line = text.replace(LEVEL2, "");
    const [, newClass, newName, oldName, oldClass, verdict] = line.endsWith("!") && HEADING9.exec(line) || [];
    const [total = 0, failures = 0, errors = 0, skipped] = TOTALS.exec(line)?.slice(1).map(Number) ?? [];
    const [container, name] = [newClass ?? oldClass, newName ?? oldName];
    if (container && name) {
      transcript.failure({
        name,
        suite: [container],
        container,
        status: verdict === "ERROR" ? "ERROR" : "FAIL"
      });
    } else if (skipped !== void 0) {
      transcript.summary({ passed: total - failures - errors - skipped, failed: failures + errors, skipped });
    } else if (line !== text) transcript.closeFailure();
    else return false;
    return true;
  },
  detailsIn: (text) => comparisonIn(text) ?? {}
};
var mavenReader = {
  tools: [surefire.id],
  start(emit) {
    const transcript = new Transcript(surefire, emit);
    const hear = surefire.start(transcript);
    return { line: (text) => void (hear(text) || transcript.text(text)), end: () => transcript.end() };
  }
};

// src/parse/console/minitest.ts
var KIND = /^(?: *\d+\) )?(Failure|Error|Skipped):$/;
var TEST = /^(\S.*?)#(.+?)(?: \[(.+):(\d+)\])?:$/;
var SUMMARY8 = /^\d+ (?:runs|tests), \d+ assertions, \d+ failures, \d+ errors, \d+ skips/;
var minitestReader = readerOf({
  id: "minitest",
  start(transcript) {
    let kind;
    return (line) => {
      const [, container, name, file, failedLine] = kind && TEST.exec(line) || [];
      const status = kind === "Error" ? "ERROR" : "FAIL";
      const isSkip = kind === "Skipped";
      kind = KIND.exec(line)?.[1];
      if (line.startsWith("# Running:")) transcript.began();
      else if (kind || /^(?:Finished in |(?:bin\/)?rails test )/.test(line)) transcript.closeFailure();
      else if (container && name && !isSkip) {
        transcript.failure({
          name,
          suite: [container],
          container,
          status,
          file,
          declaredLine: Number(failedLine) || void 0
        });
      } else if (SUMMARY8.test(line)) {
        const [failed, skipped] = [
          countOf("failures", line) + countOf("errors", line),
          countOf("skips", line)
        ];
        transcript.summary({ passed: countOf("runs|tests", line) - failed - skipped, failed, skipped });
      } else return false;
      return true;
    };
  },
  detailsIn: (text) => comparisonIn(text) ?? {}
});

// src/parse/console/phpunit.ts
var LIST = /^There (?:was|were) \d+ (.+?)s?:$/;
var HEADING10 = /^\d+\) ([\w\\]+)::(.+)$/;
var ALL_PASSED = /^OK \((\d+) tests?, \d+ assertions?\)$/;
var TOTALS2 = /^Tests: \d+, Assertions: \d+/;
var PEST_HEADING = /^ +FAILED +(\S+ > .+?)(?: {2,}\w+)? *$/;
var PEST_TOTALS = /^ +Tests: +(\d+ [a-z]+(?:, \d+ [a-z]+)*)(?: \(\d+ assertions?\))?$/;
var reader = readerOf({
  id: "phpunit",
  start(transcript) {
    let list;
    let hasBanner = false;
    return (line) => {
      const [, container, name] = HEADING10.exec(line) ?? [];
      const passed = ALL_PASSED.exec(line)?.[1] ?? (line === "No tests executed!" ? "0" : void 0);
      const pestTitle = PEST_HEADING.exec(line)?.[1]?.split(" > ");
      const pestTotals = PEST_TOTALS.exec(line)?.[1];
      const total = (label) => Number(new RegExp(`(?:^|, )${label}: (\\d+)`).exec(line)?.[1] ?? 0);
      if (line.startsWith("PHPUnit ")) hasBanner = true;
      else if (hasBanner && /^[.FESIRWDN]+(?: +\d+ \/ \d+ .*)?$/.test(line)) {
        hasBanner = false;
        transcript.began();
      } else if (LIST.test(line) || /^(?:--|(?:FAILURES|ERRORS)!| +─{20,} *)$/.test(line)) {
        list = LIST.exec(line)?.[1];
        transcript.closeFailure();
      } else if (container && name && (list === "failure" || list === "error")) {
        transcript.failure({
          name,
          suite: [container],
          container,
          status: list === "error" ? "ERROR" : "FAIL"
        });
      } else if (pestTitle) transcript.failure({ ...titled(pestTitle), container: pestTitle[0] });
      else if (passed) transcript.summary({ passed: Number(passed), failed: 0, skipped: 0 });
      else if (TOTALS2.test(line)) {
        const [failed, skipped] = [
          total("Failures") + total("Errors"),
          total("Skipped") + total("Incomplete")
        ];
        transcript.summary({ passed: Math.max(total("Tests") - failed - skipped, 0), failed, skipped });
      } else if (pestTotals) {
        const sum = (...words) => words.reduce((count, word) => count + countOf(word, pestTotals), 0);
        const ran = sum("passed", "risky", "warning", "deprecated", "notice");
        transcript.summary({
          passed: ran,
          failed: sum("failed"),
          skipped: sum("skipped", "incomplete", "todo")
        });
      } else return false;
      return true;
    };
  },
  detailsIn: (text) => ({ message: text.split(/\n+\s*(?:at )?\S+\.php:\d+/, 1)[0], ...comparisonIn(text) })
});
var phpunitReader = { ...reader, tools: ["phpunit", "pest"] };

// src/parse/console/pytest.ts
var BEGINS = /^=+ test session starts =+$/;
var PART = /^=+ (.+?) =+$/;
var HEADING11 = /^_+ (?!_ )(.+?) _+$/;
var END_OF_TRACEBACK = /^-+ (?:Captured|generated|coverage)|^!+ /;
var LISTED = /^(FAILED|ERROR) ([^\s:]+)(?:::(.+?))?(?: - (.*))?$/;
var SUMMARY9 = /^(=+ )?(no tests ran|\d+ [a-z ]+(?:, \d+ [a-z ]+)*) in [\d.]+(?:s| seconds)(?: \(.*\))?(?: =+)?$/;
var BROKEN_CONFTEST = /^ImportError while loading conftest '(.+)'\.$/;
function headingOf(title) {
  const [, file] = /^ERROR collecting (.+)/.exec(title) ?? [];
  if (file) return { name: file, suite: [], file, outsideTest: true };
  const [, error, path = "", rest = ""] = /^(ERROR at \w+ of )?([^[ ]*)(.*)/.exec(title) ?? [];
  const { name, suite } = titled(path.split("."));
  return { name: name + rest, suite, status: error ? "ERROR" : "FAIL" };
}
function start(transcript) {
  let depth = 0;
  let part = "";
  let hasTracebacks = false;
  let loadErrors = 0;
  const failure2 = (heading) => {
    if (heading.outsideTest) loadErrors++;
    transcript.failure(heading);
  };
  const summarise = (counts) => {
    const failed = countOf("failed", counts) + Math.max(countOf("error", counts) - loadErrors, 0);
    const skipped = countOf("skipped", counts) + countOf("xfailed", counts);
    transcript.summary({ passed: countOf("passed", counts) + countOf("xpassed", counts), failed, skipped });
    [depth, part, hasTracebacks, loadErrors] = [0, "", false, 0];
  };
  return (line) => {
    const [, framed, counts] = SUMMARY9.exec(line) ?? [];
    const title = /^(?:FAILURES|ERRORS)$/.test(part) ? HEADING11.exec(line)?.[1] : void 0;
    const [, verdict, file = "", test, message = ""] = !hasTracebacks && part.startsWith("short") && LISTED.exec(line) || [];
    const conftest = BROKEN_CONFTEST.exec(line)?.[1];
    if (BEGINS.test(line)) {
      depth = depth === 0 && part ? 2 : depth + 1;
      transcript.began();
    } else if (depth > 1) depth -= framed ? 1 : 0;
    else if (counts && (framed || depth === 0 || part.startsWith("short"))) summarise(counts);
    else if (PART.test(line)) {
      part = PART.exec(line)?.[1] ?? "";
      transcript.closeFailure();
    } else if (title) {
      hasTracebacks = true;
      failure2(headingOf(title));
    } else if (verdict) {
      failure2(
        test ? { ...titled(test.split("::")), file, status: verdict === "ERROR" ? "ERROR" : "FAIL" } : headingOf(`ERROR collecting ${file}`)
      );
      transcript.text(message);
      transcript.closeFailure();
    } else if (conftest && depth === 0) {
      transcript.began();
      failure2({ name: "conftest.py", suite: [], file: conftest, outsideTest: true });
    } else if (/^!+ (?:_pytest\.outcomes\.Exit|KeyboardInterrupt)/.test(line)) {
      transcript.failure({ name: "pytest", suite: [], outsideTest: true });
      transcript.text(`pytest was stopped before the end of its tests: ${line.replace(/^!+ | !+$/g, "")}`);
      transcript.closeFailure();
    } else if (END_OF_TRACEBACK.test(line)) transcript.closeFailure();
    else return false;
    return true;
  };
}
var pytestReader = readerOf({
  id: "pytest",
  start,
  detailsIn(text) {
    const marked = [...text.matchAll(/^E(?: {1,7}|$)(.*)/gm)].map(([, line]) => line).join("\n");
    return { message: marked || text, ...comparisonIn(marked || text) };
  }
});

// src/parse/console/rspec.ts
var HEADING12 = /^ {2}\d+\) (.+)$/;
var LOAD_ERROR = /^An error occurred (?:while loading (.+)|(in .+))\.$/;
var SUMMARY10 = /^\d+ examples?, \d+ failures?/;
var rspecReader = readerOf({
  id: "rspec",
  start(transcript) {
    let isInFailures = false;
    let previous = "";
    return (line) => {
      const name = isInFailures ? HEADING12.exec(line)?.[1] : void 0;
      const [, file, hook] = LOAD_ERROR.exec(line) ?? [];
      const isSummary = previous.startsWith("Finished in ") && SUMMARY10.test(line);
      previous = line;
      if (line === "Failures:") isInFailures = true;
      else if (name) transcript.failure({ name, suite: [] });
      else if (file ?? hook)
        transcript.failure({ name: file ?? `An error ${hook}`, suite: [], file, outsideTest: true });
      else if (/^(?:Finished in |No examples found)/.test(line)) transcript.closeFailure();
      else if (isSummary) {
        const [failed, skipped] = [countOf("failure", line), countOf("pending", line)];
        transcript.summary({ passed: countOf("example", line) - failed - skipped, failed, skipped });
        isInFailures = false;
      } else return false;
      return true;
    };
  },
  detailsIn: (text) => ({ message: text.split(/\n\s*# /, 1)[0], ...comparisonIn(text) })
});

// src/parse/console/swift-test.ts
var STATUSES = { passed: "PASS", failed: "FAIL", skipped: "SKIP" };
var XCTEST_RUN = /^Test Suite '(?:All|Selected) tests' (started|passed|failed)/;
var XCTEST_CASE = /^Test Case '(?:-\[\w+\.)?(\w+)[ .](\w+)\]?' (started|passed|failed|skipped)(?: \(([\d.]+) s)?/;
var XCTEST_PARALLEL = /^\[(\d+)\/(\d+)\] Testing \w+\.(\w+)\/(\w+)/;
var XCTEST_FAILURE = /^(.+\.swift):(\d+): error: .+? : ([^]*)/m;
var XCTEST_OPERANDS = /XCTAssertEqual failed: \("(.*)"\) is not equal to \("(.*)"\)/;
var xctestReader = {
  tools: ["swift-test"],
  start(emit) {
    const roll = new Roll("swift-test", emit, (output) => {
      const [, file, line, message = output] = XCTEST_FAILURE.exec(output) ?? [];
      const [, actual, expected] = XCTEST_OPERANDS.exec(message) ?? [];
      return {
        file,
        failedLine: Number(line) || void 0,
        message: message.trim() || void 0,
        expected,
        actual
      };
    });
    let isParallel = false;
    return {
      line(text) {
        const run = XCTEST_RUN.exec(text)?.[1];
        const [, suite = "", name, event = "", seconds] = XCTEST_CASE.exec(text) ?? [];
        const [, place, total, parallelSuite = "", parallelName] = XCTEST_PARALLEL.exec(text) ?? [];
        if (place === "1" || run === "started" && !isParallel) roll.begin();
        if (parallelName) {
          isParallel = true;
          roll.add({ name: parallelName, suite: [parallelSuite], status: "PASS" });
          if (place === total) roll.summarise();
        } else if (name) {
          const status = STATUSES[event] ?? "ERROR";
          roll.add({ name, suite: [suite], container: suite, status, durationMs: secondsToMs(seconds) });
        } else if (run && run !== "started") roll.summarise();
        else if (!/^Test Suite |^\t Executed /.test(text)) roll.text(text);
      },
      end: () => roll.end()
    };
  }
};
var TESTING_RUN = /^\S+ +Test run (?:(started)|with \d+ test)/;
var TESTING_EVENT = /^\S+ +Test (".+?"|\S+\)) (?:with \d+ test cases? )?(passed|failed|skipped|recorded an issue)\b(.*)/;
var TESTING_ISSUE = / at (\S+\.swift):(\d+):\d+: (.*)/;
var swiftTestingReader = {
  tools: ["swift-test"],
  start(emit) {
    const roll = new Roll("swift-test", emit, () => ({}));
    const issues = /* @__PURE__ */ new Map();
    let ended = 0;
    return {
      line(text) {
        const [run, started] = TESTING_RUN.exec(text) ?? [];
        const [, title, event = "", rest = ""] = TESTING_EVENT.exec(text) ?? [];
        const status = STATUSES[event];
        if (started) roll.begin();
        else if (run) roll.summarise();
        else if (title && !status) issues.set(title, issues.get(title) ?? rest);
        else if (title && status) {
          const [, file, line, message] = status === "FAIL" && TESTING_ISSUE.exec(issues.get(title) ?? "") || [];
          const durationMs = secondsToMs(/ after ([\d.]+) s/.exec(rest)?.[1]);
          const name = title.replace(/^"|"$/g, "");
          roll.add(
            { name, suite: [], status, durationMs, message, file, failedLine: Number(line) || void 0 },
            String(++ended)
          );
          issues.delete(title);
        }
      },
      end: () => roll.end()
    };
  }
};

// src/parse/console/unittest.ts
var HEADING13 = /^(FAIL|ERROR|UNEXPECTED SUCCESS): (\S+) \((\S+?)\)(.*)$/;
var RAN = /^Ran (\d+) tests? in [\d.]+s$/;
var VERDICT2 = /^(?:OK|FAILED|NO TESTS RAN)(?: \((.*)\))?$/;
var RULE2 = /^[-=]{70}$/;
function headingOf2([, verdict, name = "", id = "", subtest = ""]) {
  const container = id.endsWith(`.${name}`) ? id.slice(0, -name.length - 1) : id;
  const status = verdict === "ERROR" ? "ERROR" : "FAIL";
  if (id.startsWith("unittest.loader.")) return { name, suite: [], container: name, status };
  return { name: name + subtest, suite: container.split(".").slice(-1), container, status };
}
var reader2 = readerOf({
  id: "unittest",
  start(transcript) {
    let ran = null;
    let previous = "";
    return (line) => {
      const heading = RULE2.test(previous) ? HEADING13.exec(line) : null;
      const verdict = ran === null ? null : VERDICT2.exec(line);
      previous = line;
      if (heading) transcript.failure(headingOf2(heading));
      else if (RAN.test(line)) {
        ran = Number(RAN.exec(line)?.[1]);
        transcript.closeFailure();
      } else if (verdict && ran !== null) {
        const count = (name) => Number(new RegExp(`(?:^|, )${name}=(\\d+)`).exec(verdict[1] ?? "")?.[1] ?? 0);
        const failed = count("failures") + count("errors") + count("unexpected successes");
        const skipped = count("skipped") + count("expected failures");
        transcript.summary({ passed: Math.max(ran - failed - skipped, 0), failed, skipped });
        ran = null;
      } else return RULE2.test(line);
      return true;
    };
  },
  detailsIn(text) {
    const afterFrames = text.replace(/^[^]*\n {2}File .*(?:\n {4}.*)*\n/, "");
    const [, actual, expected] = /^AssertionError: (?:\w+ differ: )?(.+) != (.+?)(?: : .*)?$/m.exec(afterFrames) ?? [];
    return { message: afterFrames, expected, actual };
  }
});
var unittestReader = { ...reader2, tools: ["unittest", "django"] };

// src/parse/console/others.ts
var otherReaders = [
  pytestReader,
  unittestReader,
  goTestReader,
  cargoTestReader,
  nextestReader,
  mavenReader,
  gradleReader,
  rspecReader,
  minitestReader,
  phpunitReader,
  dotnetTestReader,
  ctestReader,
  exunitReader,
  dartTestReader,
  xctestReader,
  swiftTestingReader,
  ...buildErrorReaders
];

// src/parse/console/playwright.ts
var BANNER2 = /^Running \d+ tests? using \d+ workers?/;
var TEST2 = /^(?:\[(.+?)\] › )?(.+?):(\d+):\d+ › (.+?)[ ─]*$/;
var FIGURE5 = /^ {2}(\d+) (failed|interrupted|flaky|skipped|did not run|passed)(?: \(.+\))?$/;
function headingOf3(text) {
  const [, project, file, line, titles] = TEST2.exec(text) ?? [];
  if (!titles) return null;
  return {
    ...titled([...project ? [project] : [], ...titles.split(" \u203A ")]),
    file,
    declaredLine: Number(line)
  };
}
var playwrightReader = readerOf({
  id: "playwright",
  start(transcript) {
    let figures = null;
    const texts = /* @__PURE__ */ new Map();
    let text = null;
    let listing = null;
    function count(kind, value, own) {
      const sum = (...kinds) => kinds.reduce((total, name) => total + (own.get(name) ?? 0), 0);
      if (own.size === 0) {
        transcript.provisionalSummary(() => ({
          passed: sum("passed", "flaky"),
          failed: sum("failed", "interrupted"),
          skipped: sum("skipped", "did not run")
        }));
      }
      own.set(kind, value);
      [listing, text] = [kind, null];
    }
    function list(heading) {
      if (listing === "flaky") return transcript.result({ ...heading, status: "PASS", flaky: true });
      transcript.failure(heading);
      for (const line of texts.get(`${heading.file}:${heading.declaredLine}`) ?? []) transcript.text(line);
      transcript.closeFailure();
    }
    return (line) => {
      const [, value, kind] = FIGURE5.exec(line) ?? [];
      const numbered = headingOf3(/^ {2}\d+\) (.+)/.exec(line)?.[1] ?? "");
      const listed = listing ? headingOf3(line.trim()) : null;
      if (BANNER2.test(line)) {
        transcript.conclude();
        transcript.began();
        [figures, listing] = [/* @__PURE__ */ new Map(), null];
      } else if (figures && kind) count(kind, Number(value), figures);
      else if (numbered) texts.set(`${numbered.file}:${numbered.declaredLine}`, text = []);
      else if (listed) list(listed);
      else if (/^ {4}Retry #\d/.test(line)) text = null;
      else text?.push(line);
      return true;
    };
  }
});

// src/parse/console/tap.ts
var VERSION = /^TAP version \d+$/;
var SIGNATURES = [
  ["tape", /^# tests \d+$/],
  ["node-test", /^# duration_ms [\d.]+$/]
];
function asNodeTest(test) {
  if (test.suite.length > 0 || !namesFile(test.name)) return [test];
  return test.status === "PASS" ? [] : [{ ...test, status: "ERROR", outsideTest: true }];
}
function readDocument(emit) {
  const tests = [];
  const reader3 = tap.start((observation) => observation.kind === "test" && tests.push(observation));
  let id = "tap";
  function guarded(read) {
    try {
      read();
    } catch (error) {
      if (!(error instanceof UnreadableReport)) throw error;
      tests.push(errorOutsideTests("The TAP output", { message: `The output ${messageOf(error)}.` }));
    }
  }
  return {
    line(text) {
      id = SIGNATURES.find(([, signature]) => signature.test(text))?.[0] ?? id;
      guarded(() => reader3.line(text));
    },
    end() {
      guarded(() => reader3.end());
      emit({ kind: "runner", id });
      for (const test of id === "node-test" ? tests.flatMap(asNodeTest) : tests) emit(test);
    }
  };
}
var tapReader = {
  tools: ["tap", "tape", "node-test", "ava"],
  start: (emit) => perTask(() => {
    let document;
    return {
      line(text) {
        if (VERSION.test(text)) {
          document?.end();
          document = readDocument(emit);
        }
        document?.line(text);
      },
      end: () => document?.end()
    };
  })
};

// src/parse/console/uvu.ts
var FAILURE4 = /^ {3}FAIL {2}(?:(.+?) {2})?"(.*)"$/;
var FIGURE6 = /^ {2}(Total|Passed|Skipped): +(\d+)$/;
var SUITE_RESULT = /[•✘] +\(\d+ \/ \d+\)$/;
var uvuReader = readerOf({
  id: "uvu",
  detailsIn(text) {
    const expected = /^ *\+\+(.*?) +\(Expected\)$/m.exec(text)?.[1];
    const actual = /^ *--(.*?) +\(Actual\)$/m.exec(text)?.[1];
    return expected && actual ? { expected, actual } : {};
  },
  start(transcript) {
    const figures = /* @__PURE__ */ new Map();
    return (line) => {
      const [, suite, name] = FAILURE4.exec(line) ?? [];
      const [, figure, value] = FIGURE6.exec(line) ?? [];
      if (name !== void 0) transcript.failure({ name, suite: suite ? [suite] : [] });
      else if (figure) {
        transcript.closeFailure();
        figures.set(figure, Number(value));
      } else if (line.startsWith("  Duration: ") && figures.size === 3) {
        const [total = 0, passed = 0, skipped = 0] = ["Total", "Passed", "Skipped"].map(
          (key) => figures.get(key)
        );
        transcript.summary({ passed, failed: total - passed, skipped });
        figures.clear();
      } else if (SUITE_RESULT.test(line)) {
        transcript.closeFailure();
        transcript.began();
      } else return false;
      return true;
    };
  }
});

// src/parse/console/vitest.ts
var BANNER3 = /^ +RUN +v\d+\.\d+/;
var SECTION2 = /^⎯+ (.+?)(?: \d+)? ⎯+$/;
var HEADING14 = /^ FAIL +(?:\|.+?\| +| \S+ {2})?(.+?)(?: \[ .+ \])?$/;
var SUMMARY11 = /^ +Tests +(no tests|\d+ .*\(\d+\))$/;
var vitestReader = readerOf({
  id: "vitest",
  start(transcript) {
    let section = "";
    return (line) => {
      const nextSection = SECTION2.exec(line)?.[1];
      const heading = section.startsWith("Failed") ? HEADING14.exec(line)?.[1] : void 0;
      const counts = SUMMARY11.exec(line)?.[1];
      if (BANNER3.test(line)) transcript.began();
      else if (nextSection) {
        section = nextSection;
        transcript.closeFailure();
        if (/^(Unhandled|Uncaught) (?!Errors)/.test(section)) {
          transcript.failure({ name: section, suite: [], outsideTest: true });
        }
      } else if (heading) {
        const [file = "", ...titles] = heading.split(" > ");
        const outsideTest = section === "Failed Suites";
        transcript.failure({ ...titled(titles.length > 0 ? titles : [file]), file, outsideTest });
      } else if (line.startsWith("\u23AF\u23AF\u23AF")) transcript.closeFailure();
      else if (counts ?? line.startsWith("No test files found")) {
        const count = (words) => countOf(words, counts ?? "");
        const [passed, skipped] = [
          count("passed") + count("expected fail"),
          count("skipped") + count("todo")
        ];
        transcript.summary({ passed, failed: count("failed"), skipped });
        section = "";
      } else return false;
      return true;
    };
  }
});

// src/parse/console/index.ts
var consoleReaders3 = [
  avaReader,
  bunTestReader,
  cypressReader,
  denoTestReader,
  jasmineReader,
  jestReader,
  karmaReader,
  mochaReader,
  nodeTestReader,
  playwrightReader,
  tapReader,
  uvuReader,
  vitestReader,
  ...otherReaders
];

// src/pipeline/test-sources.ts
function testsIn(reports) {
  return reports.reduce((sum, { tests }) => sum + tests, 0);
}
function testReports(reports) {
  return reports.filter(({ kind, tests }) => kind === "tests" || tests > 0);
}
var TestReader = class {
  constructor(sources) {
    this.sources = sources;
  }
  sources;
  from = null;
  faults = [];
  /** Runners whose results have been read. */
  heard = /* @__PURE__ */ new Set();
  async readFiles(from, files) {
    const { collector, root, reports } = this.sources;
    for (const { path, runner } of files) {
      const { kind, error } = await collector.read(path);
      if (error !== void 0 && !reports.declared.some((report) => report.path === path)) {
        this.faults.push(unreadable(runner ? `of ${runner}` : shownPath(root, path), error));
      }
      if (kind !== void 0 && kind !== "tests") continue;
      this.from ??= from;
      if (runner) this.heard.add(runner);
    }
  }
  /** The source that lost must not take a failure with it. */
  async readMissedFailures(files) {
    const { collector } = this.sources;
    if (failuresIn(collector.tests.counts) > 0) return;
    for (const { path } of files) {
      const emit = collector.emitter();
      await readReportFile(path, (seen) => {
        if (seen.kind === "runner" || seen.kind === "test" && isFailure(seen)) emit(seen);
      });
    }
  }
  async readConsole(isWanted) {
    const { collector, listened } = this.sources;
    const handlers = consoleReaders3.filter(({ tools }) => tools.some(isWanted) && !tools.some((tool) => this.heard.has(tool))).map((reader3) => {
      const emit = tidying(collector.emitter());
      return reader3.start((observation) => {
        this.from ??= "console";
        reader3.tools.forEach((tool) => this.heard.add(tool));
        emit(observation);
      });
    });
    await readLog(listened.process.log, handlers);
  }
  /** The listeners and the declared reports tell of the same tests: the fuller one counts. */
  async readFirstHand() {
    const { listened, reports } = this.sources;
    const declared = testReports(reports.declared);
    const heard = declared.length > 0 ? testReports(await preview(listened.files.map(({ path }) => path))) : [];
    const reportsWin = declared.length > 0 && (heard.length === 0 || testsIn(declared) > testsIn(heard));
    await (reportsWin ? this.readFiles("report", declared) : this.readFiles("listener", listened.files));
    await this.readMissedFailures((reportsWin ? heard : declared).filter(({ failures }) => failures > 0));
    return reportsWin;
  }
  async readFallbacks() {
    const { step, reports, collector, listened } = this.sources;
    const unheard = () => runnersOf(step).flatMap(({ id }) => this.heard.has(id) ? [] : id);
    const writers = runnersOf(step).filter(({ id, reports: globs }) => globs && !this.heard.has(id));
    const usual = writers.length > 0 ? testReports(await reports.usual()) : [];
    await this.readFiles("report", usual);
    if (usual.length > 0) writers.forEach(({ id }) => this.heard.add(id));
    if (this.from === null) {
      const found = testReports(await reports.discovered());
      await this.readFiles(
        "report",
        found.filter(({ format }) => !format || format === found[0]?.format)
      );
      if (found.length > 0) return unheard().forEach((id) => this.heard.add(id));
    }
    if (this.sources.cacheHit) return;
    const listenedFor = new Set(listenersFor(step).flatMap(({ hears }) => hears));
    const anythingHeard = collector.tests.counts !== null;
    const known = [...unheard(), ...listened.silent];
    const mayHaveRun = (tool) => !step.profile.understood && !(anythingHeard && listenedFor.has(tool));
    await this.readConsole((tool) => known.includes(tool) || mayHaveRun(tool));
    await this.readFiles(
      "report",
      listened.spares.filter(({ runner }) => !this.heard.has(runner))
    );
  }
};
async function readTests(sources) {
  const reader3 = new TestReader(sources);
  const declaredReportsCount = await reader3.readFirstHand();
  if (!declaredReportsCount) await reader3.readFallbacks();
  const expected = runnersOf(sources.step).map(({ id }) => id);
  const standIn = declaredReportsCount || [...reader3.heard].some((id) => !expected.includes(id));
  const silentRunners = standIn ? [] : expected.filter((id) => !reader3.heard.has(id));
  return { from: reader3.from, silentRunners, faults: reader3.faults };
}

// src/pipeline/tracked-files.ts
import { createHash } from "node:crypto";
import { existsSync as existsSync2, readFileSync, statSync as statSync4 } from "node:fs";
import { join as join11 } from "node:path";
async function dirtyFiles(root) {
  const { stdout } = await git(root, ["diff", "--name-only", "--ignore-submodules", "--relative", "-z"]);
  const digestOf = (path) => existsSync2(path) && statSync4(path).isFile() ? createHash("sha256").update(readFileSync(path)).digest("hex") : "";
  return new Map(
    stdout.split("\0").filter(Boolean).map((file) => [file, digestOf(join11(root, file))])
  );
}
async function watchTrackedFiles(root) {
  const before = await dirtyFiles(root);
  return async () => {
    const after = await dirtyFiles(root);
    return [.../* @__PURE__ */ new Set([...before.keys(), ...after.keys()])].filter(
      (file) => before.get(file) !== after.get(file)
    );
  };
}

// src/pipeline/exercise.ts
async function readResults({ step, collector, coverage }, { listened, reports }, { settings, results }) {
  const { process: process2 } = listened;
  const { root } = settings.workspace;
  const sources = { step, collector, reports, listened, root, log: process2.log };
  const tools = toolsOf(step);
  const signals = new LogSignals(tools);
  await readLog(process2.log, [signals]);
  results.notes.push(...[...signals.notes].map((note) => `${step.id}: ${note}`));
  const tests = runsTests(step) ? await readTests({ ...sources, cacheHit: signals.cacheHit }) : null;
  const checksCode = step.tier === "lint" || step.tier === "typecheck";
  const unexplained = !succeeded(process2) && failuresIn(collector.tests.counts) === 0;
  await readDiagnostics(sources, checksCode || startsChecker(step) && unexplained);
  const coverageRead = coverage !== void 0 && await readMeasurement(sources, COVERAGE);
  const mutantsRead = step.tier === "mutation" && await readMeasurement(sources, MUTATION);
  return {
    process: process2,
    tests: tests && {
      counts: collector.tests.counts,
      silentRunners: tests.silentRunners,
      cacheHit: signals.cacheHit
    },
    reportFaults: [...reports.faults, ...tests?.faults ?? []],
    thresholdMissed: signals.thresholdMissed,
    changedFiles: [],
    from: tests?.from ?? null,
    runnerProcesses: runnerProcesses(listened),
    coverageRead,
    mutantsRead
  };
}
async function exerciseStep(exercise, context) {
  const { step, stage, collector } = exercise;
  const freshReports = await watchReports(exercise, context);
  const changedFiles = step.tier === "mutation" ? await watchTrackedFiles(context.settings.workspace.root) : null;
  const first = await launchListening(
    { step, stage, host: context.host },
    async (listened) => readResults(exercise, { listened, reports: await freshReports() }, context)
  );
  const retried = await retryFailures({ step, stage, collector, first }, context);
  const durationMs = first.process.durationMs + (retried?.durationMs ?? 0);
  return {
    ...first,
    process: { ...first.process, exitCode: retried ? retried.exitCode : first.process.exitCode, durationMs },
    changedFiles: await changedFiles?.() ?? []
  };
}

// src/pipeline/step-result.ts
function stepResult(step, { status, reasons }) {
  return {
    id: step.id,
    tier: step.tier,
    directory: step.directory,
    framework: step.profile.framework,
    command: commandText(step.command),
    status,
    exit_code: null,
    duration_ms: null,
    timed_out: false,
    log: null,
    project: step.project,
    declared: step.declared,
    evidence: step.source.map(({ file, line, what }) => ({ file, line, what })),
    signal: null,
    reasons: [...reasons],
    counts: null,
    results_from: null,
    output_tail: null,
    served_by: step.servedBy,
    shard: step.shard,
    coverage_target: step.coverageTarget,
    allow_empty: step.options.allowEmpty,
    lifecycle: null
  };
}
function lifecycleResult(step, lifecycle, test) {
  const { setup, evidence } = lifecycle;
  const result = {
    setup: setup ? succeeded(setup) ? "passed" : "failed" : "none",
    evidence: evidence.missing.length > 0 ? "missing" : evidence.kept.length > 0 ? "kept" : "none",
    teardown: teardownStatus(step, lifecycle)
  };
  if (Object.values(result).every((status) => status === "none")) return null;
  return {
    run_id: lifecycle.runId,
    ...result,
    test,
    evidence_files: [...evidence.kept],
    kept_folder: lifecycle.keptFolder
  };
}
function stepFinding({ id, tier, status, reasons }) {
  return {
    kind: tier === "coverage" && status === "failed" ? "coverage" : "run",
    severity: status === "blocked" ? "Critical" : "High",
    level: "error",
    title: `${id} ${status === "blocked" ? "is blocked" : "failed"}`,
    message: reasons.join(" "),
    file: null,
    line: null,
    step: id
  };
}

// src/pipeline/step.ts
function unrunOutcome(step, judgement) {
  const result = stepResult(step, judgement);
  return { result, judgement, findings: judgement.reasons.length > 0 ? [stepFinding(result)] : [] };
}
function failedAround({ setup, teardown, verifyTeardown }) {
  return [setup, teardown, verifyTeardown].find((result) => result && !succeeded(result)) ?? void 0;
}
function closeFindings(collector, passed) {
  const softened = (finding) => passed && finding.level === "error" ? { ...finding, level: "warning", severity: "Low" } : finding;
  return [...collector.tests.close(), ...collector.findings.map(softened)];
}
function hintAtVariables(step, { host, results }) {
  const unset = step.profile.envHints.filter((name) => !(name in host.env || name in step.options.env));
  if (unset.length > 0)
    results.notes.push(`${step.id} may need these variables, which are not set: ${unset.join(", ")}.`);
}
function ownOutcome({ step, ran, lifecycle, collector }, context) {
  const process2 = ran?.facts.process;
  const judgement = judgeStep({
    step,
    lifecycle,
    command: ran && { ...ran.judgement, process: ran.facts.process }
  });
  const commandPassed = ran?.judgement.reasons.length === 0;
  for (const failure2 of collector.tests.failures)
    failure2.row.reproduce = reproduction(step, failure2, context.redactor);
  const findings = closeFindings(collector, commandPassed);
  const around = failedAround(lifecycle);
  const shown = process2 ?? around;
  const isExplained = ran?.judgement.blockers.length === 0 && findings.some(({ level }) => level === "error");
  if (!commandPassed) hintAtVariables(step, context);
  const result = {
    ...stepResult(step, judgement),
    framework: step.profile.framework ?? collector.runners[0] ?? null,
    exit_code: process2?.exitCode ?? null,
    duration_ms: shown ? Math.round(shown.durationMs) : null,
    timed_out: shown?.timedOut ?? false,
    log: shown ? shownPath(context.outputDirectory, shown.log) : null,
    signal: process2?.signal ?? null,
    counts: collector.tests.counts,
    results_from: ran?.facts.from ?? null,
    output_tail: (commandPassed || isExplained ? around : shown)?.tail || null,
    lifecycle: lifecycleResult(step, lifecycle, ran ? commandPassed ? "passed" : "failed" : "not-run")
  };
  const needsFinding = judgement.reasons.length > 0 && (!isExplained || around !== void 0);
  return { result, judgement, findings: needsFinding ? [...findings, stepFinding(result)] : findings };
}
function servedOutcome(step, server, ran) {
  const thresholdMissed = Boolean(ran?.facts.thresholdMissed) && server.exit_code !== 0;
  const judgement = judgeServedCoverage({ step, server, thresholdMissed, coverage: ran?.coverage ?? null });
  const outcome = unrunOutcome(step, judgement);
  const result = { ...outcome.result, exit_code: server.exit_code, log: server.log };
  return { result, judgement, findings: server.reasons.length > 0 ? [] : outcome.findings };
}
async function performStep(job, context, session) {
  const { step, serves, repeatsTests, output } = job;
  const measured = serves ?? (step.tier === "coverage" ? step : void 0);
  const { project } = measured ?? step;
  const collector = new Collector(context, {
    step: step.id,
    project,
    directory: step.directory,
    repeatsTests
  });
  let ran;
  const exercise = async (stage) => {
    const facts = await exerciseStep({ step, stage, collector, coverage: measured }, context);
    const coverage = facts.coverageRead ? context.results.coverageTally.figureOf(project) : null;
    const { failOnFlaky } = context.settings.config;
    const judgement = judgeCommand(facts, {
      step,
      coverage,
      failOnFlaky,
      audits: context.settings.inputs.mode === "audit",
      servesCoverage: serves !== void 0
    });
    ran = { facts, coverage, judgement };
    return { failed: judgement.reasons.length > 0 };
  };
  const evidenceGlobs = toolsOf(step).flatMap((tool) => tool.evidence ?? []);
  const lifecycle = await runStep({ step, output, evidenceGlobs, exercise }, session);
  const own = ownOutcome({ step, ran, lifecycle, collector }, context);
  return serves ? [own, servedOutcome(serves, own.result, ran)] : [own];
}

// src/pipeline/schedule.ts
var CANCELLED = {
  cause: "The run was cancelled before it began.",
  remedy: "Run it again.",
  category: "RUNTIME_ERROR"
};
function outcomeLine({ id, status, counts, duration_ms: duration }) {
  const tests = counts ? `: ${counted(counts.total_tests, "test")}` : "";
  return `${id} ${status}${tests}${duration === null ? "" : ` in ${durationText(duration)}`}`;
}
async function runOne(step, { steps, blockers, session, sections }, context) {
  const serves = steps.find(({ servedBy }) => servedBy === step.id);
  const obstacles = blockers.get(step.id) ?? (session.cancel.aborted ? [CANCELLED] : []);
  if (obstacles.length > 0)
    return [step, ...serves ? [serves] : []].map((unrun) => unrunOutcome(unrun, blockedStep(obstacles)));
  const overlaps = (test) => isWithin(test.directory, step.directory) || isWithin(step.directory, test.directory);
  const repeatsTests = step.tier === "coverage" && steps.some((test) => isTestTier(test.tier) && overlaps(test));
  return sections.show({
    title: context.redactor.text(`${step.id}: ${commandText(step.command)}`),
    work: (output) => performStep({ step, serves, repeatsTests, output }, context, session),
    outcome: ([own]) => ({
      line: own ? outcomeLine(own.result) : step.id,
      passed: own?.judgement.reasons.length === 0
    })
  });
}
async function runSteps(schedule, context) {
  const outcomes = /* @__PURE__ */ new Map();
  const work = async (queue, workers) => {
    const worker = async () => {
      for (let step = queue.shift(); step; step = queue.shift()) {
        for (const outcome of await runOne(step, schedule, context)) outcomes.set(outcome.result.id, outcome);
        if (workers === 1) await schedule.sections.finish();
      }
    };
    const ended = await Promise.allSettled(Array.from({ length: workers }, worker));
    await schedule.sections.finish();
    for (const result of ended) if (result.status === "rejected") throw result.reason;
  };
  const own = schedule.steps.filter(({ servedBy }) => servedBy === null);
  await work(
    own.filter(({ tier }) => tier !== "mutation"),
    context.settings.config.concurrency
  );
  await work(
    own.filter(({ tier }) => tier === "mutation"),
    1
  );
  return schedule.steps.flatMap(({ id }) => outcomes.get(id) ?? []);
}

// src/pipeline/sections.ts
import { join as join12 } from "node:path";
var Sections = class {
  constructor(progress, folder) {
    this.progress = progress;
    this.folder = folder;
  }
  progress;
  folder;
  open = 0;
  begun = 0;
  turn = Promise.resolve();
  async show({ title, work, outcome }) {
    const { progress } = this;
    const spool = this.open++ > 0 ? new Spool(join12(this.folder, `.output-${++this.begun}`)) : null;
    if (!spool) progress.begin(title);
    const working = work((text) => spool ? void spool.write(text) : progress.output(text));
    this.turn = Promise.allSettled([working, this.turn]).then(async ([done]) => {
      if (spool) progress.begin(title);
      for (const text of spool?.read() ?? []) await progress.output(text);
      spool?.discard();
      const { line, passed } = done.status === "fulfilled" ? outcome(done.value) : { line: `${title} broke off`, passed: false };
      progress.end(line, passed);
      this.open--;
    });
    return working;
  }
  /** Waits until every section has been shown. */
  async finish() {
    await this.turn;
  }
};

// src/pipeline/run-plan.ts
function sessionOf({ settings, outputDirectory, host, redactor }) {
  return {
    root: settings.workspace.root,
    outputDirectory,
    env: host.env,
    redactor,
    cancel: host.cancel,
    mask: (secret) => host.progress.mask(secret),
    rememberTeardowns: (file) => host.rememberTeardowns(file)
  };
}
function recordPlan({ detection, plan }, { settings, results }) {
  results.leftOut.push(
    ...plan.leftOut.map(
      ({ step, reason }) => stepResult(step, { status: "not-selected", reasons: [reason] })
    )
  );
  results.risks.push(...plan.leftOut.map(({ reason }) => reason), ...plan.risks, ...detection.risks);
  results.notes.push(...detection.warnings);
  const { failure: failure2 } = detection;
  if (failure2?.whatFailed !== "parse_error") return;
  const isAllDeclared = settings.inputs.tiers !== null && plan.steps.every((step) => settings.inputs.command === step.command);
  if (isAllDeclared) return void results.risks.push(failure2.detail);
  const remedy = `Mend ${failure2.offendingPath}, or list it under ignore in tiergate.yml.`;
  results.accept(blocked({ cause: failure2.detail, remedy, category: "VALIDATION_ERROR" }));
}
function recordTiers(plan, { results }) {
  const switchedOff = plan.switchedOff.map((tier) => ({ tier, status: "not-selected" }));
  results.tiers = tierResults([...results.steps, ...results.leftOut, ...switchedOff]);
}
async function runPlan(makePlan, context) {
  const { settings, results } = context;
  const session = sessionOf(context);
  const sections = new Sections(context.host.progress, context.outputDirectory);
  const preparations = new Preparations(context, session, sections);
  let planned = makePlan();
  if (settings.inputs.install) {
    for (const step of planned.plan.steps) await preparations.install(step);
    if (results.preparations.length > 0) planned = makePlan();
  }
  const { plan } = planned;
  const { steps } = plan;
  recordPlan(planned, context);
  const blockers = await prepareSteps({ steps, session, preparations }, context);
  for (const { result, judgement, findings } of await runSteps(
    { steps, blockers, session, sections },
    context
  )) {
    results.steps.push(result);
    results.accept(about(result.id, judgement));
    results.addFindings(findings);
  }
  const targetOf = (project) => steps.find((step) => step.tier === "coverage" && step.project === project)?.coverageTarget ?? null;
  results.coverage = results.coverageTally.summarise(targetOf);
  const runtime = steps.filter(({ tier }) => isTestTier(tier)).flatMap(toolsOf).find((tool) => tool.runtimeVersion)?.runtimeVersion?.[0];
  results.runtimeVersion = runtime && results.versions[runtime] ? `${runtime} ${results.versions[runtime]}` : null;
  recordTiers(plan, context);
  return planned;
}

export {
  LISTENERS,
  canNarrow,
  runnersOf,
  recordPlan,
  recordTiers,
  runPlan
};
