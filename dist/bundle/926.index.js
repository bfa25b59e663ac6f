export const id = 926;
export const ids = [926];
export const modules = {

/***/ 9297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ INSIDE_RUNNER),
/* harmony export */   n: () => (/* binding */ SPARE_REPORT)
/* harmony export */ });
/** Set by a listener for whatever its runner starts: a runner started by a test is not part of the suite. */
const INSIDE_RUNNER = 'TIERGATE_INSIDE_RUNNER';
/** Ends the name of a report in `results` that is read only if its runner's console has told nothing. */
const SPARE_REPORT = '.spare.xml';


/***/ }),

/***/ 6867:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ LISTENERS)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(4534);
// EXTERNAL MODULE: ./src/system/machine.ts
var machine = __webpack_require__(4306);
// EXTERNAL MODULE: ./src/system/environment.ts
var environment = __webpack_require__(6134);
// EXTERNAL MODULE: ./src/catalog/listener.ts
var listener = __webpack_require__(9297);
;// CONCATENATED MODULE: ./src/catalog/listener-settings.ts




/** What runners set for their tests by themselves, whether or not a listener is in them. */
const RUNNERS_OWN_MARKERS = [
    'PYTEST_CURRENT_TEST',
    'JEST_WORKER_ID',
    'VITEST',
    'NODE_TEST_CONTEXT',
    'NEXTEST',
];
/** Variables that show that a test started a process. One that is set already is of a run around Tiergate. */
function nestingMarkers({ env }) {
    return [listener/* INSIDE_RUNNER */.g, ...RUNNERS_OWN_MARKERS.filter((name) => !env[name])];
}
/**
 * Makes a listener's folder, with a `settings.json` in it. The settings are not in variables, which tools
 * such as tox drop.
 */
function listenerFolder(name, attachment) {
    const { scratch, results, shard, only } = attachment;
    const folder = (0,external_node_path_.join)(scratch, `tiergate-${name}`);
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    const settings = { results, markers: nestingMarkers(attachment), shard, only };
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'settings.json'), JSON.stringify(settings));
    return folder;
}
/** The same, with a copy of the bundle's listeners for a language, which find their settings beside them. */
function installListeners(language, attachment) {
    const folder = listenerFolder(language, attachment);
    (0,external_node_fs_.cpSync)((0,external_node_path_.join)(attachment.assets, language), folder, { recursive: true });
    return folder;
}
/** Puts a listener's folder first in a search path, and takes out the same folder of an outer Tiergate. */
function firstInPath(variable, folder, { env }) {
    const name = (0,environment/* spellingIn */.or)(env, variable);
    const entries = env[name] ? env[name].split(external_node_path_.delimiter) : [];
    return {
        [name]: [folder, ...entries.filter((entry) => (0,external_node_path_.basename)(entry) !== (0,external_node_path_.basename)(folder))].join(external_node_path_.delimiter),
    };
}
/** For a listener with no JSON reader at hand: the results folder, then the markers, one to a line. */
function writePlainSettings(folder, attachment) {
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'settings.txt'), [attachment.results, ...nestingMarkers(attachment)].join('\n'));
}

;// CONCATENATED MODULE: ./src/catalog/listener-shim.ts





