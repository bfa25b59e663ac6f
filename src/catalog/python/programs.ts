import { joinPath } from '../../model/paths.js';
import { afterFlags, flagValue, hasFlag } from '../arguments.js';
import { always } from '../common/shell-programs.js';
import type { Call, Launch, Program, Reading } from '../program.js';
import { pythonTaskRunners } from './task-runners.js';

const MINOR_VERSIONS = Array.from({ length: 14 }, (_, index) => `python3.${index + 7}`);
/** Python's own modules, and any submodule: none of them is a program or a package that could be looked for. */
const NO_PACKAGE =
  /^(unittest|doctest|venv|pip|ensurepip|compileall|py_compile|tabnanny|trace|cProfile|zipapp)$|\./;
const REWRITES: Reading = { role: 'other', unfit: 'rewrites files' };

/** What an interpreter starts, given the arguments after its own options: `-m module …` or `script …`. */
export function interpreted(args: readonly string[], valued: readonly string[]): Reading {
  const words = args.flatMap((word, index) =>
    /^-m\w/.test(word) && !args.slice(0, index).includes('-m') ? ['-m', word.slice(2)] : word,
  );
  const [target, ...rest] = afterFlags(words, valued);
  if (target === undefined) return { role: 'idle' };
  const before = words.at(-rest.length - 2) ?? '';
  if (before === '-c') return {};
  if (!/^(-[a-zA-Z]*m|--module)$/.test(before))
    return { launches: [{ words: [target.includes('/') ? target : `./${target}`, ...rest] }] };
  return {
    launches: [{ words: [target.replace(/^mypy\.|\.__main__$/, '').replaceAll('_', '-'), ...rest] }],
    supplies: NO_PACKAGE.test(target) && !/^mypy\.|\.__main__$/.test(target),
    searches: true,
  };
}

const python: Program = {
  programs: ['python', 'python3', ...MINOR_VERSIONS, 'pypy', 'pypy3', 'py'],
  read: ({ args }) => interpreted(args, ['-W', '-X']),
};

const setupScript: Program = {
  programs: ['setup.py'],
  read({ args }) {
    if (args.includes('test')) return {};
    if (args.includes('upload')) return { role: 'other', unfit: 'publishes' };
    return {
      role: args.some((word) => /^build(_ext)?$/.test(word))
        ? 'build'
        : args.some((word) => /^(install|develop)$/.test(word))
          ? 'install'
          : 'other',
    };
  },
};

const UV_VALUED =
  `--with --with-requirements --with-editable --group --only-group --no-group --extra --python -p --package --project
  --directory --from --spec --env-file --resolution --index --exclude-newer`.split(/\s+/);

/** `uvx ruff@0.6 check`, `pipx run nox[uv]`. */
function downloaded(args: readonly string[]): Reading {
  const [program = '', ...rest] = afterFlags(args, UV_VALUED);
  return {
    launches: [{ words: [program.replace(/[[@=<>].*/, ''), ...rest] }],
    supplies: true,
    unfit: 'downloads a program',
  };
}

const uv: Program = {
  programs: ['uv'],
  read({ args, directory }) {
    const [action, ...rest] = afterFlags(args, UV_VALUED);
    if (action === 'tool' && rest[0] === 'run') return downloaded(rest.slice(1));
    if (action !== 'run') return null;
    const words = afterFlags(rest, UV_VALUED);
    const own = args.slice(0, args.length - words.length);
    const viaPython = own.includes('-m') ? ['python', '-m'] : words[0]?.endsWith('.py') ? ['python'] : [];
    const launch: Launch = {
      words: [...viaPython, ...words],
      directory: joinPath(directory, flagValue(own, '--directory') ?? '.'),
    };
    return { launches: [launch], supplies: !hasFlag(own, '--no-sync') };
  },
};

const packageManagers: Program = {
  programs: ['pip', 'pip3', 'uv', 'poetry', 'pdm', 'pipenv', 'pipx', 'flit'],
  read({ program, args }) {
    const [action = '', ...rest] = afterFlags(args, ['-C']);
    if (action === 'run')
      return program === 'pipx' ? downloaded(rest) : { launches: [{ words: afterFlags(rest) }] };
    if (action === 'publish') return { role: 'other', unfit: 'publishes' };
    if (/^(add|remove|update|lock)$/.test(action) && !hasFlag(rest, '--check')) return REWRITES;
    if (/^(|list|freeze|show|config|cache|env|self)$/.test(action)) return { role: 'idle' };
    return { role: /^(install|uninstall|sync|pip|venv|tool|python)$/.test(action) ? 'install' : 'other' };
  },
};

export function readFormatter({ args }: Call): Reading {
  return hasFlag(args, '--check', '--check-only', '--diff') ? { role: 'lint' } : REWRITES;
}

const maturin: Program = {
  programs: ['maturin'],
  read: ({ args }) => ({ role: args[0] === 'develop' ? 'build' : 'other' }),
};

/** Hooks fix what they find, and each is downloaded first. */
const hookRunners: Program = {
  programs: ['pre-commit', 'prek'],
  read: ({ args: [action = ''] }) =>
    /^(auto-?update|install(-hooks)?|gc|clean)$/.test(action)
      ? REWRITES
      : { ...REWRITES, role: 'lint', runsCheckers: true },
};

export const pythonPrograms: readonly Program[] = [
  python,
  setupScript,
  ...pythonTaskRunners,
  uv,
  packageManagers,
  { programs: ['yapf', 'autopep8', 'autoflake'], read: readFormatter },
  maturin,
  { programs: ['uvx'], read: ({ args }) => downloaded(args) },
  hookRunners,
  always('venv virtualenv ensurepip', { role: 'install' }),
  always('pyflakes pycodestyle pydocstyle codespell bandit vulture', { role: 'lint' }),
  always('stubtest sphinx sphinx-build mkdocs pyproject-build pip-audit safety', { role: 'other' }),
  always('ptw pytest-watch sphinx-autobuild', { role: 'other', unfit: 'watches' }),
];
