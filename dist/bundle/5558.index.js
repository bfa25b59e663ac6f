export const id = 5558;
export const ids = [5558];
export const modules = {

/***/ 66794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ MARKER_LANGUAGES)
});

// EXTERNAL MODULE: ../node_modules/js-tokens/index.js
var js_tokens = __webpack_require__(72619);
// EXTERNAL MODULE: ./src/model/source-text.ts
var source_text = __webpack_require__(90840);
;// CONCATENATED MODULE: ./src/catalog/markers/language.ts

/** A string keeps a quote at each end, so that a pattern can ask for one. */
function blankString(literal) {
    return literal.length < 2 || literal.endsWith('\n') ? (0,source_text/* spaces */.q)(literal) : `"${(0,source_text/* spaces */.q)(literal.slice(1, -1))}"`;
}
const SLASH_COMMENTS = [/\/\/.*/, /\/\*[^]*?\*\//];
const HASH_COMMENT = /#.*/;
const DOUBLE_QUOTED = /"(?:[^"\\\n]|\\[^])*"/;
const SINGLE_QUOTED = /'(?:[^'\\\n]|\\[^])*'/;
const TRIPLE_QUOTED = [/"""[^]*?"""/, /'''[^]*?'''/];
const CHARACTER = /'(?:[^'\\\n]|\\.)'/;
/** Whichever comment or string begins first hides the others. */
function blanker(comments, strings) {
    const any = (patterns) => patterns.map(({ source }) => source).join('|');
    const token = new RegExp(`(?<comment>${any(comments)})|${any(strings)}`, 'gm');
    return (source) => source.replace(token, (text, comment) => comment ? (0,source_text/* spaces */.q)(text) : blankString(text));
}

;// CONCATENATED MODULE: ./src/catalog/markers/javascript.ts



