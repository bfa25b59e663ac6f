import type { Project } from './ecosystem.js';

/** What the projects have in common whose build tool fetches their dependencies and covers their members. */
export const SELF_FETCHING = {
  install: [],
  installRequired: false,
  absorbsMembers: true,
  execPrefix: () => [],
} satisfies Partial<Project>;
