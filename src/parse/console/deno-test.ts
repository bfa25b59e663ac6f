import { countOf, readerOf, titled } from './transcript.js';

const FILE = /^running \d+ tests? from (.+)$/;
/** In parallel mode each line names its file. */
const RESULT = /^(?:(\S+) => )?( *)(.+?) \.\.\. (ok|ignored)(?: \((\d+)(ms|s)\))?$/;
const FAILURE = /^(.+) => (\S+):(\d+):\d+$/;
const UNCAUGHT = /^(\S+) \(uncaught error\)$/;
const SUMMARY = /^(?:ok|FAILED) \| (\d+ passed.*)/;

/** Tests count as Deno counts them: a step is not a test, but a failed step is shown in place of its test. */
export const denoTestReader = readerOf({
  id: 'deno-test',
  start(transcript) {
    let file: string | undefined;
    let section = '';
    let failed = 0;

    function readResult(line: string): void {
      const [, ownFile = file, indent, name, outcome, time, unit] = RESULT.exec(line) ?? [];
      if (!name || indent || name.includes(' ... ')) return;
      const test = {
        name,
        suite: [],
        file: ownFile,
        durationMs: time ? Number(time) * (unit === 's' ? 1000 : 1) : undefined,
      };
      transcript.result({ ...test, status: outcome === 'ok' ? 'PASS' : 'SKIP' });
    }

    function readError(line: string): void {
      const [, titles, own, declaredLine] = FAILURE.exec(line) ?? [];
      const broken = UNCAUGHT.exec(line)?.[1];
      if (titles) {
        failed += 1;
        transcript.failure({
          ...titled(titles.split(' ... ')),
          file: own,
          declaredLine: Number(declaredLine),
        });
      } else if (broken) transcript.failure({ name: broken, suite: [], file: broken, outsideTest: true });
      else transcript.text(line.replace(/^error: /, ''));
    }

    return (line) => {
      const nextFile = FILE.exec(line)?.[1];
      const counts = SUMMARY.exec(line)?.[1];
      if (nextFile) {
        file = nextFile;
        transcript.began();
      } else if (counts) {
        const own = countOf('failed', counts) - transcript.faultCount;
        const skipped = countOf('ignored', counts);
        transcript.summary(
          {
            passed: countOf('passed', counts),
            failed: own > 0 ? Math.max(own, failed) : 0,
            skipped,
          },
          countOf('filtered out', counts),
        );
        [section, failed] = ['', 0];
      } else if (/^ (?:ERRORS|FAILURES) ?$/.test(line)) section = line.trim();
      else if (section === 'ERRORS') readError(line);
      else if (!section) readResult(line);
      return true;
    };
  },
});
