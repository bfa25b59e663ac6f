export const id = 7652;
export const ids = [7652];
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

/***/ 79545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ TEST_STATUSES)
/* harmony export */ });
// The one vocabulary of all parsers. Paths are as the tool wrote them; the locator resolves them.
const TEST_STATUSES = ['PASS', 'FAIL', 'ERROR', 'SKIP'];


/***/ }),

/***/ 52501:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ failureIn),
/* harmony export */   T: () => (/* binding */ panickingThread)
/* harmony export */ });
/** Before Rust 1.73 the message stands in quotes before the place. */
const PANIC = /thread '[^'\n]*'(?: \(\d+\))? panicked at (?:'([^]*?)', )?([^\n]+?):(\d+):\d+:?$/gm;
const END_OF_PANIC = /\n\s*(?:note: run with `RUST_BACKTRACE|stack backtrace:|thread '|-{3,} STD)/;
const OPERANDS = /^ *left: `?(.*?)(?:`,)?\n *right: `?(.*?)(?:`(?::.*)?)?$/m;
const DID_NOT_PANIC = /^note: test did not panic as expected at (.+):(\d+):\d+$/m;
/** The thread that this line reports a panic of. */
function panickingThread(line) {
    return /thread '([^']*)'(?: \(\d+\))? panicked at /.exec(line)?.[1];
}
/** The last panic is the test's own: earlier ones were caught, or are of its threads and child processes. */
function failureIn(output) {
    const stack = output.trim() || undefined;
    const panic = [...output.matchAll(PANIC)].at(-1);
    const returnedError = output.lastIndexOf('\nError: ') + 1;
    if (!panic || returnedError > panic.index) {
        const [, file, line] = DID_NOT_PANIC.exec(output) ?? [];
        const message = output.slice(returnedError).trim() || undefined;
        return { message, stack, file, failedLine: line ? Number(line) : undefined };
    }
    const [heading, quoted, file, line] = panic;
    const message = (quoted ??
        output.slice(panic.index + heading.length).split(END_OF_PANIC, 1)[0] ??
        '').trim();
    // Rust names no roles; by custom the result stands on the left.
    const [, actual, expected] = (/left == right/.test(message) && OPERANDS.exec(message)) || [];
    return { message, stack, expected, actual, file, failedLine: Number(line) };
}


/***/ }),

/***/ 5293:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ consoleReaders),
  F: () => (/* binding */ formats)
});

// EXTERNAL MODULE: ./src/parse/task-labels.ts
var task_labels = __webpack_require__(85166);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
;// CONCATENATED MODULE: ./src/parse/coverage/console/count-table.ts

const LAYOUTS = [
    // coverage.py. Its percentage is rounded, and takes in branches if they are measured.
    {
        heading: /^Name +Stmts +Miss /,
        row: /^(?<name>\S(?:.*?\S)??) +(?<total>\d+) +(?<missed>\d+) +(?:\d+ +)*[\d.]+%/,
    },
    // gcovr.
    { heading: /^File +Lines +Exec +Cover/, row: /^(?<name>\S+) +(?<total>\d+) +(?<covered>\d+) +[\d.]+%/ },
    // llvm-cov: regions and functions come first.
    {
        heading: /^Filename +Regions .* Lines +Missed Lines/,
        row: /^(?<name>\S+)(?: +\d+ +\d+ +\S+){2,3}? +(?<total>\d+) +(?<missed>\d+) +\S+(?: +\d+ +\d+ +\S+)?\s*$/,
    },
];
/** Tables that count each file's lines. Gives a function that takes the next line. */
function countTable(found, emit) {
    let layout;
    const files = new Map();
    function finish(whole) {
        layout = undefined;
        if (whole.total === 0)
            return;
        found({ metric: 'lines', ...whole, percent: (whole.covered * 100) / whole.total });
        // Rows that leave out fully covered files would give a lower figure than the tool's.
        if ((0,collections/* sumOf */.XN)([...files.values()], ({ total }) => total) !== whole.total)
            return;
        for (const [file, counts] of files)
            emit({ kind: 'file-coverage', format: 'console', file, counts });
    }
    return (line) => {
        const opened = LAYOUTS.find(({ heading }) => heading.test(line));
        if (opened)
            files.clear();
        layout = opened ?? layout;
        const { name, total, missed, covered } = layout?.row.exec(line)?.groups ?? {};
        if (!name)
            return;
        const counts = {
            total: Number(total),
            covered: covered ? Number(covered) : Number(total) - Number(missed),
        };
        if (name === 'TOTAL')
            finish(counts);
        else
            files.set(name, counts);
    };
}

;// CONCATENATED MODULE: ./src/parse/coverage/console/percent-table.ts
const LINES_HEADING = /^(% lines|line %|line)$/i;
const TOTAL_ROW = /^(all files|total)$/i;
/** The tables of Istanbul, Node, Bun, Deno and Coverlet: percentages between bars. */
function percentTable(found) {
    let table = null;
    function end() {
        // With no file to measure, Istanbul prints a total of 0 and Node one of 100.
        if (table && table.files > 0 && table.percent >= 0)
            found({ metric: 'lines', percent: table.percent });
        table = null;
    }
    return {
        line(text) {
            if (!text.includes('|'))
                return /[-+]{3}/.test(text) ? undefined : end();
            const cells = text
                .replace(/^[#ℹ]?\s*\|?/, '')
                .split('|')
                .map((cell) => cell.trim());
            const column = cells.findIndex((cell) => LINES_HEADING.test(cell));
            if (column > 0) {
                end();
                table = { column, percent: NaN, files: 0 };
            }
            else if (table) {
                const percent = parseFloat(cells[table.column] ?? '');
                if (TOTAL_ROW.test(cells[0] ?? ''))
                    table.percent = percent;
                else if (percent >= 0)
                    table.files += 1;
            }
        },
        end,
    };
}

;// CONCATENATED MODULE: ./src/parse/coverage/console/printed-lines.ts
const PERCENT = String.raw `(?<percent>\d+(?:\.\d+)?) ?%`;
const COUNTS = String.raw `(?<covered>\d+) ?(?:/|of|out of) ?(?<total>\d+)`;
const TOTALS = [
    // Istanbul's text-summary, PHPUnit, lcov, gcovr and SimpleCov.
    { source: String.raw `^\s*(?:[Ll]ines[ .]*|Line [Cc]overage): +${PERCENT} +\( *${COUNTS}` },
    // Other versions of SimpleCov.
    { source: String.raw `(?:^Line coverage:|\.) ${COUNTS} (?:LOC )?\(${PERCENT}\)(?: covered|$)` },
    // Tarpaulin.
    { source: String.raw `^${PERCENT} coverage, ${COUNTS} lines covered` },
    // Mix, ExCoveralls, Pest and Kover.
    { source: String.raw `^[\s|]*${PERCENT} \| Total\b` },
    { source: String.raw `^(?:\[TOTAL\]|\s+Total:|application line coverage:) +${PERCENT}\s*$` },
    // `go tool cover -func`, and `go test -cover`.
    { source: String.raw `^total:\s+\(statements\)\s+${PERCENT}`, metric: 'statements' },
    { source: String.raw `(?:^|\t)coverage: ${PERCENT} of statements`, metric: 'statements', ofPart: true },
];
const PATTERNS = TOTALS.map(({ source, ...facts }) => ({ pattern: new RegExp(source), ...facts }));
/** The total that this one line gives, if any. */
function totalIn(line) {
    if (!line.includes('%'))
        return null;
    for (const { pattern, metric = 'lines', ofPart } of PATTERNS) {
        const { percent, covered, total } = pattern.exec(line)?.groups ?? {};
        if (!percent)
            continue;
        const counts = total ? { covered: Number(covered), total: Number(total) } : {};
        return { metric, percent: Number(percent), ofPart, ...counts };
    }
    return null;
}

;// CONCATENATED MODULE: ./src/parse/coverage/console/reader.ts




/** Reads the totals that any coverage tool prints. */
function coverageReader(emit) {
    return (0,task_labels/* byTask */.P)(() => {
        const totals = [];
        const found = (total) => void totals.push(total);
        const percentages = percentTable(found);
        const counts = countTable(found, emit);
        return {
            line(text) {
                percentages.line(text);
                counts(text);
                const total = totalIn(text);
                if (total)
                    found(total);
            },
            end() {
                percentages.end();
                for (const { metric, percent, covered, total } of mostExact(totals)) {
                    emit({ kind: 'coverage-total', metric, percent, covered, total });
                }
            },
        };
    });
}
/** A tool often prints its figure twice: in a table, and in a summary with counts. */
function mostExact(totals) {
    const counted = totals.filter(({ total }) => total !== undefined);
    const isRepeat = ({ percent }) => counted.some((other) => Math.abs(other.percent - percent) < 0.1);
    const distinct = [...counted, ...totals.filter((total) => !isRepeat(total))];
    const wholes = distinct.filter(({ ofPart }) => !ofPart);
    return wholes.length > 0 ? wholes : distinct;
}

// EXTERNAL MODULE: ./src/parse/loose-json.ts
var loose_json = __webpack_require__(52146);
;// CONCATENATED MODULE: ./src/parse/coverage/file-builder.ts
/** Gathers what a report says of one source file. What has no real line number is dropped. */
class FileBuilder {
    format;
    file;
    lines = new Map();
    functions = [];
    branches = [];
    constructor(format, file) {
        this.format = format;
        this.file = file;
    }
    line(line, ran) {
        if (isLine(line) && !this.lines.get(line))
            this.lines.set(line, ran);
    }
    function(point) {
        if (isLine(point.line))
            this.functions.push(point);
    }
    branch(point) {
        if (isLine(point.line))
            this.branches.push(point);
    }
    /** For a report that says how many of a line's branches ran, and not which. */
    branchCounts(line, ran, missed) {
        for (let index = 0; index < Math.min(ran + missed, MAX_BRANCHES_ON_A_LINE); index++) {
            this.branch({ line, name: String(index), ran: index < ran });
        }
    }
    build() {
        const { format, file, lines, functions, branches } = this;
        return { kind: 'file-coverage', format, file, lines, functions, branches };
    }
}
const MAX_BRANCHES_ON_A_LINE = 1000;
function isLine(line) {
    return Number.isInteger(line) && line > 0;
}

;// CONCATENATED MODULE: ./src/parse/coverage/coverage-py.ts


const coveragePy = {
    id: 'coverage-py',
    kind: 'coverage',
    recognises: (document) => (0,loose_json/* isObject */.Gv)((0,loose_json.at)(document, 'files')) && (0,loose_json.at)(document, 'totals', 'num_statements') !== undefined,
    read(document, emit) {
        for (const [path, data] of Object.entries((0,loose_json/* objectOf */.Xy)((0,loose_json.at)(document, 'files'))))
            emit(readFile(path, (0,loose_json/* objectOf */.Xy)(data)));
    },
};
function readFile(path, data) {
    const file = new FileBuilder('coverage-py', path);
    const excluded = new Set(numbersIn(data.excluded_lines));
    for (const line of numbersIn(data.executed_lines))
        if (!excluded.has(line))
            file.line(line, true);
    for (const line of numbersIn(data.missing_lines))
        file.line(line, false);
    for (const [key, ran] of [['executed_branches', true], ['missing_branches', false]]) {
        for (const [line = 0, target] of (0,loose_json/* listOf */.c3)(data[key]).map(numbersIn))
            file.branch({ line, name: `${target}`, ran });
    }
    for (const [name, region] of Object.entries((0,loose_json/* objectOf */.Xy)(data.functions))) {
        const [firstMissed] = numbersIn((0,loose_json.at)(region, 'missing_lines'));
        const [firstRun] = numbersIn((0,loose_json.at)(region, 'executed_lines'));
        const firstOfBody = Math.min(firstMissed ?? Infinity, firstRun ?? Infinity);
        // The nameless region is the module's own code.
        if (name === '' || firstOfBody === Infinity)
            continue;
        file.function({
            name,
            line: (0,loose_json/* numberOf */.rl)((0,loose_json.at)(region, 'start_line')) ?? firstOfBody,
            ran: firstRun !== undefined,
        });
    }
    const built = file.build();
    const covered = (0,loose_json/* numberOf */.rl)((0,loose_json.at)(data.summary, 'covered_lines'));
    const total = (0,loose_json/* numberOf */.rl)((0,loose_json.at)(data.summary, 'num_statements'));
    if (covered === undefined || total === undefined || built.lines?.size === total)
        return built;
    // Older versions list docstrings as executed, though they do not count them.
    return { ...built, lines: undefined, counts: { covered, total } };
}
function numbersIn(value) {
    return (0,loose_json/* listOf */.c3)(value).map(Number);
}

;// CONCATENATED MODULE: ./src/parse/coverage/clover.ts

function readClover(emit) {
    let file = null;
    let counts = { covered: 0, total: 0 };
    let inTestCode = false;
    return {
        open(name, attributes) {
            if (name === 'testproject')
                inTestCode = true;
            else if (name === 'file' && !inTestCode) {
                file = new FileBuilder('clover', attributes.path ?? attributes.name ?? '');
                counts = { covered: 0, total: 0 };
            }
            else if (name === 'metrics') {
                // A file's own metrics follow those of its classes, or its classes lie within them.
                const total = Number(attributes.statements);
                if (total >= counts.total)
                    counts = { covered: Number(attributes.coveredstatements) || 0, total };
            }
            else if (name === 'line' && file)
                readLine(file, attributes);
        },
        close(name) {
            if (name === 'testproject')
                inTestCode = false;
            if (name !== 'file' || !file)
                return;
            emit({ ...file.build(), counts });
            file = null;
        },
    };
}
/** Istanbul gives a statement with a condition as `cond` with a count; PHPUnit does not count `method` lines. */
function readLine(file, attributes) {
    const { num, type, count, name, signature } = attributes;
    const line = Number(num);
    const ran = Number(count) > 0;
    if (type === 'method')
        file.function({ line, ran, name: name ?? signature ?? '' });
    else if (count !== undefined)
        file.line(line, ran);
    else {
        file.branch({ line, name: 'true', ran: Number(attributes.truecount) > 0 });
        file.branch({ line, name: 'false', ran: Number(attributes.falsecount) > 0 });
    }
}

;// CONCATENATED MODULE: ./src/parse/coverage/cobertura.ts

function readCobertura(emit) {
    const sources = [];
    let file = null;
    let method = null;
    function readLine({ number, hits, 'condition-coverage': conditions = '' }) {
        const line = Number(number);
        const ran = Number(hits) > 0;
        if (method) {
            // A method only repeats lines that its class lists.
            method = { name: method.name, line: Math.min(method.line, line), ran: method.ran || ran };
            return;
        }
        file?.line(line, ran);
        const [, taken, all] = /\((\d+)\/(\d+)\)/.exec(conditions) ?? [];
        if (all)
            file?.branchCounts(line, Number(taken), Number(all) - Number(taken));
    }
    return {
        open(name, attributes) {
            if (name === 'line')
                readLine(attributes);
            else if (name === 'method')
                method = { name: attributes.name ?? '', line: Infinity, ran: false };
            else if (name === 'class')
                file = new FileBuilder('cobertura', attributes.filename ?? attributes.name ?? '');
        },
        close(name, text) {
            if (name === 'source' && text.trim())
                sources.push(text.trim());
            else if (name === 'method' && method) {
                file?.function(method);
                method = null;
            }
            else if (name === 'class' && file) {
                emit({ ...file.build(), sources });
                file = null;
            }
        },
    };
}

;// CONCATENATED MODULE: ./src/parse/coverage/sonar.ts

function readSonar(emit) {
    let file = null;
    return {
        open(name, { path = '', lineNumber, covered, branchesToCover = '0', coveredBranches = '0' }) {
            if (name === 'file')
                file = new FileBuilder('sonar-generic', path);
            if (name !== 'lineToCover')
                return;
            const [line, taken] = [Number(lineNumber), Number(coveredBranches)];
            file?.line(line, covered === 'true' || covered === '1');
            file?.branchCounts(line, taken, Number(branchesToCover) - taken);
        },
        close(name) {
            if (name === 'file' && file)
                emit(file.build());
        },
    };
}

;// CONCATENATED MODULE: ./src/parse/coverage/coverage-xml.ts



// These formats share their root element. Its attributes tell them apart.
const clover = {
    id: 'clover',
    kind: 'coverage',
    recognises: (root, attributes) => root === 'coverage' &&
        !('line-rate' in attributes) &&
        ('generated' in attributes || 'clover' in attributes),
    start: readClover,
};
const sonarGeneric = {
    id: 'sonar-generic',
    kind: 'coverage',
    recognises: (root, { version, ...others }) => root === 'coverage' &&
        version === '1' &&
        Object.keys(others).every((name) => /^(xmlns|xsi)\b/.test(name)),
    start: readSonar,
};
const cobertura = {
    id: 'cobertura',
    kind: 'coverage',
    recognises: (root, attributes) => root === 'coverage' && ![clover, sonarGeneric].some((other) => other.recognises(root, attributes)),
    start: readCobertura,
};

// EXTERNAL MODULE: ./src/parse/format.ts
var format = __webpack_require__(55362);
;// CONCATENATED MODULE: ./src/parse/coverage/go-profile.ts

const MODE = /^mode: (set|count|atomic)$/;
const BLOCK = /^(.+):(\d+\.\d+,\d+\.\d+) (\d+) (\d+)$/;
const goProfile = {
    id: 'go-cover',
    kind: 'coverage',
    recognises: (head) => MODE.test(head.find((line) => line.trim() !== '')?.trim() ?? ''),
    start(emit) {
        // With -coverpkg each test binary repeats every block, so they are merged as they come.
        const files = new Map();
        return {
            line(text) {
                const line = text.trim();
                if (line === '' || MODE.test(line))
                    return;
                const [, file, span, statements, count] = BLOCK.exec(line) ?? [];
                if (!file || !span)
                    throw new format/* UnreadableReport */.s('is a Go coverage profile with a cut or damaged line');
                const blocks = files.get(file) ?? new Map();
                const covered = Number(count) > 0 || blocks.get(span)?.covered === true;
                files.set(file, blocks.set(span, { span, statements: Number(statements), covered }));
            },
            end() {
                for (const [file, blocks] of files) {
                    emit({ kind: 'file-coverage', format: 'go-cover', file, blocks: [...blocks.values()] });
                }
            },
        };
    },
};

;// CONCATENATED MODULE: ./src/parse/coverage/istanbul.ts


const istanbul = {
    id: 'istanbul',
    kind: 'coverage',
    recognises: (document) => (0,loose_json/* isObject */.Gv)(dataOf(Object.values((0,loose_json/* objectOf */.Xy)(document))[0]).statementMap),
    read(document, emit) {
        for (const [path, entry] of Object.entries((0,loose_json/* objectOf */.Xy)(document)))
            emit(istanbul_readFile(path, dataOf(entry)));
    },
};
const istanbulSummary = {
    id: 'istanbul-summary',
    kind: 'coverage',
    recognises: (document) => lineCounts((0,loose_json.at)(document, 'total')) !== null,
    read(document, emit) {
        for (const [file, summary] of Object.entries((0,loose_json/* objectOf */.Xy)(document))) {
            const counts = lineCounts(summary);
            if (!counts?.total)
                continue;
            if (file !== 'total')
                emit({ kind: 'file-coverage', format: 'istanbul-summary', file, counts });
            else
                emit({
                    kind: 'coverage-total',
                    metric: 'lines',
                    ...counts,
                    percent: (counts.covered * 100) / counts.total,
                });
        }
    },
};
/** A file's coverage object, serialised without its `toJSON`, is wrapped in `data`. */
function dataOf(entry) {
    return (0,loose_json/* objectOf */.Xy)((0,loose_json.at)(entry, 'data') ?? entry);
}
function istanbul_readFile(path, data) {
    const file = new FileBuilder('istanbul', (0,loose_json/* textOf */.b6)(data.path) ?? path);
    for (const [id, range] of Object.entries((0,loose_json/* objectOf */.Xy)(data.statementMap))) {
        file.line(startLine(range), Number((0,loose_json.at)(data.s, id)) > 0);
    }
    for (const [id, entry] of Object.entries((0,loose_json/* objectOf */.Xy)(data.fnMap))) {
        const line = startLine((0,loose_json.at)(entry, 'decl') ?? (0,loose_json.at)(entry, 'loc'));
        file.function({ line, name: (0,loose_json/* textOf */.b6)((0,loose_json.at)(entry, 'name')) ?? id, ran: Number((0,loose_json.at)(data.f, id)) > 0 });
    }
    for (const [id, entry] of Object.entries((0,loose_json/* objectOf */.Xy)(data.branchMap))) {
        const line = startLine((0,loose_json.at)(entry, 'loc')) || Number((0,loose_json.at)(entry, 'line'));
        (0,loose_json/* listOf */.c3)((0,loose_json.at)(data.b, id)).forEach((count, way) => file.branch({ line, name: `${id},${way}`, ran: Number(count) > 0 }));
    }
    return file.build();
}
function startLine(range) {
    return Number((0,loose_json.at)(range, 'start', 'line'));
}
function lineCounts(summary) {
    const covered = (0,loose_json/* numberOf */.rl)((0,loose_json.at)(summary, 'lines', 'covered'));
    const total = (0,loose_json/* numberOf */.rl)((0,loose_json.at)(summary, 'lines', 'total'));
    return covered === undefined || total === undefined ? null : { covered, total };
}

;// CONCATENATED MODULE: ./src/parse/coverage/jacoco.ts

const jacoco = {
    id: 'jacoco',
    kind: 'coverage',
    recognises: (root, attributes) => root === 'report' && 'name' in attributes,
    start: (emit) => new JacocoHandler(emit),
};
class JacocoHandler {
    emit;
    parents = [];
    /** A package lists its classes, with their methods, before the source files that hold their lines. */
    files = new Map();
    groups = [];
    packagePath = '';
    file = null;
    method = { name: '', line: 0 };
    constructor(emit) {
        this.emit = emit;
    }
    open(name, attributes) {
        if (name === 'package')
            this.packagePath = attributes.name ?? '';
        else if (name === 'group')
            this.groups.push(attributes.name ?? '');
        else if (name === 'class')
            this.enterFile(attributes.sourcefilename);
        else if (name === 'sourcefile')
            this.enterFile(attributes.name);
        else if (name === 'method')
            this.method = { name: attributes.name ?? '', line: Number(attributes.line) };
        else if (name === 'line')
            this.readLine(attributes);
        else if (name === 'counter')
            this.readCounter(attributes);
        this.parents.push(name);
    }
    close(name) {
        this.parents.pop();
        if (name === 'group')
            this.groups.pop();
        if (name !== 'package')
            return;
        const groups = this.groups.length > 0 && { groups: [...this.groups] };
        for (const file of this.files.values())
            this.emit({ ...file.build(), ...groups });
        this.files.clear();
    }
    enterFile(name) {
        this.file = null;
        if (!name)
            return;
        // Pester repeats part of the package's path in the file's name.
        const path = [this.packagePath, name.split('/').at(-1)].filter(Boolean).join('/');
        this.file = this.files.get(name) ?? new FileBuilder('jacoco', path);
        this.files.set(name, this.file);
    }
    readLine({ nr, mi, ci, mb, cb }) {
        if (Number(ci) > 0 || Number(mi) > 0)
            this.file?.line(Number(nr), Number(ci) > 0);
        this.file?.branchCounts(Number(nr), Number(cb), Number(mb));
    }
    readCounter(attributes) {
        const parent = this.parents.at(-1);
        const covered = Number(attributes.covered);
        const total = covered + Number(attributes.missed);
        if (parent === 'method' && attributes.type === 'METHOD')
            this.file?.function({ ...this.method, ran: covered > 0 });
        else if (parent === 'report' && attributes.type === 'LINE' && total > 0) {
            // It counts only for a report whose source files were stripped.
            this.emit({
                kind: 'coverage-total',
                metric: 'lines',
                covered,
                total,
                percent: (covered * 100) / total,
            });
        }
    }
}

;// CONCATENATED MODULE: ./src/parse/coverage/lcov.ts


const lcov = {
    id: 'lcov',
    kind: 'coverage',
    recognises: (head) => /^(TN|SF):/.test(head.map((line) => line.trim()).find(isRecord) ?? ''),
    start(emit) {
        let section = null;
        const finish = () => {
            if (section)
                emit(section.build());
            section = null;
        };
        return {
            line(text) {
                const line = text.trim();
                if (line === 'end_of_record')
                    finish();
                else if (line.startsWith('SF:')) {
                    finish();
                    section = new Section(line.slice('SF:'.length).trim());
                }
                else
                    section?.read(line);
            },
            end() {
                if (section)
                    throw new format/* UnreadableReport */.s('is cut short: its last file has no end_of_record');
            },
        };
    },
};
function isRecord(line) {
    return line !== '' && !line.startsWith('#');
}
/** The records of one source file. */
class Section {
    file;
    /** By name, or since lcov 2.2 by index. */
    functions = new Map();
    called = new Set();
    counts = { covered: 0, total: 0 };
    constructor(path) {
        this.file = new FileBuilder('lcov', path);
    }
    read(record) {
        const colon = record.indexOf(':');
        const [first = '', ...rest] = record.slice(colon + 1).split(',');
        switch (record.slice(0, colon)) {
            case 'DA':
                return this.file.line(Number(first), Number(rest[0]) > 0);
            case 'BRDA':
                return this.file.branch({
                    line: Number(first),
                    name: rest.slice(0, -1).join(),
                    ran: Number(rest.at(-1)) > 0,
                });
            case 'FN':
                return this.declare(rest.join().replace(/^\d+,/, ''), Number(first));
            case 'FNL':
                return this.declare(first, Number(rest[0]));
            case 'FNDA':
                return this.call(rest.join(), Number(first));
            case 'FNA':
                this.rename(first, rest.slice(1).join());
                return this.call(first, Number(rest[0]));
            case 'LF':
                this.counts.total = Number(first) || 0;
                break;
            case 'LH':
                this.counts.covered = Number(first) || 0;
        }
    }
    build() {
        for (const [key, place] of this.functions)
            this.file.function({ ...place, ran: this.called.has(key) });
        return { ...this.file.build(), counts: this.counts };
    }
    declare(key, line) {
        this.functions.set(key, { name: key, line });
    }
    rename(key, name) {
        const declared = this.functions.get(key);
        if (declared)
            declared.name = name;
    }
    call(key, times) {
        if (times > 0)
            this.called.add(key);
    }
}

;// CONCATENATED MODULE: ./src/parse/coverage/opencover.ts

/** The line number of code that the compiler made up. */
const HIDDEN_LINE = 0xfeefee;
const openCover = {
    id: 'opencover',
    kind: 'coverage',
    recognises: (root) => root === 'CoverageSession',
    start(emit) {
        /** By `uid`, for the module at hand. */
        const files = new Map();
        let ofMethod = '';
        return {
            open(name, { uid = '', fullPath = '', fileid = ofMethod, sl, vc, offset, path }) {
                const point = { line: Number(sl), ran: Number(vc) > 0 };
                const file = point.line === HIDDEN_LINE ? undefined : files.get(fileid);
                if (name === 'File')
                    files.set(uid, new FileBuilder('opencover', fullPath));
                else if (name === 'FileRef')
                    ofMethod = uid;
                else if (name === 'SequencePoint')
                    file?.line(point.line, point.ran);
                else if (name === 'BranchPoint')
                    file?.branch({ ...point, name: `${offset},${path}` });
            },
            close(name) {
                if (name !== 'Module')
                    return;
                for (const file of files.values())
                    emit(file.build());
                files.clear();
            },
        };
    },
};

;// CONCATENATED MODULE: ./src/parse/coverage/simplecov.ts


const NOCOV = /^\s*#\s*:nocov:/;
const simplecovResultSet = {
    id: 'simplecov',
    kind: 'coverage',
    recognises: (document) => holdsFiles((0,loose_json.at)(Object.values((0,loose_json/* objectOf */.Xy)(document))[0], 'coverage')),
    read(document, emit) {
        for (const command of Object.values((0,loose_json/* objectOf */.Xy)(document))) {
            for (const file of readFiles('simplecov', (0,loose_json.at)(command, 'coverage')))
                emit({ ...file, exclusionMark: NOCOV });
        }
    },
};
const simplecovJson = {
    id: 'simplecov-json',
    kind: 'coverage',
    recognises: (document) => holdsFiles((0,loose_json.at)(document, 'coverage')),
    read: (document, emit) => readFiles('simplecov-json', (0,loose_json.at)(document, 'coverage')).forEach((file) => emit(file)),
};
/** Before version 0.18 a file was just its list of lines. */
function linesOf(entry) {
    const lines = (0,loose_json.at)(entry, 'lines') ?? entry;
    return Array.isArray(lines) ? lines : null;
}
function holdsFiles(coverage) {
    return linesOf(Object.values((0,loose_json/* objectOf */.Xy)(coverage))[0]) !== null;
}
function readFiles(format, coverage) {
    return Object.entries((0,loose_json/* objectOf */.Xy)(coverage)).map(([path, entry]) => {
        const file = new FileBuilder(format, path);
        linesOf(entry)?.forEach((hits, index) => {
            if (typeof hits === 'number')
                file.line(index + 1, hits > 0);
        });
        readBranches(file, (0,loose_json.at)(entry, 'branches'));
        return file.build();
    });
}
function readBranches(file, branches) {
    for (const { type, start_line: line, coverage: hits } of (0,loose_json/* objectsOf */.iZ)(branches)) {
        if (typeof hits === 'number')
            file.branch({ line: Number(line), name: (0,loose_json/* textOf */.b6)(type) ?? '', ran: hits > 0 });
    }
    // In a result set each way is named as Ruby does: `[:then, id, line, column, end line, end column]`.
    for (const ways of Object.values((0,loose_json/* objectOf */.Xy)(branches))) {
        for (const [name, hits] of Object.entries((0,loose_json/* objectOf */.Xy)(ways))) {
            file.branch({ line: Number(name.split(',')[2]), name, ran: Number(hits) > 0 });
        }
    }
}

;// CONCATENATED MODULE: ./src/parse/coverage/index.ts









const formats = {
    xml: [clover, cobertura, sonarGeneric, jacoco, openCover],
    json: [istanbul, istanbulSummary, coveragePy, simplecovResultSet, simplecovJson],
    lines: [lcov, goProfile],
};
const consoleReaders = [{ tools: [], start: coverageReader }];


/***/ }),

/***/ 55362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ UnreadableReport),
/* harmony export */   w: () => (/* binding */ EmptyList)
/* harmony export */ });
/** The text is not a whole report of a known format. The message ends the sentence "The file …". */
class UnreadableReport extends Error {
}
/** A clean lint report in several formats, and a Cucumber run without a scenario. Only its use tells which. */
class EmptyList extends UnreadableReport {
    message = 'is an empty list, which is a report only for the lint tier';
}


/***/ }),

/***/ 46691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SO: () => (/* binding */ JSON_OPENING),
/* harmony export */   cF: () => (/* binding */ gatherJson),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55362);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44041);


/** The start of an object or a list of objects, as against a log line such as `[INFO] …` or `{ a: 1 }`. */
const JSON_OPENING = /^[ \t]{0,80}(?:(?:\[\s*)?\{\s*["}]|\[\s*\])/m;
/** Undefined for what is not JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Where the bracket that `text` starts with is closed. */
function documentEnd(text) {
    let depth = 0;
    let quoted = false;
    for (let at = 0; at < text.length; at++) {
        const character = text[at];
        if (character === '"')
            quoted = !quoted;
        else if (quoted)
            at += character === '\\' ? 1 : 0;
        else if (character === '{' || character === '[')
            depth++;
        else if ((character === '}' || character === ']') && --depth === 0)
            return at + 1;
    }
    throw new _format_js__WEBPACK_IMPORTED_MODULE_1__/* .UnreadableReport */ .s('is cut short: its JSON is never closed');
}
/** A redirected console holds other output around the report, and sometimes several reports. */
function* documentsAmidOutput(text) {
    let rest = text;
    for (let start = rest.search(JSON_OPENING); start >= 0; start = rest.search(JSON_OPENING)) {
        rest = rest.slice(start);
        const end = documentEnd(rest);
        const document = parseJson(rest.slice(0, end));
        if (document === undefined)
            throw new _format_js__WEBPACK_IMPORTED_MODULE_1__/* .UnreadableReport */ .s('is not valid JSON: look for a stray comma, a NaN or other output within it');
        yield document;
        rest = rest.slice(end);
    }
}
/** Gathers the whole text, since `JSON.parse` is several times faster than any streaming parser. */
function gatherJson(read) {
    let text = '';
    return {
        write(piece) {
            text += piece;
            if (text.length > _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.piece) {
                throw new _format_js__WEBPACK_IMPORTED_MODULE_1__/* .UnreadableReport */ .s(`is larger than ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeText */ .lP)(_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.piece)}, the limit for a JSON report`);
            }
        },
        end() {
            const whole = parseJson(text);
            const documents = whole === undefined ? documentsAmidOutput(text) : [whole];
            text = '';
            for (const document of documents)
                read(document);
        },
    };
}


/***/ }),

/***/ 44041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YP: () => (/* binding */ appended),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   lP: () => (/* binding */ sizeText),
/* harmony export */   pG: () => (/* binding */ copied),
/* harmony export */   uo: () => (/* binding */ capped)
/* harmony export */ });
const MEBI = 1024 * 1024;
/** In characters, but for `depth`. All lie far above real use. */
const LIMITS = {
    /** A streamed report. */
    report: 2048 * MEBI,
    /** What must be held whole: a JSON document, or one tag, comment or CDATA section. */
    piece: 256 * MEBI,
    /** How much of a file decides whether it is XML, JSON or lines. */
    head: 256 * 1024,
    /** Nested XML elements or subtests. */
    depth: 256,
    reportLine: 16 * MEBI,
    consoleLine: 64 * 1024,
    message: 32 * 1024,
    name: 2048,
};
function sizeText(limit) {
    return `${limit / MEBI} MB`;
}
const CUT = '\n[…]\n';
/** Keeps both ends, since some languages put the cause of a failure first and others last. */
function capped(text) {
    if (text.length <= LIMITS.message)
        return text;
    const kept = Math.floor((LIMITS.message - CUT.length) / 2);
    return text.slice(0, kept) + CUT + text.slice(-kept);
}
/** Joins pieces in bounded memory, dropping only what `capped` would. */
function appended(text, piece) {
    const joined = text + piece;
    return joined.length <= 4 * LIMITS.message
        ? joined
        : joined.slice(0, LIMITS.message) + joined.slice(-LIMITS.message);
}
/** A slice of a string keeps the whole of it in memory; a copy does not. */
function copied(text) {
    return Buffer.from(text).toString();
}


/***/ }),

/***/ 15930:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ splitLines)
/* harmony export */ });
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7271);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44041);


/** A line ends at LF, CRLF or a lone CR. One that is longer than `maxLength` loses its end. */
function splitLines(handler, maxLength = _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.consoleLine) {
    let partial = '';
    let afterCarriageReturn = false;
    function extend(piece) {
        if (partial.length < maxLength)
            partial += piece.slice(0, maxLength - partial.length);
    }
    function flush() {
        const line = (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(partial);
        partial = '';
        handler.line(line);
    }
    return {
        write(text) {
            if (!text)
                return;
            const fresh = afterCarriageReturn && text.startsWith('\n') ? text.slice(1) : text;
            afterCarriageReturn = text.endsWith('\r');
            fresh.split(fresh.includes('\r') ? /\r\n?|\n/ : '\n').forEach((piece, index) => {
                if (index > 0)
                    flush();
                extend(piece);
            });
        },
        end() {
            if (partial)
                flush();
            handler.end();
        },
    };
}


/***/ }),

/***/ 43572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ levelOf)
/* harmony export */ });
/** From any tool's word or sign for a severity. */
function levelOf(word) {
    if (/^(warn|[⚠‼!])/i.test(word))
        return 'warning';
    return /^(info|note|notice|hint|style|[iℹ☞>]$)/i.test(word) ? 'notice' : 'error';
}


/***/ }),

/***/ 52146:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Xy: () => (/* binding */ objectOf),
/* harmony export */   at: () => (/* binding */ at),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   iZ: () => (/* binding */ objectsOf),
/* harmony export */   rl: () => (/* binding */ numberOf)
/* harmony export */ });
// Reads parsed JSON of any shape without loading a validator: what has the wrong type counts as absent.
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function objectOf(value) {
    return isObject(value) ? value : {};
}
function listOf(value) {
    return Array.isArray(value) ? value : [];
}
function objectsOf(value) {
    return listOf(value).filter(isObject);
}
function textOf(value) {
    return typeof value === 'string' ? value : undefined;
}
function numberOf(value) {
    return typeof value === 'number' ? value : undefined;
}
function at(value, ...path) {
    return path.reduce((inner, key) => objectOf(inner)[key], value);
}


/***/ }),

/***/ 54305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ consoleReaders),
  F: () => (/* binding */ formats)
});

// EXTERNAL MODULE: ./src/parse/task-labels.ts
var task_labels = __webpack_require__(85166);
// EXTERNAL MODULE: ./src/parse/loose-json.ts
var loose_json = __webpack_require__(52146);
;// CONCATENATED MODULE: ./src/parse/mutation/cargo-mutants.ts

const STATUSES = new Map([
    ['CaughtMutant', 'killed'],
    ['MissedMutant', 'survived'],
    ['Timeout', 'timeout'],
]);
const cargoMutants = {
    id: 'cargo-mutants',
    kind: 'mutation',
    recognises: (document) => Array.isArray((0,loose_json.at)(document, 'outcomes')) && (0,loose_json.at)(document, 'total_mutants') !== undefined,
    read(document, emit) {
        for (const { scenario, summary } of (0,loose_json/* objectsOf */.iZ)((0,loose_json.at)(document, 'outcomes'))) {
            const status = STATUSES.get(summary);
            // The baseline, which can time out too, is no mutant.
            if (!status || scenario === 'Baseline')
                continue;
            const mutant = (0,loose_json/* objectOf */.Xy)((0,loose_json.at)(scenario, 'Mutant'));
            emit({
                kind: 'mutant',
                status,
                description: describe(mutant),
                file: (0,loose_json/* textOf */.b6)(mutant.file),
                line: (0,loose_json/* numberOf */.rl)((0,loose_json.at)(mutant.span, 'start', 'line') ?? mutant.line),
                endLine: (0,loose_json/* numberOf */.rl)((0,loose_json.at)(mutant.span, 'end', 'line')),
            });
        }
    },
};
function describe(mutant) {
    const name = (0,loose_json/* textOf */.b6)(mutant.name)?.replace(/^.+?:\d+:\d+: /, '');
    if (name)
        return name;
    const owner = (0,loose_json/* textOf */.b6)((0,loose_json.at)(mutant.function, 'function_name') ?? mutant.function);
    const replacement = (0,loose_json/* textOf */.b6)(mutant.replacement) || 'nothing';
    if ((mutant.genre ?? 'FnValue') === 'FnValue')
        return `replace ${owner ?? 'a function'} with ${replacement}`;
    return `${(0,loose_json/* textOf */.b6)(mutant.genre) ?? 'Mutant'}: replaced with ${replacement}${owner ? ` in ${owner}` : ''}`;
}

;// CONCATENATED MODULE: ./src/parse/mutation/pit.ts
/** The rest (not viable, out of memory, crashed) say nothing about the tests. */
const PIT_STATUSES = new Map([
    ['KILLED', 'killed'],
    ['SURVIVED', 'survived'],
    ['NO_COVERAGE', 'no-coverage'],
    ['TIMED_OUT', 'timeout'],
]);
const pit = {
    id: 'pit',
    kind: 'mutation',
    recognises: (root) => root === 'mutations',
    start(emit) {
        const fields = new Map();
        let status;
        return {
            open(name, attributes) {
                if (name !== 'mutation')
                    return;
                status = PIT_STATUSES.get(attributes.status);
                fields.clear();
            },
            close(name, text) {
                if (name !== 'mutation')
                    fields.set(name, text.trim());
                else if (status)
                    emit(mutantOf(status, fields));
            },
        };
    },
};
function mutantOf(status, fields) {
    const packageNames = fields.get('mutatedClass')?.split('.').slice(0, -1) ?? [];
    const sourceFile = fields.get('sourceFile');
    const change = fields.get('description') ?? fields.get('mutator');
    return {
        kind: 'mutant',
        status,
        description: [fields.get('mutatedMethod'), change].filter(Boolean).join(': '),
        file: sourceFile && [...packageNames, sourceFile].join('/'),
        line: Number(fields.get('lineNumber')) || undefined,
    };
}

;// CONCATENATED MODULE: ./src/parse/mutation/console/printed-mutants.ts
/** A console lists some mutants and counts them all. */
class PrintedMutants {
    listed = [];
    counts = new Map();
    list(mutant) {
        this.listed.push({ kind: 'mutant', ...mutant });
    }
    count(status, count) {
        this.counts.set(status, (this.counts.get(status) ?? 0) + (Number(count) || 0));
    }
    /** Without the counts the run was cut short, and the survivors alone would give a false score. */
    emitAll(emit) {
        for (const [status, count] of this.counts) {
            const listed = this.listed.filter((mutant) => mutant.status === status);
            listed.forEach((mutant) => emit(mutant));
            for (let left = count - listed.length; left > 0; left--)
                emit({ kind: 'mutant', status, description: '' });
        }
    }
}

;// CONCATENATED MODULE: ./src/parse/mutation/console/counts-only.ts


const MUTMUT_SIGNS = new Map([
    ['🎉', 'killed'],
    ['🙁', 'survived'],
    ['🫥', 'no-coverage'],
    ['⏰', 'timeout'],
]);
/** It redraws one line of progress, of which only the finished one counts. */
function readMutmut(emit) {
    let finished = '';
    return {
        line(text) {
            finished = /\b(\d+)\/\1 +(🎉 [^/]*)$/u.exec(text)?.[2] ?? finished;
        },
        end() {
            const mutants = new PrintedMutants();
            for (const [, sign, count] of finished.matchAll(/(\S) (\d+)/gu)) {
                const status = MUTMUT_SIGNS.get(sign);
                if (status)
                    mutants.count(status, count);
            }
            mutants.emitAll(emit);
        },
    };
}
/** PIT writes only HTML by default, and prints the counts of each mutator. */
function readPit(emit) {
    const mutants = new PrintedMutants();
    return {
        line(text) {
            if (!/^> [A-Z_]+ \d/.test(text))
                return;
            for (const [, word, count] of text.matchAll(/([A-Z_]+) (\d+)/g)) {
                const status = PIT_STATUSES.get(word);
                if (status)
                    mutants.count(status, count);
            }
        },
        end: () => mutants.emitAll(emit),
    };
}

;// CONCATENATED MODULE: ./src/parse/mutation/console/infection.ts

const SECTIONS = new Map([
    ['Escaped mutants:', 'survived'],
    ['Not covered mutants:', 'no-coverage'],
]);
const MUTANT = /^\d+\) (.+):(\d+) +\[M\] (\S+)/;
const COUNTS = [
    ['killed', /^ +(\d+) mutants were (?:killed|caught)/],
    ['no-coverage', /^ +(\d+) mutants were not covered by tests/],
    ['survived', /^ +(\d+) covered mutants were not detected/],
    ['timeout', /^ +(\d+) time outs were encountered/],
];
function readInfection(emit) {
    const mutants = new PrintedMutants();
    let section;
    return {
        line(text) {
            if (text.endsWith(' mutants:'))
                section = SECTIONS.get(text);
            const [, file, line, mutator = ''] = MUTANT.exec(text) ?? [];
            if (section && file)
                mutants.list({ status: section, description: mutator, file, line: Number(line) });
            for (const [status, pattern] of COUNTS) {
                const count = pattern.exec(text)?.[1];
                if (count)
                    mutants.count(status, count);
            }
        },
        end: () => mutants.emitAll(emit),
    };
}

;// CONCATENATED MODULE: ./src/parse/mutation/change-text.ts
const MAX_CODE_LENGTH = 120;
/** `EqualityOperator: a < b → a <= b`. */
function changeText(mutator, original, replacement) {
    const [from, to] = [original, replacement].map(onOneLine);
    return `${mutator}: ${from ? `${from} → ` : 'replaced with '}${to || '(nothing)'}`;
}
function onOneLine(code) {
    const line = code.replace(/\s+/g, ' ').trim();
    return line.length > MAX_CODE_LENGTH ? `${line.slice(0, MAX_CODE_LENGTH)}…` : line;
}

;// CONCATENATED MODULE: ./src/parse/mutation/console/stryker.ts


const HEADING = /^(?:#\d+\. )?\[(?:\S+ )?(Survived|NoCoverage)\] (.+)/;
const PLACE = /^(.+):(\d+):\d+$/;
/** The counts are the last five columns; the errors among them are no part of the score. */
const TOTALS = /^All files *\|.*\| *(\d+) *\| *(\d+) *\| *(\d+) *\| *(\d+) *\| *\d+ *\|$/;
const COLUMNS = ['killed', 'timeout', 'survived', 'no-coverage'];
function readStryker(emit) {
    const mutants = new PrintedMutants();
    let paragraph = [];
    let inTable = false;
    return {
        line(text) {
            if (paragraph.length > 0 && text === '') {
                listMutant(paragraph, mutants);
                paragraph = [];
            }
            else if (paragraph.length > 0 || HEADING.test(text))
                paragraph.push(text);
            inTable ||= text.includes('# killed');
            const totals = inTable ? TOTALS.exec(text.trimEnd()) : null;
            if (totals)
                COLUMNS.forEach((status, index) => mutants.count(status, totals[index + 1]));
        },
        end: () => mutants.emitAll(emit),
    };
}
function listMutant([heading = '', place = '', ...diff], mutants) {
    const [, status, mutator = ''] = HEADING.exec(heading) ?? [];
    const [, file, line] = PLACE.exec(place) ?? [];
    if (!file)
        return;
    const side = (sign) => diff.filter((text) => text.startsWith(sign)).map((text) => text.slice(1));
    mutants.list({
        status: status === 'Survived' ? 'survived' : 'no-coverage',
        description: changeText(mutator, side('-').join('\n'), side('+').join('\n')),
        file,
        line: Number(line),
        endLine: Number(line) + side('-').length - 1,
    });
}

;// CONCATENATED MODULE: ./src/parse/mutation/mutation-report.ts


/** The rest (not compiled, ignored, pending, crashed) say nothing about the tests. */
const mutation_report_STATUSES = new Map([
    ['Killed', 'killed'],
    ['Survived', 'survived'],
    ['NoCoverage', 'no-coverage'],
    ['Timeout', 'timeout'],
]);
const mutationReport = {
    id: 'mutation-json',
    kind: 'mutation',
    recognises(document) {
        const files = (0,loose_json.at)(document, 'files');
        if (!(0,loose_json/* isObject */.Gv)(files))
            return false;
        return ((0,loose_json.at)(document, 'schemaVersion') !== undefined || Array.isArray((0,loose_json.at)(Object.values(files)[0], 'mutants')));
    },
    read(document, emit) {
        for (const [file, entry] of Object.entries((0,loose_json/* objectOf */.Xy)((0,loose_json.at)(document, 'files')))) {
            const source = (0,loose_json/* textOf */.b6)((0,loose_json.at)(entry, 'source'))?.split(/\r?\n/) ?? [];
            for (const mutant of (0,loose_json/* objectsOf */.iZ)((0,loose_json.at)(entry, 'mutants'))) {
                const status = mutation_report_STATUSES.get(mutant.status);
                if (!status)
                    continue;
                const [line, endLine] = ['start', 'end'].map((side) => (0,loose_json/* numberOf */.rl)((0,loose_json.at)(mutant.location, side, 'line')));
                emit({ kind: 'mutant', status, description: mutation_report_describe(mutant, source), file, line, endLine });
            }
        }
    },
};
function mutation_report_describe(mutant, source) {
    const mutator = (0,loose_json/* textOf */.b6)(mutant.mutatorName) ?? 'Mutant';
    const replacement = (0,loose_json/* textOf */.b6)(mutant.replacement);
    if (replacement === undefined)
        return [mutator, (0,loose_json/* textOf */.b6)(mutant.description)].filter(Boolean).join(': ');
    return changeText(mutator, originalOf(mutant.location, source), replacement);
}
function originalOf(location, source) {
    const [start, end] = [(0,loose_json/* objectOf */.Xy)((0,loose_json.at)(location, 'start')), (0,loose_json/* objectOf */.Xy)((0,loose_json.at)(location, 'end'))];
    const lines = source.slice(Number(start.line) - 1, Number(end.line));
    const last = lines.pop()?.slice(0, Number(end.column) - 1) ?? '';
    return [...lines, last].join('\n').slice(Number(start.column) - 1);
}

;// CONCATENATED MODULE: ./src/parse/mutation/index.ts







const formats = { xml: [pit], json: [mutationReport, cargoMutants], lines: [] };
const consoleReaders = [
    { tools: ['stryker'], start: (emit) => (0,task_labels/* byTask */.P)(() => readStryker(emit)) },
    { tools: ['infection'], start: readInfection },
    { tools: ['mutmut'], start: readMutmut },
    { tools: ['pit'], start: readPit },
];


/***/ }),

/***/ 85166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ byTask)
/* harmony export */ });
/** The first line of a task, which shows the label that its runner will put before all of its output. */
const PNPM_TASK = /^(\S+) ([\w:.-]+)\$ /;
const TURBO_TASK = /^([^\s:]+:\S+:) cache (?:hit|miss|bypass)/;
const LABEL = /^(?:\S+ [\w:.-]+:|[^\s:]+:\S+:)(?= |$)/;
/** Of concurrently and npm-run-all; Prettier and Maven put levels in the same brackets. */
const BRACKET_LABEL = /^\[(?!(?:warn|warning|error|info|survived|nocoverage|total)\])[\w:.-]+ *\](?= |$)/i;
/**
 * Parts the interleaved output of a monorepo's tasks, and takes their labels off. Each task gets a handler of
 * its own, and its directory where the label names one.
 */
function byTask(start) {
    const unlabelled = start(null);
    const tasks = new Map();
    const open = (label, directory) => {
        if (!tasks.has(label))
            tasks.set(label, start(directory));
    };
    return {
        line(text) {
            const [, directory, script] = PNPM_TASK.exec(text) ?? [];
            if (directory)
                return open(`${directory} ${script}:`, directory);
            const announced = TURBO_TASK.exec(text)?.[1] ?? BRACKET_LABEL.exec(text)?.[0];
            if (announced)
                open(announced, null);
            const label = announced ?? LABEL.exec(text)?.[0] ?? '';
            const task = tasks.get(label);
            if (task)
                task.line(text.slice(label.length + 1));
            else
                unlabelled.line(text);
        },
        end: () => [unlabelled, ...tasks.values()].forEach((handler) => handler.end()),
    };
}


/***/ }),

/***/ 41870:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ comparisonIn),
/* harmony export */   l: () => (/* binding */ aroundDifference)
/* harmony export */ });
/* harmony import */ var _model_diff_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4674);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44041);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(189);



/** The values come early in a message; the bound keeps the patterns below cheap. */
const SEARCHED_LENGTH = 2000;
const KEPT_AROUND = 2000;
const SHAPES = [
    // TestNG, MSTest
    /expected \[(?<expected>.*?)\] but found \[(?<actual>.*)\]$/m,
    /Expected:<(?<expected>.*?)>\. Actual:<(?<actual>.*?)>\./,
    // Jest, Playwright, AssertJ, Hamcrest, NUnit, xUnit.net, RSpec, minitest, testify, Dart
    /(?:^|\s)expected(?: (?:string|substring|pattern|value|length))?: +(?<expected>\S.*)\n\s*(?:received(?: (?:string|value|length))?:|actual {0,2}:|got:|but was ?:|but: was) +(?<actual>\S.*)/i,
    // GoogleTest
    /Value of: .*\n *Actual: (?<actual>.*)\nExpected: (?<expected>.*)/,
    // PHPUnit
    /Failed asserting that (?<actual>.+?) (?:matches expected|is identical to|is equal to) (?<expected>.+)\.$/m,
    // Chai and Vitest
    /^(?:AssertionError: )?expected (?<actual>.+?) to (?:(?:deeply |strictly )?equal (?<expected>.+)|be (?<same>.+) \/\/ Object\.is equality)$/m,
    // node:assert
    /Expected values to be strictly equal:\s+(?<actual>\S.*?) !== (?<expected>.+)/,
    // pytest, where one comparison is all that is asserted
    /^(?:E {1,8})?(?:AssertionError: )?assert (?!not |.* (?:and|or) )(?<actual>(?:(?! == ).)+) == (?<expected>(?:(?! == ).)+)$/m,
    // Go's custom: "Sum(1, 2) = 4, want 3" and "got 4, want 3"
    /(?:\) =|\bgot:?) (?<actual>\S.{0,200}?)[,;]? want(?:ed)?:? (?<expected>.+)/,
];
/** Shapes that print their values whole, however long. Each is tried once, where its `start` first occurs. */
const LONG_SHAPES = [
    // JUnit 4 and 5. The lookahead fixes the first value, so that a failed match is not tried again.
    {
        start: /expected: ?</,
        values: /^(?=(?<expected>[^]*?)> but was: ?<)\k<expected>> but was: ?<(?<actual>[^]*)>(?:\n|$)/,
    },
    // Rust and ExUnit name no roles; by custom the result stands on the left.
    {
        start: /`left == right`|`\(left == right\)`|with ===? failed/,
        values: /^[^]{0,400}?\n *left: +(?<actual>\S.*)\n *right: +(?<expected>\S.*)/,
    },
    // testify
    { start: /Not equal: *\n/, values: /^\s*expected: (?<expected>.*)\n\s*actual {2}: (?<actual>.*)/ },
];
function longComparisonIn(text) {
    for (const { start, values } of LONG_SHAPES) {
        const found = start.exec(text);
        const rest = found && (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .messageBeforeFrames */ .bT)(`.${text.slice(found.index + found[0].length)}`).slice(1);
        const { expected, actual } = (rest && values.exec(rest)?.groups) || {};
        if (expected !== undefined && actual !== undefined)
            return { expected, actual };
    }
    return undefined;
}
/** Values that are too long to keep lose what they share at their ends, so that what differs stays. */
function aroundDifference(values) {
    const { expected, actual } = values;
    if (expected === undefined || actual === undefined)
        return values;
    if (Math.max(expected.length, actual.length) <= _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.message)
        return values;
    const shared = (0,_model_diff_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .sharedEnds */ .i)(expected, actual);
    const [start, end] = [Math.max(0, shared.start - KEPT_AROUND), Math.max(0, shared.end - KEPT_AROUND)];
    const cut = (text) => `${start ? '…' : ''}${text.slice(start, text.length - end)}${end ? '…' : ''}`;
    return { expected: cut(expected), actual: cut(actual) };
}
/** The two values of a failed comparison, if the text has a well-known shape. */
function comparisonIn(text) {
    if (!text)
        return undefined;
    const long = longComparisonIn(text);
    if (long)
        return long;
    const wholeLines = Math.max(text.lastIndexOf('\n', SEARCHED_LENGTH), 0);
    const start = text.length > SEARCHED_LENGTH ? text.slice(0, wholeLines) : text;
    for (const shape of SHAPES) {
        const { same, expected = same, actual } = shape.exec(start)?.groups ?? {};
        if (expected !== undefined && actual !== undefined)
            return { expected, actual };
    }
    return undefined;
}


/***/ }),

/***/ 5315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ timeSpanToMs),
/* harmony export */   n: () => (/* binding */ secondsToMs)
/* harmony export */ });
/** `1,234.5` and `1.234,5` group thousands; a lone comma, as in `0,5`, is the decimal mark. */
function localisedNumber(text) {
    const bare = text.replace(/[\s'’]|s$/g, '');
    const comma = bare.lastIndexOf(',');
    const commaIsMark = comma > bare.lastIndexOf('.') && comma === bare.indexOf(',');
    return Number(commaIsMark ? bare.replaceAll('.', '').replace(',', '.') : bare.replaceAll(',', ''));
}
function secondsToMs(seconds) {
    if (seconds === undefined || seconds === '')
        return undefined;
    const plain = Number(seconds);
    const value = Number.isNaN(plain) ? localisedNumber(String(seconds)) : plain;
    const ms = Math.round(value * 1e6) / 1000;
    return ms >= 0 && Number.isFinite(ms) ? ms : undefined;
}
/** .NET's `[days.]hours:minutes:seconds`. */
function timeSpanToMs(span) {
    const [, days = 0, hours, minutes, seconds] = /^(?:(\d+)\.)?(\d+):(\d+):([\d.,]+)$/.exec(span ?? '') ?? [];
    const ms = secondsToMs(seconds);
    return ms === undefined
        ? undefined
        : ((Number(days) * 24 + Number(hours)) * 60 + Number(minutes)) * 60_000 + ms;
}


/***/ }),

/***/ 189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UC: () => (/* binding */ unexplainedFailure),
/* harmony export */   bT: () => (/* binding */ messageBeforeFrames),
/* harmony export */   lg: () => (/* binding */ errorOutsideTests),
/* harmony export */   xv: () => (/* binding */ neverFinished)
/* harmony export */ });
const FIRST_FRAME = /\n[ \t]{1,16}(?:at|❯) \S/;
/** What an error says before its stack frames begin. */
function messageBeforeFrames(text) {
    const frames = text.search(FIRST_FRAME);
    return (frames > 0 ? text.slice(0, frames) : text).trim();
}
/** A failure that no test carries: a load or compile error, a failed hook, a crash. */
function errorOutsideTests(name, details) {
    return { suite: [], ...details, kind: 'test', name, status: 'ERROR', outsideTest: true };
}
function neverFinished(name) {
    return `${name} began and never finished.`;
}
/** For a report whose summary says that the run failed, though none of its tests did. */
function unexplainedFailure(name, details = {}) {
    const message = details.message || `${name} is reported as failed, though none of its tests is.`;
    return errorOutsideTests(name, { ...details, message });
}


/***/ }),

/***/ 23050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   MT: () => (/* binding */ amountOf),
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   cA: () => (/* binding */ lineOf)
/* harmony export */ });
/* harmony import */ var _loose_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52146);

function textsOf(value) {
    return (0,_loose_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(value).filter((item) => typeof item === 'string');
}
/** A count or a duration. */
function amountOf(value) {
    return typeof value === 'number' && value >= 0 && Number.isFinite(value) ? value : undefined;
}
function lineOf(value) {
    const line = typeof value === 'string' ? Number(value) : value;
    return typeof line === 'number' && Number.isInteger(line) && line > 0 ? line : undefined;
}
/** An expected or actual value as text. */
function shown(value) {
    try {
        return typeof value === 'string' ? value : JSON.stringify(value);
    }
    catch {
        // Nested too deeply to print.
        return undefined;
    }
}


/***/ }),

/***/ 71619:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ goJson)
});

// EXTERNAL MODULE: ./src/parse/limits.ts
var limits = __webpack_require__(44041);
// EXTERNAL MODULE: ./src/parse/tests/duration.ts
var duration = __webpack_require__(5315);
// EXTERNAL MODULE: ./src/parse/tests/failure.ts
var failure = __webpack_require__(189);
// EXTERNAL MODULE: ./src/parse/loose-json.ts
var loose_json = __webpack_require__(52146);
// EXTERNAL MODULE: ./src/parse/tests/fields.ts
var fields = __webpack_require__(23050);
// EXTERNAL MODULE: ./src/parse/tests/json-lines.ts
var json_lines = __webpack_require__(67915);
;// CONCATENATED MODULE: ./src/parse/tests/go/output.ts
const FRAMING = /^(?:[ \t]{0,80}(?:=== [A-Z]+ |--- (?:PASS|FAIL|SKIP|BENCH): )|(?:PASS|FAIL)$|(?:ok {2}|FAIL|\? {3})\t|coverage: )/;
const CRASH = /^(?:panic: |fatal error: )/m;
const GOROUTINES = /^goroutine \d+ /m;
const COMPILER_PLACE = /^(?:vet: )?(\S[^:\n]*\.go):(\d+):\d+: /m;
/** Lines by which `go test` marks its own progress. */
function isFraming(line) {
    return FRAMING.test(line.trimEnd());
}
/** The part of the output from a panic or a fatal error onwards. */
function crashIn(output) {
    const start = output.search(CRASH);
    return start < 0 ? undefined : output.slice(start);
}
function describeOutput(output) {
    const text = output.replace(/^ {4}/gm, '');
    const goroutines = text.search(GOROUTINES);
    return goroutines > 0 ? { message: text.slice(0, goroutines), stack: text } : { message: text };
}
function describeBuildFailure(output) {
    const [, file, line] = COMPILER_PLACE.exec(output) ?? [];
    return { message: output.replace(/^# .*\n/gm, ''), file, failedLine: line ? Number(line) : undefined };
}

// EXTERNAL MODULE: ./src/model/counts.ts
var counts = __webpack_require__(90531);
;// CONCATENATED MODULE: ./src/parse/tests/go/package-run.ts




const SEVERITY = { SKIP: 0, PASS: 1, FAIL: 2, ERROR: 3 };
const TESTIFY_FAILURE = 'Error Trace:';
/** One run of one package's test binary. Results wait for its end, as a panic is printed after them. */
class PackageRun {
    name;
    tests = [];
    latest = new Map();
    output = '';
    /** The binary's last word, which is all that `go tool test2json` may give. */
    verdict;
    constructor(name) {
        this.name = name;
    }
    begin(name) {
        const parent = this.parentOf(name);
        if (parent)
            parent.hasSubtests = true;
        const test = { name, parent, state: 'running', output: '', errors: '' };
        this.tests.push(test);
        this.latest.set(name, test);
        return test;
    }
    print(name, text, isError) {
        if (text === 'PASS\n' && !name)
            this.verdict ??= 'pass';
        if (text === 'FAIL\n' && !name)
            this.verdict = 'fail';
        if (isFraming(text))
            return;
        const test = name ? this.latest.get(name) : undefined;
        if (test && test.state !== 'pass')
            test.output = (0,limits/* appended */.YP)(test.output, text);
        else
            this.output = (0,limits/* appended */.YP)(this.output, text);
        if (test && isError)
            test.errors = (0,limits/* appended */.YP)(test.errors, text);
    }
    change(name, state, durationMs) {
        const known = this.latest.get(name);
        const test = known && known.state !== 'fail' ? known : this.begin(name);
        test.state = state;
        test.durationMs = durationMs;
        if (state === 'pass')
            test.output = '';
        if (state === 'fail' && test.parent)
            test.parent.lastFailedSubtest = test.lastFailedSubtest ?? test;
    }
    /** `ending` is missing where the stream stops before the package does. */
    results(ending) {
        const counted = this.tests.filter((test) => !test.hasSubtests || this.failsByItself(test));
        // With -count a test runs several times, and its worst result stands.
        const worst = new Map();
        for (const test of counted.map((each) => this.observe(each, ending))) {
            const other = worst.get(test.name);
            if (!other || SEVERITY[test.status] > SEVERITY[other.status])
                worst.set(test.name, test);
        }
        // After a crash other tests never ran, so a retry of the failed ones alone would prove too little.
        const ranToEnd = this.verdict !== undefined && !crashIn(this.output);
        const firstFailure = [...worst.values()].findIndex(counts/* isFailure */.N6);
        const results = [...worst.values()].map((test, place) => {
            if (!ranToEnd)
                return { ...test, selector: undefined };
            const followsFailure = test.status === 'SKIP' && firstFailure >= 0 && place > firstFailure;
            return followsFailure ? { ...test, rerunWith: test.selector } : test;
        });
        if (ending === 'pass' || results.some(counts/* isFailure */.N6))
            return results;
        const name = this.name || 'go test';
        const cause = ending
            ? this.output || `${name} failed outside its tests.`
            : `${(0,failure/* neverFinished */.xv)(name)}\n${this.output}`;
        return [...results, (0,failure/* errorOutsideTests */.lg)(name, { ...describeOutput(cause), container: this.name })];
    }
    /** A subtest's own name may hold slashes. */
    parentOf(name) {
        for (let slash = name.lastIndexOf('/'); slash > 0; slash = name.lastIndexOf('/', slash - 1)) {
            const parent = this.latest.get(name.slice(0, slash));
            if (parent?.state === 'running')
                return parent;
        }
        return undefined;
    }
    /** Otherwise it hands its output to the subtest that failed it. */
    failsByItself(parent) {
        const subtest = parent.lastFailedSubtest;
        if (parent.state === 'running')
            return crashIn(parent.output) !== undefined;
        if (parent.state !== 'fail')
            return false;
        const crash = crashIn(parent.output) ?? '';
        if (!subtest || (parent.errors && !crash) || parent.output.includes(TESTIFY_FAILURE))
            return true;
        const printed = parent.output.slice(0, parent.output.length - crash.length);
        subtest.output += crash;
        if (printed)
            subtest.context = `${subtest.context ?? ''}\n${parent.name} printed:\n${printed}`;
        return false;
    }
    observe(test, ending) {
        const { name, state, durationMs } = test;
        const passed = {
            kind: 'test',
            name,
            suite: this.name ? [this.name] : [],
            status: 'PASS',
            durationMs,
            container: this.name,
            selector: `${this.name} ${name}`,
        };
        if (state === 'pass')
            return passed;
        if (state === 'skip')
            return { ...passed, status: 'SKIP', message: test.output };
        // Benchmarks get no result of their own, nor does a test whose output swallowed the line that tells it.
        const wentWell = ending === 'pass'
            ? this.verdict === 'pass'
            : name.startsWith('Benchmark') && test.output.includes('ns/op');
        if (state !== 'fail' && wentWell)
            return passed;
        if (state === 'paused')
            return { ...passed, status: 'SKIP', message: 'The run ended before its turn came.' };
        return { ...passed, ...this.describeFailure(test) };
    }
    describeFailure({ name, state, output, errors, context = '' }) {
        const unfinished = state === 'running';
        // Some versions credit a crash to the package and not to the test that it ended.
        const crash = crashIn(output)
            ? output
            : (unfinished || !output) && crashIn(this.output)
                ? output + this.output
                : '';
        if (crash)
            return { status: 'ERROR', ...describeOutput(crash) };
        if (unfinished)
            return { status: 'ERROR', ...describeOutput(`${(0,failure/* neverFinished */.xv)(name)}\n${output}${this.output}`) };
        const { message = '' } = describeOutput(errors || output);
        return { status: 'FAIL', message: message + context, stack: message };
    }
}

;// CONCATENATED MODULE: ./src/parse/tests/go/go-json.ts








const EVENT = /"Action": ?"|^\{"(?:Time|Action|ImportPath)"/;
/** Before Go 1.24 a failed build is told in plain text. */
const BUILD_HEADING = /^# (\S+)/;
const BUILD_FAILED = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/;
const CACHED = /^ok\s+\S+\s+\(cached\)(?!.*\[no tests to run\])/;
/** `shop/price [shop/price.test]` is the package as built for its tests. */
function packageOf(importPath) {
    return (importPath.split(' ', 1)[0] ?? '').replace(/[_.]test$/, '');
}
class GoReader {
    emit;
    runs = new Map();
    buildOutput = new Map();
    reportedBuilds = new Set();
    /** Packages whose build failed, until their own closing event. */
    unbuilt = new Set();
    building = '';
    constructor(emit) {
        this.emit = emit;
    }
    event(event) {
        const action = (0,loose_json/* textOf */.b6)(event.Action);
        const importPath = (0,loose_json/* textOf */.b6)(event.ImportPath) ?? '';
        if (action === 'build-output')
            this.addBuildOutput(packageOf(importPath), (0,loose_json/* textOf */.b6)(event.Output) ?? '');
        else if (action === 'build-fail')
            this.failBuild(packageOf(importPath));
        else if (action)
            this.packageEvent((0,loose_json/* textOf */.b6)(event.Package) ?? '', action, event);
    }
    stray(text) {
        const failed = BUILD_FAILED.exec(text)?.[1];
        this.building = packageOf(BUILD_HEADING.exec(text)?.[1] ?? this.building);
        if (failed)
            this.failBuild(failed);
        else
            this.addBuildOutput(this.building, `${text}\n`);
    }
    end() {
        for (const [name, run] of this.runs)
            this.finish(name, run.verdict);
    }
    packageEvent(name, action, event) {
        if (action === 'start')
            this.finish(name, undefined);
        const run = this.runs.get(name) ?? new PackageRun(name);
        this.runs.set(name, run);
        const test = (0,loose_json/* textOf */.b6)(event.Test);
        if (action === 'output') {
            const text = (0,loose_json/* textOf */.b6)(event.Output) ?? '';
            if (!test && BUILD_FAILED.test(text))
                this.unbuilt.add(name);
            if (!test && CACHED.test(text))
                this.emit({ kind: 'cached', name });
            run.print(test, text, (0,loose_json/* textOf */.b6)(event.OutputType)?.startsWith('error') === true);
        }
        else if (!test) {
            if (action === 'fail' && (this.unbuilt.delete(name) || event.FailedBuild)) {
                this.runs.delete(name);
                this.failBuild(packageOf((0,loose_json/* textOf */.b6)(event.FailedBuild) ?? name));
            }
            else if (action === 'fail')
                this.finish(name, 'fail');
            else if (action === 'pass' || action === 'skip')
                this.finish(name, 'pass');
        }
        else if (action === 'run')
            run.begin(test);
        else if (action === 'pause')
            run.change(test, 'paused');
        else if (action === 'cont')
            run.change(test, 'running');
        else if (action === 'pass' || action === 'fail' || action === 'skip') {
            run.change(test, action, (0,duration/* secondsToMs */.n)((0,fields/* amountOf */.MT)(event.Elapsed)));
        }
    }
    finish(name, ending) {
        for (const test of this.runs.get(name)?.results(ending) ?? [])
            this.emit(test);
        this.runs.delete(name);
    }
    addBuildOutput(name, text) {
        this.buildOutput.set(name, (0,limits/* appended */.YP)(this.buildOutput.get(name) ?? '', text));
    }
    /** One error for a broken package, however many others import it. */
    failBuild(name) {
        if (this.reportedBuilds.has(name))
            return;
        this.reportedBuilds.add(name);
        const output = this.buildOutput.get(name) ?? `${name} could not be built.`;
        this.emit((0,failure/* errorOutsideTests */.lg)(name, { ...describeBuildFailure(output), container: name }));
    }
}
/** https://pkg.go.dev/cmd/test2json */
const goJson = {
    id: 'go-json',
    kind: 'tests',
    recognises: (head) => head.some((line) => line.startsWith('{"') && /"Action": ?"(?:start|run|output|build-\w+|pass|fail|skip)"/.test(line)),
    start: (emit) => (0,json_lines/* readEvents */.w)(EVENT, new GoReader(emit)),
};


/***/ }),

/***/ 67915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ readEvents)
/* harmony export */ });
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55362);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46691);
/* harmony import */ var _loose_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52146);



/** Reads one JSON object a line. A broken line that matches `mark` was an event, so a result may be lost. */
function readEvents(mark, handler) {
    let number = 0;
    let brokenLine;
    return {
        line(text) {
            number++;
            // Output that lacks a line end runs into the next event.
            const start = text.startsWith('{ "type"') ? 0 : text.indexOf('{"');
            const event = start < 0 ? undefined : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text.slice(start));
            if (event !== undefined)
                handler.event((0,_loose_json_js__WEBPACK_IMPORTED_MODULE_1__/* .objectOf */ .Xy)(event));
            else if (mark.test(text))
                brokenLine ??= number;
            else
                handler.stray?.(text);
        },
        end() {
            handler.end();
            if (brokenLine === number)
                throw new _format_js__WEBPACK_IMPORTED_MODULE_2__/* .UnreadableReport */ .s('is cut short: its last line is half an event');
            if (brokenLine)
                throw new _format_js__WEBPACK_IMPORTED_MODULE_2__/* .UnreadableReport */ .s(`has a broken event on line ${brokenLine}`);
        },
    };
}


/***/ }),

/***/ 91668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ tap)
});

// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/parse/format.ts
var format = __webpack_require__(55362);
// EXTERNAL MODULE: ./src/parse/limits.ts
var limits = __webpack_require__(44041);
// EXTERNAL MODULE: ./src/parse/tests/failure.ts
var failure = __webpack_require__(189);
// EXTERNAL MODULE: ./src/model/counts.ts
var counts = __webpack_require__(90531);
// EXTERNAL MODULE: ./src/parse/tests/fields.ts
var fields = __webpack_require__(23050);
// EXTERNAL MODULE: ./src/parse/tests/titles.ts
var titles = __webpack_require__(75504);
// EXTERNAL MODULE: ./src/parse/json.ts
var json = __webpack_require__(46691);
// EXTERNAL MODULE: ./src/parse/loose-json.ts
var loose_json = __webpack_require__(52146);
;// CONCATENATED MODULE: ./src/parse/tests/tap/diagnostics.ts




const ENTRY = /^( *)([A-Za-z_]\w*) *:(?: +(.*))?$/;
const BLOCK_MARK = /^[|>][-+\d]{0,2}$/;
function indentOf(line) {
    return line.length - line.trimStart().length;
}
function unquoted(value) {
    const [, quote, inner = ''] = /^(["'])([^]*)\1$/.exec(value) ?? [];
    if (quote === "'")
        return inner.replaceAll("''", "'");
    return quote ? inner.replace(/\\([n"\\])/g, (_, next) => (next === 'n' ? '\n' : next)) : value;
}
/**
 * The top-level entries of a YAML block, each as text.
 * Not by a YAML parser: tape, Vitest and others write values unescaped, so that many blocks are not valid.
 */
function entriesOf(block) {
    // Deno writes the block as JSON.
    if (block.trimStart().startsWith('{')) {
        return new Map(Object.entries((0,loose_json/* objectOf */.Xy)((0,json/* parseJson */.qF)(block))).map(([key, value]) => [key, (0,fields/* shown */.SP)(value) ?? '']));
    }
    const lines = block.split('\n');
    const margin = indentOf(lines.find((line) => line.trim()) ?? '');
    const entries = [];
    for (const line of lines) {
        const [, indent, key, first = ''] = ENTRY.exec(line) ?? [];
        if (key && indent?.length === margin)
            entries.push({ key, first: first.trim(), rest: [] });
        else
            entries.at(-1)?.rest.push(line);
    }
    return new Map(entries.map(({ key, first, rest }) => {
        const inner = indentOf(rest.find((line) => line.trim()) ?? '');
        const body = rest
            .map((line) => line.slice(Math.min(inner, indentOf(line))))
            .join('\n')
            .trimEnd();
        return [key, !first || BLOCK_MARK.test(first) ? body : unquoted(`${first}\n${body}`.trimEnd())];
    }));
}
/** `at` is a frame, or a table with a file and a line. */
function failingPlace(at) {
    const table = entriesOf(at);
    const file = table.get('file') ?? table.get('fileName');
    return `at ${file ? `${file}:${table.get('line') ?? table.get('lineNumber') ?? ''}` : at}`;
}
/** node-tap gives only a diff of the two values. Its lines with the other side's sign are left out. */
function sideOf(diff, otherSign) {
    const [, hunk, ...further] = diff?.split(/^@@ .* @@$\n/m) ?? [];
    if (further.length > 0)
        return undefined;
    const lines = hunk?.split('\n').filter((line) => !line.startsWith(otherSign));
    return lines?.map((line) => line.slice(1)).join('\n');
}
/** What the YAML block of a failed test point says, under the names that its producers use. */
function describeDiagnostics(entries) {
    const error = entries.get('error');
    const at = entries.get('at');
    const stack = entries.get('stack') ?? '';
    const [, file, line] = /^(.+):(\d+):\d+$/.exec(entries.get('location') ?? '') ?? [];
    const diff = entries.get('diff');
    const operator = entries.get('operator');
    const message = entries.get('message') ?? entriesOf(error ?? '').get('message') ?? error ?? diff;
    const summary = message && (0,failure/* messageBeforeFrames */.bT)(message);
    const framesInMessage = summary === message?.trim() ? undefined : message;
    return {
        message: summary ?? (stack.split('\n', 1)[0] || operator),
        stack: [framesInMessage, at && failingPlace(at), stack].filter(Boolean).join('\n'),
        expected: entries.get('expected') ?? entries.get('wanted') ?? entries.get('expect') ?? sideOf(diff, '+'),
        actual: entries.get('actual') ?? entries.get('found') ?? entries.get('got') ?? sideOf(diff, '-'),
        file,
        declaredLine: (0,fields/* lineOf */.cA)(line),
    };
}

;// CONCATENATED MODULE: ./src/parse/tests/tap/point.ts





const POINT = /^(not )?ok(?:\s+(\d+)\b)?(?:\s+-)?(?:\s+|$)/;
const DIRECTIVE = /(?<!\\)#\s?(?:skip\w*|todo)\b:?/i;
const TIME = /# time=([\d.]+)(ms|s)$/;
function parsePoint(text, ordinal) {
    const [lead, not, number] = POINT.exec(text) ?? [];
    if (lead === undefined)
        return undefined;
    const opens = text.endsWith(' {');
    const rest = text.slice(lead.length, opens ? -2 : undefined);
    const time = TIME.exec(rest);
    const [description = '', ...reason] = rest.slice(0, time?.index).split(DIRECTIVE);
    return {
        ok: !not,
        name: description.trim().replace(/\\([#\\])/g, '$1') || `test ${number ?? ordinal}`,
        excuse: reason[0]?.trim(),
        durationMs: time ? (0,fields/* amountOf */.MT)(Number(time[1]) * (time[2] === 's' ? 1000 : 1)) : undefined,
        opens,
        yaml: '',
        comments: '',
        subtests: [],
    };
}
function within(parent, test) {
    const file = (0,titles/* asFile */.hx)(parent.name);
    const placed = file
        ? { ...test, file: test.file ?? file }
        : { ...test, suite: [parent.name, ...test.suite] };
    return parent.excuse !== undefined && (0,counts/* isFailure */.N6)(test) ? { ...placed, status: 'SKIP' } : placed;
}
/** Its leaves, and the point itself only if it has none or fails for a reason of its own. */
function resultsOf(point) {
    const { ok, name, excuse, yaml, comments } = point;
    const entries = entriesOf(yaml);
    const subtests = point.subtests.map((test) => within(point, test));
    const durationMs = point.durationMs ?? (0,fields/* amountOf */.MT)(Number(entries.get('duration_ms')));
    const test = { kind: 'test', name, suite: [], durationMs };
    // `type` and `failureType` are node:test's.
    const isGroup = subtests.length > 0 || entries.get('type') === 'suite';
    if (excuse !== undefined)
        return subtests.length > 0 ? subtests : [{ ...test, status: 'SKIP', message: excuse }];
    if (ok)
        return isGroup ? subtests : [{ ...test, status: 'PASS' }];
    const details = yaml
        ? describeDiagnostics(entries)
        : { message: (0,failure/* messageBeforeFrames */.bT)(comments), stack: comments };
    const failureType = entries.get('failureType');
    if (!isGroup) {
        if ((0,titles/* isHookTitle */.w9)(name))
            return [(0,failure/* errorOutsideTests */.lg)(name, details)];
        return [
            { ...test, ...details, status: !failureType || failureType === 'testCodeFailure' ? 'FAIL' : 'ERROR' },
        ];
    }
    const onlySumsUp = (failureType ?? 'subtestsFailed') === 'subtestsFailed' && subtests.some(counts/* isFailure */.N6);
    return onlySumsUp ? subtests : [...subtests, (0,failure/* errorOutsideTests */.lg)(name, { ...details, durationMs })];
}

;// CONCATENATED MODULE: ./src/parse/tests/tap/tap.ts





const VERSION = /^TAP version \d+$/i;
const PLAN = /^1\.\.(\d+)\s*(?:#|$)/;
const BAIL_OUT = /^Bail out!/i;
const NOT_ABOUT_THE_POINT = /^(?:# (?:Subtest|(?:tests|pass|fail) +\d+$|Looks like you)|\}$)/;
const SUBTEST_INDENT = 4;
/** Not tap-parser, which would load a YAML parser for every report and drops blocks that are not valid YAML. */
class TapReader {
    emit;
    root = { indent: 0, results: [], points: 0 };
    nested = [];
    /** The last point, whose diagnostics may still follow. */
    point;
    yamlIndent;
    /** Finished subtests that wait for their point. */
    subtests = [];
    sawPlan = false;
    lacksPlan = false;
    bailedOut = false;
    constructor(emit) {
        this.emit = emit;
    }
    get level() {
        return this.nested.at(-1) ?? this.root;
    }
    line(line) {
        const text = line.trim();
        const indent = line.slice(0, line.indexOf(text)).replaceAll('\t', '    ').length;
        if (this.readsYaml(line, text, indent) || !text)
            return;
        if (indent % SUBTEST_INDENT === 0 && this.readsStatement(text, indent))
            return;
        if (this.point && !this.point.ok && !NOT_ABOUT_THE_POINT.test(text)) {
            this.point.comments = (0,limits/* appended */.YP)(this.point.comments, `${line.replace(/^\s*# ?/, '')}\n`);
        }
    }
    end() {
        this.endDocument();
        if (this.lacksPlan || !(this.sawPlan || this.bailedOut)) {
            throw new format/* UnreadableReport */.s('is cut short: its TAP has no plan, such as 1..5');
        }
    }
    readsYaml(line, text, indent) {
        if (!this.point)
            return false;
        if (this.yamlIndent === undefined) {
            if (text === '---' && !this.point.yaml)
                this.yamlIndent = indent;
            return this.yamlIndent !== undefined;
        }
        const closes = text === '...' && indent <= this.yamlIndent;
        const wasLeftOpen = indent <= this.level.indent && /^(?:(?:not )?ok\b|1\.\.\d|Bail out!)/.test(text);
        if (closes || wasLeftOpen)
            this.yamlIndent = undefined;
        else
            this.point.yaml = (0,limits/* appended */.YP)(this.point.yaml, `${line}\n`);
        return !wasLeftOpen;
    }
    readsStatement(text, indent) {
        const point = parsePoint(text, this.level.points + 1);
        const planned = PLAN.exec(text)?.[1];
        if (point) {
            this.moveTo(indent);
            this.level.points++;
            point.subtests = this.subtests;
            this.subtests = [];
            this.point = point;
        }
        else if (planned !== undefined)
            this.readPlan(Number(planned), indent);
        else if (BAIL_OUT.test(text)) {
            if (!this.bailedOut)
                this.emit((0,failure/* errorOutsideTests */.lg)('Bail out!', { message: text }));
            this.bailedOut = true;
        }
        else if (indent === 0 && VERSION.test(text))
            this.endDocument();
        else
            return false;
        return true;
    }
    readPlan(planned, indent) {
        this.moveTo(indent);
        this.sawPlan = true;
        // Joined documents have a plan each, before their points or after them.
        if (this.level.planned !== undefined)
            this.checkPlan();
        this.level.planned = planned;
        if (this.level.points > 0)
            this.checkPlan();
    }
    checkPlan() {
        const { planned, points } = this.level;
        if (planned !== undefined && planned !== points && !this.bailedOut) {
            const message = `The TAP plan announces ${(0,plain_text/* counted */.hS)(planned, 'test')}, but ${points} ran.`;
            this.add([(0,failure/* errorOutsideTests */.lg)('The plan', { message })]);
        }
        this.level.planned = undefined;
        this.level.points = 0;
    }
    moveTo(indent) {
        const opener = this.point?.opens && indent > this.level.indent ? this.point : undefined;
        if (this.point && !opener)
            this.add(resultsOf(this.point));
        this.point = undefined;
        while (indent < this.level.indent)
            this.closeLevel();
        if (indent === this.level.indent)
            return;
        if (this.nested.push({ indent, opener, results: [], points: 0 }) > limits/* LIMITS */.b1.depth) {
            throw new format/* UnreadableReport */.s(`nests its subtests more than ${limits/* LIMITS */.b1.depth} deep`);
        }
    }
    closeLevel() {
        this.checkPlan();
        const { opener, results } = this.level;
        this.nested.pop();
        const subtests = results.concat(this.subtests);
        this.subtests = opener ? [] : subtests;
        if (opener)
            this.add(resultsOf({ ...opener, subtests }));
    }
    endDocument() {
        this.moveTo(0);
        const unfinished = this.root.points > 0 || this.subtests.length > 0;
        this.lacksPlan ||= unfinished && this.root.planned === undefined && !this.bailedOut;
        this.add(this.subtests);
        this.subtests = [];
        this.checkPlan();
    }
    add(results) {
        const { level } = this;
        for (const test of results) {
            if (level === this.root)
                this.emit(test);
            else
                level.results.push(test);
        }
    }
}
/** https://testanything.org/tap-version-14-specification.html */
const tap = {
    id: 'tap',
    kind: 'tests',
    recognises: (head) => head.some((line) => VERSION.test(line.trimEnd()) || PLAN.test(line) || /^(?:not )?ok \d/.test(line)),
    start: (emit) => new TapReader(emit),
};


/***/ }),

