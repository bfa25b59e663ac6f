export const id = 8247;
export const ids = [8247];
export const modules = {

/***/ 38337:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ roleOf),
/* harmony export */   v: () => (/* binding */ INLINE_TEST)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71113);
/* harmony import */ var _test_declarations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74459);



const TEST_FOLDER = /(?:^|\/)(?:[Tt]ests?|specs?|e2e|cypress|(?:integration|unit|e2e)[-_]tests?|__(?:tests?|mocks|snapshots|fixtures)__|fixtures?|test[-_]?(?:data|utils?|helpers?)|src\/[a-z]+Test\w*|[\w.]+\.\w*Tests?)\//;
const TEST_SUPPORT = /^(?:conftest\.py|tests\.(?:py|rs)|setupTests\.\w+|test[-_.]?(?:utils?|helpers?|setup)\.\w+)$|\.(?:snap|golden)$|[._](?:test|spec|test-d)\.\w+$/;
const PROSE = /\.(?:mdx?|markdown|rst|rdoc|adoc)$|^(?:docs?|changelog\.d|news(?:fragments)?)\/|(?:^|\/)(?:CHANGE(?:S|LOG)|HISTORY|NEWS|README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUTORS|CODEOWNERS)(?:[-_][A-Z]+)?(?:\.txt)?$/;
const HIDDEN = /(?:^|\/)\.[^/]/;
const MANIFEST = /^(?:package\.json|deno\.jsonc?|pnpm-workspace\.yaml|pyproject\.toml|setup\.(?:py|cfg)|requirements[\w.-]*\.(?:txt|in)|Pipfile|go\.(?:mod|sum|work|work\.sum)|Cargo\.toml|Gemfile|.*\.gemspec|composer\.json|mix\.exs|pubspec\.yaml|pom\.xml|.*\.gradle(?:\.kts)?|build\.sbt|.*\.[cf]sproj|Package\.swift|.*[.-]lock(?:\.json|\.yaml|b)?)$/;
const TOOL_CONFIG = /^(?:tiergate\.ya?ml|skills\.config\.json|tsconfig[\w.-]*\.json|(?:jest|vitest|vite|babel|playwright|cypress|karma|ava|eslint|prettier|stryker)[\w.-]*\.(?:conf(?:ig)?|setup|workspace)\.\w+|(?:pytest|tox)\.(?:ini|toml)|noxfile\.py|phpunit\.xml(?:\.dist)?|Makefile|Rakefile|[Jj]ustfile)$/;
/** A test of Rust's, vitest's or a doctest, within the file that it tests. */
const INLINE_TEST = /#\[(?:\w+::)*(?:test|rstest)\b|import\.meta\.vitest|^\s*(?:>>>|iex>) /m;
/** `ranTests`: a runner reported tests of this file. `source` is null for a deleted file. */
function roleOf(path, source, ranTests) {
    const name = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNameOf */ .bV)(path);
    if (MANIFEST.test(name) || TOOL_CONFIG.test(name))
        return 'neutral';
    const isBesideTests = TEST_FOLDER.test(path) || TEST_SUPPORT.test(name);
    const isNamedAsTest = _catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .ECOSYSTEMS */ .SQ.some(({ testFiles }) => testFiles.test(path));
    if (source === null && isNamedAsTest)
        return 'support';
    if (source !== null) {
        const isInline = INLINE_TEST.test(source);
        const isKnown = (0,_test_declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .heardLanguageOf */ ._E)(path) !== undefined;
        const declares = (0,_test_declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .declaresTests */ .xl)(path, source);
        if (isBesideTests && (ranTests || (isKnown ? declares : isInline)))
            return 'test';
        if (isNamedAsTest && (declares || ranTests))
            return 'test';
        if (ranTests && isKnown && declares && !source.includes('import.meta.vitest'))
            return 'test';
    }
    if (isBesideTests)
        return 'support';
    return PROSE.test(path) || HIDDEN.test(path) ? 'neutral' : 'source';
}


/***/ }),

/***/ 91741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ isSource),
/* harmony export */   p: () => (/* binding */ codeText)
/* harmony export */ });
/* harmony import */ var js_tokens__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72619);
/* harmony import */ var _model_source_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90840);


const SLASHES = [String.raw `//.*`, String.raw `/\*[^]*?\*/`];
const HASH = '#.*';
const triple = (quote) => String.raw `${quote}{3}(?:\\[^]|[^\\])*?${quote}{3}`;
const onOneLine = (quote) => String.raw `${quote}(?:\\[^]|[^\\\n${quote}])*${quote}`;
const overLines = (quote) => String.raw `${quote}(?:\\[^]|[^\\${quote}])*${quote}`;
/** A lone `'` is a lifetime or a symbol. */
const CHARACTER = String.raw `'(?:\\.[^'\n]{0,9}|[^'\\\n])'`;
const HEREDOC = String.raw `<<[<~-] ?['"]?(?<end>\w+)[^]*?\n[ \t]*\k<end>\b`;
const QUOTES = [triple('"'), triple("'"), onOneLine('"'), onOneLine("'")];
const JAVASCRIPT = /\.[cm]?[jt]sx?$/;
const SYNTAXES = [
    { files: /\.pyi?$/, comments: [HASH], strings: QUOTES, hasNoBlocks: true },
    { files: /\.go$/, comments: SLASHES, strings: ['`[^`]*`', onOneLine('"'), CHARACTER] },
    {
        files: /\.rs$/,
        comments: SLASHES,
        strings: [String.raw `\bb?r(?<hashes>#*)"[^]*?"\k<hashes>`, overLines('"'), CHARACTER],
    },
    {
        files: /\.(?:java|kts?|scala|cs|swift|[ch](?:pp|xx)?|cc|hh|mm?)$/,
        comments: SLASHES,
        strings: ['"""[^]*?"""', '@"(?:""|[^"])*"', onOneLine('"'), CHARACTER],
    },
    { files: /\.(?:dart|groovy)$/, comments: SLASHES, strings: QUOTES },
    {
        files: /\.php$/,
        comments: [...SLASHES, String.raw `#(?!\[).*`],
        strings: [HEREDOC, overLines('"'), overLines("'")],
    },
    {
        files: /\.(?:rb|exs?)$/,
        comments: [HASH, String.raw `^=begin\b[^]*?^=end\b`],
        strings: [HEREDOC, ...QUOTES],
    },
];
/** A string keeps its place on each of its lines, and its line ends are escaped like those of a long statement. */
function placeholder(text) {
    return text.replace(/[^\n]+/g, '"').replaceAll('\n', '\\\n');
}
function ofJavaScript(source, jsx) {
    let code = '';
    for (const { type, value } of jsx ? (0,js_tokens__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(source, { jsx }) : (0,js_tokens__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(source)) {
        if (type.endsWith('Comment'))
            code += (0,_model_source_text_js__WEBPACK_IMPORTED_MODULE_1__/* .spaces */ .q)(value);
        else if (type === 'JSXText')
            code += value.replace(/\S+/g, '"');
        else
            code += /String|Template|RegularExpression/.test(type) ? placeholder(value) : value;
    }
    return code;
}
function isSource(file) {
    return [JAVASCRIPT, ...SYNTAXES.map(({ files }) => files)].some((files) => files.test(file));
}
/** The source on its own lines, without comments and the text of strings. Null for an unknown language. */
function codeText(file, source) {
    if (JAVASCRIPT.test(file))
        return { code: ofJavaScript(source, !/ts$/.test(file)), hasBlocks: true };
    const syntax = SYNTAXES.find(({ files }) => files.test(file));
    if (!syntax)
        return null;
    const pattern = new RegExp(`(${syntax.comments.join('|')})|${syntax.strings.join('|')}`, 'gm');
    const code = source.replace(pattern, (text, comment) => comment ? (0,_model_source_text_js__WEBPACK_IMPORTED_MODULE_1__/* .spaces */ .q)(text) : placeholder(text));
    return { code, hasBlocks: !syntax.hasNoBlocks };
}


/***/ }),

/***/ 37798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ statementStarts)
/* harmony export */ });
/* harmony import */ var _code_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91741);
// Most reports list only the first line of a statement, and some list comments too. The source settles both.

const GOES_ON = /(?:[\\=.,&]|=>|\?\?|\|\||(?<!\+)\+|\s[-*/%?|])$/;
const CONTINUES = /^(?:\??\.(?!\.)|[?:]\s|\?[?:]|&&|\|[|>]|->|[-+*/]\s)/;
const BEFORE_VALUE = /(?:[=(,[:?|&\]]|\b(?:return|default|const|let))\s*$/;
const LABEL = /^(?:case|default)\b/;
function opensBlock(before) {
    return (!BEFORE_VALUE.test(before.slice(-40)) || LABEL.test(before) || /\)\s*:.*\]\s*$/.test(before.slice(-200)));
}
/** Null where the brackets do not pair, which shows that the text was misread. */
function startsIn(lines, hasBlocks) {
    const starts = new Map();
    const open = [];
    let start = 0;
    let previous = '';
    for (const [index, text] of lines.entries()) {
        if (text === '')
            continue;
        const isJoined = hasBlocks
            ? GOES_ON.test(previous.slice(-2)) || CONTINUES.test(text)
            : previous.endsWith('\\');
        if ((open.at(-1)?.isBlock ?? true) && (!isJoined || text.startsWith('}')))
            start = index + 1;
        starts.set(index + 1, start || index + 1);
        for (const { 0: bracket, index: column } of text.matchAll(/[()[\]{}]/g)) {
            if ('([{'.includes(bracket)) {
                const isBlock = bracket === '{' && hasBlocks && opensBlock(text.slice(0, column) || previous);
                open.push({ isBlock, start });
                continue;
            }
            const closed = open.pop();
            if (!closed)
                return null;
            start = closed.start;
        }
        previous = text;
    }
    return open.length === 0 ? starts : null;
}
function statementStarts(file, source) {
    const known = (0,_code_text_js__WEBPACK_IMPORTED_MODULE_0__/* .codeText */ .p)(file, source);
    const lines = (known?.code ?? source).split('\n').map((line) => line.trim());
    return ((known && startsIn(lines, known.hasBlocks)) ??
        new Map(lines.flatMap((text, index) => (text === '' ? [] : [[index + 1, index + 1]]))));
}


/***/ }),

/***/ 44355:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ addedLines)
/* harmony export */ });
/** The lines of the head that a change added or replaced. */
function addedLines({ hunks }) {
    return hunks.flatMap(({ newLine, added }) => added.map((_, offset) => newLine + offset));
}


/***/ }),

/***/ 68247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ runPlan)
});

// UNUSED EXPORTS: runSteps

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(53723);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(78236);
// EXTERNAL MODULE: ./src/model/tiers.ts
var tiers = __webpack_require__(69366);
// EXTERNAL MODULE: ./src/plan/order.ts
var order = __webpack_require__(4261);
// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(52572);
// EXTERNAL MODULE: ./src/record/plan-part.ts
var plan_part = __webpack_require__(57932);
// EXTERNAL MODULE: ./src/step/outcome.ts + 2 modules
var outcome = __webpack_require__(47858);
// EXTERNAL MODULE: ./src/step/prepare/preparations.ts + 3 modules
var prepare_preparations = __webpack_require__(78387);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(44534);
// EXTERNAL MODULE: ./src/system/environment.ts
var environment = __webpack_require__(36134);
// EXTERNAL MODULE: ./src/system/process/program.ts
var process_program = __webpack_require__(93261);
// EXTERNAL MODULE: ./src/step/child-environment.ts
var child_environment = __webpack_require__(60474);
// EXTERNAL MODULE: ./src/step/prepare/versions.ts
var prepare_versions = __webpack_require__(55439);
;// CONCATENATED MODULE: ./src/step/prepare/preflight.ts




/** Tried in turn. `version --client` comes before `version`, which would ask a cluster. */
const VERSION_ARGUMENTS = [['--version'], ['-version'], ['version', '--client'], ['version']];
/** Notes the answers in `versions`. It asks once in each directory, by which a version manager may choose. */
function createProbe(context, versions) {
    const asked = new Map();
    return async ([program = '', ...args], place) => {
        const file = (0,process_program/* findProgram */.Kp)(program, place);
        if (file === null)
            return null;
        const key = JSON.stringify([file, args, place.directory]);
        const answer = asked.get(key) ?? (0,prepare_versions/* probeVersion */.Vd)({ command: [file, ...args], ...place }, context);
        asked.set(key, answer);
        const version = await answer;
        if (version !== null)
            versions[program] ??= version;
        return version;
    };
}
async function toolBlocker([tool, range], place, probe) {
    const anyVersion = ['', '*'].includes(range.trim());
    const wanted = anyVersion ? tool : `${tool} ${range}`;
    const remedy = `Install ${wanted} before Tiergate runs, or change \`requires.tools\`.`;
    const blocked = (cause) => ({ cause, remedy, category: 'DEPENDENCY_MISSING' });
    if (!(0,process_program/* findProgram */.Kp)(tool, place))
        return blocked(`The required tool ${(0,process_program/* whyNotFound */.yX)(tool, place)}`);
    let version = null;
    for (const args of VERSION_ARGUMENTS.slice(0, anyVersion ? 1 : undefined)) {
        version ??= await probe([tool, ...args], place);
    }
    if (anyVersion)
        return null;
    if (version === null) {
        return {
            ...blocked(`${wanted} is required, but \`${tool} --version\` fails or prints no version.`),
            remedy: 'Repair it, or accept any version with "*" under `requires.tools`.',
        };
    }
    const { default: satisfies } = await Promise.all(/* import() */[__webpack_require__.e(5152), __webpack_require__.e(5197)]).then(__webpack_require__.t.bind(__webpack_require__, 35197, 23));
    return satisfies(version, range)
        ? null
        : blocked(`${wanted} is required, but version ${version} is installed.`);
}
function variableBlockers(names, env) {
    // A secret that a workflow does not have, as on a fork, arrives as an empty string.
    return names
        .filter((name) => !(0,environment/* variable */.bv)(env, name)?.trim())
        .map((name) => ({
        cause: `The required variable ${name} is ${(0,environment/* variable */.bv)(env, name) === undefined ? 'not set' : 'empty'}.`,
        remedy: `Set ${name} in the environment, in a workflow under \`env:\`.`,
        category: 'BLOCKED',
    }));
}
/** Finds all that the steps require and lack, and the versions of the tools that they require. */
async function preflight(steps, context) {
    const blockers = new Map();
    const versions = {};
    const probe = createProbe(context, versions);
    for (const step of steps) {
        const { tools, env } = step.options.requires;
        const place = (0,child_environment/* placeOf */.$t)(step, context);
        const ofTools = await Promise.all(Object.entries(tools).map((tool) => toolBlocker(tool, place, probe)));
        const found = [...ofTools.filter((blocker) => blocker !== null), ...variableBlockers(env, place.env)];
        if (found.length > 0)
            blockers.set(step.id, found);
    }
    return { blockers, versions };
}

;// CONCATENATED MODULE: ./src/step/prepare/readiness.ts




function missingDirectory({ directory }, root) {
    if ((0,external_node_fs_.statSync)((0,external_node_path_.resolve)(root, directory), { throwIfNoEntry: false })?.isDirectory())
        return null;
    const remedy = 'Correct directory in the config.';
    return { cause: `The directory ${directory} does not exist.`, remedy, category: 'VALIDATION_ERROR' };
}
/** Detection saw the project before its build and its set-up. If they do not bring what it missed, the start fails. */
function standingBlockers({ profile, options, build }, installs) {
    const earlier = [...build, ...(installs ? profile.build : [])].map(({ command }) => command);
    if (options.setup)
        earlier.push(options.setup);
    const mayInstall = earlier.some((command) => /\b(install|ci|sync)\b/.test((0,model_command/* commandText */.jt)(command)));
    if (mayInstall || 'PATH' in options.env)
        return [];
    return profile.blockers.filter(({ buildable }) => !(buildable && earlier.length > 0));
}
/** A set-up may cost money or leave things behind, which a run that is already red is not worth. */
function holdBackSetups(steps, blockers) {
    const [culprit] = blockers.keys();
    if (culprit === undefined)
        return;
    const cause = `It has a setup, which does not start while ${culprit} is blocked.`;
    for (const step of steps.filter(({ id, options }) => options.setup && !blockers.has(id))) {
        blockers.set(step.id, [{ cause, remedy: `Unblock ${culprit}.`, category: 'BLOCKED' }]);
    }
}
/** Checks every step before any runs, and builds for those that can. Gives what blocks the others, by step id. */
async function prepareSteps(steps, preparations, context) {
    const checked = await preflight(steps, context);
    const blockers = new Map();
    const own = steps.filter(({ servedBy }) => servedBy === null);
    for (const step of own) {
        // The first of these explains whatever else the step lacks.
        const fundamental = missingDirectory(step, context.root) ?? (await preparations.equip(step)).blocker;
        const lacking = [
            ...(fundamental ? [fundamental] : standingBlockers(step, context.settings.inputs.install)),
            ...(checked.blockers.get(step.id) ?? []),
        ];
        if (lacking.length > 0)
            blockers.set(step.id, lacking);
    }
    for (const step of own.filter(({ id }) => !blockers.has(id))) {
        const failedBuild = await preparations.build(step);
        if (failedBuild)
            blockers.set(step.id, [failedBuild]);
    }
    holdBackSetups(own, blockers);
    return { blockers, versions: checked.versions };
}

// EXTERNAL MODULE: ./src/step/step.ts + 25 modules
var step_step = __webpack_require__(50414);
;// CONCATENATED MODULE: ./src/pipeline/schedule.ts
/** Whenever there is room, starts the first steps of the queue that may start. */
async function schedule({ queue, after, mayOverlap, limit, run, stops, }) {
    const waiting = new Set(queue);
    const running = new Map();
    const values = new Map();
    const faults = [];
    const mayStart = (step) => running.size < limit &&
        [...running.keys()].every((other) => mayOverlap(step, other)) &&
        after(step).every((earlier) => values.has(earlier));
    async function finish(step) {
        try {
            const value = await run(step);
            values.set(step, value);
            if (stops(value))
                waiting.clear();
        }
        catch (error) {
            faults.push(error);
            waiting.clear();
        }
    }
    do {
        for (const step of waiting) {
            if (!mayStart(step))
                continue;
            waiting.delete(step);
            running.set(step, finish(step).then(() => running.delete(step)));
        }
        if (running.size > 0)
            await Promise.race(running.values());
    } while (running.size > 0 || waiting.size > 0);
    return { values, faults };
}

;// CONCATENATED MODULE: ./src/pipeline/run-plan.ts














function jobOf(step, { steps }, blockers) {
    const serves = steps.find(({ servedBy }) => servedBy === step.id);
    const { project } = serves ?? step;
    return {
        step,
        serves,
        repeatsTests: step.tier === 'coverage' &&
            steps.some((test) => (0,tiers/* isTestTier */.lG)(test.tier) && (0,paths/* areNested */.EK)(test.directory, step.directory)),
        pooled: steps.filter((other) => other.tier === 'coverage' && other.project === project).length > 1,
        blockers: blockers.get(step.id) ?? [],
    };
}
/** Adds a part for each step, in the order of the plan however they ended. */
async function runSteps(plan, run, context) {
    const { concurrency, failFast } = context.settings.config;
    const times = concurrency === 1 ? new Map() : await context.memory.times();
    const { values, faults } = await schedule({
        ...(0,order/* orderOf */.m)(plan, { concurrency, times, checks: context.settings.inputs.checks }),
        limit: concurrency === 'auto' ? (0,external_node_os_.availableParallelism)() : concurrency,
        run,
        stops: (parts) => failFast && parts.some(({ reasons }) => reasons?.length),
    });
    await context.sections.finish();
    const byId = new Map([...values.values()]
        .flat()
        .map((part) => [
        part.steps[0].id,
        part.steps[0].status === 'unaffected' ? { left_out: part.steps } : part,
    ]));
    const unstarted = (step) => faults.length > 0
        ? {}
        : (0,outcome/* leftOutPart */.rt)((0,model_plan/* leftOutStep */.U_)(step, 'selection', 'fail-fast stopped the run at a red step.'));
    context.parts.push(...plan.steps.map((step) => byId.get(step.id) ?? unstarted(step)));
    if (faults.length > 0)
        throw faults[0];
}
/** The plan is made again after each round that installed something, which changes what can run. */
async function planAndInstall(makePlan, preparations, context) {
    const { host } = context;
    let planned = makePlan(context);
    const round = async (steps, work) => {
        const before = preparations.results.length;
        for (const step of steps)
            await work(step);
        if (preparations.results.length === before)
            return;
        planned = makePlan({
            ...context,
            host: { ...host, env: (0,environment/* withFirstOnPath */.d3)(host.env, preparations.toolPath) },
        });
    };
    // A detected step may be left out only because its package manager is missing.
    const waiting = planned.plan.leftOut
        .filter(({ by, step }) => by === 'undeclared' && step.profile.blockers.length > 0)
        .map(({ step }) => step);
    await round([...planned.plan.steps, ...waiting], (step) => preparations.fetch(step, 'manager'));
    await round(planned.plan.steps, (step) => preparations.install(step));
    await round(planned.plan.steps, (step) => preparations.equip(step));
    const steps = [];
    for (const step of planned.plan.steps)
        steps.push((await preparations.equip(step)).step);
    return { ...planned, plan: { ...planned.plan, steps } };
}
async function prepareAndRun(makePlan, preparations, context) {
    const { settings, parts } = context;
    parts.push({ preparations: preparations.results });
    const planned = await planAndInstall(makePlan, preparations, context);
    const { plan } = planned;
    parts.push(...plan.leftOut.map(outcome/* leftOutPart */.rt), (0,plan_part/* planPart */.r)(planned, settings.inputs));
    const { blockers, versions } = await prepareSteps(plan.steps, preparations, context);
    parts.push({ versions });
    await runSteps(plan, (step) => (0,step_step/* runStep */.eg)(jobOf(step, plan, blockers), context), context);
    return planned;
}
/** Installs, builds and runs the steps of a plan. */
async function runPlan(makePlan, context) {
    const preparations = new prepare_preparations/* Preparations */.zC(context);
    try {
        const { plan, detection } = await prepareAndRun(makePlan, preparations, context);
        const tested = (0,fold/* fold */.AU)(context.parts);
        const { inputs, config } = context.settings;
        const proves = inputs.mode === 'run' && config.prove !== 'off';
        const ran = proves
            ? (0,fold/* fold */.AU)([tested, await (await __webpack_require__.e(/* import() */ 2251).then(__webpack_require__.bind(__webpack_require__, 82251))).prove(plan, tested, context)])
            : tested;
        return {
            plan,
            detection,
            results: (0,fold/* fold */.AU)([ran, (0,plan_part/* tiersPart */.H)(plan), await (0,prepare_versions/* runtimesPart */.L7)(plan.steps, ran.versions, context)]),
        };
    }
    finally {
        preparations.cleanUp();
    }
}


/***/ }),

/***/ 4261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ dependenciesOf),
/* harmony export */   m: () => (/* binding */ orderOf)
/* harmony export */ });
/* harmony import */ var _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71113);
/* harmony import */ var _model_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32861);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53723);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78236);




const SHARING_A_BUILD = new Set(_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ.flatMap(({ sharesBuild, tools }) => (sharesBuild ? tools.map(({ id }) => id) : [])));
function needsTheMachine({ tier, options }) {
    return tier === 'e2e' || tier === 'mutation' || options.setup !== null;
}
/** A step's reports are told by the time at which they were written, so steps in nested folders are as one project. */
function areNeighbours(a, b) {
    return a.project === b.project || (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .areNested */ .EK)(a.directory, b.directory);
}
function isSafeOverlap(a, b) {
    if (needsTheMachine(a) || needsTheMachine(b))
        return false;
    const usesBuild = ({ profile }) => profile.tools.some((id) => SHARING_A_BUILD.has(id));
    return !areNeighbours(a, b) || !(((0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .runsTests */ .Ev)(a) && (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .runsTests */ .Ev)(b)) || (usesBuild(a) && usesBuild(b)));
}
/** The projects that one depends on, all the way down. */
function dependenciesOf(project, { dependencies }) {
    const found = new Set(dependencies.get(project));
    for (const each of found)
        for (const next of dependencies.get(each) ?? [])
            found.add(next);
    return found;
}
function orderOf(plan, { concurrency, times, checks }) {
    const place = ({ check }) => checks?.indexOf(check ?? '') ?? 0;
    const own = plan.steps.filter(({ servedBy }) => servedBy === null).sort((a, b) => place(a) - place(b));
    const servers = new Set(plan.steps.map(({ servedBy }) => servedBy));
    // A linter would take the files of a coverage report for source.
    const lintersBefore = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memoise */ .y3)((step) => !checks && (step.tier === 'coverage' || servers.has(step.id))
        ? own.filter((other) => other.tier === 'lint' && areNeighbours(other, step))
        : []);
    const serial = [...new Set(own.flatMap((step) => [...lintersBefore(step), step]))];
    const after = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memoise */ .y3)((step) => {
        const earlier = serial.slice(0, serial.indexOf(step));
        if (step.tier === 'mutation')
            return earlier;
        if (concurrency !== 'auto')
            return lintersBefore(step);
        const needed = dependenciesOf(step.project, plan).add(step.project);
        // What one step builds, a later one may read, and an earlier one must not see half made.
        const isTied = (other) => (other.profile.builds && needed.has(other.project)) ||
            (step.profile.builds && areNeighbours(step, other));
        return [...lintersBefore(step), ...earlier.filter(isTied)];
    });
    const timeOf = ({ id }) => (concurrency === 1 ? 0 : (times.get(id) ?? Number.MAX_VALUE));
    return {
        queue: serial.toSorted((a, b) => timeOf(b) - timeOf(a)),
        after,
        // A number is the user's own judgement of what may overlap.
        mayOverlap: concurrency === 'auto' ? isSafeOverlap : () => true,
    };
}


/***/ }),

/***/ 39449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ touchedTests),
/* harmony export */   w: () => (/* binding */ ChangedTests)
/* harmony export */ });
/* harmony import */ var _catalog_change_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38337);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44355);
/* harmony import */ var _model_literal_pattern_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81547);
/* harmony import */ var _model_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32861);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53723);





const stemOf = (path) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .fileNameOf */ .bV)(path).replace(/\.\w+$/, '');
/** As it is written in the source: without modules, subtests and parameters. */
function writtenName({ name }) {
    const isTitle = /^[^[(]*\s/.test(name);
    return isTitle ? name : (/^[^/[(]*/.exec(name)?.[0].split(/::|\./).at(-1) ?? name);
}
/** The test files that a change added or edited. */
class ChangedTests {
    change;
    present;
    listed = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(() => new Set(this.change.head.files));
    textOf = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .memoise */ .y3)((path) => this.change.head.read(path) ?? '');
    constructor(change) {
        this.change = change;
        this.present = change.files.filter((file) => file.path !== null);
    }
    /** Those that can be told by their place and their text. */
    files = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(() => this.present.filter(({ path }) => (0,_catalog_change_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .roleOf */ .k)(path, this.textOf(path), false) === 'test'));
    /** The changed test file that a runner ran under this name: itself, or what it was compiled from. */
    runAs = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .memoise */ .y3)((heard) => {
        const same = this.present.find(({ path }) => path === heard);
        if (same)
            return (0,_catalog_change_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .roleOf */ .k)(heard, this.textOf(heard), true) === 'test' ? same : undefined;
        return this.listed().has(heard)
            ? undefined
            : this.files().find(({ path }) => stemOf(path) === stemOf(heard));
    });
    /** Where its runner names no file, a test is found by its name. */
    fileOf(test, heard) {
        if (test.outsideTest)
            return undefined;
        if (heard !== null)
            return this.runAs(heard);
        return this.files().find((file) => this.lineByName(test, file) !== null);
    }
    lineOf(test, heard, file) {
        return (heard === file.path ? test.declaredLine : undefined) ?? this.lineByName(test, file);
    }
    lineByName(test, { path }) {
        const name = (0,_model_literal_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .literalPattern */ .K)(writtenName(test));
        const text = this.textOf(path);
        const declaration = new RegExp(String.raw `(["'\x60])${name}\1|\b(?:def|fn|func|function|fun|void|Task) ${name}\b`);
        const index = name === '' ? -1 : text.search(declaration);
        return index < 0 ? null : text.slice(0, index).split('\n').length;
    }
}
/** Of the lines on which a file's tests begin, those whose test the change added or edited. */
function touchedTests(file, starts) {
    const sorted = starts.toSorted((a, b) => a - b);
    return new Set(file.hunks.flatMap((hunk) => {
        const lines = (0,_model_change_js__WEBPACK_IMPORTED_MODULE_4__/* .addedLines */ .u)({ ...file, hunks: [hunk] });
        const added = lines.filter((line) => sorted.includes(line));
        return added.length > 0 ? added : (sorted.findLast((start) => start <= hunk.newLine) ?? []);
    }));
}


/***/ }),

