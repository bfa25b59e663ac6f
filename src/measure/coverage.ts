import type { CoverageTotalObservation, FileCoverageObservation } from '../model/observation.js';
import type { Coverage, CoverageFigure, CoverageFile } from '../model/record/coverage.js';
import { combine, percentOf, pool } from './figures.js';
import { FileTally, talliesByPath } from './file-tally.js';

interface ProjectTally {
  readonly files: Map<string, FileTally>;
  /** Printed totals, which count only for a project without files. */
  readonly totals: CoverageFigure[];
}

/** Merges coverage by file and line, across reports, steps and the matrix jobs of a matrix. */
export class CoverageTally {
  private readonly projects = new Map<string, ProjectTally>();

  addFile(
    project: string,
    file: string,
    observation: FileCoverageObservation,
    candidates?: readonly string[],
  ): void {
    this.fileTally(project, file).add(observation, candidates);
  }

  addTotal(project: string, { metric, percent, covered, total }: CoverageTotalObservation): void {
    if (total === 0) return;
    this.projectTally(project).totals.push(
      covered === undefined || total === undefined
        ? { metric, covered: null, total: null, percent }
        : { metric, covered, total, percent: percentOf(covered, total) },
    );
  }

  addRecord({ projects, files }: Coverage): void {
    for (const file of files) this.fileTally(file.project, file.file).addRecord(file);
    for (const { directory, metric, covered, total, percent, at_least: atLeast } of projects) {
      this.projectTally(directory).totals.push({
        metric,
        covered,
        total,
        percent,
        ...(atLeast && { at_least: true }),
      });
    }
  }

  figureOf(project: string): CoverageFigure | null {
    const tally = this.projects.get(project);
    if (!tally) return null;
    return poolFiles(tally.files) ?? combine(withoutRepeats(tally.totals));
  }

  summarise(targetOf: (project: string) => number | null): Coverage | null {
    const projects = [...this.projects.keys()].sort().flatMap((directory) => {
      const figure = this.figureOf(directory);
      return figure ? [{ directory, ...figure, target: targetOf(directory) }] : [];
    });
    const files = this.fileRecords();
    const withFiles = new Set(files.map(({ project }) => project));
    const ofFiles = poolFiles(talliesByPath(files));
    const printed = [...this.projects].flatMap(([directory, { totals }]) =>
      withFiles.has(directory) ? [] : withoutRepeats(totals),
    );
    const whole = combine(ofFiles ? [ofFiles, ...printed] : printed);
    if (!whole) return null;
    const [target = null, ...otherTargets] = new Set(projects.map((project) => project.target));
    return {
      ...whole,
      target: otherTargets.length > 0 ? null : target,
      changed_lines: null,
      projects,
      files,
    };
  }

  private fileRecords(): CoverageFile[] {
    return [...this.projects]
      .flatMap(([project, { files }]) => [...files].map(([file, tally]) => tally.toRecord(file, project)))
      .filter(({ total }) => total > 0)
      .sort((a, b) => a.percent - b.percent || b.total - a.total || (a.file < b.file ? -1 : 1));
  }

  private projectTally(project: string): ProjectTally {
    const tally = this.projects.get(project) ?? { files: new Map<string, FileTally>(), totals: [] };
    this.projects.set(project, tally);
    return tally;
  }

  private fileTally(project: string, file: string): FileTally {
    const { files } = this.projectTally(project);
    const tally = files.get(file) ?? new FileTally();
    files.set(file, tally);
    return tally;
  }
}

function poolFiles(files: ReadonlyMap<string, FileTally>): CoverageFigure | null {
  return pool([...files.values()].map((file) => file.counts()));
}

/** Totals over equally many lines are runs of the same code, of which only the best is certain. */
function withoutRepeats(totals: readonly CoverageFigure[]): CoverageFigure[] {
  const ascending = totals.toSorted((a, b) => a.percent - b.percent);
  return [...new Map(ascending.map((figure) => [figure.total ?? figure, figure])).values()];
}
