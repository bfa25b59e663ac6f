export const id = 3643;
export const ids = [3643,2340,7288];
export const modules = {

/***/ 17288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   flakiestOf: () => (/* binding */ flakiestOf),
/* harmony export */   slowerSteps: () => (/* binding */ slowerSteps),
/* harmony export */   slowestOf: () => (/* binding */ slowestOf),
/* harmony export */   testHistories: () => (/* binding */ testHistories),
/* harmony export */   usualTimes: () => (/* binding */ usualTimes)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53990);

const MOST_FLAKY = 10;
const SLOWEST = { most: 5, leastMs: 100 };
/** A step is much slower at twice its usual time, if that is worth noticing and the usual time is known. */
const SLOWER = { factor: 2, leastMs: 2000, leastRuns: 3 };
function median(values) {
    return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}
function timesOf(runs) {
    const timed = runs.flatMap(({ steps }) => steps).filter(({ outcome }) => outcome === 'passed');
    return new Map([...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(timed, ({ id }) => id)].map(([id, steps]) => [
        id,
        steps.flatMap(({ duration_ms: ms }) => ms ?? []),
    ]));
}
/** How long each step usually takes, by id. */
function usualTimes(runs) {
    return new Map([...timesOf(runs)].map(([id, times]) => [id, median(times.slice(0, 10))]));
}
function slowerSteps(steps, runs) {
    const [times, usual] = [timesOf(runs), usualTimes(runs)];
    return steps.flatMap(({ id, duration_ms: now }) => {
        const then = usual.get(id) ?? 0;
        const isKnown = (times.get(id)?.length ?? 0) >= SLOWER.leastRuns;
        return now !== null && isKnown && now >= then * SLOWER.factor && now - then >= SLOWER.leastMs
            ? { step: id, duration_ms: now, usual_ms: then }
            : [];
    });
}
/** The record of each test that has failed in one of these runs, by `tc_id`. */
function testHistories(runs) {
    const indexed = runs.map(({ steps, tests }) => ({
        steps: new Map(steps.map((step) => [step.id, step])),
        tests: new Map(tests.map(({ tc_id: id, outcome }) => [id, outcome])),
    }));
    const failures = runs
        .flatMap(({ tests }) => tests)
        .filter(({ outcome }) => /^(failed|flaky)$/.test(outcome));
    return new Map([...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(failures, ({ tc_id: id }) => id)].map(([id, [{ step: stepId, test_name }]]) => {
        const seen = indexed.flatMap(({ steps, tests }) => {
            const step = steps.get(stepId);
            // In a step that failed, a test that is not listed may never have been reached.
            const outcome = tests.get(id) ?? (step?.outcome === 'passed' ? 'passed' : null);
            const hasRun = tests.has(id) ? outcome !== 'skipped' : step && step.outcome !== 'unaffected';
            return hasRun ? { outcome, fingerprint: step?.fingerprint ?? null } : [];
        });
        const passedOn = new Set(seen.flatMap(({ outcome, fingerprint }) => outcome === 'passed' || outcome === 'flaky' ? (fingerprint ?? []) : []));
        const failed = seen.filter(({ outcome }) => outcome === 'failed' || outcome === 'flaky');
        const flaky = failed.filter(({ outcome, fingerprint }) => outcome === 'flaky' || passedOn.has(fingerprint ?? ''));
        return [id, { test_name, runs: seen.length, failures: failed.length, flaky: flaky.length }];
    }));
}
function flakiestOf(histories) {
    return [...histories]
        .map(([id, history]) => ({ tc_id: id, ...history }))
        .filter(({ flaky }) => flaky > 0)
        .sort((a, b) => b.flaky - a.flaky)
        .slice(0, MOST_FLAKY);
}
function slowestOf(rows) {
    const slow = [];
    for (const { tc_id, test_name, duration_ms: ms } of rows)
        if (ms !== null && ms >= SLOWEST.leastMs)
            slow.push({ tc_id, test_name, duration_ms: ms });
    return slow.sort((a, b) => b.duration_ms - a.duration_ms).slice(0, SLOWEST.most);
}


