export const id = 2807;
export const ids = [2807];
export const modules = {

/***/ 44534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XW: () => (/* binding */ quoteWord),
/* harmony export */   jt: () => (/* binding */ commandText),
/* harmony export */   pP: () => (/* binding */ assignmentText)
/* harmony export */ });
function quoteWord(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
/** The command as one would type it into a POSIX shell. */
function commandText(command) {
    return typeof command === 'string' ? command : command.map(quoteWord).join(' ');
}
function assignmentText([name, value]) {
    return `${name}=${quoteWord(value)}`;
}


/***/ }),

/***/ 10363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ refuseUnshardable),
/* harmony export */   y: () => (/* binding */ planLeg)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _catalog_listeners_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43855);
/* harmony import */ var _gate_judgement_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43842);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84860);
/* harmony import */ var _plan_leg_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45973);
/* harmony import */ var _plan_legs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71400);
/* harmony import */ var _plan_split_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(75125);
/* harmony import */ var _record_record_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(60334);
/* harmony import */ var _planning_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(79509);
/* harmony import */ var _step_listening_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5057);
/* harmony import */ var _step_tools_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(30263);












function whyNotShardable(step) {
    const runners = (0,_step_tools_js__WEBPACK_IMPORTED_MODULE_11__/* .runnersOf */ .rp)(step).map(({ id }) => id);
    if (!step.options.listen)
        return 'listen is false';
    if (runners.length === 0)
        return 'its command is not known to start a test runner';
    const whole = runners.find((runner) => !(0,_step_listening_js__WEBPACK_IMPORTED_MODULE_10__/* .canNarrow */ .yj)(step, runner));
    return whole ? `${whole} cannot be sharded` : null;
}
/** Such a step would run all of its tests in every shard. */
function refuseUnshardable({ steps }) {
    for (const step of steps.filter(({ options }) => options.shards > 1)) {
        const obstacle = whyNotShardable(step);
        const supported = _catalog_listeners_js__WEBPACK_IMPORTED_MODULE_2__/* .LISTENERS */ .O.flatMap(({ narrows }) => narrows).join(', ');
        if (obstacle)
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageProblem */ .ny(`${step.id} has shards, but ${obstacle}.`, `Remove shards; it works for ${supported}.`);
    }
}
function assignedBy(split, { detection }, root) {
    const real = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root);
    const units = detection.testFiles.flatMap(({ files }) => files.map(_plan_split_js__WEBPACK_IMPORTED_MODULE_7__/* .unitOf */ .uF));
    return Object.fromEntries(units.map((unit) => [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(real, unit), (0,_plan_split_js__WEBPACK_IMPORTED_MODULE_7__/* .shardIn */ .op)(split, unit)]));
}
/** Plans the checkout as `mode: plan` did, and keeps one leg's share. */
function planLeg(given, context) {
    const { settings, parts } = context;
    const { id, index, total, plan: fingerprint, unaffected, split, ...selection } = (0,_plan_leg_value_js__WEBPACK_IMPORTED_MODULE_5__/* .parseLegValue */ .$b)(given);
    const tiers = settings.inputs.tiers ?? selection.tiers;
    const skip = [...new Set([...settings.inputs.skip, ...selection.skip])];
    const inputs = { ...settings.inputs, tiers, skip };
    parts.push({
        ...(0,_gate_judgement_js__WEBPACK_IMPORTED_MODULE_3__/* .risk */ .kw)('one-leg', 'This is one leg of a plan: mode merge gives the verdict of the whole run.'),
        run: { leg: { id, plan: fingerprint, index, total, unaffected }, selection: (0,_record_record_js__WEBPACK_IMPORTED_MODULE_8__/* .selectionOf */ .W)(inputs) },
    });
    const { detection, plan, ci } = (0,_planning_js__WEBPACK_IMPORTED_MODULE_9__/* .planCheckout */ .SH)(context, { ...settings, inputs });
    const leg = (0,_plan_legs_js__WEBPACK_IMPORTED_MODULE_6__/* .legsOf */ .xi)(plan).find((candidate) => candidate.id === id);
    if (!leg) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageProblem */ .ny(`The plan of this checkout has no leg ${id}.`, `${_plan_leg_value_js__WEBPACK_IMPORTED_MODULE_5__/* .LEG_REMEDY */ .yg} The plan job and this job need the same other inputs.`);
    }
    const shard = leg.shard && split
        ? { ...leg.shard, assigned: assignedBy(split, { detection }, context.root) }
        : leg.shard;
    const share = (0,_plan_legs_js__WEBPACK_IMPORTED_MODULE_6__/* .narrowToLeg */ .Df)(plan, { ...leg, shard });
    refuseUnshardable(share);
    return { detection, plan: share, ci };
}


