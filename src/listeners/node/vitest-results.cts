import { allOf, failureOf, type Failure, type Thrown } from './failure.cjs';
import { isFiltered, type Destination } from './narrowing.cjs';
import type { Recorder, Test } from './recorder.cjs';

export interface TaskError extends Thrown {
  readonly type?: string;
  readonly diff?: string;
  readonly VITEST_TEST_PATH?: string;
  /** All that a type error has for a stack. */
  readonly stacks?: readonly { readonly file: string; readonly line: number; readonly column: number }[];
}

interface Task {
  readonly name: string;
  readonly mode: string;
  readonly location?: { readonly line: number };
  readonly logs?: readonly { readonly content: string }[];
  /** Only a suite or a file has them. */
  readonly tasks?: readonly Task[];
  readonly result?: {
    readonly state: string;
    readonly duration?: number;
    readonly retryCount?: number;
    readonly note?: string;
    readonly errors?: readonly TaskError[];
  };
}

export interface FileTask extends Task {
  readonly id: string;
  readonly filepath: string;
  readonly projectName?: string;
}

/** How vitest prints `expect.any` and its like, which differ from any value as text. */
const MATCHER = /\b(?:Any<|Anything\b|\w+Containing |String(?:Not)?Matching |NumberCloseTo )/;

function failureIn(error: TaskError | undefined): Failure {
  const failure = failureOf(error);
  failure.stack ??= error?.stacks
    ?.map(({ file, line, column }) => `    at ${file}:${line}:${column}`)
    .join('\n');
  if (error?.diff && MATCHER.test(failure.expected ?? ''))
    return { ...failure, message: `${failure.message}\n\n${error.diff}` };
  // Vitest prints both values before it sends them, also when the assertion had none.
  const compared = failure.expected !== 'undefined' || failure.actual !== 'undefined';
  return compared ? failure : { message: failure.message, stack: failure.stack };
}

function failuresOf({ result, logs }: Task): Failure {
  const output = logs?.map(({ content }) => content.replace(/\n?$/, '\n')).join('');
  // Each retry adds its errors again.
  const errors = new Map(
    result?.errors?.map((error) => [`${String(error.message)}${String(error.stack)}`, error]),
  );
  return { ...allOf([...errors.values()].map(failureIn)), output };
}

function outcomeOf(task: Task): Pick<Test, 'status' | 'flaky'> & Failure {
  const { mode, result } = task;
  if (result?.state === 'pass') return { status: 'PASS', flaky: Boolean(result.retryCount) || undefined };
  if (result?.state === 'fail') return { status: 'FAIL', ...failuresOf(task) };
  if (result?.state === 'run') return { status: 'ERROR', message: 'The test started and never finished.' };
  return { status: 'SKIP', message: mode === 'todo' ? 'todo' : result?.note };
}

/** Gives a function that records a file, the first time that it is given it. */
export function fileRecorder(to: Destination): (file: FileTask) => void {
  const { recorder, narrowing, retriable } = to;
  const recorded = new Set<string>();

  function record(task: Task, titles: readonly string[], owner: FileTask): void {
    const { filepath: file, projectName: project = '' } = owner;
    const suite = [project, ...titles.slice(0, -1)].filter(Boolean);
    const place = { file, suite, declaredLine: task.location?.line };
    if (task.tasks) {
      for (const child of task.tasks) record(child, [...titles, child.name], owner);
      if (task.result?.errors?.length)
        recorder.error({ ...place, name: titles[titles.length - 1], ...failuresOf(task) });
      return;
    }
    const selector = narrowing.select({ project, file, titles });
    if (!selector) return;
    const test: Test = { ...place, name: task.name, durationMs: task.result?.duration, ...outcomeOf(task) };
    if (test.status === 'SKIP') test.filtered = isFiltered(to, titles);
    recorder.test(retriable ? narrowing.withSelector(test, selector) : test);
  }

  return (file) => {
    if (!recorded.has(file.id)) record(file, [], file);
    recorded.add(file.id);
  };
}

export function recordUnhandled(error: TaskError, recorder: Recorder): void {
  recorder.error({
    name: error.type ?? 'Unhandled Error',
    file: error.VITEST_TEST_PATH,
    ...failureIn(error),
  });
}
