import type { TextFilter } from '../redaction.js';

const MARKERS = ['::add-mask::', '##[add-mask]'];
const MARKER_LENGTH = 12;
const MARKER = /::add-mask::|##\[add-mask\]/i;
const REQUEST = /(::add-mask::|##\[add-mask\])([^\r\n]*)(\r?\n|\r|$)/gi;
const LONGEST_REQUEST = 256 * 1024;
const LONGEST_INDENT = 64;

/** Where the unfinished last line has, or ends in the start of, a marker; else the text's length. */
function openRequestFrom(text: string): number {
  const lineStart = text.lastIndexOf('\n') + 1;
  const marker = text.slice(lineStart).search(MARKER);
  if (marker >= 0 && text.length - lineStart - marker < LONGEST_REQUEST) return lineStart + marker;
  for (let start = Math.max(lineStart, text.length - MARKER_LENGTH); start < text.length; start++) {
    const ending = text.slice(start).toLowerCase();
    if (MARKERS.some((whole) => whole.startsWith(ending))) return start;
  }
  return text.length;
}

/** After other text, such as a task runner's prefix, `::add-mask::` counts unless it is quoted source or prose. */
function isMention(marker: string, value: string, before: string): boolean {
  return marker.startsWith(':') && /^(?:[\s"'`${%]|$)/.test(value) && !/[\r\n][ \t]*$/.test(before);
}

/** Takes a child's `add-mask` commands out of its output, and passes their values to `mask`. */
export function maskRequests(mask: (secret: string) => void): TextFilter {
  let held = '';
  let earlier = '\n';
  const obey = (text: string): string =>
    text.replace(REQUEST, (request, ...[marker, value, lineEnd, index]: [string, string, string, number]) => {
      const before = (earlier + text.slice(Math.max(0, index - LONGEST_INDENT), index)).slice(
        -LONGEST_INDENT,
      );
      if (isMention(marker, value, before)) return request;
      const secret = value.replace(/%(?:0D|0A|25)/g, decodeURIComponent).trim();
      if (secret) mask(secret);
      return before.endsWith('\n') ? '' : lineEnd;
    });
  const giveUpTo = (end: number): string => {
    const text = held.slice(0, end);
    held = held.slice(end);
    const given = obey(text);
    earlier = (earlier + text.slice(-LONGEST_INDENT)).slice(-LONGEST_INDENT);
    return given;
  };
  return {
    write: (piece) => giveUpTo(openRequestFrom((held += piece))),
    end: () => giveUpTo(held.length),
  };
}
