export const id = 343;
export const ids = [343];
export const modules = {

/***/ 1343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  performAudit: () => (/* binding */ performAudit)
});

// EXTERNAL MODULE: ./src/gate/judgement.ts
var judgement = __webpack_require__(3842);
// EXTERNAL MODULE: ./src/gate/run.ts
var run = __webpack_require__(8220);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/measure/file-tally.ts + 2 modules
var file_tally = __webpack_require__(402);
// EXTERNAL MODULE: ./src/measure/line-ranges.ts
var line_ranges = __webpack_require__(73);
;// CONCATENATED MODULE: ./src/measure/audit/coverage-surveys.ts



function projectsUnderTarget({ coverage }) {
    if (!coverage?.projects.some(({ target }) => target !== null))
        return null;
    return coverage.projects.flatMap(({ directory, metric, covered, total, percent, target, at_least: atLeast }) => {
        if (target === null || percent >= target)
            return [];
        const counts = total === null ? '' : ` (${covered} of ${total})`;
        const subject = atLeast ? 'In its least covered part, ' : '';
        return {
            severity: 'High',
            title: `${directory === '.' ? 'The root project' : directory} is under its coverage target`,
            evidence: `${subject}${(0,plain_text/* percentText */.fL)(percent)} of ${metric} ran${counts}; the target is ${target}%.`,
            impact: 'A fault in code that never runs cannot fail a test.',
            fix: 'Add tests, starting with the least covered files.',
        };
    });
}
function filesOf({ coverage }) {
    return [...(0,file_tally/* talliesByPath */.X)(coverage?.files ?? [])].map(([file, tally]) => ({
        ...tally.toRecord(file, '.'),
        tally,
    }));
}
function unrunFunctions(measurements) {
    const files = filesOf(measurements).filter((file) => file.never_ran?.functions);
    if (files.length === 0)
        return null;
    return files.flatMap(({ file, never_ran: neverRan }) => (neverRan?.functions ?? []).map(({ name, line }) => ({
        file,
        line,
        severity: 'Medium',
        title: /^$|anonymous/.test(name) ? 'A function never ran' : `The function ${name} never ran`,
        evidence: 'The coverage report counts no call to it.',
        impact: 'It could do anything, and the tests would still pass.',
        fix: 'Call it from a test and check its result, or delete it if nothing uses it.',
    })));
}
function unrunBranches(measurements) {
    const files = filesOf(measurements).filter((file) => file.never_ran?.branches ?? file.blocks);
    if (files.length === 0)
        return null;
    return files.flatMap((measured) => (measured.blocks ? unrunBlocks(measured) : unrunWays(measured)).map((place) => ({
        ...place,
        file: measured.file,
        severity: 'Low',
        impact: 'A fault on that path cannot fail a test.',
        fix: 'Add a case whose input takes it.',
    })));
}
/** A Go profile has no branches, but its blocks begin and end at them. */
function unrunBlocks({ tally }) {
    const missed = [...tally.coverableLines()].filter(([, ran]) => !ran).map(([line]) => line);
    return (0,line_ranges/* rangesOf */.wA)(missed).map(({ first, last }) => ({
        line: first,
        title: 'A block never ran',
        evidence: `The coverage profile counts no run of ${first === last ? `line ${first}` : `lines ${first} to ${last}`}.`,
    }));
}
function unrunWays({ never_ran: neverRan, tally }) {
    const { functions = [], branches = [] } = neverRan ?? {};
    const linesThatRan = [...tally.coverableLines()].filter(([, ran]) => ran).map(([line]) => line);
    // A function that never ran is a finding already. It is taken to reach to the next line that ran.
    const isInUnrunFunction = (line) => {
        const start = functions.findLast((unrun) => unrun.line < line)?.line;
        return start !== undefined && !linesThatRan.some((ran) => ran > start && ran <= line);
    };
    const countByLine = new Map();
    for (const { line } of branches)
        countByLine.set(line, (countByLine.get(line) ?? 0) + 1);
    return [...countByLine]
        .filter(([line]) => !isInUnrunFunction(line))
        .map(([line, count]) => ({
        line,
        title: 'A branch was never taken',
        evidence: `The coverage report counts no run of ${(0,plain_text/* counted */.hS)(count, 'branch', 'branches')} on this line.`,
    }));
}

