import { countOf, readerOf } from './transcript.js';

const FAILURE = /^=== FAIL: (\S+) (\S+) \(/;
const SUMMARY = /^DONE (?:\d+ runs, )?(\d+ tests?.*) in [\d.]+s$/;

/** For the formats that hide go's own lines. Its totals count a test with subtests too. */
export const gotestsumReader = readerOf({
  id: 'go-test',
  start: (transcript) => (line) => {
    const [, container, name] = FAILURE.exec(line) ?? [];
    const summary = SUMMARY.exec(line)?.[1];
    if (container && name) transcript.failure({ name, suite: [container], container });
    else if (line.startsWith('=== ')) transcript.closeFailure();
    else if (summary) {
      const [failed, skipped] = [countOf('failure', summary), countOf('skipped', summary)];
      transcript.summary({ passed: countOf('test', summary) - failed - skipped, failed, skipped });
    } else return false;
    return true;
  },
});
