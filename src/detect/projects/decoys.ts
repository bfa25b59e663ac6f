/** Folders that hold what the real tests work on, or code that is not the project's. */
const FOREIGN =
  /^(_*(\w+[-_.])?fixtures?_*|test[-_]?(data|cases?|projects?|files|resources)|\w+[-_]projects|__\w+__|vendor|vendored|third[-_]?party|bower_components|googletest(-.+)?|\..+|.*\{\{.*)$/i;
const SHOWCASE =
  /^_?((\w+[-_])?(examples?|samples?)|demos?|templates?|starters?|playgrounds?|sandbox(es)?)$/i;
const AUXILIARY =
  /^((\w+[-_])?docs?|documentation|website|site|www|bench(es|marks?)?|perf|fuzz|tools?|tooling|scripts?|support|hack|contrib|external|deps)$/i;
const TESTS = /^(tests?|specs?|(e2e|integration|smoke)([-_]tests?)?)$/i;

/**
 * `foreign` never runs. `showcase` runs if CI tests it there. `auxiliary` also runs as a workspace member that has
 * tests. What lies beneath a test folder counts as a showcase.
 */
type Decoy = 'foreign' | 'showcase' | 'auxiliary';

/** Judges a directory, given relative to the working directory, by the names on the way to it. */
export function decoyKind(directory: string, { testFolders }: { testFolders: boolean }): Decoy | null {
  const names = directory === '.' ? [] : directory.split('/');
  if (names.some((name) => FOREIGN.test(name) && name !== '__tests__')) return 'foreign';
  if (names.some((name) => SHOWCASE.test(name))) return 'showcase';
  if (testFolders && names.slice(0, -1).some((name) => TESTS.test(name) || name === '__tests__'))
    return 'showcase';
  return names.some((name) => AUXILIARY.test(name)) ? 'auxiliary' : null;
}
