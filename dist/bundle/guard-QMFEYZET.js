import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  findConfig,
  parseConfig
} from "./chunk-LWPMATRW.js";
import {
  scanCommit
} from "./chunk-CTW4EJM7.js";
import "./chunk-63HPGF4Y.js";
import {
  planIn
} from "./chunk-QKBHDNVH.js";
import {
  EQUIPPED_MACHINE,
  ignoreGlobs,
  toolById
} from "./chunk-4LIJP6FX.js";
import "./chunk-QUHOZLKU.js";
import "./chunk-VDHO5HOC.js";
import "./chunk-46ZAOL7Z.js";
import "./chunk-WNPIH7H4.js";
import "./chunk-EX2UFJKY.js";
import {
  PASS,
  allOf,
  red,
  risk
} from "./chunk-4S5QCSRX.js";
import {
  isWithin,
  joinPath,
  relativePath
} from "./chunk-CVW7XOEA.js";
import {
  DEFAULT_CONFIG
} from "./chunk-3MCHBEG7.js";
import {
  isTestTier
} from "./chunk-CLFCMXFP.js";
import {
  commandText
} from "./chunk-HWOE756H.js";
import "./chunk-RKJNNV37.js";
import {
  Problem
} from "./chunk-DYBNH22Y.js";
import {
  require_picomatch
} from "./chunk-WGYG45EJ.js";
import {
  __toESM
} from "./chunk-OBL6MVIO.js";

// src/pipeline/guard.ts
var import_picomatch2 = __toESM(require_picomatch(), 1);

// src/gate/guard.ts
var ACCEPT_LABEL = "tiergate:accept";
function whyOnlyWarnings({ setting, adopted, inMergeQueue, labels }) {
  if (labels.some((label) => label.toLowerCase() === ACCEPT_LABEL))
    return `the label ${ACCEPT_LABEL} accepts it`;
  if (inMergeQueue) return "a merge queue has no labels that could accept it";
  if (!adopted) return "this change adopts Tiergate";
  if (setting === null) return "the base's config is broken";
  return setting === "warn" ? "the base sets guard to warn" : null;
}
function judgeGuard(found, terms) {
  const weakenings = found.filter(({ level }) => level === "error");
  const excuse = whyOnlyWarnings(terms);
  const where = ({ file, line }) => file === null ? "" : ` (${file}${line === null ? "" : `:${line}`})`;
  const said = (finding) => `guard: ${finding.title}${where(finding)}.`;
  if (weakenings.length === 0) return { findings: [...found], judgement: PASS };
  if (excuse === null) {
    const remedy = `Undo it, or accept it with the label ${ACCEPT_LABEL} and run the job again.`;
    return {
      findings: [...found],
      judgement: allOf(weakenings.map((finding) => red(`${said(finding)} ${remedy}`)))
    };
  }
  return {
    findings: found.map(
      (finding) => finding.level === "error" ? { ...finding, level: "warning", severity: "Medium" } : finding
    ),
    judgement: allOf(weakenings.map((finding) => risk(`${said(finding)} It is only a warning: ${excuse}.`)))
  };
}

