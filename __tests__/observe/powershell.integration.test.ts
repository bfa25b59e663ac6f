import { expect, test } from '@jest/globals';
import { describeWith } from '../support/needs.js';
import { project } from '../support/project.js';
import { FAILING, observe, startJob, startScript } from './runner.js';

const QUIET = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };

/** What the runner makes of a script for `shell: pwsh`. */
const asRunnerWrites = (script: string) =>
  `$ErrorActionPreference = 'stop'\n${script}\nif ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }`;

describeWith(['pwsh'], 'tiergate observe pwsh', () => {
  test.each([
    ['output and a runner file', 'Write-Output "é"; "size=7" >> $env:GITHUB_OUTPUT', 0],
    ['an error of a cmdlet', 'Get-Item missing\nWrite-Output late', 1],
    ['a program that fails before another line', 'sh -c "exit 3"\nWrite-Output late', 1],
  ])('is like the shell alone for %s', async (_, script, code) => {
    const root = project();
    const env = { PATH: (await startJob(root)).PATH, ...QUIET };
    const bare = await startScript('pwsh -command . {0}.ps1', asRunnerWrites(script), root, env).ended;
    const observed = await startScript('tiergate observe pwsh {0}', script, root, env).ended;

    expect({ ...observed, stderr: observed.stderr !== '' }).toEqual({
      ...bare,
      stderr: bare.stderr !== '',
      code,
    });
  });

  test('finds the failure that a later program hides', async () => {
    const step = { run: 'node --test\nnode --version', shell: 'tiergate observe pwsh {0}', env: QUIET };
    const { code, annotations } = await observe([step], { files: { 'a.test.js': FAILING } });

    expect([code, annotations]).toEqual([1, [expect.objectContaining({ file: 'a.test.js', line: 3 })]]);
  });
});
