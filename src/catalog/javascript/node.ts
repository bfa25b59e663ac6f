import { fileNameOf, joinPath } from '../../model/paths.js';
import { afterFlags, flagValue, hasFlag } from '../arguments.js';
import type { Program } from '../program.js';
import type { NodeProject } from './project.js';
import { NODE_PROGRAMS, NODE_VALUED } from './runner.js';
import { RUNNERS } from './runners.js';
import { scriptLaunches } from './scripts.js';

const RUNNER_FILE = new RegExp(
  `^_?(${RUNNERS.flatMap(({ id, main }) => (main ? id : [])).join('|')}|eslint|tsc|c8|nyc)(\\.[cm]?js)?$`,
);

/** A file that loads one of these is a run of that runner. Importing `run` starts other files instead. */
const SELF_RUNNING: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^(?![\s\S]*\brun\b[^\n]*['"]node:test['"])[\s\S]*['"]node:test['"]/, ['node', '--test']],
  ...RUNNERS.filter(({ runsOnImport }) => runsOnImport).map(
    ({ id }) => [new RegExp(`(from |require\\()['"]${id}['"]`), [id]] as const,
  ),
  [/\bjest\.run\(/, ['jest']],
];

/** A file that starts one of the project's test scripts. */
const SCRIPT_CALL = /\bexec(?:Sync)?\(\s*(['"])((?:npm|pnpm|yarn) (?:run )?test[\w:-]*)\1/g;

/** Node as the starter of a script, of a runner's own file, or of a test file. */
export const node: Program<NodeProject> = {
  programs: NODE_PROGRAMS,
  read({ args, directory }, { repo }) {
    const [path = '', ...rest] = afterFlags(args, NODE_VALUED);
    const flags = args.slice(0, args.length - rest.length);
    const task = flagValue(flags, '--run');
    if (task) return { launches: scriptLaunches(task, { directory, args: rest.slice(1), hooks: false }) };
    if (hasFlag(flags, '--watch')) return { unfit: 'watches' };
    if (hasFlag(flags, '-v', '--version')) return { role: 'idle' };
    if (hasFlag(flags, '-e', '--eval', '-p', '--print', '-c', '--check')) return {};
    const installed = /node_modules\/(?:\.bin\/)?([\w-]+)/.exec(path)?.[1];
    const runner = (/(^|\/)bin\//.test(path) ? RUNNER_FILE.exec(fileNameOf(path))?.[1] : null) ?? installed;
    if (runner) return { launches: [{ words: [runner, ...rest] }], supplies: true };
    // A script that is handed a tool's command line is a wrapper around it.
    if (RUNNER_FILE.test(rest[0] ?? '') || rest[0] === 'cross-env') return { launches: [{ words: rest }] };
    const file = joinPath(directory, path);
    const source = repo.read(file) ?? repo.read(`${file}.js`) ?? repo.read(`${file}/index.js`) ?? '';
    const words = SELF_RUNNING.find(([sign]) => sign.test(source))?.[1];
    if (words) return { launches: [{ words: [...words, path] }], supplies: true };
    const launches = [...source.matchAll(SCRIPT_CALL)].map(([, , shell = '']) => ({ shell }));
    return launches.length > 0 ? { launches, opaque: true, supplies: true } : {};
  },
};
