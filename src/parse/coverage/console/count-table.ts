import { sumOf } from '../../../model/collections.js';
import type { Emit } from '../../../model/observation.js';
import type { PrintedTotal } from './printed-lines.js';

interface Counts {
  readonly covered: number;
  readonly total: number;
}

interface Layout {
  readonly heading: RegExp;
  /** With the groups `name`, `total`, and `missed` or `covered`. */
  readonly row: RegExp;
}

const LAYOUTS: readonly Layout[] = [
  // coverage.py. Its percentage is rounded, and takes in branches if they are measured.
  {
    heading: /^Name +Stmts +Miss /,
    row: /^(?<name>\S(?:.*?\S)??) +(?<total>\d+) +(?<missed>\d+) +(?:\d+ +)*[\d.]+%/,
  },
  // gcovr.
  { heading: /^File +Lines +Exec +Cover/, row: /^(?<name>\S+) +(?<total>\d+) +(?<covered>\d+) +[\d.]+%/ },
  // llvm-cov: regions and functions come first.
  {
    heading: /^Filename +Regions .* Lines +Missed Lines/,
    row: /^(?<name>\S+)(?: +\d+ +\d+ +\S+){2,3}? +(?<total>\d+) +(?<missed>\d+) +\S+(?: +\d+ +\d+ +\S+)?\s*$/,
  },
];

/** Tables that count each file's lines. Gives a function that takes the next line. */
export function countTable(found: (total: PrintedTotal) => void, emit: Emit): (line: string) => void {
  let layout: Layout | undefined;
  const files = new Map<string, Counts>();

  function finish(whole: Counts): void {
    layout = undefined;
    if (whole.total === 0) return;
    found({ metric: 'lines', ...whole, percent: (whole.covered * 100) / whole.total });
    // Rows that leave out fully covered files would give a lower figure than the tool's.
    if (sumOf([...files.values()], ({ total }) => total) !== whole.total) return;
    for (const [file, counts] of files) emit({ kind: 'file-coverage', format: 'console', file, counts });
  }

  return (line) => {
    const opened = LAYOUTS.find(({ heading }) => heading.test(line));
    if (opened) files.clear();
    layout = opened ?? layout;
    const { name, total, missed, covered } = layout?.row.exec(line)?.groups ?? {};
    if (!name) return;
    const counts = {
      total: Number(total),
      covered: covered ? Number(covered) : Number(total) - Number(missed),
    };
    if (name === 'TOTAL') finish(counts);
    else files.set(name, counts);
  };
}
