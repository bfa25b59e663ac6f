import { counted, firstLine } from '../model/plain-text.js';
import type { Finding } from '../model/record/findings.js';
import type { TestResult } from '../model/record/tests.js';
import type { Failure } from './inventory.js';
import { firstLines, type Extent } from './shorten.js';
import { joined } from './wording.js';

const FOREIGN_FRAME = /^\s+at\b.*(?:[\\/]node_modules[\\/]|[( ]node:|\(<anonymous>\))/;

/** Below the project's last frame there is only the runner. */
function withoutRunnerFrames(stack: string): string {
  const lines = stack.split('\n');
  const end = lines.findLastIndex((line) => !FOREIGN_FRAME.test(line)) + 1;
  if (end === lines.length || !/^\s+at /.test(lines[end - 1] ?? '')) return stack;
  return [...lines.slice(0, end), `    … ${counted(lines.length - end, 'frame')} of the runner`].join('\n');
}

/** The message and the stack, without saying twice what a stack repeats of its message. */
export function fullTextOf(test: TestResult): string {
  const message = test.error_message?.trim() ?? '';
  const stack = test.stack_trace?.trimEnd() ?? '';
  if (message.includes(stack.trim())) return message;
  return joined([!stack.includes(message) && message, withoutRunnerFrames(stack)], '\n\n');
}

/** What shows a failure at a glance: how its message begins, and the expected and actual value as lines of a diff. */
export function glanceOf({ finding, test }: Failure, extent: Extent): { message: string; values: string[] } {
  const marked = (sign: string, label: string, value: string | null = null): string[] => {
    const lines = value === null ? [] : firstLines(value, extent).split('\n');
    return lines.map((line, index) => `${sign} ${(index === 0 ? label : '').padEnd(10)}${line}`);
  };
  const values = [
    ...marked('+', 'expected:', test?.expected_result),
    ...marked('-', 'actual:', test?.actual_result),
  ];
  const message = (test?.error_message ?? finding.message).trim().replace(/\n\s*\n/g, '\n');
  return { message: firstLines(values.length > 1 ? firstLine(message) : message, extent), values };
}

/** A finding's title and message as one sentence, or the one that holds the other. */
export function findingText({ title, message }: Finding): string {
  if (message.includes(title)) return message;
  return title.includes(message) ? title : joined([title.replace(/\.$/, ''), message], ': ');
}
