import type { XmlFormat } from '../format.js';
import { levelOf } from './levels.js';

export const checkstyle: XmlFormat = {
  id: 'checkstyle',
  kind: 'lint',
  recognises: (root) => root === 'checkstyle',
  start(emit) {
    let file: string | undefined;
    return {
      open(name, attributes) {
        if (name === 'file') file = attributes.name;
        const {
          severity = 'error',
          message = 'The report gives no message.',
          source,
          line,
          column,
        } = attributes;
        if (name !== 'error' || severity === 'ignore') return;
        emit({
          kind: 'diagnostic',
          category: 'lint',
          level: levelOf(severity),
          message,
          rule: source?.replace(/^(com\.puppycrawl\..*|eslint\.rules)\./, ''),
          file,
          line: Number(line) || undefined,
          column: Number(column) || undefined,
        });
      },
      close(name, text) {
        if (name !== 'exception') return;
        emit({ kind: 'diagnostic', category: 'lint', level: 'error', message: text.trim(), file });
      },
    };
  },
};
