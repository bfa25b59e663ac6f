import { scriptShim } from '../listener-shim.js';
import type { Listener } from '../listener.js';

export const dotnetListener: Listener = {
  hears: ['dotnet-test'],
  narrows: [],
  // Tools look for the SDK beside the `dotnet` on PATH.
  onlyWhenKnown: true,
  attach: (attachment) =>
    scriptShim({ program: 'dotnet', script: 'shims/dotnet.cjs', word: 'test' }, attachment),
};
