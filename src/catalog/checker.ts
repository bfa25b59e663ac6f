import type { Tier } from '../model/tiers.js';
import { withoutFlags } from './arguments.js';
import type { Project } from './ecosystem.js';
import type { Reading } from './program.js';
import { callsIn, fileEvidence, firstEvidence, isLiteral } from './sightings.js';
import type { Survey } from './survey.js';
import type { Tool } from './tool.js';

export interface Checker<P extends Project> extends Omit<Tool<P>, 'tiers' | 'tested' | 'propose'> {
  readonly tier: Tier;
  /** The arguments with which it checks the project, where no script or CI job shows any. */
  defaults(project: P, survey: Survey): readonly string[];
  /** The words that start its program in this project. */
  start(project: P): readonly string[];
  /** Its config file, if the project also declares the tool. */
  configuration?(project: P, survey: Survey): string | null;
  env?(project: P): Readonly<Record<string, string>>;
}

/** Flags that only shape the output for another reader, or name a cache. */
const OUTPUT_FLAGS = ['-f', '--format', '--error-format', '--output-format', '--report', '--out', '-o'];
const OUTPUT_FLAG = new RegExp(`^(${OUTPUT_FLAGS.join('|')})$`);

export const FIXES: Reading = { role: 'lint', unfit: 'rewrites files' };

/** A linter, type checker or mutation tool that is run as the project runs it, or else with its defaults. */
export function checker<P extends Project>(facts: Checker<P>): Tool<P> {
  const { tier } = facts;
  return {
    ...facts,
    tiers: [tier],
    tested: 'output',
    propose(project, survey, sightings) {
      const config = fileEvidence(facts.configuration?.(project, survey), `configures ${facts.name}`);
      // A script that only fixes says nothing of whether the check passes.
      const checks = sightings.filter(({ reading }) => !reading || (reading.role === tier && !reading.unfit));
      const evidence = firstEvidence(checks[0]?.evidence, config);
      if (evidence.length === 0) return [];
      const seen = callsIn(project, checks)
        .map(({ call }) => withoutFlags(call.args, OUTPUT_FLAG, OUTPUT_FLAGS))
        .find((args) => args.every((argument) => isLiteral(argument) && !argument.includes('*')));
      const command = [...facts.start(project), ...(seen ?? facts.defaults(project, survey))];
      return [{ tier, command, evidence, env: facts.env?.(project) }];
    },
  };
}
