export const id = 6773;
export const ids = [6773];
export const modules = {

/***/ 76773:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(12811);
// EXTERNAL MODULE: ./src/pipeline/execute.ts + 13 modules
var execute = __webpack_require__(21279);
// EXTERNAL MODULE: ./src/record/run-files.ts + 3 modules
var run_files = __webpack_require__(9675);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(44534);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/render/failed-commands.ts
var failed_commands = __webpack_require__(49448);
// EXTERNAL MODULE: ./src/render/failure-text.ts + 1 modules
var failure_text = __webpack_require__(27720);
// EXTERNAL MODULE: ./src/render/inventory.ts
var inventory = __webpack_require__(89238);
// EXTERNAL MODULE: ./src/render/shorten.ts
var shorten = __webpack_require__(95427);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(68538);
;// CONCATENATED MODULE: ./src/render/brief.ts








/** In characters of JSON. */
const ROOM = { causes: 4000, sentences: 1200 };
const LONGEST = { message: 800, sentence: 400, name: 120, command: 600 };
const MESSAGE = { lines: 4, width: 200 };
const DETAIL = { lines: 10, width: 120 };
const MOST_TESTS = 3;
/** The first, and as many more as fit. */
function fitting(items, room) {
    let used = 0;
    const end = items.findIndex((item, index) => (used += JSON.stringify(item).length) > room && index > 0);
    return end < 0 ? items : items.slice(0, end);
}
function sentences(all) {
    const short = all.map((sentence) => (0,shorten/* clip */.$Q)((0,plain_text/* plainText */.wh)(sentence), LONGEST.sentence));
    return (0,shorten/* firstFew */.Dt)(short, fitting(short, ROOM.sentences).length, String);
}
/** A command that is cut short would run something else. */
function whole(command) {
    return command !== undefined && command.length <= LONGEST.command ? command : null;
}
function commandOf({ directory, command }) {
    return directory === '.' ? command : `cd ${(0,model_command/* quoteWord */.XW)(directory)} && ${command}`;
}
function ofFailures(cause) {
    const [first] = cause;
    const { finding, test, step } = first;
    const { message, diff } = test ? (0,failure_text/* glanceOf */.ue)(first) : { message: (0,plain_text/* plainText */.wh)((0,failure_text/* findingText */.NK)(finding)), diff: [] };
    return {
        count: cause.length,
        message: (0,shorten/* clip */.$Q)((0,wording/* joined */.oR)([(0,shorten/* firstLines */.UV)(message, MESSAGE), ...(0,failure_text/* diffText */.NI)(diff, DETAIL)], '\n'), LONGEST.message),
        file: finding.file,
        line: finding.line,
        tests: cause
            .slice(0, MOST_TESTS)
            .flatMap((one) => (one.test ? (0,shorten/* clip */.$Q)(one.test.test_name, LONGEST.name) : [])),
        reproduce: whole(test?.reproduce ?? (step && commandOf(step))),
    };
}
function causesOf(record) {
    const failures = [
        ...(0,inventory/* inventoryOf */.o8)(record).groups.flatMap(({ causes }) => causes.flat()),
        ...(0,inventory/* failuresOf */.dJ)(record).filter(({ finding }) => finding.kind === 'guard' && finding.level === 'error'),
    ];
    const commands = (0,collections/* groupsOf */.c1)((0,failed_commands/* failedCommandsOf */.D)(record), ({ output }) => output).map((same) => {
        const [{ label, ending, output }] = same;
        const message = `${label} (${ending}):\n${(0,shorten/* lastLines */.w$)(output, DETAIL).slice(-LONGEST.message)}`;
        return {
            count: same.length,
            message,
            file: null,
            line: null,
            tests: [],
            reproduce: whole(commandOf(same[0])),
        };
    });
    // A failed install or build explains the most, so many failed tests must not push it out.
    return [...commands, ...(0,collections/* groupsOf */.c1)(failures, inventory/* causeOf */.rl).map(ofFailures)];
}
/** What `--brief` prints: a few kilobytes, however large the run. */
function briefOf(record, resultsFile) {
    const { total_tests: total, passed, failed, errors, skipped, flaky } = record.execution_summary;
    const all = causesOf(record);
    const causes = fitting(all, ROOM.causes);
    return {
        verdict: record.verdict,
        totals: { total_tests: total, passed, failed, errors, skipped, flaky },
        tiers: record.tiers,
        reasons: sentences(record.reasons),
        risks: sentences(record.risks),
        causes,
        more_causes: all.length - causes.length,
        results_file: resultsFile,
    };
}

// EXTERNAL MODULE: ./src/render/terminal.ts + 2 modules
var terminal = __webpack_require__(91165);
// EXTERNAL MODULE: ./src/system/cache-folder.ts
var cache_folder = __webpack_require__(80330);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(98912);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(84860);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(63874);
// EXTERNAL MODULE: ./src/model/spelling.ts
var spelling = __webpack_require__(31057);
// EXTERNAL MODULE: ./src/model/tiers.ts
var tiers = __webpack_require__(69366);
;// CONCATENATED MODULE: ./src/cli/arguments.ts





const COMMANDS = [...settings/* MODES */.FN, 'detect', 'init', 'migrate'];
const SWITCHES = ['json', 'brief', 'quiet', 'failed', 'help', 'version', 'pin', 'write'];
/** Inputs that are true when the flag stands alone. */
const BOOLEAN_FLAGS = ['install', 'fail-fast', 'history', 'affected'];
const VALUE_FLAGS = [...settings/* INPUT_NAMES */.Qh.filter((name) => !BOOLEAN_FLAGS.includes(name)), 'action'];
const LIST_FLAGS = ['tiers', 'skip', 'projects', 'checks', 'reports'];
function tokensOf(args) {
    return (0,external_node_util_.parseArgs)({
        args: [...args],
        strict: false,
        tokens: true,
        options: {
            ...Object.fromEntries(VALUE_FLAGS.map((name) => [name, { type: 'string' }])),
            quiet: { type: 'boolean', short: 'q' },
            help: { type: 'boolean', short: 'h' },
            version: { type: 'boolean', short: 'v' },
        },
    }).tokens;
}
function isOneOf(name, names) {
    return names.includes(name);
}
function isTier(word = '') {
    return isOneOf(word.toLowerCase().replace(/,.*/, ''), tiers/* TIERS */.iB);
}
/** `tiergate unit lint` is short for `tiergate run unit lint`. */
function commandIn(words, problems) {
    const [word, ...operands] = words;
    if (word === undefined || isTier(word))
        return { command: 'run', operands: words, isNamed: false };
    const command = COMMANDS.find((name) => name === word.toLowerCase());
    if (!command)
        problems.push(new problem/* UsageProblem */.ny(`"${word}" is not a command or a tier.`, (0,spelling/* nearestName */.q)(word, [...COMMANDS, ...tiers/* TIERS */.iB])));
    return { command: command ?? 'run', operands, isNamed: true };
}
function conflicts(mode, switches, runnerArgs) {
    const unused = (what) => [
        new problem/* UsageProblem */.ny(`${what} cannot be used with ${mode}.`, 'See tiergate --help.'),
    ];
    if (switches.has('brief') && switches.has('json'))
        return [new problem/* UsageProblem */.ny('--brief and --json both print on stdout.', 'Choose one of them.')];
    if (switches.has('brief') && isOneOf(mode, ['detect', 'init', 'migrate']))
        return unused('--brief');
    if (mode === 'run')
        return [];
    if (switches.has('failed'))
        return unused('--failed');
    return runnerArgs.length > 0 ? unused('Arguments after --') : [];
}
function parseArguments(args) {
    const inputs = {};
    const switches = new Set();
    const words = [];
    const problems = [];
    let afterDashes = [];
    const tokens = tokensOf(args);
    for (let token = tokens.shift(); token; token = tokens.shift()) {
        if (token.kind === 'option-terminator') {
            afterDashes = args.slice(token.index + 1);
            break;
        }
        if (token.kind === 'positional')
            words.push(token.value);
        if (token.kind !== 'option')
            continue;
        const { name, rawName, value } = token;
        if (isOneOf(name, BOOLEAN_FLAGS)) {
            // The inputs' own spelling, `--install true`, works too.
            const [next] = tokens;
            const spelled = value === undefined && next?.kind === 'positional' && /^(true|false)$/i.test(next.value)
                ? next.value
                : undefined;
            if (spelled)
                tokens.shift();
            inputs[name] = value ?? spelled ?? 'true';
        }
        else if (isOneOf(name, SWITCHES))
            switches.add(name);
        else if (!isOneOf(name, VALUE_FLAGS)) {
            const known = [...VALUE_FLAGS, ...BOOLEAN_FLAGS, ...SWITCHES].map((flag) => `--${flag}`);
            problems.push(new problem/* UsageProblem */.ny(`${rawName} is not a known flag.`, (0,spelling/* nearestName */.q)(rawName, known)));
        }
        else if (value === undefined || (!token.inlineValue && value.startsWith('--'))) {
            if (value === '--json' || value === '--brief')
                switches.add(value.slice(2));
            problems.push(new problem/* UsageProblem */.ny(`${rawName} needs a value.`, 'See tiergate --help.'));
        }
        else
            inputs[name] = LIST_FLAGS.includes(name) ? `${String(inputs[name] ?? '')}\n${value}` : value;
    }
    const { command, operands, isNamed } = commandIn(words, problems);
    if (isNamed && isOneOf(command, settings/* MODES */.FN))
        inputs.mode = command;
    const mode = isNamed ? command : String(inputs.mode ?? command).toLowerCase();
    const takesFiles = command === 'report' || command === 'merge';
    const files = takesFiles ? [...operands, ...afterDashes] : [];
    if (files.length > 0)
        inputs.reports = [...files, ...String(inputs.reports ?? '').split('\n')];
    else if (operands.length > 0 && command === 'run' && isTier(operands[0]))
        inputs.tiers = [inputs.tiers ?? [], operands].flat().join('\n');
    else if (operands.length > 0) {
        const remedy = 'Name a folder with --working-directory, and quote a command: --command "npm test".';
        problems.push(new problem/* UsageProblem */.ny(`${command} takes no argument such as "${operands[0]}".`, remedy));
    }
    const runnerArgs = takesFiles ? [] : afterDashes;
    problems.push(...conflicts(inputs.leg ? 'a leg' : mode, switches, runnerArgs));
    const { action, ...shared } = inputs;
    return {
        command,
        runnerArgs,
        inputs: shared,
        action: action?.toString(),
        switches,
        problem: problems[0],
    };
}

;// CONCATENATED MODULE: ./src/cli/help.ts
const HELP = `Tiergate detects how a repository is tested, runs every configured tier and gives one verdict.

Usage
  tiergate [run]            run the tiers: typecheck, unit, integration, e2e, coverage, lint, mutation
  tiergate unit lint        run only these tiers
  tiergate unit -- ARGS     give more arguments to the one selected runner
  tiergate detect           show what would run, and why; runs nothing
  tiergate report FILE…     judge existing test, coverage, lint and mutation reports
  tiergate plan             split the run into the legs of a matrix
  tiergate merge FILE…      join the results.json of each leg into one verdict
  tiergate audit            ask whether the tests would fail if the code were wrong
  tiergate migrate          move the checks of your GitHub workflows to Tiergate; prints a diff
    --write                 apply it
    --action OWNER/REPO@REF how the workflows reference the action
  tiergate init [--pin]     write a workflow, and with --pin a tiergate.yml that fixes the plan

Flags
  --working-directory DIR   the root to test (default: .)
  --config FILE             default: tiergate.yml, .github/tiergate.yml or skills.config.json
  --command COMMAND         replaces the unit tier's steps
  --tiers LIST              run exactly these tiers; each must exist
  --skip LIST               leave these tiers out
  --projects LIST           run only these project directories
  --checks LIST             run exactly these named checks
  --failed                  run only what failed last in this checkout
  --leg LEG                 run one leg of the plan
  --install                 install the project's dependencies first
  --concurrency N|auto      how many steps run at once (default: 1)
  --retries N               run failed tests again, up to N times
  --fail-fast               start nothing more after the first red step
  --affected                skip the steps that have passed on the same inputs
  --history false           neither read nor keep the history of runs
  --timeout TIME            for each step: 90s, 20m, 1h
  --coverage-target PERCENT 0 sets no target
  --reports GLOBS           the files that --command writes
  --base REF                guard against a weaker gate than REF has, and measure changed lines
  --prove warn|fail|off     with --base: check that the new tests fail without the change
  --burn-in N               with --base: run the tests of changed test files N times
  --baseline FILE           an earlier results.json to compare with
  --name NAME               names the record
  --output-directory DIR    default: a new folder under the temporary directory
  --json                    print the record alone on stdout
  --brief                   print a few kilobytes of JSON: the verdict, and the failures by cause
  -q, --quiet               print only the progress, the causes and the verdict
  -h, --help   -v, --version

Exit codes: 0 green, 1 red, 2 wrong usage or config. NO_COLOR turns colour off.
`;

// EXTERNAL MODULE: ./src/cli/terminal.ts
var cli_terminal = __webpack_require__(45802);
;// CONCATENATED MODULE: ./src/cli/main.ts











const { stdout, stderr, env } = process;
function openHistory({ directory }) {
    const folder = (0,cache_folder/* cachePathOf */.r)('history', directory, env);
    const save = () => {
        (0,cache_folder/* removeStaleBeside */.k)(folder);
        return Promise.resolve(null);
    };
    return Promise.resolve({ folder, fault: null, save });
}
function hostOf(commandLine, listeners, journals) {
    const cancellation = new AbortController();
    // Steps run in process groups of their own, which the terminal's signals do not reach.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.once(signal, () => cancellation.abort());
    const { switches, runnerArgs } = commandLine;
    const live = switches.has('json') || switches.has('brief') ? stderr : stdout;
    const isQuiet = switches.has('quiet') || switches.has('brief');
    return {
        directory: process.cwd(),
        env,
        listeners,
        progress: (isQuiet ? cli_terminal/* quietProgress */.EF : cli_terminal/* terminalProgress */.e3)(live, (0,cli_terminal/* wantsColour */.Ml)(live, env)),
        cancel: cancellation.signal,
        defaultName: (0,external_node_path_.basename)(process.cwd()),
        secrets: [],
        job: null,
        change: null,
        commit: null,
        loop: { failed: switches.has('failed'), args: runnerArgs },
        history: { open: openHistory },
        rememberTeardowns: (journal) => void journals.push(journal),
    };
}
async function detect({ inputs, switches, problem }, host) {
    const { performDetect } = await Promise.all(/* import() */[__webpack_require__.e(5180), __webpack_require__.e(6637), __webpack_require__.e(7780), __webpack_require__.e(2339), __webpack_require__.e(9976), __webpack_require__.e(5892), __webpack_require__.e(9509), __webpack_require__.e(9841)]).then(__webpack_require__.bind(__webpack_require__, 28733));
    const { explainDetection } = await __webpack_require__.e(/* import() */ 5229).then(__webpack_require__.bind(__webpack_require__, 45229));
    const { planned, document, exitCode } = await performDetect(inputs, host, problem);
    const explained = () => explainDetection(planned, { colour: (0,cli_terminal/* wantsColour */.Ml)(stdout, env) }).trimEnd();
    await (0,cli_terminal/* write */.M9)(stdout, `${switches.has('json') ? JSON.stringify(document, null, 2) : explained()}\n`);
    return exitCode;
}
async function init({ inputs, switches, problem }, host) {
    if (problem)
        throw problem;
    const { runInit } = await Promise.all(/* import() */[__webpack_require__.e(5180), __webpack_require__.e(6637), __webpack_require__.e(7780), __webpack_require__.e(2339), __webpack_require__.e(9976), __webpack_require__.e(5892), __webpack_require__.e(9509), __webpack_require__.e(1404)]).then(__webpack_require__.bind(__webpack_require__, 83934));
    const directory = (0,external_node_path_.resolve)(host.directory, String(inputs['working-directory'] ?? '.'));
    return runInit({ directory, pin: switches.has('pin') });
}
async function judge({ inputs, switches, problem }, host) {
    const { record, outputDirectory, resultsFile, exitCode } = await (0,execute.execute)(inputs, host, problem);
    const json = switches.has('json');
    if (switches.has('brief') && !json) {
        await (0,cli_terminal/* write */.M9)(stdout, `${JSON.stringify(briefOf(record, resultsFile), null, 2)}\n`);
        return exitCode;
    }
    const quiet = switches.has('quiet');
    const stream = json || exitCode === 2 ? stderr : stdout;
    if (json)
        for await (const chunk of (0,system_text/* readTextChunks */.cj)(resultsFile))
            await (0,cli_terminal/* write */.M9)(stdout, chunk);
    const text = (0,terminal/* renderTerminal */.b)(record, { colour: (0,cli_terminal/* wantsColour */.Ml)(stream, env), quiet }).trimEnd();
    const gap = quiet && record.steps.some((step) => step.started_at) ? '\n' : '';
    const file = record.completion.output_files.includes(run_files/* EXPORT_FILES */.Jb.html) ? run_files/* EXPORT_FILES */.Jb.html : run_files/* REPORT_FILE */.Uq;
    const report = exitCode === 2 ? '' : `\nFull report: ${(0,external_node_path_.join)(outputDirectory, file)}\n`;
    await (0,cli_terminal/* write */.M9)(stream, `${gap}${text}\n${report}`);
    return exitCode;
}
/** The CLI has no post step, so it finishes by itself the teardowns that a cancellation cut short. */
async function finishTeardowns(journals, { progress }) {
    if (journals.length === 0)
        return;
    const journal = await Promise.all(/* import() */[__webpack_require__.e(7780), __webpack_require__.e(9179), __webpack_require__.e(6180)]).then(__webpack_require__.bind(__webpack_require__, 54924));
    for (const file of journals) {
        const failures = await journal.finishTeardowns(file, { env, output: (text) => progress.output(text) });
        for (const failure of failures)
            await (0,cli_terminal/* write */.M9)(stderr, `${failure}\n`);
    }
}
/** Gives the exit code. */
async function runCli(args, listeners) {
    for (const stream of [stdout, stderr])
        stream.on('error', () => undefined);
    const commandLine = parseArguments(args);
    if (commandLine.switches.has('help') || commandLine.switches.has('version')) {
        await (0,cli_terminal/* write */.M9)(stdout, commandLine.switches.has('help') ? HELP : `${version/* VERSION */.x}\n`);
        return 0;
    }
    const journals = [];
    const host = hostOf(commandLine, listeners, journals);
    try {
        if (commandLine.command === 'detect')
            return await detect(commandLine, host);
        if (commandLine.command === 'migrate')
            return await (await Promise.all(/* import() */[__webpack_require__.e(5180), __webpack_require__.e(6637), __webpack_require__.e(7780), __webpack_require__.e(2339), __webpack_require__.e(9976), __webpack_require__.e(5892), __webpack_require__.e(9509), __webpack_require__.e(1223)]).then(__webpack_require__.bind(__webpack_require__, 39991))).runMigrate(commandLine, host);
        return await (commandLine.command === 'init' ? init : judge)(commandLine, host);
    }
    catch (error) {
        const { cause, remedy, category } = (0,execute/* blockerOf */.U)(error);
        await (0,cli_terminal/* write */.M9)(stderr, `${cause} ${remedy}\n`);
        return category === 'VALIDATION_ERROR' ? 2 : 1;
    }
    finally {
        await finishTeardowns(journals, host);
    }
}


/***/ }),

