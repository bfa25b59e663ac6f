/** The flags of `go test` and `go build` that take a value. */
const VALUE_FLAGS = new Set(
  `C asmflags bench benchtime blockprofile blockprofilerate buildmode compiler count covermode coverpkg
  coverprofile cpu cpuprofile exec fuzz fuzzminimizetime fuzztime gccgoflags gcflags installsuffix ldflags
  list memprofile memprofilerate mod modfile mutexprofile mutexprofilefraction o outputdir overlay p parallel
  pgo pkgdir run shuffle skip tags timeout toolexec trace vet`.split(/\s+/),
);
const SWITCHES = new Set(
  `a artifacts asan benchmem buildvcs c cover failfast fullpath h help json linkshared modcacherw msan n race
  short trimpath v work x`.split(/\s+/),
);

interface Flag {
  name: string;
  value: string;
  /** As they were written. */
  words: string[];
}

export interface GoTest {
  /** `-C dir`, which must stay first. */
  directory: string[];
  flags: Flag[];
  packages: string[];
  /** What go hands to the test binary. */
  rest: string[];
}

/** Null for another command than `go test`. */
export function parseGoTest(args: readonly string[]): GoTest | null {
  const words = [...args];
  const takeDirectory = (): string[] =>
    /^--?C(=|$)/.test(words[0] ?? '') ? words.splice(0, words[0]?.includes('=') ? 1 : 2) : [];
  const before = takeDirectory();
  if (words.shift() !== 'test') return null;
  const test: GoTest = { directory: [...before, ...takeDirectory()], flags: [], packages: [], rest: [] };
  let packagesEnded = false;
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [, name, value] = /^--?(?:test\.)?([^=-][^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    if (name === 'args' || word === '--' || (!name && packagesEnded)) {
      test.rest.push(word, ...words.splice(0));
    } else if (!name) {
      test.packages.push(word);
    } else if (VALUE_FLAGS.has(name) || SWITCHES.has(name)) {
      const next = value === undefined && VALUE_FLAGS.has(name) ? words.splice(0, 1) : [];
      test.flags.push({ name, value: value ?? next[0] ?? 'true', words: [word, ...next] });
      packagesEnded ||= test.packages.length > 0;
    } else {
      // A flag of the tests' own. No package can follow, so a plain word is its value.
      const hasValue = value === undefined && words[0]?.startsWith('-') === false;
      test.rest.push(word, ...words.splice(0, hasValue ? 1 : 0));
      packagesEnded = true;
    }
  }
  return test;
}

export function argumentsOf({ directory, flags, packages, rest }: GoTest): string[] {
  return [...directory, 'test', ...flags.flatMap((flag) => flag.words), ...packages, ...rest];
}

/** From the command line, else from GOFLAGS. */
export function flagValue(test: GoTest, name: string): string | undefined {
  const defaults = parseGoTest(['test', ...(process.env.GOFLAGS?.match(/\S+/g) ?? [])])?.flags ?? [];
  return [...defaults, ...test.flags].filter((flag) => flag.name === name).pop()?.value;
}

export function hasFlag(test: GoTest, ...names: string[]): boolean {
  return names.some((name) => !['', 'false'].includes(flagValue(test, name) ?? ''));
}

export function withFlag(test: GoTest, name: string, value: string): GoTest {
  const others = test.flags.filter((flag) => flag.name !== name);
  return { ...test, flags: [...others, { name, value, words: [`-${name}=${value}`] }] };
}

export function keepingFlags(test: GoTest, keep: (name: string) => boolean): GoTest {
  return { ...test, flags: test.flags.filter((flag) => keep(flag.name)) };
}
