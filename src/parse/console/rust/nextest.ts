import type { TestObservation } from '../../../model/observation.js';
import type { ConsoleReader } from '../../format.js';
import { secondsToMs } from '../../tests/fields.js';
import { countOf } from '../transcript.js';
import { Roll } from '../roll.js';
import { failureIn } from './panic.js';

// nextest's labels end in column 12. Those of a nextest that a test ran are indented further.
export const NEXTEST_BEGINS = /^ {4}Starting \d+ tests? across /;
export const NEXTEST_SUMMARY = /^ {5}Summary \[.*?\] [\d/]+ tests? run: (.*)/;
const STATUS =
  /^(?=.{12} \[) *(?:TRY (\d+) )?([A-Z][A-Z\d /+-]*) \[ *(?:([\d.]+)s)?\] (?:\(.*?\) )?(\S+) (.+)$/;
const NOT_A_RESULT = /^(?:START|SLOW|TERMINATING|TRMNTG|RETRY|DELAY|SETUP)/;
const PASSED = /^(?:PASS|LEAK|FLAKY .*|TIMEOUT-PASS|TMPASS)$/;
/** A header of captured output, or the test binary's own words about its one test. */
const FRAMING =
  /^(?: {2}std\w+ ─|[-─]{3,}|running 1 test$|test result: |failures:$| {2}Cancell?ing |error: test run failed)/;

function statusOf(label: string): TestObservation['status'] {
  if (label === 'SKIP') return 'SKIP';
  if (PASSED.test(label)) return 'PASS';
  return label.includes('FAIL') ? 'FAIL' : 'ERROR';
}

export const nextestReader: ConsoleReader = {
  tools: ['nextest'],
  start(emit) {
    const roll = new Roll('nextest', emit, failureIn);
    return {
      line(text) {
        const summary = NEXTEST_SUMMARY.exec(text)?.[1];
        const [, attempt = '1', label, seconds, binary = '', name = ''] = STATUS.exec(text) ?? [];
        if (NEXTEST_BEGINS.test(text)) roll.begin();
        else if (summary) {
          const failed = ['failed', 'exec failed', 'timed out'].map((word) =>
            countOf(word, summary.replace(/\(.*?\)/g, '')),
          );
          roll.summarise({
            passed: countOf('passed', summary),
            failed: failed.reduce((a, b) => a + b),
            skipped: countOf('skipped', summary),
          });
        } else if (label && !NOT_A_RESULT.test(label)) {
          const status = statusOf(label);
          const flaky = (status === 'PASS' && (attempt !== '1' || label.startsWith('FLAKY'))) || undefined;
          const message = status === 'ERROR' ? `nextest reports ${label}.` : undefined;
          roll.add({ name, suite: [binary], status, flaky, message, durationMs: secondsToMs(seconds) });
        } else if (!label && !FRAMING.test(text.replace(/^ {4}/, ''))) roll.text(text.replace(/^ {4}/, ''));
      },
      end: () => roll.end(),
    };
  },
};
