export const id = 430;
export const ids = [430];
export const modules = {

/***/ 8236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ runsTests),
/* harmony export */   SO: () => (/* binding */ doWorkOf),
/* harmony export */   U_: () => (/* binding */ leftOutStep)
/* harmony export */ });
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4534);
/* harmony import */ var _tiers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9366);


function leftOutStep(step, by, why) {
    return { step, by, reason: `${step.id} (\`${(0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .commandText */ .jt)(step.command)}\`) did not run: ${why}` };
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

/***/ 8430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startGuard: () => (/* binding */ startGuard)
});

// EXTERNAL MODULE: ../node_modules/picomatch/index.js
var picomatch = __webpack_require__(5180);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/config/config.ts
var config_config = __webpack_require__(2496);
// EXTERNAL MODULE: ./src/gate/judgement.ts
var gate_judgement = __webpack_require__(3842);
;// CONCATENATED MODULE: ./src/gate/guard.ts

const ACCEPT_LABEL = 'tiergate:accept';
function whyOnlyWarnings({ setting, adopted, inMergeQueue, labels }) {
    if (labels.some((label) => label.toLowerCase() === ACCEPT_LABEL))
        return `the label ${ACCEPT_LABEL} accepts it`;
    if (inMergeQueue)
        return 'a merge queue has no labels that could accept it';
    if (!adopted)
        return 'this change adopts Tiergate';
    if (setting === null)
        return "the base's config is broken";
    return setting === 'warn' ? 'the base sets guard to warn' : null;
}
/** A weakening is red, or else a warning that stays on the record. */
function judgeGuard(found, terms) {
    const weakenings = found.filter(({ level }) => level === 'error');
    const excuse = whyOnlyWarnings(terms);
    const where = ({ file, line }) => file === null ? '' : ` (${file}${line === null ? '' : `:${line}`})`;
    const said = (finding) => `guard: ${finding.title}${where(finding)}.`;
    if (excuse === null) {
        const remedy = `Undo it, or accept it with the label ${ACCEPT_LABEL} and run the job again.`;
        return {
            findings: [...found],
            judgement: (0,gate_judgement/* allOf */.bn)(weakenings.map((finding) => (0,gate_judgement/* red */.wv)('guard', `${said(finding)} ${remedy}`))),
        };
    }
    return {
        findings: found.map((finding) => finding.level === 'error' ? { ...finding, level: 'warning', severity: 'Medium' } : finding),
        judgement: (0,gate_judgement/* allOf */.bn)(weakenings.map((finding) => (0,gate_judgement/* risk */.kw)('guard', `${said(finding)} It is only a warning: ${excuse}.`))),
    };
}

