import { isMap, isNode, type Node, parseDocument, visit } from 'yaml';
import { type CiPurpose, isTiergate } from '../../model/ci.js';
import { uniqueBy } from '../../model/collections.js';
import { lineAt } from '../../model/source-text.js';
import { isObservingShell, shellOf, stepsOf } from '../../scan/ci/github-steps.js';
import { tableAt, textAt, valueAt } from '../../system/manifest/data.js';
import { readYaml } from '../../system/manifest/yaml.js';
import { applyEdits, type Edit, Editor, startOf } from './edits.js';
import { jobEdits, nodeAt, whyNotObserved, type Workflow } from './job.js';

export interface Migration {
  /** What `uses:` is to say. */
  readonly action: string;
  /** The steps of this workflow that check something. */
  readonly checks: readonly CiPurpose[];
}

/** A check that Tiergate will not see. */
export interface Unobserved {
  /** In the file as it was. */
  readonly line: number;
  readonly what: string;
  readonly why: string;
}

export interface MigratedWorkflow {
  readonly text: string;
  /** The jobs that were changed. */
  readonly jobs: readonly string[];
  /** Those of them whose permissions do not say `checks: write`. */
  readonly withoutCheckRun: readonly string[];
  readonly unobserved: readonly Unobserved[];
}

/** A job's own text, and all that it takes from elsewhere through aliases. */
function nodesOf(node: Node | undefined, workflow: Workflow, found = new Set<Node>()): Set<Node> {
  if (!node || found.has(node)) return found;
  found.add(node);
  visit(node, { Alias: (_, alias) => void nodesOf(alias.resolve(workflow.document), workflow, found) });
  return found;
}

/** An edit under an anchor reaches every job that uses it, so it is made only if all of those are observed. */
function safeEdits(
  wanted: readonly string[],
  workflow: Workflow,
  text: string,
): { jobs: string[]; edits: Edit[] } {
  const holds = (node: Node | undefined, { start }: Edit): boolean => {
    const [from = 0, to = 0] = node?.range ?? [];
    // A new first entry goes above the comments and the indentation that come before the node.
    return start < to && (start >= from || /^(\s|#.*)*$/.test(text.slice(start, from)));
  };
  const others = Object.keys(tableAt(workflow.data, 'jobs'))
    .filter((name) => !wanted.includes(name))
    .flatMap((name) => [...nodesOf(nodeAt(workflow, ['jobs', name]), workflow)]);
  const isSafe = (edit: Edit): boolean =>
    holds(nodeAt(workflow, ['jobs']), edit) && !others.some((node) => holds(node, edit));
  const all = wanted.map((name) => ({ name, ...jobEdits(name, workflow) }));
  const jobs = all.filter(({ needed }) => needed.length > 0 && needed.every(isSafe)).map(({ name }) => name);
  if (jobs.length < wanted.length) return safeEdits(jobs, workflow, text);
  return { jobs, edits: all.flatMap(({ needed, shells }) => [...needed, ...shells.filter(isSafe)]) };
}

function whyNoRunStep(uses: string): string {
  if (uses.includes('.github/workflows/')) return "it is another repository's workflow";
  return uses.startsWith('./') ? 'it is a composite action' : 'it is an action';
}

/** The checks of a job that have no observing shell in the new text. */
function unobservedIn(
  name: string,
  checks: readonly CiPurpose[],
  before: string,
  after: string,
): Unobserved[] {
  const [old, now] = [before, after].map((text) => readYaml({ read: () => text }, ''));
  const [oldJob, job] = [old, now].map((workflow) => valueAt(workflow?.data, 'jobs', name));
  const isOwn = ({ step }: { step: unknown }): boolean => !isTiergate(textAt(step, 'uses'));
  const steps = stepsOf(job).filter(isOwn);
  const called = textAt(job, 'uses');
  if (called)
    return checks
      .slice(0, 1)
      .map(({ step }) => ({ line: step.line, what: called, why: whyNoRunStep(called) }));
  return stepsOf(oldJob)
    .filter(isOwn)
    .flatMap(({ step, keys }, index) => {
      const [run, uses] = [textAt(step, 'run'), textAt(step, 'uses') ?? ''];
      const line = old?.lineOf('jobs', name, ...keys, run === null ? 'uses' : 'run') ?? 1;
      const shell = shellOf(now?.data, job, steps[index]?.step);
      if (!checks.some((check) => check.step.line === line) || (run !== null && isObservingShell(shell)))
        return [];
      if (run === null) return { line, what: uses, why: whyNoRunStep(uses) };
      return shell === null ? [] : { line, what: run, why: `its shell is ${shell}` };
    });
}

function indentOf(text: string): number {
  return /^["']?jobs["']?:.*\n(?:\s*(?:#.*)?\n)*( +)\S/m.exec(text.replaceAll('\r', ''))?.[1]?.length ?? 2;
}

export function openWorkflow(text: string, action: string): Workflow {
  const document = parseDocument(text, { merge: true, uniqueKeys: false, keepSourceTokens: true });
  const data = tableAt(document.toJS({ maxAliasCount: -1 }));
  return { document, data, action, editor: new Editor(text, indentOf(text)) };
}

/** Has Tiergate observe each job in which a `run:` step checks something. The text must parse. */
export function migrateWorkflow(text: string, { action, checks }: Migration): MigratedWorkflow {
  const workflow = openWorkflow(text, action);
  const { data } = workflow;
  const manifest = readYaml({ read: () => text }, '');
  const checksOf = (name: string): CiPurpose[] => checks.filter(({ job }) => job.name === name);
  const checking = uniqueBy(checks.map(({ job }) => job.name));
  const candidates = checking.filter((name) => {
    const steps = stepsOf(valueAt(data, 'jobs', name));
    const isObserved = steps.some(
      ({ step }) => isTiergate(textAt(step, 'uses')) && textAt(step, 'with', 'mode') === 'observe',
    );
    // The steps of a composite action stand at the line of its `uses:`.
    const runLines = steps.flatMap(({ step, keys }) =>
      textAt(step, 'run') === null ? [] : (manifest?.lineOf('jobs', name, ...keys, 'run') ?? []),
    );
    return (
      !isObserved && checksOf(name).some(({ step }) => step.uses === null && runLines.includes(step.line))
    );
  });
  const wanted = candidates.filter((name) => whyNotObserved(name, workflow) === null);
  const { jobs, edits } = safeEdits(wanted, workflow, text);
  const migrated = applyEdits(text, edits);
  const leftAlone = candidates.filter((name) => !jobs.includes(name));
  const lineOf = (name: string): number => {
    const all = nodeAt(workflow, ['jobs']);
    const key = isMap(all) ? all.items.find((pair) => String(pair.key) === name)?.key : null;
    return isNode(key) ? lineAt(text, startOf(key)) : 1;
  };
  const mayWriteChecks = (name: string): boolean => {
    const permissions = valueAt(data, 'jobs', name, 'permissions') ?? data.permissions;
    return permissions === 'write-all' || textAt(permissions, 'checks') === 'write';
  };
  const unobserved = checking.flatMap((name) => {
    if (!leftAlone.includes(name)) return unobservedIn(name, checksOf(name), text, migrated);
    const why = whyNotObserved(name, workflow) ?? 'it shares lines with another job through a YAML anchor';
    return { line: lineOf(name), what: `the job ${name}`, why };
  });
  return { text: migrated, jobs, withoutCheckRun: jobs.filter((name) => !mayWriteChecks(name)), unobserved };
}
