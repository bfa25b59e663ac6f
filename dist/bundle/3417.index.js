export const id = 3417;
export const ids = [3417];
export const modules = {

/***/ 70687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ HISTORY_PATH),
/* harmony export */   l: () => (/* binding */ historyCache)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7271);






// `@actions/cache` cannot be cancelled, and prints its faults instead of throwing. So it runs in a process of its own.
/** Relative, since its text is part of an entry's version, and temporary folders differ between jobs. */
const HISTORY_PATH = 'tiergate-history';
/** For restoring and saving together. */
const BUDGET_MS = 9000;
const RESTORE_MS = 6000;
const COMPLAINT = /^(?:::(?:warning|error)::|\[warning\])?((?:Failed to|Cache (?:save|restore) (?:failed|skipped)|Cache (?:is|service)).*)/m;
function callCache(args, { env, launcher }, { folder, limitMs }) {
    return new Promise((resolve) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, [launcher, ...args], {
            cwd: folder,
            env: { ...env, GITHUB_WORKSPACE: folder, RUNNER_TEMP: folder },
            stdio: ['ignore', 'pipe', 'ignore'],
            timeout: Math.max(1, limitMs),
            killSignal: 'SIGKILL',
        });
        let printed = '';
        child.stdout.setEncoding('utf8').on('data', (text) => (printed += text));
        child.on('error', ({ message }) => resolve({ fault: message, timedOut: false }));
        child.on('close', (code) => {
            const said = COMPLAINT.exec(printed)?.[1] ?? (code === 0 ? null : 'the cache refused it');
            resolve({
                fault: child.killed
                    ? 'the cache did not answer in time'
                    : said && (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_5__/* .firstLine */ .TM)(said).replace(/\?\S*|\.$/g, ''),
                timedOut: child.killed,
            });
        });
    });
}
function prefixOf({ directory, name, isSpread }, env) {
    const scope = [
        env.GITHUB_WORKFLOW,
        isSpread ? null : name,
        (0,node_path__WEBPACK_IMPORTED_MODULE_4__.relative)(env.GITHUB_WORKSPACE ?? '.', directory),
    ];
    return `tiergate-history-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)('sha256').update(JSON.stringify(scope)).digest('hex').slice(0, 16)}-`;
}
/** An entry cannot be replaced, so each run saves under a new key, and a later one restores by prefix. */
function historyCache(job) {
    const { env, event } = job;
    return {
        async open(scope) {
            const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)(), 'tiergate-cache-'));
            const history = { folder: (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(folder, HISTORY_PATH), save: () => Promise.resolve(null) };
            if (!(env.ACTIONS_CACHE_SERVICE_V2 ? env.ACTIONS_RESULTS_URL : env.ACTIONS_CACHE_URL))
                return {
                    ...history,
                    fault: 'This job has no Actions cache, so no history is kept. Set TIERGATE_HISTORY to a folder that lasts, or set `history: false`.',
                };
            const prefix = prefixOf(scope, env);
            const started = Date.now();
            // The base's entry has the baseline, and the newest has this pull request's earlier runs.
            const prefixes = [...(event.change ? [`${prefix}${event.change.baseSha}-`] : []), prefix];
            const { fault, timedOut } = await callCache(['restore', ...prefixes], job, {
                folder,
                limitMs: RESTORE_MS,
            });
            const limitMs = BUDGET_MS - (Date.now() - started);
            return {
                ...history,
                fault: fault && `The history could not be read: ${fault}.`,
                async save() {
                    // An entry of a merge queue is out of reach afterwards: https://github.com/actions/cache/issues/1798
                    if (timedOut || event.change?.event === 'merge-queue')
                        return null;
                    const saved = await callCache(['save', `${prefix}${env.GITHUB_SHA}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)()}`], job, {
                        folder,
                        limitMs,
                    });
                    return saved.fault && `This run is not in the history: ${saved.fault}.`;
                },
            };
        },
    };
}


/***/ }),

/***/ 15388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JobLog: () => (/* binding */ JobLog)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32152);
/* harmony import */ var _render_paint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15114);
/* harmony import */ var _render_shorten_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95427);




