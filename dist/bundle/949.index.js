export const id = 949;
export const ids = [949];
export const modules = {

/***/ 8307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ judgeChangedLines),
/* harmony export */   o: () => (/* binding */ judgeCoverage)
/* harmony export */ });
/* harmony import */ var _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6225);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7271);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3842);



function isUnder({ covered, total, percent }, target) {
    // Counts are compared without dividing, so that 29 of 100 is not under 29.
    return covered === null || total === null ? percent < target : covered * 100 < target * total - 1e-7;
}
function judgeCoverage(figure, target) {
    if (!figure || figure.total === 0) {
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('coverage-unmeasured', 'No coverage figure was produced. Have the command write a coverage report, or name its file in reports.');
    }
    const subject = figure.at_least ? 'The tool printed only percentages. In the lowest, ' : '';
    const measured = `${subject}${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .percentText */ .fL)(figure.percent)} of ${figure.metric} are covered`;
    if (target !== null)
        return isUnder(figure, target)
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('coverage-under-target', `${measured}, under the target of ${target}%.`)
            : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    if (!isUnder(figure, _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_COVERAGE_TARGET */ .Dy))
        return _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)('coverage-low', `${measured}, under ${_model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_COVERAGE_TARGET */ .Dy}%. No target is set, so this does not gate.`);
}
function judgeChangedLines(changed, target) {
    if (target === null)
        return _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    if (!changed)
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)('changed-lines-unmeasured', `coverage.changed-lines is ${target}, but the coverage of changed lines was not measured.`);
    const { percent } = changed;
    if (percent === null || !isUnder({ ...changed, percent }, target))
        return _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('changed-lines-under-target', `${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .percentText */ .fL)(percent)} of the changed lines are covered, under the target of ${target}%.`);
}


/***/ }),

/***/ 1949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openBase: () => (/* binding */ openBase)
/* harmony export */ });
/* harmony import */ var _gate_judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3842);
/* harmony import */ var _record_fold_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2572);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(270);
/* harmony import */ var _changed_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1636);




/** Reads the change before a step can touch it. Call the result afterwards, to measure it and to guard the gate. */
async function openBase(ref, context) {
    const { mode } = context.settings.inputs;
    const { changedLines: target } = context.settings.config.coverage;
    const found = await (0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .findChange */ .Y)(ref, context);
    if (!found) {
        const remedy = 'Let the checkout keep its credentials, or give it the history with fetch-depth: 0.';
        const text = `The base ${ref} could not be had, so the guard did not run and changed lines were not measured. ${remedy}`;
        return (results) => mode === 'report' && target === null ? results : (0,_record_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .AU)([(0,_gate_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('no-base', text), results]);
    }
    const change = { base: found.mergeBase, lines: (0,_changed_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .changedLinesOf */ .H)(found.files), coverage_target: target };
    const guard = mode === 'report' ? null : await (await Promise.all(/* import() */[__webpack_require__.e(637), __webpack_require__.e(180), __webpack_require__.e(455), __webpack_require__.e(885), __webpack_require__.e(430)]).then(__webpack_require__.bind(__webpack_require__, 8430))).startGuard(found, context);
    return async (results) => {
        const { findings, ...judgement } = (await guard?.(results.steps)) ?? {};
        const guarded = (0,_record_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .AU)([{ change, findings }, results, judgement]);
        return mode === 'plan' ? guarded : (0,_changed_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .withChangedLines */ .o)(guarded);
    };
}


/***/ }),

/***/ 270:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ findChange)
});