/***/ 27119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ tidying)
/* harmony export */ });
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7271);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44041);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41870);



function tidyName(name) {
    const plain = (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(name);
    return plain.length > _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.name ? `${plain.slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.name)}…` : plain;
}
function isTidy(name) {
    return tidyName(name) === name;
}
function tidyText(text) {
    return text === undefined ? undefined : (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .copied */ .pG)((0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .capped */ .uo)((0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(text)));
}
function tidyTest(test) {
    const message = tidyText(test.message)?.trim() || undefined;
    const stack = tidyText(test.stack)?.trimEnd() || undefined;
    const compares = test.status === 'FAIL' && test.expected === undefined && test.actual === undefined;
    const stated = compares && ((0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonIn */ .D)((0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(test.message ?? '').trim()) ?? (0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonIn */ .D)(stack));
    const { expected, actual } = (0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .aroundDifference */ .l)(stated || test);
    return {
        ...test,
        name: (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .copied */ .pG)(tidyName(test.name)),
        suite: test.suite.map((name) => (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .copied */ .pG)(tidyName(name))),
        message,
        stack: stack?.trimStart() === message ? undefined : stack,
        expected: tidyText(expected),
        actual: tidyText(actual),
        file: test.file && (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .copied */ .pG)(test.file),
        container: test.container && (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .copied */ .pG)(test.container),
    };
}
/** Passes tests on with plain text of bounded length, and with the values that their messages compare. */
function tidying(emit) {
    return (observation) => {
        if (observation.kind !== 'test')
            return emit(observation);
        const { status, flaky, name, suite } = observation;
        const isPlainPass = status === 'PASS' && !flaky && isTidy(name) && suite.every(isTidy);
        emit(isPlainPass ? observation : tidyTest(observation));
    };
}


/***/ }),

/***/ 75504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mt: () => (/* binding */ suiteBefore),
/* harmony export */   g0: () => (/* binding */ withinClass),
/* harmony export */   hx: () => (/* binding */ asFile),
/* harmony export */   w9: () => (/* binding */ isHookTitle)
/* harmony export */ });
const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;
const OTHER_FILE = /\.(?:py|rb|phpt?|feature|bats|exs|dart|lua|vue|svelte|sh)$/;
/** `shop.orders.py` could be a package, so without a folder only the likeliest names count. */
function asFile(name) {
    if (!name?.includes('.'))
        return undefined;
    if (SCRIPT_FILE.test(name))
        return /[\\/]|[._-](?:test|spec|cy)\./.test(name) ? name : undefined;
    return OTHER_FILE.test(name) && /[\\/]|\.(?:feature|bats)$/.test(name) ? name : undefined;
}
/** The suites of a test whose report gives only its whole title and its own. */
function suiteBefore(title, wholeTitle) {
    const suite = wholeTitle?.endsWith(title)
        ? wholeTitle.slice(0, wholeTitle.length - title.length).trim()
        : '';
    return suite ? [suite] : [];
}
/** .NET runners often put the class before the test's name. */
function withinClass(name, className) {
    if (!className)
        return { name, suite: [], container: name };
    const own = name.startsWith(`${className}.`) ? name.slice(className.length + 1) : name;
    return { name: own, suite: [className], container: className };
}
/** Mocha lists a failed hook as if it were a test. */
function isHookTitle(title) {
    return /"(?:before|after) (?:all|each)" hook/.test(title);
}


