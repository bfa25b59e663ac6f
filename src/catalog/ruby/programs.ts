import { joinPath } from '../../model/paths.js';
import { afterFlags, flagValue, hasFlag, operandsOf } from '../arguments.js';
import { always, launchWithVariables } from '../common/shell-programs.js';
import type { Call, Launch, Program, Reading } from '../program.js';
import type { Survey } from '../survey.js';
import type { RubyProject } from './project.js';

/** Tasks that libraries define, so that no Rakefile shows them. */
const LIBRARY_TASKS: readonly (readonly [RegExp, Reading])[] = [
  [
    /^(app:)?(db|assets|parallel|tailwindcss|javascript|css):|^(compile|clobber|clean|build|test:prepare)\b/,
    { role: 'build' },
  ],
  [/^release\b/, { role: 'other', unfit: 'publishes' }],
  [/^(rubocop:auto|standard:fix)/, { role: 'lint', unfit: 'rewrites files' }],
  [/^(server|s|console|c)$/, { role: 'other', unfit: 'watches' }],
  [/^(install|zeitwerk:check)\b/, { role: 'other' }],
];

function readTask(
  name: string,
  call: Call,
  { survey, project }: { survey: Survey; project: RubyProject | null },
): Reading {
  const defined = survey.repo
    .tasksIn(call.directory)
    .find((task) => task.runner === 'rake' && task.name === name);
  const own: Launch[] = defined ? [{ runner: 'rake', task: name }] : [];
  // Rails and rspec-rails define these, and a Rakefile only adds to them.
  if (
    project?.rails === 'app' &&
    /^(default|spec|test|test:system|test:all)$/.test(name) &&
    !defined?.script.length
  ) {
    const isSpec = name === 'spec' || (name === 'default' && project.gems.has('rspec-rails'));
    const words = isSpec ? ['rspec'] : ['rails', name === 'default' ? 'test' : name];
    return { launches: [...own, { words }], supplies: true };
  }
  if (defined) return { launches: own };
  return LIBRARY_TASKS.find(([pattern]) => pattern.test(name))?.[1] ?? {};
}

/** Rails hands what it does not know to Rake. */
const rake: Program<RubyProject> = {
  programs: ['rake', 'rails'],
  read(call, survey, project) {
    if (flagValue(call.args, '-f', '--rakefile', '-C') !== null) return {};
    if (hasFlag(call.args, '-T', '--tasks', '--version')) return { role: 'idle' };
    const operands = operandsOf(call.args);
    const variables = operands.filter((word) => /^\w+=/.test(word));
    const names = operands.filter((word) => !variables.includes(word));
    if (names.length > 1 || variables.length > 0) {
      const tasks = names.length > 0 ? names : ['default'];
      return { launches: tasks.map((name) => launchWithVariables([...variables, call.path, name])) };
    }
    return readTask((names[0] ?? 'default').replace(/\[.*/, ''), call, { survey, project });
  },
};

const bundle: Program = {
  programs: ['bundle', 'bundler'],
  read({ args }) {
    const [action = 'install', ...rest] = afterFlags(args, ['--jobs', '-j', '--retry', '--path']);
    if (action === 'exec') return { launches: [launchWithVariables(afterFlags(rest))], supplies: true };
    if (['update', 'add', 'lock'].includes(action)) return { role: 'install', unfit: 'rewrites files' };
    return { role: action === 'install' ? 'install' : action === 'audit' ? 'other' : 'idle' };
  },
};

const gem: Program = {
  programs: ['gem'],
  read: ({ args: [action = ''] }) =>
    action === 'push'
      ? { role: 'other', unfit: 'publishes' }
      : { role: ['install', 'update'].includes(action) ? 'install' : 'other' },
};

const ruby: Program = {
  programs: ['ruby'],
  read({ args, directory }, { repo }) {
    if (hasFlag(args, '-v', '--version') && args.length === 1) return { role: 'idle' };
    const words = afterFlags(args, ['-I', '-r', '-e']);
    const [script = ''] = words;
    const isProgram =
      args.includes('-S') || (/\bbin\/\w+$/.test(script) && repo.has(joinPath(directory, script)));
    return isProgram ? { launches: [{ words }] } : {};
  },
};

export const rubyPrograms: readonly Program<RubyProject>[] = [
  rake,
  bundle,
  gem,
  ruby,
  always('guard', { role: 'other', unfit: 'watches' }),
  always('reek erb_lint erblint haml-lint slim-lint', { role: 'lint' }),
  always('brakeman bundler-audit bundle-audit yard yardoc rdoc appraisal', { role: 'other' }),
];
