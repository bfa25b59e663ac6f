import { workflowFiles } from '../checkout/workflows.js';
import { isTiergate, shortCommand } from '../model/ci.js';
import type { ObservedJob } from '../model/host.js';
import { holds } from '../scan/ci/github-conditions.js';
import { isObservingShell, shellOf, stepsOf } from '../scan/ci/github-steps.js';
import { filledSecrets, type WorkflowSecrets } from '../scan/ci/secrets.js';
import type { RunContext } from '../step/context.js';
import { textAt, valueAt } from '../system/manifest/data.js';
import type { Manifest } from '../system/manifest/manifest.js';
import { readYaml } from '../system/manifest/yaml.js';
import type { RecordedStep } from './recorded.js';

/** A step as the workflow writes it. Only this text is ever shown. */
export interface WrittenStep {
  /** Unique in its job. It is also the step's id in the record. */
  readonly name: string;
  readonly file: string | null;
  readonly line: number | null;
  readonly run: string | null;
  readonly uses: string | null;
  readonly isObserved: boolean;
  /** It has `continue-on-error`. */
  readonly mayFail: boolean;
  /** What GITHUB_ACTION may be while it runs. */
  readonly ids: readonly string[];
}

export interface JobStep {
  readonly written: WrittenStep;
  /** Absent if it was skipped, or is not observed. */
  readonly recorded?: RecordedStep;
}

export interface RanStep extends JobStep {
  readonly recorded: RecordedStep;
}

const NO_SECRETS: WorkflowSecrets = { assignments: [], usesSecret: () => false };
const LONGEST_NAME = 80;

function writtenSteps(workflow: Manifest, jobId: string, { matrix }: ObservedJob): WrittenStep[] {
  const job = valueAt(workflow.data, 'jobs', jobId);
  const names: string[] = [];
  let unnamedRuns = 0;
  return stepsOf(job).map(({ step, keys }, index) => {
    const [run, uses, id] = [textAt(step, 'run'), textAt(step, 'uses'), textAt(step, 'id')];
    const title = textAt(step, 'name')?.trim() || uses?.replace(/@.*/, '') || shortCommand(run ?? '');
    const name = title.slice(0, LONGEST_NAME);
    const namesakes = names.filter((other) => other === name).length;
    names.push(name);
    if (run !== null && id === null) unnamedRuns++;
    return {
      name: namesakes > 0 ? `${name} (${namesakes + 1})` : name,
      file: workflow.path,
      line: workflow.lineOf('jobs', jobId, ...keys, run === null ? 'uses' : 'run'),
      run,
      uses: uses?.replace(/@.*/, '') ?? null,
      isObserved: run !== null && isObservingShell(shellOf(workflow.data, job, step)),
      mayFail: holds(textAt(step, 'continue-on-error') ?? 'false', { matrix }) === true,
      // GitHub's runner counts the `run:` steps that have no id, and act counts all steps.
      ids: id ? [id] : [unnamedRuns > 1 ? `__run_${unnamedRuns}` : '__run', String(index)],
    };
  });
}

/** Pairs each recorded step with a written one whose text gives its script. */
function pair(
  written: readonly WrittenStep[],
  recorded: readonly RecordedStep[],
): Map<WrittenStep, RecordedStep> {
  const pairs = new Map<WrittenStep, RecordedStep>();
  let previous = -1;
  for (const step of recorded) {
    const fitting = written.filter(
      (each) => each.run !== null && !pairs.has(each) && filledSecrets(each.run, step.script, NO_SECRETS),
    );
    const found =
      fitting.find(({ ids }) => ids.includes(step.env.GITHUB_ACTION ?? '')) ??
      fitting.find((each) => written.indexOf(each) > previous) ??
      fitting[0];
    if (!found) continue;
    pairs.set(found, step);
    previous = written.indexOf(found);
  }
  return pairs;
}

/** For a step whose workflow is not in the checkout, such as that of another repository. */
function unwritten({ env }: RecordedStep, position: number): WrittenStep {
  const id = env.GITHUB_ACTION ?? '';
  const number = id === '__run' ? '1' : (/^(?:__run_)?(\d+)$/.exec(id)?.[1] ?? null);
  const name = number === null && id ? id : `step ${number ?? position + 1}`;
  return { name, file: null, line: null, run: '', uses: null, isObserved: true, mayFail: false, ids: [] };
}

/**
 * The job's steps in their order. A called workflow is given its caller's name and path, so the job is found by its
 * id and its scripts, and those only break a tie.
 */
export function jobSteps(
  recorded: readonly RecordedStep[],
  job: ObservedJob,
  context: RunContext,
): JobStep[] {
  const { GITHUB_JOB: jobId = '', GITHUB_WORKFLOW: title, GITHUB_WORKFLOW_REF: ref } = context.host.env;
  const candidates = workflowFiles(context.root)
    .flatMap((file) => readYaml(context.tree, file) ?? [])
    .map((workflow) => {
      const written = writtenSteps(workflow, jobId, job);
      const pairs = pair(written, recorded);
      const isNamed = ref?.includes(`/${workflow.path}@`) || textAt(workflow.data, 'name') === title;
      const hasAction = written.some(({ uses }) => isTiergate(uses));
      return { written, pairs, fit: pairs.size * 4 + Number(hasAction) * 2 + Number(isNamed) };
    })
    .filter(({ written, pairs }) => (recorded.length > 0 ? pairs.size : written.length) > 0);
  const [best] = candidates.sort((a, b) => b.fit - a.fit);
  const paired = new Set(best?.pairs.values());
  return [
    ...(best?.written ?? []).map((written) => ({ written, recorded: best?.pairs.get(written) })),
    ...recorded.flatMap((step, position) =>
      paired.has(step) ? [] : { written: unwritten(step, position), recorded: step },
    ),
  ];
}