/***/ }),

/***/ 45973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ parseLegValue),
/* harmony export */   NH: () => (/* binding */ formatLegValue),
/* harmony export */   yg: () => (/* binding */ LEG_REMEDY)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84860);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69366);


const LEG_VALUE = /^([\w-]+)\.(\d+)of(\d+)\.([0-9a-f]{8})(?:\.t(\d+)s(\d+))?(?:\.u(\d+))?(?:\.b([0-9a-z]{65}))?$/;
const LEG_REMEDY = 'Pass matrix.leg from the plan job of this commit.';
function bitsOf(tiers) {
    return tiers.reduce((bits, tier) => bits | (1 << _model_tiers_js__WEBPACK_IMPORTED_MODULE_1__/* .TIERS */ .iB.indexOf(tier)), 0);
}
function tiersOf(bits) {
    return _model_tiers_js__WEBPACK_IMPORTED_MODULE_1__/* .TIERS */ .iB.filter((_, position) => Number(bits) & (1 << position));
}
/** Such as `packages-api-3f2a.2of5.9c1d04be`. */
function formatLegValue({ id, index, total, plan, tiers, skip, unaffected, split }) {
    const selection = tiers || skip.length > 0 ? `.t${bitsOf(tiers ?? [])}s${bitsOf(skip)}` : '';
    return `${id}.${index}of${total}.${plan}${selection}${unaffected ? `.u${unaffected}` : ''}${split ? `.b${split}` : ''}`;
}
function parseLegValue(text) {
    const [, id, index, total, plan, tierBits, skipBits, unaffected, split] = LEG_VALUE.exec(text) ?? [];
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
        ...(unaffected && { unaffected: Number(unaffected) }),
        ...(split && { split }),
    };
}


/***/ }),

/***/ 71400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ narrowToLeg),
/* harmony export */   K9: () => (/* binding */ stepsToSpread),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   xi: () => (/* binding */ legsOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84860);
/* harmony import */ var _shared_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50151);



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
    const waiting = leftOut.filter(({ by, step }) => by === 'undeclared' && step.tier !== 'mutation' && !step.profile.waits);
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

/***/ 75125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   op: () => (/* binding */ shardIn),
/* harmony export */   uF: () => (/* binding */ unitOf),
/* harmony export */   uv: () => (/* binding */ splitOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53723);