/***/ 88083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ keepingReports)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _record_output_directory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54100);
/* harmony import */ var _system_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79890);
/* harmony import */ var _system_git_sync_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94907);
/* harmony import */ var _system_native_path_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24158);
/* harmony import */ var _freshness_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41191);
/* harmony import */ var _results_reports_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14386);








/** Puts back the reports that `work` overwrites, since a later step of the job may upload them. */
async function keepingReports(steps, { root, host }, work) {
    const snapshots = await Promise.all(steps.map((step) => (0,_freshness_js__WEBPACK_IMPORTED_MODULE_6__/* .snapshot */ .P)((0,_results_reports_js__WEBPACK_IMPORTED_MODULE_7__/* .reportGlobs */ .i9)(step), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, step.directory))));
    // A tracked file with such a name is no report, and may be edited meanwhile.
    const tracked = new Set((0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_4__/* .gitBytes */ .s0)(root, ['ls-files', '-z'])?.toString().split('\0'));
    const reports = new Set(snapshots.flatMap(({ stamps }) => [...stamps.keys()]));
    const folder = (0,_record_output_directory_js__WEBPACK_IMPORTED_MODULE_2__/* .temporaryFolder */ .yy)(host, 'reports');
    const copies = [...reports]
        .filter((report) => !tracked.has((0,_system_native_path_js__WEBPACK_IMPORTED_MODULE_5__/* .shownPath */ .p)(root, report)))
        .map((report, index) => ({ report, copy: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, String(index)) }));
    for (const { report, copy } of copies)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(report, copy);
    try {
        return await work();
    }
    finally {
        const after = await Promise.all(snapshots.map(_freshness_js__WEBPACK_IMPORTED_MODULE_6__/* .compare */ .U));
        const untouched = new Set(after.flatMap(({ stale }) => stale));
        for (const { report, copy } of copies.filter(({ report }) => !untouched.has(report))) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(report), { recursive: true });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(copy, report);
        }
        (0,_system_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .removeIfPossible */ .hW)(folder);
    }
}


/***/ }),

/***/ 12827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rl: () => (/* binding */ outcomesIn),
/* harmony export */   aW: () => (/* binding */ rerunFiles),
/* harmony export */   xV: () => (/* binding */ brokeOff)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(53990);
/* harmony import */ var _model_counts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90531);
/* harmony import */ var _model_execution_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14421);
/* harmony import */ var _listening_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5057);
/* harmony import */ var _results_collector_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38425);
/* harmony import */ var _results_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2523);
/* harmony import */ var _results_reports_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14386);
/* harmony import */ var _results_test_sources_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56956);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30263);










/** Runs some test files of a step again. Nothing of that enters the step's own results. */
async function rerunFiles({ step: whole, executor, files, cancel }, context) {
    const { root, host } = context;
    const step = { ...whole, shard: null, narrowed: undefined };
    const collector = new _results_collector_js__WEBPACK_IMPORTED_MODULE_3__/* .Collector */ .gR(context, {
        step: step.id,
        project: step.project,
        directory: step.directory,
    });
    collector.tests.watches = () => true;
    const freshReports = await (0,_results_reports_js__WEBPACK_IMPORTED_MODULE_5__/* .watchReports */ .j4)({ step, executor, coverage: undefined }, context);
    const launch = {
        step,
        executor,
        host: { ...host, cancel },
        files: files.map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, file)),
    };
    return (0,_listening_js__WEBPACK_IMPORTED_MODULE_2__/* .launchListening */ .rs)(launch, async (listened) => {
        const signals = new _results_log_js__WEBPACK_IMPORTED_MODULE_4__/* .LogSignals */ .k_((0,_tools_js__WEBPACK_IMPORTED_MODULE_7__/* .toolsOf */ .Fu)(step));
        await (0,_results_log_js__WEBPACK_IMPORTED_MODULE_4__/* .readLog */ .x6)(listened.process.log, [signals]);
        await (0,_results_test_sources_js__WEBPACK_IMPORTED_MODULE_6__/* .readTests */ .i)({
            step,
            collector,
            listened,
            root,
            reports: await freshReports(),
            cacheHit: signals.cacheHit,
        });
        return { process: listened.process, tests: collector.tests.watched };
    });
}
/** The run lost tests to a load error, a crash or its time limit. */
function brokeOff({ process, tests }) {
    const failures = tests.filter(({ test }) => (0,_model_counts_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(test));
    if (process.timedOut || failures.some(({ test }) => test.outsideTest))
        return true;
    return !(0,_model_execution_js__WEBPACK_IMPORTED_MODULE_8__/* .succeeded */ .gq)(process) && failures.length === 0;
}
/**
 * How each of these tests fared in another run. FAIL: it ran and failed. ERROR: that run broke off before it.
 * SKIP: it did not run for another reason.
 */
function outcomesIn(other, tests) {
    const nameOf = ({ row }) => row.test_name;
    const placeOf = (one) => `${one.testFile}\n${nameOf(one)}`;
    const results = other.tests.filter(({ test }) => !test.outsideTest);
    const known = new Set(tests.map(placeOf));
    const byPlace = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(results, placeOf);
    // cargo credits a failure to the file of its panic.
    const displaced = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(results.filter((one) => !known.has(placeOf(one)) && one.testFile?.endsWith('.rs') !== false), nameOf);
    const missing = brokeOff(other) ? 'ERROR' : 'SKIP';
    return new Map(tests.map((one) => {
        const as = byPlace.get(placeOf(one))?.shift() ?? displaced.get(nameOf(one))?.shift();
        return [one, { as, status: as ? ((0,_model_counts_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(as.test) ? 'FAIL' : as.test.status) : missing }];
    }));
}


/***/ }),

/***/ 7803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ Executor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_command_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(44534);
/* harmony import */ var _model_execution_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(14421);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36134);
/* harmony import */ var _system_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79890);
/* harmony import */ var _system_process_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67662);
/* harmony import */ var _child_environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60474);
/* harmony import */ var _record_output_directory_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54100);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57023);











/** A runner kills a cancelled action after about seven seconds, and the record is still to be written. */
const PATIENCE_ON_CANCEL_MS = 1000;
const CLEAN_UP_PATIENCE_ON_CANCEL_MS = 200;
/** Runs one step's commands. It keeps account of their processes and folder, and clears them away. */
class Executor {
    entry;
    surroundings;
    env;
    scratch;
    /** Absolute. */
    directory;
    unreleased = [];
    launches = 0;
    constructor(entry, surroundings) {
        this.entry = entry;
        this.surroundings = surroundings;
        this.directory = entry.directory;
        this.scratch = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(entry.folder, 'scratch');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(this.scratch, { recursive: true });
        this.env = (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_8__/* .withVariables */ .sO)((0,_child_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .childEnvironment */ .Qc)(surroundings.env, entry.additions), {
            ...(0,_child_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .standInCommandFiles */ .gH)(surroundings.env, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(entry.folder, 'command-files'), entry.additions.kept),
            PWD: entry.directory,
            TIERGATE_SCRATCH: this.scratch,
        });
        surroundings.redactor.addVariables(entry.additions.variables);
        surroundings.journal.put(entry);
    }
    static open(work, context, output) {
        const { redactor } = context;
        const { env } = context.host;
        redactor.addVariables(work.additions.variables);
        const secretNames = Object.entries({ ...env, ...work.additions.variables })
            .filter(([, value = '']) => redactor.text(value) === '***')
            .map(([name]) => name);
        const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'tiergate-step-')));
        const logs = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(context.outputDirectory, 'logs');
        return new Executor({ ...work, folder, secretNames, trees: [], failed: false }, {
            env,
            redactor,
            mask: (secret) => context.host.progress.mask(secret),
            journal: (0,_journal_js__WEBPACK_IMPORTED_MODULE_7__/* .journalOf */ .PR)(context),
            logs,
            output,
        });
    }
    /** What the command leaves running lives until the next attempt or `cleanUp`. */
    async run(phase, command, { cancel, extraEnv = {} }) {
        // A retry must not meet the servers of the attempt before it.
        if (phase === 'run')
            await this.release('run');
        const { redactor, mask, output } = this.surroundings;
        const { directory, timeoutMs, trees } = this.entry;
        const isCleanUp = phase !== 'setup' && phase !== 'run';
        const followsSetup = trees.some((tree) => tree.phase === 'setup');
        if (!cancel.aborted && (phase !== 'run' || followsSetup)) {
            void output(redactor.text(`[${phase}] ${(0,_model_command_js__WEBPACK_IMPORTED_MODULE_9__/* .commandText */ .jt)(command).trim()}\n`));
        }
        const finished = await (0,_system_process_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runProcess */ .R)({
            command,
            directory,
            env: (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_8__/* .withVariables */ .sO)(this.env, extraEnv),
            outlivesUs: phase === 'setup',
            log: this.nextLog(phase),
            redactor,
            mask,
            output,
            cancel,
            timeoutMs: isCleanUp ? (0,_model_execution_js__WEBPACK_IMPORTED_MODULE_10__/* .cleanUpTimeoutMs */ ._5)(timeoutMs) : timeoutMs,
            patienceOnCancelMs: isCleanUp ? CLEAN_UP_PATIENCE_ON_CANCEL_MS : PATIENCE_ON_CANCEL_MS,
            record: (tree) => this.note({ trees: [...trees, { ...tree, phase }] }),
        });
        this.unreleased.push({ phase, process: finished });
        return finished.result;
    }
    /** Ends what the commands of one phase, or of all, left running. */
    async release(only) {
        const due = this.unreleased.filter(({ phase }) => phase === (only ?? phase));
        this.unreleased = this.unreleased.filter((one) => !due.includes(one));
        // A daemon that left its group, such as a build tool's, is meant to be reused, unless a set-up started it.
        await Promise.all(due.map(({ phase, process }) => process.release(phase === 'setup' ? 'tree' : 'group')));
    }
    /** Tears down and verifies. What `cancel` cuts short stays in the journal, with what the set-up started. */
    async cleanUp(cancel) {
        // Without a teardown, ending the processes is all that there is to verify.
        if (!this.entry.owed.teardown)
            await this.release();
        const teardown = await this.runOwed('teardown', cancel);
        const verifyTeardown = this.entry.owed.teardown ? null : await this.runOwed('verify-teardown', cancel);
        const unfinished = Object.values(this.entry.owed).some(Boolean);
        if (unfinished)
            this.leaveRunning();
        else
            await this.finish();
        return { teardown, verifyTeardown, keptFolder: unfinished || this.entry.failed ? this.scratch : null };
    }
    async runOwed(phase, cancel) {
        const command = this.entry.owed[phase];
        if (!command)
            return null;
        const result = await this.run(phase, command, { cancel });
        if (result.cancelled)
            return result;
        this.note({
            owed: { ...this.entry.owed, [phase]: null },
            failed: this.entry.failed || !(0,_model_execution_js__WEBPACK_IMPORTED_MODULE_10__/* .succeeded */ .gq)(result),
        });
        return result;
    }
    leaveRunning() {
        for (const { process } of this.unreleased.splice(0))
            process.leave();
    }
    async finish() {
        await this.release();
        if (!this.entry.failed)
            (0,_system_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .removeIfPossible */ .hW)(this.entry.folder);
        this.surroundings.journal.remove(this.entry);
    }
    nextLog(phase) {
        const retry = phase === 'run' ? this.launches++ : 0;
        const suffix = phase === 'run' ? (retry > 0 ? `.retry-${retry}` : '') : `.${phase}`;
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.surroundings.logs, `${(0,_record_output_directory_js__WEBPACK_IMPORTED_MODULE_6__/* .fileNameFor */ .dJ)(this.entry.id)}${suffix}.log`);
    }
    note(change) {
        this.entry = { ...this.entry, ...change };
        this.surroundings.journal.put(this.entry);
    }
}


/***/ }),

/***/ 41191:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ snapshot),
/* harmony export */   U: () => (/* binding */ compare)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45297);


/** Not the clock, which a container may not share, nor the content, which a rerun may repeat. */
function stampOf(file) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { bigint: true, throwIfNoEntry: false });
    return stats ? `${stats.mtimeNs} ${stats.size} ${stats.ino}` : null;
}
async function snapshot(globs, directory) {
    const files = await (0,_system_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .findFiles */ .l)(globs, directory);
    return { globs, directory, stamps: new Map(files.map((file) => [file, stampOf(file)])) };
}
/** Which of the globs' files were written since the snapshot. */
async function compare(before) {
    const byGlob = [...(await (0,_system_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .findFilesByGlob */ .q)(before.globs, before.directory))];
    const files = [...new Set(byGlob.flatMap(([, matches]) => matches))].sort();
    const fresh = new Set(files.filter((file) => before.stamps.get(file) !== stampOf(file)));
    return {
        fresh: [...fresh],
        stale: files.filter((file) => !fresh.has(file)),
        unmatched: byGlob.filter(([, matches]) => matches.length === 0).map(([glob]) => glob),
        outdated: byGlob
            .filter(([, matches]) => matches.length > 0 && !matches.some((file) => fresh.has(file)))
            .map(([glob]) => glob),
    };
}


/***/ }),

/***/ 57023:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ Journal),
/* harmony export */   PR: () => (/* binding */ journalOf),
/* harmony export */   y: () => (/* binding */ redactorOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _system_folders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79890);





/** The steps that have begun and are not cleaned up. The file exists only while there are any. */
class Journal {
    file;
    entries;
    constructor(file) {
        this.file = file;
        const saved = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file) ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file, 'utf8')) : [];
        this.entries = new Map(saved.map((entry) => [entry.folder, entry]));
    }
    list() {
        return [...this.entries.values()];
    }
    put(entry) {
        this.entries.set(entry.folder, entry);
        this.save();
    }
    remove(entry) {
        this.entries.delete(entry.folder);
        this.save();
    }
    save() {
        try {
            if (this.entries.size === 0)
                return (0,_system_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .removeFile */ .nM)(this.file);
            // Renamed into place, so that a kill at any moment leaves a whole file.
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(`${this.file}.new`, JSON.stringify(this.list()), { mode: 0o600 });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(`${this.file}.new`, this.file);
        }
        catch {
            // The journal is a safety net: a full disk must not keep this process from tearing down.
        }
    }
}
const ofThisProcess = new Map();
/** The run's journal. It lies outside the run's folder, which is often uploaded. */
function journalOf(context) {
    const open = ofThisProcess.get(context.outputDirectory);
    if (open?.redactor === context.redactor)
        return open.journal;
    const journal = new Journal((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), `tiergate-journal-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.json`));
    ofThisProcess.set(context.outputDirectory, { journal, redactor: context.redactor });
    context.host.rememberTeardowns(journal.file);
    return journal;
}
/** If this very process wrote the journal: its redactor, which also knows what children asked to mask. */
function redactorOf(journalFile) {
    return [...ofThisProcess.values()].find(({ journal }) => journal.file === journalFile)?.redactor;
}


/***/ }),

/***/ 78387:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  zC: () => (/* binding */ Preparations),
  jV: () => (/* binding */ buildsOf),
  VY: () => (/* binding */ preparationTimeoutMs),
  V9: () => (/* binding */ runPreparation)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/gate/process.ts
var gate_process = __webpack_require__(73156);
// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(44534);
// EXTERNAL MODULE: ./src/model/execution.ts
var execution = __webpack_require__(14421);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(24158);
// EXTERNAL MODULE: ./src/step/executor.ts
var step_executor = __webpack_require__(7803);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(80588);
// EXTERNAL MODULE: ./src/system/folders.ts
var folders = __webpack_require__(79890);
// EXTERNAL MODULE: ./src/system/git-sync.ts
var git_sync = __webpack_require__(94907);
;// CONCATENATED MODULE: ./src/step/prepare/by-products.ts





/** Lockfiles, and the like that a package manager writes beside them. Yarn also reformats package.json. */
const BY_PRODUCT = /\.lockb?$|^(package(-lock)?\.json|pnpm-lock\.yaml|gems\.locked|\.pdm-python|\.pnp\..*js(on)?)$/;
const INSTALLED_FOLDER = /(^|\/)(node_modules|\.venv|vendor|deps|_build|\.yarn|\.dart_tool|\.pdm-build|__pycache__|[^/]+\.egg-info)\/$/;
function contentOf(path) {
    return (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isFile() ? (0,external_node_fs_.readFileSync)(path) : null;
}
function isSame(a, b) {
    return a && b ? a.equals(b) : a === b;
}
/** What git would list beneath a directory, and does not ignore. An untracked folder ends in `/`. */
function listed(directory, ...flags) {
    const names = (0,git_sync/* gitBytes */.s0)(directory, ['ls-files', '-z', '--exclude-standard', ...flags]);
    return String(names ?? '')
        .split('\0')
        .filter(Boolean);
}
/** Keeps installs from showing in `git status`. It touches only what package managers are known to write. */
class ByProducts {
    changes = [];
    /** New folders of dependencies stay, and hide themselves from git as a virtual environment does. */
    async watch(directory, install) {
        if (!(0,external_node_fs_.existsSync)(directory))
            return install();
        const files = () => (0,system_files/* namesIn */.wX)(directory).filter((name) => BY_PRODUCT.test(name));
        const untracked = () => listed(directory, '--others', '--directory');
        const contents = new Map(files().map((name) => [name, contentOf((0,external_node_path_.join)(directory, name))]));
        const earlier = new Set(untracked());
        const result = await install();
        const added = untracked().filter((name) => !earlier.has(name));
        for (const folder of added.filter((name) => INSTALLED_FOLDER.test(name)))
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, folder, '.gitignore'), '\n*\n', { flag: 'a' });
        for (const name of files().filter((each) => contents.has(each) || added.includes(each))) {
            const path = (0,external_node_path_.join)(directory, name);
            const change = { path, before: contents.get(name) ?? null, after: contentOf(path) };
            if (!isSame(change.before, change.after))
                this.changes.unshift(change);
        }
        return result;
    }
    /** Only after the steps, as Yarn, Bundler and Mix read their lockfile. A file that changed again is left. */
    undo() {
        for (const { path, before, after } of this.changes.splice(0)) {
            if (!isSame(contentOf(path), after))
                continue;
            if (before)
                (0,external_node_fs_.writeFileSync)(path, before);
            else
                (0,folders/* removeFile */.nM)(path);
        }
    }
}

// EXTERNAL MODULE: ./src/model/download.ts
var model_download = __webpack_require__(92479);
// EXTERNAL MODULE: ./src/record/output-directory.ts
var output_directory = __webpack_require__(54100);
// EXTERNAL MODULE: ./src/system/process/program.ts
var process_program = __webpack_require__(93261);
// EXTERNAL MODULE: ./src/step/child-environment.ts
var child_environment = __webpack_require__(60474);
;// CONCATENATED MODULE: ./src/step/prepare/tool-folder.ts


const IS_WINDOWS = process.platform === 'win32';
const SCRIPTS = IS_WINDOWS ? 'Scripts' : 'bin';
/** Newer versions of npm run only the install scripts that the manifest approves. */
function prepareFolder({ program, needsScripts }, folder) {
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    if (needsScripts)
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'package.json'), JSON.stringify({ allowScripts: { [program]: true } }));
}
/** The commands that install a download into a folder of its own. */
function fetchCommands(download, folder, python) {
    const { registry, packages, needsScripts } = download;
    if (registry === 'npm') {
        const scripts = `--ignore-scripts=${String(!needsScripts)}`;
        return [
            ['npm', 'install', '--prefix', folder, '--no-save', '--no-audit', '--no-fund', scripts, ...packages],
        ];
    }
    const environment = (0,external_node_path_.join)(folder, 'venv');
    // With -I, no module of the checkout can stand in for one of Python's.
    const pip = [(0,external_node_path_.join)(environment, SCRIPTS, 'python'), '-I', '-m', 'pip'];
    return [
        [python, '-I', '-m', 'venv', environment],
        [...pip, 'install', '--disable-pip-version-check', ...packages],
    ];
}
/** Gives the folder to put on PATH. A virtual environment's own would also hide the project's Python. */
function exposePrograms({ registry, program }, folder) {
    if (registry === 'npm')
        return (0,external_node_path_.join)(folder, 'node_modules', '.bin');
    const programs = (0,external_node_path_.join)(folder, 'bin');
    (0,external_node_fs_.mkdirSync)(programs, { recursive: true });
    // uv comes with uvx.
    for (const name of [program, `${program}x`].map((each) => (IS_WINDOWS ? `${each}.exe` : each))) {
        const file = (0,external_node_path_.join)(folder, 'venv', SCRIPTS, name);
        if ((0,external_node_fs_.existsSync)(file))
            (IS_WINDOWS ? external_node_fs_.copyFileSync : external_node_fs_.symlinkSync)(file, (0,external_node_path_.join)(programs, name));
    }
    return programs;
}

// EXTERNAL MODULE: ./src/step/prepare/versions.ts
var versions = __webpack_require__(55439);
;// CONCATENATED MODULE: ./src/step/prepare/fetched-tools.ts








/** Package managers and linters in a private folder. Each version is fetched once, for the steps that ask for it. */
class FetchedTools {
    context;
    run;
    root = null;
    outcomes = new Map();
    verdicts = new Map();
    constructor(context, run) {
        this.context = context;
        this.run = run;
    }
    /** Those of all steps. */
    get folders() {
        return [...this.outcomes.values()].filter((outcome) => typeof outcome === 'string');
    }
    /** Fetches what the step lacks of these kinds. */
    async provide(step, kinds) {
        const path = [];
        const place = (0,child_environment/* placeOf */.$t)({ ...step, toolPath: [] }, this.context);
        for (const download of step.profile.downloads ?? []) {
            const isWanted = kinds.includes(download.kind) && (download.kind === 'manager' || step.declared);
            if (!isWanted || this.context.host.cancel.aborted || (await this.isPresent(download, place)))
                continue;
            const key = download.packages.join(' ');
            const outcome = this.outcomes.get(key) ?? (await this.fetch(download, place));
            this.outcomes.set(key, outcome);
            if (typeof outcome !== 'string')
                return { path, blocker: outcome };
            path.push(outcome);
        }
        return { path, blocker: null };
    }
    remove() {
        if (this.root)
            (0,folders/* removeIfPossible */.hW)(this.root);
    }
    async isPresent({ program, accepts }, place) {
        const file = (0,process_program/* findProgram */.Kp)(program, place);
        if (file === null || accepts === undefined)
            return file !== null;
        const key = `${file}\n${place.directory}`;
        if (!this.verdicts.has(key)) {
            const { default: satisfies } = await Promise.all(/* import() */[__webpack_require__.e(5152), __webpack_require__.e(5197)]).then(__webpack_require__.t.bind(__webpack_require__, 35197, 23));
            const version = await (0,versions/* probeVersion */.Vd)({ command: [file, '--version'], ...place }, this.context);
            this.verdicts.set(key, version !== null && satisfies(version, accepts));
        }
        return this.verdicts.get(key) === true;
    }
    async fetch(download, place) {
        this.root ??= (0,output_directory/* temporaryFolder */.yy)(this.context.host, 'tools');
        const folder = (0,external_node_path_.join)(this.root, `${download.program}-${this.outcomes.size + 1}`);
        const outside = { ...place, env: this.context.host.env };
        const python = (0,process_program/* findProgram */.Kp)('python', outside) ? 'python' : 'python3';
        const client = download.registry === 'npm' ? 'npm' : python;
        const subject = `${download.program} could not be fetched`;
        if (!(0,process_program/* findProgram */.Kp)(client, outside)) {
            const action = download.registry === 'npm' ? 'actions/setup-node' : 'actions/setup-python';
            return {
                cause: `${subject}: ${client} is not on PATH.`,
                remedy: `Add ${action} before Tiergate, or install ${download.program} in an earlier step.`,
                category: 'DEPENDENCY_MISSING',
            };
        }
        prepareFolder(download, folder);
        for (const command of fetchCommands(download, folder, python)) {
            const failure = await this.run(command);
            if (!failure)
                continue;
            const remedy = `${failure.remedy} To try it by hand, run \`${(0,model_download/* globalInstallText */.m)(download)}\`.`;
            return { ...failure, cause: `${subject}. ${failure.cause}`, remedy };
        }
        return exposePrograms(download, folder);
    }
}

;// CONCATENATED MODULE: ./src/step/prepare/preparations.ts









// `timeout` is sized for a tier, and a cold install or build can take far longer.
const LEAST_TIMEOUT_MS = 30 * 60_000;
async function runPreparation({ id, preparation, path = [], kept, timeoutMs, output }, context) {
    const { cancel } = context.host;
    const directory = (0,external_node_path_.resolve)(context.root, preparation.directory);
    const additions = { variables: preparation.env ?? {}, path, kept };
    const executor = step_executor/* Executor */.Q.open({ id, directory, additions, timeoutMs, owed: {} }, context, output);
    try {
        return await executor.run('run', preparation.command, { cancel });
    }
    finally {
        await executor.cleanUp(cancel);
    }
}
function preparationTimeoutMs({ settings }) {
    return Math.max(settings.inputs.timeoutMs ?? 0, LEAST_TIMEOUT_MS);
}
/** A declared build takes the place of a detected one. */
function buildsOf({ build, profile }, withDetected) {
    return [...(build.length > 0 || !withDetected ? build : profile.build), ...profile.prerequisites];
}
/** Installs and builds. Each runs once, however many steps need it. */
class Preparations {
    context;
    results = [];
    done = new Map();
    tools;
    byProducts = new ByProducts();
    constructor(context) {
        this.context = context;
        this.tools = new FetchedTools(context, (command) => this.run('install', { directory: '.', command }, { path: [] }));
    }
    /** The folders of all that was fetched. */
    get toolPath() {
        return this.tools.folders;
    }
    fetch(step, ...kinds) {
        return this.tools.provide(step, this.context.settings.inputs.install ? kinds : []);
    }
    /** Installs the step's package manager and dependencies. Gives why it cannot run, if that failed. */
    async install(step) {
        if (!this.context.settings.inputs.install)
            return null;
        const { path, blocker } = await this.fetch(step, 'manager');
        return blocker ?? this.runAll('install', step.profile.install, { path, kept: step.options.requires.env });
    }
    /** Installs all that the step needs. Linters come last, because the dependencies may bring them. */
    async equip(step) {
        const failure = await this.install(step);
        if (failure)
            return { step, blocker: failure };
        const { path, blocker } = await this.fetch(step, 'manager', 'linter');
        return { step: path.length > 0 ? { ...step, toolPath: path } : step, blocker };
    }
    build(step) {
        const lent = { path: step.toolPath ?? [], kept: step.options.requires.env };
        return this.runAll('build', buildsOf(step, this.context.settings.inputs.install), lent);
    }
    /** Removes the fetched programs, and what the installs left in the checkout. */
    cleanUp() {
        this.tools.remove();
        this.byProducts.undo();
    }
    async runAll(kind, preparations, lent) {
        for (const preparation of preparations) {
            const key = `${preparation.directory}\n${(0,model_command/* commandText */.jt)(preparation.command)}`;
            if (!this.done.has(key) && !this.context.host.cancel.aborted) {
                const run = () => this.run(kind, preparation, lent);
                const directory = (0,external_node_path_.resolve)(this.context.root, preparation.directory);
                this.done.set(key, await (kind === 'install' ? this.byProducts.watch(directory, run) : run()));
            }
            const blocker = this.done.get(key);
            if (blocker)
                return blocker;
        }
        return null;
    }
    async run(kind, preparation, lent) {
        const { sections, outputDirectory, redactor } = this.context;
        const { directory } = preparation;
        const command = (0,model_command/* commandText */.jt)(preparation.command);
        const id = `${kind}-${this.results.length + 1}`;
        const timeoutMs = preparationTimeoutMs(this.context);
        const where = directory === '.' ? '' : ` in ${directory}`;
        const startedAt = new Date().toISOString();
        const process = await sections.show({
            title: redactor.text(`${kind}${where}: ${command}`),
            work: (output) => runPreparation({ id, preparation, ...lent, timeoutMs, output }, this.context),
            outcome: (result) => ({
                line: `${kind}${where} ${(0,execution/* succeeded */.gq)(result) ? 'passed' : 'failed'} in ${(0,plain_text/* durationText */.S5)(result.durationMs)}`,
                passed: (0,execution/* succeeded */.gq)(result),
            }),
        });
        const span = { started_at: startedAt, finished_at: new Date().toISOString() };
        await sections.finish();
        const passed = (0,execution/* succeeded */.gq)(process);
        const log = (0,native_path/* shownPath */.p)(outputDirectory, process.log);
        const timing = { exit_code: process.exitCode, duration_ms: Math.round(process.durationMs) };
        this.results.push({
            kind,
            directory,
            command,
            passed,
            ...timing,
            ...span,
            log,
            output_tail: passed ? null : process.tail,
        });
        if (passed)
            return null;
        const [reason] = (0,gate_process/* judgeProcess */.r)(process, `The ${kind} \`${command}\`${where}`, timeoutMs).reasons;
        const category = reason?.category ?? (kind === 'install' ? 'DEPENDENCY_MISSING' : 'BUILD_FAILURE');
        const remedy = preparation.ifMissing ?? reason?.remedy;
        return { cause: reason?.text ?? '', remedy: remedy ?? `Mend what ${log} shows.`, category };
    }
}


