export const id = 1279;
export const ids = [1279];
export const modules = {

/***/ 2818:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 82496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ parseConfig),
/* harmony export */   u: () => (/* binding */ findConfig)
/* harmony export */ });
/* harmony import */ var _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66225);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53723);


// With .yaml too, since a config that is silently not read would leave its tiers out.
const USUAL_FILES = [
    'tiergate.yml',
    'tiergate.yaml',
    '.github/tiergate.yml',
    '.github/tiergate.yaml',
    'skills.config.json',
];
/** Null for a `skills.config.json` that is not ours. The readers are slow to load, so they load on demand. */
async function parseConfig(file, text) {
    const isSkills = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .fileNameOf */ .bV)(file) === 'skills.config.json' || /"configVersion"\s*:/.test(text);
    if (isSkills)
        return (await Promise.all(/* import() */[__webpack_require__.e(6637), __webpack_require__.e(2701), __webpack_require__.e(5152), __webpack_require__.e(9451)]).then(__webpack_require__.bind(__webpack_require__, 9451))).readSkillsFile(file, text);
    return (await Promise.all(/* import() */[__webpack_require__.e(6637), __webpack_require__.e(2701), __webpack_require__.e(5152), __webpack_require__.e(7316)]).then(__webpack_require__.bind(__webpack_require__, 97316))).readTiergateFile(file, text);
}
async function findConfig(tree, base) {
    for (const name of USUAL_FILES) {
        const file = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)(base, name);
        const text = tree.read(file);
        const config = text === null ? null : await parseConfig(file, text);
        if (config)
            return config;
    }
    return _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV;
}


/***/ }),

/***/ 69431:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ parseInputs),
/* harmony export */   _: () => (/* binding */ textInput)
/* harmony export */ });
/* harmony import */ var _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66225);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84860);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63874);
/* harmony import */ var _model_spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31057);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69366);
/* harmony import */ var _quantities_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68563);






// A comma inside braces belongs to a glob.
const LIST_SEPARATOR = /[\r\n]|,(?![^{}\n]*\})/;
/** Inputs that only some modes use. Elsewhere they would promise a check that never happens. */
const USED_BY = {
    command: ['run', 'plan', 'audit'],
    checks: ['run', 'plan'],
    leg: ['run'],
    prove: ['run'],
    'burn-in': ['run'],
};
function textInput(raw, name) {
    const value = raw[name];
    return (typeof value === 'string' ? value : (value?.at(-1) ?? '')).trim() || null;
}
function listInput(raw, name) {
    const value = raw[name] ?? '';
    const split = typeof value === 'string' ? value.split(LIST_SEPARATOR).map((item) => item.trim()) : value;
    const items = [...new Set(split.filter(Boolean))];
    return items.length > 0 ? items : null;
}
function oneOf(input, given, valid) {
    const name = valid.find((candidate) => candidate === given.toLowerCase());
    if (!name)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageProblem */ .ny(`"${given}" is not a valid value for ${input}.`, (0,_model_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .nearestName */ .q)(given, valid));
    return name;
}
function wordsInput(raw, name) {
    return listInput(raw, name)?.flatMap((item) => item.split(/\s+/)) ?? null;
}
function switchInput(raw, name) {
    const text = textInput(raw, name);
    return text === null ? null : oneOf(name, text, ['true', 'false']) === 'true';
}
function tiersInput(raw, name) {
    const named = wordsInput(raw, name)?.map((item) => oneOf(name, item, _model_tiers_js__WEBPACK_IMPORTED_MODULE_4__/* .TIERS */ .iB));
    return named ? _model_tiers_js__WEBPACK_IMPORTED_MODULE_4__/* .TIERS */ .iB.filter((tier) => named.includes(tier)) : null;
}
function quantityInput(raw, name, { parse, hint }) {
    const text = textInput(raw, name);
    if (text === null)
        return null;
    const quantity = parse(text);
    if (quantity === null)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageProblem */ .ny(`"${text}" is not a valid value for ${name}.`, hint);
    return quantity;
}
function overridesOf(raw) {
    const prove = textInput(raw, 'prove');
    const given = {
        prove: prove === null ? null : oneOf('prove', prove, _model_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .PROVE_LEVELS */ .Zk),
        burnIn: quantityInput(raw, 'burn-in', {
            parse: (text) => (0,_quantities_js__WEBPACK_IMPORTED_MODULE_3__/* .parseWholeNumber */ .oA)(text, 1, _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_BURN_IN */ .aq),
            hint: `Give a whole number from 1 to ${_model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_BURN_IN */ .aq}.`,
        }),
        concurrency: quantityInput(raw, 'concurrency', {
            parse: (text) => (text.toLowerCase() === 'auto' ? 'auto' : (0,_quantities_js__WEBPACK_IMPORTED_MODULE_3__/* .parseWholeNumber */ .oA)(text, 1, _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_CONCURRENCY */ .cO)),
            hint: _quantities_js__WEBPACK_IMPORTED_MODULE_3__/* .CONCURRENCY_HINT */ .O4,
        }),
        retries: quantityInput(raw, 'retries', {
            parse: (text) => (0,_quantities_js__WEBPACK_IMPORTED_MODULE_3__/* .parseWholeNumber */ .oA)(text, 0, _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_RETRIES */ .fC),
            hint: `Give a whole number from 0 to ${_model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_RETRIES */ .fC}.`,
        }),
        failFast: switchInput(raw, 'fail-fast'),
        history: switchInput(raw, 'history'),
        affected: switchInput(raw, 'affected'),
    };
    return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
}
function refuseContradictions(raw, { mode, tiers, skip }) {
    const both = tiers?.find((tier) => skip.includes(tier));
    if (both)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageProblem */ .ny(`${both} is named in both tiers and skip.`, 'Remove it from one of them.');
    for (const [name, modes] of Object.entries(USED_BY)) {
        if (textInput(raw, name) && !modes.includes(mode)) {
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageProblem */ .ny(`${name} has no effect in mode ${mode}.`, `Remove it, or use mode ${modes[0]}.`);
        }
    }
}
function parseInputs(raw) {
    const inputs = {
        mode: oneOf('mode', textInput(raw, 'mode') ?? _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_INPUTS */ .yV.mode, _model_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .MODES */ .FN),
        config: textInput(raw, 'config'),
        command: textInput(raw, 'command')?.replaceAll('\r\n', '\n') ?? null,
        tiers: tiersInput(raw, 'tiers'),
        skip: tiersInput(raw, 'skip') ?? [],
        projects: listInput(raw, 'projects'),
        leg: textInput(raw, 'leg'),
        checks: wordsInput(raw, 'checks'),
        install: switchInput(raw, 'install') ?? false,
        overrides: overridesOf(raw),
        timeoutMs: quantityInput(raw, 'timeout', { parse: _quantities_js__WEBPACK_IMPORTED_MODULE_3__/* .parseDuration */ .E9, hint: _quantities_js__WEBPACK_IMPORTED_MODULE_3__/* .DURATION_HINT */ .Fp }),
        coverageTarget: quantityInput(raw, 'coverage-target', { parse: _quantities_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePercent */ .lo, hint: _quantities_js__WEBPACK_IMPORTED_MODULE_3__/* .PERCENT_HINT */ .A }),
        reports: listInput(raw, 'reports') ?? [],
        baseline: textInput(raw, 'baseline'),
        base: textInput(raw, 'base'),
        name: textInput(raw, 'name'),
    };
    refuseContradictions(raw, inputs);
    return inputs;
}


/***/ }),

/***/ 68563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ PERCENT_HINT),
/* harmony export */   E9: () => (/* binding */ parseDuration),
/* harmony export */   Fp: () => (/* binding */ DURATION_HINT),
/* harmony export */   O4: () => (/* binding */ CONCURRENCY_HINT),
/* harmony export */   lo: () => (/* binding */ parsePercent),
/* harmony export */   oA: () => (/* binding */ parseWholeNumber)
/* harmony export */ });
/* harmony import */ var _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66225);
/* harmony import */ var _model_execution_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14421);


const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const DURATION_PART = /(\d+(?:\.\d+)?) *(ms|s|m|h)(?:ec(?:ond)?s?|in(?:ute)?s?|ours?|rs?)? */g;
const DURATION_HINT = 'Give a time with its unit, such as 90s, 20m or 1h.';
const CONCURRENCY_HINT = `Give auto, or a whole number from 1 to ${_model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_CONCURRENCY */ .cO}.`;
const PERCENT_HINT = 'Give a number from 0 to 100.';
/** In milliseconds. A bare number is refused, since it could mean seconds or minutes. */
function parseDuration(text) {
    let total = 0;
    const rest = text
        .trim()
        .toLowerCase()
        .replace(DURATION_PART, (_, amount, unit) => {
        total += Number(amount) * (UNIT_MS[unit] ?? 0);
        return '';
    });
    return rest === '' && total >= 1 ? Math.min(Math.round(total), _model_execution_js__WEBPACK_IMPORTED_MODULE_1__/* .LONGEST_TIMER_MS */ .Mv) : null;
}
function parsePercent(text) {
    const digits = /^\s*(\d+(?:[.,]\d+)?)\s*%?\s*$/.exec(text)?.[1];
    const percent = Number(digits?.replace(',', '.'));
    return percent <= 100 ? percent : null;
}
function parseWholeNumber(text, least, most) {
    return /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : null;
}


/***/ }),

/***/ 2161:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hh: () => (/* binding */ asItRan),
/* harmony export */   PD: () => (/* binding */ startedSteps),
/* harmony export */   Ws: () => (/* binding */ judgeCi)
/* harmony export */ });
/* harmony import */ var _model_ci_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67107);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53990);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7271);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43842);




/** The account of the plan, corrected by which steps started. */
function asItRan(entries, started) {
    return entries.map((entry) => {
        const unrun = (0,_model_ci_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)(entry) ? entry.steps.filter((id) => !started.has(id)) : [];
        return unrun.length > 0
            ? { ...entry, status: 'not-run', detail: `${unrun.join(', ')} would do it, but did not run.` }
            : entry;
    });
}
function startedSteps(steps) {
    return new Set(steps.filter(({ status }) => status !== 'blocked').map((step) => step.planned_id ?? step.id));
}
function named({ command, file, line, tools, detail, steps }) {
    const text = (0,_model_ci_js__WEBPACK_IMPORTED_MODULE_1__/* .shortCommand */ .sw)(command);
    const within = tools.filter((tool) => !text.includes(tool));
    const isPart = steps.length > 0 || /\b(nx|turbo)\b/.test(tools.join(' '));
    return `\`${text}\` (${[`${file}:${line}`, isPart ? detail?.replace(/\.$/, '') : within.join(', ')].filter(Boolean).join('; ')})`;
}
/** Names every check of CI that Tiergate does not run, or runs with less. */
function judgeCi(entries) {
    const checks = (0,_model_ci_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctChecks */ .OE)(entries);
    const unrun = checks.filter((entry) => !(0,_model_ci_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)(entry));
    const weaker = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .uniqueBy */ .pD)(checks.filter((entry) => (0,_model_ci_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)(entry) && entry.lacking), ({ steps, lacking }) => JSON.stringify([steps, lacking]));
    const without = ({ command, lacking = [] }) => `\`${(0,_model_ci_js__WEBPACK_IMPORTED_MODULE_1__/* .shortCommand */ .sw)(command)}\` without \`${lacking.join(' ')}\``;
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([
        unrun.length > 0
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('ci-not-run', `Tiergate does not run ${unrun.length} of your CI's ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(checks.length, 'check')}: ${unrun.map(named).join(', ')}.`)
            : _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ,
        weaker.length > 0 ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('ci-differs', `Tiergate runs ${weaker.map(without).join(', and ')}.`) : _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ,
    ]);
}


/***/ }),

/***/ 16604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F6: () => (/* binding */ judgeGuard),
/* harmony export */   KE: () => (/* binding */ ACCEPT_LABEL),
/* harmony export */   c0: () => (/* binding */ judgeNoBase),
/* harmony export */   oB: () => (/* binding */ isAccepted)
/* harmony export */ });
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43842);

const ACCEPT_LABEL = 'tiergate:accept';
function isAccepted(labels) {
    return labels.some((label) => label.toLowerCase() === ACCEPT_LABEL);
}
function whyOnlyWarnings({ setting, adopts, inMergeQueue, labels }) {
    if (isAccepted(labels))
        return `the label ${ACCEPT_LABEL} accepts it`;
    if (inMergeQueue)
        return 'a merge queue has no labels that could accept it';
    if (adopts)
        return 'this change adopts Tiergate';
    if (setting === null)
        return "the base's config is broken";
    return setting === 'warn' ? 'the base sets guard to warn' : null;
}
/** A weakening is red, or else a warning that stays on the record. */
function judgeGuard(found, terms) {
    const weakenings = found.filter(({ level }) => level === 'error');
    const excuse = whyOnlyWarnings(terms);
    const where = ({ file, line }) => file === null ? '' : ` (${file}${line === null ? '' : `:${line}`})`;
    const said = (finding) => `guard: ${finding.title}${where(finding)}.`;
    if (excuse === null) {
        const remedy = terms.labelsForbidden
            ? `Undo it, or accept it with the label ${ACCEPT_LABEL} and push again. A re-run cannot see the label until the job has the permission \`pull-requests: read\`.`
            : `Undo it, or accept it with the label ${ACCEPT_LABEL} and run the job again.`;
        return {
            findings: [...found],
            judgement: (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)(weakenings.map((finding) => (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('guard', `${said(finding)} ${remedy}`))),
        };
    }
    return {
        findings: found.map((finding) => finding.level === 'error' ? { ...finding, level: 'warning', severity: 'Medium' } : finding),
        judgement: (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)(weakenings.map((finding) => (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('guard', `${said(finding)} It is only a warning: ${excuse}.`))),
    };
}
/** A warning that is annotated, so that it is seen in a green run too. */
function judgeNoBase({ ref, why, gatesChangedLines, }) {
    const [cause = ''] = why.trim().split('\n', 1);
    const message = `The base ${ref} could not be had, so the guard did not run and changed lines were not measured. ${cause.replace(/^(?:fatal|error):/, 'git says:').replace(/\.?$/, '.')} The job needs git, a checkout, and \`contents: read\` or \`fetch-depth: 0\`.`;
    const title = 'The change was not compared with its base';
    return {
        ...(0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([
            (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('no-base', message),
            gatesChangedLines
                ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('no-base', `coverage.changed-lines cannot be checked without the base ${ref}. Fetch the base, or remove the target.`)
                : _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ,
        ]),
        findings: [
            {
                kind: 'run',
                level: 'warning',
                severity: 'Medium',
                rule: 'no-base',
                title,
                message,
                file: null,
                line: null,
                step: null,
            },
        ],
    };
}


/***/ }),

/***/ 43842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ PASS),
/* harmony export */   Cv: () => (/* binding */ about),
/* harmony export */   Z5: () => (/* binding */ blocked),
/* harmony export */   bn: () => (/* binding */ allOf),
/* harmony export */   kw: () => (/* binding */ risk),
/* harmony export */   wv: () => (/* binding */ red)
/* harmony export */ });
const PASS = { reasons: [], risks: [] };
function red(code, text) {
    return { ...PASS, reasons: [{ code, text }] };
}
function risk(code, text) {
    return { ...PASS, risks: [{ code, text }] };
}
/** Work that could not be carried out. */
function blocked({ cause, remedy, category }) {
    return { ...PASS, reasons: [{ code: 'blocked', text: cause, remedy, category }] };
}
function allOf(judgements) {
    return {
        reasons: judgements.flatMap(({ reasons }) => reasons),
        risks: judgements.flatMap(({ risks }) => risks),
    };
}
function about(step, { reasons, risks }) {
    const named = (remark) => ({ ...remark, step });
    return { reasons: reasons.map(named), risks: risks.map(named) };
}


/***/ }),

/***/ 50631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   av: () => (/* binding */ joinProofs),
/* harmony export */   eB: () => (/* binding */ judgeProof),
/* harmony export */   hH: () => (/* binding */ notApplicable),
/* harmony export */   oX: () => (/* binding */ proofOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53990);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7271);
/* harmony import */ var _guard_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16604);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43842);




