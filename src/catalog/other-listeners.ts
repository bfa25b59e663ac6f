import { goListener } from './go/listener.js';
import type { Listener } from './listener.js';
import { pythonListener, pythonPathKeeper } from './python/listener.js';

export const otherListeners: readonly Listener[] = [pythonListener, pythonPathKeeper, goListener];
