import type { ConsoleReader } from '../format.js';
import { comparisonIn } from '../tests/comparison.js';
import { countOf, readerOf, titled } from './transcript.js';

const LIST = /^There (?:was|were) \d+ (.+?)s?:$/;
const HEADING = /^\d+\) ([\w\\]+)::(.+)$/;
const ALL_PASSED = /^OK \((\d+) tests?, \d+ assertions?\)$/;
const TOTALS = /^Tests: \d+, Assertions: \d+/;
const PEST_HEADING = /^ +FAILED +(\S+ > .+?)(?: {2,}\w+)? *$/;
const PEST_TOTALS = /^ +Tests: +(\d+ [a-z]+(?:, \d+ [a-z]+)*)(?: \(\d+ assertions?\))?$/;

const reader = readerOf({
  id: 'phpunit',
  start(transcript) {
    let list: string | undefined;
    let hasBanner = false;
    return (line) => {
      const [, container, name] = HEADING.exec(line) ?? [];
      const passed = ALL_PASSED.exec(line)?.[1] ?? (line === 'No tests executed!' ? '0' : undefined);
      const pestTitle = PEST_HEADING.exec(line)?.[1]?.split(' > ');
      const pestTotals = PEST_TOTALS.exec(line)?.[1];
      const total = (label: string): number =>
        Number(new RegExp(`(?:^|, )${label}: (\\d+)`).exec(line)?.[1] ?? 0);
      if (line.startsWith('PHPUnit ')) hasBanner = true;
      else if (hasBanner && /^[.FESIRWDN]+(?: +\d+ \/ \d+ .*)?$/.test(line)) {
        hasBanner = false;
        transcript.began();
      } else if (LIST.test(line) || /^(?:--|(?:FAILURES|ERRORS)!| +─{20,} *)$/.test(line)) {
        list = LIST.exec(line)?.[1];
        transcript.closeFailure();
      } else if (container && name && (list === 'failure' || list === 'error')) {
        transcript.failure({
          name,
          suite: [container],
          container,
          status: list === 'error' ? 'ERROR' : 'FAIL',
        });
      } else if (pestTitle) transcript.failure({ ...titled(pestTitle), container: pestTitle[0] });
      else if (passed) transcript.summary({ passed: Number(passed), failed: 0, skipped: 0 });
      else if (TOTALS.test(line)) {
        const [failed, skipped] = [
          total('Failures') + total('Errors'),
          total('Skipped') + total('Incomplete'),
        ];
        transcript.summary({ passed: Math.max(total('Tests') - failed - skipped, 0), failed, skipped });
      } else if (pestTotals) {
        const sum = (...words: string[]): number =>
          words.reduce((count, word) => count + countOf(word, pestTotals), 0);
        const ran = sum('passed', 'risky', 'warning', 'deprecated', 'notice');
        transcript.summary({
          passed: ran,
          failed: sum('failed'),
          skipped: sum('skipped', 'incomplete', 'todo'),
        });
      } else return false;
      return true;
    };
  },
  detailsIn: (text) => ({ message: text.split(/\n+\s*(?:at )?\S+\.php:\d+/, 1)[0], ...comparisonIn(text) }),
});

/** Pest runs on PHPUnit, and either's printer may serve the other. */
export const phpunitReader: ConsoleReader = { ...reader, tools: ['phpunit', 'pest'] };
