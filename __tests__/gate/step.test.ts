import { describe, expect, test } from '@jest/globals';
import { judgeChangedLines, judgeCoverage } from '../../src/gate/coverage.js';
import { PASS, about, blocked, red } from '../../src/gate/judgement.js';
import { teardownStatus } from '../../src/gate/lifecycle.js';
import { judgeProcess } from '../../src/gate/process.js';
import { blockedStep, judgeCommand, judgeServedCoverage, judgeStep } from '../../src/gate/step.js';
import { PROFILE, countsOf, figureOf, processWith, stepWith, worded } from '../support/plan-data.js';

const MISSING = { cause: 'Gone.', remedy: 'Bring it.', category: 'VALIDATION_ERROR' } as const;
const SHARD = { scope: { kind: 'shard', index: 1, total: 2 } };
const THRESHOLD = "Coverage is under the project's own threshold.";

/** By default: exit 0 and two passes. */
function judge({
  process = {},
  heard = {},
  step = {},
  terms = {},
  ...facts
}: Record<string, object | boolean | null> = {}) {
  const tests = heard && {
    counts: countsOf({ passed: 2 }),
    silentRunners: [],
    cacheHit: false,
    ...(heard as object),
  };
  return judgeCommand(
    {
      process: processWith(process as object),
      tests,
      reportFaults: [],
      unreadReports: [],
      thresholdMissed: false,
      mutantsRead: false,
      diagnostics: 0,
      changedFiles: [],
      ...facts,
    } as never,
    {
      step: stepWith(step as object),
      servesCoverage: false,
      coverage: null,
      failOnFlaky: false,
      ...(terms as object),
    },
  );
}

const said = (judgement) => [
  ...worded(judgement).reasons.map((text) => `red: ${text}`),
  ...worded(judgement).risks.map((text) => `risk: ${text}`),
];
const counts = (given: object) => ({ counts: countsOf(given) });
const exit1 = { process: { exitCode: 1 } };
const silent = { counts: null, silentRunners: ['jest'] };