/***/ }),

/***/ 38425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gR: () => (/* binding */ Collector),
  cm: () => (/* binding */ loneCompanions),
  $h: () => (/* binding */ readReportFile),
  O$: () => (/* binding */ unreadable)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/locate/written-path.ts
var written_path = __webpack_require__(68415);
;// CONCATENATED MODULE: ./src/measure/findings.ts
const TITLES = { type: 'Type check', lint: 'Lint', format: 'Formatting' };
/** `file` is the observation's path as found in the repository, or null if it is not there. */
function diagnosticFinding(diagnostic, file, step) {
    const { level, category, rule, tool } = diagnostic;
    return {
        kind: 'diagnostic',
        severity: severityOf(diagnostic),
        level,
        title: [tool ?? TITLES[category], rule].filter(Boolean).join(': '),
        message: withLostPlace(diagnostic.message, diagnostic, file),
        ...placeOf(diagnostic, file),
        step,
        category,
        ...(rule && { rule }),
    };
}
/** Null for a mutant that the tests noticed, or that its tool only counted. */
function mutantFinding(mutant, file, step) {
    if (mutant.status === 'killed' || mutant.status === 'timeout' || !mutant.file)
        return null;
    const survived = mutant.status === 'survived';
    return {
        kind: 'mutant',
        severity: survived ? 'Medium' : 'Low',
        level: survived ? 'warning' : 'notice',
        title: survived ? 'A mutant survived' : 'No test reaches a mutant',
        message: withLostPlace(mutant.description, mutant, file),
        ...placeOf(mutant, file),
        step,
        rule: mutant.status,
    };
}
function severityOf({ level, category }) {
    if (level !== 'error')
        return 'Low';
    return category === 'type' ? 'High' : 'Medium';
}
/** Tools write line 0 for a finding about a whole file. */
function placeOf({ line, endLine, column }, file) {
    if (file === null || !line || line < 0)
        return { file, line: null };
    return {
        file,
        line,
        ...(endLine && endLine > line ? { end_line: endLine } : {}),
        ...(column ? { column } : {}),
    };
}
/** A place outside the repository cannot be annotated, but the reader still needs it. */
function withLostPlace(message, hints, file) {
    if (file !== null || !hints.file)
        return message;
    return `${message} (${hints.file}${hints.line ? `:${hints.line}` : ''})`;
}

