import { isMap } from 'yaml';
import { isTiergate } from '../../model/ci.js';
import { type PlacedStep, stepsOf } from '../../scan/ci/github-steps.js';
import { pullRequestEvents, pushEvents, triggersOf } from '../../scan/ci/github-triggers.js';
import { type Table, tableAt, textAt, textsAt, valueAt } from '../../system/manifest/data.js';
import { applyEdits, type Edit, type Lines } from './edits.js';
import { nodeAt, type Workflow } from './job.js';
import { openWorkflow } from './workflow.js';

const NEVER_SKIPS = /^(\$\{\{)?\s*always\(\)\s*(\}\})?$/;
const HOSTED_RUNNER = /\b(ubuntu|windows|macos)-/;

interface GateTerms {
  /** What `uses:` is to say. */
  readonly action: string;
  /** The id for the new job. */
  readonly name: string;
  /** The jobs in which a step checks something. */
  readonly checking: readonly string[];
  /** Whether the workflow at this path checks something. */
  readonly checksIn: (path: string) => boolean;
}

export interface GatedWorkflow {
  readonly text: string;
  /** The id of the job that was added. */
  readonly gate: string | null;
  /** What the user should know, each as a sentence. */
  readonly remarks: readonly string[];
}

const isOurs = ({ step }: PlacedStep): boolean => isTiergate(textAt(step, 'uses'));
const isMerge = (placed: PlacedStep): boolean =>
  isOurs(placed) && textAt(placed.step, 'with', 'mode') === 'merge';
const mayFail = (owner: unknown): boolean => (textAt(owner, 'continue-on-error') ?? 'false') !== 'false';

function downloadsEverything({ step }: PlacedStep): boolean {
  const isChosen = ['name', 'pattern', 'artifact-ids'].some((input) => textAt(step, 'with', input) !== null);
  return (textAt(step, 'uses') ?? '').startsWith('actions/download-artifact@') && !isChosen;
}

function withDependencies(names: readonly string[], jobs: Table): string[] {
  const reached = new Set(names);
  for (const name of reached) textsAt(jobs, name, 'needs').forEach((other) => reached.add(other));
  return Object.keys(jobs).filter((name) => reached.has(name));
}

/** The jobs that check, and all that always run, such as a build. A deployment or a notification has a condition. */
function neededJobs(jobs: Table, { checking, checksIn }: GateTerms): string[] {
  const names = Object.keys(jobs);
  const checks = (name: string): boolean =>
    checking.includes(name) ||
    stepsOf(jobs[name]).some(isOurs) ||
    checksIn(textAt(jobs, name, 'uses')?.replace(/^\.\//, '') ?? '');
  const isPlain = (name: string): boolean =>
    (valueAt(jobs, name, 'if') ?? valueAt(jobs, name, 'environment')) === undefined;
  if (!names.some(checks)) return [];
  return withDependencies(
    names.filter((name) => checks(name) || withDependencies([name], jobs).every(isPlain)),
    jobs,
  );
}

function maySkip(name: string, jobs: Table): boolean {
  const canSkip = (job: string): boolean => !NEVER_SKIPS.test(textAt(jobs, job, 'if') ?? 'always()');
  return textAt(jobs, name, 'if') === null ? withDependencies([name], jobs).some(canSkip) : canSkip(name);
}

/** A repository that uses only its own runners may have no others. */
function runnerOf(jobs: Table): string {
  const labels = Object.values(jobs).map((job) => textsAt(job, 'runs-on'));
  const own = labels.find((list) => list.length > 0 && list.every((label) => /^[\w.-]+$/.test(label)));
  if (!own || labels.flat().some((label) => HOSTED_RUNNER.test(label))) return 'ubuntu-latest';
  return own.length > 1 ? `[${own.join(', ')}]` : own.join();
}

function gateJob(needs: readonly string[], { data, action }: Workflow): Lines {
  const jobs = tableAt(data, 'jobs');
  const skips = needs.filter((name) => maySkip(name, jobs));
  const checkout = Object.values(jobs)
    .flatMap((job) => stepsOf(job).flatMap(({ step }) => textAt(step, 'uses') ?? []))
    .find((uses) => uses.includes('/checkout@'));
  const inputs = { mode: 'merge', needs: '${{ toJSON(needs) }}' };
  return {
    needs: `[${needs.join(', ')}]`,
    if: 'always()',
    'runs-on': runnerOf(jobs),
    steps: [
      ...(action.startsWith('./') && checkout ? [{ uses: checkout }] : []),
      { uses: action, with: skips.length > 0 ? { ...inputs, 'allowed-skips': skips.join(', ') } : inputs },
    ],
  };
}

/** A red record would fail the gate, so a job or a step that may fail uploads none. Nor does one that shares its lines. */
function uploadEdits(workflow: Workflow): Edit[] {
  const steps = Object.entries(tableAt(workflow.data, 'jobs')).flatMap(([name, job]) =>
    stepsOf(job)
      .filter(isOurs)
      .map((placed) => {
        const keys = ['jobs', name, ...placed.keys];
        const inputs = nodeAt(workflow, [...keys, 'with']);
        const isLeft = mayFail(job) || mayFail(placed.step) || isMerge(placed);
        return { map: inputs ?? nodeAt(workflow, keys), hasInputs: inputs !== undefined, isLeft };
      }),
  );
  const upload = { upload: 'true' };
  return steps.flatMap(({ map, hasInputs }) =>
    isMap(map) && !map.has('upload') && !steps.some((other) => other.isLeft && other.map === map)
      ? workflow.editor.appendKeys(map, hasInputs ? upload : { with: upload })
      : [],
  );
}

/** `migrate --gate`: has the Tiergate steps upload, and adds the job that merges. The text must parse. */
export function addGate(text: string, terms: GateTerms): GatedWorkflow {
  const given = openWorkflow(text, terms.action);
  const { data } = given;
  const jobs = tableAt(data, 'jobs');
  const steps = Object.values(jobs).flatMap((job) => stepsOf(job));
  const needs = neededJobs(jobs, terms);
  const gates = pullRequestEvents(data).length + pushEvents(data).length > 0;
  const isCalled = 'workflow_call' in triggersOf(data);
  const readsFiles = steps.some(
    (placed) => isMerge(placed) && textAt(placed.step, 'with', 'reports') !== null,
  );
  if (needs.length === 0 || readsFiles || !(gates || isCalled)) return { text, gate: null, remarks: [] };

  const isCrowded = steps.some(downloadsEverything);
  const uploading = isCrowded ? text : applyEdits(text, uploadEdits(given));
  const workflow = openWorkflow(uploading, terms.action);
  const map = nodeAt(workflow, ['jobs']);
  if (!gates || steps.some(isMerge) || !isMap(map)) return { text: uploading, gate: null, remarks: [] };

  const gate = terms.name in jobs ? `tiergate-${terms.name}` : terms.name;
  const left = Object.keys(jobs).filter((name) => !needs.includes(name));
  const remarks = [
    left.length > 0 &&
      `It does not wait for ${left.join(', ')}. Add any job that must pass to its \`needs\`.`,
    isCrowded &&
      'A step downloads every artifact, and would get the records too, so no job uploads one. Give that step a `pattern`, and run migrate again.',
  ];
  return {
    text: applyEdits(uploading, [workflow.editor.appendKeys(map, { [gate]: gateJob(needs, workflow) })]),
    gate,
    remarks: remarks.filter((remark) => remark !== false),
  };
}
