import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { CI, FAILING, PASSING, workflowOf } from '../observe/runner.js';
import { action, type StartOptions } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { writeFiles } from '../support/project.js';
import { awkwardFolder, hostPath, onWindows, underWine } from './wine.js';

// Wine has neither PowerShell nor Git's bash here, so Node is the step's shell.
const SCRIPT = `console.log('options ' + process.env.NODE_OPTIONS.split(' ')[0]);
process.exitCode = 6 + require('child_process').spawnSync(process.execPath, ['--test'], { stdio: 'inherit' }).status;`;

describeWith(['on-windows'], "an observed job with Windows' Node, under Wine", () => {
  test('the batch launcher keeps the output and the exit code, and the post step annotates', async () => {
    const root = awkwardFolder();
    writeFiles(root, {
      [CI]: workflowOf([{ name: 'Tests', run: SCRIPT }]),
      'a.test.js': PASSING,
      'b.test.js': FAILING,
      'step.js': SCRIPT,
    });
    const env: StartOptions['env'] = { RUNNER_TEMP: awkwardFolder() };
    const main = await action(root, { mode: 'observe' }, { start: underWine, env });
    const words = [`${main.addedPaths[0]}\\tiergate.cmd`, 'observe', '--', 'node', 'step.js'];
    const step = await onWindows(words, root, { ...main.addedVariables, NODE_OPTIONS: '--no-warnings' });
    const post = await main.post({ 'INPUT_JOB-STATUS': 'failure' });
    const record = JSON.parse(readFileSync(hostPath(post.outputs['results-file']), 'utf8'));

    expect(step).toMatchObject({
      code: 7,
      stdout: expect.stringMatching(/^options --no-warnings[^]*rounds cents/),
    });
    expect(record.steps).toMatchObject([
      { id: 'Tests', results_from: 'listener', counts: { passed: 1, failed: 1 } },
    ]);
    expect([post.code, post.annotations]).toEqual([
      1,
      [expect.objectContaining({ file: 'b.test.js', line: 3 })],
    ]);
  });
});
