export const id = 5892;
export const ids = [5892];
export const modules = {

/***/ 48877:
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

/***/ 71113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Wi: () => (/* binding */ ALL_TOOLS),
  SQ: () => (/* binding */ ECOSYSTEMS),
  JN: () => (/* binding */ toolById)
});

// EXTERNAL MODULE: ./src/catalog/arguments.ts
var catalog_arguments = __webpack_require__(48877);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(53723);
// EXTERNAL MODULE: ./src/system/manifest/data.ts
var manifest_data = __webpack_require__(29629);
// EXTERNAL MODULE: ./src/system/manifest/json.ts
var json = __webpack_require__(39247);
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
    countsTests: true,
    runtimeVersion: ['cmake', '--version'],
    followsCi: true,
    programs: ['ctest'],
    read,
    propose,
};

// EXTERNAL MODULE: ./src/catalog/usages.ts
var catalog_usages = __webpack_require__(9653);
;// CONCATENATED MODULE: ./src/catalog/cmake/linters.ts


const FIXING = /^--?fix(-errors|-notes)?$/;
const clangTidy = {
    id: 'clang-tidy',
    name: 'clang-tidy',
    tiers: ['lint'],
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
        const seen = (0,catalog_usages/* literalCall */._m)(project, usages.filter(({ reading }) => reading?.role === 'lint'));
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
var source_text = __webpack_require__(90840);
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
// EXTERNAL MODULE: ./src/catalog/checker.ts
var checker = __webpack_require__(23278);
// EXTERNAL MODULE: ./src/catalog/survey.ts
var catalog_survey = __webpack_require__(24871);
;// CONCATENATED MODULE: ./src/catalog/dart/checkers.ts





/** Its own folders, where the whole directory would take in packages whose dependencies are not fetched. */
function ownFolders({ directory }, survey) {
    const hasNested = survey.filesUnder(directory).filter((file) => /(^|\/)pubspec\.yaml$/.test(file)).length > 1;
    return hasNested
        ? ['bin', 'lib', 'test'].filter((folder) => survey.filesUnder((0,model_paths/* joinPath */.uJ)(directory, folder)).length > 0)
        : ['.'];
}
const dartAnalyze = (0,checker/* checker */.w1)({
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
    programs: ['dart'],
    read({ args }) {
        if (args[0] !== 'format')
            return null;
        if (!(0,catalog_arguments/* hasFlag */.Lt)(args, '--set-exit-if-changed'))
            return { ...checker/* FIXES */.WE, role: 'other' };
        // Even as a check it rewrites the files, unless its output goes elsewhere.
        return args.includes('-onone') || ((0,catalog_arguments/* flagValue */.y6)(args, '-o', '--output') ?? 'write') !== 'write'
            ? { role: 'lint' }
            : checker/* FIXES */.WE;
    },
    propose(project, _, usages) {
        const check = usages.find(({ call, reading }) => reading?.role === 'lint' && call?.directory === project.directory && call.args.every(catalog_usages/* isLiteral */.c$));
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
    const paths = (0,catalog_arguments/* operandsOf */.ep)(args, program === 'dart' ? [...VALUED, '--coverage'] : VALUED).filter(catalog_usages/* isLiteral */.c$);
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
    const lists = (0,catalog_usages/* callsIn */.Tz)(project, usages)
        .filter(({ call }) => !(0,catalog_arguments/* hasFlag */.Lt)(call.args, '-t', '--tags'))
        .map(({ call }) => (0,catalog_arguments/* flagValues */.NW)(call.args, '-x', '--exclude-tags'));
    return (lists[0] ?? [])
        .filter((tag) => (0,catalog_usages/* isLiteral */.c$)(tag) && lists.every((list) => list.includes(tag)))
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
        evidence: (0,catalog_usages/* firstEvidence */.OC)(usages[0]?.evidence, (0,catalog_usages/* fileEvidence */.Cn)(file, 'holds Dart tests')),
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
    countsTests: true,
    runtimeVersion: ['dart', '--version'],
    evidence: ['test/**/failures/*.png'],
    followsCi: true,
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
var yaml = __webpack_require__(51226);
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
var model_command = __webpack_require__(44534);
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
    followsCi: true,
    programs: ['dotnet'],
    read({ args }) {
        if (args[0] !== 'format')
            return null;
        return (0,catalog_arguments/* hasFlag */.Lt)(args, '--verify-no-changes', '--check')
            ? { role: 'lint' }
            : { role: 'other', unfit: 'rewrites files' };
    },
    propose(solution, _, usages) {
        const seen = (0,catalog_usages/* literalCall */._m)(solution, usages);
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
    reports: ['**/StrykerOutput/**/mutation-report.json'],
    followsCi: true,
    programs: ['dotnet', 'dotnet-stryker'],
    read: ({ program, args }) => program !== 'dotnet' || /^(dotnet-)?stryker$/.test(args[0] ?? '') ? { role: 'mutation' } : null,
    propose(solution, survey, [seen]) {
        const { directory } = solution;
        const config = survey
            .filesUnder(directory)
            .find((file) => /^stryker-config\.(json|ya?ml)$/.test((0,model_paths/* fileNameOf */.bV)(file)));
        const isDeclared = isLocalTool('dotnet-stryker', directory, survey);
        const evidence = (0,catalog_usages/* firstEvidence */.OC)(seen?.evidence, isDeclared && (0,catalog_usages/* fileEvidence */.Cn)(config, 'configures Stryker.NET'));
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
    const flags = coverageFlags(measured?.call?.args.filter(catalog_usages/* isLiteral */.c$) ?? []);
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
    countsTests: true,
    reports: ['**/TestResults/**/*.trx'],
    runtimeVersion: ['dotnet', '--version'],
    followsCi: true,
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
    return (0,checker/* checker */.w1)({ ...facts, programs: ['mix'], start: () => ['mix'] });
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
        read: ({ args }) => args[0] !== 'format' ? null : (0,catalog_arguments/* hasFlag */.Lt)(args, '--check-formatted') ? { role: 'lint' } : checker/* FIXES */.WE,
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
var literal_pattern = __webpack_require__(81547);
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
    const paths = (0,catalog_arguments/* operandsOf */.ep)(args, exunit_VALUED).filter(catalog_usages/* isLiteral */.c$);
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
    const evidence = (0,catalog_usages/* firstEvidence */.OC)(usages.find(({ measured }) => measured)?.evidence, (hasCoveralls || /\btest_coverage:.*?\bthreshold:/s.test(project.source)) &&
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
    const evidence = (0,catalog_usages/* firstEvidence */.OC)(usages[0]?.evidence, (0,catalog_usages/* fileEvidence */.Cn)(file, 'holds ExUnit tests'));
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
const SAME_TESTS = /^-(v|json|count|timeout|p|parallel|shuffle|failfast|vet|mod|trimpath|cover\w*)$/;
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
    if (!operands.every((pattern) => (0,catalog_usages/* isLiteral */.c$)(pattern) && (pattern.startsWith('.') || pattern.startsWith(name))))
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
    const isBuilt = (file) => isBuiltWith(tests.get(file) ?? [], tags) || !tags.every(catalog_usages/* isLiteral */.c$);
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
    const tags = tagsIn(first).filter((tag) => (0,catalog_usages/* isLiteral */.c$)(tag) && all.every((args) => tagsIn(args).includes(tag)));
    return [
        ...(tags.length > 0 ? [`-tags=${tags.join(',')}`] : []),
        ...(all.length > 0 && all.every((args) => (0,catalog_arguments/* hasFlag */.Lt)(args, '-short')) ? ['-short'] : []),
        ...((0,catalog_arguments/* flagValue */.y6)(first, '-p') === '1' ? ['-p=1'] : []),
    ];
}
const DECIDES_RESULT = /^-(race|msan|asan|short|p|parallel|count|cpu|timeout|shuffle|skip|vet|mod|trimpath|ldflags|gcflags)(=|$)/;
/** The flags of a call that can change its result, but for its tags. */
function decidingFlags({ call }) {
    const args = goFlags(call.args);
    return args.flatMap((word, index) => {
        const flag = go_test_call_VALUED.includes(word) ? `${word}=${args[index + 1] ?? ''}` : word;
        return DECIDES_RESULT.test(flag) && (0,catalog_usages/* isLiteral */.c$)(flag) && !go_test_call_VALUED.includes(args[index - 1] ?? '')
            ? flag
            : [];
    });
}
function has({ call }, flag) {
    return (0,catalog_arguments/* hasFlag */.Lt)(goFlags(call.args), flag);
}
/** Gating CI's runs of the ordinary tests, the fullest first. A tagged run of `./...` has them in it too. */
function runsOfCi(calls) {
    const whole = (0,catalog_usages/* trusted */.IZ)(calls.filter(({ inCi, reading }) => inCi && !reading.leavesOut));
    const unit = whole.filter(({ reading }) => reading.role === 'unit');
    const runs = unit.length > 0 ? unit : whole.filter(({ call }) => call.args.includes('./...'));
    const fullness = (run) => +has(run, '-race') - 2 * +has(run, '-short');
    return runs.toSorted((a, b) => fullness(b) - fullness(a));
}
function flagsLike(model) {
    const tags = model.reading.role === 'unit' ? tagsIn(goFlags(model.call.args)).filter(catalog_usages/* isLiteral */.c$) : [];
    return [...(tags.length > 0 ? [`-tags=${tags.join(',')}`] : []), ...decidingFlags(model)];
}
/** The packages that gating CI tests, where it names them all by their folders. */
function packagesOfCi(runs) {
    const lists = (0,catalog_usages/* trusted */.IZ)(runs.filter(({ inCi }) => inCi)).map(({ call }) => call.args[0] === 'test' ? (0,catalog_arguments/* operandsOf */.ep)(goFlags(call.args.slice(1)), go_test_call_VALUED) : []);
    const areNamed = lists.length > 0 &&
        lists.every((list) => list.length > 0 && list.every((path) => /^\.[\w./-]*$/.test(path)));
    return areNamed && !lists.flat().includes('./...') ? [...new Set(lists.flat())] : ['./...'];
}
/** A tagged suite runs only in the packages that have one. */
function taggedSuite(module, survey, usage) {
    const { call, evidence, inCi } = usage;
    const tags = tagsIn(goFlags(call.args)).filter(catalog_usages/* isLiteral */.c$);
    const files = [...taggedTests(module.directory, survey)].flatMap(([file, needed]) => needed.length > 0 && isBuiltWith(needed, tags) ? file : []);
    const packages = new Set(files.map((file) => `./${(0,model_paths/* relativePath */.iZ)(module.directory, (0,model_paths/* directoryOf */.jt)(file))}`.replace(/\/\.$/, '')));
    const tier = tierOfTags(tags);
    if (tier === 'unit' || packages.size === 0)
        return [];
    const flags = inCi ? decidingFlags(usage) : [];
    return [
        { tier, command: ['go', 'test', `-tags=${tags.join(',')}`, ...flags, ...packages], evidence: [evidence] },
    ];
}
function go_test_propose(module, survey, usages) {
    const calls = (0,catalog_usages/* callsIn */.Tz)(module, usages);
    const runs = calls.filter(({ reading }) => reading.role === 'unit');
    const [model, ...others] = runsOfCi(calls);
    // CI may look for races in the short tests only.
    const racing = model && !has(model, '-race') ? others.filter((run) => has(run, '-race')).slice(0, 1) : [];
    const flags = model ? flagsLike(model) : neededFlags(runs);
    const packages = model ? packagesOfCi(runs) : ['./...'];
    const tags = tagsIn(flags);
    const tagged = calls.flatMap((usage) => taggedSuite(module, survey, usage));
    const [ordinary] = [...taggedTests(module.directory, survey)].find(([, needed]) => isBuiltWith(needed, tags)) ?? [];
    if (!ordinary)
        return tagged;
    const evidence = (0,catalog_usages/* firstEvidence */.OC)((model ?? runs[0])?.evidence, (0,catalog_usages/* fileEvidence */.Cn)(ordinary, 'holds Go tests'));
    const measured = usages.find((usage) => usage.measured);
    const across = (0,catalog_arguments/* flagValue */.y6)(goFlags(measured?.call?.args ?? []), '-coverpkg');
    const cover = across && (0,catalog_usages/* isLiteral */.c$)(across) ? `-coverpkg=${across}` : '-cover';
    return [
        { tier: 'unit', command: ['go', 'test', ...flags, ...packages], evidence },
        ...racing.map((run) => ({
            tier: 'unit',
            command: ['go', 'test', ...flagsLike(run), ...packages],
            evidence: [run.evidence],
            additional: true,
        })),
        ...(measured
            ? [
                {
                    tier: 'coverage',
                    command: ['go', 'test', ...flags, cover, ...packages],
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
    countsTests: true,
    runtimeVersion: ['go', 'version'],
    programs: ['go'],
    followsCi: true,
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
    onlyMembers({ directories }, [verb = '', ...args]) {
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '-C', '-args'))
            return null;
        const packages = (0,catalog_arguments/* operandsOf */.ep)(goFlags(args), go_test_call_VALUED);
        const flags = args.filter((word) => !packages.includes(word));
        return [verb, ...flags, ...directories.map((directory) => `./${directory}/...`)];
    },
};

;// CONCATENATED MODULE: ./src/catalog/go/gremlins.ts


const gremlins = {
    id: 'gremlins',
    name: 'Gremlins',
    tiers: ['mutation'],
    actions: ['go-gremlins/gremlins-action'],
    programs: ['gremlins'],
    read: ({ args }) => ({
        role: args.some((word) => ['unleash', 'run', 'r'].includes(word)) ? 'mutation' : 'idle',
    }),
    propose({ directory }, survey, usages) {
        const config = (0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, /^\.gremlins\.ya?ml$/);
        const evidence = (0,catalog_usages/* firstEvidence */.OC)(usages[0]?.evidence, (0,catalog_usages/* fileEvidence */.Cn)(config, 'configures Gremlins'));
        return evidence.length > 0 ? [{ tier: 'mutation', command: ['gremlins', 'unleash'], evidence }] : [];
    },
};

;// CONCATENATED MODULE: ./src/catalog/go/linters.ts



const REWRITES = { role: 'other', unfit: 'rewrites files' };
function golangciConfig({ directory }, survey) {
    return (0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, /^\.golangci\.(ya?ml|toml|json)$/);
}
const golangciLint = (0,checker/* checker */.w1)({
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
        const config = (0,catalog_arguments/* flagValue */.y6)((0,checker/* literalArgs */.TT)(seen) ?? [], '-c', '--config');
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
const goVet = (0,checker/* checker */.w1)({
    id: 'go-vet',
    name: 'go vet',
    tier: 'lint',
    programs: ['go'],
    read: ({ args }) => (args[0] === 'vet' ? { role: 'lint' } : null),
    start: () => ['go'],
    argsOf: checker/* literalArgs */.TT,
    defaults: () => ['vet', './...'],
});
const staticcheck = (0,checker/* checker */.w1)({
    id: 'staticcheck',
    name: 'Staticcheck',
    tier: 'lint',
    actions: ['dominikh/staticcheck-action'],
    argsOf: checker/* literalArgs */.TT,
    defaults: () => ['./...'],
});
/** They exit with 0 whatever they list, so only the project's own script, which tests the list, is a check. */
const goFormatters = ['gofmt', 'gofumpt', 'goimports', 'golines'].map((id) => (0,checker/* checker */.w1)({
    id,
    tier: 'lint',
    read: ({ args }) => (args.some((flag) => /^-[a-z]?w$/.test(flag)) ? REWRITES : { role: 'lint' }),
    argsOf: () => null,
}));

// EXTERNAL MODULE: ./src/catalog/common/shell-programs.ts
var shell_programs = __webpack_require__(65371);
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

// EXTERNAL MODULE: ./src/catalog/pinned-versions.ts
var pinned_versions = __webpack_require__(86221);
;// CONCATENATED MODULE: ./src/catalog/go/setup.ts


const PACKAGES = new Map([
    ['staticcheck', 'honnef.co/go/tools/cmd/staticcheck'],
    ['gotestsum', 'gotest.tools/gotestsum'],
    ['gremlins', 'github.com/go-gremlins/gremlins/cmd/gremlins'],
    ['gofumpt', 'mvdan.cc/gofumpt'],
    ['goimports', 'golang.org/x/tools/cmd/goimports'],
]);
/** Each major refuses the other's config: https://golangci-lint.run/docs/product/migration-guide/ */
function golangciPackage(directory, survey) {
    const config = (0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, /^\.golangci\.(ya?ml|toml|json)$/);
    const file = (0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, /^\.golangci-lint-version$/);
    const isOld = config !== null && !/^\s{0,4}"?version"?\s*[:=]\s*["']?2\b/m.test(survey.repo.read(config) ?? '');
    const pin = [
        file && survey.repo.read(file)?.trim(),
        (0,pinned_versions/* toolVersion */.fX)('golangci-lint', directory, survey),
        ...(0,pinned_versions/* actionInputs */.eh)(survey, 'golangci/golangci-lint-action', 'version'),
    ].find((version) => new RegExp(`^v?${isOld ? 1 : 2}(\\.\\d+)*$`).test(version ?? ''));
    const version = pin ? pin.replace(/^v?/, 'v') : 'latest';
    return `github.com/golangci/golangci-lint${isOld ? '' : '/v2'}/cmd/golangci-lint@${version}`;
}
/** setup-go forbids a newer toolchain, which most tools need to be built: https://go.dev/doc/toolchain */
function installText(program, directory, survey) {
    const known = PACKAGES.get(program);
    const target = program === 'golangci-lint' ? golangciPackage(directory, survey) : known && `${known}@latest`;
    return target ? `GOTOOLCHAIN=auto go install ${target}` : null;
}
function setup({ manifest, directory }, tools, survey) {
    // The `go` line is a minimum. Before 1.21 such a Go cannot fetch the toolchain that a tool needs.
    const isOld = /^go 1\.(1?\d|20)\b/m.test(survey.repo.read(manifest) ?? '');
    const version = isOld ? { 'go-version': 'stable' } : { 'go-version-file': manifest };
    return [
        { uses: 'actions/setup-go@v7', with: { ...version, 'cache-dependency-path': '**/go.mod' } },
        ...tools.flatMap((tool) => installText(tool, directory, survey) ?? []).map((run) => ({ run })),
    ];
}

;// CONCATENATED MODULE: ./src/catalog/go/ecosystem.ts






const ecosystem_go = {
    id: 'go',
    name: 'Go',
    packageManagers: ['go'],
    manifests: /^go\.mod$/,
    testFiles: /_test\.go$/,
    tools: [goTest, golangciLint, goVet, staticcheck, ...goFormatters, gremlins],
    programs: goPrograms,
    project: goModule,
    remedyFor(program, directory, survey) {
        if (program === 'go')
            return 'Add actions/setup-go before Tiergate, or install Go.';
        const install = installText(program, directory, survey);
        return install && `Run \`${install}\` in an earlier step.`;
    },
    setup: setup,
};

// EXTERNAL MODULE: ./src/catalog/javascript/angular.ts
var angular = __webpack_require__(93275);
;// CONCATENATED MODULE: ./src/catalog/javascript/browser-drivers.ts

/** Browser suites whose results are not read: they are judged by their exit code. */
const browserDrivers = {
    programs: ['protractor', 'wdio', 'nightwatch', 'testcafe', 'ng'],
    read(call, survey) {
        if (call.program !== 'ng')
            return { role: 'e2e' };
        return call.args[0] === 'e2e' && (0,angular/* angularBuilder */.q)(call, survey) !== '' ? { role: 'e2e' } : null;
    },
};

// EXTERNAL MODULE: ./src/catalog/javascript/deno.ts
var deno = __webpack_require__(39053);
// EXTERNAL MODULE: ./src/catalog/javascript/package-manager.ts
var package_manager = __webpack_require__(22419);
// EXTERNAL MODULE: ./src/catalog/javascript/tool-config.ts
var tool_config = __webpack_require__(66714);
;// CONCATENATED MODULE: ./src/catalog/javascript/istanbul.ts



const istanbul_VALUED = `-r --reporter -x --exclude -n --include -e --extension -i --require -o --reports-dir --report-dir
  --temp-directory --temp-dir -t --lines --branches --functions --statements -c --config --nycrc-path --src --cwd`.split(/\s+/);
const READABLE_REPORTER = /^(text(-summary)?|lcov(only)?|json(-summary)?|clover|cobertura)$/;
function isUnreadable(flags, config) {
    const given = (0,catalog_arguments/* flagValues */.NW)(flags, '--reporter', '-r');
    const reporters = given.length > 0 ? given : (0,tool_config/* stringsOf */.iw)(config, 'reporter');
    return reporters.length > 0 && !reporters.some((reporter) => READABLE_REPORTER.test(reporter));
}
/** c8 and nyc wrap a command, and take the same flags. */
function wrapperTool(id, places) {
    return {
        id,
        name: id,
        tiers: ['coverage'],
        programs: [id],
        thresholdMissed: /^ERROR: Coverage for \w+ .* does not meet/,
        read(call, survey) {
            const words = (0,catalog_arguments/* afterFlags */.M$)(call.args, istanbul_VALUED);
            const checksOnly = words[0] === 'check-coverage';
            const own = checksOnly ? call.args : call.args.slice(0, call.args.length - words.length);
            const config = (0,tool_config/* configTextOf */.vL)({ ...call, args: own }, places, survey);
            const checks = checksOnly || (0,catalog_arguments/* hasFlag */.Lt)(own, '--check-coverage') || (0,tool_config/* isOn */.Mp)(config, 'check-?[cC]overage');
            const lines = (0,catalog_arguments/* flagValue */.y6)(own, '--lines') ?? (0,tool_config/* linesThreshold */.Ti)(config);
            const threshold = own.includes('--100') || (0,tool_config/* isOn */.Mp)(config, '100') ? 100 : checks && lines !== null ? Number(lines) : null;
            if (/^(report|check-coverage|merge|instrument|)$/.test(words[0] ?? ''))
                return { role: 'idle', threshold };
            return { launches: [{ words }], measures: true, unreadable: isUnreadable(own, config), threshold };
        },
        propose(project, survey, usages) {
            const seen = usages.find(({ measured, call }) => measured && call?.directory === project.directory);
            const config = project.declares(id) ? (0,tool_config/* configIn */.k$)(project.directory, places, survey) : null;
            const args = seen?.call?.args ?? [];
            // A call that lacks only a report keeps its other flags, which say what is measured.
            const wrapped = seen?.reading?.unreadable ? args : (0,catalog_arguments/* afterFlags */.M$)(args, istanbul_VALUED);
            const { test = '&', pretest, posttest } = project.scripts;
            const plainTest = /[&;]/.test(test) || pretest || posttest ? [] : (0,package_manager/* scriptCommand */.rG)(project.packageManager, 'test');
            const words = wrapped.length > 0 && !wrapped.join().includes('$') ? wrapped : plainTest;
            const evidence = seen?.evidence ?? (config && (0,tool_config/* configEvidence */.eR)(config, id, survey));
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
const c8 = wrapperTool('c8', { files: /^\.(c8|nyc)rc(\.json)?$/, key: 'c8' });
const nyc = wrapperTool('nyc', {
    files: /^(\.nycrc(\.\w+)?|nyc\.config\.[cm]?js)$/,
    key: 'nyc',
    flags: ['--nycrc-path'],
});

// EXTERNAL MODULE: ./src/catalog/javascript/proposals.ts
var proposals = __webpack_require__(29650);
;// CONCATENATED MODULE: ./src/catalog/javascript/linters.ts




const linters_FIXING = ['--fix', '--write', '-w', '--apply', '--apply-unsafe', '--unsafe', '--fix-type'];
const linters_VALUED = '-c --config --ext -f --format --max-warnings --ignore-path --ignore-pattern --cache-location'.split(' ');
const LINTERS = [
    {
        id: 'eslint',
        name: 'ESLint',
        args: ['.'],
        config: { files: /^(eslint\.config\.[cm]?[jt]s|\.eslintrc(\.\w+)?)$/, key: 'eslintConfig' },
        behind: ['next', 'ng', 'tsdx', 'dts', 'kcd-scripts', 'vue-cli-service', 'expo'],
    },
    { id: 'biome', name: 'Biome', args: ['lint', '.'], config: { files: /^biome\.jsonc?$/ } },
    { id: 'oxlint', name: 'Oxlint', config: { files: /^\.oxlintrc\.json$/ } },
    { id: 'xo', name: 'XO', config: { files: /^(xo\.config\.[cm]?[jt]s|\.xo-config.*)$/, key: 'xo' } },
    { id: 'standard', name: 'Standard JS' },
    { id: 'semistandard' },
    { id: 'ts-standard' },
    { id: 'tslint', name: 'TSLint' },
    { id: 'jshint', name: 'JSHint' },
    { id: 'stylelint', name: 'Stylelint' },
    { id: 'markdownlint' },
    { id: 'htmlhint', name: 'HTMLHint', config: { files: /^\.htmlhintrc$/ } },
    { id: 'markdownlint-cli2' },
    { id: 'prettier', name: 'Prettier', checking: /^(--check|-c|--list-different|-l)$/ },
    { id: 'oxfmt', name: 'Oxfmt', checking: /^(--check|--list-different)$/ },
    { id: 'dprint', checking: /^check$/ },
];
function toolOf({ args: usual = [], config, behind = [], checking, ...facts }) {
    const { id } = facts;
    return (0,checker/* checker */.w1)({
        ...facts,
        ...(0,proposals/* inPackage */.s)([id], config),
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
var picomatch = __webpack_require__(55180);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/catalog/javascript/workspace.ts
var workspace = __webpack_require__(57872);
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
    return [...(0,workspace/* membersAt */.n7)(project.root, survey).values()]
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
    const isScript = (directory) => name.startsWith('/') || (0,workspace/* scriptNamesAt */.f2)(directory, survey).includes(name);
    const builtIn = BUILT_IN.find(([verbs]) => !isExplicit && verbs.test(verb))?.[1];
    if (builtIn && (builtIn.role === 'install' || isNpm || !directories.some(isScript)))
        return builtIn;
    if (call.program === 'bun' && /\.[cm]?[jt]sx?$/.test(name))
        return {};
    const hooks = !(0,catalog_arguments/* hasFlag */.Lt)(flags, '--ignore-scripts') &&
        !(call.program === 'yarn' && (0,package_manager/* usesModernYarn */.W4)(project?.root ?? '.', survey));
    const optional = many || (0,catalog_arguments/* hasFlag */.Lt)(flags, '--if-present');
    const launches = directories.flatMap((directory) => {
        if (isNpm || optional || isScript(directory) || name === 'test') {
            const run = { directory, args: forwarded, optional, hooks };
            return namesFor(name, (0,workspace/* scriptNamesAt */.f2)(directory, survey)).flatMap((task) => scriptLaunches(task, run));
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

// EXTERNAL MODULE: ./src/catalog/javascript/runner.ts
var javascript_runner = __webpack_require__(63327);
// EXTERNAL MODULE: ./src/catalog/javascript/runners.ts + 16 modules
var runners = __webpack_require__(8136);
;// CONCATENATED MODULE: ./src/catalog/javascript/node.ts





const RUNNER_FILE = new RegExp(`^_?(${runners/* RUNNERS */.I.flatMap(({ id, main }) => (main ? id : [])).join('|')}|eslint|tsc|c8|nyc)(\\.[cm]?js)?$`);
/** A file that loads one of these is a run of that runner. Importing `run` starts other files instead. */
const SELF_RUNNING = [
    [/^(?![\s\S]*\brun\b[^\n]*['"]node:test['"])[\s\S]*['"]node:test['"]/, ['node', '--test']],
    ...runners/* RUNNERS */.I.filter(({ runsOnImport }) => runsOnImport).map(({ id }) => [new RegExp(`(from |require\\()['"]${id}['"]`), [id]]),
    [/\bjest\.run\(/, ['jest']],
];
/** A file that starts one of the project's test scripts. */
const SCRIPT_CALL = /\bexec(?:Sync)?\(\s*(['"])((?:npm|pnpm|yarn) (?:run )?test[\w:-]*)\1/g;
/** Node as the starter of a script, of a runner's own file, or of a test file. */
const node = {
    programs: javascript_runner/* NODE_PROGRAMS */.TW,
    read({ args, directory }, { repo }) {
        const [path = '', ...rest] = (0,catalog_arguments/* afterFlags */.M$)(args, javascript_runner/* NODE_VALUED */.NE);
        const flags = args.slice(0, args.length - rest.length);
        const task = (0,catalog_arguments/* flagValue */.y6)(flags, '--run');
        if (task)
            return { launches: scriptLaunches(task, { directory, args: rest.slice(1), hooks: false }) };
        if ((0,catalog_arguments/* hasFlag */.Lt)(flags, '--watch'))
            return { unfit: 'watches' };
        if ((0,catalog_arguments/* hasFlag */.Lt)(flags, '-v', '--version'))
            return { role: 'idle' };
        if ((0,catalog_arguments/* hasFlag */.Lt)(flags, '-e', '--eval', '-p', '--print', '-c', '--check'))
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
        if (words)
            return { launches: [{ words: [...words, path] }], supplies: true };
        const launches = [...source.matchAll(SCRIPT_CALL)].map(([, , shell = '']) => ({ shell }));
        return launches.length > 0 ? { launches, opaque: true, supplies: true } : {};
    },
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
    if (!executor && (0,workspace/* scriptNamesAt */.f2)(directory, survey).includes(target))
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
            (0,workspace/* packageAt */.MU)(directory, survey).name,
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

// EXTERNAL MODULE: ./src/model/memo.ts
var memo = __webpack_require__(32861);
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
    const deno = (0,catalog_survey/* fileIn */.Ed)(survey, directory, workspace/* DENO_MANIFEST */.Xq);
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
    const data = (0,workspace/* packageAt */.MU)(directory, survey);
    const root = (0,workspace/* workspaceRootOf */.dP)(directory, survey);
    const manager = (0,package_manager/* managerAt */.d8)(root, survey);
    const members = [...(0,workspace/* membersAt */.n7)(directory, survey).keys()];
    const own = (0,workspace/* dependenciesOf */.hk)(data);
    const declared = new Set([...own, ...(0,workspace/* dependenciesOf */.hk)((0,workspace/* packageAt */.MU)(root, survey))]);
    const needsPackages = declared.size > 0 || members.some((member) => (0,workspace/* dependenciesOf */.hk)((0,workspace/* packageAt */.MU)(member, survey)).length > 0);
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
        install: needsPackages ? [{ directory: root, command: (0,package_manager/* installCommand */.Je)(manager, root, survey) }] : [],
        installRequired: needsPackages && !isInstalled,
        path: manager === 'deno' ? [] : (0,catalog_survey/* ancestorsOf */.Gw)(directory).map((above) => (0,model_paths/* joinPath */.uJ)(above, 'node_modules/.bin')),
        declares: (name) => declared.has(name),
        hasPackage: isThere,
        provides,
        hasProgram: (program) => isPlugAndPlay || isThere(`.bin/${program}`),
        taskCommand({ runner, name }) {
            if (runner === 'deno')
                return (0,package_manager/* scriptCommand */.rG)('deno', name);
            return runner === 'package.json' ? (0,package_manager/* scriptCommand */.rG)(manager, name) : null;
        },
        execPrefix(program) {
            if (ON_PATH.test(program) || manager === 'deno')
                return [];
            // `yarn run` would take a script of the same name, and Yarn gives a member none of the root's programs.
            const isShadowed = manager !== 'pnpm' && (program in scripts || root !== directory) && !isPlugAndPlay;
            return (0,package_manager/* execPrefix */.C6)(isShadowed ? 'npm' : manager);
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
            return scriptsMatching(pattern, (0,workspace/* scriptNamesAt */.f2)(directory, survey)).flatMap((task) => scriptLaunches(task, run));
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
            return scriptsMatching(pattern.replace(/:\*$/, ':**'), (0,workspace/* scriptNamesAt */.f2)(directory, survey))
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
    (0,shell_programs/* wrapper */.iE)('cross-env'),
    {
        programs: ['corepack'],
        read: ({ args }) => /^(npm|npx|pnpm|pnpx|yarn)/.test(args[0] ?? '') ? { launches: [{ words: args }] } : { role: 'idle' },
    },
    { programs: ['cross-env-shell'], read: ({ args }) => ({ launches: [{ shell: args.join(' ') }] }) },
    (0,shell_programs/* always */.Gk)('rimraf del-cli del mkdirp shx ncp cpy copyfiles premove', { role: 'build' }),
    (0,shell_programs/* always */.Gk)('wait-on tap-spec tap-dot tap-min tap-arc faucet tap-nyan tap-summary', { role: 'idle' }),
    (0,shell_programs/* always */.Gk)('knip publint attw depcheck depcruise cspell eclint lockfile-lint ls-lint sherif', { role: 'lint' }),
    (0,shell_programs/* always */.Gk)('size-limit bundlesize aud audit-ci', { role: 'other' }),
    (0,shell_programs/* always */.Gk)('nodemon onchange chokidar', { role: 'other', unfit: 'watches' }),
    (0,shell_programs/* always */.Gk)('lint-staged', { role: 'other', unfit: 'rewrites files' }),
    (0,shell_programs/* always */.Gk)('semantic-release release-it changeset np', { role: 'other', unfit: 'publishes' }),
];

// EXTERNAL MODULE: ./src/model/download.ts
var model_download = __webpack_require__(92479);
// EXTERNAL MODULE: ./src/catalog/javascript/manager-download.ts
var manager_download = __webpack_require__(48723);
;// CONCATENATED MODULE: ./src/catalog/javascript/setup.ts









const SETUP_NODE = 'actions/setup-node@v7';
const SETUP_DENO = 'denoland/setup-deno@v2';
function remedyFor(program) {
    const action = /^(node|npm|npx)$/.test(program) ? SETUP_NODE : program === 'deno' && SETUP_DENO;
    return action
        ? `Install it first: in a workflow, with \`uses: ${action}\`.`
        : `Add the package that brings ${program} to devDependencies.`;
}
/** A pin, else what CI has tested, else the range of `engines`. */
function nodeVersion(root, survey) {
    const manifest = (0,workspace/* packageAt */.MU)(root, survey);
    const inManifest = { 'node-version-file': (0,model_paths/* joinPath */.uJ)(root, 'package.json') };
    const file = (0,catalog_survey/* fileAtOrAbove */.OK)(survey, root, /^\.(nvmrc|node-version)$/);
    if (file)
        return { 'node-version-file': file };
    if ((0,manifest_data/* textAt */.$6)(manifest, 'volta', 'node'))
        return inManifest;
    const version = (0,pinned_versions/* toolVersion */.fX)('nodejs', root, survey) ??
        (0,pinned_versions/* toolVersion */.fX)('node', root, survey) ??
        (0,pinned_versions/* newestOf */.su)((0,pinned_versions/* actionInputs */.eh)(survey, 'actions/setup-node', 'node-version'));
    if (version)
        return { 'node-version': version };
    const range = (0,manifest_data/* textAt */.$6)(manifest, 'devEngines', 'runtime', 'version') ?? (0,manifest_data/* textAt */.$6)(manifest, 'engines', 'node');
    return range ? inManifest : { 'node-version': 'lts/*' };
}
/** Playwright downloads the browsers of its own version, so it must be installed first. */
function browserSteps(project, survey) {
    const { packageManager: manager, root, directory } = project;
    const download = (0,manager_download/* managerDownload */.G)(manager, root, survey);
    const inFolder = (folder, words) => ({
        run: `${folder === '.' ? '' : `cd ${(0,model_command/* commandText */.jt)([folder])} && `}${(0,model_command/* commandText */.jt)(words)}`,
    });
    return [
        ...(download ? [{ run: (0,model_download/* globalInstallText */.m)(download) }] : []),
        inFolder(root, (0,package_manager/* installCommand */.Je)(manager, root, survey)),
        inFolder(directory, [...project.execPrefix('playwright'), 'playwright', 'install', '--with-deps']),
    ];
}
/** `install: true` fetches pnpm, Yarn and bun by itself. */
function setup_setup(project, tools, survey) {
    const { packageManager: manager, root } = project;
    const deno = manager === 'deno' || tools.includes('deno-test') ? [{ uses: SETUP_DENO }] : [];
    if (manager === 'deno')
        return deno;
    // Only the old CI may know that npm refuses these dependencies otherwise.
    const leniency = (0,package_manager/* installCommand */.Je)(manager, root, survey)
        .filter((word) => /^--(legacy-peer-deps|force)$/.test(word))
        .map((flag) => ({ run: `echo npm_config_${flag.slice(2).replaceAll('-', '_')}=true >> "$GITHUB_ENV"` }));
    return [
        // Its own cache fails where there is no lockfile.
        { uses: SETUP_NODE, with: { ...nodeVersion(root, survey), 'package-manager-cache': false } },
        ...deno,
        ...leniency,
        ...(tools.includes('playwright') ? browserSteps(project, survey) : []),
    ];
}

;// CONCATENATED MODULE: ./src/catalog/javascript/stryker.ts

const stryker = {
    id: 'stryker',
    name: 'StrykerJS',
    tiers: ['mutation'],
    programs: ['stryker'],
    reports: ['reports/mutation/mutation.json'],
    read: ({ args: [verb, ...suite] }) => (verb === 'run' ? { role: 'mutation', suite } : { role: 'other' }),
    propose: (0,proposals/* proposeBy */.m)({
        command: ['stryker', 'run'],
        tier: 'mutation',
        config: { files: /^\.?stryker\.conf(ig)?\.\w+$/ },
    }),
};

;// CONCATENATED MODULE: ./src/catalog/javascript/turbo.ts





const turbo_VALUED = '--filter -F --concurrency --cache-dir --output-logs --log-order --env-mode --ui'.split(' ');
const turbo = {
    id: 'turbo',
    name: 'Turborepo',
    tiers: ['typecheck', 'unit', 'lint'],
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
    onlyMembers: ({ directories }, args) => (0,catalog_arguments/* hasFlag */.Lt)(args, '--filter', '-F', '--')
        ? null
        : [...args, ...directories.map((directory) => `--filter=./${directory}`)],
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
/** With no folder for its output, it writes each file beside its source, where the repository already has one. */
function overwritesSources(file, args, survey) {
    const config = (0,json/* readJsonc */.A)(survey.repo, file)?.data;
    const elsewhere = ['outDir', 'outFile', 'emitDeclarationOnly'];
    const mayGoElsewhere = ['extends', 'references'].some((key) => (0,manifest_data/* valueAt */.fK)(config, key) !== undefined) ||
        elsewhere.some((key) => (0,catalog_arguments/* hasFlag */.Lt)(args, `--${key}`) || (0,manifest_data/* valueAt */.fK)(config, 'compilerOptions', key));
    if (!config || mayGoElsewhere)
        return false;
    const listed = (0,manifest_data/* textsAt */.i1)(config, 'files').map((path) => (0,model_paths/* joinPath */.uJ)((0,model_paths/* directoryOf */.jt)(file), path));
    return (listed.length > 0 ? listed : survey.filesUnder((0,model_paths/* directoryOf */.jt)(file))).some((path) => /(?<!\.d)\.ts$/.test(path) && survey.repo.has(path.replace(/ts$/, 'js')));
}
function readCompiler({ args, directory }, survey) {
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '-v', '--version', '--init'))
        return { role: 'idle' };
    const named = (0,catalog_arguments/* flagValue */.y6)(args, '-p', '--project') ?? ((0,catalog_arguments/* hasFlag */.Lt)(args, '-b', '--build') ? (0,catalog_arguments/* operandsOf */.ep)(args)[0] : null);
    const config = configPath(directory, named ?? '.');
    const checks = (0,catalog_arguments/* hasFlag */.Lt)(args, '--noEmit') || emitsNothing(config, survey);
    const instead = (0,catalog_arguments/* withoutFlags */.Kx)(args, /^(-w|--watch|--preserveWatchOutput)$/);
    const reading = {
        role: checks ? 'typecheck' : 'build',
        suite: instead.filter((flag) => flag !== '--noEmit'),
    };
    if (!checks && overwritesSources(config, args, survey))
        return { ...reading, unfit: 'rewrites files', instead: [...instead, '--noEmit'] };
    return (0,catalog_arguments/* hasFlag */.Lt)(args, '-w', '--watch') ? { ...reading, unfit: 'watches', instead } : reading;
}
const inProject = (0,proposals/* inPackage */.s)(['tsc'], { files: /^tsconfig\.json$/ });
const tsc = (0,checker/* checker */.w1)({
    ...inProject,
    id: 'tsc',
    name: 'TypeScript',
    tier: 'typecheck',
    read: readCompiler,
    configuration(project, survey) {
        const file = (0,catalog_survey/* fileIn */.Ed)(survey, project.directory, /^tsconfig\.json$/);
        const data = file && (0,json/* readJsonc */.A)(survey.repo, file)?.data;
        // Plain tsc checks nothing of a config that only refers to others, and cannot read a framework's components.
        const needsMore = (0,manifest_data/* valueAt */.fK)(data, 'references') !== undefined ||
            ['vue', 'svelte', 'astro', 'nuxt', '@angular/core'].some((name) => project.declares(name));
        const isOwn = !project.members?.length && (0,workspace/* dependenciesOf */.hk)(project.data).includes('typescript');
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
    ...Object.entries(OTHERS).map(([id, read]) => (0,checker/* checker */.w1)({ id, tier: 'typecheck', read, argsOf: () => null })),
];

;// CONCATENATED MODULE: ./src/catalog/javascript/ecosystem.ts















const javascript = {
    id: 'javascript',
    name: 'JavaScript and TypeScript',
    packageManagers: package_manager/* MANAGERS */.TN,
    manifests: /^(package\.json|deno\.jsonc?)$/,
    testFiles: TEST_FILES,
    tools: [turbo, nx, ...runners/* RUNNERS */.I, c8, nyc, stryker, ...typeCheckers, ...linters, ...deno/* denoCheckers */.zR],
    programs: [...managerPrograms, node, deno/* deno */.jV, browserDrivers, ...scriptRunners],
    project: nodeProject,
    remedyFor: remedyFor,
    setup: setup_setup,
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
    return (0,checker/* checker */.w1)({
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
    return ({ args }) => ((0,catalog_arguments/* hasFlag */.Lt)(args, ...words) ? { role: 'lint' } : checker/* FIXES */.WE);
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
function configIn(directory, { repo }) {
    return NAMES.map((name) => (0,model_paths/* joinPath */.uJ)(directory, name)).find((file) => repo.has(file)) ?? null;
}
/** The folders and files of the suites that a call runs, relative to its directory. Empty if they are not known. */
function suitePaths({ args, directory }, survey) {
    const place = (0,model_paths/* joinPath */.uJ)(directory, (0,catalog_arguments/* flagValue */.y6)(args, '-c', '--configuration') ?? '.');
    const config = survey.repo.has(place) ? place : configIn(place, survey);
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
        configIn(directory, survey) ?? [],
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
    (0,shell_programs/* always */.Gk)('phpcbf', checker/* FIXES */.WE),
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
        configIn(directory, survey) ??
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
    const paths = (0,catalog_arguments/* operandsOf */.ep)(args, test_runners_VALUED).filter(catalog_usages/* isLiteral */.c$);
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
    if (configIn(directory, survey))
        return [];
    const named = (0,catalog_usages/* callsIn */.Tz)(project, usages).flatMap(({ call }) => (0,catalog_arguments/* flagValues */.NW)(call.args, '-c', '--configuration'));
    const inTests = configIn((0,model_paths/* joinPath */.uJ)(directory, 'tests'), survey);
    const config = named.find(catalog_usages/* isLiteral */.c$) ?? (inTests && (0,model_paths/* relativePath */.iZ)(directory, inTests));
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
    const evidence = (0,catalog_usages/* firstEvidence */.OC)(usages.find(({ reading }) => reading?.role === 'unit')?.evidence, (0,catalog_usages/* fileEvidence */.Cn)(configIn(project.directory, survey), 'configures the tests'), (0,catalog_usages/* fileEvidence */.Cn)(project.testFiles[0] ?? project.manifest, 'holds PHP tests'));
    const measured = usages.find((usage) => usage.measured);
    if (!measured)
        return [{ tier: 'unit', command, evidence }];
    const report = (0,catalog_arguments/* flagValue */.y6)(measured.call?.args ?? [], '--coverage-clover');
    const flags = [
        project.runner === 'pest' ? '--coverage' : '--coverage-text',
        ...(report && (0,catalog_usages/* isLiteral */.c$)(report) ? [`--coverage-clover=${report}`] : []),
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
const pest = testRunner('pest', { name: 'Pest', programs: ['pest'] });
const phpunit = testRunner('phpunit', {
    name: 'PHPUnit',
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
var toml = __webpack_require__(54821);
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
    return (0,catalog_arguments/* operandsOf */.ep)(args, tasks_VALUED).filter(catalog_usages/* isLiteral */.c$);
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
function propertiesAndExclusions(args) {
    return [
        ...args.filter((word) => /^-[PD]\w/.test(word) && !/=[/~]|^-Dsonar/.test(word)),
        ...(0,catalog_arguments/* flagValues */.NW)(args, '-x', '--exclude-task').map((task) => `--exclude-task=${task}`),
    ];
}
/** `check` and `build` run whatever the build has tied to them, which `test` does not. */
function argsLikeCi(tasks, runs, separate) {
    const whole = runs.filter(({ inCi, reading }) => inCi && !reading.leavesOut);
    const lifecycle = whole
        .flatMap(({ call }) => tasksIn(call.args))
        .find((task) => /^(check|build)$/.test(task));
    const flags = (0,catalog_usages/* flagsOfCi */.PZ)(whole, propertiesAndExclusions);
    if (!lifecycle)
        return [...tasks, ...flags];
    return [lifecycle, ...new Set([...flags, ...separate.map((task) => `--exclude-task=${task}`)])];
}
/** `separate` are the tasks that other tiers run. */
function unitAndCoverage(build, usages, separate) {
    const runs = usages.filter(({ reading }) => reading.role === 'unit');
    const tasks = unitTasks(build, runs);
    const source = build.tests.find(({ sourceSet }) => tasks.some((task) => runsSourceSet(task, sourceSet)));
    // Tests may lie in folders that the build names itself.
    const isElsewhere = build.tests.length === 0 && runs.length > 0 && mentions(build.scripts, /\btest\b[^}]*\bsrcDirs?\b/);
    if (!source && !isElsewhere)
        return [];
    const evidence = (0,catalog_usages/* firstEvidence */.OC)(runs[0]?.evidence, (0,catalog_usages/* fileEvidence */.Cn)(source?.file, 'holds tests'));
    const args = argsLikeCi(tasks, runs, separate);
    const unit = gradleProposal(build, 'unit', { args, evidence });
    const plugin = coveragePlugin(build);
    if (!plugin)
        return [unit];
    const coverage = gradleProposal(build, 'coverage', {
        args: [...args, ...plugin.tasks],
        evidence: [plugin.evidence],
    });
    const command = `echo '${FRESH_XML_REPORTS}' > ${INIT_SCRIPT} && ${(0,model_command/* commandText */.jt)(coverage.command)} -I ${INIT_SCRIPT}`;
    return [unit, { ...coverage, command }];
}
function proposeForGradle(build, usages) {
    const runs = (0,catalog_usages/* callsIn */.Tz)(build, usages);
    const declared = [...customTestTasks(build)];
    const separate = ['integration', 'e2e'].flatMap((tier) => {
        const own = declared.filter(([task]) => tierOfTask(task) === tier);
        // A plugin may declare the task, so that only its use shows it.
        const seen = runs.find(({ reading }) => reading.role === tier);
        const args = own.length > 0
            ? own.map(([task]) => task)
            : tasksIn(seen?.call.args ?? []).filter((task) => tierOfTask(task) === tier);
        return args.length > 0
            ? [gradleProposal(build, tier, { args, evidence: (0,catalog_usages/* firstEvidence */.OC)(own[0]?.[1], seen?.evidence) })]
            : [];
    });
    const apart = declared.flatMap(([task]) => ['integration', 'e2e'].includes(tierOfTask(task) ?? '') ? task : []);
    return [...unitAndCoverage(build, runs, apart), ...separate];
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
    return (0,catalog_arguments/* operandsOf */.ep)(args, call_VALUED).filter(catalog_usages/* isLiteral */.c$);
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
function definitionsIn(args) {
    return call_valuesOf(args, '-D', '--define');
}
function call_propertyOf(args, name) {
    const definition = definitionsIn(args).findLast((each) => each.split('=')[0] === name);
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
var Parser = __webpack_require__(32050);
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
/** Properties that pick the tests, which each tier does for itself, or that serve an upload or CI's own machine. */
const NOT_CARRIED = /^((it\.)?test|skipITs|sonar\..*|maven\.repo\.local|style\.color)(=|$)|=[/~]|testFailureIgnore|failure\.ignore/;
function propertiesAndProfiles(args) {
    return [
        ...definitionsIn(args)
            .filter((each) => !NOT_CARRIED.test(each))
            .map((each) => `-D${each}`),
        ...profilesIn(args)
            .filter((name) => !SPECIAL_PROFILE.test(name))
            .map((name) => `-P${name}`),
    ];
}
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
    return ((0,catalog_usages/* fileEvidence */.Cn)(source?.file, 'holds tests') ?? (0,catalog_usages/* fileEvidence */.Cn)(elsewhere?.path, 'names a folder of tests'));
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
    const runs = (0,catalog_usages/* callsIn */.Tz)(reactor, usages).filter(({ reading }) => reading.role === 'unit' || reading.role === 'integration');
    const failsafe = inUse((profiles) => failsafeUses(reactor, profiles), runs);
    const jacoco = inUse((profiles) => jacocoUses(reactor, profiles), runs);
    const tests = unitEvidence(reactor);
    const goals = unitGoals(reactor, runs);
    const proposals = [];
    if (tests)
        proposals.push(mavenProposal(reactor, 'unit', { args: goals, evidence: (0,catalog_usages/* firstEvidence */.OC)(runs[0]?.evidence, tests) }));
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
    const flags = (0,catalog_usages/* flagsOfCi */.PZ)(runs.filter(({ reading }) => !reading.leavesOut), propertiesAndProfiles);
    return proposals.map(({ command, ...proposal }) => ({
        ...proposal,
        command: [...command, ...flags.filter((flag) => !command.includes(flag))],
    }));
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
    return (0,checker/* checker */.w1)({
        id,
        name,
        tier,
        reports,
        followsCi: true,
        programs: [...(check.maven ? MAVEN_PROGRAMS : []), ...(check.gradle ? GRADLE_PROGRAMS : [])],
        read: (call) => check_tool_read(check, call),
        propose(project, survey, usages) {
            const programs = project.packageManager === 'maven' ? MAVEN_PROGRAMS : GRADLE_PROGRAMS;
            const seen = (0,catalog_usages/* literalCall */._m)(project, usages.filter(({ call }) => programs.includes(call?.program ?? '')));
            return project.packageManager === 'maven'
                ? forMaven(check, project, seen)
                : forGradle(check, project, { seen, survey });
        },
        lacks: lackOfBuild,
    });
}

;// CONCATENATED MODULE: ./src/catalog/jvm/checks.ts



const CHECKS = [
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
                (0,catalog_usages/* fileEvidence */.Cn)(survey.filesUnder(directory).find((file) => /(^|\/)lint(-baseline)?\.xml$/.test(file)), 'configures Android lint'),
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
const checkTools = CHECKS.map(checkTool);
function isCheckGoal(goal) {
    return CHECKS.some((check) => check.maven && ownsGoal(check, goal));
}
function isCheckTask(task) {
    return CHECKS.some((check) => check.gradle && ownsTask(check, task));
}

;// CONCATENATED MODULE: ./src/catalog/jvm/gradle/reading.ts




const PUBLISHES = /^(publish(?!\w*MavenLocal)\w*|release|uploadArchives|jib|closeAndRelease\w*)$/;
const BUILDS = /^(build|assemble\w*|clean|compile\w*|\w*[cC]lasses|\w*[jJ]ar|installDist|generate\w*|publish\w*)$/;
const LIFECYCLE = /(^|:)(check|build)$/;
/** Plugins for a language, a framework, packaging or publishing. */
const CHECKS_NOTHING = /^(java|groovy|scala|application|idea|eclipse|signing|war|jvm|base)|kotlin|android|spring|publish|release|shadow|dokka|protobuf|versions/;
function readTests(call, build, run) {
    const { args, directory } = call;
    const tasks = [...new Set(run.tasks.map((task) => task.replace(LIFECYCLE, '$1test')))];
    const coverage = tasksIn(args).flatMap((task) => coverageToolOf(nameOf(task)) ?? []);
    const sources = (build?.tests ?? []).filter(({ sourceSet }) => tasks.some((task) => runsSourceSet(task, sourceSet)));
    const isPartial = tasks.every((task) => task.includes(':')) && new Set(sources.map(({ module }) => module)).size > 1;
    const runsCheckers = run.tasks.some((task) => LIFECYCLE.test(task));
    return {
        role: run.tier,
        runsCheckers,
        plugins: runsCheckers ? [...(build?.plugins.keys() ?? [])].filter((id) => !CHECKS_NOTHING.test(id)) : [],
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
        runsCheckers: true,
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
    reports: ['**/target/site/jacoco*/jacoco.xml', '**/build/reports/jacoco/**/*.xml'],
    thresholdMissed: /Coverage checks have not been met|> Rule violated for /,
    // With `haltOnFailure` off.
    thresholdWarning: /\bWARN(ING)?\b/,
    programs: [],
    read: () => null,
};
const kover = {
    id: 'kover',
    name: 'Kover',
    tiers: ['coverage'],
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
    countsTests: true,
    // A build within `build` is one that a plugin's tests ran, and may be meant to fail.
    reports: ['**/build/{test-results,outputs/androidTest-results}/**/*.xml', '!**/build/**/build/**'],
    // Many tasks that run no tests end in `Test` too: `checkstyleTest`, `compileKotlinTest`.
    cacheHit: /^> Task \S*:(test|test\w+UnitTest|(unit|jvm|js|desktop|integration|integ|int|functional|func|acceptance|smoke|contract|component|e2e|endToEnd|system|ui)Tests?) (UP-TO-DATE|FROM-CACHE)\s*$/m,
    runtimeVersion: ['java', '--version'],
    programs: GRADLE_PROGRAMS,
    followsCi: true,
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






const ELSEWHERE = '-Dsurefire.failIfNoSpecifiedTests=false';
function surefireName({ container, name }) {
    if (!container || /\s/.test(container))
        return null;
    const method = methodOf(name);
    return method ? `${container}#${method}` : container;
}
const maven = {
    id: 'maven',
    name: 'Maven (Surefire, Failsafe)',
    tiers: ['unit', 'integration'],
    countsTests: true,
    // A build within `target` is one that a plugin's tests ran, and may be meant to fail.
    reports: ['**/target/{surefire,failsafe}-reports/TEST-*.xml', '!**/target/**/target/**'],
    runtimeVersion: ['java', '--version'],
    programs: MAVEN_PROGRAMS,
    followsCi: true,
    read: calls_readTestCall,
    propose: (project, _, usages) => project.packageManager === 'maven' ? proposeForMaven(project, usages) : [],
    lacks: (_, survey) => lackOfJava(survey),
    reproduce(failed) {
        const test = surefireName(failed);
        if (test === null)
            return null;
        return INTEGRATION_TEST.test(`${failed.container}.class`)
            ? [
                'mvn',
                'verify',
                `-Dit.test=${test}`,
                '-Dfailsafe.failIfNoSpecifiedTests=false',
                `-Dtest=${NO_UNIT_TEST}`,
                ELSEWHERE,
            ]
            : ['mvn', 'test', `-Dtest=${test}`, ELSEWHERE];
    },
    onlyTests(tests, args) {
        const names = tests.map(surefireName);
        const isOfFailsafe = tests.some(({ container }) => INTEGRATION_TEST.test(`${container}.class`));
        if (names.includes(null) || isOfFailsafe || (0,catalog_arguments/* hasFlag */.Lt)(args, '-Dtest'))
            return null;
        return [...args, `-Dtest=${[...new Set(names)].join()}`, ELSEWHERE];
    },
    // A module cannot be built without those that it depends on.
    onlyMembers: ({ directories }, args) => (0,catalog_arguments/* hasFlag */.Lt)(args, '-pl', '--projects') ? null : [...args, '-pl', directories.join(), '--also-make'],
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
/** Of a list, setup-java makes the last the default. */
function javaOfCi(survey) {
    return (0,pinned_versions/* actionInputs */.eh)(survey, 'actions/setup-java', 'java-version')
        .flatMap((versions) => versions.trim().split('\n').slice(-1))
        .find((version) => /^[\d.]+$/.test(version));
}
function pinnedJava(directory, survey) {
    const read = (name) => survey.repo.read((0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, name) ?? '') ?? '';
    const pin = read(/^\.java-version$/) ||
        /^java=(.*)/m.exec(read(/^\.sdkmanrc$/))?.[1] ||
        (0,pinned_versions/* toolVersion */.fX)('java', directory, survey);
    // Its patch and its vendor may be ones that Temurin lacks.
    return /(?:^|-)(1\.\d|\d+)/.exec(pin ?? '')?.[1];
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
            with: {
                distribution: 'temurin',
                'java-version': inTemurin(pinnedJava(project.directory, survey) ?? javaOfCi(survey) ?? DEFAULT_JAVA),
            },
        },
        ...(project.packageManager === 'gradle' && isAndroid(project)
            ? [{ uses: 'android-actions/setup-android@v3' }]
            : []),
    ],
};

// EXTERNAL MODULE: ./src/catalog/python/pre-commit.ts
var pre_commit = __webpack_require__(9911);
;// CONCATENATED MODULE: ./src/catalog/python/task-runners.ts


/** They install each task's dependencies into an environment of their own. */
const ISOLATING_RUNNERS = ['tox', 'nox', 'hatch'];
/** `prefix` runs a program in the project's environment. */
function taskCommand({ runner, name, internal }, prefix) {
    if (runner === 'poe')
        return internal ? null : [...prefix, 'poe', name];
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
    return { launches: tasks.map((task) => ({ runner, task })), supplies: true, handsOn: true };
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
        const tasks = survey.repo.tasksIn(call.directory).filter(({ runner }) => runner === 'tox');
        const scriptOf = (wanted) => tasks.find(({ name }) => name === wanted)?.script.join();
        // A bare `tox` also runs the other work of its `envlist`, such as `lint`, unless a variable chooses.
        const others = tasks.flatMap(({ name, isDefault }) => isDefault && !('TOXENV' in call.env) && !/^(py|\d)/.test(name) && scriptOf(name) !== scriptOf(base)
            ? name
            : []);
        const names = (asked.length > 0 ? asked : [base, ...(call.args.length === 0 ? others : [])]).map((name) => (known.includes(name) ? name : base));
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
const poe = {
    programs: ['poe', 'poethepoet'],
    read({ args, directory }) {
        const [task, ...rest] = (0,catalog_arguments/* afterFlags */.M$)(args, ['-C', '--directory', '--root', '-e', '--executor']);
        if (task === undefined)
            return { role: 'idle' };
        const where = (0,catalog_arguments/* flagValue */.y6)(args.slice(0, -rest.length - 1), '-C', '--directory', '--root') ?? '.';
        return { launches: [{ runner: 'poe', task, args: rest, directory: (0,model_paths/* joinPath */.uJ)(directory, where) }] };
    },
};
const pythonTaskRunners = [tox, nox, hatch, pdm, poe];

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
    read: ({ args: [action = ''] }) => /^(auto-?update|install(-hooks)?|gc|clean)$/.test(action)
        ? python_programs_REWRITES
        : { ...python_programs_REWRITES, role: 'lint', runsCheckers: true },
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

// EXTERNAL MODULE: ./src/catalog/python/settings.ts
var python_settings = __webpack_require__(99827);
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
        argsOf: (seen) => ((0,catalog_arguments/* hasFlag */.Lt)(seen.call.args, '--exit-zero') ? null : (0,checker/* literalArgs */.TT)(seen)),
    };
}
/** A tool that its settings or a pre-commit hook show to be in use. */
function configurable(id, tier) {
    return {
        ...started(id),
        id,
        tier,
        configuration: ({ directory, declared }, survey) => (0,catalog_usages/* firstEvidence */.OC)(declared.has(id) && (0,python_settings/* settingsOf */.f5)(id, survey, directory)?.evidence, (0,pre_commit/* hookFor */.n)(id, survey, directory)?.evidence)[0] ?? null,
        // Without the packages that pre-commit puts around it, a type checker would find other faults.
        lacks({ project }, survey) {
            if (tier !== 'typecheck' || !project || !(0,pre_commit/* hookFor */.n)(id, survey, project.directory)?.isIsolated)
                return null;
            if (project.declared.has(id) || project.recipes.some(({ text }) => text.includes(id)))
                return null;
            const remedy = `Add ${id} to the project's development dependencies.`;
            return { what: `the environment that pre-commit builds for ${id}`, remedy, unseen: true };
        },
    };
}
const checkers_FIXING = /^--(fix|fix-only|unsafe-fixes|exit-non-zero-on-fix)$/;
const ruff = (0,checker/* checker */.w1)({
    ...configurable('ruff', 'lint'),
    name: 'Ruff',
    actions: ['astral-sh/ruff-action', 'chartboost/ruff-action'],
    defaults: () => ['check', '.'],
    amend: (args, { directory }, survey) => (0,python_settings/* isSwitchedOn */.JG)((0,python_settings/* settingsOf */.f5)('ruff', survey, directory), 'fix') && !(0,catalog_arguments/* hasFlag */.Lt)(args, '--no-fix')
        ? [...args, '--no-fix']
        : args,
    read({ args, directory }, survey) {
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--version') || args[0] === 'clean')
            return { role: 'idle' };
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--watch', '-w'))
            return { role: 'lint', unfit: 'watches' };
        if (args[0] === 'format')
            return null;
        const fixes = (0,catalog_arguments/* hasFlag */.Lt)(args, '--fix', '--fix-only') || (0,python_settings/* isSwitchedOn */.JG)((0,python_settings/* settingsOf */.f5)('ruff', survey, directory), 'fix');
        if (!fixes || (0,catalog_arguments/* hasFlag */.Lt)(args, '--no-fix', '--diff'))
            return { role: 'lint' };
        return { role: 'lint', unfit: 'rewrites files', instead: [...(0,catalog_arguments/* withoutFlags */.Kx)(args, checkers_FIXING), '--no-fix'] };
    },
});
const flake8 = (0,checker/* checker */.w1)({
    ...configurable('flake8', 'lint'),
    name: 'Flake8',
    actions: ['py-actions/flake8'],
    defaults: () => [],
    // Alone among these tools, it would check the packages in a virtual environment too.
    amend(args, { directory, path = [] }, survey) {
        const settings = (0,python_settings/* settingsOf */.f5)('flake8', survey, directory);
        const environments = path
            .map(model_paths/* directoryOf */.jt)
            .filter((folder) => (0,model_paths/* directoryOf */.jt)(folder) === directory)
            .map((folder) => (0,model_paths/* relativePath */.iZ)(directory, folder));
        const excluded = [...(0,python_settings/* wordsAt */.n4)(settings, 'extend-exclude'), ...(0,python_settings/* wordsAt */.n4)(settings, 'extend_exclude')];
        const walksAll = (0,catalog_arguments/* operandsOf */.ep)(args).every((operand) => (0,model_paths/* joinPath */.uJ)(operand) === '.');
        return walksAll && environments.length > 0
            ? [...args, `--extend-exclude=${[...excluded, ...environments].join(',')}`]
            : args;
    },
});
const pylint = (0,checker/* checker */.w1)({
    ...configurable('pylint', 'lint'),
    name: 'Pylint',
    defaults: sourceRoots,
});
const mypy = (0,checker/* checker */.w1)({
    ...configurable('mypy', 'typecheck'),
    name: 'mypy',
    defaults: (project, survey) => ['files', 'packages', 'modules'].some((key) => (0,python_settings/* settingsOf */.f5)('mypy', survey, project.directory)?.values[key])
        ? []
        : sourceRoots(project),
});
const pyright = (0,checker/* checker */.w1)({
    ...configurable('pyright', 'typecheck'),
    name: 'Pyright',
    actions: ['jakebailey/pyright-action'],
    defaults: () => [],
});
const ty = (0,checker/* checker */.w1)({
    ...configurable('ty', 'typecheck'),
    name: 'ty',
    defaults: (project) => ['check', ...sourceRoots(project)],
});
const basedpyright = (0,checker/* checker */.w1)({
    ...started('basedpyright'),
    id: 'basedpyright',
    tier: 'typecheck',
});
// A formatter has no defaults: it is a lint step only where the project runs it as a check.
const black = (0,checker/* checker */.w1)({
    ...started('black'),
    id: 'black',
    name: 'Black',
    tier: 'lint',
    read: readFormatter,
});
const isort = (0,checker/* checker */.w1)({
    ...started('isort'),
    id: 'isort',
    tier: 'lint',
    read: readFormatter,
});
const ruffFormat = (0,checker/* checker */.w1)({
    ...started('ruff'),
    id: 'ruff-format',
    name: 'ruff format',
    tier: 'lint',
    read: (call) => (call.args[0] === 'format' ? { ...readFormatter(call), alongWith: ['ruff'] } : null),
});

;// CONCATENATED MODULE: ./src/catalog/python/pytest-call.ts





const pytest_call_VALUED = `-m -k -c -p -o -W -n -r --ignore --ignore-glob --deselect --rootdir --ds --import-mode --doctest-glob --numprocesses
  --dist --cov --cov-report --cov-config --cov-fail-under --junitxml --junit-xml --basetemp --tb --maxfail --durations --color --timeout`.split(/\s+/);
/** The flags that decide which tests run. */
const SELECTING = /^(-[mkcW]|--(ignore(-glob)?|deselect|ds|doctest-.*|pyargs))$/;
const READABLE_REPORT = /^(term|xml|lcov|json)/;
/** The operands that are files or folders of the repository. A plugin's flag may have any other as its value. */
function pathsIn({ args, directory }, survey) {
    const exists = (path) => survey.repo.has(path) || survey.filesUnder(path).length > 0;
    return args
        .filter((word, index) => word !== '' && !word.startsWith('-') && !pytest_call_VALUED.includes(args[index - 1] ?? ''))
        .map((word) => (0,model_paths/* joinPath */.uJ)(word.replace(/::.*/, '')))
        .filter((path) => (0,catalog_usages/* isLiteral */.c$)(path) && exists((0,model_paths/* joinPath */.uJ)(directory, path)));
}
/** These flags of a call, with their values. */
function flagsAmong(args, flags) {
    return args.flatMap((word, index) => {
        const words = pytest_call_VALUED.includes(word) && !args[index + 1]?.startsWith('-') ? args.slice(index, index + 2) : [word];
        return word.startsWith('-') && flags.test(word.replace(/=.*/, '')) && words.every(catalog_usages/* isLiteral */.c$) ? words : [];
    });
}
/** All of a call's options but these. A word that is no path of the repository is the value of the flag before it. */
function optionsOf(call, survey, except) {
    const paths = pathsIn(call, survey);
    return call.args.flatMap((word, index) => {
        if (!word.startsWith('-') || word === '--' || except.test(word.replace(/=.*/, '')))
            return [];
        const next = call.args[index + 1] ?? '-';
        const mayBeValue = !word.includes('=') &&
            word.startsWith('--') &&
            (0,catalog_usages/* isLiteral */.c$)(next) &&
            !paths.includes((0,model_paths/* joinPath */.uJ)(next.replace(/::.*/, '')));
        const words = !next.startsWith('-') && (pytest_call_VALUED.includes(word) || mayBeValue) ? [word, next] : [word];
        const mayLackValue = words.length === 1 && /^--[^=]*$/.test(word) && !(0,catalog_usages/* isLiteral */.c$)(next);
        return words.every(catalog_usages/* isLiteral */.c$) && !mayLackValue ? words : [];
    });
}
/** `-k name` and `-m slow` pick a few tests; `-m "not slow"` only leaves some out. */
function picksFew(args) {
    return (0,catalog_arguments/* flagValues */.NW)(args, '-m', '-k').some((expression) => expression !== '' && !/^\(?not\b/.test(expression));
}
/** pytest-playwright's flag, and pytest-selenium's. */
function drivesBrowser(args) {
    return (0,catalog_arguments/* hasFlag */.Lt)(args, '--browser', '--driver');
}
function pytest_call_tierOf(args, paths) {
    if (drivesBrowser(args))
        return 'e2e';
    const names = picksFew(args) ? (0,catalog_arguments/* flagValues */.NW)(args, '-m') : paths.map((path) => path.replace(/[^/]*\.py$/, ''));
    const all = (pattern) => names.length > 0 && names.every((name) => pattern.test(name));
    if (all(/(\b|_)(e2e|end.to.end)(\b|_)/))
        return 'e2e';
    return all(/(\b|_)(integration|functional|acceptance)(\b|_)/) ? 'integration' : 'unit';
}
/** Whether pytest, so called, looks at a file or into a folder. */
function collector(call, survey) {
    const { args, directory } = call;
    const settings = (0,python_settings/* settingsOf */.f5)('pytest', survey, directory);
    const located = (paths) => paths.map((path) => (0,model_paths/* joinPath */.uJ)(directory, path));
    const given = pathsIn(call, survey);
    // What a glob picks is not worked out: the folder before it stands for all.
    const roots = located(given.length > 0 ? given : (0,python_settings/* wordsAt */.n4)(settings, 'testpaths').map((path) => path.replace(/[^/]*\*.*/, '')));
    const ignored = located([
        ...(0,catalog_arguments/* flagValues */.NW)([...(0,python_settings/* wordsAt */.n4)(settings, 'addopts'), ...args], '--ignore'),
        ...(given.length > 0 ? [] : (0,python_settings/* wordsAt */.n4)(settings, 'norecursedirs')),
    ]);
    return (path) => !ignored.some((folder) => (0,model_paths/* isWithin */.UO)(folder, path)) &&
        (roots.length === 0 || roots.some((root) => (0,model_paths/* isWithin */.UO)(root, path) || (0,model_paths/* isWithin */.UO)(path, root)));
}
function pytest_call_coverageOf({ args, directory }, survey) {
    const options = [...(0,python_settings/* wordsAt */.n4)((0,python_settings/* settingsOf */.f5)('pytest', survey, directory), 'addopts'), ...args];
    if (!(0,catalog_arguments/* hasFlag */.Lt)(options, '--cov'))
        return {};
    const reports = (0,catalog_arguments/* flagValues */.NW)(options, '--cov-report');
    return {
        // With `--cov` only in the settings, the catalog's command is the better one: it asks for a report by line.
        measures: (0,catalog_arguments/* hasFlag */.Lt)(args, '--cov') &&
            (reports.length === 0 || reports.some((report) => READABLE_REPORT.test(report))),
        alongWith: ['coverage-py'],
        threshold: (0,python_settings/* coverageThreshold */.ev)((0,catalog_arguments/* flagValue */.y6)(options, '--cov-fail-under'), survey, directory),
    };
}
/** The last `-m` holds, and the call's own come after those of the settings. */
function markerFilter({ args, directory }, survey) {
    const options = (0,python_settings/* wordsAt */.n4)((0,python_settings/* settingsOf */.f5)('pytest', survey, directory), 'addopts').join(' ');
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
    return (0,python_settings/* settingsOf */.f5)('coverage run', survey, directory) ?? (0,python_settings/* settingsOf */.f5)('coverage report', survey, directory);
}
/** With pytest-cov: where a run or `addopts` has `--cov`, or where it is declared and configured. */
function pytestCovProposal({ project, run, usages }, survey) {
    const { directory, declared, prefix, python, recipes } = project;
    const settings = (0,python_settings/* settingsOf */.f5)('pytest', survey, directory);
    const options = (0,python_settings/* wordsAt */.n4)(settings, 'addopts');
    const isAlwaysOn = (0,catalog_arguments/* hasFlag */.Lt)(options, '--cov');
    const seen = (0,catalog_usages/* callsIn */.Tz)(project, usages).find(({ call }) => (0,catalog_arguments/* hasFlag */.Lt)(call.args, '--cov'));
    const isConfigured = declared.has('pytest-cov') && !recipes.some(({ text }) => naming('coverage run').test(text));
    const evidence = (0,catalog_usages/* firstEvidence */.OC)(seen?.evidence, isAlwaysOn && settings?.evidence, isConfigured && coverageSettings(survey, directory)?.evidence);
    if (evidence.length === 0)
        return [];
    // tox measures the copy that it installs, which is the package of that name.
    const args = (seen?.call.args ?? []).map((word) => word.replace(/\$\{env_?site_?packages_?dir\}\//, ''));
    const own = flagsAmong(args, /^--cov(-config|-branch)?$/);
    const limit = isThresholdForMatrix(survey) ? '0' : (0,catalog_arguments/* flagValue */.y6)(args, '--cov-fail-under');
    const flags = [
        ...(isAlwaysOn || (0,catalog_arguments/* hasFlag */.Lt)(own, '--cov') ? own : [...own, '--cov']),
        ...(limit && (0,catalog_usages/* isLiteral */.c$)(limit) ? [`--cov-fail-under=${limit}`] : []),
    ];
    const command = `${DATA_FILE} ${(0,model_command/* commandText */.jt)([...prefix, python, ...run.words, ...flags])} ${reportFlags(project, options)}`;
    return [{ tier: 'coverage', command, env: run.env, evidence }];
}

;// CONCATENATED MODULE: ./src/catalog/python/test-proposal.ts

/** The variables that the project sets for a call, but for those that only serve its own coverage or tox run. */
function variablesOf(call) {
    return Object.fromEntries(Object.entries(call?.env ?? {}).filter(([name, value]) => (0,catalog_usages/* isLiteral */.c$)(value) && !/^(COV|PIP_|UV_|PATH$)/.test(name)));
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
    const configured = (0,python_settings/* settingsOf */.f5)('pytest', survey, directory);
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
        ['pytest', () => configured?.evidence ?? (0,catalog_usages/* fileEvidence */.Cn)(conftest, 'sets pytest up')],
        ['django', () => (0,catalog_usages/* fileEvidence */.Cn)(isDjango ? manage : null, 'manages a Django project')],
        [
            'pytest',
            () => (0,catalog_usages/* fileEvidence */.Cn)(declared.has('pytest') ? testFiles[0] : null, 'holds tests, and pytest is a dependency'),
        ],
        ['pytest', () => (0,catalog_usages/* fileEvidence */.Cn)(holding(PYTEST_STYLE), 'holds tests written for pytest')],
        ['django', () => (0,catalog_usages/* fileEvidence */.Cn)(holding(/^from django\.test\b/m), 'holds Django tests')],
        ['unittest', () => (0,catalog_usages/* fileEvidence */.Cn)(holding(/unittest|TestCase/), 'holds unittest cases')],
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
    const suite = (0,catalog_arguments/* withoutFlags */.Kx)(isOwnScript ? args : args.slice(1), django_SAME_TESTS, django_VALUED).filter(catalog_usages/* isLiteral */.c$);
    const labels = (0,catalog_arguments/* operandsOf */.ep)(suite, django_VALUED).map((label) => label.includes('/') || label === '.' ? label : `**/${label.replaceAll('.', '/')}{.py,/**}`);
    return { role: 'unit', suite, selects: labels };
}
function djangoRun(project, usages) {
    const { directory, runner, sources } = project;
    const [seen] = (0,catalog_usages/* callsIn */.Tz)(project, usages);
    const settings = sources
        .map((file) => (0,model_paths/* relativePath */.iZ)(directory, file))
        .find((file) => TEST_SETTINGS.test(file));
    const fallback = settings
        ? { DJANGO_SETTINGS_MODULE: settings.replace(/\.py$/, '').replaceAll('/', '.') }
        : null;
    if (seen) {
        const { program, path, args } = seen.call;
        const isScript = program.endsWith('.py');
        const words = [...(isScript ? [(0,model_paths/* joinPath */.uJ)(path)] : ['-m', 'django']), ...args.filter(catalog_usages/* isLiteral */.c$)];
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
    countsTests: true,
    runtimeVersion: ['python', '--version'],
    followsCi: true,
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
/** Of gating CI's flags, all are kept but those for output, coverage, workers, shares of the tests and stopping early. */
const LEFT_TO_CI = /^(-[vqsxlr]+[a-zA-Z]?|-n\w*|--((no-)?cov.*|junit.*|(self-contained-)?html|(json-)?report.*|alluredir|color|verbose|quiet|tb|durations.*|showlocals|numprocesses|dist|maxprocesses|splits|group|splitting-.*|shard.*|num-shards|maxfail|exitfirst|basetemp))$/;
const WORKERS = /^(-n|--numprocesses|--dist)$/;
/** Keeps pytest out of other projects and of samples, whose tests need other things installed. */
function fences(project, survey) {
    const { directory, nested, testFiles } = project;
    const settings = (0,python_settings/* settingsOf */.f5)('pytest', survey, directory);
    if ((0,python_settings/* wordsAt */.n4)(settings, 'testpaths').length > 0 || (0,python_settings/* wordsAt */.n4)(settings, 'norecursedirs').length > 0)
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
        ...(call && seen[0]?.inCi ? optionsOf(call, survey, LEFT_TO_CI) : flagsAmong(args, CARRIED_OVER)),
        ...(project.installed.has('pytest-xdist') ? flagsAmong(args, WORKERS) : []),
    ];
    return {
        words: ['-m', 'pytest', ...flags, ...(call ? paths : fences(project, survey))],
        env: variablesOf(call),
    };
}
function pytestRun(project, survey, usages) {
    const calls = (0,catalog_usages/* callsIn */.Tz)(project, usages);
    const whole = calls.filter(({ reading, call }) => reading.role === 'unit' && !reading.leavesOut && !(0,catalog_arguments/* hasFlag */.Lt)(call.args, '--pyargs'));
    const trusted = whole.some(({ inCi }) => inCi) ? whole.filter(({ inCi }) => inCi) : whole.slice(0, 1);
    const evidence = (0,catalog_usages/* firstEvidence */.OC)(trusted[0]?.evidence, project.runner?.id === 'pytest' && project.runner.evidence);
    return evidence.length > 0 ? { ...runLike(project, survey, trusted), evidence } : null;
}
/** The unit run has the call's tests in it already: it collects their paths, and leaves out no marker. */
function isPartOf({ words }, call, survey) {
    const args = words.slice(['-m', 'pytest'].length);
    const options = [...(0,python_settings/* wordsAt */.n4)((0,python_settings/* settingsOf */.f5)('pytest', survey, call.directory), 'addopts'), ...args];
    if (drivesBrowser(call.args))
        return false;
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
        const seen = (0,catalog_usages/* callsIn */.Tz)(project, usages).filter(({ reading, call }) => reading.role === tier && !isPartOf(run, call, survey));
        return seen[0]
            ? {
                ...unitProposal(project, { ...runLike(project, survey, seen), evidence: [seen[0].evidence] }),
                tier,
            }
            : [];
    });
    // CI may run apart the tests that its main run deselects.
    const rest = (0,catalog_usages/* callsIn */.Tz)(project, usages)
        .filter(({ inCi, hasServices, reading, call }) => inCi &&
        !hasServices &&
        reading.role === 'unit' &&
        picksFew(call.args) &&
        !isPartOf(run, call, survey))
        .slice(0, 1)
        .map((seen) => ({
        ...unitProposal(project, { ...runLike(project, survey, [seen]), evidence: [seen.evidence] }),
        additional: true,
    }));
    return [
        unitProposal(project, run),
        ...rest,
        ...others,
        ...pytestCovProposal({ project, run, usages }, survey),
    ];
}
const pytest = {
    id: 'pytest',
    name: 'pytest',
    tiers: ['unit', 'integration', 'e2e', 'coverage'],
    countsTests: true,
    runtimeVersion: ['python', '--version'],
    programs: ['pytest', 'py.test'],
    followsCi: true,
    read: readPytest,
    lacks: ({ call }) => drivesBrowser(call.args)
        ? { what: 'the browser that CI installs', remedy: 'Install it in an earlier step.', unseen: true }
        : null,
    propose: pytest_propose,
    reproduce({ selector, file, suite, name }, manager) {
        const id = selector ?? (file && [file, ...suite.filter((part) => /^Test\w*$/.test(part)), name].join('::'));
        return id ? [...pythonUnder(manager), '-m', 'pytest', id] : null;
    },
    onlyMembers: ({ directories }, args) => (0,catalog_arguments/* operandsOf */.ep)(args, pytest_call_VALUED).length === 0 ? [...args, ...directories] : null,
};

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
;// CONCATENATED MODULE: ./src/catalog/python/unittest.ts








const unittest_VALUED = ['-s', '--start-directory', '-p', '--pattern', '-t', '--top-level-directory', '-k'];
const unittest_SAME_TESTS = /^(-[vqbfc]+|--(verbose|quiet|buffer|failfast|catch|locals))$/;
/** Discovery goes down only through packages, so it starts anew at each folder that is none. */
function discoveryStart(file, top, { repo }) {
    return ((0,catalog_survey/* ancestorsOf */.Gw)((0,model_paths/* directoryOf */.jt)(file)).find((folder) => folder === top || !repo.has((0,model_paths/* joinPath */.uJ)(folder, '__init__.py'))) ?? top);
}
function filesRun({ args, directory }, project, survey) {
    const [first = 'discover', ...rest] = (0,catalog_arguments/* operandsOf */.ep)(args, unittest_VALUED).filter(catalog_usages/* isLiteral */.c$);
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
    const [seen] = (0,catalog_usages/* callsIn */.Tz)(project, usages);
    if (seen)
        return [
            {
                words: ['-m', 'unittest', ...seen.call.args.filter(catalog_usages/* isLiteral */.c$)],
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
    countsTests: true,
    runtimeVersion: ['python', '--version'],
    followsCi: true,
    programs: ['unittest'],
    read: (call, survey, project) => ({
        role: 'unit',
        suite: (0,catalog_arguments/* withoutFlags */.Kx)(call.args, unittest_SAME_TESTS).filter((word) => word !== 'discover' && (0,catalog_usages/* isLiteral */.c$)(word)),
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
    onlyTests(tests, args) {
        const names = tests.map((test) => dottedName(test)?.split('.').slice(-2).join('.'));
        // `-k` does not apply to a test that the command names by its method, which then runs too.
        return names.includes(undefined) ? null : [...args, ...new Set(names.map((name) => `-k*.${name}`))];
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
            threshold: (0,python_settings/* coverageThreshold */.ev)((0,catalog_arguments/* flagValue */.y6)(args, '--fail-under'), survey, call.directory),
        };
    }
    if (action !== 'run')
        return { role: 'idle' };
    const commandLine = (0,catalog_arguments/* afterFlags */.M$)(args, coverage_py_VALUED).length > 0
        ? []
        : (0,python_settings/* wordsAt */.n4)((0,python_settings/* settingsOf */.f5)('coverage run', survey, call.directory), 'command_line');
    return { ...interpreted([...args, ...commandLine], coverage_py_VALUED), measures: isReported(call, survey) };
}
function writesSeveralFiles(args, survey, directory) {
    const settings = (0,python_settings/* settingsOf */.f5)('coverage run', survey, directory);
    const modes = [...args, ...(0,python_settings/* wordsAt */.n4)(settings, 'concurrency'), ...(0,python_settings/* wordsAt */.n4)(settings, 'patch')].join();
    const own = args.slice(0, args.length - (0,catalog_arguments/* afterFlags */.M$)(args, coverage_py_VALUED).length);
    return ((0,catalog_arguments/* hasFlag */.Lt)(own, '-p', '--parallel', '--parallel-mode') ||
        (0,python_settings/* isSwitchedOn */.JG)(settings, 'parallel') ||
        /multiprocessing|subprocess/.test(modes));
}
function coverage_py_propose(project, survey, usages) {
    const { directory, declared, prefix } = project;
    const calls = (0,catalog_usages/* callsIn */.Tz)(project, usages);
    const seen = calls.find(({ call }) => call.args[0] === 'run');
    const evidence = (0,catalog_usages/* firstEvidence */.OC)(seen?.evidence, declared.has('coverage') && coverageSettings(survey, directory)?.evidence);
    const usual = pytestRun(project, survey, []) ?? djangoRun(project, []) ?? unittestRuns(project, survey, [])[0];
    const args = seen?.call.args.slice(1).filter(catalog_usages/* isLiteral */.c$) ?? usual?.words;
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
        `${coverage('json', ...(limit && (0,catalog_usages/* isLiteral */.c$)(limit) ? [`--fail-under=${limit}`] : []))} -o ${reportFile('json')}`,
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
    reports: ['coverage.xml', 'coverage.lcov', 'coverage.json'],
    thresholdMissed: /Coverage failure: total of|Required test coverage of .* not reached/,
    // pytest-cov prints it for the exact figure, and exits by the rounded one.
    thresholdWarning: /Required test coverage of/,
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
    const globs = (key) => (0,manifest_data/* textsAt */.i1)((0,python_settings/* pyprojectOf */.cG)(survey, directory), 'tool', 'uv', 'workspace', key);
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
        const evidence = (0,catalog_usages/* firstEvidence */.OC)(seen?.evidence, declared.has('mutmut') && (0,python_settings/* settingsOf */.f5)('mutmut', survey, directory)?.evidence);
        return evidence.length > 0 ? [{ tier: 'mutation', command: [...prefix, 'mutmut', 'run'], evidence }] : [];
    },
};

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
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
    const tool = (...keys) => (0,manifest_data/* valueAt */.fK)((0,python_settings/* pyprojectOf */.cG)(survey, directory), 'tool', ...keys) !== undefined;
    const signs = [
        ['uv', has('uv.lock')],
        ['poetry', has('poetry.lock')],
        ['pdm', has('pdm.lock')],
        ['pipenv', has('Pipfile')],
        ['poetry', tool('poetry')],
        ['pdm', tool('pdm', 'dev-dependencies') || tool('pdm', 'scripts')],
        ['hatch', Object.keys((0,python_settings/* hatchEnvironments */.LC)(survey, directory)).length > 0],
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
    const data = (0,python_settings/* pyprojectOf */.cG)(survey, directory);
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
    const data = (0,python_settings/* pyprojectOf */.cG)(survey, directory);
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

// EXTERNAL MODULE: ./src/system/manifest/ini.ts
var ini = __webpack_require__(69167);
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
    const environments = (0,python_settings/* hatchEnvironments */.LC)(survey, directory);
    const files = ['.', 'requirements', 'tests', 'test', 'testing']
        .flatMap((folder) => survey.namesIn((0,model_paths/* joinPath */.uJ)(directory, folder)).map((name) => (0,model_paths/* joinPath */.uJ)(directory, folder, name)))
        .filter((file) => REQUIREMENTS_FILE.test((0,model_paths/* relativePath */.iZ)(directory, file)));
    const bundles = [
        ...pyprojectBundles((0,python_settings/* pyprojectOf */.cG)(survey, directory)),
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
        const options = (0,python_settings/* wordsAt */.n4)((0,python_settings/* settingsOf */.f5)('pytest', survey, directory), 'addopts').join(' ');
        const measuring = recipes.find(({ text }) => /\s--cov\b/.test(text));
        if (measuring || /--cov\b/.test(options) || declared.has('pytest-cov'))
            tools.set('pytest-cov', measuring);
    }
    for (const tool of [...CHECKERS, ...HELPERS]) {
        const using = recipes.filter(({ text }) => naming(tool).test(text));
        const installing = using.find(({ installs }) => namesOf(installs).includes(tool));
        const configured = CHECKERS.some((checker) => checker === tool && (0,python_settings/* settingsOf */.f5)(checker, survey, directory));
        const isUsed = using.length > 0 || configured || tool === 'coverage';
        if (installing || (isUsed && declared.has(tool)))
            tools.set(tool, installing ?? using[0]);
    }
    return tools;
}
function distributionName(survey, directory) {
    const data = (0,python_settings/* pyprojectOf */.cG)(survey, directory);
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
    return !((0,python_settings/* settingsOf */.f5)('pytest', survey, directory)?.values.pythonpath ||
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
    ['poe', 'poethepoet'],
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
        taskCommand: (task) => taskCommand(task, launching.prefix),
        // Poe is often installed apart from the project, and its tasks' commands serve as well without it.
        onlyEvidence: (task) => (task.runner === 'poe' && !facts.declared.has('poethepoet')) || launching.onlyEvidence(task),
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
        CHECKERS.some((checker) => checker === id && !(0,python_settings/* settingsOf */.f5)(checker, survey, directory)));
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

;// CONCATENATED MODULE: ./src/catalog/python/setup.ts





/** A pin, else what CI has tested, else the range that the project supports. */
function pythonVersion(directory, survey) {
    const file = (0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, /^\.python-version$/);
    if (file)
        return { 'python-version-file': file };
    const tested = ['actions/setup-python', 'astral-sh/setup-uv'].flatMap((action) => (0,pinned_versions/* actionInputs */.eh)(survey, action, 'python-version'));
    // Hosted runners cannot get a Python before 3.8.
    const version = (0,pinned_versions/* toolVersion */.fX)('python', directory, survey) ??
        (0,pinned_versions/* newestOf */.su)(tested.filter((each) => /^3\.([89]|\d\d)/.test(each)));
    if (version)
        return { 'python-version': version };
    const data = (0,python_settings/* pyprojectOf */.cG)(survey, directory);
    return ((0,manifest_data/* textAt */.$6)(data, 'project', 'requires-python') ??
        (0,manifest_data/* textAt */.$6)(data, 'tool', 'poetry', 'dependencies', 'python'))
        ? { 'python-version-file': (0,model_paths/* joinPath */.uJ)(directory, 'pyproject.toml') }
        : { 'python-version': '3.x' };
}
/** `install: true` fetches uv, Poetry and the other managers by itself. */
function python_setup_setup({ directory }, _, survey) {
    const version = pythonVersion(directory, survey);
    // CI may have tested a version that is not released yet.
    const early = 'python-version' in version &&
        version['python-version'] !== '3.x' && { 'allow-prereleases': true };
    return [{ uses: 'actions/setup-python@v7', with: { ...version, ...early } }];
}

;// CONCATENATED MODULE: ./src/catalog/python/ecosystem.ts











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
        if (/^(tox|nox)$/.test(program))
            return `Run \`pipx install ${program}\` in an earlier step.`;
        return `Add ${program} to the project's development dependencies, or run \`pip install ${program}\` in an earlier step.`;
    },
    setup: python_setup_setup,
};

;// CONCATENATED MODULE: ./src/catalog/ruby/checkers.ts



function gemTool({ program, gems, configs, defaults, ...facts }) {
    const isDeclared = (project) => [...project.gems].some((gem) => gems.test(gem));
    return (0,checker/* checker */.w1)({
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
    return fixes ? checker/* FIXES */.WE : { role: 'lint', reaches: [directory] };
}
function readStandard(call, { repo }) {
    const alwaysFixes = /^fix: *true/m.test(repo.read((0,model_paths/* joinPath */.uJ)(call.directory, '.standard.yml')) ?? '');
    return alwaysFixes && !call.args.includes('--no-fix') ? checker/* FIXES */.WE : readLinter(call);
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
    programs: ['cucumber'],
    read: ({ args }) => (0,catalog_arguments/* hasFlag */.Lt)(args, '--version', '--dry-run')
        ? { role: 'idle' }
        : { role: 'integration', suite: [], selects: ['**/*.feature'] },
    propose: (project, _, usages) => (0,catalog_usages/* callsIn */.Tz)(project, usages)
        .slice(0, 1)
        .map(({ evidence }) => ({
        tier: 'integration',
        command: [...project.bundled, 'cucumber'],
        evidence: [evidence],
        additional: true,
    })),
};

;// CONCATENATED MODULE: ./src/catalog/ruby/rails.ts


const BROWSERS = [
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
        !BROWSERS.some((name) => machine.which(name)));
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
        evidence: (0,catalog_usages/* firstEvidence */.OC)(run?.evidence, (0,catalog_usages/* fileEvidence */.Cn)(suite.files[0], `holds ${suite.framework} tests`)),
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
    const folder = LOADS_THE_SUITE.exec(paths.find(catalog_usages/* isLiteral */.c$) ?? '')?.[1];
    if (folder)
        return { role: 'unit', suite: [folder], selects: [folder] };
    if (!loaded && !args.includes('-rminitest/autorun') && !suites_TEST_FILE.test(paths[0] ?? ''))
        return null;
    // What a Rakefile computes arrives here in pieces, which say nothing of the files.
    const isKnown = paths.every((path) => (0,catalog_usages/* isLiteral */.c$)(path) && /\/.*(\.rb|\*)$/.test(path));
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
    const evidence = (0,catalog_usages/* firstEvidence */.OC)(seen?.evidence, (0,catalog_usages/* fileEvidence */.Cn)(system[0], 'holds Rails system tests'));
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
/** An example without a description is named after its last matcher, which `-e` cannot find. */
const UNDESCRIBED = /^(is expected |should |example at )/;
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
            selects: paths.length > 0 && paths.every(catalog_usages/* isLiteral */.c$) ? paths : defaultScope(call, survey),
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
        const filter = UNDESCRIBED.test(name) ? [] : ['-e', name];
        return file ? [...(manager === 'bundler' ? ['bundle', 'exec'] : []), 'rspec', file, ...filter] : null;
    },
    onlyTests: (tests, args) => tests.some(({ name }) => UNDESCRIBED.test(name))
        ? null
        : [...args, ...tests.flatMap(({ name }) => ['-e', name])],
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
        const version = (nested && survey.repo.read(nested)?.trim()) ??
            (0,pinned_versions/* newestOf */.su)((0,pinned_versions/* actionInputs */.eh)(survey, 'ruby/setup-ruby', 'ruby-version')) ??
            'ruby';
        const isCached = directory === '.' && survey.repo.has('Gemfile');
        const inputs = {
            ...(!isPinned && { 'ruby-version': version }),
            ...(isCached && { 'bundler-cache': true }),
        };
        return [{ uses: 'ruby/setup-ruby@v1', with: inputs }];
    },
};

;// CONCATENATED MODULE: ./src/catalog/rust/project.ts




const DEPENDENCY_TABLES = ['dependencies', 'dev-dependencies', 'build-dependencies'];
function cargoManifest(survey, directory) {
    return (0,toml/* readToml */.D)(survey.repo, (0,model_paths/* joinPath */.uJ)(directory, 'Cargo.toml'))?.data ?? {};
}
function dependenciesOf(data) {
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
        for (const [, dependency] of dependenciesOf(cargoManifest(survey, member))) {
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
        dependsOn: dependenciesOf(data).map(([name]) => name),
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
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--all-features') || !args.every(catalog_usages/* isLiteral */.c$))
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
    if (manifest === null || !(0,catalog_usages/* isLiteral */.c$)(manifest))
        return null;
    const words = [call.path, ...(0,catalog_arguments/* withoutFlags */.Kx)(call.args, /^--manifest-path$/, cargo_call_VALUED)];
    return { launches: [{ words, directory: (0,model_paths/* directoryOf */.jt)((0,model_paths/* joinPath */.uJ)(call.directory, manifest)) }] };
}
/** Cargo takes only one manifest. */
function onlyMember({ directories }, args) {
    const [directory, another] = directories;
    if (another !== undefined || (0,catalog_arguments/* hasFlag */.Lt)(args, '--manifest-path'))
        return null;
    const own = cargoArgs(args);
    const kept = (0,catalog_arguments/* withoutFlags */.Kx)(own, /^(-p|--(package|workspace|all|exclude))$/, cargo_call_VALUED);
    return [...kept, '--manifest-path', `${directory}/Cargo.toml`, ...args.slice(own.length)];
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
    const isNarrowed = (0,catalog_arguments/* operandsOf */.ep)(own, cargo_call_VALUED).some(catalog_usages/* isLiteral */.c$) ||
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
        const evidence = (0,catalog_usages/* firstEvidence */.OC)(usages[0]?.evidence, survey.repo.has(config) && (0,catalog_usages/* fileEvidence */.Cn)(config, 'configures cargo-mutants'));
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
    return (0,catalog_usages/* fileEvidence */.Cn)(repo.has(config) ? config : null, 'configures nextest');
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
    const usable = features.every((feature) => (0,catalog_usages/* isLiteral */.c$)(feature) && !NEEDS_NIGHTLY.test(feature));
    return features.length > 0 && usable && !(0,catalog_arguments/* hasFlag */.Lt)(args, '--no-default-features')
        ? ['--features', features.join(',')]
        : [];
}
function breadth(flags) {
    return flags.includes('--all-features') ? Infinity : (flags[1]?.split(',').length ?? 0);
}
/** The flags with which a command covers every crate, with the most features that the project tests on stable. */
function widestScope(crate, survey, usages) {
    const calls = (0,catalog_usages/* callsIn */.Tz)(crate, usages).filter((usage) => !isOnNightly(usage, survey));
    const runs = (0,catalog_usages/* trusted */.IZ)(calls)
        .map(({ call }) => cargoArgs(call.args))
        .filter((args) => !(0,catalog_arguments/* hasFlag */.Lt)(args, '-p', '--package'));
    const features = runs
        .map(featureFlags)
        .reduce((best, flags) => (breadth(flags) > breadth(best) ? flags : best), []);
    const whole = runs.find((args) => (0,catalog_arguments/* hasFlag */.Lt)(args, '--workspace', '--all'));
    const excluded = (0,catalog_arguments/* flagValues */.NW)(whole ?? [], '--exclude').filter(catalog_usages/* isLiteral */.c$);
    return [
        ...(crate.members.length > 0 ? ['--workspace'] : []),
        ...excluded.flatMap((name) => ['--exclude', name]),
        ...features,
    ];
}
const scope_TARGETS = /^--(lib|bins?|tests?|examples?|bench(es)?|all-targets|doc)$/;
/** They pick packages or a share of the tests, shape the output, or are added anyway. */
const scope_NOT_CARRIED = /^(-v+|-q|--(verbose|quiet|color|no-fail-fast|partition|message-format|nocapture|no-capture))$/;
function testArgs({ call }) {
    const args = subcommandArgs(call, 'test', 't') ?? subcommandArgs(call, 'nextest')?.slice(1) ?? [];
    return (0,catalog_arguments/* withoutFlags */.Kx)(args, scope_NOT_CARRIED, [...cargo_call_VALUED, '--message-format']).filter((word, index, all) => word !== '--' || index < all.length - 1);
}
function isNarrow(args) {
    return (0,catalog_arguments/* hasFlag */.Lt)(args, '--lib', '--bin', '--bins', '--test', '--example', '--examples', '--benches');
}
/** Default features count for more than any list that replaces them. */
function reach(args) {
    if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--all-features'))
        return Infinity;
    return featuresIn(args).length - ((0,catalog_arguments/* hasFlag */.Lt)(args, '--no-default-features') ? 1000 : 0);
}
/** The arguments of gating CI's widest run on stable. Null where none can stand for the others. */
function runOfCi(crate, survey, usages) {
    const gating = usages.filter(({ inCi, reading }) => inCi && reading?.role === 'unit');
    const runs = (0,catalog_usages/* trusted */.IZ)((0,catalog_usages/* callsIn */.Tz)(crate, gating).filter((usage) => !isOnNightly(usage, survey)))
        .map((usage) => ({ args: testArgs(usage), evidence: usage.evidence }))
        .filter(({ args }) => args.every(catalog_usages/* isLiteral */.c$) &&
        !(0,catalog_arguments/* hasFlag */.Lt)(args, '-p', '--package', '--target', '--ignored', '-Z', '-E', '--archive-file') &&
        (0,catalog_arguments/* operandsOf */.ep)(cargoArgs(args), cargo_call_VALUED).length === 0);
    const [widest] = runs
        .filter(({ args }) => !(0,catalog_arguments/* hasFlag */.Lt)(args, '--doc'))
        .toSorted((a, b) => +isNarrow(a.args) - +isNarrow(b.args) || reach(b.args) - reach(a.args));
    if (!widest)
        return null;
    const targetsOf = (args) => args.filter((word) => scope_TARGETS.test(word)).join();
    // Runs of different targets add up to the usual ones, and runs in the members to the workspace.
    const isSplit = gating.some(({ call, hasServices }) => call && !hasServices && targetsOf(call.args) !== targetsOf(widest.args));
    const visitsMembers = gating.some(({ call }) => call &&
        (call.directory !== crate.directory || (0,catalog_arguments/* hasFlag */.Lt)(call.args, '-p', '--package', '--workspace', '--all')));
    const args = isSplit ? (0,catalog_arguments/* withoutFlags */.Kx)(widest.args, scope_TARGETS, cargo_call_VALUED) : widest.args;
    const isWidened = crate.members.length > 0 && visitsMembers && !(0,catalog_arguments/* hasFlag */.Lt)(args, '--workspace', '--all');
    const own = cargoArgs(args);
    return {
        args: [...(isWidened ? ['--workspace'] : []), ...own, '--no-fail-fast', ...args.slice(own.length)],
        evidence: widest.evidence,
    };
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
    countsTests: true,
    runtimeVersion: ['rustc', '--version'],
    programs: ['cargo'],
    followsCi: true,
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
            const evidence = (0,catalog_usages/* fileEvidence */.Cn)(fileWithDoctests(survey, packages), 'holds doctests, which nextest does not run');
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
        const found = (0,catalog_usages/* fileEvidence */.Cn)(withTests ?? fileWithDoctests(survey, packages), 'holds Rust tests');
        const seen = usages.find(({ reading }) => reading?.role === 'unit');
        const ci = runOfCi(crate, survey, usages);
        if (found && ci)
            return [{ tier: 'unit', command: ['cargo', 'test', ...ci.args], evidence: [ci.evidence] }];
        return found
            ? [{ tier: 'unit', command: ['cargo', 'test', ...flags], evidence: [seen?.evidence ?? found] }]
            : [];
    },
    reproduce({ name }, _, command) {
        const item = /\.rs - (\S*)\s*\(line \d+\)/.exec(name)?.[1];
        const filter = item === undefined ? ['--', '--exact', name] : ['--doc', item].filter(Boolean);
        return ['cargo', 'test', ...scopeOfCommand(command), ...filter];
    },
    onlyTests(tests, args) {
        const names = tests.map(({ name }) => name);
        // A doctest's name has spaces, at which rustdoc splits its filters.
        if (names.some((name) => /\s/.test(name)))
            return null;
        return [...args, ...(args.includes('--') ? [] : ['--']), '--exact', ...names];
    },
    onlyMembers: onlyMember,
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
        return value !== null && (0,catalog_usages/* isLiteral */.c$)(value) ? [flag, value] : [];
    });
}
const llvmCov = {
    id: 'cargo-llvm-cov',
    name: 'cargo-llvm-cov',
    tiers: ['coverage'],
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
    thresholdMissed: /Coverage is below the failure threshold/,
    actions: ['actions-rs/tarpaulin'],
    programs: ['cargo'],
    read(call) {
        const args = subcommandArgs(call, 'tarpaulin');
        return args && coverage_measuring(['test'], args, '--fail-under');
    },
    propose(crate, survey, usages) {
        const config = (0,catalog_survey/* fileIn */.Ed)(survey, crate.directory, /^\.?tarpaulin\.toml$/);
        const evidence = (0,catalog_usages/* firstEvidence */.OC)(usages[0]?.evidence, (0,catalog_usages/* fileEvidence */.Cn)(config, 'configures Tarpaulin'));
        const flags = [...widestScope(crate, survey, usages), ...carriedOver(usages, '--engine', '--fail-under')];
        const command = `${(0,model_command/* commandText */.jt)(['cargo', 'tarpaulin', ...flags])} --out Lcov --output-dir "$TIERGATE_SCRATCH"`;
        return evidence.length > 0 ? [{ tier: 'coverage', command, evidence }] : [];
    },
    lacks: (_, survey) => lackOfSubcommand('tarpaulin', survey),
};

;// CONCATENATED MODULE: ./src/catalog/rust/linters.ts






const NIGHTLY = {
    what: "Rust's nightly toolchain",
    remedy: 'Run `rustup toolchain install nightly --component rustfmt` in an earlier step.',
    unseen: true,
};
const clippy = {
    id: 'clippy',
    name: 'Clippy',
    tiers: ['lint'],
    actions: [
        'actions-rs/clippy-check',
        'giraffate/clippy-action',
        'auguwu/clippy-action',
        'clechasseur/rs-clippy-check',
    ],
    programs: ['cargo'],
    followsCi: true,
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
        const evidence = (0,catalog_usages/* firstEvidence */.OC)(usages[0]?.evidence, (0,catalog_usages/* fileEvidence */.Cn)(config, 'configures Clippy'));
        const usual = (0,catalog_usages/* callsIn */.Tz)(crate, usages).find((seen) => seen.reading.role === 'lint' &&
            seen.call.args.every(catalog_usages/* isLiteral */.c$) &&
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
    programs: ['cargo'],
    followsCi: true,
    read(call) {
        if (!subcommandArgs(call, 'fmt') || movedToManifest(call))
            return null;
        if ((0,catalog_arguments/* hasFlag */.Lt)(call.args, '--version'))
            return { role: 'idle' };
        return (0,catalog_arguments/* hasFlag */.Lt)(call.args, '--check') ? { role: 'lint' } : { role: 'other', unfit: 'rewrites files' };
    },
    // Settings that only a nightly rustfmt knows would make a stable one disagree with every file.
    propose: (crate, survey, usages) => (0,catalog_usages/* callsIn */.Tz)(crate, usages)
        .filter((seen) => seen.inCi && seen.call.args.every(catalog_usages/* isLiteral */.c$) && seen.reading.role === 'lint')
        .map((seen) => ({ ...seen, isNightly: isOnNightly(seen, survey) }))
        .toSorted((a, b) => +a.isNightly - +b.isNightly)
        .slice(0, 1)
        .map(({ call, evidence, isNightly }) => ({
        tier: 'lint',
        command: ['cargo', ...(isNightly ? ['+nightly'] : []), 'fmt', ...(subcommandArgs(call, 'fmt') ?? [])],
        evidence: [evidence],
        ...(isNightly && { lacks: NIGHTLY }),
    })),
    lacks: (_, survey) => lackOfComponent('rustfmt', 'cargo-fmt', survey),
};

;// CONCATENATED MODULE: ./src/catalog/rust/nextest.ts





const nextest = {
    id: 'nextest',
    name: 'cargo-nextest',
    tiers: ['unit'],
    countsTests: true,
    reports: ['target/nextest/*/*.xml'],
    runtimeVersion: ['rustc', '--version'],
    programs: ['cargo'],
    followsCi: true,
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
        const ci = runOfCi(crate, survey, usages);
        if (ci)
            return [{ tier: 'unit', command: ['cargo', 'nextest', 'run', ...ci.args], evidence: [ci.evidence] }];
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
    setup({ directory }, tools, survey) {
        const programs = INSTALLED_APART.filter(({ id }) => tools.includes(id)).map(({ id }) => id.replace(/^(cargo-)?/, 'cargo-'));
        const file = (0,catalog_survey/* fileAtOrAbove */.OK)(survey, directory, /^rust-toolchain(\.toml)?$/);
        const pin = file && /^(?:\s*channel\s*=\s*["'])?([\w.-]+)(?:["']|$)/m.exec(survey.repo.read(file) ?? '')?.[1];
        const inputs = { toolchain: pin ?? 'stable', components: 'clippy, rustfmt' };
        return [
            { uses: 'dtolnay/rust-toolchain@v1', with: inputs },
            ...programs.map((tool) => ({ uses: 'taiki-e/install-action@v2', with: { tool } })),
        ];
    },
};

;// CONCATENATED MODULE: ./src/catalog/scala/sbt.ts



// https://www.scala-sbt.org/1.x/docs/Command-Line-Reference.html
const PROGRAMS = ['sbt', 'sbtn', 'sbtx'];
const sbt_VALUED = ['-mem', '--mem', '-java-home', '--java-home', '-sbt-version', '--sbt-version'];
const TESTS = /^\+?\s*([\w.-]+\s*[/:]\s*)*test(Only|Quick|Full)?(\s|$)/;
const INTEGRATION = /(^|[/\s+])(it|IntegrationTest|integration\w*)\s*[/:]/i;
const FORMAT_CHECK = /(^|[/:+])scalafmt(Sbt)?Check(All)?$/;
const sbt_REWRITES = /(^|[/:+])(scalafmt(All|Sbt)?|scalafix(All)?|headerCreate(All)?)$/;
const sbt_PUBLISHES = /(^|[/:+])(publish(Signed)?|release|ci-release|tlCiRelease|sonatype\w+)(\s|$)/;
const SELECTS = /^(\+\+|project\s)/;
const sbt_BUILDS = /(^|[/:+])(clean|compile|update|package|assembly|doc|coverage\w*)$/;
const SCALA_TEST = /(^|\/)src\/(test|it)\/scala[^/]*\/(.*\/)?\w*(Tests?|Spec|Suite|Specification)\.scala$/;
/** An argument is one command, or several with `;` between them. */
function commandsIn(args) {
    return args
        .filter((word, index) => !word.startsWith('-') && !sbt_VALUED.includes(args[index - 1] ?? ''))
        .flatMap((word) => word.split(';'))
        .map((command) => command.trim())
        .filter(Boolean);
}
function sbt_readCall({ args, path }) {
    const commands = commandsIn(args);
    const any = (pattern) => commands.some((command) => pattern.test(command));
    if (any(/^~/))
        return { role: 'other', unfit: 'watches' };
    if (any(sbt_PUBLISHES))
        return { role: 'other', unfit: 'publishes' };
    if (any(sbt_REWRITES))
        return { role: 'other', unfit: 'rewrites files' };
    const tests = commands.filter((command) => TESTS.test(command));
    const checks = commands.filter((command) => FORMAT_CHECK.test(command));
    if (tests.length > 0) {
        return {
            role: tests.every((command) => INTEGRATION.test(command)) ? 'integration' : 'unit',
            suite: [...commands.filter((command) => SELECTS.test(command)), ...tests],
            launches: checks.length > 0 ? [{ words: [path, ...checks] }] : [],
        };
    }
    if (checks.length > 0)
        return { role: 'lint' };
    // A command of the project's own could do anything.
    return commands.every((command) => SELECTS.test(command) || sbt_BUILDS.test(command)) ? { role: 'build' } : {};
}
const sbt = {
    id: 'sbt',
    name: 'sbt',
    tiers: ['unit', 'integration'],
    countsTests: true,
    reports: ['**/target/**/{test,it}-reports/*.xml'],
    runtimeVersion: ['java', '--version'],
    programs: PROGRAMS,
    followsCi: true,
    read(call) {
        const reading = sbt_readCall(call);
        return reading.suite ? reading : null;
    },
    propose(project, survey, usages) {
        const runs = (0,catalog_usages/* callsIn */.Tz)(project, usages).filter(({ inCi }) => inCi);
        const file = survey.filesUnder(project.directory).find((path) => SCALA_TEST.test(path));
        const start = survey.repo.has((0,model_paths/* joinPath */.uJ)(project.directory, 'sbt')) ? './sbt' : 'sbt';
        return ['unit', 'integration'].flatMap((tier) => {
            const seen = runs.filter(({ reading }) => reading.role === tier);
            // Of a matrix, the JVM's leg needs no other toolchain.
            const suites = seen.map(({ reading }) => reading.suite ?? []).filter((suite) => suite.every(catalog_usages/* isLiteral */.c$));
            const suite = suites.find((words) => !/JS|Native/.test(words.join())) ?? (tier === 'unit' ? ['test'] : null);
            const evidence = (0,catalog_usages/* firstEvidence */.OC)(seen[0]?.evidence, tier === 'unit' && (0,catalog_usages/* fileEvidence */.Cn)(file, 'holds tests'));
            return suite && evidence.length > 0 ? [{ tier, command: [start, ...suite], evidence }] : [];
        });
    },
    lacks: (_, survey) => lackOfJava(survey),
    reproduce: ({ container }) => container && !/\s/.test(container) ? ['sbt', `testOnly ${container}`] : null,
};
const scalafmt = {
    id: 'scalafmt',
    name: 'Scalafmt',
    tiers: ['lint'],
    programs: PROGRAMS,
    followsCi: true,
    read: (call) => (sbt_readCall(call).role === 'lint' ? { role: 'lint' } : null),
    propose: (project, _, usages) => (0,catalog_usages/* callsIn */.Tz)(project, usages)
        .slice(0, 1)
        .map(({ call, evidence }) => ({
        tier: 'lint',
        command: [call.path, ...commandsIn(call.args).filter((command) => FORMAT_CHECK.test(command))],
        evidence: [evidence],
    })),
    lacks: (_, survey) => lackOfJava(survey),
};
const otherSbtCalls = { programs: PROGRAMS, read: sbt_readCall };

;// CONCATENATED MODULE: ./src/catalog/scala/ecosystem.ts




const scala = {
    id: 'scala',
    name: 'Scala',
    packageManagers: ['sbt'],
    manifests: /^build\.sbt$/,
    testFiles: SCALA_TEST,
    sharesBuild: true,
    tools: [sbt, scalafmt],
    programs: [otherSbtCalls],
    project(directory, { repo }) {
        const has = (folder, file) => repo.has((0,model_paths/* joinPath */.uJ)(folder, file));
        // A subproject may have a build.sbt too, and so may the build's own `project` folder and a plugin's test builds.
        const isInBuild = (0,catalog_survey/* ancestorsOf */.Gw)(directory).some((above) => above !== directory && has(above, 'build.sbt'));
        if (isInBuild && (!has(directory, 'project/build.properties') || directory.includes('sbt-test/')))
            return null;
        return { ...SELF_FETCHING, directory, manifest: (0,model_paths/* joinPath */.uJ)(directory, 'build.sbt'), packageManager: 'sbt' };
    },
    remedyFor: () => 'Add sbt/setup-sbt before Tiergate, or install sbt.',
    setup: () => [
        { uses: 'actions/setup-java@v5', with: { distribution: 'temurin', 'java-version': '17' } },
        { uses: 'sbt/setup-sbt@v1' },
    ],
};

;// CONCATENATED MODULE: ./src/catalog/shell/bats.ts





// https://bats-core.readthedocs.io/en/stable/usage.html
const bats_VALUED = '-f --filter --negative-filter --filter-tags --filter-status -F --formatter --report-formatter -j --jobs -o --output'.split(' ');
const OUTPUT = /^(-[tpTxFo]|--(tap|pretty|timing|trace|(report-)?formatter|output|print-output-on-failure|verbose-run))$/;
/** Copies of Bats and of its libraries, which have tests of their own, and files that tests work on. */
const NOT_OURS = /(^|\/)(bats(-[\w-]+)?|test_helpers?|libs?|fixtures?|vendor|node_modules|examples?)\//;
/** Relative to the directory. */
function batsFilesOf(directory, survey) {
    return survey
        .filesUnder(directory)
        .filter((file) => file.endsWith('.bats'))
        .map((file) => (0,model_paths/* relativePath */.iZ)(directory, file))
        .filter((file) => !NOT_OURS.test(file));
}
const bats = {
    id: 'bats',
    name: 'Bats',
    tiers: ['unit'],
    countsTests: true,
    runtimeVersion: ['bash', '--version'],
    programs: ['bats'],
    read({ args }) {
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '-v', '--version', '-c', '--count'))
            return { role: 'idle' };
        const paths = (0,catalog_arguments/* operandsOf */.ep)(args, bats_VALUED);
        const inFolder = (0,catalog_arguments/* hasFlag */.Lt)(args, '-r', '--recursive') ? '**/*.bats' : '*.bats';
        return {
            role: 'unit',
            suite: (0,catalog_arguments/* withoutFlags */.Kx)(args, OUTPUT, bats_VALUED),
            selects: paths.every(catalog_usages/* isLiteral */.c$)
                ? paths.map((path) => (/\.bats$|\*$/.test(path) ? (0,model_paths/* joinPath */.uJ)(path) : (0,model_paths/* joinPath */.uJ)(path, inFolder)))
                : [],
        };
    },
    propose(project, survey, usages) {
        const files = batsFilesOf(project.directory, survey);
        const [first] = files;
        if (first === undefined)
            return [];
        const [seen] = (0,catalog_usages/* callsIn */.Tz)(project, usages).filter(({ reading }) => reading.role === 'unit');
        const isUsable = seen?.call.args.every((word) => (0,catalog_usages/* isLiteral */.c$)(word) && !word.includes('*'));
        const args = seen && isUsable && seen.call.args.length > 0 ? seen.call.args : (0,collections/* uniqueBy */.pD)(files.map(model_paths/* directoryOf */.jt));
        const evidence = (0,catalog_usages/* firstEvidence */.OC)(seen?.evidence, (0,catalog_usages/* fileEvidence */.Cn)((0,model_paths/* joinPath */.uJ)(project.directory, first), 'holds Bats tests'));
        return [
            {
                tier: 'unit',
                command: [seen && (0,catalog_usages/* isLiteral */.c$)(seen.call.path) ? seen.call.path : 'bats', ...args],
                evidence,
            },
        ];
    },
    reproduce: ({ name, file }) => (file ? ['bats', '--filter', `^${(0,literal_pattern/* literalPattern */.K)(name)}$`, file] : null),
};

;// CONCATENATED MODULE: ./src/catalog/shell/ecosystem.ts


/** Shell scripts have no manifest, so their tests make the project. */
const shell = {
    id: 'shell',
    name: 'Shell',
    packageManagers: [],
    manifests: /(?!)/,
    needsNoManifest: true,
    testFiles: /\.bats$/,
    tools: [bats],
    programs: [],
    project(directory, survey) {
        const [first] = batsFilesOf(directory, survey);
        if (first === undefined)
            return null;
        const manifest = (0,model_paths/* joinPath */.uJ)(directory, first);
        return {
            directory,
            manifest,
            packageManager: null,
            install: [],
            installRequired: false,
            execPrefix: () => [],
        };
    },
    remedyFor: () => 'Run `sudo apt-get install -y bats` in an earlier step.',
    setup: (_, tools) => tools.includes('bats') ? [{ run: 'sudo apt-get update && sudo apt-get install -y bats' }] : [],
};

;// CONCATENATED MODULE: ./src/catalog/swift/linters.ts




const linters_REWRITES = { role: 'other', unfit: 'rewrites files' };
const swiftlint = (0,checker/* checker */.w1)({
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
    argsOf: checker/* literalArgs */.TT,
    defaults: () => ['lint'],
});
const swiftFormat = {
    id: 'swift-format',
    name: 'swift-format',
    tiers: ['lint'],
    programs: ['swift', 'swift-format'],
    read({ program, args }) {
        if (program === 'swift' && args[0] !== 'format')
            return null;
        return args.includes('lint') ? { role: 'lint' } : linters_REWRITES;
    },
    propose(project, _, usages) {
        const seen = (0,catalog_usages/* literalCall */._m)(project, usages);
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
    scala,
    dotnet,
    swift,
    cmake,
    shell,
    ecosystem/* common */.s,
];
const ALL_TOOLS = ECOSYSTEMS.flatMap((ecosystem) => ecosystem.tools);
const TOOLS_BY_ID = new Map(ALL_TOOLS.map((tool) => [tool.id, tool]));
function toolById(id) {
    return TOOLS_BY_ID.get(id);
}


/***/ }),

/***/ 23278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TT: () => (/* binding */ literalArgs),
/* harmony export */   WE: () => (/* binding */ FIXES),
/* harmony export */   w1: () => (/* binding */ checker)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53990);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48877);
/* harmony import */ var _usages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9653);



/** Flags that only shape the output for another reader. */
const OUTPUT_FLAGS = ['-f', '--format', '--error-format', '--output-format', '--report', '--out', '-o'];
const OUTPUT_FLAG = new RegExp(`^(${OUTPUT_FLAGS.join('|')})$`);
const FIXES = { role: 'lint', unfit: 'rewrites files' };
/** An `argsOf`: a call that checks, as it is written. */
function literalArgs({ call, reading }) {
    return !reading.unfit && call.args.every(_usages_js__WEBPACK_IMPORTED_MODULE_0__/* .isLiteral */ .c$) ? call.args : null;
}
function plainArgs(seen) {
    const args = literalArgs({
        ...seen,
        call: { ...seen.call, args: (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutFlags */ .Kx)(seen.call.args, OUTPUT_FLAG, OUTPUT_FLAGS) },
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
        programs: [id],
        read: ({ args }) => ({ role: (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFlag */ .Lt)(args, '--version') ? 'idle' : tier }),
        propose(project, survey, usages) {
            // A script that only fixes says nothing of whether the check passes, unless it can be made to check.
            const checks = usages.filter(({ reading }) => !reading || (reading.role === tier && (!reading.unfit || reading.instead)));
            const config = facts.configuration?.(project, survey);
            const evidence = (0,_usages_js__WEBPACK_IMPORTED_MODULE_0__/* .firstEvidence */ .OC)(checks[0]?.evidence, typeof config === 'string' ? (0,_usages_js__WEBPACK_IMPORTED_MODULE_0__/* .fileEvidence */ .Cn)(config, `configures ${name}`) : config);
            const models = checks
                .filter((each) => each.call?.directory === project.directory)
                .map((usage) => ({ usage, args: facts.argsOf ? facts.argsOf(usage) : plainArgs(usage) }))
                .filter(({ args }) => args !== null);
            const [first] = models;
            // A call in another job may need what only that job sets up.
            const further = models.filter(({ usage }) => usage.job && usage.job === first?.usage.job).slice(1);
            if (evidence.length === 0)
                return [];
            const calls = [
                { found: first?.args ?? facts.defaults?.(project, survey), evidence },
                ...further.map(({ usage, args }) => ({ found: args, evidence: [usage.evidence] })),
            ];
            const proposals = calls.flatMap(({ found, evidence }) => {
                const args = found && (facts.amend ? facts.amend(found, project, survey) : found);
                const start = facts.start?.(project) ?? [id];
                return args ? [{ tier, command: [...start, ...args], evidence, env: facts.env?.(project) }] : [];
            });
            return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .uniqueBy */ .pD)(proposals, ({ command }) => command.join(' '));
        },
        ...facts,
    };
}


/***/ }),

/***/ 4311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ common)
/* harmony export */ });
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24871);
/* harmony import */ var _shell_programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65371);
/* harmony import */ var _task_runners_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73656);



const TASK_FILES = /^((GNUm|[Mm])akefile|\.?[Jj]ustfile|[Tt]askfile(\.dist)?\.ya?ml)$/;
/** What serves every language. Its project stands in where the working directory has tasks and no manifest. */
const common = {
    id: 'common',
    name: 'Any language',
    packageManagers: [],
    manifests: TASK_FILES,
    testFiles: /(?!)/,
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

/***/ 65371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gk: () => (/* binding */ always),
/* harmony export */   Id: () => (/* binding */ shellPrograms),
/* harmony export */   bs: () => (/* binding */ launchWithVariables),
/* harmony export */   iE: () => (/* binding */ wrapper)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48877);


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
/** A program that writes to files which it is given, and is unfit where one is the repository's own. */
function writer(programs, role, targetsOf) {
    return {
        programs: programs.split(' '),
        read: ({ args, directory }, { repo }) => targetsOf(args).some((path) => repo.has((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, path)))
            ? { role: 'other', unfit: 'rewrites files' }
            : { role },
    };
}
/** Commands of cmd.exe, which are no programs, or are other programs, on other systems. */
function ofWindows(programs, reading) {
    return {
        programs: [...programs.split(' '), ...programs.toUpperCase().split(' ')],
        read: (_, { machine }) => (machine.platform === 'win32' ? reading : null),
    };
}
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
    always('cat head tail sort uniq wc tr cut awk which command type', { role: 'idle' }),
    always('read shopt ulimit umask dirname basename uname break continue', { role: 'idle' }),
    always('false exit test [ grep diff cmp', { role: 'idle', judges: true }),
    always('rm mkdir touch chmod ln tar unzip', { role: 'build' }),
    ofWindows('copy xcopy robocopy move ren del erase md rd rmdir mklink', { role: 'build' }),
    ofWindows('cls rem title chcp ver dir where', { role: 'idle' }),
    writer('tee', 'idle', (args) => (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(args)),
    writer('sed', 'idle', (args) => args.some((word) => /^(-[a-zA-Z]*i|--in-place)/.test(word)) ? (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(args) : []),
    writer('cp', 'build', (args) => ((0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFlag */ .Lt)(args, '-n', '--no-clobber') ? [] : (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(args).slice(-1))),
    writer('mv', 'build', (args) => (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(args)),
    always('watch watchexec entr', { role: 'other', unfit: 'watches' }),
    always('open xdg-open', { role: 'other', unfit: 'opens a window' }),
    always('codecov coveralls codacy-coverage gh goreleaser twine', { role: 'other', unfit: 'publishes' }),
];


/***/ }),

/***/ 73656:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ taskRunners),
/* harmony export */   q: () => (/* binding */ commonTaskCommand)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48877);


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

/***/ 93275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ angularTarget),
/* harmony export */   q: () => (/* binding */ angularBuilder)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);
/* harmony import */ var _system_manifest_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29629);
/* harmony import */ var _system_manifest_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39247);



/** The target of angular.json that a call of `ng` runs. */
function angularTarget({ directory, args: [verb = ''] }, { repo }) {
    const projects = (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_2__/* .tableAt */ .af)((0,_system_manifest_json_js__WEBPACK_IMPORTED_MODULE_1__/* .readJsonc */ .A)(repo, (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, 'angular.json'))?.data, 'projects');
    return Object.values(projects)
        .map((project) => (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(project, 'architect', verb) ?? (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(project, 'targets', verb))
        .find(Boolean);
}
function angularBuilder(call, survey) {
    const target = angularTarget(call, survey);
    return (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(target, 'options', 'runner') ?? (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(target, 'builder') ?? '';
}


/***/ }),

/***/ 39053:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vs: () => (/* binding */ denoTest),
/* harmony export */   jV: () => (/* binding */ deno),
/* harmony export */   zR: () => (/* binding */ denoCheckers)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48877);
/* harmony import */ var _checker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23278);
/* harmony import */ var _proposals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29650);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63327);





const FLAGS = {
    valued: ['-c', '--config', '--filter', '--reporter', '--junit-path', '--import-map', '--cert'],
    incidental: /^--(coverage|reporter|junit-path|parallel|quiet|clean|cert)/,
};
const denoTest = {
    id: 'deno-test',
    name: 'deno test',
    tiers: ['unit', 'coverage'],
    countsTests: true,
    runtimeVersion: ['deno', '--version'],
    programs: ['deno'],
    read({ args, directory }) {
        if (args[0] !== 'test')
            return null;
        const reading = (0,_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .readRunner */ .fY)(args, FLAGS, 1);
        return {
            ...reading,
            measures: (0,_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .hasFlag */ .Lt)(args, '--coverage'),
            reaches: (reading.selects?.length ? reading.selects : ['.']).map((path) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, path)),
        };
    },
    propose: (0,_proposals_js__WEBPACK_IMPORTED_MODULE_2__/* .proposeBy */ .m)({
        command: ['deno', 'test'],
        inTestFiles: /\bDeno\.test\b|@std\/testing/,
        coverage: { flag: '--coverage' },
    }),
    reproduce: ({ file, name, suite }) => file === null ? null : ['deno', 'test', '-A', '--filter', suite[0] ?? name, file],
};
const CHECKS = [
    { verb: 'lint', tier: 'lint', fixes: (args) => (0,_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .hasFlag */ .Lt)(args, '--fix') },
    { verb: 'fmt', tier: 'lint', fixes: (args) => !(0,_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .hasFlag */ .Lt)(args, '--check') },
    { verb: 'check', tier: 'typecheck', fixes: () => false },
];
const denoCheckers = CHECKS.map(({ verb, tier, fixes }) => (0,_checker_js__WEBPACK_IMPORTED_MODULE_1__/* .checker */ .w1)({
    ...(0,_proposals_js__WEBPACK_IMPORTED_MODULE_2__/* .inPackage */ .s)(['deno', verb]),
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
            return { role: 'other', unfit: (0,_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .hasFlag */ .Lt)(rest, '--dry-run') ? undefined : 'publishes' };
        if (/^(install|cache)$/.test(verb))
            return { role: 'install' };
        if (/^(coverage|info|--version)$/.test(verb))
            return { role: 'idle' };
        const [task, ...args] = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .afterFlags */ .M$)(rest, ['-c', '--config', '--cwd']);
        if (verb !== 'task' || task === undefined)
            return {};
        const isOwn = repo.tasksIn(directory).some(({ runner, name }) => runner === 'deno' && name === task);
        return { launches: [{ runner: isOwn ? 'deno' : 'package.json', task, args }] };
    },
};


/***/ }),

/***/ 48723:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ managerDownload)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);
/* harmony import */ var _system_manifest_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29629);
/* harmony import */ var _pinned_versions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86221);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24871);
/* harmony import */ var _package_manager_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22419);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57872);






const MANAGER_OF = new Map([
    ['pnpm', 'pnpm'],
    ['pnpx', 'pnpm'],
    ['yarn', 'yarn'],
    ['bun', 'bun'],
    ['bunx', 'bun'],
]);
/** A version or a range. Never an address, a path or an alias, all of which npm would take too. */
const VERSION = /^[\^~<>=v ]*\d[\w.*^~<>=| -]*$/;
/** The major that writes each format: https://github.com/pnpm/spec/tree/master/lockfile */
const PNPM_BY_LOCKFILE = { 5.3: '6', 5.4: '7', '6.0': '8', 6.1: '8' };
const YARN_BY_LOCKFILE = { 4: '2', 5: '3', 6: '3' };
function versionsAskedFor(manager, root, survey) {
    const manifests = (0,_survey_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorsOf */ .Gw)(root).map((directory) => (0,_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .packageAt */ .MU)(directory, survey));
    const versionFile = (0,_survey_js__WEBPACK_IMPORTED_MODULE_2__/* .fileAtOrAbove */ .OK)(survey, root, new RegExp(`^\\.${manager}-version$`));
    return [
        ...manifests.flatMap((manifest) => [
            new RegExp(`^${manager}@([^+]+)`).exec((0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_5__/* .textAt */ .$6)(manifest, 'packageManager') ?? '')?.[1],
            (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_5__/* .textAt */ .$6)(manifest, 'devEngines', 'packageManager', 'name') === manager
                ? (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_5__/* .textAt */ .$6)(manifest, 'devEngines', 'packageManager', 'version')?.split('+')[0]
                : null,
            (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_5__/* .textAt */ .$6)(manifest, 'volta', manager),
        ]),
        versionFile && survey.repo.read(versionFile)?.trim(),
        (0,_pinned_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .toolVersion */ .fX)(manager, root, survey),
        ...(manager === 'pnpm'
            ? ['pnpm/action-setup', 'pnpm/setup'].flatMap((action) => (0,_pinned_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .actionInputs */ .eh)(survey, action, 'version'))
            : []),
        ...(manager === 'bun' ? (0,_pinned_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .actionInputs */ .eh)(survey, 'oven-sh/setup-bun', 'bun-version') : []),
    ];
}
function majorOfLockfile(manager, root, survey) {
    const formatOf = (name, line) => line.exec(survey.repo.read((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(root, name))?.slice(0, 500) ?? '')?.[1] ?? '';
    if (manager === 'pnpm')
        return PNPM_BY_LOCKFILE[formatOf('pnpm-lock.yaml', /^lockfileVersion: '?([\d.]+)/m)] ?? '10';
    if (manager === 'bun' || !(0,_package_manager_js__WEBPACK_IMPORTED_MODULE_3__/* .usesModernYarn */ .W4)(root, survey))
        return '1';
    return YARN_BY_LOCKFILE[formatOf('yarn.lock', /^ +version: (\d+)$/m)] ?? '4';
}
function versionOf(manager, root, survey) {
    const asked = versionsAskedFor(manager, root, survey).find((version) => VERSION.test(version ?? ''));
    if (asked)
        return asked;
    // `engines` is mostly a minimum, and the newest release may refuse the lockfile. So only its major counts.
    const least = /\d+/.exec((0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_5__/* .textAt */ .$6)((0,_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .packageAt */ .MU)(root, survey), 'engines', manager) ?? '')?.[0];
    return String(Math.max(Number(least ?? 0), Number(majorOfLockfile(manager, root, survey))));
}
/** pnpm, Yarn or bun, at the version that the project asks for or else the one that wrote its lockfile. */
function managerDownload(program, directory, survey) {
    const manager = MANAGER_OF.get(program);
    if (!manager)
        return null;
    const version = versionOf(manager, (0,_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .workspaceRootOf */ .dP)(directory, survey), survey);
    const download = { program: manager, registry: 'npm', kind: 'manager' };
    // Hosted runners have Yarn 1, which refuses a project that asks for a later one.
    if (manager === 'yarn' && !/^\D*[01]\b/.test(version))
        return { ...download, packages: [`@yarnpkg/cli-dist@${version}`], accepts: '>=2' };
    return {
        ...download,
        packages: [`${manager}@${version}`],
        ...(manager === 'bun' && { needsScripts: true }),
    };
}


/***/ }),

/***/ 22419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C6: () => (/* binding */ execPrefix),
/* harmony export */   Je: () => (/* binding */ installCommand),
/* harmony export */   TN: () => (/* binding */ MANAGERS),
/* harmony export */   W4: () => (/* binding */ usesModernYarn),
/* harmony export */   d8: () => (/* binding */ managerAt),
/* harmony export */   rG: () => (/* binding */ scriptCommand)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);
/* harmony import */ var _system_manifest_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29629);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24871);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57872);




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
    const manifest = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .packageAt */ .MU)(root, survey);
    const has = (name) => (0,_survey_js__WEBPACK_IMPORTED_MODULE_1__/* .fileIn */ .Ed)(survey, root, name) !== null;
    if (!has(/^package\.json$/))
        return has(_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .DENO_MANIFEST */ .Xq) ? 'deno' : 'pnpm';
    const named = (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(manifest, 'packageManager') ?? (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(manifest, 'devEngines', 'packageManager', 'name');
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
    return has(/^bunfig\.toml$/) || /^bun /.test((0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_3__/* .textTableAt */ .Zd)(manifest, 'scripts').test ?? '') ? 'bun' : 'npm';
}
/** Yarn 2 and later. An rc file alone is no proof. */
function usesModernYarn(root, survey) {
    const version = /^yarn@(\d+)/.exec((0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)((0,_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .packageAt */ .MU)(root, survey), 'packageManager') ?? '')?.[1];
    if (version)
        return version !== '1';
    const read = (name) => survey.repo.read((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(root, name)) ?? '';
    return (/^yarnPath:(?!.*yarn-1\.)/m.test(read('.yarnrc.yml')) ||
        read('yarn.lock').slice(0, 500).includes('__metadata:'));
}
/** Frozen where there is a lockfile. */
function installCommand(manager, root, survey) {
    const locked = (0,_survey_js__WEBPACK_IMPORTED_MODULE_1__/* .fileIn */ .Ed)(survey, root, LOCKFILES[manager]) !== null;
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


/***/ }),

/***/ 29650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ proposeBy),
/* harmony export */   s: () => (/* binding */ inPackage)
/* harmony export */ });
/* harmony import */ var _usages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9653);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24871);
/* harmony import */ var _tool_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66714);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57872);




