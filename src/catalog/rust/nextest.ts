import { joinPath } from '../../model/paths.js';
import { fileEvidence, firstEvidence } from '../sightings.js';
import type { Survey } from '../survey.js';
import type { Proposal, Tool } from '../tool.js';
import { movedToManifest, readTestRun, subcommandArgs } from './cargo-call.js';
import { testPath } from './cargo-test.js';
import type { Crate } from './project.js';
import { widestScope } from './scope.js';
import { fileWithDoctests, fileWithTests } from './sources.js';
import { lackOfSubcommand } from './subcommand.js';

const PLAIN_CARGO_TEST = /\bcargo\s+test\b(?!.*--(doc|no-run))/;

function ciRunsCargoTest({ repo }: Survey): boolean {
  return repo.ciJobs().some(({ steps }) => steps.some(({ run }) => PLAIN_CARGO_TEST.test(run ?? '')));
}

export const nextest: Tool<Crate> = {
  id: 'nextest',
  name: 'cargo-nextest',
  tiers: ['unit'],
  tested: 'run',
  countsTests: true,
  reports: ['target/nextest/*/*.xml'],
  runtimeVersion: ['rustc', '--version'],
  programs: ['cargo'],
  read(call, survey, crate) {
    const [action, ...args] = subcommandArgs(call, 'nextest') ?? [];
    if (action === undefined || movedToManifest(call)) return null;
    return action === 'run' || action === 'r' ? readTestRun(args, survey, crate) : { role: 'other' };
  },
  // Where CI shows that `cargo test` will do, that is chosen: it needs nothing installed.
  propose(crate, survey, sightings) {
    const packages = [crate.directory, ...crate.members];
    const config = joinPath(crate.directory, '.config/nextest.toml');
    const seen = sightings.find(({ reading }) => reading?.role === 'unit');
    const evidence = firstEvidence(
      seen?.evidence,
      survey.repo.has(config) && fileEvidence(config, 'configures nextest'),
    );
    if (evidence.length === 0 || ciRunsCargoTest(survey) || !fileWithTests(survey, packages)) return [];
    const scope = widestScope(crate, survey, sightings);
    const doctests = firstEvidence(
      fileEvidence(fileWithDoctests(survey, packages), 'holds doctests, which nextest does not run'),
    );
    const proposals: Proposal[] = [
      { tier: 'unit', command: ['cargo', 'nextest', 'run', ...scope, '--no-fail-fast'], evidence },
      {
        tier: 'unit',
        command: ['cargo', 'test', '--doc', ...scope, '--no-fail-fast'],
        evidence: doctests,
        additional: true,
      },
    ];
    return proposals.filter((proposal) => proposal.evidence.length > 0);
  },
  lacks: (_, survey) => lackOfSubcommand('nextest', survey),
  reproduce: (test) => [
    'cargo',
    'nextest',
    'run',
    '--workspace',
    '--',
    '--exact',
    testPath(test).replace(/.*[\s$]/, ''),
  ],
};
