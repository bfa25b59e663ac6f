import { comparisonIn } from '../tests/comparison.js';
import { readerOf } from './transcript.js';

/** VSTest's, then Microsoft.Testing.Platform's. */
const HEADING = /^(?: {2}Failed (.+?) \[[^\]]+\]|failed (.+?) \(\d[^)]*s\))$/;
const OTHER_RESULT = /^(?: {2}(?:Passed|Skipped)|passed|skipped) /;
const ONE_LINE_TOTALS = /^(?:Passed|Failed|Skipped)! +- Failed: +\d+, /;
const TOTALS_BEGIN = /^(?:Total tests: \d+$|Test run summary: )/;
const TOTALS_END = /^ +(?:Total time|duration): /;

export const dotnetTestReader = readerOf({
  id: 'dotnet-test',
  start(transcript) {
    let totals: string | null = null;
    const summarise = (text: string): void => {
      const count = (label: string): number =>
        Number(new RegExp(`(?:${label}): +(\\d+)`, 'i').exec(text)?.[1] ?? 0);
      transcript.summary({
        passed: count('passed|succeeded'),
        failed: count('failed'),
        skipped: count('skipped'),
      });
      totals = null;
    };
    return (line) => {
      const [, vstest, title = vstest] = HEADING.exec(line) ?? [];
      if (title) {
        const [, container, name = title] = /^([\w.+]+)\.(.+)$/.exec(title) ?? [];
        transcript.failure({ name, suite: container ? [container] : [], container });
      } else if (ONE_LINE_TOTALS.test(line)) summarise(line);
      else if (TOTALS_BEGIN.test(line)) totals = '';
      else if (totals !== null && TOTALS_END.test(line)) summarise(totals);
      else if (totals !== null) totals += `${line}\n`;
      else if (line.startsWith('The active test run was aborted')) {
        transcript.failure({ name: 'dotnet test', suite: [], outsideTest: true });
        transcript.text(line);
        transcript.began();
      } else if (OTHER_RESULT.test(line)) transcript.closeFailure();
      else return /^ {2}(?:Error Message|Stack Trace):$/.test(line);
      return true;
    };
  },
  detailsIn: (text) => comparisonIn(text) ?? {},
});
