export const id = 159;
export const ids = [159,984];
export const modules = {

/***/ 5388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JobLog: () => (/* binding */ JobLog)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2152);
/* harmony import */ var _render_paint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5114);
/* harmony import */ var _render_shorten_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5427);




/** Installed by setup-node, setup-go and setup-python. They read the log even while commands are stopped. */
const PROBLEM_MATCHERS = ['tsc', 'eslint-stylish', 'eslint-compact', 'go', 'python'];
/** Foreign text for a log line that starts with words of ours: the runner obeys `##[` anywhere in a line. */
function inert(text) {
    return (0,_render_shorten_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(text).replaceAll('##[', '## [');
}
/**
 * The step's log. Whatever a child wrote goes to stdout between `stop-commands` and a token that
 * it cannot know, so that it can issue no workflow command.
 */
class JobLog {
    colour = !process.env.NO_COLOR;
    stopToken = null;
    isAtLineStart = true;
    hasRemovedMatchers = false;
    drained;
    constructor() {
        // A reader that has gone must not keep the record from being written.
        process.stdout.on('error', () => undefined);
    }
    begin(title) {
        this.removeMatchers();
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .startGroup */ .Oh)(inert(title));
    }
    output(text) {
        if (text === '')
            return this.drained;
        this.stopCommands();
        this.isAtLineStart = text.endsWith('\n');
        if (process.stdout.write(text) || !process.stdout.writable)
            return undefined;
        return (this.drained ??= this.nextDrain());
    }
    end(outcome, passed) {
        this.resumeCommands();
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .endGroup */ .N4)();
        const mark = (0,_render_paint_js__WEBPACK_IMPORTED_MODULE_2__/* .painter */ .C)(this.colour)(passed ? 'green' : 'red', passed ? '✓' : '✗');
        process.stdout.write(`${mark} ${inert(outcome)}\n`);
    }
    mask(secret) {
        this.resumeCommands();
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setSecret */ .Pq)(secret);
    }
    /** Text that holds foreign words, outside any group. */
    print(text) {
        void this.output(text);
        this.resumeCommands();
    }
    /** For the rest of the job, as the runner has no way to suspend them. They would double our annotations. */
    removeMatchers() {
        if (this.hasRemovedMatchers)
            return;
        this.hasRemovedMatchers = true;
        this.resumeCommands();
        process.stdout.write(PROBLEM_MATCHERS.map((owner) => `::remove-matcher owner=${owner}::\n`).join(''));
    }
    stopCommands() {
        if (this.stopToken !== null)
            return;
        this.stopToken = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        process.stdout.write(`::stop-commands::${this.stopToken}\n`);
    }
    resumeCommands() {
        if (this.stopToken === null)
            return;
        process.stdout.write(`${this.isAtLineStart ? '' : '\n'}::${this.stopToken}::\n`);
        this.stopToken = null;
    }
    nextDrain() {
        return new Promise((resolve) => {
            const done = () => {
                process.stdout.off('drain', done).off('close', done);
                this.drained = undefined;
                resolve();
            };
            process.stdout.on('drain', done).on('close', done);
        });
    }
}


/***/ }),

/***/ 9365:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   annotateInLog: () => (/* binding */ annotateInLog),
/* harmony export */   remark: () => (/* binding */ remark)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2152);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7271);
/* harmony import */ var _render_shorten_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5427);



/** The runner keeps this many of each level from a step, and drops the rest without a word. */
const SLOTS = 10;
const MESSAGE_WIDTH = 4096;
const COMMANDS = { error: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3, warning: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e, notice: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .notice */ .lm };
/** An annotation about the run itself. */
function remark(level, message) {
    return {
        level,
        title: 'Tiergate',
        message,
        details: null,
        file: null,
        line: null,
        endLine: null,
        column: null,
    };
}
function withinSlots(annotations) {
    const first = (level, slots) => annotations.filter((annotation) => annotation.level === level).slice(0, slots);
    const serious = [...first('error', SLOTS), ...first('warning', SLOTS)];
    if (serious.length + first('notice', SLOTS).length === annotations.length)
        return [...annotations];
    const shown = [...serious, ...first('notice', SLOTS - 1)];
    const rest = (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(annotations.length - shown.length, 'more finding has', 'more findings have');
    return [
        ...shown,
        remark('notice', `${rest} no annotation, since GitHub limits their number. See the job summary.`),
    ];
}
/** By workflow commands, which need no permission. The most useful must come first. */
function annotateInLog(annotations) {
    for (const { level, title, message, file, line, endLine, column } of withinSlots(annotations)) {
        COMMANDS[level]((0,_render_shorten_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(message, MESSAGE_WIDTH), {
            title,
            file: file ?? undefined,
            startLine: line ?? undefined,
            endLine: endLine === line ? undefined : (endLine ?? undefined),
            startColumn: column ?? undefined,
        });
    }
}


/***/ }),

