import { expect, test } from '@jest/globals';
import { mayBeTestCode, roleOf } from '../../src/catalog/languages/test-files.js';

test.each([
  ['src/features/pay.js', 'export const pay = () => 1;', 'source'],
  ['src/api-spec.js', 'export const paths = {};', 'source'],
  ['src/pay.test.js', "it('pays', () => {});", 'test'],
  ['features/steps/pay.py', 'def step_pay(context): pass', 'support'],
  ['tests/helpers.py', 'def make_cart(): pass', 'support'],
  ['README.md', '# Shop', 'neutral'],
])('%s', (path, text, role) => expect(roleOf(path, text, false)).toBe(role));

test('a folder named features does not make its code a test', () => {
  expect(['src/features/cart.js', 'features/cart.feature'].map(mayBeTestCode)).toEqual([false, true]);
});
