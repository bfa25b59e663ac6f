import { directoryOf, joinPath } from '../../model/paths.js';
import type { Task } from '../../model/repo.js';
import { hasPlaceholder, ignoringFailure, literalVariables, placeholder } from '../placeholder.js';
import { firstFile, logicalLines, type Source } from '../source.js';

// https://just.systems/man/en/

interface Recipe {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly attributes: string;
  readonly parameters: string;
  readonly dependencies: string;
  readonly body: string[];
}

interface Justfile {
  readonly recipes: Recipe[];
  /** Expressions, not yet evaluated. */
  readonly variables: Map<string, string>;
  readonly exported: Set<string>;
  readonly files: Set<string>;
}

const STRING = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'`;
const RECIPE = new RegExp(String.raw`^@?([\w-]+)((?:${STRING}|[^:"'])*):(?!=)([^#]*)`);
const PARAMETER = new RegExp(String.raw`([*+]?)\$?([\w-]+)(?:\s*=\s*(${STRING}|\(.*?\)|\S+))?`, 'g');
const TERM = new RegExp(String.raw`${STRING}|[\w-]+(?:\([^()]*\))?|\S`, 'g');
const SHELL_SHEBANG = /^#!.*\b(ba|z|da)?sh\b/;

/** An assignment whose expression goes on in indented lines and those that start with a closing bracket. */
const OPEN_ASSIGNMENT = /^\S[^\n]*:=.*[({]\n(?:[ \t)}].*\n)+/gm;

function continued(assignment: string): string {
  return assignment.replace(/\n(?!$)/g, '\\\n');
}