/***/ }),

/***/ 55439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L7: () => (/* binding */ runtimesPart),
/* harmony export */   Vd: () => (/* binding */ probeVersion)
/* harmony export */ });
/* unused harmony export versionIn */
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_execution_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14421);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7271);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69366);
/* harmony import */ var _system_process_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67662);
/* harmony import */ var _child_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60474);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30263);







const PROBE_TIMEOUT_MS = 30_000;
/** As semver has it: `go1.22` gives 1.22.0, and `Docker version 24.0.7, build afdd53b` gives 24.0.7. */
function versionIn(output) {
    // Launchers put notices, which may hold other numbers, before the version.
    const text = (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plainText */ .wh)(output).replace(/^(?:picked up |warn|note\b|npm warn).*$/gim, '');
    const found = /(?<![\d.])(\d{1,9})\.(\d{1,9})(?:\.(\d{1,9}))?/.exec(text) ??
        /(?<![\w.])v?(\d{1,9})(?![\w.])/.exec(text);
    return found && [1, 2, 3].map((part) => Number(found[part] ?? 0)).join('.');
}
/** The version that a command prints. Null if it fails or prints none. */
async function probeVersion(launch, { redactor, host }) {
    let printed = '';
    const finished = await (0,_system_process_run_js__WEBPACK_IMPORTED_MODULE_1__/* .runProcess */ .R)({
        ...launch,
        log: node_os__WEBPACK_IMPORTED_MODULE_0__.devNull,
        redactor,
        mask: () => undefined,
        output: (text) => void (printed = (printed + text).slice(0, 4096)),
        cancel: host.cancel,
        timeoutMs: PROBE_TIMEOUT_MS,
        patienceOnCancelMs: 0,
    });
    await finished.release('group');
    return (0,_model_execution_js__WEBPACK_IMPORTED_MODULE_5__/* .succeeded */ .gq)(finished.result) ? versionIn(printed) : null;
}
function versionCommands(step) {
    return (0,_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .toolsOf */ .Fu)(step).flatMap(({ runtimeVersion }) => (runtimeVersion ? [runtimeVersion] : []));
}
/** A listener tells which runtime really ran, so only those that are not yet `known` are started to be asked. */
async function runtimesPart(steps, known, context) {
    const versions = { ...known };
    const asked = new Set(Object.keys(versions));
    for (const step of steps) {
        for (const command of versionCommands(step)) {
            const [program = ''] = command;
            if (asked.has(program))
                continue;
            asked.add(program);
            const version = await probeVersion({ command, ...(0,_child_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(step, context) }, context);
            if (version !== null)
                versions[program] = version;
        }
    }
    const main = steps.filter(({ tier }) => (0,_model_tiers_js__WEBPACK_IMPORTED_MODULE_6__/* .isTestTier */ .lG)(tier)).flatMap(versionCommands)[0]?.[0];
    return { versions, runtime: main && versions[main] ? `${main} ${versions[main]}` : null };
}


/***/ }),

/***/ 2523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k_: () => (/* binding */ LogSignals),
/* harmony export */   x6: () => (/* binding */ readLog),
/* harmony export */   yO: () => (/* binding */ worthTrying)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _parse_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15930);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98912);




/** One pass over a step's log, for any number of readers. */
async function readLog(log, handlers) {
    if (handlers.length === 0)
        return;
    const lines = (0,_parse_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .u)({
        line: (text) => handlers.forEach((handler) => handler.line(text)),
        end: () => handlers.forEach((handler) => handler.end()),
    });
    for await (const chunk of (0,_system_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readTextChunks */ .cj)(log))
        lines.write(chunk);
    lines.end();
}
const HUGE_LOG_BYTES = 8 * 1024 * 1024;
const SAMPLE_BYTES = 512 * 1024;
/** Dozens of readers take minutes over a huge log, so it gets only those that find something at one of its ends. */
async function worthTrying(log, readers) {
    const size = readers.length > 0 ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(log).size : 0;
    if (size < HUGE_LOG_BYTES)
        return readers;
    const head = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.text)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(log, { end: SAMPLE_BYTES }));
    const tail = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.text)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(log, { start: size - SAMPLE_BYTES }));
    return readers.filter((reader) => {
        let hasFound = false;
        const lines = (0,_parse_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .u)(reader.start(() => (hasFound = true)));
        lines.write(`${head}\n${tail}`);
        lines.end();
        return hasFound;
    });
}
const NOTEWORTHY = /Deprecat(?:ion|ed)Warning|\bis deprecated\b|EBADENGINE|[Vv]ersion mismatch|[Uu]nsupported engine|Cannot find (?:module|package) |No module named |cannot load such file/;
const MOST_NOTES = 3;
const LONGEST_NOTE = 240;
const RUNS_NO_TESTS = /^(?!.*(?:test|spec|e2e)).*\b(?:(?:pre|post)?build|compile|bundle|codegen|generate|lint|type-?check|check-types)\b/i;
/** `web:test` of turbo and nx, `:app:test` of Gradle. */
const TASK_NAME = /^(?:::group::)?(?:.*?(?:nx run|> Task) )?([\w@./-]*(?::[\w.-]+)+)/;
/** What a log says besides results. */
class LogSignals {
    /** A build tool skipped a task that may run tests. */
    cacheHit = false;
    cachedTasks = new Set();
    thresholdMissed = false;
    /** The tool exits with an error for it, which the command may hide. */
    thresholdFailed = false;
    /** Deprecations, version mismatches and missing modules. */
    notes = new Set();
    caching;
    thresholds;
    previous = '';
    constructor(tools) {
        this.caching = tools.filter((tool) => tool.cacheHit);
        this.thresholds = tools.filter((tool) => tool.thresholdMissed);
    }
    line(text) {
        if (this.caching.some((tool) => this.skipsTests(tool, text))) {
            this.cacheHit = true;
            const task = TASK_NAME.exec(text) ?? TASK_NAME.exec(this.previous);
            if (task?.[1])
                this.cachedTasks.add(task[1]);
        }
        this.previous = text;
        for (const { thresholdMissed, thresholdWarning } of this.thresholds) {
            if (!thresholdMissed?.test(text))
                continue;
            this.thresholdMissed = true;
            this.thresholdFailed ||= !thresholdWarning?.test(text);
        }
        if (this.notes.size < MOST_NOTES && NOTEWORTHY.test(text)) {
            this.notes.add(text
                .trim()
                .replace(/^\(node:\d+\) /, '')
                .slice(0, LONGEST_NOTE));
        }
    }
    end() { }
    skipsTests({ cacheHit, cachedTask }, text) {
        if (!cacheHit?.test(text))
            return false;
        const task = cachedTask?.exec(text) ?? cachedTask?.exec(this.previous);
        return !RUNS_NO_TESTS.test(task?.[1] ?? '');
    }
}


/***/ }),

/***/ 14386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CZ: () => (/* binding */ ofKind),
/* harmony export */   VH: () => (/* binding */ preview),
/* harmony export */   i9: () => (/* binding */ reportGlobs),
/* harmony export */   j4: () => (/* binding */ watchReports)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_counts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90531);
/* harmony import */ var _model_memo_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32861);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78236);
/* harmony import */ var _freshness_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41191);
/* harmony import */ var _system_native_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24158);
/* harmony import */ var _collector_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38425);
/* harmony import */ var _twins_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54282);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30263);









const COVERAGE_NAMES = [
    '**/{lcov*.info,*.lcov,.resultset.json}',
    '**/*{overage,obertura,lover,acoco,pencover}*.{xml,json,info}',
    '**/{*cover*,cov,c,profile}.{out,txt,cov}',
    '**/*.{coverprofile,cov}',
];
const LINT_NAMES = [
    '{,*/}*.sarif',
    '{,*/}*{lint,checkstyle}*.{xml,json}',
    'build/reports/{checkstyle,detekt}/*.xml',
];
const MUTATION_NAMES = ['**/mutation*.{json,xml}', '**/mutants.out/outcomes.json'];
// A command that is understood needs this only as a last resort, which is not worth a walk of a large tree.
const NEARBY_XML = ['*.xml', '*/*.xml', '*/*/*.xml'];
const ANY_XML = ['**/*.{xml,trx}'];
/** Reads files without keeping anything, so that each source can be weighed before one is chosen. */
async function preview(paths, expectsLint = false) {
    const reports = [];
    for (const path of (0,_twins_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutTwins */ .o)(paths)) {
        const seen = { tests: 0, failures: 0 };
        const outcome = await (0,_collector_js__WEBPACK_IMPORTED_MODULE_4__/* .readReportFile */ .$h)(path, (observation) => {
            if (observation.kind !== 'test')
                return;
            seen.tests++;
            if ((0,_model_counts_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(observation))
                seen.failures++;
        }, expectsLint);
        reports.push({ ...outcome, ...seen, path });
    }
    return reports;
}
function ofKind(kind, reports) {
    return reports.filter((report) => report.kind === kind);
}
function namesToDiscover(step, measuresCoverage) {
    return [
        ...((0,_model_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .runsTests */ .Ev)(step) ? (step.profile.understood ? NEARBY_XML : ANY_XML) : []),
        ...(measuresCoverage ? COVERAGE_NAMES : []),
        ...(step.tier === 'lint' ? LINT_NAMES : []),
        ...(step.tier === 'mutation' ? MUTATION_NAMES : []),
    ];
}
/** All that the step may write as reports. */
function reportGlobs(step) {
    const usual = (0,_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .toolsOf */ .Fu)(step).flatMap((tool) => tool.reports ?? []);
    return [...step.options.reports, ...usual, ...namesToDiscover(step, true)];
}
function notWritten(cause) {
    return {
        cause,
        remedy: 'Have the command write it, or correct its path under reports.',
        category: 'VALIDATION_ERROR',
    };
}
/** Notes the state of the reports before a step. Call the result after it, for those that it wrote. */
async function watchReports({ step, executor, coverage }, context) {
    const shown = (path) => (0,_system_native_path_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .p)(context.root, path);
    const scratch = executor.env.TIERGATE_SCRATCH;
    const names = namesToDiscover(step, coverage !== undefined);
    const [declared, usual, discovered] = await Promise.all([
        (0,_freshness_js__WEBPACK_IMPORTED_MODULE_2__/* .snapshot */ .P)([...new Set([...step.options.reports, ...(coverage?.options.reports ?? [])])], executor.directory),
        (0,_freshness_js__WEBPACK_IMPORTED_MODULE_2__/* .snapshot */ .P)((0,_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .toolsOf */ .Fu)(step).flatMap((tool) => tool.reports ?? []), executor.directory),
        (0,_freshness_js__WEBPACK_IMPORTED_MODULE_2__/* .snapshot */ .P)([...names, ...(scratch && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(scratch) ? [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(scratch, '**')] : [])], executor.directory),
    ]);
    return async () => {
        const { fresh, stale, unmatched, outdated } = await (0,_freshness_js__WEBPACK_IMPORTED_MODULE_2__/* .compare */ .U)(declared);
        const reports = await preview(fresh, step.tier === 'lint');
        const others = async (before) => preview((await (0,_freshness_js__WEBPACK_IMPORTED_MODULE_2__/* .compare */ .U)(before)).fresh.filter((path) => !fresh.includes(path)));
        return {
            declared: reports,
            unread: outdated.length === 0 ? stale.map(shown) : [],
            usual: (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_8__/* .lazy */ .RZ)(() => others(usual)),
            discovered: (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_8__/* .lazy */ .RZ)(() => others(discovered)),
            faults: [
                ...unmatched.map((glob) => notWritten(`The declared report ${glob} is missing.`)),
                ...outdated.map((glob) => notWritten(`The declared report ${glob} is stale: this run did not write it.`)),
                ...(0,_collector_js__WEBPACK_IMPORTED_MODULE_4__/* .loneCompanions */ .cm)(reports.map(({ path, kind }) => ({ file: shown(path), kind }))),
                ...reports.flatMap(({ path, error }) => (error === undefined ? [] : (0,_collector_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadable */ .O$)(shown(path), error))),
            ],
        };
    };
}


/***/ }),

/***/ 56956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ readTests)
});

// EXTERNAL MODULE: ./src/gate/tests.ts
var tests = __webpack_require__(69804);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/model/counts.ts
var counts = __webpack_require__(90531);
// EXTERNAL MODULE: ./src/model/execution.ts
var execution = __webpack_require__(14421);
// EXTERNAL MODULE: ./src/parse/tests/failure.ts
var failure = __webpack_require__(189);
;// CONCATENATED MODULE: ./src/parse/console/failed-builds.ts

/** The first group of `verdict` says why. */
function readerOf(tool, verdict) {
    return {
        tools: [tool],
        start(emit) {
            let isSaid = false;
            return {
                line(text) {
                    const message = isSaid ? undefined : verdict.exec(text)?.[1];
                    if (message === undefined)
                        return;
                    isSaid = true;
                    emit((0,failure/* errorOutsideTests */.lg)(tool, { message }));
                },
                end() { },
            };
        },
    };
}
/** A wrapper script starts these tools, so no shim learns their exit code. Only their log tells of a failed build. */
const failedBuildReaders = [
    readerOf('maven', /^\[ERROR\] ((?:Failed to execute goal|The build could not read|Could not find the selected project|The goal you specified requires a project|Unknown lifecycle phase|POM file .* specified with) .*)/),
    readerOf('gradle', /^FAILURE: (Build (?:failed with an exception|completed with \d+ failures)\.)/),
];

;// CONCATENATED MODULE: ./src/parse/console/transcript.ts
const MOST_LINES = 200;
/** Where a message gives way to a code frame or a stack. */
const END_OF_MESSAGE = /\n\s*(?:at |❯ |>? *\d+ ?\|)/;
/** What turbo, `pnpm -r` and the like put before each line of a package's output. */
const TASK_PREFIX = /^(?:[\w@./-]+[: ](?:test|e2e|coverage)[\w:-]*:|\[[\w@./:-]+\]:?)(?: |$)/;
function countOf(word, summary) {
    return Number(new RegExp(`(\\d+) (?:${word})`).exec(summary)?.[1] ?? 0);
}
/** `a > b > name`. */
function titled(path) {
    return { name: path.at(-1) ?? '', suite: path.slice(0, -1) };
}
function unindented(lines) {
    const depth = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
    const shifted = lines.map((line) => line.slice(depth));
    return shifted.join('\n').trim();
}
/** Holds failures back until the runner's summary bears them out: a test can print anything. */
class Transcript {
    dialect;
    emit;
    entries = [];
    others = [];
    open = null;
    unfinished = false;
    mayStop = false;
    conclusion = null;
    constructor(dialect, emit) {
        this.dialect = dialect;
        this.emit = emit;
    }
    /** The errors outside tests so far, which some runners count among their failed tests. */
    get faultCount() {
        return this.entries.filter(({ heading }) => heading.outsideTest).length;
    }
    /** The runner is certainly at work, so a summary has to follow. */
    began({ mayStop = false } = {}) {
        // With `mayStop`, the error that follows explains why no summary comes.
        this.mayStop = mayStop;
        this.unfinished = true;
    }
    /** The lines that follow are this failure's text. */
    failure(heading) {
        this.open = { heading, lines: [] };
        this.entries.push(this.open);
    }
    /** A test that passed or was skipped, for a runner that names them all. */
    result(test) {
        this.others.push({ kind: 'test', ...test });
        this.open = null;
    }
    text(line) {
        if (this.open && this.open.lines.length < MOST_LINES)
            this.open.lines.push(line);
    }
    closeFailure() {
        this.open = null;
    }
    /** The runner is about to list its failures again. */
    forgetFailures() {
        this.entries = [];
        this.open = null;
    }
    /** For a summary that has no last line, or comes before the failures: it stands at the next one, or at the end. */
    provisionalSummary(counts) {
        this.conclude();
        this.conclusion = () => this.summary(counts());
    }
    conclude() {
        this.conclusion?.();
    }
    summary(counts) {
        this.conclusion = null;
        const faults = this.entries.filter(({ heading }) => heading.outsideTest);
        const failures = this.entries.filter(({ heading }) => !heading.outsideTest).slice(0, counts.failed);
        this.emit({ kind: 'runner', id: this.dialect.id });
        for (const entry of [...faults, ...failures])
            this.emit(this.observationOf(entry));
        const passes = this.others.filter(({ status }) => status === 'PASS').slice(0, counts.passed);
        const skips = this.others.filter(({ status }) => status === 'SKIP').slice(0, counts.skipped);
        for (const test of [...passes, ...skips])
            this.emit(test);
        this.emit({
            kind: 'unnamed-tests',
            passed: counts.passed - passes.length,
            failed: counts.failed - failures.length,
            skipped: counts.skipped - skips.length,
        });
        this.others = [];
        this.forgetFailures();
        this.unfinished = false;
    }
    end() {
        this.conclude();
        if (!this.unfinished)
            return;
        const { id } = this.dialect;
        if (!this.mayStop) {
            this.failure({ name: `${id} did not finish`, suite: [], outsideTest: true });
            this.text(`The output ends before ${id}'s summary.`);
        }
        const failed = this.entries.filter(({ heading }) => !heading.outsideTest).length;
        const passed = this.others.filter(({ status }) => status === 'PASS').length;
        this.summary({ passed, failed, skipped: this.others.length - passed });
    }
    observationOf({ heading, lines }) {
        const text = unindented(lines);
        return {
            kind: 'test',
            ...heading,
            status: heading.status ?? (heading.outsideTest ? 'ERROR' : 'FAIL'),
            message: text.split(END_OF_MESSAGE, 1)[0]?.trim() || undefined,
            stack: text || undefined,
            ...this.dialect.detailsIn?.(text),
        };
    }
}
/** Gives the lines of each task of a monorepo tool, without their prefix, to a handler of their own. */
function perTask(start) {
    const tasks = new Map();
    return {
        line(text) {
            const prefix = TASK_PREFIX.exec(text)?.[0] ?? '';
            const task = tasks.get(prefix.trim()) ?? start();
            tasks.set(prefix.trim(), task);
            task.line(text.slice(prefix.length));
        },
        end: () => tasks.forEach((task) => task.end()),
    };
}
function transcript_readerOf(dialect) {
    return {
        tools: [dialect.id],
        start: (emit) => perTask(() => {
            const transcript = new Transcript(dialect, emit);
            const hear = dialect.start(transcript);
            return {
                line(text) {
                    if (!hear(text))
                        transcript.text(text);
                },
                end: () => transcript.end(),
            };
        }),
    };
}

;// CONCATENATED MODULE: ./src/parse/console/ava.ts


