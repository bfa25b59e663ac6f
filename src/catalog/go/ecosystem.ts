import type { Ecosystem, Project, SetupStep } from '../ecosystem.js';
import { actionInputs, toolVersion } from '../pinned-versions.js';
import { fileAtOrAbove, type Survey } from '../survey.js';
import type { Tool } from '../tool.js';
import { fileEvidence, firstEvidence } from '../usages.js';
import { goTest } from './go-test.js';
import { goFormatters, golangciLint, goVet, staticcheck } from './linters.js';
import { goPrograms } from './programs.js';
import { goModule } from './project.js';

const PACKAGES = new Map([
  ['staticcheck', 'honnef.co/go/tools/cmd/staticcheck'],
  ['gotestsum', 'gotest.tools/gotestsum'],
  ['gremlins', 'github.com/go-gremlins/gremlins/cmd/gremlins'],
  ['gofumpt', 'mvdan.cc/gofumpt'],
  ['goimports', 'golang.org/x/tools/cmd/goimports'],
]);

/** Each major refuses the other's config: https://golangci-lint.run/docs/product/migration-guide/ */
function golangciPackage(directory: string, survey: Survey): string {
  const config = fileAtOrAbove(survey, directory, /^\.golangci\.(ya?ml|toml|json)$/);
  const file = fileAtOrAbove(survey, directory, /^\.golangci-lint-version$/);
  const isOld =
    config !== null && !/^\s{0,4}"?version"?\s*[:=]\s*["']?2\b/m.test(survey.repo.read(config) ?? '');
  const pin = [
    file && survey.repo.read(file)?.trim(),
    toolVersion('golangci-lint', directory, survey),
    ...actionInputs(survey, 'golangci/golangci-lint-action', 'version'),
  ].find((version) => new RegExp(`^v?${isOld ? 1 : 2}(\\.\\d+)*$`).test(version ?? ''));
  const version = pin ? pin.replace(/^v?/, 'v') : 'latest';
  return `github.com/golangci/golangci-lint${isOld ? '' : '/v2'}/cmd/golangci-lint@${version}`;
}

/** setup-go forbids a newer toolchain, which most tools need to be built: https://go.dev/doc/toolchain */
export function installText(program: string, directory: string, survey: Survey): string | null {
  const known = PACKAGES.get(program);
  const target =
    program === 'golangci-lint' ? golangciPackage(directory, survey) : known && `${known}@latest`;
  return target ? `GOTOOLCHAIN=auto go install ${target}` : null;
}

export function setup(
  { manifest, directory }: Project,
  tools: readonly string[],
  survey: Survey,
): SetupStep[] {
  // The `go` line is a minimum. Before 1.21 such a Go cannot fetch the toolchain that a tool needs.
  const isOld = /^go 1\.(1?\d|20)\b/m.test(survey.repo.read(manifest) ?? '');
  const version: SetupStep['with'] = isOld ? { 'go-version': 'stable' } : { 'go-version-file': manifest };
  return [
    { uses: 'actions/setup-go@v7', with: { ...version, 'cache-dependency-path': '**/go.mod' } },
    ...tools.flatMap((tool) => installText(tool, directory, survey) ?? []).map((run) => ({ run })),
  ];
}

export const gremlins: Tool = {
  id: 'gremlins',
  name: 'Gremlins',
  tiers: ['mutation'],
  actions: ['go-gremlins/gremlins-action'],
  programs: ['gremlins'],
  read: ({ args }) => ({
    role: args.some((word) => ['unleash', 'run', 'r'].includes(word)) ? 'mutation' : 'idle',
  }),
  propose({ directory }, survey, usages) {
    const config = fileAtOrAbove(survey, directory, /^\.gremlins\.ya?ml$/);
    const evidence = firstEvidence(usages[0]?.evidence, fileEvidence(config, 'configures Gremlins'));
    return evidence.length > 0 ? [{ tier: 'mutation', command: ['gremlins', 'unleash'], evidence }] : [];
  },
};

export const go: Ecosystem = {
  id: 'go',
  name: 'Go',
  packageManagers: ['go'],
  manifests: /^go\.mod$/,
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
