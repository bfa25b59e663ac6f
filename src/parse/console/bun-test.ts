import { readerOf, titled, type Heading } from './transcript.js';

const BANNER = /^bun test v\d/;
const FILE = /^(?:::group::)?(\S.*\.[cm]?[jt]sx?):$/;
const RESULT = /^\((pass|fail|skip|todo)\) (.*?)( \(attempt \d+\))?(?: \[([\d.]+)ms\])?$/;
const FIGURE = /^ +(\d+) (pass|fail|skip|todo|filtered out)$/;
const RULE = /^-{20,}$/;
const CODE_FRAME = /^ *\d+ \| |^ *\^$|^::error /;
const MOST_LINES = 200;

/** What a test printed comes first, then its error: a code frame, the message and the stack. */
function partsOf(lines: readonly string[]): { printed: string[]; error: string[] } {
  const caret = lines.findLastIndex((line) => /^ *\^$/.test(line));
  const heading = caret >= 0 ? caret : lines.findLastIndex((line) => /^\w*error: /i.test(line));
  // A timeout is explained after the test's name.
  const start = heading >= 0 ? heading : lines.length;
  const withoutCode = (part: readonly string[]): string[] => part.filter((line) => !CODE_FRAME.test(line));
  return {
    printed: withoutCode(lines.slice(0, start)),
    error: withoutCode(lines.slice(start)).map((line) => line.replace(/^error: /, '')),
  };
}

/** Bun names every test, and prints a failure's error before its name. */
export const bunTestReader = readerOf({
  id: 'bun-test',
  start(transcript) {
    let phase: 'idle' | 'testing' | 'recapping' = 'idle';
    let file: string | undefined;
    let recent: string[] = [];
    /** How many rules remain of the two around an error between tests. */
    let rules = 0;
    let failed = 0;
    const figures = new Map<string, number>();
    const figure = (name: string): number => figures.get(name) ?? 0;

    function fail(heading: Heading): void {
      const { printed, error } = partsOf(recent);
      transcript.failure({ ...heading, output: printed.join('\n') });
      for (const line of error) transcript.text(line);
      if (!heading.outsideTest) failed += 1;
    }

    function readResult([, outcome, titles = '', attempt, duration]: RegExpExecArray): void {
      const test = { ...titled(titles.split(' > ')), file };
      const durationMs = duration ? Number(duration) : undefined;
      if (outcome === 'fail') fail({ ...test, outsideTest: test.name === '(unnamed)' });
      else if (outcome === 'pass')
        transcript.result({ ...test, status: 'PASS', flaky: Boolean(attempt), durationMs });
      else transcript.result({ ...test, status: 'SKIP', message: outcome === 'todo' ? 'todo' : undefined });
      recent = [];
    }

    function readTesting(line: string): void {
      const result = RESULT.exec(line);
      const nextFile = FILE.exec(line)?.[1];
      if (result) readResult(result);
      else if (nextFile) [file, recent] = [nextFile, []];
      else if (/^\d+ tests? (?:failed|skipped|todo):$/.test(line)) phase = 'recapping';
      else if (line === '# Unhandled error between tests') [rules, recent] = [2, []];
      else if (rules > 0 && RULE.test(line)) {
        rules -= 1;
        if (rules === 0) fail({ name: file ?? 'Between tests', suite: [], file, outsideTest: true });
        recent = [];
      } else if (line.startsWith('  ^ ')) transcript.text(line.slice('  ^ '.length));
      else if (recent.push(line) > MOST_LINES) recent.shift();
    }

    return (line) => {
      const [, value, name] = FIGURE.exec(line) ?? [];
      if (BANNER.test(line)) {
        [phase, failed] = ['testing', 0];
        figures.clear();
        transcript.began();
      } else if (phase === 'idle') return true;
      else if (name) figures.set(name, Number(value));
      else if (/^Ran \d+ tests? across \d+ files?|^No tests found|^error: 0 test files matching/.test(line)) {
        failed = Math.max(Math.min(failed, figure('fail')), figure('fail') - transcript.faultCount);
        transcript.summary(
          { passed: figure('pass'), failed, skipped: figure('skip') + figure('todo') },
          figure('filtered out'),
        );
        phase = 'idle';
      } else if (phase === 'testing') readTesting(line);
      return true;
    };
  },
});
