import type { Ecosystem } from '../ecosystem.js';
import { goTest } from './go-test.js';
import { gremlins } from './gremlins.js';
import { goFormatters, golangciLint, goVet, staticcheck } from './linters.js';
import { goPrograms } from './programs.js';
import { goModule } from './project.js';
import { installText, setup } from './setup.js';

export const go: Ecosystem = {
  id: 'go',
  name: 'Go',
  packageManagers: ['go'],
  manifests: /^go\.mod$/,
  testFiles: /_test\.go$/,
  tools: [goTest, golangciLint, goVet, staticcheck, ...goFormatters, gremlins],
  programs: goPrograms,
  project: goModule,
  remedyFor(program, directory, survey) {
    if (program === 'go') return 'Add actions/setup-go before Tiergate, or install Go.';
    const install = installText(program, directory, survey);
    return install && `Run \`${install}\` in an earlier step.`;
  },
  setup,
};
