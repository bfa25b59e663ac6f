export const id = 4563;
export const ids = [4563];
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

/***/ 48307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ judgeChangedLines),
/* harmony export */   o: () => (/* binding */ judgeCoverage)
/* harmony export */ });
/* harmony import */ var _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66225);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7271);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43842);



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
function judgeMeasurable({ figure, unmeasurable, isExcused }, target) {
    if (figure && unmeasurable.length === 0)
        return _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    const where = figure ? ` in ${unmeasurable.join(', ')}` : '';
    const text = `coverage.changed-lines is ${target}, but the coverage of changed lines was not measured${where}.`;
    const remedy = "Declare a coverage tier whose report lists lines, as LCOV does, with paths from the repository's root.";
    return isExcused
        ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)('changed-lines-unmeasured', text)
        : (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('changed-lines-unmeasured', `${text} ${remedy}`);
}
function judgeFigure(figure, target) {
    const percent = figure?.percent ?? null;
    if (!figure || percent === null || !isUnder({ ...figure, percent }, target))
        return _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('changed-lines-under-target', `${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .percentText */ .fL)(percent)} of the changed lines are covered, under the target of ${target}%.`);
}
function judgeChangedLines(facts, target) {
    if (!target)
        return _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    const unlisted = facts.unlisted.join(', ');
    const text = `No coverage report lists ${unlisted}, so the changed lines there were not counted. Have the tool include files that no test loads.`;
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)([
        judgeMeasurable(facts, target),
        judgeFigure(facts.figure, target),
        unlisted ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)('changed-files-unlisted', text) : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
    ]);
}


/***/ }),

/***/ 69804:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ judgeFailures),
/* harmony export */   $T: () => (/* binding */ judgeFlaky),
/* harmony export */   PP: () => (/* binding */ judgeExecuted),
/* harmony export */   Wz: () => (/* binding */ judgeNarrowed),
/* harmony export */   dg: () => (/* binding */ judgeCleanExit),
/* harmony export */   iR: () => (/* binding */ judgeCached),
/* harmony export */   xM: () => (/* binding */ failuresIn)
/* harmony export */ });
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7271);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43842);


function failuresIn(counts) {
    return counts ? counts.failed + counts.errors : 0;
}
function judgeFailures({ failed, errors }) {
    const parts = [
        ...(failed ? [`${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(failed, 'test')} failed`] : []),
        ...(errors ? [(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(errors, 'error')] : []),
    ];
    return parts.length > 0 ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('tests-failed', `${parts.join(', with ')}.`) : _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
}
function judgeExecuted({ total_tests: total, skipped }) {
    if (total > skipped)
        return _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('no-tests', total === 0 ? 'No test was executed.' : `No test was executed: ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(total, 'test')}, all skipped.`);
}
function judgeFlaky({ flaky }, failOnFlaky, burnsIn = false) {
    if (flaky === 0)
        return _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
    const what = `${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(flaky, 'test')} ${burnsIn ? 'both passed and failed' : 'passed only on a retry'}`;
    return failOnFlaky ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('flaky', `${what}, and fail-on-flaky is set.`) : (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('flaky', `${what}.`);
}
/** `counts` are those of a run that is otherwise green. A renamed test must not pass for a mended one. */
function judgeNarrowed(narrowed, counts) {
    if (!narrowed)
        return _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
    const { by, to, tests = 0 } = narrowed;
    const rest = by === 'arguments' ? 'What they leave out' : 'The rest';
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([
        (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('narrowed', `It ran only ${to}. ${rest} did not run.`),
        counts && counts.passed < tests
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('rerun-incomplete', 'A test that failed last did not run. Repeat --failed to run the whole step.')
            : _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ,
    ]);
}
function judgeCached(packages) {
    if (packages.length === 0)
        return _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('cached', `The results of ${packages.join(', ')} are cached: those tests did not run again. Add -count=1 to run them.`);
}
function judgeSilence(heard, understood) {
    const { counts, silentRunners, cacheHit, cachedTasks = [] } = heard;
    const runners = silentRunners.join(' and ');
    if (cacheHit) {
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('cached', `${counts ? 'Some counts' : 'counts'} unmeasured: the build tool reused a cached result${cachedTasks.length > 0 ? ` for ${cachedTasks.join(', ')}` : ''}.`);
    }
    if (silentRunners.length === 0) {
        return counts
            ? _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ
            : (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('counts-unmeasured', 'counts unmeasured: the command exited with 0, but no test results could be read.');
    }
    // A script that cannot be read in full may well choose between its runners.
    if (counts && !understood)
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('counts-unmeasured', `counts unmeasured for ${runners}, which gave no results.`);
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('runner-silent', `The command exited with 0, but ${runners} gave no results, so its tests may not have run.`);
}
/** For a command that exited with 0: whether that is enough. */
function judgeCleanExit(heard, step) {
    const { counts, cacheHit } = heard;
    const silence = judgeSilence(heard, step.understood);
    const empty = counts && !cacheHit ? judgeExecuted(counts) : _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
    if (!step.mayBeEmpty)
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([silence, empty]);
    return { ..._judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ, risks: [...silence.risks, ...silence.reasons, ...empty.reasons] };
}


/***/ }),

/***/ 90840:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ lineAt),
/* harmony export */   q: () => (/* binding */ spaces)
/* harmony export */ });
/** The line, counted from 1, of an offset in the text. */
function lineAt(text, offset) {
    let line = 1;
    for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1))
        line++;
    return line;
}
/** Blanks the text, so that what follows it keeps its offsets and its lines. */
function spaces(text) {
    return text.replace(/[^\n]/g, ' ');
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