/** A shim first leaves PATH: a version manager's shim could otherwise send the call back to it for ever. */
function shellScript(name, body) {
    // dash drops variables whose names it cannot use. With -p, bash reads no start-up file.
    return `#!${(0,external_node_fs_.existsSync)('/bin/bash') ? '/bin/bash -p' : '/bin/sh'}
tiergate_unread=$PATH: tiergate_kept=
while [ -n "$tiergate_unread" ]; do
  tiergate_entry=\${tiergate_unread%%:*} tiergate_unread=\${tiergate_unread#*:}
  case $tiergate_entry in */tiergate-${name}) ;; *) tiergate_kept=$tiergate_kept:$tiergate_entry ;; esac
done
PATH=\${tiergate_kept#:}
${body}
exec "\${0##*/}" "$@"
`;
}
function batchScript(folder, command) {
    const escape = (text) => text.replaceAll('%', '%%');
    const call = command.map((word) => `"${escape(word)}"`).join(' ');
    return ['@echo off', 'setlocal', `set "PATH=%PATH:${folder};=%"`, `${call} %*`, ''].join('\r\n');
}
function locate(program, { directory, env }) {
    return (0,machine/* localMachine */.l)(directory, env).which(program);
}
/** Gives the variables to set. A program that is not installed gets no shim, so that it stays missing. */
function shellShim({ name, programs, body }, attachment) {
    const installed = programs.filter((program) => locate(program, attachment));
    if (process.platform === 'win32' || installed.length === 0)
        return {};
    const folder = listenerFolder(name, attachment);
    for (const program of installed) {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, program), shellScript(name, body), { mode: 0o755 });
    }
    return firstInPath('PATH', folder, attachment);
}
/** Sends the calls of a program through a Node script. Gives the variables to set. */
function scriptShim({ program, script, word }, attachment) {
    const real = locate(program, attachment);
    const isWindows = process.platform === 'win32';
    // Node cannot start a batch file with its arguments intact.
    if (!real || (isWindows && !/\.exe$/i.test(real)))
        return {};
    const name = `shim-${program}`;
    const folder = listenerFolder(name, attachment);
    const command = [process.execPath, (0,external_node_path_.join)(attachment.assets, script), (0,external_node_path_.join)(folder, 'settings.json'), program];
    const pattern = word ? `*${(0,model_command/* quoteWord */.XW)(word)}*` : '*';
    const body = `case $* in ${pattern}) exec ${(0,model_command/* commandText */.jt)(command)} "$@" ;; esac`;
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, program), shellScript(name, body), { mode: 0o755 });
    if (isWindows)
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, `${program}.cmd`), batchScript(folder, command));
    return firstInPath('PATH', folder, attachment);
}

;// CONCATENATED MODULE: ./src/catalog/cmake/listener.ts

const ctestListener = {
    hears: ['ctest'],
    narrows: [],
    attach: (attachment) => scriptShim({ program: 'ctest', script: 'shims/ctest.cjs' }, attachment),
};

;// CONCATENATED MODULE: ./src/catalog/dart/listener.ts

const dartListeners = ['dart', 'flutter'].map((program) => ({
    hears: ['dart-test'],
    narrows: [],
    // Tools look for the SDK beside the program on PATH.
    onlyWhenKnown: true,
    attach: (attachment) => scriptShim({ program, script: 'shims/dart.cjs', word: 'test' }, attachment),
}));

;// CONCATENATED MODULE: ./src/catalog/dotnet/listener.ts

const dotnetListener = {
    hears: ['dotnet-test'],
    narrows: [],
    // Tools look for the SDK beside the `dotnet` on PATH.
    onlyWhenKnown: true,
    attach: (attachment) => scriptShim({ program: 'dotnet', script: 'shims/dotnet.cjs', word: 'test' }, attachment),
};

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./src/catalog/elixir/listener.ts



const COMPILE_TIMEOUT_MS = 60_000;
const OUTER_FLAGS = /-eval "catch\(begin .*?'Elixir\.TiergateListener':install\(\) end\)"/g;
/** Loaded by hand, since Mix prunes the code path. The path is given as numbers, which need no quoting. */
function bootFlags(module) {
    const path = [...module].map((character) => character.codePointAt(0)).join(',');
    return `-eval "catch(begin code:load_abs([${path}]), 'Elixir.TiergateListener':install() end)"`;
}
const exunitListener = {
    hears: ['exunit'],
    narrows: [],
    onlyWhenKnown: true,
    attach(attachment) {
        const inherited = (attachment.env.ERL_AFLAGS ?? '').replace(OUTER_FLAGS, '').trim();
        const folder = installListeners('elixir', attachment);
        writePlainSettings(folder, attachment);
        // Compiled here, because a module fits only the Erlang that the project's directory selects.
        const { status } = (0,external_node_child_process_.spawnSync)('elixirc', ['-o', folder, (0,external_node_path_.join)(folder, 'formatter.ex')], {
            cwd: attachment.directory,
            env: { ...attachment.env, ERL_AFLAGS: inherited },
            stdio: 'ignore',
            timeout: COMPILE_TIMEOUT_MS,
        });
        if (status !== 0)
            return {};
        return { ERL_AFLAGS: `${bootFlags((0,external_node_path_.join)(folder, 'Elixir.TiergateListener'))} ${inherited}`.trim() };
    },
};

