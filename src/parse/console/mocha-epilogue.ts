import { readerOf, titled, type Transcript } from './transcript.js';

const PASSING = /^ {2}(\d+) passing \(\d+\w+\)$/;
const COUNT = /^ {2}(\d+) (pending|failing)$/;
const FIRST_TITLE = /^ {2}(\d+)\) (.*)$/;
const HOOK = /^"(?:before|after) (?:all|each)" hook|^Uncaught error outside test suite/;

/** Reads the counts and then the failures with which Mocha's reporters end. `fileOf` knows the file, if anything does. */
export function mochaEpilogue(
  transcript: Transcript,
  fileOf: () => string | undefined,
): (line: string) => boolean {
  let counts = { passed: 0, failed: 0, skipped: 0 };
  let [listed, failing] = [0, 0];
  /** The titles of a failure so far: they take a line each, and the last ends with a colon. */
  let titles: string[] | null = null;

  function readTitle(text: string, before: readonly string[]): void {
    titles = [...before, text.trim().replace(/:$/, '')];
    if (!text.endsWith(':')) return;
    const title = titled(titles);
    transcript.failure({ ...title, file: fileOf(), outsideTest: HOOK.test(title.name) });
    titles = null;
  }

  return (line) => {
    const passing = PASSING.exec(line)?.[1];
    const [, count, kind] = COUNT.exec(line) ?? [];
    const [, number, title = ''] = FIRST_TITLE.exec(line) ?? [];
    if (passing) {
      const own = { passed: Number(passing), failed: 0, skipped: 0 };
      transcript.provisionalSummary(() => ({
        ...own,
        failed: Math.max(own.failed - transcript.faultCount, 0),
      }));
      [counts, listed, failing, titles] = [own, 0, 0, null];
    } else if (kind === 'pending') counts.skipped = Number(count);
    else if (kind === 'failing') counts.failed = failing = Number(count);
    else if (titles) readTitle(line, titles);
    else if (listed < failing && Number(number) === listed + 1) {
      listed += 1;
      readTitle(title, []);
    } else if (/^(?:-+\|-+|={8,}|npm |> \S+@| {2}\(Results\))/.test(line)) transcript.closeFailure();
    else return false;
    return true;
  };
}

export const mochaReader = readerOf({
  id: 'mocha',
  start(transcript) {
    const epilogue = mochaEpilogue(transcript, () => undefined);
    let isCypress = false;
    return (line) => {
      // Cypress prints through Mocha, and has a reader of its own.
      isCypress = line.trim() === '(Run Starting)' || (isCypress && line.trim() !== '(Run Finished)');
      if (isCypress) return true;
      const loadError = /^ Exception during run: (.*)/.exec(line)?.[1];
      if (!loadError) return epilogue(line);
      transcript.provisionalSummary(() => ({ passed: 0, failed: 0, skipped: 0 }));
      transcript.failure({ name: 'Loading the test files', suite: [], outsideTest: true });
      transcript.text(loadError);
      return true;
    };
  },
});

const SPEC = /^ {2}Running: +(\S+)/;
const FIGURE = /^ {2}│ (Passing|Failing|Pending|Skipped): +(\d+) +│$/;

/** The box after each spec has the counts whatever the reporter; only Mocha's own reporters name the failures. */
export const cypressReader = readerOf({
  id: 'cypress',
  start(transcript) {
    let spec: string | undefined;
    const figures = new Map<string, number>();
    const figure = (name: string): number => figures.get(name) ?? 0;
    const epilogue = mochaEpilogue(transcript, () => spec);
    let isRunning = false;
    return (line) => {
      const [, name, count] = FIGURE.exec(line) ?? [];
      const nextSpec = SPEC.exec(line)?.[1];
      isRunning ||= line.trim() === '(Run Starting)';
      if (isRunning && nextSpec) {
        spec = nextSpec;
        transcript.began();
      } else if (spec && name) figures.set(name, Number(count));
      else if (spec && line.startsWith('  │ Spec Ran:')) {
        const skipped = figure('Pending') + figure('Skipped');
        const failed = Math.max(figure('Failing') - transcript.faultCount, 0);
        transcript.summary({ passed: figure('Passing'), failed, skipped });
        spec = undefined;
      } else return spec === undefined || epilogue(line);
      return true;
    };
  },
});