/** Installed by the set-up actions of the languages. They read the log even while commands are stopped. */
const PROBLEM_MATCHERS = `tsc eslint-stylish eslint-compact go python csc java deno-lint dart-analyzer-bullet
  dart-analyzer-dash elixir-mixCompileError elixir-mixCompileWarning elixir-mixTestFailure
  elixir-credoOutputDefault`.split(/\s+/);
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

/***/ 89365:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   annotateInLog: () => (/* binding */ annotateInLog),
/* harmony export */   remark: () => (/* binding */ remark)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32152);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7271);
/* harmony import */ var _render_shorten_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95427);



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

/***/ 43417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 6 modules
var core = __webpack_require__(32152);
// EXTERNAL MODULE: ./src/system/process/table.ts
var table = __webpack_require__(70021);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/system/manifest/data.ts
var data = __webpack_require__(29629);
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
    const isAsked = headSha !== null && checkout.runsCode;
    const checkedOut = isAsked ? await checkout.head() : null;
    const isPrivileged = PRIVILEGED_EVENTS.includes(name);
    const holdsHead = checkedOut !== null && [checkedOut.sha, checkedOut.parents[1]].includes(headSha ?? '');
    // A green check on the head would vouch for code that may not have run.
    const testsOther = isPrivileged && isAsked && !holdsHead;
    const testsBase = testsOther && checkedOut !== null && [eventSha, change?.baseSha].includes(checkedOut.sha);
    const testsHead = checkedOut?.sha === headSha || (isPrivileged && !testsOther);
    return {
        name,
        testedSha: (testsHead && headSha) || eventSha,
        checkSha: testsBase ? checkedOut.sha : testsOther ? eventSha : (headSha ?? eventSha),
        change: testsBase ? null : change,
        pullRequest: testsOther ? null : pullRequestIn(payload),
        isForeign: isFork || env.GITHUB_ACTOR === 'dependabot[bot]',
        runsForkWithSecrets: isPrivileged && isFork && checkout.runsCode && !testsBase,
    };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(84860);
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
    return status === 429 || /rate limit|abuse/i.test((0,problem.messageOf)(error)) ? RATE_LIMIT_MS : null;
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
        return /abort|timeout/i.test((0,problem.messageOf)(error)) ? 'GitHub did not answer in time' : (0,problem.messageOf)(error);
    if (rateLimitWait(error) !== null)
        return "GitHub's rate limit was reached";
    // A gateway's answer is a whole HTML page.
    return `GitHub answered ${status}${status < 500 ? ` (${(0,problem.messageOf)(error)})` : ''}`;
}
/** All requests share `budgetMs`, and end when the run is cancelled. */
async function connect(credentials, limits) {
    const { token, apiUrl, owner, repo } = credentials;
    const deadline = Date.now() + limits.budgetMs;
    const { createClient } = await __webpack_require__.e(/* import() */ 2531).then(__webpack_require__.bind(__webpack_require__, 72531));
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
        client: await createClient(token, apiUrl),
        call: persist,
        write: (request, find) => persist(async (scope, mayHaveLanded) => (mayHaveLanded ? await find(scope).catch(unlessTransient) : undefined) ?? request(scope)),
    };
}

;// CONCATENATED MODULE: ./src/action/github/labels.ts

const BUDGET_MS = 5000;
/** A re-run is given the event of the first run, which lacks any label that was added since. */
async function currentLabels(pullRequest, credentials, cancel) {
    if (!pullRequest || !credentials)
        return { names: pullRequest?.labels ?? [], forbidden: false };
    try {
        const { client, call } = await connect(credentials, { budgetMs: BUDGET_MS, cancel });
        const { data } = await call((scope) => client.rest.issues.listLabelsOnIssue({ ...scope, issue_number: pullRequest.number, per_page: 100 }));
        return { names: data.map((label) => label.name), forbidden: false };
    }
    catch (error) {
        return { names: pullRequest.labels, forbidden: isForbidden(error) };
    }
}

