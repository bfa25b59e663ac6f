import { closeSync, existsSync, mkdirSync, openSync, readSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { plainText } from '../../model/plain-text.js';
import { messageOf } from '../../model/problem.js';

const TAIL_LINES = 40;
const TAIL_LENGTH = 8 * 1024;

/** A command's output on disk. A full disk loses the log, but stops neither the command nor a teardown. */
export class LogFile {
  private descriptor: number | null = null;
  private recent = '';
  /** Why the file is not whole. */
  fault: string | null = null;

  constructor(private readonly path: string) {
    this.attempt(() => this.open());
  }

  /** The command may have removed the file, by cleaning the checkout or the temporary directory. */
  restore(): void {
    const removed = this.descriptor;
    if (removed === null || existsSync(this.path)) return;
    this.attempt(() => {
      const copy = this.open();
      const buffer = Buffer.alloc(64 * 1024);
      for (let position = 0, size = 1; size > 0; position += size) {
        size = readSync(removed, buffer, { position });
        writeFileSync(copy, buffer.subarray(0, size));
      }
      closeSync(removed);
    });
  }

  write(text: string): void {
    this.recent = (text.length < TAIL_LENGTH ? this.recent + text : text).slice(-TAIL_LENGTH);
    // Synchronous, so that a slow disk holds the child back instead of filling memory.
    this.attempt(() => this.descriptor !== null && writeFileSync(this.descriptor, text));
  }

  tail(): string {
    return plainText(this.recent).trimEnd().split('\n').slice(-TAIL_LINES).join('\n');
  }

  close(): void {
    if (this.descriptor !== null) closeSync(this.descriptor);
    this.descriptor = null;
  }

  private open(): number {
    mkdirSync(dirname(this.path), { recursive: true });
    return (this.descriptor = openSync(this.path, 'w+'));
  }

  private attempt(action: () => unknown): void {
    try {
      if (this.fault === null) action();
    } catch (error) {
      this.fault = messageOf(error);
    }
  }
}