;// CONCATENATED MODULE: ./src/catalog/go/listener.ts

const goListener = {
    hears: ['go-test'],
    narrows: ['go-test'],
    attach: (attachment) => scriptShim({ program: 'go', script: 'go/shim.cjs', word: 'test' }, attachment),
};

;// CONCATENATED MODULE: ./src/catalog/javascript/listener-runtimes.ts




/**
 * The console of these runtimes says more than their JUnit XML, which lacks load errors, and in Bun messages too.
 * So the shim asks for the console to be read, and the XML is a spare for output that went elsewhere.
 */
function runtimeListener({ id, program, flags, ownFlag, ownSetting }) {
    return {
        hears: [id],
        narrows: [],
        attach(attachment) {
            const stem = `${(0,model_command/* quoteWord */.XW)((0,external_node_path_.join)(attachment.results, id))}.$$`;
            const body = `if [ "$1" = test ] && [ -z "$${listener/* INSIDE_RUNNER */.g}" ]; then
  export ${listener/* INSIDE_RUNNER */.g}=1
  : >${stem}.log
  tiergate_report=${stem}${listener/* SPARE_REPORT */.n}
  case " $* " in ${ownFlag}) ;; *) ${ownSetting} || { shift; set -- test ${flags} "$@"; } ;; esac
fi`;
            return shellShim({ name: program, programs: [program], body }, attachment);
        },
    };
}
const runtimeListeners = [
    runtimeListener({
        id: 'bun-test',
        program: 'bun',
        flags: '--reporter=junit --reporter-outfile="$tiergate_report"',
        ownFlag: '*" --reporter"*',
        ownSetting: 'grep -qs junit bunfig.toml',
    }),
    runtimeListener({
        id: 'deno-test',
        program: 'deno',
        flags: '--junit-path="$tiergate_report"',
        ownFlag: '*" --junit-path"*',
        ownSetting: 'false',
    }),
];

;// CONCATENATED MODULE: ./src/catalog/javascript/listener.ts





const NAME = 'node';
const OUTER_PRELOAD = /--require "(?:[^"\\]|\\.)*tiergate-preload\.cjs"/g;
/** A part of the suite must neither be answered from a build tool's cache, nor be kept there as the whole. */
const WITHOUT_TASK_CACHES = { TURBO_CACHE: 'local:,remote:', NX_SKIP_NX_CACHE: 'true' };
/** Brings the preload back where a script has set NODE_OPTIONS, and drops it where node may not read it. */
function keepingPreload(option) {
    return `tiergate_option=${(0,model_command/* quoteWord */.XW)(option)}
case $NODE_OPTIONS in
  *"$tiergate_option"*) ;;
  *) export NODE_OPTIONS="\${NODE_OPTIONS:+$NODE_OPTIONS }$tiergate_option" ;;
esac
case " $NODE_OPTIONS $* " in *" --permission "* | *" --experimental-permission "*)
  NODE_OPTIONS=\${NODE_OPTIONS%%"$tiergate_option"*}\${NODE_OPTIONS#*"$tiergate_option"} ;;
esac`;
}
const nodeListener = {
    hears: ['jest', 'vitest', 'mocha', 'node-test', 'ava', 'playwright', 'jasmine', 'tape', 'tap'],
    narrows: ['jest', 'vitest', 'playwright'],
    attach(attachment) {
        const { assets, results, shard, only, env } = attachment;
        const folder = listenerFolder(NAME, attachment);
        // Coverage tools and transpilers pass over what lies in node_modules.
        const copy = (0,external_node_path_.join)(folder, 'node_modules', 'tiergate');
        (0,external_node_fs_.cpSync)((0,external_node_path_.join)(assets, NAME), copy, { recursive: true });
        const preload = (0,external_node_path_.join)(copy, 'tiergate-preload.cjs');
        const option = `--require "${preload.replace(/["\\]/g, '\\$&')}"`;
        const shim = shellShim({ name: NAME, programs: ['node'], body: keepingPreload(option) }, attachment);
        // The settings are written into the file, because turbo lets NODE_OPTIONS through and no variable of ours.
        const settings = JSON.stringify({ results, folder, option, hasShim: 'PATH' in shim });
        (0,external_node_fs_.writeFileSync)(preload, `try {\n  require('./preload.cjs').listen(${settings});\n} catch {}\n`);
        const inherited = (env.NODE_OPTIONS ?? '').replace(OUTER_PRELOAD, '').trim();
        return {
            NODE_OPTIONS: `${inherited} ${option}`.trim(),
            // A daemon started now would outlive the preload, and no node that it starts later would run.
            NX_DAEMON: env.NX_DAEMON ?? 'false',
            ...shim,
            ...((shard ?? only) && WITHOUT_TASK_CACHES),
        };
    },
};