/***/ 4159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 6 modules
var core = __webpack_require__(2152);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/system/manifest/data.ts
var data = __webpack_require__(9629);
;// CONCATENATED MODULE: ./src/action/event.ts


/** These run with the base's token and secrets, and check out the base unless told otherwise. */
const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run'];
function readPayload(path = '') {
    try {
        return JSON.parse((0,external_node_fs_.readFileSync)(path, 'utf8'));
    }
    catch {
        return null;
    }
}
function isFromFork(payload) {
    const pull = (0,data/* valueAt */.fK)(payload, 'pull_request');
    const run = (0,data/* valueAt */.fK)(payload, 'workflow_run');
    const head = pull ? (0,data/* valueAt */.fK)(pull, 'head', 'repo') : (0,data/* valueAt */.fK)(run, 'head_repository');
    const base = (0,data/* valueAt */.fK)(pull, 'base', 'repo') ?? (0,data/* valueAt */.fK)(payload, 'repository');
    // The head's repository is null once the fork is deleted.
    if (head === null)
        return true;
    return base
        ? head !== undefined && (0,data/* textAt */.$6)(head, 'full_name') !== (0,data/* textAt */.$6)(base, 'full_name')
        : (0,data/* valueAt */.fK)(head, 'fork') === true;
}
function changeIn(payload) {
    const group = (0,data/* valueAt */.fK)(payload, 'merge_group');
    const baseSha = (0,data/* textAt */.$6)(group, 'base_sha') ?? (0,data/* textAt */.$6)(payload, 'pull_request', 'base', 'sha');
    const headSha = (0,data/* textAt */.$6)(group, 'head_sha') ?? (0,data/* textAt */.$6)(payload, 'pull_request', 'head', 'sha');
    return baseSha && headSha ? { event: group ? 'merge-queue' : 'pull-request', baseSha, headSha } : null;
}
function pullRequestIn(payload) {
    const pull = (0,data/* valueAt */.fK)(payload, 'pull_request') ?? (0,data/* listAt */.gT)(payload, 'workflow_run', 'pull_requests')[0];
    const number = (0,data/* valueAt */.fK)(pull, 'number') ?? (0,data/* valueAt */.fK)(payload, 'number');
    if (!pull || typeof number !== 'number')
        return null;
    return { number, labels: (0,data/* listAt */.gT)(pull, 'labels').flatMap((label) => (0,data/* textAt */.$6)(label, 'name') ?? []) };
}
async function readEvent(env, checkout) {
    const name = env.GITHUB_EVENT_NAME ?? '';
    const payload = readPayload(env.GITHUB_EVENT_PATH);
    const eventSha = env.GITHUB_SHA || null;
    const headSha = (0,data/* textAt */.$6)(payload, 'pull_request', 'head', 'sha') ?? (0,data/* textAt */.$6)(payload, 'workflow_run', 'head_sha');
    const change = changeIn(payload);
    const isFork = isFromFork(payload);
    const checkedOut = headSha && checkout.runsCode ? await checkout.headSha() : null;
    const isPrivileged = PRIVILEGED_EVENTS.includes(name);
    // A green check on the head would vouch for code that was not run.
    const testsBaseOnly = isPrivileged &&
        checkedOut !== null &&
        checkedOut !== headSha &&
        [eventSha, change?.baseSha].includes(checkedOut);
    const testsHead = checkedOut === headSha || (isPrivileged && !testsBaseOnly);
    return {
        name,
        testedSha: (testsHead && headSha) || eventSha,
        checkSha: testsBaseOnly ? checkedOut : (headSha ?? eventSha),
        change: testsBaseOnly ? null : change,
        pullRequest: testsBaseOnly ? null : pullRequestIn(payload),
        isForeign: isFork || env.GITHUB_ACTOR === 'dependabot[bot]',
        runsForkWithSecrets: isPrivileged && isFork && checkout.runsCode && !testsBaseOnly,
    };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(4860);
;// CONCATENATED MODULE: ./src/action/github/api.ts



const ATTEMPTS = 4;
const REQUEST_MS = 10_000;
const FIRST_BACKOFF_MS = 500;
/** What GitHub asks for when a rate limit names no time. */
const RATE_LIMIT_MS = 60_000;
function credentialsOf(token, env) {
    const [owner, repo] = (env.GITHUB_REPOSITORY ?? '').split('/');
    const apiUrl = env.GITHUB_API_URL?.replace(/\/$/, '');
    return token && apiUrl && owner && repo ? { token, apiUrl, owner, repo } : null;
}
function statusOf(error) {
    const status = (0,data/* valueAt */.fK)(error, 'response', 'status');
    return typeof status === 'number' ? status : null;
}
/** How long a rate limit asks us to wait; null for any other fault. A 403 can be either. */
function rateLimitWait(error) {
    const status = statusOf(error);
    if (status !== 403 && status !== 429)
        return null;
    const header = (name) => Number((0,data/* valueAt */.fK)(error, 'response', 'headers', name));
    if (header('retry-after') >= 0)
        return header('retry-after') * 1000;
    if (header('x-ratelimit-remaining') === 0)
        return Math.max(1000, header('x-ratelimit-reset') * 1000 - Date.now()) || RATE_LIMIT_MS;
    return status === 429 || /rate limit|abuse/i.test((0,problem/* messageOf */.bD)(error)) ? RATE_LIMIT_MS : null;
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
        return /abort|timeout/i.test((0,problem/* messageOf */.bD)(error)) ? 'GitHub did not answer in time' : (0,problem/* messageOf */.bD)(error);
    if (rateLimitWait(error) !== null)
        return "GitHub's rate limit was reached";
    // A gateway's answer is a whole HTML page.
    return `GitHub answered ${status}${status < 500 ? ` (${(0,problem/* messageOf */.bD)(error)})` : ''}`;
}
/** All requests share `budgetMs`, and end when the run is cancelled. */
async function connect(credentials, limits) {
    const { token, apiUrl, owner, repo } = credentials;
    const deadline = Date.now() + limits.budgetMs;
    const { getOctokit } = await __webpack_require__.e(/* import() */ 75).then(__webpack_require__.bind(__webpack_require__, 1075));
    async function attempt(request) {
        limits.cancel.throwIfAborted();
        const controller = new AbortController();
        const abort = () => controller.abort();
        const timer = setTimeout(abort, Math.max(0, Math.min(REQUEST_MS, deadline - Date.now())));
        limits.cancel.addEventListener('abort', abort);
        try {
            return await request({ owner, repo, request: { signal: controller.signal } });
        }
        finally {
            clearTimeout(timer);
            limits.cancel.removeEventListener('abort', abort);
        }
    }
    async function persist(request) {
        let mayHaveLanded = false;
        for (let tries = 1;; tries++) {
            try {
                return await attempt((scope) => request(scope, mayHaveLanded));
            }
            catch (error) {
                const wait = isTransient(error) ? FIRST_BACKOFF_MS * 2 ** (tries - 1) : rateLimitWait(error);
                if (wait === null || tries === ATTEMPTS || Date.now() + wait >= deadline)
                    throw error;
                mayHaveLanded ||= isTransient(error);
                await (0,promises_.setTimeout)(wait, undefined, { signal: limits.cancel });
            }
        }
    }
    const unlessTransient = (error) => {
        if (isTransient(error) || rateLimitWait(error) !== null)
            throw error;
    };
    return {
        client: getOctokit(token, { baseUrl: apiUrl }),
        call: persist,
        write: (request, find) => persist(async (scope, mayHaveLanded) => (mayHaveLanded ? await find(scope).catch(unlessTransient) : undefined) ?? request(scope)),
    };
}

;// CONCATENATED MODULE: ./src/action/github/labels.ts

const BUDGET_MS = 5000;
/** A re-run is given the event of the first run, which lacks any label that was added since. */
async function currentLabels(pullRequest, credentials, cancel) {
    if (!pullRequest || !credentials)
        return pullRequest?.labels ?? [];
    try {
        const { client, call } = await connect(credentials, { budgetMs: BUDGET_MS, cancel });
        const { data } = await call((scope) => client.rest.issues.listLabelsOnIssue({ ...scope, issue_number: pullRequest.number, per_page: 100 }));
        return data.map((label) => label.name);
    }
    catch {
        return pullRequest.labels;
    }
}

// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(3874);
;// CONCATENATED MODULE: ./src/action/inputs.ts



function readSwitch(name, fallback) {
    const value = (0,core/* getInput */.V4)(name);
    if (/^(true|false|)$/i.test(value))
        return { on: value ? value.toLowerCase() === 'true' : fallback };
    const cause = `The input \`${name}\` is ${JSON.stringify(value)}, which is neither true nor false.`;
    return { on: false, problem: new problem/* UsageProblem */.ny(cause, `Write \`${name}: true\` or \`${name}: false\`.`) };
}
function readInputs() {
    const given = settings/* INPUT_NAMES */.Qh.map((name) => [name, (0,core/* getInput */.V4)(name)]).filter(([, value]) => value !== '');
    const check = readSwitch('check', true);
    const comment = readSwitch('comment', false);
    return {
        raw: Object.fromEntries(given),
        check: check.on,
        comment: comment.on,
        token: (0,core/* getInput */.V4)('token'),
        problem: check.problem ?? comment.problem,
    };
}

// EXTERNAL MODULE: ./src/action/job-log.ts
var job_log = __webpack_require__(5388);
;// CONCATENATED MODULE: ./src/action/job.ts


/** An unnamed step that repeats an action gets the id `__owner_repo_2`. */
const REPEATED_STEP = /^__.+_(\d+)$/;
function wholeNumber(text = '') {
    return /^\d+$/.test(text) ? Number(text) : null;
}
function valuesIn(value) {
    if (typeof value === 'object')
        return Object.values(value ?? {}).flatMap(valuesIn);
    return [typeof value === 'string' ? value : JSON.stringify(value)].filter(Boolean);
}
function matrixValues() {
    try {
        const matrix = JSON.parse((0,core/* getInput */.V4)('job-matrix'));
        // The id of a leg of our own plan changes with the plan, and its name says the same.
        const isLeg = (0,data/* isTable */.bI)(matrix) && 'leg' in matrix && 'name' in matrix;
        return valuesIn(isLeg ? { ...matrix, leg: '', directory: '' } : matrix);
    }
    catch {
        return [];
    }
}
/** `test (ubuntu-latest, 24)`. Checks of one name hide each other, so it differs between legs and between steps. */
function defaultName(env) {
    const repeat = REPEATED_STEP.exec(env.GITHUB_ACTION ?? '')?.[1];
    const marks = [...matrixValues(), ...(repeat ? [`step ${repeat}`] : [])];
    return `${env.GITHUB_JOB || 'tests'}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`;
}
function jobIdentity(env) {
    if (!env.GITHUB_RUN_ID)
        return null;
    return {
        runId: env.GITHUB_RUN_ID,
        attempt: wholeNumber(env.GITHUB_RUN_ATTEMPT) ?? 1,
        job: env.GITHUB_JOB ?? '',
        index: wholeNumber((0,core/* getInput */.V4)('job-index')),
        total: wholeNumber((0,core/* getInput */.V4)('job-total')),
    };
}
function repositoryUrl(env) {
    const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = env;
    return server && repository ? `${server.replace(/\/$/, '')}/${repository}` : null;
}
function runUrl(env) {
    const repository = repositoryUrl(env);
    return repository && env.GITHUB_RUN_ID ? `${repository}/actions/runs/${env.GITHUB_RUN_ID}` : null;
}

// EXTERNAL MODULE: ./src/render/annotations.ts
var annotations = __webpack_require__(7128);
// EXTERNAL MODULE: ./src/render/report.ts + 12 modules
var report = __webpack_require__(5353);
// EXTERNAL MODULE: ./src/render/terminal.ts + 3 modules
var terminal = __webpack_require__(8706);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/render/headline.ts
var headline = __webpack_require__(8976);
// EXTERNAL MODULE: ./src/render/inventory.ts
var inventory = __webpack_require__(9238);
// EXTERNAL MODULE: ./src/render/shorten.ts
var shorten = __webpack_require__(5427);
;// CONCATENATED MODULE: ./src/action/github/check-run.ts





const MOST_ANNOTATIONS = 1000;
const BATCH = 50;
const SUMMARY_BYTES = 65_535;
const TITLE_BYTES = 255;
/** GitHub allows 64 KB, but a thousand of those would not be sent in time, nor read. */
const TEXT_BYTES = 8000;
const NAME_END = 100;
/** Such characters are reported to be refused in names and titles. */
const BEYOND_BMP = /[\u{10000}-\u{10ffff}]/gu;
const LEVELS = { error: 'failure', warning: 'warning', notice: 'notice' };
/** The API has no form for an annotation without a line. */
function isPlaced(annotation) {
    return annotation.file !== null && annotation.line !== null;
}
/** A long name loses its middle, since the values that tell legs apart come last. */
function checkName(name) {
    const safe = (0,shorten/* oneLine */.TN)(name).replace(BEYOND_BMP, encodeURIComponent);
    return `Tiergate / ${safe.length > 2 * NAME_END ? `${safe.slice(0, NAME_END)}…${safe.slice(-NAME_END)}` : safe}`;
}
function titleText(text) {
    return (0,shorten/* clipBytes */.Wp)(text.replace(BEYOND_BMP, '\ufffd'), TITLE_BYTES);
}
function checkAnnotation({ file, line, endLine, column, level, title, message, details, }) {
    return {
        path: file,
        start_line: line,
        end_line: endLine ?? line,
        ...(column !== null && { start_column: column, end_column: column }),
        annotation_level: LEVELS[level],
        title: titleText(title),
        message: (0,shorten/* clipBytes */.Wp)(message, TEXT_BYTES),
        ...(details !== null && { raw_details: (0,shorten/* clipBytes */.Wp)(details, TEXT_BYTES) }),
    };
}
/** It is created already completed, so that a job that dies leaves no check in progress. */
async function postCheckRun({ client, write }, { record, sha, annotations, delivered }) {
    const { checks } = client.rest;
    const placed = annotations.filter(isPlaced).slice(0, MOST_ANNOTATIONS);
    const name = checkName(record.run.name);
    const title = titleText((0,headline/* headlineOf */.g)(record, (0,inventory/* inventoryOf */.o8)(record)));
    const summary = (0,report/* renderReport */.B)(record, { maxBytes: SUMMARY_BYTES });
    const externalId = (0,external_node_crypto_.randomUUID)();
    const opening = placed.slice(0, BATCH);
    const { id } = await write(async (scope) => {
        const conclusion = record.verdict === 'green' ? 'success' : 'failure';
        const output = { title, summary, annotations: opening.map(checkAnnotation) };
        return (await checks.create({
            ...scope,
            name,
            head_sha: sha,
            external_id: externalId,
            status: 'completed',
            conclusion,
            output,
        })).data;
    }, async (scope) => {
        const { data } = await checks.listForRef({ ...scope, ref: sha, check_name: name });
        return data.check_runs?.find((run) => run.external_id === externalId);
    });
    delivered(opening);
    for (let sent = BATCH; sent < placed.length; sent += BATCH) {
        const batch = placed.slice(sent, sent + BATCH);
        await write((scope) => checks.update({
            ...scope,
            check_run_id: id,
            output: { title, summary, annotations: batch.map(checkAnnotation) },
        }), async (scope) => {
            const { data } = await checks.get({ ...scope, check_run_id: id });
            return data.output?.annotations_count > sent ? data : undefined;
        });
        delivered(batch);
    }
}

;// CONCATENATED MODULE: ./src/action/github/comment.ts


const COMMENT_BYTES = 65_536;
const PAGE = 100;
const WORKFLOW_BOT = 'github-actions[bot]';
/** The REST API does not tell an app's token whose it is; GraphQL does. */
async function ownLogins({ client }, { request }) {
    try {
        const { viewer } = await client.graphql('{ viewer { login } }', {
            request,
        });
        return [viewer.login, `${viewer.login}[bot]`];
    }
    catch {
        return [WORKFLOW_BOT];
    }
}
/** Anyone can copy the marker, so the author must match too. */
async function findOwn(api, scope, { pullRequest, marker }) {
    let logins;
    for (let page = 1;; page++) {
        const { data } = await api.client.rest.issues.listComments({
            ...scope,
            issue_number: pullRequest,
            per_page: PAGE,
            page,
        });
        for (const comment of data.filter(({ body }) => body?.startsWith(marker))) {
            logins ??= await ownLogins(api, scope);
            if (logins.includes(comment.user?.login ?? ''))
                return comment;
        }
        if (data.length < PAGE)
            return undefined;
    }
}
/** Keeps one comment for each name of a run. */
async function postComment(api, { record, pullRequest, runUrl }) {
    const { issues } = api.client.rest;
    const marker = `<!-- tiergate ${(0,external_node_crypto_.createHash)('sha256').update(record.run.name).digest('hex').slice(0, 16)} -->`;
    const footer = runUrl ? `\n[The workflow run](${runUrl})\n` : '';
    const maxBytes = COMMENT_BYTES - Buffer.byteLength(`${marker}\n${footer}`);
    const body = `${marker}\n${(0,report/* renderReport */.B)(record, { maxBytes })}${footer}`;
    const find = (scope) => findOwn(api, scope, { pullRequest, marker });
    const own = await api.call(find);
    if (own)
        await api.call((scope) => issues.updateComment({ ...scope, comment_id: own.id, body }));
    else
        await api.write((scope) => issues.createComment({ ...scope, issue_number: pullRequest, body }), find);
}

;// CONCATENATED MODULE: ./src/action/github/publish.ts





const publish_BUDGET_MS = 30_000;
/** Posts the check run and the comment, as far as they are asked for and allowed. Never throws. */
async function publish({ record, annotations, inputs, event, cancel, }) {
    const credentials = credentialsOf(inputs.token, process.env);
    // A cancelled job has seconds left, which belong to the teardown.
    if (!credentials || cancel.aborted)
        return { remaining: annotations, warnings: [] };
    const remaining = new Set(annotations);
    const warnings = [];
    let connection;
    const api = () => (connection ??= connect(credentials, { budgetMs: publish_BUDGET_MS, cancel }));
    async function check(sha) {
        try {
            const delivered = (batch) => batch.forEach((one) => remaining.delete(one));
            await postCheckRun(await api(), { record, sha, annotations, delivered });
        }
        catch (error) {
            if (isForbidden(error))
                (0,core/* info */.pq)('The token may not write checks, so the annotations come from the log.');
            else
                warnings.push(`The check run could not be posted in full: ${faultText(error)}. The verdict stands.`);
        }
    }
    async function comment(pullRequest) {
        try {
            await postComment(await api(), { record, pullRequest, runUrl: runUrl(process.env) });
        }
        catch (error) {
            if (!isForbidden(error))
                warnings.push(`The comment could not be posted: ${faultText(error)}. The verdict stands.`);
            else if (event.isForeign)
                (0,core/* info */.pq)('The token of this pull request is read-only, so there is no comment.');
            else
                warnings.push('The token may not comment. Give the job `permissions: pull-requests: write`.');
        }
    }
    await Promise.all([
        inputs.check && event.checkSha ? check(event.checkSha) : Promise.resolve(),
        inputs.comment && event.pullRequest ? comment(event.pullRequest.number) : Promise.resolve(),
    ]);
    return { remaining: [...remaining], warnings };
}

// EXTERNAL MODULE: ./src/action/log-annotations.ts
var log_annotations = __webpack_require__(9365);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
;// CONCATENATED MODULE: ./src/action/outputs.ts

/** What was not measured is empty, never 0. */
function outputsOf(record, files) {
    const counts = record.execution_summary;
    const unavailable = record.tiers.filter((tier) => tier.status === 'unavailable');
    return {
        verdict: record.verdict,
        total: String(counts.total_tests ?? ''),
        passed: String(counts.passed ?? ''),
        failed: String(counts.failed ?? ''),
        errors: String(counts.errors ?? ''),
        skipped: String(counts.skipped ?? ''),
        flaky: String(counts.flaky ?? ''),
        coverage: record.coverage ? (0,plain_text/* percentText */.fL)(record.coverage.percent).replace('%', '') : '',
        unavailable: unavailable.map((tier) => tier.name).join(','),
        'results-file': files.resultsFile,
        'output-directory': files.outputDirectory,
        matrix: record.matrix ? JSON.stringify(record.matrix) : '',
    };
}

;// CONCATENATED MODULE: ./src/action/outlets.ts








/** Past this, the runner drops the whole summary. */
const outlets_SUMMARY_BYTES = 1024 * 1024;
/** Shows the record everywhere, the quickest outlets first in case the job is being cancelled. */
async function deliver({ files, log, warnings: known, ...publication }) {
    const { record } = publication;
    const warnings = [...known];
    async function outlet(name, write) {
        try {
            await write();
        }
        catch (error) {
            warnings.push(`The ${name} could not be written: ${(0,problem/* messageOf */.bD)(error)}`);
        }
    }
    await outlet('outputs', () => Object.entries(outputsOf(record, files)).forEach(([name, value]) => (0,core/* setOutput */.uH)(name, value)));
    await outlet('job summary', () => core/* summary */.z.addRaw((0,report/* renderReport */.B)(record, { maxBytes: outlets_SUMMARY_BYTES })).write());
    if (record.findings.length > 0)
        log.removeMatchers();
    await outlet('closing text', () => log.print(`\n${(0,terminal/* renderTerminal */.b)(record, { colour: log.colour })}`));
    const published = await publish({ ...publication, annotations: (0,annotations/* annotationsOf */.I)(record) });
    const isUnexplained = record.verdict === 'red' && !published.remaining.some(({ level }) => level === 'error');
    (0,log_annotations.annotateInLog)([
        // So that a red job always says why on its own page.
        ...(isUnexplained ? [(0,log_annotations.remark)('error', record.reasons.join('\n'))] : []),
        ...[...warnings, ...published.warnings].map((warning) => (0,log_annotations.remark)('warning', warning)),
        ...published.remaining,
    ]);
}

// EXTERNAL MODULE: ./src/action/post.ts
var post = __webpack_require__(1984);
;// CONCATENATED MODULE: ./src/action/main.ts










function cancelOnSignals() {
    const controller = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM'])
        process.on(signal, () => controller.abort());
    return controller.signal;
}
function checkoutOf(workspace, { raw }) {
    return {
        runsCode: !/^(report|merge|plan)$/i.test(String(raw.mode)),
        async headSha() {
            const { git } = await Promise.all(/* import() */[__webpack_require__.e(318), __webpack_require__.e(243)]).then(__webpack_require__.bind(__webpack_require__, 1243));
            const head = await git((0,external_node_path_.resolve)(workspace, String(raw['working-directory'] ?? '.')), [
                'rev-parse',
                'HEAD',
            ]);
            return head.ok ? head.stdout.trim() : null;
        },
    };
}
function commitOf({ testedSha }, env) {
    const repository = repositoryUrl(env);
    if (!repository || !env.GITHUB_SHA)
        return null;
    // All jobs of a run share GITHUB_SHA, whatever each checked out, so `merge` can compare it.
    return { sha: env.GITHUB_SHA, blobUrl: `${repository}/blob/${testedSha}` };
}
function forkWarning({ name }) {
    return `This job runs a fork's code under \`${name}\`, where that code can reach the write token and the secrets. Use \`pull_request\`: Tiergate needs no write access.`;
}
async function runAction(listeners) {
    // Red until the record says otherwise.
    process.exitCode = 1;
    const cancel = cancelOnSignals();
    const { env } = process;
    const directory = env.GITHUB_WORKSPACE || process.cwd();
    const inputs = readInputs();
    const event = await readEvent(env, checkoutOf(directory, inputs));
    const log = new job_log.JobLog();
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
        rememberTeardowns: (journalFile) => (0,core/* saveState */.LZ)(post/* TEARDOWNS_STATE */.g, journalFile),
    };
    const { execute } = await Promise.all(/* import() */[__webpack_require__.e(376), __webpack_require__.e(119)]).then(__webpack_require__.bind(__webpack_require__, 8119));
    const { record, ...files } = await execute(inputs.raw, host, inputs.problem);
    process.exitCode = record.verdict === 'green' ? 0 : 1;
    await deliver({
        record,
        files,
        inputs,
        event,
        cancel,
        log,
        warnings: event.runsForkWithSecrets ? [forkWarning(event)] : [],
    });
}


