import { hasFlag } from '../arguments.js';
import type { Ecosystem } from '../ecosystem.js';
import { actionInputs, newestOf } from '../pinned-versions.js';
import { fileIn } from '../survey.js';
import type { Tool } from '../tool.js';
import { callsIn } from '../usages.js';
import { rubyCheckers } from './checkers.js';
import { minitest, testUnit } from './minitest.js';
import { rubyPrograms } from './programs.js';
import { rubyProject, type RubyProject } from './project.js';
import { rspec } from './rspec.js';
import { simplecov } from './simplecov.js';

export const cucumber: Tool<RubyProject> = {
  id: 'cucumber',
  name: 'Cucumber',
  tiers: ['integration', 'e2e'],
  programs: ['cucumber'],
  read: ({ args }) =>
    hasFlag(args, '--version', '--dry-run')
      ? { role: 'idle' }
      : { role: 'integration', suite: [], selects: ['**/*.feature'] },
  propose: (project, _, usages) =>
    callsIn(project, usages)
      .slice(0, 1)
      .map(({ evidence }) => ({
        tier: 'integration',
        command: [...project.bundled, 'cucumber'],
        evidence: [evidence],
        additional: true,
      })),
};

export const ruby: Ecosystem<RubyProject> = {
  id: 'ruby',
  name: 'Ruby',
  packageManagers: ['bundler'],
  manifests: /^(Gemfile|gems\.rb|[Rr]akefile|\.rspec)$|\.gemspec$/,
  needsNoManifest: true,
  tools: [rspec, minitest, testUnit, cucumber, simplecov, ...rubyCheckers],
  programs: rubyPrograms,
  project: rubyProject,
  remedyFor: (program) =>
    ['ruby', 'bundle', 'gem', 'rake'].includes(program)
      ? 'Add ruby/setup-ruby before Tiergate, or install Ruby.'
      : `Add the gem that provides ${program} to the Gemfile, or install it in an earlier step.`,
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
