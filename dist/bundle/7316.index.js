export const id = 7316;
export const ids = [7316];
export const modules = {

/***/ 14907:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const Range = __webpack_require__(37668)
const validRange = (range, options) => {
  try {
    // Return '*' instead of '' so that truthiness works.
    // This will throw if it's invalid anyway
    return new Range(range, options).range || '*'
  } catch (er) {
    return null
  }
}
module.exports = validRange


/***/ }),

/***/ 47015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HS: () => (/* binding */ readYamlDocument),
/* harmony export */   Q8: () => (/* binding */ jsonDocument),
/* harmony export */   tf: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6637);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7271);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84860);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69366);
/* harmony import */ var _system_manifest_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29629);





/** In a list or among variables, `1.10`, `007` and `true` are words, as they were typed. */
function keepWordsAsTyped(document) {
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Scalar(position, node, ancestors) {
            const owner = ancestors.at(-3);
            const isWord = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(ancestors.at(-1)) || ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isPair */ .tO)(owner) && /^(env|tools)$/.test(String(owner.key)));
            if (isWord && position !== 'key' && typeof node.value !== 'string' && node.source)
                node.value = node.source;
        },
    });
}
/** YAML 1.2 reads `mutation: yes` as a text, which would be run as a command. */
function readTierSwitches(document) {
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Pair(_, { key, value }, ancestors) {
            const owner = ancestors.at(-2);
            const isTier = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isPair */ .tO)(owner) && String(owner.key) === 'tiers' && _model_tiers_js__WEBPACK_IMPORTED_MODULE_2__/* .TIERS */ .iB.some((tier) => tier === String(key));
            if (isTier && (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(value) && /^(yes|no|on|off)$/i.test(String(value.value)))
                value.value = /^(yes|on)$/i.test(String(value.value));
        },
    });
}
/** The offset of the deepest part of the path that exists. */
function offsetOf(node, [key, ...rest]) {
    if (key === undefined)
        return undefined;
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node)) {
        const item = node.items[Number(key)];
        return offsetOf(item, rest) ?? ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(item) || (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(item) ? item.range?.[0] : undefined);
    }
    const pair = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) ? node.items.find((item) => String(item.key) === String(key)) : undefined;
    return pair && (offsetOf(pair.value, rest) ?? ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(pair.key) ? pair.key.range?.[0] : undefined));
}
function lineFinder(document, lines) {
    return (path) => {
        const offset = offsetOf(document.contents, path);
        return offset === undefined ? null : lines.linePos(offset).line;
    };
}
function readYamlDocument(file, text) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { lineCounter, merge: true, prettyErrors: false });
    const invalid = (why, line) => new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageProblem */ .ny(`${file}:${line}: this is not valid YAML: ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .firstLine */ .TM)(why)}.`, 'Correct that line.', {
        file,
        line,
    });
    const [error] = document.errors;
    if (error)
        throw invalid(error.message, lineCounter.linePos(error.pos[0]).line);
    keepWordsAsTyped(document);
    readTierSwitches(document);
    try {
        return { file, value: document.toJS() ?? {}, lineOf: lineFinder(document, lineCounter) };
    }
    catch (aliasError) {
        // An unquoted glob such as *.xml reads as an alias.
        const line = text.split('\n').findIndex((source) => /[\s[,]\*/.test(source)) + 1;
        throw invalid(`${(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__.messageOf)(aliasError)} (quote a value that begins with *)`, line || 1);
    }
}
/** `value` is the parsed text; JSON is YAML too, which gives its lines. */
function jsonDocument(file, text, value) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    return { file, value, lineOf: lineFinder((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { lineCounter }), lineCounter) };
}
/** A union's own message is vague; the branch that took the value's type knows what is wrong with it. */
function mostPrecise(issue) {
    if (issue.code !== 'invalid_union')
        return issue;
    const inner = issue.errors
        .map(([first]) => first)
        .find((first) => first && (first.path.length > 0 || first.code !== 'invalid_type'));
    return inner ? mostPrecise({ ...inner, path: [...issue.path, ...inner.path] }) : issue;
}
function validate({ file, value, lineOf }, schema) {
    const result = schema.safeParse(value);
    const [first] = result.error?.issues ?? [];
    if (!first)
        return result.data;
    const issue = mostPrecise(first);
    const isUnknownKey = issue.code === 'unrecognized_keys';
    const path = [...issue.path, ...(isUnknownKey ? issue.keys.slice(0, 1) : [])];
    const line = lineOf(path) ?? 1;
    const field = path.join('.') || 'the file';
    const given = JSON.stringify((0,_system_manifest_data_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(value, ...path) ?? null).slice(0, 60);
    const fault = isUnknownKey
        ? `${field} is not a known key`
        : `${field} cannot be ${given === 'null' ? 'empty' : given}`;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageProblem */ .ny(`${file}:${line}: ${fault}.`, issue.message, { file, line });
}


/***/ }),