;// CONCATENATED MODULE: ../node_modules/js-tokens/index.js
var HashbangComment, Identifier, JSXIdentifier, JSXPunctuator, JSXString, JSXText, KeywordsWithExpressionAfter, KeywordsWithNoLineTerminatorAfter, LineTerminatorSequence, MultiLineComment, Newline, NumericLiteral, Punctuator, RegularExpressionLiteral, SingleLineComment, StringLiteral, Template, TokensNotPrecedingObjectLiteral, TokensPrecedingExpression, WhiteSpace, jsTokens;
RegularExpressionLiteral = /\/(?![*\/])(?:\[(?:[^\]\\\n\r\u2028\u2029]+|\\.)*\]?|[^\/[\\\n\r\u2028\u2029]+|\\.)*(\/[$_\u200C\u200D\p{ID_Continue}]*|\\)?/yu;
Punctuator = /--|\+\+|=>|\.{3}|\??\.(?!\d)|(?:&&|\|\||\?\?|[+\-%&|^]|\*{1,2}|<{1,2}|>{1,3}|!=?|={1,2}|\/(?![\/*]))=?|[?~,:;[\](){}]/y;
Identifier = /(\x23?)(?=[$_\p{ID_Start}\\])(?:[$_\u200C\u200D\p{ID_Continue}]+|\\u[\da-fA-F]{4}|\\u\{[\da-fA-F]+\})+/yu;
StringLiteral = /(['"])(?:[^'"\\\n\r]+|(?!\1)['"]|\\(?:\r\n|[^]))*(\1)?/y;
NumericLiteral = /(?:0[xX][\da-fA-F](?:_?[\da-fA-F])*|0[oO][0-7](?:_?[0-7])*|0[bB][01](?:_?[01])*)n?|0n|[1-9](?:_?\d)*n|(?:(?:0(?!\d)|0\d*[89]\d*|[1-9](?:_?\d)*)(?:\.(?:\d(?:_?\d)*)?)?|\.\d(?:_?\d)*)(?:[eE][+-]?\d(?:_?\d)*)?|0[0-7]+/y;
Template = /[`}](?:[^`\\$]+|\\[^]|\$(?!\{))*(`|\$\{)?/y;
WhiteSpace = /[\t\v\f\ufeff\p{Zs}]+/yu;
LineTerminatorSequence = /\r?\n|[\r\u2028\u2029]/y;
MultiLineComment = /\/\*(?:[^*]+|\*(?!\/))*(\*\/)?/y;
SingleLineComment = /\/\/.*/y;
HashbangComment = /^#!.*/;
JSXPunctuator = /[<>.:={}]|\/(?![\/*])/y;
JSXIdentifier = /[$_\p{ID_Start}][$_\u200C\u200D\p{ID_Continue}-]*/yu;
JSXString = /(['"])(?:[^'"]+|(?!\1)['"])*(\1)?/y;
JSXText = /[^<>{}]+/y;
TokensPrecedingExpression = /^(?:[\/+-]|\.{3}|\?(?:InterpolationIn(?:JSX|Template)|NoLineTerminatorHere|NonExpressionParenEnd|UnaryIncDec))?$|[{}([,;<>=*%&|^!~?:]$/;
TokensNotPrecedingObjectLiteral = /^(?:=>|[;\]){}]|else|\?(?:NoLineTerminatorHere|NonExpressionParenEnd))?$/;
KeywordsWithExpressionAfter = /^(?:await|case|default|delete|do|else|in|instanceof|new|return|throw|typeof|void|yield)$/;
KeywordsWithNoLineTerminatorAfter = /^(?:break|continue|debugger|return|throw|yield)$/;
Newline = RegExp(LineTerminatorSequence.source);
jsTokens = function*(input, {jsx = false} = {}) {
	var braces, firstCodePoint, isExpression, lastIndex, lastSignificantToken, length, match, mode, nextLastIndex, nextLastSignificantToken, parenNesting, postfixIncDec, punctuator, stack;
	({length} = input);
	lastIndex = 0;
	lastSignificantToken = "";
	stack = [
		{tag: "JS"}
	];
	braces = [];
	parenNesting = 0;
	postfixIncDec = false;
	if (match = HashbangComment.exec(input)) {
		yield ({
			type: "HashbangComment",
			value: match[0]
		});
		lastIndex = match[0].length;
	}
	while (lastIndex < length) {
		mode = stack[stack.length - 1];
		switch (mode.tag) {
			case "JS":
			case "JSNonExpressionParen":
			case "InterpolationInTemplate":
			case "InterpolationInJSX":
				if (input[lastIndex] === "/" && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken))) {
					RegularExpressionLiteral.lastIndex = lastIndex;
					if (match = RegularExpressionLiteral.exec(input)) {
						lastIndex = RegularExpressionLiteral.lastIndex;
						lastSignificantToken = match[0];
						postfixIncDec = true;
						yield ({
							type: "RegularExpressionLiteral",
							value: match[0],
							closed: match[1] !== void 0 && match[1] !== "\\"
						});
						continue;
					}
				}
				Punctuator.lastIndex = lastIndex;
				if (match = Punctuator.exec(input)) {
					punctuator = match[0];
					nextLastIndex = Punctuator.lastIndex;
					nextLastSignificantToken = punctuator;
					switch (punctuator) {
						case "(":
							if (lastSignificantToken === "?NonExpressionParenKeyword") {
								stack.push({
									tag: "JSNonExpressionParen",
									nesting: parenNesting
								});
							}
							parenNesting++;
							postfixIncDec = false;
							break;
						case ")":
							parenNesting--;
							postfixIncDec = true;
							if (mode.tag === "JSNonExpressionParen" && parenNesting === mode.nesting) {
								stack.pop();
								nextLastSignificantToken = "?NonExpressionParenEnd";
								postfixIncDec = false;
							}
							break;
						case "{":
							Punctuator.lastIndex = 0;
							isExpression = !TokensNotPrecedingObjectLiteral.test(lastSignificantToken) && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken));
							braces.push(isExpression);
							postfixIncDec = false;
							break;
						case "}":
							switch (mode.tag) {
								case "InterpolationInTemplate":
									if (braces.length === mode.nesting) {
										Template.lastIndex = lastIndex;
										match = Template.exec(input);
										lastIndex = Template.lastIndex;
										lastSignificantToken = match[0];
										if (match[1] === "${") {
											lastSignificantToken = "?InterpolationInTemplate";
											postfixIncDec = false;
											yield ({
												type: "TemplateMiddle",
												value: match[0]
											});
										} else {
											stack.pop();
											postfixIncDec = true;
											yield ({
												type: "TemplateTail",
												value: match[0],
												closed: match[1] === "`"
											});
										}
										continue;
									}
									break;
								case "InterpolationInJSX":
									if (braces.length === mode.nesting) {
										stack.pop();
										lastIndex += 1;
										lastSignificantToken = "}";
										yield ({
											type: "JSXPunctuator",
											value: "}"
										});
										continue;
									}
							}
							postfixIncDec = braces.pop();
							nextLastSignificantToken = postfixIncDec ? "?ExpressionBraceEnd" : "}";
							break;
						case "]":
							postfixIncDec = true;
							break;
						case "++":
						case "--":
							nextLastSignificantToken = postfixIncDec ? "?PostfixIncDec" : "?UnaryIncDec";
							break;
						case "<":
							if (jsx && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken))) {
								stack.push({tag: "JSXTag"});
								lastIndex += 1;
								lastSignificantToken = "<";
								yield ({
									type: "JSXPunctuator",
									value: punctuator
								});
								continue;
							}
							postfixIncDec = false;
							break;
						default:
							postfixIncDec = false;
					}
					lastIndex = nextLastIndex;
					lastSignificantToken = nextLastSignificantToken;
					yield ({
						type: "Punctuator",
						value: punctuator
					});
					continue;
				}
				Identifier.lastIndex = lastIndex;
				if (match = Identifier.exec(input)) {
					lastIndex = Identifier.lastIndex;
					if (lastSignificantToken === "." || lastSignificantToken === "?.") {
						// A property name, such as `a.default`, ends an expression even if
						// it is a keyword.
						nextLastSignificantToken = "?PropertyName";
						postfixIncDec = true;
					} else if (lastSignificantToken === "break" || lastSignificantToken === "continue") {
						// The label in `break label` works like `break` alone: A new
						// statement starts after a line terminator.
						nextLastSignificantToken = lastSignificantToken;
						postfixIncDec = true;
					} else {
						nextLastSignificantToken = match[0];
						switch (match[0]) {
							case "for":
							case "if":
							case "while":
							case "with":
								nextLastSignificantToken = "?NonExpressionParenKeyword";
								break;
							case "await":
								// `for await (` works like `for (`.
								if (lastSignificantToken === "?NonExpressionParenKeyword") {
									nextLastSignificantToken = "?NonExpressionParenKeyword";
								}
						}
						postfixIncDec = !KeywordsWithExpressionAfter.test(match[0]);
					}
					lastSignificantToken = nextLastSignificantToken;
					yield ({
						type: match[1] === "#" ? "PrivateIdentifier" : "IdentifierName",
						value: match[0]
					});
					continue;
				}
				StringLiteral.lastIndex = lastIndex;
				if (match = StringLiteral.exec(input)) {
					lastIndex = StringLiteral.lastIndex;
					lastSignificantToken = match[0];
					postfixIncDec = true;
					yield ({
						type: "StringLiteral",
						value: match[0],
						closed: match[2] !== void 0
					});
					continue;
				}
				NumericLiteral.lastIndex = lastIndex;
				if (match = NumericLiteral.exec(input)) {
					lastIndex = NumericLiteral.lastIndex;
					lastSignificantToken = match[0];
					postfixIncDec = true;
					yield ({
						type: "NumericLiteral",
						value: match[0]
					});
					continue;
				}
				Template.lastIndex = lastIndex;
				if (match = Template.exec(input)) {
					lastIndex = Template.lastIndex;
					lastSignificantToken = match[0];
					if (match[1] === "${") {
						lastSignificantToken = "?InterpolationInTemplate";
						stack.push({
							tag: "InterpolationInTemplate",
							nesting: braces.length
						});
						postfixIncDec = false;
						yield ({
							type: "TemplateHead",
							value: match[0]
						});
					} else {
						postfixIncDec = true;
						yield ({
							type: "NoSubstitutionTemplate",
							value: match[0],
							closed: match[1] === "`"
						});
					}
					continue;
				}
				break;
			case "JSXTag":
			case "JSXTagEnd":
				JSXPunctuator.lastIndex = lastIndex;
				if (match = JSXPunctuator.exec(input)) {
					lastIndex = JSXPunctuator.lastIndex;
					nextLastSignificantToken = match[0];
					switch (match[0]) {
						case "<":
							stack.push({tag: "JSXTag"});
							break;
						case ">":
							stack.pop();
							if (lastSignificantToken === "/" || mode.tag === "JSXTagEnd") {
								nextLastSignificantToken = "?JSX";
								postfixIncDec = true;
							} else {
								stack.push({tag: "JSXChildren"});
							}
							break;
						case "{":
							stack.push({
								tag: "InterpolationInJSX",
								nesting: braces.length
							});
							nextLastSignificantToken = "?InterpolationInJSX";
							postfixIncDec = false;
							break;
						case "/":
							if (lastSignificantToken === "<") {
								stack.pop();
								if (stack[stack.length - 1].tag === "JSXChildren") {
									stack.pop();
								}
								stack.push({tag: "JSXTagEnd"});
							}
					}
					lastSignificantToken = nextLastSignificantToken;
					yield ({
						type: "JSXPunctuator",
						value: match[0]
					});
					continue;
				}
				JSXIdentifier.lastIndex = lastIndex;
				if (match = JSXIdentifier.exec(input)) {
					lastIndex = JSXIdentifier.lastIndex;
					lastSignificantToken = match[0];
					yield ({
						type: "JSXIdentifier",
						value: match[0]
					});
					continue;
				}
				JSXString.lastIndex = lastIndex;
				if (match = JSXString.exec(input)) {
					lastIndex = JSXString.lastIndex;
					lastSignificantToken = match[0];
					yield ({
						type: "JSXString",
						value: match[0],
						closed: match[2] !== void 0
					});
					continue;
				}
				break;
			case "JSXChildren":
				JSXText.lastIndex = lastIndex;
				if (match = JSXText.exec(input)) {
					lastIndex = JSXText.lastIndex;
					lastSignificantToken = match[0];
					yield ({
						type: "JSXText",
						value: match[0]
					});
					continue;
				}
				switch (input[lastIndex]) {
					case "<":
						stack.push({tag: "JSXTag"});
						lastIndex++;
						lastSignificantToken = "<";
						yield ({
							type: "JSXPunctuator",
							value: "<"
						});
						continue;
					case "{":
						stack.push({
							tag: "InterpolationInJSX",
							nesting: braces.length
						});
						lastIndex++;
						lastSignificantToken = "?InterpolationInJSX";
						postfixIncDec = false;
						yield ({
							type: "JSXPunctuator",
							value: "{"
						});
						continue;
				}
		}
		WhiteSpace.lastIndex = lastIndex;
		if (match = WhiteSpace.exec(input)) {
			lastIndex = WhiteSpace.lastIndex;
			yield ({
				type: "WhiteSpace",
				value: match[0]
			});
			continue;
		}
		LineTerminatorSequence.lastIndex = lastIndex;
		if (match = LineTerminatorSequence.exec(input)) {
			lastIndex = LineTerminatorSequence.lastIndex;
			postfixIncDec = false;
			if (KeywordsWithNoLineTerminatorAfter.test(lastSignificantToken)) {
				lastSignificantToken = "?NoLineTerminatorHere";
			}
			yield ({
				type: "LineTerminatorSequence",
				value: match[0]
			});
			continue;
		}
		MultiLineComment.lastIndex = lastIndex;
		if (match = MultiLineComment.exec(input)) {
			lastIndex = MultiLineComment.lastIndex;
			if (Newline.test(match[0])) {
				postfixIncDec = false;
				if (KeywordsWithNoLineTerminatorAfter.test(lastSignificantToken)) {
					lastSignificantToken = "?NoLineTerminatorHere";
				}
			}
			yield ({
				type: "MultiLineComment",
				value: match[0],
				closed: match[1] !== void 0
			});
			continue;
		}
		SingleLineComment.lastIndex = lastIndex;
		if (match = SingleLineComment.exec(input)) {
			lastIndex = SingleLineComment.lastIndex;
			postfixIncDec = false;
			yield ({
				type: "SingleLineComment",
				value: match[0]
			});
			continue;
		}
		firstCodePoint = String.fromCodePoint(input.codePointAt(lastIndex));
		lastIndex += firstCodePoint.length;
		lastSignificantToken = firstCodePoint;
		postfixIncDec = false;
		yield ({
			type: mode.tag.startsWith("JSX") ? "JSXInvalid" : "Invalid",
			value: firstCodePoint
		});
	}
	return void 0;
};
/* harmony default export */ const js_tokens = (jsTokens);

