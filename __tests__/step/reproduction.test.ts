import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { describePosix } from '../support/processes.js';
import { project } from '../support/project.js';

describePosix('the command that reproduces a failure', () => {
  test.each([
    ['one test', "test('adds', () => { if (process.env.MODE) throw new Error(process.env.MODE); });"],
    ['a whole step', 'if (process.env.MODE) throw new Error(process.env.MODE);'],
  ])("gives %s the step's variables, but for secrets", async (_what, body) => {
    const env = { MODE: "it's strict", API_TOKEN: "hunter2'hunter2" };
    const root = project({
      'tiergate.yml': JSON.stringify({ version: 1, tiers: { unit: { run: 'true && node --test', env } } }),
      'a.test.js': `const { test } = require('node:test');\n${body}`,
    });
    const { record } = await cliRecord(root);
    const [{ reproduce }] = record.test_results;
    expect(reproduce).not.toContain('hunter2');
    expect(spawnSync('bash', ['-c', reproduce], { cwd: root, encoding: 'utf8' })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("it's strict"),
    });
  });
});

describePosix('the command that reproduces a failure behind a script', () => {
  const rerun = (root: string, command = '') => {
    const { status, stdout, stderr } = spawnSync('bash', ['-c', command], { cwd: root, encoding: 'utf8' });
    return { status, output: stdout + stderr };
  };

  test('starts where Jest did, with the config and the project of the call that failed', async () => {
    const root = project(
      {
        'package.json': {
          scripts: { test: 'cd cart && jest -c one.json; jest -c two.json --coverage -t tax cart' },
        },
        'cart/one.json': { globals: { rate: 3 } },
        'cart/two.json': { displayName: 'reduced', globals: { rate: 2 } },
        'cart/cart.test.js': "test('adds tax', () => expect(rate).toBe(3));\ntest('lists tax', () => {});",
      },
      { modules: true },
    );
    const { record } = await cliRecord(root, ['unit']);
    const reproduce = record.test_results.find(({ status }) => status === 'FAIL')?.reproduce;
    expect(reproduce).toBe("cd cart && npx --no-install jest cart.test.js -c two.json -t '^adds tax$'");
    expect(rerun(root, reproduce).output).toContain('1 failed, 1 skipped');
  });

  test("keeps Node's options", async () => {
    const root = project({
      'package.json': { scripts: { test: 'node --require ./rate.js --test a.test.js' } },
      'rate.js': 'globalThis.rate = 2;',
      'a.test.js': "require('node:test')('adds', () => { throw new Error(`rate ${rate}`); });",
    });
    const { record } = await cliRecord(root, ['unit']);
    expect(rerun(root, record.test_results[0].reproduce)).toEqual({
      status: 1,
      output: expect.stringContaining('rate 2'),
    });
  });

  test("keeps pytest's options, in the folder where it started", async () => {
    const root = project({
      'tiergate.yml': {
        version: 1,
        tiers: { unit: { run: 'cd api && pytest -q -o pythonpath=api/lib tests' } },
      },
      'pytest.ini': '[pytest]',
      'api/lib/rates.py': 'RATE = 2',
      'api/tests/test_a.py':
        'from rates import RATE\ndef test_a():\n    print("looking")\n    assert RATE == 3\n',
    });
    const { record } = await cliRecord(root, ['unit']);
    expect(record.test_results[0]).toMatchObject({
      reproduce: expect.stringMatching(
        /^cd api && python3? -m pytest tests\/test_a.py::test_a -o pythonpath=api\/lib$/,
      ),
      output: 'looking',
    });
  });
});