/***/ 7079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ configSchema),
  I: () => (/* binding */ skillsSchema)
});

// EXTERNAL MODULE: ../node_modules/zod/v4/classic/schemas.js + 15 modules
var schemas = __webpack_require__(32701);
// EXTERNAL MODULE: ./src/model/defaults.ts
var defaults = __webpack_require__(66225);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(63874);
// EXTERNAL MODULE: ./src/model/tiers.ts
var tiers = __webpack_require__(69366);
// EXTERNAL MODULE: ./src/config/quantities.ts
var quantities = __webpack_require__(68563);
// EXTERNAL MODULE: ../node_modules/semver/ranges/valid.js
var valid = __webpack_require__(14907);
var valid_default = /*#__PURE__*/__webpack_require__.n(valid);
// EXTERNAL MODULE: ../node_modules/zod/v4/core/core.js
var core = __webpack_require__(74214);
// EXTERNAL MODULE: ./src/model/spelling.ts
var spelling = __webpack_require__(31057);
;// CONCATENATED MODULE: ./src/config/values.ts




// The kinds of value that config files hold. Each error message is the remedy.
/** A mapping that refuses unknown keys and names the nearest valid one. */
function section(shape) {
    const keys = Object.keys(shape);
    return schemas/* strictObject */.rej(shape, {
        error: (issue) => issue.code === 'unrecognized_keys'
            ? (0,spelling/* nearestName */.q)(issue.keys[0] ?? '', keys)
            : `Give a mapping with any of these keys: ${keys.join(', ')}.`,
    });
}
function choice(names) {
    return schemas/* enum */.k5n(names, { error: (issue) => (0,spelling/* nearestName */.q)(String(issue.input), names) });
}
function wholeNumber(least, most) {
    const error = `Give a whole number from ${least} to ${most}.`;
    return schemas/* number */.aig({ error }).int({ error }).min(least, { error }).max(most, { error });
}
const flag = schemas/* boolean */.zMY({ error: 'Give true or false.' });
const values_text = schemas/* string */.YjP({ error: 'Give a text.' })
    .regex(/\S/, { error: 'Give a text that is not empty.' });
const textList = schemas/* union */.KCZ([values_text, schemas/* array */.YOg(values_text)], { error: 'Give a text or a list of texts.' })
    .transform((value) => [value].flat());
const ARGV_HINT = 'Give a list of words that begins with a program, such as [npm, test].';
const argv = schemas/* array */.YOg(schemas/* string */.YjP({ error: 'Give a word. Quote it if it holds ": " or brackets.' }), { error: ARGV_HINT })
    .refine((words) => Boolean(words[0]?.trim()), { error: ARGV_HINT });
const command = schemas/* union */.KCZ([values_text, argv], {
    error: 'Give a command: a text such as "npm test", or a list such as [npm, test].',
});
function quantity(parse, error) {
    return schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()], { error }).transform((given, context) => {
        const parsed = parse(String(given));
        if (parsed === null)
            context.addIssue({ code: 'custom', message: error });
        return parsed ?? core/* NEVER */.tm;
    });
}
const duration = quantity(quantities/* parseDuration */.E9, quantities/* DURATION_HINT */.Fp);
const percent = quantity(quantities/* parsePercent */.lo, quantities/* PERCENT_HINT */.A);
const variables = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()], { error: 'Give a text. For an empty value, write "".' })
    .transform(String), { error: 'Give a mapping from names to values.' });
const RANGE_HINT = 'Give a version range, such as ">=24", or "*" for any.';
const versionRange = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()], { error: RANGE_HINT })
    // A bare version is a minimum.
    .transform((range) => String(range).replace(/^v?(\d+(\.\d+)*)$/, '>=$1'))
    .refine((range) => valid_default()(range) !== null, { error: RANGE_HINT });
const toolVersions = schemas/* union */.KCZ([
    schemas/* record */.g1P(schemas/* string */.YjP(), versionRange),
    schemas/* array */.YOg(values_text).transform((tools) => Object.fromEntries(tools.map((tool) => [tool, '*']))),
], { error: 'Give a mapping from tools to versions, such as { docker: ">=24" }.' });

;// CONCATENATED MODULE: ./src/config/schema.ts






