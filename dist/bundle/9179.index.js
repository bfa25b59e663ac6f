export const id = 9179;
export const ids = [9179];
export const modules = {

/***/ 60474:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   PM: () => (/* binding */ additionsOf),
/* harmony export */   Qc: () => (/* binding */ childEnvironment),
/* harmony export */   gH: () => (/* binding */ standInCommandFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36134);



/** The runner's tokens, services and command files. RUNNER_TRACKING_ID stays: by it the runner ends orphans. */
const WITHHELD = /^(?:ACTIONS_(?:RUNTIME_|ID_TOKEN_|CACHE_URL|RESULTS_)|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$)/i;
const WRITTEN_BY_SCRIPTS = ['GITHUB_OUTPUT', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'];
function additionsOf({ profile, options, toolPath = [] }, root) {
    return {
        variables: { ...profile.env, ...options.env },
        path: [...profile.path.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, folder)), ...toolPath],
        kept: options.requires.env,
    };
}
function childEnvironment(host, additions, platform = process.platform) {
    const kept = (additions.kept ?? []).map((name) => (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .spellingIn */ .or)(host, name, platform));
    const inherited = Object.fromEntries(Object.entries(host).filter(([name]) => !WITHHELD.test(name) || kept.includes(name)));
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
function standInCommandFiles(host, folder, kept = []) {
    const standIns = WRITTEN_BY_SCRIPTS.filter((name) => host[name] && !kept.includes(name)).map((name) => [name, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)]);
    if (standIns.length > 0)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    for (const [, file] of standIns)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, '');
    return Object.fromEntries(standIns);
}


/***/ }),

/***/ 67662:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ runProcess)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/model/execution.ts
var execution = __webpack_require__(14421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(84860);
// EXTERNAL MODULE: ./src/system/disk.ts
var disk = __webpack_require__(41790);
;// CONCATENATED MODULE: ./src/system/process/log-file.ts






const GIGABYTE = 1024 ** 3;
const MOST_LOG_BYTES = 2 * GIGABYTE;
const TAIL_LINES = 40;
const TAIL_LENGTH = 8 * 1024;
/** A command's output on disk. A full disk loses the log, but stops neither the command nor a teardown. */
class LogFile {
    path;
    mostBytes;
    descriptor = null;
    recent = '';
    /** Why the file is not whole. */
    fault;
    size = 0;
    overflow = new AbortController();
    /** Aborted once the limit is passed. */
    overflowed = this.overflow.signal;
    constructor(path, mostBytes = MOST_LOG_BYTES) {
        this.path = path;
        this.mostBytes = mostBytes;
        this.attempt(() => this.open());
    }
    /** A file that could not be made reads as empty. */
    get readablePath() {
        return this.fault && !(0,external_node_fs_.existsSync)(this.path) ? external_node_os_.devNull : this.path;
    }
    /** The command may have removed the file, by cleaning the checkout or the temporary directory. */
    restore() {
        const removed = this.descriptor;
        if (removed === null || (0,external_node_fs_.existsSync)(this.path))
            return;
        this.attempt(() => {
            const copy = this.open();
            const buffer = Buffer.alloc(64 * 1024);
            for (let position = 0, size = 1; size > 0; position += size) {
                size = (0,external_node_fs_.readSync)(removed, buffer, { position });
                (0,external_node_fs_.writeFileSync)(copy, buffer.subarray(0, size));
            }
            (0,external_node_fs_.closeSync)(removed);
        });
    }
    write(text) {
        this.recent = (text.length < TAIL_LENGTH ? this.recent + text : text).slice(-TAIL_LENGTH);
        this.size += Buffer.byteLength(text);
        if (this.size > this.mostBytes) {
            this.fault ??= {
                cause: `The command printed more than ${this.mostBytes / GIGABYTE} GB, the limit for a log.`,
                remedy: 'Find what repeats at the end of the log, or send the output to a file.',
                category: 'RUNTIME_ERROR',
            };
            this.overflow.abort();
        }
        // Synchronous, so that a slow disk holds the child back instead of filling memory.
        this.attempt(() => this.descriptor !== null && (0,external_node_fs_.writeFileSync)(this.descriptor, text));
    }
    tail() {
        return (0,plain_text/* plainText */.wh)(this.recent).trimEnd().split('\n').slice(-TAIL_LINES).join('\n');
    }
    close() {
        if (this.descriptor !== null)
            (0,external_node_fs_.closeSync)(this.descriptor);
        this.descriptor = null;
    }
    open() {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(this.path), { recursive: true });
        return (this.descriptor = (0,external_node_fs_.openSync)(this.path, 'w+'));
    }
    attempt(action) {
        try {
            if (!this.fault)
                action();
        }
        catch (error) {
            this.fault = (0,disk/* isDiskFull */.b)(error)
                ? (0,problem/* fullDisk */.RS)(`the log ${this.path} could not be written`)
                : {
                    cause: `The log could not be written (${(0,problem.messageOf)(error)}).`,
                    remedy: 'Name another output-directory.',
                    category: 'RUNTIME_ERROR',
                };
        }
    }
}

