import { closeSync, openSync, read } from 'node:fs';
import { pipeline } from 'node:stream';
import { promisify } from 'node:util';
import { DecodeStream, decodeBuffer, getEncoding } from 'encoding-sniffer';

// Enough for an XML declaration. Further on, a `<meta charset>` that a failure quotes would decide.
const SNIFFING = { defaultEncoding: 'utf-8', maxBytes: 64 };
const PIECE = 1 << 16;

export function encodingOf(head: Buffer): string {
  return getEncoding(head, SNIFFING);
}

/** A whole file's text, with LF line ends and no byte-order mark. */
export function decodeText(bytes: Buffer): string {
  const text = decodeBuffer(bytes, SNIFFING);
  // Beside LF a lone CR ends no line, as git counts them. In a file without LF, one comment would swallow the rest.
  return text.replaceAll(text.includes('\n') ? '\r\n' : '\r', '\n');
}

/** `createReadStream` would load fs/promises and readline, which nothing else in a short run needs. */
async function* bytesOf(path: string): AsyncGenerator<Buffer> {
  const file = openSync(path, 'r');
  try {
    for (;;) {
      const { buffer, bytesRead } = await promisify(read)(file, Buffer.allocUnsafe(PIECE), 0, PIECE, null);
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    closeSync(file);
  }
}

/** A file's text in pieces, with its line ends as they are. Reading it throws what went wrong. */
export function readTextChunks(path: string): AsyncIterable<string> {
  return pipeline(bytesOf(path), new DecodeStream(SNIFFING), () => undefined);
}
