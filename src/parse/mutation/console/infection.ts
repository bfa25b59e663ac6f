import type { Emit } from '../../../model/observation.js';
import type { LineHandler } from '../../format.js';
import { PrintedMutants, type MutantStatus } from './printed-mutants.js';

const SECTIONS = new Map<string, MutantStatus>([
  ['Escaped mutants:', 'survived'],
  ['Not covered mutants:', 'no-coverage'],
]);
const MUTANT = /^\d+\) (.+):(\d+) +\[M\] (\S+)/;
const COUNTS: readonly (readonly [MutantStatus, RegExp])[] = [
  ['killed', /^ +(\d+) mutants were (?:killed|caught)/],
  ['no-coverage', /^ +(\d+) mutants were not covered by tests/],
  ['survived', /^ +(\d+) covered mutants were not detected/],
  ['timeout', /^ +(\d+) time outs were encountered/],
];

export function readInfection(emit: Emit): LineHandler {
  const mutants = new PrintedMutants();
  let section: MutantStatus | undefined;
  return {
    line(text) {
      if (text.endsWith(' mutants:')) section = SECTIONS.get(text);
      const [, file, line, mutator = ''] = MUTANT.exec(text) ?? [];
      if (section && file) mutants.list({ status: section, description: mutator, file, line: Number(line) });
      for (const [status, pattern] of COUNTS) {
        const count = pattern.exec(text)?.[1];
        if (count) mutants.count(status, count);
      }
    },
    end: () => mutants.emitAll(emit),
  };
}