// A split gives each test file to a shard. It must fit in a leg's value, so files are hashed into buckets, and the
// split is one base-36 digit for the hash's salt, then one for the shard of each bucket.
const BUCKETS = 64;
const DIGITS = 36;
/** What a runner deals out whole. */
function unitOf(file) {
    return file.endsWith('.go') ? (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryOf */ .jt)(file) : file;
}
function bucketsOf(unit) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha512').update(unit).digest();
}
function shardIn(split, unit) {
    const bucket = bucketsOf(unit).readUInt8(parseInt(split.charAt(0), DIGITS)) % BUCKETS;
    return parseInt(split.charAt(bucket + 1), DIGITS) + 1;
}
/** Gives the longest bucket to the emptiest shard, again and again. Buckets without a time go round, for new files. */
function packed(times, total) {
    const loads = Array(total).fill(0);
    const shards = times.map((_, bucket) => bucket % total);
    for (const [bucket, time] of [...times.entries()].filter(([, ms]) => ms > 0).sort((a, b) => b[1] - a[1])) {
        const emptiest = loads.indexOf(Math.min(...loads));
        shards[bucket] = emptiest;
        loads[emptiest] = (loads[emptiest] ?? 0) + time;
    }
    return { shards, longest: Math.max(...loads) };
}
/** The most even split by these times, in milliseconds by file. Null if they are too few to split by. */
function splitOf(fileTimes, total) {
    const files = Object.entries(fileTimes).map(([file, ms]) => ({ unit: unitOf(file), ms: ms + 1 }));
    if (total > DIGITS || new Set(files.map(({ unit }) => unit)).size < total)
        return null;
    const hashed = files.map(({ unit, ms }) => ({ buckets: bucketsOf(unit), ms }));
    const tries = Array.from({ length: DIGITS }, (_, salt) => {
        const times = Array(BUCKETS).fill(0);
        for (const { buckets, ms } of hashed) {
            const bucket = buckets.readUInt8(salt) % BUCKETS;
            times[bucket] = (times[bucket] ?? 0) + ms;
        }
        return { salt, ...packed(times, total) };
    });
    const { salt, shards } = tries.reduce((best, each) => (each.longest < best.longest ? each : best));
    return [salt, ...shards].map((digit) => digit.toString(DIGITS)).join('');
}


/***/ }),

/***/ 57932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ tiersPart),
/* harmony export */   r: () => (/* binding */ planPart)
/* harmony export */ });
/* harmony import */ var _gate_judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43842);
/* harmony import */ var _gate_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38220);


/** A manifest that does not parse may hide a suite, unless the inputs say exactly what is to run. */
function judgeDetection({ detection: { failure }, plan }, inputs) {
    if (failure?.whatFailed !== 'parse_error')
        return _gate_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
    const isAllDeclared = inputs.checks !== null ||
        (inputs.tiers !== null && plan.steps.every((step) => inputs.command === step.command));
    if (isAllDeclared)
        return (0,_gate_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('manifest-broken', failure.detail);
    const remedy = `Mend ${failure.offendingPath}, or list it under ignore in tiergate.yml.`;
    return (0,_gate_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .blocked */ .Z5)({ cause: failure.detail, remedy, category: 'VALIDATION_ERROR' });
}
/** What detection and the plan say before anything runs. */
function planPart(planned, inputs) {
    const { detection, plan } = planned;
    const { reasons, risks } = judgeDetection(planned, inputs);
    return {
        ci: [...planned.ci],
        reasons,
        risks: [...[...plan.risks, ...detection.risks].map((text) => ({ code: 'not-planned', text })), ...risks],
        notes: detection.warnings.map((text) => ({ code: 'detection', text })),
    };
}
/** What the tiers without a step are. Only once the steps are in, since a halt leaves them unknown. */
function tiersPart({ switchedOff }) {
    return {
        tiers: [
            ...(0,_gate_run_js__WEBPACK_IMPORTED_MODULE_1__/* .everyTier */ .M7)('unavailable'),
            ...switchedOff.map((name) => ({ name, status: 'not-selected' })),
        ],
    };
}


/***/ }),

/***/ 5057:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rs: () => (/* binding */ launchListening),
/* harmony export */   wr: () => (/* binding */ runnerProcesses),
/* harmony export */   xG: () => (/* binding */ listenersFor),
/* harmony export */   yj: () => (/* binding */ canNarrow)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _catalog_listener_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59297);
/* harmony import */ var _catalog_listeners_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43855);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78236);
/* harmony import */ var _record_output_directory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54100);
/* harmony import */ var _system_folders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79890);







