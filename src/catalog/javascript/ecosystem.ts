import type { Ecosystem } from '../ecosystem.js';
import { browserDrivers } from './browser-drivers.js';
import { deno, denoCheckers } from './deno.js';
import { c8, nyc } from './istanbul.js';
import { linters } from './linters.js';
import { managerPrograms } from './manager-programs.js';
import { node } from './node.js';
import { nx } from './nx.js';
import { MANAGERS } from './package-manager.js';
import { type NodeProject, nodeProject, TEST_FILES } from './project.js';
import { RUNNERS } from './runners.js';
import { scriptRunners } from './script-runners.js';
import { remedyFor, setup } from './setup.js';
import { stryker } from './stryker.js';
import { turbo } from './turbo.js';
import { typeCheckers } from './type-checkers.js';

export const javascript: Ecosystem<NodeProject> = {
  id: 'javascript',
  name: 'JavaScript and TypeScript',
  packageManagers: MANAGERS,
  manifests: /^(package\.json|deno\.jsonc?)$/,
  testFiles: TEST_FILES,
  tools: [turbo, nx, ...RUNNERS, c8, nyc, stryker, ...typeCheckers, ...linters, ...denoCheckers],
  programs: [...managerPrograms, node, deno, browserDrivers, ...scriptRunners],
  project: nodeProject,
  remedyFor,
  setup,
};
