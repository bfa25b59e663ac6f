import { hasFlag, withoutFlags } from '../arguments.js';
import { fileAtOrAbove } from '../survey.js';
import { callsIn, fileEvidence, firstEvidence, isLiteral } from '../usages.js';
import type { Tool } from '../tool.js';
import { movedToManifest, subcommandArgs } from './cargo-call.js';
import type { Crate } from './project.js';
import { isOnNightly } from './scope.js';
import { lackOfComponent } from './subcommand.js';

const NIGHTLY = {
  what: "Rust's nightly toolchain",
  remedy: 'Run `rustup toolchain install nightly --component rustfmt` in an earlier step.',
  unseen: true,
};

export const clippy: Tool<Crate> = {
  id: 'clippy',
  name: 'Clippy',
  tiers: ['lint'],
  actions: [
    'actions-rs/clippy-check',
    'giraffate/clippy-action',
    'auguwu/clippy-action',
    'clechasseur/rs-clippy-check',
  ],
  commandOfAction: ({ args, clippy_flags: flags = args }) => (flags ? `cargo clippy ${flags}` : null),
  programs: ['cargo'],
  followsCi: true,
  read(call) {
    if (!subcommandArgs(call, 'clippy') || movedToManifest(call)) return null;
    if (hasFlag(call.args, '--version', '-V')) return { role: 'idle' };
    const instead = withoutFlags(call.args, /^--(fix|allow-dirty|allow-staged)$/);
    return hasFlag(call.args, '--fix')
      ? { role: 'lint', unfit: 'rewrites files', instead }
      : { role: 'lint' };
  },
  propose(crate, survey, usages) {
    const config = fileAtOrAbove(survey, crate.directory, /^\.?clippy\.toml$/);
    const evidence = firstEvidence(usages[0]?.evidence, fileEvidence(config, 'configures Clippy'));
    const usual = callsIn(crate, usages).find(
      (seen) =>
        seen.reading.role === 'lint' &&
        seen.call.args.every(isLiteral) &&
        !hasFlag(seen.call.args, '--target') &&
        !isOnNightly(seen, survey),
    );
    const args =
      (usual && subcommandArgs(usual.call, 'clippy')) ?? (crate.members.length > 0 ? ['--workspace'] : []);
    return evidence.length > 0 ? [{ tier: 'lint', command: ['cargo', 'clippy', ...args], evidence }] : [];
  },
  lacks: (_, survey) => lackOfComponent('clippy', 'cargo-clippy', survey),
};

export const rustfmt: Tool<Crate> = {
  id: 'rustfmt',
  name: 'rustfmt',
  tiers: ['lint'],
  programs: ['cargo'],
  followsCi: true,
  read(call) {
    if (!subcommandArgs(call, 'fmt') || movedToManifest(call)) return null;
    if (hasFlag(call.args, '--version')) return { role: 'idle' };
    return hasFlag(call.args, '--check') ? { role: 'lint' } : { role: 'other', unfit: 'rewrites files' };
  },
  // Settings that only a nightly rustfmt knows would make a stable one disagree with every file.
  propose: (crate, survey, usages) =>
    callsIn(crate, usages)
      .filter((seen) => seen.inCi && seen.call.args.every(isLiteral) && seen.reading.role === 'lint')
      .map((seen) => ({ ...seen, isNightly: isOnNightly(seen, survey) }))
      .toSorted((a, b) => +a.isNightly - +b.isNightly)
      .slice(0, 1)
      .map(({ call, evidence, isNightly }) => ({
        tier: 'lint',
        command: ['cargo', ...(isNightly ? ['+nightly'] : []), 'fmt', ...(subcommandArgs(call, 'fmt') ?? [])],
        evidence: [evidence],
        ...(isNightly && { lacks: NIGHTLY }),
      })),
  lacks: (_, survey) => lackOfComponent('rustfmt', 'cargo-fmt', survey),
};
