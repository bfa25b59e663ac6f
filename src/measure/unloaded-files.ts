import picomatch from 'picomatch';
import { ancestorsOf } from '../catalog/survey.js';
import { directoryOf, isWithin, joinPath, relativePath } from '../model/paths.js';
import type { Coverage } from '../model/record/coverage.js';
import type { FileTree } from '../model/repo.js';

// The tools of these languages list only the files that a test loaded. For the others, an omission is an exclusion.
const LANGUAGES = [/\.[cm]?[jt]sx?$/, /\.py$/, /\.rb$/];
/** What the tools leave out by default, and what a file says of itself. */
const NEVER_MEASURED =
  /\.(?:d|config|conf|stories|bench)\.\w+$|(?:^|\/)(?:setup\.py|manage\.py|[Gg]ulpfile\.\w+|Gruntfile\.\w+|__mocks__\/|vendor\/)/;
const IGNORES_ITSELF = /\b(?:istanbul|[cv]8) ignore (?:file|start)|node:coverage disable|:nocov:/;

const configsOf = (stems: string): string[] =>
  stems
    .split(' ')
    .flatMap((stem) => ['js', 'cjs', 'mjs', 'ts', 'mts', 'json'].map((end) => `${stem}.${end}`));
const CONFIGS = [
  ...configsOf('jest.config vitest.config vite.config nyc.config .nycrc .c8rc'),
  ...'package.json .nycrc .nycrc.yml .nycrc.yaml .c8rc .simplecov spec/spec_helper.rb test/test_helper.rb'.split(
    ' ',
  ),
];
const PYTHON_CONFIGS = ['.coveragerc', 'pyproject.toml', 'setup.cfg', 'tox.ini'];

const EXCLUDES = 'exclude|-x|(?:coverage|module)PathIgnorePatterns|add_filter';
const INCLUDES = 'include|collectCoverageFrom';

/** The patterns after these keys or flags: a list in brackets, or the rest of the line with its indented lines. */
function patternsAfter(keys: string, text: string): string[] {
  const list = String.raw`\[((?:"[^"]*"|'[^']*'|[^\]"'])*)\]`;
  const setting = String.raw`(?:${keys})["']?(?:\s*[:=]\s*|[ (])(?:${list}|(.*(?:\n[ \t]+[^\s=:]+(?: \S+)?$)*))`;
  return [...text.matchAll(new RegExp(String.raw`(?<!\w)${setting}`, 'gm'))].flatMap(
    ([, items, plain = '']) =>
      (
        items?.match(/"[^"]*"|'[^']*'/g) ??
        plain.replace(/ --?\w.*/, '').match(/(?:\{[^}]*\}|[^\s,])+/g) ??
        []
      )
        .map((item) => item.replace(/^\\?["']|\\?["']+\)?$/g, '').replace(/^(!?)(?:<rootDir>|\.)\//, '$1'))
        .filter((item) => /[\w*]/.test(item)),
  );
}

/** A pattern is a glob for some tools, and a regular expression or a part of the path for others. */
function matches(pattern: string, path: string): boolean {
  if (picomatch([pattern, `${pattern}/**`, `**/${pattern}`], { dot: true })(path)) return true;
  if (picomatch(pattern, { bash: true, dot: true })(`/${path}`)) return true;
  try {
    return new RegExp(pattern.replaceAll('\\\\', '\\')).test(`/${path}`);
  } catch {
    return false;
  }
}

export interface CoverageSettings {
  readonly tree: FileTree;
  /** The files that the reports list. */
  readonly measured: readonly string[];
  readonly commands: readonly { readonly directory: string; readonly command: string }[];
}

/** Configs are searched as text. So a pattern counts only if it agrees with what the reports list. */
export function isExcluded(file: string, { tree, measured, commands }: CoverageSettings): boolean {
  if (NEVER_MEASURED.test(file) || IGNORES_ITSELF.test(tree.read(file) ?? '')) return true;
  const isPython = file.endsWith('.py');
  return ancestorsOf(directoryOf(file)).some((directory) => {
    const text = [
      ...(isPython ? PYTHON_CONFIGS : CONFIGS).flatMap((name) => tree.read(joinPath(directory, name)) ?? []),
      ...commands.flatMap((each) => (each.directory === directory ? each.command : [])),
    ].join('\n\n');
    const fits = (pattern: string, path: string): boolean =>
      isWithin(directory, path) && matches(pattern, relativePath(directory, path));
    const fitsMeasured = (pattern: string): boolean => measured.some((path) => fits(pattern, path));
    const listed = patternsAfter(INCLUDES, text);
    const included = listed.filter((pattern) => !pattern.startsWith('!'));
    const excluded = [
      ...patternsAfter(isPython ? 'omit' : EXCLUDES, text),
      ...listed.flatMap((pattern) => (pattern.startsWith('!') ? pattern.slice(1) : [])),
    ];
    return (
      excluded.some((pattern) => fits(pattern, file) && !fitsMeasured(pattern)) ||
      (!included.some((pattern) => fits(pattern, file)) && included.some(fitsMeasured))
    );
  });
}

/** Whether a file that no report lists lies among those that one does: in the same top folder of the same project. */
export function amongMeasured({ files }: Coverage, tree: FileTree): (file: string) => boolean {
  const placeOf = (file: string): string | null => {
    const language = LANGUAGES.findIndex((ending) => ending.test(file));
    if (language < 0) return null;
    const manifest = ['package.json', 'pyproject.toml', 'Gemfile'][language] ?? '';
    const project = ancestorsOf(directoryOf(file)).find(
      (folder) => projects.has(folder) || tree.has(joinPath(folder, manifest)),
    );
    return `${language} ${project} ${/^[^/]*\//.exec(relativePath(project ?? '.', file))?.[0]}`;
  };
  const projects = new Set(files.map(({ project }) => project));
  const oneOfEachFolder = new Map(files.map(({ file }) => [file.replace(/[^/]*(?=\.\w+$)/, ''), file]));
  const places = new Set([...oneOfEachFolder.values()].flatMap((file) => placeOf(file) ?? []));
  return (file) => places.has(placeOf(file) ?? '');
}
