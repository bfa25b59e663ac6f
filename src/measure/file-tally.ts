import { sumOf } from '../model/collections.js';
import type { CoverageBlock, FileCoverageObservation } from '../model/observation.js';
import type { CoverageFile } from '../model/record/coverage.js';
import { percentOf, type Counts } from './figures.js';
import { linesIn } from './line-ranges.js';
import { restoreBlocks, restoreLines, storeBlocks, storeLines } from './stored-lines.js';
import { UnrunPoints } from './unrun-points.js';

type Measurement = Pick<FileCoverageObservation, 'lines' | 'blocks' | 'counts'>;

/**
 * All that is known of one source file. Reports of one kind merge, and the kind nearest to the tool's own
 * count governs: blocks, then lines, then bare counts.
 */
export class FileTally {
  private readonly blocks = new Map<string, CoverageBlock>();
  private readonly lines = new Map<number, boolean>();
  private bareCounts = { covered: 0, total: 0 };
  private readonly functions = new UnrunPoints();
  private readonly branches = new UnrunPoints();
  private candidates: readonly string[] | undefined;

  add(observation: FileCoverageObservation, candidates?: readonly string[]): void {
    this.candidates ??= candidates;
    const { format, functions, branches } = observation;
    this.merge(observation);
    if (functions?.length) this.functions.add(format, functions);
    if (branches?.length) this.branches.add(format, branches);
  }

  addRecord({ lines, blocks, covered, total, never_ran: neverRan, candidates }: CoverageFile): void {
    this.candidates ??= candidates;
    this.merge({
      lines: lines && restoreLines(lines),
      blocks: blocks && restoreBlocks(blocks),
      counts: { covered, total },
    });
    if (neverRan?.functions) this.functions.addRecorded(neverRan.functions);
    if (neverRan?.branches) this.branches.addRecorded(neverRan.branches);
  }

  counts(): Counts {
    if (this.blocks.size > 0) {
      const blocks = [...this.blocks.values()];
      const covered = statementsIn(blocks.filter((block) => block.covered));
      return { metric: 'statements', covered, total: statementsIn(blocks) };
    }
    const { lines } = this;
    if (lines.size === 0) return { metric: 'lines', ...this.bareCounts };
    return { metric: 'lines', covered: [...lines.values()].filter(Boolean).length, total: lines.size };
  }

  /** From each coverable line to whether it ran. A line that blocks share ran if one of them did. */
  coverableLines(): ReadonlyMap<number, boolean> {
    if (this.blocks.size === 0) return this.lines;
    const lines = new Map<number, boolean>();
    for (const { span, statements, covered } of this.blocks.values()) {
      const [first = 0, last = first] = span.split(',').map((place) => parseInt(place));
      if (statements > 0) for (const line of linesIn({ first, last })) mark(lines, line, covered);
    }
    return lines;
  }

  toRecord(file: string, project: string): CoverageFile {
    const { covered, total } = this.counts();
    const record: CoverageFile = { file, project, covered, total, percent: percentOf(covered, total) };
    if (this.candidates) record.candidates = [...this.candidates];
    if (this.blocks.size > 0) record.blocks = storeBlocks([...this.blocks.values()]);
    else if (this.lines.size > 0) record.lines = storeLines(this.lines);
    const [functions, branches] = [this.functions.list(), this.branches.list()];
    if (functions ?? branches) record.never_ran = { functions, branches };
    return record;
  }

  private merge({ lines, blocks = [], counts }: Measurement): void {
    for (const [line, ran] of lines ?? []) mark(this.lines, line, ran);
    for (const block of blocks) if (!this.blocks.get(block.span)?.covered) this.blocks.set(block.span, block);
    // Which lines two runs share is unknown, so only the better of them is certain.
    if (counts && counts.covered >= this.bareCounts.covered) this.bareCounts = counts;
  }
}

function mark(lines: Map<number, boolean>, line: number, ran: boolean): void {
  if (!lines.get(line)) lines.set(line, ran);
}

function statementsIn(blocks: readonly CoverageBlock[]): number {
  return sumOf(blocks, ({ statements }) => statements);
}

/** One tally for each path, however many projects measured it. */
export function talliesByPath(files: readonly CoverageFile[]): Map<string, FileTally> {
  const tallies = new Map<string, FileTally>();
  for (const record of files) {
    const tally = tallies.get(record.file) ?? new FileTally();
    tallies.set(record.file, tally);
    tally.addRecord(record);
  }
  return tallies;
}
