import { watchMethod } from './patch.cjs';

const LONGEST = 32_000;

export interface Printed {
  text: string;
}

/** Keeps the end of what this process writes, for a runner that captures nothing itself. Clear `text` to start anew. */
export function watchPrinting(): Printed {
  const printed = { text: '' };
  for (const stream of [process.stdout, process.stderr]) {
    watchMethod(stream as { write(chunk: unknown): boolean }, 'write', {
      before(_stream, [chunk]) {
        const text = typeof chunk === 'string' ? chunk : Buffer.from(chunk as Uint8Array).toString();
        printed.text = (printed.text + text).slice(-LONGEST);
      },
    });
  }
  return printed;
}
