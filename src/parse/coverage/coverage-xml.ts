import type { Emit } from '../../model/observation.js';
import type { Attributes, XmlFormat, XmlHandler } from '../format.js';
import { FileBuilder } from './file-builder.js';

// https://docs.sonarsource.com/sonarqube-server/analyzing-source-code/test-coverage/generic-test-data
export function readSonar(emit: Emit): XmlHandler {
  let file: FileBuilder | null = null;
  return {
    open(name, { path = '', lineNumber, covered, branchesToCover = '0', coveredBranches = '0' }) {
      if (name === 'file') file = new FileBuilder('sonar-generic', path);
      if (name !== 'lineToCover') return;
      const [line, taken] = [Number(lineNumber), Number(coveredBranches)];
      file?.line(line, covered === 'true' || covered === '1');
      file?.branchCounts(line, taken, Number(branchesToCover) - taken);
    },
    close(name) {
      if (name === 'file' && file) emit(file.build());
    },
  };
}

// https://github.com/cobertura/web/blob/master/htdocs/xml/coverage-04.dtd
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

// https://github.com/openclover/clover/blob/master/clover-ant/etc/schema/clover.xsd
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

// These formats share their root element. Its attributes tell them apart.

export const clover: XmlFormat = {
  id: 'clover',
  kind: 'coverage',
  recognises: (root, attributes) =>
    root === 'coverage' &&
    !('line-rate' in attributes) &&
    ('generated' in attributes || 'clover' in attributes),
  start: readClover,
};

export const sonarGeneric: XmlFormat = {
  id: 'sonar-generic',
  kind: 'coverage',
  recognises: (root, { version, ...others }) =>
    root === 'coverage' &&
    version === '1' &&
    Object.keys(others).every((name) => /^(xmlns|xsi)\b/.test(name)),
  start: readSonar,
};

export const cobertura: XmlFormat = {
  id: 'cobertura',
  kind: 'coverage',
  recognises: (root, attributes) =>
    root === 'coverage' && ![clover, sonarGeneric].some((other) => other.recognises(root, attributes)),
  start: readCobertura,
};
