// The one module that says what is a test file, what is source, and what is neither.
import { fileNameOf } from '../../model/paths.js';
import type { FileTree } from '../../model/repo.js';
import { declaresTests } from './declarations.js';
import { languageOf } from './languages.js';

/**
 * `test`: a test file. `support`: what tests use. `neutral`: prose, and what sets up the tools.
 * `source`: all else, which is what a change's tests are about.
 */
export type Role = 'test' | 'support' | 'neutral' | 'source';

const FIXTURE_FOLDER = /(?:^|\/)(?:_*fixtures?_*|test[-_]?data)\//;
const TEST_FOLDER =
  /(?:^|\/)(?:[Tt]ests?|specs?|e2e|cypress|features\/(?:steps|step_definitions|support)|(?:integration|unit|e2e)[-_]tests?|__(?:tests?|mocks|snapshots)__|test[-_]?(?:utils?|helpers?)|src\/[a-z]+Test\w*|[\w.]+\.\w*Tests?)\//;
const TEST_SUPPORT =
  /^(?:conftest\.py|tests\.(?:py|rs)|setupTests\.\w+|test[-_.]?(?:utils?|helpers?|setup)\.\w+)$|\.(?:snap|golden)$|[._](?:test|spec|test-d)\.\w+$/;
const TEST_NAME =
  /^(?:tests?|specs?)(?:[._-]|[A-Z])|^Tests?[A-Z]|[._-](?:tests?|specs?|e2e|cy)\.|[a-z\d](?:Tests?|Specs?|IT|Suite|TestCase)\.|\.(?:feature|t)$/;
const PROSE =
  /\.(?:mdx?|markdown|rst|rdoc|adoc)$|^(?:docs?|changelog\.d|news(?:fragments)?)\/|(?:^|\/)(?:CHANGE(?:S|LOG)|HISTORY|NEWS|README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUTORS|CODEOWNERS)(?:[-_][A-Z]+)?(?:\.txt)?$/;
const HIDDEN = /(?:^|\/)\.[^/]/;
const MANIFEST =
  /^(?:package\.json|deno\.jsonc?|pnpm-workspace\.yaml|pyproject\.toml|setup\.(?:py|cfg)|requirements[\w.-]*\.(?:txt|in)|Pipfile|go\.(?:mod|sum|work|work\.sum)|Cargo\.toml|Gemfile|.*\.gemspec|composer\.json|mix\.exs|pubspec\.yaml|pom\.xml|.*\.gradle(?:\.kts)?|build\.sbt|.*\.[cf]sproj|Package\.swift|.*[.-]lock(?:\.json|\.yaml|b)?)$/;
const TOOL_CONFIG =
  /^(?:tiergate\.ya?ml|skills\.config\.json|tsconfig[\w.-]*\.json|(?:jest|vitest|vite|babel|playwright|cypress|karma|ava|eslint|prettier|stryker)[\w.-]*\.(?:conf(?:ig)?|setup|workspace)\.\w+|(?:pytest|tox)\.(?:ini|toml)|noxfile\.py|phpunit\.xml(?:\.dist)?|Makefile|Rakefile|[Jj]ustfile)$/;

/** A test of Rust's, vitest's or a doctest, within the file that it tests. */
export const INLINE_TEST = /#\[(?:\w+::)*(?:test|rstest)\b|import\.meta\.vitest|^\s*(?:>>>|iex>) /m;

export function isProse(path: string): boolean {
  return PROSE.test(fileNameOf(path));
}

/** These belong to CI, to git or to Tiergate, so no test depends on them. */
const OUTSIDE_TESTS =
  /^\.(?:github|circleci|changeset|vscode)\/|(?:^|\/)(?:\.git\w*|\.editorconfig|\.gitlab-ci\.yml|tiergate\.ya?ml)$/;

/** A manifest, a lockfile or a tool's settings: not source, but able to change what a test does. */
export function isProjectSetting(path: string): boolean {
  return roleOf(path, null, false) === 'neutral' && !PROSE.test(path) && !OUTSIDE_TESTS.test(path);
}

/** Code that a coverage tool could measure. */
export function isSource(path: string): boolean {
  return languageOf(path)?.syntax !== undefined;
}

/** The runners of this ecosystem, or of any, take a file of this name for a test file. */
export function isNamedAsTest(path: string, ecosystem?: string): boolean {
  const language = languageOf(path);
  if (!language || (ecosystem !== undefined && !language.ecosystems.includes(ecosystem))) return false;
  return language.testFiles.test(path);
}

export function isFixture(path: string): boolean {
  return FIXTURE_FOLDER.test(path);
}

function isBesideTests(path: string): boolean {
  return TEST_FOLDER.test(path) || isFixture(path) || TEST_SUPPORT.test(fileNameOf(path));
}

/** By its path alone, the file may be a test or a test's helper. Use `roleOf` where its text can be read. */
export function mayBeTestCode(path: string): boolean {
  return isBesideTests(path) || isNamedAsTest(path) || TEST_NAME.test(fileNameOf(path));
}

/** Type checkers and benchmark tools read these, and no test runner does. */
const NOT_FOR_RUNNERS =
  /\.(?:d|tst|test-d|bench|stories)\.\w+$|(?:^|\/)(?:typings?|types?|type[-_]?(?:checks?|tests?)|support)\/|(?:^|\/)conftest\.py$/;

/** No runner would pick it by its name, but its text may yet show it to be a test file. */
export function mayDeclareTests(path: string): boolean {
  const language = languageOf(path);
  if (!language || language.testFiles.test(path)) return false;
  return (
    language.hasInlineTests ??
    (language.suite !== undefined && mayBeTestCode(path) && !NOT_FOR_RUNNERS.test(path))
  );
}

/** Only its folder makes it look like a test file, and it declares no test. */
export function isHelper(path: string, tree: FileTree): boolean {
  return !TEST_NAME.test(fileNameOf(path)) && !declaresTests(path, tree.read(path) ?? '');
}

/** `ranTests`: a runner reported tests of this file. `source` is null for a deleted file. */
export function roleOf(path: string, source: string | null, ranTests: boolean): Role {
  const name = fileNameOf(path);
  if (MANIFEST.test(name) || TOOL_CONFIG.test(name)) return 'neutral';
  const isBeside = isBesideTests(path);
  const isNamed = isNamedAsTest(path);
  if (source === null && isNamed) return 'support';
  if (source !== null) {
    const isInline = INLINE_TEST.test(source);
    const isKnown = languageOf(path)?.declaration !== undefined;
    const declares = declaresTests(path, source);
    if (isBeside && (ranTests || (isKnown ? declares : isInline))) return 'test';
    if (isNamed && (declares || ranTests)) return 'test';
    if (ranTests && isKnown && declares && !source.includes('import.meta.vitest')) return 'test';
  }
  if (isBeside) return 'support';
  return PROSE.test(path) || HIDDEN.test(path) ? 'neutral' : 'source';
}