// EXTERNAL MODULE: ./src/action/history-cache.ts
var history_cache = __webpack_require__(70687);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(63874);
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
var job_log = __webpack_require__(15388);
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
/** Without the id of a leg of our own plan, which changes with the plan. `ofLeg` replaces more of such an entry. */
function matrixValues(ofLeg) {
    try {
        const matrix = JSON.parse((0,core/* getInput */.V4)('job-matrix'));
        const isLeg = (0,data/* isTable */.bI)(matrix) && 'leg' in matrix && 'name' in matrix;
        return valuesIn(isLeg ? { ...matrix, leg: '', directory: '', ...ofLeg } : matrix);
    }
    catch {
        return [];
    }
}
function variant() {
    return matrixValues({ name: '' });
}
/** `test (ubuntu-latest, 24)`. Checks of one name hide each other, so it differs between legs and between steps. */
function defaultName(env) {
    const repeat = REPEATED_STEP.exec(env.GITHUB_ACTION ?? '')?.[1];
    const marks = [...matrixValues({}), ...(repeat ? [`step ${repeat}`] : [])];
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

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/render/failure-text.ts + 1 modules
var failure_text = __webpack_require__(27720);
// EXTERNAL MODULE: ./src/render/inventory.ts
var inventory = __webpack_require__(89238);
// EXTERNAL MODULE: ./src/render/links.ts
var links = __webpack_require__(74951);
// EXTERNAL MODULE: ./src/render/shorten.ts
var shorten = __webpack_require__(95427);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(68538);
;// CONCATENATED MODULE: ./src/render/annotations.ts







const TITLE_WIDTH = 255;
const DIFF = { lines: 24, width: 240 };
const OUTPUT = { lines: 10, width: 200 };
const LEVELS = ['error', 'warning', 'notice'];
function causeText(failure) {
    const { finding, step } = failure;
    const whole = (0,plain_text/* plainText */.wh)(finding.message).trim() || (0,shorten/* oneLine */.TN)(finding.title);
    if (finding.kind === 'run' && step?.output_tail)
        return `${whole}\n\n${(0,shorten/* lastLines */.w$)(step.output_tail, OUTPUT)}`;
    const { message, diff } = (0,failure_text/* glanceOf */.ue)(failure);
    return diff.length > 0 ? (0,wording/* joined */.oR)([message, (0,failure_text/* diffText */.NI)(diff, DIFF).join('\n')], '\n\n') : whole;
}
function messageOf(failure) {
    const { finding, test } = failure;
    return (0,wording/* joined */.oR)([
        test?.baseline === 'already-failing' && 'This test is already failing on the base.',
        Boolean(test?.history?.flaky) && 'This test is flaky: it has also passed on the same inputs.',
        finding.on_head?.line === null &&
            finding.line !== null &&
            `At ${(0,wording/* placeText */.Z9)(finding)} of the merge with the base. That line is not in this branch.`,
        causeText(failure),
    ], '\n');
}
function annotationOf(failure) {
    const { finding, test } = failure;
    const place = finding.on_head ?? finding;
    const file = place.file && (0,links/* isInRepository */.cC)(place.file) ? place.file : null;
    const line = file && place.line && place.line > 0 ? place.line : null;
    const endLine = line && Math.max(line, place.end_line ?? line);
    return {
        level: finding.level,
        title: (0,shorten/* clip */.$Q)((0,shorten/* oneLine */.TN)(finding.title), TITLE_WIDTH),
        message: messageOf(failure),
        details: (0,plain_text/* plainText */.wh)((0,wording/* joined */.oR)([test?.stack_trace, test?.reproduce && `Reproduce: ${test.reproduce}`], '\n\n')) ||
            null,
        file,
        line,
        endLine,
        column: line && endLine === line && finding.column && finding.column > 0 ? finding.column : null,
    };
}
/** One from each tier in turn, so that a hundred type errors leave room for a failing test. */
function inTurns(failures) {
    return (0,collections/* groupsOf */.c1)(failures, ({ finding, step }) => finding.kind === 'guard' ? 'guard' : (step?.tier ?? finding.kind))
        .flatMap((queue) => queue.map((failure, turn) => ({ failure, turn })))
        .sort((a, b) => a.turn - b.turn)
        .map(({ failure }) => failure);
}
function byUse(failures) {
    const distance = ({ finding, inChangedFile }) => finding.on_changed_line ? 0 : inChangedFile ? 1 : 2;
    return (0,collections/* groupsOf */.c1)(failures.toSorted((a, b) => distance(a) - distance(b)), distance).flatMap((some) => {
        const roots = new Set((0,collections/* groupsOf */.c1)(some, inventory/* causeOf */.rl).map(([first]) => first));
        return [...inTurns([...roots]), ...inTurns(some.filter((failure) => !roots.has(failure)))];
    });
}
/** Every finding once, the most useful first: by level, then those on changed lines and in changed files, then one for each cause. */
function annotationsOf(record) {
    const failures = (0,inventory/* failuresOf */.dJ)(record);
    const ordered = LEVELS.flatMap((level) => byUse(failures.filter(({ finding }) => finding.level === level)));
    const alike = (0,collections/* groupsOf */.c1)(ordered.map(annotationOf), (one) => [one.file, one.line, one.title, one.message].join('\n'));
    return alike.map(([first]) => first);
}

// EXTERNAL MODULE: ./src/render/report.ts + 14 modules
var report = __webpack_require__(40388);
// EXTERNAL MODULE: ./src/render/terminal.ts + 2 modules
var terminal = __webpack_require__(91165);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/render/headline.ts
var headline = __webpack_require__(48976);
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
const check_run_LEVELS = { error: 'failure', warning: 'warning', notice: 'notice' };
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
        annotation_level: check_run_LEVELS[level],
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
var log_annotations = __webpack_require__(89365);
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
            warnings.push(`The ${name} could not be written: ${(0,problem.messageOf)(error)}`);
        }
    }
    await outlet('outputs', () => Object.entries(outputsOf(record, files)).forEach(([name, value]) => (0,core/* setOutput */.uH)(name, value)));
    await outlet('job summary', () => core/* summary */.z.addRaw((0,report/* renderReport */.B)(record, { maxBytes: outlets_SUMMARY_BYTES })).write());
    if (record.findings.length > 0)
        log.removeMatchers();
    await outlet('closing text', () => log.print(`\n${(0,terminal/* renderTerminal */.b)(record, { colour: log.colour })}`));
    const published = await publish({ ...publication, annotations: annotationsOf(record) });
    const isUnexplained = record.verdict === 'red' && !published.remaining.some(({ level }) => level === 'error');
    (0,log_annotations.annotateInLog)([
        // So that a red job always says why on its own page.
        ...(isUnexplained ? [(0,log_annotations.remark)('error', record.reasons.join('\n'))] : []),
        ...[...warnings, ...published.warnings].map((warning) => (0,log_annotations.remark)('warning', warning)),
        ...published.remaining,
    ]);
}

