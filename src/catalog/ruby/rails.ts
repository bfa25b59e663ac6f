import type { Preparation } from '../../model/harness.js';
import { joinPath } from '../../model/paths.js';
import { ciMentions, fileIn, type Survey } from '../survey.js';
import type { Lack, Use } from '../tool.js';
import type { RubyProject } from './project.js';

const BROWSERS = [
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'chrome',
  'firefox',
];

export function railsCommand({ directory, bundled }: RubyProject, { repo, machine }: Survey): string[] {
  if (!repo.has(joinPath(directory, 'bin/rails'))) return [...bundled, 'rails'];
  return machine.platform === 'win32' ? ['ruby', 'bin/rails'] : ['bin/rails'];
}

function hasSchema({ directory, rails }: RubyProject, survey: Survey): boolean {
  return (
    rails === 'app' && fileIn(survey, joinPath(directory, 'db'), /^(schema\.rb|structure\.sql)$/) !== null
  );
}

/** Not CI's own task: `db:setup` and its like would also wipe a developer's database. */
export function databaseSetUp(project: RubyProject, survey: Survey): Preparation[] {
  if (
    !hasSchema(project, survey) ||
    !ciMentions(survey.repo, /\bdb:(setup|prepare|create|reset|migrate|schema:load|test:prepare)/)
  )
    return [];
  const command = [...railsCommand(project, survey), 'db:test:prepare'];
  return [{ directory: project.directory, command, env: { RAILS_ENV: 'test' } }];
}

function lacksBrowser({ call, project }: Use<RubyProject>, { repo, machine }: Survey): boolean {
  if (!project || !call.args.some((argument) => /^test[:/]system/.test(argument))) return false;
  const base = repo.read(joinPath(project.directory, 'test/application_system_test_case.rb')) ?? '';
  // Elsewhere than on Linux, browsers are not on PATH.
  return (
    machine.platform === 'linux' &&
    !base.includes(':rack_test') &&
    !BROWSERS.some((name) => machine.which(name))
  );
}

export function railsLacks(use: Use<RubyProject>, survey: Survey): Lack | null {
  const { project } = use;
  const { machine } = survey;
  const settings = joinPath(project?.directory ?? '.', 'config/database.yml');
  if (project && hasSchema(project, survey) && !machine.exists(settings) && !machine.variable('DATABASE_URL'))
    return {
      what: `${settings}, which does not exist`,
      remedy: 'Write it in an earlier step, or set DATABASE_URL.',
      unseen: true,
    };
  return lacksBrowser(use, survey)
    ? { what: 'a browser', remedy: 'Install Chrome or Firefox in an earlier step.', unseen: true }
    : null;
}
