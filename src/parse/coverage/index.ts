import type { ConsoleReader, Formats } from '../format.js';
import { coverageReader } from './console/reader.js';
import { coveragePy } from './coverage-py.js';
import { clover, cobertura, sonarGeneric } from './coverage-xml.js';
import { goProfile } from './go-profile.js';
import { istanbul, istanbulSummary } from './istanbul.js';
import { jacoco } from './jacoco.js';
import { lcov } from './lcov.js';
import { openCover } from './opencover.js';
import { simplecovJson, simplecovResultSet } from './simplecov.js';

export const formats: Formats = {
  xml: [clover, cobertura, sonarGeneric, jacoco, openCover],
  json: [istanbul, istanbulSummary, coveragePy, simplecovResultSet, simplecovJson],
  lines: [lcov, goProfile],
};

export const consoleReaders: ConsoleReader[] = [{ tools: [], start: coverageReader }];
