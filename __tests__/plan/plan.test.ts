import { describe, expect, test } from '@jest/globals';
import { parseConfig } from '../../src/config/config.js';
import { parseInputs } from '../../src/config/inputs.js';
import { formatLegValue, parseLegValue } from '../../src/plan/leg-value.js';
import { legsOf, narrowToLeg } from '../../src/plan/legs.js';
import { planRun } from '../../src/plan/plan.js';
import { PROFILE } from '../support/plan-data.js';

function harness(tier: string, directory = '.', more: object = {}) {
  return {
    ...PROFILE,
    id: `${tier}-${directory}`,
    tier,
    directory,
    command: `run ${tier}`,
    evidence: [],
    lacks: null,
    ...more,
  };
}

async function plan(harnesses: object[], { yml = '', inputs = {}, files = [] as string[], base = '.' } = {}) {
  const settings = {
    workspace: { root: '/r', base },
    inputs: parseInputs(inputs),
    config: await parseConfig('tiergate.yml', yml),
  };
  const detection = { harnesses, primary: null, projects: [], warnings: [], risks: [], failure: null };
  return planRun({ settings, detection, tree: { files }, inspect: () => PROFILE } as never);
}

const commands = ({ steps }) => steps.map((step) => `${step.id} ${step.directory}$ ${step.command}`);
const leftOut = (planned) => planned.leftOut.map(({ step, by }) => `${step.id} ${by}`);

describe('where commands come from', () => {
  const detected = [harness('lint'), harness('unit'), harness('typecheck')];

  test('the input, then the config, then detection, in the order of the tiers', async () => {
    const yml = 'tiers: { unit: { run: from-config, env: { A: b } }, lint: own-lint }';
    const planned = await plan(detected, { yml, inputs: { command: 'from-input' } });
    expect(commands(planned)).toEqual([
      'typecheck .$ run typecheck',
      'unit .$ from-input',
      'lint .$ own-lint',
    ]);
    expect(planned.steps[1].options.env).toEqual({ A: 'b' });
  });

  test('a suite elsewhere that a declared command replaces is named', async () => {
    const planned = await plan([harness('unit'), harness('unit', 'api')], {
      yml: 'tiers: { unit: make test }',
    });
    expect(commands(planned)).toEqual(['unit .$ make test']);
    expect(planned.risks).toEqual([expect.stringContaining('`run unit` in api')]);
  });

  test('options with no command apply to the detected steps, and need one', async () => {
    const planned = await plan([harness('e2e', 'a'), harness('e2e', 'b')], {
      yml: 'tiers: { e2e: { timeout: 1m } }',
    });
    expect(planned.steps.map(({ timeoutMs, declared }) => [timeoutMs, declared])).toEqual([
      [60_000, true],
      [60_000, true],
    ]);
    await expect(plan([], { yml: 'tiers: { e2e: true }' })).rejects.toThrow(
      /:1: e2e is declared with no command/,
    );
  });

  test('timeouts: the input, else the config, else by tier', async () => {
    const all = ['unit', 'e2e', 'lint'].map((tier) => harness(tier));
    const yml = 'tiers: { lint: { timeout: 1m }, mutation: mutate }';
    const minutes = async (inputs = {}) =>
      (await plan(all, { yml, inputs })).steps.map((step) => step.timeoutMs / 60_000);
    expect(await minutes()).toEqual([5, 10, 1, 60]);
    expect(await minutes({ timeout: '2m' })).toEqual([2, 2, 2, 2]);
  });
});

describe('projects', () => {
  const files = [
    'journeys/a/verify.sh',
    'journeys/b/verify.sh',
    'journeys/old/verify.sh',
    'journeys/README.md',
  ];
  const yml = `ignore: [journeys/old]
build: whole
projects:
  journeys/b/: { tiers: { e2e: ./special.sh }, build: own }
  "journeys/*": { tiers: { e2e: ./verify.sh } }`;

  test('each match of a glob is a project, and its own entry outranks the glob', async () => {
    const planned = await plan([], { yml, files });
    expect(commands(planned)).toEqual([
      'e2e:journeys/a journeys/a$ ./verify.sh',
      'e2e:journeys/b journeys/b$ ./special.sh',
    ]);
    expect(planned.steps[1].build).toEqual([
      { directory: '.', command: 'whole' },
      { directory: 'journeys/b', command: 'own' },
    ]);
  });

  test('paths start at the working directory', async () => {
    const planned = await plan([], {
      yml,
      files: files.map((file) => `app/${file}`),
      base: 'app',
      inputs: { projects: './Journeys/a/' },
    });
    expect(commands(planned)).toEqual(['e2e:app/journeys/a app/journeys/a$ ./verify.sh']);
    expect(leftOut(planned)).toEqual(['e2e:app/journeys/b selection']);
  });

  test('an unknown one is refused, in the input and in the config', async () => {
    await expect(plan([], { yml, files, inputs: { projects: 'journey/a' } })).rejects.toThrow(
      /Did you mean "journeys\/a"/,
    );
    await expect(plan([], { yml: 'projects: { "jorneys/*": {} }', files })).rejects.toThrow(
      /matches no directory/,
    );
  });

  test("one project's tier can be switched off", async () => {
    const planned = await plan([harness('unit', 'a'), harness('unit', 'b')], {
      yml: 'projects: { a: { tiers: { unit: false } } }',
      files: ['a/x'],
    });
    expect([commands(planned), leftOut(planned)]).toEqual([['unit:b b$ run unit'], ['unit:a config']]);
  });
});