// EXTERNAL MODULE: ./src/action/own-variables.ts
var own_variables = __webpack_require__(72220);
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
        async head() {
            const { git, parentsOfHead } = await Promise.all(/* import() */[__webpack_require__.e(9905), __webpack_require__.e(1243)]).then(__webpack_require__.bind(__webpack_require__, 51243));
            const directory = (0,external_node_path_.resolve)(workspace, String(raw['working-directory'] ?? '.'));
            const { ok, stdout } = await git(directory, ['rev-parse', 'HEAD']);
            return ok ? { sha: stdout.trim(), parents: await parentsOfHead(directory) } : null;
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
function leaveToPost(name, value) {
    (0,core/* saveState */.LZ)(own_variables/* OWNER_STATE */.kc, `${process.pid} ${(0,table/* startOf */.GH)(process.pid) ?? ''}`);
    (0,core/* saveState */.LZ)(name, value);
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
    const server = env.GITHUB_SERVER_URL?.replace(/\/$/, '');
    const host = {
        directory,
        env: (0,own_variables/* withoutOwnVariables */.Ee)(env),
        listeners,
        progress: log,
        cancel,
        defaultName: defaultName(env),
        secrets: inputs.token ? [inputs.token] : [],
        job: jobIdentity(env),
        change: event.change && { ...event.change, labels },
        gitLogin: inputs.token && server ? { server, token: inputs.token } : undefined,
        commit: commitOf(event, env),
        history: (0,history_cache/* historyCache */.l)({ env, event, launcher: (0,external_node_path_.join)(listeners, '..', 'cache.js') }),
        runsEverything: event.change?.event !== 'pull-request',
        variant: variant(),
        rememberTeardowns: (journalFile) => leaveToPost(own_variables/* TEARDOWNS_STATE */.gn, journalFile),
        rememberProof: (root) => leaveToPost(own_variables/* PROOF_STATE */.Tm, root),
    };
    const { execute } = await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(1070), __webpack_require__.e(1279)]).then(__webpack_require__.bind(__webpack_require__, 21279));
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

