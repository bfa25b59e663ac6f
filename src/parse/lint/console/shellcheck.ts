import { levelOf } from '../levels.js';
import { groupsOf, placeOf, type Dialect, type Groups } from './dialect.js';

const HEADING = /^In (?<file>.+) line (?<line>\d+):$/;
/** Before 0.8 it names no level. */
const POINTER = /^(?<indent> *)\^[-^]* (?<rule>SC\d+)(?: \((?<level>\w+)\))?: (?<message>.*)/;

/** ShellCheck's default: a heading, the line of source, and a pointer under it for each diagnostic. */
export const shellcheck: Dialect = (reading) => {
  let heading: Groups | undefined;
  let quotesSource = false;
  return (line) => {
    const next = groupsOf(HEADING, line);
    // The quoted line, and its corrected form, may look like anything.
    const isSource = quotesSource && !next;
    heading = next ?? heading;
    quotesSource = heading !== undefined && (next !== undefined || line.startsWith('Did you mean:'));
    const pointer = heading && !isSource ? groupsOf(POINTER, line) : undefined;
    if (!pointer) return isSource || quotesSource;
    const { indent = '', rule, level = 'warning', message = '' } = pointer;
    const place = placeOf({ ...heading, column: String(indent.length + 1) });
    reading.report({ ...place, tool: 'shellcheck', category: 'lint', level: levelOf(level), rule, message });
    return true;
  };
};