;// CONCATENATED MODULE: ./src/catalog/php/listener.ts



const phpListener = {
    hears: ['phpunit', 'pest'],
    narrows: [],
    attach(attachment) {
        const folder = installListeners('php', attachment);
        const prepend = (0,external_node_path_.join)(folder, 'prepend.php').replace(/[\\"$]/g, '\\$&');
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'tiergate.ini'), `auto_prepend_file="${prepend}"\n`);
        // An empty entry stands for PHP's own folder of settings; an empty variable switches that off.
        const inherited = attachment.env.PHP_INI_SCAN_DIR;
        const folders = inherited === '' ? [] : (inherited ?? '').split(external_node_path_.delimiter);
        const others = folders.filter((other) => (0,external_node_path_.basename)(other) !== (0,external_node_path_.basename)(folder));
        return { PHP_INI_SCAN_DIR: [...others, folder].join(external_node_path_.delimiter) };
    },
};

;// CONCATENATED MODULE: ./src/catalog/python/listener.ts




const RUNNERS = ['pytest', 'unittest', 'django'];
const LAUNCHERS = 'pytest py.test python python3 coverage django-admin uv poetry pdm pipenv hatch'.split(' ');
const pythonListener = {
    hears: RUNNERS,
    narrows: ['pytest'],
    attach: (attachment) => firstInPath('PYTHONPATH', installListeners('python', attachment), attachment),
};
/** Puts the listener back after `PYTHONPATH=src pytest`. Builds may note where `python` is, so not for any command. */
const pythonPathKeeper = {
    hears: RUNNERS,
    narrows: [],
    onlyWhenKnown: true,
    attach(attachment) {
        // The listener before this one has put its folder first.
        const folder = (0,model_command/* quoteWord */.XW)(attachment.env.PYTHONPATH?.split(external_node_path_.delimiter)[0] ?? '');
        const body = `case :$PYTHONPATH: in *:${folder}:*) ;; *)
  [ -n "$TIERGATE_INSIDE_RUNNER" ] || export PYTHONPATH=${folder}\${PYTHONPATH:+:$PYTHONPATH} ;;
esac`;
        return shellShim({ name: 'shim-python', programs: LAUNCHERS, body }, attachment);
    },
};

;// CONCATENATED MODULE: ./src/catalog/ruby/listener.ts



const OUTER_MINITEST = /-r\S*tiergate_minitest(?:\.rb)?/g;
const OUTER_RSPEC = /--require (?:'(?:[^']|'\\'')*tiergate_rspec\.rb'|\S*tiergate_rspec\.rb)/g;
function withOption(options, outer, option) {
    return `${(options ?? '').replace(outer, '').trim()} ${option}`.trim();
}
const rubyListener = {
    hears: ['rspec', 'minitest'],
    narrows: [],
    attach(attachment) {
        const { RUBYOPT: rubyOptions, SPEC_OPTS: specOptions } = attachment.env;
        const folder = installListeners('ruby', attachment);
        writePlainSettings(folder, attachment);
        // RUBYOPT has no quoting, so a folder with a space goes on the load path instead.
        const hasSpace = /\s/.test(folder);
        const preload = hasSpace ? 'tiergate_minitest' : (0,external_node_path_.join)(folder, 'tiergate_minitest.rb');
        return {
            ...(hasSpace && firstInPath('RUBYLIB', folder, attachment)),
            RUBYOPT: withOption(rubyOptions, OUTER_MINITEST, `-r${preload}`),
            SPEC_OPTS: withOption(specOptions, OUTER_RSPEC, `--require ${(0,model_command/* quoteWord */.XW)((0,external_node_path_.join)(folder, 'tiergate_rspec.rb'))}`),
        };
    },
};

;// CONCATENATED MODULE: ./src/catalog/rust/listener.ts



