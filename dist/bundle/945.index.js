export const id = 945;
export const ids = [945];
export const modules = {

/***/ 6945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(2811);
// EXTERNAL MODULE: ./src/pipeline/execute.ts + 11 modules
var execute = __webpack_require__(8119);
// EXTERNAL MODULE: ./src/record/run-files.ts + 3 modules
var run_files = __webpack_require__(9675);
// EXTERNAL MODULE: ./src/render/terminal.ts + 3 modules
var terminal = __webpack_require__(8706);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(8912);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(4860);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(3874);
// EXTERNAL MODULE: ./src/model/spelling.ts
var spelling = __webpack_require__(1057);
;// CONCATENATED MODULE: ./src/cli/arguments.ts




const COMMANDS = [...settings/* MODES */.FN, 'detect', 'init'];
const SWITCHES = ['json', 'help', 'version', 'pin'];
/** Inputs that are true when the flag stands alone. */
const BOOLEAN_FLAGS = ['install', 'fail-fast'];
const VALUE_FLAGS = settings/* INPUT_NAMES */.Qh.filter((name) => !BOOLEAN_FLAGS.includes(name));
const LIST_FLAGS = ['tiers', 'skip', 'projects', 'checks', 'reports'];
function tokensOf(args) {
    return (0,external_node_util_.parseArgs)({
        args: [...args],
        strict: false,
        tokens: true,
        options: {
            ...Object.fromEntries(VALUE_FLAGS.map((name) => [name, { type: 'string' }])),
            help: { type: 'boolean', short: 'h' },
            version: { type: 'boolean', short: 'v' },
        },
    }).tokens;
}
function isOneOf(name, names) {
    return names.includes(name);
}
function parseArguments(args) {
    const inputs = {};
    const switches = new Set();
    const words = [];
    const problems = [];
    const tokens = tokensOf(args);
    for (let token = tokens.shift(); token; token = tokens.shift()) {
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
            const known = [...settings/* INPUT_NAMES */.Qh, ...SWITCHES].map((flag) => `--${flag}`);
            problems.push(new problem/* UsageProblem */.ny(`${rawName} is not a known flag.`, (0,spelling/* nearestName */.q)(rawName, known)));
        }
        else if (value === undefined || (!token.inlineValue && value.startsWith('--'))) {
            if (value === '--json')
                switches.add('json');
            problems.push(new problem/* UsageProblem */.ny(`${rawName} needs a value.`, 'See tiergate --help.'));
        }
        else
            inputs[name] = LIST_FLAGS.includes(name) ? `${String(inputs[name] ?? '')}\n${value}` : value;
    }
    const [word = 'run', ...files] = words;
    const command = COMMANDS.find((name) => name === word.toLowerCase());
    if (!command)
        problems.push(new problem/* UsageProblem */.ny(`"${word}" is not a command.`, (0,spelling/* nearestName */.q)(word, COMMANDS)));
    if (words.length > 0 && isOneOf(command ?? '', settings/* MODES */.FN))
        inputs.mode = command;
    if (files.length > 0 && (command === 'report' || command === 'merge')) {
        inputs.reports = [...files, ...String(inputs.reports ?? '').split('\n')];
    }
    else if (files.length > 0) {
        const remedy = 'Name a folder with --working-directory, and quote a command: --command "npm test".';
        problems.push(new problem/* UsageProblem */.ny(`${word} takes no argument such as "${files[0]}".`, remedy));
    }
    return { command: command ?? 'run', inputs, switches, problem: problems[0] };
}

;// CONCATENATED MODULE: ./src/cli/help.ts
const HELP = `Tiergate detects how a repository is tested, runs every configured tier and gives one verdict.

Usage
  tiergate [run]            run the tiers: typecheck, unit, integration, e2e, coverage, lint, mutation
  tiergate detect           show what would run, and why; runs nothing
  tiergate report FILE…     judge existing test, coverage, lint and mutation reports
  tiergate plan             split the run into the legs of a matrix
  tiergate merge FILE…      join the results.json of each leg into one verdict
  tiergate audit            ask whether the tests would fail if the code were wrong
  tiergate init [--pin]     write a workflow, and with --pin a tiergate.yml that fixes the plan

Flags
  --working-directory DIR   the root to test (default: .)
  --config FILE             default: tiergate.yml, .github/tiergate.yml or skills.config.json
  --command COMMAND         replaces the unit tier's steps
  --tiers LIST              run exactly these tiers; each must exist
  --skip LIST               leave these tiers out
  --projects LIST           run only these project directories
  --checks LIST             run exactly these named checks
  --leg LEG                 run one leg of the plan
  --install                 install the project's dependencies first
  --concurrency N|auto      how many steps run at once (default: 1)
  --retries N               run failed tests again, up to N times
  --fail-fast               start nothing more after the first red step
  --timeout TIME            for each step: 90s, 20m, 1h
  --coverage-target PERCENT 0 sets no target
  --reports GLOBS           the files that --command writes
  --base REF                guard against a weaker gate than REF has, and measure changed lines
  --baseline FILE           an earlier results.json to compare with
  --name NAME               names the record
  --output-directory DIR    default: a new folder under the temporary directory
  --json                    print the record alone on stdout
  -h, --help   -v, --version

Exit codes: 0 green, 1 red, 2 wrong usage or config. NO_COLOR turns colour off.
`;

