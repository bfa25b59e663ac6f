export const id = 8621;
export const ids = [8621];
export const modules = {

/***/ 38337:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ roleOf),
/* harmony export */   v: () => (/* binding */ INLINE_TEST)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71113);
/* harmony import */ var _test_declarations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74459);



const TEST_FOLDER = /(?:^|\/)(?:[Tt]ests?|specs?|e2e|cypress|(?:integration|unit|e2e)[-_]tests?|__(?:tests?|mocks|snapshots|fixtures)__|fixtures?|test[-_]?(?:data|utils?|helpers?)|src\/[a-z]+Test\w*|[\w.]+\.\w*Tests?)\//;
const TEST_SUPPORT = /^(?:conftest\.py|tests\.(?:py|rs)|setupTests\.\w+|test[-_.]?(?:utils?|helpers?|setup)\.\w+)$|\.(?:snap|golden)$|[._](?:test|spec|test-d)\.\w+$/;
const PROSE = /\.(?:mdx?|markdown|rst|rdoc|adoc)$|^(?:docs?|changelog\.d|news(?:fragments)?)\/|(?:^|\/)(?:CHANGE(?:S|LOG)|HISTORY|NEWS|README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUTORS|CODEOWNERS)(?:[-_][A-Z]+)?(?:\.txt)?$/;
const HIDDEN = /(?:^|\/)\.[^/]/;
const MANIFEST = /^(?:package\.json|deno\.jsonc?|pnpm-workspace\.yaml|pyproject\.toml|setup\.(?:py|cfg)|requirements[\w.-]*\.(?:txt|in)|Pipfile|go\.(?:mod|sum|work|work\.sum)|Cargo\.toml|Gemfile|.*\.gemspec|composer\.json|mix\.exs|pubspec\.yaml|pom\.xml|.*\.gradle(?:\.kts)?|build\.sbt|.*\.[cf]sproj|Package\.swift|.*[.-]lock(?:\.json|\.yaml|b)?)$/;
const TOOL_CONFIG = /^(?:tiergate\.ya?ml|skills\.config\.json|tsconfig[\w.-]*\.json|(?:jest|vitest|vite|babel|playwright|cypress|karma|ava|eslint|prettier|stryker)[\w.-]*\.(?:conf(?:ig)?|setup|workspace)\.\w+|(?:pytest|tox)\.(?:ini|toml)|noxfile\.py|phpunit\.xml(?:\.dist)?|Makefile|Rakefile|[Jj]ustfile)$/;
/** A test of Rust's, vitest's or a doctest, within the file that it tests. */
const INLINE_TEST = /#\[(?:\w+::)*(?:test|rstest)\b|import\.meta\.vitest|^\s*(?:>>>|iex>) /m;
/** `ranTests`: a runner reported tests of this file. `source` is null for a deleted file. */
function roleOf(path, source, ranTests) {
    const name = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNameOf */ .bV)(path);
    if (MANIFEST.test(name) || TOOL_CONFIG.test(name))
        return 'neutral';
    const isBesideTests = TEST_FOLDER.test(path) || TEST_SUPPORT.test(name);
    const isNamedAsTest = _catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .ECOSYSTEMS */ .SQ.some(({ testFiles }) => testFiles.test(path));
    if (source === null && isNamedAsTest)
        return 'support';
    if (source !== null) {
        const isInline = INLINE_TEST.test(source);
        const isKnown = (0,_test_declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .heardLanguageOf */ ._E)(path) !== undefined;
        const declares = (0,_test_declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .declaresTests */ .xl)(path, source);
        if (isBesideTests && (ranTests || (isKnown ? declares : isInline)))
            return 'test';
        if (isNamedAsTest && (declares || ranTests))
            return 'test';
        if (ranTests && isKnown && declares && !source.includes('import.meta.vitest'))
            return 'test';
    }
    if (isBesideTests)
        return 'support';
    return PROSE.test(path) || HIDDEN.test(path) ? 'neutral' : 'source';
}


/***/ }),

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

/***/ 91741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ isSource),
/* harmony export */   p: () => (/* binding */ codeText)
/* harmony export */ });
/* harmony import */ var js_tokens__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72619);
/* harmony import */ var _model_source_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90840);


const SLASHES = [String.raw `//.*`, String.raw `/\*[^]*?\*/`];
const HASH = '#.*';
const triple = (quote) => String.raw `${quote}{3}(?:\\[^]|[^\\])*?${quote}{3}`;
const onOneLine = (quote) => String.raw `${quote}(?:\\[^]|[^\\\n${quote}])*${quote}`;
const overLines = (quote) => String.raw `${quote}(?:\\[^]|[^\\${quote}])*${quote}`;
/** A lone `'` is a lifetime or a symbol. */
const CHARACTER = String.raw `'(?:\\.[^'\n]{0,9}|[^'\\\n])'`;
const HEREDOC = String.raw `<<[<~-] ?['"]?(?<end>\w+)[^]*?\n[ \t]*\k<end>\b`;
const QUOTES = [triple('"'), triple("'"), onOneLine('"'), onOneLine("'")];
const JAVASCRIPT = /\.[cm]?[jt]sx?$/;
const SYNTAXES = [
    { files: /\.pyi?$/, comments: [HASH], strings: QUOTES, hasNoBlocks: true },
    { files: /\.go$/, comments: SLASHES, strings: ['`[^`]*`', onOneLine('"'), CHARACTER] },
    {
        files: /\.rs$/,
        comments: SLASHES,
        strings: [String.raw `\bb?r(?<hashes>#*)"[^]*?"\k<hashes>`, overLines('"'), CHARACTER],
    },
    {
        files: /\.(?:java|kts?|scala|cs|swift|[ch](?:pp|xx)?|cc|hh|mm?)$/,
        comments: SLASHES,
        strings: ['"""[^]*?"""', '@"(?:""|[^"])*"', onOneLine('"'), CHARACTER],
    },
    { files: /\.(?:dart|groovy)$/, comments: SLASHES, strings: QUOTES },
    {
        files: /\.php$/,
        comments: [...SLASHES, String.raw `#(?!\[).*`],
        strings: [HEREDOC, overLines('"'), overLines("'")],
    },
    {
        files: /\.(?:rb|exs?)$/,
        comments: [HASH, String.raw `^=begin\b[^]*?^=end\b`],
        strings: [HEREDOC, ...QUOTES],
    },
];
/** A string keeps its place on each of its lines, and its line ends are escaped like those of a long statement. */
function placeholder(text) {
    return text.replace(/[^\n]+/g, '"').replaceAll('\n', '\\\n');
}
function ofJavaScript(source, jsx) {
    let code = '';
    for (const { type, value } of jsx ? (0,js_tokens__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(source, { jsx }) : (0,js_tokens__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(source)) {
        if (type.endsWith('Comment'))
            code += (0,_model_source_text_js__WEBPACK_IMPORTED_MODULE_1__/* .spaces */ .q)(value);
        else if (type === 'JSXText')
            code += value.replace(/\S+/g, '"');
        else
            code += /String|Template|RegularExpression/.test(type) ? placeholder(value) : value;
    }
    return code;
}
function isSource(file) {
    return [JAVASCRIPT, ...SYNTAXES.map(({ files }) => files)].some((files) => files.test(file));
}
/** The source on its own lines, without comments and the text of strings. Null for an unknown language. */
function codeText(file, source) {
    if (JAVASCRIPT.test(file))
        return { code: ofJavaScript(source, !/ts$/.test(file)), hasBlocks: true };
    const syntax = SYNTAXES.find(({ files }) => files.test(file));
    if (!syntax)
        return null;
    const pattern = new RegExp(`(${syntax.comments.join('|')})|${syntax.strings.join('|')}`, 'gm');
    const code = source.replace(pattern, (text, comment) => comment ? (0,_model_source_text_js__WEBPACK_IMPORTED_MODULE_1__/* .spaces */ .q)(text) : placeholder(text));
    return { code, hasBlocks: !syntax.hasNoBlocks };
}


/***/ }),