function notApplicable(level, reason) {
    return { status: 'not-applicable', reason, level, tests: [] };
}
/** One failure is enough: a change may also add tests of what worked before. */
function proofOf(level, tests) {
    const has = (status) => tests.some(({ on_base: onBase }) => onBase === status);
    const status = has('FAIL') ? 'proven' : has('ERROR') || !has('PASS') ? 'weak' : 'unproven';
    return { status, reason: null, level, tests: [...tests] };
}
/** Each leg has tried the tests of its own steps. */
function joinProofs(all) {
    const level = all.some((proof) => proof.level === 'fail') ? 'fail' : 'warn';
    const tests = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .uniqueBy */ .pD)(all.flatMap((proof) => proof.tests), (test) => JSON.stringify(test));
    return tests.length > 0 ? proofOf(level, tests) : all[0];
}
function whyOnlyWarning({ level }, { labels, inMergeQueue }) {
    if (level === 'warn')
        return 'prove is set to warn';
    if ((0,_guard_js__WEBPACK_IMPORTED_MODULE_0__/* .isAccepted */ .oB)(labels))
        return `the label ${_guard_js__WEBPACK_IMPORTED_MODULE_0__/* .ACCEPT_LABEL */ .KE} accepts it`;
    return inMergeQueue ? 'a merge queue has no labels that could accept it' : null;
}
function unprovenFinding(tests, isRed) {
    const [{ file, line, test_name: name }] = tests;
    const subject = tests.length === 1 ? `"${name}" does` : `${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(tests.length, 'new test')} of this file do`;
    return {
        kind: 'proof',
        severity: isRed ? 'High' : 'Medium',
        level: isRed ? 'error' : 'warning',
        title: 'No new test fails without this change',
        message: `${subject} not fail with the base's source. Add a test that fails there.`,
        file,
        line,
        step: null,
    };
}
function judgeProof(proof, terms) {
    if (proof.status !== 'unproven')
        return _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    const excuse = whyOnlyWarning(proof, terms);
    const said = 'prove: No new test fails without this change.';
    const remedy = `Add one that does. If the change keeps all behaviour, accept it with the label ${_guard_js__WEBPACK_IMPORTED_MODULE_0__/* .ACCEPT_LABEL */ .KE}.`;
    return {
        ...(excuse === null
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('unproven', `${said} ${remedy}`)
            : (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)('unproven', `${said} It is only a warning: ${excuse}.`)),
        findings: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupsOf */ .c1)(proof.tests, ({ file }) => file).map((tests) => unprovenFinding(tests, excuse === null)),
    };
}


/***/ }),

/***/ 38220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GP: () => (/* binding */ tiersAsked),
/* harmony export */   M7: () => (/* binding */ everyTier),
/* harmony export */   s1: () => (/* binding */ judgeWholeRun),
/* harmony export */   z$: () => (/* binding */ tierResults)
/* harmony export */ });
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69366);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43842);


/** A tier is as bad as its worst step. */
const WORST_FIRST = [
    'failed',
    'blocked',
    'partial',
    'passed',
    'unaffected',
    'not-selected',
    'unavailable',
];
function everyTier(status) {
    return _model_tiers_js__WEBPACK_IMPORTED_MODULE_1__/* .TIERS */ .iB.map((name) => ({ name, status }));
}
/** A tier of which nothing is known is blocked: the run halted before it. */
function tierResults({ steps, left_out: leftOut, tiers }) {
    const states = [...tiers, ...[...steps, ...leftOut].map(({ tier, status }) => ({ name: tier, status }))];
    return _model_tiers_js__WEBPACK_IMPORTED_MODULE_1__/* .TIERS */ .iB.map((name) => ({
        name,
        status: WORST_FIRST.find((status) => states.some((state) => state.name === name && state.status === status)) ??
            'blocked',
    }));
}
function judgeAsked(name, status) {
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .blocked */ .Z5)({
        cause: `The tiers input names ${name}, but ${status === 'unavailable' ? 'that tier is not configured' : 'none of its steps is selected'}.`,
        remedy: `Give it a command under tiers.${name} in tiergate.yml, or remove it from tiers.`,
        category: 'VALIDATION_ERROR',
    });
}
function judgeHasTests({ tiers, selected, asked }) {
    if (asked || selected.some(_model_tiers_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestTier */ .lG))
        return _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
    const leftOut = tiers.some(({ name, status }) => (0,_model_tiers_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestTier */ .lG)(name) && status === 'not-selected');
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .blocked */ .Z5)({
        cause: leftOut
            ? 'Every test step was left out, so no test ran.'
            : 'No test harness was detected, so no test ran.',
        remedy: leftOut
            ? 'Select a test tier. To run no tests on purpose, list the other tiers in the tiers input.'
            : 'Set tiers.unit in tiergate.yml to your test command, or pass it in the command input (--command).',
        category: 'BLOCKED',
    });
}
/** The rules that no single step can answer. */
function judgeWholeRun(run) {
    const unavailable = run.tiers.filter(({ status }) => status === 'unavailable').map(({ name }) => name);
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([
        ...run.tiers
            .filter(({ name }) => run.asked?.includes(name) && !run.selected.includes(name))
            .map(({ name, status }) => judgeAsked(name, status)),
        judgeHasTests(run),
        unavailable.length > 0
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('tiers-unavailable', `UNAVAILABLE, as nothing is configured for them: ${unavailable.join(', ')}.`)
            : _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ,
    ]);
}
function tiersAsked({ tiers, checks, }) {
    return tiers ?? (checks ? [] : null);
}


/***/ }),

/***/ 68415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KU: () => (/* binding */ looksLikeTest),
/* harmony export */   Z1: () => (/* binding */ isAbsolutePath),
/* harmony export */   dJ: () => (/* binding */ sharedEnding),
/* harmony export */   qb: () => (/* binding */ normalisePath),
/* harmony export */   yg: () => (/* binding */ isDependency)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const DEPENDENCY = /(?:^|\/)(?:node_modules|(?:site|dist)-packages|vendor|gems|_deps|\.cargo\/(?:registry|git)|\.rustup|\.yarn|\.pub-cache|pkg\/mod|lib\/(?:python[\d.]+|ruby))\/|^\/(?:rustc|usr\/(?:include|lib|share|local\/go)|opt\/hostedtoolcache)\/|^(?:deps\/|(?:node|ext|package|dart|https?):)/;
const TEST_FILE = /(?:^|[/._-])(?:tests?|specs?|e2e|cy|features?|t)[/._-]|[a-z\d](?:Tests?|Specs?|IT|Suite|TestCase)[/.]|(?:^|[/.])Tests?[A-Z/]|\.(?:feature|bats|t)$/;
function decodeUrlPath(path) {
    try {
        return decodeURIComponent(path);
    }
    catch {
        return path;
    }
}
/** A path as any tool on any system wrote it, with `/` and without a scheme or needless dots. */
function normalisePath(written) {
    const path = written.trim().replaceAll('\\', '/');
    const url = /^file:(?:\/\/[^/]*)?([^?#]*)/.exec(path)?.[1];
    const local = url === undefined ? path.replace(/^webpack:\/\/[^/]*\//, '') : decodeUrlPath(url);
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix
        .normalize(local)
        .replace(/^\/?(?:\?\/)?([a-z]):\//i, (_, drive) => `${drive.toUpperCase()}:/`);
}
function isAbsolutePath(path) {
    return /^(?:[A-Z]:)?\//.test(path);
}
/** Installed packages and the runtime's own files. */
function isDependency(path) {
    return DEPENDENCY.test(path);
}
function looksLikeTest(path) {
    return TEST_FILE.test(path);
}
/** How many segments two paths share at their ends. */
function sharedEnding(one, other) {
    let shared = 0;
    while (shared < one.length && one.at(-1 - shared) === other.at(-1 - shared))
        shared++;
    return shared;
}


/***/ }),

/***/ 84882:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ CoverageTally)
/* harmony export */ });
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75671);
/* harmony import */ var _file_tally_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94193);


/** Merges coverage by file and line, across reports, steps and the legs of a matrix. */
class CoverageTally {
    projects = new Map();
    addFile(project, file, observation, candidates) {
        this.fileTally(project, file).add(observation, candidates);
    }
    addTotal(project, { metric, percent, covered, total }) {
        if (total === 0)
            return;
        this.projectTally(project).totals.push(covered === undefined || total === undefined
            ? { metric, covered: null, total: null, percent }
            : { metric, covered, total, percent: (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .percentOf */ .pR)(covered, total) });
    }
    addRecord({ projects, files }) {
        for (const file of files)
            this.fileTally(file.project, file.file).addRecord(file);
        for (const { directory, metric, covered, total, percent, at_least: atLeast } of projects) {
            this.projectTally(directory).totals.push({
                metric,
                covered,
                total,
                percent,
                ...(atLeast && { at_least: true }),
            });
        }
    }
    figureOf(project) {
        const tally = this.projects.get(project);
        if (!tally)
            return null;
        return poolFiles(tally.files) ?? (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(withoutRepeats(tally.totals));
    }
    summarise(targetOf) {
        const projects = [...this.projects.keys()].sort().flatMap((directory) => {
            const figure = this.figureOf(directory);
            return figure ? [{ directory, ...figure, target: targetOf(directory) }] : [];
        });
        const files = this.fileRecords();
        const withFiles = new Set(files.map(({ project }) => project));
        const ofFiles = poolFiles((0,_file_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .talliesByPath */ .X)(files));
        const printed = [...this.projects].flatMap(([directory, { totals }]) => withFiles.has(directory) ? [] : withoutRepeats(totals));
        const whole = (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(ofFiles ? [ofFiles, ...printed] : printed);
        if (!whole)
            return null;
        const [target = null, ...otherTargets] = new Set(projects.map((project) => project.target));
        return {
            ...whole,
            target: otherTargets.length > 0 ? null : target,
            changed_lines: null,
            projects,
            files,
        };
    }
    fileRecords() {
        return [...this.projects]
            .flatMap(([project, { files }]) => [...files].map(([file, tally]) => tally.toRecord(file, project)))
            .filter(({ total }) => total > 0)
            .sort((a, b) => a.percent - b.percent || b.total - a.total || (a.file < b.file ? -1 : 1));
    }
    projectTally(project) {
        const tally = this.projects.get(project) ?? { files: new Map(), totals: [] };
        this.projects.set(project, tally);
        return tally;
    }
    fileTally(project, file) {
        const { files } = this.projectTally(project);
        const tally = files.get(file) ?? new _file_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .FileTally */ .N();
        files.set(file, tally);
        return tally;
    }
}
function poolFiles(files) {
    return (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .pool */ .dz)([...files.values()].map((file) => file.counts()));
}
/** Totals over equally many lines are runs of the same code, of which only the best is certain. */
function withoutRepeats(totals) {
    const ascending = totals.toSorted((a, b) => a.percent - b.percent);
    return [...new Map(ascending.map((figure) => [figure.total ?? figure, figure])).values()];
}


/***/ }),

/***/ 75671:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dz: () => (/* binding */ pool),
/* harmony export */   kg: () => (/* binding */ combine),
/* harmony export */   pR: () => (/* binding */ percentOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53990);

/** Multiplies first, so that 57 of 100 is exactly 57 and meets that target. */
function percentOf(part, whole) {
    return (part * 100) / whole;
}
/** Adds up counts of different code. Null if there is nothing to cover. */
function pool(parts) {
    const measured = parts.filter(({ total }) => total > 0);
    const [first] = measured;
    if (!first)
        return null;
    const covered = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(measured, (part) => part.covered);
    const total = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(measured, (part) => part.total);
    const metric = measured.every((part) => part.metric === first.metric)
        ? first.metric
        : 'lines and statements';
    return { metric, covered, total, percent: percentOf(covered, total) };
}
function hasCounts(figure) {
    return figure.covered !== null && figure.total !== null;
}
/** A bare percentage has no weight to pool it by. The whole is never below its lowest part, so that stands in. */
function combine(figures) {
    const pooled = pool(figures.filter(hasCounts));
    const parts = [...figures.filter((figure) => !hasCounts(figure)), ...(pooled ? [pooled] : [])];
    const [lowest] = parts.sort((a, b) => a.percent - b.percent);
    if (!lowest)
        return null;
    if (parts.length === 1)
        return lowest;
    const exact = parts.every((part) => part.percent === lowest.percent && !part.at_least);
    return { ...lowest, covered: null, total: null, ...(exact ? {} : { at_least: true }) };
}


/***/ }),

/***/ 94193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ FileTally),
  X: () => (/* binding */ talliesByPath)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/measure/figures.ts
var figures = __webpack_require__(75671);
// EXTERNAL MODULE: ./src/measure/line-ranges.ts
var line_ranges = __webpack_require__(30073);
// EXTERNAL MODULE: ./src/measure/stored-lines.ts
var stored_lines = __webpack_require__(44417);
;// CONCATENATED MODULE: ./src/measure/unrun-points.ts
/** Finds the functions, or the branches, of one file that no run reached. */
class UnrunPoints {
    byFormat = new Map();
    recorded = null;
    add(format, points) {
        const known = this.byFormat.get(format) ?? new Map();
        this.byFormat.set(format, known);
        for (const { line, name, ran } of points) {
            const onLine = known.get(line) ?? new Map();
            known.set(line, onLine.set(name, ran || onLine.get(name) === true));
        }
    }
    /** A record lists only what did not run, so whatever it leaves out ran there. */
    addRecorded(unrun) {
        this.recorded = this.recorded ? common(this.recorded, unrun) : unrun;
    }
    /** Undefined if no report named any. */
    list() {
        if (this.byFormat.size === 0)
            return this.recorded?.slice();
        return this.recorded ? common(this.recorded, this.reported()) : this.reported();
    }
    /** Formats name points differently, so a line counts only if all that know it agree; the fewest are given. */
    reported() {
        const fewest = new Map();
        for (const points of this.byFormat.values()) {
            for (const [line, onLine] of points) {
                const names = [...onLine].filter(([, ran]) => !ran).map(([name]) => name);
                if (names.length < (fewest.get(line)?.length ?? Infinity))
                    fewest.set(line, names);
            }
        }
        return [...fewest]
            .sort(([a], [b]) => a - b)
            .flatMap(([line, names]) => names.map((name) => ({ line, name })));
    }
}
function common(some, others) {
    const keys = new Set(others.map(({ line, name }) => `${line} ${name}`));
    return some.filter(({ line, name }) => keys.has(`${line} ${name}`));
}

;// CONCATENATED MODULE: ./src/measure/file-tally.ts





/**
 * All that is known of one source file. Reports of one kind merge, and the kind nearest to the tool's own
 * count governs: blocks, then lines, then bare counts.
 */
class FileTally {
    blocks = new Map();
    lines = new Map();
    bareCounts = { covered: 0, total: 0 };
    functions = new UnrunPoints();
    branches = new UnrunPoints();
    candidates;
    add(observation, candidates) {
        this.candidates ??= candidates;
        const { format, functions, branches } = observation;
        this.merge(observation);
        if (functions?.length)
            this.functions.add(format, functions);
        if (branches?.length)
            this.branches.add(format, branches);
    }
    addRecord({ lines, blocks, covered, total, never_ran: neverRan, candidates }) {
        this.candidates ??= candidates;
        this.merge({
            lines: lines && (0,stored_lines/* restoreLines */.AL)(lines),
            blocks: blocks && (0,stored_lines/* restoreBlocks */.JV)(blocks),
            counts: { covered, total },
        });
        if (neverRan?.functions)
            this.functions.addRecorded(neverRan.functions);
        if (neverRan?.branches)
            this.branches.addRecorded(neverRan.branches);
    }
    counts() {
        if (this.blocks.size > 0) {
            const blocks = [...this.blocks.values()];
            const covered = statementsIn(blocks.filter((block) => block.covered));
            return { metric: 'statements', covered, total: statementsIn(blocks) };
        }
        const { lines } = this;
        if (lines.size === 0)
            return { metric: 'lines', ...this.bareCounts };
        return { metric: 'lines', covered: [...lines.values()].filter(Boolean).length, total: lines.size };
    }
    /** From each coverable line to whether it ran. A line that blocks share ran if one of them did. */
    coverableLines() {
        if (this.blocks.size === 0)
            return this.lines;
        const lines = new Map();
        for (const { span, statements, covered } of this.blocks.values()) {
            const [first = 0, last = first] = span.split(',').map((place) => parseInt(place));
            if (statements > 0)
                for (const line of (0,line_ranges/* linesIn */.hl)({ first, last }))
                    mark(lines, line, covered);
        }
        return lines;
    }
    toRecord(file, project) {
        const { covered, total } = this.counts();
        const record = { file, project, covered, total, percent: (0,figures/* percentOf */.pR)(covered, total) };
        if (this.candidates)
            record.candidates = [...this.candidates];
        if (this.blocks.size > 0)
            record.blocks = (0,stored_lines/* storeBlocks */.GS)([...this.blocks.values()]);
        else if (this.lines.size > 0)
            record.lines = (0,stored_lines/* storeLines */.xS)(this.lines);
        const [functions, branches] = [this.functions.list(), this.branches.list()];
        if (functions ?? branches)
            record.never_ran = { functions, branches };
        return record;
    }
    merge({ lines, blocks = [], counts }) {
        for (const [line, ran] of lines ?? [])
            mark(this.lines, line, ran);
        for (const block of blocks)
            if (!this.blocks.get(block.span)?.covered)
                this.blocks.set(block.span, block);
        // Which lines two runs share is unknown, so only the better of them is certain.
        if (counts && counts.covered >= this.bareCounts.covered)
            this.bareCounts = counts;
    }
}
function mark(lines, line, ran) {
    if (!lines.get(line))
        lines.set(line, ran);
}
function statementsIn(blocks) {
    return (0,collections/* sumOf */.XN)(blocks, ({ statements }) => statements);
}
/** One tally for each path, however many projects measured it. */
function talliesByPath(files) {
    const tallies = new Map();
    for (const record of files) {
        const tally = tallies.get(record.file) ?? new FileTally();
        tallies.set(record.file, tally);
        tally.addRecord(record);
    }
    return tallies;
}


