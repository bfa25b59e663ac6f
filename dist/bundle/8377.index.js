export const id = 8377;
export const ids = [8377];
export const modules = {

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