// EXTERNAL MODULE: ./src/measure/mutation.ts
var mutation = __webpack_require__(60843);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(84860);
// EXTERNAL MODULE: ./src/parse/format.ts
var parse_format = __webpack_require__(55362);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/parse/loose-json.ts
var loose_json = __webpack_require__(52146);
;// CONCATENATED MODULE: ./src/parse/companions.ts

/** https://maven.apache.org/surefire/maven-failsafe-plugin/xsd/failsafe-summary.xsd */
const failsafeSummary = {
    id: 'failsafe-summary',
    kind: 'companion',
    recognises: (root) => root === 'failsafe-summary',
    start(emit) {
        let failed = false;
        let message = '';
        return {
            open: (_, { timeout }) => void (failed ||= timeout === 'true'),
            close(element, text) {
                if (element === 'failureMessage')
                    message = text;
                else if (element === 'failures' || element === 'errors')
                    failed ||= Number(text) > 0;
            },
            end() {
                if (failed || message)
                    emit({ kind: 'failed-run', name: 'The Failsafe run', message });
            },
        };
    },
};
/** `testng-failed.xml`, which lists the tests to run again. */
const testngSuite = {
    id: 'testng-suite',
    kind: 'companion',
    recognises: (root, { name }) => root === 'suite' && name?.startsWith('Failed suite') === true,
    start: () => ({ open() { }, close() { } }),
};
const playwrightLastRun = {
    id: 'playwright-last-run',
    kind: 'companion',
    recognises(document) {
        const { status, failedTests } = (0,loose_json/* objectOf */.Xy)(document);
        return typeof status === 'string' && Array.isArray(failedTests);
    },
    read(document, emit) {
        if ((0,loose_json/* objectOf */.Xy)(document).status !== 'passed')
            emit({ kind: 'failed-run', name: 'The Playwright run' });
    },
};
const formats = { xml: [failsafeSummary, testngSuite], json: [playwrightLastRun], lines: [] };

// EXTERNAL MODULE: ./src/parse/coverage/index.ts + 16 modules
var coverage = __webpack_require__(5293);
// EXTERNAL MODULE: ./src/parse/json.ts
var json = __webpack_require__(46691);
// EXTERNAL MODULE: ./src/parse/limits.ts
var limits = __webpack_require__(44041);
// EXTERNAL MODULE: ./src/parse/lines.ts
var parse_lines = __webpack_require__(15930);
// EXTERNAL MODULE: ./src/parse/lint/levels.ts
var levels = __webpack_require__(43572);
;// CONCATENATED MODULE: ./src/parse/lint/checkstyle.ts

const checkstyle = {
    id: 'checkstyle',
    kind: 'lint',
    recognises: (root) => root === 'checkstyle',
    start(emit) {
        let file;
        return {
            open(name, attributes) {
                if (name === 'file')
                    file = attributes.name;
                const { severity = 'error', message = 'The report gives no message.', source, line, column, } = attributes;
                if (name !== 'error' || severity === 'ignore')
                    return;
                emit({
                    kind: 'diagnostic',
                    category: 'lint',
                    level: (0,levels/* levelOf */.I)(severity),
                    message,
                    rule: source?.replace(/^(com\.puppycrawl\..*|eslint\.rules)\./, ''),
                    file,
                    line: Number(line) || undefined,
                    column: Number(column) || undefined,
                });
            },
            close(name, text) {
                if (name !== 'exception')
                    return;
                emit({ kind: 'diagnostic', category: 'lint', level: 'error', message: text.trim(), file });
            },
        };
    },
};

;// CONCATENATED MODULE: ./src/parse/lint/code-climate.ts

const LEVELS = { info: 'notice', minor: 'warning' };
function isIssue({ description, location }) {
    return typeof description === 'string' && typeof (0,loose_json.at)(location, 'path') === 'string';
}
const codeClimate = {
    id: 'code-climate',
    kind: 'lint',
    recognises: (document) => (0,loose_json/* objectsOf */.iZ)(document).some(isIssue),
    read(document, emit) {
        for (const issue of (0,loose_json/* objectsOf */.iZ)(document).filter(isIssue)) {
            const { location } = issue;
            const lineAt = (end) => (0,loose_json/* numberOf */.rl)((0,loose_json.at)(location, 'lines', end) ?? (0,loose_json.at)(location, 'positions', end, 'line'));
            emit({
                kind: 'diagnostic',
                category: 'lint',
                tool: (0,loose_json/* textOf */.b6)(issue.engine_name),
                level: LEVELS[(0,loose_json/* textOf */.b6)(issue.severity) ?? ''] ?? 'error',
                message: (0,loose_json/* textOf */.b6)(issue.description) ?? '',
                rule: (0,loose_json/* textOf */.b6)(issue.check_name),
                file: (0,loose_json/* textOf */.b6)((0,loose_json.at)(location, 'path')),
                line: lineAt('begin'),
                endLine: lineAt('end'),
                column: (0,loose_json/* numberOf */.rl)((0,loose_json.at)(location, 'positions', 'begin', 'column')),
            });
        }
    },
};

;// CONCATENATED MODULE: ./src/parse/lint/eslint-json.ts

const eslintJson = {
    id: 'eslint-json',
    kind: 'lint',
    recognises(document) {
        const [first] = filesOf(document);
        return typeof first?.filePath === 'string' && Array.isArray(first.messages);
    },
    read(document, emit) {
        for (const { filePath, messages } of filesOf(document)) {
            for (const { severity, fatal, message, ruleId, line, endLine, column } of (0,loose_json/* objectsOf */.iZ)(messages)) {
                emit({
                    kind: 'diagnostic',
                    category: ruleId === 'prettier/prettier' ? 'format' : 'lint',
                    tool: 'eslint',
                    level: severity === 2 || fatal === true ? 'error' : 'warning',
                    message: (0,loose_json/* textOf */.b6)(message) ?? '',
                    rule: (0,loose_json/* textOf */.b6)(ruleId),
                    file: (0,loose_json/* textOf */.b6)(filePath),
                    line: (0,loose_json/* numberOf */.rl)(line),
                    endLine: (0,loose_json/* numberOf */.rl)(endLine),
                    column: (0,loose_json/* numberOf */.rl)(column),
                });
            }
        }
    },
};
/** The formatter `json-with-metadata` puts the list under `results`. */
function filesOf(document) {
    return (0,loose_json/* objectsOf */.iZ)((0,loose_json.at)(document, 'results') ?? document);
}

