import type { LineHandler } from '../../format.js';
import type { PrintedTotal } from './printed-lines.js';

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
