export const id = 7963;
export const ids = [7963];
export const modules = {

/***/ 24481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ excerptReader)
/* harmony export */ });
/* harmony import */ var _render_shorten_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95427);

const WIDTH = 240;
/** Reads only the repository's own files, since a report may name any, such as an ignored `.env`. */
function excerptReader(tree, redactor) {
    const own = new Set(tree.files);
    const read = new Map();
    function linesOf(file) {
        const text = (own.has(file) && tree.read(file)?.trimEnd()) || '';
        // Redacted whole, since a part of a secret is not recognised. One of several lines would shift the numbers.
        const lines = redactor.text(text).split('\n');
        return text && lines.length === text.split('\n').length ? lines : [];
    }
    return (file, { first, last }) => {
        const all = read.get(file) ?? linesOf(file);
        read.set(file, all);
        const start = Math.max(1, first);
        const lines = all.slice(start - 1, last).map((line) => (0,_render_shorten_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(line, WIDTH));
        return lines.length > 0 ? { first_line: start, lines } : null;
    };
}


/***/ }),

/***/ 97963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  htmlPage: () => (/* binding */ htmlPage)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/measure/line-ranges.ts
var line_ranges = __webpack_require__(30073);
// EXTERNAL MODULE: ./src/measure/stored-lines.ts
var stored_lines = __webpack_require__(44417);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/render/inventory.ts
var render_inventory = __webpack_require__(89238);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/render/headline.ts
var headline = __webpack_require__(48976);
// EXTERNAL MODULE: ./src/render/links.ts
var links = __webpack_require__(74951);
// EXTERNAL MODULE: ./src/render/remarks.ts
var remarks = __webpack_require__(85679);
// EXTERNAL MODULE: ./src/render/tier-rows.ts
var tier_rows = __webpack_require__(79032);
// EXTERNAL MODULE: ./src/render/proof.ts
var proof = __webpack_require__(47216);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(68538);
// EXTERNAL MODULE: ./src/render/audit-wording.ts
var audit_wording = __webpack_require__(34540);
// EXTERNAL MODULE: ./src/render/ci.ts
var render_ci = __webpack_require__(82520);
// EXTERNAL MODULE: ./src/render/failure-text.ts + 1 modules
var failure_text = __webpack_require__(27720);
;// CONCATENATED MODULE: ./src/render/export/html/findings.ts







function listOf(title, findings, isOpen) {
    const items = findings.map((finding) => ({
        place: (0,wording/* placeText */.Z9)(finding),
        text: finding.kind === 'diagnostic' ? finding.message : (0,failure_text/* findingText */.NK)(finding),
        aside: finding.kind === 'diagnostic' ? (finding.rule ?? '') : '',
    }));
    return { title, isOpen, items };
}
/** What was found besides failing tests. */
function findingLists(record, { groups, warnings }) {
    const diagnostics = groups
        .filter(({ kind }) => kind !== 'test')
        .map(({ kind, count, step, causes }) => listOf((0,wording/* joined */.oR)([(0,render_inventory/* failuresText */.B2)(kind, count), step?.project !== '.' && step?.project]), causes.flat().map(({ finding }) => finding), true));
    const guard = record.findings.filter(({ kind }) => kind === 'guard');
    // An audit lists its mutants by itself.
    const mutants = record.audit ? [] : record.findings.filter(({ kind }) => kind === 'mutant');
    return [
        ...diagnostics,
        listOf('This change weakens the gate', guard.filter(({ level }) => level === 'error'), true),
        listOf('Changes to the tests, for review', guard.filter(({ level }) => level !== 'error'), true),
        listOf(`${(0,plain_text/* counted */.hS)(mutants.length, 'mutant')} that no test caught`, mutants, false),
        listOf(`${(0,plain_text/* counted */.hS)(warnings.length, 'warning')} from linters and compilers`, warnings, false),
    ].filter(({ items }) => items.length > 0);
}
function ciLists({ ci = [], run }) {
    const items = (0,render_ci/* ciRows */.G)(ci).map(({ entry, status, command, detail }) => ({
        place: (0,wording/* placeText */.Z9)(entry),
        text: (0,wording/* joined */.oR)([command, detail], '\n'),
        aside: status,
    }));
    const title = (0,render_ci/* ciHeadline */.T)(ci, run.mode !== 'plan' && !run.leg ? 'ran here' : 'are in the plan');
    return items.length > 0 ? [{ title, isOpen: false, items }] : [];
}
function auditLists(audit) {
    const bySeverity = (0,collections/* groupsOf */.c1)(audit.findings, ({ severity }) => severity).map((same, index) => ({
        title: `${same[0].severity}: ${(0,plain_text/* counted */.hS)(same.length, 'finding')}`,
        isOpen: index === 0,
        items: same.map(({ id, file = null, line = null, title, evidence, fix }) => ({
            place: (0,wording/* placeText */.Z9)({ file, line }),
            text: `${title}\n${evidence}\nFix: ${fix}`,
            aside: id,
        })),
    }));
    const buckets = audit.buckets.map((bucket) => ({
        place: bucket.file ?? '',
        text: (0,audit_wording/* bucketWork */.Sp)(bucket),
        aside: bucket.severity,
    }));
    const clean = (0,audit_wording/* cleanDimensions */.zk)(audit).map((text) => ({ place: '', text, aside: '' }));
    return [
        ...bySeverity,
        { title: 'Recommended buckets', isOpen: false, items: buckets },
        { title: 'Clean dimensions', isOpen: false, items: clean },
    ].filter(({ items }) => items.length > 0);
}

