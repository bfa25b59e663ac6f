export const id = 270;
export const ids = [270];
export const modules = {

/***/ 9270:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runInit: () => (/* binding */ runInit)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/detect/detector.ts + 18 modules
var detector = __webpack_require__(3237);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(3990);
// EXTERNAL MODULE: ./src/detect/context.ts + 5 modules
var context = __webpack_require__(719);
;// CONCATENATED MODULE: ./src/detect/setup-steps.ts


/** What a workflow must do before these harnesses can run. An action is used once. */
function setupStepsFor(harnesses, options) {
    const { sites, survey } = (0,context/* createContext */.q)(options);
    const steps = [...(0,collections/* groupBy */.$z)(harnesses, ({ directory }) => directory)].flatMap(([directory, own]) => sites
        .at(directory)
        .filter(({ project }) => own.some(({ packageManager }) => packageManager === project.packageManager))
        .flatMap(({ ecosystem, project }) => ecosystem.setup(project, own.flatMap(({ tools }) => tools), survey)));
    return (0,collections/* uniqueBy */.pD)(steps, ({ uses, run }) => uses ?? run);
}

// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(3723);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(4860);
// EXTERNAL MODULE: ./src/plan/projects.ts
var projects = __webpack_require__(9423);
// EXTERNAL MODULE: ../node_modules/yaml/dist/index.js
var dist = __webpack_require__(6637);
// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(4534);
// EXTERNAL MODULE: ./src/model/tiers.ts
var tiers = __webpack_require__(9366);
;// CONCATENATED MODULE: ./src/render/starter-files.ts




const ACTION = 'OWNER/tiergate@v1';
function yamlOf(document) {
    return (0,dist/* stringify */.As)(document, { lineWidth: 0, aliasDuplicateObjects: false, nullStr: '' });
}
function tiersOf(harnesses) {
    return tiers/* TIERS */.iB.filter((tier) => harnesses.some((harness) => harness.tier === tier));
}
function waitingNotes({ waiting }) {
    return tiersOf(waiting)
        .map((tier) => {
        const lacks = waiting
            .find((harness) => harness.tier === tier && harness.lacks)
            ?.lacks?.replace(/\s+/g, ' ');
        return `# ${tier} was found too. Add it to "tiers" ${lacks ? `once this job has ${lacks}` : 'where it may take long'}.\n`;
    })
        .join('');
}
function workflowText(starter, setup) {
    const { base, harnesses } = starter;
    // Naming coverage declares it, which would set a target of 80 that the project never chose.
    const hasNoTarget = harnesses.some(({ tier, coverageThreshold }) => tier === 'coverage' && coverageThreshold === null);
    const inputs = {
        ...(base === '.' ? {} : { 'working-directory': base }),
        install: true,
        tiers: tiersOf(harnesses).join(', '),
        ...(hasNoTarget ? { 'coverage-target': 0 } : {}),
    };
    const steps = [{ uses: 'actions/checkout@v5' }, ...setup, { uses: ACTION, with: inputs }];
    const workflow = {
        name: 'Tiergate',
        on: { push: { branches: ['main', 'master'] }, pull_request: null, merge_group: null },
        permissions: { contents: 'read', checks: 'write' },
        jobs: { test: { 'runs-on': 'ubuntu-latest', steps } },
    };
    return waitingNotes(starter) + yamlOf(workflow);
}
/** A config has one command for a tier of a project, so several are chained, each after what it needs first. */
function pinnedTier(harnesses) {
    const parts = harnesses.flatMap(({ prerequisites, command, directory }) => [
        ...prerequisites.map((first) => first.directory === directory
            ? (0,model_command/* commandText */.jt)(first.command)
            : `(cd ${(0,model_command/* commandText */.jt)([(0,paths/* relativePath */.iZ)(directory, first.directory)])} && ${(0,model_command/* commandText */.jt)(first.command)})`),
        (0,model_command/* commandText */.jt)(command).startsWith('cd ') ? `(${(0,model_command/* commandText */.jt)(command)})` : (0,model_command/* commandText */.jt)(command),
    ]);
    const run = [...new Set(parts)].join(' && ');
    const env = Object.fromEntries(harnesses.flatMap((harness) => Object.entries(harness.env)));
    return Object.keys(env).length > 0 ? { run, env } : run;
}
/** A tiergate.yml that fixes today's plan. */
function pinnedConfigText({ base, harnesses, waiting }) {
    const tiersIn = (directory) => {
        const own = harnesses.filter((harness) => harness.directory === directory);
        return Object.fromEntries(tiersOf(own).map((tier) => [tier, pinnedTier(own.filter((harness) => harness.tier === tier))]));
    };
    const directories = new Set(harnesses.map(({ directory }) => directory));
    const projects = [...directories]
        .filter((directory) => directory !== base)
        .map((directory) => [(0,paths/* relativePath */.iZ)(base, directory), { tiers: tiersIn(directory) }]);
    const notes = waiting.map(({ tier, directory, command }) => `# Not pinned: ${tier} in ${directory}, ${JSON.stringify((0,model_command/* commandText */.jt)(command))}\n`);
    const config = {
        version: 1,
        detect: false,
        ...(directories.has(base) ? { tiers: tiersIn(base) } : {}),
        ...(projects.length > 0 ? { projects: Object.fromEntries(projects) } : {}),
    };
    return notes.join('') + yamlOf(config);
}

// EXTERNAL MODULE: ./src/scan/repo.ts + 30 modules
var repo = __webpack_require__(1576);
// EXTERNAL MODULE: ./src/system/machine.ts
var machine = __webpack_require__(4306);
// EXTERNAL MODULE: ./src/pipeline/settings.ts + 3 modules
var pipeline_settings = __webpack_require__(9574);
;// CONCATENATED MODULE: ./src/pipeline/init.ts











const WORKFLOW = '.github/workflows/tiergate.yml';
/** The job to come: its set-up steps bring the toolchains, and it has no secrets. */
const FUTURE_JOB = { ...machine/* EQUIPPED_MACHINE */.Y, variable: () => undefined };
function writeUnlessThere(root, path, text) {
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(root, path)), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(root, path), text, { flag: 'wx' });
        return { path, written: true };
    }
    catch (error) {
        const { code, syscall } = error;
        if (code === 'EEXIST' && syscall === 'open')
            return { path, written: false };
        throw new problem/* Problem */.AF({
            cause: `${path} could not be written: ${(0,problem/* messageOf */.bD)(error)}.`,
            remedy: 'Make its folder writable.',
            category: 'RUNTIME_ERROR',
        });
    }
}
/** With only the variables that its command would not be given anyway once it is declared. */
function withOwnVariables(harness, inspect) {
    const given = inspect(harness.command, harness.directory, harness.tier).env;
    return {
        ...harness,
        env: Object.fromEntries(Object.entries(harness.env).filter(([name]) => !(name in given))),
    };
}
/** `tiergate init`: a workflow for what is detected, and with `pin` a config. It overwrites nothing. */
async function performInit(host, pin) {
    const { settings, tree } = await (0,pipeline_settings/* loadSettings */.M5)({}, host);
    const { root, base } = settings.workspace;
    const options = { repo: (0,repo/* repoOf */.A)(tree), machine: FUTURE_JOB, base, ignore: (0,projects/* ignoreGlobs */.SR)(settings) };
    const { detect, inspect } = (0,detector/* createDetector */.F)(options);
    const { harnesses: found, failure } = detect();
    if (failure) {
        const remedy = failure.whatFailed === 'parse_error' ? 'Correct the file.' : 'Add a test script, then try again.';
        throw new problem/* Problem */.AF({ cause: failure.detail, remedy, category: 'BLOCKED' });
    }
    const waits = ({ tier, lacks }) => tier === 'mutation' ||
        (tier !== 'unit' && lacks !== null) ||
        settings.config.tiers[tier]?.enabled === false;
    const waitingTiers = new Set(found.filter(waits).map(({ tier }) => tier));
    const harnesses = found
        .filter(({ tier }) => !waitingTiers.has(tier))
        .map((harness) => withOwnVariables(harness, inspect));
    const starter = { base, harnesses, waiting: found.filter(({ tier }) => waitingTiers.has(tier)) };
    const workflow = writeUnlessThere(root, WORKFLOW, workflowText(starter, setupStepsFor(harnesses, options)));
    if (!pin)
        return [workflow];
    // A new tiergate.yml would take the place of a config that is kept elsewhere.
    const { file } = settings.config;
    return [
        workflow,
        file
            ? { path: file, written: false }
            : writeUnlessThere(root, (0,paths/* joinPath */.uJ)(base, 'tiergate.yml'), pinnedConfigText(starter)),
    ];
}

// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(5802);
;// CONCATENATED MODULE: ./src/cli/init.ts




/** Gives the exit code. */
async function runInit({ directory, pin }) {
    if (!(0,external_node_fs_.statSync)(directory, { throwIfNoEntry: false })?.isDirectory())
        throw new pipeline_settings/* MissingDirectory */.G$(directory);
    const files = await performInit({ directory }, pin);
    const lines = files.map(({ path, written }) => written ? `Wrote ${path}.` : `Left ${path} as it is: it is already there.`);
    if (files[0]?.written)
        lines.push('In the workflow, replace OWNER with the account that hosts Tiergate.');
    await (0,terminal/* write */.M9)(process.stdout, `${lines.join('\n')}\n`);
    return 0;
}


/***/ })

};
