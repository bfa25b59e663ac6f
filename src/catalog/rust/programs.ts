import { joinPath } from '../../model/paths.js';
import { textsAt } from '../../system/manifest/data.js';
import { readToml } from '../../system/manifest/toml.js';
import { afterFlags } from '../arguments.js';
import { always } from '../common/shell-programs.js';
import type { Call, Program, Reading } from '../program.js';
import { ancestorsOf, type Survey } from '../survey.js';
import { movedToManifest, VALUED } from './cargo-call.js';

const SUBCOMMANDS: readonly (readonly [RegExp, Reading])[] = [
  [/^(build|b)$/, { role: 'build' }],
  [/^(|fetch|clean|version|metadata|tree)$/, { role: 'idle' }],
  [/^(install|binstall)$/, { role: 'install', unfit: 'downloads a program' }],
  [/^watch$/, { role: 'other', unfit: 'watches' }],
  [/^(publish|release)$/, { role: 'other', unfit: 'publishes' }],
  [/^(fix|update|add|remove)$/, { role: 'other', unfit: 'rewrites files' }],
  [
    /^(check|c|doc|d|bench|package|audit|deny|hack|miri|fuzz|udeps|machete|semver-checks|outdated|msrv)$/,
    { role: 'other' },
  ],
];

function aliasOf(name: string, { directory }: Call, { repo }: Survey): string[] {
  const configs = ancestorsOf(directory).flatMap((folder) =>
    ['config.toml', 'config'].map((file) => joinPath(folder, '.cargo', file)),
  );
  const words =
    configs
      .map((file) => textsAt(readToml(repo, file)?.data, 'alias', name))
      .find((alias) => alias.length > 0) ?? [];
  return words.length === 1 ? words.join('').split(/\s+/) : words;
}

const cargo: Program = {
  programs: ['cargo'],
  read(call, survey) {
    const [name = '', ...args] = afterFlags(
      call.args.filter((word) => !word.startsWith('+')),
      VALUED,
    );
    const known = SUBCOMMANDS.find(([pattern]) => pattern.test(name))?.[1];
    const alias = aliasOf(name, call, survey);
    if (known) return known;
    return alias.length > 0
      ? { launches: [{ words: ['cargo', ...alias, ...args] }] }
      : (movedToManifest(call) ?? {});
  },
};

export const rustPrograms: readonly Program[] = [
  cargo,
  always('rustc', { role: 'idle' }),
  always('rustup', { role: 'install' }),
  always('cross wasm-pack', { role: 'other' }),
  always('bacon', { role: 'other', unfit: 'watches' }),
];