// ../../../work/main/node_modules/js-tokens/index.js
var HashbangComment;
var Identifier;
var JSXIdentifier;
var JSXPunctuator;
var JSXString;
var JSXText;
var KeywordsWithExpressionAfter;
var KeywordsWithNoLineTerminatorAfter;
var LineTerminatorSequence;
var MultiLineComment;
var Newline;
var NumericLiteral;
var Punctuator;
var RegularExpressionLiteral;
var SingleLineComment;
var StringLiteral;
var Template;
var TokensNotPrecedingObjectLiteral;
var TokensPrecedingExpression;
var WhiteSpace;
var jsTokens;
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
jsTokens = function* (input, { jsx = false } = {}) {
  var braces, firstCodePoint, isExpression, lastIndex, lastSignificantToken, length, match, mode, nextLastIndex, nextLastSignificantToken, parenNesting, postfixIncDec, punctuator, stack;
  ({ length } = input);
  lastIndex = 0;
  lastSignificantToken = "";
  stack = [
    { tag: "JS" }
  ];
  braces = [];
  parenNesting = 0;
  postfixIncDec = false;
  if (match = HashbangComment.exec(input)) {
    yield {
      type: "HashbangComment",
      value: match[0]
    };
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
            yield {
              type: "RegularExpressionLiteral",
              value: match[0],
              closed: match[1] !== void 0 && match[1] !== "\\"
            };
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
                      yield {
                        type: "TemplateMiddle",
                        value: match[0]
                      };
                    } else {
                      stack.pop();
                      postfixIncDec = true;
                      yield {
                        type: "TemplateTail",
                        value: match[0],
                        closed: match[1] === "`"
                      };
                    }
                    continue;
                  }
                  break;
                case "InterpolationInJSX":
                  if (braces.length === mode.nesting) {
                    stack.pop();
                    lastIndex += 1;
                    lastSignificantToken = "}";
                    yield {
                      type: "JSXPunctuator",
                      value: "}"
                    };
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
                stack.push({ tag: "JSXTag" });
                lastIndex += 1;
                lastSignificantToken = "<";
                yield {
                  type: "JSXPunctuator",
                  value: punctuator
                };
                continue;
              }
              postfixIncDec = false;
              break;
            default:
              postfixIncDec = false;
          }
          lastIndex = nextLastIndex;
          lastSignificantToken = nextLastSignificantToken;
          yield {
            type: "Punctuator",
            value: punctuator
          };
          continue;
        }
        Identifier.lastIndex = lastIndex;
        if (match = Identifier.exec(input)) {
          lastIndex = Identifier.lastIndex;
          if (lastSignificantToken === "." || lastSignificantToken === "?.") {
            nextLastSignificantToken = "?PropertyName";
            postfixIncDec = true;
          } else if (lastSignificantToken === "break" || lastSignificantToken === "continue") {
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
                if (lastSignificantToken === "?NonExpressionParenKeyword") {
                  nextLastSignificantToken = "?NonExpressionParenKeyword";
                }
            }
            postfixIncDec = !KeywordsWithExpressionAfter.test(match[0]);
          }
          lastSignificantToken = nextLastSignificantToken;
          yield {
            type: match[1] === "#" ? "PrivateIdentifier" : "IdentifierName",
            value: match[0]
          };
          continue;
        }
        StringLiteral.lastIndex = lastIndex;
        if (match = StringLiteral.exec(input)) {
          lastIndex = StringLiteral.lastIndex;
          lastSignificantToken = match[0];
          postfixIncDec = true;
          yield {
            type: "StringLiteral",
            value: match[0],
            closed: match[2] !== void 0
          };
          continue;
        }
        NumericLiteral.lastIndex = lastIndex;
        if (match = NumericLiteral.exec(input)) {
          lastIndex = NumericLiteral.lastIndex;
          lastSignificantToken = match[0];
          postfixIncDec = true;
          yield {
            type: "NumericLiteral",
            value: match[0]
          };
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
            yield {
              type: "TemplateHead",
              value: match[0]
            };
          } else {
            postfixIncDec = true;
            yield {
              type: "NoSubstitutionTemplate",
              value: match[0],
              closed: match[1] === "`"
            };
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
              stack.push({ tag: "JSXTag" });
              break;
            case ">":
              stack.pop();
              if (lastSignificantToken === "/" || mode.tag === "JSXTagEnd") {
                nextLastSignificantToken = "?JSX";
                postfixIncDec = true;
              } else {
                stack.push({ tag: "JSXChildren" });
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
                stack.push({ tag: "JSXTagEnd" });
              }
          }
          lastSignificantToken = nextLastSignificantToken;
          yield {
            type: "JSXPunctuator",
            value: match[0]
          };
          continue;
        }
        JSXIdentifier.lastIndex = lastIndex;
        if (match = JSXIdentifier.exec(input)) {
          lastIndex = JSXIdentifier.lastIndex;
          lastSignificantToken = match[0];
          yield {
            type: "JSXIdentifier",
            value: match[0]
          };
          continue;
        }
        JSXString.lastIndex = lastIndex;
        if (match = JSXString.exec(input)) {
          lastIndex = JSXString.lastIndex;
          lastSignificantToken = match[0];
          yield {
            type: "JSXString",
            value: match[0],
            closed: match[2] !== void 0
          };
          continue;
        }
        break;
      case "JSXChildren":
        JSXText.lastIndex = lastIndex;
        if (match = JSXText.exec(input)) {
          lastIndex = JSXText.lastIndex;
          lastSignificantToken = match[0];
          yield {
            type: "JSXText",
            value: match[0]
          };
          continue;
        }
        switch (input[lastIndex]) {
          case "<":
            stack.push({ tag: "JSXTag" });
            lastIndex++;
            lastSignificantToken = "<";
            yield {
              type: "JSXPunctuator",
              value: "<"
            };
            continue;
          case "{":
            stack.push({
              tag: "InterpolationInJSX",
              nesting: braces.length
            });
            lastIndex++;
            lastSignificantToken = "?InterpolationInJSX";
            postfixIncDec = false;
            yield {
              type: "JSXPunctuator",
              value: "{"
            };
            continue;
        }
    }
    WhiteSpace.lastIndex = lastIndex;
    if (match = WhiteSpace.exec(input)) {
      lastIndex = WhiteSpace.lastIndex;
      yield {
        type: "WhiteSpace",
        value: match[0]
      };
      continue;
    }
    LineTerminatorSequence.lastIndex = lastIndex;
    if (match = LineTerminatorSequence.exec(input)) {
      lastIndex = LineTerminatorSequence.lastIndex;
      postfixIncDec = false;
      if (KeywordsWithNoLineTerminatorAfter.test(lastSignificantToken)) {
        lastSignificantToken = "?NoLineTerminatorHere";
      }
      yield {
        type: "LineTerminatorSequence",
        value: match[0]
      };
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
      yield {
        type: "MultiLineComment",
        value: match[0],
        closed: match[1] !== void 0
      };
      continue;
    }
    SingleLineComment.lastIndex = lastIndex;
    if (match = SingleLineComment.exec(input)) {
      lastIndex = SingleLineComment.lastIndex;
      postfixIncDec = false;
      yield {
        type: "SingleLineComment",
        value: match[0]
      };
      continue;
    }
    firstCodePoint = String.fromCodePoint(input.codePointAt(lastIndex));
    lastIndex += firstCodePoint.length;
    lastSignificantToken = firstCodePoint;
    postfixIncDec = false;
    yield {
      type: mode.tag.startsWith("JSX") ? "JSXInvalid" : "Invalid",
      value: firstCodePoint
    };
  }
  return void 0;
};
var js_tokens_default = jsTokens;

