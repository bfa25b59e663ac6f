import type { ConsoleReader, Formats } from '../format.js';
import { cargoMutants } from './cargo-mutants.js';
import { mutationReport } from './mutation-report.js';
import { pit } from './pit.js';

export const formats: Formats = { xml: [pit], json: [mutationReport, cargoMutants], lines: [] };

export const consoleReaders: ConsoleReader[] = [];