/**
 * Cargo's results are read from its console. This only leaves an empty file to say that it ran, and marks what
 * its tests start, since their environment is the same as that of `cargo run`.
 */
const cargoListener = {
    hears: ['cargo-test', 'nextest'],
    narrows: [],
    attach(attachment) {
        const body = `case $1 in +*) tiergate_call="$2 $3" ;; *) tiergate_call="$1 $2" ;; esac
case " $* " in *" --no-run "* | *" --list "* | *" --help "*) tiergate_call= ;; esac
case $tiergate_call in "test "* | "t "*) tiergate_runner=cargo-test ;; "nextest r"*) tiergate_runner=nextest ;; esac
if [ -n "$tiergate_runner" ] && [ -z "$${listener/* INSIDE_RUNNER */.g}" ]; then
  export ${listener/* INSIDE_RUNNER */.g}=$tiergate_runner
  touch ${(0,model_command/* quoteWord */.XW)(attachment.results)}/"$tiergate_runner.$$.txt" 2>/dev/null
fi`;
        return shellShim({ name: 'shim-cargo', programs: ['cargo'], body }, attachment);
    },
};

;// CONCATENATED MODULE: ./src/catalog/listeners.ts











const LISTENERS = [
    nodeListener,
    ...runtimeListeners,
    pythonListener,
    pythonPathKeeper,
    goListener,
    cargoListener,
    rubyListener,
    phpListener,
    ctestListener,
    exunitListener,
    dotnetListener,
    ...dartListeners,
];


/***/ }),

/***/ 9293:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ judgeLifecycle),
/* harmony export */   l: () => (/* binding */ teardownStatus)
/* harmony export */ });
/* harmony import */ var _model_execution_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4421);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3842);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3156);



const QUOTED_LINES = 5;
function teardownStatus({ options }, { teardown, verifyTeardown }) {
    const expected = [
        ...(options.teardown ? [teardown] : []),
        ...(options.verifyTeardown ? [verifyTeardown] : []),
    ];
    if (expected.length === 0)
        return 'none';
    if (expected.some((result) => result && !result.cancelled && !(0,_model_execution_js__WEBPACK_IMPORTED_MODULE_2__/* .succeeded */ .gq)(result)))
        return 'failed';
    if (expected.some((result) => !result || result.cancelled))
        return 'unfinished';
    return options.verifyTeardown ? 'verified' : 'not-verified';
}
/** A failure, with the command's last words: for a teardown, they say what remains. */
function judgeQuoting(result, what, timeoutMs) {
    if (!result || (0,_model_execution_js__WEBPACK_IMPORTED_MODULE_2__/* .succeeded */ .gq)(result))
        return _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
    const judgement = (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeProcess */ .r)(result, what, timeoutMs);
    const said = result.tail.trim().split('\n').slice(-QUOTED_LINES).join('; ');
    return said
        ? {
            ...judgement,
            reasons: judgement.reasons.map((reason) => ({ ...reason, text: `${reason.text} It said: ${said}` })),
        }
        : judgement;
}
function judgeLifecycle(step, lifecycle) {
    const teardown = teardownStatus(step, lifecycle);
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([
        judgeQuoting(lifecycle.setup, 'The setup', step.timeoutMs),
        judgeQuoting(lifecycle.teardown, 'The teardown', (0,_model_execution_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanUpTimeoutMs */ ._5)(step.timeoutMs)),
        judgeQuoting(lifecycle.verifyTeardown, 'verify-teardown', (0,_model_execution_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanUpTimeoutMs */ ._5)(step.timeoutMs)),
        teardown === 'unfinished'
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('teardown-unfinished', 'The teardown did not finish, so resources may remain.')
            : _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ,
        teardown === 'not-verified'
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('teardown-unverified', 'The teardown ran, but is not verified: there is no verify-teardown.')
            : _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ,
        ...lifecycle.evidence.missing.map((text) => (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('evidence-missing', text)),
    ]);
}


/***/ }),

/***/ 3156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ judgeProcess),
/* harmony export */   t: () => (/* binding */ judgeEnding)
/* harmony export */ });
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7271);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3842);


