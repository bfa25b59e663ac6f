import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { toolById } from '../../src/catalog/catalog.js';
import { consoleReaders } from '../../src/parse/console/index.js';
import { LogSignals, worthTrying } from '../../src/step/results/log.js';
import { printed } from '../support/printed.js';
import { project } from '../support/project.js';

test('a huge log gets only the readers that find something at its ends, and a small one gets all', async () => {
  const noise = `${'noise '.repeat(100)}\n`.repeat(15_000);
  const root = project({ huge: printed('rspec-3') + noise + printed('phpunit-9'), small: 'noise' });
  const chosen = await worthTrying(join(root, 'huge'), consoleReaders);
  expect(chosen.map(({ tools }) => tools[0])).toEqual(['rspec', 'phpunit']);
  expect(await worthTrying(join(root, 'small'), consoleReaders)).toEqual(consoleReaders);
});

const NX_TOTAL = 'Nx read the output from the cache instead of running the command for';

test.each([
  ['turbo', '@a/sums:test: cache hit, replaying logs 50afce75', true],
  ['turbo', '@a/sums:build:test: cache hit, replaying logs 50afce75', true],
  ['turbo', '@a/sums:build: cache hit, replaying logs 50afce75', false],
  ['turbo', '@a/sums:db:generate: cache hit, suppressing logs 50afce75', false],
  ['turbo', '::group::@a/sums:test\ncache hit, replaying logs 50afce75', true],
  ['turbo', '::group::@a/sums:build\ncache hit, replaying logs 50afce75', false],
  ['nx', `✔  nx run sums:test  [local cache]\n${NX_TOTAL} 1 out of 2 tasks.`, true],
  ['nx', `::group::🔁 > nx run sums:build  [local cache]\n\n${NX_TOTAL} 1 out of 2 tasks.`, false],
  ['nx', `${NX_TOTAL} 2 out of 2 tasks.`, true],
])('under %s, %j may have skipped tests: %s', (tool, log, expected) => {
  const signals = new LogSignals([toolById(tool)]);
  log.split('\n').forEach((line) => signals.line(line));
  expect(signals.cacheHit).toBe(expected);
});

test.each([
  ['jacoco', '[WARNING] Coverage checks have not been met. See log for details.', false],
  ['jacoco', '[ERROR] Failed to execute goal: Coverage checks have not been met.', true],
  ['coverage-py', 'FAIL Required test coverage of 80% not reached. Total coverage: 79.60%', false],
])('%s fails for %j: %s', (tool, line, expected) => {
  const signals = new LogSignals([toolById(tool)]);
  signals.line(line);
  expect([signals.thresholdMissed, signals.thresholdFailed]).toEqual([true, expected]);
});

test.each([
  ['nx', '✔  nx run sums:test  [local cache]', 'sums:test'],
  ['gradle', '> Task :app:test FROM-CACHE', ':app:test'],
])('a task that %s took from its cache is known by name', (tool, line, task) => {
  const signals = new LogSignals([toolById(tool)]);
  signals.line(line);
  expect([...signals.cachedTasks]).toEqual([task]);
});

test.each([
  ['cart.py:12: DeprecationWarning: use total()', true],
  ['(node:7) [DEP0040] DeprecationWarning: Use another module.', true],
  ['        self.assertIs(w[0].category, DeprecationWarning)', false],
  ['    except DeprecationWarning:', false],
])('%j is a note: %s', (line, expected) => {
  const signals = new LogSignals([]);
  signals.line(line);
  expect(signals.notes.size > 0).toBe(expected);
});