const FILES_TO_SAMPLE = 5;
/** A Deno config inside a package is for that package's scripts to use. */
function isPartOfPackage({ manifest, directory }, survey) {
    const holdsPackage = (folder) => survey.namesIn(folder).includes('package.json');
    return !manifest.endsWith('package.json') && (0,_survey_js__WEBPACK_IMPORTED_MODULE_0__/* .ancestorsOf */ .Gw)(directory).some(holdsPackage);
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
            ? (0,_survey_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceAt */ .VM)(repo, file, { text: inTestFiles, what: `holds tests for ${command.join(' ')}` })
            : null;
    }
    if (!(0,_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .dependenciesOf */ .hk)(project.data).includes(program) || project.testFiles().length === 0)
        return null;
    return (0,_survey_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceAt */ .VM)(repo, project.manifest, {
        text: `"${program}"`,
        what: `declares ${program}, and there are test files`,
    });
}
function ownConfig({ config: places, command: [program = ''], tier = 'unit' }, project, survey) {
    const config = places && project.provides(program) ? (0,_tool_config_js__WEBPACK_IMPORTED_MODULE_1__/* .configIn */ .k$)(project.directory, places, survey) : null;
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
        argsOf: ({ call, reading: { suite } }) => call.program === program && suite?.every(_usages_js__WEBPACK_IMPORTED_MODULE_3__/* .isLiteral */ .c$) ? suite : null,
        configuration(project, survey) {
            const found = ownConfig({ command: words, tier: 'lint', config }, project, survey);
            return found && (0,_tool_config_js__WEBPACK_IMPORTED_MODULE_1__/* .configEvidence */ .eR)(found, program, survey);
        },
    };
}
/** A test runner's or mutation tool's `propose`. */
function proposeBy(signs) {
    const { command: words, tier = 'unit', coverage } = signs;
    return (project, survey, usages) => {
        const seen = usages.find(({ call, reading }) => !call || (call.directory === project.directory && reading?.role === tier));
        const config = ownConfig(signs, project, survey);
        const configured = config && (0,_tool_config_js__WEBPACK_IMPORTED_MODULE_1__/* .configEvidence */ .eR)(config, words[0] ?? '', survey);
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


/***/ }),