/** Why a process did not reach its own end, if it did not. `what` begins the sentence. */
function judgeEnding(result, what, timeoutMs) {
    const broke = (cause, remedy) => (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .blocked */ .Z5)({ cause, remedy, category: 'RUNTIME_ERROR' });
    if (result.startError !== null) {
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .blocked */ .Z5)({
            cause: `${what} could not start. ${result.startError}`,
            remedy: 'Install the program in an earlier step, or correct the command.',
            category: 'DEPENDENCY_MISSING',
        });
    }
    if (result.cancelled)
        return broke(`${what} was cancelled before it finished.`, 'Run it again.');
    if (result.timedOut) {
        return broke(`${what} timed out after ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .durationText */ .S5)(timeoutMs)}.`, 'Find what hangs in its log, or raise timeout.');
    }
    if (result.signal !== null) {
        const hint = result.signal === 'SIGKILL' ? ' That often means too little memory.' : '';
        return broke(`${what} was ended by ${result.signal}.${hint}`, 'See the end of its log.');
    }
    return _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
}
function judgeProcess(result, what, timeoutMs) {
    const ending = judgeEnding(result, what, timeoutMs);
    return ending !== _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ || result.exitCode === 0
        ? ending
        : (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('exit-code', `${what} exited with code ${result.exitCode}.`);
}


/***/ }),

/***/ 6395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $0: () => (/* binding */ judgeServedCoverage),
/* harmony export */   Bc: () => (/* binding */ judgeCommand),
/* harmony export */   c4: () => (/* binding */ judgeStep),
/* harmony export */   u8: () => (/* binding */ stepFinding),
/* harmony export */   zN: () => (/* binding */ blockedStep)
/* harmony export */ });
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7271);
/* harmony import */ var _model_remarks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1942);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8307);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3842);
/* harmony import */ var _lifecycle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9293);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3156);
/* harmony import */ var _tests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9804);







