import { isSource } from '../catalog/languages/test-files.js';
import { groupBy, sumOf } from '../model/collections.js';
import { directoryOf, isWithin } from '../model/paths.js';
import type { ChangedCode } from '../model/record/comparison.js';
import type { Coverage } from '../model/record/coverage.js';
import type { FindingDraft } from '../model/record/findings.js';
import type { FileTree } from '../model/repo.js';
import { percentOf } from './figures.js';
import { talliesByPath } from './file-tally.js';
import { linesIn, linesOfText, rangesOf, rangesText, type LineRange } from './line-ranges.js';
import type { StatementStarts } from './statements.js';
import { amongMeasured } from './unloaded-files.js';

/** The changed lines that hold code, by the line on which their statement begins. */
export function changedCode(changed: Iterable<number>, starts: StatementStarts): ChangedCode {
  const code = [...changed].filter((line) => starts.has(line));
  const continuing = groupBy(
    code.filter((line) => starts.get(line) !== line),
    (line) => String(starts.get(line)),
  );
  return {
    lines: rangesText(code),
    continuing: Object.fromEntries([...continuing].map(([start, lines]) => [start, rangesText(lines)])),
  };
}

/** Whether each changed line ran. One that the report omits shares the fate of its statement's first listed line. */
function fatesOf(
  { lines, continuing }: ChangedCode,
  ran: ReadonlyMap<number, boolean>,
): Map<number, boolean> {
  const inherited = new Map<number, boolean | undefined>();
  for (const [start, text] of Object.entries(continuing)) {
    const rest = linesOfText(text);
    const listed = linesIn({ first: Number(start), last: rest.at(-1) ?? 0 }).find((line) => ran.has(line));
    for (const line of rest) if (listed && listed < line) inherited.set(line, ran.get(listed));
  }
  return new Map(
    linesOfText(lines).flatMap((line) => {
      const fate = ran.get(line) ?? inherited.get(line);
      return fate === undefined ? [] : [[line, fate]];
    }),
  );
}

/** The figure is null if no report gave lines; its percentage is null if no executable line changed. */
export function changedLineCoverage(
  coverage: Coverage,
  changed: ReadonlyMap<string, ChangedCode>,
  unloaded: readonly string[] = [],
): { figure: Coverage['changed_lines']; findings: FindingDraft[] } {
  const withLines = coverage.files.filter(({ lines, blocks }) => lines ?? blocks);
  if (withLines.length === 0) return { figure: null, findings: [] };

  const tallies = talliesByPath(withLines.filter(({ file }) => changed.has(file)));
  const files = [...changed].map(([file, code]) => {
    const neverRan = unloaded.includes(file) ? linesOfText(code.lines) : [];
    const fates = fatesOf(
      code,
      tallies.get(file)?.coverableLines() ?? new Map(neverRan.map((line) => [line, false])),
    );
    return { file, total: fates.size, missed: [...fates.keys()].filter((line) => !fates.get(line)) };
  });
  const total = sumOf(files, (file) => file.total);
  const covered = files.reduce((rest, { missed }) => rest - missed.length, total);
  return {
    figure: { covered, total, percent: total > 0 ? percentOf(covered, total) : null },
    findings: files.flatMap(({ file, missed }) =>
      rangesOf(missed).map((range) => uncoveredFinding(file, range)),
    ),
  };
}

function uncoveredFinding(file: string, { first, last }: LineRange): FindingDraft {
  return {
    kind: 'coverage',
    severity: 'Low',
    level: 'warning',
    title: 'Changed code that no test runs',
    message: first === last ? `No test runs line ${first}.` : `No test runs lines ${first} to ${last}.`,
    file,
    line: first,
    end_line: last,
    step: null,
    on_changed_line: true,
  };
}

export interface UnmeasuredChanges {
  /** Coverage was measured for these files, but not by line, or under a name that fits another file too. */
  readonly unmeasurable: string[];
  /** No test loaded these, so none of their code ran. */
  readonly unloaded: string[];
  /** No report lists these for another reason, though one lists files of their kind beside them. */
  readonly unlisted: string[];
}

function extensionOf(file: string): string {
  return /\.[^./]+$/.exec(file)?.[0] ?? '';
}

function kindOf(file: string): string {
  return `${directoryOf(file)}/*${extensionOf(file)}`;
}

/** `changed` are the files in which code has changed, tests aside. */
export function unmeasuredChanges(
  coverage: Coverage,
  changed: readonly string[],
  tree: FileTree,
): UnmeasuredChanges {
  const { files, projects } = coverage;
  const withLines = new Set(files.filter(({ lines, blocks }) => lines ?? blocks).map(({ file }) => file));
  const named = new Set(files.flatMap(({ file, candidates = [] }) => [file, ...candidates]));
  const kinds = new Set([...withLines].map(kindOf));
  const withFiles = new Set(files.map(({ project }) => project));
  const innermostFirst = projects.map(({ directory }) => directory).sort((a, b) => b.length - a.length);
  const hasOnlyTotal = (file: string): boolean => {
    const project = innermostFirst.find((directory) => isWithin(directory, file));
    return project !== undefined && !withFiles.has(project) && isSource(file);
  };
  const rest = changed.filter((file) => !withLines.has(file));
  const unmeasurable = rest.filter((file) => named.has(file) || hasOnlyTotal(file));
  const omitted = rest.filter((file) => !unmeasurable.includes(file));
  const unloaded = omitted.length > 0 ? omitted.filter(amongMeasured(coverage, tree)) : [];
  const unlisted = omitted.filter((file) => kinds.has(kindOf(file)) && !unloaded.includes(file));
  return { unmeasurable, unloaded, unlisted };
}
