import { comparisonIn } from '../tests/comparison.js';
import { countOf, readerOf } from './transcript.js';

const PROGRESS = /^\d+:\d\d \+(\d+)(?: ~(\d+))?(?: -(\d+))?: (.*?) *$/;
const LAST_WORD = /^(?:All (?:other )?tests (?:passed!|skipped\.)|Some tests failed\.|No tests ran\.)$/;
/** The reporter that package:test chooses by itself on GitHub. */
const GITHUB_FAILURE = /^::group::❌ (.+?) \(failed.*\)$/;
const GITHUB_SUMMARY = /^(?:🎉 |::error::)\d+ tests? passed(?:, \d+ \w+)*\.$/;

export const dartTestReader = readerOf({
  id: 'dart-test',
  start: (transcript) => (line) => {
    const [, passed, skipped = 0, failed = 0, text = ''] = PROGRESS.exec(line) ?? [];
    const title = /^(.+) \[E\]$/.exec(text)?.[1] ?? GITHUB_FAILURE.exec(line)?.[1];
    if (title) {
      const [, file, name = title] = /^(\S+\.dart): (.+)/.exec(title) ?? [];
      const unloaded = /^loading (\S+\.dart)$/.exec(name)?.[1];
      transcript.failure({ name, suite: [], file: file ?? unloaded, status: unloaded ? 'ERROR' : 'FAIL' });
    } else if (LAST_WORD.test(text)) {
      transcript.summary({ passed: Number(passed), failed: Number(failed), skipped: Number(skipped) });
    } else if (GITHUB_SUMMARY.test(line)) {
      transcript.summary({
        passed: countOf('test', line),
        failed: countOf('failed', line),
        skipped: countOf('skipped', line),
      });
    } else if (passed || line === '::endgroup::') {
      if (passed) transcript.began();
      transcript.closeFailure();
    } else return false;
    return true;
  },
  detailsIn: (text) => ({
    message: text.split(/\n+\S+(?:\.dart \d+:\d+)? {2,}\S/, 1)[0],
    ...comparisonIn(text),
  }),
});
