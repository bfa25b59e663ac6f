import { comparisonIn } from '../tests/comparison.js';
import { countOf, readerOf } from './transcript.js';

const KIND = /^(?: *\d+\) )?(Failure|Error|Skipped):$/;
const TEST = /^(\S.*?)#(.+?)(?: \[(.+):(\d+)\])?:$/;
const SUMMARY = /^\d+ (?:runs|tests), \d+ assertions, \d+ failures, \d+ errors, \d+ skips/;

export const minitestReader = readerOf({
  id: 'minitest',
  start(transcript) {
    let kind: string | undefined;
    return (line) => {
      const [, container, name, file, failedLine] = (kind && TEST.exec(line)) || [];
      const status = kind === 'Error' ? 'ERROR' : 'FAIL';
      const isSkip = kind === 'Skipped';
      kind = KIND.exec(line)?.[1];
      if (line.startsWith('# Running:')) transcript.began();
      else if (kind || /^(?:Finished in |(?:bin\/)?rails test )/.test(line)) transcript.closeFailure();
      else if (container && name && !isSkip) {
        transcript.failure({
          name,
          suite: [container],
          container,
          status,
          file,
          declaredLine: Number(failedLine) || undefined,
        });
      } else if (SUMMARY.test(line)) {
        const [failed, skipped] = [
          countOf('failures', line) + countOf('errors', line),
          countOf('skips', line),
        ];
        transcript.summary({ passed: countOf('runs|tests', line) - failed - skipped, failed, skipped });
      } else return false;
      return true;
    };
  },
  detailsIn: (text) => comparisonIn(text) ?? {},
});
