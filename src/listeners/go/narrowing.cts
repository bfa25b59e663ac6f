import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { textOf, type Settings } from '../shims/launch.cjs';
import { argumentsOf, flagValue, hasFlag, keepingFlags, withFlag, type GoTest } from './arguments.cjs';

type Shard = NonNullable<Settings['shard']>;

interface Packages {
  readonly tested: string[];
  readonly bare: string[];
  readonly folders: ReadonlyMap<string, string>;
}

const FLAGS_THAT_CHOOSE_FILES = ['tags', 'mod', 'modfile', 'overlay', 'race', 'msan', 'asan'];
const TEST_NAME = /(?<=^func )(?:Test|Example|Fuzz)[^\s(]*/gm;
const PACKAGE_TEMPLATE =
  '{{if or .TestGoFiles .XTestGoFiles}}tested{{else}}bare{{end}} {{.ImportPath}} {{.Dir}}';

/** Windows allows 32,767 characters for a whole command line, and go reads no names from a file. */
const LONGEST_PATTERN = 24_000;

/** Null if go fails. */
function linesFromGo(args: string[]): string[] | null {
  const env = { ...process.env, GOFLAGS: process.env.GOFLAGS?.replace(/(^|\s)--?json\S*/g, '') };
  const { status, stdout } = spawnSync('go', args, { env, encoding: 'utf8', maxBuffer: Infinity });
  return status === 0 ? stdout.split(/\r?\n/) : null;
}

function listPackages(test: GoTest): Packages | null {
  const flags = keepingFlags(test, (name) => FLAGS_THAT_CHOOSE_FILES.includes(name)).flags;
  const options = ['-e', '-f', PACKAGE_TEMPLATE, ...flags.flatMap((flag) => flag.words)];
  const lines = linesFromGo([...test.directory, 'list', ...options, ...test.packages]);
  if (!lines) return null;
  const rows = lines
    .map((line) => /^(\w+) (\S+) (.*)/.exec(line) ?? [])
    .map(([, mark, path = '', folder = '']) => ({ mark, path, folder }));
  const marked = (wanted: string): string[] =>
    rows.filter(({ mark }) => mark === wanted).map(({ path }) => path);
  return {
    tested: marked('tested'),
    bare: marked('bare'),
    folders: new Map(rows.map(({ path, folder }) => [path, folder])),
  };
}

/** go matches each level of a name by itself. */
function exactly(names: readonly string[]): string {
  const level = (part: string): string => `^${part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}$`;
  return names.map((name) => name.split('/').map(level).join('/')).join('|');
}

/** The whole package runs if the names do not fit on a command line. */
function runningOnly(test: GoTest, pattern: string): GoTest {
  return pattern.length < LONGEST_PATTERN ? withFlag(test, 'run', pattern) : test;
}

function dealt(items: readonly string[], { index, total }: Shard): string[] {
  return [...new Set(items)].sort().filter((_, place) => place % total === index - 1);
}

const withoutCoverage = (test: GoTest): GoTest => keepingFlags(test, (name) => !name.startsWith('cover'));

/** By `-skip`, which leaves the user's `-run` its meaning. Null if the tests cannot be listed. */
function shareOfTests(test: GoTest, shard: Shard): GoTest | null {
  const listing = withFlag(withFlag(withoutCoverage(test), 'json', 'false'), 'list', '.');
  const names = linesFromGo(argumentsOf(listing))?.filter((line) =>
    /^(Test|Example|Fuzz|Benchmark)\S*$/.test(line),
  );
  if (!names) return null;
  const own = new Set(dealt(names, shard));
  const skipped = [flagValue(test, 'skip'), exactly(names.filter((name) => !own.has(name)))];
  return withFlag(test, 'skip', skipped.filter(Boolean).join('|'));
}

/** Deals out whole packages; with too few of them, top-level tests. What cannot be dealt goes to the first. */
function shardRuns(test: GoTest, shard: Shard): GoTest[] {
  const packages = listPackages(test);
  if (packages && packages.tested.length >= shard.total) {
    const assigned = (path: string): number | undefined => shard.assigned?.[packages.folders.get(path) ?? ''];
    const own = [
      ...packages.tested.filter((path) => assigned(path) === shard.index),
      ...dealt(
        packages.tested.filter((path) => !assigned(path)),
        shard,
      ),
      ...dealt(packages.bare, shard),
    ];
    return own.length > 0 ? [{ ...test, packages: own }] : [];
  }
  const share = shareOfTests(test, shard);
  if (share) return [share];
  return shard.index === 1 ? [test] : [];
}

/**
 * One run for each package, since `-run` cannot tell packages apart. A selector is `<package> <Test/sub>`.
 * The whole top-level test runs again: a subtest may need those before it, and may have cut off those after it.
 */
function reruns(test: GoTest, selectors: readonly string[]): GoTest[] {
  const plain = withoutCoverage(test);
  const packages = listPackages(test)?.tested;
  // With -failfast the first run left tests out, so passing the failed ones alone would prove too little.
  if (!packages || hasFlag(test, 'failfast')) return [plain];
  return packages.flatMap((path) => {
    const names = selectors.filter((s) => s.startsWith(`${path} `)).map((s) => s.slice(path.length + 1));
    if (names.length === 0) return [];
    const parents = new Set(names.map((name) => name.replace(/\/.*/s, '')));
    // The user's own filter on subtests still holds.
    const below = /^[^|]*?(\/[^|]*)$/.exec(flagValue(test, 'run') ?? '')?.[1] ?? '';
    const narrowed = runningOnly(plain, [...parents].map((name) => exactly([name]) + below).join('|'));
    return packages.length === 1 ? [narrowed] : [{ ...narrowed, packages: [path] }];
  });
}

/** The tests that these files declare, never from go's cache. The user's own `-run` stays as it is. */
function runsOfFiles(test: GoTest, files: readonly string[]): GoTest[] {
  const plain = withFlag(
    keepingFlags(withoutCoverage(test), (name) => name !== 'failfast'),
    'count',
    '1',
  );
  const packages = listPackages(test);
  if (!packages) return [plain];
  return packages.tested.flatMap((path) => {
    const own = files.filter((file) => dirname(file) === realpathSync(packages.folders.get(path) ?? ''));
    if (own.length === 0) return [];
    const names = own.flatMap((file) => textOf(file).match(TEST_NAME) ?? []);
    const narrowed = hasFlag(test, 'run') ? plain : runningOnly(plain, exactly(names));
    return packages.tested.length === 1 ? [narrowed] : [{ ...narrowed, packages: [path] }];
  });
}

/** The runs that take the place of the user's one. */
export function narrow(test: GoTest, { only, shard, files }: Settings): GoTest[] {
  if (files) return runsOfFiles(test, files);
  if (only) return reruns(test, only);
  return shard ? shardRuns(test, shard) : [test];
}