/***/ 44355:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ addedLines)
/* harmony export */ });
/** The lines of the head that a change added or replaced. */
function addedLines({ hunks }) {
    return hunks.flatMap(({ newLine, added }) => added.map((_, offset) => newLine + offset));
}


/***/ }),

/***/ 58621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Selection: () => (/* binding */ Selection)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/plan/order.ts
var order = __webpack_require__(4261);
// EXTERNAL MODULE: ./src/plan/shared-runs.ts
var shared_runs = __webpack_require__(50151);
;// CONCATENATED MODULE: ./src/history/affected.ts



/** Why no fingerprint can vouch for a step. */
function whyAlwaysRuns({ tier, profile, shard, narrowed }) {
    if (tier === 'mutation')
        return 'Mutation always runs.';
    if (shard || narrowed)
        return 'It is only a part of a step.';
    return profile.usesGit ? "It reads git's history, which a fingerprint does not hold." : null;
}
/** Whether a step that runs cannot do without another. */
function needs(running, other, steps, upstream) {
    if (running.project !== other.project)
        return other.profile.builds && upstream.has(other.project);
    const measures = (coverage, test) => coverage.tier === 'coverage' && (test.tier === 'coverage' || (0,shared_runs/* serverOf */.F)(coverage, steps) === test);
    // An unknown check may prepare the next one.
    const mayPrepare = running.check !== null && other.check !== null && !other.profile.understood;
    return (measures(running, other) ||
        measures(other, running) ||
        other.profile.builds ||
        (mayPrepare && steps.indexOf(other) < steps.indexOf(running)));
}
/** Of the steps that have passed before, those that need not run. */
function unaffectedAmong(plan, passes) {
    const hasPassed = (step, pass) => pass !== undefined &&
        whyAlwaysRuns(step) === null &&
        (step.tier !== 'coverage' || pass.coverage !== null);
    const skipped = new Set(plan.steps.filter((step) => hasPassed(step, passes.get(step.id))));
    const running = new Set(plan.steps.filter((step) => !skipped.has(step)));
    for (const step of running) {
        const upstream = (0,order/* dependenciesOf */.h)(step.project, plan);
        for (const other of skipped) {
            if (!needs(step, other, plan.steps, upstream))
                continue;
            skipped.delete(other);
            running.add(other);
        }
    }
    const ids = new Set([...skipped].map(({ id }) => id));
    return new Map([...passes].filter(([id]) => ids.has(id)));
}
/** Moves those steps among the ones that are left out. */
function withoutUnaffected(plan, skipped) {
    const left = [...plan.steps, ...plan.leftOut.map(({ step }) => step)].flatMap((step) => {
        const pass = skipped.get(step.id);
        if (!pass)
            return [];
        const why = `It passed ${(0,plain_text/* originText */.CQ)(pass.origin)}, and nothing that it depends on has changed.`;
        return [{ step, by: 'unaffected', why, reason: why, pass }];
    });
    return {
        ...plan,
        steps: plan.steps.filter(({ id }) => !skipped.has(id)),
        leftOut: [...plan.leftOut.filter(({ step }) => !skipped.has(step.id)), ...left],
    };
}

;// CONCATENATED MODULE: ./src/history/explanation.ts


/** The edges from the step's project to another, in order. */
function routeTo(project, { projects }) {
    const edge = projects.get(project);
    if (!edge)
        return [];
    const text = edge.file ? `${edge.file} names ${project}` : `${edge.from} depends on ${project}`;
    return [...routeTo(edge.from, { projects, prose: [] }), text];
}
/** Why a step is not unaffected: which file changed, along which edge. */
function whyItRuns(step, fingerprint, { runs, fingerprints, changedSince }) {
    const always = whyAlwaysRuns(step);
    if (always)
        return always;
    const past = runs.flatMap((run) => run.steps.flatMap((each) => (each.id === step.id ? { run, ...each } : [])));
    const same = past.find((each) => each.fingerprint === fingerprint);
    if (same?.outcome === 'failed')
        return 'It failed when it last ran on these inputs.';
    if (same)
        return 'A step that runs needs it.';
    const last = past.find(({ outcome }) => outcome !== 'failed')?.run;
    if (!last)
        return 'It has not passed before.';
    const inputs = fingerprints.inputsOf(step);
    const changed = [...inputs.projects.keys()].filter((project) => last.projects[project] !== fingerprints.hashOfProject(project));
    const { graph } = fingerprints;
    const candidates = (changedSince(last.commit) ?? []).filter((file) => graph.isProse(file) || changed.includes(graph.ownerOf(file)));
    const file = fingerprints.firstInputAmong(step, candidates);
    const project = file ? graph.ownerOf(file) : changed[0];
    const since = `since it was green ${(0,plain_text/* originText */.CQ)(last)}`;
    if (project === undefined)
        return `Its command, settings, tools, variables or paths have changed ${since}.`;
    const route = routeTo(project, inputs).join(', and ');
    const shared = project === '.' && step.project !== '.' ? ' No project owns that file.' : '';
    return `${file ?? `A file of ${project}`} has changed ${since}${route && `: ${route}`}.${shared}`;
}

