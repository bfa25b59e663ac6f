export const id = 161;
export const ids = [161];
export const modules = {

/***/ 50161:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ Fingerprints),
  q: () => (/* binding */ hashOf)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../node_modules/picomatch/index.js
var picomatch = __webpack_require__(55180);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(44534);
// EXTERNAL MODULE: ./src/model/memo.ts
var memo = __webpack_require__(32861);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(53723);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(12811);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(80588);
// EXTERNAL MODULE: ./src/system/glob.ts
var glob = __webpack_require__(45297);
// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(24158);
// EXTERNAL MODULE: ./src/system/secrets/variables.ts
var variables = __webpack_require__(2228);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
;// CONCATENATED MODULE: ./src/history/mentions.ts
// What a file says of other files, found by text alone. A wrong find only makes a step run.
const PATH_OR_NAME = /(\.\.?[/\\][\w@./\\-]*)|\b(?:from|import|import_module|require|resolve|mock|use|extends)\b[ \t(:"'`]+([\w@~#$][\w@./-]*)|["'`]([\w@~#$][\w@.-]*\/[\w@./-]*)/g;
const CLIMBS = /["']\.\.["']|\.parents?\b|\bpardir\b|dirname\((?:os\.)?(?:path\.)?dirname/;
const QUOTED_WORD = /["'`](?:\.?\/)?([\w@.-]+)(?=["'`/])/g;
const MANIFEST_KEY = /"([\w@./-]+)"\s*:/g;
const PROSE_NAME = /\.(?:md|markdown|rst|adoc)\b(?<=([\w*./-]{1,200}))/gi;
function captures(text, pattern) {
    return Array.from(text.matchAll(pattern), ([, word = '']) => word);
}
function quotedWords(text) {
    return captures(text, QUOTED_WORD);
}
function mentionsIn(text, file) {
    const paths = [];
    const names = file.endsWith('package.json') ? captures(text, MANIFEST_KEY) : [];
    for (const [, path, imported, quoted] of text.matchAll(PATH_OR_NAME)) {
        if (path)
            paths.push(path.replace(/\\+/g, '/'));
        else
            names.push(imported ?? quoted ?? '');
    }
    return {
        paths,
        names,
        pieces: CLIMBS.test(text) ? quotedWords(text) : [],
        prose: captures(text, PROSE_NAME),
    };
}

// EXTERNAL MODULE: ./src/system/manifest/data.ts
var data = __webpack_require__(29629);
// EXTERNAL MODULE: ./src/system/manifest/json.ts
var json = __webpack_require__(39247);
;// CONCATENATED MODULE: ./src/history/names.ts




const NO_IMPORT = /^(tests?|conftest|setup|noxfile|docs?|examples?|scripts?)(\.|$)|^test_|_test$/;
/** The packages and modules that Python can import from a project. */
function pythonNames(project, files) {
    return files.flatMap((file) => {
        if (!file.endsWith('.py'))
            return [];
        const path = (0,model_paths/* relativePath */.iZ)(project, file).replace(/^src\//, '');
        const name = /^(\w+)\.py$|^(\w+(?:\/\w+)?)\/__init__\.py$/
            .exec(path)
            ?.slice(1)
            .find(Boolean)
            ?.replace('/', '.');
        return name && !NO_IMPORT.test(name) ? [[name, project]] : [];
    });
}
/** https://www.typescriptlang.org/tsconfig/#paths */
function aliasesIn(file, tree) {
    const options = (0,data/* tableAt */.af)((0,json/* readJsonc */.A)(tree, file)?.data, 'compilerOptions');
    const base = (0,model_paths/* joinPath */.uJ)((0,model_paths/* directoryOf */.jt)(file), (0,data/* textAt */.$6)(options, 'baseUrl') ?? '.');
    const stem = (pattern) => pattern.replace(/\/?\*.*/, '');
    return Object.entries((0,data/* tableAt */.af)(options, 'paths')).flatMap(([alias, targets]) => (0,data/* textsAt */.i1)(targets).map((target) => [stem(alias), (0,model_paths/* joinPath */.uJ)(base, stem(target))]));
}
/** Gives the folders that an import may mean. The longest known prefix of the name decides. */
function importResolver({ manifests, filesOf, tree }) {
    const projects = [...filesOf].filter(([project]) => project !== '.');
    const named = [
        ...manifests,
        ...manifests.map(([name, folder]) => [name.replaceAll('-', '_'), folder]),
        ...projects.flatMap(([project, files]) => pythonNames(project, files)),
        ...projects.map(([project]) => [project.includes('/') ? project : `${project}/`, project]),
        ...tree.files
            .filter((file) => file.endsWith('.json') && /^[tj]sconfig/.test((0,model_paths/* fileNameOf */.bV)(file)))
            .flatMap((file) => aliasesIn(file, tree)),
    ];
    const byName = (0,collections/* groupBy */.$z)(named, ([name]) => name);
    return (name) => {
        for (let end = name.length; end > 0; end--) {
            if (end < name.length && name[end] !== '/' && name[end] !== '.' && name[end - 1] !== '/')
                continue;
            const found = byName.get(name.slice(0, end));
            if (found)
                return found.map(([, path]) => path);
        }
        return [];
    };
}

;// CONCATENATED MODULE: ./src/history/graph.ts






/** The owner of the files that no project owns. */
const ROOT = '.';
const PROSE = /\.(md|markdown|rst|adoc)$/i;
/** In such a folder, Markdown is what the code or its tests read. */
const HOLDS_DATA = /(^|\/)_*(tests?|specs?|fixtures?|(test)?data|snapshots?|src|lib|app|content|templates?)_*\//i;
const NOT_SOURCE = /^\.github\/|(^|\/)(tiergate\.ya?ml|\.\w*ignore|\.gitattributes|\.editorconfig|go\.sum)$|[.-]lock(\.\w+)?$|\.(md|markdown|rst|adoc|map|svg|png|jpe?g|gif|webp|ico|pdf|woff2?|[ot]tf|zip|gz|jar|wasm|mp[34])$/i;
/** Which files each step depends on. When in doubt, it adds the edge. */
class ProjectGraph {
    sources;
    /** Each project's own files. The root has those that no project owns, but for prose. */
    filesOf = new Map();
    prose = [];
    proseFolders;
    byFolderName;
    resolveImport;
    constructor(sources) {
        this.sources = sources;
        for (const project of [ROOT, ...sources.projects])
            this.filesOf.set(project, []);
        for (const file of sources.files) {
            (this.isProse(file) ? this.prose : this.filesOf.get(this.ownerOf(file)))?.push(file);
        }
        this.proseFolders = (0,collections/* groupBy */.$z)(this.prose.filter((file) => file.includes('/')), (file) => file.slice(0, file.indexOf('/')));
        this.byFolderName = (0,collections/* groupBy */.$z)([...sources.projects, ...this.proseFolders.keys()], model_paths/* fileNameOf */.bV);
        this.resolveImport = (0,memo/* memoise */.y3)(importResolver({ ...sources, filesOf: this.filesOf }));
    }
    ownerOfFolder = (0,memo/* memoise */.y3)((folder) => this.filesOf.has(folder) ? folder : this.ownerOfFolder((0,model_paths/* directoryOf */.jt)(folder)));
    ownerOf(path) {
        return this.filesOf.has(path) ? path : this.ownerOfFolder((0,model_paths/* directoryOf */.jt)(path));
    }
    /** Prose that no project owns. */
    isProse(file) {
        return PROSE.test(file) && this.ownerOf(file) === ROOT && !HOLDS_DATA.test(file);
    }
    projectsWithin = (0,memo/* memoise */.y3)((folder) => [...this.filesOf.keys()].filter((project) => (0,model_paths/* isWithin */.UO)(folder, project)));
    /** The files at or beneath a path, whose ending may be left out. */
    filesAt = (0,memo/* memoise */.y3)((path) => [...(this.filesOf.get(this.ownerOf(path)) ?? []), ...this.prose].filter((file) => (0,model_paths/* isWithin */.UO)(path, file) || file.startsWith(`${path}.`)));
    proseNamed(written, project, file) {
        const name = (0,model_paths/* fileNameOf */.bV)(written);
        if (/^\.|\*/.test(name))
            return project === ROOT || written.includes('/') || !file.endsWith('.json') ? this.prose : [];
        // A manifest's paths start at its own folder.
        const isOwn = /\.(json|toml|cfg|gemspec|in)$/.test(file) && project !== ROOT;
        return isOwn ? [] : this.prose.filter((each) => (0,model_paths/* fileNameOf */.bV)(each) === name);
    }
    /** The paths that a text leads to. */
    targetsOf(text, file, project) {
        const { paths, names, pieces, prose } = mentionsIn(text, file);
        const folder = (0,model_paths/* directoryOf */.jt)(file);
        const relative = paths.flatMap((path) => {
            if (path.startsWith('./') && !path.includes('..') && this.projectsWithin(project).length === 1)
                return [];
            // A path is read from the file's folder, or from the folder in which the command runs.
            const [fromFile, fromProject] = [(0,model_paths/* joinPath */.uJ)(folder, path), (0,model_paths/* joinPath */.uJ)(project, path)];
            const isImport = (0,model_paths/* isWithin */.UO)(project, fromFile) && (path.endsWith('/') || this.filesAt(fromFile).length > 0);
            return isImport ? [fromFile] : [fromFile, fromProject];
        });
        const folders = project === ROOT && this.proseFolders.size > 0 ? quotedWords(text) : pieces;
        return [
            ...relative,
            ...names.flatMap((name) => {
                const meant = this.resolveImport(name);
                return meant.some((path) => this.ownerOf(path) === project) && project !== ROOT ? [] : meant;
            }),
            ...folders.flatMap((name) => this.byFolderName.get(name) ?? []),
            ...prose.flatMap((written) => this.proseNamed(written, project, file)),
        ].filter((path) => !path.startsWith('..'));
    }
    /** Reads a project's texts, and the files above it that they name, since those may lead to other projects. */
    search(project, files, textOf = this.sources.textOf) {
        const found = { edges: new Map(), prose: new Set() };
        const queue = new Set(files);
        const seen = new Set([project]);
        const add = (target, file) => {
            if (target !== project && !found.edges.has(target))
                found.edges.set(target, { from: project, file });
        };
        for (const file of queue) {
            if (NOT_SOURCE.test(file))
                continue;
            for (const path of this.targetsOf(textOf(file), file, project)) {
                if (seen.has(path))
                    continue;
                seen.add(path);
                const owner = this.ownerOf(path);
                if (owner === project && project !== ROOT)
                    continue;
                // A folder above the project holds all that is beneath it. Any other is only its owner's.
                const isAbove = (0,model_paths/* isWithin */.UO)(owner, project);
                if (!isAbove || path === owner)
                    add(owner, file);
                if (!isAbove)
                    continue;
                if (!this.sources.tree.has(path))
                    for (const each of this.projectsWithin(path))
                        add(each, file);
                for (const each of this.filesAt(path)) {
                    if (this.isProse(each))
                        found.prose.add(each);
                    else if (path !== owner)
                        queue.add(each);
                }
            }
        }
        return found;
    }
    foundIn = (0,memo/* memoise */.y3)((project) => {
        const found = this.search(project, this.filesOf.get(project) ?? []);
        for (const other of this.sources.declared.get(project) ?? [])
            found.edges.set(other, { from: project });
        return found;
    });
    inputsOf(step) {
        const { project, directory, tier, profile } = step;
        const own = this.ownerOf(project);
        const command = (0,model_paths/* joinPath */.uJ)(directory, 'its command');
        const texts = [step.command, step.options.setup ?? '', ...step.build.map((build) => build.command)];
        const byCommand = this.search(own, [command], (file) => file === command
            ? [...texts.map(model_command/* commandText */.jt), ...Object.values(step.options.env)].join('\n')
            : this.sources.textOf(file));
        const covered = tier === 'integration' || tier === 'e2e' ? [ROOT] : [own, directory];
        const projects = new Map([
            ...byCommand.edges,
            ...[own, ...covered.flatMap(this.projectsWithin)].map((each) => [each, null]),
        ]);
        // A linter or an unknown program reads prose that no source names.
        const readsAll = tier === 'lint' || !profile.understood;
        const prose = new Set([
            ...byCommand.prose,
            ...this.prose.filter((file) => readsAll && (0,model_paths/* isWithin */.UO)(directory, file)),
        ]);
        for (const each of projects.keys()) {
            const found = this.foundIn(each);
            found.prose.forEach((file) => prose.add(file));
            for (const [other, edge] of found.edges)
                if (!projects.has(other))
                    projects.set(other, edge);
            // One that lies above the step's own does not bring its other members.
            const nested = (0,model_paths/* isWithin */.UO)(each, own) ? [] : this.projectsWithin(each);
            for (const other of nested)
                if (!projects.has(other))
                    projects.set(other, { from: each });
        }
        // A project's settings may lie in any folder above it.
        for (const each of projects.keys()) {
            const above = this.ownerOfFolder((0,model_paths/* directoryOf */.jt)(each));
            if (!projects.has(above))
                projects.set(above, null);
        }
        return { projects, prose: [...prose].sort() };
    }
}

// EXTERNAL MODULE: ./src/history/working-files.ts
var working_files = __webpack_require__(34631);
;// CONCATENATED MODULE: ./src/history/fingerprints.ts














/** Variables that change what a runtime or a runner does, whether or not the step names them. */
const STEERS_TOOLS = /^(\w*(FLAGS|_OPTS|_OPTIONS|ADDOPTS)|TZ|LANG|LC_ALL|(NODE|RAILS|RACK|MIX|APP)_ENV|CGO_ENABLED|GO(OS|ARCH|EXPERIMENT)|TOXENV|NOXSESSION|DJANGO_SETTINGS_MODULE|PYTHONPATH|BUNDLE_GEMFILE)$/;
function hashOf(value) {
    return (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);
}
/** The working files as they are now, and what each step's fingerprint takes from them. */
class Fingerprints {
    checkout;
    origin;
    graph;
    ids;
    listed;
    constructor({ plan, detection }, checkout) {
        this.checkout = checkout;
        const { settings, tree, ownFolders } = checkout;
        const { root, base } = settings.workspace;
        const globs = settings.config.affectedIgnore.map((glob) => (0,model_paths/* joinPath */.uJ)(base, glob));
        const isIgnored = picomatch_default()([...globs, ...globs.map((glob) => `${glob}/**`)], { dot: true });
        this.listed = tree.files.filter((file) => !ownFolders.some((folder) => (0,model_paths/* isWithin */.UO)(folder, file)));
        const { ids, origin } = (0,working_files/* workingFiles */.lx)(root, this.listed);
        this.ids = ids;
        this.origin = origin();
        this.graph = new ProjectGraph({
            tree,
            files: [...this.ids.keys()].filter((file) => !isIgnored(file)).sort(),
            projects: [...new Set([...plan.projects, ...plan.dependencies.keys()])],
            declared: plan.dependencies,
            manifests: detection.names ?? [],
            textOf: (file) => this.ids.get(file)?.startsWith(working_files/* LINK_MODE */.BG)
                ? linkText((0,external_node_path_.join)(root, file))
                : ((0,files/* readSmallFile */.EW)((0,external_node_path_.join)(root, file)) ?? ''),
        });
    }
    hashOfFiles(files) {
        return hashOf(files.map((file) => `${file} ${this.ids.get(file)}`));
    }
    hashOfProject = (0,memo/* memoise */.y3)((project) => this.hashOfFiles(this.graph.filesOf.get(project) ?? []));
    inputsOf = (0,memo/* memoise */.y3)((step) => this.graph.inputsOf(step));
    /** Secrets count by name only. */
    variablesOf({ command, options, profile }) {
        const { env, settings } = this.checkout;
        const values = { ...env, ...profile.env, ...options.env };
        const named = (0,model_command/* commandText */.jt)(command).match(/(?<=\$\{?)\w+/g) ?? [];
        const names = new Set([
            ...Object.keys(env).filter((name) => STEERS_TOOLS.test(name)),
            ...Object.keys({ ...profile.env, ...options.env }),
            ...options.requires.env,
            ...named.filter((name) => !/^(HOME|PWD|PATH|RUNNER_TEMP|GITHUB_WORKSPACE)$/.test(name)),
        ]);
        const isSecret = (name) => (0,variables/* isSecretName */.e)(name) || settings.config.redact.includes(name);
        return [...names].sort().map((name) => (isSecret(name) ? name : `${name}=${values[name]}`));
    }
    /** Wait for it before a step can change a file. What it gives waits for the versions, which take longer. */
    async of(step, versions) {
        const { workspace, config } = this.checkout.settings;
        const { projects, prose } = this.inputsOf(step);
        const files = [...[...projects.keys()].sort().map(this.hashOfProject), this.hashOfFiles(prose)];
        const { id, directory, command, options, build, coverageTarget, timeoutMs } = step;
        const { failOnFlaky, prove, burnIn } = config;
        const terms = { id, directory, command, build, coverageTarget, timeoutMs, failOnFlaky, prove, burnIn };
        // These may be ignored by git, or lie outside the checkout.
        const paths = options.paths.length > 0 ? await (0,glob/* findFiles */.l)(options.paths, (0,external_node_path_.resolve)(workspace.root, directory)) : [];
        const named = paths.map((path) => [(0,native_path/* shownPath */.p)(workspace.root, path), (0,working_files/* idOnDisk */.s9)(path)]);
        return async () => hashOf([
            [version/* VERSION */.x, process.platform, process.arch, this.checkout.variant, await versions],
            [terms, { ...options, env: this.variablesOf(step) }],
            [files, named],
        ]);
    }
    /** The first of these files that the step depends on. */
    firstInputAmong(step, files) {
        const { projects, prose } = this.inputsOf(step);
        return files.find((file) => this.graph.isProse(file) ? prose.includes(file) : projects.has(this.graph.ownerOf(file)));
    }
    /** The files that have been edited or removed since the fingerprints were taken. */
    editedSince() {
        const { ids } = (0,working_files/* workingFiles */.lx)(this.checkout.settings.workspace.root, this.listed);
        return [...this.ids].flatMap(([file, id]) => (ids.get(file) === id ? [] : file));
    }
}
/** Where git writes a link as a plain file, that file holds the target. */
function linkText(path) {
    try {
        return `./${(0,external_node_fs_.readlinkSync)(path)}`;
    }
    catch {
        return `./${(0,files/* readSmallFile */.EW)(path)}`;
    }
}


/***/ }),

/***/ 34631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ LINK_MODE),
/* harmony export */   UM: () => (/* binding */ filesChangedSince),
/* harmony export */   lx: () => (/* binding */ workingFiles),
/* harmony export */   s9: () => (/* binding */ idOnDisk)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94907);




const LINK_MODE = '120000';
/** What runners write, in a project that has not told git to ignore it. */
const RUNNERS_OUTPUT = /(^|\/)(__pycache__|\.(pytest|mypy|ruff)_cache|\.nyc_output|\.turbo|htmlcov|test-results|playwright-report|coverage\/(tmp|lcov-report))\/|(^|\/)(\.coverage|\.eslintcache|lcov\.info|(coverage|junit|clover)(-[\w-]+)?\.(xml|json|out))$|\.tsbuildinfo$/;
function gitLines(root, args) {
    return (0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__/* .gitBytes */ .s0)(root, args)?.toString().split('\0').slice(0, -1) ?? null;
}
/** As git would record it, so that committing a file does not change its id. Null if it is gone. */
function idOnDisk(path) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path);
        const content = stats.isSymbolicLink() ? Buffer.from((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(path)) : (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path);
        const mode = stats.isSymbolicLink() ? LINK_MODE : stats.mode & 0o100 ? '100755' : '100644';
        return `${mode} ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(`blob ${content.length}\0`).update(content).digest('hex')}`;
    }
    catch (error) {
        // What cannot be read, such as a submodule with edits, is never the same twice.
        return /^(ENOENT|ENOTDIR)$/.test(error.code ?? '') ? null : (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    }
}
/** `listed` has the untracked files too. Only those and the edited ones are read: git knows the ids of the rest. */
function workingFiles(root, listed) {
    const edited = gitLines(root, [
        'diff-files',
        '-z',
        '--name-only',
        '--relative',
        '--ignore-submodules=none',
    ]);
    const suspects = new Set(edited);
    const ids = new Map();
    let uncommitted = false;
    const readAgain = (path, known) => {
        const id = idOnDisk((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path));
        if (id !== null)
            ids.set(path, id);
        uncommitted ||= id !== known;
    };
    // Each is `tag mode object stage<tab>path`. Git does not look at a file whose tag is not H.
    for (const entry of (edited && gitLines(root, ['ls-files', '-z', '-v', '--stage'])) ?? []) {
        const tab = entry.indexOf('\t');
        const [path, id] = [entry.slice(tab + 1), entry.slice(2, tab - 2)];
        if (entry.startsWith('H') && !suspects.has(path))
            ids.set(path, id);
        else
            readAgain(path, id);
    }
    for (const path of listed)
        if (!ids.has(path) && !RUNNERS_OUTPUT.test(path))
            readAgain(path);
    const origin = () => {
        const commit = (0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__/* .gitBytes */ .s0)(root, ['rev-parse', '--verify', 'HEAD'])?.toString().trim() ?? null;
        const isStaged = () => (0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__/* .gitBytes */ .s0)(root, ['diff-index', '--quiet', '--cached', 'HEAD']) === null;
        return { commit, uncommitted: uncommitted || commit === null || isStaged() };
    };
    return { ids, origin };
}
/** The tracked files that differ from a commit's. Null if git does not have that commit. */
function filesChangedSince(root, commit) {
    if (!/^[0-9a-f]+$/.test(commit ?? ''))
        return null;
    const changed = gitLines(root, [
        'diff',
        '-z',
        '--name-only',
        '--no-renames',
        '--relative',
        `${commit}`,
        '--',
    ]);
    return (changed && [...changed, ...(gitLines(root, ['ls-files', '-z', '--others', '--exclude-standard']) ?? [])]);
}


/***/ }),

