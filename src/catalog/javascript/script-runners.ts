import { afterFlags, flagValues, hasFlag, operandsOf } from '../arguments.js';
import { always, launchWithVariables, wrapper } from '../common/shell-programs.js';
import type { Launch, Program } from '../program.js';
import type { NodeProject } from './project.js';
import { scriptLaunches, scriptsMatching, selectMembers } from './scripts.js';
import { scriptNamesAt } from './workspace.js';

const runAll: Program<NodeProject> = {
  programs: ['npm-run-all', 'npm-run-all2', 'run-s', 'run-p'],
  read({ args, directory }, survey) {
    const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
    const launches = operandsOf(own, ['--max-parallel', '--npm-path']).flatMap((operand) => {
      const [pattern = '', ...rest] = operand.split(' ');
      const run = { directory, args: rest.filter((word) => !/^(--|\{.*\})$/.test(word)) };
      return scriptsMatching(pattern, scriptNamesAt(directory, survey)).flatMap((task) =>
        scriptLaunches(task, run),
      );
    });
    return { launches };
  },
};

const concurrently: Program<NodeProject> = {
  programs: ['concurrently', 'conc'],
  read({ args, directory }, survey) {
    const valued = '-n --names -c --prefix-colors -s --success -p --prefix -m --max-processes'.split(' ');
    const launches = operandsOf(args, valued).flatMap((shell): Launch[] => {
      const [, pattern, except] = /^(?:npm|pnpm|yarn|bun):([^\s(]+)(?:\(!(.+)\))?/.exec(shell) ?? [];
      if (!pattern) return [{ shell }];
      return scriptsMatching(pattern.replace(/:\*$/, ':**'), scriptNamesAt(directory, survey))
        .filter((task) => !except || !task.includes(except))
        .flatMap((task) => scriptLaunches(task, { directory }));
    });
    return { launches };
  },
};

/** Takes `[server] address test`, in which a server or the test is a script's name or a command. */
const serverAndTest: Program<NodeProject> = {
  programs: ['start-server-and-test', 'start-test', 'server-test'],
  read({ args, directory }) {
    const isAddress = (word: string): boolean =>
      /^(:?\d+|(https?|tcp)[\w-]*:\S+|localhost\S*)(\|.*)?$/.test(word);
    const words = operandsOf(args);
    const last = words.at(-1) ?? '';
    const test = isAddress(last) ? 'test' : last;
    const server = isAddress(words[0] ?? '') ? 'start' : (words[0] ?? 'start');
    const launchesOf = (word: string): Launch[] =>
      word.includes(' ') ? [{ shell: word }] : scriptLaunches(word, { directory });
    return {
      launches: [
        ...launchesOf(server).map((launch) => ({ ...launch, background: true })),
        ...launchesOf(test),
      ],
    };
  },
};

const lerna: Program<NodeProject> = {
  programs: ['lerna'],
  read({ args }, survey, project) {
    const [verb, ...rest] = afterFlags(args);
    const words = afterFlags(rest, ['--scope', '--ignore', '--concurrency']);
    const [task] = words;
    if (verb === 'publish' || verb === 'version') return { role: 'other', unfit: 'publishes' };
    if (task === undefined || (verb !== 'run' && verb !== 'exec')) return { role: 'install' };
    const filters = [
      ...flagValues(args, '--scope'),
      ...flagValues(args, '--ignore').map((name) => `!${name}`),
    ];
    const launches = selectMembers(project, filters, survey).flatMap((directory) =>
      verb === 'run' ? scriptLaunches(task, { directory, optional: true }) : [{ words, directory }],
    );
    return { launches, unfit: hasFlag(args, '--since') ? 'selects files by git history' : undefined };
  },
};

const dotenv: Program<NodeProject> = {
  programs: ['dotenv', 'dotenvx', 'env-cmd'],
  read({ args }) {
    const words = args.includes('--')
      ? args.slice(args.indexOf('--') + 1)
      : afterFlags(args, ['-e', '-f', '-c', '-v']);
    return { launches: [launchWithVariables(words)] };
  },
};

const bundler: Program<NodeProject> = {
  programs:
    'tsup tsdown rollup webpack esbuild babel swc unbuild microbundle ncc bunchee pkgroll tshy svelte-package'.split(
      ' ',
    ),
  read: ({ args }) =>
    hasFlag(args, '--watch', '-w') ? { role: 'build', unfit: 'watches' } : { role: 'build' },
};

const toolkit: Program<NodeProject> = {
  programs:
    'vite next nuxt nuxi astro ng nest react-scripts tsdx vue-cli-service svelte-kit prisma playwright'.split(
      ' ',
    ),
  read({ args: [verb = 'dev'] }) {
    if (/^(build|prepare|sync|generate|typegen)$/.test(verb)) return { role: 'build' };
    if (verb === 'install') return { role: 'install' };
    return /^(dev|start|serve|preview|watch)$/.test(verb) ? { role: 'other', unfit: 'watches' } : null;
  },
};

export const scriptRunners: readonly Program<NodeProject>[] = [
  runAll,
  concurrently,
  serverAndTest,
  lerna,
  dotenv,
  bundler,
  toolkit,
  wrapper('cross-env'),
  {
    programs: ['corepack'],
    read: ({ args }) =>
      /^(npm|npx|pnpm|pnpx|yarn)/.test(args[0] ?? '') ? { launches: [{ words: args }] } : { role: 'idle' },
  },
  { programs: ['cross-env-shell'], read: ({ args }) => ({ launches: [{ shell: args.join(' ') }] }) },
  always('rimraf del-cli del mkdirp shx ncp cpy copyfiles premove', { role: 'build' }),
  always('wait-on tap-spec tap-dot tap-min tap-arc faucet tap-nyan tap-summary', { role: 'idle' }),
  always('knip publint attw depcheck depcruise cspell eclint lockfile-lint ls-lint sherif', { role: 'lint' }),
  always('size-limit bundlesize aud audit-ci', { role: 'other' }),
  always('nodemon onchange chokidar', { role: 'other', unfit: 'watches' }),
  always('lint-staged', { role: 'other', unfit: 'rewrites files' }),
  always('semantic-release release-it changeset np', { role: 'other', unfit: 'publishes' }),
];
