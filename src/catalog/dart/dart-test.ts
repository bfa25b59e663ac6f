import { joinPath } from '../../model/paths.js';
import { flagValues, hasFlag, operandsOf, withoutFlags } from '../arguments.js';
import type { Call, Reading } from '../program.js';
import { callsIn, fileEvidence, firstEvidence, isLiteral } from '../usages.js';
import type { Survey } from '../survey.js';
import type { Proposal, Usage, Tool } from '../tool.js';
import type { DartPackage } from './project.js';
import { scriptShim } from '../listener-shim.js';
import type { Listener } from '../listener.js';

const VALUED =
  '-p --platform -t --tags -x --exclude-tags -n --name -N --plain-name -j --concurrency -r --reporter --file-reporter -d --device-id -P --preset -c --compiler --timeout --coverage-path --test-randomize-ordering-seed'.split(
    ' ',
  );
const INCIDENTAL =
  /^(-[jr]|--(coverage.*|concurrency|(file-)?reporter|no-pub|test-randomize-ordering-seed))$/;
const WITH_COVERAGE = ['run', 'coverage:test_with_coverage'];

function read({ program, args: [action, ...args] }: Call): Reading | null {
  if (action === 'run' && args[0] === WITH_COVERAGE[1])
    return { role: 'unit', measures: true, suite: [], selects: ['test'] };
  if (action !== 'test') return null;
  const paths = operandsOf(args, program === 'dart' ? [...VALUED, '--coverage'] : VALUED).filter(isLiteral);
  return {
    role: paths.some((path) => path.startsWith('integration_test')) ? 'e2e' : 'unit',
    suite: withoutFlags(args, INCIDENTAL, VALUED),
    selects: paths.length > 0 ? paths : ['test'],
    // `dart test --coverage` leaves only the VM's raw data.
    measures: hasFlag(args, program === 'flutter' ? '--coverage' : '--coverage-path'),
    ...(hasFlag(args, '--update-goldens') && { unfit: 'rewrites files' }),
  };
}

/** The tags that every run of the project's own leaves out, as they need a service or a platform. */
function excludedTags(project: DartPackage, usages: readonly Usage[]): string[] {
  const lists = callsIn(project, usages)
    .filter(({ call }) => !hasFlag(call.args, '-t', '--tags'))
    .map(({ call }) => flagValues(call.args, '-x', '--exclude-tags'));
  return (lists[0] ?? [])
    .filter((tag) => isLiteral(tag) && lists.every((list) => list.includes(tag)))
    .map((tag) => `--exclude-tags=${tag}`);
}

function propose(project: DartPackage, survey: Survey, usages: readonly Usage[]): Proposal[] {
  const { directory, sdk, dependsOn } = project;
  const file = survey.filesUnder(joinPath(directory, 'test')).find((path) => path.endsWith('_test.dart'));
  if (!file || !dependsOn.some((name) => name === 'test' || name === 'flutter_test')) return [];
  const command = [sdk, 'test', ...excludedTags(project, usages)];
  const unit: Proposal = {
    tier: 'unit',
    command,
    evidence: firstEvidence(usages[0]?.evidence, fileEvidence(file, 'holds Dart tests')),
  };
  const measured = usages.find((usage) => usage.measured);
  if (!measured) return [unit];
  const onVm =
    measured.call?.args[0] === 'run'
      ? ['dart', ...WITH_COVERAGE]
      : [...command, '--coverage-path=coverage/lcov.info'];
  return [
    unit,
    {
      tier: 'coverage',
      command: sdk === 'flutter' ? [...command, '--coverage'] : onVm,
      evidence: [measured.evidence],
    },
  ];
}

export const dartTest: Tool<DartPackage> = {
  id: 'dart-test',
  name: 'dart test, flutter test',
  tiers: ['unit', 'integration', 'e2e', 'coverage'],
  countsTests: true,
  runtimeVersion: ['dart', '--version'],
  evidence: ['test/**/failures/*.png'],
  followsCi: true,
  programs: ['dart', 'flutter'],
  read,
  propose,
  reproduce: ({ file, name }, _, command = '') =>
    file ? [/\bflutter\b/.test(command) ? 'flutter' : 'dart', 'test', file, '--plain-name', name] : null,
  lacks: ({ call }) =>
    call.program === 'flutter' && call.args.some((path) => path.startsWith('integration_test'))
      ? { what: 'a device or an emulator', remedy: 'Start one in an earlier step.', unseen: true }
      : null,
};

export const dartListeners: readonly Listener[] = ['dart', 'flutter'].map((program) => ({
  runners: ['dart-test'],
  // Tools look for the SDK beside the program on PATH.
  onlyWhenKnown: true,
  attach: (attachment) => scriptShim({ program, script: 'shims/dart.cjs', word: 'test' }, attachment),
}));
