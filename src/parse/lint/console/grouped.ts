import { levelOf } from '../levels.js';
import { groupsOf, placeOf, type Dialect } from './dialect.js';

/** XO and TSLint add the place of the first row. */
const HEADING = /^(?: {2}(?=.*:\d+$))?(?<file>(?:(?!: )\S)(?:(?!: ).)*\.\w+)(?::|:\d+:\d+)?$/;
const PLACE = String.raw`^\s*(?<line>\d+):(?<column>\d+) +`;
const ROWS = [
  {
    tools: ['eslint', 'xo'],
    pattern: new RegExp(`${PLACE}(?<level>[Ee]rror|[Ww]arning):? +(?<rest>.*)`),
  },
  { tools: ['xo', 'tsd'], pattern: /^ {2}(?<level>[✖⚠]) +(?<line>\d+):(?<column>\d+) +(?<rest>.*)/ },
  {
    tools: ['tslint'],
    pattern: /^(?<level>ERROR|WARNING): (?<line>\d+):(?<column>\d+) +(?<rule>\S+) +(?<rest>.*)/,
  },
  { tools: ['stylelint'], pattern: new RegExp(`${PLACE}(?<level>[✖×⚠‼]) +(?<rest>.*)`) },
  { tools: ['ruff'], pattern: new RegExp(String.raw`${PLACE}(?<rule>[A-Z]+\d+) (?:\[\*\] )?(?<rest>.*)`) },
];

/** A file's name, then a row for each diagnostic: ESLint's default, and its relatives. */
export const grouped: Dialect = (reading) => {
  let file: string | undefined;
  let previous = '';
  return (line) => {
    // Only the line just above a row is a heading: a message can run over several lines.
    const heading = previous;
    previous = line;
    for (const { tools, pattern } of ROWS) {
      const row = groupsOf(pattern, line);
      if (!row) continue;
      file = groupsOf(HEADING, heading)?.file ?? file;
      const text = row.rest?.trimEnd() ?? '';
      const lastColumn = / {2}([\w@/-]+)$/.exec(text);
      const rule = row.rule ?? lastColumn?.[1];
      const tool = reading.ran(...tools) ?? tools[0];
      reading.report({
        ...placeOf({ ...row, file }),
        tool,
        level: levelOf(row.level ?? 'error'),
        category: tool === 'tsd' ? 'type' : rule === 'prettier/prettier' ? 'format' : 'lint',
        message: text.slice(0, lastColumn?.index).trimEnd(),
        rule,
      });
      return true;
    }
    return false;
  };
};
