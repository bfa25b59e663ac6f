import { javascript } from './javascript.js';
import {
  CHARACTER,
  DOUBLE_QUOTED,
  HASH_COMMENT,
  SINGLE_QUOTED,
  SLASH_COMMENTS,
  TRIPLE_QUOTED,
  blanker,
  type MarkerLanguage,
} from './language.js';

const LONG_DOUBLE_QUOTED = /"(?:[^"\\]|\\[^])*"/;
const LONG_SINGLE_QUOTED = /'(?:[^'\\]|\\[^])*'/;
const blankCurly = blanker(SLASH_COMMENTS, [...TRIPLE_QUOTED, /@"(?:[^"]|"")*"/, DOUBLE_QUOTED, CHARACTER]);

const python: MarkerLanguage = {
  sources: /\.py$/,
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

const go: MarkerLanguage = {
  testFiles: /_test\.go$/,
  blank: blanker(SLASH_COMMENTS, [/`[^`]*`/, DOUBLE_QUOTED, CHARACTER]),
  focus: [/(?<![\w.]|func )(?:ginkgo\.)?F(?:It|Describe|Context|When|Specify|Entry|DescribeTable)\(\s*"/],
  skip: [
    /(?:\b(?:t|tb|b|f)|\.T\(\))\.Skip(?:f|Now)?\(/,
    /(?<![\w.]|func )[XP](?:It|Describe|Context|When|Entry)\(\s*"/,
  ],
};

const rust: MarkerLanguage = {
  testFiles: /(?:^|\/)tests(?:\/.*)?\.rs$/,
  inlineTests: /\.rs$/,
  blank: blanker(SLASH_COMMENTS, [/\bb?r(?<hashes>#*)"[^]*?"\k<hashes>/, LONG_DOUBLE_QUOTED, CHARACTER]),
  focus: [],
  skip: [/#\[\s*ignore\b/, /#\[\s*cfg_attr\([^\]]{0,200},\s*ignore\b/],
};

const jvm: MarkerLanguage = {
  sources: /\.groovy$/,
  testFiles: /(?:^|\/)(?:src\/\w*[tT]est\w*\/.*|[^/]*(?:Tests?|IT|Spec))\.(?:java|kt|groovy|scala)$/,
  blank: blankCurly,
  focus: [/@IgnoreRest\b/],
  skip: [/@(?:[\w.]+\.)?(?:Disabled\w*|Ignore|IgnoreIf)\b/, /@Test\s*\([^)]{0,200}\benabled\s*=\s*false/],
};

const ruby: MarkerLanguage = {
  sources: /\.rb$/,
  testFiles: /(?:_spec|_test|(?:^|\/)test_[^/]*)\.rb$/,
  blank: blanker(
    [HASH_COMMENT, /^=begin\b[^]*?^=end\b/],
    [
      /<<[~-]?['"]?(?<tag>[A-Z_]+)\b[^]*?^[ \t]*\k<tag>$/,
      /%[qQwWr]?(?:\([^)]*\)|\{[^}]*\})/,
      DOUBLE_QUOTED,
      SINGLE_QUOTED,
    ],
  ),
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

const php: MarkerLanguage = {
  sources: /\.php$/,
  testFiles: /(?:(?:^|\/)tests?\/.*|Test)\.php$/,
  blank: blanker(
    [...SLASH_COMMENTS, /#(?!\[).*/],
    [/<<<['"]?(?<tag>\w+)[^]*?^[ \t]*\k<tag>\b/, LONG_DOUBLE_QUOTED, LONG_SINGLE_QUOTED],
  ),
  // After a test's closure, since collections have methods of these names too.
  focus: [/\}\s*\)\s*->only\(\s*\)/],
  skip: [/\bmarkTest(?:Skipped|Incomplete)\(/, /\}\s*\)\s*->(?:skip\w*|todo)\((?!\s*\d)/],
};

const dotnet: MarkerLanguage = {
  testFiles: /(?:(?:Tests?|Specs?|\btests?)\/.*|Tests?)\.(?:cs|fs)$/,
  blank: blankCurly,
  focus: [],
  skip: [
    /[[,]<?\s*(?:Ignore|Explicit)\s*[(\]>]/,
    /\[<?\w*(?:Fact|Theory)\s*\([^)]{0,200}\bSkip\s*=/,
    /\bAssert\.(?:Ignore|Skip|Inconclusive)\(/,
  ],
};

const cpp: MarkerLanguage = {
  testFiles: /(?:^|\/)(?:tests?\/.*|[^/]*[._-]?[tT]ests?|test[_-][^/]*)\.(?:c|cc|cpp|cxx)$/,
  blank: blanker(SLASH_COMMENTS, [/\bR"(?<tag>\w*)\([^]*?\)\k<tag>"/, DOUBLE_QUOTED, CHARACTER]),
  focus: [],
  skip: [/\bTEST\w*\([^)]{0,200}\bDISABLED_/, /\b(?:GTEST_SKIP|SKIP|doctest::skip)\(/],
};

const elixir: MarkerLanguage = {
  testFiles: /_test\.exs$/,
  blank: blanker([HASH_COMMENT], [...TRIPLE_QUOTED, LONG_DOUBLE_QUOTED]),
  focus: [],
  skip: [/@(?:module|describe)?tag\s+(?::skip\b|skip:)/],
};

const dart: MarkerLanguage = {
  sources: /\.dart$/,
  testFiles: /_test\.dart$/,
  blank: blanker(SLASH_COMMENTS, [...TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED]),
  focus: [/\}\s*,\s*solo:\s*true/],
  skip: [/\}\s*,\s*skip:\s*(?:true|")/, /@Skip\(/],
};

const swift: MarkerLanguage = {
  testFiles: /(?:(?:^|\/)Tests\/.*|Tests?)\.swift$/,
  blank: blankCurly,
  focus: [],
  skip: [/\bXCTSkip(?:If|Unless)?\(/, /@(?:Test|Suite)\([^)]{0,200}\.disabled\(/],
};

export const MARKER_LANGUAGES: readonly MarkerLanguage[] = [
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
