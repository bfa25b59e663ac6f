export const id = 2249;
export const ids = [2249];
export const modules = {

/***/ 24871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aq: () => (/* binding */ ciMentions),
/* harmony export */   Ed: () => (/* binding */ fileIn),
/* harmony export */   Gw: () => (/* binding */ ancestorsOf),
/* harmony export */   LF: () => (/* binding */ BrokenManifest),
/* harmony export */   OK: () => (/* binding */ fileAtOrAbove),
/* harmony export */   VM: () => (/* binding */ evidenceAt),
/* harmony export */   mm: () => (/* binding */ filesOutsideNested),
/* harmony export */   nG: () => (/* binding */ filesIn),
/* harmony export */   th: () => (/* binding */ perDirectory)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);
/* harmony import */ var _model_source_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90840);


/** A manifest that does not parse: `parse_error` in a real project, nothing in a decoy. */
class BrokenManifest extends Error {
    file;
    constructor(file, reason) {
        super(`${file} does not parse: ${reason}`);
        this.file = file;
    }
}
/** The directory, then each one above it, up to the repository's root. */
function ancestorsOf(directory) {
    const names = directory === '.' ? [] : directory.split('/');
    return [...names.map((_, index) => names.slice(0, names.length - index).join('/')), '.'];
}
/** The paths of the files directly in the directory whose names match. */
function filesIn(survey, directory, name) {
    return survey
        .namesIn(directory)
        .filter((candidate) => name.test(candidate))
        .map((found) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, found));
}
/** The path of the first file directly in the directory whose name matches. */
function fileIn(survey, directory, name) {
    const found = survey.namesIn(directory).find((candidate) => name.test(candidate));
    return found === undefined ? null : (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, found);
}
/** Evidence at the first line of the file that holds the text. */
function evidenceAt(repo, file, found) {
    const content = repo.read(file) ?? '';
    const offset = typeof found.text === 'string' ? content.indexOf(found.text) : content.search(found.text);
    return { file, line: offset < 0 ? null : (0,_model_source_text_js__WEBPACK_IMPORTED_MODULE_1__/* .lineAt */ .m)(content, offset), what: found.what };
}
/** Whether the script of some CI step holds such text. */
function ciMentions(repo, text) {
    return repo.ciJobs().some(({ steps }) => steps.some(({ run }) => run !== null && text.test(run)));
}
/** The same question, worked out once for each directory of a survey. */
function perDirectory(question) {
    const bySurvey = new WeakMap();
    return (directory, survey) => {
        const answers = bySurvey.get(survey) ?? new Map();
        const answer = answers.get(directory) ?? question(directory, survey);
        bySurvey.set(survey, answers.set(directory, answer));
        return answer;
    };
}
/** The files beneath a directory, but for those of the projects that are nested in it. */
function filesOutsideNested(survey, directory, manifest) {
    const files = survey.filesUnder(directory);
    const nested = new Set(files.filter((file) => manifest.test((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNameOf */ .bV)(file))).map(_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .directoryOf */ .jt));
    nested.delete(directory);
    return files.filter((file) => nested.size === 0 || !ancestorsOf(file).some((folder) => nested.has(folder)));
}
/** The path of the nearest file with a matching name, in the directory or above it. */
function fileAtOrAbove(survey, directory, name) {
    for (const folder of ancestorsOf(directory)) {
        const found = fileIn(survey, folder, name);
        if (found)
            return found;
    }
    return null;
}


/***/ }),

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

/***/ 90840:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ lineAt),
/* harmony export */   q: () => (/* binding */ spaces)
/* harmony export */ });
/** The line, counted from 1, of an offset in the text. */
function lineAt(text, offset) {
    let line = 1;
    for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1))
        line++;
    return line;
}
/** Blanks the text, so that what follows it keeps its offsets and its lines. */
function spaces(text) {
    return text.replace(/[^\n]/g, ' ');
}


/***/ }),

