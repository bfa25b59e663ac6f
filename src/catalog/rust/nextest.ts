import type { Tool } from '../tool.js';
import { movedToManifest, readTestRun, subcommandArgs } from './cargo-call.js';

import { nextestEvidence } from './nextest-evidence.js';
import type { Crate } from './project.js';
import { runOfCi, scopeOfCommand, widestScope } from './scope.js';
import { fileWithTests } from './sources.js';
import { lackOfSubcommand } from './subcommand.js';

export const nextest: Tool<Crate> = {
  id: 'nextest',
  name: 'cargo-nextest',
  tiers: ['unit'],
  countsTests: true,
  reports: ['target/nextest/*/*.xml'],
  runtimeVersion: ['rustc', '--version'],
  programs: ['cargo'],
  followsCi: true,
  read(call, survey, crate) {
    const [action, ...args] = subcommandArgs(call, 'nextest') ?? [];
    if (action === undefined || movedToManifest(call)) return null;
    return action === 'run' || action === 'r' ? readTestRun(args, survey, crate) : { role: 'other' };
  },
  propose(crate, survey, usages) {
    const evidence = nextestEvidence(crate, survey);
    if (!evidence || !fileWithTests(survey, [crate.directory, ...crate.members])) return [];
    const ci = runOfCi(crate, survey, usages);
    if (ci)
      return [{ tier: 'unit', command: ['cargo', 'nextest', 'run', ...ci.args], evidence: [ci.evidence] }];
    const command = ['cargo', 'nextest', 'run', ...widestScope(crate, survey, usages), '--no-fail-fast'];
    return [{ tier: 'unit', command, evidence: [evidence] }];
  },
  lacks: (_, survey) => lackOfSubcommand('nextest', survey),
  reproduce: ({ name }, _, command) => [
    'cargo',
    'nextest',
    'run',
    ...scopeOfCommand(command),
    '--',
    '--exact',
    name,
  ],
};
