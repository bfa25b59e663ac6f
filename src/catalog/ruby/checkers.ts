import { joinPath } from '../../model/paths.js';
import { hasFlag } from '../arguments.js';
import { type Checker, checker, FIXES } from '../checker.js';
import type { Tier } from '../../model/tiers.js';
import type { Call, Reading } from '../program.js';
import type { Survey } from '../survey.js';
import type { Tool } from '../tool.js';
import type { RubyProject } from './project.js';

interface Gem extends Pick<Tool, 'id' | 'name' | 'actions'> {
  readonly tier: Checker<RubyProject>['tier'];
  readonly program: string;
  /** The gems that bring it. */
  readonly gems: RegExp;
  readonly configs: readonly string[];
  readonly defaults: readonly string[];
  readonly read: (call: Call, survey: Survey) => Reading;
}

function gemTool({ program, gems, configs, defaults, ...facts }: Gem): Tool<RubyProject> {
  const isDeclared = (project: RubyProject): boolean => [...project.gems].some((gem) => gems.test(gem));
  return checker<RubyProject>({
    ...facts,
    programs: [program],
    defaults: () => defaults,
    start: (project) => [...(isDeclared(project) ? project.bundled : []), program],
    configuration: (project, { repo }) =>
      configs
        .map((name) => joinPath(project.directory, name))
        .find((file) => isDeclared(project) && repo.has(file)) ?? null,
  });
}

function readLinter({ args, directory }: Call): Reading {
  if (hasFlag(args, '-V', '-v', '--version')) return { role: 'idle' };
  const fixes = args.some((flag) =>
    /^(-[A-Za-z]?[aAx]$|--(safe-)?auto|--fix|--(re)?generate-todo)/.test(flag),
  );
  return fixes ? FIXES : { role: 'lint', reaches: [directory] };
}

function readStandard(call: Call, { repo }: Survey): Reading {
  const alwaysFixes = /^fix: *true/m.test(repo.read(joinPath(call.directory, '.standard.yml')) ?? '');
  return alwaysFixes && !call.args.includes('--no-fix') ? FIXES : readLinter(call);
}

function subcommand(role: Exclude<Tier, 'coverage'>, ...names: readonly string[]): Gem['read'] {
  return ({ args }) => {
    if (!names.includes(args[0] ?? '')) return { role: 'other' };
    if (hasFlag(args, '-a', '--autocorrect')) return { role, unfit: 'rewrites files' };
    return hasFlag(args, '--since') ? { role, unfit: 'selects files by git history' } : { role };
  };
}

export const rubyCheckers: readonly Tool<RubyProject>[] = [
  gemTool({
    id: 'rubocop',
    name: 'RuboCop',
    tier: 'lint',
    program: 'rubocop',
    gems: /^rubocop|[-_]rubocop$/,
    configs: ['.rubocop.yml'],
    defaults: [],
    actions: ['reviewdog/action-rubocop'],
    read: readLinter,
  }),
  gemTool({
    id: 'standardrb',
    name: 'Standard Ruby',
    tier: 'lint',
    program: 'standardrb',
    gems: /^standard(rb|-rails)?$/,
    configs: ['.standard.yml', '.standard_todo.yml'],
    // Its config file may turn fixing on.
    defaults: ['--no-fix'],
    actions: ['standardrb/standard-ruby-action'],
    read: readStandard,
  }),
  gemTool({
    id: 'sorbet',
    name: 'Sorbet',
    tier: 'typecheck',
    program: 'srb',
    gems: /^sorbet(-static-and-runtime)?$/,
    configs: ['sorbet/config'],
    defaults: ['tc'],
    read: subcommand('typecheck', '', 'tc', 'typecheck'),
  }),
  gemTool({
    id: 'steep',
    name: 'Steep',
    tier: 'typecheck',
    program: 'steep',
    gems: /^steep$/,
    configs: ['Steepfile'],
    defaults: ['check'],
    read: subcommand('typecheck', 'check'),
  }),
  gemTool({
    id: 'mutant',
    name: 'mutant',
    tier: 'mutation',
    program: 'mutant',
    gems: /^mutant(-rspec|-minitest)?$/,
    configs: ['.mutant.yml', 'mutant.yml', 'config/mutant.yml'],
    defaults: ['run'],
    read: subcommand('mutation', 'run'),
  }),
];