// EXTERNAL MODULE: ./src/model/source-text.ts
var source_text = __webpack_require__(840);
;// CONCATENATED MODULE: ./src/catalog/markers/language.ts

/** A string keeps a quote at each end, so that a pattern can ask for one. */
function blankString(literal) {
    return literal.length < 2 || literal.endsWith('\n') ? (0,source_text/* spaces */.q)(literal) : `"${(0,source_text/* spaces */.q)(literal.slice(1, -1))}"`;
}
const SLASH_COMMENTS = [/\/\/.*/, /\/\*[^]*?\*\//];
const HASH_COMMENT = /#.*/;
const DOUBLE_QUOTED = /"(?:[^"\\\n]|\\[^])*"/;
const SINGLE_QUOTED = /'(?:[^'\\\n]|\\[^])*'/;
const TRIPLE_QUOTED = [/"""[^]*?"""/, /'''[^]*?'''/];
const CHARACTER = /'(?:[^'\\\n]|\\.)'/;
/** Whichever comment or string begins first hides the others. */
function blanker(comments, strings) {
    const any = (patterns) => patterns.map(({ source }) => source).join('|');
    const token = new RegExp(`(?<comment>${any(comments)})|${any(strings)}`, 'gm');
    return (source) => source.replace(token, (text, comment) => comment ? (0,source_text/* spaces */.q)(text) : blankString(text));
}

;// CONCATENATED MODULE: ./src/catalog/markers/javascript.ts



