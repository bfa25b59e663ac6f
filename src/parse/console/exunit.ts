import { sumOf } from '../../model/collections.js';
import { comparisonIn } from '../tests/comparison.js';
import { countOf, readerOf } from './transcript.js';

const HEADING = /^ +\d+\) (?:test |(?=doctest |property ))(.+) \(([\w.]+)\)$/;
const FINISHED = /^Finished in [\d.]+ seconds(?: \([\d.]+s .*)?$/;
/** Since Elixir 1.19 the excluded tests stand in brackets, outside the total. */
const SUMMARY = /^((?:\d+ [a-z]+, )*)(\d+ failures?(?:, \d+ [a-z]+)*)(?: \((\d+) excluded\))?$/;

export const exunitReader = readerOf({
  id: 'exunit',
  start(transcript) {
    let hasFinished = false;
    return (line) => {
      const [, name, container] = HEADING.exec(line) ?? [];
      const [, kinds = '', outcomes, excluded = 0] = (hasFinished && SUMMARY.exec(line)) || [];
      if (name && container) transcript.failure({ name, suite: [container], container });
      else if (outcomes) {
        const total = sumOf(kinds.match(/\d+/g) ?? [], Number);
        const failed = countOf('failure', outcomes) + countOf('invalid', outcomes);
        const skipped = countOf('skipped', outcomes) + countOf('excluded', outcomes);
        transcript.summary({ passed: total - failed - skipped, failed, skipped: skipped + Number(excluded) });
        hasFinished = false;
      } else if (/^\S/.test(line)) {
        hasFinished ||= FINISHED.test(line);
        transcript.closeFailure();
      } else return false;
      return true;
    };
  },
  detailsIn(text) {
    const [, file, declared, message = text] =
      /^(\S+\.exs):(\d+)\n([^]*?)(?:\nstacktrace:|$)/.exec(text) ?? [];
    const frame = text.split('stacktrace:')[1]?.split(`${file}:`)[1];
    return {
      file,
      message,
      failedLine: parseInt(frame ?? declared ?? '') || undefined,
      ...comparisonIn(text),
    };
  },
});