/***/ 63327:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ filterByMembers),
/* harmony export */   KA: () => (/* binding */ NODE_RUNNER),
/* harmony export */   NE: () => (/* binding */ NODE_VALUED),
/* harmony export */   PH: () => (/* binding */ titlePattern),
/* harmony export */   TW: () => (/* binding */ NODE_PROGRAMS),
/* harmony export */   fY: () => (/* binding */ readRunner),
/* harmony export */   iE: () => (/* binding */ asFilters),
/* harmony export */   nt: () => (/* binding */ rerun)
/* harmony export */ });
/* harmony import */ var _model_literal_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81547);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48877);
/* harmony import */ var _package_manager_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22419);



const NODE_PROGRAMS = ['node', 'tsx', 'ts-node', 'babel-node'];
const NODE_VALUED = '-r --require --import --loader --experimental-loader -C --conditions --env-file'.split(' ');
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
    const instead = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutFlags */ .Kx)(args, unwanted, valued);
    const suite = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutFlags */ .Kx)(instead.slice(skip), incidental, valued);
    const operands = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(suite, valued);
    // Compiled tests run from another place than their sources.
    const isTraceable = operands.every((path) => !ENTRY_FILE.test(path) && !/\$|^(\.\/)?\.?(dist|build|lib|out|tmp)/.test(path));
    const reading = { role: 'unit', suite, selects: isTraceable ? operands : [] };
    if ((0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFlag */ .Lt)(args, ...watching))
        return { ...reading, unfit: 'watches', instead };
    if ((0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFlag */ .Lt)(args, ...updating))
        return { ...reading, unfit: 'rewrites files', instead };
    return (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFlag */ .Lt)(args, ...byHistory) ? { ...reading, unfit: 'selects by git history', instead } : reading;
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
/** For a runner whose operands are parts of a path. It would run those that it has besides. */
function filterByMembers({ valued }, verbs = []) {
    return ({ directories }, args) => (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(args, valued).every((word) => verbs.includes(word))
        ? [...args, ...directories.map((directory) => `${directory}/`)]
        : null;
}
/** A pattern for the test's title with its suites, as most runners match it. */
function titlePattern({ suite, name }) {
    return `^${(0,_model_literal_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .literalPattern */ .K)([...suite, name].join(' '))}$`;
}
/** The command that runs one test file with an installed runner. */
function rerun(words, narrow = () => []) {
    return (test, manager) => test.file === null
        ? null
        : [...(0,_package_manager_js__WEBPACK_IMPORTED_MODULE_0__/* .execPrefix */ .C6)(manager), ...words, test.file, ...(test.name === test.file ? [] : narrow(test))];
}


/***/ }),

