import { expect, test } from '@jest/globals';
import { explainDetection } from '../../src/render/detection.js';
import { harnessFile } from '../../src/render/harness-file.js';
import { manifest, planned, workflow } from '../detect/detected.js';

const WORKSPACE = { root: '/repo', base: '.' };
const uninstalled = planned(
  {
    'package.json': manifest({ test: 'jest', posttest: 'npm audit' }, 'jest'),
    ...workflow(['jest --ci', './spell']),
  },
  { machine: { exists: () => false } },
);

test('the explanation gives each command with its evidence and what it is missing', () => {
  expect(explainDetection(uninstalled, { colour: false })).toBe(`typecheck UNAVAILABLE
unit
  $ npx --no-install jest  (jest)
      because package.json:3: test runs jest among other things
      install npm install
      missing The dependencies of package.json are not installed. Run \`npm install\` first, or set \`install: true\` (--install on the command line).
integration UNAVAILABLE
e2e UNAVAILABLE
coverage UNAVAILABLE
lint UNAVAILABLE
mutation UNAVAILABLE

1 of your CI's 2 checks would run here
  not run  ci.yml:10  ./spell    No step runs it.
  covered  ci.yml:7   jest --ci  Tiergate runs it as unit.

Not run
  - \`test\` in package.json also runs \`npm audit\`. Tiergate does not run it.
`);
});

test('the harness file names the primary runner and all seven tiers', () => {
  expect(harnessFile(uninstalled, WORKSPACE, 'now')).toMatchObject({
    harnesses: [
      { id: 'unit', role: 'unit', framework: 'jest', install_command: 'npm install', install_required: true },
    ],
    primary_runner: 'unit',
    tiers: { unit: 'configured', mutation: 'unavailable' },
    runnability_summary: 'prereq-missing',
  });
});

test('with nothing to detect, both say so', () => {
  const nothing = planned({});
  expect(harnessFile(nothing, WORKSPACE, 'now')).toMatchObject({
    primary_runner: null,
    runnability_summary: 'not-detectable',
    failure: { what_failed: 'no_harness_detectable' },
  });
  expect(explainDetection(nothing, { colour: false })).toContain('Give one with `command`');
});

test.each([
  ['jest --ci', 'would run here'],
  ['./spell', 'would not run here'],
])('the explanation says whether the only check of CI, %j, runs', (command, words) => {
  const plan = planned({ 'package.json': manifest({ test: 'jest' }, 'jest'), ...workflow([command]) });

  expect(explainDetection(plan, { colour: false })).toContain(`Your CI's only check ${words}`);
});
