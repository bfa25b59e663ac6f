export const id = 733;
export const ids = [733];
export const modules = {

/***/ 8236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ runsTests),
/* harmony export */   SO: () => (/* binding */ doWorkOf),
/* harmony export */   U_: () => (/* binding */ leftOutStep)
/* harmony export */ });
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4534);
/* harmony import */ var _tiers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9366);


function leftOutStep(step, by, why) {
    return { step, by, reason: `${step.id} (\`${(0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .commandText */ .jt)(step.command)}\`) did not run: ${why}` };
}
function runsTests({ tier }) {
    return (0,_tiers_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestTier */ .lG)(tier) || tier === 'coverage';
}
/** Whether these steps do all that another does. Running tests and measuring them are different work. */
function doWorkOf(steps, other) {
    const able = steps.filter(({ tier }) => (tier === 'coverage') === (other.tier === 'coverage'));
    const isSame = ({ directory, command }) => directory === other.directory && (0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .commandText */ .jt)(command) === (0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .commandText */ .jt)(other.command);
    const { work } = other.profile;
    const done = new Set(able.flatMap(({ profile }) => profile.work));
    return able.some(isSame) || (work.length > 0 && work.every((key) => done.has(key)));
}


/***/ }),

/***/ 8733:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   performDetect: () => (/* binding */ performDetect)
/* harmony export */ });
/* harmony import */ var _config_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9431);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4860);
/* harmony import */ var _render_harness_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5717);
/* harmony import */ var _system_machine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4306);
/* harmony import */ var _planning_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8791);
/* harmony import */ var _record_output_directory_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4100);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9574);







function failedDetection(problem) {
    const missing = problem instanceof _settings_js__WEBPACK_IMPORTED_MODULE_5__/* .MissingDirectory */ .G$;
    const offendingPath = missing ? problem.path : (problem.blocker.file ?? null);
    const whatFailed = missing ? 'root_missing' : 'parse_error';
    return { ..._planning_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTHING_DETECTED */ .XV, failure: { whatFailed, detail: problem.message, offendingPath } };
}
/** `tiergate detect`. It writes `test-harness.yaml` only where a folder is named for it. */
async function performDetect(raw, host, halt) {
    const now = new Date();
    const detected = (detection, workspace, exitCode) => ({
        detection,
        document: (0,_render_harness_file_js__WEBPACK_IMPORTED_MODULE_6__/* .harnessFile */ .x)(detection, workspace, now.toISOString()),
        exitCode,
    });
    try {
        if (halt)
            throw halt;
        const { settings, tree } = await (0,_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .loadSettings */ .M5)(raw, host);
        const { workspace, config } = settings;
        const machine = (0,_system_machine_js__WEBPACK_IMPORTED_MODULE_2__/* .localMachine */ .l)(workspace.root, host.env);
        const { detection } = (0,_planning_js__WEBPACK_IMPORTED_MODULE_3__/* .detectIn */ .tw)(tree, { ...settings, config: { ...config, detect: true } }, machine);
        const result = detected(detection, workspace, detection.failure ? 1 : 0);
        const given = (0,_config_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .textInput */ ._)(raw, 'output-directory');
        if (given !== null) {
            const { path, problem } = (0,_record_output_directory_js__WEBPACK_IMPORTED_MODULE_4__/* .openOutputDirectory */ .R9)(given, host, now);
            if (problem)
                throw problem;
            (0,_planning_js__WEBPACK_IMPORTED_MODULE_3__/* .writeHarnessFile */ .eT)(path, result.document);
        }
        return result;
    }
    catch (error) {
        if (!(error instanceof _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageProblem */ .ny))
            throw error;
        return detected(failedDetection(error), { root: host.directory, base: '.' }, 2);
    }
}


/***/ }),

/***/ 8791:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  XV: () => (/* binding */ NOTHING_DETECTED),
  tw: () => (/* binding */ detectIn),
  SH: () => (/* binding */ planCheckout),
  rP: () => (/* binding */ planIn),
  eT: () => (/* binding */ writeHarnessFile)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ../node_modules/yaml/dist/index.js
var dist = __webpack_require__(6637);
// EXTERNAL MODULE: ./src/detect/detector.ts + 18 modules
var detector = __webpack_require__(3237);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(3990);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(3723);
// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(8236);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(4860);
// EXTERNAL MODULE: ./src/model/spelling.ts
var spelling = __webpack_require__(1057);
// EXTERNAL MODULE: ./src/model/tiers.ts
var model_tiers = __webpack_require__(9366);
// EXTERNAL MODULE: ./src/plan/projects.ts
var plan_projects = __webpack_require__(9423);
// EXTERNAL MODULE: ./src/plan/shared-runs.ts
var shared_runs = __webpack_require__(151);
// EXTERNAL MODULE: ./src/plan/steps.ts
var plan_steps = __webpack_require__(6382);
;// CONCATENATED MODULE: ./src/plan/plan.ts









