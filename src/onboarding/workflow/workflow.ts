import { isDeepStrictEqual } from 'node:util';
import { isMap, isNode, isSeq, type Node, parseDocument, visit, type YAMLMap } from 'yaml';
import type { CiPurpose } from '../../model/ci.js';
import { uniqueBy } from '../../model/collections.js';
import { lineAt } from '../../model/source-text.js';
import { type Table, tableAt, textAt } from '../../system/manifest/data.js';
import { checkOf, type Moved, type NewChecks } from './checks.js';
import { applyEdits, commentsIn, type Edit, endOf, indentedYaml, lineStart } from './edits.js';
import { type Candidate, whyItStays } from './job.js';
import { permissionsEdit } from './permissions.js';

export interface Migration {
  readonly checks: NewChecks;
  /** What `uses:` is to say. */
  readonly action: string;
  /** Of the gating steps of this workflow. */
  readonly purposes: readonly CiPurpose[];
}

/** Something that is left as it is. */
export interface Kept {
  readonly line: number;
  readonly what: string;
  readonly why: string;
}

interface Member extends Moved {
  readonly candidate: Candidate;
  readonly node: Node;
}

/** The keys that say when and how a step runs. They stay on the step, so only steps that agree in them are joined. */
const STEP_KEYS = ['if', 'continue-on-error'];

function conditionsOf({ candidate: { step } }: Member): Table {
  const limit = textAt(step, 'timeout-minutes')?.includes('${{') ? ['timeout-minutes'] : [];
  return Object.fromEntries(
    [...STEP_KEYS, ...limit].flatMap((key) => (key in step ? [[key, step[key]]] : [])),
  );
}

function canJoin(group: readonly Member[], next: Member): boolean {
  const agrees = (member: Member): boolean =>
    isDeepStrictEqual([conditionsOf(member), member.env], [conditionsOf(next), next.env]) &&
    Object.entries(member.variables).every(([name, value]) => (next.variables[name] ?? value) === value);
  return group.at(-1)?.candidate.index === next.candidate.index - 1 && group.every(agrees);
}

function hasAnchor(node: Node): boolean {
  let found = false;
  visit(node, { Node: (_, inner) => void (found ||= Boolean(inner.anchor)) });
  return found;
}

/** The first step of the group becomes the Tiergate step, and the others go. Their comments stay. */
function groupEdits(
  text: string,
  group: readonly [Member, ...Member[]],
  { checks, action }: Migration,
): Edit[] {
  const names: string[] = [];
  for (const { check, candidate } of group) names.push(checks.add(check, candidate, names));
  const titles = uniqueBy(
    group.map(({ candidate }, index) => textAt(candidate.step, 'name') ?? names[index]),
  );
  const env = Object.fromEntries(
    group.flatMap((member) => Object.entries({ ...member.env, ...member.variables })),
  );
  const step = {
    name: titles.length > 3 ? `${titles[0]} and ${titles.length - 1} more` : titles.join(', '),
    ...conditionsOf(group[0]),
    uses: action,
    with: { checks: names.join(', ') },
    ...(Object.keys(env).length > 0 && { env }),
  };
  return group.map(({ node }, index) => {
    const dash = text.lastIndexOf('-', (node.range?.[0] ?? 1) - 1);
    const span = { start: lineStart(text, dash), end: endOf(text, node) };
    const comments = commentsIn(text, node, span)
      .map((comment) => `${text.slice(span.start, dash)}${comment}\n`)
      .join('');
    if (index === 0) return { ...span, text: comments + indentedYaml(text, [step], dash - span.start) };
    const blank = comments === '' && text.slice(0, span.start).endsWith('\n\n') ? 1 : 0;
    return { start: span.start - blank, end: span.end, text: comments };
  });
}

function whyNoRunStep(uses: string | null | undefined): string {
  if (!uses) return 'it is part of a composite action, or of an alias';
  return uses.includes('.github/workflows/') ? "it is another repository's workflow" : 'it is an action';
}

function migrateJob(
  { text, workflow, name, node }: { text: string; workflow: Table; name: string; node: YAMLMap },
  migration: Migration,
): { edits: Edit[]; kept: Kept[] } {
  const job = tableAt(workflow, 'jobs', name);
  const steps = node.get('steps', true) as unknown;
  const checking = migration.purposes.filter(
    (purpose) => purpose.job.name === name && purpose.kind === 'check',
  );
  const kept = new Map<number, Kept>();
  const groups: [Member, ...Member[]][] = [];
  const handled = new Set<number>();
  for (const [index, item] of (isSeq(steps) ? steps.items : []).entries()) {
    const key = isMap(item) ? item.items.find((pair) => String(pair.key) === 'run')?.key : null;
    const line = isNode(key) ? lineAt(text, key.range?.[0] ?? 0) : 0;
    const [first, ...others] = checking.filter(({ step }) => step.line === line);
    if (!first || !isMap(item) || !isSeq(steps)) continue;
    const step = tableAt(job, 'steps', index);
    const candidate: Candidate = {
      workflow,
      job,
      step,
      index,
      run: textAt(step, 'run') ?? '',
      purposes: [first, ...others],
    };
    const isShared = steps.flow || steps.anchor || node.anchor || hasAnchor(item);
    const why = isShared ? 'it is written inline, or shared through a YAML anchor' : whyItStays(candidate);
    handled.add(line);
    if (why) kept.set(line, { line, what: candidate.run, why });
    else {
      const member = { ...checkOf(candidate), candidate, node: item };
      const last = groups.at(-1);
      if (last && canJoin(last, member)) last.push(member);
      else groups.push([member]);
    }
  }
  for (const { step } of checking.filter(({ step }) => !handled.has(step.line)))
    kept.set(step.line, {
      line: step.line,
      what: step.uses ?? step.run ?? '',
      why: whyNoRunStep(step.uses),
    });
  const edits = groups.flatMap((group) => groupEdits(text, group, migration));
  const permissions = edits.length > 0 ? permissionsEdit({ text, workflow, job, node }) : null;
  if (typeof permissions === 'string') {
    const line = lineAt(text, node.range?.[0] ?? 0) - 1;
    kept.set(line, {
      line,
      what: `the permissions of ${name}`,
      why: `${permissions}. Add \`checks: write\` and \`pull-requests: read\` by hand`,
    });
  } else if (permissions) edits.push(permissions);
  return { edits, kept: [...kept.values()].sort((a, b) => a.line - b.line) };
}

/** Moves the `run:` steps that check into named checks. The text must parse. */
export function migrateWorkflow(text: string, migration: Migration): { text: string; kept: Kept[] } {
  const document = parseDocument(text, { merge: true, uniqueKeys: false });
  const workflow = tableAt(document.toJS({ maxAliasCount: -1 }));
  const jobs = Object.keys(tableAt(workflow, 'jobs')).flatMap((name) => {
    const node = document.getIn(['jobs', name], true);
    return isMap(node) ? migrateJob({ text, workflow, name, node }, migration) : [];
  });
  return {
    text: applyEdits(
      text,
      jobs.flatMap(({ edits }) => edits),
    ),
    kept: jobs.flatMap(({ kept }) => kept),
  };
}