const HOLDS_TEXT = /String|Template|RegularExpression|JSXText/;
function blank(source) {
    let code = '';
    for (const { type, value } of js_tokens(source)) {
        code += type.endsWith('Comment') ? (0,source_text/* spaces */.q)(value) : HOLDS_TEXT.test(type) ? blankString(value) : value;
    }
    // A project's own function of this name, such as one that fits a curve, is no marker.
    const isOwn = /\b(?:function|const|let|var)\s+fit\b|\bimport\s+fit\b|\{[^{}()]{0,200}\bfit\b[^{}()]{0,200}\}\s*(?:from\b|=)/.test(code);
    return isOwn ? code.replace(/\bfit\b/g, source_text/* spaces */.q) : code;
}
/** `it.only(`, `test.concurrent.only.each(`, a suite's `Cart.only('…', …)`, and `{ only: true }` as an option. */
function modifier(names) {
    const declarer = String.raw `(?<![\w$.])(?:Deno\.|t\.)?(?:it|test|describe|context|suite|specify|Scenario|Feature)`;
    return [
        String.raw `${declarer}(?:\s*\.\s*\w+){0,3}?\s*\.\s*(?:${names})\s*(?:\.\s*\w+\s*){0,2}[("<]`,
        String.raw `(?<![\w$.])[\w$]+\.(?:${names})\(\s*"[ \n]*"\s*,\s*(?:async\b|function\b|\(|\w+\s*=>)`,
        String.raw `${declarer}\(\s*(?:"[ \n]*"\s*,\s*)?\{[^{}()]{0,200}?\b(?:${names})\s*:\s*(?:true|")`,
    ].map((source) => new RegExp(source));
}
const javascript = {
    testFiles: /(?:^|\/)(?:(?:__tests__|tests?|specs?|e2e|cypress)\/.*|(?:[^/]*[._-])?(?:tests?|spec|cy)|[^/]*Spec|test[._-][^/]*)\.[cm]?[jt]sx?$/,
    blank,
    focus: [...modifier('only'), /(?<![\w$.])f(?:it|describe|context)(?:\.each\b|\(\s*"[ \n]*"\s*,)/],
    skip: [
        ...modifier('skip|skipIf|fixme|ignore'),
        /(?<![\w$.])x(?:it|test|describe|context|specify)\s*[(.]/,
        /\b(?:this|t|ctx)\.skip\(/,
    ],
};

;// CONCATENATED MODULE: ./src/catalog/markers/languages.ts


const LONG_DOUBLE_QUOTED = /"(?:[^"\\]|\\[^])*"/;
const LONG_SINGLE_QUOTED = /'(?:[^'\\]|\\[^])*'/;
const blankCurly = blanker(SLASH_COMMENTS, [...TRIPLE_QUOTED, /@"(?:[^"]|"")*"/, DOUBLE_QUOTED, CHARACTER]);
const python = {
    testFiles: /(?:^|\/)(?:tests?\/.*|test[^/]*|[^/]*_tests?|conftest)\.py$/,
    blank: blanker([HASH_COMMENT], [...TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED]),
    focus: [/\bmark\.only\b/],
    skip: [
        /\bmark\.(?:skip|skipif|xfail)\b/,
        /\bpytest\.(?:skip|xfail|importorskip)\(/,
        /@(?:unittest\.)?(?:skip(?:If|Unless)?|expectedFailure)\b/,
        /\.skipTest\(|\braise (?:unittest\.)?SkipTest\b/,
    ],
};
const go = {
    testFiles: /_test\.go$/,
    blank: blanker(SLASH_COMMENTS, [/`[^`]*`/, DOUBLE_QUOTED, CHARACTER]),
    focus: [/(?<![\w.]|func )(?:ginkgo\.)?F(?:It|Describe|Context|When|Specify|Entry|DescribeTable)\(\s*"/],
    skip: [
        /(?:\b(?:t|tb|b|f)|\.T\(\))\.Skip(?:f|Now)?\(/,
        /(?<![\w.]|func )[XP](?:It|Describe|Context|When|Entry)\(\s*"/,
    ],
};
const rust = {
    testFiles: /(?:^|\/)tests(?:\/.*)?\.rs$/,
    inlineTests: /\.rs$/,
    blank: blanker(SLASH_COMMENTS, [/\bb?r(?<hashes>#*)"[^]*?"\k<hashes>/, LONG_DOUBLE_QUOTED, CHARACTER]),
    focus: [],
    skip: [/#\[\s*ignore\b/, /#\[\s*cfg_attr\([^\]]{0,200},\s*ignore\b/],
};
const jvm = {
    testFiles: /(?:^|\/)(?:src\/\w*[tT]est\w*\/.*|[^/]*(?:Tests?|IT|Spec))\.(?:java|kt|groovy|scala)$/,
    blank: blankCurly,
    focus: [/@IgnoreRest\b/],
    skip: [/@(?:[\w.]+\.)?(?:Disabled\w*|Ignore|IgnoreIf)\b/, /@Test\s*\([^)]{0,200}\benabled\s*=\s*false/],
};
const ruby = {
    testFiles: /(?:_spec|_test|(?:^|\/)test_[^/]*)\.rb$/,
    blank: blanker([HASH_COMMENT, /^=begin\b[^]*?^=end\b/], [
        /<<[~-]?['"]?(?<tag>[A-Z_]+)\b[^]*?^[ \t]*\k<tag>$/,
        /%[qQwWr]?(?:\([^)]*\)|\{[^}]*\})/,
        DOUBLE_QUOTED,
        SINGLE_QUOTED,
    ]),
    focus: [
        /^[ \t]*(?:RSpec\.)?f(?:it|describe|context|example|specify|scenario)(?:[ (]+["A-Z]| do\b| \{)/m,
        /^[ \t]*(?:RSpec\.)?(?:it|describe|context|example|specify|scenario)\b.*, *(?::focus\b|focus: *true)/m,
    ],
    skip: [
        /^[ \t]*(?:RSpec\.)?x(?:it|describe|context|example|specify|scenario)\b/m,
        /^[ \t]*(?:skip|pending)(?:[ (]+"| (?:if|unless)\b| *$)/m,
        /^[ \t]*(?:RSpec\.)?(?:it|describe|context|example|specify|scenario)\b.*, *(?::skip\b|skip: *(?:true|"))/m,
    ],
};
const php = {
    testFiles: /(?:(?:^|\/)tests?\/.*|Test)\.php$/,
    blank: blanker([...SLASH_COMMENTS, /#(?!\[).*/], [/<<<['"]?(?<tag>\w+)[^]*?^[ \t]*\k<tag>\b/, LONG_DOUBLE_QUOTED, LONG_SINGLE_QUOTED]),
    // After a test's closure, since collections have methods of these names too.
    focus: [/\}\s*\)\s*->only\(\s*\)/],
    skip: [/\bmarkTest(?:Skipped|Incomplete)\(/, /\}\s*\)\s*->(?:skip\w*|todo)\((?!\s*\d)/],
};
const dotnet = {
    testFiles: /(?:(?:Tests?|Specs?|\btests?)\/.*|Tests?)\.(?:cs|fs)$/,
    blank: blankCurly,
    focus: [],
    skip: [
        /[[,]<?\s*(?:Ignore|Explicit)\s*[(\]>]/,
        /\[<?\w*(?:Fact|Theory)\s*\([^)]{0,200}\bSkip\s*=/,
        /\bAssert\.(?:Ignore|Skip|Inconclusive)\(/,
    ],
};
const cpp = {
    testFiles: /(?:^|\/)(?:tests?\/.*|[^/]*[._-]?[tT]ests?|test[_-][^/]*)\.(?:c|cc|cpp|cxx)$/,
    blank: blanker(SLASH_COMMENTS, [/\bR"(?<tag>\w*)\([^]*?\)\k<tag>"/, DOUBLE_QUOTED, CHARACTER]),
    focus: [],
    skip: [/\bTEST\w*\([^)]{0,200}\bDISABLED_/, /\b(?:GTEST_SKIP|SKIP|doctest::skip)\(/],
};
const elixir = {
    testFiles: /_test\.exs$/,
    blank: blanker([HASH_COMMENT], [...TRIPLE_QUOTED, LONG_DOUBLE_QUOTED]),
    focus: [],
    skip: [/@(?:module|describe)?tag\s+(?::skip\b|skip:)/],
};
const dart = {
    testFiles: /_test\.dart$/,
    blank: blanker(SLASH_COMMENTS, [...TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED]),
    focus: [/\}\s*,\s*solo:\s*true/],
    skip: [/\}\s*,\s*skip:\s*(?:true|")/, /@Skip\(/],
};
const swift = {
    testFiles: /(?:(?:^|\/)Tests\/.*|Tests?)\.swift$/,
    blank: blankCurly,
    focus: [],
    skip: [/\bXCTSkip(?:If|Unless)?\(/, /@(?:Test|Suite)\([^)]{0,200}\.disabled\(/],
};
const MARKER_LANGUAGES = [
    javascript,
    python,
    go,
    rust,
    jvm,
    ruby,
    php,
    dotnet,
    cpp,
    elixir,
    dart,
    swift,
];

;// CONCATENATED MODULE: ./src/guard/finding.ts
const NOWHERE = { file: null, line: null };
function caution(said, { file, line }) {
    return { kind: 'guard', level: 'warning', severity: 'Low', ...said, file, line, step: null };
}
/** Red, unless the gate has a reason to let it pass. */
function weakening(said, place) {
    return { ...caution(said, place), level: 'error', severity: 'High' };
}

;// CONCATENATED MODULE: ./src/guard/markers.ts



// Files here are inputs of tests, and may be focused or skipped on purpose.
const NOT_A_SUITE = /(?:^|\/)_*(?:fixtures?|testdata|test[-_]?data|snapshots?|templates?|vendor|third[-_]party)_*\//i;
const LONGEST_QUOTE = 120;
function languageOf(path, withInline) {
    if (path === null || NOT_A_SUITE.test(path))
        return undefined;
    return MARKER_LANGUAGES.find(({ testFiles, inlineTests }) => testFiles.test(path) || (withInline && inlineTests?.test(path)));
}
function markersIn(path, source, kind) {
    const language = languageOf(path, true);
    if (!language || !source || language[kind].length === 0)
        return [];
    const code = language.blank(source);
    const sourceLines = source.split('\n');
    const ends = language[kind].flatMap((pattern) => [...code.matchAll(new RegExp(pattern, `${pattern.flags}g`))].map((match) => match.index + telltaleIn(match[0])));
    const lines = new Set(ends.map((offset) => (0,source_text/* lineAt */.m)(code, offset)));
    return [...lines]
        .sort((a, b) => a - b)
        .map((line) => ({ line, text: (sourceLines[line - 1] ?? '').trim() }));
}
/** Where a match that spans lines has the word that makes it a marker. */
function telltaleIn(match) {
    return Math.max(0, match.search(/only|solo|skip|ignore|todo|fixme|enabled|disabled/i));
}
/** Takes one use of `text` from a list. False if it has none. */
function take(texts, text) {
    const position = texts.indexOf(text);
    if (position >= 0)
        texts.splice(position, 1);
    return position >= 0;
}
/** The markers that the change adds: not those that it moves, also between files, or whose line it edits. */
function addedMarkers({ base, head }, files, kind) {
    const compared = files.map(({ oldPath, path, hunks }) => {
        const before = markersIn(oldPath, oldPath && languageOf(oldPath, true) ? base.read(oldPath) : null, kind);
        const after = markersIn(path, path && languageOf(path, true) ? head.read(path) : null, kind);
        const texts = before.map(({ text }) => text);
        const isAdded = ({ line }) => hunks.some(({ newLine, added }) => line >= newLine && line < newLine + added.length);
        const onOldLinesFirst = after.toSorted((a, b) => Number(isAdded(a)) - Number(isAdded(b)));
        const fresh = onOldLinesFirst.filter(({ text }) => !take(texts, text));
        const editsOne = ({ line }) => hunks.some(({ newLine, added, removed }) => line >= newLine && line < newLine + added.length && removed.some((old) => take(texts, old.trim())));
        return { file: path ?? '', fresh: fresh.filter((marker) => !editsOne(marker)), gone: texts };
    });
    const gone = compared.flatMap((file) => file.gone);
    return compared.flatMap(({ file, fresh }) => fresh.filter(({ text }) => !take(gone, text)).map((marker) => ({ ...marker, file })));
}
/** Focused tests are weakenings; skips and deleted test files are cautions. `isInScope` takes a path. */
function markerFindings(change, isInScope) {
    const files = change.files.filter(({ path, oldPath }) => isInScope(path ?? oldPath ?? ''));
    const quoted = ({ text }) => `\`${text.slice(0, LONGEST_QUOTE)}\``;
    const focused = addedMarkers(change, files, 'focus').map((marker) => weakening({
        rule: 'focused-test',
        title: 'A focused test was added',
        message: `${quoted(marker)} keeps the other tests from running. Remove the focus.`,
    }, marker));
    const skipped = addedMarkers(change, files, 'skip').map((marker) => caution({ rule: 'added-skip', title: 'A skip was added', message: quoted(marker) }, marker));
    const deleted = files
        .filter(({ oldPath, path }) => languageOf(oldPath, false) && !languageOf(path, true))
        .map(({ oldPath, path }) => {
        const message = path === null ? `${oldPath} is gone.` : `${oldPath} is now ${path}, which is no test file's name.`;
        return caution({ rule: 'deleted-test-file', title: 'A test file was deleted', message }, { ...NOWHERE, file: path ?? oldPath });
    });
    return [...focused, ...skipped, ...deleted];
}

// EXTERNAL MODULE: ./src/catalog/catalog.ts + 162 modules
var catalog = __webpack_require__(6092);
// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(4534);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(3723);
// EXTERNAL MODULE: ./src/model/tiers.ts
var tiers = __webpack_require__(9366);
;// CONCATENATED MODULE: ./src/guard/moves.ts


/** Where a directory of the base is now: where most of its files are. Null if most are gone. */
function directoryNow(directory, { base, head, files }) {
    const renames = new Map(files.map(({ oldPath, path }) => [oldPath, path]));
    const own = base.files.filter((file) => (0,model_paths/* isWithin */.UO)(directory, file));
    const votes = new Map();
    for (const file of own) {
        const now = renames.has(file) ? renames.get(file) : head.has(file) ? file : null;
        const tail = `/${(0,model_paths/* relativePath */.iZ)(directory, file)}`;
        const home = now &&
            ((0,model_paths/* isWithin */.UO)(directory, now)
                ? directory
                : `/${now}`.endsWith(tail)
                    ? now.slice(0, -tail.length) || '.'
                    : null);
        if (home)
            votes.set(home, (votes.get(home) ?? 0) + 1);
    }
    const [home, count = 0] = [...votes].sort(([, a], [, b]) => b - a)[0] ?? [];
    // A project that was rewritten in place has few of its old files, and is still there.
    const isRewritten = files.some(({ oldPath, path }) => oldPath === null && path !== null && (0,model_paths/* isWithin */.UO)(directory, path));
    if (home !== undefined && count * 2 >= own.length)
        return home;
    return isRewritten || directory === '.' ? directory : null;
}
function lineNow({ hunks }, oldLine) {
    const hunk = hunks.find(({ oldLine: first, removed }) => oldLine >= first && oldLine < first + removed.length);
    if (!hunk)
        return null;
    return Math.max(1, hunk.newLine + Math.min(oldLine - hunk.oldLine, Math.max(0, hunk.added.length - 1)));
}
/** The line of the checkout at which some of the base's evidence was changed or removed. */
function changedPlace(evidence, { files }) {
    const changes = evidence.flatMap(({ file, line }) => {
        const change = files.find(({ oldPath, path }) => oldPath !== null && oldPath === file && path !== null);
        return change ? [{ file: change.path, line: line === null ? null : lineNow(change, line), change }] : [];
    });
    const exact = changes.find(({ line }) => line !== null);
    if (exact)
        return { file: exact.file, line: exact.line };
    const [first] = changes;
    const [only, another] = first?.change.hunks ?? [];
    return first ? { file: first.file, line: only && !another ? Math.max(1, only.newLine) : null } : NOWHERE;
}
/** The changed line that had the number `from`, and now has `to` or is gone. */
function changedNumber({ from, to }, { files }) {
    const holds = (number) => (text) => (text.match(/\d+(?:\.\d+)?/g) ?? []).some((digits) => Number(digits) === number || Number(digits) === number / 100);
    const places = files.flatMap(({ path, hunks }) => hunks.flatMap(({ newLine, removed, added }) => {
        const isThreshold = (text) => holds(from)(text) && /cover|under|line|statement|threshold|minimum/i.test(text);
        const position = to === null ? 0 : added.findIndex(holds(to));
        return path !== null && position >= 0 && removed.some(isThreshold)
            ? [{ file: path, line: Math.max(1, newLine + position) }]
            : [];
    }));
    return places[0] ?? NOWHERE;
}

// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(8236);
;// CONCATENATED MODULE: ./src/guard/successors.ts





/** Equal for a step that the change left alone. */
function signatureOf({ tier, project, command, profile }) {
    return JSON.stringify([tier, project, (0,model_command/* commandText */.jt)(command), profile.tools]);
}
function successorsOf({ before, project }, steps, isNew) {
    const own = steps.filter((step) => step.project === project);
    const same = own.filter((step) => step.check === before.check && (step.check !== null || step.tier === before.tier));
    if (same.length > 0)
        return same;
    // A check may take the place of a detected step, or give it back.
    const heirs = steps.filter((step) => (0,plan/* doWorkOf */.SO)([step], before));
    if (heirs.length > 0 || before.check !== null)
        return heirs;
    // A step that the change left alone did not cover this one before, so it does not now.
    const nearby = steps.filter((step) => isNew(step) && ((0,model_paths/* isWithin */.UO)(step.project, project) || (0,model_paths/* isWithin */.UO)(project, step.project)));
    const { framework } = before.profile;
    return nearby.filter((step) => {
        if (step.tier === before.tier && step.check === null)
            return true;
        if (framework === null || !step.profile.tools.includes(framework))
            return false;
        // A renamed script may change its test tier, and a checker may become part of another script.
        return (0,tiers/* isTestTier */.lG)(before.tier)
            ? (0,tiers/* isTestTier */.lG)(step.tier)
            : before.tier === 'lint' || before.tier === 'typecheck';
    });
}
function successions(base, head, change) {
    const known = new Set(base.steps.map(signatureOf));
    const isNew = (step) => !known.has(signatureOf(step));
    const stillThere = new Set(head.steps.map(({ project }) => project));
    // What waits only because of what a job lacks is still configured.
    const configured = (plan) => [
        ...plan.steps,
        ...plan.leftOut
            .filter(({ by, step }) => by === 'undeclared' && step.tier !== 'mutation')
            .map(({ step }) => step),
    ];
    const steps = configured(head);
    return configured(base).flatMap((before) => {
        const project = stillThere.has(before.project) ? before.project : directoryNow(before.project, change);
        return project === null
            ? []
            : [{ before, project, after: successorsOf({ before, project }, steps, isNew) }];
    });
}

;// CONCATENATED MODULE: ./src/guard/weakenings.ts








function keyPlace(config, path) {
    return { file: config.file, line: config.lineOf(path) };
}
function named({ tier, check }, project) {
    const name = check === null ? `The ${tier} tier` : `The check ${check}`;
    return project === '.' ? name : `${name} of ${project}`;
}
/** The position of a new `ignore` glob that covers the project or its evidence. */
function newIgnoreOf({ before, project }, { base, head }) {
    const { config, workspace } = head.settings;
    const paths = [project, (0,model_paths/* joinPath */.uJ)(project, 'file'), ...before.source.flatMap(({ file }) => file ?? [])];
    return config.ignore.findIndex((glob) => !base.settings.config.ignore.includes(glob) &&
        paths.some((path) => picomatch_default().isMatch((0,model_paths/* relativePath */.iZ)(workspace.base, path), (0,model_paths/* joinPath */.uJ)(glob), { dot: true })));
}
function lostStep(succession, comparison) {
    const { before, project } = succession;
    const { base, head, change } = comparison;
    const { config } = head.settings;
    const had = `The base runs \`${(0,model_command/* commandText */.jt)(before.command)}\``;
    const lost = (rule, how, place) => weakening({ rule, title: `${named(before, project)} ${how}`, message: `${had}, and this change does not.` }, place);
    if (before.check !== null)
        return lost('check-removed', 'is gone', changedPlace(before.source, change));
    const off = head.plan.leftOut.find(({ by, step }) => by === 'config' && step.tier === before.tier && step.project === project);
    if (off)
        return lost('tier-switched-off', 'is switched off', off.step.source.at(-1) ?? keyPlace(config, ['tiers']));
    if (head.plan.switchedOff.includes(before.tier))
        return lost('tier-switched-off', 'is switched off', keyPlace(config, ['tiers', before.tier]));
    const ignore = newIgnoreOf(succession, comparison);
    if (ignore >= 0)
        return lost('suite-ignored', 'is hidden by a new ignore', keyPlace(config, ['ignore', ignore]));
    if (base.settings.config.detect && !config.detect)
        return lost('tier-removed', 'is no longer detected', keyPlace(config, ['detect']));
    return lost('tier-removed', 'is gone', changedPlace(before.source, change));
}
function allowedEmpty({ before, project, after }, { head, change }) {
    const excused = after.find(({ options }) => options.allowEmpty);
    if (!excused || before.options.allowEmpty)
        return [];
    const { file } = head.settings.config;
    const hunks = change.files.find(({ path }) => path === file)?.hunks ?? [];
    const lines = hunks.flatMap(({ newLine, added }) => added.flatMap((text, offset) => (text.includes('allow-empty') ? newLine + offset : [])));
    const line = lines.find((candidate) => candidate >= (excused.source.at(-1)?.line ?? 0)) ?? lines[0] ?? null;
    const title = `${named(before, project)} may now have no tests`;
    return [
        weakening({ rule: 'allow-empty', title, message: 'allow-empty keeps it green when its suite stops running.' }, { file, line }),
    ];
}
function lowered(what, values, place) {
    const { from, to } = values;
    if (from === null || (to ?? 0) >= from)
        return [];
    const message = to ? `It was ${from}%, and is now ${to}%.` : `It was ${from}%, and there is none now.`;
    return [weakening({ rule: 'target-lowered', title: `${what} is lowered`, message }, place(from))];
}
function loweredSetting(key, { base, head, change }) {
    const path = ['coverage', key];
    const { config } = head.settings;
    const isSet = (key === 'target' ? config.coverage.target : config.coverage.changedLines) !== null;
    return () => isSet ? keyPlace(config, path) : changedPlace([keyPlace(base.settings.config, path)], change);
}
function loweredTarget({ before, after: [now] }, comparison) {
    if (before.tier !== 'coverage' || !now)
        return [];
    const { base, head, change } = comparison;
    const own = { from: before.profile.coverageThreshold, to: now.profile.coverageThreshold };
    const isConfigured = base.settings.config.coverage.target !== head.settings.config.coverage.target;
    const elsewhere = (from, to) => {
        const place = changedNumber({ from, to }, change);
        return place.file ? place : changedPlace(before.source, change);
    };
    const target = lowered('The coverage target', { from: before.coverageTarget, to: now.coverageTarget }, (from) => (isConfigured ? loweredSetting('target', comparison)(from) : elsewhere(from, own.to)));
    // The tool's own threshold gates too, unless our target has taken its place.
    const isReplaced = own.to === null && (now.coverageTarget ?? 0) >= (own.from ?? 0);
    return target.length > 0 || isReplaced
        ? target
        : lowered("The project's coverage threshold", own, (from) => elsewhere(from, own.to));
}
function hasKnownRunner({ profile }) {
    return profile.tools.some((id) => (0,catalog/* toolById */.JN)(id)?.countsTests);
}
function lostCounts({ before, project, after }, ran, change) {
    if (!(0,tiers/* isTestTier */.lG)(before.tier) || !hasKnownRunner(before) || after.some(hasKnownRunner))
        return [];
    const results = ran.filter(({ id, exit_code: exitCode }) => exitCode === 0 && after.some((step) => step.id === id));
    const [now] = after;
    if (!now || results.length === 0 || results.some(({ counts }) => counts !== null))
        return [];
    const declaration = now.declared ? now.source.at(-1) : undefined;
    const isInNewFile = change.files.some(({ oldPath, path }) => path === declaration?.file && oldPath === null);
    const edited = changedPlace(before.source, change);
    const message = `The base runs ${before.profile.framework}. Now \`${(0,model_command/* commandText */.jt)(now.command)}\` exits with 0 and gives no test results.`;
    const place = declaration && (isInNewFile || edited.line === null) ? declaration : edited;
    return [
        weakening({ rule: 'counts-lost', title: `${named(before, project)} yields no counts any more`, message }, place),
    ];
}
/** What the change does to the gate. Call the result with the steps that ran, for all of it. */
function findWeakenings(comparison) {
    const { base, head, change } = comparison;
    const all = successions(base.plan, head.plan, change);
    const changedLines = {
        from: base.settings.config.coverage.changedLines,
        to: head.settings.config.coverage.changedLines,
    };
    const planned = [
        ...all.filter(({ after }) => after.length === 0).map((succession) => lostStep(succession, comparison)),
        ...all.flatMap((succession) => [
            ...allowedEmpty(succession, comparison),
            ...loweredTarget(succession, comparison),
        ]),
        ...lowered('The target for changed lines', changedLines, loweredSetting('changed-lines', comparison)),
    ];
    return (ran) => {
        const findings = [...planned, ...all.flatMap((succession) => lostCounts(succession, ran, change))];
        return [
            ...new Map(findings.map((finding) => [`${finding.title} ${finding.file} ${finding.line}`, finding])).values(),
        ];
    };
}

// EXTERNAL MODULE: ./src/model/defaults.ts
var defaults = __webpack_require__(6225);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(4860);
// EXTERNAL MODULE: ./src/plan/projects.ts
var projects = __webpack_require__(9423);
// EXTERNAL MODULE: ./src/scan/commit.ts
var commit = __webpack_require__(8622);
// EXTERNAL MODULE: ./src/system/machine.ts
var machine = __webpack_require__(4306);
// EXTERNAL MODULE: ./src/pipeline/planning.ts + 1 modules
var planning = __webpack_require__(8791);
;// CONCATENATED MODULE: ./src/pipeline/base/guard.ts













const WORKFLOW = /^\.github\/(?:workflows|actions)\/.*\.ya?ml$/;
const TIERGATE_STEP = /^[^#\n]*\b(?:uses|run):[^#\n]*tiergate/im;
/** Null if it throws a `Problem`: a broken base must not block the change that mends it. */
async function unlessBroken(work) {
    try {
        return await work();
    }
    catch (error) {
        if (error instanceof problem/* Problem */.AF)
            return null;
        throw error;
    }
}
function configIn(tree, { inputs, workspace, config }) {
    return unlessBroken(async () => {
        const named = inputs.config !== null && config.file !== null && tree.read(config.file);
        return (named && (await (0,config_config/* parseConfig */.o)(config.file ?? '', named))) || (0,config_config/* findConfig */.u)(tree, workspace.base);
    });
}
/** Planned whole, whatever this job selects, and without regard to what this machine has. */
function sideOf(tree, config, { workspace, inputs }) {
    const settings = {
        workspace,
        config,
        inputs: { ...inputs, skip: [], projects: null, checks: null, reports: [] },
    };
    const { plan } = (0,planning/* planIn */.rP)(tree, settings, machine/* EQUIPPED_MACHINE */.Y);
    const unselected = plan.leftOut.filter(({ by, step }) => by === 'selection' && (step.declared || step.tier !== 'mutation'));
    return { settings, plan: { ...plan, steps: [...plan.steps, ...unselected.map(({ step }) => step)] } };
}
function hasTiergateStep(tree) {
    return tree.files.some((file) => WORKFLOW.test(file) && TIERGATE_STEP.test(tree.read(file) ?? ''));
}
/** Compares the checkout with its base before a step can touch it. Call the result after the steps, to judge. */
async function startGuard(change, context) {
    const { settings, host, tree } = context;
    const { root, base: directory } = settings.workspace;
    const tip = change.tip === change.mergeBase ? change.base : (0,commit/* scanCommit */.h)(root, change.tip);
    const governing = await configIn(tip, settings);
    if (governing?.guard === 'off')
        return () => Promise.resolve({});
    const baseConfig = tip === change.base ? governing : await configIn(change.base, settings);
    const base = baseConfig && (await unlessBroken(() => sideOf(change.base, baseConfig, settings)));
    const head = await unlessBroken(() => sideOf(tree, settings.config, settings));
    const compared = base
        ? gate_judgement/* PASS */.CQ
        : (0,gate_judgement/* risk */.kw)('guard', "guard: The base's config is broken, so its tiers were not compared with these.");
    const weakenings = base && head ? findWeakenings({ base, head, change }) : () => [];
    const isIgnored = picomatch_default()((0,projects/* ignoreGlobs */.SR)({ ...settings, config: baseConfig ?? defaults/* DEFAULT_CONFIG */.PV }), {
        dot: true,
    });
    const markers = markerFindings(change, (path) => (0,model_paths/* isWithin */.UO)(directory, path) && !isIgnored(path));
    const terms = {
        setting: governing?.guard ?? null,
        adopted: governing?.file !== null || hasTiergateStep(tip),
        inMergeQueue: host.change?.event === 'merge-queue',
    };
    return async (ran) => {
        const found = [...weakenings(ran), ...markers];
        const needsLabels = found.some(({ level }) => level === 'error') && !host.cancel.aborted;
        const labels = (needsLabels && (await host.change?.labels())) || [];
        const { findings, judgement } = judgeGuard(found, { ...terms, labels });
        return { ...(0,gate_judgement/* allOf */.bn)([compared, judgement]), findings };
    };
}


/***/ }),

/***/ 8791:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  XV: () => (/* binding */ NOTHING_DETECTED),
  tw: () => (/* binding */ detectIn),
  SH: () => (/* binding */ planCheckout),
  rP: () => (/* binding */ planIn),
  eT: () => (/* binding */ writeHarnessFile)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ../node_modules/yaml/dist/index.js
var dist = __webpack_require__(6637);
// EXTERNAL MODULE: ./src/detect/detector.ts + 18 modules
var detector = __webpack_require__(3237);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(3990);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(3723);
// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(8236);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(4860);
// EXTERNAL MODULE: ./src/model/spelling.ts
var spelling = __webpack_require__(1057);
// EXTERNAL MODULE: ./src/model/tiers.ts
var model_tiers = __webpack_require__(9366);
// EXTERNAL MODULE: ./src/plan/projects.ts
var plan_projects = __webpack_require__(9423);
// EXTERNAL MODULE: ./src/plan/shared-runs.ts
var shared_runs = __webpack_require__(151);
// EXTERNAL MODULE: ./src/plan/steps.ts
var plan_steps = __webpack_require__(6382);
;// CONCATENATED MODULE: ./src/plan/plan.ts









function withUniqueIds(candidates) {
    const uses = new Map();
    return candidates.map((candidate) => {
        const { step } = candidate;
        const use = (uses.get(step.id) ?? 0) + 1;
        uses.set(step.id, use);
        return use === 1 ? candidate : { ...candidate, step: { ...step, id: `${step.id}#${use}` } };
    });
}
function whyLeftOut({ step, config, lacks }, { inputs }, projects) {
    const leftOut = (by, why) => (0,plan/* leftOutStep */.U_)(step, by, why);
    if (config?.enabled === false)
        return leftOut('config', `${config.source.file} switches it off.`);
    if (inputs.skip.includes(step.tier))
        return leftOut('selection', 'skip names it.');
    if (inputs.tiers && !inputs.tiers.includes(step.tier))
        return leftOut('selection', 'tiers does not name it.');
    if (projects && !projects.has(step.project))
        return leftOut('selection', 'projects does not name it.');
    if (inputs.checks && !inputs.checks.includes(step.check ?? ''))
        return leftOut('selection', 'checks does not name it.');
    if (step.declared || step.tier === 'unit')
        return null;
    const declare = `To run it, add \`tiers: { ${step.tier}: true }\` to tiergate.yml.`;
    if (step.tier === 'mutation')
        return leftOut('undeclared', `it is slow, so it waits to be declared. ${declare}`);
    return lacks === null ? null : leftOut('undeclared', `it needs ${lacks}. ${declare}`);
}
function refuseUnrunChecks(asked, steps, checks) {
    const name = asked.find((each) => !steps.some(({ check }) => check === each));
    if (name === undefined)
        return;
    const known = (0,collections/* distinct */.dM)(checks.map(({ step }) => step.check));
    if (known.includes(name))
        throw new problem/* UsageProblem */.ny(`checks names ${name}, but tiers, skip or projects leaves it out.`, 'Remove one of the two.');
    const remedy = known.length > 0 ? (0,spelling/* nearestName */.q)(name, known) : 'Declare it under checks in tiergate.yml.';
    throw new problem/* UsageProblem */.ny(`"${name}" in checks is not a known check.`, remedy);
}
/** The `reports` input names what the unit command writes, relative to the working directory. */
function withInputReports(steps, { inputs, workspace }) {
    if (inputs.reports.length === 0)
        return steps;
    const [unit, another] = steps.filter((step) => step.tier === 'unit');
    if (!unit || another) {
        throw new problem/* UsageProblem */.ny(`reports names the files of one unit command, and this run has ${another ? 'several' : 'none'}.`, 'Give that command as command, put reports under its tier in tiergate.yml, or use mode report.');
    }
    const toBase = (0,paths/* relativePath */.iZ)(unit.directory, workspace.base);
    const globs = inputs.reports.map((glob) => toBase === '.' || /^(\/|\w:)/.test(glob) ? glob : (0,paths/* joinPath */.uJ)(toBase, glob));
    const options = { ...unit.options, reports: [...unit.options.reports, ...globs] };
    return steps.map((step) => (step === unit ? { ...unit, options } : step));
}
function planRun({ settings, tree, detection, inspect }) {
    const { inputs, config, workspace } = settings;
    const declared = (0,plan_projects/* declaredProjects */.D1)(settings, tree);
    const sources = { settings, harnesses: detection.harnesses, projects: declared, inspect };
    const checks = (0,plan_steps/* checkSteps */.wO)(sources);
    const tiers = model_tiers/* TIERS */.iB.map((tier) => (0,plan_steps/* configuredSteps */.OQ)(tier, checks, sources));
    const candidates = withUniqueIds(tiers.flatMap((tier) => tier.candidates));
    const projects = [
        ...new Set([...candidates.map(({ step }) => step.project), ...detection.projects, ...declared.keys()]),
    ];
    const selected = inputs.projects && (0,plan_projects/* selectProjects */.hX)(inputs.projects, workspace.base, projects);
    const reasons = candidates.map((candidate) => whyLeftOut(candidate, settings, selected));
    const steps = candidates.filter((_, index) => reasons[index] === null).map(({ step }) => step);
    refuseUnrunChecks(inputs.checks ?? [], steps, checks);
    return {
        steps: (0,shared_runs/* shareRuns */.s)(withInputReports(steps, settings)),
        leftOut: reasons.filter((reason) => reason !== null),
        switchedOff: model_tiers/* TIERS */.iB.filter((tier) => config.tiers[tier]?.enabled === false),
        projects,
        dependencies: detection.dependencies,
        risks: tiers.flatMap((tier) => tier.risks),
    };
}

// EXTERNAL MODULE: ./src/render/harness-file.ts
var harness_file = __webpack_require__(5717);
// EXTERNAL MODULE: ./src/scan/repo.ts + 30 modules
var repo = __webpack_require__(1576);
// EXTERNAL MODULE: ./src/system/machine.ts
var machine = __webpack_require__(4306);
;// CONCATENATED MODULE: ./src/pipeline/planning.ts









const HARNESS_FILE = 'test-harness.yaml';
const NOTHING_DETECTED = {
    harnesses: [],
    primary: null,
    projects: [],
    dependencies: new Map(),
    warnings: [],
    risks: [],
    failure: null,
};
function detectIn(tree, settings, machine) {
    const { base } = settings.workspace;
    const { detect, inspect } = (0,detector/* createDetector */.F)({
        repo: (0,repo/* repoOf */.A)(tree),
        machine,
        base,
        ignore: (0,plan_projects/* ignoreGlobs */.SR)(settings),
    });
    return { detection: settings.config.detect ? detect() : NOTHING_DETECTED, inspect };
}
function planIn(tree, settings, machine) {
    const { detection, inspect } = detectIn(tree, settings, machine);
    return { detection, plan: planRun({ settings, tree, detection, inspect }) };
}
function writeHarnessFile(folder, document) {
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, HARNESS_FILE), (0,dist/* stringify */.As)(document, { aliasDuplicateObjects: false, lineWidth: 0 }));
}
/** Plans the checkout as it is on this machine now, and keeps what was detected in the run's folder. */
function planCheckout(context, settings = context.settings) {
    const { host, tree, outputDirectory, parts } = context;
    const planned = planIn(tree, settings, (0,machine/* localMachine */.l)(settings.workspace.root, host.env));
    writeHarnessFile(outputDirectory, (0,harness_file/* harnessFile */.x)(planned.detection, settings.workspace, new Date().toISOString()));
    parts.push({ files: [HARNESS_FILE] });
    return planned;
}


