import { scriptShim } from '../listener-shim.js';
import type { Listener } from '../listener.js';

export const dartListeners: readonly Listener[] = ['dart', 'flutter'].map((program) => ({
  hears: ['dart-test'],
  narrows: [],
  // Tools look for the SDK beside the program on PATH.
  onlyWhenKnown: true,
  attach: (attachment) => scriptShim({ program, script: 'shims/dart.cjs', word: 'test' }, attachment),
}));
