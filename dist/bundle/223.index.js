export const id = 223;
export const ids = [223];
export const modules = {

/***/ 6223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ runPlan)
});

// UNUSED EXPORTS: runSteps

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(3723);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(8236);
// EXTERNAL MODULE: ./src/model/tiers.ts
var tiers = __webpack_require__(9366);
// EXTERNAL MODULE: ./src/catalog/catalog.ts + 162 modules
var catalog = __webpack_require__(6092);
// EXTERNAL MODULE: ./src/model/memo.ts
var memo = __webpack_require__(2861);
;// CONCATENATED MODULE: ./src/plan/order.ts




const SHARING_A_BUILD = new Set(catalog/* ECOSYSTEMS */.SQ.flatMap(({ sharesBuild, tools }) => (sharesBuild ? tools.map(({ id }) => id) : [])));
function needsTheMachine({ tier, options }) {
    return tier === 'e2e' || tier === 'mutation' || options.setup !== null;
}
/** A step's reports are told by the time at which they were written, so steps in nested folders are as one project. */
function areNeighbours(a, b) {
    return a.project === b.project || (0,paths/* areNested */.EK)(a.directory, b.directory);
}
function isSafeOverlap(a, b) {
    if (needsTheMachine(a) || needsTheMachine(b))
        return false;
    const usesBuild = ({ profile }) => profile.tools.some((id) => SHARING_A_BUILD.has(id));
    return !areNeighbours(a, b) || !(((0,model_plan/* runsTests */.Ev)(a) && (0,model_plan/* runsTests */.Ev)(b)) || (usesBuild(a) && usesBuild(b)));
}
/** The projects that one depends on, all the way down. */
function dependenciesOf(project, { dependencies }) {
    const found = new Set(dependencies.get(project));
    for (const each of found)
        for (const next of dependencies.get(each) ?? [])
            found.add(next);
    return found;
}
function orderOf(plan, { concurrency, times }) {
    const own = plan.steps.filter(({ servedBy }) => servedBy === null);
    const servers = new Set(plan.steps.map(({ servedBy }) => servedBy));
    // A linter would take the files of a coverage report for source.
    const lintersBefore = (0,memo/* memoise */.y3)((step) => step.tier === 'coverage' || servers.has(step.id)
        ? own.filter((other) => other.tier === 'lint' && areNeighbours(other, step))
        : []);
    const serial = [...new Set(own.flatMap((step) => [...lintersBefore(step), step]))];
    const after = (0,memo/* memoise */.y3)((step) => {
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

// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(2572);
// EXTERNAL MODULE: ./src/record/plan-part.ts
var plan_part = __webpack_require__(7932);
// EXTERNAL MODULE: ./src/step/outcome.ts + 1 modules
var outcome = __webpack_require__(4189);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/gate/process.ts
var gate_process = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(4534);
// EXTERNAL MODULE: ./src/model/execution.ts
var execution = __webpack_require__(4421);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(4158);
// EXTERNAL MODULE: ./src/step/executor.ts
var step_executor = __webpack_require__(7803);
;// CONCATENATED MODULE: ./src/step/prepare/preparations.ts







// `timeout` is sized for a tier, and a cold install or build can take far longer.
const LEAST_TIMEOUT_MS = 30 * 60_000;
async function runPreparation({ id, preparation, timeoutMs, output }, context) {
    const { cancel } = context.host;
    const directory = (0,external_node_path_.resolve)(context.root, preparation.directory);
    const additions = { variables: preparation.env ?? {}, path: [] };
    const executor = step_executor/* Executor */.Q.open({ id, directory, additions, timeoutMs, owed: {} }, context, output);
    try {
        return await executor.run('run', preparation.command, { cancel });
    }
    finally {
        await executor.cleanUp(cancel);
    }
}
/** Installs and builds. Each runs once, however many steps need it. */
class Preparations {
    context;
    results = [];
    done = new Map();
    constructor(context) {
        this.context = context;
    }
    /** Gives why the step cannot run, if its install failed. */
    install(step) {
        return this.runAll('install', this.context.settings.inputs.install ? step.profile.install : []);
    }
    /** A declared build takes the place of a detected one. */
    build({ build, profile }) {
        const detected = this.context.settings.inputs.install ? profile.build : [];
        return this.runAll('build', [...(build.length > 0 ? build : detected), ...profile.prerequisites]);
    }
    async runAll(kind, preparations) {
        for (const preparation of preparations) {
            const key = `${preparation.directory}\n${(0,model_command/* commandText */.jt)(preparation.command)}`;
            if (!this.done.has(key) && !this.context.host.cancel.aborted)
                this.done.set(key, await this.run(kind, preparation));
            const blocker = this.done.get(key);
            if (blocker)
                return blocker;
        }
        return null;
    }
    async run(kind, preparation) {
        const { settings, sections, outputDirectory, redactor } = this.context;
        const { directory } = preparation;
        const command = (0,model_command/* commandText */.jt)(preparation.command);
        const id = `${kind}-${this.results.length + 1}`;
        const timeoutMs = Math.max(settings.inputs.timeoutMs ?? 0, LEAST_TIMEOUT_MS);
        const where = directory === '.' ? '' : ` in ${directory}`;
        const process = await sections.show({
            title: redactor.text(`${kind}${where}: ${command}`),
            work: (output) => runPreparation({ id, preparation, timeoutMs, output }, this.context),
            outcome: (result) => ({
                line: `${kind}${where} ${(0,execution/* succeeded */.gq)(result) ? 'passed' : 'failed'} in ${(0,plain_text/* durationText */.S5)(result.durationMs)}`,
                passed: (0,execution/* succeeded */.gq)(result),
            }),
        });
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
            log,
            output_tail: passed ? null : process.tail,
        });
        if (passed)
            return null;
        const [reason] = (0,gate_process/* judgeProcess */.r)(process, `The ${kind} \`${command}\`${where}`, timeoutMs).reasons;
        const category = reason?.category ?? (kind === 'install' ? 'DEPENDENCY_MISSING' : 'BUILD_FAILURE');
        return { cause: reason?.text ?? '', remedy: reason?.remedy ?? `Mend what ${log} shows.`, category };
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/system/environment.ts
var environment = __webpack_require__(6134);
// EXTERNAL MODULE: ./src/system/process/program.ts
var process_program = __webpack_require__(3261);
// EXTERNAL MODULE: ./src/step/child-environment.ts
var child_environment = __webpack_require__(474);
// EXTERNAL MODULE: ./src/system/process/run.ts + 7 modules
var run = __webpack_require__(9897);
// EXTERNAL MODULE: ./src/step/tools.ts
var step_tools = __webpack_require__(263);
;// CONCATENATED MODULE: ./src/step/prepare/versions.ts







const PROBE_TIMEOUT_MS = 30_000;
/** As semver has it: `go1.22` gives 1.22.0, and `Docker version 24.0.7, build afdd53b` gives 24.0.7. */
function versionIn(output) {
    // Launchers put notices, which may hold other numbers, before the version.
    const text = (0,plain_text/* plainText */.wh)(output).replace(/^(?:picked up |warn|note\b|npm warn).*$/gim, '');
    const found = /(?<![\d.])(\d{1,9})\.(\d{1,9})(?:\.(\d{1,9}))?/.exec(text) ??
        /(?<![\w.])v?(\d{1,9})(?![\w.])/.exec(text);
    return found && [1, 2, 3].map((part) => Number(found[part] ?? 0)).join('.');
}
/** The version that a command prints. Null if it fails or prints none. */
async function probeVersion(launch, { redactor, host }) {
    let printed = '';
    const finished = await (0,run/* runProcess */.R)({
        ...launch,
        log: external_node_os_.devNull,
        redactor,
        mask: () => undefined,
        output: (text) => void (printed = (printed + text).slice(0, 4096)),
        cancel: host.cancel,
        timeoutMs: PROBE_TIMEOUT_MS,
        patienceOnCancelMs: 0,
    });
    await finished.release('group');
    return (0,execution/* succeeded */.gq)(finished.result) ? versionIn(printed) : null;
}
function versionCommands(step) {
    return (0,step_tools/* toolsOf */.Fu)(step).flatMap(({ runtimeVersion }) => (runtimeVersion ? [runtimeVersion] : []));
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
            const version = await probeVersion({ command, ...(0,child_environment/* placeOf */.$t)(step, context) }, context);
            if (version !== null)
                versions[program] = version;
        }
    }
    const main = steps.filter(({ tier }) => (0,tiers/* isTestTier */.lG)(tier)).flatMap(versionCommands)[0]?.[0];
    return { versions, runtime: main && versions[main] ? `${main} ${versions[main]}` : null };
}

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
        const answer = asked.get(key) ?? probeVersion({ command: [file, ...args], ...place }, context);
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
    const { default: satisfies } = await Promise.all(/* import() */[__webpack_require__.e(152), __webpack_require__.e(197)]).then(__webpack_require__.t.bind(__webpack_require__, 5197, 23));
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
        const fundamental = missingDirectory(step, context.root) ?? (await preparations.install(step));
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

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/gate/step.ts
var gate_step = __webpack_require__(6395);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(8538);
// EXTERNAL MODULE: ./src/gate/tests.ts
var gate_tests = __webpack_require__(9804);
// EXTERNAL MODULE: ./src/step/listening.ts
var listening = __webpack_require__(5057);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: ./src/parse/lines.ts
var parse_lines = __webpack_require__(5930);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(8912);
;// CONCATENATED MODULE: ./src/step/results/log.ts




/** One pass over a step's log, for any number of readers. */
async function readLog(log, handlers) {
    if (handlers.length === 0)
        return;
    const lines = (0,parse_lines/* splitLines */.u)({
        line: (text) => handlers.forEach((handler) => handler.line(text)),
        end: () => handlers.forEach((handler) => handler.end()),
    });
    for await (const chunk of (0,system_text/* readTextChunks */.cj)(log))
        lines.write(chunk);
    lines.end();
}
const HUGE_LOG_BYTES = 8 * 1024 * 1024;
const SAMPLE_BYTES = 512 * 1024;
/** Dozens of readers take minutes over a huge log, so it gets only those that find something at one of its ends. */
async function worthTrying(log, readers) {
    const size = readers.length > 0 ? (0,external_node_fs_.statSync)(log).size : 0;
    if (size < HUGE_LOG_BYTES)
        return readers;
    const head = await (0,consumers_.text)((0,external_node_fs_.createReadStream)(log, { end: SAMPLE_BYTES }));
    const tail = await (0,consumers_.text)((0,external_node_fs_.createReadStream)(log, { start: size - SAMPLE_BYTES }));
    return readers.filter((reader) => {
        let hasFound = false;
        const lines = (0,parse_lines/* splitLines */.u)(reader.start(() => (hasFound = true)));
        lines.write(`${head}\n${tail}`);
        lines.end();
        return hasFound;
    });
}
const NOTEWORTHY = /Deprecat(?:ion|ed)Warning|\bis deprecated\b|EBADENGINE|[Vv]ersion mismatch|[Uu]nsupported engine|Cannot find (?:module|package) |No module named |cannot load such file/;
const MOST_NOTES = 3;
const LONGEST_NOTE = 240;
const RUNS_NO_TESTS = /^(?!.*(?:test|spec|e2e)).*\b(?:(?:pre|post)?build|compile|bundle|codegen|generate|lint|type-?check|check-types)\b/i;
/** What a log says besides results. */
class LogSignals {
    /** A build tool skipped a task that may run tests. */
    cacheHit = false;
    thresholdMissed = false;
    /** Deprecations, version mismatches and missing modules. */
    notes = new Set();
    caching;
    thresholds;
    previous = '';
    constructor(tools) {
        this.caching = tools.filter((tool) => tool.cacheHit);
        this.thresholds = tools.flatMap((tool) => tool.thresholdMissed ?? []);
    }
    line(text) {
        this.cacheHit ||= this.caching.some((tool) => this.skipsTests(tool, text));
        this.previous = text;
        this.thresholdMissed ||= this.thresholds.some((pattern) => pattern.test(text));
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

// EXTERNAL MODULE: ./src/parse/coverage/index.ts + 14 modules
var coverage = __webpack_require__(6564);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(3990);
// EXTERNAL MODULE: ./src/parse/task-labels.ts
var task_labels = __webpack_require__(5166);
// EXTERNAL MODULE: ./src/parse/lint/levels.ts
var levels = __webpack_require__(3572);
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
var mutation = __webpack_require__(4305);
// EXTERNAL MODULE: ./src/step/results/collector.ts + 25 modules
var results_collector = __webpack_require__(5164);
// EXTERNAL MODULE: ./src/model/counts.ts
var counts = __webpack_require__(531);
// EXTERNAL MODULE: ./src/system/glob.ts
var glob = __webpack_require__(5297);
;// CONCATENATED MODULE: ./src/step/freshness.ts


/** Not the clock, which a container may not share, nor the content, which a rerun may repeat. */
function stampOf(file) {
    const stats = (0,external_node_fs_.statSync)(file, { bigint: true, throwIfNoEntry: false });
    return stats ? `${stats.mtimeNs} ${stats.size} ${stats.ino}` : null;
}
async function snapshot(globs, directory) {
    const files = await (0,glob/* findFiles */.l)(globs, directory);
    return { globs, directory, stamps: new Map(files.map((file) => [file, stampOf(file)])) };
}
/** Which of the globs' files were written since the snapshot. */
async function compare(before) {
    const byGlob = [...(await (0,glob/* findFilesByGlob */.q)(before.globs, before.directory))];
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

;// CONCATENATED MODULE: ./src/step/results/reports.ts








const COVERAGE_NAMES = [
    '**/{lcov*.info,*.lcov,.resultset.json}',
    '**/*{overage,obertura,lover,acoco}*.{xml,json,info}',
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
async function preview(paths) {
    const reports = [];
    for (const path of paths) {
        const seen = { tests: 0, failures: 0 };
        const outcome = await (0,results_collector/* readReportFile */.$h)(path, (observation) => {
            if (observation.kind !== 'test')
                return;
            seen.tests++;
            if ((0,counts/* isFailure */.N6)(observation))
                seen.failures++;
        });
        reports.push({ ...outcome, ...seen, path });
    }
    return reports;
}
function ofKind(kind, reports) {
    return reports.filter((report) => report.kind === kind);
}
function namesToDiscover(step, measuresCoverage) {
    return [
        ...((0,model_plan/* runsTests */.Ev)(step) ? (step.profile.understood ? NEARBY_XML : ANY_XML) : []),
        ...(measuresCoverage ? COVERAGE_NAMES : []),
        ...(step.tier === 'lint' ? LINT_NAMES : []),
        ...(step.tier === 'mutation' ? MUTATION_NAMES : []),
    ];
}
function notWritten(cause) {
    return { cause, remedy: 'Have the command write it, or correct reports.', category: 'VALIDATION_ERROR' };
}
/** Notes the state of the reports before a step. Call the result after it, for those that it wrote. */
async function watchReports({ step, executor, coverage }, context) {
    const shown = (path) => (0,native_path/* shownPath */.p)(context.root, path);
    const scratch = executor.env.TIERGATE_SCRATCH;
    const names = namesToDiscover(step, coverage !== undefined);
    const [declared, usual, discovered] = await Promise.all([
        snapshot([...new Set([...step.options.reports, ...(coverage?.options.reports ?? [])])], executor.directory),
        snapshot((0,step_tools/* toolsOf */.Fu)(step).flatMap((tool) => tool.reports ?? []), executor.directory),
        snapshot([...names, ...(scratch && (0,external_node_path_.isAbsolute)(scratch) ? [(0,external_node_path_.join)(scratch, '**')] : [])], executor.directory),
    ]);
    return async () => {
        const { fresh, stale, unmatched, outdated } = await compare(declared);
        const reports = await preview(fresh);
        const others = async (before) => preview((await compare(before)).fresh.filter((path) => !fresh.includes(path)));
        return {
            declared: reports,
            unread: outdated.length === 0 ? stale.map(shown) : [],
            usual: (0,memo/* lazy */.RZ)(() => others(usual)),
            discovered: (0,memo/* lazy */.RZ)(() => others(discovered)),
            faults: [
                ...unmatched.map((glob) => notWritten(`The declared report ${glob} is missing.`)),
                ...outdated.map((glob) => notWritten(`The declared report ${glob} is stale: this run did not write it.`)),
                ...reports.flatMap(({ path, error }) => (error === undefined ? [] : (0,results_collector/* unreadable */.O$)(shown(path), error))),
            ],
        };
    };
}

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
        for (const { path } of ofKind(kind, await files()))
            await collector.read(path);
    }
    if (!isRead())
        await readLog(log, readers.map((reader) => reader.start(collector.emitter())));
    return isRead();
}
/** From the first source that has any: declared reports, the console as text, then as a report, then other reports. */
async function readDiagnostics({ step, log, reports, collector }, fromConsole) {
    const declared = ofKind('lint', reports.declared);
    for (const { path } of declared)
        await collector.read(path);
    if (declared.length > 0 || !fromConsole)
        return;
    const emit = collector.emitter();
    await readLog(log, [
        diagnosticReader(step.profile.tools, emit, step.tier === 'typecheck' ? 'type' : 'lint'),
    ]);
    if (collector.seen.has('diagnostic'))
        return;
    await (0,results_collector/* readReportFile */.$h)(log, (observation) => void (observation.kind === 'diagnostic' && emit(observation)));
    if (collector.seen.has('diagnostic'))
        return;
    for (const { path } of ofKind('lint', [...(await reports.usual()), ...(await reports.discovered())])) {
        await collector.read(path);
    }
}

;// CONCATENATED MODULE: ./src/step/retries.ts




function endedByItself({ exitCode, timedOut, cancelled }) {
    return exitCode !== null && !timedOut && !cancelled;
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
async function readRerun(listened) {
    const tests = [];
    let readable = true;
    for (const { path } of listened.files) {
        const { error } = await (0,results_collector/* readReportFile */.$h)(path, (seen) => {
            if (seen.kind === 'test')
                tests.push(seen);
        });
        readable &&= error === undefined;
    }
    return { process: listened.process, tests, processes: (0,listening/* runnerProcesses */.wr)(listened), readable };
}
/** More processes than at first means that the failure had kept a later run from starting, and its tests never ran. */
function isTrustworthy(rerun, { first }, asked) {
    const failures = rerun.tests.filter(counts/* isFailure */.N6);
    const startedNoMore = rerun.processes <= first.runnerProcesses;
    const explainsExit = (rerun.process.exitCode === 0) === (failures.length === 0);
    const onlyKnownFailures = failures.every((test) => !test.outsideTest && asked.has(test.selector));
    return endedByItself(rerun.process) && rerun.readable && startedNoMore && explainsExit && onlyKnownFailures;
}
/** Runs the failed tests again, up to `retries` times. Gives the last run if that cleared them all. */
async function retryFailures(retry, { settings, host }) {
    const { step, executor, collector } = retry;
    const sheet = collector.tests;
    if (settings.config.retries === 0 || sheet.failures.length === 0)
        return null;
    const obstacle = whyNotRetried(retry);
    if (obstacle)
        collector.notes.push({ code: 'not-retried', text: `${step.id} was not retried: ${obstacle}.` });
    for (let left = obstacle ? 0 : settings.config.retries; left > 0; left--) {
        const only = [...new Set(sheet.failures.flatMap(({ test }) => test.selector ?? []))];
        const rerun = await (0,listening/* launchListening */.rs)({ step, executor, host, only }, readRerun);
        if (!isTrustworthy(rerun, retry, new Set(only))) {
            collector.notes.push({
                code: 'retry-void',
                step: step.id,
                text: 'the retry ended in another way than the first run, so it does not count.',
            });
            return null;
        }
        const passed = new Set(rerun.tests.filter(({ status }) => status === 'PASS').map(({ selector }) => selector));
        rerun.tests.filter(counts/* isFailure */.N6).forEach(({ selector }) => passed.delete(selector));
        sheet.passedOnRetry(sheet.failures.filter(({ test }) => passed.has(test.selector)));
        if (sheet.failures.length === 0)
            return rerun.process;
    }
    return null;
}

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
    began() {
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
        this.failure({ name: `${id} did not finish`, suite: [], outsideTest: true });
        this.text(`The output ends before ${id}'s summary.`);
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
function readerOf(dialect) {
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
const avaReader = readerOf({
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
var limits = __webpack_require__(4041);
// EXTERNAL MODULE: ./src/parse/tests/failure.ts
var failure = __webpack_require__(189);
;// CONCATENATED MODULE: ./src/parse/console/rust/panic.ts
/** Before Rust 1.73 the message stands in quotes before the place. */
const PANIC = /thread '[^'\n]*'(?: \(\d+\))? panicked at (?:'([^]*?)', )?([^\n]+?):(\d+):\d+:?$/gm;
const END_OF_PANIC = /\n\s*(?:note: run with `RUST_BACKTRACE|stack backtrace:|thread '|-{3,} STD)/;
const OPERANDS = /^ *left: `?(.*?)(?:`,)?\n *right: `?(.*?)(?:`(?::.*)?)?$/m;
const DID_NOT_PANIC = /^note: test did not panic as expected at (.+):(\d+):\d+$/m;
/** The thread that this line reports a panic of. */
function panickingThread(line) {
    return /thread '([^']*)'(?: \(\d+\))? panicked at /.exec(line)?.[1];
}
/** The last panic is the test's own: earlier ones were caught, or are of its threads and child processes. */
function failureIn(output) {
    const stack = output.trim() || undefined;
    const panic = [...output.matchAll(PANIC)].at(-1);
    const returnedError = output.lastIndexOf('\nError: ') + 1;
    if (!panic || returnedError > panic.index) {
        const [, file, line] = DID_NOT_PANIC.exec(output) ?? [];
        const message = output.slice(returnedError).trim() || undefined;
        return { message, stack, file, failedLine: line ? Number(line) : undefined };
    }
    const [heading, quoted, file, line] = panic;
    const message = (quoted ??
        output.slice(panic.index + heading.length).split(END_OF_PANIC, 1)[0] ??
        '').trim();
    // Rust names no roles; by custom the result stands on the left.
    const [, actual, expected] = (/left == right/.test(message) && OPERANDS.exec(message)) || [];
    return { message, stack, expected, actual, file, failedLine: Number(line) };
}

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
    const { file = test.file, ...details } = failureIn(output);
    // A doctest's panic counts the lines of generated code.
    if (test.declaredLine)
        return { ...test, ...details, failedLine: test.declaredLine };
    return { ...test, ...details, file };
}

// EXTERNAL MODULE: ./src/parse/tests/duration.ts
var duration = __webpack_require__(5315);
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
        const roll = new Roll('nextest', emit, failureIn);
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
const cargo_test_END_OF_PANIC = /^(?:note: run with|test |failures:$|FAILED$)/;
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
        const thread = panickingThread(text);
        if (thread)
            this.uncaptured.push({ thread, text: '' });
        this.isInPanic = Boolean(thread) || (this.isInPanic && !cargo_test_END_OF_PANIC.test(text));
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
const bun_test_FILE = /^(?:::group::)?(\S.*\.[cm]?[jt]sx?):$/;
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
const bunTestReader = readerOf({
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
            const nextFile = bun_test_FILE.exec(line)?.[1];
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
const cypressReader = readerOf({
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
var comparison = __webpack_require__(1870);
;// CONCATENATED MODULE: ./src/parse/console/dart-test.ts


const PROGRESS = /^\d+:\d\d \+(\d+)(?: ~(\d+))?(?: -(\d+))?: (.*?) *$/;
const LAST_WORD = /^(?:All (?:other )?tests (?:passed!|skipped\.)|Some tests failed\.|No tests ran\.)$/;
/** The reporter that package:test chooses by itself on GitHub. */
const GITHUB_FAILURE = /^::group::❌ (.+?) \(failed.*\)$/;
const GITHUB_SUMMARY = /^(?:🎉 |::error::)\d+ tests? passed(?:, \d+ \w+)*\.$/;
const dartTestReader = readerOf({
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
const denoTestReader = readerOf({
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
const dotnet_test_HEADING = /^(?: {2}Failed (.+?) \[[^\]]+\]|failed (.+?) \(\d[^)]*s\))$/;
const OTHER_RESULT = /^(?: {2}(?:Passed|Skipped)|passed|skipped) /;
const ONE_LINE_TOTALS = /^(?:Passed|Failed|Skipped)! +- Failed: +\d+, /;
const TOTALS_BEGIN = /^(?:Total tests: \d+$|Test run summary: )/;
const TOTALS_END = /^ +(?:Total time|duration): /;
const dotnetTestReader = readerOf({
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
            const [, vstest, title = vstest] = dotnet_test_HEADING.exec(line) ?? [];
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
const exunitReader = readerOf({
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
var go_json = __webpack_require__(1619);
;// CONCATENATED MODULE: ./src/parse/console/gotestsum.ts

const gotestsum_FAILURE = /^=== FAIL: (\S+) (\S+) \(/;
const gotestsum_SUMMARY = /^DONE (?:\d+ runs, )?(\d+ tests?.*) in [\d.]+s$/;
/** For the formats that hide go's own lines. Its totals count a test with subtests too. */
const gotestsumReader = readerOf({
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
const gradleReader = readerOf({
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
const jasmineReader = readerOf({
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
const jestReader = readerOf({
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
const karmaReader = readerOf({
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


const maven_LEVEL = /^\[(?:INFO|WARNING|ERROR)\] ?/;
/** `shop.CartTest.rounds` since Surefire 3, `rounds(shop.CartTest)` before. */
const maven_HEADING = /^(?:([\w.$]+)\.(\S.*?)|(\S.*?)\(([\w.$]+)\))(?: --| ) Time elapsed: .*<<< (FAILURE|ERROR)!$/;
/** That of a module. Those of its classes go on with the time. */
const TOTALS = /^Tests run: (\d+), Failures: (\d+), Errors: (\d+), Skipped: (\d+)(?:, Flakes: \d+)?$/;
const surefire = {
    id: 'maven',
    start: (transcript) => (text) => {
        const line = text.replace(maven_LEVEL, '');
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
const minitestReader = readerOf({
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


const mochaReader = readerOf({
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
const nodeTestReader = readerOf({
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
const reader = readerOf({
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
const playwrightReader = readerOf({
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
            transcript.began();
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
const pytestReader = readerOf({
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
const rspecReader = readerOf({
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
var problem = __webpack_require__(4860);
// EXTERNAL MODULE: ./src/parse/format.ts
var format = __webpack_require__(5362);
// EXTERNAL MODULE: ./src/parse/tests/tap/tap.ts + 2 modules
var tap = __webpack_require__(1668);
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
            tests.push((0,failure/* errorOutsideTests */.lg)('The TAP output', { message: `The output ${(0,problem/* messageOf */.bD)(error)}.` }));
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
    tools: ['tap', 'tape', 'node-test', 'ava'],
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
const unittest_reader = readerOf({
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
const uvuReader = readerOf({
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
const vitestReader = readerOf({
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
    exunitReader,
    dartTestReader,
    xctestReader,
    swiftTestingReader,
    ...buildErrorReaders,
];

// EXTERNAL MODULE: ./src/parse/tests/tidy.ts
var tidy = __webpack_require__(7119);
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
        if ((0,gate_tests/* failuresIn */.xM)(collector.tests.counts) > 0)
            return;
        for (const { path } of files) {
            const emit = collector.emitter();
            await (0,results_collector/* readReportFile */.$h)(path, (seen) => {
                if (seen.kind === 'runner' || (seen.kind === 'test' && (0,counts/* isFailure */.N6)(seen)))
                    emit(seen);
            });
        }
    }
    /** The readers of the `known` tools, and those of other tools that may have run. */
    async readConsole(known, mayHaveRun) {
        const { collector, listened } = this.sources;
        const isUnheard = ({ tools }) => !tools.some((tool) => this.heard.has(tool));
        const due = consoleReaders.filter((reader) => isUnheard(reader)
            ? reader.tools.some((tool) => known.includes(tool))
            : reader.readsBuildErrors && !(0,execution/* succeeded */.gq)(listened.process));
        const guessed = consoleReaders.filter((reader) => !due.includes(reader) && isUnheard(reader) && reader.tools.some(mayHaveRun));
        const handlers = [...due, ...(await worthTrying(listened.process.log, guessed))].map((reader) => {
            const emit = (0,tidy/* tidying */.$)(collector.emitter());
            return reader.start((observation) => {
                this.from ??= 'console';
                reader.tools.forEach((tool) => this.heard.add(tool));
                emit(observation);
            });
        });
        await readLog(listened.process.log, handlers);
    }
    /** The listeners and the declared reports tell of the same tests: the fuller one counts. */
    async readFirstHand() {
        const { listened, reports } = this.sources;
        const declared = testReports(reports.declared);
        const heard = declared.length > 0 ? testReports(await preview(listened.files.map(({ path }) => path))) : [];
        const reportsWin = declared.length > 0 && (heard.length === 0 || testsIn(declared) > testsIn(heard));
        await (reportsWin ? this.readFiles('report', declared) : this.readFiles('listener', listened.files));
        await this.readMissedFailures((reportsWin ? heard : declared).filter(({ failures }) => failures > 0));
        return reportsWin;
    }
    async readFallbacks() {
        const { step, reports, collector, listened } = this.sources;
        const unheard = () => (0,step_tools/* runnersOf */.rp)(step).flatMap(({ id }) => (this.heard.has(id) ? [] : id));
        const writers = (0,step_tools/* runnersOf */.rp)(step).filter(({ id, reports: globs }) => globs && !this.heard.has(id));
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
            return;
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
    const expected = (0,step_tools/* runnersOf */.rp)(sources.step).map(({ id }) => id);
    // A runner that nobody expected stands in for one that was: a wrapper hid which of them it starts.
    const standIn = declaredReportsCount || [...reader.heard].some((id) => !expected.includes(id));
    const silentRunners = standIn ? [] : expected.filter((id) => !reader.heard.has(id));
    return { from: reader.from, silentRunners, faults: reader.faults };
}

// EXTERNAL MODULE: ./src/system/git-sync.ts
var git_sync = __webpack_require__(4907);
;// CONCATENATED MODULE: ./src/step/tracked-files.ts




/** The tracked files that differ from the index, each with a digest of what it holds now. */
function dirtyFiles(root) {
    const names = (0,git_sync/* gitBytes */.s0)(root, ['diff', '--name-only', '--ignore-submodules', '--relative', '-z']);
    const digestOf = (path) => (0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).isFile()
        ? (0,external_node_crypto_.createHash)('sha256').update((0,external_node_fs_.readFileSync)(path)).digest('hex')
        : '';
    return new Map(String(names ?? '')
        .split('\0')
        .filter(Boolean)
        .map((file) => [file, digestOf((0,external_node_path_.join)(root, file))]));
}
/** Call the result after a command, for the tracked files that it left changed. */
function watchTrackedFiles(root) {
    const before = dirtyFiles(root);
    return () => {
        const after = dirtyFiles(root);
        return [...new Set([...before.keys(), ...after.keys()])].filter((file) => before.get(file) !== after.get(file));
    };
}

;// CONCATENATED MODULE: ./src/step/command.ts












async function readResults({ step, collector, coverage }, { listened, reports }, { root }) {
    const { process } = listened;
    const sources = { step, collector, reports, listened, root, log: process.log };
    const tools = (0,step_tools/* toolsOf */.Fu)(step);
    const signals = new LogSignals(tools);
    await readLog(process.log, [signals]);
    for (const text of signals.notes)
        collector.notes.push({ code: 'in-log', step: step.id, text });
    const tests = (0,model_plan/* runsTests */.Ev)(step) ? await readTests({ ...sources, cacheHit: signals.cacheHit }) : null;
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
        },
        reportFaults: [...reports.faults, ...(tests?.faults ?? [])],
        unreadReports: reports.unread,
        thresholdMissed: signals.thresholdMissed,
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
    const freshReports = await watchReports(attempt, context);
    const changedFiles = step.tier === 'mutation' ? watchTrackedFiles(context.root) : null;
    const first = await (0,listening/* launchListening */.rs)({ step, executor, host: context.host }, async (listened) => readResults(attempt, { listened, reports: await freshReports() }, context));
    const retried = await retryFailures({ step, executor, collector, first }, context);
    const durationMs = first.process.durationMs + (retried?.durationMs ?? 0);
    const facts = {
        ...first,
        process: { ...first.process, exitCode: retried ? retried.exitCode : first.process.exitCode, durationMs },
        changedFiles: changedFiles?.() ?? [],
    };
    const judgement = (0,gate_step/* judgeCommand */.Bc)(facts, {
        step,
        coverage: facts.coverage,
        pooled,
        failOnFlaky: config.failOnFlaky,
        audits: inputs.mode === 'audit',
        servesCoverage: coverage !== undefined && coverage !== step,
    });
    return { ...facts, judgement };
}

// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(6466);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
;// CONCATENATED MODULE: ./src/system/redacted-copy.ts




/** Compressed data has about one control byte in ten; a log with a few stray ones is still text. */
const MOST_CONTROL_BYTES = 0.03;
const redacted_copy_SAMPLE_BYTES = 8192;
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
    const sample = head.subarray(0, redacted_copy_SAMPLE_BYTES);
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
        (0,external_node_fs_.rmSync)(target, { force: true });
        throw error;
    }
}

// EXTERNAL MODULE: ./src/record/output-directory.ts
var output_directory = __webpack_require__(4100);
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
    const watchOver = (globs) => snapshot(globs.length > 0 ? [...globs, ...exclusions, ...ourFiles] : [], directory);
    const before = await Promise.all([watchOver([...asWritten.keys()]), watchOver(toolGlobs)]);
    return async (deadline) => {
        const [declared, ofTools] = await Promise.all([compare(before[0]), compare(before[1])]);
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
                const reason = deadline.aborted ? 'the run was cancelled' : (0,problem/* messageOf */.bD)(error);
                const name = (0,native_path/* pathWithin */.R)(context.root, file) ?? file;
                if (declared.fresh.includes(file))
                    missing.push(`The evidence \`${name}\` was not kept: ${reason}.`);
            }
        }
        return { kept: [...kept].sort(), missing };
    };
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
function openExecutor(step, { runId, output }, context) {
    const { id, tier, project, timeoutMs, options } = step;
    const { variables, path } = (0,child_environment/* additionsOf */.PM)(step, context.root);
    const ours = { TIERGATE_RUN_ID: runId, TIERGATE_STEP: id, TIERGATE_TIER: tier, TIERGATE_PROJECT: project };
    const directory = (0,external_node_path_.resolve)(context.root, step.directory);
    const additions = { variables: { ...variables, ...ours }, path };
    // A step that is cancelled before it begins has nothing to tear down.
    const owed = context.host.cancel.aborted
        ? {}
        : { teardown: options.teardown, 'verify-teardown': options.verifyTeardown };
    return step_executor/* Executor */.Q.open({ id, directory, additions, timeoutMs, owed }, context, output);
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
    // Short, lower-case and starting with a letter, which the strictest cloud resource names ask for.
    const runId = `tg${(0,external_node_crypto_.randomBytes)(6).toString('hex')}`;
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
    return context.sections.show({
        title: context.redactor.text(`${step.id}: ${(0,model_command/* commandText */.jt)(step.command)}`),
        async work(output) {
            const execution = await executeStep(job, output, context);
            const own = (0,outcome/* ownPart */.cg)(job, execution, context);
            return serves ? [own, (0,outcome/* servedPart */.FO)(serves, own.steps[0], { ...execution, pooled })] : [own];
        },
        outcome: ([own]) => ({ line: closingLine(own), passed: own.reasons?.length === 0 }),
    });
}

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
    const { values, faults } = await schedule({
        ...orderOf(plan, { concurrency, times: context.times }),
        limit: concurrency === 'auto' ? (0,external_node_os_.availableParallelism)() : concurrency,
        run,
        stops: (parts) => failFast && parts.some(({ reasons }) => reasons?.length),
    });
    await context.sections.finish();
    const byId = new Map([...values.values()].flat().map((part) => [part.steps[0].id, part]));
    const unstarted = (step) => faults.length > 0
        ? {}
        : (0,outcome/* leftOutPart */.rt)((0,model_plan/* leftOutStep */.U_)(step, 'selection', 'fail-fast stopped the run at a red step.'));
    context.parts.push(...plan.steps.map((step) => byId.get(step.id) ?? unstarted(step)));
    if (faults.length > 0)
        throw faults[0];
}
/** Installs, builds and runs the steps of a plan. It is made again after an install, which changes what can run. */
async function runPlan(makePlan, context) {
    const { settings, parts } = context;
    const preparations = new Preparations(context);
    parts.push({ preparations: preparations.results });
    let planned = makePlan();
    for (const step of planned.plan.steps)
        await preparations.install(step);
    if (preparations.results.length > 0)
        planned = makePlan();
    const { plan } = planned;
    parts.push(...plan.leftOut.map(outcome/* leftOutPart */.rt), (0,plan_part/* planPart */.r)(planned, settings.inputs));
    const { blockers, versions } = await prepareSteps(plan.steps, preparations, context);
    parts.push({ versions });
    await runSteps(plan, (step) => runStep(jobOf(step, plan, blockers), context), context);
    const ran = (0,fold/* fold */.AU)(parts);
    return {
        plan,
        results: (0,fold/* fold */.AU)([ran, (0,plan_part/* tiersPart */.H)(plan), await runtimesPart(plan.steps, ran.versions, context)]),
    };
}


/***/ })

};
