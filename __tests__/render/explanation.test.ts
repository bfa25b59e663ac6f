import { expect, test } from '@jest/globals';
import { explainDetection } from '../../src/render/detection.js';
import { planned } from '../detect/detected.js';

test('detect shows the variables that a command gets, and a shared install only once', () => {
  const tox = '[testenv]\nsetenv = MODE = two words\ncommands = pytest\n[testenv:lint]\ncommands = flake8';
  const plan = planned(
    { 'tox.ini': tox, 'requirements.txt': 'pytest\nflake8', 'tests/test_a.py': 'def test_a(): pass' },
    { machine: { exists: () => false, which: (name) => (name === 'python' ? '/usr/bin/python' : null) } },
  );
  const [unit, lint] = explainDetection(plan, { colour: false }).split(/^lint$/m);
  expect(unit).toMatch(/with +MODE='two words'[^]*install .*pip install[^]*missing .*not installed/);
  expect(lint).toMatch(/install as above\n +missing as above/);
});