/***/ }),

/***/ 30073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OM: () => (/* binding */ rangesText),
/* harmony export */   hl: () => (/* binding */ linesIn),
/* harmony export */   uv: () => (/* binding */ linesOfText),
/* harmony export */   wA: () => (/* binding */ rangesOf)
/* harmony export */ });
function rangesOf(lines) {
    const ranges = [];
    for (const line of [...lines].sort((a, b) => a - b)) {
        const open = ranges.at(-1);
        if (open && line <= open.last + 1)
            open.last = line;
        else
            ranges.push({ first: line, last: line });
    }
    return ranges;
}
function linesIn({ first, last }) {
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}
/** `1-4,9`. */
function rangesText(lines) {
    return rangesOf(lines)
        .map(({ first, last }) => (first === last ? `${first}` : `${first}-${last}`))
        .join(',');
}
function linesOfText(text) {
    return [...text.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([, first, last = first]) => linesIn({ first: Number(first), last: Number(last) }));
}


/***/ }),

/***/ 60843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ MutationTally)
/* harmony export */ });
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75671);

class MutationTally {
    counts = { killed: 0, survived: 0, no_coverage: 0, timeout: 0 };
    add({ status }) {
        this.counts[status === 'no-coverage' ? 'no_coverage' : status] += 1;
    }
    addRecord(mutation) {
        for (const status of ['killed', 'survived', 'no_coverage', 'timeout']) {
            this.counts[status] += mutation[status];
        }
    }
    /** A mutant that made the tests time out was noticed, so it scores like a killed one. */
    summarise() {
        const { killed, survived, no_coverage: uncovered, timeout } = this.counts;
        const total = killed + survived + uncovered + timeout;
        return total > 0 ? { ...this.counts, score: (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .percentOf */ .pR)(killed + timeout, total) } : null;
    }
}


/***/ }),

/***/ 44417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AL: () => (/* binding */ restoreLines),
/* harmony export */   GS: () => (/* binding */ storeBlocks),
/* harmony export */   JV: () => (/* binding */ restoreBlocks),
/* harmony export */   xS: () => (/* binding */ storeLines)
/* harmony export */ });
/* harmony import */ var _line_ranges_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30073);

function storeLines(lines) {
    const text = (wanted) => (0,_line_ranges_js__WEBPACK_IMPORTED_MODULE_0__/* .rangesText */ .OM)([...lines.keys()].filter((line) => lines.get(line) === wanted));
    return { covered: text(true), missed: text(false) };
}
function restoreLines({ covered, missed }) {
    return new Map([
        ...(0,_line_ranges_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOfText */ .uv)(missed).map((line) => [line, false]),
        ...(0,_line_ranges_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOfText */ .uv)(covered).map((line) => [line, true]),
    ]);
}
function storeBlocks(blocks) {
    const text = (wanted) => blocks
        .filter(({ covered }) => covered === wanted)
        .map(({ span, statements }) => `${span}=${statements}`)
        .join(' ');
    return { covered: text(true), missed: text(false) };
}
function restoreBlocks(stored) {
    const blocks = (text, covered) => [...text.matchAll(/(\S+)=(\d+)/g)].map(([, span = '', count]) => ({
        span,
        statements: Number(count),
        covered,
    }));
    return [...blocks(stored.covered, true), ...blocks(stored.missed, false)];
}


/***/ }),

/***/ 66225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ DEFAULT_COVERAGE_TARGET),
/* harmony export */   GA: () => (/* binding */ DEFAULT_STEP_OPTIONS),
/* harmony export */   PV: () => (/* binding */ DEFAULT_CONFIG),
/* harmony export */   aq: () => (/* binding */ MOST_BURN_IN),
/* harmony export */   cO: () => (/* binding */ MOST_CONCURRENCY),
/* harmony export */   fC: () => (/* binding */ MOST_RETRIES),
/* harmony export */   yV: () => (/* binding */ DEFAULT_INPUTS)
/* harmony export */ });
const DEFAULT_COVERAGE_TARGET = 80;
const MOST_CONCURRENCY = 64;
const MOST_RETRIES = 10;
const MOST_BURN_IN = 100;
const DEFAULT_INPUTS = {
    mode: 'run',
    config: null,
    command: null,
    tiers: null,
    skip: [],
    projects: null,
    checks: null,
    leg: null,
    install: false,
    overrides: {},
    timeoutMs: null,
    coverageTarget: null,
    reports: [],
    baseline: null,
    base: null,
    name: null,
};
const DEFAULT_STEP_OPTIONS = {
    env: {},
    reports: [],
    evidence: [],
    paths: [],
    requires: { tools: {}, env: [] },
    setup: null,
    onFailure: null,
    teardown: null,
    verifyTeardown: null,
    shards: 1,
    allowEmpty: false,
    listen: true,
    scope: 'all',
};
const DEFAULT_CONFIG = {
    file: null,
    detect: true,
    tiers: {},
    checks: [],
    projects: [],
    build: null,
    ignore: [],
    coverage: { target: null, changedLines: null },
    concurrency: 1,
    retries: 0,
    failFast: false,
    failOnFlaky: false,
    history: null,
    affected: false,
    affectedIgnore: [],
    guard: 'fail',
    prove: 'off',
    burnIn: 1,
    redact: [],
    export: [],
    lineOf: () => null,
};


/***/ }),

/***/ 53723:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EK: () => (/* binding */ areNested),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   bV: () => (/* binding */ fileNameOf),
/* harmony export */   iZ: () => (/* binding */ relativePath),
/* harmony export */   jt: () => (/* binding */ directoryOf),
/* harmony export */   uJ: () => (/* binding */ joinPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

// Every path in the model is relative to the repository's root, with `/`; the root itself is `.`.
function joinPath(...parts) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(...parts).replace(/(.)\/$/, '$1');
}
function directoryOf(path) {
    const slash = path.lastIndexOf('/');
    return slash < 0 ? '.' : path.slice(0, slash);
}
function fileNameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** True for the directory itself too. */
function isWithin(directory, path) {
    return directory === '.' || path === directory || path.startsWith(`${directory}/`);
}
function relativePath(from, to) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${from}`, `/${to}`) || '.';
}
/** One directory is the other, or lies within it. */
function areNested(a, b) {
    return isWithin(a, b) || isWithin(b, a);
}


/***/ }),

/***/ 31057:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ nearestName)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2818);

const MOST_LISTED = 20;
function letters(name) {
    return [...name].sort().join('');
}
/** The remedy for a name that is none of the valid ones. */
function nearestName(given, valid) {
    if (valid.length === 0)
        return 'There is nothing to choose from.';
    const typed = given.toLowerCase();
    // Edit distance counts swapped letters twice, and a shortened name many times.
    const isSlip = (name) => letters(name) === letters(typed) || (typed.length > 2 && name.startsWith(typed));
    const nearest = valid.find(isSlip) ?? (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(typed, valid);
    const isClose = isSlip(nearest) || (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, nearest) <= Math.max(2, typed.length / 2);
    const listed = valid.slice(0, MOST_LISTED).join(', ') + (valid.length > MOST_LISTED ? ', …' : '');
    return `${isClose ? `Did you mean "${nearest}"? ` : ''}Use one of: ${listed}.`;
}


/***/ }),

/***/ 96381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mj: () => (/* binding */ filesRunBy),
/* harmony export */   VY: () => (/* binding */ vouchingSteps),
/* harmony export */   c1: () => (/* binding */ byFolder)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53990);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);


/** The steps that ran, and the unaffected ones as they were heard when they passed. */
function vouchingSteps({ steps, left_out: leftOut, }) {
    const unaffected = leftOut.filter(({ status }) => status === 'unaffected');
    return [...steps, ...unaffected.map((step) => ({ ...step, reasons: [] }))];
}
function byFolder(files) {
    const folders = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)([...files].sort(), _paths_js__WEBPACK_IMPORTED_MODULE_0__/* .directoryOf */ .jt);
    return Object.fromEntries([...folders].map(([folder, paths]) => [folder, paths.map(_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNameOf */ .bV)]));
}
/** The test files that a step was heard to run. */
function filesRunBy({ test_files: folders = {} }) {
    return Object.entries(folders).flatMap(([folder, names]) => names.map((name) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(folder, name)));
}


/***/ }),

/***/ 12811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = '1.0.0';


/***/ }),

/***/ 61995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ commitPart),
/* harmony export */   J: () => (/* binding */ baseRef)
/* harmony export */ });
/* harmony import */ var _system_git_sync_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94907);

/** The base that the inputs or the event name, if any. */
function baseRef({ settings, host }) {
    return settings.inputs.base ?? host.change?.baseSha ?? null;
}
/** For a host that knows no commit, so that `merge` can refuse a leg of another. */
function commitPart({ host, root }) {
    const sha = host.commit ? null : (0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_0__/* .gitBytes */ .s0)(root, ['rev-parse', '--verify', 'HEAD'])?.toString().trim();
    return sha ? { commit: { sha, blob_url: '' } } : {};
}


/***/ }),

/***/ 21279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ blockerOf),
  execute: () => (/* binding */ execute)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/inputs.ts
var config_inputs = __webpack_require__(69431);
// EXTERNAL MODULE: ./src/gate/judgement.ts
var judgement = __webpack_require__(43842);
// EXTERNAL MODULE: ./src/model/counts.ts
var counts = __webpack_require__(90531);
// EXTERNAL MODULE: ./src/model/memo.ts
var memo = __webpack_require__(32861);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(53723);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(80588);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
;// CONCATENATED MODULE: ./src/locate/file-index.ts



function stemOf(path) {
    const name = (0,paths/* fileNameOf */.bV)(path);
    const dot = name.lastIndexOf('.');
    return dot > 0 ? name.slice(0, dot) : name;
}
/** The repository's files, listed and grouped on first use. */
class FileIndex {
    open;
    opened;
    byStem;
    byDirectory;
    constructor(open) {
        this.open = open;
    }
    get tree() {
        return (this.opened ??= this.open());
    }
    /** Null for a file that cannot be read. */
    linesOf = (0,memo/* memoiseRecent */.ZU)((file) => this.read(file)?.replace(/\n$/, '').split('\n') ?? null, 200);
    hasDirectory = (0,memo/* memoiseRecent */.ZU)((directory) => this.tree.files.some((file) => (0,paths/* isWithin */.UO)(directory, file)));
    has(file) {
        return this.tree.has(file);
    }
    read(file) {
        return this.tree.read(file);
    }
    /** The files with this name before their extension. */
    withStem(stem) {
        return (this.byStem ??= (0,collections/* groupBy */.$z)(this.tree.files, stemOf)).get(stem) ?? [];
    }
    named(name) {
        return this.withStem(stemOf(name)).filter((file) => (0,paths/* fileNameOf */.bV)(file) === name);
    }
    directlyIn(directory) {
        return (this.byDirectory ??= (0,collections/* groupBy */.$z)(this.tree.files, paths/* directoryOf */.jt)).get(directory) ?? [];
    }
}
/** A directory, then each that holds it, up to the root. */
function outwardsFrom(directory) {
    return directory === '.' || directory === '' ? ['.'] : [directory, ...outwardsFrom((0,paths/* directoryOf */.jt)(directory))];
}
/** The one candidate that is nearest to `directory`. Two that are equally near give none. */
function nearest(candidates, directory) {
    for (const folder of outwardsFrom(directory)) {
        const within = candidates.filter((file) => (0,paths/* isWithin */.UO)(folder, file));
        if (within.length > 0)
            return within.length === 1 ? (within[0] ?? null) : null;
    }
    return null;
}

// EXTERNAL MODULE: ./src/locate/written-path.ts
var written_path = __webpack_require__(68415);
;// CONCATENATED MODULE: ./src/locate/containers.ts


const SOURCE_FILE = /\.(?:java|kt|scala|groovy|clj|py|rb|php|cs|fs|vb|swift|exs|[cm]?[jt]sx?)$/;
const NAMESPACE = /^[ \t]*(?:package|namespace)[ \t]+([\w.\\]+)/m;
/** A module's name may be followed by those of its classes. */
const MAX_INNER_NAMES = 3;
function snakeCase(name) {
    return name.replace(/([a-z\d])([A-Z])/g, '$1_$2').toLowerCase();
}
/** Kotlin, Scala, C# and PHP need not keep a file in the folders of its package. */
function declaresPackage(index, file, name) {
    return NAMESPACE.exec(index.read(file) ?? '')?.[1]?.replaceAll('\\', '.') === name;
}
function filesOf(index, names) {
    const stem = names.at(-1) ?? '';
    const candidates = [...new Set([stem, snakeCase(stem)])]
        .flatMap((spelling) => index.withStem(spelling))
        .filter((file) => SOURCE_FILE.test(file) && (0,written_path/* looksLikeTest */.KU)(file));
    const byFolders = candidates.filter((file) => (0,written_path/* sharedEnding */.dJ)(names, file.replace(SOURCE_FILE, '').split('/')) === names.length);
    if (byFolders.length > 0)
        return byFolders;
    const outer = names.slice(0, -1);
    const moduleName = names.filter((name) => name !== 'Elixir');
    return candidates.filter((file) => {
        if (declaresPackage(index, file, outer.join('.')))
            return true;
        const words = new Set(index.read(file)?.match(/(?<=\b(?:class|module|defmodule) )[\w.:]*\w/g));
        return (words.has(moduleName.join('.')) ||
            words.has(moduleName.join('::')) ||
            (file.endsWith('.rb') && words.has(stem)));
    });
}
/** The test file of a class or module: `shop.mail.SenderTest$Inner`, `tests.test_cart.TestTotals`, `Shop::CartTest`. */
function fileOfContainer(index, container, directory) {
    const names = container.replace(/[$+([].*/, '').split(/::|[.\\/]/);
    for (let length = names.length; length > 0 && length >= names.length - MAX_INNER_NAMES; length--) {
        // What is left of a dotted name must still say more than one common word.
        if (length === 1 && !(0,written_path/* looksLikeTest */.KU)(`${names[0]}.`))
            break;
        const files = filesOf(index, names.slice(0, length));
        if (files.length > 0)
            return nearest(files, directory);
    }
    return null;
}

;// CONCATENATED MODULE: ./src/locate/covered-files.ts



const INSTALLED = /^(?:.*\/)?(?:((?:site|dist)-packages)|node_modules\/(?:@[^/]+\/)?[^/]+|gems\/[^/]+-\d[^/]*)\/(.+)$/;
const SOURCE_FOLDERS = /(?:^|\/)(?:src|lib)(?:\/(?:\w*[mM]ain\/)?(?:java|kotlin|scala|groovy))?$/;
const found = (file) => ({ file, candidates: [] });
/** SourceLink names a file by its address on a host: https://github.com/dotnet/sourcelink */
function pathOfUrl(written) {
    if (!/^https?:\/\//i.test(written) || !URL.canParse(written))
        return written;
    const { pathname, searchParams } = new URL(written);
    return `file:///host/repository/${searchParams.get('path') ?? pathname.replace(/^\//, '')}`;
}
/** The one item with the highest score, which is compared place by place. */
function best(items, score) {
    const [first, second] = items
        .map((item) => ({ item, points: score(item) }))
        .sort((a, b) => b.points[0] - a.points[0] || b.points[1] - a.points[1]);
    return first && String(first.points) !== String(second?.points) ? first.item : null;
}
/** Finds the file of the repository that a coverage report means. */
class CoveredFiles {
    index;
    paths;
    readInstalled;
    constructor(index, paths, readInstalled) {
        this.index = index;
        this.paths = paths;
        this.readInstalled = readInstalled;
    }
    find({ file, sources = [], groups = [], lines }, place) {
        const { directory } = place;
        const path = (0,written_path/* normalisePath */.qb)(pathOfUrl(file));
        const joined = (0,written_path/* isAbsolutePath */.Z1)(path)
            ? []
            : sources.map((source) => (0,written_path/* normalisePath */.qb)(`${source || '.'}/${path}`));
        const copy = [...joined, path].map((each) => this.sourceOfCopy(each, directory)).find(Boolean);
        if (copy)
            return copy;
        const inSources = joined
            .filter((each) => each !== path)
            .map((each) => this.paths.resolve(each, directory));
        const stated = [...new Set(inSources.filter((each) => each !== null))];
        const candidates = stated.length > 0 ? stated : this.endingIn(path);
        if (stated.length === 1)
            return found(stated[0] ?? null);
        if (candidates.length < 2)
            return found(this.paths.resolve(path, directory));
        if (groups.length > 0)
            return { file: this.ofGroup(candidates, groups), candidates };
        const nearby = () => (stated.length > 0 ? null : this.paths.resolve(path, directory));
        const named = namedByReport(candidates, path, place.report ?? '');
        return { file: named ?? nearby() ?? this.withCodeOn([...(lines?.keys() ?? [])], candidates), candidates };
    }
    /** The one file in which all these lines exist and are not blank. */
    withCodeOn(lines, candidates) {
        const fitting = candidates.filter((file) => lines.every((line) => this.index.linesOf(file)?.[line - 1]?.trim()));
        return fitting.length === 1 ? (fitting[0] ?? null) : null;
    }
    endingIn(path) {
        return this.index.named((0,paths/* fileNameOf */.bV)(path)).filter((file) => file === path || file.endsWith(`/${path}`));
    }
    /** Null if the path is no installed copy of a file of the repository. */
    sourceOfCopy(path, directory) {
        const [, isPython, inPackage] = INSTALLED.exec(path) ?? [];
        const named = inPackage && !this.index.has(path) ? this.endingIn(inPackage) : [];
        if (named.length === 0)
            return null;
        const text = this.readInstalled((0,written_path/* isAbsolutePath */.Z1)(path) ? path : (0,paths/* joinPath */.uJ)(directory, path));
        // Only Python's path holds the package's name, without which any `index.js` would do.
        if (text === null && !isPython)
            return null;
        const candidates = named.filter((file) => text === null || this.index.read(file) === text);
        if (candidates.length === 1)
            return found(candidates[0] ?? null);
        // The lines of a copy that differs are not those of its source.
        return isPython ? { file: null, candidates: named } : null;
    }
    /** A JaCoCo group bears its module's `artifactId`, which is mostly the folder's name too. */
    ofGroup(candidates, groups) {
        for (const group of groups.toReversed()) {
            const byId = candidates.filter((file) => this.artifactOf(file) === group);
            const matches = byId.length > 0 ? byId : candidates.filter((file) => file.split('/').includes(group));
            if (matches.length === 1)
                return matches[0] ?? null;
        }
        return null;
    }
    artifactOf(file) {
        const pom = outwardsFrom((0,paths/* directoryOf */.jt)(file))
            .map((folder) => (0,paths/* joinPath */.uJ)(folder, 'pom.xml'))
            .find((path) => this.index.has(path));
        const own = pom && this.index.read(pom)?.replace(/<parent>[^]*?<\/parent>/, '');
        return /<artifactId>\s*([^<\s]+)/.exec(own ?? '')?.[1];
    }
}
/** A report lies in its package, or is named for it: `libs/cart/coverage/lcov.info`, `coverage/cart.lcov`. */
function namedByReport(candidates, path, report) {
    const words = new Set([...report.split('/'), (0,paths/* fileNameOf */.bV)(report).split('.')[0]]);
    const named = candidates
        .map((file) => ({
        file,
        folders: file
            .slice(0, -path.length - 1)
            .replace(SOURCE_FOLDERS, '')
            .split('/'),
    }))
        .filter(({ folders }) => folders.at(-1) && words.has(folders.at(-1)));
    const winner = best(named, ({ folders }) => [
        new Set(folders.filter((folder) => words.has(folder))).size,
        -folders.filter((folder) => !words.has(folder)).length,
    ]);
    return winner?.file ?? null;
}

