import { closeSync, existsSync, mkdirSync, openSync, readSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { dirname } from 'node:path';
import { plainText } from '../../model/plain-text.js';
import { fullDisk, messageOf, type Blocker } from '../../model/problem.js';
import { isDiskFull } from '../folders.js';

const GIGABYTE = 1024 ** 3;
const MOST_LOG_BYTES = 2 * GIGABYTE;
const TAIL_LINES = 40;
const TAIL_LENGTH = 8 * 1024;

/** A command's output on disk. A full disk loses the log, but stops neither the command nor a teardown. */
export class LogFile {
  private descriptor: number | null = null;
  private recent = '';
  /** Why the file is not whole. */
  fault: Blocker | undefined;
  private size = 0;
  private readonly overflow = new AbortController();
  /** Aborted once the limit is passed. */
  readonly overflowed = this.overflow.signal;

  constructor(
    private readonly path: string,
    private readonly mostBytes = MOST_LOG_BYTES,
  ) {
    this.attempt(() => this.open());
  }

  /** A file that could not be made reads as empty. */
  get readablePath(): string {
    return this.fault && !existsSync(this.path) ? devNull : this.path;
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
    this.size += Buffer.byteLength(text);
    if (this.size > this.mostBytes) {
      this.fault ??= {
        cause: `The command printed more than ${this.mostBytes / GIGABYTE} GB, the limit for a log.`,
        remedy: 'Find what repeats at the end of the log, or send the output to a file.',
        category: 'RUNTIME_ERROR',
      };
      this.overflow.abort();
    }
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
      if (!this.fault) action();
    } catch (error) {
      this.fault = isDiskFull(error)
        ? fullDisk(`the log ${this.path} could not be written`)
        : {
            cause: `The log could not be written (${messageOf(error)}).`,
            remedy: 'Name another output-directory.',
            category: 'RUNTIME_ERROR',
          };
    }
  }
}
