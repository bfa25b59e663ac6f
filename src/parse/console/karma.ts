import { sumOf } from '../../model/collections.js';
import { countOf, readerOf, type Counts } from './transcript.js';

const BROWSER = String.raw`[A-Z][\w .]+ \([^()]+\)`;
const PROGRESS = new RegExp(String.raw`^(${BROWSER}): Executed (\d+) of (\d+)(.*)`);
const FAILURE = new RegExp(`^${BROWSER} (?:(.+) FAILED|ERROR)$`);
const STARTED = /\[karma(?:-server)?\]: Karma v[\d.]+ server started/;

/** The progress and dots reporters. Each browser's last line of progress is its summary. */
export const karmaReader = readerOf({
  id: 'karma',
  start(transcript) {
    let browsers: Map<string, Counts> | null = null;
    const listed = new Set<string>();

    function note(browser: string, counts: Counts): void {
      if (!browsers) {
        const own = (browsers = new Map<string, Counts>());
        const sum = (kind: keyof Counts): number => sumOf([...own.values()], (each) => each[kind]);
        transcript.provisionalSummary(() => ({
          passed: sum('passed'),
          failed: sum('failed'),
          skipped: sum('skipped'),
        }));
      }
      browsers.set(browser, counts);
    }

    return (line) => {
      const [, browser, executed, total, rest = ''] = PROGRESS.exec(line) ?? [];
      const failure = FAILURE.exec(line);
      if (STARTED.test(line)) {
        transcript.conclude();
        transcript.began();
        browsers = null;
        listed.clear();
      } else if (browser) {
        const failed = countOf('FAILED', rest);
        note(browser, {
          passed: Number(executed) - failed,
          failed,
          skipped: Number(total) - Number(executed),
        });
        transcript.closeFailure();
      } else if (failure && !listed.has(line)) {
        listed.add(line);
        transcript.failure({ name: failure[1] ?? 'The browser', suite: [], outsideTest: !failure[1] });
      } else if (/^\S/.test(line)) transcript.closeFailure();
      else return false;
      return true;
    };
  },
});
