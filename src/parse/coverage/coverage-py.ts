// https://coverage.readthedocs.io/en/latest/commands/cmd_json.html
import type { FileCoverageObservation } from '../../model/observation.js';
import { isTable, listOf, numberOf, tableAt, valueAt, type Table } from '../../system/manifest/data.js';
import type { JsonFormat } from '../format.js';
import { FileBuilder } from './file-builder.js';

export const coveragePy: JsonFormat = {
  id: 'coverage-py',
  kind: 'coverage',
  recognises: (document) =>
    isTable(valueAt(document, 'files')) && valueAt(document, 'totals', 'num_statements') !== undefined,
  read(document, emit) {
    for (const [path, data] of Object.entries(tableAt(valueAt(document, 'files'))))
      emit(readFile(path, tableAt(data)));
  },
};

function readFile(path: string, data: Table): FileCoverageObservation {
  const file = new FileBuilder('coverage-py', path);
  const excluded = new Set(numbersIn(data.excluded_lines));
  for (const line of numbersIn(data.executed_lines)) if (!excluded.has(line)) file.line(line, true);
  for (const line of numbersIn(data.missing_lines)) file.line(line, false);

  for (const [key, ran] of [['executed_branches', true] as const, ['missing_branches', false] as const]) {
    for (const [line = 0, target] of listOf(data[key]).map(numbersIn))
      file.branch({ line, name: `${target}`, ran });
  }
  for (const [name, region] of Object.entries(tableAt(data.functions))) {
    const [firstMissed] = numbersIn(valueAt(region, 'missing_lines'));
    const [firstRun] = numbersIn(valueAt(region, 'executed_lines'));
    const firstOfBody = Math.min(firstMissed ?? Infinity, firstRun ?? Infinity);
    // The nameless region is the module's own code.
    if (name === '' || firstOfBody === Infinity) continue;
    file.function({
      name,
      line: numberOf(valueAt(region, 'start_line')) ?? firstOfBody,
      ran: firstRun !== undefined,
    });
  }

  const built = file.build();
  const covered = numberOf(valueAt(data.summary, 'covered_lines'));
  const total = numberOf(valueAt(data.summary, 'num_statements'));
  if (covered === undefined || total === undefined || built.lines?.size === total) return built;
  // Older versions list docstrings as executed, though they do not count them.
  return { ...built, lines: undefined, counts: { covered, total } };
}

function numbersIn(value: unknown): number[] {
  return listOf(value).map(Number);
}
