import { fileEvidence } from '../usages.js';
import type { Tool } from '../tool.js';

import { movedToManifest, onlyMember, readTestRun, subcommandArgs } from './cargo-call.js';
import { nextestEvidence } from './nextest-evidence.js';
import type { Crate } from './project.js';
import { runOfCi, scopeOfCommand, widestScope } from './scope.js';
import { fileWithDoctests, fileWithTests } from './sources.js';

export const cargoTest: Tool<Crate> = {
  id: 'cargo-test',
  name: 'cargo test',
  tiers: ['unit'],
  countsTests: true,
  runtimeVersion: ['rustc', '--version'],
  programs: ['cargo'],
  followsCi: true,
  read(call, survey, crate) {
    const args = subcommandArgs(call, 'test', 't');
    return args && !movedToManifest(call) ? readTestRun(args, survey, crate) : null;
  },
  propose(crate, survey, usages) {
    const packages = [crate.directory, ...crate.members];
    const withTests = fileWithTests(survey, packages);
    // Without the last flag, the first test program that fails keeps the others from running.
    const flags = [...widestScope(crate, survey, usages), '--no-fail-fast'];
    if (withTests && nextestEvidence(crate, survey)) {
      const evidence = fileEvidence(
        fileWithDoctests(survey, packages),
        'contains doctests, which nextest does not run',
      );
      return evidence
        ? [
            {
              tier: 'unit',
              command: ['cargo', 'test', '--doc', ...flags],
              evidence: [evidence],
              additional: true,
            },
          ]
        : [];
    }
    const found = fileEvidence(withTests ?? fileWithDoctests(survey, packages), 'holds Rust tests');
    const seen = usages.find(({ reading }) => reading?.role === 'unit');
    const ci = runOfCi(crate, survey, usages);
    if (found && ci)
      return [{ tier: 'unit', command: ['cargo', 'test', ...ci.args], evidence: [ci.evidence] }];
    return found
      ? [{ tier: 'unit', command: ['cargo', 'test', ...flags], evidence: [seen?.evidence ?? found] }]
      : [];
  },
  reproduce({ name }, _, command) {
    const item = /\.rs - (\S*)\s*\(line \d+\)/.exec(name)?.[1];
    const filter = item === undefined ? ['--', '--exact', name] : ['--doc', item].filter(Boolean);
    return ['cargo', 'test', ...scopeOfCommand(command), ...filter];
  },
  onlyTests(tests, args) {
    const names = tests.map(({ name }) => name);
    // A doctest's name has spaces, at which rustdoc splits its filters.
    if (names.some((name) => /\s/.test(name))) return null;
    return [...args, ...(args.includes('--') ? [] : ['--']), '--exact', ...names];
  },
  onlyMembers: onlyMember,
};
