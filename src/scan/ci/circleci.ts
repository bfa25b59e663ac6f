import { joinPath } from '../../model/paths.js';
import type { CiJob, CiStep } from '../../model/repo.js';
import {
  type Key,
  listAt,
  type Table,
  tableAt,
  textAt,
  textTableAt,
  valueAt,
} from '../../system/manifest/data.js';
import type { Manifest } from '../../system/manifest/manifest.js';
import { readYaml } from '../../system/manifest/yaml.js';
import { placeholder } from '../placeholder.js';
import { readable, type Source } from '../source.js';
import { ciStep, serviceName } from './step.js';

// https://circleci.com/docs/configuration-reference/

interface StepScope {
  readonly parameters: Table;
  /** The reusable commands that can still be called. */
  readonly commands: Table;
}

/** A step or a workflow's job is a name, or a table with the name as its one key. */
function nameOf(entry: unknown): string {
  return textAt(entry) ?? Object.keys(tableAt(entry))[0] ?? '';
}

function parametersOf(definition: unknown, given: unknown): Table {
  const declared = Object.keys(tableAt(definition, 'parameters'));
  return Object.fromEntries(
    declared.map((name) => [
      name,
      valueAt(given, name) ?? valueAt(definition, 'parameters', name, 'default'),
    ]),
  );
}

function fillIn(text: string, parameters: Table): string {
  return text
    .replace(
      /<<\s*([#^])\s*parameters\.([\w-]+)\s*>>(.*?)<<\s*\/.*?>>/gs,
      (_, sign: string, name: string, inner: string) =>
        Boolean(parameters[name]) === (sign === '#') ? inner : '',
    )
    .replace(
      /<<\s*(?:pipeline|parameters)\.([\w.-]+)\s*>>/g,
      (_, name: string) => textAt(parameters, name) ?? placeholder(name),
    );
}

function stepsAt(config: Manifest, keys: readonly Key[], { parameters, commands }: StepScope): CiStep[] {
  return listAt(config.data, ...keys).flatMap((entry, index) => {
    const name = nameOf(entry);
    const settings = valueAt(entry, name);
    const line = config.lineOf(...keys, index);
    const { [name]: command, ...others } = commands;
    if (command) {
      return stepsAt(config, ['commands', name, 'steps'], {
        parameters: parametersOf(command, settings),
        commands: others,
      });
    }
    if (name === 'when' || name === 'unless')
      return stepsAt(config, [...keys, index, name, 'steps'], { parameters, commands });
    if (name !== 'run')
      return name.includes('/') ? [ciStep({ line, uses: name, inputs: textTableAt(settings) })] : [];
    const folder = textAt(settings, 'working_directory') ?? '.';
    return ciStep({
      line,
      // An absolute path is within the checkout, whose place only CircleCI knows.
      directory: /^[~/$<]/.test(folder) ? '.' : joinPath(folder),
      name: textAt(settings, 'name'),
      gates: textAt(settings, 'when') !== 'on_fail',
      run: fillIn(textAt(settings) ?? textAt(settings, 'command') ?? '', parameters),
      envNames: Object.keys(tableAt(settings, 'environment')),
    });
  });
}

/** Some workflow that has no schedule runs the job on any branch. */
function runsOnBranches({ data }: Manifest, name: string): boolean {
  const workflows = Object.values(tableAt(data, 'workflows')).filter((workflow) => valueAt(workflow, 'jobs'));
  const isOpen = (entry: unknown): boolean =>
    nameOf(entry) === name &&
    valueAt(entry, name, 'filters', 'branches', 'only') === undefined &&
    textAt(entry, name, 'filters', 'branches', 'ignore') !== '/.*/';
  return (
    workflows.length === 0 ||
    workflows.some((workflow) => !valueAt(workflow, 'triggers') && listAt(workflow, 'jobs').some(isOpen))
  );
}

function definedJob(config: Manifest, name: string): CiJob {
  const job = tableAt(config.data, 'jobs', name);
  const executor = tableAt(
    config.data,
    'executors',
    textAt(job, 'executor') ?? textAt(job, 'executor', 'name') ?? '',
  );
  const [primary, ...services] = listAt(job.docker ?? executor.docker);
  const scope = { parameters: parametersOf(job, {}), commands: tableAt(config.data, 'commands') };
  return {
    file: config.path,
    name,
    gates: runsOnBranches(config, name),
    services: services.map((service) => serviceName(textAt(service, 'image') ?? '')),
    envNames: [executor, primary, job].flatMap((owner) => Object.keys(tableAt(owner, 'environment'))),
    secretNames: [],
    steps: stepsAt(config, ['jobs', name, 'steps'], scope),
  };
}

/** Jobs that an orb defines show only in the workflows. */
function orbJobs(config: Manifest): CiJob[] {
  return Object.keys(tableAt(config.data, 'workflows')).flatMap((workflow) =>
    listAt(config.data, 'workflows', workflow, 'jobs').flatMap((entry, index) => {
      const name = nameOf(entry);
      const line = config.lineOf('workflows', workflow, 'jobs', index);
      const steps = [ciStep({ line, uses: name, inputs: textTableAt(entry, name) })];
      return name.includes('/')
        ? {
            file: config.path,
            name,
            gates: runsOnBranches(config, name),
            services: [],
            envNames: [],
            secretNames: [],
            steps,
          }
        : [];
    }),
  );
}

export function circleciJobs(source: Source): CiJob[] {
  const config = readable(source, readYaml(source.tree, '.circleci/config.yml'));
  if (!config) return [];
  return [
    ...Object.keys(tableAt(config.data, 'jobs')).map((name) => definedJob(config, name)),
    ...orbJobs(config),
  ];
}