function withUniqueIds(candidates) {
    const uses = new Map();
    return candidates.map((candidate) => {
        const { step } = candidate;
        const use = (uses.get(step.id) ?? 0) + 1;
        uses.set(step.id, use);
        return use === 1 ? candidate : { ...candidate, step: { ...step, id: `${step.id}#${use}` } };
    });
}
function whyLeftOut({ step, config, lacks }, { inputs }, projects) {
    const leftOut = (by, why) => (0,plan/* leftOutStep */.U_)(step, by, why);
    if (config?.enabled === false)
        return leftOut('config', `${config.source.file} switches it off.`);
    if (inputs.skip.includes(step.tier))
        return leftOut('selection', 'skip names it.');
    if (inputs.tiers && !inputs.tiers.includes(step.tier))
        return leftOut('selection', 'tiers does not name it.');
    if (projects && !projects.has(step.project))
        return leftOut('selection', 'projects does not name it.');
    if (inputs.checks && !inputs.checks.includes(step.check ?? ''))
        return leftOut('selection', 'checks does not name it.');
    if (step.declared || step.tier === 'unit')
        return null;
    const declare = `To run it, add \`tiers: { ${step.tier}: true }\` to tiergate.yml.`;
    if (step.tier === 'mutation')
        return leftOut('undeclared', `it is slow, so it waits to be declared. ${declare}`);
    return lacks === null ? null : leftOut('undeclared', `it needs ${lacks}. ${declare}`);
}
function refuseUnrunChecks(asked, steps, checks) {
    const name = asked.find((each) => !steps.some(({ check }) => check === each));
    if (name === undefined)
        return;
    const known = (0,collections/* distinct */.dM)(checks.map(({ step }) => step.check));
    if (known.includes(name))
        throw new problem/* UsageProblem */.ny(`checks names ${name}, but tiers, skip or projects leaves it out.`, 'Remove one of the two.');
    const remedy = known.length > 0 ? (0,spelling/* nearestName */.q)(name, known) : 'Declare it under checks in tiergate.yml.';
    throw new problem/* UsageProblem */.ny(`"${name}" in checks is not a known check.`, remedy);
}
/** The `reports` input names what the unit command writes, relative to the working directory. */
function withInputReports(steps, { inputs, workspace }) {
    if (inputs.reports.length === 0)
        return steps;
    const [unit, another] = steps.filter((step) => step.tier === 'unit');
    if (!unit || another) {
        throw new problem/* UsageProblem */.ny(`reports names the files of one unit command, and this run has ${another ? 'several' : 'none'}.`, 'Give that command as command, put reports under its tier in tiergate.yml, or use mode report.');
    }
    const toBase = (0,paths/* relativePath */.iZ)(unit.directory, workspace.base);
    const globs = inputs.reports.map((glob) => toBase === '.' || /^(\/|\w:)/.test(glob) ? glob : (0,paths/* joinPath */.uJ)(toBase, glob));
    const options = { ...unit.options, reports: [...unit.options.reports, ...globs] };
    return steps.map((step) => (step === unit ? { ...unit, options } : step));
}
function planRun({ settings, tree, detection, inspect }) {
    const { inputs, config, workspace } = settings;
    const declared = (0,plan_projects/* declaredProjects */.D1)(settings, tree);
    const sources = { settings, harnesses: detection.harnesses, projects: declared, inspect };
    const checks = (0,plan_steps/* checkSteps */.wO)(sources);
    const tiers = model_tiers/* TIERS */.iB.map((tier) => (0,plan_steps/* configuredSteps */.OQ)(tier, checks, sources));
    const candidates = withUniqueIds(tiers.flatMap((tier) => tier.candidates));
    const projects = [
        ...new Set([...candidates.map(({ step }) => step.project), ...detection.projects, ...declared.keys()]),
    ];
    const selected = inputs.projects && (0,plan_projects/* selectProjects */.hX)(inputs.projects, workspace.base, projects);
    const reasons = candidates.map((candidate) => whyLeftOut(candidate, settings, selected));
    const steps = candidates.filter((_, index) => reasons[index] === null).map(({ step }) => step);
    refuseUnrunChecks(inputs.checks ?? [], steps, checks);
    return {
        steps: (0,shared_runs/* shareRuns */.s)(withInputReports(steps, settings)),
        leftOut: reasons.filter((reason) => reason !== null),
        switchedOff: model_tiers/* TIERS */.iB.filter((tier) => config.tiers[tier]?.enabled === false),
        projects,
        dependencies: detection.dependencies,
        risks: tiers.flatMap((tier) => tier.risks),
    };
}