/***/ 8136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ RUNNERS)
});

// EXTERNAL MODULE: ./src/catalog/javascript/proposals.ts
var proposals = __webpack_require__(29650);
// EXTERNAL MODULE: ./src/catalog/javascript/runner.ts
var runner = __webpack_require__(63327);
;// CONCATENATED MODULE: ./src/catalog/javascript/ava.ts


const FLAGS = {
    valued: ['--config', '-m', '--match', '-T', '--timeout', '-c', '--concurrency'],
    incidental: /^(--(no-)?(verbose|tap|color|timeout|concurrency|fail-fast|serial)|-[vtTcs]$)/,
    watching: ['--watch', '-w'],
    updating: ['--update-snapshots', '-u'],
};
const ava = {
    ...runner/* NODE_RUNNER */.KA,
    id: 'ava',
    name: 'AVA',
    main: /\/ava\/(entrypoints\/)?cli\.m?js$/,
    hooked: true,
    programs: ['ava'],
    read: ({ args }) => (0,runner/* readRunner */.fY)(args, FLAGS),
    propose: (0,proposals/* proposeBy */.m)({ command: ['ava'], config: { files: /^ava\.config\.[cm]?js$/, key: 'ava' } }),
    reproduce: (0,runner/* rerun */.nt)(['ava'], ({ name }) => ['--match', name]),
};

