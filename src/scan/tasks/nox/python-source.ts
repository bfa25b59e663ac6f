import { placeholder } from '../../placeholder.js';

// Just enough of Python to read calls whose arguments are strings and lists of them.

export interface Statement {
  /** On one line, without comments. */
  readonly text: string;
  readonly line: number;
  readonly indent: number;
}

const STRING = String.raw`"""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const TOKEN = new RegExp(String.raw`${STRING}|#.*|\\\n|\w+| +|[^]`, 'g');
const STRING_LITERAL = new RegExp(String.raw`^([rfbu]*)(${STRING})$`, 'i');

function depthChange(token: string): number {
  return /^[([{]$/.test(token) ? 1 : /^[)\]}]$/.test(token) ? -1 : 0;
}

export function statementsOf(code: string): Statement[] {
  const statements: Statement[] = [];
  let text = '';
  let depth = 0;
  let line = 1;
  let start = 1;
  for (const token of `${code}\n`.match(TOKEN) ?? []) {
    depth += depthChange(token);
    line += token.split('\n').length - 1;
    if (token === '\n' && depth <= 0) {
      if (text.trim()) statements.push({ text: text.trim(), line: start, indent: text.search(/\S/) });
      [text, start] = ['', line];
    } else if (!token.startsWith('#')) text += token.replace(/\\?\n/g, ' ');
  }
  return statements;
}

/** The comma-separated items up to the bracket that closes the text's start, or to its end. */
export function itemsOf(text: string): string[] {
  const items = [''];
  let depth = 0;
  for (const token of text.match(TOKEN) ?? []) {
    depth += depthChange(token);
    if (depth < 0) break;
    items.push(token === ',' && depth === 0 ? '' : `${items.pop()}${token}`);
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

/** The strings that an expression stands for. `names` holds the expressions assigned so far. */
export function stringsOf(expression: string, names: ReadonlyMap<string, string>): string[] {
  const text = expression.replace(/^\*/, '').trim();
  const [, prefix = '', literal] = STRING_LITERAL.exec(text) ?? [];
  if (literal) {
    const content = literal.slice(1, -1);
    return [/f/i.test(prefix) ? content.replace(/\{[^}]*\}/g, () => placeholder()) : content];
  }
  const fallback = /^(?:\w+\.)?posargs\b(?:.*?\b(?:or|else)\b(.*))?/.exec(text);
  if (fallback) return fallback[1] ? stringsOf(fallback[1], names) : [];
  if (/^[[(]/.test(text)) return itemsOf(text.slice(1)).flatMap((item) => stringsOf(item, names));
  if (text === 'sys.executable') return ['python'];
  const groups = /^nox\.project\.dependency_groups\((.*)/.exec(text)?.[1];
  if (groups)
    return stringsOf(`[${itemsOf(groups).slice(1).join()}]`, names).map((name) => `--group=${name}`);
  const assigned = names.get(text);
  if (assigned === undefined) return [placeholder()];
  return stringsOf(assigned, new Map([...names].filter(([name]) => name !== text)));
}
