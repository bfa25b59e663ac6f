import { nodeListener } from './javascript/listener.js';
import type { Listener } from './listener.js';

export const LISTENERS: readonly Listener[] = [nodeListener];
