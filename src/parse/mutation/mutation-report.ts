// https://github.com/stryker-mutator/mutation-testing-elements/tree/master/packages/report-schema
import type { MutantObservation } from '../../model/observation.js';
import {
  isTable,
  numberOf,
  tableAt,
  tablesOf,
  textOf,
  valueAt,
  type Table,
} from '../../system/manifest/data.js';
import type { JsonFormat } from '../format.js';
import { changeText } from './change-text.js';

/** The rest (not compiled, ignored, pending, crashed) say nothing about the tests. */
const STATUSES = new Map<unknown, MutantObservation['status']>([
  ['Killed', 'killed'],
  ['Survived', 'survived'],
  ['NoCoverage', 'no-coverage'],
  ['Timeout', 'timeout'],
]);

export const mutationReport: JsonFormat = {
  id: 'mutation-json',
  kind: 'mutation',
  recognises(document) {
    const files = valueAt(document, 'files');
    if (!isTable(files)) return false;
    return (
      valueAt(document, 'schemaVersion') !== undefined ||
      Array.isArray(valueAt(Object.values(files)[0], 'mutants'))
    );
  },
  read(document, emit) {
    for (const [file, entry] of Object.entries(tableAt(valueAt(document, 'files')))) {
      const source = textOf(valueAt(entry, 'source'))?.split(/\r?\n/) ?? [];
      for (const mutant of tablesOf(valueAt(entry, 'mutants'))) {
        const status = STATUSES.get(mutant.status);
        if (!status) continue;
        const [line, endLine] = ['start', 'end'].map((side) =>
          numberOf(valueAt(mutant.location, side, 'line')),
        );
        emit({ kind: 'mutant', status, description: describe(mutant, source), file, line, endLine });
      }
    }
  },
};

function describe(mutant: Table, source: readonly string[]): string {
  const mutator = textOf(mutant.mutatorName) ?? 'Mutant';
  const replacement = textOf(mutant.replacement);
  if (replacement === undefined) return [mutator, textOf(mutant.description)].filter(Boolean).join(': ');
  return changeText(mutator, originalOf(mutant.location, source), replacement);
}

function originalOf(location: unknown, source: readonly string[]): string {
  const [start, end] = [tableAt(valueAt(location, 'start')), tableAt(valueAt(location, 'end'))];
  const lines = source.slice(Number(start.line) - 1, Number(end.line));
  const last = lines.pop()?.slice(0, Number(end.column) - 1) ?? '';
  return [...lines, last].join('\n').slice(Number(start.column) - 1);
}