const HOLDS_TEXT = /String|Template|RegularExpression|JSXText/;
const LANDMARK = /(?<test>(?<![\w$])(?:it|test|specify)(?:\.(?:only|skip|concurrent|serial))*\s*\((?=\s*"))|[()]|(?<![\w$.])(?!(?:it|test|describe|t|Deno)\.)[\w$]+\.only\b/g;
/** No test is declared in another's body, so `query.only()` there is the code under test. */
function withoutCallsInTests(code) {
    let depth = 0;
    return code.replace(LANDMARK, (text, test) => {
        if (test || (text === '(' && depth > 0))
            depth++;
        else if (text === ')')
            depth = Math.max(0, depth - 1);
        else if (depth > 0)
            return (0,source_text/* spaces */.q)(text);
        return text;
    });
}
function blank(source) {
    let code = '';
    for (const { type, value } of (0,js_tokens/* default */.A)(source)) {
        code += type.endsWith('Comment') ? (0,source_text/* spaces */.q)(value) : HOLDS_TEXT.test(type) ? blankString(value) : value;
    }
    if (code.includes('.only'))
        code = withoutCallsInTests(code);
    // A project's own function of this name, such as one that fits a curve, is no marker.
    const isOwn = /\b(?:function|const|let|var)\s+fit\b|\bimport\s+fit\b|\{[^{}()]{0,200}\bfit\b[^{}()]{0,200}\}\s*(?:from\b|=)/.test(code);
    return isOwn ? code.replace(/\bfit\b/g, source_text/* spaces */.q) : code;
}
/** `it.only(`, `test.concurrent.only.each(`, a suite's `Cart.only('…', …)`, and `{ only: true }` as an option. */
function modifier(names) {
    const declarer = String.raw `(?<![\w$.])(?:Deno\.|t\.)?(?:it|test|describe|context|suite|specify|Scenario|Feature)`;
    return [
        String.raw `${declarer}(?:\s*\.\s*\w+){0,3}?\s*\.\s*(?:${names})\s*(?:\.\s*\w+\s*){0,2}[("<]`,
        String.raw `(?<![\w$.])[\w$]+\.(?:${names})\(\s*"[ \n]*"\s*,\s*(?:async\b|function\b|\(|\w+\s*=>)`,
        String.raw `${declarer}\(\s*(?:"[ \n]*"\s*,\s*)?\{[^{}()]{0,200}?\b(?:${names})\s*:\s*(?:true|")`,
    ].map((source) => new RegExp(source));
}
const javascript = {
    sources: /\.[cm]?[jt]sx?$/,
    testFiles: /(?:^|\/)(?:(?:__tests__|tests?|specs?|e2e|cypress)\/.*|(?:[^/]*[._-])?(?:tests?|spec|cy)|[^/]*Spec|test[._-][^/]*)\.[cm]?[jt]sx?$/,
    blank,
    focus: [...modifier('only'), /(?<![\w$.])f(?:it|describe|context)(?:\.each\b|\(\s*"[ \n]*"\s*,)/],
    skip: [
        ...modifier('skip|skipIf|fixme|ignore'),
        /(?<![\w$.])x(?:it|test|describe|context|specify)\s*[(.]/,
        /\b(?:this|t|ctx)\.skip\(/,
    ],
};

;// CONCATENATED MODULE: ./src/catalog/markers/languages.ts


const LONG_DOUBLE_QUOTED = /"(?:[^"\\]|\\[^])*"/;
const LONG_SINGLE_QUOTED = /'(?:[^'\\]|\\[^])*'/;
const blankCurly = blanker(SLASH_COMMENTS, [...TRIPLE_QUOTED, /@"(?:[^"]|"")*"/, DOUBLE_QUOTED, CHARACTER]);
const python = {
    sources: /\.py$/,
    testFiles: /(?:^|\/)(?:tests?\/.*|test[^/]*|[^/]*_tests?|conftest)\.py$/,
    blank: blanker([HASH_COMMENT], [...TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED]),
    focus: [/\bmark\.only\b/],
    skip: [
        /\bmark\.(?:skip|skipif|xfail)\b/,
        /\bpytest\.(?:skip|xfail|importorskip)\(/,
        /@(?:unittest\.)?(?:skip(?:If|Unless)?|expectedFailure)\b/,
        /\.skipTest\(|\braise (?:unittest\.)?SkipTest\b/,
    ],
};
const go = {
    testFiles: /_test\.go$/,
    blank: blanker(SLASH_COMMENTS, [/`[^`]*`/, DOUBLE_QUOTED, CHARACTER]),
    focus: [/(?<![\w.]|func )(?:ginkgo\.)?F(?:It|Describe|Context|When|Specify|Entry|DescribeTable)\(\s*"/],
    skip: [
        /(?:\b(?:t|tb|b|f)|\.T\(\))\.Skip(?:f|Now)?\(/,
        /(?<![\w.]|func )[XP](?:It|Describe|Context|When|Entry)\(\s*"/,
    ],
};
const rust = {
    testFiles: /(?:^|\/)tests(?:\/.*)?\.rs$/,
    inlineTests: /\.rs$/,
    blank: blanker(SLASH_COMMENTS, [/\bb?r(?<hashes>#*)"[^]*?"\k<hashes>/, LONG_DOUBLE_QUOTED, CHARACTER]),
    focus: [],
    skip: [/#\[\s*ignore\b/, /#\[\s*cfg_attr\([^\]]{0,200},\s*ignore\b/],
};
const jvm = {
    sources: /\.groovy$/,
    testFiles: /(?:^|\/)(?:src\/\w*[tT]est\w*\/.*|[^/]*(?:Tests?|IT|Spec))\.(?:java|kt|groovy|scala)$/,
    blank: blankCurly,
    focus: [/@IgnoreRest\b/],
    skip: [/@(?:[\w.]+\.)?(?:Disabled\w*|Ignore|IgnoreIf)\b/, /@Test\s*\([^)]{0,200}\benabled\s*=\s*false/],
};
const ruby = {
    sources: /\.rb$/,
    testFiles: /(?:_spec|_test|(?:^|\/)test_[^/]*)\.rb$/,
    blank: blanker([HASH_COMMENT, /^=begin\b[^]*?^=end\b/], [
        /<<[~-]?['"]?(?<tag>[A-Z_]+)\b[^]*?^[ \t]*\k<tag>$/,
        /%[qQwWr]?(?:\([^)]*\)|\{[^}]*\})/,
        DOUBLE_QUOTED,
        SINGLE_QUOTED,
    ]),
    focus: [
        /^[ \t]*(?:RSpec\.)?f(?:it|describe|context|example|specify|scenario)(?:[ (]+["A-Z]| do\b| \{)/m,
        /^[ \t]*(?:RSpec\.)?(?:it|describe|context|example|specify|scenario)\b.*, *(?::focus\b|focus: *true)/m,
    ],
    skip: [
        /^[ \t]*(?:RSpec\.)?x(?:it|describe|context|example|specify|scenario)\b/m,
        /^[ \t]*(?:skip|pending)(?:[ (]+"| (?:if|unless)\b| *$)/m,
        /^[ \t]*(?:RSpec\.)?(?:it|describe|context|example|specify|scenario)\b.*, *(?::skip\b|skip: *(?:true|"))/m,
    ],
};
const php = {
    sources: /\.php$/,
    testFiles: /(?:(?:^|\/)tests?\/.*|Test)\.php$/,
    blank: blanker([...SLASH_COMMENTS, /#(?!\[).*/], [/<<<['"]?(?<tag>\w+)[^]*?^[ \t]*\k<tag>\b/, LONG_DOUBLE_QUOTED, LONG_SINGLE_QUOTED]),
    // After a test's closure, since collections have methods of these names too.
    focus: [/\}\s*\)\s*->only\(\s*\)/],
    skip: [/\bmarkTest(?:Skipped|Incomplete)\(/, /\}\s*\)\s*->(?:skip\w*|todo)\((?!\s*\d)/],
};
const dotnet = {
    testFiles: /(?:(?:Tests?|Specs?|\btests?)\/.*|Tests?)\.(?:cs|fs)$/,
    blank: blankCurly,
    focus: [],
    skip: [
        /[[,]<?\s*(?:Ignore|Explicit)\s*[(\]>]/,
        /\[<?\w*(?:Fact|Theory)\s*\([^)]{0,200}\bSkip\s*=/,
        /\bAssert\.(?:Ignore|Skip|Inconclusive)\(/,
    ],
};
const cpp = {
    testFiles: /(?:^|\/)(?:tests?\/.*|[^/]*[._-]?[tT]ests?|test[_-][^/]*)\.(?:c|cc|cpp|cxx)$/,
    blank: blanker(SLASH_COMMENTS, [/\bR"(?<tag>\w*)\([^]*?\)\k<tag>"/, DOUBLE_QUOTED, CHARACTER]),
    focus: [],
    skip: [/\bTEST\w*\([^)]{0,200}\bDISABLED_/, /\b(?:GTEST_SKIP|SKIP|doctest::skip)\(/],
};
const elixir = {
    testFiles: /_test\.exs$/,
    blank: blanker([HASH_COMMENT], [...TRIPLE_QUOTED, LONG_DOUBLE_QUOTED]),
    focus: [],
    skip: [/@(?:module|describe)?tag\s+(?::skip\b|skip:)/],
};
const dart = {
    sources: /\.dart$/,
    testFiles: /_test\.dart$/,
    blank: blanker(SLASH_COMMENTS, [...TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED]),
    focus: [/\}\s*,\s*solo:\s*true/],
    skip: [/\}\s*,\s*skip:\s*(?:true|")/, /@Skip\(/],
};
const swift = {
    testFiles: /(?:(?:^|\/)Tests\/.*|Tests?)\.swift$/,
    blank: blankCurly,
    focus: [],
    skip: [/\bXCTSkip(?:If|Unless)?\(/, /@(?:Test|Suite)\([^)]{0,200}\.disabled\(/],
};
const MARKER_LANGUAGES = [
    javascript,
    python,
    go,
    rust,
    jvm,
    ruby,
    php,
    dotnet,
    cpp,
    elixir,
    dart,
    swift,
];


/***/ }),

/***/ 24871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aq: () => (/* binding */ ciMentions),
/* harmony export */   Ed: () => (/* binding */ fileIn),
/* harmony export */   Gw: () => (/* binding */ ancestorsOf),
/* harmony export */   LF: () => (/* binding */ BrokenManifest),
/* harmony export */   OK: () => (/* binding */ fileAtOrAbove),
/* harmony export */   VM: () => (/* binding */ evidenceAt),
/* harmony export */   mm: () => (/* binding */ filesOutsideNested),
/* harmony export */   nG: () => (/* binding */ filesIn),
/* harmony export */   th: () => (/* binding */ perDirectory)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);
/* harmony import */ var _model_source_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90840);


/** A manifest that does not parse: `parse_error` in a real project, nothing in a decoy. */
class BrokenManifest extends Error {
    file;
    constructor(file, reason) {
        super(`${file} does not parse: ${reason}`);
        this.file = file;
    }
}
/** The directory, then each one above it, up to the repository's root. */
function ancestorsOf(directory) {
    const names = directory === '.' ? [] : directory.split('/');
    return [...names.map((_, index) => names.slice(0, names.length - index).join('/')), '.'];
}
/** The paths of the files directly in the directory whose names match. */
function filesIn(survey, directory, name) {
    return survey
        .namesIn(directory)
        .filter((candidate) => name.test(candidate))
        .map((found) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, found));
}
/** The path of the first file directly in the directory whose name matches. */
function fileIn(survey, directory, name) {
    const found = survey.namesIn(directory).find((candidate) => name.test(candidate));
    return found === undefined ? null : (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, found);
}
/** Evidence at the first line of the file that holds the text. */
function evidenceAt(repo, file, found) {
    const content = repo.read(file) ?? '';
    const offset = typeof found.text === 'string' ? content.indexOf(found.text) : content.search(found.text);
    return { file, line: offset < 0 ? null : (0,_model_source_text_js__WEBPACK_IMPORTED_MODULE_1__/* .lineAt */ .m)(content, offset), what: found.what };
}
/** Whether the script of some CI step holds such text. */
function ciMentions(repo, text) {
    return repo.ciJobs().some(({ steps }) => steps.some(({ run }) => run !== null && text.test(run)));
}
/** The same question, worked out once for each directory of a survey. */
function perDirectory(question) {
    const bySurvey = new WeakMap();
    return (directory, survey) => {
        const answers = bySurvey.get(survey) ?? new Map();
        const answer = answers.get(directory) ?? question(directory, survey);
        bySurvey.set(survey, answers.set(directory, answer));
        return answer;
    };
}
/** The files beneath a directory, but for those of the projects that are nested in it. */
function filesOutsideNested(survey, directory, manifest) {
    const files = survey.filesUnder(directory);
    const nested = new Set(files.filter((file) => manifest.test((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNameOf */ .bV)(file))).map(_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .directoryOf */ .jt));
    nested.delete(directory);
    return files.filter((file) => nested.size === 0 || !ancestorsOf(file).some((folder) => nested.has(folder)));
}
/** The path of the nearest file with a matching name, in the directory or above it. */
function fileAtOrAbove(survey, directory, name) {
    for (const folder of ancestorsOf(directory)) {
        const found = fileIn(survey, folder, name);
        if (found)
            return found;
    }
    return null;
}


/***/ }),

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

/***/ 38950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C$: () => (/* binding */ weakening),
/* harmony export */   JW: () => (/* binding */ NOWHERE),
/* harmony export */   uL: () => (/* binding */ caution)
/* harmony export */ });
const NOWHERE = { file: null, line: null };
function caution(said, { file, line }) {
    return { kind: 'guard', level: 'warning', severity: 'Low', ...said, file, line, step: null };
}
/** Red, unless the gate has a reason to let it pass. */
function weakening(said, place) {
    return { ...caution(said, place), level: 'error', severity: 'High' };
}


/***/ }),

/***/ 98516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pf: () => (/* binding */ markerFindings),
/* harmony export */   RN: () => (/* binding */ isSample),
/* harmony export */   op: () => (/* binding */ focusInFilesRun),
/* harmony export */   vU: () => (/* binding */ markersIn)
/* harmony export */ });
/* harmony import */ var _catalog_markers_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66794);
/* harmony import */ var _model_source_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90840);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38950);



// Files here are inputs of tests, and may be focused or skipped on purpose.
const NOT_A_SUITE = /(?:^|\/)_*(?:fixtures?|testdata|test[-_]?data|snapshots?|templates?|vendor|third[-_]party)_*\//i;
const LONGEST_QUOTE = 120;
function isSample(path) {
    return NOT_A_SUITE.test(path);
}
/** A file that ran is a test file, whatever its name and folder. */
function languageOf(path, withInline, hasRun = false) {
    if (path === null)
        return undefined;
    if (hasRun)
        return _catalog_markers_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER_LANGUAGES */ .b.find(({ testFiles, sources = testFiles }) => sources.test(path));
    if (isSample(path))
        return undefined;
    return _catalog_markers_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER_LANGUAGES */ .b.find(({ testFiles, inlineTests }) => testFiles.test(path) || (withInline && inlineTests?.test(path)));
}
function markersIn(path, source, kind, hasRun = false) {
    const language = languageOf(path, true, hasRun);
    if (!language || !source || language[kind].length === 0)
        return [];
    const code = language.blank(source);
    const sourceLines = source.split('\n');
    const ends = language[kind].flatMap((pattern) => [...code.matchAll(new RegExp(pattern, `${pattern.flags}g`))].map((match) => match.index + telltaleIn(match[0])));
    const lines = new Set(ends.map((offset) => (0,_model_source_text_js__WEBPACK_IMPORTED_MODULE_2__/* .lineAt */ .m)(code, offset)));
    return [...lines]
        .sort((a, b) => a - b)
        .map((line) => ({ line, text: (sourceLines[line - 1] ?? '').trim() }));
}
/** Where a match that spans lines has the word that makes it a marker. */
function telltaleIn(match) {
    return Math.max(0, match.search(/only|solo|skip|ignore|todo|fixme|enabled|disabled/i));
}
/** Takes one use of `text` from a list. False if it has none. */
function take(texts, text) {
    const position = texts.indexOf(text);
    if (position >= 0)
        texts.splice(position, 1);
    return position >= 0;
}
/** The markers that the change adds: not those that it moves, also between files, or whose line it edits. */
function addedMarkers({ base, head }, files, kind, hasRun = false) {
    const compared = files.map(({ oldPath, path, hunks }) => {
        const markersAt = (file, tree) => file && languageOf(file, true, hasRun) ? markersIn(file, tree.read(file), kind, hasRun) : [];
        const before = markersAt(oldPath, base);
        const after = markersAt(path, head);
        const texts = before.map(({ text }) => text);
        const isAdded = ({ line }) => hunks.some(({ newLine, added }) => line >= newLine && line < newLine + added.length);
        const onOldLinesFirst = after.toSorted((a, b) => Number(isAdded(a)) - Number(isAdded(b)));
        const fresh = onOldLinesFirst.filter(({ text }) => !take(texts, text));
        const editsOne = ({ line }) => hunks.some(({ newLine, added, removed }) => line >= newLine && line < newLine + added.length && removed.some((old) => take(texts, old.trim())));
        return { file: path ?? '', fresh: fresh.filter((marker) => !editsOne(marker)), gone: texts };
    });
    const gone = compared.flatMap((file) => file.gone);
    return compared.flatMap(({ file, fresh }) => fresh.filter(({ text }) => !take(gone, text)).map((marker) => ({ ...marker, file })));
}
const quoted = ({ text }) => `\`${text.slice(0, LONGEST_QUOTE)}\``;
function focusFinding(marker) {
    const message = `${quoted(marker)} keeps the other tests from running. Remove the focus.`;
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .weakening */ .C$)({ rule: 'focused-test', title: 'A focused test was added', message }, marker);
}
/** The focus that is added to files which ran, though `markerFindings` did not take them for test files. */
function focusInFilesRun(change, ran, isInScope) {
    const files = change.files.filter(({ path }) => path !== null && ran.has(path) && !(isInScope(path) && languageOf(path, true)));
    return addedMarkers(change, files, 'focus', true).map(focusFinding);
}
/** Focused tests are weakenings; skips and deleted test files are cautions. `isInScope` takes a path. */
function markerFindings(change, isInScope) {
    const files = change.files.filter(({ path, oldPath }) => isInScope(path ?? oldPath ?? ''));
    const focused = addedMarkers(change, files, 'focus').map(focusFinding);
    const skipped = addedMarkers(change, files, 'skip').map((marker) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .caution */ .uL)({ rule: 'added-skip', title: 'A skip was added', message: quoted(marker) }, marker));
    const deleted = files
        .filter(({ oldPath, path }) => languageOf(oldPath, false) && !languageOf(path, true))
        .map(({ oldPath, path }) => {
        const message = path === null ? `${oldPath} is gone.` : `${oldPath} is now ${path}, which is no test file's name.`;
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .caution */ .uL)({ rule: 'deleted-test-file', title: 'A test file was deleted', message }, { ..._finding_js__WEBPACK_IMPORTED_MODULE_1__/* .NOWHERE */ .JW, file: path ?? oldPath });
    });
    return [...focused, ...skipped, ...deleted];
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

/***/ 10864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startGuard: () => (/* binding */ startGuard)
});

// EXTERNAL MODULE: ../node_modules/picomatch/index.js
var picomatch = __webpack_require__(55180);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/config/config.ts
var config_config = __webpack_require__(82496);
// EXTERNAL MODULE: ./src/gate/guard.ts
var guard = __webpack_require__(16604);
// EXTERNAL MODULE: ./src/gate/judgement.ts
var gate_judgement = __webpack_require__(43842);
// EXTERNAL MODULE: ./src/guard/markers.ts
var guard_markers = __webpack_require__(98516);
// EXTERNAL MODULE: ./src/catalog/test-declarations.ts
var test_declarations = __webpack_require__(74459);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(44534);
// EXTERNAL MODULE: ./src/model/test-files.ts
var test_files = __webpack_require__(96381);
// EXTERNAL MODULE: ./src/model/tiers.ts
var tiers = __webpack_require__(69366);
// EXTERNAL MODULE: ../node_modules/js-tokens/index.js
var js_tokens = __webpack_require__(72619);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(53723);
;// CONCATENATED MODULE: ./src/catalog/thresholds/threshold.ts
const PLURALS = {
    branch: 'branches',
    method: 'functions',
    class: 'classes',
    break: 'mutants',
};
/** One name for what tools spell as `LINE`, `line` and `lines`. */
function metricNamed(name) {
    const lower = name.toLowerCase();
    return PLURALS[lower] ?? (lower.endsWith('s') ? lower : `${lower}s`);
}
function percentOf(ratio) {
    return Math.round(ratio * 10_000) / 100;
}

;// CONCATENATED MODULE: ./src/catalog/thresholds/object-literals.ts



const HOLDERS = ['coverageThreshold', 'thresholds', 'threshold', 'nyc', 'c8', 'check'];
const METRIC = /^(?:lines|branches|functions|statements|break)$/;
const ALL_METRICS = ['lines', 'branches', 'functions', 'statements'];
/** Their figures only colour a report. */
const NO_THRESHOLD = /^(?:watermarks|high|low)$/;
const OWN_FILE = /(?:^|\/)\.?(?:nyc|c8)(?:rc|\.config)[^/]*$/;
const ENDINGS = ['', '.js', '.ts', '.cjs', '.mjs', '.json'];
const MOST_HOPS = 8;
function sourceOf(file, tree) {
    const tokens = [];
    let line = 1;
    for (const { type, value } of (0,js_tokens/* default */.A)(tree.read(file) ?? '')) {
        const isString = type === 'StringLiteral' || type === 'NoSubstitutionTemplate';
        if (!/Comment|WhiteSpace|LineTerminator/.test(type))
            tokens.push({ text: isString ? value.slice(1, -1) : value, isString, line });
        line += value.split('\n').length - 1;
    }
    return { file, tokens };
}
const signAt = ({ tokens }, at) => tokens[at]?.isString === false ? tokens[at].text : '';
/** The members of the object at this position. A spread or a computed member has no key. */
function membersOf(object) {
    const members = [];
    for (let at = object.at, depth = 0; at < object.tokens.length; at++) {
        const sign = signAt(object, at);
        if (/^[{[(]$/.test(sign))
            depth++;
        if (/^[}\])]$/.test(sign) && --depth === 0)
            break;
        if (depth !== 1 || !/^[{,]$/.test(sign) || signAt(object, at + 1) === '}')
            continue;
        const first = signAt(object, at + 1);
        const key = first === '...' || first === '[' ? null : (object.tokens[at + 1]?.text ?? null);
        const skipped = first === '...' ? 2 : signAt(object, at + 2) === ':' ? 3 : 1;
        members.push({ key, value: { ...object, at: at + skipped } });
    }
    return members;
}
function definitionIn(source, name) {
    const at = source.tokens.findIndex((_, index) => signAt(source, index) === name &&
        signAt(source, index + 1) === '=' &&
        /^(?:const|\.)$/.test(signAt(source, index - 1)));
    return at < 0 ? null : { ...source, at: at + 2 };
}
/** The value of a constant of this file, or of one that it imports. */
function definitionOf({ at, ...source }, tree) {
    const name = signAt(source, at);
    if (!/^[A-Za-z_$][\w$]*$/.test(name))
        return null;
    const imported = source.tokens
        .filter(({ isString, text }, index) => isString && text.startsWith('.') && /^(?:from|\()$/.test(signAt(source, index - 1)))
        .map(({ text }) => (0,model_paths/* joinPath */.uJ)((0,model_paths/* directoryOf */.jt)(source.file), text))
        .flatMap((path) => [...ENDINGS.map((ending) => path + ending), path.replace(/js$/, 'ts')].find((file) => tree.has(file)) ?? []);
    return imported.reduce((found, file) => found ?? definitionIn(sourceOf(file, tree), name), definitionIn(source, name));
}
function thresholdsAt(position, keys, tree, hops = 0) {
    const { file, tokens, at } = position;
    const last = keys.at(-1) ?? '';
    const metric = METRIC.test(last) ? metricNamed(last) : null;
    const scope = (metric || last === '100' ? keys.slice(0, -1) : keys)
        .filter((key) => key !== 'global')
        .join(' ');
    const found = { metric, scope, file, line: tokens[at]?.line ?? 1 };
    const first = signAt(position, at);
    if (first === '{' && hops < MOST_HOPS) {
        return membersOf(position).flatMap(({ key, value }) => NO_THRESHOLD.test(key ?? '')
            ? []
            : thresholdsAt(value, key === null ? keys : [...keys, key], tree, hops + 1));
    }
    if (last === '100' && first === 'true')
        return ALL_METRICS.map((each) => ({ ...found, metric: each, value: 100 }));
    const length = first === '-' ? 2 : 1;
    const isWhole = !/^[-+*/.?(|&]+$/.test(signAt(position, at + length));
    const value = Number(tokens
        .slice(at, at + length)
        .map(({ text }) => text)
        .join(''));
    if (isWhole && !Number.isNaN(value))
        return metric ? [{ ...found, value }] : [];
    if (tokens[at]?.isString || (isWhole && /^(?:true|false|null|undefined)$/.test(first)))
        return [];
    if (first === '[' && signAt(position, at - 1) === ':')
        return [];
    const definition = isWhole && hops < MOST_HOPS ? definitionOf(position, tree) : null;
    const meant = definition ? thresholdsAt(definition, keys, tree, hops + 1) : [{ ...found, value: NaN }];
    return meant.map((threshold) => ({ ...threshold, isIndirect: true }));
}
/** Of Jest, Vitest, Karma, Stryker, nyc and c8, in JavaScript or JSON. Constants are followed, and nothing is run. */
function objectThresholds(file, tree) {
    if (!OWN_FILE.test(file) && !/hreshold|nyc|c8|check/.test(tree.read(file) ?? ''))
        return [];
    const source = sourceOf(file, tree);
    const starts = source.tokens.flatMap(({ text }, at) => {
        if (OWN_FILE.test(file))
            return signAt(source, at) === '{' && /^(?:|=|default)$/.test(signAt(source, at - 1)) ? at : [];
        if (!HOLDERS.includes(text) || !/^[{,.]$/.test(signAt(source, at - 1)))
            return [];
        return /^[:=]$/.test(signAt(source, at + 1)) ? at + 2 : /^[,}]$/.test(signAt(source, at + 1)) ? at : [];
    });
    return starts.flatMap((at) => thresholdsAt({ ...source, at }, [], tree));
}

// EXTERNAL MODULE: ./src/model/literal-pattern.ts
var literal_pattern = __webpack_require__(81547);
// EXTERNAL MODULE: ./src/model/source-text.ts
var source_text = __webpack_require__(90840);
;// CONCATENATED MODULE: ./src/catalog/thresholds/settings.ts



const COMMENT = /(?:^|(?<=\s))(?:#|\/\/ ).*|<!--[^]*?-->/gm;
const FIGURE = String.raw `["']?(?<figure>\d*\.?\d+%?|\$[({]?[\w.]+|\{\{|[A-Za-z_][\w.]*)`;
const settings_METRIC = '(?<metric>lines|branches|functions|statements|regions)';
function setting(before, metric = 'lines', scale) {
    return { pattern: new RegExp(before + FIGURE, 'g'), metric, scale };
}
const asRatio = (figure) => (figure <= 1 ? percentOf(figure) : figure);
const SETTINGS = [
    // coverage.py, pytest-cov, cargo-llvm-cov, tarpaulin
    setting(`--(?:cov-)?fail-under(?:-${settings_METRIC})?[= ]+`),
    setting(String.raw `\bfail_under *[=:] *`),
    // c8, nyc, node:test, Vitest
    setting(String.raw `\b(?:c8|nyc)\b.{0,300}?--(?<metric>lines)[= ]+`),
    ...['branches', 'functions', 'statements'].map((metric) => setting(String.raw `\b(?:c8|nyc)\b.{0,300}?--${metric}[= ]+`, metric)),
    setting(String.raw `--(?:test-coverage-|coverage\.thresholds\.)${settings_METRIC}[= ]+`),
    // Bun
    setting(String.raw `(?<=^|\n)coverageThreshold *= *(?=[\d.])`, 'lines', asRatio),
    setting(String.raw `(?<=(?:^|\n)coverageThreshold *= *\{.{0,100})\b(?<metric>line|function|statement)s? *= *`, 'lines', asRatio),
    // SimpleCov, ExCoveralls, Mix
    setting(String.raw `\bminimum_coverage(?:_by_(?<scope>file))?(?:[ (]+|": *)(?!\w+:)`),
    setting(String.raw `\b(?<metric>line|branch):(?<=\bminimum_coverage(?:_by_(?<scope>file))?\b.{0,80}) *`),
    setting(String.raw `\bsummary: *\[\s*threshold: *`),
    // Pest, Coverlet, Kover
    setting(String.raw `--coverage\b.{0,100}--min[= ]`),
    setting('(?:[-/]p:Threshold=|<Threshold(?: [^>]*)?>)'),
    setting(String.raw `\b(?:minBound\(|minValue *= *)`),
    // Infection, PIT
    setting('(?:--min-msi[= ]|"minMsi": *)', 'mutants'),
    setting('(?:--min-covered-msi[= ]|"minCoveredMsi": *)', 'covered mutants'),
    setting(String.raw `\bmutationThreshold(?:>| *= *|\.set\()`, 'mutants'),
    // ESLint, Stylelint
    setting('--max-warnings[= ]', 'warnings', (most) => -most),
];
/** JaCoCo's rules, in a POM or a Gradle script. */
const LIMIT = /<limit\b[^>]*>[^]{0,600}?<\/limit>|\blimit *\{[^{}]*\}/g;
const MINIMUM = new RegExp(String.raw `\bminimum(?:>\s*| *= *(?:BigDecimal\()?)${FIGURE}`);
/** A number, or the name of one that this file defines. */
function figureOf(written, offset, text) {
    if (/^[\d.]/.test(written))
        return { figure: parseFloat(written), offset };
    const name = (0,literal_pattern/* literalPattern */.K)(written.replace(/^\$[({]?/, ''));
    const definition = new RegExp(String.raw `(?<![\w./-])${name}(?: *(?:[:?]?=|:) *["']?|>)(\d*\.?\d+)`).exec(text);
    return { figure: Number(definition?.[1]), offset: definition?.index ?? offset };
}
/** Those that a flag or a key sets, in a script, a build file or a tool's settings. */
function settingThresholds(file, source) {
    const text = source.replace(COMMENT, source_text/* spaces */.q);
    const thresholdOf = (match, { metric, scale = Number }, start = 0) => {
        const { figure: written = '', metric: named, scope = '' } = match.groups ?? {};
        const { figure, offset } = figureOf(written, start + match.index + match[0].length, text);
        return {
            metric: named ? metricNamed(named) : metric,
            scope,
            value: scale(figure),
            isIndirect: !/^[\d.]/.test(written),
            file,
            line: (0,source_text/* lineAt */.m)(text, offset),
        };
    };
    const limits = [...text.matchAll(LIMIT)].flatMap(({ 0: limit, index }) => {
        const minimum = MINIMUM.exec(limit);
        const metric = metricNamed(/\bcounter\W+(\w+)/.exec(limit)?.[1] ?? 'instruction');
        return minimum ? thresholdOf(minimum, { metric, scale: asRatio }, index) : [];
    });
    const complete = [...text.matchAll(/\b(?:c8|nyc|tap)\b.{0,300} --100\b/g)].flatMap(({ index }) => ['lines', 'branches', 'functions', 'statements'].map((metric) => ({
        metric,
        scope: '',
        value: 100,
        file,
        line: (0,source_text/* lineAt */.m)(text, index),
    })));
    return [
        ...SETTINGS.flatMap((each) => [...text.matchAll(each.pattern)].map((match) => thresholdOf(match, each))),
        ...limits,
        ...complete,
    ];
}

;// CONCATENATED MODULE: ./src/catalog/thresholds/thresholds.ts


const OBJECTS = /(?:^|\/)(?:package\.json|\.(?:nyc|c8)rc|\.?(?:jest|vitest|vite|karma|stryker|nyc|c8)(?:rc|[.-][^/]*)?\.(?:json|[cm]?[jt]s))$/;
const thresholds_SETTINGS = /(?:^|\/)(?:(?:package|composer|deno|coveralls|infection)\.json5?|(?:GNUm|[Mm])akefile|[Jj]ustfile|Rakefile|(?:Taskfile|\.?tiergate)\.ya?ml|noxfile\.py|mix\.exs|pom\.xml|\.coveragerc|\.simplecov|\w*(?:helper|cov\w*)\.rb|[^/]*\.(?:toml|ini|cfg|mk|sh|gradle|gradle\.kts|[cf]sproj|props))$|^\.github\/workflows\/[^/]*\.ya?ml$/;
/** Whether a file of this name may set up a runner, a checker or a build. */
function holdsSettings(file) {
    return OBJECTS.test(file) || thresholds_SETTINGS.test(file);
}
/** Every threshold that a file sets for the project's own tools. */
function thresholdsIn(file, tree) {
    return [
        ...(OBJECTS.test(file) ? objectThresholds(file, tree) : []),
        ...(thresholds_SETTINGS.test(file) ? settingThresholds(file, tree.read(file) ?? '') : []),
    ];
}

// EXTERNAL MODULE: ./src/model/memo.ts
var memo = __webpack_require__(32861);
;// CONCATENATED MODULE: ./src/guard/exclusions.ts





const RUNNER_SETTINGS = /(?:^|\/)(?:conftest\.py|\.mocharc\.\w+|\.rspec|pytest\.ini|(?:playwright|jest|vitest)\.config\.\w+|phpunit[\w.]*\.xml(?:\.dist)?)$/;
/** Its `ignore` does not stop a runner. */
const OUR_CONFIG = /(?:^|\/)\.?tiergate\.ya?ml$/;
const EXCLUDES = /(?:\b(?:testPathIgnorePatterns|modulePathIgnorePatterns|testIgnore|exclude|ignore|norecursedirs|collect_ignore(?:_glob)?)["']?\s*[:=]\s*|<exclude>)(\[[^\]]*\]|[^\s<]+)/g;
const EXCLUDING_FLAGS = /--(?:ignore(?:-glob)?|exclude(?:-pattern)?|deselect|testPathIgnorePatterns)[= ](\S+)/g;
const INCLUDES = /\b(?:testMatch|testDir|roots|include|spec|testpaths|python_files)["']?\s*[:=]\s*(\[[^\]]*\]|.+)/g;
/** Names that runners look for without being told. */
const USUAL_NAME = /[._](?:test|spec)\.\w+$|(?:^|\/)test_[^/]*$/;
const GO_CONSTRAINT = /^\/\/go:build /m;
const GO_MAIN = /^func TestMain\(/m;
/** The patterns in the list that a match has captured last. */
function patternsIn({ 0: whole, 1: list = '', index }, file, text) {
    return [...list.matchAll(/(?:\{[^{}]*\}|[^\s"'`,[\]]){3,}/g)].map(({ 0: word, index: offset }) => {
        const pattern = word.replace(/\\|<rootDir>\/|\$$/g, '').replace(/^\.\//, '');
        const matches = (path) => pattern !== '' &&
            (`/${path}`.includes(pattern) ||
                picomatch_default().isMatch((0,model_paths/* fileNameOf */.bV)(path), pattern) ||
                picomatch_default().isMatch(path, (0,model_paths/* joinPath */.uJ)((0,model_paths/* directoryOf */.jt)(file), pattern), { dot: true }));
        return { matches, file, line: (0,source_text/* lineAt */.m)(text, index + whole.length - list.length + offset) };
    });
}
/** `include` also lists sources, so a list selects tests only if it has a test file that ran. */
function settingsExclusions(file, text, heard) {
    const listsOf = (key) => [...text.matchAll(key)].map((match) => patternsIn(match, file, text));
    if (OUR_CONFIG.test(file))
        return listsOf(EXCLUDING_FLAGS).flat();
    const selecting = listsOf(INCLUDES).filter((list) => list.some((each) => heard.some(each.matches)));
    const included = selecting.flat();
    const isLeftOut = (path) => (0,model_paths/* isWithin */.UO)((0,model_paths/* directoryOf */.jt)(file), path) &&
        USUAL_NAME.test(path) &&
        !included.some((each) => each.matches(path));
    return [
        ...listsOf(EXCLUDES).flat(),
        ...listsOf(EXCLUDING_FLAGS).flat(),
        ...included.slice(0, 1).map((first) => ({ ...first, matches: isLeftOut })),
    ];
}
/** A build constraint can drop its file, and `TestMain` its package. */
function goExclusions(file, text) {
    const at = (marker, matches) => marker.test(text) ? [{ matches, file, line: (0,source_text/* lineAt */.m)(text, text.search(marker)) }] : [];
    return [
        ...at(GO_CONSTRAINT, (path) => path === file),
        ...at(GO_MAIN, (path) => (0,model_paths/* directoryOf */.jt)(path) === (0,model_paths/* directoryOf */.jt)(file)),
    ];
}
function exclusionsIn(file, tree, heard) {
    if (file.endsWith('_test.go'))
        return goExclusions(file, tree.read(file) ?? '');
    const isSettings = holdsSettings(file) || RUNNER_SETTINGS.test(file);
    return isSettings ? settingsExclusions(file, tree.read(file) ?? '', heard) : [];
}
/** Where this change excludes a test file that nothing excluded on the base. `heard` are the files that ran. */
function newExclusions({ base, head, files }, heard) {
    const now = (0,memo/* lazy */.RZ)(() => files.flatMap(({ path }) => (path === null ? [] : exclusionsIn(path, head, heard))));
    const changed = new Map(files.map(({ oldPath, path }) => [path, oldPath]));
    const onBase = (0,memo/* memoise */.y3)((file) => exclusionsIn(file, base, heard));
    const edited = new Set(changed.values());
    // The settings of a compiler or a linter exclude tests too, so of unchanged files only a runner's count.
    const mayHaveExcluded = (0,memo/* lazy */.RZ)(() => base.files.filter((file) => edited.has(file) || RUNNER_SETTINGS.test(file)));
    return (file) => {
        const exclusion = now().find((each) => each.matches(file));
        const oldName = changed.get(file) ?? file;
        const wasExcluded = (source) => onBase(source).some((old) => old.matches(oldName));
        return exclusion && ![oldName, ...mayHaveExcluded()].some(wasExcluded)
            ? { file: exclusion.file, line: exclusion.line }
            : undefined;
    };
}

// EXTERNAL MODULE: ./src/guard/finding.ts
var finding = __webpack_require__(38950);
;// CONCATENATED MODULE: ./src/guard/moves.ts


/** Where a directory of the base is now: where most of its files are. Null if most are gone. */
function directoryNow(directory, { base, head, files }) {
    const renames = new Map(files.map(({ oldPath, path }) => [oldPath, path]));
    const own = base.files.filter((file) => (0,model_paths/* isWithin */.UO)(directory, file));
    const votes = new Map();
    for (const file of own) {
        const now = renames.has(file) ? renames.get(file) : head.has(file) ? file : null;
        const tail = `/${(0,model_paths/* relativePath */.iZ)(directory, file)}`;
        const home = now &&
            ((0,model_paths/* isWithin */.UO)(directory, now)
                ? directory
                : `/${now}`.endsWith(tail)
                    ? now.slice(0, -tail.length) || '.'
                    : null);
        if (home)
            votes.set(home, (votes.get(home) ?? 0) + 1);
    }
    const [home, count = 0] = [...votes].sort(([, a], [, b]) => b - a)[0] ?? [];
    // A project that was rewritten in place has few of its old files, and is still there.
    const isRewritten = files.some(({ oldPath, path }) => oldPath === null && path !== null && (0,model_paths/* isWithin */.UO)(directory, path));
    if (home !== undefined && count * 2 >= own.length)
        return home;
    return isRewritten || directory === '.' ? directory : null;
}
function lineNow({ hunks }, oldLine) {
    const hunk = hunks.find(({ oldLine: first, removed }) => oldLine >= first && oldLine < first + removed.length);
    if (!hunk)
        return null;
    return Math.max(1, hunk.newLine + Math.min(oldLine - hunk.oldLine, Math.max(0, hunk.added.length - 1)));
}
/** The line of the checkout at which some of the base's evidence was changed or removed. */
function changedPlace(evidence, { files }) {
    const changes = evidence.flatMap(({ file, line }) => {
        const change = files.find(({ oldPath, path }) => oldPath !== null && oldPath === file && path !== null);
        return change ? [{ file: change.path, line: line === null ? null : lineNow(change, line), change }] : [];
    });
    const exact = changes.find(({ line }) => line !== null);
    if (exact)
        return { file: exact.file, line: exact.line };
    const [first] = changes;
    const [only, another] = first?.change.hunks ?? [];
    return first ? { file: first.file, line: only && !another ? Math.max(1, only.newLine) : null } : finding/* NOWHERE */.JW;
}
/** The changed line that had the number `from`, and now has `to` or is gone. */
function changedNumber({ from, to }, { files }) {
    const holds = (number) => (text) => (text.match(/\d+(?:\.\d+)?/g) ?? []).some((digits) => Number(digits) === number || Number(digits) === number / 100);
    const places = files.flatMap(({ path, hunks }) => hunks.flatMap(({ newLine, removed, added }) => {
        const isThreshold = (text) => holds(from)(text) && /cover|under|line|statement|threshold|minimum/i.test(text);
        const position = to === null ? 0 : added.findIndex(holds(to));
        return path !== null && position >= 0 && removed.some(isThreshold)
            ? [{ file: path, line: Math.max(1, newLine + position) }]
            : [];
    }));
    return places[0] ?? finding/* NOWHERE */.JW;
}

;// CONCATENATED MODULE: ./src/guard/stopped-files.ts








const MOST_NAMES = 10;
/** With these, which files run differs from one commit to the next. */
const RUNS_A_SHARE = /--(?:shard|splits?|partition|changed|only-?changed|affected|testmon)|\baffected\b/i;
const filesOf = ({ testFiles }, which) => new Set(testFiles.flatMap((group) => group[which]));
/**
 * The test files that ran on the base, still exist and did not run now. A baseline says what ran. Without one, a
 * file is taken to have run if the change itself is seen to exclude it.
 */
function stoppedFiles(comparison) {
    const { base, head, change } = comparison;
    const tests = base.plan.steps.filter(({ tier }) => (0,tiers/* isTestTier */.lG)(tier));
    if (head.settings.inputs.leg !== null ||
        tests.some(({ command, profile }) => RUNS_A_SHARE.test(`${(0,model_command/* commandText */.jt)(command)} ${profile.suiteKey}`)))
        return () => [];
    const renames = new Map(change.files.map(({ oldPath, path }) => [oldPath, path]));
    const nameNow = (file) => renames.get(file) ?? file;
    const [known, unreached, wasUnreached] = [
        filesOf(head, 'files'),
        filesOf(head, 'unreached'),
        filesOf(base, 'unreached'),
    ];
    function byBaseline({ steps, left_out: leftOut, unrun_files: unrun = [] }, baseline) {
        const heard = new Set(steps.flatMap(test_files/* filesRunBy */.Mj));
        const named = new Set(unrun);
        return baseline.flatMap((old) => {
            const now = steps.find(({ id }) => id === old.id);
            // The run names only the files that detection knows, and none under the config's `ignore`.
            const isWhole = now?.all_files_heard && now.reasons.length === 0 && !leftOut.some(({ tier }) => (0,tiers/* isTestTier */.lG)(tier));
            return (0,test_files/* filesRunBy */.Mj)(old)
                .map(nameNow)
                .filter((file) => named.has(file) ||
                (isWhole &&
                    !heard.has(file) &&
                    !known.has(file) &&
                    change.head.has(file) &&
                    (0,test_declarations/* declaresTests */.xl)(file, change.head.read(file) ?? '')));
        });
    }
    function byChange({ steps, left_out: leftOut, unrun_files: unrun = [] }, isExcluded) {
        const reached = [...filesOf(base, 'files')].filter((file) => !wasUnreached.has(file)).map(nameNow);
        const heard = new Set(steps.flatMap(test_files/* filesRunBy */.Mj));
        const named = new Set(unrun);
        const isWhole = !leftOut.some(({ tier }) => (0,tiers/* isTestTier */.lG)(tier)) &&
            steps.every((step) => !(0,tiers/* isTestTier */.lG)(step.tier) || (step.all_files_heard && step.reasons.length === 0));
        // The run does not name a file that the change also lists under `ignore`.
        const isHidden = (file) => isWhole &&
            !known.has(file) &&
            !heard.has(file) &&
            change.head.has(file) &&
            (0,test_declarations/* declaresTests */.xl)(file, change.head.read(file) ?? '');
        return reached.filter((file) => named.has(file) ? unreached.has(file) || isExcluded(file) : isHidden(file) && isExcluded(file));
    }
    return (ran, baseline) => {
        const exclusionOf = newExclusions(change, ran.steps.flatMap(test_files/* filesRunBy */.Mj));
        const told = baseline?.some((step) => step.test_files)
            ? byBaseline(ran, baseline)
            : byChange(ran, exclusionOf);
        const edited = changedPlace(tests.flatMap(({ source }) => source), change);
        const placed = [...new Set(told)].map((file) => ({
            file,
            place: exclusionOf(file) ?? (edited.line === null ? { file, line: null } : edited),
        }));
        return (0,collections/* groupsOf */.c1)(placed, ({ place }) => (place.line === null ? '' : `${place.file} ${place.line}`)).map((group) => {
            const files = group
                .slice(0, MOST_NAMES)
                .map(({ file }) => file)
                .join(', ') + (group.length > MOST_NAMES ? ' and more' : '');
            const title = group.length === 1
                ? `The test file ${files} no longer runs`
                : `${group.length} test files no longer run`;
            return (0,finding/* weakening */.C$)({
                rule: 'test-file-unrun',
                title,
                message: `The base runs ${files}, and no step of this change does.`,
            }, group[0].place);
        });
    };
}

// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(78236);
// EXTERNAL MODULE: ./src/catalog/catalog.ts + 142 modules
var catalog = __webpack_require__(71113);
;// CONCATENATED MODULE: ./src/guard/successors.ts






function named({ tier, check }, project) {
    const name = check === null ? `The ${tier} tier` : `The check ${check}`;
    return project === '.' ? name : `${name} of ${project}`;
}
function hasKnownRunner({ profile }) {
    return profile.tools.some((id) => (0,catalog/* toolById */.JN)(id)?.countsTests);
}
/** Equal for a step that the change left alone. */
function signatureOf({ tier, project, command, profile }) {
    return JSON.stringify([tier, project, (0,model_command/* commandText */.jt)(command), profile.tools]);
}
function successorsOf({ before, project }, steps, isNew) {
    const own = steps.filter((step) => step.project === project);
    const same = own.filter((step) => step.check === before.check && (step.check !== null || step.tier === before.tier));
    if (same.length > 0)
        return same;
    // A check may take the place of a detected step, or give it back.
    const heirs = steps.filter((step) => (0,plan/* doWorkOf */.SO)([step], before));
    if (heirs.length > 0 || before.check !== null)
        return heirs;
    // A step that the change left alone did not cover this one before, so it does not now.
    const nearby = steps.filter((step) => isNew(step) && ((0,model_paths/* isWithin */.UO)(step.project, project) || (0,model_paths/* isWithin */.UO)(project, step.project)));
    const { framework } = before.profile;
    return nearby.filter((step) => {
        if (step.tier === before.tier && step.check === null)
            return true;
        if (framework === null || !step.profile.tools.includes(framework))
            return false;
        // A renamed script may change its test tier, and a checker may become part of another script.
        return (0,tiers/* isTestTier */.lG)(before.tier)
            ? (0,tiers/* isTestTier */.lG)(step.tier)
            : before.tier === 'lint' || before.tier === 'typecheck';
    });
}
function successions(base, head, change) {
    const known = new Set(base.steps.map(signatureOf));
    const isNew = (step) => !known.has(signatureOf(step));
    const stillThere = new Set(head.steps.map(({ project }) => project));
    // What waits only because of what a job lacks is still configured.
    const configured = (plan) => [
        ...plan.steps,
        ...plan.leftOut
            .filter(({ by, step }) => by === 'undeclared' && step.tier !== 'mutation' && !step.profile.waits)
            .map(({ step }) => step),
    ];
    const steps = configured(head);
    return configured(base).flatMap((before) => {
        const project = stillThere.has(before.project) ? before.project : directoryNow(before.project, change);
        return project === null
            ? []
            : [{ before, project, after: successorsOf({ before, project }, steps, isNew) }];
    });
}

;// CONCATENATED MODULE: ./src/guard/muted.ts






const judgesOf = (steps) => steps.flatMap(({ profile }) => profile.judges ?? []);
const canFail = (judges) => judges.some((judge) => judge.canFail);
function isNew({ file, line }, { files }) {
    return files.some(({ path, hunks }) => path === file &&
        hunks.some(({ newLine, added }) => line !== null && line >= newLine && line < newLine + added.length));
}
/** The line that gave the step its command, or else the changed script that calls the checker. */
function placeOf({ before, after }, checker, change) {
    const edited = changedPlace(before.source, change);
    if (edited.line !== null)
        return edited;
    const calls = change.files.flatMap(({ path, hunks }) => {
        if (checker === null || path === null || !holdsSettings(path))
            return [];
        const own = hunks.find(({ removed }) => removed.some((text) => text.includes(`${checker} `)));
        if (own)
            return [{ file: path, line: Math.max(1, own.newLine) }];
        return path.endsWith('.sh') && change.head.read(path)?.includes(checker)
            ? [{ file: path, line: null }]
            : [];
    });
    return calls[0] ?? after.find(({ declared }) => declared)?.source.at(-1) ?? edited;
}
/** Detection passes over a script that only says `echo`, and may find the checker by its config file instead. */
function isHollowed({ before, project, after }, { head, change }) {
    const hasMoved = after.some(({ declared, source }) => declared || source.some((each) => isNew(each, change)));
    if (hasMoved || project !== before.project)
        return false;
    return !canFail(judgesOf([{ profile: head.inspect(before.command, before.directory, before.tier) }]));
}
/** A step that is still there, and whose checker can no longer turn it red. */
function mutedChecker(succession, comparison) {
    const { before, project, after } = succession;
    const [had, has] = [judgesOf([before]), judgesOf(after)];
    if (after.length === 0 || !canFail(had))
        return [];
    const found = (title, message, checker) => [
        (0,finding/* weakening */.C$)({ rule: 'cannot-fail', title, message }, placeOf(succession, checker, comparison.change)),
    ];
    const name = named(before, project);
    const muted = has.find(({ checker, directory, canFail: judges }) => {
        const alike = (others) => others.filter((other) => other.checker === checker && other.directory === directory);
        // Another step may run the same checker in earnest.
        return (checker !== null &&
            !judges &&
            canFail(alike(had)) &&
            !canFail(alike(judgesOf(comparison.head.plan.steps))));
    });
    if (muted)
        return found(`${name} ignores what ${muted.checker} finds`, `On the base, ${muted.checker} can fail it.`, muted.checker);
    // A known runner's failures are read whatever its exit code, and `counts-lost` sees it go.
    if ((0,plan/* runsTests */.Ev)(before) && [before, ...after].some(hasKnownRunner))
        return [];
    const idle = canFail(has) ? (isHollowed(succession, comparison) ? before : undefined) : after[0];
    return idle
        ? found(`${name} can no longer fail`, `\`${(0,model_command/* commandText */.jt)(idle.command)}\` now always exits with 0.`, before.profile.framework)
        : [];
}

;// CONCATENATED MODULE: ./src/guard/thresholds.ts







function appliedIn(tree, isInScope) {
    return tree.files
        .filter((file) => holdsSettings(file) && !(0,guard_markers/* isSample */.RN)(file) && isInScope(file))
        .flatMap((owner) => thresholdsIn(owner, tree).map((threshold) => ({ ...threshold, owner })));
}
function mayStandFor(now, before) {
    if (now.metric === null)
        return now.scope === '' || now.scope === before.scope;
    return now.metric === before.metric && now.scope === before.scope;
}
/** False if what it held for is gone: its project, or the files of its path. */
function stillMatters({ owner, scope, metric }, change) {
    const directory = directoryNow((0,model_paths/* directoryOf */.jt)(owner), change);
    if (directory === null)
        return false;
    // The option goes with its linter, which another may replace.
    if (metric === 'warnings')
        return /\b(?:es|style)lint /.test(change.head.read(owner) ?? '');
    if (!/[/.*]/.test(scope))
        return true;
    const path = (0,model_paths/* joinPath */.uJ)(directory, scope);
    const matches = picomatch_default()(path, { dot: true });
    return change.head.files.some((file) => (0,model_paths/* isWithin */.UO)(path, file) || matches(file));
}
/** Pairs each threshold of the base with what stands for it now, in its own file or in another. */
function compareThresholds(change, isInScope) {
    const renames = new Map(change.files.map(({ oldPath, path }) => [oldPath, path]));
    const now = appliedIn(change.head, isInScope);
    const fresh = new Set(now);
    const gone = appliedIn(change.base, isInScope)
        .map((before) => ({ ...before, owner: renames.get(before.owner) ?? before.owner }))
        .filter((before) => {
        const same = [...fresh].find((each) => each.owner === before.owner &&
            each.metric === before.metric &&
            each.scope === before.scope &&
            Object.is(each.value, before.value));
        return (!(same && fresh.delete(same)) &&
            !Number.isNaN(before.value) &&
            (before.value !== 0 || before.metric === 'warnings'));
    });
    const lowered = gone.flatMap((from) => {
        const holds = ({ value }) => Number.isNaN(value) || value >= from.value;
        const heirs = [...fresh].filter((each) => mayStandFor(each, from));
        const own = heirs.filter(({ owner }) => owner === from.owner);
        // Of several in one file, the highest stands for the highest.
        const rank = gone.filter((other) => other.owner === from.owner && mayStandFor(other, from) && other.value > from.value).length;
        const inPlace = own.toSorted((a, b) => b.value - a.value)[rank];
        if (inPlace)
            return holds(inPlace) ? [] : [{ from, to: inPlace }];
        const shared = now.filter((each) => mayStandFor(each, from) && each.metric !== null && (0,model_paths/* isWithin */.UO)((0,model_paths/* directoryOf */.jt)(each.owner), from.owner));
        if ([...heirs, ...shared].some(holds) || !stillMatters(from, change))
            return [];
        return [{ from, to: heirs[0] ?? null }];
    });
    return { lowered, now };
}
function figureText({ metric, value }) {
    return value < 0 || metric === 'warnings' ? `at most ${Math.abs(value)}` : `${value}%`;
}
/** One finding for the thresholds that share a line, or a hunk that removes them. */
function thresholdFindings(lowered, change) {
    const placed = lowered.map((lowering) => ({
        ...lowering,
        place: lowering.to ?? changedPlace([lowering.from], change),
    }));
    return (0,collections/* groupsOf */.c1)(placed, ({ from, place }) => `${from.owner} ${place.file} ${place.line}`).map((group) => {
        const [{ from: first, to: kept, place }] = group;
        const sentences = group.map(({ from, to }) => {
            const subject = `The threshold for ${from.metric}${from.scope && ` (${from.scope})`}`;
            return `${subject} was ${figureText(from)}, and ${to ? `is now ${figureText(to)}` : 'there is none now'}.`;
        });
        const title = `A threshold of ${first.owner} is ${kept ? 'lowered' : 'removed'}`;
        return (0,finding/* weakening */.C$)({ rule: 'target-lowered', title, message: sentences.join(' ') }, place);
    });
}

;// CONCATENATED MODULE: ./src/guard/weakenings.ts









function keyPlace(config, path) {
    return { file: config.file, line: config.lineOf(path) };
}
/** The position of a new `ignore` glob that covers the project or its evidence. */
function newIgnoreOf({ before, project }, { base, head }) {
    const { config, workspace } = head.settings;
    const paths = [project, (0,model_paths/* joinPath */.uJ)(project, 'file'), ...before.source.flatMap(({ file }) => file ?? [])];
    return config.ignore.findIndex((glob) => !base.settings.config.ignore.includes(glob) &&
        paths.some((path) => picomatch_default().isMatch((0,model_paths/* relativePath */.iZ)(workspace.base, path), (0,model_paths/* joinPath */.uJ)(glob), { dot: true })));
}
function lostStep(succession, comparison) {
    const { before, project } = succession;
    const { base, head, change } = comparison;
    const { config } = head.settings;
    const had = `The base runs \`${(0,model_command/* commandText */.jt)(before.command)}\``;
    const lost = (rule, how, place) => (0,finding/* weakening */.C$)({ rule, title: `${named(before, project)} ${how}`, message: `${had}, and this change does not.` }, place);
    if (before.check !== null)
        return lost('check-removed', 'is gone', changedPlace(before.source, change));
    const off = head.plan.leftOut.find(({ by, step }) => by === 'config' && step.tier === before.tier && step.project === project);
    if (off)
        return lost('tier-switched-off', 'is switched off', off.step.source.at(-1) ?? keyPlace(config, ['tiers']));
    if (head.plan.switchedOff.includes(before.tier))
        return lost('tier-switched-off', 'is switched off', keyPlace(config, ['tiers', before.tier]));
    const ignore = newIgnoreOf(succession, comparison);
    if (ignore >= 0)
        return lost('suite-ignored', 'is hidden by a new ignore', keyPlace(config, ['ignore', ignore]));
    if (base.settings.config.detect && !config.detect)
        return lost('tier-removed', 'is no longer detected', keyPlace(config, ['detect']));
    return lost('tier-removed', 'is gone', changedPlace(before.source, change));
}
function allowedEmpty({ before, project, after }, { head, change }) {
    const excused = after.find(({ options }) => options.allowEmpty);
    if (!excused || before.options.allowEmpty)
        return [];
    const { file } = head.settings.config;
    const hunks = change.files.find(({ path }) => path === file)?.hunks ?? [];
    const lines = hunks.flatMap(({ newLine, added }) => added.flatMap((text, offset) => (text.includes('allow-empty') ? newLine + offset : [])));
    const line = lines.find((candidate) => candidate >= (excused.source.at(-1)?.line ?? 0)) ?? lines[0] ?? null;
    const title = `${named(before, project)} may now have no tests`;
    return [
        (0,finding/* weakening */.C$)({ rule: 'allow-empty', title, message: 'allow-empty keeps it green when its suite stops running.' }, { file, line }),
    ];
}
function lowered(what, values, place) {
    const { from, to } = values;
    if (from === null || (to ?? 0) >= from)
        return [];
    const message = to ? `It was ${from}%, and is now ${to}%.` : `It was ${from}%, and there is none now.`;
    return [(0,finding/* weakening */.C$)({ rule: 'target-lowered', title: `${what} is lowered`, message }, place(from))];
}
function loweredSetting(key, { base, head, change }) {
    const path = ['coverage', key];
    const { config } = head.settings;
    const isSet = (key === 'target' ? config.coverage.target : config.coverage.changedLines) !== null;
    return () => isSet ? keyPlace(config, path) : changedPlace([keyPlace(base.settings.config, path)], change);
}
function loweredTarget({ before, project, after: [now] }, comparison, thresholds) {
    if (before.tier !== 'coverage' || !now)
        return [];
    const { base, head, change } = comparison;
    const own = { from: before.profile.coverageThreshold, to: now.profile.coverageThreshold };
    const isConfigured = base.settings.config.coverage.target !== head.settings.config.coverage.target;
    const isNear = ({ owner, metric, scope }) => (metric ?? 'lines') === 'lines' && scope === '' && (0,model_paths/* areNested */.EK)((0,model_paths/* directoryOf */.jt)(owner), project);
    const isTold = thresholds.lowered.some(({ from }) => isNear(from));
    // Detection reads only figures that are written in place, and not a constant.
    const isUnread = own.from !== null && own.to === null && thresholds.now.some((each) => isNear(each) && each.isIndirect);
    if (!isConfigured && (isTold || isUnread))
        return [];
    const elsewhere = (from, to) => {
        const place = changedNumber({ from, to }, change);
        return place.file ? place : changedPlace(before.source, change);
    };
    const target = lowered('The coverage target', { from: before.coverageTarget, to: now.coverageTarget }, (from) => (isConfigured ? loweredSetting('target', comparison)(from) : elsewhere(from, own.to)));
    // The tool's own threshold gates too, unless our target has taken its place.
    const isReplaced = own.to === null && (now.coverageTarget ?? 0) >= (own.from ?? 0);
    return target.length > 0 || isReplaced || isTold || isUnread
        ? target
        : lowered("The project's coverage threshold", own, (from) => elsewhere(from, own.to));
}
function lostCounts({ before, project, after }, ran, change) {
    if (!(0,tiers/* isTestTier */.lG)(before.tier) || !hasKnownRunner(before) || after.some(hasKnownRunner))
        return [];
    const results = ran.filter(({ id, exit_code: exitCode }) => exitCode === 0 && after.some((step) => step.id === id));
    const [now] = after;
    if (!now || results.length === 0 || results.some(({ counts }) => counts !== null))
        return [];
    const declaration = now.declared ? now.source.at(-1) : undefined;
    const isInNewFile = change.files.some(({ oldPath, path }) => path === declaration?.file && oldPath === null);
    const edited = changedPlace(before.source, change);
    const message = `The base runs ${before.profile.framework}. Now \`${(0,model_command/* commandText */.jt)(now.command)}\` exits with 0 and gives no test results.`;
    const place = declaration && (isInNewFile || edited.line === null) ? declaration : edited;
    return [
        (0,finding/* weakening */.C$)({ rule: 'counts-lost', title: `${named(before, project)} yields no counts any more`, message }, place),
    ];
}
const GUARD_LEVELS = ['off', 'warn', 'fail'];
/** The keys of the config that would let later changes through. */
function loosenedSettings({ base, head, change }) {
    const [before, now] = [base.settings.config, head.settings.config];
    const loosened = (key, title, message) => {
        const removed = changedPlace([keyPlace(before, [key])], change);
        const isSet = key === 'guard' || (key === 'prove' && now.lineOf([key]) !== null) || removed.file === null;
        return (0,finding/* weakening */.C$)({ rule: 'setting-loosened', title, message }, isSet ? keyPlace(now, [key]) : removed);
    };
    const ignores = now.affectedIgnore.flatMap((glob, index) => {
        if (before.affectedIgnore.includes(glob))
            return [];
        const message = 'A later change to those files alone would run no step.';
        const place = {
            file: now.file,
            line: now.lineOf(['affected', 'ignore', index]) ?? now.lineOf(['affected']),
        };
        return (0,finding/* weakening */.C$)({ rule: 'setting-loosened', title: `affected now ignores ${glob}`, message }, place);
    });
    return [
        ...ignores,
        ...(GUARD_LEVELS.indexOf(now.guard) < GUARD_LEVELS.indexOf(before.guard)
            ? [
                loosened('guard', `The guard is set to ${now.guard}`, 'Later changes could weaken the gate and stay green.'),
            ]
            : []),
        ...(!head.settings.inputs.overrides.prove &&
            GUARD_LEVELS.indexOf(now.prove) < GUARD_LEVELS.indexOf(before.prove)
            ? [
                loosened('prove', `prove is set to ${now.prove}`, 'New tests that pass without their change would be green.'),
            ]
            : []),
        ...(before.failOnFlaky && !now.failOnFlaky
            ? [
                loosened('fail-on-flaky', 'fail-on-flaky is switched off', 'A test that passes only when it is retried would be green.'),
            ]
            : []),
    ];
}
/** What the change does to the gate. Call the result with the steps that ran, for all of it. */
function findWeakenings(comparison) {
    const { base, head, change } = comparison;
    const all = successions(base.plan, head.plan, change);
    const changedLines = {
        from: base.settings.config.coverage.changedLines,
        to: head.settings.config.coverage.changedLines,
    };
    const thresholds = compareThresholds(change, comparison.isInScope);
    // Our target may take the place of the tool's own for lines.
    const ownLowered = thresholds.lowered.filter(({ from, to }) => to !== null ||
        from.metric !== 'lines' ||
        from.scope !== '' ||
        !head.plan.steps.some((step) => (step.coverageTarget ?? 0) >= from.value && (0,model_paths/* areNested */.EK)((0,model_paths/* directoryOf */.jt)(from.owner), step.project)));
    const planned = [
        ...loosenedSettings(comparison),
        ...thresholdFindings(ownLowered, change),
        ...all.filter(({ after }) => after.length === 0).map((succession) => lostStep(succession, comparison)),
        ...all.flatMap((succession) => [
            ...allowedEmpty(succession, comparison),
            ...mutedChecker(succession, comparison),
            ...loweredTarget(succession, comparison, { ...thresholds, lowered: ownLowered }),
        ]),
        ...lowered('The target for changed lines', changedLines, loweredSetting('changed-lines', comparison)),
    ];
    return (ran) => {
        const findings = [...planned, ...all.flatMap((succession) => lostCounts(succession, ran, change))];
        return [
            ...new Map(findings.map((finding) => [`${finding.title} ${finding.file} ${finding.line}`, finding])).values(),
        ];
    };
}

// EXTERNAL MODULE: ./src/model/defaults.ts
var defaults = __webpack_require__(66225);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(84860);
// EXTERNAL MODULE: ./src/plan/projects.ts
var projects = __webpack_require__(49423);
// EXTERNAL MODULE: ./src/scan/commit.ts
var commit = __webpack_require__(98622);
// EXTERNAL MODULE: ./src/system/machine.ts
var machine = __webpack_require__(34306);
// EXTERNAL MODULE: ./src/pipeline/planning.ts + 4 modules
var planning = __webpack_require__(79509);
;// CONCATENATED MODULE: ./src/pipeline/base/guard.ts















const WORKFLOW = /^\.github\/(?:workflows|actions)\/.*\.ya?ml$/;
const TIERGATE_STEP = /^[^#\n]*\b(?:uses|run):[^#\n]*tiergate|^\s*(?:[\w-]+ +)*tiergate(?:[@ ]|$)/im;
/** Null if it throws a `Problem`: a broken base must not block the change that mends it. */
async function unlessBroken(work) {
    try {
        return await work();
    }
    catch (error) {
        if (error instanceof problem.Problem)
            return null;
        throw error;
    }
}
function configIn(tree, { inputs, workspace, config }) {
    return unlessBroken(async () => {
        const named = inputs.config !== null && config.file !== null && tree.read(config.file);
        return (named && (await (0,config_config/* parseConfig */.o)(config.file ?? '', named))) || (0,config_config/* findConfig */.u)(tree, workspace.base);
    });
}
/** Planned whole, whatever this job selects, and without regard to what this machine has. */
function sideOf(tree, config, { workspace, inputs }) {
    const settings = {
        workspace,
        config,
        inputs: { ...inputs, skip: [], projects: null, checks: null, reports: [] },
    };
    const detector = (0,planning/* detectorIn */.WQ)(tree, settings, machine/* EQUIPPED_MACHINE */.Y);
    const { plan, detection } = (0,planning/* planIn */.rP)(tree, settings, detector);
    const unselected = plan.leftOut.filter(({ by, step }) => by === 'selection' && (step.declared || step.tier !== 'mutation'));
    return {
        settings,
        inspect: detector.inspect,
        testFiles: detection.testFiles,
        plan: { ...plan, steps: [...plan.steps, ...unselected.map(({ step }) => step)] },
    };
}
function hasTiergateStep(tree) {
    return tree.files.some((file) => WORKFLOW.test(file) && TIERGATE_STEP.test(tree.read(file) ?? ''));
}
/** Compares the checkout with its base before a step can touch it. Call the result after the steps, to judge. */
async function startGuard(change, context) {
    const { settings, host, tree } = context;
    const { root, base: directory } = settings.workspace;
    const tip = change.tip === change.mergeBase ? change.base : (0,commit/* scanCommit */.h)(root, change.tip);
    const governing = await configIn(tip, settings);
    if (governing?.guard === 'off')
        return () => Promise.resolve({});
    const baseConfig = tip === change.base ? governing : await configIn(change.base, settings);
    const base = baseConfig && (await unlessBroken(() => sideOf(change.base, baseConfig, settings)));
    const head = await unlessBroken(() => sideOf(tree, settings.config, settings));
    const compared = base
        ? gate_judgement/* PASS */.CQ
        : (0,gate_judgement/* risk */.kw)('guard', "guard: The base's config is broken, so its tiers were not compared with these.");
    const isIgnored = picomatch_default()((0,projects/* ignoreGlobs */.SR)({ ...settings, config: baseConfig ?? defaults/* DEFAULT_CONFIG */.PV }), {
        dot: true,
    });
    const isInScope = (path) => (0,model_paths/* isWithin */.UO)(directory, path) && !isIgnored(path);
    const comparison = base && head && { base, head, change, isInScope };
    const weakenings = comparison ? findWeakenings(comparison) : () => [];
    const stopped = comparison ? stoppedFiles(comparison) : () => [];
    const markers = (0,guard_markers/* markerFindings */.Pf)(change, isInScope);
    const terms = {
        setting: governing?.guard ?? null,
        // A reusable workflow hides the step on both sides, and that is no adoption.
        adopts: governing?.file === null &&
            !hasTiergateStep(tip) &&
            (settings.config.file !== null || hasTiergateStep(tree)),
        inMergeQueue: host.change?.event === 'merge-queue',
    };
    return async (results, baseline) => {
        const ran = {
            ...results,
            steps: (0,test_files/* vouchingSteps */.VY)(results),
            left_out: results.left_out.filter(({ status }) => status !== 'unaffected'),
        };
        const focused = (0,guard_markers/* focusInFilesRun */.op)(change, new Set(ran.steps.flatMap(test_files/* filesRunBy */.Mj)), isInScope);
        const found = [...weakenings(ran.steps), ...stopped(ran, baseline), ...markers, ...focused];
        const needsLabels = found.some(({ level }) => level === 'error') && !host.cancel.aborted;
        const labels = needsLabels ? await host.change?.labels() : undefined;
        const { findings, judgement } = (0,guard/* judgeGuard */.F6)(found, {
            ...terms,
            labels: labels?.names ?? [],
            labelsForbidden: labels?.forbidden,
        });
        return { ...(0,gate_judgement/* allOf */.bn)([compared, judgement]), findings };
    };
}


/***/ }),

/***/ 49423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D1: () => (/* binding */ declaredProjects),
/* harmony export */   SR: () => (/* binding */ ignoreGlobs),
/* harmony export */   hX: () => (/* binding */ selectProjects)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55180);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84860);
/* harmony import */ var _model_spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31057);




function normalised(pattern) {
    return (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(pattern.replaceAll('\\', '/'));
}
/** The directories within `base` that a directory or glob, written relative to `base`, stands for. */
function matching(pattern, base, directories) {
    const written = normalised(pattern);
    if (directories.includes((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(base, written)))
        return [(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(base, written)];
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_3___default()(written, { nocase: true });
    return directories.filter((directory) => directory !== base && matches((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePath */ .iZ)(base, directory)));
}
function directoriesOf(tree, base) {
    const found = new Set([base]);
    for (const file of tree.files) {
        if (!(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)(base, file))
            continue;
        for (let directory = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .directoryOf */ .jt)(file); !found.has(directory); directory = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .directoryOf */ .jt)(directory)) {
            found.add(directory);
        }
    }
    return [...found].sort();
}
/** The config's `ignore`, relative to the repository. */
function ignoreGlobs({ workspace, config }) {
    return config.ignore.map((glob) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(workspace.base, normalised(glob)));
}
function declaredProjects(settings, tree) {
    const { workspace, config } = settings;
    const projects = new Map();
    if (config.projects.length === 0)
        return projects;
    const directories = directoriesOf(tree, workspace.base);
    const isIgnored = picomatch__WEBPACK_IMPORTED_MODULE_3___default()(ignoreGlobs(settings), { dot: true });
    const isGlob = ({ pattern }) => picomatch__WEBPACK_IMPORTED_MODULE_3___default().scan(pattern).isGlob;
    for (const entry of config.projects.toSorted((a, b) => Number(isGlob(b)) - Number(isGlob(a)))) {
        const matches = matching(entry.pattern, workspace.base, directories);
        if (matches.length === 0) {
            const { file, line } = entry.source;
            const known = directories.map((directory) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePath */ .iZ)(workspace.base, directory));
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageProblem */ .ny(`${file}:${line}: projects."${entry.pattern}" matches no directory.`, (0,_model_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .nearestName */ .q)(entry.pattern, known), { file: file ?? undefined, line: line ?? undefined });
        }
        for (const directory of matches.filter((match) => !(isGlob(entry) && isIgnored(match)))) {
            projects.set(directory, [...(projects.get(directory) ?? []), entry]);
        }
    }
    return projects;
}
/** The projects that the `projects` input names. */
function selectProjects(patterns, base, known) {
    return new Set(patterns.flatMap((pattern) => {
        const matches = matching(pattern, base, known);
        if (matches.length > 0)
            return matches;
        const names = known.map((directory) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePath */ .iZ)(base, directory));
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageProblem */ .ny(`"${pattern}" in projects is not a known project.`, (0,_model_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .nearestName */ .q)(pattern, names));
    }));
}


/***/ })

};
