import { countOf, readerOf, titled } from './transcript.js';

const BANNER = /^ +RUN +v\d+\.\d+/;
const SECTION = /^⎯+ (.+?)(?: \d+)? ⎯+$/;
const HEADING = /^ FAIL +(?:\|.+?\| +| \S+ {2})?(.+?)(?: \[ .+ \])?$/;
const SUMMARY = /^ +Tests +(no tests|\d+ .*\(\d+\))$/;
const BESIDE_SUMMARY = /^ +(?:Snapshots|Test Files|Type Errors|Errors|Start at|Duration) {2}\S/;

/** Failures are on stderr and the summary is on stdout, so the summary may arrive before them or among them. */
export const vitestReader = readerOf({
  id: 'vitest',
  start(transcript) {
    let section = '';
    return (line) => {
      const nextSection = SECTION.exec(line)?.[1];
      const heading = section.startsWith('Failed') ? HEADING.exec(line)?.[1] : undefined;
      const counts = SUMMARY.exec(line)?.[1];
      if (BANNER.test(line)) {
        transcript.conclude();
        transcript.began();
        section = '';
      } else if (nextSection) {
        section = nextSection;
        transcript.closeFailure();
        if (/^(Unhandled|Uncaught) (?!Errors)/.test(section)) {
          transcript.failure({ name: section, suite: [], outsideTest: true });
        }
      } else if (heading) {
        const [file = '', ...titles] = heading.split(' > ');
        const outsideTest = section === 'Failed Suites';
        transcript.failure({ ...titled(titles.length > 0 ? titles : [file]), file, outsideTest });
      } else if (line.startsWith('⎯⎯⎯')) transcript.closeFailure();
      else if (counts ?? line.startsWith('No test files found')) {
        const count = (words: string): number => countOf(words, counts ?? '');
        const [passed, skipped] = [
          count('passed') + count('expected fail'),
          count('skipped') + count('todo'),
        ];
        transcript.provisionalSummary(() => ({ passed, failed: count('failed'), skipped }));
      } else return BESIDE_SUMMARY.test(line);
      return true;
    };
  },
});
