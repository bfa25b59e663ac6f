import type { Ecosystem } from '../ecosystem.js';
import { ava } from './ava.js';
import { browserDrivers } from './browser-drivers.js';
import { bunTest } from './bun-test.js';
import { cypress } from './cypress.js';
import { deno, denoCheckers, denoTest } from './deno.js';
import { c8, nyc } from './istanbul.js';
import { jasmine } from './jasmine.js';
import { jest } from './jest.js';
import { karma } from './karma.js';
import { linters } from './linters.js';
import { managerPrograms } from './manager-programs.js';
import { mocha } from './mocha.js';
import { nodeTest } from './node-test.js';
import { node } from './node.js';
import { nx } from './nx.js';
import { MANAGERS } from './package-manager.js';
import { playwright } from './playwright.js';
import { type NodeProject, nodeProject, TEST_FILES } from './project.js';
import { scriptRunners } from './script-runners.js';
import { remedyFor, setup } from './setup.js';
import { stryker } from './stryker.js';
import { tap } from './tap.js';
import { tape } from './tape.js';
import { turbo } from './turbo.js';
import { typeCheckers } from './type-checkers.js';
import { uvu } from './uvu.js';
import { vitest } from './vitest.js';

export const javascript: Ecosystem<NodeProject> = {
  id: 'javascript',
  name: 'JavaScript and TypeScript',
  packageManagers: MANAGERS,
  manifests: /^(package\.json|deno\.jsonc?)$/,
  testFiles: TEST_FILES,
  tools: [
    ...[turbo, nx],
    // Karma comes before the frameworks that run inside it.
    ...[vitest, jest, karma, mocha, ava, tap, tape, uvu, jasmine, nodeTest, bunTest, denoTest],
    ...[playwright, cypress, c8, nyc, stryker],
    ...typeCheckers,
    ...linters,
    ...denoCheckers,
  ],
  programs: [...managerPrograms, node, deno, browserDrivers, ...scriptRunners],
  project: nodeProject,
  remedyFor,
  setup,
};
