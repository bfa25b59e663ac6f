import { expect, test } from '@jest/globals';
import { TestIds } from '../../src/record/test-ids.js';

test('derived ids keep their values, which stored baselines hold', () => {
  const ids = new TestIds();
  expect([
    ids.derive('unit', 'src/cart.test.js', 'cart > adds'),
    ids.derive('unit', 'src/cart.test.js', 'cart > adds'),
    ids.derive('unit', 'src/größe.test.js', 'cart > adds'),
    ids.derive(null, null, 'cart > adds'),
  ]).toEqual(['T-1f412a233a2933', 'T-1f412a233a2933#2', 'T-3a3298527a4720', 'T-3461ae708efb99']);
});