;// CONCATENATED MODULE: ./src/render/export/html/data.ts









/** The preparations, and then the steps. */
function stepsOf({ preparations, steps, run }) {
    const common = (ran) => ({
        command: ran.command,
        span: ran.started_at && ran.finished_at
            ? { start: Date.parse(ran.started_at), end: Date.parse(ran.finished_at) }
            : null,
        ms: ran.duration_ms,
        output: ran.output_tail,
        // A merged record's logs stay in the folders of its legs.
        logUrl: ran.log && run.mode !== 'merge' ? (0,links/* urlPath */.Lx)(ran.log) : null,
    });
    return [
        ...preparations.map((one) => ({
            ...common(one),
            label: wording/* joined */.oR([one.kind, one.directory !== '.' && one.directory]),
            tier: null,
            project: wording/* projectName */.j1(one.directory),
            status: one.passed ? 'passed' : 'failed',
            ending: one.exit_code === null ? 'did not finish' : `exit ${one.exit_code}`,
        })),
        ...steps.map((step) => ({
            ...common(step),
            label: wording/* joined */.oR([wording/* stepLabel */.vO(step), step.leg]),
            tier: step.tier,
            project: wording/* projectName */.j1(step.project),
            status: step.status,
            ending: step.served_by === null ? wording/* endingText */.pG(step) : `served by ${step.served_by}`,
        })),
    ];
}
function projectsOf({ projects, files }, uncovered) {
    const byProject = (0,collections/* groupBy */.$z)(files, ({ project }) => project);
    return projects.map((project) => ({
        name: wording/* projectName */.j1(project.directory),
        percent: project.percent,
        text: wording/* figureText */.OP(project) + (project.target ? ` (target ${project.target}%)` : ''),
        isUnderTarget: project.percent < (project.target ?? 0),
        files: (byProject.get(project.directory) ?? []).map((file) => ({
            name: file.file,
            percent: file.percent,
            text: `${file.covered} of ${file.total}`,
            missed: file.lines?.missed ?? '',
            source: uncovered.get(file.file) ?? { excerpts: [], marked: [] },
        })),
    }));
}
function pageData({ record, inventory, named, screenshots, uncovered }) {
    const { run, coverage, comparison, audit, execution_summary: summary } = record;
    const changed = coverage?.changed_lines;
    return {
        verdict: record.verdict,
        headline: (0,headline/* headlineOf */.g)(record, inventory),
        byline: wording/* joined */.oR([
            `Tiergate / ${run.name}`,
            run.commit?.sha.slice(0, 7),
            `${run.started_at.slice(0, 16).replace('T', ' ')} UTC`,
            (0,plain_text/* durationText */.S5)(summary.duration_ms),
        ]),
        reasons: (0,remarks/* furtherReasons */.QA)(record, inventory),
        risks: (0,remarks/* furtherRisks */.vW)(record),
        notes: [
            ...(record.proof ? [`Proof: ${(0,proof/* proofText */.Q)(record.proof)}`] : []),
            ...(comparison ? [`Against the baseline: ${wording/* comparisonText */.VF(comparison)}`] : []),
            ...record.notes,
        ],
        tiers: ((0,remarks/* hasTierTable */.ZQ)(record) ? (0,tier_rows/* tierRowsOf */.Z)(record) : []).map((row) => ({
            ...row,
            word: wording/* STATUS_WORDS */.ly[row.status],
        })),
        unnamedTests: Math.max(0, (summary.total_tests ?? 0) - named),
        steps: stepsOf(record),
        findings: findingLists(record, inventory),
        coverage: coverage && {
            text: wording/* joined */.oR([wording/* coverageText */._(coverage), changed && wording/* changedLinesText */.vp(changed)]),
            projects: projectsOf(coverage, uncovered),
        },
        screenshots,
        ci: ciLists(record),
        audit: audit ? auditLists(audit) : [],
    };
}