;// CONCATENATED MODULE: ./src/parse/diff.ts
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const ESCAPES = {
    a: '\x07',
    b: '\b',
    t: '\t',
    n: '\n',
    v: '\v',
    f: '\f',
    r: '\r',
};
/** Git quotes a path as C would, and ends one that holds a space with a tab. */
function unquoted(written) {
    if (!written.startsWith('"'))
        return written.replace(/\t$/, '');
    const inner = written.slice(1, written.lastIndexOf('"'));
    return inner.replace(/\\(?:([0-7]{3})|(.))/g, (_, octal, letter) => octal ? String.fromCharCode(parseInt(octal, 8)) : (ESCAPES[letter] ?? letter));
}
function readHunks(lines) {
    const hunks = [];
    for (const line of lines) {
        const header = HUNK_HEADER.exec(line);
        if (header)
            hunks.push({ oldLine: Number(header[1]), newLine: Number(header[3]), removed: [], added: [] });
        else if (line.startsWith('-'))
            hunks.at(-1)?.removed.push(line.slice(1));
        else if (line.startsWith('+'))
            hunks.at(-1)?.added.push(line.slice(1));
    }
    return hunks;
}
function readFileChange(section) {
    const [title = '', ...lines] = section.split('\n');
    const firstHunk = lines.findIndex((line) => line.startsWith('@@'));
    const headers = firstHunk < 0 ? lines : lines.slice(0, firstHunk);
    const header = (name) => headers.find((line) => line.startsWith(name))?.slice(name.length);
    // Unless it was renamed, the title is the same path twice.
    const samePath = title.slice(0, (title.length - 1) / 2);
    return {
        oldPath: header('new file mode') ? null : unquoted(header('rename from ') ?? samePath),
        path: header('deleted file mode') ? null : unquoted(header('rename to ') ?? samePath),
        hunks: readHunks(lines),
    };
}
/** Reads what `git diff --unified=0 --no-prefix` prints with `core.quotePath` off. */
function parseDiff(text) {
    return `\n${text}`.split('\ndiff --git ').slice(1).map(readFileChange);
}

// EXTERNAL MODULE: ./src/scan/commit.ts
var commit = __webpack_require__(8622);
// EXTERNAL MODULE: ./src/system/git.ts
var git = __webpack_require__(1243);
;// CONCATENATED MODULE: ./src/scan/merge-base.ts

