import { describe, expect, test } from '@jest/globals';
import { printed } from '../../support/printed.js';
import { readLog } from './reading.js';

// The lines from the first failure to the summary are on one stream, and the summary is on the other.
describe.each([
  ['javascript/vitest-1', /Failed Suites/, /Test Files/, 5],
  ['javascript/vitest-4', /Failed Suites/, /Test Files/, 5],
  ['gradle-9', /rounds FAILED/, /tests completed/, 1],
])('the summary of %s', (name, firstFailure, firstOfSummary, length) => {
  const text = printed(name);
  const lines = text.split('\n');
  const [first, last] = [firstFailure, firstOfSummary].map((mark) =>
    lines.findIndex((line) => mark.test(line)),
  );
  const summary = lines.splice(last, length);
  const early = Array.from({ length: last - first }, (_, index) =>
    [...lines.slice(0, first + index), ...summary, ...lines.slice(first + index)].join('\n'),
  );

  test('may arrive at any line before its turn', () => {
    const inOrder = readLog(text);
    expect(inOrder.failures).not.toEqual([]);
    expect(early.length).toBeGreaterThan(1);
    for (const log of early) expect(readLog(log)).toEqual(inOrder);
  });

  test('belongs to its own run, when another follows', () => {
    const { failures, counts } = readLog(text);
    expect(readLog(`${early[0]}\n${text}`)).toMatchObject({
      failures: [...failures, ...failures],
      counts: counts.map((count) => count * 2),
    });
  });
});
