export const id = 1703;
export const ids = [1703,4860,4084];
export const modules = {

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

/***/ 13176:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ hasRestoreNote),
/* harmony export */   iR: () => (/* binding */ noteFileOf),
/* harmony export */   qb: () => (/* binding */ gitFolderOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Without a call of git, since every start asks. In a linked work tree, `.git` is a file that names the folder. */
function gitFolderOf(root) {
    const entry = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.git');
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(entry, { throwIfNoEntry: false })?.isFile())
        return entry;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(entry, 'utf8')
        .replace(/^gitdir:/, '')
        .trim());
}
function noteFileOf(root) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitFolderOf(root), 'tiergate-proof', 'note.json');
}
function hasRestoreNote(root) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(noteFileOf(root));
}


/***/ }),

/***/ 51703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   copiesOf: () => (/* binding */ copiesOf),
/* harmony export */   nextSecond: () => (/* binding */ nextSecond),
/* harmony export */   restoreHead: () => (/* binding */ restoreHead),
/* harmony export */   undoInterruptedProof: () => (/* binding */ undoInterruptedProof)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84860);
/* harmony import */ var _system_file_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19677);
/* harmony import */ var _system_folders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79890);
/* harmony import */ var _system_git_sync_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94907);
/* harmony import */ var _system_process_table_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70021);
/* harmony import */ var _restore_note_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13176);








