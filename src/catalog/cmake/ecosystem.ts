import { flagValue, hasFlag } from '../arguments.js';
import type { Ecosystem } from '../ecosystem.js';
import type { Program } from '../program.js';
import { ctest } from './ctest.js';
import { clangFormat, clangTidy } from './linters.js';
import { type CmakeProject, cmakeProject } from './project.js';

const cmakeProgram: Program<CmakeProject> = {
  programs: ['cmake'],
  read({ args }) {
    // A script or a workflow could do anything.
    if (hasFlag(args, '-P', '--workflow')) return {};
    const runsTests = /^(test|RUN_TESTS)$/.test(flagValue(args, '--target', '-t') ?? '');
    return runsTests ? { launches: [{ words: ['ctest'] }] } : { role: 'build' };
  },
};

export const cmake: Ecosystem<CmakeProject> = {
  id: 'cmake',
  name: 'C and C++',
  packageManagers: ['cmake'],
  manifests: /^CMakeLists\.txt$/,
  sharesBuild: true,
  tools: [ctest, clangTidy, clangFormat],
  programs: [cmakeProgram],
  project: cmakeProject,
  remedyFor: (program) => (/^c(make|test)$/.test(program) ? 'Install CMake in an earlier step.' : null),
  setup: () => [],
};
