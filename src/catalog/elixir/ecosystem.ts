import { afterFlags, hasFlag } from '../arguments.js';
import type { Ecosystem, SetupStep } from '../ecosystem.js';
import type { Program, Reading } from '../program.js';
import { fileAtOrAbove } from '../survey.js';
import { elixirCheckers } from './checkers.js';
import { excoveralls, exunit } from './exunit.js';
import { mixProject, type MixProject } from './project.js';

const TASKS: readonly (readonly [RegExp, Reading])[] = [
  [/^(deps\.get|local\.\w+|archive\.install)$/, { role: 'install' }],
  [/^(compile|clean|deps\.compile|ecto\.\w+|ash\.setup|assets\.\w+|esbuild|tailwind)$/, { role: 'build' }],
  [/^(test\.watch|test\.interactive|phx\.server)$/, { role: 'other', unfit: 'watches' }],
  [/^hex\.publish$/, { role: 'other', unfit: 'publishes' }],
  [/^(docs|sobelow|xref|release|deps\.\w+|hex\.\w+)$/, { role: 'other' }],
];

export const mix: Program = {
  programs: ['mix'],
  read({ args: [task = '', ...args], directory }, { repo }) {
    if (task === 'do') {
      const tasks = args.join('\0').split(/\0\+\0|,\0/);
      return { launches: tasks.map((each) => ({ words: ['mix', ...each.split('\0')] })) };
    }
    if (task === 'cmd') return { launches: [{ shell: afterFlags(args, ['--app', '--cd']).join(' ') }] };
    if (task === 'deps.unlock' && !hasFlag(args, '--check-unused'))
      return { role: 'other', unfit: 'rewrites files' };
    const known = TASKS.find(([pattern]) => pattern.test(task))?.[1];
    const isAlias = repo.tasksIn(directory).some(({ runner, name }) => runner === 'mix' && name === task);
    return known ?? (isAlias ? { launches: [{ runner: 'mix', task, args }] } : {});
  },
};

export const elixir: Ecosystem<MixProject> = {
  id: 'elixir',
  name: 'Elixir',
  packageManagers: ['mix'],
  manifests: /^mix\.exs$/,
  sharesBuild: true,
  tools: [exunit, excoveralls, ...elixirCheckers],
  programs: [mix],
  project: mixProject,
  remedyFor: () => 'Add erlef/setup-beam before Tiergate, or install Elixir.',
  setup({ directory }, _, survey) {
    const file = fileAtOrAbove(survey, directory, /^\.tool-versions$/);
    const versions: SetupStep['with'] = file
      ? { 'version-file': file, 'version-type': 'strict' }
      : { 'otp-version': '27', 'elixir-version': '1' };
    return [{ uses: 'erlef/setup-beam@v1', with: versions }];
  },
};