// EXTERNAL MODULE: ./src/render/harness-file.ts
var harness_file = __webpack_require__(5717);
// EXTERNAL MODULE: ./src/scan/repo.ts + 30 modules
var repo = __webpack_require__(1576);
// EXTERNAL MODULE: ./src/system/machine.ts
var machine = __webpack_require__(4306);
;// CONCATENATED MODULE: ./src/pipeline/planning.ts









const HARNESS_FILE = 'test-harness.yaml';
const NOTHING_DETECTED = {
    harnesses: [],
    primary: null,
    projects: [],
    dependencies: new Map(),
    warnings: [],
    risks: [],
    failure: null,
};
function detectIn(tree, settings, machine) {
    const { base } = settings.workspace;
    const { detect, inspect } = (0,detector/* createDetector */.F)({
        repo: (0,repo/* repoOf */.A)(tree),
        machine,
        base,
        ignore: (0,plan_projects/* ignoreGlobs */.SR)(settings),
    });
    return { detection: settings.config.detect ? detect() : NOTHING_DETECTED, inspect };
}
function planIn(tree, settings, machine) {
    const { detection, inspect } = detectIn(tree, settings, machine);
    return { detection, plan: planRun({ settings, tree, detection, inspect }) };
}
function writeHarnessFile(folder, document) {
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, HARNESS_FILE), (0,dist/* stringify */.As)(document, { aliasDuplicateObjects: false, lineWidth: 0 }));
}
/** Plans the checkout as it is on this machine now, and keeps what was detected in the run's folder. */
function planCheckout(context, settings = context.settings) {
    const { host, tree, outputDirectory, parts } = context;
    const planned = planIn(tree, settings, (0,machine/* localMachine */.l)(settings.workspace.root, host.env));
    writeHarnessFile(outputDirectory, (0,harness_file/* harnessFile */.x)(planned.detection, settings.workspace, new Date().toISOString()));
    parts.push({ files: [HARNESS_FILE] });
    return planned;
}


/***/ }),

/***/ 151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ serverOf),
/* harmony export */   s: () => (/* binding */ shareRuns)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4534);
/* harmony import */ var _model_defaults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6225);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9366);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6382);





function runsSameTests(test, coverage) {
    const sameCommand = (0,_model_command_js__WEBPACK_IMPORTED_MODULE_3__/* .commandText */ .jt)(test.command) === (0,_model_command_js__WEBPACK_IMPORTED_MODULE_3__/* .commandText */ .jt)(coverage.command);
    const { suiteKey } = coverage.profile;
    return (test.directory === coverage.directory &&
        (sameCommand || (suiteKey !== null && suiteKey === test.profile.suiteKey)));
}
/** The test step's set-up and variables apply to the one run, so the coverage step may ask for no others. */
function asksNothingMore({ options }, test) {
    const own = { ...options, reports: [] };
    return [_model_defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_STEP_OPTIONS */ .GA, test.options].some((other) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(own, { ...other, reports: [] }));
}
/** The test step whose run can also measure for this coverage step. */
function serverOf(coverage, steps) {
    return steps.find((test) => (0,_model_tiers_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestTier */ .lG)(test.tier) && runsSameTests(test, coverage) && asksNothingMore(coverage, test));
}
/** Where coverage is a test command but for its flags, the test step runs that command and serves both. */
function shareRuns(steps) {
    const replaced = new Map();
    // A coverage tool that is missing must not keep the tests from running.
    for (const coverage of steps.filter((step) => step.tier === 'coverage' && step.profile.blockers.length === 0)) {
        const test = serverOf(coverage, steps);
        if (!test || replaced.has(test))
            continue;
        // Measuring slows the tests, so the run gets coverage's time, unless the tests have a limit of their own.
        const timeoutMs = test.timeoutMs === (0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultTimeoutMs */ .xO)(test.tier)
            ? Math.max(test.timeoutMs, coverage.timeoutMs)
            : test.timeoutMs;
        replaced.set(test, {
            ...test,
            timeoutMs,
            command: coverage.command,
            profile: { ...coverage.profile, framework: test.profile.framework },
        });
        replaced.set(coverage, { ...coverage, servedBy: test.id });
    }
    return steps.map((step) => replaced.get(step) ?? step);
}