function readJustfile(source: Source, file: string, justfile: Justfile): void {
  if (justfile.files.has(file)) return;
  justfile.files.add(file);
  let attributes = '';
  let body: string[] | null = null;
  for (const { text, number } of logicalLines(
    (source.tree.read(file) ?? '').replace(OPEN_ASSIGNMENT, continued),
  )) {
    if (!/^\S/.test(text)) {
      if (text.trim()) body?.push(text.trim());
      continue;
    }
    body = null;
    const [, optional, imported] = /^import(\??)\s+["'](.+?)["']/.exec(text) ?? [];
    const [, keyword, variable, value = ''] =
      /^(?:(export|alias|set)\s+)?([\w-]+)\s*:=\s*(.*)/.exec(text) ?? [];
    const [, name, parameters = '', dependencies = ''] = RECIPE.exec(text) ?? [];
    const place = { file, line: number, attributes };
    if (text.startsWith('[')) attributes += text;
    else if (imported) {
      const path = joinPath(directoryOf(file), imported);
      if (source.tree.has(path)) readJustfile(source, path, justfile);
      else if (!optional) source.warn(`${file} imports ${imported}, which could not be read.`);
    } else if (variable && keyword === 'alias') {
      justfile.recipes.push({ ...place, name: variable, parameters: '', dependencies: value, body: [] });
    } else if (variable) {
      justfile.variables.set(keyword === 'set' ? `set ${variable}` : variable, value);
      if (keyword === 'export') justfile.exported.add(variable);
    } else if (name) justfile.recipes.push({ ...place, name, parameters, dependencies, body: (body = []) });
    if (!/^[[#]/.test(text)) attributes = '';
  }
}

/** Strings, variables, the joining operators, and a condition's last `else`; anything else is null. */
function evaluate(expression: string, variables: ReadonlyMap<string, string>): string | null {
  const otherwise = /^\s*if\b.*\belse\s*\{([^{}]*)\}\s*$/.exec(expression)?.[1];
  let value = '';
  for (const term of (otherwise ?? expression).match(TERM) ?? []) {
    if (term === '#') break;
    const fallback = /^(?:env|env_var_or_default)\(.*?,(.*)\)$/.exec(term)?.[1];
    const inner = fallback ?? variables.get(term);
    if (/^["']./s.test(term)) value += term.slice(1, -1);
    else if (/^(justfile|source|invocation)_dir(ectory)?\(\)$/.test(term)) value += '.';
    else if (term === 'just_executable()') value += 'just';
    else if (term === '/') value += '/';
    else if (inner !== undefined) {
      value +=
        evaluate(inner, new Map([...variables].filter(([name]) => name !== term))) ?? placeholder(term);
    } else if (!'+()'.includes(term)) return null;
  }
  return value;
}

function isForOtherSystem({ attributes }: Recipe): boolean {
  return /[[,]\s*(windows|macos|openbsd)\b/.test(attributes) && !/[[,]\s*(linux|unix)\b/.test(attributes);
}

function taskOf(recipe: Recipe, justfile: Justfile, directory: string, words: readonly string[] = []): Task {
  const variables = new Map(justfile.variables);
  const parameters = [...recipe.parameters.matchAll(PARAMETER)];
  for (const [index, [, variadic, name = '', fallback]] of parameters.entries()) {
    const given = words.slice(index, variadic ? undefined : index + 1).join(' ');
    const quoted = given && (given.includes('"') ? `'${given}'` : `"${given}"`);
    variables.set(name, quoted || (fallback ?? (variadic === '*' ? '""' : `"${placeholder(name)}"`)));
  }
  const valueOf = (expression: string): string => evaluate(expression, variables) ?? placeholder();
  const lines = recipe.body.map((line) =>
    line.replace(/\{\{(.*?)\}\}/g, (_, inner: string) => valueOf(inner)),
  );
  const [first = ''] = lines;
  const isScript = first.startsWith('#!') || /\bscript\b/.test(recipe.attributes);
  const opaque =
    isScript && !SHELL_SHEBANG.test(first) && !/\bscript(\]|\(["'](ba)?sh)/.test(recipe.attributes);
  const commands = lines
    .filter((line) => !/^@?#/.test(line))
    .map((line) => (/^@?-/.test(line) ? ignoringFailure(line) : line).replace(/^[@-]+\s*/, ''));
  const [before = '', after = ''] = recipe.dependencies.replace(/\(\s*([\w:-]+)[^)]*\)/g, '$1').split('&&');
  const subsequents = (after.match(/\S+/g) ?? []).map((name) => `just ${name}`);
  const folder = /working-directory[:(]\s*("[^"]*"|'[^']*')/.exec(recipe.attributes)?.[1];
  const workingDirectory = valueOf(folder ?? variables.get('set working-directory') ?? '');
  return {
    runner: 'just',
    name: recipe.name,
    file: recipe.file,
    line: recipe.line,
    needs: before.match(/\S+/g) ?? [],
    script: [...(opaque ? [] : isScript ? [lines.join('\n')] : commands), ...subsequents],
    directory: joinPath(directory, hasPlaceholder(workingDirectory) ? '.' : workingDirectory),
    env: literalVariables([...justfile.exported].map((name) => [name, valueOf(name)])),
    internal:
      recipe.name.startsWith('_') ||
      parameters.some(([, variadic, , fallback]) => variadic !== '*' && !fallback),
    opaque,
    ...(parameters.length > 0 && {
      parameters: {
        most: parameters.some(([, variadic]) => variadic) ? Infinity : parameters.length,
        given: (given) => taskOf(recipe, justfile, directory, given),
      },
    }),
  };
}

export function justTasks(source: Source, directory: string): Task[] {
  const file = firstFile(source, directory, ['justfile', 'Justfile', '.justfile', 'JUSTFILE']);
  if (!file) return [];
  const justfile: Justfile = { recipes: [], variables: new Map(), exported: new Set(), files: new Set() };
  readJustfile(source, file, justfile);
  return justfile.recipes
    .filter((recipe) => !isForOtherSystem(recipe))
    .map((recipe) => taskOf(recipe, justfile, directory));
}
