import type { Emit } from '../../../model/observation.js';
import type { LineHandler } from '../../format.js';
import { byTask } from '../../task-labels.js';
import { countTable } from './count-table.js';
import { totalIn, type PrintedTotal } from './printed-lines.js';

const LINES_HEADING = /^(% lines|line %|line)$/i;
const TOTAL_ROW = /^(all files|total)$/i;

/** The tables of Istanbul, Node, Bun, Deno and Coverlet: percentages between bars. */
export function percentTable(found: (total: PrintedTotal) => void): LineHandler {
  let table: { column: number; percent: number; files: number } | null = null;

  function end(): void {
    // With no file to measure, Istanbul prints a total of 0 and Node one of 100.
    if (table && table.files > 0 && table.percent >= 0) found({ metric: 'lines', percent: table.percent });
    table = null;
  }

  return {
    line(text) {
      if (!text.includes('|')) return /[-+]{3}/.test(text) ? undefined : end();
      const cells = text
        .replace(/^[#ℹ]?\s*\|?/, '')
        .split('|')
        .map((cell) => cell.trim());
      const column = cells.findIndex((cell) => LINES_HEADING.test(cell));
      if (column > 0) {
        end();
        table = { column, percent: NaN, files: 0 };
      } else if (table) {
        const percent = parseFloat(cells[table.column] ?? '');
        if (TOTAL_ROW.test(cells[0] ?? '')) table.percent = percent;
        else if (percent >= 0) table.files += 1;
      }
    },
    end,
  };
}

/** Reads the totals that any coverage tool prints. */
export function coverageReader(emit: Emit): LineHandler {
  return byTask(() => {
    const totals: PrintedTotal[] = [];
    const found = (total: PrintedTotal): void => void totals.push(total);
    const percentages = percentTable(found);
    const counts = countTable(found, emit);
    return {
      line(text) {
        percentages.line(text);
        counts(text);
        const total = totalIn(text);
        if (total) found(total);
      },
      end() {
        percentages.end();
        for (const { metric, percent, covered, total } of mostExact(totals)) {
          emit({ kind: 'coverage-total', metric, percent, covered, total });
        }
      },
    };
  });
}

/** A tool often prints its figure twice: in a table, and in a summary with counts. */
function mostExact(totals: readonly PrintedTotal[]): PrintedTotal[] {
  const counted = totals.filter(({ total }) => total !== undefined);
  const isRepeat = ({ percent }: PrintedTotal): boolean =>
    counted.some((other) => Math.abs(other.percent - percent) < 0.1);
  const distinct = [...counted, ...totals.filter((total) => !isRepeat(total))];
  const wholes = distinct.filter(({ ofPart }) => !ofPart);
  return wholes.length > 0 ? wholes : distinct;
}