/***/ }),

/***/ 44534:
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

/***/ 95608:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   remember: () => (/* binding */ remember)
/* harmony export */ });
/* harmony import */ var _history_entries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(146);
/* harmony import */ var _history_trends_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17288);
/* harmony import */ var _history_working_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34631);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7271);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84860);
/* harmony import */ var _record_fold_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52572);
/* harmony import */ var _record_redacted_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34091);
/* harmony import */ var _record_rows_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56290);
/* harmony import */ var _past_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(748);









/** In a job, a file that the commit lacks was made from it by an earlier step. */
function originOf(fingerprints, { host, root, tree }) {
    const { commit, uncommitted } = fingerprints?.origin ?? (0,_history_working_files_js__WEBPACK_IMPORTED_MODULE_2__/* .workingFiles */ .lx)(root, host.commit ? [] : tree.files).origin();
    return host.commit ? { commit: commit ?? host.commit.sha, uncommitted: false } : { commit, uncommitted };
}
function pastRunOf(results, runs, context) {
    const { fingerprints } = context.memory;
    const projects = [...(fingerprints?.graph.filesOf.keys() ?? [])];
    return {
        version: 1,
        kind: 'run',
        ...originOf(fingerprints, context),
        steps: (0,_history_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .pastSteps */ .QN)(results),
        tests: (0,_history_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .pastTests */ .sQ)(results, runs),
        projects: Object.fromEntries(projects.map((project) => [project, fingerprints?.hashOfProject(project) ?? ''])),
    };
}
function withTrends(results, now, runs) {
    const histories = (0,_history_trends_js__WEBPACK_IMPORTED_MODULE_1__.testHistories)([now, ...runs]);
    const tests = results.tests && histories.size > 0
        ? (0,_record_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .mapRows */ .KS)(results.tests, (row) => {
            const known = histories.get(row.tc_id);
            return known
                ? { ...row, history: { runs: known.runs, failures: known.failures, flaky: known.flaky } }
                : row;
        })
        : results.tests;
    const trends = {
        runs: runs.length,
        flakiest: (0,_history_trends_js__WEBPACK_IMPORTED_MODULE_1__.flakiestOf)(histories),
        slowest: (0,_history_trends_js__WEBPACK_IMPORTED_MODULE_1__.slowestOf)(tests ?? []),
        slower: (0,_history_trends_js__WEBPACK_IMPORTED_MODULE_1__.slowerSteps)(now.steps, runs),
    };
    return { ...results, tests, trends };
}
function write(folder, results, now, { host, settings, redactor }) {
    const { commit, uncommitted } = now;
    for (const [fingerprint, pass] of (0,_history_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .passesOf */ .Hb)(results, { commit, uncommitted }))
        folder.write((0,_record_redacted_js__WEBPACK_IMPORTED_MODULE_5__/* .redacted */ .p)({ version: 1, kind: 'step', pass }, redactor), fingerprint);
    for (const { fingerprint } of results.left_out)
        if (fingerprint)
            folder.touch('step', fingerprint);
    folder.write(now);
    const isWhole = results.steps.every(({ narrowed }) => !narrowed) && !results.run.selection?.failed;
    if (commit && !uncommitted && !host.change && isWhole) {
        const baseline = (0,_history_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .pastBaseline */ .gm)((0,_record_redacted_js__WEBPACK_IMPORTED_MODULE_5__/* .redacted */ .p)({ ...results, tests: null }, redactor), results.tests ?? []);
        folder.write(baseline, (0,_past_js__WEBPACK_IMPORTED_MODULE_7__.baselineKey)(commit, settings));
    }
    folder.prune();
}
/** Says what the history knows of this run's tests and steps, and adds the run to it. A fault is only a note. */
async function remember(results, context) {
    const { folder, store, runs } = await context.memory.past();
    if (!folder || !store)
        return results;
    const { host, settings } = context;
    const damaged = folder.damaged.size;
    const faults = [
        store.fault,
        damaged > 0 && `The history had ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(damaged, 'damaged file')}, which Tiergate left aside.`,
    ];
    const now = pastRunOf(results, runs, context);
    // The merge writes for a plan and its legs.
    const isOwn = settings.inputs.leg === null && settings.inputs.mode !== 'plan' && settings.inputs.mode !== 'audit';
    if (isOwn && !host.cancel.aborted && now.steps.length + results.reports.length > 0) {
        try {
            write(folder, results, now, context);
            faults.push(await store.save());
        }
        catch (error) {
            faults.push(`This run is not in the history: ${(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_3__.messageOf)(error)}.`);
        }
    }
    const notes = faults.flatMap((text) => (text ? { code: 'history', text } : []));
    return (0,_record_fold_js__WEBPACK_IMPORTED_MODULE_4__/* .fold */ .AU)([withTrends(results, now, runs), { notes }]);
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

/***/ 91115:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ stripJsonComments)
/* harmony export */ });
const singleComment = Symbol('singleComment');
const multiComment = Symbol('multiComment');