;// CONCATENATED MODULE: ./src/locate/failing-frame.ts

const GO_LOGS = /\.(?:Log|Skip)f?\(/;
const GO_FAILS = /\.(?:Error|Fatal)f?\(|\b(?:assert|require)\.\w+\(/;
/** Go prints `t.Log` and `t.Error` alike, so the source decides. Of calls to helpers, the last is the likeliest. */
function inOrderOfTrust(frames) {
    const logged = frames.filter(({ kind, source }) => kind === 'go-log' && !GO_LOGS.test(source));
    return [
        ...logged.filter(({ source }) => GO_FAILS.test(source)),
        ...frames.filter(({ kind }) => kind === 'call'),
        ...logged.reverse(),
        ...frames.filter(({ kind }) => kind === 'mention'),
    ];
}
/** The innermost frame of the test's own file; else of any test file; else of the repository. */
function failingFrame(frames, testFile) {
    const trusted = inOrderOfTrust(frames);
    return (trusted.find(({ file }) => file === testFile) ??
        trusted.find(({ file }) => /[._-](?:test|spec|cy)\.\w+$|(?:^|\/)test_[^/]*$|Tests?\.\w+$/.test(file)) ??
        trusted.find(({ file }) => (0,written_path/* looksLikeTest */.KU)(file)) ??
        trusted[0]);
}

;// CONCATENATED MODULE: ./src/locate/frames.ts
/** No frame is longer, and the bound keeps the patterns cheap. */
const MAX_LINE_LENGTH = 600;
const MAY_NAME_A_PLACE = /[:( ]\d/;
const JVM = /^(?:at )?(?:[^\s/]*\/){0,2}(?:([\w$.]+)\.)?[\w$]+\.[^.(]+\(([^():]+\.(?:java|kts?|scala|groovy|clj)):(\d+)\)/;
const GO_LOG = /^([^\s:]+\.go):(\d+):(?: |$)/;
/** Shapes that show where the path begins, so that it may hold spaces and brackets. */
const CALLS = [
    /^(?:E +)?File "([^"]+)", line (\d+)/, // Python
    /\) \S+ ((?:[A-Za-z]:)?[^:]+\.(?:cs|fs|vb|feature)):\S+ (\d+)$/, // .NET, in any language
    /^at (?:async )?(?:[^(/\\]* \()?(.+?\.\w+)(?:\?[^:]*)?:(\d+)(?::\d+)?\)?(?: \{)?$/, // JavaScript, Rust, Catch2
    /^#\d+ (.+?\.php)\((\d+)\)/, // PHP
    /^(\S+\.dart) (\d+):\d+/, // Dart
    /panicked at (?:'.*', )?(.+?\.rs):(\d+)/, // Rust
    /^(?:# |from |❯ )?((?:[A-Za-z]:)?[^:]+\.\w+):(\d+)(?::(?!\d)|:\d+(?::|$)| \+0x)/, // Ruby, pytest, Go, Elixir, C++, Vitest
];
const WHOLE_LINE = /^((?:[A-Za-z]:)?[^:]+\.\w+):(\d+)$/;
const MENTION = /(?<![^\s"'(<[=,@])([^\s"'(<[=,@]+\.[A-Za-z]\w{0,9})(?::|\((?=\d+[,)])|,? (?:on )?line:? )(\d+)/g;
function withLastWord(path) {
    const word = path.slice(path.lastIndexOf(' ') + 1);
    return word === path || /^(?:[A-Za-z]:|file:)?[\\/]/.test(path) ? [path] : [path, word];
}
function framesOfLine(text) {
    const [, packageName, fileName, jvmLine] = JVM.exec(text) ?? [];
    if (fileName) {
        const path = [...(packageName?.split('.') ?? []), fileName].join('/');
        return [{ paths: [path], line: Number(jvmLine), kind: 'call', packageName }];
    }
    const [, logged, logLine] = GO_LOG.exec(text) ?? [];
    if (logged)
        return [{ paths: [logged], line: Number(logLine), kind: 'go-log' }];
    for (const shape of [...CALLS, WHOLE_LINE]) {
        const [, path, line] = shape.exec(text) ?? [];
        if (path)
            return [
                { paths: withLastWord(path), line: Number(line), kind: shape === WHOLE_LINE ? 'mention' : 'call' },
            ];
    }
    return [...text.matchAll(MENTION)].map(([, path = '', line]) => ({
        paths: [path],
        line: Number(line),
        kind: 'mention',
    }));
}
function isPython({ paths }) {
    return paths.some((path) => path.endsWith('.py'));
}
/** The places in a stack trace or a message, innermost call first. */
function framesIn(text) {
    const frames = text
        // CUnit gives the file and the line on two lines.
        .replace(/\n[ \t]{0,40}Line: (?=\d)/g, ':')
        .split('\n')
        .map((line) => line.trim().slice(0, MAX_LINE_LENGTH).replaceAll('\t', ' '))
        .filter((line) => MAY_NAME_A_PLACE.test(line))
        .flatMap(framesOfLine);
    // Python prints the innermost call last.
    return [...frames.filter(isPython).reverse(), ...frames.filter((frame) => !isPython(frame))];
}

;// CONCATENATED MODULE: ./src/locate/go-packages.ts


const MODULE = /^module[ \t]+"?([^\s"]+)/m;
const TEST_FUNCTION = /^func ((?:Test|Example|Fuzz|Benchmark)[^\s(]*)\(/;
/** Go names files by import path, and tests by package and function. */
class GoPackages {
    index;
    modules;
    constructor(index) {
        this.index = index;
    }
    /** Where a package, or a file of one, lies in the repository. */
    pathOf(importPath) {
        this.modules ??= this.findModules();
        const owner = this.modules.find(({ path }) => importPath === path || importPath.startsWith(`${path}/`));
        return owner ? (0,paths/* joinPath */.uJ)(owner.directory, `.${importPath.slice(owner.path.length)}`) : null;
    }
    /** For a subtest, that of its top-level test. */
    declarationOf(importPath, testName) {
        const directory = this.pathOf(importPath);
        return directory === null
            ? undefined
            : (this.testsIn(directory).get(testName.split('/', 1)[0] ?? '') ?? undefined);
    }
    findModules() {
        return this.index
            .named('go.mod')
            .flatMap((file) => {
            const path = MODULE.exec(this.index.read(file) ?? '')?.[1];
            return path ? [{ path, directory: (0,paths/* directoryOf */.jt)(file) }] : [];
        })
            .sort((one, other) => other.path.length - one.path.length || one.directory.length - other.directory.length);
    }
    /** Null for a name that files with different build tags both declare. */
    testsIn = (0,memo/* memoiseRecent */.ZU)((directory) => {
        const tests = new Map();
        for (const file of this.index.directlyIn(directory).filter((path) => path.endsWith('_test.go'))) {
            this.index.linesOf(file)?.forEach((text, at) => {
                const name = TEST_FUNCTION.exec(text)?.[1];
                if (name)
                    tests.set(name, tests.has(name) ? null : { file, line: at + 1 });
            });
        }
        return tests;
    });
}

;// CONCATENATED MODULE: ./src/locate/masked-names.ts

/**
 * A secret can be a word that also names a folder or a file, and a log then holds the path with a mask in it.
 * The function that this gives puts back each name that only one of the real paths' names can have been.
 */
function unmasker(realPaths, redact) {
    let names;
    const realName = (0,memo/* memoiseRecent */.ZU)((masked) => {
        names ??= [...new Set(realPaths().flatMap((path) => path.split('/')))];
        const [only = masked, ...others] = names.filter((name) => redact(name) === masked);
        return others.length === 0 ? only : masked;
    });
    return (path) => path.includes('*')
        ? path.replace(/[^/\\]+/g, (name) => (name.includes('*') ? realName(name) : name))
        : path;
}

;// CONCATENATED MODULE: ./src/locate/path-resolver.ts



/** Turns a path as a tool wrote it into a file of the repository. */
class PathResolver {
    index;
    go;
    root;
    constructor(index, go, root) {
        this.index = index;
        this.go = go;
        this.root = (0,written_path/* normalisePath */.qb)(`${root}/`);
    }
    resolve(written, directory) {
        const path = (0,written_path/* normalisePath */.qb)(written);
        if (path.startsWith(this.root)) {
            const own = path.slice(this.root.length);
            return this.index.has(own) ? own : null;
        }
        if ((0,written_path/* isAbsolutePath */.Z1)(path))
            return this.byEnding(path, directory);
        return this.exactly(path, directory) ?? this.byImportPath(path) ?? this.byEnding(path, directory);
    }
    /** Where the checkout itself lies does not make its files dependencies. */
    isDependency(written) {
        const path = (0,written_path/* normalisePath */.qb)(written);
        return (0,written_path/* isDependency */.yg)(path.startsWith(this.root) ? path.slice(this.root.length) : path);
    }
    exactly(path, directory) {
        const candidates = outwardsFrom(directory).map((folder) => (0,paths/* joinPath */.uJ)(folder, path));
        return candidates.find((file) => !/^\.\.(?:\/|$)/.test(file) && this.index.has(file)) ?? null;
    }
    byImportPath(path) {
        const file = path.endsWith('.go') ? this.go.pathOf(path) : null;
        return file !== null && this.index.has(file) ? file : null;
    }
    /** For another machine's paths, and those that start in an unknown folder. */
    byEnding(path, directory) {
        if (this.isDependency(path))
            return null;
        const segments = path.split('/').filter((segment) => segment !== '..');
        const matches = this.index
            .named((0,paths/* fileNameOf */.bV)(path))
            .map((file) => ({ file, fit: this.fit(file, segments) }));
        const best = matches.reduce((most, { fit }) => Math.max(most, fit), 0);
        if (best === 0)
            return null;
        return nearest(matches.filter(({ fit }) => fit === best).map(({ file }) => file), directory);
    }
    /** Higher for a longer shared ending, and for a file whose whole path is shared. Zero for another file. */
    fit(file, written) {
        const own = file.split('/');
        const shared = (0,written_path/* sharedEnding */.dJ)(own, written);
        if (shared === written.length)
            return 2 * shared;
        const before = written.at(-1 - shared) ?? '';
        const absolute = (0,written_path/* isAbsolutePath */.Z1)(`${written[0]}/`);
        if (shared === own.length)
            return absolute || (shared > 1 && !before.includes(' ')) ? 2 * shared + 1 : 0;
        // One folder of the repository was built elsewhere, as /app is in a container; unless a sibling of it is meant.
        const isMounted = absolute && (shared > 1 || written.length <= 3);
        return isMounted && !this.index.hasDirectory((0,paths/* joinPath */.uJ)(...own.slice(0, -1 - shared), before))
            ? 2 * shared
            : 0;
    }
}

;// CONCATENATED MODULE: ./src/locate/locator.ts














const GO_TEST = /^(?:Test|Example|Fuzz|Benchmark)/;
class TreeLocator {
    index;
    unmask;
    go;
    paths;
    covered;
    constructor(index, root, unmask) {
        this.index = index;
        this.unmask = unmask;
        this.go = new GoPackages(index);
        this.paths = new PathResolver(index, this.go, root);
        this.covered = new CoveredFiles(index, this.paths, (path) => (0,files/* readSmallFile */.EW)((0,external_node_path_.resolve)(root, path)));
    }
    from = (0,memo/* memoiseRecent */.ZU)((directory) => ({
        fileOfPath: (0,memo/* memoiseRecent */.ZU)((path) => this.paths.resolve(this.unmask(path), directory)),
        fileOfFrame: (0,memo/* memoiseRecent */.ZU)((path) => this.paths.isDependency(path) ? null : this.paths.resolve(this.unmask(path), directory)),
        fileOfContainer: (0,memo/* memoiseRecent */.ZU)((container) => fileOfContainer(this.index, container, directory)),
    }));
    resolve(path, directory) {
        return this.from(directory).fileOfPath(path);
    }
    coveredFile(observation, place) {
        return this.covered.find({ ...observation, file: this.unmask(observation.file) }, place);
    }
    placeOf(test, directory) {
        const { container } = test;
        const stated = test.file ? this.from(directory).fileOfFrame(test.file) : null;
        const goTest = !stated && container && GO_TEST.test(test.name)
            ? this.go.declarationOf(container, test.name)
            : undefined;
        const testFile = stated ?? goTest?.file ?? this.containerFile(container, directory);
        if (!(0,counts/* isFailure */.N6)(test) && !test.flaky)
            return { file: testFile, line: null, testFile };
        const place = this.checked(stated, test.failedLine) ??
            this.frameOf(test, testFile, directory) ??
            this.checked(stated, test.declaredLine) ??
            goTest;
        if (!place)
            return { file: testFile, line: null, testFile };
        return {
            file: place.file,
            line: place.line,
            testFile: testFile ?? ((0,written_path/* looksLikeTest */.KU)(place.file) ? place.file : null),
        };
    }
    containerFile(container, directory) {
        // With a space it is a title, and names no file.
        return container && !container.includes(' ') ? this.from(directory).fileOfContainer(container) : null;
    }
    /** A line beyond the file's end belongs to other code: compiled, or of another commit. */
    checked(file, line) {
        if (file === null || !line)
            return undefined;
        return line <= (this.index.linesOf(file)?.length ?? Infinity) ? { file, line } : undefined;
    }
    frameOf(test, testFile, directory) {
        const inText = (text) => {
            const frames = framesIn(text ?? '').flatMap((frame) => {
                const place = this.checked(this.fileOf(frame, { test, testFile, directory }), frame.line);
                return place
                    ? [{ ...place, kind: frame.kind, source: this.index.linesOf(place.file)?.[place.line - 1] ?? '' }]
                    : [];
            });
            return failingFrame(frames, testFile);
        };
        return inText(test.stack) ?? inText(test.message);
    }
    fileOf(frame, { test, testFile, directory }) {
        for (const path of frame.paths.map(this.unmask)) {
            // The test's own file settles which of several files a short path means.
            if (testFile && `/${testFile}`.endsWith(`/${(0,written_path/* normalisePath */.qb)(path)}`))
                return testFile;
            if (frame.kind === 'go-log' && !path.includes('/')) {
                const folder = this.go.pathOf(test.container ?? '') ?? (testFile && (0,paths/* directoryOf */.jt)(testFile));
                // Go prints bare names, also for the files of other packages.
                if (folder)
                    return this.index.directlyIn(folder).find((file) => (0,paths/* fileNameOf */.bV)(file) === path) ?? null;
            }
            const file = this.from(directory).fileOfFrame(path) ?? this.fileInPackage(path, frame.packageName, directory);
            if (file)
                return file;
        }
        return null;
    }
    fileInPackage(path, packageName, directory) {
        if (!packageName)
            return null;
        const named = this.index.named((0,paths/* fileNameOf */.bV)(path));
        return nearest(named.filter((file) => declaresPackage(this.index, file, packageName)), directory);
    }
}
/** The tree is asked for only when needed. `root` is the repository's absolute path. */
function createLocator(tree, root, redact = (text) => text) {
    const unmask = unmasker(() => [(0,written_path/* normalisePath */.qb)(root), ...tree().files], redact);
    return new TreeLocator(new FileIndex(tree), root, unmask);
}

// EXTERNAL MODULE: ./src/model/defaults.ts
var defaults = __webpack_require__(66225);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(84860);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(63874);
// EXTERNAL MODULE: ./src/system/disk.ts
var disk = __webpack_require__(41790);
// EXTERNAL MODULE: ./src/system/redaction.ts + 6 modules
var redaction = __webpack_require__(38515);
// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(52572);
// EXTERNAL MODULE: ./src/record/rows.ts
var rows = __webpack_require__(56290);
// EXTERNAL MODULE: ./src/system/spool.ts
var system_spool = __webpack_require__(84632);
;// CONCATENATED MODULE: ./src/step/sections.ts

/** Keeps the live view to one section at a time. One that begins while another is shown waits on disk. */
class Sections {
    progress;
    open = 0;
    turn = Promise.resolve();
    constructor(progress) {
        this.progress = progress;
    }
    async show({ title, work, outcome }) {
        const { progress } = this;
        const spool = this.open++ > 0 ? new system_spool/* Spool */.Q() : null;
        if (!spool)
            progress.begin(title);
        const working = work((text) => (spool ? void spool.write(text) : progress.output(text)));
        this.turn = Promise.allSettled([working, this.turn]).then(async ([done]) => {
            if (spool)
                progress.begin(title);
            for (const text of spool?.read() ?? [])
                await progress.output(text);
            spool?.discard();
            const { line, passed } = done.status === 'fulfilled' ? outcome(done.value) : { line: `${title} broke off`, passed: false };
            progress.end(line, passed);
            this.open--;
        });
        // Once it is closed, the next section can be shown live.
        if (!spool)
            await this.turn;
        return working;
    }
    /** Waits until every section has been shown. */
    async finish() {
        await this.turn;
    }
}

// EXTERNAL MODULE: ./src/record/run-files.ts + 3 modules
var run_files = __webpack_require__(9675);
// EXTERNAL MODULE: ./src/gate/ci.ts
var gate_ci = __webpack_require__(2161);
;// CONCATENATED MODULE: ./src/measure/hints.ts


/** Read by runtimes and libraries, so the project need not name them. */
const READ_UNSEEN = /^(TZ|LANG|LC_\w+|PG\w+|NODE_(ENV|OPTIONS)|(RAILS|RACK|MIX|APP)_ENV|DJANGO_\w+|PYTHON(PATH|UTF8)|CGO_\w+|(DATABASE|REDIS)_URL|AWS_\w+|SPRING_\w+)$/;
const CANNOT_READ_VARIABLES = /^\.(github|circleci|gitlab|travis)|(^|\/)\.env[^/]*$|\.(md|rst|txt|lock|svg|png|jpe?g|snap)$|lock\.(json|yaml)$/;
const MOST_FILES = 5000;
/** The variables that the project's code or the failure names. */
function plausible(names, { project }, { output, tree }) {
    const open = new Set(names.filter((name) => !READ_UNSEEN.test(name)));
    const strike = (text) => {
        for (const name of open)
            if (text.includes(name) && text.split(/\W+/).includes(name))
                open.delete(name);
    };
    strike(output);
    const files = open.size > 0
        ? tree.files.filter((file) => (0,paths/* isWithin */.UO)(project, file) && !CANNOT_READ_VARIABLES.test(file))
        : [];
    for (const file of files.slice(0, MOST_FILES))
        if (open.size > 0)
            strike(tree.read(file) ?? '');
    return names.filter((name) => !open.has(name));
}
/** For each step that failed or skipped tests: what CI has in place first, and this run had not. */
function hintsFor({ ci, steps, tests }, tree) {
    const troubled = steps.filter((step) => step.served_by === null && !step.leg && (step.status === 'failed' || step.counts?.skipped));
    return troubled.flatMap((step) => {
        const entries = ci.filter((entry) => entry.steps.includes(step.id));
        // What one job does without, the step does not need.
        const ofAll = (key) => step.status === 'failed' && entries.some((entry) => !entry[key])
            ? []
            : (0,collections/* uniqueBy */.pD)(entries.flatMap((entry) => entry[key] ?? []));
        const failures = tests.filter((test) => test.step === step.id);
        const output = [
            step.output_tail,
            ...failures.flatMap((test) => [test.error_message, test.stack_trace]),
        ].join('\n');
        const variables = plausible(ofAll('variables'), step, { output, tree });
        const facts = [
            ofAll('first').length > 0 &&
                `CI first runs ${ofAll('first')
                    .map((command) => `\`${command}\``)
                    .join(', ')}.`,
            ofAll('services').length > 0 && `CI starts the services ${ofAll('services').join(', ')}.`,
            variables.length > 0 && `CI sets ${variables.join(', ')}.`,
        ].filter(Boolean);
        const trouble = step.status === 'failed' ? 'it failed' : 'it skipped tests';
        return facts.length > 0
            ? {
                code: 'ci-hint',
                step: step.id,
                text: `${facts.join(' ')} This run did not, which may be why ${trouble}.`,
            }
            : [];
    });
}

// EXTERNAL MODULE: ./src/model/test-files.ts
var test_files = __webpack_require__(96381);
;// CONCATENATED MODULE: ./src/pipeline/ci.ts




/** Settles the account of the repository's CI once the steps are in. A leg leaves that to the merge. */
function withCiAccount(results, tree) {
    if (!results.ci)
        return results;
    const notes = hintsFor({ ...results, ci: results.ci, tests: results.tests?.notable ?? [] }, tree);
    // What CI does first is the fuller hint.
    const earlier = results.notes.filter(({ code, step }) => code !== 'hint' || !notes.some((note) => note.step === step));
    const hinted = { ...results, notes: [...earlier, ...notes] };
    if (results.run.leg)
        return hinted;
    const ci = (0,gate_ci/* asItRan */.Hh)(results.ci, (0,gate_ci/* startedSteps */.PD)((0,test_files/* vouchingSteps */.VY)(results)));
    return (0,fold/* fold */.AU)([{ ...hinted, ci }, (0,gate_ci/* judgeCi */.Ws)(ci)]);
}

// EXTERNAL MODULE: ./src/pipeline/context.ts
var pipeline_context = __webpack_require__(61995);
// EXTERNAL MODULE: ./src/pipeline/history/memory.ts
var history_memory = __webpack_require__(90416);
;// CONCATENATED MODULE: ./src/pipeline/modes.ts





// Everything here is loaded on demand, so that reading a report does not pay for detection or for git.
const PERFORM = {
    run: async (context) => withCiAccount(await (await Promise.all(/* import() */[__webpack_require__.e(5180), __webpack_require__.e(6637), __webpack_require__.e(7780), __webpack_require__.e(2339), __webpack_require__.e(9976), __webpack_require__.e(5892), __webpack_require__.e(9509), __webpack_require__.e(9179), __webpack_require__.e(4563), __webpack_require__.e(7652), __webpack_require__.e(8095), __webpack_require__.e(2807), __webpack_require__.e(8247), __webpack_require__.e(2438)]).then(__webpack_require__.bind(__webpack_require__, 72438))).performRun(context), context.tree),
    report: async (context) => (await Promise.all(/* import() */[__webpack_require__.e(4563), __webpack_require__.e(7652), __webpack_require__.e(4292)]).then(__webpack_require__.bind(__webpack_require__, 84292))).performReport(context),
    plan: async (context) => (await Promise.all(/* import() */[__webpack_require__.e(5180), __webpack_require__.e(6637), __webpack_require__.e(7780), __webpack_require__.e(2339), __webpack_require__.e(9976), __webpack_require__.e(5892), __webpack_require__.e(9509), __webpack_require__.e(4563), __webpack_require__.e(8095), __webpack_require__.e(2807), __webpack_require__.e(5366)]).then(__webpack_require__.bind(__webpack_require__, 78869))).performPlan(context),
    merge: async (context) => withCiAccount(await (await Promise.all(/* import() */[__webpack_require__.e(5180), __webpack_require__.e(2701), __webpack_require__.e(4563), __webpack_require__.e(7652), __webpack_require__.e(8095), __webpack_require__.e(7624)]).then(__webpack_require__.bind(__webpack_require__, 77624))).performMerge(context), context.tree),
    audit: async (context) => (await Promise.all(/* import() */[__webpack_require__.e(5180), __webpack_require__.e(6637), __webpack_require__.e(7780), __webpack_require__.e(2339), __webpack_require__.e(9976), __webpack_require__.e(9905), __webpack_require__.e(5892), __webpack_require__.e(9509), __webpack_require__.e(9179), __webpack_require__.e(4563), __webpack_require__.e(7652), __webpack_require__.e(8247), __webpack_require__.e(4163)]).then(__webpack_require__.bind(__webpack_require__, 51343))).performAudit(context),
};
/** A merge has the change from its legs, and an audit judges no change. */
const MEASURES_CHANGE = ['run', 'report', 'plan'];
async function performMode(run, parts) {
    const { settings, host } = run;
    const { mode, baseline: path } = settings.inputs;
    const given = path === null ? null : (await Promise.all(/* import() */[__webpack_require__.e(2701), __webpack_require__.e(9225)]).then(__webpack_require__.bind(__webpack_require__, 9225))).openBaseline(path, run);
    // After the baseline is read, which may be that record. Given files may be too.
    if (mode !== 'report' && mode !== 'merge')
        (0,run_files/* removeRunFiles */.N0)(run.outputDirectory, settings.config.export);
    const ref = MEASURES_CHANGE.includes(mode) ? (0,pipeline_context/* baseRef */.J)(run) : null;
    const base = ref === null ? null : await (await Promise.all(/* import() */[__webpack_require__.e(9905), __webpack_require__.e(1949)]).then(__webpack_require__.bind(__webpack_require__, 21949))).openBase(ref, run);
    const change = base?.change;
    const memory = new history_memory/* Memory */.c({ ...run, change }, given?.record ?? null);
    const context = { ...run, change, parts, memory };
    const performed = await PERFORM[mode](context);
    const commit = change?.mergeBase ?? performed.change?.base ?? host.change?.baseSha;
    const remembered = !given && memory.isOn && commit ? (await memory.past()).baselineAt(commit, settings) : null;
    const baseline = mode === 'plan' ? null : (given?.baseline ?? remembered);
    const proved = performed.proof
        ? await (await __webpack_require__.e(/* import() */ 3292).then(__webpack_require__.bind(__webpack_require__, 43292))).withProofJudged(performed, run)
        : performed;
    const judged = (await base?.judge(proved, baseline?.steps ?? null)) ?? proved;
    // The legs of a merge have placed their own findings.
    const hasPlaces = mode !== 'merge' && judged.findings.some(({ file }) => file !== null);
    const placed = hasPlaces ? await (await __webpack_require__.e(/* import() */ 8074).then(__webpack_require__.bind(__webpack_require__, 18074))).withPlaces(judged, run) : judged;
    const compared = baseline
        ? (await Promise.all(/* import() */[__webpack_require__.e(2701), __webpack_require__.e(9225)]).then(__webpack_require__.bind(__webpack_require__, 9225))).compare(placed, baseline)
        : (0,fold/* fold */.AU)([placed, given?.part ?? {}]);
    return memory.isOn ? (await Promise.all(/* import() */[__webpack_require__.e(5180), __webpack_require__.e(2701), __webpack_require__.e(161), __webpack_require__.e(748), __webpack_require__.e(3643)]).then(__webpack_require__.bind(__webpack_require__, 95608))).remember(compared, context) : compared;
}

// EXTERNAL MODULE: ./src/record/output-directory.ts
var output_directory = __webpack_require__(54100);
// EXTERNAL MODULE: ./src/record/record.ts + 1 modules
var record_record = __webpack_require__(60334);
// EXTERNAL MODULE: ./src/pipeline/settings.ts + 3 modules
var pipeline_settings = __webpack_require__(29574);
;// CONCATENATED MODULE: ./src/pipeline/execute.ts


















function blockerOf(error) {
    if (error instanceof model_problem.Problem)
        return error.blocker;
    if ((0,disk/* isDiskFull */.b)(error))
        return (0,model_problem/* fullDisk */.RS)((0,model_problem.messageOf)(error));
    return {
        cause: `Tiergate itself failed: ${(0,model_problem.messageOf)(error)}.`,
        remedy: 'Please report this, with the stack that TIERGATE_DEBUG=1 adds to the notes.',
        category: 'RUNTIME_ERROR',
    };
}
/** For the record of a run whose settings could not be read. */
function fallbackSettings(raw, host) {
    const mode = settings/* MODES */.FN.find((name) => name === (0,config_inputs/* textInput */._)(raw, 'mode')?.toLowerCase()) ?? defaults/* DEFAULT_INPUTS */.yV.mode;
    const inputs = { ...defaults/* DEFAULT_INPUTS */.yV, mode, name: (0,config_inputs/* textInput */._)(raw, 'name') };
    return { workspace: { root: host.directory, base: '.' }, inputs, config: defaults/* DEFAULT_CONFIG */.PV };
}
function haltPart(error, host) {
    const blocker = blockerOf(error);
    const { cause, remedy, file = null, line = null } = blocker;
    const title = 'Tiergate could not run';
    return {
        ...(0,judgement/* blocked */.Z5)(blocker),
        findings: [
            {
                kind: 'run',
                severity: 'Critical',
                level: 'error',
                title,
                message: `${cause} ${remedy}`,
                file,
                line,
                step: null,
            },
        ],
        notes: host.env.TIERGATE_DEBUG ? [{ code: 'stack', text: String(error.stack) }] : [],
    };
}
/** A tool that meets a full disk fails in its own words, or in none. */
function withFullDisk(results, folders) {
    const full = results.reasons.length > 0 ? folders.find(disk/* hasNoSpace */.u) : undefined;
    if (full === undefined)
        return results;
    return (0,fold/* fold */.AU)([(0,judgement/* blocked */.Z5)((0,model_problem/* fullDisk */.RS)(`${full} has no space left`)), results]);
}
/** Does the work of one mode, and writes the record whatever goes wrong. `halt` is a fault that the caller found. */
async function execute(raw, host, halt) {
    const startedAt = new Date();
    const { path: outputDirectory, problem } = (0,output_directory/* openOutputDirectory */.R9)((0,config_inputs/* textInput */._)(raw, 'output-directory'), host, startedAt);
    const parts = [];
    let settings = fallbackSettings(raw, host);
    let redactor = redaction/* Redactor */.p.fromEnvironment(host.env, [], host.secrets);
    let checkout = null;
    let wrongUsage = false;
    let results;
    try {
        const fault = halt ?? problem;
        if (fault)
            throw fault;
        const { tree, ...loaded } = await (0,pipeline_settings/* loadSettings */.M5)(raw, host);
        settings = loaded.settings;
        checkout = tree;
        if (loaded.undone)
            parts.push({ notes: [{ code: 'proof-undone', text: loaded.undone }] });
        if (settings.config.redact.length > 0)
            redactor = redaction/* Redactor */.p.fromEnvironment(host.env, settings.config.redact, host.secrets);
        const { root } = settings.workspace;
        const locator = createLocator(() => tree, root, (text) => redactor.text(text));
        const sections = new Sections(host.progress);
        results = await performMode({ host, settings, root, outputDirectory, redactor, tree, locator, sections }, parts);
    }
    catch (error) {
        wrongUsage = error instanceof model_problem/* UsageProblem */.ny;
        results = (0,fold/* fold */.AU)([haltPart(error, host), ...parts]);
    }
    const assets = (0,external_node_path_.join)(host.listeners, '..', 'page');
    const exports = await (0,run_files/* loadExports */.um)(settings.config.export, { assets, tree: checkout, redactor });
    const write = (folder, all) => {
        const record = (0,record_record/* assembleRecord */.y)(all, { host, settings, redactor, startedAt });
        (0,run_files/* writeRunFiles */.ak)(folder, { record, tests: all.tests ?? new rows/* TestRows */.ug(), exports });
        const exitCode = wrongUsage ? 2 : record.verdict === 'red' ? 1 : 0;
        return { record, outputDirectory: folder, resultsFile: (0,external_node_path_.join)(folder, run_files/* RESULTS_FILE */.yG), exitCode };
    };
    try {
        const used = [settings.workspace.root, host.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)()];
        return write(outputDirectory, withFullDisk(results, used));
    }
    catch (error) {
        if (!(0,disk/* isDiskFull */.b)(error))
            throw error;
        const spare = (0,output_directory/* spareFolder */.c3)(host, startedAt);
        (0,run_files/* removeRunFiles */.N0)(outputDirectory, settings.config.export);
        const moved = (0,model_problem/* fullDisk */.RS)(`${outputDirectory} has no room for the record, which is in ${spare}`);
        return write(spare, (0,fold/* fold */.AU)([(0,judgement/* blocked */.Z5)(moved), results]));
    }
}


/***/ }),

/***/ 90416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ Memory)
/* harmony export */ });
/* harmony import */ var _model_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32861);

const STEPS_BEGUN_MS = 300;
/** A run's way to earlier ones. It loads nothing until it is asked, since reading a report needs none of it. */
class Memory {
    context;
    baseline;
    outer;
    /** Whether this run is told in the light of the history, and added to it. */
    isOn;
    /** Set once a plan's steps are fingerprinted. */
    fingerprints;
    constructor(context, baseline, outer) {
        this.context = context;
        this.baseline = baseline;
        this.outer = outer;
        const { config, inputs } = context.settings;
        this.isOn = config.history ?? (inputs.mode === 'run' || inputs.mode === 'merge');
    }
    past = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .lazy */ .RZ)(async () => this.outer?.past() ?? (await Promise.all(/* import() */[__webpack_require__.e(5180), __webpack_require__.e(2701), __webpack_require__.e(161), __webpack_require__.e(748), __webpack_require__.e(2340)]).then(__webpack_require__.bind(__webpack_require__, 748))).openPast(this.context, this.baseline));
    /** How long the steps usually take, by id. */
    async times() {
        const given = (this.baseline?.steps ?? []).flatMap(({ id, duration_ms: ms }) => ms === null ? [] : [[id, ms]]);
        const usual = this.isOn
            ? (await __webpack_require__.e(/* import() */ 7288).then(__webpack_require__.bind(__webpack_require__, 17288))).usualTimes((await this.past()).runs)
            : [];
        return new Map([...usual, ...given]);
    }
    /** Null if nothing has a use for fingerprints. */
    async select(planned) {
        if (!this.isOn && !this.context.settings.config.affected)
            return null;
        const selection = await (await Promise.all(/* import() */[__webpack_require__.e(5180), __webpack_require__.e(6637), __webpack_require__.e(7780), __webpack_require__.e(2339), __webpack_require__.e(5892), __webpack_require__.e(9179), __webpack_require__.e(161), __webpack_require__.e(8621), __webpack_require__.e(2249)]).then(__webpack_require__.bind(__webpack_require__, 58621))).Selection.of(planned, this.past, this.context);
        this.fingerprints = selection.fingerprints;
        // What the end of the run needs is fetched and loaded while the steps run.
        if (this.isOn)
            setTimeout(() => void Promise.allSettled([this.past(), Promise.all(/* import() */[__webpack_require__.e(5180), __webpack_require__.e(2701), __webpack_require__.e(161), __webpack_require__.e(748), __webpack_require__.e(3643)]).then(__webpack_require__.bind(__webpack_require__, 95608))]), STEPS_BEGUN_MS).unref();
        return selection;
    }
}


/***/ }),

/***/ 13176:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ hasRestoreNote),
/* harmony export */   iR: () => (/* binding */ noteFileOf),
/* harmony export */   qb: () => (/* binding */ gitFolderOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Without a call of git, since every start asks. In a linked work tree, `.git` is a file that names the folder. */
function gitFolderOf(root) {
    const entry = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.git');
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(entry, { throwIfNoEntry: false })?.isFile())
        return entry;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(entry, 'utf8')
        .replace(/^gitdir:/, '')
        .trim());
}
function noteFileOf(root) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitFolderOf(root), 'tiergate-proof', 'note.json');
}
function hasRestoreNote(root) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(noteFileOf(root));
}


/***/ }),

/***/ 29574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G$: () => (/* binding */ MissingDirectory),
  QT: () => (/* binding */ findInputFile),
  M5: () => (/* binding */ loadSettings)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/config.ts
var config_config = __webpack_require__(82496);
// EXTERNAL MODULE: ./src/config/inputs.ts
var config_inputs = __webpack_require__(69431);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(84860);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(80588);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(53723);
// EXTERNAL MODULE: ./src/system/git-sync.ts
var git_sync = __webpack_require__(94907);
// EXTERNAL MODULE: ./src/scan/own-files.ts
var own_files = __webpack_require__(38089);
;// CONCATENATED MODULE: ./src/scan/git-listing.ts





const MOST_PATHSPECS = 50;
/** What is on disk in the folders of tracked files. Git would take three times as long to tell the same. */
class Unclaimed {
    root;
    byFolder = new Map();
    constructor(root) {
        this.root = root;
        this.within('.');
    }
    /** False if it is not on disk. */
    claim(path) {
        return this.within((0,paths/* directoryOf */.jt)(path)).delete((0,paths/* fileNameOf */.bV)(path));
    }
    paths() {
        return [...this.byFolder].flatMap(([folder, names]) => [...names].filter((name) => !own_files/* FOREIGN_FOLDERS */.rN.includes(name)).map((name) => `${folder}/${name}`));
    }
    within(folder) {
        let names = this.byFolder.get(folder);
        if (!names) {
            this.byFolder.set(folder, (names = new Set((0,system_files/* namesIn */.wX)((0,external_node_path_.join)(this.root, folder)))));
            if (folder !== '.')
                this.claim(folder);
        }
        return names;
    }
}
/** The files at or beneath these paths that are neither tracked nor ignored. */
function untrackedAmong(root, paths) {
    if (paths.length === 0)
        return [];
    const excludes = own_files/* FOREIGN_FOLDERS */.rN.map((folder) => `--exclude=${folder}`);
    const pathspecs = paths.length > MOST_PATHSPECS ? [] : paths.map((path) => `:(literal)${path}`);
    const output = (0,git_sync/* gitBytes */.s0)(root, [
        'ls-files',
        '-z',
        '--others',
        '--exclude-standard',
        ...excludes,
        '--',
        ...pathspecs,
    ]);
    return output && output.toString().split('\0');
}
/** The files on disk that git does not ignore. Null if git cannot tell. */
function listWithGit(root, isFile) {
    const output = (0,git_sync/* gitBytes */.s0)(root, ['ls-files', '-z', '-t', '--stage']);
    if (!output)
        return null;
    const unclaimed = new Unclaimed(root);
    const files = [];
    // Each is `tag mode object stage<tab>path`.
    for (const entry of output.toString().split('\0').slice(0, -1)) {
        const path = entry.slice(entry.indexOf('\t') + 1);
        // The rest are deleted files, those outside a sparse checkout, links and submodules.
        if ((entry.startsWith('H 100') && unclaimed.claim(path)) || isFile(path))
            files.push(path);
    }
    const untracked = untrackedAmong(root, unclaimed.paths());
    return untracked && files.concat(untracked.filter(isFile));
}

;// CONCATENATED MODULE: ./src/scan/folder.ts





/** Cargo, pytest and others put the last of these into the folders that they generate. */
const GENERATED_FOLDER_MARKERS = ['pyvenv.cfg', 'conda-meta', 'CACHEDIR.TAG'];
/** The real path of a regular file. A link may lead anywhere within the root, and nowhere else. */
function realFile(root, path) {
    try {
        if (!(0,external_node_fs_.statSync)((0,external_node_path_.join)(root, path), { throwIfNoEntry: false })?.isFile())
            return null;
        const real = external_node_fs_.realpathSync.native((0,external_node_path_.join)(root, path));
        return real.startsWith((0,external_node_path_.join)(root, external_node_path_.sep)) ? real : null;
    }
    catch {
        return null;
    }
}
function entriesOf(directory) {
    try {
        return (0,external_node_fs_.readdirSync)(directory, { withFileTypes: true });
    }
    catch {
        return [];
    }
}
/** Links to folders are not followed, so a loop of them does no harm. */
function listByWalking(root) {
    // Within a checkout another one is a submodule; a plain folder may just hold checkouts.
    const markers = [...GENERATED_FOLDER_MARKERS, ...((0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, '.git')) ? ['.git'] : [])];
    const files = [];
    const prefixes = [''];
    for (const prefix of prefixes) {
        const entries = entriesOf((0,external_node_path_.join)(root, prefix));
        if (prefix && entries.some(({ name }) => markers.includes(name)))
            continue;
        for (const entry of entries) {
            const path = prefix + entry.name;
            if (own_files/* FOREIGN_FOLDERS */.rN.includes(entry.name))
                continue;
            if (entry.isDirectory())
                prefixes.push(`${path}/`);
            else if (entry.isFile() || realFile(root, path))
                files.push(path);
        }
    }
    return files;
}
function listFiles(root) {
    const listed = listWithGit(root, (path) => realFile(root, path) !== null);
    // Git lists nothing in a folder that an enclosing checkout ignores.
    return (0,own_files/* ownFiles */.aJ)(listed?.length ? listed : listByWalking(root));
}
/** The folder as it is on disk. Submodules are other projects: their files can be read but are not listed. */
function scanFolder(folder) {
    const root = (0,external_node_fs_.existsSync)(folder) ? external_node_fs_.realpathSync.native(folder) : folder;
    const find = (path) => ((0,own_files/* ownPath */.O4)(path) === null ? null : realFile(root, path));
    let files;
    return {
        get files() {
            return (files ??= listFiles(root));
        },
        has: (path) => find(path) !== null,
        read(path) {
            const file = find(path);
            return file === null ? null : (0,system_files/* readSmallFile */.EW)(file);
        },
    };
}

// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(24158);
;// CONCATENATED MODULE: ./src/scan/workspace.ts



function within(root, directory) {
    const base = (0,native_path/* pathWithin */.R)(root, directory);
    return base === null ? null : { root, base };
}
function isIgnored({ root, base }) {
    return base !== '.' && (0,git_sync/* gitBytes */.s0)(root, ['check-ignore', '--quiet', '--', `./${base}`]) !== null;
}
/**
 * The root is the enclosing git checkout, unless that ignores the directory; else the host's directory, if it
 * holds the directory and is not that same checkout; else the directory itself.
 */
function findWorkspace(directory, hostDirectory) {
    const real = (0,external_node_fs_.realpathSync)(directory);
    const alone = { root: real, base: '.' };
    const checkout = (0,git_sync/* enclosingCheckout */.rf)(real);
    const inCheckout = checkout === null ? null : within(checkout, real);
    if (inCheckout && !isIgnored(inCheckout))
        return inCheckout;
    const inHost = (0,external_node_fs_.existsSync)(hostDirectory) ? within((0,external_node_fs_.realpathSync)(hostDirectory), real) : null;
    // Seen from a root that git lists, an ignored directory would be empty.
    return inHost && !(inCheckout && isIgnored(inHost)) ? inHost : alone;
}

// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(98912);
// EXTERNAL MODULE: ./src/pipeline/proof/restore-note.ts
var restore_note = __webpack_require__(13176);
;// CONCATENATED MODULE: ./src/pipeline/settings.ts










class MissingDirectory extends problem/* UsageProblem */.ny {
    path;
    constructor(path) {
        super(`working-directory ${path} is not a directory.`, 'Correct the path. In a workflow, run actions/checkout before this step.');
        this.path = path;
    }
}
function kindOf(path) {
    try {
        return (0,external_node_fs_.statSync)(path).isDirectory() ? 'directory' : 'file';
    }
    catch {
        return null;
    }
}
function workspaceOf(raw, host) {
    const given = (0,config_inputs/* textInput */._)(raw, 'working-directory') ?? '.';
    const directory = (0,external_node_path_.resolve)(host.directory, given.replaceAll('\\', '/'));
    if (kindOf(directory) !== 'directory')
        throw new MissingDirectory(given);
    return findWorkspace(directory, host.directory);
}
/** The file that an input names, relative to the working directory or else to the workspace. */
function findInputFile(given, { root, base }, host) {
    return [(0,external_node_path_.resolve)(root, base, given), (0,external_node_path_.resolve)(host.directory, given)].find((path) => kindOf(path) === 'file');
}
async function readNamedConfig(given, workspace, host) {
    const path = findInputFile(given, workspace, host);
    if (!path)
        throw new problem/* UsageProblem */.ny(`The config file ${given} does not exist.`, 'Correct config, or remove it.');
    const config = await (0,config_config/* parseConfig */.o)((0,native_path/* shownPath */.p)(workspace.root, path), (0,system_text/* decodeText */.g7)((0,external_node_fs_.readFileSync)(path)));
    if (!config)
        throw new problem/* UsageProblem */.ny(`${given} has no configVersion.`, 'Add "configVersion": 1, or name another file.');
    return config;
}
/** Every start first undoes an interrupted proof, and `undone` says so. */
async function loadSettings(raw, host) {
    const inputs = (0,config_inputs/* parseInputs */.T)(raw);
    const workspace = workspaceOf(raw, host);
    const undone = (0,restore_note/* hasRestoreNote */.DQ)(workspace.root)
        ? (await __webpack_require__.e(/* import() */ 4084).then(__webpack_require__.bind(__webpack_require__, 51703))).undoInterruptedProof(workspace.root)
        : null;
    const tree = scanFolder(workspace.root);
    const config = await (inputs.config
        ? readNamedConfig(inputs.config, workspace, host)
        : (0,config_config/* findConfig */.u)(tree, workspace.base));
    return { settings: { workspace, inputs, config: { ...config, ...inputs.overrides } }, tree, undone };
}


/***/ }),

/***/ 52572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ judgePooled),
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   NC: () => (/* binding */ poolCoverage)
/* harmony export */ });
/* harmony import */ var _gate_proof_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50631);
/* harmony import */ var _measure_coverage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84882);
/* harmony import */ var _measure_mutation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60843);
/* harmony import */ var _model_ci_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67107);
/* harmony import */ var _model_counts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90531);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56290);
/* harmony import */ var _test_ids_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27332);







const NOTHING = {
    reasons: [],
    risks: [],
    notes: [],
    run: {},
    tiers: [],
    steps: [],
    left_out: [],
    preparations: [],
    reports: [],
    findings: [],
    coverage: null,
    mutation: null,
    change: null,
    comparison: null,
    matrix: null,
    tests: null,
    counts: null,
    versions: {},
    runtime: null,
    files: [],
};
function poolCoverage(all, target = null) {
    const tally = new _measure_coverage_js__WEBPACK_IMPORTED_MODULE_4__/* .CoverageTally */ .H();
    all.forEach((coverage) => tally.addRecord(coverage));
    const projects = all.flatMap((coverage) => coverage.projects);
    return tally.summarise((project) => target ?? projects.find(({ directory }) => directory === project)?.target ?? null);
}
/** The fields that opt out of `join`. */
const RULES = {
    counts: _model_counts_js__WEBPACK_IMPORTED_MODULE_1__/* .sumCounts */ .W_,
    ci: _model_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .bestOfEach */ .FP,
    proof: _gate_proof_js__WEBPACK_IMPORTED_MODULE_0__/* .joinProofs */ .av,
    coverage: poolCoverage,
    mutation(all) {
        const tally = new _measure_mutation_js__WEBPACK_IMPORTED_MODULE_6__/* .MutationTally */ .w();
        all.forEach((mutation) => tally.addRecord(mutation));
        return tally.summarise();
    },
    versions: (all) => Object.fromEntries(all.flatMap((versions) => Object.entries(versions))),
};
/** Lists are joined, without the entries that an earlier part has given. Of other values the first stands. */
function join(values) {
    if (!values.every((value) => Array.isArray(value)))
        return values[0];
    const given = new Set();
    return values.flatMap((list) => {
        const keys = list.map((entry) => JSON.stringify(entry));
        const fresh = list.filter((_, index) => !given.has(keys[index] ?? ''));
        keys.forEach((key) => given.add(key));
        return fresh;
    });
}
/** Moves every part's tests into one list, in which ids are unique and a failure that ran twice stands once. */
function withJoinedTests(parts) {
    if (parts.filter(({ tests }) => tests).length < 2)
        return parts;
    const tests = new _rows_js__WEBPACK_IMPORTED_MODULE_2__/* .TestRows */ .ug();
    const ids = new _test_ids_js__WEBPACK_IMPORTED_MODULE_3__/* .TestIds */ .H();
    const nameOf = (row) => `${row.file} ${row.test_name}`;
    return parts.map((part) => {
        if (!part.tests)
            return part;
        const known = new Set(part.repeatsTests ? tests.notable.filter(_model_counts_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6).map(nameOf) : []);
        const renumber = ids.nextPart();
        const failureIds = new Map();
        const kept = (0,_model_counts_js__WEBPACK_IMPORTED_MODULE_1__/* .noTests */ .Vl)();
        for (const row of part.tests) {
            if (part.repeatsTests && known.has(nameOf(row)))
                continue;
            const id = renumber(row.tc_id);
            if ((0,_model_counts_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(row))
                failureIds.set(row.tc_id, id);
            (0,_model_counts_js__WEBPACK_IMPORTED_MODULE_1__/* .countTest */ .kX)(kept, row);
            tests.add({ ...row, tc_id: id });
        }
        const findings = part.findings?.flatMap((finding) => {
            if (finding.tc_id === undefined)
                return finding;
            return failureIds.has(finding.tc_id) ? { ...finding, tc_id: failureIds.get(finding.tc_id) } : [];
        });
        const counts = part.repeatsTests ? (kept.total_tests > 0 ? kept : null) : part.counts;
        return { ...part, tests, findings, counts };
    });
}
/** Joins parts, which come in the order of the plan. What it gives may be folded again with later parts. */
function fold(parts) {
    const byField = new Map();
    for (const part of withJoinedTests(parts)) {
        for (const [field, value] of Object.entries({ ...part, repeatsTests: null })) {
            const values = byField.get(field) ?? [];
            if (value === null || value === undefined)
                continue;
            if (!(Array.isArray(value) && value.length === 0 && field in NOTHING))
                values.push(value);
            if (values.length > 0)
                byField.set(field, values);
        }
    }
    const folded = [...byField].map(([field, values]) => {
        const rule = (RULES[field] ?? join);
        return [field, values.length === 1 ? values[0] : rule(values)];
    });
    return { ...NOTHING, ...Object.fromEntries(folded) };
}
/** Applies a rule that may fail steps which had passed by themselves. */
function judgePooled(results, judge) {
    const { steps, ...judgement } = judge(results);
    return fold([{ ...results, steps }, judgement]);
}


/***/ }),

/***/ 60334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ assembleRecord),
  W: () => (/* binding */ selectionOf)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/gate/run.ts
var gate_run = __webpack_require__(38220);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/model/remarks.ts
var model_remarks = __webpack_require__(81942);
// EXTERNAL MODULE: ./src/model/tiers.ts
var tiers = __webpack_require__(69366);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(12811);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/render/shorten.ts
var shorten = __webpack_require__(95427);
;// CONCATENATED MODULE: ./src/record/left-out.ts



const BECAUSE = '`) did not run: ';
const MOST_NAMES = 20;
/** Steps that were left out for one reason are one risk. Each keeps its own sentence in `left_out`. */
function withLeftOutJoined(risks, leftOut) {
    const ids = new Map(leftOut.flatMap(({ id, reasons }) => reasons.map((reason) => [reason, id])));
    const whyOf = ({ text }) => text.slice(text.lastIndexOf(BECAUSE) + BECAUSE.length);
    const isLeftOut = ({ text }) => ids.has(text) && text.includes(BECAUSE);
    return (0,collections/* groupsOf */.c1)(risks, (risk) => (isLeftOut(risk) ? whyOf(risk) : risk)).map((same) => {
        const [first] = same;
        if (same.length === 1)
            return first;
        const names = same.map(({ text }) => ids.get(text) ?? '');
        const list = (0,shorten/* firstFew */.Dt)(names, MOST_NAMES, String).join(', ');
        const why = whyOf(first).replace(/\b(names?|switches|run) it\b/g, '$1 them');
        return { ...first, text: `${(0,plain_text/* counted */.hS)(same.length, 'step')} did not run (${list}): ${why}` };
    });
}

// EXTERNAL MODULE: ./src/record/redacted.ts
var redacted = __webpack_require__(34091);
// EXTERNAL MODULE: ./src/record/run-files.ts + 3 modules
var run_files = __webpack_require__(9675);
;// CONCATENATED MODULE: ./src/record/record.ts









function selectionOf({ tiers, skip, projects, checks, }) {
    return {
        tiers: tiers && [...tiers],
        skip: [...skip],
        projects: projects && [...projects],
        checks: checks && [...checks],
    };
}
function runOf({ host, settings, startedAt }) {
    const { inputs, workspace, config } = settings;
    const { commit, job } = host;
    return {
        mode: inputs.mode,
        name: inputs.name ?? host.defaultName,
        tiergate_version: version/* VERSION */.x,
        started_at: startedAt.toISOString(),
        finished_at: new Date().toISOString(),
        working_directory: workspace.base,
        config_file: config.file,
        cancelled: host.cancel.aborted,
        commit: commit && { sha: commit.sha, blob_url: commit.blobUrl },
        selection: selectionOf(inputs),
        job: job && { run_id: job.runId, attempt: job.attempt, job: job.job, index: job.index, total: job.total },
        leg: null,
    };
}
function summaryOf({ counts, steps }, run) {
    const executed = counts ? counts.total_tests - counts.skipped : 0;
    return {
        feature_name: run.name,
        platform_id: `${process.platform}-${process.arch}`,
        framework: steps.find((step) => (0,tiers/* isTestTier */.lG)(step.tier) && step.framework)?.framework ?? null,
        execution_date: run.started_at,
        duration_ms: Date.parse(run.finished_at) - Date.parse(run.started_at),
        ...(counts ?? {
            total_tests: null,
            passed: null,
            failed: null,
            errors: null,
            skipped: null,
            flaky: null,
        }),
        pass_rate: counts && executed > 0 ? (counts.passed * 100) / executed : null,
    };
}
function completionOf({ reasons, steps, preparations }, files, { inputs }) {
    const first = reasons.find(model_remarks/* isBlocker */.BE);
    // A merged record's logs stay in the folders of its legs.
    const own = inputs.mode === 'merge' ? [] : [...preparations, ...steps];
    const logs = own.flatMap(({ log }) => log ?? []);
    const evidence = own.flatMap((ran) => ('lifecycle' in ran && ran.lifecycle?.evidence_files) || []);
    return {
        status: first ? 'FAILED' : 'SUCCESS',
        output_files: [...new Set([...files, ...logs, ...evidence])],
        error: first ? (0,model_remarks/* causeOf */.rl)(first) : null,
        recovery_hint: first?.remedy ?? null,
        error_category: first?.category ?? null,
    };
}
function assembleRecord(results, circumstances) {
    const { settings, redactor } = circumstances;
    const { reasons, risks, notes, run: ofLeg, tests, counts, versions, runtime, files, ...fields } = results;
    delete fields.reruns;
    const remarks = {
        reasons: (0,collections/* uniqueBy */.pD)(reasons, model_remarks/* sentenceOf */.$N),
        risks: withLeftOutJoined((0,collections/* uniqueBy */.pD)(risks, model_remarks/* sentenceOf */.$N), results.left_out),
        notes: (0,collections/* uniqueBy */.pD)(notes, model_remarks/* sentenceOf */.$N),
    };
    const run = { ...runOf(circumstances), ...ofLeg };
    const summary = summaryOf({ counts, steps: results.steps }, run);
    const record = {
        schema_version: 1,
        verdict: reasons.length > 0 ? 'red' : 'green',
        reasons: remarks.reasons.map(model_remarks/* sentenceOf */.$N),
        risks: remarks.risks.map(model_remarks/* sentenceOf */.$N),
        notes: remarks.notes.map(model_remarks/* sentenceOf */.$N),
        remarks,
        run,
        execution_summary: summary,
        ...fields,
        tiers: (0,gate_run/* tierResults */.z$)(results),
        findings: results.findings.map((finding, index) => ({ ...finding, id: `F-${index + 1}` })),
        environment: {
            os: process.platform,
            arch: process.arch,
            host: (0,external_node_os_.hostname)(),
            runtime_version: runtime,
            framework_version: (summary.framework && versions[summary.framework]) ?? null,
            dependencies: versions,
        },
        completion: completionOf(results, [...(0,run_files/* runFileNames */.Gw)(settings.config.export), ...files], settings),
        test_results: tests?.notable ?? [],
    };
    return (0,redacted/* redacted */.p)(record, redactor);
}


/***/ }),

/***/ 34091:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ redacted)
/* harmony export */ });
/**
 * The fields that opt out of redaction: fixed words, ids, times and the repository's paths. Programs match on them,
 * and a short secret such as `unit` would spoil them.
 */
const VERBATIM = new Set(`verdict status tier tiers skip mode kind severity level category error_category code format results_from baseline
   dimension dimensions locus setup test teardown lifecycle id tc_id step served_by planned_id leg check checks job commit
   file directory project projects working_directory config_file log output_files coverage change matrix os arch
   platform_id tiergate_version started_at finished_at execution_date test_files unrun_files fingerprint passed_on`.split(/\s+/));
function redacted(value, redactor) {
    if (typeof value === 'string')
        return redactor.text(value);
    if (typeof value !== 'object' || value === null)
        return value;
    if (Array.isArray(value))
        return value.map((item) => redacted(item, redactor));
    const copy = { ...value };
    for (const key in copy)
        if (!VERBATIM.has(key))
            copy[key] = redacted(copy[key], redactor);
    return copy;
}


/***/ }),

/***/ 56290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KS: () => (/* binding */ mapRows),
/* harmony export */   Yk: () => (/* binding */ SEVERITY_OF),
/* harmony export */   ug: () => (/* binding */ TestRows)
/* harmony export */ });
/* harmony import */ var _model_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90531);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7271);
/* harmony import */ var _system_spool_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84632);



