import { comparisonIn } from '../tests/comparison.js';
import { countOf, readerOf, titled, type Heading, type Transcript } from './transcript.js';

const BEGINS = /^=+ test session starts =+$/;
const PART = /^=+ (.+?) =+$/;
const HEADING = /^_+ (?!_ )(.+?) _+$/;
const END_OF_TRACEBACK = /^-+ (?:Captured|generated|coverage)|^!+ /;
const LISTED = /^(FAILED|ERROR) ([^\s:]+)(?:::(.+?))?(?: - (.*))?$/;
const SUMMARY =
  /^(=+ )?(no tests ran|\d+ [a-z ]+(?:, \d+ [a-z ]+)*) in [\d.]+(?:s| seconds)(?: \(.*\))?(?: =+)?$/;
const BROKEN_CONFTEST = /^ImportError while loading conftest '(.+)'\.$/;

function headingOf(title: string): Heading {
  const [, file] = /^ERROR collecting (.+)/.exec(title) ?? [];
  if (file) return { name: file, suite: [], file, outsideTest: true };
  const [, error, path = '', rest = ''] = /^(ERROR at \w+ of )?([^[ ]*)(.*)/.exec(title) ?? [];
  const { name, suite } = titled(path.split('.'));
  return { name: name + rest, suite, status: error ? 'ERROR' : 'FAIL' };
}

function start(transcript: Transcript): (line: string) => boolean {
  // A test that runs pytest has a whole session among its output.
  let depth = 0;
  let part = '';
  let hasTracebacks = false;
  let loadErrors = 0;
  const failure = (heading: Heading): void => {
    if (heading.outsideTest) loadErrors++;
    transcript.failure(heading);
  };
  const summarise = (counts: string): void => {
    const failed = countOf('failed', counts) + Math.max(countOf('error', counts) - loadErrors, 0);
    const skipped = countOf('skipped', counts) + countOf('xfailed', counts);
    transcript.summary({ passed: countOf('passed', counts) + countOf('xpassed', counts), failed, skipped });
    [depth, part, hasTracebacks, loadErrors] = [0, '', false, 0];
  };
  return (line) => {
    const [, framed, counts] = SUMMARY.exec(line) ?? [];
    const title = /^(?:FAILURES|ERRORS)$/.test(part) ? HEADING.exec(line)?.[1] : undefined;
    const [, verdict, file = '', test, message = ''] =
      (!hasTracebacks && part.startsWith('short') && LISTED.exec(line)) || [];
    const conftest = BROKEN_CONFTEST.exec(line)?.[1];
    if (BEGINS.test(line)) {
      // Under -q the outer session has no banner.
      depth = depth === 0 && part ? 2 : depth + 1;
      transcript.began();
    } else if (depth > 1) depth -= framed ? 1 : 0;
    else if (counts && (framed || depth === 0 || part.startsWith('short'))) summarise(counts);
    else if (PART.test(line)) {
      part = PART.exec(line)?.[1] ?? '';
      transcript.closeFailure();
    } else if (title) {
      hasTracebacks = true;
      failure(headingOf(title));
    } else if (verdict) {
      failure(
        test
          ? { ...titled(test.split('::')), file, status: verdict === 'ERROR' ? 'ERROR' : 'FAIL' }
          : headingOf(`ERROR collecting ${file}`),
      );
      transcript.text(message);
      transcript.closeFailure();
    } else if (conftest && depth === 0) {
      transcript.began({ mayStop: true });
      failure({ name: 'conftest.py', suite: [], file: conftest, outsideTest: true });
    } else if (/^!+ (?:_pytest\.outcomes\.Exit|KeyboardInterrupt)/.test(line)) {
      transcript.failure({ name: 'pytest', suite: [], outsideTest: true });
      transcript.text(`pytest was stopped before the end of its tests: ${line.replace(/^!+ | !+$/g, '')}`);
      transcript.closeFailure();
    } else if (END_OF_TRACEBACK.test(line)) transcript.closeFailure();
    else return false;
    return true;
  };
}

export const pytestReader = readerOf({
  id: 'pytest',
  start,
  detailsIn(text) {
    const marked = [...text.matchAll(/^E(?: {1,7}|$)(.*)/gm)].map(([, line]) => line).join('\n');
    return { message: marked || text, ...comparisonIn(marked || text) };
  },
});