const THRESHOLD_MISSED = (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('threshold-missed', "Coverage is under the project's own threshold.");
const THRESHOLDS_UNCHECKED = "A shard cannot be held to the project's coverage thresholds. The merge applies the one for all lines, and no other.";
function withStatus(judgement, whenGreen = 'passed') {
    return { ...judgement, status: judgement.reasons.length > 0 ? 'failed' : whenGreen };
}
function blockedStep(blockers) {
    return { ...(0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)(blockers.map(_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .blocked */ .Z5)), status: 'blocked' };
}
function unexplainedExit({ process, tests, diagnostics }) {
    const subject = tests?.counts?.passed ? 'No test failed, but the command' : 'The command';
    const found = diagnostics > 0 ? `reported ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(diagnostics, 'problem')}, and ` : '';
    return `${subject} ${found}exited with code ${process.exitCode}.`;
}
function judgeExit(command, { step, servesCoverage, audits }) {
    const { process, tests, thresholdMissed } = command;
    const ending = (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeEnding */ .t)(process, 'The command', step.timeoutMs);
    const failures = tests?.counts ? (0,_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeFailures */ .$)(tests.counts) : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    if (ending !== _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ)
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)([ending, failures]);
    if (failures !== _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ) {
        const hidden = process.exitCode === 0 ? ' The command still exited with 0.' : '';
        return {
            ..._judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
            reasons: failures.reasons.map((reason) => ({ ...reason, text: reason.text + hidden })),
        };
    }
    // A shard covers only its share, so its threshold is judged where the shards are merged.
    const excused = thresholdMissed && (servesCoverage || step.shard !== null) && Boolean(tests?.counts);
    // Mutation tools exit with an error for a low score, or for any survivor.
    const onlyFound = audits && (thresholdMissed || command.mutantsRead);
    if (process.exitCode !== 0 && !excused && !onlyFound) {
        return thresholdMissed ? THRESHOLD_MISSED : (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('exit-code', unexplainedExit(command));
    }
    if (!tests)
        return _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    const judgement = (0,_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeCleanExit */ .dg)(tests, {
        understood: step.profile.understood,
        mayBeEmpty: step.options.allowEmpty,
    });
    // A shard may have been dealt no tests, so emptiness is judged where the shards are merged.
    return step.shard && tests.counts && tests.silentRunners.length === 0 ? _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ : judgement;
}
function judgeCommand(command, terms) {
    const { step } = terms;
    const counts = command.tests?.counts ?? null;
    const exit = judgeExit(command, terms);
    const ranWell = exit.reasons.length === 0;
    const unread = command.unreadReports.join(', ');
    const changed = command.changedFiles.join(', ');
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)([
        exit,
        // A run that broke explains its missing reports.
        ...(exit.reasons.some(_model_remarks_js__WEBPACK_IMPORTED_MODULE_6__/* .isBlocker */ .BE) || (0,_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .failuresIn */ .xM)(counts) > 0 ? [] : command.reportFaults.map(_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .blocked */ .Z5)),
        unread ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)('stale-reports', `reports that this run did not write were not read: ${unread}.`) : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
        counts ? (0,_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeFlaky */ .$T)(counts, terms.failOnFlaky) : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
        step.tier === 'coverage' && ranWell && !step.shard
            ? (0,_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeCoverage */ .o)(terms.coverage, terms.audits || terms.pooled ? 0 : step.coverageTarget)
            : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
        step.shard && (command.liftedThresholds || command.thresholdMissed)
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)('thresholds-unchecked', THRESHOLDS_UNCHECKED)
            : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
        step.tier === 'mutation' && ranWell && !command.mutantsRead
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)('mutants-unmeasured', 'counts unmeasured: no mutants could be read.')
            : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
        changed
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('files-changed', `It left tracked files changed: ${changed}. Restore them with git.`)
            : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
    ]);
}
function judgeStep({ step, command, lifecycle }) {
    const judgement = (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)([command ?? _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ, (0,_lifecycle_js__WEBPACK_IMPORTED_MODULE_2__/* .judgeLifecycle */ .U)(step, lifecycle)]);
    if (!command)
        return withStatus(judgement.reasons.length > 0 ? judgement : (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('not-run', 'The command did not run.'));
    if (command.process.startError !== null)
        return { ...judgement, status: 'blocked' };
    return withStatus(judgement, lifecycle.evidence.missing.length > 0 ? 'partial' : 'passed');
}
/** A coverage step that another step's run served. */
function judgeServedCoverage({ step, server, thresholdMissed, coverage, pooled, }) {
    if (server.status === 'blocked' || server.status === 'failed') {
        return {
            ...(0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('shared-run-failed', `It shares the run of ${server.id}, which did not pass.`),
            status: server.status,
        };
    }
    if (step.shard)
        return withStatus(_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ);
    const figure = (0,_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeCoverage */ .o)(coverage, pooled ? 0 : step.coverageTarget);
    const figureExplainsIt = coverage !== null && figure.reasons.length > 0;
    return withStatus(thresholdMissed && !figureExplainsIt ? THRESHOLD_MISSED : figure);
}
/** For a step that is red with no failure or diagnostic to show for it. */
function stepFinding({ id, tier, status, reasons }) {
    return {
        kind: tier === 'coverage' && status === 'failed' ? 'coverage' : 'run',
        severity: status === 'blocked' ? 'Critical' : 'High',
        level: 'error',
        title: `${id} ${status === 'blocked' ? 'is blocked' : 'failed'}`,
        message: reasons.join(' '),
        file: null,
        line: null,
        step: id,
    };
}


/***/ }),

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

/***/ 7932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ tiersPart),
/* harmony export */   r: () => (/* binding */ planPart)
/* harmony export */ });
/* harmony import */ var _gate_judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3842);
/* harmony import */ var _gate_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8220);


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


/***/ }),

/***/ 5057:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rs: () => (/* binding */ launchListening),
/* harmony export */   wr: () => (/* binding */ runnerProcesses),
/* harmony export */   xG: () => (/* binding */ listenersFor),
/* harmony export */   yj: () => (/* binding */ canNarrow)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _catalog_listener_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9297);
/* harmony import */ var _catalog_listeners_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6867);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8236);
/* harmony import */ var _record_output_directory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4100);






