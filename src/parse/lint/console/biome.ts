import { levelOf } from '../levels.js';
import { groupsOf, placeOf, type Claim, type Dialect, type Draft } from './dialect.js';
import { UNFORMATTED } from './formatters.js';

const HEADING = /^(?<file>\S.*?\.\w+)(?::(?<line>\d+):(?<column>\d+))? (?<rule>[\w/]+) +(?:[A-Z]+ +)*━{3}/;
const MESSAGE = /^ {2}(?<sign>[×✖!⚠iℹ]) (?<message>.*)/;

export const biome: Dialect = (reading) => (line) => {
  const heading = groupsOf(HEADING, line);
  if (!heading) return false;
  const draft: Draft = {
    ...placeOf(heading),
    tool: 'biome',
    level: 'error',
    message: '',
    rule: heading.rule,
  };
  if (heading.rule === 'format') Object.assign(draft, UNFORMATTED, { rule: undefined });
  reading.report(draft, body(draft));
  return true;
};

/** The first marked line is the message, and the rest is source and advice. */
function body(draft: Draft): Claim {
  return (line) => {
    const { sign, message } = groupsOf(MESSAGE, line) ?? {};
    if (sign && draft.message === '') Object.assign(draft, { level: levelOf(sign), message });
    return line === '' || line.startsWith('  ');
  };
}
