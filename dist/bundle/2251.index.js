export const id = 2251;
export const ids = [2251];
export const modules = {

/***/ 82251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prove: () => (/* binding */ prove)
});

// EXTERNAL MODULE: ./src/gate/judgement.ts
var gate_judgement = __webpack_require__(43842);
// EXTERNAL MODULE: ./src/gate/proof.ts
var gate_proof = __webpack_require__(50631);
// EXTERNAL MODULE: ./src/model/execution.ts
var execution = __webpack_require__(14421);
// EXTERNAL MODULE: ./src/model/test-files.ts
var test_files = __webpack_require__(96381);
// EXTERNAL MODULE: ./src/step/change/changed-tests.ts
var changed_tests = __webpack_require__(39449);
// EXTERNAL MODULE: ./src/step/change/kept-reports.ts
var kept_reports = __webpack_require__(88083);
// EXTERNAL MODULE: ./src/step/tracked-files.ts
var tracked_files = __webpack_require__(25904);
// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(24158);
// EXTERNAL MODULE: ./src/pipeline/context.ts
var pipeline_context = __webpack_require__(61995);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/step/change/rerun.ts
var rerun = __webpack_require__(12827);
;// CONCATENATED MODULE: ./src/pipeline/proof/comparison.ts




/** Where the runner names no test that passes, its failures and its exit code are all that there is. */
function byExitCode({ unheard }, { base, head }) {
    if (!(0,execution/* succeeded */.gq)(head.process))
        return [];
    const onBase = (0,execution/* succeeded */.gq)(base.process) ? 'PASS' : (0,rerun/* brokeOff */.xV)(base) ? 'ERROR' : 'FAIL';
    return unheard.map(({ path }) => ({
        tc_id: null,
        test_name: path,
        file: path,
        line: null,
        on_base: onBase,
    }));
}
/** Only a test that passes with the change, run in the very same way, says anything by failing without it. */
function compareSides(trial, sides, changed) {
    const { head } = sides;
    // Where only the base does not build, its tests may have passed on what the head had built.
    const unbuilt = !head.failedBuild && (0,execution/* succeeded */.gq)(sides.base.process) && sides.base.failedBuild;
    const base = unbuilt ? { process: unbuilt, tests: [] } : sides.base;
    if (head.tests.length === 0)
        return byExitCode(trial, { base, head });
    const outcomes = (0,rerun/* outcomesIn */.Rl)(base, head.tests);
    const located = head.tests.flatMap((one) => {
        const file = changed.fileOf(one.test, one.testFile);
        return file ? [{ one, file, line: changed.lineOf(one.test, one.testFile, file) }] : [];
    });
    return (0,collections/* groupsOf */.c1)(located, ({ file }) => file).flatMap((ofFile) => {
        const [{ file }] = ofFile;
        const touched = (0,changed_tests/* touchedTests */.c)(file, ofFile.flatMap(({ line }) => line ?? []));
        const all = ofFile
            .filter(({ one }) => one.test.status === 'PASS')
            .map(({ one, line }) => {
            const { tc_id: id, test_name: name } = one.row;
            return {
                tc_id: id,
                test_name: name,
                file: file.path,
                line,
                on_base: outcomes.get(one)?.status ?? 'SKIP',
            };
        });
        const telling = all.filter(({ line, on_base: onBase }) => onBase === 'FAIL' || touched.has(line ?? 0));
        return file.oldPath === null || telling.length === 0 ? all : telling;
    });
}

// EXTERNAL MODULE: ./src/pipeline/proof/restore.ts
var restore = __webpack_require__(51703);
// EXTERNAL MODULE: ./src/pipeline/proof/scope.ts
var scope = __webpack_require__(23425);
// EXTERNAL MODULE: ./src/model/command.ts
var command = __webpack_require__(44534);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/step/prepare/preparations.ts + 3 modules
var preparations = __webpack_require__(78387);
// EXTERNAL MODULE: ./src/step/step.ts + 25 modules
var step_step = __webpack_require__(50414);
;// CONCATENATED MODULE: ./src/pipeline/proof/sides.ts






