import type { Ecosystem } from '../ecosystem.js';
import { fileAtOrAbove } from '../survey.js';
import type { Program, Reading } from '../program.js';
import { dotnetFormat, strykerNet } from './checks.js';
import { coverlet, dotnetTest } from './dotnet-test.js';
import { type Solution, solutionAt } from './project.js';

const SUBCOMMANDS: readonly (readonly [RegExp, Reading])[] = [
  [/^(build|clean|restore|pack|publish|(tool|workload) restore)\b/, { role: 'build' }],
  [/^(tool|workload) (install|update)\b/, { role: 'install' }],
  [/^watch\b/, { role: 'other', unfit: 'watches' }],
  [/^nuget push\b/, { role: 'other', unfit: 'publishes' }],
  [/^--/, { role: 'idle' }],
];

const dotnetProgram: Program<Solution> = {
  programs: ['dotnet'],
  read: ({ args }) => SUBCOMMANDS.find(([words]) => words.test(args.join(' ')))?.[1] ?? {},
};

export const dotnet: Ecosystem<Solution> = {
  id: 'dotnet',
  name: '.NET',
  packageManagers: ['dotnet'],
  manifests: /\.(slnx?|(cs|fs|vb)proj)$/,
  projectsInTestFolders: true,
  sharesBuild: true,
  tools: [dotnetTest, dotnetFormat, strykerNet, coverlet],
  programs: [dotnetProgram],
  project: solutionAt,
  remedyFor: (program) =>
    program === 'dotnet' ? 'Add actions/setup-dotnet before Tiergate, or install the .NET SDK.' : null,
  setup({ directory, testProjects }, _, survey) {
    const pin = fileAtOrAbove(survey, directory, /^global\.json$/);
    // Each target framework needs its own runtime.
    const versions = testProjects.flatMap(({ frameworks }) =>
      frameworks.flatMap((name) => /^net(\d+\.\d+)/.exec(name)?.[1] ?? []),
    );
    const inputs = {
      ...(versions.length > 0 && {
        'dotnet-version': [...new Set(versions)].map((version) => `${version}.x`).join('\n'),
      }),
      ...(pin && survey.repo.read(pin)?.includes('"version"') && { 'global-json-file': pin }),
    };
    return [{ uses: 'actions/setup-dotnet@v5', with: inputs }];
  },
};