const tierOptions = section({
    run: command.describe('The command. Without it, the options apply to the detected one.'),
    directory: values_text.describe('Where it runs, relative to its project.'),
    timeout: duration.describe('Such as 90s, 20m or 1h.'),
    env: variables.describe('Variables for all of its commands.'),
    reports: textList.describe('Globs of the report files that it must write.'),
    evidence: textList.describe("Globs of files to keep in the run's folder."),
    paths: textList.describe('Globs of files outside its project that it depends on.'),
    requires: section({ tools: toolVersions, env: textList })
        .partial()
        .describe('Checked before anything runs.'),
    setup: command.describe('Runs first.'),
    'on-failure': command.describe('Diagnostics after a failure, before the teardown.'),
    teardown: command.describe('Always runs once the step has begun.'),
    'verify-teardown': command.describe('Fails if anything is left.'),
    shards: wholeNumber(1, 256).describe('How many legs `mode: plan` spreads it over.'),
    'allow-empty': flag.describe('Excuses it from having tests.'),
    listen: flag.describe('false: no listener is loaded into the runner.'),
    scope: choice(settings/* MUTATION_SCOPES */.sM).describe('For mutation. changed: mutate only the lines that differ from the base.'),
}).partial();
const CHECK_NAME = 'Name a check with letters, digits, dots, hyphens and underscores.';
const checks = schemas/* record */.g1P(schemas/* string */.YjP().regex(/^\w[\w.-]*$/), section({ ...tierOptions.shape, tier: choice(tiers/* TIERS */.iB), run: command.describe('The command.') }), {
    error: (issue) => issue.code === 'invalid_key' ? CHECK_NAME : 'Give a mapping from names to a tier and a run.',
})
    .nullable()
    .describe('Named steps, beside those of `tiers` and detection.');
const tier = schemas/* union */.KCZ([schemas/* boolean */.zMY(), values_text, argv, tierOptions], {
    error: 'Give a command, a mapping with run, true for the detected command, or false to leave the tier out.',
});
const schema_tiers = section(Object.fromEntries(tiers/* TIERS */.iB.map((name) => [name, tier]))).partial();
const project = section({ tiers: schema_tiers.nullable(), checks, build: command }).partial();
/** `tiergate.yml`. A section whose entries are all commented out is null. */
const configSchema = section({
    $schema: schemas/* string */.YjP(),
    version: schemas/* literal */.euz([1, '1'], {
        error: 'This release reads version 1. Write "version: 1", or update Tiergate.',
    }),
    detect: flag.describe('false: run only what is written here.'),
    tiers: schema_tiers.nullable(),
    checks,
    projects: schemas/* record */.g1P(schemas/* string */.YjP(), project.nullable(), {
        error: 'Give a mapping from directories or globs to their tiers.',
    })
        .nullable()
        .describe('Each directory, or each match of a glob, is a project with these tiers.'),
    build: command.describe('Runs before the tiers.'),
    ignore: textList.nullable().describe('Globs that detection leaves alone.'),
    coverage: section({ target: percent, 'changed-lines': percent }).partial().nullable(),
    concurrency: schemas/* union */.KCZ([wholeNumber(1, defaults/* MOST_CONCURRENCY */.cO), schemas/* literal */.euz('auto', { error: quantities/* CONCURRENCY_HINT */.O4 })], {
        error: quantities/* CONCURRENCY_HINT */.O4,
    })
        .describe('How many steps run at once. auto: one for each core, where that is safe.'),
    'fail-fast': flag.describe('Start nothing more after the first red step.'),
    retries: wholeNumber(0, defaults/* MOST_RETRIES */.fC).describe('How often failed tests are run again.'),
    'fail-on-flaky': flag,
    history: flag.describe('Remember earlier runs. The default is true for the modes run and merge.'),
    affected: schemas/* union */.KCZ([
        schemas/* boolean */.zMY(),
        section({ ignore: textList.nullable().describe('Globs of files that affect no step.') }).partial(),
    ], { error: 'Give true, false, or a mapping with ignore.' })
        .describe('Skip the steps that have passed on the same inputs.'),
    guard: choice(['fail', 'warn', 'off']).describe('What a change that weakens the gate gets.'),
    prove: choice(settings/* PROVE_LEVELS */.Zk).describe('What a change gets whose new tests also pass without it.'),
    'burn-in': wholeNumber(1, defaults/* MOST_BURN_IN */.aq).describe('How often the tests of added or edited test files run.'),
    redact: textList.nullable().describe('More variable names whose values are secret.'),
    export: schemas/* preprocess */.vkY((value) => [value].flat(), schemas/* array */.YOg(choice(settings/* EXPORT_FORMATS */.UP)))
        .describe('Further formats to write the test results in.'),
}).partial();
/** Only the sections of `skills.config.json` that are ours; it has others. */
const skillsSchema = schemas/* object */.Ikc({
    configVersion: schemas/* literal */.euz(1, { error: 'This release reads configVersion 1.' }),
    commands: schemas/* object */.Ikc({
        test: argv.nullish(),
        testUnit: argv.nullish(),
        testAll: argv.nullish(),
        lint: argv.nullish(),
        coverage: argv.nullish(),
        mutation: argv.nullish(),
    }, { error: 'Give an object whose values are lists of words.' })
        .nullish(),
    coverage: schemas/* object */.Ikc({ target: percent.nullish() }, { error: 'Give an object with a target.' }).nullish(),
});


