export const id = 9429;
export const ids = [9429];
export const modules = {

/***/ 74822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ parseDiff)
/* harmony export */ });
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


/***/ }),

/***/ 73526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ DIFF),
/* harmony export */   Y: () => (/* binding */ findChange)
/* harmony export */ });
/* harmony import */ var _parse_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74822);
/* harmony import */ var _scan_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98622);
/* harmony import */ var _scan_merge_base_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98849);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51243);




// Spelled out, since a user's git config or attributes could change or hide what is printed.
const DIFF = 'diff --unified=0 --inter-hunk-context=0 --no-prefix --no-color --no-ext-diff --no-textconv --no-relative --find-renames -l5000 --ignore-submodules'.split(' ');
async function untrackedFiles(root, tree) {
    const { stdout } = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__.git)(root, ['ls-files', '--others', '--exclude-standard', '-z']);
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
/** The working tree against the merge base. */
async function findChange(ref, { settings, host, tree }) {
    const { root } = settings.workspace;
    const commits = await (0,_scan_merge_base_js__WEBPACK_IMPORTED_MODULE_2__/* .findBase */ .l)({ root, login: host.gitLogin }, ref, settings.inputs.base === null ? host.change : null);
    if ('why' in commits)
        return commits;
    // A partial clone fetches the old contents now.
    const diff = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__/* .gitOnline */ .C)(root, [...DIFF, commits.mergeBase, '--'], host.gitLogin);
    if (!diff.ok)
        return { why: diff.stderr };
    const files = [...(0,_parse_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDiff */ .F)(diff.stdout), ...(await untrackedFiles(root, tree))];
    return { ...commits, base: (0,_scan_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .scanCommit */ .h)(root, commits.mergeBase), head: tree, files };
}


/***/ }),

/***/ 9429:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   placedOnHead: () => (/* binding */ placedOnHead)
/* harmony export */ });
/* harmony import */ var _parse_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74822);
/* harmony import */ var _scan_merge_base_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98849);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51243);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73526);




/** Where a line stands after a change. Null if the change replaces it. */
function movedLine(line, { hunks }) {
    let shift = 0;
    for (const { oldLine, removed, added } of hunks) {
        if (line < oldLine || (line === oldLine && removed.length === 0))
            break;
        if (line < oldLine + removed.length)
            return null;
        shift += added.length - removed.length;
    }
    return line + shift;
}
function moved(finding, change) {
    const move = (line = null) => line === null || change.path === null ? null : movedLine(line, change);
    const place = {
        file: change.path,
        line: move(finding.line),
        end_line: move(finding.end_line) ?? undefined,
    };
    const isSame = place.file === finding.file && place.line === finding.line && place.end_line === finding.end_line;
    return isSame ? finding : { ...finding, on_head: place };
}
/** GitHub checks out a pull request merged with its base, but draws annotations on its head. */
async function placedOnHead(findings, root, event, login) {
    const head = await (0,_scan_merge_base_js__WEBPACK_IMPORTED_MODULE_1__/* .headOfTestMerge */ .I)({ root, login }, event);
    const diff = head === null ? null : await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_2__.git)(root, [..._change_js__WEBPACK_IMPORTED_MODULE_3__/* .DIFF */ .M, 'HEAD', head, '--']);
    if (!diff?.ok)
        return findings;
    const changes = new Map((0,_parse_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDiff */ .F)(diff.stdout).map((change) => [change.oldPath, change]));
    return findings.map((finding) => {
        const change = finding.file !== null && changes.get(finding.file);
        return change ? moved(finding, change) : finding;
    });
}


/***/ }),

/***/ 98622:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ scanCommit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53723);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84860);
/* harmony import */ var _system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94907);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80588);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98912);
/* harmony import */ var _own_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38089);







const BATCH_BYTES = 4 * 1024 * 1024;
const MAX_COMPANION_BYTES = 128 * 1024;
const MAX_LINK_HOPS = 8;
function listBlobs(root, commit) {
    const args = ['ls-tree', '-r', '-z', '--long', '--end-of-options', commit];
    const output = (0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__/* .gitBytes */ .s0)(root, args, { env: { GIT_NO_LAZY_FETCH: '1' } });
    if (!output) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__.Problem({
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

/***/ 98849:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ headOfTestMerge),
/* harmony export */   l: () => (/* binding */ findBase)
/* harmony export */ });
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51243);

