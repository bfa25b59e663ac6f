import { joinPath } from '../../model/paths.js';
import type { Program } from '../program.js';
import type { Survey } from '../survey.js';
import { configIn } from './phpunit-config.js';
import type { PhpProject } from './project.js';

/** Any 32 characters serve as a key. */
const THROW_AWAY_KEY = 'tiergate-key-for-tests-only-0000';

/** A fresh checkout has no `.env`, and Laravel does not answer a request without a key. */
export function laravelVariables(directory: string, survey: Survey): Record<string, string> {
  const { repo, machine } = survey;
  if (!repo.has(joinPath(directory, 'artisan')) || machine.variable('APP_KEY')) return {};
  const places = [
    joinPath(directory, '.env'),
    joinPath(directory, '.env.testing'),
    configIn(directory, survey) ?? [],
  ].flat();
  return places.some((file) => /^APP_KEY=\S|name="APP_KEY"/m.test(machine.read(file) ?? ''))
    ? {}
    : { APP_KEY: THROW_AWAY_KEY };
}

export const artisan: Program<PhpProject> = {
  programs: ['artisan', 'testbench'],
  read({ args: [action = '', ...args] }, _, project) {
    if (action === 'test' || action === 'package:test')
      return { launches: [{ words: [project?.runner ?? 'phpunit', ...args] }], supplies: true };
    if (action === 'dusk') return { role: 'e2e', selects: ['tests/Browser'] };
    if (/^(serve|queue:(listen|work)|pail|tinker)$/.test(action)) return { role: 'other', unfit: 'watches' };
    return /^(config|cache|view|route|key|migrate|db|package|optimize|storage)\b/.test(action)
      ? { role: 'build' }
      : {};
  },
};
