export const id = 338;
export const ids = [338];
export const modules = {

/***/ 74459:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KC: () => (/* binding */ testsByBlock),
/* harmony export */   Z9: () => (/* binding */ goTestsIn),
/* harmony export */   _E: () => (/* binding */ heardLanguageOf),
/* harmony export */   xl: () => (/* binding */ declaresTests)
/* harmony export */ });
/* harmony import */ var _markers_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66794);

const GO_PLATFORM = 'unix|linux|darwin|windows|\\w*bsd|dragonfly|solaris|illumos|aix|plan9|zos|android|ios|js|wasip1|wasm|amd64|386|arm|arm64|loong64|mips\\w*|ppc64\\w*|riscv64|s390x';
const GO_PLATFORM_FILE = new RegExp(`_(?:${GO_PLATFORM})_test\\.go$`);
const GO_PLATFORM_TAG = new RegExp(`^//go:build .*\\b(?:${GO_PLATFORM}|go1\\.\\d+|cgo|race)\\b`, 'm');
const GO_TEST = /^func (Test(?!Main\()(?![a-z])\w*)\(/gm;
const isAbstract = (_path, source) => /^(?:public )?(?:abstract class|interface|trait) /m.test(source);
const LANGUAGES = [
    {
        files: /\.[cm]?[jt]sx?$/,
        test: /(?<![\w$.])(?:(?:Deno\.|\)\.|(?:t|tap)\.)?test|it|describe|suite|specify)(?:\.\w+)*\s*\(\s*["`[]|\)\.(?:it|test)\(\s*"/,
        // Shared examples, which declare tests only for the file that calls them.
        isExempt: (path, source) => !/[._](?:test|spec|cy)\.\w+$/.test(path) && /^(?:module\.exports|exports\.|export )/m.test(source),
    },
    {
        files: /\.py$/,
        test: /^\s*(?:async )?def test/m,
        named: /^([ \t]*)(?:async )?def (test_\w+)\((?<!@[\w.]*fixture\b[^:]{0,500})/gm,
    },
    {
        files: /\.go$/,
        test: new RegExp(GO_TEST.source, 'm'),
        // https://pkg.go.dev/cmd/go#hdr-Build_constraints
        isExempt: (path, source) => GO_PLATFORM_FILE.test(path) || GO_PLATFORM_TAG.test(source) || /(?:^|\/)_/.test(path),
    },
    {
        files: /\.rb$/,
        test: /^\s*(?:def test_|(?:it|test|specify|scenario)\b)/m,
        named: /^([ \t]*)def (test_\w+)/gm,
    },
    {
        files: /\.php$/,
        test: /function test|#\[Test\]|^(?:it|test)\(/m,
        named: /^([ \t]*)(?:final )?public function (test\w+)\(/gm,
        isExempt: isAbstract,
    },
    { files: /\.exs$/, test: /^\s*test /m },
    { files: /\.(?:java|kt)$/, test: /@(?:Parameterized)?Test\b/, isExempt: isAbstract },
];
function codeOf(path, source) {
    const language = _markers_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER_LANGUAGES */ .b.find(({ testFiles, sources }) => testFiles.test(path) || sources?.test(path));
    return language?.blank(source) ?? source;
}
/** Equal for two files of one language. Undefined where runners do not say which file a test is in. */
function heardLanguageOf(path) {
    return LANGUAGES.find(({ files }) => files.test(path));
}
/** Whether a runner that ran this file would report a test of it. */
function declaresTests(path, source) {
    const language = heardLanguageOf(path);
    return !language || (language.test.test(codeOf(path, source)) && !language.isExempt?.(path, source));
}
function goTestsIn(path, source) {
    return [...codeOf(path, source).matchAll(GO_TEST)].flatMap(([, name]) => name ?? []);
}
/** A line of code that ends the class or block whose members are indented more deeply. */
const OUTDENT = /^[ \t]*(?=[\w}])/gm;
/** Ruby's `def … end if windows?`. */
const CONDITIONAL_END = /^\s*end (?:if|unless)\b/m;
/** The names of a file's tests, by the class or block that declares them. Go's are in `goTestsIn`. */
function testsByBlock(path, source) {
    const named = heardLanguageOf(path)?.named;
    const code = named ? codeOf(path, source) : '';
    if (!named || CONDITIONAL_END.test(code))
        return [];
    const blocks = [];
    const open = new Map();
    let read = 0;
    for (const { 1: indent = '', 2: name = '', index } of code.matchAll(named)) {
        for (const [{ length }] of code.slice(read, index + indent.length + 1).matchAll(OUTDENT))
            for (const depth of open.keys())
                if (depth > length)
                    open.delete(depth);
        read = index;
        const block = open.get(indent.length) ?? [];
        if (block.length === 0)
            blocks.push(block);
        open.set(indent.length, block);
        block.push(name);
    }
    return blocks;
}


/***/ }),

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

/***/ 30263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ toolsOf),
/* harmony export */   Hy: () => (/* binding */ startsChecker),
/* harmony export */   rp: () => (/* binding */ runnersOf)
/* harmony export */ });
/* harmony import */ var _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71113);

function toolsOf(step) {
    return step.profile.tools.flatMap((id) => (0,_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .toolById */ .JN)(id) ?? []);
}
/** The runners that its command is known to start, and whose results can be read. */
function runnersOf(step) {
    return toolsOf(step).filter((tool) => tool.countsTests);
}
function startsChecker(step) {
    return toolsOf(step).some(({ tiers }) => tiers.includes('lint') || tiers.includes('typecheck'));
}


/***/ })

};
