import type { ConsoleReader } from '../format.js';
import { comparisonIn } from '../tests/comparison.js';
import { Transcript, type Dialect } from './transcript.js';

const LEVEL = /^\[(?:INFO|WARNING|ERROR)\] ?/;
/** `shop.CartTest.rounds` since Surefire 3, `rounds(shop.CartTest)` before. */
const HEADING = /^(?:([\w.$]+)\.(\S.*?)|(\S.*?)\(([\w.$]+)\))(?: --| ) Time elapsed: .*<<< (FAILURE|ERROR)!$/;
/** That of a module. Those of its classes go on with the time. */
const TOTALS = /^Tests run: (\d+), Failures: (\d+), Errors: (\d+), Skipped: (\d+)(?:, Flakes: \d+)?$/;

const surefire: Dialect = {
  id: 'maven',
  start: (transcript) => (text) => {
    const line = text.replace(LEVEL, '');
    const [, newClass, newName, oldName, oldClass, verdict] =
      (line.endsWith('!') && HEADING.exec(line)) || [];
    const [total = 0, failures = 0, errors = 0, skipped] = TOTALS.exec(line)?.slice(1).map(Number) ?? [];
    const [container, name] = [newClass ?? oldClass, newName ?? oldName];
    if (container && name) {
      transcript.failure({
        name,
        suite: [container],
        container,
        status: verdict === 'ERROR' ? 'ERROR' : 'FAIL',
      });
    } else if (skipped !== undefined) {
      transcript.summary({ passed: total - failures - errors - skipped, failed: failures + errors, skipped });
    } else if (line !== text) transcript.closeFailure();
    else return false;
    return true;
  },
  detailsIn: (text) => comparisonIn(text) ?? {},
};

/** Not by `readerOf`, which would take each log level for a task of its own. */
export const mavenReader: ConsoleReader = {
  tools: [surefire.id],
  start(emit) {
    const transcript = new Transcript(surefire, emit);
    const read = surefire.start(transcript);
    return { line: (text) => void (read(text) || transcript.text(text)), end: () => transcript.end() };
  },
};
