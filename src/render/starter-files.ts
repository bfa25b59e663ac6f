import { stringify } from 'yaml';
import type { SetupStep } from '../catalog/ecosystem.js';
import type { Tier } from '../model/tiers.js';

const ACTION = 'OWNER/tiergate@v1';

interface Workflow {
  readonly base: string;
  readonly setup: readonly SetupStep[];
  readonly tiers: readonly Tier[];
  /** Naming coverage declares it, which would set a target of 80 that the project never chose. */
  readonly hasNoTarget: boolean;
  readonly hasSeveralProjects: boolean;
}

/** The notes stand above the document, a comment each. */
export function starterText(document: object, notes: readonly string[]): string {
  const comments = notes.map((note) => `# ${note.replace(/\s+/g, ' ')}\n`);
  return comments.join('') + stringify(document, { lineWidth: 0, aliasDuplicateObjects: false, nullStr: '' });
}

export function starterWorkflow({ base, setup, tiers, hasNoTarget, hasSeveralProjects }: Workflow): object {
  const inputs = {
    ...(base !== '.' && { 'working-directory': base }),
    install: true,
    tiers: tiers.join(', '),
    ...(hasNoTarget && { 'coverage-target': 0 }),
    ...(hasSeveralProjects && { affected: true, concurrency: 'auto' }),
  };
  return {
    name: 'Tiergate',
    on: { push: { branches: ['main', 'master'] }, pull_request: null, merge_group: null },
    permissions: { contents: 'read', checks: 'write', 'pull-requests': 'read' },
    jobs: { test: { 'runs-on': 'ubuntu-latest', steps: [...setup, { uses: ACTION, with: inputs }] } },
  };
}
