import { sumOf } from '../../model/collections.js';
import { readerOf, titled } from './transcript.js';

const FAILED = /^ {2}[✖✘] (?:\[fail\]: )?(.+)$/;
const FAULT =
  /^ {2}(?:(?:Uncaught exception|Unhandled rejection) in|[✖✘] Exiting due to process\.exit\(\) when running) (.+)$/;
const FIGURE =
  /^ {2}(\d+) (?:tests? (passed|failed|skipped|todo)|(known) failures?|uncaught exceptions?|unhandled rejections?|hooks? failed)$/;

export const avaReader = readerOf({
  id: 'ava',
  detailsIn(text) {
    const [place, file, line] = /^(\S+):(\d+)\n\n(?: *\d+:.*\n)+/m.exec(text) ?? [];
    const message = (place ? text.replace(place, '') : text).split(/\n\s*(?:›|at) /, 1)[0]?.trim();
    return { message, ...(file && { file, failedLine: Number(line) }) };
  },
  start(transcript) {
    /** The lines of the failed tests: a title, and perhaps a message. Each title comes again above its details. */
    let failed: string[] = [];
    /** The summary leaves out the passes when a test has failed. */
    let ticks = 0;
    let isAfterRule = false;
    let figures: Map<string, number> | null = null;

    function count(kind: string, value: number): void {
      if (!figures) {
        const own = (figures = new Map<string, number>());
        const sum = (...kinds: string[]): number => sumOf(kinds, (name) => own.get(name));
        transcript.provisionalSummary(() => ({
          passed: (own.get('passed') ?? ticks) + sum('known'),
          failed: sum('failed'),
          skipped: sum('skipped', 'todo'),
        }));
      }
      figures.set(kind, value);
    }

    return (line) => {
      const [, value, kind, known] = (isAfterRule ? FIGURE.exec(line) : null) ?? [];
      const title = /^ {2}(\S.*)/.exec(line)?.[1];
      const file = FAULT.exec(line)?.[1];
      const failure = FAILED.exec(line)?.[1];
      if (figures && !value) {
        transcript.conclude();
        [figures, failed, ticks, isAfterRule] = [null, [], 0, false];
      }
      if (value) count(kind ?? known ?? 'other', Number(value));
      else if (file) transcript.failure({ name: file, suite: [], file, outsideTest: true });
      else if (failure ?? /^ {2}(?:─$|✔ |- \[)/.test(line)) {
        if (failure) failed.push(failure);
        if (title?.startsWith('✔')) ticks += 1;
        isAfterRule ||= title === '─';
        transcript.closeFailure();
      } else if (isAfterRule && title && failed.some((text) => `${text} `.startsWith(`${title} `))) {
        const outsideTest = /\b(?:before|after)(?:Each)?(?:\.always)? hook\b/.test(title);
        transcript.failure({ ...titled(title.split(' › ')), outsideTest });
      } else return false;
      return true;
    };
  },
});