/***/ 45297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ findFiles),
/* harmony export */   q: () => (/* binding */ findFilesByGlob)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const SKIPPED_UNLESS_NAMED = ['node_modules', '.git'];
function statOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
/** Asks the disk rather than the syntax, so that `app/[id]/junit.xml` means the folder of that name. */
function searchFor(glob, directory) {
    const root = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(glob) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.parse)(glob).root : '';
    const segments = glob.slice(root.length).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep === '/' ? '/' : /[\\/]/);
    let base = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, root);
    for (const [index, segment] of segments.entries()) {
        if (!statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(base, segment)))
            return { glob, base, pattern: segments.slice(index).join('/') };
        base = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(base, segment);
    }
    return { glob, base, pattern: statOf(base)?.isDirectory() ? '**' : null };
}
/** Shows a link to a file as that file. Links to folders stay links, which are not followed. */
function readFolder(folder, options, done) {
    const seenThrough = (entry) => entry.isSymbolicLink() && statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name))?.isFile()
        ? Object.assign(entry, { isFile: () => true, isSymbolicLink: () => false })
        : entry;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder, options, (error, entries) => done(error, error ? [] : entries.map(seenThrough)));
}
async function walk(base, patterns, skipped) {
    const { glob } = await Promise.all(/* import() */[__webpack_require__.e(5180), __webpack_require__.e(6416)]).then(__webpack_require__.bind(__webpack_require__, 56416));
    return glob(patterns, {
        cwd: base,
        dot: true,
        expandDirectories: false,
        followSymbolicLinks: false,
        ignore: skipped.map((name) => `**/${name}/**`),
        fs: { readdir: readFolder },
    });
}
async function matcherOf({ base, pattern }) {
    if (pattern === null)
        return (file) => file === base;
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 5180).then(__webpack_require__.t.bind(__webpack_require__, 55180, 23));
    const matches = picomatch(pattern, { dot: true });
    return (file) => matches((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(base, file).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/'));
}
/** Searches with the same base share one walk. */
function createFinder(searches) {
    const skippedBy = (pattern) => SKIPPED_UNLESS_NAMED.filter((name) => !pattern.split(/[/{,}]/).includes(name));
    const keyOf = ({ base, pattern }) => [base, ...skippedBy(pattern ?? '')].join('\0');
    const walks = new Map();
    return async (search) => {
        const { base, pattern } = search;
        if (pattern === null)
            return statOf(base)?.isFile() ? [base] : [];
        // Its first segment is a plain name, and is known not to exist.
        if (/^[\w.-]+(?:\/|$)/.test(pattern))
            return [];
        const key = keyOf(search);
        const shared = searches.filter((other) => keyOf(other) === key).flatMap((other) => other.pattern ?? []);
        const found = walks.get(key) ?? walk(base, shared, skippedBy(pattern));
        walks.set(key, found);
        return (await found).map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(base, file)).filter(await matcherOf(search));
    };
}
/** The absolute paths of each glob's files. A folder stands for all below it; `!glob` leaves files out. */
async function findFilesByGlob(globs, directory) {
    const searches = globs.filter((glob) => /^[^!]/.test(glob)).map((glob) => searchFor(glob, directory));
    const exclusions = await Promise.all(globs
        .filter((glob) => glob.startsWith('!'))
        .map((glob) => matcherOf(searchFor(glob.slice(1), directory))));
    const isWanted = (file) => !exclusions.some((excludes) => excludes(file));
    const find = createFinder(searches);
    return new Map(await Promise.all(searches.map(async (search) => [search.glob, (await find(search)).filter(isWanted)])));
}
/** Absolute paths, sorted, each once. */
async function findFiles(globs, directory) {
    const byGlob = await findFilesByGlob(globs, directory);
    return [...new Set([...byGlob.values()].flat())].sort();
}


/***/ })

};
