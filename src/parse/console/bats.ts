import type { TestStatus } from '../../model/observation.js';
import type { ConsoleReader } from '../format.js';
import { Roll } from './roll.js';

// Bats writes TAP without a version line, or with `--pretty` a list for people.
const PLAN = /^1\.\.(\d+)$/;
const POINT = /^(not )?ok (\d+) (?!- )(.*?)(?: in (\d+)ms)?(?: # (skip|timeout)\b ?(.*))?$/;
const PRETTY_POINT =
  /(?:^| )([✓✗]|-(?= .* \(skipped)) (.*?)(?: \[(\d+)\])?(?: \((?:skipped|timeout)(?:: (.*))?\))?$/;
const PRETTY_SUMMARY = /^\d+ tests?, \d+ failures?/;
const PLACE = /in test file (.+?), line (\d+)\)/;

function detailsIn(output: string): { message?: string; stack?: string; file?: string; failedLine?: number } {
  const text = output.replace(/^# ?/gm, '').trim();
  const place = PLACE.exec(text);
  if (!place) return { message: text || undefined };
  const message = text.slice(place.index + place[0].length).trim();
  return { message, stack: text, file: place[1]?.replace(/^\.\//, ''), failedLine: Number(place[2]) };
}

export const batsReader: ConsoleReader = {
  tools: ['bats'],
  start(emit) {
    const roll = new Roll('bats', emit, detailsIn);
    let form: 'tap' | 'pretty' | 'foreign' | null = null;
    let planned = 0;
    let reported = 0;

    function add(name: string, status: TestStatus, [ms, message]: readonly (string | undefined)[]): void {
      // A plan alone may be the last line of another program's TAP.
      if (reported === 0) roll.begin();
      const durationMs = ms ? Number(ms) : undefined;
      roll.add({ name, suite: [], status, message: message || undefined, durationMs }, String(++reported));
    }
    function conclude(): void {
      // A failed `teardown_file` is one more point than was planned.
      if (form === 'tap' && reported >= planned) roll.summarise();
      roll.end();
    }
    function begin(next: 'tap' | 'pretty', tests = 0): void {
      conclude();
      [form, planned, reported] = [next, tests, 0];
    }

    return {
      line(text) {
        if (/^TAP version \d+$/.test(text)) form ??= 'foreign';
        if (form === 'foreign') return;
        const plan = PLAN.exec(text);
        const point = form === 'tap' ? POINT.exec(text) : null;
        const pretty = form === 'pretty' ? PRETTY_POINT.exec(text) : null;
        if (plan) begin('tap', Number(plan[1]));
        else if (form === null && /^\S+\.bats$/.test(text)) begin('pretty');
        else if (point) {
          const [, not, , name = '', ms, directive, why] = point;
          add(name, not ? 'FAIL' : directive === 'skip' ? 'SKIP' : 'PASS', [ms, why]);
        } else if (pretty) {
          const [, sign, name = '', ...rest] = pretty;
          add(name, sign === '✓' ? 'PASS' : sign === '✗' ? 'FAIL' : 'SKIP', rest);
        } else if (form === 'pretty' && PRETTY_SUMMARY.test(text)) {
          roll.summarise();
          form = null;
        } else if (form === 'pretty' || text.startsWith('#')) roll.text(text);
      },
      end: conclude,
    };
  },
};
