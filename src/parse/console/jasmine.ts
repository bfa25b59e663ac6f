import { countOf, readerOf } from './transcript.js';

const SUMMARY = /^(\d+) specs?, \d+ failures?(?:, \d+ pending specs?)?$/;

export const jasmineReader = readerOf({
  id: 'jasmine',
  detailsIn: (text) => ({ message: /Message:\n\s*([^]*?)\n\s*Stack:/.exec(text)?.[1] }),
  start(transcript) {
    let isListingFailures = false;
    let failed = 0;
    return (line) => {
      const name = isListingFailures ? /^\d+\) (.+)/.exec(line)?.[1] : undefined;
      const suite = /^Suite error: (.+)/.exec(line)?.[1];
      const specs = SUMMARY.exec(line)?.[1];
      if (line === 'Failures:' || line === 'Pending:') {
        isListingFailures = line === 'Failures:';
        transcript.closeFailure();
      } else if (name) {
        failed += 1;
        transcript.failure({ name, suite: [] });
      } else if (suite) transcript.failure({ name: suite, suite: [], outsideTest: true });
      else if (specs) {
        // Its count of failures includes the errors of suites, and its count of specs does not.
        failed = Math.min(failed, countOf('failure', line));
        const skipped = countOf('pending', line);
        transcript.summary({ passed: Number(specs) - failed - skipped, failed, skipped });
        [isListingFailures, failed] = [false, 0];
      } else return false;
      return true;
    };
  },
});
