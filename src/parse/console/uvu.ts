import { readerOf } from './transcript.js';

const FAILURE = /^ {3}FAIL {2}(?:(.+?) {2})?"(.*)"$/;
const FIGURE = /^ {2}(Total|Passed|Skipped): +(\d+)$/;
const SUITE_RESULT = /[•✘] +\(\d+ \/ \d+\)$/;

export const uvuReader = readerOf({
  id: 'uvu',
  detailsIn(text) {
    const expected = /^ *\+\+(.*?) +\(Expected\)$/m.exec(text)?.[1];
    const actual = /^ *--(.*?) +\(Actual\)$/m.exec(text)?.[1];
    return expected && actual ? { expected, actual } : {};
  },
  start(transcript) {
    const figures = new Map<string, number>();
    return (line) => {
      const [, suite, name] = FAILURE.exec(line) ?? [];
      const [, figure, value] = FIGURE.exec(line) ?? [];
      if (name !== undefined) transcript.failure({ name, suite: suite ? [suite] : [] });
      else if (figure) {
        transcript.closeFailure();
        figures.set(figure, Number(value));
      } else if (line.startsWith('  Duration: ') && figures.size === 3) {
        const [total = 0, passed = 0, skipped = 0] = ['Total', 'Passed', 'Skipped'].map((key) =>
          figures.get(key),
        );
        transcript.summary({ passed, failed: total - passed, skipped });
        figures.clear();
      } else if (SUITE_RESULT.test(line)) {
        transcript.closeFailure();
        transcript.began();
      } else return false;
      return true;
    };
  },
});
