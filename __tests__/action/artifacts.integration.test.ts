import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { CI, PASSING, startJob, startScript } from '../observe/runner.js';
import { artifactService } from '../support/artifact-service.js';
import { action } from '../support/bundle.js';
import { commit, project, scratchFolder } from '../support/project.js';

const services: { close(): void }[] = [];
afterAll(() => services.forEach((service) => service.close()));

const tiergate = (inputs: object) => ({ uses: 'acme/tiergate@v1', with: inputs });
const uploading = { steps: [tiergate({ upload: true })] };
const workflowWith = (needs: string[] | string) =>
  stringify(
    {
      on: 'push',
      jobs: {
        test: uploading,
        lint: uploading,
        nightly: uploading,
        docs: { steps: [{ run: 'make docs' }] },
        gate: { needs, if: 'always()', steps: [tiergate({ mode: 'merge' })] },
      },
    },
    { aliasDuplicateObjects: false },
  );

const REPORTS = {
  'pass.xml': '<testsuite><testcase name="adds"/></testsuite>',
  'fail.xml': '<testsuite><testcase name="adds"><failure message="1 is not 2"/></testcase></testsuite>',
};

const needsOf = (results: Record<string, string>) =>
  JSON.stringify(
    Object.fromEntries(Object.entries(results).map(([job, result]) => [job, { result, outputs: {} }])),
    null,
    2,
  );

type Values = Record<string, string>;

/** One workflow run, whose `gate` job has no checkout. */
async function workflowRun(needs: string[] | string, files: Record<string, string | object> = {}) {
  const service = await artifactService();
  services.push(service);
  const root = project({ [CI]: workflowWith(needs), ...REPORTS, ...files });
  commit(root);
  const envOf = (job: string, more: Values = {}) => ({
    ...service.env,
    GITHUB_RUN_ID: '7',
    GITHUB_JOB: job,
    GITHUB_WORKFLOW_REF: `acme/shop/${CI}@refs/heads/main`,
    ...more,
  });
  const job = (id: string, inputs: Values, env?: Values) =>
    action(root, { upload: 'true', ...inputs }, { env: envOf(id, env) });
  return {
    service,
    root,
    envOf,
    job,
    report: (id: string, reports: string, inputs: Values = {}, env?: Values) =>
      job(id, { mode: 'report', reports, ...inputs }, env),
    gate: (inputs: Values = {}, env?: Values) =>
      action(scratchFolder(), { mode: 'merge', ...inputs }, { env: envOf('gate', env) }),
  };
}

const warningsOf = ({ annotations }: { annotations: { level: string; message: string }[] }) =>
  annotations.filter(({ level }) => level === 'warning').map(({ message }) => message);

test('an observed job and one that runs the tiers are merged without a checkout', async () => {
  const { service, root, envOf, job, gate } = await workflowRun(['test', 'lint', 'docs'], {
    'a.test.js': PASSING,
    'tiergate.yml': 'tiers: { lint: node --check a.test.js }',
  });
  const { main, PATH } = await startJob(root, { upload: 'true' }, { env: envOf('test') });
  await startScript('tiergate observe {0}', 'node --test', root, { PATH, GITHUB_JOB: 'test' }).ended;
  expect(service.artifacts).toEqual([]);
  const observed = await main.post({ 'INPUT_JOB-STATUS': 'success' });
  const lint = await job('lint', { tiers: 'lint' });

  expect(service.artifacts.map(({ name, type }) => `${name.replace(/-[\da-f]{8}/, '')} ${type}`)).toEqual([
    'tiergate-record-test-attempt-1 application/zip',
    'tiergate-report-test-attempt-1.html text/html',
    'tiergate-record-lint-attempt-1 application/zip',
    'tiergate-report-lint-attempt-1.html text/html',
  ]);
  expect(service.artifacts[1].data.toString()).toContain('<title>Tiergate</title>');
  expect(observed.summary).toContain('(http://github.localhost/acme/shop/actions/runs/7/artifacts/2)');
  expect([lint.code, warningsOf(lint)]).toEqual([0, []]);

  const needs = needsOf({ test: 'success', lint: 'success', docs: 'success' });
  const { code, outputs, record } = await gate({ needs, upload: 'true' });
  expect([code, record.reasons, outputs.passed]).toEqual([0, [], '1']);
  expect(outputs.unavailable).toBe('typecheck,integration,e2e,coverage,mutation');
  expect(record.steps.map(({ tier, leg }) => `${tier} ${leg}`).sort()).toEqual(['lint lint', 'unit test']);

  // The gate's own upload is not one of the jobs when it runs again.
  expect(service.artifacts).toHaveLength(6);
  expect((await gate({ needs }, { GITHUB_RUN_ATTEMPT: '2' })).outputs).toMatchObject({
    verdict: 'green',
    passed: '1',
  });
});

