import { expect, test } from '@jest/globals';
import { comparisonIn } from '../../../src/parse/tests/comparison.js';

test.each([
  'java.lang.AssertionError: expected:<3> but was:<4>',
  'total ==> expected: <3> but was: <4>',
  'expected [3] but found [4]',
  'Assert.AreEqual failed. Expected:<3>. Actual:<4>. ',
  'expect(received).toBe(expected)\n\nExpected: 3\nReceived: 4',
  'assert.strictEqual(received, expected)\n\nExpected value to strictly be equal to:\n  3\nReceived:\n  4',
  'Not equal: \n\texpected: 3\n\tactual  : 4',
  'Expected: 3\n     but: was 4',
  'assertion `left == right` failed\n  left: 4\n right: 3',
  'Value of: total\n  Actual: 4\nExpected: 3',
  'Failed asserting that 4 matches expected 3.',
  'AssertionError: expected 4 to deeply equal 3',
  'E       assert 4 == 3',
  'a_test.go:7: got 4, want 3',
])('%j', (message) => {
  expect(comparisonIn(message)).toEqual({ expected: '3', actual: '4' });
});

test.each([
  'expected 4 to be above 5',
  'expect(received).not.toBe(expected)\n\nExpected: not 3',
  'Expected value not be strictly equal to:\n  3\nReceived:\n  3',
  'assert (1 == 2 or 3 == 4)',
  'assert not 3 == 3',
  'assertion `left != right` failed\n  left: 3\n right: 3',
  'Assertion with > failed\ncode:  assert a > b\nleft:  3\nright: 4',
])('%j states no pair', (message) => {
  expect(comparisonIn(message)).toBeUndefined();
});
