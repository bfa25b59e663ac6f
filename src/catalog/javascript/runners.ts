import { ava } from './ava.js';
import { bunTest } from './bun-test.js';
import { cypress } from './cypress.js';
import { denoTest } from './deno.js';
import { jasmine } from './jasmine.js';
import { jest } from './jest.js';
import { karma } from './karma.js';
import { mocha } from './mocha.js';
import { nodeTest } from './node-test.js';
import { playwright } from './playwright.js';
import { qunit } from './qunit.js';
import type { NodeRunner } from './runner.js';
import { tap, tape } from './tap.js';
import { uvu } from './uvu.js';
import { vitest } from './vitest.js';

/** Karma comes before the frameworks that run inside it. */
export const RUNNERS: readonly NodeRunner[] = [
  vitest,
  jest,
  karma,
  mocha,
  ava,
  tap,
  tape,
  uvu,
  jasmine,
  qunit,
  nodeTest,
  bunTest,
  denoTest,
  playwright,
  cypress,
];
