import { Parser } from 'htmlparser2';
import { plainText } from '../model/plain-text.js';
import { UnreadableReport, type Attributes, type XmlHandler } from './format.js';
import { appended, capped, LIMITS, sizeText } from './limits.js';
import type { TextSink } from './lines.js';

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/**
 * Streams XML to the handler that `handlerFor` gives for each root element; joined files have several.
 * htmlparser2 survives control bytes and never expands a DOCTYPE, but reports no errors: those are found here.
 */
export function streamXml(handlerFor: (root: string, attributes: Attributes) => XmlHandler): TextSink {
  /** The text so far of each open element. */
  const texts: string[] = [];
  let handler: XmlHandler | undefined;
  let written = 0;
  let lastOpenedAt = -1;
  let unclosed: string | undefined;
  let ended = false;

  function onopentag(name: string, attributes: Attributes): void {
    if (texts.length === 0) handler = handlerFor(localName(name), attributes);
    if (texts.push('') > LIMITS.depth) {
      throw new UnreadableReport(`nests its elements more than ${LIMITS.depth} deep`);
    }
    lastOpenedAt = parser.endIndex;
    handler?.open(localName(name), attributes);
  }

  function ontext(piece: string): void {
    const text = texts.at(-1);
    if (text !== undefined) texts[texts.length - 1] = appended(text, text ? piece : piece.trimStart());
  }

  function onclosetag(name: string, implied: boolean): void {
    if (ended) throw new UnreadableReport(`is cut short: it ends inside <${name.slice(0, 40)}>`);
    const closesItself = parser.endIndex === lastOpenedAt;
    if (implied && !closesItself) unclosed ??= name.slice(0, 40);
    const text = texts.pop();
    handler?.close(localName(name), text ? plainText(capped(text)).trimEnd() : '');
    if (texts.length === 0 && unclosed === undefined) handler?.end?.();
  }

  const parser = new Parser({ onopentag, ontext, onclosetag }, { xmlMode: true });

  return {
    write(text) {
      parser.write(text);
      written += text.length;
      if (written - parser.endIndex > LIMITS.piece) {
        throw new UnreadableReport(`has a tag or CDATA section of more than ${sizeText(LIMITS.piece)}`);
      }
    },
    end() {
      ended = true;
      parser.end();
      if (!handler) throw new UnreadableReport('is cut short: it ends before its first element');
      if (unclosed !== undefined) {
        throw new UnreadableReport(`is not well-formed XML: <${unclosed}> is never closed`);
      }
    },
  };
}
