import { commandText, quoteWord } from '../../model/command.js';
import { directoryOf, fileNameOf, joinPath, relativePath } from '../../model/paths.js';
import { hasFlag } from '../arguments.js';
import { fileEvidence, firstEvidence, literalCall } from '../usages.js';
import { ancestorsOf, fileIn, type Survey } from '../survey.js';
import type { Tool } from '../tool.js';
import { PROJECT_FILE, SOLUTION_FILE } from './msbuild.js';
import type { Solution } from './project.js';

export const dotnetFormat: Tool<Solution> = {
  id: 'dotnet-format',
  name: 'dotnet format',
  tiers: ['lint'],
  followsCi: true,
  programs: ['dotnet'],
  read({ args }) {
    if (args[0] !== 'format') return null;
    return hasFlag(args, '--verify-no-changes', '--check')
      ? { role: 'lint' }
      : { role: 'other', unfit: 'rewrites files' };
  },
  propose(solution, _, usages) {
    const seen = literalCall(solution, usages);
    const args = seen?.call.args.filter((argument) => argument !== '--no-restore') ?? [];
    return seen ? [{ tier: 'lint', command: ['dotnet', ...args], evidence: [seen.evidence] }] : [];
  },
};

function isLocalTool(name: string, directory: string, { repo }: Survey): boolean {
  return ancestorsOf(directory).some((folder) =>
    ['.config/dotnet-tools.json', 'dotnet-tools.json'].some((file) =>
      repo.read(joinPath(folder, file))?.includes(`"${name}"`),
    ),
  );
}

/** Stryker looks for its config where it starts, which is beside a project or at the solution. */
function strykerCommand(
  { directory, manifest }: Solution,
  config: string | undefined,
  survey: Survey,
): string {
  const words = ['dotnet', 'stryker', '--reporter', 'json', '--reporter', 'cleartext'];
  const home = config ? directoryOf(config) : directory;
  if (home !== directory && fileIn(survey, home, PROJECT_FILE))
    return `cd ${quoteWord(relativePath(directory, home))} && ${commandText(words)}`;
  return commandText([
    ...words,
    ...(SOLUTION_FILE.test(manifest) ? ['--solution', fileNameOf(manifest)] : []),
    ...(config ? ['--config-file', relativePath(directory, config)] : []),
  ]);
}

export const strykerNet: Tool<Solution> = {
  id: 'stryker-net',
  name: 'Stryker.NET',
  tiers: ['mutation'],
  reports: ['**/StrykerOutput/**/mutation-report.json'],
  followsCi: true,
  programs: ['dotnet', 'dotnet-stryker'],
  read: ({ program, args }) =>
    program !== 'dotnet' || /^(dotnet-)?stryker$/.test(args[0] ?? '') ? { role: 'mutation' } : null,
  propose(solution, survey, [seen]) {
    const { directory } = solution;
    const config = survey
      .filesUnder(directory)
      .find((file) => /^stryker-config\.(json|ya?ml)$/.test(fileNameOf(file)));
    const isDeclared = isLocalTool('dotnet-stryker', directory, survey);
    const evidence = firstEvidence(
      seen?.evidence,
      isDeclared && fileEvidence(config, 'configures Stryker.NET'),
    );
    if (evidence.length === 0 || solution.testProjects.length === 0) return [];
    const prerequisites = isDeclared ? [{ directory, command: ['dotnet', 'tool', 'restore'] }] : [];
    return [{ tier: 'mutation', command: strykerCommand(solution, config, survey), evidence, prerequisites }];
  },
};