// EXTERNAL MODULE: ./src/model/counts.ts
var counts = __webpack_require__(90531);
// EXTERNAL MODULE: ./src/render/shorten.ts
var shorten = __webpack_require__(95427);
;// CONCATENATED MODULE: ./src/render/export/html/tests.ts






/** Characters for the diffs and stacks of all failures, so that the page opens quickly however many there are. */
const DETAIL_ROOM = 20_000_000;
const GIST_WIDTH = 120;
const BASELINE_NOTES = { new: 'new', 'already-failing': 'already failing on the base' };
function outcomeOf(test) {
    if ((0,counts/* isFailure */.N6)(test))
        return 'failed';
    return test.flaky ? 'flaky' : test.status === 'SKIP' ? 'skipped' : 'passed';
}
function slugOf(text) {
    return `-${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}-`.replace(/-+/g, '-');
}
/** Playwright and Cypress name a screenshot after its test. One that fits several tests goes with none. */
function screenshotsByTest({ record, screenshots }) {
    const byTest = new Map();
    if (screenshots.length === 0)
        return byTest;
    const named = record.test_results.map((test) => ({
        test,
        slug: slugOf(test.test_name.split(' > ').at(-1) ?? ''),
    }));
    for (const [index, { file, step }] of screenshots.entries()) {
        const path = slugOf(file.split('/').slice(2).join('/'));
        const [only, another] = named.filter(({ test, slug }) => test.step === step && slug !== '-' && path.includes(slug));
        if (only && !another)
            byTest.set(only.test, [...(byTest.get(only.test) ?? []), index]);
    }
    return byTest;
}
function detailOf(test, finding, record) {
    const { message, diff } = (0,failure_text/* glanceOf */.ue)({ test });
    const whole = (0,plain_text/* plainText */.wh)((0,failure_text/* fullTextOf */.Gh)(test));
    return {
        message,
        diff,
        source: finding?.excerpt && { excerpts: [finding.excerpt], marked: [finding.line ?? 0] },
        stack: whole === message ? undefined : whole,
        reproduce: test.reproduce,
        url: (0,links/* placeUrl */.Pb)(record, test) ?? undefined,
        note: test.baseline && BASELINE_NOTES[test.baseline],
    };
}
/** Every test, in batches: the failures in the order of the summary, then the flaky ones, then the rest. */
function* pageTests(sources) {
    const { record, inventory, rows } = sources;
    const steps = new Map(record.steps.map(({ id }, index) => [id, record.preparations.length + index]));
    const entry = (test, detail) => {
        const head = [
            test.test_name,
            outcomeOf(test),
            test.duration_ms,
            steps.get(test.step ?? '') ?? -1,
            (0,wording/* placeText */.Z9)(test),
        ];
        return detail ? [...head, detail] : head;
    };
    const gistOf = ({ error_message: message }) => message ? { message: (0,shorten/* clip */.$Q)((0,plain_text/* firstLine */.TM)(message), GIST_WIDTH) } : null;
    const failures = inventory.groups.flatMap(({ causes }) => causes.flat());
    const findings = new Map(failures.flatMap(({ test, finding }) => (test ? [[test, finding]] : [])));
    const screenshots = screenshotsByTest(sources);
    let room = DETAIL_ROOM;
    for (const test of new Set([...findings.keys(), ...record.test_results])) {
        const detail = room > 0 && {
            ...detailOf(test, findings.get(test), record),
            screenshots: screenshots.get(test),
        };
        if (detail)
            room -= JSON.stringify(detail).length;
        yield [entry(test, detail || { message: '', ...gistOf(test), note: 'the rest is in results.json' })];
    }
    for (const batch of rows)
        yield batch.filter((test) => !(0,counts/* isFailure */.N6)(test) && !test.flaky).map((test) => entry(test, gistOf(test)));
}

