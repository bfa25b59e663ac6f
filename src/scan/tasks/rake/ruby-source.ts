import { placeholder } from '../../placeholder.js';
import type { Line } from '../../source.js';

// Just enough of Ruby to read a Rakefile that is indented as usual.

/** A statement with those that are indented under it. */
export interface Block extends Line {
  readonly children: Block[];
}

const LITERAL = /%[wi][[({]([^\])}]*)[\])}]|"((?:#\{[^}]*\}|[^"\\]|\\.)*)"|'([^']*)'|(?<![\w:]):(\w+)/g;
const INTERPRETER = /^#\{((FileUtils::)?RUBY|(Gem|RbConfig)\.ruby)\}$/;

/** The strings, symbols and word lists in a piece of code. */
export function literalsIn(code: string): string[] {
  return [...code.matchAll(LITERAL)]
    .flatMap(([, words, double, single, symbol]) => words?.match(/\S+/g) ?? double ?? single ?? symbol ?? [])
    .map((text) =>
      text
        .replace(/#\{[^}]*\}/g, (code) => (INTERPRETER.test(code) ? 'ruby' : placeholder()))
        .replaceAll('\\"', '"'),
    );
}

export function blocksOf(code: string): Block[] {
  const top: Block[] = [];
  const open: { indent: number; block: Block }[] = [];
  const lines = code.split('\n');
  for (let index = 0; index < lines.length; index++) {
    const number = index + 1;
    let text = lines[index] ?? '';
    const indent = text.search(/\S/);
    if (indent < 0 || /^\s*(#|(end|\})\s*$)/.test(text)) continue;
    while (/[,\\]$|[[(][^\])"'#]*$/.test(text) && index + 1 < lines.length) {
      text = `${text.replace(/\\$/, '')} ${lines[++index]?.trim()}`;
    }
    const block = { text: text.trim().replace(/\s+#\s[^"']*$/, ''), number, children: [] };
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    (open.at(-1)?.block.children ?? top).push(block);
    open.push({ indent, block });
  }
  return top;
}

/** Every statement within a block, with that of a one-line `{ … }` after its head. */
export function statementsWithin({ text, children }: Block): string[] {
  const inline = /\s\{\s*(?:\|[^|]*\|)?(.*)\}$/.exec(text)?.[1]?.trim();
  const nested = (block: Block): string[] => [block.text, ...block.children.flatMap(nested)];
  return [...(inline ? [inline] : []), ...children.flatMap(nested)];
}
