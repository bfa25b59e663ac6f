import { comparisonIn } from '../tests/comparison.js';
import { countOf, readerOf, titled } from './transcript.js';

const HEADING = /^(?!> Task)(\S.* > .+) FAILED$/;
/** Gradle counts its tests aloud only when one fails. It does so on stderr, which may overtake the failures on stdout. */
const SUMMARY = /^\d+ tests? completed, \d+ failed/;

export const gradleReader = readerOf({
  id: 'gradle',
  start: (transcript) => (line) => {
    const path = line.endsWith(' FAILED') ? HEADING.exec(line)?.[1]?.split(' > ') : undefined;
    if (path) transcript.failure({ ...titled(path), container: path[0] });
    else if (SUMMARY.test(line)) {
      const [failed, skipped] = [countOf('failed', line), countOf('skipped', line)];
      const passed = countOf('test', line) - failed - skipped;
      transcript.provisionalSummary(() => ({ passed, failed, skipped }));
    } else if (/^\S/.test(line)) {
      transcript.closeFailure();
      if (line.startsWith('> Task ')) transcript.conclude();
    } else return false;
    return true;
  },
  detailsIn: (text) => comparisonIn(text) ?? {},
});
