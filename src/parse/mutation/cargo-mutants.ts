// https://mutants.rs/mutants-out.html: `outcomes.json`
import type { MutantObservation } from '../../model/observation.js';
import { numberOf, tableAt, tablesOf, textOf, valueAt, type Table } from '../../system/manifest/data.js';
import type { JsonFormat } from '../format.js';

const STATUSES = new Map<unknown, MutantObservation['status']>([
  ['CaughtMutant', 'killed'],
  ['MissedMutant', 'survived'],
  ['Timeout', 'timeout'],
]);

export const cargoMutants: JsonFormat = {
  id: 'cargo-mutants',
  kind: 'mutation',
  recognises: (document) =>
    Array.isArray(valueAt(document, 'outcomes')) && valueAt(document, 'total_mutants') !== undefined,
  read(document, emit) {
    for (const { scenario, summary } of tablesOf(valueAt(document, 'outcomes'))) {
      const status = STATUSES.get(summary);
      // The baseline, which can time out too, is no mutant.
      if (!status || scenario === 'Baseline') continue;
      const mutant = tableAt(valueAt(scenario, 'Mutant'));
      emit({
        kind: 'mutant',
        status,
        description: describe(mutant),
        file: textOf(mutant.file),
        line: numberOf(valueAt(mutant.span, 'start', 'line') ?? mutant.line),
        endLine: numberOf(valueAt(mutant.span, 'end', 'line')),
      });
    }
  },
};

function describe(mutant: Table): string {
  const name = textOf(mutant.name)?.replace(/^.+?:\d+:\d+: /, '');
  if (name) return name;
  const owner = textOf(valueAt(mutant.function, 'function_name') ?? mutant.function);
  const replacement = textOf(mutant.replacement) || 'nothing';
  if ((mutant.genre ?? 'FnValue') === 'FnValue')
    return `replace ${owner ?? 'a function'} with ${replacement}`;
  return `${textOf(mutant.genre) ?? 'Mutant'}: replaced with ${replacement}${owner ? ` in ${owner}` : ''}`;
}