/** Bytecode of the base's files would stay behind, in folders that the head may not have. */
const NO_BYTECODE = { PYTHONDONTWRITEBYTECODE: '1' };
async function runTests({ step, files }, { name, output }, context) {
    const { cancel } = context.host;
    const options = { ...step.options, env: { ...NO_BYTECODE, ...step.options.env } };
    const executor = (0,step_step/* openExecutor */.cj)({ ...step, options }, { runId: (0,step_step/* newRunId */.F$)(), output, name }, context);
    let run, cleanUp;
    try {
        const setup = options.setup === null ? null : await executor.run('setup', options.setup, { cancel });
        run =
            setup && !(0,execution/* succeeded */.gq)(setup)
                ? { process: setup, tests: [] }
                : await (0,rerun/* rerunFiles */.aW)({ step, executor, files, cancel }, context);
    }
    finally {
        cleanUp = await executor.cleanUp(cancel);
    }
    const lifecycleFault = [cleanUp.teardown, cleanUp.verifyTeardown].find((result) => result && !(0,execution/* succeeded */.gq)(result));
    return { ...run, lifecycleFault: lifecycleFault ?? undefined };
}
/** Builds what is in the checkout now, and runs the changed test files of each step. A failed build is a run with no tests. */
async function runSide(side, trials, context) {
    const built = new Map();
    async function work(trial, output) {
        const { step } = trial;
        const name = `${step.id}.prove-${side}`;
        const needed = (0,preparations/* buildsOf */.jV)(step, context.settings.inputs.install);
        let failedBuild;
        for (const preparation of (0,preparations/* buildsOf */.jV)(step, true)) {
            const key = `${preparation.directory}\n${(0,command/* commandText */.jt)(preparation.command)}`;
            const request = { id: `${name}.build-${built.size + 1}`, preparation, path: step.toolPath, output };
            const process = built.get(key) ??
                (await (0,preparations/* runPreparation */.V9)({ ...request, timeoutMs: (0,preparations/* preparationTimeoutMs */.VY)(context) }, context));
            built.set(key, process);
            if ((0,execution/* succeeded */.gq)(process))
                continue;
            if (needed.includes(preparation))
                return { process, tests: [] };
            failedBuild ??= process;
        }
        return { ...(await runTests(trial, { name, output }, context)), failedBuild };
    }
    const runs = [];
    for (const trial of trials) {
        const title = `prove: the new tests of ${trial.step.id} ${side === 'base' ? 'without' : 'with'} the change`;
        runs.push(await context.sections.show({
            title,
            work: (output) => work(trial, output),
            outcome: ({ process }) => ({
                line: `${title} ${(0,execution/* succeeded */.gq)(process) ? 'passed' : 'failed'} in ${(0,plain_text/* durationText */.S5)(process.durationMs)}`,
                passed: side === 'base' || (0,execution/* succeeded */.gq)(process),
            }),
        }));
    }
    return runs;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(53723);
// EXTERNAL MODULE: ./src/system/file-state.ts
var file_state = __webpack_require__(19677);
// EXTERNAL MODULE: ./src/system/folders.ts
var folders = __webpack_require__(79890);
// EXTERNAL MODULE: ./src/system/git-sync.ts
var git_sync = __webpack_require__(94907);
// EXTERNAL MODULE: ./src/system/process/table.ts
var table = __webpack_require__(70021);
// EXTERNAL MODULE: ./src/pipeline/proof/restore-note.ts
var restore_note = __webpack_require__(13176);
;// CONCATENATED MODULE: ./src/pipeline/proof/swap.ts









function gitList(root, args) {
    const output = (0,git_sync/* gitBytes */.s0)(root, args);
    if (!output)
        throw new Error(`git ${args[0]} failed`);
    return output.toString().split('\0').filter(Boolean);
}
function foldersOf(path) {
    const folder = (0,paths/* directoryOf */.jt)(path);
    return folder === '.' ? [] : [folder, ...foldersOf(folder)];
}
function trackedIn(root, commit) {
    return new Set(gitList(root, ['ls-tree', '-r', '--name-only', '-z', commit]));
}
/** Why these files must not be touched. */
function obstacleTo(root, paths) {
    const kindOf = (path) => (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, path), { throwIfNoEntry: false });
    const reshaped = paths.find((path) => foldersOf(path)
        .reverse()
        .some((folder) => kindOf(folder)?.isDirectory() === false) || kindOf(path)?.isDirectory());
    if (reshaped) {
        const cause = `The change puts a folder in the place of a file, or the reverse, at ${reshaped}.`;
        return { cause, remedy: 'Make that move in a change of its own.', category: 'BLOCKED' };
    }
    const status = gitList(root, ['status', '--porcelain', '--no-renames', '--untracked-files=no', '-z']);
    const edited = new Set(status.map((entry) => entry.slice(3)));
    const committed = trackedIn(root, 'HEAD');
    const unsafe = paths.filter((path) => edited.has(path) || (!committed.has(path) && kindOf(path)));
    if (unsafe.length === 0)
        return null;
    const names = `${unsafe.slice(0, 5).join(', ')}${unsafe.length > 5 ? ` and ${unsafe.length - 5} more` : ''}`;
    return {
        cause: `${names} ${unsafe.length === 1 ? 'has' : 'have'} uncommitted edits, and the proof would replace ${unsafe.length === 1 ? 'it' : 'them'}.`,
        remedy: 'Commit or stash the edits, or run with --prove off.',
        category: 'BLOCKED',
    };
}
/** As a checkout would write them, with its filters and line ends. The user's index is not touched. */
function checkOut(root, { commit, paths, into }) {
    const env = { GIT_INDEX_FILE: `${into}.index` };
    const tracked = trackedIn(root, commit);
    const input = paths.flatMap((path) => (tracked.has(path) ? `${path}\0` : [])).join('');
    const whole = ['-c', 'core.splitIndex=false', '-c', 'core.sparseCheckout=false'];
    const isDone = (0,git_sync/* gitBytes */.s0)(root, [...whole, 'read-tree', commit], { env }) &&
        (0,git_sync/* gitBytes */.s0)(root, [...whole, 'checkout-index', '--force', `--prefix=${into}/`, '-z', '--stdin'], {
            env,
            input,
        });
    if (!isDone)
        throw new Error(`git could not read the files of ${commit}`);
}
/** Puts the base's version of these files in the place of the head's. `restoreHead` undoes it, in any process. */
function swapInBase(root, base, paths) {
    const note = {
        pid: process.pid,
        started: (0,table/* startOf */.GH)(process.pid),
        commit: gitList(root, ['rev-parse', 'HEAD']).join('').trim(),
        paths,
        folders: [...new Set(paths.flatMap(foldersOf))]
            .filter((folder) => !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, folder)))
            .sort((a, b) => b.length - a.length),
    };
    const copies = (0,restore.copiesOf)(root, note);
    (0,folders/* removeIfPossible */.hW)((0,external_node_path_.dirname)(copies.head));
    (0,external_node_fs_.mkdirSync)(copies.head, { recursive: true });
    checkOut(root, { commit: base, paths, into: copies.base });
    const modifiedAt = (0,restore.nextSecond)(root, paths);
    for (const path of paths)
        (0,file_state/* writeState */.Jq)((0,external_node_path_.join)(copies.head, path), (0,file_state/* readState */.un)((0,external_node_path_.join)(root, path)), modifiedAt);
    // It fails if another proof has begun.
    (0,external_node_fs_.writeFileSync)((0,restore_note/* noteFileOf */.iR)(root), JSON.stringify(note, null, 2), { flag: 'wx', flush: true });
    for (const path of paths)
        (0,file_state/* writeState */.Jq)((0,external_node_path_.join)(root, path), (0,file_state/* readState */.un)((0,external_node_path_.join)(copies.base, path)), modifiedAt);
}

