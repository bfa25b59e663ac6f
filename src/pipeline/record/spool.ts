import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';

const PIECE = 1 << 16;

/** Text that waits on disk, so that memory does not grow with it. */
export class Spool {
  private pending = '';
  private descriptor: number | null = null;

  constructor(private readonly file: string) {}

  write(text: string): void {
    this.pending += text;
    if (this.pending.length < PIECE) return;
    this.descriptor ??= openSync(this.file, 'w+', 0o600);
    writeFileSync(this.descriptor, this.pending);
    this.pending = '';
  }

  /** Through the descriptor, which outlasts a step that cleans the folder. Each piece overwrites the one before. */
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
    if (this.descriptor === null) return;
    closeSync(this.descriptor);
    rmSync(this.file, { force: true });
    this.descriptor = null;
  }
}