// EXTERNAL MODULE: ./src/history/fingerprints.ts + 3 modules
var fingerprints = __webpack_require__(50161);
// EXTERNAL MODULE: ./src/history/working-files.ts
var working_files = __webpack_require__(34631);
// EXTERNAL MODULE: ./src/model/memo.ts
var memo = __webpack_require__(32861);
// EXTERNAL MODULE: ./src/plan/legs.ts
var legs = __webpack_require__(71400);
// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(24158);
// EXTERNAL MODULE: ./src/pipeline/proof/scope.ts
var scope = __webpack_require__(23425);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/catalog/catalog.ts + 142 modules
var catalog = __webpack_require__(71113);
// EXTERNAL MODULE: ./src/model/command.ts
var command = __webpack_require__(44534);
// EXTERNAL MODULE: ./src/step/child-environment.ts
var child_environment = __webpack_require__(60474);
// EXTERNAL MODULE: ./src/step/prepare/versions.ts
var versions = __webpack_require__(55439);
// EXTERNAL MODULE: ./src/step/tools.ts
var step_tools = __webpack_require__(30263);
// EXTERNAL MODULE: ./src/system/process/program.ts
var process_program = __webpack_require__(93261);
;// CONCATENATED MODULE: ./src/pipeline/history/versions.ts











/** A larger program is known by its size. */
const MOST_HASHED_BYTES = 1024 * 1024;
/** A linter names no runtime, but runs on that of its ecosystem. */
function runtimesOf(step) {
    const tools = (0,step_tools/* toolsOf */.Fu)(step);
    const own = tools.flatMap(({ runtimeVersion }) => runtimeVersion?.join(' ') ?? []);
    const usual = catalog/* ECOSYSTEMS */.SQ.filter((ecosystem) => ecosystem.tools.some((tool) => tools.includes(tool))).flatMap((ecosystem) => ecosystem.tools.find((tool) => tool.runtimeVersion)?.runtimeVersion?.join(' ') ?? []);
    return own.length > 0 ? own : usual;
}
/**
 * Tells the versions of what a step starts from outside the checkout. Within it, the lockfiles tell.
 * Programs are asked from outside the project, so that no code of the project runs.
 */
function versionsTeller(context) {
    const place = { env: (0,child_environment/* childEnvironment */.Qc)(context.host.env, { variables: {}, path: [] }), directory: (0,external_node_os_.tmpdir)() };
    const outside = (0,memo/* memoise */.y3)((program) => {
        const file = (0,process_program/* findProgram */.Kp)(program, place);
        return file !== null && (0,native_path/* pathWithin */.R)(context.root, file) === null ? file : null;
    });
    const identityOf = (0,memo/* memoise */.y3)((program) => {
        const file = outside(program);
        const size = file && (0,external_node_fs_.statSync)(file).size;
        return file && Number(size) <= MOST_HASHED_BYTES ? (0,working_files/* idOnDisk */.s9)((0,external_node_fs_.realpathSync)(file)) : size;
    });
    const answerTo = (0,memo/* memoise */.y3)(async (question) => {
        const [program = '', ...args] = question.split(' ');
        const file = outside(program) ?? outside(`${program}3`);
        return file && (0,versions/* probeVersion */.Vd)({ command: [file, ...args], ...place }, context);
    });
    return async (step) => {
        const required = Object.keys(step.options.requires.tools);
        const questions = [...runtimesOf(step), ...required.map((tool) => `${tool} --version`)];
        const programs = [...step.profile.tools, ...required, (0,command/* commandText */.jt)(step.command).split(/\s/, 1)[0] ?? ''];
        return [await Promise.all(questions.map(answerTo)), programs.map(identityOf)];
    };
}

;// CONCATENATED MODULE: ./src/pipeline/history/selection.ts











