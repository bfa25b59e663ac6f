// https://gremlins.dev/latest/usage/commands/unleash/
import type { Emit } from '../../../model/observation.js';
import type { LineHandler } from '../../format.js';
import { PrintedMutants, type MutantStatus } from './printed-mutants.js';

const STATUSES = new Map<string | undefined, MutantStatus>([
  ['killed', 'killed'],
  ['lived', 'survived'],
  ['not covered', 'no-coverage'],
  ['timed out', 'timeout'],
]);
const MUTANT = /^ *([A-Z ]+) ([A-Z_]+) at (.+):(\d+):\d+$/;
const COUNT = /(?:^|, )([A-Z][a-z ]+): (\d+)(?=,|$)/g;

export function readGremlins(emit: Emit): LineHandler {
  const mutants = new PrintedMutants();
  return {
    line(text) {
      const [, word, mutator = '', file, line] = MUTANT.exec(text) ?? [];
      const status = STATUSES.get(word?.toLowerCase());
      if (status) mutants.list({ status, description: mutator, file, line: Number(line) });
      for (const [, label, count] of text.matchAll(COUNT)) {
        const counted = STATUSES.get(label?.toLowerCase());
        if (counted) mutants.count(counted, count);
      }
    },
    end: () => mutants.emitAll(emit),
  };
}