;// CONCATENATED MODULE: ./src/system/secrets/mask-requests.ts
const MARKERS = ['::add-mask::', '##[add-mask]'];
const MARKER_LENGTH = 12;
const MARKER = /::add-mask::|##\[add-mask\]/i;
const REQUEST = /(::add-mask::|##\[add-mask\])([^\r\n]*)(\r?\n|\r|$)/gi;
const LONGEST_REQUEST = 256 * 1024;
const LONGEST_INDENT = 64;
/** Where the unfinished last line has, or ends in the start of, a marker; else the text's length. */
function openRequestFrom(text) {
    const lineStart = text.lastIndexOf('\n') + 1;
    const marker = text.slice(lineStart).search(MARKER);
    if (marker >= 0 && text.length - lineStart - marker < LONGEST_REQUEST)
        return lineStart + marker;
    for (let start = Math.max(lineStart, text.length - MARKER_LENGTH); start < text.length; start++) {
        const ending = text.slice(start).toLowerCase();
        if (MARKERS.some((whole) => whole.startsWith(ending)))
            return start;
    }
    return text.length;
}
/** After other text, such as a task runner's prefix, `::add-mask::` counts unless it is quoted source or prose. */
function isMention(marker, value, before) {
    return marker.startsWith(':') && /^(?:[\s"'`${%]|$)/.test(value) && !/[\r\n][ \t]*$/.test(before);
}
/** Takes a child's `add-mask` commands out of its output, and passes their values to `mask`. */
function maskRequests(mask) {
    let held = '';
    let earlier = '\n';
    const obey = (text) => text.replace(REQUEST, (request, ...[marker, value, lineEnd, index]) => {
        const before = (earlier + text.slice(Math.max(0, index - LONGEST_INDENT), index)).slice(-LONGEST_INDENT);
        if (isMention(marker, value, before))
            return request;
        const secret = value.replace(/%(?:0D|0A|25)/g, decodeURIComponent).trim();
        if (secret)
            mask(secret);
        return before.endsWith('\n') ? '' : lineEnd;
    });
    const giveUpTo = (end) => {
        const text = held.slice(0, end);
        held = held.slice(end);
        const given = obey(text);
        earlier = (earlier + text.slice(-LONGEST_INDENT)).slice(-LONGEST_INDENT);
        return given;
    };
    return {
        write: (piece) => giveUpTo(openRequestFrom((held += piece))),
        end: () => giveUpTo(held.length),
    };
}

;// CONCATENATED MODULE: ./src/system/process/line-merger.ts
/** A line that grows beyond this is passed on unfinished, so that memory stays bounded. */
const LONGEST_HELD = 64 * 1024;
/** Joins streams so that no line holds text of two of them. */
class LineMerger {
    sink;
    held = [];
    /** The stream whose unfinished line was passed on last. */
    midLine = null;
    constructor(sink) {
        this.sink = sink;
    }
    write(stream, piece) {
        const held = this.held[stream] ?? '';
        const whole = held.length + piece.length > LONGEST_HELD && !piece.includes('\n');
        const end = whole ? piece.length : piece.lastIndexOf('\n') + 1;
        this.held[stream] = end > 0 ? piece.slice(end) : held + piece;
        if (end > 0)
            this.pass(stream, held + piece.slice(0, end));
    }
    /** Passes on the unfinished lines. */
    flush() {
        this.held.splice(0).forEach((text, stream) => this.pass(stream, text));
    }
    /** Like `flush`, and what comes next starts on a line of its own. */
    finishLine() {
        this.flush();
        if (this.midLine !== null)
            this.pass(this.midLine, '\n');
    }
    pass(stream, text) {
        if (!text)
            return;
        const interrupts = this.midLine !== null && this.midLine !== stream;
        this.midLine = text.endsWith('\n') ? null : stream;
        this.sink(interrupts ? `\n${text}` : text);
    }
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
// EXTERNAL MODULE: ../node_modules/encoding-sniffer/dist/index.js
var dist = __webpack_require__(483);
;// CONCATENATED MODULE: ./src/system/process/output-decoder.ts



const BEYOND_ASCII = /[\x80-\xff]+/g;
const UNFINISHED_CHARACTER = /(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;
function decodeRun(run) {
    const bytes = Buffer.from(run, 'latin1');
    return (0,external_node_buffer_.isUtf8)(bytes) ? bytes.toString() : (0,dist/* decodeBuffer */.tA)(bytes, { defaultEncoding: 'windows-1252' });
}
/** On Windows some programs, Python among them, write to a pipe in the system's code page. That of hosted runners is 1252. */
function outputDecoder(platform = process.platform) {
    if (platform !== 'win32')
        return new external_node_string_decoder_.StringDecoder('utf8');
    let held = '';
    const release = (count) => {
        const whole = held.slice(0, count);
        held = held.slice(count);
        return whole.replace(BEYOND_ASCII, decodeRun);
    };
    return {
        write(bytes) {
            held += bytes.toString('latin1');
            return release(held.length - (UNFINISHED_CHARACTER.exec(held.slice(-3))?.[0].length ?? 0));
        },
        end: () => release(held.length),
    };
}

;// CONCATENATED MODULE: ./src/system/process/relay.ts




const PARTIAL_LINE_MS = 250;
/** Small strings are collected soon; large ones pile up. */
const BATCH_LENGTH = 16 * 1024;
/** After a command has exited, how long and how much to listen for: something it started may hold its pipes. */
const AFTER_EXIT_MS = 500;
const AFTER_EXIT_LENGTH = 4 * 1024 * 1024;
/** Carries a command's streams, redacted, to its log and to the live view. */
class Relay {
    log;
    live;
    logLines = new LineMerger((text) => this.log.write(text));
    liveLines = new LineMerger((text) => this.show(text));
    sources;
    closed;
    passing = null;
    partialLineTimer = null;
    /** For the live view's reader to catch up. */
    waiting = false;
    /** Null until the command has exited. */
    allowance = null;
    constructor(readers, log, live) {
        this.log = log;
        this.live = live;
        this.sources = readers.map((reader) => this.listenTo(reader));
        this.closed = Promise.all(readers.map((reader) => new Promise((done) => reader.once('close', done))));
    }
    /** For when the command has exited: ends the live view and gives the log's last lines. The log stays open. */
    async settle() {
        this.allowance = AFTER_EXIT_LENGTH;
        this.resume();
        let timer;
        const allClosed = await Promise.race([
            this.closed.then(() => true),
            new Promise((done) => (timer = setTimeout(done, AFTER_EXIT_MS, false))),
        ]);
        clearTimeout(timer);
        await this.passSoon();
        if (allClosed)
            this.passRest();
        this.logLines.flush();
        this.log.restore();
        this.liveLines?.finishLine();
        if (this.log.fault)
            this.show(`${this.log.fault.cause}\n`);
        this.liveLines = null;
        clearTimeout(this.partialLineTimer ?? undefined);
        // Again, because other control bytes than colour codes may have hidden a secret from the first pass.
        return this.live.redactor.text(this.log.tail());
    }
    close() {
        for (const { reader } of this.sources)
            reader.destroy();
        this.passRest();
        this.logLines.flush();
        this.log.close();
    }
    listenTo(reader) {
        const { redactor, mask } = this.live;
        const requests = maskRequests((secret) => {
            redactor.add(secret);
            mask(secret);
        });
        const source = { reader, requests, redaction: redactor.stream(), unredacted: '' };
        const decoder = outputDecoder();
        reader.on('end', () => (source.unredacted += requests.write(decoder.end())));
        reader.on('data', (bytes) => {
            source.unredacted += requests.write(decoder.write(bytes));
            if (source.unredacted.length >= BATCH_LENGTH)
                reader.pause();
            void this.passSoon();
        });
        // A broken pipe ends the output; the command's exit says how it went.
        reader.on('error', () => reader.destroy());
        return source;
    }
    /** Reads both streams once more first: a request to mask on one may concern what the other has just given. */
    passSoon() {
        return (this.passing ??= (0,promises_.setImmediate)()
            .then(() => (0,promises_.setImmediate)())
            .then(() => {
            this.passing = null;
            this.sources.forEach((source, stream) => this.pass(stream, this.redacted(source)));
            if (!this.waiting)
                this.resume();
        }));
    }
    redacted(source) {
        const text = source.unredacted;
        source.unredacted = '';
        return text && source.redaction.write(text);
    }
    passRest() {
        for (const source of this.sources)
            source.unredacted += source.requests.end();
        this.sources.forEach((source, stream) => this.pass(stream, this.redacted(source) + source.redaction.end()));
    }
    pass(stream, text) {
        if (!text)
            return;
        this.logLines.write(stream, text);
        if (!this.liveLines)
            return;
        this.liveLines.write(stream, text);
        this.partialLineTimer ??= setTimeout(() => {
            this.partialLineTimer = null;
            this.liveLines?.flush();
        }, PARTIAL_LINE_MS);
    }
    show(text) {
        if (this.allowance !== null && this.allowance <= 0)
            return;
        const caughtUp = this.live.output(text);
        // What an exited command left in its pipes is little, and must not wait for a reader that may be stuck.
        if (this.allowance !== null)
            this.allowance -= text.length;
        else if (caughtUp) {
            this.waiting = true;
            for (const { reader } of this.sources)
                reader.pause();
            const resume = () => this.resume();
            caughtUp.then(resume, resume);
        }
    }
    resume() {
        this.waiting = false;
        for (const { reader } of this.sources)
            reader.resume();
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ../node_modules/cross-spawn/index.js
var cross_spawn = __webpack_require__(57780);
var cross_spawn_default = /*#__PURE__*/__webpack_require__.n(cross_spawn);
// EXTERNAL MODULE: ./src/system/environment.ts
var environment = __webpack_require__(36134);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(80588);
// EXTERNAL MODULE: ./src/system/process/program.ts
var process_program = __webpack_require__(93261);
;// CONCATENATED MODULE: ./src/system/process/invocation.ts


const BASH_OPTIONS = ['--noprofile', '--norc'];
const STRICT_SCRIPT = ['-e', '-o', 'pipefail', '-c'];
const SHELL_WORDS = new Set(`. : alias builtin case cd command coproc declare echo eval exec exit export false for function hash if kill let
  popd printf pushd pwd read readonly return select set shift shopt source test time trap true type typeset ulimit
  umask unset until wait while`.split(/\s+/));
/** The words of a command line in which a shell would find nothing to do; otherwise null. */
function plainWords(line, platform) {
    const special = platform === 'win32' ? /[^\w@%+=:,./\\ \t-]/ : /[^\w@%+=:,./ \t-]/;
    const words = line.split(/[ \t]+/);
    const [first = ''] = words;
    return special.test(line) || first.includes('=') || SHELL_WORDS.has(first) ? null : words;
}
function isShellScript(file) {
    if (/\.(exe|com|cmd|bat)$/i.test(file))
        return false;
    return /\.(ba)?sh$/i.test(file) || /^#!.*\b(ba|da)?sh\b/.test((0,files/* readSmallFile */.EW)(file) ?? '');
}
function direct([program, ...args], lookup) {
    if (!program)
        return { error: 'The command is empty.' };
    const file = (0,process_program/* findProgram */.Kp)(program, lookup);
    if (!file)
        return { error: (0,process_program/* whyNotFound */.yX)(program, lookup) };
    if ((lookup.platform ?? process.platform) !== 'win32' || !isShellScript(file))
        return { file, args };
    // cross-spawn would take the first `bash` on PATH, which may be WSL's.
    const bash = (0,process_program/* findBash */.GO)(lookup);
    return bash
        ? { file: bash, args: [file.replaceAll('\\', '/'), ...args] }
        : { error: `\`${program}\` needs bash, which was not found: install Git for Windows.` };
}
function underBash(script, lookup) {
    const file = (0,process_program/* findBash */.GO)(lookup);
    if (!file)
        return {
            error: 'This command needs bash, which was not found: install it, or write the command as a list.',
        };
    const options = /bash(?:\.exe)?$/.test(file) ? BASH_OPTIONS : [];
    return { file, args: [...options, ...STRICT_SCRIPT, script.replaceAll('\r\n', '\n')] };
}
/** What to start for a command. cross-spawn then takes a `.cmd` launcher through `cmd.exe`. */
function invocationOf(command, lookup) {
    if (typeof command !== 'string')
        return direct(command, lookup);
    const words = plainWords(command.trim(), lookup.platform ?? process.platform);
    return words ? direct(words, lookup) : underBash(command, lookup);
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/system/folders.ts
var folders = __webpack_require__(79890);
;// CONCATENATED MODULE: ./src/system/process/pipes.ts






/**
 * Node's own "pipes" are sockets, and Linux cannot reopen a socket: `echo x > /dev/stderr` would fail,
 * though it works in a `run:` step. Null where that is no problem, or real pipes cannot be had.
 */
function realPipes(outlivesUs) {
    if (process.platform !== 'linux')
        return null;
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'tiergate-pipes-'));
    try {
        const paths = ['stdout', 'stderr'].map((name) => (0,external_node_path_.join)(folder, name));
        if ((0,external_node_child_process_.spawnSync)('mkfifo', paths, { env: { PATH: '/usr/bin:/bin' }, stdio: 'ignore' }).status !== 0)
            return null;
        const readers = paths.map((path) => new external_node_net_.Socket({ fd: (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK), writable: false }));
        // A writer that may also read gets no SIGPIPE when we have gone.
        const writers = paths.map((path) => (0,external_node_fs_.openSync)(path, outlivesUs ? external_node_fs_.constants.O_RDWR : external_node_fs_.constants.O_WRONLY));
        return { readers, writers, closeWriters: () => writers.forEach((writer) => (0,external_node_fs_.closeSync)(writer)) };
    }
    finally {
        (0,folders/* removeIfPossible */.hW)(folder);
    }
}

// EXTERNAL MODULE: ./src/system/process/table.ts
var table = __webpack_require__(70021);
// EXTERNAL MODULE: ./src/system/process/tree.ts
var process_tree = __webpack_require__(28377);
;// CONCATENATED MODULE: ./src/system/process/spawn.ts










function startFault(file, error) {
    return (0,problem.messageOf)(error).includes('ENOENT')
        ? `\`${file}\` could not be started: the interpreter on its first line is missing, or that line ends in CRLF.`
        : `\`${file}\` could not be started: ${(0,problem.messageOf)(error)}.`;
}
function exitOf(child) {
    return new Promise((done) => child.once('exit', (exitCode, signal) => done({ exitCode, signal })));
}
/** Starts a command in a process group of its own, with nothing to read on stdin. */
async function startChild(launch) {
    const { command, directory, env, outlivesUs = false, record } = launch;
    if (!(0,external_node_fs_.existsSync)(directory))
        return { error: `The directory ${directory} does not exist.` };
    const invocation = invocationOf(command, { env, directory });
    if ('error' in invocation)
        return invocation;
    const mark = (0,external_node_crypto_.randomUUID)();
    record?.({ leader: null, started: null, mark });
    const pipes = realPipes(outlivesUs);
    try {
        const child = cross_spawn_default()(invocation.file, invocation.args, {
            cwd: directory,
            env: (0,environment/* withVariables */.sO)(env, { [process_tree/* MARKS */.j7]: [env[process_tree/* MARKS */.j7], mark].filter(Boolean).join(',') }),
            stdio: ['ignore', ...(pipes?.writers ?? ['pipe', 'pipe'])],
            // On Windows it would open a console instead.
            detached: process.platform !== 'win32',
            windowsHide: true,
        });
        if (child.pid === undefined)
            throw (await (0,external_node_events_.once)(child, 'error'))[0];
        const readers = pipes?.readers ?? [child.stdout, child.stderr];
        const tree = { leader: child.pid, started: (0,table/* startOf */.GH)(child.pid), mark };
        record?.(tree);
        return {
            tree,
            readers,
            exited: exitOf(child),
            abandon: () => [child, ...readers].forEach((handle) => handle.unref()),
        };
    }
    catch (error) {
        for (const reader of pipes?.readers ?? [])
            reader.destroy();
        return { error: startFault(invocation.file, error) };
    }
    finally {
        pipes?.closeWriters();
    }
}

;// CONCATENATED MODULE: ./src/system/process/run.ts






const PATIENCE_MS = 3000;
const NO_EXIT = { exitCode: null, signal: null };
function neverStarted(request, log, error) {
    const startError = error && request.redactor.text(error);
    if (startError) {
        log.write(`${startError}\n`);
        void request.output(`${startError}\n`);
    }
    log.close();
    const outcome = { ...NO_EXIT, timedOut: false, cancelled: error === null, startError, durationMs: 0 };
    return {
        result: { ...outcome, log: log.readablePath, tail: log.tail() },
        release: () => Promise.resolve(),
        leave: () => undefined,
    };
}
function firstEvent(child, log, { timeoutMs, cancel }) {
    return new Promise((resolve) => {
        const finish = (event) => {
            clearTimeout(timer);
            cancel.removeEventListener('abort', onCancel);
            resolve(event);
        };
        const onCancel = () => finish('cancel');
        const timer = setTimeout(finish, Math.min(timeoutMs, execution/* LONGEST_TIMER_MS */.Mv), 'timeout');
        cancel.addEventListener('abort', onCancel);
        if (cancel.aborted)
            onCancel();
        log.overflowed.addEventListener('abort', () => finish('overflow'));
        void child.exited.then(() => finish('exit'));
    });
}
/** Runs a command to its end. A timeout or a cancellation ends its whole tree and keeps what it printed. */
async function runProcess(request) {
    // Before the command starts, since it may remove the log's folder at once.
    const log = new LogFile(request.log, request.mostLogBytes);
    if (request.cancel.aborted)
        return neverStarted(request, log, null);
    const elapsedMs = (0,process_tree/* startStopwatch */.Qq)();
    const child = await startChild(request);
    if ('error' in child)
        return neverStarted(request, log, child.error);
    const relay = new Relay(child.readers, log, request);
    const isOverdue = (waitedMs) => waitedMs >= (request.cancel.aborted ? request.patienceOnCancelMs : PATIENCE_MS);
    const event = await firstEvent(child, log, request);
    if (event !== 'exit')
        await (0,process_tree/* interruptTree */.a0)(child.tree, isOverdue);
    // A command that has become another user's, as under sudo, may be beyond our signals.
    const exit = await Promise.race([child.exited, (0,promises_.setTimeout)(500, NO_EXIT, { ref: false })]);
    const durationMs = Math.round(elapsedMs());
    const outcome = { ...exit, timedOut: event === 'timeout', cancelled: event === 'cancel', startError: null };
    const tail = await relay.settle();
    return {
        result: { ...outcome, durationMs, log: log.readablePath, logFault: log.fault, tail },
        async release(reach) {
            await (0,process_tree/* endTree */.Sb)(child.tree, { isOverdue, reach });
            relay.close();
            child.abandon();
        },
        leave: () => child.abandon(),
    };
}


/***/ }),

/***/ 70021:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ runningProcesses),
/* harmony export */   GH: () => (/* binding */ startOf)
/* harmony export */ });
/* unused harmony export parsePs */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


function readProc(pid, file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/${file}`, 'latin1');
    }
    catch {
        // It has just ended, or is another user's.
        return '';
    }
}
function fromProc(pid) {
    const stat = readProc(pid, 'stat');
    // Fields as in proc(5), counted from after the name, which may itself hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (!stat || fields[0] === 'Z')
        return [];
    const carries = (mark) => readProc(pid, 'environ').includes(mark);
    return [{ pid, parent: Number(fields[1]), group: Number(fields[2]), started: Number(fields[19]), carries }];
}
function parsePs(listing) {
    const rows = listing.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm);
    return [...rows].map(([, pid, parent, group, start = '', rest = '']) => ({
        pid: Number(pid),
        parent: Number(parent),
        group: Number(group),
        started: Date.parse(start),
        carries: (mark) => rest.includes(mark),
    }));
}
function fromPs(selection) {
    const withEnvironment = process.platform === 'darwin' ? '-E' : '-e';
    const args = [...selection, withEnvironment, '-ww', '-o', 'pid=,ppid=,pgid=,stat=,lstart=,command='];
    const { stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('/bin/ps', args, {
        encoding: 'utf8',
        env: { LC_ALL: 'C' },
        maxBuffer: 2 ** 26,
    });
    return parsePs(stdout ?? '');
}
/** The processes of a POSIX system, without those that have ended and only wait to be collected. */
function runningProcesses() {
    if (process.platform !== 'linux')
        return fromPs(['-A']);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)('/proc').map(Number).filter(Number.isInteger).flatMap(fromProc);
}
function startOf(pid) {
    if (process.platform === 'win32')
        return null;
    const [found] = process.platform === 'linux' ? fromProc(pid) : fromPs(['-p', String(pid)]);
    return found?.started ?? null;
}


/***/ }),

/***/ 28377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qq: () => (/* binding */ startStopwatch),
/* harmony export */   Sb: () => (/* binding */ endTree),
/* harmony export */   a0: () => (/* binding */ interruptTree),
/* harmony export */   endProcess: () => (/* binding */ endProcess),
/* harmony export */   j7: () => (/* binding */ MARKS)
/* harmony export */ });
/* unused harmony exports membersOf, taskkillCommand */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36134);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70021);





/** Holds the marks of the commands that a process descends from: more than one if Tiergate runs under itself. */
const MARKS = 'TIERGATE_PROCESS_MARKS';
const POLL_MS = 40;
const AFTER_KILL_MS = 500;
/** Those of `table` that belong to the tree. `known` are members from an earlier look, perhaps orphaned since. */
function membersOf(tree, table, { reach, known }) {
    const leader = table.find(({ pid }) => pid === tree.leader);
    const isMarkedMember = (one) => one.group === tree.leader && one.carries(tree.mark);
    const ownsGroup = leader
        ? leader.started === tree.started
        : reach !== 'proven' || table.some(isMarkedMember);
    const inGroup = (one) => ownsGroup && one.group === tree.leader;
    if (reach === 'group')
        return table.filter(inGroup);
    const younger = table.filter(({ pid, started }) => pid !== process.pid && started >= (tree.started ?? 0));
    const wasKnown = (one) => known.some(({ pid, started }) => pid === one.pid && started === one.started);
    const members = new Set(younger.filter((one) => inGroup(one) || wasKnown(one) || one.carries(tree.mark)));
    // A set's iteration reaches what is added on the way.
    for (const { pid } of members) {
        for (const other of younger)
            if (other.parent === pid || other.group === pid)
                members.add(other);
    }
    return [...members];
}
/** False if there is no such process or group, or it is not ours to signal. */
function send(target, signal) {
    try {
        return process.kill(target, signal);
    }
    catch {
        return false;
    }
}
/** SIGTERM, then SIGKILL. On Windows nothing can be found once the leader has gone: see `taskkillCommand`. */
async function endTree(tree, { isOverdue, reach }) {
    const isGroupEmpty = tree.leader === null || !send(-tree.leader, 0);
    if (process.platform === 'win32' || (reach === 'group' && isGroupEmpty))
        return;
    let members = [];
    const signalUntil = async (signal, givesUp) => {
        const elapsedMs = startStopwatch();
        let isFirstLook = true;
        do {
            members = membersOf(tree, (0,_table_js__WEBPACK_IMPORTED_MODULE_3__/* .runningProcesses */ .$7)(), { reach, known: members });
            if (members.length === 0)
                return;
            // Any other group may be a stranger's, such as that of a daemon which has started a worker for us.
            const targets = new Set(members.map(({ pid, group }) => (group === tree.leader ? -group : pid)));
            // What a SIGTERM handler starts in order to clean up is left to finish.
            if (isFirstLook || signal === 'SIGKILL')
                for (const target of targets)
                    send(target, signal);
            isFirstLook = false;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(POLL_MS);
        } while (!givesUp(elapsedMs()));
    };
    await signalUntil('SIGTERM', isOverdue);
    if (members.length > 0)
        await signalUntil('SIGKILL', (waitedMs) => waitedMs > AFTER_KILL_MS);
}
/** Windows has no process groups and no polite signal, but can end a tree whose leader still runs. */
function taskkillCommand(leader, env) {
    const system = (0,_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .variable */ .bv)(env, 'SystemRoot', 'win32') ?? 'C:\\Windows';
    return [node_path__WEBPACK_IMPORTED_MODULE_1__.win32.join(system, 'System32', 'taskkill.exe'), ['/pid', String(leader), '/T', '/F']];
}
/** Ends a command that is still running, with all that it started. */
async function interruptTree(tree, isOverdue) {
    if (process.platform === 'win32') {
        const { status } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(...taskkillCommand(tree.leader, process.env), { windowsHide: true });
        // taskkill may be missing, or refuse.
        if (status !== 0)
            send(tree.leader, 'SIGKILL');
        return;
    }
    await endTree(tree, { isOverdue, reach: 'tree' });
    // Where processes cannot be listed, the group is still known.
    send(-tree.leader, 'SIGKILL');
}
/** Asks one process to end, and kills it if it has not within the time. */
async function endProcess(pid, started, patienceMs) {
    if ((0,_table_js__WEBPACK_IMPORTED_MODULE_3__/* .startOf */ .GH)(pid) !== started)
        return;
    send(pid, 'SIGTERM');
    const elapsedMs = startStopwatch();
    while ((0,_table_js__WEBPACK_IMPORTED_MODULE_3__/* .startOf */ .GH)(pid) === started) {
        if (elapsedMs() > patienceMs && (!send(pid, 'SIGKILL') || elapsedMs() > patienceMs + AFTER_KILL_MS))
            return;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(POLL_MS);
    }
}
/** Call the result for the milliseconds since. Not `performance`, which takes a dozen modules to load. */
function startStopwatch() {
    const began = process.uptime();
    return () => (process.uptime() - began) * 1000;
}


/***/ })

};
