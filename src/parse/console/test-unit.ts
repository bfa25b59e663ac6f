import { countOf, readerOf } from './transcript.js';

// https://github.com/test-unit/test-unit/blob/master/lib/test/unit/ui/console/testrunner.rb

const HEADING = /^(Failure|Error): (.+?)\(([\w:]+)\)(?::(.*))?$/;
const SUMMARY = /^\d+ tests, \d+ assertions, \d+ failures, \d+ errors, \d+ pendings, \d+ omissions/;
const SOURCE_LINE = /^ +(?:=> +)?\d+:(?: |$)/;
const FRAME = /^\S.*:\d+:in [`'].*\n?/gm;

export const testUnitReader = readerOf({
  id: 'test-unit',
  start: (transcript) => (line) => {
    const [, kind, name, container, message] = HEADING.exec(line) ?? [];
    if (name && container) {
      transcript.failure({
        name,
        suite: [container],
        container,
        status: kind === 'Error' ? 'ERROR' : 'FAIL',
      });
      if (message) transcript.text(message.trim());
    } else if (/^={20,}$/.test(line)) transcript.closeFailure();
    else if (SUMMARY.test(line)) {
      const failed = countOf('failures', line) + countOf('errors', line);
      const skipped = countOf('pendings', line) + countOf('omissions', line);
      transcript.summary({ passed: Math.max(0, countOf('tests', line) - failed - skipped), failed, skipped });
    } else return SOURCE_LINE.test(line);
    return true;
  },
  detailsIn: (text) => ({ message: text.replace(FRAME, '').trim() || undefined }),
});
