import { relativePath } from '../../model/paths.js';
import { isLiteral } from '../usages.js';
import type { Survey } from '../survey.js';
import type { Proposal, Usage, Tool } from '../tool.js';
import { SOLUTION_FILE } from './msbuild.js';
import type { Solution } from './project.js';
import { coverageFlags, readTestCall } from './test-call.js';
import type { TestProject } from './test-project.js';
import { scriptShim } from '../listener-shim.js';
import type { Listener } from '../listener.js';

const NEEDS_WINDOWS = /^net\d+$|-windows/;

/** Empty where all of its target frameworks run here; null where none does. */
function frameworkFlags({ frameworks }: TestProject, { machine }: Survey): string[] | null {
  const portable = frameworks.filter((name) => !NEEDS_WINDOWS.test(name));
  if (machine.platform === 'win32' || portable.length === frameworks.length) return [];
  const versionOf = (name: string): number => parseFloat(name.replace(/^\D+/, ''));
  const [newest] = portable.sort((a, b) => versionOf(b) - versionOf(a));
  return newest ? ['--framework', newest] : null;
}

/** The whole solution where its test projects are alike; otherwise each on its own. */
function testRuns(solution: Solution, survey: Survey): Proposal[] {
  const { directory, manifest, testProjects, usesTestingPlatform, hasPlatformApp } = solution;
  const report = testProjects.every(({ hasTrxExtension }) => hasTrxExtension) ? ['--report-trx'] : [];
  const command = (file: string): string[] => {
    const flag = SOLUTION_FILE.test(file) ? '--solution' : '--project';
    const path = relativePath(directory, file);
    return ['dotnet', 'test', ...(usesTestingPlatform ? [flag, path, ...report] : [path])];
  };
  const [first] = testProjects;
  const areAlike = testProjects.every(
    (each) => each.tier === first?.tier && frameworkFlags(each, survey)?.length === 0,
  );
  if (first?.tier && areAlike && !hasPlatformApp && SOLUTION_FILE.test(manifest))
    return [{ tier: first.tier, command: command(manifest), evidence: [first.evidence] }];
  return testProjects.flatMap((project) => {
    const { tier, file, evidence } = project;
    const flags = frameworkFlags(project, survey);
    return tier && flags
      ? [{ tier, command: [...command(file), ...flags], evidence: [evidence], additional: true }]
      : [];
  });
}

function propose(solution: Solution, survey: Survey, usages: readonly Usage[]): Proposal[] {
  const runs = testRuns(solution, survey);
  // The project templates bring coverlet's collector along, so only its use shows that coverage is wanted.
  const measured = usages.find(({ call }) => coverageFlags(call?.args ?? []).length > 0);
  const flags = coverageFlags(measured?.call?.args.filter(isLiteral) ?? []);
  if (!measured || flags.length === 0) return runs;
  const coverage = runs
    .filter(({ tier }) => tier === 'unit')
    .map((run): Proposal => ({
      ...run,
      tier: 'coverage',
      command: [...run.command, ...flags],
      evidence: [measured.evidence],
    }));
  return [...runs, ...coverage];
}

export const dotnetTest: Tool<Solution> = {
  id: 'dotnet-test',
  name: 'dotnet test',
  tiers: ['unit', 'integration', 'e2e'],
  countsTests: true,
  reports: ['**/TestResults/**/*.trx'],
  runtimeVersion: ['dotnet', '--version'],
  followsCi: true,
  programs: ['dotnet'],
  read: (call, _, solution) => (call.args[0] === 'test' ? readTestCall(call, solution) : null),
  propose,
  reproduce({ container, name }) {
    const method = /^[\w.+]+(?=$|\()/.exec(name)?.[0];
    if (!method) return null;
    const qualified = container && !method.includes('.') ? `${container}.${method}` : method;
    return ['dotnet', 'test', '--filter', `FullyQualifiedName~${qualified}`];
  },
};

export const coverlet: Tool<Solution> = {
  id: 'coverlet',
  name: 'coverlet',
  tiers: ['coverage'],
  // The test platform keeps a second copy of each attachment under `In`.
  reports: ['**/*.cobertura.xml', '**/coverage*.info', '!**/TestResults/*/In/**'],
  thresholdMissed: /The (minimum|total|average) (line|branch|method) coverage is below the specified/,
  // It has no calls of its own: `dotnet test` names it as taking part.
  programs: [],
  read: () => null,
};

export const dotnetListener: Listener = {
  runners: ['dotnet-test'],
  // Tools look for the SDK beside the `dotnet` on PATH.
  onlyWhenKnown: true,
  attach: (attachment) =>
    scriptShim({ program: 'dotnet', script: 'shims/dotnet.cjs', word: 'test' }, attachment),
};
