import { MARKER_LANGUAGES } from './markers/languages.js';

/** A language whose runners say which file each test is in. */
interface HeardLanguage {
  readonly files: RegExp;
  /** Tells a file with tests from a helper. It sees code whose comments and strings are blank. */
  readonly test: RegExp;
  /** Captures the indentation and the name of a test that is reported under that name. */
  readonly named?: RegExp;
  /** Its tests run under another file's name, or only on another platform. */
  isExempt?(path: string, source: string): boolean;
}

const GO_PLATFORM =
  'unix|linux|darwin|windows|\\w*bsd|dragonfly|solaris|illumos|aix|plan9|zos|android|ios|js|wasip1|wasm|amd64|386|arm|arm64|loong64|mips\\w*|ppc64\\w*|riscv64|s390x';
const GO_PLATFORM_FILE = new RegExp(`_(?:${GO_PLATFORM})_test\\.go$`);
const GO_PLATFORM_TAG = new RegExp(`^//go:build .*\\b(?:${GO_PLATFORM}|go1\\.\\d+|cgo|race)\\b`, 'm');
const GO_TEST = /^func (Test(?!Main\()(?![a-z])\w*)\(/gm;

const isAbstract = (_path: string, source: string): boolean =>
  /^(?:public )?(?:abstract class|interface|trait) /m.test(source);

const LANGUAGES: readonly HeardLanguage[] = [
  {
    files: /\.[cm]?[jt]sx?$/,
    test: /(?<![\w$.])(?:(?:Deno\.|\)\.|(?:t|tap)\.)?test|it|describe|suite|specify)(?:\.\w+)*\s*\(\s*["`[]|\)\.(?:it|test)\(\s*"/,
    // Shared examples, which declare tests only for the file that calls them.
    isExempt: (path, source) =>
      !/[._](?:test|spec|cy)\.\w+$/.test(path) && /^(?:module\.exports|exports\.|export )/m.test(source),
  },
  {
    files: /\.py$/,
    test: /^\s*(?:async )?def test/m,
    named: /^([ \t]*)(?:async )?def (test_\w+)\((?<!@[\w.]*fixture\b[^:]{0,500})/gm,
  },
  {
    files: /\.go$/,
    test: new RegExp(GO_TEST.source, 'm'),
    // https://pkg.go.dev/cmd/go#hdr-Build_constraints
    isExempt: (path, source) =>
      GO_PLATFORM_FILE.test(path) || GO_PLATFORM_TAG.test(source) || /(?:^|\/)_/.test(path),
  },
  {
    files: /\.rb$/,
    test: /^\s*(?:def test_|(?:it|test|specify|scenario)\b)/m,
    named: /^([ \t]*)def (test_\w+)/gm,
  },
  {
    files: /\.php$/,
    test: /function test|#\[Test\]|^(?:it|test)\(/m,
    named: /^([ \t]*)(?:final )?public function (test\w+)\(/gm,
    isExempt: isAbstract,
  },
  { files: /\.exs$/, test: /^\s*test /m },
  { files: /\.(?:java|kt)$/, test: /@(?:Parameterized)?Test\b/, isExempt: isAbstract },
];

function codeOf(path: string, source: string): string {
  const language = MARKER_LANGUAGES.find(
    ({ testFiles, sources }) => testFiles.test(path) || sources?.test(path),
  );
  return language?.blank(source) ?? source;
}

/** Equal for two files of one language. Undefined where runners do not say which file a test is in. */
export function heardLanguageOf(path: string): HeardLanguage | undefined {
  return LANGUAGES.find(({ files }) => files.test(path));
}

/** Whether a runner that ran this file would report a test of it. */
export function declaresTests(path: string, source: string): boolean {
  const language = heardLanguageOf(path);
  return !language || (language.test.test(codeOf(path, source)) && !language.isExempt?.(path, source));
}

export function goTestsIn(path: string, source: string): string[] {
  return [...codeOf(path, source).matchAll(GO_TEST)].flatMap(([, name]) => name ?? []);
}

/** A line of code that ends the class or block whose members are indented more deeply. */
const OUTDENT = /^[ \t]*(?=[\w}])/gm;
/** Ruby's `def … end if windows?`. */
const CONDITIONAL_END = /^\s*end (?:if|unless)\b/m;

/** The names of a file's tests, by the class or block that declares them. Go's are in `goTestsIn`. */
export function testsByBlock(path: string, source: string): string[][] {
  const named = heardLanguageOf(path)?.named;
  const code = named ? codeOf(path, source) : '';
  if (!named || CONDITIONAL_END.test(code)) return [];
  const blocks: string[][] = [];
  const open = new Map<number, string[]>();
  let read = 0;
  for (const { 1: indent = '', 2: name = '', index } of code.matchAll(named)) {
    for (const [{ length }] of code.slice(read, index + indent.length + 1).matchAll(OUTDENT))
      for (const depth of open.keys()) if (depth > length) open.delete(depth);
    read = index;
    const block = open.get(indent.length) ?? [];
    if (block.length === 0) blocks.push(block);
    open.set(indent.length, block);
    block.push(name);
  }
  return blocks;
}
