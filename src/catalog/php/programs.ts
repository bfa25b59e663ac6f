import { joinPath } from '../../model/paths.js';
import { afterFlags, flagValue, hasFlag } from '../arguments.js';
import { FIXES } from '../checker.js';
import { always } from '../common/shell-programs.js';
import type { Program } from '../program.js';
import { artisan } from './laravel.js';
import type { PhpProject } from './project.js';

const VALUED = ['-d', '--working-dir'];

const composer: Program = {
  programs: ['composer', 'composer.phar'],
  read(call) {
    const directory = joinPath(call.directory, flagValue(call.args, ...VALUED) ?? '.');
    const [action, ...rest] = afterFlags(call.args, VALUED);
    if (!action || /^(config|show|diagnose|clear-?cache|self-?update)$/.test(action)) return { role: 'idle' };
    if (/^(install|i|update|u|require|remove|global)$/.test(action)) return { role: 'install' };
    if (/^(validate|audit|outdated|normalize|check-platform-reqs)$/.test(action)) return { role: 'other' };
    if (/^dump-?autoload$/.test(action)) return { role: 'build' };
    const words = /^(exec|run|run-script)$/.test(action)
      ? afterFlags(rest, ['--timeout'])
      : [action, ...rest];
    const [task = '', ...args] = words.filter((word) => word !== '--');
    return {
      launches: [
        action === 'exec'
          ? { words: [task, ...args], directory }
          : { runner: 'composer', task, args, directory },
      ],
    };
  },
};

const php: Program = {
  programs: ['php', 'phpdbg'],
  read({ args }) {
    if (hasFlag(args.slice(0, 1), '-v', '--version', '-m', '-i')) return { role: 'idle' };
    if (args[0] === '-l') return { role: 'lint' };
    if (args[0] === '-S') return { role: 'other', unfit: 'watches' };
    const [script, ...rest] = afterFlags(args, ['-d', '-c']);
    if (!script || args[0] === '-r' || script.endsWith('.php')) return {};
    return { launches: [{ words: [script.includes('/') ? script : `./${script}`, ...rest] }] };
  },
};

export const phpPrograms: readonly Program<PhpProject>[] = [
  composer,
  php,
  artisan,
  always('phpcbf', FIXES),
  always('parallel-lint phplint phpmd', { role: 'lint' }),
  always('cs2pr', { role: 'idle' }),
  always('phpbench composer-require-checker roave-backward-compatibility-check', { role: 'other' }),
  always('php-coveralls', { role: 'other', unfit: 'publishes' }),
];
