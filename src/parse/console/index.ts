import type { ConsoleReader } from '../format.js';
import { jestReader } from './jest.js';
import { otherReaders } from './others.js';

export const consoleReaders: ConsoleReader[] = [jestReader, ...otherReaders];