/** As they are once their dependencies are installed, so that a job that installs and one that does not agree. */
function asIfInstalled(steps) {
    return (0,shared_runs/* shareRuns */.s)(steps.map((step) => ({ ...step, profile: { ...step.profile, blockers: [] } })));
}
/** The fingerprints of a plan's steps, taken before anything is installed or run, and which steps they spare. */
class Selection {
    context;
    fingerprints;
    steps;
    hashes = new Map();
    skipped = new Map();
    constructor(planned, context) {
        this.context = context;
        const { host, settings, tree, root, outputDirectory } = context;
        const ownFolders = [outputDirectory, host.env.TIERGATE_HISTORY].flatMap((folder) => folder ? (0,native_path/* shownPath */.p)(root, (0,external_node_path_.resolve)(host.directory, folder)) : []);
        this.fingerprints = new fingerprints/* Fingerprints */.U(planned, {
            settings,
            tree,
            env: host.env,
            variant: host.variant ?? [],
            ownFolders: ownFolders.filter((folder) => folder !== '.'),
        });
        const willInstall = settings.inputs.install || settings.inputs.mode === 'plan';
        const steps = willInstall ? (0,legs/* stepsToSpread */.K9)(planned.plan) : planned.plan.steps;
        const isReady = ({ profile }) => profile.blockers.length === 0;
        const whole = steps.filter(({ narrowed }) => !narrowed);
        this.steps = new Map((whole.every(isReady) ? whole : asIfInstalled(whole)).map((step) => [step.id, step]));
    }
    static async of(planned, past, context) {
        const selection = new Selection(planned, context);
        const versionsOf = versionsTeller(context);
        for (const [id, step] of selection.steps)
            selection.hashes.set(id, await selection.fingerprints.of(step, versionsOf(step)));
        if (context.settings.config.affected && !context.host.runsEverything)
            await selection.choose(planned, await past());
        return selection;
    }
    async choose({ plan }, past) {
        const passes = new Map();
        const mustRun = (0,scope/* stepsWithChangedTests */.PD)([...this.steps.values()], this.context);
        for (const [id, step] of this.steps) {
            if (mustRun.has(id))
                continue;
            const fingerprint = (await this.hashes.get(id)?.()) ?? '';
            const pass = past.passOf(step, fingerprint);
            if (pass)
                passes.set(id, { ...pass, fingerprint });
        }
        const steps = [...this.steps.values(), ...plan.steps.filter(({ id }) => !this.steps.has(id))];
        this.skipped = unaffectedAmong({ ...plan, steps }, passes);
    }
    isUnaffected(id) {
        return this.skipped.has(id);
    }
    /** `among` holds the only steps that may be left out. */
    narrow(planned, among) {
        const skipped = new Map([...this.skipped].filter(([id]) => among?.has(id) ?? true));
        if (skipped.size === 0)
            return planned;
        return { detection: planned.detection, ci: planned.ci, plan: withoutUnaffected(planned.plan, skipped) };
    }
    /** Why each step that runs is not unaffected, by id. */
    async explain({ runs }) {
        const changedSince = (0,memo/* memoise */.y3)((commit) => (0,working_files/* filesChangedSince */.UM)(this.context.root, commit));
        const reasons = new Map();
        for (const [id, step] of this.steps) {
            const fingerprint = (await this.hashes.get(id)?.()) ?? '';
            if (!this.skipped.has(id))
                reasons.set(id, whyItRuns(step, fingerprint, { runs, fingerprints: this.fingerprints, changedSince }));
        }
        return reasons;
    }
    /** A step whose files were edited meanwhile did not run on what its fingerprint says. */
    async stamp(results) {
        const edited = results.steps.length > 0 ? this.fingerprints.editedSince() : [];
        const steps = await Promise.all(results.steps.map(async (result) => {
            const step = this.steps.get(result.id);
            const isSure = step && !this.context.host.cancel.aborted && !this.fingerprints.firstInputAmong(step, edited);
            return { ...result, fingerprint: (isSure && (await this.hashes.get(result.id)?.())) || null };
        }));
        return { ...results, steps };
    }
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

/***/ 71400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ narrowToLeg),
/* harmony export */   K9: () => (/* binding */ stepsToSpread),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   xi: () => (/* binding */ legsOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84860);
/* harmony import */ var _shared_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50151);



/** GitHub's limit for one matrix. */
const MOST_LEGS = 256;
function fingerprintOf(value) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 8);
}
function slugOf(text) {
    const slug = text
        .replace(/[^\w-]+/g, '-')
        .replace(/^-|-$/g, '')
        .slice(0, 60);
    return slug === text ? slug : `${slug || 'root'}-${fingerprintOf(text).slice(0, 4)}`;
}
/** With those that lack something here, since the job that runs the leg may have it. */
function stepsToSpread({ steps, leftOut }) {
    const waiting = leftOut.filter(({ by, step }) => by === 'undeclared' && step.tier !== 'mutation' && !step.profile.waits);
    return [...steps, ...waiting.map(({ step }) => step)];
}
function shardLegs(step, all) {
    const served = all.filter((other) => other.tier === 'coverage' && (0,_shared_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .serverOf */ .F)(other, all) === step);
    const total = step.options.shards;
    return Array.from({ length: total }, (_, position) => ({
        id: `${slugOf(step.id)}-shard${position + 1}`,
        name: `${step.id} ${position + 1}/${total}`,
        directory: step.directory,
        stepIds: [step, ...served].map(({ id }) => id),
        shard: { index: position + 1, total },
    }));
}
function projectLegs(steps) {
    return [...new Set(steps.map(({ project }) => project))].sort().map((project) => ({
        id: slugOf(project),
        name: project === '.' ? 'root' : project,
        directory: project,
        stepIds: steps.filter((step) => step.project === project).map(({ id }) => id),
        shard: null,
    }));
}
/** Where there are more projects than room, neighbours share a leg. */
function packed(legs, room) {
    if (legs.length <= room)
        return legs;
    return Array.from({ length: room }, (_, position) => {
        const edge = (at) => Math.floor((at * legs.length) / room);
        const group = legs.slice(edge(position), edge(position + 1));
        const names = group.map(({ name }) => name);
        return {
            id: `group-${fingerprintOf(names)}`,
            name: names.length > 1 ? `${names[0]} and ${names.length - 1} more` : names.join(),
            directory: group[0]?.directory ?? '.',
            stepIds: group.flatMap(({ stepIds }) => stepIds),
            shard: null,
        };
    });
}
/** One leg for each project, and one for each shard. */
function legsOf(plan) {
    const steps = stepsToSpread(plan);
    const sharded = steps.filter((step) => step.options.shards > 1 && !(step.tier === 'coverage' && (0,_shared_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .serverOf */ .F)(step, steps)));
    const shards = sharded.flatMap((step) => shardLegs(step, steps));
    const taken = new Set(shards.flatMap(({ stepIds }) => stepIds));
    const projects = projectLegs(steps.filter(({ id }) => !taken.has(id)));
    const room = MOST_LEGS - shards.length;
    if (room < Math.min(projects.length, 1)) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageProblem */ .ny(`The shards need ${shards.length} legs, which leaves no room in a matrix of ${MOST_LEGS}.`, 'Lower shards.');
    }
    return [...packed(projects, room), ...shards];
}
/** The part of a plan that one leg runs. The other legs' tiers are not selected here. */
function narrowToLeg(plan, { stepIds, shard }) {
    const elsewhere = new Set(stepsToSpread(plan).filter(({ id }) => !stepIds.includes(id)));
    return {
        ...plan,
        steps: plan.steps.filter((step) => !elsewhere.has(step)).map((step) => ({ ...step, shard })),
        leftOut: plan.leftOut.filter(({ step }) => !elsewhere.has(step)),
        switchedOff: [...plan.switchedOff, ...[...elsewhere].map(({ tier }) => tier)],
    };
}


