export const id = 9250;
export const ids = [9250,4860,6180];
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

/***/ 7271:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ originText),
/* harmony export */   S5: () => (/* binding */ durationText),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   fL: () => (/* binding */ percentText),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* eslint-disable no-control-regex -- these patterns are about control bytes */
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f]/;
// Not util.stripVTControlCharacters, which misses colours written with colons.
const ESCAPES_AND_CONTROLS = /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
/** Without colour codes and control bytes, and with LF line ends. */
function plainText(text) {
    return CONTROL.test(text) ? text.replace(ESCAPES_AND_CONTROLS, '').replace(/\r\n?/g, '\n') : text;
}
function firstLine(text) {
    return text.trimStart().split('\n', 1)[0] ?? '';
}
/** `1 test`, `1,200 tests`. */
function counted(count, noun, plural = `${noun}s`) {
    return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? noun : plural}`;
}
/** `850 ms`, `3.1 s`, `2 min 5 s`. */
function durationText(ms) {
    if (ms < 999.5)
        return `${Math.round(ms)} ms`;
    if (ms < 59_950)
        return `${Number((ms / 1000).toFixed(1))} s`;
    const seconds = Math.round(ms / 1000);
    return `${Math.floor(seconds / 60)} min${seconds % 60 ? ` ${seconds % 60} s` : ''}`;
}
/** Rounded down, so that a figure under its target never reads as equal to it. */
function percentText(percent) {
    return `${Math.floor(percent * 100 + 1e-9) / 100}%`;
}
/** Completes "It passed …". */
function originText({ commit, uncommitted }) {
    if (commit === null)
        return 'in an earlier run';
    return `on ${commit.slice(0, 7)}${uncommitted ? ' with uncommitted changes' : ''}`;
}


/***/ }),

/***/ 84860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Problem: () => (/* binding */ Problem),
/* harmony export */   RS: () => (/* binding */ fullDisk),
/* harmony export */   Uu: () => (/* binding */ ERROR_CATEGORIES),
/* harmony export */   messageOf: () => (/* binding */ messageOf),
/* harmony export */   ny: () => (/* binding */ UsageProblem)
/* harmony export */ });
const ERROR_CATEGORIES = [
    'DEPENDENCY_MISSING',
    'BUILD_FAILURE',
    'VALIDATION_ERROR',
    'RUNTIME_ERROR',
    'BLOCKED',
];
/** `detail` ends the sentence "The disk is full: …". */
function fullDisk(detail) {
    return {
        cause: `The disk is full: ${detail}.`,
        remedy: 'Free some space, or use a larger disk.',
        category: 'RUNTIME_ERROR',
    };
}
/** A fault in what the user gave us: shown as its cause and remedy, never as a stack trace. */
class Problem extends Error {
    blocker;
    constructor(blocker) {
        super(`${blocker.cause} ${blocker.remedy}`);
        this.blocker = blocker;
    }
}
/** A wrong input, flag or config file: the CLI exits with 2. */
class UsageProblem extends Problem {
    constructor(cause, remedy, place = {}) {
        super({ cause, remedy, category: 'VALIDATION_ERROR', ...place });
    }
}
/** Not `instanceof Error`, which fails for errors from another realm. */
function messageOf(error) {
    return typeof error === 'object' && error !== null && 'message' in error
        ? String(error.message)
        : String(error);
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

/***/ 54924:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   finishTeardowns: () => (/* binding */ finishTeardowns)
/* harmony export */ });
/* harmony import */ var _model_execution_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14421);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84860);
/* harmony import */ var _system_process_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28377);
/* harmony import */ var _system_redaction_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38515);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57023);
/* harmony import */ var _executor_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7803);






const PATIENCE_MS = 2000;
async function endRecorded(trees) {
    const isOverdue = (waitedMs) => waitedMs >= PATIENCE_MS;
    await Promise.all(trees.map((tree) => (0,_system_process_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .endTree */ .Sb)(tree, { isOverdue, reach: 'proven' })));
}
function faultOf(result) {
    if (result.startError)
        return `could not start (${result.startError.replace(/\.$/, '')})`;
    if (result.timedOut)
        return 'timed out';
    return result.signal ? `was ended by ${result.signal}` : `exited with code ${result.exitCode}`;
}
async function finishEntry(entry, journal, { env, output }) {
    const redactor = (0,_journal_js__WEBPACK_IMPORTED_MODULE_3__/* .redactorOf */ .y)(journal.file) ?? _system_redaction_js__WEBPACK_IMPORTED_MODULE_2__/* .Redactor */ .p.fromEnvironment(env, entry.secretNames, []);
    // The teardown may need what the set-up started, but must not race with the tests or with itself.
    await endRecorded(entry.trees.filter(({ phase }) => phase !== 'setup' || !entry.owed.teardown));
    const executor = new _executor_js__WEBPACK_IMPORTED_MODULE_4__/* .Executor */ .Q(entry, {
        env,
        redactor,
        mask: () => undefined,
        journal,
        logs: entry.folder,
        output,
    });
    const { teardown, verifyTeardown, keptFolder } = await executor.cleanUp(new AbortController().signal);
    await endRecorded(entry.trees);
    return Object.entries({ teardown, 'verify-teardown': verifyTeardown }).flatMap(([name, result]) => result && !(0,_model_execution_js__WEBPACK_IMPORTED_MODULE_5__/* .succeeded */ .gq)(result)
        ? [
            `The ${name} of ${entry.id} ${faultOf(result)}, so something may remain. Its folder is kept: ${keptFolder}.`,
        ]
        : []);
}
/** Does what a killed or cancelled run left undone. Gives a sentence for each teardown that failed. */
async function finishTeardowns(journalFile, finisher) {
    const journal = new _journal_js__WEBPACK_IMPORTED_MODULE_3__/* .Journal */ .CQ(journalFile);
    const failures = [];
    for (const entry of journal.list().reverse()) {
        const unexpected = (error) => [
            `The teardown of ${entry.id} could not run: ${(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__.messageOf)(error)}.`,
        ];
        failures.push(...(await finishEntry(entry, journal, finisher).catch(unexpected)));
    }
    return failures;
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
