import { joinPath } from '../../model/paths.js';
import { afterFlags, hasFlag, operandsOf } from '../arguments.js';
import type { Launch, Program, Reading, Role } from '../program.js';

const ACTIVATION = /^[\w.][\w./-]*\/bin\/activate$/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;

/** The launch of a command that may start with `NAME=value` words. */
export function launchWithVariables(words: readonly string[]): Launch {
  const start = words.findIndex((word) => !ASSIGNMENT.test(word));
  const assignments = start < 0 ? words : words.slice(0, start);
  const env = Object.fromEntries(
    assignments.map((word) => [word.slice(0, word.indexOf('=')), word.slice(word.indexOf('=') + 1)]),
  );
  return { words: words.slice(assignments.length), env };
}

/** Programs of which every call is read alike. */
export function always(programs: string, reading: Reading): Program {
  return { programs: programs.split(' '), read: () => reading };
}

/** Programs that start the command after their own flags. */
export function wrapper(programs: string, valued: readonly string[] = []): Program {
  return {
    programs: programs.split(' '),
    read: ({ args }) => ({ launches: [launchWithVariables(afterFlags(args, valued))] }),
  };
}

const shell: Program = {
  programs: ['sh', 'bash', 'zsh', 'dash', 'source', '.'],
  read({ args, directory }, { machine }) {
    const rest = afterFlags(args, ['-o', '-eo', '-euo', '-euxo']);
    const [script] = rest;
    if (script === undefined) return {};
    if (ACTIVATION.test(script)) {
      const isThere = machine.exists(joinPath(directory, script));
      return isThere
        ? { role: 'idle' }
        : { role: 'other', unfit: 'activates an environment that does not exist' };
    }
    const inline = args.slice(0, -rest.length).some((flag) => /^-[a-z]*c[a-z]*$/.test(flag));
    return { launches: [inline ? { shell: script } : { file: joinPath(directory, script) }] };
  },
};

const timeout: Program = {
  programs: ['timeout'],
  read: ({ args }) => ({ launches: [{ words: afterFlags(args, ['-s', '-k', '--signal']).slice(1) }] }),
};

const git: Program = {
  programs: ['git'],
  read({ args }) {
    const [action = ''] = afterFlags(args, ['-C', '-c']);
    if (['push', 'commit', 'tag'].includes(action)) return { role: 'other', unfit: 'publishes' };
    if (['add', 'reset', 'stash', 'clean'].includes(action))
      return { role: 'other', unfit: 'rewrites files' };
    return { role: ['submodule', 'clone'].includes(action) ? 'build' : 'idle', judges: action === 'diff' };
  },
};

/** What runs inside a container is not followed. */
const container: Program = {
  programs: ['docker', 'podman'],
  read: ({ args }) =>
    /^(run|exec)$/.test(args[0] ?? '') && args.some((flag) => /^-(it|ti)$/.test(flag))
      ? { unfit: 'needs a terminal' }
      : {},
};

const find: Program = {
  programs: ['find'],
  read({ args }) {
    const start = args.indexOf('-exec');
    return start < 0 ? { role: 'idle' } : { launches: [{ words: args.slice(start + 1, -1) }] };
  },
};

/** A program that writes to files which it is given, and is unfit where one is the repository's own. */
function writer(programs: string, role: Role, targetsOf: (args: readonly string[]) => string[]): Program {
  return {
    programs: programs.split(' '),
    read: ({ args, directory }, { repo }) =>
      targetsOf(args).some((path) => repo.has(joinPath(directory, path)))
        ? { role: 'other', unfit: 'rewrites files' }
        : { role },
  };
}

/** Commands of cmd.exe, which are no programs, or are other programs, on other systems. */
function ofWindows(programs: string, reading: Reading): Program {
  return {
    programs: [...programs.split(' '), ...programs.toUpperCase().split(' ')],
    read: (_, { machine }) => (machine.platform === 'win32' ? reading : null),
  };
}

export const shellPrograms: readonly Program[] = [
  shell,
  timeout,
  git,
  container,
  find,
  wrapper('env', ['-u']),
  wrapper('exec time nice nohup sudo', ['-n', '-u']),
  wrapper('xargs', ['-n', '-I', '-P', '-L']),
  wrapper('xvfb-run', ['-s', '-n', '--server-args']),
  always('echo printf true : return set unset shift trap wait sleep pwd ls clear date', {
    role: 'idle',
  }),
  always('cat head tail sort uniq wc tr cut awk which command type', { role: 'idle' }),
  always('read shopt ulimit umask dirname basename uname break continue', { role: 'idle' }),
  always('false exit test [ grep diff cmp', { role: 'idle', judges: true }),
  always('rm mkdir touch chmod ln tar unzip', { role: 'build' }),
  ofWindows('copy xcopy robocopy move ren del erase md rd rmdir mklink', { role: 'build' }),
  ofWindows('cls rem title chcp ver dir where', { role: 'idle' }),
  writer('tee', 'idle', (args) => operandsOf(args)),
  writer('sed', 'idle', (args) =>
    args.some((word) => /^(-[a-zA-Z]*i|--in-place)/.test(word)) ? operandsOf(args) : [],
  ),
  writer('cp', 'build', (args) =>
    hasFlag(args, '-n', '--no-clobber') ? [] : operandsOf(args).slice(1).slice(-1),
  ),
  writer('mv', 'build', (args) => operandsOf(args)),
  always('watch watchexec entr', { role: 'other', unfit: 'watches' }),
  always('open xdg-open', { role: 'other', unfit: 'opens a window' }),
  always('codecov coveralls codacy-coverage gh goreleaser twine', { role: 'other', unfit: 'publishes' }),
];