describe('selection', () => {
  const detected = [
    harness('unit', '.', { lacks: 'a browser' }),
    harness('e2e', '.', { lacks: 'a browser' }),
    harness('mutation'),
  ];

  test('mutation, and a tier other than unit that lacks something, wait to be declared', async () => {
    const planned = await plan(detected);
    expect(leftOut(planned)).toEqual(['e2e undeclared', 'mutation undeclared']);
    expect(planned.leftOut[0].reason).toMatch(/needs a browser.*tiers: \{ e2e: true \}/);
    expect((await plan(detected, { yml: 'tiers: { e2e: true, mutation: true }' })).leftOut).toEqual([]);
  });

  test('tiers declares what it names, even against the config', async () => {
    const planned = await plan(detected, {
      yml: 'tiers: { mutation: false }',
      inputs: { tiers: 'e2e, mutation' },
    });
    expect([planned.steps.map(({ id }) => id), leftOut(planned)]).toEqual([
      ['e2e', 'mutation'],
      ['unit selection'],
    ]);
  });
});

describe('coverage', () => {
  test.each([
    [{ 'coverage-target': '50' }, 'coverage: { target: 60 }', 70, 50],
    [{}, 'coverage: { target: 60 }', 70, 60],
    [{ tiers: 'coverage' }, '', 70, 70],
    [{ tiers: 'coverage' }, '', null, 80],
    [{}, '', null, null],
    [{ tiers: 'coverage', 'coverage-target': '0' }, '', 70, null],
  ])(
    'inputs %j, config %j and own threshold %j give the target %j',
    async (inputs, yml, coverageThreshold, target) => {
      expect(
        (await plan([harness('coverage', '.', { coverageThreshold })], { yml, inputs })).steps[0]
          .coverageTarget,
      ).toBe(target);
    },
  );

  const pair = (more = {}) => [
    harness('unit', '.', { suiteKey: 'k' }),
    harness('coverage', '.', { suiteKey: 'k', ...more }),
  ];

  test('one run serves both', async () => {
    const { steps } = await plan(pair());
    expect(steps.map(({ command, servedBy }) => [command, servedBy])).toEqual([
      ['run coverage', null],
      ['run coverage', 'unit'],
    ]);
  });

  test("that run has coverage's time, unless the tests have a limit of their own", async () => {
    const minutes = async (yml: string) => (await plan(pair(), { yml })).steps[0].timeoutMs / 60_000;
    expect([await minutes(''), await minutes('tiers: { unit: { timeout: 1m } }')]).toEqual([10, 1]);
  });

  test.each([
    ['other tests', pair({ suiteKey: 'other' }), ''],
    ['a missing tool', pair({ blockers: [{}] }), ''],
    ['variables of its own', pair(), 'tiers: { coverage: { env: { A: b } } }'],
  ])('but not with %s', async (_, harnesses, yml) => {
    const { steps } = await plan(harnesses, { yml });
    expect(steps.map(({ command, servedBy }) => [command, servedBy])).toEqual([
      ['run unit', null],
      ['run coverage', null],
    ]);
  });
});

describe('legs', () => {
  test('shards take their coverage along, and every step is in some leg', async () => {
    const detected = [
      harness('unit', 'a/b', { suiteKey: 'k' }),
      harness('coverage', 'a/b', { suiteKey: 'k' }),
      harness('lint', 'a/b'),
      harness('e2e', 'a-b', { lacks: 'x' }),
    ];
    const planned = await plan(detected, { yml: 'tiers: { unit: { shards: 2 } }' });
    const legs = legsOf(planned);
    expect(legs.map(({ stepIds, shard }) => [stepIds.join(), shard?.index])).toEqual([
      ['e2e:a-b', undefined],
      ['lint:a/b', undefined],
      ['unit:a/b,coverage:a/b', 1],
      ['unit:a/b,coverage:a/b', 2],
    ]);
    expect(new Set(legs.map(({ id }) => id)).size).toBe(4);
    expect(narrowToLeg(planned, legs[3]).steps.map(({ scope }) => scope)).toMatchObject([
      { kind: 'shard', index: 2, total: 2 },
      { kind: 'shard', index: 2, total: 2 },
    ]);
  });

  test('600 projects fit into 256 legs, each exactly once', async () => {
    const legs = legsOf(await plan(Array.from({ length: 600 }, (_, index) => harness('unit', `p${index}`))));
    const stepIds = legs.flatMap((leg) => leg.stepIds);
    expect([legs.length, stepIds.length, new Set(stepIds).size]).toEqual([256, 600, 600]);
  });

  test('shards that leave no room are refused', async () => {
    const planned = await plan([harness('unit'), harness('lint')], {
      yml: 'tiers: { unit: { shards: 256 } }',
    });
    expect(() => legsOf(planned)).toThrow(/too many for a matrix/);
  });

  test("a leg's value carries the selection, and can name an artifact", () => {
    const value = {
      id: 'a-b',
      index: 2,
      total: 5,
      plan: '0123abcd',
      tiers: ['unit', 'coverage'],
      skip: ['lint'],
    } as const;
    expect(formatLegValue(value)).toMatch(/^[\w.-]+$/);
    expect(parseLegValue(formatLegValue(value))).toEqual(value);
    expect(() => parseLegValue('packages/a')).toThrow(/not a valid value for leg/);
  });
});
