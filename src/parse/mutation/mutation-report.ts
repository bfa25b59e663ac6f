// https://github.com/stryker-mutator/mutation-testing-elements/tree/master/packages/report-schema
import type { MutantObservation } from '../../model/observation.js';
import type { JsonFormat } from '../format.js';
import { at, isObject, numberOf, objectOf, objectsOf, textOf, type JsonObject } from '../loose-json.js';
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
    const files = at(document, 'files');
    if (!isObject(files)) return false;
    return (
      at(document, 'schemaVersion') !== undefined || Array.isArray(at(Object.values(files)[0], 'mutants'))
    );
  },
  read(document, emit) {
    for (const [file, entry] of Object.entries(objectOf(at(document, 'files')))) {
      const source = textOf(at(entry, 'source'))?.split(/\r?\n/) ?? [];
      for (const mutant of objectsOf(at(entry, 'mutants'))) {
        const status = STATUSES.get(mutant.status);
        if (!status) continue;
        const [line, endLine] = ['start', 'end'].map((side) => numberOf(at(mutant.location, side, 'line')));
        emit({ kind: 'mutant', status, description: describe(mutant, source), file, line, endLine });
      }
    }
  },
};

function describe(mutant: JsonObject, source: readonly string[]): string {
  const mutator = textOf(mutant.mutatorName) ?? 'Mutant';
  const replacement = textOf(mutant.replacement);
  if (replacement === undefined) return [mutator, textOf(mutant.description)].filter(Boolean).join(': ');
  return changeText(mutator, originalOf(mutant.location, source), replacement);
}

function originalOf(location: unknown, source: readonly string[]): string {
  const [start, end] = [objectOf(at(location, 'start')), objectOf(at(location, 'end'))];
  const lines = source.slice(Number(start.line) - 1, Number(end.line));
  const last = lines.pop()?.slice(0, Number(end.column) - 1) ?? '';
  return [...lines, last].join('\n').slice(Number(start.column) - 1);
}
