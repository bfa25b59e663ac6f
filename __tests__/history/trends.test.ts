import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { HistoryFolder } from '../../src/history/folder.js';
import { slowerSteps } from '../../src/history/trends.js';
import { commit, scratchFolder } from '../support/project.js';
import { testFile, workspace } from './workspace.js';

const ONE = {
  'package.json': { scripts: { test: 'node --test' } },
  'a.test.js': testFile('sometimes', 'assert.ok(!process.env.BREAK);'),
};
const BREAK = { BREAK: '1' };

test('a test that passes and fails on the same inputs is called flaky, and is still red', async () => {
  const { run } = workspace({}, ONE);
  await run();
  const { record, folder, stderr } = await run([], BREAK);

  expect(record).toMatchObject({
    verdict: 'red',
    test_results: [{ history: { runs: 2, failures: 1, flaky: 1 } }],
  });
  expect(stderr).toContain('flaky: failed in 1 of the last 2 runs');
  expect(readFileSync(join(folder, 'test-report.md'), 'utf8')).toMatch(/Flakiest tests[^]*sometimes/);
  expect((await run()).record.test_results[0].history).toEqual({ runs: 3, failures: 1, flaky: 1 });
});

test("a test that a change broke is not flaky, and the base's record says whether it is new", async () => {
  const { root, sha, run } = workspace({ 'b.test.js': testFile('old', 'assert.fail();') }, ONE);
  await run();
  commit(root, { 'a.test.js': testFile('sometimes', 'assert.fail();') });
  const { record } = await run(['--base', sha]);

  expect(record.test_results.map(({ baseline, history }) => [baseline, history])).toEqual([
    ['new', { runs: 2, failures: 1, flaky: 0 }],
    ['already-failing', { runs: 2, failures: 2, flaky: 0 }],
  ]);
});

test("the CLI keeps it in the user's cache folder, unless it is switched off", async () => {
  const { run } = workspace({}, ONE);
  const env = { TIERGATE_HISTORY: undefined, XDG_CACHE_HOME: scratchFolder() };
  const runs = async (...args: string[]) => (await run(args, env)).record.trends?.runs;

  expect([await runs(), await runs('--history', 'false'), await runs()]).toEqual([0, undefined, 1]);
});

test('a folder that cannot be written is a note', async () => {
  const { root, run } = workspace({}, ONE);
  const { record } = await run([], { TIERGATE_HISTORY: join(root, 'package.json') });

  expect(record).toMatchObject({
    verdict: 'green',
    notes: [expect.stringContaining('could not save this run to the history')],
  });
});

test('runs at once all end up in it', async () => {
  const { run } = workspace({}, ONE);
  await Promise.all([run(), run(), run()]);

  expect((await run()).record).toMatchObject({ trends: { runs: 3 }, notes: [] });
});

test("it is bounded, and leaves alone what is not its own or is a later release's", () => {
  const path = scratchFolder();
  const folder = new HistoryFolder(path);
  writeFileSync(join(path, 'notes.txt'), 'mine');
  writeFileSync(join(path, 'step-new.json'), '{ "version": 2 }');
  for (let count = 0; count < 60; count++)
    folder.write({
      version: 1,
      kind: 'run',
      commit: null,
      uncommitted: true,
      steps: [],
      tests: [],
      projects: {},
    });
  expect(folder.read('step', 'new')).toBeNull();
  folder.prune();

  expect(readdirSync(path).filter((name) => !name.startsWith('run-'))).toEqual([
    'notes.txt',
    'step-new.json',
  ]);
  expect(readdirSync(path)).toHaveLength(52);
});

test.each([
  [[3000, 3200, 9000], 7000, 1],
  [[3000, 3200, 9000], 6000, 0],
  [[100, 100, 100], 900, 0],
  [[3000, 3000], 9000, 0],
])('after times of %j, one of %i ms is much slower in %i steps', (before, now, count) => {
  const step = (ms: number) => ({ id: 'unit', outcome: 'passed', duration_ms: ms });
  expect(
    slowerSteps(
      [step(now)],
      before.map((ms) => ({ steps: [step(ms)] })),
    ),
  ).toHaveLength(count);
});
