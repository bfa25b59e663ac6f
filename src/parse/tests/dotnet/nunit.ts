import { isFailure } from '../../../model/counts.js';
import type { TestStatus } from '../../../model/observation.js';
import type { Attributes, XmlFormat } from '../../format.js';
import { secondsToMs } from '../fields.js';
import { withinClass } from '../titles.js';
import { readResultTree, type Dialect } from './result-tree.js';

function statusOf({ result, label, executed, success }: Attributes): TestStatus {
  if (result === undefined) {
    // Before NUnit 2.5.
    if (executed?.toLowerCase() === 'false') return 'SKIP';
    return success?.toLowerCase() === 'true' ? 'PASS' : 'FAIL';
  }
  if (/^(?:Passed|Success|Warning)/.test(result)) return 'PASS';
  if (/^(?:Skipped|Ignored|Inconclusive|Explicit)/.test(result)) return 'SKIP';
  return /^Fail(?:ed|ure)$/.test(result) && !label ? 'FAIL' : 'ERROR';
}

const NUNIT: Dialect = {
  tests: ['test-case'],
  groups: ['test-suite', 'test-run', 'test-results'],
  testOf: (attributes) => ({
    kind: 'test',
    ...withinClass(attributes.name ?? '', attributes.classname),
    status: statusOf(attributes),
    durationMs: secondsToMs(attributes.duration ?? attributes.time),
  }),
  groupFailure(_, attributes) {
    const { result, success, site, failures, errors } = attributes;
    if (result === undefined && success === undefined)
      return Number(failures) > 0 || Number(errors) > 0 ? 'in-totals' : 'none';
    if (!isFailure({ status: statusOf(attributes) })) return 'none';
    return site === 'TearDown' ? 'itself' : 'somewhere';
  },
};

export const nunit2: XmlFormat = {
  id: 'nunit2',
  kind: 'tests',
  recognises: (root) => root === 'test-results',
  start: (emit) => readResultTree(NUNIT, emit),
};

/** https://docs.nunit.org/articles/nunit/technical-notes/usage/Test-Result-XML-Format.html */
export const nunit3: XmlFormat = {
  ...nunit2,
  id: 'nunit3',
  recognises: (root) => root === 'test-run' || root === 'test-suite',
};