function listenersFor(step) {
    if (!(0,_model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .runsTests */ .Ev)(step) || !step.options.listen)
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
    const all = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)
        .map((name) => ({
        runner: name.split('.', 1)[0] ?? '',
        path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name),
        stat: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)),
    }))
        .filter(({ stat }) => stat.isFile())
        .sort((a, b) => a.stat.mtimeMs - b.stat.mtimeMs);
    const silent = all.filter(({ stat }) => stat.size === 0).map(({ runner }) => runner);
    const written = all.filter(({ stat }) => stat.size > 0);
    const spares = written.filter(({ path }) => path.endsWith(_catalog_listener_js__WEBPACK_IMPORTED_MODULE_5__/* .SPARE_REPORT */ .n));
    return { files: written.filter((file) => !spares.includes(file)), silent, spares };
}
/** The listeners' files are not redacted, so they last only as long as `read` takes. */
async function launchListening({ step, executor, host, only }, read) {
    const folder = (0,_record_output_directory_js__WEBPACK_IMPORTED_MODULE_3__/* .temporaryFolder */ .yy)(host, 'listeners');
    try {
        const results = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'results');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(results);
        const env = { [_catalog_listener_js__WEBPACK_IMPORTED_MODULE_5__/* .INSIDE_RUNNER */ .g]: undefined };
        for (const [index, listener] of listenersFor(step).entries()) {
            const scratch = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, String(index));
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(scratch);
            const { directory } = executor;
            const attachment = {
                assets: host.listeners,
                scratch,
                results,
                directory,
                shard: step.shard,
                only: only ?? null,
            };
            Object.assign(env, listener.attach({ ...attachment, env: { ...executor.env, ...env } }));
        }
        const process = await executor.run('run', step.command, { cancel: host.cancel, extraEnv: env });
        return await read({ process, ...filesIn(results) });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
    }
}


/***/ }),

/***/ 4189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rt: () => (/* binding */ leftOutPart),
  cg: () => (/* binding */ ownPart),
  FO: () => (/* binding */ servedPart),
  O$: () => (/* binding */ unrunPart)
});

// EXTERNAL MODULE: ./src/gate/judgement.ts
var gate_judgement = __webpack_require__(3842);
// EXTERNAL MODULE: ./src/gate/lifecycle.ts
var gate_lifecycle = __webpack_require__(9293);
// EXTERNAL MODULE: ./src/gate/step.ts
var gate_step = __webpack_require__(6395);
// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(4534);
// EXTERNAL MODULE: ./src/model/execution.ts
var execution = __webpack_require__(4421);
// EXTERNAL MODULE: ./src/model/remarks.ts
var remarks = __webpack_require__(1942);
// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(4158);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/catalog/catalog.ts + 162 modules
var catalog = __webpack_require__(6092);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(3723);
// EXTERNAL MODULE: ./src/step/child-environment.ts
var child_environment = __webpack_require__(474);
// EXTERNAL MODULE: ./src/system/process/program.ts
var process_program = __webpack_require__(3261);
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
        shard: step.shard,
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
function leftOutPart({ step, reason }) {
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
function variableHints(step, { host }) {
    const unset = step.profile.envHints.filter((name) => !(name in host.env || name in step.options.env));
    const text = `${step.id} may need these variables, which are not set: ${unset.join(', ')}.`;
    return unset.length > 0 ? [{ code: 'hint', text }] : [];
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
    const { findings: found = [], notes = [], ...collected } = collector.close((serves ?? step).coverageTarget);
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
    };
    const needsFinding = judgement.reasons.length > 0 && (!isExplained || around !== undefined);
    return {
        ...collected,
        ...(0,gate_judgement/* about */.Cv)(step.id, judgement),
        steps: [result],
        findings: needsFinding ? [...findings, (0,gate_step/* stepFinding */.u8)(result)] : findings,
        notes: passed ? notes : [...notes, ...variableHints(step, context)],
    };
}
/** For the coverage step that another step's run served. */
function servedPart(step, server, { command, pooled }) {
    const thresholdMissed = Boolean(command?.thresholdMissed) && server.exit_code !== 0;
    const part = unrunPart(step, (0,gate_step/* judgeServedCoverage */.$0)({ step, server, thresholdMissed, pooled, coverage: command?.coverage ?? null }));
    return {
        ...part,
        steps: [{ ...part.steps[0], exit_code: server.exit_code, log: server.log }],
        // Where the shared run failed, its own findings say why.
        findings: server.reasons.length > 0 ? [] : part.findings,
    };
}


/***/ }),

/***/ 263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ toolsOf),
/* harmony export */   Hy: () => (/* binding */ startsChecker),
/* harmony export */   rp: () => (/* binding */ runnersOf)
/* harmony export */ });
/* harmony import */ var _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6092);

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