;// CONCATENATED MODULE: ./src/render/export/html/html.ts




/** With no `<`, nothing in it can end its script element. */
function inert(value) {
    return JSON.stringify(value).replaceAll('<', '\\u003c');
}
function hashOf(text) {
    return `'sha256-${(0,external_node_crypto_.createHash)('sha256').update(text).digest('base64')}'`;
}
/** `report.html`. What tests and tools wrote is in it only as JSON, which the script shows as text. */
function* htmlExport(record, rows, parts) {
    const { script, style } = parts;
    const inventory = (0,render_inventory/* inventoryOf */.o8)(record);
    const policy = `default-src 'none'; base-uri 'none'; img-src data:; style-src ${hashOf(style)}; script-src ${hashOf(script)}`;
    yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Tiergate</title>
<style>${style}</style>
<noscript>The run is ${record.verdict}. The rest of this page needs JavaScript; test-report.md does not.</noscript>
<script type="application/json" id="test-data">[`;
    let named = 0;
    for (const batch of pageTests({ record, inventory, rows, screenshots: parts.screenshots })) {
        if (batch.length > 0)
            yield `${named > 0 ? ',\n' : ''}${inert(batch).slice(1, -1)}`;
        named += batch.length;
    }
    yield `]</script>
<script type="application/json" id="run-data">${inert(pageData({ record, inventory, named, ...parts }))}</script>
<script type="module">${script}</script>
</html>
`;
}

// EXTERNAL MODULE: ./src/record/excerpts.ts
var excerpts = __webpack_require__(24481);
;// CONCATENATED MODULE: ./src/record/html-page.ts






const IMAGE = /\.(png|jpe?g|gif|webp|avif)$/i;
/** In all, so that the page stays quick to open and small enough to send. */
const ROOM = { imageBytes: 20_000_000, sourceLines: 100_000 };
const LINES_AROUND = 2;
function screenshotsIn(folder, { steps, completion }) {
    // A merged record names files that stay with its legs.
    const here = new Set(completion.output_files);
    const redFirst = steps.toSorted((a, b) => b.reasons.length - a.reasons.length);
    let room = ROOM.imageBytes;
    return redFirst.flatMap(({ id: step, lifecycle }) => (lifecycle?.evidence_files ?? []).flatMap((file) => {
        const type = IMAGE.exec(file)?.[1]?.toLowerCase().replace('jpg', 'jpeg');
        const size = type && here.has(file) && (0,external_node_fs_.statSync)((0,external_node_path_.join)(folder, file), { throwIfNoEntry: false })?.size;
        if (!size)
            return [];
        if (size > room)
            return { file, step, url: null };
        room -= size;
        return { file, step, url: `data:image/${type};base64,${(0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, file), 'base64')}` };
    }));
}
function missedLines({ lines, blocks }) {
    if (!blocks)
        return (0,line_ranges/* linesOfText */.uv)(lines?.missed ?? '');
    return (0,stored_lines/* restoreBlocks */.JV)({ ...blocks, covered: '' }).flatMap(({ span }) => {
        const [first = 0, last = 0] = span.split(',').map((point) => parseInt(point));
        return (0,line_ranges/* linesIn */.hl)({ first, last });
    });
}
function uncoveredSources(files, read) {
    const sources = new Map();
    let room = ROOM.sourceLines;
    for (const file of files) {
        const marked = missedLines(file);
        const near = new Set(marked.flatMap((line) => (0,line_ranges/* linesIn */.hl)({ first: line - LINES_AROUND, last: line + LINES_AROUND })));
        if (near.size > room)
            continue;
        room -= near.size;
        sources.set(file.file, {
            marked,
            excerpts: (0,line_ranges/* rangesOf */.wA)(near).flatMap((range) => read(file.file, range) ?? []),
        });
    }
    return sources;
}
/** The text of `report.html`, with what it holds from the run's folder and the checkout. */
function htmlPage(folder, { record, tests, assets, tree, redactor }) {
    const { coverage } = record;
    return htmlExport(record, tests.batches(), {
        script: (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(assets, 'main.js'), 'utf8'),
        style: (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(assets, 'style.css'), 'utf8'),
        screenshots: screenshotsIn(folder, record),
        uncovered: coverage && tree ? uncoveredSources(coverage.files, (0,excerpts/* excerptReader */.D)(tree, redactor)) : new Map(),
    });
}


/***/ })

};
