import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { decodeBuffer, DecodeStream, getEncoding } from 'encoding-sniffer';

// Enough for an XML declaration. Further on, a `<meta charset>` that a failure quotes would decide.
const SNIFFING = { defaultEncoding: 'utf-8', maxBytes: 64 };

export function encodingOf(head: Buffer): string {
  return getEncoding(head, SNIFFING);
}

/** A whole file's text, with LF line ends and no byte-order mark. */
export function decodeText(bytes: Buffer): string {
  const text = decodeBuffer(bytes, SNIFFING);
  // Beside LF a lone CR ends no line, as git counts them. In a file without LF, one comment would swallow the rest.
  return text.replaceAll(text.includes('\n') ? '\r\n' : '\r', '\n');
}

/** A file's text in pieces, with its line ends as they are. Reading it throws what went wrong. */
export function readTextChunks(path: string): AsyncIterable<string> {
  return pipeline(createReadStream(path), new DecodeStream(SNIFFING), () => undefined);
}