const DEPTHS = [50, 500, 5000];
async function output(root, args) {
    const { ok, stdout } = await (0,git.git)(root, args);
    return ok ? stdout.trim() : null;
}
function commitOf(root, ref) {
    return output(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}
async function isShallow(root) {
    return (await output(root, ['rev-parse', '--is-shallow-repository'])) === 'true';
}
async function fetchCommits(root, refs, depth) {
    // A depth would make a full clone shallow.
    const limit = (await isShallow(root)) ? [`--depth=${depth}`] : [];
    const patience = ['-c', 'http.lowSpeedLimit=1', '-c', 'http.lowSpeedTime=30'];
    const options = ['--quiet', '--no-tags', '--no-recurse-submodules', ...limit];
    return (await (0,git.git)(root, [...patience, 'fetch', ...options, '--end-of-options', 'origin', ...refs])).ok;
}
async function obtain(root, ref) {
    const local = (await commitOf(root, ref)) ?? (await commitOf(root, `origin/${ref}`));
    if (local)
        return local;
    // With a colon or a plus it would be a refspec, which writes to the user's branches.
    const isPlain = !/[:+]/.test(ref);
    return isPlain && (await fetchCommits(root, [ref.replace(/^origin\//, '')], 1))
        ? commitOf(root, 'FETCH_HEAD')
        : null;
}
/** From the commit object, since a shallow clone hides them from everything else. */
async function parentsOfHead(root) {
    const [header = ''] = ((await output(root, ['cat-file', 'commit', 'HEAD'])) ?? '').split('\n\n', 1);
    return [...header.matchAll(/^parent (\w+)$/gm)].flatMap(([, parent]) => parent ?? []);
}
async function mergeBaseWith(root, tip) {
    const head = await commitOf(root, 'HEAD');
    if (!head)
        return null;
    for (const depth of DEPTHS) {
        const mergeBase = await output(root, ['merge-base', tip, head]);
        if (mergeBase || !(await isShallow(root)))
            return mergeBase;
        // A commit that was made here is not on the remote.
        if (!(await fetchCommits(root, [tip, head], depth)) && !(await fetchCommits(root, [tip], depth)))
            return null;
    }
    return output(root, ['merge-base', tip, head]);
}
/** Finds the base, and fetches as little as it takes. Null if it cannot be had. */
async function findBase(root, ref, event) {
    const [firstParent, secondParent] = await parentsOfHead(root);
    // A pull request's test merge holds the base as it was merged, which may be newer than the event says.
    const isTestMerge = event !== null && secondParent === event.headSha;
    const tip = await obtain(root, isTestMerge && firstParent ? firstParent : ref);
    if (!tip)
        return null;
    if (tip === firstParent || event?.event === 'merge-queue')
        return { tip, mergeBase: tip };
    const mergeBase = await mergeBaseWith(root, tip);
    return mergeBase ? { tip, mergeBase } : null;
}

;// CONCATENATED MODULE: ./src/pipeline/base/change.ts




// Spelled out, since a user's git config or attributes could change or hide what is printed.
const DIFF = 'diff --unified=0 --inter-hunk-context=0 --no-prefix --no-color --no-ext-diff --no-textconv --no-relative --find-renames -l5000 --ignore-submodules'.split(' ');
async function untrackedFiles(root, tree) {
    const { stdout } = await (0,git.git)(root, ['ls-files', '--others', '--exclude-standard', '-z']);
    const untracked = new Set(stdout.split('\0'));
    return tree.files
        .filter((path) => untracked.has(path))
        .map((path) => ({
        oldPath: null,
        path,
        get hunks() {
            return [{ oldLine: 0, newLine: 1, removed: [], added: tree.read(path)?.split('\n') ?? [] }];
        },
    }));
}
/** The working tree against the merge base. Null if the base cannot be had. */
async function findChange(ref, { settings, host, tree }) {
    const { root } = settings.workspace;
    const commits = await findBase(root, ref, settings.inputs.base === null ? host.change : null);
    const diff = commits && (await (0,git.git)(root, [...DIFF, commits.mergeBase, '--']));
    if (!commits || !diff?.ok)
        return null;
    const files = [...parseDiff(diff.stdout), ...(await untrackedFiles(root, tree))];
    return { ...commits, base: (0,commit/* scanCommit */.h)(root, commits.mergeBase), head: tree, files };
}


/***/ }),

/***/ 1636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ changedLinesOf),
  o: () => (/* binding */ withChangedLines)
});

// EXTERNAL MODULE: ./src/gate/coverage.ts
var gate_coverage = __webpack_require__(8307);
// EXTERNAL MODULE: ./src/gate/judgement.ts
var gate_judgement = __webpack_require__(3842);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(3990);
// EXTERNAL MODULE: ./src/measure/figures.ts
var figures = __webpack_require__(5671);
// EXTERNAL MODULE: ./src/measure/file-tally.ts + 2 modules
var file_tally = __webpack_require__(402);
// EXTERNAL MODULE: ./src/measure/line-ranges.ts
var line_ranges = __webpack_require__(73);
;// CONCATENATED MODULE: ./src/measure/changed-lines.ts




