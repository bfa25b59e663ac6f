// Files that tools write beside their reports, and that a natural glob also matches. They hold no results.
import type { Formats, JsonFormat, XmlFormat } from './format.js';
import { tableAt } from '../system/manifest/data.js';

/** https://maven.apache.org/surefire/maven-failsafe-plugin/xsd/failsafe-summary.xsd */
const failsafeSummary: XmlFormat = {
  id: 'failsafe-summary',
  kind: 'companion',
  recognises: (root) => root === 'failsafe-summary',
  start(emit) {
    let failed = false;
    let message = '';
    return {
      open: (_, { timeout }) => void (failed ||= timeout === 'true'),
      close(element, text) {
        if (element === 'failureMessage') message = text;
        else if (element === 'failures' || element === 'errors') failed ||= Number(text) > 0;
      },
      end() {
        if (failed || message) emit({ kind: 'failed-run', name: 'The Failsafe run', message });
      },
    };
  },
};

/** `testng-failed.xml`, which lists the tests to run again. */
const testngSuite: XmlFormat = {
  id: 'testng-suite',
  kind: 'companion',
  recognises: (root, { name }) => root === 'suite' && name?.startsWith('Failed suite') === true,
  start: () => ({ open() {}, close() {} }),
};

const playwrightLastRun: JsonFormat = {
  id: 'playwright-last-run',
  kind: 'companion',
  recognises(document) {
    const { status, failedTests } = tableAt(document);
    return typeof status === 'string' && Array.isArray(failedTests);
  },
  read(document, emit) {
    if (tableAt(document).status !== 'passed') emit({ kind: 'failed-run', name: 'The Playwright run' });
  },
};

export const formats: Formats = { xml: [failsafeSummary, testngSuite], json: [playwrightLastRun], lines: [] };