test('after a partial re-run, the newest attempt of each matrix job counts', async () => {
  const { report, gate } = await workflowRun('test');
  const entry = (index: number) => ({
    'job-matrix': JSON.stringify({ os: `os/${index}: "x"` }),
    'job-index': `${index}`,
    'job-total': '2',
  });
  await report('test', 'pass.xml', entry(0));
  expect((await gate()).record.reasons).toEqual([
    expect.stringContaining('Job 2 of 2 in the matrix of test is missing'),
  ]);

  await report('test', 'fail.xml', entry(1));
  const first = await gate({ needs: needsOf({ test: 'failure' }) });
  expect([first.code, first.record.reasons]).toEqual([1, ['[test (os/1: "x")] 1 test failed.']]);

  const again = { GITHUB_RUN_ATTEMPT: '2' };
  await report('test', 'pass.xml', entry(1), again);
  const second = await gate({ needs: needsOf({ test: 'success' }) }, again);
  expect([second.code, second.outputs.total, second.outputs.failed]).toEqual([0, '2', '0']);
});

test("the summary and the page point to the job's log, since `logs/` is not uploaded", async () => {
  const { service, job } = await workflowRun('test');
  const { summary } = await job('test', { command: 'echo out of paper; exit 3' });
  expect(summary).toContain("the whole output is in the job's log");
  expect(summary).not.toContain('logs/');
  expect(service.artifacts[1].data.toString()).toContain('"logUrl":null');
});

test('jobs that look alike each get their record through', async () => {
  const { report, gate } = await workflowRun('test');
  await report('test', 'pass.xml');
  await report('test', 'fail.xml');
  expect((await gate()).outputs).toMatchObject({ verdict: 'red', passed: '1', failed: '1' });
});

test('a job whose upload failed passes with a warning, and the merge names it', async () => {
  const { service, report, gate } = await workflowRun(['test', 'lint']);
  await report('test', 'pass.xml');
  service.fault = 'broken';
  const lint = await report('lint', 'pass.xml');
  expect([lint.code, warningsOf(lint)]).toEqual([
    0,
    [expect.stringMatching(/could not upload the record: .*out of order\. The verdict stands/)],
  ]);
  expect(lint.summary).not.toContain('/artifacts/');

  service.fault = 'none';
  for (const inputs of [{}, { needs: needsOf({ test: 'success', lint: 'success' }) }] as Values[]) {
    const { code, record, outputs } = await gate(inputs);
    expect([code, outputs.unavailable, record.reasons]).toEqual([
      1,
      '',
      [expect.stringContaining('The job `lint` has `upload: true`, but left no record.')],
    ]);
  }
});

test('with no record at all, the workflow comes from the API', async () => {
  const { gate } = await workflowRun('test');
  const asked: string[] = [];
  const api = createServer((request, response) => {
    asked.push(decodeURIComponent(request.url ?? ''));
    const content = Buffer.from(workflowWith('test')).toString('base64');
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ content }));
  }).listen(0, '127.0.0.1');
  services.push(api);
  await once(api, 'listening');
  const { record } = await gate(
    { needs: needsOf({ test: 'success' }), token: 'dummy-token', check: 'false' },
    { GITHUB_API_URL: `http://127.0.0.1:${(api.address() as AddressInfo).port}`, GITHUB_WORKFLOW_SHA: 'abc' },
  );
  expect(asked).toEqual([`/repos/acme/shop/contents/${CI}?ref=abc`]);
  expect(record.reasons).toEqual([expect.stringContaining('`test` has `upload: true`, but left no record')]);
});

