export const id = 741;
export const ids = [741];
export const modules = {

/***/ 7702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ judgeProjects),
/* harmony export */   R: () => (/* binding */ judgeShards)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3990);
/* harmony import */ var _model_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(531);
/* harmony import */ var _model_remarks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1942);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8307);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3842);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6395);
/* harmony import */ var _tests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9804);







function judgeProject([{ project, coverage_target: target }], coverage) {
    return (0,_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeCoverage */ .o)(coverage?.projects.find(({ directory }) => directory === project) ?? null, target);
}
/** A group with a red step is not judged: its figure lacks that step's share. */
function judgeGroups(groups, { steps }, judge) {
    const judged = groups
        .filter((group) => group.every(({ reasons }) => reasons.length === 0))
        .map((group) => ({ group, judgement: judge(group) }));
    const failed = new Map();
    const findings = [];
    for (const { group, judgement } of judged.filter(({ judgement }) => judgement.reasons.length > 0)) {
        const failure = { status: 'failed', reasons: judgement.reasons.map(_model_remarks_js__WEBPACK_IMPORTED_MODULE_5__/* .sentenceOf */ .$N) };
        for (const step of group)
            failed.set(step, { ...step, ...failure });
        findings.push((0,_step_js__WEBPACK_IMPORTED_MODULE_3__/* .stepFinding */ .u8)({ ...group[0], ...failure }));
    }
    return {
        ...(0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .allOf */ .bn)(judged.map(({ group: [first], judgement }) => (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .about */ .Cv)(first.planned_id ?? first.id, judgement))),
        steps: steps.map((step) => failed.get(step) ?? step),
        findings,
    };
}
/** The coverage target of each project that several steps measure. */
function judgeProjects(pooled) {
    const measuring = pooled.steps.filter(({ tier, shard }) => tier === 'coverage' && !shard);
    const groups = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupsOf */ .c1)(measuring, ({ project }) => project).filter((group) => group.length > 1);
    return judgeGroups(groups, pooled, (group) => judgeProject(group, pooled.coverage));
}
/** Whether any shard of a step ran a test, and whether their coverage reaches its target. */
function judgeShards(pooled) {
    const groups = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupsOf */ .c1)(pooled.steps.filter(({ shard }) => shard), (step) => step.planned_id);
    return judgeGroups(groups, pooled, (shards) => {
        const counts = (0,_model_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .sumCounts */ .W_)(shards.map((shard) => shard.counts));
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .allOf */ .bn)([
            counts && !shards[0].allow_empty ? (0,_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeExecuted */ .PP)(counts) : _judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .PASS */ .CQ,
            shards[0].tier === 'coverage' ? judgeProject(shards, pooled.coverage) : _judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .PASS */ .CQ,
        ]);
    });
}


/***/ }),

/***/ 363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ refuseUnshardable),
/* harmony export */   y: () => (/* binding */ planLeg)
/* harmony export */ });
/* harmony import */ var _catalog_listeners_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6867);
/* harmony import */ var _gate_judgement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3842);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4860);
/* harmony import */ var _plan_leg_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5973);
/* harmony import */ var _plan_legs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1400);
/* harmony import */ var _record_record_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3098);
/* harmony import */ var _planning_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8791);
/* harmony import */ var _step_listening_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5057);
/* harmony import */ var _step_tools_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(263);









