import { placeholder } from '../../placeholder.js';
import { substitutePattern, TEXT_FUNCTIONS, wordsOf } from './functions.js';

export interface Scope {
  /** The text of a variable, not yet expanded. */
  readonly valueOf: (name: string) => string | undefined;
  readonly hasFile: (path: string) => boolean;
  /** The variables being expanded, so that one which refers to itself ends. */
  readonly open: readonly string[];
  /** How many more variables the text in hand may refer to. */
  readonly references?: { left: number };
}

const MAX_DEPTH = 12;
const MAX_LENGTH = 20_000;
/** Variables made of variables can double at each level, and still be empty. */
const MAX_REFERENCES = 5000;
/** Any other variable that a makefile does not set is an option for its user, and empty. */
const FROM_ENVIRONMENT = /^(HOME|PATH|USER|TMPDIR|GOPATH|GOBIN|GOROOT)$/;

/** The first of these characters that is not within brackets, or -1. */
export function indexOutsideBrackets(text: string, characters: string, from = 0): number {
  let depth = 0;
  for (let index = from; index < text.length; index++) {
    const character = text.charAt(index);
    if (depth === 0 && characters.includes(character)) return index;
    if ('({'.includes(character)) depth++;
    else if (')}'.includes(character) && depth > 0) depth--;
  }
  return -1;
}

export function splitArguments(text: string): string[] {
  const comma = indexOutsideBrackets(text, ',');
  return comma < 0 ? [text] : [text.slice(0, comma), ...splitArguments(text.slice(comma + 1))];
}

/** Text that expands to itself. */
export function escaped(text: string): string {
  return text.replaceAll('$', () => '$$');
}

export function withValues(scope: Scope, values: ReadonlyMap<string, string>): Scope {
  return { ...scope, valueOf: (name) => values.get(name) ?? scope.valueOf(name) };
}

function variable(name: string, scope: Scope): string {
  const value = scope.valueOf(name);
  if (value === undefined) return FROM_ENVIRONMENT.test(name) ? placeholder(name) : '';
  if (scope.open.includes(name) || scope.open.length > MAX_DEPTH) return placeholder(name);
  return expand(value, { ...scope, open: [...scope.open, name] });
}

function callFunction(name: string, args: readonly string[], scope: Scope): string {
  const expanded = (position: number): string => expand(args[position] ?? '', scope);
  if (name === 'foreach') {
    const each = (word: string): Scope => withValues(scope, new Map([[expanded(0).trim(), escaped(word)]]));
    return wordsOf(expanded(1))
      .map((word) => expand(args[2] ?? '', each(word)))
      .join(' ');
  }
  const values = args.map((_, position) => expanded(position));
  const [first = ''] = values;
  if (name === 'call') {
    const parameters = new Map(values.map((value, position) => [String(position), escaped(value)]));
    return variable(first.trim(), withValues(scope, parameters));
  }
  if (name === 'wildcard') {
    return wordsOf(first)
      .filter((path) => path.includes('*') || scope.hasFile(path))
      .join(' ');
  }
  return TEXT_FUNCTIONS.get(name)?.(...values) ?? placeholder();
}

function reference(inner: string, scope: Scope): string {
  const [, name, args] = /^([a-z-]+)\s+(.*)$/s.exec(inner) ?? [];
  if (name && args !== undefined) return callFunction(name, splitArguments(args), scope);
  const text = expand(inner, scope);
  const [, subject, from, to] = /^([^:]+):([^=]*)=(.*)$/s.exec(text) ?? [];
  if (!subject || from === undefined) return variable(text, scope);
  const stem = from.includes('%') ? '' : '%';
  return substitutePattern(stem + from, stem + to, variable(subject, scope));
}

/** Fills in variables and functions as make would, with a placeholder for what needs a process. */
export function expand(text: string, outer: Scope): string {
  const references = outer.references ?? { left: MAX_REFERENCES };
  const scope = outer.references ? outer : { ...outer, references };
  let result = '';
  let position = 0;
  for (let dollar; (dollar = text.indexOf('$', position)) >= 0;) {
    const next = text.charAt(dollar + 1);
    const end = /[({]/.test(next) ? indexOutsideBrackets(text, ')}', dollar + 2) : dollar + 1;
    if (end < 0) break;
    if (--references.left < 0) return placeholder();
    result += text.slice(position, dollar);
    if (end > dollar + 1) result += reference(text.slice(dollar + 2, end), scope);
    else result += next === '$' ? '$' : variable(next, scope);
    if (result.length > MAX_LENGTH) return placeholder();
    position = end + 1;
  }
  return result + text.slice(position);
}