// src/catalog/markers/language.ts
function spaces(text) {
  return text.replace(/[^\n]/g, " ");
}
function blankString(literal) {
  return literal.length < 2 || literal.endsWith("\n") ? spaces(literal) : `"${spaces(literal.slice(1, -1))}"`;
}
var SLASH_COMMENTS = [/\/\/.*/, /\/\*[^]*?\*\//];
var HASH_COMMENT = /#.*/;
var DOUBLE_QUOTED = /"(?:[^"\\\n]|\\[^])*"/;
var SINGLE_QUOTED = /'(?:[^'\\\n]|\\[^])*'/;
var TRIPLE_QUOTED = [/"""[^]*?"""/, /'''[^]*?'''/];
var CHARACTER = /'(?:[^'\\\n]|\\.)'/;
function blanker(comments, strings) {
  const any = (patterns) => patterns.map(({ source }) => source).join("|");
  const token = new RegExp(`(?<comment>${any(comments)})|${any(strings)}`, "gm");
  return (source) => source.replace(
    token,
    (text, comment) => comment ? spaces(text) : blankString(text)
  );
}

// src/catalog/markers/javascript.ts
var HOLDS_TEXT = /String|Template|RegularExpression|JSXText/;
function blank(source) {
  let code = "";
  for (const { type, value } of js_tokens_default(source)) {
    code += type.endsWith("Comment") ? spaces(value) : HOLDS_TEXT.test(type) ? blankString(value) : value;
  }
  const isOwn = /\b(?:function|const|let|var)\s+fit\b|\bimport\s+fit\b|\{[^{}()]{0,200}\bfit\b[^{}()]{0,200}\}\s*(?:from\b|=)/.test(
    code
  );
  return isOwn ? code.replace(/\bfit\b/g, spaces) : code;
}
function modifier(names) {
  const declarer = String.raw`(?<![\w$.])(?:Deno\.|t\.)?(?:it|test|describe|context|suite|specify|Scenario|Feature)`;
  return [
    String.raw`${declarer}(?:\s*\.\s*\w+){0,3}?\s*\.\s*(?:${names})\s*(?:\.\s*\w+\s*){0,2}[("<]`,
    String.raw`(?<![\w$.])[\w$]+\.(?:${names})\(\s*"[ \n]*"\s*,\s*(?:async\b|function\b|\(|\w+\s*=>)`,
    String.raw`${declarer}\(\s*(?:"[ \n]*"\s*,\s*)?\{[^{}()]{0,200}?\b(?:${names})\s*:\s*(?:true|")`
  ].map((source) => new RegExp(source));
}
var javascript = {
  testFiles: /(?:^|\/)(?:(?:__tests__|tests?|specs?|e2e|cypress)\/.*|(?:[^/]*[._-])?(?:tests?|spec|cy)|[^/]*Spec|test[._-][^/]*)\.[cm]?[jt]sx?$/,
  blank,
  focus: [...modifier("only"), /(?<![\w$.])f(?:it|describe|context)(?:\.each\b|\(\s*"[ \n]*"\s*,)/],
  skip: [
    ...modifier("skip|skipIf|fixme|ignore"),
    /(?<![\w$.])x(?:it|test|describe|context|specify)\s*[(.]/,
    /\b(?:this|t|ctx)\.skip\(/
  ]
};

// src/catalog/markers/languages.ts
var LONG_DOUBLE_QUOTED = /"(?:[^"\\]|\\[^])*"/;
var LONG_SINGLE_QUOTED = /'(?:[^'\\]|\\[^])*'/;
var blankCurly = blanker(SLASH_COMMENTS, [...TRIPLE_QUOTED, /@"(?:[^"]|"")*"/, DOUBLE_QUOTED, CHARACTER]);
var python = {
  testFiles: /(?:^|\/)(?:tests?\/.*|test[^/]*|[^/]*_tests?|conftest)\.py$/,
  blank: blanker([HASH_COMMENT], [...TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED]),
  focus: [/\bmark\.only\b/],
  skip: [
    /\bmark\.(?:skip|skipif|xfail)\b/,
    /\bpytest\.(?:skip|xfail|importorskip)\(/,
    /@(?:unittest\.)?(?:skip(?:If|Unless)?|expectedFailure)\b/,
    /\.skipTest\(|\braise (?:unittest\.)?SkipTest\b/
  ]
};
var go = {
  testFiles: /_test\.go$/,
  blank: blanker(SLASH_COMMENTS, [/`[^`]*`/, DOUBLE_QUOTED, CHARACTER]),
  focus: [/(?<![\w.]|func )(?:ginkgo\.)?F(?:It|Describe|Context|When|Specify|Entry|DescribeTable)\(\s*"/],
  skip: [
    /(?:\b(?:t|tb|b|f)|\.T\(\))\.Skip(?:f|Now)?\(/,
    /(?<![\w.]|func )[XP](?:It|Describe|Context|When|Entry)\(\s*"/
  ]
};
var rust = {
  testFiles: /(?:^|\/)tests(?:\/.*)?\.rs$/,
  inlineTests: /\.rs$/,
  blank: blanker(SLASH_COMMENTS, [/\bb?r(?<hashes>#*)"[^]*?"\k<hashes>/, LONG_DOUBLE_QUOTED, CHARACTER]),
  focus: [],
  skip: [/#\[\s*ignore\b/, /#\[\s*cfg_attr\([^\]]{0,200},\s*ignore\b/]
};
var jvm = {
  testFiles: /(?:^|\/)(?:src\/\w*[tT]est\w*\/.*|[^/]*(?:Tests?|IT|Spec))\.(?:java|kt|groovy|scala)$/,
  blank: blankCurly,
  focus: [/@IgnoreRest\b/],
  skip: [/@(?:[\w.]+\.)?(?:Disabled\w*|Ignore|IgnoreIf)\b/, /@Test\s*\([^)]{0,200}\benabled\s*=\s*false/]
};
var ruby = {
  testFiles: /(?:_spec|_test|(?:^|\/)test_[^/]*)\.rb$/,
  blank: blanker(
    [HASH_COMMENT, /^=begin\b[^]*?^=end\b/],
    [
      /<<[~-]?['"]?(?<tag>[A-Z_]+)\b[^]*?^[ \t]*\k<tag>$/,
      /%[qQwWr]?(?:\([^)]*\)|\{[^}]*\})/,
      DOUBLE_QUOTED,
      SINGLE_QUOTED
    ]
  ),
  focus: [
    /^[ \t]*(?:RSpec\.)?f(?:it|describe|context|example|specify|scenario)(?:[ (]+["A-Z]| do\b| \{)/m,
    /^[ \t]*(?:RSpec\.)?(?:it|describe|context|example|specify|scenario)\b.*, *(?::focus\b|focus: *true)/m
  ],
  skip: [
    /^[ \t]*(?:RSpec\.)?x(?:it|describe|context|example|specify|scenario)\b/m,
    /^[ \t]*(?:skip|pending)(?:[ (]+"| (?:if|unless)\b| *$)/m,
    /^[ \t]*(?:RSpec\.)?(?:it|describe|context|example|specify|scenario)\b.*, *(?::skip\b|skip: *(?:true|"))/m
  ]
};
var php = {
  testFiles: /(?:(?:^|\/)tests?\/.*|Test)\.php$/,
  blank: blanker(
    [...SLASH_COMMENTS, /#(?!\[).*/],
    [/<<<['"]?(?<tag>\w+)[^]*?^[ \t]*\k<tag>\b/, LONG_DOUBLE_QUOTED, LONG_SINGLE_QUOTED]
  ),
  // After a test's closure, since collections have methods of these names too.
  focus: [/\}\s*\)\s*->only\(\s*\)/],
  skip: [/\bmarkTest(?:Skipped|Incomplete)\(/, /\}\s*\)\s*->(?:skip\w*|todo)\((?!\s*\d)/]
};
var dotnet = {
  testFiles: /(?:(?:Tests?|Specs?|\btests?)\/.*|Tests?)\.(?:cs|fs)$/,
  blank: blankCurly,
  focus: [],
  skip: [
    /[[,]<?\s*(?:Ignore|Explicit)\s*[(\]>]/,
    /\[<?\w*(?:Fact|Theory)\s*\([^)]{0,200}\bSkip\s*=/,
    /\bAssert\.(?:Ignore|Skip|Inconclusive)\(/
  ]
};
var cpp = {
  testFiles: /(?:^|\/)(?:tests?\/.*|[^/]*[._-]?[tT]ests?|test[_-][^/]*)\.(?:c|cc|cpp|cxx)$/,
  blank: blanker(SLASH_COMMENTS, [/\bR"(?<tag>\w*)\([^]*?\)\k<tag>"/, DOUBLE_QUOTED, CHARACTER]),
  focus: [],
  skip: [/\bTEST\w*\([^)]{0,200}\bDISABLED_/, /\b(?:GTEST_SKIP|SKIP|doctest::skip)\(/]
};
var elixir = {
  testFiles: /_test\.exs$/,
  blank: blanker([HASH_COMMENT], [...TRIPLE_QUOTED, LONG_DOUBLE_QUOTED]),
  focus: [],
  skip: [/@(?:module|describe)?tag\s+(?::skip\b|skip:)/]
};
var dart = {
  testFiles: /_test\.dart$/,
  blank: blanker(SLASH_COMMENTS, [...TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED]),
  focus: [/\}\s*,\s*solo:\s*true/],
  skip: [/\}\s*,\s*skip:\s*(?:true|")/, /@Skip\(/]
};
var swift = {
  testFiles: /(?:(?:^|\/)Tests\/.*|Tests?)\.swift$/,
  blank: blankCurly,
  focus: [],
  skip: [/\bXCTSkip(?:If|Unless)?\(/, /@(?:Test|Suite)\([^)]{0,200}\.disabled\(/]
};
var MARKER_LANGUAGES = [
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
  swift
];

// src/guard/finding.ts
var NOWHERE = { file: null, line: null };
function caution(said, { file, line }) {
  return { kind: "guard", level: "warning", severity: "Low", ...said, file, line, step: null };
}
function weakening(said, place) {
  return { ...caution(said, place), level: "error", severity: "High" };
}

// src/guard/markers.ts
var NOT_A_SUITE = /(?:^|\/)_*(?:fixtures?|testdata|test[-_]?data|snapshots?|templates?|vendor|third[-_]party)_*\//i;
var LONGEST_QUOTE = 120;
function languageOf(path, withInline) {
  if (path === null || NOT_A_SUITE.test(path)) return void 0;
  return MARKER_LANGUAGES.find(
    ({ testFiles, inlineTests }) => testFiles.test(path) || withInline && inlineTests?.test(path)
  );
}
function markersIn(path, source, kind) {
  const language = languageOf(path, true);
  if (!language || !source || language[kind].length === 0) return [];
  const code = language.blank(source);
  const sourceLines = source.split("\n");
  const ends = language[kind].flatMap(
    (pattern) => [...code.matchAll(new RegExp(pattern, `${pattern.flags}g`))].map(
      (match) => match.index + telltaleIn(match[0])
    )
  );
  const lines = new Set(ends.map((offset) => code.slice(0, offset).split("\n").length));
  return [...lines].sort((a, b) => a - b).map((line) => ({ line, text: (sourceLines[line - 1] ?? "").trim() }));
}
function telltaleIn(match) {
  return Math.max(0, match.search(/only|solo|skip|ignore|todo|fixme|enabled|disabled/i));
}
function take(texts, text) {
  const position = texts.indexOf(text);
  if (position >= 0) texts.splice(position, 1);
  return position >= 0;
}
function addedMarkers({ base, head }, files, kind) {
  const compared = files.map(({ oldPath, path, hunks }) => {
    const before = markersIn(oldPath, oldPath && languageOf(oldPath, true) ? base.read(oldPath) : null, kind);
    const after = markersIn(path, path && languageOf(path, true) ? head.read(path) : null, kind);
    const texts = before.map(({ text }) => text);
    const isAdded = ({ line }) => hunks.some(({ newLine, added }) => line >= newLine && line < newLine + added.length);
    const onOldLinesFirst = after.toSorted((a, b) => Number(isAdded(a)) - Number(isAdded(b)));
    const fresh = onOldLinesFirst.filter(({ text }) => !take(texts, text));
    const editsOne = ({ line }) => hunks.some(
      ({ newLine, added, removed }) => line >= newLine && line < newLine + added.length && removed.some((old) => take(texts, old.trim()))
    );
    return { file: path ?? "", fresh: fresh.filter((marker) => !editsOne(marker)), gone: texts };
  });
  const gone = compared.flatMap((file) => file.gone);
  return compared.flatMap(
    ({ file, fresh }) => fresh.filter(({ text }) => !take(gone, text)).map((marker) => ({ ...marker, file }))
  );
}
function markerFindings(change, isInScope) {
  const files = change.files.filter(({ path, oldPath }) => isInScope(path ?? oldPath ?? ""));
  const quoted = ({ text }) => `\`${text.slice(0, LONGEST_QUOTE)}\``;
  const focused = addedMarkers(change, files, "focus").map(
    (marker) => weakening(
      {
        rule: "focused-test",
        title: "A focused test was added",
        message: `${quoted(marker)} keeps the other tests from running. Remove the focus.`
      },
      marker
    )
  );
  const skipped = addedMarkers(change, files, "skip").map(
    (marker) => caution({ rule: "added-skip", title: "A skip was added", message: quoted(marker) }, marker)
  );
  const deleted = files.filter(({ oldPath, path }) => languageOf(oldPath, false) && !languageOf(path, true)).map(({ oldPath, path }) => {
    const message = path === null ? `${oldPath} is gone.` : `${oldPath} is now ${path}, which is no test file's name.`;
    return caution(
      { rule: "deleted-test-file", title: "A test file was deleted", message },
      { ...NOWHERE, file: path ?? oldPath }
    );
  });
  return [...focused, ...skipped, ...deleted];
}

// src/guard/weakenings.ts
var import_picomatch = __toESM(require_picomatch(), 1);

// src/guard/moves.ts
function directoryNow(directory, { base, head, files }) {
  const renames = new Map(files.map(({ oldPath, path }) => [oldPath, path]));
  const own = base.files.filter((file) => isWithin(directory, file));
  const votes = /* @__PURE__ */ new Map();
  for (const file of own) {
    const now = renames.has(file) ? renames.get(file) : head.has(file) ? file : null;
    const tail = `/${relativePath(directory, file)}`;
    const home2 = now && (isWithin(directory, now) ? directory : `/${now}`.endsWith(tail) ? now.slice(0, -tail.length) || "." : null);
    if (home2) votes.set(home2, (votes.get(home2) ?? 0) + 1);
  }
  const [home, count = 0] = [...votes].sort(([, a], [, b]) => b - a)[0] ?? [];
  const isRewritten = files.some(
    ({ oldPath, path }) => oldPath === null && path !== null && isWithin(directory, path)
  );
  if (home !== void 0 && count * 2 >= own.length) return home;
  return isRewritten || directory === "." ? directory : null;
}
function lineNow({ hunks }, oldLine) {
  const hunk = hunks.find(
    ({ oldLine: first, removed }) => oldLine >= first && oldLine < first + removed.length
  );
  if (!hunk) return null;
  return Math.max(1, hunk.newLine + Math.min(oldLine - hunk.oldLine, Math.max(0, hunk.added.length - 1)));
}
function changedPlace(evidence, { files }) {
  const changes = evidence.flatMap(({ file, line }) => {
    const change = files.find(({ oldPath, path }) => oldPath !== null && oldPath === file && path !== null);
    return change ? [{ file: change.path, line: line === null ? null : lineNow(change, line), change }] : [];
  });
  const exact = changes.find(({ line }) => line !== null);
  if (exact) return { file: exact.file, line: exact.line };
  const [first] = changes;
  const [only, another] = first?.change.hunks ?? [];
  return first ? { file: first.file, line: only && !another ? Math.max(1, only.newLine) : null } : NOWHERE;
}
function changedNumber({ from, to }, { files }) {
  const holds = (number) => (text) => (text.match(/\d+(?:\.\d+)?/g) ?? []).some(
    (digits) => Number(digits) === number || Number(digits) === number / 100
  );
  const places = files.flatMap(
    ({ path, hunks }) => hunks.flatMap(({ newLine, removed, added }) => {
      const isThreshold = (text) => holds(from)(text) && /cover|under|line|statement|threshold|minimum/i.test(text);
      const position = to === null ? 0 : added.findIndex(holds(to));
      return path !== null && position >= 0 && removed.some(isThreshold) ? [{ file: path, line: Math.max(1, newLine + position) }] : [];
    })
  );
  return places[0] ?? NOWHERE;
}

// src/guard/successors.ts
function signatureOf({ tier, project, command, profile }) {
  return JSON.stringify([tier, project, commandText(command), profile.tools]);
}
function successorsOf({ before, project }, steps, isNew) {
  const same = steps.filter((step) => step.tier === before.tier && step.project === project);
  if (same.length > 0) return same;
  const nearby = steps.filter(
    (step) => isNew(step) && (isWithin(step.project, project) || isWithin(project, step.project))
  );
  const { framework } = before.profile;
  return nearby.filter((step) => {
    if (step.tier === before.tier) return true;
    if (framework === null || !step.profile.tools.includes(framework)) return false;
    return isTestTier(before.tier) ? isTestTier(step.tier) : before.tier === "lint" || before.tier === "typecheck";
  });
}
function successions(base, head, change) {
  const known = new Set(base.steps.map(signatureOf));
  const isNew = (step) => !known.has(signatureOf(step));
  const stillThere = new Set(head.steps.map(({ project }) => project));
  const configured = (plan) => [
    ...plan.steps,
    ...plan.leftOut.filter(({ by, step }) => by === "undeclared" && step.tier !== "mutation").map(({ step }) => step)
  ];
  const steps = configured(head);
  return configured(base).flatMap((before) => {
    const project = stillThere.has(before.project) ? before.project : directoryNow(before.project, change);
    return project === null ? [] : [{ before, project, after: successorsOf({ before, project }, steps, isNew) }];
  });
}

// src/guard/weakenings.ts
function keyPlace(config, path) {
  return { file: config.file, line: config.lineOf(path) };
}
function named({ tier }, project) {
  return project === "." ? `The ${tier} tier` : `The ${tier} tier of ${project}`;
}
function newIgnoreOf({ before, project }, { base, head }) {
  const { config, workspace } = head.settings;
  const paths = [project, joinPath(project, "file"), ...before.source.flatMap(({ file }) => file ?? [])];
  return config.ignore.findIndex(
    (glob) => !base.settings.config.ignore.includes(glob) && paths.some(
      (path) => import_picomatch.default.isMatch(relativePath(workspace.base, path), joinPath(glob), { dot: true })
    )
  );
}
function lostStep(succession, comparison) {
  const { before, project } = succession;
  const { base, head, change } = comparison;
  const { config } = head.settings;
  const had = `The base runs \`${commandText(before.command)}\``;
  const lost = (rule, how, place) => weakening(
    { rule, title: `${named(before, project)} ${how}`, message: `${had}, and this change does not.` },
    place
  );
  const off = head.plan.leftOut.find(
    ({ by, step }) => by === "config" && step.tier === before.tier && step.project === project
  );
  if (off)
    return lost(
      "tier-switched-off",
      "is switched off",
      off.step.source.at(-1) ?? keyPlace(config, ["tiers"])
    );
  if (head.plan.switchedOff.includes(before.tier))
    return lost("tier-switched-off", "is switched off", keyPlace(config, ["tiers", before.tier]));
  const ignore = newIgnoreOf(succession, comparison);
  if (ignore >= 0)
    return lost("suite-ignored", "is hidden by a new ignore", keyPlace(config, ["ignore", ignore]));
  if (base.settings.config.detect && !config.detect)
    return lost("tier-removed", "is no longer detected", keyPlace(config, ["detect"]));
  return lost("tier-removed", "is gone", changedPlace(before.source, change));
}
function allowedEmpty({ before, project, after }, { head, change }) {
  const excused = after.find(({ options }) => options.allowEmpty);
  if (!excused || before.options.allowEmpty) return [];
  const { file } = head.settings.config;
  const hunks = change.files.find(({ path }) => path === file)?.hunks ?? [];
  const lines = hunks.flatMap(
    ({ newLine, added }) => added.flatMap((text, offset) => text.includes("allow-empty") ? newLine + offset : [])
  );
  const line = lines.find((candidate) => candidate >= (excused.source.at(-1)?.line ?? 0)) ?? lines[0] ?? null;
  const title = `${named(before, project)} may now have no tests`;
  return [
    weakening(
      { rule: "allow-empty", title, message: "allow-empty keeps it green when its suite stops running." },
      { file, line }
    )
  ];
}
function lowered(what, values, place) {
  const { from, to } = values;
  if (from === null || (to ?? 0) >= from) return [];
  const message = to ? `It was ${from}%, and is now ${to}%.` : `It was ${from}%, and there is none now.`;
  return [weakening({ rule: "target-lowered", title: `${what} is lowered`, message }, place(from))];
}
function loweredSetting(key, { base, head, change }) {
  const path = ["coverage", key];
  const { config } = head.settings;
  const isSet = (key === "target" ? config.coverage.target : config.coverage.changedLines) !== null;
  return () => isSet ? keyPlace(config, path) : changedPlace([keyPlace(base.settings.config, path)], change);
}
function loweredTarget({ before, after: [now] }, comparison) {
  if (before.tier !== "coverage" || !now) return [];
  const { base, head, change } = comparison;
  const own = { from: before.profile.coverageThreshold, to: now.profile.coverageThreshold };
  const isConfigured = base.settings.config.coverage.target !== head.settings.config.coverage.target;
  const elsewhere = (from, to) => {
    const place = changedNumber({ from, to }, change);
    return place.file ? place : changedPlace(before.source, change);
  };
  const target = lowered(
    "The coverage target",
    { from: before.coverageTarget, to: now.coverageTarget },
    (from) => isConfigured ? loweredSetting("target", comparison)(from) : elsewhere(from, own.to)
  );
  const isReplaced = own.to === null && (now.coverageTarget ?? 0) >= (own.from ?? 0);
  return target.length > 0 || isReplaced ? target : lowered("The project's coverage threshold", own, (from) => elsewhere(from, own.to));
}
function hasKnownRunner({ profile }) {
  return profile.tools.some((id) => toolById(id)?.countsTests);
}
function lostCounts({ before, project, after }, ran, change) {
  if (!isTestTier(before.tier) || !hasKnownRunner(before) || after.some(hasKnownRunner)) return [];
  const results = ran.filter(
    ({ id, exit_code: exitCode }) => exitCode === 0 && after.some((step) => step.id === id)
  );
  const [now] = after;
  if (!now || results.length === 0 || results.some(({ counts }) => counts !== null)) return [];
  const declaration = now.declared ? now.source.at(-1) : void 0;
  const isInNewFile = change.files.some(
    ({ oldPath, path }) => path === declaration?.file && oldPath === null
  );
  const edited = changedPlace(before.source, change);
  const message = `The base runs ${before.profile.framework}. Now \`${commandText(now.command)}\` exits with 0 and gives no test results.`;
  const place = declaration && (isInNewFile || edited.line === null) ? declaration : edited;
  return [
    weakening(
      { rule: "counts-lost", title: `${named(before, project)} yields no counts any more`, message },
      place
    )
  ];
}
function findWeakenings(comparison) {
  const { base, head, change } = comparison;
  const all = successions(base.plan, head.plan, change);
  const changedLines = {
    from: base.settings.config.coverage.changedLines,
    to: head.settings.config.coverage.changedLines
  };
  const planned = [
    ...all.filter(({ after }) => after.length === 0).map((succession) => lostStep(succession, comparison)),
    ...all.flatMap((succession) => [
      ...allowedEmpty(succession, comparison),
      ...loweredTarget(succession, comparison)
    ]),
    ...lowered("The target for changed lines", changedLines, loweredSetting("changed-lines", comparison))
  ];
  return (ran) => {
    const findings = [...planned, ...all.flatMap((succession) => lostCounts(succession, ran, change))];
    return [
      ...new Map(
        findings.map((finding) => [`${finding.title} ${finding.file} ${finding.line}`, finding])
      ).values()
    ];
  };
}

// src/pipeline/guard.ts
var WORKFLOW = /^\.github\/(?:workflows|actions)\/.*\.ya?ml$/;
var TIERGATE_STEP = /^[^#\n]*\b(?:uses|run):[^#\n]*tiergate/im;
async function unlessBroken(work) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}
function configIn(tree, { inputs, workspace, config }) {
  return unlessBroken(async () => {
    const named2 = inputs.config !== null && config.file !== null && tree.read(config.file);
    return named2 && await parseConfig(config.file ?? "", named2) || findConfig(tree, workspace.base);
  });
}
function sideOf(tree, config, { workspace, inputs }) {
  const settings = { workspace, config, inputs: { ...inputs, skip: [], projects: null, reports: [] } };
  const { plan } = planIn(tree, settings, EQUIPPED_MACHINE);
  const unselected = plan.leftOut.filter(
    ({ by, step }) => by === "selection" && (step.declared || step.tier !== "mutation")
  );
  return { settings, plan: { ...plan, steps: [...plan.steps, ...unselected.map(({ step }) => step)] } };
}
function hasTiergateStep(tree) {
  return tree.files.some((file) => WORKFLOW.test(file) && TIERGATE_STEP.test(tree.read(file) ?? ""));
}
async function startGuard(change, context) {
  const { settings, host, results, tree } = context;
  const { root, base: directory } = settings.workspace;
  const tip = change.tip === change.mergeBase ? change.base : scanCommit(root, change.tip);
  const governing = await configIn(tip, settings);
  if (governing?.guard === "off") return () => Promise.resolve();
  const baseConfig = tip === change.base ? governing : await configIn(change.base, settings);
  const base = baseConfig && await unlessBroken(() => sideOf(change.base, baseConfig, settings));
  const head = await unlessBroken(() => sideOf(tree, settings.config, settings));
  if (!base)
    results.risks.push("guard: The base's config is broken, so its tiers were not compared with these.");
  const weakenings = base && head ? findWeakenings({ base, head, change }) : () => [];
  const isIgnored = (0, import_picomatch2.default)(ignoreGlobs({ ...settings, config: baseConfig ?? DEFAULT_CONFIG }), {
    dot: true
  });
  const markers = markerFindings(change, (path) => isWithin(directory, path) && !isIgnored(path));
  const terms = {
    setting: governing?.guard ?? null,
    adopted: governing?.file !== null || hasTiergateStep(tip),
    inMergeQueue: host.change?.event === "merge-queue"
  };
  return async () => {
    const found = [...weakenings(results.steps), ...markers];
    const needsLabels = found.some(({ level }) => level === "error") && !host.cancel.aborted;
    const labels = needsLabels && await host.change?.labels() || [];
    const { findings, judgement } = judgeGuard(found, { ...terms, labels });
    results.findings = [...findings, ...results.findings];
    results.accept(judgement);
  };
}
export {
  startGuard
};