function listenersFor(step) {
    if (!(0,_model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .runsTests */ .Ev)(step) || !step.options.listen)
        return [];
    const { tools, understood } = step.profile;
    return _catalog_listeners_js__WEBPACK_IMPORTED_MODULE_2__/* .LISTENERS */ .O.filter((listener) => listener.hears.some((id) => tools.includes(id)) || !(understood || listener.onlyWhenKnown));
}
/** Whether a listener can make this runner run a part of its tests. */
function canNarrow(step, runner) {
    return listenersFor(step).some((listener) => listener.narrows.includes(runner));
}
/** Other files, such as a coverage profile, bear no runner's name. */
function runnerProcesses({ files }) {
    return files.filter(({ runner }) => _catalog_listeners_js__WEBPACK_IMPORTED_MODULE_2__/* .LISTENERS */ .O.some(({ hears }) => hears.includes(runner))).length;
}
function filesIn(folder) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)
        .map((name) => ({
        runner: name.split('.', 1)[0] ?? '',
        path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name),
        stat: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)),
    }))
        .filter(({ stat }) => stat.isFile())
        .sort((a, b) => a.stat.mtimeMs - b.stat.mtimeMs);
    const accounts = found.filter(({ path }) => path.endsWith(_catalog_listener_js__WEBPACK_IMPORTED_MODULE_6__/* .ACCOUNT */ .u4));
    const all = found.filter(({ path }) => !path.endsWith(_catalog_listener_js__WEBPACK_IMPORTED_MODULE_6__/* .ACCOUNT */ .u4));
    const silent = all.filter(({ stat }) => stat.size === 0).map(({ runner }) => runner);
    const written = all.filter(({ stat }) => stat.size > 0);
    const spares = written.filter(({ path }) => path.endsWith(_catalog_listener_js__WEBPACK_IMPORTED_MODULE_6__/* .SPARE_REPORT */ .nQ));
    return { files: written.filter((file) => !spares.includes(file)), silent, spares, accounts };
}
/** The listeners' files are not redacted, so they last only as long as `read` takes. */
async function launchListening({ step, executor, host, only, files, scope }, read) {
    const folder = (0,_record_output_directory_js__WEBPACK_IMPORTED_MODULE_3__/* .temporaryFolder */ .yy)(host, 'listeners');
    try {
        const results = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'results');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(results);
        const env = { [_catalog_listener_js__WEBPACK_IMPORTED_MODULE_6__/* .INSIDE_RUNNER */ .gh]: undefined };
        for (const [index, listener] of [
            ...listenersFor(step),
            ...(scope ? [{ attach: scope }] : []),
        ].entries()) {
            const scratch = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, String(index));
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(scratch);
            const { directory } = executor;
            const attachment = {
                assets: host.listeners,
                scratch,
                results,
                directory,
                shard: step.shard,
                only: only ?? step.narrowed?.only ?? null,
                files,
            };
            Object.assign(env, listener.attach({ ...attachment, env: { ...executor.env, ...env } }));
        }
        const process = await executor.run('run', step.command, { cancel: host.cancel, extraEnv: env });
        return await read({ process, ...filesIn(results) });
    }
    finally {
        (0,_system_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .removeIfPossible */ .hW)(folder);
    }
}


/***/ }),

/***/ 47858:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rt: () => (/* binding */ leftOutPart),
  cg: () => (/* binding */ ownPart),
  FO: () => (/* binding */ servedPart),
  N3: () => (/* binding */ unaffectedResult),
  O$: () => (/* binding */ unrunPart)
});

// EXTERNAL MODULE: ./src/gate/judgement.ts
var gate_judgement = __webpack_require__(43842);
// EXTERNAL MODULE: ./src/gate/lifecycle.ts
var gate_lifecycle = __webpack_require__(79293);
// EXTERNAL MODULE: ./src/gate/runners.ts
var runners = __webpack_require__(47106);
// EXTERNAL MODULE: ./src/gate/step.ts
var gate_step = __webpack_require__(96395);
// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(44534);
// EXTERNAL MODULE: ./src/model/execution.ts
var execution = __webpack_require__(14421);
// EXTERNAL MODULE: ./src/model/remarks.ts
var remarks = __webpack_require__(81942);
// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(24158);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/catalog/catalog.ts + 142 modules
var catalog = __webpack_require__(71113);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(53723);
// EXTERNAL MODULE: ./src/step/child-environment.ts
var child_environment = __webpack_require__(60474);
// EXTERNAL MODULE: ./src/system/process/program.ts
var process_program = __webpack_require__(93261);
;// CONCATENATED MODULE: ./src/step/reproduction.ts