;// CONCATENATED MODULE: ./src/parse/lint/rdjson.ts


/** rdjsonl has one on each line. */
function isDiagnostic(value) {
    return typeof (0,loose_json.at)(value, 'message') === 'string' && typeof (0,loose_json.at)(value, 'location', 'path') === 'string';
}
const rdjson = {
    id: 'rdjson',
    kind: 'lint',
    recognises(document) {
        const { diagnostics, source, ...others } = (0,loose_json/* objectOf */.Xy)(document);
        if (!Array.isArray(diagnostics))
            return isDiagnostic(document);
        if (diagnostics.length > 0)
            return diagnostics.some(isDiagnostic);
        return source !== undefined || Object.keys(others).length === 0;
    },
    read(document, emit) {
        const report = (0,loose_json/* objectOf */.Xy)(document);
        for (const { message, location, code, ...own } of (0,loose_json/* objectsOf */.iZ)(report.diagnostics ?? [report])) {
            const { severity, source } = { ...report, ...own };
            emit({
                kind: 'diagnostic',
                category: 'lint',
                tool: (0,loose_json/* textOf */.b6)((0,loose_json.at)(source, 'name')),
                level: (0,levels/* levelOf */.I)((0,loose_json/* textOf */.b6)(severity) ?? 'error'),
                message: (0,loose_json/* textOf */.b6)(message) ?? '',
                rule: (0,loose_json/* textOf */.b6)((0,loose_json.at)(code, 'value')),
                file: (0,loose_json/* textOf */.b6)((0,loose_json.at)(location, 'path')),
                line: (0,loose_json/* numberOf */.rl)((0,loose_json.at)(location, 'range', 'start', 'line')),
                endLine: (0,loose_json/* numberOf */.rl)((0,loose_json.at)(location, 'range', 'end', 'line')),
                column: (0,loose_json/* numberOf */.rl)((0,loose_json.at)(location, 'range', 'start', 'column')),
            });
        }
    },
};

;// CONCATENATED MODULE: ./src/parse/lint/sarif-place.ts

const ABSOLUTE = /^([a-z][\w+.-]*:|\/)/i;
function sarif_place_placeOf(result, run) {
    const [location] = (0,loose_json/* listOf */.c3)(result.locations);
    // Version 1, which the C# compiler still writes by default, has `resultFile`.
    const physical = (0,loose_json/* objectOf */.Xy)((0,loose_json.at)(location, 'physicalLocation') ?? (0,loose_json.at)(location, 'resultFile'));
    const artifact = (0,loose_json/* objectOf */.Xy)(physical.artifactLocation ?? physical);
    const listed = (0,loose_json.at)((0,loose_json/* listOf */.c3)(run.artifacts)[(0,loose_json/* numberOf */.rl)(artifact.index) ?? -1], 'location');
    const uri = withBases(artifact.uri === undefined ? (0,loose_json/* objectOf */.Xy)(listed) : artifact, (0,loose_json/* objectOf */.Xy)(run.originalUriBaseIds));
    const { startLine, endLine, startColumn } = (0,loose_json/* objectOf */.Xy)(physical.region);
    return {
        file: uri === '' ? undefined : pathOf(uri),
        line: (0,loose_json/* numberOf */.rl)(startLine),
        endLine: (0,loose_json/* numberOf */.rl)(endLine),
        column: (0,loose_json/* numberOf */.rl)(startColumn),
    };
}
function withBases(location, bases) {
    const uri = (0,loose_json/* textOf */.b6)(location.uri) ?? '';
    const baseId = (0,loose_json/* textOf */.b6)(location.uriBaseId);
    if (baseId === undefined || ABSOLUTE.test(uri))
        return uri;
    // Each base is used once, so bases that name each other end.
    const { [baseId]: base, ...otherBases } = bases;
    return withBases((0,loose_json/* objectOf */.Xy)(base), otherBases).replace(/[^/]$/, '$&/') + uri;
}
function pathOf(uri) {
    const path = uri.replace(/^file:(\/\/(localhost)?)?/, '').replace(/^\/(?=[a-z](:|%3A))/i, '');
    try {
        return decodeURIComponent(path);
    }
    catch {
        // The tool wrote a plain path with a percent sign in it.
        return path;
    }
}

;// CONCATENATED MODULE: ./src/parse/lint/sarif.ts



const sarif = {
    id: 'sarif',
    kind: 'lint',
    recognises: (document) => Array.isArray((0,loose_json.at)(document, 'runs')) &&
        (/^[12]\.\d/.test((0,loose_json/* textOf */.b6)((0,loose_json.at)(document, 'version')) ?? '') ||
            /sarif/i.test((0,loose_json/* textOf */.b6)((0,loose_json.at)(document, '$schema')) ?? '')),
    read(document, emit) {
        const runs = (0,loose_json/* objectsOf */.iZ)((0,loose_json.at)(document, 'runs'));
        for (const run of runs) {
            for (const result of (0,loose_json/* objectsOf */.iZ)(run.results))
                if (isOpen(result))
                    emit(diagnosticOf(result, run));
        }
        runs.forEach(refuseBrokenRun);
    },
};
function isOpen(result) {
    const suppressed = (0,loose_json/* objectsOf */.iZ)(result.suppressions).some(({ status = 'accepted' }) => status === 'accepted');
    return (!suppressed &&
        result.baselineState !== 'absent' &&
        result.kind !== 'pass' &&
        result.kind !== 'notApplicable');
}
function diagnosticOf(result, run) {
    const rule = ruleOf(result, run);
    return {
        kind: 'diagnostic',
        category: 'lint',
        level: levelOf(result, rule),
        message: messageOf(result, rule, run),
        rule: (0,loose_json/* textOf */.b6)(result.ruleId ?? (0,loose_json.at)(result.rule, 'id') ?? rule.id),
        tool: (0,loose_json/* textOf */.b6)((0,loose_json.at)(run.tool, 'driver', 'name') ?? (0,loose_json.at)(run.tool, 'name')),
        ...sarif_place_placeOf(result, run),
    };
}
function ruleOf(result, run) {
    const extension = (0,loose_json/* numberOf */.rl)((0,loose_json.at)(result.rule, 'toolComponent', 'index'));
    const component = extension === undefined ? (0,loose_json.at)(run.tool, 'driver') : (0,loose_json/* listOf */.c3)((0,loose_json.at)(run.tool, 'extensions'))[extension];
    const rules = (0,loose_json/* objectsOf */.iZ)((0,loose_json.at)(component, 'rules'));
    const id = result.ruleId ?? (0,loose_json.at)(result.rule, 'id');
    const index = (0,loose_json/* numberOf */.rl)(result.ruleIndex ?? (0,loose_json.at)(result.rule, 'index')) ?? -1;
    return rules[index] ?? rules.find((rule) => rule.id === id) ?? {};
}
function levelOf(result, rule) {
    const isFailure = (result.kind ?? 'fail') === 'fail';
    const level = result.level ?? (isFailure ? ((0,loose_json.at)(rule.defaultConfiguration, 'level') ?? 'warning') : 'none');
    return level === 'error' || level === 'warning' ? level : 'notice';
}
function messageOf({ message }, rule, run) {
    const { text, markdown, id, arguments: values } = (0,loose_json/* objectOf */.Xy)(message);
    const key = (0,loose_json/* textOf */.b6)(id) ?? '';
    const template = (0,loose_json/* textOf */.b6)((0,loose_json/* textOf */.b6)(message) ??
        text ??
        (0,loose_json.at)(rule.messageStrings, key, 'text') ??
        (0,loose_json.at)(run.tool, 'driver', 'globalMessageStrings', key, 'text') ??
        markdown ??
        (0,loose_json.at)(rule.shortDescription, 'text'));
    const filled = template?.replace(/\{(\d+)\}/g, (mark, index) => (0,loose_json/* textOf */.b6)((0,loose_json/* listOf */.c3)(values)[Number(index)]) ?? mark);
    return filled ?? 'The report gives no message.';
}
/** Some tools call every run with findings unsuccessful. One that failed without any, or says why, is incomplete. */
function refuseBrokenRun(run) {
    for (const invocation of (0,loose_json/* objectsOf */.iZ)(run.invocations)) {
        if (invocation.executionSuccessful !== false)
            continue;
        const notices = [invocation.toolExecutionNotifications, invocation.toolConfigurationNotifications];
        const error = notices.flatMap(loose_json/* objectsOf */.iZ).find(({ level }) => level === 'error');
        if (!error && (0,loose_json/* listOf */.c3)(run.results).length > 0)
            continue;
        const reason = (0,loose_json/* textOf */.b6)((0,loose_json.at)(error, 'message', 'text'));
        throw new parse_format/* UnreadableReport */.s(`says that its tool did not finish${reason ? ` (${reason})` : ''}`);
    }
}

;// CONCATENATED MODULE: ./src/parse/lint/index.ts





const lint_formats = {
    xml: [checkstyle],
    json: [sarif, eslintJson, codeClimate, rdjson],
    lines: [],
};

// EXTERNAL MODULE: ./src/parse/mutation/index.ts + 8 modules
var parse_mutation = __webpack_require__(54305);
// EXTERNAL MODULE: ./src/parse/tests/fields.ts
var fields = __webpack_require__(23050);
// EXTERNAL MODULE: ./src/model/counts.ts
var model_counts = __webpack_require__(90531);
// EXTERNAL MODULE: ./src/parse/tests/failure.ts
var tests_failure = __webpack_require__(189);
;// CONCATENATED MODULE: ./src/parse/tests/json-format.ts



/** A format whose summary is never counted, and never overruled where it tells of a failure. */
function jsonTestFormat(format) {
    return {
        id: format.id,
        kind: 'tests',
        recognises: (document) => format.recognises((0,loose_json/* objectOf */.Xy)(document)),
        read(document, emit) {
            const report = (0,loose_json/* objectOf */.Xy)(document);
            let anyFailed = false;
            for (const test of format.testsOf(report)) {
                anyFailed ||= (0,model_counts/* isFailure */.N6)(test);
                emit(test);
            }
            if (!anyFailed && format.saysFailed(report))
                emit((0,tests_failure/* unexplainedFailure */.UC)('The test run'));
        },
    };
}

;// CONCATENATED MODULE: ./src/parse/tests/ctrf.ts



