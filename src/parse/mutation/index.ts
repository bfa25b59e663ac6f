import type { ConsoleReader, Formats } from '../format.js';
import { byTask } from '../task-labels.js';
import { cargoMutants } from './cargo-mutants.js';
import { readInfection, readMutmut, readPit } from './console/counts-only.js';
import { readGremlins } from './console/gremlins.js';
import { readStryker } from './console/stryker.js';
import { mutationReport } from './mutation-report.js';
import { pit } from './pit.js';

export const formats: Formats = { xml: [pit], json: [mutationReport, cargoMutants], lines: [] };

export const consoleReaders: ConsoleReader[] = [
  { tools: ['stryker'], start: (emit) => byTask(() => readStryker(emit)) },
  { tools: ['infection'], start: readInfection },
  { tools: ['gremlins'], start: readGremlins },
  { tools: ['mutmut'], start: readMutmut },
  { tools: ['pit'], start: readPit },
];