function whyNotShardable(step) {
    const runners = (0,_step_tools_js__WEBPACK_IMPORTED_MODULE_8__/* .runnersOf */ .rp)(step).map(({ id }) => id);
    if (!step.options.listen)
        return 'listen is false';
    if (runners.length === 0)
        return 'its command is not known to start a test runner';
    const whole = runners.find((runner) => !(0,_step_listening_js__WEBPACK_IMPORTED_MODULE_7__/* .canNarrow */ .yj)(step, runner));
    return whole ? `${whole} cannot be sharded` : null;
}
/** Such a step would run all of its tests in every shard. */
function refuseUnshardable({ steps }) {
    for (const step of steps.filter(({ options }) => options.shards > 1)) {
        const obstacle = whyNotShardable(step);
        const supported = _catalog_listeners_js__WEBPACK_IMPORTED_MODULE_0__/* .LISTENERS */ .O.flatMap(({ narrows }) => narrows).join(', ');
        if (obstacle)
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageProblem */ .ny(`${step.id} has shards, but ${obstacle}.`, `Remove shards; it works for ${supported}.`);
    }
}
/** Plans the checkout as `mode: plan` did, and keeps one leg's share. */
function planLeg(given, context) {
    const { settings, parts } = context;
    const { id, index, total, plan: fingerprint, ...selection } = (0,_plan_leg_value_js__WEBPACK_IMPORTED_MODULE_3__/* .parseLegValue */ .$b)(given);
    const tiers = settings.inputs.tiers ?? selection.tiers;
    const skip = [...new Set([...settings.inputs.skip, ...selection.skip])];
    const inputs = { ...settings.inputs, tiers, skip };
    parts.push({
        ...(0,_gate_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)('one-leg', 'This is one leg of a plan: mode merge gives the verdict of the whole run.'),
        run: { leg: { id, plan: fingerprint, index, total }, selection: (0,_record_record_js__WEBPACK_IMPORTED_MODULE_5__/* .selectionOf */ .W)(inputs) },
    });
    const { detection, plan } = (0,_planning_js__WEBPACK_IMPORTED_MODULE_6__/* .planCheckout */ .SH)(context, { ...settings, inputs });
    const leg = (0,_plan_legs_js__WEBPACK_IMPORTED_MODULE_4__/* .legsOf */ .xi)(plan).find((candidate) => candidate.id === id);
    if (!leg) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageProblem */ .ny(`The plan of this checkout has no leg ${id}.`, `${_plan_leg_value_js__WEBPACK_IMPORTED_MODULE_3__/* .LEG_REMEDY */ .yg} Give both jobs the same other inputs.`);
    }
    const share = (0,_plan_legs_js__WEBPACK_IMPORTED_MODULE_4__/* .narrowToLeg */ .Df)(plan, leg);
    refuseUnshardable(share);
    return { detection, plan: share };
}


/***/ }),

/***/ 3741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   performRun: () => (/* binding */ performRun)
/* harmony export */ });
/* harmony import */ var _gate_pooled_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7702);
/* harmony import */ var _gate_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8220);
/* harmony import */ var _record_fold_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2572);
/* harmony import */ var _legs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(363);
/* harmony import */ var _planning_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8791);
/* harmony import */ var _run_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6223);






async function performRun(context) {
    const { inputs } = context.settings;
    const { leg } = inputs;
    const { plan, results: ran } = await (0,_run_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .runPlan */ .F)(() => (leg === null ? (0,_planning_js__WEBPACK_IMPORTED_MODULE_4__/* .planCheckout */ .SH)(context) : (0,_legs_js__WEBPACK_IMPORTED_MODULE_3__/* .planLeg */ .y)(leg, context)), context);
    const results = (0,_record_fold_js__WEBPACK_IMPORTED_MODULE_2__/* .judgePooled */ .$Y)(ran, _gate_pooled_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeProjects */ .E);
    // A leg is only a share, so `merge` applies these rules.
    if (leg !== null)
        return results;
    const selected = plan.steps.map(({ tier }) => tier);
    return (0,_record_fold_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)([results, (0,_gate_run_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeWholeRun */ .s1)({ tiers: (0,_gate_run_js__WEBPACK_IMPORTED_MODULE_1__/* .tierResults */ .z$)(results), selected, asked: (0,_gate_run_js__WEBPACK_IMPORTED_MODULE_1__/* .tiersAsked */ .GP)(inputs) })]);
}


/***/ }),

/***/ 5973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ parseLegValue),
/* harmony export */   NH: () => (/* binding */ formatLegValue),
/* harmony export */   yg: () => (/* binding */ LEG_REMEDY)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4860);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9366);


const LEG_VALUE = /^([\w-]+)\.(\d+)of(\d+)\.([0-9a-f]{8})(?:\.t(\d+)s(\d+))?$/;
const LEG_REMEDY = 'Give the leg value of one entry of the matrix that mode plan made for this commit.';
function bitsOf(tiers) {
    return tiers.reduce((bits, tier) => bits | (1 << _model_tiers_js__WEBPACK_IMPORTED_MODULE_1__/* .TIERS */ .iB.indexOf(tier)), 0);
}
function tiersOf(bits) {
    return _model_tiers_js__WEBPACK_IMPORTED_MODULE_1__/* .TIERS */ .iB.filter((_, position) => Number(bits) & (1 << position));
}
/** Such as `packages-api-3f2a.2of5.9c1d04be`. */
function formatLegValue({ id, index, total, plan, tiers, skip }) {
    const selection = tiers || skip.length > 0 ? `.t${bitsOf(tiers ?? [])}s${bitsOf(skip)}` : '';
    return `${id}.${index}of${total}.${plan}${selection}`;
}
function parseLegValue(text) {
    const [, id, index, total, plan, tierBits, skipBits] = LEG_VALUE.exec(text) ?? [];
    if (!id || !plan)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageProblem */ .ny(`"${text}" is not a valid value for leg.`, LEG_REMEDY);
    const tiers = tiersOf(tierBits);
    return {
        id,
        index: Number(index),
        total: Number(total),
        plan,
        tiers: tiers.length > 0 ? tiers : null,
        skip: tiersOf(skipBits),
    };
}