const SEVERITY_OF = { ERROR: 'Critical', FAIL: 'High', FLAKY: 'Medium', SKIP: 'Low' };
const LONGEST_DESCRIPTION = 300;
function deviationOf(row) {
    const type = row.status !== 'PASS' ? row.status : row.flaky ? 'FLAKY' : null;
    if (type === null)
        return null;
    const flaky = row.burn_in
        ? `failed in ${row.burn_in.failures} of ${row.burn_in.runs} runs`
        : 'passed on a retry';
    const why = type === 'FLAKY' ? flaky : (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLine */ .TM)(row.error_message ?? '').slice(0, LONGEST_DESCRIPTION);
    return {
        tc_id: row.tc_id,
        type,
        severity: SEVERITY_OF[type],
        description: why ? `${row.test_name}: ${why}` : row.test_name,
    };
}
/** The items of a JSON array, one a line, on disk. */
class JsonRows {
    spool = new _system_spool_js__WEBPACK_IMPORTED_MODULE_1__/* .Spool */ .Q();
    separator = '\n';
    add(json) {
        this.spool.write(this.separator + json);
        this.separator = ',\n';
    }
}
/** The tests of a part or of the run. All go to disk, and memory holds only the failed and the flaky ones. */
class TestRows {
    rows = new JsonRows();
    deviations = new JsonRows();
    notable = [];
    /** The end of the last plain pass's row, which the next one mostly shares. */
    ending;
    add(row) {
        this.rows.add(JSON.stringify(row));
        const deviation = deviationOf(row);
        if (deviation)
            this.deviations.add(JSON.stringify(deviation));
        if ((0,_model_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6)(row) || row.flaky)
            this.notable.push(row);
    }
    /** Writes what `add` would, at a fraction of the cost. Nearly every test of a large run comes here. */
    addPlainPass({ tc_id: id, test_name: name, duration_ms: duration, file, step }) {
        if (file !== this.ending?.file || step !== this.ending.step) {
            const texts = { error_message: null, stack_trace: null, expected_result: null, actual_result: null };
            this.ending = { file, step, json: JSON.stringify({ ...texts, file, line: null, step }).slice(1) };
        }
        const time = Number.isFinite(duration) ? duration : null;
        // An id has no character that JSON would escape.
        this.rows.add(`{"tc_id":"${id}","test_name":${JSON.stringify(name)},"status":"PASS","duration_ms":${time},${this.ending.json}`);
    }
    *batches() {
        let rest = '';
        for (const chunk of this.rows.spool.read()) {
            const text = rest + chunk;
            const end = text.lastIndexOf(',\n');
            rest = text.slice(end + 1);
            if (end >= 0)
                yield JSON.parse(`[${text.slice(0, end)}]`);
        }
        yield JSON.parse(`[${rest}]`);
    }
    *[Symbol.iterator]() {
        for (const batch of this.batches())
            yield* batch;
    }
}
function mapRows(rows, change) {
    const changed = new TestRows();
    for (const row of rows)
        changed.add(change(row));
    return changed;
}