/***/ 50151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ serverOf),
/* harmony export */   s: () => (/* binding */ shareRuns)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44534);
/* harmony import */ var _model_defaults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66225);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69366);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99376);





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
    return steps.find((test) => (0,_model_tiers_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestTier */ .lG)(test.tier) &&
        !test.narrowed &&
        runsSameTests(test, coverage) &&
        asksNothingMore(coverage, test));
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

/***/ 99376:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wO: () => (/* binding */ checkSteps),
  OQ: () => (/* binding */ configuredSteps),
  xO: () => (/* binding */ defaultTimeoutMs)
});

// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(44534);
// EXTERNAL MODULE: ./src/model/defaults.ts
var defaults = __webpack_require__(66225);
;// CONCATENATED MODULE: ./src/model/harness.ts
/** Why a step that is only detected waits to be declared, as a clause; null if it runs. */
function whyWaiting({ tier, lacks, waits }) {
    if (tier === 'mutation')
        return 'it is slow';
    return waits ?? (lacks === null || tier === 'unit' ? null : `it needs ${lacks}`);
}

// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(53723);
// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(78236);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(84860);
;// CONCATENATED MODULE: ./src/plan/steps.ts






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
    const target = inputs.coverageTarget ?? config.coverage.target ?? own ?? (declared ? defaults/* DEFAULT_COVERAGE_TARGET */.Dy : 0);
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
        options: config?.options ?? defaults/* DEFAULT_STEP_OPTIONS */.GA,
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
        const { timeoutMs = null, options = defaults/* DEFAULT_STEP_OPTIONS */.GA } = whole ?? {};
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
    return (0,paths/* joinPath */.uJ)(project, directory?.replaceAll('\\', '/') ?? '.');
}
/** The innermost declaration that covers a directory. A command speaks for its whole project. */
function governing(directory, declarations) {
    return [...declarations]
        .filter(([project, config]) => (0,paths/* isWithin */.UO)(config.run ? project : scopeOf(project, config), directory))
        .sort(([a], [b]) => a.split('/').length - b.split('/').length || Number(b === '.') - Number(a === '.'))
        .at(-1)?.[1];
}
function refuseEmpty(tier, { source }) {
    throw new problem/* UsageProblem */.ny(`${source.file}:${source.line}: ${tier} is declared with no command, and none was detected.`, 'Give it one with "run:".', { file: source.file ?? undefined, line: source.line ?? undefined });
}
function declaredStep({ tier, check, project, command }, config, sources) {
    const directory = scopeOf(project, config);
    const profile = sources.inspect(command, directory, tier);
    const origin = { tier, check, project, directory, command, profile, source: [config.source] };
    return { step: stepOf(origin, config, sources), config, waits: null };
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
            detected.push({ step: stepOf(origin, config, sources), config, waits: whyWaiting(harness) });
        }
        else if (directory !== replacement.directory) {
            risks.push(`The declared ${tier} command replaces \`${(0,model_command/* commandText */.jt)(command)}\` in ${directory}, which it may not cover.`);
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
        candidates: candidates.filter((candidate) => !(detected.includes(candidate) && (0,plan/* doWorkOf */.SO)(named, candidate.step))),
        risks,
    };
}


/***/ }),

/***/ 36134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bv: () => (/* binding */ variable),
/* harmony export */   d3: () => (/* binding */ withFirstOnPath),
/* harmony export */   or: () => (/* binding */ spellingIn),
/* harmony export */   sO: () => (/* binding */ withVariables),
/* harmony export */   zU: () => (/* binding */ pathFolders)
/* harmony export */ });
/** On Windows a name's case does not matter, and PATH is usually spelled `Path`. */
function spellingIn(env, name, platform = process.platform) {
    if (platform !== 'win32')
        return name;
    return Object.keys(env).find((other) => other.toUpperCase() === name.toUpperCase()) ?? name;
}
function variable(env, name, platform = process.platform) {
    return env[spellingIn(env, name, platform)];
}
/** A change to `undefined` removes the variable. */
function withVariables(env, changes, platform = process.platform) {
    const result = { ...env };
    for (const [name, value] of Object.entries(changes)) {
        const spelling = spellingIn(result, name, platform);
        if (value === undefined)
            delete result[spelling];
        else
            result[spelling] = value;
    }
    return result;
}
function delimiterOn(platform) {
    return platform === 'win32' ? ';' : ':';
}
function pathFolders(env, platform = process.platform) {
    const folders = (variable(env, 'PATH', platform) ?? '').split(delimiterOn(platform)).filter(Boolean);
    return platform === 'win32' ? folders.map((folder) => folder.replaceAll('"', '')) : folders;
}
function withFirstOnPath(env, folders, platform = process.platform) {
    if (folders.length === 0)
        return env;
    const path = [...folders, variable(env, 'PATH', platform)].filter(Boolean).join(delimiterOn(platform));
    return withVariables(env, { PATH: path }, platform);
}


