import type { ConsoleReader } from '../format.js';

export const otherReaders: readonly ConsoleReader[] = [];