/***/ }),

/***/ 4261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ dependenciesOf),
/* harmony export */   m: () => (/* binding */ orderOf)
/* harmony export */ });
/* harmony import */ var _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71113);
/* harmony import */ var _model_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32861);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53723);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78236);




const SHARING_A_BUILD = new Set(_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ.flatMap(({ sharesBuild, tools }) => (sharesBuild ? tools.map(({ id }) => id) : [])));
function needsTheMachine({ tier, options }) {
    return tier === 'e2e' || tier === 'mutation' || options.setup !== null;
}
/** A step's reports are told by the time at which they were written, so steps in nested folders are as one project. */
function areNeighbours(a, b) {
    return a.project === b.project || (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .areNested */ .EK)(a.directory, b.directory);
}
function isSafeOverlap(a, b) {
    if (needsTheMachine(a) || needsTheMachine(b))
        return false;
    const usesBuild = ({ profile }) => profile.tools.some((id) => SHARING_A_BUILD.has(id));
    return !areNeighbours(a, b) || !(((0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .runsTests */ .Ev)(a) && (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .runsTests */ .Ev)(b)) || (usesBuild(a) && usesBuild(b)));
}
/** The projects that one depends on, all the way down. */
function dependenciesOf(project, { dependencies }) {
    const found = new Set(dependencies.get(project));
    for (const each of found)
        for (const next of dependencies.get(each) ?? [])
            found.add(next);
    return found;
}
function orderOf(plan, { concurrency, times, checks }) {
    const place = ({ check }) => checks?.indexOf(check ?? '') ?? 0;
    const own = plan.steps.filter(({ servedBy }) => servedBy === null).sort((a, b) => place(a) - place(b));
    const servers = new Set(plan.steps.map(({ servedBy }) => servedBy));
    // A linter would take the files of a coverage report for source.
    const lintersBefore = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memoise */ .y3)((step) => !checks && (step.tier === 'coverage' || servers.has(step.id))
        ? own.filter((other) => other.tier === 'lint' && areNeighbours(other, step))
        : []);
    const serial = [...new Set(own.flatMap((step) => [...lintersBefore(step), step]))];
    const after = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memoise */ .y3)((step) => {
        const earlier = serial.slice(0, serial.indexOf(step));
        if (step.tier === 'mutation')
            return earlier;
        if (concurrency !== 'auto')
            return lintersBefore(step);
        const needed = dependenciesOf(step.project, plan).add(step.project);
        // What one step builds, a later one may read, and an earlier one must not see half made.
        const isTied = (other) => (other.profile.builds && needed.has(other.project)) ||
            (step.profile.builds && areNeighbours(step, other));
        return [...lintersBefore(step), ...earlier.filter(isTied)];
    });
    const timeOf = ({ id }) => (concurrency === 1 ? 0 : (times.get(id) ?? Number.MAX_VALUE));
    return {
        queue: serial.toSorted((a, b) => timeOf(b) - timeOf(a)),
        after,
        // A number is the user's own judgement of what may overlap.
        mayOverlap: concurrency === 'auto' ? isSafeOverlap : () => true,
    };
}


/***/ }),

/***/ 39449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ touchedTests),
/* harmony export */   w: () => (/* binding */ ChangedTests)
/* harmony export */ });
/* harmony import */ var _catalog_change_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38337);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44355);
/* harmony import */ var _model_literal_pattern_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81547);
/* harmony import */ var _model_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32861);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53723);





const stemOf = (path) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .fileNameOf */ .bV)(path).replace(/\.\w+$/, '');
/** As it is written in the source: without modules, subtests and parameters. */
function writtenName({ name }) {
    const isTitle = /^[^[(]*\s/.test(name);
    return isTitle ? name : (/^[^/[(]*/.exec(name)?.[0].split(/::|\./).at(-1) ?? name);
}
/** The test files that a change added or edited. */
class ChangedTests {
    change;
    present;
    listed = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(() => new Set(this.change.head.files));
    textOf = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .memoise */ .y3)((path) => this.change.head.read(path) ?? '');
    constructor(change) {
        this.change = change;
        this.present = change.files.filter((file) => file.path !== null);
    }
    /** Those that can be told by their place and their text. */
    files = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(() => this.present.filter(({ path }) => (0,_catalog_change_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .roleOf */ .k)(path, this.textOf(path), false) === 'test'));
    /** The changed test file that a runner ran under this name: itself, or what it was compiled from. */
    runAs = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .memoise */ .y3)((heard) => {
        const same = this.present.find(({ path }) => path === heard);
        if (same)
            return (0,_catalog_change_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .roleOf */ .k)(heard, this.textOf(heard), true) === 'test' ? same : undefined;
        return this.listed().has(heard)
            ? undefined
            : this.files().find(({ path }) => stemOf(path) === stemOf(heard));
    });
    /** Where its runner names no file, a test is found by its name. */
    fileOf(test, heard) {
        if (test.outsideTest)
            return undefined;
        if (heard !== null)
            return this.runAs(heard);
        return this.files().find((file) => this.lineByName(test, file) !== null);
    }
    lineOf(test, heard, file) {
        return (heard === file.path ? test.declaredLine : undefined) ?? this.lineByName(test, file);
    }
    lineByName(test, { path }) {
        const name = (0,_model_literal_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .literalPattern */ .K)(writtenName(test));
        const text = this.textOf(path);
        const declaration = new RegExp(String.raw `(["'\x60])${name}\1|\b(?:def|fn|func|function|fun|void|Task) ${name}\b`);
        const index = name === '' ? -1 : text.search(declaration);
        return index < 0 ? null : text.slice(0, index).split('\n').length;
    }
}
/** Of the lines on which a file's tests begin, those whose test the change added or edited. */
function touchedTests(file, starts) {
    const sorted = starts.toSorted((a, b) => a - b);
    return new Set(file.hunks.flatMap((hunk) => {
        const lines = (0,_model_change_js__WEBPACK_IMPORTED_MODULE_4__/* .addedLines */ .u)({ ...file, hunks: [hunk] });
        const added = lines.filter((line) => sorted.includes(line));
        return added.length > 0 ? added : (sorted.findLast((start) => start <= hunk.newLine) ?? []);
    }));
}


/***/ }),

