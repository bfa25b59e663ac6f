import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  renderTerminal
} from "./chunk-7RTUMUYR.js";
import {
  annotationsOf,
  explanationOf,
  headlineOf,
  inventoryOf,
  renderReport
} from "./chunk-BBEBDVEA.js";
import {
  INPUT_NAMES
} from "./chunk-27JIAYMG.js";
import {
  listAt,
  textAt,
  valueAt
} from "./chunk-EX2UFJKY.js";
import "./chunk-TLIWDB3F.js";
import "./chunk-CLFCMXFP.js";
import {
  JobLog
} from "./chunk-BR6O63EY.js";
import "./chunk-OFDJI62T.js";
import {
  annotateInLog,
  remark
} from "./chunk-KM3A4TNQ.js";
import {
  getInput,
  info,
  saveState,
  setOutput,
  summary
} from "./chunk-R4ZTUUAH.js";
import {
  clip,
  clipBytes,
  oneLine
} from "./chunk-KZDQGFJB.js";
import "./chunk-Q4CRIXPR.js";
import {
  percentText
} from "./chunk-MSPLEYIW.js";
import {
  TEARDOWNS_STATE
} from "./chunk-7RR6XTOY.js";
import "./chunk-YGCYTDRO.js";
import {
  UsageProblem,
  messageOf
} from "./chunk-DYBNH22Y.js";
import "./chunk-OBL6MVIO.js";

// src/action/main.ts
import { resolve } from "node:path";

// src/action/event.ts
import { readFileSync } from "node:fs";
var PRIVILEGED_EVENTS = ["pull_request_target", "workflow_run"];
function readPayload(path = "") {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return null;
  }
}
function isFromFork(payload) {
  const pull = valueAt(payload, "pull_request");
  const run = valueAt(payload, "workflow_run");
  const head = pull ? valueAt(pull, "head", "repo") : valueAt(run, "head_repository");
  const base = valueAt(pull, "base", "repo") ?? valueAt(payload, "repository");
  if (head === null) return true;
  return base ? head !== void 0 && textAt(head, "full_name") !== textAt(base, "full_name") : valueAt(head, "fork") === true;
}
function changeIn(payload) {
  const group = valueAt(payload, "merge_group");
  const baseSha = textAt(group, "base_sha") ?? textAt(payload, "pull_request", "base", "sha");
  const headSha = textAt(group, "head_sha") ?? textAt(payload, "pull_request", "head", "sha");
  return baseSha && headSha ? { event: group ? "merge-queue" : "pull-request", baseSha, headSha } : null;
}
function pullRequestIn(payload) {
  const pull = valueAt(payload, "pull_request") ?? listAt(payload, "workflow_run", "pull_requests")[0];
  const number = valueAt(pull, "number") ?? valueAt(payload, "number");
  if (!pull || typeof number !== "number") return null;
  return { number, labels: listAt(pull, "labels").flatMap((label) => textAt(label, "name") ?? []) };
}
async function readEvent(env, checkout) {
  const name = env.GITHUB_EVENT_NAME ?? "";
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const eventSha = env.GITHUB_SHA || null;
  const headSha = textAt(payload, "pull_request", "head", "sha") ?? textAt(payload, "workflow_run", "head_sha");
  const change = changeIn(payload);
  const isFork = isFromFork(payload);
  const checkedOut = headSha && checkout.runsCode ? await checkout.headSha() : null;
  const isPrivileged = PRIVILEGED_EVENTS.includes(name);
  const testsBaseOnly = isPrivileged && checkedOut !== null && checkedOut !== headSha && [eventSha, change?.baseSha].includes(checkedOut);
  const testsHead = checkedOut === headSha || isPrivileged && !testsBaseOnly;
  return {
    name,
    testedSha: testsHead && headSha || eventSha,
    checkSha: testsBaseOnly ? checkedOut : headSha ?? eventSha,
    change: testsBaseOnly ? null : change,
    pullRequest: testsBaseOnly ? null : pullRequestIn(payload),
    isForeign: isFork || env.GITHUB_ACTOR === "dependabot[bot]",
    runsForkWithSecrets: isPrivileged && isFork && checkout.runsCode && !testsBaseOnly
  };
}

