import { joinPath } from '../../model/paths.js';
import { lineAt, spaces } from '../../model/source-text.js';
import type { Survey } from '../survey.js';

/** A command of a CMake file, outside any function or macro. */
export interface Invocation {
  readonly name: string;
  readonly args: readonly string[];
  readonly file: string;
  /** The source directory that is current when it runs. */
  readonly directory: string;
  /** The words of each condition that must hold for it to run. */
  readonly conditions: readonly (readonly string[])[];
  line(): number;
}

type CallSite = Pick<Invocation, 'file' | 'directory' | 'conditions'>;

const STRING_OR_COMMENT = /"(?:[^"\\]|\\[^])*"|#\[(=*)\[[^]*?\]\1\]|#.*/g;
/** Its arguments reach to the first closing bracket that ends a line. */
const COMMAND = /^[ \t]*(\w+)[ \t]*\(([^]*?)\)[ \t]*$/gm;
const CURRENT_DIRECTORY = /^\$\{(CMAKE_CURRENT_(SOURCE|LIST)|PROJECT_SOURCE|CMAKE_SOURCE)_DIR\}\//;

function invocationsIn(place: CallSite, survey: Survey): Invocation[] {
  const text = (survey.repo.read(place.file) ?? '').replace(STRING_OR_COMMENT, (token) =>
    token.startsWith('#') ? spaces(token) : token,
  );
  const found: Invocation[] = [];
  const open: (readonly string[])[] = [];
  const sinceReturn: (readonly string[])[] = [];
  let definitions = 0;
  for (const { index, 1: written = '', 2: rest = '' } of text.matchAll(COMMAND)) {
    const name = written.toLowerCase();
    const args = (rest.match(/"[^"]*"|[^\s()]+/g) ?? []).map((word) => word.replaceAll('"', ''));
    if (/^(function|macro)$/.test(name)) definitions++;
    else if (/^end(function|macro)$/.test(name)) definitions--;
    else if (definitions > 0) continue;
    else if (name === 'if') open.push(args);
    else if (name === 'endif') open.pop();
    else if (name === 'else' || name === 'elseif') open.splice(-1, 1, name === 'else' ? [] : args);
    else if (name === 'return' && open.at(-1)?.[0] === 'NOT')
      sinceReturn.push(open.at(-1)?.slice(1, 2) ?? []);
    else {
      const conditions = [...place.conditions, ...sinceReturn, ...open];
      found.push({ ...place, name, args, conditions, line: () => lineAt(text, index) });
    }
  }
  return found;
}

function placeEntered({ name, args: [target = ''], directory, conditions }: Invocation): CallSite | null {
  const path = joinPath(directory, target.replace(CURRENT_DIRECTORY, ''));
  if (name === 'add_subdirectory')
    return { file: joinPath(path, 'CMakeLists.txt'), directory: path, conditions };
  if (name !== 'include') return null;
  // A module is looked for on a path that nearly always holds the project's `cmake` folder.
  return {
    file: target.endsWith('.cmake') ? path : joinPath(directory, 'cmake', `${target}.cmake`),
    directory,
    conditions,
  };
}

/** The commands of a project, through the directories that it adds and the files that it includes. */
export function invocationsOf(directory: string, survey: Survey): Invocation[] {
  const seen = new Set<string>();
  function walk(place: CallSite | null): Invocation[] {
    if (!place || seen.has(place.file)) return [];
    seen.add(place.file);
    return invocationsIn(place, survey).flatMap((each) => [each, ...walk(placeEntered(each))]);
  }
  return walk({ file: joinPath(directory, 'CMakeLists.txt'), directory, conditions: [] });
}