/***/ 55439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L7: () => (/* binding */ runtimesPart),
/* harmony export */   Vd: () => (/* binding */ probeVersion)
/* harmony export */ });
/* unused harmony export versionIn */
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_execution_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14421);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7271);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69366);
/* harmony import */ var _system_process_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67662);
/* harmony import */ var _child_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60474);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30263);







const PROBE_TIMEOUT_MS = 30_000;
/** As semver has it: `go1.22` gives 1.22.0, and `Docker version 24.0.7, build afdd53b` gives 24.0.7. */
function versionIn(output) {
    // Launchers put notices, which may hold other numbers, before the version.
    const text = (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plainText */ .wh)(output).replace(/^(?:picked up |warn|note\b|npm warn).*$/gim, '');
    const found = /(?<![\d.])(\d{1,9})\.(\d{1,9})(?:\.(\d{1,9}))?/.exec(text) ??
        /(?<![\w.])v?(\d{1,9})(?![\w.])/.exec(text);
    return found && [1, 2, 3].map((part) => Number(found[part] ?? 0)).join('.');
}
/** The version that a command prints. Null if it fails or prints none. */
async function probeVersion(launch, { redactor, host }) {
    let printed = '';
    const finished = await (0,_system_process_run_js__WEBPACK_IMPORTED_MODULE_1__/* .runProcess */ .R)({
        ...launch,
        log: node_os__WEBPACK_IMPORTED_MODULE_0__.devNull,
        redactor,
        mask: () => undefined,
        output: (text) => void (printed = (printed + text).slice(0, 4096)),
        cancel: host.cancel,
        timeoutMs: PROBE_TIMEOUT_MS,
        patienceOnCancelMs: 0,
    });
    await finished.release('group');
    return (0,_model_execution_js__WEBPACK_IMPORTED_MODULE_5__/* .succeeded */ .gq)(finished.result) ? versionIn(printed) : null;
}
function versionCommands(step) {
    return (0,_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .toolsOf */ .Fu)(step).flatMap(({ runtimeVersion }) => (runtimeVersion ? [runtimeVersion] : []));
}
/** A listener tells which runtime really ran, so only those that are not yet `known` are started to be asked. */
async function runtimesPart(steps, known, context) {
    const versions = { ...known };
    const asked = new Set(Object.keys(versions));
    for (const step of steps) {
        for (const command of versionCommands(step)) {
            const [program = ''] = command;
            if (asked.has(program))
                continue;
            asked.add(program);
            const version = await probeVersion({ command, ...(0,_child_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(step, context) }, context);
            if (version !== null)
                versions[program] = version;
        }
    }
    const main = steps.filter(({ tier }) => (0,_model_tiers_js__WEBPACK_IMPORTED_MODULE_6__/* .isTestTier */ .lG)(tier)).flatMap(versionCommands)[0]?.[0];
    return { versions, runtime: main && versions[main] ? `${main} ${versions[main]}` : null };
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


/***/ }),