/***/ }),

/***/ 151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ serverOf),
/* harmony export */   s: () => (/* binding */ shareRuns)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4534);
/* harmony import */ var _model_defaults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6225);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9366);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6382);





function runsSameTests(test, coverage) {
    const sameCommand = (0,_model_command_js__WEBPACK_IMPORTED_MODULE_3__/* .commandText */ .jt)(test.command) === (0,_model_command_js__WEBPACK_IMPORTED_MODULE_3__/* .commandText */ .jt)(coverage.command);
    const { suiteKey } = coverage.profile;
    return (test.directory === coverage.directory &&
        (sameCommand || (suiteKey !== null && suiteKey === test.profile.suiteKey)));
}
/** The test step's set-up and variables apply to the one run, so the coverage step may ask for no others. */
function asksNothingMore({ options }, test) {
    const own = { ...options, reports: [] };
    return [_model_defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_STEP_OPTIONS */ .GA, test.options].some((other) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(own, { ...other, reports: [] }));
}
/** The test step whose run can also measure for this coverage step. */
function serverOf(coverage, steps) {
    return steps.find((test) => (0,_model_tiers_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestTier */ .lG)(test.tier) && runsSameTests(test, coverage) && asksNothingMore(coverage, test));
}
/** Where coverage is a test command but for its flags, the test step runs that command and serves both. */
function shareRuns(steps) {
    const replaced = new Map();
    // A coverage tool that is missing must not keep the tests from running.
    for (const coverage of steps.filter((step) => step.tier === 'coverage' && step.profile.blockers.length === 0)) {
        const test = serverOf(coverage, steps);
        if (!test || replaced.has(test))
            continue;
        // Measuring slows the tests, so the run gets coverage's time, unless the tests have a limit of their own.
        const timeoutMs = test.timeoutMs === (0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultTimeoutMs */ .xO)(test.tier)
            ? Math.max(test.timeoutMs, coverage.timeoutMs)
            : test.timeoutMs;
        replaced.set(test, {
            ...test,
            timeoutMs,
            command: coverage.command,
            profile: { ...coverage.profile, framework: test.profile.framework },
        });
        replaced.set(coverage, { ...coverage, servedBy: test.id });
    }
    return steps.map((step) => replaced.get(step) ?? step);
}


