import type { CiJob, CiStep, Repo } from '../model/repo.js';
import type { Invocation } from './script/invocation.js';
import type { ScriptReader } from './script/reader.js';

/** A step of a CI job, with what its script does. It is evidence, and is never replayed. */
export interface CiRun {
  readonly job: CiJob;
  readonly step: CiStep;
  /** A pull request must pass this step. */
  readonly gates: boolean;
  readonly invocations: readonly Invocation[];
}

export function readCi(repo: Repo, read: ScriptReader): CiRun[] {
  return repo.ciJobs().flatMap((job) =>
    job.steps.map((step) => ({
      job,
      step,
      gates: job.gates && step.gates,
      invocations: step.run === null ? [] : read(step.run, step.directory),
    })),
  );
}
