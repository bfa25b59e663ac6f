// https://stryker-mutator.io/docs/stryker-js/configuration/#reporters-string: `clear-text`
import type { Emit } from '../../../model/observation.js';
import type { LineHandler } from '../../format.js';
import { changeText } from '../change-text.js';
import { PrintedMutants, type MutantStatus } from './printed-mutants.js';

const HEADING = /^(?:#\d+\. )?\[(?:\S+ )?(Survived|NoCoverage)\] (.+)/;
const PLACE = /^(.+):(\d+):\d+$/;
/** The counts are the last five columns; the errors among them are no part of the score. */
const TOTALS = /^All files *\|.*\| *(\d+) *\| *(\d+) *\| *(\d+) *\| *(\d+) *\| *\d+ *\|$/;
const COLUMNS: readonly MutantStatus[] = ['killed', 'timeout', 'survived', 'no-coverage'];

export function readStryker(emit: Emit): LineHandler {
  const mutants = new PrintedMutants();
  let paragraph: string[] = [];
  let inTable = false;
  return {
    line(text) {
      if (paragraph.length > 0 && text === '') {
        listMutant(paragraph, mutants);
        paragraph = [];
      } else if (paragraph.length > 0 || HEADING.test(text)) paragraph.push(text);
      inTable ||= text.includes('# killed');
      const totals = inTable ? TOTALS.exec(text.trimEnd()) : null;
      if (totals) COLUMNS.forEach((status, index) => mutants.count(status, totals[index + 1]));
    },
    end: () => mutants.emitAll(emit),
  };
}

function listMutant([heading = '', place = '', ...diff]: readonly string[], mutants: PrintedMutants): void {
  const [, status, mutator = ''] = HEADING.exec(heading) ?? [];
  const [, file, line] = PLACE.exec(place) ?? [];
  if (!file) return;
  const side = (sign: string): string[] =>
    diff.filter((text) => text.startsWith(sign)).map((text) => text.slice(1));
  mutants.list({
    status: status === 'Survived' ? 'survived' : 'no-coverage',
    description: changeText(mutator, side('-').join('\n'), side('+').join('\n')),
    file,
    line: Number(line),
    endLine: Number(line) + side('-').length - 1,
  });
}
