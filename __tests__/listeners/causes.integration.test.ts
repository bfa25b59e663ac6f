import { expect, test } from '@jest/globals';
import { annotationsOf } from '../../src/render/annotations.js';
import { cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { project, type Files } from '../support/project.js';

async function annotationOf(run: string, files: Files) {
  const root = project({ 'tiergate.yml': { version: 1, detect: false, tiers: { unit: { run } } }, ...files });
  return annotationsOf((await cliRecord(root)).record)[0].message;
}

const SAVES = "def save\n  raise IOError, 'disk offline'\nrescue IOError\n  raise 'could not save'\nend\n";

test('unittest keeps the cause of an error', async () => {
  const source = `import unittest
class Store(unittest.TestCase):
    def test_saves(self):
        raise ValueError("could not save") from OSError("disk offline")
`;
  expect(await annotationOf('python3 -m unittest', { 'test_store.py': source })).toBe(
    'ValueError: could not save\n\nCaused by: OSError: disk offline',
  );
});

describeWith(['rspec'], 'RSpec', () => {
  test('keeps the cause of an error', async () => {
    const files = { 'spec/store_spec.rb': `${SAVES}RSpec.describe('store') { it('saves') { save } }` };
    expect(await annotationOf('rspec', files)).toContain('Caused by: IOError: disk offline');
  });
});

describeWith(['rake'], 'minitest', () => {
  test('keeps the cause of an error, and a failure of the teardown', async () => {
    const source = `require 'minitest/autorun'\n${SAVES}class StoreTest < Minitest::Test
  def test_saves; save; end
  def teardown; flunk 'still open'; end
end`;
    expect(await annotationOf('ruby store_test.rb', { 'store_test.rb': source })).toContain(
      'Caused by: IOError: disk offline\nAlso failed: still open',
    );
  });
});