describe("a step's command", () => {
  test.each([
    ['passes', {}, []],
    ['is a linter that passes', { heard: null, step: { tier: 'lint' } }, []],
    ['is a linter that fails', { ...exit1, heard: null }, ['red: The command exited with code 1.']],
    [
      'is a linter that says why',
      { ...exit1, heard: null, diagnostics: 2 },
      ['red: The command reported 2 problems, and exited with code 1.'],
    ],
    [
      'fails before any test',
      { ...exit1, heard: { counts: null } },
      ['red: The command exited with code 1.'],
    ],
    ['fails after its tests', exit1, ['red: No test failed, but the command exited with code 1.']],
    [
      'has failures and errors',
      { ...exit1, heard: counts({ failed: 2, errors: 1 }) },
      ['red: 2 tests failed, with 1 error.'],
    ],
    [
      'hides an error',
      { heard: counts({ passed: 1, errors: 1 }) },
      ['red: 1 error. The command still exited with 0.'],
    ],
    ['has no tests', { heard: counts({}) }, ['red: No test was executed.']],
    [
      'skips them all',
      { heard: counts({ skipped: 2 }) },
      ['red: No test was executed: 2 tests, all skipped.'],
    ],
    [
      'may be empty',
      { heard: counts({}), step: { options: { allowEmpty: true } } },
      ['risk: No test was executed.'],
    ],
    [
      'may be empty, yet fails',
      { ...exit1, heard: counts({}), step: { options: { allowEmpty: true } } },
      [/^red: The command exited/],
    ],
    [
      'may be empty, and is silent',
      { heard: silent, step: { options: { allowEmpty: true } } },
      [/^risk: .*jest gave no results/],
    ],
    [
      'may be empty, and is unknown',
      { heard: { counts: null }, step: { options: { allowEmpty: true } } },
      [/^risk: counts unmeasured/],
    ],
    ['is unknown', { heard: { counts: null } }, [/^risk: counts unmeasured: the command exited with 0/]],
    ['has a silent runner', { heard: silent }, [/^red: .*but jest gave no results/]],
    [
      'is unread, with a silent runner',
      { heard: silent, step: { profile: { ...PROFILE, understood: false } } },
      [/^red: .*jest gave no/],
    ],
    [
      'has silent runners beside one that spoke',
      { heard: { silentRunners: ['ava', 'tap'] } },
      [/^red: .*ava and tap gave no/],
    ],
    [
      'may choose between runners',
      { heard: { silentRunners: ['ava'] }, step: { profile: { ...PROFILE, understood: false } } },
      [/^risk: counts unmeasured for ava/],
    ],
    ['hit a cache', { heard: { ...silent, cacheHit: true } }, [/^risk: counts unmeasured: the build tool/]],
    ['hit a cache in part', { heard: { ...counts({}), cacheHit: true } }, [/^risk: Some counts unmeasured/]],
    ['is an empty shard', { heard: counts({}), step: SHARD }, []],
    ['is a silent shard', { heard: silent, step: SHARD }, [/^red: .*gave no results/]],
    [
      'is a shard with one silent runner',
      { heard: { silentRunners: ['ava'] }, step: SHARD },
      [/^red: .*gave no results/],
    ],
    ['is an unknown shard', { heard: { counts: null }, step: SHARD }, [/^risk: counts unmeasured/]],
    [
      'has a flaky test',
      { heard: counts({ passed: 1, flaky: 1 }) },
      ['risk: 1 test passed only on a retry.'],
    ],
    [
      'may not have one',
      { heard: counts({ passed: 1, flaky: 1 }), terms: { failOnFlaky: true } },
      [/^red: .*fail-on-flaky/],
    ],
    ['lacks a report', { reportFaults: [MISSING] }, ['red: Gone. Bring it.']],
    [
      'lacks a report because tests failed',
      { ...exit1, heard: counts({ failed: 1 }), reportFaults: [MISSING] },
      ['red: 1 test failed.'],
    ],
    [
      'lacks a report because of an error',
      { ...exit1, heard: counts({ errors: 1 }), reportFaults: [MISSING] },
      ['red: 1 error.'],
    ],
    ['misses its threshold', { ...exit1, thresholdMissed: true }, [`red: ${THRESHOLD}`]],
    [
      'misses it for the coverage step',
      { ...exit1, thresholdMissed: true, terms: { servesCoverage: true } },
      [],
    ],
    [
      'misses it as a shard',
      { ...exit1, thresholdMissed: true, step: SHARD },
      [/^risk: A shard runs only some tests/],
    ],
    [
      'is spared it as a shard',
      { liftedThresholds: true, step: SHARD },
      [/^risk: A shard runs only some tests/],
    ],
    [
      'misses it with no tests heard',
      { ...exit1, thresholdMissed: true, heard: null, terms: { servesCoverage: true } },
      [`red: ${THRESHOLD}`],
    ],
    [
      'serves coverage, and fails otherwise',
      { ...exit1, terms: { servesCoverage: true } },
      [/^red: No test failed/],
    ],
    ['misses it in an audit', { ...exit1, thresholdMissed: true, terms: { audits: true } }, []],
    ['fails in an audit', { ...exit1, terms: { audits: true } }, [/^red: No test failed/]],
    [
      'measures too little',
      { step: { tier: 'coverage', coverageTarget: 80 }, terms: { coverage: figureOf(1, 2) } },
      [/^red: 50% of lines/],
    ],
    [
      'measures too little in an audit',
      { step: { tier: 'coverage', coverageTarget: 80 }, terms: { coverage: figureOf(1, 2), audits: true } },
      [],
    ],
    [
      'measures too little of a project that others measure too',
      { step: { tier: 'coverage', coverageTarget: 80 }, terms: { coverage: figureOf(1, 2), pooled: true } },
      [],
    ],
    ['measures nothing', { step: { tier: 'coverage' } }, [/^red: The command reported no coverage/]],
    [
      'measures nothing because it failed',
      { ...exit1, step: { tier: 'coverage' } },
      [/^red: No test failed/],
    ],
    ['measures a shard', { step: { tier: 'coverage', coverageTarget: 80, ...SHARD } }, []],
    ['mutates', { heard: null, mutantsRead: true, step: { tier: 'mutation' } }, []],
    ['mutates unread', { heard: null, step: { tier: 'mutation' } }, [/^risk: counts unmeasured: no mutants/]],
    [
      'mutates and fails',
      { ...exit1, heard: null, mutantsRead: true, step: { tier: 'mutation' } },
      [/^red: The command exited/],
    ],
    [
      'finds survivors in an audit',
      { ...exit1, heard: null, mutantsRead: true, step: { tier: 'mutation' }, terms: { audits: true } },
      [],
    ],
    ['leaves files changed', { changedFiles: ['a', 'b'] }, [/^red: It changed tracked files: a, b\./]],
  ])('%s', (_, facts, expected) => {
    expect(said(judge(facts as never))).toEqual(
      expected.map((text) => (typeof text === 'string' ? text : expect.stringMatching(text))),
    );
  });

  test.each([
    [
      { startError: 'x is missing.' },
      'The command could not start. x is missing.',
      'DEPENDENCY_MISSING',
      /Install/,
    ],
    [{ cancelled: true }, 'The command was cancelled before it finished.', 'RUNTIME_ERROR', /again/],
    [{ timedOut: true }, 'The command timed out after 1 min.', 'RUNTIME_ERROR', /raise timeout/],
    [{ signal: 'SIGSEGV' }, 'The command was ended by SIGSEGV.', 'RUNTIME_ERROR', /log/],
    [
      { signal: 'SIGKILL' },
      'The command was ended by SIGKILL. That often means too little memory.',
      'RUNTIME_ERROR',
      /log/,
    ],
  ])('%j is work not carried out, whatever the exit code', (process, cause, category, remedy) => {
    const { blockers, reasons } = worded(
      judge({ process, reportFaults: [MISSING], heard: counts({ failed: 1 }) }),
    );
    expect(blockers).toEqual([{ cause, category, remedy: expect.stringMatching(remedy) }]);
    expect(reasons).toEqual([expect.stringContaining(cause), '1 test failed.']);
    expect(worded(judge({ process, reportFaults: [MISSING] })).blockers).toHaveLength(1);
  });
});