/***/ 72220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ee: () => (/* binding */ withoutOwnVariables),
/* harmony export */   Tm: () => (/* binding */ PROOF_STATE),
/* harmony export */   gn: () => (/* binding */ TEARDOWNS_STATE),
/* harmony export */   kc: () => (/* binding */ OWNER_STATE)
/* harmony export */ });
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63874);

/** The journal's path. */
const TEARDOWNS_STATE = 'teardowns';
/** The checkout in which a proof has swapped files. */
const PROOF_STATE = 'proof';
/** The pid and the start of the main step's process. */
const OWNER_STATE = 'main_process';
const ACTION_INPUTS = ['check', 'comment', 'token', 'job-matrix', 'job-index', 'job-total'];
const OWN = new Set([
    ...[..._model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .INPUT_NAMES */ .Qh.filter((name) => name !== 'base'), ...ACTION_INPUTS].map((name) => `INPUT_${name}`),
    ...[TEARDOWNS_STATE, PROOF_STATE, OWNER_STATE].map((name) => `STATE_${name}`),
].map((name) => name.toUpperCase()));
/** Without what the runner sets for this action. A user's own `INPUT_DIR` or `STATE_BUCKET` stays. */
function withoutOwnVariables(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !OWN.has(name.toUpperCase())));
}


/***/ }),

/***/ 29629:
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


/***/ }),

/***/ 70021:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ runningProcesses),
/* harmony export */   GH: () => (/* binding */ startOf)
/* harmony export */ });
/* unused harmony export parsePs */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


function readProc(pid, file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/${file}`, 'latin1');
    }
    catch {
        // It has just ended, or is another user's.
        return '';
    }
}
function fromProc(pid) {
    const stat = readProc(pid, 'stat');
    // Fields as in proc(5), counted from after the name, which may itself hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (!stat || fields[0] === 'Z')
        return [];
    const carries = (mark) => readProc(pid, 'environ').includes(mark);
    return [{ pid, parent: Number(fields[1]), group: Number(fields[2]), started: Number(fields[19]), carries }];
}
function parsePs(listing) {
    const rows = listing.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm);
    return [...rows].map(([, pid, parent, group, start = '', rest = '']) => ({
        pid: Number(pid),
        parent: Number(parent),
        group: Number(group),
        started: Date.parse(start),
        carries: (mark) => rest.includes(mark),
    }));
}
function fromPs(selection) {
    const withEnvironment = process.platform === 'darwin' ? '-E' : '-e';
    const args = [...selection, withEnvironment, '-ww', '-o', 'pid=,ppid=,pgid=,stat=,lstart=,command='];
    const { stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('/bin/ps', args, {
        encoding: 'utf8',
        env: { LC_ALL: 'C' },
        maxBuffer: 2 ** 26,
    });
    return parsePs(stdout ?? '');
}
/** The processes of a POSIX system, without those that have ended and only wait to be collected. */
function runningProcesses() {
    if (process.platform !== 'linux')
        return fromPs(['-A']);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)('/proc').map(Number).filter(Number.isInteger).flatMap(fromProc);
}
function startOf(pid) {
    if (process.platform === 'win32')
        return null;
    const [found] = process.platform === 'linux' ? fromProc(pid) : fromPs(['-p', String(pid)]);
    return found?.started ?? null;
}


/***/ })

};
