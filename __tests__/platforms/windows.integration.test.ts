// Runs: node-test, jest, pytest
import { cpSync, existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { recordSchema, type RunRecord } from '../../src/model/record/record.js';
import { countsOf } from '../listeners/runs.js';
import { action, cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { FIXTURES, REPOSITORY, writeFiles } from '../support/project.js';
import { awkwardFolder, hostPath, underWine, windowsPath, windowsProgram } from './wine.js';

const start = underWine;

/** Three projects, each with two passes, one failure and one skip. */
function threeRunners() {
  // It has no native parts, which would have to be installed for Windows.
  const jest = realpathSync(join(REPOSITORY, '__tests__/toolbox/oldest-runners/node_modules/jest-cli'));
  const root = awkwardFolder();
  cpSync(join(FIXTURES, 'platform-shop'), root, { recursive: true });
  writeFiles(root, {
    'api/package.json': { scripts: { test: 'copy a.txt b.txt && node --test test\\cart.test.js' } },
    'api/a.txt': 'a',
    'web/package.json': { scripts: { test: 'jest --env=node' }, devDependencies: { jest: '26' } },
    // Wine's cmd.exe cannot run the launchers that npm writes.
    'web/node_modules/.bin/jest.cmd': '@node.exe "%~dp0..\\jest\\bin\\jest.js" %*\r\n',
    'web/node_modules/jest/package.json': { name: 'jest', version: '26.6.3' },
    'web/node_modules/jest/bin/jest.js': `require(${JSON.stringify(windowsPath(join(jest, 'bin/jest.js')))});`,
  });
  cpSync(join(FIXTURES, 'runners/pytest'), join(root, 'worker'), { recursive: true });
  return root;
}

function expectThreeRunners(record: RunRecord, log: string) {
  const steps = record.steps.map((step) => `${step.directory} ${step.results_from}`);
  const names = record.test_results.map((row) => row.test_name);
  expect({ steps, counts: countsOf(record), names, log }).toEqual({
    steps: ['api listener', 'web listener', 'worker listener'],
    counts: [6, 3, 0, 3],
    names: expect.arrayContaining(['orders a café']),
    log: expect.not.stringContaining('No step runs'),
  });
}

describeWith(['on-windows', 'toolbox/oldest-runners'], "Windows' Node, under Wine", () => {
  test('the action runs node:test, jest and pytest, and annotates their failures', async () => {
    const root = threeRunners();
    const run = await action(root, { tiers: 'unit' }, { start });
    const record = recordSchema.parse(
      JSON.parse(readFileSync(hostPath(run.outputs['results-file']), 'utf8')),
    );
    expectThreeRunners(record, run.stdout + run.summary);
    expect(
      run.annotations
        .filter(({ level }) => level === 'error')
        .map(({ file, line }) => `${file}:${line}`)
        .sort(),
    ).toEqual(['api/test/cart.test.js:6', 'web/src/cart.test.js:6', 'worker/tests/test_cart.py:15']);
    expect(existsSync(join(root, 'api/b.txt'))).toBe(true);
    expect([run.code, run.outputs.verdict]).toEqual([1, 'red']);
    // pytest prints its root in the system's code page.
    expect(run.stdout).toMatch(/^rootdir: .*José at work\\worker/m);
  });

  test('the CLI runs the same', async () => {
    const { code, record, stderr } = await cliRecord(threeRunners(), ['--tiers', 'unit'], { start });
    expectThreeRunners(record, stderr);
    expect(code).toBe(1);
  });

  test('a batch shim works, and neither a timeout nor a locked file crashes the run', async () => {
    const root = awkwardFolder();
    writeFiles(root, {
      'tiergate.yml': {
        version: 1,
        detect: false,
        tiers: {
          unit: { run: 'npm test' },
          integration: { run: 'node leave.cjs' },
          e2e: { run: 'node hang.cjs', timeout: '2s' },
        },
      },
      'package.json': { scripts: { test: 'go test' } },
      // Node stands in for go.exe, so `go test` runs this file.
      'bin/go.exe': readFileSync(windowsProgram('node.exe')),
      test: `if (process.argv.includes('-json=true'))
        for (const Action of ['run', 'pass']) console.log(JSON.stringify({ Action, Package: 'shop', Test: 'TestAdds' }));
        console.log(JSON.stringify({ Action: 'pass', Package: 'shop' }));`,
      'hang.cjs': 'setInterval(() => {}, 1000);',
      'leave.cjs': `const options = { detached: true, stdio: ['ignore', 'pipe', 'ignore'] };
        require('child_process').spawn('python', ['hold.py'], options).stdout.on('data', () => process.exit());`,
      'hold.py': [
        'import os, time',
        'held = open(os.path.join(os.environ["PYTHONPATH"].split(";")[0], "held"), "w")',
        'print("holding", flush=True)',
        'while os.path.exists("hold.py"): time.sleep(0.2)',
      ].join('\n'),
    });
    const { record, stderr } = await cliRecord(root, [], { start });
    expect({
      steps: record.steps.map((step) => [step.status, step.results_from, step.timed_out]),
      stderr,
    }).toEqual({
      steps: [
        ['passed', 'listener', false],
        ['passed', null, false],
        ['failed', null, true],
      ],
      stderr: expect.not.stringContaining('itself failed'),
    });
  });
});
