// Prints what `go test` would have printed, from the events of `go test -json`.

export interface GoEvent {
  Action?: string;
  Package?: string;
  Test?: string;
  Output?: string;
}

/** `verbose`: with -v. `local`: with no package named, go also shows what a passing package prints. */
export type Style = 'verbose' | 'local' | 'quiet';

interface PackageOutput {
  events: GoEvent[];
  outcome?: string;
}

interface TestOutput {
  verdict?: string;
  log: string[];
  /** Its last line was one that it printed itself. */
  isPrinting?: boolean;
  failedSubtests: TestOutput[];
}

const PROGRESS = /^=== (RUN|PAUSE|CONT|NAME|ATTR|ARTIFACTS) /;
const VERDICT = /^\s*--- (PASS|FAIL|SKIP): /;
/** t.Log indents what it writes; what a test prints itself mostly is not. */
const LOGGED = /^ {4}/;
const LOG_START = /^ {4}\S+:\d+: /;

/** An indented line within printed text, such as Ginkgo's report, belongs to that text. */
function isLogged(test: TestOutput, output: string): boolean {
  if (!PROGRESS.test(output)) test.isPrinting = !(test.isPrinting ? LOG_START : LOGGED).test(output);
  return !test.isPrinting && LOGGED.test(output);
}

/** A subtest's own name may hold slashes. */
function parentOf(test: string, running: ReadonlyMap<string, unknown>): string | undefined {
  for (let slash = test.lastIndexOf('/'); slash > 0; slash = test.lastIndexOf('/', slash - 1)) {
    if (running.has(test.slice(0, slash))) return test.slice(0, slash);
  }
  return undefined;
}

function linesOf({ verdict, log, failedSubtests }: TestOutput): string[] {
  return [verdict ?? '', ...log, ...failedSubtests.flatMap(linesOf).map((line) => `    ${line}`)];
}

/** Without -v, a failed test's log follows its verdict, within its parent's, and the other logs are dropped. */
function withoutVerbosity(events: readonly GoEvent[]): string {
  const tests = new Map<string, TestOutput>();
  let text = '';
  for (const { Action: action, Test: name = '', Output: output = '' } of events) {
    const test = tests.get(name);
    if (action === 'run') tests.set(name, { log: [], failedSubtests: [] });
    else if (action === 'pass' || action === 'skip') tests.delete(name);
    else if (test && VERDICT.test(output)) {
      if (!output.includes('--- FAIL: ')) continue;
      test.verdict = output.trimStart();
      const parent = tests.get(parentOf(name, tests) ?? '');
      if (parent) parent.failedSubtests.push(test);
      else text += linesOf(test).join('');
    } else if (test && !test.verdict && isLogged(test, output)) test.log.push(output);
    else if (!PROGRESS.test(output)) text += output;
  }
  return text;
}

function textOf({ events, outcome }: PackageOutput, style: Style): string {
  // A package with no outcome was cut short, and its progress lines show where.
  if (style === 'verbose' || !outcome) return events.map((event) => event.Output ?? '').join('');
  if (style === 'local' || outcome === 'fail') return withoutVerbosity(events);
  return events.filter((event) => event.Output && !event.Test).pop()?.Output ?? '';
}

export function createConsole(style: Style): { show(event: GoEvent): void; end(): void } {
  // Packages run side by side, and go shows them one after the other.
  const packages = new Map<string, PackageOutput>();
  let anyFailed = false;
  const printReady = (): void => {
    for (const [name, output] of packages) {
      if (output.outcome || style === 'verbose') {
        process.stdout.write(textOf(output, style));
        output.events = [];
      }
      if (!output.outcome) return;
      packages.delete(name);
    }
  };
  return {
    show(event) {
      if (event.Action === 'build-output') process.stderr.write(event.Output ?? '');
      if (event.Package === undefined) return;
      const output = packages.get(event.Package) ?? { events: [] };
      packages.set(event.Package, output);
      output.events.push(event);
      if (!event.Test && ['pass', 'fail', 'skip'].includes(event.Action ?? '')) output.outcome = event.Action;
      anyFailed ||= output.outcome === 'fail';
      if (output.outcome || (style === 'verbose' && event.Output)) printReady();
    },
    end() {
      packages.forEach((output) => process.stdout.write(textOf(output, style)));
      if (anyFailed && style !== 'local') process.stdout.write('FAIL\n');
    },
  };
}
