// https://pkg.go.dev/golang.org/x/tools/cover
import type { CoverageBlock } from '../../model/observation.js';
import { UnreadableReport, type LineFormat } from '../format.js';

const MODE = /^mode: (set|count|atomic)$/;
const BLOCK = /^(.+):(\d+\.\d+,\d+\.\d+) (\d+) (\d+)$/;

export const goProfile: LineFormat = {
  id: 'go-cover',
  kind: 'coverage',
  recognises: (head) => MODE.test(head.find((line) => line.trim() !== '')?.trim() ?? ''),
  start(emit) {
    // With -coverpkg each test binary repeats every block, so they are merged as they come.
    const files = new Map<string, Map<string, CoverageBlock>>();
    return {
      line(text) {
        const line = text.trim();
        if (line === '' || MODE.test(line)) return;
        const [, file, span, statements, count] = BLOCK.exec(line) ?? [];
        if (!file || !span) throw new UnreadableReport('is a Go coverage profile with a cut or damaged line');
        const blocks = files.get(file) ?? new Map<string, CoverageBlock>();
        const covered = Number(count) > 0 || blocks.get(span)?.covered === true;
        files.set(file, blocks.set(span, { span, statements: Number(statements), covered }));
      },
      end() {
        for (const [file, blocks] of files) {
          emit({ kind: 'file-coverage', format: 'go-cover', file, blocks: [...blocks.values()] });
        }
      },
    };
  },
};