;// CONCATENATED MODULE: ./src/pipeline/proof/prove.ts














/** There is something to prove, and it cannot be tried. */
function hindered(level, reason, blocker) {
    const cause = `prove: ${blocker.cause}`;
    const judgement = level === 'fail' ? (0,gate_judgement/* blocked */.Z5)({ ...blocker, cause }) : (0,gate_judgement/* risk */.kw)('not-proved', `${cause} ${blocker.remedy}`);
    return { ...judgement, proof: (0,gate_proof/* notApplicable */.hH)(level, reason) };
}
function judgeTeardown({ lifecycleFault }, { outputDirectory }) {
    if (!lifecycleFault)
        return gate_judgement/* PASS */.CQ;
    return (0,gate_judgement/* red */.wv)('teardown', `prove: A teardown failed, so something may remain. See ${(0,native_path/* shownPath */.p)(outputDirectory, lifecycleFault.log)}.`);
}
/** The head runs last, which also leaves its own build behind and not the base's. */
async function tryBothSides({ level, change, tests, source, trials }, context) {
    const { root, host, outputDirectory } = context;
    const changedFiles = (0,tracked_files/* watchTrackedFiles */.v)(root);
    let onBase, kept;
    host.rememberProof?.(root);
    try {
        swapInBase(root, change.mergeBase, source);
        onBase = await runSide('base', trials, context);
    }
    finally {
        kept = (0,restore.restoreHead)(root);
    }
    const onHead = await runSide('head', trials, context);
    if (host.cancel.aborted)
        return {
            ...(0,gate_judgement/* red */.wv)('cancelled', 'prove: The run was cancelled.'),
            proof: (0,gate_proof/* notApplicable */.hH)(level, 'the run was cancelled'),
        };
    const tried = trials.flatMap((trial, index) => {
        const [base, head] = [onBase[index], onHead[index]];
        return base && head ? compareSides(trial, { base, head }, tests) : [];
    });
    const proof = (0,gate_proof/* proofOf */.oX)(level, tried);
    const left = changedFiles();
    const runs = [...onBase, ...onHead];
    const logOf = ({ process }) => (0,native_path/* shownPath */.p)(outputDirectory, process.log);
    const aftermath = (0,gate_judgement/* allOf */.bn)([
        kept ? (0,gate_judgement/* risk */.kw)('proof-kept', `prove: ${kept}`) : gate_judgement/* PASS */.CQ,
        left.length > 0
            ? (0,gate_judgement/* risk */.kw)('files-changed', `prove: These tracked files changed during its runs: ${left.join(', ')}.`)
            : gate_judgement/* PASS */.CQ,
        ...onHead.map(({ failedBuild }) => failedBuild
            ? (0,gate_judgement/* risk */.kw)('not-rebuilt', `prove: The build that your CI runs failed here, so neither side was rebuilt. See ${(0,native_path/* shownPath */.p)(outputDirectory, failedBuild.log)}.`)
            : gate_judgement/* PASS */.CQ),
        ...runs.map((run) => judgeTeardown(run, context)),
    ]);
    const broken = onHead.find(({ process }) => !(0,execution/* succeeded */.gq)(process));
    const outcome = broken && proof.status !== 'proven'
        ? hindered(level, 'the new tests do not pass on their own', {
            cause: 'The changed test files, or the build before them, failed when run again with the change.',
            remedy: `Mend what ${logOf(broken)} shows.`,
            category: 'BLOCKED',
        })
        : {
            proof: tried.length > 0 ? proof : (0,gate_proof/* notApplicable */.hH)(level, 'no step ran a test of the changed test files'),
        };
    return { ...outcome, ...(0,gate_judgement/* allOf */.bn)([{ ...gate_judgement/* PASS */.CQ, ...outcome }, aftermath]), files: runs.map(logOf) };
}
/** Runs the changed test files with the base's source. No step may be running. */
async function prove(plan, ran, context) {
    const { change, root, settings } = context;
    const level = settings.config.prove === 'fail' ? 'fail' : 'warn';
    const nothing = (reason) => ({ proof: (0,gate_proof/* notApplicable */.hH)(level, reason) });
    if ((0,pipeline_context/* baseRef */.J)(context) === null)
        return nothing('there is no base to compare with');
    if (ran.reasons.length > 0)
        return nothing('the run is red');
    if (!change)
        return hindered(level, 'the base could not be had', {
            cause: 'The base could not be had.',
            remedy: 'Give the checkout its history with fetch-depth: 0.',
            category: 'BLOCKED',
        });
    const source = (0,scope/* changedSource */.mn)(change, new Set(ran.steps.flatMap(test_files/* filesRunBy */.Mj)), root);
    if (source.length === 0)
        return nothing('no source changed');
    const tests = new changed_tests/* ChangedTests */.w(change);
    const trials = (0,scope/* trialsOf */.xY)(plan.steps, ran.steps, tests);
    if (trials.length === 0) {
        if (tests.files().length > 0)
            return nothing('no step ran the changed test files');
        return nothing((0,scope/* addsInlineTests */.lW)(change, source) ? 'the new tests live in the source file' : 'no test changed');
    }
    const obstacle = obstacleTo(root, source);
    if (obstacle)
        return hindered(level, 'the source could not be replaced safely', obstacle);
    const directories = new Set(trials.map(({ step }) => step.directory));
    const neighbours = plan.steps.filter(({ directory }) => directories.has(directory));
    return (0,kept_reports/* keepingReports */.x)(neighbours, context, () => tryBothSides({ level, change, tests, source, trials }, context));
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

/***/ 23425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PD: () => (/* binding */ stepsWithChangedTests),
/* harmony export */   lW: () => (/* binding */ addsInlineTests),
/* harmony export */   mn: () => (/* binding */ changedSource),
/* harmony export */   xY: () => (/* binding */ trialsOf)
/* harmony export */ });
/* harmony import */ var _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71113);
/* harmony import */ var _catalog_change_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38337);
/* harmony import */ var _measure_code_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91741);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(53990);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53723);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78236);
/* harmony import */ var _model_test_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96381);
/* harmony import */ var _step_change_changed_tests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39449);
/* harmony import */ var _system_git_sync_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94907);
/* harmony import */ var _unrun_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(10338);










