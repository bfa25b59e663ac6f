import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { StringDecoder } from 'node:string_decoder';
import { removeFile } from './folders.js';
import type { Redactor } from './redaction.js';
import { encodingOf } from './text.js';

/** Compressed data has about one control byte in ten; a log with a few stray ones is still text. */
const MOST_CONTROL_BYTES = 0.03;
const SAMPLE_BYTES = 8192;

interface Codec {
  decode(bytes: Buffer): string;
  encode(text: string): Buffer;
}

/** One character a byte, so that text in any encoding that extends ASCII comes out as it went in. */
const BYTEWISE: Codec = {
  decode: (bytes) => bytes.toString('latin1'),
  encode: (text) => Buffer.from(text, 'latin1'),
};

function utf16(bigEndian: boolean): Codec {
  const decoder = new StringDecoder('utf16le');
  const ordered = (bytes: Buffer): Buffer => (bigEndian && bytes.length % 2 === 0 ? bytes.swap16() : bytes);
  return {
    decode: (bytes) => decoder.write(ordered(bytes)),
    encode: (text) => ordered(Buffer.from(text, 'utf16le')),
  };
}

/** Null for a binary file. */
function codecFor(head: Buffer): Codec | null {
  const encoding = encodingOf(head);
  if (encoding.startsWith('UTF-16')) return utf16(encoding === 'UTF-16BE');
  const sample = head.subarray(0, SAMPLE_BYTES);
  const controls = sample.filter((byte) => byte < 0x07 || (byte > 0x0d && byte < 0x20 && byte !== 0x1b));
  return controls.length > Math.max(2, sample.length * MOST_CONTROL_BYTES) ? null : BYTEWISE;
}

async function* redactedBytes(chunks: AsyncIterable<Buffer>, redactor: Redactor): AsyncGenerator<Buffer> {
  const redaction = redactor.stream();
  let codec: Codec | null | undefined;
  for await (const chunk of chunks) {
    if (codec === undefined) codec = codecFor(chunk);
    yield codec ? codec.encode(redaction.write(codec.decode(chunk))) : chunk;
  }
  if (codec) yield codec.encode(redaction.end());
}

/** Copies text without its secrets, and a binary file as it is. A copy that fails is removed. */
export async function copyRedacted(
  source: string,
  target: string,
  { redactor, cancel }: { redactor: Redactor; cancel: AbortSignal },
): Promise<void> {
  cancel.throwIfAborted();
  try {
    await pipeline(redactedBytes(createReadStream(source), redactor), createWriteStream(target), {
      signal: cancel,
    });
  } catch (error) {
    removeFile(target);
    throw error;
  }
}
