import { closeSync, createReadStream, openSync, rmSync, writeFileSync } from 'node:fs';

const FLUSH_AT = 1 << 16;

/** Text that waits on disk, so that memory does not grow with it. */
export class Spool {
  private pending = '';
  private descriptor: number | null = null;

  constructor(private readonly file: string) {}

  write(text: string): void {
    this.pending += text;
    if (this.pending.length < FLUSH_AT) return;
    this.descriptor ??= openSync(this.file, 'w', 0o600);
    writeFileSync(this.descriptor, this.pending);
    this.pending = '';
  }

  async *read(): AsyncGenerator<string> {
    if (this.descriptor !== null) yield* createReadStream(this.file, 'utf8') as AsyncIterable<string>;
    yield this.pending;
  }

  discard(): void {
    this.pending = '';
    if (this.descriptor === null) return;
    closeSync(this.descriptor);
    rmSync(this.file, { force: true });
    this.descriptor = null;
  }
}