;// CONCATENATED MODULE: ./src/measure/audit/test-surveys.ts

const SURVIVED = {
    severity: 'High',
    impact: 'The code can be wrong in this way, and the tests still pass.',
    fix: 'Add an assertion that fails for this change.',
};
const UNCOVERED = {
    severity: 'Medium',
    impact: 'No test runs this code, so none can notice a fault in it.',
    fix: 'Add a test that runs it and checks its result.',
};
const SKIPPED = {
    severity: 'Low',
    impact: 'What a skipped test would check is not checked.',
    fix: 'Mend it and run it again, or delete it.',
};
function undetectedMutants({ mutation, findings }) {
    if (!mutation)
        return null;
    const kinds = [
        { rule: 'survived', count: mutation.survived, outcome: 'survived', wording: SURVIVED },
        { rule: 'no-coverage', count: mutation.no_coverage, outcome: 'reached by no test', wording: UNCOVERED },
    ];
    return kinds.flatMap(({ rule, count, outcome, wording }) => {
        const listed = findings
            .filter((finding) => finding.kind === 'mutant' && finding.rule === rule)
            .map(({ file, line, title, message }) => ({ ...wording, file, line, title, evidence: message }));
        const title = `${(0,plain_text/* counted */.hS)(count - listed.length, 'mutant')} ${outcome}`;
        const unlisted = { ...wording, title, evidence: 'The tool printed the count, and no places.' };
        return count > listed.length ? [...listed, unlisted] : listed;
    });
}
function skippedTests({ counts, skipped }) {
    if (!counts)
        return null;
    const named = skipped.map(({ test_name: name, error_message: reason, file, line }) => ({
        ...SKIPPED,
        file,
        line,
        title: `The test "${name}" is skipped`,
        evidence: `The runner reported it as skipped${reason ? `: ${(0,plain_text/* firstLine */.TM)(reason)}` : '.'}`,
    }));
    const title = `${(0,plain_text/* counted */.hS)(counts.skipped - named.length, 'test')} skipped`;
    const unnamed = { ...SKIPPED, title, evidence: 'The runner printed the count, and no names.' };
    return counts.skipped > named.length ? [...named, unnamed] : named;
}

;// CONCATENATED MODULE: ./src/measure/audit/audit.ts


const SURVEYS = [
    ['coverage', projectsUnderTarget],
    ['mutation', undetectedMutants],
    ['functions', unrunFunctions],
    ['branches', unrunBranches],
    ['skipped-tests', skippedTests],
];
const RANK = { Critical: 0, High: 1, Medium: 2, Low: 3 };
function auditOf(measurements, terms) {
    const surveyed = SURVEYS.map(([name, survey]) => ({ name, observed: survey(measurements) }));
    const findings = surveyed
        .flatMap(({ name, observed }) => (observed ?? []).map((one) => ({ ...one, dimension: name })))
        .sort((a, b) => RANK[a.severity] - RANK[b.severity] || byPlace(a, b))
        .map((observed, index) => confirmed(observed, index + 1, terms));
    const dimensions = surveyed.map(({ name, observed }) => {
        if (observed?.length)
            return { name, status: 'findings' };
        return { name, status: observed && !terms.incomplete ? 'clean' : 'not-measured' };
    });
    return { findings, dimensions, buckets: bucketsOf(findings) };
}
function byPlace(a, b) {
    const [first, second] = [a.file ?? '', b.file ?? ''];
    return first === second ? (a.line ?? 0) - (b.line ?? 0) : first < second ? -1 : 1;
}
function confirmed(observed, sequence, { stamp, isInRepository }) {
    const { severity, dimension, file, line, title, evidence, impact, fix } = observed;
    const place = file && line && isInRepository(file) ? { file, line } : null;
    return {
        id: `TAU-${stamp}-${String(sequence).padStart(3, '0')}`,
        severity,
        dimension,
        ...(place ?? { locus: 'suite' }),
        title,
        evidence: place || !file ? evidence : `${evidence} (${file}${line ? `:${line}` : ''})`,
        impact,
        fix,
        verdict: 'confirmed',
    };
}
/** One bucket for each file, and one for each dimension of the suite. Findings come with the gravest first. */
function bucketsOf(findings) {
    const buckets = new Map();
    for (const { id, file = null, severity, dimension } of findings) {
        const key = file ? `file ${file}` : dimension;
        const bucket = buckets.get(key) ?? { file, severity, dimensions: [], findings: [] };
        buckets.set(key, bucket);
        bucket.findings.push(id);
        if (!bucket.dimensions.includes(dimension))
            bucket.dimensions.push(dimension);
    }
    return [...buckets.values()].sort((a, b) => RANK[a.severity] - RANK[b.severity] || b.findings.length - a.findings.length);
}

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(4860);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(3723);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(8236);
;// CONCATENATED MODULE: ./src/plan/audit.ts



