import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { shardIn, splitOf } from '../../src/plan/split.js';
import { cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { commit, scratchFolder } from '../support/project.js';
import { unaffectedIn, workspace } from './workspace.js';

async function spread(run: ReturnType<typeof workspace>['run']) {
  const plan = await run(['plan']);
  const legs = [];
  for (const { leg } of plan.record.matrix.include) legs.push(await run(['--leg', leg]));
  return { plan, legs, files: legs.map(({ file }) => file) };
}

test('a plan leaves out the legs of unaffected steps, and the merge accounts for them', async () => {
  const { root, run } = workspace();
  await run(['merge', ...(await spread(run)).files]);
  commit(root, { 'packages/mail/note.txt': 'x' });
  const { plan, legs, files } = await spread(run);
  expect(legs.map(({ ran }) => ran)).toEqual([['mail']]);

  const elsewhere = (...given: string[]) => cliRecord(scratchFolder(), ['merge', ...given]);
  expect((await elsewhere(...files)).record.reasons).toEqual([
    expect.stringContaining("Give merge the plan's results.json"),
  ]);
  expect((await elsewhere(plan.file)).record.reasons).toEqual([
    expect.stringContaining('The matrix job packages/mail is missing'),
  ]);
  expect((await run(['merge', 'legs/*.json'])).record.verdict).toBe('red');
  for (const { record } of [await elsewhere(plan.file, ...files), await run(['merge', ...files])]) {
    expect([record.verdict, record.unrun_files, record.execution_summary.passed]).toEqual(['green', [], 1]);
    expect(unaffectedIn(record).sort()).toEqual(['unit:packages/cart', 'unit:packages/money']);
  }

  commit(root, { 'README.md': 'More.' });
  const none = await run(['plan']);
  expect(none.record.matrix).toEqual({ include: [] });
  for (const { record } of [await elsewhere(none.file), await run(['merge', 'legs/*.json'])])
    expect([record.verdict, record.tiers[1].status, record.risks.length]).toEqual(['green', 'unaffected', 1]);
});

const NAMES = ['a', 'b', 'c', 'd'];

/** Dealt in turn, `a` and `c` share a shard. */
function splitsByTime(
  files: (name: string, seconds: number) => [string, string],
  base: object,
  options = {},
) {
  return async () => {
    const tests = Object.fromEntries(NAMES.map((name) => files(name, 'ac'.includes(name) ? 0.6 : 0)));
    const { run } = workspace(
      { ...tests, 'tiergate.yml': 'tiers: { unit: { shards: 2 } }\n' },
      base,
      options,
    );
    const slowIn = ({ legs }) =>
      legs.map(({ record }) => record.test_results.filter(({ duration_ms: ms }) => ms > 500).length);
    const first = await spread(run);
    await run(['merge', ...first.files]);
    const second = await spread(run);
    expect([slowIn(first), slowIn(second)]).toEqual([
      [2, 0],
      [1, 1],
    ]);
    expect((await run(['merge', ...second.files])).record).toMatchObject({
      verdict: 'green',
      execution_summary: { total_tests: 4 },
    });

    const [one, two] = second.files.map((file) => JSON.parse(readFileSync(file, 'utf8')));
    const overlapping = join(scratchFolder(), 'results.json');
    writeFileSync(overlapping, JSON.stringify({ ...two, test_results: one.test_results }));
    const { record } = await run(['merge', second.files[0], overlapping]);
    expect(record.reasons).toEqual([expect.stringContaining('Shards 1 and 2 both ran')]);
  };
}

test(
  'times balance the shards of jest',
  splitsByTime(
    (name, seconds) => [
      `${name}.test.js`,
      `test('${name}', () => new Promise((done) => setTimeout(done, ${seconds * 1000})));`,
    ],
    { 'package.json': { scripts: { test: 'jest' }, devDependencies: { jest: '30' } } },
    { modules: true },
  ),
);

describeWith(['pytest', 'go'], 'times balance the shards', () => {
  test(
    'of pytest',
    splitsByTime(
      (name, seconds) => [
        `tests/test_${name}.py`,
        `import time\ndef test_it():\n    time.sleep(${seconds})\n`,
      ],
      { 'pytest.ini': '[pytest]\n' },
    ),
  );
  test(
    'of go test',
    splitsByTime(
      (name, seconds) => [
        `${name}/a_test.go`,
        `package ${name}\nimport ("testing"; "time")\nfunc TestIt(t *testing.T) { time.Sleep(${seconds * 1000} * time.Millisecond) }\n`,
      ],
      { 'go.mod': 'module example.com/m\ngo 1.21\n' },
    ),
  );
});

test('a split gives every file one shard, and none much more than its share', () => {
  const times = fc.array(fc.integer({ min: 0, max: 5000 }), { minLength: 8, maxLength: 300 });
  fc.assert(
    fc.property(times, fc.integer({ min: 2, max: 8 }), (list, total) => {
      const split = splitOf(Object.fromEntries(list.map((ms, index) => [`t${index}.js`, ms])), total);
      const loads = Array(total).fill(0);
      list.forEach((ms, index) => (loads[shardIn(split, `t${index}.js`) - 1] += ms));
      const least = Math.max(...list, list.reduce((sum, ms) => sum + ms) / total);
      expect(loads).toHaveLength(total);
      expect(Math.max(...loads)).toBeLessThanOrEqual(least * 1.35 + list.length);
    }),
    { seed: 17 },
  );
});
