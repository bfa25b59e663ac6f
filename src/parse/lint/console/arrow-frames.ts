import { levelOf } from '../levels.js';
import {
  groupsOf,
  placeOf,
  type Claim,
  type Dialect,
  type Draft,
  type Groups,
  type Reading,
} from './dialect.js';
import { UNFORMATTED } from './formatters.js';

/** The lines of a notebook's cell are not lines of its file. */
const ARROW = /^\s*--> (?<file>.+?):(?:cell \d+:\d+:\d+|(?<line>\d+):(?<column>\d+))$/;
const LEVEL_FIRST = /^(?<level>error|warning)(?:\[(?<rule>[\w:/-]+)\])?(?:\[\*\])?: (?<message>.*)/;
const RULE_FIRST = /^(?!note:|help:|info:)(?<rule>[A-Z]+\d+|[a-z-]+(?=:)):? (?:\[\*\] )?(?<message>.*)/;

/** A heading, then `--> file:line:column` and the source: rustc and Clippy, Ruff, ty and Deno. */
export const arrowFrames: Dialect = (reading) => {
  let heading: Groups | undefined;
  return (line) => {
    const place = heading && groupsOf(ARROW, line);
    if (!heading || !place) {
      // Clippy aligns the later lines of a message under its first.
      if (!/^ {2,}[^\s|]/.test(line)) heading = groupsOf(LEVEL_FIRST, line) ?? groupsOf(RULE_FIRST, line);
      return false;
    }
    const draft = draftOf({ ...heading, ...place }, reading);
    reading.report(draft, restOfFrame(draft));
    heading = undefined;
    return true;
  };
};

function draftOf(groups: Groups, reading: Reading): Draft {
  const { level, rule, message = '', file = '' } = groups;
  if (rule === 'unformatted') return { ...placeOf(groups), ...UNFORMATTED, tool: 'ruff' };
  const draft: Draft = { ...placeOf(groups), level: levelOf(level ?? 'error'), message, rule };
  if (!file.endsWith('.rs'))
    return { ...draft, tool: level ? reading.ran('ty', 'ruff', 'deno-lint') : 'ruff' };
  return { ...draft, tool: 'rustc', category: /^E\d{4}$/.test(rule ?? '') ? 'type' : undefined };
}

/** Rust names a lint only in the notes below the source. */
function restOfFrame(draft: Draft): Claim {
  return (line) => {
    const ofClippy = /rust-clippy\/\S+#(\w+)/.exec(line)?.[1];
    const ofRustc = /= note: `(?:#\[(?:warn|deny|forbid)\(|-[DWF] )([\w:-]+)/.exec(line)?.[1];
    if (ofClippy) Object.assign(draft, { tool: 'clippy', rule: `clippy::${ofClippy}` });
    else if (ofRustc) draft.rule ??= ofRustc.replaceAll('-', '_');
    return line !== '' && !LEVEL_FIRST.test(line);
  };
}