/** The figure is null if no report gave lines; its percentage is null if no coverable line changed. */
function changedLineCoverage(coverage, changed) {
    const withLines = coverage.files.filter(({ lines, blocks }) => lines ?? blocks);
    if (withLines.length === 0)
        return { figure: null, findings: [] };
    const files = [...(0,file_tally/* talliesByPath */.X)(withLines.filter(({ file }) => changed.has(file)))].map(([file, tally]) => {
        const ran = tally.coverableLines();
        const coverable = [...(changed.get(file) ?? [])].filter((line) => ran.has(line));
        return { file, total: coverable.length, missed: coverable.filter((line) => !ran.get(line)) };
    });
    const total = (0,collections/* sumOf */.XN)(files, (file) => file.total);
    const covered = files.reduce((rest, { missed }) => rest - missed.length, total);
    return {
        figure: { covered, total, percent: total > 0 ? (0,figures/* percentOf */.pR)(covered, total) : null },
        findings: files.flatMap(({ file, missed }) => (0,line_ranges/* rangesOf */.wA)(missed).map((range) => uncoveredFinding(file, range))),
    };
}
function uncoveredFinding(file, { first, last }) {
    return {
        kind: 'coverage',
        severity: 'Low',
        level: 'warning',
        title: 'Changed code that no test runs',
        message: first === last ? `No test runs line ${first}.` : `No test runs lines ${first} to ${last}.`,
        file,
        line: first,
        end_line: last,
        step: null,
        on_changed_line: true,
    };
}

// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(2572);
;// CONCATENATED MODULE: ./src/pipeline/base/changed-lines.ts





function changedLinesOf(files) {
    return Object.fromEntries(files.flatMap(({ path, hunks }) => {
        const lines = hunks.flatMap(({ newLine, added }) => added.map((_, offset) => newLine + offset));
        return path !== null && lines.length > 0 ? [[path, (0,line_ranges/* rangesText */.OM)(lines)]] : [];
    }));
}
/** Marks the findings on changed lines and, unless this is only one leg, measures and gates their coverage. */
function withChangedLines(results) {
    const { change, coverage } = results;
    if (!change)
        return results;
    const changed = new Map(Object.entries(change.lines).map(([file, text]) => [file, new Set((0,line_ranges/* linesOfText */.uv)(text))]));
    const findings = results.findings.map((finding) => finding.line !== null && changed.get(finding.file ?? '')?.has(finding.line)
        ? { ...finding, on_changed_line: true }
        : finding);
    if (results.run.leg)
        return { ...results, findings };
    const { figure = null, findings: uncovered } = coverage ? changedLineCoverage(coverage, changed) : {};
    const judgement = (0,gate_judgement/* about */.Cv)('coverage', (0,gate_coverage/* judgeChangedLines */.b)(figure, change.coverage_target));
    return (0,fold/* fold */.AU)([
        { ...results, findings, coverage: coverage && { ...coverage, changed_lines: figure } },
        {
            ...judgement,
            findings: uncovered,
            tiers: judgement.reasons.length > 0 ? [{ name: 'coverage', status: 'failed' }] : [],
        },
    ]);
}


/***/ }),

/***/ 8622:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ scanCommit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3723);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4860);
/* harmony import */ var _system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4907);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(588);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8912);
/* harmony import */ var _own_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8089);







