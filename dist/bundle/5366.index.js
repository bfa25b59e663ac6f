export const id = 5366;
export const ids = [5366];
export const modules = {

/***/ 78869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   performPlan: () => (/* binding */ performPlan)
/* harmony export */ });
/* harmony import */ var _gate_judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43842);
/* harmony import */ var _gate_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38220);
/* harmony import */ var _plan_leg_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45973);
/* harmony import */ var _plan_legs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71400);
/* harmony import */ var _plan_split_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75125);
/* harmony import */ var _record_fold_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52572);
/* harmony import */ var _record_plan_part_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57932);
/* harmony import */ var _step_outcome_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47858);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(61995);
/* harmony import */ var _legs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(10363);
/* harmony import */ var _planning_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(79509);
/* harmony import */ var _unrun_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(82237);












/** For each sharded step with known times, by id: how its files are split. */
async function splitsOf(legs, { memory }) {
    const firsts = legs.filter(({ shard }) => shard?.index === 1);
    const steps = firsts.length > 0 ? (await memory.past()).runs.flatMap((run) => run.steps) : [];
    return new Map(firsts.map(({ stepIds: [id], shard }) => {
        const times = steps.find((step) => step.id === id && step.file_times)?.file_times;
        return [id, (0,_plan_split_js__WEBPACK_IMPORTED_MODULE_4__/* .splitOf */ .uv)(times ?? {}, shard?.total ?? 1)];
    }));
}
/** `mode: plan`: the legs of a matrix. Nothing runs. */
async function performPlan(context) {
    const { inputs } = context.settings;
    const { tiers, skip } = inputs;
    const whole = (0,_planning_js__WEBPACK_IMPORTED_MODULE_10__/* .planCheckout */ .SH)(context);
    (0,_legs_js__WEBPACK_IMPORTED_MODULE_9__/* .refuseUnshardable */ .a)(whole.plan);
    const selection = await context.memory.select(whole);
    const all = (0,_plan_legs_js__WEBPACK_IMPORTED_MODULE_3__/* .legsOf */ .xi)(whole.plan);
    const legs = all.filter(({ stepIds }) => !stepIds.every((id) => selection?.isUnaffected(id)));
    const idle = new Set(all.flatMap((leg) => (legs.includes(leg) ? [] : leg.stepIds)));
    const planned = selection?.narrow(whole, idle) ?? whole;
    const { plan } = planned;
    const splits = await splitsOf(legs, context);
    const fingerprint = (0,_plan_legs_js__WEBPACK_IMPORTED_MODULE_3__/* .fingerprintOf */ .ax)([legs, tiers, skip, ...[...splits.values()].filter(Boolean)]);
    const include = legs.map(({ id, name, directory, stepIds }, position) => {
        const place = { id, index: position + 1, total: legs.length, plan: fingerprint };
        return {
            leg: (0,_plan_leg_value_js__WEBPACK_IMPORTED_MODULE_2__/* .formatLegValue */ .NH)({ ...place, tiers, skip, unaffected: idle.size, split: splits.get(stepIds[0]) }),
            name,
            directory,
        };
    });
    const spread = new Set(all.flatMap(({ stepIds }) => stepIds));
    const selected = [...plan.steps, ...plan.leftOut.map(({ step }) => step)]
        .filter(({ id }) => spread.has(id))
        .map(({ tier }) => tier);
    const folded = (0,_record_fold_js__WEBPACK_IMPORTED_MODULE_5__/* .fold */ .AU)([
        ...context.parts,
        ...plan.leftOut.map(_step_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .leftOutPart */ .rt),
        (0,_record_plan_part_js__WEBPACK_IMPORTED_MODULE_6__/* .planPart */ .r)(planned, inputs),
        (0,_record_plan_part_js__WEBPACK_IMPORTED_MODULE_6__/* .tiersPart */ .H)({ switchedOff: [...plan.switchedOff, ...selected] }),
        {
            ...(0,_gate_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('only-a-plan', 'Nothing ran: this is only the plan.'),
            matrix: { include },
            run: (0,_context_js__WEBPACK_IMPORTED_MODULE_8__/* .commitPart */ .H)(context),
        },
    ]);
    // To the merge, the steps without a leg are one more share of the run.
    const share = {
        ...plan,
        steps: [],
        leftOut: plan.leftOut.filter(({ step }) => !spread.has(step.id) || idle.has(step.id)),
    };
    const results = idle.size > 0 ? await (0,_unrun_js__WEBPACK_IMPORTED_MODULE_11__/* .withUnrun */ .d)(folded, { detection: planned.detection, plan: share }, context) : folded;
    return (0,_record_fold_js__WEBPACK_IMPORTED_MODULE_5__/* .fold */ .AU)([results, (0,_gate_run_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeWholeRun */ .s1)({ tiers: (0,_gate_run_js__WEBPACK_IMPORTED_MODULE_1__/* .tierResults */ .z$)(results), selected, asked: (0,_gate_run_js__WEBPACK_IMPORTED_MODULE_1__/* .tiersAsked */ .GP)(inputs) })]);
}


/***/ }),

/***/ 60474:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   PM: () => (/* binding */ additionsOf),
/* harmony export */   Qc: () => (/* binding */ childEnvironment),
/* harmony export */   gH: () => (/* binding */ standInCommandFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36134);



/** The runner's tokens, services and command files. RUNNER_TRACKING_ID stays: by it the runner ends orphans. */
const WITHHELD = /^(?:ACTIONS_(?:RUNTIME_|ID_TOKEN_|CACHE_URL|RESULTS_)|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$)/i;
const WRITTEN_BY_SCRIPTS = ['GITHUB_OUTPUT', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'];
function additionsOf({ profile, options, toolPath = [] }, root) {
    return {
        variables: { ...profile.env, ...options.env },
        path: [...profile.path.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, folder)), ...toolPath],
        kept: options.requires.env,
    };
}
function childEnvironment(host, additions, platform = process.platform) {
    const kept = (additions.kept ?? []).map((name) => (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .spellingIn */ .or)(host, name, platform));
    const inherited = Object.fromEntries(Object.entries(host).filter(([name]) => !WITHHELD.test(name) || kept.includes(name)));
    const variables = { CI: (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .bv)(host, 'CI', platform) ?? 'true', ...additions.variables };
    return (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .withFirstOnPath */ .d3)((0,_system_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .withVariables */ .sO)(inherited, variables, platform), additions.path, platform);
}
/** For asking about a tool as the step would find it. */
function placeOf(step, { host, root }) {
    return {
        env: childEnvironment(host.env, additionsOf(step, root)),
        directory: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, step.directory),
    };
}
/** Throw-away files in place of the host's command files, so that `echo x >> $GITHUB_OUTPUT` does not fail. */
function standInCommandFiles(host, folder, kept = []) {
    const standIns = WRITTEN_BY_SCRIPTS.filter((name) => host[name] && !kept.includes(name)).map((name) => [name, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)]);
    if (standIns.length > 0)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    for (const [, file] of standIns)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, '');
    return Object.fromEntries(standIns);
}


/***/ })

};
