// https://eslint.org/docs/latest/use/formatters/#json
import { numberOf, tablesOf, textOf, valueAt, type Table } from '../../system/manifest/data.js';
import type { JsonFormat } from '../format.js';

export const eslintJson: JsonFormat = {
  id: 'eslint-json',
  kind: 'lint',
  recognises(document) {
    const [first] = filesOf(document);
    return typeof first?.filePath === 'string' && Array.isArray(first.messages);
  },
  read(document, emit) {
    for (const { filePath, messages } of filesOf(document)) {
      for (const { severity, fatal, message, ruleId, line, endLine, column } of tablesOf(messages)) {
        emit({
          kind: 'diagnostic',
          category: ruleId === 'prettier/prettier' ? 'format' : 'lint',
          tool: 'eslint',
          level: severity === 2 || fatal === true ? 'error' : 'warning',
          message: textOf(message) ?? '',
          rule: textOf(ruleId),
          file: textOf(filePath),
          line: numberOf(line),
          endLine: numberOf(endLine),
          column: numberOf(column),
        });
      }
    }
  },
};

/** The formatter `json-with-metadata` puts the list under `results`. */
function filesOf(document: unknown): Table[] {
  return tablesOf(valueAt(document, 'results') ?? document);
}
