// Tools whose console gives counts and no places.
import type { Emit } from '../../../model/observation.js';
import type { LineHandler } from '../../format.js';
import { PIT_STATUSES } from '../pit.js';
import { PrintedMutants, type MutantStatus } from './printed-mutants.js';

const MUTMUT_SIGNS = new Map<string | undefined, MutantStatus>([
  ['🎉', 'killed'],
  ['🙁', 'survived'],
  ['🫥', 'no-coverage'],
  ['⏰', 'timeout'],
]);

/** It redraws one line of progress, of which only the finished one counts. */
export function readMutmut(emit: Emit): LineHandler {
  let finished = '';
  return {
    line(text) {
      finished = /\b(\d+)\/\1 +(🎉 [^/]*)$/u.exec(text)?.[2] ?? finished;
    },
    end() {
      const mutants = new PrintedMutants();
      for (const [, sign, count] of finished.matchAll(/(\S) (\d+)/gu)) {
        const status = MUTMUT_SIGNS.get(sign);
        if (status) mutants.count(status, count);
      }
      mutants.emitAll(emit);
    },
  };
}

/** PIT writes only HTML by default, and prints the counts of each mutator. */
export function readPit(emit: Emit): LineHandler {
  const mutants = new PrintedMutants();
  return {
    line(text) {
      if (!/^> [A-Z_]+ \d/.test(text)) return;
      for (const [, word, count] of text.matchAll(/([A-Z_]+) (\d+)/g)) {
        const status = PIT_STATUSES.get(word);
        if (status) mutants.count(status, count);
      }
    },
    end: () => mutants.emitAll(emit),
  };
}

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
