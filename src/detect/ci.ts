import { ALL_TOOLS } from '../catalog/catalog.js';
import type { Tool } from '../catalog/tool.js';
import { joinPath } from '../model/paths.js';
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

export function toolsOfAction(uses: string | null): Tool[] {
  return ALL_TOOLS.filter(({ actions }) =>
    actions?.some((action) => action.toLowerCase() === uses?.toLowerCase()),
  );
}

function invocationsOf({ run, uses, inputs, directory }: CiStep, read: ScriptReader): readonly Invocation[] {
  if (run !== null) return read(run, directory);
  const command = toolsOfAction(uses)[0]?.commandOfAction?.(inputs)?.replace(/\s+/g, ' ');
  return command ? read(command, joinPath(inputs['working-directory'] ?? '.')) : [];
}

export function readCi(repo: Repo, read: ScriptReader): CiRun[] {
  return repo.ciJobs().flatMap((job) =>
    job.steps.map((step) => ({
      job,
      step,
      gates: job.gates && step.gates,
      invocations: invocationsOf(step, read),
    })),
  );
}