/***/ }),

/***/ 1984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ TEARDOWNS_STATE),
/* harmony export */   runPost: () => (/* binding */ runPost)
/* harmony export */ });
const TEARDOWNS_STATE = 'teardowns';
/** Runs at the end of every job, so it loads nothing unless a step had something to tear down. */
async function runPost() {
    const journalFile = process.env[`STATE_${TEARDOWNS_STATE}`];
    if (!journalFile)
        return;
    const { JobLog } = await Promise.all(/* import() */[__webpack_require__.e(771), __webpack_require__.e(388)]).then(__webpack_require__.bind(__webpack_require__, 5388));
    const { annotateInLog, remark } = await Promise.all(/* import() */[__webpack_require__.e(771), __webpack_require__.e(365)]).then(__webpack_require__.bind(__webpack_require__, 9365));
    const { finishTeardowns } = await Promise.all(/* import() */[__webpack_require__.e(780), __webpack_require__.e(803), __webpack_require__.e(666)]).then(__webpack_require__.bind(__webpack_require__, 4924));
    const log = new JobLog();
    log.begin('Unfinished teardowns');
    const failures = await finishTeardowns(journalFile, {
        env: process.env,
        output: (text) => log.output(text),
    });
    log.end(failures.length > 0 ? 'A teardown failed.' : 'No teardown is left to do.', failures.length === 0);
    annotateInLog(failures.map((failure) => remark('error', failure)));
    if (failures.length > 0)
        process.exitCode = 1;
}