const AUDITED = ['coverage', 'mutation'];
/** Asking for a tier declares it: coverage gets its default target, and mutation runs although only detected. */
function auditSettings(settings, byChange) {
    const { inputs, config } = settings;
    const tiers = AUDITED.filter((tier) => inputs.tiers?.includes(tier) ?? config.tiers[tier]?.enabled !== false);
    const foreign = inputs.tiers?.find((tier) => !AUDITED.includes(tier));
    if (foreign)
        throw new problem/* UsageProblem */.ny(`tiers names ${foreign}, which an audit does not run.`, 'Name only coverage and mutation.');
    return { ...settings, inputs: { ...inputs, tiers, projects: byChange ? null : inputs.projects } };
}
/** For each file, the innermost of the directories that holds it. */
function holders(directories, files) {
    const innermostFirst = directories.toSorted((a, b) => Number(a === '.') - Number(b === '.') || b.length - a.length);
    return new Set(files.flatMap((file) => innermostFirst.find((directory) => (0,paths/* isWithin */.UO)(directory, file)) ?? []));
}
function unchangedSteps(steps, changed) {
    return AUDITED.flatMap((tier) => {
        const ofTier = steps.filter((step) => step.tier === tier);
        const touched = holders(ofTier.map(({ project }) => project), changed);
        return ofTier
            .filter(({ project }) => !touched.has(project))
            .map((step) => (0,model_plan/* leftOutStep */.U_)(step, 'selection', 'its project has not changed.'));
    });
}
/** A mutation tool that was only detected, and that this job lacks, is no reason to give up the rest. */
function unavailableMutation({ plan, detection }, { config }) {
    if (config.tiers.mutation?.enabled)
        return [];
    return plan.steps.flatMap((step) => {
        const lacks = detection.harnesses.find((harness) => harness === step.profile)?.lacks;
        return step.tier === 'mutation' && lacks ? (0,model_plan/* leftOutStep */.U_)(step, 'selection', `it needs ${lacks}.`) : [];
    });
}
function noCoverage({ config, inputs }) {
    const setting = config.file?.endsWith('skills.config.json')
        ? `commands.coverage in ${config.file}`
        : `tiers.coverage in ${config.file ?? 'tiergate.yml'}`;
    const isDeselected = inputs.skip.includes('coverage') || inputs.tiers?.includes('coverage') === false;
    if (isDeselected)
        return new problem/* UsageProblem */.ny('An audit needs coverage, which is left out.', 'Correct tiers or skip.');
    return new problem/* Problem */.AF({
        cause: `An audit needs coverage, and no coverage command is configured${inputs.projects ? ' for the selected projects' : ''}.`,
        remedy: `Set ${setting} to a command that measures it.`,
        category: 'BLOCKED',
    });
}
/** Projects that have unit tests and no coverage; of those that changed, if the audit goes by change. */
function withoutCoverage(plan, changed) {
    const all = [...plan.steps, ...plan.leftOut.map(({ step }) => step)];
    const tested = all.filter(({ tier }) => tier === 'unit').map(({ project }) => project);
    return [...(changed ? holders(tested, changed) : new Set(tested))].filter((project) => !all.some((step) => isCoverage(step) && (0,paths/* isWithin */.UO)(step.project, project)));
}
function isCoverage({ tier }) {
    return tier === 'coverage';
}
/** `changed` holds the files that differ from the base, if only their projects are to be audited. */
function narrowToAudit(planned, settings, changed) {
    const { plan } = planned;
    const unchanged = changed ? unchangedSteps(plan.steps, changed) : [];
    const dropped = new Map([...unavailableMutation(planned, settings), ...unchanged].map((left) => [left.step, left]));
    const steps = plan.steps.filter((step) => !dropped.has(step));
    const unmeasured = withoutCoverage(plan, changed);
    // A change that touches no tested project leaves nothing to audit, which is no fault.
    const isNothingToAudit = plan.steps.some(isCoverage) && unmeasured.length === 0;
    if (!steps.some(isCoverage) && !isNothingToAudit)
        throw noCoverage(settings);
    const risks = [...plan.risks];
    if (steps.length === 0)
        risks.push('No project with coverage has changed, so nothing was audited.');
    if (unmeasured.length > 0)
        risks.push(`Not audited, as no coverage is configured: ${unmeasured.join(', ')}.`);
    const others = plan.leftOut.map((left) => AUDITED.includes(left.step.tier)
        ? left
        : (0,model_plan/* leftOutStep */.U_)(left.step, 'selection', 'an audit runs only coverage and mutation.'));
    return { ...planned, plan: { ...plan, steps, leftOut: [...dropped.values(), ...others], risks } };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/record/audit-files.ts


const FOLDER = 'findings';
const STEM = 'findings-confirmed';
const SHARD_BYTES = 100_000;
/** A finding is never split. There is a first shard even if it is empty. */
function shardsOf(findings) {
    const full = [];
    let shard = '';
    let bytes = 0;
    for (const finding of findings) {
        const line = `${JSON.stringify(finding)}\n`;
        if (bytes > 0 && bytes + Buffer.byteLength(line) > SHARD_BYTES) {
            full.push(shard);
            [shard, bytes] = ['', 0];
        }
        shard += line;
        bytes += Buffer.byteLength(line);
    }
    return [...full, shard];
}
/** Gives the files, relative to the run's folder. */
function writeAuditFindings(outputDirectory, findings) {
    const folder = (0,external_node_path_.join)(outputDirectory, FOLDER);
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    // A folder that is used again may hold later shards of an earlier audit.
    for (const name of (0,external_node_fs_.readdirSync)(folder))
        if (name.startsWith(STEM) && name.endsWith('.jsonl'))
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, name));
    return shardsOf(findings).map((shard, index) => {
        const name = `${STEM}${index === 0 ? '' : `-${index + 1}`}.jsonl`;
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), shard);
        return `${FOLDER}/${name}`;
    });
}

// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(2572);
// EXTERNAL MODULE: ./src/record/output-directory.ts
var output_directory = __webpack_require__(4100);
// EXTERNAL MODULE: ./src/record/redacted.ts
var redacted = __webpack_require__(4091);
// EXTERNAL MODULE: ./src/pipeline/base/change.ts + 2 modules
var base_change = __webpack_require__(270);
// EXTERNAL MODULE: ./src/pipeline/context.ts
var pipeline_context = __webpack_require__(1995);
// EXTERNAL MODULE: ./src/pipeline/planning.ts + 1 modules
var planning = __webpack_require__(8791);
// EXTERNAL MODULE: ./src/pipeline/run-plan.ts + 66 modules
var run_plan = __webpack_require__(6223);
;// CONCATENATED MODULE: ./src/pipeline/audit.ts













const NO_MUTATION = (0,judgement/* risk */.kw)('mutation-unavailable', 'Mutation is UNAVAILABLE, as nothing is configured for it: the audit shows what ran, not whether the tests would notice a fault.');
/** Null unless the `projects` input is `changed`. */
async function changedFiles(context) {
    if (context.settings.inputs.projects?.join().toLowerCase() !== 'changed')
        return null;
    const ref = (0,pipeline_context/* baseRef */.J)(context);
    const change = ref === null ? null : await (0,base_change/* findChange */.Y)(ref, context);
    if (change)
        return change.files.flatMap(({ oldPath, path }) => [oldPath, path]).filter((path) => path !== null);
    throw new problem/* UsageProblem */.ny('projects is "changed", but there is no base commit to compare with.', 'Run it on a pull request, or name a branch or commit as base.');
}
async function performAudit(context) {
    const { settings, redactor, tree } = context;
    const stamp = (0,output_directory/* utcStamp */.sl)(new Date());
    const changed = await changedFiles(context);
    const audited = auditSettings(settings, changed !== null);
    const { results } = await (0,run_plan/* runPlan */.F)(() => narrowToAudit((0,planning/* planCheckout */.SH)(context, audited), settings, changed), context);
    const skipped = [];
    for (const row of results.tests ?? [])
        if (row.status === 'SKIP')
            skipped.push(row);
    const terms = {
        stamp,
        isInRepository: (file) => tree.has(file),
        incomplete: results.reasons.length > 0,
    };
    const audit = auditOf({ ...results, skipped }, terms);
    const files = writeAuditFindings(context.outputDirectory, (0,redacted/* redacted */.p)(audit.findings, redactor));
    const lacksMutation = (0,run/* tierResults */.z$)(results).some(({ name, status }) => name === 'mutation' && status === 'unavailable');
    return (0,fold/* fold */.AU)([results, lacksMutation ? NO_MUTATION : judgement/* PASS */.CQ, { audit, files }]);
}


