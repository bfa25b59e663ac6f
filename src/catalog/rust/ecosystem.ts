import { joinPath } from '../../model/paths.js';
import { hasFlag } from '../arguments.js';
import type { Ecosystem } from '../ecosystem.js';
import { fileAtOrAbove } from '../survey.js';
import type { Tool } from '../tool.js';
import { fileEvidence, firstEvidence } from '../usages.js';
import { subcommandArgs } from './cargo-call.js';
import { cargoTest } from './cargo-test.js';
import { llvmCov, tarpaulin } from './coverage.js';
import { clippy, rustfmt } from './linters.js';
import { nextest } from './nextest.js';
import { rustPrograms } from './programs.js';
import { crateAt, type Crate } from './project.js';
import { lackOfSubcommand } from './subcommand.js';

export const cargoMutants: Tool<Crate> = {
  id: 'cargo-mutants',
  name: 'cargo-mutants',
  tiers: ['mutation'],
  reports: ['mutants.out/outcomes.json'],
  programs: ['cargo'],
  read(call) {
    const args = subcommandArgs(call, 'mutants');
    if (!args) return null;
    if (hasFlag(args, '--list', '--list-files', '--version')) return { role: 'idle' };
    return hasFlag(args, '--in-diff', '-D')
      ? { role: 'mutation', unfit: 'selects files by git history' }
      : { role: 'mutation' };
  },
  propose({ directory, members }, survey, usages) {
    const config = joinPath(directory, '.cargo/mutants.toml');
    const evidence = firstEvidence(
      usages[0]?.evidence,
      survey.repo.has(config) && fileEvidence(config, 'configures cargo-mutants'),
    );
    const command = `cargo mutants${members.length > 0 ? ' --workspace' : ''} --output "$TIERGATE_SCRATCH"`;
    return evidence.length > 0 ? [{ tier: 'mutation', command, evidence }] : [];
  },
  lacks: (_, survey) => lackOfSubcommand('mutants', survey),
};

const INSTALLED_APART = [nextest, llvmCov, tarpaulin, cargoMutants];

export const rust: Ecosystem<Crate> = {
  id: 'rust',
  name: 'Rust',
  packageManagers: ['cargo'],
  manifests: /^Cargo\.toml$/,
  sharesBuild: true,
  tools: [nextest, cargoTest, clippy, rustfmt, llvmCov, tarpaulin, cargoMutants],
  programs: rustPrograms,
  project: crateAt,
  remedyFor: (program) =>
    program === 'cargo' ? 'Add dtolnay/rust-toolchain before Tiergate, or install Rust.' : null,
  setup({ directory }, tools, survey) {
    const programs = INSTALLED_APART.filter(({ id }) => tools.includes(id)).map(({ id }) =>
      id.replace(/^(cargo-)?/, 'cargo-'),
    );
    const file = fileAtOrAbove(survey, directory, /^rust-toolchain(\.toml)?$/);
    const pin =
      file && /^(?:\s*channel\s*=\s*["'])?([\w.-]+)(?:["']|$)/m.exec(survey.repo.read(file) ?? '')?.[1];
    const inputs = { toolchain: pin ?? 'stable', components: 'clippy, rustfmt' };
    return [
      { uses: 'dtolnay/rust-toolchain@v1', with: inputs },
      ...programs.map((tool) => ({ uses: 'taiki-e/install-action@v2', with: { tool } })),
    ];
  },
};
