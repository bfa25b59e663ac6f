/** A figure under which one of the project's own tools fails. */
export interface Threshold {
  /** `lines`, `branches`, `mutants` and so on. Null if what stands there is computed, and so may be any. */
  readonly metric: string | null;
  /** The path, glob or kind of element that it holds for. Empty for the whole project. */
  readonly scope: string;
  /** Higher is stricter, so the most that may be missed is negative. NaN if it is computed. */
  readonly value: number;
  /** A constant or an expression stands in place of the figure. */
  readonly isIndirect?: boolean;
  /** Where the figure stands, which for an imported constant is another file. */
  readonly file: string;
  readonly line: number;
}

const PLURALS: Readonly<Record<string, string>> = {
  branch: 'branches',
  method: 'functions',
  class: 'classes',
  break: 'mutants',
};

/** One name for what tools spell as `LINE`, `line` and `lines`. */
export function metricNamed(name: string): string {
  const lower = name.toLowerCase();
  return PLURALS[lower] ?? (lower.endsWith('s') ? lower : `${lower}s`);
}

export function percentOf(ratio: number): number {
  return Math.round(ratio * 10_000) / 100;
}
