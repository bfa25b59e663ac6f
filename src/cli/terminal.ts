import type { Progress } from '../model/host.js';

export function wantsColour(stream: NodeJS.WriteStream, env: NodeJS.ProcessEnv): boolean {
  return Boolean(stream.isTTY) && !env.NO_COLOR && env.TERM !== 'dumb';
}

/** Resolves once the stream has taken the text, or has gone: `tiergate | head` is no failure. */
export function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  return new Promise((resolve) => stream.write(text, () => resolve()));
}

export function terminalProgress(stream: NodeJS.WriteStream, colour: boolean, gap = '\n'): Progress {
  const painted = (code: number, text: string): string => (colour ? `\x1b[${code}m${text}\x1b[0m` : text);
  let atLineStart = true;
  return {
    begin: (title) => void stream.write(`${painted(1, `▶ ${title}`)}\n`),
    output(text) {
      if (text) atLineStart = text.endsWith('\n');
      return write(stream, text);
    },
    end(outcome, passed) {
      stream.write(
        `${atLineStart ? '' : '\n'}${passed ? painted(32, `✓ ${outcome}`) : painted(31, `✗ ${outcome}`)}\n${gap}`,
      );
      atLineStart = true;
    },
    // A terminal has no masks of its own, and the output is already redacted.
    mask: () => undefined,
  };
}

/** A line as each step begins and ends, and none of its output. */
export function quietProgress(stream: NodeJS.WriteStream, colour: boolean): Progress {
  return { ...terminalProgress(stream, colour, ''), output: () => undefined };
}
