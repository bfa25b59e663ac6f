// Runs: test-unit
import { expect, test } from '@jest/globals';
import { describeWith } from '../support/needs.js';
import { observe } from './runner.js';

const SUITE = `require 'test/unit'
class CartTest < Test::Unit::TestCase
  def test_adds; end
  def test_rounds; assert_equal 1, 2; end
  def test_pays; raise 'declined'; end
  def test_ships; omit 'no address'; end
end
`;

describeWith(['ruby'], 'a runner without a listener', () => {
  test("test-unit's output gives its counts and the line of each failure", async () => {
    const files = { Gemfile: '', 'test/test_cart.rb': SUITE };
    const { outputs, annotations } = await observe(['ruby test/test_cart.rb'], { files });

    expect(outputs).toMatchObject({ passed: '1', failed: '1', errors: '1', skipped: '1' });
    expect(annotations.map(({ file, line, message }) => `${file}:${line} ${message}`).sort()).toEqual([
      'test/test_cart.rb:4 <1> expected but was\n<2>',
      'test/test_cart.rb:5 RuntimeError: declined',
    ]);
  });
});
