import type { Program } from '../program.js';
import { angularBuilder } from './angular.js';

/** Browser suites whose results are not read: they are judged by their exit code. */
export const browserDrivers: Program = {
  programs: ['protractor', 'wdio', 'nightwatch', 'testcafe', 'ng'],
  read(call, survey) {
    if (call.program !== 'ng') return { role: 'e2e' };
    return call.args[0] === 'e2e' && angularBuilder(call, survey) !== '' ? { role: 'e2e' } : null;
  },
};
