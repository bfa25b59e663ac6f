import { isUtf8 } from 'node:buffer';
import type { Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { decodeBuffer } from 'encoding-sniffer';
import type { Progress } from '../../model/host.js';
import type { Redactor, TextFilter } from '../redaction.js';
import { maskRequests } from '../secrets/mask-requests.js';
import { LineMerger } from './line-merger.js';
import type { LogFile } from './log-file.js';

type Decoder = Pick<StringDecoder, 'end'> & { write(bytes: Buffer): string };

const BEYOND_ASCII = /[\x80-\xff]+/g;
const UNFINISHED_CHARACTER = /(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;

function decodeRun(run: string): string {
  const bytes = Buffer.from(run, 'latin1');
  return isUtf8(bytes) ? bytes.toString() : decodeBuffer(bytes, { defaultEncoding: 'windows-1252' });
}

/** On Windows some programs, Python among them, write to a pipe in the system's code page. That of hosted runners is 1252. */
export function outputDecoder(platform = process.platform): Decoder {
  if (platform !== 'win32') return new StringDecoder('utf8');
  let held = '';
  const release = (count: number): string => {
    const whole = held.slice(0, count);
    held = held.slice(count);
    return whole.replace(BEYOND_ASCII, decodeRun);
  };
  return {
    write(bytes) {
      held += bytes.toString('latin1');
      return release(held.length - (UNFINISHED_CHARACTER.exec(held.slice(-3))?.[0].length ?? 0));
    },
    end: () => release(held.length),
  };
}

const PARTIAL_LINE_MS = 250;
/** A runner may print a dot for each of thousands of tests. Such pieces are passed on together. */
const PROGRESS_BYTES = 64;
const PROGRESS_MS = 200;
/** Small strings are collected soon; large ones pile up. */
const BATCH_LENGTH = 16 * 1024;
/** After a command has exited, how long and how much to listen for: something it started may hold its pipes. */
const AFTER_EXIT_MS = 500;
const AFTER_EXIT_LENGTH = 4 * 1024 * 1024;

export interface LiveOutput {
  readonly redactor: Redactor;
  readonly output: Progress['output'];
  readonly mask: (secret: string) => void;
}

interface Source {
  readonly reader: Readable;
  readonly requests: TextFilter;
  readonly redaction: TextFilter;
  /** Read and searched for requests to mask, but not yet redacted. */
  unredacted: string;
}

/** Carries a command's streams, redacted, to its log and to the live view. */
export class Relay {
  private readonly logLines = new LineMerger((text) => this.log.write(text));
  private liveLines: LineMerger | null = new LineMerger((text) => this.show(text));
  private readonly sources: readonly Source[];
  private readonly closed: Promise<unknown>;
  private passing: Promise<void> | null = null;
  private partialLineTimer: NodeJS.Timeout | null = null;
  private progressTimer: NodeJS.Timeout | null = null;
  /** For the live view's reader to catch up. */
  private waiting = false;
  /** Null until the command has exited. */
  private allowance: number | null = null;

  constructor(
    readers: readonly Readable[],
    private readonly log: LogFile,
    private readonly live: LiveOutput,
  ) {
    this.sources = readers.map((reader) => this.listenTo(reader));
    this.closed = Promise.all(readers.map((reader) => new Promise((done) => reader.once('close', done))));
  }

  /** For when the command has exited: ends the live view and gives the log's last lines. The log stays open. */
  async settle(): Promise<string> {
    this.allowance = AFTER_EXIT_LENGTH;
    this.resume();
    let timer: NodeJS.Timeout | undefined;
    const allClosed = await Promise.race([
      this.closed.then(() => true),
      new Promise<false>((done) => (timer = setTimeout(done, AFTER_EXIT_MS, false))),
    ]);
    clearTimeout(timer);
    await this.passSoon();
    if (allClosed) this.passRest();
    this.logLines.flush();
    this.log.restore();
    this.liveLines?.finishLine();
    if (this.log.fault) this.show(`${this.log.fault.cause}\n`);
    this.liveLines = null;
    clearTimeout(this.partialLineTimer ?? undefined);
    // Again, because other control bytes than colour codes may have hidden a secret from the first pass.
    return this.live.redactor.text(this.log.tail());
  }

  close(): void {
    for (const { reader } of this.sources) reader.destroy();
    this.passRest();
    this.logLines.flush();
    this.log.close();
  }

  private listenTo(reader: Readable): Source {
    const { redactor, mask } = this.live;
    const requests = maskRequests((secret) => {
      redactor.add(secret);
      mask(secret);
    });
    const source = { reader, requests, redaction: redactor.stream(), unredacted: '' };
    const decoder = outputDecoder();
    reader.on('end', () => (source.unredacted += requests.write(decoder.end())));
    reader.on('data', (bytes: Buffer) => {
      source.unredacted += requests.write(decoder.write(bytes));
      if (source.unredacted.length >= BATCH_LENGTH) reader.pause();
      if (bytes.length < PROGRESS_BYTES && !bytes.includes('\n')) this.passLater();
      else void this.passSoon();
    });
    // A broken pipe ends the output; the command's exit says how it went.
    reader.on('error', () => reader.destroy());
    return source;
  }

  /** Reads both streams once more first: a request to mask on one may concern what the other has just given. */
  private passSoon(): Promise<void> {
    return (this.passing ??= nextTurn()
      .then(() => nextTurn())
      .then(() => {
        this.passing = null;
        this.sources.forEach((source, stream) => this.pass(stream, this.redacted(source)));
        if (!this.waiting) this.resume();
      }));
  }

  private passLater(): void {
    this.progressTimer ??= setTimeout(() => {
      this.progressTimer = null;
      void this.passSoon();
    }, PROGRESS_MS).unref();
  }

  private redacted(source: Source): string {
    const text = source.unredacted;
    source.unredacted = '';
    return text && source.redaction.write(text);
  }

  private passRest(): void {
    for (const source of this.sources) source.unredacted += source.requests.end();
    this.sources.forEach((source, stream) =>
      this.pass(stream, this.redacted(source) + source.redaction.end()),
    );
  }

  private pass(stream: number, text: string): void {
    if (!text) return;
    this.logLines.write(stream, text);
    if (!this.liveLines) return;
    this.liveLines.write(stream, text);
    this.partialLineTimer ??= setTimeout(() => {
      this.partialLineTimer = null;
      this.liveLines?.flush();
    }, PARTIAL_LINE_MS);
  }

  private show(text: string): void {
    if (this.allowance !== null && this.allowance <= 0) return;
    const caughtUp = this.live.output(text);
    // What an exited command left in its pipes is little, and must not wait for a reader that may be stuck.
    if (this.allowance !== null) this.allowance -= text.length;
    else if (caughtUp) {
      this.waiting = true;
      for (const { reader } of this.sources) reader.pause();
      const resume = (): void => this.resume();
      caughtUp.then(resume, resume);
    }
  }

  private resume(): void {
    this.waiting = false;
    for (const { reader } of this.sources) reader.resume();
  }
}
