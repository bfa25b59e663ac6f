// https://github.com/istanbuljs/istanbuljs/blob/main/docs/raw-output.md
import type { FileCoverageObservation } from '../../model/observation.js';
import type { JsonFormat } from '../format.js';
import { at, isObject, listOf, numberOf, objectOf, textOf, type JsonObject } from '../loose-json.js';
import { FileBuilder } from './file-builder.js';

export const istanbul: JsonFormat = {
  id: 'istanbul',
  kind: 'coverage',
  recognises: (document) => isObject(dataOf(Object.values(objectOf(document))[0]).statementMap),
  read(document, emit) {
    for (const [path, entry] of Object.entries(objectOf(document))) emit(readFile(path, dataOf(entry)));
  },
};

export const istanbulSummary: JsonFormat = {
  id: 'istanbul-summary',
  kind: 'coverage',
  recognises: (document) => lineCounts(at(document, 'total')) !== null,
  read(document, emit) {
    for (const [file, summary] of Object.entries(objectOf(document))) {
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
function dataOf(entry: unknown): JsonObject {
  return objectOf(at(entry, 'data') ?? entry);
}

function readFile(path: string, data: JsonObject): FileCoverageObservation {
  const file = new FileBuilder('istanbul', textOf(data.path) ?? path);
  for (const [id, range] of Object.entries(objectOf(data.statementMap))) {
    file.line(startLine(range), Number(at(data.s, id)) > 0);
  }
  for (const [id, entry] of Object.entries(objectOf(data.fnMap))) {
    const line = startLine(at(entry, 'decl') ?? at(entry, 'loc'));
    file.function({ line, name: textOf(at(entry, 'name')) ?? id, ran: Number(at(data.f, id)) > 0 });
  }
  for (const [id, entry] of Object.entries(objectOf(data.branchMap))) {
    const line = startLine(at(entry, 'loc')) || Number(at(entry, 'line'));
    listOf(at(data.b, id)).forEach((count, way) =>
      file.branch({ line, name: `${id},${way}`, ran: Number(count) > 0 }),
    );
  }
  return file.build();
}

function startLine(range: unknown): number {
  return Number(at(range, 'start', 'line'));
}

function lineCounts(summary: unknown): { covered: number; total: number } | null {
  const covered = numberOf(at(summary, 'lines', 'covered'));
  const total = numberOf(at(summary, 'lines', 'total'));
  return covered === undefined || total === undefined ? null : { covered, total };
}