// src/action/github/api.ts
import { setTimeout as sleep } from "node:timers/promises";
var ATTEMPTS = 4;
var REQUEST_MS = 1e4;
var FIRST_BACKOFF_MS = 500;
var RATE_LIMIT_MS = 6e4;
function credentialsOf(token, env) {
  const [owner, repo] = (env.GITHUB_REPOSITORY ?? "").split("/");
  const apiUrl = env.GITHUB_API_URL?.replace(/\/$/, "");
  return token && apiUrl && owner && repo ? { token, apiUrl, owner, repo } : null;
}
function statusOf(error) {
  const status = valueAt(error, "response", "status");
  return typeof status === "number" ? status : null;
}
function rateLimitWait(error) {
  const status = statusOf(error);
  if (status !== 403 && status !== 429) return null;
  const header = (name) => Number(valueAt(error, "response", "headers", name));
  if (header("retry-after") >= 0) return header("retry-after") * 1e3;
  if (header("x-ratelimit-remaining") === 0)
    return Math.max(1e3, header("x-ratelimit-reset") * 1e3 - Date.now()) || RATE_LIMIT_MS;
  return status === 429 || /rate limit|abuse/i.test(messageOf(error)) ? RATE_LIMIT_MS : null;
}
function isTransient(error) {
  return (statusOf(error) ?? 500) >= 500;
}
function isForbidden(error) {
  return statusOf(error) === 403 && rateLimitWait(error) === null;
}
function faultText(error) {
  const status = statusOf(error);
  if (status === null)
    return /abort|timeout/i.test(messageOf(error)) ? "GitHub did not answer in time" : messageOf(error);
  if (rateLimitWait(error) !== null) return "GitHub's rate limit was reached";
  return `GitHub answered ${status}${status < 500 ? ` (${messageOf(error)})` : ""}`;
}
async function connect(credentials, limits) {
  const { token, apiUrl, owner, repo } = credentials;
  const deadline = Date.now() + limits.budgetMs;
  const { getOctokit } = await import("./github-5W6BTYCL.js");
  async function attempt(request) {
    limits.cancel.throwIfAborted();
    const controller = new AbortController();
    const abort = () => controller.abort();
    const timer = setTimeout(abort, Math.max(0, Math.min(REQUEST_MS, deadline - Date.now())));
    limits.cancel.addEventListener("abort", abort);
    try {
      return await request({ owner, repo, request: { signal: controller.signal } });
    } finally {
      clearTimeout(timer);
      limits.cancel.removeEventListener("abort", abort);
    }
  }
  async function persist(request) {
    let mayHaveLanded = false;
    for (let tries = 1; ; tries++) {
      try {
        return await attempt((scope) => request(scope, mayHaveLanded));
      } catch (error) {
        const wait = isTransient(error) ? FIRST_BACKOFF_MS * 2 ** (tries - 1) : rateLimitWait(error);
        if (wait === null || tries === ATTEMPTS || Date.now() + wait >= deadline) throw error;
        mayHaveLanded ||= isTransient(error);
        await sleep(wait, void 0, { signal: limits.cancel });
      }
    }
  }
  const unlessTransient = (error) => {
    if (isTransient(error) || rateLimitWait(error) !== null) throw error;
  };
  return {
    client: getOctokit(token, { baseUrl: apiUrl }),
    call: persist,
    write: (request, find) => persist(
      async (scope, mayHaveLanded) => (mayHaveLanded ? await find(scope).catch(unlessTransient) : void 0) ?? request(scope)
    )
  };
}

// src/action/github/labels.ts
var BUDGET_MS = 5e3;
async function currentLabels(pullRequest, credentials, cancel) {
  if (!pullRequest || !credentials) return pullRequest?.labels ?? [];
  try {
    const { client, call } = await connect(credentials, { budgetMs: BUDGET_MS, cancel });
    const { data } = await call(
      (scope) => client.rest.issues.listLabelsOnIssue({ ...scope, issue_number: pullRequest.number, per_page: 100 })
    );
    return data.map((label) => label.name);
  } catch {
    return pullRequest.labels;
  }
}

// src/action/inputs.ts
function readSwitch(name, fallback) {
  const value = getInput(name);
  if (/^(true|false|)$/i.test(value)) return { on: value ? value.toLowerCase() === "true" : fallback };
  const cause = `The input \`${name}\` is ${JSON.stringify(value)}, which is neither true nor false.`;
  return { on: false, problem: new UsageProblem(cause, `Write \`${name}: true\` or \`${name}: false\`.`) };
}
function readInputs() {
  const given = INPUT_NAMES.map((name) => [name, getInput(name)]).filter(
    ([, value]) => value !== ""
  );
  const check = readSwitch("check", true);
  const comment = readSwitch("comment", false);
  return {
    raw: Object.fromEntries(given),
    check: check.on,
    comment: comment.on,
    token: getInput("token"),
    problem: check.problem ?? comment.problem
  };
}

