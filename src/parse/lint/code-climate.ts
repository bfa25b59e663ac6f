// https://docs.gitlab.com/ci/testing/code_quality/#code-quality-report-format
import type { DiagnosticObservation } from '../../model/observation.js';
import { numberOf, tablesOf, textOf, valueAt, type Table } from '../../system/manifest/data.js';
import type { JsonFormat } from '../format.js';

const LEVELS: Readonly<Record<string, DiagnosticObservation['level']>> = { info: 'notice', minor: 'warning' };

function isIssue({ description, location }: Table): boolean {
  return typeof description === 'string' && typeof valueAt(location, 'path') === 'string';
}

export const codeClimate: JsonFormat = {
  id: 'code-climate',
  kind: 'lint',
  recognises: (document) => tablesOf(document).some(isIssue),
  read(document, emit) {
    for (const issue of tablesOf(document).filter(isIssue)) {
      const { location } = issue;
      const lineAt = (end: string): number | undefined =>
        numberOf(valueAt(location, 'lines', end) ?? valueAt(location, 'positions', end, 'line'));
      emit({
        kind: 'diagnostic',
        category: 'lint',
        tool: textOf(issue.engine_name),
        level: LEVELS[textOf(issue.severity) ?? ''] ?? 'error',
        message: textOf(issue.description) ?? '',
        rule: textOf(issue.check_name),
        file: textOf(valueAt(location, 'path')),
        line: lineAt('begin'),
        endLine: lineAt('end'),
        column: numberOf(valueAt(location, 'positions', 'begin', 'column')),
      });
    }
  },
};