const PAGE_BYTES = 4096;
/** The folders with both versions of the files, byte for byte. */
function copiesOf(root, { pid }) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,_restore_note_js__WEBPACK_IMPORTED_MODULE_7__/* .noteFileOf */ .iR)(root)), String(pid));
    return { head: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'head'), base: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'base') };
}
/** Python trusts its bytecode while a source has the same size and whole second, so each version gets a later one. */
function nextSecond(root, paths) {
    const now = Date.now() / 1000;
    const secondOf = (path) => Math.floor(((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0) / 1000);
    const taken = new Set(paths.map(secondOf));
    let second = Math.floor(now);
    while (taken.has(second) || taken.has(second + 1))
        second++;
    return Math.max(now, second);
}
/** Null if it was cut short, which is before any file was touched. */
function readNote(root) {
    try {
        return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_restore_note_js__WEBPACK_IMPORTED_MODULE_7__/* .noteFileOf */ .iR)(root), 'utf8'));
    }
    catch (error) {
        if (error instanceof SyntaxError || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,_restore_note_js__WEBPACK_IMPORTED_MODULE_7__/* .noteFileOf */ .iR)(root)))
            return null;
        throw error;
    }
}
function isRunning({ pid, started }) {
    if (started !== null)
        return (0,_system_process_table_js__WEBPACK_IMPORTED_MODULE_6__/* .startOf */ .GH)(pid) === started;
    try {
        return process.kill(pid, 0);
    }
    catch {
        return false;
    }
}
/** One of the two versions, or what a kill leaves on the way from one to the other. */
function isOurs(now, versions) {
    const isCutShort = (version) => {
        if (!now || !version)
            return version?.isLink ?? false;
        return (now.bytes.length % PAGE_BYTES === 0 && version.bytes.subarray(0, now.bytes.length).equals(now.bytes));
    };
    return versions.some((version) => (0,_system_file_state_js__WEBPACK_IMPORTED_MODULE_3__/* .hasSameContent */ .q1)(now, version) || isCutShort(version));
}
function forget(root) {
    (0,_system_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .removeFile */ .nM)((0,_restore_note_js__WEBPACK_IMPORTED_MODULE_7__/* .noteFileOf */ .iR)(root));
    (0,_system_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .removeIfPossible */ .hW)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,_restore_note_js__WEBPACK_IMPORTED_MODULE_7__/* .noteFileOf */ .iR)(root)));
}
/** Gives the files that somebody else has written to. Each is first offered to `mayReplace`. */
function putBack(root, note, mayReplace) {
    const copies = copiesOf(root, note);
    const modifiedAt = nextSecond(root, note.paths);
    const edited = [];
    for (const path of note.paths) {
        const [now = null, head = null, base = null] = [root, copies.head, copies.base].map((folder) => (0,_system_file_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readState */ .un)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path)));
        if ((0,_system_file_state_js__WEBPACK_IMPORTED_MODULE_3__/* .hasSameContent */ .q1)(now, head) && now?.mode === head?.mode)
            continue;
        const isEdited = !isOurs(now, [head, base]);
        if (isEdited)
            edited.push(path);
        if (!isEdited || mayReplace(path, now))
            (0,_system_file_state_js__WEBPACK_IMPORTED_MODULE_3__/* .writeState */ .Jq)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), head, modifiedAt);
    }
    for (const folder of note.folders.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, name)))
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).length === 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(folder);
    forget(root);
    return edited;
}
/** Ends this process's own swap. Gives a sentence for what was written to a file meanwhile, of which it keeps a copy. */
function restoreHead(root) {
    const note = readNote(root);
    if (note?.pid !== process.pid)
        return null;
    const kept = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_restore_note_js__WEBPACK_IMPORTED_MODULE_7__/* .gitFolderOf */ .qb)(root), 'tiergate-kept', String(Date.now()));
    const edited = putBack(root, note, (path, now) => {
        (0,_system_file_state_js__WEBPACK_IMPORTED_MODULE_3__/* .writeState */ .Jq)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(kept, path), now, Date.now() / 1000);
        return true;
    });
    if (edited.length === 0)
        return null;
    return `Something wrote to ${edited.join(', ')} while the base's source was in place. What it wrote is kept in ${kept}.`;
}
/** Undoes the proof of a process that was killed. Gives a sentence that says so. */
function undoInterruptedProof(root) {
    const note = readNote(root);
    if (!note) {
        forget(root);
        return null;
    }
    if (isRunning(note))
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__.Problem({
            cause: `Another run of Tiergate (process ${note.pid}) has put the base's source into this checkout.`,
            remedy: 'Wait for it to end.',
            category: 'BLOCKED',
        });
    // A commit or a switch of branches since then has made the noted version obsolete.
    const since = (0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_5__/* .gitBytes */ .s0)(root, ['diff', '--name-only', '--no-renames', '-z', note.commit, 'HEAD', '--']);
    const obsolete = new Set(since?.toString().split('\0'));
    const paths = note.paths.filter((path) => !obsolete.has(path));
    const base = copiesOf(root, note).base;
    const stillOfBase = note.paths.filter((path) => obsolete.has(path) && (0,_system_file_state_js__WEBPACK_IMPORTED_MODULE_3__/* .hasSameContent */ .q1)((0,_system_file_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readState */ .un)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)), (0,_system_file_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readState */ .un)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(base, path))));
    const edited = putBack(root, { ...note, paths }, () => false);
    const compare = `Compare with \`git diff ${note.commit.slice(0, 12)}\`.`;
    if (edited.length > 0)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__.Problem({
            cause: `An interrupted proof left the base's version of ${edited.join(', ')}, which was then edited. The edits are untouched.`,
            remedy: `${compare} Bring your change back into each file, and run again.`,
            category: 'BLOCKED',
        });
    const left = stillOfBase.length > 0
        ? ` HEAD has moved since, so ${stillOfBase.join(', ')} kept the base's version. ${compare}`
        : '';
    return `An interrupted proof was undone.${left}`;
}


/***/ }),

/***/ 19677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jq: () => (/* binding */ writeState),
/* harmony export */   q1: () => (/* binding */ hasSameContent),
/* harmony export */   un: () => (/* binding */ readState)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79890);



const OWNER_MAY_WRITE = 0o200;
function readState(path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false });
    if (!stats)
        return null;
    const isLink = stats.isSymbolicLink();
    return {
        isLink,
        mode: stats.mode & 0o7777,
        bytes: isLink ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(path, 'buffer') : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path),
    };
}
function hasSameContent(a, b) {
    return a && b ? a.isLink === b.isLink && a.bytes.equals(b.bytes) : a === b;
}
/** Writes into the file that is there, which keeps its owner and its hard links. `modifiedAt` is in seconds. */
function writeState(path, state, modifiedAt) {
    const now = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false });
    if (now && (!state || state.isLink || now.isSymbolicLink()))
        (0,_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .removeFile */ .nM)(path);
    else if (now && !(now.mode & OWNER_MAY_WRITE))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(path, now.mode | OWNER_MAY_WRITE);
    if (!state)
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    if (state.isLink)
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(state.bytes, path);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, state.bytes, { mode: state.mode });
    if (((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).mode & 0o7777) !== state.mode)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(path, state.mode);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(path, modifiedAt, modifiedAt);
    }
    catch {
        // Only its owner may set the time, and the write has given it a new one.
    }
}