// src/action/job.ts
var REPEATED_STEP = /^__.+_(\d+)$/;
function wholeNumber(text = "") {
  return /^\d+$/.test(text) ? Number(text) : null;
}
function valuesIn(value) {
  if (typeof value === "object") return Object.values(value ?? {}).flatMap(valuesIn);
  return [typeof value === "string" ? value : JSON.stringify(value)].filter(Boolean);
}
function matrixValues() {
  try {
    const matrix = JSON.parse(getInput("job-matrix"));
    return valuesIn(
      typeof matrix === "object" && matrix && "leg" in matrix ? { ...matrix, name: "", directory: "" } : matrix
    );
  } catch {
    return [];
  }
}
function defaultName(env) {
  const repeat = REPEATED_STEP.exec(env.GITHUB_ACTION ?? "")?.[1];
  const marks = [...matrixValues(), ...repeat ? [`step ${repeat}`] : []];
  return `${env.GITHUB_JOB || "tests"}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}`;
}
function jobIdentity(env) {
  if (!env.GITHUB_RUN_ID) return null;
  return {
    runId: env.GITHUB_RUN_ID,
    attempt: wholeNumber(env.GITHUB_RUN_ATTEMPT) ?? 1,
    job: env.GITHUB_JOB ?? "",
    index: wholeNumber(getInput("job-index")),
    total: wholeNumber(getInput("job-total"))
  };
}
function repositoryUrl(env) {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = env;
  return server && repository ? `${server.replace(/\/$/, "")}/${repository}` : null;
}
function runUrl(env) {
  const repository = repositoryUrl(env);
  return repository && env.GITHUB_RUN_ID ? `${repository}/actions/runs/${env.GITHUB_RUN_ID}` : null;
}

// src/action/github/check-run.ts
import { randomUUID } from "node:crypto";
var MOST_ANNOTATIONS = 1e3;
var BATCH = 50;
var SUMMARY_BYTES = 65535;
var TITLE_BYTES = 255;
var TEXT_BYTES = 8e3;
var LEVELS = { error: "failure", warning: "warning", notice: "notice" };
function isPlaced(annotation) {
  return annotation.file !== null && annotation.line !== null;
}
function titleText(text) {
  return clipBytes(text.replace(/[\u{10000}-\u{10ffff}]/gu, "\uFFFD"), TITLE_BYTES);
}
function checkName(name) {
  const letters = [...oneLine(name)];
  const short = letters.length > 200 ? clip(letters.join(""), 100) + letters.slice(-100).join("") : letters.join("");
  return `Tiergate / ${short.replace(/[\u{10000}-\u{10ffff}]/gu, encodeURIComponent)}`;
}
function checkAnnotation({
  file,
  line,
  endLine,
  column,
  level,
  title,
  message,
  details
}) {
  return {
    path: file,
    start_line: line,
    end_line: endLine ?? line,
    ...column !== null && { start_column: column, end_column: column },
    annotation_level: LEVELS[level],
    title: titleText(title),
    message: clipBytes(message, TEXT_BYTES),
    ...details !== null && { raw_details: clipBytes(details, TEXT_BYTES) }
  };
}
async function postCheckRun({ client, write }, { record, sha, annotations, delivered }) {
  const { checks } = client.rest;
  const placed = annotations.filter(isPlaced).slice(0, MOST_ANNOTATIONS);
  const name = checkName(record.run.name);
  const title = titleText(headlineOf(record, inventoryOf(record)));
  const summary2 = renderReport(record, { maxBytes: SUMMARY_BYTES });
  const externalId = randomUUID();
  const opening = placed.slice(0, BATCH);
  const { id } = await write(
    async (scope) => {
      const conclusion = record.verdict === "green" ? "success" : "failure";
      const output = { title, summary: summary2, annotations: opening.map(checkAnnotation) };
      return (await checks.create({
        ...scope,
        name,
        head_sha: sha,
        external_id: externalId,
        status: "completed",
        conclusion,
        output
      })).data;
    },
    async (scope) => {
      const { data } = await checks.listForRef({ ...scope, ref: sha, check_name: name });
      return data.check_runs?.find((run) => run.external_id === externalId);
    }
  );
  delivered(opening);
  for (let sent = BATCH; sent < placed.length; sent += BATCH) {
    const batch = placed.slice(sent, sent + BATCH);
    await write(
      (scope) => checks.update({
        ...scope,
        check_run_id: id,
        output: { title, summary: summary2, annotations: batch.map(checkAnnotation) }
      }),
      async (scope) => {
        const { data } = await checks.get({ ...scope, check_run_id: id });
        return data.output?.annotations_count > sent ? data : void 0;
      }
    );
    delivered(batch);
  }
}

