export const id = 1243;
export const ids = [1243];
export const modules = {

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


/***/ })

};
