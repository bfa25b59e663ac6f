import { isDeepStrictEqual } from 'node:util';
import { parseDocument, stringify } from 'yaml';
import { joinPath } from '../../model/paths.js';
import { isTestTier, type Tier } from '../../model/tiers.js';
import { textAt, textTableAt } from '../../system/manifest/data.js';
import { indentOf } from './edits.js';
import { withVariables } from './expressions.js';
import { type Candidate, runSetting } from './job.js';

/** GitHub's limit for a job that sets none. */
const JOB_LIMIT = '6h';
const LONGEST_NAME = 40;

interface Check {
  readonly tier: Tier;
  readonly run: string;
  readonly directory?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly timeout: string;
}

/** What a workflow step becomes. */
export interface Moved {
  readonly check: Check;
  /** The step's own variables that only the workflow can fill in. */
  readonly env: Readonly<Record<string, string>>;
  /** Those that stand for the expressions in its command. */
  readonly variables: Readonly<Record<string, string>>;
}

export function checkOf(candidate: Candidate): Moved {
  const { step, job, run, purposes } = candidate;
  const directory = runSetting(candidate, 'working-directory') ?? '.';
  const isComputed = (text: string): boolean => text.includes('${{');
  const { command, variables } = withVariables(isComputed(directory) ? `cd "${directory}"\n${run}` : run);
  const env = Object.entries(textTableAt(step, 'env'));
  const literal = env.filter(([, value]) => !isComputed(value));
  const minutes = [step, job]
    .map((owner) => textAt(owner, 'timeout-minutes'))
    .find((limit) => Number(limit) > 0);
  const tiers = purposes.map(({ tier }) => tier);
  return {
    check: {
      tier: tiers.find(isTestTier) ?? purposes[0].tier,
      run: command.trim().includes('\n') ? command : command.trim(),
      ...(!isComputed(directory) && joinPath(directory) !== '.' && { directory: joinPath(directory) }),
      ...(literal.length > 0 && { env: Object.fromEntries(literal) }),
      timeout: minutes ? `${minutes}m` : JOB_LIMIT,
    },
    env: Object.fromEntries(env.filter(([, value]) => isComputed(value))),
    variables,
  };
}

function slugOf(text: string): string {
  const words =
    text
      .replace(/\$\{\{.*?\}\}|\$\{\w+\}/g, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const slug = (words[0] === 'run' && words.length > 1 ? words.slice(1) : words).join('-');
  return slug.length > LONGEST_NAME ? slug.slice(0, LONGEST_NAME).replace(/-[^-]*$/, '') : slug;
}

/** The checks that a migration adds to the config. */
export class NewChecks {
  readonly byName = new Map<string, Check>();

  constructor(private readonly declared: readonly string[]) {}

  /** Gives its name. Steps that are alike share one check, unless one Tiergate step would have to name it twice. */
  add(check: Check, { step, purposes }: Candidate, beside: readonly string[]): string {
    const [same] =
      [...this.byName].find(([name, other]) => isDeepStrictEqual(other, check) && !beside.includes(name)) ??
      [];
    if (same) return same;
    const isFree = (name: string): boolean => !this.byName.has(name) && !this.declared.includes(name);
    const [{ job, label }] = purposes;
    // A label that the matrix changes would name only one of its forms.
    const isSteady = purposes.every((other) => other.label === label);
    const stem = slugOf(textAt(step, 'name') ?? '') || slugOf(isSteady ? label : job.name) || check.tier;
    let name =
      isFree(stem) || slugOf(job.name) === stem ? stem : `${slugOf(job.name)}-${stem}`.replace(/^-/, '');
    for (let use = 2; !isFree(name); use++) name = `${stem}-${use}`;
    this.byName.set(name, check);
    return name;
  }

  /** The config's text with these checks, and all that it had. A new one is indented like the workflow. */
  addedTo(config: string | null, workflow: string): string {
    const indent = indentOf(`${config ?? ''}\n${workflow}`);
    const format = { lineWidth: 0, indent, aliasDuplicateObjects: false };
    const checks = Object.fromEntries(this.byName);
    if (config === null) return stringify({ version: 1, checks }, format);
    const document = parseDocument(config);
    if (!document.has('checks') && !/^\s*\{|^\.\.\./m.test(config))
      return `${config.replace(/(?<=.)$/, '\n')}${stringify({ checks }, format)}`;
    if (!document.get('checks')) document.set('checks', document.createNode({}));
    for (const [name, check] of this.byName) document.setIn(['checks', name], document.createNode(check));
    return document.toString(format);
  }
}
