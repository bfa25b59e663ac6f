import type { Ecosystem } from '../ecosystem.js';
import { goTest } from './go-test.js';
import { gremlins } from './gremlins.js';
import { goFormatters, golangciLint, goVet, staticcheck } from './linters.js';
import { goPrograms } from './programs.js';
import { goModule } from './project.js';

const PACKAGES = new Map([
  ['golangci-lint', 'github.com/golangci/golangci-lint/v2/cmd/golangci-lint'],
  ['staticcheck', 'honnef.co/go/tools/cmd/staticcheck'],
  ['gotestsum', 'gotest.tools/gotestsum'],
  ['gremlins', 'github.com/go-gremlins/gremlins/cmd/gremlins'],
]);

export const go: Ecosystem = {
  id: 'go',
  name: 'Go',
  packageManagers: ['go'],
  manifests: /^go\.mod$/,
  testFiles: /_test\.go$/,
  tools: [goTest, golangciLint, goVet, staticcheck, ...goFormatters, gremlins],
  programs: goPrograms,
  project: goModule,
  remedyFor(program) {
    if (program === 'go') return 'Add actions/setup-go before Tiergate, or install Go.';
    return PACKAGES.has(program)
      ? `Run \`go install ${PACKAGES.get(program)}@latest\` in an earlier step.`
      : null;
  },
  setup: ({ manifest }, tools) => [
    { uses: 'actions/setup-go@v6', with: { 'go-version-file': manifest } },
    ...tools
      .filter((tool) => PACKAGES.has(tool))
      .map((tool) => ({ run: `go install ${PACKAGES.get(tool)}@latest` })),
  ],
};
