import { expect, test } from '@jest/globals';
import { commit } from '../../support/project.js';
import { workspace } from '../workspace.js';
import { JEST, js, recorded } from './suite.js';

const notesOf = ({ record }) => record.notes.map((note) => note.text ?? note).join();

const NEEDS_TWO_TESTS = {
  'jest.config.js': "module.exports = { reporters: ['default', './count.js'] };",
  'count.js': `module.exports = class {
  onRunComplete(_, { numTotalTests }) { this.count = numTotalTests; }
  getLastError() { return this.count === 2 ? undefined : new Error('Expected two tests.'); }
};`,
};

test('a check of the whole suite, which fails without the skipped files, gets every file', async () => {
  const { root, run, after } = await recorded({
    ...JEST,
    ...NEEDS_TWO_TESTS,
    ...js('mail'),
    ...js('tax'),
  });
  commit(root, js('tax', '// Edited.'));
  const again = await run();
  expect(again.ran).toEqual(['mail', 'tax', 'tax']);
  expect(again.record).toMatchObject({ verdict: 'green', execution_summary: { total_tests: 2 } });
  expect(again.record.steps[0].unaffected_files).toBeUndefined();
  expect(notesOf(again)).toContain('The step ran again with every test file, because the command failed');
  expect(await after(js('tax', 'expect(1).toBe(2);'))).toBe('red tax');
});

test('a flaky test that fails the step is not hidden by a second run', async () => {
  const { after } = await recorded({
    ...JEST,
    ...NEEDS_TWO_TESTS,
    'tiergate.yml': 'affected: tests\nfail-on-flaky: true\n',
    ...js('mail'),
    ...js('tax'),
  });
  const failsOnce = "expect(require('fs').readFileSync(process.env.RAN, 'utf8')).not.toBe('tax ');";
  expect(await after(js('tax', failsOnce, 'jest.retryTimes(1);'))).toBe('red tax tax');
});

test('a file that passed before a failure stopped the command is not skipped in its later calls', async () => {
  const scripts = { test: 'jest && REGION=eu jest' };
  const mail = (body = '') => js('mail', body);
  const { root, run } = workspace(
    {
      'package.json': { ...JEST['package.json'], scripts },
      ...mail('expect(1).toBe(2);'),
      ...js('tax', "expect(require('./rates')[process.env.REGION ?? 'us']).toBe(2);"),
      'rates.js': 'module.exports = { us: 2 };',
    },
    { 'tiergate.yml': 'affected: tests\n' },
    { modules: true },
  );
  expect((await run()).ran).toEqual(['mail', 'tax']);

  commit(root, mail());
  const fixed = await run();
  expect(fixed.record.verdict).toBe('red');
  expect(notesOf(fixed)).toContain('the command now runs tax.test.js more often than when it passed');

  commit(root, { 'rates.js': 'module.exports = { us: 2, eu: 2 };' });
  expect((await run()).ran).toEqual(['tax', 'tax']);
  commit(root, mail('// Edited.'));
  expect((await run()).ran).toEqual(['mail', 'mail']);
});
