import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { rowJson } from '../../src/pipeline/record/row-json.js';
import { TestIds } from '../../src/pipeline/record/test-ids.js';

const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('a"b', 'a\\b', '\ud800', '\n'));
const mostly = (usual, other) => fc.oneof({ arbitrary: fc.constant(usual), weight: 12 }, other);

test('a row is written as JSON.stringify would write it', () => {
  const rows = fc.record(
    {
      tc_id: text,
      test_name: text,
      status: mostly('PASS', fc.constantFrom('FAIL', 'SKIP')),
      duration_ms: fc.option(fc.double()),
      error_message: mostly(null, text),
      stack_trace: mostly(null, text),
      expected_result: mostly(null, text),
      actual_result: mostly(null, text),
      file: fc.option(text),
      line: mostly(null, fc.nat()),
      step: fc.option(text),
      flaky: mostly(undefined, fc.boolean()),
      outside_test: mostly(undefined, fc.boolean()),
      reproduce: mostly(undefined, text),
      baseline: mostly(undefined, fc.constant('new')),
    },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(rows, (row) => rowJson(row) === JSON.stringify(row)),
    { numRuns: 2000 },
  );
});

test('derived ids keep their values, which stored baselines hold', () => {
  const ids = new TestIds();
  expect([
    ids.derive('unit', 'src/cart.test.js', 'cart > adds'),
    ids.derive('unit', 'src/cart.test.js', 'cart > adds'),
    ids.derive('unit', 'src/größe.test.js', 'cart > adds'),
    ids.derive(null, null, 'cart > adds'),
  ]).toEqual(['T-1f412a233a2933', 'T-1f412a233a2933#2', 'T-3a3298527a4720', 'T-3461ae708efb99']);
});
