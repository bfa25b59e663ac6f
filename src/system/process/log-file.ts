import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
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

  constructor(path: string) {
    this.attempt(() => {
      mkdirSync(dirname(path), { recursive: true });
      this.descriptor = openSync(path, 'w');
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

  private attempt(action: () => unknown): void {
    try {
      if (this.fault === null) action();
    } catch (error) {
      this.fault = messageOf(error);
    }
  }
}
