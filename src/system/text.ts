import { createReadStream } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';

const XML_ENCODING = /^\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.-]+)["']/;

function decoderFor(head: Buffer): InstanceType<typeof TextDecoder> {
  if (head[0] === 0xff && head[1] === 0xfe) return new TextDecoder('utf-16le');
  if (head[0] === 0xfe && head[1] === 0xff) return new TextDecoder('utf-16be');
  // Without a byte-order mark, UTF-16 shows in the zero bytes of its first two characters.
  if (head[0] && head[1] === 0 && head[2] && head[3] === 0) return new TextDecoder('utf-16le');
  if (head[0] === 0 && head[1] && head[2] === 0 && head[3]) return new TextDecoder('utf-16be');
  const declared = XML_ENCODING.exec(head.toString('latin1', 0, 200))?.[1];
  try {
    // A declaration that could be read as single bytes is not UTF-16, whatever it says.
    return new TextDecoder(declared && !/^utf|ascii/i.test(declared) ? declared : 'utf-8');
  } catch {
    return new TextDecoder('utf-8');
  }
}

/** A whole file's text, with LF line ends and no byte-order mark. */
export function decodeText(bytes: Buffer): string {
  const text = decoderFor(bytes).decode(bytes);
  // Beside LF a lone CR ends no line, as git counts them. In a file without LF, one comment would swallow the rest.
  return text.replaceAll(text.includes('\n') ? '\r\n' : '\r', '\n');
}

interface PieceDecoder {
  write(bytes: Buffer): string;
  end(): string;
}

function pieceDecoderFor(head: Buffer): PieceDecoder {
  const decoder = decoderFor(head);
  // A streaming TextDecoder stores even ASCII in two bytes a character, which slows all that handles the text.
  if (decoder.encoding === 'utf-8' && !head.toString('utf8', 0, 3).startsWith('\uFEFF'))
    return new StringDecoder();
  return { write: (bytes) => decoder.decode(bytes, { stream: true }), end: () => decoder.decode() };
}

/** A file's text in pieces, with its line ends as they are. */
export async function* readTextChunks(path: string): AsyncGenerator<string> {
  let decoder: PieceDecoder | undefined;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    decoder ??= pieceDecoderFor(chunk);
    yield decoder.write(chunk);
  }
  if (decoder) yield decoder.end();
}