// EXTERNAL MODULE: ./src/catalog/arguments.ts
var catalog_arguments = __webpack_require__(48877);
// EXTERNAL MODULE: ./src/catalog/javascript/tool-config.ts
var tool_config = __webpack_require__(66714);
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
    countsTests: true,
    runtimeVersion: ['bun', '--version'],
    programs: ['bun'],
    read({ args, directory }, survey) {
        if (args[0] !== 'test')
            return null;
        const config = (0,tool_config/* configIn */.k$)(directory, { files: /^bunfig\.toml$/ }, survey)?.text ?? '';
        const fraction = /coverageThreshold\s*=\s*(?:\{[^}]*\blines?\s*=\s*)?([\d.]+)/.exec(config)?.[1];
        const reading = (0,runner/* readRunner */.fY)(args, bun_test_FLAGS, 1);
        return {
            ...reading,
            selects: (0,runner/* asFilters */.iE)(reading),
            reaches: reading.suite?.length === 0 && !/^\s*root\s*=/m.test(config) ? [directory] : [],
            measures: (0,catalog_arguments/* hasFlag */.Lt)(args, '--coverage') || (0,tool_config/* isOn */.Mp)(config, 'coverage'),
            threshold: fraction === undefined ? null : Math.round(Number(fraction) * 10_000) / 100,
        };
    },
    propose: (0,proposals/* proposeBy */.m)({
        command: ['bun', 'test'],
        inTestFiles: /['"]bun:test['"]/,
        coverage: { flag: '--coverage' },
    }),
    reproduce: (test) => test.file === null ? null : ['bun', 'test', `./${test.file}`, '-t', (0,runner/* titlePattern */.PH)(test).slice(1)],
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
const VALUED = ['--key', '--group', '--tag', '--ci-build-id', '--reporter', '--browser'];
const INCIDENTAL = /^--(record|key|parallel|group|tag|ci-build-id|reporter|browser|headed|headless|e2e|quiet)/;
const LOCAL_ADDRESS = /baseUrl["']?\s*:[^\n]*?(https?:\/\/(localhost|127\.0\.0\.1)(:\d+)?)/;
const cypress = {
    ...runner/* NODE_RUNNER */.KA,
    id: 'cypress',
    name: 'Cypress',
    tiers: ['e2e'],
    programs: ['cypress'],
    actions: ['cypress-io/github-action'],
    evidence: ['cypress/screenshots/**', 'cypress/videos/**'],
    read({ args: [verb, ...rest] }) {
        if (verb !== 'run' && verb !== 'open')
            return { role: 'install' };
        const suite = (0,catalog_arguments/* withoutFlags */.Kx)(rest, INCIDENTAL, VALUED);
        const unfit = verb === 'open' || (0,catalog_arguments/* hasFlag */.Lt)(rest, '--headed')
            ? 'opens a window'
            : (0,catalog_arguments/* hasFlag */.Lt)(rest, '--record')
                ? 'publishes'
                : undefined;
        return { role: 'e2e', suite, unfit, instead: ['run', ...suite], selects: ['**/cypress/**', '**/*.cy.*'] };
    },
    propose: (0,proposals/* proposeBy */.m)({ command: ['cypress', 'run'], tier: 'e2e', config: CONFIG }),
    lacks({ call, project, alone }, survey) {
        const { machine } = survey;
        const address = LOCAL_ADDRESS.exec((0,tool_config/* configTextOf */.vL)(call, CONFIG, survey))?.[1];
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
    reproduce: (0,runner/* rerun */.nt)(['cypress', 'run', '--spec']),
};

// EXTERNAL MODULE: ./src/catalog/javascript/deno.ts
var deno = __webpack_require__(39053);
;// CONCATENATED MODULE: ./src/catalog/javascript/jasmine.ts


const jasmine_FLAGS = { valued: [], incidental: /^--(no-)?(color|reporter|random|seed|fail-fast|parallel)/ };
const jasmine = {
    ...runner/* NODE_RUNNER */.KA,
    id: 'jasmine',
    name: 'Jasmine',
    main: /\/jasmine\/bin\/jasmine\.js$/,
    hooked: true,
    programs: ['jasmine', 'jasmine.js', 'jasmine-ts'],
    read: ({ args }) => (0,runner/* readRunner */.fY)(args.filter((word) => !word.startsWith('JASMINE_CONFIG_PATH=')), jasmine_FLAGS),
    propose: (0,proposals/* proposeBy */.m)({ command: ['jasmine'] }),
    reproduce: (0,runner/* rerun */.nt)(['jasmine'], (test) => [`--filter=${(0,runner/* titlePattern */.PH)(test)}`]),
};

// EXTERNAL MODULE: ./src/catalog/javascript/angular.ts
var angular = __webpack_require__(93275);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(53723);
;// CONCATENATED MODULE: ./src/catalog/javascript/reach.ts


const INCLUDING = 'projects|workspace|roots|rootDir|root|dir|testMatch|include';
const EXCLUDING = 'testPathIgnorePatterns|modulePathIgnorePatterns|exclude';
/** The part of a pattern before its first wildcard, as a path. */
function fixedPart(pattern) {
    const names = pattern.replace(/<rootDir>\/?/, '').split('/');
    const wild = names.findIndex((name) => /[*{(?[]|\.\w+$/.test(name));
    return (0,paths/* joinPath */.uJ)('.', ...(wild < 0 ? names : names.slice(0, wild)));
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
            ...(0,tool_config/* stringsOf */.iw)(settings, INCLUDING).filter((pattern) => !pattern.startsWith('!')),
            ...(0,tool_config/* stringsOf */.iw)(settings, 'testRegex').map(folderOfRegex),
        ];
    // The settings that would tell may be in a file that the config loads.
    if (included.length === 0 && /(from |require\()['"]\./.test(settings) && !/\bprojects\b/.test(settings))
        return [];
    const folders = (included.length > 0 ? included.map(fixedPart) : ['.']).map((folder) => (0,paths/* joinPath */.uJ)(call.directory, folder));
    const excluded = (0,tool_config/* stringsOf */.iw)(settings, EXCLUDING)
        .map((pattern) => fixedPart(pattern.replace(/^(\*\*)?\//, '')))
        .filter((folder) => folder !== '.' && folder !== 'node_modules');
    if (excluded.length === 0)
        return [...new Set(folders)];
    const isExcluded = (directory) => excluded.some((folder) => `/${(0,paths/* relativePath */.iZ)(call.directory, directory)}/`.includes(`/${folder}/`));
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
    ...runner/* NODE_RUNNER */.KA,
    id: 'jest',
    name: 'Jest',
    main: /\/jest(-cli)?\/bin\/jest\.js$/,
    hooked: true,
    tiers: ['unit', 'coverage'],
    programs: ['jest', 'jest.js', 'ng', 'vue-cli-service', ...TOOLKITS],
    thresholdMissed: /^Jest: .*(coverage threshold for|Coverage for \w+ .* does not meet)/i,
    read(call, survey, project) {
        const { program, args } = call;
        const isDirect = program.startsWith('jest');
        if (!isDirect && !/^test(:unit)?$/.test(args[0] ?? ''))
            return null;
        if (program === 'ng' && !(0,angular/* angularBuilder */.q)(call, survey).includes('jest'))
            return null;
        if (program === 'vue-cli-service' && !project?.declares('@vue/cli-plugin-unit-jest'))
            return null;
        if ((0,catalog_arguments/* hasFlag */.Lt)(args, '--clearCache', '--version', '--listTests'))
            return { role: 'idle' };
        const config = (0,tool_config/* configTextOf */.vL)(call, jest_CONFIG, survey);
        const reading = (0,runner/* readRunner */.fY)(args, jest_FLAGS, isDirect ? 0 : 1);
        const isOff = args.some((flag) => /^--(no-coverage|(coverage|collectCoverage)=false)$/.test(flag));
        return {
            ...reading,
            selects: (0,runner/* asFilters */.iE)(reading),
            reaches: isDirect ? reachOf(call, { config, operands: reading.selects ?? [] }, survey) : [],
            measures: !isOff &&
                ((0,catalog_arguments/* hasFlag */.Lt)(args, '--coverage', '--collectCoverage', '--collect-coverage') ||
                    (0,tool_config/* isOn */.Mp)(config, 'collectCoverage')),
            threshold: (0,tool_config/* linesThreshold */.Ti)(/\bglobal["']?\s*:\s*\{[^}]*/.exec(config)?.[0] ?? ''),
            env: isDirect ? undefined : { CI: 'true' },
        };
    },
    propose: (0,proposals/* proposeBy */.m)({
        command: ['jest'],
        config: jest_CONFIG,
        coverage: { flag: '--coverage', setting: /coverageThreshold/ },
    }),
    reproduce: (0,runner/* rerun */.nt)(['jest'], (test) => ['-t', (0,runner/* titlePattern */.PH)(test)]),
    onlyMembers: (0,runner/* filterByMembers */.Fu)(jest_FLAGS),
};

// EXTERNAL MODULE: ./src/system/manifest/data.ts
var data = __webpack_require__(29629);
;// CONCATENATED MODULE: ./src/catalog/javascript/karma.ts








const karma_CONFIG = { files: /^karma\.conf(ig)?\.[cm]?[jt]s$/ };
const karma_VALUED = ['--browsers', '--reporters', '--configuration', '-c'];
const REPLACED = /^--(no-)?(watch|auto-watch|single-run|browsers)$/;
function configOf(call, survey) {
    const named = call.program === 'ng'
        ? (0,data/* textAt */.$6)((0,angular/* angularTarget */.M)(call, survey), 'options', 'karmaConfig')
        : (0,catalog_arguments/* operandsOf */.ep)(call.args, karma_VALUED)[1];
    return ((named ? (0,tool_config/* configAt */.ES)((0,paths/* joinPath */.uJ)(call.directory, named), survey) : (0,tool_config/* configIn */.k$)(call.directory, karma_CONFIG, survey))
        ?.text ?? '');
}
function browsersOf(call, config) {
    return (0,catalog_arguments/* flagValue */.y6)(call.args, '--browsers')?.split(',') ?? (0,tool_config/* stringsOf */.iw)(config, 'browsers');
}
const karma = {
    ...runner/* NODE_RUNNER */.KA,
    id: 'karma',
    name: 'Karma',
    tiers: ['unit', 'coverage'],
    programs: ['karma', 'ng'],
    read(call, survey) {
        const { args } = call;
        const isAngular = call.program === 'ng';
        if (args[0] !== (isAngular ? 'test' : 'start') ||
            (isAngular && /jest|unit-test|vitest/.test((0,angular/* angularBuilder */.q)(call, survey))))
            return null;
        const config = configOf(call, survey);
        const settings = JSON.stringify(isAngular ? ((0,angular/* angularTarget */.M)(call, survey) ?? {}) : {});
        const runsOnce = isAngular
            ? args.some((flag) => /^--(no-watch|watch=false)$/.test(flag)) || settings.includes('"watch":false')
            : (0,catalog_arguments/* hasFlag */.Lt)(args, '--single-run', '--singleRun') ||
                ((0,tool_config/* isOn */.Mp)(config, 'singleRun') && !(0,catalog_arguments/* hasFlag */.Lt)(args, '--no-single-run'));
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
                ? (0,catalog_arguments/* hasFlag */.Lt)(args, '--code-coverage', '--coverage') || (0,tool_config/* isOn */.Mp)(settings, 'codeCoverage')
                : /['"](karma-)?coverage(-istanbul)?['"]/.test(config),
            unfit: runsOnce ? (isHeaded ? 'opens a window' : undefined) : 'watches',
            instead: [
                ...kept,
                isAngular ? '--watch=false' : '--single-run',
                ...(chosen ? [`--browsers=${chosen.join()}`] : []),
            ],
        };
    },
    propose: (project, survey, usages) => (0,proposals/* proposeBy */.m)({ command: ['karma', 'start', '--single-run'], config: karma_CONFIG })(project, survey, usages.filter(({ call }) => call?.program !== 'ng')),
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
    ...runner/* NODE_RUNNER */.KA,
    id: 'mocha',
    name: 'Mocha',
    main: /\/mocha\/bin\/_?mocha(\.c?js)?$/,
    hooked: true,
    programs: ['mocha', '_mocha', 'ts-mocha', 'electron-mocha'],
    read(call, survey) {
        const reading = (0,runner/* readRunner */.fY)(call.args, mocha_FLAGS);
        // A config's files are added to those of the command line.
        if (/\b(spec|recursive)\b/.test((0,tool_config/* configTextOf */.vL)(call, mocha_CONFIG, survey)))
            return { ...reading, selects: [] };
        const isBare = call.args.length === 0 && !survey.repo.has(`${call.directory}/test/mocha.opts`);
        return isBare ? { ...reading, selects: ['test/*', 'test.*'] } : reading;
    },
    propose: (0,proposals/* proposeBy */.m)({ command: ['mocha'], config: mocha_CONFIG }),
    reproduce: (0,runner/* rerun */.nt)(['mocha'], (test) => ['-g', (0,runner/* titlePattern */.PH)(test)]),
    onlyTests: (tests, args) => (0,catalog_arguments/* hasFlag */.Lt)(args, '-g', '--grep', '-f', '--fgrep', '-i', '--invert')
        ? null
        : [...args, '--grep', tests.map(runner/* titlePattern */.PH).join('|')],
};

// EXTERNAL MODULE: ./src/model/literal-pattern.ts
var literal_pattern = __webpack_require__(81547);
;// CONCATENATED MODULE: ./src/catalog/javascript/node-test.ts




const node_test_FLAGS = {
    valued: [
        ...runner/* NODE_VALUED */.NE,
        ...`--test-reporter --test-reporter-destination --test-name-pattern --test-concurrency --test-timeout --test-shard
      --test-coverage-include --test-coverage-exclude --reporter --timeout --concurrency --pattern --lines`.split(/\s+/),
    ],
    incidental: /^--(test$|test-(reporter|coverage|concurrency|shard)|experimental-test-coverage|reporter|coverage|check-coverage|lines|no-warnings|enable-source-maps)/,
    updating: ['--test-update-snapshots'],
};
const nodeTest = {
    ...runner/* NODE_RUNNER */.KA,
    id: 'node-test',
    name: 'node:test',
    hooked: true,
    tiers: ['unit', 'coverage'],
    programs: [...runner/* NODE_PROGRAMS */.TW, 'borp'],
    thresholdMissed: /coverage does not meet threshold of|^ERROR: Coverage for \w+ .* does not meet/,
    read({ program, args }) {
        const own = args.slice(0, args.length - (0,catalog_arguments/* afterFlags */.M$)(args, node_test_FLAGS.valued).length);
        if (program !== 'borp' && !own.includes('--test'))
            return null;
        const threshold = (0,catalog_arguments/* flagValue */.y6)(args, '--test-coverage-lines', '--lines');
        return {
            ...(0,runner/* readRunner */.fY)(args, node_test_FLAGS),
            measures: (0,catalog_arguments/* hasFlag */.Lt)(args, '--experimental-test-coverage') ||
                (program === 'borp' && (0,catalog_arguments/* hasFlag */.Lt)(args, '--coverage', '-C')),
            threshold: threshold === null ? null : Number(threshold),
        };
    },
    propose: (0,proposals/* proposeBy */.m)({ command: ['node', '--test'], inTestFiles: /['"]node:test['"]/ }),
    reproduce: ({ file, name }) => file === null
        ? null
        : ['node', '--test', ...(name === file ? [] : [`--test-name-pattern=^${(0,literal_pattern/* literalPattern */.K)(name)}$`]), file],
    onlyMembers: ({ testFiles }, args) => testFiles.length > 0 && (0,catalog_arguments/* operandsOf */.ep)(args, node_test_FLAGS.valued).length === 0 ? [...args, ...testFiles] : null,
};

// EXTERNAL MODULE: ./src/model/command.ts
var command = __webpack_require__(44534);
// EXTERNAL MODULE: ./src/catalog/javascript/package-manager.ts
var package_manager = __webpack_require__(22419);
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
    ...runner/* NODE_RUNNER */.KA,
    id: 'playwright',
    name: 'Playwright',
    hooked: true,
    tiers: ['e2e'],
    programs: ['playwright'],
    evidence: ['test-results/**/*.{png,webm,zip}'],
    read(call, survey) {
        if (call.args[0] !== 'test')
            return null;
        const reading = (0,runner/* readRunner */.fY)(call.args, playwright_FLAGS, 1);
        const filters = (0,runner/* asFilters */.iE)(reading);
        const folders = (0,tool_config/* stringsOf */.iw)((0,tool_config/* configTextOf */.vL)(call, playwright_CONFIG, survey), 'testDir');
        const unfit = (0,catalog_arguments/* hasFlag */.Lt)(call.args, '--ui', '--debug', '--headed') ? 'opens a window' : reading.unfit;
        return {
            ...reading,
            unfit,
            role: 'e2e',
            selects: filters.length > 0 || (0,catalog_arguments/* hasFlag */.Lt)(call.args, '-c', '--config') ? filters : folders,
        };
    },
    propose: (0,proposals/* proposeBy */.m)({ command: ['playwright', 'test'], tier: 'e2e', config: playwright_CONFIG }),
    lacks({ call, project }, survey) {
        const { machine, repo } = survey;
        const folder = machine.variable('PLAYWRIGHT_BROWSERS_PATH') ?? `${cacheFolder(machine)}/ms-playwright`;
        if (folder === '0' || machine.exists(folder) || OWN_BROWSER.test((0,tool_config/* configTextOf */.vL)(call, playwright_CONFIG, survey)))
            return null;
        // Tests of an API need no browser.
        const files = project?.testFiles() ?? [];
        if (files.length > 0 && !files.some((file) => USES_BROWSER.test(repo.read(file) ?? '')))
            return null;
        const install = (0,command/* commandText */.jt)([
            ...(0,package_manager/* execPrefix */.C6)(project?.packageManager ?? null),
            'playwright',
            'install',
            '--with-deps',
        ]);
        return {
            what: "Playwright's browsers, which are not installed",
            remedy: `Run \`${install}\` in an earlier step.`,
        };
    },
    reproduce: (0,runner/* rerun */.nt)(['playwright', 'test'], ({ name }) => ['-g', (0,literal_pattern/* literalPattern */.K)(name)]),
};

;// CONCATENATED MODULE: ./src/catalog/javascript/qunit.ts


// https://qunitjs.com/cli/
const qunit_FLAGS = {
    valued: ['-f', '--filter', '-m', '--module', '-r', '--reporter', '--require', '--seed'],
    incidental: /^(-r|--reporter|--seed)$/,
    watching: ['-w', '--watch'],
};
const qunit = {
    ...runner/* NODE_RUNNER */.KA,
    id: 'qunit',
    name: 'QUnit',
    main: /\/qunit\/bin\/qunit\.js$/,
    programs: ['qunit'],
    read: ({ args }) => (0,runner/* readRunner */.fY)(args, qunit_FLAGS),
    propose: (0,proposals/* proposeBy */.m)({ command: ['qunit'] }),
    reproduce: (0,runner/* rerun */.nt)(['qunit']),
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
    ...runner/* NODE_RUNNER */.KA,
    id: 'tap',
    name: 'node-tap',
    main: /\/tap\/(bin\/run\.js|dist\/esm\/run\.mjs)$/,
    hooked: true,
    runsOnImport: true,
    tiers: ['unit', 'coverage'],
    programs: ['tap'],
    thresholdMissed: /^(# )?ERROR: (incomplete \w+ coverage|Coverage for \w+ .* does not meet)/,
    read({ args }) {
        if (/^(report|build|plugin|list)$/.test(args[0] ?? ''))
            return { role: 'idle' };
        const isOff = (0,catalog_arguments/* hasFlag */.Lt)(args, '--disable-coverage', '--no-coverage', '--no-cov');
        return {
            ...(0,runner/* readRunner */.fY)(args, tap_FLAGS, args[0] === 'run' ? 1 : 0),
            measures: !isOff && (0,catalog_arguments/* hasFlag */.Lt)(args, '--coverage', '--cov', '--100', '--coverage-report', '--check-coverage'),
            threshold: args.includes('--100') ? 100 : null,
        };
    },
    propose: (0,proposals/* proposeBy */.m)({ command: ['tap'], config: { files: /^\.taprc$/, key: 'tap' } }),
    reproduce: (0,runner/* rerun */.nt)(['tap']),
};

;// CONCATENATED MODULE: ./src/catalog/javascript/tape.ts

/** It has no config and no default files, so only a script says how to run it. */
const tape = {
    ...runner/* NODE_RUNNER */.KA,
    id: 'tape',
    name: 'tape',
    main: /\/tape\/bin\/tape$/,
    hooked: true,
    runsOnImport: true,
    programs: ['tape'],
    read: ({ args }) => (0,runner/* readRunner */.fY)(args, { valued: ['-r', '--require', '-i', '--ignore'], incidental: /^--strict$/ }),
    reproduce: (0,runner/* rerun */.nt)(['tape']),
};

;// CONCATENATED MODULE: ./src/catalog/javascript/uvu.ts


const uvu_FLAGS = {
    valued: ['-r', '--require', '-i', '--ignore', '-C', '--cwd'],
    incidental: /^(--bail|--color|-[bc])$/,
};
const uvu = {
    ...runner/* NODE_RUNNER */.KA,
    id: 'uvu',
    name: 'uvu',
    main: /\/uvu\/bin\.js$/,
    runsOnImport: true,
    programs: ['uvu'],
    read({ args }) {
        const reading = (0,runner/* readRunner */.fY)(args, uvu_FLAGS);
        // The second operand is a pattern within the first.
        return { ...reading, selects: reading.selects?.slice(0, 1) };
    },
    propose: (0,proposals/* proposeBy */.m)({ command: ['uvu'] }),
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
    ...runner/* NODE_RUNNER */.KA,
    id: 'vitest',
    name: 'Vitest',
    main: /\/vitest\/vitest\.mjs$/,
    hooked: true,
    tiers: ['unit', 'coverage'],
    programs: ['vitest', 'ng'],
    thresholdMissed: /^ERROR: Coverage for \w+ .* does not meet/,
    read(call, survey) {
        const [verb = '', ...rest] = call.args;
        if (call.program === 'ng' && (verb !== 'test' || !/unit-test|vitest/.test((0,angular/* angularBuilder */.q)(call, survey))))
            return null;
        if (/^(bench|list|init|related)$/.test(verb))
            return { role: 'other' };
        const config = (0,tool_config/* configTextOf */.vL)(call, vitest_CONFIG, survey) || ((0,tool_config/* configIn */.k$)(call.directory, VITE_CONFIG, survey)?.text ?? '');
        const coverage = /\bcoverage["']?\s*:\s*\{(?:[^{}]|\{[^{}]*\})*/.exec(config)?.[0] ?? '';
        const reading = (0,runner/* readRunner */.fY)(call.args, vitest_FLAGS, /^(run|watch|dev)$/.test(verb) || call.program === 'ng' ? 1 : 0);
        if (verb === 'typecheck' || (0,catalog_arguments/* hasFlag */.Lt)(call.args, '--typecheck.only'))
            return { ...reading, role: 'typecheck' };
        const isOff = call.args.some((flag) => /^--(no-coverage|coverage(\.enabled)?=false)$/.test(flag));
        return {
            ...reading,
            ...(/^(watch|dev)$/.test(verb) ? { unfit: 'watches', instead: ['run', ...rest] } : {}),
            selects: (0,runner/* asFilters */.iE)(reading),
            reaches: reachOf(call, { config, operands: reading.selects ?? [] }, survey),
            measures: !isOff && ((0,catalog_arguments/* hasFlag */.Lt)(call.args, ...COVERAGE_FLAGS) || (0,tool_config/* isOn */.Mp)(coverage, 'enabled')),
            threshold: /\b100["']?\s*:\s*true/.test(coverage) ? 100 : (0,tool_config/* linesThreshold */.Ti)(coverage),
            // Without it, bare `vitest` watches.
            env: verb === 'run' ? undefined : { CI: 'true' },
        };
    },
    propose: (0,proposals/* proposeBy */.m)({
        command: ['vitest', 'run'],
        config: vitest_CONFIG,
        coverage: { flag: '--coverage', setting: /\bthresholds\b/ },
    }),
    lacks({ call, project }, { machine }) {
        const isThere = (name) => project ? project.declares(name) || project.hasPackage(name) : machine.exists(`node_modules/${name}`);
        if (!(0,catalog_arguments/* hasFlag */.Lt)(call.args, ...COVERAGE_FLAGS) || PROVIDERS.some(isThere))
            return null;
        return {
            what: 'a coverage provider, which is no dependency',
            remedy: `Add ${PROVIDERS[0]} to devDependencies.`,
        };
    },
    reproduce: (0,runner/* rerun */.nt)(['vitest', 'run'], (test) => ['-t', (0,runner/* titlePattern */.PH)(test).slice(1)]),
    onlyMembers: (0,runner/* filterByMembers */.Fu)(vitest_FLAGS, ['run']),
};

;// CONCATENATED MODULE: ./src/catalog/javascript/runners.ts















/** Karma comes before the frameworks that run inside it. */
const RUNNERS = [
    vitest,
    jest,
    karma,
    mocha,
    ava,
    tap,
    tape,
    uvu,
    jasmine,
    qunit,
    nodeTest,
    bunTest,
    deno/* denoTest */.Vs,
    playwright,
    cypress,
];


/***/ }),

/***/ 66714:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ES: () => (/* binding */ configAt),
/* harmony export */   Mp: () => (/* binding */ isOn),
/* harmony export */   Ti: () => (/* binding */ linesThreshold),
/* harmony export */   eR: () => (/* binding */ configEvidence),
/* harmony export */   iw: () => (/* binding */ stringsOf),
/* harmony export */   k$: () => (/* binding */ configIn),
/* harmony export */   vL: () => (/* binding */ configTextOf)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48877);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24871);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57872);




const COMMENT = /^\s*(\/\/|#).*$|^\s*\/\*[\s\S]*?\*\//gm;
function configIn(directory, places, survey) {
    const file = (0,_survey_js__WEBPACK_IMPORTED_MODULE_1__/* .fileIn */ .Ed)(survey, directory, places.files);
    if (file)
        return configAt(file, survey);
    const inline = places.key === undefined ? undefined : (0,_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .packageAt */ .MU)(directory, survey)[places.key];
    return inline === undefined
        ? null
        : { file: (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, 'package.json'), text: JSON.stringify(inline) };
}
function configAt(file, { repo }) {
    return { file, text: (repo.read(file) ?? '').replace(COMMENT, '') };
}
/** The text of the config that a call uses; empty if it has none. */
function configTextOf({ args, directory }, places, survey) {
    const named = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .flagValue */ .y6)(args, ...(places.flags ?? ['--config', '-c']));
    return ((named ? configAt((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, named), survey) : configIn(directory, places, survey))?.text ?? '');
}
function configEvidence({ file }, name, { repo }) {
    const what = `configures ${name}`;
    return file.endsWith('package.json')
        ? (0,_survey_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceAt */ .VM)(repo, file, { text: new RegExp(`"${name}\\w*"\\s*:\\s*[{"](?![~^\\d])`, 'i'), what })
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


/***/ }),

/***/ 57872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MU: () => (/* binding */ packageAt),
/* harmony export */   Xq: () => (/* binding */ DENO_MANIFEST),
/* harmony export */   dP: () => (/* binding */ workspaceRootOf),
/* harmony export */   f2: () => (/* binding */ scriptNamesAt),
/* harmony export */   hk: () => (/* binding */ dependenciesOf),
/* harmony export */   n7: () => (/* binding */ membersAt)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);
/* harmony import */ var _system_manifest_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29629);
/* harmony import */ var _system_manifest_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39247);
/* harmony import */ var _system_manifest_yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51226);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24871);





const DENO_MANIFEST = /^deno\.jsonc?$/;
const packageAt = (0,_survey_js__WEBPACK_IMPORTED_MODULE_3__/* .perDirectory */ .th)((directory, survey) => {
    if (!survey.namesIn(directory).includes('package.json'))
        return {};
    return (0,_system_manifest_json_js__WEBPACK_IMPORTED_MODULE_1__/* .readJson */ .V)(survey.repo, (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, 'package.json'))?.data ?? {};
});
const scriptNamesAt = (0,_survey_js__WEBPACK_IMPORTED_MODULE_3__/* .perDirectory */ .th)((directory, survey) => Object.keys((0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(packageAt(directory, survey), 'scripts')));
function dependenciesOf(manifest) {
    return ['dependencies', 'devDependencies'].flatMap((key) => Object.keys((0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(manifest, key)));
}
function memberDirectories(directory, survey) {
    const manifest = packageAt(directory, survey);
    const fileOf = (name) => (0,_survey_js__WEBPACK_IMPORTED_MODULE_3__/* .fileIn */ .Ed)(survey, directory, name) ?? '';
    const [pnpm, lerna, deno] = [/^pnpm-workspace\.yaml$/, /^lerna\.json$/, DENO_MANIFEST].map(fileOf);
    const globs = [
        ...(0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_4__/* .textsAt */ .i1)((0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(manifest, 'workspaces', 'packages') ?? manifest.workspaces),
        ...(pnpm ? (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_4__/* .textsAt */ .i1)((0,_system_manifest_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .readYaml */ .g)(survey.repo, pnpm)?.data, 'packages') : []),
        ...(lerna ? (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_4__/* .textsAt */ .i1)((0,_system_manifest_json_js__WEBPACK_IMPORTED_MODULE_1__/* .readJson */ .V)(survey.repo, lerna)?.data, 'packages') : []),
        ...(deno ? (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_4__/* .textsAt */ .i1)((0,_system_manifest_json_js__WEBPACK_IMPORTED_MODULE_1__/* .readJsonc */ .A)(survey.repo, deno)?.data, 'workspace') : []),
    ];
    if (globs.length === 0)
        return [];
    const names = deno ? ['package.json', 'deno.json', 'deno.jsonc'] : ['package.json'];
    return names.flatMap((name) => survey.directoriesWith(name, globs, directory));
}
/** The members that a directory declares, by their directories. */
const membersAt = (0,_survey_js__WEBPACK_IMPORTED_MODULE_3__/* .perDirectory */ .th)((root, survey) => {
    const directories = memberDirectories(root, survey).filter((directory) => directory !== root);
    const nameAt = (directory) => (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(packageAt(directory, survey), 'name') ?? directory;
    return new Map(directories.map((directory) => [directory, { directory, name: nameAt(directory) }]));
});
/** The workspace that has the directory as a member, or else the directory itself. */
function workspaceRootOf(directory, survey) {
    return (0,_survey_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestorsOf */ .Gw)(directory).find((above) => membersAt(above, survey).has(directory)) ?? directory;
}


/***/ }),

/***/ 86221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eh: () => (/* binding */ actionInputs),
/* harmony export */   fX: () => (/* binding */ toolVersion),
/* harmony export */   su: () => (/* binding */ newestOf)
/* harmony export */ });
/* harmony import */ var _system_manifest_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29629);
/* harmony import */ var _system_manifest_toml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54821);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24871);



/** The version of a tool in the nearest `.tool-versions` or mise config. */
function toolVersion(tool, directory, survey) {
    const asdf = (0,_survey_js__WEBPACK_IMPORTED_MODULE_1__/* .fileAtOrAbove */ .OK)(survey, directory, /^\.tool-versions$/);
    const mise = (0,_survey_js__WEBPACK_IMPORTED_MODULE_1__/* .fileAtOrAbove */ .OK)(survey, directory, /^\.?mise\.toml$/);
    const listed = asdf && new RegExp(`^(?:${tool})\\s+(\\S+)`, 'm').exec(survey.repo.read(asdf) ?? '')?.[1];
    return listed ?? (mise && (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)((0,_system_manifest_toml_js__WEBPACK_IMPORTED_MODULE_0__/* .readToml */ .D)(survey.repo, mise)?.data, 'tools', tool));
}
/** What CI gives as one input to one action. Where steps that gate a pull request do, only they count. */
function actionInputs({ repo }, action, input) {
    const given = repo.ciJobs().flatMap((job) => job.steps.flatMap(({ uses, inputs, gates }) => {
        const value = uses?.toLowerCase() === action && inputs[input];
        return value ? [{ value, gates: gates && job.gates }] : [];
    }));
    const gating = given.filter(({ gates }) => gates);
    return (gating.length > 0 ? gating : given).map(({ value }) => value);
}
/** The highest plain version among them: `20.x` counts, `lts/*` and `3.15-dev` do not. */
function newestOf(versions) {
    return versions
        .filter((version) => /^\d+(\.\d+)*(\.x)?$/.test(version))
        .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
        .at(-1);
}


/***/ }),

/***/ 9911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ hookFor)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);
/* harmony import */ var _system_manifest_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29629);
/* harmony import */ var _system_manifest_yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51226);



