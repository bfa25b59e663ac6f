import { resolve } from 'node:path';
import type { ReportPlace } from '../../locate/covered-files.js';
import { CoverageTally } from '../../measure/coverage.js';
import { withoutExclusions } from '../../measure/exclusions.js';
import type { FileCoverageObservation } from '../../model/observation.js';
import { directoryOf } from '../../model/paths.js';
import type { Remark } from '../../model/record/remarks.js';
import { shownPath } from '../../system/native-path.js';
import type { RunContext } from '../context.js';

const COVERAGE_FOLDER = /(^|\/)coverage(\/.*)?$/;

/**
 * For a file that is not in the repository, such as a generated one. Those of two projects stay apart, and
 * reports that give one file as absolute and as relative agree.
 */
function asWritten(
  { file, sources = [] }: FileCoverageObservation,
  place: ReportPlace,
  root: string,
): string {
  const [source = '.'] = sources.length === 1 ? sources : [];
  const folder = directoryOf(place.report ?? '');
  // A report's paths start at its project, not in the folder that holds the report.
  const start = (/[^/]\/coverage(\/|$)/.test(folder) ? folder : place.directory).replace(COVERAGE_FOLDER, '');
  return shownPath(root, resolve(root, start, source, file));
}

function isEmpty({ lines, blocks, counts }: FileCoverageObservation): boolean {
  return !lines?.size && !blocks?.length && !counts?.total;
}

/** Enters the files of coverage reports under their names in the repository. */
export class CoveredFileSheet {
  readonly tally = new CoverageTally();
  private readonly undecided = new Set<string>();
  private readonly entries = new Map<string, number>();

  constructor(
    private readonly context: RunContext,
    private readonly project: string,
  ) {}

  add(observation: FileCoverageObservation, place: ReportPlace): void {
    const { locator, tree, root } = this.context;
    const { file, candidates } = locator.coveredFile(observation, place);
    const written = file ?? asWritten(observation, place, root);
    // `go test ./...` also measures the Go code that an npm package ships.
    if (file === null && /(^|\/)node_modules\//.test(written)) return;
    const isUndecided = file === null && candidates.length > 0;
    if (isUndecided && !isEmpty(observation)) this.undecided.add(observation.file);
    const folder = isUndecided && place.report ? directoryOf(place.report) : '.';
    const origin = [
      ...(observation.groups ?? (folder === '.' ? [] : [folder])),
      ...(isUndecided ? this.repeatOf(observation, place) : []),
    ].join(', ');
    this.tally.addFile(
      this.project,
      file ?? (origin ? `${written} (${origin})` : written),
      withoutExclusions(observation, () => tree.read(written)),
      isUndecided ? candidates : undefined,
    );
  }

  /** With several source folders, coverage.py lists the `util.py` of each under that one name. */
  private repeatOf({ file, groups }: FileCoverageObservation, { report }: ReportPlace): string[] {
    const key = JSON.stringify([report, groups, file]);
    const count = (this.entries.get(key) ?? 0) + 1;
    this.entries.set(key, count);
    return count > 1 ? [`entry ${count}`] : [];
  }

  risks(step: string | null): Remark[] {
    const names = [...this.undecided].sort().join(', ');
    const text = `Tiergate cannot tell which file the coverage report means by ${names}. Each is counted separately. Configure the tool to write paths from the repository's root.`;
    return names ? [{ code: 'coverage-files-undecided', text, ...(step && { step }) }] : [];
  }
}
