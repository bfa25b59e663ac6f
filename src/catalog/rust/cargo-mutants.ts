import { joinPath } from '../../model/paths.js';
import { hasFlag } from '../arguments.js';
import { fileEvidence, firstEvidence } from '../usages.js';
import type { Tool } from '../tool.js';
import { subcommandArgs } from './cargo-call.js';
import type { Crate } from './project.js';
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
      ? { role: 'mutation', unfit: 'selects by git history' }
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
