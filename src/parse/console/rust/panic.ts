import type { TestObservation } from '../../../model/observation.js';

type Failure = Pick<
  TestObservation,
  'message' | 'stack' | 'output' | 'expected' | 'actual' | 'file' | 'failedLine'
>;

/** Before Rust 1.73 the message stands in quotes before the place. */
const PANIC = /thread '[^'\n]*'(?: \(\d+\))? panicked at (?:'([^]*?)', )?([^\n]+?):(\d+):\d+:?$/gm;
const END_OF_PANIC = /\n\s*(?:note: run with `RUST_BACKTRACE|stack backtrace:|thread '|-{3,} STD)/;
const OPERANDS = /^ *left: `?(.*?)(?:`,)?\n *right: `?(.*?)(?:`(?::.*)?)?$/m;
const DID_NOT_PANIC = /^note: test did not panic as expected at (.+):(\d+):\d+$/m;

/** The thread that this line reports a panic of. */
export function panickingThread(line: string): string | undefined {
  return /thread '([^']*)'(?: \(\d+\))? panicked at /.exec(line)?.[1];
}

/** The last panic is the test's own: earlier ones were caught, or are of its threads and child processes. */
export function failureIn(output: string): Failure {
  const stack = output.trim() || undefined;
  const panic = [...output.matchAll(PANIC)].at(-1);
  const returnedError = output.lastIndexOf('\nError: ') + 1;
  if (!panic || returnedError > panic.index) {
    const [, file, line] = DID_NOT_PANIC.exec(output) ?? [];
    const message = output.slice(returnedError).trim() || undefined;
    return { message, stack, file, failedLine: line ? Number(line) : undefined };
  }
  const [heading, quoted, file, line] = panic;
  const message = (
    quoted ??
    output.slice(panic.index + heading.length).split(END_OF_PANIC, 1)[0] ??
    ''
  ).trim();
  // Rust names no roles; by custom the result stands on the left.
  const [, actual, expected] = (/left == right/.test(message) && OPERANDS.exec(message)) || [];
  return {
    message,
    stack,
    output: output.slice(0, panic.index),
    expected,
    actual,
    file,
    failedLine: Number(line),
  };
}
