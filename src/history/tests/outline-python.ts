import { languageOf } from '../../catalog/languages/languages.js';
import { addPart, type ParsedPart } from './outline.js';

interface Statement {
  /** Counted from 1. */
  readonly line: number;
  readonly indent: number;
  /** Without comments, unless it has an f-string. */
  readonly text: string;
  /** The same, with each string turned into quotes. */
  readonly code: string;
}

/** Such a string may hold its own quotes, and then a `#` that is no comment: https://peps.python.org/pep-0701/ */
const FORMATTED = /\b(r?[ft]|[ft]r)["']/i;

/** https://docs.python.org/3/reference/lexical_analysis.html#logical-lines */
function statementsOf(path: string, source: string): Statement[] {
  const syntax = languageOf(path)?.syntax;
  const text = syntax?.mask(source, (literal) => literal, path) ?? '';
  const code = syntax?.mask(source, (literal) => '"'.repeat(literal.length), path) ?? '';
  const statements: Statement[] = [];
  let [start, depth, line] = [0, 0, 1];
  for (const { 0: token, index } of `${code}\n`.matchAll(/[()[\]{}]|\\\r?\n|\n/g)) {
    if (token.length === 1 && token !== '\n') depth += '([{'.includes(token) ? 1 : -1;
    if (token !== '\n' || depth !== 0) continue;
    const whole = (FORMATTED.test(text.slice(start, index)) ? source : text).slice(start, index);
    const indent = whole.search(/\S/);
    if (indent >= 0)
      statements.push({ line, indent, text: whole.trimEnd(), code: code.slice(start, index).trim() });
    line += whole.split('\n').length;
    start = index + 1;
  }
  if (depth !== 0 || text.length !== source.length) throw new SyntaxError(`${path} has an open bracket.`);
  return statements;
}

/** What can be seen of a function without calling it stays with its parent: its signature, docstring and kind. */
export function outlinePython(path: string, source: string): ParsedPart[] {
  const parts: ParsedPart[] = [];
  const module = addPart(parts, null);
  const open: { part: ParsedPart; indent: number }[] = [];
  let firstDecorator: number | undefined;
  for (const { line, indent, text, code } of statementsOf(path, source)) {
    while (indent <= (open.at(-1)?.indent ?? -1)) open.pop();
    const part = open.at(-1)?.part ?? module;
    const isDocstring = part.words.length === 0 && /^[(\s]*\w{0,2}"[\s")]*$/.test(code);
    ((isDocstring && part.parent) || part).words.push(text);
    if (/\byield\b/.test(code)) part.parent?.words.push('yield');
    if (/^(async\s+)?def\s[^]*:$/.test(code))
      open.push({ part: addPart(parts, part, firstDecorator ?? line, line), indent });
    firstDecorator = code.startsWith('@') ? (firstDecorator ?? line) : undefined;
  }
  return parts;
}
