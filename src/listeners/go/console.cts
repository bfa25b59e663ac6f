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

const PROGRESS = /^=== (RUN|PAUSE|CONT|NAME|ATTR|ARTIFACTS) /;
const VERDICT = /^\s*--- (PASS|FAIL|SKIP): /;
/** t.Log indents what it writes; what a test prints itself mostly is not. */
const LOGGED = /^ {4}/;

/** Without -v, a failed test's log follows its verdict, within its parent's, and the other logs are dropped. */
function withoutVerbosity(events: readonly GoEvent[]): string {
  const logs = new Map<string, string[]>();
  const failed = new Map<string, string>();
  const parentOf = (test: string): string | undefined =>
    [...logs.keys()].filter((other) => test.startsWith(`${other}/`)).pop();
  const report = (test: string, indent: string): string => {
    const subtests = [...failed.keys()].filter((other) => parentOf(other) === test);
    const own = [failed.get(test), ...(logs.get(test) ?? [])].map((line) => `${indent}${line}`);
    return [...own, ...subtests.map((subtest) => report(subtest, `${indent}    `))].join('');
  };
  let text = '';
  for (const { Action: action, Test: test, Output: output = '' } of events) {
    if (test === undefined) text += output;
    else if (action === 'run') logs.set(test, []);
    else if (action === 'pass' || action === 'skip') logs.delete(test);
    else if (VERDICT.test(output)) {
      if (!output.includes('--- FAIL: ')) continue;
      failed.set(test, output.trimStart());
      if (!test.includes('/')) text += report(test, '');
    } else if (LOGGED.test(output) && !failed.has(test)) logs.get(test)?.push(output);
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