test('a skipped job is red unless it is allowed, and a job that is not needed does not count', async () => {
  const { report, gate } = await workflowRun(['test', 'lint']);
  await report('test', 'pass.xml');
  await report('nightly', 'fail.xml');
  const needs = needsOf({ test: 'success', lint: 'skipped' });
  expect((await gate({ needs })).record.reasons).toEqual([
    expect.stringMatching(/^The job `lint` was skipped/),
  ]);

  const { code, record } = await gate({ needs, 'allowed-skips': 'lint' });
  expect([code, record.risks, record.notes]).toEqual([
    0,
    [expect.stringContaining('`lint` was skipped')],
    [expect.stringContaining('`nightly` does not count')],
  ]);
});

test('jobs without a Tiergate step are judged by their results', async () => {
  const { gate } = await workflowRun('docs');
  const green = await gate({ needs: needsOf({ docs: 'success' }) });
  expect([green.code, green.outputs.unavailable, green.record.risks]).toEqual([
    0,
    '',
    [expect.stringContaining('only the results of the jobs count')],
  ]);

  const red = await gate({
    needs: needsOf({ a: 'failure', b: 'cancelled', c: 'success' }),
    'allowed-skips': 'a, b',
  });
  expect(red.code).toBe(1);
  expect(red.summary).toMatch(/Red: 2 jobs did not pass[^]*`a` failed[^]*`b` was cancelled/);
  expect((await gate()).record.reasons).toEqual([
    expect.stringContaining('No job of this workflow run has uploaded'),
  ]);
});

test('a plan and its legs need no artifact step, and the plan finds legs that never ran', async () => {
  const { job, gate } = await workflowRun('test', {
    'a.test.js': PASSING,
    'tiergate.yml': 'tiers: { unit: node --test }',
  });
  const [{ leg }] = JSON.parse((await job('plan', { mode: 'plan' })).outputs.matrix).include;
  const skipped = await gate({
    needs: needsOf({ plan: 'success', test: 'skipped' }),
    'allowed-skips': 'test',
  });
  expect(skipped.record.reasons).toEqual([expect.stringMatching(/^The matrix job .* is missing/)]);

  await job('test', { leg });
  expect((await gate()).outputs).toMatchObject({ verdict: 'green', passed: '1' });
});

describe('in an outage', () => {
  test('the merge is red, and still names a failed job', async () => {
    const { service, report, gate } = await workflowRun('test');
    await report('test', 'pass.xml');
    for (const [fault, cause] of [
      ['broken', 'out of order'],
      ['damaged', 'does not match its checksum'],
    ]) {
      service.fault = fault;
      const { code, record } = await gate({ needs: needsOf({ test: 'success', docs: 'failure' }) });
      expect([code, record.reasons]).toEqual([
        1,
        [expect.stringContaining('`docs` failed'), expect.stringMatching(`could not download .*${cause}`)],
      ]);
    }
  });

  test('an upload gives up at its deadline', async () => {
    const { service, report } = await workflowRun('test');
    service.fault = 'silent';
    const job = await report('test', 'pass.xml');
    expect([job.code, warningsOf(job)]).toEqual([0, [expect.stringContaining('did not answer in time')]]);
  });

  test('a page that is refused does not cost the record', async () => {
    const { service, report, gate } = await workflowRun('test');
    service.fault = 'no-pages';
    expect(warningsOf(await report('test', 'pass.xml'))).toEqual([
      expect.stringContaining('could not upload report.html'),
    ]);
    expect((await gate()).code).toBe(0);
  });
});

test('on an Enterprise Server the upload warns, and merge reads `reports`', async () => {
  const { report, gate } = await workflowRun('test');
  const server = { GITHUB_SERVER_URL: 'https://github.example' };
  const job = await report('test', 'pass.xml', {}, server);
  expect([job.code, warningsOf(job)]).toEqual([0, [expect.stringContaining('GitHub Enterprise Server')]]);
  expect((await gate({}, server)).record.reasons).toEqual([
    expect.stringMatching(/Enterprise Server.*`reports`/),
  ]);
  const inputs = { reports: job.outputs['results-file'], needs: needsOf({ test: 'success' }) };
  expect((await gate(inputs, server)).code).toBe(0);
});
