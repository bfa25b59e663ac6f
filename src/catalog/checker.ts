import { uniqueBy } from '../model/collections.js';
import type { Evidence } from '../model/harness.js';
import type { Tier } from '../model/tiers.js';
import { hasFlag, withoutFlags } from './arguments.js';
import type { Project } from './ecosystem.js';
import type { Reading } from './program.js';
import { type CallUsage, fileEvidence, firstEvidence, isLiteral } from './usages.js';
import type { Survey } from './survey.js';
import type { Tool } from './tool.js';

type Words = readonly string[];

/** Without `name`, `programs` or `start`, each is the id. Without `read`, every call checks. */
export interface Checker<P extends Project> extends Partial<Omit<Tool<P>, 'tiers'>> {
  readonly id: string;
  readonly tier: Exclude<Tier, 'coverage'>;
  /** The words that start its program in this project. */
  start?(project: P): Words;
  /** Its config file, or other evidence that the project uses it though no script or CI job does. */
  configuration?(project: P, survey: Survey): string | Evidence | null;
  /** The arguments of a call that was seen, as they are to be run. Null if that call is no model. */
  argsOf?(seen: CallUsage): Words | null;
  /** The arguments where no call is a model. Without them, it runs only as it was seen. */
  defaults?(project: P, survey: Survey): Words;
  /** The last word on the arguments. Null if it is not to run in this project. */
  amend?(args: Words, project: P, survey: Survey): Words | null;
  env?(project: P): Readonly<Record<string, string>>;
}

/** Flags that only shape the output for another reader. */
const OUTPUT_FLAGS = ['-f', '--format', '--error-format', '--output-format', '--report', '--out', '-o'];
const OUTPUT_FLAG = new RegExp(`^(${OUTPUT_FLAGS.join('|')})$`);

export const FIXES: Reading = { role: 'lint', unfit: 'rewrites files' };

/** An `argsOf`: a call that checks, as it is written. */
export function literalArgs({ call, reading }: CallUsage): Words | null {
  return !reading.unfit && call.args.every(isLiteral) ? call.args : null;
}

/** A call that fixes or watches is a model once it is made to check, so its paths and rules are kept. */
function asCheck(seen: CallUsage): CallUsage {
  const { call, reading } = seen;
  if (!reading.unfit || !reading.instead) return seen;
  return { ...seen, call: { ...call, args: reading.instead }, reading: { ...reading, unfit: undefined } };
}

function plainArgs(seen: CallUsage): Words | null {
  const args = literalArgs({
    ...seen,
    call: { ...seen.call, args: withoutFlags(seen.call.args, OUTPUT_FLAG, OUTPUT_FLAGS) },
  });
  // No shell will expand a pattern.
  return args?.some((argument) => argument.includes('*')) ? null : args;
}

/** A linter, formatter, type checker or mutation tool, run as the project runs it or else with its defaults. */
export function checker<P extends Project = Project>(facts: Checker<P>): Tool<P> {
  const { id, tier, name = id } = facts;
  return {
    name,
    tiers: [tier],
    programs: [id],
    read: ({ args }) => ({ role: hasFlag(args, '--version') ? 'idle' : tier }),
    propose(project, survey, usages) {
      // A script that only fixes says nothing of whether the check passes, unless it can be made to check.
      const checks = usages.filter(
        ({ reading }) => !reading || (reading.role === tier && (!reading.unfit || reading.instead)),
      );
      const config = facts.configuration?.(project, survey);
      const evidence = firstEvidence(
        checks[0]?.evidence,
        typeof config === 'string' ? fileEvidence(config, `configures ${name}`) : config,
      );
      const models = checks
        .filter((each): each is CallUsage => each.call?.directory === project.directory)
        .map(asCheck)
        .map((usage) => ({ usage, args: facts.argsOf ? facts.argsOf(usage) : plainArgs(usage) }))
        .filter(({ args }) => args !== null);
      const [first] = models;
      // A call in another job may need what only that job sets up.
      const further = models.filter(({ usage }) => usage.job && usage.job === first?.usage.job).slice(1);
      if (evidence.length === 0) return [];
      const calls = [
        { found: first?.args ?? facts.defaults?.(project, survey), evidence },
        ...further.map(({ usage, args }) => ({ found: args, evidence: [usage.evidence] })),
      ];
      const proposals = calls.flatMap(({ found, evidence }) => {
        const args = found && (facts.amend ? facts.amend(found, project, survey) : found);
        const start = facts.start?.(project) ?? [id];
        return args ? [{ tier, command: [...start, ...args], evidence, env: facts.env?.(project) }] : [];
      });
      return uniqueBy(proposals, ({ command }) => command.join(' '));
    },
    ...facts,
  };
}
