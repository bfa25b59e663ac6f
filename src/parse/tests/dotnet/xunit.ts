import type { TestStatus } from '../../../model/observation.js';
import type { XmlFormat } from '../../format.js';
import { lineOf, secondsToMs } from '../fields.js';
import { withinClass } from '../titles.js';
import { readResultTree, type Dialect } from './result-tree.js';

const STATUSES = new Map<unknown, TestStatus>([
  ['Pass', 'PASS'],
  ['Fail', 'FAIL'],
  ['Skip', 'SKIP'],
  ['NotRun', 'SKIP'],
]);

const XUNIT: Dialect = {
  tests: ['test'],
  groups: ['assembly', 'collection', 'class', 'error'],
  testOf: (attributes) => ({
    kind: 'test',
    ...withinClass(attributes.name ?? '', attributes.type),
    status: STATUSES.get(attributes.result) ?? 'ERROR',
    durationMs: secondsToMs(attributes.time),
    file: attributes['source-file'],
    declaredLine: lineOf(attributes['source-line']),
  }),
  groupFailure(element, { failed, errors }) {
    if (element === 'error') return 'itself';
    return Number(failed) > 0 || Number(errors) > 0 ? 'in-totals' : 'none';
  },
};

/** https://xunit.net/docs/format-xml-v2, and version 1 with its lone `assembly`. */
export const xunit: XmlFormat = {
  id: 'xunit',
  kind: 'tests',
  // Maven's assembly descriptors have the same root.
  recognises: (root, { total }) => root === 'assemblies' || (root === 'assembly' && total !== undefined),
  start: (emit) => readResultTree(XUNIT, emit),
};