/** The hook that runs a tool, in the pre-commit config of a directory. */
function hookFor(tool, { repo }, directory) {
    const config = (0,_system_manifest_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .readYaml */ .g)(repo, (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, '.pre-commit-config.yaml'));
    if (!config)
        return null;
    for (const [position, source] of (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_2__/* .listAt */ .gT)(config.data, 'repos').entries()) {
        const index = (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_2__/* .listAt */ .gT)(source, 'hooks').findIndex((hook) => [tool, `${tool}-check`].includes((0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(hook, 'id') ?? ''));
        if (index < 0)
            continue;
        return {
            isIsolated: (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(source, 'repo') !== 'local',
            evidence: {
                file: config.path,
                line: config.lineOf('repos', position, 'hooks', index),
                what: `runs ${tool} as a hook`,
            },
        };
    }
    return null;
}


/***/ }),

/***/ 99827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JG: () => (/* binding */ isSwitchedOn),
/* harmony export */   LC: () => (/* binding */ hatchEnvironments),
/* harmony export */   cG: () => (/* binding */ pyprojectOf),
/* harmony export */   ev: () => (/* binding */ coverageThreshold),
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   n4: () => (/* binding */ wordsAt)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);
/* harmony import */ var _system_manifest_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29629);
/* harmony import */ var _system_manifest_ini_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69167);
/* harmony import */ var _system_manifest_toml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54821);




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
        const file = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, name);
        const manifest = (name.endsWith('.toml') ? _system_manifest_toml_js__WEBPACK_IMPORTED_MODULE_2__/* .readToml */ .D : _system_manifest_ini_js__WEBPACK_IMPORTED_MODULE_1__/* .readIni */ .$)(survey.repo, file);
        const table = (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(manifest?.data, ...keys);
        if (!manifest || !(0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isTable */ .bI)(table))
            continue;
        // A file of the tool's own counts even when it is empty.
        const values = keys.length === 0 && (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isTable */ .bI)(table[tool]) ? table[tool] : table;
        return { values, evidence: { file, line: manifest.lineOf(...keys), what: `configures ${tool}` } };
    }
    return null;
}
/** A setting that is a list in TOML, and words or lines in an INI file. */
function wordsAt(settings, key) {
    return (0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_3__/* .textsAt */ .i1)(settings?.values, key).flatMap((text) => text.split(/[\s,]+/).filter(Boolean));
}
function isSwitchedOn(settings, key) {
    return /^(true|1|yes|on)$/i.test(wordsAt(settings, key).join());
}
/** The threshold that a flag gives, else that of the settings. */
function coverageThreshold(given, survey, directory) {
    return Number(given ?? wordsAt(settingsOf('coverage report', survey, directory), 'fail_under')[0]) || null;
}
function pyprojectOf({ repo }, directory) {
    return (0,_system_manifest_toml_js__WEBPACK_IMPORTED_MODULE_2__/* .readToml */ .D)(repo, (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, 'pyproject.toml'))?.data ?? {};
}
function hatchEnvironments(survey, directory) {
    return {
        ...(0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_3__/* .tableAt */ .af)(pyprojectOf(survey, directory), 'tool', 'hatch', 'envs'),
        ...(0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_3__/* .tableAt */ .af)((0,_system_manifest_toml_js__WEBPACK_IMPORTED_MODULE_2__/* .readToml */ .D)(survey.repo, (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, 'hatch.toml'))?.data, 'envs'),
    };
}