/***/ }),

/***/ 270:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ findChange)
});

;// CONCATENATED MODULE: ./src/parse/diff.ts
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

// EXTERNAL MODULE: ./src/scan/commit.ts
var commit = __webpack_require__(8622);
// EXTERNAL MODULE: ./src/system/git.ts
var git = __webpack_require__(1243);
;// CONCATENATED MODULE: ./src/scan/merge-base.ts

const DEPTHS = [50, 500, 5000];
async function output(root, args) {
    const { ok, stdout } = await (0,git.git)(root, args);
    return ok ? stdout.trim() : null;
}
function commitOf(root, ref) {
    return output(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}
async function isShallow(root) {
    return (await output(root, ['rev-parse', '--is-shallow-repository'])) === 'true';
}
async function fetchCommits(root, refs, depth) {
    // A depth would make a full clone shallow.
    const limit = (await isShallow(root)) ? [`--depth=${depth}`] : [];
    const patience = ['-c', 'http.lowSpeedLimit=1', '-c', 'http.lowSpeedTime=30'];
    const options = ['--quiet', '--no-tags', '--no-recurse-submodules', ...limit];
    return (await (0,git.git)(root, [...patience, 'fetch', ...options, '--end-of-options', 'origin', ...refs])).ok;
}
async function obtain(root, ref) {
    const local = (await commitOf(root, ref)) ?? (await commitOf(root, `origin/${ref}`));
    if (local)
        return local;
    // With a colon or a plus it would be a refspec, which writes to the user's branches.
    const isPlain = !/[:+]/.test(ref);
    return isPlain && (await fetchCommits(root, [ref.replace(/^origin\//, '')], 1))
        ? commitOf(root, 'FETCH_HEAD')
        : null;
}
/** From the commit object, since a shallow clone hides them from everything else. */
async function parentsOfHead(root) {
    const [header = ''] = ((await output(root, ['cat-file', 'commit', 'HEAD'])) ?? '').split('\n\n', 1);
    return [...header.matchAll(/^parent (\w+)$/gm)].flatMap(([, parent]) => parent ?? []);
}
async function mergeBaseWith(root, tip) {
    const head = await commitOf(root, 'HEAD');
    if (!head)
        return null;
    for (const depth of DEPTHS) {
        const mergeBase = await output(root, ['merge-base', tip, head]);
        if (mergeBase || !(await isShallow(root)))
            return mergeBase;
        // A commit that was made here is not on the remote.
        if (!(await fetchCommits(root, [tip, head], depth)) && !(await fetchCommits(root, [tip], depth)))
            return null;
    }
    return output(root, ['merge-base', tip, head]);
}
/** Finds the base, and fetches as little as it takes. Null if it cannot be had. */
async function findBase(root, ref, event) {
    const [firstParent, secondParent] = await parentsOfHead(root);
    // A pull request's test merge holds the base as it was merged, which may be newer than the event says.
    const isTestMerge = event !== null && secondParent === event.headSha;
    const tip = await obtain(root, isTestMerge && firstParent ? firstParent : ref);
    if (!tip)
        return null;
    if (tip === firstParent || event?.event === 'merge-queue')
        return { tip, mergeBase: tip };
    const mergeBase = await mergeBaseWith(root, tip);
    return mergeBase ? { tip, mergeBase } : null;
}

;// CONCATENATED MODULE: ./src/pipeline/base/change.ts




// Spelled out, since a user's git config or attributes could change or hide what is printed.
const DIFF = 'diff --unified=0 --inter-hunk-context=0 --no-prefix --no-color --no-ext-diff --no-textconv --no-relative --find-renames -l5000 --ignore-submodules'.split(' ');
async function untrackedFiles(root, tree) {
    const { stdout } = await (0,git.git)(root, ['ls-files', '--others', '--exclude-standard', '-z']);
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
/** The working tree against the merge base. Null if the base cannot be had. */
async function findChange(ref, { settings, host, tree }) {
    const { root } = settings.workspace;
    const commits = await findBase(root, ref, settings.inputs.base === null ? host.change : null);
    const diff = commits && (await (0,git.git)(root, [...DIFF, commits.mergeBase, '--']));
    if (!commits || !diff?.ok)
        return null;
    const files = [...parseDiff(diff.stdout), ...(await untrackedFiles(root, tree))];
    return { ...commits, base: (0,commit/* scanCommit */.h)(root, commits.mergeBase), head: tree, files };
}


/***/ }),

/***/ 8622:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ scanCommit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3723);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4860);
/* harmony import */ var _system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4907);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(588);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8912);
/* harmony import */ var _own_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8089);







