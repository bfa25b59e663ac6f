export const id = 319;
export const ids = [319];
export const modules = {

/***/ 378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ LEG_RISK),
/* harmony export */   y: () => (/* binding */ chooseParts)
/* harmony export */ });
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1112);

const LEG_RISK = 'This is one leg of a plan: mode merge gives the verdict of the whole run.';
function commonest(values) {
    const known = values.filter((value) => value !== undefined);
    const uses = (value) => known.filter((other) => other === value).length;
    return [...new Set(known)].sort((a, b) => uses(b) - uses(a))[0];
}
function sameJob(a, b) {
    return a.job?.job === b.job?.job && a.job?.index === b.job?.index;
}
/** Only a later attempt at the same work replaces a record: two runs that merely look alike both count. */
function replaces(later, earlier) {
    const [a, b] = [later.run, earlier.run];
    if (later === earlier || !sameJob(a, b))
        return false;
    const sameWork = b.leg ? a.leg?.id === b.leg.id : a.name === b.name;
    const attemptsApart = (a.job?.attempt ?? 0) - (b.job?.attempt ?? 0);
    if (!sameWork || attemptsApart !== 0)
        return sameWork && attemptsApart > 0;
    const isCopy = a.started_at === b.started_at && a.finished_at === b.finished_at;
    return isCopy ? later.file > earlier.file : b.leg !== null && a.finished_at > b.finished_at;
}
function incomplete(cause, remedy) {
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .blocked */ .Z5)({ cause, remedy, category: 'BLOCKED' });
}
function absent(total, present) {
    return Array.from({ length: total }, (_, position) => position + 1).filter((number) => !present.includes(number));
}
function judgePresence(runs) {
    const remedy = 'See why its job left no record, and upload the record with "if: always()".';
    const legTotal = Math.max(0, ...runs.map(({ leg }) => leg?.total ?? 0));
    const legs = absent(legTotal, runs.map(({ leg }) => leg?.index));
    if (legs.length > 0)
        return legs.map((index) => incomplete(`Leg ${index} of ${legTotal} is missing.`, remedy));
    const jobs = runs.flatMap(({ job }) => job ?? []);
    return [...new Set(jobs.map(({ job }) => job))].flatMap((name) => {
        const own = jobs.filter(({ job, index }) => job === name && index !== null);
        const total = Math.max(0, ...own.map((job) => job.total ?? 0));
        const missing = absent(total, own.map(({ index }) => (index ?? 0) + 1));
        return missing.map((number) => incomplete(`Job ${number} of ${total} in the matrix of ${name} is missing.`, remedy));
    });
}
/** The records that count, each leg's newest attempt, and what is missing, cancelled or foreign. */
function chooseParts(given, merger) {
    const faults = [];
    const keepOnly = (parts, what, valueOf, own) => {
        const expected = own ?? commonest(parts.map(({ run }) => valueOf(run)));
        return parts.filter(({ file, run }) => {
            const isOurs = (valueOf(run) ?? expected) === expected;
            if (!isOurs)
                faults.push(incomplete(`${file} is foreign: it comes from another ${what}.`, "Give only this run's records."));
            return isOurs;
        });
    };
    const ofRun = keepOnly(given, 'workflow run', ({ job }) => job?.run_id, merger.runId);
    const ofCommit = keepOnly(ofRun, 'commit', ({ commit }) => commit?.sha, merger.commit);
    const newest = ofCommit.filter((part) => !ofCommit.some((other) => replaces(other, part)));
    const parts = keepOnly(newest, 'plan', ({ leg }) => leg?.plan);
    const cancelled = parts
        .filter(({ run }) => run.cancelled)
        .map(({ file }) => incomplete(`The leg of ${file} was cancelled.`, 'Run it again.'));
    const place = ({ run }) => run.leg?.index ?? run.job?.index ?? 0;
    return {
        parts: parts.sort((a, b) => place(a) - place(b)),
        judgement: (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([...faults, ...cancelled, ...judgePresence(parts.map(({ run }) => run))]),
    };
}


/***/ }),

