import type { TextFilter } from '../redaction.js';

const MARKERS = ['::add-mask::', '##[add-mask]'];
const MARKER = /::add-mask::|##\[add-mask\]/i;
// After other text, such as a task runner's prefix, `::add-mask::` counts unless it is quoted source or prose.
const REQUEST =
  /(?:^[ \t]{0,64}(?:::add-mask::|##\[add-mask\])([^\r\n]*)(?:\r\n?|\n)?)|(?:::add-mask::(?![\s"'`${%])|##\[add-mask\])([^\r\n]*)/gim;
const LONGEST_REQUEST = 256 * 1024;

function unescaped(value: string): string {
  return value.replace(/%(?:0D|0A|25)/g, decodeURIComponent);
}

/** Where the unfinished last line has, or ends in the start of, a marker; else the text's length. */
function openRequestFrom(text: string): number {
  const lineStart = text.lastIndexOf('\n') + 1;
  const marker = text.slice(lineStart).search(MARKER);
  if (marker >= 0 && text.length - lineStart - marker < LONGEST_REQUEST) return lineStart + marker;
  for (let start = Math.max(lineStart, text.length - 11); start < text.length; start++) {
    const ending = text.slice(start).toLowerCase();
    if (MARKERS.some((whole) => whole.startsWith(ending))) return start;
  }
  return text.length;
}

/** Takes a child's `add-mask` commands out of its output, and passes their values to `mask`. */
export function maskRequests(mask: (secret: string) => void): TextFilter {
  let held = '';
  const obey = (text: string): string =>
    MARKER.test(text)
      ? text.replace(REQUEST, (_request, alone?: string, afterText?: string) => {
          const secret = unescaped(alone ?? afterText ?? '').trim();
          if (secret) mask(secret);
          return '';
        })
      : text;
  return {
    write(piece) {
      const text = held + piece;
      const open = openRequestFrom(text);
      held = text.slice(open);
      return obey(text.slice(0, open));
    },
    end() {
      const text = held;
      held = '';
      return obey(text);
    },
  };
}