/** A file whose name no ecosystem claims, such as a module of a Rust test program, may be any runner's. */
function mayRun(step, file) {
    if (!(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(step.directory, file) && !(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(step.project, file))
        return false;
    return (0,_unrun_files_js__WEBPACK_IMPORTED_MODULE_7__/* .couldRun */ .N)({ step }, file, step.project) || !_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ.some(({ testFiles }) => testFiles.test(file));
}
/** An earlier pass of these steps says nothing of their proof or their burn-in, so they are never unaffected. */
function stepsWithChangedTests(steps, { change, settings }) {
    const { prove, burnIn } = settings.config;
    const files = change && (prove !== 'off' || burnIn > 1) ? new _step_change_changed_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .ChangedTests */ .w(change).files() : [];
    return new Set(steps
        .filter((step) => (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_8__/* .runsTests */ .Ev)(step) && files.some(({ path }) => mayRun(step, path)))
        .map(({ id }) => id));
}
function trialsOf(steps, results, tests) {
    const ran = steps.flatMap((step) => {
        const result = results.find(({ id }) => id === step.id);
        return result && (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_8__/* .runsTests */ .Ev)(step) && step.servedBy === null ? [{ step, result }] : [];
    });
    const heard = new Set(ran.flatMap(({ result }) => (0,_model_test_files_js__WEBPACK_IMPORTED_MODULE_4__/* .filesRunBy */ .Mj)(result).map(tests.runAs)));
    const trials = ran.map(({ step, result }) => {
        const unheard = tests
            .files()
            .filter((file) => !result.all_files_heard && !heard.has(file) && mayRun(step, file.path));
        const files = (0,_model_test_files_js__WEBPACK_IMPORTED_MODULE_4__/* .filesRunBy */ .Mj)(result).filter((file) => tests.runAs(file));
        return { step, unheard, files: [...files, ...unheard.map(({ path }) => path)] };
    });
    const tested = new Set(trials.flatMap(({ step, files }) => (step.tier === 'coverage' ? [] : files)));
    return trials.filter(({ step, files }) => files.some((file) => step.tier !== 'coverage' || !tested.has(file)));
}
/** The paths to put back, on either side of a move. An untracked file counts only if it is code. */
function changedSource({ files, head }, heard, root) {
    const tracked = new Set((0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_6__/* .gitBytes */ .s0)(root, ['ls-files', '-z'])?.toString().split('\0'));
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .distinct */ .dM)(files.flatMap(({ oldPath, path }) => {
        if (oldPath === null && path !== null && !tracked.has(path) && !(0,_measure_code_text_js__WEBPACK_IMPORTED_MODULE_2__/* .isSource */ ._)(path))
            return [];
        return [oldPath, path].filter((side) => side !== null && (0,_catalog_change_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .roleOf */ .k)(side, head.read(side), heard.has(side)) === 'source');
    }));
}
function addsInlineTests({ files }, source) {
    return files.some(({ path, hunks }) => source.includes(path ?? '') && hunks.some(({ added }) => _catalog_change_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .INLINE_TEST */ .v.test(added.join('\n'))));
}


/***/ }),

