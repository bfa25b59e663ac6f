import { spawn } from 'node:child_process';
import { fstatSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { LineMerger } from '../../system/process/line-merger.js';
import type { LogFile } from '../../system/process/log-file.js';
import { outputDecoder } from '../../system/process/relay.js';

/** How long and how much to read after the script has exited, while something that it started holds its pipes. */
const AFTER_EXIT_MS = 100;
const AFTER_EXIT_BYTES = 4 * 1024 * 1024;

type Outlet = typeof process.stdout | typeof process.stderr;

/** Then the script gets one pipe for both, which keeps the order of its lines. */
export function isOneOutlet(): boolean {
  const [out, error] = [fstatSync(1), fstatSync(2)];
  return out.ino !== 0 && out.ino === error.ino && out.dev === error.dev;
}

/** A server that the script started would die at its next write if nobody read its pipe. */
function handOver(reader: Readable, outlet: Outlet): void {
  const relay = spawn(process.execPath, ['-e', 'process.stdin.pipe(process.stdout)'], {
    stdio: [reader, outlet.fd, 'ignore'],
    detached: true,
    windowsHide: true,
  });
  relay.on('error', () => undefined).unref();
  reader.destroy();
}

/** Passes a script's output on byte for byte, and keeps a copy. A slow reader holds the script back. */
export class Output {
  private readonly merger: LineMerger;
  private readonly streams: { reader: Readable; outlet: Outlet; closed: Promise<unknown> }[];
  private bytesAfterExit: number | null = null;

  /** `readers` are the script's stdout and stderr. */
  constructor(
    readers: readonly Readable[],
    private readonly log: LogFile,
  ) {
    this.merger = new LineMerger((text) => log.write(text));
    this.streams = readers.map((reader, index) => {
      const outlet = index === 0 ? process.stdout : process.stderr;
      const decoder = outputDecoder();
      outlet.on('drain', () => reader.resume()).on('error', () => reader.destroy());
      reader.on('error', () => undefined);
      reader.on('data', (bytes: Buffer) => {
        if (this.bytesAfterExit !== null) this.bytesAfterExit += bytes.length;
        const mayWait = (this.bytesAfterExit ?? Infinity) > AFTER_EXIT_BYTES;
        if (!outlet.write(bytes) && mayWait) reader.pause();
        if (!log.fault) this.merger.write(index, decoder.write(bytes));
      });
      return { reader, outlet, closed: new Promise((resolve) => reader.once('close', resolve)) };
    });
  }

  /** Call it once the script has exited. */
  async finish(): Promise<void> {
    this.bytesAfterExit = 0;
    for (const { reader } of this.streams) reader.resume();
    const closed = Promise.all(this.streams.map((stream) => stream.closed));
    // The extra turn reads what is still in the pipes, if a slow write has used up the time.
    const waited = sleep(AFTER_EXIT_MS, null, { ref: false }).then(() => nextTurn());
    await Promise.race([closed, waited]);
    for (const { reader, outlet } of this.streams) {
      outlet.removeAllListeners('drain');
      reader.pause();
      await new Promise((resolve) => outlet.write('', resolve));
      if (reader.destroyed) continue;
      // This emits what the stream still holds.
      reader.read();
      handOver(reader, outlet);
    }
    this.merger.finishLine();
    this.log.close();
  }
}
