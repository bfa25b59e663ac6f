import { counterparts, sharedEnds, type DiffLine } from '../model/diff-lines.js';
import type { PageSource } from '../model/page-data.js';
import { element, type Child } from './dom.js';

const DIFF_CLASSES = { '-': 'expected', '+': 'received', '…': 'gap', ' ': '' };

function line(className: string, gutter: string, ...content: Child[]): HTMLElement {
  return element('div', `line ${className}`, element('span', 'gutter', gutter), element('span', '', content));
}

export function textBlock(text: string): HTMLElement {
  return element('pre', 'block', text);
}

export function diffBlock(diff: readonly DiffLine[]): HTMLElement {
  const shared = new Map(
    counterparts(diff).flatMap((pair) =>
      pair.map((one) => [one, sharedEnds(pair[0].text, pair[1].text)] as const),
    ),
  );
  const lines = diff.map((one) => {
    const { sign, text } = one;
    const { start = 0, end = 0 } = shared.get(one) ?? {};
    const stop = text.length - end;
    const parts =
      start + end > 0
        ? [text.slice(0, start), element('mark', '', text.slice(start, stop)), text.slice(stop)]
        : [text];
    return line(DIFF_CLASSES[sign], sign, ...parts);
  });
  const key = element(
    'div',
    'key',
    element('span', 'expected', '- expected'),
    element('span', 'received', '+ received'),
  );
  return element('div', 'block lines diff', key, lines);
}

export function sourceBlock({ excerpts, marked }: PageSource): HTMLElement {
  const isMarked = new Set(marked);
  const lines = excerpts.flatMap(({ first_line: first, lines: own }, index) => [
    index > 0 && line('gap', '…'),
    ...own.map((text, offset) =>
      line(isMarked.has(first + offset) ? 'marked' : '', String(first + offset), text),
    ),
  ]);
  return element('div', 'block lines source', lines);
}