const FAILED = /^ {2}[✖✘] (?:\[fail\]: )?(.+)$/;
const FAULT = /^ {2}(?:(?:Uncaught exception|Unhandled rejection) in|[✖✘] Exiting due to process\.exit\(\) when running) (.+)$/;
const FIGURE = /^ {2}(\d+) (?:tests? (passed|failed|skipped|todo)|(known) failures?|uncaught exceptions?|unhandled rejections?|hooks? failed)$/;
const avaReader = transcript_readerOf({
    id: 'ava',
    detailsIn(text) {
        const [place, file, line] = /^(\S+):(\d+)\n\n(?: *\d+:.*\n)+/m.exec(text) ?? [];
        const message = (place ? text.replace(place, '') : text).split(/\n\s*(?:›|at) /, 1)[0]?.trim();
        return { message, ...(file && { file, failedLine: Number(line) }) };
    },
    start(transcript) {
        /** The lines of the failed tests: a title, and perhaps a message. Each title comes again above its details. */
        let failed = [];
        /** The summary leaves out the passes when a test has failed. */
        let ticks = 0;
        let isAfterRule = false;
        let figures = null;
        function count(kind, value) {
            if (!figures) {
                const own = (figures = new Map());
                const sum = (...kinds) => (0,collections/* sumOf */.XN)(kinds, (name) => own.get(name));
                transcript.provisionalSummary(() => ({
                    passed: (own.get('passed') ?? ticks) + sum('known'),
                    failed: sum('failed'),
                    skipped: sum('skipped', 'todo'),
                }));
            }
            figures.set(kind, value);
        }
        return (line) => {
            const [, value, kind, known] = (isAfterRule ? FIGURE.exec(line) : null) ?? [];
            const title = /^ {2}(\S.*)/.exec(line)?.[1];
            const file = FAULT.exec(line)?.[1];
            const failure = FAILED.exec(line)?.[1];
            if (figures && !value) {
                transcript.conclude();
                [figures, failed, ticks, isAfterRule] = [null, [], 0, false];
            }
            if (value)
                count(kind ?? known ?? 'other', Number(value));
            else if (file)
                transcript.failure({ name: file, suite: [], file, outsideTest: true });
            else if (failure ?? /^ {2}(?:─$|✔ |- \[)/.test(line)) {
                if (failure)
                    failed.push(failure);
                if (title?.startsWith('✔'))
                    ticks += 1;
                isAfterRule ||= title === '─';
                transcript.closeFailure();
            }
            else if (isAfterRule && title && failed.some((text) => `${text} `.startsWith(`${title} `))) {
                const outsideTest = /\b(?:before|after)(?:Each)?(?:\.always)? hook\b/.test(title);
                transcript.failure({ ...titled(title.split(' › ')), outsideTest });
            }
            else
                return false;
            return true;
        };
    },
});

// EXTERNAL MODULE: ./src/parse/limits.ts
var limits = __webpack_require__(44041);
;// CONCATENATED MODULE: ./src/parse/console/roll.ts


/** The results of a runner that names every test as it ends. A later word on a test replaces an earlier one. */
class Roll {
    runner;
    emit;
    detailsIn;
    entries = new Map();
    latest;
    hasBegun = false;
    summary = null;
    constructor(runner, emit, detailsIn) {
        this.runner = runner;
        this.emit = emit;
        this.detailsIn = detailsIn;
    }
    begin() {
        this.end();
        this.hasBegun = true;
    }
    add(result, key = [...result.suite, result.name].join('\n')) {
        if (!this.hasBegun)
            return;
        this.latest = { result, output: this.entries.get(key)?.output ?? '' };
        this.entries.set(key, this.latest);
    }
    /** What the latest test printed. */
    text(line) {
        if (this.latest)
            this.latest.output = (0,limits/* appended */.YP)(this.latest.output, `${line}\n`);
    }
    /** Whatever the counts hold beyond the named tests is reported without names. */
    summarise(counts = {}) {
        this.summary = counts;
        this.latest = undefined;
    }
    end() {
        if (this.hasBegun)
            this.report();
        this.entries.clear();
        this.latest = undefined;
        this.hasBegun = false;
        this.summary = null;
    }
    report() {
        this.emit({ kind: 'runner', id: this.runner });
        const unnamed = { passed: 0, failed: 0, skipped: 0, ...this.summary };
        for (const { result, output } of this.entries.values()) {
            const tally = result.status === 'PASS' ? 'passed' : result.status === 'SKIP' ? 'skipped' : 'failed';
            const details = tally === 'failed' || result.flaky ? this.detailsIn(output) : {};
            unnamed[tally] = Math.max(unnamed[tally] - 1, 0);
            this.emit({ kind: 'test', ...result, ...details, message: details.message ?? result.message });
        }
        if (Object.values(unnamed).some(Boolean))
            this.emit({ kind: 'unnamed-tests', ...unnamed });
        if (!this.summary)
            this.emit((0,failure/* errorOutsideTests */.lg)(this.runner, { message: (0,failure/* neverFinished */.xv)(this.runner) }));
    }
}

;// CONCATENATED MODULE: ./src/parse/console/bats.ts

// Bats writes TAP without a version line, or with `--pretty` a list for people.
const PLAN = /^1\.\.(\d+)$/;
const POINT = /^(not )?ok (\d+) (?!- )(.*?)(?: in (\d+)ms)?(?: # (skip|timeout)\b ?(.*))?$/;
const PRETTY_POINT = /(?:^| )([✓✗]|-(?= .* \(skipped)) (.*?)(?: \[(\d+)\])?(?: \((?:skipped|timeout)(?:: (.*))?\))?$/;
const PRETTY_SUMMARY = /^\d+ tests?, \d+ failures?/;
const PLACE = /in test file (.+?), line (\d+)\)/;
function detailsIn(output) {
    const text = output.replace(/^# ?/gm, '').trim();
    const place = PLACE.exec(text);
    if (!place)
        return { message: text || undefined };
    const message = text.slice(place.index + place[0].length).trim();
    return { message, stack: text, file: place[1]?.replace(/^\.\//, ''), failedLine: Number(place[2]) };
}
const batsReader = {
    tools: ['bats'],
    start(emit) {
        const roll = new Roll('bats', emit, detailsIn);
        let form = null;
        let planned = 0;
        let heard = 0;
        function add(name, status, [ms, message]) {
            // A plan alone may be the last line of another program's TAP.
            if (heard === 0)
                roll.begin();
            const durationMs = ms ? Number(ms) : undefined;
            roll.add({ name, suite: [], status, message: message || undefined, durationMs }, String(++heard));
        }
        function conclude() {
            // A failed `teardown_file` is one more point than was planned.
            if (form === 'tap' && heard >= planned)
                roll.summarise();
            roll.end();
        }
        function begin(next, tests = 0) {
            conclude();
            [form, planned, heard] = [next, tests, 0];
        }
        return {
            line(text) {
                if (/^TAP version \d+$/.test(text))
                    form ??= 'foreign';
                if (form === 'foreign')
                    return;
                const plan = PLAN.exec(text);
                const point = form === 'tap' ? POINT.exec(text) : null;
                const pretty = form === 'pretty' ? PRETTY_POINT.exec(text) : null;
                if (plan)
                    begin('tap', Number(plan[1]));
                else if (form === null && /^\S+\.bats$/.test(text))
                    begin('pretty');
                else if (point) {
                    const [, not, , name = '', ms, directive, why] = point;
                    add(name, not ? 'FAIL' : directive === 'skip' ? 'SKIP' : 'PASS', [ms, why]);
                }
                else if (pretty) {
                    const [, sign, name = '', ...rest] = pretty;
                    add(name, sign === '✓' ? 'PASS' : sign === '✗' ? 'FAIL' : 'SKIP', rest);
                }
                else if (form === 'pretty' && PRETTY_SUMMARY.test(text)) {
                    roll.summarise();
                    form = null;
                }
                else if (form === 'pretty' || text.startsWith('#'))
                    roll.text(text);
            },
            end: conclude,
        };
    },
};

// EXTERNAL MODULE: ./src/parse/console/rust/panic.ts
var rust_panic = __webpack_require__(52501);
;// CONCATENATED MODULE: ./src/parse/console/rust/libtest-run.ts



const STARTED = /^test (.+?)(?: - (?:should panic|compile|compile fail))? \.\.\. (.*)$/;
const TERSE_FAILURE = /^(\S.*) --- FAILED$/;
const OUTCOME = /^(ok|FAILED|ignored|bench:)(?:, (.*)| .*)?$/;
const SECTION = /^---- (.+) stdout ----$/;
const DOCTEST = /^(.+\.\w+) - .*\(line (\d+)\)$/;
/** What one test binary prints, from `running 3 tests` to its totals. */
class LibtestRun {
    planned;
    /** Runs that began within this one. They are its tests' own, unless this one never finishes. */
    inner = [];
    totals = null;
    outcomes = new Map();
    captured = new Map();
    listedFailures = null;
    section = null;
    /** With one thread and no capture, a test's output comes between its name and its outcome. */
    running = null;
    constructor(planned) {
        this.planned = planned;
    }
    get isQuoting() {
        return this.section !== null;
    }
    line(text) {
        const section = SECTION.exec(text)?.[1];
        if (text === 'failures:' || text === 'successes:') {
            this.listedFailures = [];
            this.section = null;
        }
        else if (section)
            this.section = section;
        else if (this.section)
            this.quote(text);
        else if (this.listedFailures && text.startsWith('    '))
            this.listedFailures.push(text.slice(4));
        else
            this.progress(text);
    }
    quote(text) {
        if (this.section)
            this.captured.set(this.section, (0,limits/* appended */.YP)(this.captured.get(this.section) ?? '', `${text}\n`));
    }
    /** `uncaptured` gives what a test's thread printed as it panicked. */
    results(binary, uncaptured) {
        const named = (word) => [...this.outcomes].filter(([, outcome]) => outcome.word === word).map(([name]) => name);
        // Tests can print anything, so the totals and the closing list have the last word.
        const listed = this.totals && this.listedFailures?.length ? this.listedFailures : named('FAILED');
        const failed = listed.slice(0, this.totals?.failed);
        const passed = named('ok')
            .filter((name) => !failed.includes(name))
            .slice(0, this.totals?.passed);
        const skipped = named('ignored').slice(0, this.totals?.skipped);
        const tests = [
            ...passed.map((name) => observed(name, 'PASS', binary)),
            ...failed.map((name) => libtest_run_failure(observed(name, 'FAIL', binary), this.captured.get(name) ?? uncaptured(name))),
            ...skipped.map((name) => ({
                ...observed(name, 'SKIP', binary),
                message: this.outcomes.get(name)?.reason,
            })),
        ];
        if (!this.totals) {
            const message = `The test binary ended before its ${this.planned} tests had all reported${this.running ? `, during ${this.running}` : ''}.`;
            return [...tests, (0,failure/* errorOutsideTests */.lg)(binary?.source ?? binary?.name ?? 'cargo test', { message })];
        }
        const unnamed = {
            passed: this.totals.passed - passed.length,
            failed: this.totals.failed - failed.length,
            skipped: this.totals.skipped - skipped.length,
        };
        return Object.values(unnamed).some(Boolean) ? [...tests, { kind: 'unnamed-tests', ...unnamed }] : tests;
    }
    progress(text) {
        const terse = TERSE_FAILURE.exec(text)?.[1];
        const [, name = terse ?? this.running, rest = terse ? 'FAILED' : text] = STARTED.exec(text) ?? [];
        const [, word, reason] = OUTCOME.exec(rest) ?? [];
        if (name && word)
            this.outcomes.set(name, { word: word === 'bench:' ? 'ok' : word, reason });
        this.running = word ? null : name;
    }
}
function observed(name, status, binary) {
    const [, documented, line] = DOCTEST.exec(name) ?? [];
    if (documented)
        return { kind: 'test', name, suite: [], status, file: documented, declaredLine: Number(line) };
    // A test within a module may be in any file of its crate.
    const file = name.includes('::') ? undefined : binary?.source;
    return { kind: 'test', name, suite: binary ? [binary.name] : [], status, file };
}
function libtest_run_failure(test, output) {
    const { file = test.file, ...details } = (0,rust_panic/* failureIn */.Q)(output);
    // A doctest's panic counts the lines of generated code.
    if (test.declaredLine)
        return { ...test, ...details, failedLine: test.declaredLine };
    return { ...test, ...details, file };
}

// EXTERNAL MODULE: ./src/parse/tests/duration.ts
var duration = __webpack_require__(5315);
;// CONCATENATED MODULE: ./src/parse/console/rust/nextest.ts




// nextest's labels end in column 12. Those of a nextest that a test ran are indented further.
const NEXTEST_BEGINS = /^ {4}Starting \d+ tests? across /;
const NEXTEST_SUMMARY = /^ {5}Summary \[.*?\] [\d/]+ tests? run: (.*)/;
const STATUS = /^(?=.{12} \[) *(?:TRY (\d+) )?([A-Z][A-Z\d /+-]*) \[ *(?:([\d.]+)s)?\] (?:\(.*?\) )?(\S+) (.+)$/;
const NOT_A_RESULT = /^(?:START|SLOW|TERMINATING|TRMNTG|RETRY|DELAY|SETUP)/;
const PASSED = /^(?:PASS|LEAK|FLAKY .*|TIMEOUT-PASS|TMPASS)$/;
/** A header of captured output, or the test binary's own words about its one test. */
const FRAMING = /^(?: {2}std\w+ ─|[-─]{3,}|running 1 test$|test result: |failures:$| {2}Cancell?ing |error: test run failed)/;
function statusOf(label) {
    if (label === 'SKIP')
        return 'SKIP';
    if (PASSED.test(label))
        return 'PASS';
    return label.includes('FAIL') ? 'FAIL' : 'ERROR';
}
const nextestReader = {
    tools: ['nextest'],
    start(emit) {
        const roll = new Roll('nextest', emit, rust_panic/* failureIn */.Q);
        return {
            line(text) {
                const summary = NEXTEST_SUMMARY.exec(text)?.[1];
                const [, attempt = '1', label, seconds, binary = '', name = ''] = STATUS.exec(text) ?? [];
                if (NEXTEST_BEGINS.test(text))
                    roll.begin();
                else if (summary) {
                    const failed = ['failed', 'exec failed', 'timed out'].map((word) => countOf(word, summary.replace(/\(.*?\)/g, '')));
                    roll.summarise({
                        passed: countOf('passed', summary),
                        failed: failed.reduce((a, b) => a + b),
                        skipped: countOf('skipped', summary),
                    });
                }
                else if (label && !NOT_A_RESULT.test(label)) {
                    const status = statusOf(label);
                    const flaky = (status === 'PASS' && (attempt !== '1' || label.startsWith('FLAKY'))) || undefined;
                    const message = status === 'ERROR' ? `nextest reports ${label}.` : undefined;
                    roll.add({ name, suite: [binary], status, flaky, message, durationMs: (0,duration/* secondsToMs */.n)(seconds) });
                }
                else if (!label && !FRAMING.test(text.replace(/^ {4}/, '')))
                    roll.text(text.replace(/^ {4}/, ''));
            },
            end: () => roll.end(),
        };
    },
};

;// CONCATENATED MODULE: ./src/parse/console/rust/cargo-test.ts




const LIBTEST_BEGINS = /^running (\d+) tests?$/;
const LIBTEST_TOTALS = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored; (\d+) measured/;
const BINARY = /^ +Running (?:(?:unittests )?(\S.*\.rs) \(|`)?\S.*?[\\/]deps[\\/]([\w-]+)-[\da-f]{16}(?:\.exe)?(?:\)?$|[ `])/;
const DOCTESTS = /^ +Doc-tests (\S+)$/;
const END_OF_PANIC = /^(?:note: run with|test |failures:$|FAILED$)/;
/** Holds everything to the end: cargo's own lines are on stderr, and may arrive before or after their turn. */
class CargoTestOutput {
    emit;
    runs = [];
    open = [];
    binaries = [];
    namedJustBefore = new Map();
    unclaimed;
    uncaptured = [];
    isInPanic = false;
    isInNextest = false;
    constructor(emit) {
        this.emit = emit;
    }
    line(text) {
        if (NEXTEST_BEGINS.test(text) && this.open.length === 0)
            this.isInNextest = true;
        if (NEXTEST_SUMMARY.test(text))
            this.isInNextest = false;
        if (this.isInNextest)
            return;
        if (!this.open.some((run) => run.isQuoting))
            this.readStderr(text);
        const planned = LIBTEST_BEGINS.exec(text)?.[1];
        const totals = LIBTEST_TOTALS.exec(text);
        if (planned)
            this.begin(new LibtestRun(Number(planned)));
        else if (totals)
            this.finish(totals.slice(1).map(Number));
        else
            this.open.at(-1)?.line(text);
        for (const outer of this.open.slice(0, -1))
            outer.quote(text);
    }
    end() {
        const own = (run) => [run, ...(run.totals ? [] : run.inner.flatMap(own))];
        const runs = this.runs.flatMap(own);
        if (runs.length > 0)
            this.emit({ kind: 'runner', id: 'cargo-test' });
        runs.forEach((run, index) => {
            // The counts differ where a binary has a harness of its own, or doctests run in two batches.
            const binary = runs.length === this.binaries.length ? this.binaries[index] : this.namedJustBefore.get(run);
            for (const result of run.results(binary, (test) => this.takePanicOf(test)))
                this.emit(result);
        });
    }
    readStderr(text) {
        const [, source, name = DOCTESTS.exec(text)?.[1]] = BINARY.exec(text) ?? [];
        if (name && !text.includes('--crate-name'))
            this.binaries.push((this.unclaimed = { name, source }));
        const thread = (0,rust_panic/* panickingThread */.T)(text);
        if (thread)
            this.uncaptured.push({ thread, text: '' });
        this.isInPanic = Boolean(thread) || (this.isInPanic && !END_OF_PANIC.test(text));
        const panic = this.uncaptured.at(-1);
        if (panic && this.isInPanic)
            panic.text = (0,limits/* appended */.YP)(panic.text, `${text}\n`);
    }
    begin(run) {
        (this.open.at(-1)?.inner ?? this.runs).push(run);
        this.open.push(run);
        this.namedJustBefore.set(run, this.unclaimed);
        this.unclaimed = undefined;
    }
    /** Totals that fit no open run were printed by a test. */
    finish([passed = 0, failed = 0, skipped = 0, measured = 0]) {
        const depth = this.open.findLastIndex((run) => run.planned === passed + failed + skipped + measured);
        const [run] = depth < 0 ? [] : this.open.splice(depth);
        if (run)
            run.totals = { passed: passed + measured, failed, skipped };
    }
    takePanicOf(test) {
        const index = this.uncaptured.findIndex(({ thread }) => thread === test);
        return index < 0 ? '' : (this.uncaptured.splice(index, 1)[0]?.text ?? '');
    }
}
const cargoTestReader = {
    tools: ['cargo-test'],
    start: (emit) => new CargoTestOutput(emit),
};

;// CONCATENATED MODULE: ./src/parse/console/build-errors.ts



// These keep the patterns cheap.
const LONGEST_ERROR = 2000;
const LINES_OF_AN_ERROR = 8;
const NAMES_A_PLACE = /\.[a-z]+(?:[:(] ?[[(]?| on line )\d/;
const COMPILERS = [
    {
        tools: ['cargo-test', 'nextest'],
        errors: [/\n(?<message>error(?:\[E\d+\])?: .*)\n +--> (?<file>.+?):(?<line>\d+):\d+$/],
        verdict: /^error: could not compile /,
        tests: { begin: LIBTEST_BEGINS, end: LIBTEST_TOTALS },
    },
    {
        tools: ['maven'],
        errors: [/\n\[ERROR\] (?<file>\S.*\.(?:java|kt)): ?[[(](?<line>\d+), ?\d+[\])] (?<message>.*)$/],
        verdict: /^\[ERROR\] Failed to execute goal .*Compilation failure/,
    },
    {
        tools: ['gradle'],
        errors: [
            /\n(?<file>\S.*\.java):(?<line>\d+): error: (?<message>.*)$/,
            /\ne: (?<file>\S.*\.kt):(?<line>\d+):\d+ (?<message>.*)$/,
        ],
        verdict: /^Execution failed for task '.*:compile\w+'/,
    },
    {
        tools: ['dotnet-test'],
        errors: [
            /\n *(?<file>\S.*\.(?:cs|fs|vb))\((?<line>\d+)[\d,]*\): error (?<message>\w+: .*?)(?: \[.*\])?$/,
        ],
        verdict: /\): error (?:CS|FS|BC)\d+: /,
    },
    {
        tools: ['swift-test'],
        errors: [/\n(?<file>\S.*\.swift):(?<line>\d+):\d+: error: (?<message>.*)$/],
        verdict: /^error: (?:fatalError|.*[Bb]uild failed)/,
    },
    {
        tools: ['exunit'],
        errors: [
            /\n +error: (?<message>.*)(?:\n.*│.*)*\n +└─ (?<file>\S+\.exs?):(?<line>\d+).*$/,
            /\n\*\* \(\w+Error\) (?:.* on )?(?<file>\S+\.exs?):(?<line>\d+):(?:\d+:)? ?(?<message>.*)$/,
        ],
        verdict: /^== Compilation error in file /,
    },
    {
        tools: ['phpunit', 'pest'],
        errors: [
            /\n(?:PHP )?(?<message>(?:Parse|Fatal) error: .*) in (?<file>.+\.php)(?::| on line )(?<line>\d+)$/,
        ],
        verdict: /^#\d+ .*PHPUnit\\/,
    },
];
/** A file that cannot be compiled is one error, at its first fault. */
function build_errors_readerOf({ tools, errors, verdict, tests }) {
    return {
        tools,
        readsBuildErrors: true,
        start(emit) {
            const files = new Map();
            const latest = [];
            let depth = 0;
            let hasFailed = false;
            return {
                line(text) {
                    if (tests?.begin.test(text))
                        depth++;
                    else if (tests?.end.test(text))
                        depth = Math.max(depth - 1, 0);
                    if (depth > 0 || text.length > LONGEST_ERROR)
                        return;
                    hasFailed ||= verdict.test(text);
                    if (latest.push(`\n${text}`) > LINES_OF_AN_ERROR)
                        latest.shift();
                    if (!NAMES_A_PLACE.test(text))
                        return;
                    const { file, line, message = '', } = errors.map((error) => error.exec(latest.join(''))).find(Boolean)?.groups ?? {};
                    if (!file)
                        return;
                    const known = files.get(file) ?? { line: Number(line), message: '' };
                    if (!known.message.includes(message))
                        known.message = (0,limits/* appended */.YP)(known.message, `${message}\n`);
                    files.set(file, known);
                },
                end() {
                    if (!hasFailed || files.size === 0)
                        return;
                    emit({ kind: 'runner', id: tools[0] });
                    for (const [file, { line, message }] of files) {
                        const name = file.split(/[\\/]/).at(-1) ?? file;
                        emit((0,failure/* errorOutsideTests */.lg)(name, { file, failedLine: line, message: message.trim() || undefined }));
                    }
                },
            };
        },
    };
}
const buildErrorReaders = COMPILERS.map(build_errors_readerOf);

;// CONCATENATED MODULE: ./src/parse/console/bun-test.ts

const BANNER = /^bun test v\d/;
const FILE = /^(?:::group::)?(\S.*\.[cm]?[jt]sx?):$/;
const RESULT = /^\((pass|fail|skip|todo)\) (.*?)( \(attempt \d+\))?(?: \[([\d.]+)ms\])?$/;
const bun_test_FIGURE = /^ +(\d+) (pass|fail|skip|todo)$/;
const RULE = /^-{20,}$/;
const CODE_FRAME = /^ *\d+ \| |^ *\^$|^::error /;
const bun_test_MOST_LINES = 200;
/** What a test printed comes first, then its error: a code frame, the message and the stack. */
function errorIn(lines) {
    const start = lines.findLastIndex((line) => /^ *\^$/.test(line));
    const own = lines.slice(start + 1).filter((line) => !CODE_FRAME.test(line));
    return own.map((line) => line.replace(/^error: /, ''));
}
/** Bun names every test, and prints a failure's error before its name. */
const bunTestReader = transcript_readerOf({
    id: 'bun-test',
    start(transcript) {
        let phase = 'idle';
        let file;
        let recent = [];
        /** How many rules remain of the two around an error between tests. */
        let rules = 0;
        let failed = 0;
        const figures = new Map();
        const figure = (name) => figures.get(name) ?? 0;
        function fail(heading) {
            transcript.failure(heading);
            for (const line of errorIn(recent))
                transcript.text(line);
            if (!heading.outsideTest)
                failed += 1;
        }
        function readResult([, outcome, titles = '', attempt, duration]) {
            const test = { ...titled(titles.split(' > ')), file };
            const durationMs = duration ? Number(duration) : undefined;
            if (outcome === 'fail')
                fail({ ...test, outsideTest: test.name === '(unnamed)' });
            else if (outcome === 'pass')
                transcript.result({ ...test, status: 'PASS', flaky: Boolean(attempt), durationMs });
            else
                transcript.result({ ...test, status: 'SKIP', message: outcome === 'todo' ? 'todo' : undefined });
            recent = [];
        }
        function readTesting(line) {
            const result = RESULT.exec(line);
            const nextFile = FILE.exec(line)?.[1];
            if (result)
                readResult(result);
            else if (nextFile)
                [file, recent] = [nextFile, []];
            else if (/^\d+ tests? (?:failed|skipped|todo):$/.test(line))
                phase = 'recapping';
            else if (line === '# Unhandled error between tests')
                [rules, recent] = [2, []];
            else if (rules > 0 && RULE.test(line)) {
                rules -= 1;
                if (rules === 0)
                    fail({ name: file ?? 'Between tests', suite: [], file, outsideTest: true });
                recent = [];
            }
            else if (line.startsWith('  ^ '))
                transcript.text(line.slice('  ^ '.length));
            else if (recent.push(line) > bun_test_MOST_LINES)
                recent.shift();
        }
        return (line) => {
            const [, value, name] = bun_test_FIGURE.exec(line) ?? [];
            if (BANNER.test(line)) {
                [phase, failed] = ['testing', 0];
                figures.clear();
                transcript.began();
            }
            else if (phase === 'idle')
                return true;
            else if (name)
                figures.set(name, Number(value));
            else if (/^Ran \d+ tests? across \d+ files?|^No tests found|^error: 0 test files matching/.test(line)) {
                failed = Math.max(Math.min(failed, figure('fail')), figure('fail') - transcript.faultCount);
                transcript.summary({ passed: figure('pass'), failed, skipped: figure('skip') + figure('todo') });
                phase = 'idle';
            }
            else if (phase === 'testing')
                readTesting(line);
            return true;
        };
    },
});

;// CONCATENATED MODULE: ./src/parse/console/ctest.ts


const ctest_RESULT = /^ *(?:\d+\/\d+)? +Test +#(\d+): (.+?) \.* *((?:Passed|[\w ]*\*{3}).*?) +([\d.]+) sec$/;
const SUMMARY = /^\d+% tests passed|^No tests were found/;
function ctest_statusOf(verdict) {
    if (verdict === 'Passed')
        return 'PASS';
    if (/Skipped|Disabled/.test(verdict))
        return 'SKIP';
    return verdict.includes('Not Run') ? 'ERROR' : 'FAIL';
}
const ctestReader = {
    tools: ['ctest'],
    start(emit) {
        const roll = new Roll('ctest', emit, (output) => ({ message: output.trim() || undefined }));
        // A test that runs ctest has its output quoted here.
        let depth = 0;
        return {
            line(text) {
                const [, number, name, verdict, seconds] = (depth === 1 && ctest_RESULT.exec(text)) || [];
                if (text.startsWith('Test project ') && ++depth === 1)
                    roll.begin();
                else if (depth > 0 && SUMMARY.test(text) && --depth === 0)
                    roll.summarise();
                else if (name && verdict) {
                    const status = ctest_statusOf(verdict);
                    const message = status === 'PASS' ? undefined : verdict.replace(/\*{3}|:$/g, ' ').trim();
                    roll.add({ name, suite: [], status, message, durationMs: (0,duration/* secondsToMs */.n)(seconds) }, number);
                }
                else if (!/^ +Start +\d+: /.test(text))
                    roll.text(text);
            },
            end: () => roll.end(),
        };
    },
};

;// CONCATENATED MODULE: ./src/parse/console/mocha-epilogue.ts

const PASSING = /^ {2}(\d+) passing \(\d+\w+\)$/;
const COUNT = /^ {2}(\d+) (pending|failing)$/;
const FIRST_TITLE = /^ {2}(\d+)\) (.*)$/;
const HOOK = /^"(?:before|after) (?:all|each)" hook|^Uncaught error outside test suite/;
/** Reads the counts and then the failures with which Mocha's reporters end. `fileOf` knows the file, if anything does. */
function mochaEpilogue(transcript, fileOf) {
    let counts = { passed: 0, failed: 0, skipped: 0 };
    let [listed, failing] = [0, 0];
    /** The titles of a failure so far: they take a line each, and the last ends with a colon. */
    let titles = null;
    function readTitle(text, before) {
        titles = [...before, text.trim().replace(/:$/, '')];
        if (!text.endsWith(':'))
            return;
        const title = titled(titles);
        transcript.failure({ ...title, file: fileOf(), outsideTest: HOOK.test(title.name) });
        titles = null;
    }
    return (line) => {
        const passing = PASSING.exec(line)?.[1];
        const [, count, kind] = COUNT.exec(line) ?? [];
        const [, number, title = ''] = FIRST_TITLE.exec(line) ?? [];
        if (passing) {
            const own = { passed: Number(passing), failed: 0, skipped: 0 };
            transcript.provisionalSummary(() => ({
                ...own,
                failed: Math.max(own.failed - transcript.faultCount, 0),
            }));
            [counts, listed, failing, titles] = [own, 0, 0, null];
        }
        else if (kind === 'pending')
            counts.skipped = Number(count);
        else if (kind === 'failing')
            counts.failed = failing = Number(count);
        else if (titles)
            readTitle(line, titles);
        else if (listed < failing && Number(number) === listed + 1) {
            listed += 1;
            readTitle(title, []);
        }
        else if (/^(?:-+\|-+|={8,}|npm |> \S+@| {2}\(Results\))/.test(line))
            transcript.closeFailure();
        else
            return false;
        return true;
    };
}

;// CONCATENATED MODULE: ./src/parse/console/cypress.ts


const SPEC = /^ {2}Running: +(\S+)/;
const cypress_FIGURE = /^ {2}│ (Passing|Failing|Pending|Skipped): +(\d+) +│$/;
/** The box after each spec has the counts whatever the reporter; only Mocha's own reporters name the failures. */
const cypressReader = transcript_readerOf({
    id: 'cypress',
    start(transcript) {
        let spec;
        const figures = new Map();
        const figure = (name) => figures.get(name) ?? 0;
        const epilogue = mochaEpilogue(transcript, () => spec);
        let isRunning = false;
        return (line) => {
            const [, name, count] = cypress_FIGURE.exec(line) ?? [];
            const nextSpec = SPEC.exec(line)?.[1];
            isRunning ||= line.trim() === '(Run Starting)';
            if (isRunning && nextSpec) {
                spec = nextSpec;
                transcript.began();
            }
            else if (spec && name)
                figures.set(name, Number(count));
            else if (spec && line.startsWith('  │ Spec Ran:')) {
                const skipped = figure('Pending') + figure('Skipped');
                const failed = Math.max(figure('Failing') - transcript.faultCount, 0);
                transcript.summary({ passed: figure('Passing'), failed, skipped });
                spec = undefined;
            }
            else
                return spec === undefined || epilogue(line);
            return true;
        };
    },
});

// EXTERNAL MODULE: ./src/parse/tests/comparison.ts
var comparison = __webpack_require__(41870);
;// CONCATENATED MODULE: ./src/parse/console/dart-test.ts


const PROGRESS = /^\d+:\d\d \+(\d+)(?: ~(\d+))?(?: -(\d+))?: (.*?) *$/;
const LAST_WORD = /^(?:All (?:other )?tests (?:passed!|skipped\.)|Some tests failed\.|No tests ran\.)$/;
/** The reporter that package:test chooses by itself on GitHub. */
const GITHUB_FAILURE = /^::group::❌ (.+?) \(failed.*\)$/;
const GITHUB_SUMMARY = /^(?:🎉 |::error::)\d+ tests? passed(?:, \d+ \w+)*\.$/;
const dartTestReader = transcript_readerOf({
    id: 'dart-test',
    start: (transcript) => (line) => {
        const [, passed, skipped = 0, failed = 0, text = ''] = PROGRESS.exec(line) ?? [];
        const title = /^(.+) \[E\]$/.exec(text)?.[1] ?? GITHUB_FAILURE.exec(line)?.[1];
        if (title) {
            const [, file, name = title] = /^(\S+\.dart): (.+)/.exec(title) ?? [];
            const unloaded = /^loading (\S+\.dart)$/.exec(name)?.[1];
            transcript.failure({ name, suite: [], file: file ?? unloaded, status: unloaded ? 'ERROR' : 'FAIL' });
        }
        else if (LAST_WORD.test(text)) {
            transcript.summary({ passed: Number(passed), failed: Number(failed), skipped: Number(skipped) });
        }
        else if (GITHUB_SUMMARY.test(line)) {
            transcript.summary({
                passed: countOf('test', line),
                failed: countOf('failed', line),
                skipped: countOf('skipped', line),
            });
        }
        else if (passed || line === '::endgroup::') {
            if (passed)
                transcript.began();
            transcript.closeFailure();
        }
        else
            return false;
        return true;
    },
    detailsIn: (text) => ({
        message: text.split(/\n+\S+(?:\.dart \d+:\d+)? {2,}\S/, 1)[0],
        ...(0,comparison/* comparisonIn */.D)(text),
    }),
});

;// CONCATENATED MODULE: ./src/parse/console/deno-test.ts

const deno_test_FILE = /^running \d+ tests? from (.+)$/;
/** In parallel mode each line names its file. */
const deno_test_RESULT = /^(?:(\S+) => )?( *)(.+?) \.\.\. (ok|ignored)(?: \((\d+)(ms|s)\))?$/;
const FAILURE = /^(.+) => (\S+):(\d+):\d+$/;
const UNCAUGHT = /^(\S+) \(uncaught error\)$/;
const deno_test_SUMMARY = /^(?:ok|FAILED) \| (\d+ passed.*)/;
/** Tests count as Deno counts them: a step is not a test, but a failed step is shown in place of its test. */
const denoTestReader = transcript_readerOf({
    id: 'deno-test',
    start(transcript) {
        let file;
        let section = '';
        let failed = 0;
        function readResult(line) {
            const [, ownFile = file, indent, name, outcome, time, unit] = deno_test_RESULT.exec(line) ?? [];
            if (!name || indent || name.includes(' ... '))
                return;
            const test = {
                name,
                suite: [],
                file: ownFile,
                durationMs: time ? Number(time) * (unit === 's' ? 1000 : 1) : undefined,
            };
            transcript.result({ ...test, status: outcome === 'ok' ? 'PASS' : 'SKIP' });
        }
        function readError(line) {
            const [, titles, own, declaredLine] = FAILURE.exec(line) ?? [];
            const broken = UNCAUGHT.exec(line)?.[1];
            if (titles) {
                failed += 1;
                transcript.failure({
                    ...titled(titles.split(' ... ')),
                    file: own,
                    declaredLine: Number(declaredLine),
                });
            }
            else if (broken)
                transcript.failure({ name: broken, suite: [], file: broken, outsideTest: true });
            else
                transcript.text(line.replace(/^error: /, ''));
        }
        return (line) => {
            const nextFile = deno_test_FILE.exec(line)?.[1];
            const counts = deno_test_SUMMARY.exec(line)?.[1];
            if (nextFile) {
                file = nextFile;
                transcript.began();
            }
            else if (counts) {
                const own = countOf('failed', counts) - transcript.faultCount;
                const skipped = countOf('ignored', counts);
                transcript.summary({
                    passed: countOf('passed', counts),
                    failed: own > 0 ? Math.max(own, failed) : 0,
                    skipped,
                });
                [section, failed] = ['', 0];
            }
            else if (/^ (?:ERRORS|FAILURES) ?$/.test(line))
                section = line.trim();
            else if (section === 'ERRORS')
                readError(line);
            else if (!section)
                readResult(line);
            return true;
        };
    },
});

;// CONCATENATED MODULE: ./src/parse/console/dotnet-test.ts


/** VSTest's, then Microsoft.Testing.Platform's. */
const HEADING = /^(?: {2}Failed (.+?) \[[^\]]+\]|failed (.+?) \(\d[^)]*s\))$/;
const OTHER_RESULT = /^(?: {2}(?:Passed|Skipped)|passed|skipped) /;
const ONE_LINE_TOTALS = /^(?:Passed|Failed|Skipped)! +- Failed: +\d+, /;
const TOTALS_BEGIN = /^(?:Total tests: \d+$|Test run summary: )/;
const TOTALS_END = /^ +(?:Total time|duration): /;
const dotnetTestReader = transcript_readerOf({
    id: 'dotnet-test',
    start(transcript) {
        let totals = null;
        const summarise = (text) => {
            const count = (label) => Number(new RegExp(`(?:${label}): +(\\d+)`, 'i').exec(text)?.[1] ?? 0);
            transcript.summary({
                passed: count('passed|succeeded'),
                failed: count('failed'),
                skipped: count('skipped'),
            });
            totals = null;
        };
        return (line) => {
            const [, vstest, title = vstest] = HEADING.exec(line) ?? [];
            if (title) {
                const [, container, name = title] = /^([\w.+]+)\.(.+)$/.exec(title) ?? [];
                transcript.failure({ name, suite: container ? [container] : [], container });
            }
            else if (ONE_LINE_TOTALS.test(line))
                summarise(line);
            else if (TOTALS_BEGIN.test(line))
                totals = '';
            else if (totals !== null && TOTALS_END.test(line))
                summarise(totals);
            else if (totals !== null)
                totals += `${line}\n`;
            else if (line.startsWith('The active test run was aborted')) {
                transcript.failure({ name: 'dotnet test', suite: [], outsideTest: true });
                transcript.text(line);
                transcript.began();
            }
            else if (OTHER_RESULT.test(line))
                transcript.closeFailure();
            else
                return /^ {2}(?:Error Message|Stack Trace):$/.test(line);
            return true;
        };
    },
    detailsIn: (text) => (0,comparison/* comparisonIn */.D)(text) ?? {},
});

;// CONCATENATED MODULE: ./src/parse/console/exunit.ts



const exunit_HEADING = /^ +\d+\) (?:test |(?=doctest |property ))(.+) \(([\w.]+)\)$/;
const FINISHED = /^Finished in [\d.]+ seconds(?: \([\d.]+s .*)?$/;
/** Since Elixir 1.19 the excluded tests stand in brackets, outside the total. */
const exunit_SUMMARY = /^((?:\d+ [a-z]+, )*)(\d+ failures?(?:, \d+ [a-z]+)*)(?: \((\d+) excluded\))?$/;
/** Since Elixir 1.20: `Result: 3/4 passed (1/1 doctest, 2/3 tests), 1 skipped`. */
const exunit_RESULT = /^Result: (?:0 tests|(\d+)(?:\/(\d+))? passed)(?: \(.+\))?((?:, \d+ [a-z]+)*)$/;
function summaryCounts(line) {
    const [, kinds = '', outcomes, excluded = 0] = exunit_SUMMARY.exec(line) ?? [];
    if (!outcomes)
        return null;
    const total = (0,collections/* sumOf */.XN)(kinds.match(/\d+/g) ?? [], Number);
    const failed = countOf('failure', outcomes) + countOf('invalid', outcomes);
    const skipped = countOf('skipped', outcomes) + countOf('excluded', outcomes);
    return { passed: total - failed - skipped, failed, skipped: skipped + Number(excluded) };
}
function resultCounts(line) {
    const [, passed = 0, ran = passed, others] = exunit_RESULT.exec(line) ?? [];
    if (others === undefined)
        return null;
    return {
        passed: Number(passed),
        failed: Number(ran) - Number(passed) + countOf('invalid', others),
        skipped: countOf('skipped', others) + countOf('excluded', others),
    };
}
const exunitReader = transcript_readerOf({
    id: 'exunit',
    start(transcript) {
        let hasFinished = false;
        return (line) => {
            const [, name, container] = exunit_HEADING.exec(line) ?? [];
            const counts = hasFinished && (summaryCounts(line) ?? resultCounts(line));
            if (name && container)
                transcript.failure({ name, suite: [container], container });
            else if (counts) {
                transcript.summary(counts);
                hasFinished = false;
            }
            else if (/^\S/.test(line)) {
                hasFinished ||= FINISHED.test(line);
                transcript.closeFailure();
            }
            else
                return false;
            return true;
        };
    },
    detailsIn(text) {
        const [, file, declared, message = text] = /^(\S+\.exs):(\d+)\n([^]*?)(?:\nstacktrace:|$)/.exec(text) ?? [];
        const frame = text.split('stacktrace:')[1]?.split(`${file}:`)[1];
        return {
            file,
            message,
            failedLine: parseInt(frame ?? declared ?? '') || undefined,
            ...(0,comparison/* comparisonIn */.D)(text),
        };
    },
});

// EXTERNAL MODULE: ./src/parse/tests/go/go-json.ts + 2 modules
var go_json = __webpack_require__(71619);
;// CONCATENATED MODULE: ./src/parse/console/gotestsum.ts

const gotestsum_FAILURE = /^=== FAIL: (\S+) (\S+) \(/;
const gotestsum_SUMMARY = /^DONE (?:\d+ runs, )?(\d+ tests?.*) in [\d.]+s$/;
/** For the formats that hide go's own lines. Its totals count a test with subtests too. */
const gotestsumReader = transcript_readerOf({
    id: 'go-test',
    start: (transcript) => (line) => {
        const [, container, name] = gotestsum_FAILURE.exec(line) ?? [];
        const summary = gotestsum_SUMMARY.exec(line)?.[1];
        if (container && name)
            transcript.failure({ name, suite: [container], container });
        else if (line.startsWith('=== '))
            transcript.closeFailure();
        else if (summary) {
            const [failed, skipped] = [countOf('failure', summary), countOf('skipped', summary)];
            transcript.summary({ passed: countOf('test', summary) - failed - skipped, failed, skipped });
        }
        else
            return false;
        return true;
    },
});

;// CONCATENATED MODULE: ./src/parse/console/go-test.ts


const PACKAGE = /^(ok|FAIL) *\t(\S+)[\t ](.*)$/;
const go_test_PROGRESS = /^=== (RUN|PAUSE|CONT|NAME) +(\S*)/;
const VERDICT = /^( *)--- (PASS|FAIL|SKIP): (\S+) \(([\d.]+)s\)$/;
const BUILD_OUTPUT = /^# \S+|^(?:vet: )?\S+\.go:\d+:\d+: /;
/** Bounds memory where the output is not Go's at all. */
const go_test_MOST_LINES = 500_000;
/** The events that `go test -json` would have given for one package's text. */
function eventsOf(lines) {
    const events = [];
    const running = new Set();
    // In the text a test's verdict comes before its log and its subtests, and among events after them.
    let verdicts = [];
    let current;
    const settle = () => {
        for (const verdict of verdicts.reverse()) {
            events.push(verdict);
            running.delete(verdict.Test ?? '');
        }
        verdicts = [];
    };
    for (const line of lines) {
        const [, progress, announced] = go_test_PROGRESS.exec(line) ?? [];
        const [, indent, verdict, name = '', seconds] = VERDICT.exec(line) ?? [];
        const isOwn = verdict && (!indent || verdicts.some(({ Test: parent }) => name.startsWith(`${parent}/`)));
        if (progress || (isOwn && !indent))
            settle();
        if (progress) {
            current = announced;
            if (progress === 'RUN' && current)
                running.add(current);
            if (progress !== 'NAME')
                events.push({ Action: progress.toLowerCase(), Test: current });
        }
        else if (isOwn) {
            current = name;
            if (!running.has(name))
                events.push({ Action: 'run', Test: name });
            verdicts.push({ Action: verdict.toLowerCase(), Test: name, Elapsed: Number(seconds) });
        }
        else {
            const isTests = verdicts.length === 0 || line.startsWith(' ');
            events.push({ Action: 'output', Test: isTests ? current : undefined, Output: `${line}\n` });
        }
    }
    settle();
    return events;
}
class GoTestOutput {
    emit;
    events;
    gotestsum;
    lines = [];
    isSure = false;
    constructor(emit) {
        this.emit = emit;
        // Without a listener nothing can rerun a test.
        this.events = go_json/* goJson */.P.start((seen) => emit(seen.kind === 'test' ? { ...seen, selector: undefined } : seen));
        this.gotestsum = gotestsumReader.start(emit);
    }
    line(text) {
        const [, verdict, name = '', remark = ''] = PACKAGE.exec(text) ?? [];
        const isJson = /^\{"(?:Time|Action|ImportPath)":.*"Action":/.test(text);
        const isBuild = remark.endsWith('failed]');
        if (verdict || isJson)
            this.announce();
        if (isJson || isBuild || BUILD_OUTPUT.test(text))
            this.events.line(text);
        else if (verdict)
            this.finishPackage(name, verdict === 'ok', remark);
        else if (this.lines.length < go_test_MOST_LINES)
            this.lines.push(text);
        if (!this.isSure)
            this.gotestsum.line(text);
    }
    end() {
        if (this.isSure)
            this.events.end();
        else
            this.gotestsum.end();
    }
    announce() {
        if (!this.isSure)
            this.emit({ kind: 'runner', id: 'go-test' });
        this.isSure = true;
    }
    finishPackage(name, passed, remark) {
        // In a package that passed, a failure is something that a test printed.
        const events = eventsOf(this.lines.filter((line) => !passed || !line.includes('--- FAIL: ')));
        this.lines = [];
        for (const event of [...events, { Action: passed ? 'pass' : 'fail' }]) {
            this.events.line(JSON.stringify({ ...event, Package: name }));
        }
        if (/^\(cached\)(?!.*\[no tests to run\])/.test(remark))
            this.emit({ kind: 'cached', name });
        // Without -v, go names no test that passed: the package stands for them.
        if (passed && !remark.includes('[no tests to run]') && !events.some(({ Action }) => Action === 'run')) {
            this.emit({ kind: 'test', name: 'all tests', suite: [name], status: 'PASS' });
        }
    }
}
const goTestReader = {
    tools: ['go-test'],
    start: (emit) => new GoTestOutput(emit),
};

;// CONCATENATED MODULE: ./src/parse/console/gradle.ts


const gradle_HEADING = /^(?!> Task)(\S.* > .+) FAILED$/;
/** Gradle counts its tests aloud only when one fails. */
const gradle_SUMMARY = /^\d+ tests? completed, \d+ failed/;
const gradleReader = transcript_readerOf({
    id: 'gradle',
    start: (transcript) => (line) => {
        const path = line.endsWith(' FAILED') ? gradle_HEADING.exec(line)?.[1]?.split(' > ') : undefined;
        if (path)
            transcript.failure({ ...titled(path), container: path[0] });
        else if (gradle_SUMMARY.test(line)) {
            const [failed, skipped] = [countOf('failed', line), countOf('skipped', line)];
            transcript.summary({ passed: countOf('test', line) - failed - skipped, failed, skipped });
        }
        else if (/^\S/.test(line))
            transcript.closeFailure();
        else
            return false;
        return true;
    },
    detailsIn: (text) => (0,comparison/* comparisonIn */.D)(text) ?? {},
});

;// CONCATENATED MODULE: ./src/parse/console/jasmine.ts

const jasmine_SUMMARY = /^(\d+) specs?, \d+ failures?(?:, \d+ pending specs?)?$/;
const jasmineReader = transcript_readerOf({
    id: 'jasmine',
    detailsIn: (text) => ({ message: /Message:\n\s*([^]*?)\n\s*Stack:/.exec(text)?.[1] }),
    start(transcript) {
        let isListingFailures = false;
        let failed = 0;
        return (line) => {
            const name = isListingFailures ? /^\d+\) (.+)/.exec(line)?.[1] : undefined;
            const suite = /^Suite error: (.+)/.exec(line)?.[1];
            const specs = jasmine_SUMMARY.exec(line)?.[1];
            if (line === 'Failures:' || line === 'Pending:') {
                isListingFailures = line === 'Failures:';
                transcript.closeFailure();
            }
            else if (name) {
                failed += 1;
                transcript.failure({ name, suite: [] });
            }
            else if (suite)
                transcript.failure({ name: suite, suite: [], outsideTest: true });
            else if (specs) {
                // Its count of failures includes the errors of suites, and its count of specs does not.
                failed = Math.min(failed, countOf('failure', line));
                const skipped = countOf('pending', line);
                transcript.summary({ passed: Number(specs) - failed - skipped, failed, skipped });
                [isListingFailures, failed] = [false, 0];
            }
            else
                return false;
            return true;
        };
    },
});

;// CONCATENATED MODULE: ./src/parse/console/jest.ts

const jest_FILE = /^ ?(?:PASS|FAIL) +(?:.+ )??(\S+\.[cm]?[jt]sx?)(?: \(.*\))?$/;
const jest_HEADING = /^ {2}● (.+)$/;
const jest_SUMMARY = /^Tests: +((?:\d+ \w+, )*\d+ total)$/;
const jestReader = transcript_readerOf({
    id: 'jest',
    start(transcript) {
        let file;
        return (line) => {
            const nextFile = jest_FILE.exec(line)?.[1];
            const title = jest_HEADING.exec(line)?.[1];
            const counts = jest_SUMMARY.exec(line)?.[1];
            if (nextFile ?? /^(Test Suites: |-+\|-+)/.test(line)) {
                file = nextFile;
                transcript.closeFailure();
            }
            else if (line === 'Summary of all failing tests')
                transcript.forgetFailures();
            else if (title === 'Console')
                transcript.closeFailure();
            else if (title === 'Test suite failed to run') {
                transcript.failure({ name: file ?? title, suite: [], file, outsideTest: true });
            }
            else if (title?.trim().startsWith('process.exit called with'))
                transcript.began();
            else if (title)
                transcript.failure({ ...titled(title.split(' › ')), file });
            else if (counts) {
                const skipped = countOf('skipped', counts) + countOf('todo', counts);
                transcript.summary({ passed: countOf('passed', counts), failed: countOf('failed', counts), skipped });
            }
            else
                return false;
            return true;
        };
    },
});

;// CONCATENATED MODULE: ./src/parse/console/karma.ts


const BROWSER = String.raw `[A-Z][\w .]+ \([^()]+\)`;
const karma_PROGRESS = new RegExp(String.raw `^(${BROWSER}): Executed (\d+) of (\d+)(.*)`);
const karma_FAILURE = new RegExp(`^${BROWSER} (?:(.+) FAILED|ERROR)$`);
const karma_STARTED = /\[karma(?:-server)?\]: Karma v[\d.]+ server started/;
/** The progress and dots reporters. Each browser's last line of progress is its summary. */
const karmaReader = transcript_readerOf({
    id: 'karma',
    start(transcript) {
        let browsers = null;
        const listed = new Set();
        function note(browser, counts) {
            if (!browsers) {
                const own = (browsers = new Map());
                const sum = (kind) => (0,collections/* sumOf */.XN)([...own.values()], (each) => each[kind]);
                transcript.provisionalSummary(() => ({
                    passed: sum('passed'),
                    failed: sum('failed'),
                    skipped: sum('skipped'),
                }));
            }
            browsers.set(browser, counts);
        }
        return (line) => {
            const [, browser, executed, total, rest = ''] = karma_PROGRESS.exec(line) ?? [];
            const failure = karma_FAILURE.exec(line);
            if (karma_STARTED.test(line)) {
                transcript.conclude();
                transcript.began();
                browsers = null;
                listed.clear();
            }
            else if (browser) {
                const failed = countOf('FAILED', rest);
                note(browser, {
                    passed: Number(executed) - failed,
                    failed,
                    skipped: Number(total) - Number(executed),
                });
                transcript.closeFailure();
            }
            else if (failure && !listed.has(line)) {
                listed.add(line);
                transcript.failure({ name: failure[1] ?? 'The browser', suite: [], outsideTest: !failure[1] });
            }
            else if (/^\S/.test(line))
                transcript.closeFailure();
            else
                return false;
            return true;
        };
    },
});

;// CONCATENATED MODULE: ./src/parse/console/maven.ts


const LEVEL = /^\[(?:INFO|WARNING|ERROR)\] ?/;
/** `shop.CartTest.rounds` since Surefire 3, `rounds(shop.CartTest)` before. */
const maven_HEADING = /^(?:([\w.$]+)\.(\S.*?)|(\S.*?)\(([\w.$]+)\))(?: --| ) Time elapsed: .*<<< (FAILURE|ERROR)!$/;
/** That of a module. Those of its classes go on with the time. */
const TOTALS = /^Tests run: (\d+), Failures: (\d+), Errors: (\d+), Skipped: (\d+)(?:, Flakes: \d+)?$/;
const surefire = {
    id: 'maven',
    start: (transcript) => (text) => {
        const line = text.replace(LEVEL, '');
        const [, newClass, newName, oldName, oldClass, verdict] = (line.endsWith('!') && maven_HEADING.exec(line)) || [];
        const [total = 0, failures = 0, errors = 0, skipped] = TOTALS.exec(line)?.slice(1).map(Number) ?? [];
        const [container, name] = [newClass ?? oldClass, newName ?? oldName];
        if (container && name) {
            transcript.failure({
                name,
                suite: [container],
                container,
                status: verdict === 'ERROR' ? 'ERROR' : 'FAIL',
            });
        }
        else if (skipped !== undefined) {
            transcript.summary({ passed: total - failures - errors - skipped, failed: failures + errors, skipped });
        }
        else if (line !== text)
            transcript.closeFailure();
        else
            return false;
        return true;
    },
    detailsIn: (text) => (0,comparison/* comparisonIn */.D)(text) ?? {},
};
/** Not by `readerOf`, which would take each log level for a task of its own. */
const mavenReader = {
    tools: [surefire.id],
    start(emit) {
        const transcript = new Transcript(surefire, emit);
        const hear = surefire.start(transcript);
        return { line: (text) => void (hear(text) || transcript.text(text)), end: () => transcript.end() };
    },
};

;// CONCATENATED MODULE: ./src/parse/console/minitest.ts


const KIND = /^(?: *\d+\) )?(Failure|Error|Skipped):$/;
const TEST = /^(\S.*?)#(.+?)(?: \[(.+):(\d+)\])?:$/;
const minitest_SUMMARY = /^\d+ (?:runs|tests), \d+ assertions, \d+ failures, \d+ errors, \d+ skips/;
const minitestReader = transcript_readerOf({
    id: 'minitest',
    start(transcript) {
        let kind;
        return (line) => {
            const [, container, name, file, failedLine] = (kind && TEST.exec(line)) || [];
            const status = kind === 'Error' ? 'ERROR' : 'FAIL';
            const isSkip = kind === 'Skipped';
            kind = KIND.exec(line)?.[1];
            if (line.startsWith('# Running:'))
                transcript.began();
            else if (kind || /^(?:Finished in |(?:bin\/)?rails test )/.test(line))
                transcript.closeFailure();
            else if (container && name && !isSkip) {
                transcript.failure({
                    name,
                    suite: [container],
                    container,
                    status,
                    file,
                    declaredLine: Number(failedLine) || undefined,
                });
            }
            else if (minitest_SUMMARY.test(line)) {
                const [failed, skipped] = [
                    countOf('failures', line) + countOf('errors', line),
                    countOf('skips', line),
                ];
                transcript.summary({ passed: countOf('runs|tests', line) - failed - skipped, failed, skipped });
            }
            else
                return false;
            return true;
        };
    },
    detailsIn: (text) => (0,comparison/* comparisonIn */.D)(text) ?? {},
});

;// CONCATENATED MODULE: ./src/parse/console/mocha.ts


const mochaReader = transcript_readerOf({
    id: 'mocha',
    start(transcript) {
        const epilogue = mochaEpilogue(transcript, () => undefined);
        let isCypress = false;
        return (line) => {
            // Cypress prints through Mocha, and has a reader of its own.
            isCypress = line.trim() === '(Run Starting)' || (isCypress && line.trim() !== '(Run Finished)');
            if (isCypress)
                return true;
            const loadError = /^ Exception during run: (.*)/.exec(line)?.[1];
            if (!loadError)
                return epilogue(line);
            transcript.provisionalSummary(() => ({ passed: 0, failed: 0, skipped: 0 }));
            transcript.failure({ name: 'Loading the test files', suite: [], outsideTest: true });
            transcript.text(loadError);
            return true;
        };
    },
});

;// CONCATENATED MODULE: ./src/parse/console/node-test.ts

const node_test_FIGURE = /^ℹ (tests|pass|fail|cancelled|skipped|todo|duration_ms) ([\d.]+)$/;
const node_test_PLACE = /^test at (.+):(\d+):\d+$/;
const node_test_RESULT = /^( *)([✔✖⚠]) (.+?)(?: \([\d.]+ms\))?( # .*)?$/;
const SCRIPT = /^\S+\.[cm]?[jt]sx?$/;
/** A file is listed as a test only if it has failed as a whole, or has reported no test. */
function namesFile(name) {
    return SCRIPT.test(name);
}
/** The spec reporter, which is the default from Node 23. Before that, a pipe gets TAP. */
const nodeTestReader = transcript_readerOf({
    id: 'node-test',
    start(transcript) {
        let figures = new Map();
        let emptyFiles = 0;
        let place = null;
        function summarise() {
            const [own, empty] = [figures, emptyFiles];
            const figure = (name) => own.get(name) ?? 0;
            transcript.provisionalSummary(() => ({
                passed: Math.max(figure('pass') - empty, 0),
                failed: Math.max(figure('fail') + figure('cancelled') - transcript.faultCount, 0),
                skipped: figure('skipped') + figure('todo'),
            }));
            [figures, emptyFiles] = [new Map(), 0];
        }
        return (line) => {
            const [, figure, value] = node_test_FIGURE.exec(line) ?? [];
            const [, file, declaredLine] = node_test_PLACE.exec(line) ?? [];
            const [, indent, mark, name = '', excuse] = node_test_RESULT.exec(line) ?? [];
            if (figure === 'duration_ms')
                summarise();
            else if (figure)
                figures.set(figure, Number(value));
            else if (file)
                place = { file, declaredLine: Number(declaredLine) };
            else if (mark && place) {
                if (excuse)
                    transcript.closeFailure();
                else
                    transcript.failure({ name, suite: [], ...place, outsideTest: namesFile(name) });
                place = null;
            }
            else if (mark === '✔' && !indent && namesFile(name))
                emptyFiles += 1;
            else if (/^\S/.test(line))
                transcript.closeFailure();
            else
                return false;
            return true;
        };
    },
});

;// CONCATENATED MODULE: ./src/parse/console/phpunit.ts


const LIST = /^There (?:was|were) \d+ (.+?)s?:$/;
const phpunit_HEADING = /^\d+\) ([\w\\]+)::(.+)$/;
const ALL_PASSED = /^OK \((\d+) tests?, \d+ assertions?\)$/;
const phpunit_TOTALS = /^Tests: \d+, Assertions: \d+/;
const PEST_HEADING = /^ +FAILED +(\S+ > .+?)(?: {2,}\w+)? *$/;
const PEST_TOTALS = /^ +Tests: +(\d+ [a-z]+(?:, \d+ [a-z]+)*)(?: \(\d+ assertions?\))?$/;
const reader = transcript_readerOf({
    id: 'phpunit',
    start(transcript) {
        let list;
        let hasBanner = false;
        return (line) => {
            const [, container, name] = phpunit_HEADING.exec(line) ?? [];
            const passed = ALL_PASSED.exec(line)?.[1] ?? (line === 'No tests executed!' ? '0' : undefined);
            const pestTitle = PEST_HEADING.exec(line)?.[1]?.split(' > ');
            const pestTotals = PEST_TOTALS.exec(line)?.[1];
            const total = (label) => Number(new RegExp(`(?:^|, )${label}: (\\d+)`).exec(line)?.[1] ?? 0);
            if (line.startsWith('PHPUnit '))
                hasBanner = true;
            else if (hasBanner && /^[.FESIRWDN]+(?: +\d+ \/ \d+ .*)?$/.test(line)) {
                hasBanner = false;
                transcript.began();
            }
            else if (LIST.test(line) || /^(?:--|(?:FAILURES|ERRORS)!| +─{20,} *)$/.test(line)) {
                list = LIST.exec(line)?.[1];
                transcript.closeFailure();
            }
            else if (container && name && (list === 'failure' || list === 'error')) {
                transcript.failure({
                    name,
                    suite: [container],
                    container,
                    status: list === 'error' ? 'ERROR' : 'FAIL',
                });
            }
            else if (pestTitle)
                transcript.failure({ ...titled(pestTitle), container: pestTitle[0] });
            else if (passed)
                transcript.summary({ passed: Number(passed), failed: 0, skipped: 0 });
            else if (phpunit_TOTALS.test(line)) {
                const [failed, skipped] = [
                    total('Failures') + total('Errors'),
                    total('Skipped') + total('Incomplete'),
                ];
                transcript.summary({ passed: Math.max(total('Tests') - failed - skipped, 0), failed, skipped });
            }
            else if (pestTotals) {
                const sum = (...words) => words.reduce((count, word) => count + countOf(word, pestTotals), 0);
                const ran = sum('passed', 'risky', 'warning', 'deprecated', 'notice');
                transcript.summary({
                    passed: ran,
                    failed: sum('failed'),
                    skipped: sum('skipped', 'incomplete', 'todo'),
                });
            }
            else
                return false;
            return true;
        };
    },
    detailsIn: (text) => ({ message: text.split(/\n+\s*(?:at )?\S+\.php:\d+/, 1)[0], ...(0,comparison/* comparisonIn */.D)(text) }),
});
/** Pest runs on PHPUnit, and either's printer may serve the other. */
const phpunitReader = { ...reader, tools: ['phpunit', 'pest'] };

;// CONCATENATED MODULE: ./src/parse/console/playwright.ts


const playwright_BANNER = /^Running \d+ tests? using \d+ workers?/;
const playwright_TEST = /^(?:\[(.+?)\] › )?(.+?):(\d+):\d+ › (.+?)[ ─]*$/;
const playwright_FIGURE = /^ {2}(\d+) (failed|interrupted|flaky|skipped|did not run|passed)(?: \(.+\))?$/;
function headingOf(text) {
    const [, project, file, line, titles] = playwright_TEST.exec(text) ?? [];
    if (!titles)
        return null;
    return {
        ...titled([...(project ? [project] : []), ...titles.split(' › ')]),
        file,
        declaredLine: Number(line),
    };
}
/** The list, line and dot reporters. They print failed and flaky tests alike, and tell them apart only at the end. */
const playwrightReader = transcript_readerOf({
    id: 'playwright',
    start(transcript) {
        let figures = null;
        const texts = new Map();
        let text = null;
        let listing = null;
        function count(kind, value, own) {
            const sum = (...kinds) => (0,collections/* sumOf */.XN)(kinds, (name) => own.get(name));
            if (own.size === 0) {
                transcript.provisionalSummary(() => ({
                    passed: sum('passed', 'flaky'),
                    failed: sum('failed', 'interrupted'),
                    skipped: sum('skipped', 'did not run'),
                }));
            }
            own.set(kind, value);
            [listing, text] = [kind, null];
        }
        function list(heading) {
            if (listing === 'flaky')
                return transcript.result({ ...heading, status: 'PASS', flaky: true });
            transcript.failure(heading);
            for (const line of texts.get(`${heading.file}:${heading.declaredLine}`) ?? [])
                transcript.text(line);
            transcript.closeFailure();
        }
        return (line) => {
            const [, value, kind] = playwright_FIGURE.exec(line) ?? [];
            const numbered = headingOf(/^ {2}\d+\) (.+)/.exec(line)?.[1] ?? '');
            const listed = listing ? headingOf(line.trim()) : null;
            if (playwright_BANNER.test(line)) {
                transcript.conclude();
                transcript.began();
                [figures, listing] = [new Map(), null];
            }
            else if (figures && kind)
                count(kind, Number(value), figures);
            else if (numbered)
                texts.set(`${numbered.file}:${numbered.declaredLine}`, (text = []));
            else if (listed)
                list(listed);
            else if (/^ {4}Retry #\d/.test(line))
                text = null;
            else
                text?.push(line);
            return true;
        };
    },
});

;// CONCATENATED MODULE: ./src/parse/console/pytest.ts


const BEGINS = /^=+ test session starts =+$/;
const PART = /^=+ (.+?) =+$/;
const pytest_HEADING = /^_+ (?!_ )(.+?) _+$/;
const END_OF_TRACEBACK = /^-+ (?:Captured|generated|coverage)|^!+ /;
const LISTED = /^(FAILED|ERROR) ([^\s:]+)(?:::(.+?))?(?: - (.*))?$/;
const pytest_SUMMARY = /^(=+ )?(no tests ran|\d+ [a-z ]+(?:, \d+ [a-z ]+)*) in [\d.]+(?:s| seconds)(?: \(.*\))?(?: =+)?$/;
const BROKEN_CONFTEST = /^ImportError while loading conftest '(.+)'\.$/;
function pytest_headingOf(title) {
    const [, file] = /^ERROR collecting (.+)/.exec(title) ?? [];
    if (file)
        return { name: file, suite: [], file, outsideTest: true };
    const [, error, path = '', rest = ''] = /^(ERROR at \w+ of )?([^[ ]*)(.*)/.exec(title) ?? [];
    const { name, suite } = titled(path.split('.'));
    return { name: name + rest, suite, status: error ? 'ERROR' : 'FAIL' };
}
function start(transcript) {
    // A test that runs pytest has a whole session among its output.
    let depth = 0;
    let part = '';
    let hasTracebacks = false;
    let loadErrors = 0;
    const failure = (heading) => {
        if (heading.outsideTest)
            loadErrors++;
        transcript.failure(heading);
    };
    const summarise = (counts) => {
        const failed = countOf('failed', counts) + Math.max(countOf('error', counts) - loadErrors, 0);
        const skipped = countOf('skipped', counts) + countOf('xfailed', counts);
        transcript.summary({ passed: countOf('passed', counts) + countOf('xpassed', counts), failed, skipped });
        [depth, part, hasTracebacks, loadErrors] = [0, '', false, 0];
    };
    return (line) => {
        const [, framed, counts] = pytest_SUMMARY.exec(line) ?? [];
        const title = /^(?:FAILURES|ERRORS)$/.test(part) ? pytest_HEADING.exec(line)?.[1] : undefined;
        const [, verdict, file = '', test, message = ''] = (!hasTracebacks && part.startsWith('short') && LISTED.exec(line)) || [];
        const conftest = BROKEN_CONFTEST.exec(line)?.[1];
        if (BEGINS.test(line)) {
            // Under -q the outer session has no banner.
            depth = depth === 0 && part ? 2 : depth + 1;
            transcript.began();
        }
        else if (depth > 1)
            depth -= framed ? 1 : 0;
        else if (counts && (framed || depth === 0 || part.startsWith('short')))
            summarise(counts);
        else if (PART.test(line)) {
            part = PART.exec(line)?.[1] ?? '';
            transcript.closeFailure();
        }
        else if (title) {
            hasTracebacks = true;
            failure(pytest_headingOf(title));
        }
        else if (verdict) {
            failure(test
                ? { ...titled(test.split('::')), file, status: verdict === 'ERROR' ? 'ERROR' : 'FAIL' }
                : pytest_headingOf(`ERROR collecting ${file}`));
            transcript.text(message);
            transcript.closeFailure();
        }
        else if (conftest && depth === 0) {
            transcript.began({ mayStop: true });
            failure({ name: 'conftest.py', suite: [], file: conftest, outsideTest: true });
        }
        else if (/^!+ (?:_pytest\.outcomes\.Exit|KeyboardInterrupt)/.test(line)) {
            transcript.failure({ name: 'pytest', suite: [], outsideTest: true });
            transcript.text(`pytest was stopped before the end of its tests: ${line.replace(/^!+ | !+$/g, '')}`);
            transcript.closeFailure();
        }
        else if (END_OF_TRACEBACK.test(line))
            transcript.closeFailure();
        else
            return false;
        return true;
    };
}
const pytestReader = transcript_readerOf({
    id: 'pytest',
    start,
    detailsIn(text) {
        const marked = [...text.matchAll(/^E(?: {1,7}|$)(.*)/gm)].map(([, line]) => line).join('\n');
        return { message: marked || text, ...(0,comparison/* comparisonIn */.D)(marked || text) };
    },
});

;// CONCATENATED MODULE: ./src/parse/console/rspec.ts


const rspec_HEADING = /^ {2}\d+\) (.+)$/;
const LOAD_ERROR = /^An error occurred (?:while loading (.+)|(in .+))\.$/;
const rspec_SUMMARY = /^\d+ examples?, \d+ failures?/;
const rspecReader = transcript_readerOf({
    id: 'rspec',
    start(transcript) {
        let isInFailures = false;
        let previous = '';
        return (line) => {
            const name = isInFailures ? rspec_HEADING.exec(line)?.[1] : undefined;
            const [, file, hook] = LOAD_ERROR.exec(line) ?? [];
            const isSummary = previous.startsWith('Finished in ') && rspec_SUMMARY.test(line);
            previous = line;
            if (line === 'Failures:')
                isInFailures = true;
            else if (name)
                transcript.failure({ name, suite: [] });
            else if (file ?? hook)
                transcript.failure({ name: file ?? `An error ${hook}`, suite: [], file, outsideTest: true });
            else if (/^(?:Finished in |No examples found)/.test(line))
                transcript.closeFailure();
            else if (isSummary) {
                const [failed, skipped] = [countOf('failure', line), countOf('pending', line)];
                transcript.summary({ passed: countOf('example', line) - failed - skipped, failed, skipped });
                isInFailures = false;
            }
            else
                return false;
            return true;
        };
    },
    detailsIn: (text) => ({ message: text.split(/\n\s*# /, 1)[0], ...(0,comparison/* comparisonIn */.D)(text) }),
});

;// CONCATENATED MODULE: ./src/parse/console/swift-test.ts


const STATUSES = { passed: 'PASS', failed: 'FAIL', skipped: 'SKIP' };
const XCTEST_RUN = /^Test Suite '(?:All|Selected) tests' (started|passed|failed)/;
/** `-[Module.Class name]` on macOS, `Class.name` elsewhere. */
const XCTEST_CASE = /^Test Case '(?:-\[\w+\.)?(\w+)[ .](\w+)\]?' (started|passed|failed|skipped)(?: \(([\d.]+) s)?/;
/** With `--parallel`, only a test that fails is heard of again. */
const XCTEST_PARALLEL = /^\[(\d+)\/(\d+)\] Testing \w+\.(\w+)\/(\w+)/;
const XCTEST_FAILURE = /^(.+\.swift):(\d+): error: .+? : ([^]*)/m;
const XCTEST_OPERANDS = /XCTAssertEqual failed: \("(.*)"\) is not equal to \("(.*)"\)/;
const xctestReader = {
    tools: ['swift-test'],
    start(emit) {
        const roll = new Roll('swift-test', emit, (output) => {
            const [, file, line, message = output] = XCTEST_FAILURE.exec(output) ?? [];
            const [, actual, expected] = XCTEST_OPERANDS.exec(message) ?? [];
            return {
                file,
                failedLine: Number(line) || undefined,
                message: message.trim() || undefined,
                expected,
                actual,
            };
        });
        let isParallel = false;
        return {
            line(text) {
                const run = XCTEST_RUN.exec(text)?.[1];
                const [, suite = '', name, event = '', seconds] = XCTEST_CASE.exec(text) ?? [];
                const [, place, total, parallelSuite = '', parallelName] = XCTEST_PARALLEL.exec(text) ?? [];
                if (place === '1' || (run === 'started' && !isParallel))
                    roll.begin();
                if (parallelName) {
                    isParallel = true;
                    roll.add({ name: parallelName, suite: [parallelSuite], status: 'PASS' });
                    if (place === total)
                        roll.summarise();
                }
                else if (name) {
                    const status = STATUSES[event] ?? 'ERROR';
                    roll.add({ name, suite: [suite], container: suite, status, durationMs: (0,duration/* secondsToMs */.n)(seconds) });
                }
                else if (run && run !== 'started')
                    roll.summarise();
                else if (!/^Test Suite |^\t Executed /.test(text))
                    roll.text(text);
            },
            end: () => roll.end(),
        };
    },
};
const TESTING_RUN = /^\S+ +Test run (?:(started)|with \d+ test)/;
const TESTING_EVENT = /^\S+ +Test (".+?"|\S+\)) (?:with \d+ test cases? )?(passed|failed|skipped|recorded an issue)\b(.*)/;
const TESTING_ISSUE = / at (\S+\.swift):(\d+):\d+: (.*)/;
/** Swift Testing names a test without its suite, so each result counts by itself. */
const swiftTestingReader = {
    tools: ['swift-test'],
    start(emit) {
        const roll = new Roll('swift-test', emit, () => ({}));
        const issues = new Map();
        let ended = 0;
        return {
            line(text) {
                const [run, started] = TESTING_RUN.exec(text) ?? [];
                const [, title, event = '', rest = ''] = TESTING_EVENT.exec(text) ?? [];
                const status = STATUSES[event];
                if (started)
                    roll.begin();
                else if (run)
                    roll.summarise();
                else if (title && !status)
                    issues.set(title, issues.get(title) ?? rest);
                else if (title && status) {
                    const [, file, line, message] = (status === 'FAIL' && TESTING_ISSUE.exec(issues.get(title) ?? '')) || [];
                    const durationMs = (0,duration/* secondsToMs */.n)(/ after ([\d.]+) s/.exec(rest)?.[1]);
                    const name = title.replace(/^"|"$/g, '');
                    roll.add({ name, suite: [], status, durationMs, message, file, failedLine: Number(line) || undefined }, String(++ended));
                    issues.delete(title);
                }
            },
            end: () => roll.end(),
        };
    },
};

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(84860);
// EXTERNAL MODULE: ./src/parse/format.ts
var format = __webpack_require__(55362);
// EXTERNAL MODULE: ./src/parse/tests/tap/tap.ts + 2 modules
var tap = __webpack_require__(91668);
;// CONCATENATED MODULE: ./src/parse/console/tap.ts






const VERSION = /^TAP version \d+$/;
/** The last of these lines tells who wrote the TAP. */
const SIGNATURES = [
    ['tape', /^# tests \d+$/],
    ['node-test', /^# duration_ms [\d.]+$/],
];
function asNodeTest(test) {
    if (test.suite.length > 0 || !namesFile(test.name))
        return [test];
    return test.status === 'PASS' ? [] : [{ ...test, status: 'ERROR', outsideTest: true }];
}
function readDocument(emit) {
    const tests = [];
    const reader = tap/* tap */.M.start((observation) => observation.kind === 'test' && tests.push(observation));
    let id = 'tap';
    function guarded(read) {
        try {
            read();
        }
        catch (error) {
            if (!(error instanceof format/* UnreadableReport */.s))
                throw error;
            tests.push((0,failure/* errorOutsideTests */.lg)('The TAP output', { message: `The output ${(0,problem.messageOf)(error)}.` }));
        }
    }
    return {
        line(text) {
            id = SIGNATURES.find(([, signature]) => signature.test(text))?.[0] ?? id;
            guarded(() => reader.line(text));
        },
        end() {
            guarded(() => reader.end());
            emit({ kind: 'runner', id });
            for (const test of id === 'node-test' ? tests.flatMap(asNodeTest) : tests)
                emit(test);
        },
    };
}
const tapReader = {
    tools: ['tap', 'tape', 'node-test', 'ava', 'qunit', 'bats'],
    start: (emit) => perTask(() => {
        let document;
        return {
            line(text) {
                if (VERSION.test(text)) {
                    document?.end();
                    document = readDocument(emit);
                }
                document?.line(text);
            },
            end: () => document?.end(),
        };
    }),
};

;// CONCATENATED MODULE: ./src/parse/console/unittest.ts

const unittest_HEADING = /^(FAIL|ERROR|UNEXPECTED SUCCESS): (\S+) \((\S+?)\)(.*)$/;
const RAN = /^Ran (\d+) tests? in [\d.]+s$/;
const unittest_VERDICT = /^(?:OK|FAILED|NO TESTS RAN)(?: \((.*)\))?$/;
const unittest_RULE = /^[-=]{70}$/;
function unittest_headingOf([, verdict, name = '', id = '', subtest = '']) {
    const container = id.endsWith(`.${name}`) ? id.slice(0, -name.length - 1) : id;
    const status = verdict === 'ERROR' ? 'ERROR' : 'FAIL';
    if (id.startsWith('unittest.loader.'))
        return { name, suite: [], container: name, status };
    return { name: name + subtest, suite: container.split('.').slice(-1), container, status };
}
const unittest_reader = transcript_readerOf({
    id: 'unittest',
    start(transcript) {
        let ran = null;
        return (line) => {
            const heading = unittest_HEADING.exec(line);
            const verdict = ran === null ? null : unittest_VERDICT.exec(line);
            if (heading)
                transcript.failure(unittest_headingOf(heading));
            else if (RAN.test(line)) {
                ran = Number(RAN.exec(line)?.[1]);
                transcript.closeFailure();
            }
            else if (verdict && ran !== null) {
                const count = (name) => Number(new RegExp(`(?:^|, )${name}=(\\d+)`).exec(verdict[1] ?? '')?.[1] ?? 0);
                const failed = count('failures') + count('errors') + count('unexpected successes');
                const skipped = count('skipped') + count('expected failures');
                // Each failed subtest is among the failures, and only its test among those that ran.
                transcript.summary({ passed: Math.max(ran - failed - skipped, 0), failed, skipped });
                ran = null;
            }
            else
                return unittest_RULE.test(line);
            return true;
        };
    },
    detailsIn(text) {
        const afterFrames = text.replace(/^[^]*\n {2}File .*(?:\n {4}.*)*\n/, '');
        const [, actual, expected] = /^AssertionError: (?:\w+ differ: )?(.+) != (.+?)(?: : .*)?$/m.exec(afterFrames) ?? [];
        return { message: afterFrames, expected, actual };
    },
});
const unittestReader = { ...unittest_reader, tools: ['unittest', 'django'] };

;// CONCATENATED MODULE: ./src/parse/console/uvu.ts

const uvu_FAILURE = /^ {3}FAIL {2}(?:(.+?) {2})?"(.*)"$/;
const uvu_FIGURE = /^ {2}(Total|Passed|Skipped): +(\d+)$/;
const SUITE_RESULT = /[•✘] +\(\d+ \/ \d+\)$/;
const uvuReader = transcript_readerOf({
    id: 'uvu',
    detailsIn(text) {
        const expected = /^ *\+\+(.*?) +\(Expected\)$/m.exec(text)?.[1];
        const actual = /^ *--(.*?) +\(Actual\)$/m.exec(text)?.[1];
        return expected && actual ? { expected, actual } : {};
    },
    start(transcript) {
        const figures = new Map();
        return (line) => {
            const [, suite, name] = uvu_FAILURE.exec(line) ?? [];
            const [, figure, value] = uvu_FIGURE.exec(line) ?? [];
            if (name !== undefined)
                transcript.failure({ name, suite: suite ? [suite] : [] });
            else if (figure) {
                transcript.closeFailure();
                figures.set(figure, Number(value));
            }
            else if (line.startsWith('  Duration: ') && figures.size === 3) {
                const [total = 0, passed = 0, skipped = 0] = ['Total', 'Passed', 'Skipped'].map((key) => figures.get(key));
                transcript.summary({ passed, failed: total - passed, skipped });
                figures.clear();
            }
            else if (SUITE_RESULT.test(line)) {
                transcript.closeFailure();
                transcript.began();
            }
            else
                return false;
            return true;
        };
    },
});

;// CONCATENATED MODULE: ./src/parse/console/vitest.ts

const vitest_BANNER = /^ +RUN +v\d+\.\d+/;
const vitest_SECTION = /^⎯+ (.+?)(?: \d+)? ⎯+$/;
const vitest_HEADING = /^ FAIL +(?:\|.+?\| +| \S+ {2})?(.+?)(?: \[ .+ \])?$/;
const vitest_SUMMARY = /^ +Tests +(no tests|\d+ .*\(\d+\))$/;
const vitestReader = transcript_readerOf({
    id: 'vitest',
    start(transcript) {
        let section = '';
        return (line) => {
            const nextSection = vitest_SECTION.exec(line)?.[1];
            const heading = section.startsWith('Failed') ? vitest_HEADING.exec(line)?.[1] : undefined;
            const counts = vitest_SUMMARY.exec(line)?.[1];
            if (vitest_BANNER.test(line))
                transcript.began();
            else if (nextSection) {
                section = nextSection;
                transcript.closeFailure();
                if (/^(Unhandled|Uncaught) (?!Errors)/.test(section)) {
                    transcript.failure({ name: section, suite: [], outsideTest: true });
                }
            }
            else if (heading) {
                const [file = '', ...titles] = heading.split(' > ');
                const outsideTest = section === 'Failed Suites';
                transcript.failure({ ...titled(titles.length > 0 ? titles : [file]), file, outsideTest });
            }
            else if (line.startsWith('⎯⎯⎯'))
                transcript.closeFailure();
            else if (counts ?? line.startsWith('No test files found')) {
                const count = (words) => countOf(words, counts ?? '');
                const [passed, skipped] = [
                    count('passed') + count('expected fail'),
                    count('skipped') + count('todo'),
                ];
                transcript.summary({ passed, failed: count('failed'), skipped });
                section = '';
            }
            else
                return false;
            return true;
        };
    },
});

;// CONCATENATED MODULE: ./src/parse/console/index.ts






























const consoleReaders = [
    avaReader,
    bunTestReader,
    cypressReader,
    denoTestReader,
    jasmineReader,
    jestReader,
    karmaReader,
    mochaReader,
    nodeTestReader,
    playwrightReader,
    tapReader,
    uvuReader,
    vitestReader,
    pytestReader,
    unittestReader,
    goTestReader,
    cargoTestReader,
    nextestReader,
    mavenReader,
    gradleReader,
    rspecReader,
    minitestReader,
    phpunitReader,
    dotnetTestReader,
    ctestReader,
    batsReader,
    exunitReader,
    dartTestReader,
    xctestReader,
    swiftTestingReader,
    ...buildErrorReaders,
];

// EXTERNAL MODULE: ./src/parse/tests/tidy.ts
var tidy = __webpack_require__(27119);
// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(24158);
// EXTERNAL MODULE: ./src/step/results/collector.ts + 37 modules
var results_collector = __webpack_require__(38425);
// EXTERNAL MODULE: ./src/step/listening.ts
var listening = __webpack_require__(5057);
// EXTERNAL MODULE: ./src/step/results/log.ts
var results_log = __webpack_require__(2523);
// EXTERNAL MODULE: ./src/step/results/reports.ts
var results_reports = __webpack_require__(14386);
// EXTERNAL MODULE: ./src/step/tools.ts
var tools = __webpack_require__(30263);
;// CONCATENATED MODULE: ./src/step/results/test-sources.ts













function testsIn(reports) {
    return (0,collections/* sumOf */.XN)(reports, ({ tests }) => tests);
}
/** A file that breaks off after some tests is a test report too. */
function testReports(reports) {
    return reports.filter(({ kind, tests }) => kind === 'tests' || tests > 0);
}
/** Counts each test once, from the best source that has it: a listener, then a fresh report, then the console. */
class TestReader {
    sources;
    from = null;
    faults = [];
    /** Runners whose results have been read. */
    heard = new Set();
    constructor(sources) {
        this.sources = sources;
    }
    async readFiles(from, files) {
        const { collector, root, reports } = this.sources;
        for (const { path, runner } of files) {
            const { kind, error } = await collector.read(path);
            if (error !== undefined && !reports.declared.some((report) => report.path === path)) {
                this.faults.push((0,results_collector/* unreadable */.O$)(runner ? `of ${runner}` : (0,native_path/* shownPath */.p)(root, path), error));
            }
            if (kind !== undefined && kind !== 'tests')
                continue;
            this.from ??= from;
            if (runner)
                this.heard.add(runner);
        }
    }
    /** The source that lost must not take a failure with it. */
    async readMissedFailures(files) {
        const { collector } = this.sources;
        if ((0,tests/* failuresIn */.xM)(collector.tests.counts) > 0)
            return;
        for (const { path } of files) {
            const emit = collector.emitter();
            await (0,results_collector/* readReportFile */.$h)(path, (seen) => {
                if (seen.kind === 'runner' || (seen.kind === 'test' && (0,counts/* isFailure */.N6)(seen)))
                    emit(seen);
            });
        }
    }
    /** A replayed log is not counted, since its tests did not run now. Its failures stand all the same. */
    async readReplayedFailures() {
        const { collector, listened, step } = this.sources;
        if ((0,tests/* failuresIn */.xM)(collector.tests.counts) > 0)
            return;
        const known = (0,tools/* runnersOf */.rp)(step).map(({ id }) => id);
        const readers = consoleReaders.filter(({ tools }) => !step.profile.understood || tools.some((tool) => known.includes(tool)));
        const emit = (0,tidy/* tidying */.$)(collector.emitter());
        const keepFailures = (seen) => {
            if (seen.kind === 'test' && (0,counts/* isFailure */.N6)(seen))
                emit(seen);
            else if (seen.kind === 'unnamed-tests' && seen.failed > 0)
                emit({ ...seen, passed: 0, skipped: 0 });
            else
                return;
            this.from ??= 'console';
        };
        const { log } = listened.process;
        await (0,results_log/* readLog */.x6)(log, (await (0,results_log/* worthTrying */.yO)(log, readers)).map((reader) => reader.start(keepFailures)));
    }
    /** Only where the script hides an exit code: the tests of a plugin print failed builds of their own. */
    async readHiddenBuildFailures() {
        const { collector, listened, step } = this.sources;
        const hides = step.profile.judges?.some(({ checker, canFail }) => checker === null && !canFail);
        if (!hides || !(0,execution/* succeeded */.gq)(listened.process) || (0,tests/* failuresIn */.xM)(collector.tests.counts) > 0)
            return;
        const readers = failedBuildReaders.filter(({ tools }) => tools.some((tool) => step.profile.tools.includes(tool)));
        await (0,results_log/* readLog */.x6)(listened.process.log, readers.map((reader) => reader.start(collector.emitter())));
    }
    /** The readers of the `known` tools, and those of other tools that may have run. */
    async readConsole(known, mayHaveRun) {
        const { collector, listened } = this.sources;
        const isUnheard = ({ tools }) => !tools.some((tool) => this.heard.has(tool));
        const due = consoleReaders.filter((reader) => isUnheard(reader)
            ? reader.tools.some((tool) => known.includes(tool))
            : reader.readsBuildErrors && !(0,execution/* succeeded */.gq)(listened.process));
        const guessed = consoleReaders.filter((reader) => !due.includes(reader) && isUnheard(reader) && reader.tools.some(mayHaveRun));
        const handlers = [...due, ...(await (0,results_log/* worthTrying */.yO)(listened.process.log, guessed))].map((reader) => {
            const emit = (0,tidy/* tidying */.$)(collector.emitter());
            return reader.start((observation) => {
                this.from ??= 'console';
                reader.tools.forEach((tool) => this.heard.add(tool));
                emit(observation);
            });
        });
        await (0,results_log/* readLog */.x6)(listened.process.log, handlers);
    }
    /** The listeners and the declared reports tell of the same tests: the fuller one counts. */
    async readFirstHand() {
        const { listened, reports } = this.sources;
        const declared = testReports(reports.declared);
        const heard = declared.length > 0 ? testReports(await (0,results_reports/* preview */.VH)(listened.files.map(({ path }) => path))) : [];
        const reportsWin = declared.length > 0 && (heard.length === 0 || testsIn(declared) > testsIn(heard));
        await (reportsWin ? this.readFiles('report', declared) : this.readFiles('listener', listened.files));
        await this.readMissedFailures((reportsWin ? heard : declared).filter(({ failures }) => failures > 0));
        return reportsWin;
    }
    async readFallbacks() {
        const { step, reports, collector, listened } = this.sources;
        const unheard = () => (0,tools/* runnersOf */.rp)(step).flatMap(({ id }) => (this.heard.has(id) ? [] : id));
        const writers = (0,tools/* runnersOf */.rp)(step).filter(({ id, reports: globs }) => globs && !this.heard.has(id));
        const usual = writers.length > 0 ? testReports(await reports.usual()) : [];
        await this.readFiles('report', usual);
        if (usual.length > 0)
            writers.forEach(({ id }) => this.heard.add(id));
        if (this.from === null) {
            const found = testReports(await reports.discovered());
            // One run may be written in several formats.
            await this.readFiles('report', found.filter(({ format }) => !format || format === found[0]?.format));
            if (found.length > 0)
                return unheard().forEach((id) => this.heard.add(id));
        }
        if (this.sources.cacheHit)
            return this.readReplayedFailures();
        const listenedFor = new Set((0,listening/* listenersFor */.xG)(step).flatMap(({ hears }) => hears));
        const anythingHeard = collector.tests.counts !== null;
        const known = [...unheard(), ...listened.silent];
        const mayHaveRun = (tool) => !step.profile.understood && !(anythingHeard && listenedFor.has(tool));
        await this.readConsole(known, mayHaveRun);
        await this.readFiles('report', listened.spares.filter(({ runner }) => !this.heard.has(runner)));
    }
}
async function readTests(sources) {
    const reader = new TestReader(sources);
    const declaredReportsCount = await reader.readFirstHand();
    if (!declaredReportsCount)
        await reader.readFallbacks();
    await reader.readHiddenBuildFailures();
    for (const { path } of (0,results_reports/* ofKind */.CZ)('companion', sources.reports.declared))
        await sources.collector.read(path);
    sources.collector.addFailedRun();
    const expected = (0,tools/* runnersOf */.rp)(sources.step).map(({ id }) => id);
    // A runner that nobody expected stands in for one that was: a wrapper hid which of them it starts.
    const standIn = declaredReportsCount || [...reader.heard].some((id) => !expected.includes(id));
    const silentRunners = standIn ? [] : expected.filter((id) => !reader.heard.has(id));
    return { from: reader.from, silentRunners, faults: reader.faults };
}


/***/ }),

/***/ 50414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F$: () => (/* binding */ newRunId),
  cj: () => (/* binding */ openExecutor),
  eg: () => (/* binding */ runStep)
});

// UNUSED EXPORTS: executeStep

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/gate/step.ts
var gate_step = __webpack_require__(96395);
// EXTERNAL MODULE: ./src/model/command.ts
var command = __webpack_require__(44534);
// EXTERNAL MODULE: ./src/model/execution.ts
var execution = __webpack_require__(14421);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(68538);
// EXTERNAL MODULE: ./src/catalog/change-roles.ts
var change_roles = __webpack_require__(38337);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./src/catalog/listener-settings.ts
var listener_settings = __webpack_require__(96355);
// EXTERNAL MODULE: ./src/catalog/listener-shim.ts
var listener_shim = __webpack_require__(81647);
;// CONCATENATED MODULE: ./src/catalog/mutation-scope.ts





function writeLines(name, lines, attachment) {
    const folder = (0,listener_settings/* listenerFolder */.di)(name, attachment);
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'lines.json'), JSON.stringify(lines));
    return folder;
}
const SCOPED_TOOLS = [
    {
        tool: 'stryker',
        files: /\.(?:[cm]?[jt]sx?|vue|svelte|html)$/,
        attach(lines, attachment) {
            const preload = (0,external_node_path_.join)(writeLines('stryker', lines, attachment), 'stryker.mjs');
            (0,external_node_fs_.copyFileSync)((0,external_node_path_.join)(attachment.assets, 'mutation', 'stryker.mjs'), preload);
            return {
                NODE_OPTIONS: `${attachment.env.NODE_OPTIONS ?? ''} --import=${(0,external_node_url_.pathToFileURL)(preload).href}`.trim(),
            };
        },
    },
    {
        tool: 'cargo-mutants',
        files: /\.rs$/,
        attach(lines, attachment) {
            writeLines('shim-cargo', lines, attachment);
            return (0,listener_shim/* scriptShim */.JZ)({ program: 'cargo', script: 'mutation/cargo-mutants.cjs', word: 'mutants' }, attachment);
        },
    },
];

// EXTERNAL MODULE: ./src/gate/judgement.ts
var gate_judgement = __webpack_require__(43842);
// EXTERNAL MODULE: ./src/measure/statements.ts
var statements = __webpack_require__(37798);
;// CONCATENATED MODULE: ./src/measure/changed-statements.ts

/** The whole statements that these lines are part of. Stryker makes no mutant that reaches beyond a range. */
function changedStatements(file, source, lines) {
    const starts = (0,statements/* statementStarts */.V)(file, source);
    const ends = new Map([...starts].map(([line, start]) => [start, line]));
    const ranges = [];
    const firsts = new Set(lines.flatMap((line) => starts.get(line) ?? []));
    const texts = [...starts.keys()];
    for (const first of [...firsts].sort((a, b) => a - b)) {
        const last = ends.get(first) ?? first;
        const previous = ranges.at(-1);
        // Blank lines and comments do not part two ranges: a mutant of a whole new block spans them.
        if (previous && !texts.some((line) => line > previous[1] && line < first))
            previous[1] = Math.max(previous[1], last);
        else
            ranges.push([first, last]);
    }
    return ranges;
}

// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(44355);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(53723);
// EXTERNAL MODULE: ./src/step/tools.ts
var step_tools = __webpack_require__(30263);
;// CONCATENATED MODULE: ./src/step/change/mutated-lines.ts









/** An audit judges the whole project, and no change. */
function mutatesChange({ tier, options }, { settings }) {
    return tier === 'mutation' && options.scope === 'changed' && settings.inputs.mode !== 'audit';
}
function scopesOf({ profile }) {
    return SCOPED_TOOLS.filter(({ tool }) => profile.tools.includes(tool));
}
function linesOf(step, files, { change, root }) {
    return Object.fromEntries((change?.files ?? []).flatMap((file) => {
        const { path } = file;
        if (path === null ||
            !files.test(path) ||
            !((0,paths/* isWithin */.UO)(step.directory, path) || (0,paths/* isWithin */.UO)(step.project, path)))
            return [];
        const source = change?.head.read(path) ?? '';
        const ranges = (0,change_roles/* roleOf */.k)(path, source, false) === 'source' ? changedStatements(path, source, (0,model_change/* addedLines */.u)(file)) : [];
        return ranges.length > 0 ? [[(0,external_node_path_.resolve)(root, path), ranges]] : [];
    }));
}
/** For a step with `scope: changed` that is not to start: its tool is refused, or it has no line to mutate. */
function judgeScope(step, context) {
    if (!mutatesChange(step, context))
        return null;
    const scopes = scopesOf(step);
    const other = (0,step_tools/* toolsOf */.Fu)(step).find(({ id, tiers }) => tiers.includes('mutation') && !scopes.some(({ tool }) => tool === id));
    if (other || scopes.length === 0) {
        const runs = other ? `runs ${other.name}` : 'is not known to run either';
        const cause = `scope: changed works with StrykerJS and cargo-mutants, and this command ${runs}.`;
        return (0,gate_step/* blockedStep */.zN)([
            {
                cause,
                remedy: "Remove scope, and narrow the run with the tool's own flags.",
                category: 'VALIDATION_ERROR',
            },
        ]);
    }
    if (scopes.some(({ files }) => Object.keys(linesOf(step, files, context)).length > 0))
        return null;
    const why = context.change
        ? 'no line of its source changed'
        : 'scope: changed needs a base, and this run has none';
    return { ...(0,gate_judgement/* risk */.kw)('mutants-unmeasured', `unmeasured: ${why}.`), status: 'partial' };
}
/** Its result gives the variables that keep the step's tool to the changed lines. */
function attachScope(step, context) {
    return (attachment) => Object.fromEntries(scopesOf(step).flatMap((scope) => Object.entries(scope.attach(linesOf(step, scope.files, context), attachment))));
}

// EXTERNAL MODULE: ./src/step/child-environment.ts
var child_environment = __webpack_require__(60474);
// EXTERNAL MODULE: ./src/gate/tests.ts
var gate_tests = __webpack_require__(69804);
// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(78236);
// EXTERNAL MODULE: ./src/catalog/catalog.ts + 142 modules
var catalog = __webpack_require__(71113);
// EXTERNAL MODULE: ./src/parse/json.ts
var json = __webpack_require__(46691);
// EXTERNAL MODULE: ./src/parse/loose-json.ts
var loose_json = __webpack_require__(52146);
// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(24158);
;// CONCATENATED MODULE: ./src/step/accounts.ts







function entryIn(path) {
    const lines = (0,external_node_fs_.readFileSync)(path, 'utf8').split('\n').filter(Boolean);
    return Object.fromEntries(lines.flatMap((line) => Object.entries((0,loose_json/* objectOf */.Xy)((0,json/* parseJson */.qF)(line)))));
}
const numberOr = (value) => (typeof value === 'number' ? value : null);
/** What the listeners noted of each runner process: see `listeners/node/events.cts`. */
function readAccounts({ accounts }, { root, tree }) {
    const entries = accounts.map(({ runner, path }) => ({ runner, entry: entryIn(path) }));
    const parents = new Set(entries.map(({ entry }) => entry.parent));
    const hasTestFiles = (directory) => tree.files.some((file) => (0,paths/* isWithin */.UO)(directory, file) && catalog/* ECOSYSTEMS */.SQ.some(({ testFiles }) => testFiles.test(file)));
    return entries.map(({ runner, entry }) => {
        const shown = typeof entry.directory === 'string' ? (0,native_path/* shownPath */.p)(root, entry.directory) : '';
        const directory = shown && !(0,external_node_path_.isAbsolute)(shown) ? shown : '.';
        const tests = numberOr(entry.tests);
        const startsItselfAgain = tests === null && entry.pid !== undefined && parents.has(entry.pid);
        return {
            runner,
            directory,
            exitCode: numberOr(entry.exitCode),
            tests,
            failures: numberOr(entry.failures) ?? 0,
            wraps: startsItselfAgain || !(0,catalog/* toolById */.JN)(runner)?.countsTests,
            hadNothingToFind: tests === 0 && !hasTestFiles(directory),
        };
    });
}

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/model/counts.ts
var counts = __webpack_require__(90531);
// EXTERNAL MODULE: ./src/step/change/changed-tests.ts
var changed_tests = __webpack_require__(39449);
// EXTERNAL MODULE: ./src/step/change/kept-reports.ts
var kept_reports = __webpack_require__(88083);
// EXTERNAL MODULE: ./src/step/change/rerun.ts
var change_rerun = __webpack_require__(12827);
;// CONCATENATED MODULE: ./src/step/change/burn-in.ts









/** Stops early rather than begin a run that the step's time limit has no room for. */
async function repeat({ step, executor, sheet }, spentMs, context) {
    const { host, settings } = context;
    const placed = sheet.watched.every(({ testFile }) => testFile !== null);
    const unplaced = placed || !context.change ? [] : new changed_tests/* ChangedTests */.w(context.change).files();
    const files = (0,collections/* distinct */.dM)([
        ...sheet.watched.map(({ testFile }) => testFile),
        ...unplaced.map(({ path }) => path),
    ]);
    const reruns = [];
    let leftMs = step.timeoutMs - spentMs;
    while (reruns.length + 1 < settings.config.burnIn && leftMs > (reruns.at(-1)?.process.durationMs ?? 0)) {
        const limit = AbortSignal.timeout(Math.min(Math.ceil(leftMs), execution/* LONGEST_TIMER_MS */.Mv));
        const cancel = AbortSignal.any([host.cancel, limit]);
        const rerun = await (0,change_rerun/* rerunFiles */.aW)({ step, executor, files, cancel }, context);
        // Reading it here also keeps the timer's signal from being collected.
        if (limit.aborted || host.cancel.aborted)
            break;
        reruns.push(rerun);
        leftMs -= rerun.process.durationMs;
    }
    return reruns;
}
/** Marks the tests that both passed and failed. Gives the fewest runs that any test had. */
function markFlaky(sheet, reruns) {
    const tests = sheet.watched.filter(({ test }) => test.status !== 'SKIP');
    const outcomes = reruns.map((rerun) => (0,change_rerun/* outcomesIn */.Rl)(rerun, tests));
    let fewest = Infinity;
    for (const one of tests) {
        const later = outcomes.flatMap((run) => run.get(one) ?? []).filter(({ status }) => status !== 'SKIP');
        const failed = later.filter(counts/* isFailure */.N6);
        const tally = { runs: later.length + 1, failures: failed.length + Number((0,counts/* isFailure */.N6)(one.test)) };
        sheet.burnedIn(one, tally, failed.find(({ as }) => as)?.as?.row);
        fewest = Math.min(fewest, tally.runs);
    }
    return fewest;
}
/** Call it before the step's first run, and its result after that run. */
function startBurnIn(burnIn, context) {
    const { step, sheet } = burnIn;
    const wanted = context.settings.config.burnIn;
    if (wanted === 1 || !context.change || !(0,plan/* runsTests */.Ev)(step) || sheet.repeats || step.narrowed?.only)
        return () => Promise.resolve(gate_judgement/* PASS */.CQ);
    const changed = new changed_tests/* ChangedTests */.w(context.change);
    sheet.watches = (test, testFile) => changed.fileOf(test, testFile) !== undefined;
    return async (first) => {
        if (first.exitCode === null || sheet.watched.every(({ test }) => test.status === 'SKIP'))
            return gate_judgement/* PASS */.CQ;
        const reruns = await (0,kept_reports/* keepingReports */.x)([step], context, () => repeat(burnIn, first.durationMs, context));
        const runs = markFlaky(sheet, reruns);
        if (runs === wanted)
            return gate_judgement/* PASS */.CQ;
        const why = reruns.length + 1 < wanted
            ? "The step's time limit left no room for more."
            : 'The runner skipped them, or its build tool reused a cached result.';
        return (0,gate_judgement/* risk */.kw)('burn-in', `burn-in ran some tests only ${(0,plain_text/* counted */.hS)(runs, 'time')}, not ${wanted}. ${why}`);
    };
}

// EXTERNAL MODULE: ./src/step/listening.ts
var listening = __webpack_require__(5057);
// EXTERNAL MODULE: ./src/step/results/log.ts
var results_log = __webpack_require__(2523);
// EXTERNAL MODULE: ./src/parse/coverage/index.ts + 16 modules
var coverage = __webpack_require__(5293);
// EXTERNAL MODULE: ./src/parse/task-labels.ts
var task_labels = __webpack_require__(85166);
// EXTERNAL MODULE: ./src/parse/lint/levels.ts
var levels = __webpack_require__(43572);
;// CONCATENATED MODULE: ./src/parse/lint/console/dialect.ts
function groupsOf(pattern, line) {
    return pattern.exec(line)?.groups;
}
function placeOf({ file, line, column }) {
    return { file, line: Number(line) || undefined, column: Number(column) || undefined };
}

;// CONCATENATED MODULE: ./src/parse/lint/console/line-pattern.ts


function linePatterns(patterns) {
    return (reading) => {
        const active = patterns.filter(({ tools, onlyWhenKnown }) => !onlyWhenKnown || reading.ran(...tools));
        return (line) => active.some(({ pattern, tools, fixed, continues }) => {
            const groups = groupsOf(pattern, line);
            if (!groups)
                return false;
            const draft = {
                tool: reading.ran(...tools) ?? (tools.length === 1 ? tools[0] : undefined),
                level: (0,levels/* levelOf */.I)(groups.level ?? 'error'),
                message: groups.message?.trim() ?? '',
                rule: groups.rule,
                ...placeOf(groups),
                ...fixed,
            };
            reading.report(draft, continues?.(draft));
            return true;
        });
    };
}

;// CONCATENATED MODULE: ./src/parse/lint/console/formatters.ts


const UNFORMATTED = {
    category: 'format',
    level: 'error',
    message: 'The file is not formatted.',
};
/** Formatters that name the files which they would change. */
const formatters = linePatterns([
    {
        tools: ['prettier'],
        pattern: /^\[error\] (?<file>[^>|]+?\.\w+): (?<message>.*) \((?<line>\d+):(?<column>\d+)\)$/,
        fixed: { category: 'format' },
    },
    { tools: ['prettier'], pattern: /^\[warn\] (?!Code style|Ignored )(?<file>.*\.\w+)$/, fixed: UNFORMATTED },
    { tools: ['black'], pattern: /^would reformat (?<file>.+)/, fixed: UNFORMATTED },
    {
        tools: ['black'],
        pattern: /^error: cannot format (?<file>.+?): (?<message>Cannot parse.*?: (?<line>\d+):\d+.*)/,
        fixed: { category: 'format' },
    },
    { tools: ['ruff'], pattern: /^Would reformat: (?<file>.+)/, fixed: UNFORMATTED },
    { tools: ['ruff'], pattern: /^(?<file>\S.*?):(?<line>\d+):\d+: unformatted: /, fixed: UNFORMATTED },
    {
        tools: ['isort'],
        pattern: /^ERROR: (?<file>.+?) (?<message>Imports are incorrectly sorted.*)/,
        fixed: { category: 'format' },
    },
    {
        tools: ['rustfmt'],
        pattern: /^Diff in (?:\\\\\?\\)?(?<file>.+?)(?::| at line )(?<line>\d+):$/,
        fixed: UNFORMATTED,
        continues: toFirstChange,
    },
]);
/** Bare names, as `gofmt -l` and `prettier -l` print them. One with a row below it is a linter's heading. */
const fileLists = (reading) => {
    let listed;
    return (line) => {
        if (listed && !/^\s*\d+:\d+ /.test(line))
            reading.report(listed);
        const tool = line.endsWith('.go')
            ? reading.ran('gofmt', 'gofumpt', 'goimports')
            : reading.ran('prettier');
        listed = tool && /^[\w.][^\s:]*\.[a-z]+$/.test(line) ? { ...UNFORMATTED, tool, file: line } : undefined;
        return false;
    };
};
/** What formatters print with `--diff`. */
const unifiedDiff = (reading) => {
    let file;
    return (text) => {
        const line = groupsOf(/^@@ -(?<line>\d+)/, text)?.line;
        if (file && line) {
            const tool = reading.ran('black', 'gofmt', 'gofumpt', 'isort', 'ruff');
            const draft = { ...UNFORMATTED, tool, file, line: Number(line) };
            reading.report(draft, toFirstChange(draft));
        }
        file = groupsOf(/^\+\+\+ (?<file>[^\t]+?)(?::after)?(?:\t|$)/, text)?.file;
        return false;
    };
};
/** A hunk begins with unchanged lines. */
function toFirstChange(draft) {
    let unchanged = 0;
    let found = false;
    return (line) => {
        if (!/^(?!--- )[ +-]/.test(line))
            return false;
        if (line.startsWith(' '))
            unchanged += 1;
        else if (!found) {
            found = true;
            // What is only added belongs after the last unchanged line, which may be the file's last.
            draft.line = (draft.line ?? 1) + Math.max(0, line.startsWith('+') ? unchanged - 1 : unchanged);
        }
        return true;
    };
}

;// CONCATENATED MODULE: ./src/parse/lint/console/arrow-frames.ts



/** The lines of a notebook's cell are not lines of its file. */
const ARROW = /^\s*--> (?<file>.+?):(?:cell \d+:\d+:\d+|(?<line>\d+):(?<column>\d+))$/;
const LEVEL_FIRST = /^(?<level>error|warning)(?:\[(?<rule>[\w:/-]+)\])?(?:\[\*\])?: (?<message>.*)/;
const RULE_FIRST = /^(?!note:|help:|info:)(?<rule>[A-Z]+\d+|[a-z-]+(?=:)):? (?:\[\*\] )?(?<message>.*)/;
/** A heading, then `--> file:line:column` and the source: rustc and Clippy, Ruff, ty and Deno. */
const arrowFrames = (reading) => {
    let heading;
    return (line) => {
        const place = heading && groupsOf(ARROW, line);
        if (!heading || !place) {
            // Clippy aligns the later lines of a message under its first.
            if (!/^ {2,}[^\s|]/.test(line))
                heading = groupsOf(LEVEL_FIRST, line) ?? groupsOf(RULE_FIRST, line);
            return false;
        }
        const draft = draftOf({ ...heading, ...place }, reading);
        reading.report(draft, restOfFrame(draft));
        heading = undefined;
        return true;
    };
};
function draftOf(groups, reading) {
    const { level, rule, message = '', file = '' } = groups;
    if (rule === 'unformatted')
        return { ...placeOf(groups), ...UNFORMATTED, tool: 'ruff' };
    const draft = { ...placeOf(groups), level: (0,levels/* levelOf */.I)(level ?? 'error'), message, rule };
    if (!file.endsWith('.rs'))
        return { ...draft, tool: level ? reading.ran('ty', 'ruff', 'deno-lint') : 'ruff' };
    return { ...draft, tool: 'rustc', category: /^E\d{4}$/.test(rule ?? '') ? 'type' : undefined };
}
/** Rust names a lint only in the notes below the source. */
function restOfFrame(draft) {
    return (line) => {
        const ofClippy = /rust-clippy\/\S+#(\w+)/.exec(line)?.[1];
        const ofRustc = /= note: `(?:#\[(?:warn|deny|forbid)\(|-[DWF] )([\w:-]+)/.exec(line)?.[1];
        if (ofClippy)
            Object.assign(draft, { tool: 'clippy', rule: `clippy::${ofClippy}` });
        else if (ofRustc)
            draft.rule ??= ofRustc.replaceAll('-', '_');
        return line !== '' && !LEVEL_FIRST.test(line);
    };
}

;// CONCATENATED MODULE: ./src/parse/lint/console/biome.ts



const HEADING = /^(?<file>\S.*?\.\w+)(?::(?<line>\d+):(?<column>\d+))? (?<rule>[\w/]+) +(?:[A-Z]+ +)*━{3}/;
const MESSAGE = /^ {2}(?<sign>[×✖!⚠iℹ]) (?<message>.*)/;
const biome = (reading) => (line) => {
    const heading = groupsOf(HEADING, line);
    if (!heading)
        return false;
    const draft = {
        ...placeOf(heading),
        tool: 'biome',
        level: 'error',
        message: '',
        rule: heading.rule,
    };
    if (heading.rule === 'format')
        Object.assign(draft, UNFORMATTED, { rule: undefined });
    reading.report(draft, body(draft));
    return true;
};
/** The first marked line is the message, and the rest is source and advice. */
function body(draft) {
    return (line) => {
        const { sign, message } = groupsOf(MESSAGE, line) ?? {};
        if (sign && draft.message === '')
            Object.assign(draft, { level: (0,levels/* levelOf */.I)(sign), message });
        return line === '' || line.startsWith('  ');
    };
}

;// CONCATENATED MODULE: ./src/parse/lint/console/general.ts

// A path has an extension or a folder, so that a time of day is none. It may hold a space after its first folder.
const FILE = String.raw `(?<file>(?:[A-Za-z]:)?(?:[^\s:|"'(]*[/\\](?:[^:|"']*[^\s:|"'])|[^\s:|"'(]*\.[A-Za-z]\w*|Dockerfile))`;
const LEVEL = String.raw `(?:fatal )?(?<level>[Ee]rror|[Ww]arning|info|style)`;
const general_MESSAGE = String.raw `(?<message>\S.*?)(?: +\[(?<rule>[\w:./-]+)\])?$`;
/** A remark on the diagnostic before it, or a warning of the Python that runs the tool. */
const ASIDE = String.raw `(?!\s*(?:note|help|\w+Warning):)`;
const patterns = [
    // GNU: `file:line:column: level: message [rule]`, of which only the file, line and message are a must.
    String.raw `^${FILE}:(?<line>\d+)(?::(?<column>\d+))?(?::| -)? ${ASIDE}\s*(?:\[?${LEVEL}(?:\[\w+\])?[:\]] )?${general_MESSAGE}`,
    // MSBuild.
    String.raw `^\s*${FILE}\((?<line>\d+),(?<column>\d+)\): ${LEVEL} (?<rule>\w+): (?<message>.*?)(?: \[[^\]]+proj[^\]]*\])?$`,
    // Maven and its plugins.
    String.raw `^\[(?<level>ERROR|WARN|WARNING)\] ${FILE}:\[?(?<line>\d+)(?:[:,](?<column>\d+))?[:\]] ${general_MESSAGE}`,
];
/** Stands behind the other dialects, for any tool that starts a line with a place. */
const general = linePatterns(patterns.map((source) => ({ tools: [], pattern: new RegExp(source) })));

;// CONCATENATED MODULE: ./src/parse/lint/console/grouped.ts


const grouped_HEADING = /^(?<file>(?:(?!: )\S)(?:(?!: ).)*\.\w+):?$/;
const PLACE = String.raw `^\s*(?<line>\d+):(?<column>\d+) +`;
const ROWS = [
    {
        tools: ['eslint', 'xo'],
        pattern: new RegExp(`${PLACE}(?<level>[Ee]rror|[Ww]arning):? +(?<rest>.*)`),
    },
    { tools: ['stylelint'], pattern: new RegExp(`${PLACE}(?<level>[✖×⚠‼]) +(?<rest>.*)`) },
    { tools: ['ruff'], pattern: new RegExp(String.raw `${PLACE}(?<rule>[A-Z]+\d+) (?:\[\*\] )?(?<rest>.*)`) },
];
/** A file's name, then a row for each diagnostic: ESLint's default, and its relatives. */
const grouped = (reading) => {
    let file;
    let previous = '';
    return (line) => {
        // Only the line just above a row is a heading: a message can run over several lines.
        const heading = previous;
        previous = line;
        for (const { tools, pattern } of ROWS) {
            const row = groupsOf(pattern, line);
            if (!row)
                continue;
            file = groupsOf(grouped_HEADING, heading)?.file ?? file;
            const text = row.rest?.trimEnd() ?? '';
            const lastColumn = / {2}([\w@/-]+)$/.exec(text);
            const rule = row.rule ?? lastColumn?.[1];
            reading.report({
                ...placeOf({ ...row, file }),
                tool: reading.ran(...tools) ?? tools[0],
                level: (0,levels/* levelOf */.I)(row.level ?? 'error'),
                category: rule === 'prettier/prettier' ? 'format' : 'lint',
                message: text.slice(0, lastColumn?.index).trimEnd(),
                rule,
            });
            return true;
        }
        return false;
    };
};

;// CONCATENATED MODULE: ./src/parse/lint/console/linters.ts

const linters_PLACE = String.raw `(?<file>\S.*?):(?<line>\d+):(?<column>\d+)`;
function afterPlace(rest) {
    return new RegExp(`^${linters_PLACE}${rest.source}`);
}
/** Linters that give each diagnostic one line. */
const linters = linePatterns([
    {
        tools: ['eslint', 'oxlint'],
        pattern: afterPlace(/: (?<message>.*) \[(?<level>Error|Warning)(?:\/(?<rule>\S+))?\]$/),
    },
    {
        tools: ['eslint'],
        pattern: /^(?<file>\S.*?): line (?<line>\d+), col (?<column>\d+), (?<level>Error|Warning) - (?<message>.*?)(?: \((?<rule>\S+)\))?$/,
    },
    {
        tools: ['ruff', 'flake8'],
        pattern: afterPlace(/: (?<rule>[A-Z]+\d+|invalid-syntax(?=:)):? (?:\[\*\] )?(?<message>.*)/),
    },
    {
        tools: ['rubocop', 'standardrb'],
        pattern: afterPlace(/: [EF]: (?:\[Correct\w+\] )?(?:(?<rule>\w+(?:\/\w+)+): )?(?<message>.*)/),
    },
    {
        tools: ['rubocop', 'standardrb'],
        pattern: afterPlace(/: [IRCW]: (?:\[Correct\w+\] )?(?:(?<rule>\w+(?:\/\w+)+): )?(?<message>.*)/),
        fixed: { level: 'warning' },
    },
    {
        tools: ['standardrb'],
        pattern: /^ {2}(?<file>\S.*?):(?<line>\d+):(?<column>\d+): (?<rule>\w+\/\w+): (?<message>.*)/,
    },
    {
        tools: ['golangci-lint', 'staticcheck'],
        onlyWhenKnown: true,
        pattern: /^(?<file>\S.*?\.go):(?<line>\d+)(?::(?<column>\d+))?: (?<message>.*) \((?<rule>[\w-]+)\)$/,
    },
    {
        tools: ['go-vet'],
        onlyWhenKnown: true,
        pattern: /^(?<file>\S.*?\.go):(?<line>\d+):(?<column>\d+): (?<message>.*)/,
    },
    {
        tools: ['dart-analyze'],
        pattern: /^\s*(?<level>error|warning|info) - (?<file>.+?\.dart):(?<line>\d+):(?<column>\d+) - (?<message>.*) - (?<rule>\w+)$/,
    },
    {
        tools: ['dart-analyze'],
        pattern: /^\s*(?<level>error|warning|info) • (?<message>.*) • (?<file>.+?\.dart):(?<line>\d+):(?<column>\d+) • (?<rule>\w+)$/,
    },
]);

;// CONCATENATED MODULE: ./src/parse/lint/console/oxlint.ts


// It draws with ASCII unless it has a terminal or runs in CI.
const oxlint_HEADING = /^ {2}(?<sign>[x×!⚠>☞]) (?:(?<rule>[\w@/-]+\([\w/-]+\)): )?(?<message>.*)/;
const FRAME = /^ +(?:,-|╭─)\[(?<file>.+):(?<line>\d+):(?<column>\d+)\]$/;
const oxlint = (reading) => {
    let heading;
    return (line) => {
        heading = groupsOf(oxlint_HEADING, line) ?? (line === '' ? undefined : heading);
        const place = heading && groupsOf(FRAME, line);
        if (!heading || !place)
            return false;
        const { sign = '', rule, message = '' } = heading;
        reading.report({ ...placeOf(place), tool: 'oxlint', level: (0,levels/* levelOf */.I)(sign), rule, message });
        heading = undefined;
        return true;
    };
};

;// CONCATENATED MODULE: ./src/parse/lint/console/phpstan.ts

const phpstan_HEADING = /^ {2}Line +(?<file>\S.*?\.\w+)(?: \(in context of .*)?\s*$/;
const ROW = /^ {2}:?(?<line>\d+) +(?<message>\S.*)/;
/** A table for each file. */
const phpstan = (reading) => {
    let file;
    return (text) => {
        file = groupsOf(phpstan_HEADING, text)?.file ?? (text.trim() === '' ? undefined : file);
        const { line, message } = (file && groupsOf(ROW, text)) || {};
        if (!message)
            return false;
        const draft = {
            tool: 'phpstan',
            category: 'type',
            level: 'error',
            message: message.trim(),
            file,
            line: Number(line),
        };
        reading.report(draft, restOfCell(draft));
        return true;
    };
};
/** A wrapped message, then its identifier, a tip and a link for the editor. */
function restOfCell(draft) {
    let inMessage = true;
    return (line) => {
        if (!/^ {5,}\S/.test(line))
            return false;
        const text = line.trim();
        inMessage &&= !/^(🪪|💡|✏|at \S+:\d+$)/u.test(text);
        if (inMessage)
            draft.message += ` ${text}`;
        draft.rule ??= /^🪪\s+(\S+)/u.exec(text)?.[1];
        return true;
    };
}

;// CONCATENATED MODULE: ./src/parse/lint/console/shellcheck.ts


const shellcheck_HEADING = /^In (?<file>.+) line (?<line>\d+):$/;
/** Before 0.8 it names no level. */
const POINTER = /^(?<indent> *)\^[-^]* (?<rule>SC\d+)(?: \((?<level>\w+)\))?: (?<message>.*)/;
/** ShellCheck's default: a heading, the line of source, and a pointer under it for each diagnostic. */
const shellcheck = (reading) => {
    let heading;
    let quotesSource = false;
    return (line) => {
        const next = groupsOf(shellcheck_HEADING, line);
        // The quoted line, and its corrected form, may look like anything.
        const isSource = quotesSource && !next;
        heading = next ?? heading;
        quotesSource = heading !== undefined && (next !== undefined || line.startsWith('Did you mean:'));
        const pointer = heading && !isSource ? groupsOf(POINTER, line) : undefined;
        if (!pointer)
            return isSource || quotesSource;
        const { indent = '', rule, level = 'warning', message = '' } = pointer;
        const place = placeOf({ ...heading, column: String(indent.length + 1) });
        reading.report({ ...place, tool: 'shellcheck', category: 'lint', level: (0,levels/* levelOf */.I)(level), rule, message });
        return true;
    };
};

;// CONCATENATED MODULE: ./src/parse/lint/console/type-checkers.ts

const TYPESCRIPT = ['tsc', 'vue-tsc', 'tsgo'];
const fixed = { category: 'type' };
const typeCheckers = linePatterns([
    {
        tools: TYPESCRIPT,
        pattern: /^(?<file>\S.*?)\((?<line>\d+),(?<column>\d+)\): (?<level>error|warning) (?<rule>TS\d+): (?<message>.*)/,
        fixed,
        continues: indentedDetail,
    },
    {
        tools: TYPESCRIPT,
        pattern: /^(?:(?<file>\S.*?):(?<line>\d+):(?<column>\d+) - )?(?<level>error|warning) (?<rule>TS\d+): (?<message>.*)/,
        fixed,
        continues: indentedDetail,
    },
    {
        tools: ['deno-check'],
        pattern: /^(?:error: )?(?<rule>TS\d+) \[(?<level>ERROR|WARN)\]: (?<message>.*)/,
        fixed,
        continues: placeBelow,
    },
    {
        tools: ['pyright', 'basedpyright'],
        pattern: /^ {2}(?<file>\S.*?\.pyi?):(?<line>\d+):(?<column>\d+) - (?<level>error|warning|information): (?<message>.*)/,
        fixed,
        continues: pyrightDetail,
    },
    {
        tools: ['mypy'],
        pattern: /^(?<file>\S.*?\.pyi?)(?::(?<line>\d+))?(?::(?<column>\d+))?(?::\d+:\d+)?: (?<level>error|warning):(?<message>.*)/,
        fixed,
        continues: mypyDetail,
    },
    {
        tools: ['go-vet'],
        pattern: /^vet(?:\.exe)?: (?<file>\S.*?\.go):(?<line>\d+):(?<column>\d+): (?<message>.*)/,
        fixed,
    },
    {
        tools: ['phpstan'],
        onlyWhenKnown: true,
        pattern: /^(?<file>\S.*?\.php):(?<line>\d+):(?<message>\D.*?)(?: \[identifier[:=](?<rule>[\w.]+)\])?$/,
        fixed,
    },
]);
function indentedDetail(draft) {
    return (line) => {
        if (!/^ {2,}\S/.test(line))
            return false;
        draft.message += `\n${line}`;
        return true;
    };
}
/** Deno shows the source first, and names the place last. */
function placeBelow(draft) {
    return (text) => {
        const [, file, line, column] = /^\s+at (file:\/\/.+):(\d+):(\d+)$/.exec(text) ?? [];
        if (file && !draft.file)
            Object.assign(draft, { file, line: Number(line), column: Number(column) });
        return text !== '';
    };
}
function takeRuleFromEnd(draft, ending) {
    const match = ending.exec(draft.message);
    if (match)
        Object.assign(draft, { rule: match[1], message: draft.message.slice(0, match.index).trimEnd() });
}
function pyrightDetail(draft) {
    const rule = /\((report\w+)\)$/;
    takeRuleFromEnd(draft, rule);
    return (line) => {
        // Its deeper indents are no-break spaces.
        if (!/^\s{4}/.test(line))
            return false;
        draft.message += `\n${line.trim()}`;
        takeRuleFromEnd(draft, rule);
        return true;
    };
}
/** `--pretty` wraps a message until its code. Notes on the same line explain it. */
function mypyDetail(draft) {
    const code = /(?<=\s)\[([a-z][a-z-]+)\]$/;
    takeRuleFromEnd(draft, code);
    return (line) => {
        const note = line.startsWith(`${draft.file}:${draft.line}:`) ? /: note: (.*)/.exec(line)?.[1] : undefined;
        if (note !== undefined)
            draft.message += `\n${note}`;
        else if (draft.rule || /^($|\s|Found \d)|\.pyi?[:\d]*: /.test(line))
            return line.startsWith('    ');
        else {
            draft.message = `${draft.message} ${line}`.trim();
            takeRuleFromEnd(draft, code);
        }
        return true;
    };
}

;// CONCATENATED MODULE: ./src/parse/lint/console/workflow-commands.ts



const COMMAND = /^::(?<level>error|warning|notice) (?<properties>.*?)::(?<message>.*)/;
/** On GitHub, oxlint prints its diagnostics only as annotations, and Biome and PHPStan print them so as well. */
function annotationIn(text) {
    const { level, properties, message = '' } = groupsOf(COMMAND, text) ?? {};
    if (!level || !properties)
        return null;
    const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)];
    const { file, line, col, title } = Object.fromEntries(pairs.map(([, name = '', value = '']) => [name, unescaped(value)]));
    if (!file)
        return null;
    if (title === 'format')
        return { ...UNFORMATTED, file };
    return {
        ...placeOf({ file, line, column: col }),
        level: (0,levels/* levelOf */.I)(level),
        rule: title,
        message: unescaped(message).replace(/^\S+:\d+:\d+: /, ''),
    };
}
function unescaped(text) {
    return text.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent);
}

;// CONCATENATED MODULE: ./src/parse/lint/console/reader.ts














/** Those that must see a heading come first; the loosest comes last. */
const DIALECTS = [
    shellcheck,
    fileLists,
    grouped,
    arrowFrames,
    oxlint,
    phpstan,
    unifiedDiff,
    biome,
    typeCheckers,
    formatters,
    linters,
    general,
];
/** Enough for any diagnostic's first line, and it keeps a line of minified source from stalling the patterns. */
const MAX_LINE_LENGTH = 2000;
/**
 * Reads the output of any mix of linters, formatters and type checkers. `tools` are those known to run;
 * `category` is for a diagnostic that does not show its own.
 */
function diagnosticReader(tools, emit, category = 'lint') {
    return (0,task_labels/* byTask */.P)((directory) => readTask(tools, (draft) => {
        const file = directory && draft.file && isRelative(draft.file) ? (0,paths/* joinPath */.uJ)(directory, draft.file) : draft.file;
        emit({ ...draft, kind: 'diagnostic', category: draft.category ?? category, file });
    }));
}
function readTask(tools, finish) {
    const drafts = [];
    const annotations = [];
    let continuation;
    const reading = {
        ran: (...wanted) => wanted.find((tool) => tools.includes(tool)),
        report(draft, continues) {
            drafts.push(draft);
            continuation = continues;
        },
    };
    const claims = DIALECTS.map((dialect) => dialect(reading));
    function read(line) {
        if (continuation?.(line))
            return;
        continuation = undefined;
        const annotation = annotationIn(line);
        if (annotation)
            annotations.push(annotation);
        else
            claims.some((claim) => claim(line));
    }
    return {
        line: (text) => read(text.slice(0, MAX_LINE_LENGTH)),
        end() {
            // A dialect may be waiting to see what follows the last line.
            read('');
            const printed = new Set(drafts.map(roughPlace));
            distinct([...drafts, ...annotations.filter((draft) => !printed.has(roughPlace(draft)))]).forEach(finish);
        },
    };
}
function isRelative(path) {
    return !/^([/\\]|\w+:)/.test(path);
}
/** A tool may give a path as absolute in an annotation and as relative in its text. */
function roughPlace({ file = '', line = 1 }) {
    return `${file.split(/[/\\]/).at(-1)}:${line}`;
}
/** Compilers repeat a diagnostic for each target, and formatters name a file for each hunk. */
function distinct(drafts) {
    return (0,collections/* uniqueBy */.pD)(drafts, ({ file, line, column, message }) => JSON.stringify(message === UNFORMATTED.message ? [file] : [file, line, column, message]));
}

// EXTERNAL MODULE: ./src/parse/mutation/index.ts + 8 modules
var mutation = __webpack_require__(54305);
// EXTERNAL MODULE: ./src/step/results/collector.ts + 37 modules
var results_collector = __webpack_require__(38425);
// EXTERNAL MODULE: ./src/step/results/reports.ts
var results_reports = __webpack_require__(14386);
;// CONCATENATED MODULE: ./src/step/results/measurements.ts






const COVERAGE = {
    kind: 'coverage',
    observations: ['file-coverage', 'coverage-total'],
    readers: coverage/* consoleReaders */.A,
};
const MUTATION = { kind: 'mutation', observations: ['mutant'], readers: mutation/* consoleReaders */.A };
/** From the first source that has it: declared reports, the tools' usual ones, others, the console. False if none has. */
async function readMeasurement(sources, { kind, observations, readers }) {
    const { reports, collector, log } = sources;
    const isRead = () => observations.some((observation) => collector.seen.has(observation));
    for (const files of [() => Promise.resolve(reports.declared), reports.usual, reports.discovered]) {
        if (isRead())
            return true;
        for (const { path } of (0,results_reports/* ofKind */.CZ)(kind, await files()))
            await collector.read(path);
    }
    if (!isRead())
        await (0,results_log/* readLog */.x6)(log, readers.map((reader) => reader.start(collector.emitter())));
    return isRead();
}
/** From the first source that has any: declared reports, the console as text, then as a report, then other reports. */
async function readDiagnostics({ step, log, reports, collector }, fromConsole) {
    const declared = (0,results_reports/* ofKind */.CZ)('lint', reports.declared);
    for (const { path } of declared)
        await collector.read(path);
    if (declared.length > 0 || !fromConsole)
        return;
    const emit = collector.emitter();
    await (0,results_log/* readLog */.x6)(log, [
        diagnosticReader(step.profile.tools, emit, step.tier === 'typecheck' ? 'type' : 'lint'),
    ]);
    if (collector.seen.has('diagnostic'))
        return;
    await (0,results_collector/* readReportFile */.$h)(log, (observation) => void (observation.kind === 'diagnostic' && emit(observation)));
    if (collector.seen.has('diagnostic'))
        return;
    for (const { path } of (0,results_reports/* ofKind */.CZ)('lint', [...(await reports.usual()), ...(await reports.discovered())])) {
        await collector.read(path);
    }
}

;// CONCATENATED MODULE: ./src/step/retries.ts





function endedByItself({ exitCode, timedOut, cancelled }) {
    return exitCode !== null && !timedOut && !cancelled;
}
function failedOtherwise({ exitCode, failures, wraps }) {
    return exitCode !== 0 && failures === 0 && !wraps;
}
/** A retry may turn a step green, so it is only for a failure that the failed tests wholly explain. */
function whyNotRetried({ step, collector, first }) {
    const { failures, counts } = collector.tests;
    const runners = (0,step_tools/* runnersOf */.rp)(step);
    if (!endedByItself(first.process))
        return 'it did not finish';
    if (failures.some(({ test }) => test.outsideTest))
        return 'an error occurred outside any test';
    if (first.process.exitCode === 0)
        return 'its command hides the failure';
    if (first.thresholdMissed)
        return 'it also missed its coverage threshold';
    if (first.runners?.some(failedOtherwise))
        return 'one of its runners failed with no failed test';
    const [runner] = runners;
    if (!step.profile.understood || runners.length > 1 || (0,step_tools/* startsChecker */.Hy)(step))
        return 'its command does more than run one test runner';
    if (!runner || !(0,listening/* canNarrow */.yj)(step, runner.id))
        return 'single tests of this runner cannot be run again';
    const allNamed = failures.length === (counts?.failed ?? 0) + (counts?.errors ?? 0);
    return allNamed && failures.every(({ test }) => test.selector)
        ? null
        : 'its failed tests cannot be run again on their own';
}
async function readRerun(listened, step, root) {
    const directories = new Map();
    let readable = true;
    for (const { path } of listened.files) {
        let { directory } = step;
        const { error } = await (0,results_collector/* readReportFile */.$h)(path, (seen) => {
            if (seen.kind === 'runner' && seen.directory)
                directory = (0,native_path/* shownPath */.p)(root, seen.directory);
            if (seen.kind === 'test')
                directories.set(seen, directory);
        });
        readable &&= error === undefined;
    }
    return {
        process: listened.process,
        tests: [...directories.keys()],
        directories,
        processes: (0,listening/* runnerProcesses */.wr)(listened),
        readable,
    };
}
/** More processes than at first means that the failure had kept a later run from starting, and its tests never ran. */
function isTrustworthy(rerun, { first }, mayFail) {
    const failures = rerun.tests.filter(counts/* isFailure */.N6);
    const startedNoMore = rerun.processes <= first.runnerProcesses;
    const explainsExit = (rerun.process.exitCode === 0) === (failures.length === 0);
    const onlyKnownFailures = failures.every((test) => !test.outsideTest && mayFail(test));
    return endedByItself(rerun.process) && rerun.readable && startedNoMore && explainsExit && onlyKnownFailures;
}
/** A Go test that failed before its subtests began is known afterwards only by them. */
function belongsTo({ selector = '' }, owner) {
    return selector === owner.selector || selector.startsWith(`${owner.selector}/`);
}
/** Runs the failed tests again, with what they may have cut off, up to `retries` times. Gives the last run if that cleared them all. */
async function retryFailures(retry, { settings, host, root }) {
    const { step, executor, collector } = retry;
    const sheet = collector.tests;
    if (settings.config.retries === 0 || sheet.failures.length === 0)
        return null;
    const obstacle = whyNotRetried(retry);
    if (obstacle)
        collector.notes.push({ code: 'not-retried', text: `${step.id} was not retried: ${obstacle}.` });
    for (let left = obstacle ? 0 : settings.config.retries; left > 0; left--) {
        const asked = new Set(sheet.failures.flatMap(({ test }) => test.selector ?? []));
        const only = [...new Set([...asked, ...sheet.cutOff.flatMap(({ test }) => test.rerunWith ?? [])])];
        const rerun = await (0,listening/* launchListening */.rs)({ step, executor, host, only }, (listened) => readRerun(listened, step, root));
        const fresh = new Map([...rerun.directories].filter(([test, directory]) => !asked.has(test.selector ?? '') && sheet.isNew(test, directory)));
        if (!isTrustworthy(rerun, retry, (test) => asked.has(test.selector ?? '') || fresh.has(test))) {
            collector.notes.push({
                code: 'retry-void',
                step: step.id,
                text: 'the retry ended in another way than the first run, so it does not count.',
            });
            return null;
        }
        const hasPassed = (failed) => {
            const again = rerun.tests.filter((test) => belongsTo(test, failed));
            return again.some(({ status }) => status === 'PASS') && !again.some(counts/* isFailure */.N6);
        };
        sheet.passedOnRetry(sheet.failures.filter(({ test }) => hasPassed(test)));
        for (const [test, directory] of fresh)
            sheet.addFromRetry(test, directory, collector.runners.at(-1));
        if (sheet.failures.length === 0)
            return rerun.process;
    }
    return null;
}

// EXTERNAL MODULE: ./src/step/results/test-sources.ts + 37 modules
var test_sources = __webpack_require__(56956);
// EXTERNAL MODULE: ./src/step/tracked-files.ts
var tracked_files = __webpack_require__(25904);
;// CONCATENATED MODULE: ./src/step/command.ts
















async function readResults({ step, collector, coverage }, { listened, reports }, context) {
    const { root } = context;
    const { process } = listened;
    const sources = { step, collector, reports, listened, root, log: process.log };
    const tools = (0,step_tools/* toolsOf */.Fu)(step);
    const signals = new results_log/* LogSignals */.k_(tools);
    await (0,results_log/* readLog */.x6)(process.log, [signals]);
    for (const text of signals.notes)
        collector.notes.push({ code: 'in-log', step: step.id, text });
    const tests = (0,plan/* runsTests */.Ev)(step) ? await (0,test_sources/* readTests */.i)({ ...sources, cacheHit: signals.cacheHit }) : null;
    const checksCode = step.tier === 'lint' || step.tier === 'typecheck';
    const unexplained = !(0,execution/* succeeded */.gq)(process) && (0,gate_tests/* failuresIn */.xM)(collector.tests.counts) === 0;
    await readDiagnostics(sources, checksCode || ((0,step_tools/* startsChecker */.Hy)(step) && unexplained));
    const coverageRead = coverage !== undefined && (await readMeasurement(sources, COVERAGE));
    const mutantsRead = step.tier === 'mutation' && (await readMeasurement(sources, MUTATION));
    return {
        process,
        tests: tests && {
            counts: collector.tests.counts,
            silentRunners: tests.silentRunners,
            cacheHit: signals.cacheHit,
            cachedTasks: [...signals.cachedTasks].sort(),
            cached: [...collector.cached].sort(),
        },
        runners: readAccounts(listened, context),
        reportFaults: [...reports.faults, ...(tests?.faults ?? [])],
        unreadReports: reports.unread,
        thresholdMissed: signals.thresholdMissed,
        thresholdFailed: signals.thresholdFailed,
        liftedThresholds: collector.liftedThresholds,
        changedFiles: [],
        from: tests?.from ?? null,
        runnerProcesses: (0,listening/* runnerProcesses */.wr)(listened),
        coverage: coverageRead ? collector.coverage.figureOf(coverage.project) : null,
        mutantsRead,
        diagnostics: collector.findings.filter(({ kind, level }) => kind === 'diagnostic' && level === 'error')
            .length,
    };
}
/** Runs a step's own command, reads what it left, retries its failed tests where that is asked for, and judges it. */
async function runCommand(attempt, context) {
    const { step, executor, collector, coverage, pooled } = attempt;
    const { config, inputs } = context.settings;
    const freshReports = await (0,results_reports/* watchReports */.j4)(attempt, context);
    const changedFiles = step.tier === 'mutation' ? (0,tracked_files/* watchTrackedFiles */.v)(context.root) : null;
    const burnIn = startBurnIn({ step, executor, sheet: collector.tests }, context);
    const scope = mutatesChange(step, context) ? attachScope(step, context) : undefined;
    const first = await (0,listening/* launchListening */.rs)({ step, executor, host: context.host, scope }, async (listened) => readResults(attempt, { listened, reports: await freshReports() }, context));
    const burnedIn = await burnIn(first.process);
    const retried = await retryFailures({ step, executor, collector, first }, context);
    const durationMs = first.process.durationMs + (retried?.durationMs ?? 0);
    const facts = {
        ...first,
        process: { ...first.process, exitCode: retried ? retried.exitCode : first.process.exitCode, durationMs },
        // The retry has cleared the failures that these exit codes stood for.
        runners: retried
            ? first.runners?.filter(({ failures, wraps }) => failures === 0 && !wraps)
            : first.runners,
        changedFiles: changedFiles?.() ?? [],
    };
    const judgement = (0,gate_step/* judgeCommand */.Bc)(facts, {
        step,
        coverage: facts.coverage,
        pooled,
        failOnFlaky: config.failOnFlaky,
        burnsIn: collector.tests.watched.length > 0,
        mutatesChange: scope !== undefined,
        audits: inputs.mode === 'audit',
        servesCoverage: coverage !== undefined && coverage !== step,
    });
    return { ...facts, judgement: (0,gate_judgement/* allOf */.bn)([judgement, burnedIn]) };
}

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(84860);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
// EXTERNAL MODULE: ./src/system/folders.ts
var folders = __webpack_require__(79890);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(98912);
;// CONCATENATED MODULE: ./src/system/redacted-copy.ts





/** Compressed data has about one control byte in ten; a log with a few stray ones is still text. */
const MOST_CONTROL_BYTES = 0.03;
const SAMPLE_BYTES = 8192;
/** One character a byte, so that text in any encoding that extends ASCII comes out as it went in. */
const BYTEWISE = {
    decode: (bytes) => bytes.toString('latin1'),
    encode: (text) => Buffer.from(text, 'latin1'),
};
function utf16(bigEndian) {
    const decoder = new external_node_string_decoder_.StringDecoder('utf16le');
    const ordered = (bytes) => (bigEndian && bytes.length % 2 === 0 ? bytes.swap16() : bytes);
    return {
        decode: (bytes) => decoder.write(ordered(bytes)),
        encode: (text) => ordered(Buffer.from(text, 'utf16le')),
    };
}
/** Null for a binary file. */
function codecFor(head) {
    const encoding = (0,system_text/* encodingOf */.P$)(head);
    if (encoding.startsWith('UTF-16'))
        return utf16(encoding === 'UTF-16BE');
    const sample = head.subarray(0, SAMPLE_BYTES);
    const controls = sample.filter((byte) => byte < 0x07 || (byte > 0x0d && byte < 0x20 && byte !== 0x1b));
    return controls.length > Math.max(2, sample.length * MOST_CONTROL_BYTES) ? null : BYTEWISE;
}
async function* redactedBytes(chunks, redactor) {
    const redaction = redactor.stream();
    let codec;
    for await (const chunk of chunks) {
        if (codec === undefined)
            codec = codecFor(chunk);
        yield codec ? codec.encode(redaction.write(codec.decode(chunk))) : chunk;
    }
    if (codec)
        yield codec.encode(redaction.end());
}
/** Copies text without its secrets, and a binary file as it is. A copy that fails is removed. */
async function copyRedacted(source, target, { redactor, cancel }) {
    cancel.throwIfAborted();
    try {
        await (0,promises_.pipeline)(redactedBytes((0,external_node_fs_.createReadStream)(source), redactor), (0,external_node_fs_.createWriteStream)(target), {
            signal: cancel,
        });
    }
    catch (error) {
        (0,folders/* removeFile */.nM)(target);
        throw error;
    }
}

// EXTERNAL MODULE: ./src/record/output-directory.ts
var output_directory = __webpack_require__(54100);
// EXTERNAL MODULE: ./src/step/freshness.ts
var freshness = __webpack_require__(41191);
;// CONCATENATED MODULE: ./src/step/evidence.ts







const SCRATCH_VARIABLE = /(?<=^!?)\$(?:TIERGATE_SCRATCH\b|\{TIERGATE_SCRATCH\})/;
/** Gives the copy's path within the run's folder, or throws the reason why there is none. */
async function keep(file, { step, scratch }, context) {
    const real = (0,external_node_fs_.realpathSync)(file);
    const inScratch = (0,native_path/* pathWithin */.R)(scratch, real);
    const inCheckout = (0,native_path/* pathWithin */.R)((0,external_node_fs_.realpathSync)(context.root), real);
    const name = inScratch === null
        ? inCheckout && ((0,native_path/* pathWithin */.R)(context.root, file) ?? inCheckout)
        : `scratch/${inScratch}`;
    if (name === null)
        throw new Error('it leads out of the checkout');
    // A name that holds a secret, or a character that the artifact store refuses, is changed.
    const safeName = context.redactor.text(name).replace(/["*:<>?|\r\n]/g, '_');
    const kept = `evidence/${(0,output_directory/* fileNameFor */.dJ)(step.id)}/${safeName}`;
    const copy = (0,external_node_path_.join)(context.outputDirectory, kept);
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(copy), { recursive: true });
    await copyRedacted(real, copy, { redactor: context.redactor, cancel: context.deadline });
    return kept;
}
/** Notes which files exist already. The function that it gives copies those that the step has written since. */
async function watchEvidence(watch, context) {
    const { step, toolGlobs, scratch } = watch;
    const directory = (0,external_node_path_.resolve)(context.root, step.directory);
    const asWritten = new Map(step.options.evidence.map((glob) => [glob.replace(SCRATCH_VARIABLE, () => scratch), glob]));
    const exclusions = [...asWritten.keys()].filter((glob) => glob.startsWith('!'));
    const ourFiles = ['evidence', 'logs'].map((folder) => `!${(0,external_node_path_.join)(context.outputDirectory, folder)}/**`);
    const watchOver = (globs) => (0,freshness/* snapshot */.P)(globs.length > 0 ? [...globs, ...exclusions, ...ourFiles] : [], directory);
    const before = await Promise.all([watchOver([...asWritten.keys()]), watchOver(toolGlobs)]);
    return async (deadline) => {
        const [declared, ofTools] = await Promise.all([(0,freshness/* compare */.U)(before[0]), (0,freshness/* compare */.U)(before[1])]);
        const kept = new Set();
        const missing = [
            ...declared.unmatched.map((glob) => `No file matches the evidence \`${asWritten.get(glob)}\`.`),
            ...declared.outdated.map((glob) => `The evidence \`${asWritten.get(glob)}\` matches only files from before the step.`),
        ];
        for (const file of new Set([...declared.fresh, ...ofTools.fresh])) {
            try {
                kept.add(await keep(file, watch, { ...context, deadline }));
            }
            catch (error) {
                const reason = deadline.aborted ? 'the run was cancelled' : (0,problem.messageOf)(error);
                const name = (0,native_path/* pathWithin */.R)(context.root, file) ?? file;
                if (declared.fresh.includes(file))
                    missing.push(`The evidence \`${name}\` was not kept: ${reason}.`);
            }
        }
        return { kept: [...kept].sort(), missing };
    };
}

// EXTERNAL MODULE: ./src/step/executor.ts
var executor = __webpack_require__(7803);
// EXTERNAL MODULE: ./src/step/outcome.ts + 2 modules
var outcome = __webpack_require__(47858);
// EXTERNAL MODULE: ./src/gate/lifecycle.ts
var gate_lifecycle = __webpack_require__(79293);
;// CONCATENATED MODULE: ./src/step/own-selection.ts




/** As jest, vitest, Playwright, Nx, Turborepo, pnpm and Lerna say it. */
const NOTHING_SELECTED = /No tests found related to files changed|No test files found, exiting with code 0|No affected test files found|No tasks were (run|executed)|No projects (with .* were run|matched the filters)|No packages found with|\bin 0 packages\b/;
/** A command with its own `--affected` or `--changedSince` found that the change concerns none of its tests. */
function selectedNothing(step, { command, collector, lifecycle }) {
    if (step.profile.usesGit !== 'selects' || !(0,plan/* runsTests */.Ev)(step) || !command || !(0,execution/* succeeded */.gq)(command.process))
        return false;
    return (!collector.tests.counts?.total_tests &&
        !command.runners?.some(({ exitCode }) => exitCode !== 0) &&
        NOTHING_SELECTED.test((0,plain_text/* plainText */.wh)(command.process.tail)) &&
        (0,gate_lifecycle/* judgeLifecycle */.U)(step, lifecycle).reasons.length === 0);
}

;// CONCATENATED MODULE: ./src/step/step.ts
















/** Counted from a cancellation. What is not done by then is left to `finishTeardowns`. */
const EVIDENCE_DEADLINE_MS = 1800;
const TEARDOWN_DEADLINE_MS = 3500;
const CANCELLED = {
    cause: 'The run was cancelled before it began.',
    remedy: 'Run it again.',
    category: 'RUNTIME_ERROR',
};
/** A signal that follows `cancel` after a delay. */
function delayed(cancel, delayMs) {
    const follower = new AbortController();
    const follow = () => void setTimeout(() => follower.abort(), delayMs).unref();
    cancel.addEventListener('abort', follow);
    return { signal: follower.signal, dispose: () => cancel.removeEventListener('abort', follow) };
}
/** Short, lower-case and starting with a letter, which the strictest cloud resource names ask for. */
function newRunId() {
    return `tg${(0,external_node_crypto_.randomBytes)(6).toString('hex')}`;
}
/** `name` names the logs. */
function openExecutor(step, { runId, output, name = step.id }, context) {
    const { id, tier, project, timeoutMs, options } = step;
    const { variables, ...rest } = (0,child_environment/* additionsOf */.PM)(step, context.root);
    const ours = { TIERGATE_RUN_ID: runId, TIERGATE_STEP: id, TIERGATE_TIER: tier, TIERGATE_PROJECT: project };
    const directory = (0,external_node_path_.resolve)(context.root, step.directory);
    const additions = { variables: { ...variables, ...ours }, ...rest };
    // A step that is cancelled before it begins has nothing to tear down.
    const owed = context.host.cancel.aborted
        ? {}
        : { teardown: options.teardown, 'verify-teardown': options.verifyTeardown };
    return executor/* Executor */.Q.open({ id: name, directory, additions, timeoutMs, owed }, context, output);
}
/** Set-up, the step's own command, diagnostics, evidence, and whatever happened to those, the teardown. */
async function executeStep(job, output, context) {
    const { step, serves, repeatsTests, pooled } = job;
    const { options, directory } = step;
    const { cancel } = context.host;
    const coverage = serves ?? (step.tier === 'coverage' ? step : undefined);
    const collector = new results_collector/* Collector */.gR(context, {
        step: step.id,
        project: (coverage ?? step).project,
        directory,
        repeatsTests,
    });
    const runId = newRunId();
    const executor = openExecutor(step, { runId, output }, context);
    const evidenceDeadline = delayed(cancel, EVIDENCE_DEADLINE_MS);
    const teardownDeadline = delayed(cancel, TEARDOWN_DEADLINE_MS);
    let setup, command, onFailure, evidence, cleanUp;
    try {
        const toolGlobs = (0,step_tools/* toolsOf */.Fu)(step).flatMap((tool) => tool.evidence ?? []);
        const keepEvidence = await watchEvidence({ step, toolGlobs, scratch: executor.scratch }, context);
        setup = options.setup === null ? null : await executor.run('setup', options.setup, { cancel });
        if (!setup || (0,execution/* succeeded */.gq)(setup))
            command = await runCommand({ step, executor, collector, coverage, pooled }, context);
        const diagnosis = command?.judgement.reasons.length === 0 || cancel.aborted ? null : options.onFailure;
        onFailure = diagnosis === null ? null : await executor.run('on-failure', diagnosis, { cancel });
        evidence = await keepEvidence(evidenceDeadline.signal);
    }
    finally {
        cleanUp = await executor.cleanUp(teardownDeadline.signal);
        evidenceDeadline.dispose();
        teardownDeadline.dispose();
    }
    return { command, collector, lifecycle: { runId, setup, onFailure, evidence, ...cleanUp } };
}
function closingLine({ steps: [{ id, status, counts, duration_ms: duration }] }) {
    const time = duration === null ? '' : ` in ${(0,plain_text/* durationText */.S5)(duration)}`;
    return `${id} ${status}${time}${counts ? `: ${(0,wording/* countsText */.WN)(counts)}` : ''}`;
}
/** Gives the step's part, and that of the coverage step that it serves. */
async function runStep(job, context) {
    const { step, serves, pooled } = job;
    const blockers = job.blockers.length === 0 && context.host.cancel.aborted ? [CANCELLED] : job.blockers;
    if (blockers.length > 0)
        return [step, serves ?? []].flat().map((unrun) => (0,outcome/* unrunPart */.O$)(unrun, (0,gate_step/* blockedStep */.zN)(blockers)));
    const unscoped = judgeScope(step, context);
    if (unscoped)
        return [(0,outcome/* unrunPart */.O$)(step, unscoped)];
    return context.sections.show({
        title: context.redactor.text(`${step.id}: ${(0,command/* commandText */.jt)(step.command)}`),
        async work(output) {
            const startedAt = new Date().toISOString();
            const execution = await executeStep(job, output, context);
            const own = (0,outcome/* ownPart */.cg)(job, execution, context);
            if (selectedNothing(step, execution)) {
                const why = 'Its own command chooses tests by what has changed, and chose none.';
                const idle = (each) => ({ steps: [(0,outcome/* unaffectedResult */.N3)(each, why)], reasons: [] });
                return serves ? [idle(step), idle(serves)] : [idle(step)];
            }
            Object.assign(own.steps[0], { started_at: startedAt, finished_at: new Date().toISOString() });
            return serves ? [own, (0,outcome/* servedPart */.FO)(serves, own.steps[0], { ...execution, pooled })] : [own];
        },
        outcome: ([own]) => ({ line: closingLine(own), passed: own.reasons?.length === 0 }),
    });
}


/***/ }),

/***/ 25904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ watchTrackedFiles)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94907);




/** The tracked files that differ from the index, each with a digest of what it holds now. */
function dirtyFiles(root) {
    const names = (0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__/* .gitBytes */ .s0)(root, ['diff', '--name-only', '--ignore-submodules', '--relative', '-z']);
    const digestOf = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).isFile()
        ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)).digest('hex')
        : '';
    return new Map(String(names ?? '')
        .split('\0')
        .filter(Boolean)
        .map((file) => [file, digestOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, file))]));
}
/** Call the result after a command, for the tracked files that it left changed. */
function watchTrackedFiles(root) {
    const before = dirtyFiles(root);
    return () => {
        const after = dirtyFiles(root);
        return [...new Set([...before.keys(), ...after.keys()])].filter((file) => before.get(file) !== after.get(file));
    };
}


/***/ })

};