const BATCH_BYTES = 4 * 1024 * 1024;
const MAX_COMPANION_BYTES = 128 * 1024;
const MAX_LINK_HOPS = 8;
function listBlobs(root, commit) {
    const args = ['ls-tree', '-r', '-z', '--long', '--end-of-options', commit];
    const output = (0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__/* .gitBytes */ .s0)(root, args, { env: { GIT_NO_LAZY_FETCH: '1' } });
    if (!output) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .AF({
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

/***/ 1243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   git: () => (/* binding */ git)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6318);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4860);
/* harmony import */ var _git_sync_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4907);



/**
 * Never throws: a missing git is a result that is not `ok`. Only for commands that read no input: giving exec an
 * `input` crashes the process when git exits before it is written.
 */
async function git(root, args) {
    try {
        const { exitCode, stdout, stderr } = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .getExecOutput */ .H)('git', [..._git_sync_js__WEBPACK_IMPORTED_MODULE_2__/* .GIT_SETTINGS */ .bd, ...args], {
            cwd: root,
            env: (0,_git_sync_js__WEBPACK_IMPORTED_MODULE_2__/* .gitEnvironment */ ._K)(),
            silent: true,
            ignoreReturnCode: true,
        });
        return { ok: exitCode === 0, stdout, stderr };
    }
    catch (error) {
        return { ok: false, stdout: '', stderr: (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error) };
    }
}


/***/ })

};
