import { detectorIn } from '../checkout/planning.js';
import { toolsOfAction, type CiRun } from '../detect/ci.js';
import { runsTests as callRunsTests } from '../detect/script/invocation.js';
import type { Ledger } from '../ledger/ledger.js';
import { canRun, plannedLedger } from '../ledger/planned-ledger.js';
import { uniqueBy } from '../model/collections.js';
import { leftOutStep, type Plan, type Step } from '../model/plan.js';
import type { Tier } from '../model/tiers.js';
import type { Results } from '../record/part.js';
import type { StepPart } from '../step/outcome.js';
import { EQUIPPED_MACHINE } from '../system/machine.js';
import type { ReadingContext } from './reading.js';
import { tierOf } from '../detect/ci-comparison/purpose.js';

// What the rest of the repository's CI checks is no risk of this job.

/** The tiers for which some step of the repository's CI is written. */
export function tiersOfCi(runs: readonly CiRun[]): Tier[] {
  const ofRun = ({ step, invocations }: CiRun): Tier[] => [
    ...toolsOfAction(step.uses).flatMap(({ tiers }) => tiers.slice(0, 1)),
    ...invocations.flatMap((call) => [tierOf(call) ?? [], call.measured ? ('coverage' as const) : []].flat()),
  ];
  return uniqueBy(runs.flatMap(ofRun));
}

/** The test commands of CI that run other tests than this job's. `own` are this job's test steps. */
export function otherSuites(
  own: readonly Step[],
  runs: readonly CiRun[],
  { inspect }: ReadingContext,
): Step[] {
  const [model] = own;
  if (!model) return [];
  return uniqueBy(
    runs.filter(({ invocations }) => invocations.some(callRunsTests)),
    ({ step }) => `${step.directory} ${step.run}`,
  )
    .map(({ step: { run, directory } }): Step => {
      const command = run ?? '';
      return {
        ...model,
        id: '',
        tier: 'unit',
        command,
        directory,
        profile: inspect(command, directory, 'unit'),
      };
    })
    .filter(({ profile }) => !own.some((step) => step.profile.suiteKey === profile.suiteKey));
}

/** The tests that a filter drops here may be those that another call of the same runner selects. */
export function withoutDropsOfOthers(part: StepPart, others: readonly Step[]): StepPart {
  const [step] = part.steps;
  if (!others.some(({ profile }) => profile.framework === step.framework)) return part;
  return { ...part, steps: [{ ...step, dropped_tests: undefined, unnamed_dropped_tests: undefined }] };
}

/** A test file did not run if a step of this job would have reported it, and no other suite of CI may run it. */
export function observedLedger(
  { own, others }: { own: readonly Step[]; others: readonly Step[] },
  results: Results,
  { tree, settings }: ReadingContext,
): Ledger {
  const found = detectorIn(tree, settings, EQUIPPED_MACHINE).detect();
  const testFiles = found.testFiles.map((group) => ({
    ...group,
    files: group.files.filter((file) => own.some((step) => canRun(step, file, group.project))),
    unreached: [],
  }));
  const plan: Plan = {
    steps: own,
    leftOut: others.map((step) => leftOutStep(step, 'selection', 'another step of CI runs it.')),
    switchedOff: [],
    projects: found.projects,
    dependencies: found.dependencies,
    risks: [],
  };
  return plannedLedger({ plan, detection: { ...found, testFiles } }, results, tree);
}