/***/ 72619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* unused harmony export module.exports */
var HashbangComment, Identifier, JSXIdentifier, JSXPunctuator, JSXString, JSXText, KeywordsWithExpressionAfter, KeywordsWithNoLineTerminatorAfter, LineTerminatorSequence, MultiLineComment, Newline, NumericLiteral, Punctuator, RegularExpressionLiteral, SingleLineComment, StringLiteral, Template, TokensNotPrecedingObjectLiteral, TokensPrecedingExpression, WhiteSpace, jsTokens;
RegularExpressionLiteral = /\/(?![*\/])(?:\[(?:[^\]\\\n\r\u2028\u2029]+|\\.)*\]?|[^\/[\\\n\r\u2028\u2029]+|\\.)*(\/[$_\u200C\u200D\p{ID_Continue}]*|\\)?/yu;
Punctuator = /--|\+\+|=>|\.{3}|\??\.(?!\d)|(?:&&|\|\||\?\?|[+\-%&|^]|\*{1,2}|<{1,2}|>{1,3}|!=?|={1,2}|\/(?![\/*]))=?|[?~,:;[\](){}]/y;
Identifier = /(\x23?)(?=[$_\p{ID_Start}\\])(?:[$_\u200C\u200D\p{ID_Continue}]+|\\u[\da-fA-F]{4}|\\u\{[\da-fA-F]+\})+/yu;
StringLiteral = /(['"])(?:[^'"\\\n\r]+|(?!\1)['"]|\\(?:\r\n|[^]))*(\1)?/y;
NumericLiteral = /(?:0[xX][\da-fA-F](?:_?[\da-fA-F])*|0[oO][0-7](?:_?[0-7])*|0[bB][01](?:_?[01])*)n?|0n|[1-9](?:_?\d)*n|(?:(?:0(?!\d)|0\d*[89]\d*|[1-9](?:_?\d)*)(?:\.(?:\d(?:_?\d)*)?)?|\.\d(?:_?\d)*)(?:[eE][+-]?\d(?:_?\d)*)?|0[0-7]+/y;
Template = /[`}](?:[^`\\$]+|\\[^]|\$(?!\{))*(`|\$\{)?/y;
WhiteSpace = /[\t\v\f\ufeff\p{Zs}]+/yu;
LineTerminatorSequence = /\r?\n|[\r\u2028\u2029]/y;
MultiLineComment = /\/\*(?:[^*]+|\*(?!\/))*(\*\/)?/y;
SingleLineComment = /\/\/.*/y;
HashbangComment = /^#!.*/;
JSXPunctuator = /[<>.:={}]|\/(?![\/*])/y;
JSXIdentifier = /[$_\p{ID_Start}][$_\u200C\u200D\p{ID_Continue}-]*/yu;
JSXString = /(['"])(?:[^'"]+|(?!\1)['"])*(\1)?/y;
JSXText = /[^<>{}]+/y;
TokensPrecedingExpression = /^(?:[\/+-]|\.{3}|\?(?:InterpolationIn(?:JSX|Template)|NoLineTerminatorHere|NonExpressionParenEnd|UnaryIncDec))?$|[{}([,;<>=*%&|^!~?:]$/;
TokensNotPrecedingObjectLiteral = /^(?:=>|[;\]){}]|else|\?(?:NoLineTerminatorHere|NonExpressionParenEnd))?$/;
KeywordsWithExpressionAfter = /^(?:await|case|default|delete|do|else|in|instanceof|new|return|throw|typeof|void|yield)$/;
KeywordsWithNoLineTerminatorAfter = /^(?:break|continue|debugger|return|throw|yield)$/;
Newline = RegExp(LineTerminatorSequence.source);
jsTokens = function*(input, {jsx = false} = {}) {
	var braces, firstCodePoint, isExpression, lastIndex, lastSignificantToken, length, match, mode, nextLastIndex, nextLastSignificantToken, parenNesting, postfixIncDec, punctuator, stack;
	({length} = input);
	lastIndex = 0;
	lastSignificantToken = "";
	stack = [
		{tag: "JS"}
	];
	braces = [];
	parenNesting = 0;
	postfixIncDec = false;
	if (match = HashbangComment.exec(input)) {
		yield ({
			type: "HashbangComment",
			value: match[0]
		});
		lastIndex = match[0].length;
	}
	while (lastIndex < length) {
		mode = stack[stack.length - 1];
		switch (mode.tag) {
			case "JS":
			case "JSNonExpressionParen":
			case "InterpolationInTemplate":
			case "InterpolationInJSX":
				if (input[lastIndex] === "/" && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken))) {
					RegularExpressionLiteral.lastIndex = lastIndex;
					if (match = RegularExpressionLiteral.exec(input)) {
						lastIndex = RegularExpressionLiteral.lastIndex;
						lastSignificantToken = match[0];
						postfixIncDec = true;
						yield ({
							type: "RegularExpressionLiteral",
							value: match[0],
							closed: match[1] !== void 0 && match[1] !== "\\"
						});
						continue;
					}
				}
				Punctuator.lastIndex = lastIndex;
				if (match = Punctuator.exec(input)) {
					punctuator = match[0];
					nextLastIndex = Punctuator.lastIndex;
					nextLastSignificantToken = punctuator;
					switch (punctuator) {
						case "(":
							if (lastSignificantToken === "?NonExpressionParenKeyword") {
								stack.push({
									tag: "JSNonExpressionParen",
									nesting: parenNesting
								});
							}
							parenNesting++;
							postfixIncDec = false;
							break;
						case ")":
							parenNesting--;
							postfixIncDec = true;
							if (mode.tag === "JSNonExpressionParen" && parenNesting === mode.nesting) {
								stack.pop();
								nextLastSignificantToken = "?NonExpressionParenEnd";
								postfixIncDec = false;
							}
							break;
						case "{":
							Punctuator.lastIndex = 0;
							isExpression = !TokensNotPrecedingObjectLiteral.test(lastSignificantToken) && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken));
							braces.push(isExpression);
							postfixIncDec = false;
							break;
						case "}":
							switch (mode.tag) {
								case "InterpolationInTemplate":
									if (braces.length === mode.nesting) {
										Template.lastIndex = lastIndex;
										match = Template.exec(input);
										lastIndex = Template.lastIndex;
										lastSignificantToken = match[0];
										if (match[1] === "${") {
											lastSignificantToken = "?InterpolationInTemplate";
											postfixIncDec = false;
											yield ({
												type: "TemplateMiddle",
												value: match[0]
											});
										} else {
											stack.pop();
											postfixIncDec = true;
											yield ({
												type: "TemplateTail",
												value: match[0],
												closed: match[1] === "`"
											});
										}
										continue;
									}
									break;
								case "InterpolationInJSX":
									if (braces.length === mode.nesting) {
										stack.pop();
										lastIndex += 1;
										lastSignificantToken = "}";
										yield ({
											type: "JSXPunctuator",
											value: "}"
										});
										continue;
									}
							}
							postfixIncDec = braces.pop();
							nextLastSignificantToken = postfixIncDec ? "?ExpressionBraceEnd" : "}";
							break;
						case "]":
							postfixIncDec = true;
							break;
						case "++":
						case "--":
							nextLastSignificantToken = postfixIncDec ? "?PostfixIncDec" : "?UnaryIncDec";
							break;
						case "<":
							if (jsx && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken))) {
								stack.push({tag: "JSXTag"});
								lastIndex += 1;
								lastSignificantToken = "<";
								yield ({
									type: "JSXPunctuator",
									value: punctuator
								});
								continue;
							}
							postfixIncDec = false;
							break;
						default:
							postfixIncDec = false;
					}
					lastIndex = nextLastIndex;
					lastSignificantToken = nextLastSignificantToken;
					yield ({
						type: "Punctuator",
						value: punctuator
					});
					continue;
				}
				Identifier.lastIndex = lastIndex;
				if (match = Identifier.exec(input)) {
					lastIndex = Identifier.lastIndex;
					if (lastSignificantToken === "." || lastSignificantToken === "?.") {
						// A property name, such as `a.default`, ends an expression even if
						// it is a keyword.
						nextLastSignificantToken = "?PropertyName";
						postfixIncDec = true;
					} else if (lastSignificantToken === "break" || lastSignificantToken === "continue") {
						// The label in `break label` works like `break` alone: A new
						// statement starts after a line terminator.
						nextLastSignificantToken = lastSignificantToken;
						postfixIncDec = true;
					} else {
						nextLastSignificantToken = match[0];
						switch (match[0]) {
							case "for":
							case "if":
							case "while":
							case "with":
								nextLastSignificantToken = "?NonExpressionParenKeyword";
								break;
							case "await":
								// `for await (` works like `for (`.
								if (lastSignificantToken === "?NonExpressionParenKeyword") {
									nextLastSignificantToken = "?NonExpressionParenKeyword";
								}
						}
						postfixIncDec = !KeywordsWithExpressionAfter.test(match[0]);
					}
					lastSignificantToken = nextLastSignificantToken;
					yield ({
						type: match[1] === "#" ? "PrivateIdentifier" : "IdentifierName",
						value: match[0]
					});
					continue;
				}
				StringLiteral.lastIndex = lastIndex;
				if (match = StringLiteral.exec(input)) {
					lastIndex = StringLiteral.lastIndex;
					lastSignificantToken = match[0];
					postfixIncDec = true;
					yield ({
						type: "StringLiteral",
						value: match[0],
						closed: match[2] !== void 0
					});
					continue;
				}
				NumericLiteral.lastIndex = lastIndex;
				if (match = NumericLiteral.exec(input)) {
					lastIndex = NumericLiteral.lastIndex;
					lastSignificantToken = match[0];
					postfixIncDec = true;
					yield ({
						type: "NumericLiteral",
						value: match[0]
					});
					continue;
				}
				Template.lastIndex = lastIndex;
				if (match = Template.exec(input)) {
					lastIndex = Template.lastIndex;
					lastSignificantToken = match[0];
					if (match[1] === "${") {
						lastSignificantToken = "?InterpolationInTemplate";
						stack.push({
							tag: "InterpolationInTemplate",
							nesting: braces.length
						});
						postfixIncDec = false;
						yield ({
							type: "TemplateHead",
							value: match[0]
						});
					} else {
						postfixIncDec = true;
						yield ({
							type: "NoSubstitutionTemplate",
							value: match[0],
							closed: match[1] === "`"
						});
					}
					continue;
				}
				break;
			case "JSXTag":
			case "JSXTagEnd":
				JSXPunctuator.lastIndex = lastIndex;
				if (match = JSXPunctuator.exec(input)) {
					lastIndex = JSXPunctuator.lastIndex;
					nextLastSignificantToken = match[0];
					switch (match[0]) {
						case "<":
							stack.push({tag: "JSXTag"});
							break;
						case ">":
							stack.pop();
							if (lastSignificantToken === "/" || mode.tag === "JSXTagEnd") {
								nextLastSignificantToken = "?JSX";
								postfixIncDec = true;
							} else {
								stack.push({tag: "JSXChildren"});
							}
							break;
						case "{":
							stack.push({
								tag: "InterpolationInJSX",
								nesting: braces.length
							});
							nextLastSignificantToken = "?InterpolationInJSX";
							postfixIncDec = false;
							break;
						case "/":
							if (lastSignificantToken === "<") {
								stack.pop();
								if (stack[stack.length - 1].tag === "JSXChildren") {
									stack.pop();
								}
								stack.push({tag: "JSXTagEnd"});
							}
					}
					lastSignificantToken = nextLastSignificantToken;
					yield ({
						type: "JSXPunctuator",
						value: match[0]
					});
					continue;
				}
				JSXIdentifier.lastIndex = lastIndex;
				if (match = JSXIdentifier.exec(input)) {
					lastIndex = JSXIdentifier.lastIndex;
					lastSignificantToken = match[0];
					yield ({
						type: "JSXIdentifier",
						value: match[0]
					});
					continue;
				}
				JSXString.lastIndex = lastIndex;
				if (match = JSXString.exec(input)) {
					lastIndex = JSXString.lastIndex;
					lastSignificantToken = match[0];
					yield ({
						type: "JSXString",
						value: match[0],
						closed: match[2] !== void 0
					});
					continue;
				}
				break;
			case "JSXChildren":
				JSXText.lastIndex = lastIndex;
				if (match = JSXText.exec(input)) {
					lastIndex = JSXText.lastIndex;
					lastSignificantToken = match[0];
					yield ({
						type: "JSXText",
						value: match[0]
					});
					continue;
				}
				switch (input[lastIndex]) {
					case "<":
						stack.push({tag: "JSXTag"});
						lastIndex++;
						lastSignificantToken = "<";
						yield ({
							type: "JSXPunctuator",
							value: "<"
						});
						continue;
					case "{":
						stack.push({
							tag: "InterpolationInJSX",
							nesting: braces.length
						});
						lastIndex++;
						lastSignificantToken = "?InterpolationInJSX";
						postfixIncDec = false;
						yield ({
							type: "JSXPunctuator",
							value: "{"
						});
						continue;
				}
		}
		WhiteSpace.lastIndex = lastIndex;
		if (match = WhiteSpace.exec(input)) {
			lastIndex = WhiteSpace.lastIndex;
			yield ({
				type: "WhiteSpace",
				value: match[0]
			});
			continue;
		}
		LineTerminatorSequence.lastIndex = lastIndex;
		if (match = LineTerminatorSequence.exec(input)) {
			lastIndex = LineTerminatorSequence.lastIndex;
			postfixIncDec = false;
			if (KeywordsWithNoLineTerminatorAfter.test(lastSignificantToken)) {
				lastSignificantToken = "?NoLineTerminatorHere";
			}
			yield ({
				type: "LineTerminatorSequence",
				value: match[0]
			});
			continue;
		}
		MultiLineComment.lastIndex = lastIndex;
		if (match = MultiLineComment.exec(input)) {
			lastIndex = MultiLineComment.lastIndex;
			if (Newline.test(match[0])) {
				postfixIncDec = false;
				if (KeywordsWithNoLineTerminatorAfter.test(lastSignificantToken)) {
					lastSignificantToken = "?NoLineTerminatorHere";
				}
			}
			yield ({
				type: "MultiLineComment",
				value: match[0],
				closed: match[1] !== void 0
			});
			continue;
		}
		SingleLineComment.lastIndex = lastIndex;
		if (match = SingleLineComment.exec(input)) {
			lastIndex = SingleLineComment.lastIndex;
			postfixIncDec = false;
			yield ({
				type: "SingleLineComment",
				value: match[0]
			});
			continue;
		}
		firstCodePoint = String.fromCodePoint(input.codePointAt(lastIndex));
		lastIndex += firstCodePoint.length;
		lastSignificantToken = firstCodePoint;
		postfixIncDec = false;
		yield ({
			type: mode.tag.startsWith("JSX") ? "JSXInvalid" : "Invalid",
			value: firstCodePoint
		});
	}
	return void 0;
};
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (jsTokens);


/***/ })

};