/***/ }),

/***/ 1400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ narrowToLeg),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   xi: () => (/* binding */ legsOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4860);
/* harmony import */ var _shared_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(151);



/** GitHub's limit for one matrix. */
const MOST_LEGS = 256;
function fingerprintOf(value) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 8);
}
function slugOf(text) {
    const slug = text
        .replace(/[^\w-]+/g, '-')
        .replace(/^-|-$/g, '')
        .slice(0, 60);
    return slug === text ? slug : `${slug || 'root'}-${fingerprintOf(text).slice(0, 4)}`;
}
/** With those that lack something here, since the job that runs the leg may have it. */
function stepsToSpread({ steps, leftOut }) {
    const waiting = leftOut.filter(({ by, step }) => by === 'undeclared' && step.tier !== 'mutation');
    return [...steps, ...waiting.map(({ step }) => step)];
}
function shardLegs(step, all) {
    const served = all.filter((other) => other.tier === 'coverage' && (0,_shared_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .serverOf */ .F)(other, all) === step);
    const total = step.options.shards;
    return Array.from({ length: total }, (_, position) => ({
        id: `${slugOf(step.id)}-shard${position + 1}`,
        name: `${step.id} ${position + 1}/${total}`,
        directory: step.directory,
        stepIds: [step, ...served].map(({ id }) => id),
        shard: { index: position + 1, total },
    }));
}
function projectLegs(steps) {
    return [...new Set(steps.map(({ project }) => project))].sort().map((project) => ({
        id: slugOf(project),
        name: project === '.' ? 'root' : project,
        directory: project,
        stepIds: steps.filter((step) => step.project === project).map(({ id }) => id),
        shard: null,
    }));
}
/** Where there are more projects than room, neighbours share a leg. */
function packed(legs, room) {
    if (legs.length <= room)
        return legs;
    return Array.from({ length: room }, (_, position) => {
        const edge = (at) => Math.floor((at * legs.length) / room);
        const group = legs.slice(edge(position), edge(position + 1));
        const names = group.map(({ name }) => name);
        return {
            id: `group-${fingerprintOf(names)}`,
            name: names.length > 1 ? `${names[0]} and ${names.length - 1} more` : names.join(),
            directory: group[0]?.directory ?? '.',
            stepIds: group.flatMap(({ stepIds }) => stepIds),
            shard: null,
        };
    });
}
/** One leg for each project, and one for each shard. */
function legsOf(plan) {
    const steps = stepsToSpread(plan);
    const sharded = steps.filter((step) => step.options.shards > 1 && !(step.tier === 'coverage' && (0,_shared_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .serverOf */ .F)(step, steps)));
    const shards = sharded.flatMap((step) => shardLegs(step, steps));
    const taken = new Set(shards.flatMap(({ stepIds }) => stepIds));
    const projects = projectLegs(steps.filter(({ id }) => !taken.has(id)));
    const room = MOST_LEGS - shards.length;
    if (room < Math.min(projects.length, 1)) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageProblem */ .ny(`The shards need ${shards.length} legs, which leaves no room in a matrix of ${MOST_LEGS}.`, 'Lower shards.');
    }
    return [...packed(projects, room), ...shards];
}
/** The part of a plan that one leg runs. The other legs' tiers are not selected here. */
function narrowToLeg(plan, { stepIds, shard }) {
    const elsewhere = new Set(stepsToSpread(plan).filter(({ id }) => !stepIds.includes(id)));
    return {
        ...plan,
        steps: plan.steps.filter((step) => !elsewhere.has(step)).map((step) => ({ ...step, shard })),
        leftOut: plan.leftOut.filter(({ step }) => !elsewhere.has(step)),
        switchedOff: [...plan.switchedOff, ...[...elsewhere].map(({ tier }) => tier)],
    };
}


/***/ })

};
