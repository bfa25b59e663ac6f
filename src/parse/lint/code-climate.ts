// https://docs.gitlab.com/ci/testing/code_quality/#code-quality-report-format
import type { DiagnosticObservation } from '../../model/observation.js';
import type { JsonFormat } from '../format.js';
import { at, numberOf, objectsOf, textOf, type JsonObject } from '../loose-json.js';

const LEVELS: Readonly<Record<string, DiagnosticObservation['level']>> = { info: 'notice', minor: 'warning' };

function isIssue({ description, location }: JsonObject): boolean {
  return typeof description === 'string' && typeof at(location, 'path') === 'string';
}

export const codeClimate: JsonFormat = {
  id: 'code-climate',
  kind: 'lint',
  recognises: (document) => objectsOf(document).some(isIssue),
  read(document, emit) {
    for (const issue of objectsOf(document).filter(isIssue)) {
      const { location } = issue;
      const lineAt = (end: string): number | undefined =>
        numberOf(at(location, 'lines', end) ?? at(location, 'positions', end, 'line'));
      emit({
        kind: 'diagnostic',
        category: 'lint',
        tool: textOf(issue.engine_name),
        level: LEVELS[textOf(issue.severity) ?? ''] ?? 'error',
        message: textOf(issue.description) ?? '',
        rule: textOf(issue.check_name),
        file: textOf(at(location, 'path')),
        line: lineAt('begin'),
        endLine: lineAt('end'),
        column: numberOf(at(location, 'positions', 'begin', 'column')),
      });
    }
  },
};
