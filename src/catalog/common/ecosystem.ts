import type { Ecosystem } from '../ecosystem.js';
import { fileIn } from '../survey.js';
import { shellPrograms } from './shell-programs.js';
import { taskRunners } from './task-runners.js';

const TASK_FILES = /^((GNUm|[Mm])akefile|\.?[Jj]ustfile|[Tt]askfile(\.dist)?\.ya?ml)$/;

/** What serves every language. Its project stands in where the working directory has tasks and no manifest. */
export const common: Ecosystem = {
  id: 'common',
  name: 'Any language',
  packageManagers: [],
  manifests: TASK_FILES,
  tools: [],
  programs: [...shellPrograms, ...taskRunners],
  project(directory, survey) {
    const manifest = fileIn(survey, directory, TASK_FILES);
    return manifest
      ? { directory, manifest, packageManager: null, install: [], installRequired: false }
      : null;
  },
  setup: () => [],
};