const DEPTHS = [50, 500, 5000];
async function output(root, args) {
    const { ok, stdout } = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__.git)(root, args);
    return ok ? stdout.trim() : null;
}
function commitOf(root, ref) {
    return output(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}
async function isShallow(root) {
    return (await output(root, ['rev-parse', '--is-shallow-repository'])) === 'true';
}
/** Gives git's complaint, or null if it worked. */
async function fetchCommits({ root, login }, refs, depth) {
    // A depth would make a full clone shallow.
    const limit = (await isShallow(root)) ? [`--depth=${depth}`] : [];
    const patience = ['-c', 'http.lowSpeedLimit=1', '-c', 'http.lowSpeedTime=30'];
    const options = ['--quiet', '--no-tags', '--no-recurse-submodules', ...limit];
    const args = [...patience, 'fetch', ...options, '--end-of-options', 'origin', ...refs];
    const { ok, stderr } = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitOnline */ .C)(root, args, login);
    return ok ? null : stderr;
}
async function obtain(clone, ref) {
    const { root } = clone;
    const local = (await commitOf(root, ref)) ?? (await commitOf(root, `origin/${ref}`));
    if (local)
        return local;
    // With a colon or a plus it would be a refspec, which writes to the user's branches.
    if (/[:+]/.test(ref))
        return { why: 'It names no commit' };
    const why = await fetchCommits(clone, [ref.replace(/^origin\//, '')], 1);
    return why === null ? ((await commitOf(root, 'FETCH_HEAD')) ?? { why: 'It names no commit' }) : { why };
}
async function mergeBaseWith(clone, tip, head) {
    const { root } = clone;
    for (const depth of DEPTHS) {
        if ((await output(root, ['merge-base', tip, head])) || !(await isShallow(root)))
            break;
        // A commit that was made here is not on the remote.
        const why = (await fetchCommits(clone, [tip, head], depth)) === null
            ? null
            : await fetchCommits(clone, [tip], depth);
        if (why !== null)
            return { why };
    }
    return (await output(root, ['merge-base', tip, head])) ?? { why: 'It shares no history with the checkout' };
}
/** The pull request's head, fetched if need be. Null if the checkout is not its test merge, or it cannot be had. */
async function headOfTestMerge(clone, { headSha }) {
    const [, secondParent] = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__.parentsOfHead)(clone.root);
    const head = secondParent === headSha ? await obtain(clone, headSha) : null;
    return typeof head === 'string' ? head : null;
}
/** Finds the base, and fetches as little as it takes. */
async function findBase(clone, ref, event) {
    const head = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__.git)(clone.root, ['rev-parse', '--verify', 'HEAD']);
    if (!head.ok)
        return { why: head.stderr };
    const [firstParent, secondParent] = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__.parentsOfHead)(clone.root);
    // A pull request's test merge holds the base as it was merged, which may be newer than the event says.
    const isTestMerge = event !== null && secondParent === event.headSha;
    const tip = await obtain(clone, isTestMerge && firstParent ? firstParent : ref);
    if (typeof tip !== 'string')
        return tip;
    if (tip === firstParent || event?.event === 'merge-queue')
        return { tip, mergeBase: tip };
    const mergeBase = await mergeBaseWith(clone, tip, head.stdout.trim());
    return typeof mergeBase === 'string' ? { tip, mergeBase } : mergeBase;
}


/***/ }),

/***/ 51243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ gitOnline),
/* harmony export */   git: () => (/* binding */ git),
/* harmony export */   parentsOfHead: () => (/* binding */ parentsOfHead)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49905);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84860);
/* harmony import */ var _git_sync_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94907);



/**
 * Never throws: a missing git is a result that is not `ok`. Only for commands that read no input: giving exec an
 * `input` crashes the process when git exits before it is written.
 */
async function git(root, args, env = {}) {
    try {
        const { exitCode, stdout, stderr } = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .getExecOutput */ .H)('git', [..._git_sync_js__WEBPACK_IMPORTED_MODULE_2__/* .GIT_SETTINGS */ .bd, ...args], {
            cwd: root,
            env: { ...(0,_git_sync_js__WEBPACK_IMPORTED_MODULE_2__/* .gitEnvironment */ ._K)(root), ...env },
            silent: true,
            ignoreReturnCode: true,
        });
        return { ok: exitCode === 0, stdout, stderr };
    }
    catch (error) {
        return { ok: false, stdout: '', stderr: (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__.messageOf)(error) };
    }
}
/** In variables, which other users cannot list: https://git-scm.com/docs/git-config#ENVIRONMENT */
function loginVariables({ server, token }) {
    const key = `http.${server}/.extraheader`;
    const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    return {
        GIT_CONFIG_COUNT: String(first + 2),
        // An empty value drops the headers that are configured already.
        [`GIT_CONFIG_KEY_${first}`]: key,
        [`GIT_CONFIG_VALUE_${first}`]: '',
        [`GIT_CONFIG_KEY_${first + 1}`]: key,
        [`GIT_CONFIG_VALUE_${first + 1}`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
    };
}
/** For a command that may ask the remote. If it fails with the checkout's own credentials, the login is tried. */
async function gitOnline(root, args, login) {
    const result = await git(root, args);
    return result.ok || !login ? result : git(root, args, loginVariables(login));
}
/** From the commit object, since a shallow clone hides them from everything else. */
async function parentsOfHead(root) {
    const [header = ''] = (await git(root, ['cat-file', 'commit', 'HEAD'])).stdout.split('\n\n', 1);
    return [...header.matchAll(/^parent (\w+)$/gm)].flatMap(([, parent]) => parent ?? []);
}


/***/ })

};
