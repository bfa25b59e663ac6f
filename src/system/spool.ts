import { closeSync, mkdirSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';

const PIECE = 1 << 16;

/** It has no name, so a step that cleans up cannot remove it, and a killed run leaves nothing. */
function openUnnamedFile(): number {
  mkdirSync(tmpdir(), { recursive: true });
  const folder = mkdtempSync(join(tmpdir(), 'tiergate-spool-'));
  const descriptor = openSync(join(folder, 'text'), 'w+', 0o600);
  rmSync(folder, { recursive: true });
  return descriptor;
}

/** Text that waits on disk, so that memory does not grow with it. */
export class Spool {
  private pending = '';
  private descriptor: number | null = null;

  write(text: string): void {
    this.pending += text;
    if (this.pending.length < PIECE) return;
    this.descriptor ??= openUnnamedFile();
    writeFileSync(this.descriptor, this.pending);
    this.pending = '';
  }

  /** Each piece overwrites the one before. */
  *bytes(): Generator<Buffer> {
    const buffer = Buffer.alloc(PIECE);
    for (let position = 0, length = 1; this.descriptor !== null && length > 0; position += length) {
      length = readSync(this.descriptor, buffer, 0, PIECE, position);
      yield buffer.subarray(0, length);
    }
    yield Buffer.from(this.pending);
  }

  *read(): Generator<string> {
    const decoder = new StringDecoder('utf8');
    for (const piece of this.bytes()) yield decoder.write(piece);
  }

  discard(): void {
    this.pending = '';
    if (this.descriptor !== null) closeSync(this.descriptor);
    this.descriptor = null;
  }
}
