export const id = 19;
export const ids = [19];
export const modules = {

/***/ 8307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ judgeChangedLines),
/* harmony export */   o: () => (/* binding */ judgeCoverage)
/* harmony export */ });
/* harmony import */ var _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6225);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7271);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3842);



function isUnder({ covered, total, percent }, target) {
    // Counts are compared without dividing, so that 29 of 100 is not under 29.
    return covered === null || total === null ? percent < target : covered * 100 < target * total - 1e-7;
}
function judgeCoverage(figure, target) {
    if (!figure || figure.total === 0) {
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('coverage-unmeasured', 'No coverage figure was produced. Have the command write a coverage report, or name its file in reports.');
    }
    const subject = figure.at_least ? 'The tool printed only percentages. In the lowest, ' : '';
    const measured = `${subject}${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .percentText */ .fL)(figure.percent)} of ${figure.metric} are covered`;
    if (target !== null)
        return isUnder(figure, target)
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('coverage-under-target', `${measured}, under the target of ${target}%.`)
            : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    if (!isUnder(figure, _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_COVERAGE_TARGET */ .Dy))
        return _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)('coverage-low', `${measured}, under ${_model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_COVERAGE_TARGET */ .Dy}%. No target is set, so this does not gate.`);
}
function judgeChangedLines(changed, target) {
    if (target === null)
        return _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    if (!changed)
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)('changed-lines-unmeasured', `coverage.changed-lines is ${target}, but the coverage of changed lines was not measured.`);
    const { percent } = changed;
    if (percent === null || !isUnder({ ...changed, percent }, target))
        return _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('changed-lines-under-target', `${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .percentText */ .fL)(percent)} of the changed lines are covered, under the target of ${target}%.`);
}


/***/ }),

/***/ 9804:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ judgeFailures),
/* harmony export */   $T: () => (/* binding */ judgeFlaky),
/* harmony export */   PP: () => (/* binding */ judgeExecuted),
/* harmony export */   dg: () => (/* binding */ judgeCleanExit),
/* harmony export */   xM: () => (/* binding */ failuresIn)
/* harmony export */ });
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7271);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3842);


function failuresIn(counts) {
    return counts ? counts.failed + counts.errors : 0;
}
function judgeFailures({ failed, errors }) {
    const parts = [
        ...(failed ? [`${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(failed, 'test')} failed`] : []),
        ...(errors ? [(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(errors, 'error')] : []),
    ];
    return parts.length > 0 ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('tests-failed', `${parts.join(', with ')}.`) : _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
}
function judgeExecuted({ total_tests: total, skipped }) {
    if (total > skipped)
        return _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('no-tests', total === 0 ? 'No test was executed.' : `No test was executed: ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(total, 'test')}, all skipped.`);
}
function judgeFlaky({ flaky }, failOnFlaky) {
    if (flaky === 0)
        return _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
    const what = `${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(flaky, 'test')} passed only on a retry`;
    return failOnFlaky ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('flaky', `${what}, and fail-on-flaky is set.`) : (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('flaky', `${what}.`);
}
function judgeSilence({ counts, silentRunners, cacheHit }, understood) {
    const runners = silentRunners.join(' and ');
    if (cacheHit) {
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('cached', `${counts ? 'Some counts' : 'counts'} unmeasured: the build tool reused an earlier result.`);
    }
    if (silentRunners.length === 0) {
        return counts
            ? _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ
            : (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('counts-unmeasured', 'counts unmeasured: the command exited with 0, but no test results could be read.');
    }
    // A script that cannot be read in full may well choose between its runners.
    if (counts && !understood)
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('counts-unmeasured', `counts unmeasured for ${runners}, which gave no results.`);
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('runner-silent', `The command exited with 0, but ${runners} gave no results, so its tests may not have run.`);
}
/** For a command that exited with 0: whether that is enough. */
function judgeCleanExit(heard, step) {
    const { counts, cacheHit } = heard;
    const silence = judgeSilence(heard, step.understood);
    const empty = counts && !cacheHit ? judgeExecuted(counts) : _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
    if (!step.mayBeEmpty)
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([silence, empty]);
    return { ..._judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ, risks: [...silence.risks, ...silence.reasons, ...empty.reasons] };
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

/***/ 8869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   performPlan: () => (/* binding */ performPlan)
/* harmony export */ });
/* harmony import */ var _gate_judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3842);
/* harmony import */ var _gate_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8220);
/* harmony import */ var _plan_leg_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5973);
/* harmony import */ var _plan_legs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1400);
/* harmony import */ var _record_fold_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2572);
/* harmony import */ var _record_plan_part_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7932);
/* harmony import */ var _step_outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4189);
/* harmony import */ var _legs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(363);
/* harmony import */ var _planning_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8791);









