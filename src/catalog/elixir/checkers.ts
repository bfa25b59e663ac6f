import { hasFlag } from '../arguments.js';
import { type Checker, checker, FIXES } from '../checker.js';
import { fileIn } from '../survey.js';
import type { Tool } from '../tool.js';
import type { MixProject } from './project.js';

function mixTask(facts: Omit<Checker<MixProject>, 'programs' | 'start'>): Tool<MixProject> {
  return checker({ ...facts, programs: ['mix'], start: () => ['mix'] });
}

/** A task exists only in the environments for which its package is declared. */
function environmentOf(dependency: string): Checker<MixProject>['env'] {
  return ({ dependencies }): Record<string, string> => {
    const [, only = ':dev'] = /\bonly: *(\[[^\]]*\]|:\w+)/.exec(dependencies.get(dependency) ?? '') ?? [];
    return /:dev\b/.test(only) ? {} : { MIX_ENV: /\w+/.exec(only)?.[0] ?? 'test' };
  };
}

export const elixirCheckers: readonly Tool<MixProject>[] = [
  mixTask({
    id: 'credo',
    name: 'Credo',
    tier: 'lint',
    read: ({ args }) => (args[0] === 'credo' ? { role: 'lint' } : null),
    defaults: () => ['credo'],
    env: environmentOf('credo'),
    configuration: ({ directory, dependencies }, survey) =>
      dependencies.has('credo') ? fileIn(survey, directory, /^\.credo\.exs$/) : null,
  }),
  // `mix new` writes its config file, which therefore shows nothing.
  mixTask({
    id: 'mix-format',
    name: 'mix format',
    tier: 'lint',
    read: ({ args }) =>
      args[0] !== 'format' ? null : hasFlag(args, '--check-formatted') ? { role: 'lint' } : FIXES,
    defaults: () => ['format', '--check-formatted'],
  }),
  mixTask({
    id: 'dialyzer',
    name: 'Dialyzer',
    tier: 'typecheck',
    read: ({ args }) =>
      args[0] === 'dialyzer' ? { role: hasFlag(args, '--plt') ? 'build' : 'typecheck' } : null,
    defaults: () => ['dialyzer'],
    env: environmentOf('dialyxir'),
    configuration: ({ manifest, source, dependencies }) =>
      dependencies.has('dialyxir') && /\bdialyzer:/.test(source) ? manifest : null,
  }),
];
