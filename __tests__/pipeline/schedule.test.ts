import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { judgeProjects } from '../../src/gate/pooled.js';
import { DEFAULT_CONFIG } from '../../src/model/defaults.js';
import { collect } from '../../src/pipeline/context.js';
import { runSteps } from '../../src/pipeline/run-plan.js';
import { schedule } from '../../src/pipeline/schedule.js';
import { orderOf } from '../../src/plan/order.js';
import { fold } from '../../src/record/fold.js';
import { assembleRecord } from '../../src/record/record.js';
import { unrunPart } from '../../src/step/outcome.js';
import { Collector } from '../../src/step/results/collector.js';
import { contextIn } from '../step/fixtures.js';
import { PROFILE, stepWith } from '../support/plan-data.js';
import { project } from '../support/project.js';

const step = (id: string, more: object = {}) => {
  const [tier, directory = '.'] = id.replace(/#.*/, '').split(':');
  return stepWith({ id, tier, project: directory, directory, ...more } as never);
};
const planOf = (steps, dependencies = {}) =>
  ({ steps, dependencies: new Map(Object.entries(dependencies)) }) as never;

/** The ids of the steps that run together, when each takes equally long. */
async function waves(steps, { concurrency = 'auto', times = {}, dependencies = {} } = {}) {
  const started: string[][] = [];
  let wave: Promise<unknown> | null = null;
  await schedule({
    ...orderOf(planOf(steps, dependencies), { concurrency, times: new Map(Object.entries(times)) } as never),
    limit: concurrency === 'auto' ? 4 : Number(concurrency),
    run({ id }) {
      if (!wave) started.push([]);
      started.at(-1)!.push(id);
      return (wave ??= nextTurn().then(() => (wave = null)));
    },
    stops: () => false,
  });
  return started.map((ids) => ids.join(' '));
}

describe('concurrency: auto', () => {
  const builds = { profile: { ...PROFILE, builds: true } };
  const maven = { profile: { ...PROFILE, tools: ['maven'] } };
  test.each([
    [
      'projects, and checkers beside tests',
      ['typecheck:a', 'unit:a', 'unit:b', 'lint'].map((id) => step(id)),
      ['typecheck:a unit:a unit:b lint'],
    ],
    ['two test steps of a project', [step('unit'), step('integration')], ['unit', 'integration']],
    ['test steps in nested folders', [step('unit'), step('unit:a')], ['unit', 'unit:a']],
    [
      'e2e and mutation',
      [step('unit:a'), step('e2e:b'), step('mutation:c')],
      ['unit:a', 'e2e:b', 'mutation:c'],
    ],
    ['a setup', [step('unit:a', { options: { setup: 'up' } }), step('lint:b')], ['unit:a', 'lint:b']],
    ['one build folder', [step('unit', maven), step('lint', maven)], ['unit', 'lint']],
    ['lint before the coverage beneath it', [step('coverage:a'), step('lint')], ['lint', 'coverage:a']],
    ['a step that builds', [step('unit', builds), step('lint')], ['unit', 'lint']],
  ])('%s', async (_, steps, expected) => expect(await waves(steps)).toEqual(expected));

  test('a project waits for the build of one that it depends on, however far down', async () => {
    const steps = [step('unit:core', builds), step('unit:app'), step('unit:other')];
    expect(await waves(steps, { dependencies: { app: ['ui'], ui: ['core'] } })).toEqual([
      'unit:core unit:other',
      'unit:app',
    ]);
  });
});

test('the longest steps start first, after those of unknown length, unless they run one by one', async () => {
  const steps = ['unit:a', 'unit:b', 'unit:c'].map((id) => step(id));
  const times = { 'unit:a': 1, 'unit:b': 9 };
  expect(await waves(steps, { concurrency: 2, times } as never)).toEqual(['unit:c unit:b', 'unit:a']);
  expect(await waves(steps, { concurrency: 1, times } as never)).toEqual(['unit:a', 'unit:b', 'unit:c']);
});

test('one by one, lint comes before the test step that also measures coverage', async () => {
  const steps = [
    step('typecheck'),
    step('unit'),
    step('e2e'),
    step('coverage', { servedBy: 'unit' }),
    step('lint'),
  ];
  expect(await waves(steps, { concurrency: 1 } as never)).toEqual(['typecheck', 'lint', 'unit', 'e2e']);
});

test('any order of completion gives the same record', async () => {
  const { context } = contextIn(project({ 'a.js': '', 'b.js': '' }));
  const file = fc.constantFrom('a.js', 'b.js');
  const tests = fc.record({
    kind: fc.constant('test'),
    suite: fc.constant([]),
    file,
    name: fc.constantFrom('adds', 'pays', 'TC-1 ships'),
    status: fc.constantFrom('PASS', 'FAIL', 'SKIP'),
  });
  const lines = fc.array(fc.tuple(fc.nat(9), fc.boolean()), { minLength: 1 }).map((pairs) => new Map(pairs));
  const coverage = fc.record({
    kind: fc.constant('file-coverage'),
    format: fc.constant('lcov'),
    file,
    lines,
  });
  const ids = ['unit', 'unit:web', 'integration', 'coverage', 'coverage#2', 'coverage:web'];
  const steps = ids.map((id) => step(id, { coverageTarget: id.startsWith('coverage') ? 60 : null }));
  const observations = fc.tuple(
    ...steps.map(({ tier }) => fc.array(tier === 'coverage' ? fc.oneof(tests, coverage) : tests)),
  );

  async function recordOf(seen, ends: string[], concurrency: number) {
    const parts = [];
    const settings = { ...context.settings, config: { ...DEFAULT_CONFIG, concurrency } };
    const run = async (one) => {
      for (let turn = ends.indexOf(one.id); turn >= 0; turn--) await nextTurn();
      const collector = new Collector(context, {
        ...one,
        step: one.id,
        repeatsTests: one.tier === 'coverage',
      });
      seen[steps.indexOf(one)].forEach(collector.emitter());
      return [
        {
          ...unrunPart(one, { status: 'passed', reasons: [], risks: [] }),
          ...collector.close(one.coverageTarget),
        },
      ];
    };
    const history = { times: async () => new Map() };
    await collect(runSteps(planOf(steps), run, { ...context, settings, history }), parts);
    const { replace, ...judgement } = judgeProjects(fold(parts));
    const results = fold([{ ...fold(parts), ...replace }, judgement]);
    const record = assembleRecord(results, { ...context, startedAt: new Date(0) });
    const untimed = JSON.stringify(record, (key, value) =>
      /^(finished_at|duration_ms)$/.test(key) ? 0 : value,
    );
    return { untimed, rows: [...(results.tests ?? [])] };
  }

  const orders = fc.shuffledSubarray(ids, { minLength: ids.length });
  await fc.assert(
    fc.asyncProperty(
      observations,
      orders,
      fc.integer({ min: 2, max: 6 }),
      async (seen, ends, concurrency) => {
        const record = await recordOf(seen, ends, concurrency);
        expect(record).toEqual(await recordOf(seen, ids, 1));
        expect(new Set(record.rows.map((row) => row.tc_id)).size).toBe(record.rows.length);
      },
    ),
    { seed: 13, numRuns: 200 },
  );
});
