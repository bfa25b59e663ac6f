export const id = 885;
export const ids = [885];
export const modules = {

/***/ 8877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kx: () => (/* binding */ withoutFlags),
/* harmony export */   Lt: () => (/* binding */ hasFlag),
/* harmony export */   M$: () => (/* binding */ afterFlags),
/* harmony export */   NW: () => (/* binding */ flagValues),
/* harmony export */   ep: () => (/* binding */ operandsOf),
/* harmony export */   y6: () => (/* binding */ flagValue)
/* harmony export */ });
// Flags are given with their dashes. `valued` lists those whose value may be the next argument.
function nameOf(argument) {
    const equals = argument.indexOf('=');
    return equals < 0 ? argument : argument.slice(0, equals);
}
/** `--flag=false` does not count. */
function hasFlag(args, ...flags) {
    return args.some((argument) => flags.includes(nameOf(argument)) && !argument.endsWith('=false'));
}
function flagValues(args, ...flags) {
    return args.flatMap((argument, index) => {
        const name = nameOf(argument);
        if (!flags.includes(name))
            return [];
        return name === argument ? args.slice(index + 1, index + 2) : [argument.slice(name.length + 1)];
    });
}
function flagValue(args, ...flags) {
    return flagValues(args, ...flags).at(-1) ?? null;
}
/** The arguments that are neither flags nor their values. */
function operandsOf(args, valued = []) {
    return args.filter((argument, index) => !argument.startsWith('-') && !valued.includes(args[index - 1] ?? ''));
}
/** From the first operand on: the command that a wrapper starts, or a subcommand with its arguments. */
function afterFlags(args, valued = []) {
    const start = args.findIndex((argument, index) => !argument.startsWith('-') && !valued.includes(args[index - 1] ?? ''));
    return start < 0 ? [] : args.slice(start);
}
/** Without the flags whose name matches, and without their values. */
function withoutFlags(args, flags, valued = []) {
    const isDropped = (argument) => argument.startsWith('-') && flags.test(nameOf(argument));
    return args.filter((argument, index) => {
        const previous = args[index - 1] ?? '';
        return !isDropped(argument) && !(valued.includes(previous) && isDropped(previous));
    });
}


/***/ }),

/***/ 6092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Wi: () => (/* binding */ ALL_TOOLS),
  SQ: () => (/* binding */ ECOSYSTEMS),
  JN: () => (/* binding */ toolById)
});

// EXTERNAL MODULE: ./src/catalog/arguments.ts
var catalog_arguments = __webpack_require__(8877);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(3723);
// EXTERNAL MODULE: ./src/system/manifest/data.ts
var manifest_data = __webpack_require__(9629);
// EXTERNAL MODULE: ./src/system/manifest/json.ts
var json = __webpack_require__(9247);
;// CONCATENATED MODULE: ./src/catalog/cmake/test-options.ts
/** A project's own function for adding tests is mostly named so too. */
function registersTests({ name }) {
    return (/(^|_)(add_?\w*tests?(_\w+)?|discover_tests|test)$/.test(name) &&
        !/^(set|get)_|_test_properties$/.test(name));
}
function enablesTesting({ name, args }) {
    return name === 'enable_testing' || (name === 'include' && args[0] === 'CTest');
}
/** `ACME_BUILD_TESTS`, but not `ACME_CUDA_TESTS`. */
function isPlain(option) {
    const others = option
        .split('_')
        .filter((word) => !/^(BUILD|ENABLE|WITH|UNIT|(UNIT)?TEST(S|ING)?)$/i.test(word));
    return /test/i.test(option) && others.length <= 1;
}
function testOptions(invocations) {
    const defaults = new Map(invocations
        .filter(({ name }) => /(^|_)option$/.test(name))
        .map(({ args: [option = '', , value = 'OFF'] }) => [option, value]));
    const isOn = (option) => /^(ON|TRUE|YES|1)$/i.test(defaults.get(option) ?? '') ||
        (option === 'BUILD_TESTING' &&
            invocations.some(({ args }) => args[0] === 'CTest') &&
            !defaults.has(option));
    const isOff = (option) => /^(OFF|FALSE|NO|0)$/i.test(defaults.get(option) ?? '');
    function switchesOf(condition) {
        const options = condition
            .filter((_, index) => condition[index - 1] !== 'NOT')
            .map((word) => word.replace(/^\$\{(\w+)\}$/, '$1'))
            .filter((word) => /^\w+$/.test(word) &&
            (defaults.has(word) || (isPlain(word) && /^[A-Z_]+$/.test(word) && word.includes('_'))));
        const wanted = options.filter((option) => !isOn(option) && (isOff(option) || /test/i.test(option)));
        if (!condition.includes('OR'))
            return wanted;
        return options.some(isOn) ? [] : [wanted.find(isPlain) ?? wanted[0] ?? []].flat();
    }
    const switchesFor = (isWanted) => invocations
        .filter(isWanted)
        .map(({ conditions }) => conditions.flatMap(switchesOf))
        .sort((a, b) => a.length - b.length);
    const registrations = switchesFor(registersTests);
    const [enabling = []] = switchesFor(enablesTesting);
    const all = [...new Set(registrations.flat())];
    const ordinary = registrations.find((switches) => switches.some(isPlain)) ?? registrations[0] ?? [];
    const needed = [...new Set([...enabling, ...ordinary])];
    return { needed, leftOff: all.filter((option) => !needed.includes(option) && isOff(option)) };
}

;// CONCATENATED MODULE: ./src/catalog/cmake/ctest.ts





/** Without a number, Make would start every job at once. */
const PARALLEL = ['--parallel', '4'];
const PLATFORM_WORDS = { win32: /win|msvc|vs20/i, darwin: /mac|osx|xcode/i, linux: /linux|ubuntu/i };
/** A preset that the project itself configures, builds and tests with. It may name a toolchain that is needed. */
function presetRecipe({ directory }, survey, usages) {
    const presets = (0,json/* readJson */.V)(survey.repo, (0,model_paths/* joinPath */.uJ)(directory, 'CMakePresets.json'))?.data;
    const isComplete = (name) => ['configurePresets', 'buildPresets'].every((kind) => (0,manifest_data/* listAt */.gT)(presets, kind).some((each) => (0,manifest_data/* textAt */.$6)(each, 'name') === name));
    const isForeign = (name) => Object.entries(PLATFORM_WORDS).some(([platform, words]) => platform !== survey.machine.platform && words.test(name));
    const name = usages
        .flatMap(({ call }) => (0,catalog_arguments/* flagValue */.y6)(call?.args ?? [], '--preset') ?? [])
        .find((each) => isComplete(each) && !isForeign(each));
    return name ? { configure: ['--preset', name], build: ['--preset', name], test: ['--preset', name] } : null;
}
function plainRecipe({ directory, invocations, buildDirectory }, { machine }) {
    const options = testOptions(invocations).needed.map((option) => `-D${option}=ON`);
    // ctest finds tests only from the directory that enables them.
    const enabled = invocations.filter(enablesTesting).map((each) => (0,model_paths/* relativePath */.iZ)(directory, each.directory));
    const testDirectory = (0,model_paths/* joinPath */.uJ)(buildDirectory, enabled.includes('.') ? '.' : (enabled[0] ?? '.'));
    const isMultiConfig = machine.platform === 'win32';
    return {
        configure: ['-S', '.', '-B', buildDirectory, ...options],
        build: [buildDirectory, ...(isMultiConfig ? ['--config', 'Debug'] : [])],
        test: ['--test-dir', testDirectory, ...(isMultiConfig ? ['-C', 'Debug'] : [])],
    };
}
function propose(project, survey, usages) {
    const { directory, invocations } = project;
    const registration = invocations.find(registersTests);
    const seen = usages.find(({ reading }) => reading?.role === 'unit');
    const found = registration && {
        file: registration.file,
        line: registration.line(),
        what: `calls ${registration.name}`,
    };
    const evidence = seen?.evidence ?? (invocations.some(enablesTesting) ? found : undefined);
    if (!evidence)
        return [];
    const { configure, build, test } = presetRecipe(project, survey, usages) ?? plainRecipe(project, survey);
    const prerequisites = [
        { directory, command: ['cmake', ...configure] },
        { directory, command: ['cmake', '--build', ...build, ...PARALLEL] },
    ];
    return [
        { tier: 'unit', command: ['ctest', ...test, '--output-on-failure'], evidence: [evidence], prerequisites },
    ];
}
function read({ args }, _, project) {
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '-N', '--show-only', '--version', '--list-presets'))
        return { role: 'idle' };
    // Only of its own build does Tiergate know the options.
    const isOurs = project && (0,catalog_arguments/* flagValue */.y6)(args, '--test-dir')?.split('/')[0] === project.buildDirectory;
    const leftOff = isOurs ? testOptions(project.invocations).leftOff : [];
    return {
        role: 'unit',
        suite: (0,catalog_arguments/* withoutFlags */.Kx)(args, /^(-j\d*|-V+|--(parallel|verbose|progress|output-.*))$/, [
            '-j',
            '--parallel',
            '--output-junit',
        ]),
        ...(leftOff.length > 0 && { leavesOut: `any tests that need ${leftOff.join(' or ')} to be on` }),
    };
}
const ctest = {
    id: 'ctest',
    name: 'CTest',
    tiers: ['unit'],
    tested: 'run',
    countsTests: true,
    runtimeVersion: ['cmake', '--version'],
    programs: ['ctest'],
    read,
    propose,
};

;// CONCATENATED MODULE: ./src/catalog/usages.ts
/** An argument that does not wait for a shell to fill it in. */
function isLiteral(argument) {
    return !/[$`]/.test(argument);
}
/** The usages of calls that do a tier's work in the project's own directory, CI's first. */
function callsIn({ directory }, usages) {
    return usages.filter((usage) => usage.call?.directory === directory && usage.reading?.role !== 'other' && !usage.reading?.unfit);
}
/** The first of them whose arguments can be used as they are. */
function literalCall(project, usages) {
    return callsIn(project, usages).find(({ call }) => call.args.every(isLiteral));
}
/** The first piece of evidence that there is, as a proposal wants it. */
function firstEvidence(...candidates) {
    return candidates.flatMap((candidate) => candidate || []).slice(0, 1);
}
function fileEvidence(file, what) {
    return file ? { file, line: null, what } : null;
}

;// CONCATENATED MODULE: ./src/catalog/cmake/linters.ts


const FIXING = /^--?fix(-errors|-notes)?$/;
const clangTidy = {
    id: 'clang-tidy',
    name: 'clang-tidy',
    tiers: ['lint'],
    tested: 'output',
    programs: ['clang-tidy', 'run-clang-tidy'],
    read({ args }) {
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--version', '--dump-config', '--list-checks'))
            return { role: 'idle' };
        const instead = (0,catalog_arguments/* withoutFlags */.Kx)(args, FIXING);
        return instead.length < args.length
            ? { role: 'lint', unfit: 'rewrites files', instead }
            : { role: 'lint' };
    },
    // A .clang-tidy file alone mostly serves editors, and says nothing of which files pass.
    propose(project, _, usages) {
        const { directory, buildDirectory } = project;
        const seen = literalCall(project, usages.filter(({ reading }) => reading?.role === 'lint'));
        const args = (0,catalog_arguments/* withoutFlags */.Kx)(seen?.call.args ?? [], /^-p$/, ['-p']);
        if (!seen || (seen.call.program === 'clang-tidy' && args.every((each) => each.startsWith('-'))))
            return [];
        const configure = ['cmake', '-S', '.', '-B', buildDirectory, '-DCMAKE_EXPORT_COMPILE_COMMANDS=ON'];
        // A file pattern is for a shell to expand.
        const words = [seen.call.program, '-p', buildDirectory, ...args];
        const command = args.some((each) => each.includes('*')) && seen.call.program === 'clang-tidy' ? words.join(' ') : words;
        return [
            {
                tier: 'lint',
                command,
                evidence: [seen.evidence],
                prerequisites: [{ directory, command: configure }],
            },
        ];
    },
};
const clangFormat = {
    id: 'clang-format',
    name: 'clang-format',
    tiers: ['lint'],
    tested: 'output',
    programs: ['clang-format'],
    read({ args }) {
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--dry-run', '-n'))
            return { role: 'lint' };
        return (0,catalog_arguments/* hasFlag */.Lt)(args, '-i') ? { role: 'other', unfit: 'rewrites files' } : { role: 'idle' };
    },
};

;// CONCATENATED MODULE: ./src/catalog/ecosystem.ts
/** What the projects have in common whose build tool fetches their dependencies and covers their members. */
const SELF_FETCHING = {
    install: [],
    installRequired: false,
    absorbsMembers: true,
    execPrefix: () => [],
};

// EXTERNAL MODULE: ./src/model/source-text.ts
var source_text = __webpack_require__(840);
;// CONCATENATED MODULE: ./src/catalog/cmake/lists.ts


const STRING_OR_COMMENT = /"(?:[^"\\]|\\[^])*"|#\[(=*)\[[^]*?\]\1\]|#.*/g;
/** Its arguments reach to the first closing bracket that ends a line. */
const COMMAND = /^[ \t]*(\w+)[ \t]*\(([^]*?)\)[ \t]*$/gm;
const CURRENT_DIRECTORY = /^\$\{(CMAKE_CURRENT_(SOURCE|LIST)|PROJECT_SOURCE|CMAKE_SOURCE)_DIR\}\//;
function invocationsIn(place, survey) {
    const text = (survey.repo.read(place.file) ?? '').replace(STRING_OR_COMMENT, (token) => token.startsWith('#') ? (0,source_text/* spaces */.q)(token) : token);
    const found = [];
    const open = [];
    const sinceReturn = [];
    let definitions = 0;
    for (const { index, 1: written = '', 2: rest = '' } of text.matchAll(COMMAND)) {
        const name = written.toLowerCase();
        const args = (rest.match(/"[^"]*"|[^\s()]+/g) ?? []).map((word) => word.replaceAll('"', ''));
        if (/^(function|macro)$/.test(name))
            definitions++;
        else if (/^end(function|macro)$/.test(name))
            definitions--;
        else if (definitions > 0)
            continue;
        else if (name === 'if')
            open.push(args);
        else if (name === 'endif')
            open.pop();
        else if (name === 'else' || name === 'elseif')
            open.splice(-1, 1, name === 'else' ? [] : args);
        else if (name === 'return' && open.at(-1)?.[0] === 'NOT')
            sinceReturn.push(open.at(-1)?.slice(1, 2) ?? []);
        else {
            const conditions = [...place.conditions, ...sinceReturn, ...open];
            found.push({ ...place, name, args, conditions, line: () => (0,source_text/* lineAt */.m)(text, index) });
        }
    }
    return found;
}
function placeEntered({ name, args: [target = ''], directory, conditions }) {
    const path = (0,model_paths/* joinPath */.uJ)(directory, target.replace(CURRENT_DIRECTORY, ''));
    if (name === 'add_subdirectory')
        return { file: (0,model_paths/* joinPath */.uJ)(path, 'CMakeLists.txt'), directory: path, conditions };
    if (name !== 'include')
        return null;
    // A module is looked for on a path that nearly always holds the project's `cmake` folder.
    return {
        file: target.endsWith('.cmake') ? path : (0,model_paths/* joinPath */.uJ)(directory, 'cmake', `${target}.cmake`),
        directory,
        conditions,
    };
}
/** The commands of a project, through the directories that it adds and the files that it includes. */
function invocationsOf(directory, survey) {
    const seen = new Set();
    function walk(place) {
        if (!place || seen.has(place.file))
            return [];
        seen.add(place.file);
        return invocationsIn(place, survey).flatMap((each) => [each, ...walk(placeEntered(each))]);
    }
    return walk({ file: (0,model_paths/* joinPath */.uJ)(directory, 'CMakeLists.txt'), directory, conditions: [] });
}

;// CONCATENATED MODULE: ./src/catalog/cmake/project.ts



const BORROWED = /(^|\/)((third|3rd)[-_]?party|vendor(ed)?|extern(als?)?|deps|googletest[^/]*|gtest|catch2|doctest)\//i;
function cmakeProject(directory, survey) {
    const manifest = (0,model_paths/* joinPath */.uJ)(directory, 'CMakeLists.txt');
    const languages = /^\s*project\s*\(([^)]*)/im.exec(survey.repo.read(manifest) ?? '')?.[1];
    if (languages === undefined)
        return null;
    // A second build of a Swift package: its tests are SwiftPM's.
    if (/\bSwift\b/.test(languages) && survey.namesIn(directory).includes('Package.swift'))
        return null;
    const invocations = invocationsOf(directory, survey);
    // Projects in its test folders are built by its tests.
    const driven = survey
        .filesUnder(directory)
        .filter((file) => (0,model_paths/* fileNameOf */.bV)(file) === 'CMakeLists.txt' && /(^|\/)tests?\/.*\//i.test((0,model_paths/* relativePath */.iZ)(directory, file)));
    return {
        ...SELF_FETCHING,
        directory,
        manifest,
        packageManager: 'cmake',
        members: [...new Set([...invocations.map((each) => each.directory), ...driven.map(model_paths/* directoryOf */.jt)])].filter((member) => (0,model_paths/* isWithin */.UO)(directory, member)),
        invocations: invocations.filter(({ file }) => !BORROWED.test((0,model_paths/* relativePath */.iZ)(directory, file))),
        buildDirectory: survey.filesUnder((0,model_paths/* joinPath */.uJ)(directory, 'build')).length > 0 ? 'cmake-build' : 'build',
    };
}

;// CONCATENATED MODULE: ./src/catalog/cmake/ecosystem.ts




const cmakeProgram = {
    programs: ['cmake'],
    read({ args }) {
        // A script or a workflow could do anything.
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '-P', '--workflow'))
            return {};
        const runsTests = /^(test|RUN_TESTS)$/.test((0,catalog_arguments/* flagValue */.y6)(args, '--target', '-t') ?? '');
        return runsTests ? { launches: [{ words: ['ctest'] }] } : { role: 'build' };
    },
};
const cmake = {
    id: 'cmake',
    name: 'C and C++',
    packageManagers: ['cmake'],
    manifests: /^CMakeLists\.txt$/,
    testFiles: /(^|\/)tests?\/(.*\/)?(test[-_][^/]*|[^/]*[-_](unit)?tests?)\.(c|cc|cpp|cxx)$/,
    sharesBuild: true,
    tools: [ctest, clangTidy, clangFormat],
    programs: [cmakeProgram],
    project: cmakeProject,
    remedyFor: (program) => (/^c(make|test)$/.test(program) ? 'Install CMake in an earlier step.' : null),
    setup: () => [],
};

// EXTERNAL MODULE: ./src/catalog/common/ecosystem.ts
var ecosystem = __webpack_require__(4311);
;// CONCATENATED MODULE: ./src/catalog/checker.ts


/** Flags that only shape the output for another reader. */
const OUTPUT_FLAGS = ['-f', '--format', '--error-format', '--output-format', '--report', '--out', '-o'];
const OUTPUT_FLAG = new RegExp(`^(${OUTPUT_FLAGS.join('|')})$`);
const FIXES = { role: 'lint', unfit: 'rewrites files' };
/** An `argsOf`: a call that checks, as it is written. */
function literalArgs({ call, reading }) {
    return !reading.unfit && call.args.every(isLiteral) ? call.args : null;
}
function plainArgs(seen) {
    const args = literalArgs({
        ...seen,
        call: { ...seen.call, args: (0,catalog_arguments/* withoutFlags */.Kx)(seen.call.args, OUTPUT_FLAG, OUTPUT_FLAGS) },
    });
    // No shell will expand a pattern.
    return args?.some((argument) => argument.includes('*')) ? null : args;
}
/** A linter, formatter, type checker or mutation tool, run as the project runs it or else with its defaults. */
function checker(facts) {
    const { id, tier, name = id } = facts;
    return {
        name,
        tiers: [tier],
        tested: 'output',
        programs: [id],
        read: ({ args }) => ({ role: (0,catalog_arguments/* hasFlag */.Lt)(args, '--version') ? 'idle' : tier }),
        propose(project, survey, usages) {
            // A script that only fixes says nothing of whether the check passes, unless it can be made to check.
            const checks = usages.filter(({ reading }) => !reading || (reading.role === tier && (!reading.unfit || reading.instead)));
            const config = facts.configuration?.(project, survey);
            const evidence = firstEvidence(checks[0]?.evidence, typeof config === 'string' ? fileEvidence(config, `configures ${name}`) : config);
            const seen = checks
                .filter((each) => each.call?.directory === project.directory)
                .map((each) => (facts.argsOf ? facts.argsOf(each) : plainArgs(each)))
                .find((args) => args !== null);
            const found = evidence.length > 0 ? (seen ?? facts.defaults?.(project, survey)) : null;
            const args = found && (facts.amend ? facts.amend(found, project, survey) : found);
            return args
                ? [
                    {
                        tier,
                        command: [...(facts.start?.(project) ?? [id]), ...args],
                        evidence,
                        env: facts.env?.(project),
                    },
                ]
                : [];
        },
        ...facts,
    };
}

// EXTERNAL MODULE: ./src/catalog/survey.ts
var catalog_survey = __webpack_require__(4871);
;// CONCATENATED MODULE: ./src/catalog/dart/checkers.ts





/** Its own folders, where the whole directory would take in packages whose dependencies are not fetched. */
function ownFolders({ directory }, survey) {
    const hasNested = survey.filesUnder(directory).filter((file) => /(^|\/)pubspec\.yaml$/.test(file)).length > 1;
    return hasNested
        ? ['bin', 'lib', 'test'].filter((folder) => survey.filesUnder((0,model_paths/* joinPath */.uJ)(directory, folder)).length > 0)
        : ['.'];
}
const dartAnalyze = checker({
    id: 'dart-analyze',
    name: 'dart analyze',
    tier: 'lint',
    actions: ['invertase/github-action-dart-analyzer'],
    programs: ['dart', 'flutter'],
    read: ({ args }) => args[0] === 'analyze' ? { role: 'lint', ...((0,catalog_arguments/* hasFlag */.Lt)(args, '--watch') && { unfit: 'watches' }) } : null,
    start: ({ sdk }) => [sdk],
    defaults: (project, survey) => ['analyze', ...ownFolders(project, survey)],
    configuration: (project, survey) => ownFolders(project, survey).length > 0
        ? (0,catalog_survey/* fileAtOrAbove */.OK)(survey, project.directory, /^analysis_options\.yaml$/)
        : null,
});
const dartFormat = {
    id: 'dart-format',
    name: 'dart format',
    tiers: ['lint'],
    tested: 'output',
    programs: ['dart'],
    read({ args }) {
        if (args[0] !== 'format')
            return null;
        if (!(0,catalog_arguments/* hasFlag */.Lt)(args, '--set-exit-if-changed'))
            return { ...FIXES, role: 'other' };
        // Even as a check it rewrites the files, unless its output goes elsewhere.
        return args.includes('-onone') || ((0,catalog_arguments/* flagValue */.y6)(args, '-o', '--output') ?? 'write') !== 'write'
            ? { role: 'lint' }
            : FIXES;
    },
    propose(project, _, usages) {
        const check = usages.find(({ call, reading }) => reading?.role === 'lint' && call?.directory === project.directory && call.args.every(isLiteral));
        if (!check?.call)
            return [];
        const args = (0,catalog_arguments/* withoutFlags */.Kx)(check.call.args.slice(1), /^(-o\w*|--output)$/, ['-o', '--output']);
        return [
            { tier: 'lint', command: ['dart', 'format', '--output=none', ...args], evidence: [check.evidence] },
        ];
    },
};

;// CONCATENATED MODULE: ./src/catalog/dart/dart-test.ts



const VALUED = '-p --platform -t --tags -x --exclude-tags -n --name -N --plain-name -j --concurrency -r --reporter --file-reporter -d --device-id -P --preset -c --compiler --timeout --coverage-path --test-randomize-ordering-seed'.split(' ');
const INCIDENTAL = /^(-[jr]|--(coverage.*|concurrency|(file-)?reporter|no-pub|test-randomize-ordering-seed))$/;
const WITH_COVERAGE = ['run', 'coverage:test_with_coverage'];
function dart_test_read({ program, args: [action, ...args] }) {
    if (action === 'run' && args[0] === WITH_COVERAGE[1])
        return { role: 'unit', measures: true, suite: [], selects: ['test'] };
    if (action !== 'test')
        return null;
    const paths = (0,catalog_arguments/* operandsOf */.ep)(args, program === 'dart' ? [...VALUED, '--coverage'] : VALUED).filter(isLiteral);
    return {
        role: paths.some((path) => path.startsWith('integration_test')) ? 'e2e' : 'unit',
        suite: (0,catalog_arguments/* withoutFlags */.Kx)(args, INCIDENTAL, VALUED),
        selects: paths.length > 0 ? paths : ['test'],
        // `dart test --coverage` leaves only the VM's raw data.
        measures: (0,catalog_arguments/* hasFlag */.Lt)(args, program === 'flutter' ? '--coverage' : '--coverage-path'),
        ...((0,catalog_arguments/* hasFlag */.Lt)(args, '--update-goldens') && { unfit: 'rewrites files' }),
    };
}
/** The tags that every run of the project's own leaves out, as they need a service or a platform. */
function excludedTags(project, usages) {
    const lists = callsIn(project, usages)
        .filter(({ call }) => !(0,catalog_arguments/* hasFlag */.Lt)(call.args, '-t', '--tags'))
        .map(({ call }) => (0,catalog_arguments/* flagValues */.NW)(call.args, '-x', '--exclude-tags'));
    return (lists[0] ?? [])
        .filter((tag) => isLiteral(tag) && lists.every((list) => list.includes(tag)))
        .map((tag) => `--exclude-tags=${tag}`);
}
function dart_test_propose(project, survey, usages) {
    const { directory, sdk, dependsOn } = project;
    const file = survey.filesUnder((0,model_paths/* joinPath */.uJ)(directory, 'test')).find((path) => path.endsWith('_test.dart'));
    if (!file || !dependsOn.some((name) => name === 'test' || name === 'flutter_test'))
        return [];
    const command = [sdk, 'test', ...excludedTags(project, usages)];
    const unit = {
        tier: 'unit',
        command,
        evidence: firstEvidence(usages[0]?.evidence, fileEvidence(file, 'holds Dart tests')),
    };
    const measured = usages.find((usage) => usage.measured);
    if (!measured)
        return [unit];
    const onVm = measured.call?.args[0] === 'run'
        ? ['dart', ...WITH_COVERAGE]
        : [...command, '--coverage-path=coverage/lcov.info'];
    return [
        unit,
        {
            tier: 'coverage',
            command: sdk === 'flutter' ? [...command, '--coverage'] : onVm,
            evidence: [measured.evidence],
        },
    ];
}
const dartTest = {
    id: 'dart-test',
    name: 'dart test, flutter test',
    tiers: ['unit', 'integration', 'e2e', 'coverage'],
    tested: 'output',
    countsTests: true,
    runtimeVersion: ['dart', '--version'],
    evidence: ['test/**/failures/*.png'],
    programs: ['dart', 'flutter'],
    read: dart_test_read,
    propose: dart_test_propose,
    reproduce: ({ file, name }, _, command = '') => file ? [/\bflutter\b/.test(command) ? 'flutter' : 'dart', 'test', file, '--plain-name', name] : null,
    lacks: ({ call }) => call.program === 'flutter' && call.args.some((path) => path.startsWith('integration_test'))
        ? { what: 'a device or an emulator', remedy: 'Start one in an earlier step.', unseen: true }
        : null,
};

;// CONCATENATED MODULE: ./src/catalog/dart/programs.ts

const sdk = {
    programs: ['dart', 'flutter'],
    read({ program, args }) {
        const [action = '', ...rest] = args[0] === 'pub' || args[0] === 'packages' ? args.slice(1) : args;
        if (['get', 'upgrade', 'downgrade'].includes(action) || rest[0] === 'activate')
            return { role: 'install' };
        if (action === 'publish')
            return { role: 'other', ...(!(0,catalog_arguments/* hasFlag */.Lt)(rest, '--dry-run', '-n') && { unfit: 'publishes' }) };
        if (action === 'fix' && (0,catalog_arguments/* hasFlag */.Lt)(rest, '--apply'))
            return { role: 'other', unfit: 'rewrites files' };
        if (action === 'run' && rest[0] === 'test')
            return { launches: [{ words: [program, ...rest] }] };
        if (action === 'run' && rest[0] === 'build_runner')
            return rest[1] === 'build' ? { role: 'build' } : {};
        if (['build', 'compile', 'gen-l10n', 'clean'].includes(action))
            return { role: 'build' };
        return ['--version', 'doctor', 'config'].includes(action) ? { role: 'idle' } : {};
    },
};
const fvm = {
    programs: ['fvm'],
    read: ({ args }) => ['dart', 'flutter'].includes(args[0] ?? '')
        ? { launches: [{ words: args }], supplies: true }
        : { role: 'install' },
};
const dartPrograms = [sdk, fvm];

// EXTERNAL MODULE: ./src/system/manifest/yaml.ts
var yaml = __webpack_require__(1226);
;// CONCATENATED MODULE: ./src/catalog/dart/project.ts




function dartPackage(directory, { repo, machine }) {
    const pubspecIn = (folder) => (0,yaml/* readYaml */.g)(repo, (0,model_paths/* joinPath */.uJ)(folder, 'pubspec.yaml'));
    const pubspec = pubspecIn(directory);
    if (!pubspec)
        return null;
    if (pubspec.error)
        throw new catalog_survey/* BrokenManifest */.LF(pubspec.path, pubspec.error);
    const { data } = pubspec;
    const dependsOn = Object.keys({ ...(0,manifest_data/* tableAt */.af)(data, 'dependencies'), ...(0,manifest_data/* tableAt */.af)(data, 'dev_dependencies') });
    const sdk = dependsOn.includes('flutter') || dependsOn.includes('flutter_test') ? 'flutter' : 'dart';
    // The members of a pub workspace are resolved together, at its root.
    const isMember = (0,manifest_data/* textAt */.$6)(data, 'resolution') === 'workspace';
    const root = (0,catalog_survey/* ancestorsOf */.Gw)(directory).find((folder) => isMember && pubspecIn(folder)?.data.workspace) ?? directory;
    const isLocked = repo.has((0,model_paths/* joinPath */.uJ)(root, 'pubspec.lock'));
    const generates = dependsOn.includes('build_runner') && (0,catalog_survey/* ciMentions */.Aq)(repo, /\bbuild_runner build\b/);
    return {
        directory,
        manifest: pubspec.path,
        packageManager: 'pub',
        name: (0,manifest_data/* textAt */.$6)(data, 'name') ?? undefined,
        dependsOn,
        install: [{ directory: root, command: [sdk, 'pub', 'get', ...(isLocked ? ['--enforce-lockfile'] : [])] }],
        installRequired: !machine.exists((0,model_paths/* joinPath */.uJ)(root, '.dart_tool/package_config.json')),
        build: generates
            ? [{ directory, command: ['dart', 'run', 'build_runner', 'build', '--delete-conflicting-outputs'] }]
            : [],
        execPrefix: () => [],
        sdk,
    };
}

;// CONCATENATED MODULE: ./src/catalog/dart/ecosystem.ts




const ACTIONS = { dart: 'dart-lang/setup-dart@v1', flutter: 'subosito/flutter-action@v2' };
const dart = {
    id: 'dart',
    name: 'Dart and Flutter',
    packageManagers: ['pub'],
    manifests: /^pubspec\.yaml$/,
    testFiles: /_test\.dart$/,
    tools: [dartTest, dartAnalyze, dartFormat],
    programs: dartPrograms,
    project: dartPackage,
    remedyFor: (program) => program === 'dart' || program === 'flutter'
        ? `Add ${ACTIONS[program]} before Tiergate, or install the SDK.`
        : null,
    setup: ({ sdk }) => [{ uses: ACTIONS[sdk] }],
};

// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(4534);
;// CONCATENATED MODULE: ./src/catalog/dotnet/msbuild.ts


const PROJECT_FILE = /\.(cs|fs|vb)proj$/;
const SOLUTION_FILE = /\.slnx?$/;
function readFile(file, { repo }) {
    return { file, text: (repo.read(file) ?? '').replace(/<!--[^]*?-->/g, '') };
}
function pathFrom(file, reference) {
    return (0,model_paths/* joinPath */.uJ)((0,model_paths/* directoryOf */.jt)(file), reference.replaceAll('\\', '/'));
}
/** The project files of a solution in either format. */
function projectsOfSolution(solution, survey) {
    const references = readFile(solution, survey).text.matchAll(/"([^"]+\.(?:cs|fs|vb)proj)"/g);
    const files = [...references].map(([, path = '']) => pathFrom(solution, path));
    return [...new Set(files)].filter((file) => survey.repo.has(file));
}
/** Each value that the files give a property, in their order. */
function valuesOf(files, property) {
    const pattern = new RegExp(`<${property}(?:\\s[^>]*)?>([^<]*)<`, 'g');
    return files.flatMap(({ text }) => [...text.matchAll(pattern)].map(([, value = '']) => value.trim()));
}
/** A project file, then what it imports by itself or by name. Conditions are not evaluated. */
function withImports(project, survey) {
    const implicit = [/^Directory\.Build\.props$/i, /^Directory\.Build\.targets$/i].flatMap((name) => (0,catalog_survey/* fileAtOrAbove */.OK)(survey, (0,model_paths/* directoryOf */.jt)(project), name) ?? []);
    const paths = new Set([project, ...implicit]);
    const files = [];
    for (const path of paths) {
        const file = readFile(path, survey);
        files.push(file);
        for (const [, reference = ''] of file.text.matchAll(/<Import\s[^>]*?Project="([^"]+)"/g)) {
            const filledIn = reference
                .replace(/\$\(MSBuildThisFileDirectory\)/i, './')
                .replace(/\$\((\w+)\)/g, (whole, name) => valuesOf(files, name)[0] ?? whole);
            const imported = filledIn.includes('GetPathOfFileAbove')
                ? (0,catalog_survey/* fileAtOrAbove */.OK)(survey, (0,model_paths/* directoryOf */.jt)((0,model_paths/* directoryOf */.jt)(path)), new RegExp(`^${(0,model_paths/* fileNameOf */.bV)(path)}$`))
                : pathFrom(path, filledIn);
            if (imported && survey.repo.has(imported))
                paths.add(imported);
        }
    }
    return files;
}

;// CONCATENATED MODULE: ./src/catalog/dotnet/checks.ts






const dotnetFormat = {
    id: 'dotnet-format',
    name: 'dotnet format',
    tiers: ['lint'],
    tested: 'output',
    programs: ['dotnet'],
    read({ args }) {
        if (args[0] !== 'format')
            return null;
        return (0,catalog_arguments/* hasFlag */.Lt)(args, '--verify-no-changes', '--check')
            ? { role: 'lint' }
            : { role: 'other', unfit: 'rewrites files' };
    },
    propose(solution, _, usages) {
        const seen = literalCall(solution, usages);
        const args = seen?.call.args.filter((argument) => argument !== '--no-restore') ?? [];
        return seen ? [{ tier: 'lint', command: ['dotnet', ...args], evidence: [seen.evidence] }] : [];
    },
};
function isLocalTool(name, directory, { repo }) {
    return (0,catalog_survey/* ancestorsOf */.Gw)(directory).some((folder) => ['.config/dotnet-tools.json', 'dotnet-tools.json'].some((file) => repo.read((0,model_paths/* joinPath */.uJ)(folder, file))?.includes(`"${name}"`)));
}
/** Stryker looks for its config where it starts, which is beside a project or at the solution. */
function strykerCommand({ directory, manifest }, config, survey) {
    const words = ['dotnet', 'stryker', '--reporter', 'json', '--reporter', 'cleartext'];
    const home = config ? (0,model_paths/* directoryOf */.jt)(config) : directory;
    if (home !== directory && (0,catalog_survey/* fileIn */.Ed)(survey, home, PROJECT_FILE))
        return `cd ${(0,model_command/* quoteWord */.XW)((0,model_paths/* relativePath */.iZ)(directory, home))} && ${(0,model_command/* commandText */.jt)(words)}`;
    return (0,model_command/* commandText */.jt)([
        ...words,
        ...(SOLUTION_FILE.test(manifest) ? ['--solution', (0,model_paths/* fileNameOf */.bV)(manifest)] : []),
        ...(config ? ['--config-file', (0,model_paths/* relativePath */.iZ)(directory, config)] : []),
    ]);
}
const strykerNet = {
    id: 'stryker-net',
    name: 'Stryker.NET',
    tiers: ['mutation'],
    tested: 'output',
    reports: ['**/StrykerOutput/**/mutation-report.json'],
    programs: ['dotnet', 'dotnet-stryker'],
    read: ({ program, args }) => program !== 'dotnet' || /^(dotnet-)?stryker$/.test(args[0] ?? '') ? { role: 'mutation' } : null,
    propose(solution, survey, [seen]) {
        const { directory } = solution;
        const config = survey
            .filesUnder(directory)
            .find((file) => /^stryker-config\.(json|ya?ml)$/.test((0,model_paths/* fileNameOf */.bV)(file)));
        const isDeclared = isLocalTool('dotnet-stryker', directory, survey);
        const evidence = firstEvidence(seen?.evidence, isDeclared && fileEvidence(config, 'configures Stryker.NET'));
        if (evidence.length === 0 || solution.testProjects.length === 0)
            return [];
        const prerequisites = isDeclared ? [{ directory, command: ['dotnet', 'tool', 'restore'] }] : [];
        return [{ tier: 'mutation', command: strykerCommand(solution, config, survey), evidence, prerequisites }];
    },
};

;// CONCATENATED MODULE: ./src/catalog/dotnet/test-call.ts



const test_call_VALUED = '-c --configuration -f --framework -l --logger -r --runtime -s --settings -v --verbosity -o --output -a --arch -e --environment --os --filter --collect --results-directory --blame-hang-timeout --coverage-output --coverage-output-format --coverage-settings --report-trx-filename'.split(' ');
const PROPERTY = /^(?:[-/]p|--?property):/i;
function propertyOf(args, name) {
    const definitions = args
        .filter((each) => PROPERTY.test(each))
        .flatMap((each) => each.replace(PROPERTY, '').split(';'));
    return definitions
        .find((each) => each.toLowerCase().startsWith(`${name.toLowerCase()}=`))
        ?.slice(name.length + 1);
}
/** The flags with which a call measures coverage, in a form whose report can be read. Empty if it does not. */
function coverageFlags(args) {
    const collector = /--collect[ :=]((?:XPlat )?Code Coverage)/i.exec(args.join(' '))?.[1];
    const settings = (0,catalog_arguments/* flagValues */.NW)(args, '-s', '--settings').flatMap((file) => ['--settings', file]);
    if (collector)
        return [
            '--collect',
            /^XPlat/i.test(collector) ? collector : `${collector};Format=cobertura`,
            ...settings,
        ];
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--coverage'))
        return ['--coverage', '--coverage-output-format', 'cobertura'];
    if (propertyOf(args, 'CollectCoverage') !== 'true')
        return [];
    const kept = args.filter((each) => /^[-/]p:(Threshold|Exclude|Include)/i.test(each));
    return ['-p:CollectCoverage=true', '-p:CoverletOutputFormat=cobertura', ...kept];
}
/** The test projects that the call names, or all of them. */
function projectsRun({ args, directory }, solution) {
    const own = args.slice(1, args.includes('--') ? args.indexOf('--') : undefined);
    const [operand = '.'] = (0,catalog_arguments/* operandsOf */.ep)(own, test_call_VALUED).filter((each) => !each.startsWith('/'));
    const target = (0,model_paths/* joinPath */.uJ)(directory, operand.replaceAll('\\', '/'));
    const all = solution?.testProjects ?? [];
    if (SOLUTION_FILE.test(target) || target === solution?.directory)
        return all;
    return all.filter(({ file }) => (0,model_paths/* isWithin */.UO)(target, file));
}
function coverageOf({ args }, projects) {
    const isBuiltIn = projects.some(({ collectsCoverage }) => collectsCoverage) &&
        propertyOf(args, 'CollectCoverage') !== 'false';
    if (!isBuiltIn && coverageFlags(args).length === 0)
        return {};
    // Each project has its own threshold, so only the lowest is sure to hold for their sum.
    const own = isBuiltIn ? Math.min(...projects.map(({ threshold }) => threshold ?? 0)) : 0;
    return {
        measures: true,
        alongWith: ['coverlet'],
        threshold: parseFloat(propertyOf(args, 'Threshold') ?? '') || own || null,
    };
}
function readTestCall(call, solution) {
    const { args, directory, path } = call;
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--list-tests', '-t'))
        return { role: 'idle' };
    const projects = projectsRun(call, solution);
    const role = ['unit', 'integration', 'e2e'].find((tier) => projects.some((each) => each.tier === tier)) ??
        'unit';
    const pathOf = ({ file }) => (0,model_paths/* relativePath */.iZ)(directory, file);
    const own = projects.filter(({ tier }) => tier === role || tier === null);
    const others = projects.filter((project) => !own.includes(project));
    const framework = (0,catalog_arguments/* flagValue */.y6)(args, '-f', '--framework');
    const omitted = [...new Set(own.flatMap(({ frameworks }) => frameworks))].filter((name) => framework && name !== framework);
    return {
        role,
        launches: others.map((project) => ({ words: [path, 'test', pathOf(project)] })),
        ...(own.length > 0 && { suite: [...own.map(pathOf), ...(0,catalog_arguments/* flagValues */.NW)(args, '--filter')] }),
        selects: own.map((project) => (0,model_paths/* directoryOf */.jt)(pathOf(project))),
        ...(omitted.length > 0 && { leavesOut: `the target frameworks ${omitted.join(', ')}` }),
        ...coverageOf(call, own),
    };
}

;// CONCATENATED MODULE: ./src/catalog/dotnet/dotnet-test.ts




const NEEDS_WINDOWS = /^net\d+$|-windows/;
/** Empty where all of its target frameworks run here; null where none does. */
function frameworkFlags({ frameworks }, { machine }) {
    const portable = frameworks.filter((name) => !NEEDS_WINDOWS.test(name));
    if (machine.platform === 'win32' || portable.length === frameworks.length)
        return [];
    const versionOf = (name) => parseFloat(name.replace(/^\D+/, ''));
    const [newest] = portable.sort((a, b) => versionOf(b) - versionOf(a));
    return newest ? ['--framework', newest] : null;
}
/** The whole solution where its test projects are alike; otherwise each on its own. */
function testRuns(solution, survey) {
    const { directory, manifest, testProjects, usesTestingPlatform, hasPlatformApp } = solution;
    const report = testProjects.every(({ hasTrxExtension }) => hasTrxExtension) ? ['--report-trx'] : [];
    const command = (file) => {
        const flag = SOLUTION_FILE.test(file) ? '--solution' : '--project';
        const path = (0,model_paths/* relativePath */.iZ)(directory, file);
        return ['dotnet', 'test', ...(usesTestingPlatform ? [flag, path, ...report] : [path])];
    };
    const [first] = testProjects;
    const areAlike = testProjects.every((each) => each.tier === first?.tier && frameworkFlags(each, survey)?.length === 0);
    if (first?.tier && areAlike && !hasPlatformApp && SOLUTION_FILE.test(manifest))
        return [{ tier: first.tier, command: command(manifest), evidence: [first.evidence] }];
    return testProjects.flatMap((project) => {
        const { tier, file, evidence } = project;
        const flags = frameworkFlags(project, survey);
        return tier && flags
            ? [{ tier, command: [...command(file), ...flags], evidence: [evidence], additional: true }]
            : [];
    });
}
function dotnet_test_propose(solution, survey, usages) {
    const runs = testRuns(solution, survey);
    // The project templates bring coverlet's collector along, so only its use shows that coverage is wanted.
    const measured = usages.find(({ call }) => coverageFlags(call?.args ?? []).length > 0);
    const flags = coverageFlags(measured?.call?.args.filter(isLiteral) ?? []);
    if (!measured || flags.length === 0)
        return runs;
    const coverage = runs
        .filter(({ tier }) => tier === 'unit')
        .map((run) => ({
        ...run,
        tier: 'coverage',
        command: [...run.command, ...flags],
        evidence: [measured.evidence],
    }));
    return [...runs, ...coverage];
}
const dotnetTest = {
    id: 'dotnet-test',
    name: 'dotnet test',
    tiers: ['unit', 'integration', 'e2e'],
    tested: 'output',
    countsTests: true,
    reports: ['**/TestResults/**/*.trx'],
    runtimeVersion: ['dotnet', '--version'],
    programs: ['dotnet'],
    read: (call, _, solution) => (call.args[0] === 'test' ? readTestCall(call, solution) : null),
    propose: dotnet_test_propose,
    reproduce({ container, name }) {
        const method = /^[\w.+]+(?=$|\()/.exec(name)?.[0];
        if (!method)
            return null;
        const qualified = container && !method.includes('.') ? `${container}.${method}` : method;
        return ['dotnet', 'test', '--filter', `FullyQualifiedName~${qualified}`];
    },
};
const coverlet = {
    id: 'coverlet',
    name: 'coverlet',
    tiers: ['coverage'],
    tested: 'output',
    // The test platform keeps a second copy of each attachment under `In`.
    reports: ['**/*.cobertura.xml', '**/coverage*.info', '!**/TestResults/*/In/**'],
    thresholdMissed: /The (minimum|total|average) (line|branch|method) coverage is below the specified/,
    // It has no calls of its own: `dotnet test` names it as taking part.
    programs: [],
    read: () => null,
};

;// CONCATENATED MODULE: ./src/catalog/dotnet/test-project.ts



const TEST_HOST = /Include="(Microsoft\.NET\.Test\.Sdk|MSTest|MSTest\.TestAdapter|NUnit3TestAdapter|TUnit|xunit\.v3(\.mtp-v\d)?|xunit\.runner\.visualstudio)"|Sdk="MSTest\.Sdk|<IsTestProject>\s*true/i;
const TRX_EXTENSION = /Include="(Microsoft\.Testing\.Extensions\.TrxReport|MSTest|TUnit)"|Sdk="MSTest\.Sdk/;
const NAMED_AS_TESTS = /(Tests?|Specs?)(\.|$)/;
const WINDOWS_ONLY = /<(PropertyGroup|TargetFrameworks?)\s+Condition="[^"]*(==\s*'Windows|(?<!!\$\(\[MSBuild\]::)IsOSPlatform\('Windows)[^]*?<\/\1>/gi;
function tierOf(name, text) {
    if (/Perf|Bench/i.test(name) && /BenchmarkDotNet|NBench/.test(text))
        return null;
    if (/(E2E|EndToEnd|UI)\.?Tests?\b|Tests?\.(E2E|EndToEnd)\b/i.test(name))
        return 'e2e';
    return /(Integration|Functional)\.?(Tests?|Specs?)\b|Tests?\.(Integration|Functional)\b/.test(name)
        ? 'integration'
        : 'unit';
}
function frameworksOf(files) {
    const everywhere = files.map(({ file, text }) => ({ file, text: text.replace(WINDOWS_ONLY, '') }));
    const lists = everywhere.map((file) => valuesOf([file], 'TargetFrameworks?')).find((values) => values.length > 0) ?? [];
    return lists
        .flatMap((list) => list.split(';'))
        .map((name) => name.trim())
        .filter((name) => /^net[\w.-]+$/.test(name));
}
/** Coverlet takes a figure for each kind that `ThresholdType` lists, and lines come first by default. */
function thresholdOf(files) {
    const [kinds = 'line'] = valuesOf(files, 'ThresholdType');
    const [figures = ''] = valuesOf(files, 'Threshold');
    return (/^line/i.test(kinds) && parseFloat(figures)) || null;
}
/** Null unless `dotnet test` can run it. */
function testProjectAt(file, survey) {
    const name = (0,model_paths/* fileNameOf */.bV)(file).replace(PROJECT_FILE, '');
    const files = withImports(file, survey);
    const own = files[0]?.text ?? '';
    if (!/\bSdk\s*=|<Sdk\s/.test(own) || /<IsTestProject>\s*false/i.test(own))
        return null;
    // Shared files mostly add the test packages under a condition on the project's name.
    const host = files
        .slice(0, NAMED_AS_TESTS.test(name) ? undefined : 1)
        .find(({ text }) => TEST_HOST.test(text));
    if (!host)
        return null;
    return {
        file,
        tier: tierOf(name, own),
        evidence: (0,catalog_survey/* evidenceAt */.VM)(survey.repo, host.file, { text: TEST_HOST, what: `makes ${name} a test project` }),
        frameworks: frameworksOf(files),
        collectsCoverage: valuesOf(files, 'CollectCoverage')[0] === 'true' &&
            files.some(({ text }) => text.includes('coverlet.msbuild')),
        threshold: thresholdOf(files),
        hasTrxExtension: files.some(({ text }) => TRX_EXTENSION.test(text)),
    };
}

;// CONCATENATED MODULE: ./src/catalog/dotnet/project.ts





const PLATFORM_APP = /net[\d.]+-(windows|android|ios|maccatalyst)|<TargetFrameworkVersion>/;
function usesTestingPlatform(directory, survey) {
    return [/^global\.json$/, /^dotnet\.config$/].some((name) => {
        const file = (0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, name);
        return file !== null && survey.repo.read(file)?.includes('Microsoft.Testing.Platform');
    });
}
/** The directories of the smaller solutions beneath it that add no project. */
function partialSolutions(directory, projects, survey) {
    return survey
        .filesUnder(directory)
        .filter((file) => SOLUTION_FILE.test(file) && projectsOfSolution(file, survey).every((each) => projects.includes(each)))
        .map(model_paths/* directoryOf */.jt);
}
function solutionAt(directory, survey) {
    const [largest] = (0,catalog_survey/* filesIn */.nG)(survey, directory, SOLUTION_FILE)
        .map((file) => ({ file, projects: projectsOfSolution(file, survey) }))
        .sort((a, b) => b.projects.length - a.projects.length);
    const projects = largest?.projects ?? (0,catalog_survey/* filesIn */.nG)(survey, directory, PROJECT_FILE);
    const [first] = projects;
    if (!first)
        return null;
    // A project that the solution above it leaves out is not kept working.
    const above = largest ? null : (0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, SOLUTION_FILE);
    const listed = above &&
        (0,catalog_survey/* filesIn */.nG)(survey, (0,model_paths/* directoryOf */.jt)(above), SOLUTION_FILE).flatMap((file) => projectsOfSolution(file, survey));
    const kept = projects.filter((file) => !listed || listed.includes(file));
    // Another solution is no member, even where a project lies beside it.
    const members = projects
        .map(model_paths/* directoryOf */.jt)
        .filter((each) => (0,catalog_survey/* filesIn */.nG)(survey, each, SOLUTION_FILE).length === 0);
    return {
        ...SELF_FETCHING,
        directory,
        manifest: largest?.file ?? first,
        packageManager: 'dotnet',
        members: largest ? [...members, ...partialSolutions(directory, projects, survey)] : [],
        testProjects: kept.flatMap((file) => testProjectAt(file, survey) ?? []),
        hasPlatformApp: kept.some((file) => PLATFORM_APP.test(survey.repo.read(file) ?? '')),
        usesTestingPlatform: usesTestingPlatform(directory, survey),
    };
}

;// CONCATENATED MODULE: ./src/catalog/dotnet/ecosystem.ts




const SUBCOMMANDS = [
    [/^(build|clean|restore|pack|publish|(tool|workload) restore)\b/, { role: 'build' }],
    [/^(tool|workload) (install|update)\b/, { role: 'install' }],
    [/^watch\b/, { role: 'other', unfit: 'watches' }],
    [/^nuget push\b/, { role: 'other', unfit: 'publishes' }],
    [/^--/, { role: 'idle' }],
];
const dotnetProgram = {
    programs: ['dotnet'],
    read: ({ args }) => SUBCOMMANDS.find(([words]) => words.test(args.join(' ')))?.[1] ?? {},
};
const dotnet = {
    id: 'dotnet',
    name: '.NET',
    packageManagers: ['dotnet'],
    manifests: /\.(slnx?|(cs|fs|vb)proj)$/,
    testFiles: /(Tests?|Specs?)\/(.*\/)?\w+(Tests?|Specs?)\.(cs|fs|vb)$/,
    projectsInTestFolders: true,
    sharesBuild: true,
    tools: [dotnetTest, dotnetFormat, strykerNet, coverlet],
    programs: [dotnetProgram],
    project: solutionAt,
    remedyFor: (program) => program === 'dotnet' ? 'Add actions/setup-dotnet before Tiergate, or install the .NET SDK.' : null,
    setup({ directory, testProjects }, _, survey) {
        const pin = (0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, /^global\.json$/);
        // Each target framework needs its own runtime.
        const versions = testProjects.flatMap(({ frameworks }) => frameworks.flatMap((name) => /^net(\d+\.\d+)/.exec(name)?.[1] ?? []));
        const inputs = {
            ...(versions.length > 0 && {
                'dotnet-version': [...new Set(versions)].map((version) => `${version}.x`).join('\n'),
            }),
            ...(pin && survey.repo.read(pin)?.includes('"version"') && { 'global-json-file': pin }),
        };
        return [{ uses: 'actions/setup-dotnet@v5', with: inputs }];
    },
};

;// CONCATENATED MODULE: ./src/catalog/elixir/checkers.ts



function mixTask(facts) {
    return checker({ ...facts, programs: ['mix'], start: () => ['mix'] });
}
/** A task exists only in the environments for which its package is declared. */
function environmentOf(dependency) {
    return ({ dependencies }) => {
        const [, only = ':dev'] = /\bonly: *(\[[^\]]*\]|:\w+)/.exec(dependencies.get(dependency) ?? '') ?? [];
        return /:dev\b/.test(only) ? {} : { MIX_ENV: /\w+/.exec(only)?.[0] ?? 'test' };
    };
}
const elixirCheckers = [
    mixTask({
        id: 'credo',
        name: 'Credo',
        tier: 'lint',
        read: ({ args }) => (args[0] === 'credo' ? { role: 'lint' } : null),
        defaults: () => ['credo'],
        env: environmentOf('credo'),
        configuration: ({ directory, dependencies }, survey) => dependencies.has('credo') ? (0,catalog_survey/* fileIn */.Ed)(survey, directory, /^\.credo\.exs$/) : null,
    }),
    // `mix new` writes its config file, which therefore shows nothing.
    mixTask({
        id: 'mix-format',
        name: 'mix format',
        tier: 'lint',
        read: ({ args }) => args[0] !== 'format' ? null : (0,catalog_arguments/* hasFlag */.Lt)(args, '--check-formatted') ? { role: 'lint' } : FIXES,
        defaults: () => ['format', '--check-formatted'],
    }),
    mixTask({
        id: 'dialyzer',
        name: 'Dialyzer',
        tier: 'typecheck',
        read: ({ args }) => args[0] === 'dialyzer' ? { role: (0,catalog_arguments/* hasFlag */.Lt)(args, '--plt') ? 'build' : 'typecheck' } : null,
        defaults: () => ['dialyzer'],
        env: environmentOf('dialyxir'),
        configuration: ({ manifest, source, dependencies }) => dependencies.has('dialyxir') && /\bdialyzer:/.test(source) ? manifest : null,
    }),
];

// EXTERNAL MODULE: ./src/model/literal-pattern.ts
var literal_pattern = __webpack_require__(1547);
;// CONCATENATED MODULE: ./src/catalog/elixir/ecto.ts


const SET_UP_TASKS = ['test.setup', 'ecto.setup', 'ecto.create', 'ecto.load', 'ecto.migrate'];
/** The tasks with which CI makes the test database, unless the `test` alias does so itself. */
function databaseSetUp({ directory, dependencies }, { repo }) {
    const aliases = repo.tasksIn(directory).filter(({ runner }) => runner === 'mix');
    const isSelfServed = aliases.some(({ name, script }) => name === 'test' && /ecto\.|setup/.test(script.join()));
    if (isSelfServed || !dependencies.has('ecto_sql'))
        return [];
    return SET_UP_TASKS.filter((task) => !task.endsWith('.setup') || aliases.some(({ name }) => name === task))
        .filter((task) => (0,catalog_survey/* ciMentions */.Aq)(repo, new RegExp(String.raw `\bmix\b.*\b${(0,literal_pattern/* literalPattern */.K)(task)}\b`)))
        .map((task) => ({ directory, command: ['mix', task], env: { MIX_ENV: 'test' } }));
}

;// CONCATENATED MODULE: ./src/catalog/elixir/exunit.ts







const exunit_VALUED = '--only --include --exclude --seed --max-cases --max-failures --timeout --partitions --slowest --formatter --export-coverage'.split(' ');
const exunit_INCIDENTAL = /^(-u|--(cover|export-coverage|umbrella|trace|color|seed|slowest|formatter|max-cases|warnings-as-errors))$/;
const UPLOADS = /^coveralls\.(github|post|travis|circle|semaphore|drone|gitlab)$/;
const DATABASE_DRIVERS = ['postgrex', 'myxql', 'tds'];
const DATABASE = {
    what: 'a database server',
    remedy: 'Give this job the database as a service.',
    unseen: true,
};
const MIX_THRESHOLD = 90;
function exunit_coverageOf({ args, directory }, { repo }, project) {
    if (args[0] === 'test' && !(0,catalog_arguments/* hasFlag */.Lt)(args, '--cover'))
        return {};
    const source = project?.source ?? '';
    if (args[0] === 'test' && !source.includes('ExCoveralls'))
        return {
            measures: true,
            threshold: /summary: *false/.test(source)
                ? null
                : Number(/\bthreshold: *([\d.]+)/.exec(source)?.[1] ?? MIX_THRESHOLD),
        };
    const minimum = (0,manifest_data/* textAt */.$6)((0,json/* readJson */.V)(repo, (0,model_paths/* joinPath */.uJ)(directory, 'coveralls.json'))?.data, 'coverage_options', 'minimum_coverage');
    return {
        measures: true,
        threshold: Number(minimum) || null,
        alongWith: ['excoveralls'],
        env: { MIX_ENV: 'test' },
    };
}
/** A project in a folder such as `integration_test` holds nothing but that tier's tests. */
function exunit_tierOf(directory) {
    const name = (0,model_paths/* fileNameOf */.bV)(directory);
    return /^integration([-_]tests?)?$/.test(name)
        ? 'integration'
        : /^e2e([-_]tests?)?$/.test(name)
            ? 'e2e'
            : 'unit';
}
function exunit_read(call, survey, project) {
    const [task = '', ...args] = call.args;
    if (task !== 'test' && !/^coveralls(\.\w+)?$/.test(task))
        return null;
    const paths = (0,catalog_arguments/* operandsOf */.ep)(args, exunit_VALUED).filter(isLiteral);
    const isElsewhere = project?.absorbsMembers === true || project?.source.includes('test_paths:') === true;
    return {
        role: exunit_tierOf(call.directory),
        suite: (0,catalog_arguments/* withoutFlags */.Kx)(args, exunit_INCIDENTAL, exunit_VALUED),
        selects: paths.length > 0 || isElsewhere ? paths : ['test'],
        ...(UPLOADS.test(task) && { unfit: 'publishes' }),
        ...((0,catalog_arguments/* hasFlag */.Lt)(args, '--listen-on-stdin') && { unfit: 'watches' }),
        ...exunit_coverageOf(call, survey, project),
    };
}
function coverageProposal(project, { repo }, usages) {
    const hasCoveralls = project.dependencies.has('excoveralls') && project.source.includes('ExCoveralls');
    const evidence = firstEvidence(usages.find(({ measured }) => measured)?.evidence, (hasCoveralls || /\btest_coverage:.*?\bthreshold:/s.test(project.source)) &&
        (0,catalog_survey/* evidenceAt */.VM)(repo, project.manifest, { text: 'test_coverage', what: 'configures coverage' }));
    const command = hasCoveralls
        ? ['mix', 'coveralls', ...(project.absorbsMembers ? ['--umbrella'] : [])]
        : ['mix', 'test', '--cover'];
    return evidence.length > 0 ? [{ tier: 'coverage', command, evidence }] : [];
}
function exunit_propose(project, survey, usages) {
    const { directory, members = [], dependencies } = project;
    const file = [directory, ...members]
        .flatMap((each) => (0,catalog_survey/* filesOutsideNested */.mm)(survey, each, /^mix\.exs$/))
        .find((path) => path.endsWith('_test.exs'));
    if (!file)
        return [];
    const tier = exunit_tierOf(directory);
    const evidence = firstEvidence(usages[0]?.evidence, fileEvidence(file, 'holds ExUnit tests'));
    const prerequisites = databaseSetUp(project, survey);
    const tests = { tier, command: ['mix', 'test'], evidence, prerequisites };
    if (tier === 'unit')
        return [
            tests,
            ...coverageProposal(project, survey, usages).map((proposal) => ({ ...proposal, prerequisites })),
        ];
    // Where CI is seen to run them, its job's services tell what they need.
    const isUnserved = !usages.some(({ inCi }) => inCi) && DATABASE_DRIVERS.some((name) => dependencies.has(name));
    return [isUnserved ? { ...tests, lacks: DATABASE } : tests];
}
const exunit = {
    id: 'exunit',
    name: 'ExUnit',
    tiers: ['unit', 'integration', 'e2e', 'coverage'],
    tested: 'run',
    countsTests: true,
    runtimeVersion: ['elixir', '--short-version'],
    thresholdMissed: /Coverage test failed, threshold not met/,
    programs: ['mix'],
    read: exunit_read,
    propose: exunit_propose,
    reproduce({ file, name, suite }) {
        // The tag holds the test's kind, its `describe` and its name. A doctest's name has its kind already.
        const tag = [...(/^(doctest|property) /.test(name) ? [] : ['test']), ...suite.slice(1), name].join(' ');
        return file ? ['mix', 'test', file, '--only', `test:${tag}`] : null;
    },
};
const excoveralls = {
    id: 'excoveralls',
    name: 'ExCoveralls',
    tiers: ['coverage'],
    tested: 'output',
    thresholdMissed: /FAILED: Expected minimum coverage of/,
    programs: [],
    read: () => null,
};

;// CONCATENATED MODULE: ./src/catalog/elixir/mix.ts

const TASKS = [
    [/^(deps\.get|local\.\w+|archive\.install)$/, { role: 'install' }],
    [/^(compile|clean|deps\.compile|ecto\.\w+|ash\.setup|assets\.\w+|esbuild|tailwind)$/, { role: 'build' }],
    [/^(test\.watch|test\.interactive|phx\.server)$/, { role: 'other', unfit: 'watches' }],
    [/^hex\.publish$/, { role: 'other', unfit: 'publishes' }],
    [/^(docs|sobelow|xref|release|deps\.\w+|hex\.\w+)$/, { role: 'other' }],
];
const mix = {
    programs: ['mix'],
    read({ args: [task = '', ...args], directory }, { repo }) {
        if (task === 'do') {
            const tasks = args.join('\0').split(/\0\+\0|,\0/);
            return { launches: tasks.map((each) => ({ words: ['mix', ...each.split('\0')] })) };
        }
        if (task === 'cmd')
            return { launches: [{ shell: (0,catalog_arguments/* afterFlags */.M$)(args, ['--app', '--cd']).join(' ') }] };
        if (task === 'deps.unlock' && !(0,catalog_arguments/* hasFlag */.Lt)(args, '--check-unused'))
            return { role: 'other', unfit: 'rewrites files' };
        const known = TASKS.find(([pattern]) => pattern.test(task))?.[1];
        const isAlias = repo.tasksIn(directory).some(({ runner, name }) => runner === 'mix' && name === task);
        return known ?? (isAlias ? { launches: [{ runner: 'mix', task, args }] } : {});
    },
};

;// CONCATENATED MODULE: ./src/catalog/elixir/project.ts

const DEPENDENCY = /\{:(\w+),\s*((?:"[~>=<\d]|(?:git|github|path|in_umbrella|only):)[^{}]*)\}/g;
function mixProject(directory, survey) {
    const sourceIn = (folder) => (survey.repo.read((0,model_paths/* joinPath */.uJ)(folder, 'mix.exs')) ?? '').replace(/^\s*#.*/gm, '');
    const source = sourceIn(directory);
    const setting = (name) => new RegExp(`\\b${name}: *"([^"]+)"`).exec(source)?.[1];
    const apps = setting('apps_path');
    const members = apps ? survey.directoriesWith('mix.exs', [`${apps}/*`], directory) : [];
    const declarations = [...members.map(sourceIn), source].flatMap((text) => [...text.matchAll(DEPENDENCY)]);
    const dependencies = new Map(declarations.map(([, name = '', options = '']) => [name, options]));
    const fetched = [...dependencies.values()].filter((options) => !/\b(path|in_umbrella):/.test(options));
    // `mix deps.get --only test` leaves the others out.
    const isNeeded = fetched.some((options) => !/\bonly:/.test(options) || /:test\b/.test(options));
    const folder = survey.machine.variable('MIX_DEPS_PATH') ?? (0,model_paths/* joinPath */.uJ)(directory, setting('deps_path') ?? 'deps');
    return {
        directory,
        manifest: (0,model_paths/* joinPath */.uJ)(directory, 'mix.exs'),
        packageManager: 'mix',
        name: /\bapp: *:(\w+)/.exec(source)?.[1],
        dependsOn: [...dependencies.keys()],
        members,
        absorbsMembers: members.length > 0,
        install: fetched.length > 0 ? [{ directory, command: ['mix', 'deps.get'] }] : [],
        installRequired: isNeeded && !survey.machine.exists(folder),
        taskCommand: ({ runner, name }) => (runner === 'mix' ? ['mix', name] : null),
        source,
        dependencies,
    };
}

;// CONCATENATED MODULE: ./src/catalog/elixir/ecosystem.ts





const elixir = {
    id: 'elixir',
    name: 'Elixir',
    packageManagers: ['mix'],
    manifests: /^mix\.exs$/,
    testFiles: /_test\.exs$/,
    sharesBuild: true,
    tools: [exunit, excoveralls, ...elixirCheckers],
    programs: [mix],
    project: mixProject,
    remedyFor: () => 'Add erlef/setup-beam before Tiergate, or install Elixir.',
    setup({ directory }, _, survey) {
        const file = (0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, /^\.tool-versions$/);
        const versions = file
            ? { 'version-file': file, 'version-type': 'strict' }
            : { 'otp-version': '27', 'elixir-version': '1' };
        return [{ uses: 'erlef/setup-beam@v1', with: versions }];
    },
};

;// CONCATENATED MODULE: ./src/catalog/go/project.ts


const PASSED_OVER_BY_GO = /(^|\/)(testdata|vendor|[._][^/]*)\//;
/** The first word of each use of a directive of go.mod or go.work, alone or in a block. */
function directiveValues(text, directive) {
    const uses = text
        .replace(/\/\/.*/g, '')
        .matchAll(new RegExp(`^\\s*${directive}\\b\\s*(?:\\(([^)]*)\\)|(.*))`, 'gm'));
    return [...uses].flatMap(([, block, single = '']) => (block ?? single).split('\n').flatMap((line) => /[^\s"]+/.exec(line)?.[0] ?? []));
}
/** The modules of the go.work that governs a directory, or null if there is none. */
function workspaceModules(survey, directory) {
    const file = (0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, /^go\.work$/);
    if (!file)
        return null;
    return directiveValues(survey.repo.read(file) ?? '', 'use').map((path) => (0,model_paths/* joinPath */.uJ)((0,model_paths/* directoryOf */.jt)(file), path));
}
/** A module's Go files, where `./...` looks for them. */
function sourcesOf(survey, directory) {
    const start = directory === '.' ? 0 : directory.length + 1;
    return (0,catalog_survey/* filesOutsideNested */.mm)(survey, directory, /^go\.mod$/).filter((file) => file.endsWith('.go') && !PASSED_OVER_BY_GO.test(file.slice(start)));
}
function goModule(directory, survey) {
    const manifest = (0,model_paths/* joinPath */.uJ)(directory, 'go.mod');
    const text = survey.repo.read(manifest) ?? '';
    // A go.mod that is empty, or has no code, only fences a folder off from the module around it.
    if (!text.replace(/\/\/.*/g, '').trim())
        return null;
    const [name] = directiveValues(text, 'module');
    if (!name)
        throw new catalog_survey/* BrokenManifest */.LF(manifest, 'It has no `module` line');
    if (sourcesOf(survey, directory).length === 0)
        return null;
    const workspace = workspaceModules(survey, directory);
    return {
        directory,
        manifest,
        packageManager: 'go',
        name,
        dependsOn: directiveValues(text, 'require'),
        install: [],
        installRequired: false,
        // Go refuses to work in a module that the go.work above it does not list.
        env: workspace && !workspace.includes(directory) ? { GOWORK: 'off' } : {},
        execPrefix: () => [],
    };
}

;// CONCATENATED MODULE: ./src/catalog/go/build-tags.ts


// https://pkg.go.dev/cmd/go#hdr-Build_constraints
/** Tags that the toolchain sets, or that keep a file from ever being built. */
const AUTOMATIC = /^(go1\.\d+|goexperiment\..*|cgo|gc|gccgo|race|msan|asan|boringcrypto|ignore|unix|linux|darwin|windows|\w*bsd|dragonfly|solaris|illumos|aix|plan9|zos|hurd|android|ios|js|wasip1|wasm|amd64|386|arm|arm64|loong64|mips\w*|ppc64\w*|riscv64|s390x)$/;
/** The project's own tags of which one must be given for the file to be built. */
function tagsNeededBy(repo, file) {
    const [header = ''] = (repo.read(file) ?? '').split(/^package\s/m);
    const constraint = /^\/\/go:build (.*)/m.exec(header)?.[1] ?? '';
    const wanted = constraint
        .replace(/!\([^)]*\)/g, '!group')
        .split('||')
        .map((alternative) => (alternative.match(/(?<![!\w.])[\w.]+/g) ?? []).filter((tag) => !AUTOMATIC.test(tag)));
    return wanted.some((tags) => tags.length === 0) ? [] : wanted.flat();
}
/** The module's test files, each with the tags that it needs. Read only for modules whose tests are run. */
const taggedTests = (0,catalog_survey/* perDirectory */.th)((directory, survey) => new Map(sourcesOf(survey, directory)
    .filter((file) => file.endsWith('_test.go'))
    .map((file) => [file, tagsNeededBy(survey.repo, file)])));
function isBuiltWith(needed, tags) {
    return needed.length === 0 || needed.some((tag) => tags.includes(tag));
}
function tierOfTags(tags) {
    if (tags.some((tag) => /e2e|end.?to.?end/i.test(tag)))
        return 'e2e';
    return tags.some((tag) => /integ|functional|acceptance/i.test(tag)) ? 'integration' : 'unit';
}

;// CONCATENATED MODULE: ./src/catalog/selection.ts


/**
 * A value for `Reading.selects`: the fewest paths, from the call's directory, that hold the files which run and
 * none of the others.
 */
function selecting(directory, files, runs) {
    const mixed = new Set(files.filter((file) => !runs(file)).flatMap(catalog_survey/* ancestorsOf */.Gw));
    if (mixed.size === 0)
        return [];
    const paths = new Set(files.flatMap((file) => (0,catalog_survey/* ancestorsOf */.Gw)(file).findLast((path) => !mixed.has(path)) ?? []));
    // An empty list would mean all of them.
    return paths.size > 0 ? [...paths].map((path) => (0,model_paths/* relativePath */.iZ)(directory, path)) : ['(none)'];
}

;// CONCATENATED MODULE: ./src/catalog/go/test-call.ts






const go_test_call_VALUED = '-C -tags -run -skip -timeout -count -cpu -p -parallel -shuffle -vet -exec -o -mod -ldflags -gcflags -bench -benchtime -fuzz -fuzztime -covermode -coverpkg -coverprofile'.split(' ');
const SAME_TESTS = /^-(v|json|race|count|timeout|p|parallel|shuffle|failfast|vet|mod|trimpath|cover\w*)$/;
const MATCHES_NO_TEST = /^(\^?\$\^?|-|none|x{3}.*)$/i;
/** Go takes `--flag` for `-flag`. */
function goFlags(args) {
    return args.map((argument) => argument.replace(/^--(?=\w)/, '-'));
}
function tagsIn(args) {
    return (0,catalog_arguments/* flagValues */.NW)(args, '-tags').flatMap((list) => list.split(/[\s,]+/).filter(Boolean));
}
/** Null where they are only known once it runs: a variable, or another module's import path. */
function packagesOf(args, directory, module) {
    const [name, home] = [module?.name ?? '.', module?.directory ?? '.'];
    const operands = (0,catalog_arguments/* operandsOf */.ep)(args, go_test_call_VALUED).filter(Boolean);
    if (!operands.every((pattern) => isLiteral(pattern) && (pattern.startsWith('.') || pattern.startsWith(name))))
        return null;
    return (operands.length > 0 ? operands : ['.']).map((pattern) => {
        const path = pattern.replace(/\.\.\.$/, '');
        const folder = pattern.startsWith('.')
            ? (0,model_paths/* joinPath */.uJ)(directory, path)
            : (0,model_paths/* joinPath */.uJ)(home, `.${path.slice(name.length)}`);
        return { folder, deep: path !== pattern };
    });
}
/** It only compiles, lists, fuzzes or benchmarks, or it rewrites golden files. */
function checksNothing(args) {
    return ((0,catalog_arguments/* hasFlag */.Lt)(args, '-c', '-list', '-fuzz', '-bench', '-update') ||
        MATCHES_NO_TEST.test((0,catalog_arguments/* flagValue */.y6)(args, '-run') ?? ''));
}
/** What `go test` does with these arguments. */
function readTestRun(call, survey, module) {
    const args = goFlags(call.args);
    if (checksNothing(args))
        return { role: 'other' };
    const directory = (0,model_paths/* joinPath */.uJ)(call.directory, (0,catalog_arguments/* flagValue */.y6)(args, '-C') ?? '.');
    const packages = packagesOf(args, directory, module);
    const tags = tagsIn(args);
    const tests = module ? taggedTests(module.directory, survey) : new Map();
    const files = [...tests.keys()];
    const isBuilt = (file) => isBuiltWith(tests.get(file) ?? [], tags) || !tags.every(isLiteral);
    const isNamed = (file) => packages?.some(({ folder, deep }) => (deep ? (0,model_paths/* isWithin */.UO)(folder, file) : (0,model_paths/* directoryOf */.jt)(file) === folder)) ??
        true;
    const isPartial = (0,catalog_arguments/* hasFlag */.Lt)(args, '-run') || ((0,catalog_arguments/* operandsOf */.ep)(args, go_test_call_VALUED).length === 0 && !files.filter(isBuilt).every(isNamed));
    return {
        role: tierOfTags([...tags, ...(packages ?? []).map(({ folder }) => (0,model_paths/* relativePath */.iZ)(directory, folder))]),
        measures: (0,catalog_arguments/* hasFlag */.Lt)(args, '-cover', '-coverprofile', '-covermode', '-coverpkg'),
        suite: (0,catalog_arguments/* withoutFlags */.Kx)(args, SAME_TESTS, go_test_call_VALUED),
        selects: selecting(call.directory, files, (file) => isBuilt(file) && isNamed(file)),
        reaches: (workspaceModules(survey, directory) ?? []).filter((member) => member !== module?.directory && packages?.some(({ folder }) => folder === member)),
        ...(isPartial ? { leavesOut: "the module's other tests" } : {}),
    };
}

;// CONCATENATED MODULE: ./src/catalog/go/go-test.ts






/** The flags of the project's own runs without which its tests may not build, or not end. */
function neededFlags(runs) {
    const all = runs.map(({ call }) => goFlags(call.args));
    const [first = []] = all;
    const tags = tagsIn(first).filter((tag) => isLiteral(tag) && all.every((args) => tagsIn(args).includes(tag)));
    return [
        ...(tags.length > 0 ? [`-tags=${tags.join(',')}`] : []),
        ...(all.length > 0 && all.every((args) => (0,catalog_arguments/* hasFlag */.Lt)(args, '-short')) ? ['-short'] : []),
        ...((0,catalog_arguments/* flagValue */.y6)(first, '-p') === '1' ? ['-p=1'] : []),
    ];
}
/** A tagged suite runs only in the packages that have one. */
function taggedSuite(module, survey, { call, evidence }) {
    const tags = tagsIn(goFlags(call.args)).filter(isLiteral);
    const files = [...taggedTests(module.directory, survey)].flatMap(([file, needed]) => needed.length > 0 && isBuiltWith(needed, tags) ? file : []);
    const packages = new Set(files.map((file) => `./${(0,model_paths/* relativePath */.iZ)(module.directory, (0,model_paths/* directoryOf */.jt)(file))}`.replace(/\/\.$/, '')));
    const tier = tierOfTags(tags);
    if (tier === 'unit' || packages.size === 0)
        return [];
    return [{ tier, command: ['go', 'test', `-tags=${tags.join(',')}`, ...packages], evidence: [evidence] }];
}
function go_test_propose(module, survey, usages) {
    const calls = callsIn(module, usages);
    const runs = calls.filter(({ reading }) => reading.role === 'unit');
    const flags = neededFlags(runs);
    const tags = tagsIn(flags);
    const tagged = calls.flatMap((usage) => taggedSuite(module, survey, usage));
    const [ordinary] = [...taggedTests(module.directory, survey)].find(([, needed]) => isBuiltWith(needed, tags)) ?? [];
    if (!ordinary)
        return tagged;
    const evidence = firstEvidence(runs[0]?.evidence, fileEvidence(ordinary, 'holds Go tests'));
    const measured = usages.find((usage) => usage.measured);
    const across = (0,catalog_arguments/* flagValue */.y6)(goFlags(measured?.call?.args ?? []), '-coverpkg');
    const cover = across && isLiteral(across) ? `-coverpkg=${across}` : '-cover';
    return [
        { tier: 'unit', command: ['go', 'test', ...flags, './...'], evidence },
        ...(measured
            ? [
                {
                    tier: 'coverage',
                    command: ['go', 'test', ...flags, cover, './...'],
                    evidence: [measured.evidence],
                },
            ]
            : []),
        ...tagged,
    ];
}
const goTest = {
    id: 'go-test',
    name: 'go test',
    tiers: ['unit', 'integration', 'e2e', 'coverage'],
    tested: 'run',
    countsTests: true,
    runtimeVersion: ['go', 'version'],
    programs: ['go'],
    read: (call, survey, module) => call.args[0] === 'test' ? readTestRun({ ...call, args: call.args.slice(1) }, survey, module) : null,
    propose: go_test_propose,
    reproduce({ selector, container }, _, command = '') {
        const tags = /-tags[= ]([\w.,]+)/.exec(command)?.[1];
        const [, name] = selector?.split(' ') ?? [];
        const pattern = name?.split('/').map((part) => `^${(0,literal_pattern/* literalPattern */.K)(part)}$`);
        return container
            ? [
                'go',
                'test',
                ...(tags ? [`-tags=${tags}`] : []),
                ...(pattern ? ['-run', pattern.join('/')] : []),
                container,
            ]
            : null;
    },
};

;// CONCATENATED MODULE: ./src/catalog/go/gremlins.ts


const gremlins = {
    id: 'gremlins',
    name: 'Gremlins',
    tiers: ['mutation'],
    tested: 'output',
    actions: ['go-gremlins/gremlins-action'],
    programs: ['gremlins'],
    read: ({ args }) => ({
        role: args.some((word) => ['unleash', 'run', 'r'].includes(word)) ? 'mutation' : 'idle',
    }),
    propose({ directory }, survey, usages) {
        const config = (0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, /^\.gremlins\.ya?ml$/);
        const evidence = firstEvidence(usages[0]?.evidence, fileEvidence(config, 'configures Gremlins'));
        return evidence.length > 0 ? [{ tier: 'mutation', command: ['gremlins', 'unleash'], evidence }] : [];
    },
};

;// CONCATENATED MODULE: ./src/catalog/go/linters.ts



const REWRITES = { role: 'other', unfit: 'rewrites files' };
function golangciConfig({ directory }, survey) {
    return (0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, /^\.golangci\.(ya?ml|toml|json)$/);
}
const golangciLint = checker({
    id: 'golangci-lint',
    tier: 'lint',
    actions: ['golangci/golangci-lint-action', 'reviewdog/action-golangci-lint'],
    read({ args }) {
        const [verb] = (0,catalog_arguments/* afterFlags */.M$)(args, ['-c', '--config']);
        if (verb === 'fmt')
            return (0,catalog_arguments/* hasFlag */.Lt)(args, '--diff', '-d') ? { role: 'lint' } : REWRITES;
        if (verb !== 'run')
            return { role: 'idle' };
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--fix'))
            return { role: 'lint', unfit: 'rewrites files', instead: (0,catalog_arguments/* withoutFlags */.Kx)(args, /^--fix$/) };
        return { role: 'lint' };
    },
    // Go has no place to declare a linter, so its config file is enough.
    configuration: golangciConfig,
    argsOf(seen) {
        const config = (0,catalog_arguments/* flagValue */.y6)(literalArgs(seen) ?? [], '-c', '--config');
        return config ? ['run', '--config', config] : null;
    },
    defaults: () => ['run'],
    amend(args, module, survey) {
        const config = golangciConfig(module, survey);
        return config && /^\s+fix:\s*true/m.test(survey.repo.read(config) ?? '')
            ? [...args, '--fix=false']
            : args;
    },
});
const goVet = checker({
    id: 'go-vet',
    name: 'go vet',
    tier: 'lint',
    tested: 'run',
    programs: ['go'],
    read: ({ args }) => (args[0] === 'vet' ? { role: 'lint' } : null),
    start: () => ['go'],
    argsOf: literalArgs,
    defaults: () => ['vet', './...'],
});
const staticcheck = checker({
    id: 'staticcheck',
    name: 'Staticcheck',
    tier: 'lint',
    actions: ['dominikh/staticcheck-action'],
    argsOf: literalArgs,
    defaults: () => ['./...'],
});
/** They exit with 0 whatever they list, so only the project's own script, which tests the list, is a check. */
const goFormatters = ['gofmt', 'gofumpt', 'goimports', 'golines'].map((id) => checker({
    id,
    tier: 'lint',
    tested: id === 'gofmt' ? 'run' : 'output',
    read: ({ args }) => (args.some((flag) => /^-[a-z]?w$/.test(flag)) ? REWRITES : { role: 'lint' }),
    argsOf: () => null,
}));

// EXTERNAL MODULE: ./src/catalog/common/shell-programs.ts
var shell_programs = __webpack_require__(5371);
;// CONCATENATED MODULE: ./src/catalog/go/programs.ts


const programs_REWRITES = { role: 'other', unfit: 'rewrites files' };
/** `example.com/tool/v2/cmd/tool@v2.1.0` is `tool`. */
function programOfPackage(path) {
    return path
        .replace(/@.*/, '')
        .replace(/\/v\d+$/, '')
        .replace(/.*\//, '');
}
function runPackage([path = '', ...args]) {
    if (path.startsWith('.') || path.endsWith('.go'))
        return {};
    if (path === 'cover' || path === 'covdata')
        return (0,catalog_arguments/* hasFlag */.Lt)(args, '-html') && !(0,catalog_arguments/* hasFlag */.Lt)(args, '-o')
            ? { role: 'other', unfit: 'opens a window' }
            : { role: 'idle' };
    const launches = [{ words: [programOfPackage(path), ...args] }];
    return path.includes('@')
        ? { launches, supplies: true, unfit: 'downloads a program' }
        : { launches, supplies: true };
}
const go = {
    programs: ['go'],
    read({ args: [action = '', ...args] }) {
        if (action === 'run' || action === 'tool')
            return runPackage((0,catalog_arguments/* afterFlags */.M$)(args, ['-tags', '-modfile', '-mod']));
        if (action === 'install' && args.some((path) => path.includes('@')))
            return { role: 'install', unfit: 'downloads a program' };
        if (action === 'mod' && (['download', 'verify'].includes(args[0] ?? '') || (0,catalog_arguments/* hasFlag */.Lt)(args, '-diff')))
            return { role: 'idle' };
        if (['get', 'mod', 'work', 'fmt', 'fix'].includes(action))
            return programs_REWRITES;
        return { role: ['build', 'install', 'generate'].includes(action) ? 'build' : 'idle' };
    },
};
const gotestsum = {
    programs: ['gotestsum'],
    read({ args }) {
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--watch'))
            return { role: 'unit', unfit: 'watches' };
        if (args[0] === 'tool' || (0,catalog_arguments/* hasFlag */.Lt)(args, '--raw-command'))
            return {};
        const rest = args.includes('--')
            ? args.slice(args.indexOf('--') + 1)
            : (0,catalog_arguments/* afterFlags */.M$)(args, ['-f', '--format', '--junitfile', '--jsonfile', '--packages']);
        const packages = (0,catalog_arguments/* flagValue */.y6)(args, '--packages')?.split(/\s+/) ?? (rest.length > 0 ? [] : ['./...']);
        return { launches: [{ words: ['go', 'test', ...rest, ...packages] }] };
    },
};
/** Its specs are Go tests, which `go test` runs too. */
const ginkgo = {
    programs: ['ginkgo'],
    read: ({ args }) => (0,catalog_arguments/* operandsOf */.ep)(args)[0] === 'watch' ? { role: 'unit', unfit: 'watches' } : { role: 'unit' },
};
const goPrograms = [
    go,
    gotestsum,
    ginkgo,
    {
        programs: ['richgo', 'gotest'],
        read: ({ program, args }) => ({
            launches: [{ words: ['go', ...(program === 'gotest' ? ['test'] : []), ...args] }],
        }),
    },
    (0,shell_programs/* always */.Gk)('revive golint errcheck ineffassign misspell', { role: 'lint' }),
    (0,shell_programs/* always */.Gk)('govulncheck gosec benchstat goveralls', { role: 'other' }),
    (0,shell_programs/* always */.Gk)('go-junit-report tparse gotestfmt gocovmerge gocover-cobertura', { role: 'idle' }),
];

;// CONCATENATED MODULE: ./src/catalog/go/ecosystem.ts





const PACKAGES = new Map([
    ['golangci-lint', 'github.com/golangci/golangci-lint/v2/cmd/golangci-lint'],
    ['staticcheck', 'honnef.co/go/tools/cmd/staticcheck'],
    ['gotestsum', 'gotest.tools/gotestsum'],
    ['gremlins', 'github.com/go-gremlins/gremlins/cmd/gremlins'],
]);
const ecosystem_go = {
    id: 'go',
    name: 'Go',
    packageManagers: ['go'],
    manifests: /^go\.mod$/,
    testFiles: /_test\.go$/,
    tools: [goTest, golangciLint, goVet, staticcheck, ...goFormatters, gremlins],
    programs: goPrograms,
    project: goModule,
    remedyFor(program) {
        if (program === 'go')
            return 'Add actions/setup-go before Tiergate, or install Go.';
        return PACKAGES.has(program)
            ? `Run \`go install ${PACKAGES.get(program)}@latest\` in an earlier step.`
            : null;
    },
    setup: ({ manifest }, tools) => [
        { uses: 'actions/setup-go@v6', with: { 'go-version-file': manifest } },
        ...tools
            .filter((tool) => PACKAGES.has(tool))
            .map((tool) => ({ run: `go install ${PACKAGES.get(tool)}@latest` })),
    ],
};

;// CONCATENATED MODULE: ./src/catalog/javascript/workspace.ts





const DENO_MANIFEST = /^deno\.jsonc?$/;
const packageAt = (0,catalog_survey/* perDirectory */.th)((directory, survey) => {
    if (!survey.namesIn(directory).includes('package.json'))
        return {};
    return (0,json/* readJson */.V)(survey.repo, (0,model_paths/* joinPath */.uJ)(directory, 'package.json'))?.data ?? {};
});
const scriptNamesAt = (0,catalog_survey/* perDirectory */.th)((directory, survey) => Object.keys((0,manifest_data/* tableAt */.af)(packageAt(directory, survey), 'scripts')));
function dependenciesOf(manifest) {
    return ['dependencies', 'devDependencies'].flatMap((key) => Object.keys((0,manifest_data/* tableAt */.af)(manifest, key)));
}
function memberDirectories(directory, survey) {
    const manifest = packageAt(directory, survey);
    const fileOf = (name) => (0,catalog_survey/* fileIn */.Ed)(survey, directory, name) ?? '';
    const [pnpm, lerna, deno] = [/^pnpm-workspace\.yaml$/, /^lerna\.json$/, DENO_MANIFEST].map(fileOf);
    const globs = [
        ...(0,manifest_data/* textsAt */.i1)((0,manifest_data/* valueAt */.fK)(manifest, 'workspaces', 'packages') ?? manifest.workspaces),
        ...(pnpm ? (0,manifest_data/* textsAt */.i1)((0,yaml/* readYaml */.g)(survey.repo, pnpm)?.data, 'packages') : []),
        ...(lerna ? (0,manifest_data/* textsAt */.i1)((0,json/* readJson */.V)(survey.repo, lerna)?.data, 'packages') : []),
        ...(deno ? (0,manifest_data/* textsAt */.i1)((0,json/* readJsonc */.A)(survey.repo, deno)?.data, 'workspace') : []),
    ];
    if (globs.length === 0)
        return [];
    const names = deno ? ['package.json', 'deno.json', 'deno.jsonc'] : ['package.json'];
    return names.flatMap((name) => survey.directoriesWith(name, globs, directory));
}
/** The members that a directory declares, by their directories. */
const membersAt = (0,catalog_survey/* perDirectory */.th)((root, survey) => {
    const directories = memberDirectories(root, survey).filter((directory) => directory !== root);
    const nameAt = (directory) => (0,manifest_data/* textAt */.$6)(packageAt(directory, survey), 'name') ?? directory;
    return new Map(directories.map((directory) => [directory, { directory, name: nameAt(directory) }]));
});
/** The workspace that has the directory as a member, or else the directory itself. */
function workspaceRootOf(directory, survey) {
    return (0,catalog_survey/* ancestorsOf */.Gw)(directory).find((above) => membersAt(above, survey).has(directory)) ?? directory;
}

;// CONCATENATED MODULE: ./src/catalog/javascript/tool-config.ts




const COMMENT = /^\s*(\/\/|#).*$|^\s*\/\*[\s\S]*?\*\//gm;
function configIn(directory, places, survey) {
    const file = (0,catalog_survey/* fileIn */.Ed)(survey, directory, places.files);
    if (file)
        return configAt(file, survey);
    const inline = places.key === undefined ? undefined : packageAt(directory, survey)[places.key];
    return inline === undefined
        ? null
        : { file: (0,model_paths/* joinPath */.uJ)(directory, 'package.json'), text: JSON.stringify(inline) };
}
function configAt(file, { repo }) {
    return { file, text: (repo.read(file) ?? '').replace(COMMENT, '') };
}
/** The text of the config that a call uses; empty if it has none. */
function configTextOf({ args, directory }, places, survey) {
    const named = (0,catalog_arguments/* flagValue */.y6)(args, ...(places.flags ?? ['--config', '-c']));
    return ((named ? configAt((0,model_paths/* joinPath */.uJ)(directory, named), survey) : configIn(directory, places, survey))?.text ?? '');
}
function configEvidence({ file }, name, { repo }) {
    const what = `configures ${name}`;
    return file.endsWith('package.json')
        ? (0,catalog_survey/* evidenceAt */.VM)(repo, file, { text: new RegExp(`"${name}\\w*"\\s*:\\s*[{"](?![~^\\d])`, 'i'), what })
        : { file, line: null, what };
}
/** A setting that is written as `name: true`, in any of JavaScript, JSON, YAML and TOML. */
function isOn(text, name) {
    return new RegExp(`\\b${name}["']?\\s*[:=]\\s*true`).test(text);
}
/** A percentage after `lines`. jest takes a negative number as a count of lines, which is none. */
function linesThreshold(text) {
    const [, value] = /\blines["']?\s*[:=]\s*["']?(\d+(?:\.\d+)?)/.exec(text) ?? [];
    return value === undefined ? null : Number(value);
}
/** The strings of the lists, or the single strings, that follow these keys. */
function stringsOf(text, keys) {
    const values = text.matchAll(new RegExp(`\\b(?:${keys})["']?\\s*:\\s*(\\[(?:"[^"]*"|'[^']*'|[^\\]"'])*\\]|"[^"]*"|'[^']*')`, 'g'));
    return [...values].flatMap(([, value = '']) => [...value.matchAll(/["'`]([^"'`]*)["'`]/g)].map(([, item = '']) => item));
}

;// CONCATENATED MODULE: ./src/catalog/javascript/proposals.ts




const FILES_TO_SAMPLE = 5;
/** A Deno config inside a package is for that package's scripts to use. */
function isPartOfPackage({ manifest, directory }, survey) {
    const holdsPackage = (folder) => survey.namesIn(folder).includes('package.json');
    return !manifest.endsWith('package.json') && (0,catalog_survey/* ancestorsOf */.Gw)(directory).some(holdsPackage);
}
/** Test files for the runner, in a project that has no test script. */
function testFileEvidence({ command, inTestFiles }, project, survey) {
    const { repo } = survey;
    const [program = ''] = command;
    if (project.scripts.test?.startsWith('echo') === false || isPartOfPackage(project, survey))
        return null;
    if (inTestFiles) {
        const file = project
            .testFiles()
            .slice(0, FILES_TO_SAMPLE)
            .find((path) => inTestFiles.test(repo.read(path) ?? ''));
        return file
            ? (0,catalog_survey/* evidenceAt */.VM)(repo, file, { text: inTestFiles, what: `holds tests for ${command.join(' ')}` })
            : null;
    }
    if (!dependenciesOf(project.data).includes(program) || project.testFiles().length === 0)
        return null;
    return (0,catalog_survey/* evidenceAt */.VM)(repo, project.manifest, {
        text: `"${program}"`,
        what: `declares ${program}, and there are test files`,
    });
}
function ownConfig({ config: places, command: [program = ''], tier = 'unit' }, project, survey) {
    const config = places && project.provides(program) ? configIn(project.directory, places, survey) : null;
    if (!config || tier !== 'unit' || !project.members?.length)
        return config;
    // At a workspace's root, a runner's config may be only the base of its members' configs.
    return /\bprojects\b/.test(config.text) || project.testFiles().length > 0 ? config : null;
}
/** The plain command, through the same toolkit and with the arguments that chose its work where it was seen. */
function commandFor(words, seen, project) {
    const call = seen?.call;
    const start = call && call.program !== words[0] && call.args[0] === 'test' ? [call.program, 'test'] : words;
    const suite = seen?.reading?.suite ?? [];
    return [...project.execPrefix(start[0] ?? ''), ...start, ...(suite.join().includes('$') ? [] : suite)];
}
/** How a linter or type checker with these words is started and found in a JavaScript project. */
function inPackage(words, config) {
    const [program = ''] = words;
    return {
        start: (project) => [...project.execPrefix(program), ...words],
        argsOf: ({ call, reading: { suite } }) => call.program === program && suite?.every(isLiteral) ? suite : null,
        configuration(project, survey) {
            const found = ownConfig({ command: words, tier: 'lint', config }, project, survey);
            return found && configEvidence(found, program, survey);
        },
    };
}
/** A test runner's or mutation tool's `propose`. */
function proposeBy(signs) {
    const { command: words, tier = 'unit', coverage } = signs;
    return (project, survey, usages) => {
        const seen = usages.find(({ call, reading }) => !call || (call.directory === project.directory && reading?.role === tier));
        const config = ownConfig(signs, project, survey);
        const configured = config && configEvidence(config, words[0] ?? '', survey);
        const evidence = seen?.evidence ?? configured ?? (tier === 'unit' ? testFileEvidence(signs, project, survey) : null);
        if (!evidence)
            return [];
        const command = commandFor(words, seen, project);
        const proposal = { tier, command, evidence: [evidence] };
        const measuring = usages.find(({ reading }) => reading?.measures)?.evidence ??
            (coverage?.setting?.test(config?.text ?? '') ? configured : null);
        return coverage && measuring
            ? [proposal, { tier: 'coverage', command: [...command, coverage.flag], evidence: [measuring] }]
            : [proposal];
    };
}

;// CONCATENATED MODULE: ./src/catalog/javascript/package-manager.ts




const MANAGERS = ['pnpm', 'yarn', 'bun', 'npm', 'deno'];
const LOCKFILES = {
    pnpm: /^pnpm-lock\.yaml$/,
    yarn: /^yarn\.lock$/,
    bun: /^bun\.lockb?$/,
    npm: /^(package-lock|npm-shrinkwrap)\.json$/,
    deno: /^deno\.lock$/,
};
function ciScripts({ repo }) {
    return repo
        .ciJobs()
        .flatMap(({ steps }) => steps.map(({ run }) => run ?? ''))
        .join('\n');
}
/** The manager that a workspace's root names; else the one of its lockfile; else the one that it shows signs of. */
function managerAt(root, survey) {
    const manifest = packageAt(root, survey);
    const has = (name) => (0,catalog_survey/* fileIn */.Ed)(survey, root, name) !== null;
    if (!has(/^package\.json$/))
        return has(DENO_MANIFEST) ? 'deno' : 'pnpm';
    const named = (0,manifest_data/* textAt */.$6)(manifest, 'packageManager') ?? (0,manifest_data/* textAt */.$6)(manifest, 'devEngines', 'packageManager', 'name');
    const declared = MANAGERS.find((manager) => manager === named?.split('@')[0]);
    if (declared)
        return declared;
    const locked = MANAGERS.filter((manager) => has(LOCKFILES[manager]));
    const isUsedByCi = (manager) => new RegExp(`\\b${manager} (install|ci|i|run|test)\\b`).test(ciScripts(survey));
    const chosen = locked.length > 1 ? (locked.find(isUsedByCi) ?? locked[0]) : locked[0];
    if (chosen)
        return chosen;
    if (has(/^pnpm-workspace\.yaml$/))
        return 'pnpm';
    return has(/^bunfig\.toml$/) || /^bun /.test((0,manifest_data/* textTableAt */.Zd)(manifest, 'scripts').test ?? '') ? 'bun' : 'npm';
}
/** Yarn 2 and later. An rc file alone is no proof. */
function usesModernYarn(root, survey) {
    const version = /^yarn@(\d+)/.exec((0,manifest_data/* textAt */.$6)(packageAt(root, survey), 'packageManager') ?? '')?.[1];
    if (version)
        return version !== '1';
    const read = (name) => survey.repo.read((0,model_paths/* joinPath */.uJ)(root, name)) ?? '';
    return (/^yarnPath:(?!.*yarn-1\.)/m.test(read('.yarnrc.yml')) ||
        read('yarn.lock').slice(0, 500).includes('__metadata:'));
}
/** Frozen where there is a lockfile. */
function installCommand(manager, root, survey) {
    const locked = (0,catalog_survey/* fileIn */.Ed)(survey, root, LOCKFILES[manager]) !== null;
    if (manager === 'npm') {
        const leniency = /\bnpm (?:ci|i|install)\b.*(--legacy-peer-deps|--force)/
            .exec(ciScripts(survey))
            ?.slice(1);
        return ['npm', locked ? 'ci' : 'install', ...(leniency ?? [])];
    }
    if (manager === 'yarn' && usesModernYarn(root, survey))
        return ['yarn', 'install', locked ? '--immutable' : '--no-immutable'];
    return [manager, 'install', ...(locked ? [manager === 'deno' ? '--frozen' : '--frozen-lockfile'] : [])];
}
function scriptCommand(manager, name) {
    if (manager === 'deno')
        return ['deno', 'task', name];
    // `bun test` is bun's own runner, not the script.
    return name === 'test' && manager !== 'bun' ? [manager, 'test'] : [manager, 'run', name];
}
/** What runs an installed program and never downloads one. */
function execPrefix(manager) {
    if (manager === 'pnpm')
        return ['pnpm', 'exec'];
    return manager === 'yarn' || manager === 'bun' ? [manager, 'run'] : ['npx', '--no-install'];
}

;// CONCATENATED MODULE: ./src/catalog/javascript/runner.ts



const NODE_RUNNER = {
    countsTests: true,
    tiers: ['unit'],
    runtimeVersion: ['node', '--version'],
};
/** A file that probably loads the others. */
const ENTRY_FILE = /(^|\/)(index|all|run\w*|main|tests?)\.\w+$/;
/** What every runner's call says. The first `skip` arguments are a subcommand. */
function readRunner(args, flags, skip = 0) {
    const { valued, incidental, watching = ['--watch'], updating = [], byHistory = [] } = flags;
    const unwanted = new RegExp(`^(${[...watching, ...updating, ...byHistory].join('|')})$`);
    const instead = (0,catalog_arguments/* withoutFlags */.Kx)(args, unwanted, valued);
    const suite = (0,catalog_arguments/* withoutFlags */.Kx)(instead.slice(skip), incidental, valued);
    const operands = (0,catalog_arguments/* operandsOf */.ep)(suite, valued);
    // Compiled tests run from another place than their sources.
    const isTraceable = operands.every((path) => !ENTRY_FILE.test(path) && !/\$|^(\.\/)?\.?(dist|build|lib|out|tmp)/.test(path));
    const reading = { role: 'unit', suite, selects: isTraceable ? operands : [] };
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, ...watching))
        return { ...reading, unfit: 'watches', instead };
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, ...updating))
        return { ...reading, unfit: 'rewrites files', instead };
    return (0,catalog_arguments/* hasFlag */.Lt)(args, ...byHistory) ? { ...reading, unfit: 'selects by git history', instead } : reading;
}
/** For a runner whose operands are parts of a path rather than paths. */
function asFilters({ selects = [] }) {
    const isLiteral = selects.every((filter) => /^[\w./-]+$/.test(filter));
    return isLiteral
        ? selects
            .map((filter) => filter.replace(/^\.\/|\/$/g, ''))
            .flatMap((part) => [`**/*${part}*`, `**/*${part}*/**`])
        : [];
}
/** A pattern for the test's title with its suites, as most runners match it. */
function titlePattern({ suite, name }) {
    return `^${(0,literal_pattern/* literalPattern */.K)([...suite, name].join(' '))}$`;
}
/** The command that runs one test file with an installed runner. */
function rerun(words, narrow = () => []) {
    return (test, manager) => test.file === null
        ? null
        : [...execPrefix(manager), ...words, test.file, ...(test.name === test.file ? [] : narrow(test))];
}

;// CONCATENATED MODULE: ./src/catalog/javascript/ava.ts


const FLAGS = {
    valued: ['--config', '-m', '--match', '-T', '--timeout', '-c', '--concurrency'],
    incidental: /^(--(no-)?(verbose|tap|color|timeout|concurrency|fail-fast|serial)|-[vtTcs]$)/,
    watching: ['--watch', '-w'],
    updating: ['--update-snapshots', '-u'],
};
const ava = {
    ...NODE_RUNNER,
    id: 'ava',
    name: 'AVA',
    tested: 'run',
    programs: ['ava'],
    read: ({ args }) => readRunner(args, FLAGS),
    propose: proposeBy({ command: ['ava'], config: { files: /^ava\.config\.[cm]?js$/, key: 'ava' } }),
    reproduce: rerun(['ava'], ({ name }) => ['--match', name]),
};

;// CONCATENATED MODULE: ./src/catalog/javascript/angular.ts



/** The target of angular.json that a call of `ng` runs. */
function angularTarget({ directory, args: [verb = ''] }, { repo }) {
    const projects = (0,manifest_data/* tableAt */.af)((0,json/* readJsonc */.A)(repo, (0,model_paths/* joinPath */.uJ)(directory, 'angular.json'))?.data, 'projects');
    return Object.values(projects)
        .map((project) => (0,manifest_data/* valueAt */.fK)(project, 'architect', verb) ?? (0,manifest_data/* valueAt */.fK)(project, 'targets', verb))
        .find(Boolean);
}
function angularBuilder(call, survey) {
    const target = angularTarget(call, survey);
    return (0,manifest_data/* textAt */.$6)(target, 'options', 'runner') ?? (0,manifest_data/* textAt */.$6)(target, 'builder') ?? '';
}

;// CONCATENATED MODULE: ./src/catalog/javascript/browser-drivers.ts

/** Browser suites whose results are not read: they are judged by their exit code. */
const browserDrivers = {
    programs: ['protractor', 'wdio', 'nightwatch', 'testcafe', 'ng'],
    read(call, survey) {
        if (call.program !== 'ng')
            return { role: 'e2e' };
        return call.args[0] === 'e2e' && angularBuilder(call, survey) !== '' ? { role: 'e2e' } : null;
    },
};

;// CONCATENATED MODULE: ./src/catalog/javascript/bun-test.ts




const bun_test_FLAGS = {
    valued: '--preload --timeout -t --test-name-pattern --reporter --reporter-outfile --coverage-reporter'.split(' '),
    incidental: /^--(coverage|reporter|timeout|bail)/,
    updating: ['-u', '--update-snapshots'],
};
const bunTest = {
    id: 'bun-test',
    name: 'bun test',
    tiers: ['unit', 'coverage'],
    tested: 'run',
    countsTests: true,
    runtimeVersion: ['bun', '--version'],
    programs: ['bun'],
    read({ args, directory }, survey) {
        if (args[0] !== 'test')
            return null;
        const config = configIn(directory, { files: /^bunfig\.toml$/ }, survey)?.text ?? '';
        const fraction = /coverageThreshold\s*=\s*(?:\{[^}]*\blines?\s*=\s*)?([\d.]+)/.exec(config)?.[1];
        const reading = readRunner(args, bun_test_FLAGS, 1);
        return {
            ...reading,
            selects: asFilters(reading),
            reaches: reading.suite?.length === 0 && !/^\s*root\s*=/m.test(config) ? [directory] : [],
            measures: (0,catalog_arguments/* hasFlag */.Lt)(args, '--coverage') || isOn(config, 'coverage'),
            threshold: fraction === undefined ? null : Math.round(Number(fraction) * 10_000) / 100,
        };
    },
    propose: proposeBy({
        command: ['bun', 'test'],
        inTestFiles: /['"]bun:test['"]/,
        coverage: { flag: '--coverage' },
    }),
    reproduce: (test) => test.file === null ? null : ['bun', 'test', `./${test.file}`, '-t', titlePattern(test).slice(1)],
};

;// CONCATENATED MODULE: ./src/catalog/javascript/browsers.ts
const BROWSERS = {
    Chrome: {
        variables: ['CHROME_BIN', 'CHROMIUM_BIN'],
        programs: ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'chrome'],
        paths: ['/Applications/Google Chrome.app', 'C:/Program Files/Google/Chrome'],
    },
    Firefox: {
        variables: ['FIREFOX_BIN'],
        programs: ['firefox'],
        paths: ['/Applications/Firefox.app', 'C:/Program Files/Mozilla Firefox'],
    },
};
function hasBrowser(name, machine) {
    const { variables, programs, paths } = BROWSERS[name];
    return (variables.some((variable) => machine.variable(variable)) ||
        programs.some((program) => machine.which(program)) ||
        paths.some((path) => machine.exists(path)));
}
/** Where tools keep what they download for the user. */
function cacheFolder(machine) {
    const home = machine.variable('HOME') ?? '';
    if (machine.platform === 'win32')
        return machine.variable('LOCALAPPDATA') ?? '';
    if (machine.platform === 'darwin')
        return `${home}/Library/Caches`;
    return machine.variable('XDG_CACHE_HOME') ?? `${home}/.cache`;
}

;// CONCATENATED MODULE: ./src/catalog/javascript/cypress.ts





const CONFIG = { files: /^cypress\.(config\.[cm]?[jt]s|json)$/, flags: ['--config-file', '-C'] };
const cypress_VALUED = ['--key', '--group', '--tag', '--ci-build-id', '--reporter', '--browser'];
const cypress_INCIDENTAL = /^--(record|key|parallel|group|tag|ci-build-id|reporter|browser|headed|headless|e2e|quiet)/;
const LOCAL_ADDRESS = /baseUrl["']?\s*:[^\n]*?(https?:\/\/(localhost|127\.0\.0\.1)(:\d+)?)/;
const cypress = {
    ...NODE_RUNNER,
    id: 'cypress',
    name: 'Cypress',
    tiers: ['e2e'],
    tested: 'output',
    programs: ['cypress'],
    actions: ['cypress-io/github-action'],
    evidence: ['cypress/screenshots/**', 'cypress/videos/**'],
    read({ args: [verb, ...rest] }) {
        if (verb !== 'run' && verb !== 'open')
            return { role: 'install' };
        const suite = (0,catalog_arguments/* withoutFlags */.Kx)(rest, cypress_INCIDENTAL, cypress_VALUED);
        const unfit = verb === 'open' || (0,catalog_arguments/* hasFlag */.Lt)(rest, '--headed')
            ? 'opens a window'
            : (0,catalog_arguments/* hasFlag */.Lt)(rest, '--record')
                ? 'publishes'
                : undefined;
        return { role: 'e2e', suite, unfit, instead: ['run', ...suite], selects: ['**/cypress/**', '**/*.cy.*'] };
    },
    propose: proposeBy({ command: ['cypress', 'run'], tier: 'e2e', config: CONFIG }),
    lacks({ call, project, alone }, survey) {
        const { machine } = survey;
        const address = LOCAL_ADDRESS.exec(configTextOf(call, CONFIG, survey))?.[1];
        if (address && alone && !(0,catalog_arguments/* hasFlag */.Lt)(call.args, '--component')) {
            return {
                what: `a server at ${address}, which the command does not start`,
                remedy: 'Start it in `setup`.',
                unseen: true,
            };
        }
        const folder = machine.variable('CYPRESS_CACHE_FOLDER') ?? `${cacheFolder(machine)}/Cypress`;
        // Installing the package downloads the binary.
        if (project?.installRequired || machine.variable('CYPRESS_RUN_BINARY') || machine.exists(folder))
            return null;
        return {
            what: "Cypress's binary, which is not installed",
            remedy: 'Run `npx cypress install` in an earlier step.',
        };
    },
    reproduce: rerun(['cypress', 'run', '--spec']),
};

;// CONCATENATED MODULE: ./src/catalog/javascript/deno.ts





const deno_FLAGS = {
    valued: ['-c', '--config', '--filter', '--reporter', '--junit-path', '--import-map', '--cert'],
    incidental: /^--(coverage|reporter|junit-path|parallel|quiet|clean|cert)/,
};
const denoTest = {
    id: 'deno-test',
    name: 'deno test',
    tiers: ['unit', 'coverage'],
    tested: 'run',
    countsTests: true,
    runtimeVersion: ['deno', '--version'],
    programs: ['deno'],
    read({ args, directory }) {
        if (args[0] !== 'test')
            return null;
        const reading = readRunner(args, deno_FLAGS, 1);
        return {
            ...reading,
            measures: (0,catalog_arguments/* hasFlag */.Lt)(args, '--coverage'),
            reaches: (reading.selects?.length ? reading.selects : ['.']).map((path) => (0,model_paths/* joinPath */.uJ)(directory, path)),
        };
    },
    propose: proposeBy({
        command: ['deno', 'test'],
        inTestFiles: /\bDeno\.test\b|@std\/testing/,
        coverage: { flag: '--coverage' },
    }),
    reproduce: ({ file, name, suite }) => file === null ? null : ['deno', 'test', '-A', '--filter', suite[0] ?? name, file],
};
const CHECKS = [
    { verb: 'lint', tier: 'lint', fixes: (args) => (0,catalog_arguments/* hasFlag */.Lt)(args, '--fix') },
    { verb: 'fmt', tier: 'lint', fixes: (args) => !(0,catalog_arguments/* hasFlag */.Lt)(args, '--check') },
    { verb: 'check', tier: 'typecheck', fixes: () => false },
];
const denoCheckers = CHECKS.map(({ verb, tier, fixes }) => checker({
    ...inPackage(['deno', verb]),
    id: `deno-${verb}`,
    name: `deno ${verb}`,
    tier,
    programs: ['deno'],
    read: ({ args, directory }) => args[0] === verb
        ? {
            role: tier,
            suite: args.slice(1),
            reaches: [directory],
            unfit: fixes(args) ? 'rewrites files' : undefined,
        }
        : null,
}));
const deno = {
    programs: ['deno'],
    read({ args: [verb = '', ...rest], directory }, { repo }) {
        if (verb === 'publish')
            return { role: 'other', unfit: (0,catalog_arguments/* hasFlag */.Lt)(rest, '--dry-run') ? undefined : 'publishes' };
        if (/^(install|cache)$/.test(verb))
            return { role: 'install' };
        if (/^(coverage|info|--version)$/.test(verb))
            return { role: 'idle' };
        const [task, ...args] = (0,catalog_arguments/* afterFlags */.M$)(rest, ['-c', '--config', '--cwd']);
        if (verb !== 'task' || task === undefined)
            return {};
        const isOwn = repo.tasksIn(directory).some(({ runner, name }) => runner === 'deno' && name === task);
        return { launches: [{ runner: isOwn ? 'deno' : 'package.json', task, args }] };
    },
};

;// CONCATENATED MODULE: ./src/catalog/javascript/istanbul.ts



const istanbul_VALUED = `-r --reporter -x --exclude -n --include -e --extension -i --require -o --reports-dir --report-dir
  --temp-directory --temp-dir -t --lines --branches --functions --statements -c --config --nycrc-path --src --cwd`.split(/\s+/);
const READABLE_REPORTER = /^(text(-summary)?|lcov(only)?|json(-summary)?|clover|cobertura)$/;
function isUnreadable(flags, config) {
    const given = (0,catalog_arguments/* flagValues */.NW)(flags, '--reporter', '-r');
    const reporters = given.length > 0 ? given : stringsOf(config, 'reporter');
    return reporters.length > 0 && !reporters.some((reporter) => READABLE_REPORTER.test(reporter));
}
/** c8 and nyc wrap a command, and take the same flags. */
function wrapperTool(id, tested, places) {
    return {
        id,
        name: id,
        tiers: ['coverage'],
        tested,
        programs: [id],
        thresholdMissed: /^ERROR: Coverage for \w+ .* does not meet/,
        read(call, survey) {
            const words = (0,catalog_arguments/* afterFlags */.M$)(call.args, istanbul_VALUED);
            const checksOnly = words[0] === 'check-coverage';
            const own = checksOnly ? call.args : call.args.slice(0, call.args.length - words.length);
            const config = configTextOf({ ...call, args: own }, places, survey);
            const checks = checksOnly || (0,catalog_arguments/* hasFlag */.Lt)(own, '--check-coverage') || isOn(config, 'check-?[cC]overage');
            const lines = (0,catalog_arguments/* flagValue */.y6)(own, '--lines') ?? linesThreshold(config);
            const threshold = own.includes('--100') || isOn(config, '100') ? 100 : checks && lines !== null ? Number(lines) : null;
            if (/^(report|check-coverage|merge|instrument|)$/.test(words[0] ?? ''))
                return { role: 'idle', threshold };
            return { launches: [{ words }], measures: true, unreadable: isUnreadable(own, config), threshold };
        },
        propose(project, survey, usages) {
            const seen = usages.find(({ measured, call }) => measured && call?.directory === project.directory);
            const config = project.declares(id) ? configIn(project.directory, places, survey) : null;
            const args = seen?.call?.args ?? [];
            // A call that lacks only a report keeps its other flags, which say what is measured.
            const wrapped = seen?.reading?.unreadable ? args : (0,catalog_arguments/* afterFlags */.M$)(args, istanbul_VALUED);
            const { test = '&', pretest, posttest } = project.scripts;
            const plainTest = /[&;]/.test(test) || pretest || posttest ? [] : scriptCommand(project.packageManager, 'test');
            const words = wrapped.length > 0 && !wrapped.join().includes('$') ? wrapped : plainTest;
            const evidence = seen?.evidence ?? (config && configEvidence(config, id, survey));
            if (!evidence || words.length === 0)
                return [];
            const command = [
                ...(project.declares(id) ? project.execPrefix(id) : []),
                id,
                '--reporter=lcov',
                '--reporter=text',
                ...words,
            ];
            return [{ tier: 'coverage', command, evidence: [evidence] }];
        },
    };
}
const c8 = wrapperTool('c8', 'run', { files: /^\.(c8|nyc)rc(\.json)?$/, key: 'c8' });
const nyc = wrapperTool('nyc', 'output', {
    files: /^(\.nycrc(\.\w+)?|nyc\.config\.[cm]?js)$/,
    key: 'nyc',
    flags: ['--nycrc-path'],
});

;// CONCATENATED MODULE: ./src/catalog/javascript/jasmine.ts


const jasmine_FLAGS = { valued: [], incidental: /^--(no-)?(color|reporter|random|seed|fail-fast|parallel)/ };
const jasmine = {
    ...NODE_RUNNER,
    id: 'jasmine',
    name: 'Jasmine',
    tested: 'run',
    programs: ['jasmine', 'jasmine.js', 'jasmine-ts'],
    read: ({ args }) => readRunner(args.filter((word) => !word.startsWith('JASMINE_CONFIG_PATH=')), jasmine_FLAGS),
    propose: proposeBy({ command: ['jasmine'] }),
    reproduce: rerun(['jasmine'], (test) => [`--filter=${titlePattern(test)}`]),
};

;// CONCATENATED MODULE: ./src/catalog/javascript/reach.ts


const INCLUDING = 'projects|workspace|roots|rootDir|root|dir|testMatch|include';
const EXCLUDING = 'testPathIgnorePatterns|modulePathIgnorePatterns|exclude';
/** The part of a pattern before its first wildcard, as a path. */
function fixedPart(pattern) {
    const names = pattern.replace(/<rootDir>\/?/, '').split('/');
    const wild = names.findIndex((name) => /[*{(?[]|\.\w+$/.test(name));
    return (0,model_paths/* joinPath */.uJ)('.', ...(wild < 0 ? names : names.slice(0, wild)));
}
/** A regular expression is matched against whole paths, so its first folder may follow a slash. */
function folderOfRegex(regex) {
    return fixedPart(regex.replace(/^\//, '').replace(/[^/]*[\\|^$+].*/, ''));
}
/**
 * Where a runner that searches the whole tree finds the tests of nested packages too: beneath what its operands or
 * its config include, and outside what the config excludes.
 */
function reachOf(call, { config, operands }, survey) {
    // What coverage includes says nothing of which tests run.
    const settings = config.replace(/\bcoverage["']?\s*:\s*\{(?:[^{}]|\{[^{}]*\})*\}/g, '');
    const included = operands.length > 0
        ? operands
        : [
            ...stringsOf(settings, INCLUDING).filter((pattern) => !pattern.startsWith('!')),
            ...stringsOf(settings, 'testRegex').map(folderOfRegex),
        ];
    // The settings that would tell may be in a file that the config loads.
    if (included.length === 0 && /(from |require\()['"]\./.test(settings) && !/\bprojects\b/.test(settings))
        return [];
    const folders = (included.length > 0 ? included.map(fixedPart) : ['.']).map((folder) => (0,model_paths/* joinPath */.uJ)(call.directory, folder));
    const excluded = stringsOf(settings, EXCLUDING)
        .map((pattern) => fixedPart(pattern.replace(/^(\*\*)?\//, '')))
        .filter((folder) => folder !== '.' && folder !== 'node_modules');
    if (excluded.length === 0)
        return [...new Set(folders)];
    const isExcluded = (directory) => excluded.some((folder) => `/${(0,model_paths/* relativePath */.iZ)(call.directory, directory)}/`.includes(`/${folder}/`));
    return survey
        .directoriesWith('package.json', folders.map((folder) => `${folder}/**`), '.')
        .filter((directory) => directory !== call.directory && !isExcluded(directory));
}

;// CONCATENATED MODULE: ./src/catalog/javascript/jest.ts






const jest_CONFIG = { files: /^jest\.config\.([cm]?[jt]s|json)$/, key: 'jest' };
const jest_FLAGS = {
    valued: `-c --config --env -t --testNamePattern --testPathPattern --testPathPatterns --testPathIgnorePatterns
    --selectProjects --projects --rootDir --testMatch --testRegex -w --maxWorkers --reporters --outputFile --shard
    --coverageReporters --coverageDirectory --collectCoverageFrom --testTimeout --changedSince`.split(/\s+/),
    incidental: /^(--(no-)?(cov|collectCov|ci$|verbose|silent|colors?|cache|runInBand|maxWorkers|reporters|json|outputFile|passWithNoTests|forceExit|detectOpenHandles|logHeapUsage|bail|shard|testTimeout|watchman)|-[iw]$)/,
    watching: ['--watch', '--watchAll'],
    updating: ['-u', '--updateSnapshot'],
    byHistory: ['-o', '--onlyChanged', '--changedSince', '--lastCommit'],
};
/** Their `test` is jest, which they start in watch mode unless `CI` is set. */
const TOOLKITS = 'react-scripts craco react-app-rewired rescripts tsdx dts kcd-scripts razzle'.split(' ');
const jest = {
    ...NODE_RUNNER,
    id: 'jest',
    name: 'Jest',
    tiers: ['unit', 'coverage'],
    tested: 'run',
    programs: ['jest', 'jest.js', 'ng', 'vue-cli-service', ...TOOLKITS],
    thresholdMissed: /^Jest: .*(coverage threshold for|Coverage for \w+ .* does not meet)/i,
    read(call, survey, project) {
        const { program, args } = call;
        const isDirect = program.startsWith('jest');
        if (!isDirect && !/^test(:unit)?$/.test(args[0] ?? ''))
            return null;
        if (program === 'ng' && !angularBuilder(call, survey).includes('jest'))
            return null;
        if (program === 'vue-cli-service' && !project?.declares('@vue/cli-plugin-unit-jest'))
            return null;
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--clearCache', '--version', '--listTests'))
            return { role: 'idle' };
        const config = configTextOf(call, jest_CONFIG, survey);
        const reading = readRunner(args, jest_FLAGS, isDirect ? 0 : 1);
        const isOff = args.some((flag) => /^--(no-coverage|(coverage|collectCoverage)=false)$/.test(flag));
        return {
            ...reading,
            selects: asFilters(reading),
            reaches: isDirect ? reachOf(call, { config, operands: reading.selects ?? [] }, survey) : [],
            measures: !isOff &&
                ((0,catalog_arguments/* hasFlag */.Lt)(args, '--coverage', '--collectCoverage', '--collect-coverage') ||
                    isOn(config, 'collectCoverage')),
            threshold: linesThreshold(/\bglobal["']?\s*:\s*\{[^}]*/.exec(config)?.[0] ?? ''),
            env: isDirect ? undefined : { CI: 'true' },
        };
    },
    propose: proposeBy({
        command: ['jest'],
        config: jest_CONFIG,
        coverage: { flag: '--coverage', setting: /coverageThreshold/ },
    }),
    reproduce: rerun(['jest'], (test) => ['-t', titlePattern(test)]),
};

;// CONCATENATED MODULE: ./src/catalog/javascript/karma.ts








const karma_CONFIG = { files: /^karma\.conf(ig)?\.[cm]?[jt]s$/ };
const karma_VALUED = ['--browsers', '--reporters', '--configuration', '-c'];
const REPLACED = /^--(no-)?(watch|auto-watch|single-run|browsers)$/;
function configOf(call, survey) {
    const named = call.program === 'ng'
        ? (0,manifest_data/* textAt */.$6)(angularTarget(call, survey), 'options', 'karmaConfig')
        : (0,catalog_arguments/* operandsOf */.ep)(call.args, karma_VALUED)[1];
    return ((named ? configAt((0,model_paths/* joinPath */.uJ)(call.directory, named), survey) : configIn(call.directory, karma_CONFIG, survey))
        ?.text ?? '');
}
function browsersOf(call, config) {
    return (0,catalog_arguments/* flagValue */.y6)(call.args, '--browsers')?.split(',') ?? stringsOf(config, 'browsers');
}
const karma = {
    ...NODE_RUNNER,
    id: 'karma',
    name: 'Karma',
    tiers: ['unit', 'coverage'],
    tested: 'output',
    programs: ['karma', 'ng'],
    read(call, survey) {
        const { args } = call;
        const isAngular = call.program === 'ng';
        if (args[0] !== (isAngular ? 'test' : 'start') ||
            (isAngular && /jest|unit-test|vitest/.test(angularBuilder(call, survey))))
            return null;
        const config = configOf(call, survey);
        const settings = JSON.stringify(isAngular ? (angularTarget(call, survey) ?? {}) : {});
        const runsOnce = isAngular
            ? args.some((flag) => /^--(no-watch|watch=false)$/.test(flag)) || settings.includes('"watch":false')
            : (0,catalog_arguments/* hasFlag */.Lt)(args, '--single-run', '--singleRun') ||
                (isOn(config, 'singleRun') && !(0,catalog_arguments/* hasFlag */.Lt)(args, '--no-single-run'));
        const browsers = browsersOf(call, config);
        const isHeaded = browsers.length > 0
            ? browsers.every((name) => /^(Chrome|Firefox)$/.test(name))
            : isAngular && config === '';
        const chosen = isHeaded
            ? (browsers.length > 0 ? browsers : ['Chrome']).map((name) => `${name}Headless`)
            : (0,catalog_arguments/* flagValue */.y6)(args, '--browsers')?.split(',');
        const kept = (0,catalog_arguments/* withoutFlags */.Kx)(args, REPLACED, karma_VALUED);
        return {
            role: 'unit',
            suite: (0,catalog_arguments/* withoutFlags */.Kx)(kept.slice(1), /coverage|reporters|progress/, karma_VALUED),
            measures: isAngular
                ? (0,catalog_arguments/* hasFlag */.Lt)(args, '--code-coverage', '--coverage') || isOn(settings, 'codeCoverage')
                : /['"](karma-)?coverage(-istanbul)?['"]/.test(config),
            unfit: runsOnce ? (isHeaded ? 'opens a window' : undefined) : 'watches',
            instead: [
                ...kept,
                isAngular ? '--watch=false' : '--single-run',
                ...(chosen ? [`--browsers=${chosen.join()}`] : []),
            ],
        };
    },
    propose: (project, survey, usages) => proposeBy({ command: ['karma', 'start', '--single-run'], config: karma_CONFIG })(project, survey, usages.filter(({ call }) => call?.program !== 'ng')),
    lacks({ call, project }, survey) {
        const names = browsersOf(call, configOf(call, survey)).join();
        const needed = ['Chrome', 'Firefox'].filter((name) => names.includes(name));
        const bringsOwn = project?.declares('puppeteer') === true || project?.declares('playwright') === true;
        if (bringsOwn || needed.length === 0 || needed.some((name) => hasBrowser(name, survey.machine)))
            return null;
        return {
            what: `${needed.join(' or ')}, which is not installed`,
            remedy: 'Install the browser in an earlier step.',
        };
    },
};

;// CONCATENATED MODULE: ./src/catalog/javascript/linters.ts




const linters_FIXING = ['--fix', '--write', '-w', '--apply', '--apply-unsafe', '--unsafe', '--fix-type'];
const linters_VALUED = '-c --config --ext -f --format --max-warnings --ignore-path --ignore-pattern --cache-location'.split(' ');
const LINTERS = [
    {
        id: 'eslint',
        name: 'ESLint',
        tested: 'run',
        args: ['.'],
        config: { files: /^(eslint\.config\.[cm]?[jt]s|\.eslintrc(\.\w+)?)$/, key: 'eslintConfig' },
        behind: ['next', 'ng', 'tsdx', 'dts', 'kcd-scripts', 'vue-cli-service', 'expo'],
    },
    { id: 'biome', name: 'Biome', tested: 'run', args: ['lint', '.'], config: { files: /^biome\.jsonc?$/ } },
    { id: 'oxlint', name: 'Oxlint', tested: 'run', config: { files: /^\.oxlintrc\.json$/ } },
    { id: 'xo', name: 'XO', config: { files: /^(xo\.config\.[cm]?[jt]s|\.xo-config.*)$/, key: 'xo' } },
    { id: 'standard', name: 'Standard JS' },
    { id: 'semistandard' },
    { id: 'ts-standard' },
    { id: 'tslint', name: 'TSLint' },
    { id: 'jshint', name: 'JSHint' },
    { id: 'stylelint', name: 'Stylelint' },
    { id: 'markdownlint' },
    { id: 'markdownlint-cli2' },
    { id: 'prettier', name: 'Prettier', tested: 'run', checking: /^(--check|-c|--list-different|-l)$/ },
    { id: 'oxfmt', name: 'Oxfmt', checking: /^(--check|--list-different)$/ },
    { id: 'dprint', checking: /^check$/ },
];
function toolOf({ args: usual = [], config, behind = [], checking, ...facts }) {
    const { id } = facts;
    return checker({
        ...facts,
        ...inPackage([id], config),
        tier: 'lint',
        programs: [id, ...behind],
        read({ program, args, directory }) {
            if (program !== id && args[0] !== 'lint')
                return null;
            const fixes = (0,catalog_arguments/* hasFlag */.Lt)(args, ...linters_FIXING);
            if (checking && (fixes || !args.some((word) => checking.test(word))))
                return { role: 'other', unfit: 'rewrites files' };
            if (fixes && args[0] === 'format')
                return { role: 'other', unfit: 'rewrites files' };
            const suite = (0,catalog_arguments/* withoutFlags */.Kx)(args, new RegExp(`^(${linters_FIXING.join('|')})$`), ['--fix-type']);
            const paths = (0,catalog_arguments/* operandsOf */.ep)(suite, linters_VALUED).filter((word) => !/^(lint|check|ci|format)$/.test(word));
            const reaches = (paths.length > 0 ? paths : ['.']).map((path) => (0,model_paths/* joinPath */.uJ)(directory, path.replace(/[^/]*[*{].*/, '')));
            // Vue's toolkit fixes unless it is told not to.
            if (program === 'vue-cli-service' && !args.includes('--no-fix'))
                return { role: 'lint', unfit: 'rewrites files', instead: [...args, '--no-fix'] };
            return { role: 'lint', suite, reaches, ...(fixes ? { unfit: 'rewrites files', instead: suite } : {}) };
        },
        defaults: () => usual,
        // A toolkit's settings are for its own use of the linter.
        amend: (args, project) => [...behind, 'react-scripts'].some((toolkit) => project.declares(toolkit)) && !project.declares(id)
            ? null
            : args,
    });
}
const linters = LINTERS.map(toolOf);

// EXTERNAL MODULE: ../node_modules/picomatch/index.js
var picomatch = __webpack_require__(5180);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/catalog/javascript/scripts.ts



function scriptLaunches(task, { hooks = true, ...run }) {
    const hook = (prefix) => hooks ? [{ runner: 'package.json', task: prefix + task, directory: run.directory, optional: true }] : [];
    return [...hook('pre'), { runner: 'package.json', task, ...run }, ...hook('post')];
}
/** The scripts that a pattern such as `test:*` names, in which `:` separates as `/` does in a path. */
function scriptsMatching(pattern, names) {
    if (!/[*{]/.test(pattern))
        return [pattern];
    const isMatch = picomatch_default()(pattern.replaceAll(':', '/'));
    return names.filter((name) => isMatch(name.replaceAll(':', '/')));
}
/** A filter that asks git which packages have changed. */
function selectsByHistory(filters) {
    return filters.some((filter) => /\[.+\]/.test(filter));
}
/** The directories of the workspace's members that the filters select by name or path; all, if there is none. */
function selectMembers(project, filters, survey) {
    if (!project)
        return [];
    const matcher = (list) => picomatch_default()(list.map((filter) => (0,model_paths/* joinPath */.uJ)(filter.replace(/^!|\^?\.\.\.\^?|^\{|\}$/g, '') || '**')), { bash: true });
    const wanted = filters.filter((filter) => !filter.startsWith('!'));
    const [isWanted, isRefused] = [
        matcher(wanted),
        matcher(filters.filter((filter) => filter.startsWith('!'))),
    ];
    return [...membersAt(project.root, survey).values()]
        .filter(({ directory, name }) => {
        const path = (0,model_paths/* relativePath */.iZ)(project.root, directory);
        const labels = [name, name.replace(/^@.*\//, ''), path, path.replace(/\/[^/]*$/, '')];
        return ((wanted.length === 0 || labels.some((label) => isWanted(label))) &&
            !labels.some((label) => isRefused(label)));
    })
        .map(({ directory }) => directory);
}

;// CONCATENATED MODULE: ./src/catalog/javascript/manager-programs.ts





const DIRECTORY_FLAGS = ['--prefix', '-C', '--dir', '--cwd'];
const FILTER_FLAGS = ['--filter', '-F', '--workspace', '--include', '--from'];
const OTHER_VALUED = ['--exclude', '--workspace-concurrency', '--loglevel', '--reporter', '-j', '--jobs'];
const BUILT_IN = [
    [
        /^(install|i|ci|clean-install|add|update|upgrade|dedupe|prune|link|remove|uninstall)$/,
        { role: 'install' },
    ],
    [/^(publish|version|dist-tag)$/, { role: 'other', unfit: 'publishes' }],
    [/^(audit|outdated|npm|licenses)$/, { role: 'other' }],
    [/^(pack|rebuild|build)$/, { role: 'build' }],
    [/^(ls|list|config|cache|view|info|why|bin|set|store)$/, { role: 'idle' }],
    [/^(dlx|create)$/, { role: 'other', unfit: 'downloads a program' }],
];
/** A package's program as `npx` is given it: `@scope/name@1` is `name`. */
function launchOfPackage([name = '', ...args]) {
    return { words: [name.replace(/^@[^/]+\//, '').replace(/@.*/, ''), ...args] };
}
function namedDirectory(call, flags, project) {
    if (call.program === 'pnpm' && (0,catalog_arguments/* hasFlag */.Lt)(flags, '-w', '--workspace-root'))
        return project?.root ?? null;
    const named = (0,catalog_arguments/* flagValue */.y6)(flags, ...DIRECTORY_FLAGS);
    return named === null ? null : (0,model_paths/* joinPath */.uJ)(call.directory, named);
}
/** Where the call works: in the members that it selects, or in one directory. */
function placesOf(call, flags, { survey, project }) {
    const filters = [
        ...(0,catalog_arguments/* flagValues */.NW)(flags, ...FILTER_FLAGS, ...(call.program === 'npm' ? ['-w'] : [])),
        ...(0,catalog_arguments/* flagValues */.NW)(flags, '--exclude').map((filter) => `!${filter}`),
    ];
    const many = filters.length > 0 || (0,catalog_arguments/* hasFlag */.Lt)(flags, '-r', '--recursive', '--workspaces', '-ws', '--ws');
    if (!many) {
        const named = namedDirectory(call, flags, project);
        // npm's `--prefix` finds the package, and leaves `exec` where it is.
        const moves = named !== null && call.program !== 'npm';
        return { many, moves, directories: [named ?? project?.directory ?? call.directory] };
    }
    const root = (0,catalog_arguments/* hasFlag */.Lt)(flags, '--include-workspace-root') && project ? [project.root] : [];
    return { many, moves: true, directories: [...root, ...selectMembers(project, filters, survey)] };
}
/** Yarn's words for workspaces, as the flags that the other managers use. */
function withWorkspaceFlags({ args, program }) {
    const [first, second = '', ...rest] = args;
    if (program !== 'yarn')
        return args;
    if (first === 'workspace')
        return ['--filter', second, ...rest];
    return first === 'workspaces' ? ['--recursive', ...(second === 'foreach' ? [] : [second]), ...rest] : args;
}
function namesFor(word, names) {
    const pattern = /^\/(.+)\/$/.exec(word)?.[1];
    try {
        return pattern ? names.filter((name) => new RegExp(pattern).test(name)) : [word];
    }
    catch {
        return [word];
    }
}
function readManager(call, survey, project) {
    const isNpm = call.program === 'npm';
    const args = withWorkspaceFlags(call);
    const valued = [...DIRECTORY_FLAGS, ...FILTER_FLAGS, ...OTHER_VALUED, ...(isNpm ? ['-w'] : [])];
    const [verb, ...afterVerb] = (0,catalog_arguments/* afterFlags */.M$)(args, valued);
    if (verb === undefined)
        return { role: args.some((flag) => /^(-v|--version)$/.test(flag)) ? 'idle' : 'install' };
    const isExplicit = /^(run|run-script|exec|x)$/.test(verb);
    const words = isExplicit
        ? (0,catalog_arguments/* afterFlags */.M$)(afterVerb, valued)
        : [/^(t|tst)$/.test(verb) ? 'test' : verb, ...afterVerb];
    const [name = '', ...rest] = words;
    // npm takes every flag before `--` for itself; the others stop at the script's name.
    const dashes = args.includes('--') ? args.indexOf('--') : args.length;
    const flags = args.slice(0, isNpm ? dashes : args.length - words.length);
    const forwarded = isNpm ? args.slice(dashes + 1) : rest.filter((word) => word !== '--');
    const { directories, many, moves } = placesOf(call, flags, { survey, project });
    const unfit = selectsByHistory((0,catalog_arguments/* flagValues */.NW)(flags, '--filter', '-F')) || (0,catalog_arguments/* hasFlag */.Lt)(flags, '--since')
        ? 'selects by git history'
        : undefined;
    if (verb === 'exec' || verb === 'x') {
        const launch = launchOfPackage(words.filter((word) => word !== '--'));
        return {
            unfit,
            launches: directories.map((directory) => ({
                ...launch,
                directory: moves ? directory : call.directory,
            })),
        };
    }
    const isScript = (directory) => name.startsWith('/') || scriptNamesAt(directory, survey).includes(name);
    const builtIn = BUILT_IN.find(([verbs]) => !isExplicit && verbs.test(verb))?.[1];
    if (builtIn && (builtIn.role === 'install' || isNpm || !directories.some(isScript)))
        return builtIn;
    if (call.program === 'bun' && /\.[cm]?[jt]sx?$/.test(name))
        return {};
    const hooks = !(0,catalog_arguments/* hasFlag */.Lt)(flags, '--ignore-scripts') &&
        !(call.program === 'yarn' && usesModernYarn(project?.root ?? '.', survey));
    const optional = many || (0,catalog_arguments/* hasFlag */.Lt)(flags, '--if-present');
    const launches = directories.flatMap((directory) => {
        if (isNpm || optional || isScript(directory) || name === 'test') {
            const run = { directory, args: forwarded, optional, hooks };
            return namesFor(name, scriptNamesAt(directory, survey)).flatMap((task) => scriptLaunches(task, run));
        }
        return [{ directory, words }];
    });
    return { launches, unfit };
}
const npx = {
    programs: ['npx', 'bunx', 'pnpx'],
    read: ({ args }) => ({
        launches: [
            args[0] === '-c' ? { shell: args[1] ?? '' } : launchOfPackage((0,catalog_arguments/* afterFlags */.M$)(args, ['-p', '--package'])),
        ],
    }),
};
const managerPrograms = [
    { programs: ['npm', 'pnpm', 'yarn', 'bun'], read: readManager },
    npx,
];

;// CONCATENATED MODULE: ./src/catalog/javascript/mocha.ts



const mocha_CONFIG = { files: /^\.mocharc\.\w+$/, key: 'mocha', flags: ['--config'] };
const mocha_FLAGS = {
    valued: `-r --require -R --reporter -O --reporter-option --reporter-options -t --timeout -s --slow -u --ui -g --grep
    -f --fgrep --config --opts --file --ignore --exclude --extension --compilers --retries -j --jobs --loader --import
    -n --node-option --globals`.split(/\s+/),
    incidental: /^(--(no-)?(reporter|colors?|bail|exit|timeout|slow|full-trace|forbid|check-leaks|parallel|jobs)|-[ROtsbcCpj]$)/,
    watching: ['--watch', '-w'],
};
const mocha = {
    ...NODE_RUNNER,
    id: 'mocha',
    name: 'Mocha',
    tested: 'run',
    programs: ['mocha', '_mocha', 'ts-mocha', 'electron-mocha'],
    read(call, survey) {
        const reading = readRunner(call.args, mocha_FLAGS);
        // A config's files are added to those of the command line.
        if (/\b(spec|recursive)\b/.test(configTextOf(call, mocha_CONFIG, survey)))
            return { ...reading, selects: [] };
        const isBare = call.args.length === 0 && !survey.repo.has(`${call.directory}/test/mocha.opts`);
        return isBare ? { ...reading, selects: ['test/*', 'test.*'] } : reading;
    },
    propose: proposeBy({ command: ['mocha'], config: mocha_CONFIG }),
    reproduce: rerun(['mocha'], (test) => ['-g', titlePattern(test)]),
};

;// CONCATENATED MODULE: ./src/catalog/javascript/node.ts



const NODE_PROGRAMS = ['node', 'tsx', 'ts-node', 'babel-node'];
const NODE_VALUED = '-r --require --import --loader --experimental-loader -C --conditions --env-file'.split(' ');
const RUNNER_FILE = /^_?(jest|vitest|mocha|jasmine|ava|tape?|uvu|eslint|tsc|c8|nyc)(\.[cm]?js)?$/;
/** A file that loads one of these is a run of that runner. Importing `run` starts other files instead. */
const SELF_RUNNING = [
    [/^(?![\s\S]*\brun\b[^\n]*['"]node:test['"])[\s\S]*['"]node:test['"]/, ['node', '--test']],
    [/(from |require\()['"]tape['"]/, ['tape']],
    [/(from |require\()['"]tap['"]/, ['tap']],
    [/(from |require\()['"]uvu['"]/, ['uvu']],
    [/\bjest\.run\(/, ['jest']],
];
/** Node as the starter of a script, of a runner's own file, or of a test file. */
const node = {
    programs: NODE_PROGRAMS,
    read({ args, directory }, { repo }) {
        const [path = '', ...rest] = (0,catalog_arguments/* afterFlags */.M$)(args, NODE_VALUED);
        const flags = args.slice(0, args.length - rest.length);
        const task = (0,catalog_arguments/* flagValue */.y6)(flags, '--run');
        if (task)
            return { launches: scriptLaunches(task, { directory, args: rest.slice(1), hooks: false }) };
        if ((0,catalog_arguments/* hasFlag */.Lt)(flags, '--watch'))
            return { unfit: 'watches' };
        if ((0,catalog_arguments/* hasFlag */.Lt)(flags, '-v', '--version'))
            return { role: 'idle' };
        if ((0,catalog_arguments/* hasFlag */.Lt)(flags, '-e', '--eval', '-p', '--print'))
            return {};
        const installed = /node_modules\/(?:\.bin\/)?([\w-]+)/.exec(path)?.[1];
        const runner = (/(^|\/)bin\//.test(path) ? RUNNER_FILE.exec((0,model_paths/* fileNameOf */.bV)(path))?.[1] : null) ?? installed;
        if (runner)
            return { launches: [{ words: [runner, ...rest] }], supplies: true };
        // A script that is handed a tool's command line is a wrapper around it.
        if (RUNNER_FILE.test(rest[0] ?? '') || rest[0] === 'cross-env')
            return { launches: [{ words: rest }] };
        const file = (0,model_paths/* joinPath */.uJ)(directory, path);
        const source = repo.read(file) ?? repo.read(`${file}.js`) ?? repo.read(`${file}/index.js`) ?? '';
        const words = SELF_RUNNING.find(([sign]) => sign.test(source))?.[1];
        return words ? { launches: [{ words: [...words, path] }], supplies: true } : {};
    },
};

;// CONCATENATED MODULE: ./src/catalog/javascript/node-test.ts





const node_test_FLAGS = {
    valued: [
        ...NODE_VALUED,
        ...`--test-reporter --test-reporter-destination --test-name-pattern --test-concurrency --test-timeout --test-shard
      --test-coverage-include --test-coverage-exclude --reporter --timeout --concurrency --pattern --lines`.split(/\s+/),
    ],
    incidental: /^--(test$|test-(reporter|coverage|concurrency|shard)|experimental-test-coverage|reporter|coverage|check-coverage|lines|no-warnings|enable-source-maps)/,
    updating: ['--test-update-snapshots'],
};
const nodeTest = {
    ...NODE_RUNNER,
    id: 'node-test',
    name: 'node:test',
    tiers: ['unit', 'coverage'],
    tested: 'run',
    programs: [...NODE_PROGRAMS, 'borp'],
    thresholdMissed: /coverage does not meet threshold of|^ERROR: Coverage for \w+ .* does not meet/,
    read({ program, args }) {
        const own = args.slice(0, args.length - (0,catalog_arguments/* afterFlags */.M$)(args, node_test_FLAGS.valued).length);
        if (program !== 'borp' && !own.includes('--test'))
            return null;
        const threshold = (0,catalog_arguments/* flagValue */.y6)(args, '--test-coverage-lines', '--lines');
        return {
            ...readRunner(args, node_test_FLAGS),
            measures: (0,catalog_arguments/* hasFlag */.Lt)(args, '--experimental-test-coverage') ||
                (program === 'borp' && (0,catalog_arguments/* hasFlag */.Lt)(args, '--coverage', '-C')),
            threshold: threshold === null ? null : Number(threshold),
        };
    },
    propose: proposeBy({ command: ['node', '--test'], inTestFiles: /['"]node:test['"]/ }),
    reproduce: ({ file, name }) => file === null
        ? null
        : ['node', '--test', ...(name === file ? [] : [`--test-name-pattern=^${(0,literal_pattern/* literalPattern */.K)(name)}$`]), file],
};

;// CONCATENATED MODULE: ./src/catalog/javascript/nx.ts







/** What an executor runs; a plugin infers the same target from the tool's config file. */
const TARGETS = [
    { target: 'test', executor: /jest/, file: /^jest\.config\./, words: ['jest'] },
    { target: 'test', executor: /vitest|vite:test/, file: /^vitest\.config\./, words: ['vitest', 'run'] },
    { target: 'e2e', executor: /playwright/, file: /^playwright\.config\./, words: ['playwright', 'test'] },
    { target: 'e2e', executor: /cypress/, file: /^cypress\.config\./, words: ['cypress', 'run'] },
    { target: 'lint', executor: /lint/, file: /^(eslint\.config\.|\.eslintrc)/, words: ['eslint', '.'] },
];
const TIERS_BY_TARGET = { test: 'unit', e2e: 'e2e', lint: 'lint' };
function launchesAt(directory, target, survey) {
    const declared = (0,manifest_data/* valueAt */.fK)((0,json/* readJsonc */.A)(survey.repo, (0,model_paths/* joinPath */.uJ)(directory, 'project.json'))?.data, 'targets', target);
    const executor = (0,manifest_data/* textAt */.$6)(declared, 'executor');
    const commands = [
        (0,manifest_data/* valueAt */.fK)(declared, 'command'),
        (0,manifest_data/* valueAt */.fK)(declared, 'options', 'command'),
        ...(0,manifest_data/* listAt */.gT)(declared, 'options', 'commands'),
    ];
    const shells = commands.flatMap((command) => (0,manifest_data/* textAt */.$6)(command) ?? (0,manifest_data/* textAt */.$6)(command, 'command') ?? []);
    if (shells.length > 0)
        return shells.map((shell) => ({ shell, directory }));
    if (!executor && scriptNamesAt(directory, survey).includes(target))
        return scriptLaunches(target, { directory });
    const known = TARGETS.find((each) => executor ? each.executor.test(executor) : each.target === target && (0,catalog_survey/* fileIn */.Ed)(survey, directory, each.file));
    return known ? [{ words: known.words, directory }] : executor ? [{ words: [executor], directory }] : [];
}
function projectsOf(project, survey) {
    return [
        ...new Set([
            ...(project.members ?? []),
            ...survey.directoriesWith('project.json', ['**'], project.directory),
        ]),
    ];
}
/** The words after a flag that takes several, which may also be joined by commas. */
function listOf(args, ...flags) {
    const start = args.findIndex((word) => flags.includes(word));
    const following = start < 0
        ? []
        : args
            .slice(start + 1)
            .join(' ')
            .split(/(^| )-/)[0]
            ?.split(' ');
    return [
        ...new Set([...(0,catalog_arguments/* flagValues */.NW)(args, ...flags), ...(following ?? [])].flatMap((word) => word.split(','))),
    ];
}
const nx = {
    id: 'nx',
    name: 'Nx',
    tiers: ['unit', 'e2e', 'lint'],
    tested: 'output',
    programs: ['nx'],
    cacheHit: /\[(local|remote) cache\]|existing outputs match the cache|from the cache .* (\d+) out of \2 tasks/,
    cachedTask: /\bnx run [^\s:]+:(\S+)/,
    read({ args }, survey, project) {
        if (!project)
            return {};
        const [verb = '', operand = ''] = args;
        const isMany = verb === 'run-many' || verb.startsWith('affected');
        const [name = '', ...parts] = verb === 'run' ? operand.split(':') : [operand, verb];
        const targets = isMany ? listOf(args, '-t', '--target', '--targets') : [parts.join(':')];
        const names = (isMany ? listOf(args, '-p', '--projects') : [name]).filter((each) => /^[\w@][\w@/.-]*$/.test(each));
        const isNamed = (directory) => [
            (0,model_paths/* fileNameOf */.bV)(directory),
            packageAt(directory, survey).name,
            (0,manifest_data/* textAt */.$6)((0,json/* readJsonc */.A)(survey.repo, (0,model_paths/* joinPath */.uJ)(directory, 'project.json'))?.data, 'name'),
        ].some((label) => names.some((each) => each === label));
        const directories = projectsOf(project, survey).filter((directory) => names.length === 0 || isNamed(directory));
        const launches = targets.flatMap((target) => directories.flatMap((directory) => launchesAt(directory, target, survey)));
        return {
            launches,
            parts: isMany
                ? targets.map((target) => [
                    'run-many',
                    '-t',
                    target,
                    ...args.filter((flag) => /^--(exclude|projects)=/.test(flag)),
                ])
                : [],
            orchestrates: true,
            supplies: true,
            unfit: verb.startsWith('affected') ? 'selects by git history' : undefined,
        };
    },
    propose(project, survey) {
        const file = project.declares('nx') ? (0,catalog_survey/* fileIn */.Ed)(survey, project.directory, /^nx\.json$/) : null;
        if (!file)
            return [];
        const directories = projectsOf(project, survey);
        return Object.entries(TIERS_BY_TARGET)
            .filter(([target]) => directories.some((directory) => launchesAt(directory, target, survey).length > 0))
            .map(([target, tier]) => ({
            tier,
            command: [...project.execPrefix('nx'), 'nx', 'run-many', '-t', target],
            evidence: [{ file, line: null, what: `its projects have the target ${target}` }],
        }));
    },
};

;// CONCATENATED MODULE: ./src/catalog/javascript/playwright.ts








const playwright_CONFIG = { files: /^playwright\.config\.[cm]?[jt]s$/ };
const playwright_FLAGS = {
    valued: '-c --config --project --reporter -g --grep --grep-invert -j --workers --retries --shard --trace'.split(' '),
    incidental: /^(--(reporter|workers|retries|shard|trace|quiet|forbid-only|fail-on-flaky-tests)|-j$)/,
    watching: ['--ui', '--debug', '--headed'],
    updating: ['-u', '--update-snapshots'],
    byHistory: ['--only-changed'],
};
const OWN_BROWSER = /\b(channel|executablePath|connectOptions)\b/;
const USES_BROWSER = /\b(page|browser|context|mount)\b/;
const playwright = {
    ...NODE_RUNNER,
    id: 'playwright',
    name: 'Playwright',
    tiers: ['e2e'],
    tested: 'run',
    programs: ['playwright'],
    evidence: ['test-results/**/*.{png,webm,zip}'],
    read(call, survey) {
        if (call.args[0] !== 'test')
            return null;
        const reading = readRunner(call.args, playwright_FLAGS, 1);
        const filters = asFilters(reading);
        const folders = stringsOf(configTextOf(call, playwright_CONFIG, survey), 'testDir');
        const unfit = (0,catalog_arguments/* hasFlag */.Lt)(call.args, '--ui', '--debug', '--headed') ? 'opens a window' : reading.unfit;
        return {
            ...reading,
            unfit,
            role: 'e2e',
            selects: filters.length > 0 || (0,catalog_arguments/* hasFlag */.Lt)(call.args, '-c', '--config') ? filters : folders,
        };
    },
    propose: proposeBy({ command: ['playwright', 'test'], tier: 'e2e', config: playwright_CONFIG }),
    lacks({ call, project }, survey) {
        const { machine, repo } = survey;
        const folder = machine.variable('PLAYWRIGHT_BROWSERS_PATH') ?? `${cacheFolder(machine)}/ms-playwright`;
        if (folder === '0' || machine.exists(folder) || OWN_BROWSER.test(configTextOf(call, playwright_CONFIG, survey)))
            return null;
        // Tests of an API need no browser.
        const files = project?.testFiles() ?? [];
        if (files.length > 0 && !files.some((file) => USES_BROWSER.test(repo.read(file) ?? '')))
            return null;
        const install = (0,model_command/* commandText */.jt)([
            ...execPrefix(project?.packageManager ?? null),
            'playwright',
            'install',
            '--with-deps',
        ]);
        return {
            what: "Playwright's browsers, which are not installed",
            remedy: `Run \`${install}\` in an earlier step.`,
        };
    },
    reproduce: rerun(['playwright', 'test'], ({ name }) => ['-g', (0,literal_pattern/* literalPattern */.K)(name)]),
};

// EXTERNAL MODULE: ./src/model/memo.ts
var memo = __webpack_require__(2861);
;// CONCATENATED MODULE: ./src/catalog/javascript/project.ts







/** Named as a test, or directly in a test folder and not named as its support. */
const TEST_FILES = /([._](test|spec|cy|e2e-spec)|(^|\/)((?<!types\/)test|(tests?|__tests__)\/(?!_|[^/]*(helper|util|setup|support|fixture|mock|common|worker|config))[^/.]*))\.[cm]?[jt]sx?$/;
/** Programs that are named otherwise than their package. */
const PACKAGES_OF = {
    tsc: ['typescript'],
    biome: ['@biomejs/biome'],
    playwright: ['@playwright/test'],
    stryker: ['@stryker-mutator/core'],
    ng: ['@angular/cli'],
    craco: ['@craco/craco'],
    _mocha: ['mocha'],
    'run-s': ['npm-run-all', 'npm-run-all2'],
    'run-p': ['npm-run-all', 'npm-run-all2'],
    'npm-run-all': ['npm-run-all2'],
    'vue-cli-service': ['@vue/cli-service'],
};
const ON_PATH = /^(node|npm|npx|pnpm|yarn|bun|bunx|deno|sh|bash|make|rm|mkdir|cp|mv|touch|chmod|ln|git)$|\//;
/** Node looks for packages above the repository too. */
const ABOVE_REPOSITORY = ['..', '../..', '../../..'];
function manifestIn(directory, survey) {
    const node = (0,catalog_survey/* fileIn */.Ed)(survey, directory, /^package\.json$/);
    const deno = (0,catalog_survey/* fileIn */.Ed)(survey, directory, DENO_MANIFEST);
    const broken = [node && (0,json/* readJson */.V)(survey.repo, node), deno && (0,json/* readJsonc */.A)(survey.repo, deno)].find((each) => each && each.error);
    if (broken)
        throw new catalog_survey/* BrokenManifest */.LF(broken.path, broken.error ?? '');
    return node ?? deno;
}
function ownTestFiles(directory, survey) {
    const isPackage = (folder) => survey.namesIn(folder).includes('package.json') || folder === directory;
    const isOwn = (0,memo/* memoise */.y3)((folder) => (0,catalog_survey/* ancestorsOf */.Gw)(folder).find(isPackage) === directory);
    return survey.filesUnder(directory).filter((file) => TEST_FILES.test(file) && isOwn((0,model_paths/* directoryOf */.jt)(file)));
}
function nodeProject(directory, survey) {
    const manifest = manifestIn(directory, survey);
    if (manifest === null)
        return null;
    const { machine } = survey;
    const data = packageAt(directory, survey);
    const root = workspaceRootOf(directory, survey);
    const manager = managerAt(root, survey);
    const members = [...membersAt(directory, survey).keys()];
    const own = dependenciesOf(data);
    const declared = new Set([...own, ...dependenciesOf(packageAt(root, survey))]);
    const needsPackages = declared.size > 0 || members.some((member) => dependenciesOf(packageAt(member, survey)).length > 0);
    const folders = [...(0,catalog_survey/* ancestorsOf */.Gw)(directory), ...ABOVE_REPOSITORY].map((above) => (0,model_paths/* joinPath */.uJ)(above, 'node_modules'));
    const isThere = (name) => folders.some((folder) => machine.exists(`${folder}/${name}`));
    const isPlugAndPlay = manager === 'yarn' && machine.exists((0,model_paths/* joinPath */.uJ)(root, '.pnp.cjs'));
    const hasModules = [directory, root].some((each) => machine.exists((0,model_paths/* joinPath */.uJ)(each, 'node_modules')));
    const isInstalled = isPlugAndPlay || hasModules || (declared.size > 0 && [...declared].every(isThere));
    const scripts = (0,manifest_data/* textTableAt */.Zd)(data, 'scripts');
    const provides = (program) => [program, ...(PACKAGES_OF[program] ?? [])].some((name) => declared.has(name));
    let testFiles;
    return {
        directory,
        manifest,
        root,
        data,
        scripts,
        members,
        packageManager: manager,
        name: (0,manifest_data/* textAt */.$6)(data, 'name') ?? undefined,
        dependsOn: [...own, ...Object.keys((0,manifest_data/* tableAt */.af)(data, 'peerDependencies'))],
        install: needsPackages ? [{ directory: root, command: installCommand(manager, root, survey) }] : [],
        installRequired: needsPackages && !isInstalled,
        path: manager === 'deno' ? [] : (0,catalog_survey/* ancestorsOf */.Gw)(directory).map((above) => (0,model_paths/* joinPath */.uJ)(above, 'node_modules/.bin')),
        declares: (name) => declared.has(name),
        provides,
        hasProgram: (program) => isPlugAndPlay || isThere(`.bin/${program}`),
        taskCommand({ runner, name }) {
            if (runner === 'deno')
                return scriptCommand('deno', name);
            return runner === 'package.json' ? scriptCommand(manager, name) : null;
        },
        execPrefix(program) {
            if (ON_PATH.test(program) || manager === 'deno')
                return [];
            // `yarn run` would take a script of the same name, and Yarn gives a member none of the root's programs.
            const isShadowed = manager !== 'pnpm' && (program in scripts || root !== directory) && !isPlugAndPlay;
            return execPrefix(isShadowed ? 'npm' : manager);
        },
        testFiles: () => (testFiles ??= ownTestFiles(directory, survey)),
    };
}

;// CONCATENATED MODULE: ./src/catalog/javascript/script-runners.ts




const runAll = {
    programs: ['npm-run-all', 'npm-run-all2', 'run-s', 'run-p'],
    read({ args, directory }, survey) {
        const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
        const launches = (0,catalog_arguments/* operandsOf */.ep)(own, ['--max-parallel', '--npm-path']).flatMap((operand) => {
            const [pattern = '', ...rest] = operand.split(' ');
            const run = { directory, args: rest.filter((word) => !/^(--|\{.*\})$/.test(word)) };
            return scriptsMatching(pattern, scriptNamesAt(directory, survey)).flatMap((task) => scriptLaunches(task, run));
        });
        return { launches };
    },
};
const concurrently = {
    programs: ['concurrently', 'conc'],
    read({ args, directory }, survey) {
        const valued = '-n --names -c --prefix-colors -s --success -p --prefix -m --max-processes'.split(' ');
        const launches = (0,catalog_arguments/* operandsOf */.ep)(args, valued).flatMap((shell) => {
            const [, pattern, except] = /^(?:npm|pnpm|yarn|bun):([^\s(]+)(?:\(!(.+)\))?/.exec(shell) ?? [];
            if (!pattern)
                return [{ shell }];
            return scriptsMatching(pattern.replace(/:\*$/, ':**'), scriptNamesAt(directory, survey))
                .filter((task) => !except || !task.includes(except))
                .flatMap((task) => scriptLaunches(task, { directory }));
        });
        return { launches };
    },
};
/** Takes `[server] address test`, in which a server or the test is a script's name or a command. */
const serverAndTest = {
    programs: ['start-server-and-test', 'start-test', 'server-test'],
    read({ args, directory }) {
        const isAddress = (word) => /^(:?\d+|(https?|tcp)[\w-]*:\S+|localhost\S*)(\|.*)?$/.test(word);
        const words = (0,catalog_arguments/* operandsOf */.ep)(args);
        const last = words.at(-1) ?? '';
        const test = isAddress(last) ? 'test' : last;
        const server = isAddress(words[0] ?? '') ? 'start' : (words[0] ?? 'start');
        const launchesOf = (word) => word.includes(' ') ? [{ shell: word }] : scriptLaunches(word, { directory });
        return {
            launches: [
                ...launchesOf(server).map((launch) => ({ ...launch, background: true })),
                ...launchesOf(test),
            ],
        };
    },
};
const lerna = {
    programs: ['lerna'],
    read({ args }, survey, project) {
        const [verb, ...rest] = (0,catalog_arguments/* afterFlags */.M$)(args);
        const words = (0,catalog_arguments/* afterFlags */.M$)(rest, ['--scope', '--ignore', '--concurrency']);
        const [task] = words;
        if (verb === 'publish' || verb === 'version')
            return { role: 'other', unfit: 'publishes' };
        if (task === undefined || (verb !== 'run' && verb !== 'exec'))
            return { role: 'install' };
        const filters = [
            ...(0,catalog_arguments/* flagValues */.NW)(args, '--scope'),
            ...(0,catalog_arguments/* flagValues */.NW)(args, '--ignore').map((name) => `!${name}`),
        ];
        const launches = selectMembers(project, filters, survey).flatMap((directory) => verb === 'run' ? scriptLaunches(task, { directory, optional: true }) : [{ words, directory }]);
        return { launches, unfit: (0,catalog_arguments/* hasFlag */.Lt)(args, '--since') ? 'selects by git history' : undefined };
    },
};
const dotenv = {
    programs: ['dotenv', 'dotenvx', 'env-cmd'],
    read({ args }) {
        const words = args.includes('--')
            ? args.slice(args.indexOf('--') + 1)
            : (0,catalog_arguments/* afterFlags */.M$)(args, ['-e', '-f', '-c', '-v']);
        return { launches: [(0,shell_programs/* launchWithVariables */.bs)(words)] };
    },
};
const bundler = {
    programs: 'tsup tsdown rollup webpack esbuild babel swc unbuild microbundle ncc bunchee pkgroll tshy svelte-package'.split(' '),
    read: ({ args }) => (0,catalog_arguments/* hasFlag */.Lt)(args, '--watch', '-w') ? { role: 'build', unfit: 'watches' } : { role: 'build' },
};
const toolkit = {
    programs: 'vite next nuxt nuxi astro ng nest react-scripts tsdx vue-cli-service svelte-kit prisma playwright'.split(' '),
    read({ args: [verb = 'dev'] }) {
        if (/^(build|prepare|sync|generate|typegen)$/.test(verb))
            return { role: 'build' };
        if (verb === 'install')
            return { role: 'install' };
        return /^(dev|start|serve|preview|watch)$/.test(verb) ? { role: 'other', unfit: 'watches' } : null;
    },
};
const scriptRunners = [
    runAll,
    concurrently,
    serverAndTest,
    lerna,
    dotenv,
    bundler,
    toolkit,
    (0,shell_programs/* wrapper */.iE)('cross-env corepack'),
    { programs: ['cross-env-shell'], read: ({ args }) => ({ launches: [{ shell: args.join(' ') }] }) },
    (0,shell_programs/* always */.Gk)('rimraf del-cli del mkdirp shx ncp cpy copyfiles premove', { role: 'build' }),
    (0,shell_programs/* always */.Gk)('wait-on tap-spec tap-dot tap-min tap-arc faucet tap-nyan tap-summary', { role: 'idle' }),
    (0,shell_programs/* always */.Gk)('knip publint attw depcheck depcruise cspell eclint lockfile-lint ls-lint sherif', { role: 'lint' }),
    (0,shell_programs/* always */.Gk)('size-limit bundlesize aud audit-ci', { role: 'other' }),
    (0,shell_programs/* always */.Gk)('nodemon onchange chokidar', { role: 'other', unfit: 'watches' }),
    (0,shell_programs/* always */.Gk)('lint-staged', { role: 'other', unfit: 'rewrites files' }),
    (0,shell_programs/* always */.Gk)('semantic-release release-it changeset np', { role: 'other', unfit: 'publishes' }),
];

;// CONCATENATED MODULE: ./src/catalog/javascript/setup.ts





const setup_ACTIONS = {
    node: 'actions/setup-node@v5',
    pnpm: 'pnpm/action-setup@v4',
    bun: 'oven-sh/setup-bun@v2',
    deno: 'denoland/setup-deno@v2',
};
function remedyFor(program) {
    const action = setup_ACTIONS[/^np[mx]$/.test(program)
        ? 'node'
        : program.replace(/^(bun|pnp)x$/, (_, start) => (start === 'bun' ? 'bun' : 'pnpm'))];
    if (action)
        return `Install it first: in a workflow, with \`uses: ${action}\`.`;
    return program === 'yarn' ? 'Run `corepack enable` first.' : `Add ${program} to devDependencies.`;
}
function setup(project, tools, survey) {
    const { packageManager: manager, root } = project;
    const runtimes = ['bun', 'deno']
        .filter((name) => manager === name || tools.includes(`${name}-test`))
        .map((name) => ({ uses: setup_ACTIONS[name] }));
    if (manager === 'deno')
        return runtimes;
    const versionFile = (0,catalog_survey/* fileIn */.Ed)(survey, root, /^\.(nvmrc|node-version)$/);
    const isPinned = (0,manifest_data/* textAt */.$6)(packageAt(root, survey), 'packageManager') !== null && root === '.';
    const inRoot = (words) => `${root === '.' ? '' : `cd ${(0,model_command/* commandText */.jt)([root])} && `}${(0,model_command/* commandText */.jt)(words)}`;
    const browsers = [
        installCommand(manager, root, survey),
        [...project.execPrefix('playwright'), 'playwright', 'install', '--with-deps'],
    ];
    return [
        // setup-node looks for the manager to cache its store, so the manager comes first.
        ...(manager === 'pnpm' ? [{ uses: setup_ACTIONS.pnpm, ...(isPinned ? {} : { with: { version: '10' } }) }] : []),
        ...(manager === 'yarn' && usesModernYarn(root, survey) ? [{ run: 'corepack enable' }] : []),
        {
            uses: setup_ACTIONS.node,
            with: versionFile ? { 'node-version-file': versionFile } : { 'node-version': 'lts/*' },
        },
        ...runtimes,
        ...(tools.includes('playwright') ? browsers.map((words) => ({ run: inRoot(words) })) : []),
    ];
}

;// CONCATENATED MODULE: ./src/catalog/javascript/stryker.ts

const stryker = {
    id: 'stryker',
    name: 'StrykerJS',
    tiers: ['mutation'],
    tested: 'run',
    programs: ['stryker'],
    reports: ['reports/mutation/mutation.json'],
    read: ({ args: [verb, ...suite] }) => (verb === 'run' ? { role: 'mutation', suite } : { role: 'other' }),
    propose: proposeBy({
        command: ['stryker', 'run'],
        tier: 'mutation',
        config: { files: /^\.?stryker\.conf(ig)?\.\w+$/ },
    }),
};

;// CONCATENATED MODULE: ./src/catalog/javascript/tap.ts



const tap_FLAGS = {
    valued: [
        '-R',
        '--reporter',
        '-t',
        '--timeout',
        '-j',
        '--jobs',
        '--coverage-report',
        '--node-arg',
        '-g',
        '--grep',
    ],
    incidental: /^(--.*(coverage|reporter|timeout|jobs|color|bail)|--(100|cov)$|-[RtjJbcC])/,
    updating: ['--snapshot'],
};
const tap = {
    ...NODE_RUNNER,
    id: 'tap',
    name: 'node-tap',
    tiers: ['unit', 'coverage'],
    tested: 'run',
    programs: ['tap'],
    thresholdMissed: /^(# )?ERROR: (incomplete \w+ coverage|Coverage for \w+ .* does not meet)/,
    read({ args }) {
        if (/^(report|build|plugin|list)$/.test(args[0] ?? ''))
            return { role: 'idle' };
        const isOff = (0,catalog_arguments/* hasFlag */.Lt)(args, '--disable-coverage', '--no-coverage', '--no-cov');
        return {
            ...readRunner(args, tap_FLAGS, args[0] === 'run' ? 1 : 0),
            measures: !isOff && (0,catalog_arguments/* hasFlag */.Lt)(args, '--coverage', '--cov', '--100', '--coverage-report', '--check-coverage'),
            threshold: args.includes('--100') ? 100 : null,
        };
    },
    propose: proposeBy({ command: ['tap'], config: { files: /^\.taprc$/, key: 'tap' } }),
    reproduce: rerun(['tap']),
};

;// CONCATENATED MODULE: ./src/catalog/javascript/tape.ts

/** It has no config and no default files, so only a script says how to run it. */
const tape = {
    ...NODE_RUNNER,
    id: 'tape',
    name: 'tape',
    tested: 'run',
    programs: ['tape'],
    read: ({ args }) => readRunner(args, { valued: ['-r', '--require', '-i', '--ignore'], incidental: /^--strict$/ }),
    reproduce: rerun(['tape']),
};

;// CONCATENATED MODULE: ./src/catalog/javascript/turbo.ts





const turbo_VALUED = '--filter -F --concurrency --cache-dir --output-logs --log-order --env-mode --ui'.split(' ');
const turbo = {
    id: 'turbo',
    name: 'Turborepo',
    tiers: ['typecheck', 'unit', 'lint'],
    tested: 'run',
    programs: ['turbo'],
    cacheHit: /\bcache hit\b/,
    // On GitHub a task's lines have no prefix, and are a group instead.
    cachedTask: /^(?:::group::)?[^\s:]+:(\S+?)(?:: cache hit|$)/,
    read(call, survey, project) {
        const dashes = call.args.includes('--') ? call.args.indexOf('--') : call.args.length;
        const [own, args] = [call.args.slice(0, dashes), call.args.slice(dashes + 1)];
        const tasks = (0,catalog_arguments/* operandsOf */.ep)(own, turbo_VALUED).filter((word) => word !== 'run');
        if (tasks[0] === 'watch')
            return { role: 'other', unfit: 'watches' };
        const filters = (0,catalog_arguments/* flagValues */.NW)(own, '--filter', '-F');
        const byHistory = selectsByHistory(filters) || (0,catalog_arguments/* hasFlag */.Lt)(own, '--affected');
        const members = selectMembers(project, byHistory ? [] : filters, survey);
        const launches = tasks.flatMap((task) => task.startsWith('//#') || !project?.members?.length
            ? scriptLaunches(task.replace('//#', ''), { directory: call.directory, args })
            : members.flatMap((directory) => scriptLaunches(task, { directory, args, optional: true })));
        const parts = tasks.map((task) => [
            'run',
            task,
            ...(byHistory ? [] : filters.map((filter) => `--filter=${filter}`)),
        ]);
        return { launches, parts, orchestrates: true, unfit: byHistory ? 'selects by git history' : undefined };
    },
    /** The members' own scripts serve, unless their tests wait for other tasks. */
    propose(project, { repo }) {
        const config = project.members?.length && project.declares('turbo')
            ? (0,json/* readJsonc */.A)(repo, (0,model_paths/* joinPath */.uJ)(project.directory, 'turbo.json'))
            : null;
        const key = (0,manifest_data/* valueAt */.fK)(config?.data, 'tasks') ? 'tasks' : 'pipeline';
        if (!config || (0,manifest_data/* listAt */.gT)(config.data, key, 'test', 'dependsOn').length === 0)
            return [];
        const evidence = [
            { file: config.path, line: config.lineOf(key, 'test'), what: 'test depends on other tasks' },
        ];
        return [
            {
                tier: 'unit',
                command: [...project.execPrefix('turbo'), 'turbo', 'run', 'test', '--continue'],
                evidence,
            },
        ];
    },
};

;// CONCATENATED MODULE: ./src/catalog/javascript/type-checkers.ts








const MAX_CONFIG_DEPTH = 5;
function configPath(from, path) {
    return (0,model_paths/* joinPath */.uJ)(from, path.endsWith('.json') ? path : `${path}/tsconfig.json`);
}
/** The config, one that it extends, or all that it refers to, says `noEmit`. */
function emitsNothing(file, survey, depth = 0) {
    const config = depth < MAX_CONFIG_DEPTH ? (0,json/* readJsonc */.A)(survey.repo, file)?.data : null;
    const own = (0,manifest_data/* valueAt */.fK)(config, 'compilerOptions', 'noEmit');
    if (!config)
        return false;
    const holds = (path) => emitsNothing(configPath((0,model_paths/* directoryOf */.jt)(file), path), survey, depth + 1);
    const references = (0,manifest_data/* listAt */.gT)(config, 'references').flatMap((reference) => (0,manifest_data/* textAt */.$6)(reference, 'path') ?? []);
    const bases = (0,manifest_data/* textsAt */.i1)(config, 'extends').map((path) => path.replace(/(\.json)?$/, '.json'));
    const isSolution = references.length > 0 && (0,manifest_data/* listAt */.gT)(config, 'files').length === 0 && (0,manifest_data/* valueAt */.fK)(config, 'files') !== undefined;
    return isSolution ? references.every(holds) : own === undefined ? bases.some(holds) : own === true;
}
function readCompiler({ args, directory }, survey) {
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '-v', '--version', '--init'))
        return { role: 'idle' };
    const named = (0,catalog_arguments/* flagValue */.y6)(args, '-p', '--project') ?? ((0,catalog_arguments/* hasFlag */.Lt)(args, '-b', '--build') ? (0,catalog_arguments/* operandsOf */.ep)(args)[0] : null);
    const checks = (0,catalog_arguments/* hasFlag */.Lt)(args, '--noEmit') || emitsNothing(configPath(directory, named ?? '.'), survey);
    const instead = (0,catalog_arguments/* withoutFlags */.Kx)(args, /^(-w|--watch|--preserveWatchOutput)$/);
    const reading = {
        role: checks ? 'typecheck' : 'build',
        suite: instead.filter((flag) => flag !== '--noEmit'),
    };
    return (0,catalog_arguments/* hasFlag */.Lt)(args, '-w', '--watch') ? { ...reading, unfit: 'watches', instead } : reading;
}
const inProject = inPackage(['tsc'], { files: /^tsconfig\.json$/ });
const tsc = checker({
    ...inProject,
    id: 'tsc',
    name: 'TypeScript',
    tier: 'typecheck',
    tested: 'run',
    read: readCompiler,
    configuration(project, survey) {
        const file = (0,catalog_survey/* fileIn */.Ed)(survey, project.directory, /^tsconfig\.json$/);
        const data = file && (0,json/* readJsonc */.A)(survey.repo, file)?.data;
        // Plain tsc checks nothing of a config that only refers to others, and cannot read a framework's components.
        const needsMore = (0,manifest_data/* valueAt */.fK)(data, 'references') !== undefined ||
            ['vue', 'svelte', 'astro', 'nuxt', '@angular/core'].some((name) => project.declares(name));
        const isOwn = !project.members?.length && dependenciesOf(project.data).includes('typescript');
        return (isOwn && !needsMore && inProject.configuration?.(project, survey)) || null;
    },
    defaults: () => [],
    amend: (args) => ((0,catalog_arguments/* hasFlag */.Lt)(args, '-b', '--build') ? args : ['--noEmit', ...args]),
});
/** These run only through the project's scripts. Some check only under a subcommand. */
const OTHERS = {
    'vue-tsc': readCompiler,
    tsgo: readCompiler,
    'svelte-check': checksUnder(/^/),
    tsd: checksUnder(/^/),
    tstyche: checksUnder(/^/),
    dtslint: checksUnder(/^/),
    flow: checksUnder(/^(check|status|)$/),
    astro: checksUnder(/^check$/),
};
function checksUnder(verb) {
    return ({ args }) => verb.test(args[0] ?? '')
        ? { role: 'typecheck', unfit: (0,catalog_arguments/* hasFlag */.Lt)(args, '--watch') ? 'watches' : undefined }
        : null;
}
const typeCheckers = [
    tsc,
    ...Object.entries(OTHERS).map(([id, read]) => checker({ id, tier: 'typecheck', read, argsOf: () => null })),
];

;// CONCATENATED MODULE: ./src/catalog/javascript/uvu.ts


const uvu_FLAGS = {
    valued: ['-r', '--require', '-i', '--ignore', '-C', '--cwd'],
    incidental: /^(--bail|--color|-[bc])$/,
};
const uvu = {
    ...NODE_RUNNER,
    id: 'uvu',
    name: 'uvu',
    tested: 'run',
    programs: ['uvu'],
    read({ args }) {
        const reading = readRunner(args, uvu_FLAGS);
        // The second operand is a pattern within the first.
        return { ...reading, selects: reading.selects?.slice(0, 1) };
    },
    propose: proposeBy({ command: ['uvu'] }),
    reproduce: ({ file }) => (file === null ? null : ['node', file]),
};

;// CONCATENATED MODULE: ./src/catalog/javascript/vitest.ts






const vitest_CONFIG = { files: /^vitest\.(config|workspace)\.([cm]?[jt]s|json)$/ };
const VITE_CONFIG = { files: /^vite\.config\.[cm]?[jt]s$/ };
const vitest_FLAGS = {
    valued: `-c --config -r --root --dir --project -t --testNamePattern --reporter --outputFile --environment --mode
    --pool --shard --exclude --maxWorkers --retry --bail --testTimeout --coverage.reporter`.split(/\s+/),
    incidental: /^--(no-)?(coverage|run$|reporter|outputFile|silent|color|passWithNoTests|bail|shard|maxWorkers|logHeapUsage|watch$)/,
    watching: ['--watch', '-w', '--ui'],
    updating: ['-u', '--update'],
    byHistory: ['--changed'],
};
const PROVIDERS = ['v8', 'istanbul', 'c8'].map((name) => `@vitest/coverage-${name}`);
const COVERAGE_FLAGS = ['--coverage', '--coverage.enabled'];
const vitest = {
    ...NODE_RUNNER,
    id: 'vitest',
    name: 'Vitest',
    tiers: ['unit', 'coverage'],
    tested: 'run',
    programs: ['vitest', 'ng'],
    thresholdMissed: /^ERROR: Coverage for \w+ .* does not meet/,
    read(call, survey) {
        const [verb = '', ...rest] = call.args;
        if (call.program === 'ng' && (verb !== 'test' || !/unit-test|vitest/.test(angularBuilder(call, survey))))
            return null;
        if (/^(bench|list|init|related)$/.test(verb))
            return { role: 'other' };
        const config = configTextOf(call, vitest_CONFIG, survey) || (configIn(call.directory, VITE_CONFIG, survey)?.text ?? '');
        const coverage = /\bcoverage["']?\s*:\s*\{(?:[^{}]|\{[^{}]*\})*/.exec(config)?.[0] ?? '';
        const reading = readRunner(call.args, vitest_FLAGS, /^(run|watch|dev)$/.test(verb) || call.program === 'ng' ? 1 : 0);
        if (verb === 'typecheck' || (0,catalog_arguments/* hasFlag */.Lt)(call.args, '--typecheck.only'))
            return { ...reading, role: 'typecheck' };
        const isOff = call.args.some((flag) => /^--(no-coverage|coverage(\.enabled)?=false)$/.test(flag));
        return {
            ...reading,
            ...(/^(watch|dev)$/.test(verb) ? { unfit: 'watches', instead: ['run', ...rest] } : {}),
            selects: asFilters(reading),
            reaches: reachOf(call, { config, operands: reading.selects ?? [] }, survey),
            measures: !isOff && ((0,catalog_arguments/* hasFlag */.Lt)(call.args, ...COVERAGE_FLAGS) || isOn(coverage, 'enabled')),
            threshold: /\b100["']?\s*:\s*true/.test(coverage) ? 100 : linesThreshold(coverage),
            // Without it, bare `vitest` watches.
            env: verb === 'run' ? undefined : { CI: 'true' },
        };
    },
    propose: proposeBy({
        command: ['vitest', 'run'],
        config: vitest_CONFIG,
        coverage: { flag: '--coverage', setting: /\bthresholds\b/ },
    }),
    lacks({ call, project }, { machine }) {
        const isThere = (name) => project?.declares(name) === true || machine.exists(`${project?.root}/node_modules/${name}`);
        if (!(0,catalog_arguments/* hasFlag */.Lt)(call.args, ...COVERAGE_FLAGS) || PROVIDERS.some(isThere))
            return null;
        return {
            what: 'a coverage provider, which is no dependency',
            remedy: `Add ${PROVIDERS[0]} to devDependencies.`,
        };
    },
    reproduce: rerun(['vitest', 'run'], (test) => ['-t', titlePattern(test).slice(1)]),
};

;// CONCATENATED MODULE: ./src/catalog/javascript/ecosystem.ts



























const javascript = {
    id: 'javascript',
    name: 'JavaScript and TypeScript',
    packageManagers: MANAGERS,
    manifests: /^(package\.json|deno\.jsonc?)$/,
    testFiles: TEST_FILES,
    tools: [
        ...[turbo, nx],
        // Karma comes before the frameworks that run inside it.
        ...[vitest, jest, karma, mocha, ava, tap, tape, uvu, jasmine, nodeTest, bunTest, denoTest],
        ...[playwright, cypress, c8, nyc, stryker],
        ...typeCheckers,
        ...linters,
        ...denoCheckers,
    ],
    programs: [...managerPrograms, node, deno, browserDrivers, ...scriptRunners],
    project: nodeProject,
    remedyFor: remedyFor,
    setup: setup,
};

;// CONCATENATED MODULE: ./src/catalog/php/coverage-driver.ts
const COVERAGE_FLAG = /^--coverage(-(clover|cobertura|crap4j|html|php|text|xml))?(=|$)/;
const COVERAGE_DRIVER = {
    what: 'a coverage driver for PHP',
    remedy: 'Install PCOV or Xdebug, as `coverage: pcov` of shivammathur/setup-php does.',
    unseen: true,
};
/** Where Debian and the official images keep the settings of the PHP at each path. */
function settingsFolders(machine) {
    const php = machine.which('php');
    if (php === '/usr/local/bin/php')
        return ['/usr/local/etc/php', '/usr/local/etc/php/conf.d'];
    if (php !== '/usr/bin/php')
        return [];
    return machine
        .list('/etc/php')
        .flatMap((version) => [`/etc/php/${version}/cli`, `/etc/php/${version}/cli/conf.d`]);
}
/** True only if PHP's settings can be seen and load no driver. */
function lacksCoverageDriver(machine) {
    const filesIn = (folder) => machine
        .list(folder)
        .filter((name) => name.endsWith('.ini'))
        .map((name) => `${folder}/${name}`);
    const own = settingsFolders(machine).flatMap(filesIn);
    const added = (machine.variable('PHP_INI_SCAN_DIR') ?? '').split(':').filter(Boolean).flatMap(filesIn);
    return (own.length > 0 &&
        ![...own, ...added].some((file) => /^\s*(zend_)?extension\s*=.*(xdebug|pcov)/m.test(machine.read(file) ?? '')));
}

;// CONCATENATED MODULE: ./src/catalog/php/checkers.ts




function packageTool({ config, defaults, read, ...facts }) {
    const { id } = facts;
    return checker({
        ...facts,
        programs: [id, `${id}.phar`],
        read: (call) => ((0,catalog_arguments/* hasFlag */.Lt)(call.args, '--version', '-V') ? { role: 'idle' } : read(call)),
        defaults: () => defaults,
        start: (project) => [project.locate(id)],
        configuration: (project, survey) => config && project.declares(id) ? (0,catalog_survey/* fileIn */.Ed)(survey, project.directory, config) : null,
    });
}
/** A fixer, which only checks if it is told to. */
function checksWith(...words) {
    return ({ args }) => ((0,catalog_arguments/* hasFlag */.Lt)(args, ...words) ? { role: 'lint' } : FIXES);
}
function analysesUnless(writing) {
    return ({ args }) => ({
        role: 'typecheck',
        ...(args.some((argument) => writing.test(argument)) && { unfit: 'rewrites files' }),
    });
}
const phpCheckers = [
    packageTool({
        id: 'phpstan',
        name: 'PHPStan',
        tier: 'typecheck',
        config: /^phpstan(\.dist)?\.neon(\.dist)?$/,
        // PHP's default of 128 MB is too little for most projects.
        defaults: ['analyse', '--no-progress', '--memory-limit=-1'],
        read: analysesUnless(/^(-b$|--generate-baseline|--fix|--pro$|clear-result-cache)/),
    }),
    packageTool({
        id: 'psalm',
        name: 'Psalm',
        tier: 'typecheck',
        config: /^psalm(\.dist)?\.xml(\.dist)?$/,
        defaults: ['--no-progress'],
        read: analysesUnless(/^--(alter|(set|update)-baseline)/),
    }),
    packageTool({
        id: 'phpcs',
        name: 'PHP_CodeSniffer',
        tier: 'lint',
        config: /^\.?phpcs\.xml(\.dist)?$/,
        defaults: ['--report=emacs'],
        read: ({ args }) => ({ role: (0,catalog_arguments/* hasFlag */.Lt)(args, '--config-set', '-i') ? 'build' : 'lint' }),
    }),
    packageTool({
        id: 'php-cs-fixer',
        name: 'PHP-CS-Fixer',
        tier: 'lint',
        config: /^\.php[-_]cs(-fixer)?(\.dist)?(\.php)?$/,
        defaults: ['fix', '--dry-run', '--diff'],
        read: checksWith('--dry-run', 'check'),
    }),
    packageTool({
        id: 'pint',
        name: 'Pint',
        tier: 'lint',
        config: /^pint\.json$/,
        defaults: ['--test'],
        read: checksWith('--test', '--bail'),
    }),
    packageTool({
        id: 'rector',
        name: 'Rector',
        tier: 'lint',
        defaults: ['--dry-run'],
        read: checksWith('--dry-run', '-n'),
    }),
    packageTool({
        id: 'infection',
        name: 'Infection',
        tier: 'mutation',
        config: /^infection\.json5?(\.dist)?$/,
        defaults: ['--no-progress', '--show-mutations'],
        read: ({ args }) => ({
            role: 'mutation',
            ...(args.some((flag) => flag.startsWith('--git-diff')) && { unfit: 'selects by git history' }),
        }),
        lacks: (_, { machine }) => (lacksCoverageDriver(machine) ? COVERAGE_DRIVER : null),
    }),
];

;// CONCATENATED MODULE: ./src/catalog/php/phpunit-config.ts


/** In the order in which PHPUnit looks. */
const NAMES = ['phpunit.xml', 'phpunit.dist.xml', 'phpunit.xml.dist'];
function phpunit_config_configIn(directory, { repo }) {
    return NAMES.map((name) => (0,model_paths/* joinPath */.uJ)(directory, name)).find((file) => repo.has(file)) ?? null;
}
/** The folders and files of the suites that a call runs, relative to its directory. Empty if they are not known. */
function suitePaths({ args, directory }, survey) {
    const place = (0,model_paths/* joinPath */.uJ)(directory, (0,catalog_arguments/* flagValue */.y6)(args, '-c', '--configuration') ?? '.');
    const config = survey.repo.has(place) ? place : phpunit_config_configIn(place, survey);
    if (!config)
        return [];
    const xml = (survey.repo.read(config) ?? '').replace(/<!--.*?-->/gs, '');
    const wanted = ((0,catalog_arguments/* flagValue */.y6)(args, '--testsuite') ?? /\bdefaultTestSuite="([^"]*)"/.exec(xml)?.[1])?.split(',');
    return [...xml.matchAll(/<testsuite\s[^>]*?name=["']([^"']*)[^>]*>(.*?)<\/testsuite>/gs)]
        .filter(([, name = '']) => wanted?.includes(name) ?? true)
        .flatMap(([, , body = '']) => [...body.matchAll(/<(?:directory|file)\b[^>]*>\s*([^<]*?)\s*</g)])
        .map(([, path = '']) => (0,model_paths/* relativePath */.iZ)(directory, (0,model_paths/* joinPath */.uJ)((0,model_paths/* directoryOf */.jt)(config), path)))
        .map((path) => (path.includes('*') ? `${path}/**` : path));
}

;// CONCATENATED MODULE: ./src/catalog/php/laravel.ts


/** Any 32 characters serve as a key. */
const THROW_AWAY_KEY = 'tiergate-key-for-tests-only-0000';
/** A fresh checkout has no `.env`, and Laravel does not answer a request without a key. */
function laravelVariables(directory, survey) {
    const { repo, machine } = survey;
    if (!repo.has((0,model_paths/* joinPath */.uJ)(directory, 'artisan')) || machine.variable('APP_KEY'))
        return {};
    const places = [
        (0,model_paths/* joinPath */.uJ)(directory, '.env'),
        (0,model_paths/* joinPath */.uJ)(directory, '.env.testing'),
        phpunit_config_configIn(directory, survey) ?? [],
    ].flat();
    return places.some((file) => /^APP_KEY=\S|name="APP_KEY"/m.test(machine.read(file) ?? ''))
        ? {}
        : { APP_KEY: THROW_AWAY_KEY };
}
const artisan = {
    programs: ['artisan', 'testbench'],
    read({ args: [action = '', ...args] }, _, project) {
        if (action === 'test' || action === 'package:test')
            return { launches: [{ words: [project?.runner ?? 'phpunit', ...args] }], supplies: true };
        if (action === 'dusk')
            return { role: 'e2e', selects: ['tests/Browser'] };
        if (/^(serve|queue:(listen|work)|pail|tinker)$/.test(action))
            return { role: 'other', unfit: 'watches' };
        return /^(config|cache|view|route|key|migrate|db|package|optimize|storage)\b/.test(action)
            ? { role: 'build' }
            : {};
    },
};

;// CONCATENATED MODULE: ./src/catalog/php/programs.ts





const programs_VALUED = ['-d', '--working-dir'];
const composer = {
    programs: ['composer', 'composer.phar'],
    read(call) {
        const directory = (0,model_paths/* joinPath */.uJ)(call.directory, (0,catalog_arguments/* flagValue */.y6)(call.args, ...programs_VALUED) ?? '.');
        const [action, ...rest] = (0,catalog_arguments/* afterFlags */.M$)(call.args, programs_VALUED);
        if (!action || /^(config|show|diagnose|clear-?cache|self-?update)$/.test(action))
            return { role: 'idle' };
        if (/^(install|i|update|u|require|remove|global)$/.test(action))
            return { role: 'install' };
        if (/^(validate|audit|outdated|normalize|check-platform-reqs)$/.test(action))
            return { role: 'other' };
        if (/^dump-?autoload$/.test(action))
            return { role: 'build' };
        const words = /^(exec|run|run-script)$/.test(action)
            ? (0,catalog_arguments/* afterFlags */.M$)(rest, ['--timeout'])
            : [action, ...rest];
        const [task = '', ...args] = words.filter((word) => word !== '--');
        return {
            launches: [
                action === 'exec'
                    ? { words: [task, ...args], directory }
                    : { runner: 'composer', task, args, directory },
            ],
        };
    },
};
const php = {
    programs: ['php', 'phpdbg'],
    read({ args }) {
        if ((0,catalog_arguments/* hasFlag */.Lt)(args.slice(0, 1), '-v', '--version', '-m', '-i'))
            return { role: 'idle' };
        if (args[0] === '-l')
            return { role: 'lint' };
        if (args[0] === '-S')
            return { role: 'other', unfit: 'watches' };
        const [script, ...rest] = (0,catalog_arguments/* afterFlags */.M$)(args, ['-d', '-c']);
        if (!script || args[0] === '-r' || script.endsWith('.php'))
            return {};
        return { launches: [{ words: [script.includes('/') ? script : `./${script}`, ...rest] }] };
    },
};
const phpPrograms = [
    composer,
    php,
    artisan,
    (0,shell_programs/* always */.Gk)('phpcbf', FIXES),
    (0,shell_programs/* always */.Gk)('parallel-lint phplint phpmd', { role: 'lint' }),
    (0,shell_programs/* always */.Gk)('cs2pr', { role: 'idle' }),
    (0,shell_programs/* always */.Gk)('phpbench composer-require-checker roave-backward-compatibility-check', { role: 'other' }),
    (0,shell_programs/* always */.Gk)('php-coveralls', { role: 'other', unfit: 'publishes' }),
];

;// CONCATENATED MODULE: ./src/catalog/php/project.ts







const TEST_FILE = /(^|\/)[Tt]ests?\/(.*\/)?(?!Abstract|Base)[^/]*Test\.php$/;
const project_PACKAGES = {
    phpunit: /^phpunit\/phpunit$/,
    'simple-phpunit': /^symfony\/phpunit-bridge$/,
    pest: /^pestphp\/pest(-plugin-.*)?$/,
    phpstan: /^(phpstan\/phpstan(?!-phpdoc).*|.*\/larastan)$/,
    psalm: /^vimeo\/psalm$/,
    phpcs: /\/php_codesniffer$|^(doctrine|slevomat)\/coding-standard$|\/wpcs$/,
    'php-cs-fixer': /^friendsofphp\/php-cs-fixer$|^php-cs-fixer\/shim$/,
    pint: /^laravel\/pint$/,
    rector: /^rector\/rector$/,
    infection: /^infection\/infection$/,
};
/** The packages of a monorepo, which its root replaces and tests. */
function replacedPackages(directory, replaced, survey) {
    if (replaced.length === 0)
        return [];
    return survey
        .filesUnder(directory)
        .filter((file) => file.endsWith('/composer.json'))
        .filter((file) => replaced.includes((0,manifest_data/* textAt */.$6)((0,json/* readJson */.V)(survey.repo, file)?.data, 'name') ?? ''))
        .map(model_paths/* directoryOf */.jt);
}
function measuresCoverage(task, tasks) {
    const others = tasks.filter((other) => other !== task);
    const words = task.script.flatMap((text) => text.split(/\s+/));
    return (words.some((word) => COVERAGE_FLAG.test(word)) ||
        others.some((other) => task.script.includes(`composer run-script ${other.name}`) && measuresCoverage(other, others)));
}
function phpProject(directory, survey) {
    const { repo, machine } = survey;
    const composer = (0,json/* readJson */.V)(repo, (0,model_paths/* joinPath */.uJ)(directory, 'composer.json'));
    if (composer?.error)
        throw new catalog_survey/* BrokenManifest */.LF(composer.path, composer.error);
    const testFiles = (0,catalog_survey/* filesOutsideNested */.mm)(survey, directory, /^composer\.json$/).filter((file) => TEST_FILE.test(file));
    const manifest = composer?.path ??
        phpunit_config_configIn(directory, survey) ??
        testFiles.find((file) => /^tests?\//.test((0,model_paths/* relativePath */.iZ)(directory, file)));
    // A config inside the test folder belongs to the package around it.
    if (!manifest || (!composer && directory !== '.' && (0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, /^composer\.json$/)))
        return null;
    const data = composer?.data;
    const packages = Object.keys({ ...(0,manifest_data/* tableAt */.af)(data, 'require'), ...(0,manifest_data/* tableAt */.af)(data, 'require-dev') }).filter((name) => name.includes('/'));
    const vendor = (0,manifest_data/* textAt */.$6)(data, 'config', 'vendor-dir') ?? 'vendor';
    const bin = (0,manifest_data/* textAt */.$6)(data, 'config', 'bin-dir') ?? (0,model_paths/* joinPath */.uJ)(vendor, 'bin');
    const declares = (program) => packages.some((name) => project_PACKAGES[program]?.test(name));
    const isOnPath = (name) => Object.entries(project_PACKAGES).some(([program, pattern]) => pattern.test(name) && machine.which(program));
    const needsVendor = Object.keys((0,manifest_data/* tableAt */.af)(data, 'autoload')).length > 0 || !packages.every(isOnPath);
    const installRequired = needsVendor && !machine.exists((0,model_paths/* joinPath */.uJ)(directory, vendor, 'autoload.php'));
    const members = replacedPackages(directory, Object.keys((0,manifest_data/* tableAt */.af)(data, 'replace')), survey);
    return {
        directory,
        manifest,
        packageManager: composer ? 'composer' : null,
        name: (0,manifest_data/* textAt */.$6)(data, 'name') ?? undefined,
        dependsOn: packages,
        members,
        absorbsMembers: members.length > 0,
        // With a lockfile, `install` keeps to it.
        install: composer
            ? [{ directory, command: ['composer', 'install', '--no-interaction', '--no-progress'] }]
            : [],
        installRequired,
        // Composer ends a script after five minutes.
        env: { ...(composer && { COMPOSER_PROCESS_TIMEOUT: '0' }), ...laravelVariables(directory, survey) },
        path: composer ? [(0,model_paths/* joinPath */.uJ)(directory, bin)] : [],
        provides: (program) => declares(program) || (program === 'phpunit' && installRequired),
        taskCommand: ({ runner, name }) => runner === 'composer' && !/^(pre|post)-/.test(name) ? ['composer', 'run-script', name] : null,
        // Such a script would fail before its first test, though the tests themselves can run.
        onlyEvidence: (task) => measuresCoverage(task, repo.tasksIn(directory)) && lacksCoverageDriver(machine),
        runner: declares('pest') ? 'pest' : 'phpunit',
        phpVersion: /^\d+\.\d+/.exec((0,manifest_data/* textAt */.$6)(data, 'config', 'platform', 'php') ?? '')?.[0] ?? null,
        testFiles,
        declares,
        locate: (program) => (installRequired && declares(program)) || machine.exists((0,model_paths/* joinPath */.uJ)(directory, bin, program))
            ? (0,model_paths/* joinPath */.uJ)(bin, program)
            : program,
    };
}

;// CONCATENATED MODULE: ./src/catalog/php/test-runners.ts






const test_runners_VALUED = [
    ...'-c --configuration -d --bootstrap --testsuite --exclude-testsuite --group --exclude-group --filter --order-by'.split(' '),
    ...'--log-junit --printer --min --processes --coverage-clover --coverage-cobertura --coverage-html --coverage-php --coverage-xml'.split(' '),
];
const test_runners_INCIDENTAL = /^(-[vd]|--((no-)?coverage.*|min|exactly|log-.*|colors|ansi|verbose|testdox|compact|ci|parallel|processes|display-.*))$/;
function readRun(call, survey) {
    const { args } = call;
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--version', '--migrate-configuration', '--list-tests') || args[0] === 'install')
        return { role: 'idle' };
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--mutate'))
        return { role: 'mutation' };
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--type-coverage'))
        return { role: 'other' };
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--watch'))
        return { role: 'unit', unfit: 'watches' };
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--update-snapshots'))
        return { role: 'unit', unfit: 'rewrites files' };
    const paths = (0,catalog_arguments/* operandsOf */.ep)(args, test_runners_VALUED).filter(isLiteral);
    const measures = args.some((argument) => COVERAGE_FLAG.test(argument));
    return {
        role: 'unit',
        suite: (0,catalog_arguments/* withoutFlags */.Kx)(args, test_runners_INCIDENTAL, test_runners_VALUED),
        selects: paths.length > 0 ? paths : suitePaths(call, survey),
        ...(measures && {
            measures,
            threshold: Number((0,catalog_arguments/* flagValue */.y6)(args, '--min', '--exactly')) || null,
            env: { XDEBUG_MODE: 'coverage' },
        }),
    };
}
/** Symfony's bridge brings a PHPUnit of its own. */
function programOf(project) {
    const isBridged = project.runner === 'phpunit' && !project.declares('phpunit') && project.declares('simple-phpunit');
    return project.locate(isBridged ? 'simple-phpunit' : project.runner);
}
/** What tells the runner where the tests are. Null if nothing does. */
function scopeOf(project, survey, usages) {
    const { directory, testFiles } = project;
    if (phpunit_config_configIn(directory, survey))
        return [];
    const named = callsIn(project, usages).flatMap(({ call }) => (0,catalog_arguments/* flagValues */.NW)(call.args, '-c', '--configuration'));
    const inTests = phpunit_config_configIn((0,model_paths/* joinPath */.uJ)(directory, 'tests'), survey);
    const config = named.find(isLiteral) ?? (inTests && (0,model_paths/* relativePath */.iZ)(directory, inTests));
    if (config)
        return ['-c', config];
    const folder = testFiles
        .map((file) => /^[Tt]ests?(?=\/)/.exec((0,model_paths/* relativePath */.iZ)(directory, file))?.[0])
        .find(Boolean);
    // A folder of `*Test.php` files may be another framework's.
    const isPhpUnit = project.runner === 'pest' ||
        project.declares('phpunit') ||
        testFiles.slice(0, 5).some((file) => survey.repo.read(file)?.includes('PHPUnit'));
    return folder && isPhpUnit ? [folder] : null;
}
function test_runners_propose(project, survey, usages) {
    const scope = scopeOf(project, survey, usages);
    if (!scope)
        return [];
    const command = [programOf(project), ...scope];
    const evidence = firstEvidence(usages.find(({ reading }) => reading?.role === 'unit')?.evidence, fileEvidence(phpunit_config_configIn(project.directory, survey), 'configures the tests'), fileEvidence(project.testFiles[0] ?? project.manifest, 'holds PHP tests'));
    const measured = usages.find((usage) => usage.measured);
    if (!measured)
        return [{ tier: 'unit', command, evidence }];
    const report = (0,catalog_arguments/* flagValue */.y6)(measured.call?.args ?? [], '--coverage-clover');
    const flags = [
        project.runner === 'pest' ? '--coverage' : '--coverage-text',
        ...(report && isLiteral(report) ? [`--coverage-clover=${report}`] : []),
        ...(measured.reading?.threshold && project.runner === 'pest'
            ? [`--min=${measured.reading.threshold}`]
            : []),
    ];
    return [
        { tier: 'unit', command, evidence },
        { tier: 'coverage', command: [programOf(project), ...flags, ...scope], evidence: [measured.evidence] },
    ];
}
function testRunner(id, facts) {
    return {
        id,
        ...facts,
        tiers: ['unit', 'integration', 'e2e', 'coverage'],
        countsTests: true,
        runtimeVersion: ['php', '--version'],
        thresholdMissed: /Code coverage (below expected|not exactly)/,
        read: readRun,
        propose: (project, survey, usages) => (project.runner === id ? test_runners_propose(project, survey, usages) : []),
        lacks: ({ call }, { machine }) => call.args.some((argument) => COVERAGE_FLAG.test(argument)) && lacksCoverageDriver(machine)
            ? COVERAGE_DRIVER
            : null,
        reproduce({ name, file }, manager, command = '') {
            const isOwnCopy = manager === 'composer' && !command.startsWith(id);
            const filter = (0,literal_pattern/* delimitedPattern */.O)(name.replace(/ with data set .*/s, ''));
            return [isOwnCopy ? `vendor/bin/${id}` : id, '--filter', filter, ...(file ? [file] : [])];
        },
    };
}
const pest = testRunner('pest', { name: 'Pest', tested: 'output', programs: ['pest'] });
const phpunit = testRunner('phpunit', {
    name: 'PHPUnit',
    tested: 'run',
    programs: ['phpunit', 'phpunit.phar', 'simple-phpunit', 'paratest'],
});

;// CONCATENATED MODULE: ./src/catalog/php/ecosystem.ts




const ecosystem_php = {
    id: 'php',
    name: 'PHP',
    packageManagers: ['composer'],
    manifests: /^(composer\.json|phpunit(\.dist)?\.xml(\.dist)?)$/,
    needsNoManifest: true,
    testFiles: TEST_FILE,
    tools: [pest, phpunit, ...phpCheckers],
    programs: phpPrograms,
    project: phpProject,
    remedyFor: (program) => ['php', 'composer'].includes(program)
        ? 'Add shivammathur/setup-php before Tiergate, or install PHP and Composer.'
        : `Add ${program} to require-dev, or to \`tools\` of shivammathur/setup-php.`,
    setup: ({ phpVersion }) => [
        { uses: 'shivammathur/setup-php@v2', with: { 'php-version': phpVersion ?? 'latest', coverage: 'pcov' } },
    ],
};

;// CONCATENATED MODULE: ./src/catalog/jvm/launcher.ts


const BUILD_TOOLS = {
    maven: {
        program: 'mvn',
        wrapper: 'mvnw',
        onWindows: '.cmd',
        needs: '.mvn/wrapper/maven-wrapper.properties',
    },
    gradle: {
        program: 'gradle',
        wrapper: 'gradlew',
        onWindows: '.bat',
        needs: 'gradle/wrapper/gradle-wrapper.jar',
    },
};
const MAVEN_PROGRAMS = ['mvn', 'mvnw', 'mvnd'];
const GRADLE_PROGRAMS = ['gradle', 'gradlew'];
function launcherOf(tool, directory, survey) {
    const { program, wrapper, onWindows, needs } = BUILD_TOOLS[tool];
    const script = (0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, new RegExp(`^${wrapper}$`));
    if (!script || !survey.repo.has((0,model_paths/* joinPath */.uJ)((0,model_paths/* directoryOf */.jt)(script), needs)))
        return { program, prerequisites: [] };
    const path = (0,model_paths/* relativePath */.iZ)(directory, script).replace(/^(?!\.\.\/)/, './');
    if (survey.machine.platform === 'win32')
        return { program: path + onWindows, prerequisites: [] };
    // A wrapper that was committed from Windows is not executable.
    const needsMode = (0,catalog_survey/* ciMentions */.Aq)(survey.repo, new RegExp(`chmod .*${wrapper}`));
    return { program: path, prerequisites: needsMode ? [{ directory, command: ['chmod', '+x', path] }] : [] };
}
/** A wrapper fetches its build tool, but not Java. */
function lackOfJava({ machine }) {
    if (machine.which('java') || machine.variable('JAVA_HOME'))
        return null;
    return {
        what: 'Java, which is not on PATH',
        remedy: 'Add actions/setup-java before Tiergate, or install a JDK.',
    };
}

;// CONCATENATED MODULE: ./src/catalog/jvm/gradle/android.ts


function isAndroid({ plugins }) {
    return [...plugins.keys()].some((id) => /^com\.android\.(application|library|kotlin\.multiplatform)/.test(id));
}
function lackOfSdk({ directory }, { machine }) {
    const isSet = ['ANDROID_HOME', 'ANDROID_SDK_ROOT'].some((name) => machine.variable(name));
    if (isSet || /^\s*sdk\.dir\s*=/m.test(machine.read((0,model_paths/* joinPath */.uJ)(directory, 'local.properties')) ?? ''))
        return null;
    return {
        what: 'the Android SDK, which ANDROID_HOME does not name',
        remedy: 'Add android-actions/setup-android before Tiergate, or set ANDROID_HOME.',
    };
}
const DEVICE = {
    what: 'an Android device or emulator',
    remedy: 'Start one before Tiergate.',
    unseen: true,
};
/** What a Maven or Gradle call needs besides its program. */
function lackOfBuild({ project, call }, survey) {
    const sdk = project?.packageManager === 'gradle' && isAndroid(project) ? lackOfSdk(project, survey) : null;
    const needsDevice = call.args.some((argument) => /(^|:)connected[A-Z]/.test(argument));
    return lackOfJava(survey) ?? sdk ?? (needsDevice ? DEVICE : null);
}

// EXTERNAL MODULE: ./src/system/manifest/toml.ts
var toml = __webpack_require__(4821);
;// CONCATENATED MODULE: ./src/catalog/jvm/gradle/scripts.ts




const scripts_STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|\/\*[^]*?\*\//g;
/** A block that only a property or a variable turns on. */
const OPT_IN = /\bif\s*\((?!\s*!|.*,\s*["']true).*(?:[pP]ropert|getenv|environmentVariable).*\{/g;
const STATEMENT_START = String.raw `(?:^|[{;])[ \t]*`;
const APPLY = String.raw `(?:${STATEMENT_START}(?:id|alias)|\bapply)[ \t]*\(?\s*(?:plugin\s*[:=]\s*)?`;
const APPLICATION = new RegExp([
    String.raw `${APPLY}["']([\w.-]+)["']`,
    String.raw `${STATEMENT_START}kotlin\("([\w.-]+)"\)`,
    String.raw `${APPLY}libs\.plugins\.([\w.]+)`,
    String.raw `${STATEMENT_START}\x60?(jacoco|checkstyle|pmd|codenarc)\x60?(?=[ \t]*(?:$|[;}]))`,
].join('|'), 'gm');
function endOfBlock(text, start) {
    let depth = 1;
    let at = start;
    for (; at < text.length && depth > 0; at++)
        depth += Number(text[at] === '{') - Number(text[at] === '}');
    return at;
}
function readScript(file, { repo }) {
    let text = (repo.read(file) ?? '').replace(scripts_STRING_OR_COMMENT, (token) => token.startsWith('/') ? (0,source_text/* spaces */.q)(token) : token);
    for (const { index, 0: heading } of [...text.matchAll(OPT_IN)]) {
        const end = endOfBlock(text, index + heading.length);
        text = text.slice(0, index) + (0,source_text/* spaces */.q)(text.slice(index, end)) + text.slice(end);
    }
    return { file, text };
}
/** Where the first of the scripts matches. */
function findIn(scripts, pattern, what) {
    const script = scripts.find(({ text }) => pattern.test(text));
    return script ? { file: script.file, line: (0,source_text/* lineAt */.m)(script.text, script.text.search(pattern)), what } : null;
}
function mentions(scripts, pattern) {
    return scripts.some(({ text }) => pattern.test(text));
}
/** The ids of the version catalog's plugins, by their accessors. */
function pluginAliases(directory, { repo }) {
    const plugins = (0,manifest_data/* tableAt */.af)((0,toml/* readToml */.D)(repo, (0,model_paths/* joinPath */.uJ)(directory, 'gradle/libs.versions.toml'))?.data, 'plugins');
    return new Map(Object.keys(plugins).map((alias) => [
        alias.replace(/[-_]/g, '.'),
        ((0,manifest_data/* textAt */.$6)(plugins, alias, 'id') ?? (0,manifest_data/* textAt */.$6)(plugins, alias) ?? '').replace(/:.*/, ''),
    ]));
}
/** The plugins that the scripts apply, as against those that they only put on the class path. */
function appliedPlugins(scripts, directory, survey) {
    const aliases = pluginAliases(directory, survey);
    const applied = new Map();
    for (const { file, text } of scripts) {
        for (const { index, 1: named, 2: kotlin, 3: alias, 4: core } of text.matchAll(APPLICATION)) {
            const id = named ??
                core ??
                (kotlin ? `org.jetbrains.kotlin.${kotlin}` : aliases.get(alias?.replace(/\.get$/, '') ?? ''));
            const isHeldBack = /^.*\bapply\s*\(?\s*false/.test(text.slice(index, index + 200));
            if (id && !isHeldBack && !applied.has(id))
                applied.set(id, { file, line: (0,source_text/* lineAt */.m)(text, index), what: `applies ${id}` });
        }
    }
    return applied;
}

;// CONCATENATED MODULE: ./src/catalog/jvm/gradle/coverage.ts


/** JaCoCo writes no XML unless it is asked to, and a task that is up to date leaves only a stale report. */
const FRESH_XML_REPORTS = 'allprojects { tasks.configureEach { if (name in ["test", "jacocoTestReport", "koverXmlReport"]) outputs.upToDateWhen { false }; if (name == "jacocoTestReport") reports.xml.required = true } }';
/** A root project that only gathers reports has no report task of its own. */
function reachesTests({ file }, { manifest, directory, scripts, tests }) {
    if (file !== manifest || tests.some(({ module }) => module === directory))
        return true;
    const appliedByCall = /\bapply\W+(plugin\W+)?jacoco/;
    return scripts.some((script) => (script.file === manifest ? appliedByCall : /\bjacoco\b/).test(script.text));
}
function coveragePlugin(build) {
    const { plugins, scripts } = build;
    const kover = plugins.get('org.jetbrains.kotlinx.kover');
    const jacoco = plugins.get('jacoco');
    if (kover) {
        const rules = mentions(scripts, /\b(minBound|minValue)\b/) ? ['koverVerify'] : [];
        return { tool: 'kover', evidence: kover, tasks: ['koverXmlReport', ...rules] };
    }
    // JaCoCo adds its tasks only beside the Java plugin.
    if (!jacoco || isAndroid(build) || plugins.has('org.jetbrains.kotlin.multiplatform'))
        return null;
    if (!reachesTests(jacoco, build))
        return null;
    const rules = mentions(scripts, /\bviolationRules\b/) ? ['jacocoTestCoverageVerification'] : [];
    return { tool: 'jacoco', evidence: jacoco, tasks: ['jacocoTestReport', ...rules] };
}
function coverageToolOf(task) {
    return /^(jacoco|kover)\w*(Report|Verif)/.exec(task)?.[1] ?? null;
}
/** Only where the build has one rule, on the lines of all of its classes. The plugin applies any others itself. */
function lineThreshold({ scripts }) {
    const text = scripts.map((script) => script.text).join('\n');
    const limits = [...text.matchAll(/\bminimum\s*=\s*\D{0,12}([\d.]*\d)|\bminBound\((\d+)\)/g)];
    const [, ratio, percent] = limits[0] ?? [];
    if (limits.length !== 1 || /\b(element\s*=|classDirectories)/.test(text))
        return null;
    if (percent)
        return Number(percent);
    return /\bcounter\s*=\s*["']LINE/.test(text) ? Math.round(Number(ratio) * 10_000) / 100 : null;
}

;// CONCATENATED MODULE: ./src/catalog/jvm/gradle/tasks.ts



const tasks_VALUED = '-x --exclude-task -p --project-dir -I --init-script -g --gradle-user-home -b --build-file -c --settings-file -P -D --tests --console --warning-mode --max-workers --include-build'.split(' ');
const TYPE = '(?:Test|JvmTestSuite)';
/** The ways in which Groovy and Kotlin declare a test task or suite. */
const DECLARATIONS = [
    String.raw `\b(?:register|create|task)\s*\(\s*["'](\w+)["']\s*,\s*(?:type\s*:\s*)?${TYPE}\b`,
    String.raw `\b(?:register|create|task)<${TYPE}>\(\s*"(\w+)"`,
    String.raw `\b(\w+)\s*\(\s*(?:type\s*:\s*Test\b|JvmTestSuite\s*\))`,
    String.raw `\bval\s+(\w+)(?:\s*:\s*\w+)?\s+by\s+[\w.]*(?:registering|creating)\(\s*${TYPE}::class`,
].map((source) => new RegExp(source, 'g'));
const TIERS_BY_NAME = [
    ['e2e', /^(connected[A-Z]\w*|(e2e|endToEnd|system|ui)Tests?|test(E2[eE]|EndToEnd)|e2e)$/],
    [
        'integration',
        /^((integration|integ|int|functional|func|acceptance|smoke|contract|component)Tests?|test(Integration|Functional)|integration|it(est)?)$/,
    ],
    [
        'unit',
        /^(test|check|build|allTests|(unit|jvm|js|desktop)Tests?|test(?!Classes|Fixtures|Report|CodeCoverage|Aggregate|Jar)[A-Z]\w*)$/,
    ],
];
/** As they are written, with their projects' paths. */
function tasksIn(args) {
    return (0,catalog_arguments/* operandsOf */.ep)(args, tasks_VALUED).filter(isLiteral);
}
function withTasks(args, tasks) {
    const isTask = (argument, index) => tasksIn(args).includes(argument) && !tasks_VALUED.includes(args[index - 1] ?? '');
    return [...tasks, ...args.filter((argument, index) => !isTask(argument, index))];
}
function excludes(args, task) {
    return (0,catalog_arguments/* flagValues */.NW)(args, '-x', '--exclude-task').includes(task);
}
function nameOf(task) {
    return task.slice(task.lastIndexOf(':') + 1);
}
function tierOfTask(task) {
    return TIERS_BY_NAME.find(([, pattern]) => pattern.test(nameOf(task)))?.[0] ?? null;
}
/** The test tasks that the build declares beside `test`. */
function customTestTasks({ scripts }) {
    return new Map(scripts.flatMap(({ file, text }) => DECLARATIONS.flatMap((pattern) => [...text.matchAll(pattern)]).map(({ index, 1: name = '' }) => [name, { file, line: (0,source_text/* lineAt */.m)(text, index), what: `declares the test task ${name}` }])));
}
/** Also true for a test task of no known tier, so that its results are expected. */
function namesTests(args, build) {
    const declared = build && customTestTasks(build);
    return tasksIn(args).some((task) => task === 'test' || declared?.has(nameOf(task)));
}
/** The tasks that run a source set are mostly named like it. */
function runsSourceSet(task, sourceSet) {
    const name = nameOf(task);
    if (name.startsWith('connected'))
        return /^android(Instrumented|Device)?Test/.test(sourceSet);
    if (tierOfTask(task) !== 'unit')
        return tierOfTask(sourceSet) === tierOfTask(task) || sourceSet === 'test';
    if (name === 'allTests')
        return (!/^android(Instrumented|Device)?Test/.test(sourceSet) && (tierOfTask(sourceSet) ?? 'unit') === 'unit');
    return sourceSet === name || /^(test([A-Z]\w*)?|(common|shared|androidUnit)Test)$/.test(sourceSet);
}

;// CONCATENATED MODULE: ./src/catalog/jvm/gradle/proposals.ts







const INIT_SCRIPT = '"$TIERGATE_SCRATCH/coverage.gradle"';
function gradleProposal({ launcher }, tier, run) {
    // Without the flag, the first task that fails keeps the others from running.
    const command = [launcher.program, ...run.args, '--continue'];
    return { tier, command, evidence: run.evidence, prerequisites: launcher.prerequisites };
}
/** On Android, `test` runs the same tests once for each variant. */
function androidTasks({ scripts, tests }, runs) {
    const named = runs
        .map(({ call }) => tasksIn(call.args).filter((task) => tierOfTask(task) === 'unit'))
        .find((tasks) => tasks.some((task) => /^test[A-Z]/.test(task)));
    if (mentions(scripts, /\bproductFlavors\b/))
        return named ?? ['test'];
    const android = scripts
        .filter(({ text }) => /^android\s*\{/m.test(text))
        .map(({ file }) => (0,model_paths/* directoryOf */.jt)(file));
    return tests.every(({ module }) => android.includes(module)) ? ['testDebugUnitTest'] : ['test'];
}
function unitTasks(build, runs) {
    const { plugins, tests } = build;
    const isMultiplatform = plugins.has('org.jetbrains.kotlin.multiplatform') &&
        tests.some(({ sourceSet }) => /^(common|jvm)Test$/.test(sourceSet));
    if (isMultiplatform)
        return ['allTests', ...(tests.some(({ sourceSet }) => sourceSet === 'test') ? ['test'] : [])];
    return isAndroid(build) ? androidTasks(build, runs) : ['test'];
}
function unitAndCoverage(build, usages) {
    const runs = usages.filter(({ reading }) => reading.role === 'unit');
    const tasks = unitTasks(build, runs);
    const source = build.tests.find(({ sourceSet }) => tasks.some((task) => runsSourceSet(task, sourceSet)));
    // Tests may lie in folders that the build names itself.
    const isElsewhere = build.tests.length === 0 && runs.length > 0 && mentions(build.scripts, /\btest\b[^}]*\bsrcDirs?\b/);
    if (!source && !isElsewhere)
        return [];
    const evidence = firstEvidence(runs[0]?.evidence, fileEvidence(source?.file, 'holds tests'));
    const unit = gradleProposal(build, 'unit', { args: tasks, evidence });
    const plugin = coveragePlugin(build);
    if (!plugin)
        return [unit];
    const coverage = gradleProposal(build, 'coverage', {
        args: [...tasks, ...plugin.tasks],
        evidence: [plugin.evidence],
    });
    const command = `echo '${FRESH_XML_REPORTS}' > ${INIT_SCRIPT} && ${(0,model_command/* commandText */.jt)(coverage.command)} -I ${INIT_SCRIPT}`;
    return [unit, { ...coverage, command }];
}
function proposeForGradle(build, usages) {
    const runs = callsIn(build, usages);
    const declared = [...customTestTasks(build)];
    const separate = ['integration', 'e2e'].flatMap((tier) => {
        const own = declared.filter(([task]) => tierOfTask(task) === tier);
        // A plugin may declare the task, so that only its use shows it.
        const seen = runs.find(({ reading }) => reading.role === tier);
        const args = own.length > 0
            ? own.map(([task]) => task)
            : tasksIn(seen?.call.args ?? []).filter((task) => tierOfTask(task) === tier);
        return args.length > 0
            ? [gradleProposal(build, tier, { args, evidence: firstEvidence(own[0]?.[1], seen?.evidence) })]
            : [];
    });
    return [...unitAndCoverage(build, runs), ...separate];
}

;// CONCATENATED MODULE: ./src/catalog/jvm/maven/call.ts


const call_VALUED = '-P --activate-profiles -pl --projects -f --file -s --settings -gs --global-settings -t --toolchains -T --threads -D --define -rf --resume-from -l --log-file -b --builder'.split(' ');
const TESTING_PHASES = [
    'test',
    'prepare-package',
    'package',
    'pre-integration-test',
    'integration-test',
    'post-integration-test',
    'verify',
    'install',
    'deploy',
];
/** The phases and plugin goals. */
function goalsIn(args) {
    return (0,catalog_arguments/* operandsOf */.ep)(args, call_VALUED).filter(isLiteral);
}
function withGoals(args, goals) {
    const all = goalsIn(args);
    return [...args.filter((argument) => !all.includes(argument)), ...goals];
}
/** The values of a flag whose short form may also be joined to its value. */
function call_valuesOf(args, short, long) {
    const joined = args.filter((argument) => argument.startsWith(short) && argument !== short);
    return [...joined.map((argument) => argument.slice(short.length)), ...(0,catalog_arguments/* flagValues */.NW)(args, short, long)];
}
function profilesIn(args) {
    return call_valuesOf(args, '-P', '--activate-profiles')
        .flatMap((list) => list.split(','))
        .filter((profile) => /^\w[\w.-]*$/.test(profile));
}
function call_propertyOf(args, name) {
    const definition = call_valuesOf(args, '-D', '--define').findLast((each) => each.split('=')[0] === name);
    return definition === name ? 'true' : definition?.slice(name.length + 1);
}
function isSet(args, ...names) {
    return names.some((name) => call_propertyOf(args, name) === 'true');
}
/** The build goes at least as far as this phase. */
function reaches(args, phase) {
    const later = TESTING_PHASES.slice(TESTING_PHASES.indexOf(phase));
    return goalsIn(args).some((goal) => later.includes(goal));
}
/** Also true where they are skipped, which a tier must not pass for. `package` without tests is only a build. */
function call_namesTests(args) {
    return goalsIn(args).some((goal) => /^(test|integration-test|verify)$/.test(goal));
}
/** The plugin's prefix and goal: `pmd:check` for `org.apache.maven.plugins:maven-pmd-plugin:3.2:check@ci`. */
function shortGoal(goal) {
    const parts = goal.replace(/@.*/, '').split(':');
    const [, artifact = ''] = parts;
    return parts.length > 2
        ? `${artifact.replace(/^maven-|(-maven)?(-plugin)?$/g, '')}:${parts.at(-1)}`
        : parts.join(':');
}
function hasGoal(args, pattern) {
    return goalsIn(args).some((goal) => pattern.test(shortGoal(goal)));
}

// EXTERNAL MODULE: ../node_modules/htmlparser2/dist/Parser.js + 7 modules
var Parser = __webpack_require__(2050);
;// CONCATENATED MODULE: ./src/system/manifest/xml.ts


/** The root element of a small document, or null if there is none or it is never closed. */
function parseElements(xml) {
    const open = [];
    let root = null;
    const parser = new Parser/* Parser */.i({
        onopentag(name, attributes) {
            const offset = parser.startIndex;
            open.push({ name, attributes, children: [], text: '', line: () => (0,source_text/* lineAt */.m)(xml, offset) });
        },
        ontext(text) {
            const element = open.at(-1);
            if (element)
                element.text += text;
        },
        onclosetag() {
            const element = open.pop();
            if (!element)
                return;
            element.text = element.text.trim();
            if (open.length === 0)
                root ??= element;
            open.at(-1)?.children.push(element);
        },
    }, { xmlMode: true });
    // Ending the parser would close whatever is still open.
    parser.write(xml);
    return root;
}
/** Every element at the end of a path of names. */
function elementsAt(from, ...path) {
    return path.reduce((found, step) => found.flatMap(({ children }) => children.filter(({ name }) => name === step)), from ? [from] : []);
}
function elementText(from, ...path) {
    return elementsAt(from, ...path)[0]?.text;
}

;// CONCATENATED MODULE: ./src/catalog/jvm/maven/pom.ts


const KNOWN = new WeakMap();
function pomPath(directory, reference) {
    return (0,model_paths/* joinPath */.uJ)(directory, reference, reference.endsWith('.xml') ? '' : 'pom.xml');
}
function parentOf(root, directory, survey) {
    const name = elementText(root, 'parent', 'artifactId');
    if (!name)
        return null;
    const parent = readPom(pomPath(directory, elementText(root, 'parent', 'relativePath') || '..'), survey);
    return parent && elementText(parent.root, 'artifactId') === name ? parent : null;
}
/** Null for a file that is absent or no POM. */
function readPom(path, survey) {
    const known = KNOWN.get(survey) ?? new Map();
    KNOWN.set(survey, known);
    if (!known.has(path)) {
        // Set first, so that a circle of parents ends.
        known.set(path, null);
        const root = parseElements(survey.repo.read(path) ?? '');
        const directory = (0,model_paths/* directoryOf */.jt)(path);
        if (root?.name === 'project')
            known.set(path, { path, directory, root, parent: parentOf(root, directory, survey) });
    }
    return known.get(path) ?? null;
}
/** One that waits for a newer JDK is taken to be on, as a job's JDK is seldom old. */
function isOnByDefault(profile) {
    const activation = (...path) => elementText(profile, 'activation', ...path) ?? '';
    return (activation('activeByDefault') === 'true' ||
        activation('property', 'name').startsWith('!') ||
        /^[[(][\d.]+,\s*[)\]]$/.test(activation('jdk')));
}
/** Those that are on when these profiles are asked for, the overriding ones first. */
function ownSections(pom, profiles) {
    const optional = elementsAt(pom.root, 'profiles', 'profile').map((element) => ({
        pom,
        element,
        profile: isOnByDefault(element) ? null : (elementText(element, 'id') ?? ''),
    }));
    return [
        ...optional.filter(({ profile }) => profile === null || profiles.includes(profile)),
        { pom, element: pom.root, profile: null },
    ];
}
function inheritedSections(pom, profiles) {
    return [...ownSections(pom, profiles), ...(pom.parent ? inheritedSections(pom.parent, profiles) : [])];
}
function propertyIn(sections, name) {
    return sections.flatMap(({ element }) => elementText(element, 'properties', name) ?? [])[0];
}
/** With the properties that are known filled in. */
function interpolated(text, sections) {
    return text.replace(/\$\{([^}]+)\}/g, (whole, name) => propertyIn(sections, name) ?? whole);
}

;// CONCATENATED MODULE: ./src/catalog/jvm/maven/plugins.ts


function executionsOf(declarations, sections) {
    const all = declarations.flatMap((plugin) => elementsAt(plugin, 'executions', 'execution'));
    const idOf = (execution) => elementText(execution, 'id') ?? 'default';
    return [...new Set(all.map(idOf))]
        .map((id) => {
        const parts = all.filter((execution) => idOf(execution) === id);
        const [phase] = parts.flatMap((part) => elementText(part, 'phase') ?? []);
        const goals = parts.flatMap((part) => elementsAt(part, 'goals', 'goal')).map(({ text }) => text);
        return { id, phase: phase && interpolated(phase, sections), goals };
    })
        .filter(({ phase }) => phase !== 'none' && phase !== '');
}
function useIn(module, artifact, profiles) {
    const sections = inheritedSections(module, profiles);
    const declaredAt = (...path) => sections.flatMap((section) => elementsAt(section.element, ...path, 'plugins', 'plugin')
        .filter((plugin) => elementText(plugin, 'artifactId') === artifact)
        .filter((plugin) => section.pom === module || elementText(plugin, 'inherited') !== 'false')
        .map((plugin) => ({ ...section, plugin })));
    const applied = declaredAt('build');
    const [first] = applied;
    // Under pluginManagement alone, a plugin only has a version and settings in store.
    if (!first)
        return [];
    const declarations = [...applied, ...declaredAt('build', 'pluginManagement')].map(({ plugin }) => plugin);
    const settings = (...path) => declarations
        .flatMap((plugin) => [...elementsAt(plugin, 'executions', 'execution'), plugin])
        .flatMap((holder) => elementsAt(holder, 'configuration', ...path));
    return [
        {
            module,
            evidence: { file: first.pom.path, line: first.plugin.line(), what: `applies ${artifact}` },
            profiles: applied.flatMap(({ profile }) => profile ?? []),
            executions: executionsOf(declarations, sections),
            settings,
            valueOf(parameter, property = parameter) {
                const value = settings(parameter)[0]?.text ?? propertyIn(sections, property);
                return value && interpolated(value, sections);
            },
        },
    ];
}
/** One for each module that applies the plugin when these profiles are asked for. */
function usesOf(reactor, artifact, profiles = []) {
    return reactor.modules(profiles).flatMap((module) => useIn(module, artifact, profiles));
}
function executionsWith({ executions }, goal) {
    return executions.filter(({ goals }) => goals.includes(goal));
}
/** The goal with the settings of one execution, as the command line names it. */
function goalOf(goal, { id }) {
    return `${goal}@${id}`;
}
function profileFlags(uses) {
    const profiles = [...new Set(uses.flatMap((use) => use.profiles))];
    return profiles.length > 0 ? [`-P${profiles.join(',')}`] : [];
}

;// CONCATENATED MODULE: ./src/catalog/jvm/maven/failsafe.ts



/** Of its default names, those that Surefire does not take. */
const INTEGRATION_TEST = /(IT|ITCase)\.\w+$/;
/** Surefire has no switch that leaves Failsafe on, so it is given a name that no test has. */
const NO_UNIT_TEST = 'NoUnitTests';
function hasTests(use, reactor) {
    const names = use
        .settings('includes', 'include')
        .map(({ text }) => (0,model_paths/* fileNameOf */.bV)(text).replace(/(\.\w+)?$/, '.*'));
    const isIncluded = names.length > 0 ? picomatch_default()(names) : (name) => INTEGRATION_TEST.test(name);
    return reactor.testsOf(use.module).some(({ file }) => isIncluded((0,model_paths/* fileNameOf */.bV)(file)));
}
/** The modules in which Failsafe has tests to run. */
function failsafeUses(reactor, profiles) {
    return usesOf(reactor, 'maven-failsafe-plugin', profiles).filter((use) => 
    // With no execution in sight, a parent from a registry supplies one, as Spring Boot's does.
    (use.executions.length === 0 || executionsWith(use, 'integration-test').length > 0) &&
        ['skipITs', 'skipTests', 'skip'].every((parameter) => use.valueOf(parameter) !== 'true') &&
        hasTests(use, reactor));
}

;// CONCATENATED MODULE: ./src/catalog/jvm/maven/jacoco.ts



/** The modules whose tests run under JaCoCo's agent. */
function jacocoUses(reactor, profiles) {
    return usesOf(reactor, 'jacoco-maven-plugin', profiles).filter((use) => executionsWith(use, 'prepare-agent').length > 0 && use.valueOf('skip', 'jacoco.skip') !== 'true');
}
function hasRules(use) {
    return executionsWith(use, 'check').length > 0;
}
/** Where every module has the same executions of a goal, the command line can name them. Otherwise null. */
function commonGoals(uses, goal) {
    const lists = uses.map((use) => executionsWith(use, goal).map((execution) => goalOf(`jacoco:${goal}`, execution)));
    const [first = []] = lists;
    return lists.every((list) => list.join() === first.join()) ? first : null;
}
function lineMinimum(use) {
    // A rule over fewer classes than the report has says nothing of the report's figure.
    if (!hasRules(use) || use.settings('excludes').length > 0 || use.valueOf('haltOnFailure') === 'false')
        return 0;
    const limit = use
        .settings('rules', 'rule')
        .filter((rule) => (elementText(rule, 'element') ?? 'BUNDLE') === 'BUNDLE')
        .flatMap((rule) => elementsAt(rule, 'limits', 'limit'))
        .find((each) => elementText(each, 'counter') === 'LINE' &&
        (elementText(each, 'value') ?? 'COVEREDRATIO') === 'COVEREDRATIO');
    const minimum = interpolated(elementText(limit, 'minimum') ?? '', inheritedSections(use.module, use.profiles));
    return (minimum.endsWith('%') ? parseFloat(minimum) : Math.round(Number(minimum) * 10_000) / 100) || 0;
}
/** The share of lines that every module must cover, in percent. */
function jacoco_lineThreshold(uses) {
    return (uses.length > 0 && Math.min(...uses.map(lineMinimum))) || null;
}

;// CONCATENATED MODULE: ./src/catalog/jvm/maven/proposals.ts






/** Profiles that need keys or special toolchains, whatever else they hold. */
const SPECIAL_PROFILE = /release|deploy|publish|sign|native/i;
function mavenProposal(reactor, tier, run) {
    const { program, prerequisites } = reactor.launcher;
    // Without the last flag, the first module that fails keeps unrelated ones from running.
    const flags = reactor.modules([]).length > 1 ? ['-B', '--fail-at-end'] : ['-B'];
    return { tier, command: [program, ...flags, ...run.args], evidence: run.evidence, prerequisites };
}
/** JaCoCo's rules would fail a run that leaves out the unit tests. */
function withoutJacoco(reactor, profiles = []) {
    return jacocoUses(reactor, profiles).some(hasRules) ? ['-Djacoco.skip=true'] : [];
}
/** The uses in the default build, or else under the profiles that the project's own runs ask for. */
function inUse(find, runs) {
    const asked = runs
        .flatMap(({ call }) => profilesIn(call.args))
        .filter((name) => !SPECIAL_PROFILE.test(name));
    const byDefault = find([]);
    return byDefault.length > 0 ? byDefault : find(asked);
}
function unitGoals(reactor, runs) {
    const testsLate = usesOf(reactor, 'maven-surefire-plugin').some(({ executions }) => executions.some(({ phase }) => phase === 'integration-test' || phase === 'verify'));
    if (testsLate)
        return ['verify', '-DskipITs'];
    // A module may need another's jar, which `test` does not build.
    const stopsAtTest = runs.length > 0 && runs.every(({ call }) => !reaches(call.args, 'package'));
    return reactor.modules([]).length > 1 && !stopsAtTest ? ['package'] : ['test'];
}
function unitEvidence(reactor) {
    const modules = reactor.modules([]);
    const source = modules
        .flatMap((module) => reactor.testsOf(module))
        .find(({ file }) => !INTEGRATION_TEST.test(file));
    const elsewhere = modules.find(({ root }) => elementsAt(root, 'build', 'testSourceDirectory').length > 0);
    return (fileEvidence(source?.file, 'holds tests') ?? fileEvidence(elsewhere?.path, 'names a folder of tests'));
}
/** The unit goals with JaCoCo's where the command line can name those; otherwise the whole build. */
function coverageGoals(reactor, uses, unit) {
    const isEverywhere = uses.length === reactor.modules(uses.flatMap(({ profiles }) => profiles)).length;
    const checks = isEverywhere && unit.isAll ? commonGoals(uses, 'check') : null;
    const reports = isEverywhere ? commonGoals(uses, 'report') : null;
    const report = reports?.length === 1
        ? reports
        : [isEverywhere ? 'jacoco:report' : 'org.jacoco:jacoco-maven-plugin:report'];
    if (uses.some(hasRules) && !checks)
        return ['verify', ...report];
    return [...unit.goals, ...report, ...(checks ?? [])];
}
function proposeForMaven(reactor, usages) {
    const runs = callsIn(reactor, usages).filter(({ reading }) => reading.role === 'unit' || reading.role === 'integration');
    const failsafe = inUse((profiles) => failsafeUses(reactor, profiles), runs);
    const jacoco = inUse((profiles) => jacocoUses(reactor, profiles), runs);
    const tests = unitEvidence(reactor);
    const goals = unitGoals(reactor, runs);
    const proposals = [];
    if (tests)
        proposals.push(mavenProposal(reactor, 'unit', { args: goals, evidence: firstEvidence(runs[0]?.evidence, tests) }));
    if (failsafe[0]) {
        const noUnitTests = [`-Dtest=${NO_UNIT_TEST}`, '-Dsurefire.failIfNoSpecifiedTests=false'];
        const args = [
            ...profileFlags(failsafe),
            'verify',
            ...noUnitTests,
            ...withoutJacoco(reactor, failsafe[0].profiles),
        ];
        proposals.push(mavenProposal(reactor, 'integration', { args, evidence: [failsafe[0].evidence] }));
    }
    const byHand = runs.find(({ call }) => hasGoal(call.args, /^jacoco:prepare-agent$/));
    if (tests && jacoco[0]) {
        const args = [
            ...profileFlags(jacoco),
            ...coverageGoals(reactor, jacoco, { goals, isAll: failsafe.length === 0 }),
        ];
        proposals.push(mavenProposal(reactor, 'coverage', { args, evidence: [jacoco[0].evidence] }));
    }
    else if (tests && byHand) {
        const args = [
            'org.jacoco:jacoco-maven-plugin:prepare-agent',
            ...goals,
            'org.jacoco:jacoco-maven-plugin:report',
        ];
        proposals.push(mavenProposal(reactor, 'coverage', { args, evidence: [byHand.evidence] }));
    }
    return proposals;
}

;// CONCATENATED MODULE: ./src/catalog/jvm/check-tool.ts










function ownsGoal({ maven, fixes }, goal) {
    return goal === maven?.goal || fixes?.test(goal) === true;
}
function ownsTask({ gradle, fixes }, task) {
    return gradle?.tasks.test(task) === true || fixes?.test(task) === true;
}
/** A call that does other work too is the build tool's, which takes it apart. */
function check_tool_read(check, { program, args }) {
    const isMaven = MAVEN_PROGRAMS.includes(program);
    const isTesting = reaches(args, 'test') && !isSet(args, 'skipTests', 'maven.test.skip');
    const work = isMaven
        ? goalsIn(args)
            .filter((goal) => goal.includes(':') || isTesting)
            .map(shortGoal)
        : tasksIn(args)
            .map(nameOf)
            .filter((task) => task !== 'clean');
    if (work.length === 0 || !work.every((each) => (isMaven ? ownsGoal : ownsTask)(check, each)))
        return null;
    const suite = [...new Set(work)];
    return {
        role: check.tier,
        suite,
        ...(work.some((each) => check.fixes?.test(each)) && { unfit: 'rewrites files' }),
    };
}
function forMaven({ maven, tier }, reactor, seen) {
    if (!maven)
        return [];
    const [prefix, goal = ''] = maven.goal.split(':');
    const modules = reactor.modules([]);
    const applied = usesOf(reactor, maven.artifact).filter((use) => use.valueOf('skip', `${prefix}.skip`) !== 'true');
    // A linter that is bound to no phase is kept for use by hand. Mutation tools always are.
    const uses = applied.filter((use) => tier === 'mutation' || executionsWith(use, goal).length > 0);
    const classes = modules.length > 1 ? ['package', '-DskipTests'] : ['test-compile'];
    const before = maven.needsClasses ? classes : [];
    if (!uses[0]) {
        const args = seen?.call?.args.filter((argument) => !/^(-B|--batch-mode|clean)$/.test(argument)) ?? [];
        const needed = goalsIn(args).every((each) => each.includes(':')) ? before : [];
        return seen
            ? [mavenProposal(reactor, tier, { args: [...needed, ...args], evidence: [seen.evidence] })]
            : [];
    }
    const lists = uses.map((use) => executionsWith(use, goal).map((execution) => goalOf(maven.goal, execution)));
    const [goals = []] = lists;
    const isAlikeEverywhere = uses.length === modules.length && lists.every((list) => list.join() === goals.join());
    // A goal on the command line runs in every module. The lifecycle runs it only where it is bound.
    const args = isAlikeEverywhere || tier === 'mutation'
        ? [...before, ...(goals.length > 0 ? goals : [maven.goal]), ...(maven.flags ?? [])]
        : ['verify', '-DskipTests', '-DskipITs', ...withoutJacoco(reactor)];
    return [mavenProposal(reactor, tier, { args, evidence: [uses[0].evidence] })];
}
/** The tasks for each source set come with the Java plugin, and a build may keep its checks to some sets. */
function existingTasks(tasks, build) {
    const skipsTests = mentions(build.scripts, /\bsourceSets\s*=/);
    return tasks.filter((task) => !(isAndroid(build) && /(Main|Test)$/.test(task)) && !(skipsTests && task.endsWith('Test')));
}
function forGradle({ gradle, tier }, build, { seen, survey }) {
    if (!gradle)
        return [];
    const [id = '', tasks = []] = Object.entries(gradle.plugins).find(([plugin]) => build.plugins.has(plugin)) ?? [];
    const applied = build.plugins.get(id);
    const evidence = applied && gradle.configured ? gradle.configured(build, survey) : applied;
    const args = existingTasks(tasks, build);
    if (seen?.call && (seen.inCi || !evidence)) {
        const used = seen.call.args.filter((argument) => !/^(clean|--continue|--scan)$/.test(argument));
        return [gradleProposal(build, tier, { args: used, evidence: [seen.evidence] })];
    }
    return evidence && args.length > 0 ? [gradleProposal(build, tier, { args, evidence: [evidence] })] : [];
}
function checkTool(check) {
    const { id, name, tier, reports } = check;
    return checker({
        id,
        name,
        tier,
        reports,
        programs: [...(check.maven ? MAVEN_PROGRAMS : []), ...(check.gradle ? GRADLE_PROGRAMS : [])],
        read: (call) => check_tool_read(check, call),
        propose(project, survey, usages) {
            const programs = project.packageManager === 'maven' ? MAVEN_PROGRAMS : GRADLE_PROGRAMS;
            const seen = literalCall(project, usages.filter(({ call }) => programs.includes(call?.program ?? '')));
            return project.packageManager === 'maven'
                ? forMaven(check, project, seen)
                : forGradle(check, project, { seen, survey });
        },
        lacks: lackOfBuild,
    });
}

;// CONCATENATED MODULE: ./src/catalog/jvm/checks.ts



const checks_CHECKS = [
    {
        id: 'checkstyle',
        name: 'Checkstyle',
        tier: 'lint',
        reports: ['**/target/checkstyle-result.xml', '**/build/reports/checkstyle/*.xml'],
        maven: { artifact: 'maven-checkstyle-plugin', goal: 'checkstyle:check' },
        gradle: { plugins: { checkstyle: ['checkstyleMain', 'checkstyleTest'] }, tasks: /^checkstyle\w*$/ },
    },
    {
        id: 'pmd',
        name: 'PMD',
        tier: 'lint',
        maven: { artifact: 'maven-pmd-plugin', goal: 'pmd:check', needsClasses: true },
        gradle: { plugins: { pmd: ['pmdMain', 'pmdTest'] }, tasks: /^pmd\w*$/ },
    },
    {
        id: 'spotbugs',
        name: 'SpotBugs',
        tier: 'lint',
        maven: { artifact: 'spotbugs-maven-plugin', goal: 'spotbugs:check', needsClasses: true },
        gradle: { plugins: { 'com.github.spotbugs': ['spotbugsMain', 'spotbugsTest'] }, tasks: /^spotbugs\w*$/ },
    },
    {
        id: 'spotless',
        name: 'Spotless',
        tier: 'lint',
        maven: { artifact: 'spotless-maven-plugin', goal: 'spotless:check' },
        gradle: {
            plugins: {
                'com.diffplug.spotless': ['spotlessCheck'],
                'com.diffplug.gradle.spotless': ['spotlessCheck'],
            },
            tasks: /^spotless\w*Check$/,
        },
        fixes: /^spotless(:apply|\w*Apply)$/,
    },
    {
        id: 'ktlint',
        name: 'ktlint',
        tier: 'lint',
        reports: ['**/build/reports/ktlint/**/*.{xml,sarif}'],
        maven: { artifact: 'ktlint-maven-plugin', goal: 'ktlint:check' },
        gradle: {
            plugins: { 'org.jlleitschuh.gradle.ktlint': ['ktlintCheck'], 'org.jmailen.kotlinter': ['lintKotlin'] },
            tasks: /^(ktlint(\w*Check)?|lintKotlin\w*)$/,
        },
        fixes: /^(ktlint(:format|\w*Format)|formatKotlin\w*)$/,
    },
    {
        id: 'detekt',
        name: 'detekt',
        tier: 'lint',
        reports: ['**/build/reports/detekt/*.xml'],
        maven: { artifact: 'detekt-maven-plugin', goal: 'detekt:check' },
        gradle: {
            plugins: { 'io.gitlab.arturbosch.detekt': ['detekt'], 'dev.detekt': ['detekt'] },
            tasks: /^detekt(?!Baseline|Generate)\w*$/,
        },
    },
    {
        id: 'codenarc',
        name: 'CodeNarc',
        tier: 'lint',
        gradle: { plugins: { codenarc: ['codenarcMain', 'codenarcTest'] }, tasks: /^codenarc\w*$/ },
    },
    {
        id: 'android-lint',
        name: 'Android lint',
        tier: 'lint',
        reports: ['**/build/reports/lint-results*.sarif'],
        gradle: {
            plugins: { 'com.android.application': ['lint'], 'com.android.library': ['lint'] },
            tasks: /^lint(\w*(Debug|Release))?$/,
            configured: ({ scripts, directory }, survey) => findIn(scripts, /\blint(Options)?\s*\{/, 'configures Android lint') ??
                fileEvidence(survey.filesUnder(directory).find((file) => /(^|\/)lint(-baseline)?\.xml$/.test(file)), 'configures Android lint'),
        },
        fixes: /^lintFix\w*$/,
    },
    {
        id: 'pit',
        name: 'PIT',
        tier: 'mutation',
        reports: ['**/{target/pit-reports,build/reports/pitest}/**/mutations.xml'],
        maven: {
            artifact: 'pitest-maven',
            goal: 'pitest:mutationCoverage',
            needsClasses: true,
            flags: ['-DoutputFormats=XML,HTML'],
        },
        gradle: { plugins: { 'info.solidsoft.pitest': ['pitest'] }, tasks: /^pitest$/ },
    },
];
const checkTools = checks_CHECKS.map(checkTool);
function isCheckGoal(goal) {
    return checks_CHECKS.some((check) => check.maven && ownsGoal(check, goal));
}
function isCheckTask(task) {
    return checks_CHECKS.some((check) => check.gradle && ownsTask(check, task));
}

;// CONCATENATED MODULE: ./src/catalog/jvm/gradle/reading.ts




const PUBLISHES = /^(publish(?!\w*MavenLocal)\w*|release|uploadArchives|jib|closeAndRelease\w*)$/;
const BUILDS = /^(build|assemble\w*|clean|compile\w*|\w*[cC]lasses|\w*[jJ]ar|installDist|generate\w*|publish\w*)$/;
const LIFECYCLE = /(^|:)(check|build)$/;
function readTests(call, build, run) {
    const { args, directory } = call;
    const tasks = [...new Set(run.tasks.map((task) => task.replace(LIFECYCLE, '$1test')))];
    const coverage = tasksIn(args).flatMap((task) => coverageToolOf(nameOf(task)) ?? []);
    const sources = (build?.tests ?? []).filter(({ sourceSet }) => tasks.some((task) => runsSourceSet(task, sourceSet)));
    const isPartial = tasks.every((task) => task.includes(':')) && new Set(sources.map(({ module }) => module)).size > 1;
    return {
        role: run.tier,
        suite: [...tasks, ...(0,catalog_arguments/* flagValues */.NW)(args, '--tests')],
        selects: [
            ...new Set(sources.map(({ module, sourceSet }) => (0,model_paths/* relativePath */.iZ)(directory, (0,model_paths/* joinPath */.uJ)(module, 'src', sourceSet)))),
        ],
        ...(isPartial && { leavesOut: "the build's other projects" }),
        ...(coverage.length > 0 && {
            measures: true,
            alongWith: coverage,
            threshold: build && lineThreshold(build),
        }),
    };
}
/** `isCheck` tells the tasks that are another tool's work. */
function readGradle(call, build, isCheck) {
    const { args, path, program } = call;
    const elsewhere = (0,catalog_arguments/* flagValue */.y6)(args, '-p', '--project-dir');
    if (elsewhere) {
        const words = [program, ...(0,catalog_arguments/* withoutFlags */.Kx)(args, /^(-p|--project-dir)$/, ['-p', '--project-dir'])];
        return { launches: [{ words, directory: (0,model_paths/* joinPath */.uJ)(call.directory, elsewhere) }], supplies: true };
    }
    const tasks = tasksIn(args);
    const names = tasks.map(nameOf);
    if (names.some((name) => PUBLISHES.test(name)))
        return { role: 'other', unfit: 'publishes' };
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '-t', '--continuous') || names.includes('bootRun'))
        return { role: 'other', unfit: 'watches' };
    const implied = names.some((name) => name.startsWith('kover')) && !tasks.some(tierOfTask) ? ['test'] : [];
    const tests = [...tasks, ...implied].filter((task) => !(LIFECYCLE.test(task) && excludes(args, 'test')));
    const [first, ...others] = ['unit', 'integration', 'e2e']
        .map((tier) => ({ tier, tasks: tests.filter((task) => tierOfTask(task) === tier) }))
        .filter((run) => run.tasks.length > 0);
    const checks = tasks.filter((task) => isCheck(nameOf(task))).map((task) => [task]);
    const launches = [...checks, ...others.map((run) => run.tasks)].map((part) => ({
        words: [path, ...withTasks(args, part)],
    }));
    if (first)
        return { ...readTests(call, build, first), launches };
    if (launches.length > 0)
        return { launches };
    if (names.every((name) => coverageToolOf(name)))
        return { role: 'idle' };
    // A task of the project's own could do anything.
    return names.every((name) => BUILDS.test(name)) ? { role: 'build' } : {};
}

;// CONCATENATED MODULE: ./src/catalog/jvm/maven/reading.ts







const reading_PUBLISHES = /^(deploy|site-deploy|(release|deploy|nexus-staging|jreleaser|central-publishing):.*|jib:build)$/;
const PREPARES = /^(dependency|help|jacoco|javadoc|source|wrapper):/;
const SERVES = /^(spring-boot:run|quarkus:(dev|test)|jetty:run)$/;
function reading_sourcesOf(modules, { directory }, names) {
    return modules.map((module) => `${(0,model_paths/* relativePath */.iZ)(directory, module.directory)}/src/*/**/${names}.*`);
}
/** A run that stops short of JaCoCo's rules is not the project's coverage run. */
function reading_coverageOf({ args }, reactor) {
    const uses = reactor ? jacocoUses(reactor, profilesIn(args)) : [];
    const hasAgent = uses.length > 0 || hasGoal(args, /^jacoco:prepare-agent$/);
    if (!hasAgent || isSet(args, 'jacoco.skip'))
        return {};
    const runs = (goal) => hasGoal(args, new RegExp(`^jacoco:${goal}`)) ||
        uses.flatMap((use) => executionsWith(use, goal)).some(({ phase }) => reaches(args, phase ?? 'verify'));
    const measures = runs('report') && (runs('check') || !uses.some(hasRules));
    return { alongWith: ['jacoco'], measures, threshold: jacoco_lineThreshold(uses) };
}
function reading_readTests(call, reactor) {
    const { args, path } = call;
    if (isSet(args, 'skipTests', 'maven.test.skip'))
        return null;
    const only = call_propertyOf(args, 'test');
    const modules = (0,catalog_arguments/* flagValues */.NW)(args, '-pl', '--projects');
    const failsafe = reactor ? failsafeUses(reactor, profilesIn(args)).map(({ module }) => module) : [];
    const integration = hasGoal(args, /^failsafe:integration-test$/) ||
        (failsafe.length > 0 && reaches(args, 'integration-test') && !isSet(args, 'skipITs'));
    const unit = (reaches(args, 'test') || hasGoal(args, /^surefire:test$/)) && only !== NO_UNIT_TEST;
    if (!unit) {
        const selects = reading_sourcesOf(failsafe, call, '*');
        return integration ? { role: 'integration', suite: ['failsafe', ...modules], selects } : null;
    }
    return {
        role: 'unit',
        launches: integration ? [{ words: [path, ...withGoals(args, ['failsafe:integration-test'])] }] : [],
        suite: ['surefire', ...modules, ...(only ? [only] : [])],
        selects: reading_sourcesOf(reactor?.modules(profilesIn(args)) ?? [], call, '{Test*,*Test,*Tests,*TestCase,*Spec,*Suite}'),
        ...(modules.length > 0 && { leavesOut: "the reactor's other modules" }),
        ...reading_coverageOf(call, reactor),
    };
}
/** The same call in the directory of the POM that it names. */
function movedToPom({ args, directory, program }) {
    const file = (0,catalog_arguments/* flagValue */.y6)(args, '-f', '--file');
    const target = (0,model_paths/* joinPath */.uJ)(directory, file?.replace(/[^/]*\.xml$/, '') ?? '');
    if (target === directory)
        return null;
    const rest = args.filter((argument) => !/^(-f|--file)(=|$)/.test(argument) && argument !== file);
    return { words: [program, ...rest], directory: target };
}
/** `isCheck` tells the goals that are another tool's work. */
function readMaven(call, reactor, isCheck) {
    const { args, path } = call;
    if (hasGoal(args, reading_PUBLISHES))
        return { role: 'other', unfit: 'publishes' };
    if (hasGoal(args, SERVES))
        return { role: 'other', unfit: 'watches' };
    const moved = movedToPom(call);
    if (moved)
        return { launches: [moved], supplies: true };
    const goals = goalsIn(args);
    const byDefault = elementText(reactor?.pom.root, 'build', 'defaultGoal')?.split(/\s+/) ?? [];
    if (goals.length === 0 && goalsIn(byDefault).length > 0 && !(0,catalog_arguments/* hasFlag */.Lt)(args, '-v', '--version'))
        return { launches: [{ words: [path, ...args, ...byDefault] }] };
    const checks = goals
        .filter((goal) => isCheck(shortGoal(goal)))
        .map((goal) => ({ words: [path, ...withGoals(args, [goal])] }));
    const tests = reading_readTests(call, reactor);
    if (tests)
        return { ...tests, launches: [...checks, ...(tests.launches ?? [])] };
    if (checks.length > 0)
        return { launches: checks };
    // A goal of a plugin that is not known could do anything.
    return goals.every((goal) => !goal.includes(':') || PREPARES.test(shortGoal(goal)))
        ? { role: 'build' }
        : {};
}

;// CONCATENATED MODULE: ./src/catalog/jvm/calls.ts






function readCall(call, project) {
    if (MAVEN_PROGRAMS.includes(call.program)) {
        const reading = readMaven(call, project?.packageManager === 'maven' ? project : null, isCheckGoal);
        return { reading, namesTests: call_namesTests(call.args) };
    }
    const build = project?.packageManager === 'gradle' ? project : null;
    return { reading: readGradle(call, build, isCheckTask), namesTests: namesTests(call.args, build) };
}
/** A build tool is a test runner, whose results are expected, only in a call that is about tests. */
const calls_readTestCall = (call, _, project) => {
    const { reading, namesTests } = readCall(call, project);
    return reading.suite || namesTests ? reading : null;
};
const otherCalls = {
    programs: [...MAVEN_PROGRAMS, ...GRADLE_PROGRAMS],
    read: (call, _, project) => readCall(call, project).reading,
};

;// CONCATENATED MODULE: ./src/catalog/jvm/coverage-tools.ts
// They have no calls of their own: Maven and Gradle name them as taking part in a run of the tests.
const jacoco = {
    id: 'jacoco',
    name: 'JaCoCo',
    tiers: ['coverage'],
    tested: 'run',
    reports: ['**/target/site/jacoco*/jacoco.xml', '**/build/reports/jacoco/**/*.xml'],
    thresholdMissed: /Coverage checks have not been met|> Rule violated for /,
    programs: [],
    read: () => null,
};
const kover = {
    id: 'kover',
    name: 'Kover',
    tiers: ['coverage'],
    tested: 'output',
    reports: ['**/build/reports/kover/**/*.xml'],
    thresholdMissed: /Execution failed for task '\S*:koverVerify/,
    programs: [],
    read: () => null,
};

;// CONCATENATED MODULE: ./src/catalog/jvm/sources.ts
/** A test class, with its module's directory and its source set. */
const sources_TEST_FILE = /^(?:(.*)\/)?src\/(\w*[tT]est\w*|it)\/(?:java|kotlin|groovy|scala)\/(?:.*\/)?(?:Test[A-Z]\w*|\w*(?:Tests?|TestCase|Spec|Suite|IT|ITCase))\.(?:java|kt|groovy|scala)$/;
/** Build files in a source set are what a plugin's tests or an archetype work on. */
function isInSourceSet(path) {
    return /(^|\/)src\/(main|it|\w*[tT]est\w*)(\/|$)/.test(path);
}
function testSourcesAmong(files) {
    return files.flatMap((file) => {
        const [, module = '.', sourceSet] = sources_TEST_FILE.exec(file) ?? [];
        return sourceSet && !isInSourceSet(module) ? [{ file, module, sourceSet }] : [];
    });
}
/** The method of a failed test, without a parameterised test's arguments. Null for a display name. */
function methodOf(name) {
    return /^([\w$]+)(?:[([{].*)?$/.exec(name)?.[1] ?? null;
}

;// CONCATENATED MODULE: ./src/catalog/jvm/gradle/gradle.ts






const gradle = {
    id: 'gradle',
    name: 'Gradle',
    tiers: ['unit', 'integration', 'e2e'],
    tested: 'run',
    countsTests: true,
    // A build within `build` is one that a plugin's tests ran, and may be meant to fail.
    reports: ['**/build/{test-results,outputs/androidTest-results}/**/*.xml', '!**/build/**/build/**'],
    // Many tasks that run no tests end in `Test` too: `checkstyleTest`, `compileKotlinTest`.
    cacheHit: /^> Task \S*:(test|test\w+UnitTest|(unit|jvm|js|desktop|integration|integ|int|functional|func|acceptance|smoke|contract|component|e2e|endToEnd|system|ui)Tests?) (UP-TO-DATE|FROM-CACHE)\s*$/m,
    runtimeVersion: ['java', '--version'],
    programs: GRADLE_PROGRAMS,
    read: calls_readTestCall,
    propose: (project, _, usages) => project.packageManager === 'gradle' ? proposeForGradle(project, usages) : [],
    lacks: lackOfBuild,
    reproduce({ container, name, file }) {
        const [, module, task] = sources_TEST_FILE.exec(file ?? '') ?? [];
        // A filter fails in each project where it matches nothing, so the project must be known.
        if (!container || /\s/.test(container) || !task || !tierOfTask(task))
            return null;
        const method = methodOf(name);
        const target = module ? ['-p', module, task] : [`:${task}`];
        return ['gradle', ...target, '--tests', method ? `${container}.${method}` : container];
    },
};

;// CONCATENATED MODULE: ./src/catalog/jvm/maven/maven.ts





const maven = {
    id: 'maven',
    name: 'Maven (Surefire, Failsafe)',
    tiers: ['unit', 'integration'],
    tested: 'run',
    countsTests: true,
    // A build within `target` is one that a plugin's tests ran, and may be meant to fail.
    reports: ['**/target/{surefire,failsafe}-reports/TEST-*.xml', '!**/target/**/target/**'],
    runtimeVersion: ['java', '--version'],
    programs: MAVEN_PROGRAMS,
    read: calls_readTestCall,
    propose: (project, _, usages) => project.packageManager === 'maven' ? proposeForMaven(project, usages) : [],
    lacks: (_, survey) => lackOfJava(survey),
    reproduce({ container, name }) {
        if (!container || /\s/.test(container))
            return null;
        const method = methodOf(name);
        const test = method ? `${container}#${method}` : container;
        const elsewhere = '-Dsurefire.failIfNoSpecifiedTests=false';
        return INTEGRATION_TEST.test(`${container}.class`)
            ? [
                'mvn',
                'verify',
                `-Dit.test=${test}`,
                '-Dfailsafe.failIfNoSpecifiedTests=false',
                `-Dtest=${NO_UNIT_TEST}`,
                elsewhere,
            ]
            : ['mvn', 'test', `-Dtest=${test}`, elsewhere];
    },
};

;// CONCATENATED MODULE: ./src/catalog/jvm/gradle/build.ts






const SETTINGS = /^settings\.gradle(\.kts)?$/;
const BUILD_FILE = /^build\.gradle(\.kts)?$/;
const COMPUTES_INCLUDES = /\b(each\w*|forEach|for|listFiles|walk\w*|fileTree|fun|def|apply)\b|include.*\$/;
/** Settings that compute their projects may include any. */
function includes(settings, directory) {
    if (!settings)
        return false;
    if (directory === (0,model_paths/* directoryOf */.jt)(settings.file))
        return true;
    const isBuildLogic = /(^|\/)buildSrc(\/|$)/.test(directory);
    return (!isBuildLogic && (settings.text.includes((0,model_paths/* fileNameOf */.bV)(directory)) || COMPUTES_INCLUDES.test(settings.text)));
}
/** The sources of buildSrc and of the included builds that hold convention plugins. */
function conventionFiles(settings, root, survey) {
    const included = [
        ...(settings?.text ?? '').matchAll(/includeBuild\s*\(?\s*["']([^"']*(?:build|convention|gradle)[^"']*)/g),
    ];
    return ['buildSrc', ...included.flatMap(([, path]) => path ?? [])]
        .flatMap((path) => survey.filesUnder((0,model_paths/* joinPath */.uJ)(root, path)))
        .filter((file) => /src\/main\/.*\.(gradle|kts?|groovy|java)$/.test(file));
}
/** A script beside the projects counts if another names it; an init script never does. */
function scriptsAmong(files, isProject, survey) {
    const all = files
        .filter((file) => /\.gradle(\.kts)?$/.test(file) && !isInSourceSet(file))
        .map((file) => readScript(file, survey));
    const isBuildFile = ({ file }) => isProject((0,model_paths/* directoryOf */.jt)(file)) &&
        (BUILD_FILE.test((0,model_paths/* fileNameOf */.bV)(file)) ||
            (0,model_paths/* fileNameOf */.bV)(file).startsWith(`${(0,model_paths/* fileNameOf */.bV)((0,model_paths/* directoryOf */.jt)(file))}.gradle`));
    const isNamed = ({ file }) => !BUILD_FILE.test((0,model_paths/* fileNameOf */.bV)(file)) && all.some(({ text }) => text.includes((0,model_paths/* fileNameOf */.bV)(file)));
    return [...all.filter(isBuildFile), ...all.filter((script) => !isBuildFile(script) && isNamed(script))];
}
/** The Android side of a Flutter or JavaScript app is built through that toolkit, unless CI shows otherwise. */
function isAppShell(root, survey) {
    const toolkit = (0,catalog_survey/* fileIn */.Ed)(survey, (0,model_paths/* directoryOf */.jt)(root), /^(pubspec\.yaml|package\.json)$/);
    const isHosted = toolkit !== null &&
        /"(react-native|expo|@capacitor\/core)"|^\s*flutter:/m.test(survey.repo.read(toolkit) ?? '');
    return ((0,model_paths/* fileNameOf */.bV)(root) === 'android' && isHosted && !(0,catalog_survey/* ciMentions */.Aq)(survey.repo, /gradlew?\b.*\b(test|check|lint)/));
}
function gradleBuild(directory, survey) {
    const manifest = (0,catalog_survey/* fileIn */.Ed)(survey, directory, BUILD_FILE) ?? (0,catalog_survey/* fileIn */.Ed)(survey, directory, SETTINGS);
    if (!manifest || (0,model_paths/* fileNameOf */.bV)(directory) === 'buildSrc')
        return null;
    const settingsFile = (0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, SETTINGS);
    const settings = settingsFile ? readScript(settingsFile, survey) : null;
    // Gradle refuses to work in a directory that the settings above it do not include.
    if (settings && !includes(settings, directory))
        return null;
    const root = settingsFile ? (0,model_paths/* directoryOf */.jt)(settingsFile) : directory;
    if (isAppShell(root, survey))
        return null;
    const isProject = (folder) => folder === directory || ((0,model_paths/* isWithin */.UO)(directory, folder) && includes(settings, folder));
    const files = (0,catalog_survey/* filesOutsideNested */.mm)(survey, directory, SETTINGS);
    const own = scriptsAmong(files, isProject, survey);
    const conventions = root === directory ? conventionFiles(settings, root, survey) : [];
    const scripts = [...own, ...conventions.map((file) => readScript(file, survey))];
    return {
        ...SELF_FETCHING,
        directory,
        manifest,
        packageManager: 'gradle',
        members: own.map(({ file }) => (0,model_paths/* directoryOf */.jt)(file)).filter(isProject),
        launcher: launcherOf('gradle', directory, survey),
        scripts,
        plugins: appliedPlugins(scripts, root, survey),
        tests: testSourcesAmong(files).filter(({ module }) => isProject(module)),
    };
}

;// CONCATENATED MODULE: ./src/catalog/jvm/maven/reactor.ts







function modulesOf(root, survey, profilesOf) {
    const found = new Set([root]);
    for (const pom of found) {
        const names = ownSections(pom, profilesOf(pom)).flatMap(({ element }) => [
            ...elementsAt(element, 'modules', 'module'),
            ...elementsAt(element, 'subprojects', 'subproject'),
        ]);
        for (const module of names.map(({ text }) => readPom(pomPath(pom.directory, text), survey))) {
            if (module)
                found.add(module);
        }
    }
    return [...found];
}
function allProfiles({ root }) {
    return elementsAt(root, 'profiles', 'profile', 'id').map(({ text }) => text);
}
function reactorAt(directory, survey) {
    const manifest = (0,model_paths/* joinPath */.uJ)(directory, 'pom.xml');
    const pom = readPom(manifest, survey);
    if (!pom)
        throw new catalog_survey/* BrokenManifest */.LF(manifest, 'It has no complete <project> element');
    return {
        ...SELF_FETCHING,
        directory,
        manifest,
        packageManager: 'maven',
        // A module that only a profile builds cannot be built alone either.
        members: modulesOf(pom, survey, allProfiles).map((module) => module.directory),
        launcher: launcherOf('maven', directory, survey),
        pom,
        modules: (profiles) => modulesOf(pom, survey, () => profiles),
        testsOf: (module) => testSourcesAmong(survey.filesUnder((0,model_paths/* joinPath */.uJ)(module.directory, 'src'))),
    };
}

;// CONCATENATED MODULE: ./src/catalog/jvm/project.ts




/** Of two builds of one project, Maven's runs unless CI uses only the other. */
function jvmProject(directory, survey) {
    // A jar carries a copy of its POM, which a build may unpack.
    if (isInSourceSet(directory) || directory.includes('META-INF/'))
        return null;
    if (!survey.namesIn(directory).includes('pom.xml'))
        return gradleBuild(directory, survey);
    const gradle = gradleBuild(directory, survey);
    const prefersGradle = gradle && (0,catalog_survey/* ciMentions */.Aq)(survey.repo, /\bgradlew?\s/) && !(0,catalog_survey/* ciMentions */.Aq)(survey.repo, /\bmvnw?\s/);
    return prefersGradle ? gradle : reactorAt(directory, survey);
}

;// CONCATENATED MODULE: ./src/catalog/jvm/ecosystem.ts








const DEFAULT_JAVA = '21';
function javaOfCi({ repo }) {
    const versions = repo.ciJobs().flatMap(({ steps }) => steps.map(({ inputs }) => inputs['java-version']));
    return versions.find((version) => /^[\d.]+$/.test(version ?? ''));
}
/** Temurin has 8, 11, and all from 16 on. For another, such as `1.6`, the next one builds the same code. */
function inTemurin(version) {
    const major = parseInt(version.replace(/^1\./, ''));
    return major >= 16 ? version : String([8, 11].find((offered) => offered >= major) ?? 17);
}
const jvm = {
    id: 'jvm',
    name: 'Java, Kotlin and Groovy',
    packageManagers: ['maven', 'gradle'],
    manifests: /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/,
    testFiles: sources_TEST_FILE,
    sharesBuild: true,
    tools: [...checkTools, maven, gradle, jacoco, kover],
    programs: [otherCalls],
    project: jvmProject,
    remedyFor: (program) => program === 'gradle'
        ? 'Commit the Gradle wrapper with its jar, or add gradle/actions/setup-gradle with a `gradle-version` before Tiergate.'
        : 'Commit the Maven wrapper, or install Maven in an earlier step.',
    setup: (project, _, survey) => [
        {
            uses: 'actions/setup-java@v5',
            with: { distribution: 'temurin', 'java-version': inTemurin(javaOfCi(survey) ?? DEFAULT_JAVA) },
        },
        ...(project.packageManager === 'gradle' && isAndroid(project)
            ? [{ uses: 'android-actions/setup-android@v3' }]
            : []),
    ],
};

;// CONCATENATED MODULE: ./src/catalog/python/pre-commit.ts



/** The hook that runs a tool, in the pre-commit config of a directory. */
function hookFor(tool, { repo }, directory) {
    const config = (0,yaml/* readYaml */.g)(repo, (0,model_paths/* joinPath */.uJ)(directory, '.pre-commit-config.yaml'));
    if (!config)
        return null;
    for (const [position, source] of (0,manifest_data/* listAt */.gT)(config.data, 'repos').entries()) {
        const index = (0,manifest_data/* listAt */.gT)(source, 'hooks').findIndex((hook) => [tool, `${tool}-check`].includes((0,manifest_data/* textAt */.$6)(hook, 'id') ?? ''));
        if (index < 0)
            continue;
        return {
            isIsolated: (0,manifest_data/* textAt */.$6)(source, 'repo') !== 'local',
            evidence: {
                file: config.path,
                line: config.lineOf('repos', position, 'hooks', index),
                what: `runs ${tool} as a hook`,
            },
        };
    }
    return null;
}

;// CONCATENATED MODULE: ./src/catalog/python/task-runners.ts

/** They install each task's dependencies into an environment of their own. */
const ISOLATING_RUNNERS = ['tox', 'nox', 'hatch'];
function taskCommand({ runner, name }) {
    if (runner === 'tox')
        return ['tox', '-e', name];
    // A session may list many Pythons, and in CI a missing one is an error.
    if (runner === 'nox')
        return ['nox', '--force-python', 'python3', '-s', name];
    if (runner === 'pdm')
        return ['pdm', 'run', name];
    return runner === 'hatch' ? ['hatch', 'run', name.replace(/^default:/, '')] : null;
}
function taskNames({ repo }, { directory }, runner) {
    return repo.tasksIn(directory).flatMap((task) => (task.runner === runner ? task.name : []));
}
function isolated(runner, tasks) {
    return { launches: tasks.map((task) => ({ runner, task })), supplies: true };
}
const tox = {
    programs: ['tox'],
    read(call, survey) {
        if ((0,catalog_arguments/* hasFlag */.Lt)(call.args, '--notest', '--version', '-l', '-a') ||
            ['list', 'config'].includes(call.args[0] ?? ''))
            return { role: 'idle' };
        const known = taskNames(survey, call, 'tox');
        const asked = (0,catalog_arguments/* flagValues */.NW)(call.args.flatMap((word) => word.replace(/^-e(?=\w)/, '-e ').split(' ')), '-e').flatMap((list) => list.split(','));
        // Any other name, and a bare `tox`, runs the base environment, perhaps on several Pythons.
        const base = known.includes('py') ? 'py' : (known[0] ?? 'py');
        const names = (asked.length > 0 ? asked : [base]).map((name) => (known.includes(name) ? name : base));
        return isolated('tox', [...new Set(names)]);
    },
};
const nox = {
    programs: ['nox'],
    read(call, survey) {
        if ((0,catalog_arguments/* hasFlag */.Lt)(call.args, '--install-only', '--list', '-l'))
            return { role: 'idle' };
        const known = taskNames(survey, call, 'nox');
        const asked = call.args
            .map((word) => word.replace(/^--sessions?=|(-(pypy)?[\d$].*|\(.*)$/g, ''))
            .filter((name) => known.includes(name));
        return (0,catalog_arguments/* hasFlag */.Lt)(call.args, '-s', '-e', '--session', '--sessions')
            ? isolated('nox', asked)
            : isolated('nox', known.filter((name) => /^tests?$/.test(name)));
    },
};
const hatch = {
    programs: ['hatch'],
    read(call, survey) {
        const [action, ...args] = (0,catalog_arguments/* afterFlags */.M$)(call.args, ['-e', '--env']);
        const supplied = (...launches) => ({ launches, supplies: true });
        if (action === 'test') {
            const paths = (0,catalog_arguments/* operandsOf */.ep)(args, ['-py', '--python', '-i', '--include', '-x', '--exclude', '-m', '-k']);
            return { ...supplied({ words: ['pytest', ...paths] }), measures: (0,catalog_arguments/* hasFlag */.Lt)(args, '--cover', '-c') };
        }
        if (action === 'fmt')
            return (0,catalog_arguments/* hasFlag */.Lt)(args, '--check')
                ? supplied({ words: ['ruff', 'check'] })
                : { role: 'other', unfit: 'rewrites files' };
        if (action !== 'run')
            return action === 'publish' ? { role: 'other', unfit: 'publishes' } : { role: 'other' };
        const [target = '', ...rest] = args.filter((word, index) => index > 1 || !word.startsWith('+'));
        const [, environment = (0,catalog_arguments/* flagValue */.y6)(call.args, '-e', '--env') ?? 'default', name = ''] = /^(?:([\w-]+)[^:]*:)?(.*)$/.exec(target) ?? [];
        const task = `${environment}:${name}`;
        return supplied(taskNames(survey, call, 'hatch').includes(task)
            ? { runner: 'hatch', task, args: rest }
            : { words: [name, ...rest] });
    },
};
const pdm = {
    programs: ['pdm'],
    read(call, survey) {
        const [action = '', ...args] = (0,catalog_arguments/* afterFlags */.M$)(call.args);
        const words = action === 'run' ? (0,catalog_arguments/* afterFlags */.M$)(args, ['-p', '--venv']) : [action, ...args];
        const [task = '', ...rest] = words;
        if (!taskNames(survey, call, 'pdm').includes(task))
            return action === 'run' ? { launches: [{ words }] } : null;
        const hook = (when) => ({ runner: 'pdm', task: `${when}_${task}`, optional: true });
        return { launches: [hook('pre'), { runner: 'pdm', task, args: rest }, hook('post')] };
    },
};
const pythonTaskRunners = [tox, nox, hatch, pdm];

;// CONCATENATED MODULE: ./src/catalog/python/programs.ts




const MINOR_VERSIONS = Array.from({ length: 14 }, (_, index) => `python3.${index + 7}`);
const PART_OF_PYTHON = /^(unittest|doctest|venv|pip|ensurepip|compileall)$/;
const python_programs_REWRITES = { role: 'other', unfit: 'rewrites files' };
/** What an interpreter starts, given the arguments after its own options: `-m module …` or `script …`. */
function interpreted(args, valued) {
    const words = args.flatMap((word, index) => /^-m\w/.test(word) && !args.slice(0, index).includes('-m') ? ['-m', word.slice(2)] : word);
    const [target, ...rest] = (0,catalog_arguments/* afterFlags */.M$)(words, valued);
    if (target === undefined)
        return { role: 'idle' };
    const before = words.at(-rest.length - 2) ?? '';
    if (before === '-c')
        return {};
    if (!/^(-[a-zA-Z]*m|--module)$/.test(before))
        return { launches: [{ words: [target.includes('/') ? target : `./${target}`, ...rest] }] };
    return {
        launches: [{ words: [target.replace(/^mypy\.|\.__main__$/, '').replaceAll('_', '-'), ...rest] }],
        supplies: PART_OF_PYTHON.test(target),
    };
}
const python = {
    programs: ['python', 'python3', ...MINOR_VERSIONS, 'pypy', 'pypy3', 'py'],
    read: ({ args }) => interpreted(args, ['-W', '-X']),
};
const setupScript = {
    programs: ['setup.py'],
    read({ args }) {
        if (args.includes('test'))
            return {};
        if (args.includes('upload'))
            return { role: 'other', unfit: 'publishes' };
        return {
            role: args.some((word) => /^build(_ext)?$/.test(word))
                ? 'build'
                : args.some((word) => /^(install|develop)$/.test(word))
                    ? 'install'
                    : 'other',
        };
    },
};
const UV_VALUED = `--with --with-requirements --with-editable --group --only-group --no-group --extra --python -p --package --project
  --directory --from --spec --env-file --resolution --index --exclude-newer`.split(/\s+/);
/** `uvx ruff@0.6 check`, `pipx run nox[uv]`. */
function downloaded(args) {
    const [program = '', ...rest] = (0,catalog_arguments/* afterFlags */.M$)(args, UV_VALUED);
    return {
        launches: [{ words: [program.replace(/[[@=<>].*/, ''), ...rest] }],
        supplies: true,
        unfit: 'downloads a program',
    };
}
const uv = {
    programs: ['uv'],
    read({ args, directory }) {
        const [action, ...rest] = (0,catalog_arguments/* afterFlags */.M$)(args, UV_VALUED);
        if (action === 'tool' && rest[0] === 'run')
            return downloaded(rest.slice(1));
        if (action !== 'run')
            return null;
        const words = (0,catalog_arguments/* afterFlags */.M$)(rest, UV_VALUED);
        const own = args.slice(0, args.length - words.length);
        const viaPython = own.includes('-m') ? ['python', '-m'] : words[0]?.endsWith('.py') ? ['python'] : [];
        const launch = {
            words: [...viaPython, ...words],
            directory: (0,model_paths/* joinPath */.uJ)(directory, (0,catalog_arguments/* flagValue */.y6)(own, '--directory') ?? '.'),
        };
        return { launches: [launch], supplies: !(0,catalog_arguments/* hasFlag */.Lt)(own, '--no-sync') };
    },
};
const packageManagers = {
    programs: ['pip', 'pip3', 'uv', 'poetry', 'pdm', 'pipenv', 'pipx', 'flit'],
    read({ program, args }) {
        const [action = '', ...rest] = (0,catalog_arguments/* afterFlags */.M$)(args, ['-C']);
        if (action === 'run')
            return program === 'pipx' ? downloaded(rest) : { launches: [{ words: (0,catalog_arguments/* afterFlags */.M$)(rest) }] };
        if (action === 'publish')
            return { role: 'other', unfit: 'publishes' };
        if (/^(add|remove|update|lock)$/.test(action) && !(0,catalog_arguments/* hasFlag */.Lt)(rest, '--check'))
            return python_programs_REWRITES;
        if (/^(|list|freeze|show|config|cache|env|self)$/.test(action))
            return { role: 'idle' };
        return { role: /^(install|uninstall|sync|pip|venv|tool|python)$/.test(action) ? 'install' : 'other' };
    },
};
function readFormatter({ args }) {
    return (0,catalog_arguments/* hasFlag */.Lt)(args, '--check', '--check-only', '--diff') ? { role: 'lint' } : python_programs_REWRITES;
}
const maturin = {
    programs: ['maturin'],
    read: ({ args }) => ({ role: args[0] === 'develop' ? 'build' : 'other' }),
};
/** Hooks fix what they find, and each is downloaded first. */
const hookRunners = {
    programs: ['pre-commit', 'prek'],
    read: ({ args: [action = ''] }) => /^(auto-?update|install(-hooks)?|gc|clean)$/.test(action) ? python_programs_REWRITES : { ...python_programs_REWRITES, role: 'lint' },
};
const pythonPrograms = [
    python,
    setupScript,
    ...pythonTaskRunners,
    uv,
    packageManagers,
    { programs: ['yapf', 'autopep8', 'autoflake'], read: readFormatter },
    maturin,
    { programs: ['uvx'], read: ({ args }) => downloaded(args) },
    hookRunners,
    (0,shell_programs/* always */.Gk)('venv virtualenv ensurepip', { role: 'install' }),
    (0,shell_programs/* always */.Gk)('pyflakes pycodestyle pydocstyle codespell bandit vulture', { role: 'lint' }),
    (0,shell_programs/* always */.Gk)('stubtest sphinx sphinx-build mkdocs pyproject-build pip-audit safety', { role: 'other' }),
    (0,shell_programs/* always */.Gk)('ptw pytest-watch sphinx-autobuild', { role: 'other', unfit: 'watches' }),
];

// EXTERNAL MODULE: ./src/system/manifest/ini.ts
var ini = __webpack_require__(9167);
;// CONCATENATED MODULE: ./src/catalog/python/settings.ts




/** For each tool, its places in the order in which it looks: a file, then the keys that lead to the table. */
const PLACES = {
    pytest: [
        'pytest.toml pytest',
        'pytest.ini',
        '.pytest.ini',
        'pyproject.toml tool pytest ini_options',
        'pyproject.toml tool pytest',
        'tox.ini pytest',
        'setup.cfg tool:pytest',
    ],
    'coverage run': [
        '.coveragerc run',
        'setup.cfg coverage:run',
        'tox.ini coverage:run',
        'pyproject.toml tool coverage run',
    ],
    'coverage report': [
        '.coveragerc report',
        'setup.cfg coverage:report',
        'tox.ini coverage:report',
        'pyproject.toml tool coverage report',
    ],
    ruff: ['.ruff.toml', 'ruff.toml', 'pyproject.toml tool ruff'],
    flake8: ['setup.cfg flake8', 'tox.ini flake8', '.flake8 flake8'],
    pylint: ['pylintrc', '.pylintrc', 'pyproject.toml tool pylint'],
    mypy: ['mypy.ini mypy', '.mypy.ini mypy', 'pyproject.toml tool mypy', 'setup.cfg mypy'],
    pyright: ['pyrightconfig.json', 'pyproject.toml tool pyright'],
    ty: ['ty.toml', 'pyproject.toml tool ty'],
    mutmut: ['pyproject.toml tool mutmut', 'setup.cfg mutmut'],
};
function settingsOf(tool, survey, directory) {
    for (const [name = '', ...keys] of PLACES[tool].map((place) => place.split(' '))) {
        if (!survey.namesIn(directory).includes(name))
            continue;
        const file = (0,model_paths/* joinPath */.uJ)(directory, name);
        const manifest = (name.endsWith('.toml') ? toml/* readToml */.D : ini/* readIni */.$)(survey.repo, file);
        const table = (0,manifest_data/* valueAt */.fK)(manifest?.data, ...keys);
        if (!manifest || !(0,manifest_data/* isTable */.bI)(table))
            continue;
        // A file of the tool's own counts even when it is empty.
        const values = keys.length === 0 && (0,manifest_data/* isTable */.bI)(table[tool]) ? table[tool] : table;
        return { values, evidence: { file, line: manifest.lineOf(...keys), what: `configures ${tool}` } };
    }
    return null;
}
/** A setting that is a list in TOML, and words or lines in an INI file. */
function wordsAt(settings, key) {
    return (0,manifest_data/* textsAt */.i1)(settings?.values, key).flatMap((text) => text.split(/[\s,]+/).filter(Boolean));
}
function isSwitchedOn(settings, key) {
    return /^(true|1|yes|on)$/i.test(wordsAt(settings, key).join());
}
/** The threshold that a flag gives, else that of the settings. */
function coverageThreshold(given, survey, directory) {
    return Number(given ?? wordsAt(settingsOf('coverage report', survey, directory), 'fail_under')[0]) || null;
}
function pyprojectOf({ repo }, directory) {
    return (0,toml/* readToml */.D)(repo, (0,model_paths/* joinPath */.uJ)(directory, 'pyproject.toml'))?.data ?? {};
}
function hatchEnvironments(survey, directory) {
    return {
        ...(0,manifest_data/* tableAt */.af)(pyprojectOf(survey, directory), 'tool', 'hatch', 'envs'),
        ...(0,manifest_data/* tableAt */.af)((0,toml/* readToml */.D)(survey.repo, (0,model_paths/* joinPath */.uJ)(directory, 'hatch.toml'))?.data, 'envs'),
    };
}

;// CONCATENATED MODULE: ./src/catalog/python/checkers.ts







/** The folders of its packages, else its modules. */
function sourceRoots({ directory, sources, testFiles }) {
    const paths = sources
        .filter((file) => !testFiles.includes(file))
        .map((file) => (0,model_paths/* relativePath */.iZ)(directory, file));
    if (paths.some((path) => path.startsWith('src/')))
        return ['src'];
    const packages = paths.filter((path) => /^(?!tests?\/)[^/]+\/__init__\.py$/.test(path)).map(model_paths/* directoryOf */.jt);
    return packages.length > 0 ? packages : ['.'];
}
function started(program) {
    return {
        programs: [program],
        start: ({ prefix }) => [...prefix, program],
        argsOf: (seen) => ((0,catalog_arguments/* hasFlag */.Lt)(seen.call.args, '--exit-zero') ? null : literalArgs(seen)),
    };
}
/** A tool that its settings or a pre-commit hook show to be in use. */
function configurable(id, tier) {
    return {
        ...started(id),
        id,
        tier,
        configuration: ({ directory, declared }, survey) => firstEvidence(declared.has(id) && settingsOf(id, survey, directory)?.evidence, hookFor(id, survey, directory)?.evidence)[0] ?? null,
        // Without the packages that pre-commit puts around it, a type checker would find other faults.
        lacks({ project }, survey) {
            if (tier !== 'typecheck' || !project || !hookFor(id, survey, project.directory)?.isIsolated)
                return null;
            if (project.declared.has(id) || project.recipes.some(({ text }) => text.includes(id)))
                return null;
            const remedy = `Add ${id} to the project's development dependencies.`;
            return { what: `the environment that pre-commit builds for ${id}`, remedy, unseen: true };
        },
    };
}
const checkers_FIXING = /^--(fix|fix-only|unsafe-fixes|exit-non-zero-on-fix)$/;
const ruff = checker({
    ...configurable('ruff', 'lint'),
    name: 'Ruff',
    tested: 'run',
    actions: ['astral-sh/ruff-action', 'chartboost/ruff-action'],
    defaults: () => ['check', '.'],
    amend: (args, { directory }, survey) => isSwitchedOn(settingsOf('ruff', survey, directory), 'fix') && !(0,catalog_arguments/* hasFlag */.Lt)(args, '--no-fix')
        ? [...args, '--no-fix']
        : args,
    read({ args, directory }, survey) {
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--version') || args[0] === 'clean')
            return { role: 'idle' };
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--watch', '-w'))
            return { role: 'lint', unfit: 'watches' };
        if (args[0] === 'format')
            return null;
        const fixes = (0,catalog_arguments/* hasFlag */.Lt)(args, '--fix', '--fix-only') || isSwitchedOn(settingsOf('ruff', survey, directory), 'fix');
        if (!fixes || (0,catalog_arguments/* hasFlag */.Lt)(args, '--no-fix', '--diff'))
            return { role: 'lint' };
        return { role: 'lint', unfit: 'rewrites files', instead: [...(0,catalog_arguments/* withoutFlags */.Kx)(args, checkers_FIXING), '--no-fix'] };
    },
});
const flake8 = checker({
    ...configurable('flake8', 'lint'),
    name: 'Flake8',
    tested: 'run',
    actions: ['py-actions/flake8'],
    defaults: () => [],
    // Alone among these tools, it would check the packages in a virtual environment too.
    amend(args, { directory, path = [] }, survey) {
        const settings = settingsOf('flake8', survey, directory);
        const environments = path
            .map(model_paths/* directoryOf */.jt)
            .filter((folder) => (0,model_paths/* directoryOf */.jt)(folder) === directory)
            .map((folder) => (0,model_paths/* relativePath */.iZ)(directory, folder));
        const excluded = [...wordsAt(settings, 'extend-exclude'), ...wordsAt(settings, 'extend_exclude')];
        const walksAll = (0,catalog_arguments/* operandsOf */.ep)(args).every((operand) => (0,model_paths/* joinPath */.uJ)(operand) === '.');
        return walksAll && environments.length > 0
            ? [...args, `--extend-exclude=${[...excluded, ...environments].join(',')}`]
            : args;
    },
});
const pylint = checker({
    ...configurable('pylint', 'lint'),
    name: 'Pylint',
    defaults: sourceRoots,
});
const mypy = checker({
    ...configurable('mypy', 'typecheck'),
    name: 'mypy',
    tested: 'run',
    defaults: (project, survey) => ['files', 'packages', 'modules'].some((key) => settingsOf('mypy', survey, project.directory)?.values[key])
        ? []
        : sourceRoots(project),
});
const pyright = checker({
    ...configurable('pyright', 'typecheck'),
    name: 'Pyright',
    actions: ['jakebailey/pyright-action'],
    defaults: () => [],
});
const ty = checker({
    ...configurable('ty', 'typecheck'),
    name: 'ty',
    defaults: (project) => ['check', ...sourceRoots(project)],
});
const basedpyright = checker({
    ...started('basedpyright'),
    id: 'basedpyright',
    tier: 'typecheck',
});
// A formatter has no defaults: it is a lint step only where the project runs it as a check.
const black = checker({
    ...started('black'),
    id: 'black',
    name: 'Black',
    tier: 'lint',
    read: readFormatter,
});
const isort = checker({
    ...started('isort'),
    id: 'isort',
    tier: 'lint',
    read: readFormatter,
});
const ruffFormat = checker({
    ...started('ruff'),
    id: 'ruff-format',
    name: 'ruff format',
    tier: 'lint',
    tested: 'run',
    read: (call) => (call.args[0] === 'format' ? { ...readFormatter(call), alongWith: ['ruff'] } : null),
});

;// CONCATENATED MODULE: ./src/catalog/python/pytest-call.ts





const pytest_call_VALUED = `-m -k -c -p -o -W -n -r --ignore --ignore-glob --deselect --rootdir --ds --import-mode --doctest-glob --numprocesses
  --dist --cov --cov-report --cov-config --cov-fail-under --junitxml --junit-xml --basetemp --tb --maxfail --durations --color --timeout`.split(/\s+/);
/** The flags that decide which tests run. */
const SELECTING = /^(-[mkc]|--(ignore(-glob)?|deselect|ds|doctest-.*|pyargs))$/;
const READABLE_REPORT = /^(term|xml|lcov|json)/;
/** The operands that are files or folders of the repository. A plugin's flag may have any other as its value. */
function pathsIn({ args, directory }, survey) {
    const exists = (path) => survey.repo.has(path) || survey.filesUnder(path).length > 0;
    return args
        .filter((word, index) => word !== '' && !word.startsWith('-') && !pytest_call_VALUED.includes(args[index - 1] ?? ''))
        .map((word) => (0,model_paths/* joinPath */.uJ)(word.replace(/::.*/, '')))
        .filter((path) => isLiteral(path) && exists((0,model_paths/* joinPath */.uJ)(directory, path)));
}
/** These flags of a call, with their values. */
function flagsAmong(args, flags) {
    return args.flatMap((word, index) => {
        const words = pytest_call_VALUED.includes(word) && !args[index + 1]?.startsWith('-') ? args.slice(index, index + 2) : [word];
        return word.startsWith('-') && flags.test(word.replace(/=.*/, '')) && words.every(isLiteral) ? words : [];
    });
}
/** `-k name` and `-m slow` pick a few tests; `-m "not slow"` only leaves some out. */
function picksFew(args) {
    return (0,catalog_arguments/* flagValues */.NW)(args, '-m', '-k').some((expression) => expression !== '' && !/^\(?not\b/.test(expression));
}
function pytest_call_tierOf(args, paths) {
    const names = picksFew(args) ? (0,catalog_arguments/* flagValues */.NW)(args, '-m') : paths.map((path) => path.replace(/[^/]*\.py$/, ''));
    const all = (pattern) => names.length > 0 && names.every((name) => pattern.test(name));
    if (all(/(\b|_)(e2e|end.to.end)(\b|_)/))
        return 'e2e';
    return all(/(\b|_)(integration|functional|acceptance)(\b|_)/) ? 'integration' : 'unit';
}
/** Whether pytest, so called, looks at a file or into a folder. */
function collector(call, survey) {
    const { args, directory } = call;
    const settings = settingsOf('pytest', survey, directory);
    const located = (paths) => paths.map((path) => (0,model_paths/* joinPath */.uJ)(directory, path));
    const given = pathsIn(call, survey);
    // What a glob picks is not worked out: the folder before it stands for all.
    const roots = located(given.length > 0 ? given : wordsAt(settings, 'testpaths').map((path) => path.replace(/[^/]*\*.*/, '')));
    const ignored = located([
        ...(0,catalog_arguments/* flagValues */.NW)([...wordsAt(settings, 'addopts'), ...args], '--ignore'),
        ...(given.length > 0 ? [] : wordsAt(settings, 'norecursedirs')),
    ]);
    return (path) => !ignored.some((folder) => (0,model_paths/* isWithin */.UO)(folder, path)) &&
        (roots.length === 0 || roots.some((root) => (0,model_paths/* isWithin */.UO)(root, path) || (0,model_paths/* isWithin */.UO)(path, root)));
}
function pytest_call_coverageOf({ args, directory }, survey) {
    const options = [...wordsAt(settingsOf('pytest', survey, directory), 'addopts'), ...args];
    if (!(0,catalog_arguments/* hasFlag */.Lt)(options, '--cov'))
        return {};
    const reports = (0,catalog_arguments/* flagValues */.NW)(options, '--cov-report');
    return {
        // With `--cov` only in the settings, the catalog's command is the better one: it asks for a report by line.
        measures: (0,catalog_arguments/* hasFlag */.Lt)(args, '--cov') &&
            (reports.length === 0 || reports.some((report) => READABLE_REPORT.test(report))),
        alongWith: ['coverage-py'],
        threshold: coverageThreshold((0,catalog_arguments/* flagValue */.y6)(options, '--cov-fail-under'), survey, directory),
    };
}
/** The last `-m` holds, and the call's own come after those of the settings. */
function markerFilter({ args, directory }, survey) {
    const options = wordsAt(settingsOf('pytest', survey, directory), 'addopts').join(' ');
    const configured = /(?:^| )-m ?(["'])(.*?)\1/.exec(options)?.[2];
    const expression = (0,catalog_arguments/* flagValues */.NW)(args, '-m').at(-1) ?? configured ?? '';
    return /^\(?not\b/.test(expression) ? { filter: `-m "${expression}"` } : {};
}
function readPytest(call, survey, project) {
    const { args, directory } = call;
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--version', '--collect-only', '--co'))
        return { role: 'idle' };
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--looponfail', '-f'))
        return { role: 'unit', unfit: 'watches' };
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--snapshot-update'))
        return { role: 'unit', unfit: 'rewrites files' };
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--benchmark-only', '--codspeed'))
        return { role: 'other' };
    const { testFiles = [], nested = [] } = project ?? {};
    const paths = pathsIn(call, survey);
    const role = pytest_call_tierOf(args, paths);
    const collects = collector(call, survey);
    const usual = testFiles.filter(collector({ ...call, args: [] }, survey));
    const ordinary = usual.filter((file) => pytest_call_tierOf([], [file]) === 'unit');
    const isSmallPart = !/unit/.test(paths.join()) && ordinary.filter(collects).length < ordinary.length / 2;
    const isUsual = usual.join() === testFiles.filter(collects).join();
    return {
        role,
        ...pytest_call_coverageOf(call, survey),
        ...markerFilter(call, survey),
        suite: [...(isUsual ? [] : paths), ...flagsAmong(args, SELECTING)],
        selects: selecting(directory, testFiles, collects),
        reaches: nested.filter(collects),
        ...(role === 'unit' && (picksFew(args) || isSmallPart)
            ? { leavesOut: 'the tests that it does not pick' }
            : {}),
    };
}

;// CONCATENATED MODULE: ./src/catalog/python/recipes.ts

const INSTALL = /\b(?:pip3? install|uv sync|poetry install|pdm (?:install|sync))\b([^;&|#\n]*)/g;
const OPTION_WITH_VALUE = /^(-[rcefiGEp]|--(requirement|constraint|editable|group|only-group|with|without|extras?|python|find-links|\S*index\S*|(only|no)-binary|upgrade-strategy|resolution|package|no-install-package))$/;
const SYNONYMS = [
    [/^--requirement /, '-r '],
    [/^--editable /, '-e '],
    [/^(--with|-G) /, '--group '],
    [/^(--extras|-E) /, '--extra '],
    [/^--all-extras$/, '--extra *'],
];
function installsOf(script) {
    const runFlags = [
        ...script.matchAll(/\buv run((?:\s+--(?:all-extras|locked|frozen|(?:group|extra|python)[ =]\S+))+)/g),
    ];
    return [...script.matchAll(INSTALL), ...runFlags].flatMap(([, args = '']) => {
        const words = (args.replace(/(\s--[\w-]+)=|(\s-r)(?=\S)/g, '$1$2 ').match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/^(["'])(.*)\1$|["'](?=\[|$)/g, '$2'));
        return words
            .flatMap((word, index) => {
            if (OPTION_WITH_VALUE.test(word))
                return (words[index + 1] ?? '').split(/,(?![^[]*\])/).map((value) => `${word} ${value}`);
            return OPTION_WITH_VALUE.test(words[index - 1] ?? '') ? [] : word;
        })
            .map((entry) => SYNONYMS.reduce((text, [pattern, usual]) => text.replace(pattern, usual), entry));
    });
}
function recipeOf(scripts, evidence, installs) {
    const script = scripts
        .join('\n')
        .replaceAll('\\\n', ' ')
        .replace(/^\s*(#|echo\b).*/gm, '');
    return {
        text: script.replace(INSTALL, ''),
        installs: [...(installs ?? []), ...installsOf(script)],
        isComplete: Boolean(installs?.length),
        evidence,
    };
}
function jobRecipe({ file, steps }, directory) {
    const own = steps.filter((step) => (0,model_paths/* isWithin */.UO)(directory, step.directory) || step.run?.includes(directory));
    const scripts = own.flatMap(({ run }) => run ?? []);
    return scripts.length > 0 ? [recipeOf(scripts, { file, line: own[0]?.line ?? null })] : [];
}
function taskRecipe({ script, file, line, installs }) {
    return recipeOf(script, { file, line }, installs);
}
/** CI's first, then the tasks that say what they need. None that serves releases, benchmarks or other projects. */
function recipesOf({ repo }, directory) {
    const isAside = (name) => /releas|publish|deploy|nightly|bench|downstream|upstream|docs|wheel/i.test(name);
    const jobs = repo.ciJobs().filter(({ file, name }) => !isAside(`${file} ${name}`));
    const tasks = repo.tasksIn(directory).filter(({ name }) => !isAside(name));
    const ofTasks = tasks.map(taskRecipe).sort((a, b) => Number(b.isComplete) - Number(a.isComplete));
    return [...jobs.flatMap((job) => jobRecipe(job, directory)), ...ofTasks];
}
/** Matches a program's name where it stands as a word of a command. */
function naming(program) {
    return new RegExp(`(^|[\\s/])(${program})(\\s|$)`, 'm');
}

;// CONCATENATED MODULE: ./src/catalog/python/coverage-command.ts






// The data and the report both go to the step's scratch folder, so that nothing is left in the checkout.
const DATA_FILE = 'COVERAGE_FILE="$TIERGATE_SCRATCH/.coverage"';
function reportFile(format) {
    return `"$TIERGATE_SCRATCH/coverage.${format}"`;
}
/** JSON names functions too, but pytest-cov writes it only since 4.1. */
function reportFlags({ installed }, options) {
    const format = /cov-([0-3]|4\.0)\./.test(installed.get('pytest-cov') ?? '') ? 'xml' : 'json';
    // Asking for any report switches the default one off.
    const table = (0,catalog_arguments/* hasFlag */.Lt)(options, '--cov-report') ? '' : '--cov-report=term ';
    return `${table}--cov-report=${format}:${reportFile(format)}`;
}
/** CI adds up the runs of a matrix before it applies its threshold, which one run alone need not reach. */
function isThresholdForMatrix({ repo }) {
    return repo
        .ciJobs()
        .some(({ steps }) => steps.some(({ uses }) => uses === 'actions/download-artifact') &&
        steps.some(({ run }) => /\bcoverage\b/.test(run ?? '')));
}
function coverageSettings(survey, directory) {
    return settingsOf('coverage run', survey, directory) ?? settingsOf('coverage report', survey, directory);
}
/** With pytest-cov: where a run or `addopts` has `--cov`, or where it is declared and configured. */
function pytestCovProposal({ project, run, usages }, survey) {
    const { directory, declared, prefix, python, recipes } = project;
    const settings = settingsOf('pytest', survey, directory);
    const options = wordsAt(settings, 'addopts');
    const isAlwaysOn = (0,catalog_arguments/* hasFlag */.Lt)(options, '--cov');
    const seen = callsIn(project, usages).find(({ call }) => (0,catalog_arguments/* hasFlag */.Lt)(call.args, '--cov'));
    const isConfigured = declared.has('pytest-cov') && !recipes.some(({ text }) => naming('coverage run').test(text));
    const evidence = firstEvidence(seen?.evidence, isAlwaysOn && settings?.evidence, isConfigured && coverageSettings(survey, directory)?.evidence);
    if (evidence.length === 0)
        return [];
    // tox measures the copy that it installs, which is the package of that name.
    const args = (seen?.call.args ?? []).map((word) => word.replace(/\$\{env_?site_?packages_?dir\}\//, ''));
    const own = flagsAmong(args, /^--cov(-config|-branch)?$/);
    const limit = isThresholdForMatrix(survey) ? '0' : (0,catalog_arguments/* flagValue */.y6)(args, '--cov-fail-under');
    const flags = [
        ...(isAlwaysOn || (0,catalog_arguments/* hasFlag */.Lt)(own, '--cov') ? own : [...own, '--cov']),
        ...(limit && isLiteral(limit) ? [`--cov-fail-under=${limit}`] : []),
    ];
    const command = `${DATA_FILE} ${(0,model_command/* commandText */.jt)([...prefix, python, ...run.words, ...flags])} ${reportFlags(project, options)}`;
    return [{ tier: 'coverage', command, env: run.env, evidence }];
}

;// CONCATENATED MODULE: ./src/catalog/python/test-proposal.ts

/** The variables that the project sets for a call, but for those that only serve its own coverage or tox run. */
function variablesOf(call) {
    return Object.fromEntries(Object.entries(call?.env ?? {}).filter(([name, value]) => isLiteral(value) && !/^(COV|PIP_|UV_|PATH$)/.test(name)));
}
function unitProposal({ prefix, python }, { words, env, evidence }) {
    return { tier: 'unit', command: [...prefix, python, ...words], env, evidence };
}
/** How someone at a terminal starts the project's Python. */
function pythonUnder(manager) {
    return manager === null || manager === 'pip' ? ['python'] : [manager, 'run', 'python'];
}
/** `package.module.Class.test_name`, as unittest and Django take it. */
function dottedName({ selector, file, suite, name }) {
    const module = file?.replace(/\.py$/, '').replaceAll('/', '.');
    const method = /^\w+/.exec(name)?.[0];
    const owner = suite.at(-1)?.replace(/.*\./, '');
    return selector ?? (module && owner && method ? `${module}.${owner}.${method}` : null);
}

;// CONCATENATED MODULE: ./src/catalog/python/test-runner.ts




const COMMANDS = [
    ['pytest', naming('py\\.?test|hatch test')],
    ['django', naming('(manage\\.py|django|django-admin) test')],
    ['unittest', /-m\s*unittest\b/],
];
const SAMPLES = /(^|\/)(\w*examples?|samples?|demos?|docs?|\w*fixtures?|testdata|templates?|vendor|\.[^/]+|[^/]*\{\{[^/]*)\//;
const PYTEST_STYLE = /^(import pytest|from pytest\b|(async )?def test|class Test\w*(\(\))?:)/m;
const MAX_FILES_READ = 50;
function isSample(directory, file) {
    return SAMPLES.test((0,model_paths/* relativePath */.iZ)(directory, file));
}
/** A name such as tests.py may be the product's own, so only its content tells. */
function testFilesAmong(sources, { repo }) {
    return sources.filter((file) => {
        const name = (0,model_paths/* fileNameOf */.bV)(file);
        if (/^test_|_test\.py$/.test(name))
            return true;
        return (/^test|tests\.py$/.test(name) &&
            /\bdef test/.test(repo.read(file) ?? '') &&
            /TestCase|pytest/.test(repo.read(file) ?? ''));
    });
}
/** The manage.py of an application, not that of an example or a test project. */
function manageScript({ directory, sources, }) {
    return sources
        .filter((file) => /^((?!tests?\/)[^/]+\/)?manage\.py$/.test((0,model_paths/* relativePath */.iZ)(directory, file)))
        .sort((a, b) => a.length - b.length)[0];
}
/** What the project's commands say outranks its configuration, that its dependencies, and those its test files. */
function testRunnerOf(clues, survey) {
    const { directory, testFiles, recipes, declared } = clues;
    const { repo } = survey;
    const configured = settingsOf('pytest', survey, directory);
    const hasTestFolder = clues.sources.some((file) => /^test(s|ing)?\/(?!__init__)/.test((0,model_paths/* relativePath */.iZ)(directory, file)));
    if (testFiles.length === 0 && !(hasTestFolder && (configured ?? recipes[0])))
        return null;
    for (const recipe of recipes) {
        const [id] = COMMANDS.find(([, command]) => command.test(recipe.text)) ?? [];
        if (id)
            return { id, evidence: { ...recipe.evidence, what: `runs ${id}` }, recipe };
    }
    const holding = (pattern) => testFiles.slice(0, MAX_FILES_READ).find((file) => pattern.test(repo.read(file) ?? ''));
    const conftest = ['conftest.py', 'tests/conftest.py']
        .map((path) => (0,model_paths/* joinPath */.uJ)(directory, path))
        .find((file) => repo.has(file));
    const manage = manageScript(clues);
    const isDjango = manage !== undefined && !declared.has('pytest-django') && /django/i.test(repo.read(manage) ?? '');
    const signs = [
        ['pytest', () => configured?.evidence ?? fileEvidence(conftest, 'sets pytest up')],
        ['django', () => fileEvidence(isDjango ? manage : null, 'manages a Django project')],
        [
            'pytest',
            () => fileEvidence(declared.has('pytest') ? testFiles[0] : null, 'holds tests, and pytest is a dependency'),
        ],
        ['pytest', () => fileEvidence(holding(PYTEST_STYLE), 'holds tests written for pytest')],
        ['django', () => fileEvidence(holding(/^from django\.test\b/m), 'holds Django tests')],
        ['unittest', () => fileEvidence(holding(/unittest|TestCase/), 'holds unittest cases')],
    ];
    for (const [id, find] of signs) {
        const evidence = find();
        if (evidence)
            return { id, evidence };
    }
    return null;
}

;// CONCATENATED MODULE: ./src/catalog/python/django.ts





const django_VALUED = [
    '-v',
    '--verbosity',
    '--parallel',
    '--settings',
    '--tag',
    '--exclude-tag',
    '-p',
    '--pattern',
    '-k',
];
const django_SAME_TESTS = /^(-v\d?|-b|--(verbosity|parallel|no-?input|keepdb|failfast|buffer|timing|force-color))$/;
const TEST_SETTINGS = /(^|\/)(tests?|testapp|test_?project)\/(\w+\/)?(test_)?settings\.py$|(^|\/)test_settings\.py$/;
function django_read({ program, path, args, directory }, { repo }) {
    // A reusable app often has a script that configures Django and starts its runner.
    const isOwnScript = program.startsWith('run');
    if (isOwnScript &&
        !/get_runner|DiscoverRunner|(_command_line|call_command)\(/.test(repo.read((0,model_paths/* joinPath */.uJ)(directory, path)) ?? ''))
        return null;
    if (!isOwnScript && args[0] !== 'test')
        return null;
    const suite = (0,catalog_arguments/* withoutFlags */.Kx)(isOwnScript ? args : args.slice(1), django_SAME_TESTS, django_VALUED).filter(isLiteral);
    const labels = (0,catalog_arguments/* operandsOf */.ep)(suite, django_VALUED).map((label) => label.includes('/') || label === '.' ? label : `**/${label.replaceAll('.', '/')}{.py,/**}`);
    return { role: 'unit', suite, selects: labels };
}
function djangoRun(project, usages) {
    const { directory, runner, sources } = project;
    const [seen] = callsIn(project, usages);
    const settings = sources
        .map((file) => (0,model_paths/* relativePath */.iZ)(directory, file))
        .find((file) => TEST_SETTINGS.test(file));
    const fallback = settings
        ? { DJANGO_SETTINGS_MODULE: settings.replace(/\.py$/, '').replaceAll('/', '.') }
        : null;
    if (seen) {
        const { program, path, args } = seen.call;
        const isScript = program.endsWith('.py');
        const words = [...(isScript ? [(0,model_paths/* joinPath */.uJ)(path)] : ['-m', 'django']), ...args.filter(isLiteral)];
        return {
            words,
            env: { ...(isScript ? {} : fallback), ...variablesOf(seen.call) },
            evidence: [seen.evidence],
        };
    }
    if (runner?.id !== 'django')
        return null;
    const evidence = [runner.evidence];
    const manage = manageScript(project);
    if (!manage)
        return fallback && { words: ['-m', 'django', 'test'], env: fallback, evidence };
    // Discovery starts in the working directory, not beside the script.
    const label = (0,model_paths/* directoryOf */.jt)(manage) === directory ? [] : [(0,model_paths/* relativePath */.iZ)(directory, (0,model_paths/* directoryOf */.jt)(manage))];
    return { words: [(0,model_paths/* relativePath */.iZ)(directory, manage), 'test', ...label], env: {}, evidence };
}
const django = {
    id: 'django',
    name: 'Django',
    tiers: ['unit'],
    tested: 'run',
    countsTests: true,
    runtimeVersion: ['python', '--version'],
    programs: ['manage.py', 'django', 'django-admin', 'runtests.py', 'run_tests.py'],
    read: django_read,
    propose(project, _, usages) {
        const run = djangoRun(project, usages);
        return run ? [unitProposal(project, run)] : [];
    },
    reproduce(test, manager, command = '') {
        const name = dottedName(test);
        // Only a script is sure to find the settings by itself.
        const script = /\S*manage\.py/.exec(command)?.[0];
        return name && script ? [...pythonUnder(manager), script, 'test', name] : null;
    },
};

;// CONCATENATED MODULE: ./src/catalog/python/pytest.ts








/** The flags of the project's own run that its tests may depend on. */
const CARRIED_OVER = /^(-[mkcp]|--(ignore(-glob)?|deselect|ds|doctest-.*|import-mode))$/;
const WORKERS = /^(-n|--numprocesses|--dist)$/;
/** Keeps pytest out of other projects and of samples, whose tests need other things installed. */
function fences(project, survey) {
    const { directory, nested, testFiles } = project;
    const settings = settingsOf('pytest', survey, directory);
    if (wordsAt(settings, 'testpaths').length > 0 || wordsAt(settings, 'norecursedirs').length > 0)
        return [];
    const foreign = survey
        .filesUnder(directory)
        .filter((file) => /(^|\/)(test_[^/]*|[^/]*_test|conftest)\.py$/.test(file));
    const folders = foreign.flatMap((file) => {
        const [top = ''] = (0,model_paths/* relativePath */.iZ)(directory, file).split('/');
        const isApart = isSample(directory, file) &&
            !top.startsWith('.') &&
            !testFiles.some((own) => (0,model_paths/* isWithin */.UO)((0,model_paths/* joinPath */.uJ)(directory, top), own));
        const folder = nested.find((each) => (0,model_paths/* isWithin */.UO)(each, file));
        return isApart ? top : folder ? (0,model_paths/* relativePath */.iZ)(directory, folder) : [];
    });
    return [...new Set(folders)].map((folder) => `--ignore=${folder}`);
}
/** One run that covers the paths of all of these. */
function runLike(project, survey, seen) {
    const call = seen[0]?.call;
    const lists = seen.map((usage) => pathsIn(usage.call, survey));
    const all = lists[0]?.length === 0 ? [] : [...new Set(lists.flat())];
    const paths = all.filter((path) => !all.some((other) => other !== path && (0,model_paths/* isWithin */.UO)(other, path)));
    const args = call?.args ?? [];
    const flags = [
        ...flagsAmong(args, CARRIED_OVER),
        ...(project.installed.has('pytest-xdist') ? flagsAmong(args, WORKERS) : []),
    ];
    return {
        words: ['-m', 'pytest', ...flags, ...(call ? paths : fences(project, survey))],
        env: variablesOf(call),
    };
}
function pytestRun(project, survey, usages) {
    const calls = callsIn(project, usages);
    const whole = calls.filter(({ reading, call }) => reading.role === 'unit' && !reading.leavesOut && !(0,catalog_arguments/* hasFlag */.Lt)(call.args, '--pyargs'));
    const trusted = whole.some(({ inCi }) => inCi) ? whole.filter(({ inCi }) => inCi) : whole.slice(0, 1);
    const evidence = firstEvidence(trusted[0]?.evidence, project.runner?.id === 'pytest' && project.runner.evidence);
    return evidence.length > 0 ? { ...runLike(project, survey, trusted), evidence } : null;
}
/** The unit run has the call's tests in it already: it collects their paths, and leaves out no marker. */
function isPartOf({ words }, call, survey) {
    const args = words.slice(['-m', 'pytest'].length);
    const options = [...wordsAt(settingsOf('pytest', survey, call.directory), 'addopts'), ...args];
    if ((0,catalog_arguments/* hasFlag */.Lt)(options, '-m') && (0,catalog_arguments/* hasFlag */.Lt)(call.args, '-m'))
        return false;
    const collects = collector({ ...call, args }, survey);
    return pathsIn(call, survey).every((path) => collects((0,model_paths/* joinPath */.uJ)(call.directory, path)));
}
function pytest_propose(project, survey, usages) {
    const run = pytestRun(project, survey, usages);
    if (!run)
        return [];
    const others = ['integration', 'e2e'].flatMap((tier) => {
        const seen = callsIn(project, usages).filter(({ reading, call }) => reading.role === tier && !isPartOf(run, call, survey));
        return seen[0]
            ? {
                ...unitProposal(project, { ...runLike(project, survey, seen), evidence: [seen[0].evidence] }),
                tier,
            }
            : [];
    });
    return [unitProposal(project, run), ...others, ...pytestCovProposal({ project, run, usages }, survey)];
}
const pytest = {
    id: 'pytest',
    name: 'pytest',
    tiers: ['unit', 'integration', 'e2e', 'coverage'],
    tested: 'run',
    countsTests: true,
    runtimeVersion: ['python', '--version'],
    programs: ['pytest', 'py.test'],
    read: readPytest,
    propose: pytest_propose,
    reproduce({ selector, file, suite, name }, manager) {
        const id = selector ?? (file && [file, ...suite.filter((part) => /^Test\w*$/.test(part)), name].join('::'));
        return id ? [...pythonUnder(manager), '-m', 'pytest', id] : null;
    },
};

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(3990);
;// CONCATENATED MODULE: ./src/catalog/python/unittest.ts








const unittest_VALUED = ['-s', '--start-directory', '-p', '--pattern', '-t', '--top-level-directory', '-k'];
const unittest_SAME_TESTS = /^(-[vqbfc]+|--(verbose|quiet|buffer|failfast|catch|locals))$/;
/** Discovery goes down only through packages, so it starts anew at each folder that is none. */
function discoveryStart(file, top, { repo }) {
    return ((0,catalog_survey/* ancestorsOf */.Gw)((0,model_paths/* directoryOf */.jt)(file)).find((folder) => folder === top || !repo.has((0,model_paths/* joinPath */.uJ)(folder, '__init__.py'))) ?? top);
}
function filesRun({ args, directory }, project, survey) {
    const [first = 'discover', ...rest] = (0,catalog_arguments/* operandsOf */.ep)(args, unittest_VALUED).filter(isLiteral);
    if (first !== 'discover')
        return [first, ...rest].map((name) => name.includes('/') ? name : `${name.replace(/\.py$/, '').replaceAll('.', '/')}{.py,/**}`);
    const start = (0,model_paths/* joinPath */.uJ)(directory, (0,catalog_arguments/* flagValue */.y6)(args, '-s', '--start-directory') ?? rest[0] ?? '.');
    const matches = picomatch_default()((0,catalog_arguments/* flagValue */.y6)(args, '-p', '--pattern') ?? rest[1] ?? 'test*.py');
    const isFound = (file) => (0,model_paths/* isWithin */.UO)(start, file) && matches((0,model_paths/* fileNameOf */.bV)(file)) && discoveryStart(file, start, survey) === start;
    return selecting(directory, project.testFiles, isFound);
}
/** The project's own command, else one discovery for each folder and style of name that its tests need. */
function unittestRuns(project, survey, usages) {
    const { directory, runner, testFiles } = project;
    const [seen] = callsIn(project, usages);
    if (seen)
        return [
            {
                words: ['-m', 'unittest', ...seen.call.args.filter(isLiteral)],
                env: variablesOf(seen.call),
                evidence: [seen.evidence],
            },
        ];
    if (runner?.id !== 'unittest')
        return [];
    const discoveries = testFiles
        .filter((file) => /TestCase|unittest/.test(survey.repo.read(file) ?? '') || testFiles.length === 1)
        .map((file) => {
        const start = (0,model_paths/* relativePath */.iZ)(directory, discoveryStart(file, directory, survey));
        const ending = /^(?!test).*?(_?tests?\.py)$/.exec((0,model_paths/* fileNameOf */.bV)(file))?.[1];
        return [...(start === '.' ? [] : ['-s', start]), ...(ending ? ['-p', `*${ending}`] : [])];
    });
    return (0,collections/* uniqueBy */.pD)(discoveries, (flags) => flags.join()).map((flags) => ({
        words: ['-m', 'unittest', 'discover', ...flags],
        env: {},
        evidence: [runner.evidence],
    }));
}
const unittest = {
    id: 'unittest',
    name: 'unittest',
    tiers: ['unit'],
    tested: 'run',
    countsTests: true,
    runtimeVersion: ['python', '--version'],
    programs: ['unittest'],
    read: (call, survey, project) => ({
        role: 'unit',
        suite: (0,catalog_arguments/* withoutFlags */.Kx)(call.args, unittest_SAME_TESTS).filter((word) => word !== 'discover' && isLiteral(word)),
        selects: project ? filesRun(call, project, survey) : [],
    }),
    propose: (project, survey, usages) => unittestRuns(project, survey, usages).map((run, index) => ({
        ...unitProposal(project, run),
        additional: index > 0 && project.runner?.id === 'unittest',
    })),
    reproduce(test, manager) {
        const name = dottedName(test);
        return name ? [...pythonUnder(manager), '-m', 'unittest', name] : null;
    },
};

;// CONCATENATED MODULE: ./src/catalog/python/coverage-py.ts










const coverage_py_VALUED = ['--source', '--include', '--omit', '--rcfile', '--concurrency', '--context', '--data-file'];
/**
 * `coverage run` only leaves data behind. A task gives a figure if it reports too, and if it does nothing else,
 * for which it would be split.
 */
function isReported({ directory }, { repo }) {
    return repo
        .tasksIn(directory)
        .filter(({ script }) => script.some((line) => /\bcoverage run\b/.test(line)))
        .every(({ script }) => script.every((line) => line.includes('coverage')) &&
        /\bcoverage (report|xml|lcov|json)\b/.test(script.join()));
}
function coverage_py_read(call, survey) {
    const [action, ...args] = call.args;
    if (/^(report|html|xml|json|lcov)$/.test(action ?? '')) {
        return {
            role: 'idle',
            threshold: coverageThreshold((0,catalog_arguments/* flagValue */.y6)(args, '--fail-under'), survey, call.directory),
        };
    }
    if (action !== 'run')
        return { role: 'idle' };
    const commandLine = (0,catalog_arguments/* afterFlags */.M$)(args, coverage_py_VALUED).length > 0
        ? []
        : wordsAt(settingsOf('coverage run', survey, call.directory), 'command_line');
    return { ...interpreted([...args, ...commandLine], coverage_py_VALUED), measures: isReported(call, survey) };
}
function writesSeveralFiles(args, survey, directory) {
    const settings = settingsOf('coverage run', survey, directory);
    const modes = [...args, ...wordsAt(settings, 'concurrency'), ...wordsAt(settings, 'patch')].join();
    const own = args.slice(0, args.length - (0,catalog_arguments/* afterFlags */.M$)(args, coverage_py_VALUED).length);
    return ((0,catalog_arguments/* hasFlag */.Lt)(own, '-p', '--parallel', '--parallel-mode') ||
        isSwitchedOn(settings, 'parallel') ||
        /multiprocessing|subprocess/.test(modes));
}
function coverage_py_propose(project, survey, usages) {
    const { directory, declared, prefix } = project;
    const calls = callsIn(project, usages);
    const seen = calls.find(({ call }) => call.args[0] === 'run');
    const evidence = firstEvidence(seen?.evidence, declared.has('coverage') && coverageSettings(survey, directory)?.evidence);
    const usual = pytestRun(project, survey, []) ?? djangoRun(project, []) ?? unittestRuns(project, survey, [])[0];
    const args = seen?.call.args.slice(1).filter(isLiteral) ?? usual?.words;
    if (evidence.length === 0 || !args)
        return [];
    const limit = isThresholdForMatrix(survey)
        ? '0'
        : (0,catalog_arguments/* flagValue */.y6)(calls.flatMap(({ call }) => call.args), '--fail-under');
    const coverage = (...words) => (0,model_command/* commandText */.jt)([...prefix, 'coverage', ...words]);
    const steps = [
        `export ${DATA_FILE}`,
        coverage('run', ...args),
        ...(writesSeveralFiles(args, survey, directory) ? [coverage('combine')] : []),
        `${coverage('json', ...(limit && isLiteral(limit) ? [`--fail-under=${limit}`] : []))} -o ${reportFile('json')}`,
    ];
    return [
        {
            tier: 'coverage',
            command: steps.join(' && '),
            env: seen ? variablesOf(seen.call) : (usual?.env ?? {}),
            evidence,
        },
    ];
}
const coveragePy = {
    id: 'coverage-py',
    name: 'Coverage.py',
    tiers: ['coverage'],
    tested: 'run',
    reports: ['coverage.xml', 'coverage.lcov', 'coverage.json'],
    thresholdMissed: /Coverage failure: total of|Required test coverage of .* not reached/,
    programs: ['coverage', 'coverage3'],
    read: coverage_py_read,
    propose: coverage_py_propose,
};

;// CONCATENATED MODULE: ./src/catalog/python/layout.ts





/** In order of rank. */
const MANIFEST_NAMES = 'pyproject.toml setup.py setup.cfg Pipfile manage.py tox.ini pytest.ini noxfile.py'.split(' ');
const REQUIREMENTS = /^.*requirements.*\.txt$/;
const MANIFESTS = new RegExp(`^(${MANIFEST_NAMES.join('|').replaceAll('.', '\\.')})$|${REQUIREMENTS.source}`);
function layout_manifestIn(survey, directory) {
    const name = MANIFEST_NAMES.find((candidate) => survey.namesIn(directory).includes(candidate));
    return name ? (0,model_paths/* joinPath */.uJ)(directory, name) : (0,catalog_survey/* fileIn */.Ed)(survey, directory, REQUIREMENTS);
}
/** It says what it is or needs by itself, rather than adding a file to the project around it. */
function standsAlone(survey, directory) {
    const names = survey.namesIn(directory);
    const text = (name) => (names.includes(name) && survey.repo.read((0,model_paths/* joinPath */.uJ)(directory, name))) || '';
    const hasOwnRequirements = names.includes('requirements.txt') && !/^(tests?|testing|requirements)$/.test((0,model_paths/* fileNameOf */.bV)(directory));
    return (/^\s*\[(project|build-system|tool\.poetry)/m.test(text('pyproject.toml')) ||
        (/\bsetup\s*\(/.test(text('setup.py')) && /setuptools|distutils/.test(text('setup.py'))) ||
        names.includes('Pipfile') ||
        hasOwnRequirements);
}
/** False for a directory that belongs to a project above it, such as `tests` with its own requirements. */
function isProjectRoot(survey, directory) {
    if (standsAlone(survey, directory))
        return true;
    const isInPackage = directory !== '.' && survey.namesIn(directory).includes('__init__.py');
    return (!isInPackage &&
        (0,catalog_survey/* ancestorsOf */.Gw)(directory).every((folder) => folder === directory || !layout_manifestIn(survey, folder)));
}
/** The outermost projects beneath a project. */
function nestedProjects(survey, directory) {
    const folders = new Set(survey
        .filesUnder(directory)
        .filter((file) => MANIFESTS.test((0,model_paths/* fileNameOf */.bV)(file)))
        .map(model_paths/* directoryOf */.jt));
    const nested = [...folders].filter((folder) => folder !== directory && isProjectRoot(survey, folder));
    return nested.filter((folder) => !nested.some((other) => other !== folder && (0,model_paths/* isWithin */.UO)(other, folder)));
}
const workspaceMembers = (0,catalog_survey/* perDirectory */.th)((directory, survey) => {
    const globs = (key) => (0,manifest_data/* textsAt */.i1)(pyprojectOf(survey, directory), 'tool', 'uv', 'workspace', key);
    const members = globs('members');
    if (members.length === 0)
        return [];
    return survey.directoriesWith('pyproject.toml', [...members, ...globs('exclude').map((glob) => `!${glob}`)], directory);
});
/** The uv workspace that the directory is a member of, else the directory. */
function workspaceRoot(survey, directory) {
    return ((0,catalog_survey/* ancestorsOf */.Gw)(directory).find((folder) => workspaceMembers(folder, survey).includes(directory)) ?? directory);
}
function checkManifests({ repo }, directory) {
    for (const name of ['pyproject.toml', 'Pipfile']) {
        const manifest = (0,toml/* readToml */.D)(repo, (0,model_paths/* joinPath */.uJ)(directory, name));
        if (manifest?.error)
            throw new catalog_survey/* BrokenManifest */.LF(manifest.path, manifest.error);
    }
}

;// CONCATENATED MODULE: ./src/catalog/python/mutmut.ts


const mutmut = {
    id: 'mutmut',
    name: 'mutmut',
    tiers: ['mutation'],
    tested: 'output',
    programs: ['mutmut'],
    read({ args: [action] }) {
        if (action === 'apply')
            return { role: 'other', unfit: 'rewrites files' };
        if (action === 'browse')
            return { role: 'other', unfit: 'opens a window' };
        return { role: action === 'run' ? 'mutation' : 'idle' };
    },
    propose({ directory, declared, prefix }, survey, usages) {
        const seen = usages.find(({ reading }) => reading?.role === 'mutation');
        const evidence = firstEvidence(seen?.evidence, declared.has('mutmut') && settingsOf('mutmut', survey, directory)?.evidence);
        return evidence.length > 0 ? [{ tier: 'mutation', command: [...prefix, 'mutmut', 'run'], evidence }] : [];
    },
};

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/catalog/python/dependencies/requirements.ts

/** A distribution's name as PEP 503 compares it. */
function normalName(name) {
    return name.toLowerCase().replace(/[-_.]+/g, '-');
}
/** The distribution that a requirement asks for; null for an option, a path or an address. */
function requirements_nameOf(requirement) {
    const name = /^([a-z\d][\w.-]*)\s*($|[[(<>=!~;@ ])/i.exec(requirement)?.[1];
    return name ? normalName(name) : null;
}
function namesOf(requirements) {
    return requirements.flatMap((requirement) => requirements_nameOf(requirement) ?? []);
}
/** `.[tests, cli]` and `name[tests]` ask for extras. */
function extrasOf(requirement) {
    return /\[(.*?)\]/.exec(requirement)?.[1]?.match(/[\w.-]+/g) ?? [];
}
function linesOf(text) {
    return text
        .replaceAll('\\\n', ' ')
        .split('\n')
        .map((line) => line.replace(/(^|\s)#.*/, '').trim())
        .filter(Boolean);
}
/** The lines of a requirements file, with those of the files that it includes. */
function readRequirements(repo, file, including = []) {
    if (including.includes(file))
        return [];
    return linesOf(repo.read(file) ?? '').flatMap((line) => {
        const included = /^(?:-r|--requirement)[\s=]*(\S+)/.exec(line)?.[1];
        return included
            ? readRequirements(repo, (0,model_paths/* joinPath */.uJ)((0,model_paths/* directoryOf */.jt)(file), included), [...including, file])
            : line;
    });
}

;// CONCATENATED MODULE: ./src/catalog/python/dependencies/environment.ts



const MANAGERS_FOLDERS = {
    poetry: [
        '.cache/pypoetry/virtualenvs',
        'Library/Caches/pypoetry/virtualenvs',
        'AppData/Local/pypoetry/Cache/virtualenvs',
    ],
    pipenv: ['.local/share/virtualenvs', '.virtualenvs'],
};
function foldersIn(machine, parent) {
    return machine.list(parent).map((name) => (0,model_paths/* joinPath */.uJ)(parent, name));
}
function installedUnder(machine, prefixes) {
    const libraries = prefixes.flatMap((prefix) => [
        (0,model_paths/* joinPath */.uJ)(prefix, 'Lib'),
        ...['lib', 'lib64', 'local/lib']
            .flatMap((lib) => foldersIn(machine, (0,model_paths/* joinPath */.uJ)(prefix, lib)))
            .filter((path) => /\/(python|pypy)[\d.t]*$/.test(path)),
    ]);
    return new Map(libraries
        .flatMap((library) => ['site-packages', 'dist-packages'].flatMap((site) => foldersIn(machine, (0,model_paths/* joinPath */.uJ)(library, site))))
        .filter((path) => /\.(dist-info|egg-info|egg-link)$/.test(path))
        .map((path) => [normalName((0,model_paths/* fileNameOf */.bV)(path).replace(/-\d.*|\.[\w-]+$/, '')), path]));
}
function homeOf(machine) {
    return (machine.variable('HOME') ?? machine.variable('USERPROFILE') ?? '~').replaceAll('\\', '/');
}
function pythonOn(machine) {
    return !machine.which('python') && machine.which('python3') ? 'python3' : 'python';
}
function programsFolder(machine, environment) {
    return (0,model_paths/* joinPath */.uJ)(environment, machine.platform === 'win32' ? 'Scripts' : 'bin');
}
function activeEnvironment(machine) {
    const programs = external_node_path_.posix.dirname(machine.which(pythonOn(machine))?.replaceAll('\\', '/') ?? '/nowhere/bin/python');
    const prefix = external_node_path_.posix.dirname(programs);
    if (machine.exists((0,model_paths/* joinPath */.uJ)(prefix, 'pyvenv.cfg')))
        return { kind: 'active', folder: prefix, installed: installedUnder(machine, [prefix]) };
    // A version manager's shim may lead to any of its Pythons.
    const managed = ['versions', 'installs/python'].flatMap((folder) => foldersIn(machine, (0,model_paths/* joinPath */.uJ)(prefix, folder)));
    const own = installedUnder(machine, [programs, prefix, ...managed]);
    const users = own.size > 0 ? installedUnder(machine, [(0,model_paths/* joinPath */.uJ)(homeOf(machine), '.local')]) : [];
    return { kind: 'active', folder: null, installed: new Map([...own, ...users]) };
}
/** Where the packages of a project may be, the likeliest first. */
function environmentsOf(machine, directory, manager) {
    const virtual = (kind, folder) => ({
        kind,
        folder,
        installed: installedUnder(machine, [folder]),
    });
    const own = ['.venv', 'venv', 'env']
        .map((name) => (0,model_paths/* joinPath */.uJ)(directory, name))
        .find((folder) => machine.exists((0,model_paths/* joinPath */.uJ)(folder, 'pyvenv.cfg')));
    if (own)
        return [virtual('project', own)];
    const parents = machine.which(manager) ? (MANAGERS_FOLDERS[manager] ?? []) : [];
    const managed = parents.flatMap((parent) => foldersIn(machine, (0,model_paths/* joinPath */.uJ)(homeOf(machine), parent)));
    return [activeEnvironment(machine), ...managed.map((folder) => virtual('manager', folder))];
}

;// CONCATENATED MODULE: ./src/catalog/python/dependencies/install.ts






/** A lockfile outranks a settings table. A build backend says nothing. */
function managerOf(survey, directory) {
    const has = (name) => survey.namesIn(directory).includes(name);
    const tool = (...keys) => (0,manifest_data/* valueAt */.fK)(pyprojectOf(survey, directory), 'tool', ...keys) !== undefined;
    const signs = [
        ['uv', has('uv.lock')],
        ['poetry', has('poetry.lock')],
        ['pdm', has('pdm.lock')],
        ['pipenv', has('Pipfile')],
        ['poetry', tool('poetry')],
        ['pdm', tool('pdm', 'dev-dependencies') || tool('pdm', 'scripts')],
        ['hatch', Object.keys(hatchEnvironments(survey, directory)).length > 0],
        [
            'uv',
            tool('uv', 'workspace') || tool('uv', 'sources') || (tool('uv') && survey.machine.which('uv') !== null),
        ],
    ];
    return signs.find(([, holds]) => holds)?.[0] ?? 'pip';
}
function namesOfKind(bundles, kind) {
    return [...new Set(bundles.filter((bundle) => bundle.kind === kind).map(({ name }) => name))];
}
function each(flag, values) {
    return values.flatMap((value) => [flag, value]);
}
function requirementsOf(bundles, ...kinds) {
    return [
        ...new Set(bundles.flatMap(({ kind, requirements }) => (kinds.includes(kind) ? requirements : []))),
    ];
}
function isPackaged(survey, directory) {
    const data = pyprojectOf(survey, directory);
    const hasSourceFolder = survey
        .filesUnder((0,model_paths/* joinPath */.uJ)(directory, 'src'))
        .some((file) => file.endsWith('/__init__.py'));
    return (survey.namesIn(directory).includes('setup.py') ||
        'build-system' in data ||
        ('project' in data && hasSourceFolder));
}
/** Only since Python 3.13 does an environment hide itself from git, and so from the tools that follow git. */
function newEnvironment(directory, { repo, machine }) {
    const python = pythonOn(machine);
    const ignores = (0,catalog_survey/* ancestorsOf */.Gw)(directory).map((folder) => repo.read((0,model_paths/* joinPath */.uJ)(folder, '.gitignore')));
    const hide = [python, '-c', 'open(".venv/.gitignore", "w").write("*")'];
    const isSeenByGit = machine.exists('.git') && !ignores.some((text) => /^[/*]*\.venv/m.test(text ?? ''));
    return [[python, '-m', 'venv', '.venv'], ...(isSeenByGit ? [hide] : [])];
}
function withPip({ directory, bundles, environment }, survey) {
    const { machine } = survey;
    const folder = environment.kind === 'project' && environment.folder
        ? (0,model_paths/* relativePath */.iZ)(directory, environment.folder)
        : '.venv';
    const python = environment.kind === 'active' && environment.folder
        ? 'python'
        : (0,model_paths/* joinPath */.uJ)(programsFolder(machine, folder), 'python');
    const extras = namesOfKind(bundles, 'extra');
    const packaged = isPackaged(survey, directory);
    const files = each('-r', namesOfKind(bundles, 'file'));
    const rest = packaged
        ? ['-e', extras.length > 0 ? `.[${extras.join(',')}]` : '.', ...requirementsOf(bundles, 'group', 'list')]
        : requirementsOf(bundles, 'main', 'extra', 'group', 'list');
    // Files go apart from the rest, because one with hashes allows nothing beside it.
    const installs = [files, rest]
        .filter((args) => args.length > 0)
        .map((args) => [python, '-m', 'pip', 'install', ...args]);
    if (installs.length === 0)
        return [];
    if (environment.folder === null)
        return [...newEnvironment(directory, survey), ...installs];
    return environment.installed.has('pip') ? installs : [[python, '-m', 'ensurepip'], ...installs];
}
function withManager(manager, { directory, bundles, recipes }, survey) {
    const isLocked = survey
        .namesIn(directory)
        .includes(manager === 'pipenv' ? 'Pipfile.lock' : `${manager}.lock`);
    const data = pyprojectOf(survey, directory);
    const extras = namesOfKind(bundles, 'extra');
    const groups = namesOfKind(bundles, 'group').filter((name) => name !== 'dev');
    if (manager === 'uv') {
        const scope = (0,manifest_data/* valueAt */.fK)(data, 'tool', 'uv', 'workspace') ? ['--all-packages'] : [];
        const development = (0,manifest_data/* valueAt */.fK)(data, 'tool', 'uv', 'default-groups') && groups.length < namesOfKind(bundles, 'group').length
            ? ['dev']
            : [];
        return [
            'uv',
            'sync',
            ...(isLocked ? ['--frozen'] : []),
            ...scope,
            ...each('--extra', extras),
            ...each('--group', [...development, ...groups]),
        ];
    }
    if (manager === 'pdm')
        return ['pdm', isLocked ? 'sync' : 'install', ...each('-G', [...extras, ...groups])];
    if (manager === 'pipenv') {
        const how = isLocked && !recipes.some(({ text }) => text.includes('--skip-lock'))
            ? ['sync']
            : ['install', '--skip-lock'];
        return ['pipenv', ...how, '--dev', '--python', pythonOn(survey.machine)];
    }
    const name = ((0,manifest_data/* textAt */.$6)(data, 'tool', 'poetry', 'name') ?? (0,manifest_data/* textAt */.$6)(data, 'project', 'name') ?? '')
        .toLowerCase()
        .replace(/\W/g, '_');
    const sources = [`${name}/__init__.py`, `${name}.py`].flatMap((path) => [path, `src/${path}`]);
    const hasPackage = (0,manifest_data/* valueAt */.fK)(data, 'tool', 'poetry', 'packages') ??
        sources.some((path) => survey.repo.has((0,model_paths/* joinPath */.uJ)(directory, path)));
    return [
        'poetry',
        'install',
        '--no-interaction',
        ...(hasPackage ? [] : ['--no-root']),
        ...each('--extras', extras),
        ...each('--with', groups),
    ];
}
/** With these, a package manager makes its environment in the project, where it is found again. */
const IN_PROJECT = {
    poetry: { POETRY_VIRTUALENVS_IN_PROJECT: 'true' },
    pipenv: { PIPENV_VENV_IN_PROJECT: '1' },
};
/** Always into a virtual environment. Hatch's environments are plain lists, which pip can install. */
function installCommands(manager, installation, survey) {
    const { directory, bundles } = installation;
    if (manager === 'pip' || manager === 'hatch')
        return withPip(installation, survey).map((command) => ({ directory, command }));
    const locked = namesOf(requirementsOf(bundles, 'main', 'extra', 'group'));
    const loose = requirementsOf(bundles, 'list').filter((requirement) => !namesOf([requirement]).some((name) => locked.includes(name)));
    const pip = manager === 'uv' ? ['uv', 'pip'] : [manager, 'run', 'python', '-m', 'pip'];
    const commands = [
        withManager(manager, installation, survey),
        ...(loose.length > 0 && manager !== 'pdm' ? [[...pip, 'install', ...loose]] : []),
    ];
    return commands.map((command) => ({ directory, command, env: IN_PROJECT[manager] ?? {} }));
}

;// CONCATENATED MODULE: ./src/catalog/python/launching.ts

const RUN = {
    // Without the flag uv would install, and update the lockfile, unasked.
    uv: ['uv', 'run', '--no-sync'],
    poetry: ['poetry', 'run'],
    pdm: ['pdm', 'run'],
    pipenv: ['pipenv', 'run'],
};
/** `py311-django42` needs one certain Python. */
const FOR_ONE_PYTHON = /(^|-)((py|pypy)\d[\d.]*t?|pypy|\d\.\d+t?)(-|$)/;
function launchingOf({ directory, manager, ready }, { repo, machine }) {
    const isolates = ({ runner, name }) => ISOLATING_RUNNERS.includes(runner) && !FOR_ONE_PYTHON.test(name) && machine.which(runner) !== null;
    const runsTests = (task) => /pytest|unittest|\btest\b/.test(task.script.join());
    // A package manager with an environment of its own is the surer way.
    if (!ready && !RUN[manager] && repo.tasksIn(directory).some((task) => runsTests(task) && isolates(task))) {
        return { prefix: [], isIsolated: true, onlyEvidence: (task) => !isolates(task) };
    }
    const isManaged = !ready || (ready.kind !== 'active' && machine.which(manager) !== null);
    return {
        prefix: (isManaged && RUN[manager]) || [],
        isIsolated: false,
        onlyEvidence: ({ runner }) => ISOLATING_RUNNERS.includes(runner) || (runner === 'pdm' && !isManaged),
    };
}

;// CONCATENATED MODULE: ./src/catalog/python/dependencies/bundles.ts






const REQUIREMENTS_FILE = /^((tests?|testing)\/)?[^/]*requirements[^/]*\.(txt|pip)$|^requirements\/[^/]+\.txt$/;
const QUOTED = /"([^"]*)"|'([^']*)'/g;
/** A Python list, whose strings may hold brackets. */
const LIST = String.raw `\[((?:"[^"]*"|'[^']*'|[^\]"'])*)\]`;
function bundlesFrom(kind, table, read) {
    return Object.keys(table).map((name) => ({ kind, name, requirements: read(name) }));
}
function dependencyGroup(name, groups) {
    const { [name]: entries, ...others } = groups;
    return (0,manifest_data/* listAt */.gT)(entries).flatMap((entry) => (0,manifest_data/* textAt */.$6)(entry) ?? dependencyGroup((0,manifest_data/* textAt */.$6)(entry, 'include-group') ?? '', others));
}
/** An extra may ask for others, through the project's own name. */
function extra(name, extras, self) {
    const { [name]: entries, ...others } = extras;
    return (0,manifest_data/* textsAt */.i1)(entries).flatMap((entry) => requirements_nameOf(entry) === self ? extrasOf(entry).flatMap((inner) => extra(inner, others, self)) : entry);
}
/** Poetry and Pipenv map names to versions. Those that are not always installed get a marker. */
function keysOf(table) {
    const isConditional = (name) => ['optional', 'markers', 'python', 'platform', 'sys_platform'].some((key) => (0,manifest_data/* valueAt */.fK)(table, name, key));
    return Object.keys(table)
        .filter((name) => name !== 'python')
        .map((name) => (isConditional(name) ? `${name};` : name));
}
function pyprojectBundles(data) {
    const extras = (0,manifest_data/* tableAt */.af)(data, 'project', 'optional-dependencies');
    const self = normalName((0,manifest_data/* textAt */.$6)(data, 'project', 'name') ?? '');
    const groups = {
        ...(0,manifest_data/* tableAt */.af)(data, 'tool', 'pdm', 'dev-dependencies'),
        ...(0,manifest_data/* tableAt */.af)(data, 'dependency-groups'),
    };
    const poetry = (0,manifest_data/* tableAt */.af)(data, 'tool', 'poetry');
    const development = [
        ...(0,manifest_data/* textsAt */.i1)(data, 'tool', 'uv', 'dev-dependencies'),
        ...keysOf((0,manifest_data/* tableAt */.af)(poetry, 'dev-dependencies')),
    ];
    return [
        {
            kind: 'main',
            name: '',
            requirements: [...(0,manifest_data/* textsAt */.i1)(data, 'project', 'dependencies'), ...keysOf((0,manifest_data/* tableAt */.af)(poetry, 'dependencies'))],
        },
        ...bundlesFrom('extra', extras, (name) => extra(name, extras, self)),
        ...bundlesFrom('extra', (0,manifest_data/* tableAt */.af)(poetry, 'extras'), (name) => (0,manifest_data/* textsAt */.i1)(poetry, 'extras', name)),
        ...bundlesFrom('group', groups, (name) => dependencyGroup(name, groups)),
        ...bundlesFrom('group', (0,manifest_data/* tableAt */.af)(poetry, 'group'), (name) => keysOf((0,manifest_data/* tableAt */.af)(poetry, 'group', name, 'dependencies'))),
        { kind: 'group', name: 'dev', requirements: development },
    ];
}
/** Only what setup.py writes as plain lists. */
function setupScriptBundles(script) {
    const code = script.replace(/(^|\s)#.*/g, '');
    const stringsIn = (list = '') => [...list.matchAll(QUOTED)].map(([, double, single]) => double ?? single ?? '');
    const listNamed = (name) => stringsIn(new RegExp(`\\b${name}\\s*=\\s*${LIST}`, 'i').exec(code)?.[1]);
    const extras = /extras(?:_require)?\s*=\s*(?:\{|dict\()([^]*?)(?:\}|\n\s*\))/i.exec(code)?.[1] ?? '';
    return [
        { kind: 'main', name: '', requirements: listNamed('install_requires') },
        { kind: 'list', name: 'tests', requirements: listNamed('tests_require') },
        ...[...extras.matchAll(new RegExp(`([\\w-]+)["']?\\s*[:=]\\s*(?:${LIST}|(\\w+))`, 'g'))].map(([, name = '', list, variable]) => ({
            kind: 'extra',
            name,
            requirements: variable ? listNamed(variable) : stringsIn(list),
        })),
    ];
}
/** Everything that the manifests of a directory declare. */
function bundlesIn(survey, directory) {
    const { repo } = survey;
    const setup = (0,ini/* readIni */.$)(repo, (0,model_paths/* joinPath */.uJ)(directory, 'setup.cfg'))?.data;
    const setupExtras = (0,manifest_data/* textTableAt */.Zd)(setup, 'options.extras_require');
    const pipfile = (0,toml/* readToml */.D)(repo, (0,model_paths/* joinPath */.uJ)(directory, 'Pipfile'))?.data;
    const environments = hatchEnvironments(survey, directory);
    const files = ['.', 'requirements', 'tests', 'test', 'testing']
        .flatMap((folder) => survey.namesIn((0,model_paths/* joinPath */.uJ)(directory, folder)).map((name) => (0,model_paths/* joinPath */.uJ)(directory, folder, name)))
        .filter((file) => REQUIREMENTS_FILE.test((0,model_paths/* relativePath */.iZ)(directory, file)));
    const bundles = [
        ...pyprojectBundles(pyprojectOf(survey, directory)),
        { kind: 'main', name: '', requirements: linesOf((0,manifest_data/* textAt */.$6)(setup, 'options', 'install_requires') ?? '') },
        ...bundlesFrom('extra', setupExtras, (name) => linesOf(setupExtras[name] ?? '')),
        ...setupScriptBundles(repo.read((0,model_paths/* joinPath */.uJ)(directory, 'setup.py')) ?? ''),
        { kind: 'main', name: '', requirements: keysOf((0,manifest_data/* tableAt */.af)(pipfile, 'packages')) },
        { kind: 'group', name: 'dev', requirements: keysOf((0,manifest_data/* tableAt */.af)(pipfile, 'dev-packages')) },
        ...bundlesFrom('list', environments, (name) => [
            ...(0,manifest_data/* textsAt */.i1)(environments, name, 'dependencies'),
            ...(0,manifest_data/* textsAt */.i1)(environments, name, 'extra-dependencies'),
        ]),
        ...files.map((file) => ({
            kind: 'file',
            name: (0,model_paths/* relativePath */.iZ)(directory, file),
            requirements: readRequirements(repo, file),
        })),
    ];
    return bundles.filter(({ kind, requirements }) => kind === 'extra' || requirements.length > 0);
}

;// CONCATENATED MODULE: ./src/catalog/python/dependencies/selection.ts


const FOR_RUNNING = /^requirements(\/(base|common|main|default))?\.txt$/;
const FOR_TESTS = /^(tests?|testing|hatch-test)$/;
const FOR_DEVELOPING = /^(dev|devel|develop|development|local|default)$/;
/** They set CI up or report from it, and the tests need none of them. */
const SCAFFOLDING = /^(pip|wheel|build|twine|uv|poetry|pdm|hatch|pipenv|pipx|virtualenv|nox|tox(-.*)?|codecov|coveralls)$/;
/** `requirements/test.txt`, `test-requirements.txt` and `tests/requirements.txt` are all `test` or `tests`. */
function purposeOf({ name }) {
    return name.replace(/\.(txt|pip)$/, '').replace(/[-_./]?requirements[-_./]?/, '');
}
function isForRunning(bundle) {
    return bundle.kind === 'main' || (bundle.kind === 'file' && FOR_RUNNING.test(bundle.name));
}
/** Without its stubs and plugins, a checker finds other faults, and may not even read its settings. */
function isCompanion(name, tool) {
    return /^types-|-stubs$/.test(name) || name.split('-').includes(tool);
}
/** The bundles that a recipe's installs name. */
function installedBy(recipe, { directory, bundles }, { repo }) {
    const named = (kind, names) => bundles.filter((bundle) => bundle.kind === kind &&
        (names.includes('*') || names.map(normalName).includes(normalName(bundle.name))));
    return (recipe?.installs ?? []).flatMap((entry) => {
        const [, option, value = ''] = /^(-r|--group|--extra) (.*)/.exec(entry) ?? [];
        if (option === '-r') {
            const file = (0,model_paths/* joinPath */.uJ)(directory, value);
            return repo.has(file)
                ? [{ kind: 'file', name: (0,model_paths/* joinPath */.uJ)(value), requirements: readRequirements(repo, file) }]
                : [];
        }
        if (option)
            return named(option === '--group' ? 'group' : 'extra', [value]);
        if (/^(-e )?\.\/?\[/.test(entry))
            return named('extra', extrasOf(entry));
        const name = requirements_nameOf(entry);
        return name && !SCAFFOLDING.test(name) && !/[$@]/.test(entry)
            ? [{ kind: 'list', name, requirements: [entry] }]
            : [];
    });
}
/**
 * What to install: what the project needs to run, what it installs for its tests (else the bundle named for
 * them), and for each tool that is still missing the bundle that holds it.
 */
function selectBundles(needs, survey) {
    const { bundles, tools } = needs;
    const forTests = installedBy(needs.testRecipe, needs, survey);
    const byPurpose = [FOR_TESTS, FOR_DEVELOPING].map((purpose) => bundles.filter((bundle) => purpose.test(purposeOf(bundle))));
    const isEnough = needs.testRecipe?.isComplete || forTests.some(({ kind }) => kind !== 'list');
    const chosen = [
        ...bundles.filter(isForRunning),
        ...forTests,
        ...(isEnough ? [] : (byPurpose.find((some) => some.length > 0) ?? [])),
    ];
    for (const [tool, recipe] of tools) {
        const holdsTool = ({ requirements }) => namesOf(requirements).includes(tool);
        if (chosen.some(holdsTool))
            continue;
        const used = installedBy(recipe, needs, survey);
        const smallest = bundles.filter(holdsTool).sort((a, b) => a.requirements.length - b.requirements.length);
        chosen.push(used.find(holdsTool) ?? smallest[0] ?? { kind: 'list', name: tool, requirements: [tool] }, ...used.filter(({ name }) => isCompanion(name, tool)));
    }
    return [
        ...new Map(chosen.map((bundle) => [`${bundle.kind} ${bundle.name} ${bundle.requirements.join()}`, bundle])).values(),
    ];
}

;// CONCATENATED MODULE: ./src/catalog/python/package-facts.ts










const CHECKERS = ['ruff', 'flake8', 'pylint', 'mypy', 'pyright', 'ty', 'mutmut'];
const HELPERS = ['black', 'isort', 'coverage'];
/** A tool that a recipe runs is installed if it is declared or the recipe installs it; any other comes from outside. */
function toolsUsed(clues, runner, survey) {
    const { directory, recipes, declared } = clues;
    const tools = new Map();
    if (runner?.id === 'pytest') {
        tools.set('pytest', runner.recipe);
        const options = wordsAt(settingsOf('pytest', survey, directory), 'addopts').join(' ');
        const measuring = recipes.find(({ text }) => /\s--cov\b/.test(text));
        if (measuring || /--cov\b/.test(options) || declared.has('pytest-cov'))
            tools.set('pytest-cov', measuring);
    }
    for (const tool of [...CHECKERS, ...HELPERS]) {
        const using = recipes.filter(({ text }) => naming(tool).test(text));
        const installing = using.find(({ installs }) => namesOf(installs).includes(tool));
        const configured = CHECKERS.some((checker) => checker === tool && settingsOf(checker, survey, directory));
        const isUsed = using.length > 0 || configured || tool === 'coverage';
        if (installing || (isUsed && declared.has(tool)))
            tools.set(tool, installing ?? using[0]);
    }
    return tools;
}
function distributionName(survey, directory) {
    const data = pyprojectOf(survey, directory);
    const inSetup = ['setup.cfg', 'setup.py'].map((file) => /^\s*name\s*=\s*["']?([\w.-]+)/m.exec(survey.repo.read((0,model_paths/* joinPath */.uJ)(directory, file)) ?? '')?.[1]);
    return normalName((0,manifest_data/* textAt */.$6)(data, 'project', 'name') ?? (0,manifest_data/* textAt */.$6)(data, 'tool', 'poetry', 'name') ?? inSetup.find(Boolean) ?? '');
}
function readFacts(directory, survey) {
    const root = workspaceRoot(survey, directory);
    const shared = root === directory ? [] : bundlesIn(survey, root).filter(({ kind }) => kind === 'group');
    const nested = nestedProjects(survey, directory);
    const sources = survey
        .filesUnder(directory)
        .filter((file) => file.endsWith('.py') &&
        !isSample(directory, file) &&
        !nested.some((folder) => (0,model_paths/* isWithin */.UO)(folder, file)));
    const bundles = [...bundlesIn(survey, directory), ...shared];
    const clues = {
        directory,
        sources,
        testFiles: testFilesAmong(sources, survey),
        recipes: recipesOf(survey, directory),
        declared: new Set(bundles.flatMap(({ requirements }) => namesOf(requirements))),
    };
    const runner = testRunnerOf(clues, survey);
    const tools = toolsUsed(clues, runner, survey);
    const toInstall = selectBundles({ directory, bundles, testRecipe: runner?.recipe, tools }, survey);
    return { ...clues, name: distributionName(survey, directory), nested, runner, toInstall };
}
/** Every member of a workspace asks about every other. */
const packageFacts = (0,catalog_survey/* perDirectory */.th)(readFacts);

;// CONCATENATED MODULE: ./src/catalog/python/readiness.ts




const TOOLS = /^(pytest|coverage|ruff|flake8|pylint|mypy|pyright|ty$|types-|black|isort)/;
const readiness_MAX_FILES_READ = 5;
/** Code under `src/` cannot be imported until it is installed, unless the project puts that folder on the path. */
function mustBeInstalled({ directory, sources, testFiles, recipes }, survey) {
    const { repo, machine } = survey;
    const folder = `${(0,model_paths/* joinPath */.uJ)(directory, 'src')}/`;
    if (!sources.some((file) => file.startsWith(folder)) || testFiles.some((file) => file.startsWith(folder)))
        return false;
    const early = [...sources.filter((file) => /(conftest|tests?\/__init__)\.py$/.test(file)), ...testFiles];
    return !(settingsOf('pytest', survey, directory)?.values.pythonpath ||
        /(^|[:/])src\b/.test(machine.variable('PYTHONPATH') ?? '') ||
        recipes.some(({ text }) => text.includes('PYTHONPATH')) ||
        early
            .slice(0, readiness_MAX_FILES_READ)
            .some((file) => /sys\.path|^(from|import) src\b/m.test(repo.read(file) ?? '')));
}
/** A copy from the index would pass the tests in place of the checkout. One from a folder says so (PEP 610). */
function hasCheckout({ installed, folder }, name, { machine }) {
    const metadata = installed.get(name);
    if (metadata === undefined)
        return false;
    return (folder !== null ||
        !metadata.endsWith('.dist-info') ||
        machine.exists((0,model_paths/* joinPath */.uJ)(metadata, 'direct_url.json')));
}
/** It has the test runner, the project, and most of what that needs to run; a few may be missing for good reasons. */
function isReady(environment, facts, survey) {
    const { installed, kind, folder } = environment;
    const { machine } = survey;
    const hasProgram = (name) => kind === 'active' ? machine.which(name) !== null : machine.exists((0,model_paths/* joinPath */.uJ)(folder ?? '.', 'bin', name));
    if (facts.runner?.id === 'pytest' && !installed.has('pytest') && !hasProgram('pytest'))
        return false;
    if (installed.size === 0 && (kind === 'active' || hasProgram('pytest')))
        return true;
    if (facts.name && mustBeInstalled(facts, survey) && !hasCheckout(environment, facts.name, survey))
        return false;
    const isExact = facts.runner?.recipe?.isComplete === true;
    const always = facts.toInstall
        .filter((bundle) => isForRunning(bundle) || (isExact && bundle.kind === 'list'))
        .flatMap(({ requirements }) => requirements.filter((each) => !each.includes(';')));
    const needed = namesOf(always).filter((name) => !TOOLS.test(name));
    return needed.length === 0 || needed.filter((name) => installed.has(name)).length > needed.length / 2;
}

;// CONCATENATED MODULE: ./src/catalog/python/project.ts









const DISTRIBUTIONS = new Map([
    ['py.test', 'pytest'],
    ['django-admin', 'django'],
    ['stubtest', 'mypy'],
]);
const OTHER_MANIFEST = /^(go\.mod|Cargo\.toml|package\.json|pom\.xml|Gemfile|composer\.json|mix\.exs|CMakeLists\.txt|.*\.(gradle|kts|slnx?))$/;
function distributionOf(program) {
    return DISTRIBUTIONS.get(program) ?? normalName(program);
}
/** Many a project in another language lists a Python tool or two. */
function isOnlyTooling({ directory, runner, sources, name }, survey) {
    const hasSubstance = runner !== null || (name !== '' && sources.length > 0) || workspaceMembers(directory, survey).length > 0;
    return !hasSubstance && survey.namesIn(directory).some((file) => OTHER_MANIFEST.test(file));
}
function pythonProject(directory, survey) {
    if (!isProjectRoot(survey, directory))
        return null;
    checkManifests(survey, directory);
    const facts = packageFacts(directory, survey);
    const manifest = layout_manifestIn(survey, directory) ?? facts.testFiles[0];
    if (!manifest || isOnlyTooling(facts, survey))
        return null;
    const { machine } = survey;
    const root = workspaceRoot(survey, directory);
    const manager = managerOf(survey, root);
    const environments = environmentsOf(machine, root, manager);
    const ready = environments.find((environment) => isReady(environment, facts, survey));
    const environment = ready ?? environments[0];
    const launching = launchingOf({ directory, manager, ready }, survey);
    const bundles = [root, ...workspaceMembers(root, survey)].flatMap((member) => packageFacts(member, survey).toInstall);
    const needsNothing = ready && facts.declared.size === 0 && !mustBeInstalled(facts, survey);
    // A tool that only CI installs is not missed once the rest is there: it comes from outside the project.
    const provided = bundles
        .flatMap(({ requirements }) => namesOf(requirements))
        .filter((name) => !launching.isIsolated && (!ready || facts.declared.has(name)));
    return {
        ...facts,
        ...launching,
        manifest,
        packageManager: manager,
        dependsOn: [...facts.declared],
        members: workspaceMembers(directory, survey),
        install: needsNothing
            ? []
            : installCommands(manager, { directory: root, bundles, environment, recipes: facts.recipes }, survey),
        installRequired: !ready && !launching.isIsolated,
        path: [programsFolder(machine, environment.folder ?? (0,model_paths/* joinPath */.uJ)(root, '.venv'))],
        python: environment.folder === null && launching.prefix.length === 0 ? pythonOn(machine) : 'python',
        installed: environment.installed,
        provides: (program) => provided.includes(distributionOf(program)),
        hasProgram: (program) => environment.installed.has(distributionOf(program)),
        taskCommand: taskCommand,
        execPrefix: (program) => (program === launching.prefix[0] ? [] : launching.prefix),
    };
}

;// CONCATENATED MODULE: ./src/catalog/python/python-tool.ts



const OWN_ENVIRONMENT = {
    what: 'the dependencies that so far only tox, nox or hatch installs',
    remedy: 'Set `install: true`.',
};
/** `scripts/coverage` is the project's shell script, not the tool of that name. */
function isShellScript({ path, directory }, { repo }) {
    return path.includes('/') && /^#!.*sh\b/.test(repo.read((0,model_paths/* joinPath */.uJ)(directory, path)) ?? '');
}
/** A project without sources may still point a checker at some, in the checker's settings. */
function hasNothingToCheck({ id }, { sources, directory }, survey) {
    return (sources.length === 0 &&
        CHECKERS.some((checker) => checker === id && !settingsOf(checker, survey, directory)));
}
/** Adds what holds for every Python tool. */
function pythonTool(tool) {
    return {
        ...tool,
        read: (call, survey, project) => (isShellScript(call, survey) ? null : tool.read(call, survey, project)),
        propose: (project, survey, usages) => (hasNothingToCheck(tool, project, survey) ? [] : (tool.propose?.(project, survey, usages) ?? [])).map((proposal) => 
        // Only a linter can do without the project's dependencies.
        project.isIsolated && proposal.tier !== 'lint' ? { ...proposal, lacks: OWN_ENVIRONMENT } : proposal),
    };
}

;// CONCATENATED MODULE: ./src/catalog/python/ecosystem.ts











const MANAGER_SETUP = {
    uv: { uses: 'astral-sh/setup-uv@v7' },
    poetry: { run: 'pipx install poetry' },
    pdm: { run: 'pipx install pdm' },
    pipenv: { run: 'pipx install pipenv' },
};
const ecosystem_python = {
    id: 'python',
    name: 'Python',
    packageManagers: ['pip', 'uv', 'poetry', 'pdm', 'hatch', 'pipenv'],
    manifests: MANIFESTS,
    needsNoManifest: true,
    testFiles: /(^|\/)(test_[^/]*|[^/]*_test)\.py$/,
    tools: [
        pytest,
        django,
        unittest,
        coveragePy,
        ruff,
        ruffFormat,
        flake8,
        pylint,
        black,
        isort,
        mypy,
        pyright,
        basedpyright,
        ty,
        mutmut,
    ].map(pythonTool),
    programs: pythonPrograms,
    project: pythonProject,
    remedyFor(program) {
        if (/^python[\d.]*$/.test(program))
            return 'Add actions/setup-python before Tiergate, or install Python.';
        if (program === 'uv')
            return 'Add astral-sh/setup-uv before Tiergate, or run `pipx install uv`.';
        if (/^(poetry|pdm|pipenv|hatch|tox|nox)$/.test(program))
            return `Run \`pipx install ${program}\` in an earlier step.`;
        return `Add ${program} to the project's development dependencies, or run \`pip install ${program}\` in an earlier step.`;
    },
    setup({ directory, packageManager }, _, { repo }) {
        const pinned = (0,model_paths/* joinPath */.uJ)(directory, '.python-version');
        const manager = MANAGER_SETUP[packageManager ?? ''];
        return [
            {
                uses: 'actions/setup-python@v6',
                with: repo.has(pinned) ? { 'python-version-file': pinned } : { 'python-version': '3.x' },
            },
            ...(manager ? [manager] : []),
        ];
    },
};

;// CONCATENATED MODULE: ./src/catalog/ruby/checkers.ts



function gemTool({ program, gems, configs, defaults, ...facts }) {
    const isDeclared = (project) => [...project.gems].some((gem) => gems.test(gem));
    return checker({
        ...facts,
        programs: [program],
        defaults: () => defaults,
        start: (project) => [...(isDeclared(project) ? project.bundled : []), program],
        configuration: (project, { repo }) => configs
            .map((name) => (0,model_paths/* joinPath */.uJ)(project.directory, name))
            .find((file) => isDeclared(project) && repo.has(file)) ?? null,
    });
}
function readLinter({ args, directory }) {
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '-V', '-v', '--version'))
        return { role: 'idle' };
    const fixes = args.some((flag) => /^(-[A-Za-z]?[aAx]$|--(safe-)?auto|--fix|--(re)?generate-todo)/.test(flag));
    return fixes ? FIXES : { role: 'lint', reaches: [directory] };
}
function readStandard(call, { repo }) {
    const alwaysFixes = /^fix: *true/m.test(repo.read((0,model_paths/* joinPath */.uJ)(call.directory, '.standard.yml')) ?? '');
    return alwaysFixes && !call.args.includes('--no-fix') ? FIXES : readLinter(call);
}
function subcommand(role, ...names) {
    return ({ args }) => {
        if (!names.includes(args[0] ?? ''))
            return { role: 'other' };
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '-a', '--autocorrect'))
            return { role, unfit: 'rewrites files' };
        return (0,catalog_arguments/* hasFlag */.Lt)(args, '--since') ? { role, unfit: 'selects by git history' } : { role };
    };
}
const rubyCheckers = [
    gemTool({
        id: 'rubocop',
        name: 'RuboCop',
        tier: 'lint',
        program: 'rubocop',
        gems: /^rubocop|[-_]rubocop$/,
        configs: ['.rubocop.yml'],
        defaults: [],
        actions: ['reviewdog/action-rubocop'],
        read: readLinter,
    }),
    gemTool({
        id: 'standardrb',
        name: 'Standard Ruby',
        tier: 'lint',
        program: 'standardrb',
        gems: /^standard(rb|-rails)?$/,
        configs: ['.standard.yml', '.standard_todo.yml'],
        // Its config file may turn fixing on.
        defaults: ['--no-fix'],
        actions: ['standardrb/standard-ruby-action'],
        read: readStandard,
    }),
    gemTool({
        id: 'sorbet',
        name: 'Sorbet',
        tier: 'typecheck',
        program: 'srb',
        gems: /^sorbet(-static-and-runtime)?$/,
        configs: ['sorbet/config'],
        defaults: ['tc'],
        read: subcommand('typecheck', '', 'tc', 'typecheck'),
    }),
    gemTool({
        id: 'steep',
        name: 'Steep',
        tier: 'typecheck',
        program: 'steep',
        gems: /^steep$/,
        configs: ['Steepfile'],
        defaults: ['check'],
        read: subcommand('typecheck', 'check'),
    }),
    gemTool({
        id: 'mutant',
        name: 'mutant',
        tier: 'mutation',
        program: 'mutant',
        gems: /^mutant(-rspec|-minitest)?$/,
        configs: ['.mutant.yml', 'mutant.yml', 'config/mutant.yml'],
        defaults: ['run'],
        read: subcommand('mutation', 'run'),
    }),
];

;// CONCATENATED MODULE: ./src/catalog/ruby/cucumber.ts


const cucumber = {
    id: 'cucumber',
    name: 'Cucumber',
    tiers: ['integration', 'e2e'],
    tested: 'output',
    programs: ['cucumber'],
    read: ({ args }) => (0,catalog_arguments/* hasFlag */.Lt)(args, '--version', '--dry-run')
        ? { role: 'idle' }
        : { role: 'integration', suite: [], selects: ['**/*.feature'] },
    propose: (project, _, usages) => callsIn(project, usages)
        .slice(0, 1)
        .map(({ evidence }) => ({
        tier: 'integration',
        command: [...project.bundled, 'cucumber'],
        evidence: [evidence],
        additional: true,
    })),
};

;// CONCATENATED MODULE: ./src/catalog/ruby/rails.ts


const rails_BROWSERS = [
    'google-chrome',
    'google-chrome-stable',
    'chromium',
    'chromium-browser',
    'chrome',
    'firefox',
];
function railsCommand({ directory, bundled }, { repo, machine }) {
    if (!repo.has((0,model_paths/* joinPath */.uJ)(directory, 'bin/rails')))
        return [...bundled, 'rails'];
    return machine.platform === 'win32' ? ['ruby', 'bin/rails'] : ['bin/rails'];
}
function hasSchema({ directory, rails }, survey) {
    return (rails === 'app' && (0,catalog_survey/* fileIn */.Ed)(survey, (0,model_paths/* joinPath */.uJ)(directory, 'db'), /^(schema\.rb|structure\.sql)$/) !== null);
}
/** Not CI's own task: `db:setup` and its like would also wipe a developer's database. */
function rails_databaseSetUp(project, survey) {
    if (!hasSchema(project, survey) ||
        !(0,catalog_survey/* ciMentions */.Aq)(survey.repo, /\bdb:(setup|prepare|create|reset|migrate|schema:load|test:prepare)/))
        return [];
    const command = [...railsCommand(project, survey), 'db:test:prepare'];
    return [{ directory: project.directory, command, env: { RAILS_ENV: 'test' } }];
}
function lacksBrowser({ call, project }, { repo, machine }) {
    if (!project || !call.args.some((argument) => /^test[:/]system/.test(argument)))
        return false;
    const base = repo.read((0,model_paths/* joinPath */.uJ)(project.directory, 'test/application_system_test_case.rb')) ?? '';
    // Elsewhere than on Linux, browsers are not on PATH.
    return (machine.platform === 'linux' &&
        !base.includes(':rack_test') &&
        !rails_BROWSERS.some((name) => machine.which(name)));
}
function railsLacks(use, survey) {
    const { project } = use;
    const { machine } = survey;
    const settings = (0,model_paths/* joinPath */.uJ)(project?.directory ?? '.', 'config/database.yml');
    if (project && hasSchema(project, survey) && !machine.exists(settings) && !machine.variable('DATABASE_URL'))
        return {
            what: `${settings}, which does not exist`,
            remedy: 'Write it in an earlier step, or set DATABASE_URL.',
            unseen: true,
        };
    return lacksBrowser(use, survey)
        ? { what: 'a browser', remedy: 'Install Chrome or Firefox in an earlier step.', unseen: true }
        : null;
}

;// CONCATENATED MODULE: ./src/catalog/ruby/simplecov.ts


const HELPER_FOLDERS = ['spec', 'test', 'spec/support', 'test/support'];
const REQUIRE = /^[^#\n]*\brequire[ (]+["']simplecov["'].*/m;
const START = /^[^#\n]*\bSimpleCov\.start\b.*/m;
const OFF_IN_CI = /(\bunless |!)ENV\[["']CI["']\]/;
const SWITCH = /\bif\b[^!]*?\bENV(?:\[|\.\w+\??\()["'](\w+)["'](?:.*?== *["'](\w+)["'])?/;
/** The statement and the heads of the blocks around it. */
function withEnclosing(text, statement) {
    const found = statement.exec(text);
    if (!found)
        return [];
    const lines = [found[0]];
    for (const line of text.slice(0, found.index).split('\n').reverse()) {
        const indent = line.search(/\S/);
        if (indent >= 0 && indent < (lines.at(-1) ?? '').search(/\S/))
            lines.push(line);
    }
    return lines;
}
function simpleCovIn(directory, survey) {
    const read = (file) => survey.repo.read(file) ?? '';
    const helper = HELPER_FOLDERS.map((folder) => (0,model_paths/* joinPath */.uJ)(directory, folder))
        .flatMap((folder) => (0,catalog_survey/* filesIn */.nG)(survey, folder, /(helper|cov.*)\.rb$/))
        .find((file) => REQUIRE.test(read(file)) || START.test(read(file)));
    if (!helper)
        return null;
    const text = read(helper);
    const settings = `${text}\n${read((0,model_paths/* joinPath */.uJ)(directory, '.simplecov'))}`;
    if (!START.test(settings))
        return null;
    const conditions = [...withEnclosing(text, REQUIRE), ...withEnclosing(settings, START)];
    if (conditions.some((line) => OFF_IN_CI.test(line)))
        return null;
    const [, name = 'CI', value = 'true'] = conditions.map((line) => SWITCH.exec(line)).find(Boolean) ?? [];
    const [, minimum] = /^[^#\n]*\bminimum_coverage[ (]+(?:.*\bline: *)?([\d.]+)/m.exec(settings) ?? [];
    return {
        evidence: (0,catalog_survey/* evidenceAt */.VM)(survey.repo, helper, { text: /simplecov/i, what: 'starts SimpleCov' }),
        // Every step has `CI` set.
        switchedOnBy: name === 'CI' ? {} : { [name]: value },
        threshold: minimum ? Number(minimum) : null,
    };
}
/** What SimpleCov adds to a test run. */
function measuring({ env }, setup) {
    if (!setup)
        return {};
    const measures = Object.keys(setup.switchedOnBy).every((name) => name in env);
    return { measures, threshold: setup.threshold, alongWith: ['simplecov'] };
}
const simplecov = {
    id: 'simplecov',
    name: 'SimpleCov',
    tiers: ['coverage'],
    tested: 'output',
    reports: ['coverage/.resultset.json'],
    thresholdMissed: /overage \([\d.]+%\) is below the expected minimum coverage/,
    programs: [],
    read: () => null,
};

;// CONCATENATED MODULE: ./src/catalog/ruby/suites.ts


const FOLDERS = ['spec', 'test', 'tests'];
const SAMPLE_SIZE = 5;
const suites_TEST_FILE = /(^|\/)(spec|tests?)\/(?!support\/)(.*\/)?([^/]*_(spec|test)|(test|spec)_(?!helper)[^/]*)\.rb$/;
function frameworkOf(source, folder, gems) {
    if (/\bRSpec\.(describe|configure)\b/.test(source))
        return 'rspec';
    if (/\bMini[Tt]est::|["'](m[ai][nx]itest|rails\/test_help|active_support\/testing\/autorun)/.test(source))
        return 'minitest';
    if (/\bTest::Unit\b|["']test[/-]unit["']/.test(source))
        return 'test-unit';
    if (!/^\s*(def test_|(describe|context|test|it|should)[ (])/m.test(source))
        return null;
    return folder === 'spec' && (gems.has('rspec') || !gems.has('minitest')) ? 'rspec' : 'minitest';
}
/** The framework is read from the tests and their helper: a Gemfile may name both, or neither. */
function suitesIn(directory, survey, gems) {
    return FOLDERS.flatMap((folder) => {
        const path = (0,model_paths/* joinPath */.uJ)(directory, folder);
        const files = (0,catalog_survey/* filesOutsideNested */.mm)(survey, path, /^Gemfile$|\.gemspec$/).filter((file) => suites_TEST_FILE.test(file));
        if (files.length === 0)
            return [];
        const helper = (0,catalog_survey/* fileIn */.Ed)(survey, path, /^(spec_|test_)?helper\.rb$/) ?? [];
        const source = [helper, ...files.slice(0, SAMPLE_SIZE)].flat().map((file) => survey.repo.read(file));
        const framework = frameworkOf(source.join('\n'), folder, gems);
        return framework ? [{ framework, folder, files }] : [];
    });
}

;// CONCATENATED MODULE: ./src/catalog/ruby/test-proposals.ts




const OTHER_LANGUAGE = /^(go\.mod|Cargo\.toml|CMakeLists\.txt|pyproject\.toml|package\.json|pom\.xml)$/;
/** Tests in Ruby beside a program in another language drive that program, and need it built. */
function testsAnotherLanguage({ directory }, survey) {
    const hasRuby = (folder) => survey.filesUnder((0,model_paths/* joinPath */.uJ)(directory, folder)).some((file) => file.endsWith('.rb'));
    return (0,catalog_survey/* fileIn */.Ed)(survey, directory, OTHER_LANGUAGE) !== null && !['lib', 'app'].some(hasRuby);
}
/** The Rake task that only runs the suite. It knows the load path and the files better than the catalog. */
function taskFor({ folder }, project, { repo }) {
    const task = repo
        .tasksIn(project.directory)
        .find(({ runner, name }) => runner === 'rake' && name === folder);
    const isPlain = task?.script.length === 1 && task.needs.every((name) => name === 'compile') && !task.opaque;
    return (isPlain && project.taskCommand?.(task)) || null;
}
/** The unit command for a suite, and the same under SimpleCov. */
function suiteProposals(project, survey, { suite, command, usages }) {
    if (testsAnotherLanguage(project, survey))
        return [];
    const run = usages.find(({ reading }) => reading?.role === 'unit');
    const unit = {
        tier: 'unit',
        command,
        evidence: firstEvidence(run?.evidence, fileEvidence(suite.files[0], `holds ${suite.framework} tests`)),
        prerequisites: rails_databaseSetUp(project, survey),
        additional: project.suites.length > 1,
    };
    const { simpleCov } = project;
    if (!simpleCov)
        return [unit];
    const measured = taskFor(suite, project, survey) ?? command;
    return [
        unit,
        {
            ...unit,
            tier: 'coverage',
            command: measured,
            env: simpleCov.switchedOnBy,
            evidence: [simpleCov.evidence],
        },
    ];
}

;// CONCATENATED MODULE: ./src/catalog/ruby/minitest.ts







const RUBY_VALUED = ['-I', '-r', '-e', '-n', '--name', '--seed', '-C'];
const LOADS_THE_SUITE = /^(spec|tests?)\/(all|run|run[-_]tests?)\.rb$/;
const ALL_BUT_SYSTEM = ['test/*', 'test/!(system)/**'];
function readRuby({ args }) {
    const loaded = /\bDir(?:\[|\.glob[ (])["']([^"']*\b(?:tests?|spec)\/[^"']*)/.exec((0,catalog_arguments/* flagValue */.y6)(args, '-e') ?? '')?.[1];
    const paths = loaded ? [loaded] : (0,catalog_arguments/* operandsOf */.ep)(args, RUBY_VALUED);
    const folder = LOADS_THE_SUITE.exec(paths.find(isLiteral) ?? '')?.[1];
    if (folder)
        return { role: 'unit', suite: [folder], selects: [folder] };
    if (!loaded && !args.includes('-rminitest/autorun') && !suites_TEST_FILE.test(paths[0] ?? ''))
        return null;
    // What a Rakefile computes arrives here in pieces, which say nothing of the files.
    const isKnown = paths.every((path) => isLiteral(path) && /\/.*(\.rb|\*)$/.test(path));
    return { role: 'unit', suite: paths, selects: isKnown ? paths : ['test', 'tests', 'spec'] };
}
function readRails({ args: [task = '', ...args] }) {
    const paths = (0,catalog_arguments/* operandsOf */.ep)(args, ['-n', '--name', '-e', '--seed']);
    const [isTest, part] = /^(?:t|test(?::(system|all|models|controllers|integration|jobs|mailers|helpers|channels))?)$/.exec(task) ?? [];
    // Further tasks may follow, which the Rails program takes one by one.
    if (!isTest || paths.some((path) => !path.includes('/') && path !== 'test'))
        return null;
    if (part === 'all')
        return { role: 'e2e', selects: ['test'] };
    const selects = part ? [`test/${part}`] : paths.length > 0 ? paths : ALL_BUT_SYSTEM;
    return {
        role: selects.every((path) => path.startsWith('test/system')) ? 'e2e' : 'unit',
        suite: selects,
        selects,
    };
}
function minitest_readRun(call, project) {
    const reading = call.program === 'rails' ? readRails(call) : readRuby(call);
    // System tests alone would measure a part and call it the whole.
    return reading?.role === 'unit' ? { ...reading, ...measuring(call, project?.simpleCov) } : reading;
}
/** Neither framework has a program that finds the tests. */
function loaderCommand({ bundled }, { folder }, library) {
    const names = folder === 'spec' ? '*_spec,spec_*' : '*_test,test_*';
    const code = `require "${library}"; Dir["${folder}/**/{${names}}.rb"].sort.each { |file| require File.expand_path(file) }`;
    return [...bundled, 'ruby', '-Ilib', `-I${folder}`, '-e', code];
}
function railsProposals(project, survey, run) {
    const rails = railsCommand(project, survey);
    const system = run.suite.files.filter((file) => /(^|\/)test\/system\//.test(file));
    const unit = system.length < run.suite.files.length
        ? suiteProposals(project, survey, { ...run, command: [...rails, 'test'] })
        : [];
    if (system.length === 0)
        return unit;
    const seen = run.usages.find(({ reading }) => reading?.role === 'e2e');
    const evidence = firstEvidence(seen?.evidence, fileEvidence(system[0], 'holds Rails system tests'));
    const command = [...rails, ...(project.rails === 'app' ? ['test:system'] : ['test', 'test/system'])];
    return [...unit, { tier: 'e2e', command, evidence, prerequisites: rails_databaseSetUp(project, survey) }];
}
function usesTestUnit(project) {
    return project?.suites.some(({ framework }) => framework === 'test-unit') ?? false;
}
const minitest = {
    id: 'minitest',
    name: 'minitest',
    tiers: ['unit', 'integration', 'e2e'],
    tested: 'run',
    countsTests: true,
    runtimeVersion: ['ruby', '--version'],
    evidence: ['tmp/screenshots/**'],
    programs: ['ruby', 'rails'],
    read: (call, _, project) => (usesTestUnit(project) ? null : minitest_readRun(call, project)),
    propose(project, survey, usages) {
        const suite = project.suites.find(({ framework }) => framework === 'minitest');
        if (!suite)
            return [];
        if (project.rails && suite.folder === 'test')
            return railsProposals(project, survey, { suite, usages });
        return suiteProposals(project, survey, {
            suite,
            usages,
            command: loaderCommand(project, suite, 'minitest/autorun'),
        });
    },
    lacks: railsLacks,
    reproduce({ file, name }, manager) {
        if (!file)
            return null;
        const folder = file.startsWith('spec/') ? 'spec' : 'test';
        return [
            ...(manager === 'bundler' ? ['bundle', 'exec'] : []),
            'ruby',
            '-Ilib',
            `-I${folder}`,
            file,
            '-n',
            `/${(0,literal_pattern/* delimitedPattern */.O)(name)}$/`,
        ];
    },
};
/** It is told from minitest because its results are not read, which must not look like a run with no tests. */
const testUnit = {
    id: 'test-unit',
    name: 'test-unit',
    tiers: ['unit'],
    tested: 'output',
    programs: ['ruby'],
    read: (call, _, project) => minitest_readRun(call, project),
    propose(project, survey, usages) {
        const suite = project.suites.find(({ framework }) => framework === 'test-unit');
        return suite
            ? suiteProposals(project, survey, {
                suite,
                usages,
                command: loaderCommand(project, suite, 'test/unit'),
            })
            : [];
    },
};

;// CONCATENATED MODULE: ./src/catalog/ruby/programs.ts



/** Tasks that libraries define, so that no Rakefile shows them. */
const LIBRARY_TASKS = [
    [
        /^(app:)?(db|assets|parallel|tailwindcss|javascript|css):|^(compile|clobber|clean|build|test:prepare)\b/,
        { role: 'build' },
    ],
    [/^release\b/, { role: 'other', unfit: 'publishes' }],
    [/^(rubocop:auto|standard:fix)/, { role: 'lint', unfit: 'rewrites files' }],
    [/^(server|s|console|c)$/, { role: 'other', unfit: 'watches' }],
    [/^(install|zeitwerk:check)\b/, { role: 'other' }],
];
function readTask(name, call, { survey, project }) {
    const defined = survey.repo
        .tasksIn(call.directory)
        .find((task) => task.runner === 'rake' && task.name === name);
    const own = defined ? [{ runner: 'rake', task: name }] : [];
    // Rails and rspec-rails define these, and a Rakefile only adds to them.
    if (project?.rails === 'app' &&
        /^(default|spec|test|test:system|test:all)$/.test(name) &&
        !defined?.script.length) {
        const isSpec = name === 'spec' || (name === 'default' && project.gems.has('rspec-rails'));
        const words = isSpec ? ['rspec'] : ['rails', name === 'default' ? 'test' : name];
        return { launches: [...own, { words }], supplies: true };
    }
    if (defined)
        return { launches: own };
    return LIBRARY_TASKS.find(([pattern]) => pattern.test(name))?.[1] ?? {};
}
/** Rails hands what it does not know to Rake. */
const rake = {
    programs: ['rake', 'rails'],
    read(call, survey, project) {
        if ((0,catalog_arguments/* flagValue */.y6)(call.args, '-f', '--rakefile', '-C') !== null)
            return {};
        if ((0,catalog_arguments/* hasFlag */.Lt)(call.args, '-T', '--tasks', '--version'))
            return { role: 'idle' };
        const operands = (0,catalog_arguments/* operandsOf */.ep)(call.args);
        const variables = operands.filter((word) => /^\w+=/.test(word));
        const names = operands.filter((word) => !variables.includes(word));
        if (names.length > 1 || variables.length > 0) {
            const tasks = names.length > 0 ? names : ['default'];
            return { launches: tasks.map((name) => (0,shell_programs/* launchWithVariables */.bs)([...variables, call.path, name])) };
        }
        return readTask((names[0] ?? 'default').replace(/\[.*/, ''), call, { survey, project });
    },
};
const bundle = {
    programs: ['bundle', 'bundler'],
    read({ args }) {
        const [action = 'install', ...rest] = (0,catalog_arguments/* afterFlags */.M$)(args, ['--jobs', '-j', '--retry', '--path']);
        if (action === 'exec')
            return { launches: [(0,shell_programs/* launchWithVariables */.bs)((0,catalog_arguments/* afterFlags */.M$)(rest))], supplies: true };
        if (['update', 'add', 'lock'].includes(action))
            return { role: 'install', unfit: 'rewrites files' };
        return { role: action === 'install' ? 'install' : action === 'audit' ? 'other' : 'idle' };
    },
};
const gem = {
    programs: ['gem'],
    read: ({ args: [action = ''] }) => action === 'push'
        ? { role: 'other', unfit: 'publishes' }
        : { role: ['install', 'update'].includes(action) ? 'install' : 'other' },
};
const ruby = {
    programs: ['ruby'],
    read({ args, directory }, { repo }) {
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '-v', '--version') && args.length === 1)
            return { role: 'idle' };
        const words = (0,catalog_arguments/* afterFlags */.M$)(args, ['-I', '-r', '-e']);
        const [script = ''] = words;
        const isProgram = args.includes('-S') || (/\bbin\/\w+$/.test(script) && repo.has((0,model_paths/* joinPath */.uJ)(directory, script)));
        return isProgram ? { launches: [{ words }] } : {};
    },
};
const rubyPrograms = [
    rake,
    bundle,
    gem,
    ruby,
    (0,shell_programs/* always */.Gk)('guard', { role: 'other', unfit: 'watches' }),
    (0,shell_programs/* always */.Gk)('reek erb_lint erblint haml-lint slim-lint', { role: 'lint' }),
    (0,shell_programs/* always */.Gk)('brakeman bundler-audit bundle-audit yard yardoc rdoc appraisal', { role: 'other' }),
];

;// CONCATENATED MODULE: ./src/catalog/ruby/gems.ts

const DECLARATION = /^[^#\n]*?\b(?:gem|add_(?:development_|runtime_)?dependency)[\s(]+(?:["']|%q[<{(])([\w.-]+)/gm;
/** At the top level, and with no platform, source or condition. */
const UNCONDITIONAL = /^gem[ (]["']([\w.-]+)["'](?:, *["'][^"']*["'])*(?:, *require: *\S+)?\)? *(?:#.*)?$/gm;
const TEST_GEMS = ['rspec', 'rspec-rails', 'minitest', 'rake'];
function namesIn(text, pattern) {
    return [...text.matchAll(pattern)].flatMap(([, name]) => name ?? []);
}
function lockfileOf(gemfile) {
    return gemfile.endsWith('gems.rb') ? gemfile.replace(/rb$/, 'locked') : `${gemfile}.lock`;
}
/** The gems that these Gemfiles, gemspecs and lockfiles ask for by name, not those that come along. */
function declaredGems(repo, files) {
    return new Set(files.flatMap((file) => {
        const text = repo.read(file) ?? '';
        const [, locked = ''] = /^DEPENDENCIES\n((?: .*\n?)*)/m.exec(text) ?? [];
        return [...namesIn(text, DECLARATION), ...namesIn(locked, /^ +([\w.-]+)/gm)];
    }));
}
/** The folders that may hold a `specifications` folder, for the Ruby on PATH. */
function gemHomes(machine, directory, ruby) {
    const home = machine.variable('HOME') ?? '';
    const prefix = (0,model_paths/* directoryOf */.jt)((0,model_paths/* directoryOf */.jt)(ruby));
    const within = (folder) => machine.list(folder).map((name) => `${folder}/${name}`);
    const configs = [
        (0,model_paths/* joinPath */.uJ)(directory, '.bundle'),
        `${home}/.bundle`,
        machine.variable('BUNDLE_APP_CONFIG') ?? [],
    ];
    const bundlePaths = [
        'vendor/bundle',
        '.bundle',
        machine.variable('BUNDLE_PATH') ?? [],
        ...configs
            .flat()
            .map((folder) => namesIn(machine.read(`${folder}/config`) ?? '', /^BUNDLE_PATH: *["']?([^"'\n]+)/gm)),
    ].flat();
    const system = [
        '/var/lib/gems',
        '/usr/share/rubygems-integration',
        '/usr/local/lib/ruby/gems',
        '/Library/Ruby/Gems',
    ];
    return [
        ...['GEM_HOME', 'GEM_PATH'].flatMap((name) => machine.variable(name)?.split(':') ?? []),
        ...[`${prefix}/share/gems`, `${prefix}/local/share/gems`, `${prefix}/share/rubygems`],
        ...[
            ...bundlePaths.map((path) => (0,model_paths/* joinPath */.uJ)(path.startsWith('/') ? '/' : directory, path, 'ruby')),
            ...[`${prefix}/lib/ruby/gems`, `${home}/.gem/ruby`, `${home}/.local/share/gem/ruby`],
            ...(prefix === '/usr' ? system : []),
        ].flatMap(within),
    ];
}
/** True only if it is certain: behind a version manager's shim, the installed gems cannot be seen. */
function lacksGems(machine, gemfile, declared) {
    const ruby = machine.which('ruby');
    if (!ruby)
        return false;
    const installed = gemHomes(machine, (0,model_paths/* directoryOf */.jt)(gemfile), ruby)
        .flatMap((home) => [`${home}/specifications`, `${home}/specifications/default`])
        .flatMap((folder) => machine.list(folder));
    const names = new Set(installed.map((file) => file.replace(/-\d+\..*/, '')));
    const needed = [
        ...namesIn(machine.read(gemfile) ?? '', UNCONDITIONAL),
        ...TEST_GEMS.filter((gem) => declared.has(gem)),
    ];
    // Every Ruby comes with Bundler, so its absence means that we look in the wrong place.
    return names.has('bundler') && needed.some((gem) => !names.has(gem));
}

;// CONCATENATED MODULE: ./src/catalog/ruby/project.ts





const GEMFILE = /^(Gemfile|gems\.rb)$/;
function railsKind(directory, { repo }) {
    const has = (path) => repo.has((0,model_paths/* joinPath */.uJ)(directory, path));
    if (has('config/application.rb') && has('config/environment.rb'))
        return 'app';
    return has('bin/rails') ? 'engine' : null;
}
function installOf(gemfile, { repo }) {
    const env = repo.has(lockfileOf(gemfile)) ? { BUNDLE_FROZEN: 'true' } : undefined;
    // Without a lockfile, `install` asks the registry even where every gem is there.
    return [
        {
            directory: (0,model_paths/* directoryOf */.jt)(gemfile),
            command: env ? ['bundle', 'install'] : 'bundle check || bundle install',
            env,
        },
    ];
}
function rubyProject(directory, survey) {
    const { repo, machine } = survey;
    // Bundler looks upwards, so a gem without a Gemfile uses the one of the repository around it.
    const gemfile = (0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, GEMFILE);
    const gemspec = (0,catalog_survey/* fileIn */.Ed)(survey, directory, /\.gemspec$/);
    const outerGemspec = gemfile && (0,catalog_survey/* fileIn */.Ed)(survey, (0,model_paths/* directoryOf */.jt)(gemfile), /\.gemspec$/);
    const gems = declaredGems(repo, [gemfile, gemfile && lockfileOf(gemfile), gemspec, outerGemspec].flatMap((file) => file ?? []));
    const suites = suitesIn(directory, survey, gems);
    const manifest = (0,catalog_survey/* fileIn */.Ed)(survey, directory, GEMFILE) ??
        gemspec ??
        (0,catalog_survey/* fileIn */.Ed)(survey, directory, /^([Rr]akefile|\.rspec)$/) ??
        suites[0]?.files[0];
    const isNested = directory !== '.' && (0,catalog_survey/* fileAtOrAbove */.OK)(survey, (0,model_paths/* directoryOf */.jt)(directory), GEMFILE) !== null;
    if (!manifest || (isNested && suites.length === 0))
        return null;
    const bundled = gemfile ? ['bundle', 'exec'] : [];
    // Bundler refuses to start a Rake that is not in the bundle.
    const hasRake = gems.has('rake') || gems.has('rails') || /^ +rake \(/m.test(repo.read(lockfileOf(gemfile ?? '')) ?? '');
    const rake = hasRake || !machine.which('rake') ? [...bundled, 'rake'] : ['rake'];
    return {
        directory,
        manifest,
        packageManager: gemfile ? 'bundler' : null,
        name: gemspec ? (0,model_paths/* relativePath */.iZ)(directory, gemspec).replace(/\.gemspec$/, '') : undefined,
        dependsOn: [...declaredGems(repo, gemspec ? [gemspec] : [])],
        install: gemfile ? installOf(gemfile, survey) : [],
        installRequired: gemfile !== null && lacksGems(machine, gemfile, gems),
        // There is no `execPrefix`: the script of a Rake test task only describes it, and would run one file.
        taskCommand: ({ runner, name }) => (runner === 'rake' ? [...rake, name] : null),
        gems,
        bundled,
        rails: railsKind(directory, survey),
        suites,
        simpleCov: simpleCovIn(directory, survey),
    };
}

;// CONCATENATED MODULE: ./src/catalog/ruby/rspec.ts







const rspec_VALUED = '-f --format -o --out -r --require -I -t --tag -e --example -P --pattern --exclude-pattern --order --seed -O --options --default-path -n'.split(' ');
const rspec_INCIDENTAL = /^(-[fobcwp]\w*|--(format|out|(force-|no-)?colou?r|tty|backtrace|profile|order|seed|warnings))$/;
/** What RSpec runs when it is given no path: its folder, less what the project's settings exclude. */
function defaultScope({ args, directory }, survey) {
    const read = (file) => survey.repo.read((0,model_paths/* joinPath */.uJ)(directory, file)) ?? '';
    const options = [...read('.rspec').replace(/["']/g, '').split(/\s+/), ...args];
    const folder = (0,catalog_arguments/* flagValue */.y6)(options, '--default-path') ?? 'spec';
    const configured = /^[^#\n]*\.exclude_pattern *= *["']([^"']+)/m.exec(read(`${folder}/spec_helper.rb`))?.[1];
    const excluded = (0,catalog_arguments/* flagValue */.y6)(options, '--exclude-pattern') ?? configured;
    if (!excluded)
        return [folder];
    const isExcluded = picomatch_default()(excluded.split(/,\s*(?![^{]*\})/).flatMap((glob) => [glob, `${folder}/${glob}`]));
    const files = survey.filesUnder((0,model_paths/* joinPath */.uJ)(directory, folder)).map((file) => (0,model_paths/* relativePath */.iZ)(directory, file));
    const touched = new Set(files.filter((file) => isExcluded(file)).map(model_paths/* directoryOf */.jt));
    const kept = files.filter((file) => !isExcluded(file));
    return [...new Set(kept.map((file) => (touched.has((0,model_paths/* directoryOf */.jt)(file)) ? file : `${(0,model_paths/* directoryOf */.jt)(file)}/*`)))];
}
const rspec = {
    id: 'rspec',
    name: 'RSpec',
    tiers: ['unit', 'integration', 'e2e'],
    tested: 'run',
    countsTests: true,
    runtimeVersion: ['ruby', '--version'],
    evidence: ['tmp/capybara/**', 'tmp/screenshots/**'],
    programs: ['rspec', 'parallel_rspec', 'turbo_tests'],
    read(call, survey, project) {
        const { args } = call;
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--version', '-v', '--init', '--dry-run'))
            return { role: 'idle' };
        const paths = [...(0,catalog_arguments/* operandsOf */.ep)(args, rspec_VALUED), ...(0,catalog_arguments/* flagValues */.NW)(args, '--pattern', '-P')];
        const isUsual = (path) => /^(\.\/)?spec(\/|\/\*\*.*)?$/.test(path) || path === '--pattern';
        return {
            role: paths.length > 0 && paths.every((path) => /\bspec\/(system|e2e)\b/.test(path)) ? 'e2e' : 'unit',
            suite: (0,catalog_arguments/* withoutFlags */.Kx)(args, rspec_INCIDENTAL, rspec_VALUED).filter((argument) => !isUsual(argument)),
            selects: paths.length > 0 && paths.every(isLiteral) ? paths : defaultScope(call, survey),
            ...measuring(call, project?.simpleCov),
        };
    },
    propose(project, survey, usages) {
        const suite = project.suites.find(({ framework }) => framework === 'rspec');
        if (!suite)
            return [];
        const command = [...project.bundled, 'rspec', ...(suite.folder === 'spec' ? [] : [suite.folder])];
        return suiteProposals(project, survey, { suite, command, usages });
    },
    lacks: railsLacks,
    reproduce({ file, name }, manager) {
        // An example without a description is named after its last matcher, which `-e` cannot find.
        const filter = /^(is expected |should |example at )/.test(name) ? [] : ['-e', name];
        return file ? [...(manager === 'bundler' ? ['bundle', 'exec'] : []), 'rspec', file, ...filter] : null;
    },
};

;// CONCATENATED MODULE: ./src/catalog/ruby/ecosystem.ts









const ecosystem_ruby = {
    id: 'ruby',
    name: 'Ruby',
    packageManagers: ['bundler'],
    manifests: /^(Gemfile|gems\.rb|[Rr]akefile|\.rspec)$|\.gemspec$/,
    needsNoManifest: true,
    testFiles: new RegExp(String.raw `${suites_TEST_FILE.source}|(^|/)features/.*\.feature$`),
    tools: [rspec, minitest, testUnit, cucumber, simplecov, ...rubyCheckers],
    programs: rubyPrograms,
    project: rubyProject,
    remedyFor: (program) => ['ruby', 'bundle', 'gem', 'rake'].includes(program)
        ? 'Add ruby/setup-ruby before Tiergate, or install Ruby.'
        : `Add the gem that brings ${program} to the Gemfile, or install it in an earlier step.`,
    setup({ directory }, _, survey) {
        const isPinned = (0,catalog_survey/* fileIn */.Ed)(survey, '.', /^\.(ruby-version|tool-versions)$/) !== null;
        const nested = (0,catalog_survey/* fileIn */.Ed)(survey, directory, /^\.ruby-version$/);
        const version = (nested && survey.repo.read(nested)?.trim()) ?? 'ruby';
        return [{ uses: 'ruby/setup-ruby@v1', ...(!isPinned && { with: { 'ruby-version': version } }) }];
    },
};

;// CONCATENATED MODULE: ./src/catalog/rust/project.ts




const DEPENDENCY_TABLES = ['dependencies', 'dev-dependencies', 'build-dependencies'];
function cargoManifest(survey, directory) {
    return (0,toml/* readToml */.D)(survey.repo, (0,model_paths/* joinPath */.uJ)(directory, 'Cargo.toml'))?.data ?? {};
}
function project_dependenciesOf(data) {
    return [data, (0,manifest_data/* tableAt */.af)(data, 'workspace')].flatMap((owner) => DEPENDENCY_TABLES.flatMap((table) => Object.entries((0,manifest_data/* tableAt */.af)(owner, table))));
}
function listed(survey, directory, key) {
    const globs = (0,manifest_data/* textsAt */.i1)(cargoManifest(survey, directory), 'workspace', key).map((glob) => (0,model_paths/* joinPath */.uJ)(glob));
    const below = survey.directoriesWith('Cargo.toml', globs, directory);
    return globs.includes('.') ? [directory, ...below] : below;
}
/** Those that the workspace lists, and the path dependencies beneath it that they lead to. */
function membersOf(survey, root) {
    const excluded = (0,manifest_data/* textsAt */.i1)(cargoManifest(survey, root), 'workspace', 'exclude').map((path) => `${(0,model_paths/* joinPath */.uJ)(root, path)}/`);
    const isExcluded = (directory) => excluded.some((path) => `${directory}/`.startsWith(path));
    const members = new Set([root, ...listed(survey, root, 'members').filter((member) => !isExcluded(member))]);
    for (const member of members) {
        for (const [, dependency] of project_dependenciesOf(cargoManifest(survey, member))) {
            const directory = (0,model_paths/* joinPath */.uJ)(member, (0,manifest_data/* textAt */.$6)(dependency, 'path') ?? '.');
            const isMember = (0,model_paths/* isWithin */.UO)(root, directory) && !isExcluded(directory);
            if (isMember && survey.repo.has((0,model_paths/* joinPath */.uJ)(directory, 'Cargo.toml')))
                members.add(directory);
        }
    }
    return [...members].filter((member) => member !== root);
}
function crateAt(directory, survey) {
    const manifest = (0,toml/* readToml */.D)(survey.repo, (0,model_paths/* joinPath */.uJ)(directory, 'Cargo.toml'));
    if (manifest?.error)
        throw new catalog_survey/* BrokenManifest */.LF(manifest.path, manifest.error);
    if (!manifest?.data.package && !manifest?.data.workspace)
        return null;
    const { data } = manifest;
    const members = data.workspace ? membersOf(survey, directory) : [];
    const defaults = [listed(survey, directory, 'default-members'), data.package ? [directory] : members];
    return {
        directory,
        manifest: manifest.path,
        packageManager: 'cargo',
        name: (0,manifest_data/* textAt */.$6)(data, 'package', 'name') ?? directory,
        dependsOn: project_dependenciesOf(data).map(([name]) => name),
        members,
        defaultMembers: defaults.find((some) => some.length > 0) ?? [],
        absorbsMembers: true,
        install: [],
        installRequired: false,
        execPrefix: () => [],
    };
}

;// CONCATENATED MODULE: ./src/catalog/rust/features.ts





const GATE = /^#!\[cfg\((?:all\()?feature\s*=\s*"([^"]+)"/m;
function featuresIn(args) {
    return (0,catalog_arguments/* flagValues */.NW)(args, '--features', '-F').flatMap((list) => list.split(/[\s,]+/).filter(Boolean));
}
/** The files in a package's `tests` folder that need a feature which these arguments leave off. */
function gatedTests(directory, args, survey) {
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--all-features') || !args.every(isLiteral))
        return [];
    const manifest = cargoManifest(survey, directory);
    const asked = featuresIn(args).map((feature) => feature.replace(/.*\//, ''));
    const enabled = new Set([...asked, ...((0,catalog_arguments/* hasFlag */.Lt)(args, '--no-default-features') ? [] : ['default'])]);
    for (const feature of enabled)
        (0,manifest_data/* textsAt */.i1)(manifest, 'features', feature).forEach((implied) => enabled.add(implied));
    const folder = (0,model_paths/* joinPath */.uJ)(directory, 'tests');
    return survey
        .namesIn(folder)
        .filter((name) => {
        const target = (0,manifest_data/* listAt */.gT)(manifest, 'test').find((test) => `${(0,manifest_data/* textAt */.$6)(test, 'name')}.rs` === name);
        const gate = name.endsWith('.rs') ? GATE.exec(survey.repo.read((0,model_paths/* joinPath */.uJ)(folder, name)) ?? '') : null;
        return [...(0,manifest_data/* textsAt */.i1)(target, 'required-features'), ...(gate?.slice(1) ?? [])].some((feature) => !enabled.has(feature));
    })
        .map((name) => (0,model_paths/* joinPath */.uJ)(folder, name));
}

;// CONCATENATED MODULE: ./src/catalog/rust/sources.ts




const TEST_ATTRIBUTE = /^\s*#\[(?:\w+::)*(?:test|rstest|test_case|quickcheck)\b/m;
const FENCE = /^\s*\/\/[/!]\s*```+(.*)$/gm;
const RUST_FENCE = /^(rust|no_run|should_panic|compile_fail|edition\d+|[\s,])*$/;
function sources_sourcesOf(survey, directory) {
    return (0,catalog_survey/* filesOutsideNested */.mm)(survey, directory, /^Cargo\.toml$/).filter((file) => file.endsWith('.rs'));
}
/** A source file of one of these packages that holds a test. */
function fileWithTests(survey, packages) {
    const holdsTests = (directory, file) => file.startsWith(`${(0,model_paths/* joinPath */.uJ)(directory, 'tests')}/`) || TEST_ATTRIBUTE.test(survey.repo.read(file) ?? '');
    for (const directory of packages) {
        const found = sources_sourcesOf(survey, directory).find((file) => holdsTests(directory, file));
        if (found)
            return found;
    }
    return undefined;
}
/** A source file of one of these libraries with an example that rustdoc tests. */
function fileWithDoctests(survey, packages) {
    const isLibrary = (directory) => survey.repo.has((0,model_paths/* joinPath */.uJ)(directory, 'src/lib.rs')) &&
        (0,manifest_data/* valueAt */.fK)(cargoManifest(survey, directory), 'lib', 'doctest') !== false;
    const hasExample = (file) => [...(survey.repo.read(file) ?? '').matchAll(FENCE)].some(([, info = ''], index) => index % 2 === 0 && RUST_FENCE.test(info));
    return packages
        .filter(isLibrary)
        .flatMap((directory) => survey.filesUnder((0,model_paths/* joinPath */.uJ)(directory, 'src')))
        .find((file) => file.endsWith('.rs') && hasExample(file));
}

;// CONCATENATED MODULE: ./src/catalog/rust/cargo-call.ts








const cargo_call_VALUED = [
    ...'-p --package --exclude -F --features --manifest-path --target --target-dir --profile -P --cargo-profile'.split(' '),
    ...'-j --jobs --test --bin --example --bench --color --config -Z -E --partition --retries'.split(' '),
];
const cargo_call_SAME_TESTS = /^(-v+|-q|-j|--(verbose|quiet|jobs|color|locked|frozen|offline|no-fail-fast|nocapture))$/;
const ONE_KIND_OF_TARGET = ['--lib', '--bins', '--bin', '--test', '--example', '--examples', '--doc'];
/** The arguments after a subcommand, or null if the call is of another. */
function subcommandArgs({ args }, ...names) {
    const [name = '', ...rest] = (0,catalog_arguments/* afterFlags */.M$)(args.filter((word, index) => index > 0 || !word.startsWith('+')), cargo_call_VALUED);
    return names.includes(name) ? rest : null;
}
/** Those before `--` are Cargo's own. */
function cargoArgs(args) {
    return args.slice(0, args.includes('--') ? args.indexOf('--') : undefined);
}
/** A call with `--manifest-path` is read as the same call in that manifest's directory. */
function movedToManifest(call) {
    const manifest = (0,catalog_arguments/* flagValue */.y6)(cargoArgs(call.args), '--manifest-path');
    if (manifest === null || !isLiteral(manifest))
        return null;
    const words = [call.path, ...(0,catalog_arguments/* withoutFlags */.Kx)(call.args, /^--manifest-path$/, cargo_call_VALUED)];
    return { launches: [{ words, directory: (0,model_paths/* directoryOf */.jt)((0,model_paths/* joinPath */.uJ)(call.directory, manifest)) }] };
}
function packagesChosen(args, crate, survey) {
    const all = [crate.directory, ...crate.members];
    const named = (...flags) => all.filter((directory) => (0,catalog_arguments/* flagValues */.NW)(args, ...flags).includes((0,manifest_data/* textAt */.$6)(cargoManifest(survey, directory), 'package', 'name') ?? ''));
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--workspace', '--all'))
        return all.filter((directory) => !named('--exclude').includes(directory));
    return (0,catalog_arguments/* hasFlag */.Lt)(args, '-p', '--package') ? named('-p', '--package') : crate.defaultMembers;
}
function filesBuilt(args, { directory, members }, survey) {
    const gated = new Set([directory, ...members].flatMap((member) => gatedTests(member, args, survey)));
    return gated.size > 0 ? selecting(directory, survey.filesUnder(directory), (file) => !gated.has(file)) : [];
}
/** What a test run with these arguments covers of the workspace. */
function cargo_call_readTestRun(args, survey, crate) {
    const own = cargoArgs(args);
    if ((0,catalog_arguments/* hasFlag */.Lt)(own, '--no-run'))
        return { role: 'build' };
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--list', '--ignored', '--bench', '--benches') && !(0,catalog_arguments/* hasFlag */.Lt)(own, '--tests'))
        return { role: 'other' };
    const suite = (0,catalog_arguments/* withoutFlags */.Kx)(args, cargo_call_SAME_TESTS, cargo_call_VALUED).filter((word) => word !== '--');
    const chosen = crate ? packagesChosen(own, crate, survey) : [];
    const others = crate
        ? [crate.directory, ...crate.members].filter((member) => !chosen.includes(member))
        : [];
    const untested = others.filter((member) => fileWithTests(survey, [member]));
    const reading = { role: 'unit', suite, selects: crate ? filesBuilt(own, crate, survey) : [] };
    if (crate && untested.length > 0) {
        const names = untested.map((member) => (0,model_paths/* relativePath */.iZ)(crate.directory, member));
        return { ...reading, leavesOut: `the tests of ${names.join(', ')}` };
    }
    const isNarrowed = (0,catalog_arguments/* operandsOf */.ep)(own, cargo_call_VALUED).some(isLiteral) ||
        ((0,catalog_arguments/* hasFlag */.Lt)(own, ...ONE_KIND_OF_TARGET) && !(0,catalog_arguments/* hasFlag */.Lt)(own, '--doc', '--tests'));
    return isNarrowed ? { ...reading, leavesOut: 'the tests that it does not name' } : reading;
}

;// CONCATENATED MODULE: ./src/catalog/rust/subcommand.ts

/** Cargo finds `cargo x` as the program `cargo-x`, on PATH or in its own folder. */
function lackOfSubcommand(name, { machine }) {
    const program = `cargo-${name}`;
    const home = machine.variable('CARGO_HOME') ?? (0,model_paths/* joinPath */.uJ)(machine.variable('HOME') ?? '~', '.cargo');
    if (machine.which(program) || machine.exists((0,model_paths/* joinPath */.uJ)(home, 'bin', program)))
        return null;
    return {
        what: `${program}, which is not installed`,
        remedy: `Add taiki-e/install-action with \`tool: ${program}\` before Tiergate, or run \`cargo install --locked ${program}\`.`,
    };
}
/** Clippy and rustfmt come with a toolchain, but rustup puts a stand-in on PATH even where they are left out. */
function lackOfComponent(component, program, { machine }) {
    const home = machine.variable('RUSTUP_HOME') ?? (0,model_paths/* joinPath */.uJ)(machine.variable('HOME') ?? '~', '.rustup');
    const toolchains = machine.list((0,model_paths/* joinPath */.uJ)(home, 'toolchains'));
    const hasIt = (toolchain) => machine.list((0,model_paths/* joinPath */.uJ)(home, 'toolchains', toolchain, 'bin')).some((name) => name.startsWith(program));
    if (toolchains.length > 0 ? toolchains.some(hasIt) : machine.which(program))
        return null;
    return {
        what: `${component}, which is not installed`,
        remedy: `Run \`rustup component add ${component}\` in an earlier step.`,
    };
}

;// CONCATENATED MODULE: ./src/catalog/rust/cargo-mutants.ts





const cargoMutants = {
    id: 'cargo-mutants',
    name: 'cargo-mutants',
    tiers: ['mutation'],
    tested: 'output',
    reports: ['mutants.out/outcomes.json'],
    programs: ['cargo'],
    read(call) {
        const args = subcommandArgs(call, 'mutants');
        if (!args)
            return null;
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--list', '--list-files', '--version'))
            return { role: 'idle' };
        return (0,catalog_arguments/* hasFlag */.Lt)(args, '--in-diff', '-D')
            ? { role: 'mutation', unfit: 'selects by git history' }
            : { role: 'mutation' };
    },
    propose({ directory, members }, survey, usages) {
        const config = (0,model_paths/* joinPath */.uJ)(directory, '.cargo/mutants.toml');
        const evidence = firstEvidence(usages[0]?.evidence, survey.repo.has(config) && fileEvidence(config, 'configures cargo-mutants'));
        const command = `cargo mutants${members.length > 0 ? ' --workspace' : ''} --output "$TIERGATE_SCRATCH"`;
        return evidence.length > 0 ? [{ tier: 'mutation', command, evidence }] : [];
    },
    lacks: (_, survey) => lackOfSubcommand('mutants', survey),
};

;// CONCATENATED MODULE: ./src/catalog/rust/nextest-evidence.ts


const PLAIN_CARGO_TEST = /\bcargo\s+test\b(?!.*--(doc|no-run))/;
const NEXTEST = /\bcargo\s+(llvm-cov\s+)?nextest\b/;
/** Why the tests are to be run by nextest. Null also where CI shows that `cargo test`, which is always there, will do. */
function nextestEvidence({ directory }, { repo }) {
    const steps = repo
        .ciJobs()
        .flatMap(({ file, steps }) => steps.map(({ line, run }) => ({ file, line, text: run ?? '' })));
    if (steps.some(({ text }) => PLAIN_CARGO_TEST.test(text)))
        return null;
    const tasks = repo
        .tasksIn(directory)
        .map(({ file, line, script }) => ({ file, line, text: script.join('\n') }));
    const use = [...steps, ...tasks].find(({ text }) => NEXTEST.test(text));
    if (use)
        return { file: use.file, line: use.line, what: 'runs cargo nextest' };
    const config = (0,model_paths/* joinPath */.uJ)(directory, '.config/nextest.toml');
    return fileEvidence(repo.has(config) ? config : null, 'configures nextest');
}

;// CONCATENATED MODULE: ./src/catalog/rust/scope.ts




const NEEDS_NIGHTLY = /nightly|unstable/;
/** The call, or the set-up of its CI job, asks for a nightly compiler and for no other. */
function isOnNightly({ call, evidence }, { repo }) {
    if (call.args[0]?.startsWith('+nightly'))
        return true;
    const job = repo
        .ciJobs()
        .find(({ file, steps }) => file === evidence.file && steps.some(({ line }) => line === evidence.line));
    const lines = repo.read(job?.file ?? '')?.split('\n') ?? [];
    const toolchains = (job?.steps ?? [])
        .filter(({ uses, run }) => /toolchain|setup-rust/.test(uses ?? '') || /\brustup (default|toolchain|override)/.test(run ?? ''))
        .map(({ inputs, run, line }) => inputs.toolchain ?? run ?? lines[line - 1] ?? '');
    return toolchains.length > 0 && toolchains.every((toolchain) => toolchain.includes('nightly'));
}
function featureFlags(args) {
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--all-features'))
        return ['--all-features'];
    const features = featuresIn(args);
    const usable = features.every((feature) => isLiteral(feature) && !NEEDS_NIGHTLY.test(feature));
    return features.length > 0 && usable && !(0,catalog_arguments/* hasFlag */.Lt)(args, '--no-default-features')
        ? ['--features', features.join(',')]
        : [];
}
function breadth(flags) {
    return flags.includes('--all-features') ? Infinity : (flags[1]?.split(',').length ?? 0);
}
/** The flags with which a command covers every crate, with the most features that the project tests on stable. */
function widestScope(crate, survey, usages) {
    const calls = callsIn(crate, usages).filter((usage) => !isOnNightly(usage, survey));
    const trusted = calls.some(({ inCi }) => inCi) ? calls.filter(({ inCi }) => inCi) : calls;
    const runs = trusted
        .map(({ call }) => cargoArgs(call.args))
        .filter((args) => !(0,catalog_arguments/* hasFlag */.Lt)(args, '-p', '--package'));
    const features = runs
        .map(featureFlags)
        .reduce((best, flags) => (breadth(flags) > breadth(best) ? flags : best), []);
    const whole = runs.find((args) => (0,catalog_arguments/* hasFlag */.Lt)(args, '--workspace', '--all'));
    const excluded = (0,catalog_arguments/* flagValues */.NW)(whole ?? [], '--exclude').filter(isLiteral);
    return [
        ...(crate.members.length > 0 ? ['--workspace'] : []),
        ...excluded.flatMap((name) => ['--exclude', name]),
        ...features,
    ];
}
/** The flags with which another command builds the tests that this one did. */
function scopeOfCommand(command = '') {
    return ['--workspace', ...featureFlags(command.split(' '))];
}

;// CONCATENATED MODULE: ./src/catalog/rust/cargo-test.ts





const cargoTest = {
    id: 'cargo-test',
    name: 'cargo test',
    tiers: ['unit'],
    tested: 'run',
    countsTests: true,
    runtimeVersion: ['rustc', '--version'],
    programs: ['cargo'],
    read(call, survey, crate) {
        const args = subcommandArgs(call, 'test', 't');
        return args && !movedToManifest(call) ? cargo_call_readTestRun(args, survey, crate) : null;
    },
    propose(crate, survey, usages) {
        const packages = [crate.directory, ...crate.members];
        const withTests = fileWithTests(survey, packages);
        // Without the last flag, the first test program that fails keeps the others from running.
        const flags = [...widestScope(crate, survey, usages), '--no-fail-fast'];
        if (withTests && nextestEvidence(crate, survey)) {
            const evidence = fileEvidence(fileWithDoctests(survey, packages), 'holds doctests, which nextest does not run');
            return evidence
                ? [
                    {
                        tier: 'unit',
                        command: ['cargo', 'test', '--doc', ...flags],
                        evidence: [evidence],
                        additional: true,
                    },
                ]
                : [];
        }
        const found = fileEvidence(withTests ?? fileWithDoctests(survey, packages), 'holds Rust tests');
        const seen = usages.find(({ reading }) => reading?.role === 'unit');
        return found
            ? [{ tier: 'unit', command: ['cargo', 'test', ...flags], evidence: [seen?.evidence ?? found] }]
            : [];
    },
    reproduce({ name }, _, command) {
        const item = /\.rs - (\S*)\s*\(line \d+\)/.exec(name)?.[1];
        const filter = item === undefined ? ['--', '--exact', name] : ['--doc', item].filter(Boolean);
        return ['cargo', 'test', ...scopeOfCommand(command), ...filter];
    },
};

;// CONCATENATED MODULE: ./src/catalog/rust/coverage.ts







const OWN_VALUED = '--output-path --output-dir --ignore-filename-regex --fail-under-lines --fail-under --out -o --engine --timeout -t --exclude-files'.split(' ');
const OWN_FLAGS = /^(-[ot]|--(lcov|codecov|cobertura|json|html|text|open|summary-only|no-report|no-clean|branch|doctests|out|engine|timeout|exclude-files|output-.*|ignore-.*|fail-under.*))$/;
function coverage_measuring(words, args, limit) {
    const launches = [
        { words: ['cargo', ...words, ...(0,catalog_arguments/* withoutFlags */.Kx)(args, OWN_FLAGS, [...cargo_call_VALUED, ...OWN_VALUED])] },
    ];
    const reading = {
        role: 'idle',
        launches,
        measures: true,
        threshold: Number((0,catalog_arguments/* flagValue */.y6)(args, limit)) || null,
    };
    return (0,catalog_arguments/* hasFlag */.Lt)(args, '--open') ? { ...reading, unfit: 'opens a window' } : reading;
}
/** These flags with the values that the project gives them. */
function carriedOver(usages, ...flags) {
    return flags.flatMap((flag) => {
        const value = (0,catalog_arguments/* flagValue */.y6)(usages.flatMap(({ call }) => call?.args ?? []), flag);
        return value !== null && isLiteral(value) ? [flag, value] : [];
    });
}
const llvmCov = {
    id: 'cargo-llvm-cov',
    name: 'cargo-llvm-cov',
    tiers: ['coverage'],
    tested: 'output',
    programs: ['cargo'],
    read(call) {
        const args = subcommandArgs(call, 'llvm-cov');
        if (!args)
            return null;
        const [action = '', ...rest] = args;
        if (['clean', 'show-env', 'report'].includes(action))
            return { role: 'idle' };
        return coverage_measuring(action === 'nextest' ? ['nextest', 'run'] : ['test'], ['nextest', 'test'].includes(action) ? rest : args, '--fail-under-lines');
    },
    propose(crate, survey, usages) {
        const runner = usages.some(({ call }) => call?.args.includes('nextest')) ? ['nextest'] : [];
        const flags = [
            ...widestScope(crate, survey, usages),
            ...carriedOver(usages, '--ignore-filename-regex', '--fail-under-lines'),
        ];
        const command = `${(0,model_command/* commandText */.jt)(['cargo', 'llvm-cov', ...runner, ...flags])} --lcov --output-path "$TIERGATE_SCRATCH/lcov.info"`;
        return usages.slice(0, 1).map(({ evidence }) => ({ tier: 'coverage', command, evidence: [evidence] }));
    },
    lacks: (_, survey) => lackOfSubcommand('llvm-cov', survey),
};
const tarpaulin = {
    id: 'cargo-tarpaulin',
    name: 'Tarpaulin',
    tiers: ['coverage'],
    tested: 'output',
    thresholdMissed: /Coverage is below the failure threshold/,
    actions: ['actions-rs/tarpaulin'],
    programs: ['cargo'],
    read(call) {
        const args = subcommandArgs(call, 'tarpaulin');
        return args && coverage_measuring(['test'], args, '--fail-under');
    },
    propose(crate, survey, usages) {
        const config = (0,catalog_survey/* fileIn */.Ed)(survey, crate.directory, /^\.?tarpaulin\.toml$/);
        const evidence = firstEvidence(usages[0]?.evidence, fileEvidence(config, 'configures Tarpaulin'));
        const flags = [...widestScope(crate, survey, usages), ...carriedOver(usages, '--engine', '--fail-under')];
        const command = `${(0,model_command/* commandText */.jt)(['cargo', 'tarpaulin', ...flags])} --out Lcov --output-dir "$TIERGATE_SCRATCH"`;
        return evidence.length > 0 ? [{ tier: 'coverage', command, evidence }] : [];
    },
    lacks: (_, survey) => lackOfSubcommand('tarpaulin', survey),
};

;// CONCATENATED MODULE: ./src/catalog/rust/linters.ts






const clippy = {
    id: 'clippy',
    name: 'Clippy',
    tiers: ['lint'],
    tested: 'run',
    actions: [
        'actions-rs/clippy-check',
        'giraffate/clippy-action',
        'auguwu/clippy-action',
        'clechasseur/rs-clippy-check',
    ],
    programs: ['cargo'],
    read(call) {
        if (!subcommandArgs(call, 'clippy') || movedToManifest(call))
            return null;
        if ((0,catalog_arguments/* hasFlag */.Lt)(call.args, '--version', '-V'))
            return { role: 'idle' };
        const instead = (0,catalog_arguments/* withoutFlags */.Kx)(call.args, /^--(fix|allow-dirty|allow-staged)$/);
        return (0,catalog_arguments/* hasFlag */.Lt)(call.args, '--fix')
            ? { role: 'lint', unfit: 'rewrites files', instead }
            : { role: 'lint' };
    },
    propose(crate, survey, usages) {
        const config = (0,catalog_survey/* fileAtOrAbove */.OK)(survey, crate.directory, /^\.?clippy\.toml$/);
        const evidence = firstEvidence(usages[0]?.evidence, fileEvidence(config, 'configures Clippy'));
        const usual = callsIn(crate, usages).find((seen) => seen.reading.role === 'lint' &&
            seen.call.args.every(isLiteral) &&
            !(0,catalog_arguments/* hasFlag */.Lt)(seen.call.args, '--target') &&
            !isOnNightly(seen, survey));
        const args = (usual && subcommandArgs(usual.call, 'clippy')) ?? (crate.members.length > 0 ? ['--workspace'] : []);
        return evidence.length > 0 ? [{ tier: 'lint', command: ['cargo', 'clippy', ...args], evidence }] : [];
    },
    lacks: (_, survey) => lackOfComponent('clippy', 'cargo-clippy', survey),
};
const rustfmt = {
    id: 'rustfmt',
    name: 'rustfmt',
    tiers: ['lint'],
    tested: 'output',
    programs: ['cargo'],
    read(call) {
        if (!subcommandArgs(call, 'fmt') || movedToManifest(call))
            return null;
        return (0,catalog_arguments/* hasFlag */.Lt)(call.args, '--check') ? { role: 'lint' } : { role: 'other', unfit: 'rewrites files' };
    },
    // Settings that only a nightly rustfmt knows would make a stable one disagree with every file.
    propose: (crate, survey, usages) => callsIn(crate, usages)
        .filter((seen) => seen.inCi && seen.call.args.every(isLiteral) && !isOnNightly(seen, survey))
        .slice(0, 1)
        .map(({ call, evidence }) => ({
        tier: 'lint',
        command: ['cargo', 'fmt', ...(subcommandArgs(call, 'fmt') ?? [])],
        evidence: [evidence],
    })),
    lacks: (_, survey) => lackOfComponent('rustfmt', 'cargo-fmt', survey),
};

;// CONCATENATED MODULE: ./src/catalog/rust/nextest.ts





const nextest = {
    id: 'nextest',
    name: 'cargo-nextest',
    tiers: ['unit'],
    tested: 'run',
    countsTests: true,
    reports: ['target/nextest/*/*.xml'],
    runtimeVersion: ['rustc', '--version'],
    programs: ['cargo'],
    read(call, survey, crate) {
        const [action, ...args] = subcommandArgs(call, 'nextest') ?? [];
        if (action === undefined || movedToManifest(call))
            return null;
        return action === 'run' || action === 'r' ? cargo_call_readTestRun(args, survey, crate) : { role: 'other' };
    },
    propose(crate, survey, usages) {
        const evidence = nextestEvidence(crate, survey);
        if (!evidence || !fileWithTests(survey, [crate.directory, ...crate.members]))
            return [];
        const command = ['cargo', 'nextest', 'run', ...widestScope(crate, survey, usages), '--no-fail-fast'];
        return [{ tier: 'unit', command, evidence: [evidence] }];
    },
    lacks: (_, survey) => lackOfSubcommand('nextest', survey),
    reproduce: ({ name }, _, command) => [
        'cargo',
        'nextest',
        'run',
        ...scopeOfCommand(command),
        '--',
        '--exact',
        name,
    ],
};

;// CONCATENATED MODULE: ./src/catalog/rust/programs.ts







const programs_SUBCOMMANDS = [
    [/^(build|b)$/, { role: 'build' }],
    [/^(|fetch|clean|version|metadata|tree)$/, { role: 'idle' }],
    [/^(install|binstall)$/, { role: 'install', unfit: 'downloads a program' }],
    [/^watch$/, { role: 'other', unfit: 'watches' }],
    [/^(publish|release)$/, { role: 'other', unfit: 'publishes' }],
    [/^(fix|update|add|remove)$/, { role: 'other', unfit: 'rewrites files' }],
    [
        /^(check|c|doc|d|bench|package|audit|deny|hack|miri|fuzz|udeps|machete|semver-checks|outdated|msrv)$/,
        { role: 'other' },
    ],
];
function aliasOf(name, { directory }, { repo }) {
    const configs = (0,catalog_survey/* ancestorsOf */.Gw)(directory).flatMap((folder) => ['config.toml', 'config'].map((file) => (0,model_paths/* joinPath */.uJ)(folder, '.cargo', file)));
    const words = configs
        .map((file) => (0,manifest_data/* textsAt */.i1)((0,toml/* readToml */.D)(repo, file)?.data, 'alias', name))
        .find((alias) => alias.length > 0) ?? [];
    return words.length === 1 ? words.join('').split(/\s+/) : words;
}
const cargo = {
    programs: ['cargo'],
    read(call, survey) {
        const [name = '', ...args] = (0,catalog_arguments/* afterFlags */.M$)(call.args.filter((word) => !word.startsWith('+')), cargo_call_VALUED);
        const known = programs_SUBCOMMANDS.find(([pattern]) => pattern.test(name))?.[1];
        const alias = aliasOf(name, call, survey);
        if (known)
            return known;
        return alias.length > 0
            ? { launches: [{ words: ['cargo', ...alias, ...args] }] }
            : (movedToManifest(call) ?? {});
    },
};
const rustPrograms = [
    cargo,
    (0,shell_programs/* always */.Gk)('rustc', { role: 'idle' }),
    (0,shell_programs/* always */.Gk)('rustup', { role: 'install' }),
    (0,shell_programs/* always */.Gk)('cross wasm-pack', { role: 'other' }),
    (0,shell_programs/* always */.Gk)('bacon', { role: 'other', unfit: 'watches' }),
];

;// CONCATENATED MODULE: ./src/catalog/rust/ecosystem.ts







const INSTALLED_APART = [nextest, llvmCov, tarpaulin, cargoMutants];
const rust = {
    id: 'rust',
    name: 'Rust',
    packageManagers: ['cargo'],
    manifests: /^Cargo\.toml$/,
    testFiles: /(^|\/)tests\/[^/]+\.rs$/,
    sharesBuild: true,
    tools: [nextest, cargoTest, clippy, rustfmt, llvmCov, tarpaulin, cargoMutants],
    programs: rustPrograms,
    project: crateAt,
    remedyFor: (program) => program === 'cargo' ? 'Add dtolnay/rust-toolchain before Tiergate, or install Rust.' : null,
    setup(_, tools) {
        const components = [clippy, rustfmt]
            .map(({ id }) => id)
            .filter((id) => tools.includes(id))
            .join(', ');
        const programs = INSTALLED_APART.filter(({ id }) => tools.includes(id)).map(({ id }) => id.replace(/^(cargo-)?/, 'cargo-'));
        return [
            { uses: 'dtolnay/rust-toolchain@stable', ...(components ? { with: { components } } : {}) },
            ...programs.map((tool) => ({ uses: 'taiki-e/install-action@v2', with: { tool } })),
        ];
    },
};

;// CONCATENATED MODULE: ./src/catalog/swift/linters.ts




const linters_REWRITES = { role: 'other', unfit: 'rewrites files' };
const swiftlint = checker({
    id: 'swiftlint',
    name: 'SwiftLint',
    tier: 'lint',
    actions: ['norio-nomura/action-swiftlint', 'cirruslabs/swiftlint-action'],
    read({ args }) {
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--fix', '--autocorrect') || args[0] === 'autocorrect')
            return linters_REWRITES;
        return { role: /^(--)?(version|rules)$/.test(args[0] ?? '') ? 'idle' : 'lint' };
    },
    // A package has no place to declare it, so its config file is enough.
    configuration: ({ directory }, survey) => (0,catalog_survey/* fileIn */.Ed)(survey, directory, /^\.swiftlint\.ya?ml$/),
    argsOf: literalArgs,
    defaults: () => ['lint'],
});
const swiftFormat = {
    id: 'swift-format',
    name: 'swift-format',
    tiers: ['lint'],
    tested: 'output',
    programs: ['swift', 'swift-format'],
    read({ program, args }) {
        if (program === 'swift' && args[0] !== 'format')
            return null;
        return args.includes('lint') ? { role: 'lint' } : linters_REWRITES;
    },
    propose(project, _, usages) {
        const seen = literalCall(project, usages);
        return seen
            ? [{ tier: 'lint', command: [seen.call.program, ...seen.call.args], evidence: [seen.evidence] }]
            : [];
    },
};

;// CONCATENATED MODULE: ./src/catalog/swift/swift-test.ts



const TEST_TARGET = /^(?!\s*\/\/).*\.testTarget\s*\(/m;
const swiftTest = {
    id: 'swift-test',
    name: 'swift test',
    tiers: ['unit'],
    tested: 'output',
    countsTests: true,
    runtimeVersion: ['swift', '--version'],
    programs: ['swift'],
    read({ args, directory, path }) {
        if (args[0] !== 'test')
            return null;
        if (args[1] === 'list' || (0,catalog_arguments/* hasFlag */.Lt)(args, '--list-tests', '-l', '--show-codecov-path'))
            return { role: 'idle' };
        const elsewhere = (0,catalog_arguments/* flagValue */.y6)(args, '--package-path');
        if (elsewhere) {
            const words = [path, ...(0,catalog_arguments/* withoutFlags */.Kx)(args, /^--package-path$/, ['--package-path'])];
            return { launches: [{ words, directory: (0,model_paths/* joinPath */.uJ)(directory, elsewhere) }] };
        }
        return {
            role: 'unit',
            suite: (0,catalog_arguments/* withoutFlags */.Kx)(args, /^(-v|--(verbose|parallel|enable-code-coverage|xunit-output))$/, [
                '--xunit-output',
            ]),
        };
    },
    propose({ manifest }, { repo }) {
        if (!TEST_TARGET.test(repo.read(manifest) ?? ''))
            return [];
        const evidence = [(0,catalog_survey/* evidenceAt */.VM)(repo, manifest, { text: TEST_TARGET, what: 'declares a test target' })];
        return [{ tier: 'unit', command: ['swift', 'test'], evidence }];
    },
    reproduce({ name }) {
        const method = /^\w+(?=$|\()/.exec(name)?.[0];
        return method ? ['swift', 'test', '--filter', method] : null;
    },
};

;// CONCATENATED MODULE: ./src/catalog/swift/ecosystem.ts




const swift = {
    id: 'swift',
    name: 'Swift',
    packageManagers: ['swiftpm'],
    manifests: /^Package\.swift$/,
    testFiles: /Tests\/(.*\/)?\w+(Tests?|Spec)\.swift$/,
    sharesBuild: true,
    tools: [swiftTest, swiftlint, swiftFormat],
    programs: [
        {
            programs: ['swift'],
            read: ({ args }) => /^(build|package (resolve|clean)|--version)\b/.test(args.join(' ')) ? { role: 'build' } : {},
        },
    ],
    project: (directory) => ({
        ...SELF_FETCHING,
        directory,
        manifest: (0,model_paths/* joinPath */.uJ)(directory, 'Package.swift'),
        packageManager: 'swiftpm',
    }),
    remedyFor: (program) => program === 'swift' ? 'Add swift-actions/setup-swift before Tiergate, or install Swift.' : null,
    // GitHub's Linux and macOS runners have Swift.
    setup: () => [],
};

;// CONCATENATED MODULE: ./src/catalog/catalog.ts













/** Where two ecosystems in one directory tie, the earlier one's suite is the primary. */
const ECOSYSTEMS = [
    // One line each.
    javascript,
    ecosystem_python,
    ecosystem_go,
    rust,
    ecosystem_ruby,
    ecosystem_php,
    elixir,
    dart,
    jvm,
    dotnet,
    swift,
    cmake,
    ecosystem/* common */.s,
];
const ALL_TOOLS = ECOSYSTEMS.flatMap((ecosystem) => ecosystem.tools);
const TOOLS_BY_ID = new Map(ALL_TOOLS.map((tool) => [tool.id, tool]));
function toolById(id) {
    return TOOLS_BY_ID.get(id);
}


/***/ }),

/***/ 4311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ common)
/* harmony export */ });
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4871);
/* harmony import */ var _shell_programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5371);
/* harmony import */ var _task_runners_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3656);



const TASK_FILES = /^((GNUm|[Mm])akefile|\.?[Jj]ustfile|[Tt]askfile(\.dist)?\.ya?ml)$/;
/** What serves every language. Its project stands in where the working directory has tasks and no manifest. */
const common = {
    id: 'common',
    name: 'Any language',
    packageManagers: [],
    manifests: TASK_FILES,
    testFiles: /\.bats$/,
    tools: [],
    programs: [..._shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .shellPrograms */ .Id, ..._task_runners_js__WEBPACK_IMPORTED_MODULE_2__/* .taskRunners */ .p],
    project(directory, survey) {
        const manifest = (0,_survey_js__WEBPACK_IMPORTED_MODULE_0__/* .fileIn */ .Ed)(survey, directory, TASK_FILES);
        return manifest
            ? { directory, manifest, packageManager: null, install: [], installRequired: false }
            : null;
    },
    setup: () => [],
};


/***/ }),

/***/ 5371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gk: () => (/* binding */ always),
/* harmony export */   Id: () => (/* binding */ shellPrograms),
/* harmony export */   bs: () => (/* binding */ launchWithVariables),
/* harmony export */   iE: () => (/* binding */ wrapper)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3723);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8877);


const ACTIVATION = /^[\w.][\w./-]*\/bin\/activate$/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
/** The launch of a command that may start with `NAME=value` words. */
function launchWithVariables(words) {
    const start = words.findIndex((word) => !ASSIGNMENT.test(word));
    const assignments = start < 0 ? words : words.slice(0, start);
    const env = Object.fromEntries(assignments.map((word) => [word.slice(0, word.indexOf('=')), word.slice(word.indexOf('=') + 1)]));
    return { words: words.slice(assignments.length), env };
}
/** Programs of which every call is read alike. */
function always(programs, reading) {
    return { programs: programs.split(' '), read: () => reading };
}
/** Programs that start the command after their own flags. */
function wrapper(programs, valued = []) {
    return {
        programs: programs.split(' '),
        read: ({ args }) => ({ launches: [launchWithVariables((0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .afterFlags */ .M$)(args, valued))] }),
    };
}
const shell = {
    programs: ['sh', 'bash', 'zsh', 'dash', 'source', '.'],
    read({ args, directory }, { machine }) {
        const rest = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .afterFlags */ .M$)(args, ['-o', '-eo', '-euo', '-euxo']);
        const [script] = rest;
        if (script === undefined)
            return {};
        if (ACTIVATION.test(script)) {
            const isThere = machine.exists((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, script));
            return isThere
                ? { role: 'idle' }
                : { role: 'other', unfit: 'activates an environment that is not there' };
        }
        const inline = args.slice(0, -rest.length).some((flag) => /^-[a-z]*c[a-z]*$/.test(flag));
        return { launches: [inline ? { shell: script } : { file: (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, script) }] };
    },
};
const timeout = {
    programs: ['timeout'],
    read: ({ args }) => ({ launches: [{ words: (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .afterFlags */ .M$)(args, ['-s', '-k', '--signal']).slice(1) }] }),
};
const git = {
    programs: ['git'],
    read({ args }) {
        const [action = ''] = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .afterFlags */ .M$)(args, ['-C', '-c']);
        if (['push', 'commit', 'tag'].includes(action))
            return { role: 'other', unfit: 'publishes' };
        if (['add', 'reset', 'stash', 'clean'].includes(action))
            return { role: 'other', unfit: 'rewrites files' };
        return { role: ['submodule', 'clone'].includes(action) ? 'build' : 'idle', judges: action === 'diff' };
    },
};
/** What runs inside a container is not followed. */
const container = {
    programs: ['docker', 'podman'],
    read: ({ args }) => /^(run|exec)$/.test(args[0] ?? '') && args.some((flag) => /^-(it|ti)$/.test(flag))
        ? { unfit: 'needs a terminal' }
        : {},
};
const find = {
    programs: ['find'],
    read({ args }) {
        const start = args.indexOf('-exec');
        return start < 0 ? { role: 'idle' } : { launches: [{ words: args.slice(start + 1, -1) }] };
    },
};
const shellPrograms = [
    shell,
    timeout,
    git,
    container,
    find,
    wrapper('env', ['-u']),
    wrapper('exec time nice nohup sudo', ['-n', '-u']),
    wrapper('xargs', ['-n', '-I', '-P', '-L']),
    wrapper('xvfb-run', ['-s', '-n', '--server-args']),
    always('echo printf true : return set unset shift trap wait sleep pwd ls clear date', {
        role: 'idle',
    }),
    always('cat tee head tail sort uniq wc tr cut awk sed which command type', { role: 'idle' }),
    always('read shopt ulimit umask dirname basename uname break continue', { role: 'idle' }),
    always('false exit test [ grep diff cmp', { role: 'idle', judges: true }),
    always('rm mkdir cp mv touch chmod ln tar unzip', { role: 'build' }),
    always('watch watchexec entr', { role: 'other', unfit: 'watches' }),
    always('open xdg-open', { role: 'other', unfit: 'opens a window' }),
    always('codecov coveralls codacy-coverage gh goreleaser twine', { role: 'other', unfit: 'publishes' }),
];


/***/ }),

/***/ 3656:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ taskRunners),
/* harmony export */   q: () => (/* binding */ commonTaskCommand)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3723);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8877);


const RUNNERS = [
    { runner: 'make', directory: ['-C', '--directory'], file: ['-f', '--file'] },
    { runner: 'just', directory: ['-d', '--working-directory'], file: ['-f', '--justfile'] },
    { runner: 'task', directory: ['-d', '--dir'], file: ['-t', '--taskfile'] },
];
/** The command for a task of a runner that serves any ecosystem. */
function commonTaskCommand({ runner, name, internal }) {
    return !internal && RUNNERS.some((known) => known.runner === runner) ? [runner, name] : null;
}
const taskRunners = RUNNERS.map(({ runner, directory, file }) => ({
    programs: [runner],
    read(call) {
        const names = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(call.args, [...directory, ...file]).filter((name) => !/=|^\d+$/.test(name));
        if (names.length === 0 || (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .flagValue */ .y6)(call.args, ...file) !== null)
            return {};
        const where = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(call.directory, (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .flagValue */ .y6)(call.args, ...directory) ?? '.');
        // What follows a recipe of just may be its arguments.
        const isOptional = (index) => runner === 'just' && index > 0;
        return {
            launches: names.map((task, index) => ({ runner, task, directory: where, optional: isOptional(index) })),
        };
    },
}));


/***/ }),

/***/ 4871:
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
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3723);
/* harmony import */ var _model_source_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(840);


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

/***/ 719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ createContext)
});

// EXTERNAL MODULE: ../node_modules/picomatch/index.js
var picomatch = __webpack_require__(5180);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/catalog/survey.ts
var catalog_survey = __webpack_require__(4871);
// EXTERNAL MODULE: ./src/model/memo.ts
var memo = __webpack_require__(2861);
;// CONCATENATED MODULE: ./src/detect/ci.ts
function readCi(repo, read) {
    return repo.ciJobs().flatMap((job) => job.steps.map((step) => ({
        job,
        step,
        invocations: step.run === null ? [] : read(step.run, step.directory),
    })));
}

// EXTERNAL MODULE: ./src/detect/projects/sites.ts
var projects_sites = __webpack_require__(2588);
// EXTERNAL MODULE: ./src/model/command.ts
var command = __webpack_require__(4534);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(3723);
// EXTERNAL MODULE: ./src/detect/script/invocation.ts
var script_invocation = __webpack_require__(7675);
// EXTERNAL MODULE: ./src/catalog/catalog.ts + 162 modules
var catalog = __webpack_require__(6092);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(3990);
;// CONCATENATED MODULE: ./src/detect/script/recognise.ts




const ENTRIES = [
    ...catalog/* ECOSYSTEMS */.SQ.flatMap((ecosystem) => ecosystem.tools.map((tool) => ({ program: tool, tool, ecosystem }))),
    ...catalog/* ECOSYSTEMS */.SQ.flatMap((ecosystem) => ecosystem.programs.map((program) => ({ program, tool: null, ecosystem }))),
];
const ENTRIES_BY_NAME = (0,collections/* groupBy */.$z)(ENTRIES.flatMap((entry) => entry.program.programs.map((name) => ({ name, ...entry }))), ({ name }) => name);
const SHELL_SHEBANG = /^#!.*\b(ba|z|da)?sh\b/;
function programOf(path) {
    const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    // A leading variable is a prefix that is mostly empty, such as a virtual environment's.
    return name.replace(/^\$\{\w+\}(?=\w)/, '').replace(/\.(exe|cmd|bat)$/i, '');
}
/** Asks the catalog what a call does. A shell script of the repository is read, whatever it is called. */
function recognise(call, survey, sites) {
    const file = call.path.includes('/') ? (0,paths/* joinPath */.uJ)(call.directory, call.path) : '';
    const text = file ? survey.repo.read(file) : null;
    const entries = (ENTRIES_BY_NAME.get(call.program) ?? [])
        // `scripts/test` is not the shell's `test`.
        .filter(({ ecosystem }) => text === null || !(0,projects_sites/* isCommon */.k)(ecosystem))
        .map((entry) => ({ ...entry, site: sites.nearest(call.directory, entry.ecosystem) }));
    // Two ecosystems may have a program of one name: the one that is at home here is meant.
    for (const { program, tool, ecosystem, site } of entries.toSorted((a, b) => +!a.site - +!b.site)) {
        const reading = program.read(call, survey, site?.project ?? null);
        if (reading)
            return { call, reading, tool, ecosystem };
    }
    const isShell = text !== null && (SHELL_SHEBANG.test(text) || file.endsWith('.sh'));
    return { call, reading: isShell ? { launches: [{ file }] } : {}, tool: null, ecosystem: null };
}

// EXTERNAL MODULE: ../node_modules/unbash/dist/parser.js + 15 modules
var parser = __webpack_require__(8673);
;// CONCATENATED MODULE: ./src/detect/script/statements.ts


const VARIABLE = /\$(?:\{(\w+)(?::?-([^}$]*))?\}|(\w+))/g;
const ARGUMENTS = /^\$\{?[@*]\}?$/;
const DECLARATIONS = ['export', 'local', 'declare', 'readonly'];
function expand(value, shell) {
    return value.replace(VARIABLE, (whole, braced, fallback, bare) => shell.variables[braced ?? bare ?? ''] ?? fallback ?? whole);
}
function assignmentsIn(nodes, shell) {
    return Object.fromEntries(nodes.flatMap((node) => node.type === 'Assignment' && node.value.type === 'Word'
        ? [[node.name, expand(node.value.value, shell)]]
        : []));
}
function wordsOf({ name, args }, shell) {
    return [...(name ? [name] : []), ...args].flatMap((word) => {
        if (word.type !== 'Word')
            return [word.text];
        if (ARGUMENTS.test(word.value))
            return [];
        const value = word.text.startsWith("'") ? word.value : expand(word.value, shell);
        return word.text.startsWith('$') && !value.includes('$') ? value.split(/\s+/).filter(Boolean) : [value];
    });
}
function changeDirectory(shell, target) {
    const { directory, previous } = shell;
    shell.previous = directory;
    // A computed target is nearly always the script's way to the repository's root, where it already is.
    if (target === '-')
        shell.directory = previous;
    else if (!/^[/~]|[$`]/.test(target))
        shell.directory = (0,paths/* joinPath */.uJ)(directory, target);
}
/** The simple commands of a shell text, in order, with what `cd`, assignments and functions do to them. */
function statementsOf(source) {
    const statements = [];
    const unreadable = (text, mode) => void statements.push({ words: [], text, directory: '.', env: {}, ...mode });
    function command(node, shell, mode) {
        const words = wordsOf(node, shell);
        const [program = '', target = '-'] = words;
        const body = shell.functions.get(program);
        if (!node.name || DECLARATIONS.includes(program)) {
            const assigned = assignmentsIn([...node.prefix, ...node.args], shell);
            if (!mode.conditional)
                shell.variables = { ...shell.variables, ...assigned };
            if (program === 'export')
                shell.exported = { ...shell.exported, ...assigned };
        }
        else if (['cd', 'pushd', 'popd'].includes(program))
            changeDirectory(shell, target);
        else if (body) {
            const others = [...shell.functions].filter(([name]) => name !== program);
            visit(body, { ...shell, functions: new Map(others) }, mode);
        }
        else {
            const env = { ...shell.exported, ...assignmentsIn(node.prefix, shell) };
            const text = source.slice(node.name.pos, node.end);
            statements.push({ words, text, directory: shell.directory, env, ...mode });
        }
    }
    function visit(node, shell, mode) {
        const maybe = { ...mode, inBranch: true, conditional: true };
        const each = (nodes, how) => nodes.forEach((child) => child && visit(child, shell, how));
        switch (node.type) {
            case 'Command':
                return command(node, shell, mode);
            case 'Statement':
                return visit(node.command, shell, node.background ? { ...mode, background: true } : mode);
            case 'Script':
            case 'CompoundList':
            case 'Pipeline':
                return each(node.commands, mode);
            case 'AndOr': {
                const tried = node.operators.indexOf('||') + 1;
                if (tried === 0)
                    return each(node.commands, mode);
                each(node.commands.slice(0, tried), { ...mode, conditional: true });
                return each(node.commands.slice(tried), maybe);
            }
            case 'Subshell':
                return visit(node.body, { ...shell }, mode);
            case 'Redirected':
                return visit(node.command, shell, mode);
            case 'BraceGroup':
            case 'For':
            case 'ArithmeticFor':
                return visit(node.body, shell, mode);
            case 'While':
                return each([node.clause, node.body], maybe);
            case 'If':
                return each([node.clause, node.then, ...node.elif, node.else], maybe);
            case 'Elif':
                return each([node.clause, node.then], maybe);
            case 'Function':
                shell.functions = new Map([...shell.functions, [node.name.value, node.body]]);
                return;
            case 'TestCommand':
            case 'ArithmeticCommand':
                return;
            default:
                // Such as `case`, whose branches are mostly subcommands of which only one runs.
                return unreadable(source.slice(node.pos, node.end), mode);
        }
    }
    const script = (0,parser/* parse */.qg)(source);
    const always = { inBranch: false, conditional: false, background: false };
    visit(script, { directory: '.', previous: '.', exported: {}, variables: {}, functions: new Map() }, always);
    if (script.errors?.length)
        unreadable(source, always);
    return statements;
}

// EXTERNAL MODULE: ./src/detect/script/task-names.ts
var task_names = __webpack_require__(2973);
;// CONCATENATED MODULE: ./src/detect/script/reader.ts







const START = {
    env: {},
    conditional: false,
    background: false,
    chain: [],
    trail: [],
    open: [],
    supplied: false,
};
const MAX_DEPTH = 30;
function invocationOf(link, at) {
    const chain = at.chain.includes(link) ? at.chain : [...at.chain, link];
    const names = at.open.flatMap((each) => (typeof each === 'string' ? [] : [each.name])).reverse();
    const own = link.reading.role;
    const understood = own !== undefined;
    const named = names.map(understood ? task_names/* testTierNamed */.so : task_names/* roleNamed */.ud).find(Boolean);
    // A compiler that also writes files is a type check in a task of that name.
    const checks = own === 'build' &&
        link.tool?.tiers.includes('typecheck') &&
        names.length > 0 &&
        names.every((name) => (0,task_names/* roleNamed */.ud)(name) === 'typecheck');
    const role = checks ? 'typecheck' : understood && !(0,script_invocation/* runsTests */.Ev)({ role: own }) ? own : (named ?? own ?? null);
    const measures = chain.some(({ reading }) => reading.measures) || (!understood && names.some(task_names/* namesCoverage */.Hx));
    const unfit = chain.find(({ reading }) => reading.unfit)?.reading.unfit;
    const invocation = { ...link, chain, trail: at.trail, understood, background: at.background };
    // A server beside the tests is meant to run on, and is no tier's work.
    if (at.background && !link.tool)
        return { ...invocation, role: 'idle', measured: false, unfit: undefined };
    return { ...invocation, role, measured: measures && (0,script_invocation/* runsTests */.Ev)({ role }), unfit };
}
function unreadable(text, at) {
    const [path = ''] = text.split('\n');
    const call = { program: '', path, args: [], directory: at.directory, env: at.env };
    return [invocationOf({ call, reading: {}, tool: null, ecosystem: null, required: false }, at)];
}
function createScriptReader(survey, sites) {
    const parsed = (0,memo/* memoise */.y3)(statementsOf);
    function readWords([path, ...args], at) {
        if (path === undefined)
            return [];
        if (at.chain.length > MAX_DEPTH)
            return unreadable(path, at);
        const call = { program: programOf(path), path, args, directory: at.directory, env: at.env };
        const required = !at.conditional && !at.background && !at.supplied && !('PATH' in at.env) && !/[$`]/.test(path);
        const link = { ...recognise(call, survey, sites), required };
        const { launches = [], role, supplies = false } = link.reading;
        const inner = { ...at, chain: [...at.chain, link], supplied: at.supplied || supplies };
        const launched = launches.flatMap((launch) => readLaunch(launch, inner));
        return role || launches.length === 0 ? [...launched, invocationOf(link, at)] : launched;
    }
    function readShell(text, at, task) {
        return parsed(text).flatMap((statement) => {
            const here = {
                ...at,
                directory: statement.directory === '.' ? at.directory : (0,paths/* joinPath */.uJ)(at.directory, statement.directory),
                env: { ...at.env, ...statement.env },
                conditional: at.conditional || statement.conditional,
                background: at.background || statement.background,
                trail: task ? [...at.trail, { task, statement }] : at.trail,
            };
            return statement.words.length > 0 ? readWords(statement.words, here) : unreadable(statement.text, here);
        });
    }
    function readTask(launch, at) {
        const { runner, task: name, args = [] } = launch;
        const task = survey.repo
            .tasksIn(at.directory)
            .find((each) => each.runner === runner && each.name === name);
        if (!task)
            return launch.optional ? [] : unreadable(`${runner} ${name}`, at);
        if (at.open.includes(task))
            return [];
        const opened = { ...at, open: [...at.open, task] };
        const inner = { ...opened, directory: task.directory ?? at.directory, env: { ...at.env, ...task.env } };
        const scripts = task.script.map((text, index) => args.length > 0 && index === task.script.length - 1 ? `${text} ${(0,command/* commandText */.jt)(args)}` : text);
        return [
            ...task.needs.flatMap((needed) => readTask({ runner, task: needed, optional: true }, opened)),
            ...scripts.flatMap((text) => readShell(text, inner, task)),
            ...(task.opaque ? unreadable(`${runner} ${name}`, inner) : []),
        ];
    }
    function readLaunch(launch, from) {
        const at = {
            ...from,
            directory: launch.directory ?? from.directory,
            env: { ...from.env, ...launch.env },
            background: launch.background ?? from.background,
        };
        if ('words' in launch)
            return readWords(launch.words, at);
        if ('shell' in launch)
            return readShell(launch.shell, at);
        if ('task' in launch)
            return readTask(launch, at);
        const text = at.open.includes(launch.file) ? '' : survey.repo.read(launch.file);
        if (text === null)
            return unreadable(launch.file, at);
        return readShell(text, { ...at, open: [...at.open, launch.file], supplied: true });
    }
    return (command, directory) => readLaunch(typeof command === 'string' ? { shell: command } : { words: command }, {
        ...START,
        directory,
    });
}

;// CONCATENATED MODULE: ./src/detect/survey.ts



function indexFolders(files) {
    const folders = new Map();
    function folderAt(directory) {
        const known = folders.get(directory);
        if (known)
            return known;
        const folder = { names: [], paths: [], children: [] };
        folders.set(directory, folder);
        if (directory !== '.')
            folderAt((0,paths/* directoryOf */.jt)(directory)).children.push(directory);
        return folder;
    }
    for (const file of files) {
        const folder = folderAt((0,paths/* directoryOf */.jt)(file));
        folder.names.push((0,paths/* fileNameOf */.bV)(file));
        folder.paths.push(file);
    }
    return folders;
}
/** The files are listed and indexed when they are first needed. */
function surveyOf(repo, machine) {
    const folders = (0,memo/* lazy */.RZ)(() => indexFolders(repo.files));
    const namesIn = (directory) => folders().get(directory)?.names ?? [];
    function directoriesUnder(directory) {
        const found = [directory];
        for (const each of found)
            for (const child of folders().get(each)?.children ?? [])
                found.push(child);
        return found;
    }
    function directoriesWith(name, globs, from) {
        const anchor = (glob) => (0,paths/* joinPath */.uJ)(from, glob.replace(/^!/, ''));
        const isExcluded = picomatch_default()(globs.filter((glob) => glob.startsWith('!')).map(anchor), { dot: true });
        const matches = globs
            .filter((glob) => !glob.startsWith('!'))
            .map(anchor)
            .flatMap((glob) => {
            const { isGlob, base } = picomatch_default().scan(glob);
            if (!isGlob)
                return [glob];
            const isMatch = picomatch_default()(glob);
            return directoriesUnder(base || '.').filter((directory) => isMatch(directory));
        });
        return [...new Set(matches)].filter((match) => namesIn(match).includes(name) && !isExcluded(match));
    }
    return {
        repo,
        // Every project of a workspace asks the same of the machine.
        machine: {
            ...machine,
            which: (0,memo/* memoise */.y3)((program) => machine.which(program)),
            exists: (0,memo/* memoise */.y3)((path) => machine.exists(path)),
        },
        namesIn,
        directoriesUnder,
        directoriesWith,
        filesUnder: (directory) => directoriesUnder(directory).flatMap((each) => folders().get(each)?.paths ?? []),
    };
}

;// CONCATENATED MODULE: ./src/detect/context.ts







function createContext({ repo, machine, base, ignore }) {
    const survey = surveyOf(repo, machine);
    const sites = (0,projects_sites/* createSites */.d)(survey, base);
    const read = createScriptReader(survey, sites);
    const matches = picomatch_default()([...ignore], { dot: true });
    return {
        base,
        survey,
        sites,
        read,
        ci: (0,memo/* lazy */.RZ)(() => readCi(repo, read)),
        isIgnored: (path) => ignore.length > 0 && (0,catalog_survey/* ancestorsOf */.Gw)(path).some((each) => matches(each)),
        siteOf: ({ call, ecosystem }) => ecosystem && !(0,projects_sites/* isCommon */.k)(ecosystem)
            ? sites.nearest(call.directory, ecosystem)
            : ((0,catalog_survey/* ancestorsOf */.Gw)(call.directory).flatMap((directory) => sites.at(directory))[0] ?? null),
    };
}


/***/ }),

/***/ 3237:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ createDetector)
});

// EXTERNAL MODULE: ./src/catalog/survey.ts
var catalog_survey = __webpack_require__(4871);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(3990);
// EXTERNAL MODULE: ./src/model/memo.ts
var memo = __webpack_require__(2861);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/model/tiers.ts
var tiers = __webpack_require__(9366);
// EXTERNAL MODULE: ./src/detect/script/invocation.ts
var script_invocation = __webpack_require__(7675);
;// CONCATENATED MODULE: ./src/detect/choice/choice.ts

/** The invocations that do its tier's work. */
function workOf({ invocations, tier }) {
    return invocations.filter((invocation) => (0,script_invocation/* serves */.xu)(invocation, tier));
}
function frameworkOf(choice) {
    const work = workOf(choice);
    const measuring = work.flatMap(({ chain }) => chain).find(({ tool, reading }) => tool && reading.measures);
    const doing = (choice.tier === 'coverage' ? measuring : null) ?? work.find(({ tool }) => tool);
    return (work.some(script_invocation/* isOrchestrated */.DJ) ? null : choice.proposedBy) ?? doing?.tool?.id ?? null;
}

// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(3723);
// EXTERNAL MODULE: ./src/detect/projects/sites.ts
var projects_sites = __webpack_require__(2588);
;// CONCATENATED MODULE: ./src/detect/profile/programs.ts




const BUILT_IN = ['.', 'source', 'exec', 'time', 'eval'];
const WINDOWS_ENDINGS = ['', '.exe', '.cmd', '.bat'];
/** The shell's own commands and basic utilities, which are not looked for. */
function isBasic({ ecosystem, reading, call }) {
    return (0,projects_sites/* isCommon */.k)(ecosystem) && (reading.role !== undefined || BUILT_IN.includes(call.path));
}
function isPresent({ call }, sites, { survey: { machine } }) {
    const endings = machine.platform === 'win32' ? WINDOWS_ENDINGS : [''];
    const exists = (path) => endings.some((ending) => machine.exists(path + ending));
    if (/[/\\]/.test(call.path))
        return exists(/^(\/|\w:)/.test(call.path) ? call.path : (0,paths/* joinPath */.uJ)(call.directory, call.path));
    const isInstalled = ({ project }) => (project.path ?? []).some((folder) => exists(`${folder}/${call.program}`)) ||
        project.hasProgram?.(call.program) === true;
    return machine.which(call.path) !== null || sites.some(isInstalled);
}
/** The programs that the command is certain to start and that are not there. */
function missingPrograms({ site, invocations }, context) {
    // Set-up may well make the program that a later part runs.
    const firstSetUp = invocations.findIndex((invocation) => (0,script_invocation/* isSetUp */.oE)(invocation) || invocation.role === 'install');
    const links = (firstSetUp < 0 ? invocations : invocations.slice(0, firstSetUp + 1)).flatMap(({ chain }) => chain);
    const later = invocations.flatMap(({ chain }) => chain).filter(({ tool }) => tool);
    const installs = invocations.some(({ role }) => role === 'install');
    return (0,collections/* uniqueBy */.pD)([...links, ...(installs ? [] : later)], ({ call }) => `${call.directory} ${call.path}`)
        .filter((link) => link.required && !isBasic(link))
        .flatMap((link) => {
        const { program, path } = link.call;
        const homes = (0,collections/* uniqueBy */.pD)([context.siteOf(link), site, ...context.sites.at(link.call.directory)]).filter((home) => home !== null);
        if (isPresent(link, homes, context))
            return [];
        const provider = homes.find(({ project }) => project.provides?.(program));
        const isPath = /[/\\]/.test(path);
        const remedy = isPath
            ? 'Correct the path, or make the file before Tiergate runs.'
            : (link.ecosystem?.remedyFor?.(program) ?? `Install ${program} in an earlier step.`);
        const what = `${path}, which ${isPath ? 'does not exist' : 'is not on PATH'}`;
        return [
            { what, remedy, link, site: provider ?? site, provided: provider !== undefined, buildable: isPath },
        ];
    });
}
/** It starts a program that is absent, and that installing the dependencies would not bring. */
function lacksOutsideProgram(subject, context) {
    return missingPrograms(subject, context).some(({ provided }) => !provided);
}

// EXTERNAL MODULE: ./src/catalog/catalog.ts + 162 modules
var catalog = __webpack_require__(6092);
;// CONCATENATED MODULE: ./src/detect/choice/from-catalog.ts



/** Every use of a tool in CI and in the tasks, by the project in which it works. */
function findUsages(context, layout, scripts) {
    const homeOf = (site) => {
        const root = site && layout.rootOf.get(site);
        return root?.project.absorbsMembers ? root : site;
    };
    const seenIn = (invocation, place, source) => invocation.chain.flatMap((link) => {
        const { tool, call, reading } = link;
        const evidence = {
            file: place.file,
            line: place.line,
            what: `${source ?? 'CI'} runs ${(0,script_invocation/* callText */.WT)(call)}`,
        };
        const site = tool && homeOf(context.siteOf(link));
        return tool
            ? [{ site, tool, call, reading, inCi: source === null, measured: invocation.measured, evidence }]
            : [];
    });
    const inCi = context.ci().flatMap(({ job, step, invocations }) => {
        const place = { file: job.file, line: step.line };
        const uses = step.uses?.toLowerCase();
        const byAction = catalog/* ALL_TOOLS */.Wi.filter((tool) => tool.actions?.some((action) => action.toLowerCase() === uses));
        const directory = step.inputs['working-directory'] ?? step.directory;
        const sites = context.sites.at(directory).length > 0 ? context.sites.at(directory) : context.sites.at(step.directory);
        const used = byAction.map((tool) => {
            const site = homeOf(sites.find(({ ecosystem }) => ecosystem.tools.includes(tool)) ?? null);
            const evidence = { ...place, what: `CI uses ${step.uses}` };
            return { site, tool, call: null, reading: null, inCi: true, measured: false, evidence };
        });
        return [...used, ...invocations.flatMap((invocation) => seenIn(invocation, place, null))];
    });
    const inTasks = scripts.flatMap(({ task, own }) => own.flatMap((invocation) => seenIn(invocation, task, task.name)));
    return (0,collections/* groupBy */.$z)([...inCi, ...inTasks], ({ site }) => site);
}
/** The catalog's commands for a project, in the order of its ecosystem's tools. */
function proposalsFor(site, seen, { survey, read }) {
    return site.ecosystem.tools.flatMap((tool) => {
        const usages = seen.filter((usage) => usage.tool === tool);
        return (tool.propose?.(site.project, survey, usages) ?? []).flatMap((proposal) => {
            const { tier, additional = false } = proposal;
            const invocations = read(proposal.command, site.directory).map((invocation) => {
                if (!(0,script_invocation/* runsTests */.Ev)(invocation))
                    return invocation;
                return tier === 'coverage' ? { ...invocation, measured: true } : { ...invocation, role: tier };
            });
            if (invocations.some(({ unfit }) => unfit))
                return [];
            const inCi = usages.some((usage) => usage.inCi);
            return { ...proposal, site, invocations, additional, inCi, label: tool.id, proposedBy: tool.id };
        });
    });
}

// EXTERNAL MODULE: ./src/catalog/common/task-runners.ts
var task_runners = __webpack_require__(3656);
// EXTERNAL MODULE: ./src/detect/script/task-names.ts
var task_names = __webpack_require__(2973);
;// CONCATENATED MODULE: ./src/detect/choice/task-commands.ts


function taskEvidence({ file, line, name }, invocations) {
    const work = invocations.find(({ tool }) => tool) ?? invocations.find(({ role }) => role !== 'idle');
    return { file, line, what: `${name} runs ${work ? (0,script_invocation/* callText */.WT)(work.call) : 'nothing'}` };
}
function taskCommandsOf(site, { survey, read, siteOf }) {
    const isOwn = (invocation) => {
        const home = siteOf(invocation);
        return home === null || home.directory !== site.directory || home === site;
    };
    return survey.repo.tasksIn(site.directory).flatMap((task) => {
        const native = site.project.taskCommand?.(task);
        const command = native ?? (0,task_runners/* commonTaskCommand */.q)(task);
        if (!command)
            return [];
        const invocations = read(command, site.directory);
        const own = native ? invocations : invocations.filter(isOwn);
        return [{ task, command, invocations, own, evidence: [taskEvidence(task, own)] }];
    });
}
/** The invocation may stay in a command for the tier. */
function belongsTo(invocation, tier) {
    if (invocation.unfit)
        return false;
    return ((0,script_invocation/* serves */.xu)(invocation, tier) ||
        (0,script_invocation/* isSetUp */.oE)(invocation) ||
        invocation.role === 'idle' ||
        (tier === 'coverage' && (0,script_invocation/* runsTests */.Ev)(invocation)));
}
/** It can be run as it is: nothing in it is unfit, or the work of another tier or project. */
function isPure(script, tier) {
    const isNeighbours = (invocation) => script.own.length < script.invocations.length &&
        (0,script_invocation/* serves */.xu)(invocation, tier) &&
        !script.own.includes(invocation);
    return script.invocations.every((invocation) => belongsTo(invocation, tier) && !isNeighbours(invocation));
}
function asItIs({ command, invocations, task, own }, { site, tier }) {
    const work = own.filter((invocation) => (0,script_invocation/* serves */.xu)(invocation, tier));
    return { site, tier, command, invocations, evidence: [taskEvidence(task, work)], label: task.name };
}

// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(4534);
;// CONCATENATED MODULE: ./src/detect/choice/splitting.ts



/** A call of a script as a command of its own, or null where the project has no way to run one alone. */
function standalone({ call }, text, { project, directory }) {
    const prefix = project.execPrefix?.(call.path);
    const variables = Object.entries(call.env).map(model_command/* assignmentText */.pP);
    // A variable may be one that only the task runner sets.
    if (!prefix || /[$`]/.test(text + variables.join()))
        return null;
    const move = call.directory === directory ? [] : ['cd', (0,model_command/* quoteWord */.XW)((0,paths/* relativePath */.iZ)(directory, call.directory)), '&&'];
    return [...move, ...variables, ...prefix, text].join(' ');
}
/** The frames down to the first branch: what is in a branch may not be meant to run, so it cannot be taken out. */
function certainFrames({ trail }) {
    const branch = trail.findIndex(({ statement }) => statement.inBranch);
    return branch < 0 ? trail : trail.slice(0, branch + 1);
}
/** The outermost statement of the project's own tasks that leads to the invocation and to nothing unwanted. */
function splitOut(invocation, from, wants) {
    const { entry, site } = from;
    const unwanted = new Set(entry.invocations
        .filter((other) => !wants(other))
        .flatMap(({ trail }) => trail.map(({ statement }) => statement)));
    const statement = certainFrames(invocation)
        .filter(({ task }) => (0,paths/* directoryOf */.jt)(task.file) === site.directory)
        .map((frame) => frame.statement)
        .find((each) => !each.inBranch && !unwanted.has(each));
    const words = (0,model_command/* commandText */.jt)(statement?.words ?? []);
    const link = invocation.chain.findLast(({ call }) => (0,model_command/* commandText */.jt)([call.path, ...call.args]) === words);
    return statement && link ? standalone(link, statement.text, site) : null;
}
/** Other ways to call what leads to the invocation: for one of its tasks alone, or without what makes it unfit. */
function variantsOf(invocation, site) {
    return invocation.chain
        .filter(({ call }) => call.directory === site.directory ||
        invocation.trail.every(({ task }) => (0,paths/* directoryOf */.jt)(task.file) === site.directory))
        .flatMap((link) => {
        const { parts = [], instead, unfit } = link.reading;
        const variants = [...parts, ...(unfit && instead ? [instead] : [])];
        return variants.flatMap((args) => standalone(link, (0,script_invocation/* callText */.WT)({ ...link.call, args }), site) ?? []);
    });
}

;// CONCATENATED MODULE: ./src/detect/choice/narrowing.ts






/** The largest task that does the invocation's work and no more than the entry's. */
function narrowerTask(invocation, entry, { tier, scripts }) {
    const workIn = (script) => script.own.filter((each) => (0,script_invocation/* serves */.xu)(each, tier));
    const wanted = new Set(workIn(entry).map(script_invocation/* workKey */.z2));
    const frames = certainFrames(invocation);
    const isOnTheWay = (script) => frames.some(({ task }) => task === script.task);
    const isAlike = (script) => ((0,task_names/* tierNamed */.WX)(script.task.name) === tier || (invocation.unfit !== undefined && tier !== 'unit')) &&
        !(0,task_names/* isNotForCi */.T7)(script.task.name) &&
        !frames.some(({ statement }) => statement.inBranch);
    // What cannot be read has no other way to run, so its task may install what it needs.
    const mayServe = (script) => isPure(invocation.understood
        ? script
        : { ...script, invocations: script.invocations.filter(({ role }) => role !== 'install') }, tier);
    const score = (script) => 2 * workIn(script).length + Number(isOnTheWay(script));
    return scripts
        .filter((script) => (isOnTheWay(script) || isAlike(script)) && !(0,task_names/* namesSetUp */.I9)(script.task.name) && mayServe(script))
        .filter((script) => {
        const keys = workIn(script).map(script_invocation/* workKey */.z2);
        return keys.includes((0,script_invocation/* workKey */.z2)(invocation)) && keys.every((key) => wanted.has(key));
    })
        .sort((a, b) => score(b) - score(a))[0];
}
function pieceFor(invocation, entry, question) {
    const { context, site, tier } = question;
    const task = narrowerTask(invocation, entry, question);
    if (task)
        return asItIs(task, question);
    if (!invocation.understood)
        return null;
    const fits = (other) => belongsTo(other, tier);
    const split = splitOut(invocation, { entry, site }, fits);
    for (const command of split === null ? variantsOf(invocation, site) : [split]) {
        // Outside its script, a tool no longer has the script's name to tell its tier.
        const invocations = context
            .read(command, site.directory)
            .map((each) => ((0,script_invocation/* workKey */.z2)(each) === (0,script_invocation/* workKey */.z2)(invocation) ? { ...each, role: invocation.role } : each));
        if (!invocations.every(fits) || !invocations.some((each) => (0,script_invocation/* workKey */.z2)(each) === (0,script_invocation/* workKey */.z2)(invocation)))
            continue;
        const { what, ...place } = taskEvidence(entry.task, [invocation]);
        const evidence = [
            { ...place, what: what + (invocation.unfit ? `, but it ${invocation.unfit}` : ' among other things') },
        ];
        return {
            site,
            tier,
            command,
            invocations,
            evidence,
            label: invocation.tool?.id ?? invocation.call.program,
        };
    }
    return null;
}
/** The commands for the entry's set-up that the piece leaves out; null for one that cannot run alone. */
function setUpBefore(invocation, { entry, piece }, { scripts, site }) {
    if ((0,script_invocation/* isOrchestrated */.DJ)(invocation))
        return [];
    const done = new Set(piece.invocations.map(script_invocation/* workKey */.z2));
    return entry.invocations.slice(0, entry.invocations.indexOf(invocation)).flatMap((earlier) => {
        if (!(0,script_invocation/* isSetUp */.oE)(earlier) || done.has((0,script_invocation/* workKey */.z2)(earlier)))
            return [];
        const task = certainFrames(earlier)
            .map((frame) => scripts.find((script) => script.task === frame.task))
            .find((script) => script?.invocations.every((each) => !each.unfit && ((0,script_invocation/* isSetUp */.oE)(each) || each.role === 'idle')));
        task?.invocations.forEach((each) => done.add((0,script_invocation/* workKey */.z2)(each)));
        return [task?.command ?? splitOut(earlier, { entry, site }, script_invocation/* isSetUp */.oE)];
    });
}
/** It is the work of another project's task, which that project runs itself. */
function isDelegated(invocation, { site }) {
    const { trail, call } = invocation;
    const isElsewhere = trail.some(({ task }) => (0,paths/* directoryOf */.jt)(task.file) !== site.directory);
    return isElsewhere && call.directory !== site.directory && !(0,script_invocation/* isOrchestrated */.DJ)(invocation);
}
/** Takes the tier's work out of a task that also does other things. */
function narrow(entry, question) {
    const { site, tier } = question;
    const pieces = [];
    const done = new Set();
    let complete = true;
    for (const invocation of entry.own.filter((each) => (0,script_invocation/* serves */.xu)(each, tier))) {
        if (done.has((0,script_invocation/* workKey */.z2)(invocation)))
            continue;
        const piece = pieceFor(invocation, entry, question);
        if (!piece) {
            complete &&= isDelegated(invocation, question);
            continue;
        }
        piece.invocations.forEach((each) => done.add((0,script_invocation/* workKey */.z2)(each)));
        const setUp = setUpBefore(invocation, { entry, piece }, question);
        const prerequisites = setUp.flatMap((command) => command ? [{ directory: site.directory, command }] : []);
        pieces.push({ ...piece, prerequisites });
        if ((0,tiers/* isTestTier */.lG)(tier) && setUp.includes(null))
            complete = false;
    }
    const afterwards = entry.invocations.slice(entry.invocations.findLastIndex(script_invocation/* runsTests */.Ev) + 1);
    const mayJudge = (invocation) => (invocation.role === null || invocation.reading.judges === true) && !done.has((0,script_invocation/* workKey */.z2)(invocation));
    return { pieces, complete: complete && !afterwards.some(mayJudge) };
}

;// CONCATENATED MODULE: ./src/detect/choice/ranking.ts




/** A script that its runner starts before or after another. */
function isHook({ name }, scripts) {
    return scripts.some(({ task }) => name === `pre${task.name}` || name === `post${task.name}`);
}
/** Plain `test` would run the suites of the other test tiers a second time. */
function takesInOtherTiers({ task, own }, { scripts, tier }) {
    const isShared = (other) => (0,script_invocation/* runsTests */.Ev)(other) &&
        other.role !== tier &&
        own.every((invocation) => !(0,script_invocation/* runsTests */.Ev)(invocation) || (invocation.role === tier && invocation.tool === other.tool));
    return tier === 'unit' && !/unit/i.test(task.name) && scripts.some((script) => script.own.some(isShared));
}
/** The tasks that a tier's command could come from, best first. */
function entriesFor(question) {
    const { scripts, tier, isRunByCi } = question;
    const isEntry = ({ task, own }) => own.some((invocation) => (0,script_invocation/* serves */.xu)(invocation, tier) && (invocation.tool !== null || (0,task_names/* namesOnly */.$T)(task.name, tier))) &&
        !(0,task_names/* isNotForCi */.T7)(task.name) &&
        !isHook(task, scripts);
    const merits = (script) => [
        +(0,task_names/* namesOnly */.$T)(script.task.name, tier),
        +((0,task_names/* tierNamed */.WX)(script.task.name) === tier),
        +((0,task_names/* tierNamed */.WX)(script.task.name) !== tier && (0,task_names/* namesEveryCheck */.QY)(script.task.name)),
        +(tier === 'coverage' &&
            script.own.some((invocation) => invocation.measured && invocation.role === 'unit')),
        +!takesInOtherTiers(script, question),
        +((0,tiers/* isTestTier */.lG)(tier) ? /^tests?$/.test(script.task.name) : script.task.name === tier),
        +isPure(script, tier),
        +isRunByCi(script),
        // An ecosystem's own scripts come before a Makefile that calls them.
        -Math.min(...script.own.map(({ chain }) => chain.length)),
        -script.task.name.length,
    ];
    return scripts
        .filter(isEntry)
        .map((script) => ({ script, merits: merits(script) }))
        .sort((a, b) => b.merits.map((merit, index) => merit - (a.merits[index] ?? 0)).find(Boolean) ?? 0)
        .map(({ script }) => script);
}

;// CONCATENATED MODULE: ./src/detect/choice/from-tasks.ts








function resolve(entry, question) {
    const { tier } = question;
    const whole = asItIs(entry, question);
    if (isPure(entry, tier) && !(0,task_names/* namesSetUp */.I9)(entry.task.name))
        return { choices: [whole], lastResort: null };
    const { pieces, complete } = narrow(entry, question);
    const mayRunWhole = (0,tiers/* isTestTier */.lG)(tier) && !entry.invocations.some(({ unfit }) => unfit);
    if (complete || !mayRunWhole)
        return { choices: pieces, lastResort: null };
    const isPlain = ({ understood, call }) => understood && ((0,task_runners/* commonTaskCommand */.q)(entry.task) !== null || !call.args.join().includes('$'));
    // The catalog's command would lose the set-up, or the part that cannot be read.
    const isIrreplaceable = entry.own.some((invocation) => (0,script_invocation/* isSetUp */.oE)(invocation) || invocation.reading.judges || ((0,script_invocation/* serves */.xu)(invocation, tier) && !isPlain(invocation)));
    return isIrreplaceable ? { choices: [whole], lastResort: null } : { choices: [], lastResort: whole };
}
/** One is the other with more arguments, so they run the same tests or one a part of the other's. */
function overlap(a, b) {
    const holds = (outer, inner) => (0,script_invocation/* suiteOf */.Ee)(inner).every((word) => (0,script_invocation/* suiteOf */.Ee)(outer).includes(word));
    const isSameProgram = a.tool === b.tool && (a.tool !== null || a.call.path === b.call.path);
    return isSameProgram && a.call.directory === b.call.directory && (holds(a, b) || holds(b, a));
}
/** The best task for the tier, and those beside it that do other work which the project expects to pass. */
function chooseFromTasks(question) {
    const { tier, isRunByCi } = question;
    const entries = entriesFor(question);
    const passedOver = [];
    let first = { choices: [], lastResort: null };
    let main;
    while (first.choices.length === 0 && !first.lastResort && (main = entries.shift())) {
        first = resolve(main, question);
        if ((0,task_names/* tierNamed */.WX)(main.task.name) === tier)
            passedOver.push(main);
    }
    if (!main || first.lastResort || tier === 'coverage')
        return { ...first, passedOver };
    const choices = [...first.choices];
    const isNew = (invocation) => invocation.tool !== null &&
        (0,script_invocation/* serves */.xu)(invocation, tier) &&
        !choices.some((choice) => workOf(choice).some((other) => overlap(other, invocation)));
    for (const entry of entries) {
        if (!entry.own.some(isNew))
            continue;
        const isNamed = (0,task_names/* tierNamed */.WX)(entry.task.name) === tier;
        // Without a task for the whole tier, those for its parts make it up: `test:client` and `test:server`.
        if (isRunByCi(entry) || entry.task.name === 'test' || (isNamed && !(0,task_names/* namesOnly */.$T)(main.task.name, tier))) {
            choices.push(...resolve(entry, question).choices.filter((choice) => workOf(choice).every(isNew)));
        }
        if (isNamed)
            passedOver.push(entry);
    }
    return { choices, lastResort: null, passedOver };
}

;// CONCATENATED MODULE: ./src/detect/choice/choose.ts








/** Linters and type checkers add to one another, where two runners would run one suite twice. */
function toolsAddUp(tier) {
    return tier === 'lint' || tier === 'typecheck';
}
function fromCatalog(all, tier) {
    const proposals = all.filter((proposal) => proposal.tier === tier);
    const first = proposals.find(({ additional }) => !additional);
    return proposals.filter((proposal) => toolsAddUp(tier) || proposal === first || proposal.additional);
}
/** Its coverage tool writes nothing readable, and is not called again to make a report. */
function givesNoFigure({ invocations }) {
    const links = invocations.flatMap(({ chain }) => chain);
    const silent = links.find(({ reading }) => reading.unreadable);
    return (silent !== undefined && links.every(({ tool, reading }) => tool !== silent.tool || reading.unreadable));
}
/** The project's own tasks, unless the catalog's command does the work and they would not. */
function settle({ choices, lastResort }, catalog, context) {
    if (catalog.length === 0)
        return lastResort ? [lastResort] : choices;
    const cannotRun = (choice) => lacksOutsideProgram(choice, context);
    const fallsShort = (choice) => {
        if (choice.tier === 'coverage' && givesNoFigure(choice))
            return true;
        const work = workOf(choice);
        // An unknown program might be the tests themselves, which nothing replaces.
        const isReplaceable = work.some(({ tool }) => tool) && cannotRun(choice) && !catalog.some(cannotRun);
        return isReplaceable || (work.length === 1 && work.every(({ reading }) => reading.leavesOut));
    };
    if (choices.every(fallsShort))
        return catalog;
    const tools = new Set(choices.flatMap(workOf).map(({ tool }) => tool?.id));
    const adds = ({ proposedBy, additional, tier, inCi }) => !tools.has(proposedBy) && !tools.has(undefined) && (additional || (toolsAddUp(tier) && inCi));
    return [...choices, ...catalog.filter(adds)];
}
/** A script that runs whole for one test tier has run its part of the later ones too. */
function isRunAlready(choice, chosen) {
    const done = new Set(chosen.filter(({ tier }) => (0,tiers/* isTestTier */.lG)(tier)).flatMap(({ invocations }) => invocations.map(script_invocation/* workKey */.z2)));
    const work = workOf(choice);
    return ((0,tiers/* isTestTier */.lG)(choice.tier) && work.length > 0 && work.every((invocation) => done.has((0,script_invocation/* workKey */.z2)(invocation))));
}
/** Whether CI calls a task, or does all of its work in another way. */
function ciRuns({ ci }) {
    const invocations = ci().flatMap((run) => run.invocations);
    const tasks = new Set(invocations.flatMap(({ trail }) => trail.map(({ task }) => task)));
    const work = new Set(invocations.map(script_invocation/* workKey */.z2));
    return ({ task, own }) => tasks.has(task) || own.every((invocation) => invocation.role === 'idle' || work.has((0,script_invocation/* workKey */.z2)(invocation)));
}
/** A command for each tier that each project configures. Two projects may still claim one suite. */
function choose(context, layout) {
    const allScripts = new Map(layout.projects.map((site) => [site, taskCommandsOf(site, context)]));
    const usages = findUsages(context, layout, [...allScripts.values()].flat());
    const isRunByCi = ciRuns(context);
    const passedOver = [];
    function chooseFor(site) {
        const scripts = (allScripts.get(site) ?? []).filter(({ task }) => !site.project.onlyEvidence?.(task));
        const proposals = proposalsFor(site, usages.get(site) ?? [], context);
        const chosen = [];
        for (const tier of tiers/* TIERS */.iB) {
            const measuring = chosen.filter((choice) => choice.tier === 'unit' && workOf(choice).some(({ measured }) => measured));
            if (tier === 'coverage' && measuring.length > 0 && !measuring.every(givesNoFigure)) {
                chosen.push(...measuring.map((choice) => ({ ...choice, tier })));
                continue;
            }
            const tasks = chooseFromTasks({ context, site, tier, scripts, isRunByCi });
            chosen.push(...settle(tasks, fromCatalog(proposals, tier), context).filter((choice) => !isRunAlready(choice, chosen)));
            passedOver.push(...tasks.passedOver);
        }
        return chosen;
    }
    return { choices: layout.projects.flatMap(chooseFor), passedOver: (0,collections/* uniqueBy */.pD)(passedOver) };
}

;// CONCATENATED MODULE: ./src/detect/choice/once.ts







/** The project whose work an invocation of a choice does. An unknown program in the choice's directory does its own. */
function homeOf(invocation, { site }, context) {
    const home = context.siteOf(invocation);
    return !home || (!invocation.tool && home.directory === site.directory) ? site : home;
}
/** It builds or prepares something that the projects' own commands would not. */
function hasSetUpOfItsOwn({ site, invocations, prerequisites = [] }, doneAtHome) {
    const isExtra = (invocation) => invocation.call.directory === site.directory ||
        !doneAtHome.has(`${invocation.call.directory} ${(0,script_invocation/* workKey */.z2)(invocation)}`);
    return prerequisites.length > 0 || invocations.filter(script_invocation/* isSetUp */.oE).some(isExtra);
}
/** A script that only visits other projects gives way to their own, so that each is a step and none stops the rest. */
function withoutVisitors(choices, context, layout) {
    const served = new Set(choices.map(({ site }) => site));
    const decoys = new Set(layout.decoys);
    const doneAtHome = new Set(choices.flatMap(({ site, invocations }) => invocations
        .filter(({ call }) => call.directory === site.directory)
        .map((invocation) => `${site.directory} ${(0,script_invocation/* workKey */.z2)(invocation)}`)));
    return choices.filter((choice) => {
        const work = workOf(choice);
        const homes = work
            .map((invocation) => homeOf(invocation, choice, context))
            .filter((home) => !decoys.has(home));
        const orchestrates = work.some(script_invocation/* isOrchestrated */.DJ);
        if (choice.proposedBy || homes.some((home) => home === choice.site || !served.has(home)))
            return true;
        // The only tests that there are may well lie in a folder that looks like a decoy.
        return homes.length > 0
            ? orchestrates || hasSetUpOfItsOwn(choice, doneAtHome)
            : (0,tiers/* isTestTier */.lG)(choice.tier) && served.size === 1;
    });
}
/** Between a workspace's root and its members, a script outranks what a config file suggests. */
function withoutOutranked(choices, { rootOf }) {
    const scripted = new Set(choices.filter(({ proposedBy }) => !proposedBy).map(({ site }) => site));
    const aboveScripted = new Set([...scripted].map((site) => rootOf.get(site)));
    return choices.filter(({ site, tier, proposedBy }) => {
        const root = rootOf.get(site);
        return !proposedBy || (0,tiers/* isTestTier */.lG)(tier) || !(aboveScripted.has(site) || (root && scripted.has(root)));
    });
}
/** Without those whose work another project's command does, by visiting them or by reaching into them. */
function withoutRepeats(choices, context) {
    const runs = choices.flatMap((choice) => workOf(choice).map((invocation) => ({ choice, invocation })));
    const visits = (0,collections/* groupBy */.$z)(runs, ({ choice, invocation }) => homeOf(invocation, choice, context));
    const reaches = (0,collections/* groupBy */.$z)(runs.flatMap((run) => (run.invocation.reading.reaches ?? []).map((directory) => ({ ...run, directory }))), ({ directory }) => directory);
    return choices.filter((choice) => {
        const { site } = choice;
        const reaching = (0,catalog_survey/* ancestorsOf */.Gw)(site.directory)
            .flatMap((directory) => reaches.get(directory) ?? [])
            .filter((run) => run.choice.site.directory !== site.directory && run.choice.site.ecosystem === site.ecosystem);
        const others = [...(visits.get(site) ?? []).filter((run) => run.choice.site !== site), ...reaching];
        const work = workOf(choice);
        const isRepeat = work.length > 0 && work.every(({ tool }) => others.some(({ invocation }) => invocation.tool === tool));
        // Where the root's runner has taken over, a member's script for a tool that is gone is a leftover.
        const isLeftover = () => missingPrograms(choice, context).some(({ link, provided }) => !provided && link.tool !== null && link.tool.runtimeVersion?.[0] !== link.call.program);
        return !isRepeat && !(reaching.length > 0 && isLeftover());
    });
}
/** Where the commands of several projects would do the same work, keeps one. */
function eachOnce(choices, context, layout) {
    const kept = [...(0,collections/* groupBy */.$z)(choices, ({ tier }) => tier).values()].flatMap((group) => {
        const standing = withoutOutranked(withoutVisitors(group, context, layout), layout);
        const distinct = (0,collections/* uniqueBy */.pD)(standing, ({ site, command }) => `${site.directory} ${(0,model_command/* commandText */.jt)(command)}`);
        return withoutRepeats(distinct, context);
    });
    const isKept = new Set(kept);
    return choices.filter((choice) => isKept.has(choice));
}
/** A workspace member whose test script, copied from its siblings, has not one file to run. */
function hasNothingToRun(choice, context, { rootOf, testFiles }) {
    const { site, tier } = choice;
    const isMine = (invocation) => invocation.understood && invocation.call.directory === site.directory;
    if (!((0,tiers/* isTestTier */.lG)(tier) || tier === 'coverage') || !rootOf.has(site) || testFiles.has(site))
        return false;
    const files = context.survey.filesUnder(site.directory);
    return (workOf(choice).every(isMine) &&
        !files.some((file) => /test|spec/i.test(file.slice(site.directory.length)) && !/config|setup/i.test(file)));
}

// EXTERNAL MODULE: ./src/detect/context.ts + 5 modules
var detect_context = __webpack_require__(719);
;// CONCATENATED MODULE: ./src/detect/profile/ci-setup.ts






const UNRELATED_BUILD = /^(pre|clean|setup)|doc|site|storybook|example/;
/** The project's own build task, if that is what CI called to get to this invocation. */
function buildOf({ trail, chain: [outermost], unfit }, { sites }) {
    const task = trail[0]?.task;
    if (!task || !outermost || unfit || sites.at(outermost.call.directory).length === 0)
        return [];
    if (!(0,task_names/* namesSetUp */.I9)(task.name) || (0,task_names/* isNotForCi */.T7)(task.name) || UNRELATED_BUILD.test(task.name))
        return [];
    const directory = (0,paths/* directoryOf */.jt)(task.file);
    // Tools that fetch their own dependencies build by themselves too.
    const [command] = sites.at(directory).flatMap(({ project }) => {
        const words = project.taskCommand?.(task) ?? (project.install.length > 0 ? (0,task_runners/* commonTaskCommand */.q)(task) : null);
        return words ? [words] : [];
    });
    if (!command)
        return [];
    // A call that builds every member knows their order, which their own commands do not.
    const words = [outermost.call.path, ...outermost.call.args];
    const buildsMembers = directory !== outermost.call.directory && !words.join().includes('$');
    return [buildsMembers ? { directory: outermost.call.directory, command: words } : { directory, command }];
}
/** The least that any of these jobs builds. One that builds nothing may have been handed a build. */
function leastBuild(setups) {
    const lists = setups.map(({ builds }) => builds).filter((builds) => builds.length > 0);
    return lists.sort((a, b) => a.length - b.length)[0] ?? [];
}
function setupsOfJob(runs, context) {
    let builds = [];
    return runs.flatMap(({ job, step, invocations }) => invocations.flatMap((invocation) => {
        const found = buildOf(invocation, context);
        if (found.length > 0)
            builds = (0,collections/* uniqueBy */.pD)([...builds, ...found], (build) => JSON.stringify(build));
        if (found.length > 0 || !(invocation.tool || (0,script_invocation/* runsTests */.Ev)(invocation)))
            return [];
        const secretNames = [...job.secretNames, ...step.secretNames].filter((name) => !INCIDENTAL_SECRET.test(name));
        return [{ job, invocation, builds, envNames: [...job.envNames, ...step.envNames], secretNames }];
    }));
}
function ciSetups(context) {
    const bySite = (0,memo/* lazy */.RZ)(() => {
        const jobs = [...(0,collections/* groupBy */.$z)(context.ci(), ({ job }) => job).values()];
        return (0,collections/* groupBy */.$z)(jobs.flatMap((runs) => setupsOfJob(runs, context)), ({ invocation }) => context.siteOf(invocation));
    });
    return (0,memo/* memoise */.y3)((site) => bySite().get(site) ?? []);
}
/** What every CI job that does this work has, and this job has not: its services or its secrets. */
function lackOfJob(setups, { survey }) {
    const thisJob = survey.machine.variable('GITHUB_JOB') ?? survey.machine.variable('CI_JOB_NAME');
    const present = survey.repo.ciJobs().flatMap(({ name, services }) => (name === thisJob ? services : []));
    const lacks = setups.map(({ job, secretNames }) => {
        const services = job.services.filter((service) => !present.includes(service));
        const secrets = (0,collections/* uniqueBy */.pD)(secretNames).filter((name) => !survey.machine.variable(name));
        const source = `the job ${job.name} of ${job.file}`;
        if (services.length > 0)
            return {
                what: `the services of ${source}: ${services.join(', ')}`,
                remedy: 'Give this job the same services.',
            };
        return secrets.length > 0
            ? { what: `the secrets of ${source}: ${secrets.join(', ')}`, remedy: 'Set them for this job.' }
            : null;
    });
    return lacks.includes(null) ? null : (lacks[0] ?? null);
}
/** Secrets for uploading results and for caches, without which tests pass all the same. */
const INCIDENTAL_SECRET = /^(GITHUB|GH|CODECOV|COVERALLS|CODACY|SONAR|TURBO|NX|NPM|NODE_AUTH|DEVELOCITY|GRADLE|CC_TEST)_|RECORD_KEY|PROJECT_ID$/;

;// CONCATENATED MODULE: ./src/detect/profile/profile.ts









const ENV_FILES = ['.env.test', '.env.example'];
const ENV_NAME = /^\s*(?:export\s+)?([A-Za-z_]\w*)\s*=/gm;
function distinct(preparations) {
    return (0,collections/* uniqueBy */.pD)(preparations, ({ directory, command }) => `${directory} ${(0,model_command/* commandText */.jt)(command)}`);
}
function notInstalled({ project }) {
    const steps = project.install.map(({ directory, command }) => `\`${(0,model_command/* commandText */.jt)(command)}\`${directory === '.' ? '' : ` in ${directory}`}`);
    return {
        cause: `The dependencies of ${project.manifest} are not installed.`,
        remedy: steps.length > 0
            ? `Run ${steps.join(', then ')} first, or set \`install: true\`.`
            : 'Install them first.',
        category: 'DEPENDENCY_MISSING',
        file: project.manifest,
    };
}
function toolLacks(invocations, context) {
    const alone = invocations.every(({ tool, role, understood, background }) => understood && !background && (tool !== null || role === 'build' || role === 'idle'));
    return (0,collections/* uniqueBy */.pD)(invocations.filter(({ tool }) => tool?.lacks !== undefined), script_invocation/* workKey */.z2).flatMap((invocation) => {
        const use = { call: invocation.call, project: context.siteOf(invocation)?.project ?? null, alone };
        return invocation.tool?.lacks?.(use, context.survey) ?? [];
    });
}
function envHints(sites, setups, { survey }) {
    const directories = (0,collections/* uniqueBy */.pD)(sites.flatMap(({ directory }) => (0,catalog_survey/* ancestorsOf */.Gw)(directory)));
    const inFiles = directories
        .flatMap((directory) => ENV_FILES.filter((name) => survey.namesIn(directory).includes(name)).map((name) => (0,paths/* joinPath */.uJ)(directory, name)))
        .flatMap((file) => [...(survey.repo.read(file) ?? '').matchAll(ENV_NAME)].flatMap(([, name]) => name ?? []));
    return (0,collections/* uniqueBy */.pD)([...setups.flatMap(({ envNames }) => envNames), ...inFiles]).sort();
}
function profileOf(subject, context, setupsOf) {
    const { tier, invocations, sites, prerequisites = [] } = subject;
    const [site = null] = sites;
    const links = (0,collections/* uniqueBy */.pD)(invocations.flatMap(({ chain }) => chain));
    const work = workOf(subject);
    const allSetups = sites.flatMap(setupsOf);
    const setups = allSetups.filter(({ invocation }) => work.some(({ role, tool }) => role === invocation.role && tool === invocation.tool));
    const building = setups.length > 0 || tier === 'lint'
        ? setups
        : allSetups.filter(({ invocation }) => invocation.role === 'unit');
    const before = prerequisites.flatMap(({ command, directory }) => context.read(command, directory));
    const missing = missingPrograms({ site, invocations: [...before, ...invocations] }, context);
    const uninstalled = (0,collections/* uniqueBy */.pD)([
        ...subject.needs.filter(({ project }) => project.installRequired),
        ...missing.flatMap((program) => (program.provided && program.site ? [program.site] : [])),
    ]);
    // Until the dependencies are there, only the command's first program is known not to be one of them.
    const first = invocations[0]?.chain[0];
    const absent = missing.filter(({ provided, link }) => !provided && (uninstalled.length === 0 || link.call.path === first?.call.path));
    const lacks = (0,collections/* uniqueBy */.pD)([...absent, ...(subject.lacks ? [subject.lacks] : []), ...toolLacks(invocations, context)], ({ what }) => what);
    const blockers = [
        ...lacks
            .filter(({ unseen }) => !unseen)
            .map(({ what, remedy, buildable }) => ({
            cause: `It needs ${what}.`,
            remedy,
            category: 'DEPENDENCY_MISSING',
            ...(buildable && { buildable }),
        })),
        ...(0,collections/* uniqueBy */.pD)(uninstalled.map(notInstalled), ({ remedy }) => remedy),
    ];
    const understood = invocations.every((invocation) => invocation.understood);
    const tests = invocations.filter(script_invocation/* runsTests */.Ev);
    const isServed = tier === 'integration' || tier === 'e2e';
    return {
        tools: (0,collections/* uniqueBy */.pD)([
            ...links.flatMap(({ tool, reading }) => [...(tool ? [tool.id] : []), ...(reading.alongWith ?? [])]),
            ...(subject.proposedBy ? [subject.proposedBy] : []),
        ]),
        framework: frameworkOf(subject),
        understood,
        packageManager: site?.project.packageManager ?? null,
        install: distinct(sites.flatMap(({ project }) => project.install)),
        installRequired: uninstalled.length > 0,
        build: distinct([...sites.flatMap(({ project }) => project.build ?? []), ...leastBuild(building)]),
        prerequisites,
        runnability: blockers.length > 0 ? 'prereq-missing' : understood ? 'runnable' : 'unknown',
        blockers,
        env: Object.fromEntries([
            ...sites.map(({ project }) => project.env),
            ...links.map(({ reading }) => reading.env),
            subject.env,
        ].flatMap((env) => Object.entries(env ?? {}))),
        path: site?.project.path ?? [],
        envHints: envHints(sites, setups, context),
        suiteKey: tests.length > 0 ? (0,collections/* uniqueBy */.pD)(tests.map(script_invocation/* workKey */.z2)).sort().join() : null,
        work: (0,collections/* uniqueBy */.pD)(invocations
            .filter((invocation) => invocation.role !== 'idle' && (work.includes(invocation) || !(0,script_invocation/* isSetUp */.oE)(invocation)))
            .map(script_invocation/* workKey */.z2)),
        builds: invocations.some(({ role, ecosystem }) => (role === 'build' || role === 'install') && !(0,projects_sites/* isCommon */.k)(ecosystem)),
        coverageThreshold: links.map(({ reading }) => reading.threshold).find((value) => typeof value === 'number') ?? null,
        lacks: (lacks[0] ?? (isServed ? lackOfJob(setups, context) : null))?.what ?? null,
    };
}

;// CONCATENATED MODULE: ./src/detect/inspect.ts






/** A language's tool or package manager, as against the shell, or its runtime with a file that we cannot read. */
function needsItsProject({ ecosystem, reading, tool }) {
    return ecosystem !== null && !(0,projects_sites/* isCommon */.k)(ecosystem) && (tool !== null || reading.launches !== undefined);
}
/** Explains a declared command as detection would. */
function inspector(context, setupsOf) {
    return (command, directory, tier) => {
        // The tests that a declared command runs are its tier's, whatever their runner's usually are.
        const role = tier !== 'coverage' && (0,tiers/* isTestTier */.lG)(tier) ? tier : null;
        const invocations = context
            .read(command, directory)
            .map((invocation) => (role && (0,script_invocation/* runsTests */.Ev)(invocation) ? { ...invocation, role } : invocation));
        const links = invocations.flatMap(({ chain }) => chain).filter(needsItsProject);
        const needs = (0,collections/* uniqueBy */.pD)(links.map(context.siteOf)).filter((site) => site !== null);
        const around = (0,catalog_survey/* ancestorsOf */.Gw)(directory)
            .map((each) => context.sites.at(each))
            .find((sites) => sites.length > 0);
        return profileOf({ tier, invocations, needs, sites: needs.length > 0 ? needs : (around ?? []) }, context, setupsOf);
    };
}

;// CONCATENATED MODULE: ./src/detect/projects/decoys.ts
/** Folders that hold what the real tests work on, or code that is not the project's. */
const FOREIGN = /^(_*(\w+[-_.])?fixtures?_*|test[-_]?(data|cases?|projects?|files|resources)|\w+[-_]projects|__\w+__|vendor|vendored|third[-_]?party|bower_components|googletest(-.+)?|\..+|.*\{\{.*)$/i;
const SHOWCASE = /^_?((\w+[-_])?(examples?|samples?)|demos?|templates?|starters?|playgrounds?|sandbox(es)?)$/i;
const AUXILIARY = /^(docs?|documentation|website|site|www|bench(es|marks?)?|perf|fuzz|tools?|tooling|scripts?|support|hack|contrib|external|deps)$/i;
const TESTS = /^(tests?|specs?|(e2e|integration|smoke)([-_]tests?)?)$/i;
/** Judges a directory, given relative to the working directory, by the names on the way to it. */
function decoyKind(directory, { testFolders }) {
    const names = directory === '.' ? [] : directory.split('/');
    if (names.some((name) => FOREIGN.test(name) && name !== '__tests__'))
        return 'foreign';
    if (names.some((name) => SHOWCASE.test(name)))
        return 'showcase';
    if (testFolders && names.slice(0, -1).some((name) => TESTS.test(name) || name === '__tests__'))
        return 'showcase';
    return names.some((name) => AUXILIARY.test(name)) ? 'auxiliary' : null;
}

;// CONCATENATED MODULE: ./src/detect/projects/test-files.ts





function findTestFiles({ survey, sites, base, isIgnored }) {
    const isForeign = (0,memo/* memoise */.y3)((directory) => decoyKind((0,paths/* relativePath */.iZ)(base, directory), { testFolders: false }) === 'foreign');
    const files = survey.filesUnder(base);
    const owners = new Map();
    for (const ecosystem of catalog/* ECOSYSTEMS */.SQ) {
        const { testFiles } = ecosystem;
        for (const file of files) {
            if (!testFiles.test(file) || isForeign((0,paths/* directoryOf */.jt)(file)) || isIgnored(file))
                continue;
            owners.set(file, owners.get(file) ?? sites.nearest((0,paths/* directoryOf */.jt)(file), ecosystem));
        }
    }
    return (0,collections/* groupBy */.$z)(owners.keys(), (file) => owners.get(file) ?? null);
}

;// CONCATENATED MODULE: ./src/detect/projects/layout.ts





function dependenciesAmong(projects) {
    const byName = new Map(projects.map((site) => [`${site.ecosystem.id} ${site.project.name}`, site]));
    return new Map(projects.map((site) => [
        site,
        (site.project.dependsOn ?? []).flatMap((name) => byName.get(`${site.ecosystem.id} ${name}`) ?? []),
    ]));
}
function leavesFirst(dependencies) {
    const seen = new Set();
    const ordered = [];
    function place(site) {
        if (seen.has(site))
            return;
        seen.add(site);
        dependencies.get(site)?.forEach(place);
        ordered.push(site);
    }
    [...dependencies.keys()].forEach(place);
    return ordered;
}
function workspaceRoots(all, { sites }) {
    return new Map(all.flatMap((root) => (root.project.members ?? [])
        .flatMap((directory) => sites.at(directory))
        .filter((member) => member !== root && member.ecosystem === root.ecosystem)
        .map((member) => [member, root])));
}
/** Where CI itself starts tests, as against reaching them through a script that visits every member. */
function testedByCi({ ci, siteOf }) {
    const tests = ci().flatMap(({ invocations }) => invocations.filter((invocation) => invocation.tool && (0,script_invocation/* runsTests */.Ev)(invocation)));
    return new Set(tests
        .filter(({ trail, call, chain }) => trail.length === 0 || call.directory === chain[0]?.call.directory)
        .map(siteOf));
}
function findLayout(context) {
    const { base, sites, survey, isIgnored } = context;
    const directories = survey.directoriesUnder(base).filter((each) => each === base || !isIgnored(each));
    const kindOf = (directory, testFolders = true) => decoyKind((0,paths/* relativePath */.iZ)(base, directory), { testFolders });
    const all = directories
        .flatMap((directory) => sites.at(directory))
        .filter(({ directory, ecosystem }) => directory === base || !(0,projects_sites/* isCommon */.k)(ecosystem));
    const rootOf = workspaceRoots(all, context);
    const testFiles = findTestFiles(context);
    const tested = testedByCi(context);
    function isReal(site) {
        const kind = kindOf(site.directory, !site.ecosystem.projectsInTestFolders);
        if (kind === null || kind === 'foreign')
            return kind === null;
        // One with an install of its own would block a job that has installed only the real project.
        const isReady = rootOf.has(site) || site.project.install.length === 0;
        return (tested.has(site) && isReady) || (kind === 'auxiliary' && rootOf.has(site) && testFiles.has(site));
    }
    const isAbsorbed = (site) => {
        const root = rootOf.get(site);
        return root?.project.absorbsMembers === true && (0,paths/* isWithin */.UO)(base, root.directory);
    };
    const standalone = all.filter((site) => !isAbsorbed(site));
    const decoys = standalone.filter((site) => !isReal(site));
    const dependencies = dependenciesAmong(standalone.filter(isReal));
    return {
        projects: leavesFirst(dependencies),
        dependencies,
        decoys,
        disregarded: new Set(decoys.filter((site) => !tested.has(site) && kindOf(site.directory) !== 'auxiliary')),
        rootOf,
        testFiles,
        broken: directories.flatMap((each) => sites.brokenAt(each).filter(() => kindOf(each) === null)),
    };
}

// EXTERNAL MODULE: ../node_modules/picomatch/index.js
var picomatch = __webpack_require__(5180);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/detect/unrun-tests.ts









const selectorOf = (0,memo/* memoise */.y3)((glob) => picomatch_default()(glob, { dot: true }));
function selects({ reading, call }, file) {
    if (!reading.selects?.length)
        return true;
    return reading.selects.some((pattern) => {
        const path = (0,paths/* joinPath */.uJ)(call.directory, pattern);
        return (0,paths/* isWithin */.UO)(path, file) || selectorOf(path)(file);
    });
}
/** A runner that searches a folder passes over the tests in other languages. */
function canRun({ understood, ecosystem }, file) {
    return !understood || !ecosystem || ecosystem.testFiles.test(file);
}
/** A sentence for each project with test files that no command runs. */
function uncoveredTests(choices, context, layout) {
    const runs = choices.flatMap((choice) => choice.invocations
        .filter(script_invocation/* runsTests */.Ev)
        .map((invocation) => ({ invocation, home: homeOf(invocation, choice, context) })));
    const bySite = (0,collections/* groupBy */.$z)(runs, ({ home }) => home);
    const byReach = (0,collections/* groupBy */.$z)(runs.flatMap(({ invocation, home }) => {
        // An unknown program could run anything beneath it.
        const reach = invocation.understood ? (invocation.reading.reaches ?? []) : [home.directory];
        return reach.map((directory) => ({ invocation, directory }));
    }), ({ directory }) => directory);
    const isShowcase = (0,memo/* memoise */.y3)((directory) => decoyKind((0,paths/* relativePath */.iZ)(context.base, directory), { testFolders: false }) === 'showcase');
    const invocationsReaching = (0,memo/* memoise */.y3)((directory) => (0,catalog_survey/* ancestorsOf */.Gw)(directory)
        .flatMap((folder) => byReach.get(folder) ?? [])
        .map(({ invocation }) => invocation));
    function invocationsFor(site) {
        const root = site && layout.rootOf.get(site);
        const own = site ? (bySite.get(site) ?? []) : [];
        return [
            ...own.map(({ invocation }) => invocation),
            ...(root?.project.absorbsMembers ? invocationsFor(root) : []),
        ];
    }
    return [...layout.testFiles].flatMap(([site, files]) => {
        if (site && layout.disregarded.has(site))
            return [];
        const invocations = invocationsFor(site);
        const isRun = (file) => invocations.some((invocation) => selects(invocation, file)) ||
            invocationsReaching((0,paths/* directoryOf */.jt)(file)).some((invocation) => canRun(invocation, file) && selects(invocation, file));
        const left = files.filter((file) => !isRun(file) && !isShowcase((0,paths/* directoryOf */.jt)(file)));
        if (left.length === 0)
            return [];
        return [`No step runs the test ${left.length === 1 ? 'file' : 'files'} ${(0,plain_text/* shortList */.pg)(left)}.`];
    });
}

;// CONCATENATED MODULE: ./src/detect/unrun-work.ts






function callList(invocations) {
    const calls = invocations.map(({ call, unfit }) => `\`${(0,script_invocation/* callText */.WT)(call)}\`${unfit ? ` (it ${unfit})` : ''}`);
    return (0,plain_text/* shortList */.pg)((0,collections/* uniqueBy */.pD)(calls));
}
/** A sentence for the linters and type checkers that CI runs, and no step does. */
function checksLeftToCi(choices, passedOver, { ci, base, isIgnored }) {
    const programOf = ({ tool, call }) => tool?.id ?? call.program;
    // What a passed-over task runs is named with that task.
    const accounted = new Set([...choices.flatMap(({ invocations }) => invocations), ...passedOver.flatMap(({ own }) => own)].map(programOf));
    const isOurs = ({ call: { directory } }) => (0,paths/* isWithin */.UO)(base, directory) &&
        !isIgnored(directory) &&
        !decoyKind((0,paths/* relativePath */.iZ)(base, directory), { testFolders: true });
    const left = ci()
        .flatMap(({ invocations }) => invocations)
        .filter(({ role, understood }) => understood && (role === 'lint' || role === 'typecheck'))
        .filter((invocation) => !accounted.has(programOf(invocation)) && isOurs(invocation));
    return left.length > 0 ? [`Of the checks in CI, no step runs ${callList((0,collections/* uniqueBy */.pD)(left, programOf))}.`] : [];
}
/** A sentence for each part of a passed-over task that runs nowhere, and for what a chosen command omits. */
function partsLeftOut(choices, passedOver, context) {
    const prerequisites = choices
        .flatMap((choice) => choice.prerequisites ?? [])
        .flatMap(({ command, directory }) => context.read(command, directory));
    const done = new Set([...choices.flatMap(({ invocations }) => invocations), ...prerequisites].map(script_invocation/* workKey */.z2));
    const toolAt = ({ tool, call, role }) => `${tool?.id} ${role} ${call.directory}`;
    const replaced = new Set(choices
        .filter(({ proposedBy }) => proposedBy)
        .flatMap(workOf)
        .map(toolAt));
    const isLeftOut = (invocation) => !['idle', 'install', 'build'].includes(invocation.role ?? '') &&
        !done.has((0,script_invocation/* workKey */.z2)(invocation)) &&
        !replaced.has(toolAt(invocation));
    const parts = passedOver.flatMap(({ task, own }) => own.filter(isLeftOut).map((invocation) => ({ task, invocation })));
    const byTask = (0,collections/* groupBy */.$z)((0,collections/* uniqueBy */.pD)(parts, ({ invocation }) => (0,script_invocation/* workKey */.z2)(invocation)), ({ task }) => task);
    const filters = choices.flatMap(workOf).flatMap(({ reading }) => reading.filter ?? []);
    const omitted = choices.flatMap(workOf).filter(({ reading }) => reading.leavesOut);
    return [
        ...[...byTask].map(([{ name, file }, list]) => `Of ${name} in ${file}, no step runs ${callList(list.map(({ invocation }) => invocation))}.`),
        ...(0,collections/* uniqueBy */.pD)(omitted.map(({ call, reading }) => `\`${(0,script_invocation/* callText */.WT)(call)}\` leaves out ${reading.leavesOut}.`)),
        ...(0,collections/* uniqueBy */.pD)(filters.map((filter) => `A step leaves out the tests that \`${filter}\` deselects.`)),
    ];
}

;// CONCATENATED MODULE: ./src/detect/detector.ts
















function harnessesOf(choices, context, setupsOf) {
    const placeOf = ({ tier, site }) => site.directory === '.' ? tier : `${tier}:${site.directory}`;
    const byPlace = (0,collections/* groupBy */.$z)(choices, placeOf);
    return choices.map((choice) => {
        const { tier, site, command, evidence, label } = choice;
        const siblings = byPlace.get(placeOf(choice)) ?? [];
        const namesakes = siblings.filter((sibling) => sibling.label === label);
        const suffix = [
            ...(siblings.length > 1 ? [label] : []),
            ...(namesakes.length > 1 ? [namesakes.indexOf(choice) + 1] : []),
        ];
        const sites = (0,collections/* uniqueBy */.pD)([
            site,
            ...workOf(choice).map((invocation) => homeOf(invocation, choice, context)),
        ]);
        const profile = profileOf({ ...choice, sites, needs: sites }, context, setupsOf);
        return {
            id: [placeOf(choice), ...suffix].join(':'),
            tier,
            directory: site.directory,
            command,
            evidence,
            ...profile,
        };
    });
}
/** The unit suite nearest the root; of several, the one with the most test files. */
function primaryOf(choices, { testFiles, rootOf }) {
    const depth = ({ site }) => (0,catalog_survey/* ancestorsOf */.Gw)(site.directory).length;
    const owners = (0,collections/* groupBy */.$z)(testFiles.keys(), (owner) => owner && (rootOf.get(owner) ?? owner));
    const size = ({ site }) => (0,collections/* sumOf */.XN)(owners.get(site) ?? [site], (owner) => testFiles.get(owner)?.length);
    const isKnown = (choice) => +workOf(choice).some(({ tool }) => tool);
    return choices
        .filter(({ tier }) => tier === 'unit')
        .sort((a, b) => depth(a) - depth(b) || size(b) - size(a) || isKnown(b) - isKnown(a))[0];
}
function failureOf(choices, { broken: [broken] }, base) {
    if (broken)
        return { whatFailed: 'parse_error', detail: `${broken.message}.`, offendingPath: broken.file };
    if (choices.some(({ tier }) => (0,tiers/* isTestTier */.lG)(tier)))
        return null;
    const detail = `No script, task, tool config or CI file${base === '.' ? '' : ` of ${base}`} says how to run tests.`;
    return { whatFailed: 'no_harness_detectable', detail, offendingPath: null };
}
function warningsOf(choices, { decoys }) {
    const unread = choices.flatMap(({ invocations, site }) => invocations
        .filter(({ understood }) => !understood)
        .map(({ call, trail }) => `\`${(0,script_invocation/* callText */.WT)(call)}\` in ${trail.at(-1)?.task.file ?? site.project.manifest} could not be followed to a known tool.`));
    const passed = (0,collections/* uniqueBy */.pD)(decoys.map(({ directory }) => directory));
    return [
        ...(0,collections/* uniqueBy */.pD)(unread),
        ...(passed.length > 0 ? [`Passed over as examples, fixtures or tooling: ${(0,plain_text/* shortList */.pg)(passed)}.`] : []),
    ];
}
function detect(context, setupsOf) {
    const layout = findLayout(context);
    const chosen = choose(context, layout);
    const empty = new Set(chosen.choices.filter((choice) => hasNothingToRun(choice, context, layout)));
    const choices = eachOnce(chosen.choices, context, layout).filter((choice) => !empty.has(choice));
    const emptyProjects = (0,collections/* uniqueBy */.pD)([...empty].map(({ site }) => site.directory));
    const harnesses = harnessesOf(choices, context, setupsOf);
    const primary = primaryOf(choices, layout);
    return {
        harnesses,
        primary: (primary && harnesses[choices.indexOf(primary)]?.id) ?? null,
        projects: (0,collections/* uniqueBy */.pD)(layout.projects.map(({ directory }) => directory)),
        dependencies: new Map([...(0,collections/* groupBy */.$z)(layout.projects, ({ directory }) => directory)].map(([directory, sites]) => [
            directory,
            sites.flatMap((site) => layout.dependencies.get(site) ?? []).map((site) => site.directory),
        ])),
        risks: [
            ...partsLeftOut(chosen.choices, chosen.passedOver, context),
            ...checksLeftToCi(chosen.choices, chosen.passedOver, context),
            ...uncoveredTests(choices, context, layout).sort(),
            ...(emptyProjects.length > 0
                ? [`The test script of ${(0,plain_text/* shortList */.pg)(emptyProjects)} is not run: there are no test files.`]
                : []),
        ],
        warnings: [...context.survey.repo.warnings(), ...warningsOf(choices, layout)],
        failure: failureOf(choices, layout, context.base),
    };
}
function createDetector(options) {
    const context = (0,detect_context/* createContext */.q)(options);
    const setupsOf = ciSetups(context);
    return { detect: (0,memo/* lazy */.RZ)(() => detect(context, setupsOf)), inspect: inspector(context, setupsOf) };
}


/***/ }),

/***/ 2588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ createSites),
/* harmony export */   k: () => (/* binding */ isCommon)
/* harmony export */ });
/* harmony import */ var _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6092);
/* harmony import */ var _catalog_common_ecosystem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4311);
/* harmony import */ var _catalog_survey_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4871);
/* harmony import */ var _model_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2861);




/** The shell and the task runners, which belong to no language. */
function isCommon(ecosystem) {
    return ecosystem === _catalog_common_ecosystem_js__WEBPACK_IMPORTED_MODULE_1__/* .common */ .s;
}
function createSites(survey, base) {
    const load = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memoise */ .y3)((directory) => {
        const names = survey.namesIn(directory);
        const found = [];
        const broken = [];
        const hasManifest = ({ manifests }) => names.some((name) => manifests.test(name));
        const standIns = _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ.filter((each) => isCommon(each) ? hasManifest(each) : each.needsNoManifest && directory === base && !hasManifest(each));
        for (const ecosystem of [
            ..._catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ.filter((each) => !isCommon(each) && hasManifest(each)),
            ...standIns,
        ]) {
            if (standIns.includes(ecosystem) && found.length + broken.length > 0)
                break;
            try {
                const project = ecosystem.project(directory, survey);
                if (project)
                    found.push({ directory, ecosystem, project });
            }
            catch (error) {
                if (!(error instanceof _catalog_survey_js__WEBPACK_IMPORTED_MODULE_2__/* .BrokenManifest */ .LF))
                    throw error;
                broken.push(error);
            }
        }
        return { found, broken };
    });
    const above = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memoise */ .y3)((directory) => (0,_catalog_survey_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorsOf */ .Gw)(directory).flatMap((each) => load(each).found));
    return {
        at: (directory) => load(directory).found,
        brokenAt: (directory) => load(directory).broken,
        nearest: (directory, ecosystem) => above(directory).find((site) => site.ecosystem === ecosystem) ?? null,
    };
}


/***/ }),

/***/ 7675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DJ: () => (/* binding */ isOrchestrated),
/* harmony export */   Ee: () => (/* binding */ suiteOf),
/* harmony export */   Ev: () => (/* binding */ runsTests),
/* harmony export */   WT: () => (/* binding */ callText),
/* harmony export */   oE: () => (/* binding */ isSetUp),
/* harmony export */   xu: () => (/* binding */ serves),
/* harmony export */   z2: () => (/* binding */ workKey)
/* harmony export */ });
/* harmony import */ var _model_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4534);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9366);


/** Variables that do not change which tests run. */
const INCIDENTAL_VARIABLE = /COV|COLOR|REPORT|JUNIT|^(CI|NODE_ENV|NODE_OPTIONS)$/;
const WORK_KEYS = new WeakMap();
function runsTests({ role }) {
    return _model_tiers_js__WEBPACK_IMPORTED_MODULE_0__/* .TEST_TIERS */ .BZ.some((tier) => tier === role);
}
function serves(invocation, tier) {
    return tier === 'coverage' ? invocation.measured : invocation.role === tier;
}
function isSetUp({ role }) {
    return role === 'build' || role === null;
}
function isOrchestrated({ chain }) {
    return chain.some(({ reading }) => reading.orchestrates);
}
function suiteOf({ reading, call }) {
    return reading.suite ?? call.args;
}
/** Equal for two invocations that do the same work. */
function workKey(invocation) {
    const key = WORK_KEYS.get(invocation.call) ?? describeWork(invocation);
    WORK_KEYS.set(invocation.call, key);
    return key;
}
function describeWork(invocation) {
    const { tool, call } = invocation;
    const variables = Object.entries(call.env).filter(([name]) => !INCIDENTAL_VARIABLE.test(name));
    return JSON.stringify([tool?.id ?? call.path, call.directory, suiteOf(invocation), variables]);
}
function callText({ path, args }) {
    return args.length === 0 ? path : (0,_model_command_js__WEBPACK_IMPORTED_MODULE_1__/* .commandText */ .jt)([path, ...args]);
}


/***/ }),

/***/ 2973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $T: () => (/* binding */ namesOnly),
/* harmony export */   Hx: () => (/* binding */ namesCoverage),
/* harmony export */   I9: () => (/* binding */ namesSetUp),
/* harmony export */   QY: () => (/* binding */ namesEveryCheck),
/* harmony export */   T7: () => (/* binding */ isNotForCi),
/* harmony export */   WX: () => (/* binding */ tierNamed),
/* harmony export */   so: () => (/* binding */ testTierNamed),
/* harmony export */   ud: () => (/* binding */ roleNamed)
/* harmony export */ });
/* harmony import */ var _model_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2861);

/** The words of a task's name that speak of a tier. Earlier tiers win: `test:types` is a type check. */
const TIER_WORDS = [
    ['mutation', /^(mutations?|mutate|mutants)$/],
    ['typecheck', /^(typechecks?|types?|typings?|typescript|tsc|dts)$/],
    ['lint', /lint(s|er|ing)?$/],
    ['e2e', /^(e2e|system)$/],
    ['integration', /^(integrations?|integ|int|functional|acceptance)$/],
    ['coverage', /^(coverage|cover|cov)$/],
    ['unit', /^(units?|unittests?|tests?|specs?)$/],
];
const FILLER = /^(tests?|check|run|ci|all|only|once|default)$/;
const SET_UP = /^(build|compile|bundle|generate|gen|codegen|clean|prepare|setup|pretest)$/;
const FOR_PEOPLE = /^(watch|debug|inspect|dev|start|serve|update|fix|write|open|headed|staged|changed|bench|benchmarks?|perf|fuzz|release|publish|deploy|version|(pre|post)(commit|push|publish|pack|install|version|release))$/;
const wordsOf = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .memoise */ .y3)((name) => name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/end.?(to|2).?end/, 'e2e')
    .split(/[^a-z0-9]+/)
    .filter(Boolean));
const tierNamed = (0,_model_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .memoise */ .y3)((name) => {
    const words = wordsOf(name);
    return TIER_WORDS.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0] ?? null;
});
function namesCoverage(name) {
    return wordsOf(name).some((word) => tierNamed(word) === 'coverage');
}
/** The name says the tier and nothing else: `test`, `test:unit:ci`, `check-types`, but not `test:api`. */
function namesOnly(name, tier) {
    return (tierNamed(name) === tier &&
        wordsOf(name).every((word) => FILLER.test(word) || (tierNamed(word) === tier && !/.lint$/.test(word))));
}
/** The test tier that a name asks for. Plain `test` asks for none. */
function testTierNamed(name) {
    const tier = tierNamed(name);
    if (tier === 'e2e' || tier === 'integration')
        return tier;
    return wordsOf(name).includes('unit') ? 'unit' : null;
}
function namesSetUp(name) {
    return SET_UP.test(wordsOf(name)[0] ?? '');
}
function namesEveryCheck(name) {
    return /^(test|checks?|ci|validate|verify)$/.test(name);
}
/** A task for someone at a keyboard, for a release, or only for other tasks. */
function isNotForCi(name) {
    return name.startsWith('_') || wordsOf(name).some((word) => FOR_PEOPLE.test(word));
}
/** What the name of its task says of a command that cannot be read. */
function roleNamed(name) {
    if (namesSetUp(name.replace(/^post/, '')) || /^pre(?!tt)/.test(name))
        return 'build';
    const tier = tierNamed(name);
    return tier === 'coverage' ? 'unit' : tier;
}


/***/ }),

/***/ 4534:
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

/***/ 840:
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

/***/ 9423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D1: () => (/* binding */ declaredProjects),
/* harmony export */   SR: () => (/* binding */ ignoreGlobs),
/* harmony export */   hX: () => (/* binding */ selectProjects)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5180);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3723);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4860);
/* harmony import */ var _model_spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1057);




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


/***/ }),

/***/ 1576:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ repoOf)
});

// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(3723);
// EXTERNAL MODULE: ./src/system/manifest/data.ts
var manifest_data = __webpack_require__(9629);
// EXTERNAL MODULE: ./src/system/manifest/yaml.ts
var yaml = __webpack_require__(1226);
;// CONCATENATED MODULE: ./src/scan/placeholder.ts
/** Stands in shell text for a value that only running would tell: an unset shell variable. */
function placeholder(name = 'COMPUTED') {
    return `\${${name
        .replace(/\W+/g, '_')
        .replace(/^_|_$/g, '')
        .replace(/^(?=\d|$)/, '_')}}`;
}
function hasPlaceholder(text) {
    return /\$\{\w+\}/.test(text);
}
/** The variables whose values are known. */
function literalVariables(variables) {
    return Object.fromEntries([...variables].filter(([, value]) => !hasPlaceholder(value)));
}
/** A command whose failure the runner passes over. */
function ignoringFailure(script) {
    return `${script} || true`;
}
/** One shell word that still shows its placeholders as variables. */
function shellWord(word) {
    return /^([\w@%+=:,./-]|\$\{\w+\})+$/.test(word)
        ? word
        : `"${word.replace(/["\\`]|\$(?!\{\w+\})/g, '\\$&')}"`;
}

;// CONCATENATED MODULE: ./src/scan/source.ts

/** The manifest if it is there and parses. One that does not parse is a warning. */
function readable(source, manifest) {
    if (manifest?.error)
        source.warn(`${manifest.path} could not be read: ${manifest.error}.`);
    return manifest?.error ? null : manifest;
}
/** The path of the first of these names that the directory holds. */
function firstFile(source, directory, names) {
    return names.map((name) => (0,paths/* joinPath */.uJ)(directory, name)).find((path) => source.tree.has(path)) ?? null;
}
/** A line that ends with a backslash is joined to the next. */
function logicalLines(text) {
    const lines = [];
    let start = '';
    let number = 1;
    for (const [index, part] of text.split('\n').entries()) {
        const joined = start ? start + part.trimStart() : part;
        start = /(?<!\\)(\\\\)*\\$/.test(part) ? `${joined.slice(0, -1).replace(/ +$/, '')} ` : '';
        if (start)
            continue;
        lines.push({ text: joined, number });
        number = index + 2;
    }
    return lines;
}

;// CONCATENATED MODULE: ./src/scan/ci/step.ts
const PLAIN = {
    line: 1,
    directory: '.',
    run: null,
    uses: null,
    inputs: {},
    envNames: [],
    secretNames: [],
};
function ciStep(step) {
    return { ...PLAIN, ...step };
}
/** `docker.io/library/postgres:16` is `postgres`. */
function serviceName(image) {
    return image.replace(/^.*\//, '').replace(/[:@].*/, '');
}

;// CONCATENATED MODULE: ./src/scan/ci/circleci.ts






/** A step or a workflow's job is a name, or a table with the name as its one key. */
function nameOf(entry) {
    return (0,manifest_data/* textAt */.$6)(entry) ?? Object.keys((0,manifest_data/* tableAt */.af)(entry))[0] ?? '';
}
function parametersOf(definition, given) {
    const declared = Object.keys((0,manifest_data/* tableAt */.af)(definition, 'parameters'));
    return Object.fromEntries(declared.map((name) => [
        name,
        (0,manifest_data/* valueAt */.fK)(given, name) ?? (0,manifest_data/* valueAt */.fK)(definition, 'parameters', name, 'default'),
    ]));
}
function fillIn(text, parameters) {
    return text
        .replace(/<<\s*([#^])\s*parameters\.([\w-]+)\s*>>(.*?)<<\s*\/.*?>>/gs, (_, sign, name, inner) => Boolean(parameters[name]) === (sign === '#') ? inner : '')
        .replace(/<<\s*(?:pipeline|parameters)\.([\w.-]+)\s*>>/g, (_, name) => (0,manifest_data/* textAt */.$6)(parameters, name) ?? placeholder(name));
}
function stepsAt(config, keys, { parameters, commands }) {
    return (0,manifest_data/* listAt */.gT)(config.data, ...keys).flatMap((entry, index) => {
        const name = nameOf(entry);
        const settings = (0,manifest_data/* valueAt */.fK)(entry, name);
        const line = config.lineOf(...keys, index);
        const { [name]: command, ...others } = commands;
        if (command) {
            return stepsAt(config, ['commands', name, 'steps'], {
                parameters: parametersOf(command, settings),
                commands: others,
            });
        }
        if (name === 'when' || name === 'unless')
            return stepsAt(config, [...keys, index, name, 'steps'], { parameters, commands });
        if (name !== 'run')
            return name.includes('/') ? [ciStep({ line, uses: name, inputs: (0,manifest_data/* textTableAt */.Zd)(settings) })] : [];
        const folder = (0,manifest_data/* textAt */.$6)(settings, 'working_directory') ?? '.';
        return ciStep({
            line,
            // An absolute path is within the checkout, whose place only CircleCI knows.
            directory: /^[~/$<]/.test(folder) ? '.' : (0,paths/* joinPath */.uJ)(folder),
            run: fillIn((0,manifest_data/* textAt */.$6)(settings) ?? (0,manifest_data/* textAt */.$6)(settings, 'command') ?? '', parameters),
            envNames: Object.keys((0,manifest_data/* tableAt */.af)(settings, 'environment')),
        });
    });
}
function definedJob(config, name) {
    const job = (0,manifest_data/* tableAt */.af)(config.data, 'jobs', name);
    const executor = (0,manifest_data/* tableAt */.af)(config.data, 'executors', (0,manifest_data/* textAt */.$6)(job, 'executor') ?? (0,manifest_data/* textAt */.$6)(job, 'executor', 'name') ?? '');
    const [primary, ...services] = (0,manifest_data/* listAt */.gT)(job.docker ?? executor.docker);
    const scope = { parameters: parametersOf(job, {}), commands: (0,manifest_data/* tableAt */.af)(config.data, 'commands') };
    return {
        file: config.path,
        name,
        services: services.map((service) => serviceName((0,manifest_data/* textAt */.$6)(service, 'image') ?? '')),
        envNames: [executor, primary, job].flatMap((owner) => Object.keys((0,manifest_data/* tableAt */.af)(owner, 'environment'))),
        secretNames: [],
        steps: stepsAt(config, ['jobs', name, 'steps'], scope),
    };
}
/** Jobs that an orb defines show only in the workflows. */
function orbJobs(config) {
    return Object.keys((0,manifest_data/* tableAt */.af)(config.data, 'workflows')).flatMap((workflow) => (0,manifest_data/* listAt */.gT)(config.data, 'workflows', workflow, 'jobs').flatMap((entry, index) => {
        const name = nameOf(entry);
        const line = config.lineOf('workflows', workflow, 'jobs', index);
        const steps = [ciStep({ line, uses: name, inputs: (0,manifest_data/* textTableAt */.Zd)(entry, name) })];
        return name.includes('/')
            ? { file: config.path, name, services: [], envNames: [], secretNames: [], steps }
            : [];
    }));
}
function circleciJobs(source) {
    const config = readable(source, (0,yaml/* readYaml */.g)(source.tree, '.circleci/config.yml'));
    if (!config)
        return [];
    return [
        ...Object.keys((0,manifest_data/* tableAt */.af)(config.data, 'jobs')).map((name) => definedJob(config, name)),
        ...orbJobs(config),
    ];
}

;// CONCATENATED MODULE: ./src/scan/ci/github-expressions.ts


const EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/gs;
const FIXED = { github: { workspace: '.' } };
const MAX_LEGS = 256;
const OTHER_SYSTEM = /"(windows|macos)(-[\w.-]+)?"/i;
function github_expressions_fillIn(text, contexts) {
    return text.replace(EXPRESSION, (_, expression) => {
        const [, path, fallback] = /^([\w.-]+)(?:\s*\|\|\s*'([^']*)')?$/.exec(expression) ?? [];
        if (!path)
            return placeholder();
        const [context = '', ...keys] = path.split('.');
        const value = (0,manifest_data/* textAt */.$6)({ ...FIXED, ...contexts }, context, ...keys);
        if (value !== null)
            return value.replace(EXPRESSION, () => placeholder()) || (fallback ?? '');
        // A key that only some legs of a known matrix have is empty in the others.
        const isUnset = context === 'matrix' && Object.keys((0,manifest_data/* tableAt */.af)(contexts, 'matrix')).length > 0;
        return fallback ?? (isUnset ? '' : placeholder(keys.at(-1)));
    });
}
/** True if a step's `if:` is sure to be false. Only comparisons joined by `&&` are judged. */
function isRuledOut(condition, contexts) {
    if (/[|(]/.test(condition))
        return false;
    return [...condition.matchAll(/(\w+\.[\w.-]+)\s*([=!])=\s*'([^']*)'/g)].some(([, path, sign, literal = '']) => {
        const value = github_expressions_fillIn(`\${{ ${path} }}`, contexts);
        return !hasPlaceholder(value) && (value.toLowerCase() === literal.toLowerCase()) !== (sign === '=');
    });
}
/** Values are never passed on, but for one that only repeats its name, as `CARGO: cargo` does. */
function programVariables(env) {
    return Object.fromEntries(Object.entries(env).filter(([name, value]) => value === name.toLowerCase()));
}
/**
 * Each combination of a matrix, then those that it includes; only those for Linux if there are any.
 * A job without a matrix has one leg, which is empty.
 */
function matrixLegs(job) {
    const { include, exclude, ...axes } = (0,manifest_data/* tableAt */.af)(job, 'strategy', 'matrix');
    const covers = (leg, part) => Object.entries((0,manifest_data/* tableAt */.af)(part)).every(([key, value]) => !(key in axes) || leg[key] === value);
    const product = Object.entries(axes).reduce((legs, [key, values]) => legs.flatMap((leg) => (0,manifest_data/* listAt */.gT)(values).map((value) => ({ ...leg, [key]: value }))).slice(0, MAX_LEGS), [{}]);
    const kept = Object.keys(axes).length > 0
        ? product.filter((leg) => !(0,manifest_data/* listAt */.gT)(exclude).some((part) => covers(leg, part)))
        : [];
    const additions = (0,manifest_data/* listAt */.gT)(include).map((part) => (0,manifest_data/* tableAt */.af)(part));
    const legs = [
        ...kept.map((leg) => additions.reduce((sum, part) => (covers(leg, part) ? { ...sum, ...part } : sum), leg)),
        ...additions.filter((part) => !kept.some((leg) => covers(leg, part))),
    ];
    const onLinux = legs.filter((leg) => !OTHER_SYSTEM.test(JSON.stringify(leg)));
    return [onLinux, legs].find((some) => some.length > 0) ?? [{}];
}
/** The defaults of declared inputs, under the values that the caller gives. */
function inputValues(declared, given) {
    const defaults = Object.entries((0,manifest_data/* tableAt */.af)(declared)).map(([name, input]) => [
        name,
        (0,manifest_data/* valueAt */.fK)(input, 'default') ?? '',
    ]);
    return { ...Object.fromEntries(defaults), ...given };
}

;// CONCATENATED MODULE: ./src/scan/ci/github.ts







const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
/** Every job has `GITHUB_TOKEN`, so it is no secret that a job could lack. */
const USES_SECRET = /\bsecrets[.[](?!GITHUB_TOKEN\b)/i;
function variableNames(...owners) {
    const entries = Object.entries(Object.assign({}, ...owners.map((owner) => (0,manifest_data/* tableAt */.af)(owner, 'env'))));
    return {
        envNames: entries.map(([name]) => name),
        secretNames: entries.filter(([, value]) => USES_SECRET.test((0,manifest_data/* textAt */.$6)(value) ?? '')).map(([name]) => name),
    };
}
function inputsOf(caller, contexts) {
    const inputs = Object.entries((0,manifest_data/* textTableAt */.Zd)(caller, 'with'));
    return Object.fromEntries(inputs.map(([name, value]) => [name, github_expressions_fillIn(value, contexts)]));
}
/** The steps of a local composite action stand at the line of the step that calls it. */
function compositeSteps(caller, scope) {
    const { source, callers } = scope;
    const file = caller.uses?.startsWith('./')
        ? firstFile(source, caller.uses, ['action.yml', 'action.yaml'])
        : null;
    const action = file && !callers.includes(file) ? readable(source, (0,yaml/* readYaml */.g)(source.tree, file)) : null;
    if (!action)
        return [];
    const contexts = { runner: scope.contexts.runner, inputs: inputValues(action.data.inputs, caller.inputs) };
    const inner = { source, contexts, directory: '.', callers: [...callers, action.path] };
    return github_stepsAt(action, ['runs', 'steps'], inner).map((step) => ({ ...step, line: caller.line }));
}
function github_stepsAt(manifest, keys, scope) {
    return (0,manifest_data/* listAt */.gT)(manifest.data, ...keys).flatMap((written, index) => {
        if (isRuledOut((0,manifest_data/* textAt */.$6)(written, 'if') ?? '', scope.contexts))
            return [];
        const run = (0,manifest_data/* textAt */.$6)(written, 'run');
        const isShell = !/^(python|node|perl|ruby|Rscript)/.test((0,manifest_data/* textAt */.$6)(written, 'shell') ?? '');
        const directory = github_expressions_fillIn((0,manifest_data/* textAt */.$6)(written, 'working-directory') ?? scope.directory, scope.contexts);
        const step = ciStep({
            line: manifest.lineOf(...keys, index, run === null ? 'uses' : 'run'),
            directory: hasPlaceholder(directory) ? '.' : (0,paths/* joinPath */.uJ)(directory),
            run: run !== null && isShell ? github_expressions_fillIn(run, scope.contexts) : null,
            uses: (0,manifest_data/* textAt */.$6)(written, 'uses')?.replace(/@.*/, '') ?? null,
            inputs: inputsOf(written, scope.contexts),
            ...variableNames(written),
        });
        return [step, ...compositeSteps(step, scope)];
    });
}
/** A step that differs between the legs of a matrix is given once for each form. */
function jobOf(source, workflow, name) {
    const job = (0,manifest_data/* valueAt */.fK)(workflow.data, 'jobs', name);
    const directoryKeys = ['defaults', 'run', 'working-directory'];
    const directory = (0,manifest_data/* textAt */.$6)(job, ...directoryKeys) ?? (0,manifest_data/* textAt */.$6)(workflow.data, ...directoryKeys) ?? '.';
    const inputs = inputValues((0,manifest_data/* valueAt */.fK)(workflow.data, 'on', 'workflow_call', 'inputs'), {});
    const env = programVariables({ ...(0,manifest_data/* tableAt */.af)(workflow.data, 'env'), ...(0,manifest_data/* tableAt */.af)(job, 'env') });
    const called = (0,manifest_data/* textAt */.$6)(job, 'uses')?.replace(/@.*/, '');
    const steps = matrixLegs(job).flatMap((matrix) => {
        const system = github_expressions_fillIn((0,manifest_data/* textAt */.$6)(job, 'runs-on') ?? '', { matrix });
        const contexts = { matrix, inputs, env, runner: system.startsWith('ubuntu') ? { os: 'Linux' } : {} };
        if (!called)
            return github_stepsAt(workflow, ['jobs', name, 'steps'], { source, contexts, directory, callers: [] });
        return ciStep({
            line: workflow.lineOf('jobs', name, 'uses'),
            uses: called,
            inputs: inputsOf(job, contexts),
        });
    });
    const distinct = new Map(steps.map((step) => [JSON.stringify(step), step]));
    return {
        file: workflow.path,
        name,
        services: Object.keys((0,manifest_data/* tableAt */.af)(job, 'services')).map((key) => {
            const image = (0,manifest_data/* textAt */.$6)(job, 'services', key, 'image') ?? (0,manifest_data/* textAt */.$6)(job, 'services', key);
            return image && !image.includes('${{') ? serviceName(image) : key;
        }),
        ...variableNames(workflow.data, job),
        steps: [...distinct.values()].sort((a, b) => a.line - b.line),
    };
}
function githubJobs(source) {
    return source.tree.files
        .filter((file) => WORKFLOW.test(file))
        .flatMap((file) => readable(source, (0,yaml/* readYaml */.g)(source.tree, file)) ?? [])
        .flatMap((workflow) => Object.keys((0,manifest_data/* tableAt */.af)(workflow.data, 'jobs')).map((name) => jobOf(source, workflow, name)));
}

;// CONCATENATED MODULE: ./src/scan/ci/gitlab.ts





// https://docs.gitlab.com/ci/yaml/
const KEYWORDS = /^(\.|(default|include|stages|variables|workflow|image|services|cache|(before|after)_script)$)/;
/** GitLab's own limit for nested scripts. */
const MAX_NESTING = 10;
function readWithIncludes(source, file, read) {
    const manifest = read.has(file) ? null : readable(source, (0,yaml/* readYaml */.g)(source.tree, file));
    if (!manifest)
        return;
    read.set(file, manifest);
    for (const include of (0,manifest_data/* listAt */.gT)(manifest.data, 'include')) {
        const path = (0,paths/* joinPath */.uJ)('.', (0,manifest_data/* textAt */.$6)(include) ?? (0,manifest_data/* textAt */.$6)(include, 'local') ?? '');
        if (source.tree.has(path))
            readWithIncludes(source, path, read);
        else
            source.warn(`${file} includes configuration from elsewhere, which was not read.`);
    }
}
function extended(name, definitions) {
    const { [name]: own, ...others } = definitions;
    const layers = [...(0,manifest_data/* textsAt */.i1)(own, 'extends').map((parent) => extended(parent, others)), (0,manifest_data/* tableAt */.af)(own)];
    return layers.reduce((sum, layer) => ({
        ...sum,
        ...layer,
        variables: { ...(0,manifest_data/* tableAt */.af)(sum, 'variables'), ...(0,manifest_data/* tableAt */.af)(layer, 'variables') },
    }));
}
/** `!reference [.setup, script]` arrives as a plain list, which is known by naming a definition. */
function scriptLines(script, definitions, depth = 0) {
    if (!Array.isArray(script))
        return (0,manifest_data/* textsAt */.i1)(script);
    if (depth > MAX_NESTING)
        return [];
    const referenced = script.length > 1 ? (0,manifest_data/* valueAt */.fK)(definitions, ...(0,manifest_data/* textsAt */.i1)(script)) : undefined;
    const items = referenced === undefined || referenced === definitions ? script : (0,manifest_data/* listAt */.gT)(referenced);
    return items.flatMap((item) => scriptLines(item, definitions, depth + 1));
}
function gitlabJobs(source) {
    const manifests = new Map();
    readWithIncludes(source, '.gitlab-ci.yml', manifests);
    const definitions = [...manifests.values()].reduce((sum, { data }) => ({ ...data, ...sum }), {});
    const { services, before_script } = definitions;
    return [...manifests.values()].flatMap((manifest) => Object.keys(manifest.data)
        .filter((name) => !KEYWORDS.test(name) && (0,manifest_data/* isTable */.bI)(manifest.data[name]))
        .map((name) => {
        const job = {
            services,
            before_script,
            ...(0,manifest_data/* tableAt */.af)(definitions, 'default'),
            ...extended(name, definitions),
        };
        const secretNames = Object.keys((0,manifest_data/* tableAt */.af)(job, 'secrets'));
        const variables = { ...(0,manifest_data/* tableAt */.af)(definitions, 'variables'), ...(0,manifest_data/* tableAt */.af)(job, 'variables') };
        // One shell runs them all, so a `cd` holds for the lines after it.
        const run = [job.before_script, job.script]
            .flatMap((script) => scriptLines(script, definitions))
            .join('\n');
        return {
            file: manifest.path,
            name,
            services: (0,manifest_data/* listAt */.gT)(job, 'services').map((service) => serviceName((0,manifest_data/* textAt */.$6)(service) ?? (0,manifest_data/* textAt */.$6)(service, 'name') ?? '')),
            envNames: [...Object.keys(variables), ...secretNames],
            secretNames,
            steps: run ? [ciStep({ line: manifest.lineOf(name, 'script'), run })] : [],
        };
    }));
}

;// CONCATENATED MODULE: ./src/scan/ci/travis.ts




const PHASES = ['before_install', 'install', 'before_script', 'script', 'after_success', 'after_script'];
/** `keys` leads to an included job, whose settings replace those at the top. */
function jobAt(config, keys) {
    const placeOf = (key) => (0,manifest_data/* valueAt */.fK)(config.data, ...keys, key) === undefined ? [key] : [...keys, key];
    const variables = [...(0,manifest_data/* textsAt */.i1)(config.data, ...placeOf('env')), ...(0,manifest_data/* textsAt */.i1)(config.data, 'env', 'global')];
    return {
        file: config.path,
        name: (0,manifest_data/* textAt */.$6)(config.data, ...keys, 'name') ?? (0,manifest_data/* textAt */.$6)(config.data, ...keys, 'stage') ?? 'build',
        services: (0,manifest_data/* textsAt */.i1)(config.data, ...placeOf('services')),
        envNames: variables.flatMap((text) => text.match(/(?<=^|\s)\w+(?==)/g) ?? []),
        secretNames: [],
        steps: PHASES.map(placeOf).flatMap((place) => {
            const run = (0,manifest_data/* textsAt */.i1)(config.data, ...place).join('\n');
            return run ? ciStep({ line: config.lineOf(...place), run }) : [];
        }),
    };
}
function travisJobs(source) {
    const config = readable(source, (0,yaml/* readYaml */.g)(source.tree, '.travis.yml'));
    if (!config)
        return [];
    const included = ['jobs', 'matrix'].flatMap((key) => (0,manifest_data/* listAt */.gT)(config.data, key, 'include').flatMap((job, index) => (0,manifest_data/* valueAt */.fK)(job, 'script') ? [[key, 'include', index]] : []));
    return [[], ...included].map((keys) => jobAt(config, keys));
}

// EXTERNAL MODULE: ./src/system/manifest/json.ts
var json = __webpack_require__(9247);
;// CONCATENATED MODULE: ./src/scan/tasks/composer.ts




// https://getcomposer.org/doc/articles/scripts.md
const PHP_CALLBACK = /^[\w\\]+::\w+$/;
const HARMLESS_CALLBACK = 'Composer\\Config::disableProcessTimeout';
const SET_VARIABLE = /^@putenv\s+(\w+)=(.*)$/;
function shellText(entry) {
    return entry
        .replace(/\s*@(additional_args|no_additional_args)\b/g, '')
        .replace(/^@(php|composer)(?=\s|$)/, '$1')
        .replace(/^@/, 'composer run-script ');
}
function composerTasks(source, directory) {
    const manifest = readable(source, (0,json/* readJson */.V)(source.tree, (0,paths/* joinPath */.uJ)(directory, 'composer.json')));
    if (!manifest)
        return [];
    return Object.entries((0,manifest_data/* tableAt */.af)(manifest.data, 'scripts')).map(([name, value]) => {
        const entries = (0,manifest_data/* textsAt */.i1)(value).filter((entry) => entry !== HARMLESS_CALLBACK);
        const variables = entries.map((entry) => SET_VARIABLE.exec(entry)).filter((match) => match !== null);
        return {
            runner: 'composer',
            name,
            file: manifest.path,
            line: manifest.lineOf('scripts', name),
            needs: [],
            script: entries
                .filter((entry) => !PHP_CALLBACK.test(entry) && !SET_VARIABLE.test(entry))
                .map(shellText),
            env: Object.fromEntries(variables.map(([, key = '', text = '']) => [key, text])),
            opaque: entries.some((entry) => PHP_CALLBACK.test(entry)),
        };
    });
}

;// CONCATENATED MODULE: ./src/scan/tasks/deno.ts



function denoTasks(source, directory) {
    const file = firstFile(source, directory, ['deno.json', 'deno.jsonc']);
    const manifest = file && readable(source, (0,json/* readJsonc */.A)(source.tree, file));
    if (!manifest)
        return [];
    return Object.entries((0,manifest_data/* tableAt */.af)(manifest.data, 'tasks')).map(([name, task]) => ({
        runner: 'deno',
        name,
        file: manifest.path,
        line: manifest.lineOf('tasks', name),
        needs: (0,manifest_data/* textsAt */.i1)(task, 'dependencies'),
        script: typeof task === 'string' ? [task] : (0,manifest_data/* textsAt */.i1)(task, 'command'),
        opaque: false,
    }));
}

// EXTERNAL MODULE: ./src/system/manifest/toml.ts
var manifest_toml = __webpack_require__(4821);
;// CONCATENATED MODULE: ./src/scan/tasks/hatch.ts





// https://hatch.pypa.io/latest/config/environment/overview/
function hatch_fillIn(text) {
    const next = text.replace(/(?<!\$)\{(\w[\w.]*)(?::((?:\$\{\w+\}|[^{}])*))?\}/g, (_, field, rest) => {
        if (field === 'args')
            return rest ?? '';
        if (field === 'root')
            return '.';
        return (field === 'env' ? /:(.*)/.exec(rest ?? '')?.[1] : undefined) ?? placeholder(field);
    });
    return next === text ? text.trim() : hatch_fillIn(next);
}
/** An environment's settings over those of its template; scripts are inherited one by one. */
function inherited(name, environments) {
    const { [name]: written, ...others } = environments;
    const own = (0,manifest_data/* tableAt */.af)(written);
    const template = (0,manifest_data/* textAt */.$6)(own, 'template') ?? (own.detached || name.startsWith('hatch-') ? name : 'default');
    const base = template in others ? inherited(template, others) : {};
    return { ...base, ...own, scripts: { ...(0,manifest_data/* tableAt */.af)(base, 'scripts'), ...(0,manifest_data/* tableAt */.af)(own, 'scripts') } };
}
/** A command that starts with another script's name stands for that script. */
function commandsOf(name, scripts) {
    const { [name]: commands, ...others } = scripts;
    return (0,manifest_data/* textsAt */.i1)(commands).flatMap((entry) => {
        const [, ignored, first = '', args = ''] = /^(- )?\s*(\S*)(.*)$/s.exec(entry) ?? [];
        const expanded = Object.hasOwn(others, first) ? commandsOf(first, others) : [first];
        return expanded.map((command) => ignored ? ignoringFailure(hatch_fillIn(command + args)) : hatch_fillIn(command + args));
    });
}
function hatchTasks(source, directory) {
    const own = readable(source, (0,manifest_toml/* readToml */.D)(source.tree, (0,paths/* joinPath */.uJ)(directory, 'hatch.toml')));
    const manifest = own?.data.envs
        ? own
        : readable(source, (0,manifest_toml/* readToml */.D)(source.tree, (0,paths/* joinPath */.uJ)(directory, 'pyproject.toml')));
    if (!manifest)
        return [];
    const root = manifest === own ? ['envs'] : ['tool', 'hatch', 'envs'];
    const environments = (0,manifest_data/* tableAt */.af)(manifest.data, ...root);
    return Object.keys(environments).flatMap((environment) => {
        const settings = inherited(environment, environments);
        const features = (0,manifest_data/* textsAt */.i1)(settings, 'features');
        const variables = Object.entries((0,manifest_data/* textTableAt */.Zd)(settings, 'env-vars'));
        return Object.keys((0,manifest_data/* tableAt */.af)(settings, 'scripts')).map((script) => ({
            runner: 'hatch',
            name: `${environment}:${script}`,
            file: manifest.path,
            line: manifest.lineOf(...root, environment, 'scripts', script),
            needs: [],
            script: commandsOf(script, (0,manifest_data/* tableAt */.af)(settings, 'scripts')),
            env: literalVariables(variables.map(([name, value]) => [name, hatch_fillIn(value)])),
            installs: [
                ...(0,manifest_data/* textsAt */.i1)(settings, 'dependencies'),
                ...(0,manifest_data/* textsAt */.i1)(settings, 'extra-dependencies'),
                ...(0,manifest_data/* textsAt */.i1)(settings, 'dependency-groups').map((group) => `--group ${group}`),
                ...(features.length > 0 ? [`.[${features.join(',')}]`] : []),
            ],
            opaque: false,
        }));
    });
}

;// CONCATENATED MODULE: ./src/scan/tasks/just.ts



const STRING = String.raw `"(?:[^"\\]|\\.)*"|'[^']*'`;
const RECIPE = new RegExp(String.raw `^@?([\w-]+)((?:${STRING}|[^:"'])*):(?!=)([^#]*)`);
const PARAMETER = new RegExp(String.raw `([*+]?)\$?([\w-]+)(?:\s*=\s*(${STRING}|\(.*?\)|\S+))?`, 'g');
const TERM = new RegExp(String.raw `${STRING}|[\w-]+(?:\([^()]*\))?|\S`, 'g');
const SHELL_SHEBANG = /^#!.*\b(ba|z|da)?sh\b/;
/** An assignment whose expression goes on in indented lines and those that start with a closing bracket. */
const OPEN_ASSIGNMENT = /^\S[^\n]*:=.*[({]\n(?:[ \t)}].*\n)+/gm;
function continued(assignment) {
    return assignment.replace(/\n(?!$)/g, '\\\n');
}
function readJustfile(source, file, justfile) {
    if (justfile.files.has(file))
        return;
    justfile.files.add(file);
    let attributes = '';
    let body = null;
    for (const { text, number } of logicalLines((source.tree.read(file) ?? '').replace(OPEN_ASSIGNMENT, continued))) {
        if (!/^\S/.test(text)) {
            if (text.trim())
                body?.push(text.trim());
            continue;
        }
        body = null;
        const [, optional, imported] = /^import(\??)\s+["'](.+?)["']/.exec(text) ?? [];
        const [, keyword, variable, value = ''] = /^(?:(export|alias|set)\s+)?([\w-]+)\s*:=\s*(.*)/.exec(text) ?? [];
        const [, name, parameters = '', dependencies = ''] = RECIPE.exec(text) ?? [];
        const place = { file, line: number, attributes };
        if (text.startsWith('['))
            attributes += text;
        else if (imported) {
            const path = (0,paths/* joinPath */.uJ)((0,paths/* directoryOf */.jt)(file), imported);
            if (source.tree.has(path))
                readJustfile(source, path, justfile);
            else if (!optional)
                source.warn(`${file} imports ${imported}, which could not be read.`);
        }
        else if (variable && keyword === 'alias') {
            justfile.recipes.push({ ...place, name: variable, parameters: '', dependencies: value, body: [] });
        }
        else if (variable) {
            justfile.variables.set(keyword === 'set' ? `set ${variable}` : variable, value);
            if (keyword === 'export')
                justfile.exported.add(variable);
        }
        else if (name)
            justfile.recipes.push({ ...place, name, parameters, dependencies, body: (body = []) });
        if (!/^[[#]/.test(text))
            attributes = '';
    }
}
/** Strings, variables, the joining operators, and a condition's last `else`; anything else is null. */
function evaluate(expression, variables) {
    const otherwise = /^\s*if\b.*\belse\s*\{([^{}]*)\}\s*$/.exec(expression)?.[1];
    let value = '';
    for (const term of (otherwise ?? expression).match(TERM) ?? []) {
        if (term === '#')
            break;
        const fallback = /^(?:env|env_var_or_default)\(.*?,(.*)\)$/.exec(term)?.[1];
        const inner = fallback ?? variables.get(term);
        if (/^["']./s.test(term))
            value += term.slice(1, -1);
        else if (/^(justfile|source|invocation)_dir(ectory)?\(\)$/.test(term))
            value += '.';
        else if (term === 'just_executable()')
            value += 'just';
        else if (term === '/')
            value += '/';
        else if (inner !== undefined) {
            value +=
                evaluate(inner, new Map([...variables].filter(([name]) => name !== term))) ?? placeholder(term);
        }
        else if (!'+()'.includes(term))
            return null;
    }
    return value;
}
function isForOtherSystem({ attributes }) {
    return /[[,]\s*(windows|macos|openbsd)\b/.test(attributes) && !/[[,]\s*(linux|unix)\b/.test(attributes);
}
function taskOf(recipe, justfile, directory) {
    const variables = new Map(justfile.variables);
    const parameters = [...recipe.parameters.matchAll(PARAMETER)];
    for (const [, variadic, name = '', fallback] of parameters) {
        variables.set(name, fallback ?? (variadic === '*' ? '""' : `"${placeholder(name)}"`));
    }
    const valueOf = (expression) => evaluate(expression, variables) ?? placeholder();
    const lines = recipe.body.map((line) => line.replace(/\{\{(.*?)\}\}/g, (_, inner) => valueOf(inner)));
    const [first = ''] = lines;
    const isScript = first.startsWith('#!') || /\bscript\b/.test(recipe.attributes);
    const opaque = isScript && !SHELL_SHEBANG.test(first) && !/\bscript(\]|\(["'](ba)?sh)/.test(recipe.attributes);
    const commands = lines
        .filter((line) => !/^@?#/.test(line))
        .map((line) => (/^@?-/.test(line) ? ignoringFailure(line) : line).replace(/^[@-]+\s*/, ''));
    const [before = '', after = ''] = recipe.dependencies.replace(/\(\s*([\w:-]+)[^)]*\)/g, '$1').split('&&');
    const subsequents = (after.match(/\S+/g) ?? []).map((name) => `just ${name}`);
    const folder = /working-directory[:(]\s*("[^"]*"|'[^']*')/.exec(recipe.attributes)?.[1];
    const workingDirectory = valueOf(folder ?? variables.get('set working-directory') ?? '');
    return {
        runner: 'just',
        name: recipe.name,
        file: recipe.file,
        line: recipe.line,
        needs: before.match(/\S+/g) ?? [],
        script: [...(opaque ? [] : isScript ? [lines.join('\n')] : commands), ...subsequents],
        directory: (0,paths/* joinPath */.uJ)(directory, hasPlaceholder(workingDirectory) ? '.' : workingDirectory),
        env: literalVariables([...justfile.exported].map((name) => [name, valueOf(name)])),
        internal: recipe.name.startsWith('_') ||
            parameters.some(([, variadic, , fallback]) => variadic !== '*' && !fallback),
        opaque,
    };
}
function justTasks(source, directory) {
    const file = firstFile(source, directory, ['justfile', 'Justfile', '.justfile', 'JUSTFILE']);
    if (!file)
        return [];
    const justfile = { recipes: [], variables: new Map(), exported: new Set(), files: new Set() };
    readJustfile(source, file, justfile);
    return justfile.recipes
        .filter((recipe) => !isForOtherSystem(recipe))
        .map((recipe) => taskOf(recipe, justfile, directory));
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/scan/tasks/make/functions.ts


// https://www.gnu.org/software/make/manual/html_node/Functions.html
function wordsOf(text) {
    return text.split(/\s+/).filter(Boolean);
}
/** What `%` stands for if the word fits the pattern, else null. */
function stemOf(pattern, word) {
    const [prefix = '', suffix] = pattern.split('%');
    if (suffix === undefined)
        return pattern === word ? '' : null;
    const fits = word.length >= pattern.length - 1 && word.startsWith(prefix) && word.endsWith(suffix);
    return fits ? word.slice(prefix.length, word.length - suffix.length) : null;
}
function mapWords(text, change) {
    return wordsOf(text).map(change).filter(Boolean).join(' ');
}
function fitsAny(patterns, word) {
    return wordsOf(patterns).some((pattern) => stemOf(pattern, word) !== null);
}
function substitutePattern(pattern, replacement, text) {
    return mapWords(text, (word) => {
        const stem = stemOf(pattern.trim(), word);
        return stem === null ? word : replacement.trim().replace('%', () => stem);
    });
}
/** The few commands whose output is as good as known. */
function shellOutput(command) {
    if (/^(pwd|git rev-parse --show-toplevel)$/.test(command.trim()))
        return '.';
    return /^\s*(?:which|command -v)\s+([\w./-]+)/.exec(command)?.[1] ?? placeholder();
}
const nothing = () => '';
const plainPaths = (text = '') => mapWords(text, (word) => external_node_path_.posix.normalize(word).replace(/(.)\/$/, '$1'));
/** The functions that depend on nothing but their expanded arguments. */
const TEXT_FUNCTIONS = new Map(Object.entries({
    subst: (from = '', to = '', text = '') => text.split(from).join(to),
    patsubst: (pattern = '', replacement = '', text = '') => substitutePattern(pattern, replacement, text),
    strip: (text = '') => wordsOf(text).join(' '),
    findstring: (part = '', text = '') => (text.includes(part) ? part : ''),
    filter: (patterns = '', text = '') => mapWords(text, (word) => (hasPlaceholder(word) || fitsAny(patterns, word) ? word : '')),
    'filter-out': (patterns = '', text = '') => mapWords(text, (word) => (!hasPlaceholder(word) && fitsAny(patterns, word) ? '' : word)),
    sort: (text = '') => [...new Set(wordsOf(text))].sort().join(' '),
    word: (position = '', text = '') => wordsOf(text)[Number(position) - 1] ?? '',
    firstword: (text = '') => wordsOf(text)[0] ?? '',
    lastword: (text = '') => wordsOf(text).at(-1) ?? '',
    dir: (text = '') => mapWords(text, (word) => `${external_node_path_.posix.dirname(word)}/`),
    notdir: (text = '') => mapWords(text, (word) => external_node_path_.posix.basename(word)),
    addprefix: (prefix = '', text = '') => mapWords(text, (word) => prefix.trim() + word),
    addsuffix: (suffix = '', text = '') => mapWords(text, (word) => word + suffix.trim()),
    abspath: plainPaths,
    realpath: plainPaths,
    if: (condition = '', then = '', otherwise = '') => (condition.trim() ? then : otherwise),
    or: (...values) => values.find((value) => value.trim()) ?? '',
    and: (...values) => (values.every((value) => value.trim()) ? (values.at(-1) ?? '') : ''),
    shell: (...parts) => shellOutput(parts.join(',')),
    info: nothing,
    warning: nothing,
    error: nothing,
    eval: nothing,
}));

;// CONCATENATED MODULE: ./src/scan/tasks/make/expand.ts


const MAX_DEPTH = 12;
const MAX_LENGTH = 20_000;
/** Any other variable that a makefile does not set is an option for its user, and empty. */
const FROM_ENVIRONMENT = /^(HOME|PATH|USER|TMPDIR|GOPATH|GOBIN|GOROOT)$/;
/** The first of these characters that is not within brackets, or -1. */
function indexOutsideBrackets(text, characters, from = 0) {
    let depth = 0;
    for (let index = from; index < text.length; index++) {
        const character = text.charAt(index);
        if (depth === 0 && characters.includes(character))
            return index;
        if ('({'.includes(character))
            depth++;
        else if (')}'.includes(character) && depth > 0)
            depth--;
    }
    return -1;
}
function splitArguments(text) {
    const comma = indexOutsideBrackets(text, ',');
    return comma < 0 ? [text] : [text.slice(0, comma), ...splitArguments(text.slice(comma + 1))];
}
/** Text that expands to itself. */
function escaped(text) {
    return text.replaceAll('$', () => '$$');
}
function withValues(scope, values) {
    return { ...scope, valueOf: (name) => values.get(name) ?? scope.valueOf(name) };
}
function variable(name, scope) {
    const value = scope.valueOf(name);
    if (value === undefined)
        return FROM_ENVIRONMENT.test(name) ? placeholder(name) : '';
    if (scope.open.includes(name) || scope.open.length > MAX_DEPTH)
        return placeholder(name);
    return expand(value, { ...scope, open: [...scope.open, name] });
}
function callFunction(name, args, scope) {
    const expanded = (position) => expand(args[position] ?? '', scope);
    if (name === 'foreach') {
        const each = (word) => withValues(scope, new Map([[expanded(0).trim(), escaped(word)]]));
        return wordsOf(expanded(1))
            .map((word) => expand(args[2] ?? '', each(word)))
            .join(' ');
    }
    const values = args.map((_, position) => expanded(position));
    const [first = ''] = values;
    if (name === 'call') {
        const parameters = new Map(values.map((value, position) => [String(position), escaped(value)]));
        return variable(first.trim(), withValues(scope, parameters));
    }
    if (name === 'wildcard') {
        return wordsOf(first)
            .filter((path) => path.includes('*') || scope.hasFile(path))
            .join(' ');
    }
    return TEXT_FUNCTIONS.get(name)?.(...values) ?? placeholder();
}
function reference(inner, scope) {
    const [, name, args] = /^([a-z-]+)\s+(.*)$/s.exec(inner) ?? [];
    if (name && args !== undefined)
        return callFunction(name, splitArguments(args), scope);
    const text = expand(inner, scope);
    const [, subject, from, to] = /^([^:]+):([^=]*)=(.*)$/s.exec(text) ?? [];
    if (!subject || from === undefined)
        return variable(text, scope);
    const stem = from.includes('%') ? '' : '%';
    return substitutePattern(stem + from, stem + to, variable(subject, scope));
}
/** Fills in variables and functions as make would, with a placeholder for what needs a process. */
function expand(text, scope) {
    let result = '';
    let position = 0;
    for (let dollar; (dollar = text.indexOf('$', position)) >= 0;) {
        const next = text.charAt(dollar + 1);
        const end = /[({]/.test(next) ? indexOutsideBrackets(text, ')}', dollar + 2) : dollar + 1;
        if (end < 0)
            break;
        result += text.slice(position, dollar);
        if (end > dollar + 1)
            result += reference(text.slice(dollar + 2, end), scope);
        else
            result += next === '$' ? '$' : variable(next, scope);
        if (result.length > MAX_LENGTH)
            return placeholder();
        position = end + 1;
    }
    return result + text.slice(position);
}

;// CONCATENATED MODULE: ./src/scan/tasks/make/conditionals.ts


const DIRECTIVE = /^(?:(endif)|(else)\b\s*)?(?:(ifn?eq|ifn?def)\b\s*(.*))?$/;
/** What a makefile that asks about its host will most likely be told. */
const USUAL_HOST = /^(linux|amd64|x86_64)$/i;
function areEqual(operands, scope) {
    const quoted = /^["'](.*?)["']\s+["'](.*)["']$/.exec(operands)?.slice(1);
    const sides = (quoted ?? splitArguments(operands.slice(1, -1))).map((side) => expand(side, scope).trim());
    return sides[0] === sides[1] || (sides.some(hasPlaceholder) && sides.some((side) => USUAL_HOST.test(side)));
}
function holds(test, operands, scope) {
    const outcome = test.endsWith('eq')
        ? areEqual(operands, scope)
        : Boolean(scope.valueOf(expand(operands, scope)));
    return outcome !== test.startsWith('ifn');
}
/** Follows the nesting of `ifeq`, `ifdef`, `else` and `endif` through a makefile. */
class Conditionals {
    branches = [];
    get active() {
        return this.branches.every((branch) => branch === 'taken');
    }
    /** False if the line is no conditional directive. */
    follow(line, scope) {
        const [whole, endif, otherwise, test, operands = ''] = DIRECTIVE.exec(line) ?? [];
        if (!whole)
            return false;
        const before = endif || otherwise ? this.branches.pop() : 'waiting';
        if (endif)
            return true;
        if (before !== 'waiting')
            this.branches.push('over');
        else
            this.branches.push(!test || holds(test, operands, scope) ? 'taken' : 'waiting');
        return true;
    }
}

;// CONCATENATED MODULE: ./src/scan/tasks/make/makefile.ts






const ASSIGNMENT = /^((?:(?:export|override|private)\s+)*)([^\s:=#]+?)\s*(:{1,3}=|[?+!]?=)\s*(.*)$/s;
const BUILT_IN = { MAKE: 'make', CURDIR: '.', PWD: '.', CI: 'true', RM: 'rm -f', CC: 'cc', CXX: 'c++' };
function assignmentIn(text) {
    const [, modifiers = '', name, operator, value = ''] = ASSIGNMENT.exec(text) ?? [];
    return name && operator ? { name, operator, value, exported: modifiers.includes('export') } : null;
}
/** The variable's text after the assignment. */
function assigned({ name, operator, value }, scope) {
    const before = scope.valueOf(name);
    if (operator === '?=')
        return before ?? value;
    if (operator === '+=')
        return before ? `${before} ${value}` : value;
    if (operator === '!=')
        return escaped(placeholder(name));
    return operator === '=' ? value : escaped(expand(value, scope));
}
/** The rules and variables of a makefile and of those that it includes. */
class Makefile {
    source;
    directory;
    rules = [];
    targetVariables = [];
    exported = new Set();
    scope;
    variables = new Map(Object.entries(BUILT_IN));
    files = [];
    /** Where lines that start with a tab go. */
    recipe = null;
    constructor(source, directory) {
        this.source = source;
        this.directory = directory;
        this.scope = {
            valueOf: (name) => this.variables.get(name),
            hasFile: (path) => source.tree.has((0,paths/* joinPath */.uJ)(directory, path)),
            open: [],
        };
    }
    read(file) {
        if (this.files.includes(file))
            return;
        this.files.push(file);
        this.variables.set('MAKEFILE_LIST', this.files.map((path) => (0,paths/* relativePath */.iZ)(this.directory, path)).join(' '));
        const conditionals = new Conditionals();
        let definition = null;
        for (const { text, number } of logicalLines(this.source.tree.read(file) ?? '')) {
            const statement = text.replace(/(?<!\\)#.*/, '').trim();
            const defines = /^(?:(?:export|override)\s+)*define\s+([^\s:=]+)/.exec(statement)?.[1];
            if (definition && statement === 'endef') {
                if (conditionals.active)
                    this.variables.set(definition.name, definition.lines.join('\n'));
                definition = null;
            }
            else if (definition)
                definition.lines.push(text);
            else if (this.recipe && text.startsWith(this.variables.get('.RECIPEPREFIX') || '\t')) {
                if (conditionals.active)
                    this.recipe.push(text.slice(1));
            }
            else if (defines)
                definition = { name: defines, lines: [] };
            else if (statement && !conditionals.follow(statement, this.scope) && conditionals.active) {
                this.readStatement(statement, file, number);
            }
        }
    }
    readStatement(statement, file, line) {
        this.recipe = null;
        const assignment = assignmentIn(statement);
        const [, directive, operands = ''] = /^([-s]?include|export)\s+(.*)/.exec(statement) ?? [];
        if (assignment) {
            const name = expand(assignment.name, this.scope);
            this.variables.set(name, assigned({ ...assignment, name }, this.scope));
            if (assignment.exported)
                this.exported.add(name);
        }
        else if (directive) {
            for (const word of wordsOf(expand(operands, this.scope))) {
                if (directive === 'export')
                    this.exported.add(word);
                else
                    this.include(word, directive === 'include' ? file : null);
            }
        }
        else
            this.readRule(statement, file, line);
    }
    include(pattern, requiredBy) {
        const path = (0,paths/* joinPath */.uJ)(this.directory, pattern);
        const { tree, warn } = this.source;
        const fits = (file) => stemOf(path.replace('*', '%'), file)?.includes('/') === false;
        const files = path.includes('*') ? tree.files.filter(fits) : [path].filter((file) => tree.has(file));
        if (files.length === 0 && requiredBy)
            warn(`${requiredBy} includes ${pattern}, which could not be read.`);
        for (const file of files)
            this.read(file);
    }
    readRule(statement, file, line) {
        const colon = indexOutsideBrackets(statement, ':');
        if (colon < 0)
            return;
        const targets = wordsOf(expand(statement.slice(0, colon).replace(/&$/, ''), this.scope));
        const rest = statement.slice(colon).replace(/^:+\s*/, '');
        const assignment = assignmentIn(rest);
        if (assignment) {
            this.targetVariables.push(...targets.map((target) => ({ ...assignment, target })));
            return;
        }
        const semicolon = indexOutsideBrackets(rest, ';');
        const recipe = semicolon < 0 ? [] : [rest.slice(semicolon + 1)];
        const head = expand(semicolon < 0 ? rest : rest.slice(0, semicolon), this.scope);
        const [, pattern, names = head] = /^(\S*%\S*?)\s*:(.*)$/s.exec(head) ?? [];
        for (const target of targets) {
            const stem = pattern ? (stemOf(pattern, target) ?? '') : '';
            const prerequisites = wordsOf(names.replace('|', ' ')).map((name) => pattern ? name.replace('%', stem) : name);
            this.rules.push({ target, file, line, prerequisites, recipe, stem });
        }
        this.recipe = recipe;
    }
}

;// CONCATENATED MODULE: ./src/scan/tasks/make.ts






const SPECIAL_TARGET = /^\.[A-Z_]+$/;
/** Pattern rules can make new names without end. */
const MAX_TARGETS = 2000;
const isPattern = (rule) => rule.target.includes('%');
/** The rules for one name; a pattern rule steps in where none of its own has a recipe. */
function rulesFor(name, makefile) {
    const own = makefile.rules.filter(({ target }) => target === name);
    if (own.some(({ recipe }) => recipe.length > 0))
        return own;
    const canBeMade = (prerequisite) => makefile.rules.some(({ target }) => target === prerequisite);
    const fitting = makefile.rules.filter(isPattern).flatMap((rule) => {
        const stem = stemOf(rule.target, name);
        if (!stem || rule.recipe.length === 0)
            return [];
        const prerequisites = rule.prerequisites.map((pattern) => pattern.replace('%', () => stem));
        const applies = rule.target !== '%' || (prerequisites.length > 0 && prerequisites.every(canBeMade));
        return applies ? [{ ...rule, stem, prerequisites }] : [];
    });
    return [...own, ...fitting.sort((a, b) => a.stem.length - b.stem.length).slice(0, 1)];
}
/** With `%: common-%`, a rule for `common-lint` also offers `lint`. */
function namesOffered({ rules }) {
    const explicit = rules.filter((rule) => !isPattern(rule) && !SPECIAL_TARGET.test(rule.target));
    const forwarded = rules
        .flatMap(({ target, prerequisites }) => target === '%' ? prerequisites.filter((name) => name.includes('%')) : [])
        .flatMap((pattern) => explicit.map(({ target }) => stemOf(pattern, target) ?? ''));
    return [...explicit.map(({ target }) => target), ...forwarded.filter(Boolean)];
}
function scopeFor(name, rules, makefile) {
    const prerequisites = rules.flatMap((rule) => rule.prerequisites);
    const automatic = {
        '@': name,
        '<': prerequisites[0],
        '^': prerequisites.join(' '),
        '*': rules.at(-1)?.stem,
    };
    const values = new Map();
    for (const [key, value = ''] of Object.entries(automatic)) {
        values.set(key, escaped(value)).set(`${key}D`, escaped((0,paths/* directoryOf */.jt)(value)));
        values.set(`${key}F`, escaped((0,paths/* fileNameOf */.bV)(value)));
    }
    const scope = withValues(makefile.scope, values);
    for (const assignment of makefile.targetVariables) {
        if (stemOf(assignment.target, name) !== null)
            values.set(assignment.name, assigned(assignment, scope));
    }
    return scope;
}
function shellLines(recipe, scope) {
    return recipe
        .flatMap((line) => expand(line, scope).split('\n'))
        .flatMap((line) => {
        const [, prefix = '', command = ''] = /^([\s@+-]*)(.*)$/.exec(line) ?? [];
        if (!command || command.startsWith('#'))
            return [];
        return prefix.includes('-') ? ignoringFailure(command.trimEnd()) : command.trimEnd();
    });
}
function taskFor(name, makefile) {
    const rules = rulesFor(name, makefile);
    // A later recipe replaces an earlier one.
    const main = rules.findLast(({ recipe }) => recipe.length > 0) ?? rules[0];
    if (!main)
        return null;
    const scope = scopeFor(name, rules, makefile);
    const lines = shellLines(main.recipe, scope);
    const oneShell = lines.length > 0 && makefile.rules.some(({ target }) => target === '.ONESHELL');
    const ownExports = makefile.targetVariables.filter(({ exported, target }) => exported && target === name);
    const exported = [...makefile.exported, ...ownExports.map((assignment) => assignment.name)];
    return {
        runner: 'make',
        name,
        file: main.file,
        line: main.line,
        needs: [...new Set(rules.flatMap(({ prerequisites }) => prerequisites))],
        script: oneShell ? [lines.join('\n')] : lines,
        env: literalVariables(exported.map((variable) => [variable, expand(`$(${variable})`, scope)])),
        opaque: false,
    };
}
/** The default goal comes first. */
function makeTasks(source, directory) {
    const file = firstFile(source, directory, ['Makefile', 'GNUmakefile', 'makefile']);
    if (!file)
        return [];
    const makefile = new Makefile(source, directory);
    makefile.read(file);
    const offered = new Set([expand('$(.DEFAULT_GOAL)', makefile.scope).trim(), ...namesOffered(makefile)]);
    const names = new Set(offered);
    const tasks = new Map();
    for (const name of names) {
        const task = taskFor(name, makefile);
        if (task)
            tasks.set(name, { ...task, internal: !offered.has(name) || hasPlaceholder(name) });
        if (names.size < MAX_TARGETS)
            task?.needs.forEach((need) => names.add(need));
    }
    // The other prerequisites are plain files.
    return [...tasks.values()].map((task) => ({
        ...task,
        needs: task.needs.filter((need) => tasks.has(need)),
    }));
}

// EXTERNAL MODULE: ./src/model/source-text.ts
var source_text = __webpack_require__(840);
;// CONCATENATED MODULE: ./src/scan/tasks/mix.ts


// https://hexdocs.pm/mix/Mix.html#module-aliases
const ALIASES = /^( *)defp? aliases\b.*?^\1end\b|\baliases: *\[(?:[^[\]]|\[[^[\]]*\])*\]/ms;
const mix_STRING = /"((?:[^"\\]|\\.)*)"/g;
const ALIAS = /(?<!\w)(?!aliases:|do:)(?:"([\w.:-]+)"|(\w+)):\s+(\[(?:"(?:[^"\\]|\\.)*"|[^"\]])*\]|"(?:[^"\\]|\\.)*"|&[\w./]+)/g;
function mixTasks({ tree }, directory) {
    const file = (0,paths/* joinPath */.uJ)(directory, 'mix.exs');
    const text = (tree.read(file) ?? '').replace(/^ *#.*/gm, '');
    const block = ALIASES.exec(text);
    if (!block)
        return [];
    return [...block[0].matchAll(ALIAS)].map(({ 1: quoted, 2: bare = '', 3: steps = '', index }) => ({
        runner: 'mix',
        name: quoted ?? bare,
        file,
        line: (0,source_text/* lineAt */.m)(text, block.index + index),
        needs: [],
        script: [...steps.matchAll(mix_STRING)].map(([, step = '']) => `mix ${step.replaceAll('\\"', '"')}`),
        opaque: /\w/.test(steps.replace(mix_STRING, '')),
    }));
}

;// CONCATENATED MODULE: ./src/scan/tasks/nox/python-source.ts

const python_source_STRING = String.raw `"""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const TOKEN = new RegExp(String.raw `${python_source_STRING}|#.*|\\\n|\w+| +|[^]`, 'g');
const STRING_LITERAL = new RegExp(String.raw `^([rfbu]*)(${python_source_STRING})$`, 'i');
function depthChange(token) {
    return /^[([{]$/.test(token) ? 1 : /^[)\]}]$/.test(token) ? -1 : 0;
}
function statementsOf(code) {
    const statements = [];
    let text = '';
    let depth = 0;
    let line = 1;
    let start = 1;
    for (const token of `${code}\n`.match(TOKEN) ?? []) {
        depth += depthChange(token);
        line += token.split('\n').length - 1;
        if (token === '\n' && depth <= 0) {
            if (text.trim())
                statements.push({ text: text.trim(), line: start, indent: text.search(/\S/) });
            [text, start] = ['', line];
        }
        else if (!token.startsWith('#'))
            text += token.replace(/\\?\n/g, ' ');
    }
    return statements;
}
/** The comma-separated items up to the bracket that closes the text's start, or to its end. */
function itemsOf(text) {
    const items = [''];
    let depth = 0;
    for (const token of text.match(TOKEN) ?? []) {
        depth += depthChange(token);
        if (depth < 0)
            break;
        items.push(token === ',' && depth === 0 ? '' : `${items.pop()}${token}`);
    }
    return items.map((item) => item.trim()).filter(Boolean);
}
/** The strings that an expression stands for. `names` holds the expressions assigned so far. */
function stringsOf(expression, names) {
    const text = expression.replace(/^\*/, '').trim();
    const [, prefix = '', literal] = STRING_LITERAL.exec(text) ?? [];
    if (literal) {
        const content = literal.slice(1, -1);
        return [/f/i.test(prefix) ? content.replace(/\{[^}]*\}/g, () => placeholder()) : content];
    }
    const fallback = /^(?:\w+\.)?posargs\b(?:.*?\b(?:or|else)\b(.*))?/.exec(text);
    if (fallback)
        return fallback[1] ? stringsOf(fallback[1], names) : [];
    if (/^[[(]/.test(text))
        return itemsOf(text.slice(1)).flatMap((item) => stringsOf(item, names));
    if (text === 'sys.executable')
        return ['python'];
    const groups = /^nox\.project\.dependency_groups\((.*)/.exec(text)?.[1];
    if (groups)
        return stringsOf(`[${itemsOf(groups).slice(1).join()}]`, names).map((name) => `--group=${name}`);
    const assigned = names.get(text);
    if (assigned === undefined)
        return [placeholder()];
    return stringsOf(assigned, new Map([...names].filter(([name]) => name !== text)));
}

;// CONCATENATED MODULE: ./src/scan/tasks/nox.ts



const KEYWORD_ARGUMENT = /^(\w+\s*=|\*\*)/;
function noteAssignment({ text }, names) {
    const [, name, value] = /^(\w+)\s*(?::[^=]+)?=\s*(.+)$/.exec(text) ?? [];
    if (name && value)
        names.set(name, value);
}
function functionsOf(code, globals) {
    const functions = [];
    let decorators = [];
    let body = [];
    for (const statement of statementsOf(code)) {
        const name = /^def (\w+)/.exec(statement.text)?.[1];
        if (statement.indent > 0)
            body.push(statement);
        else if (statement.text.startsWith('@'))
            decorators.push(statement.text);
        else {
            body = [];
            if (name)
                functions.push({ name, line: statement.line, decorators, body });
            else
                noteAssignment(statement, globals);
            decorators = [];
        }
    }
    return functions;
}
/** A function's statements, with those of the file's functions that it hands the session to. */
function inlined(caller, others) {
    const rest = others.filter((other) => other !== caller);
    return caller.body.flatMap((statement) => {
        const callee = rest.find(({ name }) => statement.text.startsWith(`${name}(`));
        return callee ? inlined(callee, rest) : statement;
    });
}
/** `["-r", "dev.txt", "pytest"]` is two things to install. */
function requirementsOf(words) {
    const joined = words
        .join('\n')
        .replace(/^(-[rce]|--(?:group|only-binary|no-binary|\S*index-url))[\n=]?/gm, '$1 ');
    return joined.split('\n').filter((requirement) => requirement && !hasPlaceholder(requirement));
}
function variablesOf(args, names) {
    const written = args.find((argument) => /^env\s*=/.test(argument))?.replace(/^env\s*=\s*/, '') ?? '';
    return itemsOf((names.get(written) ?? written).slice(1)).flatMap((entry) => {
        const [, key, value] = /^["'](\w+)["']\s*:(.*)$/.exec(entry) ?? [];
        return key && value ? [[key, stringsOf(value, names).join(' ')]] : [];
    });
}
function readSession(statements, names) {
    const script = [];
    const installs = [];
    const variables = [];
    let changeDirectory = '';
    let opaque = false;
    for (const statement of statements) {
        noteAssignment(statement, names);
        const [, method, rest = ''] = /\b(?:session|s)\.(run\w*|install|notify|chdir|cd)\((.*)/.exec(statement.text) ?? [];
        opaque ||= /\b(subprocess\.\w+|os\.system)\(|^[\w.]+\(session\b/.test(statement.text);
        if (!method)
            continue;
        const args = itemsOf(rest);
        const words = args
            .filter((item) => !KEYWORD_ARGUMENT.test(item))
            .flatMap((item) => stringsOf(item, names));
        const command = words.map(shellWord).join(' ');
        variables.push(...variablesOf(args, names));
        if (method === 'install')
            installs.push(...requirementsOf(words));
        else if (method === 'notify')
            script.push(`nox -s ${words[0]}`);
        else if (method.startsWith('run'))
            script.push(changeDirectory + command);
        else
            changeDirectory = `cd ${command} && `;
    }
    return { script, installs, env: literalVariables(variables), opaque };
}
/** Every command of a session is given, whatever condition it stands under. */
function noxTasks(source, directory) {
    const file = (0,paths/* joinPath */.uJ)(directory, 'noxfile.py');
    const globals = new Map();
    const functions = functionsOf(source.tree.read(file) ?? '', globals);
    return functions.flatMap((definition) => {
        const decorator = definition.decorators.find((text) => /^@(\w+\.)?session\b/.test(text));
        if (!decorator)
            return [];
        const name = /\bname\s*=\s*["']([^"']+)/.exec(decorator)?.[1] ?? definition.name;
        const required = /\brequires\s*=\s*(\[.*?\])/.exec(decorator)?.[1] ?? '[]';
        const session = readSession(inlined(definition, functions), new Map(globals));
        return [
            { runner: 'nox', name, file, line: definition.line, needs: stringsOf(required, globals), ...session },
        ];
    });
}

;// CONCATENATED MODULE: ./src/scan/tasks/package-json.ts




function packageJsonTasks(source, directory) {
    const manifest = readable(source, (0,json/* readJson */.V)(source.tree, (0,paths/* joinPath */.uJ)(directory, 'package.json')));
    if (!manifest)
        return [];
    return Object.entries((0,manifest_data/* textTableAt */.Zd)(manifest.data, 'scripts')).map(([name, script]) => ({
        runner: 'package.json',
        name,
        file: manifest.path,
        line: manifest.lineOf('scripts', name),
        needs: [],
        script: [script],
        opaque: false,
    }));
}

;// CONCATENATED MODULE: ./src/scan/tasks/pdm.ts





// https://pdm-project.org/latest/usage/scripts/
function pdm_fillIn(text) {
    return text
        .replace(/\{args(?::([^}]*))?\}/g, '$1')
        .replaceAll('{pdm}', 'pdm')
        .trim();
}
function pdm_commandsOf(script, scripts) {
    const command = (0,manifest_data/* textAt */.$6)(script) ?? (0,manifest_data/* valueAt */.fK)(script, 'cmd') ?? (0,manifest_data/* valueAt */.fK)(script, 'shell');
    if (Array.isArray(command))
        return [(0,manifest_data/* textsAt */.i1)(command).map(pdm_fillIn).filter(Boolean).map(shellWord).join(' ')];
    const parts = (0,manifest_data/* textsAt */.i1)(script, 'composite').map((part) => Object.hasOwn(scripts, part.split(' ')[0] ?? '') ? `pdm run ${part}` : part);
    return [...(0,manifest_data/* textsAt */.i1)(command), ...parts].map(pdm_fillIn);
}
function pdmTasks(source, directory) {
    const manifest = readable(source, (0,manifest_toml/* readToml */.D)(source.tree, (0,paths/* joinPath */.uJ)(directory, 'pyproject.toml')));
    if (!manifest)
        return [];
    const { _: shared, ...scripts } = (0,manifest_data/* tableAt */.af)(manifest.data, 'tool', 'pdm', 'scripts');
    return Object.entries(scripts).map(([name, script]) => ({
        runner: 'pdm',
        name,
        file: manifest.path,
        line: manifest.lineOf('tool', 'pdm', 'scripts', name),
        needs: [],
        script: pdm_commandsOf(script, scripts),
        directory: (0,paths/* joinPath */.uJ)(directory, (0,manifest_data/* textAt */.$6)(script, 'working_dir') ?? '.'),
        env: { ...(0,manifest_data/* textTableAt */.Zd)(shared, 'env'), ...(0,manifest_data/* textTableAt */.Zd)(script, 'env') },
        opaque: (0,manifest_data/* valueAt */.fK)(script, 'call') !== undefined,
    }));
}

;// CONCATENATED MODULE: ./src/scan/tasks/rake/ruby-source.ts

const LITERAL = /%[wi][[({]([^\])}]*)[\])}]|"((?:#\{[^}]*\}|[^"\\]|\\.)*)"|'([^']*)'|(?<![\w:]):(\w+)/g;
const INTERPRETER = /^#\{((FileUtils::)?RUBY|(Gem|RbConfig)\.ruby)\}$/;
/** The strings, symbols and word lists in a piece of code. */
function literalsIn(code) {
    return [...code.matchAll(LITERAL)]
        .flatMap(([, words, double, single, symbol]) => words?.match(/\S+/g) ?? double ?? single ?? symbol ?? [])
        .map((text) => text
        .replace(/#\{[^}]*\}/g, (code) => (INTERPRETER.test(code) ? 'ruby' : placeholder()))
        .replaceAll('\\"', '"'));
}
function blocksOf(code) {
    const top = [];
    const open = [];
    const lines = code.split('\n');
    for (let index = 0; index < lines.length; index++) {
        const number = index + 1;
        let text = lines[index] ?? '';
        const indent = text.search(/\S/);
        if (indent < 0 || /^\s*(#|(end|\})\s*$)/.test(text))
            continue;
        while (/[,\\]$|[[(][^\])"'#]*$/.test(text) && index + 1 < lines.length) {
            text = `${text.replace(/\\$/, '')} ${lines[++index]?.trim()}`;
        }
        const block = { text: text.trim().replace(/\s+#\s[^"']*$/, ''), number, children: [] };
        while ((open.at(-1)?.indent ?? -1) >= indent)
            open.pop();
        (open.at(-1)?.block.children ?? top).push(block);
        open.push({ indent, block });
    }
    return top;
}
/** Every statement within a block, with that of a one-line `{ … }` after its head. */
function statementsWithin({ text, children }) {
    const inline = /\s\{\s*(?:\|[^|]*\|)?(.*)\}$/.exec(text)?.[1]?.trim();
    const nested = (block) => [block.text, ...block.children.flatMap(nested)];
    return [...(inline ? [inline] : []), ...children.flatMap(nested)];
}

;// CONCATENATED MODULE: ./src/scan/tasks/rake/task-libraries.ts


function testLoader(defaultPattern) {
    return (attribute) => {
        const patterns = ['pattern', 'test_files', 'test_globs'].flatMap(attribute);
        return ['ruby -Itest -rminitest/autorun', ...(patterns.length > 0 ? patterns : [defaultPattern])];
    };
}
const TASK_LIBRARIES = new Map(Object.entries({
    'RSpec::Core::RakeTask': {
        defaultName: 'spec',
        command: (attribute) => [
            'rspec',
            ...attribute('pattern').map((pattern) => `--pattern ${shellWord(pattern)}`),
            ...attribute('rspec_opts'),
        ],
    },
    'Rake::TestTask': { defaultName: 'test', command: testLoader('test/test*.rb') },
    'Minitest::TestTask': { defaultName: 'test', command: testLoader('test/**/{test_*,*_test}.rb') },
    'RuboCop::RakeTask': {
        defaultName: 'rubocop',
        command: (attribute) => ['rubocop', ...attribute('options')],
    },
    'Cucumber::Rake::Task': {
        defaultName: 'cucumber',
        command: (attribute) => ['cucumber', ...attribute('cucumber_opts')],
    },
    'Reek::Rake::Task': { defaultName: 'reek', command: () => ['reek'] },
    'Steep::RakeTask': { defaultName: 'steep', command: () => ['steep check'] },
    'YARD::Rake::YardocTask': { defaultName: 'yard', command: () => ['yard'] },
}));
/** The task that a statement such as `RSpec::Core::RakeTask.new(:spec)` defines, with its arguments as written. */
function libraryTask(head, body) {
    if (/^require\s*\(?["']standard\/rake["']/.test(head))
        return { args: '', defaultName: 'standard', command: 'standardrb' };
    const [, className = '', args = ''] = /^(?:::)?([\w:]+)\.(?:new|create)\b(.*)/.exec(head) ?? [];
    const library = TASK_LIBRARIES.get(className);
    if (!library)
        return null;
    const attribute = (name) => body.flatMap((statement) => literalsIn(new RegExp(`^\\w+\\.${name}\\s*(?:\\+?=|<<)(.*)`).exec(statement)?.[1] ?? ''));
    return { args, defaultName: library.defaultName, command: library.command(attribute).join(' ') };
}

;// CONCATENATED MODULE: ./src/scan/tasks/rake.ts





const TASK_FOLDERS = ['rakelib', 'lib/tasks', 'tasks'];
const rake_SET_VARIABLE = /^ENV\[["'](\w+)["']\]\s*(?:\|\|)?=\s*["']([^"'#]*)["']$/;
const HARMLESS = /^(puts|print|warn|require|require_relative|else|begin|ensure)\b|^abort[ (]+["'].*["']\)?$/;
/** Reads `:name`, `name: [:a]`, `:name => :a` and `:name, [:argument] => :a`. */
function signatureOf(written) {
    const args = written
        .replace(/\s(do|\{)(\s.*)?$/, '')
        .replace(/^[\s(]*(?:(\w+)|["']([^"']+)["']):\s/, '"$1$2" => ');
    const [before = '', after = ''] = args.split('=>');
    return { name: literalsIn(before)[0], needs: literalsIn(after) };
}
/** The shell text that a statement runs, or null if it is other code. */
function commandOf(statement) {
    const invoked = /^Rake::Task\[(.*?)\]\.(invoke|execute)/.exec(statement)?.[1];
    if (invoked)
        return `rake ${literalsIn(invoked).join(' ')}`;
    const [, method, args = ''] = /^(?:exit\s*\(?)?(sh|system|exec|ruby)[\s(]+(["'%].*)/.exec(statement) ?? [];
    const words = literalsIn(args.replace(/\s(if|unless|or|\|\|)\s[^"']*(\(.*\))?$/, ''));
    if (words.length === 0)
        return null;
    return (method === 'ruby' ? 'ruby ' : '') + (words.length === 1 ? words : words.map(shellWord)).join(' ');
}
function tasksOf(block, place) {
    const { file, directory, namespace } = place;
    const body = statementsWithin(block);
    const library = libraryTask(block.text, body);
    const args = library?.args ?? /^(?:multi)?task([\s(].*)/.exec(block.text)?.[1];
    if (args === undefined) {
        const [inner] = /^namespace\b/.test(block.text) ? literalsIn(block.text) : [];
        return block.children.flatMap((child) => tasksOf(child, inner ? { ...place, namespace: `${namespace}${inner}:` } : place));
    }
    const { name = library?.defaultName, needs } = signatureOf(args);
    if (!name || hasPlaceholder(name))
        return [];
    const variables = body.map((statement) => rake_SET_VARIABLE.exec(statement)).filter((match) => match !== null);
    const work = body.filter((statement) => !HARMLESS.test(statement) && !rake_SET_VARIABLE.test(statement));
    const commands = library ? [library.command] : work.map(commandOf);
    return [
        {
            runner: 'rake',
            name: namespace + name,
            file,
            line: block.number,
            needs,
            script: commands.filter((command) => command !== null),
            directory,
            env: literalVariables(variables.map(([, key = '', value = '']) => [key, value])),
            opaque: commands.includes(null) || needs.some(hasPlaceholder),
        },
    ];
}
/** Rake looks for a prerequisite in the task's own namespace first, then outwards. */
function resolveNeed(need, from, names) {
    const scope = from.split(':').slice(0, -1);
    const candidates = scope.map((_, outward) => [...scope.slice(0, scope.length - outward), need].join(':'));
    return candidates.find((name) => name !== from && names.has(name)) ?? need;
}
function rakeTasks(source, directory) {
    const rakefile = firstFile(source, directory, ['Rakefile', 'rakefile', 'Rakefile.rb', 'rakefile.rb']);
    if (!rakefile)
        return [];
    const folders = TASK_FOLDERS.map((folder) => (0,paths/* joinPath */.uJ)(directory, folder));
    const others = source.tree.files.filter((file) => file.endsWith('.rake') && folders.some((folder) => (0,paths/* isWithin */.UO)(folder, file)));
    const tasks = new Map();
    for (const file of [rakefile, ...others]) {
        const blocks = blocksOf(source.tree.read(file) ?? '');
        for (const task of blocks.flatMap((block) => tasksOf(block, { file, directory, namespace: '' }))) {
            // Defining a task again adds to it.
            const earlier = tasks.get(task.name);
            tasks.set(task.name, {
                ...(earlier ?? task),
                needs: [...(earlier?.needs ?? []), ...task.needs],
                script: [...(earlier?.script ?? []), ...task.script],
                opaque: task.opaque || (earlier?.opaque ?? false),
            });
        }
    }
    return [...tasks.values()].map((task) => ({
        ...task,
        needs: task.needs.map((need) => resolveNeed(need, task.name, tasks)),
    }));
}

;// CONCATENATED MODULE: ./src/scan/tasks/taskfile.ts





// https://taskfile.dev/reference/schema
const FILE_NAMES = ['', '.dist'].flatMap((kind) => ['yml', 'yaml'].flatMap((ending) => [`Taskfile${kind}.${ending}`, `taskfile${kind}.${ending}`]));
const SPECIAL = { CLI_ARGS: '', ROOT_DIR: '.', TASKFILE_DIR: '.', USER_WORKING_DIR: '.', TASK_EXE: 'task' };
function render(template, variables) {
    return template
        .replace(/\{\{-?\s*if\b.*?\bend\s*-?\}\}/gs, () => placeholder())
        .replace(/\{\{-?\s*(.*?)\s*-?\}\}/gs, (_, action) => {
        const [, name, fallback] = /^\.(\w+)(?:\s*\|\s*default\s+["`](.*)["`])?$/.exec(action) ?? [];
        if (name)
            return variables.get(name) ?? fallback ?? '';
        return action === 'exeExt' ? '' : placeholder();
    });
}
function withVariables(outer, definitions) {
    const variables = new Map(outer);
    for (const [name, value] of Object.entries((0,manifest_data/* tableAt */.af)(definitions))) {
        variables.set(name, render((0,manifest_data/* textAt */.$6)(value) ?? placeholder(name), variables));
    }
    return variables;
}
function taskfile_isForOtherSystem(entry) {
    const platforms = (0,manifest_data/* textsAt */.i1)(entry, 'platforms');
    return platforms.length > 0 && !platforms.some((platform) => /^(linux|amd64)/.test(platform));
}
function taskfile_tasksOf(source, file, inclusion) {
    const manifest = inclusion.includedBy.includes(file) ? null : readable(source, (0,yaml/* readYaml */.g)(source.tree, file));
    if (!manifest)
        return [];
    const { data } = manifest;
    const globals = withVariables(withVariables(inclusion.variables, data.env), data.vars);
    const fullName = (name) => (name.startsWith(':') ? name.slice(1) : inclusion.prefix + name);
    const own = Object.entries((0,manifest_data/* tableAt */.af)(data, 'tasks')).flatMap(([name, task]) => {
        const variables = withVariables(globals, (0,manifest_data/* valueAt */.fK)(task, 'vars'));
        const commands = (0,manifest_data/* isTable */.bI)(task) ? [...(0,manifest_data/* listAt */.gT)(task, 'cmds'), ...(0,manifest_data/* listAt */.gT)(task, 'cmd')] : (0,manifest_data/* listAt */.gT)(task);
        const shellText = (command) => {
            const callee = (0,manifest_data/* textAt */.$6)(command, 'task');
            const text = callee ? `task ${fullName(callee)}` : ((0,manifest_data/* textAt */.$6)(command) ?? (0,manifest_data/* textAt */.$6)(command, 'cmd'));
            if (text === null || taskfile_isForOtherSystem(command))
                return [];
            const loop = (0,manifest_data/* valueAt */.fK)(command, 'for')
                ? { [(0,manifest_data/* textAt */.$6)(command, 'for', 'as') ?? 'ITEM']: placeholder('ITEM') }
                : {};
            const script = render(text, withVariables(variables, loop)).trim();
            return [(0,manifest_data/* valueAt */.fK)(command, 'ignore_error') ? ignoringFailure(script) : script];
        };
        const folder = render((0,manifest_data/* textAt */.$6)(task, 'dir') ?? '.', variables);
        const env = Object.entries({ ...(0,manifest_data/* tableAt */.af)(data, 'env'), ...(0,manifest_data/* tableAt */.af)(task, 'env') });
        const main = {
            runner: 'task',
            name: fullName(name),
            file,
            line: manifest.lineOf('tasks', name),
            needs: (0,manifest_data/* listAt */.gT)(task, 'deps').flatMap((need) => (0,manifest_data/* textsAt */.i1)(need, ...((0,manifest_data/* isTable */.bI)(need) ? ['task'] : [])).map(fullName)),
            script: taskfile_isForOtherSystem(task) ? [] : commands.flatMap(shellText),
            directory: (0,paths/* joinPath */.uJ)(inclusion.directory, hasPlaceholder(folder) ? '.' : folder),
            env: literalVariables(env.map(([key, value]) => [key, render((0,manifest_data/* textAt */.$6)(value) ?? placeholder(), variables)])),
            internal: (0,manifest_data/* valueAt */.fK)(task, 'internal') === true,
            opaque: hasPlaceholder(folder),
        };
        const aliases = (0,manifest_data/* textsAt */.i1)(task, 'aliases');
        return [
            main,
            ...aliases.map((alias) => ({ ...main, name: fullName(alias), needs: [main.name], script: [] })),
        ];
    });
    const included = Object.entries((0,manifest_data/* tableAt */.af)(data, 'includes')).flatMap(([namespace, include]) => {
        const written = render((0,manifest_data/* textAt */.$6)(include) ?? (0,manifest_data/* textAt */.$6)(include, 'taskfile') ?? '', globals);
        const path = (0,paths/* joinPath */.uJ)((0,paths/* directoryOf */.jt)(file), written);
        const found = source.tree.has(path) ? path : firstFile(source, path, FILE_NAMES);
        if (!found && !(0,manifest_data/* valueAt */.fK)(include, 'optional'))
            source.warn(`${file} includes ${written}, which could not be read.`);
        if (!found)
            return [];
        return taskfile_tasksOf(source, found, {
            prefix: (0,manifest_data/* valueAt */.fK)(include, 'flatten') ? inclusion.prefix : `${inclusion.prefix}${namespace}:`,
            directory: (0,paths/* joinPath */.uJ)(inclusion.directory, render((0,manifest_data/* textAt */.$6)(include, 'dir') ?? '.', globals)),
            variables: withVariables(globals, (0,manifest_data/* valueAt */.fK)(include, 'vars')),
            includedBy: [...inclusion.includedBy, file],
        });
    });
    return [...own, ...included];
}
function taskfileTasks(source, directory) {
    const file = firstFile(source, directory, FILE_NAMES);
    const variables = new Map(Object.entries(SPECIAL));
    return file ? taskfile_tasksOf(source, file, { prefix: '', directory, variables, includedBy: [] }) : [];
}

// EXTERNAL MODULE: ./src/system/manifest/ini.ts
var manifest_ini = __webpack_require__(9167);
;// CONCATENATED MODULE: ./src/scan/tasks/tox/factors.ts
// https://tox.wiki/en/stable/config.html#conditional-settings
const MAX_NAMES = 500;
function alternativesIn(group) {
    return group.split(',').flatMap((item) => {
        const [, from, to] = /^\s*(\d+)-(\d+)\s*$/.exec(item) ?? [];
        const length = Math.min(Number(to) - Number(from) + 1, MAX_NAMES);
        return length > 0 ? Array.from({ length }, (_, step) => String(Number(from) + step)) : item.trim();
    });
}
function expandBraces(pattern) {
    const [, before, group = '', after = ''] = /^([^{]*)\{([^}]*)\}(.*)$/s.exec(pattern) ?? [];
    if (before === undefined)
        return [pattern];
    const endings = expandBraces(after);
    return alternativesIn(group)
        .flatMap((item) => endings.map((ending) => before + item + ending))
        .slice(0, MAX_NAMES);
}
/** `py{311,312}-django, lint` names three environments. */
function environmentNames(list) {
    const patterns = list.replace(/#.*/g, '').match(/(?:\{[^}]*\}|[^\s,{])+/g) ?? [];
    return patterns.flatMap(expandBraces);
}
/** The lines of a setting that hold for one environment, without their conditions (`py311,!lint: value`). */
function linesFor(environment, value) {
    const factors = environment.split('-');
    const holds = (condition) => condition
        .split('-')
        .every((factor) => factors.includes(factor.replace('!', '')) !== factor.startsWith('!'));
    return value
        .replace(/\s*\\\n\s*/g, ' ')
        .split('\n')
        .flatMap((line) => {
        const [, conditions, rest = ''] = /^((?:[\w.!{}-]|,\s*)+)\s*:(?:\s+(.*))?$/.exec(line) ?? [];
        return conditions === undefined ? line : environmentNames(conditions).some(holds) ? rest : '';
    })
        .map((line) => line.replace(/\s+#.*/, ''))
        .filter(Boolean);
}

;// CONCATENATED MODULE: ./src/scan/tasks/tox/substitute.ts

// https://tox.wiki/en/stable/config.html#substitutions
const KNOWN = new Map([
    ['toxinidir', '.'],
    ['toxroot', '.'],
    ['envpython', 'python'],
    ['basepython', 'python'],
    ['toxworkdir', '.tox'],
    ['workdir', '.tox'],
    ['/', '/'],
    [':', ':'],
]);
/** Innermost braces, but not those of a placeholder or escaped ones. */
const SUBSTITUTION = /(?<![$\\])\{((?:\$\{\w+\}|[^{}])*)\}/g;
function substitute_valueOf(inner, environment) {
    const [kind = '', ...rest] = inner.split(':');
    const key = kind.replaceAll('_', '');
    if (kind === 'posargs')
        return rest.join(':').trim();
    if (kind === 'env')
        return rest.length > 1 ? rest.slice(1).join(':') : placeholder(rest[0]);
    if (kind === 'tty')
        return rest[1] ?? '';
    return key === 'envname' ? environment : (KNOWN.get(inner) ?? KNOWN.get(key) ?? placeholder(kind));
}
/** Fills in tox's `{…}` as for a run with no arguments and no variables set. */
function substitute(text, environment) {
    const next = text
        .replace(/\{env_?bin_?dir\}(\/|\{\/\})/g, '')
        .replace(SUBSTITUTION, (_, inner) => substitute_valueOf(inner, environment));
    return next === text ? text.replace(/\\([{}])/g, '$1').trim() : substitute(next, environment);
}

;// CONCATENATED MODULE: ./src/scan/tasks/tox/config.ts




const MAX_REFERENCE_DEPTH = 5;
function eitherSpelling(table, key) {
    return (0,manifest_data/* valueAt */.fK)(table, key) ?? (0,manifest_data/* valueAt */.fK)(table, key.replaceAll('_', ''));
}
function iniConfig({ path, data, lineOf }) {
    const sections = new Map();
    for (const section of Object.keys(data).filter((name) => name.startsWith('testenv:'))) {
        for (const name of environmentNames(section.slice('testenv:'.length))) {
            sections.set(name, [...(sections.get(name) ?? []), section]);
        }
    }
    const withReferences = (value, depth = 0) => value.replace(/\{\[([^\]]+)\]([\w-]+)\}/g, (_, section, key) => depth < MAX_REFERENCE_DEPTH ? withReferences((0,manifest_data/* textAt */.$6)(data, section, key) ?? '', depth + 1) : '');
    const firstValue = (names, key) => withReferences(names.flatMap((name) => (0,manifest_data/* textsAt */.i1)(eitherSpelling(data[name], key)))[0] ?? '');
    return {
        file: path,
        listed: environmentNames(firstValue(['tox', 'tox:tox'], 'env_list')),
        defined: [...sections.keys()],
        lineOf: (environment) => lineOf(sections.get(environment)?.[0] ?? 'testenv'),
        setting: (environment, key) => linesFor(environment, firstValue([...(sections.get(environment) ?? []), 'testenv'], key))
            .map((line) => substitute(line.replace(/(?<=\s)\[\](?=\s|$)/, ''), environment))
            .filter(Boolean),
    };
}
/** `root` leads to tox's table: nothing in tox.toml, `tool.tox` in pyproject.toml. */
function tomlConfig({ path, data, lineOf }, root) {
    const tox = (0,manifest_data/* tableAt */.af)(data, ...root);
    const settingOf = (environment, key) => eitherSpelling((0,manifest_data/* valueAt */.fK)(tox, 'env', environment), key) ?? eitherSpelling(tox.env_run_base, key);
    const replacement = (item) => {
        if (item.replace !== 'ref')
            return item.default;
        return item.of
            ? (0,manifest_data/* valueAt */.fK)(data, ...(0,manifest_data/* textsAt */.i1)(item.of))
            : settingOf((0,manifest_data/* textAt */.$6)(item.env) ?? '', (0,manifest_data/* textAt */.$6)(item.key) ?? '');
    };
    const itemsOf = (value, depth = 0) => (0,manifest_data/* listAt */.gT)(value).flatMap((item) => {
        if (!(0,manifest_data/* isTable */.bI)(item) || !item.replace)
            return [item];
        return depth < MAX_REFERENCE_DEPTH ? itemsOf(replacement(item), depth + 1) : [];
    });
    return {
        file: path,
        listed: (0,manifest_data/* textsAt */.i1)(eitherSpelling(tox, 'env_list')),
        defined: Object.keys((0,manifest_data/* tableAt */.af)(tox, 'env')),
        lineOf: (name) => lineOf(...root, ...((0,manifest_data/* valueAt */.fK)(tox, 'env', name) ? ['env', name] : ['env_run_base'])),
        setting(environment, key) {
            const filled = (value) => (0,manifest_data/* textsAt */.i1)(itemsOf(value)).map((text) => substitute(text, environment));
            return itemsOf(settingOf(environment, key)).flatMap((item) => {
                if (Array.isArray(item))
                    return filled(item).filter(Boolean).map(shellWord).join(' ');
                if (!(0,manifest_data/* isTable */.bI)(item))
                    return filled(item);
                return Object.entries(item).flatMap(([name, value]) => filled(value).map((text) => `${name}=${text}`));
            });
        },
    };
}

;// CONCATENATED MODULE: ./src/scan/tasks/tox.ts







/** In the order in which tox looks. */
function findConfig(source, directory) {
    const ini = (0,manifest_ini/* readIni */.$)(source.tree, (0,paths/* joinPath */.uJ)(directory, 'tox.ini'));
    // Many a tox.ini holds only other tools' settings.
    if (ini && Object.keys(ini.data).some((section) => /^(tox$|testenv)/.test(section)))
        return iniConfig(ini);
    const setup = (0,manifest_ini/* readIni */.$)(source.tree, (0,paths/* joinPath */.uJ)(directory, 'setup.cfg'));
    if (setup?.data['tox:tox'])
        return iniConfig(setup);
    const pyproject = readable(source, (0,manifest_toml/* readToml */.D)(source.tree, (0,paths/* joinPath */.uJ)(directory, 'pyproject.toml')));
    const keys = ['tool', 'tox', 'legacy_tox_ini'];
    const embedded = pyproject && (0,manifest_ini/* readIni */.$)({ read: () => (0,manifest_data/* textAt */.$6)(pyproject.data, ...keys) }, pyproject.path);
    if (embedded)
        return iniConfig({ ...embedded, lineOf: () => pyproject.lineOf(...keys) });
    if (pyproject && (0,manifest_data/* valueAt */.fK)(pyproject.data, 'tool', 'tox'))
        return tomlConfig(pyproject, ['tool', 'tox']);
    const toml = readable(source, (0,manifest_toml/* readToml */.D)(source.tree, (0,paths/* joinPath */.uJ)(directory, 'tox.toml')));
    return toml && tomlConfig(toml, []);
}
function tox_taskOf(name, config, directory) {
    const setting = (key) => config.setting(name, key);
    const names = (key) => setting(key).flatMap((line) => line.split(/[\s,]+/).filter(Boolean));
    const [folder = '.'] = setting('change_dir');
    const extras = names('extras');
    const variables = setting('set_env').flatMap((line) => {
        const [, key, value = ''] = /^(\w+)\s*=\s*(.*)$/.exec(line) ?? [];
        return key ? [[key, value]] : [];
    });
    return {
        runner: 'tox',
        name,
        file: config.file,
        line: config.lineOf(name),
        needs: [],
        script: ['commands_pre', 'commands', 'commands_post']
            .flatMap(setting)
            .map((command) => (command.startsWith('-') ? ignoringFailure(command.slice(1).trim()) : command)),
        directory: (0,paths/* joinPath */.uJ)(directory, hasPlaceholder(folder) ? '.' : folder),
        env: literalVariables(variables),
        installs: [
            ...setting('deps').map((requirement) => requirement.replace(/^(-[rce])\s*/, '$1 ')),
            ...names('dependency_groups').map((group) => `--group ${group}`),
            ...(extras.length > 0 ? [`.[${extras.join(',')}]`] : []),
        ],
        opaque: false,
    };
}
/** `py`, which is the base environment on the Python at hand, then those that the file names. */
function toxTasks(source, directory) {
    const config = findConfig(source, directory);
    if (!config)
        return [];
    return [...new Set(['py', ...config.listed, ...config.defined])]
        .map((name) => tox_taskOf(name, config, directory))
        .filter(({ script }) => script.length > 0);
}

;// CONCATENATED MODULE: ./src/scan/repo.ts
















const TASK_READERS = [
    packageJsonTasks,
    composerTasks,
    denoTasks,
    makeTasks,
    justTasks,
    taskfileTasks,
    toxTasks,
    noxTasks,
    hatchTasks,
    pdmTasks,
    rakeTasks,
    mixTasks,
];
const CI_READERS = [githubJobs, gitlabJobs, circleciJobs, travisJobs];
/** Adds tasks and CI jobs to a tree. Each is read when it is first asked for. */
function repoOf(tree) {
    const warnings = new Set();
    const tasks = new Map();
    let jobs;
    const repo = {
        get files() {
            return tree.files;
        },
        has: (path) => tree.has(path),
        read: (path) => tree.read(path),
        tasksIn(directory) {
            const found = tasks.get(directory) ?? TASK_READERS.flatMap((read) => read(source, directory));
            tasks.set(directory, found);
            return found;
        },
        ciJobs: () => (jobs ??= CI_READERS.flatMap((read) => read(source))),
        warnings: () => [...warnings],
    };
    // Reading through the repo shares its parsed manifests with detection.
    const source = { tree: repo, warn: (sentence) => warnings.add(sentence) };
    return repo;
}


/***/ }),

/***/ 6134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bv: () => (/* binding */ variable),
/* harmony export */   d3: () => (/* binding */ withFirstOnPath),
/* harmony export */   or: () => (/* binding */ spellingIn),
/* harmony export */   sO: () => (/* binding */ withVariables),
/* harmony export */   zU: () => (/* binding */ pathFolders)
/* harmony export */ });
/** On Windows a name's case does not matter, and PATH is usually spelled `Path`. */
function spellingIn(env, name, platform = process.platform) {
    if (platform !== 'win32')
        return name;
    return Object.keys(env).find((other) => other.toUpperCase() === name.toUpperCase()) ?? name;
}
function variable(env, name, platform = process.platform) {
    return env[spellingIn(env, name, platform)];
}
/** A change to `undefined` removes the variable. */
function withVariables(env, changes, platform = process.platform) {
    const result = { ...env };
    for (const [name, value] of Object.entries(changes)) {
        const spelling = spellingIn(result, name, platform);
        if (value === undefined)
            delete result[spelling];
        else
            result[spelling] = value;
    }
    return result;
}
function delimiterOn(platform) {
    return platform === 'win32' ? ';' : ':';
}
function pathFolders(env, platform = process.platform) {
    const folders = (variable(env, 'PATH', platform) ?? '').split(delimiterOn(platform)).filter(Boolean);
    return platform === 'win32' ? folders.map((folder) => folder.replaceAll('"', '')) : folders;
}
function withFirstOnPath(env, folders, platform = process.platform) {
    if (folders.length === 0)
        return env;
    const path = [...folders, variable(env, 'PATH', platform)].filter(Boolean).join(delimiterOn(platform));
    return withVariables(env, { PATH: path }, platform);
}


/***/ }),

/***/ 4306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ EQUIPPED_MACHINE),
/* harmony export */   l: () => (/* binding */ localMachine)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(588);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6134);
/* harmony import */ var _process_program_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3261);





function localMachine(root, env) {
    return {
        platform: process.platform,
        which: (program) => (0,_process_program_js__WEBPACK_IMPORTED_MODULE_3__/* .findProgram */ .Kp)(program, { env, directory: root }),
        exists: (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path)),
        list: (directory) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, directory)).sort(),
        read: (path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readSmallFile */ .EW)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path)),
        variable: (name) => (0,_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .variable */ .bv)(env, name),
    };
}
/** For judging a commit that is not checked out: every program, installation and variable is there. */
const EQUIPPED_MACHINE = {
    platform: process.platform,
    which: (program) => `/usr/bin/${program}`,
    exists: () => true,
    list: () => [],
    read: () => null,
    variable: () => 'set',
};


/***/ }),

/***/ 9629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   Zd: () => (/* binding */ textTableAt),
/* harmony export */   af: () => (/* binding */ tableAt),
/* harmony export */   bI: () => (/* binding */ isTable),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   gT: () => (/* binding */ listAt),
/* harmony export */   i1: () => (/* binding */ textsAt)
/* harmony export */ });
// Foreign data has any shape. These give the part at a path of keys, or nothing if its shape is another.
function isTable(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function valueAt(data, ...keys) {
    return keys.reduce((value, key) => typeof value === 'object' && value !== null && Object.hasOwn(value, key)
        ? value[key]
        : undefined, data);
}
function tableAt(data, ...keys) {
    const value = valueAt(data, ...keys);
    return isTable(value) ? value : {};
}
/** A single value counts as a list of one. */
function listAt(data, ...keys) {
    const value = valueAt(data, ...keys);
    return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];
}
/** A number or a boolean is given as text. */
function textAt(data, ...keys) {
    const value = valueAt(data, ...keys);
    if (typeof value === 'number' || typeof value === 'boolean' || typeof value === 'bigint')
        return String(value);
    return typeof value === 'string' ? value : null;
}
function textsAt(data, ...keys) {
    return listAt(data, ...keys).flatMap((item) => textAt(item) ?? []);
}
/** The entries of a table whose values are text. */
function textTableAt(data, ...keys) {
    return Object.fromEntries(Object.entries(tableAt(data, ...keys)).flatMap(([key, value]) => {
        const text = textAt(value);
        return text === null ? [] : [[key, text]];
    }));
}


/***/ }),

/***/ 9167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readIni)
/* harmony export */ });
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3224);

/**
 * Python's configparser dialect, as in tox.ini and setup.cfg: `key = value` or `key: value`, continued by deeper
 * lines. The data is a table of sections, each a table of texts. Lines that fit no rule are passed over.
 */
const readIni = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestReader */ .r)((text) => {
    const sections = new Map();
    const lines = new Map();
    let section = { name: '', values: new Map() };
    let open = null;
    for (const [index, raw] of text.split('\n').entries()) {
        const line = raw.trim();
        if (!line || /^[#;]/.test(line))
            continue;
        const indent = raw.search(/\S/);
        const header = /^\[(.+)\]/.exec(line)?.[1];
        const [, key, value = ''] = /^([^=:]+?)\s*[=:]\s*(.*)$/.exec(line) ?? [];
        if (open && indent > open.indent) {
            section.values.set(open.key, `${section.values.get(open.key)}\n${line}`.trimStart());
        }
        else if (header) {
            section = { name: header, values: sections.get(header) ?? new Map() };
            sections.set(header, section.values);
            lines.set(header, index + 1);
            open = null;
        }
        else if (key) {
            section.values.set(key, value);
            lines.set(`${section.name}\n${key}`, index + 1);
            open = { key, indent };
        }
    }
    return {
        data: Object.fromEntries([...sections].map(([name, values]) => [name, Object.fromEntries(values)])),
        lineOf: (keys) => lines.get(keys.join('\n')) ?? lines.get(String(keys[0])) ?? 1,
    };
});


/***/ }),

/***/ 9247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ readJsonc),
/* harmony export */   V: () => (/* binding */ readJson)
/* harmony export */ });
/* harmony import */ var strip_json_comments__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1115);
/* harmony import */ var _model_source_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(840);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3224);



/** A string, with the colon that makes it a key; or a bracket. */
const TOKEN = /("(?:[^"\\]|\\.)*")(\s*:)?|[[\]{}]/g;
function lineOfKey(json, keys) {
    let depth = 0;
    let found = 0;
    let offset = 0;
    for (const { 0: token, 1: name, 2: colon, index } of json.matchAll(TOKEN)) {
        if (name === undefined)
            depth += '[{'.includes(token) ? 1 : -1;
        if (found === keys.length || (colon && depth <= found))
            break;
        if (name && colon && depth === found + 1 && JSON.parse(name) === keys[found]) {
            found++;
            offset = index;
        }
    }
    return (0,_model_source_text_js__WEBPACK_IMPORTED_MODULE_1__/* .lineAt */ .m)(json, offset);
}
function parseJson(json) {
    return { data: JSON.parse(json), lineOf: (keys) => lineOfKey(json, keys) };
}
const readJson = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestReader */ .r)(parseJson);
/** JSON with comments and trailing commas. */
const readJsonc = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestReader */ .r)((text) => parseJson((0,strip_json_comments__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A)(text, { trailingCommas: true })));


/***/ }),

/***/ 3224:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ manifestReader)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4860);
/* harmony import */ var _data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9629);


function manifestOf(path, parse) {
    try {
        const { data, lineOf } = parse();
        if (data !== null && !(0,_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isTable */ .bI)(data))
            throw new Error('Its top level is not a table of keys and values');
        return { path, data: data ?? {}, error: null, lineOf: (...keys) => lineOf(keys) };
    }
    catch (error) {
        const [firstLine = ''] = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).split('\n');
        return { path, data: {}, error: firstLine.replace(/[.:]$/, ''), lineOf: () => 1 };
    }
}
/** A reader that parses each file of a tree once. `parse` throws for bad text. */
function manifestReader(parse) {
    const byTree = new WeakMap();
    return (tree, path) => {
        const known = byTree.get(tree) ?? new Map();
        byTree.set(tree, known);
        if (!known.has(path)) {
            const text = tree.read(path);
            known.set(path, text === null ? null : manifestOf(path, () => parse(text)));
        }
        return known.get(path) ?? null;
    };
}


/***/ }),

/***/ 4821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ readToml)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1746);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3224);


const HEADER_OR_KEY = /^\s*(?:\[\[?([^\]=,]+)\]\]?\s*(?:#.*)?$|((?:"[^"]*"|'[^']*'|[\w.\- ])+)=)/;
function keysOf(dotted) {
    return (dotted.match(/"[^"]*"|'[^']*'|[\w-]+/g) ?? []).map((key) => key.replace(/^["']|["']$/g, ''));
}
/** The first line whose full key shares the longest start with the wanted one. */
function lineOfKey(text, wanted) {
    const names = wanted.filter((key) => typeof key === 'string');
    let table = [];
    let best = { shared: 0, line: 1 };
    for (const [index, line] of text.split('\n').entries()) {
        const [, header, key] = HEADER_OR_KEY.exec(line) ?? [];
        if (header)
            table = keysOf(header);
        else if (!key)
            continue;
        const keys = [...table, ...keysOf(key ?? '')];
        const differs = names.findIndex((name, position) => keys[position] !== name);
        if (differs < 0)
            return index + 1;
        if (differs > best.shared)
            best = { shared: differs, line: index + 1 };
    }
    return best.line;
}
const readToml = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestReader */ .r)((text) => {
    try {
        return { data: (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { integersAsBigInt: 'asNeeded' }), lineOf: (keys) => lineOfKey(text, keys) };
    }
    catch (error) {
        if (!(error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .TomlError */ .zx))
            throw error;
        throw new Error(`${error.message.split('\n')[0]} at line ${error.line}`, { cause: error });
    }
});


/***/ }),

/***/ 1226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ readYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6637);
/* harmony import */ var _model_source_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(840);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3224);



/** CI files lean on anchors far more than the library's default allows. */
const MAX_ALIASES = 10_000;
function offsetOfKey(document, keys) {
    let node = document.contents;
    let offset = 0;
    for (const key of keys) {
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node))
            node = node.resolve(document);
        const pair = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node)
            ? node.items.find((item) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(item.key) && String(item.key.value) === key)
            : null;
        node = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) ? node.get(key, true) : pair?.value;
        const marker = pair?.key ?? node;
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(marker))
            break;
        offset = marker.range?.[0] ?? offset;
    }
    return offset;
}
/** Of several documents the last is read: GitLab puts a header before the configuration. */
const readYaml = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestReader */ .r)((text) => {
    const documents = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseAllDocuments */ .hR)(text, { merge: true, uniqueKeys: false, logLevel: 'silent' });
    const [error] = documents.flatMap(({ errors }) => errors);
    if (error)
        throw error;
    const document = documents.findLast(({ contents }) => !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(contents) || contents.value !== null);
    return {
        data: document?.toJS({ maxAliasCount: MAX_ALIASES }) ?? null,
        lineOf: (keys) => (document ? (0,_model_source_text_js__WEBPACK_IMPORTED_MODULE_2__/* .lineAt */ .m)(text, offsetOfKey(document, keys)) : 1),
    };
});


/***/ }),

/***/ 3261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ findBash),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   yX: () => (/* binding */ whyNotFound)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6134);



function kindOnDisk(file) {
    try {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.isFile())
            return 'missing';
    }
    catch {
        return 'missing';
    }
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return 'executable';
    }
    catch {
        return 'not-executable';
    }
}
function isPath(name, platform) {
    return name.includes('/') || (platform === 'win32' && name.includes('\\'));
}
function candidatesFor(name, { env, directory, platform = process.platform }) {
    const folders = isPath(name, platform) ? ['.'] : (0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFolders */ .zU)(env, platform);
    if (platform !== 'win32')
        return folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.resolve(directory, folder, name));
    const endings = ((0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .bv)(env, 'PATHEXT', platform) ?? '.COM;.EXE;.BAT;.CMD').toLowerCase().split(';');
    const launchers = endings.filter(Boolean).map((ending) => name + ending);
    // Beside `npm.cmd` lies `npm`, a script for other systems: a name without an ending comes last.
    const names = node_path__WEBPACK_IMPORTED_MODULE_1__.win32.extname(name) ? [name, ...launchers] : launchers;
    return [names, [name]].flatMap((some) => folders.flatMap((folder) => some.map((one) => node_path__WEBPACK_IMPORTED_MODULE_1__.win32.resolve(directory, folder, one))));
}
/** The absolute path of a program, by the PATH of the command and not by ours. */
function findProgram(name, lookup) {
    const { kindOf = kindOnDisk } = lookup;
    return candidatesFor(name, lookup).find((file) => kindOf(file) === 'executable') ?? null;
}
/** A sentence on why `findProgram` found nothing. */
function whyNotFound(name, lookup) {
    const { kindOf = kindOnDisk, platform = process.platform } = lookup;
    if (candidatesFor(name, lookup).some((file) => kindOf(file) === 'not-executable')) {
        return `\`${name}\` is not executable: give it the permission with \`chmod +x\`.`;
    }
    if (/\s/.test(name))
        return `\`${name}\` was not found: in a list, each argument is an item of its own.`;
    return isPath(name, platform) ? `\`${name}\` does not exist.` : `\`${name}\` was not found on PATH.`;
}
function findBash(lookup) {
    const { env, platform = process.platform } = lookup;
    const firstOf = (names) => names.reduce((found, name) => found ?? findProgram(name, lookup), null);
    // Alpine has no bash, but its sh knows pipefail.
    if (platform !== 'win32')
        return firstOf(['bash', '/bin/bash', 'sh']);
    const git = findProgram('git', lookup);
    const programs = (0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .bv)(env, 'ProgramFiles', platform) ?? 'C:\\Program Files';
    // The bash of System32 and WindowsApps starts WSL, which is another machine.
    const onPath = (0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFolders */ .zU)(env, platform).filter((folder) => !/\\(?:system32|windowsapps)\\?$/i.test(folder));
    const folders = [
        ...(git ? [node_path__WEBPACK_IMPORTED_MODULE_1__.win32.join(git, '..', '..', 'bin')] : []),
        node_path__WEBPACK_IMPORTED_MODULE_1__.win32.join(programs, 'Git', 'bin'),
        ...onPath,
    ];
    return firstOf(folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1__.win32.join(folder, 'bash.exe')));
}


/***/ })

};
