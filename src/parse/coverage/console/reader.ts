import type { Emit } from '../../../model/observation.js';
import type { LineHandler } from '../../format.js';
import { byTask } from '../../task-labels.js';
import { countTable } from './count-table.js';
import { percentTable } from './percent-table.js';
import { totalIn, type PrintedTotal } from './printed-lines.js';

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