/***/ }),

/***/ 6382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OQ: () => (/* binding */ configuredSteps),
/* harmony export */   wO: () => (/* binding */ checkSteps),
/* harmony export */   xO: () => (/* binding */ defaultTimeoutMs)
/* harmony export */ });
/* harmony import */ var _model_command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4534);
/* harmony import */ var _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6225);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3723);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8236);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4860);





const MINUTES_ALLOWED = {
    typecheck: 5,
    unit: 5,
    integration: 10,
    e2e: 10,
    coverage: 10,
    lint: 5,
    mutation: 60,
};
function defaultTimeoutMs(tier) {
    return MINUTES_ALLOWED[tier] * 60_000;
}
function buildsFor(project, { settings, projects }) {
    const whole = settings.config.build;
    const own = projects.get(project)?.findLast((entry) => entry.build)?.build;
    return [
        ...(whole ? [{ directory: settings.workspace.base, command: whole }] : []),
        ...(own ? [{ directory: project, command: own }] : []),
    ];
}
function coverageTarget({ inputs, config }, own, declared) {
    const target = inputs.coverageTarget ?? config.coverage.target ?? own ?? (declared ? _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_COVERAGE_TARGET */ .Dy : 0);
    return target === 0 ? null : target;
}
function stepOf(origin, config, sources) {
    const { settings } = sources;
    const { tier, check, project, profile } = origin;
    const declared = Boolean(config?.enabled || settings.inputs.tiers?.includes(tier));
    return {
        ...origin,
        id: `${tier}${check === null ? '' : `/${check}`}${project === settings.workspace.base ? '' : `:${project}`}`,
        declared,
        options: config?.options ?? _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_STEP_OPTIONS */ .GA,
        timeoutMs: settings.inputs.timeoutMs ?? config?.timeoutMs ?? defaultTimeoutMs(tier),
        build: buildsFor(project, sources),
        shard: null,
        coverageTarget: tier === 'coverage' ? coverageTarget(settings, profile.coverageThreshold, declared) : null,
        servedBy: null,
    };
}
/** What the config and the inputs say of one tier, by project. */
function declarationsOf(tier, { settings, projects }) {
    const { workspace, inputs, config } = settings;
    const declarations = new Map();
    const whole = config.tiers[tier];
    if (tier === 'unit' && inputs.command) {
        const source = { file: null, line: null, what: 'given as the command input' };
        const { timeoutMs = null, options = _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_STEP_OPTIONS */ .GA } = whole ?? {};
        const run = inputs.command;
        return declarations.set(workspace.base, {
            enabled: true,
            run,
            directory: null,
            timeoutMs,
            options,
            source,
        });
    }
    // An input outranks the file, so a nightly workflow can run a tier that the file switches off.
    if (whole && (whole.enabled || !inputs.tiers?.includes(tier)))
        declarations.set(workspace.base, whole);
    for (const [project, entries] of projects) {
        const own = entries.findLast((entry) => entry.tiers[tier])?.tiers[tier];
        if (own)
            declarations.set(project, own);
    }
    return declarations;
}
function scopeOf(project, { directory }) {
    return (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)(project, directory?.replaceAll('\\', '/') ?? '.');
}
/** The innermost declaration that covers a directory. A command speaks for its whole project. */
function governing(directory, declarations) {
    return [...declarations]
        .filter(([project, config]) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(config.run ? project : scopeOf(project, config), directory))
        .sort(([a], [b]) => a.split('/').length - b.split('/').length || Number(b === '.') - Number(a === '.'))
        .at(-1)?.[1];
}
function refuseEmpty(tier, { source }) {
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageProblem */ .ny(`${source.file}:${source.line}: ${tier} is declared with no command, and none was detected.`, 'Give it one with "run:".', { file: source.file ?? undefined, line: source.line ?? undefined });
}
function declaredStep({ tier, check, project, command }, config, sources) {
    const directory = scopeOf(project, config);
    const profile = sources.inspect(command, directory, tier);
    const origin = { tier, check, project, directory, command, profile, source: [config.source] };
    return { step: stepOf(origin, config, sources), config, lacks: null };
}
/** The named checks. Of two with one name in one project, the more specific entry counts. */
function checkSteps(sources) {
    const { workspace, config } = sources.settings;
    const byProject = new Map([[workspace.base, config.checks]]);
    for (const [project, entries] of sources.projects)
        byProject.set(project, [...(byProject.get(project) ?? []), ...entries.flatMap(({ checks }) => checks)]);
    return [...byProject].flatMap(([project, checks]) => [...new Map(checks.map((check) => [check.name, check])).values()].map((check) => declaredStep({ tier: check.tier, check: check.name, project, command: check.run }, check, sources)));
}
/** The steps of one tier, and a risk for each detected suite that a declared command may not cover. */
function configuredSteps(tier, checks, sources) {
    const declarations = declarationsOf(tier, sources);
    const declared = [...declarations].flatMap(([project, config]) => config.run ? declaredStep({ tier, check: null, project, command: config.run }, config, sources) : []);
    const detected = [];
    const risks = [];
    for (const harness of sources.harnesses.filter((found) => found.tier === tier)) {
        const { directory, command } = harness;
        const config = governing(directory, declarations);
        const replacement = declared.find((candidate) => candidate.config === config)?.step;
        if (!replacement) {
            const source = [...harness.evidence, ...(config ? [config.source] : [])];
            const origin = { tier, check: null, project: directory, directory, command, profile: harness, source };
            detected.push({ step: stepOf(origin, config, sources), config, lacks: harness.lacks });
        }
        else if (directory !== replacement.directory) {
            risks.push(`The declared ${tier} command replaces \`${(0,_model_command_js__WEBPACK_IMPORTED_MODULE_3__/* .commandText */ .jt)(command)}\` in ${directory}, which it may not cover.`);
        }
    }
    const candidates = [...detected, ...declared, ...checks.filter(({ step }) => step.tier === tier)];
    for (const config of declarations.values()) {
        if (config.enabled &&
            !candidates.some((candidate) => candidate.config === config || candidate.step.check !== null))
            refuseEmpty(tier, config);
    }
    const named = checks.map(({ step }) => step);
    return {
        candidates: candidates.filter((candidate) => !(detected.includes(candidate) && (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .doWorkOf */ .SO)(named, candidate.step))),
        risks,
    };
}


