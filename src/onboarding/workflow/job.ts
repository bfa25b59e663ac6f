import type { CiPurpose } from '../../model/ci.js';
import {
  isTable,
  listAt,
  type Table,
  tableAt,
  textAt,
  textsAt,
  textTableAt,
  valueAt,
} from '../../system/manifest/data.js';
import { EXPRESSION, needsSubstitution } from './expressions.js';

/** A `run:` step that checks, in its workflow. */
export interface Candidate {
  readonly workflow: Table;
  readonly job: Table;
  readonly step: Table;
  readonly index: number;
  readonly run: string;
  /** One for each form that the matrix gives it. */
  readonly purposes: readonly [CiPurpose, ...CiPurpose[]];
}

/** A setting of the step, else of its job, else of its workflow. */
export function runSetting({ step, job, workflow }: Candidate, key: string): string | null {
  return textAt(step, key) ?? textAt(job, 'defaults', 'run', key) ?? textAt(workflow, 'defaults', 'run', key);
}

function textsWithin(value: unknown, key: string): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => textsWithin(item, key));
  if (!isTable(value)) return [];
  return Object.entries(value).flatMap(([name, inner]) => [
    ...(name === key ? textsAt(inner) : []),
    ...textsWithin(inner, key),
  ]);
}

/** What the matrix, the inputs' defaults and the variables may put into the script. */
function knownValues({ workflow, job, step, run }: Candidate): string[] {
  const sources = [job.strategy, workflow.env, job.env, step.env];
  const keys = [...run.matchAll(EXPRESSION)].flatMap(
    ([, inner = '']) => inner.match(/(?<=\.)[\w-]+(?![.\w-])/g) ?? [],
  );
  return keys.flatMap((key) => [
    ...sources.flatMap((source) => textsWithin(source, key)),
    ...textsAt(workflow, 'on', 'workflow_call', 'inputs', key, 'default'),
  ]);
}

/** The action reads tiergate.yml, so this repository must lie whole at the root of the workspace. */
function hasCheckout({ job, index }: Candidate): boolean {
  const checkouts = listAt(job, 'steps')
    .slice(0, index)
    .filter((step) => textAt(step, 'uses')?.startsWith('actions/checkout'));
  const atRoot = checkouts
    .map((step) => textTableAt(step, 'with'))
    .filter(({ path = '.' }) => /^\.\/?$/.test(path));
  const last = atRoot.at(-1);
  const isOurs =
    last && (last.repository === undefined || /github\.(repository|event)/.test(last.repository));
  return Boolean(isOurs && !last['sparse-checkout'] && (last.ref === undefined || last.ref.includes('${{')));
}

function otherShell(candidate: Candidate): string | null {
  const shell = runSetting(candidate, 'shell');
  if (shell !== null) return /^(ba)?sh( -e(u|o pipefail)* \{0\})?$/.test(shell) ? null : shell;
  // A step that also runs on Linux is bash, and plain words are the same in any shell.
  return candidate.purposes[0].job.otherSystem === 'Windows' && /[^\w@%+=:,./ -]/.test(candidate.run.trim())
    ? 'pwsh'
    : null;
}

/** Why the step cannot become a check, as the end of "It stays, because …". */
export function whyItStays(candidate: Candidate): string | null {
  const { workflow, job, step, run, purposes } = candidate;
  const id = textAt(step, 'id');
  const shell = otherShell(candidate);
  const effect = purposes.find((purpose) => purpose.effect)?.effect;
  const usesToken =
    textAt(job.permissions ?? workflow.permissions, 'id-token') === 'write' &&
    !purposes.every(({ understood }) => understood);
  const obstacles: readonly (readonly [unknown, string])[] = [
    [shell, `it needs the shell ${shell}`],
    [
      /GITHUB_(OUTPUT|ENV|PATH|STEP_SUMMARY)|::(set-output|add-path)/.test(run),
      'it writes outputs, variables or a summary for the job',
    ],
    [id !== null && JSON.stringify(job).includes(`steps.${id}.`), `other steps read steps.${id}`],
    [effect === 'publishes' || valueAt(job, 'environment') !== undefined, 'it also deploys or uploads'],
    [effect === 'background', 'it leaves a process running, which Tiergate would end'],
    [!hasCheckout(candidate), 'its job does not check this repository out, whole and at the root'],
    [/^[/~]|^\.\./.test(runSetting(candidate, 'working-directory') ?? ''), 'it runs outside the checkout'],
    [needsSubstitution(run, knownValues(candidate)), 'an expression puts shell syntax into its command'],
    [
      runSetting(candidate, 'shell') !== 'bash' && /\|\s*(head|grep -\w*q)|\byes\s*\|/.test(run),
      'its pipe could fail under pipefail, which Tiergate sets',
    ],
    [
      usesToken || /sccache-action/.test(JSON.stringify(job.steps)),
      "it may need the job's OIDC or cache token, which Tiergate keeps from commands",
    ],
    [
      typeof step.env === 'string' ||
        Object.keys(tableAt(step, 'env')).some((name) => /^(INPUT|STATE)_/.test(name)),
      'its variables cannot be passed on',
    ],
  ];
  return obstacles.find(([applies]) => applies)?.[1] ?? null;
}