// src/action/github/comment.ts
import { createHash } from "node:crypto";
var COMMENT_BYTES = 65536;
var PAGE = 100;
var WORKFLOW_BOT = "github-actions[bot]";
async function ownLogins({ client }, { request }) {
  try {
    const { viewer } = await client.graphql("{ viewer { login } }", {
      request
    });
    return [viewer.login, `${viewer.login}[bot]`];
  } catch {
    return [WORKFLOW_BOT];
  }
}
async function findOwn(api, scope, { pullRequest, marker }) {
  let logins;
  for (let page = 1; ; page++) {
    const { data } = await api.client.rest.issues.listComments({
      ...scope,
      issue_number: pullRequest,
      per_page: PAGE,
      page
    });
    for (const comment of data.filter(({ body }) => body?.startsWith(marker))) {
      logins ??= await ownLogins(api, scope);
      if (logins.includes(comment.user?.login ?? "")) return comment;
    }
    if (data.length < PAGE) return void 0;
  }
}
async function postComment(api, { record, pullRequest, runUrl: runUrl2 }) {
  const { issues } = api.client.rest;
  const marker = `<!-- tiergate ${createHash("sha256").update(record.run.name).digest("hex").slice(0, 16)} -->`;
  const footer = runUrl2 ? `
[The workflow run](${runUrl2})
` : "";
  const maxBytes = COMMENT_BYTES - Buffer.byteLength(`${marker}
${footer}`);
  const body = `${marker}
${renderReport(record, { maxBytes })}${footer}`;
  const find = (scope) => findOwn(api, scope, { pullRequest, marker });
  const own = await api.call(find);
  if (own) await api.call((scope) => issues.updateComment({ ...scope, comment_id: own.id, body }));
  else
    await api.write(
      (scope) => issues.createComment({ ...scope, issue_number: pullRequest, body }),
      find
    );
}

// src/action/github/publish.ts
var BUDGET_MS2 = 3e4;
async function publish({
  record,
  annotations,
  inputs,
  event,
  cancel
}) {
  const credentials = credentialsOf(inputs.token, process.env);
  if (!credentials || cancel.aborted) return { remaining: annotations, warnings: [] };
  const remaining = new Set(annotations);
  const warnings = [];
  let connection;
  const api = () => connection ??= connect(credentials, { budgetMs: BUDGET_MS2, cancel });
  async function check(sha) {
    try {
      const delivered = (batch) => batch.forEach((one) => remaining.delete(one));
      await postCheckRun(await api(), { record, sha, annotations, delivered });
    } catch (error) {
      if (isForbidden(error)) info("The token may not write checks, so the annotations come from the log.");
      else
        warnings.push(`The check run could not be posted in full: ${faultText(error)}. The verdict stands.`);
    }
  }
  async function comment(pullRequest) {
    try {
      await postComment(await api(), { record, pullRequest, runUrl: runUrl(process.env) });
    } catch (error) {
      if (!isForbidden(error))
        warnings.push(`The comment could not be posted: ${faultText(error)}. The verdict stands.`);
      else if (event.isForeign) info("The token of this pull request is read-only, so there is no comment.");
      else warnings.push("The token may not comment. Give the job `permissions: pull-requests: write`.");
    }
  }
  await Promise.all([
    inputs.check && event.checkSha ? check(event.checkSha) : Promise.resolve(),
    inputs.comment && event.pullRequest ? comment(event.pullRequest.number) : Promise.resolve()
  ]);
  return { remaining: [...remaining], warnings };
}

