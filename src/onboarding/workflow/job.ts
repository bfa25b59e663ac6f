import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type Node, type YAMLMap } from 'yaml';
import { isTiergate } from '../../model/ci.js';
import { OBSERVING_SHELL, type PlacedStep, shellOf, stepsOf } from '../../scan/ci/github-steps.js';
import { type Key, listAt, type Table, textAt, valueAt } from '../../system/manifest/data.js';
import type { Edit, Editor, Lines } from './edits.js';

const NAMED_SHELL = /^(bash|sh|pwsh|powershell)$/;
const CUSTOM_SHELL = /^((?:\/[\w/]+\/)?(?:ba)?sh)((?: +[\w+-]+)*) +\{0\}$/;

export interface Workflow {
  readonly document: Document;
  readonly data: Table;
  readonly editor: Editor;
  /** What `uses:` is to say. */
  readonly action: string;
}

/** The shell that observes a step and runs it as before. Null for a shell that Tiergate cannot stand in for. */
export function observingShell(shell: string | null): string | null {
  if (shell === null) return `${OBSERVING_SHELL} {0}`;
  if (NAMED_SHELL.test(shell)) return `${OBSERVING_SHELL} ${shell} {0}`;
  const custom = CUSTOM_SHELL.exec(shell.trim());
  // Without the dashes, `bash {0}` would be the named shell, which stops at the first error.
  return custom && `${OBSERVING_SHELL} ${custom[2] ? '' : '-- '}${custom[0]}`;
}

/** Follows aliases. */
export function nodeAt({ document }: Workflow, keys: readonly Key[]): Node | undefined {
  return keys.reduce<Node | undefined>((parent, key) => {
    const child: unknown = isMap(parent) || isSeq(parent) ? parent.get(key, true) : undefined;
    return isAlias(child) ? child.resolve(document) : isNode(child) ? child : undefined;
  }, document.contents ?? undefined);
}

const isRun = ({ step }: PlacedStep): boolean => textAt(step, 'run') !== null;

/** Why a job that checks cannot be observed, as the end of a sentence. */
export function whyNotObserved(name: string, { data, action }: Workflow): string | null {
  const job = valueAt(data, 'jobs', name);
  const steps = stepsOf(job);
  const uses = steps.map(({ step }) => textAt(step, 'uses') ?? '');
  if (uses.some(isTiergate)) return 'it has a Tiergate step in another mode';
  if (!steps.some((each) => isRun(each) && observingShell(shellOf(data, job, each.step))))
    return 'all its steps use other shells';
  if (valueAt(job, 'container') !== undefined && uses.every((each) => /^(docker:|$)/.test(each)))
    return 'it uses no action, so its container may be unable to run one';
  const checksOutFirst = uses.slice(0, steps.findIndex(isRun)).some((each) => each.includes('/checkout@'));
  return action.startsWith('./') && !checksOutFirst
    ? `a step runs before the checkout that brings ${action}`
    : null;
}

function replaceShell(owner: readonly Key[], workflow: Workflow): Edit[] {
  const [map, shell] = [nodeAt(workflow, owner), observingShell(textAt(workflow.data, ...owner, 'shell'))];
  const value: unknown = isMap(map) && map.get('shell', true);
  return map && shell && isScalar(value) ? [workflow.editor.replace(value, shell, map)] : [];
}

/** Sets the job's `defaults.run.shell`, with as many of those keys as it lacks. */
function defaultShellEdits(job: readonly Key[], workflow: Workflow): Edit[] {
  const { data, editor } = workflow;
  const shell = observingShell(shellOf(data, valueAt(data, ...job)));
  const mapAt = (...keys: Key[]): YAMLMap | undefined => [nodeAt(workflow, [...job, ...keys])].find(isMap);
  const [own, defaults, run] = [mapAt(), mapAt('defaults'), mapAt('defaults', 'run')];
  if (!shell || !own) return [];
  if (run?.has('shell')) return replaceShell([...job, 'defaults', 'run'], workflow);
  if (run) return [editor.addKeys(run, { shell })];
  if (defaults) return [editor.addKeys(defaults, { run: { shell } })];
  return own.has('defaults') ? [] : [editor.addKeys(own, { defaults: { run: { shell } } }, 'steps')];
}

/** The Tiergate step comes just before the first `run:` step, which needs it for its shell. */
function stepEdits(job: readonly Key[], workflow: Workflow): Edit[] {
  const { data, editor, action } = workflow;
  const steps = stepsOf(valueAt(data, ...job));
  const list = nodeAt(workflow, [...job, 'steps']);
  const next: unknown = isSeq(list) && list.items[Number(steps.find(isRun)?.keys[1])];
  if (!isSeq(list) || !isNode(next)) return [];
  const isNamed = listAt(data, ...job, 'steps').every((step) => textAt(step, 'name') !== null);
  const [other] = steps.flatMap(({ keys }) => [nodeAt(workflow, [...job, ...keys, 'uses'])].filter(isScalar));
  const quote = other?.type === 'QUOTE_DOUBLE' ? '"' : other?.type === 'QUOTE_SINGLE' ? "'" : '';
  const step: Lines = {
    ...(isNamed && { name: 'Tiergate' }),
    uses: `${quote}${action}${quote}`,
    with: { mode: 'observe' },
  };
  return [editor.addItem(list, next, step)];
}

/** `needed` are those without which the job is not observed. `shells` each adjust the shell that one step names. */
export function jobEdits(name: string, workflow: Workflow): { needed: Edit[]; shells: Edit[] } {
  const job = ['jobs', name];
  const runs = stepsOf(valueAt(workflow.data, ...job)).filter(isRun);
  const usesDefault = runs.some(({ step }) => textAt(step, 'shell') === null);
  const added = stepEdits(job, workflow);
  if (added.length === 0) return { needed: [], shells: [] };
  return {
    needed: [...added, ...(usesDefault ? defaultShellEdits(job, workflow) : [])],
    shells: runs.flatMap(({ keys }) => replaceShell([...job, ...keys], workflow)),
  };
}
