import type { Ecosystem } from '../ecosystem.js';
import type { Tool } from '../tool.js';
import { browserDrivers } from './browsers.js';
import { deno, denoCheckers } from './deno.js';
import { c8, nyc } from './istanbul.js';
import { linters } from './linters.js';
import { managerPrograms } from './manager-programs.js';
import { node } from './node.js';
import { nx } from './nx.js';
import { MANAGERS } from './package-manager.js';
import { nodeProject, type NodeProject } from './project.js';
import { proposeBy } from './proposals.js';
import { RUNNERS } from './runners.js';
import { scriptRunners } from './script-runners.js';
import { remedyFor, setup } from './setup.js';
import { turbo } from './turbo.js';
import { typeCheckers } from './type-checkers.js';

export const stryker: Tool<NodeProject> = {
  id: 'stryker',
  name: 'StrykerJS',
  tiers: ['mutation'],
  programs: ['stryker'],
  reports: ['reports/mutation/mutation.json'],
  read: ({ args: [verb, ...suite] }) => (verb === 'run' ? { role: 'mutation', suite } : { role: 'other' }),
  propose: proposeBy({
    command: ['stryker', 'run'],
    tier: 'mutation',
    config: { files: /^\.?stryker\.conf(ig)?\.\w+$/ },
  }),
};

export const javascript: Ecosystem<NodeProject> = {
  id: 'javascript',
  name: 'JavaScript and TypeScript',
  packageManagers: MANAGERS,
  manifests: /^(package\.json|deno\.jsonc?)$/,
  tools: [turbo, nx, ...RUNNERS, c8, nyc, stryker, ...typeCheckers, ...linters, ...denoCheckers],
  programs: [...managerPrograms, node, deno, browserDrivers, ...scriptRunners],
  project: nodeProject,
  remedyFor,
  setup,
};