/***/ }),

/***/ 93261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ findBash),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   yX: () => (/* binding */ whyNotFound)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36134);



function kindOnDisk(file) {
    try {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.isFile())
            return 'missing';
    }
    catch {
        return 'missing';
    }
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return 'executable';
    }
    catch {
        return 'not-executable';
    }
}
function isPath(name, platform) {
    return name.includes('/') || (platform === 'win32' && name.includes('\\'));
}
function candidatesFor(name, { env, directory, platform = process.platform }) {
    const folders = isPath(name, platform) ? ['.'] : (0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFolders */ .zU)(env, platform);
    if (platform !== 'win32')
        return folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.resolve(directory, folder, name));
    const endings = ((0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .bv)(env, 'PATHEXT', platform) ?? '.COM;.EXE;.BAT;.CMD').toLowerCase().split(';');
    const launchers = endings.filter(Boolean).map((ending) => name + ending);
    // Beside `npm.cmd` lies `npm`, a script for other systems: a name without an ending comes last.
    const names = node_path__WEBPACK_IMPORTED_MODULE_1__.win32.extname(name) ? [name, ...launchers] : launchers;
    return [names, [name]].flatMap((some) => folders.flatMap((folder) => some.map((one) => node_path__WEBPACK_IMPORTED_MODULE_1__.win32.resolve(directory, folder, one))));
}
/** The absolute path of a program, by the PATH of the command and not by ours. */
function findProgram(name, lookup) {
    const { kindOf = kindOnDisk, platform = process.platform } = lookup;
    if (platform === 'win32' && /^(ba)?sh(\.exe)?$/i.test(name))
        return findBash(lookup);
    return candidatesFor(name, lookup).find((file) => kindOf(file) === 'executable') ?? null;
}
/** A sentence on why `findProgram` found nothing. */
function whyNotFound(name, lookup) {
    const { kindOf = kindOnDisk, platform = process.platform } = lookup;
    if (candidatesFor(name, lookup).some((file) => kindOf(file) === 'not-executable')) {
        return `\`${name}\` is not executable: give it the permission with \`chmod +x\`.`;
    }
    if (/\s/.test(name))
        return `\`${name}\` was not found: in a list, each argument is an item of its own.`;
    return isPath(name, platform) ? `\`${name}\` does not exist.` : `\`${name}\` was not found on PATH.`;
}
function findBash(lookup) {
    const { env, platform = process.platform } = lookup;
    const firstOf = (names) => names.reduce((found, name) => found ?? findProgram(name, lookup), null);
    // Alpine has no bash, but its sh knows pipefail.
    if (platform !== 'win32')
        return firstOf(['bash', '/bin/bash', 'sh']);
    const git = findProgram('git', lookup);
    const programs = (0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .bv)(env, 'ProgramFiles', platform) ?? 'C:\\Program Files';
    // The bash of System32 and WindowsApps starts WSL, which is another machine.
    const onPath = (0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFolders */ .zU)(env, platform).filter((folder) => !/\\(?:system32|windowsapps)\\?$/i.test(folder));
    const folders = [
        ...(git ? [node_path__WEBPACK_IMPORTED_MODULE_1__.win32.join(git, '..', '..', 'bin')] : []),
        node_path__WEBPACK_IMPORTED_MODULE_1__.win32.join(programs, 'Git', 'bin'),
        ...onPath,
    ];
    return firstOf(folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1__.win32.join(folder, 'bash.exe')));
}


/***/ })

};
