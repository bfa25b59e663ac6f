import type { Ecosystem } from '../ecosystem.js';
import { actionInputs, newestOf } from '../pinned-versions.js';
import { fileIn } from '../survey.js';
import { rubyCheckers } from './checkers.js';
import { cucumber } from './cucumber.js';
import { minitest, testUnit } from './minitest.js';
import { rubyPrograms } from './programs.js';
import { type RubyProject, rubyProject } from './project.js';
import { rspec } from './rspec.js';
import { simplecov } from './simplecov.js';
import { TEST_FILE } from './suites.js';

export const ruby: Ecosystem<RubyProject> = {
  id: 'ruby',
  name: 'Ruby',
  packageManagers: ['bundler'],
  manifests: /^(Gemfile|gems\.rb|[Rr]akefile|\.rspec)$|\.gemspec$/,
  needsNoManifest: true,
  testFiles: new RegExp(String.raw`${TEST_FILE.source}|(^|/)features/.*\.feature$`),
  tools: [rspec, minitest, testUnit, cucumber, simplecov, ...rubyCheckers],
  programs: rubyPrograms,
  project: rubyProject,
  remedyFor: (program) =>
    ['ruby', 'bundle', 'gem', 'rake'].includes(program)
      ? 'Add ruby/setup-ruby before Tiergate, or install Ruby.'
      : `Add the gem that brings ${program} to the Gemfile, or install it in an earlier step.`,
  setup({ directory }, _, survey) {
    const isPinned = fileIn(survey, '.', /^\.(ruby-version|tool-versions)$/) !== null;
    const nested = fileIn(survey, directory, /^\.ruby-version$/);
    const version =
      (nested && survey.repo.read(nested)?.trim()) ??
      newestOf(actionInputs(survey, 'ruby/setup-ruby', 'ruby-version')) ??
      'ruby';
    const isCached = directory === '.' && survey.repo.has('Gemfile');
    const inputs = {
      ...(!isPinned && { 'ruby-version': version }),
      ...(isCached && { 'bundler-cache': true }),
    };
    return [{ uses: 'ruby/setup-ruby@v1', with: inputs }];
  },
};
