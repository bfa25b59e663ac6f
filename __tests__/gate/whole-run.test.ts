import { describe, expect, test } from '@jest/globals';
import { judgeGuard } from '../../src/gate/guard.js';
import { chooseLegs } from '../../src/gate/legs.js';
import { judgeReports } from '../../src/gate/reports.js';
import { everyTier, judgeWholeRun, tierResults } from '../../src/gate/run.js';
import { judgeProjects, judgeShards } from '../../src/gate/pooled.js';
import { TIERS } from '../../src/model/tiers.js';
import { countsOf, figureOf, worded } from '../support/plan-data.js';

const matching = (patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

const tiersOf = (steps) => tierResults({ steps, left_out: [], tiers: everyTier('unavailable') });

describe('tiers', () => {
  test.each([
    [['blocked', 'failed', 'passed'], 'failed'],
    [['partial', 'blocked'], 'blocked'],
    [['passed', 'partial'], 'partial'],
    [['not-selected', 'passed'], 'passed'],
    [['not-selected'], 'not-selected'],
    [[], 'unavailable'],
  ])('steps that are %j make a tier %s', (statuses, status) => {
    const tiers = tiersOf([
      { tier: 'lint', status: 'failed' },
      ...statuses.map((own) => ({ tier: 'unit', status: own })),
    ] as never);
    expect([tiers.map(({ name }) => name), tiers[1].status]).toEqual([TIERS, status]);
  });

  function judge(statuses: Record<string, string>, asked = null) {
    const steps = Object.entries(statuses).map(([tier, status]) => ({ tier, status }));
    const selected = steps.filter(({ status }) => status === 'passed').map(({ tier }) => tier);
    return worded(judgeWholeRun({ tiers: tiersOf(steps), selected, asked } as never));
  }

  test.each([
    [{ e2e: 'passed', lint: 'passed' }, null, []],
    [{ lint: 'passed' }, ['lint'], []],
    [{ coverage: 'passed', lint: 'not-selected' }, null, [/^Tiergate found no test command.*command input/]],
    [{ unit: 'not-selected', lint: 'passed' }, null, [/^Every test step was left out.*Select a test tier/]],
    [
      { unit: 'passed' },
      ['unit', 'e2e'],
      [/^The tiers input names e2e, but that tier is not configured.*tiers.e2e/],
    ],
    [{ unit: 'not-selected' }, ['unit'], [/^The tiers input names unit, but none of its steps is selected/]],
  ])('%j, asked for %j', (statuses, asked, reasons) => {
    const judgement = judge(statuses, asked);
    expect(judgement.reasons).toEqual(matching(reasons));
    expect(judgement.blockers.map(({ category }) => category)).toEqual(
      reasons.map(() => (asked ? 'VALIDATION_ERROR' : 'BLOCKED')),
    );
  });

  test('those that are unavailable are named', () => {
    const all = Object.fromEntries(TIERS.map((tier) => [tier, 'passed']));
    expect(judge(all).risks).toEqual([]);
    expect(judge({ unit: 'passed', lint: 'not-selected' }).risks).toEqual(
      matching([/^UNAVAILABLE.*: typecheck, integration, e2e, coverage, mutation\.$/]),
    );
  });
});

describe('given reports', () => {
  const diagnostic = (level: string, kind = 'diagnostic') => ({ kind, level });
  test.each([
    [['tests'], { counts: countsOf({ passed: 1 }) }, { unit: 'passed' }],
    [['tests'], { counts: countsOf({ passed: 1, errors: 1 }) }, { unit: 'failed' }],
    [['tests'], { counts: countsOf({ skipped: 1 }) }, { unit: 'failed' }],
    [['tests'], { counts: countsOf({ passed: 1, flaky: 1 }), failOnFlaky: true }, { unit: 'failed' }],
    [['tests'], { counts: countsOf({ passed: 1 }), anyUnreadable: true }, { unit: 'blocked' }],
    [[], { anyUnreadable: true }, { unit: 'blocked' }],
    [[], {}, {}],
    [
      ['tests'],
      { counts: countsOf({ passed: 1 }), asked: ['e2e', 'coverage'] },
      { coverage: 'failed', unit: 'passed' },
    ],
    [['mutation'], { anyUnreadable: true }, { mutation: 'passed' }],
    [['coverage'], { coverage: figureOf(1, 2), target: 50 }, { coverage: 'passed' }],
    [['coverage'], { coverage: figureOf(1, 2), target: 51 }, { coverage: 'failed' }],
    [
      ['lint'],
      { findings: [diagnostic('warning'), diagnostic('error', 'mutant')], target: 50 },
      { coverage: 'not-selected', lint: 'passed' },
    ],
    [['lint'], { findings: [diagnostic('error')] }, { lint: 'failed' }],
  ])('%j with %j', (kinds, more, statuses) => {
    const given = {
      kinds: new Set(kinds),
      counts: null,
      findings: [],
      coverage: null,
      target: null,
      failOnFlaky: false,
      anyUnreadable: false,
      ...more,
    };
    expect(judgeReports(given as never).map(({ tier, status }) => [tier, status])).toEqual(
      Object.entries(statuses),
    );
  });
});

test('given reports say why they are red, and what they leave open', () => {
  const given = {
    kinds: new Set(['lint']),
    counts: null,
    findings: [{ kind: 'diagnostic', level: 'error' }],
    coverage: null,
    target: 50,
  };
  expect(
    judgeReports(given as never).flatMap(({ judgement }) => [
      ...worded(judgement).risks,
      ...worded(judgement).reasons,
    ]),
  ).toEqual([
    'The coverage target is 50%, but no coverage report was given.',
    '1 diagnostic of level error.',
  ]);
});

test.each([
  ['tests', ['typecheck', 'coverage', 'lint', 'mutation']],
  ['lint', ['unit', 'integration', 'e2e', 'coverage', 'mutation']],
  ['coverage', ['typecheck', 'unit', 'integration', 'e2e', 'lint', 'mutation']],
  ['mutation', ['typecheck', 'unit', 'integration', 'e2e', 'coverage', 'lint']],
])('of all the tiers, a report of %s leaves unanswered %j', (kind, lacking) => {
  const given = {
    kinds: new Set([kind]),
    findings: [],
    coverage: figureOf(1, 1),
    target: null,
    asked: TIERS,
  };
  expect(judgeReports(given as never).flatMap(({ judgement }) => worded(judgement).reasons)).toEqual(
    lacking.map((tier) => `The tiers input names ${tier}, but no report of that kind was read.`),
  );
});

test('a mutation report without a tested mutant is a risk', () => {
  const given = { kinds: new Set(['mutation']), findings: [], target: null, anyMutants: false };
  expect(judgeReports(given as never)).toMatchObject([
    { judgement: { risks: [{ text: expect.stringMatching(/no tested mutant/) }] } },
  ]);
});

describe('steps that share a figure', () => {
  const coverage = { projects: [{ directory: '.', ...figureOf(1, 2) }] };
  const shard = (more: object) => ({
    id: 'unit',
    tier: 'unit',
    project: '.',
    shard: { index: 1, total: 2 },
    reasons: [],
    counts: countsOf({}),
    allow_empty: false,
    coverage_target: 80,
    ...more,
  });
  test.each([
    [[{}, { counts: countsOf({ passed: 1 }) }], []],
    [[{}, { counts: countsOf({ skipped: 1 }) }], [/all skipped/]],
    [[{ allow_empty: true }], []],
    [[{}, { reasons: ['It failed by itself.'] }], []],
    [[{ tier: 'coverage', counts: null }], [/50% of lines/]],
    [[], []],
  ])('%j', (shards, reasons) => {
    expect(worded(judgeShards({ steps: shards.map(shard), coverage } as never)).reasons).toEqual(
      matching(reasons),
    );
  });

  test("a project's target fails all the steps that measure it, and no others", () => {
    const measuring = (id: string, project: string) =>
      shard({ id, project, tier: 'coverage', shard: null, status: 'passed' });
    const steps = [measuring('a', '.'), measuring('b', '.'), measuring('c', 'web')];
    const judged = judgeProjects({ steps, coverage } as never);
    expect(judged.replace.steps.map(({ status }) => status)).toEqual(['failed', 'failed', 'passed']);
    expect(worded(judged).reasons).toEqual(['a: 50% of lines are covered, under the target of 80%.']);
  });
});

describe('the records of a merge', () => {
  /** `leg` counts from 1 of 2; `index` from 0 of 2. */
  function part(
    file: string,
    {
      leg = 0,
      plan = 'p',
      index = null,
      attempt = 1,
      job = 'test',
      run = '7',
      sha = 'c',
      at = file,
      ...more
    } = {},
  ) {
    return {
      file,
      run: {
        name: 'n',
        started_at: at,
        finished_at: at,
        cancelled: false,
        commit: sha ? { sha } : null,
        leg: leg ? { id: `leg${leg}`, plan, index: leg, total: 2 } : null,
        job: job ? { run_id: run, attempt, job, index, total: index === null ? null : 2 } : null,
        ...more,
      },
    };
  }
  const [one, two] = [part('one', { leg: 1 }), part('two', { leg: 2 })];

  test.each([
    ['all legs, in their order', [two, one], 'one two', []],
    ['a missing leg', [two], 'two', [/^Matrix job 1 of 2 is missing.*left no record/]],
    [
      'a later attempt, though it ended sooner',
      [one, two, part('again', { leg: 2, attempt: 2 })],
      'one again',
      [],
    ],
    [
      'a leg run twice outside a workflow',
      [part('b', { leg: 1, job: '' }), part('a', { leg: 1, job: '' }), part('c', { leg: 2, job: '' })],
      'b c',
      [],
    ],
    [
      'a halted attempt that was run again',
      [part('halted'), part('again', { leg: 1, attempt: 2 }), two],
      'again two',
      [],
    ],
    ['a copy', [part('a', { at: 't' }), part('b', { at: 't' })], 'b', []],
    ['two runs that only look alike', [part('a'), part('b'), part('c', { started_at: 'a' })], 'a b c', []],
    [
      'a later attempt at other work',
      [part('a'), part('b', { attempt: 2, name: 'other' }), part('c', { attempt: 2, job: 'lint' })],
      'a b c',
      [],
    ],
    ['two runs that end together', [part('a'), part('b', { finished_at: 'a' })], 'a b', []],
    [
      'records from outside a workflow',
      [part('a', { job: '', sha: '' }), part('b', { job: '', sha: '' }), one, two],
      'a b one two',
      [],
    ],
    [
      'a job with no matrix, which fills no place in one',
      [part('a'), part('b', { index: 1 })],
      'a b',
      [/^Job 1 of 2/],
    ],
    [
      'a cancelled leg',
      [one, part('two', { leg: 2, cancelled: true })],
      'one two',
      [/two was cancelled.*Run it again/],
    ],
    [
      'another run',
      [one, part('x', { leg: 2, run: '8' })],
      'one',
      [/^x comes from another workflow run/, /Matrix job 2/],
    ],
    [
      'another commit',
      [part('x', { leg: 1, sha: 'd' }), one, two],
      'one two',
      [/^x comes from another commit/],
    ],
    [
      'another plan',
      [part('x', { leg: 1, plan: 'q', index: 1 }), one, two],
      'one two',
      [/^x comes from another plan.*Give only this run's/],
    ],
    ['a record that knows no commit', [one, part('two', { leg: 2, sha: '' })], 'one two', []],
    [
      'another commit, among more records that know none',
      [one, two, part('x', { sha: 'd' }), ...['a', 'b', 'c'].map((file) => part(file, { sha: '' }))],
      'a b c one two',
      [/^x comes from another commit/],
    ],
    [
      'a re-run of one of two calls of a workflow',
      [part('red'), part('green'), part('again', { attempt: 2 })],
      'again',
      [/cannot tell which records the new ones replace.*own `name`/],
    ],
    [
      'a re-run of both calls',
      [part('a'), part('b'), part('c', { attempt: 2 }), part('d', { attempt: 2 })],
      'c d',
      [],
    ],
    ["a user's whole matrix", [part('b', { index: 1 }), part('a', { index: 0 })], 'a b', []],
    [
      'a missing job, which another matrix does not fill',
      [part('a', { index: 0 }), part('b', { index: 1, job: 'lint' })],
      'a b',
      [/^Job 2 of 2 in the matrix of test/, /^Job 1 of 2 in the matrix of lint/],
    ],
  ])('%s', (_, given, files, reasons) => {
    const chosen = chooseLegs(given as never, { runId: undefined, commit: undefined });
    const judgement = worded(chosen.judgement);
    expect([chosen.legs.map(({ file }) => file).join(' '), judgement.reasons]).toEqual([
      files,
      matching(reasons),
    ]);
    expect(judgement.blockers.map(({ category }) => category)).toEqual(reasons.map(() => 'BLOCKED'));
  });

  test("the merging job's own run and commit outvote any number of records", () => {
    expect(chooseLegs([one, two] as never, { runId: '8', commit: 'c' }).legs).toEqual([]);
    expect(chooseLegs([one, two] as never, { runId: '7', commit: 'd' }).legs).toEqual([]);
  });
});

describe('the guard', () => {
  const found = [
    { level: 'error', severity: 'High', title: 'A', file: 'f', line: 3 },
    { level: 'error', severity: 'High', title: 'B', file: 'g', line: null },
    { level: 'error', severity: 'High', title: 'C', file: null, line: null },
    { level: 'warning', severity: 'Low', title: 'D', file: null, line: null },
  ];
  const judge = (terms: object) =>
    judgeGuard(found as never, {
      setting: 'fail',
      adopts: false,
      inMergeQueue: false,
      labels: ['bug'],
      ...terms,
    });

  test('each weakening is red, with its place and the way to accept it', () => {
    const { findings, judgement } = judge({});
    expect(findings).toEqual(found);
    expect(worded(judgement).reasons).toEqual(
      matching([/^guard: A \(f:3\)\. .*tiergate:accept/, /^guard: B \(g\)\. /, /^guard: C\. /]),
    );
  });

  test('the remedy names the permission where the labels could not be read', () => {
    expect(worded(judge({ labelsForbidden: true }).judgement).reasons[0]).toContain('`pull-requests: read`');
  });

  test.each([
    [{ labels: ['bug', 'Tiergate:Accept'] }, /the label/],
    [{ inMergeQueue: true }, /merge queue/],
    [{ adopts: true }, /adopts/],
    [{ setting: null }, /broken/],
    [{ setting: 'warn' }, /sets guard to warn/],
  ])('%j leaves warnings on the record', (terms, why) => {
    const { findings, judgement } = judge(terms);
    expect(findings.map(({ level, severity }) => `${level} ${severity}`)).toEqual([
      ...Array(3).fill('warning Medium'),
      'warning Low',
    ]);
    expect([judgement.reasons, worded(judgement).risks]).toEqual([[], matching([why, why, why])]);
  });
});
