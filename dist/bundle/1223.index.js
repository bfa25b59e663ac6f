export const id = 1223;
export const ids = [1223];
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

/***/ 39991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runMigrate: () => (/* binding */ runMigrate)
});

// EXTERNAL MODULE: ../node_modules/diff/libesm/diff/base.js + 1 modules
var base = __webpack_require__(30549);
;// CONCATENATED MODULE: ../node_modules/diff/libesm/diff/line.js


class LineDiff extends base/* default */.A {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = generateOptions(options, { ignoreWhitespace: true });
    return lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}
//# sourceMappingURL=line.js.map
;// CONCATENATED MODULE: ../node_modules/diff/libesm/patch/create.js

/**
 * Returns true if the filename contains characters that require C-style
 * quoting (as used by Git and GNU diffutils in diff output), or if it
 * contains leading or trailing spaces (in which case GNU `diff -u`, though
 * not Git, will also quote the filename).
 */
function needsQuoting(s) {
    if (s.startsWith(' ') || s.endsWith(' ')) {
        return true;
    }
    for (let i = 0; i < s.length; i++) {
        if (s[i] < '\x20' || s[i] > '\x7e' || s[i] === '"' || s[i] === '\\') {
            return true;
        }
    }
    return false;
}
/**
 * C-style quotes a filename, encoding special characters as escape sequences
 * and non-ASCII bytes as octal escapes. This is the inverse of
 * `parseQuotedFileName` in parse.ts.
 *
 * Non-ASCII bytes are encoded as UTF-8 before being emitted as octal escapes.
 * This matches the behaviour of both Git and GNU diffutils, which always emit
 * UTF-8 octal escapes regardless of the underlying filesystem encoding (e.g.
 * Git for Windows converts from NTFS's UTF-16 to UTF-8 internally).
 *
 * If the filename doesn't need quoting, returns it as-is.
 */
function quoteFileNameIfNeeded(s) {
    if (!needsQuoting(s)) {
        return s;
    }
    let result = '"';
    const bytes = new TextEncoder().encode(s);
    let i = 0;
    while (i < bytes.length) {
        const b = bytes[i];
        // See https://en.wikipedia.org/wiki/Escape_sequences_in_C#Escape_sequences
        if (b === 0x07) {
            result += '\\a';
        }
        else if (b === 0x08) {
            result += '\\b';
        }
        else if (b === 0x09) {
            result += '\\t';
        }
        else if (b === 0x0a) {
            result += '\\n';
        }
        else if (b === 0x0b) {
            result += '\\v';
        }
        else if (b === 0x0c) {
            result += '\\f';
        }
        else if (b === 0x0d) {
            result += '\\r';
        }
        else if (b === 0x22) {
            result += '\\"';
        }
        else if (b === 0x5c) {
            result += '\\\\';
        }
        else if (b >= 0x20 && b <= 0x7e) {
            // Just a printable ASCII character that is neither a double quote nor a
            // backslash; no need to escape it.
            result += String.fromCharCode(b);
        }
        else {
            // Either part of a non-ASCII character or a control character without a
            // special escape sequence; needs escaping as a 3-digit octal escape
            result += '\\' + b.toString(8).padStart(3, '0');
        }
        i++;
    }
    result += '"';
    return result;
}
const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    const { context = 4 } = optionsObj;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        diffLines(oldStr, newStr, {
            ...optionsObj,
            callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            }
        });
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 *
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an
 *   array of them (as returned by `parsePatch`).
 * @param headerOptions behaves the same as the `headerOptions` option of `createTwoFilesPatch`.
 *   Ignored for patches where `isGit` is `true`.
 *
 * When a patch has `isGit: true`, `formatPatch` output is changed to more closely match Git's
 * output: it emits a `diff --git` header, emits Git extended headers as appropriate based on
 * properties like `isRename`, `isCreate`, `newMode`, etc, and will omit `---`/`+++` file
 * headers for patches with no hunks (e.g. renames without content changes).
 */
