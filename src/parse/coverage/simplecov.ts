// https://github.com/simplecov-ruby/simplecov: `.resultset.json`, and `coverage.json` of its JSON formatter
import type { FileCoverageObservation } from '../../model/observation.js';
import { tableAt, tablesOf, textOf, valueAt } from '../../system/manifest/data.js';
import type { JsonFormat } from '../format.js';
import { FileBuilder } from './file-builder.js';

const NOCOV = /^\s*#\s*:nocov:/;

export const simplecovResultSet: JsonFormat = {
  id: 'simplecov',
  kind: 'coverage',
  recognises: (document) => holdsFiles(valueAt(Object.values(tableAt(document))[0], 'coverage')),
  read(document, emit) {
    for (const command of Object.values(tableAt(document))) {
      for (const file of readFiles('simplecov', valueAt(command, 'coverage')))
        emit({ ...file, exclusionMark: NOCOV });
    }
  },
};

export const simplecovJson: JsonFormat = {
  id: 'simplecov-json',
  kind: 'coverage',
  recognises: (document) => holdsFiles(valueAt(document, 'coverage')),
  read: (document, emit) =>
    readFiles('simplecov-json', valueAt(document, 'coverage')).forEach((file) => emit(file)),
};

/** Before version 0.18 a file was just its list of lines. */
function linesOf(entry: unknown): readonly unknown[] | null {
  const lines = valueAt(entry, 'lines') ?? entry;
  return Array.isArray(lines) ? lines : null;
}

function holdsFiles(coverage: unknown): boolean {
  return linesOf(Object.values(tableAt(coverage))[0]) !== null;
}

function readFiles(format: string, coverage: unknown): FileCoverageObservation[] {
  return Object.entries(tableAt(coverage)).map(([path, entry]) => {
    const file = new FileBuilder(format, path);
    linesOf(entry)?.forEach((hits, index) => {
      if (typeof hits === 'number') file.line(index + 1, hits > 0);
    });
    readBranches(file, valueAt(entry, 'branches'));
    return file.build();
  });
}

function readBranches(file: FileBuilder, branches: unknown): void {
  for (const { type, start_line: line, coverage: hits } of tablesOf(branches)) {
    if (typeof hits === 'number')
      file.branch({ line: Number(line), name: textOf(type) ?? '', ran: hits > 0 });
  }
  // In a result set each way is named as Ruby does: `[:then, id, line, column, end line, end column]`.
  for (const ways of Object.values(tableAt(branches))) {
    for (const [name, hits] of Object.entries(tableAt(ways))) {
      file.branch({ line: Number(name.split(',')[2]), name, ran: Number(hits) > 0 });
    }
  }
}
