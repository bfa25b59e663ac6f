import type { CoveragePoint, FileCoverageObservation } from '../../model/observation.js';

/** Gathers what a report says of one source file. What has no real line number is dropped. */
export class FileBuilder {
  private readonly lines = new Map<number, boolean>();
  private readonly functions: CoveragePoint[] = [];
  private readonly branches: CoveragePoint[] = [];

  constructor(
    private readonly format: string,
    readonly file: string,
  ) {}

  line(line: number, ran: boolean): void {
    if (isLine(line) && !this.lines.get(line)) this.lines.set(line, ran);
  }

  function(point: CoveragePoint): void {
    if (isLine(point.line)) this.functions.push(point);
  }

  branch(point: CoveragePoint): void {
    if (isLine(point.line)) this.branches.push(point);
  }

  /** For a report that says how many of a line's branches ran, and not which. */
  branchCounts(line: number, ran: number, missed: number): void {
    for (let index = 0; index < Math.min(ran + missed, MAX_BRANCHES_ON_A_LINE); index++) {
      this.branch({ line, name: String(index), ran: index < ran });
    }
  }

  build(): FileCoverageObservation {
    const { format, file, lines, functions, branches } = this;
    return { kind: 'file-coverage', format, file, lines, functions, branches };
  }
}

const MAX_BRANCHES_ON_A_LINE = 1000;

function isLine(line: number): boolean {
  return Number.isInteger(line) && line > 0;
}