const stripWithoutWhitespace = () => '';

// Replace all characters except ASCII spaces, tabs and line endings with regular spaces to ensure valid JSON output.
const stripWithWhitespace = (string, start, end) => string.slice(start, end).replace(/[^ \t\r\n]/g, ' ');

const isEscaped = (jsonString, quotePosition) => {
	let index = quotePosition - 1;
	let backslashCount = 0;

	while (jsonString[index] === '\\') {
		index -= 1;
		backslashCount += 1;
	}

	return Boolean(backslashCount % 2);
};

function stripJsonComments(jsonString, {whitespace = true, trailingCommas = false} = {}) {
	if (typeof jsonString !== 'string') {
		throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof jsonString}\``);
	}

	const strip = whitespace ? stripWithWhitespace : stripWithoutWhitespace;

	let isInsideString = false;
	let isInsideComment = false;
	let offset = 0;
	let buffer = '';
	let result = '';
	let commaIndex = -1;

	for (let index = 0; index < jsonString.length; index++) {
		const currentCharacter = jsonString[index];
		const nextCharacter = jsonString[index + 1];

		if (!isInsideComment && currentCharacter === '"') {
			// Enter or exit string
			const escaped = isEscaped(jsonString, index);
			if (!escaped) {
				isInsideString = !isInsideString;
			}
		}

		if (isInsideString) {
			continue;
		}

		if (!isInsideComment && currentCharacter + nextCharacter === '//') {
			// Enter single-line comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = singleComment;
			index++;
		} else if (isInsideComment === singleComment && currentCharacter + nextCharacter === '\r\n') {
			// Exit single-line comment via \r\n
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
			continue;
		} else if (isInsideComment === singleComment && currentCharacter === '\n') {
			// Exit single-line comment via \n
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
		} else if (!isInsideComment && currentCharacter + nextCharacter === '/*') {
			// Enter multiline comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = multiComment;
			index++;
			continue;
		} else if (isInsideComment === multiComment && currentCharacter + nextCharacter === '*/') {
			// Exit multiline comment
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index + 1);
			offset = index + 1;
			continue;
		} else if (trailingCommas && !isInsideComment) {
			if (commaIndex !== -1) {
				if (currentCharacter === '}' || currentCharacter === ']') {
					// Strip trailing comma
					buffer += jsonString.slice(offset, index);
					result += strip(buffer, 0, 1) + buffer.slice(1);
					buffer = '';
					offset = index;
					commaIndex = -1;
				} else if (currentCharacter !== ' ' && currentCharacter !== '\t' && currentCharacter !== '\r' && currentCharacter !== '\n') {
					// Hit non-whitespace following a comma; comma is not trailing
					buffer += jsonString.slice(offset, index);
					offset = index;
					commaIndex = -1;
				}
			} else if (currentCharacter === ',') {
				// Flush buffer prior to this point, and save new comma index
				result += buffer + jsonString.slice(offset, index);
				buffer = '';
				offset = index;
				commaIndex = index;
			}
		}
	}

	const remaining = (isInsideComment === singleComment)
		? strip(jsonString, offset)
		: jsonString.slice(offset);

	return result + buffer + remaining;
}


/***/ })

};