/***/ 45802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EF: () => (/* binding */ quietProgress),
/* harmony export */   M9: () => (/* binding */ write),
/* harmony export */   Ml: () => (/* binding */ wantsColour),
/* harmony export */   e3: () => (/* binding */ terminalProgress)
/* harmony export */ });
function wantsColour(stream, env) {
    return Boolean(stream.isTTY) && !env.NO_COLOR && env.TERM !== 'dumb';
}
/** Resolves once the stream has taken the text, or has gone: `tiergate | head` is no failure. */
function write(stream, text) {
    return new Promise((resolve) => stream.write(text, () => resolve()));
}
function terminalProgress(stream, colour, gap = '\n') {
    const painted = (code, text) => (colour ? `\x1b[${code}m${text}\x1b[0m` : text);
    let atLineStart = true;
    return {
        begin: (title) => void stream.write(`${painted(1, `▶ ${title}`)}\n`),
        output(text) {
            if (text)
                atLineStart = text.endsWith('\n');
            return write(stream, text);
        },
        end(outcome, passed) {
            stream.write(`${atLineStart ? '' : '\n'}${passed ? painted(32, `✓ ${outcome}`) : painted(31, `✗ ${outcome}`)}\n${gap}`);
            atLineStart = true;
        },
        // A terminal has no masks of its own, and the output is already redacted.
        mask: () => undefined,
    };
}
/** A line as each step begins and ends, and none of its output. */
function quietProgress(stream, colour) {
    return { ...terminalProgress(stream, colour, ''), output: () => undefined };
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

/***/ 80330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ removeStaleBeside),
/* harmony export */   r: () => (/* binding */ cachePathOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80588);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79890);






const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
/** A path in the user's cache folder, for one kind of thing that is kept of one directory. */
function cachePathOf(kind, directory, env) {
    const cache = env.XDG_CACHE_HOME || env.LOCALAPPDATA || (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.homedir)(), '.cache');
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(cache, 'tiergate', kind, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(directory).digest('hex').slice(0, 16));
}
/** Removes what was kept of other directories, and has not been written for a month. */
function removeStaleBeside(path) {
    for (const other of (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path)).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), name))) {
        const { mtimeMs = Infinity } = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(other, { throwIfNoEntry: false }) ?? {};
        if (mtimeMs < Date.now() - KEPT_MS)
            (0,_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .removeIfPossible */ .hW)(other);
    }
}


/***/ })

};
