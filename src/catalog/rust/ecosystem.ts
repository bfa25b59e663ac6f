import type { Ecosystem } from '../ecosystem.js';
import { fileAtOrAbove } from '../survey.js';
import { cargoMutants } from './cargo-mutants.js';
import { cargoTest } from './cargo-test.js';
import { llvmCov, tarpaulin } from './coverage.js';
import { clippy, rustfmt } from './linters.js';
import { nextest } from './nextest.js';
import { rustPrograms } from './programs.js';
import { type Crate, crateAt } from './project.js';

const INSTALLED_APART = [nextest, llvmCov, tarpaulin, cargoMutants];

export const rust: Ecosystem<Crate> = {
  id: 'rust',
  name: 'Rust',
  packageManagers: ['cargo'],
  manifests: /^Cargo\.toml$/,
  testFiles: /(^|\/)tests\/[^/]+\.rs$/,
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
