import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { TestRows } from '../../src/record/rows.js';

const passes = fc.array(
  fc.record({
    tc_id: fc.constantFrom('T-0a1b', 'TC-7#2'),
    test_name: fc.string({ unit: 'binary' }),
    duration_ms: fc.option(fc.double()),
    file: fc.constantFrom(null, 'a.js', 'b "c".js'),
    step: fc.constantFrom(null, 'unit'),
  }),
);
const NOTHING = {
  error_message: null,
  stack_trace: null,
  expected_result: null,
  actual_result: null,
  line: null,
};

test('the short way for a plain pass writes the same row', () => {
  fc.assert(
    fc.property(passes, (all) => {
      const [short, long] = [new TestRows(), new TestRows()];
      for (const pass of all) {
        short.addPlainPass(pass);
        long.add({ ...pass, ...NOTHING, status: 'PASS' });
      }
      expect([...short]).toEqual([...long]);
    }),
  );
});
