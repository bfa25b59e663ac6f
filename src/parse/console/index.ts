import type { ConsoleReader } from '../format.js';
import { jestReader } from './jest.js';

export const consoleReaders: ConsoleReader[] = [jestReader];
