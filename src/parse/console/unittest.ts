import type { ConsoleReader } from '../format.js';
import { readerOf, type Heading } from './transcript.js';

const HEADING = /^(FAIL|ERROR|UNEXPECTED SUCCESS): (\S+) \((\S+?)\)(.*)$/;
const RAN = /^Ran (\d+) tests? in [\d.]+s$/;
const VERDICT = /^(?:OK|FAILED|NO TESTS RAN)(?: \((.*)\))?$/;
const RULE = /^[-=]{70}$/;

function headingOf([, verdict, name = '', id = '', subtest = '']: readonly string[]): Heading {
  const container = id.endsWith(`.${name}`) ? id.slice(0, -name.length - 1) : id;
  const status = verdict === 'ERROR' ? 'ERROR' : 'FAIL';
  if (id.startsWith('unittest.loader.')) return { name, suite: [], container: name, status };
  return { name: name + subtest, suite: container.split('.').slice(-1), container, status };
}

const reader = readerOf({
  id: 'unittest',
  start(transcript) {
    let ran: number | null = null;
    return (line) => {
      const heading = HEADING.exec(line);
      const verdict = ran === null ? null : VERDICT.exec(line);
      if (heading) transcript.failure(headingOf(heading));
      else if (RAN.test(line)) {
        ran = Number(RAN.exec(line)?.[1]);
        transcript.closeFailure();
      } else if (verdict && ran !== null) {
        const count = (name: string): number =>
          Number(new RegExp(`(?:^|, )${name}=(\\d+)`).exec(verdict[1] ?? '')?.[1] ?? 0);
        const failed = count('failures') + count('errors') + count('unexpected successes');
        const skipped = count('skipped') + count('expected failures');
        // Each failed subtest is among the failures, and only its test among those that ran.
        transcript.summary({ passed: Math.max(ran - failed - skipped, 0), failed, skipped });
        ran = null;
      } else return RULE.test(line);
      return true;
    };
  },
  detailsIn(text) {
    const afterFrames = text.replace(/^[^]*\n {2}File .*(?:\n {4}.*)*\n/, '');
    const [, actual, expected] =
      /^AssertionError: (?:\w+ differ: )?(.+) != (.+?)(?: : .*)?$/m.exec(afterFrames) ?? [];
    return { message: afterFrames, expected, actual };
  },
});

export const unittestReader: ConsoleReader = { ...reader, tools: ['unittest', 'django'] };
