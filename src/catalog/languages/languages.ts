import { posix } from 'node:path';
import { memoise } from '../../model/memo.js';
import { directoryOf } from '../../model/paths.js';
import type { FileTree } from '../../model/repo.js';
import { spaces } from '../../model/source-text.js';
import { javascript } from './javascript.js';
import {
  CHARACTER,
  DOUBLE_QUOTED,
  HASH_COMMENT,
  LONG_DOUBLE_QUOTED,
  QUOTES,
  SINGLE_QUOTED,
  SLASH_COMMENTS,
  syntaxOf,
  type Language,
} from './language.js';
import { isOrphanModule } from './rust-modules.js';

const CURLY = syntaxOf(SLASH_COMMENTS, [/"""[^]*?"""/, /@"(?:[^"]|"")*"/, DOUBLE_QUOTED, CHARACTER]);

const isAbstract = (_path: string, source: string): boolean =>
  /^(?:public )?(?:abstract class|interface|trait) /m.test(source);

const python: Language = {
  files: /\.pyi?$/,
  ecosystems: ['python'],
  testFiles: /(^|\/)(test_[^/]*|[^/]*_test)\.py$/,
  syntax: { ...syntaxOf([HASH_COMMENT], QUOTES), hasNoBlocks: true },
  declaration: /^\s*(?:async )?def test/m,
  suite:
    /^(?:async )?def test_(?<!@[\w.]*fixture\b[^:]{0,500})|^class (?:Test[A-Z_]\w*:|\w+\([^)]*TestCase\b)/m,
  allowsRedefinition: true,
  namedTest: /^([ \t]*)(?:async )?def (test_\w+)\((?<!@[\w.]*fixture\b[^:]{0,500})/gm,
  focus: [/\bmark\.only\b/],
  hintOfFocus: /mark\.only/,
  skip: [
    /\bmark\.(?:skip|skipif|xfail)\b/,
    /\bpytest\.(?:skip|xfail|importorskip)\(/,
    /@(?:unittest\.)?(?:skip(?:If|Unless)?|expectedFailure)\b/,
    /\.skipTest\(|\braise (?:unittest\.)?SkipTest\b/,
  ],
};

const GO_PLATFORM =
  'unix|linux|darwin|windows|\\w*bsd|dragonfly|solaris|illumos|aix|plan9|zos|android|ios|js|wasip1|wasm|amd64|386|arm|arm64|loong64|mips\\w*|ppc64\\w*|riscv64|s390x';
const GO_PLATFORM_FILE = new RegExp(`_(?:${GO_PLATFORM})_test\\.go$`);
const GO_PLATFORM_TAG = new RegExp(`^//go:build .*\\b(?:${GO_PLATFORM}|go1\\.\\d+|cgo|race)\\b`, 'm');
export const GO_TEST = /^func (Test(?!Main\()(?![a-z])\w*)\(/m;

/** Ginkgo's specs run only if a test of their package calls `RunSpecs`: https://onsi.github.io/ginkgo/#bootstrapping-a-suite */
function hasSpecsWithoutSuite(path: string, tree: FileTree): boolean {
  if (!/^var _ = (?:ginkgo\.)?(?:Describe|It|Context|When)\w*\(/m.test(tree.read(path) ?? '')) return false;
  const folder = directoryOf(path);
  const siblings = tree.files.filter((file) => file.endsWith('_test.go') && directoryOf(file) === folder);
  // Any test function may start the suite through a helper.
  return !siblings.some((file) => GO_TEST.test(tree.read(file) ?? ''));
}

const go: Language = {
  files: /\.go$/,
  ecosystems: ['go'],
  compilesTestsTogether: true,
  testFiles: /_test\.go$/,
  syntax: syntaxOf(SLASH_COMMENTS, [/`[^`]*`/, DOUBLE_QUOTED, CHARACTER]),
  declaration: GO_TEST,
  isOrphan: hasSpecsWithoutSuite,
  // https://pkg.go.dev/cmd/go#hdr-Build_constraints
  isExempt: (path, source) =>
    GO_PLATFORM_FILE.test(path) || GO_PLATFORM_TAG.test(source) || /(?:^|\/)_/.test(path),
  focus: [
    /(?<![\w.]|func )(?:ginkgo\.)?F(?:It|Describe|Context|When|Specify|Entry|DescribeTable|ocusConvey)\(\s*"/,
  ],
  skip: [
    /(?:\b(?:t|tb|b|f)|\.T\(\))\.Skip(?:f|Now)?\(/,
    /(?<![\w.]|func )(?:[XP](?:It|Describe|Context|When|Entry)|SkipConvey)\(\s*"/,
  ],
};

const rust: Language = {
  files: /\.rs$/,
  ecosystems: ['rust'],
  testFiles: /(^|\/)tests\/[^/]+\.rs$/,
  syntax: syntaxOf(SLASH_COMMENTS, [/\bb?r(?<hashes>#*)"[^]*?"\k<hashes>/, LONG_DOUBLE_QUOTED, CHARACTER]),
  hasInlineTests: true,
  isOrphan: isOrphanModule,
  skip: [/#\[\s*ignore\b/, /#\[\s*cfg_attr\([^\]]{0,200},\s*ignore\b/],
};

/** Captures the module's directory and the source set of a test class. */
export const JVM_TEST_CLASS =
  /^(?:(.*)\/)?src\/(\w*[tT]est\w*|it)\/(?:java|kotlin|groovy|scala)\/(?:.*\/)?(?:Test[A-Z]\w*|\w*(?:Tests?|TestCase|Spec|Suite|IT|ITCase))\.(?:java|kt|groovy|scala)$/;

const java: Language = {
  files: /\.(?:java|kts?)$/,
  ecosystems: ['jvm'],
  compilesTestsTogether: true,
  testFiles: JVM_TEST_CLASS,
  syntax: CURLY,
  declaration: /@(?:Parameterized)?Test\b/,
  suite: /@(?:Parameterized)?Test\b/,
  annotatedTest: /@Test\b(?![^{]*\b(?:enabled|class)\b)[^{;]*?\b(?:void|fun) +(?:`([^`]+)`|(\w+))\s*\(/g,
  renamesTests:
    /DisplayName|@(?:Disabled|Ignore|Enabled)\w*[^;{]*\bclass\b|\babstract (?:static )?class\b|@RunWith\b/,
  isExempt: isAbstract,
  focus: [/@IgnoreRest\b/],
  skip: [/@(?:[\w.]+\.)?(?:Disabled\w*|Ignore|IgnoreIf)\b/, /@Test\s*\([^)]{0,200}\benabled\s*=\s*false/],
};

/** Spock and ScalaTest declare tests in too many ways to tell them from helpers. */
const WITHOUT_DECLARATIONS = { declaration: undefined, suite: undefined, annotatedTest: undefined };

const groovy: Language = {
  ...java,
  files: /\.groovy$/,
  syntax: syntaxOf(SLASH_COMMENTS, QUOTES),
  ...WITHOUT_DECLARATIONS,
};

const scala: Language = {
  ...java,
  files: /\.scala$/,
  ecosystems: ['jvm', 'scala'],
  testFiles:
    /(^|\/)src\/(\w*[tT]est\w*|it)\/scala[^/]*\/(.*\/)?(Test[A-Z]\w*|\w*(Tests?|TestCase|Spec|Suite|IT|Specification))\.scala$/,
  ...WITHOUT_DECLARATIONS,
};

const ruby: Language = {
  files: /\.rb$/,
  ecosystems: ['ruby'],
  testFiles: /(^|\/)(spec|tests?)\/(?!support\/)(.*\/)?([^/]*_(spec|test)|(test|spec)_(?!helper)[^/]*)\.rb$/,
  syntax: syntaxOf(
    [HASH_COMMENT, /^=begin\b[^]*?^=end\b/],
    [
      /<<(?:[~-]|(?=['"]?[A-Z_]+\b))['"]?(?<tag>\w+)[^]*?^[ \t]*\k<tag>$/,
      /%[qQwWr]?(?:\([^)]*\)|\{[^}]*\})/,
      DOUBLE_QUOTED,
      SINGLE_QUOTED,
    ],
  ),
  declaration: /^\s*(?:def test_|(?:it|test|specify|scenario)\b)/m,
  suite: /^(?:RSpec\.)?describe\b|^class \S+ < \S*Test(?:Case)?$/m,
  namedTest: /^([ \t]*)def (test_\w+)/gm,
  allowsRedefinition: true,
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

const php: Language = {
  files: /\.php$/,
  ecosystems: ['php'],
  testFiles: /(^|\/)[Tt]ests?\/(.*\/)?(?!Abstract|Base)[^/]*Test\.php$/,
  syntax: syntaxOf(
    [...SLASH_COMMENTS, /#(?!\[).*/],
    [/<<< ?['"]?(?<tag>\w+)[^]*?^[ \t]*\k<tag>\b/, LONG_DOUBLE_QUOTED, /'(?:[^'\\]|\\[^])*'/],
  ),
  declaration: /function test|#\[Test\]|^(?:it|test)\(/m,
  suite: /^(?:final )?class \w+ extends \S*TestCase\b/m,
  namedTest: /^([ \t]*)(?:final )?public function (test\w+)\(/gm,
  isExempt: isAbstract,
  // After a test's closure, since collections have methods of these names too.
  focus: [/\}\s*\)\s*->only\(\s*\)/],
  skip: [/\bmarkTest(?:Skipped|Incomplete)\(/, /\}\s*\)\s*->(?:skip\w*|todo)\((?!\s*\d)/],
};

const dotnet: Language = {
  files: /\.(?:cs|fs|vb)$/,
  ecosystems: ['dotnet'],
  compilesTestsTogether: true,
  testFiles: /(Tests?|Specs?)\/(.*\/)?\w+(Tests?|Specs?)\.(cs|fs|vb)$/,
  syntax: CURLY,
  declaration: /[[<,]\s*(?:\w*Fact|\w*Theory|Test|TestCase\w*|\w*TestMethod)\s*[\](>,]/,
  annotatedTest: /\[(?:Fact|Theory|Test|TestMethod)[\](][^{;]*?\b(?:void|Task) +(\w+)\s*\(/g,
  renamesTests:
    /DisplayName|TestName|SetName|\[(?:Data)?TestMethod\(\s*"|^\s*#if\b|\b(?:abstract|partial) class\b|\[Explicit/m,
  // The tests of such a class are credited to another file, or are built only for some frameworks.
  isExempt: (_path, source) => /\b(?:abstract|partial) class\b|^\s*#if\b/m.test(source),
  skip: [
    /[[,]<?\s*(?:Ignore|Explicit)\s*[(\]>]/,
    /\[<?\w*(?:Fact|Theory)\s*\([^)]{0,200}\bSkip\s*=/,
    /\bAssert\.(?:Ignore|Skip|Inconclusive)\(/,
  ],
};

const cpp: Language = {
  files: /\.(?:[ch](?:pp|xx)?|cc|hh|mm?)$/,
  ecosystems: ['cmake'],
  testFiles: /(^|\/)tests?\/(.*\/)?(test[-_][^/]*|[^/]*[-_](unit)?tests?)\.(c|cc|cpp|cxx)$/,
  syntax: syntaxOf(SLASH_COMMENTS, [/\bR"(?<tag>\w*)\([^]*?\)\k<tag>"/, DOUBLE_QUOTED, CHARACTER]),
  skip: [/\bTEST\w*\([^)]{0,200}\bDISABLED_/, /\b(?:GTEST_SKIP|SKIP|doctest::skip)\(/],
};

const elixir: Language = {
  files: /\.exs?$/,
  ecosystems: ['elixir'],
  testFiles: /_test\.exs$/,
  syntax: syntaxOf([HASH_COMMENT], [...QUOTES, LONG_DOUBLE_QUOTED]),
  declaration: /^\s*test /m,
  skip: [/@(?:module|describe)?tag\s+(?::skip\b|skip:)/],
};

const dart: Language = {
  files: /\.dart$/,
  ecosystems: ['dart'],
  testFiles: /_test\.dart$/,
  syntax: syntaxOf(SLASH_COMMENTS, QUOTES),
  focus: [/\}\s*,\s*solo:\s*true/],
  skip: [/\}\s*,\s*skip:\s*(?:true|")/, /@Skip\(/],
};

const swift: Language = {
  files: /\.swift$/,
  ecosystems: ['swift'],
  compilesTestsTogether: true,
  testFiles: /Tests\/(.*\/)?\w+(Tests?|Spec)\.swift$/,
  syntax: CURLY,
  skip: [/\bXCTSkip(?:If|Unless)?\(/, /@(?:Test|Suite)\([^)]{0,200}\.disabled\(/],
};

const gherkin: Language = { files: /\.feature$/, ecosystems: ['ruby'], testFiles: /(^|\/)features\// };
const bats: Language = { files: /\.bats$/, ecosystems: ['shell'], testFiles: /\.bats$/ };

const LANGUAGES = [
  javascript,
  python,
  go,
  rust,
  java,
  groovy,
  scala,
  ruby,
  php,
  dotnet,
  cpp,
  elixir,
  dart,
  swift,
  gherkin,
  bats,
];

const languageOfExtension = memoise((extension: string) =>
  LANGUAGES.find(({ files }) => files.test(extension)),
);

export function languageOf(path: string): Language | undefined {
  return languageOfExtension(posix.extname(path));
}

/** A string keeps a quote at each end, so that a pattern can ask for one. */
function blankString(literal: string): string {
  return literal.length < 2 || literal.endsWith('\n') ? spaces(literal) : `"${spaces(literal.slice(1, -1))}"`;
}

/** The source with each comment, and the inside of each string, turned to spaces. */
export function codeOf(path: string, source: string): string {
  return languageOf(path)?.syntax?.mask(source, blankString, path) ?? source;
}
