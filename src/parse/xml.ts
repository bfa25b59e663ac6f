import { plainText } from '../model/plain-text.js';
import { UnreadableReport, type Attributes, type XmlHandler } from './format.js';
import { appended, capped, LIMITS, sizeText } from './limits.js';
import type { TextSink } from './lines.js';
import { scanXml, type XmlEvents } from './xml-scanner.js';

type HandlerFor = (root: string, attributes: Attributes) => XmlHandler;

const UNFINISHED_TAG = /^<([^\s/>!?][^\s/>]*)[\s/]/;

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Pairs the tags, and gives each element its text. */
class Elements implements XmlEvents {
  private readonly opened: { readonly name: string; readonly local: string; text: string }[] = [];
  private handler: XmlHandler | undefined;
  private unclosed: string | undefined;

  constructor(private readonly handlerFor: HandlerFor) {}

  open(name: string, attributes: Attributes): void {
    const local = localName(name);
    if (this.opened.length === 0) this.handler = this.handlerFor(local, attributes);
    if (this.opened.push({ name, local, text: '' }) > LIMITS.depth) {
      throw new UnreadableReport(`nests its elements more than ${LIMITS.depth} deep`);
    }
    this.handler?.open(local, attributes);
  }

  text(piece: string): void {
    const element = this.opened.at(-1);
    if (element && (element.text || piece !== '\n'))
      element.text = appended(element.text, element.text ? piece : piece.trimStart());
  }

  /** Also closes what was left open within it. A tag that closes nothing is passed over. */
  close(name: string): void {
    let depth = this.opened.length - 1;
    while (depth >= 0 && this.opened[depth]?.name !== name) depth--;
    if (depth < 0) return;
    for (let element; this.opened.length > depth && (element = this.opened.pop());) {
      if (element.name !== name) this.unclosed ??= element.name.slice(0, 40);
      this.handler?.close(element.local, element.text && plainText(capped(element.text)).trimEnd());
    }
    if (depth === 0 && this.unclosed === undefined) this.handler?.end?.();
  }

  end(rest: string): void {
    const inside = UNFINISHED_TAG.exec(rest)?.[1] ?? this.opened.at(-1)?.name;
    if (inside) this.handler?.cutShort?.();
    if (inside) throw new UnreadableReport(`is cut short: it ends inside <${inside.slice(0, 40)}>`);
    if (!this.handler) throw new UnreadableReport('is cut short: it ends before its first element');
    if (this.unclosed !== undefined) {
      throw new UnreadableReport(`is not well-formed XML: <${this.unclosed}> is never closed`);
    }
  }
}

/** Streams XML to the handler that `handlerFor` gives for each root element; joined files have several. */
export function streamXml(handlerFor: HandlerFor): TextSink {
  const elements = new Elements(handlerFor);
  let rest = '';
  let scanAt = 0;
  return {
    write(text) {
      rest += text;
      if (rest.length < scanAt) return;
      rest = scanXml(rest, elements);
      if (rest.length > LIMITS.piece) {
        throw new UnreadableReport(`has a tag or CDATA section of more than ${sizeText(LIMITS.piece)}`);
      }
      // A long section is looked at again only when it has doubled, so that the time stays linear.
      scanAt = Math.min(2 * rest.length, LIMITS.piece + 1);
    },
    end: () => elements.end(scanXml(rest, elements)),
  };
}
