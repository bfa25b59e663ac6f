import { closeSync, mkdirSync, mkdtempSync, openSync, readSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { isDiskFull, removeIfPossible } from './folders.js';

const PIECE = 1 << 16;

/** It has no name, so a step that cleans up cannot remove it, and a killed run leaves nothing. */
function openUnnamedFile(): number {
  mkdirSync(tmpdir(), { recursive: true });
  const folder = mkdtempSync(join(tmpdir(), 'tiergate-spool-'));
  const descriptor = openSync(join(folder, 'text'), 'w+', 0o600);
  removeIfPossible(folder);
  return descriptor;
}

/** Text that waits on disk, so that memory does not grow with it. On a full disk the rest waits in memory. */
export class Spool {
  private pending = '';
  private descriptor: number | null = null;
  /** Bytes on disk, without those of a write that failed. */
  private size = 0;
  private isFull = false;

  write(text: string): void {
    this.pending += text;
    if (this.pending.length < PIECE || this.isFull) return;
    try {
      this.descriptor ??= openUnnamedFile();
      writeFileSync(this.descriptor, this.pending);
      this.size += Buffer.byteLength(this.pending);
      this.pending = '';
    } catch (error) {
      if (!isDiskFull(error)) throw error;
      this.isFull = true;
    }
  }

  /** Each piece overwrites the one before. */
  *bytes(piece = 16 * PIECE): Generator<Buffer> {
    const buffer = Buffer.alloc(Math.min(piece, this.size));
    for (let position = 0, length = 1; this.descriptor !== null && length > 0; position += length) {
      length = readSync(this.descriptor, buffer, 0, Math.min(buffer.length, this.size - position), position);
      yield buffer.subarray(0, length);
    }
    yield Buffer.from(this.pending);
  }

  *read(): Generator<string> {
    const decoder = new StringDecoder('utf8');
    for (const piece of this.bytes(PIECE)) yield decoder.write(piece);
  }

  discard(): void {
    this.size = 0;
    this.pending = '';
    if (this.descriptor !== null) closeSync(this.descriptor);
    this.descriptor = null;
  }
}
