import { groupsOf, uniqueBy } from '../../model/collections.js';
import { joinPath } from '../../model/paths.js';
import type { CiJob, CiStep } from '../../model/repo.js';
import {
  type Key,
  listAt,
  type Table,
  tableAt,
  textAt,
  textsAt,
  textTableAt,
  valueAt,
} from '../../system/manifest/data.js';
import type { Manifest } from '../../system/manifest/manifest.js';
import { readYaml } from '../../system/manifest/yaml.js';
import { hasPlaceholder } from '../placeholder.js';
import { firstFile, readable, type Source } from '../source.js';
import { type Contexts, fillIn, inputValues, matrixLegs, programVariables } from './github-expressions.js';
import { holds } from './github-conditions.js';
import { pullRequestEvents, pushEvents, triggersOf } from './github-triggers.js';
import { ciStep, serviceName } from './step.js';

export const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
/** Every job has `GITHUB_TOKEN`, so it is no secret that a job could lack. */
const USES_SECRET = /\bsecrets[.[](?!GITHUB_TOKEN\b)/i;

interface StepScope {
  readonly source: Source;
  readonly contexts: Contexts;
  /** The `github` context of each event for which the job gates. */
  readonly events: readonly Table[];
  readonly directory: string;
  readonly shell: string;
  /** The `env:` of the job. */
  readonly env: Table;
  /** The local actions that led here. */
  readonly callers: readonly string[];
}

function variableNames(...owners: readonly unknown[]): Pick<CiStep, 'envNames' | 'secretNames'> {
  const entries = Object.entries(
    Object.assign({}, ...owners.map((owner) => tableAt(owner, 'env'))) as object,
  );
  return {
    envNames: entries.map(([name]) => name),
    secretNames: entries.filter(([, value]) => USES_SECRET.test(textAt(value) ?? '')).map(([name]) => name),
  };
}

function matrixEnv(step: unknown, { env, contexts }: StepScope): Pick<CiStep, 'matrixEnv'> {
  const values = Object.entries(textTableAt({ ...env, ...tableAt(step, 'env') }))
    .filter(([name, value]) => /^\w+$/.test(name) && /^\$\{\{\s*matrix\.[\w.-]+\s*\}\}$/.test(value))
    .map(([name, value]) => [name, fillIn(value, contexts)] as const)
    .filter(([, value]) => value !== '' && !hasPlaceholder(value));
  return values.length > 0 ? { matrixEnv: values } : {};
}

function inputsOf(caller: unknown, contexts: Contexts): Record<string, string> {
  const inputs = Object.entries(textTableAt(caller, 'with'));
  return Object.fromEntries(inputs.map(([name, value]) => [name, fillIn(value, contexts)]));
}

/** Of these events, those for which a job or a step may run, and fails the workflow if it fails. */
function gatingEvents(owner: unknown, { events, contexts }: Pick<StepScope, 'events' | 'contexts'>): Table[] {
  return events.filter(
    (github) =>
      holds(textAt(owner, 'if') ?? '', { ...contexts, github }) !== false &&
      holds(textAt(owner, 'continue-on-error') ?? '', { ...contexts, github }) !== true,
  );
}

/** The steps of a local composite action stand at the line of the step that calls it. */
function compositeSteps(caller: CiStep, scope: StepScope): CiStep[] {
  const { source, callers } = scope;
  const file = caller.uses?.startsWith('./')
    ? firstFile(source, caller.uses, ['action.yml', 'action.yaml'])
    : null;
  const action = file && !callers.includes(file) ? readable(source, readYaml(source.tree, file)) : null;
  if (!action) return [];
  const contexts = { runner: scope.contexts.runner, inputs: inputValues(action.data.inputs, caller.inputs) };
  const inner = { ...scope, contexts, directory: '.', callers: [...callers, action.path] };
  return stepsAt(action, ['runs', 'steps'], inner).map((step) => ({
    ...step,
    line: caller.line,
    gates: step.gates && caller.gates,
  }));
}

function stepsAt(manifest: Manifest, keys: readonly Key[], scope: StepScope): CiStep[] {
  return listAt(manifest.data, ...keys).flatMap((written, index) => {
    if (
      holds(textAt(written, 'if') ?? '', scope.contexts) === false &&
      !/failure\(|cancelled\(/.test(textAt(written, 'if') ?? '')
    )
      return [];
    if (valueAt(written, 'parallel')) return stepsAt(manifest, [...keys, index, 'parallel'], scope);
    const run = textAt(written, 'run');
    const [language] = /^(python|node|perl|ruby|Rscript)/.exec(textAt(written, 'shell') ?? scope.shell) ?? [];
    const directory = fillIn(textAt(written, 'working-directory') ?? scope.directory, scope.contexts);
    const step = ciStep({
      line: manifest.lineOf(...keys, index, run === null ? 'uses' : 'run'),
      directory: hasPlaceholder(directory) ? '.' : joinPath(directory),
      name: textAt(written, 'name'),
      gates: scope.events.length === 0 || gatingEvents(written, scope).length > 0,
      run: run !== null && !language ? fillIn(run, scope.contexts) : null,
      ...(run !== null && language && { script: `${language}: ${run}` }),
      uses: textAt(written, 'uses')?.replace(/@.*/, '') ?? null,
      inputs: inputsOf(written, scope.contexts),
      ...variableNames(written),
      ...matrixEnv(written, scope),
    });
    return [step, ...compositeSteps(step, scope)];
  });
}

/** One start of a workflow: by its own triggers, or by a job that calls it. */
interface Start {
  readonly workflow: Manifest;
  readonly events: readonly Table[];
  readonly inputs: Table;
  /** The workflows that led here. */
  readonly callers: readonly string[];
}

/** One matrix job of a job's matrix, in one start of its workflow. */
interface Leg {
  readonly workflow: Manifest;
  readonly name: string;
  readonly system: string;
  readonly gates: boolean;
  readonly steps: readonly CiStep[];
}

/** A job is skipped with one that it needs, unless it says otherwise. */
function eventsOfJob(
  name: string,
  start: Start,
  contexts: Contexts,
  needing: readonly string[] = [],
): readonly Table[] {
  const job = valueAt(start.workflow.data, 'jobs', name);
  const condition = textAt(job, 'if') ?? '';
  const needs = /always\(|cancelled\(/.test(condition) || needing.length > 2 ? [] : textsAt(job, 'needs');
  const others = needs.map((other) => eventsOfJob(other, start, contexts, [...needing, name]));
  return start.events.filter(
    (github) =>
      holds(condition, { ...contexts, github }) !== false &&
      others.every((events) => events.includes(github)),
  );
}

function legsOf(source: Source, start: Start, name: string): Leg[] {
  const { workflow, callers } = start;
  const job = valueAt(workflow.data, 'jobs', name);
  const usual = (key: string): string | null =>
    textAt(job, 'defaults', 'run', key) ?? textAt(workflow.data, 'defaults', 'run', key);
  const inputs = inputValues(valueAt(workflow.data, 'on', 'workflow_call', 'inputs'), start.inputs);
  const env = programVariables({ ...tableAt(workflow.data, 'env'), ...tableAt(job, 'env') });
  const uses = textAt(job, 'uses')?.replace(/@.*/, '');
  const called =
    uses?.startsWith('./') && !callers.includes(joinPath(uses))
      ? readYaml(source.tree, joinPath(uses))
      : null;
  const givesMatrix = Object.values(tableAt(workflow.data, 'jobs')).some((other) =>
    JSON.stringify(tableAt(other, 'strategy')).includes(`needs.${name}.outputs`),
  );
  return matrixLegs(job).flatMap((matrix) => {
    const system = fillIn(textsAt(job, 'runs-on').join(' '), { matrix, inputs });
    const contexts = { matrix, inputs, env, runner: system.startsWith('ubuntu') ? { os: 'Linux' } : {} };
    const events = gatingEvents(job, { events: eventsOfJob(name, start, { inputs }), contexts });
    const scope = {
      source,
      contexts,
      events,
      directory: usual('working-directory') ?? '.',
      shell: usual('shell') ?? '',
      env: tableAt(job, 'env'),
      callers: [],
    };
    const steps = uses
      ? [
          ciStep({
            line: workflow.lineOf('jobs', name, 'uses'),
            uses,
            inputs: inputsOf(job, contexts),
            ...(givesMatrix && { givesMatrix }),
          }),
        ]
      : stepsAt(workflow, ['jobs', name, 'steps'], scope);
    // Inputs keep their types, since the text `false` is true in a condition.
    const typed = Object.entries(tableAt(job, 'with')).filter(([, value]) => typeof value !== 'string');
    const given = { ...inputsOf(job, contexts), ...Object.fromEntries(typed) };
    const inner = called
      ? legsIn(source, { workflow: called, events, inputs: given, callers: [...callers, called.path] })
      : [];
    return [{ workflow, name, system, gates: events.length > 0, steps }, ...inner];
  });
}

function legsIn(source: Source, start: Start): Leg[] {
  return Object.keys(tableAt(start.workflow.data, 'jobs')).flatMap((name) => legsOf(source, start, name));
}

function joined(same: readonly [CiStep, ...CiStep[]]): CiStep {
  const step = same.find(({ gates }) => gates) ?? same[0];
  const values = same.flatMap((each) => (each.gates ? (each.matrixEnv ?? []) : []));
  return values.length > 0 ? { ...step, matrixEnv: uniqueBy(values, (pair) => pair.join('=')) } : step;
}

/** A step that differs between the matrix jobs is given once for each form, and gates if it does so in any. */
function jobOf(all: readonly [Leg, ...Leg[]]): CiJob {
  const [{ workflow, name }] = all;
  const job = valueAt(workflow.data, 'jobs', name);
  const gates = all.some((leg) => leg.gates);
  const elsewhere = ({ system }: Leg): string | undefined =>
    /windows/i.test(system) ? 'Windows' : /macos/i.test(system) ? 'macOS' : undefined;
  const legs = all.every(elsewhere) ? all : all.filter((leg) => !elsewhere(leg));
  const steps = legs.flatMap((leg) =>
    leg.steps.map((step) => ({ ...step, gates: step.gates && leg.gates === gates })),
  );
  return {
    file: workflow.path,
    name,
    gates,
    otherSystem: legs[0] && elsewhere(legs[0]),
    services: Object.keys(tableAt(job, 'services')).map((key) => {
      const image = textAt(job, 'services', key, 'image') ?? textAt(job, 'services', key);
      return image && !image.includes('${{') ? serviceName(image) : key;
    }),
    ...variableNames(workflow.data, job),
    steps: groupsOf(steps, (step) => JSON.stringify({ ...step, gates: null, matrixEnv: undefined }))
      .map(joined)
      .sort((a, b) => a.line - b.line),
  };
}

export function githubJobs(source: Source): CiJob[] {
  const workflows = source.tree.files
    .filter((file) => WORKFLOW.test(file))
    .flatMap((file) => readable(source, readYaml(source.tree, file)) ?? []);
  const eventsOf = workflows.some(({ data }) => pullRequestEvents(data).length > 0)
    ? pullRequestEvents
    : pushEvents;
  const started = (workflow: Manifest): Leg[] =>
    legsIn(source, { workflow, events: eventsOf(workflow.data), inputs: {}, callers: [workflow.path] });
  const isOnlyCalled = ({ data }: Manifest): boolean =>
    Object.keys(triggersOf(data)).join() === 'workflow_call';
  const legs = workflows.filter((workflow) => !isOnlyCalled(workflow)).flatMap(started);
  const uncalled = workflows.filter(
    (workflow) => isOnlyCalled(workflow) && !legs.some((leg) => leg.workflow === workflow),
  );
  return groupsOf([...legs, ...uncalled.flatMap(started)], ({ workflow, name }) => `${workflow.path} ${name}`)
    .map(jobOf)
    .sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file));
}
