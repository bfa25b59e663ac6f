import { directoryOf, isWithin } from '../model/paths.js';
import type { Coverage } from '../model/record/coverage.js';
import { isSource } from './code-text.js';

export interface UnmeasuredChanges {
  /** Coverage was measured for these files, but not by line, or under a name that fits another file too. */
  readonly unmeasurable: string[];
  /** No report lists these, though one lists files of their kind beside them. */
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
  { files, projects }: Coverage,
  changed: readonly string[],
): UnmeasuredChanges {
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
  return {
    unmeasurable,
    unlisted: rest.filter((file) => kinds.has(kindOf(file)) && !unmeasurable.includes(file)),
  };
}