/***/ }),

/***/ 9629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   Zd: () => (/* binding */ textTableAt),
/* harmony export */   af: () => (/* binding */ tableAt),
/* harmony export */   bI: () => (/* binding */ isTable),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   gT: () => (/* binding */ listAt),
/* harmony export */   i1: () => (/* binding */ textsAt)
/* harmony export */ });
// Foreign data has any shape. These give the part at a path of keys, or nothing if its shape is another.
function isTable(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function valueAt(data, ...keys) {
    return keys.reduce((value, key) => typeof value === 'object' && value !== null && Object.hasOwn(value, key)
        ? value[key]
        : undefined, data);
}
function tableAt(data, ...keys) {
    const value = valueAt(data, ...keys);
    return isTable(value) ? value : {};
}
/** A single value counts as a list of one. */
function listAt(data, ...keys) {
    const value = valueAt(data, ...keys);
    return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];
}
/** A number or a boolean is given as text. */
function textAt(data, ...keys) {
    const value = valueAt(data, ...keys);
    if (typeof value === 'number' || typeof value === 'boolean' || typeof value === 'bigint')
        return String(value);
    return typeof value === 'string' ? value : null;
}
function textsAt(data, ...keys) {
    return listAt(data, ...keys).flatMap((item) => textAt(item) ?? []);
}
/** The entries of a table whose values are text. */
function textTableAt(data, ...keys) {
    return Object.fromEntries(Object.entries(tableAt(data, ...keys)).flatMap(([key, value]) => {
        const text = textAt(value);
        return text === null ? [] : [[key, text]];
    }));
}


/***/ })

};