/***/ }),

/***/ 9653:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cn: () => (/* binding */ fileEvidence),
/* harmony export */   IZ: () => (/* binding */ trusted),
/* harmony export */   OC: () => (/* binding */ firstEvidence),
/* harmony export */   PZ: () => (/* binding */ flagsOfCi),
/* harmony export */   Tz: () => (/* binding */ callsIn),
/* harmony export */   _m: () => (/* binding */ literalCall),
/* harmony export */   c$: () => (/* binding */ isLiteral)
/* harmony export */ });
/** An argument that does not wait for a shell to fill it in. */
function isLiteral(argument) {
    return !/[$`]/.test(argument);
}
/** The usages of calls that do a tier's work in the project's own directory, CI's first. */
function callsIn({ directory }, usages) {
    return usages.filter((usage) => usage.call?.directory === directory && usage.reading?.role !== 'other' && !usage.reading?.unfit);
}
/** Those of gating CI where it has any, and of these the ones that need no services. */
function trusted(usages) {
    const gating = usages.filter(({ inCi }) => inCi);
    return [gating.filter(({ hasServices }) => !hasServices), gating].find((some) => some.length > 0) ?? usages;
}
/** The flags that every call of gating CI is given. Those of only some belong to one leg of a matrix. */
function flagsOfCi(usages, flagsOf) {
    const [first = [], ...others] = usages.filter(({ inCi }) => inCi).map(({ call }) => flagsOf(call.args));
    return first.filter((flag) => isLiteral(flag) && others.every((flags) => flags.includes(flag)));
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


/***/ }),

/***/ 92479:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ globalInstallText)
/* harmony export */ });
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44534);

/** The command with which a user installs the same thing. */
function globalInstallText({ registry, packages }) {
    if (registry === 'npm')
        return (0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .commandText */ .jt)(['npm', 'install', '--global', ...packages]);
    const [main = '', ...plugins] = packages;
    return (0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .commandText */ .jt)(['pipx', 'install', main, ...plugins.flatMap((plugin) => ['--preinstall', plugin])]);
}


/***/ }),

/***/ 78236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ runsTests),
/* harmony export */   SO: () => (/* binding */ doWorkOf),
/* harmony export */   U_: () => (/* binding */ leftOutStep)
/* harmony export */ });
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44534);
/* harmony import */ var _tiers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69366);


function leftOutStep(step, by, why) {
    return { step, by, why, reason: `${step.id} (\`${(0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .commandText */ .jt)(step.command)}\`) did not run: ${why}` };
}
function runsTests({ tier }) {
    return (0,_tiers_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestTier */ .lG)(tier) || tier === 'coverage';
}
/** Whether these steps do all that another does. Running tests and measuring them are different work. */
function doWorkOf(steps, other) {
    const able = steps.filter(({ tier }) => (tier === 'coverage') === (other.tier === 'coverage'));
    const isSame = ({ directory, command }) => directory === other.directory && (0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .commandText */ .jt)(command) === (0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .commandText */ .jt)(other.command);
    const { work } = other.profile;
    const done = new Set(able.flatMap(({ profile }) => profile.work));
    return able.some(isSame) || (work.length > 0 && work.every((key) => done.has(key)));
}


/***/ }),

/***/ 29629:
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

/***/ 69167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readIni)
/* harmony export */ });
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53224);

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

/***/ 39247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ readJsonc),
/* harmony export */   V: () => (/* binding */ readJson)
/* harmony export */ });
/* harmony import */ var strip_json_comments__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91115);
/* harmony import */ var _model_source_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90840);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53224);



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

/***/ 53224:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ manifestReader)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84860);
/* harmony import */ var _data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29629);


function manifestOf(path, parse) {
    try {
        const { data, lineOf } = parse();
        if (data !== null && !(0,_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isTable */ .bI)(data))
            throw new Error('Its top level is not a table of keys and values');
        return { path, data: data ?? {}, error: null, lineOf: (...keys) => lineOf(keys) };
    }
    catch (error) {
        const [firstLine = ''] = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__.messageOf)(error).split('\n');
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

/***/ 54821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ readToml)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91746);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53224);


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

/***/ 51226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ readYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6637);
/* harmony import */ var _model_source_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90840);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53224);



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


/***/ })

};
