export const id = 1949;
export const ids = [1949];
export const modules = {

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

/***/ 37798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ statementStarts)
/* harmony export */ });
/* harmony import */ var _code_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91741);
// Most reports list only the first line of a statement, and some list comments too. The source settles both.

const GOES_ON = /(?:[\\=.,&]|=>|\?\?|\|\||(?<!\+)\+|\s[-*/%?|])$/;
const CONTINUES = /^(?:\??\.(?!\.)|[?:]\s|\?[?:]|&&|\|[|>]|->|[-+*/]\s)/;
const BEFORE_VALUE = /(?:[=(,[:?|&\]]|\b(?:return|default|const|let))\s*$/;
const LABEL = /^(?:case|default)\b/;
function opensBlock(before) {
    return (!BEFORE_VALUE.test(before.slice(-40)) || LABEL.test(before) || /\)\s*:.*\]\s*$/.test(before.slice(-200)));
}
/** Null where the brackets do not pair, which shows that the text was misread. */
function startsIn(lines, hasBlocks) {
    const starts = new Map();
    const open = [];
    let start = 0;
    let previous = '';
    for (const [index, text] of lines.entries()) {
        if (text === '')
            continue;
        const isJoined = hasBlocks
            ? GOES_ON.test(previous.slice(-2)) || CONTINUES.test(text)
            : previous.endsWith('\\');
        if ((open.at(-1)?.isBlock ?? true) && (!isJoined || text.startsWith('}')))
            start = index + 1;
        starts.set(index + 1, start || index + 1);
        for (const { 0: bracket, index: column } of text.matchAll(/[()[\]{}]/g)) {
            if ('([{'.includes(bracket)) {
                const isBlock = bracket === '{' && hasBlocks && opensBlock(text.slice(0, column) || previous);
                open.push({ isBlock, start });
                continue;
            }
            const closed = open.pop();
            if (!closed)
                return null;
            start = closed.start;
        }
        previous = text;
    }
    return open.length === 0 ? starts : null;
}
function statementStarts(file, source) {
    const known = (0,_code_text_js__WEBPACK_IMPORTED_MODULE_0__/* .codeText */ .p)(file, source);
    const lines = (known?.code ?? source).split('\n').map((line) => line.trim());
    return ((known && startsIn(lines, known.hasBlocks)) ??
        new Map(lines.flatMap((text, index) => (text === '' ? [] : [[index + 1, index + 1]]))));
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

/***/ 21949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openBase: () => (/* binding */ openBase)
/* harmony export */ });
/* harmony import */ var _gate_guard_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16604);
/* harmony import */ var _record_fold_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52572);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73526);
/* harmony import */ var _changed_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55154);




/** Reads the change before a step can touch it. */
async function openBase(ref, context) {
    const { mode } = context.settings.inputs;
    const { changedLines: target } = context.settings.config.coverage;
    const found = await (0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .findChange */ .Y)(ref, context);
    if ('why' in found) {
        const missed = (0,_gate_guard_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeNoBase */ .c0)({
            ref,
            why: found.why,
            gatesChangedLines: mode !== 'plan' && Boolean(target),
        });
        return {
            judge: (results) => (mode === 'report' && target === null ? results : (0,_record_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .AU)([missed, results])),
        };
    }
    const change = { base: found.mergeBase, lines: (0,_changed_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .changedLinesOf */ .H)(found.files), coverage_target: target };
    const guard = mode === 'report' ? null : await (await Promise.all(/* import() */[__webpack_require__.e(5180), __webpack_require__.e(6637), __webpack_require__.e(7780), __webpack_require__.e(2339), __webpack_require__.e(9976), __webpack_require__.e(5892), __webpack_require__.e(9509), __webpack_require__.e(5558)]).then(__webpack_require__.bind(__webpack_require__, 10864))).startGuard(found, context);
    const judge = async (results, baseline) => {
        const { findings, ...judgement } = (await guard?.(results, baseline)) ?? {};
        const guarded = (0,_record_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .AU)([{ change, findings }, results, judgement]);
        return mode === 'plan' ? guarded : (0,_changed_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .withChangedLines */ .o)(guarded, context);
    };
    return { change: found, judge };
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

/***/ 55154:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ changedLinesOf),
  o: () => (/* binding */ withChangedLines)
});

