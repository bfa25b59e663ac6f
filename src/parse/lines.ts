import { plainText } from '../model/plain-text.js';
import type { LineHandler } from './format.js';
import { LIMITS } from './limits.js';

/** Takes text in pieces of any size. */
export interface TextSink {
  write(text: string): void;
  end(): void;
}

/** A line ends at LF, CRLF or a lone CR. One that is longer than `maxLength` loses its end. */
export function splitLines(handler: LineHandler, maxLength: number = LIMITS.consoleLine): TextSink {
  let partial = '';
  let afterCarriageReturn = false;

  function extend(piece: string): void {
    if (partial.length < maxLength) partial += piece.slice(0, maxLength - partial.length);
  }

  function flush(): void {
    const line = plainText(partial);
    partial = '';
    handler.line(line);
  }

  return {
    write(text) {
      if (!text) return;
      const fresh = afterCarriageReturn && text.startsWith('\n') ? text.slice(1) : text;
      afterCarriageReturn = text.endsWith('\r');
      fresh.split(fresh.includes('\r') ? /\r\n?|\n/ : '\n').forEach((piece, index) => {
        if (index > 0) flush();
        extend(piece);
      });
    },
    end() {
      if (partial) flush();
      handler.end();
    },
  };
}