/***/ }),

/***/ 6382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OQ: () => (/* binding */ configuredSteps),
/* harmony export */   wO: () => (/* binding */ checkSteps),
/* harmony export */   xO: () => (/* binding */ defaultTimeoutMs)
/* harmony export */ });
/* harmony import */ var _model_command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4534);
/* harmony import */ var _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6225);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3723);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8236);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4860);





const MINUTES_ALLOWED = {
    typecheck: 5,
    unit: 5,
    integration: 10,
    e2e: 10,
    coverage: 10,
    lint: 5,
    mutation: 60,
};
function defaultTimeoutMs(tier) {
    return MINUTES_ALLOWED[tier] * 60_000;
}
function buildsFor(project, { settings, projects }) {
    const whole = settings.config.build;
    const own = projects.get(project)?.findLast((entry) => entry.build)?.build;
    return [
        ...(whole ? [{ directory: settings.workspace.base, command: whole }] : []),
        ...(own ? [{ directory: project, command: own }] : []),
    ];
}
function coverageTarget({ inputs, config }, own, declared) {
    const target = inputs.coverageTarget ?? config.coverage.target ?? own ?? (declared ? _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_COVERAGE_TARGET */ .Dy : 0);
    return target === 0 ? null : target;
}
function stepOf(origin, config, sources) {
    const { settings } = sources;
    const { tier, check, project, profile } = origin;
    const declared = Boolean(config?.enabled || settings.inputs.tiers?.includes(tier));
    return {
        ...origin,
        id: `${tier}${check === null ? '' : `/${check}`}${project === settings.workspace.base ? '' : `:${project}`}`,
        declared,
        options: config?.options ?? _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_STEP_OPTIONS */ .GA,
        timeoutMs: settings.inputs.timeoutMs ?? config?.timeoutMs ?? defaultTimeoutMs(tier),
        build: buildsFor(project, sources),
        shard: null,
        coverageTarget: tier === 'coverage' ? coverageTarget(settings, profile.coverageThreshold, declared) : null,
        servedBy: null,
    };
}
/** What the config and the inputs say of one tier, by project. */
function declarationsOf(tier, { settings, projects }) {
    const { workspace, inputs, config } = settings;
    const declarations = new Map();
    const whole = config.tiers[tier];
    if (tier === 'unit' && inputs.command) {
        const source = { file: null, line: null, what: 'given as the command input' };
        const { timeoutMs = null, options = _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_STEP_OPTIONS */ .GA } = whole ?? {};
        const run = inputs.command;
        return declarations.set(workspace.base, {
            enabled: true,
            run,
            directory: null,
            timeoutMs,
            options,
            source,
        });
    }
    // An input outranks the file, so a nightly workflow can run a tier that the file switches off.
    if (whole && (whole.enabled || !inputs.tiers?.includes(tier)))
        declarations.set(workspace.base, whole);
    for (const [project, entries] of projects) {
        const own = entries.findLast((entry) => entry.tiers[tier])?.tiers[tier];
        if (own)
            declarations.set(project, own);
    }
    return declarations;
}
function scopeOf(project, { directory }) {
    return (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)(project, directory?.replaceAll('\\', '/') ?? '.');
}
/** The innermost declaration that covers a directory. A command speaks for its whole project. */
function governing(directory, declarations) {
    return [...declarations]
        .filter(([project, config]) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(config.run ? project : scopeOf(project, config), directory))
        .sort(([a], [b]) => a.split('/').length - b.split('/').length || Number(b === '.') - Number(a === '.'))
        .at(-1)?.[1];
}
function refuseEmpty(tier, { source }) {
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageProblem */ .ny(`${source.file}:${source.line}: ${tier} is declared with no command, and none was detected.`, 'Give it one with "run:".', { file: source.file ?? undefined, line: source.line ?? undefined });
}
function declaredStep({ tier, check, project, command }, config, sources) {
    const directory = scopeOf(project, config);
    const profile = sources.inspect(command, directory, tier);
    const origin = { tier, check, project, directory, command, profile, source: [config.source] };
    return { step: stepOf(origin, config, sources), config, lacks: null };
}
/** The named checks. Of two with one name in one project, the more specific entry counts. */
function checkSteps(sources) {
    const { workspace, config } = sources.settings;
    const byProject = new Map([[workspace.base, config.checks]]);
    for (const [project, entries] of sources.projects)
        byProject.set(project, [...(byProject.get(project) ?? []), ...entries.flatMap(({ checks }) => checks)]);
    return [...byProject].flatMap(([project, checks]) => [...new Map(checks.map((check) => [check.name, check])).values()].map((check) => declaredStep({ tier: check.tier, check: check.name, project, command: check.run }, check, sources)));
}
/** The steps of one tier, and a risk for each detected suite that a declared command may not cover. */
function configuredSteps(tier, checks, sources) {
    const declarations = declarationsOf(tier, sources);
    const declared = [...declarations].flatMap(([project, config]) => config.run ? declaredStep({ tier, check: null, project, command: config.run }, config, sources) : []);
    const detected = [];
    const risks = [];
    for (const harness of sources.harnesses.filter((found) => found.tier === tier)) {
        const { directory, command } = harness;
        const config = governing(directory, declarations);
        const replacement = declared.find((candidate) => candidate.config === config)?.step;
        if (!replacement) {
            const source = [...harness.evidence, ...(config ? [config.source] : [])];
            const origin = { tier, check: null, project: directory, directory, command, profile: harness, source };
            detected.push({ step: stepOf(origin, config, sources), config, lacks: harness.lacks });
        }
        else if (directory !== replacement.directory) {
            risks.push(`The declared ${tier} command replaces \`${(0,_model_command_js__WEBPACK_IMPORTED_MODULE_3__/* .commandText */ .jt)(command)}\` in ${directory}, which it may not cover.`);
        }
    }
    const candidates = [...detected, ...declared, ...checks.filter(({ step }) => step.tier === tier)];
    for (const config of declarations.values()) {
        if (config.enabled &&
            !candidates.some((candidate) => candidate.config === config || candidate.step.check !== null))
            refuseEmpty(tier, config);
    }
    const named = checks.map(({ step }) => step);
    return {
        candidates: candidates.filter((candidate) => !(detected.includes(candidate) && (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .doWorkOf */ .SO)(named, candidate.step))),
        risks,
    };
}