/** The reader's shell lacks the folders that the step had first on PATH, such as a virtual environment's. */
function withOwnProgram(command, { profile, directory }, root) {
    if (typeof command === 'string')
        return command;
    const [program = '', ...args] = command;
    if (program.includes('/'))
        return command;
    const folder = profile.path.find((each) => (0,process_program/* findProgram */.Kp)(program, { env: { PATH: (0,external_node_path_.resolve)(root, each) }, directory: root }));
    if (folder === undefined)
        return command;
    return [`${(0,external_node_path_.isAbsolute)(folder) ? folder : (0,paths/* relativePath */.iZ)(directory, folder)}/${program}`, ...args];
}
function afterVariables(command, variables) {
    if (variables.length === 0)
        return (0,model_command/* commandText */.jt)(command);
    const assignments = variables.map(model_command/* assignmentText */.pP).join(' ');
    // A line of shell may hold several commands, and each needs them.
    return typeof command === 'string'
        ? `export ${assignments} && ${command}`
        : `${assignments} ${(0,model_command/* commandText */.jt)(command)}`;
}
/** A command that runs this failure again, from the repository's root: the one test if possible, else the step. */
function reproduction(step, { test, testFile, runner }, { redactor, root }) {
    const tool = (0,catalog/* toolById */.JN)(runner ?? step.profile.framework ?? '');
    const file = testFile && (0,paths/* relativePath */.iZ)(step.directory, testFile);
    // Once it is escaped for a pattern or a shell, a secret could no longer be found.
    const isSecret = (text) => redactor.text(text) !== text;
    const name = [...test.suite, test.name, test.selector].join(' ');
    const narrow = test.outsideTest || isSecret(name)
        ? null
        : tool?.reproduce?.({ ...test, file }, step.profile.packageManager, (0,model_command/* commandText */.jt)(step.command));
    const variables = Object.entries((0,child_environment/* additionsOf */.PM)(step, root).variables).filter(([, value]) => !isSecret(value));
    const command = afterVariables(withOwnProgram(narrow ?? step.command, step, root), variables);
    return step.directory === '.' ? command : `cd ${(0,model_command/* quoteWord */.XW)(step.directory)} && ${command}`;
}

// EXTERNAL MODULE: ./src/gate/tests.ts
var gate_tests = __webpack_require__(69804);
// EXTERNAL MODULE: ./src/step/tools.ts
var tools = __webpack_require__(30263);
;// CONCATENATED MODULE: ./src/step/rerun.ts



/** What `--failed` is to run of a red step: its failed tests if they are all that is wrong, and else all of it. */
function rerunOf(step, { sheet, reasons }, { redactor }) {
    const { failures, counts } = sheet;
    const [runner, another] = new Set([
        ...failures.flatMap((failure) => failure.runner ?? []),
        ...(0,tools/* runnersOf */.rp)(step).map(({ id }) => id),
    ]);
    const tests = failures.map(({ test: { name, suite, container, selector }, testFile }) => {
        return { name, suite, container, selector, file: testFile && (0,paths/* relativePath */.iZ)(step.directory, testFile) };
    });
    const cutOff = sheet.cutOff.flatMap(({ test }) => test.rerunWith ?? []);
    const words = [...tests.flatMap((test) => Object.values(test).flat()), ...cutOff].join(' ');
    const isExplained = reasons.every(({ code }) => code === 'tests-failed') &&
        failures.length === (0,gate_tests/* failuresIn */.xM)(counts) &&
        !failures.some(({ test }) => test.outsideTest) &&
        !(0,tools/* startsChecker */.Hy)(step);
    // No secret is written to disk.
    return runner && !another && isExplained && redactor.text(words) === words
        ? { step: step.id, failed: { runner, tests, cutOff } }
        : { step: step.id };
}