// EXTERNAL MODULE: ./src/gate/coverage.ts
var gate_coverage = __webpack_require__(48307);
// EXTERNAL MODULE: ./src/gate/judgement.ts
var gate_judgement = __webpack_require__(43842);
// EXTERNAL MODULE: ./src/locate/written-path.ts
var written_path = __webpack_require__(68415);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/measure/figures.ts
var figures = __webpack_require__(75671);
// EXTERNAL MODULE: ./src/measure/file-tally.ts + 1 modules
var file_tally = __webpack_require__(94193);
// EXTERNAL MODULE: ./src/measure/line-ranges.ts
var line_ranges = __webpack_require__(30073);
;// CONCATENATED MODULE: ./src/measure/changed-lines.ts




/** The changed lines that hold code, by the line on which their statement begins. */
function changedCode(changed, starts) {
    const code = [...changed].filter((line) => starts.has(line));
    const continuing = (0,collections/* groupBy */.$z)(code.filter((line) => starts.get(line) !== line), (line) => String(starts.get(line)));
    return {
        lines: (0,line_ranges/* rangesText */.OM)(code),
        continuing: Object.fromEntries([...continuing].map(([start, lines]) => [start, (0,line_ranges/* rangesText */.OM)(lines)])),
    };
}
/** Whether each changed line ran. One that the report omits shares the fate of its statement's first listed line. */
function fatesOf({ lines, continuing }, ran) {
    const inherited = new Map();
    for (const [start, text] of Object.entries(continuing)) {
        const rest = (0,line_ranges/* linesOfText */.uv)(text);
        const listed = (0,line_ranges/* linesIn */.hl)({ first: Number(start), last: rest.at(-1) ?? 0 }).find((line) => ran.has(line));
        for (const line of rest)
            if (listed && listed < line)
                inherited.set(line, ran.get(listed));
    }
    return new Map((0,line_ranges/* linesOfText */.uv)(lines).flatMap((line) => {
        const fate = ran.get(line) ?? inherited.get(line);
        return fate === undefined ? [] : [[line, fate]];
    }));
}
/** The figure is null if no report gave lines; its percentage is null if no coverable line changed. */
function changedLineCoverage(coverage, changed) {
    const withLines = coverage.files.filter(({ lines, blocks }) => lines ?? blocks);
    if (withLines.length === 0)
        return { figure: null, findings: [] };
    const tallies = (0,file_tally/* talliesByPath */.X)(withLines.filter(({ file }) => changed.has(file)));
    const files = [...changed].map(([file, code]) => {
        const fates = fatesOf(code, tallies.get(file)?.coverableLines() ?? new Map());
        return { file, total: fates.size, missed: [...fates.keys()].filter((line) => !fates.get(line)) };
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

// EXTERNAL MODULE: ./src/measure/code-text.ts
var code_text = __webpack_require__(91741);
// EXTERNAL MODULE: ./src/measure/statements.ts
var statements = __webpack_require__(37798);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(53723);
;// CONCATENATED MODULE: ./src/measure/unmeasured-changes.ts


function extensionOf(file) {
    return /\.[^./]+$/.exec(file)?.[0] ?? '';
}
function kindOf(file) {
    return `${(0,paths/* directoryOf */.jt)(file)}/*${extensionOf(file)}`;
}
/** `changed` are the files in which code has changed, tests aside. */
function unmeasuredChanges({ files, projects }, changed) {
    const withLines = new Set(files.filter(({ lines, blocks }) => lines ?? blocks).map(({ file }) => file));
    const named = new Set(files.flatMap(({ file, candidates = [] }) => [file, ...candidates]));
    const kinds = new Set([...withLines].map(kindOf));
    const withFiles = new Set(files.map(({ project }) => project));
    const innermostFirst = projects.map(({ directory }) => directory).sort((a, b) => b.length - a.length);
    const hasOnlyTotal = (file) => {
        const project = innermostFirst.find((directory) => (0,paths/* isWithin */.UO)(directory, file));
        return project !== undefined && !withFiles.has(project) && (0,code_text/* isSource */._)(file);
    };
    const rest = changed.filter((file) => !withLines.has(file));
    const unmeasurable = rest.filter((file) => named.has(file) || hasOnlyTotal(file));
    return {
        unmeasurable,
        unlisted: rest.filter((file) => kinds.has(kindOf(file)) && !unmeasurable.includes(file)),
    };
}

// EXTERNAL MODULE: ./src/model/change.ts
var change = __webpack_require__(44355);
// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(52572);
;// CONCATENATED MODULE: ./src/pipeline/base/changed-lines.ts










function changedLinesOf(files) {
    return Object.fromEntries(files.flatMap((file) => {
        const lines = (0,change/* addedLines */.u)(file);
        return file.path !== null && lines.length > 0 ? [[file.path, (0,line_ranges/* rangesText */.OM)(lines)]] : [];
    }));
}
/** For source files and those that a report lists. Where the source cannot be read, every changed line may be code. */
function codeOf({ change, coverage }, { tree }) {
    const listed = new Set(coverage?.files.map(({ file }) => file));
    const files = Object.entries(change?.lines ?? {}).filter(([file]) => (0,code_text/* isSource */._)(file) || listed.has(file));
    const read = (file, lines) => {
        const source = tree.read(file);
        return source === null
            ? { lines, continuing: {} }
            : changedCode((0,line_ranges/* linesOfText */.uv)(lines), (0,statements/* statementStarts */.V)(file, source));
    };
    return new Map(files.map(([file, lines]) => [file, change?.code?.[file] ?? read(file, lines)]));
}
/** Another job may measure what this one was told to leave out. */
function isExcused({ steps, left_out: leftOut, tiers }, { settings }) {
    const { mode, tiers: asked, skip, checks, projects } = settings.inputs;
    const own = steps.filter(({ tier }) => tier === 'coverage');
    if (own.length > 0)
        return own.some(({ reasons }) => reasons.length > 0);
    if (mode === 'report')
        return tiers.findLast(({ name }) => name === 'coverage')?.status !== 'passed';
    if (mode === 'merge')
        return leftOut.some(({ tier }) => tier === 'coverage');
    return asked?.includes('coverage') === false || skip.includes('coverage') || (checks ?? projects) !== null;
}
/** Marks the findings on changed lines and, unless this is only one leg, measures and gates their coverage. */
function withChangedLines(results, context) {
    const { change, coverage } = results;
    if (!change)
        return results;
    const changed = new Map(Object.entries(change.lines).map(([file, text]) => [file, new Set((0,line_ranges/* linesOfText */.uv)(text))]));
    const findings = results.findings.map((finding) => finding.line !== null && changed.get(finding.file ?? '')?.has(finding.line)
        ? { ...finding, on_changed_line: true }
        : finding);
    if (results.run.leg)
        return {
            ...results,
            findings,
            change: { ...change, code: Object.fromEntries(codeOf(results, context)) },
        };
    const code = coverage ? codeOf(results, context) : new Map();
    const { figure = null, findings: uncovered } = coverage ? changedLineCoverage(coverage, code) : {};
    const sources = [...code]
        .filter(([file, { lines }]) => lines && !(0,written_path/* looksLikeTest */.KU)(file))
        .map(([file]) => file);
    const { unmeasurable = [], unlisted = [] } = coverage ? unmeasuredChanges(coverage, sources) : {};
    const facts = { figure, unmeasurable, unlisted, isExcused: isExcused(results, context) };
    const judgement = (0,gate_judgement/* about */.Cv)('coverage', (0,gate_coverage/* judgeChangedLines */.b)(facts, change.coverage_target));
    return (0,fold/* fold */.AU)([
        {
            ...results,
            findings,
            change: { ...change, code: undefined },
            coverage: coverage && { ...coverage, changed_lines: figure },
        },
        {
            ...judgement,
            findings: uncovered,
            tiers: judgement.reasons.length > 0 ? [{ name: 'coverage', status: 'failed' }] : [],
        },
    ]);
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