/***/ }),

/***/ 5717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ harnessFile)
/* harmony export */ });
/* harmony import */ var _model_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4534);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9366);


function harnessEntry(harness) {
    const installs = harness.install.map(({ command }) => (0,_model_command_js__WEBPACK_IMPORTED_MODULE_0__/* .commandText */ .jt)(command));
    return {
        id: harness.id,
        role: harness.tier,
        framework: harness.framework,
        package_manager: harness.packageManager,
        working_dir: harness.directory,
        runner_command: (0,_model_command_js__WEBPACK_IMPORTED_MODULE_0__/* .commandText */ .jt)(harness.command),
        install_command: installs.join(' && ') || null,
        install_required: harness.installRequired,
        env_vars: harness.envHints,
        stdout_parse_format: harness.framework ?? 'unknown',
        runnability: harness.runnability,
        evidence: harness.evidence.map(({ file, line, what }) => ({ file, line, what })),
        missing: harness.blockers.map(({ cause, remedy }) => `${cause} ${remedy}`),
    };
}
function summaryOf({ harnesses, primary }) {
    const main = harnesses.find(({ id }) => id === primary) ?? harnesses.find(({ tier }) => (0,_model_tiers_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestTier */ .lG)(tier));
    if (!main)
        return 'not-detectable';
    const needed = harnesses.filter(({ tier }) => tier === main.tier);
    return needed.some(({ runnability }) => runnability === 'prereq-missing') ? 'prereq-missing' : 'runnable';
}
/** The document of test-harness.yaml. */
function harnessFile(detection, workspace, detectedAt) {
    const { harnesses, failure } = detection;
    const configured = new Set(harnesses.map(({ tier }) => tier));
    return {
        detected_at: detectedAt,
        codebase_root: workspace.root,
        working_dir: workspace.base,
        harnesses: harnesses.map(harnessEntry),
        primary_runner: detection.primary,
        tiers: Object.fromEntries(_model_tiers_js__WEBPACK_IMPORTED_MODULE_1__/* .TIERS */ .iB.map((tier) => [tier, configured.has(tier) ? 'configured' : 'unavailable'])),
        runnability_summary: summaryOf(detection),
        risks: detection.risks,
        warnings: detection.warnings,
        ...(failure && {
            failure: {
                what_failed: failure.whatFailed,
                detail: failure.detail,
                offending_path: failure.offendingPath,
            },
        }),
    };
}


/***/ })

};