const BATCH_BYTES = 4 * 1024 * 1024;
const MAX_COMPANION_BYTES = 128 * 1024;
const MAX_LINK_HOPS = 8;
function listBlobs(root, commit) {
    const args = ['ls-tree', '-r', '-z', '--long', '--end-of-options', commit];
    const output = (0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__/* .gitBytes */ .s0)(root, args, { env: { GIT_NO_LAZY_FETCH: '1' } });
    if (!output) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .AF({
            cause: `The commit ${commit} cannot be read from this checkout.`,
            remedy: 'Fetch it first, for example with `fetch-depth: 0` on actions/checkout.',
            category: 'BLOCKED',
        });
    }
    const blobs = new Map();
    for (const entry of output.toString().split('\0')) {
        const [, mode, id, size, path] = /^(\d+) blob (\w+) +(\S+)\t(.*)$/s.exec(entry) ?? [];
        if (id && path)
            blobs.set(path, { path, id, size: Number(size), isLink: mode === '120000' });
    }
    return blobs;
}
/** One process for all of them. Its output is `id type size\n`, the bytes and `\n`, or `id missing\n`. */
function readObjects(root, ids) {
    const output = (0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__/* .gitBytes */ .s0)(root, ['cat-file', '--batch'], { input: `${ids.join('\n')}\n` }) ?? Buffer.alloc(0);
    const objects = new Map();
    for (let start = 0; start < output.length;) {
        const body = output.indexOf('\n', start) + 1;
        const [id = '', , size] = output.toString('latin1', start, body - 1).split(' ');
        if (size !== undefined)
            objects.set(id, output.subarray(body, body + Number(size)));
        start = size === undefined ? body : body + Number(size) + 1;
    }
    return objects;
}
/** Whoever reads one file goes on to its namesakes, its neighbours and others of its kind, in that order. */
function likelyNext(wanted, unread) {
    const name = `/${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(wanted.path)}`;
    const ending = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(name) || name;
    const small = unread.filter(({ size }) => size <= MAX_COMPANION_BYTES);
    const candidates = new Set([
        ...small.filter(({ path, isLink }) => isLink || path.endsWith(name)),
        ...small.filter(({ path }) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryOf */ .jt)(path) === (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryOf */ .jt)(wanted.path)),
        ...small.filter(({ path }) => path.endsWith(ending)),
    ]);
    let bytes = 0;
    return [...candidates].filter(({ size }) => (bytes += size) <= BATCH_BYTES);
}
/** A commit as its git objects have it, without checking it out. */
function scanCommit(root, commit) {
    const blobs = listBlobs(root, commit);
    const contents = new Map();
    function bytesOf(blob) {
        if (!contents.has(blob.id)) {
            const unread = [...blobs.values()].filter(({ id }) => !contents.has(id));
            const ids = [...new Set([blob, ...likelyNext(blob, unread)].map(({ id }) => id))];
            const objects = readObjects(root, ids);
            for (const id of ids)
                contents.set(id, objects.get(id) ?? null);
        }
        return contents.get(blob.id) ?? null;
    }
    function find(path, hops = 0) {
        const blob = blobs.get((0,_own_files_js__WEBPACK_IMPORTED_MODULE_6__/* .ownPath */ .O4)(path) ?? '');
        if (!blob?.isLink)
            return blob ?? null;
        const target = bytesOf(blob)?.toString();
        if (!target || target.startsWith('/') || hops === MAX_LINK_HOPS)
            return null;
        return find((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryOf */ .jt)(blob.path), target), hops + 1);
    }
    return {
        files: (0,_own_files_js__WEBPACK_IMPORTED_MODULE_6__/* .ownFiles */ .aJ)([...blobs.values()].filter((blob) => !blob.isLink || find(blob.path)).map(({ path }) => path)),
        has: (path) => find(path) !== null,
        read(path) {
            const blob = find(path);
            const bytes = !blob || blob.size > _system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_FILE_BYTES */ .gZ ? null : bytesOf(blob);
            return bytes && (0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(bytes);
        },
    };
}


/***/ }),

/***/ 1243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   git: () => (/* binding */ git)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6318);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4860);
/* harmony import */ var _git_sync_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4907);



/**
 * Never throws: a missing git is a result that is not `ok`. Only for commands that read no input: giving exec an
 * `input` crashes the process when git exits before it is written.
 */
async function git(root, args) {
    try {
        const { exitCode, stdout, stderr } = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .getExecOutput */ .H)('git', [..._git_sync_js__WEBPACK_IMPORTED_MODULE_2__/* .GIT_SETTINGS */ .bd, ...args], {
            cwd: root,
            env: (0,_git_sync_js__WEBPACK_IMPORTED_MODULE_2__/* .gitEnvironment */ ._K)(),
            silent: true,
            ignoreReturnCode: true,
        });
        return { ok: exitCode === 0, stdout, stderr };
    }
    catch (error) {
        return { ok: false, stdout: '', stderr: (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error) };
    }
}


/***/ })

};