/***/ }),

/***/ 9675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jb: () => (/* binding */ EXPORT_FILES),
  Uq: () => (/* binding */ REPORT_FILE),
  yG: () => (/* binding */ RESULTS_FILE),
  um: () => (/* binding */ loadExports),
  N0: () => (/* binding */ removeRunFiles),
  Gw: () => (/* binding */ runFileNames),
  ak: () => (/* binding */ writeRunFiles)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/counts.ts
var model_counts = __webpack_require__(90531);
;// CONCATENATED MODULE: ./src/render/export/exported-run.ts

function splitName({ test_name: path }) {
    const suite = path.split(' > ');
    return { name: suite.pop() || 'unnamed', suite };
}
/** A run that is red with no failing test gets one error, so that no service shows it as green. */
function verdictRows({ verdict, reasons, test_results: notable }) {
    if (verdict === 'green' || notable.some(model_counts/* isFailure */.N6))
        return [];
    const unknown = {
        duration_ms: null,
        stack_trace: null,
        expected_result: null,
        actual_result: null,
        file: null,
        line: null,
        step: null,
    };
    return [
        {
            tc_id: 'verdict',
            test_name: 'Tiergate verdict',
            status: 'ERROR',
            error_message: reasons.join('\n'),
            ...unknown,
        },
    ];
}
function exportedRun(record, testRows) {
    function* rows() {
        yield* testRows();
        yield verdictRows(record);
    }
    const counts = (0,model_counts/* noTests */.Vl)();
    for (const batch of rows())
        batch.forEach((row) => (0,model_counts/* countTest */.kX)(counts, row));
    return { record, counts, rows };
}

