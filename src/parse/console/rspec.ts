import { comparisonIn } from '../tests/comparison.js';
import { countOf, readerOf } from './transcript.js';

const HEADING = /^ {2}\d+\) (.+)$/;
const LOAD_ERROR = /^An error occurred (?:while loading (.+)|(in .+))\.$/;
const SUMMARY = /^\d+ examples?, \d+ failures?/;

export const rspecReader = readerOf({
  id: 'rspec',
  start(transcript) {
    let isInFailures = false;
    let previous = '';
    return (line) => {
      const name = isInFailures ? HEADING.exec(line)?.[1] : undefined;
      const [, file, hook] = LOAD_ERROR.exec(line) ?? [];
      const isSummary = previous.startsWith('Finished in ') && SUMMARY.test(line);
      previous = line;
      if (line === 'Failures:') isInFailures = true;
      else if (name) transcript.failure({ name, suite: [] });
      else if (file ?? hook)
        transcript.failure({ name: file ?? `An error ${hook}`, suite: [], file, outsideTest: true });
      else if (/^(?:Finished in |No examples found)/.test(line)) transcript.closeFailure();
      else if (isSummary) {
        const [failed, skipped] = [countOf('failure', line), countOf('pending', line)];
        transcript.summary({ passed: countOf('example', line) - failed - skipped, failed, skipped });
        isInFailures = false;
      } else return false;
      return true;
    };
  },
  detailsIn: (text) => ({ message: text.split(/\n\s*# /, 1)[0], ...comparisonIn(text) }),
});
