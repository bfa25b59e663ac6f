import { sumOf } from '../model/collections.js';
import type { CoverageFigure } from '../model/record/coverage.js';

export interface Counts {
  readonly metric: CoverageFigure['metric'];
  readonly covered: number;
  readonly total: number;
}

/** Multiplies first, so that 57 of 100 is exactly 57 and meets that target. */
export function percentOf(part: number, whole: number): number {
  return (part * 100) / whole;
}

/** Adds up counts of different code. Null if there is nothing to cover. */
export function pool(parts: readonly Counts[]): CoverageFigure | null {
  const measured = parts.filter(({ total }) => total > 0);
  const [first] = measured;
  if (!first) return null;
  const covered = sumOf(measured, (part) => part.covered);
  const total = sumOf(measured, (part) => part.total);
  const metric = measured.every((part) => part.metric === first.metric)
    ? first.metric
    : 'lines and statements';
  return { metric, covered, total, percent: percentOf(covered, total) };
}

function hasCounts(figure: CoverageFigure): figure is CoverageFigure & Counts {
  return figure.covered !== null && figure.total !== null;
}

/** A bare percentage has no weight to pool it by. The whole is never below its lowest part, so that stands in. */
export function combine(figures: readonly CoverageFigure[]): CoverageFigure | null {
  const pooled = pool(figures.filter(hasCounts));
  const parts = [...figures.filter((figure) => !hasCounts(figure)), ...(pooled ? [pooled] : [])];
  const [lowest] = parts.sort((a, b) => a.percent - b.percent);
  if (!lowest) return null;
  if (parts.length === 1) return lowest;
  const exact = parts.every((part) => part.percent === lowest.percent && !part.at_least);
  return { ...lowest, covered: null, total: null, ...(exact ? {} : { at_least: true }) };
}
