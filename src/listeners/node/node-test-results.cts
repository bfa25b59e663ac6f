import { relative, resolve } from 'path';
import { failureOf, pathOf, type Failure } from './failure.cjs';
import type { Settings } from './hook.cjs';
import { countsAsTest } from './node-test-files.cjs';
import { isLeftOut, selectorOf } from './node-test-narrowing.cjs';
import type { Listener, TestData } from './node-test-stream.cjs';
import type { Fault, Recorder, Test } from './recorder.cjs';

const KEPT_OUTPUT = 8000;
const LATE_ERROR = /^Error: .*generated asynchronous activity after/;

function failureIn({ details }: TestData): Failure {
  return failureOf(details?.error?.cause ?? details?.error);
}

/** Node prints an uncaught error as its place, the line of source, the message and the stack. */
function crashIn(output: string): Failure {
  const message = /^\w*(?:Error|Exception)\b.*/m.exec(output)?.[0];
  return { message: message ?? 'The process of this file failed.', stack: output || undefined };
}

function placeOf({ file, line, column }: TestData): Pick<Fault, 'file' | 'declaredLine'> {
  // tsx puts a whole file on one line, and before Node 22 places are not mapped back.
  const isUnmapped = line === 1 && (column ?? 1) > 1;
  return { file: file && pathOf(file), declaredLine: isUnmapped ? undefined : line };
}

/** Null for a suite, and for a test that failed only because a subtest of its own did. */
function outcomeOf(data: TestData, hasFailedChild: boolean): (Pick<Test, 'status'> & Failure) | null {
  const { skip, todo, nesting, details: { error, type } = {} } = data;
  if (skip) return { status: 'SKIP', message: skip === true ? undefined : skip };
  if (todo) return type === 'suite' ? null : { status: 'SKIP', message: todo === true ? 'todo' : todo };
  if (!error) return type === 'suite' ? null : { status: 'PASS' };
  if (error.failureType === 'subtestsFailed' && hasFailedChild) return null;
  if (error.failureType === 'cancelledByParent' && nesting > 0) {
    return type === 'suite' ? null : { status: 'SKIP', message: failureIn(data).message };
  }
  return { status: type === 'suite' ? 'ERROR' : 'FAIL', ...failureIn(data) };
}

/** Events come in the order of the report: a test starts, its children are told, and then it ends. */
export function resultRecorder(recorder: Recorder, settings: Settings): Listener {
  const open: (TestData & { hasFailedChild: boolean })[] = [];
  const errorOutput = new Map<string, string>();
  let toldOfLateError = false;

  function recordFile(file: string, data: TestData): void {
    const { error, duration_ms: durationMs } = data.details ?? {};
    if (!error) {
      const name = relative(process.cwd(), file).replace(/\\/g, '/');
      if (countsAsTest(file, settings)) recorder.test({ name, suite: [], status: 'PASS', file, durationMs });
    } else if (error.failureType === 'testCodeFailure') {
      if (!toldOfLateError) recorder.error({ file, ...crashIn(errorOutput.get(file) ?? '') });
    } else if (error.failureType !== 'subtestsFailed') recorder.error({ file, ...failureIn(data) });
  }

  function recordTest(data: TestData): void {
    const parents = open.slice(0, data.nesting);
    const outcome = outcomeOf(data, open[data.nesting]?.hasFailedChild ?? false);
    if (!outcome || isLeftOut(data, settings)) return;
    const suite = parents.map(({ name }) => name);
    const test = {
      name: data.name,
      suite,
      durationMs: data.details?.duration_ms,
      ...placeOf(data),
      ...outcome,
      selector: outcome.status === 'FAIL' ? selectorOf(data, parents) : undefined,
    };
    if (outcome.status === 'ERROR') recorder.error(test);
    else recorder.test(test);
    if (outcome.status === 'PASS' || outcome.status === 'SKIP') return;
    for (const parent of parents) parent.hasFailedChild = true;
  }

  return (event, data) => {
    const { message = '' } = data;
    const file = data.file && resolve(pathOf(data.file));
    if (event === 'start') open.splice(data.nesting, Infinity, { ...data, hasFailedChild: false });
    else if (event === 'stderr' && file) {
      errorOutput.set(
        file,
        `${errorOutput.get(file) ?? ''}${message.replace(/\n?$/, '\n')}`.slice(-KEPT_OUTPUT),
      );
    } else if (event === 'diagnostic' && LATE_ERROR.test(message)) {
      const [, testFile, line] = / at (.+?):(\d+):\d+ generated/.exec(message) ?? [];
      const declaredLine = line ? Number(line) : undefined;
      recorder.error({ name: 'An error after a test had ended', message, file: testFile, declaredLine });
      toldOfLateError = true;
    } else if (event === 'pass' || event === 'fail') {
      if (data.nesting === 0 && resolve(data.name) === file) recordFile(file, data);
      else recordTest(data);
      toldOfLateError = false;
    }
  };
}
