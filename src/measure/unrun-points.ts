import type { CoveragePoint } from '../model/observation.js';

type UnrunPoint = Omit<CoveragePoint, 'ran'>;

/** By line, then by name: whether it ran. */
type Points = Map<number, Map<string, boolean>>;

/** Finds the functions, or the branches, of one file that no run reached. */
export class UnrunPoints {
  private readonly byFormat = new Map<string, Points>();
  private recorded: readonly UnrunPoint[] | null = null;

  add(format: string, points: readonly CoveragePoint[]): void {
    const known = this.byFormat.get(format) ?? new Map<number, Map<string, boolean>>();
    this.byFormat.set(format, known);
    for (const { line, name, ran } of points) {
      const onLine = known.get(line) ?? new Map<string, boolean>();
      known.set(line, onLine.set(name, ran || onLine.get(name) === true));
    }
  }

  /** A record lists only what did not run, so whatever it leaves out ran there. */
  addRecorded(unrun: readonly UnrunPoint[]): void {
    this.recorded = this.recorded ? common(this.recorded, unrun) : unrun;
  }

  /** Undefined if no report named any. */
  list(): UnrunPoint[] | undefined {
    if (this.byFormat.size === 0) return this.recorded?.slice();
    return this.recorded ? common(this.recorded, this.reported()) : this.reported();
  }

  /** Formats name points differently, so a line counts only if all that know it agree; the fewest are given. */
  private reported(): UnrunPoint[] {
    const fewest = new Map<number, string[]>();
    for (const points of this.byFormat.values()) {
      for (const [line, onLine] of points) {
        const names = [...onLine].filter(([, ran]) => !ran).map(([name]) => name);
        if (names.length < (fewest.get(line)?.length ?? Infinity)) fewest.set(line, names);
      }
    }
    return [...fewest]
      .sort(([a], [b]) => a - b)
      .flatMap(([line, names]) => names.map((name) => ({ line, name })));
  }
}

function common(some: readonly UnrunPoint[], others: readonly UnrunPoint[]): UnrunPoint[] {
  const keys = new Set(others.map(({ line, name }) => `${line} ${name}`));
  return some.filter(({ line, name }) => keys.has(`${line} ${name}`));
}