function formatPatch(patch, headerOptions) {
    var _a, _b, _c, _d, _e, _f;
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every(p => p.isGit)) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    // Git patches have a fixed header format (diff --git, extended headers,
    // and ---/+++ when hunks are present), so headerOptions is ignored.
    if (patch.isGit) {
        headerOptions = INCLUDE_HEADERS;
        // Emit Git-style diff --git header and extended headers.
        // Git never puts /dev/null in the "diff --git" line; for file
        // creations/deletions it uses the real filename on both sides.
        if (!patch.oldFileName) {
            throw new Error('oldFileName must be specified for Git patches');
        }
        if (!patch.newFileName) {
            throw new Error('newFileName must be specified for Git patches');
        }
        let gitOldName = patch.oldFileName;
        let gitNewName = patch.newFileName;
        if (patch.isCreate && gitOldName === '/dev/null') {
            gitOldName = gitNewName.replace(/^b\//, 'a/');
        }
        else if (patch.isDelete && gitNewName === '/dev/null') {
            gitNewName = gitOldName.replace(/^a\//, 'b/');
        }
        ret.push('diff --git ' + quoteFileNameIfNeeded(gitOldName) + ' ' + quoteFileNameIfNeeded(gitNewName));
        if (patch.isDelete) {
            ret.push('deleted file mode ' + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : '100644'));
        }
        if (patch.isCreate) {
            ret.push('new file mode ' + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : '100644'));
        }
        if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
            ret.push('old mode ' + patch.oldMode);
            ret.push('new mode ' + patch.newMode);
        }
        if (patch.isRename) {
            ret.push('rename from ' + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : '').replace(/^a\//, '')));
            ret.push('rename to ' + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : '').replace(/^b\//, '')));
        }
        if (patch.isCopy) {
            ret.push('copy from ' + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : '').replace(/^a\//, '')));
            ret.push('copy to ' + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : '').replace(/^b\//, '')));
        }
        if (patch.isBinary) {
            const oldName = patch.isCreate ? '/dev/null' : patch.oldFileName;
            const newName = patch.isDelete ? '/dev/null' : patch.newFileName;
            ret.push('Binary files ' + quoteFileNameIfNeeded(oldName) + ' and ' + quoteFileNameIfNeeded(newName) + ' differ');
        }
    }
    else {
        if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== undefined) {
            ret.push('Index: ' + quoteFileNameIfNeeded(patch.oldFileName));
        }
        if (headerOptions.includeUnderline) {
            ret.push('===================================================================');
        }
    }
    // Emit --- / +++ file headers. For Git patches with no hunks (e.g.
    // pure renames, mode-only changes), Git omits these, so we do too.
    const hasHunks = patch.hunks.length > 0;
    if (headerOptions.includeFileHeaders && patch.oldFileName !== undefined && patch.newFileName !== undefined
        && (!patch.isGit || hasHunks)) {
        ret.push('--- ' + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? '\t' + patch.oldHeader : ''));
        ret.push('+++ ' + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? '\t' + patch.newHeader : ''));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
        const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
        ret.push('@@ -' + oldStart + ',' + hunk.oldLines
            + ' +' + newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
            ...options,
            callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            }
        });
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}
//# sourceMappingURL=create.js.map
// EXTERNAL MODULE: ./src/model/ci.ts
var ci = __webpack_require__(67107);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(84860);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ../node_modules/yaml/dist/index.js
var dist = __webpack_require__(6637);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(53723);
// EXTERNAL MODULE: ./src/model/tiers.ts
var model_tiers = __webpack_require__(69366);
// EXTERNAL MODULE: ./src/system/manifest/data.ts
var data = __webpack_require__(29629);
;// CONCATENATED MODULE: ./src/migrate/expressions.ts
// A check's command is in tiergate.yml, where nothing fills in `${{ }}`. So each expression becomes a variable.
const EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/gs;
/** The shell acts on these in the text of a command, but not in the value of a variable. */
const SHELL_SYNTAX = /['"`;&|<>()\\\n$]/g;
function variableFor(expression, taken) {
    const [path = 'value'] = /[a-z_][\w-]*(\.[\w-]+)+/i.exec(expression) ?? [];
    // The runner keeps GITHUB_* and RUNNER_* for itself.
    const stem = path
        .replace(/^(?=github\.|runner\.)/, 'ci.')
        .replace(/\W+/g, '_')
        .toUpperCase();
    let name = stem;
    for (let use = 2; (taken[name] ?? `\${{ ${expression} }}`) !== `\${{ ${expression} }}`; use++)
        name = `${stem}_${use}`;
    return name;
}
function isInSingleQuotes(before) {
    const open = before.replace(EXPRESSION, '').replace(/\\.|"(?:\\.|[^"\\])*"|'[^']*'|(?<=^|\s)#.*/g, '');
    return /^[^"]*'/.test(open);
}
function withVariables(script) {
    const variables = {};
    const command = script.replace(EXPRESSION, (_, expression, offset) => {
        const [, own] = /^env\.(\w+)$/.exec(expression) ?? [];
        const name = own ?? variableFor(expression, variables);
        if (!own)
            variables[name] = `\${{ ${expression} }}`;
        return isInSingleQuotes(script.slice(0, offset)) ? `'"\${${name}}"'` : `\${${name}}`;
    });
    return { command, variables };
}
/** Whether variables would change what the script does. `values` are all that its expressions are known to hold. */
function needsSubstitution(script, values) {
    if (script.search(EXPRESSION) < 0)
        return false;
    const literals = [...script.matchAll(EXPRESSION)].flatMap(([, inner = '']) => /&&|\|\|/.test(inner)
        ? [...inner.matchAll(/(?:&&|\|\|)\s*'((?:[^']|'')*)'/g)].map(([, text = '']) => text)
        : []);
    const isSyntax = (value) => value.replace(EXPRESSION, '').search(SHELL_SYNTAX) >= 0 || /^\w+=/.test(value);
    return /<<-?\s*['"]|format\(/.test(script) || [...values, ...literals].some(isSyntax);
}

;// CONCATENATED MODULE: ./src/migrate/job.ts


/** A setting of the step, else of its job, else of its workflow. */
function runSetting({ step, job, workflow }, key) {
    return (0,data/* textAt */.$6)(step, key) ?? (0,data/* textAt */.$6)(job, 'defaults', 'run', key) ?? (0,data/* textAt */.$6)(workflow, 'defaults', 'run', key);
}
function textsWithin(value, key) {
    if (Array.isArray(value))
        return value.flatMap((item) => textsWithin(item, key));
    if (!(0,data/* isTable */.bI)(value))
        return [];
    return Object.entries(value).flatMap(([name, inner]) => [
        ...(name === key ? (0,data/* textsAt */.i1)(inner) : []),
        ...textsWithin(inner, key),
    ]);
}
/** What the matrix, the inputs' defaults and the variables may put into the script. */
function knownValues({ workflow, job, step, run }) {
    const sources = [job.strategy, workflow.env, job.env, step.env];
    const keys = [...run.matchAll(EXPRESSION)].flatMap(([, inner = '']) => inner.match(/(?<=\.)[\w-]+(?![.\w-])/g) ?? []);
    return keys.flatMap((key) => [
        ...sources.flatMap((source) => textsWithin(source, key)),
        ...(0,data/* textsAt */.i1)(workflow, 'on', 'workflow_call', 'inputs', key, 'default'),
    ]);
}
/** The action reads tiergate.yml, so this repository must lie whole at the root of the workspace. */
function hasCheckout({ job, index }) {
    const checkouts = (0,data/* listAt */.gT)(job, 'steps')
        .slice(0, index)
        .filter((step) => (0,data/* textAt */.$6)(step, 'uses')?.startsWith('actions/checkout'));
    const atRoot = checkouts
        .map((step) => (0,data/* textTableAt */.Zd)(step, 'with'))
        .filter(({ path = '.' }) => /^\.\/?$/.test(path));
    const last = atRoot.at(-1);
    const isOurs = last && (last.repository === undefined || /github\.(repository|event)/.test(last.repository));
    return Boolean(isOurs && !last['sparse-checkout'] && (last.ref === undefined || last.ref.includes('${{')));
}
function otherShell(candidate) {
    const shell = runSetting(candidate, 'shell');
    if (shell !== null)
        return /^(ba)?sh( -e(u|o pipefail)* \{0\})?$/.test(shell) ? null : shell;
    // A step that also runs on Linux is bash, and plain words are the same in any shell.
    return candidate.purposes[0].job.otherSystem === 'Windows' && /[^\w@%+=:,./ -]/.test(candidate.run.trim())
        ? 'pwsh'
        : null;
}
/** Why the step cannot become a check, as the end of "It stays, because …". */
function whyItStays(candidate) {
    const { workflow, job, step, run, purposes } = candidate;
    const id = (0,data/* textAt */.$6)(step, 'id');
    const shell = otherShell(candidate);
    const effect = purposes.find((purpose) => purpose.effect)?.effect;
    const usesToken = (0,data/* textAt */.$6)(job.permissions ?? workflow.permissions, 'id-token') === 'write' &&
        !purposes.every(({ understood }) => understood);
    const obstacles = [
        [shell, `it needs the shell ${shell}`],
        [
            /GITHUB_(OUTPUT|ENV|PATH|STEP_SUMMARY)|::(set-output|add-path)/.test(run),
            'it writes outputs, variables or a summary for the job',
        ],
        [id !== null && JSON.stringify(job).includes(`steps.${id}.`), `other steps read steps.${id}`],
        [effect === 'publishes' || (0,data/* valueAt */.fK)(job, 'environment') !== undefined, 'it also deploys or uploads'],
        [effect === 'background', 'it leaves a process running, which Tiergate would end'],
        [!hasCheckout(candidate), 'its job does not check this repository out, whole and at the root'],
        [/^[/~]|^\.\./.test(runSetting(candidate, 'working-directory') ?? ''), 'it runs outside the checkout'],
        [needsSubstitution(run, knownValues(candidate)), 'an expression puts shell syntax into its command'],
        [
            runSetting(candidate, 'shell') !== 'bash' && /\|\s*(head|grep -\w*q)|\byes\s*\|/.test(run),
            'its pipe could fail under pipefail, which Tiergate sets',
        ],
        [
            usesToken || /sccache-action/.test(JSON.stringify(job.steps)),
            "it may need the job's OIDC or cache token, which Tiergate keeps from commands",
        ],
        [
            typeof step.env === 'string' ||
                Object.keys((0,data/* tableAt */.af)(step, 'env')).some((name) => /^(INPUT|STATE)_/.test(name)),
            'its variables cannot be passed on',
        ],
    ];
    return obstacles.find(([applies]) => applies)?.[1] ?? null;
}

;// CONCATENATED MODULE: ./src/migrate/checks.ts







/** GitHub's limit for a job that sets none. */
const JOB_LIMIT = '6h';
const LONGEST_NAME = 40;
function checkOf(candidate) {
    const { step, job, run, purposes } = candidate;
    const directory = runSetting(candidate, 'working-directory') ?? '.';
    const isComputed = (text) => text.includes('${{');
    const { command, variables } = withVariables(isComputed(directory) ? `cd "${directory}"\n${run}` : run);
    const env = Object.entries((0,data/* textTableAt */.Zd)(step, 'env'));
    const literal = env.filter(([, value]) => !isComputed(value));
    const minutes = [step, job]
        .map((owner) => (0,data/* textAt */.$6)(owner, 'timeout-minutes'))
        .find((limit) => Number(limit) > 0);
    const tiers = purposes.map(({ tier }) => tier);
    return {
        check: {
            tier: tiers.find(model_tiers/* isTestTier */.lG) ?? purposes[0].tier,
            run: command.trim().includes('\n') ? command : command.trim(),
            ...(!isComputed(directory) && (0,paths/* joinPath */.uJ)(directory) !== '.' && { directory: (0,paths/* joinPath */.uJ)(directory) }),
            ...(literal.length > 0 && { env: Object.fromEntries(literal) }),
            timeout: minutes ? `${minutes}m` : JOB_LIMIT,
        },
        env: Object.fromEntries(env.filter(([, value]) => isComputed(value))),
        variables,
    };
}
function slugOf(text) {
    const words = text
        .replace(/\$\{\{.*?\}\}|\$\{\w+\}/g, '')
        .toLowerCase()
        .match(/[a-z0-9]+/g) ?? [];
    const slug = (words[0] === 'run' && words.length > 1 ? words.slice(1) : words).join('-');
    return slug.length > LONGEST_NAME ? slug.slice(0, LONGEST_NAME).replace(/-[^-]*$/, '') : slug;
}
/** The checks that a migration adds to the config. */
class NewChecks {
    declared;
    byName = new Map();
    constructor(declared) {
        this.declared = declared;
    }
    /** Gives its name. Steps that are alike share one check, unless one Tiergate step would have to name it twice. */
    add(check, { step, purposes: [{ job, label }] }, beside) {
        const [same] = [...this.byName].find(([name, other]) => (0,external_node_util_.isDeepStrictEqual)(other, check) && !beside.includes(name)) ??
            [];
        if (same)
            return same;
        const isFree = (name) => !this.byName.has(name) && !this.declared.includes(name);
        const stem = slugOf((0,data/* textAt */.$6)(step, 'name') ?? '') || slugOf(label) || check.tier;
        let name = isFree(stem) || slugOf(job.name) === stem ? stem : `${slugOf(job.name)}-${stem}`.replace(/^-/, '');
        for (let use = 2; !isFree(name); use++)
            name = `${stem}-${use}`;
        this.byName.set(name, check);
        return name;
    }
    /** The config's text with these checks, and all that it had. */
    addedTo(config) {
        const format = { lineWidth: 0, aliasDuplicateObjects: false };
        const checks = Object.fromEntries(this.byName);
        if (config === null)
            return (0,dist/* stringify */.As)({ version: 1, checks }, format);
        const document = (0,dist/* parseDocument */.Tp)(config);
        if (!document.has('checks') && !/^\s*\{|^\.\.\./m.test(config))
            return `${config.replace(/(?<=.)$/, '\n')}${(0,dist/* stringify */.As)({ checks }, format)}`;
        if (!document.get('checks'))
            document.set('checks', document.createNode({}));
        for (const [name, check] of this.byName)
            document.setIn(['checks', name], document.createNode(check));
        return document.toString(format);
    }
}

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/model/source-text.ts
var source_text = __webpack_require__(90840);
;// CONCATENATED MODULE: ./src/migrate/edits.ts

function applyEdits(text, edits) {
    return edits
        .toSorted((a, b) => b.start - a.start)
        .reduce((sum, edit) => sum.slice(0, edit.start) + edit.text + sum.slice(edit.end), text);
}
function lineStart(text, offset) {
    return text.lastIndexOf('\n', offset - 1) + 1;
}
/** Just past the line of the node's last value. Its own range takes in the comments that follow it. */
function endOf(text, node) {
    let last = 0;
    (0,dist/* visit */.YR)(node, {
        Node(_, inner) {
            if (!('items' in inner) || inner.flow)
                last = Math.max(last, inner.range?.[1] ?? 0);
        },
    });
    const end = text.indexOf('\n', text.slice(0, last).trimEnd().length);
    return end < 0 ? text.length : end + 1;
}
/** The comments between two offsets, but for what only looks like one within a value. */
function commentsIn(text, node, { start, end }) {
    const values = [];
    (0,dist/* visit */.YR)(node, {
        Scalar: (_, { range }) => void (range && values.push({ start: range[0] - start, end: Math.min(range[1], end) - start, text: '\n' })),
    });
    return applyEdits(text.slice(start, end), values).match(/#.*/g) ?? [];
}
function indentedYaml(value, column) {
    return (0,dist/* stringify */.As)(value, { lineWidth: 0 }).replace(/^(?=.)/gm, ' '.repeat(column));
}

;// CONCATENATED MODULE: ./src/migrate/permissions.ts



// https://docs.github.com/actions/reference/workflows-and-actions/workflow-syntax#permissions
const NEEDED = { contents: 'read', checks: 'write', 'pull-requests': 'read' };
const SCOPES = 'actions attestations checks contents deployments discussions issues packages pages pull-requests security-events statuses';
/** A block of permissions takes away all that it does not name, and nothing shows which defaults these rely on. */
function mayRelyOnDefaults({ job, workflow }) {
    const others = (0,data/* listAt */.gT)(job, 'steps').filter((step) => !/^actions\/(checkout|setup-|cache)|\/setup-|-setup@/.test((0,data/* textAt */.$6)(step, 'uses') ?? ''));
    const usesToken = /secrets\.GITHUB_TOKEN|github\.token|git push/.test(JSON.stringify([workflow.env, { ...job, steps: others }]));
    return (usesToken ||
        others.some((step) => /comment|report|codeql|sarif|reviewdog|label|commit-action|pages|github-script/i.test((0,data/* textAt */.$6)(step, 'uses') ?? '')));
}
/** The edit that gives the job what Tiergate needs, or why there is none. Null if it has it. */
function permissionsEdit(given) {
    const { text, workflow, job, node } = given;
    const now = job.permissions ?? workflow.permissions;
    const current = now === 'read-all' ? Object.fromEntries(SCOPES.split(' ').map((scope) => [scope, 'read'])) : now;
    const missing = Object.entries(NEEDED).filter(([scope, level]) => ![level, 'write'].includes((0,data/* textAt */.$6)(current, scope) ?? ''));
    if (now === 'write-all' || missing.length === 0)
        return null;
    if (JSON.stringify(workflow.on).includes('workflow_call'))
        return 'a called workflow may not ask for more than its caller has';
    if (!(0,data/* isTable */.bI)(current) && mayRelyOnDefaults(given))
        return 'its other steps may rely on the default permissions';
    const pairOf = (key) => node.items.find((pair) => String(pair.key) === key);
    const own = pairOf('permissions');
    const { key } = own ?? pairOf('steps') ?? {};
    const offset = (0,dist/* isNode */.Ll)(key) ? (key.range?.[0] ?? 0) : 0;
    const start = lineStart(text, offset);
    const [first] = (0,dist/* isMap */.jh)(own?.value) && !own.value.flow ? own.value.items : [];
    if ((0,dist/* isNode */.Ll)(own?.value) &&
        (0,dist/* isNode */.Ll)(first?.key) &&
        missing.every(([scope]) => (0,data/* valueAt */.fK)(current, scope) === undefined)) {
        const [end, column] = [endOf(text, own.value), first.key.range?.[0] ?? 0];
        return {
            start: end,
            end,
            text: indentedYaml(Object.fromEntries(missing), column - lineStart(text, column)),
        };
    }
    const permissions = { ...((0,data/* isTable */.bI)(current) && current), ...Object.fromEntries(missing) };
    return {
        start,
        end: (0,dist/* isNode */.Ll)(own?.value) ? endOf(text, own.value) : start,
        text: indentedYaml({ permissions }, offset - start),
    };
}

;// CONCATENATED MODULE: ./src/migrate/workflow.ts









/** The keys that say when and how a step runs. They stay on the step, so only steps that agree in them are joined. */
const STEP_KEYS = ['if', 'continue-on-error'];
function conditionsOf({ candidate: { step } }) {
    const limit = (0,data/* textAt */.$6)(step, 'timeout-minutes')?.includes('${{') ? ['timeout-minutes'] : [];
    return Object.fromEntries([...STEP_KEYS, ...limit].flatMap((key) => (key in step ? [[key, step[key]]] : [])));
}
function canJoin(group, next) {
    const agrees = (member) => (0,external_node_util_.isDeepStrictEqual)([conditionsOf(member), member.env], [conditionsOf(next), next.env]) &&
        Object.entries(member.variables).every(([name, value]) => (next.variables[name] ?? value) === value);
    return group.at(-1)?.candidate.index === next.candidate.index - 1 && group.every(agrees);
}
function hasAnchor(node) {
    let found = false;
    (0,dist/* visit */.YR)(node, { Node: (_, inner) => void (found ||= Boolean(inner.anchor)) });
    return found;
}
/** The first step of the group becomes the Tiergate step, and the others go. Their comments stay. */
function groupEdits(text, group, { checks, action }) {
    const names = [];
    for (const { check, candidate } of group)
        names.push(checks.add(check, candidate, names));
    const titles = (0,collections/* uniqueBy */.pD)(group.map(({ candidate }, index) => (0,data/* textAt */.$6)(candidate.step, 'name') ?? names[index]));
    const env = Object.fromEntries(group.flatMap((member) => Object.entries({ ...member.env, ...member.variables })));
    const step = {
        name: (titles.length > 2 ? names : titles).join(', '),
        ...conditionsOf(group[0]),
        uses: action,
        with: { checks: names.join(', ') },
        ...(Object.keys(env).length > 0 && { env }),
    };
    return group.map(({ node }, index) => {
        const dash = text.lastIndexOf('-', (node.range?.[0] ?? 1) - 1);
        const span = { start: lineStart(text, dash), end: endOf(text, node) };
        const comments = commentsIn(text, node, span)
            .map((comment) => `${text.slice(span.start, dash)}${comment}\n`)
            .join('');
        if (index === 0)
            return { ...span, text: comments + indentedYaml([step], dash - span.start) };
        const blank = comments === '' && text.slice(0, span.start).endsWith('\n\n') ? 1 : 0;
        return { start: span.start - blank, end: span.end, text: comments };
    });
}
function migrateJob({ text, workflow, name, node }, migration) {
    const job = (0,data/* tableAt */.af)(workflow, 'jobs', name);
    const steps = node.get('steps', true);
    const checking = migration.purposes.filter((purpose) => purpose.job.name === name && purpose.kind === 'check');
    const kept = new Map();
    const groups = [];
    const handled = new Set();
    for (const [index, item] of ((0,dist/* isSeq */.oP)(steps) ? steps.items : []).entries()) {
        const key = (0,dist/* isMap */.jh)(item) ? item.items.find((pair) => String(pair.key) === 'run')?.key : null;
        const line = (0,dist/* isNode */.Ll)(key) ? (0,source_text/* lineAt */.m)(text, key.range?.[0] ?? 0) : 0;
        const [first, ...others] = checking.filter(({ step }) => step.line === line);
        if (!first || !(0,dist/* isMap */.jh)(item) || !(0,dist/* isSeq */.oP)(steps))
            continue;
        const step = (0,data/* tableAt */.af)(job, 'steps', index);
        const candidate = {
            workflow,
            job,
            step,
            index,
            run: (0,data/* textAt */.$6)(step, 'run') ?? '',
            purposes: [first, ...others],
        };
        const isShared = steps.flow || steps.anchor || node.anchor || hasAnchor(item);
        const why = isShared ? 'it is written inline, or shared through a YAML anchor' : whyItStays(candidate);
        handled.add(line);
        if (why)
            kept.set(line, { line, what: candidate.run, why });
        else {
            const member = { ...checkOf(candidate), candidate, node: item };
            const last = groups.at(-1);
            if (last && canJoin(last, member))
                last.push(member);
            else
                groups.push([member]);
        }
    }
    for (const { step } of checking.filter(({ step }) => !handled.has(step.line)))
        kept.set(step.line, {
            line: step.line,
            what: step.uses ?? step.run ?? '',
            why: step.uses ? 'it is an action' : 'it is part of a composite action, or of an alias',
        });
    const edits = groups.flatMap((group) => groupEdits(text, group, migration));
    const permissions = edits.length > 0 ? permissionsEdit({ text, workflow, job, node }) : null;
    if (typeof permissions === 'string') {
        const line = (0,source_text/* lineAt */.m)(text, node.range?.[0] ?? 0) - 1;
        kept.set(line, {
            line,
            what: `the permissions of ${name}`,
            why: `${permissions}. Add \`checks: write\` and \`pull-requests: read\` by hand`,
        });
    }
    else if (permissions)
        edits.push(permissions);
    return { edits, kept: [...kept.values()].sort((a, b) => a.line - b.line) };
}
/** Moves the `run:` steps that check into named checks. The text must parse. */
function migrateWorkflow(text, migration) {
    const document = (0,dist/* parseDocument */.Tp)(text, { merge: true, uniqueKeys: false });
    const workflow = (0,data/* tableAt */.af)(document.toJS({ maxAliasCount: -1 }));
    const jobs = Object.keys((0,data/* tableAt */.af)(workflow, 'jobs')).flatMap((name) => {
        const node = document.getIn(['jobs', name], true);
        return (0,dist/* isMap */.jh)(node) ? migrateJob({ text, workflow, name, node }, migration) : [];
    });
    return {
        text: applyEdits(text, jobs.flatMap(({ edits }) => edits)),
        kept: jobs.flatMap(({ kept }) => kept),
    };
}

// EXTERNAL MODULE: ./src/scan/ci/github.ts + 3 modules
var github = __webpack_require__(84780);
// EXTERNAL MODULE: ./src/system/machine.ts
var machine = __webpack_require__(34306);
// EXTERNAL MODULE: ./src/system/manifest/yaml.ts
var yaml = __webpack_require__(51226);
// EXTERNAL MODULE: ./src/pipeline/planning.ts + 4 modules
var planning = __webpack_require__(79509);
// EXTERNAL MODULE: ./src/pipeline/settings.ts + 3 modules
var pipeline_settings = __webpack_require__(29574);
;// CONCATENATED MODULE: ./src/pipeline/migrate.ts











const UNKNOWN_ACTION = 'OWNER/tiergate@v1';
/** The file keeps its byte-order mark and its line ends. */
function edited(root, path, edit) {
    const before = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path)) ? (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, path), 'utf8') : null;
    const mark = before?.startsWith('\uFEFF') ? '\uFEFF' : '';
    const text = before?.slice(mark.length).replaceAll('\r\n', '\n') ?? null;
    const changed = edit(text);
    return {
        path,
        before,
        after: changed === text
            ? (before ?? '')
            : mark + (before?.includes('\r\n') ? changed.replaceAll('\n', '\r\n') : changed),
    };
}
function isPlainUtf8(root, path) {
    return !/[\0\uFFFD]|\r(?!\n)/.test((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, path), 'utf8'));
}
/** `tiergate migrate`: what it would write. */
async function planMigration(raw, host, given) {
    const { settings, tree } = await (0,pipeline_settings/* loadSettings */.M5)(raw, host);
    const { workspace: { root, base }, config, } = settings;
    if (base !== '.')
        throw new model_problem/* UsageProblem */.ny('migrate edits the workflows of the whole repository.', 'Run it at the root.');
    if (config.file !== null && !(/\.ya?ml$/.test(config.file) && isPlainUtf8(root, config.file)))
        throw new model_problem/* UsageProblem */.ny(`migrate cannot add checks to ${config.file}.`, 'Move its settings to a tiergate.yml in UTF-8 first.');
    const files = tree.files.filter((file) => github/* WORKFLOW */.E.test(file));
    if (files.length === 0)
        throw new model_problem.Problem({
            cause: 'There is no workflow in .github/workflows.',
            remedy: '`tiergate init` writes one.',
            category: 'BLOCKED',
        });
    const detector = (0,planning/* detectorIn */.WQ)(tree, settings, machine/* EQUIPPED_MACHINE */.Y);
    const purposes = detector.ciPurposes();
    const inUse = files
        .flatMap((file) => tree.read(file)?.match(/(?<=^[\s-]*uses:\s*["']?)[^\s"']+@[^\s"']+/gm) ?? [])
        .find(ci/* isTiergate */.k);
    const action = given ?? inUse ?? UNKNOWN_ACTION;
    const checks = new NewChecks([config, ...config.projects].flatMap((owner) => owner.checks.map(({ name }) => name)));
    const faultOf = (file) => (0,yaml/* readYaml */.g)(tree, file)?.error ??
        (isPlainUtf8(root, file) ? null : 'it is not UTF-8 with LF or CRLF line ends');
    const kept = [];
    const edits = files
        .filter((file) => faultOf(file) === null)
        .map((file) => edited(root, file, (text) => {
        const migrated = migrateWorkflow(text ?? '', {
            checks,
            action,
            purposes: purposes.filter(({ job }) => job.file === file),
        });
        kept.push(...migrated.kept.map((each) => ({ ...each, file })));
        return migrated.text;
    }));
    // The config comes first: if writing breaks off, no workflow names a check that is not declared.
    if (checks.byName.size > 0)
        edits.unshift(edited(root, config.file ?? 'tiergate.yml', (text) => checks.addedTo(text)));
    return {
        root,
        edits: edits.filter(({ before, after }) => before !== after),
        checks: [...checks.byName.keys()],
        kept,
        broken: files.flatMap((file) => faultOf(file) === null ? [] : `${file} is left as it is: ${faultOf(file)}.`),
        action,
        projects: detector.detect().projects.length,
    };
}
function writeMigration({ root, edits }) {
    for (const { path, after } of edits) {
        try {
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(root, path), after);
        }
        catch (error) {
            throw new model_problem.Problem({
                cause: `${path} could not be written: ${(0,model_problem.messageOf)(error)}.`,
                remedy: 'Make it writable, and run migrate again.',
                category: 'RUNTIME_ERROR',
            });
        }
    }
}

