import { literalPattern } from '../../model/literal-pattern.js';
import { joinPath } from '../../model/paths.js';
import type { FileTree } from '../../model/repo.js';
import { isTable, textAt, textTableAt } from '../../system/manifest/data.js';
import { readYaml } from '../../system/manifest/yaml.js';

// A step is not told its job's secrets, but the workflow's text says where they go.

const EXPRESSION = /\$\{\{(.*?)\}\}/gs;
const QUOTED = /'[^']*'/g;
/** As in `secrets.KEY != ''`, which gives only true or false. */
const COMPARISON = /[\w.[\]-]+\s*[!=]=\s*[\w.[\]-]*/g;
const REFERENCE = /\b(?:secrets\b|github\.token\b|(?:env|inputs)\.[\w-]+)/gi;
const EXPORT = /\b([A-Za-z_]\w*)(?:=|<<)(.*?)["']?\s*(?:>>|\|)[^\n]*GITHUB_ENV/g;

/** A value that a workflow gives to a variable or an input. */
export interface Assignment {
  /** `env.NAME` or `inputs.name`. */
  readonly target: string;
  /** As it is written, with its expressions. */
  readonly template: string;
  /** The id of its job. Null if it is set for a whole workflow, or in a local action. */
  readonly job: string | null;
}

export interface WorkflowSecrets {
  readonly assignments: readonly Assignment[];
  /** Whether a text has an expression that gives a secret, also by way of a variable or an input. */
  readonly usesSecret: (template: string) => boolean;
}

function assignmentsOf(owner: unknown, job: string | null): Assignment[] {
  const under = (key: string, context: string): Assignment[] =>
    Object.entries(textTableAt(owner, key)).map(([name, template]) => ({
      target: `${context}.${name}`,
      template,
      job,
    }));
  const exported = [...(textAt(owner, 'run') ?? '').matchAll(EXPORT)].map(([, name, value = '']) => ({
    target: `env.${name}`,
    template: value.replace(/\$(?:env:)?(\w+)|\$\{(\w+)\}/g, '${{ env.$1$2 }}'),
    job,
  }));
  const isLocal = textAt(owner, 'uses')?.startsWith('./');
  return [...under('env', 'env'), ...(isLocal ? under('with', 'inputs') : []), ...exported];
}

/** Reads these workflows, and the local actions that they use. */
export function workflowSecrets(tree: FileTree, workflows: readonly string[]): WorkflowSecrets {
  const files = new Set(workflows);
  const assignments: Assignment[] = [];
  function visit(node: unknown, job: string | null): void {
    if (!isTable(node) && !Array.isArray(node)) return;
    assignments.push(...assignmentsOf(node, job));
    const uses = textAt(node, 'uses');
    if (uses?.startsWith('./')) files.add(joinPath(uses, 'action.yml')).add(joinPath(uses, 'action.yaml'));
    for (const [key, child] of Object.entries(node)) {
      if (key === 'jobs' && isTable(child)) for (const [id, each] of Object.entries(child)) visit(each, id);
      else if (key !== 'services') visit(child, job);
    }
  }
  for (const file of files) visit(readYaml(tree, file)?.data, null);

  const secret = new Set(['secrets', 'github.token']);
  const usesSecret = (template: string): boolean =>
    [...template.matchAll(EXPRESSION)].some(([, expression = '']) =>
      expression
        .replace(QUOTED, '')
        .replace(COMPARISON, '')
        .match(REFERENCE)
        ?.some((reference) => secret.has(reference.toLowerCase())),
    );
  for (let known = 0; known < secret.size;) {
    known = secret.size;
    for (const { target, template } of assignments)
      if (usesSecret(template)) secret.add(target.toLowerCase());
  }
  return { assignments, usesSecret };
}

/** What the runner put in place of a template's secret expressions. Null if `filled` was not made from it. */
export function filledSecrets(
  template: string,
  filled: string,
  { usesSecret }: WorkflowSecrets,
): string[] | null {
  const tidy = (text: string): string => text.replaceAll('\r\n', '\n').trim();
  // Expressions that follow each other cannot be told apart, so they count as one.
  const pieces = tidy(template).split(/((?:\$\{\{(?:(?!\}\}).)*\}\})+)/s);
  const pattern = pieces
    .map((piece, index) => (index % 2 === 0 ? literalPattern(piece) : usesSecret(piece) ? '(.*?)' : '.*?'))
    .join('');
  return new RegExp(`^${pattern}$`, 's').exec(tidy(filled))?.slice(1).filter(Boolean) ?? null;
}