/***/ }),

/***/ 79890:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hW: () => (/* binding */ removeIfPossible),
/* harmony export */   mo: () => (/* binding */ copyFolder),
/* harmony export */   nM: () => (/* binding */ removeFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
// On Windows, `cpSync` and `rmSync` of Node 22 and 24 crash, or do nothing, where a path goes beyond ASCII:
// https://github.com/nodejs/node/issues/61878, https://github.com/nodejs/node/issues/61067


function copyFolder(source, target) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(target, { recursive: true });
    for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(source, { withFileTypes: true })) {
        const copy = entry.isDirectory() ? copyFolder : node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync;
        copy((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(source, entry.name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(target, entry.name));
    }
}
/** It need not exist. */
function removeFile(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync)(path);
    }
    catch (error) {
        if (error.code !== 'ENOENT')
            throw error;
    }
}
/**
 * Removes a temporary file or folder, and follows no link. What Windows holds open, or a container wrote as root,
 * stays: that is no reason to fail a run.
 */
function removeIfPossible(path) {
    try {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).isDirectory())
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync)(path);
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(path))
            removeIfPossible((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(path);
    }
    catch {
        // Nothing reads it again.
    }
}


/***/ }),

/***/ 94907:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _K: () => (/* binding */ gitEnvironment),
/* harmony export */   bd: () => (/* binding */ GIT_SETTINGS),
/* harmony export */   rf: () => (/* binding */ enclosingCheckout),
/* harmony export */   s0: () => (/* binding */ gitBytes)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _native_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24158);




/** Names come back unescaped, and no program that the repository's settings name is started. */
const GIT_SETTINGS = ['-c', 'core.quotePath=false', '-c', 'core.fsmonitor=false'];
/** A git hook sets these, and they would point git at another repository than the one we ask about. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;
function enclosingCheckout(directory) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, '.git')))
        return directory;
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(directory);
    return parent === directory ? null : enclosingCheckout(parent);
}
/**
 * In a container job another user owns the job's own checkout, and git refuses to find it: actions/runner#2033.
 * Naming it works with every git, whereas those before 2.38 ignore `-c safe.directory`.
 */
function jobCheckout(directory) {
    const { GITHUB_ACTIONS: inJob, GITHUB_WORKSPACE: workspace = '' } = process.env;
    if (inJob !== 'true' || !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(workspace) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(directory))
        return {};
    const checkout = enclosingCheckout((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(directory));
    if (checkout === null || (0,_native_path_js__WEBPACK_IMPORTED_MODULE_3__/* .pathWithin */ .R)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(workspace), checkout) === null)
        return {};
    return { GIT_DIR: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(checkout, '.git'), GIT_WORK_TREE: checkout };
}
function gitEnvironment(directory) {
    const env = { GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0' };
    for (const [name, value] of Object.entries(process.env)) {
        if (value !== undefined && !REPOSITORY_VARIABLES.test(name))
            env[name] = value;
    }
    return { ...env, ...jobCheckout(directory) };
}
/** What git printed, or null if it is missing or exits with anything but 0. */
function gitBytes(root, args, options = {}) {
    const { status, stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', [...GIT_SETTINGS, ...args], {
        cwd: root,
        env: { ...gitEnvironment(root), ...options.env },
        input: options.input ?? '',
        maxBuffer: Infinity,
        windowsHide: true,
    });
    return status === 0 ? stdout : null;
}


/***/ }),

/***/ 24158:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ pathWithin),
/* harmony export */   p: () => (/* binding */ shownPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** With `/`, and `.` for the folder itself; null if the path lies outside the folder. */
function pathWithin(folder, path) {
    const inside = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, '/');
    return inside === '..' || inside.startsWith('../') || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(inside) ? null : inside || '.';
}
/** Relative to the root, or absolute if it lies outside. */
function shownPath(root, path) {
    return pathWithin(root, path) ?? path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, '/');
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


/***/ })

};
