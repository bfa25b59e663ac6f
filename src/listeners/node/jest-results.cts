import {
  allOf,
  comparisonOf,
  failureOf,
  uncoloured,
  withCauses,
  type Failure,
  type Thrown,
} from './failure.cjs';
import { outputFinder, type LogEntry } from './jest-console.cjs';
import { isFiltered, type Destination } from './narrowing.cjs';
import { quietly } from './patch.cjs';
import type { Test } from './recorder.cjs';

export interface TestFile {
  readonly path: string;
  readonly context: { readonly config: { readonly displayName?: string | { readonly name: string } } };
}

interface MatcherError extends Thrown {
  readonly matcherResult?: Thrown;
}

interface CaseResult {
  readonly title: string;
  readonly ancestorTitles: string[];
  readonly status: string;
  readonly duration?: number | null;
  readonly invocations?: number;
  readonly location?: { readonly line: number } | null;
  readonly failureMessages: readonly string[];
  readonly failureDetails?: readonly (MatcherError & { readonly error?: MatcherError })[];
}

export interface FileResult {
  readonly testResults: readonly CaseResult[];
  readonly coverage?: object;
  readonly console?: readonly LogEntry[];
  readonly testExecError?: Thrown;
  readonly failureMessage?: string | null;
}

const CODE_FRAME = /^ *>? *\d* \|.*$/gm;
const STATUSES: Record<string, Test['status'] | undefined> = { passed: 'PASS', failed: 'FAIL' };

export function projectOf({ context: { config } }: TestFile): string {
  return typeof config.displayName === 'object' ? config.displayName.name : (config.displayName ?? '');
}

/** An error loses its cause on the way from a worker. Up to Jest 30.0, only the file's printed report still has it. */
function printedCauses({ ancestorTitles, title }: CaseResult, report: string): string {
  const heading = `● ${[...ancestorTitles, title].join(' › ')}\n`;
  const start = report.indexOf(heading);
  const [section = ''] = start < 0 ? [] : report.slice(start + heading.length).split('\n  ● ', 1);
  const causes = section.split(/^ +Cause:\n/m).slice(1);
  return causes
    .map((cause) => `\nCaused by: ${cause.replace(CODE_FRAME, '').trim().replace(/\n+/g, '\n')}`)
    .join('');
}

function failureIn(test: CaseResult, report: string): Failure {
  const failures = test.failureMessages.map((text, index) => {
    const [message] = text.replace(/^Error: /, '').split(/\n\s+at /);
    // The jasmine2 runner wraps the error.
    const details = test.failureDetails?.[index]?.error ?? test.failureDetails?.[index];
    // Jest gives a thrown value that is no error the place of the test as a cause.
    const isError = !message?.startsWith('thrown: ');
    const printed = isError && index === 0 && !text.includes('[cause]:') ? printedCauses(test, report) : '';
    const stack = withCauses(text + printed, isError ? details : undefined);
    return { message, stack, ...comparisonOf(details?.matcherResult ?? details ?? {}) };
  });
  return allOf(failures);
}

/** A load error, a failed `afterAll` or a worker that died. */
function faultIn({ testExecError, failureMessage }: FileResult): Failure {
  const { message, stack } = failureOf(testExecError);
  const text = testExecError?.message ? message : stack?.split(/\n\s+at /)[0];
  return { message: text ?? message, stack: stack || (failureMessage ?? undefined) };
}

export function recordFile(testFile: TestFile, result: FileResult, to: Destination): void {
  const file = testFile.path;
  const project = projectOf(testFile);
  const outputOf = outputFinder(file, result.console);
  const report = uncoloured(result.failureMessage ?? '');
  for (const test of result.testResults) {
    const selector = to.narrowing.select({ project, file, titles: [...test.ancestorTitles, test.title] });
    if (!selector) continue;
    const status = STATUSES[test.status] ?? 'SKIP';
    const outcome: Test = {
      name: test.title,
      suite: project ? [project, ...test.ancestorTitles] : test.ancestorTitles,
      status,
      file,
      declaredLine: test.location?.line,
      durationMs: test.duration ?? undefined,
      flaky: (status === 'PASS' && (test.invocations ?? 1) > 1) || undefined,
      message: test.status === 'todo' ? 'todo' : undefined,
      filtered: status === 'SKIP' ? isFiltered(to, [...test.ancestorTitles, test.title]) : undefined,
      ...(status === 'FAIL' && failureIn(test, report)),
      output: status === 'FAIL' ? quietly(() => outputOf(test.failureMessages[0])) : undefined,
    };
    to.recorder.test(to.retriable ? to.narrowing.withSelector(outcome, selector) : outcome);
  }
  if (result.testExecError) to.recorder.error({ file, ...faultIn(result) });
}
