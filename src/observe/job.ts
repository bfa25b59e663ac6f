import { createContext } from '../detect/context.js';
import { inspector } from '../detect/detector.js';
import { ciSetups } from '../detect/profile/ci-setup.js';
import type { Ledger } from '../ledger/ledger.js';
import type { ObservedJob } from '../model/host.js';
import { isTestTier } from '../model/tiers.js';
import { ignoreGlobs } from '../plan/projects.js';
import type { Part, Results } from '../record/part.js';
import { repoOf } from '../scan/repo.js';
import type { RunContext } from '../step/context.js';
import type { StepPart } from '../step/outcome.js';
import { localMachine } from '../system/machine.js';
import { observedLedger, otherSuites, tiersOfCi, withoutDropsOfOthers } from './elsewhere.js';
import { jobParts } from './job-parts.js';
import { readStep, type StepReading } from './reading.js';
import { recordedSteps } from './recorded.js';
import { learnSecrets } from './redaction.js';
import { ReportFinder } from './reports.js';
import { stepParts } from './step-parts.js';
import { jobSteps } from './workflow.js';

interface ReadJob {
  readonly parts: readonly Part[];
  /** Absent if the job ran no tests. */
  readonly ledgerOf?: (results: Results) => Ledger;
}

/** May add to the parts of one step, from what it left in its folder. */
export type AmendParts = (parts: StepPart[], stepFolder: string) => Promise<StepPart[]>;

/** Turns what the wrapper recorded into parts, in the order of the workflow. */
export async function readJob(job: ObservedJob, amend: AmendParts, run: RunContext): Promise<ReadJob> {
  const { tree, root, host, settings } = run;
  const steps = jobSteps(recordedSteps(job.folder), job, run);
  const ran = steps.flatMap(({ written, recorded }) => (recorded ? { written, recorded } : []));
  await learnSecrets(ran, run);

  const detection = createContext({
    repo: repoOf(tree),
    machine: localMachine(root, host.env),
    base: settings.workspace.base,
    ignore: ignoreGlobs(settings),
  });
  const inspect = inspector(detection, ciSetups(detection));
  const context = { ...run, read: detection.read, inspect, finder: new ReportFinder(run) };
  const readings: StepReading[] = [];
  for (const step of ran) readings.push(await readStep(step, context));

  const work = readings.flatMap((reading) => reading.work);
  const pooled = work.filter(({ facts }) => facts.coverage).length > 1;
  const terms = { pooled, jobPassed: job.status === 'success' };
  const parts: StepPart[] = [];
  for (const reading of readings)
    parts.push(...(await amend(stepParts(reading, terms, run), reading.recorded.folder)));
  const finished = { status: job.status, steps, readings, parts, tiersOfCi: tiersOfCi(detection.ci()) };
  const own = work.flatMap(({ step }) => (isTestTier(step.tier) ? step : []));
  const others = otherSuites(own, detection.ci(), context);
  return {
    parts: [...parts.map((part) => withoutDropsOfOthers(part, others)), ...jobParts(finished, settings)],
    ledgerOf: own.length > 0 ? (results) => observedLedger({ own, others }, results, context) : undefined,
  };
}
