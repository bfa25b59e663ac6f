import { scriptShim } from '../listener-shim.js';
import type { Listener } from '../listener.js';

export const goListener: Listener = {
  hears: ['go-test'],
  narrows: ['go-test'],
  attach: (attachment) => scriptShim({ program: 'go', script: 'go/shim.cjs', word: 'test' }, attachment),
};
