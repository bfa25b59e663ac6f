import { scriptShim } from '../listener-shim.js';
import type { Listener } from '../listener.js';

export const ctestListener: Listener = {
  hears: ['ctest'],
  narrows: [],
  attach: (attachment) => scriptShim({ program: 'ctest', script: 'shims/ctest.cjs' }, attachment),
};
