import type { Preparation } from '../../model/harness.js';
import { literalPattern } from '../../model/literal-pattern.js';
import { ciMentions, type Survey } from '../survey.js';
import type { MixProject } from './project.js';

const SET_UP_TASKS = ['test.setup', 'ecto.setup', 'ecto.create', 'ecto.load', 'ecto.migrate'];

/** The tasks with which CI makes the test database, unless the `test` alias does so itself. */
export function databaseSetUp({ directory, dependencies }: MixProject, { repo }: Survey): Preparation[] {
  const aliases = repo.tasksIn(directory).filter(({ runner }) => runner === 'mix');
  const isSelfServed = aliases.some(
    ({ name, script }) => name === 'test' && /ecto\.|setup/.test(script.join()),
  );
  if (isSelfServed || !dependencies.has('ecto_sql')) return [];
  return SET_UP_TASKS.filter((task) => !task.endsWith('.setup') || aliases.some(({ name }) => name === task))
    .filter((task) => ciMentions(repo, new RegExp(String.raw`\bmix\b.*\b${literalPattern(task)}\b`)))
    .map((task) => ({ directory, command: ['mix', task], env: { MIX_ENV: 'test' } }));
}
