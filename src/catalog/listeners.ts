import { runtimeListeners } from './javascript/listener-runtimes.js';
import { nodeListener } from './javascript/listener.js';
import type { Listener } from './listener.js';
import { otherListeners } from './other-listeners.js';

export const LISTENERS: readonly Listener[] = [nodeListener, ...runtimeListeners, ...otherListeners];
