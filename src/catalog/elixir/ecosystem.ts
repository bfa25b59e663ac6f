import type { Ecosystem, SetupStep } from '../ecosystem.js';
import { fileAtOrAbove } from '../survey.js';
import { elixirCheckers } from './checkers.js';
import { excoveralls, exunit } from './exunit.js';
import { mix } from './mix.js';
import { type MixProject, mixProject } from './project.js';

export const elixir: Ecosystem<MixProject> = {
  id: 'elixir',
  name: 'Elixir',
  packageManagers: ['mix'],
  manifests: /^mix\.exs$/,
  testFiles: /_test\.exs$/,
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