// src/action/outputs.ts
function outputsOf(record, files) {
  const counts = record.execution_summary;
  const unavailable = record.tiers.filter((tier) => tier.status === "unavailable");
  return {
    verdict: record.verdict,
    total: String(counts.total_tests ?? ""),
    passed: String(counts.passed ?? ""),
    failed: String(counts.failed ?? ""),
    errors: String(counts.errors ?? ""),
    skipped: String(counts.skipped ?? ""),
    flaky: String(counts.flaky ?? ""),
    coverage: record.coverage ? percentText(record.coverage.percent).replace("%", "") : "",
    unavailable: unavailable.map((tier) => tier.name).join(","),
    "results-file": files.resultsFile,
    "output-directory": files.outputDirectory,
    matrix: record.matrix ? JSON.stringify(record.matrix) : ""
  };
}

// src/action/outlets.ts
var SUMMARY_BYTES2 = 1024 * 1024;
function verdictError(record) {
  const { reasons, remedy } = explanationOf(record);
  return remark("error", [...reasons, remedy ?? ""].join("\n").trim());
}
async function deliver({ files, log, warnings: known, ...publication }) {
  const { record } = publication;
  const warnings = [...known];
  async function outlet(name, write) {
    try {
      await write();
    } catch (error) {
      warnings.push(`The ${name} could not be written: ${messageOf(error)}`);
    }
  }
  await outlet(
    "outputs",
    () => Object.entries(outputsOf(record, files)).forEach(([name, value]) => setOutput(name, value))
  );
  await outlet(
    "job summary",
    () => summary.addRaw(renderReport(record, { maxBytes: SUMMARY_BYTES2 })).write()
  );
  if (record.findings.length > 0) log.removeMatchers();
  await outlet("closing text", () => log.print(`
${renderTerminal(record, { colour: log.colour })}`));
  const published = await publish({ ...publication, annotations: annotationsOf(record) });
  const isUnexplained = record.verdict === "red" && !published.remaining.some(({ level }) => level === "error");
  annotateInLog([
    ...isUnexplained ? [verdictError(record)] : [],
    ...[...warnings, ...published.warnings].map((warning) => remark("warning", warning)),
    ...published.remaining
  ]);
}

// src/action/main.ts
function cancelOnSignals() {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => controller.abort());
  return controller.signal;
}
function checkoutOf(workspace, { raw }) {
  return {
    runsCode: !/^(report|merge|plan)$/i.test(String(raw.mode)),
    async headSha() {
      const { git } = await import("./git-BENKRZ7V.js");
      const head = await git(resolve(workspace, String(raw["working-directory"] ?? ".")), [
        "rev-parse",
        "HEAD"
      ]);
      return head.ok ? head.stdout.trim() : null;
    }
  };
}
function commitOf({ testedSha }, env) {
  const repository = repositoryUrl(env);
  if (!repository || !env.GITHUB_SHA) return null;
  return { sha: env.GITHUB_SHA, blobUrl: `${repository}/blob/${testedSha}` };
}
function forkWarning({ name }) {
  return `This job runs a fork's code under \`${name}\`, where that code can reach the write token and the secrets. Use \`pull_request\`: Tiergate needs no write access.`;
}
async function runAction(listeners) {
  process.exitCode = 1;
  const cancel = cancelOnSignals();
  const { env } = process;
  const directory = env.GITHUB_WORKSPACE || process.cwd();
  const inputs = readInputs();
  const event = await readEvent(env, checkoutOf(directory, inputs));
  const log = new JobLog();
  const labels = () => currentLabels(event.pullRequest, credentialsOf(inputs.token, env), cancel);
  const host = {
    directory,
    env,
    listeners,
    progress: log,
    cancel,
    defaultName: defaultName(env),
    secrets: inputs.token ? [inputs.token] : [],
    job: jobIdentity(env),
    change: event.change && { ...event.change, labels },
    commit: commitOf(event, env),
    rememberTeardowns: (journalFile) => saveState(TEARDOWNS_STATE, journalFile)
  };
  const { execute } = await import("./execute-C7KHXTKU.js");
  const { record, ...files } = await execute(inputs.raw, host, inputs.problem);
  process.exitCode = record.verdict === "green" ? 0 : 1;
  await deliver({
    record,
    files,
    inputs,
    event,
    cancel,
    log,
    warnings: event.runsForkWithSecrets ? [forkWarning(event)] : []
  });
}
export {
  runAction
};