/***/ 9285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ refuseUnshardable),
/* harmony export */   y: () => (/* binding */ planLeg)
/* harmony export */ });
/* harmony import */ var _catalog_listeners_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6278);
/* harmony import */ var _gate_legs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(378);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8734);
/* harmony import */ var _plan_leg_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1404);
/* harmony import */ var _plan_legs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9294);
/* harmony import */ var _planning_detection_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8393);
/* harmony import */ var _step_listening_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(224);
/* harmony import */ var _step_step_tools_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2609);








function whyNotShardable(step) {
    const runners = (0,_step_step_tools_js__WEBPACK_IMPORTED_MODULE_7__/* .runnersOf */ .rp)(step).map(({ id }) => id);
    if (!step.options.listen)
        return 'listen is false';
    if (runners.length === 0)
        return 'its command is not known to start a test runner';
    const whole = runners.find((runner) => !(0,_step_listening_js__WEBPACK_IMPORTED_MODULE_6__/* .canNarrow */ .yj)(step, runner));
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
    const { settings, results } = context;
    const { id, index, total, plan: fingerprint, ...selection } = (0,_plan_leg_value_js__WEBPACK_IMPORTED_MODULE_3__/* .parseLegValue */ .$b)(given);
    const tiers = settings.inputs.tiers ?? selection.tiers;
    const skip = [...new Set([...settings.inputs.skip, ...selection.skip])];
    results.leg = { id, plan: fingerprint, index, total };
    results.selection = { tiers: tiers && [...tiers], skip };
    results.risks.push(_gate_legs_js__WEBPACK_IMPORTED_MODULE_1__/* .LEG_RISK */ .R);
    const { detection, plan } = (0,_planning_detection_js__WEBPACK_IMPORTED_MODULE_5__/* .planCheckout */ .SH)(context, {
        ...settings,
        inputs: { ...settings.inputs, tiers, skip },
    });
    const leg = (0,_plan_legs_js__WEBPACK_IMPORTED_MODULE_4__/* .legsOf */ .xi)(plan).find((candidate) => candidate.id === id);
    if (!leg) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageProblem */ .ny(`The plan of this checkout has no leg ${id}.`, `${_plan_leg_value_js__WEBPACK_IMPORTED_MODULE_3__/* .LEG_REMEDY */ .yg} Give both jobs the same other inputs.`);
    }
    const share = (0,_plan_legs_js__WEBPACK_IMPORTED_MODULE_4__/* .narrowToLeg */ .Df)(plan, leg);
    refuseUnshardable(share);
    return { detection, plan: share };
}


/***/ }),

/***/ 319:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   performRun: () => (/* binding */ performRun)
/* harmony export */ });
/* harmony import */ var _gate_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3654);
/* harmony import */ var _matrix_legs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9285);
/* harmony import */ var _planning_detection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8393);
/* harmony import */ var _scheduling_run_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2145);




async function performRun(context) {
    const { settings, results } = context;
    const { leg, tiers: asked } = settings.inputs;
    const { plan } = await (0,_scheduling_run_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .runPlan */ .Fo)(() => (leg === null ? (0,_planning_detection_js__WEBPACK_IMPORTED_MODULE_2__/* .planCheckout */ .SH)(context) : (0,_matrix_legs_js__WEBPACK_IMPORTED_MODULE_1__/* .planLeg */ .y)(leg, context)), context);
    // A leg is only a part, so `merge` applies these rules.
    if (leg !== null)
        return;
    results.accept((0,_gate_run_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeWholeRun */ .s1)({ tiers: results.tiers ?? [], selected: plan.steps.map(({ tier }) => tier), asked }));
}


/***/ }),

/***/ 1404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ parseLegValue),
/* harmony export */   NH: () => (/* binding */ formatLegValue),
/* harmony export */   yg: () => (/* binding */ LEG_REMEDY)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3228);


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

/***/ 9294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ narrowToLeg),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   xi: () => (/* binding */ legsOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8734);
/* harmony import */ var _shared_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5645);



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
