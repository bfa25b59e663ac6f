import { sumOf } from '../../model/collections.js';
import { readerOf, titled, type Heading } from './transcript.js';

const BANNER = /^Running \d+ tests? using \d+ workers?/;
const TEST = /^(?:\[(.+?)\] › )?(.+?):(\d+):\d+ › (.+?)[ ─]*$/;
const FIGURE = /^ {2}(\d+) (failed|interrupted|flaky|skipped|did not run|passed)(?: \(.+\))?$/;

function headingOf(text: string): Heading | null {
  const [, project, file, line, titles] = TEST.exec(text) ?? [];
  if (!titles) return null;
  return {
    ...titled([...(project ? [project] : []), ...titles.split(' › ')]),
    file,
    declaredLine: Number(line),
  };
}

/** The list, line and dot reporters. They print failed and flaky tests alike, and tell them apart only at the end. */
export const playwrightReader = readerOf({
  id: 'playwright',
  start(transcript) {
    let figures: Map<string, number> | null = null;
    const texts = new Map<string, string[]>();
    let text: string[] | null = null;
    let listing: string | null = null;

    function count(kind: string, value: number, own: Map<string, number>): void {
      const sum = (...kinds: string[]): number => sumOf(kinds, (name) => own.get(name));
      if (own.size === 0) {
        transcript.provisionalSummary(() => ({
          passed: sum('passed', 'flaky'),
          failed: sum('failed', 'interrupted'),
          skipped: sum('skipped', 'did not run'),
        }));
      }
      own.set(kind, value);
      [listing, text] = [kind, null];
    }

    function list(heading: Heading): void {
      if (listing === 'flaky') return transcript.result({ ...heading, status: 'PASS', flaky: true });
      transcript.failure(heading);
      for (const line of texts.get(`${heading.file}:${heading.declaredLine}`) ?? []) transcript.text(line);
      transcript.closeFailure();
    }

    return (line) => {
      const [, value, kind] = FIGURE.exec(line) ?? [];
      const numbered = headingOf(/^ {2}\d+\) (.+)/.exec(line)?.[1] ?? '');
      const listed = listing ? headingOf(line.trim()) : null;
      if (BANNER.test(line)) {
        transcript.conclude();
        transcript.began();
        [figures, listing] = [new Map<string, number>(), null];
      } else if (figures && kind) count(kind, Number(value), figures);
      else if (numbered) texts.set(`${numbered.file}:${numbered.declaredLine}`, (text = []));
      else if (listed) list(listed);
      else if (/^ {4}Retry #\d/.test(line)) text = null;
      else text?.push(line);
      return true;
    };
  },
});
