import { joinPath } from '../../model/paths.js';
import type { CiJob, CiStep } from '../../model/repo.js';
import { type Key, listAt, tableAt, textAt, textTableAt, valueAt } from '../../system/manifest/data.js';
import type { Manifest } from '../../system/manifest/manifest.js';
import { readYaml } from '../../system/manifest/yaml.js';
import { hasPlaceholder } from '../placeholder.js';
import { firstFile, readable, type Source } from '../source.js';
import {
  type Contexts,
  fillIn,
  inputValues,
  isRuledOut,
  matrixLegs,
  programVariables,
} from './github-expressions.js';
import { ciStep, serviceName } from './step.js';

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
/** Every job has `GITHUB_TOKEN`, so it is no secret that a job could lack. */
const USES_SECRET = /\bsecrets[.[](?!GITHUB_TOKEN\b)/i;

interface StepScope {
  readonly source: Source;
  readonly contexts: Contexts;
  readonly directory: string;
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

function inputsOf(caller: unknown, contexts: Contexts): Record<string, string> {
  const inputs = Object.entries(textTableAt(caller, 'with'));
  return Object.fromEntries(inputs.map(([name, value]) => [name, fillIn(value, contexts)]));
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
  const inner = { source, contexts, directory: '.', callers: [...callers, action.path] };
  return stepsAt(action, ['runs', 'steps'], inner).map((step) => ({ ...step, line: caller.line }));
}

function stepsAt(manifest: Manifest, keys: readonly Key[], scope: StepScope): CiStep[] {
  return listAt(manifest.data, ...keys).flatMap((written, index) => {
    if (isRuledOut(textAt(written, 'if') ?? '', scope.contexts)) return [];
    const run = textAt(written, 'run');
    const isShell = !/^(python|node|perl|ruby|Rscript)/.test(textAt(written, 'shell') ?? '');
    const directory = fillIn(textAt(written, 'working-directory') ?? scope.directory, scope.contexts);
    const step = ciStep({
      line: manifest.lineOf(...keys, index, run === null ? 'uses' : 'run'),
      directory: hasPlaceholder(directory) ? '.' : joinPath(directory),
      run: run !== null && isShell ? fillIn(run, scope.contexts) : null,
      uses: textAt(written, 'uses')?.replace(/@.*/, '') ?? null,
      inputs: inputsOf(written, scope.contexts),
      ...variableNames(written),
    });
    return [step, ...compositeSteps(step, scope)];
  });
}

/** A step that differs between the legs of a matrix is given once for each form. */
function jobOf(source: Source, workflow: Manifest, name: string): CiJob {
  const job = valueAt(workflow.data, 'jobs', name);
  const directoryKeys = ['defaults', 'run', 'working-directory'];
  const directory = textAt(job, ...directoryKeys) ?? textAt(workflow.data, ...directoryKeys) ?? '.';
  const inputs = inputValues(valueAt(workflow.data, 'on', 'workflow_call', 'inputs'), {});
  const env = programVariables({ ...tableAt(workflow.data, 'env'), ...tableAt(job, 'env') });
  const called = textAt(job, 'uses')?.replace(/@.*/, '');
  const steps = matrixLegs(job).flatMap((matrix) => {
    const system = fillIn(textAt(job, 'runs-on') ?? '', { matrix });
    const contexts = { matrix, inputs, env, runner: system.startsWith('ubuntu') ? { os: 'Linux' } : {} };
    if (!called)
      return stepsAt(workflow, ['jobs', name, 'steps'], { source, contexts, directory, callers: [] });
    return ciStep({
      line: workflow.lineOf('jobs', name, 'uses'),
      uses: called,
      inputs: inputsOf(job, contexts),
    });
  });
  const distinct = new Map(steps.map((step) => [JSON.stringify(step), step]));
  return {
    file: workflow.path,
    name,
    services: Object.keys(tableAt(job, 'services')).map((key) => {
      const image = textAt(job, 'services', key, 'image') ?? textAt(job, 'services', key);
      return image && !image.includes('${{') ? serviceName(image) : key;
    }),
    ...variableNames(workflow.data, job),
    steps: [...distinct.values()].sort((a, b) => a.line - b.line),
  };
}

export function githubJobs(source: Source): CiJob[] {
  return source.tree.files
    .filter((file) => WORKFLOW.test(file))
    .flatMap((file) => readable(source, readYaml(source.tree, file)) ?? [])
    .flatMap((workflow) =>
      Object.keys(tableAt(workflow.data, 'jobs')).map((name) => jobOf(source, workflow, name)),
    );
}