// EXTERNAL MODULE: ./src/render/terminal/layout.ts
var layout = __webpack_require__(56245);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(45802);
;// CONCATENATED MODULE: ./src/cli/migrate.ts







function diffOf({ path, before, after }) {
    const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
    return createTwoFilesPatch(before === null ? '/dev/null' : `a/${path}`, `b/${path}`, before ?? '', after, undefined, undefined, options);
}
function explanation({ edits, checks, kept, broken, action, projects }, written) {
    const files = edits.map(({ path }) => path).join(', ');
    const stays = kept.map(({ file, line: number, what, why }) => `${file}:${number}  ${(0,layout/* line */.n8)((0,ci/* shortCommand */.sw)(what), 60)}: ${why}.`);
    const outcome = [
        `${written ? 'Moved' : 'This would move'} ${(0,plain_text/* counted */.hS)(checks.length, 'check')} to Tiergate, in ${files}.`,
        `The workflows reference the action as ${action}.`,
        action === UNKNOWN_ACTION &&
            'Replace OWNER with the account that hosts Tiergate, or give --action OWNER/REPO@REF.',
        projects > 1 &&
            'This repository has several projects. Consider `affected: true` and `concurrency: auto` in tiergate.yml.',
        !written && 'Nothing was changed. To apply this, run `tiergate migrate --write`.',
    ];
    return [
        (0,layout/* paragraph */.FY)('These stay as they are', stays),
        broken.join('\n'),
        edits.length > 0 ? outcome.filter(Boolean).join('\n') : 'There is no step to move.',
    ]
        .filter(Boolean)
        .join('\n\n');
}
/** Gives the exit code. */
async function runMigrate({ inputs, switches, action, problem }, host) {
    if (problem)
        throw problem;
    if (action !== undefined && !/^(\.\/\S*|[\w.-]+\/[\w./-]+@\S+)$/.test(action))
        throw new model_problem/* UsageProblem */.ny(`"${action}" is not a reference to an action.`, 'Give it as in `uses:`, such as acme/tiergate@v1.');
    const migrated = await planMigration(inputs, host, action);
    if (switches.has('write'))
        writeMigration(migrated);
    await (0,terminal/* write */.M9)(process.stdout, `${[...migrated.edits.map(diffOf), explanation(migrated, switches.has('write'))].join('\n')}\n`);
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
