import { expect, test } from '@jest/globals';
import { parseInputs } from '../../src/config/inputs.js';
import { awaitedJobs, judgeNeeds, judgeSkips } from '../../src/gate/needs.js';
import { record } from '../render/records.js';

const NEEDS = JSON.stringify({ test: { result: 'failure' }, e2e: { result: 'skipped' } });

test.each(['e2e', 'E2E,\n', '["e2e"]', '{ "e2e": { "result": "skipped" } }'])(
  'allowed-skips may be %j',
  (skips) => {
    expect(parseInputs({ mode: 'merge', needs: NEEDS, 'allowed-skips': skips }).allowedSkips).toEqual([
      'e2e',
    ]);
  },
);

test.each([
  [{ needs: 'Object' }, /not the `needs` context.*toJSON\(needs\)/],
  [{ needs: '["test"]' }, /not the `needs` context/],
  [{ needs: '{ "test": "success" }' }, /not the `needs` context/],
  [{ needs: '{}' }, /waits for no other/],
  [{ needs: NEEDS, 'allowed-skips': 'e2' }, /names "e2".*e2e/],
  [{ 'allowed-skips': 'e2e' }, /no effect without needs/],
  [{ mode: 'run', needs: NEEDS }, /no effect in mode run/],
  [{ mode: 'observe', needs: NEEDS }, /no effect in mode observe/],
])('%j is refused', (inputs, message) => {
  const refusal = (): string => {
    try {
      return JSON.stringify(parseInputs({ mode: 'merge', ...inputs }));
    } catch ({ blocker }) {
      return `${blocker.cause} ${blocker.remedy}`;
    }
  };
  expect(refusal()).toMatch(message);
});

test('a job that failed after its green record is red', () => {
  const inputs = parseInputs({ mode: 'merge', needs: NEEDS, 'allowed-skips': 'e2e' });
  const run = { ...record().run, job: { run_id: '7', attempt: 1, job: 'test', index: null, total: null } };
  expect(judgeNeeds([{ run, verdict: 'green' }], inputs).reasons).toMatchObject([{ code: 'needed-job' }]);
  expect(judgeNeeds([{ run, verdict: 'red' }], inputs).reasons).toEqual([]);
});

const job = (id: string, more: object = {}) => ({
  id,
  needs: [],
  uploads: true,
  merges: false,
  calls: false,
  ...more,
});
const GATE = job('gate', { needs: ['test'], uploads: false, merges: true });

test('a merge waits for the jobs that it needs, and for those that they need', () => {
  const workflow = [job('build'), job('test', { needs: ['build'] }), job('nightly'), GATE];
  expect(awaitedJobs(workflow, 'gate', null)).toEqual({
    uploading: ['build', 'test'],
    unrelated: ['nightly'],
  });
});

test('no record is set aside where a called workflow may have a job of the same id', () => {
  const workflow = [job('test', { uploads: false, calls: true }), job('lint'), GATE];
  expect(awaitedJobs(workflow, 'gate', null)).toEqual({ uploading: [], unrelated: [] });
  expect(awaitedJobs(workflow, 'lint', null)).toEqual({ uploading: [], unrelated: [] });
});

test('an allowed skip cannot hide the failure of a job that the merge does not list', () => {
  const workflow = [job('build'), job('test', { needs: ['build'] }), job('e2e', { needs: ['build'] })];
  const reasonsWith = (others: object) => {
    const needs = JSON.stringify({ ...others, e2e: { result: 'skipped' } });
    return judgeSkips(workflow, parseInputs({ mode: 'merge', needs, 'allowed-skips': 'e2e' })).reasons;
  };
  expect(reasonsWith({})).toMatchObject([{ remedy: "Add `build` to this job's `needs`." }]);
  expect(reasonsWith({ build: { result: 'success' } })).toEqual([]);
  expect(reasonsWith({ test: { result: 'success' } })).toEqual([]);
});
