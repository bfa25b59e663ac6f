export const id = 1404;
export const ids = [1404];
export const modules = {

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

/***/ 83934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runInit: () => (/* binding */ runInit)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/detect/detector.ts + 28 modules
var detect_detector = __webpack_require__(85574);
// EXTERNAL MODULE: ./src/catalog/downloads.ts + 1 modules
var downloads = __webpack_require__(85489);
;// CONCATENATED MODULE: ./src/catalog/hosted-runner.ts
/** On `ubuntu-latest`, or brought by the action that sets up their language: https://github.com/actions/runner-images */
const PROGRAMS = new Set(`node npm npx corepack deno python python3 pip pip3 pipx go gofmt cargo rustc rustup rustfmt java mvn gradle ant sbt
  dotnet ruby gem bundle bundler rake php composer mix elixir dart flutter swift cmake ctest ninja make gcc g++ cc clang
  clang-format clang-tidy git gh docker curl wget jq yq perl sh bash pwsh sudo env timeout xargs xvfb-run tar zip unzip
  diff find grep sed awk shellcheck yamllint`.split(/\s+/));
const INSTALLERS = {
    just: { uses: 'taiki-e/install-action@v2', with: { tool: 'just' } },
    task: { run: 'npm install --global @go-task/cli' },
    tox: { run: 'pipx install tox' },
    nox: { run: 'pipx install nox' },
};
/** Where each package manager keeps its downloads, and the files that say what it downloads. */
const CACHES = {
    npm: { folders: '~/.npm', files: 'package.json package-lock.json' },
    pnpm: { folders: '~/.local/share/pnpm/store', files: 'package.json pnpm-lock.yaml' },
    yarn: { folders: '~/.cache/yarn ~/.yarn/berry/cache', files: 'package.json yarn.lock' },
    bun: { folders: '~/.bun/install/cache', files: 'package.json bun.lock*' },
    deno: { folders: '~/.cache/deno', files: 'deno.json* deno.lock' },
    pip: { folders: '~/.cache/pip', files: 'pyproject.toml setup.* *requirements*.txt' },
    hatch: { folders: '~/.cache/pip', files: 'pyproject.toml hatch.toml' },
    uv: { folders: '~/.cache/uv', files: 'pyproject.toml uv.lock' },
    poetry: { folders: '~/.cache/pypoetry', files: 'pyproject.toml poetry.lock' },
    pdm: { folders: '~/.cache/pdm', files: 'pyproject.toml pdm.lock' },
    pipenv: { folders: '~/.cache/pipenv', files: 'Pipfile*' },
    cargo: { folders: '~/.cargo/registry ~/.cargo/git', files: 'Cargo.toml Cargo.lock' },
    maven: { folders: '~/.m2/repository', files: 'pom.xml' },
    gradle: { folders: '~/.gradle/caches/modules-2 ~/.gradle/wrapper', files: '*.gradle* *.versions.toml' },
    dotnet: { folders: '~/.nuget/packages', files: '*.*proj *.props' },
    composer: { folders: '~/.cache/composer', files: 'composer.json composer.lock' },
    mix: { folders: '~/.hex/packages', files: 'mix.exs mix.lock' },
    pub: { folders: '~/.pub-cache', files: 'pubspec.yaml pubspec.lock' },
};
function isOnHostedRunner(program) {
    return PROGRAMS.has(program);
}
/** The step that installs a task runner. */
function installerOf(program) {
    return Object.hasOwn(INSTALLERS, program) ? (INSTALLERS[program] ?? null) : null;
}
/** One step for all managers. The set-up actions cannot cache for a manager that Tiergate fetches later. */
function cacheSteps(managers) {
    const all = (key) => [
        ...new Set(managers.flatMap((manager) => CACHES[manager]?.[key].split(' ') ?? [])),
    ];
    if (all('folders').length === 0)
        return [];
    const prefix = 'dependencies-${{ runner.os }}-';
    const globs = all('files').map((name) => `'**/${name}'`);
    const key = `${prefix}\${{ hashFiles(${globs.join(', ')}) }}`;
    return [
        { uses: 'actions/cache@v6', with: { path: all('folders').join('\n'), key, 'restore-keys': prefix } },
    ];
}

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(44534);
// EXTERNAL MODULE: ./src/model/download.ts
var download = __webpack_require__(92479);
// EXTERNAL MODULE: ./src/detect/context.ts + 8 modules
var detect_context = __webpack_require__(35202);
// EXTERNAL MODULE: ./src/detect/profile/programs.ts
var programs = __webpack_require__(53686);
// EXTERNAL MODULE: ./src/detect/script/invocation.ts
var invocation = __webpack_require__(77675);
;// CONCATENATED MODULE: ./src/detect/setup-steps.ts








const CHECKOUT_INPUTS = ['submodules', 'lfs', 'fetch-depth', 'fetch-tags'];
const APT_INSTALL = /^(?:sudo apt[\w -]+(?:&&|;) )?sudo apt(?:-get)?(?: -\S+)* install ([\w .+-]+)$/gm;
/** `clang-11` and `libtinfo5` serve one leg of a matrix, and the newest Ubuntu may not have them. */
const FOR_ONE_RELEASE = /-\d+-dev$|\d$/;
function toolchainSteps(steps, { sites, survey }) {
    return [...(0,collections/* groupBy */.$z)(steps, ({ project }) => project)].flatMap(([directory, own]) => {
        const managers = own.map(({ profile }) => profile.packageManager);
        const ownTools = (0,collections/* uniqueBy */.pD)(own.flatMap(({ profile }) => profile.tools));
        return sites
            .at(directory)
            .filter(({ project, ecosystem }) => managers.includes(project.packageManager) ||
            ecosystem.tools.some(({ id }) => ownTools.includes(id)))
            .flatMap(({ ecosystem, project }) => ecosystem.setup(project, ownTools, survey));
    });
}
/** The programs that neither the runner, the toolchain's steps nor `install: true` brings. */
function outsidePrograms(step, context) {
    const { install, build, prerequisites } = step.profile;
    const installing = [
        ...toolchainSteps([step], context).map(({ run, with: inputs }) => `${run ?? ''} ${String(inputs?.tool ?? '')}`),
        ...install.map(({ command }) => (0,model_command/* commandText */.jt)(command)),
    ].flatMap((text) => text.split(/[^\w.-]+/));
    // A dependency may bring a program of any name, and npm's bring those of their own dependencies too.
    const mayBeInstalled = ({ ecosystem, call }) => install.length > 0 && (ecosystem?.id ?? 'javascript') === 'javascript' && !(0,downloads/* linterPackage */.V)(call.program);
    return [...build, ...prerequisites, step]
        .flatMap(({ command, directory }) => {
        const site = context.sites.at(directory)[0] ?? null;
        return (0,programs/* missingPrograms */.iB)({ site, invocations: context.read(command, directory) }, context);
    })
        .filter(({ provided, buildable, link }) => !provided && !buildable && !mayBeInstalled(link))
        .filter(({ link: { call } }) => !(0,downloads/* downloadOf */.q)(call.program, call.directory, context.survey))
        .map(({ link }) => link.call.program)
        .filter((program) => !isOnHostedRunner(program) && !installing.includes(program));
}
function installerFor(program) {
    const linter = (0,downloads/* linterPackage */.V)(program);
    if (!linter)
        return installerOf(program);
    return {
        run: (0,download/* globalInstallText */.m)({ program, kind: 'linter', registry: linter.registry, packages: [linter.name] }),
    };
}
function checkoutStep(jobs, { survey }) {
    const given = jobs
        .flatMap(({ steps }) => steps.filter(({ uses }) => uses === 'actions/checkout'))
        .flatMap(({ inputs }) => Object.entries(inputs))
        .filter(([name, value]) => CHECKOUT_INPUTS.includes(name) && /^(true|recursive|0)$/.test(value));
    const guessed = jobs.length === 0 && survey.repo.has('.gitmodules') ? [['submodules', 'recursive']] : [];
    const inputs = Object.fromEntries([...guessed, ...given]);
    return { uses: 'actions/checkout@v7', ...(Object.keys(inputs).length > 0 && { with: inputs }) };
}
/** The system packages that the old CI installs for its tests. */
function systemSteps(jobs) {
    const packages = jobs
        .flatMap(({ steps }) => steps.flatMap(({ run, gates }) => (gates && run ? run.replaceAll('\\\n', ' ') : [])))
        .flatMap((script) => [...script.matchAll(APT_INSTALL)].flatMap(([, words = '']) => words.trim().split(/\s+/)))
        .filter((word) => !word.startsWith('-') && !FOR_ONE_RELEASE.test(word));
    return packages.length > 0
        ? [{ run: `sudo apt-get update && sudo apt-get install -y ${(0,collections/* uniqueBy */.pD)(packages).join(' ')}` }]
        : [];
}
/** `options.machine` is to have no program and no dependency. */
function jobSetup(options) {
    const context = (0,detect_context/* createContext */.q)(options);
    const testJobs = (0,collections/* uniqueBy */.pD)(context
        .ci()
        .filter(({ job, invocations }) => job.gates && !job.otherSystem && invocations.some(invocation/* runsTests */.Ev))
        .map(({ job }) => job));
    const system = systemSteps(testJobs);
    const lacking = (step) => outsidePrograms(step, context).filter((program) => !system[0]?.run?.split(' ').includes(program));
    return {
        servedJobs: testJobs.filter(({ services }) => services.length > 0),
        lackOf: (step) => lacking(step).find((program) => !installerFor(program)) ?? null,
        stepsFor(steps) {
            const toolchains = toolchainSteps(steps, context);
            const all = [
                checkoutStep(testJobs, context),
                ...system,
                ...toolchains.filter(({ uses }) => uses),
                ...cacheSteps(steps.flatMap(({ profile }) => profile.packageManager ?? [])),
                ...toolchains.filter(({ uses }) => !uses),
                ...steps.flatMap(lacking).flatMap((program) => installerFor(program) ?? []),
            ];
            // A language is set up once, but an installer once for each tool.
            return (0,collections/* uniqueBy */.pD)(all, ({ uses, run, with: inputs }) => `${uses ?? run} ${String(inputs?.tool)}`);
        },
    };
}

// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(53723);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(78236);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(84860);
// EXTERNAL MODULE: ./src/plan/projects.ts
var projects = __webpack_require__(49423);
// EXTERNAL MODULE: ./src/model/tiers.ts
var model_tiers = __webpack_require__(69366);
;// CONCATENATED MODULE: ./src/render/starter-config.ts




/** The working directory as an entry of `projects`. There, unlike at the top level, `false` outranks the `tiers` input. */
const OWN_PROJECT = '';
function textIn(directory, preparation) {
    const variables = Object.entries(preparation.env ?? {}).map(model_command/* assignmentText */.pP);
    const text = [...variables, (0,model_command/* commandText */.jt)(preparation.command)].join(' ');
    return preparation.directory === directory
        ? text
        : `(cd ${(0,model_command/* commandText */.jt)([(0,paths/* relativePath */.iZ)(directory, preparation.directory)])} && ${text})`;
}
function keysOf(items) {
    return JSON.stringify(items.map((item) => textIn('.', item)).sort());
}
/** With only the variables that its command would not be given anyway. */
function declarationOf(step, { later }) {
    const { profile, directory, command } = step;
    const run = [...profile.prerequisites.map((first) => textIn(directory, first)), (0,model_command/* commandText */.jt)(command)];
    const given = later(step).env;
    const env = Object.entries(profile.env).filter(([name]) => !(name in given));
    return { run: run.join(' && '), ...(env.length > 0 && { env: Object.fromEntries(env) }) };
}
/** Whether detection alone gives just these steps of the tier, with the old CI and without it. */
function isDetected(tier, { steps, detections }) {
    const wanted = steps
        .filter((step) => step.tier === tier)
        .map(({ directory, command, profile }) => ({ directory, command, env: profile.env }));
    return detections.every((found) => keysOf(found.filter((each) => each.tier === tier)) === keysOf(wanted));
}
/** A tier has one command in a project, so any further ones become checks. */
function declareTier(tier, sources, at) {
    const byProject = (0,collections/* groupBy */.$z)(sources.steps.filter((step) => step.tier === tier), ({ project }) => project);
    for (const [directory, steps] of byProject) {
        const config = at(directory);
        for (const [index, step] of steps.entries()) {
            const declaration = declarationOf(step, sources);
            const framework = step.profile.framework ?? tier;
            const name = config.checks?.[framework] ? `${framework}-${tier}-${index + 1}` : framework;
            if (index > 0)
                (config.checks ??= {})[name] = { tier, ...declaration };
            else
                (config.tiers ??= {})[tier] = declaration.env ? declaration : declaration.run;
        }
    }
    if (sources.pin)
        return;
    for (const { directory } of sources.detections.flat().filter((each) => each.tier === tier))
        if (!byProject.has(directory))
            (at(directory === sources.base ? OWN_PROJECT : directory).tiers ??= {})[tier] = false;
}
/** A declared build takes the place of all detected ones, so either all are written or none. */
function declareBuilds(sources, at) {
    const { steps, base, later, ownInstalls } = sources;
    const isKnown = (step) => ownInstalls(step).length === 0 && keysOf(step.profile.build) === keysOf(later(step).build);
    if (steps.every(isKnown))
        return;
    const needs = [
        ...steps.flatMap((step) => ownInstalls(step).map((preparation) => ({ step, preparation }))),
        ...steps.flatMap((step) => step.profile.build.map((preparation) => ({ step, preparation }))),
    ];
    // What a step of another project needs runs before them all.
    const homeOf = ({ directory }) => needs.every(({ step, preparation }) => preparation.directory !== directory || step.project === directory)
        ? directory
        : base;
    const preparations = needs.map(({ preparation }) => preparation);
    for (const [home, own] of (0,collections/* groupBy */.$z)(preparations, homeOf))
        at(home).build = (0,collections/* uniqueBy */.pD)(own.map((preparation) => textIn(home, preparation))).join(' && ');
}
/** Of several projects' thresholds the lowest, as the config has one target. */
function coverageOf({ steps, later }) {
    const measuring = steps.filter(({ tier }) => tier === 'coverage');
    const thresholds = measuring.map(({ profile }) => profile.coverageThreshold ?? 0);
    const isKnown = measuring.every((step) => step.profile.coverageThreshold === later(step).coverageThreshold);
    return isKnown ? null : { coverage: { target: Math.min(...thresholds) } };
}
/** A tiergate.yml that keeps today's plan when the old CI is deleted. Null if detection keeps it by itself. */
function starterConfig(sources) {
    const { base, steps, pin } = sources;
    const configs = new Map();
    const at = (directory) => {
        const config = configs.get(directory) ?? {};
        configs.set(directory, config);
        return config;
    };
    declareBuilds(sources, at);
    for (const tier of model_tiers/* TIERS */.iB.filter((each) => steps.some((step) => step.tier === each)))
        if (pin || !isDetected(tier, sources))
            declareTier(tier, sources, at);
    const coverage = coverageOf(sources);
    if (configs.size === 0 && !coverage)
        return null;
    const { build, tiers, checks } = configs.get(base) ?? {};
    configs.delete(base);
    const projects = [...configs].map(([directory, config]) => [directory === OWN_PROJECT ? '.' : (0,paths/* relativePath */.iZ)(base, directory), config]);
    return {
        version: 1,
        ...(pin && { detect: false }),
        ...(build && { build }),
        ...(tiers && { tiers }),
        ...(checks && { checks }),
        ...(projects.length > 0 && { projects: Object.fromEntries(projects) }),
        ...coverage,
    };
}

// EXTERNAL MODULE: ../node_modules/yaml/dist/index.js
var dist = __webpack_require__(6637);
;// CONCATENATED MODULE: ./src/render/starter-files.ts

const ACTION = 'OWNER/tiergate@v1';
/** The notes stand above the document, a comment each. */
function starterText(document, notes) {
    const comments = notes.map((note) => `# ${note.replace(/\s+/g, ' ')}\n`);
    return comments.join('') + (0,dist/* stringify */.As)(document, { lineWidth: 0, aliasDuplicateObjects: false, nullStr: '' });
}
function starterWorkflow({ base, setup, tiers, hasNoTarget, hasSeveralProjects }) {
    const inputs = {
        ...(base !== '.' && { 'working-directory': base }),
        install: true,
        tiers: tiers.join(', '),
        ...(hasNoTarget && { 'coverage-target': 0 }),
        ...(hasSeveralProjects && { affected: true, concurrency: 'auto' }),
    };
    return {
        name: 'Tiergate',
        on: { push: { branches: ['main', 'master'] }, pull_request: null, merge_group: null },
        permissions: { contents: 'read', checks: 'write', 'pull-requests': 'read' },
        jobs: { test: { 'runs-on': 'ubuntu-latest', steps: [...setup, { uses: ACTION, with: inputs }] } },
    };
}

// EXTERNAL MODULE: ./src/scan/repo.ts + 26 modules
var scan_repo = __webpack_require__(32346);
// EXTERNAL MODULE: ./src/system/machine.ts
var machine = __webpack_require__(34306);
// EXTERNAL MODULE: ./src/pipeline/planning.ts + 4 modules
var planning = __webpack_require__(79509);
// EXTERNAL MODULE: ./src/pipeline/settings.ts + 3 modules
var pipeline_settings = __webpack_require__(29574);
;// CONCATENATED MODULE: ./src/pipeline/init.ts
















const WORKFLOW = '.github/workflows/tiergate.yml';
const MUTATION_NOTE = 'mutation was found too, but is slow. Add it to "tiers" in a job that has the time.';
/** The job to come, after its installs. It has no secrets. */
const FUTURE_JOB = { ...machine/* EQUIPPED_MACHINE */.Y, platform: 'linux', variable: () => undefined };
/** The same job before its first step. */
const BARE_JOB = { ...FUTURE_JOB, which: () => null, exists: () => false };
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
        throw new problem.Problem({
            cause: `${path} could not be written: ${(0,problem.messageOf)(error)}.`,
            remedy: 'Make its folder writable.',
            category: 'RUNTIME_ERROR',
        });
    }
}
function detectorOptions(repo, machine, settings) {
    return { repo, machine, base: settings.workspace.base, ignore: (0,projects/* ignoreGlobs */.SR)(settings) };
}
function planOrRefuse(tree, settings) {
    const detector = (0,planning/* detectorIn */.WQ)(tree, settings, FUTURE_JOB);
    const { detection, plan } = (0,planning/* planIn */.rP)(tree, settings, detector);
    const { failure } = detection;
    if (failure?.whatFailed === 'parse_error')
        throw new problem.Problem({ cause: failure.detail, remedy: 'Correct the file.', category: 'BLOCKED' });
    if (plan.steps.some(model_plan/* runsTests */.Ev)) {
        // A unit step that also serves coverage has that tier's command. Without coverage it has its own.
        const apart = (0,planning/* planIn */.rP)(tree, { ...settings, inputs: { ...settings.inputs, skip: ['coverage'] } }, detector);
        return {
            ...plan,
            steps: plan.steps.map((step) => apart.plan.steps.find(({ id }) => id === step.id) ?? step),
        };
    }
    const cause = failure?.detail ?? plan.leftOut.find(({ step }) => (0,model_plan/* runsTests */.Ev)(step))?.reason ?? 'No step runs tests.';
    throw new problem.Problem({ cause, remedy: 'Add a test script, then try again.', category: 'BLOCKED' });
}
/** The steps that the workflow can run, and a note on each thing that it leaves to the user. */
function selectSteps(plan, setup, canConfigure) {
    const lacking = plan.steps.flatMap((step) => {
        const program = setup.lackOf(step);
        return program === null ? [] : [{ step, program, isKept: step.declared || step.tier === 'unit' }];
    });
    const waiting = [
        ...plan.leftOut.filter(({ by }) => by === 'undeclared').map(({ step }) => step),
        ...lacking.filter(({ isKept }) => !isKept).map(({ step }) => step),
    ];
    // Naming a tier declares all its steps, unless a config says otherwise.
    const waits = (step) => waiting.includes(step) ||
        (!canConfigure &&
            !step.declared &&
            step.tier !== 'unit' &&
            waiting.some(({ tier }) => tier === step.tier));
    const subject = ({ id, command }) => `${id} (\`${(0,model_command/* commandText */.jt)(command)}\`)`;
    const notes = [
        ...lacking.map(({ step, program, isKept }) => isKept
            ? `${subject(step)} needs ${program}. Add a step that installs it.`
            : `${subject(step)} is left out: it needs ${program}, which this job does not install.`),
        ...plan.leftOut
            .filter(({ by }) => by === 'undeclared')
            .map(({ step, reason }) => (step.tier === 'mutation' ? MUTATION_NOTE : reason)),
        ...setup.servedJobs.map(({ name, file, services }) => `The job ${name} of ${file} starts ${services.join(', ')}. Copy its services and variables if the tests need them.`),
    ];
    return { steps: plan.steps.filter((step) => !waits(step)), notes: (0,collections/* uniqueBy */.pD)(notes) };
}
/** Detects again as if the old CI were gone. What would then be lost goes into the config. */
function configFor(steps, repo, settings, pin) {
    const withoutCi = { ...repo, ciJobs: () => [] };
    const detector = (source, machine) => (0,detect_detector/* createDetector */.F)(detectorOptions(source, machine, settings));
    const [today, later] = [detector(repo, FUTURE_JOB), detector(withoutCi, FUTURE_JOB)];
    const fresh = {
        ...FUTURE_JOB,
        exists: () => false,
        which: (name) => (name === 'python' ? name : null),
    };
    const [freshToday, freshLater] = [detector(repo, fresh), detector(withoutCi, fresh)];
    const installsOf = ({ inspect }, step) => inspect(step.command, step.directory, step.tier).install;
    const keyOf = ({ directory, command }) => `${directory} ${(0,model_command/* commandText */.jt)(command)}`;
    return starterConfig({
        base: settings.workspace.base,
        steps,
        detections: [today.detect().harnesses, later.detect().harnesses],
        later: ({ command, directory, tier }) => later.inspect(command, directory, tier),
        ownInstalls(step) {
            const known = installsOf(freshLater, step).map(keyOf);
            return installsOf(freshToday, step).filter((install) => !known.includes(keyOf(install)));
        },
        pin,
    });
}
/** `tiergate init`: a workflow that works alone, and a config where it needs one. It overwrites nothing. */
async function performInit(host, pin) {
    const { settings, tree } = await (0,pipeline_settings/* loadSettings */.M5)({}, host);
    const { root, base } = settings.workspace;
    // A new tiergate.yml would take the place of a config that is kept elsewhere.
    const { file } = settings.config;
    const repo = (0,scan_repo/* repoOf */.A)(tree);
    const setup = jobSetup(detectorOptions(repo, BARE_JOB, settings));
    const { steps, notes } = selectSteps(planOrRefuse(tree, settings), setup, file === null);
    const workflow = starterWorkflow({
        base,
        setup: setup.stepsFor(steps),
        tiers: (0,collections/* uniqueBy */.pD)(steps.map(({ tier }) => tier)),
        hasNoTarget: steps.some(({ tier, coverageTarget }) => tier === 'coverage' && coverageTarget === null),
        hasSeveralProjects: (0,collections/* uniqueBy */.pD)(steps.map(({ project }) => project)).length > 1,
    });
    const files = [writeUnlessThere(root, WORKFLOW, starterText(workflow, notes))];
    if (file !== null && pin)
        files.push({ path: file, written: false });
    const config = file === null && (pin || files[0]?.written) && configFor(steps, repo, settings, pin);
    if (config)
        files.push(writeUnlessThere(root, (0,paths/* joinPath */.uJ)(base, 'tiergate.yml'), starterText(config, [])));
    const hasCiToKeep = repo
        .ciJobs()
        .some((job) => job.gates && job.file.startsWith('.github/workflows/') && job.file !== WORKFLOW);
    return { files, hasCiToKeep };
}

// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(45802);
;// CONCATENATED MODULE: ./src/cli/init.ts




/** Gives the exit code. */
async function runInit({ directory, pin }) {
    if (!(0,external_node_fs_.statSync)(directory, { throwIfNoEntry: false })?.isDirectory())
        throw new pipeline_settings/* MissingDirectory */.G$(directory);
    const { files, hasCiToKeep } = await performInit({ directory }, pin);
    const lines = files.map(({ path, written }) => written ? `Wrote ${path}.` : `Left ${path} as it is: it is already there.`);
    if (files[0]?.written)
        lines.push('In the workflow, replace OWNER with the account that hosts Tiergate.');
    if (hasCiToKeep) {
        lines.push('This repository has CI already. `tiergate migrate` is the safer way: it keeps every check, job name, matrix and service.');
    }
    await (0,terminal/* write */.M9)(process.stdout, `${lines.join('\n')}\n`);
    return 0;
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
