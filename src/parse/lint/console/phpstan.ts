import { groupsOf, type Claim, type Dialect, type Draft } from './dialect.js';

const HEADING = /^ {2}Line +(?<file>\S.*?\.\w+)(?: \(in context of .*)?\s*$/;
const ROW = /^ {2}:?(?<line>\d+) +(?<message>\S.*)/;

/** A table for each file. */
export const phpstan: Dialect = (reading) => {
  let file: string | undefined;
  return (text) => {
    file = groupsOf(HEADING, text)?.file ?? (text.trim() === '' ? undefined : file);
    const { line, message } = (file && groupsOf(ROW, text)) || {};
    if (!message) return false;
    const draft: Draft = {
      tool: 'phpstan',
      category: 'type',
      level: 'error',
      message: message.trim(),
      file,
      line: Number(line),
    };
    reading.report(draft, restOfCell(draft));
    return true;
  };
};

/** A wrapped message, then its identifier, a tip and a link for the editor. */
function restOfCell(draft: Draft): Claim {
  let inMessage = true;
  return (line) => {
    if (!/^ {5,}\S/.test(line)) return false;
    const text = line.trim();
    inMessage &&= !/^(🪪|💡|✏|at \S+:\d+$)/u.test(text);
    if (inMessage) draft.message += ` ${text}`;
    draft.rule ??= /^🪪\s+(\S+)/u.exec(text)?.[1];
    return true;
  };
}