// EXTERNAL MODULE: ./src/cli/terminal.ts
var cli_terminal = __webpack_require__(5802);
;// CONCATENATED MODULE: ./src/cli/main.ts









const { stdout, stderr, env } = process;
function hostOf(commandLine, listeners, journals) {
    const cancellation = new AbortController();
    // Steps run in process groups of their own, which the terminal's signals do not reach.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.once(signal, () => cancellation.abort());
    const live = commandLine.switches.has('json') ? stderr : stdout;
    return {
        directory: process.cwd(),
        env,
        listeners,
        progress: (0,cli_terminal/* terminalProgress */.e3)(live, (0,cli_terminal/* wantsColour */.Ml)(live, env)),
        cancel: cancellation.signal,
        defaultName: (0,external_node_path_.basename)(process.cwd()),
        secrets: [],
        job: null,
        change: null,
        commit: null,
        rememberTeardowns: (journal) => void journals.push(journal),
    };
}
async function detect({ inputs, switches, problem }, host) {
    const { performDetect } = await Promise.all(/* import() */[__webpack_require__.e(637), __webpack_require__.e(180), __webpack_require__.e(455), __webpack_require__.e(885), __webpack_require__.e(733)]).then(__webpack_require__.bind(__webpack_require__, 8733));
    const { explainDetection } = await __webpack_require__.e(/* import() */ 229).then(__webpack_require__.bind(__webpack_require__, 5229));
    const { detection, document, exitCode } = await performDetect(inputs, host, problem);
    const explained = () => explainDetection(detection, { colour: (0,cli_terminal/* wantsColour */.Ml)(stdout, env) }).trimEnd();
    await (0,cli_terminal/* write */.M9)(stdout, `${switches.has('json') ? JSON.stringify(document, null, 2) : explained()}\n`);
    return exitCode;
}
async function init({ inputs, switches, problem }, host) {
    if (problem)
        throw problem;
    const { runInit } = await Promise.all(/* import() */[__webpack_require__.e(637), __webpack_require__.e(180), __webpack_require__.e(455), __webpack_require__.e(885), __webpack_require__.e(270)]).then(__webpack_require__.bind(__webpack_require__, 9270));
    const directory = (0,external_node_path_.resolve)(host.directory, String(inputs['working-directory'] ?? '.'));
    return runInit({ directory, pin: switches.has('pin') });
}
async function judge({ inputs, switches, problem }, host) {
    const { record, outputDirectory, resultsFile, exitCode } = await (0,execute.execute)(inputs, host, problem);
    const json = switches.has('json');
    const stream = json || exitCode === 2 ? stderr : stdout;
    if (json)
        for await (const chunk of (0,system_text/* readTextChunks */.cj)(resultsFile))
            await (0,cli_terminal/* write */.M9)(stdout, chunk);
    const text = (0,terminal/* renderTerminal */.b)(record, { colour: (0,cli_terminal/* wantsColour */.Ml)(stream, env) }).trimEnd();
    await (0,cli_terminal/* write */.M9)(stream, `${text}\n\nFull report: ${(0,external_node_path_.join)(outputDirectory, run_files/* REPORT_FILE */.Uq)}\n`);
    return exitCode;
}
/** The CLI has no post step, so it finishes by itself the teardowns that a cancellation cut short. */
async function finishTeardowns(journals, { progress }) {
    if (journals.length === 0)
        return;
    const journal = await Promise.all(/* import() */[__webpack_require__.e(780), __webpack_require__.e(803), __webpack_require__.e(13)]).then(__webpack_require__.bind(__webpack_require__, 4924));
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

/***/ 5802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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
function terminalProgress(stream, colour) {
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
            stream.write(`${atLineStart ? '' : '\n'}${passed ? painted(32, `✓ ${outcome}`) : painted(31, `✗ ${outcome}`)}\n\n`);
            atLineStart = true;
        },
        // A terminal has no masks of its own, and the output is already redacted.
        mask: () => undefined,
    };
}


/***/ })

};
