import { countOf, readerOf, titled } from './transcript.js';

const FILE = /^ ?(?:PASS|FAIL) +(?:.+ )??(\S+\.[cm]?[jt]sx?)(?: \(.*\))?$/;
const HEADING = /^ {2}● (.+)$/;
const SUMMARY = /^Tests: +((?:\d+ \w+, )*\d+ total)$/;

export const jestReader = readerOf({
  id: 'jest',
  start(transcript) {
    let file: string | undefined;
    return (line) => {
      const nextFile = FILE.exec(line)?.[1];
      const title = HEADING.exec(line)?.[1];
      const counts = SUMMARY.exec(line)?.[1];
      if (nextFile ?? /^(Test Suites: |-+\|-+)/.test(line)) {
        file = nextFile;
        transcript.closeFailure();
      } else if (line === 'Summary of all failing tests') transcript.forgetFailures();
      else if (title === 'Console') transcript.closeFailure();
      else if (title === 'Test suite failed to run') {
        transcript.failure({ name: file ?? title, suite: [], file, outsideTest: true });
      } else if (title?.trim().startsWith('process.exit called with')) transcript.began();
      else if (title) transcript.failure({ ...titled(title.split(' › ')), file });
      else if (counts) {
        const skipped = countOf('skipped', counts) + countOf('todo', counts);
        transcript.summary({ passed: countOf('passed', counts), failed: countOf('failed', counts), skipped });
      } else return false;
      return true;
    };
  },
});
