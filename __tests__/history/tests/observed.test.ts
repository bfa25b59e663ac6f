import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventEnv, pullRequest } from '../../action/scenes.js';
import { CI, startJob, startScript, workflowOf } from '../../observe/runner.js';
import { commit, project, scratchFolder } from '../../support/project.js';
import { testFile } from '../workspace.js';

test('an observed step skips its unaffected files on a pull request, and runs them all on a push', async () => {
  const root = project({
    [CI]: workflowOf([{ run: 'node --test' }]),
    'package.json': {},
    'rate.js': 'exports.rate = 2;',
    'mail.test.js': testFile('mail'),
    'tax.test.js': testFile('tax', "assert.equal(require('./rate').rate, 2);"),
  });
  const [TIERGATE_HISTORY, RAN] = [scratchFolder(), join(scratchFolder(), 'ran')];
  async function job(event = {}, variables = {}) {
    writeFileSync(RAN, '');
    const { main, PATH } = await startJob(
      root,
      { affected: 'tests' },
      { env: { TIERGATE_HISTORY, ...event } },
    );
    const { code } = await startScript('tiergate observe {0}', 'node --test', root, {
      PATH,
      RAN,
      ...variables,
    }).ended;
    const { record } = await main.post({ 'INPUT_JOB-STATUS': code === 0 ? 'success' : 'failure' });
    const ran = readFileSync(RAN, 'utf8').split(' ').filter(Boolean).sort();
    return { record, outcome: [record.verdict, ...ran].join(' ') };
  }
  const base = commit(root);
  await job();
  const head = commit(root, { 'rate.js': 'exports.rate = 1 + 1;' });
  const pull = eventEnv('pull_request', pullRequest({ base, head }));

  const { record, outcome } = await job(pull);
  expect(outcome).toBe('green tax');
  expect(record.steps[0].unaffected_files).toMatchObject([
    { passed_on: { commit: base }, files: { '.': ['mail.test.js'] } },
  ]);
  expect(record.unrun_files).toEqual([]);
  expect((await job(pull)).outcome).toBe('green');
  expect((await job(pull, { REGION: 'eu' })).outcome).toBe('green mail tax');
  expect((await job()).outcome).toBe('green mail tax');
});