/***/ 10338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ couldRun),
/* harmony export */   findUnrunFiles: () => (/* binding */ findUnrunFiles)
/* harmony export */ });
/* harmony import */ var _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71113);
/* harmony import */ var _catalog_test_declarations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74459);
/* harmony import */ var _model_command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44534);
/* harmony import */ var _model_memo_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32861);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53723);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78236);
/* harmony import */ var _model_test_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96381);
/* harmony import */ var _step_tools_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30263);








const RELATIVE_IMPORT = /\b(?:require(?:_relative)?|import|from)\b\s*\(?\s*['"]([^'"]+)['"]/g;
const PYTHON_IMPORT = /^\s*(?:from|import) .*/gm;
const stemOf = (path) => path.replace(/\.(?:[cm]?[jt]sx?|rb|py)$/, '');
/** Runners credit the tests of an imported file to the file that imports it. */
function importedBy(files, tree) {
    const paths = new Set();
    const modules = new Set();
    for (const file of files) {
        const source = tree.read(file) ?? '';
        for (const [, path = ''] of source.matchAll(RELATIVE_IMPORT))
            paths.add(stemOf((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .directoryOf */ .jt)(file), path)));
        const imports = file.endsWith('.py') ? source.match(PYTHON_IMPORT) : null;
        for (const name of imports?.join(' ').match(/\w+/g) ?? [])
            modules.add(`${name}.py`);
    }
    return (file) => paths.has(stemOf(file)) || modules.has((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .fileNameOf */ .bV)(file));
}
function couldRun({ step }, file, project) {
    if (!(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(step.directory, file) && step.project !== project)
        return false;
    const runners = (0,_step_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .runnersOf */ .rp)(step);
    if (!step.profile.understood || runners.length === 0)
        return true;
    return _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ.some(({ tools, testFiles }) => testFiles.test(file) && tools.some((tool) => runners.includes(tool)));
}
/** Whether the step would have been heard to run this file. */
function wouldTell({ step, result, files, languages }, file, group) {
    if (!result?.all_files_heard || !languages.has((0,_catalog_test_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .heardLanguageOf */ ._E)(file) ?? file))
        return false;
    if (result.reasons.length === 0)
        return true;
    // A failure explains what is missing from its own project, but not the projects that were never reached.
    return group.project !== step.project && !group.files.some((other) => files.has(other));
}
/** Detection's guess is about the commands that it found, and says nothing of others. */
function isDetected({ step }, { harnesses }) {
    const isSame = ({ directory, command }) => directory === step.directory && (0,_model_command_js__WEBPACK_IMPORTED_MODULE_5__/* .commandText */ .jt)(command) === (0,_model_command_js__WEBPACK_IMPORTED_MODULE_5__/* .commandText */ .jt)(step.command);
    return !step.declared || harnesses.some(isSame);
}
/** The folder and the ending, such as `.test.js`, which the files of one suite share. */
const kindOf = (file) => `${(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .directoryOf */ .jt)(file)}/${(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .fileNameOf */ .bV)(file).replace(/^[^.]*/, '')}`;
/** The test files on disk that no step ran. What was heard decides; where nothing could be, detection's guess does. */
function findUnrunFiles({ plan, detection }, results, tree) {
    const steps = [...plan.steps, ...plan.leftOut.map(({ step }) => step)];
    const witnesses = steps
        .filter((step) => (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .runsTests */ .Ev)(step) && step.servedBy === null)
        .map((step) => {
        const result = results.find(({ id }) => id === step.id);
        const files = result ? (0,_model_test_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesRunBy */ .Mj)(result) : [];
        return { step, result, files: new Set(files), languages: new Set(files.map(_catalog_test_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .heardLanguageOf */ ._E)) };
    });
    const heard = new Set(witnesses.flatMap(({ files }) => [...files]));
    const isImported = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_7__/* .lazy */ .RZ)(() => importedBy(heard, tree));
    const unitKinds = new Set(witnesses.flatMap(({ step, files }) => (step.tier === 'unit' ? [...files].map(kindOf) : [])));
    function isUnrun(file, group, isUnreached) {
        const able = witnesses.filter((witness) => couldRun(witness, file, group.project) &&
            !(witness.step.tier === 'e2e' && unitKinds.has(kindOf(file))));
        // A coverage step mostly repeats a test step, or only reports.
        const testing = able.filter(({ step }) => step.tier !== 'coverage');
        const deciding = testing.length > 0 ? testing : able;
        const deaf = deciding.filter((witness) => !wouldTell(witness, file, group));
        if (deaf.length > 0 && !(isUnreached && deaf.every((witness) => isDetected(witness, detection))))
            return false;
        if (isUnreached && deaf.length === deciding.length)
            return true;
        return (0,_catalog_test_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .declaresTests */ .xl)(file, tree.read(file) ?? '') && !isImported()(file);
    }
    return detection.testFiles
        .flatMap((group) => {
        const unreached = new Set(group.unreached);
        return group.files.filter((file) => !heard.has(file) && isUnrun(file, group, unreached.has(file)));
    })
        .sort();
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


/***/ })

};