;// CONCATENATED MODULE: ./src/render/export/ctrf.ts

const STATUS_OF = { PASS: 'passed', FAIL: 'failed', ERROR: 'failed', SKIP: 'skipped' };
function testOf(row) {
    const { suite, name } = splitName(row);
    return {
        name,
        status: STATUS_OF[row.status],
        // The format requires a whole number, even where none was measured.
        duration: Math.round(row.duration_ms ?? 0),
        suite: suite.length > 0 ? suite : undefined,
        rawStatus: row.status,
        message: row.error_message ?? undefined,
        trace: row.stack_trace ?? undefined,
        filePath: row.file ?? undefined,
        line: row.line ?? undefined,
        flaky: row.flaky,
    };
}
/** https://ctrf.io */
function* ctrfExport({ record, counts, rows }) {
    const { run } = record;
    const tool = { name: 'tiergate', version: run.tiergate_version };
    const summary = {
        tests: counts.total_tests,
        passed: counts.passed,
        failed: counts.failed + counts.errors,
        skipped: counts.skipped,
        pending: 0,
        other: 0,
        flaky: counts.flaky,
        start: Date.parse(run.started_at),
        stop: Date.parse(run.finished_at),
    };
    yield `{"reportFormat":"CTRF","specVersion":"0.0.0","results":{"tool":${JSON.stringify(tool)},`;
    yield `"summary":${JSON.stringify(summary)},"tests":[`;
    let separator = '';
    for (const batch of rows()) {
        if (batch.length === 0)
            continue;
        yield separator + batch.map((row) => `\n${JSON.stringify(testOf(row))}`).join(',');
        separator = ',';
    }
    yield ']}}\n';
}

// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
;// CONCATENATED MODULE: ./src/render/export/junit.ts


const ENTITIES = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '"': '&quot;',
    '\n': '&#10;',
};
function escaped(text, special = /[&<>"\n]/g) {
    return (0,plain_text/* plainText */.wh)(text)
        .replace(/[\ufffe\uffff]/g, '')
        .replace(special, (character) => ENTITIES[character] ?? '');
}
function attributes(values) {
    return Object.entries(values)
        .map(([name, value]) => (value === null ? '' : ` ${name}="${escaped(String(value))}"`))
        .join('');
}
function seconds(ms) {
    return (ms / 1000).toFixed(3);
}
function outcome({ status, flaky, error_message: message, stack_trace: stack, file, line, }) {
    if (status === 'SKIP')
        return `<skipped${attributes({ message })}/>`;
    if (status === 'PASS')
        return flaky ? `<flakyFailure${attributes({ message, type: 'flaky' })}/>` : '';
    const element = status === 'FAIL' ? 'failure' : 'error';
    // The schema has no attribute for the place, so it goes where readers look for a frame.
    const details = [stack, file && line ? `    at ${file}:${line}:1` : null].filter(Boolean).join('\n');
    return `<${element}${attributes({ message })}>${escaped(details, /[&<>]/g)}</${element}>`;
}
function testCase(row) {
    const { suite, name } = splitName(row);
    const classname = [row.file ?? row.step, ...suite].filter(Boolean).join(' > ') || null;
    const time = row.duration_ms === null ? null : seconds(row.duration_ms);
    return `    <testcase${attributes({ name, classname, time })}>${outcome(row)}</testcase>\n`;
}
/** By the schema of Jenkins' xUnit plugin, junit-10.xsd, which most services follow. */
function* junitExport({ record, counts, rows }) {
    const { total_tests: tests, failed: failures, errors, skipped } = counts;
    const totals = {
        name: record.run.name,
        tests,
        failures,
        errors,
        time: seconds(record.execution_summary.duration_ms),
    };
    yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites${attributes(totals)}>\n`;
    yield `  <testsuite${attributes({ ...totals, skipped, timestamp: record.run.started_at.slice(0, 19) })}>\n`;
    for (const batch of rows())
        yield batch.map(testCase).join('');
    yield '  </testsuite>\n</testsuites>\n';
}

// EXTERNAL MODULE: ./src/render/report.ts + 14 modules
var report = __webpack_require__(40388);
// EXTERNAL MODULE: ./src/system/folders.ts
var folders = __webpack_require__(79890);
;// CONCATENATED MODULE: ./src/record/run-files.ts







const RESULTS_FILE = 'results.json';
const REPORT_FILE = 'test-report.md';
const EXPORT_FILES = { junit: 'junit.xml', ctrf: 'ctrf.json', html: 'report.html' };
function runFileNames(exports) {
    return [RESULTS_FILE, REPORT_FILE, ...exports.map((format) => EXPORT_FILES[format])];
}
/** A run that is killed must not leave the verdict of the run before it. */
function removeRunFiles(folder, exports) {
    for (const name of runFileNames(exports))
        (0,folders/* removeFile */.nM)((0,external_node_path_.join)(folder, name));
}
function writeChunks(file, chunks) {
    const descriptor = (0,external_node_fs_.openSync)(file, 'w');
    try {
        for (const chunk of chunks)
            (0,external_node_fs_.writeFileSync)(descriptor, chunk);
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}
/** The record, with every row spliced in from disk. */
function* recordText(record, tests) {
    const head = JSON.stringify({ ...record, test_results: undefined }, null, 2);
    yield `${head.slice(0, -'\n}'.length)},\n  "test_results": [`;
    yield* tests.rows.spool.bytes();
    yield '],\n  "deviations": [';
    yield* tests.deviations.spool.bytes();
    yield ']\n}\n';
}
async function exporterOf(format, sources) {
    if (format === 'html') {
        const { htmlPage } = await __webpack_require__.e(/* import() */ 7963).then(__webpack_require__.bind(__webpack_require__, 97963));
        return (record, tests, folder) => htmlPage(folder, { record, tests, ...sources });
    }
    const render = format === 'junit' ? junitExport : ctrfExport;
    return (record, tests) => render(exportedRun(record, () => tests.batches()));
}
async function loadExports(formats, sources) {
    return new Map(await Promise.all(formats.map(async (format) => [format, await exporterOf(format, sources)])));
}
function writeRunFiles(folder, { record, tests, exports }) {
    // A step may have emptied the temporary directory, or cleaned the checkout.
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    writeChunks((0,external_node_path_.join)(folder, RESULTS_FILE), recordText(record, tests));
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, REPORT_FILE), (0,report/* renderReport */.B)(record, {}));
    for (const [format, render] of exports)
        writeChunks((0,external_node_path_.join)(folder, EXPORT_FILES[format]), render(record, tests, folder));
}


/***/ }),

/***/ 27332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ TestIds)
/* harmony export */ });
const STATED_ID = /(?<![A-Za-z0-9])TC-[A-Za-z0-9]+(?:-[A-Z0-9]+(?![a-z]))*/;
const EMPTY = { low: 0x811c9dc5 | 0, high: 0x9e3779b9 | 0 };
/** Not node:crypto, which costs ten times as much for each test. Stored baselines rely on its exact values. */
function hashOf(text, { low, high } = EMPTY) {
    for (let index = 0; index < text.length; index++) {
        const unit = text.charCodeAt(index);
        low = Math.imul(low ^ unit, 0x01000193);
        high = Math.imul(high ^ unit, 0x85ebca6b) ^ (high >>> 13);
    }
    return { low, high };
}
/** 52 of its bits, and never 0. */
function keyOf({ low, high }) {
    return (high >>> 12) * 2 ** 32 + (low >>> 0) || 1;
}
/** Open addressing in a typed array: a Set of a million such numbers takes several times the memory. */
class HashSet {
    slots = new Float64Array(1024);
    size = 0;
    has(hash) {
        return this.slots[this.slotOf(hash)] === hash;
    }
    /** False if it was there already. */
    add(hash) {
        const slot = this.slotOf(hash);
        if (this.slots[slot] === hash)
            return false;
        this.slots[slot] = hash;
        if (++this.size * 2 > this.slots.length)
            this.grow();
        return true;
    }
    slotOf(hash) {
        const mask = this.slots.length - 1;
        let slot = (hash ^ (hash / 2 ** 32)) & mask;
        while (this.slots[slot] !== 0 && this.slots[slot] !== hash)
            slot = (slot + 1) & mask;
        return slot;
    }
    grow() {
        const old = this.slots;
        this.slots = new Float64Array(old.length * 2);
        this.size = 0;
        for (const hash of old)
            if (hash !== 0)
                this.add(hash);
    }
}
const HEX_PAIRS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));
/** Seven digits for 26 bits. By a table, as `toString(16)` costs more than the hash. */
function hex(part) {
    return `${part >>> 24}${HEX_PAIRS[(part >>> 16) & 255]}${HEX_PAIRS[(part >>> 8) & 255]}${HEX_PAIRS[part & 255]}`;
}
/** Gives each test an id that is unique in this run and the same in the next. */
class TestIds {
    given = new HashSet();
    repeats = new Map();
    ofLastPart = [];
    /** That of the last test, which the next one mostly shares. */
    scope;
    /** The step and the file tell equal names apart. */
    derive(step, file, name) {
        const stated = name.includes('TC-') ? STATED_ID.exec(name)?.[0] : undefined;
        if (stated)
            return stated + this.suffix(keyOf(hashOf(stated)));
        if (step !== this.scope?.step || file !== this.scope.file)
            this.scope = { step, file, hash: hashOf(`${step}\n${file}\n`) };
        const hash = hashOf(name, this.scope.hash);
        const upper = ((hash.high >>> 12) << 6) | (hash.low >>> 26);
        return `T-${hex(upper)}${hex(hash.low & 0x3ffffff)}${this.suffix(keyOf(hash))}`;
    }
    /** For ids that are unique only within their part: its repeats are numbered on from those of the earlier parts. */
    nextPart() {
        for (const key of this.ofLastPart.splice(0))
            this.suffix(key);
        return (id) => {
            const [, first = id, use = 1] = /^(.*)#(\d+)$/.exec(id) ?? [];
            const key = keyOf(hashOf(first));
            this.ofLastPart.push(key);
            return this.given.has(key) ? `${first}#${(this.repeats.get(key) ?? 1) + Number(use)}` : id;
        };
    }
    suffix(hash) {
        if (this.given.add(hash))
            return '';
        const use = (this.repeats.get(hash) ?? 1) + 1;
        this.repeats.set(hash, use);
        return `#${use}`;
    }
}


/***/ }),

/***/ 38089:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O4: () => (/* binding */ ownPath),
/* harmony export */   aJ: () => (/* binding */ ownFiles),
/* harmony export */   rN: () => (/* binding */ FOREIGN_FOLDERS)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53723);


/** Folders that hold installed packages or a tool's state, whether or not anything ignores them. */
const FOREIGN_FOLDERS = ['.git', 'node_modules', 'site-packages', '__pycache__', '.tox', '.nox'];
const IN_FOREIGN_FOLDER = new RegExp(`(^|/)(${FOREIGN_FOLDERS.join('|').replaceAll('.', '\\.')})/`);
const ENVIRONMENT_MARKER = /\/(pyvenv\.cfg|conda-meta\/history)$/;
/** The path in its plain form, or null if it leads out of the tree or into installed packages. */
function ownPath(path) {
    const plain = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path);
    const outside = plain.startsWith('/') || plain.startsWith('../') || plain.includes('\0');
    return outside || IN_FOREIGN_FOLDER.test(plain) ? null : plain;
}
/** Sorted, each once, without installed packages and Python environments. */
function ownFiles(paths) {
    const environments = new Set(paths.filter((path) => ENVIRONMENT_MARKER.test(path)).map((path) => path.replace(ENVIRONMENT_MARKER, '')));
    const inEnvironment = (path) => path !== '.' && (environments.has(path) || inEnvironment((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryOf */ .jt)(path)));
    return paths
        .filter((path) => !IN_FOREIGN_FOLDER.test(path) && !(environments.size > 0 && inEnvironment(path)))
        .sort()
        .filter((path, index, sorted) => path !== sorted[index + 1]);
}


/***/ }),

/***/ 94907:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _K: () => (/* binding */ gitEnvironment),
/* harmony export */   bd: () => (/* binding */ GIT_SETTINGS),
/* harmony export */   rf: () => (/* binding */ enclosingCheckout),
/* harmony export */   s0: () => (/* binding */ gitBytes)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _native_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24158);




/** Names come back unescaped, and no program that the repository's settings name is started. */
const GIT_SETTINGS = ['-c', 'core.quotePath=false', '-c', 'core.fsmonitor=false'];
/** A git hook sets these, and they would point git at another repository than the one we ask about. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;
function enclosingCheckout(directory) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, '.git')))
        return directory;
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(directory);
    return parent === directory ? null : enclosingCheckout(parent);
}
/**
 * In a container job another user owns the job's own checkout, and git refuses to find it: actions/runner#2033.
 * Naming it works with every git, whereas those before 2.38 ignore `-c safe.directory`.
 */
function jobCheckout(directory) {
    const { GITHUB_ACTIONS: inJob, GITHUB_WORKSPACE: workspace = '' } = process.env;
    if (inJob !== 'true' || !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(workspace) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(directory))
        return {};
    const checkout = enclosingCheckout((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(directory));
    if (checkout === null || (0,_native_path_js__WEBPACK_IMPORTED_MODULE_3__/* .pathWithin */ .R)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(workspace), checkout) === null)
        return {};
    return { GIT_DIR: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(checkout, '.git'), GIT_WORK_TREE: checkout };
}
function gitEnvironment(directory) {
    const env = { GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0' };
    for (const [name, value] of Object.entries(process.env)) {
        if (value !== undefined && !REPOSITORY_VARIABLES.test(name))
            env[name] = value;
    }
    return { ...env, ...jobCheckout(directory) };
}
/** What git printed, or null if it is missing or exits with anything but 0. */
function gitBytes(root, args, options = {}) {
    const { status, stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', [...GIT_SETTINGS, ...args], {
        cwd: root,
        env: { ...gitEnvironment(root), ...options.env },
        input: options.input ?? '',
        maxBuffer: Infinity,
        windowsHide: true,
    });
    return status === 0 ? stdout : null;
}


/***/ }),

/***/ 24158:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ pathWithin),
/* harmony export */   p: () => (/* binding */ shownPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** With `/`, and `.` for the folder itself; null if the path lies outside the folder. */
function pathWithin(folder, path) {
    const inside = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, '/');
    return inside === '..' || inside.startsWith('../') || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(inside) ? null : inside || '.';
}
/** Relative to the root, or absolute if it lies outside. */
function shownPath(root, path) {
    return pathWithin(root, path) ?? path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, '/');
}


/***/ }),

/***/ 84632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ Spool)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41790);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79890);






const PIECE = 1 << 16;
/** It has no name, so a step that cleans up cannot remove it, and a killed run leaves nothing. */
function openUnnamedFile() {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), { recursive: true });
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'tiergate-spool-'));
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'text'), 'w+', 0o600);
    (0,_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .removeIfPossible */ .hW)(folder);
    return descriptor;
}
/** Text that waits on disk, so that memory does not grow with it. On a full disk the rest waits in memory. */
class Spool {
    pending = '';
    descriptor = null;
    /** Bytes on disk, without those of a write that failed. */
    size = 0;
    isFull = false;
    write(text) {
        this.pending += text;
        if (this.pending.length < PIECE || this.isFull)
            return;
        try {
            this.descriptor ??= openUnnamedFile();
            const bytes = Buffer.from(this.pending);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(this.descriptor, bytes);
            this.size += bytes.length;
            this.pending = '';
        }
        catch (error) {
            if (!(0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .isDiskFull */ .b)(error))
                throw error;
            this.isFull = true;
        }
    }
    /** Each piece overwrites the one before. */
    *bytes(piece = 16 * PIECE) {
        const buffer = Buffer.alloc(Math.min(piece, this.size));
        for (let position = 0, length = 1; this.descriptor !== null && length > 0; position += length) {
            length = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(this.descriptor, buffer, 0, Math.min(buffer.length, this.size - position), position);
            yield buffer.subarray(0, length);
        }
        yield Buffer.from(this.pending);
    }
    *read() {
        const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_3__.StringDecoder('utf8');
        for (const piece of this.bytes(PIECE))
            yield decoder.write(piece);
    }
    discard() {
        this.size = 0;
        this.pending = '';
        if (this.descriptor !== null)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(this.descriptor);
        this.descriptor = null;
    }
}


/***/ })

};
