import type { Finding } from '../model/record/findings.js';
import type { TestResult } from '../model/record/tests.js';
import { firstLines, type Extent } from './shorten.js';
import { joined } from './wording.js';

/** The message and the stack, without saying twice what a stack repeats of its message. */
export function fullTextOf(test: TestResult): string {
  const message = test.error_message?.trim() ?? '';
  const stack = test.stack_trace?.trimEnd() ?? '';
  if (stack.includes(message)) return stack;
  return message.includes(stack.trim()) ? message : `${message}\n\n${stack}`;
}

/** The expected and the actual value, as the lines of a diff. */
export function valueLines(test: TestResult, extent: Extent): string[] {
  const marked = (sign: string, label: string, value: string | null): string[] => {
    if (value === null) return [];
    const lines = firstLines(value, extent).split('\n');
    return lines.map((line, index) => `${sign} ${(index === 0 ? label : '').padEnd(10)}${line}`);
  };
  return [...marked('+', 'expected:', test.expected_result), ...marked('-', 'actual:', test.actual_result)];
}

/** A finding's title and message as one sentence, or the one that holds the other. */
export function findingText({ title, message }: Finding): string {
  if (message.includes(title)) return message;
  return title.includes(message) ? title : joined([title.replace(/\.$/, ''), message], ': ');
}