describe('around the command', () => {
  const [ok, bad, cut] = [
    processWith(),
    processWith({ exitCode: 1, tail: '1\n2\n3\n4\n5\nvm-7 remains\n' }),
    processWith({ cancelled: true }),
  ];
  const lifecycle = (more: object) => ({
    runId: 'r',
    setup: null,
    onFailure: null,
    teardown: null,
    verifyTeardown: null,
    evidence: { kept: [], missing: [] },
    keptFolder: null,
    ...more,
  });
  const both = { teardown: 'down', verifyTeardown: 'check' };

  test.each([
    [{}, {}, 'passed', 'none', []],
    [both, { teardown: ok, verifyTeardown: ok }, 'passed', 'verified', []],
    [{ teardown: 'down' }, { teardown: ok }, 'passed', 'not-verified', [/^risk: .*not verified/]],
    [
      both,
      { teardown: ok, verifyTeardown: bad },
      'failed',
      'failed',
      [/^red: verify-teardown exited with code 1. It said: 2; 3; 4; 5; vm-7 remains$/],
    ],
    [
      both,
      { teardown: { ...bad, tail: '' }, verifyTeardown: ok },
      'failed',
      'failed',
      [/^red: The teardown exited with code 1.$/],
    ],
    [both, { teardown: ok }, 'failed', 'unfinished', [/^red: The teardown did not finish/]],
    [
      { teardown: 'down' },
      { teardown: cut },
      'failed',
      'unfinished',
      [/^red: .*cancelled/, /^red: .*did not finish/],
    ],
    [{}, { evidence: { kept: [], missing: ['No picture.'] } }, 'partial', 'none', [/^risk: No picture.$/]],
  ])('%j with %j', (options, ran, status, teardown, expected) => {
    const facts = {
      step: stepWith({ options }),
      lifecycle: lifecycle(ran),
      command: { ...PASS, process: ok },
    };
    const judgement = judgeStep(facts);
    expect([judgement.status, teardownStatus(facts.step, facts.lifecycle)]).toEqual([status, teardown]);
    expect(said(judgement)).toEqual(expected.map((text) => expect.stringMatching(text)));
  });

  test('a command that did not run is never green', () => {
    const outcome = (ran: object, command?) =>
      worded(judgeStep({ step: stepWith(), lifecycle: lifecycle(ran), command }));
    expect(outcome({ setup: bad })).toMatchObject({
      status: 'failed',
      reasons: [expect.stringMatching(/^The setup exited/)],
    });
    expect(outcome({})).toMatchObject({ status: 'failed', reasons: ['The command did not run.'] });
    expect(outcome({}, { ...red('no', 'No.'), process: processWith({ startError: 'x' }) })).toMatchObject({
      status: 'blocked',
      reasons: ['No.'],
    });
    expect(worded(blockedStep([MISSING]))).toEqual({
      status: 'blocked',
      reasons: ['Gone. Bring it.'],
      risks: [],
      blockers: [MISSING],
    });
  });
});

