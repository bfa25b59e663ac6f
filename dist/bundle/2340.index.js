export const id = 2340;
export const ids = [2340];
export const modules = {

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
