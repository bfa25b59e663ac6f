// https://github.com/istanbuljs/istanbuljs/blob/main/docs/raw-output.md
import type { FileCoverageObservation } from '../../model/observation.js';
import {
  isTable,
  listOf,
  numberOf,
  tableAt,
  textOf,
  valueAt,
  type Table,
} from '../../system/manifest/data.js';
import type { JsonFormat } from '../format.js';
import { FileBuilder } from './file-builder.js';

export const istanbul: JsonFormat = {
  id: 'istanbul',
  kind: 'coverage',
  recognises: (document) => isTable(dataOf(Object.values(tableAt(document))[0]).statementMap),
  read(document, emit) {
    for (const [path, entry] of Object.entries(tableAt(document))) emit(readFile(path, dataOf(entry)));
  },
};

export const istanbulSummary: JsonFormat = {
  id: 'istanbul-summary',
  kind: 'coverage',
  recognises: (document) => lineCounts(valueAt(document, 'total')) !== null,
  read(document, emit) {
    for (const [file, summary] of Object.entries(tableAt(document))) {
      const counts = lineCounts(summary);
      if (!counts?.total) continue;
      if (file !== 'total') emit({ kind: 'file-coverage', format: 'istanbul-summary', file, counts });
      else
        emit({
          kind: 'coverage-total',
          metric: 'lines',
          ...counts,
          percent: (counts.covered * 100) / counts.total,
        });
    }
  },
};

/** A file's coverage object, serialised without its `toJSON`, is wrapped in `data`. */
function dataOf(entry: unknown): Table {
  return tableAt(valueAt(entry, 'data') ?? entry);
}

function readFile(path: string, data: Table): FileCoverageObservation {
  const file = new FileBuilder('istanbul', textOf(data.path) ?? path);
  for (const [id, range] of Object.entries(tableAt(data.statementMap))) {
    file.line(startLine(range), Number(valueAt(data.s, id)) > 0);
  }
  for (const [id, entry] of Object.entries(tableAt(data.fnMap))) {
    const line = startLine(valueAt(entry, 'decl') ?? valueAt(entry, 'loc'));
    file.function({ line, name: textOf(valueAt(entry, 'name')) ?? id, ran: Number(valueAt(data.f, id)) > 0 });
  }
  for (const [id, entry] of Object.entries(tableAt(data.branchMap))) {
    const line = startLine(valueAt(entry, 'loc')) || Number(valueAt(entry, 'line'));
    listOf(valueAt(data.b, id)).forEach((count, way) =>
      file.branch({ line, name: `${id},${way}`, ran: Number(count) > 0 }),
    );
  }
  return file.build();
}

function startLine(range: unknown): number {
  return Number(valueAt(range, 'start', 'line'));
}

function lineCounts(summary: unknown): { covered: number; total: number } | null {
  const covered = numberOf(valueAt(summary, 'lines', 'covered'));
  const total = numberOf(valueAt(summary, 'lines', 'total'));
  return covered === undefined || total === undefined ? null : { covered, total };
}