/** `mode: plan`: the legs of a matrix. Nothing runs. */
function performPlan(context) {
    const { inputs } = context.settings;
    const { tiers, skip } = inputs;
    const planned = (0,_planning_js__WEBPACK_IMPORTED_MODULE_8__/* .planCheckout */ .SH)(context);
    const { plan } = planned;
    (0,_legs_js__WEBPACK_IMPORTED_MODULE_7__/* .refuseUnshardable */ .a)(plan);
    const legs = (0,_plan_legs_js__WEBPACK_IMPORTED_MODULE_3__/* .legsOf */ .xi)(plan);
    const fingerprint = (0,_plan_legs_js__WEBPACK_IMPORTED_MODULE_3__/* .fingerprintOf */ .ax)([legs, tiers, skip]);
    const include = legs.map(({ id, name, directory }, position) => ({
        leg: (0,_plan_leg_value_js__WEBPACK_IMPORTED_MODULE_2__/* .formatLegValue */ .NH)({ id, index: position + 1, total: legs.length, plan: fingerprint, tiers, skip }),
        name,
        directory,
    }));
    const spread = new Set(legs.flatMap(({ stepIds }) => stepIds));
    const selected = [...plan.steps, ...plan.leftOut.map(({ step }) => step)]
        .filter(({ id }) => spread.has(id))
        .map(({ tier }) => tier);
    const results = (0,_record_fold_js__WEBPACK_IMPORTED_MODULE_4__/* .fold */ .AU)([
        ...context.parts,
        ...plan.leftOut.map(_step_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .leftOutPart */ .rt),
        (0,_record_plan_part_js__WEBPACK_IMPORTED_MODULE_5__/* .planPart */ .r)(planned, inputs),
        (0,_record_plan_part_js__WEBPACK_IMPORTED_MODULE_5__/* .tiersPart */ .H)({ switchedOff: [...plan.switchedOff, ...selected] }),
        { ...(0,_gate_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('only-a-plan', 'Nothing ran: this is only the plan.'), matrix: { include } },
    ]);
    return (0,_record_fold_js__WEBPACK_IMPORTED_MODULE_4__/* .fold */ .AU)([results, (0,_gate_run_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeWholeRun */ .s1)({ tiers: (0,_gate_run_js__WEBPACK_IMPORTED_MODULE_1__/* .tierResults */ .z$)(results), selected, asked: (0,_gate_run_js__WEBPACK_IMPORTED_MODULE_1__/* .tiersAsked */ .GP)(inputs) })]);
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


/***/ }),

/***/ 474:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   PM: () => (/* binding */ additionsOf),
/* harmony export */   Qc: () => (/* binding */ childEnvironment),
/* harmony export */   gH: () => (/* binding */ standInCommandFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6134);



/** What the runner gives to an action alone. RUNNER_TRACKING_ID stays: by it the runner ends orphans. */
const ACTION_ONLY = /^(?:INPUT_|STATE_|ACTIONS_(?:RUNTIME_|ID_TOKEN_|CACHE_|RESULTS_)|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$)/i;
const WRITTEN_BY_SCRIPTS = ['GITHUB_OUTPUT', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'];
function additionsOf({ profile, options }, root) {
    return {
        variables: { ...profile.env, ...options.env },
        path: profile.path.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, folder)),
    };
}
function childEnvironment(host, additions, platform = process.platform) {
    const inherited = Object.fromEntries(Object.entries(host).filter(([name]) => !ACTION_ONLY.test(name)));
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
function standInCommandFiles(host, folder) {
    const standIns = WRITTEN_BY_SCRIPTS.filter((name) => host[name]).map((name) => [name, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)]);
    if (standIns.length > 0)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    for (const [, file] of standIns)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, '');
    return Object.fromEntries(standIns);
}


/***/ })

};
