import { Parser } from 'htmlparser2';
import { lineAt } from '../../model/source-text.js';

export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly Element[];
  /** Its own text, trimmed. */
  readonly text: string;
  line(): number;
}

/** The root element of a small document, or null if there is none or it is never closed. */
export function parseElements(xml: string): Element | null {
  const open: (Element & { children: Element[]; text: string })[] = [];
  let root: Element | null = null;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        const offset = parser.startIndex;
        open.push({ name, attributes, children: [], text: '', line: () => lineAt(xml, offset) });
      },
      ontext(text) {
        const element = open.at(-1);
        if (element) element.text += text;
      },
      onclosetag() {
        const element = open.pop();
        if (!element) return;
        element.text = element.text.trim();
        if (open.length === 0) root ??= element;
        open.at(-1)?.children.push(element);
      },
    },
    { xmlMode: true },
  );
  // Ending the parser would close whatever is still open.
  parser.write(xml);
  return root;
}

/** Every element at the end of a path of names. */
export function elementsAt(from: Element | undefined, ...path: readonly string[]): Element[] {
  return path.reduce<Element[]>(
    (found, step) => found.flatMap(({ children }) => children.filter(({ name }) => name === step)),
    from ? [from] : [],
  );
}

export function elementText(from: Element | undefined, ...path: readonly string[]): string | undefined {
  return elementsAt(from, ...path)[0]?.text;
}
