export const id = 13;
export const ids = [13];
export const modules = {

/***/ 4534:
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

/***/ 4924:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   finishTeardowns: () => (/* binding */ finishTeardowns)
/* harmony export */ });
/* harmony import */ var _model_execution_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4421);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4860);
/* harmony import */ var _system_process_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8377);
/* harmony import */ var _system_redaction_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2640);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7023);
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
            `The teardown of ${entry.id} could not run: ${(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}.`,
        ];
        failures.push(...(await finishEntry(entry, journal, finisher).catch(unexpected)));
    }
    return failures;
}


/***/ }),

/***/ 6134:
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

/***/ 3261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ findBash),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   yX: () => (/* binding */ whyNotFound)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6134);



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
    const { kindOf = kindOnDisk } = lookup;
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