/***/ }),

/***/ 97316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readTiergateFile: () => (/* binding */ readTiergateFile),
/* harmony export */   sourceOf: () => (/* binding */ sourceOf),
/* harmony export */   tierConfig: () => (/* binding */ tierConfig)
/* harmony export */ });
/* harmony import */ var _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66225);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84860);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69366);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47015);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7079);





function sourceOf(document, path) {
    return { file: document.file, line: document.lineOf(path), what: `declared as ${path.join('.')}` };
}
function optionsOf(tier) {
    if (typeof tier === 'boolean')
        return {};
    return typeof tier === 'string' || Array.isArray(tier) ? { run: tier } : tier;
}
function tierConfig(tier, source) {
    const given = optionsOf(tier);
    const defaults = _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_STEP_OPTIONS */ .GA;
    return {
        enabled: tier !== false,
        run: given.run ?? null,
        directory: given.directory ?? null,
        timeoutMs: given.timeout ?? null,
        source,
        options: {
            env: given.env ?? defaults.env,
            reports: given.reports ?? defaults.reports,
            evidence: given.evidence ?? defaults.evidence,
            paths: given.paths ?? defaults.paths,
            requires: { ...defaults.requires, ...given.requires },
            setup: given.setup ?? null,
            onFailure: given['on-failure'] ?? null,
            teardown: given.teardown ?? null,
            verifyTeardown: given['verify-teardown'] ?? null,
            shards: given.shards ?? defaults.shards,
            allowEmpty: given['allow-empty'] ?? defaults.allowEmpty,
            listen: given.listen ?? defaults.listen,
            scope: given.scope ?? defaults.scope,
        },
    };
}
function readTiergateFile(file, text) {
    const document = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .readYamlDocument */ .HS)(file, text);
    // Another version's keys would be misleading errors.
    (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .validate */ .tf)(document, _schema_js__WEBPACK_IMPORTED_MODULE_3__/* .configSchema */ .Q.pick({ version: true }).loose());
    const given = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .validate */ .tf)(document, _schema_js__WEBPACK_IMPORTED_MODULE_3__/* .configSchema */ .Q);
    const stepAt = (path, tier, step) => {
        const config = tierConfig(step, sourceOf(document, path));
        if (config.options.scope === 'all' || tier === 'mutation')
            return config;
        const line = document.lineOf([...path, 'scope']) ?? 1;
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageProblem */ .ny(`${file}:${line}: scope is only for the mutation tier.`, 'Remove it.', {
            file,
            line,
        });
    };
    const tiersAt = (path, tiers) => Object.fromEntries(_model_tiers_js__WEBPACK_IMPORTED_MODULE_4__/* .TIERS */ .iB.flatMap((name) => {
        const tier = tiers?.[name];
        return tier === undefined ? [] : [[name, stepAt([...path, name], name, tier)]];
    }));
    const checksAt = (path, checks) => Object.entries(checks ?? {}).map(([name, check]) => ({
        ...stepAt([...path, name], check.tier, check),
        name,
        tier: check.tier,
        run: check.run,
    }));
    return {
        file,
        detect: given.detect ?? _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.detect,
        tiers: tiersAt(['tiers'], given.tiers),
        checks: checksAt(['checks'], given.checks),
        projects: Object.entries(given.projects ?? {}).map(([pattern, project]) => ({
            pattern,
            tiers: tiersAt(['projects', pattern, 'tiers'], project?.tiers),
            checks: checksAt(['projects', pattern, 'checks'], project?.checks),
            build: project?.build ?? null,
            source: sourceOf(document, ['projects', pattern]),
        })),
        build: given.build ?? null,
        ignore: given.ignore ?? [],
        coverage: {
            target: given.coverage?.target ?? null,
            changedLines: given.coverage?.['changed-lines'] ?? null,
        },
        concurrency: given.concurrency ?? _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.concurrency,
        retries: given.retries ?? _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.retries,
        failFast: given['fail-fast'] ?? _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.failFast,
        failOnFlaky: given['fail-on-flaky'] ?? _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.failOnFlaky,
        history: given.history ?? _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.history,
        affected: Boolean(given.affected),
        affectedIgnore: (typeof given.affected === 'object' && given.affected.ignore) || [],
        guard: given.guard ?? _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.guard,
        prove: given.prove ?? _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.prove,
        burnIn: given['burn-in'] ?? _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.burnIn,
        redact: given.redact ?? [],
        export: given.export ?? [],
        lineOf: document.lineOf,
    };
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


/***/ })

};