/***/ }),

/***/ 5717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ harnessFile)
/* harmony export */ });
/* harmony import */ var _model_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4534);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9366);


function harnessEntry(harness) {
    const installs = harness.install.map(({ command }) => (0,_model_command_js__WEBPACK_IMPORTED_MODULE_0__/* .commandText */ .jt)(command));
    return {
        id: harness.id,
        role: harness.tier,
        framework: harness.framework,
        package_manager: harness.packageManager,
        working_dir: harness.directory,
        runner_command: (0,_model_command_js__WEBPACK_IMPORTED_MODULE_0__/* .commandText */ .jt)(harness.command),
        install_command: installs.join(' && ') || null,
        install_required: harness.installRequired,
        env_vars: harness.envHints,
        stdout_parse_format: harness.framework ?? 'unknown',
        runnability: harness.runnability,
        evidence: harness.evidence.map(({ file, line, what }) => ({ file, line, what })),
        missing: harness.blockers.map(({ cause, remedy }) => `${cause} ${remedy}`),
    };
}
function summaryOf({ harnesses, primary }) {
    const main = harnesses.find(({ id }) => id === primary) ?? harnesses.find(({ tier }) => (0,_model_tiers_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestTier */ .lG)(tier));
    if (!main)
        return 'not-detectable';
    const needed = harnesses.filter(({ tier }) => tier === main.tier);
    return needed.some(({ runnability }) => runnability === 'prereq-missing') ? 'prereq-missing' : 'runnable';
}
/** The document of test-harness.yaml. */
function harnessFile(detection, workspace, detectedAt) {
    const { harnesses, failure } = detection;
    const configured = new Set(harnesses.map(({ tier }) => tier));
    return {
        detected_at: detectedAt,
        codebase_root: workspace.root,
        working_dir: workspace.base,
        harnesses: harnesses.map(harnessEntry),
        primary_runner: detection.primary,
        tiers: Object.fromEntries(_model_tiers_js__WEBPACK_IMPORTED_MODULE_1__/* .TIERS */ .iB.map((tier) => [tier, configured.has(tier) ? 'configured' : 'unavailable'])),
        runnability_summary: summaryOf(detection),
        risks: detection.risks,
        warnings: detection.warnings,
        ...(failure && {
            failure: {
                what_failed: failure.whatFailed,
                detail: failure.detail,
                offending_path: failure.offendingPath,
            },
        }),
    };
}


/***/ })

};
