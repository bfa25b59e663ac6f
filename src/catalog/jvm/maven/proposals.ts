import type { Evidence } from '../../../model/harness.js';
import { elementsAt } from '../../../system/manifest/xml.js';
import { type CallUsage, callsIn, fileEvidence, firstEvidence, flagsOfCi } from '../../usages.js';
import type { Proposal, Usage } from '../../tool.js';
import { definitionsIn, hasGoal, profilesIn, reaches } from './call.js';
import { failsafeUses, INTEGRATION_TEST, NO_UNIT_TEST } from './failsafe.js';
import { commonGoals, hasRules, jacocoUses } from './jacoco.js';
import { type PluginUse, profileFlags, usesOf } from './plugins.js';
import type { Reactor } from './reactor.js';

/** Profiles that need keys or special toolchains, whatever else they hold. */
const SPECIAL_PROFILE = /release|deploy|publish|sign|native/i;

/** Properties that pick the tests, which each tier does for itself, or that serve an upload or CI's own machine. */
const NOT_CARRIED =
  /^((it\.)?test|skipITs|sonar\..*|maven\.repo\.local|style\.color)(=|$)|=[/~]|testFailureIgnore|failure\.ignore/;

function propertiesAndProfiles(args: readonly string[]): string[] {
  return [
    ...definitionsIn(args)
      .filter((each) => !NOT_CARRIED.test(each))
      .map((each) => `-D${each}`),
    ...profilesIn(args)
      .filter((name) => !SPECIAL_PROFILE.test(name))
      .map((name) => `-P${name}`),
  ];
}

export function mavenProposal(
  reactor: Reactor,
  tier: Proposal['tier'],
  run: { args: readonly string[]; evidence: readonly Evidence[] },
): Proposal {
  const { program, prerequisites } = reactor.launcher;
  // Without the last flag, the first module that fails keeps unrelated ones from running.
  const flags = reactor.modules([]).length > 1 ? ['-B', '--fail-at-end'] : ['-B'];
  return { tier, command: [program, ...flags, ...run.args], evidence: run.evidence, prerequisites };
}

/** JaCoCo's rules would fail a run that leaves out the unit tests. */
export function withoutJacoco(reactor: Reactor, profiles: readonly string[] = []): string[] {
  return jacocoUses(reactor, profiles).some(hasRules) ? ['-Djacoco.skip=true'] : [];
}

/** The uses in the default build, or else under the profiles that the project's own runs ask for. */
function inUse(find: (profiles: readonly string[]) => PluginUse[], runs: readonly CallUsage[]): PluginUse[] {
  const asked = runs
    .flatMap(({ call }) => profilesIn(call.args))
    .filter((name) => !SPECIAL_PROFILE.test(name));
  const byDefault = find([]);
  return byDefault.length > 0 ? byDefault : find(asked);
}

function unitGoals(reactor: Reactor, runs: readonly CallUsage[]): string[] {
  const testsLate = usesOf(reactor, 'maven-surefire-plugin').some(({ executions }) =>
    executions.some(({ phase }) => phase === 'integration-test' || phase === 'verify'),
  );
  if (testsLate) return ['verify', '-DskipITs'];
  // A module may need another's jar, which `test` does not build.
  const stopsAtTest = runs.length > 0 && runs.every(({ call }) => !reaches(call.args, 'package'));
  return reactor.modules([]).length > 1 && !stopsAtTest ? ['package'] : ['test'];
}

function unitEvidence(reactor: Reactor): Evidence | null {
  const modules = reactor.modules([]);
  const source = modules
    .flatMap((module) => reactor.testsOf(module))
    .find(({ file }) => !INTEGRATION_TEST.test(file));
  const elsewhere = modules.find(({ root }) => elementsAt(root, 'build', 'testSourceDirectory').length > 0);
  return (
    fileEvidence(source?.file, 'holds tests') ?? fileEvidence(elsewhere?.path, 'names a folder of tests')
  );
}

/** The unit goals with JaCoCo's where the command line can name those; otherwise the whole build. */
function coverageGoals(
  reactor: Reactor,
  uses: readonly PluginUse[],
  unit: { goals: readonly string[]; isAll: boolean },
): string[] {
  const isEverywhere = uses.length === reactor.modules(uses.flatMap(({ profiles }) => profiles)).length;
  const checks = isEverywhere && unit.isAll ? commonGoals(uses, 'check') : null;
  const reports = isEverywhere ? commonGoals(uses, 'report') : null;
  const report =
    reports?.length === 1
      ? reports
      : [isEverywhere ? 'jacoco:report' : 'org.jacoco:jacoco-maven-plugin:report'];
  if (uses.some(hasRules) && !checks) return ['verify', ...report];
  return [...unit.goals, ...report, ...(checks ?? [])];
}

export function proposeForMaven(reactor: Reactor, usages: readonly Usage[]): Proposal[] {
  const runs = callsIn(reactor, usages).filter(
    ({ reading }) => reading.role === 'unit' || reading.role === 'integration',
  );
  const failsafe = inUse((profiles) => failsafeUses(reactor, profiles), runs);
  const jacoco = inUse((profiles) => jacocoUses(reactor, profiles), runs);
  const tests = unitEvidence(reactor);
  const goals = unitGoals(reactor, runs);
  const proposals: Proposal[] = [];
  if (tests)
    proposals.push(
      mavenProposal(reactor, 'unit', { args: goals, evidence: firstEvidence(runs[0]?.evidence, tests) }),
    );
  if (failsafe[0]) {
    const noUnitTests = [`-Dtest=${NO_UNIT_TEST}`, '-Dsurefire.failIfNoSpecifiedTests=false'];
    const args = [
      ...profileFlags(failsafe),
      'verify',
      ...noUnitTests,
      ...withoutJacoco(reactor, failsafe[0].profiles),
    ];
    proposals.push(mavenProposal(reactor, 'integration', { args, evidence: [failsafe[0].evidence] }));
  }
  const byHand = runs.find(({ call }) => hasGoal(call.args, /^jacoco:prepare-agent$/));
  if (tests && jacoco[0]) {
    const args = [
      ...profileFlags(jacoco),
      ...coverageGoals(reactor, jacoco, { goals, isAll: failsafe.length === 0 }),
    ];
    proposals.push(mavenProposal(reactor, 'coverage', { args, evidence: [jacoco[0].evidence] }));
  } else if (tests && byHand) {
    const args = [
      'org.jacoco:jacoco-maven-plugin:prepare-agent',
      ...goals,
      'org.jacoco:jacoco-maven-plugin:report',
    ];
    proposals.push(mavenProposal(reactor, 'coverage', { args, evidence: [byHand.evidence] }));
  }
  const flags = flagsOfCi(
    runs.filter(({ reading }) => !reading.leavesOut),
    propertiesAndProfiles,
  );
  return proposals.map(({ command, ...proposal }) => ({
    ...proposal,
    command: [...command, ...flags.filter((flag) => !command.includes(flag))],
  }));
}
