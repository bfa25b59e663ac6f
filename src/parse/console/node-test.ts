import { readerOf } from './transcript.js';

const FIGURE = /^ℹ (tests|pass|fail|cancelled|skipped|todo|duration_ms) ([\d.]+)$/;
const PLACE = /^test at (.+):(\d+):\d+$/;
const RESULT = /^( *)([✔✖⚠]) (.+?)(?: \([\d.]+ms\))?( # .*)?$/;
const SCRIPT = /^\S+\.[cm]?[jt]sx?$/;

/** A file is listed as a test only if it has failed as a whole, or has reported no test. */
export function namesFile(name: string): boolean {
  return SCRIPT.test(name);
}

/** The spec reporter, which is the default from Node 23. Before that, a pipe gets TAP. */
export const nodeTestReader = readerOf({
  id: 'node-test',
  start(transcript) {
    let figures = new Map<string, number>();
    let emptyFiles = 0;
    let place: { file: string; declaredLine: number } | null = null;

    function summarise(): void {
      const [own, empty] = [figures, emptyFiles];
      const figure = (name: string): number => own.get(name) ?? 0;
      transcript.provisionalSummary(() => ({
        passed: Math.max(figure('pass') - empty, 0),
        failed: Math.max(figure('fail') + figure('cancelled') - transcript.faultCount, 0),
        skipped: figure('skipped') + figure('todo'),
      }));
      [figures, emptyFiles] = [new Map<string, number>(), 0];
    }

    return (line) => {
      const [, figure, value] = FIGURE.exec(line) ?? [];
      const [, file, declaredLine] = PLACE.exec(line) ?? [];
      const [, indent, mark, name = '', excuse] = RESULT.exec(line) ?? [];
      if (figure === 'duration_ms') summarise();
      else if (figure) figures.set(figure, Number(value));
      else if (file) place = { file, declaredLine: Number(declaredLine) };
      else if (mark && place) {
        if (excuse) transcript.closeFailure();
        else transcript.failure({ name, suite: [], ...place, outsideTest: namesFile(name) });
        place = null;
      } else if (mark === '✔' && !indent && namesFile(name)) emptyFiles += 1;
      else if (/^\S/.test(line)) transcript.closeFailure();
      else return false;
      return true;
    };
  },
});
