// https://github.com/linux-test-project/lcov/blob/master/man/geninfo.1 (TRACEFILE FORMAT)
import type { FileCoverageObservation } from '../../model/observation.js';
import { UnreadableReport, type LineFormat } from '../format.js';
import { FileBuilder } from './file-builder.js';

export const lcov: LineFormat = {
  id: 'lcov',
  kind: 'coverage',
  recognises: (head) => /^(TN|SF):/.test(head.map((line) => line.trim()).find(isRecord) ?? ''),
  start(emit) {
    let section: Section | null = null;
    const finish = (): void => {
      if (section) emit(section.build());
      section = null;
    };
    return {
      line(text) {
        const line = text.trim();
        if (line === 'end_of_record') finish();
        else if (line.startsWith('SF:')) {
          finish();
          section = new Section(line.slice('SF:'.length).trim());
        } else section?.read(line);
      },
      end() {
        if (section) throw new UnreadableReport('is cut short: its last file has no end_of_record');
      },
    };
  },
};

function isRecord(line: string): boolean {
  return line !== '' && !line.startsWith('#');
}

/** The records of one source file. */
class Section {
  private readonly file: FileBuilder;
  /** By name, or since lcov 2.2 by index. */
  private readonly functions = new Map<string, { name: string; line: number }>();
  private readonly called = new Set<string>();
  private readonly counts = { covered: 0, total: 0 };

  constructor(path: string) {
    this.file = new FileBuilder('lcov', path);
  }

  read(record: string): void {
    const colon = record.indexOf(':');
    const [first = '', ...rest] = record.slice(colon + 1).split(',');
    switch (record.slice(0, colon)) {
      case 'DA':
        return this.file.line(Number(first), Number(rest[0]) > 0);
      case 'BRDA':
        return this.file.branch({
          line: Number(first),
          name: rest.slice(0, -1).join(),
          ran: Number(rest.at(-1)) > 0,
        });
      case 'FN':
        return this.declare(rest.join().replace(/^\d+,/, ''), Number(first));
      case 'FNL':
        return this.declare(first, Number(rest[0]));
      case 'FNDA':
        return this.call(rest.join(), Number(first));
      case 'FNA':
        this.rename(first, rest.slice(1).join());
        return this.call(first, Number(rest[0]));
      case 'LF':
        this.counts.total = Number(first) || 0;
        break;
      case 'LH':
        this.counts.covered = Number(first) || 0;
    }
  }

  build(): FileCoverageObservation {
    for (const [key, place] of this.functions) this.file.function({ ...place, ran: this.called.has(key) });
    return { ...this.file.build(), counts: this.counts };
  }

  private declare(key: string, line: number): void {
    this.functions.set(key, { name: key, line });
  }

  private rename(key: string, name: string): void {
    const declared = this.functions.get(key);
    if (declared) declared.name = name;
  }

  private call(key: string, times: number): void {
    if (times > 0) this.called.add(key);
  }
}
