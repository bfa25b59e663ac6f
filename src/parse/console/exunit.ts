import { sumOf } from '../../model/collections.js';
import { comparisonIn } from '../tests/comparison.js';
import { countOf, readerOf, type Counts } from './transcript.js';

const HEADING = /^ +\d+\) (?:test |(?=doctest |property ))(.+) \(([\w.]+)\)$/;
const FINISHED = /^Finished in [\d.]+ seconds(?: \([\d.]+s .*)?$/;
/** Since Elixir 1.19 the excluded tests stand in brackets, outside the total. */
const SUMMARY = /^((?:\d+ [a-z]+, )*)(\d+ failures?(?:, \d+ [a-z]+)*)(?: \((\d+) excluded\))?$/;
/** Since Elixir 1.20: `Result: 3/4 passed (1/1 doctest, 2/3 tests), 1 skipped`. */
const RESULT = /^Result: (?:0 tests|(\d+)(?:\/(\d+))? passed)(?: \(.+\))?((?:, \d+ [a-z]+)*)$/;

function summaryCounts(line: string): Counts | null {
  const [, kinds = '', outcomes, excluded = 0] = SUMMARY.exec(line) ?? [];
  if (!outcomes) return null;
  const total = sumOf(kinds.match(/\d+/g) ?? [], Number);
  const failed = countOf('failure', outcomes) + countOf('invalid', outcomes);
  const skipped = countOf('skipped', outcomes) + countOf('excluded', outcomes);
  return { passed: total - failed - skipped, failed, skipped: skipped + Number(excluded) };
}

function resultCounts(line: string): Counts | null {
  const [, passed = 0, ran = passed, others] = RESULT.exec(line) ?? [];
  if (others === undefined) return null;
  return {
    passed: Number(passed),
    failed: Number(ran) - Number(passed) + countOf('invalid', others),
    skipped: countOf('skipped', others) + countOf('excluded', others),
  };
}

export const exunitReader = readerOf({
  id: 'exunit',
  start(transcript) {
    let hasFinished = false;
    return (line) => {
      const [, name, container] = HEADING.exec(line) ?? [];
      const counts = hasFinished && (summaryCounts(line) ?? resultCounts(line));
      if (name && container) transcript.failure({ name, suite: [container], container });
      else if (counts) {
        transcript.summary(counts);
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
