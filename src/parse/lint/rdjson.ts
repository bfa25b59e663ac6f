// https://github.com/reviewdog/reviewdog/tree/master/proto/rdf
import type { JsonFormat } from '../format.js';
import { at, numberOf, objectOf, objectsOf, textOf } from '../loose-json.js';
import { levelOf } from './levels.js';

/** rdjsonl has one on each line. */
function isDiagnostic(value: unknown): boolean {
  return typeof at(value, 'message') === 'string' && typeof at(value, 'location', 'path') === 'string';
}

export const rdjson: JsonFormat = {
  id: 'rdjson',
  kind: 'lint',
  recognises(document) {
    const { diagnostics, source, ...others } = objectOf(document);
    if (!Array.isArray(diagnostics)) return isDiagnostic(document);
    if (diagnostics.length > 0) return diagnostics.some(isDiagnostic);
    return source !== undefined || Object.keys(others).length === 0;
  },
  read(document, emit) {
    const report = objectOf(document);
    for (const { message, location, code, ...own } of objectsOf(report.diagnostics ?? [report])) {
      const { severity, source } = { ...report, ...own };
      emit({
        kind: 'diagnostic',
        category: 'lint',
        tool: textOf(at(source, 'name')),
        level: levelOf(textOf(severity) ?? 'error'),
        message: textOf(message) ?? '',
        rule: textOf(at(code, 'value')),
        file: textOf(at(location, 'path')),
        line: numberOf(at(location, 'range', 'start', 'line')),
        endLine: numberOf(at(location, 'range', 'end', 'line')),
        column: numberOf(at(location, 'range', 'start', 'column')),
      });
    }
  },
};