const STATUSES = new Map([
    ['passed', 'PASS'],
    ['failed', 'FAIL'],
    ['skipped', 'SKIP'],
    ['pending', 'SKIP'],
    ['other', 'SKIP'],
]);
function testOf(test) {
    const status = STATUSES.get(test.status) ?? 'ERROR';
    // Early versions join the suites into one string.
    const suite = (0,loose_json/* textOf */.b6)(test.suite)?.split(' > ') ?? (0,fields/* textsOf */.CB)(test.suite);
    return {
        kind: 'test',
        name: (0,loose_json/* textOf */.b6)(test.name) ?? '',
        suite: suite.filter(Boolean),
        status,
        flaky: (status === 'PASS' && test.flaky === true) || undefined,
        durationMs: (0,fields/* amountOf */.MT)(test.duration),
        message: (0,loose_json/* textOf */.b6)(test.message),
        stack: (0,loose_json/* textOf */.b6)(test.trace),
        file: (0,loose_json/* textOf */.b6)(test.filePath),
        declaredLine: (0,fields/* lineOf */.cA)(test.line),
        container: suite.at(-1),
    };
}
/** https://ctrf.io/docs/specification/overview */
const ctrf = jsonTestFormat({
    id: 'ctrf',
    recognises({ results, reportFormat }) {
        const { tests, summary } = (0,loose_json/* objectOf */.Xy)(results);
        return Array.isArray(tests) && (reportFormat === 'CTRF' || summary !== undefined);
    },
    testsOf: ({ results }) => (0,loose_json/* listOf */.c3)((0,loose_json/* objectOf */.Xy)(results).tests).map((test) => testOf((0,loose_json/* objectOf */.Xy)(test))),
    saysFailed: ({ results }) => Boolean((0,fields/* amountOf */.MT)((0,loose_json/* objectOf */.Xy)((0,loose_json/* objectOf */.Xy)(results).summary).failed)),
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
;// CONCATENATED MODULE: ./src/parse/tests/cucumber-json.ts




/** All but `failed` fail a strict run, which is Cucumber's default. */
const FAILURES = new Set(['failed', 'undefined', 'pending', 'ambiguous']);
function statusOf(step) {
    return (0,loose_json/* textOf */.b6)((0,loose_json.at)(step, 'result', 'status'))?.toLowerCase() ?? 'without a result';
}
/** With the hooks of the scenario and of each step. */
function stepsOf({ before, steps, after }) {
    const hooked = (0,loose_json/* objectsOf */.iZ)(steps).flatMap((step) => [step.before, [step], step.after]);
    return [before, ...hooked, after].flatMap(loose_json/* objectsOf */.iZ);
}
function outcomeOf(steps) {
    const broken = steps.find((step) => !['passed', 'skipped'].includes(statusOf(step)));
    if (!broken) {
        const allRan = steps.length > 0 && steps.every((step) => statusOf(step) === 'passed');
        return { status: allRan ? 'PASS' : 'SKIP' };
    }
    const stack = (0,loose_json/* textOf */.b6)((0,loose_json.at)(broken, 'result', 'error_message'));
    const step = `${(0,loose_json/* textOf */.b6)(broken.keyword) ?? ''}${(0,loose_json/* textOf */.b6)(broken.name) ?? ''}`;
    return {
        status: FAILURES.has(statusOf(broken)) ? 'FAIL' : 'ERROR',
        message: stack ? (0,tests_failure/* messageBeforeFrames */.bT)(stack) : `The step "${step}" is ${statusOf(broken)}.`,
        stack,
        failedLine: (0,fields/* lineOf */.cA)(broken.line),
    };
}
function* scenariosOf({ name, uri, elements }) {
    // A background is listed again before each scenario that it ran for.
    let background = [];
    for (const element of (0,loose_json/* objectsOf */.iZ)(elements)) {
        const steps = [...background, ...stepsOf(element)];
        background = element.type === 'background' ? steps : [];
        if (element.type === 'background')
            continue;
        yield {
            kind: 'test',
            name: (0,loose_json/* textOf */.b6)(element.name) || '(unnamed)',
            suite: [(0,loose_json/* textOf */.b6)(name) ?? ''].filter(Boolean),
            file: (0,loose_json/* textOf */.b6)(uri)?.replace(/^(?:classpath:|file:(?!\/))/, ''),
            declaredLine: (0,fields/* lineOf */.cA)(element.line),
            durationMs: (0,collections/* sumOf */.XN)(steps, (step) => (0,fields/* amountOf */.MT)((0,loose_json.at)(step, 'result', 'duration')) ?? 0) / 1e6,
            ...outcomeOf(steps),
        };
    }
}
/** https://github.com/cucumber/cucumber-json-schema */
const cucumberJson = {
    id: 'cucumber-json',
    kind: 'tests',
    recognises: (document) => (0,loose_json/* objectsOf */.iZ)(document).some(({ uri, elements }) => typeof uri === 'string' && Array.isArray(elements)),
    read(document, emit) {
        for (const feature of (0,loose_json/* objectsOf */.iZ)(document))
            for (const scenario of scenariosOf(feature))
                emit(scenario);
    },
};

// EXTERNAL MODULE: ./src/parse/tests/json-lines.ts
var json_lines = __webpack_require__(67915);
;// CONCATENATED MODULE: ./src/parse/tests/dart-json.ts






const EVENT = /"(?:testID|suiteID|protocolVersion)": ?/;
const NOT_A_TEST = /^loading .*\.dart$|\((?:setUp|tearDown)All\)$/;
/** Flutter prints the cause, and then fails the test with these words. */
const SEE_LOGS = 'See exception logs above';
function observe({ declared, status, durationMs, errors, stack, printed }) {
    const test = { kind: 'test', suite: [], ...declared, durationMs };
    if (status === undefined)
        return { ...test, status: 'ERROR', message: errors || (0,tests_failure/* neverFinished */.xv)(test.name), stack };
    if (status === 'SKIP')
        return { ...test, status, message: printed };
    if (!errors && status === 'PASS')
        return { ...test, status };
    const details = errors.includes(SEE_LOGS)
        ? { message: printed + errors, stack: printed + stack }
        : { message: errors, stack };
    if (status === 'PASS')
        return { ...test, ...details, status, flaky: true };
    return NOT_A_TEST.test(test.name)
        ? (0,tests_failure/* errorOutsideTests */.lg)(test.name, { ...test, ...details })
        : { ...test, ...details, status };
}
/** Results wait for the end of the run, because an error can follow its test's result. */
class DartReader {
    emit;
    files = new Map();
    tests = new Map();
    running = false;
    constructor(emit) {
        this.emit = emit;
    }
    event(event) {
        const test = this.tests.get(event.testID);
        if (event.type === 'start') {
            this.end();
            this.running = true;
        }
        else if (event.type === 'suite')
            this.files.set((0,loose_json/* objectOf */.Xy)(event.suite).id, (0,loose_json/* textOf */.b6)((0,loose_json/* objectOf */.Xy)(event.suite).path));
        else if (event.type === 'testStart')
            this.begin((0,loose_json/* objectOf */.Xy)(event.test), (0,fields/* amountOf */.MT)(event.time) ?? 0);
        else if (event.type === 'done')
            this.finish(event.success === true ? undefined : (0,tests_failure/* unexplainedFailure */.UC)('The test run'));
        else if (test)
            update(test, event);
    }
    end() {
        if (this.running)
            this.finish((0,tests_failure/* errorOutsideTests */.lg)('The test run', { message: (0,tests_failure/* neverFinished */.xv)('The test run') }));
    }
    begin(test, startedAt) {
        // The `root_` place is in the test's own file, where a wrapper such as `testWidgets` declares it.
        const declaredLine = (0,fields/* lineOf */.cA)(test.root_line ?? test.line);
        const declared = { name: (0,loose_json/* textOf */.b6)(test.name) ?? '', file: this.files.get(test.suiteID), declaredLine };
        this.running = true;
        this.tests.set(test.id, { declared, startedAt, errors: '', stack: '', printed: '' });
    }
    /** `failure` is reported unless a test already shows one. */
    finish(failure) {
        const results = [...this.tests.values()]
            .filter((test) => !test.hidden || test.status !== 'PASS')
            .map(observe);
        results.forEach((test) => this.emit(test));
        if (failure && !results.some(model_counts/* isFailure */.N6))
            this.emit(failure);
        this.tests.clear();
        this.running = false;
    }
}
function update(test, event) {
    if (event.type === 'print')
        test.printed = (0,limits/* appended */.YP)(test.printed, `${(0,loose_json/* textOf */.b6)(event.message) ?? ''}\n`);
    else if (event.type === 'error') {
        test.errors = (0,limits/* appended */.YP)(test.errors, `${(0,loose_json/* textOf */.b6)(event.error) ?? ''}\n`);
        test.stack = (0,limits/* appended */.YP)(test.stack, (0,loose_json/* textOf */.b6)(event.stackTrace) ?? '');
        if (test.status)
            test.status = 'ERROR';
    }
    else if (event.type === 'testDone') {
        if (event.result === 'success')
            test.status = event.skipped === true ? 'SKIP' : 'PASS';
        else
            test.status = event.result === 'failure' ? 'FAIL' : 'ERROR';
        test.hidden = event.hidden === true;
        test.durationMs = (0,fields/* amountOf */.MT)(((0,fields/* amountOf */.MT)(event.time) ?? NaN) - test.startedAt);
    }
}
/** https://github.com/dart-lang/test/blob/master/pkgs/test/doc/json_reporter.md */
const dartJson = {
    id: 'dart-json',
    kind: 'tests',
    recognises: (head) => head.some((line) => line.startsWith('{') && EVENT.test(line) && /"type": ?"(?:start|testStart)"/.test(line)),
    start: (emit) => (0,json_lines/* readEvents */.w)(EVENT, new DartReader(emit)),
};

// EXTERNAL MODULE: ./src/parse/tests/duration.ts
var tests_duration = __webpack_require__(5315);
// EXTERNAL MODULE: ./src/parse/tests/titles.ts
var titles = __webpack_require__(75504);
;// CONCATENATED MODULE: ./src/parse/tests/dotnet/result-tree.ts


function readResultTree(dialect, emit) {
    const nodes = [];
    let failures = 0;
    let onlyInTotals;
    function report(test) {
        if ((0,model_counts/* isFailure */.N6)(test))
            failures++;
        emit(test);
    }
    function closeGroup(element, { attributes, failuresBefore, message, stack }) {
        const failure = dialect.groupFailure(element, attributes);
        const name = attributes.classname ?? attributes.name ?? attributes.type ?? 'The test run';
        const details = { message, stack, container: name };
        if (failure === 'itself')
            report((0,tests_failure/* errorOutsideTests */.lg)(name, details));
        else if (failure === 'in-totals')
            onlyInTotals ??= (0,tests_failure/* unexplainedFailure */.UC)(name, details);
        else if (failure === 'somewhere' && failures === failuresBefore)
            report((0,tests_failure/* unexplainedFailure */.UC)(name, details));
    }
    return {
        open(element, attributes) {
            if (dialect.tests.includes(element) || dialect.groups.includes(element)) {
                nodes.push({ attributes, failuresBefore: failures });
            }
        },
        close(element, text) {
            const node = nodes.at(-1);
            if (!node)
                return;
            if (element === 'message' || element === 'reason')
                node.message ||= text;
            else if (element === 'stack-trace')
                node.stack ||= text;
            else if (dialect.tests.includes(element)) {
                nodes.pop();
                const test = dialect.testOf(node.attributes);
                report(test.status === 'PASS' ? test : { ...test, message: node.message, stack: node.stack });
            }
            else if (dialect.groups.includes(element)) {
                nodes.pop();
                closeGroup(element, node);
            }
        },
        end() {
            if (onlyInTotals && failures === 0)
                emit(onlyInTotals);
        },
    };
}

;// CONCATENATED MODULE: ./src/parse/tests/dotnet/nunit.ts




function nunit_statusOf({ result, label, executed, success }) {
    if (result === undefined) {
        // Before NUnit 2.5.
        if (executed?.toLowerCase() === 'false')
            return 'SKIP';
        return success?.toLowerCase() === 'true' ? 'PASS' : 'FAIL';
    }
    if (/^(?:Passed|Success|Warning)/.test(result))
        return 'PASS';
    if (/^(?:Skipped|Ignored|Inconclusive|Explicit)/.test(result))
        return 'SKIP';
    return /^Fail(?:ed|ure)$/.test(result) && !label ? 'FAIL' : 'ERROR';
}
const NUNIT = {
    tests: ['test-case'],
    groups: ['test-suite', 'test-run', 'test-results'],
    testOf: (attributes) => ({
        kind: 'test',
        ...(0,titles/* withinClass */.g0)(attributes.name ?? '', attributes.classname),
        status: nunit_statusOf(attributes),
        durationMs: (0,tests_duration/* secondsToMs */.n)(attributes.duration ?? attributes.time),
    }),
    groupFailure(_, attributes) {
        const { result, success, site, failures, errors } = attributes;
        if (result === undefined && success === undefined)
            return Number(failures) > 0 || Number(errors) > 0 ? 'in-totals' : 'none';
        if (!(0,model_counts/* isFailure */.N6)({ status: nunit_statusOf(attributes) }))
            return 'none';
        return site === 'TearDown' ? 'itself' : 'somewhere';
    },
};
const nunit2 = {
    id: 'nunit2',
    kind: 'tests',
    recognises: (root) => root === 'test-results',
    start: (emit) => readResultTree(NUNIT, emit),
};
/** https://docs.nunit.org/articles/nunit/technical-notes/usage/Test-Result-XML-Format.html */
const nunit3 = {
    ...nunit2,
    id: 'nunit3',
    recognises: (root) => root === 'test-run' || root === 'test-suite',
};

;// CONCATENATED MODULE: ./src/parse/tests/dotnet/trx.ts





const RESULT = /^(?:(?:Unit|Web|Generic|Manual|Load)?TestResult|TestResultAggregation)$/;
const ABORTED = /\b(?:aborted|aborting|crashed|catastrophic)\b/i;
const FAILED_RUN = /^(?:Failed|Error|Aborted|Timeout)$/;
/** The schema's default outcome is Error. */
function trx_statusOf(outcome = '') {
    if (/^(?:Passed|PassedButRunAborted|Completed|Warning)$/.test(outcome))
        return 'PASS';
    if (/^(?:NotExecuted|Inconclusive|Pending)$/.test(outcome))
        return 'SKIP';
    return outcome === 'Failed' ? 'FAIL' : 'ERROR';
}
/** Results wait for the end, because their classes are defined after them. */
class TrxReader {
    emit;
    results = [];
    opened = [];
    classes = new Map();
    definedTest = '';
    runFailed = false;
    inRunError = false;
    runErrors = '';
    constructor(emit) {
        this.emit = emit;
    }
    open(element, attributes) {
        if (RESULT.test(element))
            this.openResult(attributes);
        else if (element === 'UnitTest')
            this.definedTest = attributes.id ?? '';
        else if (element === 'ResultSummary')
            this.runFailed = FAILED_RUN.test(attributes.outcome ?? '');
        else if (element === 'RunInfo')
            this.inRunError = FAILED_RUN.test(attributes.outcome ?? '');
        else if (element === 'TestMethod' && attributes.className) {
            // MSTest adds the assembly after a comma.
            this.classes.set((0,limits/* copied */.pG)(this.definedTest), (0,limits/* copied */.pG)(attributes.className.replace(/, [^]*/, '')));
        }
    }
    close(element, text) {
        const result = this.opened.at(-1)?.result;
        if (RESULT.test(element))
            this.closeResult();
        else if (result && result.status !== 'PASS') {
            if (element === 'Message')
                result.message = (0,limits/* copied */.pG)(text);
            else if (element === 'StackTrace')
                result.stack = (0,limits/* copied */.pG)(text);
        }
        else if (element === 'Text' && this.inRunError && !text.endsWith('[FAIL]')) {
            this.runErrors = (0,limits/* appended */.YP)(this.runErrors, `${text}\n`);
        }
    }
    end() {
        for (const { testId, name, ...outcome } of this.results) {
            this.emit({ kind: 'test', ...(0,titles/* withinClass */.g0)(name, this.classes.get(testId)), ...outcome });
        }
        const details = { message: this.runErrors };
        if (this.runFailed && !this.results.some(model_counts/* isFailure */.N6))
            this.emit((0,tests_failure/* unexplainedFailure */.UC)('The test run', details));
        else if (ABORTED.test(this.runErrors))
            this.emit((0,tests_failure/* errorOutsideTests */.lg)('The test run', details));
    }
    openResult({ testId = '', testName = '', outcome, duration }) {
        const result = {
            testId: (0,limits/* copied */.pG)(testId),
            name: (0,limits/* copied */.pG)(testName),
            status: trx_statusOf(outcome),
            durationMs: (0,tests_duration/* timeSpanToMs */.P)(duration),
        };
        this.opened.push({ result, rows: 'none' });
    }
    closeResult() {
        const closed = this.opened.pop();
        if (!closed)
            return;
        const { result, rows } = closed;
        if (rows === 'none' || (rows === 'passed' && (0,model_counts/* isFailure */.N6)(result)))
            this.results.push(result);
        const parent = this.opened.at(-1);
        if (parent && parent.rows !== 'failed')
            parent.rows = (0,model_counts/* isFailure */.N6)(result) || rows === 'failed' ? 'failed' : 'passed';
    }
}
/** Visual Studio's test results, as `dotnet test --logger trx` writes them. */
const trx = {
    id: 'trx',
    kind: 'tests',
    recognises: (root) => root === 'TestRun',
    start: (emit) => new TrxReader(emit),
};

;// CONCATENATED MODULE: ./src/parse/tests/dotnet/xunit.ts




const xunit_STATUSES = new Map([
    ['Pass', 'PASS'],
    ['Fail', 'FAIL'],
    ['Skip', 'SKIP'],
    ['NotRun', 'SKIP'],
]);
const XUNIT = {
    tests: ['test'],
    groups: ['assembly', 'collection', 'class', 'error'],
    testOf: (attributes) => ({
        kind: 'test',
        ...(0,titles/* withinClass */.g0)(attributes.name ?? '', attributes.type),
        status: xunit_STATUSES.get(attributes.result) ?? 'ERROR',
        durationMs: (0,tests_duration/* secondsToMs */.n)(attributes.time),
        file: attributes['source-file'],
        declaredLine: (0,fields/* lineOf */.cA)(attributes['source-line']),
    }),
    groupFailure(element, { failed, errors }) {
        if (element === 'error')
            return 'itself';
        return Number(failed) > 0 || Number(errors) > 0 ? 'in-totals' : 'none';
    },
};
/** https://xunit.net/docs/format-xml-v2, and version 1 with its lone `assembly`. */
const xunit = {
    id: 'xunit',
    kind: 'tests',
    // Maven's assembly descriptors have the same root.
    recognises: (root, { total }) => root === 'assemblies' || (root === 'assembly' && total !== undefined),
    start: (emit) => readResultTree(XUNIT, emit),
};

// EXTERNAL MODULE: ./src/parse/tests/go/go-json.ts + 2 modules
var go_json = __webpack_require__(71619);
;// CONCATENATED MODULE: ./src/parse/tests/jest-json.ts





const SUITE_FAILED = 'Test suite failed to run';
function jest_json_statusOf(status) {
    if (status === 'passed')
        return 'PASS';
    if (status === 'failed')
        return 'FAIL';
    return /^(?:pending|skipped|todo|disabled)$/.test((0,loose_json/* textOf */.b6)(status) ?? '') ? 'SKIP' : 'ERROR';
}
function jest_json_testOf(result, file) {
    const status = jest_json_statusOf(result.status);
    // Vitest keeps the errors of earlier attempts on a test that passed.
    const errors = [...(0,fields/* textsOf */.CB)(result.failureMessages), ...(0,fields/* textsOf */.CB)(result.retryReasons)];
    const { expected, actual } = (0,loose_json/* objectOf */.Xy)((0,loose_json/* objectOf */.Xy)((0,loose_json/* listOf */.c3)(result.failureDetails)[0]).matcherResult);
    return {
        kind: 'test',
        name: (0,loose_json/* textOf */.b6)(result.title) ?? (0,loose_json/* textOf */.b6)(result.fullName) ?? '',
        suite: (0,fields/* textsOf */.CB)(result.ancestorTitles).filter(Boolean),
        status,
        flaky: (status === 'PASS' && (errors.length > 0 || ((0,fields/* amountOf */.MT)(result.invocations) ?? 1) > 1)) || undefined,
        durationMs: (0,fields/* amountOf */.MT)(result.duration),
        message: [...new Set(errors.map(tests_failure/* messageBeforeFrames */.bT))].join('\n\n') || undefined,
        stack: errors[0],
        expected: (0,fields/* shown */.SP)(expected),
        actual: (0,fields/* shown */.SP)(actual),
        file,
        declaredLine: (0,fields/* lineOf */.cA)((0,loose_json/* objectOf */.Xy)(result.location).line),
    };
}
/** `--json` gives the first name of each pair, a results processor the second. */
function testsOfFile(result) {
    const file = (0,loose_json/* textOf */.b6)(result.name ?? result.testFilePath);
    const tests = (0,loose_json/* listOf */.c3)(result.assertionResults ?? result.testResults).map((test) => jest_json_testOf((0,loose_json/* objectOf */.Xy)(test), file));
    const text = (0,loose_json/* textOf */.b6)(result.message ?? result.failureMessage) ?? '';
    const heading = text.indexOf(SUITE_FAILED);
    const failed = result.status === 'failed' || result.testExecError !== undefined;
    if (!failed || (heading < 0 && tests.some(model_counts/* isFailure */.N6)))
        return tests;
    const stack = heading < 0 ? text : text.slice(heading + SUITE_FAILED.length);
    return [...tests, (0,tests_failure/* errorOutsideTests */.lg)(SUITE_FAILED, { file, message: (0,tests_failure/* messageBeforeFrames */.bT)(stack), stack })];
}
/** Jest's `--json` and Vitest's `json` reporter. */
const jestJson = jsonTestFormat({
    id: 'jest-json',
    recognises: ({ testResults, numTotalTests }) => Array.isArray(testResults) &&
        (numTotalTests !== undefined || 'assertionResults' in (0,loose_json/* objectOf */.Xy)(testResults[0])),
    testsOf: ({ testResults }) => (0,loose_json/* listOf */.c3)(testResults).flatMap((file) => testsOfFile((0,loose_json/* objectOf */.Xy)(file))),
    // A run that found no tests is no success either, but the gate has better words for that.
    saysFailed: ({ success, wasInterrupted, testResults }) => wasInterrupted === true || (success === false && (0,loose_json/* listOf */.c3)(testResults).length > 0),
});

;// CONCATENATED MODULE: ./src/parse/tests/junit/attempts.ts

function caseKey({ container, name }) {
    return `${container} ${name}`;
}
/** Go's test names are unique in a package, so gotestsum's repeats are attempts. It lists the failures first. */
const gotestsumAttempts = (cases) => {
    const byName = new Map();
    for (const attempt of cases) {
        const key = caseKey(attempt);
        const earlier = byName.get(key);
        if (earlier && (0,model_counts/* isFailure */.N6)(earlier) && attempt.status === 'PASS') {
            byName.set(key, { ...earlier, status: 'PASS', flaky: true });
        }
        else if (!earlier || (0,model_counts/* isFailure */.N6)(attempt) || earlier.status === 'SKIP')
            byName.set(key, attempt);
    }
    return [...byName.values()];
};
/** For a producer that disguises a failed attempt, so that only a later case of its name gives it away. */
function disguisedAttempts(mayBeAttempt) {
    return (cases) => {
        const tests = [];
        const places = new Map();
        for (const test of cases) {
            const key = caseKey(test);
            const place = places.get(key) ?? tests.length;
            const earlier = tests[place];
            tests[place] = earlier && test.status === 'PASS' ? { ...earlier, status: 'PASS', flaky: true } : test;
            if (mayBeAttempt(test))
                places.set(key, place);
            else
                places.delete(key);
        }
        return tests;
    };
}
/** pytest-rerunfailures writes a failed attempt as an empty case. */
const pytestAttempts = disguisedAttempts(({ status }) => status === 'PASS');
/** TestNG writes one as a skip. A test that ends as skipped was not retried, so its skips stay apart. */
const testngAttempts = (cases) => {
    const ran = new Set(cases.filter(({ status }) => status !== 'SKIP').map(caseKey));
    return disguisedAttempts((test) => test.status === 'SKIP' && ran.has(caseKey(test)))(cases);
};
/** What the header of a suite tells of its repeated cases. `whole` is their number, once the suite has ended. */
function attemptsOf(suite, whole = Infinity) {
    // pytest does not count attempts, and does count a test that was collected twice.
    if (suite.name === 'pytest')
        return whole > Number(suite.tests) ? pytestAttempts : undefined;
    const isMaven = suite['xsi:noNamespaceSchemaLocation']?.includes('maven');
    return isMaven && Number(suite.skipped) > 0 ? testngAttempts : undefined;
}

;// CONCATENATED MODULE: ./src/parse/tests/junit/problems.ts



const SAYS_NOTHING = /^(?:failed|failure|error|(?:test|collection) fail(?:ed|ure))?\.?$/i;
const GO_FRAMING = /^[ \t]{0,40}(?:=== [A-Z]+ |--- FAIL: ).*\n?/gm;
const PYTEST_CAUSE = /^E {3}.*/gm;
function problems_messageOf({ attributes, text }) {
    const stated = attributes.message?.trim() ?? '';
    if (!SAYS_NOTHING.test(stated))
        return stated;
    const cause = text.match(PYTEST_CAUSE)?.map((line) => line.slice(4));
    return (cause?.join('\n') ??
        ((0,tests_failure/* messageBeforeFrames */.bT)(text.replace(GO_FRAMING, '')) || stated || (attributes.type ?? '')));
}
function problems_placeOf({ file, line }) {
    const failedLine = (0,fields/* lineOf */.cA)(line);
    return typeof file === 'string' ? { file, failedLine } : { failedLine };
}
/** Several soft assertions are one failure. `output` stands in where the elements have no text. */
function describeProblems(remarks, output) {
    const joined = (texts) => [...new Set(texts)].filter(Boolean).join('\n\n');
    return {
        message: joined(remarks.map(problems_messageOf)) || (0,tests_failure/* messageBeforeFrames */.bT)(output),
        stack: joined(remarks.map(({ text }) => text)) || output,
        ...problems_placeOf(remarks[0]?.attributes ?? {}),
    };
}

;// CONCATENATED MODULE: ./src/parse/tests/junit/naming.ts

/** What producers write where they have no name to give. */
const PLACEHOLDERS = new Set([
    '',
    'undefined',
    'Root Suite',
    '(empty)',
    'pytest',
    'rspec',
    'minitest',
    'Mocha Tests',
    'testsuite',
    'test',
]);
/** PHPUnit names its outermost suite after a folder of the machine. */
const ABSOLUTE_PATH = /^(?:\/[^/ ]+\/|[A-Za-z]:\\)/;
/** `project` is Playwright's browser, which alone tells its repeated names apart. */
function nestedSuite(parent, attributes, project) {
    const name = attributes.name?.trim() ?? '';
    const namedFile = (0,titles/* asFile */.hx)(name);
    const own = namedFile ? project : name;
    return {
        names: own && !PLACEHOLDERS.has(own) && !ABSOLUTE_PATH.test(own) ? [...parent.names, own] : parent.names,
        file: attributes.file ?? attributes.filepath ?? namedFile ?? parent.file,
    };
}
/** Whether one name is the other, or a dotted part of it: `Cart` and `shop.Cart.Coupons`. */
function overlaps(suite, className) {
    const dotted = suite.includes('\\') ? suite.replaceAll('\\', '.') : suite;
    return (className.includes(dotted) ||
        (dotted.startsWith(className) && /^(?:::|-\d)/.test(dotted.slice(className.length))));
}
function leads(outer, testName) {
    const next = testName[outer.length];
    return (next === undefined || next === ' ' || next === '.') && testName.startsWith(outer);
}
/** The suites and the class of a test, each said once. */
function suitePath(suites, className, testName) {
    const repeatsName = testName === className || testName.endsWith(className) || leads(className, testName);
    // Bun lists the suites again, innermost first and escaped twice.
    const repeatsSuites = suites.length > 1 && className.replaceAll('&gt;', '>') === suites.toReversed().join(' > ');
    const isNews = !repeatsName && !repeatsSuites && !PLACEHOLDERS.has(className) && !(0,titles/* asFile */.hx)(className);
    const outer = suites.filter((suite) => !leads(suite, testName) && !(isNews && overlaps(suite, className)));
    if (isNews)
        outer.push(className);
    return outer;
}

;// CONCATENATED MODULE: ./src/parse/tests/junit/test-case.ts





const FAILED_STATUS = /^(?:fail(?:ed|ure)?|timedout)$/i;
const ERROR_STATUS = /^(?:error(?:ed)?|broken|panicked|aborted|interrupted)$/i;
const SKIPPED_STATUS = /^(?:notrun|skip(?:ped)?|disabled|ignored|pending|untested|suppressed)$/i;
/** CTest writes these as skips, though they fail its run. */
const COULD_NOT_RUN = /^(?:Unable to find executable|Required Files Missing|Fixture dependency failed)/;
/** The names under which jest-junit, pytest, Gradle and gotestsum list what failed outside any test. */
const test_case_NOT_A_TEST = /^(?:Test suite failed to run|collection failure|initializationError|TestMain)$/;
function test_case_outcomeOf({ attributes, remarks, output }) {
    const says = (status) => status.test(attributes.status ?? '') || status.test(attributes.result ?? '');
    const skip = remarks.find(({ element }) => element === 'skipped');
    const problems = remarks.filter(({ element }) => element === 'failure' || element === 'error');
    const reason = skip && (skip.attributes.message || skip.text);
    // node:test adds the failure of a to-do test, and Catch2 that of a test that may fail. Neither counts.
    if (skip?.attributes.type === 'todo' || reason === 'TEST_CASE tagged with !mayfail')
        return { status: 'SKIP', message: reason };
    if (problems.length > 0) {
        const details = describeProblems(problems, output);
        const labels = [attributes.classname, attributes.name, problems[0]?.attributes.message];
        // Surefire gives no name to the failure of a class's set-up.
        if (attributes.name === '' || labels.some((label = '') => test_case_NOT_A_TEST.test(label) || (0,titles/* isHookTitle */.w9)(label)))
            return { ...details, status: 'ERROR', outsideTest: true };
        return { ...details, status: problems.some(({ element }) => element === 'failure') ? 'FAIL' : 'ERROR' };
    }
    if (reason && COULD_NOT_RUN.test(reason))
        return { status: 'ERROR', message: reason };
    if (skip || says(SKIPPED_STATUS))
        return { status: 'SKIP', message: reason };
    if (says(FAILED_STATUS))
        return { ...describeProblems([], output), status: 'FAIL' };
    if (says(ERROR_STATUS))
        return { ...describeProblems([], output), status: 'ERROR' };
    // All that can remain are the failures of earlier attempts.
    return remarks.length > 0 ? { ...describeProblems(remarks, ''), flaky: true } : {};
}
function observeCase(testCase, suite, firstLine) {
    const { attributes, remarks } = testCase;
    const className = attributes.classname?.trim() ?? attributes.class ?? '';
    const name = attributes.name?.trim() || className || suite.names.at(-1) || '(unnamed)';
    const stated = attributes.file ?? attributes.filename;
    // ExUnit appends the line to the file.
    const withLine = stated?.includes(':') ? /^(.*):(\d+)$/.exec(stated) : null;
    const line = attributes.line ?? attributes.lineno ?? withLine?.[2];
    const test = {
        kind: 'test',
        name,
        suite: suitePath(suite.names, className, name),
        status: 'PASS',
        durationMs: (0,tests_duration/* secondsToMs */.n)(attributes.time),
        file: withLine?.[1] ?? stated ?? (0,titles/* asFile */.hx)(className) ?? suite.file,
        declaredLine: line ? (0,fields/* lineOf */.cA)(Number(line) + 1 - firstLine) : undefined,
        container: attributes.class ?? (className || name),
    };
    const isPlainPass = remarks.length === 0 && attributes.status === undefined && attributes.result === undefined;
    if (isPlainPass)
        return test;
    const outcome = test_case_outcomeOf(testCase);
    // The declared line belongs to the test's file, not to another that the failure names.
    const movesFile = outcome.file !== undefined && outcome.file !== test.file;
    return { ...test, ...outcome, declaredLine: movesFile ? undefined : test.declaredLine };
}

;// CONCATENATED MODULE: ./src/parse/tests/junit/junit.ts







const REMARKS = new Set([
    'failure',
    'error',
    'skipped',
    'flakyFailure',
    'flakyError',
    'rerunFailure',
    'rerunError',
]);
const MAX_REMARKS = 100;
/** pytest has one suite for a whole run, and its attempts lie close together. */
const MOST_HELD_OF_PYTEST = 5000;
const NO_SUITE = { names: [], file: undefined };
class JUnitReader {
    emit;
    suites = [];
    cases = [];
    remark;
    casesSeen = 0;
    /** Failed attempts too, as some headers count them. */
    failures = 0;
    anyFailed = false;
    /** Totals may be stale, so this counts only in a report that would otherwise pass. */
    onlyInTotals;
    constructor(emit) {
        this.emit = emit;
    }
    open(element, attributes) {
        if (element === 'testcase')
            this.cases.push({ attributes, remarks: [], output: '' });
        else if (element === 'testsuite' || element === 'testsuites')
            this.openSuite(element, attributes);
        else if (REMARKS.has(element))
            this.remark ??= { element, attributes, text: '' };
        else if (element === 'property' && attributes.name === 'go.version') {
            const suite = this.suites.at(-1);
            // go-junit-report numbers its suites and never reruns, so its repeats come from -count.
            if (suite && suite.attributes.id === undefined)
                suite.merge = gotestsumAttempts;
        }
    }
    close(element, text) {
        if (element === 'testcase')
            this.closeCase();
        else if (element === 'testsuite' || element === 'testsuites')
            this.closeSuite();
        else if (this.remark)
            this.closeWithinRemark(this.remark, element, text);
        else if (text && (element === 'system-out' || element === 'system-err')) {
            const owner = this.cases.at(-1) ?? this.suites.at(-1);
            if (owner)
                owner.output = (0,limits/* appended */.YP)(owner.output, `${text}\n`);
        }
    }
    end() {
        if (this.onlyInTotals && !this.anyFailed)
            this.emit(this.onlyInTotals);
    }
    cutShort() {
        for (const suite of this.suites)
            this.release(suite, suite.merge);
    }
    report(test) {
        this.anyFailed ||= (0,model_counts/* isFailure */.N6)(test);
        this.emit(test);
    }
    openSuite(element, attributes) {
        const parent = this.suites.at(-1);
        const isPlaywright = this.suites[0]?.attributes.id !== undefined;
        const suite = nestedSuite(parent ?? NO_SUITE, attributes, isPlaywright ? attributes.hostname : undefined);
        // Cypress names the spec file once, on an empty suite before the real ones.
        if (parent && attributes.name === 'Root Suite')
            parent.file = attributes.file;
        this.suites.push({
            ...(element === 'testsuites' ? (parent ?? NO_SUITE) : suite),
            attributes,
            casesBefore: this.casesSeen,
            failuresBefore: this.failures,
            remarks: [],
            output: '',
            merge: attemptsOf(attributes),
            held: [],
        });
    }
    closeWithinRemark(remark, element, text) {
        if (text && !element.startsWith('system-'))
            remark.text = (0,limits/* appended */.YP)(remark.text, remark.text ? `\n${text}` : text);
        if (element !== remark.element)
            return;
        this.remark = undefined;
        if (element !== 'skipped')
            this.failures++;
        const remarks = (this.cases.at(-1) ?? this.suites.at(-1))?.remarks ?? [];
        if (remarks.length < MAX_REMARKS || remarks.every((other) => other.element !== element))
            remarks.push(remark);
    }
    closeCase() {
        const testCase = this.cases.pop();
        const suite = this.suites.at(-1);
        if (!testCase || !suite)
            return;
        const isPytest = suite.attributes.name === 'pytest';
        const test = observeCase(testCase, suite, isPytest ? 0 : 1);
        this.casesSeen++;
        if ((0,model_counts/* isFailure */.N6)(test))
            this.failures++;
        if (!suite.merge)
            return this.report(test);
        const isFull = isPytest && suite.held.length >= MOST_HELD_OF_PYTEST;
        if (isFull && caseKey(test) !== caseKey(suite.held.at(-1) ?? test))
            this.release(suite, suite.merge);
        suite.held.push(test);
    }
    release({ held }, merge) {
        const cases = held.splice(0);
        for (const test of merge?.(cases) ?? cases)
            this.report(test);
    }
    closeSuite() {
        const suite = this.suites.pop();
        if (!suite)
            return;
        const { attributes, file, output } = suite;
        const cases = this.casesSeen - suite.casesBefore;
        this.release(suite, attributes.name === 'pytest' ? attemptsOf(attributes, cases) : suite.merge);
        const name = attributes.name || 'The test suite';
        const problems = suite.remarks.filter(({ element }) => element === 'failure' || element === 'error');
        const declared = (Number(attributes.failures) || 0) + (Number(attributes.errors) || 0);
        if (problems.length > 0) {
            this.report((0,tests_failure/* errorOutsideTests */.lg)(name, { file, container: name, ...describeProblems(problems, output) }));
        }
        else if (declared > 0 && this.failures === suite.failuresBefore) {
            this.failures++;
            const error = (0,tests_failure/* unexplainedFailure */.UC)(name, { file, container: name, stack: output });
            if (cases === 0)
                this.report(error);
            else
                this.onlyInTotals ??= error;
        }
    }
}
/** One reader for every producer: see docs/reports.md for their differences. */
const junit = {
    id: 'junit',
    kind: 'tests',
    recognises: (root) => root === 'testsuites' || root === 'testsuite',
    start: (emit) => new JUnitReader(emit),
};

// EXTERNAL MODULE: ./src/parse/console/rust/panic.ts
var panic = __webpack_require__(52501);
;// CONCATENATED MODULE: ./src/parse/tests/libtest-json.ts





const libtest_json_EVENT = /^\{ ?"type": ?"(?:suite|test|bench)", ?"(?:event|name)"/;
const libtest_json_STATUSES = { ok: 'PASS', failed: 'FAIL', ignored: 'SKIP' };
/** nextest writes `crate::binary$test`, and `#2` after a second attempt. */
const NEXTEST_NAME = /^([^$ ]+)\$(.+?)(#\d+)?$/;
function observed(event, written) {
    const [, binary, name = written, attempt] = NEXTEST_NAME.exec(written) ?? [];
    const status = event.type === 'bench' ? 'PASS' : (libtest_json_STATUSES[(0,loose_json/* textOf */.b6)(event.event) ?? ''] ?? 'ERROR');
    const failure = status === 'FAIL' ? (0,panic/* failureIn */.Q)((0,loose_json/* textOf */.b6)(event.stdout) ?? '') : undefined;
    return {
        kind: 'test',
        name,
        suite: binary ? [binary] : [],
        status,
        flaky: (status === 'PASS' && attempt !== undefined) || undefined,
        durationMs: (0,tests_duration/* secondsToMs */.n)((0,loose_json/* numberOf */.rl)(event.exec_time)),
        ...failure,
        message: (0,loose_json/* textOf */.b6)(event.message) ?? (0,loose_json/* textOf */.b6)(event.reason) ?? failure?.message,
    };
}
function eventHandler(emit) {
    const running = new Set();
    let openSuites = 0;
    let saysFailed = false;
    let anyFailed = false;
    return {
        event(event) {
            const name = (0,loose_json/* textOf */.b6)(event.name);
            if (event.type === 'suite') {
                openSuites += event.event === 'started' ? 1 : -1;
                saysFailed ||= event.event === 'failed';
            }
            // `timeout` only warns of a slow test.
            if (!name || (event.type !== 'test' && event.type !== 'bench') || event.event === 'timeout')
                return;
            if (event.event === 'started')
                return void running.add(name);
            running.delete(name.replace(/#\d+$/, ''));
            anyFailed ||= event.event === 'failed';
            emit(observed(event, name));
        },
        end() {
            if (openSuites > 0) {
                const name = [...running].at(-1) ?? 'A test binary';
                emit((0,tests_failure/* errorOutsideTests */.lg)(name, { message: (0,tests_failure/* neverFinished */.xv)(name) }));
            }
            else if (saysFailed && !anyFailed)
                emit((0,tests_failure/* unexplainedFailure */.UC)('The test run'));
        },
    };
}
/** https://doc.rust-lang.org/rustc/tests/index.html#--format-format */
const libtestJson = {
    id: 'libtest-json',
    kind: 'tests',
    recognises: (head) => head.some((line) => libtest_json_EVENT.test(line)),
    start: (emit) => (0,json_lines/* readEvents */.w)(libtest_json_EVENT, eventHandler(emit)),
};

// EXTERNAL MODULE: ./src/model/observation.ts
var observation = __webpack_require__(79545);
;// CONCATENATED MODULE: ./src/parse/tests/listener.ts





const listener_EVENT = /"tiergate": ?"(?:start|test|dropped|loaded|end)"/;
function listener_testOf(event) {
    return {
        kind: 'test',
        name: (0,loose_json/* textOf */.b6)(event.name) ?? '',
        suite: (0,fields/* textsOf */.CB)(event.suite),
        status: observation/* TEST_STATUSES */.e.find((status) => status === event.status) ?? 'ERROR',
        flaky: event.flaky === true || undefined,
        outsideTest: event.outsideTest === true || undefined,
        durationMs: (0,fields/* amountOf */.MT)(event.durationMs),
        message: (0,loose_json/* textOf */.b6)(event.message),
        stack: (0,loose_json/* textOf */.b6)(event.stack),
        expected: (0,loose_json/* textOf */.b6)(event.expected),
        actual: (0,loose_json/* textOf */.b6)(event.actual),
        file: (0,loose_json/* textOf */.b6)(event.file),
        declaredLine: (0,fields/* lineOf */.cA)(event.declaredLine),
        failedLine: (0,fields/* lineOf */.cA)(event.failedLine),
        container: (0,loose_json/* textOf */.b6)(event.container),
        selector: (0,loose_json/* textOf */.b6)(event.selector),
        filtered: event.filtered === true || undefined,
        rerunWith: (0,loose_json/* textOf */.b6)(event.rerunWith),
    };
}
function start(emit) {
    let running;
    function reportUnfinished() {
        if (running !== undefined)
            emit((0,tests_failure/* errorOutsideTests */.lg)(running, { message: (0,tests_failure/* neverFinished */.xv)(running) }));
    }
    return (0,json_lines/* readEvents */.w)(listener_EVENT, {
        event(event) {
            if (event.tiergate === 'test')
                emit(listener_testOf(event));
            else if (event.tiergate === 'dropped') {
                const { name, suite, file } = listener_testOf(event);
                emit({ kind: 'dropped-test', name, suite, file });
            }
            else if (event.tiergate === 'loaded')
                emit({ kind: 'loaded-files', files: (0,fields/* textsOf */.CB)(event.files) });
            else if (event.tiergate === 'end')
                running = undefined;
            else if (event.tiergate === 'start') {
                reportUnfinished();
                running = (0,loose_json/* textOf */.b6)(event.runner) ?? 'The runner';
                emit({
                    kind: 'runner',
                    id: running,
                    version: (0,loose_json/* textOf */.b6)(event.version),
                    runtime: (0,loose_json/* textOf */.b6)(event.runtime),
                    runtimeVersion: (0,loose_json/* textOf */.b6)(event.runtimeVersion),
                    directory: (0,loose_json/* textOf */.b6)(event.directory),
                    liftedThresholds: event.liftedThresholds === true || undefined,
                });
            }
        },
        end: reportUnfinished,
    });
}
/** What Tiergate's listeners write: see `listeners/node/events.cts`. */
const listenerEvents = {
    id: 'listener',
    kind: 'tests',
    recognises: ([first = '']) => first.startsWith('{') && listener_EVENT.test(first),
    start,
};

;// CONCATENATED MODULE: ./src/parse/tests/mocha-json.ts




function mocha_json_testOf(test, status) {
    const name = (0,loose_json/* textOf */.b6)(test.title) ?? '';
    const error = (0,loose_json/* objectOf */.Xy)(test.err);
    const isHook = status === 'FAIL' && (0,titles/* isHookTitle */.w9)(name);
    return {
        kind: 'test',
        name,
        suite: (0,titles/* suiteBefore */.Mt)(name, (0,loose_json/* textOf */.b6)(test.fullTitle)),
        status: isHook ? 'ERROR' : status,
        outsideTest: isHook || undefined,
        flaky: (status === 'PASS' && Boolean((0,fields/* amountOf */.MT)(test.currentRetry))) || undefined,
        durationMs: (0,fields/* amountOf */.MT)(test.duration),
        message: (0,loose_json/* textOf */.b6)(error.message),
        stack: (0,loose_json/* textOf */.b6)(error.stack),
        expected: (0,fields/* shown */.SP)(error.expected),
        actual: (0,fields/* shown */.SP)(error.actual),
        file: (0,loose_json/* textOf */.b6)(test.file),
    };
}
/** The list `tests` is not read: it repeats the other three, and lacks failed hooks. */
const mochaJson = jsonTestFormat({
    id: 'mocha-json',
    recognises: ({ stats, passes, failures }) => stats !== undefined && Array.isArray(passes) && Array.isArray(failures),
    testsOf: ({ passes, failures, pending }) => [
        ...(0,loose_json/* listOf */.c3)(passes).map((test) => mocha_json_testOf((0,loose_json/* objectOf */.Xy)(test), 'PASS')),
        ...(0,loose_json/* listOf */.c3)(failures).map((test) => mocha_json_testOf((0,loose_json/* objectOf */.Xy)(test), 'FAIL')),
        ...(0,loose_json/* listOf */.c3)(pending).map((test) => mocha_json_testOf((0,loose_json/* objectOf */.Xy)(test), 'SKIP')),
    ],
    saysFailed: ({ stats }) => Boolean((0,fields/* amountOf */.MT)((0,loose_json/* objectOf */.Xy)(stats).failures)),
});

;// CONCATENATED MODULE: ./src/parse/tests/open-test-reporting.ts



const open_test_reporting_STATUSES = {
    SUCCESSFUL: 'PASS',
    FAILED: 'FAIL',
    SKIPPED: 'SKIP',
    ABORTED: 'SKIP',
};
/** Without the outermost, which is the engine. */
function suitesAbove(node) {
    const names = [];
    for (let above = node.parent; above?.parent; above = above.parent)
        names.push(above.name);
    return names.reverse();
}
function open_test_reporting_observed(node) {
    const { name, stack, durationMs } = node;
    const status = open_test_reporting_STATUSES[node.status ?? ''] ?? 'ERROR';
    const message = node.reason ?? (stack && (0,tests_failure/* messageBeforeFrames */.bT)(stack));
    const details = { suite: suitesAbove(node), container: node.className, message, stack, durationMs };
    // The tests of a skipped container are not listed, so it stands for them.
    if (!node.isContainer || status === 'SKIP')
        return { kind: 'test', name, status, ...details };
    return status === 'PASS' ? undefined : (0,tests_failure/* errorOutsideTests */.lg)(name, details);
}
/** The event form has `started` and `finished` elements; the tree form nests `child` elements in a `root`. */
class Reader {
    emit;
    running = new Map();
    current;
    constructor(emit) {
        this.emit = emit;
    }
    open(element, attributes) {
        const { id, parentId, time = '', duration } = attributes;
        if (element === 'started')
            this.running.set(id, this.begin(attributes, this.running.get(parentId)));
        else if (element === 'root' || element === 'child')
            this.begin(attributes, this.current).durationMs = (0,tests_duration/* secondsToMs */.n)(/^PT([\d.]+)S$/.exec(duration ?? '')?.[1]);
        else if (element === 'reported' || element === 'finished')
            this.current = this.running.get(id);
        if (!this.current)
            return;
        if (element === 'finished') {
            this.running.delete(id);
            this.current.durationMs = (0,fields/* amountOf */.MT)(Date.parse(time) - this.current.startedAt);
        }
        else if (element === 'result')
            this.current.status = attributes.status;
        else if (element === 'methodSource' || element === 'classSource')
            this.current.className = attributes.className;
    }
    close(element, text) {
        const node = this.current;
        if (!node)
            return;
        if (element === 'type')
            node.isContainer = text === 'CONTAINER';
        else if (element === 'reason')
            node.reason = text;
        else if (element === 'throwable')
            node.stack = text;
        else if (element === 'finished' || element === 'root' || element === 'child') {
            const test = open_test_reporting_observed(node);
            if (test)
                this.emit(test);
            this.current = node.parent;
        }
    }
    end() {
        const last = [...this.running.values()].at(-1);
        if (last)
            this.emit((0,tests_failure/* errorOutsideTests */.lg)(last.name, { message: (0,tests_failure/* neverFinished */.xv)(last.name) }));
    }
    begin({ name = '(unnamed)', time = '' }, parent) {
        if (parent)
            parent.isContainer ??= true;
        return (this.current = { name, parent, startedAt: Date.parse(time) });
    }
}
/** https://github.com/ota4j-team/open-test-reporting */
const openTestReporting = {
    id: 'open-test-reporting',
    kind: 'tests',
    recognises: (root, attributes) => (root === 'events' || root === 'execution') &&
        Object.values(attributes).some((value) => value?.includes('schemas.opentest4j.org')),
    start: (emit) => new Reader(emit),
};

;// CONCATENATED MODULE: ./src/parse/tests/playwright-json.ts




const playwright_json_STATUSES = {
    expected: 'PASS',
    flaky: 'PASS',
    unexpected: 'FAIL',
    skipped: 'SKIP',
};
function errorDetails(error) {
    return { message: (0,loose_json/* textOf */.b6)((0,loose_json.at)(error, 'message') ?? (0,loose_json.at)(error, 'value')), stack: (0,loose_json/* textOf */.b6)((0,loose_json.at)(error, 'stack')) };
}
function playwright_json_outcomeOf(test) {
    const results = (0,loose_json/* objectsOf */.iZ)(test.results);
    const status = playwright_json_STATUSES[(0,loose_json/* textOf */.b6)(test.status) ?? ''] ?? 'ERROR';
    const durationMs = (0,fields/* amountOf */.MT)(results.at(-1)?.duration);
    if (test.status === 'expected')
        return { status, durationMs };
    if (status === 'SKIP') {
        if (results.at(-1)?.status === 'interrupted')
            return { status: 'ERROR', message: 'It was interrupted.' };
        const skip = (0,loose_json/* objectsOf */.iZ)(test.annotations).find(({ type }) => type === 'skip' || type === 'fixme');
        return { status, message: (0,loose_json/* textOf */.b6)(skip?.description) };
    }
    const error = results.findLast((result) => result.error)?.error;
    const details = errorDetails(error ?? { message: 'It was expected to fail, and passed.' });
    return { status, durationMs, flaky: test.status === 'flaky' || undefined, ...details };
}
/** A spec has a test for each project, such as a browser. */
function* testsOf(report) {
    const root = (0,loose_json/* textOf */.b6)((0,loose_json.at)(report, 'config', 'rootDir'));
    // The outermost suites are the files. The list grows as inner ones are met.
    const suites = (0,loose_json/* objectsOf */.iZ)(report.suites).map((suite) => ({ suite, titles: [] }));
    for (const { suite, titles } of suites) {
        for (const inner of (0,loose_json/* objectsOf */.iZ)(suite.suites))
            suites.push({ suite: inner, titles: [...titles, (0,loose_json/* textOf */.b6)(inner.title) ?? ''] });
        for (const spec of (0,loose_json/* objectsOf */.iZ)(suite.specs)) {
            const file = (0,loose_json/* textOf */.b6)(spec.file);
            for (const test of (0,loose_json/* objectsOf */.iZ)(spec.tests)) {
                yield {
                    kind: 'test',
                    name: (0,loose_json/* textOf */.b6)(spec.title) || '(unnamed)',
                    suite: [(0,loose_json/* textOf */.b6)(test.projectName) ?? '', ...titles].filter(Boolean),
                    file: root && file ? `${root}/${file}` : file,
                    declaredLine: (0,fields/* lineOf */.cA)(spec.line),
                    ...playwright_json_outcomeOf(test),
                };
            }
        }
    }
    for (const error of (0,loose_json/* objectsOf */.iZ)(report.errors))
        yield (0,tests_failure/* errorOutsideTests */.lg)('The test run', errorDetails(error));
}
/** https://playwright.dev/docs/test-reporters#json-reporter */
const playwrightJson = jsonTestFormat({
    id: 'playwright-json',
    recognises: ({ config, suites }) => (0,loose_json/* isObject */.Gv)(config) && Array.isArray(suites),
    testsOf,
    saysFailed: ({ stats }) => Boolean((0,fields/* amountOf */.MT)((0,loose_json.at)(stats, 'unexpected'))),
});

;// CONCATENATED MODULE: ./src/parse/tests/robot.ts




const robot_STATUSES = {
    PASS: 'PASS',
    FAIL: 'FAIL',
    SKIP: 'SKIP',
    'NOT RUN': 'SKIP',
};
/** What a `status` element tells of the last of its `ancestors`. Keywords have one too, and most are no results. */
function resultOf(ancestors, { status = '', elapsed }, message) {
    const [owner, parent] = [ancestors.at(-1), ancestors.at(-2)];
    if (!owner || parent?.name !== 'suite')
        return undefined;
    const suite = ancestors.flatMap(({ name, attributes }) => (name === 'suite' && attributes.name) || []);
    const details = { suite, message, file: parent.attributes.source };
    const { name = '(unnamed)', line, type } = owner.attributes;
    if (owner.name === 'test') {
        const timing = { declaredLine: (0,fields/* lineOf */.cA)(line), durationMs: (0,tests_duration/* secondsToMs */.n)(elapsed) };
        return { kind: 'test', name, status: robot_STATUSES[status] ?? 'ERROR', ...details, ...timing };
    }
    // Its tests were written as passed before it ran.
    const isFailedTeardown = type?.toUpperCase() === 'TEARDOWN' && status === 'FAIL';
    return isFailedTeardown ? (0,tests_failure/* errorOutsideTests */.lg)('Suite teardown', details) : undefined;
}
function robot_start(emit) {
    const opened = [];
    let anyFailed = false;
    return {
        open: (name, attributes) => void opened.push({ name, attributes }),
        close(element, message) {
            const attributes = opened.pop()?.attributes ?? {};
            if (element !== 'status')
                return;
            const isOfRun = opened.length === 2 && opened[1]?.name === 'suite';
            const test = isOfRun && attributes.status === 'FAIL' && !anyFailed
                ? (0,tests_failure/* unexplainedFailure */.UC)('The test run', { message })
                : resultOf(opened, attributes, message);
            if (!test)
                return;
            anyFailed ||= (0,model_counts/* isFailure */.N6)(test);
            emit(test);
        },
    };
}
/** https://github.com/robotframework/robotframework/tree/master/doc/schema */
const robot = { id: 'robot', kind: 'tests', recognises: (root) => root === 'robot', start: robot_start };

;// CONCATENATED MODULE: ./src/parse/tests/rspec-json.ts







const ERROR_HEADING = /^\s*(?:An error occurred|While loading)/;
const LOADED_FILE = /hile loading (.+?\.rb)\b/;
function rspec_json_statusOf(status, exceptionClass = 'RSpec::') {
    if (status === 'passed')
        return 'PASS';
    if (status === 'pending')
        return 'SKIP';
    return status === 'failed' && exceptionClass.startsWith('RSpec::') ? 'FAIL' : 'ERROR';
}
function rspec_json_testOf(example) {
    const name = (0,loose_json/* textOf */.b6)(example.description) ?? '';
    const exception = (0,loose_json/* objectOf */.Xy)(example.exception);
    const exceptionClass = (0,loose_json/* textOf */.b6)(exception.class);
    const status = rspec_json_statusOf(example.status, exceptionClass);
    const message = (0,loose_json/* textOf */.b6)(status === 'SKIP' ? example.pending_message : exception.message);
    return {
        kind: 'test',
        name,
        suite: (0,titles/* suiteBefore */.Mt)(name, (0,loose_json/* textOf */.b6)(example.full_description)),
        status,
        durationMs: (0,tests_duration/* secondsToMs */.n)((0,fields/* amountOf */.MT)(example.run_time)),
        message: status === 'ERROR' && exceptionClass ? `${exceptionClass}: ${message ?? ''}` : message,
        stack: (0,fields/* textsOf */.CB)(exception.backtrace).join('\n') || undefined,
        file: (0,loose_json/* textOf */.b6)(example.file_path),
        declaredLine: (0,fields/* lineOf */.cA)(example.line_number),
    };
}
function errorsOutsideExamples({ summary, messages }) {
    if (!(0,fields/* amountOf */.MT)((0,loose_json/* objectOf */.Xy)(summary).errors_outside_of_examples_count))
        return [];
    const errors = (0,fields/* textsOf */.CB)(messages)
        .filter((message) => ERROR_HEADING.test(message))
        .map((message) => {
        const heading = (0,plain_text/* firstLine */.TM)(message);
        return (0,tests_failure/* errorOutsideTests */.lg)(heading.replace(/\.$/, ''), {
            message,
            file: LOADED_FILE.exec(heading.slice(0, 1000))?.[1],
        });
    });
    return errors.length > 0
        ? errors
        : [(0,tests_failure/* unexplainedFailure */.UC)('RSpec', { message: (0,fields/* textsOf */.CB)(messages).join('\n') })];
}
const rspecJson = jsonTestFormat({
    id: 'rspec-json',
    recognises: ({ examples, summary }) => Array.isArray(examples) && 'example_count' in (0,loose_json/* objectOf */.Xy)(summary),
    testsOf: (report) => [
        ...(0,loose_json/* listOf */.c3)(report.examples).map((example) => rspec_json_testOf((0,loose_json/* objectOf */.Xy)(example))),
        ...errorsOutsideExamples(report),
    ],
    saysFailed: ({ summary }) => Boolean((0,fields/* amountOf */.MT)((0,loose_json/* objectOf */.Xy)(summary).failure_count)),
});

// EXTERNAL MODULE: ./src/parse/tests/tap/tap.ts + 2 modules
var tap = __webpack_require__(91668);
;// CONCATENATED MODULE: ./src/parse/tests/testng.ts



const testng_STATUSES = { PASS: 'PASS', FAIL: 'FAIL', SKIP: 'SKIP' };
function testng_observed({ attributes, parameters, message, stack }, className) {
    const { name = '(unnamed)', status = '' } = attributes;
    return {
        kind: 'test',
        name: parameters.length > 0 ? `${name}[${parameters.join(', ')}]` : name,
        suite: [className],
        container: className,
        status: testng_STATUSES[status] ?? 'ERROR',
        durationMs: (0,fields/* amountOf */.MT)(Number(attributes['duration-ms'])),
        // A pass holds the exception that it expected.
        ...(status !== 'PASS' && { message, stack }),
    };
}
/** An attempt that was retried is written as a skip, in any order with the final one. */
function* testng_testsOf(methods, className) {
    const retried = new Map();
    const finals = [];
    for (const method of methods) {
        const test = testng_observed(method, className);
        if (method.attributes.retried === 'true')
            retried.set(test.name, test);
        else if (method.attributes['is-config'] !== 'true')
            finals.push(test);
        else if ((0,model_counts/* isFailure */.N6)(test))
            yield (0,tests_failure/* errorOutsideTests */.lg)(test.name, test);
    }
    for (const test of finals) {
        const attempt = retried.get(test.name);
        retried.delete(test.name);
        yield attempt && test.status === 'PASS' ? { ...attempt, status: 'PASS', flaky: true } : test;
    }
    for (const attempt of retried.values())
        yield { ...attempt, status: 'FAIL' };
}
function testng_start(emit) {
    const methods = [];
    let className = '';
    let failuresUntold = false;
    return {
        open(element, attributes) {
            if (element === 'testng-results')
                failuresUntold = Number(attributes.failed) > 0;
            else if (element === 'class')
                className = attributes.name ?? '';
            else if (element === 'test-method')
                methods.push({ attributes, parameters: [] });
        },
        close(element, text) {
            const method = methods.at(-1);
            if (!method)
                return;
            if (element === 'value')
                method.parameters.push(text);
            else if (element === 'message')
                method.message = text;
            else if (element === 'full-stacktrace' || element === 'short-stacktrace')
                method.stack = text;
            else if (element === 'class') {
                for (const test of testng_testsOf(methods.splice(0), className)) {
                    if ((0,model_counts/* isFailure */.N6)(test))
                        failuresUntold = false;
                    emit(test);
                }
            }
        },
        end() {
            if (failuresUntold)
                emit((0,tests_failure/* unexplainedFailure */.UC)('The test run'));
        },
    };
}
/** https://testng.org/#_xml_reports */
const testng = {
    id: 'testng',
    kind: 'tests',
    recognises: (root) => root === 'testng-results',
    start: testng_start,
};

;// CONCATENATED MODULE: ./src/parse/tests/index.ts


















const tests_formats = {
    xml: [junit, trx, nunit2, nunit3, xunit, testng, robot, openTestReporting],
    json: [jestJson, mochaJson, rspecJson, ctrf, playwrightJson, cucumberJson],
    lines: [listenerEvents, go_json/* goJson */.P, dartJson, libtestJson, tap/* tap */.M],
};

// EXTERNAL MODULE: ./src/parse/tests/tidy.ts
var tidy = __webpack_require__(27119);
;// CONCATENATED MODULE: ./src/parse/report.ts











const FAMILIES = [tests_formats, coverage/* formats */.F, lint_formats, parse_mutation/* formats */.F, formats];
const XML_FORMATS = FAMILIES.flatMap((family) => family.xml);
const JSON_FORMATS = FAMILIES.flatMap((family) => family.json);
const LINE_FORMATS = FAMILIES.flatMap((family) => family.lines);
/** A redirected console may put a banner before the XML. */
const XML_AFTER_OUTPUT = /^<(?:\?xml|testsuite)/m;
async function xmlSink(emit, recognised) {
    const { streamXml } = await __webpack_require__.e(/* import() */ 3843).then(__webpack_require__.bind(__webpack_require__, 13843));
    return streamXml((root, attributes) => {
        const format = XML_FORMATS.find((candidate) => candidate.recognises(root, attributes));
        if (!format)
            throw new parse_format/* UnreadableReport */.s(`is XML of no known format: its root is <${root.slice(0, 40)}>`);
        recognised(format);
        return format.start(emit);
    });
}
function jsonSink(emit, recognised) {
    return (0,json/* gatherJson */.cF)((document) => {
        const format = JSON_FORMATS.find((candidate) => candidate.recognises(document));
        if (!format)
            return;
        recognised(format);
        format.read(document, emit);
    });
}
/** A sink for the format that the text begins in, which has been given that text. */
async function startReading(text, emit, recognised) {
    const content = text.replace(/^\uFEFF/, '');
    const head = content.slice(0, limits/* LIMITS */.b1.head);
    const from = (start, sink) => {
        sink.write(content.slice(start));
        return sink;
    };
    if (!head.trim())
        throw new parse_format/* UnreadableReport */.s('is empty');
    if (head.trimStart().startsWith('<'))
        return from(0, await xmlSink(emit, recognised));
    const lines = (0,plain_text/* plainText */.wh)(head).split('\n');
    const format = LINE_FORMATS.find((candidate) => candidate.recognises(lines));
    if (format) {
        recognised(format);
        return from(0, (0,parse_lines/* splitLines */.u)(format.start(emit), limits/* LIMITS */.b1.reportLine));
    }
    const xmlStart = head.search(XML_AFTER_OUTPUT);
    if (xmlStart >= 0)
        return from(xmlStart, await xmlSink(emit, recognised));
    if (json/* JSON_OPENING */.SO.test(head))
        return from(0, jsonSink(emit, recognised));
    throw new parse_format/* UnreadableReport */.s('is not a report of any known format');
}
/**
 * Reads a report of any format, which its content decides.
 * Throws `UnreadableReport`; what was emitted before that stands.
 */
async function readReport(chunks, emit) {
    let report;
    const start = (text) => startReading(text, (0,tidy/* tidying */.$)(emit), ({ id, kind }) => (report ??= { format: id, kind }));
    let sink;
    let head = '';
    let length = 0;
    for await (const chunk of chunks) {
        length += chunk.length;
        if (length > limits/* LIMITS */.b1.report) {
            throw new parse_format/* UnreadableReport */.s(`is larger than ${(0,limits/* sizeText */.lP)(limits/* LIMITS */.b1.report)}, the limit for a report`);
        }
        if (sink)
            sink.write(chunk);
        else if ((head += chunk).length > limits/* LIMITS */.b1.head)
            sink = await start(head);
    }
    (sink ?? (await start(head))).end();
    if (!report)
        throw head.trim() === '[]' ? new parse_format/* EmptyList */.w() : new parse_format/* UnreadableReport */.s('is JSON of no known format');
    return report;
}

// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(24158);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(98912);
// EXTERNAL MODULE: ./src/measure/coverage.ts
var measure_coverage = __webpack_require__(84882);
;// CONCATENATED MODULE: ./src/measure/exclusions.ts
/** Takes out the lines that the source marks as not to be counted. A mark without a partner holds to the end. */
function withoutExclusions(observation, readSource) {
    const { exclusionMark, lines = [], branches } = observation;
    if (!exclusionMark)
        return observation;
    const source = readSource()?.split('\n') ?? [];
    const marks = source.flatMap((text, index) => (exclusionMark.test(text) ? [index + 1] : []));
    const counts = (line) => marks.filter((mark) => mark < line).length % 2 === 0;
    return {
        ...observation,
        lines: new Map([...lines].filter(([line]) => counts(line))),
        branches: branches?.filter(({ line }) => counts(line)),
    };
}

// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(53723);
;// CONCATENATED MODULE: ./src/step/results/covered.ts





const COVERAGE_FOLDER = /(^|\/)coverage(\/.*)?$/;
/**
 * For a file that is not in the repository, such as a generated one. Those of two projects stay apart, and
 * reports that give one file as absolute and as relative agree.
 */
function asWritten({ file, sources = [] }, place, root) {
    const [source = '.'] = sources.length === 1 ? sources : [];
    const folder = (0,paths/* directoryOf */.jt)(place.report ?? '');
    // A report's paths start at its project, not in the folder that holds the report.
    const start = (/[^/]\/coverage(\/|$)/.test(folder) ? folder : place.directory).replace(COVERAGE_FOLDER, '');
    return (0,native_path/* shownPath */.p)(root, (0,external_node_path_.resolve)(root, start, source, file));
}
function isEmpty({ lines, blocks, counts }) {
    return !lines?.size && !blocks?.length && !counts?.total;
}
/** Enters the files of coverage reports under their names in the repository. */
class CoveredFileSheet {
    context;
    project;
    tally = new measure_coverage/* CoverageTally */.H();
    undecided = new Set();
    entries = new Map();
    constructor(context, project) {
        this.context = context;
        this.project = project;
    }
    add(observation, place) {
        const { locator, tree, root } = this.context;
        const { file, candidates } = locator.coveredFile(observation, place);
        const written = file ?? asWritten(observation, place, root);
        // `go test ./...` also measures the Go code that an npm package ships.
        if (file === null && /(^|\/)node_modules\//.test(written))
            return;
        const isUndecided = file === null && candidates.length > 0;
        if (isUndecided && !isEmpty(observation))
            this.undecided.add(observation.file);
        const folder = isUndecided && place.report ? (0,paths/* directoryOf */.jt)(place.report) : '.';
        const origin = [
            ...(observation.groups ?? (folder === '.' ? [] : [folder])),
            ...(isUndecided ? this.repeatOf(observation, place) : []),
        ].join(', ');
        this.tally.addFile(this.project, file ?? (origin ? `${written} (${origin})` : written), withoutExclusions(observation, () => tree.read(written)), isUndecided ? candidates : undefined);
    }
    /** With several source folders, coverage.py lists the `util.py` of each under that one name. */
    repeatOf({ file, groups }, { report }) {
        const key = JSON.stringify([report, groups, file]);
        const count = (this.entries.get(key) ?? 0) + 1;
        this.entries.set(key, count);
        return count > 1 ? [`entry ${count}`] : [];
    }
    risks(step) {
        const names = [...this.undecided].sort().join(', ');
        const text = `Tiergate cannot tell which file the coverage report means by ${names}. Each is counted apart. Have the tool write paths from the repository's root.`;
        return names ? [{ code: 'coverage-files-undecided', text, ...(step && { step }) }] : [];
    }
}

// EXTERNAL MODULE: ./src/record/redacted.ts
var redacted = __webpack_require__(34091);
// EXTERNAL MODULE: ./src/record/rows.ts
var rows = __webpack_require__(56290);
// EXTERNAL MODULE: ./src/record/test-ids.ts
var test_ids = __webpack_require__(27332);
// EXTERNAL MODULE: ./src/catalog/test-declarations.ts
var test_declarations = __webpack_require__(74459);
// EXTERNAL MODULE: ./src/model/memo.ts
var memo = __webpack_require__(32861);
// EXTERNAL MODULE: ./src/model/test-files.ts
var test_files = __webpack_require__(96381);
;// CONCATENATED MODULE: ./src/step/results/heard-files.ts




const GO_TEST = /^(?:Test|Example|Fuzz|Benchmark)/;
const NO_FILE = '';
function fullName({ suite, name }) {
    return suite.length > 0 ? `${suite.join(' > ')} > ${name}` : name;
}
/** The functions that a test may come from: `test_sum[1]` and `test_sum_1_big` are cases of `test_sum`. */
function stemsOf(name) {
    return (name.match(/\btest\w+/g) ?? []).flatMap((word) => [
        word,
        ...[...word.matchAll(/_(?=\d)/g)].map(({ index }) => word.slice(0, index)),
    ]);
}
/** Which files and tests one step ran, and which tests it dropped. */
class HeardFiles {
    tree;
    /** From a file to the full names of its tests. */
    heard = new Map();
    dropped = [];
    /** Top-level tests of Go, which names no file. Under `NO_FILE` are those that several files declare. */
    goTests = new Map();
    hasStrays = false;
    constructor(tree) {
        this.tree = tree;
    }
    add(test, file) {
        const isGo = !test.file && test.container !== undefined && GO_TEST.test(test.name);
        if (isGo)
            setIn(this.goTests, file ?? NO_FILE).add(test.name.split('/', 1)[0] ?? '');
        else if (file === null && !test.outsideTest)
            this.hasStrays = true;
        const names = setIn(this.heard, file ?? NO_FILE);
        if (test.filtered)
            this.drop(test, file);
        else
            names.add(fullName(test));
    }
    has(test, file) {
        return this.heard.get(file ?? NO_FILE)?.has(fullName(test)) ?? false;
    }
    drop(test, file) {
        if (file === null)
            return;
        setIn(this.heard, file);
        this.dropped.push({ file, name: fullName(test) });
    }
    loaded(file) {
        setIn(this.heard, file);
    }
    /** Some tests ran whose files are not known. */
    missedSome() {
        this.hasStrays = true;
    }
    summarise() {
        const files = [...this.heard.keys(), ...this.filesOfUnplacedGoTests()].filter((file) => file !== NO_FILE);
        if (files.length === 0)
            return {};
        const dropped = [
            ...this.dropped.filter(({ file, name }) => !this.heard.get(file)?.has(name)),
            ...this.droppedGoTests(),
            ...this.unheardSiblings(),
        ];
        const names = [...(0,collections/* groupBy */.$z)(dropped, ({ file }) => file)].map(([file, tests]) => [
            file,
            [...new Set(tests.map(({ name }) => name))],
        ]);
        return {
            test_files: (0,test_files/* byFolder */.c1)(new Set(files)),
            all_files_heard: !this.hasStrays,
            ...(names.length > 0 && { dropped_tests: Object.fromEntries(names) }),
        };
    }
    declaredIn(file) {
        return file.endsWith('_test.go') ? (0,test_declarations/* goTestsIn */.Z9)(file, this.tree.read(file) ?? '') : [];
    }
    filesOfUnplacedGoTests() {
        const names = this.goTests.get(NO_FILE);
        return names
            ? this.tree.files.filter((file) => this.declaredIn(file).some((name) => names.has(name)))
            : [];
    }
    /**
     * Many runners say nothing of what a filter leaves out. A block of which no test was heard may be a mixin, or
     * depend on a condition, so only the siblings of a test that ran count.
     */
    unheardSiblings() {
        const told = new Set(this.dropped.map(({ file }) => file));
        const stems = (0,memo/* lazy */.RZ)(() => new Set([...this.heard.values()].flatMap((names) => [...names].flatMap(stemsOf))));
        return [...this.heard].flatMap(([file, names]) => {
            if (told.has(file) || !(0,test_declarations/* heardLanguageOf */._E)(file)?.named)
                return [];
            const own = new Set([...names].flatMap(stemsOf));
            return (0,test_declarations/* testsByBlock */.KC)(file, this.tree.read(file) ?? '')
                .filter((block) => block.some((name) => own.has(name)))
                .flatMap((block) => block.filter((name) => !own.has(name) && !stems().has(name)).map((name) => ({ file, name })));
        });
    }
    /** go says nothing of the tests that `-run` or `-skip` leaves out. */
    droppedGoTests() {
        return [...this.goTests].flatMap(([file, names]) => this.declaredIn(file)
            .filter((name) => !names.has(name) && !this.goTests.get(NO_FILE)?.has(name))
            .map((name) => ({ file, name })));
    }
}
function setIn(sets, key) {
    const set = sets.get(key) ?? new Set();
    sets.set(key, set);
    return set;
}

;// CONCATENATED MODULE: ./src/step/results/test-sheet.ts






const LONGEST_FINDING = 4000;
function testFinding(row) {
    const message = row.error_message ?? (0,plain_text/* firstLine */.TM)(row.stack_trace ?? '');
    return {
        kind: 'test',
        severity: rows/* SEVERITY_OF */.Yk[row.status === 'ERROR' ? 'ERROR' : 'FAIL'],
        level: 'error',
        title: row.test_name,
        message: message.slice(0, LONGEST_FINDING) || 'It failed without a message.',
        file: row.file,
        line: row.line,
        step: row.step,
        tc_id: row.tc_id,
    };
}
function isPlainPass(test) {
    const text = test.message ?? test.stack ?? test.expected ?? test.actual;
    return test.status === 'PASS' && text === undefined && !test.flaky && !test.outsideTest && !test.rerunWith;
}
/** The tests of one step, or of the given reports. Failures are held until the end, since a retry may clear them. */
class TestSheet {
    context;
    step;
    repeats;
    /** Null until some source gives counts. */
    counts = null;
    failures = [];
    /** Skips that a failure may have caused. They are held too, since a retry may run them. */
    cutOff = [];
    /** Which tests are held in `watched`, since they are to run again. */
    watches = () => false;
    watched = [];
    heldRows = [];
    /** Null for given reports, which are not compared with the files on disk. */
    files;
    rows = new rows/* TestRows */.ug();
    ids = new test_ids/* TestIds */.H();
    /** `repeats`: these tests have run in another step, so only their failures are news. */
    constructor(context, step, repeats = false) {
        this.context = context;
        this.step = step;
        this.repeats = repeats;
        this.files = step === null ? null : new HeardFiles(context.tree);
    }
    /** A source was read, even if it holds no test. */
    measured() {
        return (this.counts ??= (0,model_counts/* noTests */.Vl)());
    }
    add(test, directory, runner, id) {
        (0,model_counts/* countTest */.kX)(this.measured(), test);
        const failed = (0,model_counts/* isFailure */.N6)(test);
        const { file, line, testFile } = this.context.locator.placeOf(test, directory);
        this.files?.add(test, testFile);
        if (this.repeats && !failed && !test.rerunWith)
            return;
        const isWatched = this.watches(test, testFile);
        const duration = test.durationMs === undefined ? null : Math.round(test.durationMs * 1000) / 1000;
        if (isPlainPass(test) && !isWatched) {
            const name = this.context.redactor.text(fullName(test));
            const tcId = id ?? this.ids.derive(this.step, testFile, name);
            return this.rows.addPlainPass({
                tc_id: tcId,
                test_name: name,
                duration_ms: duration,
                file,
                step: this.step,
            });
        }
        const row = (0,redacted/* redacted */.p)({
            tc_id: '',
            test_name: fullName(test),
            status: test.status,
            duration_ms: duration,
            error_message: test.message ?? null,
            stack_trace: test.stack ?? null,
            expected_result: test.expected ?? null,
            actual_result: test.actual ?? null,
            file,
            line,
            step: this.step,
        }, this.context.redactor);
        row.tc_id = id ?? this.ids.derive(this.step, testFile, row.test_name);
        if (test.flaky)
            row.flaky = true;
        if (test.outsideTest)
            row.outside_test = true;
        const heard = { test, testFile, runner, row };
        if (isWatched)
            this.watched.push(heard);
        if (failed)
            this.failures.push(heard);
        else if (test.rerunWith)
            this.cutOff.push(heard);
        else if (isWatched)
            this.heldRows.push(row);
        else
            this.rows.add(row);
    }
    /** A watched test that both passed and failed is flaky. It keeps the status of its first run. */
    burnedIn({ row }, tally, failure) {
        row.burn_in = tally;
        if (row.flaky || tally.failures === 0 || tally.failures === tally.runs)
            return;
        row.flaky = true;
        this.measured().flaky += 1;
        if (failure && !(0,model_counts/* isFailure */.N6)(row))
            Object.assign(row, { ...failure, tc_id: row.tc_id, status: row.status, duration_ms: row.duration_ms });
    }
    /** Whether a retry's test is one that no run has executed yet. */
    isNew(test, directory) {
        if (this.cutOff.some((held) => held.test.selector === test.selector))
            return true;
        return !this.files?.has(test, this.context.locator.placeOf(test, directory).testFile);
    }
    /** It takes the place of the skip that it was. */
    addFromRetry(test, directory, runner) {
        const skip = this.cutOff.find((held) => held.test.selector === test.selector);
        if (skip)
            (0,model_counts/* countTest */.kX)(this.measured(), skip.row, -1);
        this.cutOff = this.cutOff.filter((held) => held !== skip);
        this.add(test, directory, runner, skip?.row.tc_id);
    }
    addUnnamed({ passed, failed, skipped }) {
        if (passed + failed + skipped > 0)
            this.files?.missedSome();
        (0,model_counts/* countTest */.kX)(this.measured(), { status: 'PASS' }, passed);
        (0,model_counts/* countTest */.kX)(this.measured(), { status: 'FAIL' }, failed);
        (0,model_counts/* countTest */.kX)(this.measured(), { status: 'SKIP' }, skipped);
    }
    passedOnRetry(cleared) {
        for (const { row } of cleared) {
            const flaky = { ...row, status: 'PASS', flaky: true };
            (0,model_counts/* countTest */.kX)(this.measured(), row, -1);
            (0,model_counts/* countTest */.kX)(this.measured(), flaky);
            if (!this.repeats)
                this.rows.add(flaky);
        }
        const gone = new Set(cleared);
        this.failures = this.failures.filter((failure) => !gone.has(failure));
    }
    /** Among the findings, what stopped other tests comes first. */
    close() {
        for (const row of this.heldRows)
            this.rows.add(row);
        if (!this.repeats)
            for (const { row } of this.cutOff)
                this.rows.add(row);
        const rows = this.failures.map(({ row }) => (0,redacted/* redacted */.p)(row, this.context.redactor));
        const failed = (0,model_counts/* noTests */.Vl)();
        for (const row of rows) {
            this.rows.add(row);
            (0,model_counts/* countTest */.kX)(failed, row);
        }
        const counts = this.repeats ? (rows.length > 0 ? failed : null) : this.counts;
        return {
            tests: counts && this.rows,
            counts,
            repeatsTests: this.repeats,
            findings: rows
                .sort((a, b) => Number(b.outside_test ?? 0) - Number(a.outside_test ?? 0))
                .map(testFinding),
        };
    }
}

;// CONCATENATED MODULE: ./src/step/results/collector.ts












/** What was emitted before an error stands. */
async function readReportFile(path, emit, expectsLint = false) {
    try {
        return await readReport((0,system_text/* readTextChunks */.cj)(path), emit);
    }
    catch (error) {
        if (error instanceof parse_format/* EmptyList */.w && expectsLint)
            return { format: 'empty-list', kind: 'lint' };
        if (error instanceof parse_format/* UnreadableReport */.s)
            return { error: error.message.replace(/\.$/, '') };
        if (typeof error.syscall !== 'string')
            throw error;
        return { error: `cannot be read (${(0,problem.messageOf)(error)})` };
    }
}
function unreadable(file, error) {
    return {
        cause: `The report ${file} ${error}.`,
        remedy: 'Check that the tool finished writing it. Narrow the glob if the file is no report.',
        category: 'VALIDATION_ERROR',
    };
}
/** Companions are passed over only beside a report. */
function loneCompanions(files) {
    const alone = files.every(({ kind }) => kind === 'companion') ? files : [];
    return alone.map(({ file }) => ({
        ...unreadable(file, 'holds no results'),
        remedy: 'Name the reports that lie beside it.',
    }));
}
/** Gathers the observations of one step, or of the given reports, into a part. */
class Collector {
    context;
    subject;
    tests;
    findings = [];
    /** The id of each runner process, as it began. */
    runners = [];
    seen = new Set();
    notes = [];
    /** The packages whose results come from a cache. */
    cached = new Set();
    coverage;
    liftedThresholds = false;
    covered;
    failedRun;
    mutants = new mutation/* MutationTally */.w();
    versions = {};
    constructor(context, subject) {
        this.context = context;
        this.subject = subject;
        this.tests = new TestSheet(context, subject.step, subject.repeatsTests);
        this.covered = new CoveredFileSheet(context, subject.project);
        this.coverage = this.covered.tally;
    }
    /** For one source, whose relative paths start at `start` until a runner says otherwise. */
    emitter(start = this.subject.directory, report) {
        let directory = start;
        return (observation) => {
            this.seen.add(observation.kind);
            if (observation.kind === 'test')
                this.tests.add(observation, directory, this.runners.at(-1));
            else if (observation.kind === 'runner')
                directory = this.addRunner(observation) ?? start;
            else
                this.addOther(observation, { directory, report });
        };
    }
    async read(path, directory) {
        const report = (0,native_path/* pathWithin */.R)(this.context.root, path) ?? undefined;
        const outcome = await readReportFile(path, this.emitter(directory, report), this.subject.expectsLint);
        if (outcome.kind === 'tests')
            this.tests.measured();
        return outcome;
    }
    /** Call it after all tests are read. */
    addFailedRun() {
        if (this.failedRun && this.tests.failures.length === 0)
            this.emitter()(this.failedRun);
    }
    /** Call it once, at the end. */
    close(coverageTarget) {
        const { findings, ...tests } = this.tests.close();
        return {
            ...tests,
            findings: [...findings, ...this.findings],
            coverage: this.coverage.summarise(() => coverageTarget),
            mutation: this.mutants.summarise(),
            risks: this.covered.risks(this.subject.step),
            notes: this.notes,
            versions: this.versions,
        };
    }
    addRunner(runner) {
        const { id, version, runtime, runtimeVersion, directory } = runner;
        const { versions } = this;
        this.runners.push(id);
        if (runner.liftedThresholds)
            this.liftedThresholds = true;
        this.tests.measured();
        if (version)
            versions[id] = version;
        if (runtime && runtimeVersion)
            versions[runtime] = runtimeVersion;
        const shown = directory && (0,native_path/* shownPath */.p)(this.context.root, directory);
        return shown && !(0,external_node_path_.isAbsolute)(shown) ? shown : undefined;
    }
    addOther(observation, place) {
        const { locator } = this.context;
        const { step, project } = this.subject;
        const resolved = (file) => file ? locator.resolve(file, place.directory) : null;
        switch (observation.kind) {
            case 'unnamed-tests':
                return this.tests.addUnnamed(observation);
            case 'dropped-test':
                return this.tests.files?.drop(observation, resolved(observation.file));
            case 'loaded-files':
                for (const file of observation.files.map(resolved))
                    if (file && (0,written_path/* looksLikeTest */.KU)(file))
                        this.tests.files?.loaded(file);
                return;
            case 'failed-run':
                this.failedRun ??= (0,tests_failure/* unexplainedFailure */.UC)(observation.name, { message: observation.message });
                return;
            case 'cached':
                return void this.cached.add(observation.name);
            case 'diagnostic':
                return void this.findings.push(diagnosticFinding(observation, resolved(observation.file), step));
            case 'file-coverage':
                return this.covered.add(observation, place);
            case 'coverage-total':
                return this.coverage.addTotal(project, observation);
            case 'mutant': {
                this.mutants.add(observation);
                const finding = observation.status === 'killed'
                    ? null
                    : mutantFinding(observation, resolved(observation.file), step);
                if (finding)
                    this.findings.push(finding);
            }
        }
    }
}


/***/ }),

/***/ 54282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ withoutTwins)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** Under Maven, TestNG tells of the same tests again beside Surefire's own reports. */
function withoutTwins(paths) {
    const ofSurefire = new Set(paths.filter((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path).startsWith('TEST-')).map(node_path__WEBPACK_IMPORTED_MODULE_0__.dirname));
    return paths.filter((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path) !== 'testng-results.xml' || !ofSurefire.has((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path)));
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
