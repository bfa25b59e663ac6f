export const id = 7126;
export const ids = [7126];
export const modules = {

/***/ 77126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runCache: () => (/* binding */ runCache)
/* harmony export */ });
/* harmony import */ var _actions_cache__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6570);
/* harmony import */ var _history_cache_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70687);


/** `restore PREFIX…` unpacks the newest entry of each prefix, one over the other. `save KEY` makes an entry. */
async function runCache([verb, ...keys]) {
    if (verb === 'save')
        return (await (0,_actions_cache__WEBPACK_IMPORTED_MODULE_0__/* .saveCache */ .Io)([_history_cache_js__WEBPACK_IMPORTED_MODULE_1__/* .HISTORY_PATH */ .B], keys.join())) === -1 ? 1 : 0;
    for (const prefix of keys)
        await (0,_actions_cache__WEBPACK_IMPORTED_MODULE_0__/* .restoreCache */ .P3)([_history_cache_js__WEBPACK_IMPORTED_MODULE_1__/* .HISTORY_PATH */ .B], `${prefix}newest`, [prefix]);
    return 0;
}


/***/ }),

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

/***/ 7271:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ originText),
/* harmony export */   S5: () => (/* binding */ durationText),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   fL: () => (/* binding */ percentText),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* eslint-disable no-control-regex -- these patterns are about control bytes */
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f]/;
// Not util.stripVTControlCharacters, which misses colours written with colons.
const ESCAPES_AND_CONTROLS = /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
/** Without colour codes and control bytes, and with LF line ends. */
function plainText(text) {
    return CONTROL.test(text) ? text.replace(ESCAPES_AND_CONTROLS, '').replace(/\r\n?/g, '\n') : text;
}
function firstLine(text) {
    return text.trimStart().split('\n', 1)[0] ?? '';
}
/** `1 test`, `1,200 tests`. */
function counted(count, noun, plural = `${noun}s`) {
    return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? noun : plural}`;
}
/** `850 ms`, `3.1 s`, `2 min 5 s`. */
function durationText(ms) {
    if (ms < 999.5)
        return `${Math.round(ms)} ms`;
    if (ms < 59_950)
        return `${Number((ms / 1000).toFixed(1))} s`;
    const seconds = Math.round(ms / 1000);
    return `${Math.floor(seconds / 60)} min${seconds % 60 ? ` ${seconds % 60} s` : ''}`;
}
/** Rounded down, so that a figure under its target never reads as equal to it. */
function percentText(percent) {
    return `${Math.floor(percent * 100 + 1e-9) / 100}%`;
}
/** Completes "It passed …". */
function originText({ commit, uncommitted }) {
    if (commit === null)
        return 'in an earlier run';
    return `on ${commit.slice(0, 7)}${uncommitted ? ' with uncommitted changes' : ''}`;
}


/***/ })

};
