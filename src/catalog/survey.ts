import type { Evidence } from '../model/harness.js';
import { directoryOf, fileNameOf, joinPath } from '../model/paths.js';
import type { Machine, Repo } from '../model/repo.js';
import { lineAt } from '../model/source-text.js';

/** The repository and the machine as the catalog sees them. Every look-up is by index. */
export interface Survey {
  readonly repo: Repo;
  readonly machine: Machine;
  /** The names of the files directly in a directory. */
  namesIn(directory: string): readonly string[];
  /** The paths of the files beneath a directory, at the cost of that subtree alone. */
  filesUnder(directory: string): readonly string[];
  /** The directories that hold a file of this name and match the globs, which may be negated with `!`. */
  directoriesWith(name: string, globs: readonly string[], from: string): readonly string[];
}

/** A manifest that could not be parsed: `parse_error` in a real project, nothing in a decoy. */
export class BrokenManifest extends Error {
  constructor(
    readonly file: string,
    reason: string,
  ) {
    super(`${file} could not be parsed: ${reason}`);
  }
}

/** The directory, then each one above it, up to the repository's root. */
export function ancestorsOf(directory: string): string[] {
  const names = directory === '.' ? [] : directory.split('/');
  return [...names.map((_, index) => names.slice(0, names.length - index).join('/')), '.'];
}

/** The paths of the files directly in the directory whose names match. */
export function filesIn(survey: Survey, directory: string, name: RegExp): string[] {
  return survey
    .namesIn(directory)
    .filter((candidate) => name.test(candidate))
    .map((found) => joinPath(directory, found));
}

/** The path of the first file directly in the directory whose name matches. */
export function fileIn(survey: Survey, directory: string, name: RegExp): string | null {
  const found = survey.namesIn(directory).find((candidate) => name.test(candidate));
  return found === undefined ? null : joinPath(directory, found);
}

/** Evidence at the first line of the file that holds the text. */
export function evidenceAt(
  repo: Repo,
  file: string,
  found: { text: string | RegExp; what: string },
): Evidence {
  const content = repo.read(file) ?? '';
  const offset = typeof found.text === 'string' ? content.indexOf(found.text) : content.search(found.text);
  return { file, line: offset < 0 ? null : lineAt(content, offset), what: found.what };
}

/** Whether the script of some CI step holds such text. */
export function ciMentions(repo: Repo, text: RegExp): boolean {
  return repo.ciJobs().some(({ steps }) => steps.some(({ run }) => run !== null && text.test(run)));
}

type Question<Answer> = (directory: string, survey: Survey) => Answer;

/** The same question, worked out once for each directory of a survey. */
export function perDirectory<Answer extends object>(question: Question<Answer>): Question<Answer> {
  const bySurvey = new WeakMap<Survey, Map<string, Answer>>();
  return (directory, survey) => {
    const answers = bySurvey.get(survey) ?? new Map<string, Answer>();
    const answer = answers.get(directory) ?? question(directory, survey);
    bySurvey.set(survey, answers.set(directory, answer));
    return answer;
  };
}

/** The files beneath a directory, but for those of the projects that are nested in it. */
export function filesOutsideNested(survey: Survey, directory: string, manifest: RegExp): string[] {
  const files = survey.filesUnder(directory);
  const nested = new Set(files.filter((file) => manifest.test(fileNameOf(file))).map(directoryOf));
  nested.delete(directory);
  return files.filter((file) => nested.size === 0 || !ancestorsOf(file).some((folder) => nested.has(folder)));
}

/** The path of the nearest file with a matching name, in the directory or above it. */
export function fileAtOrAbove(survey: Survey, directory: string, name: RegExp): string | null {
  for (const folder of ancestorsOf(directory)) {
    const found = fileIn(survey, folder, name);
    if (found) return found;
  }
  return null;
}
