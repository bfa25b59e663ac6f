import type { ConsoleReader } from '../format.js';
import { avaReader } from './ava.js';
import { bunTestReader } from './bun-test.js';
import { cypressReader } from './cypress.js';
import { denoTestReader } from './deno-test.js';
import { jasmineReader } from './jasmine.js';
import { jestReader } from './jest.js';
import { karmaReader } from './karma.js';
import { mochaReader } from './mocha.js';
import { nodeTestReader } from './node-test.js';
import { otherReaders } from './others.js';
import { playwrightReader } from './playwright.js';
import { tapReader } from './tap.js';
import { uvuReader } from './uvu.js';
import { vitestReader } from './vitest.js';

export const consoleReaders: ConsoleReader[] = [
  avaReader,
  bunTestReader,
  cypressReader,
  denoTestReader,
  jasmineReader,
  jestReader,
  karmaReader,
  mochaReader,
  nodeTestReader,
  playwrightReader,
  tapReader,
  uvuReader,
  vitestReader,
  ...otherReaders,
];