;// CONCATENATED MODULE: ./src/step/outcome.ts










/** The record of a step, before anything is known of its run. */
function stepResult(step, { status, reasons }) {
    return {
        id: step.id,
        tier: step.tier,
        check: step.check,
        directory: step.directory,
        framework: step.profile.framework,
        command: (0,model_command/* commandText */.jt)(step.command),
        status,
        exit_code: null,
        duration_ms: null,
        timed_out: false,
        log: null,
        project: step.project,
        declared: step.declared,
        evidence: step.source.map(({ file, line, what }) => ({ file, line, what })),
        signal: null,
        reasons: reasons.map(remarks/* sentenceOf */.$N),
        counts: null,
        results_from: null,
        output_tail: null,
        served_by: step.servedBy,
        shard: step.shard && { index: step.shard.index, total: step.shard.total },
        ...(step.narrowed && { narrowed: step.narrowed.by }),
        coverage_target: step.coverageTarget,
        allow_empty: step.options.allowEmpty,
        lifecycle: null,
    };
}
/** Null for a step that has nothing around its command. */
function lifecycleResult(step, lifecycle, test) {
    const { setup, evidence } = lifecycle;
    const result = {
        setup: setup ? ((0,execution/* succeeded */.gq)(setup) ? 'passed' : 'failed') : 'none',
        evidence: evidence.missing.length > 0 ? 'missing' : evidence.kept.length > 0 ? 'kept' : 'none',
        teardown: (0,gate_lifecycle/* teardownStatus */.l)(step, lifecycle),
    };
    if (Object.values(result).every((status) => status === 'none'))
        return null;
    return {
        run_id: lifecycle.runId,
        ...result,
        test,
        evidence_files: [...evidence.kept],
        kept_folder: lifecycle.keptFolder,
    };
}
/** The record of a step that nothing in the change concerns. */
function unaffectedResult(step, why) {
    return { ...stepResult(step, { status: 'unaffected', reasons: [] }), reasons: [why] };
}
function leftOutPart({ step, reason, pass }) {
    if (pass) {
        const { fingerprint, origin, heard, risks, coverage } = pass;
        return {
            left_out: [{ ...unaffectedResult(step, reason), ...heard, fingerprint, passed_on: origin }],
            risks,
            coverage,
        };
    }
    const risks = [{ code: 'left-out', text: reason }];
    return { left_out: [stepResult(step, { status: 'not-selected', reasons: risks })], risks };
}
/** For a step that started no process of its own. */
function unrunPart(step, judgement) {
    const result = stepResult(step, judgement);
    const findings = judgement.reasons.length > 0 ? [(0,gate_step/* stepFinding */.u8)(result)] : [];
    return { ...(0,gate_judgement/* about */.Cv)(step.id, judgement), steps: [result], findings };
}
function failedAround({ setup, teardown, verifyTeardown }) {
    return [setup, teardown, verifyTeardown].find((result) => result && !(0,execution/* succeeded */.gq)(result)) ?? undefined;
}
/** The exit code alone decides, so what a passing tool calls an error must not look like a failure. */
function softened(finding) {
    return finding.level === 'error' ? { ...finding, level: 'warning', severity: 'Low' } : finding;
}
/** A variable is a likely cause only if the failure names it. */
function variableHints(step, output, { host }) {
    const named = new Set(output.split(/\W+/));
    const unset = step.profile.envHints.filter((name) => named.has(name) && !(name in host.env || name in step.options.env));
    const text = `It may need these variables, which are not set: ${unset.join(', ')}.`;
    return unset.length > 0 ? [{ code: 'hint', step: step.id, text }] : [];
}
function filesOf(step, { collector, command }) {
    const heard = collector.tests.files?.summarise();
    // What it left out is said once, and not test by test.
    if (step.narrowed)
        return { test_files: heard?.test_files, all_files_heard: false };
    if (command?.tests?.cacheHit)
        return { ...heard, all_files_heard: false, cached: true };
    return command?.tests?.silentRunners.length ? { ...heard, all_files_heard: false } : { ...heard };
}
function ownPart({ step, serves }, { command, lifecycle, collector }, context) {
    const process = command?.process;
    const judgement = (0,gate_step/* judgeStep */.c4)({
        step,
        lifecycle,
        command: command && { ...command.judgement, process: command.process },
    });
    const passed = command?.judgement.reasons.length === 0;
    for (const failure of collector.tests.failures)
        failure.row.reproduce = reproduction(step, failure, context);
    const { findings: found = [], notes = [], risks = [], ...collected } = collector.close((serves ?? step).coverageTarget);
    const findings = passed ? found.map(softened) : found;
    const around = failedAround(lifecycle);
    const shown = process ?? around;
    const isExplained = command?.judgement.reasons.some(remarks/* isBlocker */.BE) === false && findings.some(({ level }) => level === 'error');
    const result = {
        ...stepResult(step, judgement),
        framework: step.profile.framework ?? collector.runners[0] ?? null,
        exit_code: process?.exitCode ?? null,
        duration_ms: shown ? Math.round(shown.durationMs) : null,
        timed_out: shown?.timedOut ?? false,
        log: shown ? (0,native_path/* shownPath */.p)(context.outputDirectory, shown.log) : null,
        signal: process?.signal ?? null,
        counts: collector.tests.counts,
        results_from: command?.from ?? null,
        output_tail: (passed || isExplained ? around : shown)?.tail || null,
        lifecycle: lifecycleResult(step, lifecycle, command ? (passed ? 'passed' : 'failed') : 'not-run'),
        ...filesOf(step, { collector, command }),
    };
    const { reasons } = judgement;
    const needsFinding = reasons.length > 0 && (!isExplained || around !== undefined);
    return {
        ...collected,
        ...(0,gate_judgement/* about */.Cv)(step.id, { ...judgement, risks: [...judgement.risks, ...risks] }),
        steps: [result],
        reruns: context.host.loop && reasons.length > 0
            ? [rerunOf(step, { sheet: collector.tests, reasons }, context)]
            : [],
        findings: needsFinding ? [...findings, (0,gate_step/* stepFinding */.u8)(result)] : findings,
        notes: passed ? notes : [...notes, ...variableHints(step, shown?.tail ?? '', context)],
    };
}
/** For the coverage step that another step's run served. */
function servedPart(step, server, { command, pooled }) {
    const thresholdMissed = command?.thresholdMissed === true &&
        (command.thresholdFailed === true || (0,runners/* anyFailed */.e)(server.exit_code, command.runners));
    const part = unrunPart(step, (0,gate_step/* judgeServedCoverage */.$0)({ step, server, thresholdMissed, pooled, coverage: command?.coverage ?? null }));
    return {
        ...part,
        steps: [{ ...part.steps[0], exit_code: server.exit_code, log: server.log }],
        // Where the shared run failed, its own findings say why.
        findings: server.reasons.length > 0 ? [] : part.findings,
    };
}


/***/ }),

/***/ 30263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ toolsOf),
/* harmony export */   Hy: () => (/* binding */ startsChecker),
/* harmony export */   rp: () => (/* binding */ runnersOf)
/* harmony export */ });
/* harmony import */ var _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71113);

function toolsOf(step) {
    return step.profile.tools.flatMap((id) => (0,_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .toolById */ .JN)(id) ?? []);
}
/** The runners that its command is known to start, and whose results can be read. */
function runnersOf(step) {
    return toolsOf(step).filter((tool) => tool.countsTests);
}
function startsChecker(step) {
    return toolsOf(step).some(({ tiers }) => tiers.includes('lint') || tiers.includes('typecheck'));
}


/***/ })

};
