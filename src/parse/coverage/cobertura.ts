// https://github.com/cobertura/web/blob/master/htdocs/xml/coverage-04.dtd
import type { Emit } from '../../model/observation.js';
import type { Attributes, XmlHandler } from '../format.js';
import { FileBuilder } from './file-builder.js';

export function readCobertura(emit: Emit): XmlHandler {
  const sources: string[] = [];
  let file: FileBuilder | null = null;
  let method: { name: string; line: number; ran: boolean } | null = null;

  function readLine({ number, hits, 'condition-coverage': conditions = '' }: Attributes): void {
    const line = Number(number);
    const ran = Number(hits) > 0;
    if (method) {
      // A method only repeats lines that its class lists.
      method = { name: method.name, line: Math.min(method.line, line), ran: method.ran || ran };
      return;
    }
    file?.line(line, ran);
    const [, taken, all] = /\((\d+)\/(\d+)\)/.exec(conditions) ?? [];
    if (all) file?.branchCounts(line, Number(taken), Number(all) - Number(taken));
  }

  return {
    open(name, attributes) {
      if (name === 'line') readLine(attributes);
      else if (name === 'method') method = { name: attributes.name ?? '', line: Infinity, ran: false };
      else if (name === 'class')
        file = new FileBuilder('cobertura', attributes.filename ?? attributes.name ?? '');
    },
    close(name, text) {
      if (name === 'source' && text.trim()) sources.push(text.trim());
      else if (name === 'method' && method) {
        file?.function(method);
        method = null;
      } else if (name === 'class' && file) {
        emit({ ...file.build(), sources });
        file = null;
      }
    },
  };
}