describe('coverage', () => {
  test.each([
    [figureOf(29, 100), 29, []],
    [figureOf(799_999, 1_000_000), 80, ['red: 79.99% of lines are covered, under the target of 80%.']],
    [{ ...figureOf(29, 100), percent: (29 / 100) * 100 }, 29, []],
    [figureOf(4, 5), null, []],
    [
      figureOf(2, 5),
      null,
      ['risk: 40% of lines are covered, under 80%. No target is set, so this does not fail the run.'],
    ],
    [{ metric: 'statements', covered: null, total: null, percent: 50 }, 50, []],
    [
      { metric: 'statements', covered: null, total: null, percent: 49, at_least: true },
      50,
      [expect.stringMatching(/^red: .*the lowest one: 49% of statements/)],
    ],
    [
      { ...figureOf(0, 0), percent: 100 },
      null,
      [expect.stringMatching(/^red: The command reported no coverage/)],
    ],
  ])('%j against %j', (figure, target, expected) => {
    expect(said(judgeCoverage(figure as never, target))).toEqual(expected);
  });

  test.each([
    [figureOf(1, 2), null, []],
    [null, null, []],
    [figureOf(1, 2), 50, []],
    [figureOf(1, 2), 51, ['red: 50% of the changed lines are covered, under the target of 51%.']],
    [{ covered: 0, total: 0, percent: null }, 90, []],
    [null, 90, [expect.stringMatching(/^red: .*not measured/)]],
  ])('changed lines %j against %j', (figure, target, expected) => {
    const facts = { figure, unmeasurable: [], unlisted: [], isExcused: false };
    expect(said(judgeChangedLines(facts, target))).toEqual(expected);
  });

  test.each([
    ['passed', {}, 'passed', []],
    ['partial', { coverage: figureOf(1, 2) }, 'failed', [/under the target of 80%/]],
    ['passed', { coverage: figureOf(1, 2), thresholdMissed: true }, 'failed', [/under the target of 80%/]],
    ['passed', { thresholdMissed: true }, 'failed', [/own threshold/]],
    ['passed', { coverage: null, thresholdMissed: true }, 'failed', [/own threshold/]],
    ['passed', { coverage: null, step: stepWith(SHARD) }, 'passed', []],
    ['failed', {}, 'failed', [/comes from the run of unit/]],
    ['blocked', {}, 'blocked', [/comes from the run of unit/]],
  ])('served by a step that %s, with %j', (serverStatus, more, status, reasons) => {
    const facts = {
      step: stepWith({ coverageTarget: 80 }),
      server: { id: 'unit', status: serverStatus },
      thresholdMissed: false,
      coverage: figureOf(9, 10),
      ...more,
    };
    expect(worded(judgeServedCoverage(facts as never))).toMatchObject({
      status,
      reasons: reasons.map((reason) => expect.stringMatching(reason)),
    });
  });
});

test('an install or a build is judged by its ending, then by its exit code', () => {
  const reasons = (more: object) => worded(judgeProcess(processWith(more), 'It', 1000)).reasons;
  expect(reasons({})).toEqual([]);
  expect(reasons({ exitCode: 2 })).toEqual(['It exited with code 2.']);
  expect(reasons({ exitCode: 2, timedOut: true })).toEqual([expect.stringMatching(/^It timed out/)]);
});

test('each sentence says whom it is about', () => {
  expect(worded(about('e2e', { ...blocked(MISSING), risks: [{ code: 'unseen', text: 'Unseen.' }] }))).toEqual(
    {
      reasons: ['e2e: Gone. Bring it.'],
      risks: ['e2e: Unseen.'],
      blockers: [{ ...MISSING, cause: 'e2e: Gone.' }],
    },
  );
});
