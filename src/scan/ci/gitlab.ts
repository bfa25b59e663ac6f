import { joinPath } from '../../model/paths.js';
import type { CiJob } from '../../model/repo.js';
import {
  isTable,
  listAt,
  type Table,
  tableAt,
  textAt,
  textsAt,
  valueAt,
} from '../../system/manifest/data.js';
import type { Manifest } from '../../system/manifest/manifest.js';
import { readYaml } from '../../system/manifest/yaml.js';
import { readable, type Source } from '../source.js';
import { ciStep, serviceName } from './step.js';

// https://docs.gitlab.com/ci/yaml/

const KEYWORDS =
  /^(\.|(default|include|stages|variables|workflow|image|services|cache|(before|after)_script)$)/;
/** GitLab's own limit for nested scripts. */
const MAX_NESTING = 10;

function readWithIncludes(source: Source, file: string, read: Map<string, Manifest>): void {
  const manifest = read.has(file) ? null : readable(source, readYaml(source.tree, file));
  if (!manifest) return;
  read.set(file, manifest);
  for (const include of listAt(manifest.data, 'include')) {
    const path = joinPath('.', textAt(include) ?? textAt(include, 'local') ?? '');
    if (source.tree.has(path)) readWithIncludes(source, path, read);
    else source.warn(`${file} includes configuration from elsewhere, which was not read.`);
  }
}

function extended(name: string, definitions: Table): Table {
  const { [name]: own, ...others } = definitions;
  const layers = [...textsAt(own, 'extends').map((parent) => extended(parent, others)), tableAt(own)];
  return layers.reduce((sum, layer) => ({
    ...sum,
    ...layer,
    variables: { ...tableAt(sum, 'variables'), ...tableAt(layer, 'variables') },
  }));
}

/** `!reference [.setup, script]` arrives as a plain list, which is known by naming a definition. */
function scriptLines(script: unknown, definitions: Table, depth = 0): string[] {
  if (!Array.isArray(script)) return textsAt(script);
  if (depth > MAX_NESTING) return [];
  const referenced = script.length > 1 ? valueAt(definitions, ...textsAt(script)) : undefined;
  const items = referenced === undefined || referenced === definitions ? script : listAt(referenced);
  return items.flatMap((item) => scriptLines(item, definitions, depth + 1));
}

function gates(job: Table): boolean {
  const mayPass = (entry: unknown): boolean =>
    !/^(manual|never|on_failure)$/.test(textAt(entry, 'when') ?? '') &&
    valueAt(entry, 'allow_failure') !== true;
  const isForChanges = (rule: unknown): boolean =>
    !/^\$CI_COMMIT_TAG( *(=~|$))|^\$CI_PIPELINE_SOURCE *== *["'](schedule|web)["']$/.test(
      textAt(rule, 'if') ?? '',
    );
  const only = textsAt(job, 'only');
  const rules = listAt(job, 'rules');
  return (
    mayPass(job) &&
    (only.length === 0 || only.some((ref) => /^(branches|merge_requests|pushes)$/.test(ref))) &&
    (rules.length === 0 || rules.some((rule) => mayPass(rule) && isForChanges(rule)))
  );
}

export function gitlabJobs(source: Source): CiJob[] {
  const manifests = new Map<string, Manifest>();
  readWithIncludes(source, '.gitlab-ci.yml', manifests);
  const definitions = [...manifests.values()].reduce<Table>((sum, { data }) => ({ ...data, ...sum }), {});
  const { services, before_script } = definitions;
  return [...manifests.values()].flatMap((manifest) =>
    Object.keys(manifest.data)
      .filter((name) => !KEYWORDS.test(name) && isTable(manifest.data[name]))
      .map((name) => {
        const job: Table = {
          services,
          before_script,
          ...tableAt(definitions, 'default'),
          ...extended(name, definitions),
        };
        const secretNames = Object.keys(tableAt(job, 'secrets'));
        const variables = { ...tableAt(definitions, 'variables'), ...tableAt(job, 'variables') };
        // One shell runs them all, so a `cd` holds for the lines after it.
        const run = [job.before_script, job.script]
          .flatMap((script) => scriptLines(script, definitions))
          .join('\n');
        return {
          file: manifest.path,
          name,
          gates: gates(job),
          services: listAt(job, 'services').map((service) =>
            serviceName(textAt(service) ?? textAt(service, 'name') ?? ''),
          ),
          envNames: [...Object.keys(variables), ...secretNames],
          secretNames,
          steps: run ? [ciStep({ line: manifest.lineOf(name, 'script'), run })] : [],
        };
      }),
  );
}
