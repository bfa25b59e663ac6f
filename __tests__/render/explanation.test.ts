import { expect, test } from '@jest/globals';
import { explainDetection } from '../../src/render/detection.js';
import { detectWith } from '../support/in-memory.js';

test('detect shows the variables that a command gets, and a shared install only once', () => {
  const tox = '[testenv]\nsetenv = MODE = two words\ncommands = pytest\n[testenv:lint]\ncommands = flake8';
  const detection = detectWith(
    { 'tox.ini': tox, 'requirements.txt': 'pytest\nflake8', 'tests/test_a.py': 'def test_a(): pass' },
    { programs: ['python'] },
  );
  const [unit, lint] = explainDetection(detection, { colour: false }).split(/^lint$/m);
  expect(unit).toMatch(/with +MODE='two words'[^]*install .*pip install[^]*missing .*not installed/);
  expect(lint).toMatch(/install as above\n +missing as above/);
});
