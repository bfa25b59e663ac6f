import { counted } from '../model/plain-text.js';

/** A string becomes a text node: the page never parses markup. */
export type Child = Node | string | false | null | undefined;

const FIRST_PAGE = 20;
const LATER_PAGES = 500;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: string | Partial<HTMLElementTagNameMap[Tag]>,
  ...children: readonly (Child | readonly Child[])[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (properties)
    Object.assign(made, typeof properties === 'string' ? { className: properties } : properties);
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}

export function numberText(count: number): string {
  return count.toLocaleString('en');
}

/** A sentence in which backticks mark code. */
export function prose(sentence: string): Child[] {
  return sentence.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element('code', '', part) : part));
}

/** Its shape tells the status as well as its colour does. */
export function statusMark(status: string): HTMLElement {
  return element('span', { className: `mark ${status}`, role: 'img', ariaLabel: status, title: status });
}

function filledOnOpening(details: HTMLDetailsElement, body: () => HTMLElement): HTMLElement {
  if (details.open) details.append(body());
  else details.addEventListener('toggle', () => details.append(body()), { once: true });
  return details;
}

/** A row that opens. Its body is built only then. */
export function disclosure(
  head: readonly Child[],
  body: (() => readonly Child[]) | null,
  open = false,
): HTMLElement {
  if (!body) return element('div', 'item', element('div', 'row', head));
  const details = element('details', { className: 'item', open }, element('summary', 'row', head));
  return filledOnOpening(details, () => element('div', 'body', body()));
}

/** A line of small text that opens. */
export function fold(label: string, body: () => readonly Child[], open = false): HTMLElement {
  const details = element('details', { className: 'fold', open }, element('summary', '', label));
  return filledOnOpening(details, () => element('div', '', body()));
}

export function button(label: string, onClick: (self: HTMLButtonElement) => void): HTMLButtonElement {
  const made = element('button', { type: 'button', className: 'action' }, label);
  made.addEventListener('click', () => onClick(made));
  return made;
}

/** The first items, `least` or more, and a button for the others: only what is shown costs any time. */
export function pagedList<T>(
  items: readonly T[],
  show: (item: T, index: number) => HTMLElement,
  least = 0,
): HTMLElement {
  const more = element('button', { className: 'more', type: 'button' });
  const list = element('div', 'list', more);
  let shown = 0;
  function add(count: number): HTMLElement | undefined {
    const rows = items.slice(shown, shown + count).map((item, index) => show(item, shown + index));
    for (const row of rows) more.before(row);
    shown += rows.length;
    more.textContent = `Show more (${counted(items.length - shown, 'left', 'left')})`;
    if (shown === items.length) more.remove();
    return rows[0];
  }
  more.addEventListener('click', () => {
    // The keyboard goes on where the new rows begin.
    const row = add(LATER_PAGES)?.querySelector<HTMLElement>('.row');
    if (row && row.tabIndex < 0) row.tabIndex = -1;
    row?.focus();
  });
  add(Math.max(FIRST_PAGE, least));
  return list;
}

export function share(start: number, width: number, className: string): HTMLElement {
  const fill = element('span', className);
  Object.assign(fill.style, { marginLeft: `${start}%`, width: `${width}%` });
  return element('span', 'track', fill);
}
