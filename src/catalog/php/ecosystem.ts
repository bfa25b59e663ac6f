import type { Ecosystem } from '../ecosystem.js';
import { phpCheckers } from './checkers.js';
import { phpPrograms } from './programs.js';
import { phpProject, type PhpProject } from './project.js';
import { pest, phpunit } from './test-runners.js';

export const php: Ecosystem<PhpProject> = {
  id: 'php',
  name: 'PHP',
  packageManagers: ['composer'],
  manifests: /^(composer\.json|phpunit(\.dist)?\.xml(\.dist)?)$/,
  needsNoManifest: true,
  tools: [pest, phpunit, ...phpCheckers],
  programs: phpPrograms,
  project: phpProject,
  remedyFor: (program) =>
    ['php', 'composer'].includes(program)
      ? 'Add shivammathur/setup-php before Tiergate, or install PHP and Composer.'
      : `Add ${program} to require-dev, or to \`tools\` of shivammathur/setup-php.`,
  setup: ({ phpVersion }) => [
    { uses: 'shivammathur/setup-php@v2', with: { 'php-version': phpVersion ?? 'latest', coverage: 'pcov' } },
  ],
};
