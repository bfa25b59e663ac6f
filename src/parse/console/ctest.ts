import type { TestStatus } from '../../model/observation.js';
import type { ConsoleReader } from '../format.js';
import { secondsToMs } from '../tests/fields.js';
import { Roll } from './roll.js';

const RESULT = /^ *(?:\d+\/\d+)? +Test +#(\d+): (.+?) \.* *((?:Passed|[\w ]*\*{3}).*?) +([\d.]+) sec$/;
const SUMMARY = /^\d+% tests passed|^No tests were found/;

function statusOf(verdict: string): TestStatus {
  if (verdict === 'Passed') return 'PASS';
  if (/Skipped|Disabled/.test(verdict)) return 'SKIP';
  return verdict.includes('Not Run') ? 'ERROR' : 'FAIL';
}

export const ctestReader: ConsoleReader = {
  tools: ['ctest'],
  start(emit) {
    const roll = new Roll('ctest', emit, (output) => ({ message: output.trim() || undefined }));
    // A test that runs ctest has its output quoted here.
    let depth = 0;
    return {
      line(text) {
        const [, number, name, verdict, seconds] = (depth === 1 && RESULT.exec(text)) || [];
        if (text.startsWith('Test project ') && ++depth === 1) roll.begin();
        else if (depth > 0 && SUMMARY.test(text) && --depth === 0) roll.summarise();
        else if (name && verdict) {
          const status = statusOf(verdict);
          const message = status === 'PASS' ? undefined : verdict.replace(/\*{3}|:$/g, ' ').trim();
          roll.add({ name, suite: [], status, message, durationMs: secondsToMs(seconds) }, number);
        } else if (!/^ +Start +\d+: /.test(text)) roll.text(text);
      },
      end: () => roll.end(),
    };
  },
};
