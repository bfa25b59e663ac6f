// https://github.com/openclover/clover/blob/master/clover-ant/etc/schema/clover.xsd
import type { Emit } from '../../model/observation.js';
import type { Attributes, XmlHandler } from '../format.js';
import { FileBuilder } from './file-builder.js';

export function readClover(emit: Emit): XmlHandler {
  let file: FileBuilder | null = null;
  let counts = { covered: 0, total: 0 };
  let inTestCode = false;
  return {
    open(name, attributes) {
      if (name === 'testproject') inTestCode = true;
      else if (name === 'file' && !inTestCode) {
        file = new FileBuilder('clover', attributes.path ?? attributes.name ?? '');
        counts = { covered: 0, total: 0 };
      } else if (name === 'metrics') {
        // A file's own metrics follow those of its classes, or its classes lie within them.
        const total = Number(attributes.statements);
        if (total >= counts.total) counts = { covered: Number(attributes.coveredstatements) || 0, total };
      } else if (name === 'line' && file) readLine(file, attributes);
    },
    close(name) {
      if (name === 'testproject') inTestCode = false;
      if (name !== 'file' || !file) return;
      emit({ ...file.build(), counts });
      file = null;
    },
  };
}

/** Istanbul gives a statement with a condition as `cond` with a count; PHPUnit does not count `method` lines. */
function readLine(file: FileBuilder, attributes: Attributes): void {
  const { num, type, count, name, signature } = attributes;
  const line = Number(num);
  const ran = Number(count) > 0;
  if (type === 'method') file.function({ line, ran, name: name ?? signature ?? '' });
  else if (count !== undefined) file.line(line, ran);
  else {
    file.branch({ line, name: 'true', ran: Number(attributes.truecount) > 0 });
    file.branch({ line, name: 'false', ran: Number(attributes.falsecount) > 0 });
  }
}
