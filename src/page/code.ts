import { counterparts, sharedEnds, type DiffLine } from '../model/diff-lines.js';
import type { PageSource } from '../model/page-data.js';
import { counted } from '../model/plain-text.js';
import { button, element, fold, type Child } from './dom.js';

const DIFF_CLASSES = { '-': 'expected', '+': 'received', '…': 'gap', ' ': '' };

const LONG_DIFF = { lines: 30, inView: 20 };

function line(className: string, gutter: string, ...content: Child[]): HTMLElement {
  return element('div', `line ${className}`, element('span', 'gutter', gutter), element('span', '', content));
}

export function textBlock(text: string): HTMLElement {
  return element('pre', 'block', text);
}

export function commandBlock(command: string): HTMLElement {
  const text = element('pre', 'command', command);
  const copy = button('Copy', (self) => {
    navigator.clipboard.writeText(command).then(
      () => (self.textContent = 'Copied'),
      // The browser may refuse, as in a frame. The reader can then copy the selection.
      () => getSelection()?.selectAllChildren(text),
    );
  });
  return element('div', 'copyable', text, copy);
}

/** With a mark on the words in which it differs from its counterpart. */
function marked(text: string, shared = { start: 0, end: 0 }): Child[] {
  let [start, stop] = [shared.start, text.length - shared.end];
  while (/\w/.test(text.charAt(start - 1))) start--;
  while (/\w/.test(text.charAt(stop))) stop++;
  return stop - start === text.length
    ? [text]
    : [text.slice(0, start), element('mark', '', text.slice(start, stop)), text.slice(stop)];
}

export function diffBlock(diff: readonly DiffLine[]): HTMLElement {
  const shared = new Map(
    counterparts(diff).flatMap((pair) =>
      pair.map((one) => [one, sharedEnds(pair[0].text, pair[1].text)] as const),
    ),
  );
  const lines = diff.map((one) =>
    line(DIFF_CLASSES[one.sign], one.sign, ...marked(one.text, shared.get(one))),
  );
  const key = element(
    'div',
    'key',
    element('span', 'expected', '- expected'),
    element('span', 'received', '+ received'),
  );
  if (lines.length <= LONG_DIFF.lines) return element('div', 'block lines diff', key, lines);
  const rest = lines.slice(LONG_DIFF.inView);
  const more = fold(counted(rest.length, 'more line'), () => rest);
  return element('div', 'block lines diff', key, lines.slice(0, LONG_DIFF.inView), more);
}

export function sourceBlock({ excerpts, marked, changed = [] }: PageSource): HTMLElement {
  const classes = new Map([
    ...marked.map((number) => [number, 'marked'] as const),
    ...changed.map((number) => [number, 'marked changed'] as const),
  ]);
  const lines = excerpts.flatMap(({ first_line: first, lines: own }, index) => [
    index > 0 && line('gap', '…'),
    ...own.map((text, offset) => line(classes.get(first + offset) ?? '', String(first + offset), text)),
  ]);
  return element('div', 'block lines source', lines);
}
