// https://github.com/reviewdog/reviewdog/tree/master/proto/rdf
import { numberOf, tableAt, tablesOf, textOf, valueAt } from '../../system/manifest/data.js';
import type { JsonFormat } from '../format.js';
import { levelOf } from './levels.js';

/** rdjsonl has one on each line. */
function isDiagnostic(value: unknown): boolean {
  return (
    typeof valueAt(value, 'message') === 'string' && typeof valueAt(value, 'location', 'path') === 'string'
  );
}

export const rdjson: JsonFormat = {
  id: 'rdjson',
  kind: 'lint',
  recognises(document) {
    const { diagnostics, source, ...others } = tableAt(document);
    if (!Array.isArray(diagnostics)) return isDiagnostic(document);
    if (diagnostics.length > 0) return diagnostics.some(isDiagnostic);
    return source !== undefined || Object.keys(others).length === 0;
  },
  read(document, emit) {
    const report = tableAt(document);
    for (const { message, location, code, ...own } of tablesOf(report.diagnostics ?? [report])) {
      const { severity, source } = { ...report, ...own };
      emit({
        kind: 'diagnostic',
        category: 'lint',
        tool: textOf(valueAt(source, 'name')),
        level: levelOf(textOf(severity) ?? 'error'),
        message: textOf(message) ?? '',
        rule: textOf(valueAt(code, 'value')),
        file: textOf(valueAt(location, 'path')),
        line: numberOf(valueAt(location, 'range', 'start', 'line')),
        endLine: numberOf(valueAt(location, 'range', 'end', 'line')),
        column: numberOf(valueAt(location, 'range', 'start', 'column')),
      });
    }
  },
};
