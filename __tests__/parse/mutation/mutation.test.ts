import { describe, expect, test } from '@jest/globals';
import { MutationTally } from '../../../src/measure/mutation.js';
import type { MutantObservation } from '../../../src/model/observation.js';
import { consoleReaders } from '../../../src/parse/mutation/index.js';
import { printed, readAsReport, readConsole } from '../../support/printed.js';

function counts(mutants: MutantObservation[]) {
  const tally = new MutationTally();
  mutants.forEach((mutant) => tally.add(mutant));
  return tally.summarise();
}

describe('reports', () => {
  const read = async (report: string | object) => (await readAsReport<MutantObservation>(report)).seen;

  test('the mutation testing schema, whose other statuses are not scored', async () => {
    const location = { start: { line: 2, column: 5 }, end: { line: 2, column: 10 } };
    const mutants = ['Survived', 'Killed', 'Timeout', 'NoCoverage', 'CompileError', 'Ignored'].map(
      (status) => {
        return { status, location, mutatorName: 'Equality', replacement: 'a <= b' };
      },
    );
    const seen = await read({
      schemaVersion: '1',
      files: { 'a.js': { source: '\r\nif (a < b) {}', mutants } },
    });
    expect(counts(seen)).toEqual({ killed: 1, survived: 1, no_coverage: 1, timeout: 1, score: 50 });
    expect(seen[0]).toMatchObject({ file: 'a.js', line: 2, description: 'Equality: a < b → a <= b' });
  });

  test("PIT's path comes from the class", async () => {
    const xml = `<mutations><mutation status='NO_COVERAGE'><sourceFile>Cart.java</sourceFile>
      <mutatedClass>com.shop.Cart$Item</mutatedClass><mutatedMethod>total</mutatedMethod><lineNumber>9</lineNumber>
      <description>negated conditional</description></mutation><mutation status='NON_VIABLE'/></mutations>`;
    expect(await read(xml)).toMatchObject([
      {
        status: 'no-coverage',
        file: 'com/shop/Cart.java',
        line: 9,
        description: 'total: negated conditional',
      },
    ]);
  });

  test('cargo-mutants, without its baseline and what did not build', async () => {
    const span = { start: { line: 2 }, end: { line: 3 } };
    const Mutant = {
      file: 'src/lib.rs',
      function: { function_name: 'total' },
      span,
      replacement: '0',
      genre: 'FnValue',
    };
    const outcomes = ['MissedMutant', 'CaughtMutant', 'Unviable'].map((summary) => ({
      scenario: { Mutant },
      summary,
    }));
    const seen = await read({
      total_mutants: 3,
      outcomes: [{ scenario: 'Baseline', summary: 'Timeout' }, ...outcomes],
    });
    expect(seen).toMatchObject([
      { status: 'survived', file: 'src/lib.rs', line: 2, description: 'replace total with 0' },
      { status: 'killed' },
    ]);
  });
});

describe('consoles', () => {
  const read = (text: string) =>
    consoleReaders.flatMap(({ start }) => readConsole<MutantObservation>(start, text));

  test('Stryker lists survivors and counts the rest', () => {
    const seen = read(printed('stryker-8'));
    expect(counts(seen)).toEqual({ killed: 5, survived: 5, no_coverage: 0, timeout: 0, score: 50 });
    expect(seen.flatMap(({ line }) => line ?? []).sort()).toEqual([2, 2, 5, 7, 8]);
    expect(seen.map(({ description }) => description)).toContain(
      'ArithmeticOperator: return 1 + 2; → return 1 - 2;',
    );
  });

  test('survivors without the counts give no score', () => {
    expect(read(printed('stryker-8').split('Ran ')[0])).toEqual([]);
  });

  test.each([
    ['mutmut', '⠋ 1/10  🎉 1 🫥 0  ⏰ 0  🤔 0  🙁 0  🔇 0\r⠙ 10/10  🎉 4 🫥 2  ⏰ 1  🤔 0  🙁 3  🔇 0\n'],
    [
      'PIT',
      '> KILLED 3 SURVIVED 3 TIMED_OUT 1 NON_VIABLE 0 \n> NO_COVERAGE 2 \n> KILLED 1 SURVIVED 0 TIMED_OUT 0 NON_VIABLE 1 ',
    ],
    [
      'Infection',
      `Escaped mutants:\n====\n1) /s/Cart.php:12    [M] Plus\n\n10 mutations were generated:
       4 mutants were killed\n       2 mutants were not covered by tests
       3 covered mutants were not detected\n       1 time outs were encountered`,
    ],
  ])('%s', (_, text) => {
    expect(counts(read(text))).toEqual({ killed: 4, survived: 3, no_coverage: 2, timeout: 1, score: 50 });
  });
});
